//! Reads the table of distances that a student's program printed.

/// The rows of the table, or `None` if `text` is not one. A cell is `None` unless it is a number from 0 up.
pub fn read(text: &str) -> Option<Vec<Vec<Option<usize>>>> {
    // A list of lists may be printed on one line, so a closing bracket ends a row too.
    let text = crate::format::text::plain(text);
    let is_gap = |letter: char| letter.is_whitespace() || ",|[{".contains(letter);
    let cells = |row: &str| row.split(is_gap).filter(|cell| !cell.is_empty()).map(|cell| cell.parse().ok()).collect();
    let mut rows: Vec<Vec<Option<usize>>> = text.split(['\n', ']', '}']).map(cells).collect();
    // A line with no number is a heading or a dividing line, unless it is as long as the others.
    let has_number = |row: &Vec<Option<usize>>| row.iter().any(Option::is_some);
    let width = rows.iter().find(|row| has_number(row))?.len();
    rows.retain(|row| has_number(row) || row.len() == width);
    let numbers = rows.iter().flatten().flatten().count();
    let is_rectangle = rows.iter().all(|row| row.len() == width);
    if is_rectangle && numbers > 1 && rows.len() * width > 2 { Some(rows) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_tables_read_alike() {
        let table = Some(vec![vec![Some(0), Some(12)], vec![None, Some(3)]]);
        for text in ["0 12\n-1 3\n", "[[0, 12], [inf, 3]]", "dist:\n [0, 12]\n [None, 3]", "| 0 | 12 |\n| # | 3 |"] {
            assert_eq!(read(text), table, "{text}");
        }
        assert_eq!((read("1 2\n3"), read("")), (None, None));
    }
}
