//! BFS for large boards, in 8.5 bytes a state.
//!
//! The trace's list of states is the queue too. A state is enqueued by pushing it there, and dequeued by just reading it.
//!
//! There is one loop, and three ways to find a state's unvisited successors: [`sums`], [`lines`], or the rules themselves.

mod lines;
mod pieces;
pub mod regions;
mod successors;
mod sums;

use std::ops::Range;
use std::sync::Arc;

use self::lines::LineMoves;
pub use self::pieces::PiecesBfs;
use self::successors::{ByRules, Unvisited};
use self::sums::Sums;
use crate::bits::Bits;
use crate::progress;
use crate::rules::grid::{GridRules, moves};
use crate::rules::{Restarts, Rules, State};
use crate::search::run::FastLoop;
use crate::search::trace::CompactLog;
use crate::search::{SLICE, Trace, Until};

/// What a puzzle's moves can do. Each set includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveSet {
    /// One step, which only walls and doors can block.
    SingleSteps,
    /// Also rides of any length, slides, ice, fire, and portals that the piece may choose to use.
    Lines,
    Any,
}

#[derive(derive_more::Debug)]
pub struct CompactBfs {
    rules: Arc<GridRules>,
    move_set: MoveSet,
    /// It is made at the first dequeue, so that the frame after an edit need not wait for it.
    finder: Option<Finder>,
    goals: Bits,
    #[debug(skip)]
    restarts: Option<Restarts>,
    /// The index of the next state to dequeue.
    next: usize,
}

#[derive(Debug)]
enum Finder {
    Sums(Sums),
    Lines(LineMoves),
    Rules(ByRules),
}

impl CompactBfs {
    /// Queues the starts, which are layer 0.
    pub fn begin(rules: &Arc<GridRules>, move_set: MoveSet) -> (Self, Trace) {
        let (goals, restarts) = (goal_states(rules), Arc::clone(rules).restarts());
        let mut bfs = Self { rules: Arc::clone(rules), move_set, finder: None, goals, restarts, next: 0 };
        let mut trace = Trace::compact(rules.puzzle().state_count(), rules.state_count());
        let (queue, log) = trace.compact_queue();
        queue.extend(rules.starts());
        log.note_enqueued(queue, 0, 0);
        bfs.end_layer(&mut trace);
        (bfs, trace)
    }

    /// The fewest moves alone. No one will look a state up, so their indices are not noted.
    pub fn distance(rules: &Arc<GridRules>, move_set: MoveSet) -> Option<usize> {
        let (mut bfs, mut trace) = Self::begin(rules, move_set);
        while !trace.is_finished(Until::Goal) {
            progress::stop_if_cancelled();
            bfs.expand(&mut trace, SLICE);
        }
        trace.arrival().map(|(_, layer)| layer)
    }

    /// Dequeues up to `most` states of the newest layer. Returns how many.
    fn expand(&mut self, trace: &mut Trace, most: usize) -> usize {
        let (rules, distance) = (&*self.rules, trace.last_layer() + 1);
        let layer_end = trace.unfinished_layer().start;
        let indices = self.next..layer_end.min(self.next + most);
        let (queue, log) = trace.compact_queue();
        match self.finder.get_or_insert_with(|| Finder::new(rules, self.move_set)) {
            Finder::Sums(finder) => dequeue(rules, finder, queue, log, indices.clone(), distance),
            Finder::Lines(finder) => dequeue(rules, finder, queue, log, indices.clone(), distance),
            Finder::Rules(finder) => dequeue(rules, finder, queue, log, indices.clone(), distance),
        }
        self.next = indices.end;
        if self.next == layer_end {
            self.end_layer(trace);
        }
        indices.len()
    }

    /// Queues the next unvisited state, if regions are being counted.
    fn restart(&mut self, trace: &mut Trace) {
        let (Some(restarts), Some(finder)) = (&mut self.restarts, &mut self.finder) else { return };
        let mut visit = |&state: &State| match finder {
            Finder::Sums(finder) => finder.visit(state),
            Finder::Rules(finder) => finder.visit(state),
            Finder::Lines(_) => unreachable!("the gate keeps regions from this finder"),
        };
        if let Some(state) = restarts.find(&mut visit) {
            trace.note_restart();
            trace.compact_queue().0.push(state);
        }
    }

    fn end_layer(&mut self, trace: &mut Trace) {
        if trace.unfinished_layer().is_empty() {
            self.restart(trace);
        }
        let new = trace.unfinished_layer();
        if new.is_empty() {
            return trace.note_exhausted();
        }
        if let Some(position) = trace.states(new.clone()).iter().position(|state| self.goals.contains(state.index())) {
            trace.arrive(new.start + position);
        }
        trace.end_layer();
    }
}

fn goal_states(rules: &GridRules) -> Bits {
    let (puzzle, planes) = (rules.puzzle(), rules.planes());
    let mut goals = Bits::new(rules.state_count());
    let has_all_gems = |plane: usize| planes.all_gems() == 0 || planes.get(plane).gems == planes.all_gems();
    for goal in puzzle.goals.iter().flat_map(|&goal| rules.states_at(goal)) {
        if has_all_gems(rules.plane_number(goal)) {
            goals.insert(goal.index());
        }
    }
    if planes.all_gems() != 0 && !puzzle.has_goal_cells() {
        for plane in (0..planes.count()).filter(|&plane| has_all_gems(plane)) {
            for state in plane * rules.area..(plane + 1) * rules.area {
                goals.insert(state);
            }
        }
    }
    goals
}

impl FastLoop for CompactBfs {
    fn advance(&mut self, trace: &mut Trace, most: usize) -> usize {
        let (first, moves) = (trace.len(), self.rules.max_moves().max(4));
        let dequeued = self.expand(trace, most.div_ceil(moves));
        let (queue, log) = trace.compact_queue();
        log.note_enqueued(queue, first, self.next);
        dequeued * moves
    }
}

impl Finder {
    fn new(rules: &GridRules, move_set: MoveSet) -> Self {
        match move_set {
            MoveSet::SingleSteps => Self::Sums(Sums::new(rules)),
            MoveSet::Lines => LineMoves::new(rules).map_or_else(|| Self::Rules(ByRules::new(rules)), Self::Lines),
            MoveSet::Any => Self::Rules(ByRules::new(rules)),
        }
    }
}

/// The loop. It is a function of its own so that the compiler knows that its arguments do not overlap.
#[inline(never)]
fn dequeue<F: Unvisited>(
    rules: &GridRules,
    finder: &mut F,
    queue: &mut Vec<State>,
    log: &mut CompactLog,
    indices: Range<usize>,
    distance: usize,
) {
    for index in indices {
        log.note_dequeue(index, queue.len());
        finder.visit_successors(rules, queue[index], |next| {
            // A state that burns now will burn at any later time too, so it may stay marked as visited.
            if !F::KNOWS_FIRE || moves::is_in_time(rules, next, distance) {
                // Knowing that the queue never grows, the compiler keeps this loop in registers.
                assert!(queue.len() < queue.capacity(), "there is room for every state");
                queue.push(next);
            }
        });
    }
}
