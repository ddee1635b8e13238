//! A paste never costs a file its words, nor any of its cases their edits.

use super::User;
use super::files::{file, read};
use super::recovery::{gallery, recovered};

pub const KNIGHTS: &str = "3\n4\n0 0\n1 2\n5\n0 0\n4 4\n4\n1 1\n1 1\n";

#[test]
fn a_paste_is_saved_over_a_file_only_when_asked_and_can_keep_its_words() {
    let text = "title = \"Mine\"\nnotes = \"Dear\"\nboard = [\"S.G\"]\n\n[captions]\n0 = \"Go\"\n";
    let (_folder, path) = file("a.toml", text);
    let mut user = User::opening(&path);
    user.paste("S#G\n...").press("Ctrl+S").sees("holds another puzzle").press("n");
    assert_eq!(read(&path), text);
    user.press("Ctrl+S k").sees("Saved").sees("Mine").press("↓ w Ctrl+S").sees("Saved");
    User::opening(&path).has("S#G #..").sees("Mine").sees("Go");
    assert!(read(&path).contains("Dear"));
    user.paste("SG").press("Ctrl+S y").sees("Saved");
    assert!(!read(&path).contains("Mine"));
}

#[test]
fn every_pasted_case_is_recovered_with_its_edits() {
    let mut old = User::on("S.G");
    old.paste(KNIGHTS).press("→ w ] ↓ w");
    let mut user = recovered(&mut old, gallery);
    user.sees("2/3").has("S.... #.... ..... ..... ....G").press("[").has("S#.. ..G. .... ....");
    user.press("] ] End").sees("3/3").sees("0 moves");
}

#[test]
fn every_pasted_case_can_be_saved_and_none_is_left_unasked() {
    let (folder, _) = file("unused", "");
    let name = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let mut user = User::on("S.G");
    user.paste(KNIGHTS).press("→ w ] Ctrl+S").paste(&name("second.toml")).press("Enter").sees("Saved");
    user.press("] Ctrl+S").sees("holds another puzzle").press("n [ q").sees("unsaved edits");
    assert!(user.press("s").paste(&name("all")).press("Enter").wait(0.0).has_quit());
    User::opening(name("all").as_ref()).sees("1/3").has("S#.. ..G. .... ....");
}

#[test]
fn a_scene_is_an_edit_of_its_case() {
    let mut user = User::on("S.G");
    user.paste(KNIGHTS).press("' Esc ]");
    assert_eq!(user.app.cx.document().unsaved_cases().collect::<Vec<_>>(), [0]);
}

#[test]
fn a_case_that_another_has_replaced_in_its_file_is_unsaved_again() {
    let (folder, _) = file("unused", "");
    let mut user = User::with(None);
    user.press("→*3 Enter").paste(KNIGHTS).sees("1/3").press("→ w ] ↓ w Ctrl+S");
    user.paste(folder.path().join("one.toml").to_str().unwrap()).press("Enter [ Ctrl+S").sees("all 3 pasted cases");
    assert!(!user.press("y").sees("Saved").press("q").sees("unsaved edits").has_quit());
}
