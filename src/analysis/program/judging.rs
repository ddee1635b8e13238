//! Finds the first step of a program that no right program could take.
//!
//! Right programs differ: some test a cell only when they dequeue it, some lower a distance later, and some stop early.
//! So a step that such a program might take is wrong only if it lasts, and if the answer is wrong too.

use std::collections::HashMap;

use super::recording::{Recording, cells, short_name};
use super::{Ending, Push, Reading, Truth};
use crate::puzzle::{Cell, ExtraRule, Offset};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct WrongStep {
    pub step: usize,
    pub fault: StepFault,
}

#[derive(Clone, Debug)]
pub enum StepFault {
    /// It queues this row and column, though no move leads there from the cell that it is expanding.
    Forbidden {
        from: Option<Cell>,
        to: [i64; 2],
        cell: Option<Cell>,
        /// A successor of the same cell that it never queues.
        missed: Option<Cell>,
    },
    /// The true distance is `None` if the cell cannot be reached.
    Distance {
        cell: Cell,
        given: i64,
        truth: Option<usize>,
    },
    /// It does not queue `to`, though a move leads there. It may have looked at that cell and turned it away.
    Missed {
        from: Cell,
        to: Cell,
        is_turned_away: bool,
    },
    Repeated {
        cell: Cell,
        times: usize,
    },
    /// One assignment changes several rows of this array, which was made at an earlier step.
    SharedRows {
        name: String,
        made_at: usize,
    },
}

pub fn shared_rows(recording: &Recording) -> Option<WrongStep> {
    let histories = recording.histories();
    let of_variable = |(&name, history): (&&str, &Vec<(usize, &serde_json::Value)>)| {
        let is_shared = |step: usize| recording.steps[step].shared.iter().any(|shared| shared == name);
        let pair = history.windows(2).find(|pair| {
            is_shared(pair[0].0) && is_shared(pair[1].0) && {
                let (old, new) = (cells(pair[0].1), cells(pair[1].1));
                let changed = old.iter().zip(&new).filter(|(old, new)| old != new).count();
                let assigns_a_cell = recording.source[recording.steps[pair[1].0].line - 1].contains("][");
                old.len() == new.len() && changed > 1 && assigns_a_cell
            }
        })?;
        Some(WrongStep {
            step: pair[1].0,
            fault: StepFault::SharedRows { name: short_name(name).to_owned(), made_at: pair[0].0 },
        })
    };
    histories.iter().filter_map(of_variable).min_by_key(|wrong| wrong.step)
}

pub fn first_wrong(recording: &Recording, reading: &Reading, truth: &Truth, ending: &Ending) -> Option<WrongStep> {
    let judge = Judge { recording, reading, truth, ending };
    // A program may take a slide or a portal one cell at a time, and then its steps are not the puzzle's moves.
    let has_plain_moves = truth.puzzle().extra_rules().iter().all(|&rule| rule == ExtraRule::Fire);
    if !has_plain_moves {
        return None;
    }
    let mut missed = judge.missed();
    let mut of_pushes =
        (0..reading.pushes.len()).find_map(|index| judge.forbidden(index).or_else(|| judge.distance(index)));
    // A typo in a table of moves makes one move up, and loses another. That is one fault.
    if let Some(WrongStep { fault: StepFault::Forbidden { from, missed: lost, .. }, .. }) = &mut of_pushes
        && let Some(WrongStep { fault: StepFault::Missed { from: same, to, is_turned_away: false }, .. }) = missed
        && *from == Some(same)
    {
        (*lost, missed) = (Some(to), None);
    }
    [of_pushes, missed, judge.repeated()].into_iter().flatten().min_by_key(|wrong| wrong.step)
}

struct Judge<'a> {
    recording: &'a Recording,
    reading: &'a Reading,
    truth: &'a Truth,
    ending: &'a Ending,
}

impl Judge<'_> {
    /// Whether the program takes this entry seriously, and does not drop it when it comes out of the queue.
    fn is_used(&self, index: usize) -> bool {
        let Push { step, distance, .. } = self.reading.pushes[index];
        let is_written_down = distance.is_some_and(|(given_at, _)| given_at != step);
        is_written_down
            || self
                .reading
                .pops
                .last()
                .is_none_or(|&(_, last)| last == index && self.reading.pops.len() < self.reading.pushes.len())
            || self.reading.pushes.iter().any(|other| other.parent == Some(index))
    }

    fn forbidden(&self, index: usize) -> Option<WrongStep> {
        let (pushes, rules) = (&self.reading.pushes, self.truth.search.board());
        let Push { step, at, cell, parent, .. } = pushes[index];
        let from = parent.and_then(|parent| pushes[parent].cell);
        // A parent that cannot be reached has no known moves. It was wrong itself.
        if self.reading.is_explained(index, self.truth)
            || from.is_some_and(|from| self.truth.distance(from).is_none())
            || (from.is_some() && from == cell)
        {
            return None;
        }
        let is_in_table = |from: Cell| {
            let by = [at[0] - from.row as i64, at[1] - from.col as i64];
            by == [0, 0] || rules.all_edges().any(|edge| [edge.by.rows, edge.by.cols].map(i64::from) == by)
        };
        let is_sure = from.is_some_and(|from| !is_in_table(from)) || (self.is_used(index) && !self.ending.is_right);
        is_sure.then_some(WrongStep { step, fault: StepFault::Forbidden { from, to: at, cell, missed: None } })
    }

    fn distance(&self, index: usize) -> Option<WrongStep> {
        let Push { cell, distance, .. } = self.reading.pushes[index];
        let (cell, (step, given)) = (cell?, distance?);
        let truth = self.truth.distance(cell);
        if !self.truth.counts_moves()
            || self.ending.is_right
            || !self.reading.is_explained(index, self.truth)
            || !self.is_used(index)
        {
            return None;
        }
        let is_wrong = match truth.map(|truth| given.cmp(&(truth as i64))) {
            None | Some(std::cmp::Ordering::Less) => true,
            Some(std::cmp::Ordering::Equal) => false,
            // With several states to a cell, any of them may be farther.
            Some(std::cmp::Ordering::Greater) => {
                self.truth.planes_per_cell() == 1 && self.stays_too_far(index, cell, truth?)
            }
        };
        is_wrong.then_some(WrongStep { step, fault: StepFault::Distance { cell, given, truth } })
    }

    /// In an array, the last distance counts. In the queue, a right one before or after makes this one harmless.
    fn stays_too_far(&self, index: usize, cell: Cell, truth: usize) -> bool {
        let pushes = &self.reading.pushes;
        let is_in_array = pushes[index].distance.is_some_and(|(step, _)| step != pushes[index].step);
        let is_right =
            |other: &Push| other.cell == Some(cell) && other.distance.is_some_and(|(_, own)| own == truth as i64);
        !pushes[if is_in_array { index } else { 0 }..].iter().any(is_right)
    }

    fn repeated(&self) -> Option<WrongStep> {
        // A program that marks a state when it dequeues it may queue it once from each neighbour.
        let most = self.truth.planes_per_cell() * (self.truth.search.max_moves() + 1);
        let mut times: HashMap<Cell, usize> = HashMap::new();
        let is_too_often = |push: &&Push| {
            push.cell.is_some_and(|cell| *times.entry(cell).and_modify(|times| *times += 1).or_insert(1) > most)
        };
        let push = self.reading.pushes.iter().find(is_too_often).filter(|_| !self.truth.puzzle().has_costs())?;
        Some(WrongStep { step: push.step, fault: StepFault::Repeated { cell: push.cell?, times: most + 1 } })
    }

    /// The first cell that the program expands without queueing a successor that it then never finds in time.
    fn missed(&self) -> Option<WrongStep> {
        let (Reading { pushes, pops, .. }, search) = (self.reading, &self.truth.search);
        let (rules, puzzle) = (search.board(), self.truth.puzzle());
        if self.ending.is_right || puzzle.has_costs() {
            return None;
        }
        for (number, &(began, index)) in pops.iter().enumerate() {
            // The last entry is finished only if the program went on until its queue was empty.
            let ran_dry = pops.len() == pushes.len() && !self.recording.is_cut_off && self.ending.crash.is_none();
            let ended = pops.get(number + 1).map(|pop| pop.0).or(ran_dry.then_some(self.recording.steps.len()))?;
            let (Some(from), Some((_, depth))) = (pushes[index].cell, pushes[index].distance) else { continue };
            let is_here =
                |state: &&_| puzzle.counts_regions() || search.trace.distance_to(**state) == Some(depth as usize);
            let states: Vec<_> = self.truth.states_at(from).iter().filter(is_here).collect();
            if states.iter().any(|&&state| rules.is_goal(state)) {
                return None;
            }
            let cells_after =
                |state| rules.options(state).into_iter().map(|(_, next)| rules.cell(next)).collect::<Vec<_>>();
            for to in states.first().map_or(Vec::new(), |&&state| cells_after(state)) {
                let is_goal = self.truth.states_at(to).iter().any(|&state| rules.is_goal(state));
                let is_new = puzzle.counts_regions() || self.truth.distance(to) == Some(depth as usize + 1);
                let is_found = |push: &Push| {
                    push.cell == Some(to)
                        && (push.step < ended
                            || (!puzzle.counts_regions() && push.distance.is_some_and(|(_, own)| own <= depth + 1)))
                };
                // A program may note the goal without queueing it.
                if is_new
                    && (!is_goal || self.ending.finds_no_path)
                    && states.iter().all(|&&state| cells_after(state).contains(&to))
                    && !pushes.iter().any(is_found)
                {
                    let refusal = self.refusal(began..ended, from.offset_to(to), index);
                    return Some(WrongStep {
                        step: refusal.unwrap_or(began),
                        fault: StepFault::Missed { from, to, is_turned_away: refusal.is_some() },
                    });
                }
            }
        }
        None
    }

    /// The test that turned away the cell which lies `by` from an entry's, if the program was seen to look at it.
    /// That is known only if its `append` names the two variables that hold a neighbour.
    fn refusal(&self, steps: std::ops::Range<usize>, by: Offset, index: usize) -> Option<usize> {
        let (Reading { form, pushes, queue, .. }, recording) = (self.reading, self.recording);
        let pushes_to_queue =
            |line: &&String| line.contains(&format!("{}.", short_name(queue))) || line.contains("heappush");
        let line = recording
            .source
            .iter()
            .filter(pushes_to_queue)
            .rfind(|line| line.contains("append") || line.contains("put") || line.contains("push"))?;
        let arguments = line.rsplit_once(['(', '['])?.1;
        let names: Vec<&str> = arguments.split([',', ')', ']']).map(str::trim).collect();
        let wanted = [(form.row, by.rows), (form.col, by.cols)]
            .map(|(field, by)| (names.get(field), pushes[index].entry[field] + i64::from(by)));

        let mut last_test = None;
        for step in steps {
            let text = recording.source[recording.steps[step].line.checked_sub(1)?].trim_start();
            let variables = recording.variables(step);
            let value = |name: &str| {
                variables.iter().find(|(own, _)| short_name(own) == name).and_then(|(_, value)| value.as_i64())
            };
            let is_holding = wanted.iter().all(|&(name, number)| name.and_then(|name| value(name)) == Some(number));
            if text.starts_with("for ") && last_test.is_some() {
                break;
            } else if is_holding && ["if ", "if(", "elif "].iter().any(|word| text.starts_with(word)) {
                last_test = Some(step);
            }
        }
        last_test
    }
}
