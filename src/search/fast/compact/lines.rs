//! Rides, slides, ice and hops, for a piece whose state is only a cell.
//!
//! All that a step must know of a cell is in the bits of one number, so a step reads one place in memory.

use super::successors::Unvisited;
use crate::puzzle::{Nature, Repeat, Tile};
use crate::rules::grid::{GridRules, MoveKind, moves};
use crate::rules::{Rules, State};

const BLOCKED: u16 = 1;
const VISITED: u16 = 2;
const ICE: u16 = 4;
/// A portal that no state has hopped from yet.
const HOP: u16 = 8;
/// From this bit up, there is one bit for each move. It says that the move has passed this cell before.
const PASSED: u16 = 16;

#[derive(Debug)]
pub struct LineMoves {
    /// The bits of each cell, by its index in the terrain.
    cells: Vec<u16>,
    to_terrain: i32,
    moves: Vec<LineMove>,
}

#[derive(Clone, Copy, Debug)]
struct LineMove {
    /// What a step adds to an index in the terrain.
    delta: isize,
    /// This move's own bit.
    passed: u16,
    /// At a cell with any of these bits, the move can find nothing more.
    ends_at: u16,
    /// `ICE` for a slide, which treats every cell as ice.
    slippery: u16,
    rides: bool,
}

impl LineMoves {
    /// `None` if a state is more than a cell, or the moves do not fit in the bits.
    pub fn new(rules: &GridRules) -> Option<Self> {
        if rules.planes().count() > 1 || !rules.puzzle().piece.is_simple() {
            return None;
        }
        let mut moves = Vec::new();
        for (edge, step) in rules.edges[0].iter().zip(&rules.compiled[0]).filter(|(edge, _)| edge.kind != MoveKind::Hop)
        {
            if !edge.needs.is_empty() || !edge.changes_cell() {
                return None;
            }
            let passed = PASSED.checked_mul(1_u16.checked_shl(moves.len() as u32)?)?;
            moves.push(LineMove {
                delta: step.target,
                passed,
                ends_at: BLOCKED | if step.again.is_some() { passed } else { VISITED },
                slippery: if edge.repeat == Repeat::Slide { ICE } else { 0 },
                rides: edge.repeat == Repeat::ANY,
            });
        }
        let mut by_code = [BLOCKED; 256];
        by_code[Tile::FLOOR.code()] = 0;
        for (tile, nature) in rules.puzzle().natures() {
            by_code[tile.code()] = match nature {
                Nature::Ice => ICE,
                Nature::Portal(_) => HOP,
                _ => 0,
            };
        }
        let mut cells: Vec<u16> = rules.terrain.tiles().iter().map(|tile| by_code[tile.code()]).collect();
        let to_terrain = rules.by_plane[0].to_terrain;
        for start in rules.starts() {
            cells[start.plus(to_terrain).index()] |= VISITED;
        }
        Some(Self { cells, to_terrain, moves })
    }
}

impl Unvisited for LineMoves {
    #[inline(always)]
    fn visit_successors(&mut self, rules: &GridRules, state: State, mut found: impl FnMut(State)) {
        let (cells, here) = (self.cells.as_mut_slice(), state.plus(self.to_terrain).index());
        for &LineMove { delta, passed, ends_at, slippery, rides } in &self.moves {
            let mut at = here.wrapping_add_signed(delta);
            while cells[at] & ends_at == 0 {
                let (cell, next) = (cells[at], at.wrapping_add_signed(delta));
                let is_carried_on = (cell | slippery) & ICE != 0 && cells[next] & BLOCKED == 0;
                cells[at] = cell | passed | (VISITED * u16::from(!is_carried_on));
                if !is_carried_on && cell & VISITED == 0 {
                    found(state.plus(at.wrapping_sub(here) as i32));
                }
                if !is_carried_on && !rides {
                    break;
                }
                at = next;
            }
        }
        if cells[here] & HOP != 0 {
            for twin in moves::twins(rules, state) {
                let cell = &mut cells[twin.plus(self.to_terrain).index()];
                if *cell & VISITED == 0 {
                    found(twin);
                }
                *cell = *cell & !HOP | VISITED;
            }
        }
    }
}
