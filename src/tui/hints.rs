//! The line of hints: the few keys that matter just now. Each can be clicked.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::action::Action as A;
use super::app::{Activity, App, Overlay};
use crate::puzzle::Role;
use crate::search::{Moment, Stride};

/// A key, and a word for what it does.
pub type Hint = (&'static str, &'static str);

const NEXT: A = A::Forward(Stride::Layer);
const BACK: A = A::Back(Stride::Layer);

impl App {
    /// The hints that fit in `area`, each with its place. The last two always stay.
    pub fn hints(&self, area: Rect) -> Vec<(Hint, Rect)> {
        let mut hints = self.all_hints();
        let width = |(key, word): &Hint| (key.width() + 1 + word.width()) as u16;
        while hints.len() > 2 && hints.iter().map(|hint| width(hint) + 2).sum::<u16>() > area.width + 2 {
            hints.remove(hints.len() - 3);
        }
        let mut x = area.x;
        let place = |hint: Hint| {
            let place = Rect::new(x, area.y, width(&hint), area.height).intersection(area);
            x += width(&hint) + 2;
            (hint, place)
        };
        hints.into_iter().map(place).collect()
    }

    fn all_hints(&self) -> Vec<Hint> {
        let keyed = |hints: &[(A, &'static str)]| {
            hints.iter().map(|&(action, word)| (action.key(), word)).collect::<Vec<Hint>>()
        };
        let play = (A::Play, if self.playing.is_some() { "pause" } else { "play" });
        let (help, quit, done) = ((A::Help, "help"), (A::Quit, "quit"), (A::Close, "done"));
        match (&self.overlay, &self.gallery, &self.activity) {
            (Some(Overlay::Help(_)), ..) => {
                let more = (super::draw::help_overflow(self.layout.screen) > 0).then_some(("↓", "more"));
                more.into_iter().chain(keyed(&[(A::Palette, "find a command"), (A::Close, "close")])).collect()
            }
            (Some(Overlay::Dialog(dialog)), ..) if dialog.choices.is_empty() => {
                vec![("Enter", "accept"), ("Esc", "cancel")]
            }
            (Some(Overlay::Dialog(_)), ..) => vec![("↓", "choose"), ("Enter", "accept"), ("Esc", "cancel")],
            (Some(Overlay::MoveGrid(_)), ..) => vec![
                ("Enter", "on or off"),
                ("x", "swap dx and dy"),
                ("Space", "next"),
                ("Bksp", "back"),
                ("u", "undo"),
                ("Esc", "done"),
            ],
            (_, Some(gallery), _) => [
                vec![("↓", "choose"), ("Enter", "open")],
                keyed(&[(A::New, "new board"), (A::Open, "open a file")]),
                keyed(&[if gallery.can_close { (A::Close, "back") } else { help }, quit]),
            ]
            .concat(),
            (.., Activity::Predicting(quiz)) if quiz.findings.is_some() => {
                keyed(&[(NEXT, "next round"), (BACK, "back"), help, done])
            }
            (.., Activity::Predicting(_)) => {
                keyed(&[(A::Play, "mark or unmark"), (NEXT, "reveal"), (A::NextPlane, "plane"), help, done])
            }
            (.., Activity::Walking(walk)) if walk.has_arrived() => {
                keyed(&[(A::Undo, "undo"), (A::First, "again"), help, done])
            }
            (.., Activity::Walking(_)) => keyed(&[
                (A::NextPlane, "choose"),
                (A::Play, "move"),
                (A::Undo, "undo"),
                (A::Inspector, "hint"),
                (A::First, "again"),
                help,
                done,
            ]),
            (.., Activity::Comparing(comparison)) => keyed(&[
                (NEXT, "next"),
                (BACK, "back"),
                (
                    A::Difference,
                    if comparison.differences.len() > 1 && comparison.difference_now() == comparison.differences.first()
                    {
                        "where it costs"
                    } else {
                        "first difference"
                    },
                ),
                (A::Compare, "other"),
                (A::Last, "end"),
                help,
                done,
            ]),
            (.., Activity::Auditing(_)) => {
                keyed(&[(A::Difference, "earliest wrong cell"), (A::Inspector, "inspect"), help, done])
            }
            (.., Activity::Replaying(_)) => {
                keyed(&[(NEXT, "next"), (BACK, "back"), play, (A::Faster, "faster"), (A::Slower, "slower"), help, done])
            }
            (.., Activity::Watching) => keyed(&[self.watching_hints(play), vec![help, quit]].concat()),
        }
    }

    fn watching_hints(&self, play: (A, &'static str)) -> Vec<(A, &'static str)> {
        let (session, playlist) = (self.session(), &self.playlist);
        let has_more =
            playlist.position() + 1 < playlist.length() || session.case().is_some_and(|case| case.pasted.is_some());
        let onward = has_more.then_some(if playlist.flows() && session.is_at_end() {
            (NEXT, "next puzzle")
        } else {
            (A::NextPuzzle, "next puzzle")
        });
        let editing = [(A::Wall, "wall"), (A::Place(Role::Start), "start"), (A::Place(Role::Goal), "goal")];
        let turn = (self.puzzle().piece.poses.len() > 1).then_some((A::Turn, "turn"));
        let later = [(A::Undo, "undo"), (A::Inspector, "inspect"), (A::Queue, "queue"), (A::Palette, "commands")];
        let is_half_made = !self.puzzle().starts.is_empty()
            && self.puzzle().goals.is_empty()
            && session.is_modified()
            && session.moment() == Moment::default();
        let is_cursor_away =
            self.layout.boards.first().is_some_and(|board| board.grid.window.block_of(session.cursor).is_none());
        let first: Vec<(A, &'static str)> = match session.path() {
            // Until a board that is being made has its goal, the hints keep still under the mouse.
            _ if self.puzzle().starts.is_empty() || is_half_made => {
                let making = editing.into_iter().chain(turn).chain([(A::Piece, "piece"), (A::Resize, "size")]);
                let next = is_half_made.then_some((NEXT, "next"));
                return making.chain(next).chain([(A::Save, "save")]).chain(later).collect();
            }
            _ if self.playing.is_some() => vec![play, (A::Faster, "faster"), (A::Slower, "slower"), (A::Last, "end")],
            Some(_) if session.wants.alternative.is_some() => vec![
                (A::NextPath, "next path"),
                (A::PreviousPath, "previous"),
                (A::Replay, "replay"),
                (A::AllPaths, "just one"),
            ],
            Some(_) if session.is_at_end() => onward
                .into_iter()
                .chain([(BACK, "back"), (A::Replay, "replay"), (A::AllPaths, "all paths"), (A::PastGoal, "go on")])
                .collect(),
            _ if session.is_at_end() => onward.into_iter().chain([(BACK, "back"), (A::First, "again")]).collect(),
            _ if session.moment().is_within_layer() => vec![
                (A::Forward(Stride::Move), "move"),
                (A::Forward(Stride::Dequeue), "dequeue"),
                (NEXT, "layer"),
                (A::Back(Stride::Move), "back"),
            ],
            _ => [(NEXT, "next"), (BACK, "back"), play]
                .into_iter()
                .chain(onward.filter(|_| !playlist.flows()).map(|_| (A::NextPuzzle, "case")))
                .chain(self.layout.map.map(|_| (A::Fit, "whole")))
                .collect(),
        };
        first
            .into_iter()
            .chain(is_cursor_away.then_some((A::Fetch, "cursor here")))
            .chain(editing)
            .chain(turn)
            .chain(later)
            .collect()
    }
}
