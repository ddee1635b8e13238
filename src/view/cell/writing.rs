//! What is written in a cell. In colour that is little more than its number. With no colour, signs say the rest.

use super::label::cost_text;
use crate::puzzle::{Nature, Tile};
use crate::view::{CellLabel, Glyphs, Look, Occupant, Shade, Surface, Token, TokenColour, arrow};

/// With no colour, a door's letter would not show whether it is open.
const OPEN_DOOR: char = '/';

/// In colour: the text for the middle of a cell, and a letter for its corner if the text has displaced one.
pub fn in_colour(look: &Look, glyphs: Glyphs) -> (String, Option<char>) {
    let (emblem, facing) = (emblem(look, glyphs), facing(look, glyphs));
    if let (Some(token), Some(body)) = (look.token(), look.body) {
        let text = if body.is_anchor { token.text(body.is_alone, glyphs) + facing } else { String::new() };
        let hides_goal = !token.is_home && (look.goal_of.is_some() || look.surface.nature == Nature::Target);
        return (text, if hides_goal && body.is_alone { emblem } else { None });
    } else if let (Some(token), CellLabel::None, None) = (look.goal_of, look.label, look.body) {
        return (goal_text(token, glyphs), None);
    }
    let letter = match look.tile {
        _ if look.is_beside_anchor() => emblem,
        Tile::WALL => None,
        _ => letter(look, glyphs),
    };
    let is_plain_piece = look.occupant() == Some(Occupant::Piece) && !look.is_beside_anchor() && facing.is_empty();
    let (dot, ring) = if glyphs == Glyphs::Ascii { ('@', '@') } else { ('●', '◎') };
    let other_emblem = if emblem == letter { None } else { emblem };
    let (text, mut corner) = match (look.label, letter) {
        (CellLabel::None, _) if is_plain_piece && letter == emblem => (dot.to_string(), emblem),
        (CellLabel::None | CellLabel::Number(0), Some('*')) if look.end().is_some() => ("SG".to_owned(), emblem),
        (CellLabel::None, Some(own)) if look.surface.is_portal() && letter == emblem => (format!("{ring}{own}"), None),
        (CellLabel::None, Some(own)) if look.surface.is_thing() && letter == emblem => {
            (format!("{own}{}", look.surface.tag(glyphs)), None)
        }
        // A line needs the middle of a cell that it passes over.
        (CellLabel::None, _) if look.is_passed && letter == emblem && look.lock().is_none() => (String::new(), None),
        (CellLabel::None, Some(letter)) => (letter.to_string(), other_emblem),
        (CellLabel::Number(0), Some(letter)) if look.end().is_some() => (letter.to_string(), other_emblem),
        (CellLabel::None, None) => match look.shade {
            Shade::Missed | Shade::Bad => ("×".to_owned(), None),
            Shade::Maybe => ("?".to_owned(), None),
            _ => (look.entry_cost.map(cost_text).unwrap_or_default(), None),
        },
        (label, letter) => (label.text(glyphs), emblem.or(letter)),
    };
    // A slide stops on a goal unless there is ice under it. Under the start, the piece or the path, the sign for ice is
    // only clutter.
    if corner == Some('~') && (look.body.is_some() || look.shade == Shade::Path) && look.end() != Some(Occupant::Goal) {
        corner = None;
    }
    (text + facing, corner)
}

/// The sign of a target, and what is written on the piece whose goal it is. The main piece's name is left out.
fn goal_text(token: Token, glyphs: Glyphs) -> String {
    let name = match (token.colour, token.letters[0]) {
        (TokenColour::Main, Some(_)) => String::new(),
        _ => token.text(true, glyphs),
    };
    Surface::of(Nature::Target).sign(Tile::FLOOR, glyphs).into_iter().chain(name.chars()).collect()
}

/// The cost to enter a cell, for its corner, unless the middle of the cell shows it already.
pub fn corner_cost(look: &Look) -> Option<String> {
    look.entry_cost.map(cost_text).filter(|cost| *cost != in_colour(look, Glyphs::Unicode).0)
}

/// With no colour: the fullest text that fits in `width` characters and stays apart from the next cell's text.
/// A number is shown whole or not at all.
pub fn without_colour(look: &Look, width: usize, glyphs: Glyphs) -> String {
    if let Some(move_key) = look.move_key {
        return format!("{}{}", if move_key.is_chosen { '>' } else { '?' }, move_key.key);
    }
    if let Some(token) = look.token() {
        let text = token.plain_text() + facing(look, glyphs);
        let is_framed = token.has_moved && text.chars().count() + 2 <= width;
        return if is_framed { format!("<{text}>") } else { text.chars().take(width).collect() };
    } else if let (Some(token), CellLabel::None, None) = (look.goal_of, look.label, look.body) {
        return goal_text(token, glyphs).chars().take(width.max(2) - 1).collect();
    }
    if let (Some(by), true, CellLabel::None, None) = (look.onward, look.is_passed, look.label, look.body) {
        let signs = emblem(look, glyphs).into_iter().chain(arrow(by, glyphs).chars());
        return signs.take(width.saturating_sub(1).max(1)).collect();
    }
    let label = look.label.text(glyphs);
    let letter = match letter(look, glyphs) {
        Some(_) if look.is_open_door() && look.end().is_none() => OPEN_DOOR.to_string(),
        Some(letter) if label.is_empty() && look.body.is_none() => format!("{letter}{}", look.surface.tag(glyphs)),
        Some(letter) if !look.is_beside_anchor() || label.is_empty() => letter.to_string(),
        _ => String::new(),
    };
    let (open, close) = match (look.occupant(), look.shade) {
        (Some(Occupant::Ghost(_) | Occupant::Blocked), _) => return sign(look, glyphs).to_string(),
        (Some(Occupant::Piece), _) => ("<", ">"),
        (_, Shade::Frontier) => ("[", "]"),
        (_, Shade::Again) => ("", "'"),
        (_, Shade::Backward) => ("-", ""),
        (_, Shade::OtherPath) => ("{", "}"),
        (_, Shade::Path) => ("(", ")"),
        (_, Shade::NextLayer | Shade::Good) => ("+", ""),
        (_, Shade::Maybe) => ("?", ""),
        (_, Shade::Lit) => (">", "<"),
        (_, Shade::Bad) => ("!", ""),
        _ => ("", ""),
    };
    let framed = |inside: &str| if inside.is_empty() { String::new() } else { format!("{open}{inside}{close}") };
    let is_goal_on_ice = look.end() == Some(Occupant::Goal) && look.surface.nature == Nature::Ice;
    let both = format!("{}{letter}{label}", if is_goal_on_ice { "~" } else { "" });
    let choices = [
        framed(&format!("{both}{}", facing(look, glyphs))),
        framed(&both),
        if both.is_empty() { look.entry_cost.map(cost_text).unwrap_or_default() } else { both },
        if look.end().is_some() { letter } else { framed(&label) },
        label,
    ];
    // A text needs a space after it, unless it ends with a closing sign.
    let needed = |text: &str| text.chars().count() + usize::from(!text.ends_with([']', ')', '}', '>', '\'']));
    let fitting = choices.into_iter().find(|text| !text.is_empty() && needed(text) <= width);
    fitting.unwrap_or_else(|| sign(look, glyphs).to_string())
}

/// The cell in one character.
pub fn sign(look: &Look, glyphs: Glyphs) -> char {
    letter(look, glyphs).unwrap_or(match look.shade {
        _ if look.occupant() == Some(Occupant::Piece) => '@',
        Shade::Frontier | Shade::Again => 'o',
        Shade::NextLayer | Shade::Good => '+',
        Shade::OtherPath | Shade::PassedOver => '~',
        Shade::Path => '*',
        Shade::Maybe => '?',
        Shade::Lit => '>',
        Shade::Bad | Shade::Missed => 'x',
        Shade::Visited | Shade::Faded | Shade::Backward => ':',
        Shade::Bare if look.entry_cost.is_some() => '$',
        Shade::Bare if look.wall_percent > 0 => '%',
        Shade::Bare if glyphs == Glyphs::Ascii => '.',
        Shade::Bare => '·',
    })
}

/// The sign for how the path leaves or enters this board.
pub fn crossing_sign(look: &Look, glyphs: Glyphs) -> Option<char> {
    look.crossing.map(|sign| match sign {
        _ if glyphs == Glyphs::Unicode => sign,
        '↻' => 'o',
        '↕' => '=',
        '◎' => '@',
        _ => '*',
    })
}

/// The letter of a key or a door, or else the sign of the ground.
pub fn emblem(look: &Look, glyphs: Glyphs) -> Option<char> {
    let surface = if look.goal_of.is_some() { Surface::of(Nature::Target) } else { look.surface };
    look.lock().or(surface.sign(look.tile, glyphs))
}

fn letter(look: &Look, glyphs: Glyphs) -> Option<char> {
    match (look.occupant(), look.end()) {
        (Some(Occupant::Ghost(letter)), _) => Some(letter),
        (Some(Occupant::Blocked), _) => Some('x'),
        (Some(Occupant::Token(token)), _) => token.plain_text().chars().last(),
        (_, Some(Occupant::Start)) => Some('S'),
        (_, Some(Occupant::Goal)) => Some('G'),
        (_, Some(_)) => Some('*'),
        (_, None) if look.surface.is_exit && look.surface.fire.is_some() && look.lock().is_none() => Some('G'),
        (_, None) => emblem(look, glyphs).or((look.tile == Tile::WALL).then_some('#')),
    }
}

/// An arrow for the way that the piece faces, if it faces any way.
fn facing(look: &Look, glyphs: Glyphs) -> &'static str {
    let Some(by) = look.body.and_then(|body| body.facing) else { return "" };
    match (glyphs, by.rows.signum(), by.cols.signum()) {
        (Glyphs::Ascii, 0, -1) => "<",
        (Glyphs::Ascii, 0, _) => ">",
        (Glyphs::Ascii, -1, 0) => "^",
        (Glyphs::Ascii, _, 0) => "v",
        _ => arrow(by, glyphs),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Body;

    #[test]
    fn a_number_is_whole_and_apart_from_its_neighbour_or_absent() {
        let look = Look { shade: Shade::Frontier, label: CellLabel::Number(1234), ..Look::default() };
        assert_eq!([6, 5, 4, 1].map(|width| without_colour(&look, width, Glyphs::Ascii)), ["[1234]", "1234", "o", "o"]);
        let goal = Look { body: Some(Body::alone(Occupant::Goal)), ..look };
        assert_eq!([7, 6, 5].map(|width| without_colour(&goal, width, Glyphs::Ascii)), ["[G1234]", "G1234", "G"]);
        assert_eq!(in_colour(&goal, Glyphs::Ascii), ("1234".to_owned(), Some('G')));
    }
}
