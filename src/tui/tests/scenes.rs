//! Preparing a talk, and giving it.

use super::User;
use super::files::{file, read};
use crate::format::library::Shelf;
use crate::testing::puzzle;
use crate::tui::app::frame;

const BOARD: &str = "# Week 3\nformat = 1\nboard = \"\"\"\nS...\n....\n...G\n\"\"\"\n";

fn talk(scenes: &str) -> User {
    User::on(&(BOARD.replace("format = 1", "format = 2") + scenes))
}

#[test]
fn a_clicker_alone_carries_the_course_and_opens_its_panels() {
    let (mut user, mut seen) = (User::with(None), String::new());
    user.press("PgDn").sees("1/9").sees("Press Space");
    while !user.shows("That is the course") {
        seen += &user.press("PgDn").sees_no("cannot be shown").screen();
    }
    for panel in ["The tree", "out ◀", "pop_front", "O(V + E)", "no visited check", "off the board", "Predict"] {
        assert!(seen.contains(panel), "{panel}");
    }
    user.press("PgUp*56").sees("1/9");
}

#[test]
fn every_scene_of_the_second_course_looks_the_same_forward_and_back() {
    for entry in Shelf::Beyond.entries() {
        let mut user = User::on(entry.name);
        user.press("PgDn");
        let count = user.app.cx.puzzle().scenes.len();
        let screens: Vec<String> = (2..count).map(|_| user.press("PgDn").sees_no("cannot be shown").screen()).collect();
        for screen in screens.iter().rev().skip(1) {
            assert_eq!(user.press("PgUp").screen(), *screen, "{}", entry.name);
        }
    }
}

#[test]
fn scenes_are_made_by_doing_and_saved_as_text() {
    let (_folder, path) = file("talk.toml", BOARD);
    let mut user = User::opening(&path);
    user.press("Space . Q '").types("One has left").press("Enter").sees("scene 1/1");
    user.press("Q → w * End '").types("What if?").press("Enter").sees("scene 2/2").has("S#.. .... ...G");
    user.press("PgUp").sees("One has left").sees("out ◀").has("S... .... ...G").press("Ctrl+S");
    let scenes = "\n[[scenes]]\ncaption = \"One has left\"\nlayer = 1\ndequeues = 1\nshow = [\"queue\"]\n\n[[scenes]]\n\
                  caption = \"What if?\"\nlayer = \"end\"\nhighlight = [[0, 1]]\nwhat_if = { walls = [[0, 1]] }\n";
    assert_eq!(read(&path), BOARD.replace("format = 1", "format = 2") + scenes);
    User::opening(&path).sees("One has left").press("PgDn").sees("What if?").sees("5 moves").has("S#.. .... ...G");
}

#[test]
fn scenes_are_reworded_reordered_and_removed_with_their_comments() {
    let scene =
        |name: &str, layer: u8| format!("\n# about {name}\n[[scenes]]\ncaption = \"{name}\"\nlayer = {layer}\n");
    let text = |scenes: &[(&str, u8)]| {
        BOARD.replace("format = 1", "format = 2")
            + &scenes.iter().map(|&(name, layer)| scene(name, layer)).collect::<String>()
    };
    let (_folder, path) = file("talk.toml", &text(&[("one", 0), ("two", 1), ("three", 2)]));
    let mut user = User::opening(&path);
    user.press("; Enter l Esc Ctrl+S");
    assert_eq!(read(&path), text(&[("two", 1), ("one", 0), ("three", 2)]));
    user.press("; Enter r Ctrl+S");
    assert_eq!(read(&path), "# about one\n".to_owned() + &text(&[("two", 1), ("three", 2)]));
    user.press("\"").press("End").types("!").press("Enter").sees("three!").press("u u").press(";").sees("2 one");
}

#[test]
fn one_may_leave_the_script_and_come_back() {
    let mut user =
        talk("[[scenes]]\nlayer = 1\nshow = 'code'\n[[scenes]]\ncaption = 'Next'\nlayer = 2\ncompare = 'dfs'");
    let first = user.screen();
    user.press("End Q v").sees_no("scene 1/2");
    assert_eq!(user.press("PgUp").screen(), first);
    user.press("End PgDn").sees("Next").sees("DFS").press("PgDn").sees("the last scene");
}

#[test]
fn a_scene_that_an_edit_has_made_impossible_says_so() {
    let mut user = talk("[[scenes]]\n[[scenes]]\ncaption = 'Far'\nlayer = 4\n[[scenes]]\nhighlight = [9, 9]");
    user.press("→ g PgDn").sees("never comes to its moment").sees_no("Far").press("u PgUp PgDn").sees("Far");
    user.press("PgDn").sees("(9,9) is off the board");
}

#[test]
fn released_captions_play_a_layer_at_a_time() {
    let mut user = User::on(&format!("{BOARD}[captions]\n2 = 'Second'"));
    user.press("PgDn").sees("layer 1").sees_no("scene").press("PgDn").sees("Second");
    assert!(puzzle(BOARD).scenes.is_empty());
}

#[test]
fn a_detour_with_a_wall_is_undone_on_the_way_back_and_a_scene_can_be_updated() {
    let mut user = talk(
        "[[scenes]]\ncaption = 'Plain'\nlayer = 1\n[[scenes]]\ncaption = 'Walled'\nwhat_if = { walls = [[0, 1]] }",
    );
    user.press("↓ w PgUp").sees("Plain").sees("edits undone").has("S... .... ...G").press("U").has("S... #... ...G");
    user.press("u PgDn").has("S#.. .... ...G").press("→ w").sees("on the screen only").press("→ w ; u");
    user.sees("Updated scene 2").press("PgUp").has("S... .... ...G").press("PgDn").sees("Walled").has("S.#. .... ...G");
}

#[test]
fn a_clicker_reveals_a_prediction_and_a_caption_ends_at_the_next_scene() {
    let mut user = talk(
        "[[scenes]]\ncaption = 'Hello'\nlayer = 0\n[[scenes]]\nlayer = 2\nshow = 'predict'\n[[scenes]]\ncaption = 'Last'",
    );
    user.sees("Hello").press("F Space").sees("Hello").press("Space").sees_no("Hello").press("F");
    user.press("Home PgDn").sees("Predict").press("PgDn").sees("layer 3").sees_no("Predict").press("PgDn").sees("Last");
}

#[test]
fn a_scene_opens_at_the_moment_that_was_on_screen() {
    let moments =
        ["", "Space*2", "Space .", "Space . >*2", "End", "End Bksp", "End ,", "End <", "End o End", "End o End <"];
    for board in ["S..\n..G\n...", "S.#G\n..#.", "S..\n...", "board = ['*..']"] {
        for mode in ["", "e", "e Space", "x 1", "End a Home", "End a x 1", "Q c", "m"] {
            for moment in moments {
                let mut user = User::on(board);
                let shown = |user: &User| {
                    let stage = frame::look(&user.app).0.stage;
                    (stage.layer, stage.result, stage.seen)
                };
                let before = shown(user.press(mode).press(moment));
                user.press("' Enter").sees("scene 1/1").sees_no("cannot be shown");
                assert_eq!(shown(&user), before, "{mode} {moment} on {board}");
            }
        }
    }
}

#[test]
fn a_scene_may_be_text_alone_and_keeps_its_line_breaks() {
    let mut user = User::on("S..G");
    user.press("'").types("One<br>Two").press("Enter ; t").types("Claim.<br><br>Proof.").press("Enter");
    user.types("Why").press("Enter").sees("Why").sees("Proof.").sees_no("walker");
    let scenes = &user.app.cx.puzzle().scenes;
    assert_eq!([&scenes[0].caption, &scenes[1].text], ["One\nTwo", "Claim.\n\nProof."]);
    assert!(user.app.cx.document().text().unwrap().contains("Proof."));
    assert!(!user.press("Bksp").sees("Two").screen().lines().any(|line| line.contains("One") && line.contains("Two")));
}
