//! Reads a problem file, key by key. Each error is reported with its line.

use std::ops::{Range, RangeInclusive};

use super::template::{self, BadField, Template};
use super::{Cases, Cells, End, Field, Judge, Listed, Promise};
use crate::format::beside::legend_words;
use crate::format::cells::legend::Legend;
use crate::format::input_error::InputError;
use crate::format::toml::node::TomlNode;
use crate::format::{pieces, toml};
use crate::puzzle::{Nature, Offset, Piece, Role, Size, Special, Tile, limits};
use crate::words::suggestion;

const KEYS: [&str; 31] = [
    "format",
    "title",
    "judge",
    "notes",
    "input",
    "until",
    "cells",
    "blank_between_floors",
    "legend",
    "positions",
    "columns_first",
    "count_from",
    "pose_codes",
    "size",
    "piece",
    "breaks",
    "special",
    "start",
    "goal",
    "start_pose",
    "goal_pose",
    "under_ends",
    "prints",
    "no_path",
    "on_wall",
    "pays_for_start",
    "any_path",
    "longest_path",
    "blank_between_cases",
    "promises",
    "limits",
];
const CELLS: [(&str, Cells); 5] = [
    ("packed", Cells::Packed),
    ("spaced", Cells::Spaced),
    ("lists", Cells::Lists),
    ("quoted lists", Cells::QuotedLists),
    ("strings", Cells::Strings),
];
const PROMISES: [(&str, Promise); 7] = [
    ("path", Promise::Path),
    ("apart", Promise::Apart),
    ("walled", Promise::Walled),
    ("square", Promise::Square),
    ("open cell", Promise::OpenCell),
    ("open start", Promise::OpenStart),
    ("k at most cells", Promise::SmallBudget),
];
const LISTED: [(&str, Listed); 3] = [("walls", Listed::Walls), ("floor", Listed::Floor), ("goals", Listed::Goals)];
/// The values of `start` and `goal`. The last four are only for a goal.
const ENDS: [(&str, End); 15] = [
    ("top left", End::Corner { is_bottom: false, is_right: false }),
    ("bottom right", End::Corner { is_bottom: true, is_right: true }),
    ("top right", End::Corner { is_bottom: false, is_right: true }),
    ("bottom left", End::Corner { is_bottom: true, is_right: false }),
    ("top", End::Side(Offset::SIDES[0])),
    ("bottom", End::Side(Offset::SIDES[1])),
    ("left", End::Side(Offset::SIDES[2])),
    ("right", End::Side(Offset::SIDES[3])),
    ("one", End::One),
    ("many", End::Many),
    ("any", End::Any),
    ("edge", End::Edge),
    ("other edge", End::OtherEdge),
    ("none", End::Absent),
    ("regions", End::Regions),
];

pub(super) struct ProblemFile<'a> {
    pub text: &'a str,
    pub root: TomlNode<'a>,
}

fn choice<T: Copy>(node: &TomlNode<'_>, choices: &[(&str, T)]) -> Result<T, InputError> {
    let word = node.string()?.trim().to_lowercase();
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let known = choices.iter().find(|(name, _)| *name == word.replace('-', " ")).map(|&(_, value)| value);
    known.ok_or_else(|| node.error(format!("`{word}` is not a choice here")).help(suggestion(&word, &names)))
}

impl<'a> ProblemFile<'a> {
    pub fn judge(&self, id: &'static str) -> Result<Judge, InputError> {
        let root = &self.root;
        if let Some(board) = root.get("board")
            && root.get("input").is_none()
        {
            return Err(board
                .error("this is a puzzle file, not a problem file")
                .help("`gridwave problem boj-2178` prints one to start from"));
        }
        if let Some(format) = root.get("format").filter(|format| format.integer() != Ok(1)) {
            return Err(format.error("this gridwave reads problem files of format 1"));
        }
        root.allow_only_with_top_keys(&KEYS, &[])?;
        for table in ["piece", "legend"].into_iter().filter_map(|key| root.get(key)).filter(TomlNode::is_table) {
            match table.entries()?.into_iter().find(|(key, _)| KEYS.contains(key) || ["floor", "wall"].contains(key)) {
                Some((key, value))
                    if value.as_str().is_some_and(|symbol| symbol.chars().count() == 1)
                        && ["floor", "wall", "start", "goal"].contains(&key) =>
                {
                    return Err(value.error("in a legend the symbol comes first").help(r##"write { "#" = "wall" }"##));
                }
                Some((key, value)) if KEYS.contains(&key) => {
                    return Err(value.error(format!("`{key}` belongs above the first [table]")));
                }
                _ => {}
            }
        }
        let (cases, input) = self.input()?;
        let legend = self.legend(&input)?;
        let piece = toml::piece(root)?;
        let pose = |key: &str| match root.get(key) {
            Some(node) if node.as_str() != Some("any") => node.locate(piece.pose_named(node.string()?)).map(Some),
            _ => Ok(None),
        };
        let breaks = root.count_at("breaks")?;
        let special = self.special(&input)?;
        let fixed_budget = breaks + special.as_ref().map_or(0, |special| special.budget);
        let [rows, cols, floors, budget, case_count, gems] = self.limits(&input, fixed_budget)?;
        let no_path = self.template("no_path", "-1", template::NO_PATH)?;
        // The notes are only for people, but they must be text.
        root.text_at("notes")?;
        Ok(Judge {
            id,
            title: crate::words::one_line(root.text_at("title")?),
            judge: root.text_at("judge")?.to_owned(),
            cells: root.get("cells").map_or(Ok(Cells::Packed), |node| choice(&node, &CELLS))?,
            has_blank_between_floors: root.flag_at("blank_between_floors")?,
            listed: self.listed(&input)?,
            lists_columns_first: root.flag_at("columns_first")?,
            gems,
            count_from: self.count_from(&input)?,
            pose_codes: self.pose_codes(&piece)?,
            ends: [self.end(Role::Start, &input, &legend)?, self.end(Role::Goal, &input, &legend)?],
            poses: [pose("start_pose")?, pose("goal_pose")?],
            under_ends: self.under_ends(&legend)?,
            prints: root.require("prints").and_then(|_| self.template("prints", "", template::OUTPUT))?,
            on_wall: self.text_or_number("on_wall")?.unwrap_or_else(|| no_path.tail.clone()),
            pays_for_start: root.flag_at("pays_for_start")?,
            takes_any_path: root.flag_at("any_path")?,
            limits_path_to_cells: root
                .get("longest_path")
                .map_or(Ok(false), |node| choice(&node, &[("cells", true)]))?,
            has_blank_between_cases: root.flag_at("blank_between_cases")?,
            promises: self.promises()?,
            no_path,
            cases,
            input,
            legend,
            piece,
            breaks,
            special,
            rows,
            cols,
            floors,
            budget,
            case_count,
        })
    }

    /// Makes an error that points at `words` in the value of `key`, or else at that value, or else at the file.
    pub fn error(&self, key: &str, words: &str, message: impl Into<String>) -> InputError {
        let span = self.root.get(key).map_or(0..0, |node| node.span);
        let within = if words.is_empty() { None } else { self.text[span.clone()].rfind(words) };
        InputError::at(within.map_or(span.clone(), |at| span.start + at..span.start + at + words.len()), message.into())
    }

    /// Reads the value of `key` as text. A number is turned into its digits.
    fn text_or_number(&self, key: &str) -> Result<Option<String>, InputError> {
        let text = |node: TomlNode<'_>| {
            node.integer().map(|number| number.to_string()).or_else(|_| node.string().map(str::to_owned))
        };
        self.root.get(key).map(text).transpose()
    }

    fn template(&self, key: &str, default: &str, allowed: Range<usize>) -> Result<Template, InputError> {
        let text = self.text_or_number(key)?.unwrap_or_else(|| default.to_owned());
        let text = if key == "input" {
            text.trim_start()
        } else {
            text.trim_end_matches(' ').strip_suffix('\n').unwrap_or(&text)
        };
        Template::parse(text, allowed)
            .map_err(|BadField(name, help)| self.error(key, &name, format!("`{key}` cannot have `{name}`")).help(help))
    }

    fn promises(&self) -> Result<Vec<Promise>, InputError> {
        let Some(node) = self.root.get("promises") else { return Ok(Vec::new()) };
        let items = node.items().ok_or_else(|| node.expected("a list"))?;
        items.iter().map(|item| choice(item, &PROMISES)).collect()
    }

    fn input(&self) -> Result<(Cases, Template), InputError> {
        self.root.require("input")?;
        let mut input = self.template("input", "", template::INPUT)?;
        if !input.tail.ends_with('\n') {
            input.tail.push('\n');
        }
        let is_counted = match &input.parts[..] {
            [first, _, ..] => first.field == Field::Cases && first.before.is_empty() && first.ends_line,
            _ => false,
        };
        if is_counted {
            input.parts.remove(0);
            input.parts[0].before =
                input.parts[0].before.split_once('\n').map_or(String::new(), |(_, rest)| rest.to_owned());
        }
        let cases = match self.text_or_number("until")? {
            _ if input.has(Field::Cases) => {
                Err(self.error("input", "{cases}", "`{cases}` stands alone on the first line, above one case"))
            }
            Some(_) if is_counted => Err(self.error("until", "", "the cases are counted, so nothing else ends them")),
            Some(line) if ["end", "eof"].contains(&line.to_lowercase().as_str()) => Ok(Cases::Until(String::new())),
            Some(line) => Ok(Cases::Until(line.trim().to_owned())),
            None => Ok(if is_counted { Cases::Counted } else { Cases::One }),
        };
        Ok((cases?, input))
    }

    fn legend(&self, input: &Template) -> Result<Legend, InputError> {
        let legend = match (self.root.get("legend"), input.has(Field::Board)) {
            (Some(node), true) => legend_words::table(&node)?,
            (None, false) if matches!(self.listed(input)?, Some(Listed::Walls | Listed::Floor)) => {
                Legend::like(".#", ".#")
            }
            (None, false) => return Ok(Legend::default()),
            (Some(node), false) => return Err(node.error("there is a legend, but `input` has no `{board}`")),
            (None, true) => {
                return Err(self
                    .error("input", "{board}", "a board needs a legend")
                    .help(r##"write `legend = { "." = "floor", "#" = "wall" }`"##));
            }
        };
        if legend.entry(" ").is_some() {
            return Err(self.error("legend", "\" \"", "in a judge's input, a space parts cells and cannot be one"));
        }
        if legend.floors().next().is_none() {
            return Err(self.error("legend", "", "the legend has no floor"));
        }
        Ok(legend)
    }

    fn listed(&self, input: &Template) -> Result<Option<Listed>, InputError> {
        match (self.root.get("positions"), input.has(Field::Positions)) {
            (Some(node), true) => choice(&node, &LISTED).map(Some),
            (None, false) => Ok(None),
            (Some(node), false) => Err(node.error("`input` has no `{positions}`")),
            (None, true) => Err(self
                .error("input", "{positions}", "nothing says what the positions are")
                .help(r#"add `positions = "walls"`, or "floor" or "goals""#)),
        }
    }

    fn special(&self, input: &Template) -> Result<Option<Special>, InputError> {
        let Some(node) = self.root.get("special") else {
            return Ok(input.has(Field::Jumps).then(|| Special { piece: pieces::jumper(), budget: 0 }));
        };
        node.allow_only(if input.has(Field::Jumps) { &["piece"] } else { &["piece", "budget"] })?;
        let budget = if input.has(Field::Jumps) { 0 } else { node.require("budget")?.count()? };
        node.require("piece")?;
        Ok(Some(Special { piece: toml::piece(&node)?, budget }))
    }

    fn count_from(&self, input: &Template) -> Result<usize, InputError> {
        match (
            self.root.get("count_from"),
            input.fields().find(|field| matches!(field, Field::Row(_) | Field::Positions)),
        ) {
            (Some(node), _) => node.count().ok().filter(|&first| first < 2).ok_or_else(|| node.expected("0 or 1")),
            (None, None) => Ok(0),
            (None, Some(row)) => Err(self
                .error("input", &row.name(), "nothing says whether rows count from 0 or from 1")
                .help("add `count_from = 1`, or 0")),
        }
    }

    fn pose_codes(&self, piece: &Piece) -> Result<Vec<String>, InputError> {
        let Some(node) = self.root.get("pose_codes") else {
            return Ok(piece.poses.iter().map(|pose| pose.name.clone()).collect());
        };
        let mut codes = vec![String::new(); piece.poses.len()];
        for (code, name) in node.entries()? {
            codes[name.locate(piece.pose_named(name.string()?))?] = code.to_owned();
        }
        match codes.iter().position(String::is_empty) {
            Some(pose) => Err(node.error(format!("the pose `{}` has no code", piece.poses[pose].name))),
            None => Ok(codes),
        }
    }

    fn end(&self, role: Role, input: &Template, legend: &Legend) -> Result<End, InputError> {
        let is_given = input.has(Field::Row(role)) || input.has(Field::Square(role));
        let symbol = legend.of_role(role).map(|entry| entry.symbol.as_str());
        let node = self.root.get(role.name());
        let choices = if role == Role::Start { &ENDS[..ENDS.len() - 4] } else { &ENDS };
        let chosen = node.as_ref().map(|node| choice(node, choices)).transpose()?;
        let fault = |message: String| Err(self.error(if node.is_some() { role.name() } else { "legend" }, "", message));
        let goal = self.root.get("goal").and_then(|goal| choice(&goal, &ENDS).ok());
        let has_gems = legend.cells().any(|entry| entry.meaning.ground.nature == Nature::Gem);
        let is_listed = role == Role::Goal && self.listed(input)? == Some(Listed::Goals);
        match (is_given, symbol, chosen) {
            (false, None, None) if is_listed => Ok(End::Listed),
            _ if is_listed => fault("`input` lists the goals, so they cannot come from here too".to_owned()),
            (false, None, None) if goal == Some(End::Regions) => Ok(End::Absent),
            (false, None, None) if role == Role::Goal && has_gems => Ok(End::Gems),
            (.., Some(End::Absent)) if has_gems => {
                fault("with gems, taking them all is the goal: remove this line".to_owned())
            }
            (true, None, None) => Ok(End::Given),
            (true, ..) => fault(format!("`input` gives the {role}'s position, so it cannot come from here too")),
            (_, Some(_), None) => Ok(End::One),
            (_, Some(symbol), Some(end)) if !end.is_drawn() => {
                fault(format!("the legend draws the {role} as `{symbol}`, so this is \"one\", \"many\" or \"any\""))
            }
            (_, None, Some(end)) if end.is_drawn() => {
                fault(format!("the {role} is drawn, but the legend has no symbol for it"))
            }
            (.., Some(end)) => Ok(end),
            (.., None) => {
                let default = if role == Role::Start {
                    r#"`start = "top left"`"#
                } else {
                    r#"`goal = "bottom right"`, "edge" or "none""#
                };
                let position = format!("`{{{role}.row}} {{{role}.column}}`");
                let help = format!("give it a symbol in the legend, put {position} in `input`, or write {default}");
                Err(self.error("input", "", format!("nothing says where the {role} is")).help(help))
            }
        }
    }

    fn under_ends(&self, legend: &Legend) -> Result<Vec<Tile>, InputError> {
        // A problem with no board has no legend, and all its cells are floor.
        let open_floor = if legend.entries.is_empty() { Some(Tile::FLOOR) } else { None };
        let Some(node) = self.root.get("under_ends") else {
            return Ok(legend.floors().map(|entry| entry.tile).chain(open_floor).collect());
        };
        if node.as_str() == Some("any") {
            return Ok(legend.cells().map(|entry| entry.tile).chain(open_floor).collect());
        }
        let tile = |item: TomlNode<'_>| {
            let symbol = item.string()?;
            match legend.cells().find(|entry| entry.symbol == symbol) {
                Some(entry) => Ok(entry.tile),
                None => Err(item.error(format!("`{symbol}` is not among the legend's cells, its ends aside"))),
            }
        };
        let items = node.items().ok_or_else(|| node.expected(r#""any" or a list of symbols, as in ["0"],"#))?;
        items.into_iter().map(tile).collect()
    }

    /// Reads the limits of the rows, columns, floors, K, cases and gems. `fixed_budget` is K if the input does not give it.
    fn limits(&self, input: &Template, fixed_budget: usize) -> Result<[RangeInclusive<usize>; 6], InputError> {
        let table = self.root.get("limits");
        let budget = Field::BUDGETS.into_iter().find(|&field| input.has(field)).map(Field::name);
        let budget = budget.as_deref().map(|name| name.trim_matches(['{', '}']));
        let floors = input.has(Field::Floors).then_some("floors");
        let keys: Vec<&str> =
            ["rows", "columns", "side", "cases", "gems"].into_iter().chain(floors).chain(budget).collect();
        if let Some(table) = &table {
            table.allow_only_with_top_keys(&keys, &KEYS)?;
        }
        let range = |node: TomlNode<'_>, min: i64, max: usize| match node.pair("[least, most]")? {
            [from, to] if min <= from && from <= to && to as usize <= max => Ok(from as usize..=to as usize),
            _ => Err(node.expected(&format!("[least, most], from {min} to {max},"))),
        };
        let limit = |keys: &[&str], min: i64, max: usize, default: RangeInclusive<usize>| {
            keys.iter().find_map(|key| table.as_ref()?.get(key)).map_or(Ok(default), |node| range(node, min, max))
        };
        let [rows, cols] = match self.root.get("size") {
            Some(node) => {
                let [rows, cols] = node.pair("[rows, columns]")?.map(|side| side.max(0) as usize);
                node.locate(limits::check_size(Size::flat(rows, cols)))?;
                [rows..=rows, cols..=cols]
            }
            None => [1..=100, 1..=100],
        };
        let min = i64::from(input.has(Field::Ride));
        let default_budget = if budget.is_some() { min as usize..=10 } else { fixed_budget..=fixed_budget };
        Ok([
            limit(&["rows", "side"], 1, limits::SIDE, rows)?,
            limit(&["columns", "side"], 1, limits::SIDE, cols)?,
            limit(&["floors"], 1, limits::SIDE, 1..=if floors.is_some() { 10 } else { 1 })?,
            limit(budget.as_slice(), min, limits::PLANES, default_budget)?,
            limit(&["cases"], 1, 1_000_000, 1..=100)?,
            limit(&["gems"], 0, limits::GEMS, 0..=10)?,
        ])
    }
}
