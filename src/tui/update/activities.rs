//! Taking part: predicting, solving by hand and comparing. Each gives a few of the usual keys its own meaning.

use std::sync::Arc;

use crate::puzzle::{Offset, Piece};
use crate::search::mistake::Mistake;
use crate::search::{Moment, Stride};
use crate::session::{Comparison, Guess, Quiz, Walk};
use crate::tui::action::Action as A;
use crate::tui::app::{Activity, App};
use crate::tui::camera::Aim;

impl App {
    /// Says whether the activity took the key.
    pub(super) fn activity_key(&mut self, name: &str) -> bool {
        let option = name
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|_| matches!(self.activity, Activity::Walking(_)));
        option.inspect(|&option| self.take_option(option)).is_some()
    }

    /// The result of `action`, if the activity has its own meaning for it.
    pub(super) fn activity_action(&mut self, action: A) -> Option<Result<(), String>> {
        match (&mut self.activity, action) {
            (Activity::Predicting(_), A::Play) => self.guess(),
            (Activity::Predicting(_), A::Forward(_)) => self.reveal(),
            (Activity::Predicting(quiz), A::Back(_)) => {
                quiz.forget_round();
                return Some(self.step(Stride::Layer, false));
            }
            (Activity::Walking(walk), _) => {
                let result = walk_action(walk, action)?;
                self.camera.aim = Aim::Search;
                return Some(result.map(|said| said.into_iter().for_each(|text| self.say(&text))));
            }
            (Activity::Auditing(_), A::Forward(_) | A::Back(_) | A::Play) => {
                self.activity = Activity::Watching;
                return None;
            }
            _ => return None,
        }
        Some(Ok(()))
    }

    /// Makes the activity fit a puzzle that has changed, or ends it.
    pub(super) fn refresh_activity(&mut self) {
        self.activity = match std::mem::take(&mut self.activity) {
            Activity::Predicting(mut quiz) => {
                quiz.forget_round();
                Activity::Predicting(quiz)
            }
            Activity::Comparing(old) => {
                old.renewed(self.session()).map_or(Activity::Watching, |new| Activity::Comparing(Box::new(new)))
            }
            Activity::Walking(_) => {
                Walk::new(self.session()).map_or(Activity::Watching, |walk| Activity::Walking(Box::new(walk)))
            }
            Activity::Replaying(_) => {
                self.playing = None;
                Activity::Watching
            }
            Activity::Watching | Activity::Auditing(_) => Activity::Watching,
        };
    }

    pub(super) fn predict(&mut self) -> Result<(), String> {
        if matches!(self.activity, Activity::Predicting(_)) {
            self.activity = Activity::Watching;
            return Ok(());
        }
        if self.puzzle().starts.is_empty() {
            return Err("predicting needs a start".to_owned());
        }
        self.jump(if self.session().is_at_end() { 0 } else { self.session().moment().layer });
        self.activity = Activity::Predicting(Quiz::default());
        Ok(())
    }

    /// Marks or unmarks the state under the cursor.
    pub(super) fn guess(&mut self) {
        let session = self.session();
        let plane = (!self.layout.is_merged()).then(|| session.search().space.plane_number(session.cursor_state()));
        let guess = Guess { cell: session.cursor, plane };
        if let Activity::Predicting(quiz) = &mut self.activity {
            quiz.toggle(guess);
        }
    }

    fn reveal(&mut self) {
        let Activity::Predicting(quiz) = &mut self.activity else { return };
        let session = &mut self.playlist.current;
        let layer = session.moment().layer;
        let is_known = !session.is_searching() || layer < session.search().trace.last_layer();
        if quiz.findings.take().is_none() && !session.is_at_end() && is_known {
            quiz.reveal(session.search(), layer);
            session.step(Stride::Layer, true);
        }
        self.show.scroll = 0;
    }

    pub(super) fn by_hand(&mut self) -> Result<(), String> {
        let is_over = matches!(self.activity, Activity::Walking(_));
        self.activity =
            if is_over { Activity::Watching } else { Activity::Walking(Box::new(Walk::new(self.session())?)) };
        (self.playing, self.camera.aim) = (None, Aim::Search);
        Ok(())
    }

    /// Makes the walk's legal move that has this index.
    pub(super) fn take_option(&mut self, option: usize) {
        if let Activity::Walking(walk) = &mut self.activity
            && option < walk.options().len()
        {
            walk.choice = option;
            self.act(A::Play);
        }
    }

    pub(super) fn compare(&mut self, mistake: Mistake) -> Result<(), String> {
        let is_table = |mistake: &Mistake| matches!(mistake, Mistake::Table(_));
        let is_retabled =
            is_table(&mistake) && matches!(&self.activity, Activity::Comparing(old) if is_table(&old.mistake));
        let moment = if is_retabled { self.moment() } else { Moment::default() };
        Comparison::new(self.session(), mistake, moment).map(|comparison| self.show_comparison(comparison))
    }

    pub(super) fn compare_with_truth(&mut self, truth: Arc<Piece>) -> Result<(), String> {
        Comparison::with_truth(self.session(), truth, Moment::default())
            .map(|comparison| self.show_comparison(comparison))
    }

    fn show_comparison(&mut self, comparison: Comparison) {
        (self.activity, self.playing) = (Activity::Comparing(Box::new(comparison)), None);
        self.follow();
    }

    pub(super) fn compare_table(&mut self, table: Arc<Piece>) -> Result<(), String> {
        self.compare(Mistake::Table(Arc::clone(&table)))?;
        self.open_move_grid(Some(table))
    }

    pub(super) fn first_difference(&mut self) -> Result<(), String> {
        let (cell, plane) = match &mut self.activity {
            Activity::Comparing(comparison) => {
                comparison.go_to_difference();
                let space = &comparison.flood.space;
                comparison
                    .difference_now()
                    .map(|difference| (space.cell(difference.state), space.plane(difference.state)))
                    .unzip()
            }
            Activity::Auditing(audit) => (audit.earliest, None),
            _ => return Err("first press x and choose a mistake, or paste a table of distances".to_owned()),
        };
        plane.into_iter().for_each(|plane| self.session_mut().set_plane(plane));
        self.session_mut().cursor = cell.unwrap_or(self.session().cursor);
        (self.playing, self.camera.aim) = (None, Aim::Cursor);
        Ok(())
    }
}

/// What `action` does to a walk, if anything, and what there is to say of it.
fn walk_action(walk: &mut Walk, action: A) -> Option<Result<Option<String>, String>> {
    let options = walk.options();
    let cycled =
        |forward: bool| (walk.choice + if forward { 1 } else { options.len().max(1) - 1 }) % options.len().max(1);
    let edges = walk.space().edges(walk.here());
    // An arrow makes the move that goes straight that way, if the piece has just one.
    let straight = |side: Offset| {
        let mut along = (0..edges.len())
            .filter(|&edge| Offset::new(edges[edge].by.rows.signum(), edges[edge].by.cols.signum()) == side);
        along.next().filter(|_| along.next().is_none())
    };
    let edge = match action {
        A::Cursor(side) => straight(side),
        A::Turn => options.iter().map(|&(edge, _)| edge).chain(0..edges.len()).find(|&edge| !edges[edge].travels()),
        A::Floor(by) => edges.iter().position(|edge| edge.floors() as isize == by),
        A::Play | A::Forward(_) => options.get(walk.choice).map(|&(edge, _)| edge),
        _ => None,
    };
    match (action, edge) {
        (_, Some(edge)) => return Some(walk.make(edge).map(|()| None)),
        (A::Cursor(side), None) => walk.choice = cycled(side.rows + side.cols > 0),
        (A::NextPlane | A::PreviousPlane, None) => walk.choice = cycled(action == A::NextPlane),
        (A::Undo | A::Back(_), None) => walk.undo(),
        (A::First, None) => (0..walk.states.len()).for_each(|_| walk.undo()),
        (A::Inspector, None) => return Some(walk.hint().map(Some)),
        (A::Play | A::Forward(_) | A::Turn, None) => {}
        _ => return None,
    }
    Some(Ok(None))
}
