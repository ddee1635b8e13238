//! The stage for one step of a student's program: its distances beside the true ones, its source and its variables.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::analysis::program::{Push, Reading, StepFault, WatchedRun, WrongStep, short_name, shown};
use crate::puzzle::{Cell, Offset};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::view::narration::program::{answers, wrong_step};
use crate::view::{
    ArrowKind, Aside, Boards, CellLabel, Feature, Grouping, Listing, Mark, Meaning, Overlay, Panel, Shade, Side, Stage,
    Tone, Visit, Visits,
};
use crate::words::{fitted, printable, wrap};

/// A run at one step, under one of its readings if it has any.
#[derive(Clone, Copy)]
pub struct ProgramView<'a> {
    pub run: &'a WatchedRun,
    pub reading: Option<&'a Reading>,
    pub wrong: Option<&'a WrongStep>,
    pub step: usize,
}

/// A number and a shade for some cells, in every plane.
struct ByCell<'a> {
    rules: &'a GridRules,
    visits: HashMap<Cell, Visit>,
}

impl Visits for ByCell<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        self.visits.get(&self.rules.cell(state)).copied()
    }

    fn label_width(&self) -> usize {
        2
    }
}

impl<'a> ProgramView<'a> {
    /// The source gets a panel of this `width`, with about this many `rows`.
    pub fn stage(self, width: u16, rows: usize) -> Stage<'a> {
        let rules: &Arc<GridRules> = self.run.truth.search.board();
        let sides = vec![self.own_side(), self.true_side()];
        let mut stage = Stage::of(Boards { rules, sides, grouping: Grouping::Merged, wanted: Vec::new(), followed: 0 });
        if !self.run.recording.source.is_empty() {
            stage.panels = vec![
                Panel::text(width, move |width| self.source(width, rows)),
                Panel::Short(self.variables(usize::from(width) - 2)),
            ];
        }
        stage.result = Some(format!("step {} of {}", self.step + 1, self.run.recording.steps.len()));
        stage.focus = self.pushes().rev().find_map(|(_, push)| push.cell).unwrap_or_default();
        stage.sentence = self.sentence();
        stage.aside = Some(Aside::Words((answers(self.run), Tone::Highlight)));
        stage.renaming = vec![(Meaning::Wrong, "wrong"), (Meaning::Guess, "missed"), (Meaning::Path, "taken out")];
        stage.lacks = &[
            Feature::Inspector,
            Feature::Queue,
            Feature::Code,
            Feature::Tree,
            Feature::Counts,
            Feature::View,
            Feature::PastGoal,
            Feature::Planes,
        ];
        stage
    }

    /// Each push so far, with its index. One counts from the step that gives its distance, if that is earlier.
    fn pushes(self) -> impl DoubleEndedIterator<Item = (usize, &'a Push)> {
        let all = self.reading.map_or(&[][..], |reading| &reading.pushes).iter().enumerate();
        all.filter(move |(_, push)| push.step.min(push.distance.map_or(usize::MAX, |(step, _)| step)) <= self.step)
    }

    fn is_last(self) -> bool {
        self.step + 1 == self.run.recording.steps.len()
    }

    fn pops(self) -> &'a [(usize, usize)] {
        self.reading
            .map_or(&[], |reading| &reading.pops[..reading.pops.partition_point(|&(step, _)| step <= self.step)])
    }

    fn own_side(self) -> Side<'a> {
        let (rules, pops) = (&**self.run.truth.search.board(), self.pops());
        let farthest =
            self.pushes().filter_map(|(_, push)| push.distance).map(|(_, distance)| distance).max().unwrap_or(0);
        let is_in_array =
            self.reading.is_some_and(|reading| reading.distances_in.as_ref().is_some_and(|name| name.starts_with('`')));
        let has_pops = self.reading.is_some_and(|reading| !reading.pops.is_empty());
        let mut visits = HashMap::new();
        for (index, push) in self.pushes() {
            let (Some(cell), Some((_, distance))) = (push.cell, push.distance) else { continue };
            let shade = match pops.iter().rposition(|&(_, popped)| popped == index) {
                Some(last) if last + 1 == pops.len() => Shade::Path,
                None if has_pops => Shade::Frontier,
                // With a list of layers, the last layer is the queue until the program ends.
                None if distance == farthest && !self.is_last() => Shade::Frontier,
                _ => Shade::Visited,
            };
            let mut visit = Visit::at(distance.max(0) as u64, farthest as u64, shade);
            if !self.run.truth.counts_moves() {
                visit.label = CellLabel::None;
            }
            // An array holds only the last number. Otherwise a cell keeps its first.
            let known = visits.entry(cell).or_insert(visit);
            *known =
                if is_in_array && self.run.truth.planes_per_cell() == 1 { visit } else { Visit { shade, ..*known } };
        }
        let name = match self.reading.map(|reading| &reading.distances_in) {
            Some(Some(name)) if is_in_array => format!("your {name}"),
            _ => "yours".to_owned(),
        };
        Side { marks: self.wrong_marks(), ..Side::new(name, ByCell { rules, visits }) }
    }

    /// It goes as far as the program has come. At the end of a run with a wrong answer, it is whole.
    fn true_side(self) -> Side<'a> {
        let (truth, rules) = (&self.run.truth, &**self.run.truth.search.board());
        let come =
            self.pushes().filter_map(|(_, push)| push.distance).map(|(_, distance)| distance.max(0) as usize).max();
        let farthest = match come {
            Some(come) if self.run.ending.is_right || !self.is_last() => {
                come + usize::from(self.wrong.is_some_and(|wrong| wrong.step <= self.step))
            }
            _ => usize::MAX,
        };
        let distances: Vec<(Cell, usize)> =
            rules.puzzle().size().cells().filter_map(|cell| Some((cell, truth.distance(cell)?))).collect();
        let farthest = farthest.min(distances.iter().map(|&(_, distance)| distance).max().unwrap_or(0));
        let visit = |(cell, distance): (Cell, usize)| {
            let visit = Visit::at(distance as u64, farthest as u64, Shade::Visited);
            (cell, if truth.counts_moves() { visit } else { Visit { label: CellLabel::None, ..visit } })
        };
        let visits = distances.into_iter().filter(|&(_, distance)| distance <= farthest).map(visit).collect();
        Side::new("true", ByCell { rules, visits })
    }

    fn wrong_marks(self) -> Vec<Mark> {
        let (from, to, shade) = match self.wrong.filter(|wrong| wrong.step <= self.step).map(|wrong| &wrong.fault) {
            Some(&StepFault::Forbidden { from, cell: Some(cell), .. }) => (from, cell, Shade::Bad),
            Some(&(StepFault::Distance { cell, .. } | StepFault::Repeated { cell, .. })) => (None, cell, Shade::Bad),
            Some(&StepFault::Missed { from, to, .. }) => (Some(from), to, Shade::Maybe),
            _ => return Vec::new(),
        };
        let arrow = from
            .filter(|from| from.offset_to(to) != Offset::ZERO)
            .map(|from| Mark::at(from, Overlay::Arrow(from.offset_to(to), ArrowKind::Refusal)));
        let mut marks: Vec<Mark> = arrow.into_iter().chain([Mark::at(to, Overlay::Shade(shade))]).collect();
        if let Some(WrongStep { fault: StepFault::Forbidden { missed: Some(cell), .. }, .. }) = self.wrong {
            marks.push(Mark::at(*cell, Overlay::Shade(Shade::Maybe)));
        }
        marks
    }

    /// The current line is in the middle, unless the source ends sooner.
    fn source(self, width: usize, rows: usize) -> Listing {
        let (source, current) = (&self.run.recording.source, self.run.recording.steps[self.step].line);
        let first = current.saturating_sub(rows / 2 + 1).min(source.len().saturating_sub(rows));
        let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
        let row = |(number, line): (usize, &String)| {
            // Half the indentation leaves more room for the code.
            let (text, width) = (printable(&line[indent(line) / 2..]), width.saturating_sub(4));
            let (parts, tone) = if number == current {
                (wrap(&text, width), Tone::Selected)
            } else {
                (vec![fitted(&text, width)], Tone::Text)
            };
            let margins = std::iter::once(format!("{number:3} ")).chain(std::iter::repeat(" ".repeat(4)));
            margins.zip(parts).map(move |(margin, part)| vec![(margin, Tone::Quiet), (part, tone)])
        };
        (format!("Line {current} has just run"), (1..).zip(source).skip(first).flat_map(row).collect())
    }

    /// Its numbers, the latest first, and then what waits in its queue.
    fn variables(self, width: usize) -> Listing {
        let (mut all, mut names) = (self.run.recording.variables(self.step), HashSet::new());
        all.retain(|(name, _)| {
            names.insert(short_name(name)) || self.reading.is_some_and(|reading| reading.queue == *name)
        });
        let small = all
            .iter()
            .map(|(name, value)| format!("{}={}", short_name(name), shown(value)))
            .filter(|text| text.len() < 22);
        let mut rows = wrap(&printable(&small.take(16).collect::<Vec<_>>().join("  ")), width);
        rows.resize(2, String::new());
        let mut rows: Vec<_> = rows.into_iter().map(|row| vec![(row, Tone::Text)]).collect();
        let queue = self.reading.map(|reading| reading.queue.as_str());
        let waiting =
            all.iter().find(|(name, _)| Some(*name) == queue).map_or(String::new(), |(_, value)| shown(value));
        let waiting = waiting.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or("");
        rows.extend(
            queue.map(|name| {
                vec![(format!("{} ◀ ", short_name(name)), Tone::Quiet), (printable(waiting), Tone::Accent)]
            }),
        );
        ("Variables".to_owned(), rows)
    }

    fn sentence(self) -> String {
        let name = |push: &Push| {
            push.cell
                .map_or(format!("({},{})", push.at[0], push.at[1]), |cell| self.run.truth.puzzle().size().name(cell))
        };
        match (self.wrong, self.reading) {
            (Some(wrong), _) if wrong.step == self.step => format!("First wrong step: {}", wrong_step(self.run, wrong)),
            (_, None) if self.run.readings.is_empty() => {
                "No variable was seen to work as a queue of cells, so the board stays empty.".to_owned()
            }
            (_, None) => "Press v to say which variable is the queue.".to_owned(),
            (None, _) if self.is_last() && self.run.ending.is_right => "The end. No wrong step was seen.".to_owned(),
            (None, _) if self.is_last() => {
                "The end. No one step was surely wrong. `gridwave check` may say more.".to_owned()
            }
            (_, Some(reading)) => match (self.pushes().rfind(|(_, push)| push.step == self.step), self.pops().last()) {
                (Some((_, push)), _) => format!("It queues {}.", name(push)),
                (_, Some(&(step, index))) if step == self.step => {
                    format!("It takes {} out of the queue.", name(&reading.pushes[index]))
                }
                _ => {
                    let distances =
                        reading.distances_in.as_ref().map_or("The numbers count its moves".to_owned(), |name| {
                            format!("The distances are in {name}")
                        });
                    format!("{}. {distances}, shown from 0.", reading.in_words())
                }
            },
        }
    }
}
