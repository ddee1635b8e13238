//! All that is said about each kind of ground. The legend, the editor and the worksheets read this one table.

use super::grounds::{Nature, Portal};

pub struct GroundWords {
    /// Its name in a legend.
    pub name: &'static str,
    /// What it does, in a few words.
    pub brief: &'static str,
    /// Its rule, for someone who has only a sheet of paper.
    pub rule: &'static str,
    /// Its sign on the board, and the same in ASCII. An arrow and a portal have none, since theirs vary.
    pub signs: Option<[char; 2]>,
}

impl Nature {
    /// Plain ground needs no words.
    pub const fn words(self) -> Option<GroundWords> {
        let (name, signs, brief, rule) = match self {
            Self::Plain => return None,
            Self::Ice => (
                "ice",
                Some(['~', '~']),
                "a move that would end on it goes on",
                "A move that would end on ice, ~, goes on the same way until it leaves the ice or is stopped.",
            ),
            Self::Arrow(_) => (
                "one way out",
                None,
                "the only way out of its cell",
                "An arrow can be left only the way that it points.",
            ),
            Self::Portal(Portal::Step) => (
                "one move to a twin",
                None,
                "one move leads to its twin",
                "From a portal, one move leads to any other with its letter.",
            ),
            Self::Portal(Portal::Free) => (
                "free move to a twin",
                None,
                "a free move leads to its twin",
                "From a portal, a move that costs nothing leads to any other with its letter.",
            ),
            Self::Portal(Portal::Forced) => (
                "ends on its twin",
                None,
                "a step on it ends on its twin",
                "A move that ends on a portal ends on its twin instead.",
            ),
            Self::Fire => (
                "fire",
                Some(['!', '!']),
                "it spreads before each move",
                "Before each move the fire, !, spreads one cell up, down, left and right, and no move may end in it.",
            ),
            Self::Box { .. } => (
                "box",
                Some(['■', 'B']),
                "a step into it pushes it",
                "A step into a box pushes it one cell on, if that cell is free.",
            ),
            Self::Target => ("target", Some(['□', 'x']), "a box must end on it", "Every target must hold a box."),
            Self::Gem => (
                "gem",
                Some(['★', '&']),
                "the path must take every one",
                "A move that ends on a gem, ★, takes it. The path must take every gem before it ends.",
            ),
            Self::Switch => (
                "switch",
                Some(['⊙', '%']),
                "a move to it toggles its gates",
                "A move that ends on a switch, ⊙, opens each shut gate with its letter and shuts each open one.",
            ),
            Self::Gate { is_open: false } => {
                ("shut gate", Some(['╬', 'H']), "a wall until its switch is pressed", "A shut gate, ╬, is a wall.")
            }
            Self::Gate { is_open: true } => {
                ("open gate", Some(['∷', '/']), "floor until its switch is pressed", "An open gate, ∷, is floor.")
            }
        };
        Some(GroundWords { name, brief, rule, signs })
    }
}
