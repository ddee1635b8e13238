//! The panels that explain the search. They are one mode, so that one Esc closes them all.

use anyhow::Result;

use crate::tui::app::{App, Context, Fate, Level, Mode};
use crate::tui::commands::viewing::need;
use crate::tui::screen::{Feature, Settings};

struct Panels;

pub fn toggle(app: &mut App, feature: Feature) -> Result<()> {
    need(app, feature)?;
    let Settings { inspector, queue, code, .. } = &mut app.cx.screen;
    match feature {
        Feature::Queue => *queue ^= true,
        Feature::Code => *code ^= true,
        _ => *inspector ^= true,
    }
    let is_any_open = *inspector || *queue || *code;
    app.close::<Panels>();
    if is_any_open {
        app.open(Panels);
    }
    Ok(())
}

impl Mode for Panels {
    fn level(&self) -> Level {
        Level::Background
    }

    fn escape(&mut self, cx: &mut Context) -> Fate {
        cx.screen = Settings { inspector: false, queue: false, code: false, ..cx.screen };
        Fate::Closes
    }
}
