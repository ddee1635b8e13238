//! Describes one problem of an online judge: its input, its rules and its output.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::template::{Field, Part, Template};
use crate::format::cells::legend::Legend;
use crate::puzzle::{Nature, Offset, Piece, Puzzle, Role, Special, Tile};

/// One problem of an online judge.
#[derive(Debug)]
pub struct Judge {
    /// What `--format` calls it.
    pub id: &'static str,
    pub title: String,
    /// The name of the online judge that has this problem.
    pub judge: String,
    pub cases: Cases,
    /// The layout of one case.
    pub input: Template,
    pub cells: Cells,
    /// Whether the input has an empty line between two floors.
    pub has_blank_between_floors: bool,
    pub legend: Legend,
    /// What the cells of `{positions}` are, if the input has that list.
    pub listed: Option<Listed>,
    /// Whether each of those positions gives its column before its row.
    pub lists_columns_first: bool,
    /// The number of the first row, column and floor: 0 or 1.
    pub count_from: usize,
    /// How each pose is written, in the piece's order.
    pub pose_codes: Vec<String>,
    pub piece: Arc<Piece>,
    /// The number of wall breaks, if the input does not give it.
    pub breaks: usize,
    pub special: Option<Special>,
    pub ends: [End; 2],
    /// The pose of each end, if it is fixed. Otherwise the input shows it, or any will do.
    pub poses: [Option<usize>; 2],
    /// The tiles that a start or a goal may stand on, if it has no symbol of its own on the board.
    pub under_ends: Vec<Tile>,
    /// The output if there is a path.
    pub prints: Template,
    pub no_path: Template,
    /// What a table of distances has for a wall.
    pub on_wall: String,
    /// Whether the cost of a path includes the cost of the start's own cell.
    pub pays_for_start: bool,
    /// Whether the output has an empty line between two cases.
    pub has_blank_between_cases: bool,
    /// Whether a printed path need not be a shortest one.
    pub takes_any_path: bool,
    /// Whether a printed path may have at most as many moves as the board has cells.
    pub limits_path_to_cells: bool,
    pub promises: Vec<Promise>,
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub floors: RangeInclusive<usize>,
    /// The limits of its K: wall breaks, jumps or the longest ride.
    pub budget: RangeInclusive<usize>,
    pub case_count: RangeInclusive<usize>,
    pub gems: RangeInclusive<usize>,
}

/// What a counted list of positions stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Walls,
    /// Every other cell is a wall.
    Floor,
    Goals,
}

/// How many cases an input has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    One,
    /// The first line gives the number of cases.
    Counted,
    /// The cases end at this line. If it is empty, they end at the end of the input.
    Until(String),
}

/// How a row is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    Packed,
    Spaced,
    /// `[[0,1],[1,0]]`, with quotes around all but numbers.
    Lists,
    /// `[["0","1"],["1","0"]]`.
    QuotedLists,
    /// `["01","10"]`.
    Strings,
}

/// Where a start or a goal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The input gives its position.
    Given,
    Corner {
        is_bottom: bool,
        is_right: bool,
    },
    /// `One` is drawn exactly once, `Many` at least once, and `Any` any number of times.
    One,
    Many,
    Any,
    /// Any open cell on the edge of the board.
    Edge,
    /// Any cell on the edge except the start's own cell.
    OtherEdge,
    /// Every open cell on the side of the board that is in this direction.
    Side(Offset),

    /// The goals are the input's list of positions.
    Listed,
    /// The goal is to take every gem.
    Gems,
    /// Regions are counted, which needs no start and no goal.
    Regions,
    /// There is no goal, so the search visits every cell that it can reach.
    Absent,
}

/// Something that the problem's statement promises about every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Path,
    /// The start is not the goal.
    Apart,
    /// The border is all wall.
    Walled,
    Square,
    /// Some cell is not a wall.
    OpenCell,
    /// There is a start, and it is not on a wall.
    OpenStart,
    /// K is at most the number of cells.
    SmallBudget,
}

impl End {
    /// False only for a whole edge or side of the board.
    pub const fn is_placed(self) -> bool {
        !matches!(self, Self::Edge | Self::OtherEdge | Self::Side(_))
    }

    pub const fn is_drawn(self) -> bool {
        matches!(self, Self::One | Self::Many | Self::Any)
    }
}

/// Two problems are equal if they have the same id.
impl PartialEq for Judge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Judge {}

impl Judge {
    /// Whether its input has this field.
    pub fn has(&self, field: Field) -> bool {
        self.input.has(field)
    }

    pub fn piece(&self) -> Arc<Piece> {
        Arc::clone(&self.piece)
    }

    pub const fn end(&self, role: Role) -> End {
        self.ends[role as usize]
    }

    /// The ends that are drawn on the board, and not given in another way.
    pub fn drawn_roles(&self) -> Vec<Role> {
        Role::BOTH.into_iter().filter(|&role| self.end(role).is_drawn()).collect()
    }

    pub fn has_board(&self) -> bool {
        self.has(Field::Board)
    }

    /// Whether its cases differ in their cells, which are drawn or listed.
    pub fn has_tiles(&self) -> bool {
        self.has_board() || matches!(self.listed, Some(Listed::Walls | Listed::Floor))
    }

    pub fn counts_regions(&self) -> bool {
        self.end(Role::Goal) == End::Regions
    }

    /// Whether its output suits `puzzle`. It does not if the user has asked for regions in place of a path, or the reverse.
    pub fn asks_about(&self, puzzle: &Puzzle) -> bool {
        self.counts_regions() == puzzle.counts_regions()
    }

    /// The tile of a gem, if its legend has one.
    pub fn gem(&self) -> Option<Tile> {
        self.legend.cells().find(|entry| entry.meaning.ground.nature == Nature::Gem).map(|entry| entry.tile)
    }

    pub fn has_keys(&self) -> bool {
        self.legend.cells().any(|entry| entry.tile.is_key())
    }

    /// Whether the problem has no goal, so that the search is a flood fill.
    pub fn is_flood(&self) -> bool {
        self.end(Role::Goal) == End::Absent
    }

    pub fn is_square(&self) -> bool {
        self.has(Field::Side) || self.promises.contains(&Promise::Square)
    }

    /// Whether the board is written as a list in source code, as on LeetCode.
    pub const fn is_literal(&self) -> bool {
        matches!(self.cells, Cells::Lists | Cells::QuotedLists | Cells::Strings)
    }

    /// The first plain floor tile in its legend.
    pub fn floor(&self) -> Tile {
        self.legend.floors().next().map_or(Tile::FLOOR, |entry| entry.tile)
    }

    /// The fields of the input that come before the board.
    pub fn header(&self) -> &[Part] {
        self.input.parts.split(|part| part.field == Field::Board).next().unwrap_or_default()
    }
}
