//! What is on the screen, as an export takes it.

use crate::export::Tableau;
use crate::tui::app::{App, frame};
use crate::tui::screen::{Aside, PANEL_WIDTH, Panel, Row, Stage, Tone};
use crate::view::{Overlay, Tree};

/// Its panels included.
pub fn tableau(app: &App) -> Tableau<'_> {
    let (picture, layout) = frame::look(app);
    let panel = |panel: &Panel<'_>| {
        let (title, rows) = (panel.listing)(&layout, PANEL_WIDTH.into());
        let row = |row: Row| {
            (
                row.iter().map(|(text, _)| text.as_str()).collect::<String>(),
                row.iter().any(|(_, tone)| *tone == Tone::Selected),
            )
        };
        (title, rows.into_iter().map(row).collect())
    };
    let (trees, panels): (Vec<&Panel<'_>>, Vec<_>) = picture.panels().iter().partition(|panel| panel.tree.is_some());
    let trees = trees.into_iter().filter_map(|own| Some((panel(own), Tree::clone(own.tree.as_ref()?)))).collect();
    let mut panels: Vec<_> = panels.into_iter().map(panel).collect();
    let Stage { boards: mut scene, layer, stride, result, caption, sentence, aside, queues, renaming, .. } =
        picture.stage;
    // On paper, the keys that make a walk's moves would be read as distances.
    for side in &mut scene.sides {
        side.marks.retain(|mark| !matches!(mark.overlay, Overlay::MoveKey(_)));
    }
    let (afterword, path) = match aside {
        Some(Aside::Words((text, Tone::Highlight))) => (Some(text), None),
        Some(Aside::Moves(path, step)) => (None, Some((path, step))),
        Some(Aside::Table(rows)) => {
            panels.push(("The result".to_owned(), rows.into_iter().map(|row| (row, false)).collect()));
            (None, None)
        }
        _ => (None, None),
    };
    Tableau {
        scene,
        standing: layer.map(|layer| format!("{stride} {layer}")).into_iter().chain(result).collect(),
        caption,
        sentences: std::iter::once(sentence).chain(afterword).collect(),
        path,
        panels,
        trees,
        queues,
        renaming,
    }
}
