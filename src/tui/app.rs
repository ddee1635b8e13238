//! All the explorer's state.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::action::Action;
use super::camera::Camera;
use super::dialog::Dialog;
use super::gallery::Gallery;
use super::job::Job;
use super::layout::Layout;
use super::move_grid::MoveGrid;
use super::skin::{Skin, Tone};
use crate::export::Output as Picture;
use crate::format::{Format, Input, library};
use crate::generate::Kind;
use crate::puzzle::{Cell, Piece, Placement, Puzzle, Role, Tile};
use crate::scene::View;
use crate::search::mistake::{Audit, Mistake};
use crate::session::recovery::{Keeper, Orphan};
use crate::session::{Comparison, Edit, Playlist, Quiz, Session, Walk};

#[derive(Debug)]
pub struct App {
    pub playlist: Playlist,
    /// While this is open, it takes the explorer's place.
    pub gallery: Option<Gallery>,
    pub overlay: Option<Overlay>,
    pub activity: Activity,
    pub skin: Skin,
    pub show: Show,
    pub camera: Camera,
    /// Where everything was in the last frame, which is what a click is aimed at.
    pub layout: Layout,
    /// While playing: when the last step was due.
    pub playing: Option<Instant>,
    /// Steps a second, as a power of two.
    pub speed: i32,
    /// What the last action has to say. The next one takes it away.
    pub notice: Option<(String, Tone)>,
    pub hand: Hand,
    /// Where the last wall was put or taken away.
    pub last_wall: Option<Cell>,
    pub korean: bool,
    pub job: Option<Job>,
    pub keeper: Option<Keeper>,
    pub orphan: Option<Orphan>,
    /// What the event loop is asked to do.
    pub requests: Vec<Request>,
}

/// What is drawn over everything else, and takes the keys.
#[derive(Debug)]
pub enum Overlay {
    Dialog(Box<Dialog>),
    /// The help, scrolled down by so many lines.
    Help(usize),
    MoveGrid(MoveGrid),
}

/// What the board is being used for.
#[derive(Debug, Default)]
pub enum Activity {
    #[default]
    Watching,
    /// The piece is at this step of the path.
    Replaying(usize),
    Predicting(Quiz),
    Walking(Box<Walk>),
    Comparing(Box<Comparison>),
    Auditing(Audit),
}

/// Which parts of the screen are open, and what the board shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Show {
    pub inspector: bool,
    pub queue: bool,
    pub code: bool,
    pub presenting: bool,
    pub view: View,
    pub planes: Planes,
    /// How far the inspector, or the list of findings, is scrolled.
    pub scroll: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Planes {
    /// Side by side if they fit, and otherwise merged.
    #[default]
    AsFits,
    Merged,
    /// Only the cursor's.
    One,
}

/// What the cursor or the mouse is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    /// The outline of the piece at the cursor, to show where it would fit.
    Ghost(Role),
    /// The same, and the next click puts it down.
    Placing(Role),
    /// A drag lays this tile. `begun` is whether it has changed anything yet.
    Painting {
        tile: Tile,
        last: Cell,
        begun: bool,
    },
    /// A start or goal, which was picked up at `grip`.
    Carrying {
        role: Role,
        from: Placement,
        grip: Cell,
        to: Placement,
        moved: bool,
    },
    /// The timeline, at the scale that it had when it was taken hold of.
    Scrubbing(super::draw::timeline::Scale),
    Panning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Copy(String),
}

/// Whatever a key, a click or a dialog can ask for.
#[derive(Clone, Debug)]
pub enum Command {
    Act(Action),
    Edit(Edit),
    Ask(super::dialog::Question),
    /// Closes the dialog, and no more.
    Nothing,
    /// Changes the numbers in a dialog's field by so many floors, rows and columns.
    Nudge([isize; 3]),
    Say(String),
    Leave(Leave),
    /// The same, whatever is unsaved.
    LeaveAnyway(Leave),
    /// Saves the first puzzle that has unsaved edits, and tries again.
    SaveAndLeave(Leave),
    SaveTo {
        path: PathBuf,
        overwrite: bool,
        then: Option<Leave>,
    },
    Reload(Arc<Input>),
    Recover,
    ForgetRecovery,
    Paste(String, Option<Format>),
    /// Turns to this case of a paste, whatever is unsaved in the one on screen.
    TakePasted(Arc<Input>, usize),
    Compare(Mistake),
    /// Opens the move grid on a table to compare with.
    CompareTable(Arc<Piece>),
    /// Compares the puzzle's own table with that of the piece that it seems to be meant as.
    CompareWithTruth(Arc<Piece>),
    Generate(Kind),
    Generated(Box<Puzzle>),
    Export {
        kind: Picture,
        path: PathBuf,
        overwrite: bool,
    },
}

/// Ways of leaving the open puzzles.
#[derive(Clone, Debug)]
pub enum Leave {
    Quit,
    New,
    Open(PathBuf),
    OpenAs(PathBuf, Format),
    BuiltIn(&'static library::Entry),
    Paste(Arc<Input>),
}

impl App {
    /// With no playlist, it opens on the gallery.
    pub fn new(playlist: Option<Playlist>, skin: Skin) -> Self {
        Self {
            gallery: playlist.is_none().then(|| Gallery::new(false)),
            playlist: playlist.unwrap_or_else(|| Playlist::of(Session::blank(None))),
            overlay: None,
            activity: Activity::Watching,
            skin,
            show: Show::default(),
            camera: Camera::default(),
            layout: Layout::default(),
            playing: None,
            speed: 1,
            notice: None,
            hand: Hand::Empty,
            last_wall: None,
            korean: false,
            job: None,
            keeper: None,
            orphan: None,
            requests: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.playlist.current
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.playlist.current
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.session().puzzle()
    }

    /// Whether the screen shows only the board and its caption.
    pub fn is_bare(&self) -> bool {
        self.show.presenting && self.gallery.is_none() && self.overlay.is_none()
    }

    /// Says what was done, as a sentence.
    pub fn say(&mut self, text: &str) {
        self.notice = Some((crate::words::sentence(text), Tone::Text));
    }

    /// Says why something could not be done.
    pub fn refuse(&mut self, reason: &str) {
        self.notice = Some((crate::words::sentence(reason), Tone::Bad));
    }
}
