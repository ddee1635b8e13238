//! A template is the layout of a problem's input or output: fixed text, with the names of fields in braces.

use crate::puzzle::Role::{self, Goal, Start};
use crate::words::{shortened, suggestion};

/// What a name in braces stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Field {
    #[display("the number of cases")]
    Cases,
    #[display("the board's side")]
    Side,
    #[display("the number of rows")]
    Rows,
    #[display("the number of columns")]
    Cols,
    #[display("the number of floors")]
    Floors,
    #[display("the number of wall breaks")]
    Breaks,
    #[display("the number of jumps")]
    Jumps,
    #[display("the longest ride")]
    Ride,
    #[display("the {_0}'s row")]
    Row(Role),
    #[display("the {_0}'s column")]
    Col(Role),
    #[display("the {_0}'s floor")]
    Floor(Role),
    #[display("the {_0}'s pose")]
    Pose(Role),
    #[display("the {_0}'s square")]
    Square(Role),
    #[display("the board")]
    Board,
    #[display("the number of positions")]
    Count,
    #[display("a position")]
    Positions,
    #[display("the case's number")]
    Case,

    Moves,
    Cells,
    Cost,
    Path,
    Distances,
    Regions,
    Largest,
    Sizes,
}

/// The names of the fields. The three ranges below say which of them each kind of template may use.
const NAMES: [(&str, Field); 30] = [
    ("cases", Field::Cases),
    ("board", Field::Board),
    ("count", Field::Count),
    ("positions", Field::Positions),
    ("side", Field::Side),
    ("rows", Field::Rows),
    ("columns", Field::Cols),
    ("floors", Field::Floors),
    ("breaks", Field::Breaks),
    ("jumps", Field::Jumps),
    ("ride", Field::Ride),
    ("start.row", Field::Row(Start)),
    ("start.column", Field::Col(Start)),
    ("start.floor", Field::Floor(Start)),
    ("start.pose", Field::Pose(Start)),
    ("start.square", Field::Square(Start)),
    ("goal.row", Field::Row(Goal)),
    ("goal.column", Field::Col(Goal)),
    ("goal.floor", Field::Floor(Goal)),
    ("goal.pose", Field::Pose(Goal)),
    ("goal.square", Field::Square(Goal)),
    ("case", Field::Case),
    ("moves", Field::Moves),
    ("cells", Field::Cells),
    ("cost", Field::Cost),
    ("path", Field::Path),
    ("distances", Field::Distances),
    ("regions", Field::Regions),
    ("largest", Field::Largest),
    ("sizes", Field::Sizes),
];
pub const INPUT: std::ops::Range<usize> = 0..22;
pub const OUTPUT: std::ops::Range<usize> = 4..30;
pub const NO_PATH: std::ops::Range<usize> = 4..22;

#[derive(Clone, Debug, Default)]
pub struct Template {
    pub parts: Vec<Part>,
    /// The text after the last field.
    pub tail: String,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// The fixed text between the previous field and this one.
    pub before: String,
    pub field: Field,
    pub ends_line: bool,
    /// The number that is added to the field's value, as in `{moves-1}`.
    pub addend: i64,
}

/// The wrong text, and advice on how to correct it.
pub struct BadField(pub String, pub String);

impl Field {
    /// The fields that can give a problem's K.
    pub const BUDGETS: [Self; 3] = [Self::Breaks, Self::Jumps, Self::Ride];

    /// Returns the field's name with its braces.
    pub fn name(self) -> String {
        format!("{{{}}}", NAMES.iter().find(|&&(_, field)| field == self).map_or("", |(name, _)| name))
    }
}

impl Template {
    /// `allowed` is the range of `NAMES` that the template may use. Indentation is ignored.
    pub fn parse(text: &str, allowed: std::ops::Range<usize>) -> Result<Self, BadField> {
        let text = text.split('\n').map(str::trim).collect::<Vec<_>>().join("\n");
        let names: Vec<&str> = NAMES[allowed.clone()].iter().map(|&(name, _)| name).collect();
        let (mut parts, mut rest) = (Vec::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('{') {
            let unclosed = || {
                let start = shortened(after.lines().next().unwrap_or(""), 20);
                BadField(format!("{{{start}"), "close it with `}`".to_owned())
            };
            let (name, after) =
                after.split_once('}').filter(|(name, _)| !name.contains(['\n', '{'])).ok_or_else(unclosed)?;
            let sign = if allowed == OUTPUT { name.find(['+', '-']) } else { None };
            let sum = sign.and_then(|at| Some((&name[..at], name[at..].replace(' ', "").parse::<i32>().ok()?)));
            let (bare, addend) = sum.unwrap_or((name, 0));
            let known = NAMES[allowed.clone()].iter().find(|&&(known, _)| known == bare.trim());
            let &(_, field) = known.ok_or_else(|| BadField(format!("{{{name}}}"), suggestion(name, &names)))?;
            let ends_line =
                after.split('{').next().is_some_and(|between| between.contains('\n')) || !after.contains('{');
            parts.push(Part { before: before.to_owned(), field, ends_line, addend: addend.into() });
            rest = after;
        }
        Ok(Self { parts, tail: rest.to_owned() })
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields().any(|own| own == field)
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> + '_ {
        self.parts.iter().map(|part| part.field)
    }

    /// The text between its fields.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| part.before.as_str()).chain([self.tail.as_str()])
    }

    pub fn fill(&self, mut value: impl FnMut(Field) -> String) -> String {
        let mut text = String::new();
        for part in &self.parts {
            text += &part.before;
            let value = value(part.field);
            match value.parse::<i64>() {
                Ok(number) if part.addend != 0 => text += &(number + part.addend).to_string(),
                _ => text += &value,
            }
        }
        text + &self.tail
    }
}
