//! A stage, read in full for one kind of file. A figure owns its data, so another thread can write it.

use unicode_width::UnicodeWidthStr;

use super::request::{Export, Output};
use crate::puzzle::{Cell, Size};
use crate::rules::grid::GridRules;
use crate::view::Graphs;
use crate::view::{
    Aside, BoardCells, BoardView, Boards, ColourLegend, Glyphs, GraphView, Listing, Look, Overlay, Panel, QueueTile,
    QueueView, Shade, SmallBoards, Stage, Tone, Tree, Window, cells_of, narration,
};
use crate::words::one_line;

/// The most characters in the list of a path's moves.
const PATH_WIDTH: usize = 70;
/// The most rows in a panel.
const MAX_ROWS: usize = 24;
/// The most small boards beside a position.
const MAX_SMALL_BOARDS: usize = 20;
/// The most tiles in a queue.
const MAX_TILES: usize = 8;

pub struct Figure {
    pub title: String,
    /// The piece, the size, the layer and, once it is known, the result.
    pub status: String,
    pub boards: Vec<FigureBoard>,
    pub small_boards: Option<FigureSmallBoards>,
    /// The same for every board.
    pub window: Window,
    /// Whether there are few enough cells to write in them.
    pub has_labels: bool,
    /// How many characters the longest label needs.
    pub label_width: usize,
    /// Whether empty cells are left empty, to be filled in by hand.
    pub is_blank: bool,
    pub is_storyboard: bool,
    pub glyphs: Glyphs,
    pub panels: Vec<FigurePanel>,
    pub trees: Vec<Tree>,
    pub queues: Vec<FigureQueue>,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
    /// The list of the path's moves. It follows the sentences.
    pub moves: Option<String>,
    pub legend: Vec<(Look, &'static str)>,
}

pub struct FigureBoard {
    pub name: String,
    pub cells: BoardCells,
    /// It takes the place of the cells.
    pub graph: Option<GraphView>,
    /// If the cells are too small for arrows: for each step of the path, its cell if it is on this board.
    pub path: Vec<Option<Cell>>,
}

pub struct FigurePanel {
    pub title: String,
    /// Each row's text, and whether it is lit.
    pub rows: Vec<(String, bool)>,
}

pub struct FigureQueue {
    pub name: &'static str,
    /// What its two ends are called.
    pub ends: [&'static str; 2],
    pub dequeued: Option<QueueTile>,
    pub tiles: Vec<QueueTile>,
    pub name_width: usize,
}

/// Some of the positions of a layer.
pub struct FigureSmallBoards {
    pub title: String,
    pub boards: Vec<FigureBoard>,
    /// The index of the one that is also shown large.
    pub large: Option<usize>,
    /// How many are left out, in words.
    pub others: String,
}

/// A small picture of a piece in one pose, with its moves around it.
pub struct Card {
    pub title: String,
    pub rows: Vec<Vec<Square>>,
}

pub struct Square {
    pub is_piece: bool,
    pub is_passed_over: bool,
    pub sign: Option<char>,
}

/// The longest side, in cells, that a kind of file can show: first with labels, and then without sampling.
const fn capacity(output: Output) -> (usize, usize) {
    match output {
        Output::Text => (100, 150),
        Output::Gif => (40, 480),
        Output::Svg | Output::Png | Output::Pdf | Output::Html | Output::Worksheet => (100, 300),
    }
}

impl Figure {
    pub fn of(export: &Export, mut stage: Stage<'_>, output: Output) -> Self {
        // On paper, the keys that make a walk's moves would be read as distances.
        for side in &mut stage.boards.sides {
            side.marks.retain(|mark| !matches!(mark.overlay, Overlay::MoveKey(_)));
        }
        let (boards, views) = (&stage.boards, stage.boards.for_page());
        let Size { rows, cols, .. } = boards.rules.puzzle().size();
        let (max_with_labels, max_unsampled) = capacity(output);
        let longest = (rows.max(cols) * views.len().isqrt()).max(1);
        let (has_labels, scale) = (longest <= max_with_labels, longest.div_ceil(max_unsampled));
        let mut window = Window { top: 0, left: 0, rows: rows.div_ceil(scale), cols: cols.div_ceil(scale), scale };
        let mut legend = ColourLegend::default();
        let drawn = match &stage.graphs {
            // A graph gets the room of a board, and more if it has many nodes.
            Some(graphs) => {
                let is_large = graphs.source.graph.nodes.len() > 20 && graphs.source.is_drawable();
                (window.rows, window.cols) =
                    if is_large { (16, 30) } else { (8, if boards.sides.len() > 1 { 12 } else { 16 }) };
                (0..boards.sides.len()).map(|side| FigureBoard::of_graph(graphs, boards, side, &mut legend)).collect()
            }
            None => views.iter().map(|view| FigureBoard::of(boards, view, window, has_labels, &mut legend)).collect(),
        };
        let mut figure = Self {
            title: one_line(&export.name),
            status: status(&stage, views.len() / boards.sides.len(), scale),
            boards: drawn,
            small_boards: stage.small_boards.map(|small| FigureSmallBoards::of(&small, boards.rules, window)),
            window,
            has_labels,
            label_width: boards.label_width(),
            is_blank: false,
            is_storyboard: boards.is_storyboard(),
            glyphs: export.glyphs(),
            panels: Vec::new(),
            trees: Vec::new(),
            queues: stage.queues.iter().map(FigureQueue::of).collect(),
            caption: stage.caption.as_deref().map(narration::without_prompts),
            sentences: vec![stage.sentence],
            moves: None,
            legend: legend.entries(&stage.renaming),
        };
        for panel in stage.panels {
            match panel {
                Panel::Tree(tree) if output != Output::Text => figure.trees.push(tree),
                _ => figure.panels.push(FigurePanel::of(panel.listing(panel.width().into(), views[0].is_merged()))),
            }
        }
        match stage.aside {
            Some(Aside::Words((text, Tone::Highlight))) => figure.sentences.push(text),
            Some(Aside::Moves(search, path, step)) => {
                let runs = narration::runs(search, path, step, PATH_WIDTH, figure.glyphs);
                figure.moves = Some(format!("Path: {runs}"));
            }
            Some(Aside::Table(rows)) => {
                let rows = rows.into_iter().map(|row| (row, false)).collect();
                figure.panels.push(FigurePanel { title: "The result".to_owned(), rows });
            }
            // The other asides are advice about the explorer.
            _ => {}
        }
        figure
    }

    /// All the text under the caption.
    pub fn paragraphs(&self) -> impl Iterator<Item = &String> {
        self.sentences.iter().chain(&self.moves)
    }

    /// How many boards stand in a row, so that the picture is a little wider than it is tall.
    pub fn across(&self) -> usize {
        let count = self.boards.len();
        let Window { rows, cols, .. } = self.window;
        let badness = |&across: &usize| {
            let (width, height) = (across * (cols + 1), count.div_ceil(across) * (rows + 2));
            let gaps = count.next_multiple_of(across) - count;
            (10 * width).abs_diff(18 * height) + 20 * gaps * rows
        };
        (1..=count).min_by_key(badness).unwrap_or(1)
    }

    /// How many characters the longest name of a board needs.
    pub fn name_width(&self) -> usize {
        self.boards.iter().map(|board| board.name.width()).max().unwrap_or(0)
    }

    /// Whether the rows and columns are numbered.
    pub fn is_numbered(&self) -> bool {
        self.has_labels && !self.is_storyboard && !self.has_graphs()
    }

    pub fn has_graphs(&self) -> bool {
        self.boards[0].graph.is_some()
    }

    /// How many lines stand above each board, for its name and its column numbers.
    pub fn heading_rows(&self) -> usize {
        usize::from(!self.boards[0].name.is_empty()) + usize::from(self.is_numbered())
    }
}

fn status(stage: &Stage<'_>, boards_per_side: usize, scale: usize) -> String {
    let puzzle = stage.boards.rules.puzzle();
    let mut parts = puzzle.size_in_words().to_vec();
    if scale > 1 {
        parts.push(format!("1:{scale}"));
    }
    if boards_per_side < puzzle.size().floors && !stage.boards.is_storyboard() {
        parts.push(format!("{boards_per_side} of the floors"));
    }
    parts.extend(stage.layer_text());
    if puzzle.has_several_pieces() {
        parts.extend(stage.seen.map(|seen| format!("{seen} seen")));
    }
    parts.extend(stage.result.clone());
    parts.join(" · ")
}

impl FigureBoard {
    fn of(boards: &Boards<'_>, view: &BoardView, window: Window, has_labels: bool, legend: &mut ColourLegend) -> Self {
        let mut cells = boards.cells(view, window);
        legend.add(&cells.looks);
        let path: Vec<Option<Cell>> = if has_labels { Vec::new() } else { boards.path_on(view).collect() };
        // The path is drawn as a line of its own. Its shade would fill every block that it touches.
        if !path.is_empty() {
            for look in cells.looks.iter_mut().filter(|look| look.shade == Shade::Path) {
                look.shade = Shade::Faded;
            }
        }
        let mut names = vec![boards.sides[view.side].name.clone(), boards.name(view)];
        names.retain(|name| !name.is_empty());
        Self { name: names.join(": "), cells, graph: None, path }
    }

    fn of_graph(graphs: &Graphs<'_>, boards: &Boards<'_>, side: usize, legend: &mut ColourLegend) -> Self {
        let view = graphs.view(boards, side);
        let listed = view.layers.iter().flat_map(|layer| &layer.nodes);
        legend.add(&view.nodes.iter().chain(listed).map(|node| node.look).collect::<Vec<_>>());
        Self {
            name: boards.sides[side].name.clone(),
            cells: BoardCells::default(),
            graph: Some(view),
            path: Vec::new(),
        }
    }

    /// How far along the path a step is, from 0 to 1.
    pub fn share(&self, step: usize) -> f32 {
        step as f32 / self.path.len() as f32
    }
}

impl FigureSmallBoards {
    fn of(small: &SmallBoards<'_>, rules: &GridRules, window: Window) -> Self {
        let page = small.page(MAX_SMALL_BOARDS);
        let board = |index: usize| {
            let cells = cells_of(rules, (small.side)(index), window);
            FigureBoard { name: format!("#{}", index + 1), cells, graph: None, path: Vec::new() }
        };
        Self {
            title: small.title.clone(),
            boards: page.clone().map(board).collect(),
            large: page.clone().position(|index| index == small.large),
            others: small.others(&page),
        }
    }
}

impl FigurePanel {
    fn of((title, all): Listing) -> Self {
        let mut rows = Vec::new();
        for row in all.iter().take(MAX_ROWS) {
            let text = row.iter().map(|(text, _)| text.as_str()).collect();
            rows.push((text, row.iter().any(|&(_, tone)| tone == Tone::Selected)));
        }
        if all.len() > MAX_ROWS {
            rows.push((format!("and {} more", all.len() - MAX_ROWS), false));
        }
        Self { title, rows }
    }
}

impl FigureQueue {
    fn of(queue: &QueueView<'_>) -> Self {
        let (dequeued, tiles) = (queue.dequeued(), queue.tiles(MAX_TILES));
        Self { name: queue.name(), ends: queue.ends(), dequeued, tiles, name_width: queue.name_width() }
    }
}
