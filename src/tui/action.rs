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
    Fetch,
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

/// An action, its keys, and what it is called.
#[derive(Debug)]
pub struct Binding {
    pub action: Action,
    pub keys: &'static [&'static str],
    /// For the help, where it follows its key.
    pub word: &'static str,
    /// For the palette and the key reference.
    pub name: &'static str,
}

/// A few related actions, which share a line of the help.
pub type Topic = &'static [Binding];

const fn bind(action: Action, keys: &'static [&'static str], word: &'static str, name: &'static str) -> Binding {
    Binding { action, keys, word, name }
}

use Action as A;
use Role::{Goal, Start};

const UP: Offset = Offset::SIDES[0];
const DOWN: Offset = Offset::SIDES[1];
const LEFT: Offset = Offset::SIDES[2];
const RIGHT: Offset = Offset::SIDES[3];

#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Topic])] = &[
    ("Step", &[
        &[bind(A::Forward(Stride::Layer), &["Space", "PgDn"], "next layer", "Next layer")],
        &[bind(A::Back(Stride::Layer), &["Bksp", "PgUp"], "previous layer", "Previous layer")],
        &[bind(A::Forward(Stride::Dequeue), &["."], "one dequeue", "One dequeue forward"),
          bind(A::Back(Stride::Dequeue), &[","], "one back", "One dequeue back")],
        &[bind(A::Forward(Stride::Move), &[">"], "one tried move", "One tried move forward"),
          bind(A::Back(Stride::Move), &["<"], "one back", "One tried move back")],
        &[bind(A::Play, &["Enter"], "play", "Play or pause"),
          bind(A::Faster, &["+", "="], "faster", "Faster: raise the speed"),
          bind(A::Slower, &["-"], "slower", "Slower: lower the speed")],
        &[bind(A::First, &["Home"], "first layer", "First layer"),
          bind(A::Last, &["End"], "last", "End of the search")],
        &[bind(A::Replay, &["p"], "replay the path", "Replay the path"),
          bind(A::PastGoal, &["o"], "go past goal", "Run on past the goal")],
        &[bind(A::AllPaths, &["a"], "all paths", "Show all shortest paths"),
          bind(A::NextPath, &["n"], "next", "Next shortest path"),
          bind(A::PreviousPath, &["N"], "previous", "Previous shortest path")],
    ]),
    ("Edit", &[
        &[bind(A::Cursor(LEFT), &["←", "h"], "left", "Cursor left"),
          bind(A::Cursor(DOWN), &["↓", "j"], "down", "Cursor down"),
          bind(A::Cursor(UP), &["↑", "k"], "up", "Cursor up"),
          bind(A::Cursor(RIGHT), &["→", "l"], "right", "Cursor right")],
        &[bind(A::Leap(LEFT), &["H"], "", "Cursor far left"),
          bind(A::Leap(DOWN), &["J"], "", "Cursor far down"),
          bind(A::Leap(UP), &["K"], "", "Cursor far up"),
          bind(A::Leap(RIGHT), &["L"], "far", "Cursor far right"),
          bind(A::Fetch, &["@"], "cursor into view", "Cursor to the middle of the view")],
        &[bind(A::Wall, &["w"], "wall", "Toggle a wall"),
          bind(A::WallLine, &["W"], "line of wall", "Wall line from the last wall"),
          bind(A::Erase, &["Del"], "erase", "Erase")],
        &[bind(A::Place(Start), &["s"], "start", "Put the start"),
          bind(A::Place(Goal), &["g"], "goal", "Put the goal"),
          bind(A::Turn, &["r"], "turn", "Turn the start, goal or pose")],
        &[bind(A::Toggle(Start), &["S"], "further start", "Add or remove a start"),
          bind(A::Toggle(Goal), &["G"], "further goal", "Add or remove a goal")],
        &[bind(A::Undo, &["u"], "undo", "Undo"),
          bind(A::Redo, &["U", "Ctrl+Y"], "redo", "Redo")],
        &[bind(A::Piece, &["P"], "piece", "Change the piece"),
          bind(A::MoveTable, &["m"], "its move table", "Edit the move table")],
        &[bind(A::Lock, &["d"], "key or door", "Put a key or a door"),
          bind(A::Rules, &["b"], "breaks and jumps", "Budgets: wall breaks and jumps")],
        &[bind(A::Resize, &["R"], "size and floors", "Resize the board, or add floors"),
          bind(A::Clear, &["C"], "clear", "Clear the board")],
        &[bind(A::Title, &["t"], "title", "Set the title"),
          bind(A::Caption, &["\""], "caption", "Set this layer's caption")],
        &[bind(A::Generate, &["Ctrl+G"], "generate a board", "Generate a board: maze, rooms, a hard one")],
    ]),
    ("See", &[
        &[bind(A::Inspector, &["i"], "inspector", "Inspector"),
          bind(A::Queue, &["Q"], "queue", "Queue panel"),
          bind(A::Code, &["c"], "code", "Pseudocode panel")],
        &[bind(A::View, &["v"], "next view", "Next view: distances, layer, parents, path counts"),
          bind(A::ScrollPanel, &["/"], "scroll a panel", "Scroll the panel")],
        &[bind(A::NextPlane, &["Tab"], "next plane", "Next plane"),
          bind(A::PreviousPlane, &["Shift+Tab"], "previous", "Previous plane")],
        &[bind(A::Merge, &["V"], "merge planes", "Merge the planes"),
          bind(A::Floor(-1), &["{"], "", "Previous floor"),
          bind(A::Floor(1), &["}"], "change floor", "Next floor")],
        &[bind(A::ZoomIn, &["z"], "zoom in", "Zoom in"),
          bind(A::ZoomOut, &["Z"], "out", "Zoom out"),
          bind(A::Fit, &["0"], "whole", "Zoom to the whole board"),
          bind(A::Follow, &["f"], "follow", "Follow the frontier")],
        &[bind(A::Present, &["F", "F5"], "presentation", "Presentation view"),
          bind(A::Theme, &["T"], "theme", "Next theme: dark, light, monochrome")],
    ]),
    ("Take part", &[
        &[bind(A::Predict, &["e"], "predict", "Predict the next layer"),
          bind(A::ByHand, &["M"], "solve by hand", "Solve by hand")],
        &[bind(A::Compare, &["x"], "compare with a mistake", "Compare with a mistake")],
        &[bind(A::Difference, &["X"], "first difference", "Jump to the first difference")],
    ]),
    ("Files", &[
        &[bind(A::Save, &["Ctrl+S"], "save", "Save"),
          bind(A::SaveAs, &["Ctrl+A"], "save as", "Save as")],
        &[bind(A::Open, &["Ctrl+O"], "open", "Open a file"),
          bind(A::New, &["Ctrl+N"], "new", "New board"),
          bind(A::Gallery, &["O"], "gallery", "Gallery")],
        &[bind(A::NextPuzzle, &["]"], "next puzzle", "Next puzzle or case"),
          bind(A::PreviousPuzzle, &["["], "previous", "Previous puzzle or case")],
        &[bind(A::Export, &["Ctrl+E"], "export a picture", "Export: SVG, GIF, text, worksheet")],
        &[bind(A::CopyPuzzle, &["y"], "copy puzzle", "Copy the puzzle"),
          bind(A::CopyPicture, &["Y"], "copy picture", "Copy the text picture")],
        &[bind(A::Help, &["?"], "help", "Help"),
          bind(A::Palette, &[":"], "all commands", "All commands"),
          bind(A::Close, &["Esc"], "close", "Close")],
        &[bind(A::Quit, &["q", "Ctrl+C"], "quit", "Quit"),
          bind(A::Suspend, &["Ctrl+Z"], "suspend", "Suspend")],
    ]),
];

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|(_, topics)| *topics).copied().flatten()
}

impl Action {
    pub fn of_key(key: &str) -> Option<Self> {
        bindings().find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
    }

    /// Its first key.
    pub fn key(self) -> &'static str {
        self.binding().map_or("", |binding| binding.keys[0])
    }

    pub fn binding(self) -> Option<&'static Binding> {
        bindings().find(|binding| binding.action == self)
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
        for &Binding { action, keys, .. } in bindings() {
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
        let row = |Binding { keys, name, .. }: &Binding| format!("| `{}` | {name} |\n", keys.join("`, `"));
        let group = |(name, topics): &(&str, &[Topic])| {
            format!(
                "\n## {name}\n\n| Keys | Command |\n|---|---|\n{}",
                topics.iter().copied().flatten().map(row).collect::<String>()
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
