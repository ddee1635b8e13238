//! A mistaken search beside the true one.

use std::mem::discriminant;
use std::ops::Range;

use anyhow::Result;

use super::stage::{self, BACK, DONE, HELP, NEXT};
use crate::scene::others::Compared;
use crate::scene::{Meaning, QueueView, Rgb, Side, narration};
use crate::search::difference::Difference;
use crate::search::mistake::Harm;
use crate::search::{Moment, Search, Timeline};
use crate::session::{Comparison, Rival};
use crate::tui::app::{Action, App, Change, Context, Fate, Handled, Level, Mode, Response};
use crate::tui::screen::{Aim, Aside, Feature, Hint, Layout, Picture, Plot, Stage, Tone};

pub struct Compare {
    rival: Rival,
    both: Comparison,
    moment: Moment,
}

pub fn open(app: &mut App, rival: Rival) -> Result<()> {
    app.open(Compare { both: Comparison::new(app.cx.puzzle(), &rival)?, rival, moment: Moment::default() });
    app.cx.screen.camera.follow();
    Ok(())
}

/// How long the frontier of `search` is at `moment`, or at its end if that comes first.
fn waiting(search: &Search, moment: Moment) -> usize {
    let moment = moment.min(search.end());
    search.seen_by(moment) - search.taken_by(moment)
}

impl Compare {
    /// Compares anew, at the same moment if it is only the puzzle or the table that has changed.
    pub fn renew(&mut self, rival: Rival, cx: &Context) -> Result<()> {
        self.both = Comparison::new(cx.puzzle(), &rival)?;
        let is_same_sort = discriminant(&self.rival) == discriminant(&rival);
        self.moment = if is_same_sort { self.both.nearest(self.moment) } else { Moment::default() };
        self.rival = rival;
        Ok(())
    }

    fn difference(&self) -> Option<&Difference> {
        self.both.difference_at(self.moment)
    }

    fn is_at_first_difference(&self) -> bool {
        self.difference() == self.both.differences.first()
    }

    fn is_over(&self) -> bool {
        self.moment == self.both.last_moment()
    }

    /// How one of the searches ended, if it has by now.
    fn ending(&self, search: &Search) -> Option<String> {
        let words = search.outcome().map_or("stopped at the cap".to_owned(), |outcome| outcome.to_string());
        (self.moment.layer >= search.end().layer_rounded_up()).then_some(words)
    }

    fn sentence(&self) -> String {
        let Comparison { mistake, flood, differences, .. } = &self.both;
        let [right, wrong] = self.both.searches().map(|search| waiting(search, self.moment));
        let queues = format!("The true queue holds {right}, and the other {wrong}.");
        match self.difference().map(|difference| narration::explanation(&flood.space, mistake, difference)) {
            Some(explanation) if self.is_at_first_difference() => format!("First difference: {explanation}"),
            Some(explanation) => format!("Here the true path is lost: {explanation}"),
            None if self.is_over() => self.summary(),
            None if differences.first().is_some_and(|first| first.layer <= self.moment.layer_rounded_up()) => queues,
            None if self.moment == Moment::default() => format!("The mistake: {}.", narration::lesson(mistake)),
            None => format!("{queues} No distance is wrong yet."),
        }
    }

    fn summary(&self) -> String {
        let Comparison { mistake, flood, wrong, differences, .. } = &self.both;
        let work =
            format!("{} entries where the true search queues {}", wrong.trace.seen(), flood.seen_by(flood.end()));
        let right = flood.answer();
        match wrong.outcome().map(|_| wrong.answer()) {
            None if waiting(wrong, Moment::END) < 100 => {
                format!("The search keeps going over the same ground: it was stopped at the cap, with {work}.")
            }
            None => format!("The queue explodes: it was stopped at the cap, with {work}."),
            Some(wrong) if wrong.outcome != right.outcome => {
                format!("The mistake gives a wrong answer here: {}, not {}.", wrong.outcome, right.outcome)
            }
            Some(wrong) if wrong != right => {
                format!("The mistake leaves {} cells unreached, not {}.", wrong.untouched, right.untouched)
            }
            _ if differences.is_empty() => {
                "The mistake does no harm on this board: every distance is right, and so is the answer.".to_owned()
            }
            _ if mistake.harm == Harm::Waste => format!("The answer is right, but it took {work}."),
            _ => "The mistake does no harm to the answer on this board, though it goes astray on the way.".to_owned(),
        }
    }

    fn plot<'a>(&'a self, label: &'static str, search: &'a Search, ink: Rgb) -> Plot<'a> {
        let size = move |layers: Range<usize>| match layers.end - 1 {
            layer if layer > search.end().layer_rounded_up() => 0,
            layer => waiting(search, if layer == self.moment.layer { self.moment } else { Moment::at(layer) }),
        };
        let note = self.ending(search).unwrap_or_else(|| format!("{} in queue", waiting(search, self.moment)));
        Plot { label, note, size: Box::new(size), ink: Box::new(move |_| ink) }
    }

    /// Goes to the first difference or, from there, to the next. With none, it goes to the end.
    fn go_to_difference(&mut self, cx: &mut Context) {
        let differences = &self.both.differences;
        let next = differences.get(usize::from(self.is_at_first_difference())).or(differences.first());
        self.moment = next.map_or(self.both.last_moment(), |difference| Moment::at(difference.layer));
        if let Some(difference) = next {
            let space = &self.both.flood.space;
            cx.session_mut().set_plane(space.plane(difference.state));
            cx.session_mut().cursor = space.cell(difference.state);
        }
        cx.player.pause();
        cx.screen.camera.aim = Aim::Cursor;
    }
}

impl Mode for Compare {
    fn level(&self) -> Level {
        Level::Activity
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Step(direction, stride) => {
                cx.take_over();
                self.moment = self.both.step(self.moment, direction, stride);
            }
            Action::GoTo(layer) => {
                cx.take_over();
                self.moment = self.both.nearest(Moment::at(layer));
            }
            Action::Play => {
                if self.is_over() {
                    self.act(Action::GoTo(0), cx)?;
                }
                cx.player.toggle();
            }
            Action::PlayOn(steps) => {
                self.moment = self.both.nearest(Moment::at(self.moment.layer + steps));
                if self.is_over() {
                    cx.player.pause();
                }
                cx.follow_playing();
            }
            Action::Difference => self.go_to_difference(cx),
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }

    fn follow(&mut self, _: Change<'_>, cx: &mut Context) -> Fate {
        if self.renew(self.rival.clone(), cx).is_ok() { Fate::Stays } else { Fate::Closes }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let Comparison { mistake, flood, wrong, .. } = &self.both;
        let [right_name, wrong_name] = match &self.rival {
            Rival::OwnTable(truth) => [format!("a true {}", truth.name), "this puzzle's table".to_owned()],
            _ => ["true BFS", mistake.name].map(str::to_owned),
        };
        let side =
            |search: &'a Search, index: usize| Compared::new(search, &self.both.censuses[index], flood, self.moment);
        let suspect = self.difference().map(|difference| difference.state);
        let mut other = side(wrong, 1);
        other.suspect = suspect;
        let scene =
            stage::scene(cx, &flood.space, vec![Side::new(right_name, side(flood, 0)), Side::new(wrong_name, other)]);
        let queue = |(whose, search): (&'static str, &'a Search)| QueueView {
            whose,
            search,
            moment: self.moment.min(search.end()),
        };
        let queues = [("true", flood), ("other", wrong)].map(queue).into_iter().filter(|_| cx.screen.queue).collect();
        let palette = cx.screen.skin.palette();
        let layer = self.moment.layer;
        let result = self.ending(flood).map(|outcome| format!("true: {outcome}"));
        picture.stage = Stage {
            scene,
            focus: suspect.map_or_else(|| stage::front(cx, layer), |state| flood.space.cell(state)),
            layer: Some(layer),
            queues,
            renaming: vec![
                (Meaning::Wrong, if mistake.harm == Harm::Waste { "queued more than once" } else { "wrong" }),
                (Meaning::Path, "path found"),
            ],
            lacks: &[Feature::Inspector, Feature::Code, Feature::View, Feature::PastGoal],
            sentence: self.sentence(),
            // The verdict comes after a difference at the very end, which has taken the sentence.
            aside: suspect.filter(|_| self.is_over()).map(|_| Aside::Words((self.summary(), Tone::Highlight))),
            plots: vec![self.plot("true", flood, palette.accent), self.plot("other", wrong, palette.bad)],
            result,
            ..Stage::empty(cx.space())
        };
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let has_next = self.both.differences.len() > 1 && self.is_at_first_difference();
        let difference = ("X", if has_next { "where it costs" } else { "first difference" });
        Some(vec![NEXT, BACK, difference, ("Q", "queues"), ("x", "other"), ("End", "end"), HELP, DONE])
    }
}
