//! Exporting and copying what is on screen.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::files::typed_path;
use crate::export::{self, Export, Output, Tableau};
use crate::format::disk;
use crate::progress::Progress;
use crate::scene::{Overlay, Theme};
use crate::search::Moment;
use crate::tui::app::{App, Choice, Context, Dialog, Job, Request, Work};
use crate::tui::screen::{Aside, PANEL_WIDTH, Panel, Row, Settings, Stage, Tone};
use crate::words::list;

pub fn menu(app: &mut App) -> Result<()> {
    let ask_name = |app: &mut App, output: Output| {
        let submit = move |app: &mut App, typed: &str| export_to(app, output, typed_path(typed, output.ending())?);
        Dialog::prompt("Export", "Name the file.", &app.cx.session().store.suggestion(output.ending()), submit).ask(app)
    };
    let file = |output: Output| {
        Choice::new(output.about(), move |app| ask_name(app, output)).detail(format!(".{}", output.ending()))
    };
    let copies = ["Y", "y"].into_iter().filter_map(|key| app.binding(key)).map(Choice::of);
    Dialog::numbered("Export", "", Output::ALL.map(file).into_iter().chain(copies)).ask(app)
}

fn export_to(app: &mut App, output: Output, path: PathBuf) -> Result<()> {
    let files = output.files(&path)?;
    let own = app.cx.session().store.file();
    let is_precious =
        |file: &&PathBuf| app.cx.playlist.imports(file) || own.is_some_and(|own| disk::is_same_file(own, file));
    if let Some(file) = files.iter().find(is_precious) {
        bail!("{} is the puzzle's own file: choose a new name", file.display());
    }
    let taken: Vec<_> = files.iter().filter(|file| file.exists()).map(|file| file.display()).collect();
    let (exists, them) = match taken.len() {
        0 => return write(app, output, &path),
        1 => ("exists", "it"),
        _ => ("exist", "them"),
    };
    let text = format!("{} {exists} already. Overwrite {them}?", list(taken, "and"));
    let yes = Choice::new(format!("Yes, overwrite {them}"), move |app| write(app, output, &path));
    Dialog::confirm("Overwrite?", &text, yes, &format!("No, leave {them}")).ask(app)
}

fn write(app: &mut App, output: Output, path: &Path) -> Result<()> {
    let mut export = request(&app.cx);
    let files = output.files(path)?;
    let done = format!("exported {}", list(files.iter().map(|file| file.display()), "and"));
    match (output, Output::of(path)?) {
        (Output::Worksheet, _) if export.theme == Theme::Dark => export.theme = Theme::Light,
        (Output::Worksheet, _) => {}
        (_, Output::Gif) => export.moment = Moment::END,
        (_, ending) => {
            export::save(&files, &[export.picture(tableau(app), ending).into_bytes()])?;
            app.cx.announce(&done);
            return Ok(());
        }
    }
    let path = path.to_owned();
    let task = move |progress: &Progress| Ok(export.write(output, &path, progress)?);
    Job::start(app, Work::Exporting, task, move |app, ()| app.cx.announce(&done))
}

pub fn copy_puzzle(app: &mut App) -> Result<()> {
    let text = app.cx.session().text()?;
    copy(&mut app.cx, text, "the puzzle", "Ctrl+S")
}

pub fn copy_picture(app: &mut App) -> Result<()> {
    let text = request(&app.cx).picture(tableau(app), Output::Text);
    copy(&mut app.cx, text, "the picture", "Ctrl+E")
}

fn request(cx: &Context) -> Export {
    let session = cx.session();
    let Settings { view, skin, .. } = cx.screen;
    Export {
        puzzle: session.with_true_captions(),
        name: session.name(),
        moment: session.moment(),
        wants: session.wants,
        view,
        theme: skin.theme,
        ascii: skin.ascii,
        judge: session.judge(),
    }
}

/// What is on the screen, panels included.
fn tableau(app: &App) -> Tableau<'_> {
    let (picture, layout) = app.look();
    let panel = |panel: &Panel<'_>| {
        let (title, rows) = (panel.listing)(&layout, PANEL_WIDTH.into());
        let row = |row: Row| {
            (
                row.iter().map(|(text, _)| text.as_str()).collect::<String>(),
                row.iter().any(|(_, tone)| *tone == Tone::Selected),
            )
        };
        (title, rows.into_iter().map(row).collect())
    };
    let mut panels: Vec<_> = picture.panels().iter().map(panel).collect();
    let Stage { mut scene, layer, stride, result, caption, sentence, aside, queues, renaming, .. } = picture.stage;
    // On paper, the keys that make a walk's moves would be read as distances.
    for side in &mut scene.sides {
        side.marks.retain(|mark| !matches!(mark.overlay, Overlay::Offer(_)));
    }
    let (afterword, path) = match aside {
        Some(Aside::Words((text, Tone::Highlight))) => (Some(text), None),
        Some(Aside::Moves(path, step)) => (None, Some((path, step))),
        Some(Aside::Table(rows)) => {
            panels.push(("The result".to_owned(), rows.into_iter().map(|row| (row, false)).collect()));
            (None, None)
        }
        _ => (None, None),
    };
    Tableau {
        scene,
        standing: layer.map(|layer| format!("{stride} {layer}")).into_iter().chain(result).collect(),
        caption,
        sentences: std::iter::once(sentence).chain(afterword).collect(),
        path,
        panels,
        queues,
        renaming,
    }
}

/// A terminal never says whether it took the text, so a file is always offered too.
fn copy(cx: &mut Context, text: String, what: &str, file_key: &str) -> Result<()> {
    ensure!(text.len() <= 1 << 20, "{what} is too large for a terminal's clipboard; {file_key} writes it to a file");
    cx.requests.push(Request::Copy(text));
    cx.announce(&format!("sent {what} to the clipboard. If this terminal ignores that, {file_key} writes a file"));
    Ok(())
}
