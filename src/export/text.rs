//! Writes a figure as plain text, for a post or a chat.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::figure::{Card, Figure, FigureBoard, FigurePanel, FigureQueue, Square};
use super::homework::Sheet;
use crate::puzzle::Tile;
use crate::view::{CellLabel, Glyphs, GraphView, Look, QueueTile, Surface, Token, writing};
use crate::view::{EdgeView, LayerRow};
use crate::words::{capitalised, printable, wrap};

/// Boards stand side by side as long as they fit in this many columns.
const BOARDS_WIDTH: usize = 100;
const TEXT_WIDTH: usize = 80;

pub fn render(figure: &Figure) -> String {
    let mut lines = vec![figure.title.clone(), status_line(&figure.status, figure.glyphs)];
    lines.extend(picture(figure));
    lines.extend([String::new(), paragraphs(figure.caption.iter().chain(figure.paragraphs())), legend(figure)]);
    joined(&lines)
}

pub fn sheet(sheet: &Sheet) -> String {
    let mut lines = vec![sheet.title.clone(), status_line(&sheet.status, sheet.glyphs), paragraphs(&sheet.rules)];
    for Card { title, rows } in &sheet.cards {
        lines.extend([String::new(), format!("{title}:")]);
        for row in rows {
            lines.push(
                row.iter().flat_map(|square| [' ', square_sign(square, sheet.glyphs == Glyphs::Ascii)]).collect(),
            );
        }
    }
    for block in &sheet.blocks {
        lines.extend([String::new(), paragraphs(&block.paragraphs)]);
        if let Some(figure) = &block.figure {
            lines.extend(picture(figure).into_iter().chain([legend(figure)]));
        }
    }
    joined(&lines)
}

pub fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a String>) -> String {
    let lines = texts.into_iter().flat_map(|text| text.lines());
    lines.map(|line| wrap(&printable(line), TEXT_WIDTH).join("\n") + "\n").collect()
}

/// Each of `lines` may be several lines itself.
fn joined(lines: &[String]) -> String {
    let all: Vec<&str> = lines.iter().flat_map(|text| text.trim_end().split('\n')).map(str::trim_end).collect();
    all.join("\n").trim_end().to_owned() + "\n"
}

fn status_line(status: &str, glyphs: Glyphs) -> String {
    if glyphs == Glyphs::Ascii { status.replace('·', "-").replace('×', "x") } else { status.to_owned() }
}

/// The boards, the panels and the queues.
fn picture(figure: &Figure) -> Vec<String> {
    let mut lines = Vec::new();
    if figure.has_graphs() {
        lines.extend(figure.boards.iter().flat_map(|board| graph_lines(board, figure.is_blank)));
    } else {
        lines.extend(side_by_side(figure.boards.iter().map(|board| board_lines(figure, board)).collect()));
    }
    if let Some(small) = &figure.small_boards {
        let small_board = |board: &FigureBoard| {
            let text = |look: &Look| look.token().map_or(writing::sign(look, Glyphs::Ascii).into(), Token::plain_text);
            let width = board.cells.looks.iter().map(|look| text(look).width()).max().unwrap_or(1);
            let width = if width > 1 { width + 1 } else { width };
            let row = |looks: &[Look]| looks.iter().map(|look| format!("{:width$}", text(look))).collect();
            std::iter::once(board.name.clone()).chain(board.cells.looks.chunks(figure.window.cols).map(row)).collect()
        };
        lines.extend([String::new(), format!("{}:", capitalised(&small.title))]);
        lines.extend(side_by_side(small.boards.iter().map(small_board).collect()));
        lines.extend((!small.others.is_empty()).then(|| small.others.clone()));
    }
    for FigurePanel { title, rows } in &figure.panels {
        lines.extend([String::new(), title.clone()]);
        for (text, is_lit) in rows {
            lines.push(format!("{} {}", if *is_lit { '>' } else { ' ' }, text.replace('▸', " ")));
        }
    }
    for queue in &figure.queues {
        lines.extend([String::new(), queue_line(queue)]);
    }
    lines
}

fn legend(figure: &Figure) -> String {
    let grounds = figure.legend.iter().filter(|(look, _)| look.surface != Surface::default());
    let legend: Vec<String> =
        grounds.map(|(look, name)| format!("{} {name}", writing::sign(look, figure.glyphs))).collect();
    wrap(&legend.join("   "), TEXT_WIDTH).join("\n")
}

/// Puts boards of equal height in rows, each under an empty line.
fn side_by_side(boards: Vec<Vec<String>>) -> Vec<String> {
    let width = boards.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 3;
    let padded = |line: &String| format!("{line}{}", " ".repeat(width - line.width()));
    let mut lines = Vec::new();
    for beside in boards.chunks((BOARDS_WIDTH / width).max(1)) {
        lines.push(String::new());
        for line in 0..beside[0].len() {
            lines.push(beside.iter().map(|board| padded(&board[line])).collect());
        }
    }
    lines
}

/// A line for each node, with its number and its neighbours. A large graph has a line for each layer.
fn graph_lines(board: &FigureBoard, is_blank: bool) -> Vec<String> {
    let Some(GraphView { nodes, edges, layers, .. }) = &board.graph else { return Vec::new() };
    let mut lines = vec![String::new()];
    lines.extend((!board.name.is_empty()).then(|| board.name.clone()));
    if nodes.is_empty() {
        for LayerRow { title, count, nodes } in layers {
            let names: Vec<&str> = nodes.iter().take(8).map(|node| node.name.as_str()).collect();
            lines.push(format!("{title}: {}{}", names.join(", "), if *count > names.len() { ", ..." } else { "" }));
        }
    }
    let width = nodes.iter().map(|node| node.name.width()).max().unwrap_or(0);
    for (index, node) in nodes.iter().enumerate() {
        let neighbour = |edge: &EdgeView| {
            let side = (0..2).find(|&side| edge.ends[side] == index && (edge.heads[1 - side] || !edge.heads[side]))?;
            let weight = if edge.weight.is_empty() { String::new() } else { format!(" ({})", edge.weight) };
            Some(format!("{}{weight}", nodes[edge.ends[1 - side]].name))
        };
        let neighbours: Vec<String> = edges.iter().filter_map(neighbour).collect();
        let label =
            node.label_without_colour() + if is_blank && node.look.label == CellLabel::None { "___" } else { "" };
        lines.push(format!(
            "{}{}  {label:6} to {}",
            node.name,
            " ".repeat(width - node.name.width()),
            if neighbours.is_empty() { "none".to_owned() } else { neighbours.join(", ") }
        ));
    }
    lines
}

fn square_sign(square: &Square, ascii: bool) -> char {
    match square.sign {
        Some('●') if ascii => '@',
        Some(sign) => sign,
        None if square.is_piece => 'o',
        None if square.is_passed_over => '~',
        None => '.',
    }
}

fn queue_line(FigureQueue { name, ends: [first, last], dequeued, tiles, .. }: &FigureQueue) -> String {
    let tile = |tile: &QueueTile| match tile {
        QueueTile::State(look, name) => format!("{}({name})", writing::without_colour(look, usize::MAX, Glyphs::Ascii)),
        QueueTile::More(count) => format!("{count} more"),
        QueueTile::Boundary => "|".to_owned(),
    };
    let waiting: Vec<String> = tiles.iter().map(tile).collect();
    let dequeued = dequeued.as_ref().map_or(String::new(), |dequeued| format!("  taken out: {}", tile(dequeued)));
    format!("{name}: {first} < {} < {last}{dequeued}", waiting.join(" "))
}

fn board_lines(figure: &Figure, board: &FigureBoard) -> Vec<String> {
    let window = figure.window;
    let gutter = window.cell_of(window.rows - 1, 0).row.to_string().len();
    let width = figure.label_width.max((window.cols - 1).to_string().len()) + 3;
    let has_walls = board.cells.has_thin_walls && window.scale == 1;
    // A thin wall has a character of its own.
    let post = if has_walls { " " } else { "" };
    let mut lines = Vec::new();
    if !board.name.is_empty() {
        lines.push(board.name.clone());
    }
    if figure.has_labels {
        let numbers: String = (0..window.cols).map(|col| format!("{post}{col:^width$}")).collect();
        lines.push(format!("{:gutter$} {numbers}", ""));
    }
    // If the path is too fine to draw, each block on it says which tenth of the path passes there.
    let mut tenths = HashMap::new();
    for (step, cell) in board.path.iter().enumerate() {
        if let Some(block) = cell.and_then(|cell| window.block_of(cell)) {
            tenths.insert(block, (10.0 * board.share(step)) as u32);
        }
    }
    let line_of_posts = |walls: Vec<bool>| {
        let wall =
            |stands: bool| if stands { "-" } else { " " }.repeat(if figure.has_labels { width } else { 1 }) + "+";
        format!("{:gutter$} +{}", "", walls.into_iter().map(wall).collect::<String>())
    };
    if has_walls {
        lines.push(line_of_posts(vec![true; window.cols]));
    }
    for (row, looks) in board.cells.looks.chunks(window.cols).enumerate() {
        let mut line = format!("{:gutter$} {}", window.cell_of(row, 0).row, if has_walls { "|" } else { "" });
        for (col, look) in looks.iter().enumerate() {
            line += &match tenths.get(&(row, col)) {
                Some(tenth) if look.body.is_none() => tenth.to_string(),
                _ if figure.has_labels => format!("{:^width$}", cell_text(figure, look, width)),
                _ => writing::sign(look, Glyphs::Ascii).to_string(),
            };
            line += if has_walls && (look.thin_walls[1].is_some() || col + 1 == window.cols) { "|" } else { post };
        }
        lines.push(line);
        if has_walls {
            lines.push(line_of_posts(
                looks.iter().map(|look| look.thin_walls[0].is_some() || row + 1 == window.rows).collect(),
            ));
        }
    }
    lines
}

fn cell_text(figure: &Figure, look: &Look, width: usize) -> String {
    let is_open = look.tile == Tile::FLOOR || look.tile.is_ground();
    match look {
        Look { tile: Tile::WALL, label: CellLabel::None, .. } => "#".repeat(width - 1),
        Look { body: None, entry_cost: None, label: CellLabel::None, .. } if figure.is_blank && is_open => {
            let sign = writing::emblem(look, figure.glyphs).map(String::from).unwrap_or_default();
            format!("{sign:_<0$}", width - 2)
        }
        _ => writing::without_colour(look, width, figure.glyphs),
    }
}
