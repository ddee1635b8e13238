//! What keys do while something is open over the explorer, and what a typed answer means.

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};

use crate::format::pieces;
use crate::puzzle::{Size, Special};
use crate::session::Edit;
use crate::tui::action::Action as A;
use crate::tui::app::{App, Command, Leave, Overlay};
use crate::tui::dialog::{Dialog, Question};

impl App {
    pub(super) fn open_dialog(&mut self, mut dialog: Dialog) {
        dialog.text = crate::words::one_line(&dialog.text);
        (self.overlay, self.playing) = (Some(Overlay::Dialog(Box::new(dialog))), None);
        self.refresh_choices();
    }

    /// Says whether an overlay took the key.
    pub(super) fn overlay_key(&mut self, name: &str, key: KeyEvent) -> bool {
        let last_line = crate::tui::draw::help_overflow(self.layout.screen);
        match &mut self.overlay {
            None => return false,
            Some(Overlay::MoveGrid(_)) => return self.move_grid_key(name),
            Some(Overlay::Dialog(_)) => self.dialog_key(name, key),
            Some(Overlay::Help(scroll)) => match name {
                "↓" | "j" => *scroll = last_line.min(*scroll + 1),
                "↑" | "k" => *scroll = scroll.saturating_sub(1),
                "Space" | "PgDn" if *scroll < last_line => *scroll = last_line.min(*scroll + 10),
                "PgUp" => *scroll = scroll.saturating_sub(10),
                // Any other key closes the help and, unless that is all it is for, does its job.
                _ => return self.overlay.take().is_some() && ["Esc", "?", "Enter", "Space", "PgDn"].contains(&name),
            },
        }
        true
    }

    fn dialog_key(&mut self, name: &str, key: KeyEvent) {
        let Some(Overlay::Dialog(dialog)) = &mut self.overlay else { return };
        let has_field = dialog.field.is_some();
        let keyed = dialog.choices.iter().position(|choice| choice.key.is_some_and(|key| key.to_string() == name));
        let keyed = keyed.or_else(|| {
            dialog
                .choices
                .iter()
                .position(|choice| choice.key.is_some_and(|key| key.to_string() == name.to_lowercase()))
        });
        let is_open = matches!(&dialog.field, Some(field) if matches!(field.question, Question::Open));
        match name {
            "Esc" => self.overlay = None,
            "Ctrl+C" => self.quit_from_dialog(),
            "Tab" if is_open => {
                let completion = dialog.choices.iter().find_map(|choice| {
                    if let Command::Leave(Leave::Open(_) | Leave::BuiltIn(_)) = &choice.command {
                        Some(choice.label.clone())
                    } else {
                        None
                    }
                });
                completion.into_iter().for_each(|text| dialog.set_typed(text));
                self.refresh_choices();
            }
            "↓" | "Tab" | "PgDn" => dialog.select_next(true),
            "↑" | "Shift+Tab" | "PgUp" => dialog.select_next(false),
            "Enter" => {
                let selected = dialog.selected;
                self.choose(selected);
            }
            _ if has_field => {
                dialog.type_key(if name == "Bksp" { KeyCode::Backspace.into() } else { key });
                self.refresh_choices();
            }
            _ if keyed.is_some() => self.choose(keyed),
            "j" | "k" => dialog.select_next(name == "j"),
            "q" => self.quit_from_dialog(),
            _ => {}
        }
    }

    fn quit_from_dialog(&mut self) {
        self.overlay = None;
        self.act(A::Quit);
    }

    /// Takes one of the dialog's choices or, with none, its typed answer. A prompt stays open if that will not do.
    pub(super) fn choose(&mut self, choice: Option<usize>) {
        let Some(Overlay::Dialog(mut dialog)) = self.overlay.take() else { return };
        let command = match (choice.and_then(|index| dialog.choices.get(index)), &dialog.field) {
            (Some(choice), _) => Ok(choice.command.clone()),
            (None, Some(field)) => self.answer(&field.question, dialog.typed()),
            (None, None) => Ok(Command::Nothing),
        };
        let stays_open = matches!(command, Ok(Command::Nudge(_)));
        if let Ok(Command::Nudge(by)) = command {
            dialog.set_typed(nudged(dialog.typed(), by));
        }
        match command.and_then(|command| self.attempt(command)) {
            Err(reason) if dialog.field.as_ref().is_none_or(|field| matches!(field.question, Question::Command)) => {
                return self.refuse(&reason);
            }
            Err(reason) => dialog.error = crate::words::sentence(&reason),
            Ok(()) if stays_open => dialog.error.clear(),
            Ok(()) => return,
        }
        self.overlay = Some(Overlay::Dialog(dialog));
    }

    fn answer(&self, question: &Question, typed: &str) -> Result<Command, String> {
        let number = || typed.parse::<usize>().map_err(|_| "type a whole number, from 0 up".to_owned());
        let special = self.puzzle().special.clone();
        Ok(Command::Edit(match question {
            Question::Command => return Err(format!("no command is called `{typed}`")),
            Question::Open => return Ok(Command::Leave(Leave::Open(path(typed, "")?))),
            Question::SaveAs(then) => {
                return Ok(Command::SaveTo { path: path(typed, "toml")?, overwrite: false, then: then.clone() });
            }
            Question::Export(kind) => {
                return Ok(Command::Export { kind: *kind, path: path(typed, kind.ending())?, overwrite: false });
            }
            Question::Piece => Edit::Piece(pieces::named(typed).map_err(|cause| cause.to_string())?),
            Question::Size => Edit::Resize(typed.parse::<Size>().map_err(|cause| cause.to_string())?),
            Question::Title => Edit::Title(typed.to_owned()),
            Question::Caption(cue) => Edit::Caption(*cue, typed.to_owned()),
            Question::Breaks => Edit::Breaks(number()?),
            Question::Jumps => Edit::Special(
                Some(Special { piece: special.map_or_else(pieces::jumper, |old| old.piece), budget: number()? })
                    .filter(|new| new.budget > 0),
            ),
            Question::JumpsLike => Edit::Special(Some(Special {
                piece: pieces::named(typed).map_err(|cause| cause.to_string())?,
                budget: special.map_or(1, |old| old.budget),
            })),
        }))
    }
}

/// A typed path, with `~` for the home folder, and `ending` if it has none.
pub(super) fn path(typed: &str, ending: &str) -> Result<PathBuf, String> {
    let at_home = typed.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    match at_home.unwrap_or_else(|| typed.into()) {
        _ if typed.is_empty() || typed == "-" => Err("type a file's name".to_owned()),
        path if path.extension().is_none() && !ending.is_empty() && !path.exists() => Ok(path.with_extension(ending)),
        path => Ok(path),
    }
}

/// A size as it is typed.
pub(super) fn typed_size(Size { floors, rows, cols }: Size) -> String {
    if floors > 1 { format!("{floors}x{rows}x{cols}") } else { format!("{rows}x{cols}") }
}

/// A size or a single number, changed by so many floors, rows and columns. A number counts as rows.
fn nudged(typed: &str, [floors, rows, cols]: [isize; 3]) -> String {
    let side = |side: usize, by: isize| side.saturating_add_signed(by).max(1);
    match (typed.parse::<usize>(), typed.parse::<Size>()) {
        (Ok(number), _) => number.saturating_add_signed(rows).to_string(),
        (_, Ok(size)) => typed_size(Size {
            floors: side(size.floors, floors),
            rows: side(size.rows, rows),
            cols: side(size.cols, cols),
        }),
        _ => typed.to_owned(),
    }
}
