//! One picture, before it is any kind of file: a heading, some boards, any panels, and the words under them.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Export, Output};
use crate::puzzle::{Algorithm, Cell, Role, Size};
use crate::search::{Analysis, Moment, State, Timeline};
use crate::view::{
    Boards, ColourLegend, Drawn, Glyphs, Grouping, Look, Meaning, QueueTile, QueueView, Renaming, Shade, Sheet, Tree,
    Visits, Wave, Window, narration,
};
use crate::words::one_line;

/// At most this many columns of a path's moves are listed.
const PATH_WIDTH: usize = 70;
/// At most about this many floors are drawn.
pub const MOST_FLOORS: usize = 36;
/// At most this many rows of a panel, and tiles of a queue.
const MOST_ROWS: usize = 40;
const MOST_TILES: usize = 8;

/// A panel's title, and each row with whether it is lit.
pub type Listed = (String, Vec<(String, bool)>);

/// What is to be drawn.
pub struct Tableau<'a> {
    pub scene: Boards<'a>,
    /// How far things have come: the layer, the result.
    pub standing: Vec<String>,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
    /// A path whose moves are listed, and the step that the piece is at.
    pub path: Option<(&'a [State], Option<usize>)>,
    pub panels: Vec<Listed>,
    /// Each with its words, for where it cannot be drawn.
    pub trees: Vec<(Listed, Tree)>,
    pub queues: Vec<QueueView<'a>>,
    pub renaming: Renaming,
}

pub struct Figure {
    pub title: String,
    /// The piece, the size, the layer and, once it is known, the result.
    pub status: String,
    pub boards: Vec<FigureBoard>,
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
    pub trees: Vec<(String, Tree)>,
    /// Pictures of the piece's moves.
    pub cards: Vec<Card>,
    pub queues: Vec<Queue>,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
    pub legend: Vec<(Look, &'static str)>,
}

pub struct FigureBoard {
    pub name: String,
    pub drawn: Drawn,
    /// Where cells are too small for arrows: each cell of the path on this board, with its step's share of the whole.
    pub way: Vec<Option<(Cell, f32)>>,
}

pub struct Card {
    pub title: String,
    pub rows: Vec<Vec<Square>>,
}

pub struct Square {
    pub is_piece: bool,
    pub is_swept: bool,
    pub sign: Option<char>,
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
        Output::Svg | Output::Png | Output::Pdf | Output::Worksheet => (100, 300),
    }
}

impl<'a> Tableau<'a> {
    /// The search at `moment`. With a `step`, the piece has come that far along the path.
    pub fn at(export: &Export, analysis: &'a Analysis, moment: Moment, step: Option<usize>) -> Self {
        let rules = &*analysis.search.rules;
        let wave = Wave::new(
            analysis,
            analysis.search.timeline(export.wants.until).nearest(moment),
            export.wants,
            export.view,
        );
        let (side, sentence) = match step {
            Some(step) => (wave.travelled(step), narration::journey(rules, wave.path, step)),
            None => (wave.side(), narration::sentence(&wave, export.judge)),
        };
        let layer = match analysis.search.algorithm() {
            Algorithm::Bfs => format!("layer {}", wave.moment.layer),
            other => format!("{} · layer {}", other.title(), wave.moment.layer),
        };
        let travelling = step.map(|_| [(Meaning::Piece, "the piece"), (Meaning::Path, "its way so far")]);
        Self {
            standing: std::iter::once(layer)
                .chain(wave.outcome.map(|outcome| narration::result(&analysis.search, outcome, narration::DECIMALS)))
                .collect(),
            caption: narration::caption(&wave),
            path: (wave.path.len() > 1).then_some((wave.path, step)),
            renaming: wave.renaming().into_iter().chain(travelling.into_iter().flatten()).collect(),
            ..Self::of(Boards::of(rules, side), vec![sentence])
        }
    }

    /// With a board for every plane that the search has reached by `moment`, so that it can stand beside
    /// a picture of that.
    pub fn with_planes_of(mut self, export: &Export, analysis: &Analysis, moment: Moment) -> Self {
        let moment = analysis.search.timeline(export.wants.until).nearest(moment);
        self.scene.wanted = Wave::new(analysis, moment, export.wants, export.view).planes();
        self
    }

    pub(super) fn of(scene: Boards<'a>, sentences: Vec<String>) -> Self {
        Self {
            scene,
            sentences,
            standing: Vec::new(),
            caption: None,
            path: None,
            panels: Vec::new(),
            trees: Vec::new(),
            queues: Vec::new(),
            renaming: Vec::new(),
        }
    }
}

impl Figure {
    pub fn of(export: &Export, tableau: Tableau<'_>, output: Output) -> Self {
        let scene @ Boards { rules, .. } = &tableau.scene;
        let puzzle = rules.puzzle();
        let (with_labels, with_blocks) = capacity(output);
        let Size { floors, rows, cols } = puzzle.size();
        let planes = planes_shown(scene);
        let longest = (rows.max(cols) * (planes.len() * scene.sides.len()).isqrt()).max(1);
        let scale = longest.div_ceil(with_blocks);
        let window = Window { top: 0, left: 0, rows: rows.div_ceil(scale), cols: cols.div_ceil(scale), scale };
        let is_frames = scene.grouping == Grouping::Frames;
        let glyphs = if export.ascii { Glyphs::Ascii } else { Glyphs::Unicode };
        let mut legend = ColourLegend::default();
        let mut boards = Vec::new();
        for (index, side) in scene.sides.iter().enumerate() {
            for own in &planes {
                let shown = scene.planes_of(index, own);
                let names = [side.name.clone(), scene.sheet_name(&shown)];
                let mut drawn = Sheet::new(scene, index, own, &planes).draw(window);
                legend.add(&drawn.looks);
                let path = if longest > with_labels { side.visits.path() } else { &[] };
                let is_here = |state: State| shown.contains(&rules.plane_number(state));
                let way = path
                    .iter()
                    .enumerate()
                    .map(|(step, &state)| is_here(state).then(|| (rules.cell(state), step as f32 / path.len() as f32)))
                    .collect();
                // The path is then a line of its own, and would otherwise fill every block that it touches.
                for look in drawn.looks.iter_mut().filter(|look| look.shade == Shade::Path && !path.is_empty()) {
                    look.shade = Shade::Faded;
                }
                boards.push(FigureBoard {
                    name: names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(": "),
                    drawn,
                    way,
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
            .map(|(path, step)| format!("Path: {}", narration::runs(rules, path, step, PATH_WIDTH, glyphs)));
        let cut = |(title, mut rows): Listed| {
            let more = rows.split_off(rows.len().min(MOST_ROWS)).len();
            rows.extend((more > 0).then(|| (format!("and {more} more"), false)));
            (title, rows)
        };
        let (words, trees): (Vec<Listed>, Vec<_>) =
            tableau.trees.into_iter().map(|(listed, tree)| (listed.clone(), (listed.0, tree))).unzip();
        let is_text = output == Output::Text;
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
            panels: words.into_iter().filter(|_| is_text).chain(tableau.panels).map(cut).collect(),
            trees,
            cards: Vec::new(),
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
    let name = if view.whose.is_empty() { view.frontier_kind().name() } else { view.whose };
    Queue { name, ends: view.ends(), taken: view.taken(), tiles: view.tiles(MOST_TILES), name_width: view.name_width() }
}

/// The planes of each board. Of many floors, those of the first start and goal are always among the ones shown.
fn planes_shown(scene: &Boards<'_>) -> Vec<Range<usize>> {
    let puzzle = scene.rules.puzzle();
    let ends = Role::BOTH.map(|role| puzzle.ends(role).first().map(|end| end.cell().floor));
    let floors = puzzle.size().floors;
    let is_shown = |&floor: &usize| floor % floors.div_ceil(MOST_FLOORS) == 0 || ends.contains(&Some(floor));
    match scene.groupings(0).swap_remove(0) {
        fullest if fullest.len() >= floors || matches!(scene.grouping, Grouping::One | Grouping::Frames) => fullest,
        _ => (0..floors).filter(is_shown).map(|floor| scene.rules.planes().on_floor(floor)).collect(),
    }
}
