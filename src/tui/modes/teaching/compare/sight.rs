//! What a comparison shows and says at one moment.

use std::ops::Range;

use crate::search::difference::Difference;
use crate::search::mistakes::{Harm, Mistake};
use crate::search::{Moment, Outcome, Timeline};
use crate::session::{Comparison, Rival};
use crate::tui::app::Context;
use crate::tui::modes::explaining::graph;
use crate::tui::modes::stage;
use crate::tui::screen::{Aside, Feature, Plot, Stage, Tone};
use crate::view::others::Compared;
use crate::view::{Meaning, QueueView, Rgb, Side, narration, renaming};
use crate::words::{capitalised, count};

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub rival: &'a Rival,
    pub both: &'a Comparison,
    pub moment: Moment,
}

impl<'a> Sight<'a> {
    fn difference(&self) -> Option<&Difference> {
        self.both.difference_at(self.moment)
    }

    pub fn is_at_first_difference(&self) -> bool {
        self.difference() == self.both.differences.first()
    }

    pub fn is_over(&self) -> bool {
        self.moment == self.both.last_moment()
    }

    /// How long one frontier is at `moment`, or at its end if that comes first.
    fn waiting(&self, side: usize, moment: Moment) -> usize {
        self.both.searches[side].frontier_size(self.both.moment_of(side, moment))
    }

    fn names(&self) -> [String; 2] {
        let titles = self.both.searches.each_ref().map(|search| search.algorithm().title());
        match (self.rival, self.both.mistake) {
            (Rival::OwnTable(truth), _) => [format!("a true {}", truth.name), "this puzzle's table".to_owned()],
            (_, Some(mistake)) => [format!("true {}", titles[0]), mistake.name.to_owned()],
            (_, None) => titles.map(str::to_owned),
        }
    }

    fn tag(&self, side: usize) -> &'static str {
        if self.both.mistake.is_some() { ["true", "other"][side] } else { self.both.searches[side].algorithm().tag() }
    }

    /// How one of the searches ended, if it has by now.
    fn ending(&self, side: usize) -> Option<String> {
        let search = &self.both.searches[side];
        // The mistakes of BFS are judged by moves alone.
        let words = |outcome: Outcome| match self.both.race {
            Some(_) => narration::result(search, outcome, narration::DECIMALS),
            None => outcome.to_string(),
        };
        self.both.has_ended(side, self.moment).then(|| search.outcome().map_or("stopped at the cap".to_owned(), words))
    }

    fn sentence(&self) -> String {
        let Comparison { mistake, searches, differences, race, .. } = self.both;
        let [right, wrong] = [0, 1].map(|side| self.waiting(side, self.moment));
        let progress = match race {
            Some(race) if self.moment == Moment::default() => {
                format!("Both expand {} in each round.", count(race.pace, "state"))
            }
            Some(race) => format!("Each has had {}.", count(self.moment.layer * race.pace + self.moment.taken, "turn")),
            None => format!("The true queue holds {right}, and the other {wrong}."),
        };
        let Some(mistake) = mistake else { return if self.is_over() { self.summary() } else { progress } };
        match self.difference().map(|difference| narration::explanation(&searches[0].rules, mistake, difference)) {
            Some(explanation) if self.is_at_first_difference() => format!("First difference: {explanation}"),
            Some(explanation) => format!("Here the true path is lost: {explanation}"),
            None if self.is_over() => self.summary(),
            None if differences.first().is_some_and(|first| first.layer <= self.moment.layer_rounded_up()) => progress,
            None if self.moment == Moment::default() => format!("The mistake: {}.", narration::lesson(mistake)),
            None if race.is_some() => progress,
            None => format!("{progress} No distance is wrong yet."),
        }
    }

    fn summary(&self) -> String {
        let Comparison { mistake, searches, race, .. } = self.both;
        match (race, mistake) {
            (None, Some(mistake)) => self.harm_done(mistake),
            (Some(race), Some(_)) if searches[1].cost() == race.least.cost() => {
                "The mistake happens to give the right answer here, though on other boards it does not.".to_owned()
            }
            (race, _) => {
                let names = if mistake.is_some() {
                    ["the true search", "the mistake"]
                } else {
                    searches.each_ref().map(|search| search.algorithm().title())
                };
                narration::race::verdict(searches.each_ref(), names, race.as_ref().and_then(|race| race.least.cost()))
            }
        }
    }

    fn harm_done(&self, mistake: &Mistake) -> String {
        let Comparison { searches: [flood, wrong], differences, .. } = self.both;
        let work =
            format!("{} entries where the true search queues {}", wrong.trace.len(), flood.queued_by(flood.end()));
        let right = flood.answer();
        let luck = if mistake.harm == Harm::Waste { "" } else { " That is luck: on other boards it is wrong." };
        match wrong.outcome().map(|_| wrong.answer()) {
            None if self.waiting(1, Moment::END) < 100 => {
                format!("The search keeps going over the same ground: it was stopped at the cap, with {work}.")
            }
            None => format!("The queue explodes: it was stopped at the cap, with {work}."),
            Some(wrong) if wrong.outcome != right.outcome => {
                format!(
                    "The mistake gives a wrong answer here: {}, {} {}.",
                    wrong.outcome,
                    if right.outcome.moves().is_some() { "not" } else { "where there is" },
                    right.outcome
                )
            }
            Some(wrong) if wrong != right => {
                format!("The mistake leaves {} unreached, not {}.", count(wrong.untouched, "cell"), right.untouched)
            }
            _ if differences.is_empty() => {
                let luck = if mistake.order_matters { luck } else { "" };
                format!("The mistake does no harm on this board: every distance is right, and so is the answer.{luck}")
            }
            _ if mistake.harm == Harm::Waste => format!("The answer is right, but it took {work}."),
            _ => {
                format!("The mistake does no harm to the answer on this board, though it goes astray on the way.{luck}")
            }
        }
    }

    fn plot(self, side: usize, ink: Rgb) -> Plot<'a> {
        let size = move |layers: Range<usize>| match layers.end - 1 {
            layer if layer > 0 && self.both.has_ended(side, Moment::at(layer - 1)) => 0,
            layer => self.waiting(side, if layer == self.moment.layer { self.moment } else { Moment::at(layer) }),
        };
        let frontier = self.both.searches[side].frontier_kind().name();
        let note = self.ending(side).unwrap_or_else(|| format!("{} in {frontier}", self.waiting(side, self.moment)));
        Plot { label: self.tag(side), note, size: Box::new(size), ink: Box::new(move |_| ink) }
    }

    pub fn stage(self, cx: &'a Context) -> Stage<'a> {
        let Comparison { mistake, searches, coverages, race, .. } = self.both;
        let rules = &searches[0].rules;
        let truth = mistake.map(|_| race.as_ref().map_or(&searches[0], |race| &race.least));
        let suspect = self.difference().map(|difference| difference.state);
        let moments = [0, 1].map(|side| self.both.moment_of(side, self.moment));
        let side = |(name, side): (String, usize)| {
            let mut visits = Compared::new(&searches[side], &coverages[side], truth, moments[side]);
            visits.suspect = suspect.filter(|_| side == 1);
            Side::new(name, visits)
        };
        let queue = |side: usize| QueueView { whose: self.tag(side), search: &searches[side], moment: moments[side] };
        let palette = cx.screen.skin.palette();
        let table = race.as_ref().filter(|_| self.is_over()).map(|race| {
            let names =
                [0, 1].map(|side| if mistake.is_some() { self.tag(side) } else { searches[side].algorithm().title() });
            Aside::Table(narration::race::table(searches.each_ref(), names, race.largest_frontiers).into())
        });
        let is_waste = mistake.is_some_and(|mistake| mistake.harm == Harm::Waste);
        let mut renaming = renaming(&searches[0]);
        renaming.extend([
            (Meaning::Wrong, if is_waste { "queued more than once" } else { "wrong" }),
            (Meaning::Path, "path found"),
        ]);
        if mistake.is_none() {
            let numbers =
                match searches.each_ref().map(|search| search.algorithm().counts_cost() && rules.cost_scale().differ())
                {
                    [true, true] => "cost so far",
                    [true, false] => "cost on the left, distance on the right",
                    [false, true] => "distance on the left, cost on the right",
                    [false, false] => "distance",
                };
            renaming.extend([(Meaning::Frontier, "waiting"), (Meaning::Number, numbers)]);
        }
        let last_dequeued =
            |side: usize| Some(searches[side].trace.state_at(searches[side].last_dequeued(moments[side])?.0));
        let focus = suspect.or(race.as_ref().and_then(|_| last_dequeued(1)));
        let other_ink = if mistake.is_some() { palette.bad } else { palette.highlight };
        Stage {
            boards: stage::scene(cx, rules, self.names().into_iter().zip(0..).map(side).collect()),
            focus: focus.map_or_else(|| stage::front(cx, self.moment.layer), |state| rules.cell(state)),
            layer: Some(self.moment.layer),
            stride: if race.is_some() { "round" } else { "layer" },
            panels: graph::panels(
                cx,
                &[0, 1].map(|side| (&searches[side], moments[side], capitalised(self.tag(side)))),
            ),
            queues: (0..2).map(queue).filter(|_| cx.screen.queue).collect(),
            renaming,
            lacks: &[Feature::Inspector, Feature::Code, Feature::View, Feature::PastGoal],
            sentence: self.sentence(),
            // The table takes the place of the plots.
            plots: if table.is_some() {
                Vec::new()
            } else {
                vec![self.plot(0, palette.accent), self.plot(1, other_ink)]
            },
            // The verdict comes after a difference at the very end, which has taken the sentence.
            aside: table
                .or(suspect.filter(|_| self.is_over()).map(|_| Aside::Words((self.summary(), Tone::Highlight)))),
            result: mistake.and(self.ending(0)).map(|outcome| format!("true: {outcome}")),
            ..Stage::empty(cx.rules())
        }
    }
}
