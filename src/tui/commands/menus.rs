//! The menus and prompts that edit the puzzle, open a file or find a command.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use ratatui::layout::Position;

use super::editing::{self, edit};
use super::files::{Leave, leave};
use super::saving::typed_path;
use crate::format::disk::is_same_file;
use crate::format::{library, pieces};
use crate::generate::{BoardKind, Scattering};
use crate::puzzle::{Cue, Piece, Role, Size, Special, limits};
use crate::session::{Edit, looks_like_puzzle};
use crate::tui::app::{App, Binding, Choice, Dialog, ModeId};
use crate::words::one_line;

pub fn editing(label: impl Into<String>, change: Edit) -> Choice {
    Choice::new(label, move |app| edit(app, &change))
}

/// Lists the commands that the keymap names as `C` and a second key.
pub fn change(app: &mut App) -> Result<()> {
    let mut choices = Vec::new();
    for binding in app.useful_bindings() {
        if let Some(key) = binding.keys.iter().find_map(|keys| keys.strip_prefix("C ")?.parse().ok()) {
            choices.push(Choice::of(binding).without_shortcuts().key(key));
        }
    }
    Dialog::menu("Change", "", choices).ask(app)
}

pub fn budgets(app: &mut App) -> Result<()> {
    let puzzle = app.cx.puzzle();
    let breaks = puzzle.breaks;
    let Special { piece, budget } = puzzle.special.clone().unwrap_or(Special { piece: pieces::jumper(), budget: 0 });
    let name = piece.name.clone();
    let ask_breaks = move |app: &mut App| {
        number("Wall breaks", "How many times may the piece step into a wall?", breaks, Edit::Breaks).ask(app)
    };
    let ask_jumps = move |app: &mut App| {
        let piece = Arc::clone(&piece);
        let jumps =
            move |budget: usize| Edit::Special((budget > 0).then(|| Special { piece: Arc::clone(&piece), budget }));
        number("Jumps", "How many times may the piece jump?", budget, jumps).ask(app)
    };
    let like = move |piece: Arc<Piece>| Edit::Special(Some(Special { piece, budget }));
    let mut choices = vec![
        Choice::new("Walls that may be broken", ask_breaks).detail(breaks.to_string()).key('w'),
        Choice::new("Jumps that may be made", ask_jumps).detail(budget.to_string()).key('j'),
    ];
    if budget > 0 {
        let ask_piece = move |app: &mut App| piece_and(app, like, |_| Ok(()));
        choices.push(Choice::new("Piece that it jumps like", ask_piece).detail(name).key('p'));
    }
    Dialog::menu("Budgets", "", choices).ask(app)
}

/// A prompt for a whole number, with choices for one more and one less.
fn number(title: &str, text: &str, now: usize, change: impl Fn(usize) -> Edit + 'static) -> Dialog {
    let submit =
        move |app: &mut App, typed: &str| edit(app, &change(typed.parse().context("type a whole number, from 0 up")?));
    let nudge = |(word, by): (&str, isize)| {
        let nudged = move |number: usize| number.saturating_add_signed(by).to_string();
        Choice::retyping(format!("One {word}"), move |typed| typed.parse().map_or(typed.to_owned(), nudged))
    };
    Dialog::prompt(title, text, &now.to_string(), submit).with([("more", 1), ("less", -1)].map(nudge))
}

pub fn piece(app: &mut App) -> Result<()> {
    piece_and(app, Edit::Piece, |_| Ok(()))
}

/// Asks for a piece, makes the `change` with it, and runs `then`.
pub fn piece_and(
    app: &mut App,
    change: impl Fn(Arc<Piece>) -> Edit + Copy + 'static,
    then: fn(&mut App) -> Result<()>,
) -> Result<()> {
    let submit = move |app: &mut App, name: &str| edit(app, &change(pieces::named(name)?)).and_then(|()| then(app));
    let suggest = move |typed: &str| {
        let known = pieces::ALL.iter().filter(|known| known.name.starts_with(&typed.to_lowercase()));
        known.map(|known| Choice::new(known.name, move |app| submit(app, known.name)).detail(known.about)).collect()
    };
    Dialog::prompt("Piece", "Choose one, or type a leaper, such as leaper-2-3.", "", submit)
        .suggesting(suggest, "")
        .ask(app)
}

pub fn resize(app: &mut App) -> Result<()> {
    let as_typed = |Size { floors, rows, cols }: Size| {
        if floors > 1 { format!("{floors}x{rows}x{cols}") } else { format!("{rows}x{cols}") }
    };
    type Dimension = fn(&mut Size) -> &mut usize;
    let dimensions: [(&str, Dimension); 3] =
        [("row", |size| &mut size.rows), ("column", |size| &mut size.cols), ("floor", |size| &mut size.floors)];
    let mut nudges = Vec::new();
    for (noun, dimension) in dimensions {
        for (word, by) in [("more", 1), ("less", -1)] {
            nudges.push(Choice::retyping(format!("One {noun} {word}"), move |typed| {
                let Ok(mut size) = limits::parse_size(typed) else { return typed.to_owned() };
                *dimension(&mut size) = dimension(&mut size).saturating_add_signed(by).max(1);
                as_typed(size)
            }));
        }
    }
    let submit = |app: &mut App, typed: &str| edit(app, &Edit::Resize(limits::parse_size(typed)?));
    let text = "Rows x columns, or floors x rows x columns.";
    Dialog::prompt("Resize", text, &as_typed(app.cx.puzzle().size()), submit).with(nudges).ask(app)
}

pub fn clear(app: &mut App) -> Result<()> {
    let choices = vec![
        editing("Walls, keys, doors and ground", Edit::ClearWalls).key('w'),
        editing("Starts", Edit::RemoveAll(Role::Start)).key('s'),
        editing("Goals", Edit::RemoveAll(Role::Goal)).key('g'),
        editing("Everything", Edit::ClearAll).key('e'),
    ];
    Dialog::menu("Clear", "", choices).ask(app)
}

pub fn title(app: &mut App) -> Result<()> {
    Dialog::prompt("Title", "", &app.cx.puzzle().title, |app, typed| edit(app, &Edit::Title(typed.to_owned()))).ask(app)
}

/// The text field has only one line. Notes with several lines keep their line breaks unless they are changed.
pub fn notes(app: &mut App) -> Result<()> {
    let submit = |app: &mut App, typed: &str| {
        if typed == one_line(&app.cx.puzzle().notes) { Ok(()) } else { edit(app, &Edit::Notes(typed.to_owned())) }
    };
    Dialog::prompt("Notes", "One line, which a player sees under the board.", &app.cx.puzzle().notes, submit).ask(app)
}

pub fn caption(app: &mut App) -> Result<()> {
    let session = app.cx.session();
    let cue = if session.playback.outcome().is_some() { Cue::End } else { Cue::Layer(session.playback.moment().layer) };
    let now = session.puzzle().captions.get(&cue).map_or("", String::as_str);
    let submit = move |app: &mut App, typed: &str| edit(app, &Edit::Caption(cue, typed.to_owned()));
    Dialog::prompt_lines("Caption", "It appears when the search comes to this point.", now, submit).ask(app)
}

pub fn generate(app: &mut App) -> Result<()> {
    let text =
        format!("A new board of {} for the {}, with a path.", app.cx.puzzle().size(), app.cx.puzzle().piece.name);
    let choice = |key: char, title: &str, kind: BoardKind, ground: Scattering| {
        Choice::new(title, move |app| editing::generate(app, kind, ground)).key(key)
    };
    let (bare, scatter) = (Scattering::default(), BoardKind::Scatter);
    let plain = |key: char, kind: BoardKind| choice(key, kind.title(), kind, bare);
    let choices = vec![
        plain('s', scatter),
        plain('m', BoardKind::Maze),
        plain('t', BoardKind::ThinMaze),
        plain('r', BoardKind::Rooms),
        plain('h', BoardKind::Hard),
        choice('i', "With ice", scatter, Scattering { ice: 60, ..bare }),
        choice('a', "With arrows", scatter, Scattering { arrows: 20, ..bare }),
        choice('p', "With portals", scatter, Scattering { portals: 2, ..bare }),
        choice('f', "With fire", scatter, Scattering { fires: 1, ..bare }),
    ];
    Dialog::menu("Generate", &text, choices).ask(app)
}

/// The menu of the right mouse button.
pub fn at_cursor(app: &mut App, beside: Position) -> Result<()> {
    let can_turn = app.cx.puzzle().piece.poses.len() > 1;
    let keys = ["w", "s", "g", "Del", "r", "u", "E", "C", "Ctrl+S", ":"];
    let choices = keys.into_iter().filter(|&key| can_turn || key != "r").filter_map(|key| app.binding(key));
    let choices = choices.filter(|binding| (binding.applies_to)(app.cx.puzzle()));
    let title = app.cx.node_name().unwrap_or_else(|| app.cx.puzzle().size().name(app.cx.session().cursor));
    Dialog { beside: Some(beside), ..Dialog::menu(&title, "", choices.map(Choice::of).collect()) }.ask(app)
}

/// Lists the commands whose names contain every typed word. Those that start with the typed text come first.
pub fn palette(app: &mut App) -> Result<()> {
    let bindings: Vec<&Binding> =
        app.useful_bindings().filter(|binding| binding.is_general || !app.is_open(ModeId::Gallery)).collect();
    let suggest = move |typed: &str| {
        let typed = typed.to_lowercase();
        let is_named =
            |binding: &&Binding| typed.split_whitespace().all(|word| binding.name.to_lowercase().contains(word));
        let mut choices: Vec<Choice> = bindings.iter().copied().filter(is_named).map(Choice::of).collect();
        choices.sort_by_key(|choice| !choice.label.to_lowercase().starts_with(&typed));
        choices
    };
    let submit = |app: &mut App, typed: &str| {
        app.cx.refuse(&format!("no command is called `{typed}`"));
        Ok(())
    };
    Dialog::prompt("Commands", "", "", submit).suggesting(suggest, "No command has that in its name.").ask(app)
}

pub fn open(app: &mut App) -> Result<()> {
    let gallery = if app.is_open(ModeId::Gallery) { None } else { app.binding("O") };
    let recent_files = app.cx.recent_files();
    let suggest = move |typed: &str| {
        let mut choices: Vec<Choice>;
        if !typed.is_empty() {
            choices = files(typed);
            for entry in library::ALL.iter().filter(|entry| entry.name.starts_with(typed)) {
                choices.push(
                    Choice::new(entry.name, |app| leave(app, Leave::BuiltIn(entry))).detail("built in").completing(),
                );
            }
        } else {
            choices = recent_files.iter().cloned().map(recent_file).collect();
            let is_recent = |choice: &Choice| recent_files.iter().any(|file| is_same_file(file, choice.label.as_ref()));
            choices.extend(files(typed).into_iter().filter(|choice| !is_recent(choice)));
            choices.extend(gallery.map(Choice::of));
        }
        choices
    };
    let submit = |app: &mut App, typed: &str| {
        // A save adds `.toml` to a bare name, so that name opens the file again.
        let saved = typed_path(typed, "toml")?;
        let path = if saved.exists() && library::find(typed).is_none() { saved } else { typed_path(typed, "")? };
        let is_new_puzzle = path.extension().is_some_and(|ending| ending == "toml");
        ensure!(
            path.exists() || is_new_puzzle || library::find(typed).is_some(),
            "there is no such file; a new puzzle's name ends in .toml"
        );
        leave(app, Leave::Open(path))
    };
    let text = "Type a file, a folder or a built-in puzzle. Tab completes.";
    // A paste of several lines is taken as a puzzle, not as a name.
    Dialog { before_paste: Some(|_, _| Ok(())), ..Dialog::prompt("Open", text, "", submit) }
        .suggesting(suggest, "")
        .ask(app)
}

fn recent_file(file: PathBuf) -> Choice {
    let name = one_line(&file.file_name().unwrap_or_default().to_string_lossy());
    let folder = one_line(&file.parent().unwrap_or(&file).to_string_lossy());
    Choice::new(name, move |app| leave(app, Leave::Open(file.clone()))).detail(format!("recent, in {folder}"))
}

/// The files and folders whose paths start with `typed`.
fn files(typed: &str) -> Vec<Choice> {
    let (folder, begun) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
    let Ok(entries) = std::fs::read_dir(typed_path(folder, "").as_deref().unwrap_or(Path::new("."))) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for entry in entries.flatten().take(5000) {
        let name = one_line(&entry.file_name().to_string_lossy());
        let path = entry.path();
        if name.starts_with(begun) && (looks_like_puzzle(&path) || (path.is_dir() && !name.starts_with('.'))) {
            let (slash, detail) = if path.is_dir() { ("/", "as a playlist") } else { ("", "") };
            let open = move |app: &mut App| leave(app, Leave::Open(path.clone()));
            files.push(Choice::new(format!("{folder}{name}{slash}"), open).detail(detail).completing());
        }
    }
    files.sort_by(|a, b| a.label.cmp(&b.label));
    files
}
