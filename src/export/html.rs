//! Slides as one web page that needs nothing else. The pictures are those of a PDF, and the browser lays them out.

use super::page::layout::{self, BoardGrid};
use super::shapes::Graphic;
use super::slides::{Slide, SlideBody};
use super::svg::{self, escaped, hex};
use crate::view::Palette;

pub fn render(slides: &[Slide], title: &str, palette: &Palette) -> String {
    let (style, script) = (include_str!("lecture.css"), include_str!("lecture.js"));
    let [background, panel, text, quiet, accent] =
        [palette.background, palette.panel, palette.text, palette.quiet, palette.accent].map(hex);
    let (title, last) = (escaped(title), slides.len());
    let sections: String = slides.iter().map(|slide| section(slide, palette)).collect();
    format!(
        r#"<!DOCTYPE html>
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ --background: {background}; --panel: {panel}; --text: {text}; --quiet: {quiet}; --accent: {accent}; }}
{style}</style>
<main aria-live="polite">
{sections}</main>
<nav hidden>
<button id="back">Back</button>
<input id="slider" type="range" min="1" max="{last}" aria-label="Step">
<a id="link" title="A link to this step"></a>
<button id="next">Next</button>
</nav>
<script>
{script}</script>
</html>
"#
    )
}

fn section(slide: &Slide, palette: &Palette) -> String {
    let body = match &slide.body {
        SlideBody::Text(text) => {
            format!("<div class=\"text\">{}</div>\n<footer>{}</footer>", escaped(text), escaped(&slide.name))
        }
        SlideBody::Figure(figure) => {
            let pictures =
                |graphics: Vec<Graphic>| graphics.iter().map(|graphic| svg::render(graphic, "")).collect::<String>();
            let panels = pictures(layout::panels(figure, palette));
            let room = (if panels.is_empty() { 1.6 } else { 1.2 }, 1.0);
            let boards = svg::render(&BoardGrid::for_room(figure, room).alone(figure, palette), &figure.status);
            let sentences: Vec<String> = figure.paragraphs().map(|sentence| escaped(sentence)).collect();
            format!(
                "<div class=\"stage\"><figure>{boards}</figure><aside>{panels}</aside></div>\n<div class=\"queues\">{}</div>\n\
                 <p>{}</p>\n<footer>{}<span>{} · {}</span></footer>",
                pictures(layout::queues(figure, palette)),
                sentences.join(" "),
                pictures(
                    figure
                        .legend
                        .chunks(1)
                        .map(|entry| layout::legend(entry, figure.glyphs, palette, f32::MAX))
                        .collect()
                ),
                escaped(&slide.name),
                escaped(&figure.status),
            )
        }
    };
    format!("<section class=\"{}\">\n<h1>{}</h1>\n{body}\n</section>\n", slide.purpose, escaped(&slide.headline))
}
