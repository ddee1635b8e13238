//! A puzzle's planes and moves, compiled to masks and shifts.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::packing::{Mask, Packing, combined};
use super::spread::Spread;
use crate::puzzle::{Keys, Offset, Puzzle, Tile, TileSet};
use crate::rules::grid::{Edge, MoveKind, Plane, Planes};

/// A mask, prepared for one plane. Add `shift` to a bitboard's index, with wrapping, to get its index in the mask.
#[derive(Clone, Copy, Debug)]
pub struct ShiftedMask {
    pub mask: usize,
    pub shift: usize,
}

/// Moves that lead from one plane to one other under the same conditions.
#[derive(Debug)]
pub struct MoveGroup {
    /// The cells where the moves may begin, if they need other cells to be clear.
    pub clearance: Option<ShiftedMask>,
    pub spread: Rc<Spread>,
    /// The cells where the moves may end, if other cells would take a key or break a wall, and so lead to another
    /// plane.
    pub target: Option<ShiftedMask>,
    pub plane: usize,
    /// What to add to a bitboard's index to go from the first plane to `plane`.
    pub shift: usize,
}

/// The masks of the states and the goals of one plane.
#[derive(Debug)]
pub struct PlaneMasks {
    states: usize,
    pub goals: Option<ShiftedMask>,
    /// A cell that is reached here is skipped in this many planes, which have used more of a budget. With no goal, it is 0.
    pub costlier: usize,
}

/// What a mask is made from. Planes share the masks that they have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum MaskOf {
    Cells(TileSet),
    /// The anchor cells from which every one of these offsets leads to one of these tiles.
    Around(TileSet, Vec<Offset>),
    /// The anchor cells where the pose covers all the keys in `found`, and no other key in `among`.
    Finding {
        pose: usize,
        among: Keys,
        found: Keys,
    },
    Goals(usize),
}

/// Moves of one pose that differ only in their offsets.
struct MoveFamily {
    edge: Edge,
    clear: Vec<Offset>,
    spreads: Vec<Rc<Spread>>,
}

pub struct BitPlan<'a> {
    pub puzzle: &'a Puzzle,
    pub planes: Planes,
    pub packing: Packing,
    pub masks: Vec<Mask>,
    pub plane_masks: Vec<PlaneMasks>,
    pub groups: Vec<Vec<MoveGroup>>,
    /// What to add to a bitboard's index to go to the plane that has used one more of the budget.
    pub budget_stride: usize,
    known_masks: HashMap<MaskOf, usize>,
}

impl<'a> BitPlan<'a> {
    /// Makes the plan. Returns `None` if the search would need more than `max_bytes`.
    pub fn new(puzzle: &'a Puzzle, max_bytes: usize) -> Option<Self> {
        let edges: Vec<Vec<Edge>> = (0..puzzle.piece.poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let offsets = edges.iter().flatten().flat_map(|edge| edge.clear.iter().chain([&edge.by]));
        let reach =
            offsets.chain(puzzle.piece.poses.iter().flat_map(|pose| &pose.cells)).map(|offset| offset.reach()).max();
        let planes = Planes::of(puzzle);
        let packing = Packing::new(puzzle.size(), reach.unwrap_or(0));
        let mut bytes_left = max_bytes.checked_sub(16 * packing.length(planes.per_floor()))?;
        let costlier =
            Plane { breaks: (puzzle.breaks > 0).into(), specials: (puzzle.breaks == 0).into(), ..Plane::default() };
        let budget_stride = planes.number(costlier) * packing.area;
        let mut plan = Self {
            puzzle,
            planes,
            packing,
            masks: Vec::new(),
            plane_masks: Vec::new(),
            groups: Vec::new(),
            budget_stride,
            known_masks: HashMap::new(),
        };
        let families: Vec<Vec<MoveFamily>> = edges.into_iter().map(|edges| families(puzzle, edges)).collect();
        let mask_bytes = 8 * packing.length(1);
        for number in plan.planes.on_floor(0) {
            let plane = plan.planes.get(number);
            let mut groups = Vec::new();
            let plane_masks = plan.masks_of(plane);
            for family in &families[plane.pose] {
                plan.add_groups(plane, family, &mut groups);
                if plan.masks.len() * mask_bytes > bytes_left {
                    return None;
                }
            }
            bytes_left = bytes_left.checked_sub(size_of::<MoveGroup>() * groups.capacity() + 128)?;
            plan.plane_masks.push(plane_masks);
            plan.groups.push(groups);
        }
        Some(plan)
    }

    /// The states that exist in a plane, bitboard by bitboard.
    pub fn states_of(&self, plane: usize) -> &[u64] {
        &self.masks[self.plane_masks[plane].states][self.packing.indices_of(0)]
    }

    pub fn all_but_walls(&self) -> Mask {
        let kinds = TileSet::open_to(Keys::ALL).intersection(self.puzzle.board.kinds());
        self.known_masks
            .get(&MaskOf::Cells(kinds))
            .map_or_else(|| self.packing.cells_of(&self.puzzle.board, kinds), |&mask| self.masks[mask].clone())
    }

    fn masks_of(&mut self, plane: Plane) -> PlaneMasks {
        let puzzle = self.puzzle;
        let states = self.where_all_are(
            TileSet::open_to(plane.keys).and_walls_if(plane.breaks > 0),
            &puzzle.piece.poses[plane.pose].cells,
        );
        let has_goal = !puzzle.goals.is_empty();
        let left =
            if puzzle.breaks > 0 { puzzle.breaks - plane.breaks } else { puzzle.special_budget() - plane.specials };
        let goals = has_goal.then(|| self.mask(MaskOf::Goals(plane.pose))).map(|mask| self.shifted(mask, plane));
        // With no goal, the answer is the last layer. That may be in a plane with more budget used, so none is skipped.
        PlaneMasks { states, goals, costlier: if has_goal { left } else { 0 } }
    }

    fn add_groups(&mut self, from: Plane, family: &MoveFamily, groups: &mut Vec<MoveGroup>) {
        let puzzle = self.puzzle;
        let edge = &family.edge;
        let specials = from.specials + usize::from(edge.kind == MoveKind::Special);
        if specials > puzzle.special_budget() {
            return;
        }
        let to = Plane { specials, pose: edge.to, ..from };
        let clearance =
            (!family.clear.is_empty()).then(|| self.where_all_are(TileSet::open_to(from.keys), &family.clear));
        // A key opens its door only after the move that takes it, so such a move must fit without the key.
        let mut successors: Vec<(Plane, Option<MaskOf>)> = Vec::new();
        let unheld = puzzle.board.kinds().keys().without(from.keys);
        if unheld != Keys::NONE {
            let finds =
                unheld.subsets().filter(|found| found.letters().count() <= puzzle.piece.poses[to.pose].cells.len());
            for found in finds {
                let mask = MaskOf::Finding { pose: to.pose, among: unheld, found };
                successors.push((Plane { keys: from.keys.union(found), ..to }, Some(mask)));
            }
        } else if puzzle.breaks > 0 && edge.changes_cell() {
            successors.push((to, (from.breaks > 0).then_some(MaskOf::Cells(TileSet::only(Tile::FLOOR)))));
            if from.breaks < puzzle.breaks {
                let walls = MaskOf::Cells(TileSet::only(Tile::WALL));
                successors.push((Plane { breaks: from.breaks + 1, ..to }, Some(walls)));
            }
        } else {
            successors.push((to, None));
        }
        for (to, wanted) in successors {
            let clearance = clearance.map(|mask| self.shifted(mask, from));
            let plane = self.planes.number(to);
            let target = wanted.map(|wanted| self.mask(wanted)).map(|mask| self.shifted(mask, to));
            let shift = self.packing.between(self.planes.number(from), plane, edge.floors());
            for spread in &family.spreads {
                groups.push(MoveGroup { clearance, spread: Rc::clone(spread), target, plane, shift });
            }
        }
    }

    fn shifted(&self, mask: usize, plane: Plane) -> ShiftedMask {
        ShiftedMask { mask, shift: self.packing.between(self.planes.number(plane), 0, 0) }
    }

    fn where_all_are(&mut self, kinds: TileSet, offsets: &[Offset]) -> usize {
        let kinds = kinds.intersection(self.puzzle.board.kinds());
        let is_one_cell = offsets == [Offset::ZERO];
        self.mask(if is_one_cell { MaskOf::Cells(kinds) } else { MaskOf::Around(kinds, offsets.to_vec()) })
    }

    fn mask(&mut self, wanted: MaskOf) -> usize {
        if let Some(&mask) = self.known_masks.get(&wanted) {
            return mask;
        }
        let &mut Self { puzzle, packing, .. } = self;
        let mask = match &wanted {
            MaskOf::Cells(kinds) => packing.cells_of(&puzzle.board, *kinds),
            MaskOf::Around(kinds, offsets) => {
                let cells = self.mask(MaskOf::Cells(*kinds));
                let each = offsets.iter().map(|&offset| packing.moved(&self.masks[cells], -offset));
                each.reduce(|all, one| combined(all, &one, |all, one| all & one)).unwrap_or_default()
            }
            &MaskOf::Finding { pose, among, found } => {
                let shape = &puzzle.piece.poses[pose].cells;
                let passable = TileSet::open_to(Keys::ALL.without(among).intersection(puzzle.board.kinds().keys()));
                let avoiding = |keys: Keys| passable.without_keys(keys);
                let fits = self.where_all_are(avoiding(among.without(found)), shape);
                let mut mask = self.masks[fits].clone();
                for key in found.subsets().filter(|keys| keys.letters().count() == 1) {
                    let misses = self.where_all_are(avoiding(among.without(found).union(key)), shape);
                    mask = combined(mask, &self.masks[misses], |fits, misses| fits & !misses);
                }
                mask
            }
            &MaskOf::Goals(pose) => {
                let mut mask = packing.empty();
                for goal in puzzle.goals.iter().filter(|goal| goal.pose() == pose) {
                    let (index, bit) = packing.locate(0, goal.cell());
                    mask[index] |= bit;
                }
                mask
            }
        };
        self.masks.push(mask);
        self.known_masks.insert(wanted, self.masks.len() - 1);
        self.masks.len() - 1
    }
}

fn families(puzzle: &Puzzle, edges: Vec<Edge>) -> Vec<MoveFamily> {
    let mut groups = BTreeMap::new();
    for edge in edges {
        let covered = &puzzle.piece.poses[edge.from].cells;
        let clear: Vec<Offset> = edge.clear.iter().copied().filter(|cell| !covered.contains(cell)).collect();
        let by = edge.by;
        let likeness = (edge.kind, edge.to, edge.changes_cell(), clear);
        groups.entry(likeness).or_insert_with(|| (edge, Vec::new())).1.push(by);
    }
    let spreads = |offsets: Vec<Offset>| Spread::covering(offsets).into_iter().map(Rc::new).collect();
    groups
        .into_iter()
        .map(|((.., clear), (edge, offsets))| MoveFamily { edge, clear, spreads: spreads(offsets) })
        .collect()
}
