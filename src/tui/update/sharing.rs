//! Exporting and copying what is on screen.

use std::path::PathBuf;

use crate::export::{Export, Output, Tableau};
use crate::format::disk;
use crate::scene::{Label, Theme};
use crate::search::Moment;
use crate::tui::app::{Activity, App, Command, Request};
use crate::tui::dialog::Dialog;
use crate::words::list;

impl App {
    pub(super) fn export(&mut self, kind: Output, path: PathBuf, overwrite: bool) -> Result<(), String> {
        let (mut export, files, ending) = (self.exported(), kind.files(&path)?, Output::of(&path)?);
        let is_precious = |file: &&PathBuf| {
            self.playlist.imports(file) || self.session().store.file().is_some_and(|own| disk::is_same_file(own, file))
        };
        if let Some(file) = files.iter().find(is_precious) {
            return Err(format!("{} is the puzzle's own file: choose a new name", file.display()));
        }
        let taken: Vec<_> = files.iter().filter(|file| file.exists()).map(|file| file.display()).collect();
        if !overwrite && !taken.is_empty() {
            let (exists, them) = if taken.len() == 1 { ("exists", "it") } else { ("exist", "them") };
            let text = format!("{} {exists} already. Overwrite {them}?", list(taken, "and"));
            let yes = Command::Export { kind, path, overwrite: true };
            let (yes_words, no_words) = (format!("Yes, overwrite {them}"), format!("No, leave {them}"));
            self.open_dialog(Dialog::confirm("Overwrite?", text, (&yes_words, yes), &no_words));
            return Ok(());
        }
        let done = Command::Say(format!("exported {}", list(files.iter().map(|file| file.display()), "and")));
        match (kind, ending) {
            (Output::Worksheet, _) if export.theme == Theme::Dark => export.theme = Theme::Light,
            (Output::Worksheet, _) => {}
            (_, Output::Gif) => export.moment = Moment::END,
            _ => {
                let picture = self.tableau().map(|tableau| export.picture(tableau, ending).into_bytes());
                if let Some(picture) = picture {
                    return crate::export::save(&files, &[picture]).and_then(|()| self.attempt(done));
                }
            }
        }
        self.start_job("exporting", true, move |progress| export.write(kind, &path, progress).map(|()| done))
    }

    pub(super) fn copy_puzzle(&mut self) -> Result<(), String> {
        let text = self.session().text()?;
        self.copy(text, "the puzzle", "Ctrl+S");
        Ok(())
    }

    pub(super) fn copy_picture(&mut self) {
        let export = self.exported();
        let text = match self.tableau() {
            Some(tableau) => export.picture(tableau, Output::Text),
            None => export.text(self.session().study()),
        };
        self.copy(text, "the picture", "Ctrl+E");
    }

    fn exported(&self) -> Export {
        let (session, skin) = (self.session(), self.skin);
        Export {
            puzzle: session.puzzle().clone(),
            name: session.name(),
            moment: self.moment(),
            wants: session.wants,
            view: self.show.view,
            theme: skin.theme,
            ascii: skin.ascii,
            judge: session.judge(),
        }
    }

    /// What the boards show, if it is more than a moment of the search.
    fn tableau(&self) -> Option<Tableau<'_>> {
        let afterword = match &self.activity {
            Activity::Watching => return None,
            Activity::Comparing(comparison) => comparison.afterword(),
            _ => None,
        };
        Some(Tableau {
            space: &self.session().search().space,
            sides: self.sources(),
            // On paper, the keys that make a walk's moves would be read as distances.
            marks: self.marks().into_iter().filter(|mark| !matches!(mark.label, Some(Label::Key(_)))).collect(),
            held: self.keys_held(),
            label_width: self.label_width(),
            standing: self.standing_words(),
            sentences: std::iter::once(self.sentence()).chain(afterword).collect(),
        })
    }

    fn standing_words(&self) -> Vec<String> {
        let layer = (!matches!(self.activity, Activity::Walking(_))).then(|| format!("layer {}", self.moment().layer));
        layer.into_iter().chain(self.result()).collect()
    }

    /// A terminal never says whether it took the text, so a file is always offered too.
    fn copy(&mut self, text: String, what: &str, file_key: &str) {
        if text.len() > 1 << 20 {
            return self
                .refuse(&format!("{what} is too large for a terminal's clipboard; {file_key} writes it to a file"));
        }
        self.requests.push(Request::Copy(text));
        self.say(&format!("sent {what} to the clipboard. If this terminal ignores that, {file_key} writes a file"));
    }
}
