//! What each tab of the gallery offers.

use anyhow::Result;

use crate::format::library::{Entry, Shelf};
use crate::tui::app::App;
use crate::tui::commands::files::{Leave, leave_then};
use crate::tui::commands::menus;
use crate::tui::modes::editing::toolbox::commands as toolbox;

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

#[derive(Clone, Copy)]
pub enum GalleryEntry {
    Shortcut(&'static Shortcut),
    Puzzle(&'static Entry),
}

pub const TABS: [GalleryTab; 5] = [
    GalleryTab {
        name: "Learn",
        about: "Watch the search spread. Space alone takes you through a course.",
        shortcuts: &[],
        shelves: &[Shelf::Course, Shelf::Beyond],
    },
    GalleryTab { name: "Play", about: "Find the shortest way yourself.", shortcuts: &[], shelves: &[Shelf::Levels] },
    GalleryTab {
        name: "Make",
        about: "Draw a puzzle, and be told whether it is any good.",
        shortcuts: &[
            Shortcut {
                title: "Draw a new board",
                about: "An empty board, with the toolbox open: walls, ice, keys, portals and fire, and advice on what \
                        would make it harder.",
                begin: |app| leave_then(app, Leave::New, toolbox::toggle),
            },
            Shortcut {
                title: "Begin from a generated one",
                about: "A maze, rooms, scattered walls, or a board that is made to be hard.",
                begin: |app| {
                    leave_then(app, Leave::New, |app| toolbox::toggle(app).and_then(|()| menus::generate(app)))
                },
            },
            Shortcut { title: "Open a file", about: "A puzzle file, a grid, or a folder of them.", begin: menus::open },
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
        shelves: &[Shelf::Pieces, Shelf::States, Shelf::Ground],
    },
];

/// Every entry in order, with the index of its tab.
pub fn entries() -> impl Iterator<Item = (usize, GalleryEntry)> {
    TABS.iter().enumerate().flat_map(|(index, tab)| {
        let puzzles = tab.shelves.iter().flat_map(|shelf| shelf.entries()).map(GalleryEntry::Puzzle);
        tab.shortcuts.iter().map(GalleryEntry::Shortcut).chain(puzzles).map(move |entry| (index, entry))
    })
}

impl GalleryEntry {
    pub const fn shelf(self) -> Option<Shelf> {
        if let Self::Puzzle(entry) = self { Some(entry.shelf) } else { None }
    }
}
