//! A puzzle's planes and moves, compiled to masks and shifts.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::Layout;
use super::layout::Mask;
use super::spread::Spread;
use crate::puzzle::{Keys, Offset, Puzzle, Tile, TileSet};
use crate::search::{Edge, Kind, Plane, Planes};

/// A mask as one plane sees it: `shift`, added to a tile's index with wrapping, finds the tile's word.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub mask: usize,
    pub shift: usize,
}

/// Moves that lead from one plane to one other under the same conditions.
#[derive(Debug)]
pub struct Hop {
    /// Where they may begin, if they need further cells clear.
    pub gate: Option<View>,
    pub spread: Rc<Spread>,
    /// Where they may land, if landing elsewhere would take a key or a break, and so lead to another plane.
    pub landing: Option<View>,
    pub plane: usize,
    /// From a tile of the first plane to the same tile of `plane`.
    pub shift: usize,
}

/// What there is to know of one plane.
#[derive(Debug)]
pub struct Facts {
    states: usize,
    pub goals: Option<View>,
    /// How many planes differ from it only in having more of a budget used, and need not be searched behind it.
    pub costlier: usize,
}

/// What a mask is made from. Planes share the masks that they have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Cells(TileSet),
    /// Anchors from which each of these offsets is one of these tiles.
    Around(TileSet, Vec<Offset>),
    /// Anchors where a pose, of the keys `among`, covers exactly `found`.
    Finding {
        pose: usize,
        among: Keys,
        found: Keys,
    },
    Goals(usize),
}

/// Moves of one pose that differ only in their offsets.
struct Family {
    edge: Edge,
    clear: Vec<Offset>,
    spreads: Vec<Rc<Spread>>,
}

pub struct Plan<'a> {
    pub puzzle: &'a Puzzle,
    pub planes: Planes,
    pub layout: Layout,
    pub masks: Vec<Mask>,
    pub facts: Vec<Facts>,
    pub hops: Vec<Vec<Hop>>,
    /// From a tile to the same tile of the next costlier plane.
    pub budget_stride: usize,
    recipes: HashMap<Recipe, usize>,
}

impl<'a> Plan<'a> {
    /// The plan, unless a search by it would take more than `most_bytes`.
    pub fn new(puzzle: &'a Puzzle, most_bytes: usize) -> Option<Self> {
        let edges: Vec<Vec<Edge>> = (0..puzzle.piece.poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let looks = edges.iter().flatten().flat_map(|edge| edge.clear.iter().chain([&edge.by]));
        let reach =
            looks.chain(puzzle.piece.poses.iter().flat_map(|pose| &pose.cells)).map(|offset| offset.reach()).max();
        let (planes, layout) = (Planes::of(puzzle), Layout::new(puzzle.size(), reach.unwrap_or(0)));
        let mut bytes_left = most_bytes.checked_sub(16 * layout.length(planes.per_floor()))?;
        let costlier =
            Plane { breaks: (puzzle.breaks > 0).into(), specials: (puzzle.breaks == 0).into(), ..Plane::default() };
        let budget_stride = planes.number(costlier) * layout.area;
        let mut plan = Self {
            puzzle,
            planes,
            layout,
            masks: Vec::new(),
            facts: Vec::new(),
            hops: Vec::new(),
            budget_stride,
            recipes: HashMap::new(),
        };
        let families: Vec<Vec<Family>> = edges.into_iter().map(|edges| families(puzzle, edges)).collect();
        let mask_bytes = 8 * layout.length(1);
        for number in plan.planes.on_floor(0) {
            let (plane, mut hops) = (plan.planes.get(number), Vec::new());
            let facts = plan.facts_of(plane);
            for family in &families[plane.pose] {
                plan.add_hops(plane, family, &mut hops);
                bytes_left.checked_sub(plan.masks.len() * mask_bytes)?;
            }
            bytes_left = bytes_left.checked_sub(size_of::<Hop>() * hops.capacity() + 128)?;
            plan.facts.push(facts);
            plan.hops.push(hops);
        }
        Some(plan)
    }

    /// The states that exist in a plane, tile by tile.
    pub fn states_of(&self, plane: usize) -> &[u64] {
        &self.masks[self.facts[plane].states][self.layout.tiles_of(0)]
    }

    pub fn all_but_walls(&self) -> Mask {
        let kinds = TileSet::open_to(Keys::ALL).among_those(self.puzzle.board.kinds());
        self.recipes
            .get(&Recipe::Cells(kinds))
            .map_or_else(|| self.layout.cells_of(&self.puzzle.board, kinds), |&mask| self.masks[mask].clone())
    }

    fn facts_of(&mut self, plane: Plane) -> Facts {
        let puzzle = self.puzzle;
        let states = self
            .around(TileSet::open_to(plane.keys).and_walls_if(plane.breaks > 0), &puzzle.piece.poses[plane.pose].cells);
        let has_goal = !puzzle.goals.is_empty();
        let left =
            if puzzle.breaks > 0 { puzzle.breaks - plane.breaks } else { puzzle.special_budget() - plane.specials };
        let goals = has_goal.then(|| self.mask(Recipe::Goals(plane.pose))).map(|mask| self.view(mask, plane));
        // A flood reports its last layer, which the costlier planes may well decide.
        Facts { states, goals, costlier: if has_goal { left } else { 0 } }
    }

    fn add_hops(&mut self, from: Plane, family: &Family, hops: &mut Vec<Hop>) {
        let (puzzle, edge) = (self.puzzle, &family.edge);
        let specials = from.specials + usize::from(edge.kind == Kind::Special);
        if specials > puzzle.special_budget() {
            return;
        }
        let to = Plane { specials, pose: edge.to, ..from };
        let gate = (!family.clear.is_empty()).then(|| self.around(TileSet::open_to(from.keys), &family.clear));
        // A key opens its door only after the move that takes it, so such a move must fit without the key.
        let mut landings: Vec<(Plane, Option<Recipe>)> = Vec::new();
        let unheld = puzzle.board.kinds().keys().without(from.keys);
        if unheld != Keys::NONE {
            let finds =
                unheld.subsets().filter(|found| found.letters().count() <= puzzle.piece.poses[to.pose].cells.len());
            landings.extend(finds.map(|found| {
                (
                    Plane { keys: from.keys.union(found), ..to },
                    Some(Recipe::Finding { pose: to.pose, among: unheld, found }),
                )
            }));
        } else if puzzle.breaks > 0 && edge.travels() {
            landings.push((to, (from.breaks > 0).then_some(Recipe::Cells(TileSet::only(Tile::FLOOR)))));
            landings
                .extend((from.breaks < puzzle.breaks).then(|| {
                    (Plane { breaks: from.breaks + 1, ..to }, Some(Recipe::Cells(TileSet::only(Tile::WALL))))
                }));
        } else {
            landings.push((to, None));
        }
        for (to, recipe) in landings {
            let (gate, plane) = (gate.map(|mask| self.view(mask, from)), self.planes.number(to));
            let landing = recipe.map(|recipe| self.mask(recipe)).map(|mask| self.view(mask, to));
            let shift = self.layout.between(self.planes.number(from), plane, edge.floors());
            hops.extend(family.spreads.iter().map(|spread| Hop {
                gate,
                spread: Rc::clone(spread),
                landing,
                plane,
                shift,
            }));
        }
    }

    fn view(&self, mask: usize, plane: Plane) -> View {
        View { mask, shift: self.layout.between(self.planes.number(plane), 0, 0) }
    }

    fn around(&mut self, kinds: TileSet, offsets: &[Offset]) -> usize {
        let kinds = kinds.among_those(self.puzzle.board.kinds());
        self.mask(if offsets == [Offset::ZERO] {
            Recipe::Cells(kinds)
        } else {
            Recipe::Around(kinds, offsets.to_vec())
        })
    }

    fn mask(&mut self, recipe: Recipe) -> usize {
        if let Some(&mask) = self.recipes.get(&recipe) {
            return mask;
        }
        let (puzzle, layout) = (self.puzzle, self.layout);
        let mask = match &recipe {
            Recipe::Cells(kinds) => layout.cells_of(&puzzle.board, *kinds),
            Recipe::Around(kinds, offsets) => {
                let cells = self.mask(Recipe::Cells(*kinds));
                let each = offsets.iter().map(|&offset| layout.moved(&self.masks[cells], -offset));
                each.reduce(|all, one| combined(all, &one, |all, one| all & one)).unwrap_or_default()
            }
            &Recipe::Finding { pose, among, found } => {
                let shape = &puzzle.piece.poses[pose].cells;
                let passable = TileSet::open_to(Keys::ALL.without(among).among_those(puzzle.board.kinds().keys()));
                let avoiding = |keys: Keys| passable.without_keys(keys);
                let fits = self.around(avoiding(among.without(found)), shape);
                let mut mask = self.masks[fits].clone();
                for key in found.subsets().filter(|keys| keys.letters().count() == 1) {
                    let misses = self.around(avoiding(among.without(found).union(key)), shape);
                    mask = combined(mask, &self.masks[misses], |fits, misses| fits & !misses);
                }
                mask
            }
            &Recipe::Goals(pose) => {
                let mut mask = layout.empty();
                for goal in puzzle.goals.iter().filter(|goal| goal.pose() == pose) {
                    let (tile, bit) = layout.locate(0, goal.cell());
                    mask[tile] |= bit;
                }
                mask
            }
        };
        self.masks.push(mask);
        self.recipes.insert(recipe, self.masks.len() - 1);
        self.masks.len() - 1
    }
}

fn combined(mut mask: Mask, other: &[u64], combine: impl Fn(u64, u64) -> u64) -> Mask {
    mask.iter_mut().zip(other).for_each(|(word, &other)| *word = combine(*word, other));
    mask
}

fn families(puzzle: &Puzzle, edges: Vec<Edge>) -> Vec<Family> {
    let mut groups = BTreeMap::new();
    for edge in edges {
        let covered = &puzzle.piece.poses[edge.from].cells;
        let clear: Vec<Offset> = edge.clear.iter().copied().filter(|cell| !covered.contains(cell)).collect();
        let by = edge.by;
        let likeness = (edge.kind, edge.to, edge.travels(), clear);
        groups.entry(likeness).or_insert_with(|| (edge, Vec::new())).1.push(by);
    }
    let spreads = |offsets: Vec<Offset>| Spread::covering(offsets).into_iter().map(Rc::new).collect();
    groups.into_iter().map(|((.., clear), (edge, offsets))| Family { edge, clear, spreads: spreads(offsets) }).collect()
}
