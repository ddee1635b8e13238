//! What the gallery offers.

use anyhow::Result;

use crate::format::library::{Entry, Shelf};
use crate::tui::app::App;
use crate::tui::commands::files::{Leave, leave_then};
use crate::tui::commands::menus;
use crate::tui::modes::editing::toolbox::commands as toolbox;

pub struct Way {
    pub name: &'static str,
    pub about: &'static str,
    tasks: &'static [Task],
    shelves: &'static [Shelf],
}

/// Something to do that is no built-in puzzle.
pub struct Task {
    pub title: &'static str,
    pub about: &'static str,
    pub begin: fn(&mut App) -> Result<()>,
}

#[derive(Clone, Copy)]
pub enum Offer {
    Task(&'static Task),
    Puzzle(&'static Entry),
}

pub const WAYS: [Way; 5] = [
    Way {
        name: "Learn",
        about: "Watch the search spread. Space alone takes you through a course.",
        tasks: &[],
        shelves: &[Shelf::Course, Shelf::Beyond],
    },
    Way { name: "Play", about: "Find the shortest way yourself.", tasks: &[], shelves: &[Shelf::Levels] },
    Way {
        name: "Make",
        about: "Draw a puzzle, and be told whether it is any good.",
        tasks: &[
            Task {
                title: "Draw a new board",
                about: "An empty board, with the toolbox open: walls, ice, keys, portals and fire, and advice on what \
                        would make it harder.",
                begin: |app| leave_then(app, Leave::New, toolbox::toggle),
            },
            Task {
                title: "Begin from a generated one",
                about: "A maze, rooms, scattered walls, or a board that is made to be hard.",
                begin: |app| {
                    leave_then(app, Leave::New, |app| toolbox::toggle(app).and_then(|()| menus::generate(app)))
                },
            },
            Task { title: "Open a file", about: "A puzzle file, a grid, or a folder of them.", begin: menus::open },
        ],
        shelves: &[],
    },
    Way {
        name: "Debug",
        about: "See why a search gives the wrong answer.",
        tasks: &[Task {
            title: "Open your own input",
            about: "Open a judge's input, or just paste it here, and step through it. To find an input that your \
                    program fails on, run `gridwave check` in a shell.",
            begin: menus::open,
        }],
        shelves: &[Shelf::Mistakes],
    },
    Way {
        name: "Explore",
        about: "Other pieces, other states and other rules, each with a point to make.",
        tasks: &[],
        shelves: &[Shelf::Pieces, Shelf::States, Shelf::Ground],
    },
];

/// Every offer in order, with the index of its way.
pub fn offers() -> impl Iterator<Item = (usize, Offer)> {
    WAYS.iter().enumerate().flat_map(|(index, way)| {
        let puzzles = way.shelves.iter().flat_map(|shelf| shelf.entries()).map(Offer::Puzzle);
        way.tasks.iter().map(Offer::Task).chain(puzzles).map(move |offer| (index, offer))
    })
}

impl Offer {
    pub const fn shelf(self) -> Option<Shelf> {
        if let Self::Puzzle(entry) = self { Some(entry.shelf) } else { None }
    }
}
