//! What is written in a cell. In colour that is its number alone. With no colour, marks say the rest.

use crate::puzzle::{Cost, Offset, Tile};
use crate::view::{Glyphs, Label, Look, Occupant, Shade, arrow};

/// The sign keeps what a cell costs from being read as a distance.
pub fn cost_text(cost: Cost) -> String {
    format!("${}", cost.rounded(2))
}

impl Look {
    /// What the cell costs, where a number or a letter has taken its middle.
    pub fn corner_toll(&self) -> Option<String> {
        self.toll.map(cost_text).filter(|toll| *toll != self.figure(Glyphs::Unicode).0)
    }

    fn facing(&self, glyphs: Glyphs) -> &'static str {
        match (self.body.and_then(|body| body.facing), glyphs) {
            (Some(by), Glyphs::Ascii) if by.rows == 0 => {
                if by.cols < 0 {
                    "<"
                } else {
                    ">"
                }
            }
            (Some(by), Glyphs::Ascii) if by.cols == 0 => {
                if by.rows < 0 {
                    "^"
                } else {
                    "v"
                }
            }
            (Some(by), _) => arrow(by, glyphs),
            (None, _) => "",
        }
    }

    /// In colour: what stands in the middle of the cell, and any letter that that has pushed into a corner.
    pub fn figure(&self, glyphs: Glyphs) -> (String, Option<char>) {
        let is_arm = self.body.is_some_and(|body| !body.is_anchor);
        let emblem = self.emblem(glyphs);
        let letter = if is_arm { emblem } else { self.letter(glyphs).filter(|_| self.tile != Tile::WALL) };
        let is_plain_start = self.label == Label::Number(0) && self.end().is_some();
        let is_piece = self.occupant() == Some(Occupant::Piece) && !is_arm && self.facing(glyphs).is_empty();
        let (text, badge) = match (self.label, letter) {
            (Label::None, _) if is_piece && letter == emblem => {
                (if glyphs == Glyphs::Ascii { '@' } else { '●' }.to_string(), emblem)
            }
            (Label::None | Label::Number(0), Some('*')) if self.end().is_some() => ("SG".to_owned(), emblem),
            (Label::None, Some(letter)) if self.surface.is_portal() && Some(letter) == emblem => {
                (format!("{}{letter}", if glyphs == Glyphs::Ascii { '@' } else { '◎' }), None)
            }
            // A line needs the middle of a cell that it passes over.
            (Label::None, _) if self.is_passed && letter == emblem && self.lock().is_none() => (String::new(), None),
            (Label::None, Some(letter)) => (letter.to_string(), emblem.filter(|&emblem| emblem != letter)),
            (_, Some(letter)) if is_plain_start => (letter.to_string(), emblem.filter(|&emblem| emblem != letter)),
            (Label::None, None) => match self.shade {
                Shade::Missed | Shade::Bad => ("×".to_owned(), None),
                Shade::Maybe => ("?".to_owned(), None),
                _ => (self.toll.map(cost_text).unwrap_or_default(), None),
            },
            (label, letter) => (label.text(glyphs), emblem.or(letter)),
        };
        // That a goal is on ice matters. Under the start, the piece or the path, its sign would only crowd them.
        let is_trodden = self.body.is_some() || self.shade == Shade::Path;
        let is_idle = |&badge: &char| badge == '~' && is_trodden && self.end() != Some(Occupant::Goal);
        (text + self.facing(glyphs), badge.filter(|badge| !is_idle(badge)))
    }

    /// With no colour: the fullest text that fits a cell `width` columns wide without running into its
    /// neighbour's. A number is shown whole or not at all.
    pub fn text(&self, width: usize, glyphs: Glyphs) -> String {
        if let Some(offer) = self.offer {
            return format!("{}{}", if offer.is_chosen { '>' } else { '?' }, offer.key);
        }
        if let Some(by) = self.onward.filter(|_| self.is_passed && self.label == Label::None && self.body.is_none()) {
            let signs = self.emblem(glyphs).into_iter().chain(arrow(by, glyphs).chars());
            return signs.take(width.saturating_sub(1).max(1)).collect();
        }
        let label = self.label.text(glyphs);
        let is_arm = self.body.is_some_and(|body| !body.is_anchor);
        let letter = self.letter(glyphs).filter(|_| !is_arm || label.is_empty()).map(String::from).unwrap_or_default();
        let (open, close) = match (self.occupant(), self.shade) {
            (Some(Occupant::Ghost(_) | Occupant::Misfit), _) => return self.sign(glyphs).to_string(),
            (Some(Occupant::Piece), _) => ("<", ">"),
            (_, Shade::Frontier) => ("[", "]"),
            (_, Shade::Again) => ("", "'"),
            (_, Shade::Backward) => ("-", ""),
            (_, Shade::Corridor) => ("{", "}"),
            (_, Shade::Path) => ("(", ")"),
            (_, Shade::Fresh | Shade::Good) => ("+", ""),
            (_, Shade::Maybe) => ("?", ""),
            (_, Shade::Lit) => (">", "<"),
            (_, Shade::Bad) => ("!", ""),
            _ => ("", ""),
        };
        let fits = |text: &String| {
            !text.is_empty() && text.chars().count() + usize::from(!text.ends_with([']', ')', '}', '>', '\''])) <= width
        };
        let framed = |inside: &str| if inside.is_empty() { String::new() } else { format!("{open}{inside}{close}") };
        let both = format!("{letter}{label}");
        let toll = self.toll.filter(|_| both.is_empty()).map(cost_text).unwrap_or_default();
        let choices = [
            framed(&format!("{both}{}", self.facing(glyphs))),
            framed(&both),
            toll,
            both,
            if self.end().is_some() { letter } else { framed(&label) },
            label,
        ];
        choices.into_iter().find(fits).unwrap_or_else(|| self.sign(glyphs).to_string())
    }

    /// The cell in one character.
    pub fn sign(&self, glyphs: Glyphs) -> char {
        self.letter(glyphs).unwrap_or(match self.shade {
            _ if self.occupant() == Some(Occupant::Piece) => '@',
            Shade::Frontier | Shade::Again => 'o',
            Shade::Fresh | Shade::Good => '+',
            Shade::Corridor | Shade::Swept => '~',
            Shade::Path => '*',
            Shade::Maybe => '?',
            Shade::Lit => '>',
            Shade::Bad | Shade::Missed => 'x',
            Shade::Wake | Shade::Faded | Shade::Backward => ':',
            Shade::Bare if self.toll.is_some() => '$',
            Shade::Bare if self.walled > 0 => '%',
            Shade::Bare if glyphs == Glyphs::Ascii => '.',
            Shade::Bare => '·',
        })
    }

    /// How the path leaves or enters this plane.
    pub fn crossing_sign(&self, glyphs: Glyphs) -> Option<char> {
        self.crossing.map(|sign| match (sign, glyphs) {
            (sign, Glyphs::Unicode) => sign,
            ('↻', Glyphs::Ascii) => 'o',
            ('↕', Glyphs::Ascii) => '=',
            ('◎', Glyphs::Ascii) => '@',
            (_, Glyphs::Ascii) => '*',
        })
    }

    /// The letter of the key or the door that is here. A key that has been taken is gone, but for the path.
    pub fn lock(&self) -> Option<char> {
        let is_gone = self.spent && self.tile.is_key() && self.shade != Shade::Path;
        (self.tile.is_lock() && !is_gone).then(|| self.tile.symbol())
    }

    /// That, or the sign of the ground.
    pub fn emblem(&self, glyphs: Glyphs) -> Option<char> {
        self.lock().or(self.surface.sign(self.tile, glyphs))
    }

    fn letter(&self, glyphs: Glyphs) -> Option<char> {
        match (self.occupant(), self.end()) {
            (Some(Occupant::Ghost(letter)), _) => Some(letter),
            (Some(Occupant::Misfit), _) => Some('x'),
            (_, Some(Occupant::Start)) => Some('S'),
            (_, Some(Occupant::Goal)) => Some('G'),
            (_, Some(_)) => Some('*'),
            (_, None) if self.surface.is_exit && self.surface.fire.is_some() && self.lock().is_none() => Some('G'),
            (_, None) => self.emblem(glyphs).or((self.tile == Tile::WALL).then_some('#')),
        }
    }
}

impl Label {
    /// Whether it is one of the what-if view's.
    pub const fn is_change(self) -> bool {
        matches!(self, Self::Longer(_) | Self::Shorter(_) | Self::Cut)
    }

    pub fn text(self, glyphs: Glyphs) -> String {
        match self {
            Self::None => String::new(),
            Self::Number(u64::MAX) => "many".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Decimal(cost) => cost.to_string(),
            Self::Longer(by) => format!("+{by}"),
            Self::Shorter(by) => format!("-{by}"),
            Self::Cut => if glyphs == Glyphs::Ascii { "x" } else { "×" }.to_owned(),
            Self::Sum(cost, estimate) => format!("{cost}+{estimate}={}", cost + estimate),
            // A knight's move is a straight step and a diagonal one, and is written as both.
            Self::Back(by @ Offset { rows, cols }) if rows != 0 && cols != 0 && rows.abs() != cols.abs() => {
                let straight = if rows.abs() > cols.abs() { Offset::new(rows, 0) } else { Offset::new(0, cols) };
                [straight, by].map(|by| arrow(by, glyphs)).concat()
            }
            Self::Back(by) => arrow(by, glyphs).to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Body;

    #[test]
    fn a_number_is_whole_and_apart_from_its_neighbour_or_absent() {
        let look = Look { shade: Shade::Frontier, label: Label::Number(1234), ..Look::default() };
        assert_eq!([6, 5, 4, 1].map(|width| look.text(width, Glyphs::Ascii)), ["[1234]", "1234", "o", "o"]);
        let goal = Look { body: Some(Body::alone(Occupant::Goal)), ..look };
        assert_eq!([7, 6, 5].map(|width| goal.text(width, Glyphs::Ascii)), ["[G1234]", "G1234", "G"]);
        assert_eq!(goal.figure(Glyphs::Ascii), ("1234".to_owned(), Some('G')));
    }
}
