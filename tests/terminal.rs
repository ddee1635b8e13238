//! The real binary in a pseudo-terminal: from start to finish, under signals, and after being killed.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::pty::Pty;
use common::{GRIDWAVE, eventually};
use rustix::process::{Pid, Signal, kill_process};

impl Pty {
    fn on(home: &Path, puzzle: &str) -> Self {
        let mut pty = Self::start(home, &[GRIDWAVE, puzzle]);
        pty.sees("layer 0");
        pty
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits for the end, and says whether it was a success.
    fn ends(&mut self) -> bool {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        self.child.wait().unwrap().success()
    }

    #[track_caller]
    fn is_restored(&mut self) -> &mut Self {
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

fn copies(home: &Path) -> usize {
    let files = fs::read_dir(home.join("state/gridwave")).into_iter().flatten();
    files.filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|ending| ending == "json")).count()
}

#[test]
fn a_puzzle_is_made_stepped_saved_and_reloaded() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::on(home.path(), "mine.toml");
    pty.types("slwlg    ").sees("4 moves").types("\x13").sees("Saved");
    let saved = fs::read_to_string(home.path().join("mine.toml")).unwrap();
    fs::write(home.path().join("mine.toml"), saved.replace("S#G", "S.G") + "# edited\n").unwrap();
    assert!(pty.sees("2 moves").types("q").ends());
    pty.is_restored();
    assert_eq!(copies(home.path()), 0);
}

#[test]
fn a_piped_input_opens_and_a_burst_of_keys_all_arrives() {
    let home = tempfile::tempdir().unwrap();
    let mut pty =
        Pty::start(home.path(), &["sh", "-c", "printf 'size = [1, 4000]\\nstart = [0, 0]' | \"$0\" -", GRIDWAVE]);
    assert!(pty.sees("layer 0").types(&" ".repeat(3000)).sees("layer 3000").types("\x03").ends());
}

#[test]
fn edits_outlive_every_kind_of_death() {
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::on(home.path(), "2-walls");
        pty.types("tKept\r").sees("Kept *");
        assert!(signal != Signal::KILL || eventually(|| copies(home.path()) == 1));
        assert!(!pty.signal(signal).ends());
        if signal != Signal::KILL {
            pty.is_restored();
        }
        let mut next = Pty::start(home.path(), &[GRIDWAVE]);
        assert!(next.sees("Recover").types("y").sees("Kept *").types("qy").ends());
        assert_eq!(copies(home.path()), 0);
    }
}

#[test]
fn two_explorers_leave_each_others_edits_alone() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Pty::on(home.path(), "2-walls");
    first.types("tFirst\r");
    assert!(eventually(|| copies(home.path()) == 1));
    let mut second = Pty::on(home.path(), "2-walls");
    assert!(second.types("tSecond\r").sees("Second *").types("qy").ends());
    first.signal(Signal::KILL).ends();
    Pty::start(home.path(), &[GRIDWAVE]).sees("Recover").types("y").sees("First *");
}

#[test]
fn a_terminal_that_vanishes_without_a_signal_ends_the_program() {
    let home = tempfile::tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::from_argv(vec![GRIDWAVE.into(), "2-walls".into()]);
    command.env("XDG_STATE_HOME", home.path().join("state"));
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut output, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&seen).contains("quit") {
        let mut chunk = [0; 4096];
        let length = std::io::Read::read(&mut output, &mut chunk).unwrap();
        seen.extend(&chunk[..length]);
    }
    drop((output, pair));
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_program_is_continued() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::on(home.path(), "2-walls");
    pty.types(" \x1a");
    let id = Pid::from_raw(pty.child.process_id().unwrap() as i32);
    assert!(rustix::process::waitpid(id, rustix::process::WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    assert!(pty.is_restored().signal(Signal::CONT).sees("layer 1").types(" ").sees("layer 2").types("q").ends());
}

#[test]
fn a_save_that_hits_a_limit_on_file_size_leaves_the_old_file() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.toml"), "size = [90, 90]").unwrap();
    let mut pty = Pty::start(home.path(), &["sh", "-c", "ulimit -f 1; exec \"$0\" a.toml", GRIDWAVE]);
    pty.sees("layer 0").types("w").sees("No recovery copy").types("\x13").sees("Could not save");
    assert_eq!(fs::read_to_string(home.path().join("a.toml")).unwrap(), "size = [90, 90]");
}

#[test]
fn a_folder_is_played_as_a_pack_and_its_best_results_outlast_the_program() {
    let home = tempfile::tempdir().unwrap();
    let pack = home.path().join("pack");
    fs::create_dir(&pack).unwrap();
    fs::write(pack.join("1.toml"), "title = 'One'\nboard = ['S.G']").unwrap();
    fs::write(pack.join("2.toml"), "title = 'Two'\nboard = ['GS']").unwrap();
    let play = || Pty::start(home.path(), &[GRIDWAVE, "--play", pack.to_str().unwrap()]);
    assert!(play().sees("One").types("ll").sees("Solved in 2 moves").types("\r").sees("Two").types("q").ends());
    assert!(play().sees("Your best: 2 moves").types("q").ends());
}
