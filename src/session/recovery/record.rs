//! One puzzle's unsaved edits, from a session to the disk and back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::{Format, Input, Overrides, Problem, Source, Text, disk, toml};
use crate::puzzle::{Cell, Flaw, Placement, Puzzle, Role};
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
    edited: String,
    /// The starts and the goals as floor, row, column and pose, if they are too many for `edited` to list.
    ends: Option<[Vec<[usize; 4]>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paste: Option<Paste>,
}

/// The paste that the puzzle is one of several cases of.
#[derive(Debug, Serialize, Deserialize)]
struct Paste {
    text: String,
    format: String,
    case: usize,
    /// The text of each other case that has been edited.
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
    puzzle: Puzzle,
    paste: Option<PasteDraft>,
}

#[derive(Clone, Debug, PartialEq)]
struct PasteDraft {
    text: Arc<Text>,
    format: Format,
    case: usize,
    edited: BTreeMap<usize, Puzzle>,
}

impl PasteDraft {
    fn of(session: &Session) -> Option<Self> {
        let (input, case) = (session.paste()?, session.case()?.index);
        let mut edited = session.edited_cases();
        edited.remove(&case);
        Some(Self { text: Arc::clone(&input.text), format: input.format, case, edited })
    }

    fn record(&self) -> Paste {
        let edited = self.edited.iter().map(|(index, puzzle)| (index.to_string(), toml::write(puzzle))).collect();
        Paste { text: self.text.content.clone(), format: self.format.to_string(), case: self.case, edited }
    }
}

impl Draft {
    pub fn of(session: &Session) -> Self {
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
            puzzle: session.own().clone(),
            paste: PasteDraft::of(session),
        }
    }

    pub fn record(&self) -> Record {
        let mut edited = toml::write(&self.puzzle);
        let mut ends = None;
        if toml::excess(&edited).is_some() {
            let numbers = |end: &Placement| [end.cell().floor, end.cell().row, end.cell().col, end.pose()];
            ends = Some(Role::BOTH.map(|role| self.puzzle.ends(role).iter().map(numbers).collect()));
            edited = toml::write(&Puzzle { starts: Arc::default(), goals: Arc::default(), ..self.puzzle.clone() });
        }
        Record {
            origin: self.origin.clone(),
            original: self.original.as_ref().map(|text| text.content.clone()),
            crlf: self.original.as_ref().is_some_and(|text| text.crlf),
            edited,
            ends,
            paste: self.paste.as_ref().map(PasteDraft::record),
        }
    }
}

impl Paste {
    fn input(&self) -> Option<Arc<Input>> {
        let overrides = Overrides { format: Format::named(&self.format).ok(), ..Overrides::default() };
        let input = Input::parse(Source::Named("pasted text"), self.text.clone().into(), &overrides).ok()?;
        (self.case < input.case_count()).then(|| Arc::new(input))
    }
}

impl Record {
    pub fn name(&self) -> String {
        self.origin.name.clone() + &case_note(self.origin.import.as_ref().map_or(0, |&(_, case)| case))
    }

    pub fn concerns(&self, file: &Path) -> bool {
        self.origin.path.as_deref().is_some_and(|path| disk::is_same_file(Path::new(path), file))
    }

    /// The puzzle with its edits, still unsaved. Undo goes back to what was last saved.
    pub fn session(&self) -> Result<Session, Damage> {
        let mut session = self.imported().unwrap_or_else(|| self.unedited());
        let judge = self.origin.judge.as_deref().and_then(|name| Format::named(name).ok()?.judge());
        let mut case = Case { judge, paste: self.origin.is_pasted.then_some(u64::MAX), ..Case::default() };
        if let Some((paste, input)) = self.paste.as_ref().and_then(|paste| Some((paste, paste.input()?))) {
            let edited = |index: usize| Case::of_paste(&input, index).edited();
            for (index, text) in &paste.edited {
                session.replace(toml::read(text)?.puzzle, index.parse().ok().map(edited), "recovered a pasted case");
            }
            case = edited(paste.case);
        }
        session.replace(self.puzzle()?, Some(case), "recovered the edits");
        session.rewind();
        Ok(session)
    }

    /// The case that the edits began from, if it was imported and its file still has it.
    fn imported(&self) -> Option<Session> {
        let (format, case) = self.origin.import.as_ref()?;
        let path = PathBuf::from(self.origin.path.as_ref()?);
        let overrides = Overrides { format: Format::named(format).ok(), ..Overrides::default() };
        Session::open(&Arc::new(Input::open(Source::File(path), &overrides).ok()?), *case).ok()
    }

    fn unedited(&self) -> Session {
        let before = self.original.as_deref().and_then(|text| toml::read(text).ok()).map(|file| file.puzzle);
        let original = self.original.clone().map(|content| Text { content, crlf: self.crlf, bytes: None });
        let path = self.origin.path.as_deref().filter(|_| self.origin.import.is_none()).map(Path::new);
        let store = Store::recovered(self.origin.name.clone(), path, original);
        Session::new(before.unwrap_or_else(|| Session::blank(None).saved), None, store)
    }

    fn puzzle(&self) -> Result<Puzzle, Damage> {
        let mut puzzle = toml::read(&self.edited)?.puzzle;
        for (role, ends) in Role::BOTH.into_iter().zip(self.ends.iter().flatten()) {
            let place = |&[floor, row, col, pose]: &[usize; 4]| match puzzle.piece.poses.get(pose) {
                Some(_) => Ok(puzzle.place(role, Cell { floor, row, col }, pose)?),
                None => Err(Damage::Pose(pose)),
            };
            *puzzle.ends_mut(role) = ends.iter().map(place).collect::<Result<_, _>>()?;
        }
        Ok(puzzle)
    }
}
