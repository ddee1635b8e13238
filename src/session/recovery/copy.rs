//! The recovery copy of one document's unsaved edits. `UnsavedEdits` are collected after each edit, which is cheap.
//! Another thread turns them into a `RecoveryCopy`, which is stored as JSON.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::{Format, Input, InputError, Overrides, Reading, Source, Text, disk, format_named, toml};
use crate::puzzle::{Cell, Flaw, Placement, Puzzle, Role, ends};
use crate::session::document::{Document, Revision, SourceCase, Store, case_note};

/// The edits as they are kept on disk. Later releases may only add optional fields.
#[derive(Debug, Serialize, Deserialize)]
pub struct RecoveryCopy {
    #[serde(flatten)]
    origin: Origin,
    /// The puzzle file as it was before the edits.
    original: Option<String>,
    crlf: bool,
    #[serde(flatten)]
    edits: Edits,
    /// The puzzle as it was read, if the command line made that differ from its file.
    #[serde(skip_serializing_if = "Option::is_none")]
    overridden: Option<PuzzleText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paste: Option<Paste>,
}

/// An edited puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Edits {
    #[serde(flatten)]
    puzzle: PuzzleText,
    /// The board that its scenes start from, if the board has been edited since.
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<PuzzleText>,
}

/// A puzzle as the text of a puzzle file, which opens whatever format the puzzle came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PuzzleText {
    #[serde(rename = "edited")]
    text: String,
    /// The starts and the goals as floor, row, column and pose, if they are too many for the text to list.
    ends: Option<[Vec<[usize; 4]>; 2]>,
}

/// The paste that the puzzle came from, if that has several cases.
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
    Text(#[from] InputError),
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

/// The edits as they are handed to the thread that writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct UnsavedEdits {
    origin: Origin,
    original: Option<Arc<Text>>,
    edits: UnsavedPuzzle,
    overridden: Option<Puzzle>,
    paste: Option<UnsavedPaste>,
}

#[derive(Clone, Debug, PartialEq)]
struct UnsavedPuzzle {
    puzzle: Puzzle,
    base: Puzzle,
}

#[derive(Clone, Debug, PartialEq)]
struct UnsavedPaste {
    text: Arc<Text>,
    format: Format,
    legend: Option<String>,
    case: usize,
    others: Vec<(usize, UnsavedPuzzle)>,
}

impl UnsavedPuzzle {
    fn of(revision: &Revision) -> Self {
        Self { puzzle: revision.puzzle.clone(), base: revision.base.clone() }
    }

    fn to_stored(&self) -> Edits {
        let needs_base = !self.puzzle.scenes.is_empty() && !self.base.is_searched_like(&self.puzzle);
        Edits {
            puzzle: PuzzleText::of(&self.puzzle),
            base: if needs_base { Some(PuzzleText::of(&self.base)) } else { None },
        }
    }
}

impl UnsavedPaste {
    fn of(document: &Document) -> Option<Self> {
        let (input, case) = (document.current().pasted_input()?, document.case()?.index);
        let legend = input.readings.iter().find_map(|reading| match reading {
            Reading::Legend(words) if reading.parts().1 == input.overrides.legend => Some(words.clone()),
            _ => None,
        });
        let edited = document.current().other_cases().filter(|(_, other)| !other.is_unedited_paste());
        let others = edited.map(|(index, other)| (index, UnsavedPuzzle::of(other))).collect();
        Some(Self { text: Arc::clone(&input.text), format: input.format, legend, case, others })
    }

    fn to_stored(&self) -> Paste {
        Paste {
            text: self.text.content.clone(),
            format: self.format.to_string(),
            legend: self.legend.clone(),
            case: self.case,
            others: self.others.iter().map(|(index, other)| (*index, other.to_stored())).collect(),
            edited: BTreeMap::new(),
        }
    }
}

impl UnsavedEdits {
    /// One for each hidden edit, and then one for the puzzle on screen if that is unsaved.
    pub fn all_of(document: &Document) -> Vec<Self> {
        let mut unsaved: Vec<Self> = document.hidden_documents().iter().map(Self::of).collect();
        if document.is_modified() {
            unsaved.push(Self::of(document));
        }
        unsaved
    }

    fn of(document: &Document) -> Self {
        let store = &document.store;
        let path = store.file().and_then(|path| std::path::absolute(path).ok());
        let origin = Origin {
            name: store.name.clone(),
            path: path.as_deref().and_then(Path::to_str).map(str::to_owned),
            import: store.import().map(|(format, case)| (format.to_string(), case)),
            judge: document.judge().map(|judge| judge.id.to_owned()),
            is_pasted: document.current().paste_id().is_some(),
        };
        Self {
            origin,
            original: store.original().cloned(),
            edits: UnsavedPuzzle::of(document.current()),
            overridden: if store.path().is_some() { document.overridden.clone() } else { None },
            paste: UnsavedPaste::of(document),
        }
    }

    pub fn to_stored(&self) -> RecoveryCopy {
        RecoveryCopy {
            origin: self.origin.clone(),
            original: self.original.as_ref().map(|text| text.content.clone()),
            crlf: self.original.as_ref().is_some_and(|text| text.crlf),
            edits: self.edits.to_stored(),
            overridden: self.overridden.as_ref().map(PuzzleText::of),
            paste: self.paste.as_ref().map(UnsavedPaste::to_stored),
        }
    }
}

impl PuzzleText {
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
    fn revision(&self, case: SourceCase) -> Result<Revision, Damage> {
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
            let edits = Edits { puzzle: PuzzleText { text: text.clone(), ends: None }, base: None };
            cases.push((index.parse().unwrap_or(usize::MAX), edits));
        }
        cases
    }

    /// The paste, if it can be read as it was before and has all the edited cases. Its format is never guessed.
    fn input(&self) -> Option<Arc<Input>> {
        let reading = match &self.legend {
            Some(legend) => Reading::Legend(legend.clone()),
            None => Reading::Format(format_named(&self.format).ok()?),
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

impl RecoveryCopy {
    pub fn name(&self) -> String {
        self.origin.name.clone() + &case_note(self.origin.import.as_ref().map_or(0, |&(_, case)| case))
    }

    pub fn is_for(&self, file: &Path) -> bool {
        self.origin.path.as_deref().is_some_and(|path| disk::is_same_file(Path::new(path), file))
    }

    /// The puzzle with its edits, still unsaved. Undo goes back to what was last saved. If it is a case of a paste
    /// that cannot be read again, each other edited case comes before it, as a puzzle of its own.
    pub fn documents(&self) -> Result<Vec<Document>, Damage> {
        let judge = self.origin.judge.as_deref().and_then(|name| format_named(name).ok()?.judge());
        let input = self.paste.as_ref().and_then(Paste::input);
        let case = |index: usize| match &input {
            Some(input) => SourceCase::of_paste(input, index),
            None => SourceCase { judge, paste_id: self.origin.is_pasted.then_some(u64::MAX), ..SourceCase::default() },
        };
        let mut document = self.imported().unwrap_or_else(|| self.unedited());
        document.overridden = self.overridden.as_ref().map(PuzzleText::read).transpose()?;
        let mut documents = Vec::new();
        for (index, edits) in self.paste.iter().flat_map(Paste::other_cases) {
            let revision = edits.revision(case(index))?;
            if input.is_some() {
                document.replace(revision);
            } else {
                let mut alone = Document::blank(None);
                alone.replace(revision);
                documents.push(alone);
            }
        }
        document.replace(self.edits.revision(case(self.paste.as_ref().map_or(0, |paste| paste.case)))?);
        documents.push(document);
        Ok(documents)
    }

    /// The case that the edits began from, if it was imported and its file still has it.
    fn imported(&self) -> Option<Document> {
        let (format, case) = self.origin.import.as_ref()?;
        let path = PathBuf::from(self.origin.path.as_ref()?);
        let overrides = Overrides { format: Some(format_named(format).ok()?), ..Overrides::default() };
        Document::open(&Arc::new(Input::open(Source::File(path), &overrides).ok()?), *case).ok()
    }

    fn unedited(&self) -> Document {
        let before = self.original.as_deref().and_then(|text| toml::read(text).ok()).map(|file| file.puzzle);
        let original = self.original.clone().map(|content| Text { content, crlf: self.crlf, bytes: None });
        let (name, path) = (self.origin.name.clone(), self.origin.path.as_deref().map(Path::new));
        let store = match &self.origin.import {
            Some((format, case)) => {
                Store::recovered_import(name, path, format_named(format).unwrap_or(Format::Grid), *case)
            }
            None => Store::recovered(name, path, original),
        };
        Document::new(before.unwrap_or_else(|| Document::blank(None).saved.puzzle), None, store)
    }
}
