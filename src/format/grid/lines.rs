//! Decides whether each line of a text is a row of a board, or words, a size, a legend or an answer.

use super::labels;
use crate::format::beside::answers::AnswerLabel;
use crate::format::beside::prose::has_digit;
use crate::format::beside::{legend_words, prose, quoted};
use crate::format::cells::legend::Legend;
use crate::format::input_error::{InputError, span_in};
use crate::puzzle::limits;

#[derive(Clone, Copy)]
enum LineKind<'a> {
    CellRow,
    /// Nothing, or only spaces. The layout decides whether that is a row.
    Blank,
    Words,
    /// Words or code outside the Markdown code fence or the comment that holds the board.
    Outside,
    Fence,
    Legend,
    Answer(AnswerLabel<'a>),
}

struct ClassifiedLine<'a> {
    kind: LineKind<'a>,
    text: &'a str,
}

/// Rows with nothing but blank lines between them, and what was written above or below them.
#[derive(Default)]
pub struct Section<'a> {
    /// The lines that are not data, such as titles and notes.
    pub words: Vec<&'a str>,
    /// The lines of numbers above the rows.
    pub size: Vec<&'a str>,
    /// The rows and the blank lines, without any labels.
    pub lines: Vec<&'a str>,
    pub answers: Vec<AnswerLabel<'a>>,
    /// Whether something is written right above the lines, and right below them.
    pub is_beside_text: [bool; 2],
    /// Whether each row was in quotes, which shows that a space at its end is a cell.
    pub is_quoted: bool,
    pub is_markdown: bool,
}

/// `data` is a copy of `text` in which all that is outside a [`quoted`] board is blank, so their positions match.
/// Rows are parts of `data`, and words are parts of `text`.
pub fn sections<'a>(text: &'a str, data: &'a str, legend: &Legend) -> Result<Vec<Section<'a>>, InputError> {
    let mut lines = classify(text, data, legend)?;
    keep_possible_rows(&mut lines, text, legend)?;
    let mut sections: Vec<Section<'a>> = Vec::new();
    let mut current = Section::default();
    let runs: Vec<&[ClassifiedLine<'a>]> =
        lines.chunk_by(|a, b| matches!((a.kind, b.kind), (LineKind::CellRow, LineKind::CellRow))).collect();
    for (index, run) in runs.iter().enumerate() {
        match run[0].kind {
            LineKind::Blank => current.lines.push(run[0].text),
            LineKind::CellRow => {
                let mut rows: Vec<&str> = run.iter().map(|line| line.text).collect();
                let is_markdown = labels::strip_markdown(&mut rows, legend);
                let is_quoted = labels::strip_quotes(&mut rows, legend);
                labels::strip_semicolons(&mut rows);
                labels::strip_numbers(&mut rows, legend);
                let later = runs[index + 1..].iter().take(2).find(|run| matches!(run[0].kind, LineKind::CellRow));
                let size = size_lines(&rows, later.map(|run| run[0].text), legend);
                if size > 0 || is_markdown {
                    end_section(&mut current, &mut sections);
                }
                current.size.extend(rows.drain(..size));
                current.lines.extend(rows);
                current.is_quoted |= is_quoted;
                current.is_markdown |= is_markdown;
            }
            kind => {
                current.is_beside_text[1] = !matches!(kind, LineKind::Outside | LineKind::Fence);
                let is_beside_text = current.is_beside_text[1];
                end_section(&mut current, &mut sections);
                current.is_beside_text = [is_beside_text, false];
                match kind {
                    LineKind::Answer(label) => sections.last_mut().unwrap_or(&mut current).answers.push(label),
                    LineKind::Words => current.words.push(&text[span_in(data, run[0].text)]),
                    LineKind::Outside => current.words.push(run[0].text),
                    _ => {}
                }
            }
        }
    }
    end_section(&mut current, &mut sections);
    if let Some(line) = current.size.first() {
        return Err(InputError::at(span_in(data, line), "this line of numbers has no rows below it"));
    }
    if let Some(last) = sections.last_mut() {
        last.words.extend(current.words);
    }
    Ok(sections)
}

/// Ends the section if it has any rows. Otherwise its words and its size are kept for the next rows.
fn end_section<'a>(current: &mut Section<'a>, sections: &mut Vec<Section<'a>>) {
    let has_cells = |line: &&str| !line.trim_matches([',', ';', ' ', '\t']).is_empty();
    if current.lines.iter().any(has_cells) {
        sections.push(std::mem::take(current));
    } else {
        current.lines.clear();
    }
}

fn classify<'a>(text: &'a str, data: &'a str, legend: &Legend) -> Result<Vec<ClassifiedLine<'a>>, InputError> {
    let mut lines: Vec<ClassifiedLine<'a>> = Vec::new();
    let mut previous: Option<(LineKind<'a>, &str)> = None;
    let mut source = text.lines().peekable();
    while let Some(whole) = source.next() {
        let line = data[span_in(text, whole)].trim_end_matches('\n');
        if line.starts_with("sep=") || (whole.is_empty() && lines.last().is_none_or(|last| last.text.is_empty())) {
            continue;
        }
        if lines.len() == limits::LINES {
            let message = format!("this is past the limit of {} lines for bare grids", limits::LINES);
            return Err(InputError::at(span_in(text, whole), message));
        }
        let is_last_of_run = source.peek().is_none_or(|next| next.trim().is_empty());
        let answer = |is_expected: bool| LineKind::Answer(AnswerLabel { is_expected, value: line.trim() });
        let kind = match previous {
            _ if quoted::is_outside(text, data, whole) => kind_of_outside_line(whole),
            _ if line.trim().is_empty() => LineKind::Blank,
            _ if legend_words::in_line(line).is_some() => LineKind::Legend,
            Some((LineKind::Answer(label), _)) if label.value.is_empty() && AnswerLabel::of(line).is_none() => {
                answer(label.is_expected)
            }
            Some((LineKind::CellRow, row)) if is_last_of_run && is_bare_answer(line, row, legend) => answer(true),
            _ => match AnswerLabel::of(line) {
                Some(label) if !legend.describes(line) => LineKind::Answer(label),
                _ if prose::is_prose(line, legend) && !labels::has_row_word(line) => LineKind::Words,
                _ => LineKind::CellRow,
            },
        };
        if !matches!(kind, LineKind::Blank | LineKind::Fence) {
            previous = Some((kind, line));
        }
        let text = if matches!(kind, LineKind::Outside | LineKind::Fence) { whole } else { line };
        lines.push(ClassifiedLine { kind, text });
    }
    Ok(lines)
}

fn kind_of_outside_line(line: &str) -> LineKind<'static> {
    if quoted::is_fence(line) || line.trim().is_empty() || ["/*", "*/", "\"\"\"", "'''"].contains(&line.trim()) {
        LineKind::Fence
    } else if legend_words::in_line(line).is_some() {
        LineKind::Legend
    } else {
        LineKind::Outside
    }
}

/// A number under a row that has no digits is an answer, unless it is as wide as that row.
fn is_bare_answer(line: &str, row: &str, legend: &Legend) -> bool {
    let is_as_wide = || legend.split(line).count() == legend.split(row).count();
    line.trim().parse::<i32>().is_ok_and(|number| !has_digit(row) && (number < 0 || !is_as_wide()))
}

/// Treats a line of words as a row if it could be one. Its unknown symbols are then refused like any others.
fn keep_possible_rows(lines: &mut [ClassifiedLine<'_>], text: &str, legend: &Legend) -> Result<(), InputError> {
    let is_row = |line: &ClassifiedLine<'_>| {
        matches!(line.kind, LineKind::CellRow)
            && numbers(line.text).is_none_or(|all| all.len() > 2 || legend.describes(line.text))
    };
    if !lines.iter().any(|line| matches!(line.kind, LineKind::CellRow)) {
        // Lines of one length, with no spaces, are a drawing in letters.
        let words = || lines.iter().filter(|line| !matches!(line.kind, LineKind::Blank)).map(|line| line.text.trim());
        let length = words().next().map_or(0, |first| first.chars().count());
        let is_drawing =
            words().count() > 1 && words().all(|line| line.chars().count() == length && !line.contains(' '));
        for line in lines.iter_mut() {
            if is_drawing && matches!(line.kind, LineKind::Words) {
                line.kind = LineKind::CellRow;
            }
        }
    }
    let count = lines.len();
    for is_downward in [true, false] {
        // The nearest row so far, and whether it is the neighbouring line.
        let mut nearest: Option<(&str, bool)> = None;
        for step in 0..count {
            let line = &mut lines[if is_downward { step } else { count - 1 - step }];
            let could_be_row = match (line.kind, nearest) {
                (LineKind::Words | LineKind::Answer(_), Some((row, true))) => {
                    prose::could_be_row(line.text, row, legend)
                }
                (LineKind::Words, Some((row, false))) => {
                    !line.text.starts_with('#') && prose::holds_row(line.text, row, legend)
                }
                (LineKind::Fence, Some((row, true))) => line.text.starts_with('~') && line.text.len() == row.len(),
                (LineKind::Outside, Some((row, _))) => {
                    legend.describes(line.text.trim_matches(['"', '\'', ',', ' ']))
                        && prose::holds_row(line.text, row.trim_matches(['"', '\'', ',', ' ']), legend)
                }
                _ => false,
            };
            match line.kind {
                LineKind::Fence | LineKind::Outside if could_be_row => {
                    let error = InputError::at(span_in(text, line.text), "this line could be a row of the board");
                    return Err(error.help("put every row, and nothing else, between two lines of ```"));
                }
                _ if could_be_row => line.kind = LineKind::CellRow,
                _ => {}
            }
            nearest = if is_row(line) { Some((line.text, true)) } else { nearest.map(|(row, _)| (row, false)) };
        }
    }
    Ok(())
}

/// If the line begins with numbers only, returns them. At most the first eight words are looked at.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let is_number = |word: &str| word == "0" || !word.starts_with(['0', '+']);
    let numbers = words.take(8).map(|word| if is_number(word) { word.parse().ok() } else { None });
    numbers.collect::<Option<Vec<usize>>>().filter(|numbers| !numbers.is_empty())
}

/// Counts the first `rows` that are really a size or a header. `later` is the first row after a blank line.
fn size_lines(rows: &[&str], later: Option<&str>, legend: &Legend) -> usize {
    let width = |line: &str| legend.split(line).take(limits::SIDE + 1).count();
    let is_size = |index: usize| {
        let (line, below) = (rows[index], &rows[index + 1..]);
        let (Some(numbers), Some(next)) = (self::numbers(line), below.first().copied().or(later)) else { return false };
        // More lines of numbers may follow, so it is compared with the first line that is clearly a row.
        let mut near = below.iter().take(4).copied();
        let row = near.find(|row| self::numbers(row).is_none() || width(row) > width(line)).unwrap_or(next);
        if width(line) != width(row) {
            let is_uneven_row = (numbers.len() > 2 && legend.describes(line)) || (index == 0 && numbers[0] == 0);
            return !is_uneven_row;
        }
        let matches_row_count =
            numbers.len() == 2 && numbers.iter().all(|&side| side > 1) && numbers.contains(&below.len());
        !legend.describes(line) && (!has_digit(row) || matches_row_count)
    };
    (0..rows.len().min(8)).take_while(|&index| is_size(index)).count()
}
