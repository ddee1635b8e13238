//! Exporting and copying what is on screen.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::export::{self, Export, Figure, Homework, Output, Question};
use crate::format::disk;
use crate::puzzle::limits;
use crate::puzzle::script::Scene;
use crate::search::Moment;
use crate::tui::app::{App, Choice, Context, Dialog, Job, Request, Work, frame};
use crate::tui::commands::saving::typed_path;
use crate::tui::modes::script;
use crate::tui::screen::Settings;
use crate::view::{PANEL_WIDTH, Panel, Stage, Theme};
use crate::words::list;

/// The most bytes that are sent to the clipboard.
const CLIPBOARD: usize = 1 << 20;

/// The sort of file and, for a worksheet, its question.
type ExportChoice = (Output, Question);

pub fn menu(app: &mut App) -> Result<()> {
    let file = |key: char, output: Output| {
        let choose = move |app: &mut App| {
            if output == Output::Worksheet { ask_question(app) } else { ask_name(app, (output, Question::Distances)) }
        };
        Choice::new(output.about(), choose).detail(format!(".{}", output.extension())).key(key)
    };
    let choices = vec![
        file('s', Output::Svg),
        file('i', Output::Png),
        file('t', Output::Text),
        file('g', Output::Gif),
        file('p', Output::Pdf),
        file('h', Output::Html),
        file('w', Output::Worksheet),
        Choice::new("Copy this moment, as text", copy_picture).key('c'),
        Choice::new("Copy the puzzle's file", copy_puzzle).key('f'),
    ];
    Dialog::menu("Export", "", choices).ask(app)
}

fn ask_question(app: &mut App) -> Result<()> {
    let choice = |(question, key): (Question, char)| {
        Choice::new(question.about(), move |app| ask_name(app, (Output::Worksheet, question))).key(key)
    };
    let text =
        "`gridwave export --sheets N` makes a different one for each student, and `--ask` adds a question of your own.";
    Dialog::menu("Worksheet", text, Question::ALL.into_iter().zip("dqpcm".chars()).map(choice).collect()).ask(app)
}

fn ask_name(app: &mut App, choice @ (output, _): ExportChoice) -> Result<()> {
    let submit = move |app: &mut App, typed: &str| export_to(app, choice, typed_path(typed, output.extension())?);
    Dialog::prompt("Export", "Name the file.", &app.cx.document().store.suggestion(output.extension()), submit).ask(app)
}

fn export_to(app: &mut App, choice @ (output, _): ExportChoice, path: PathBuf) -> Result<()> {
    let files = output.files(&path)?;
    let own = app.cx.document().store.file();
    let is_puzzle_source =
        |file: &&PathBuf| app.cx.playlist.imports(file) || own.is_some_and(|own| disk::is_same_file(own, file));
    if let Some(file) = files.iter().find(is_puzzle_source) {
        bail!("{} is the puzzle's own file: choose a new name", file.display());
    }
    let existing: Vec<_> = files.iter().filter(|file| file.exists()).map(|file| file.display()).collect();
    let (exists, them) = match existing.len() {
        0 => return write(app, choice, &path),
        1 => ("exists", "it"),
        _ => ("exist", "them"),
    };
    let text = format!("{} {exists} already. Overwrite {them}?", list(existing, "and"));
    let yes = Choice::new(format!("Yes, overwrite {them}"), move |app| write(app, choice, &path));
    Dialog::confirm("Overwrite?", &text, yes, &format!("No, leave {them}")).ask(app)
}

fn write(app: &mut App, (output, question): ExportChoice, path: &Path) -> Result<()> {
    let mut export = request(&app.cx);
    let (files, path, file_type) = (output.files(path)?, path.to_owned(), Output::of(path)?);
    let done = format!("exported {}", list(files.iter().map(|file| file.display()), "and"));
    if matches!(output, Output::Worksheet) || matches!(file_type, Output::Gif | Output::Pdf | Output::Html) {
        let purpose = "this export, unless by `gridwave export`,";
        limits::allow(purpose, export.puzzle.state_count(), limits::ADVISED)?;
    }
    type Task = dyn FnOnce() -> Result<Option<String>> + Send;
    let task: Box<Task> = match (output, file_type) {
        (Output::Worksheet, _) | (_, Output::Gif) => {
            export.theme =
                if output == Output::Worksheet && export.theme == Theme::Dark { Theme::Light } else { export.theme };
            (export.moment, export.homework.questions) = (Moment::END, vec![question]);
            Box::new(move || Ok(export::write(&export, output, &path)?))
        }
        (_, Output::Pdf | Output::Html) => {
            let on_screen = script::captured(app)?;
            if !export.puzzle.scenes.is_empty() {
                export.puzzle = app.cx.document().puzzle().clone();
            }
            Box::new(move || {
                let slides = export::lecture(&export, &Scene { layer: None, compare: None, ..on_screen }, file_type)?;
                Ok(export::write_slides(&slides, &export.name, export.theme, &path)?)
            })
        }
        _ => {
            let figure = Figure::of(&export, shown_stage(app), file_type);
            Box::new(move || Ok(export::write_figure(&export, &path, &figure)?))
        }
    };
    Job::start(app, Work::Exporting, task, move |app, warning| {
        match warning {
            Some(warning) => app.cx.refuse(&format!("{done}, but {warning}")),
            None => app.cx.announce(&done),
        }
        Ok(())
    })
}

fn copy_puzzle(app: &mut App) -> Result<()> {
    let board = &app.cx.puzzle().board;
    ensure!(board.is_open() || board.size().cell_count() <= CLIPBOARD, too_large("the puzzle", "Ctrl+S"));
    let text = app.cx.document().text()?;
    copy(&mut app.cx, text, "the puzzle", "Ctrl+S")
}

fn copy_picture(app: &mut App) -> Result<()> {
    let text = export::as_text(&request(&app.cx), shown_stage(app));
    copy(&mut app.cx, text, "the picture", "Ctrl+E")
}

/// The stage that is on screen, with the panels that the screen has.
fn shown_stage(app: &App) -> Stage<'_> {
    let (picture, layout) = frame::look(app);
    let mut stage = picture.stage;
    if let Some(tool) = picture.tool {
        stage.panels = vec![Panel::fixed(tool.listing)];
    }
    // The export must inspect the same state as the screen, even if the page has room for more boards.
    for panel in stage.panels.iter_mut().filter(|panel| matches!(panel, Panel::Inspector(_))) {
        *panel = Panel::fixed(panel.listing(PANEL_WIDTH.into(), layout.is_merged()));
    }
    stage
}

fn request(cx: &Context) -> Export {
    let session = cx.session();
    let Settings { options, skin, .. } = cx.screen;
    Export {
        puzzle: session.without_outdated_captions(),
        name: session.document.name(),
        moment: session.playback.moment(),
        wants: session.playback.wants,
        view: options.view,
        theme: skin.theme,
        ascii: skin.ascii,
        judge: session.document.judge(),
        homework: Homework::default(),
    }
}

fn too_large(what: &str, file_key: &str) -> String {
    format!("{what} is too large for a terminal's clipboard; {file_key} writes it to a file")
}

/// A terminal never says whether it took the text, so a file is always offered too.
fn copy(cx: &mut Context, text: String, what: &str, file_key: &str) -> Result<()> {
    ensure!(text.len() <= CLIPBOARD, too_large(what, file_key));
    cx.requests.push(Request::Copy(text));
    cx.announce(&format!("sent {what} to the clipboard. If this terminal ignores that, {file_key} writes a file"));
    Ok(())
}
