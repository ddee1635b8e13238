//! The one table of actions. The keys, the help, the palette and the key reference all come from it.

use crate::puzzle::{Offset, Role};
use crate::search::Stride;

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward(Stride),
    Back(Stride),
    Play,
    Faster,
    Slower,
    First,
    Last,
    PastGoal,
    Replay,
    AllPaths,
    NextPath,
    PreviousPath,

    Cursor(Offset),
    Leap(Offset),
    Floor(isize),
    Wall,
    WallLine,
    Erase,
    Place(Role),
    Toggle(Role),
    Turn,
    Lock,
    Undo,
    Redo,

    Piece,
    MoveTable,
    Rules,
    Resize,
    Clear,
    Title,
    Caption,
    Generate,

    Inspector,
    Queue,
    Code,
    View,
    NextPlane,
    PreviousPlane,
    Merge,
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    Present,
    Theme,
    ScrollPanel,

    Predict,
    ByHand,
    Compare,
    Difference,

    Save,
    SaveAs,
    Open,
    New,
    Gallery,
    NextPuzzle,
    PreviousPuzzle,
    Export,
    CopyPuzzle,
    CopyPicture,

    Help,
    Palette,
    Close,
    Suspend,
    Quit,
}

/// An action, its keys, and its name in the palette.
pub type Binding = (Action, &'static [&'static str], &'static str);

/// One line of the help: what a few related actions do.
pub type Topic = (&'static str, &'static [Binding]);

use Action as A;
use Role::{Goal, Start};

const UP: Offset = Offset::SIDES[0];
const DOWN: Offset = Offset::SIDES[1];
const LEFT: Offset = Offset::SIDES[2];
const RIGHT: Offset = Offset::SIDES[3];

#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Topic])] = &[
    ("Step", &[
        ("next layer", &[(A::Forward(Stride::Layer), &["Space", "PgDn"], "Next layer")]),
        ("previous layer", &[(A::Back(Stride::Layer), &["Bksp", "PgUp"], "Previous layer")]),
        ("one dequeue on, back", &[(A::Forward(Stride::Dequeue), &["."], "One dequeue forward"), (A::Back(Stride::Dequeue), &[","], "One dequeue back")]),
        ("one tried move on, back", &[(A::Forward(Stride::Move), &[">"], "One tried move forward"), (A::Back(Stride::Move), &["<"], "One tried move back")]),
        ("play, faster, slower", &[(A::Play, &["Enter"], "Play or pause"), (A::Faster, &["+", "="], "Faster"), (A::Slower, &["-"], "Slower")]),
        ("first, last layer", &[(A::First, &["Home"], "First layer"), (A::Last, &["End"], "End of the search")]),
        ("replay path, go past goal", &[(A::Replay, &["p"], "Replay the path"), (A::PastGoal, &["o"], "Run on past the goal")]),
        ("all paths, next, previous", &[(A::AllPaths, &["a"], "Show all shortest paths"), (A::NextPath, &["n"], "Next shortest path"), (A::PreviousPath, &["N"], "Previous shortest path")]),
    ]),
    ("Edit", &[
        ("move the cursor", &[(A::Cursor(LEFT), &["←", "h"], "Cursor left"), (A::Cursor(DOWN), &["↓", "j"], "Cursor down"), (A::Cursor(UP), &["↑", "k"], "Cursor up"), (A::Cursor(RIGHT), &["→", "l"], "Cursor right")]),
        ("move it far", &[(A::Leap(LEFT), &["H"], "Cursor far left"), (A::Leap(DOWN), &["J"], "Cursor far down"), (A::Leap(UP), &["K"], "Cursor far up"), (A::Leap(RIGHT), &["L"], "Cursor far right")]),
        ("wall, wall line, erase", &[(A::Wall, &["w"], "Toggle a wall"), (A::WallLine, &["W"], "Wall line from the last wall"), (A::Erase, &["Del"], "Erase")]),
        ("start, goal, turn", &[(A::Place(Start), &["s"], "Put the start"), (A::Place(Goal), &["g"], "Put the goal"), (A::Turn, &["r"], "Turn the start, goal or pose")]),
        ("one more, or one less", &[(A::Toggle(Start), &["S"], "Add or remove a start"), (A::Toggle(Goal), &["G"], "Add or remove a goal")]),
        ("undo, redo", &[(A::Undo, &["u"], "Undo"), (A::Redo, &["U", "Ctrl+Y"], "Redo")]),
        ("piece, its move table", &[(A::Piece, &["P"], "Change the piece"), (A::MoveTable, &["m"], "Edit the move table")]),
        ("key or door, budgets", &[(A::Lock, &["d"], "Put a key or a door"), (A::Rules, &["b"], "Budgets: wall breaks and jumps")]),
        ("size and floors, clear", &[(A::Resize, &["R"], "Resize the board, or add floors"), (A::Clear, &["C"], "Clear the board")]),
        ("title, caption", &[(A::Title, &["t"], "Set the title"), (A::Caption, &["\""], "Set this layer's caption")]),
        ("generate a board", &[(A::Generate, &["Ctrl+G"], "Generate a board: maze, rooms, a hard one")]),
    ]),
    ("See", &[
        ("inspector, queue, code", &[(A::Inspector, &["i"], "Inspector"), (A::Queue, &["Q"], "Queue panel"), (A::Code, &["c"], "Pseudocode panel")]),
        ("next view, merge planes", &[(A::View, &["v"], "Next view: distances, layer, parents, path counts"), (A::Merge, &["V"], "Merge the planes")]),
        ("next, previous plane", &[(A::NextPlane, &["Tab"], "Next plane"), (A::PreviousPlane, &["Shift+Tab"], "Previous plane")]),
        ("next, previous floor", &[(A::Floor(1), &["}"], "Next floor"), (A::Floor(-1), &["{"], "Previous floor")]),
        ("zoom in, out, fit, follow", &[(A::ZoomIn, &["z"], "Zoom in"), (A::ZoomOut, &["Z"], "Zoom out"), (A::Fit, &["0"], "Zoom to the whole board"), (A::Follow, &["f"], "Follow the frontier")]),
        ("scroll a long panel", &[(A::ScrollPanel, &["/"], "Scroll the panel")]),
        ("presentation, theme", &[(A::Present, &["F", "F5"], "Presentation view"), (A::Theme, &["T"], "Next theme: dark, light, monochrome")]),
    ]),
    ("Take part", &[
        ("predict, solve by hand", &[(A::Predict, &["e"], "Predict the next layer"), (A::ByHand, &["M"], "Solve by hand")]),
        ("compare, first difference", &[(A::Compare, &["x"], "Compare with a mistake"), (A::Difference, &["X"], "Jump to the first difference")]),
    ]),
    ("Files", &[
        ("save, save as", &[(A::Save, &["Ctrl+S"], "Save"), (A::SaveAs, &["Ctrl+A"], "Save as")]),
        ("open, new", &[(A::Open, &["Ctrl+O"], "Open a file"), (A::New, &["Ctrl+N"], "New board")]),
        ("gallery, export", &[(A::Gallery, &["O"], "Gallery"), (A::Export, &["Ctrl+E"], "Export: SVG, GIF, text, worksheet")]),
        ("next, previous puzzle", &[(A::NextPuzzle, &["]"], "Next puzzle or case"), (A::PreviousPuzzle, &["["], "Previous puzzle or case")]),
        ("copy puzzle, picture", &[(A::CopyPuzzle, &["y"], "Copy the puzzle"), (A::CopyPicture, &["Y"], "Copy the text picture")]),
        ("help, commands, close", &[(A::Help, &["?"], "Help"), (A::Palette, &[":"], "All commands"), (A::Close, &["Esc"], "Close")]),
        ("quit, suspend", &[(A::Quit, &["q", "Ctrl+C"], "Quit"), (A::Suspend, &["Ctrl+Z"], "Suspend")]),
    ]),
];

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|(_, topics)| *topics).flat_map(|(_, bindings)| *bindings)
}

impl Action {
    pub fn of_key(key: &str) -> Option<Self> {
        bindings().find(|(_, keys, _)| keys.contains(&key)).map(|&(action, ..)| action)
    }

    /// Its first key.
    pub fn key(self) -> &'static str {
        bindings().find(|(action, ..)| *action == self).map_or("", |(_, keys, _)| keys[0])
    }

    /// Whether it makes sense in the gallery too.
    pub const fn needs_no_puzzle(self) -> bool {
        matches!(self, A::Open | A::New | A::Theme | A::Help | A::Palette | A::Close | A::Suspend | A::Quit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_and_no_action_is_bound_twice() {
        for &(action, keys, _) in bindings() {
            assert!(
                keys.iter().all(|key| Action::of_key(key) == Some(action)) && action.key() == keys[0],
                "{action:?}"
            );
        }
    }

    /// `UPDATE_DOCS=1 cargo test` rewrites the tables.
    #[test]
    fn the_key_reference_is_this_table() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        let page = std::fs::read_to_string(path).unwrap();
        let row = |(_, keys, name): &Binding| format!("| `{}` | {name} |\n", keys.join("`, `"));
        let group = |(name, topics): &(&str, &[Topic])| {
            format!(
                "\n## {name}\n\n| Keys | Command |\n|---|---|\n{}",
                topics.iter().flat_map(|topic| topic.1).map(row).collect::<String>()
            )
        };
        let (start, end) = (page.find("\n## Step").unwrap(), page.find("\n## Mouse").unwrap());
        let expected = format!("{}{}{}", &page[..start], GROUPS.iter().map(group).collect::<String>(), &page[end..]);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
    }
}
