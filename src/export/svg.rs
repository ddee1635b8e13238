//! A figure as SVG. Words stay text, so they can be searched, restyled and read aloud.

use unicode_width::UnicodeWidthStr;

use super::figure::{DrawnSheet, Figure};
use crate::scene::{Look, Palette, Rgb, Shade};
use crate::words::{printable, wrap};

const MARGIN: usize = 24;
const LINE: usize = 22;
/// About how wide a character of running text is.
const LETTER: usize = 9;

pub fn render(figure: &Figure, palette: &Palette) -> String {
    let (window, across) = (figure.window, figure.across());
    let cell = if figure.has_labels {
        (11 * figure.label_width + 22).max(44)
    } else {
        (900 / window.rows.max(window.cols * across)).clamp(2, 20)
    };
    let (gutter, above) = (if figure.has_labels { 28 } else { 0 }, LINE * figure.heading_rows());
    let widest = (window.cols * cell).max(LETTER * figure.name_width());
    let (board_width, board_height) = (gutter + widest + MARGIN, above + window.rows * cell + MARGIN);
    let width = (MARGIN + across * board_width).max(520);
    let columns = (width - 2 * MARGIN) / LETTER;

    let mut body = String::new();
    let mut y = MARGIN - 4;
    let paragraph = |body: &mut String, y: &mut usize, words: &str, size: usize, ink: Rgb, weight: &str| {
        for line in wrap(words, columns * 16 / size) {
            *y += size + 6;
            *body += &format!(
                "<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\" fill=\"{}\">{}</text>\n",
                hex(ink),
                escaped(&line)
            );
        }
    };
    paragraph(&mut body, &mut y, &figure.title, 20, palette.text, "bold");
    paragraph(&mut body, &mut y, &figure.status, 15, palette.quiet, "normal");
    y += 16;
    let left = (width - across * board_width + MARGIN) / 2 + gutter;
    for (index, board) in figure.boards.iter().enumerate() {
        let (x, top) = (left + index % across * board_width, y + index / across * board_height + above);
        body += &format!("<g transform=\"translate({x} {top})\">\n{}</g>\n", self::board(figure, board, cell, palette));
    }
    y += figure.boards.len().div_ceil(across) * board_height - 16;
    figure.caption.iter().for_each(|caption| paragraph(&mut body, &mut y, caption, 16, palette.highlight, "normal"));
    figure.sentences.iter().for_each(|sentence| paragraph(&mut body, &mut y, sentence, 16, palette.text, "normal"));
    let height = y + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} \
         {height}\" font-family=\"system-ui, sans-serif\">\n<title>{}</title>\n<rect width=\"{width}\" \
         height=\"{height}\" fill=\"{}\"/>\n{body}</svg>\n",
        escaped(&figure.title),
        hex(palette.background)
    )
}

fn board(figure: &Figure, board: &DrawnSheet, cell: usize, palette: &Palette) -> String {
    let window = figure.window;
    let fill = |look: &Look| figure.fill(look, palette);
    // One path a colour, with one stroke for each run of cells, keeps a large board's file small.
    let mut paths: std::collections::BTreeMap<[u8; 3], String> = std::collections::BTreeMap::new();
    for (row, looks) in board.looks.chunks(window.cols).enumerate() {
        let mut col = 0;
        for run in looks.chunk_by(|a, b| fill(a) == fill(b)) {
            *paths.entry(fill(&run[0]).0).or_default() += &format!("M{col} {row}.5h{}", run.len());
            col += run.len();
        }
    }
    let mut svg = format!("<g transform=\"scale({cell})\" shape-rendering=\"crispEdges\">\n");
    svg.extend(paths.iter().map(|(&colour, path)| format!("<path stroke=\"{}\" d=\"{path}\"/>\n", hex(Rgb(colour)))));
    svg += "</g>\n";
    if !board.name.is_empty() {
        let y = if figure.has_labels { 8 + LINE } else { 8 };
        svg += &format!(
            "<text y=\"-{y}\" font-size=\"15\" font-weight=\"bold\" fill=\"{}\">{}</text>\n",
            hex(palette.accent),
            escaped(&board.name)
        );
    }
    if figure.has_labels {
        svg += &labels(figure, board, cell, palette);
    }
    svg
}

/// The rules between the cells, the path's line, and every number.
fn labels(figure: &Figure, board: &DrawnSheet, cell: usize, palette: &Palette) -> String {
    let (rows, cols) = (figure.window.rows, figure.window.cols);
    let rules = (0..=rows)
        .map(|row| format!("M0 {}h{}", row * cell, cols * cell))
        .chain((0..=cols).map(|col| format!("M{} 0v{}", col * cell, rows * cell)));
    let rule = if figure.is_blank { palette.quiet } else { palette.background };
    let mut svg = format!("<path stroke=\"{}\" d=\"{}\"/>\n", hex(rule), rules.collect::<String>());
    let middle = |index: usize| index * cell + cell / 2;
    for [from, to] in figure.trails(board) {
        // The line stops short of each cell's number.
        let (x, y, across, down) = (
            middle(from.col) as f64,
            middle(from.row) as f64,
            middle(to.col) as f64 - middle(from.col) as f64,
            middle(to.row) as f64 - middle(from.row) as f64,
        );
        let inset = 0.38 * cell as f64 / across.abs().max(down.abs());
        let line = format!(
            "M{:.0} {:.0}l{:.0} {:.0}",
            x + across * inset,
            y + down * inset,
            across * (1.0 - 2.0 * inset),
            down * (1.0 - 2.0 * inset)
        );
        svg += &format!(
            "<path stroke=\"{}\" stroke-width=\"4\" stroke-linecap=\"round\" d=\"{line}\"/>\n",
            hex(palette.path.toward(palette.highlight, 50))
        );
    }
    svg += &format!("<g text-anchor=\"middle\" font-size=\"13\" fill=\"{}\">\n", hex(palette.quiet));
    svg.extend((0..cols).map(|col| format!("<text x=\"{}\" y=\"-7\">{col}</text>", middle(col))));
    svg.extend((0..rows).map(|row| format!("<text x=\"-14\" y=\"{}\">{row}</text>", middle(row) + 5)));
    svg += "\n</g>\n<g text-anchor=\"middle\" font-size=\"18\">\n";
    for (index, look) in board.looks.iter().enumerate() {
        let (label, x, y) = (figure.label(look, false), middle(index % cols), middle(index / cols) + 6);
        let weight = if matches!(look.shade, Shade::Wake(_) | Shade::Faded(_)) { "" } else { " font-weight=\"bold\"" };
        let size = if label.width() * 11 > cell {
            format!(" font-size=\"{}\"", cell * 3 / 2 / label.width())
        } else {
            String::new()
        };
        if !label.is_empty() {
            svg += &format!(
                "<text x=\"{x}\" y=\"{y}\" fill=\"{}\"{weight}{size}>{}</text>\n",
                hex(palette.ink(look)),
                escaped(&label)
            );
        }
    }
    svg + "</g>\n"
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
