//! The one table of keys. The help, the palette and the key reference all come from it.

use std::path::PathBuf;

use super::app::Effect::{Act, Run, Set};
use super::app::{Action as A, App, Binding, Context, Effect, Group, Request};
use super::commands::files::{self, Leave};
use super::commands::{editing, menus, saving, viewing};
use super::modes::editing::editor::{commands as editor, new_board};
use super::modes::editing::{move_table, piece_editor, placing};
use super::modes::explaining::{all_paths, panels, replay, storyboard};
use super::modes::gallery::Gallery;
use super::modes::teaching::{mistakes, predict, presentation, searches};
use super::modes::watching::watch::Watch;
use super::modes::{help, play, script, sharing};
use super::screen::{Settings, Skin, Zoom};
use crate::puzzle::Role::{Goal, Start};
use crate::puzzle::{Offset, PuzzleKind};
use crate::search::Direction::{Back, Forward};
use crate::search::StepSize;
use crate::session::{BestResults, Document, Playlist, RecentFiles};
use crate::tui::Findings;
use crate::tui::commands::graphs;
use crate::view::Feature;

#[derive(Debug)]
pub enum Opening {
    Plain,
    Presenting,
    Playing,
    /// On what was found out about the user's program.
    Checked(Findings),
}

/// The explorer with these keys. With no playlist, it opens on the gallery. `folder` is where it keeps best results and
/// recent files.
pub fn explorer(playlist: Option<Playlist>, skin: Skin, opening: Opening, folder: Option<PathBuf>) -> App {
    let opens_gallery = playlist.is_none();
    let playlist = playlist.unwrap_or_else(|| Playlist::of(Document::blank(None)));
    let mut app = App::new(Context::new(playlist, Settings { skin, ..Settings::default() }), KEYMAP, Watch);
    app.cx.best_results = folder.clone().map(BestResults::new);
    app.cx.recent_files = folder.map(RecentFiles);
    app.cx.remember_file();
    if !matches!(opening, Opening::Playing) {
        script::begin(&mut app);
        files::show_reading_notes(&mut app);
    }
    let opened = match opening {
        Opening::Plain if app.cx.document().is_blank() && !opens_gallery => new_board::begin(&mut app),
        Opening::Plain => Ok(()),
        Opening::Presenting => presentation::toggle(&mut app),
        Opening::Playing => play::open(&mut app, None),
        Opening::Checked(findings) => crate::tui::modes::teaching::program::open(&mut app, findings),
    };
    app.report(opened);
    if opens_gallery {
        app.push(Gallery::new(&app.cx));
    }
    app
}

const fn bind(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { effect, keys, name, is_general: false, applies_to: |_| true }
}

/// A binding for a puzzle of one piece on a board, with no boxes.
const fn alone(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { applies_to: |puzzle| puzzle.kind() == PuzzleKind::OnePiece, ..bind(effect, keys, name) }
}

/// A binding about the puzzle's only piece, which may push boxes.
const fn of_piece(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { applies_to: |puzzle| puzzle.pieces.is_empty() && puzzle.graph.is_none(), ..bind(effect, keys, name) }
}

/// A binding for any puzzle but a graph.
const fn on_board(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { applies_to: |puzzle| puzzle.graph.is_none(), ..bind(effect, keys, name) }
}

/// A binding for a puzzle whose states can all be seen at once: one piece, or a graph.
const fn in_sight(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { applies_to: |puzzle| !puzzle.has_several_pieces(), ..bind(effect, keys, name) }
}

const fn in_graph(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { applies_to: |puzzle| puzzle.graph.is_some(), ..bind(effect, keys, name) }
}

const fn general(effect: Effect, keys: &'static [&'static str], name: &'static str) -> Binding {
    Binding { is_general: true, ..bind(effect, keys, name) }
}

const UP: Offset = Offset::SIDES[0];
const DOWN: Offset = Offset::SIDES[1];
const LEFT: Offset = Offset::SIDES[2];
const RIGHT: Offset = Offset::SIDES[3];

/// Two keys with a space between them are pressed in turn: the first opens a menu or the editor.
#[rustfmt::skip]
const KEYMAP: &[Group] = &[
    ("Step", &[
        bind(Act(A::Step(Forward, StepSize::Layer)), &["Space"], "Next layer"),
        bind(Act(A::Step(Back, StepSize::Layer)), &["Bksp"], "Previous layer"),
        bind(Run(|app| script::step(app, Forward)), &["PgDn", ")"], "Next scene or, with none, layer"),
        bind(Run(|app| script::step(app, Back)), &["PgUp", "("], "Previous scene or layer"),
        bind(Act(A::Step(Forward, StepSize::Dequeue)), &["."], "One dequeue forward"),
        bind(Act(A::Step(Back, StepSize::Dequeue)), &[","], "One dequeue back"),
        bind(Act(A::Step(Forward, StepSize::Move)), &[">"], "One tried move forward"),
        bind(Act(A::Step(Back, StepSize::Move)), &["<"], "One tried move back"),
        bind(Act(A::Play), &["Enter"], "Play or pause"),
        bind(Set(|cx| viewing::change_speed(cx, 2.0)), &["+", "="], "Faster: raise the speed"),
        bind(Set(|cx| viewing::change_speed(cx, 0.5)), &["-"], "Slower: lower the speed"),
        bind(Act(A::GoTo(0)), &["Home"], "First layer"),
        bind(Act(A::GoTo(usize::MAX)), &["End"], "End of the search"),
        bind(Run(replay::open), &["p"], "Replay the path"),
        on_board(Run(storyboard::toggle), &["B"], "Storyboard: the path as a strip of small boards"),
        bind(Run(viewing::toggle_past_goal), &["o"], "Run on past the goal"),
        bind(Run(all_paths::toggle), &["a"], "Show all shortest paths"),
        bind(Run(all_paths::next), &["n"], "Next shortest path"),
    ]),
    ("Cursor", &[
        bind(Act(A::Cursor(LEFT)), &["←", "h"], "Cursor left"),
        bind(Act(A::Cursor(DOWN)), &["↓", "j"], "Cursor down"),
        bind(Act(A::Cursor(UP)), &["↑", "k"], "Cursor up"),
        bind(Act(A::Cursor(RIGHT)), &["→", "l"], "Cursor right"),
        bind(Act(A::Leap(LEFT)), &["H"], "Cursor far left"),
        bind(Act(A::Leap(DOWN)), &["J"], "Cursor far down"),
        bind(Act(A::Leap(UP)), &["K"], "Cursor far up"),
        bind(Act(A::Leap(RIGHT)), &["L"], "Cursor far right"),
        in_graph(Run(graphs::find), &["f"], "Find a node by its name"),
    ]),
    ("Edit", &[
        bind(Run(editor::toggle), &["E"], "Open or close the editor"),
        on_board(Run(editing::toggle_wall), &["w"], "Toggle a wall"),
        on_board(Run(editing::erase), &["Del"], "Erase"),
        bind(Run(|app| placing::put(app, Start)), &["s"], "Put the start"),
        bind(Run(|app| placing::put(app, Goal)), &["g"], "Put the goal"),
        on_board(Act(A::Turn), &["r"], "Turn the start, goal or pose"),
        in_sight(Run(|app| placing::toggle(app, Start)), &["S"], "Add or remove a start"),
        in_sight(Run(|app| placing::toggle(app, Goal)), &["G"], "Add or remove a goal"),
        bind(Act(A::Undo), &["u"], "Undo"),
        bind(Run(editing::redo), &["U", "Ctrl+Y"], "Redo"),
        on_board(Run(editor::advice), &["E a"], "Advice: review, what if, make it harder or unique"),
        on_board(Run(play::try_out), &["t"], "Try it: solve the puzzle by hand"),
    ]),
    ("Change", &[
        bind(Run(menus::change), &["C"], "Change the puzzle"),
        on_board(Run(menus::resize), &["C s"], "Size, and floors"),
        on_board(Run(editor::reshape), &["C r"], "Rows and columns: insert, remove, trim, add a border"),
        of_piece(Run(menus::piece), &["C p"], "Piece"),
        of_piece(Run(|app| move_table::open(app, None)), &["C m", "m"], "Move table"),
        of_piece(Run(piece_editor::open), &["C d"], "Draw the piece: its shape, poses and turns"),
        alone(Run(menus::budgets), &["C b"], "Budgets: wall breaks and jumps"),
        alone(Run(editing::toggle_edge_as_goal), &["C e"], "Edge as the goal, or not"),
        in_sight(Run(editing::toggle_regions), &["C i"], "Islands: count the regions, or not"),
        bind(Run(menus::title), &["C t"], "Title"),
        bind(Run(menus::notes), &["C n"], "Notes"),
        alone(Run(menus::generate), &["C g"], "Generate a board: maze, rooms, a hard one"),
        on_board(Run(menus::clear), &["C c"], "Clear the board"),
    ]),
    ("See", &[
        bind(Act(A::Inspect), &["i"], "Inspector"),
        bind(Run(|app| panels::toggle(app, Feature::Queue)), &["Q"], "Queue panel"),
        bind(Run(|app| panels::toggle(app, Feature::Code)), &["c"], "Pseudocode panel"),
        bind(Run(|app| panels::toggle(app, Feature::Tree)), &["^"], "Search tree; again, with the edges that found nothing"),
        bind(Run(|app| panels::toggle(app, Feature::Counts)), &["#"], "Counts: states, moves tried, the largest frontier"),
        bind(Run(viewing::toggle_legend), &["I"], "Legend: what the looks on screen mean"),
        bind(Run(viewing::next_view), &["v"], "Next view: distances, layer, parents, path counts"),
        alone(Run(graphs::next_shape), &["N"], "Nodes: the board as its graph; again, untangled"),
        in_sight(Run(graphs::toggle_sorted), &["y"], "Sort the nodes into their layers"),
        bind(Set(|cx| cx.screen.scroll += 1), &["/"], "Scroll the panel"),
        on_board(Act(A::Plane(Forward)), &["Tab"], "Next plane, or piece"),
        on_board(Act(A::Plane(Back)), &["Shift+Tab"], "Previous plane, or piece"),
        alone(Run(viewing::toggle_merge), &["V"], "Merge the planes"),
        alone(Act(A::Floor(Back)), &["{"], "Previous floor"),
        alone(Act(A::Floor(Forward)), &["}"], "Next floor"),
        on_board(Run(|app| viewing::zoom(app, Zoom::nearer)), &["z"], "Zoom in"),
        on_board(Run(|app| viewing::zoom(app, Zoom::further)), &["Z"], "Zoom out"),
        on_board(Run(viewing::toggle_fit), &["0"], "Zoom to the whole board, or from it to the numbers"),
        bind(Run(presentation::toggle), &["F", "F5"], "Presentation view"),
        general(Set(|cx| cx.screen.skin.theme = cx.screen.skin.theme.next()), &["T"], "Next theme: dark, light, monochrome"),
        general(Set(viewing::toggle_mouse), &["M"], "Mouse off, so that text can be selected, or on"),
    ]),
    ("Teach", &[
        bind(Run(script::keep), &["'"], "Keep the screen as the next scene"),
        bind(Run(script::list), &[";"], "Scenes: reword, reorder, remove, add text"),
        bind(Run(script::caption), &["\""], "Set this scene's or layer's caption"),
        bind(Run(script::toggle_highlight), &["*"], "Highlight the cursor's cell or node, or not"),
        in_sight(Run(predict::toggle), &["e"], "Predict the next layer"),
        bind(Run(searches::choose), &["A"], "Another search: DFS, Dijkstra, A* and more"),
        bind(Run(mistakes::menu), &["x"], "Compare with a mistake, or race another search"),
        in_sight(Act(A::Difference), &["X"], "Jump to the first difference"),
    ]),
    ("Files", &[
        bind(Run(|app| saving::save(app, None)), &["Ctrl+S"], "Save"),
        bind(Run(|app| saving::save_as(app, None)), &["Ctrl+A"], "Save as"),
        general(Run(menus::open), &["Ctrl+O"], "Open a file"),
        bind(Run(files::read_again), &["Ctrl+R"], "Read the text in another way"),
        general(Run(|app| files::leave(app, Leave::New)), &["Ctrl+N"], "New board"),
        bind(Run(Gallery::open), &["O"], "Gallery"),
        bind(Run(|app| files::turn_page(app, Forward)), &["]"], "Next puzzle or case"),
        bind(Run(|app| files::turn_page(app, Back)), &["["], "Previous puzzle or case"),
        bind(Run(sharing::menu), &["Ctrl+E"], "Export or copy: picture, slides, animation, worksheet"),
        general(Run(help::open), &["?"], "Help"),
        general(Run(menus::palette), &[":"], "All commands"),
        general(Run(App::escape), &["Esc"], "Close"),
        general(Run(|app| files::leave(app, Leave::Quit)), &["q", "Ctrl+C"], "Quit"),
        general(Set(|cx| cx.requests.push(Request::Suspend)), &["Ctrl+Z"], "Suspend"),
    ]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::app::keys;

    #[test]
    fn every_key_can_be_pressed_and_none_is_bound_twice() {
        let mut known = std::collections::HashSet::new();
        for &key in explorer(None, Skin::default(), Opening::Plain, None).bindings().flat_map(|binding| binding.keys) {
            let can_be_pressed = |name: &str| keys::event(name).and_then(keys::name).as_deref() == Some(name);
            assert!(known.insert(key) && key.split(' ').all(can_be_pressed), "{key}");
        }
    }

    /// `UPDATE_DOCS=1 cargo test` rewrites the tables.
    #[test]
    fn the_key_reference_is_this_table() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        let page = std::fs::read_to_string(path).unwrap();
        let row = |Binding { keys, name, .. }: &Binding| format!("| `{}` | {name} |\n", keys.join("`, `"));
        let group = |(name, bindings): &Group| {
            format!("\n## {name}\n\n| Keys | Command |\n|---|---|\n{}", bindings.iter().map(row).collect::<String>())
        };
        let (start, end) = (page.find("\n## Step").unwrap(), page.find("\n## Mouse").unwrap());
        let expected = format!("{}{}{}", &page[..start], KEYMAP.iter().map(group).collect::<String>(), &page[end..]);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
    }
}
