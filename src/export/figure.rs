//! One picture, before it is any kind of file: a heading, some boards, and the words under them.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Export, ExportError, Output};
use crate::puzzle::{Cell, Role, Size};
use crate::scene::{Blank, Grouping, Label, Look, Palette, Rgb, Scene, Shade, Sheet, View, Wave, Window, narration};
use crate::search::{Moment, Space, Study, Timeline, Wants};
use crate::words::one_line;

/// At most this many of a path's moves are listed.
const MOST_MOVES: usize = 60;
/// At most about this many floors are drawn.
const MOST_FLOORS: usize = 36;

/// What is to be drawn.
pub struct Tableau<'a> {
    pub scene: Scene<'a>,
    /// How far things have come: the layer, the result.
    pub standing: Vec<String>,
    pub sentences: Vec<String>,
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
    pub caption: Option<String>,
    pub sentences: Vec<String>,
}

pub struct DrawnSheet {
    pub name: String,
    pub looks: Vec<Look>,
}

/// How much a kind of file can sensibly hold: the longest side with labels, and with one block a cell.
const fn capacity(kind: Output) -> (usize, usize) {
    match kind {
        Output::Text => (100, 150),
        Output::Gif => (40, 480),
        Output::Svg | Output::Worksheet => (100, 300),
    }
}

impl Figure {
    /// The search at `moment`. With a `step`, the piece has come that far along the path.
    pub fn at(export: &Export, study: &Study, moment: Moment, step: Option<usize>, kind: Output) -> Self {
        let space = &*study.search.space;
        let wave =
            Wave::new(study, study.search.timeline(export.wants.until).nearest(moment), export.wants, export.view);
        let path = wave.path;
        let mut sentences = vec![match step {
            Some(step) => narration::journey(space, path, step),
            None => narration::sentence(&wave, export.judge),
        }];
        if path.len() > 1 {
            let is_short = space.all_edges().all(|edge| edge.label.len() == 1);
            let most = if kind == Output::Gif && !is_short { MOST_MOVES / 3 } else { MOST_MOVES };
            let more = if path.len() > most + 1 { " ..." } else { "" };
            sentences
                .push(format!("Path: {}{more}", listed(space.labels(&path[..path.len().min(most + 1)]).collect())));
        }
        let scene =
            step.map_or_else(|| Scene { marks: wave.marks(), ..Scene::of(space, wave) }, |step| wave.travelled(step));
        let layer = format!("layer {}", wave.moment.layer);
        let standing = std::iter::once(layer).chain(wave.outcome.map(|outcome| outcome.to_string())).collect();
        Self { caption: narration::caption(&wave), ..Self::of(export, Tableau { scene, standing, sentences }, kind) }
    }

    /// The blank board, and its answer key.
    pub fn worksheet(export: &Export, study: &Study, kind: Output) -> Result<[Self; 2], ExportError> {
        let space = &study.search.space;
        let puzzle = space.puzzle();
        let plain = Export { view: View::Distances, wants: Wants::default(), ..export.clone() };
        let key = Self::at(&plain, study, Moment::END, None, kind);
        if !key.has_labels || puzzle.size().floors > MOST_FLOORS {
            return Err(ExportError::TooLarge(puzzle.size()));
        }
        let mut known = std::collections::HashSet::new();
        let labels = space.all_edges().map(|edge| edge.label.as_str()).filter(|&label| known.insert(label));
        let moves = listed(labels.take(MOST_MOVES).collect());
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
        let tableau =
            Tableau { scene: Scene::of(space, Blank(key.label_width.max(2))), standing: Vec::new(), sentences };
        let blank = Self { is_blank: true, ..Self::of(export, tableau, kind) };
        Ok([blank, Self { title: format!("{}: answer key", key.title), caption: None, ..key }])
    }

    pub fn of(export: &Export, tableau: Tableau<'_>, kind: Output) -> Self {
        let scene @ Scene { space, .. } = &tableau.scene;
        let puzzle = space.puzzle();
        let (with_labels, with_blocks) = capacity(kind);
        let Size { floors, rows, cols } = puzzle.size();
        let planes = planes_shown(space);
        let longest = (rows.max(cols) * (planes.len() * scene.sides.len()).isqrt()).max(1);
        let scale = longest.div_ceil(with_blocks);
        let window = Window { top: 0, left: 0, rows: rows.div_ceil(scale), cols: cols.div_ceil(scale), scale };
        let mut boards = Vec::new();
        for (index, (side, _)) in scene.sides.iter().enumerate() {
            boards.extend(planes.iter().map(|planes| {
                let sheet = Sheet::new(scene, index, planes.clone());
                let names = [side.clone(), Sheet::name(space, planes)].into_iter().filter(|name| !name.is_empty());
                DrawnSheet { name: names.collect::<Vec<_>>().join(": "), looks: sheet.looks(window) }
            }));
        }
        let omissions = [
            (scale > 1).then(|| format!("1:{scale}")),
            (planes.len() < floors).then(|| format!("{} of the floors", planes.len())),
        ];
        let status = [puzzle.piece.name.clone(), puzzle.size().to_string()].into_iter();
        Self {
            title: one_line(&export.name),
            status: status
                .chain(omissions.into_iter().flatten())
                .chain(tableau.standing)
                .collect::<Vec<_>>()
                .join(" · "),
            boards,
            window,
            has_labels: longest <= with_labels,
            label_width: scene.label_width(),
            is_blank: false,
            caption: None,
            sentences: tableau.sentences,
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
    pub fn trails<'a>(&'a self, board: &'a DrawnSheet) -> impl Iterator<Item = [Cell; 2]> + 'a {
        let size = Size::flat(self.window.rows, self.window.cols);
        board.looks.iter().enumerate().filter_map(move |(index, look)| {
            let cell = size.nth_cell(index);
            Some([size.step(cell, look.trail.filter(|back| back.reach() > 0 && self.has_labels)?)?, cell])
        })
    }
}

/// The planes of each board. Of many floors, those of the first start and goal are always among the ones shown.
fn planes_shown(space: &Space) -> Vec<Range<usize>> {
    let puzzle = space.puzzle();
    let ends = Role::BOTH.map(|role| puzzle.ends(role).first().map(|end| end.cell().floor));
    let floors = puzzle.size().floors;
    let is_shown = |&floor: &usize| floor % floors.div_ceil(MOST_FLOORS) == 0 || ends.contains(&Some(floor));
    match Grouping::choices(space, 0)[0] {
        Grouping::Floor(_) => (0..floors).filter(is_shown).map(|floor| space.planes().on_floor(floor)).collect(),
        grouping => grouping.planes(space),
    }
}

/// Moves' names in a row. Those that are offsets need more than a space between them.
fn listed(labels: Vec<&str>) -> String {
    labels.join(if labels.iter().any(|label| label.contains(',')) { "; " } else { " " })
}
