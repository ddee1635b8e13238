//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute, style};

static TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when dropped, and before a panic's message is printed.
pub struct Guard(());

impl Guard {
    pub fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        // The theme decides about colour, so that a flag or a key can overrule NO_COLOR.
        style::force_color_output(true);
        let guard = Self(());
        take().map(|()| guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

pub fn take() -> io::Result<()> {
    // After a stop from outside, the shell may have changed the modes that crossterm believes it set.
    let _ = disable_raw_mode();
    enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen)?;
    if HAS_MOUSE.load(Ordering::SeqCst) {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    // Not every terminal has it, and a paste then arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Takes the mouse, or gives it back to the terminal.
pub fn set_mouse(is_wanted: bool) -> io::Result<()> {
    match (HAS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

/// It may be called twice, or on a dead terminal, so it never fails and never prints.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ =
            execute!(io::stdout(), style::SetAttribute(style::Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        let _ = io::stdout().flush();
        // This is last, since on Windows, ending mouse capture turns raw mode on again.
        let _ = disable_raw_mode();
    }
}
