//! `gridwave export` draws a search as a picture, an animation, slides or a worksheet.

use std::path::PathBuf;

use anyhow::{bail, ensure};

use super::options::ReadOptions;
use super::stderr::{note, with_progress};
use crate::analysis::Wants;
use crate::export::{self, Export, Homework, Output, Paper, Question};
use crate::puzzle::script::{Scene, Shown};
use crate::puzzle::{Algorithm, Puzzle, limits, script};
use crate::search::Moment;
use crate::session::Store;
use crate::view::{Theme, View};
use crate::words::count;

const EXAMPLES: &str = "\
Examples:
  gridwave export round-the-corner -o slide.svg --layer 3 --theme light
  gridwave export knight-corners -o wave.gif
  gridwave export 3-queue -o lecture.pdf
  gridwave export 2-walls -o homework.pdf --sheets 30 --question distances,queue";

/// Draw the search as .svg, .png, .pdf, .gif or .txt, or make worksheets
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("homework").multiple(true))]
pub struct Arguments {
    /// A file, a built-in puzzle's name, or - for standard input
    puzzle: PathBuf,
    /// The file to write; its ending says what kind
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw this layer, or end the animation or the slides at it [default: the end of the search]
    #[arg(long, value_name = "N", conflicts_with = "homework")]
    layer: Option<usize>,
    /// Draw this scene, counted from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["homework", "layer", "show"], value_parser = clap::value_parser!(u32).range(1..))]
    scene: Option<u32>,
    /// Draw these too
    #[arg(long, value_enum, value_name = "WHAT", value_delimiter = ',', conflicts_with = "homework")]
    show: Vec<Shown>,
    /// Write the blank board to fill in and, beside it as NAME-key, its answer key
    #[arg(long, group = "homework")]
    worksheet: bool,
    /// A worksheet that asks this; in a PDF, several [default: distances]
    #[arg(long, value_enum, value_delimiter = ',', group = "homework")]
    question: Vec<Question>,
    /// Ask for the queue after so many steps [default: a few]
    #[arg(long, value_name = "K", requires = "question")]
    steps: Option<usize>,
    /// So many different worksheets, each about as hard as the puzzle
    #[arg(long, value_name = "N", group = "homework", value_parser = clap::value_parser!(u16).range(1..=500))]
    sheets: Option<u16>,
    /// The same seed gives the same worksheets
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The size of a worksheet's PDF
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// What the numbers say
    #[arg(long, value_enum, default_value = "distances")]
    view: View,
    /// The colours [default: dark, or light for a worksheet]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// Draw the board of a .txt with ASCII characters only
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let path = &arguments.output;
    let is_homework = arguments.worksheet || arguments.sheets.is_some() || !arguments.question.is_empty();
    let kind = if is_homework { Output::Worksheet } else { Output::of(path)? };
    let files = kind.files(path)?;
    let input = arguments.reading.open(&arguments.puzzle)?;
    if let Some(file) = files.iter().find(|file| input.source.is(file)) {
        bail!("{} is the puzzle's own file; choose another name", file.display());
    }
    // The key's name is not the user's choice, so it replaces only the key of an earlier worksheet.
    if let [sheet, key] = files.as_slice()
        && key.exists()
        && !sheet.exists()
    {
        bail!("the answer key would overwrite {}; choose another name", key.display());
    }
    let case = arguments.reading.case().unwrap_or(0);
    let mut puzzle = input.case(case)?;
    puzzle.check_targets()?;
    ensure!(arguments.view.on(&puzzle) == arguments.view, "that `--view` does not go with {}", puzzle.kind());
    if arguments.view == View::Ways {
        if puzzle.algorithm() != Algorithm::Bfs {
            bail!("only bfs counts the shortest paths, and this search is {}", puzzle.algorithm());
        }
        limits::allow("`--view ways`", puzzle.state_count(), limits::DOUBLED)?;
    }
    if input.overrides.change_puzzle() {
        puzzle = Puzzle { title: puzzle.title.clone(), ..puzzle.wordless() };
    }
    if input.case_count() > 1 && arguments.reading.case().is_none() {
        note(&format!("note: this is case 1 of {}; `--case N` picks another", input.case_count()));
    }
    let export = Export {
        name: if puzzle.title.is_empty() { Store::of(&input, case).name } else { puzzle.title.clone() },
        puzzle,
        moment: arguments.layer.map_or(Moment::END, Moment::at),
        wants: Wants { ways: arguments.view == View::Ways, ..Wants::default() },
        view: arguments.view,
        theme: arguments.theme.unwrap_or(if is_homework { Theme::Light } else { Theme::Dark }),
        ascii: arguments.ascii,
        judge: input.format.judge(),
        homework: Homework {
            questions: if arguments.question.is_empty() {
                vec![Question::Distances]
            } else {
                arguments.question.clone()
            },
            steps: arguments.steps,
            sheets: arguments.sheets.map(usize::from),
            seed: arguments.seed,
            paper: arguments.paper,
        },
    };
    let has_own_scenes = kind == Output::Pdf && !export.puzzle.scenes.is_empty() && arguments.layer.is_none();
    let needs_scenes = has_own_scenes || arguments.scene.is_some() || !arguments.show.is_empty();
    let warning = with_progress("exporting", || {
        if needs_scenes { write_scenes(arguments, export, kind) } else { Ok(export::write(&export, kind, path)?) }
    })?;
    if let Some(warning) = warning {
        note(&format!("warning: {warning}"));
    }
    Ok(())
}

/// Draws the puzzle's scenes, or the panels that `--show` asks for.
fn write_scenes(arguments: &Arguments, mut export: Export, kind: Output) -> anyhow::Result<Option<String>> {
    ensure!(kind != Output::Gif, "an animation has no scenes or panels; a .pdf has");
    let requested = Scene {
        layer: arguments.layer,
        show: arguments.show.iter().copied().chain(arguments.view.shown()).collect(),
        ..Scene::default()
    };
    // `--show` replaces the puzzle's scenes, but keeps the captions that they give to its layers.
    if !arguments.show.is_empty() {
        let captions =
            script::captions(&export.puzzle).into_iter().map(|(cue, caption)| (cue, caption.to_owned())).collect();
        export.puzzle = Puzzle { captions, ..export.puzzle.with_scenes(Vec::new()) };
    }
    let scenes = match arguments.scene {
        Some(number) => match export.puzzle.scenes.get(number as usize - 1) {
            Some(scene) => vec![scene.clone()],
            None => bail!("there is no scene {number}: it has {}", count(export.puzzle.scenes.len(), "scene")),
        },
        None if kind == Output::Pdf => export::lecture(&export, &requested),
        None => vec![requested],
    };
    let figures = export::scene_figures(&export, &scenes, kind)?;
    Ok(export::write_figures(&export, &arguments.output, figures)?)
}
