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
    Box,
    #[display("solid box")]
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
    /// Shows or hides all but the first four brushes.
    More,
}

/// Every item, with its key. Each has a row, except that the tools share the last two.
const ROWS: [(&str, Item); 22] = [
    ("w", Item::Brush(Kind::Wall)),
    ("f", Item::Brush(Kind::Floor)),
    ("s", Item::Brush(Kind::Start)),
    ("g", Item::Brush(Kind::Goal)),
    ("o", Item::More),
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
    ("p", Item::Tool(Tool::Pen)),
    ("/", Item::Tool(Tool::Line)),
    ("b", Item::Tool(Tool::Box)),
    ("F", Item::Tool(Tool::Fill)),
    ("v", Item::Tool(Tool::Select)),
    ("y", Item::Mirror),
];

/// How many rows the short palette has.
const FIRST_ROWS: usize = 5;
const FIRST_TOOL: usize = 16;
/// Where each tool of a row begins.
const TOOL_COLUMNS: [u16; 3] = [0, 7, 16];

#[derive(Debug, Default)]
pub struct Palette {
    pub kind: Kind,
    /// For each kind, the index of its swatch.
    chosen: [usize; Kind::Gate as usize + 1],
    pub tool: Tool,
    pub symmetry: Symmetry,
    /// The side of a cell that gets a thin wall.
    pub side: Offset,
    is_long: bool,
}

/// Where the item with this index stands in the panel.
fn corner_of(index: usize) -> Position {
    match index.checked_sub(FIRST_TOOL) {
        Some(tool) => Position::new(TOOL_COLUMNS[tool % 3], (FIRST_TOOL + tool / 3) as u16),
        None => Position::new(0, index as u16),
    }
}

impl Item {
    pub fn of_key(key: &str) -> Option<Self> {
        ROWS.iter().find(|&&(own, _)| own == key).map(|&(_, item)| item)
    }

    fn key(self) -> &'static str {
        ROWS.iter().find(|&&(_, item)| item == self).map_or("", |&(key, _)| key)
    }
}

impl Palette {
    pub fn swatch(&self, puzzle: &Puzzle) -> Swatch {
        self.swatch_of(self.kind, 0, puzzle)
    }

    /// The key of the brush in hand.
    pub fn key(&self) -> &'static str {
        Item::Brush(self.kind).key()
    }

    /// Picking something that is out of sight brings the long palette up.
    pub fn pick(&mut self, item: Item) {
        self.is_long |= ROWS[FIRST_ROWS..].iter().any(|&(_, other)| other == item);
        match item {
            Item::Brush(kind) => {
                self.kind = kind;
                if self.tool == Tool::Select {
                    self.tool = Tool::Pen;
                }
            }
            Item::Tool(Tool::Box) if self.tool == Tool::Box => self.tool = Tool::Solid,
            Item::Tool(tool) => self.tool = tool,
            Item::Mirror => self.symmetry = Symmetry::ALL[(self.symmetry as usize + 1) % Symmetry::ALL.len()],
            // Nothing stays in hand that the short palette does not show.
            Item::More if self.is_long => *self = Self { chosen: self.chosen, ..Self::default() },
            Item::More => self.is_long = true,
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
        if self.is_long { 25 } else { 14 }
    }

    /// What a click on the panel picks. `position` is counted from its corner.
    pub fn item_at(&self, position: Position) -> Option<Item> {
        let is_hit = |index: &usize| corner_of(*index).y == position.y && corner_of(*index).x <= position.x;
        (0..self.rows().len()).rfind(is_hit).map(|index| ROWS[index].1)
    }

    pub fn listing(&self, puzzle: &Puzzle) -> Listing {
        let words = [self.swatch(puzzle).title(puzzle), self.tool.to_string(), self.symmetry.name().to_owned()];
        ("The editor".to_owned(), words.map(|words| vec![(words, Tone::Text)]).into())
    }

    pub fn draw(&self, pen: &mut Pen<'_>, puzzle: &Puzzle, area: Rect) {
        for (index, &(key, item)) in self.rows().iter().enumerate() {
            let Position { x, y } = corner_of(index);
            let row = Rect::new(area.x + x, area.y + y, area.width, 1).intersection(area);
            let mut sample = Span::raw(if index < FIRST_TOOL { "   " } else { "" });
            let (name, is_in_hand) = match item {
                Item::Brush(kind) => {
                    let swatch = self.swatch_of(kind, 0, puzzle);
                    let look = swatch.look(puzzle);
                    let text = pen.skin.sample(&look, 4).replace(NO_LETTER, if pen.skin.is_mono() { "@" } else { "" });
                    let text = if kind == Kind::ThinWall { "_|".to_owned() } else { text };
                    sample = Span::styled(format!("{text:^3}"), pen.skin.swatch(&look));
                    (swatch.title(puzzle), kind == self.kind && self.tool != Tool::Select)
                }
                Item::Tool(Tool::Box) if self.tool == Tool::Solid => ("solid".to_owned(), true),
                Item::Tool(tool) => (tool.to_string(), tool == self.tool),
                Item::Mirror => ("mirror".to_owned(), self.symmetry != Symmetry::None),
                Item::More => (if self.is_long { "fewer" } else { "more…" }.to_owned(), false),
            };
            let name = pen.span(format!(" {name} "), if is_in_hand { Tone::Selected } else { Tone::Quiet });
            let gap = if index < FIRST_TOOL { " " } else { "" };
            pen.line(row, vec![pen.span(format!("{key}{gap}"), Tone::Accent), sample, name]);
        }
    }

    fn rows(&self) -> &'static [(&'static str, Item)] {
        if self.is_long { &ROWS } else { &ROWS[..FIRST_ROWS] }
    }

    /// The swatch that comes `later` places after the chosen one of this kind.
    fn swatch_of(&self, kind: Kind, later: usize, puzzle: &Puzzle) -> Swatch {
        let mut all = kind.swatches(puzzle);
        all.swap_remove((self.chosen[kind as usize] + later) % all.len())
    }
}
