//! One picture, before it is any kind of file: a heading, some boards, any panels, and the words under them.

use std::collections::HashSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Export, ExportError, Output};
use crate::puzzle::{Algorithm, Cost, Repeat, Role, Size};
use crate::scene::{
    Blank, Drawn, Glyphs, Grouping, Legend, Look, Meaning, QueueTile, QueueView, Renaming, Scene, Sheet, Side, View,
    Visits, Wave, Window, narration,
};
use crate::search::{Edge, Moment, State, Study, Timeline, Wants};
use crate::words::one_line;

/// At most this many of a piece's moves are listed, and this many columns of a path's.
const MOST_MOVES: usize = 60;
const PATH_WIDTH: usize = 70;
/// At most about this many floors are drawn.
const MOST_FLOORS: usize = 36;
/// At most this many rows of a panel, and tiles of a queue.
const MOST_ROWS: usize = 40;
const MOST_TILES: usize = 8;

/// A panel's title, and each row with whether it is lit.
pub type Listed = (String, Vec<(String, bool)>);

/// What is to be drawn.
pub struct Tableau<'a> {
    pub scene: Scene<'a>,
    /// How far things have come: the layer, the result.
    pub standing: Vec<String>,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
    /// A path whose moves are listed, and the step that the piece is at.
    pub path: Option<(&'a [State], Option<usize>)>,
    pub panels: Vec<Listed>,
    pub queues: Vec<QueueView<'a>>,
    pub renaming: Renaming,
}

pub struct Figure {
    pub title: String,
    /// The piece, the size, the layer and, once it is known, the result.
    pub status: String,
    pub boards: Vec<DrawnSheet>,
    /// The same for every board.
    pub window: Window,
    /// Whether the cells are few enough to be written in.
    pub has_labels: bool,
    /// Columns in the longest label.
    pub label_width: usize,
    /// Whether empty cells are left empty, to be written in by hand.
    pub is_blank: bool,
    /// Whether the boards are the frames of a storyboard.
    pub is_frames: bool,
    pub glyphs: Glyphs,
    pub panels: Vec<Listed>,
    pub queues: Vec<Queue>,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
    pub legend: Vec<(Look, &'static str)>,
}

pub struct DrawnSheet {
    pub name: String,
    pub drawn: Drawn,
}

pub struct Queue {
    pub name: &'static str,
    /// What its two ends are called.
    pub ends: [&'static str; 2],
    pub taken: Option<QueueTile>,
    pub tiles: Vec<QueueTile>,
    pub name_width: usize,
}

/// How much a kind of file can sensibly hold: the longest side with labels, and with one block a cell.
const fn capacity(output: Output) -> (usize, usize) {
    match output {
        Output::Text => (100, 150),
        Output::Gif => (40, 480),
        Output::Svg | Output::Worksheet => (100, 300),
    }
}

impl<'a> Tableau<'a> {
    /// The search at `moment`. With a `step`, the piece has come that far along the path.
    pub fn at(export: &Export, study: &'a Study, moment: Moment, step: Option<usize>) -> Self {
        let space = &*study.search.space;
        let wave =
            Wave::new(study, study.search.timeline(export.wants.until).nearest(moment), export.wants, export.view);
        let (side, sentence) = match step {
            Some(step) => (wave.travelled(step), narration::journey(space, wave.path, step)),
            None => (wave.side(), narration::sentence(&wave, export.judge)),
        };
        let layer = match study.search.algorithm() {
            Algorithm::Bfs => format!("layer {}", wave.moment.layer),
            other => format!("{} · layer {}", other.title(), wave.moment.layer),
        };
        let travelling = step.map(|_| [(Meaning::Piece, "the piece"), (Meaning::Path, "its way so far")]);
        Self {
            standing: std::iter::once(layer)
                .chain(wave.outcome.map(|outcome| narration::result(&study.search, outcome, narration::DECIMALS)))
                .collect(),
            caption: narration::caption(&wave),
            path: (wave.path.len() > 1).then_some((wave.path, step)),
            renaming: wave.renaming().into_iter().chain(travelling.into_iter().flatten()).collect(),
            ..Self::of(Scene::of(space, side), vec![sentence])
        }
    }

    /// With a board for every plane that the search has reached by `moment`, so that it can stand beside
    /// a picture of that.
    pub fn with_planes_of(mut self, export: &Export, study: &Study, moment: Moment) -> Self {
        let moment = study.search.timeline(export.wants.until).nearest(moment);
        self.scene.wanted = Wave::new(study, moment, export.wants, export.view).planes();
        self
    }

    fn of(scene: Scene<'a>, sentences: Vec<String>) -> Self {
        Self {
            scene,
            sentences,
            standing: Vec::new(),
            caption: None,
            path: None,
            panels: Vec::new(),
            queues: Vec::new(),
            renaming: Vec::new(),
        }
    }
}

impl Figure {
    /// The blank board, and its answer key.
    pub fn worksheet(export: &Export, study: &Study, output: Output) -> Result<[Self; 2], ExportError> {
        let space = &study.search.space;
        let puzzle = space.puzzle();
        let plain = Export { view: View::Distances, wants: Wants::default(), ..export.clone() };
        // Which planes are ever reached is part of the answer, so both have them all.
        let with_all_planes = |mut tableau: Tableau<'_>| {
            tableau.scene.wanted = (0..space.planes().count()).take(MOST_FLOORS).collect();
            Self::of(export, tableau, output)
        };
        let key = with_all_planes(Tableau::at(&plain, study, Moment::END, None));
        if !key.has_labels || puzzle.size().floors > MOST_FLOORS {
            return Err(ExportError::TooLarge(puzzle.size()));
        }
        let mut known = HashSet::new();
        let priced = |edge: &Edge| {
            let repeat = match edge.repeat {
                Repeat::Never => None,
                Repeat::ANY => Some("any distance".to_owned()),
                Repeat::Ride(most) => Some(format!("up to {most} cells")),
                Repeat::Slide => Some("until stopped".to_owned()),
            };
            let notes: Vec<String> =
                repeat.into_iter().chain((edge.cost != Cost::ONE).then(|| format!("cost {}", edge.cost))).collect();
            if notes.is_empty() { edge.label.clone() } else { format!("{} ({})", edge.label, notes.join(", ")) }
        };
        let labels = space.all_edges().map(priced).filter(|label| known.insert(label.clone()));
        let labels: Vec<String> = labels.take(MOST_MOVES).collect();
        // Those that are offsets need more than a space between them.
        let moves = labels.join(if labels.iter().any(|label| label.contains(',')) { "; " } else { " " });
        let place = if puzzle.piece.covers_one_cell() { "in its cell" } else { "in the cell of its anchor" };
        let (until, question) = if !puzzle.has_goal() {
            ("as far as you can", "Last layer")
        } else {
            ("until a layer holds G", "Fewest moves")
        };
        let is_merged = key.boards.len() < space.planes().count();
        let what = if is_merged { "each cell's least distance" } else { "each state's distance" };
        let algorithm = study.search.algorithm();
        let (task, question) = match (algorithm, algorithm.counts_cost()) {
            (Algorithm::Bfs, _) => (format!("Write {what} from S {place}, layer by layer, {until}."), question),
            (_, counts_cost) => {
                let (number, question) =
                    if counts_cost { ("cost", "Its path's cost") } else { ("distance", "Its path's moves") };
                (
                    format!(
                        "Run {} by hand, and write the {number} that it gives each state {place}.",
                        algorithm.title()
                    ),
                    question,
                )
            }
        };
        let sentences = vec![task, format!("The moves: {moves}"), format!("{question}: ______")];
        let blank =
            with_all_planes(Tableau::of(Scene::of(space, Side::new("", Blank(key.label_width.max(2)))), sentences));
        Ok([
            Self { is_blank: true, ..blank },
            Self { title: format!("{}: answer key", key.title), caption: None, ..key },
        ])
    }

    pub fn of(export: &Export, tableau: Tableau<'_>, output: Output) -> Self {
        let scene @ Scene { space, .. } = &tableau.scene;
        let puzzle = space.puzzle();
        let (with_labels, with_blocks) = capacity(output);
        let Size { floors, rows, cols } = puzzle.size();
        let planes = planes_shown(scene);
        let longest = (rows.max(cols) * (planes.len() * scene.sides.len()).isqrt()).max(1);
        let scale = longest.div_ceil(with_blocks);
        let window = Window { top: 0, left: 0, rows: rows.div_ceil(scale), cols: cols.div_ceil(scale), scale };
        let is_frames = scene.grouping == Grouping::Frames;
        let glyphs = if export.ascii || output == Output::Gif { Glyphs::Ascii } else { Glyphs::Unicode };
        let mut legend = Legend::default();
        let mut boards = Vec::new();
        for (index, side) in scene.sides.iter().enumerate() {
            for own in &planes {
                let names = [side.name.clone(), scene.sheet_name(&scene.planes_of(index, own))];
                let drawn = Sheet::new(scene, index, own, &planes).draw(window);
                legend.add(&drawn.looks);
                boards.push(DrawnSheet {
                    name: names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(": "),
                    drawn,
                });
            }
        }
        let omissions = [
            (scale > 1).then(|| format!("1:{scale}")),
            (planes.len() < floors && !is_frames).then(|| format!("{} of the floors", planes.len())),
        ];
        let status =
            [puzzle.piece.name.clone(), puzzle.size().to_string()].into_iter().chain(omissions.into_iter().flatten());
        let path = tableau
            .path
            .map(|(path, step)| format!("Path: {}", narration::runs(space, path, step, PATH_WIDTH, glyphs)));
        let cut = |(title, mut rows): Listed| {
            let more = rows.split_off(rows.len().min(MOST_ROWS)).len();
            rows.extend((more > 0).then(|| (format!("and {more} more"), false)));
            (title, rows)
        };
        Self {
            title: one_line(&export.name),
            status: status.chain(tableau.standing).collect::<Vec<_>>().join(" · "),
            boards,
            window,
            has_labels: longest <= with_labels,
            label_width: scene.label_width(),
            is_blank: false,
            is_frames,
            glyphs,
            panels: tableau.panels.into_iter().map(cut).collect(),
            queues: tableau.queues.iter().map(queue).collect(),
            caption: tableau.caption.as_deref().map(narration::without_prompts),
            sentences: tableau.sentences.into_iter().chain(path).collect(),
            legend: legend.entries(&tableau.renaming),
        }
    }

    /// How many boards stand in a row, for a picture that is a little wider than it is tall.
    pub fn across(&self) -> usize {
        let count = self.boards.len();
        let Window { rows, cols, .. } = self.window;
        let misshape = |&across: &usize| {
            (10 * across * (cols + 1)).abs_diff(18 * count.div_ceil(across) * (rows + 2))
                + 20 * (count.next_multiple_of(across) - count) * rows
        };
        (1..=count).min_by_key(misshape).unwrap_or(1)
    }

    /// Columns in the longest name of a board.
    pub fn name_width(&self) -> usize {
        self.boards.iter().map(|board| board.name.width()).max().unwrap_or(0)
    }

    /// Whether the rows and columns have their numbers.
    pub fn is_numbered(&self) -> bool {
        self.has_labels && !self.is_frames
    }

    /// How many lines stand above each board: its name, and its column numbers.
    pub fn heading_rows(&self) -> usize {
        usize::from(!self.boards[0].name.is_empty()) + usize::from(self.is_numbered())
    }
}

fn queue(view: &QueueView<'_>) -> Queue {
    let name = if view.whose.is_empty() { view.shape().name() } else { view.whose };
    Queue { name, ends: view.ends(), taken: view.taken(), tiles: view.tiles(MOST_TILES), name_width: view.name_width() }
}

/// The planes of each board. Of many floors, those of the first start and goal are always among the ones shown.
fn planes_shown(scene: &Scene<'_>) -> Vec<Range<usize>> {
    let puzzle = scene.space.puzzle();
    let ends = Role::BOTH.map(|role| puzzle.ends(role).first().map(|end| end.cell().floor));
    let floors = puzzle.size().floors;
    let is_shown = |&floor: &usize| floor % floors.div_ceil(MOST_FLOORS) == 0 || ends.contains(&Some(floor));
    match scene.groupings(0).swap_remove(0) {
        fullest if fullest.len() >= floors || matches!(scene.grouping, Grouping::One | Grouping::Frames) => fullest,
        _ => (0..floors).filter(is_shown).map(|floor| scene.space.planes().on_floor(floor)).collect(),
    }
}
