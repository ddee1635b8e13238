//! Writes a graphic as SVG. Words stay text, so they can be searched, restyled and read aloud.

use std::collections::BTreeMap;

use super::shapes::{Element, Font, Graphic, Lettering, Point};
use crate::view::Rgb;
use crate::words::printable;

/// Gives the name of the font for a letter, unless the usual font has it.
type Fallback<'a> = &'a mut dyn FnMut(char) -> Option<&'static str>;

/// The viewer chooses the fonts.
pub fn render(graphic: &Graphic, title: &str) -> String {
    render_in_fonts(graphic, title, &mut |_| None)
}

pub fn render_in_fonts(
    Graphic { width, height, background, shapes }: &Graphic,
    title: &str,
    fallback: Fallback<'_>,
) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} \
         {height}\" font-family=\"system-ui, sans-serif\">\n<title>{}</title>\n<rect width=\"{width}\" \
         height=\"{height}\" fill=\"{}\"/>\n{}</svg>\n",
        escaped(title),
        hex(*background),
        shapes.iter().map(|shape| element(shape, fallback)).collect::<String>()
    )
}

fn element(shape: &Element, fallback: Fallback<'_>) -> String {
    match shape {
        Element::Group { corner: (x, y), scale, shapes } => {
            let shapes: String = shapes.iter().map(|shape| element(shape, fallback)).collect();
            format!("<g transform=\"translate({x:.0} {y:.0}) scale({scale:.3})\">\n{shapes}</g>\n")
        }
        Element::Box((x, y), (width, height), fill) => {
            format!(
                "<rect x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" fill=\"{}\"/>\n",
                hex(*fill)
            )
        }
        Element::Polygon(points, fill) => {
            format!("<polygon points=\"{}\" fill=\"{}\"/>\n", point_list(points), hex(*fill))
        }
        Element::Line(points, width, ink) => {
            format!(
                "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" stroke-linejoin=\"round\"/>\n",
                point_list(points),
                hex(*ink)
            )
        }
        Element::Squares { corner: (x, y), side, cols, fills } => {
            // Each colour has one path, with one stroke for each run of cells. That keeps a large board's file small.
            let mut paths: BTreeMap<String, String> = BTreeMap::new();
            for (row, fills) in fills.chunks(*cols).enumerate() {
                let mut col = 0;
                for run in fills.chunk_by(|a, b| a == b) {
                    *paths.entry(hex(run[0])).or_default() += &format!("M{col} {row}.5h{}", run.len());
                    col += run.len();
                }
            }
            let paths: String =
                paths.iter().map(|(colour, path)| format!("<path stroke=\"{colour}\" d=\"{path}\"/>\n")).collect();
            format!("<g transform=\"translate({x} {y}) scale({side})\" shape-rendering=\"crispEdges\">\n{paths}</g>\n")
        }
        Element::Text(Lettering { at: (x, y), is_centred, text, font, ink }) => {
            let (size, style) = match font {
                Font::Small => (13.0, ""),
                Font::Plain => (16.0, ""),
                Font::Bold => (17.0, " font-weight=\"bold\""),
                Font::Fixed => (15.0, " font-family=\"monospace\""),
                Font::Large => (23.0, " font-weight=\"bold\""),
            };
            let anchor = if *is_centred { " text-anchor=\"middle\"" } else { "" };
            let spaces = if text.starts_with(' ') || text.contains("  ") { " xml:space=\"preserve\"" } else { "" };
            let baseline = y + 0.35 * size;
            format!(
                "<text x=\"{x:.0}\" y=\"{baseline:.0}\" font-size=\"{size}\" fill=\"{}\"{style}{spaces}{anchor}>{}</text>\n",
                hex(*ink),
                spans(text, fallback)
            )
        }
    }
}

fn spans(text: &str, fallback: Fallback<'_>) -> String {
    let letters: Vec<(char, Option<&str>)> = printable(text).chars().map(|letter| (letter, fallback(letter))).collect();
    let span = |run: &[(char, Option<&str>)]| {
        let text = escaped(&run.iter().map(|&(letter, _)| letter).collect::<String>());
        match run[0].1 {
            Some(font) => format!("<tspan font-family=\"'{}'\">{text}</tspan>", escaped(font).replace('"', "&quot;")),
            None => text,
        }
    };
    letters.chunk_by(|a, b| a.1 == b.1).map(span).collect()
}

fn point_list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

pub fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
