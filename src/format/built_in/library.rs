//! The puzzles that are built into the program.

use crate::format::toml;
use crate::puzzle::Puzzle;

/// A part of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Course,
    Levels,
    Several,
    Beyond,
    Graphs,
    Pieces,
    States,
    Ground,
    Things,
    Mistakes,
}

/// One built-in puzzle.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub shelf: Shelf,
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! shelves {
    ($($shelf:ident in $folder:literal: $($name:literal),+;)+) => {
        &[$($(Entry {
            shelf: Shelf::$shelf,
            name: $name,
            source: include_str!(concat!("../../../puzzles/", $folder, $name, ".toml")),
        }),+),+]
    };
}

pub static ALL: &[Entry] = shelves! {
    Course in "course/":
        "1-layers", "2-walls", "3-queue", "4-first-visit", "5-move-table", "6-poses", "7-your-turn", "8-islands",
        "9-positions";
    Levels in "levels/":
        "01-the-key-first", "02-first-slide", "03-two-hops", "04-so-near", "05-room-to-turn",
        "06-two-exits", "07-stand-up", "08-the-diagonal", "09-no-choice", "10-key-behind-a-door",
        "11-the-pillar", "12-round-the-posts", "13-hot-hooves", "14-out-of-step", "15-cold-key",
        "16-hole-in-the-ice", "17-cut-off", "18-knight-errant", "19-three-trapdoors", "20-fire-on-the-ice",
        "21-three-turns", "22-heavy-key", "23-stepping-stones", "24-all-together";
    Several in "several/": "25-walk-round-it", "26-the-wrong-way-first", "27-one-after-the-other", "28-not-there-yet",
        "29-make-way", "30-who-blocks-whom", "31-back-up", "32-out-and-back", "33-a-friend-to-stop-at",
        "34-send-it-ahead", "35-leapfrog", "36-three-pucks", "37-no-overtaking", "38-step-aside", "39-two-and-two",
        "40-single-file";
    Beyond in "beyond/":
        "go-deep", "two-waves", "mud", "cheapest-first", "second-thoughts", "free-steps", "a-good-guess";
    Graphs in "graphs/": "what-is-a-graph", "the-knights-ring", "degrees-of-separation", "word-ladder", "water-jugs",
        "river-crossing", "road-map";
    Pieces in "":
        "round-the-corner", "knight-corners", "corner-trap", "no-room-to-turn", "lonely-centre", "kings-gap",
        "camel-colours", "blocked-horse", "crate-yard", "moving-the-sofa", "rolling-block", "zebra", "big-knight";
    States in "":
        "one-break", "two-jumps", "keys-and-doors", "three-floors", "nearest-exit", "ripening", "already-there";
    Ground in "ground/":
        "rook-lift", "bishop-bounce", "short-rides", "puck-stops", "round-and-in", "thin-ice", "log-on-ice", "one-way",
        "turnstile", "twins", "underground", "trapdoor", "there-and-back", "free-ride", "all-free", "outrun", "firebreak",
        "any-exit";
    Things in "things/": "wall-follower", "round-the-end", "touching-corners", "floor-plan", "nearest-first", "errands",
        "press-twice", "two-switches";
    Mistakes in "mistakes/":
        "never-marked", "marked-too-late", "stack-for-queue", "zero-unvisited", "forgotten-plane", "tight-turn",
        "wrong-pose", "table-typo", "fire-goes-first", "never-burns", "ride-on", "stop-too-soon", "never-lowered", "free-at-the-back", "too-bold";
};

impl Shelf {
    pub const ALL: [Self; 10] = [
        Self::Course,
        Self::Levels,
        Self::Several,
        Self::Beyond,
        Self::Graphs,
        Self::Pieces,
        Self::States,
        Self::Ground,
        Self::Things,
        Self::Mistakes,
    ];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Course => "The course",
            Self::Levels => "Levels to play",
            Self::Several => "Boxes, cars, robots and knights",
            Self::Beyond => "Beyond BFS",
            Self::Graphs => "Graphs",
            Self::Pieces => "Any piece",
            Self::States => "Any state",
            Self::Ground => "Any rule",
            Self::Things => "Mazes, islands and gems",
            Self::Mistakes => "Classic mistakes",
        }
    }

    /// Whether its puzzles open together, in order.
    pub const fn is_course(self) -> bool {
        matches!(self, Self::Course | Self::Beyond | Self::Graphs) || self.is_for_playing()
    }

    pub const fn is_for_playing(self) -> bool {
        matches!(self, Self::Levels | Self::Several)
    }

    pub fn entries(self) -> impl Iterator<Item = &'static Entry> {
        ALL.iter().filter(move |entry| entry.shelf == self)
    }
}

impl Entry {
    pub fn puzzle(&self) -> Puzzle {
        toml::read(self.source).expect("a test reads every built-in puzzle").puzzle
    }
}

pub fn find(name: &str) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.name == name)
}

/// Finds the built-in puzzle that the user may have meant, if `name` is mistyped.
pub fn nearest(name: &str) -> Option<&'static str> {
    let names: Vec<&str> = ALL.iter().map(|entry| entry.name).collect();
    crate::words::nearest(name, &names)
        .filter(|near| strsim::damerau_levenshtein(near, &crate::words::shortened(name, 40)) <= 5)
}
