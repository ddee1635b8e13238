//! The one table of keys. The help, the palette and the key reference all come from it.

use super::app::Effect::{Act, Run, Set};
use super::app::{Action as A, App, Binding, Context, Effect, Fate, Group, Request};
use super::commands::files::{self, Leave};
use super::commands::{editing, menus, sharing, viewing};
use super::modes::gallery::Gallery;
use super::modes::watch::Watch;
use super::modes::{all_paths, by_hand, help, mistakes, move_table, placing, predict, presentation, replay};
use super::screen::{Settings, Skin, Zoom};
use crate::puzzle::Offset;
use crate::puzzle::Role::{Goal, Start};
use crate::search::Direction::{Back, Forward};
use crate::search::Stride;
use crate::session::{Edit, Playlist, Session};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Plain,
    Presenting,
}

/// The explorer with these keys. With no playlist, it opens on the gallery.
pub fn explorer(playlist: Option<Playlist>, skin: Skin, opening: Opening) -> App {
    let gallery = playlist.is_none().then(|| Gallery::new(Fate::Stays));
    let playlist = playlist.unwrap_or_else(|| Playlist::of(Session::blank(None)));
    let mut app = App::new(Context::new(playlist, Settings { skin, ..Settings::default() }), KEYMAP, Watch);
    if opening == Opening::Presenting {
        app.open(presentation::Presentation);
    }
    if let Some(gallery) = gallery {
        app.open(gallery);
    }
    app
}

const fn bind(effect: Effect, keys: &'static [&'static str], word: &'static str, name: &'static str) -> Binding {
    Binding { effect, keys, word, name, is_general: false }
}

const fn general(effect: Effect, keys: &'static [&'static str], word: &'static str, name: &'static str) -> Binding {
    Binding { is_general: true, ..bind(effect, keys, word, name) }
}

const UP: Offset = Offset::SIDES[0];
const DOWN: Offset = Offset::SIDES[1];
const LEFT: Offset = Offset::SIDES[2];
const RIGHT: Offset = Offset::SIDES[3];

#[rustfmt::skip]
const KEYMAP: &[Group] = &[
    ("Step", &[
        &[bind(Act(A::Step(Forward, Stride::Layer)), &["Space", "PgDn"], "next layer", "Next layer")],
        &[bind(Act(A::Step(Back, Stride::Layer)), &["Bksp", "PgUp"], "previous layer", "Previous layer")],
        &[bind(Act(A::Step(Forward, Stride::Dequeue)), &["."], "one dequeue", "One dequeue forward"),
          bind(Act(A::Step(Back, Stride::Dequeue)), &[","], "one back", "One dequeue back")],
        &[bind(Act(A::Step(Forward, Stride::Move)), &[">"], "one tried move", "One tried move forward"),
          bind(Act(A::Step(Back, Stride::Move)), &["<"], "one back", "One tried move back")],
        &[bind(Act(A::Play), &["Enter"], "play", "Play or pause"),
          bind(Set(|cx| viewing::change_speed(cx, 2.0)), &["+", "="], "faster", "Faster: raise the speed"),
          bind(Set(|cx| viewing::change_speed(cx, 0.5)), &["-"], "slower", "Slower: lower the speed")],
        &[bind(Act(A::GoTo(0)), &["Home"], "first layer", "First layer"),
          bind(Act(A::GoTo(usize::MAX)), &["End"], "last", "End of the search")],
        &[bind(Run(replay::open), &["p"], "replay the path", "Replay the path"),
          bind(Set(viewing::toggle_past_goal), &["o"], "go past goal", "Run on past the goal")],
        &[bind(Run(all_paths::toggle), &["a"], "all paths", "Show all shortest paths"),
          bind(Run(|app| all_paths::step(app, Forward)), &["n"], "next", "Next shortest path"),
          bind(Run(|app| all_paths::step(app, Back)), &["N"], "previous", "Previous shortest path")],
    ]),
    ("Edit", &[
        &[bind(Act(A::Cursor(LEFT)), &["←", "h"], "left", "Cursor left"),
          bind(Act(A::Cursor(DOWN)), &["↓", "j"], "down", "Cursor down"),
          bind(Act(A::Cursor(UP)), &["↑", "k"], "up", "Cursor up"),
          bind(Act(A::Cursor(RIGHT)), &["→", "l"], "right", "Cursor right")],
        &[bind(Act(A::Leap(LEFT)), &["H"], "", "Cursor far left"),
          bind(Act(A::Leap(DOWN)), &["J"], "", "Cursor far down"),
          bind(Act(A::Leap(UP)), &["K"], "", "Cursor far up"),
          bind(Act(A::Leap(RIGHT)), &["L"], "far", "Cursor far right"),
          bind(Run(viewing::fetch_cursor), &["@"], "cursor into view", "Cursor to the middle of the view")],
        &[bind(Run(editing::toggle_wall), &["w"], "wall", "Toggle a wall"),
          bind(Run(editing::wall_line), &["W"], "line of wall", "Wall line from the last wall"),
          bind(Run(editing::erase), &["Del"], "erase", "Erase")],
        &[bind(Run(|app| placing::place(app, Start, Edit::Place)), &["s"], "start", "Put the start"),
          bind(Run(|app| placing::place(app, Goal, Edit::Place)), &["g"], "goal", "Put the goal"),
          bind(Act(A::Turn), &["r"], "turn", "Turn the start, goal or pose")],
        &[bind(Run(|app| placing::place(app, Start, Edit::Toggle)), &["S"], "further start", "Add or remove a start"),
          bind(Run(|app| placing::place(app, Goal, Edit::Toggle)), &["G"], "further goal", "Add or remove a goal")],
        &[bind(Act(A::Undo), &["u"], "undo", "Undo"),
          bind(Run(editing::redo), &["U", "Ctrl+Y"], "redo", "Redo")],
        &[bind(Run(|app| menus::piece(app, Edit::Piece)), &["P"], "piece", "Change the piece"),
          bind(Run(|app| move_table::open(app, None)), &["m"], "its move table", "Edit the move table")],
        &[bind(Run(menus::lock), &["d"], "key or door", "Put a key or a door"),
          bind(Run(menus::budgets), &["b"], "breaks and jumps", "Budgets: wall breaks and jumps")],
        &[bind(Run(menus::resize), &["R"], "size and floors", "Resize the board, or add floors"),
          bind(Run(menus::clear), &["C"], "clear", "Clear the board")],
        &[bind(Run(menus::title), &["t"], "title", "Set the title"),
          bind(Run(menus::caption), &["\""], "caption", "Set this layer's caption")],
        &[bind(Run(menus::generate), &["Ctrl+G"], "generate a board", "Generate a board: maze, rooms, a hard one")],
    ]),
    ("See", &[
        &[bind(Act(A::Inspect), &["i"], "inspector", "Inspector"),
          bind(Set(|cx| cx.screen.queue ^= true), &["Q"], "queue", "Queue panel"),
          bind(Set(|cx| cx.screen.code ^= true), &["c"], "code", "Pseudocode panel")],
        &[bind(Set(viewing::next_view), &["v"], "next view", "Next view: distances, layer, parents, path counts"),
          bind(Set(|cx| cx.screen.scroll += 1), &["/"], "scroll a panel", "Scroll the panel")],
        &[bind(Act(A::Plane(Forward)), &["Tab"], "next plane", "Next plane"),
          bind(Act(A::Plane(Back)), &["Shift+Tab"], "previous", "Previous plane")],
        &[bind(Run(viewing::toggle_merge), &["V"], "merge planes", "Merge the planes"),
          bind(Act(A::Floor(Back)), &["{"], "", "Previous floor"),
          bind(Act(A::Floor(Forward)), &["}"], "change floor", "Next floor")],
        &[bind(Run(|app| viewing::zoom(app, Zoom::nearer)), &["z"], "zoom in", "Zoom in"),
          bind(Run(|app| viewing::zoom(app, Zoom::further)), &["Z"], "out", "Zoom out"),
          bind(Set(viewing::toggle_fit), &["0"], "whole", "Zoom to the whole board"),
          bind(Set(viewing::toggle_follow), &["f"], "follow", "Follow the frontier")],
        &[bind(Run(presentation::toggle), &["F", "F5"], "presentation", "Presentation view"),
          general(Set(|cx| cx.screen.skin.theme = cx.screen.skin.theme.next()), &["T"], "theme", "Next theme: dark, light, monochrome")],
    ]),
    ("Take part", &[
        &[bind(Run(predict::toggle), &["e"], "predict", "Predict the next layer"),
          bind(Run(by_hand::toggle), &["M"], "solve by hand", "Solve by hand")],
        &[bind(Run(mistakes::menu), &["x"], "compare with a mistake", "Compare with a mistake")],
        &[bind(Act(A::Difference), &["X"], "first difference", "Jump to the first difference")],
    ]),
    ("Files", &[
        &[bind(Run(|app| files::save(app, None)), &["Ctrl+S"], "save", "Save"),
          bind(Run(|app| files::save_as(app, None)), &["Ctrl+A"], "save as", "Save as")],
        &[general(Run(menus::open), &["Ctrl+O"], "open", "Open a file"),
          general(Run(|app| files::leave(app, Leave::New)), &["Ctrl+N"], "new", "New board"),
          bind(Run(|app| app.opening(Gallery::new(Fate::Closes))), &["O"], "gallery", "Gallery")],
        &[bind(Run(|app| files::turn_page(app, Forward)), &["]"], "next puzzle", "Next puzzle or case"),
          bind(Run(|app| files::turn_page(app, Back)), &["["], "previous", "Previous puzzle or case")],
        &[bind(Run(sharing::menu), &["Ctrl+E"], "export a picture", "Export: SVG, GIF, text, worksheet")],
        &[bind(Run(sharing::copy_puzzle), &["y"], "copy puzzle", "Copy the puzzle"),
          bind(Run(sharing::copy_picture), &["Y"], "copy picture", "Copy the text picture")],
        &[general(Run(help::open), &["?"], "help", "Help"),
          general(Run(menus::palette), &[":"], "all commands", "All commands"),
          general(Run(App::escape), &["Esc"], "close", "Close")],
        &[general(Run(|app| files::leave(app, Leave::Quit)), &["q", "Ctrl+C"], "quit", "Quit"),
          general(Set(|cx| cx.requests.push(Request::Suspend)), &["Ctrl+Z"], "suspend", "Suspend")],
    ]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::app::keys;

    #[test]
    fn every_key_can_be_pressed_and_none_is_bound_twice() {
        let mut known = std::collections::HashSet::new();
        for &key in explorer(None, Skin::default(), Opening::Plain).bindings().flat_map(|binding| binding.keys) {
            assert!(known.insert(key) && keys::event(key).and_then(keys::name).as_deref() == Some(key), "{key}");
        }
    }

    /// `UPDATE_DOCS=1 cargo test` rewrites the tables.
    #[test]
    fn the_key_reference_is_this_table() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        let page = std::fs::read_to_string(path).unwrap();
        let row = |Binding { keys, name, .. }: &Binding| format!("| `{}` | {name} |\n", keys.join("`, `"));
        let group = |(name, topics): &Group| {
            format!(
                "\n## {name}\n\n| Keys | Command |\n|---|---|\n{}",
                topics.iter().copied().flatten().map(row).collect::<String>()
            )
        };
        let (start, end) = (page.find("\n## Step").unwrap(), page.find("\n## Mouse").unwrap());
        let expected = format!("{}{}{}", &page[..start], KEYMAP.iter().map(group).collect::<String>(), &page[end..]);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
    }
}
