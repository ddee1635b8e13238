//! The panels that explain the search. They are one mode, so that one Esc closes them all.

use anyhow::Result;
use ratatui::layout::Rect;

use crate::tui::app::{App, Context, Event, Handled, Mode, ModeId, Mouse, Response, frame, run};
use crate::tui::commands::viewing;
use crate::tui::commands::viewing::need;
use crate::tui::screen::tree;
use crate::view::{Feature, Panel, ViewOptions};

struct Panels;

pub fn toggle(app: &mut App, feature: Feature) -> Result<()> {
    need(app, feature)?;
    let ViewOptions { inspector, queue, code, tree, counts, .. } = &mut app.cx.screen.options;
    match feature {
        Feature::Queue => *queue ^= true,
        Feature::Code => *code ^= true,
        Feature::Counts => *counts ^= true,
        Feature::Tree => match tree {
            None => {
                *tree = Some(false);
                app.cx.say("each state hangs from the one that found it; ^ again adds the other edges");
            }
            Some(false) => {
                *tree = Some(true);
                app.cx.say("the dotted edges are the moves that found nothing new");
            }
            Some(true) => *tree = None,
        },
        _ => *inspector ^= true,
    }
    sync_mode(app);
    Ok(())
}

/// Puts the mode on top of the stack if any panel is open, and takes it off otherwise.
pub fn sync_mode(app: &mut App) {
    let ViewOptions { inspector, queue, code, tree, counts, .. } = app.cx.screen.options;
    app.pop(ModeId::Panels);
    if inspector || queue || code || tree.is_some() || counts {
        app.push(Panels);
    }
}

/// A click on a node points at its state.
fn click_on_tree(mouse: &Mouse<'_>) -> Handled {
    let Some(panel) = mouse.layout.panels.iter().position(|panel| panel.contains(mouse.position)) else {
        return Ok(Response::Pass);
    };
    let (position, area) = (mouse.position, mouse.layout.panels[panel]);
    run(move |app| {
        let inner = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
        let clicked = match frame::look(app).0.panels().get(panel) {
            Some(Panel::Tree(shown)) => tree::pointer_at(shown, inner, position),
            _ => None,
        };
        if let Some(pointer) = clicked {
            viewing::point(&mut app.cx, pointer);
        }
        Ok(())
    })
}

impl Mode for Panels {
    fn id(&self) -> ModeId {
        ModeId::Panels
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Mouse(mouse) if mouse.is_click() && cx.screen.options.tree.is_some() => click_on_tree(mouse),
            Event::Escape => {
                let ViewOptions { view, grouping, inspects_cursor, chosen, .. } = cx.screen.options;
                cx.screen.options = ViewOptions { view, grouping, inspects_cursor, chosen, ..ViewOptions::default() };
                Ok(Response::Close)
            }
            _ => Ok(Response::Pass),
        }
    }
}
