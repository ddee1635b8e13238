//! The real binary in a pseudo-terminal, with a model of the screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
}

impl Pty {
    /// Starts `command` in `home`, which is also where its recovery copies go.
    pub fn start(home: &Path, command: &[&str]) -> Self {
        let pair =
            portable_pty::native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.cwd(home);
        builder.env("XDG_STATE_HOME", home.join("state"));
        let (child, screen) =
            (pair.slave.spawn_command(builder).unwrap(), Arc::new(Mutex::new(vt100::Parser::default())));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                shared.lock().unwrap().process(&chunk[..length]);
            }
        });
        Self { child, keys: pair.master.take_writer().unwrap(), master: pair.master, screen }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen<T>(&self, read: impl Fn(&vt100::Screen) -> T) -> T {
        read(self.screen.lock().unwrap().screen())
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen(|screen| screen.contents().contains(text))
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| self.shows(text)), "no `{text}` in\n{}", self.screen(vt100::Screen::contents));
        self
    }

    #[cfg(unix)]
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits for the end, and says whether it was a success.
    pub fn ends(&mut self) -> bool {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        self.child.wait().unwrap().success()
    }

    /// Waits until the terminal is back in its normal mode.
    #[cfg(unix)]
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        let is_plain = |screen: &vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        assert!(eventually(|| self.screen(is_plain)));
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|ended| ended.is_none()) {
            let _ = self.child.kill();
        }
    }
}

/// Waits up to 30 seconds for another process to make `condition` true.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    for _ in 0..3000 {
        if condition() {
            return true;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    false
}
