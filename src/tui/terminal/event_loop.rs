//! The loop that waits for events, hands them to the app, and draws.
//!
//! Keys and signals come through one channel from other threads. While the loop waits for them, a worker thread
//! continues the search.

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::{guard, reader};
use crate::session::recovery::{self, AbandonedEdits, RecoveryWriter};
use crate::session::{Playback, Playlist};
use crate::tui::app::{App, ModeId, Request, dispatch, frame};
use crate::tui::commands::clock;
use crate::tui::commands::files::{Leave, leave};
use crate::tui::commands::reading::ReadingQuestion;
use crate::tui::commands::recovery::{keep_edits, offer};
use crate::tui::keymap::{Opening, explorer};
use crate::tui::screen::{Layout, Skin};

/// How often the screen shows the progress of a long search.
const WORKING_FRAME: Duration = Duration::from_millis(80);

/// Why the loop wakes up.
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
enum Wakeup {
    Input(Event),
    SearchDone,
    /// The terminal is gone.
    Gone,
    Signal(i32),
}

/// Runs the explorer until the user quits. With no playlist, it opens on the gallery, and asks any `question`.
pub fn explore(
    playlist: Option<Playlist>,
    question: Option<ReadingQuestion>,
    skin: Skin,
    opening: Opening,
    has_mouse: bool,
) -> io::Result<()> {
    let offers_recovery = matches!(opening, Opening::Plain | Opening::Presenting);
    let mut app = explorer(playlist, skin, opening, recovery::folder());
    app.cx.has_mouse = has_mouse;
    if let Some(question) = question {
        let asked = question.ask(&mut app, |app, input| leave(app, Leave::Read(input)));
        app.report(asked);
    }
    if let Some(folder) = recovery::folder() {
        if offers_recovery && let Some(abandoned) = AbandonedEdits::find(&folder, app.cx.document().store.file()) {
            offer(&mut app, abandoned);
        }
        app.cx.recovery_writer = Some(RecoveryWriter::new(folder));
    }
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(&sender)?;
    let guard = guard::Guard::new()?;
    let input = sender.clone();
    thread::spawn(move || {
        let _ = reader::read_events(|event| input.send(Wakeup::Input(event)).is_ok());
        let _ = input.send(Wakeup::Gone);
    });

    let ending = run(&mut app, &sender, &receiver);
    keep_edits(&mut app.cx);
    // Dropping the app finishes the last write of the recovery file.
    drop(app);
    drop(guard);
    #[cfg(unix)]
    if let Ok(Some(signal)) = ending {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    ending.map(drop)
}

/// Returns the signal that ended the loop, if one did.
fn run(app: &mut App, sender: &Sender<Wakeup>, receiver: &Receiver<Wakeup>) -> io::Result<Option<i32>> {
    // Dropping a `Terminal` prints, which panics if the terminal is gone.
    let mut screen =
        ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?);
    let mut is_stale = true;
    let mut drawn = Layout::default();
    loop {
        guard::set_mouse(app.cx.has_mouse)?;
        if is_stale {
            screen.draw(|frame| drawn = frame::draw(app, frame))?;
        }
        let is_working = !app.is_open(ModeId::Gallery) && app.cx.playback().has_work();
        let first = match clock::time_to_next_tick(app, Instant::now()) {
            timeout if is_working => work_while_waiting(
                app.cx.playback_mut(),
                sender,
                receiver,
                timeout.map_or(WORKING_FRAME, |timeout| timeout.min(WORKING_FRAME)),
            ),
            Some(timeout) => receiver.recv_timeout(timeout).ok(),
            None => receiver.recv().ok(),
        };
        is_stale = is_working;
        for message in first.into_iter().chain(receiver.try_iter()) {
            let is_click = matches!(message, Wakeup::Input(Event::Mouse(_)));
            match message {
                Wakeup::Input(event) => is_stale |= dispatch(app, event, &drawn),
                Wakeup::SearchDone => {}
                #[cfg(unix)]
                Wakeup::Signal(signal_hook::consts::SIGTSTP) => app.cx.requests.push(Request::Suspend),
                #[cfg(unix)]
                Wakeup::Signal(signal_hook::consts::SIGCONT) => is_stale = retake(&mut screen).map(|()| true)?,
                Wakeup::Signal(signal) => return Ok(Some(signal)),
                Wakeup::Gone => return Err(io::Error::other("the terminal is gone")),
            }
            for request in std::mem::take(&mut app.cx.requests) {
                match request {
                    Request::Quit => {
                        if is_click {
                            wait_for_release(receiver);
                        }
                        return Ok(None);
                    }
                    Request::Copy(text) => {
                        if crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)).is_err() {
                            app.cx.refuse("this terminal cannot copy; Ctrl+S and Ctrl+E write files");
                        }
                    }
                    #[cfg(unix)]
                    Request::Suspend if !unix::has_job_control() => {
                        app.cx.refuse("there is no shell here that could bring it back, so it is not suspended");
                        is_stale = true;
                    }
                    #[cfg(unix)]
                    Request::Suspend => {
                        keep_edits(&mut app.cx);
                        guard::restore();
                        // The shell waits for the whole group, which holds any script that started this.
                        rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?;
                        is_stale = retake(&mut screen).map(|()| true)?;
                    }
                    #[cfg(not(unix))]
                    Request::Suspend => app.cx.refuse("this system cannot suspend a program"),
                }
            }
        }
        is_stale |= clock::tick(app, Instant::now()) | keep_edits(&mut app.cx);
    }
}

/// If the explorer ended while the button is down, the report of its release would be typed into the shell.
fn wait_for_release(receiver: &Receiver<Wakeup>) {
    while let Ok(Wakeup::Input(Event::Mouse(mouse))) = receiver.recv_timeout(Duration::from_secs(1)) {
        if matches!(mouse.kind, MouseEventKind::Up(_)) {
            return;
        }
    }
}

/// Takes the terminal again after a stop, and has the next frame drawn in full.
#[cfg(unix)]
fn retake(screen: &mut Terminal<CrosstermBackend<BufWriter<io::Stdout>>>) -> io::Result<()> {
    guard::take()?;
    // `Terminal::clear` would ask for the cursor's position, and race the input thread for the reply.
    let size = screen.size()?;
    screen.resize(size.into())
}

/// Runs the search on a worker until a message comes or the time is up. Each slice of the search is short, so the
/// worker stops almost at once, and no lock is needed.
fn work_while_waiting(
    playback: &mut Playback,
    sender: &Sender<Wakeup>,
    receiver: &Receiver<Wakeup>,
    timeout: Duration,
) -> Option<Wakeup> {
    let wanted_back = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            playback.work();
            while playback.has_work() && !wanted_back.load(Ordering::Relaxed) {
                playback.work();
            }
            if !playback.has_work() {
                let _ = sender.send(Wakeup::SearchDone);
            }
        });
        let message = receiver.recv_timeout(timeout).ok();
        wanted_back.store(true, Ordering::Relaxed);
        message
    })
}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    use super::*;

    /// Whether a shell could resume us. Such a shell puts a program in a process group other than the session leader's.
    pub fn has_job_control() -> bool {
        rustix::process::getsid(None).is_ok_and(|leader| leader != rustix::process::getpgrp())
    }

    /// Starts the threads that report signals, and a terminal that vanishes without one.
    pub fn listen(sender: &Sender<Wakeup>) -> io::Result<()> {
        // With SIGXFSZ caught, a file that is too large is an ordinary failed save.
        let mut signals =
            signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let (on_signal, on_hangup) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                let _ = on_signal.send(Wakeup::Signal(signal));
                if signal != SIGTSTP && signal != SIGCONT {
                    // The loop may be stuck writing to a terminal that no longer reads.
                    thread::sleep(Duration::from_millis(1500));
                    let _ = crossterm::terminal::disable_raw_mode();
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            }
        });
        thread::spawn(move || {
            let out = io::stdout();
            let mut watched = [PollFd::new(&out, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                let _ = on_hangup.send(Wakeup::Gone);
            }
        });
        Ok(())
    }
}
