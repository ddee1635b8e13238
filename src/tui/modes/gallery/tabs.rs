//! What each tab of the gallery offers.

use std::path::PathBuf;

use anyhow::Result;

use crate::format::library::{Entry, Shelf};
use crate::tui::app::App;
use crate::tui::commands::files::{Leave, leave, leave_then};
use crate::tui::commands::menus;
use crate::tui::modes::editing::editor::new_board;

pub struct GalleryTab {
    pub name: &'static str,
    pub about: &'static str,
    shortcuts: &'static [Shortcut],
    shelves: &'static [Shelf],
}

/// A command in the list, such as opening a file.
pub struct Shortcut {
    pub title: &'static str,
    pub about: &'static str,
    pub begin: fn(&mut App) -> Result<()>,
}

pub enum GalleryEntry {
    Shortcut(&'static Shortcut),
    Puzzle(&'static Entry),
    RecentFile(PathBuf),
}

pub const TABS: [GalleryTab; 6] = [
    GalleryTab {
        name: "Learn",
        about: "Watch the search spread. Space alone takes you through a course.",
        shortcuts: &[],
        shelves: &[Shelf::Course, Shelf::Beyond, Shelf::Graphs],
    },
    GalleryTab {
        name: "Play",
        about: "Find the shortest way yourself.",
        shortcuts: &[],
        shelves: &[Shelf::Levels, Shelf::Several],
    },
    GalleryTab {
        name: "Make",
        about: "Draw a puzzle, and be told whether it is any good.",
        shortcuts: &[
            Shortcut {
                title: "Draw a new board",
                about: "Choose a size and a piece. Then draw walls, put the start and the goal, and watch the search.",
                begin: |app| leave(app, Leave::New),
            },
            Shortcut {
                title: "Draw a graph",
                about: "Add nodes, join them with edges, and watch the same search.",
                begin: |app| leave_then(app, Leave::New, new_board::begin_graph),
            },
            Shortcut {
                title: "Begin from a generated one",
                about: "A maze, rooms, scattered walls, or a board that is made to be hard.",
                begin: |app| leave_then(app, Leave::New, |app| new_board::begin_and(app, menus::generate)),
            },
        ],
        shelves: &[],
    },
    GalleryTab {
        name: "Debug",
        about: "See why a search gives the wrong answer.",
        shortcuts: &[Shortcut {
            title: "Open your own input",
            about: "Open a judge's input, or just paste it here, and step through it. To find an input that your \
                    program fails on, run `gridwave check` in a shell.",
            begin: menus::open,
        }],
        shelves: &[Shelf::Mistakes],
    },
    GalleryTab {
        name: "Explore",
        about: "Other pieces, other states and other rules, each with a point to make.",
        shortcuts: &[],
        shelves: &[Shelf::Pieces, Shelf::States, Shelf::Ground, Shelf::Things],
    },
    GalleryTab {
        name: "Files",
        about: "The files that you opened or saved last.",
        shortcuts: &[Shortcut {
            title: "Open a file",
            about: "A puzzle file, a grid, or a folder of them. Ctrl+O does this anywhere, and so does `gridwave FILE` \
                    in a shell.",
            begin: menus::open,
        }],
        shelves: &[],
    },
];

/// Every entry in order, with the index of its tab. The recent files are on the last tab.
pub fn entries(recent_files: Vec<PathBuf>) -> Vec<(usize, GalleryEntry)> {
    let mut entries = Vec::new();
    for (index, tab) in TABS.iter().enumerate() {
        let puzzles = tab.shelves.iter().flat_map(|shelf| shelf.entries()).map(GalleryEntry::Puzzle);
        entries.extend(tab.shortcuts.iter().map(GalleryEntry::Shortcut).chain(puzzles).map(|entry| (index, entry)));
    }
    let last = TABS.len() - 1;
    let first_of_last = entries.partition_point(|&(tab, _)| tab < last);
    let files = recent_files.into_iter().map(|file| (last, GalleryEntry::RecentFile(file)));
    entries.splice(first_of_last..first_of_last, files);
    entries
}

impl GalleryEntry {
    pub const fn shelf(&self) -> Option<Shelf> {
        if let Self::Puzzle(entry) = self { Some(entry.shelf) } else { None }
    }
}
