//! Rides, slides, ice and hops where a state is only a cell. All that a step must know of a cell is in one number,
//! so a step touches one place in memory.

use crate::puzzle::{Nature, Portal, Repeat, Tile};
use crate::search::{GridRules, MoveKind, State};

const BLOCKED: u16 = 1;
const SEEN: u16 = 2;
const ICE: u16 = 4;
/// A portal that has yet to be hopped from.
const HOP: u16 = 8;
/// The first of the bits that say, for each move, whether it has come this way.
const SWEPT: u16 = 16;

#[derive(Debug)]
pub struct Lanes {
    /// By index in the terrain.
    cells: Vec<u16>,
    to_terrain: i32,
    lanes: Vec<Lane>,
}

#[derive(Clone, Copy, Debug)]
struct Lane {
    delta: isize,
    swept: u16,
    /// The bits at which it has nothing more to do.
    ends_at: u16,
    /// A slide is as if all were ice.
    slippery: u16,
    rides: bool,
}

impl Lanes {
    /// `None` for a puzzle that is not of this sort. Every sort of ground and of repeat is named.
    pub(super) fn new(rules: &GridRules) -> Option<Self> {
        let moves = rules.edges[0].iter().zip(&rules.compiled[0]).filter(|(edge, _)| edge.rule != MoveKind::Hop);
        let lanes = moves.zip(0..).map(|((edge, step), index)| {
            let (slippery, rides) = match edge.repeat {
                Repeat::Never => (0, false),
                Repeat::Slide => (ICE, false),
                Repeat::ANY => (0, true),
                Repeat::Ride(_) => return None,
            };
            let swept = SWEPT.checked_mul(1_u16.checked_shl(index)?)?;
            let ends_at = BLOCKED | if step.again.is_some() { swept } else { SEEN };
            (edge.needs.is_empty() && edge.travels()).then_some(Lane {
                delta: step.landing,
                swept,
                ends_at,
                slippery,
                rides,
            })
        });
        let is_a_cell = rules.planes().count() == 1 && rules.puzzle().piece.is_simple();
        let lanes = lanes.collect::<Option<_>>().filter(|_| is_a_cell)?;
        let mut by_code = [BLOCKED; 256];
        by_code[Tile::FLOOR.code()] = 0;
        for (tile, nature) in rules.puzzle().natures() {
            by_code[tile.code()] = match nature {
                Nature::Plain | Nature::Fire => 0,
                Nature::Ice => ICE,
                Nature::Portal(Portal::Step | Portal::Free) => HOP,
                Nature::Portal(Portal::Forced) | Nature::Arrow(_) => return None,
            };
        }
        let mut cells: Vec<u16> = rules.terrain.tiles().iter().map(|tile| by_code[tile.code()]).collect();
        let to_terrain = rules.plane_rules[0].to_terrain;
        rules.starts().for_each(|start| cells[start.plus(to_terrain).index()] |= SEEN);
        Some(Self { cells, to_terrain, lanes })
    }

    /// Calls `found` with each state that one move leads to for the first time, and the move's index.
    #[inline(always)]
    pub(super) fn expand(&mut self, rules: &GridRules, state: State, mut found: impl FnMut(State, usize)) {
        let (cells, here) = (self.cells.as_mut_slice(), state.plus(self.to_terrain).index());
        for (edge, &Lane { delta, swept, ends_at, slippery, rides }) in self.lanes.iter().enumerate() {
            let mut at = here.wrapping_add_signed(delta);
            while cells[at] & ends_at == 0 {
                let (cell, next) = (cells[at], at.wrapping_add_signed(delta));
                let is_carried = (cell | slippery) & ICE != 0 && cells[next] & BLOCKED == 0;
                cells[at] = cell | swept | (SEEN * u16::from(!is_carried));
                if !is_carried && cell & SEEN == 0 {
                    found(state.plus(at.wrapping_sub(here) as i32), edge);
                }
                if !is_carried && !rides {
                    break;
                }
                at = next;
            }
        }
        if cells[here] & HOP != 0 {
            for twin in rules.twins(state) {
                let cell = &mut cells[twin.plus(self.to_terrain).index()];
                if *cell & SEEN == 0 {
                    found(twin, self.lanes.len());
                }
                *cell = *cell & !HOP | SEEN;
            }
        }
    }
}
