//! A figure as plain text, for a post or a chat.

use unicode_width::UnicodeWidthStr;

use super::figure::{DrawnSheet, Figure};
use crate::puzzle::Tile;
use crate::scene::{Label, Look};
use crate::words::wrap;

/// Boards stand side by side as far as this many columns allow.
const PAGE: usize = 100;

pub fn render(figure: &Figure, ascii: bool) -> String {
    let status = if ascii { figure.status.replace('·', "-").replace('×', "x") } else { figure.status.clone() };
    let mut lines = vec![figure.title.clone(), status];
    let boards: Vec<Vec<String>> = figure.boards.iter().map(|board| rows(figure, board, ascii)).collect();
    let width = boards.iter().flatten().map(|row| row.width()).max().unwrap_or(0) + 3;
    for shelf in boards.chunks((PAGE / width).max(1)) {
        lines.push(String::new());
        let padded = |row: &String| format!("{row}{}", " ".repeat(width - row.width()));
        lines.extend((0..shelf[0].len()).map(|row| shelf.iter().map(|board| padded(&board[row])).collect::<String>()));
    }
    lines.push(String::new());
    lines.extend(figure.caption.iter().chain(&figure.sentences).flat_map(|text| wrap(text, 80)));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn rows(figure: &Figure, board: &DrawnSheet, ascii: bool) -> Vec<String> {
    let window = figure.window;
    let gutter = window.cell_of(window.rows - 1, 0).row.to_string().len();
    let width = if figure.has_labels { figure.label_width.max((window.cols - 1).to_string().len()) + 3 } else { 1 };
    let cell = |look: &Look| match look {
        _ if !figure.has_labels => look.sign(true).to_string(),
        Look { tile: Tile::WALL, label: Label::None, .. } => format!("{:^width$}", "#".repeat(width - 1)),
        Look { tile: Tile::FLOOR, start: false, goal: false, .. } if figure.is_blank => {
            format!("{:^width$}", "_".repeat(width - 2))
        }
        _ => format!("{:^width$}", look.text(width, ascii)),
    };
    let mut rows: Vec<String> = (!board.name.is_empty()).then(|| board.name.clone()).into_iter().collect();
    if figure.has_labels {
        rows.push(format!(
            "{:gutter$} {}",
            "",
            (0..window.cols).map(|col| format!("{col:^width$}")).collect::<String>()
        ));
    }
    let row = |(row, looks): (usize, &[Look])| {
        format!("{:gutter$} {}", window.cell_of(row, 0).row, looks.iter().map(cell).collect::<String>())
    };
    rows.extend(board.looks.chunks(window.cols).enumerate().map(row));
    rows
}
