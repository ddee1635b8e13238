//! How long the real explorer takes from a key to its frame, in an 80×24 pseudo-terminal.

#[path = "../../tests/common/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;

use std::path::Path;
use std::time::{Duration, Instant};

use self::pty::Pty;
use crate::GRIDWAVE;
use crate::board::Board;
use crate::measure::{self, Wanted, milliseconds, times};

const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

/// The keys to press first, and then two keys that undo each other, each with the text that it makes appear.
type Script<'a> = (&'a str, [(&'a str, &'a str); 2]);

pub fn table(wanted: Wanted<'_>) {
    let (step, jump) = ([(" ", " moves"), ("\x7f", " new state")], [(END, " moves"), (HOME, "layer 0")]);
    let rows: Vec<(&str, Script<'_>)> = vec![
        ("explorer: a step, with numbers", ("0", step)),
        ("explorer: a jump, with numbers", ("0", jump)),
        ("explorer: a step, whole board", ("", step)),
        ("explorer: a jump, whole board", ("", jump)),
        ("explorer: an edit, at layer 0", ("0\x1b[Hl", [("w", " *"), ("u", "Undone")])),
    ];
    measure::print(&["From key to frame", "256²", "4096²", "Ratio"], wanted, rows, |script| {
        let [small, large] = [256, 4096].map(|side| median_wait(side, script));
        vec![milliseconds(small), milliseconds(large), times(large / small)]
    });
}

fn median_wait(side: usize, (scene, keys): Script<'_>) -> f64 {
    let home = tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).expect("a folder can be made");
    let head = format!("start = [0, 0]\ngoal = [{0}, {0}]", side - 1);
    std::fs::write(home.path().join("big.toml"), Board::scattered(side, side, 20).file(&head)).expect("it is saved");
    let mut pty = Pty::start(home.path(), &[GRIDWAVE, "big.toml"]);
    wait(&mut pty, "", "layer 0");
    wait(&mut pty, END, " moves");
    pty.types(scene).types(keys[1].0);
    // The search still counts the cells that it touched, and that time must not be measured as part of a frame.
    std::thread::sleep(Duration::from_secs(1));
    let mut waits: Vec<f64> = keys.iter().cycle().take(60).map(|(key, text)| wait(&mut pty, key, text)).collect();
    waits.sort_by(f64::total_cmp);
    waits[waits.len() / 2]
}

fn wait(pty: &mut Pty, key: &str, text: &str) -> f64 {
    // The last key's frame may still be on its way.
    assert!(key.is_empty() || pty::eventually(|| !pty.shows(text)), "`{text}` shows before its key");
    let begun = Instant::now();
    pty.types(key);
    while !pty.shows(text) {
        assert!(begun.elapsed().as_secs() < 60, "no `{text}` in\n{}", pty.screen(vt100::Screen::contents));
        std::thread::sleep(Duration::from_micros(50));
    }
    let took = begun.elapsed();
    std::thread::sleep(Duration::from_millis(5));
    took.as_secs_f64()
}
