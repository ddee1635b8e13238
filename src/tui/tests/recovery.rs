//! Edits that outlive their explorer.

use std::fs;
use std::path::Path;

use super::User;
use super::files::file;
use crate::format::{Format, Overrides};
use crate::session::Playlist;
use crate::session::recovery::{AbandonedEdits, RecoveryWriter};
use crate::tui::commands::recovery;

/// Ends `old` with its edits unsaved, and has `new` accept them.
pub fn recovered(old: &mut User, new: impl FnOnce() -> User) -> User {
    let state = tempfile::tempdir().unwrap();
    old.app.cx.recovery_writer = Some(RecoveryWriter::new(state.path().to_owned()));
    recovery::keep_edits(&mut old.app.cx);
    old.app.cx.recovery_writer = None;
    let mut user = new();
    recovery::offer(&mut user.app, AbandonedEdits::find(state.path(), None).unwrap());
    user.wait(0.0).sees("Yes, recover them").press("y");
    user
}

pub fn gallery() -> User {
    User::with(None)
}

#[test]
fn a_recovered_import_is_still_an_import() {
    let (_folder, path) = file("in.txt", "2 3\n111\n111\n");
    let maze = Overrides { format: "boj-2178".parse::<Format>().ok(), ..Overrides::default() };
    let mut old = User::with(Some(Playlist::open(std::slice::from_ref(&path), &maze, 0).unwrap()));
    let mut user = recovered(old.press("→ w"), gallery);
    user.has("S#. ..G").sees_no("2/2").press("End").sees("judge prints 4");
    user.press("Ctrl+S").paste(path.to_str().unwrap()).press("Enter").sees("never overwritten");
    user.press("Esc u").has("S.. ..G").sees_no("in.txt *");
}

#[test]
fn recovering_keeps_what_was_opened() {
    let (folder, first) = file("a.toml", "board = ['S.G']");
    for name in ["b.toml", "c.toml"] {
        fs::copy(&first, folder.path().join(name)).unwrap();
    }
    let opening = |path: &Path| {
        let path = path.to_owned();
        move || User::opening(&path)
    };
    let mut old = User::opening(folder.path());
    old.press("] → w");
    recovered(&mut old, opening(folder.path())).sees("b.toml * 2/3").has("S#G").press("]").sees("c.toml 3/3");
    recovered(&mut old, opening(&first)).sees("b.toml * 2/2").press("[").sees("a.toml 1/2");
    recovered(User::on("2-walls").press("↓ w"), || User::on("2-walls")).sees("*").sees_no("2/2");
}

#[test]
fn a_file_that_changed_after_the_crash_is_asked_about() {
    let (_folder, path) = file("a.toml", "board = ['S.G']");
    let mut old = User::opening(&path);
    old.press("→ w");
    recovered(&mut old, gallery).sees("Recovered the edits").sees_no("Reload it?");
    fs::write(&path, "board = ['S..G']").unwrap();
    recovered(&mut old, gallery).sees("Reload it?").press("n").has("S#G");
}

#[test]
fn starts_too_many_to_list_are_recovered_though_they_cannot_be_saved() {
    let mut old = User::on(&format!("{}\n", "S".repeat(400)).repeat(400));
    old.press("E &");
    let mut user = recovered(&mut old, gallery);
    assert!(user.app.cx.puzzle() == old.app.cx.puzzle() && user.app.cx.puzzle().board.kinds().has_locks());
    user.press("Ctrl+E f").sees("too many to list");
}

#[test]
fn cases_of_a_file_that_needs_a_legend_are_recovered_in_their_places() {
    let (_folder, path) = file("in.txt", "Sqzz\nzzzG\n\nSzzz\nqzzG\n");
    let legend =
        Overrides { legend: Some(std::sync::Arc::new("q=wall,z=floor".parse().unwrap())), ..Overrides::default() };
    let opening = || User::with(Some(Playlist::open(std::slice::from_ref(&path), &legend, 0).unwrap()));
    let mut user = recovered(opening().press("↓ w ] →*2 w"), opening);
    user.sees("1/2").has("S#.. #..G").press("]").has("S.#. #..G");
}
