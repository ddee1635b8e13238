//! The real binary in a pseudo-terminal, with a model of the screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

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
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|ended| ended.is_none()) {
            let _ = self.child.kill();
        }
    }
}
