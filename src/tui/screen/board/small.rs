//! Writes in a cell that is one row tall. There is no room for a line, so an arrow shows where the path goes on.

use super::style::{CellStyle, ShownCell};
use crate::tui::screen::Skin;
use crate::tui::screen::paint::canvas::{Canvas, Patch};
use crate::view::{CellLabel, Glyphs, Look, arrow, writing};

pub fn write(canvas: &mut Canvas, style: CellStyle<'_>, cell: &ShownCell) {
    let ShownCell { area, look, paint } = *cell;
    let Patch { x, y, width, .. } = area.characters();
    let has_numbers = style.grid.zoom.has_numbers();
    let choices = match look.move_key {
        Some(move_key) if !style.skin.is_mono() => vec![move_key.key.to_string()],
        _ if has_numbers => choices_with_number(style, cell),
        _ => choices_without_number(style.skin, &look),
    };
    let length = |text: &str| text.chars().count() as i32;
    let Some(text) = choices.into_iter().find(|text| (1..=width).contains(&length(text))) else { return };
    // The ink was chosen for the ground. On any other fill, the canvas picks black or white.
    let fill = if has_numbers { paint.fill } else { paint.dot };
    let ink = (fill == paint.ground).then_some(paint.ink);
    canvas.write((x + (width - length(&text)) / 2, y), &text, ink, style.modifier(cell));
}

/// One sign for how the path goes on from here. It is empty off the path.
fn onward_sign(look: &Look) -> String {
    match look.crossing {
        Some(sign) if look.onward.is_none() => sign.to_string(),
        _ => look.onward.map_or("", |by| arrow(by, Glyphs::Unicode)).to_owned(),
    }
}

/// The texts to choose from, the fullest first. A number has one sign at most, and only if a space is left after it.
fn choices_with_number(style: CellStyle<'_>, cell: &ShownCell) -> Vec<String> {
    let look = &cell.look;
    let (text, corner) = style.text(cell);
    let onward = onward_sign(look);
    let fuller = match corner {
        _ if look.is_passed && look.label == CellLabel::None && !onward.is_empty() && look.body.is_none() => onward,
        Some(sign) if look.surface.is_thing() && !look.surface.is_portal() => format!("{sign}{text}"),
        _ if !onward.is_empty() => format!("{text}{onward}"),
        Some(sign) if look.label == CellLabel::None || look.surface.is_portal() => format!("{sign}{text}"),
        _ => String::new(),
    };
    if fuller.chars().count() < cell.area.width as usize { vec![fuller, text] } else { vec![text] }
}

fn choices_without_number(skin: Skin, look: &Look) -> Vec<String> {
    let (glyphs, onward) = (skin.glyphs(), onward_sign(look));
    if let Some(token) = look.token() {
        return vec![if skin.is_mono() { token.plain_text() } else { writing::in_colour(look, glyphs).0 }];
    }
    if look.label.is_change() {
        let text = writing::in_colour(look, glyphs).0;
        return vec![text.clone(), text.chars().take(1).collect()];
    }
    let letter = if look.lock().is_some() || look.surface.is_thing() || (onward.is_empty() && look.end().is_none()) {
        writing::emblem(look, glyphs)
    } else if look.end().is_some() && !look.is_beside_anchor() {
        Some(writing::sign(look, glyphs))
    } else {
        None
    };
    if skin.is_mono() && (letter.is_some() || onward.is_empty()) {
        vec![writing::sign(look, glyphs).to_string()]
    } else {
        vec![letter.map_or(onward, String::from)]
    }
}
