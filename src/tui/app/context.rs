//! The state that all modes share: the open puzzles, the settings of the screen, and the clock for playing.

use std::path::PathBuf;

use super::Mouse;
use super::player::Player;
use crate::puzzle::{Cell, Puzzle};
use crate::rules::State;
use crate::rules::grid::{GridRules, Plane};
use crate::session::recovery::{AbandonedEdits, RecoveryWriter};
use crate::session::{BestResults, Clip, Document, Playback, Playlist, RecentFiles, Session};
use crate::tui::screen::{CameraAim, Layout, Settings, Tone, Words};
use crate::view::{Viewpoint, Wave};
use crate::words::sentence;

pub struct Context {
    pub playlist: Playlist,
    pub screen: Settings,
    pub player: Player,
    /// The message from the last action. The next action clears it.
    pub notice: Option<Words>,
    /// What the editor has copied. It can be pasted into another puzzle.
    pub clipboard: Option<Clip>,
    /// The cells that a lecturer has picked out.
    pub highlights: Vec<Cell>,
    /// The same in a graph: the names of nodes.
    pub lit_nodes: Vec<String>,
    pub best_results: Option<BestResults>,
    pub recent_files: Option<RecentFiles>,
    /// Whether the explorer takes the mouse. If not, the terminal can select text with it.
    pub has_mouse: bool,
    pub recovery_writer: Option<RecoveryWriter>,
    pub abandoned: Option<AbandonedEdits>,
    pub requests: Vec<Request>,
    /// Whether some mode was waiting for another thread at the last poll.
    pub is_waiting: bool,
    /// The message that is shown while the keyboard's layout is not English.
    pub keyboard_hint: Option<&'static str>,
}

/// What the event loop is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Copy(String),
}

impl Context {
    pub fn new(playlist: Playlist, screen: Settings) -> Self {
        let player = Player { since: None, speed: 2.0, speedup: 1.0 };
        Self {
            playlist,
            screen,
            player,
            notice: None,
            clipboard: None,
            highlights: Vec::new(),
            lit_nodes: Vec::new(),
            best_results: None,
            recent_files: None,
            has_mouse: true,
            recovery_writer: None,
            abandoned: None,
            requests: Vec::new(),
            is_waiting: false,
            keyboard_hint: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.playlist.current
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.playlist.current
    }

    pub fn document(&self) -> &Document {
        &self.session().document
    }

    pub fn playback(&self) -> &Playback {
        &self.session().playback
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        &mut self.session_mut().playback
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.session().puzzle()
    }

    /// The rules of the board that is drawn.
    pub fn board(&self) -> &GridRules {
        self.playback().search().board()
    }

    /// The search at the moment that is shown.
    pub fn wave(&self) -> Wave<'_> {
        let session = self.session();
        Wave::new(
            session.playback.analysis(),
            session.playback.moment(),
            session.playback.wants,
            self.screen.options.view,
        )
    }

    pub fn viewpoint(&self) -> Viewpoint<'_> {
        let (session, options) = (self.session(), self.screen.options);
        Viewpoint {
            wave: self.wave(),
            options,
            cursor: session.cursor,
            plane: session.plane(),
            node: session.node,
            judge: session.document.judge(),
        }
    }

    /// Puts the open puzzle's file first among the recent ones.
    pub fn remember_file(&self) {
        if let (Some(recent_files), Some(file)) = (&self.recent_files, self.document().store.file()) {
            // The list is only a convenience, so a failure to write it is not worth a message.
            let _ = recent_files.add(file);
        }
    }

    pub fn recent_files(&self) -> Vec<PathBuf> {
        self.recent_files.as_ref().map_or(Vec::new(), RecentFiles::list)
    }

    /// Says what was done, as a sentence.
    pub fn say(&mut self, text: &str) {
        self.notice = Some((sentence(text), Tone::Text));
    }

    /// Reports work that is not visible on the board, such as a save. It shows even in a presentation.
    pub fn announce(&mut self, text: &str) {
        self.notice = Some((sentence(text), Tone::Good));
    }

    /// Says why something could not be done.
    pub fn refuse(&mut self, reason: &str) {
        self.notice = Some((sentence(reason), Tone::Bad));
    }

    /// Prepares for a step by hand: playing stops, and the view follows the search again.
    pub fn step_by_hand(&mut self) {
        self.player.pause();
        self.screen.camera.follow();
        (self.screen.options.inspects_cursor, self.screen.options.chosen) = (false, None);
    }

    /// After an automatic step, the view follows the search, unless it is following the cursor.
    pub fn follow_playing(&mut self) {
        self.screen.options.chosen = None;
        if self.screen.camera.aim != CameraAim::Cursor {
            self.screen.camera.follow();
        }
    }

    /// Puts the cursor in this plane. The view stays there until the next step.
    pub fn pick_plane(&mut self, plane: Plane, layout: &Layout) {
        self.session_mut().set_plane(plane);
        self.screen.camera.look_at(layout.centre.on(plane.floor));
    }

    /// Puts the cursor on a state that is shown as a node.
    pub fn point_at_node(&mut self, state: State) {
        if self.puzzle().graph.is_some() {
            self.session_mut().node = state.0.min(self.puzzle().state_count().saturating_sub(1) as u32);
        } else if state.index() < self.board().state_count() {
            let (cell, plane) = (self.board().cell(state), self.board().plane(state));
            self.session_mut().cursor = cell;
            self.session_mut().set_plane(plane);
        }
        (self.screen.camera.aim, self.screen.scroll) = (CameraAim::Cursor, 0);
        self.screen.options.inspects_cursor = true;
    }

    /// The name of the node under the cursor, if the puzzle is a graph that has one.
    pub fn node_name(&self) -> Option<String> {
        Some(self.puzzle().graph.as_ref()?.nodes.get(self.session().node as usize)?.name.clone())
    }

    /// Puts the cursor on the cell under the mouse, in the plane of the board that is there.
    pub fn point_at(&mut self, mouse: &Mouse<'_>) -> Option<Cell> {
        if let Some(state) = mouse.layout.node_at(mouse.position) {
            self.point_at_node(state);
            return Some(self.session().cursor);
        }
        let board = mouse.layout.board_at(mouse.position)?;
        let (cell, plane) = board.view.clicked(self.puzzle(), board.grid.cell_near(mouse.position))?;
        self.session_mut().cursor = cell;
        if let Some(plane) = plane {
            self.session_mut().set_plane(plane);
        }
        self.screen.options.inspects_cursor = true;
        self.screen.camera.look_at(board.grid.centre().on(cell.floor));
        Some(cell)
    }
}
