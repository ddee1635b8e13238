//! Advice for the maker of a puzzle: the review, the what-if view, and suggested edits. Each is worked out again after
//! every edit.

use anyhow::{Result, bail};

use crate::analysis::AnySearch;
use crate::analysis::advice::{self, Aim, Best, Proposal, Review, Suggestion, Toggle, WhatIf};
use crate::progress::Pending;
use crate::puzzle::{Puzzle, Symmetry, Tile, limits};
use crate::rules::pieces::PiecesRules;
use crate::search::Moment;
use crate::session::{Brush, BrushShape, BrushStroke, Edit};
use crate::tui::app::Context;
use crate::tui::screen::{Picture, Tone};
use crate::view::others::Toggles;
use crate::view::{Aside, Grouping, Side, narration, position};
use crate::words::{capitalised, list};

/// It is `None` while that advice is switched off. Its result is `None` if the puzzle allows no advice.
type Advice<T> = Option<Pending<Option<T>>>;

#[derive(Default)]
pub struct Advisor {
    /// The review, and the reason why there is no path if there is none.
    review: Advice<(Review, Option<String>)>,
    what_if: Advice<WhatIf>,
    /// The inner `None` means that there are too many positions.
    suggestions: Advice<Option<Vec<Suggestion>>>,
    /// What the suggestions aim at.
    aim: Option<(Aim, Symmetry)>,
    /// How many suggestions the user has skipped.
    skipped: usize,
}

/// Why there can be no advice, if there can be none.
fn why_no_advice(puzzle: &Puzzle) -> Option<String> {
    if puzzle.counts_regions() {
        return Some("advice does not go with counting regions".to_owned());
    }
    if let Err(flaw) = puzzle.check_targets() {
        return Some(flaw.to_string());
    }
    if !puzzle.has_start() || !puzzle.has_goal() {
        return Some("advice needs a start and a goal: press s and g to place them".to_owned());
    }
    limits::allow("advice", puzzle.state_count(), limits::ADVISED).err().map(|breach| breach.to_string())
}

fn restart<T: Send + 'static>(advice: &mut Advice<T>, cx: &Context, task: impl FnOnce(&Puzzle) -> T + Send + 'static) {
    let puzzle = cx.puzzle().clone();
    let task = move || why_no_advice(&puzzle).is_none().then(|| task(&puzzle));
    *advice = Some(Pending::start(advice.take(), task));
}

fn result<T>(advice: &Advice<T>) -> Option<&T> {
    advice.as_ref()?.result.as_ref()?.as_ref()
}

impl Advisor {
    pub fn toggle_review(&mut self, cx: &mut Context) {
        if self.review.take().is_none() {
            self.renew_review(cx);
        }
    }

    pub fn toggle_what_if(&mut self, cx: &Context) {
        if self.what_if.take().is_none() && !cx.puzzle().has_several_pieces() {
            restart(&mut self.what_if, cx, WhatIf::of);
        }
    }

    pub fn suggest(&mut self, aim: Aim, symmetry: Symmetry, cx: &mut Context) -> Result<()> {
        if let Some(reason) = why_no_advice(cx.puzzle()) {
            bail!(reason);
        }
        (self.aim, self.skipped, self.what_if) = (Some((aim, symmetry)), 0, None);
        restart(&mut self.suggestions, cx, move |puzzle| advice::suggestions(puzzle, aim, symmetry));
        if self.review.is_none() {
            self.renew_review(cx);
        }
        Ok(())
    }

    pub const fn is_suggesting(&self) -> bool {
        self.suggestions.is_some()
    }

    pub fn next_suggestion(&mut self) {
        self.skipped += 1;
    }

    /// The edit that is being suggested.
    pub fn suggested_edit(&self) -> Option<Edit> {
        Some(match self.suggestion()?.1.change.clone() {
            Proposal::Position(puzzle) => Edit::Position(puzzle),
            Proposal::Toggle(Toggle::Cells { cells, is_built }) => Edit::Paint(BrushStroke {
                shape: BrushShape::Cells(cells),
                brush: Brush::Tile(if is_built { Tile::WALL } else { Tile::FLOOR }),
                symmetry: Symmetry::None,
            }),
            Proposal::Toggle(Toggle::ThinWalls { walls, is_built }) => Edit::ThinWalls { walls, is_built },
        })
    }

    /// Closes the suggestions, or else the what-if view. Returns whether either was open.
    pub fn close(&mut self) -> bool {
        self.suggestions.take().is_some() || self.what_if.take().is_some()
    }

    /// Starts all open advice again, after an edit.
    pub fn restart_after_edit(&mut self, cx: &mut Context) {
        if self.review.is_some() {
            self.renew_review(cx);
        }
        if cx.puzzle().has_several_pieces() {
            self.what_if = None;
        } else if self.what_if.is_some() {
            restart(&mut self.what_if, cx, WhatIf::of);
        }
        if self.is_suggesting()
            && let Some((aim, symmetry)) = self.aim
            && self.suggest(aim, symmetry, cx).is_err()
        {
            self.suggestions = None;
        }
    }

    /// Returns whether any result was still awaited.
    pub fn poll(&mut self) -> bool {
        self.review.as_mut().is_some_and(Pending::poll)
            | self.what_if.as_mut().is_some_and(Pending::poll)
            | self.suggestions.as_mut().is_some_and(Pending::poll)
    }

    pub fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let fractions = [
            ("what if", self.what_if.as_ref().and_then(Pending::fraction)),
            ("thinking", self.suggestions.as_ref().and_then(Pending::fraction)),
            ("counting", self.review.as_ref().and_then(Pending::fraction)),
        ];
        if let Some(work) = fractions.into_iter().find_map(|(label, fraction)| Some((label.to_owned(), fraction?))) {
            picture.work = Some(work);
        }
        let stage = &mut picture.stage;
        if self.what_if.is_some() {
            let what_if = result(&self.what_if);
            let toggles = Toggles { rules: cx.board(), what_if };
            (stage.boards.sides, stage.boards.grouping) = (vec![Side::new("", toggles)], Grouping::Merged);
            (stage.layer, stage.seen) = (None, None);
            stage.plots.clear();
            stage.sentence = what_if.map_or("Trying a wall on each cell. Esc stops.", what_if_words).to_owned();
            stage.aside = what_if
                .map(|what_if| Aside::Words((capitalised(&Best::words(what_if.now)) + " now.", Tone::Highlight)));
        }
        if let Some((_, Some(cause))) = result(&self.review) {
            stage.aside = Some(Aside::Words((format!("No path: {cause}."), Tone::Highlight)));
        } else if let Some((Review { best_paths, needless }, None)) = result(&self.review) {
            let needless = needless.iter().map(|part| format!(" {}.", capitalised(part))).collect::<String>();
            let tone = if best_paths.is_unique() && needless.is_empty() { Tone::Good } else { Tone::Highlight };
            stage.aside = Some(Aside::Words((format!("{}.{needless}", capitalised(&best_paths.to_string())), tone)));
        } else if self.review.is_some() || (self.what_if.is_some() && why_no_advice(cx.puzzle()).is_some()) {
            let words = why_no_advice(cx.puzzle()).map_or("Counting.".to_owned(), |reason| capitalised(&reason) + ".");
            stage.aside = Some(Aside::Words((words, Tone::Quiet)));
        }
        if let Some(Edit::Position(puzzle)) = self.suggested_edit() {
            let rules = PiecesRules::new(&puzzle);
            stage.boards.sides = vec![position::side("the position that is suggested", &rules, rules.start(), None)];
        }
        if self.is_suggesting() {
            (stage.sentence, picture.notice) =
                (self.suggestion_words(cx), picture.notice.take().filter(|(_, tone)| *tone == Tone::Bad));
        }
    }

    /// Also shows the end of the search, because the review talks about the path.
    fn renew_review(&mut self, cx: &mut Context) {
        restart(&mut self.review, cx, |puzzle| {
            let review = Review::of(puzzle);
            let is_lost = review.best_paths.best.is_none() && !review.best_paths.has_given_up;
            let cause = is_lost.then(|| narration::no_path(&AnySearch::finished(puzzle).covered()));
            (review, cause)
        });
        cx.playback_mut().go_to(Moment::END);
    }

    fn suggestion(&self) -> Option<(usize, &Suggestion)> {
        let all = result(&self.suggestions)?.as_ref().filter(|all| !all.is_empty())?;
        Some((self.skipped % all.len(), &all[self.skipped % all.len()]))
    }

    fn suggestion_words(&self, cx: &Context) -> String {
        let is_unique = result(&self.review).is_some_and(|(review, _)| review.best_paths.is_unique());
        let (Some(all), Some((aim, symmetry))) = (result(&self.suggestions), self.aim) else {
            return "Trying edits. Esc stops.".to_owned();
        };
        let Some(all) = all else {
            return "There are too many positions to try edits. Esc goes back to drawing.".to_owned();
        };
        let Some((index, Suggestion { change, then })) = self.suggestion() else {
            let edit = if symmetry == Symmetry::None { "one wall" } else { "one mirrored wall" };
            return match aim {
                Aim::Unique if is_unique => "It has just one solution. Esc goes back to drawing.".to_owned(),
                Aim::Unique => format!("No {edit}, built or removed, helps. Try moving the start or the goal."),
                Aim::Harder => format!("No {edit}, built or removed, makes it longer. Esc goes back to drawing."),
            };
        };
        let edit = match change {
            Proposal::Position(_) => "begin from this position".to_owned(),
            Proposal::Toggle(Toggle::Cells { cells, is_built }) => {
                let cells = list(cells.iter().map(|&cell| cx.puzzle().size().name(cell)), "and");
                format!("{} {cells}", if *is_built { "wall" } else { "open" })
            }
            Proposal::Toggle(Toggle::ThinWalls { walls, is_built }) => {
                format!("{} {}", if *is_built { "build a" } else { "remove the" }, list(walls, "and the"))
            }
        };
        format!("Idea {} of {}: {edit}, for {then}.", index + 1, all.len())
    }
}

fn what_if_words(what_if: &WhatIf) -> &'static str {
    match what_if.now {
        _ if what_if.is_empty() => "No single wall, added or removed, would change the answer.",
        _ if !what_if.thin_changes.is_empty() => {
            "Each number is for the wall of its colour, added or removed. × cuts the path."
        }
        Some(_) => "Each number is what a wall, added or removed there, would do. × cuts the path.",
        None => "Each number is the answer with a wall added or removed there.",
    }
}
