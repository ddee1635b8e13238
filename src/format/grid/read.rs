//! Reads the boards of a bare text, with any size line or legend that stands beside them.

use std::sync::Arc;

use super::Guess;
use super::cells::{BLANK, Layout, Row, draws_end, is_empty};
use crate::format::drawing::Drawing;
use crate::format::legend::{Legend, Sense};
use crate::format::problem::{Problem, span_in};
use crate::format::{legend_words, literal, pieces, wrapping};
use crate::puzzle::{Piece, Puzzle, Role, Tile, limits};
use crate::words::{count, list, shortened};

/// What a text was read as.
pub struct Grids {
    pub cases: Vec<Puzzle>,
    /// What was decided that might have been meant otherwise.
    pub notes: Vec<String>,
}

/// Why it was not, and what its symbols may mean if that is the trouble.
pub struct Refusal {
    pub problem: Problem,
    pub guesses: Vec<Guess>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { problem, guesses: Vec::new() }
    }
}

/// The lines of one board, and those above it that give its size.
#[derive(Default)]
struct Block<'a> {
    size: Vec<&'a str>,
    lines: Vec<&'a str>,
}

/// `given` is a legend that goes over any in the text, and `usual` goes under both. A grid does not name its piece:
/// where `piece` is given and drawn whole, it is read whole.
pub fn read(text: &str, given: &Legend, usual: &Legend, piece: Option<&Arc<Piece>>) -> Result<Grids, Refusal> {
    let blank = Legend::like(BLANK, ".");
    let legend =
        [&written_legend(text, given)?, usual].into_iter().try_fold(given.clone(), |own, under| own.over(under));
    let legend = legend.map_err(Problem::new)?;
    let with_blanks = legend.over(&blank).map_err(Problem::new)?;
    let mut notes = Vec::new();
    let boards =
        if literal::is_one(text, 3) { matrix(text, &mut notes)? } else { drawings(text, &legend, usual, &mut notes)? };
    check_symbols(text, &boards, &legend)?;
    let board = |rows: &Vec<Row<'_>>| {
        let mut drawing = Drawing::new(text, &with_blanks);
        for row in rows {
            drawing.read(&row.text);
            drawing.push(row.span.clone())?;
        }
        drawing.end_floor(0..0)?;
        let puzzle =
            drawing.puzzle(piece.filter(|_| !drawing.marks_only_anchors()).map_or_else(pieces::default, Arc::clone))?;
        // Floor and walls alone are always sound.
        let is_plain = !puzzle.board.kinds().has_ground();
        if is_plain { Ok(puzzle) } else { puzzle.validate().map(|()| puzzle).map_err(Problem::new) }
    };
    Ok(Grids { cases: boards.iter().map(board).collect::<Result<_, _>>()?, notes })
}

/// Whether it is a rectangle under any size line, whatever its symbols are. Says if it has such a line.
pub fn has_shape(text: &str) -> Option<bool> {
    let legend = super::usual();
    let boards = drawings(text, &legend, &legend, &mut Vec::new()).ok()?;
    let is_even = |rows: &Vec<Row<'_>>| {
        let width = |row: &Row<'_>| row.symbols(&legend).count();
        rows.iter().take(100).all(|row| width(row) == width(&rows[0]))
    };
    let has_size = boards[0].first()?.span.start > text.len() - text.trim_start().len();
    boards.iter().all(is_even).then_some(has_size)
}

fn written_legend(text: &str, given: &Legend) -> Result<Legend, Problem> {
    let pairs = text.lines().filter_map(legend_words::in_line).flatten();
    let sense = |(symbol, words): (&str, &str)| {
        let problem = || {
            Problem::at(
                span_in(text, words),
                format!("the legend says that `{symbol}` is `{words}`, which gridwave does not know"),
            )
        };
        let help = format!(
            "say what it is with `--legend '{symbol}=WORD'`: floor, wall, start, goal, ice, fire, or a number for a cost"
        );
        Ok((symbol.to_owned(), legend_words::sense_of_words(words).ok_or_else(|| problem().help(help))?))
    };
    let senses: Result<Vec<(String, Sense)>, Problem> =
        pairs.filter(|(symbol, _)| given.entry(symbol).is_none()).map(sense).collect();
    Legend::new(senses?).map_err(Problem::new)
}

fn matrix<'a>(text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Vec<Row<'a>>>, Problem> {
    let (rows, end) = literal::read(text, literal::start(text).unwrap_or(0))?;
    notes.extend(
        literal::what_follows(text, end)?
            .map(|more| format!("what follows the matrix was passed over, from `{}` on", shortened(more, 40))),
    );
    Ok(vec![rows.into_iter().map(|row| Row::of_cells(row.span, &row.cells)).collect()])
}

fn drawings<'a>(
    text: &'a str,
    legend: &Legend,
    usual: &Legend,
    notes: &mut Vec<String>,
) -> Result<Vec<Vec<Row<'a>>>, Problem> {
    let mut blocks = blocks(text, legend);
    let layout = Layout::of(&blocks.iter().flat_map(|block| block.lines.iter().copied()).collect::<Vec<_>>(), legend);
    if let Layout::Drawn { step: 2, .. } = layout {
        notes.push("every other column is blank, so each cell was taken to be a symbol and a space".to_owned());
    }
    blocks = blocks.into_iter().flat_map(|block| parted(block, layout, legend)).collect();
    // Blank lines part cases only where each part is a puzzle. Otherwise they are mere spacing.
    let has = |block: &Block<'_>, role: Role| draws_end(&block.lines, legend, role);
    let is_tall = |block: &Block<'_>| block.lines.len() > 1;
    let are_cases = || {
        blocks.iter().all(|block| has(block, Role::Start) && (has(block, Role::Goal) || is_tall(block)))
            || blocks.iter().all(|block| is_tall(block) && Role::BOTH.iter().all(|&role| !has(block, role)))
            || blocks.iter().all(|block| !block.size.is_empty())
    };
    if blocks.len() != 1 && (blocks.is_empty() || !are_cases()) {
        if let Some(line) = blocks.iter().skip(1).find_map(|block| block.size.first()) {
            return Err(Problem::at(span_in(text, line), "this line of numbers stands among the rows"));
        }
        notes.extend(
            blocks
                .iter()
                .any(is_tall)
                .then(|| "blank lines were passed over, and the rows read as one board".to_owned()),
        );
        let size = blocks.first().map(|first| first.size.clone()).unwrap_or_default();
        blocks = vec![Block { size, lines: blocks.into_iter().flat_map(|block| block.lines).collect() }];
    }
    if let Layout::Sheet { delimiter, .. } = layout {
        let mut ends = blocks.iter().flat_map(|block| [block.lines.first(), block.lines.last()]).flatten();
        let has_margin = ends.any(|line| is_empty(line, delimiter.into()));
        notes.extend(has_margin.then(|| "an empty row at the edge of the sheet was taken for floor".to_owned()));
    }
    let rows = |block: &Block<'a>| {
        let rows = layout.rows(text, &block.lines, legend, usual.entry(" ").is_some());
        check_size(text, &block.size, &rows, legend).map(|()| rows)
    };
    blocks.iter().map(rows).collect()
}

/// The text's lines but for titles and legends. A title, or a size after a blank line, begins a new block.
fn blocks<'a>(text: &'a str, legend: &Legend) -> Vec<Block<'a>> {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.starts_with("sep=") && legend_words::in_line(line).is_none()).collect();
    let mut blocks = vec![Block::default()];
    let mut may_begin = true;
    for (index, &line) in lines.iter().enumerate() {
        let rest = || lines[index + 1..].iter().map(|next| next.trim()).filter(|next| !next.is_empty());
        let is_heading = may_begin && !line.trim().is_empty();
        let is_size = is_heading && is_size(line, rest(), legend);
        let is_rule = line.trim().len() > 2 && line.trim().chars().all(|letter| "-=".contains(letter));
        let is_title = (is_rule || (is_heading && wrapping::is_title(line.trim(), rest().next().unwrap_or(""), false)))
            && !legend.describes(line);
        if (is_size || is_title)
            && blocks.last().is_some_and(|last| last.lines.iter().any(|line| !line.trim().is_empty()))
        {
            blocks.push(Block::default());
        }
        let last = blocks.len() - 1;
        match (is_size, is_title) {
            (true, _) => blocks[last].size.push(line),
            (_, true) => may_begin = true,
            _ => {
                blocks[last].lines.push(line);
                may_begin = line.trim().is_empty();
            }
        }
    }
    blocks
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+']))).collect()
}

/// One or two numbers are a size, unless they line up with the rows below and so may be one of them.
fn is_size<'a>(line: &str, mut rest: impl Iterator<Item = &'a str>, legend: &Legend) -> bool {
    let Some((numbers, next)) = numbers(line).filter(|numbers| (1..=2).contains(&numbers.len())).zip(rest.next())
    else {
        return false;
    };
    let has_digits = next.contains(|letter: char| letter.is_ascii_digit());
    let lines_up = legend.split(line).count() == legend.split(next).count();
    match numbers[..] {
        _ if legend.describes(line) && lines_up => false,
        [side] if has_digits => {
            side <= limits::SIDE && (!lines_up || rest.next().is_some_and(|row| row.len() > line.len()))
        }
        [a, b] if has_digits && lines_up => a.min(b) > 1 && [a, b].contains(&(1 + rest.count())),
        _ => true,
    }
}

/// Parts a block at its blank lines.
fn parted<'a>(Block { mut size, lines }: Block<'a>, layout: Layout, legend: &Legend) -> Vec<Block<'a>> {
    let is_sealed = |line: Option<&&str>| {
        let Layout::Drawn { indent, width, step } = layout else { return false };
        let is_wall = |symbol: &&str| legend.entry(symbol).is_some_and(|entry| entry.tile == Tile::WALL);
        line.is_some_and(|line| {
            line.split_inclusive(|_| true).filter(is_wall).count() == (width - indent).div_ceil(step)
        })
    };
    let part = |lines: &[&'a str]| {
        // Spaces outside a whole row of walls are no part of the board.
        let is_drawn = |line: &&str| !line.trim().is_empty();
        let (first, last) = (lines.iter().position(is_drawn)?, lines.iter().rposition(is_drawn)?);
        let first = if is_sealed(lines.get(first)) { first } else { 0 };
        let last = if is_sealed(lines.get(last)) { last } else { lines.len() - 1 };
        Some(lines[first..=last].to_vec())
    };
    let parts = lines.split(|line| !layout.is_row(line)).filter_map(part);
    parts.map(|lines| Block { size: std::mem::take(&mut size), lines }).collect()
}

/// A size may give the rows or the columns first, or only one of the two.
fn check_size(text: &str, lines: &[&str], rows: &[Row<'_>], legend: &Legend) -> Result<(), Problem> {
    let said: Vec<usize> = lines.iter().filter_map(|line| numbers(line)).flatten().collect();
    let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.symbols(legend).count()));
    if [vec![], vec![height], vec![width], vec![height, width], vec![width, height]].contains(&said) {
        return Ok(());
    }
    let drawn = format!("{} of {}", count(height, "row"), count(width, "cell"));
    let problem = Problem::at(
        span_in(text, lines[0]),
        format!("the size says {}, but the drawing has {drawn}", list(said, "by")),
    );
    Err(problem.help(
        "correct the size, or remove it; nothing but rows may follow it, so give any ends with `--start` and `--goal`",
    ))
}

fn check_symbols(text: &str, boards: &[Vec<Row<'_>>], legend: &Legend) -> Result<(), Refusal> {
    let is_known = |symbol: &str| symbol == BLANK || legend.entry(symbol).is_some();
    let known: [bool; 256] =
        std::array::from_fn(|byte| str::from_utf8(&[byte as u8]).is_ok_and(|symbol| symbol == " " || is_known(symbol)));
    let unknown = |row: &Row<'_>| {
        let is_plainly_known = !row.is_split && row.text.bytes().all(|byte| known[usize::from(byte)]);
        (!is_plainly_known).then(|| row.symbols(legend).find(|symbol| !is_known(symbol)).map(str::to_owned))?
    };
    let first = boards
        .iter()
        .find_map(|rows| rows.iter().enumerate().find_map(|(index, row)| Some((rows, index, unknown(row)?))));
    let Some((rows, index, symbol)) = first else { return Ok(()) };
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for symbol in rows.iter().flat_map(|row| row.symbols(legend)) {
        match counts.iter().position(|&(other, _)| other == symbol) {
            Some(known) => counts[known].1 += 1,
            None if counts.len() < 40 => counts.push((symbol, 1)),
            None => {}
        }
    }
    let has_blanks = counts.extract_if(.., |(symbol, _)| *symbol == BLANK).count() > 0;
    let guesses = Guess::all(&counts, legend, has_blanks);
    let are_numbers = counts.iter().all(|(symbol, _)| symbol.parse::<i64>().is_ok() && legend.entry(symbol).is_none());
    let message = match symbol.chars().count() {
        _ if are_numbers => "this is a grid of numbers, and nothing says which is floor and which is wall".to_owned(),
        length => format!(
            "unknown {} `{}` in row {index}",
            if length == 1 { "character" } else { "cell" },
            shortened(&symbol, 24).escape_debug()
        ),
    };
    let span = rows[index].span.clone();
    let span = text[span.clone()]
        .find(&symbol)
        .filter(|_| !are_numbers)
        .map_or(span.clone(), |at| span.start + at..span.start + at + symbol.len());
    let flags = guesses.iter().take(2).map(|guess| format!("`--legend '{}'`", guess.0.replace('\'', r"'\''")));
    let advice = if guesses.is_empty() {
        "say what the symbols mean, as in `--legend 'x=wall,F=goal'`".to_owned()
    } else {
        format!("say what is meant, as with {}", list(flags, "or"))
    };
    let has_start = counts.iter().any(|(symbol, _)| legend.entry(symbol).is_some_and(|entry| entry.sense.roles[0]))
        || guesses.iter().any(|guess| guess.0.contains("start"));
    let corner = format!("{},{}", rows.len() - 1, rows[0].symbols(legend).count().max(1) - 1);
    let ends =
        if has_start { String::new() } else { format!(", and where to go, as with `--start 0,0 --goal {corner}`") };
    let known = if are_numbers { String::new() } else { legend.explained() + "; otherwise " };
    Err(Refusal { problem: Problem::at(span, message).help(format!("{known}{advice}{ends}")), guesses })
}
