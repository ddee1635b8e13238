//! Reads a move table out of a student's source code: `dx = [...]` and `dy = [...]`, or a list of pairs.

use crate::puzzle::{Offset, limits};
use crate::words::count;

/// The usual names for the list of rows and the list of columns.
const NAMES: [(&str, &str); 3] = [("dx", "dy"), ("dr", "dc"), ("di", "dj")];

/// Why code that looks like a move table is not one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTable {
    #[error("{rows} has {} but {cols} has {across}", count(*down, "number"))]
    Uneven { rows: &'static str, down: usize, cols: &'static str, across: usize },
    #[error("paste just the two lists, {rows} and {cols}, together; this has {}", count(*lists, "list"))]
    NotTwoLists { rows: &'static str, cols: &'static str, lists: usize },
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
}

/// The moves in `code`, or `None` if it does not look like a move table at all.
pub fn read(code: &str) -> Option<Result<Vec<Offset>, BadTable>> {
    let code = without_comments(&crate::format::text::plain(code)).to_ascii_lowercase();
    let words: Vec<&str> =
        code.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let position = |name: &str| words.iter().position(|&word| word == name);
    let lists = number_lists(&code);
    let names = NAMES.into_iter().find(|&(rows, cols)| position(rows).or(position(cols)).is_some());
    if lists.is_empty() {
        return None;
    }
    let Some((rows, cols)) = names else {
        let is_pairs = lists.len() > 2 && lists.iter().all(|list| list.len() == 2) && code.matches('=').count() <= 1;
        return is_pairs.then(|| offsets(lists.iter().map(|pair| (pair[0], pair[1]))));
    };
    Some(match (lists.as_slice(), position(rows), position(cols)) {
        ([first, second], Some(rows_at), Some(cols_at)) => {
            let (down, across) = if rows_at < cols_at { (first, second) } else { (second, first) };
            if down.len() == across.len() {
                offsets(down.iter().copied().zip(across.iter().copied()))
            } else {
                Err(BadTable::Uneven { rows, down: down.len(), cols, across: across.len() })
            }
        }
        _ => Err(BadTable::NotTwoLists { rows, cols, lists: lists.len() }),
    })
}

fn offsets(pairs: impl ExactSizeIterator<Item = (i32, i32)>) -> Result<Vec<Offset>, BadTable> {
    limits::check_count(pairs.len(), limits::MOVES, "moves")?;
    pairs.map(|(rows, cols)| Ok(limits::check_offset(rows.into(), cols.into())?)).collect()
}

fn without_comments(code: &str) -> String {
    let mut blocks = code.split("/*");
    let code: String =
        blocks.next().into_iter().chain(blocks.filter_map(|block| Some(block.split_once("*/")?.1))).collect();
    let lines = code.split(['\n', '\r']).filter_map(|line| line.split('#').next()?.split("//").next());
    lines.collect::<Vec<_>>().join("\n")
}

/// Every bracket that holds only whole numbers, except an array's size, as in `dx[8]`.
fn number_lists(code: &str) -> Vec<Vec<i32>> {
    let mut lists = Vec::new();
    let mut open = None;
    for (index, letter) in code.char_indices() {
        if "[{(".contains(letter) {
            open = Some(index);
        } else if "]})".contains(letter)
            && let Some(start) = open.take()
        {
            let is_size =
                letter == ']' && code[..start].trim_end().ends_with(|last: char| last.is_alphanumeric() || last == ']');
            let items = code[start + 1..index].trim().trim_end_matches(',').split(',');
            let numbers: Option<Vec<i32>> =
                items.map(|item| item.split_whitespace().collect::<String>().parse().ok()).collect();
            if let Some(numbers) = numbers
                && (!is_size || numbers.len() > 1)
            {
                lists.push(numbers);
            }
        }
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gives_the_same_table() {
        let expected = vec![Offset::new(-2, 1), Offset::new(1, 2), Offset::new(0, -1)];
        for code in [
            "dx = [-2, 1, 0]  # rows [9]\rdy = [1, 2, -1]",
            "dx, dy = (-2, 1, 0), (1, 2, -1)",
            "int dy[3] = {1, 2, -1,}; /* (7) */\nconst int dx[3] = { -2, +1, 0 };",
            "static int[] dx = new int[]{-2,1,0}, dy = {1,2,-1};",
            "vector<int> DR{-2, 1, 0}, DC{1, 2, -1};",
            "moves = [(-2, 1), (1, 2), (0, -1)]",
        ] {
            assert_eq!(read(code), Some(Ok(expected.clone())), "{code}");
        }
    }

    #[test]
    fn what_is_no_table_is_left_alone_or_explained() {
        assert_eq!(read("size = [9, 9]\nstart = [4, 4]\ngoal = [0, 0]"), None);
        assert_eq!(read("dx = [1, 2]\ndy = [1]").unwrap().unwrap_err().to_string(), "dx has 2 numbers but dy has 1");
        assert!(read("dx = [1000]; dy = [1]").unwrap().unwrap_err().to_string().contains("limit"));
    }
}
