//! The real binary in a pseudo-terminal: from start to finish, under signals, and after being killed.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::GRIDWAVE;
use common::pty::{Pty, eventually};
use rustix::process::Signal;

/// The explorer, once it shows `puzzle`.
fn explore(home: &Path, puzzle: &str) -> Pty {
    let mut pty = Pty::start(home, &[GRIDWAVE, puzzle]);
    pty.sees("layer 0");
    pty
}

/// How many recovery copies there are.
fn copies(home: &Path) -> usize {
    let Ok(files) = fs::read_dir(home.join("state/gridwave")) else { return 0 };
    files.filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|ending| ending == "json")).count()
}

#[test]
fn a_puzzle_is_made_stepped_saved_and_reloaded() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = explore(home.path(), "mine.toml");
    pty.sees("New board").types("\r\rslwlg    ").sees("4 moves").types("\x13").sees("Saved");
    let saved = fs::read_to_string(home.path().join("mine.toml")).unwrap();
    fs::write(home.path().join("mine.toml"), saved.replace("S#G", "S.G") + "# edited\n").unwrap();
    assert!(pty.sees("2 moves").types("q").ends());
    pty.is_restored();
    assert_eq!(copies(home.path()), 0);
}

#[test]
fn the_mouse_can_be_left_to_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let has_mouse = |pty: &Pty| pty.screen(vt100::Screen::mouse_protocol_mode) != vt100::MouseProtocolMode::None;
    let mut pty = Pty::start(home.path(), &[GRIDWAVE, "--no-mouse", "2-walls"]);
    assert!(!has_mouse(pty.sees("layer 0")));
    assert!(has_mouse(pty.types("M").sees("works here again")));
    assert!(!has_mouse(pty.types("M").sees("selects text")));
}

#[test]
fn a_click_that_quits_leaves_nothing_for_the_shell() {
    let home = tempfile::tempdir().unwrap();
    let mut pty =
        Pty::start(home.path(), &["sh", "-c", "\"$0\" 2-walls; echo over; read x; echo \"got:$x.\"", GRIDWAVE]);
    let column = pty.sees("q quit").screen(|screen| screen.rows(0, 80).last().unwrap().find("q quit").unwrap() + 1);
    pty.types(&format!("\x1b[<0;{column};24M"));
    std::thread::sleep(std::time::Duration::from_millis(100));
    pty.types(&format!("\x1b[<0;{column};24m")).sees("over").types("\r").sees("got:.");
}

#[test]
fn a_built_in_level_leads_on_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &[GRIDWAVE, "--play", "07-stand-up"]);
    pty.sees("Level 7").types("khjlkkl").sees("Solved in 7").types("\r").sees("Level 8");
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
        let mut pty = explore(home.path(), "2-walls");
        pty.types("CtKept\r").sees("Kept *");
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
    let mut first = explore(home.path(), "2-walls");
    first.types("CtFirst\r");
    assert!(eventually(|| copies(home.path()) == 1));
    let mut second = explore(home.path(), "2-walls");
    assert!(second.types("CtSecond\r").sees("Second *").types("qy").ends());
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
fn ctrl_z_gives_the_prompt_back_even_under_a_script_and_does_nothing_without_a_shell() {
    let home = tempfile::tempdir().unwrap();
    let job = "set -m; sh -c '\"$0\" 2-walls; true' \"$0\"; echo the prompt; read line; fg";
    let mut pty = Pty::start(home.path(), &["sh", "-c", job, GRIDWAVE]);
    pty.sees("layer 0").types(" \x1a").sees("the prompt").is_restored();
    assert!(pty.types("\r").sees("layer 1").types(" ").sees("layer 2").types("q").ends());
    assert!(explore(home.path(), "2-walls").types("\x1a").sees("not suspended").types("q").ends());
}

#[test]
fn an_arrow_or_a_mouse_report_right_behind_esc_runs_no_letters() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = explore(home.path(), "mine.toml");
    pty.types("\r\rs\x1b\x1b[C\x1b\x1b[<35;1;1M\x1b\x1b[Cg\x1b[F").sees("2 moves");
}

#[test]
fn a_terminal_with_no_colours_is_sent_none() {
    let home = tempfile::tempdir().unwrap();
    for (terminal, has_colours) in [("dumb", false), ("vt100", false), ("xterm", true)] {
        let mut pty =
            Pty::start(home.path(), &["env", "-u", "NO_COLOR", &format!("TERM={terminal}"), GRIDWAVE, "2-walls"]);
        let is_inked = |screen: &vt100::Screen| screen.cell(0, 1).unwrap().fgcolor() != vt100::Color::Default;
        assert_eq!(pty.sees("layer 0").screen(is_inked), has_colours, "{terminal}");
    }
}

#[test]
fn nobody_else_can_read_the_state_folder() {
    let home = tempfile::tempdir().unwrap();
    let state = home.path().join("state/gridwave");
    let mut pty = explore(home.path(), "2-walls");
    pty.types("CtSecret\r");
    assert!(eventually(|| copies(home.path()) == 1));
    for path in fs::read_dir(&state).unwrap().map(|file| file.unwrap().path()).chain([state]) {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o077, 0, "{path:?}");
    }
}

#[test]
fn an_export_never_replaces_the_file_on_its_standard_input() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("in.txt"), "S.G").unwrap();
    Pty::start(home.path(), &["sh", "-c", "\"$0\" export - -o in.txt < in.txt", GRIDWAVE])
        .sees("the puzzle's own file");
    assert_eq!(fs::read_to_string(home.path().join("in.txt")).unwrap(), "S.G");
}

#[test]
#[cfg(target_os = "linux")]
fn check_outlives_a_hang_up_under_nohup() {
    let home = tempfile::tempdir().unwrap();
    let script = "nohup \"$0\" check --format boj-2178 --runs 0 -- sh -c 'kill -HUP $PPID; echo 0' > report; cat report; read line";
    let mut pty = Pty::start(home.path(), &["sh", "-c", script, GRIDWAVE]);
    assert!(eventually(
        || fs::read_to_string(home.path().join("report")).is_ok_and(|report| report.contains("wrong-answer"))
    ));
    pty.types("\r");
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
