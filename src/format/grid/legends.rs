//! The built-in legends, with which a drawing can be read without `--legend`.

use std::collections::BTreeMap;

use crate::format::cells::drawing;
use crate::format::cells::legend::{CellMeaning, Legend};
use crate::puzzle::{Ground, Nature, Puzzle, Role};

/// A university course that has its own way to draw a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Cs50,
    Cs188,
}

pub fn usual() -> Legend {
    Legend::like(".#SGE", ".#SGG")
}

pub fn write(puzzle: &Puzzle, legend: &Legend) -> String {
    drawing::lines(&drawing::draw(puzzle, &Role::BOTH, legend), puzzle.size().cols)
}

fn symbol_counts(text: &str) -> BTreeMap<char, usize> {
    let mut symbol_counts = BTreeMap::new();
    for letter in text.chars().filter(|letter| !" \n".contains(*letter)) {
        *symbol_counts.entry(letter).or_default() += 1;
    }
    symbol_counts
}

impl Course {
    /// Returns the course whose symbols `text` is drawn with, if there is one.
    pub fn of(text: &str) -> Option<Self> {
        let symbol_counts = symbol_counts(text);
        let is_single = |letter: char| symbol_counts.get(&letter) == Some(&1);
        let has_only = |symbols: &str| symbol_counts.keys().all(|&letter| symbols.contains(letter));
        if is_single('P') && symbol_counts.contains_key(&'%') && has_only("%P.oG1234") {
            return Some(Self::Cs188);
        }
        (is_single('A') && is_single('B') && (has_only("AB#") || has_only("AB█"))).then_some(Self::Cs50)
    }

    /// In CS50, every symbol in `text` other than a space, `A` and `B` is a wall. In Pacman, one dot is the goal and
    /// several are gems, and the capsules and ghosts are floor.
    pub fn legend(self, text: &str) -> Legend {
        if self == Self::Cs188 {
            let usual = Legend::like(" %P.oG1234", ".#SG......");
            if text.matches('.').count() < 2 {
                return usual;
            }
            let gems = Legend::new(vec![(".".to_owned(), CellMeaning::of(Ground::of(Nature::Gem)))]);
            return gems.and_then(|gems| gems.over(&usual)).unwrap_or(usual);
        }
        let walls: String = symbol_counts(text).into_keys().take(100).collect();
        Legend::like(&format!(" AB#{walls}"), &format!(".SG#{}", "#".repeat(walls.len())))
    }
}
