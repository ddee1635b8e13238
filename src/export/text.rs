//! A figure as plain text, for a post or a chat.

use unicode_width::UnicodeWidthStr;

use super::figure::{Card, Figure, FigureBoard, FigurePanel, FigureQueue, Square};
use crate::puzzle::Tile;
use crate::view::{Glyphs, Label, Look, QueueTile, Surface};
use crate::words::wrap;

/// Boards stand side by side as far as this many columns allow.
const PAGE: usize = 100;

pub fn render(figure: &Figure) -> String {
    let ascii = figure.glyphs == Glyphs::Ascii;
    let status = if ascii { figure.status.replace('·', "-").replace('×', "x") } else { figure.status.clone() };
    let mut lines = vec![figure.title.clone(), status];
    let boards: Vec<Vec<String>> = figure.boards.iter().map(|board| rows(figure, board)).collect();
    let width = boards.iter().flatten().map(|row| row.width()).max().unwrap_or(0) + 3;
    for shelf in boards.chunks((PAGE / width).max(1)) {
        lines.push(String::new());
        let padded = |row: &String| format!("{row}{}", " ".repeat(width - row.width()));
        lines.extend((0..shelf[0].len()).map(|row| shelf.iter().map(|board| padded(&board[row])).collect::<String>()));
    }
    for FigurePanel { title, rows } in &figure.panels {
        lines.extend([String::new(), title.clone()]);
        let row =
            |(text, is_lit): &(String, bool)| format!("{} {}", if *is_lit { '>' } else { ' ' }, text.replace('▸', " "));
        lines.extend(rows.iter().map(row));
    }
    for queue in &figure.queues {
        lines.extend([String::new(), self::queue(queue)]);
    }
    for Card { title, rows } in &figure.cards {
        let sign = |square: &Square| match square.sign {
            Some('●') if ascii => '@',
            sign => sign.unwrap_or(if square.is_piece {
                'o'
            } else if square.is_swept {
                '~'
            } else {
                '.'
            }),
        };
        lines.extend([String::new(), format!("{title}:")]);
        lines.extend(rows.iter().map(|row| row.iter().flat_map(|square| [' ', sign(square)]).collect()));
    }
    lines.push(String::new());
    lines.extend(figure.caption.iter().chain(figure.paragraphs()).flat_map(|text| wrap(text, 80)));
    let is_ground = |(look, _): &&(Look, &str)| look.surface != Surface::default();
    let named = |(look, name): &(Look, &str)| format!("{} {name}", look.sign(figure.glyphs));
    lines.extend(wrap(&figure.legend.iter().filter(is_ground).map(named).collect::<Vec<_>>().join("   "), 80));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn queue(FigureQueue { name, ends: [first, last], taken, tiles, .. }: &FigureQueue) -> String {
    let tile = |tile: &QueueTile| match tile {
        QueueTile::State(look, name) => format!("{}({name})", look.text(usize::MAX, Glyphs::Ascii)),
        QueueTile::More(count) => format!("{count} more"),
        QueueTile::Boundary => "|".to_owned(),
    };
    let waiting: Vec<String> = tiles.iter().map(tile).collect();
    let taken = taken.as_ref().map_or(String::new(), |taken| format!("  taken out: {}", tile(taken)));
    format!("{name}: {first} < {} < {last}{taken}", waiting.join(" "))
}

fn rows(figure: &Figure, board: &FigureBoard) -> Vec<String> {
    let window = figure.window;
    let gutter = window.cell_of(window.rows - 1, 0).row.to_string().len();
    let width = if figure.has_labels { figure.label_width.max((window.cols - 1).to_string().len()) + 3 } else { 1 };
    let cell = |look: &Look| match look {
        _ if !figure.has_labels => look.sign(Glyphs::Ascii).to_string(),
        Look { tile: Tile::WALL, label: Label::None, .. } => format!("{:^width$}", "#".repeat(width - 1)),
        Look { tile, body: None, toll: None, label: Label::None, .. }
            if figure.is_blank && (*tile == Tile::FLOOR || tile.is_ground()) =>
        {
            let sign = look.emblem(figure.glyphs).map(String::from).unwrap_or_default();
            format!("{:^width$}", format!("{sign:_<0$}", width - 2))
        }
        _ => format!("{:^width$}", look.text(width, figure.glyphs)),
    };
    let mut rows: Vec<String> = (!board.name.is_empty()).then(|| board.name.clone()).into_iter().collect();
    if figure.has_labels {
        rows.push(format!(
            "{:gutter$} {}",
            "",
            (0..window.cols).map(|col| format!("{col:^width$}")).collect::<String>()
        ));
    }
    // A path that is too fine to draw has, in each block, which tenth of it passes there.
    let steps = board
        .path
        .iter()
        .enumerate()
        .filter_map(|(step, &cell)| Some((window.block_of(cell?)?, (10.0 * board.share(step)) as u32)));
    let tenths: std::collections::HashMap<(usize, usize), u32> = steps.collect();
    let row = |(row, looks): (usize, &[Look])| {
        let block = |(col, look): (usize, &Look)| {
            tenths.get(&(row, col)).filter(|_| look.body.is_none()).map_or_else(|| cell(look), u32::to_string)
        };
        format!("{:gutter$} {}", window.cell_of(row, 0).row, looks.iter().enumerate().map(block).collect::<String>())
    };
    rows.extend(board.cells.looks.chunks(window.cols).enumerate().map(row));
    rows
}
