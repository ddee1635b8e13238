//! The palette: which brush and tool are in hand, and the panel that they are picked from.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::swatch::{COSTS, Kind, NO_LETTER, Swatch};
use crate::puzzle::{Offset, Puzzle, Symmetry};
use crate::tui::screen::{Pen, Tone};
use crate::view::Listing;
use crate::words::capitalised;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Pen,
    Line,
    Frame,
    #[display("solid block")]
    Solid,
    Fill,
    Select,
}

/// What a row of the panel picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Brush(Kind),
    Tool(Tool),
    Mirror,
    /// Goes on to the next page of brushes.
    More,
}

/// An item, with its key.
type Row = (&'static str, Item);

/// Every page begins with these.
const FIRST: &[Row] = &[
    ("w", Item::Brush(Kind::Wall)),
    ("f", Item::Brush(Kind::Floor)),
    ("s", Item::Brush(Kind::Start)),
    ("g", Item::Brush(Kind::Goal)),
    ("o", Item::More),
];
const GROUND: &[Row] = &[
    ("_", Item::Brush(Kind::ThinWall)),
    ("$", Item::Brush(Kind::Cost)),
    ("i", Item::Brush(Kind::Ice)),
    (">", Item::Brush(Kind::Arrow)),
    ("@", Item::Brush(Kind::Portal)),
    ("&", Item::Brush(Kind::Key)),
    ("d", Item::Brush(Kind::Door)),
    ("*", Item::Brush(Kind::Gem)),
    ("%", Item::Brush(Kind::Switch)),
    ("#", Item::Brush(Kind::Gate)),
    ("!", Item::Brush(Kind::Fire)),
];
const PIECES: &[Row] = &[
    ("n", Item::Brush(Kind::Piece)),
    ("B", Item::Brush(Kind::Box)),
    ("x", Item::Brush(Kind::Target)),
    ("_", Item::Brush(Kind::ThinWall)),
    ("i", Item::Brush(Kind::Ice)),
    (">", Item::Brush(Kind::Arrow)),
];
/// These share the last two rows.
const TOOLS: &[Row] = &[
    ("p", Item::Tool(Tool::Pen)),
    ("/", Item::Tool(Tool::Line)),
    ("b", Item::Tool(Tool::Frame)),
    ("F", Item::Tool(Tool::Fill)),
    ("v", Item::Tool(Tool::Select)),
    ("y", Item::Mirror),
];
/// Where each tool of a row begins.
const TOOL_COLUMNS: [u16; 3] = [0, 7, 16];

#[derive(Debug, Default)]
pub struct Palette {
    pub kind: Kind,
    /// For each kind, the index of its swatch.
    chosen: [usize; Kind::Piece as usize + 1],
    pub tool: Tool,
    pub symmetry: Symmetry,
    /// The side of a cell that gets a thin wall.
    pub side: Offset,
    page: Page,
}

/// Which brushes are in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Short,
    Ground,
    Pieces,
}

impl Page {
    const ALL: [Self; 3] = [Self::Short, Self::Ground, Self::Pieces];

    /// Its items, and where each stands in the panel.
    fn items(self) -> Vec<(Row, Position)> {
        let (brushes, tools) = match self {
            Self::Short => (FIRST.to_vec(), &[][..]),
            Self::Ground => ([FIRST, GROUND].concat(), TOOLS),
            Self::Pieces => ([FIRST, PIECES].concat(), TOOLS),
        };
        let corner = |tool: usize| Position::new(TOOL_COLUMNS[tool % 3], (brushes.len() + tool / 3) as u16);
        let tools = tools.iter().copied().zip((0..).map(corner));
        brushes.iter().copied().zip((0..).map(|y| Position::new(0, y))).chain(tools).collect()
    }

    fn has(self, item: Item) -> bool {
        self.items().iter().any(|&((_, other), _)| other == item)
    }
}

impl Item {
    pub fn of_key(key: &str) -> Option<Self> {
        [FIRST, GROUND, PIECES, TOOLS].concat().into_iter().find(|&(own, _)| own == key).map(|(_, item)| item)
    }

    fn key(self) -> &'static str {
        [FIRST, GROUND, PIECES].concat().into_iter().find(|&(_, item)| item == self).map_or("", |(key, _)| key)
    }
}

impl Palette {
    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        let page = if puzzle.has_several_pieces() {
            Page::Pieces
        } else if puzzle.thin_walls.is_empty() {
            Page::Short
        } else {
            Page::Ground
        };
        Self { page, ..Self::default() }
    }

    pub fn swatch(&self, puzzle: &Puzzle) -> Swatch {
        self.swatch_of(self.kind, 0, puzzle)
    }

    /// The key of the brush in hand.
    pub fn key(&self) -> &'static str {
        Item::Brush(self.kind).key()
    }

    /// Picking something that is out of sight brings its page up.
    pub fn pick(&mut self, item: Item) {
        self.page = std::iter::once(self.page).chain(Page::ALL).find(|page| page.has(item)).unwrap_or_default();
        match item {
            Item::Brush(kind) => {
                self.kind = kind;
                if self.tool == Tool::Select {
                    self.tool = Tool::Pen;
                }
            }
            Item::Tool(Tool::Frame) if self.tool == Tool::Frame => self.tool = Tool::Solid,
            Item::Tool(tool) => self.tool = tool,
            Item::Mirror => self.symmetry = Symmetry::ALL[(self.symmetry as usize + 1) % Symmetry::ALL.len()],
            Item::More if self.page == Page::Short => self.page = Page::Ground,
            // Nothing stays in hand that the next page may not show.
            Item::More => {
                let page = Page::ALL[(self.page as usize + 1) % Page::ALL.len()];
                *self = Self { chosen: self.chosen, page, ..Self::default() };
            }
        }
    }

    /// Goes on to the next swatch of the kind in hand.
    pub fn next_swatch(&mut self) {
        self.chosen[self.kind as usize] += 1;
    }

    pub fn set_cost(&mut self, cost: u8) {
        self.chosen[Kind::Cost as usize] = COSTS.iter().position(|&known| known == cost).unwrap_or(0);
    }

    /// What the swatch in hand does, and what its key gives next.
    pub fn about(&self, puzzle: &Puzzle) -> Option<String> {
        let (swatch, next) = (self.swatch(puzzle), self.swatch_of(self.kind, 1, puzzle));
        let mut words = format!("{}: {}.", capitalised(&swatch.title(puzzle)), swatch.about(puzzle)?);
        if next != swatch && self.kind != Kind::Cost {
            words += &format!(" {} twice on a cell: {}.", self.key(), next.title(puzzle));
        }
        Some(words)
    }

    pub const fn width(&self) -> u16 {
        if matches!(self.page, Page::Short) { 14 } else { 25 }
    }

    /// What a click on the panel picks. `position` is counted from its corner.
    pub fn item_at(&self, position: Position) -> Option<Item> {
        let is_hit = |(_, corner): &(Row, Position)| corner.y == position.y && corner.x <= position.x;
        self.page.items().into_iter().rfind(is_hit).map(|((_, item), _)| item)
    }

    pub fn listing(&self, puzzle: &Puzzle) -> Listing {
        let words = [self.swatch(puzzle).title(puzzle), self.tool.to_string(), self.symmetry.name().to_owned()];
        ("The editor".to_owned(), words.map(|words| vec![(words, Tone::Text)]).into())
    }

    pub fn draw(&self, pen: &mut Pen<'_>, puzzle: &Puzzle, area: Rect) {
        for ((key, item), Position { x, y }) in self.page.items() {
            let has_own_row = matches!(item, Item::Brush(_) | Item::More);
            let row = Rect::new(area.x + x, area.y + y, area.width, 1).intersection(area);
            let mut sample = Span::raw(if has_own_row { "   " } else { "" });
            let (name, is_in_hand) = match item {
                Item::Brush(kind) => {
                    let swatch = self.swatch_of(kind, 0, puzzle);
                    let look = swatch.look(puzzle);
                    let text = pen.skin.sample(&look, 4).replace(NO_LETTER, if pen.skin.is_mono() { "@" } else { "" });
                    let text = if kind == Kind::ThinWall { "_|".to_owned() } else { text };
                    sample = Span::styled(format!("{text:^3}"), pen.skin.swatch(&look));
                    (swatch.title(puzzle), kind == self.kind && self.tool != Tool::Select)
                }
                Item::Tool(Tool::Frame) if self.tool == Tool::Solid => ("solid".to_owned(), true),
                Item::Tool(tool) => (tool.to_string(), tool == self.tool),
                Item::Mirror => ("mirror".to_owned(), self.symmetry != Symmetry::None),
                Item::More => (["more…", "several pieces…", "fewer"][self.page as usize].to_owned(), false),
            };
            let name = pen.span(format!(" {name} "), if is_in_hand { Tone::Selected } else { Tone::Quiet });
            let gap = if has_own_row { " " } else { "" };
            pen.line(row, vec![pen.span(format!("{key}{gap}"), Tone::Accent), sample, name]);
        }
    }

    /// The swatch that comes `later` places after the chosen one of this kind.
    fn swatch_of(&self, kind: Kind, later: usize, puzzle: &Puzzle) -> Swatch {
        let mut all = kind.swatches(puzzle);
        all.swap_remove((self.chosen[kind as usize] + later) % all.len())
    }
}
