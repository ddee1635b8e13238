//! The stage for two searches side by side: a mistaken one beside the true one, or any two in a race.

use std::ops::Range;

use super::focus;
use crate::analysis::difference::{Difference, Fault, MoveFault};
use crate::analysis::{AnySearch, Comparison, Rival};
use crate::puzzle::Offset;
use crate::rules::grid::Refusal;
use crate::search::mistakes::{Harm, Mistake};
use crate::search::{Moment, Search, Snapshot, Timeline};
use crate::view::narration::{self, race};
use crate::view::others::Compared;
use crate::view::{
    ArrowKind, Aside, Feature, Mark, Meaning, Overlay, Panel, Plot, PlotColour, QueueView, Renaming, Shade, Side,
    Stage, Tone, Viewpoint, renaming,
};
use crate::words::{capitalised, count};

/// A comparison at one moment. Side 0 is the true search, or the puzzle's own, and side 1 is its rival.
#[derive(Clone, Copy)]
pub struct ComparisonView<'a> {
    rival: &'a Rival,
    pub both: &'a Comparison,
    pub moment: Moment,
}

impl<'a> ComparisonView<'a> {
    /// At the moment that is nearest to `wanted`.
    pub fn at(rival: &'a Rival, both: &'a Comparison, wanted: Moment) -> Self {
        Self { rival, both, moment: both.nearest(wanted) }
    }

    pub fn is_at_first_difference(&self) -> bool {
        self.difference() == self.both.differences.first()
    }

    pub fn is_over(&self) -> bool {
        self.moment == self.both.last_moment()
    }

    /// Beside a mistake: the result of the true search, once that is over.
    pub fn result(&self) -> Option<String> {
        self.both.mistake.and(self.ending(0)).map(|outcome| format!("true: {outcome}"))
    }

    pub fn stage(self, viewpoint: &Viewpoint<'a>) -> Stage<'a> {
        let Comparison { mistake, searches, race, .. } = self.both;
        let rules = searches[0].board();
        let moments = [0, 1].map(|side| self.both.moment_of(side, self.moment));
        let graphs = [0, 1].map(|side| (&searches[side], moments[side], capitalised(self.tag(side))));
        let mut stage = Stage {
            layer: Some(self.moment.layer),
            layer_name: if race.is_some() { "round" } else { "layer" }.to_owned(),
            result: self.result(),
            sentence: self.sentence(),
            panels: Panel::of_searches(viewpoint, &graphs),
            focus: viewpoint.cursor,
            graphs: viewpoint.graphs(vec![(&searches[0], moments[0]), (&searches[1], moments[1])]),
            renaming: self.renaming(),
            lacks: &[Feature::Inspector, Feature::Code, Feature::View, Feature::PastGoal],
            ..Stage::of(viewpoint.boards(rules, vec![self.side(0), self.side(1)]))
        };
        // Both boards show the fire as it is for the search that has come farther.
        let clock = stage.boards.sides.iter().map(|side| side.clock).max().unwrap_or(0);
        stage.boards.sides.iter_mut().for_each(|side| side.clock = clock);
        if let Some(difference) = self.difference() {
            if searches[0].grid().is_some() {
                (stage.focus, stage.boards.followed) =
                    (rules.cell(difference.state), rules.plane_number(difference.state));
            }
            self.mark(difference, &mut stage.boards.sides);
        } else {
            let side = usize::from(race.is_some());
            focus::follow(&mut stage, &searches[side], moments[side], &[]);
        }
        if viewpoint.options.queue {
            let queue = |side| QueueView { whose: self.tag(side), search: &searches[side], moment: moments[side] };
            stage.queues = vec![queue(0), queue(1)];
        }
        let second = if mistake.is_some() { PlotColour::Mistake } else { PlotColour::Second };
        stage.plots = vec![self.plot(0, PlotColour::First), self.plot(1, second)];
        if let Some(race) = race
            && self.is_over()
        {
            let names = if mistake.is_some() { ["true", "other"] } else { self.titles() };
            stage.aside = Some(Aside::Table(race::table(self.searches(), names, race.largest_frontiers).into()));
            return stage;
        }
        // A difference at the very end takes the sentence, so the summary goes under it.
        if self.is_over() && self.difference().is_some() {
            stage.aside = Some(Aside::Words((self.summary(), Tone::Highlight)));
        }
        stage
    }

    /// Shows the move that went wrong, or that was never made. If that move is not allowed, this also shows the cells
    /// that it needs clear, and the one that is not.
    fn mark(&self, &Difference { state, fault, .. }: &Difference, sides: &mut [Side<'_>]) {
        let [truth, mistaken] = &self.both.searches;
        let rules = truth.board();
        let parent = |search: &AnySearch, side: usize| {
            let queued = Snapshot::of(search, self.both.moment_of(side, self.moment)).queued();
            Some(search.trace.state_at(search.trace.parent(search.trace.index_among(state, queued)?)?))
        };
        let (true_parent, wrong_parent) = (parent(truth, 0), parent(mistaken, 1));
        let moves = [(true_parent, ArrowKind::Try), (wrong_parent.or(true_parent), ArrowKind::Refusal)];
        for (side, (from, kind)) in sides.iter_mut().zip(moves) {
            let Some(from) = from else { continue };
            side.marks.push(Mark::in_graph(Overlay::Edge([from, state], kind)));
            if truth.grid().is_none() {
                continue;
            }
            let by = rules.cell(from).offset_to(rules.cell(state));
            // The arrow is drawn on the board where it ends, since that board is sure to be on show.
            let plane = Some(rules.plane_number(state));
            if by != Offset::ZERO && rules.cell(from).floor == rules.cell(state).floor {
                side.marks.push(Mark { cell: rules.cell(from), plane, overlay: Overlay::Arrow(by, kind) });
            }
        }
        if let Fault::WrongDistance { from, step: MoveFault::Refused(edge, refusal), .. } = fault {
            let shading =
                |cell, shade| Mark { cell, plane: Some(rules.plane_number(state)), overlay: Overlay::Shade(shade) };
            let clear = rules.edges(from)[edge].clear.iter();
            let clear = clear.filter_map(|&offset| rules.puzzle().size().step(rules.cell(from), offset));
            let mut marks: Vec<Mark> = clear.map(|cell| shading(cell, Shade::PassedOver)).collect();
            if let Refusal::Blocked(cell, _) = refusal {
                marks.push(shading(cell, Shade::Bad));
            }
            sides[0].marks.extend(&marks);
            sides[1].marks.extend(marks.into_iter().chain([Mark::shading(rules, state, Shade::Bad)]));
        }
    }

    fn difference(&self) -> Option<&Difference> {
        self.both.difference_at(self.moment)
    }

    fn frontier_size(&self, side: usize, moment: Moment) -> usize {
        Snapshot::of(&self.both.searches[side], self.both.moment_of(side, moment)).frontier_size()
    }

    fn searches(&self) -> [&Search; 2] {
        [&self.both.searches[0], &self.both.searches[1]]
    }

    fn titles(&self) -> [&'static str; 2] {
        self.both.searches.each_ref().map(|search| search.algorithm().title())
    }

    /// A short name for one side.
    fn tag(&self, side: usize) -> &'static str {
        if self.both.mistake.is_some() { ["true", "other"][side] } else { self.both.searches[side].algorithm().tag() }
    }

    fn side(&self, side: usize) -> Side<'a> {
        let Comparison { mistake, searches, race, .. } = self.both;
        let names = match (self.rival, mistake) {
            (Rival::OwnTable(truth), _) => [format!("a true {}", truth.name), "this puzzle's table".to_owned()],
            (_, Some(mistake)) => [format!("true {}", self.titles()[0]), mistake.name.to_owned()],
            (_, None) => self.titles().map(str::to_owned),
        };
        let moment = self.both.moment_of(side, self.moment);
        if let Some(rules) = searches[side].pieces() {
            return super::pieces::compared(&searches[side], rules, moment, &names[side]);
        }
        let truth = match (mistake, race) {
            (None, _) => None,
            (Some(_), Some(race)) => Some(&race.least),
            (Some(_), None) => Some(&searches[0]),
        };
        let mut visits = Compared::new(&searches[side], truth, moment);
        if side == 1 {
            visits.suspect = self.difference().map(|difference| difference.state);
        }
        Side::new(&names[side], visits)
    }

    fn renaming(&self) -> Renaming {
        let Comparison { mistake, searches, .. } = self.both;
        let is_waste = mistake.is_some_and(|mistake| mistake.harm == Harm::Waste);
        let mut names = renaming(&searches[0]);
        names.push((Meaning::Wrong, if is_waste { "queued more than once" } else { "wrong" }));
        names.push((Meaning::Path, "path found"));
        if searches[0].pieces().is_some() {
            names.push((Meaning::PassedOver, "where it was"));
        }
        if mistake.is_none() {
            let shows_cost = |search: &AnySearch| search.algorithm().counts_cost() && search.rules.has_costs();
            let numbers = match searches.each_ref().map(shows_cost) {
                [true, true] => "cost so far",
                [true, false] => "cost on the left, distance on the right",
                [false, true] => "distance on the left, cost on the right",
                [false, false] => "distance",
            };
            names.extend([(Meaning::Frontier, "waiting"), (Meaning::Number, numbers)]);
        }
        names
    }

    /// Plots the size of one side's frontier.
    fn plot(self, side: usize, colour: PlotColour) -> Plot<'a> {
        let size = move |layers: Range<usize>| match layers.end - 1 {
            layer if layer > 0 && self.both.has_ended(side, Moment::at(layer - 1)) => 0,
            layer if layer == self.moment.layer => self.frontier_size(side, self.moment),
            layer => self.frontier_size(side, Moment::at(layer)),
        };
        let frontier = self.both.searches[side].frontier_kind().name();
        let waiting = || format!("{} in {frontier}", self.frontier_size(side, self.moment));
        Plot { label: self.tag(side), note: self.ending(side).unwrap_or_else(waiting), size: Box::new(size), colour }
    }

    /// How one of the searches ended, if it has ended by now.
    fn ending(&self, side: usize) -> Option<String> {
        let search = &self.both.searches[side];
        match search.outcome() {
            _ if !self.both.has_ended(side, self.moment) => None,
            None => Some("stopped at the cap".to_owned()),
            Some(outcome) if self.both.race.is_some() => Some(narration::result(search, outcome, narration::DECIMALS)),
            // A mistake of BFS is judged by its moves, so the cost is left out.
            Some(outcome) => Some(outcome.to_string()),
        }
    }

    fn sentence(&self) -> String {
        let Comparison { mistake, searches, differences, race, .. } = self.both;
        let is_at_start = self.moment == Moment::default();
        let progress = match race {
            Some(race) if is_at_start => format!("Both expand {} in each round.", count(race.pace, "state")),
            Some(race) => {
                format!("Each has had {}.", count(self.moment.layer * race.pace + self.moment.dequeues, "turn"))
            }
            None => {
                let [right, wrong] = [0, 1].map(|side| self.frontier_size(side, self.moment));
                format!("The true queue holds {right}, and the other {wrong}.")
            }
        };
        let Some(mistake) = mistake else { return if self.is_over() { self.summary() } else { progress } };
        match self.difference().map(|difference| narration::explanation(&searches[0], mistake, difference)) {
            Some(explanation) if self.is_at_first_difference() => format!("First difference: {explanation}"),
            Some(explanation) => format!("Here the true path is lost: {explanation}"),
            None if self.is_over() => self.summary(),
            None if differences.first().is_some_and(|first| first.layer <= self.moment.layer_rounded_up()) => progress,
            None if is_at_start => format!("The mistake: {}.", narration::lesson(mistake)),
            None if race.is_some() => progress,
            None => format!("{progress} No distance is wrong yet."),
        }
    }

    fn summary(&self) -> String {
        let Comparison { mistake, searches, race, .. } = self.both;
        let least = race.as_ref().and_then(|race| race.least.cost());
        match mistake {
            None => race::verdict(self.searches(), self.titles(), least),
            Some(mistake) if race.is_none() => self.harm_done(mistake),
            Some(_) if searches[1].cost() == least => {
                "The mistake happens to give the right answer here, though in other puzzles it does not.".to_owned()
            }
            Some(_) => race::verdict(self.searches(), ["the true search", "the mistake"], least),
        }
    }

    fn harm_done(&self, mistake: &Mistake) -> String {
        let [truth, mistaken] = &self.both.searches;
        let work = format!(
            "{} entries where the true search queues {}",
            mistaken.trace.len(),
            Snapshot::of(truth, truth.end()).queued()
        );
        if mistaken.outcome().is_none() {
            let is_looping = self.frontier_size(1, Moment::END) < 100;
            let symptom = if is_looping { "The search keeps going over the same ground" } else { "The queue explodes" };
            return format!("{symptom}: it was stopped at the cap, with {work}.");
        }
        let (right, wrong) = (truth.answer(), mistaken.answer());
        let luck = if mistake.harm == Harm::Waste { "" } else { " That is luck: in other puzzles it is wrong." };
        if wrong.outcome != right.outcome {
            let contrast = if right.outcome.moves().is_some() { "not" } else { "where there is" };
            format!("The mistake gives a wrong answer here: {}, {contrast} {}.", wrong.outcome, right.outcome)
        } else if wrong != right {
            let noun = if truth.is_of_graph() { "node" } else { "cell" };
            format!("The mistake leaves {} unreached, not {}.", count(wrong.untouched, noun), right.untouched)
        } else if self.both.differences.is_empty() {
            let luck = if mistake.order_matters { luck } else { "" };
            format!("The mistake does no harm here: every distance is right, and so is the answer.{luck}")
        } else if mistake.harm == Harm::Waste {
            format!("The answer is right, but it took {work}.")
        } else {
            format!("The mistake does no harm to the answer here, though it goes astray on the way.{luck}")
        }
    }
}
