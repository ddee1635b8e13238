//! A position of several pieces, as marks on the board under them.

use super::marks::{Mark, Overlay};
use super::side::Side;
use super::visits::{Blank, Visit, Visits};
use crate::analysis::Reach;
use crate::puzzle::{Cell, Placement};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::rules::pieces::{Kind, PiecesRules, Standing};
use crate::search::Search;
use crate::view::{Body, Occupant, Shade, Token, TokenColour};

/// The board with `state` on it. What has moved since `before` is lit, and the cells that it has left are shaded.
pub fn side<'a>(name: impl Into<String>, rules: &PiecesRules, state: State, before: Option<State>) -> Side<'a> {
    // Under sliding tiles, nearly every cell is a goal.
    let (now, mut marks) = (rules.standing(state), if rules.has_one_gap() { Vec::new() } else { goal_marks(rules) });
    let earlier = before.map_or(now.clone(), |before| rules.standing(before));
    let is_among = |one: &Standing, all: &[Standing]| {
        all.iter().any(|other| (other.kind, other.placement) == (one.kind, one.placement))
    };
    for left in earlier.iter().filter(|one| !is_among(one, &now)) {
        marks.extend(shading(rules, *left, Shade::PassedOver));
    }
    // Where a box is pushed, the box alone is lit, so that the piece still looks like itself.
    let lit = now.iter().rfind(|one| !is_among(one, &earlier));
    for one in &now {
        marks.extend(piece_marks(rules, *one, lit == Some(one)));
    }
    let has_long_names = rules.movers().iter().any(|kind| kind.name.as_ref().is_some_and(|name| name.len() == 2));
    Side { marks, ..Side::new(name, Blank(2 + usize::from(has_long_names))) }
}

/// The same for a small board, on which all but the lit piece and the main one are faded.
pub fn small_side<'a>(rules: &PiecesRules, state: State, before: Option<State>) -> Side<'a> {
    let mut side = side("", rules, state, before);
    for mark in &mut side.marks {
        if let Overlay::Body(Body { occupant: Occupant::Token(token), .. }) = &mut mark.overlay
            && matches!(token.colour, TokenColour::Tile | TokenColour::Numbered(_))
        {
            token.fade += 40;
        }
    }
    side
}

/// Marks one piece or box.
pub fn piece_marks(rules: &PiecesRules, one: Standing, is_lit: bool) -> Vec<Mark> {
    let kind = &rules.kinds()[one.kind];
    let mut token = Token { is_home: kind.goals.contains(&one.placement), has_moved: is_lit, ..token(rules, one.kind) };
    if token.colour != TokenColour::Box && kind.name.is_none() && rules.piece_count() > 1 {
        token.sign = char::from(b'a' + (one.slot % 26) as u8);
        // Every second one of some alike pieces is darker, so that two side by side can be told apart.
        token.fade = 22 * ((one.slot - kind.slots.start) % 2) as u8;
    }
    body_marks(kind, one.placement, Occupant::Token(token))
}

/// Shades the cells under a piece.
pub fn shading(rules: &PiecesRules, one: Standing, shade: Shade) -> impl Iterator<Item = Mark> + '_ {
    rules.kinds()[one.kind].cells(one.placement).map(move |cell| Mark::at(cell, Overlay::Shade(shade)))
}

/// The letters go on the middle cell.
pub fn body_marks(kind: &Kind, placement: Placement, occupant: Occupant) -> Vec<Mark> {
    let shape = &kind.piece.poses[placement.pose()].cells;
    let mark = |(index, cell): (usize, Cell)| {
        let mut body = Body::in_pose(occupant, &kind.piece, placement.pose(), placement.cell().offset_to(cell));
        body.is_anchor = index == (shape.len() - 1) / 2;
        Mark::at(cell, Overlay::Body(body))
    };
    kind.cells(placement).enumerate().map(mark).collect()
}

/// The goals of the pieces. The targets of the boxes are a part of the ground.
pub fn goal_marks(rules: &PiecesRules) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (number, kind) in rules.movers().iter().enumerate() {
        let cells = kind.goals.iter().flat_map(|&goal| kind.cells(goal));
        marks.extend(cells.map(|cell| Mark::at(cell, Overlay::Goal(token(rules, number)))));
    }
    marks
}

fn token(rules: &PiecesRules, number: usize) -> Token {
    let Some(kind) = rules.movers().get(number) else { return Token::BOX };
    let has_goal = |kind: &&Kind| !kind.goals.is_empty();
    let is_main = rules.piece_count() == 1 || (has_goal(&kind) && rules.movers().iter().filter(has_goal).count() == 1);
    let usual = match (is_main, &kind.name) {
        (true, _) => TokenColour::Main,
        (false, Some(_)) if rules.has_one_gap() && kind.slots.len() == 1 => TokenColour::Tile,
        (false, _) => TokenColour::nth(number),
    };
    let name = kind.name.as_deref().unwrap_or_default();
    Token::plain(TokenColour::named(name).unwrap_or(usual), '@').named(name)
}

/// For each cell, the first position in which one kind of piece covers it.
pub struct Reached<'a> {
    pub search: &'a Search,
    pub reach: &'a Reach,
    pub board: &'a GridRules,
    pub kind: usize,
    /// The queue indices that are new in the layer on show.
    pub newest: std::ops::Range<usize>,
}

impl Visits for Reached<'_> {
    /// `state` is one of the board's, so it is only a cell.
    fn visit(&self, state: State) -> Option<Visit> {
        let index = self.reach.first_at(self.kind, self.board.cell(state)).filter(|&index| index < self.newest.end)?;
        let shade = if self.newest.contains(&index) && index > 0 { Shade::Frontier } else { Shade::Visited };
        Some(Visit::of(self.search, index, self.newest.end, shade))
    }

    fn label_width(&self) -> usize {
        3
    }
}
