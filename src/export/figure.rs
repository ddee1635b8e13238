//! One picture, before it is any kind of file: a heading, some boards, and the words under them.

use std::ops::Range;

use super::{Export, Kind};
use crate::puzzle::{Cell, Size};
use crate::scene::{
    Blank, Grouping, Label, Look, Mark, Palette, Rgb, Shade, Sheet, Source, Wave, Window, narration, piece_marks,
};
use crate::search::{Moment, Space, Study};
use crate::words::one_line;

/// At most this many of a path's moves are listed.
const MOST_MOVES: usize = 60;

pub struct Figure {
    pub title: String,
    /// The piece, the size, the layer and, once it is known, the result.
    pub status: String,
    pub boards: Vec<Board>,
    /// The same for every board.
    pub window: Window,
    /// Whether the cells are few enough to be written in.
    pub has_labels: bool,
    /// Columns in the longest label.
    pub label_width: usize,
    /// Whether empty cells are left empty, to be written in by hand.
    pub is_blank: bool,
    pub caption: Option<String>,
    pub sentences: Vec<String>,
}

pub struct Board {
    pub name: String,
    pub looks: Vec<Look>,
}

/// How much a kind of file can sensibly hold: the longest side with labels, and with one block a cell.
const fn capacity(kind: Kind) -> (usize, usize) {
    match kind {
        Kind::Text => (100, 150),
        Kind::Gif => (40, 480),
        Kind::Svg | Kind::Worksheet => (100, 300),
    }
}

impl Figure {
    /// The search at `moment`. With a `step`, the piece has come that far along the path.
    pub fn at(export: &Export, study: &Study, moment: Moment, step: Option<usize>, kind: Kind) -> Self {
        let (search, puzzle) = (&study.search, &export.puzzle);
        let mut wave =
            Wave::new(study, search.nearest_moment(moment, export.wants.past_goal), export.wants, export.view);
        let (space, path) = (&search.space, wave.path);
        let mut sentences =
            vec![step.map_or_else(
                || narration::sentence(&wave, export.judge),
                |step| narration::journey(space, path, step),
            )];
        if path.len() > 1 {
            let is_short = space.all_edges().all(|edge| edge.label.len() == 1);
            let most = if kind == Kind::Gif && !is_short { MOST_MOVES / 3 } else { MOST_MOVES };
            let more = if path.len() > most + 1 { " ..." } else { "" };
            sentences
                .push(format!("Path: {}{more}", listed(space.labels(&path[..path.len().min(most + 1)]).collect())));
        }
        let marks: Vec<Mark> =
            step.map_or_else(|| wave.marks(), |step| piece_marks(space, path[step], Shade::Piece).collect());
        step.into_iter().for_each(|step| wave.travel(step));
        let outcome = wave.outcome.map_or(String::new(), |outcome| format!(" · {outcome}"));
        let mut figure = Self::of(export, space, &wave, &marks, kind, step.map(|step| space.plane(path[step]).keys));
        figure.status += &format!(" · layer {}{outcome}", wave.moment.layer);
        Self {
            label_width: wave.label_width(),
            caption: narration::caption(puzzle, wave.moment, wave.outcome.is_some()),
            sentences,
            ..figure
        }
    }

    /// The blank board, and its answer key.
    pub fn worksheet(export: &Export, study: &Study, kind: Kind) -> Result<[Self; 2], String> {
        let (puzzle, space) = (&export.puzzle, &study.search.space);
        let key =
            Self::at(&Export { view: crate::scene::View::Distances, ..export.clone() }, study, Moment::END, None, kind);
        if !key.has_labels {
            return Err(format!("a {} board is too large to fill in by hand", puzzle.size()));
        }
        let mut known = std::collections::HashSet::new();
        let moves = listed(
            space
                .all_edges()
                .map(|edge| edge.label.as_str())
                .filter(|&label| known.insert(label))
                .take(MOST_MOVES)
                .collect(),
        );
        let place = if puzzle.piece.covers_one_cell() { "in its cell" } else { "in the cell of its anchor" };
        let (until, question) = if puzzle.goals.is_empty() {
            ("as far as you can", "Last layer")
        } else {
            ("until a layer holds G", "Fewest moves")
        };
        let is_merged = key.boards.len() < space.planes().count();
        let what = if is_merged { "each cell's least distance" } else { "each state's distance" };
        let sentences = vec![
            format!("Write {what} from S {place}, layer by layer, {until}."),
            format!("The moves: {moves}"),
            format!("{question}: ______"),
        ];
        let blank = Self {
            sentences,
            is_blank: true,
            label_width: key.label_width.max(2),
            ..Self::of(export, space, &Blank, &[], kind, None)
        };
        Ok([blank, Self { title: format!("{}: answer key", key.title), caption: None, ..key }])
    }

    fn of(
        export: &Export,
        space: &Space,
        source: &dyn Source,
        marks: &[Mark],
        kind: Kind,
        held: Option<crate::puzzle::Keys>,
    ) -> Self {
        let (puzzle, (with_labels, with_blocks)) = (&export.puzzle, capacity(kind));
        let Size { floors, rows, cols } = puzzle.size();
        let planes: Vec<Range<usize>> = match Grouping::choices(space, 0)[0] {
            Grouping::Floor(_) => Grouping::EachFloor.planes(space).into_iter().step_by(floors.div_ceil(36)).collect(),
            grouping => grouping.planes(space),
        };
        let longest = (rows.max(cols) * planes.len().isqrt()).max(1);
        let scale = longest.div_ceil(with_blocks);
        let window = Window { top: 0, left: 0, rows: rows.div_ceil(scale), cols: cols.div_ceil(scale), scale };
        let board = |planes: &Range<usize>| {
            let mut sheet = Sheet::new(space, source, planes.clone(), marks);
            sheet.held = held.filter(|_| planes.len() > 1).unwrap_or(sheet.held);
            Board { name: Sheet::name(space, planes), looks: sheet.looks(window) }
        };
        let scaled = if scale > 1 { format!(" · 1:{scale}") } else { String::new() };
        Self {
            title: one_line(&export.name),
            status: format!("{} · {}{scaled}", puzzle.piece.name, puzzle.size()),
            boards: planes.iter().map(board).collect(),
            window,
            has_labels: longest <= with_labels,
            label_width: 1,
            is_blank: false,
            caption: None,
            sentences: Vec::new(),
        }
    }

    /// How many boards stand in a row, for a picture that is a little wider than it is tall.
    pub fn across(&self) -> usize {
        let (count, Window { rows, cols, .. }) = (self.boards.len(), self.window);
        let misshape = |&across: &usize| {
            (10 * across * (cols + 1)).abs_diff(18 * count.div_ceil(across) * (rows + 2))
                + 20 * (count.next_multiple_of(across) - count) * rows
        };
        (1..=count).min_by_key(misshape).unwrap_or(1)
    }

    /// How many lines stand above each board: its name, and its column numbers.
    pub fn heading_rows(&self) -> usize {
        usize::from(!self.boards[0].name.is_empty()) + usize::from(self.has_labels)
    }

    /// A cell's colour. A chequer would only be noise where cells are small.
    pub fn fill(&self, look: &Look, palette: &Palette) -> Rgb {
        palette.fill(&Look { odd: look.odd && self.has_labels, ..*look })
    }

    /// What is written in a cell of a picture, where colour, weight and outline do the work of brackets.
    pub fn label(&self, look: &Look, ascii: bool) -> String {
        let is_empty = look.label == Label::None
            && !look.start
            && !look.goal
            && !look.tile.is_lock()
            && look.shade != Shade::Missed;
        let shade = if look.shade == Shade::Missed { look.shade } else { Shade::Bare };
        if is_empty || !self.has_labels { String::new() } else { Look { shade, ..*look }.text(24, ascii) }
    }

    /// The steps of a board's path, each as the blocks that it joins.
    pub fn trails<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = [Cell; 2]> + 'a {
        let size = Size::flat(self.window.rows, self.window.cols);
        board.looks.iter().enumerate().filter_map(move |(index, look)| {
            let cell = size.nth_cell(index);
            Some([size.step(cell, look.trail.filter(|back| back.reach() > 0 && self.has_labels)?)?, cell])
        })
    }
}

/// Moves' names in a row. Those that are offsets need more than a space between them.
fn listed(labels: Vec<&str>) -> String {
    labels.join(if labels.iter().any(|label| label.contains(',')) { "; " } else { " " })
}
