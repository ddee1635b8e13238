//! What states, planes and moves are called.

use std::fmt;

use crate::puzzle::{Cost, Keys};
use crate::search::{GridRules, Plane, Refusal, Score, State, Try, TryResult};
use crate::words::{count, list};

/// A cost has at most so many decimals in a sentence.
pub const DECIMALS: usize = 3;

pub fn shown(cost: Cost) -> String {
    cost.rounded(DECIMALS).to_string()
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Distance(distance) => write!(out, "{distance}"),
            Self::Cost(cost) => out.write_str(&shown(*cost)),
        }
    }
}

impl Score {
    /// "distance 3", "cost 4.5".
    pub fn named(self) -> String {
        format!("{} {self}", if matches!(self, Self::Cost(_)) { "cost" } else { "distance" })
    }
}

impl Try<'_> {
    /// In a few words.
    pub fn brief(&self) -> String {
        match (self.result, self.offer) {
            (TryResult::Lowered(_, old), Some(offer)) => format!("lowered from {old} to {offer}"),
            (TryResult::New(_), Some(offer)) => format!("new, {}", offer.named()),
            (TryResult::New(_) | TryResult::Lowered(..), None) => "new".to_owned(),
            (TryResult::Seen(_, old @ Score::Cost(_)), Some(offer)) if offer >= old => {
                format!("{offer}, no better than {old}")
            }
            (TryResult::Seen(_, score), _) => format!("already seen at {score}"),
            (TryResult::Met(_), _) => "meets the other wave".to_owned(),
            (TryResult::Refused(refusal), _) => refusal.to_string(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => out.write_str("off the board"),
            Self::Blocked(cell, tile) => write!(out, "{tile} at {cell}"),
            Self::Spent => out.write_str("no jumps left"),
            Self::Against(cell) => write!(out, "against the arrow at {cell}"),
            Self::NoTwin => out.write_str("no twin with room"),
            Self::Burns(cell, 0) => write!(out, "{cell} is on fire"),
            Self::Burns(cell, time) => write!(out, "{cell} burns at move {time}"),
        }
    }
}

impl GridRules {
    /// A state in words: "(2,2) vertical", "(0,3) on floor 1 with key a".
    pub fn describe(&self, state: State) -> String {
        let plane = self.plane(state);
        let holdings = self.holdings(plane);
        let parts = [
            Some(self.cell(state).to_string()),
            self.puzzle().piece.pose_name(plane.pose).map(str::to_owned),
            self.floor_name(plane).map(|floor| format!("on {floor}")),
            (!holdings.is_empty()).then(|| format!("with {}", list(holdings, "and"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// A state in a few letters: "(2,2)v", "(0,3)+ac", "(1,1)b1".
    pub fn abbreviate(&self, state: State) -> String {
        format!("{}{}", self.cell(state), self.plane_tag(self.plane(state)))
    }

    pub fn plane_tag(&self, plane: Plane) -> String {
        let puzzle = self.puzzle();
        let tags = [
            puzzle.piece.pose_name(plane.pose).map(|name| shortest_prefix(name, &puzzle.piece.pose_names())),
            (puzzle.size().floors > 1).then(|| format!("f{}", plane.floor)),
            (plane.keys != Keys::NONE).then(|| std::iter::once('+').chain(plane.keys.letters()).collect()),
            (puzzle.breaks > 0).then(|| format!("b{}", plane.breaks)),
            (puzzle.special_budget() > 0).then(|| format!("j{}", plane.specials)),
        ];
        tags.into_iter().flatten().collect()
    }

    /// A plane in words. The only plane of a puzzle has no name.
    pub fn plane_name(&self, number: usize) -> String {
        let plane = self.planes().get(number);
        let pose = self.puzzle().piece.pose_name(plane.pose).map(str::to_owned);
        self.floor_name(plane).into_iter().chain(pose).chain(self.holdings(plane)).collect::<Vec<_>>().join(", ")
    }

    /// What a move changes besides the place and the pose: "breaks the wall", "takes key a".
    pub fn effects(&self, from: State, to: State) -> Vec<String> {
        let [before, after] = [from, to].map(|state| self.plane(state));
        let taken = after.keys.without(before.keys);
        let tile = self.puzzle().board.tile(self.cell(to));
        let effects = [
            (after.specials > before.specials).then(|| "uses a jump".to_owned()),
            (after.breaks > before.breaks).then(|| "breaks the wall".to_owned()),
            (taken != Keys::NONE).then(|| format!("takes {taken}")),
            (tile.is_door() && self.cell(from) != self.cell(to)).then(|| format!("passes {tile}")),
            self.puzzle()
                .grounds
                .of(tile)
                .name
                .filter(|_| self.cell(from) != self.cell(to))
                .map(|name| format!("enters {name}")),
        ];
        effects.into_iter().flatten().collect()
    }

    /// The names of the moves along `path`.
    pub fn labels<'a>(&'a self, path: &'a [State]) -> impl Iterator<Item = &'a str> {
        path.windows(2).map(|pair| self.label(pair[0], pair[1]))
    }

    /// The name of the move from one state to the other.
    pub fn label(&self, from: State, to: State) -> &str {
        self.edge_between(from, to).map_or("", |edge| &edge.label)
    }

    fn floor_name(&self, plane: Plane) -> Option<String> {
        (self.puzzle().size().floors > 1).then(|| format!("floor {}", plane.floor))
    }

    fn holdings(&self, plane: Plane) -> Vec<String> {
        let holdings = [
            self.planes().has_keys().then(|| plane.keys.to_string()),
            (self.puzzle().breaks > 0).then(|| format!("{} used", count(plane.breaks, "break"))),
            (self.puzzle().special_budget() > 0).then(|| format!("{} used", count(plane.specials, "jump"))),
        ];
        holdings.into_iter().flatten().collect()
    }
}

/// As little of the start of `name` as tells it from the other names.
fn shortest_prefix(name: &str, names: &[&str]) -> String {
    let mut prefixes = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
    let is_unique = |prefix: &&str| names.iter().filter(|other| other.starts_with(prefix)).count() == 1;
    prefixes.find(is_unique).unwrap_or(name).to_owned()
}
