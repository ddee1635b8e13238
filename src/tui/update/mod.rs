//! Events become commands, and commands change the app.

mod activities;
mod dialogs;
mod editing;
mod files;
mod menus;
mod mouse;
mod paste;
mod sharing;
mod stepping;
mod viewing;

use crossterm::event::{Event, KeyEvent, KeyEventKind, KeyModifiers};

use super::action::Action as A;
use super::app::{Activity, App, Command, Hand, Leave, Overlay, Request};
use super::dialog::Question;
use super::gallery::Gallery;
use super::keys;

impl App {
    /// Takes one event, and says whether the screen may have changed.
    pub fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => return self.mouse(mouse),
            Event::Paste(text) => self.paste(text),
            Event::Resize(..) => {}
            _ => return false,
        }
        true
    }

    fn key(&mut self, mut key: KeyEvent) {
        // An Esc that another key follows closely reaches us as Alt and that key.
        if key.modifiers.contains(KeyModifiers::ALT) && !key.modifiers.contains(KeyModifiers::CONTROL) {
            self.key(crossterm::event::KeyCode::Esc.into());
            key.modifiers -= KeyModifiers::ALT;
        }
        let is_typing = matches!(&self.overlay, Some(Overlay::Dialog(dialog)) if dialog.field.is_some());
        match key.code.as_char().and_then(keys::behind_hangul).filter(|_| !is_typing) {
            Some(letters) => {
                letters
                    .chars()
                    .for_each(|letter| self.key(KeyEvent { code: crossterm::event::KeyCode::Char(letter), ..key }));
                self.korean = true;
            }
            None => {
                let Some(name) = keys::name(key) else { return };
                self.korean &= !key.code.as_char().is_some_and(|letter| letter.is_ascii_alphabetic());
                self.notice = None;
                let is_taken = name != A::Suspend.key()
                    && (self.overlay_key(&name, key) || self.gallery_key(&name) || self.activity_key(&name));
                if let Some(action) = A::of_key(&name).filter(|_| !is_taken) {
                    self.act(action);
                }
            }
        }
    }

    /// Says whether the gallery took the key.
    fn gallery_key(&mut self, name: &str) -> bool {
        let Some(gallery) = &mut self.gallery else { return false };
        match name {
            "↓" | "j" | "Tab" => gallery.select(gallery.selected + 1),
            "↑" | "k" | "Shift+Tab" | "PgUp" => gallery.select(gallery.selected.saturating_sub(1)),
            "Home" => gallery.select(0),
            "End" => gallery.select(usize::MAX),
            "Enter" | "Space" | "PgDn" | "→" => {
                let entry = gallery.entry();
                self.run(Command::Leave(Leave::BuiltIn(entry)));
            }
            _ => return false,
        }
        true
    }

    pub fn run(&mut self, command: Command) {
        if let Err(reason) = self.attempt(command) {
            self.refuse(&reason);
        }
    }

    fn act(&mut self, action: A) {
        self.run(Command::Act(action));
    }

    /// Carries out a command, or says why it cannot be.
    fn attempt(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Act(action) if self.gallery.is_some() && !action.needs_no_puzzle() => {}
            Command::Act(action) => return self.perform(action),
            Command::Edit(edit) => return self.edit(&edit),
            Command::Ask(question) => self.ask(question),
            Command::Nothing | Command::Nudge(_) => {}
            Command::Say(text) => self.say(&text),
            Command::Leave(leave) => return self.leave(leave),
            Command::LeaveAnyway(leave) => return self.leave_anyway(leave),
            Command::SaveAndLeave(leave) => return self.save_and_leave(leave),
            Command::SaveTo { path, overwrite, then } => return self.save_to(path, overwrite, then),
            Command::Reload(input) => return self.reload(&input),
            Command::Recover => return self.recover(),
            Command::ForgetRecovery => self.orphan.take().into_iter().for_each(|orphan| orphan.discard()),
            Command::Paste(text, format) => return self.paste_puzzle(text, format),
            Command::TakePasted(input, index) => return self.take_pasted(&input, index),
            Command::Compare(mistake) => return self.compare(mistake),
            Command::CompareTable(table) => return self.compare_table(table),
            Command::CompareWithTruth(piece) => return self.compare_with_truth(piece),
            Command::Generate(kind) => return self.generate(kind),
            Command::Generated(puzzle) => self.take_generated(*puzzle),
            Command::Export { kind, path, overwrite } => return self.export(kind, path, overwrite),
        }
        Ok(())
    }

    fn perform(&mut self, action: A) -> Result<(), String> {
        let keeps_hand = matches!(
            (self.hand, action),
            (Hand::Ghost(_) | Hand::Placing(_), A::Cursor(_) | A::Leap(_) | A::Turn) | (_, A::Close)
        );
        if !keeps_hand {
            self.hand = Hand::Empty;
        }
        if self.gallery.is_none()
            && let Some(result) = self.activity_action(action)
        {
            return result;
        }
        match action {
            A::Forward(stride) => return self.step(stride, true),
            A::Back(stride) => return self.step(stride, false),
            A::Play => return self.play_or_pause(),
            A::Faster => self.change_speed(1),
            A::Slower => self.change_speed(-1),
            A::First => self.jump(0),
            A::Last => self.jump(usize::MAX),
            A::PastGoal => self.toggle_past_goal(),
            A::Replay => return self.replay(),
            A::AllPaths => return self.show_alternative(None),
            A::NextPath => return self.show_alternative(Some(true)),
            A::PreviousPath => return self.show_alternative(Some(false)),

            A::Cursor(by) => self.move_cursor(by, false),
            A::Leap(by) => self.move_cursor(by, true),
            A::Fetch => self.fetch_cursor(),
            A::Floor(by) => return self.change_floor(by),
            A::Wall => return self.toggle_wall(),
            A::WallLine => return self.wall_line(),
            A::Erase => return self.erase(),
            A::Place(role) => return self.place(role, true),
            A::Toggle(role) => return self.place(role, false),
            A::Turn => return self.turn(),
            A::Undo => return self.undo(),
            A::Redo => return self.redo(),
            A::MoveTable => return self.open_move_grid(None),
            A::Lock | A::Rules | A::Clear | A::Generate | A::Compare | A::Export => self.open_menu(action),
            A::Piece => self.ask(Question::Piece),
            A::Resize => self.ask(Question::Size),
            A::Title => self.ask(Question::Title),
            A::Caption => self.ask(Question::Caption(self.cue())),

            A::Inspector => self.show.inspector ^= true,
            A::Queue => self.show.queue ^= true,
            A::Code => self.show.code ^= true,
            A::Present => self.show.presenting ^= true,
            A::ScrollPanel => self.show.scroll += 1,
            A::Follow => self.toggle_follow(),
            A::Theme => self.skin.theme = self.skin.theme.next(),
            A::View => self.next_view(),
            A::NextPlane => return self.next_plane(true),
            A::PreviousPlane => return self.next_plane(false),
            A::Merge => return self.toggle_merge(),
            A::ZoomIn => self.zoom(true),
            A::ZoomOut => self.zoom(false),
            A::Fit => self.toggle_fit(),

            A::Predict => return self.predict(),
            A::ByHand => return self.by_hand(),
            A::Difference => return self.first_difference(),

            A::Save => return self.save(None),
            A::SaveAs => self.ask(Question::SaveAs(None)),
            A::Open => self.ask(Question::Open),
            A::New => return self.leave(Leave::New),
            A::Gallery => (self.gallery, self.overlay, self.playing) = (Some(Gallery::new(true)), None, None),
            A::NextPuzzle => return self.turn_page(true),
            A::PreviousPuzzle => return self.turn_page(false),
            A::CopyPuzzle => return self.copy_puzzle(),
            A::CopyPicture => self.copy_picture(),

            A::Help => self.overlay = Some(Overlay::Help(0)),
            A::Palette => self.ask(Question::Command),
            A::Close => self.close(),
            A::Suspend => self.requests.push(Request::Suspend),
            A::Quit => return self.leave(Leave::Quit),
        }
        Ok(())
    }

    /// Closes whatever was opened last, as near as can be told.
    fn close(&mut self) {
        self.playing = None;
        if self.gallery.is_some() {
            self.gallery.take_if(|gallery| gallery.can_close);
        } else if self.job.take().is_some() {
            self.say("cancelled");
        } else if self.hand != Hand::Empty {
            self.hand = Hand::Empty;
        } else if !matches!(self.activity, Activity::Watching) {
            self.activity = Activity::Watching;
        } else if self.show.presenting {
            self.show.presenting = false;
        } else if self.session_mut().wants.alternative.take().is_none() {
            (self.show.inspector, self.show.queue, self.show.code) = (false, false, false);
        }
    }
}
