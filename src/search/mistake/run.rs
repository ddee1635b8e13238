//! A search written as a student writes it, with a real queue, and with at most one mistake.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Mistake;
use crate::puzzle::{Placement, Puzzle, Role, Tile};
use crate::search::bits::Bits;
use crate::search::{Answer, Moment, Outcome, Space, State};

/// One time that a state was queued.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// As the true state space numbers it.
    pub state: State,
    pub distance: u32,
    /// How many entries had been taken by then. The last of them queued this one.
    pub after: u32,
}

/// All that such a search did.
#[derive(Debug)]
pub struct Run {
    pub entries: Vec<Entry>,
    /// The indices of the entries in the order in which they were taken.
    pub taken: Vec<u32>,
    /// For each layer, how many entries had been taken when it began. The last is the end.
    pub layers: Vec<usize>,
    /// `None` if it was stopped at the cap.
    pub answer: Option<Answer>,
    /// For drawing: the entries' indices in the order of their states, and when each entry was taken.
    by_state: Vec<(State, u32)>,
    taken_when: Vec<u32>,
}

/// Ways in which programs differ that do no harm, but that change what a mistake does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits<'a> {
    /// Rearranges the first moves of the table.
    pub order: &'a [usize],
    /// Whether a state is tested for the goal as it is taken, rather than as it is queued.
    pub tests_when_taken: bool,
}

impl Run {
    /// Runs until it is over or has queued `cap` entries.
    pub fn new(truth: &Space, mistake: Option<&Mistake>, habits: Habits<'_>, cap: usize) -> Self {
        let (puzzle, Habits { order, tests_when_taken }) = (truth.puzzle(), habits);
        let altered = mistake
            .and_then(|mistake| mistake.piece(puzzle))
            .map(|piece| Space::new(&Puzzle { piece: Arc::new(piece), ..puzzle.clone() }));
        let space = altered.as_ref().unwrap_or(truth);
        let is = |kind: Mistake| mistake == Some(&kind);
        let (stack, zero, late) = (is(Mistake::Stack), is(Mistake::ZeroMeansUnvisited), is(Mistake::MarkOnDequeue));
        let (unchecked, forgetful, any_pose) =
            (is(Mistake::NoVisitedCheck), is(Mistake::ForgetsPlane), is(Mistake::GoalIgnoresPose));
        let key = |state: State| if forgetful { puzzle.size().index(space.cell(state)) } else { state.index() };
        let is_goal = |state: State| {
            space.is_goal(state)
                || (any_pose
                    && (0..puzzle.piece.poses.len())
                        .any(|pose| space.is_end(Role::Goal, Placement::new(space.cell(state), pose))))
        };
        let true_state = |state: State| if altered.is_some() { truth.same_as(space, state) } else { state };

        let mut run = Self {
            entries: Vec::new(),
            taken: Vec::new(),
            layers: vec![0],
            answer: None,
            by_state: Vec::new(),
            taken_when: Vec::new(),
        };
        // 0 is unvisited. So each mark is one more than the distance, unless that is the very mistake.
        let mut marks = vec![0_u32; space.state_count()];
        let mut queue = VecDeque::new();
        let mut arrival = None;
        for start in space.starts() {
            marks[key(start)] = u32::from(!zero && !late);
            queue.push_back((start, run.push(true_state(start), 0)));
            arrival = arrival.or((is_goal(start) && !zero).then_some(0));
        }
        while arrival.is_none() && !queue.is_empty() && run.entries.len() < cap {
            // A stack has no layers, so its work is cut into rounds that grow as a wave would.
            let round = if stack { run.layers.len() } else { queue.len() };
            for _ in 0..round {
                let Some((state, entry)) = (if stack { queue.pop_back() } else { queue.pop_front() }) else { break };
                run.taken.push(entry);
                if tests_when_taken && is_goal(state) {
                    arrival = Some(run.entries[entry as usize].distance);
                    break;
                }
                marks[key(state)] |= u32::from(late);
                let distance = 1 + if zero { marks[key(state)] } else { run.entries[entry as usize].distance };
                let moves = space.edges(state).len();
                for edge in order.iter().copied().chain(order.len()..moves).filter(|&edge| edge < moves) {
                    let Some(next) = space.attempt(state, edge).ok().filter(|&next| unchecked || marks[key(next)] == 0)
                    else {
                        continue;
                    };
                    marks[key(next)] |= if late { 0 } else { distance + u32::from(!zero) };
                    queue.push_back((next, run.push(true_state(next), distance)));
                    arrival = arrival.or((!tests_when_taken && is_goal(next)).then_some(distance));
                }
                if run.entries.len() >= cap || (stack && arrival.is_some()) {
                    break;
                }
            }
            run.layers.push(run.taken.len());
        }
        let unrevisited = || (zero && queue.is_empty() && space.starts().any(is_goal)).then_some(0);
        run.answer = match arrival.or_else(unrevisited) {
            Some(distance) => Some(Answer { outcome: Outcome::Moves(distance as usize), untouched: 0 }),
            None if !queue.is_empty() => None,
            None if puzzle.goals.is_empty() => Some(run.flood(truth)),
            None => Some(Answer { outcome: Outcome::NoPath, untouched: 0 }),
        };
        run
    }

    /// The same run, ready to be asked about single states.
    pub fn indexed(mut self) -> Self {
        self.by_state = self.entries.iter().map(|entry| entry.state).zip(0..).collect();
        self.by_state.sort_unstable();
        self.taken_when = vec![u32::MAX; self.entries.len()];
        self.taken.iter().zip(0..).for_each(|(&entry, when)| self.taken_when[entry as usize] = when);
        self
    }

    /// The last entry of `state` among the first `queued`, with its index.
    pub fn last_entry_of(&self, state: State, queued: usize) -> Option<(usize, &Entry)> {
        let &(found, index) =
            self.by_state[..self.by_state.partition_point(|&other| other < (state, queued as u32))].last()?;
        (found == state).then(|| (index as usize, &self.entries[index as usize]))
    }

    /// Whether the entry at `index` is still in the queue once `taken` have been taken.
    pub fn is_waiting(&self, index: usize, taken: usize) -> bool {
        self.taken_when[index] as usize >= taken
    }

    pub fn last_layer(&self) -> usize {
        self.layers.len() - 1
    }

    /// How many entries have been taken at `moment`.
    pub fn taken_at(&self, moment: Moment) -> usize {
        let begins = |layer: usize| self.layers[layer.min(self.last_layer())];
        (begins(moment.layer) + moment.taken).min(begins(moment.layer.saturating_add(1)))
    }

    /// The entries that have been queued once `taken` have been taken.
    pub fn queued(&self, taken: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.after as usize <= taken)]
    }

    /// How long the queue is at `moment`.
    pub fn waiting(&self, moment: Moment) -> usize {
        let taken = self.taken_at(moment);
        self.queued(taken).len() - taken
    }

    /// The first layer at which `entry` has been queued.
    pub fn layer_of(&self, entry: &Entry) -> usize {
        self.layers.partition_point(|&taken| taken < entry.after as usize)
    }

    /// The entry that queued `entry`.
    pub fn parent(&self, entry: &Entry) -> Option<&Entry> {
        Some(&self.entries[self.taken[(entry.after as usize).checked_sub(1)?] as usize])
    }

    fn push(&mut self, state: State, distance: u32) -> u32 {
        self.entries.push(Entry { state, distance, after: self.taken.len() as u32 });
        self.entries.len() as u32 - 1
    }

    fn flood(&self, truth: &Space) -> Answer {
        let (puzzle, size) = (truth.puzzle(), truth.puzzle().size());
        let mut touched = Bits::new(size.cell_count());
        for cell in self.entries.iter().flat_map(|entry| puzzle.footprint(truth.placement(entry.state))) {
            touched.insert(size.index(cell));
        }
        let untouched = puzzle
            .board
            .rows()
            .flatten()
            .enumerate()
            .filter(|&(index, &tile)| tile != Tile::WALL && !touched.contains(index));
        let last = self.entries.iter().map(|entry| entry.distance as usize).max().unwrap_or(0);
        Answer { outcome: Outcome::Flooded(last), untouched: untouched.count() }
    }
}
