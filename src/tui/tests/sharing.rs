//! Exporting and copying what is on screen.

use std::fs;
use std::sync::mpsc;

use crossterm::event::Event;

use super::User;
use super::files::{file, read};
use crate::tui::app::{Job, Request, Work, dispatch, keys};

#[test]
fn the_moment_on_screen_is_exported_and_copied() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut user) = (folder.path().join("a.txt"), User::on("2-walls"));
    user.press("Space*2 Ctrl+E t")
        .paste(path.to_str().unwrap())
        .press("Enter")
        .sees("Exported")
        .press("Ctrl+E c Ctrl+E f");
    assert!(read(&path).contains("layer 2"));
    assert_eq!(
        user.app.cx.requests,
        [read(&path), crate::format::library::find("2-walls").unwrap().source.to_owned()].map(Request::Copy)
    );
}

#[test]
fn a_comparison_a_replay_and_a_walk_are_exported_as_they_are_shown() {
    let picture = |(puzzle, keys): (&str, &str)| {
        let (folder, mut user) = (tempfile::tempdir().unwrap(), User::on(puzzle));
        let path = folder.path().join("a.txt");
        user.press(keys)
            .press("Ctrl+E t")
            .paste(path.to_str().unwrap())
            .press("Enter")
            .sees("Exported")
            .press("Ctrl+E c");
        assert_eq!(user.app.cx.requests, [Request::Copy(read(&path))]);
        read(&path)
    };
    let moments = [("stack-for-queue", "x 3 X"), ("round-the-corner", "End p Space*2"), ("S..\n.#.\n..G", "End t → →")];
    insta::assert_snapshot!(moments.map(picture).join("\n"));
}

#[test]
fn a_worksheet_asks_about_both_files_and_replaces_both_or_neither() {
    let (folder, sheet) = file("ws.txt", "mine");
    let key = folder.path().join("ws-key.txt");
    fs::write(&key, "mine too").unwrap();
    let mut user = User::on("S.G..");
    let ask = |user: &mut User| {
        user.press("Ctrl+E w d")
            .paste(sheet.to_str().unwrap())
            .press("Enter")
            .sees("ws-key.txt")
            .sees("Overwrite them?");
    };
    let writable = fs::metadata(&key).unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    for file in [&sheet, &key] {
        fs::set_permissions(file, locked.clone()).unwrap();
        ask(&mut user);
        user.press("y").sees("read-only");
        assert_eq!([read(&sheet), read(&key)], ["mine", "mine too"]);
        fs::set_permissions(file, writable.clone()).unwrap();
    }
    ask(user.press("o End"));
    user.press("y");
    assert!(read(&key).contains("The goal is reached in 2 moves"));
}

/// Presses keys while a job is running, which goes on until the result is dropped.
fn while_busy(user: &mut User, work: Work, names: &str) -> mpsc::Sender<()> {
    let (hold, held) = mpsc::channel();
    Job::start(
        &mut user.app,
        work,
        move || Ok(held.recv()),
        |app, _| {
            app.cx.say("finished");
            Ok(())
        },
    )
    .unwrap();
    names.split(' ').for_each(|name| _ = dispatch(&mut user.app, Event::Key(keys::event(name).unwrap()), &user.layout));
    hold
}

#[test]
fn work_in_the_background_is_never_dropped_silently() {
    let mut user = User::on("S.G");
    let hold = while_busy(&mut user, Work::Exporting, "C g s");
    assert!(user.app.cx.notice.as_ref().unwrap().0.starts_with("Still exporting"));
    drop(hold);
    user.wait(0.0).sees("Finished").has("S.G");
    drop(while_busy(&mut user, Work::Exporting, "q"));
    assert!(!user.wait(0.0).sees("An export is still running").press("n").has_quit());
    drop(while_busy(&mut user, Work::Generating, "→ w"));
    user.wait(0.0).sees("and so stopped generating").has("S#G");
}

#[test]
fn a_moment_is_exported_with_its_panels_and_with_no_keys_to_press() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, name) in [("t", "a.txt"), ("s", "a.svg")] {
        let (path, mut user) = (folder.path().join(name), User::on("3-queue"));
        user.resize(120, 40).press("Q c i").sees("Press").press("Space >").press("Ctrl+E").press(kind);
        user.paste(path.to_str().unwrap()).press("Enter").sees("Exported");
        let picture = read(&path);
        for wanted in ["queue.pop_front()", "(0,1): distance 1", "1,2"] {
            assert!(picture.contains(wanted), "no `{wanted}` in\n{picture}");
        }
        assert!(!picture.contains("Press"), "{picture}");
    }
}
