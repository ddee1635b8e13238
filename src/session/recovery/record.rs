//! One puzzle's unsaved edits, from a session to the disk and back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::{Format, Input, Overrides, Problem, Reading, Source, Text, disk, toml};
use crate::puzzle::{Cell, Flaw, Placement, Puzzle, Role, ends};
use crate::session::history::Revision;
use crate::session::store::case_note;
use crate::session::{Case, Session, Store};

/// The edits as they are kept on disk. Later releases may only add optional fields.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    origin: Origin,
    /// The puzzle file as it was before the edits.
    original: Option<String>,
    crlf: bool,
    #[serde(flatten)]
    edits: Edits,
    /// The puzzle as it was read, if the command line made that differ from its file.
    #[serde(skip_serializing_if = "Option::is_none")]
    overridden: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paste: Option<Paste>,
}

/// An edited puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Edits {
    #[serde(flatten)]
    puzzle: Written,
    /// The board that its scenes are laid over, if that has been edited since.
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<Written>,
}

/// A puzzle as the text of a puzzle file, which opens whatever format the puzzle came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Written {
    #[serde(rename = "edited")]
    text: String,
    /// The starts and the goals as floor, row, column and pose, if they are too many for the text to list.
    ends: Option<[Vec<[usize; 4]>; 2]>,
}

/// The paste that the puzzle is one of several cases of.
#[derive(Debug, Serialize, Deserialize)]
struct Paste {
    text: String,
    format: String,
    /// The legend that it was read with, as `--legend` takes it.
    legend: Option<String>,
    case: usize,
    /// Each other case that has been edited, with its index.
    #[serde(default)]
    others: Vec<(usize, Edits)>,
    /// Older copies have the texts of those cases here instead.
    edited: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Text(#[from] Problem),
    #[error(transparent)]
    End(#[from] Flaw),
    #[error("the piece has no pose {0}")]
    Pose(usize),
}

/// Where a puzzle came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Origin {
    name: String,
    path: Option<String>,
    /// The format of the file at `path`, if it is not a puzzle file, and which of its cases this is.
    import: Option<(String, usize)>,
    judge: Option<String>,
    #[serde(default)]
    is_pasted: bool,
}

/// The edits as they are handed to the thread that writes. It is cheap to make and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    origin: Origin,
    original: Option<Arc<Text>>,
    edits: EditsDraft,
    overridden: Option<Puzzle>,
    paste: Option<PasteDraft>,
}

#[derive(Clone, Debug, PartialEq)]
struct EditsDraft {
    puzzle: Puzzle,
    base: Puzzle,
}

#[derive(Clone, Debug, PartialEq)]
struct PasteDraft {
    text: Arc<Text>,
    format: Format,
    legend: Option<String>,
    case: usize,
    others: Vec<(usize, EditsDraft)>,
}

impl EditsDraft {
    fn of(revision: &Revision) -> Self {
        Self { puzzle: revision.puzzle.clone(), base: revision.base.clone() }
    }

    fn record(&self) -> Edits {
        let needs_base = !self.puzzle.scenes.is_empty() && !self.base.is_searched_like(&self.puzzle);
        Edits { puzzle: Written::of(&self.puzzle), base: if needs_base { Some(Written::of(&self.base)) } else { None } }
    }
}

impl PasteDraft {
    fn of(session: &Session) -> Option<Self> {
        let (input, case) = (session.paste()?, session.case()?.index);
        let legend = input.readings.iter().find_map(|reading| match reading {
            Reading::Legend(words) if reading.parts().1 == input.overrides.legend => Some(words.clone()),
            _ => None,
        });
        let edited = session.cases().skip(1).filter(|(_, other)| !other.is_unedited_paste());
        let others = edited.map(|(index, other)| (index, EditsDraft::of(other))).collect();
        Some(Self { text: Arc::clone(&input.text), format: input.format, legend, case, others })
    }

    fn record(&self) -> Paste {
        Paste {
            text: self.text.content.clone(),
            format: self.format.to_string(),
            legend: self.legend.clone(),
            case: self.case,
            others: self.others.iter().map(|(index, other)| (*index, other.record())).collect(),
            edited: BTreeMap::new(),
        }
    }
}

impl Draft {
    /// One for each of the session's hidden edits, and last the one for what is on screen, if that is unsaved.
    pub fn all_of(session: &Session) -> Vec<Self> {
        let mut drafts: Vec<Self> = session.hidden_sessions().iter().map(Self::of).collect();
        if session.is_modified() {
            drafts.push(Self::of(session));
        }
        drafts
    }

    fn of(session: &Session) -> Self {
        let store = &session.store;
        let path = store.file().and_then(|path| std::path::absolute(path).ok());
        let origin = Origin {
            name: store.name.clone(),
            path: path.as_deref().and_then(Path::to_str).map(str::to_owned),
            import: store.import().map(|(format, case)| (format.to_string(), case)),
            judge: session.judge().map(|judge| judge.id.to_owned()),
            is_pasted: session.case().is_some_and(|case| case.paste.is_some()),
        };
        Self {
            origin,
            original: store.original().cloned(),
            edits: EditsDraft::of(session.history.current()),
            overridden: store.path().and(session.overridden.clone()),
            paste: PasteDraft::of(session),
        }
    }

    pub fn record(&self) -> Record {
        Record {
            origin: self.origin.clone(),
            original: self.original.as_ref().map(|text| text.content.clone()),
            crlf: self.original.as_ref().is_some_and(|text| text.crlf),
            edits: self.edits.record(),
            overridden: self.overridden.as_ref().map(Written::of),
            paste: self.paste.as_ref().map(PasteDraft::record),
        }
    }
}

impl Written {
    fn of(puzzle: &Puzzle) -> Self {
        let text = toml::write(puzzle);
        if toml::excess(&text).is_none() {
            return Self { text, ends: None };
        }
        let numbers = |end: &Placement| [end.cell().floor, end.cell().row, end.cell().col, end.pose()];
        Self {
            text: toml::write(&Puzzle { starts: Arc::default(), goals: Arc::default(), ..puzzle.clone() }),
            ends: Some(Role::BOTH.map(|role| puzzle.ends(role).iter().map(numbers).collect())),
        }
    }

    fn read(&self) -> Result<Puzzle, Damage> {
        let mut puzzle = toml::read(&self.text)?.puzzle;
        for (role, ends) in Role::BOTH.into_iter().zip(self.ends.iter().flatten()) {
            let place = |&[floor, row, col, pose]: &[usize; 4]| match puzzle.piece.poses.get(pose) {
                Some(_) => Ok(ends::place(&puzzle, role, Cell { floor, row, col }, pose)?),
                None => Err(Damage::Pose(pose)),
            };
            *puzzle.ends_mut(role) = ends.iter().map(place).collect::<Result<_, _>>()?;
        }
        Ok(puzzle)
    }
}

impl Edits {
    fn revision(&self, case: Case) -> Result<Revision, Damage> {
        let mut revision = Revision::fresh(self.puzzle.read()?, Some(case.edited()), "recovered the edits");
        if let Some(base) = &self.base {
            revision.base = base.read()?;
        }
        Ok(revision)
    }
}

impl Paste {
    fn other_cases(&self) -> Vec<(usize, Edits)> {
        let mut cases = self.others.clone();
        for (index, text) in &self.edited {
            let edits = Edits { puzzle: Written { text: text.clone(), ends: None }, base: None };
            cases.push((index.parse().unwrap_or(usize::MAX), edits));
        }
        cases
    }

    /// The paste, if it can be read as it was before and has all the edited cases. Its format is never guessed.
    fn input(&self) -> Option<Arc<Input>> {
        let reading = match &self.legend {
            Some(legend) => Reading::Legend(legend.clone()),
            None => Reading::Format(Format::named(&self.format).ok()?),
        };
        let (source, text) = (Source::Named("pasted text"), self.text.clone().into());
        let mut input = Input::reread(&source, &text, &Overrides::default(), &reading).ok()?;
        if self.legend.is_some() {
            input.readings.push(reading);
        }
        let last = self.other_cases().iter().map(|&(index, _)| index).fold(self.case, usize::max);
        if last < input.case_count() { Some(Arc::new(input)) } else { None }
    }
}

impl Record {
    pub fn name(&self) -> String {
        self.origin.name.clone() + &case_note(self.origin.import.as_ref().map_or(0, |&(_, case)| case))
    }

    pub fn concerns(&self, file: &Path) -> bool {
        self.origin.path.as_deref().is_some_and(|path| disk::is_same_file(Path::new(path), file))
    }

    /// The puzzle with its edits, still unsaved. Undo goes back to what was last saved. If it is a case of a paste
    /// that cannot be read again, each other edited case comes before it, as a puzzle of its own.
    pub fn sessions(&self) -> Result<Vec<Session>, Damage> {
        let judge = self.origin.judge.as_deref().and_then(|name| Format::named(name).ok()?.judge());
        let input = self.paste.as_ref().and_then(Paste::input);
        let case = |index: usize| match &input {
            Some(input) => Case::of_paste(input, index),
            None => Case { judge, paste: self.origin.is_pasted.then_some(u64::MAX), ..Case::default() },
        };
        let mut session = self.imported().unwrap_or_else(|| self.unedited());
        session.overridden = self.overridden.as_ref().map(Written::read).transpose()?;
        let mut sessions = Vec::new();
        for (index, edits) in self.paste.iter().flat_map(Paste::other_cases) {
            let revision = edits.revision(case(index))?;
            if input.is_some() {
                session.replace(revision);
            } else {
                let mut alone = Session::blank(None);
                alone.replace(revision);
                sessions.push(alone);
            }
        }
        session.replace(self.edits.revision(case(self.paste.as_ref().map_or(0, |paste| paste.case)))?);
        sessions.push(session);
        sessions.iter_mut().for_each(Session::rewind);
        Ok(sessions)
    }

    /// The case that the edits began from, if it was imported and its file still has it.
    fn imported(&self) -> Option<Session> {
        let (format, case) = self.origin.import.as_ref()?;
        let path = PathBuf::from(self.origin.path.as_ref()?);
        let overrides = Overrides { format: Some(Format::named(format).ok()?), ..Overrides::default() };
        Session::open(&Arc::new(Input::open(Source::File(path), &overrides).ok()?), *case).ok()
    }

    fn unedited(&self) -> Session {
        let before = self.original.as_deref().and_then(|text| toml::read(text).ok()).map(|file| file.puzzle);
        let original = self.original.clone().map(|content| Text { content, crlf: self.crlf, bytes: None });
        let (name, path) = (self.origin.name.clone(), self.origin.path.as_deref().map(Path::new));
        let store = match &self.origin.import {
            Some((format, case)) => {
                Store::recovered_import(name, path, Format::named(format).unwrap_or(Format::Grid), *case)
            }
            None => Store::recovered(name, path, original),
        };
        Session::new(before.unwrap_or_else(|| Session::blank(None).saved), None, store)
    }
}
