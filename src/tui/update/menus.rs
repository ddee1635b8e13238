//! What each menu and prompt offers.

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::Position;

use super::dialogs::{path, typed_size};
use crate::export::Output as Picture;
use crate::format::{library, pieces};
use crate::generate::Kind;
use crate::puzzle::{Cue, Piece, Role, Special, Tile};
use crate::search::mistake::Mistake;
use crate::session::{Edit, looks_like_puzzle};
use crate::tui::action::{Action as A, bindings};
use crate::tui::app::{App, Command, Leave, Overlay};
use crate::tui::dialog::{Choice, Dialog, Question};
use crate::words::{capitalised, one_line};

/// Choices that the keys 1, 2, 3 and so on pick.
fn numbered(choices: impl IntoIterator<Item = Choice>) -> Vec<Choice> {
    choices
        .into_iter()
        .zip(1..)
        .map(|(choice, number)| Choice { key: char::from_digit(number, 10), ..choice })
        .collect()
}

fn choice_of(action: A) -> Option<Choice> {
    action.binding().map(|binding| Choice::new(binding.name, binding.keys.join("  "), Command::Act(action)))
}

impl App {
    pub(super) fn open_menu(&mut self, action: A) {
        let (puzzle, cursor) = (self.puzzle(), self.session().cursor);
        let edit = |label: &str, edit: Edit| Choice::new(label, "", Command::Edit(edit));
        let dialog = match action {
            A::Lock => {
                let put = |tile: Tile| {
                    Choice::keyed(
                        tile.symbol(),
                        capitalised(&tile.to_string()),
                        Command::Edit(Edit::Paint(vec![cursor], tile)),
                    )
                };
                Dialog::menu(
                    "Key or door",
                    format!("What goes at {cursor}? A key opens the doors with its letter."),
                    Tile::locks().map(put).collect(),
                )
            }
            A::Rules => {
                let like = puzzle.special.as_ref().map_or_else(pieces::jumper, |special| Arc::clone(&special.piece));
                let choices = [
                    Choice::new("Walls that may be broken", puzzle.breaks.to_string(), Command::Ask(Question::Breaks)),
                    Choice::new(
                        "Jumps that may be made",
                        puzzle.special_budget().to_string(),
                        Command::Ask(Question::Jumps),
                    ),
                    Choice::new("The piece that it jumps like", like.name.clone(), Command::Ask(Question::JumpsLike)),
                ];
                Dialog::menu("Budgets", "", numbered(choices))
            }
            A::Clear => {
                let ends = Role::BOTH.map(|role| edit(&format!("Every {role}"), Edit::RemoveAll(role)));
                Dialog::menu(
                    "Clear",
                    "",
                    numbered(
                        [edit("Walls, keys and doors", Edit::ClearWalls), edit("Everything", Edit::ClearAll)]
                            .into_iter()
                            .chain(ends),
                    ),
                )
            }
            A::Generate => {
                let text = format!("A new {} board for the {}, with a path.", puzzle.size(), puzzle.piece.name);
                Dialog::menu(
                    "Generate",
                    text,
                    numbered(Kind::ALL.map(|kind| Choice::new(kind.title(), "", Command::Generate(kind)))),
                )
            }
            A::Export => {
                let files = Picture::ALL.map(|kind| {
                    Choice::new(kind.about(), format!(".{}", kind.ending()), Command::Ask(Question::Export(kind)))
                });
                Dialog::menu(
                    "Export",
                    "",
                    numbered(
                        files.into_iter().chain([A::CopyPicture, A::CopyPuzzle].into_iter().filter_map(choice_of)),
                    ),
                )
            }
            _ => Dialog::menu(
                "Compare with a mistake",
                "Or paste the table of distances that your program printed.",
                numbered(self.mistakes()),
            ),
        };
        self.open_dialog(dialog);
    }

    fn mistakes(&self) -> Vec<Choice> {
        let puzzle = self.puzzle();
        let classic = |mistake: Mistake| {
            Choice::new(
                mistake.name(),
                if mistake.applies_to(puzzle) { "" } else { "no such rule here" },
                Command::Compare(mistake),
            )
        };
        let likeness =
            |piece: &Arc<Piece>| piece.offsets().iter().filter(|by| puzzle.piece.offsets().contains(by)).count();
        let rivals = pieces::ALL.iter().map(pieces::BuiltIn::piece).filter(|piece| piece.is_simple()).rev();
        let nearest = rivals
            .max_by_key(likeness)
            .filter(|piece| !piece.behaves_like(&puzzle.piece) && pieces::name_of(&puzzle.piece).is_none());
        let own = Choice::new(
            "a different move table",
            "paste or click yours",
            Command::CompareTable(Arc::clone(&puzzle.piece)),
        );
        let nearest = nearest.map(|piece| {
            Choice::new(format!("this table, beside a true {}", piece.name), "", Command::CompareWithTruth(piece))
        });
        Mistake::CLASSIC
            .into_iter()
            .map(classic)
            .chain([own].into_iter().chain(nearest).filter(|_| puzzle.piece.is_simple()))
            .collect()
    }

    /// What can be done at the cursor, for the right mouse button.
    pub(super) fn open_context_menu(&mut self, beside: Position) {
        let turn = (self.puzzle().piece.poses.len() > 1).then_some(A::Turn);
        let here = [
            A::Place(Role::Start),
            A::Place(Role::Goal),
            A::Toggle(Role::Start),
            A::Toggle(Role::Goal),
            A::Lock,
            A::Erase,
        ];
        let actions = here.into_iter().chain(turn).chain([A::Inspector, A::Undo, A::Redo, A::Save, A::Palette]);
        let title = self.puzzle().size().name(self.session().cursor);
        self.open_dialog(Dialog {
            beside: Some(beside),
            ..Dialog::menu(&title, "", actions.filter_map(choice_of).collect())
        });
    }

    /// When a caption that is set now would appear.
    pub(super) fn cue(&self) -> Cue {
        if self.session().outcome().is_some() { Cue::End } else { Cue::Layer(self.session().moment().layer) }
    }

    pub(super) fn ask(&mut self, question: Question) {
        let (puzzle, store) = (self.puzzle(), &self.session().store);
        let (title, text, offer) = match &question {
            Question::Command => ("Commands", "", String::new()),
            Question::Open => ("Open", "Type a file, a folder or a built-in puzzle. Tab completes.", String::new()),
            Question::SaveAs(_) => ("Save as", "Name the new puzzle file.", store.suggestion("toml")),
            Question::Export(kind) => ("Export", "Name the file.", store.suggestion(kind.ending())),
            Question::Piece | Question::JumpsLike => {
                ("Piece", "Choose one, or type a leaper, such as leaper-2-3.", String::new())
            }
            Question::Size => ("Resize", "Rows x columns, or floors x rows x columns.", typed_size(puzzle.size())),
            Question::Title => ("Title", "", puzzle.title.clone()),
            Question::Caption(cue) => (
                "Caption",
                "It appears when the search comes to this point.",
                puzzle.captions.get(cue).cloned().unwrap_or_default(),
            ),
            Question::Breaks => {
                ("Wall breaks", "How many times may the piece step into a wall?", puzzle.breaks.to_string())
            }
            Question::Jumps => ("Jumps", "How many times may the piece jump?", puzzle.special_budget().to_string()),
        };
        let nudge = |label: &str, by: [isize; 3]| Choice::new(label, "", Command::Nudge(by));
        let choices = match question {
            Question::Size => [("row", [0, 1, 0]), ("column", [0, 0, 1]), ("floor", [1, 0, 0])]
                .into_iter()
                .flat_map(|(noun, by)| {
                    [nudge(&format!("One {noun} more"), by), nudge(&format!("One {noun} less"), by.map(|by| -by))]
                })
                .collect(),
            Question::Breaks | Question::Jumps => vec![nudge("One more", [0, 1, 0]), nudge("One less", [0, -1, 0])],
            _ => Vec::new(),
        };
        self.open_dialog(Dialog { choices, ..Dialog::prompt(title, text, question, offer) });
    }

    /// Narrows a prompt's list to what has been typed.
    pub(super) fn refresh_choices(&mut self) {
        let (in_gallery, budget) = (self.gallery.is_some(), self.puzzle().special_budget().max(1));
        let Some(Overlay::Dialog(dialog)) = &mut self.overlay else { return };
        let Some(field) = &dialog.field else { return };
        let typed = dialog.typed().to_lowercase();
        let (choices, preselects): (Vec<Choice>, bool) = match field.question {
            Question::Command => (commands(&typed, in_gallery), true),
            Question::Open => (files(dialog.typed(), in_gallery), typed.is_empty()),
            Question::Piece | Question::JumpsLike => {
                let edit = |piece: Arc<Piece>| {
                    if matches!(field.question, Question::Piece) {
                        Edit::Piece(piece)
                    } else {
                        Edit::Special(Some(Special { piece, budget }))
                    }
                };
                let known = pieces::ALL.iter().filter(|piece| piece.name.starts_with(&typed));
                (
                    known
                        .map(|piece| Choice::new(piece.name, piece.about, Command::Edit(edit(piece.piece()))))
                        .collect(),
                    true,
                )
            }
            _ => (std::mem::take(&mut dialog.choices), false),
        };
        if choices.is_empty() && matches!(field.question, Question::Command) {
            dialog.error = "No command has that in its name.".to_owned();
        }
        (dialog.selected, dialog.choices) = ((preselects && !choices.is_empty()).then_some(0), choices);
    }
}

/// The commands whose names have every typed word, those that begin with it first.
fn commands(typed: &str, in_gallery: bool) -> Vec<Choice> {
    let is_named = |name: &str| typed.split_whitespace().all(|word| name.to_lowercase().contains(word));
    let wanted =
        bindings().filter(|binding| (!in_gallery || binding.action.needs_no_puzzle()) && is_named(binding.name));
    let mut choices: Vec<Choice> = wanted.filter_map(|binding| choice_of(binding.action)).collect();
    choices.sort_by_key(|choice| !choice.label.to_lowercase().starts_with(typed));
    choices
}

/// The files, folders and built-in puzzles that `typed` may be the beginning of.
fn files(typed: &str, in_gallery: bool) -> Vec<Choice> {
    let (folder, begun) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
    let entries = std::fs::read_dir(path(folder, "").as_deref().unwrap_or(Path::new(".")))
        .into_iter()
        .flatten()
        .flatten()
        .take(5000);
    let file = |entry: std::fs::DirEntry| {
        let (name, is_folder) = (one_line(&entry.file_name().to_string_lossy()), entry.path().is_dir());
        let is_wanted =
            name.starts_with(begun) && (looks_like_puzzle(&entry.path()) || (is_folder && !name.starts_with('.')));
        let (slash, detail) = if is_folder { ("/", "as a playlist") } else { ("", "") };
        is_wanted
            .then(|| Choice::new(format!("{folder}{name}{slash}"), detail, Command::Leave(Leave::Open(entry.path()))))
    };
    let mut files: Vec<Choice> = entries.filter_map(file).collect();
    files.sort_by(|a, b| a.label.cmp(&b.label));
    let built_in = library::ALL.iter().filter(|entry| !typed.is_empty() && entry.name.starts_with(typed));
    let gallery = choice_of(A::Gallery).filter(|_| typed.is_empty() && !in_gallery);
    gallery
        .into_iter()
        .chain(files)
        .chain(built_in.map(|entry| Choice::new(entry.name, "built in", Command::Leave(Leave::BuiltIn(entry)))))
        .collect()
}
