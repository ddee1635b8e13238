//! Removes what surrounds the cells in a board's rows: a table's bars, quotes, and row and column numbers.

use crate::format::beside::prose;
use crate::format::cells::legend::Legend;
use crate::puzzle::limits;

/// What may stand between two labels, or between a label and its row.
const GAPS: [char; 6] = [' ', '\t', ',', ';', '|', '"'];

/// Says whether the rows were a Markdown table. Its outer bars and the line under its first row are removed.
pub fn strip_markdown(rows: &mut Vec<&str>, legend: &Legend) -> bool {
    if legend.entry("|").is_some() || !rows.iter().all(|row| row.contains('|') && !row.contains('+')) {
        return false;
    }
    let is_rule = |line: &&str| line.contains('-') && line.chars().all(|letter| "|-: ".contains(letter));
    if rows.get(1).is_some_and(is_rule) {
        rows.remove(1);
    } else if !rows.iter().all(|row| row.matches(" | ").count() > 1 && !row.contains('_')) {
        return false;
    }
    if rows[0].trim().starts_with('|') {
        for row in rows.iter_mut() {
            let inside = row.trim().strip_prefix('|').unwrap_or(row);
            *row = inside.strip_suffix('|').unwrap_or(inside);
        }
    }
    true
}

/// Removes the `;` that ends each row of numbers, as in MATLAB.
pub fn strip_semicolons(rows: &mut [&str]) {
    if rows.iter().all(|row| row.trim().contains(' ') && !row.trim_end().trim_end_matches(';').contains(';')) {
        for row in rows {
            *row = row.strip_suffix(';').unwrap_or(row);
        }
    }
}

/// If every row is in quotes, as in a program's list of strings, removes the quotes and returns true.
pub fn strip_quotes(rows: &mut Vec<&str>, legend: &Legend) -> bool {
    for (open, quote) in
        [("\"", "\""), ("'", "'"), ("“", "”")].into_iter().filter(|(open, _)| legend.entry(open).is_none())
    {
        let unquoted = rows.iter().map(|row| {
            let inside = row.trim().trim_end_matches([',', ';', '+', ' ']).strip_prefix(open)?.strip_suffix(quote)?;
            (!inside.contains(quote)).then(|| inside.trim_end_matches("\\n"))
        });
        if let Some(unquoted) = unquoted.collect() {
            *rows = unquoted;
            return true;
        }
    }
    false
}

/// Removes the numbers or letters of the columns, above or below the rows, and the numbers before the rows.
pub fn strip_numbers(rows: &mut Vec<&str>, legend: &Legend) {
    let [above, below] = [rows.first(), rows.last()].map(|line| column_count(line?));
    // The last row of a matrix may happen to count up, so each choice is tried.
    for (top, bottom) in [(above, below), (above, None), (None, below), (None, None)] {
        let Some(body) = rows.get(usize::from(top.is_some())..rows.len() - usize::from(bottom.is_some())) else {
            continue;
        };
        let (Some(first), columns) = (body.first(), top.or(bottom)) else { continue };
        let has_digits = |rows: &[&str]| rows.iter().any(|row| prose::has_digit(row));
        if let Some(cells) = without_row_numbers(body) {
            // Digits may be cells, so they are labels only if something else shows it.
            let are_labels = match columns {
                Some(columns) if has_digits(&cells) => top.is_some() && has_width(cells[0], columns, legend),
                Some(columns) => has_width(cells[0], columns, legend) || cells[0].contains("  "),
                None => {
                    body.len() > 1 && (first.contains([':', '|']) || !(has_digits(&cells) || legend.describes(first)))
                }
            };
            if are_labels {
                *rows = cells;
                return;
            }
        }
        let labels = rows[if top.is_some() { 0 } else { rows.len() - 1 }];
        let is_spaced = |line: &str| line.trim().contains(GAPS);
        if columns.is_some_and(|columns| has_width(first, columns, legend))
            && is_spaced(labels) == is_spaced(first)
            && !has_digits(body)
            && !legend.describes(labels)
        {
            *rows = body.to_vec();
            return;
        }
    }
}

fn has_width(row: &str, columns: usize, legend: &Legend) -> bool {
    let fields = |delimiter: char| row.split(delimiter).count();
    legend.split(row).count() == columns
        || [',', ';', '\t', '|'].into_iter().any(|delimiter| fields(delimiter) == columns)
}

/// How many columns `line` labels, if it is `0 1 2`, `V1 V2 V3` or `a b c`, with or without gaps.
fn column_count(line: &str) -> Option<usize> {
    let line = line.trim_matches(GAPS);
    let is_packed = !line.contains(GAPS);
    let labels: Vec<&str> = if is_packed {
        line.split_inclusive(|_| true).take(limits::SIDE).collect()
    } else {
        // The corner may name the rows and the columns, as in `r/c`.
        let labels = line.split(GAPS).filter(|label| !label.is_empty()).take(limits::SIDE);
        labels
            .skip_while(|label| label.len() > 1 && label.contains(['/', '\\']))
            .map(|label| label.trim_matches('*'))
            .collect()
    };
    let prefix = labels.first()?.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let counts_from = |first: usize| {
        // Labels with no gaps between them show only the last digit of each number.
        let is_right = |(number, label): (usize, &&str)| {
            **label == format!("{prefix}{}", if is_packed { number % 10 } else { number })
        };
        (first..).zip(&labels).all(is_right)
    };
    let is_lettered = |first: u8| {
        labels.len() <= 26 && (first..=u8::MAX).zip(&labels).all(|(letter, label)| label.as_bytes() == [letter])
    };
    let is_sequence = counts_from(0) || counts_from(1) || is_lettered(b'a') || is_lettered(b'A');
    if labels.len() > 1 && is_sequence { Some(labels.len()) } else { None }
}

/// Whether `line` begins with a label such as `row 1`.
pub fn has_row_word(line: &str) -> bool {
    let line = line.trim_start();
    line.strip_prefix("row ").or(line.strip_prefix("Row ")).is_some_and(prose::starts_with_digit)
}

/// The rows without their numbers, if these count up from 0 or 1, or down to it as on a chessboard.
fn without_row_numbers<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let (mut numbers, mut cells) = (Vec::new(), Vec::new());
    for row in rows {
        let row = row.trim_start_matches([' ', '"', '*', '[']);
        let row = row.strip_prefix("row").or(row.strip_prefix("Row")).unwrap_or(row).trim_start();
        let (number, rest) = row.split_at(row.find(|letter: char| !letter.is_ascii_digit())?);
        numbers.push(number.parse::<usize>().ok()?);
        let rest = ["\"", "**", ")", "]"].into_iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
        let rest = if rest.starts_with(". ") { &rest[1..] } else { rest };
        cells.push(rest.trim_start_matches(' ').strip_prefix([':', '|']).or(rest.strip_prefix(GAPS))?);
    }
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    (0..=1).any(|first| numbers.iter().copied().eq(first..first + rows.len())).then_some(cells)
}
