//! What is pasted may be a puzzle in any format, a move table, or a table of distances.

use std::sync::Arc;

use crate::format::{Error, Format, Input, Overrides, Source, distance_table, move_table};
use crate::puzzle::{Move, Offset};
use crate::search::Moment;
use crate::search::mistake::Audit;
use crate::session::{Case, flood};
use crate::tui::app::{Activity, App, Command, Hand, Leave, Overlay};
use crate::tui::dialog::{Choice, Dialog};
use crate::tui::move_grid::with_moves;

impl App {
    pub(super) fn paste(&mut self, text: String) {
        (self.notice, self.hand) = (None, Hand::Empty);
        match &mut self.overlay {
            Some(Overlay::Dialog(dialog)) if dialog.field.is_some() => {
                let line = crate::words::one_line(&crate::words::shortened(&text, 1000).replace('\r', "\n"));
                line.chars().for_each(|letter| dialog.type_key(crossterm::event::KeyCode::Char(letter).into()));
                self.refresh_choices();
            }
            overlay => {
                // The menu of mistakes invites a table, which is then the one compared with.
                let invitation = match overlay {
                    Some(Overlay::Dialog(dialog))
                        if matches!(move_table::read(&text.replace('\r', "\n")), Some(Ok(_))) =>
                    {
                        dialog.choices.iter().position(|choice| matches!(choice.command, Command::CompareTable(_)))
                    }
                    _ => None,
                };
                if invitation.is_some() {
                    self.choose(invitation);
                }
                self.overlay.take_if(|overlay| !matches!(overlay, Overlay::MoveGrid(_)));
                self.run(Command::Paste(text, None));
            }
        }
    }

    pub(super) fn paste_puzzle(&mut self, text: String, format: Option<Format>) -> Result<(), String> {
        crate::format::check_length(text.len() as u64).map_err(|error| format!("the paste cannot be read: {error}"))?;
        let error = match Input::parse(
            Source::Named("pasted text"),
            text.clone().into(),
            &Overrides { format, ..Overrides::default() },
        ) {
            Ok(input) if self.gallery.is_some() => return self.leave(Leave::Paste(Arc::new(input))),
            Ok(input) => return self.take_pasted(&Arc::new(input), 0),
            Err(error) => error,
        };
        if !error.candidates().is_empty() {
            self.ask_format(&error, |format| Command::Paste(text.clone(), Some(format)));
            return Ok(());
        }
        let text = text.replace('\r', "\n");
        match (move_table::read(&text), distance_table::read(&text)) {
            _ if self.gallery.is_some() => Err(error.to_string()),
            (_, Some(table))
                if table.len().is_multiple_of(self.puzzle().size().rows)
                    && table[0].len() == self.puzzle().size().cols =>
            {
                self.audit(&table)
            }
            (Some(offsets), _) => self.take_table(offsets.map_err(|cause| cause.to_string())?),
            // A table of the wrong shape is better explained as that than as a judge's input.
            (None, Some(table)) if table[0].len() > 3 => self.audit(&table),
            (None, _) => Err(error.to_string()),
        }
    }

    pub(super) fn ask_format(&mut self, error: &Error, command: impl Fn(Format) -> Command) {
        let choice = |(&format, number): (&Format, char)| Choice {
            detail: format.about().to_owned(),
            ..Choice::keyed(number, format.name(), command(format))
        };
        self.open_dialog(Dialog::menu(
            "Which format?",
            "This fits more than one format. Which is it?",
            error.candidates().iter().zip('1'..).map(choice).collect(),
        ));
    }

    /// The cases of a paste take turns in one puzzle's place, so leaving one with edits is asked about.
    pub(super) fn turn_pasted(&mut self, input: Arc<Input>, index: usize) -> Result<(), String> {
        let as_pasted = self.session().case().and_then(|case| input.case(case.index).ok());
        if !self.session().is_modified() || as_pasted.as_ref() == Some(self.puzzle()) {
            return self.take_pasted(&input, index);
        }
        let text = "This case has unsaved edits. You can turn back to them, but only the case on screen is saved, \
                    or recovered after a crash. Turn anyway?";
        let yes = ("Yes, turn", Command::TakePasted(input, index));
        self.open_dialog(Dialog::confirm("Unsaved edits", text.to_owned(), yes, "No, stay"));
        Ok(())
    }

    /// Puts one case of a paste in the puzzle's place.
    pub(super) fn take_pasted(&mut self, input: &Arc<Input>, index: usize) -> Result<(), String> {
        let edited = self.session().last_version(input, index);
        let puzzle = edited.map_or_else(|| input.case(index), Ok).map_err(|error| error.to_string())?;
        let case = if input.case_count() > 1 {
            format!("case {} of {} of ", index + 1, input.case_count())
        } else {
            String::new()
        };
        let label = format!(
            "opened {case}the pasted {}",
            if input.format.judge().is_some() { format!("{} input", input.format) } else { "puzzle".to_owned() }
        );
        self.session_mut().replace(puzzle, Some(Case::of(input, index, true)), &label);
        self.session_mut().rewind();
        self.arrive();
        let store = &self.session().store;
        let at_stake =
            store.path().and(store.original()).map(|_| format!(". Ctrl+S would save it over {}", store.name));
        self.say(&format!("{label}; u undoes it{}", at_stake.unwrap_or_default()));
        Ok(())
    }

    /// A pasted table becomes the piece's or, while comparing, the one compared with.
    fn take_table(&mut self, offsets: Vec<Offset>) -> Result<(), String> {
        let table = with_moves(&self.grid_piece(), offsets.into_iter().map(Move::jump).collect())?;
        if !matches!(self.overlay, Some(Overlay::MoveGrid(_))) {
            self.open_move_grid(matches!(self.activity, Activity::Comparing(_)).then(|| Arc::clone(&table)))?;
        }
        self.set_table(table)?;
        self.say("took the pasted table, with dx as rows; x swaps dx and dy");
        Ok(())
    }

    fn audit(&mut self, table: &[Vec<Option<usize>>]) -> Result<(), String> {
        let audit = Audit::new(&flood(self.puzzle(), "marking a table")?, table)?;
        let session = self.session_mut();
        // The true distances are shown as far as the student's own go.
        let furthest = audit.claims.iter().flatten().max().copied().unwrap_or(0);
        session.wants.past_goal = session.search().arrival().is_some_and(|(_, distance)| furthest > distance + 1);
        session.work_a_little();
        session.go_to(Moment::END);
        (self.activity, self.overlay) = (Activity::Auditing(audit), None);
        self.first_difference()
    }
}
