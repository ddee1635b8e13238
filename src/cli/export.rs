//! `gridwave export` draws a search as a picture, an animation, slides or a worksheet.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};

use super::options::ReadOptions;
use super::stderr::{note, with_progress};
use crate::analysis::Wants;
use crate::export::{self, Export, Homework, Output, Paper, Question};
use crate::format::Source;
use crate::puzzle::script::{Scene, Shown};
use crate::puzzle::{Algorithm, Puzzle, limits, script};
use crate::search::Moment;
use crate::session::{Store, sources_of};
use crate::view::stages::scene::SceneRunner;
use crate::view::{Theme, View};
use crate::words::{count, trimmed};

const EXAMPLES: &str = "\
Examples:
  gridwave export round-the-corner -o slide.svg --layer 3 --theme light
  gridwave export knight-corners -o wave.gif
  gridwave export 2-walls 3-queue -o lecture.pdf
  gridwave export my-folder -o lecture.html
  gridwave export 2-walls -o homework.pdf --sheets 30 --question distances,queue";

/// Make a picture (.svg, .png, .gif, .txt), slides (.pdf, .html) or worksheets
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("homework").multiple(true))]
pub struct Arguments {
    /// A file, a built-in puzzle's name, or - for standard input; for slides, several of them or a folder
    #[arg(value_name = "PUZZLE", required = true)]
    puzzles: Vec<PathBuf>,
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
    /// A worksheet that asks these questions [default: distances]
    #[arg(long, value_enum, value_delimiter = ',', group = "homework")]
    question: Vec<Question>,
    /// A worksheet with this question, in your own words; repeat for several
    #[arg(long, value_name = "TEXT", group = "homework", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    ask: Vec<String>,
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

impl Arguments {
    fn is_homework(&self) -> bool {
        self.worksheet || self.sheets.is_some() || !self.question.is_empty() || !self.ask.is_empty()
    }
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let path = &arguments.output;
    let kind = if arguments.is_homework() { Output::Worksheet } else { Output::of(path)? };
    let (files, sources) = (kind.files(path)?, sources_of(&arguments.puzzles)?);
    if sources.len() > 1 {
        let puzzles = count(sources.len(), "puzzle");
        ensure!(kind.is_deck(), "these are {puzzles}, and only slides (.pdf or .html) hold more than one");
        ensure!(arguments.scene.is_none(), "these are {puzzles}, and `--scene` is for one");
    }
    if let Some(file) = files.iter().find(|file| sources.iter().any(|source| source.is(file))) {
        bail!("{} is the puzzle's own file; choose another name", file.display());
    }
    // The key's name is not the user's choice, so it replaces only the key of an earlier worksheet.
    if let [sheet, key] = files.as_slice()
        && key.exists()
        && !sheet.exists()
    {
        bail!("the answer key would overwrite {}; choose another name", key.display());
    }
    let exports: Vec<Export> =
        sources.into_iter().map(|source| request(arguments, source)).collect::<anyhow::Result<_>>()?;
    if let Some(warning) = with_progress("exporting", || write(arguments, &exports, kind))? {
        note(&format!("warning: {warning}"));
    }
    if let [_, key] = files.as_slice() {
        note(&format!("note: the answer key is {}", key.display()));
    }
    Ok(())
}

fn request(arguments: &Arguments, source: Source) -> anyhow::Result<Export> {
    let input = arguments.reading.open_source(source)?;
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
        note(&format!(
            "note: {}: this is case 1 of {}; `--case N` picks another",
            input.source.name(),
            input.case_count()
        ));
    }
    // `--show` and `--layer` replace the puzzle's scenes, but keep the captions that they give to its layers.
    if !arguments.show.is_empty() || arguments.layer.is_some() {
        let captions = script::captions(&puzzle).into_iter().map(|(cue, caption)| (cue, caption.to_owned())).collect();
        puzzle = Puzzle { captions, ..puzzle.with_scenes(Vec::new()) };
    }
    Ok(Export {
        name: if puzzle.title.is_empty() { Store::of(&input, case).name } else { puzzle.title.clone() },
        puzzle,
        moment: arguments.layer.map_or(Moment::END, Moment::at),
        wants: Wants { ways: arguments.view == View::Ways, ..Wants::default() },
        view: arguments.view,
        theme: arguments.theme.unwrap_or(if arguments.is_homework() { Theme::Light } else { Theme::Dark }),
        ascii: arguments.ascii,
        judge: input.format.judge(),
        homework: Homework {
            questions: if arguments.question.is_empty() && (arguments.ask.is_empty() || arguments.worksheet) {
                vec![Question::Distances]
            } else {
                arguments.question.clone()
            },
            own_questions: arguments.ask.iter().map(|text| trimmed(text)).collect(),
            steps: arguments.steps,
            sheets: arguments.sheets.map(usize::from),
            seed: arguments.seed,
            paper: arguments.paper,
        },
    })
}

fn write(arguments: &Arguments, exports: &[Export], kind: Output) -> anyhow::Result<Option<String>> {
    let (first, path) = (&exports[0], &arguments.output);
    let show = arguments.show.iter().copied().chain(arguments.view.shown()).collect();
    let mut scene = Scene { layer: arguments.layer, show, ..Scene::default() };
    if let Some(number) = arguments.scene {
        let scenes = &first.puzzle.scenes;
        let refusal = || format!("there is no scene {number}: it has {}", count(scenes.len(), "scene"));
        scene = scenes.get(number as usize - 1).with_context(refusal)?.clone();
    } else if kind.is_deck() {
        let mut slides = Vec::new();
        for export in exports {
            if export.puzzle.scenes.is_empty() && arguments.show.is_empty() {
                slides.extend(export::of_layers(export, kind));
            } else {
                slides.extend(export::lecture(export, &scene, kind).with_context(|| export.name.clone())?);
            }
        }
        let title = if exports.len() > 1 {
            path.file_stem().unwrap_or_default().to_string_lossy()
        } else {
            first.name.as_str().into()
        };
        return Ok(export::write_slides(&slides, &title, first.theme, path)?);
    } else if arguments.show.is_empty() {
        return Ok(export::write(first, kind, path)?);
    }
    ensure!(kind != Output::Gif, "an animation has no scenes or panels; a .pdf has");
    let body =
        export::body_of(first, &mut SceneRunner::default(), &scene, kind).context("the scene cannot be shown")?;
    Ok(export::write_scene(first, path, &scene.caption, body)?)
}
