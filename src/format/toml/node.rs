//! A TOML value that knows its name and its span, so that an error can point at it.

use std::fmt::Display;

use toml_edit::{Document, Item, TableLike, TomlError, Value};

use crate::format::input_error::{InputError, Span};
use crate::puzzle::{Cost, Offset, limits};
use crate::words::{shortened, suggestion};

/// The keys at the top of a puzzle file.
pub const KEYS: [&str; 19] = [
    "format",
    "title",
    "notes",
    "piece",
    "algorithm",
    "breaks",
    "costs",
    "size",
    "floors",
    "start",
    "goal",
    "board",
    "maze",
    "legend",
    "pieces",
    "graph",
    "special",
    "captions",
    "scenes",
];

pub fn is_well_formed(text: &str) -> bool {
    parse(text).is_ok()
}

/// Where `text` goes past the limit on tokens, if it does. The parser holds every token at once, at many
/// times the size of its text.
pub fn excess(text: &str) -> Option<Span> {
    // A token has at least one byte, so a short text cannot be over the limit.
    if text.len() <= limits::TOKENS {
        return None;
    }
    let token = toml_parser::Source::new(text).lex().nth(limits::TOKENS)?;
    Some(token.span().start()..token.span().end())
}

pub fn parse(text: &str) -> Result<Document<&str>, InputError> {
    if let Some(span) = excess(text) {
        let message = format!("this is past the limit of {} pieces of TOML syntax in a file", limits::TOKENS);
        return Err(InputError::at(span, message).help("draw the board as one string"));
    }
    let invalid = |error: &TomlError| InputError::new(format!("this is not valid TOML: {}", error.message()));
    Document::parse(text).map_err(|error| InputError { span: error.span(), ..invalid(&error) })
}

#[derive(Clone)]
pub struct TomlNode<'a> {
    key: &'a str,
    pub span: Span,
    content: Content<'a>,
}

/// TOML can write a table, or a list of tables, in two ways. This treats both ways alike.
#[derive(Clone, Copy)]
enum Content<'a> {
    Table(&'a dyn TableLike),
    Tables(&'a toml_edit::ArrayOfTables),
    Value(&'a Value),
}

impl<'a> TomlNode<'a> {
    pub fn root(document: &'a Document<&str>) -> Self {
        Self { key: "the file", span: 0..0, content: Content::Table(document.as_table()) }
    }

    pub fn error(&self, message: impl Display) -> InputError {
        InputError::at(self.span.clone(), message)
    }

    /// Turns a failure into an error that points at this value.
    pub fn locate<T>(&self, result: Result<T, impl Display>) -> Result<T, InputError> {
        result.map_err(|cause| self.error(cause))
    }

    pub fn expected(&self, what: &str) -> InputError {
        self.error(format!("expected {what} for `{}`", self.key))
    }

    pub fn is_table(&self) -> bool {
        matches!(self.content, Content::Table(_))
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        let Content::Table(table) = self.content else { return None };
        let (key, item) = table.get_key_value(key)?;
        let content = match item {
            Item::ArrayOfTables(tables) => Content::Tables(tables),
            _ => item.as_table_like().map(Content::Table).or(item.as_value().map(Content::Value))?,
        };
        Some(Self { key: key.get(), span: item.span().or(key.span()).unwrap_or(self.span.clone()), content })
    }

    pub fn require(&self, key: &str) -> Result<Self, InputError> {
        self.get(key).ok_or_else(|| self.error(format!("`{}` needs `{key}`", self.key)))
    }

    pub fn entries(&self) -> Result<Vec<(&'a str, Self)>, InputError> {
        let Content::Table(table) = self.content else { return Err(self.expected("a table")) };
        Ok(table.iter().filter_map(|(key, _)| Some((key, self.get(key)?))).collect())
    }

    /// Refuses a table with any other key, and suggests the nearest.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), InputError> {
        self.allow_only_with_top_keys(known, &KEYS)
    }

    /// Like [`Self::allow_only`]. A key in `at_top` gets the advice that it belongs above the file's first table.
    pub fn allow_only_with_top_keys(&self, known: &[&str], at_top: &[&str]) -> Result<(), InputError> {
        let Content::Table(table) = self.content else { return Err(self.expected("a table")) };
        let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else { return Ok(()) };
        let span = table.key(key).and_then(|key| key.span()).unwrap_or(self.span.clone());
        let help = if at_top.contains(&key) {
            format!("`{key}` belongs above the first [table]")
        } else {
            suggestion(key, known)
        };
        Err(InputError::at(span, format!("unknown key `{}`", shortened(key, 40))).help(help))
    }

    pub fn items(&self) -> Option<Vec<Self>> {
        let item = |span: Option<Span>, content| Self { span: span.unwrap_or(self.span.clone()), content, ..*self };
        let content =
            |value: &'a Value| value.as_inline_table().map_or(Content::Value(value), |table| Content::Table(table));
        match self.content {
            Content::Value(Value::Array(values)) => {
                Some(values.iter().map(|value| item(value.span(), content(value))).collect())
            }
            Content::Tables(tables) => {
                Some(tables.iter().map(|table| item(table.span(), Content::Table(table))).collect())
            }
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&'a str> {
        if let Content::Value(value) = self.content { value.as_str() } else { None }
    }

    pub fn string(&self) -> Result<&'a str, InputError> {
        self.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn integer(&self) -> Result<i64, InputError> {
        let number = if let Content::Value(value) = self.content { value.as_integer() } else { None };
        number.ok_or_else(|| self.expected("a whole number"))
    }

    pub fn flag(&self) -> Result<bool, InputError> {
        let flag = if let Content::Value(value) = self.content { value.as_bool() } else { None };
        flag.ok_or_else(|| self.expected("true or false"))
    }

    pub fn cost(&self) -> Result<Cost, InputError> {
        let decimal = if let Content::Value(value) = self.content { value.as_float() } else { None };
        let number = decimal.or(self.integer().ok().map(|whole| whole as f64));
        self.locate(Cost::new(number.ok_or_else(|| self.expected("a number"))?))
    }

    pub fn count(&self) -> Result<usize, InputError> {
        usize::try_from(self.integer()?).map_err(|_| self.expected("a number from 0 up"))
    }

    /// The flag at `key` in this table, or false if the key is missing.
    pub fn flag_at(&self, key: &str) -> Result<bool, InputError> {
        self.get(key).map_or(Ok(false), |node| node.flag())
    }

    /// The count at `key` in this table, or 0 if the key is missing.
    pub fn count_at(&self, key: &str) -> Result<usize, InputError> {
        self.get(key).map_or(Ok(0), |node| node.count())
    }

    /// The text at `key` in this table, or "" if the key is missing.
    pub fn text_at(&self, key: &str) -> Result<&'a str, InputError> {
        self.get(key).map_or(Ok(""), |node| node.string())
    }

    /// Reads one position, such as `[1, 2]`, or a list of positions, as a list.
    pub fn positions(self) -> Vec<Self> {
        match self.items() {
            Some(items) if items.first().is_none_or(|first| first.integer().is_err()) => items,
            _ => vec![self],
        }
    }

    /// Two whole numbers. `what` shows how to write them.
    pub fn pair(&self, what: &str) -> Result<[i64; 2], InputError> {
        let items: Option<[Self; 2]> = self.items().and_then(|items| items.try_into().ok());
        let numbers = items.and_then(|[first, second]| Some([first.integer().ok()?, second.integer().ok()?]));
        numbers.ok_or_else(|| self.expected(what))
    }

    pub fn offset(&self) -> Result<Offset, InputError> {
        let [rows, cols] = self.pair("[rows, columns]")?;
        self.locate(limits::check_offset(rows, cols))
    }
}
