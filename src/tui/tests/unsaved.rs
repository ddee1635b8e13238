//! Edits that have left the screen are asked about, saved and recovered like any others.

use std::fs;

use super::User;
use super::files::{file, read};
use super::pasting::KNIGHTS;
use super::recovery::{gallery, recovered};
use crate::session::recovery::AbandonedEdits;
use crate::tui::commands::recovery;

const TALK: &str = "board = ['S...', '...G']\n[[scenes]]\nlayer = 1\n[[scenes]]\nlayer = 2\n";

#[test]
fn edits_that_the_clicker_has_undone_are_asked_about() {
    for keys in ["→ w PgUp", "F → w PgDn", "→ w PgUp Ctrl+S", "→ w PgUp ↓ w u"] {
        let (folder, path) = file("talk.toml", TALK);
        let mut user = User::opening(&path);
        user.press(keys).has("S... ...G");
        recovered(&mut user, gallery).has("S#.. ...G");
        for leaving in ["q", "Ctrl+N", "O Enter"] {
            assert!(!user.press(leaving).sees("unsaved edits").press("n").has_quit(), "{keys} {leaving}");
        }
        let other = folder.path().join("other.toml");
        assert!(user.press("q s").paste(other.to_str().unwrap()).press("Enter").has_quit());
        User::opening(&other).has("S#.. ...G");
        assert_eq!(read(&path), TALK);
    }
}

#[test]
fn edits_that_the_user_has_undone_or_saved_are_not_asked_about() {
    for keys in ["→ w u", "→ w PgUp U u", "→ w PgUp U Ctrl+S"] {
        let (_folder, path) = file("talk.toml", TALK);
        assert!(User::opening(&path).press(keys).press("q").has_quit(), "{keys}");
    }
    let (_folder, path) = file("a.toml", "board = ['S.G']");
    assert!(User::opening(&path).press("→ w").paste("SG").press("u Ctrl+S q").has_quit());
    assert!(User::opening(&path).paste(KNIGHTS).press("]").paste("SG").press("Ctrl+S y q").has_quit());
}

#[test]
fn edits_that_a_paste_has_replaced_are_asked_about() {
    let (folder, path) = file("a.toml", "board = ['S.G']");
    let mut user = User::opening(&path);
    user.press("→ w").paste(KNIGHTS).press("→ w ] ↓ w").paste("S..G");
    let boards = ["S#G", "S#.. ..G. .... ....", "S.... #.... ..... ..... ....G"];
    recovered(&mut user, gallery)
        .has("S..G")
        .press("[")
        .has(boards[2])
        .press("[")
        .has(boards[1])
        .press("[")
        .has(boards[0]);
    user.press("Ctrl+S y").sees("Saved");
    for (index, board) in boards.into_iter().enumerate() {
        let other = folder.path().join(format!("{index}.toml"));
        user.press(if index == 0 { "q" } else { "" }).sees("unsaved edits");
        user.press("s").has(board).paste(other.to_str().unwrap()).press("Enter");
    }
    assert!(user.has_quit() && read(&path).contains("S..G"));
}

#[test]
fn edits_that_a_reload_has_replaced_are_asked_about() {
    let (_folder, path) = file("a.toml", "board = ['S.G']");
    let mut user = User::opening(&path);
    user.press("→ w");
    fs::write(&path, "board = ['S..G']").unwrap();
    user.wait(1.0).press("y").has("S..G").press("q").sees("unsaved edits").press("s").has("S#G");
}

#[test]
fn pasted_cases_that_need_a_legend_are_recovered_again_and_again() {
    let mut user = User::on("S.G");
    user.paste("Sxo\nooG\n\nSoo\nxoG\n\nSoG\nxxx").sees("What do its symbols mean?").click_on("Something else");
    user.paste("x=wall,o=floor").press("Enter").sees("1/3").press("↓ w ] →*2 w");
    for _ in 0..2 {
        user = recovered(&mut user, gallery);
        user.sees("2/3").has("S.# #.G").press("[").has("S#. #.G").press("] ]").has("S.G ###").press("[");
    }
}

#[test]
fn the_board_under_the_scenes_outlasts_a_kill_an_undo_and_a_paste() {
    let walls_in_file = |user: &mut User, path: &std::path::Path| {
        user.press("Space ' Enter Ctrl+S").sees("Saved");
        let puzzle = crate::testing::puzzle(&read(path));
        let on_board = puzzle.board.rows().flatten().filter(|tile| tile.symbol() == '#').count();
        (on_board, puzzle.scenes.last().unwrap().what_if.walls.len())
    };
    let (_folder, path) = file("a.toml", "board = ['S...', '...G']");
    let mut user = recovered(User::opening(&path).press("→ w ' Enter"), gallery);
    assert_eq!(walls_in_file(&mut user, &path), (1, 0));

    let (_folder, path) = file("a.toml", "board = ['S...', '...G']");
    let mut user = recovered(User::opening(&path).press("→ w ' Enter ↓ w"), gallery);
    assert_eq!(walls_in_file(&mut user, &path), (1, 1));

    let (_folder, path) = file("a.toml", "board = ['S...', '...G']");
    let mut user = User::opening(&path);
    user.press("→ w ' Enter").paste("SG").press("u");
    assert_eq!(walls_in_file(&mut user, &path), (1, 0));

    let mut user = User::on("S.G");
    user.paste(KNIGHTS).press("→ w ' Enter ] [ Space ' Enter").sees("scene 2/2");
}

/// Explorers have left copies in just this form, which every release must open.
#[test]
fn a_copy_with_no_legend_gives_back_each_edited_case() {
    let recovering = |text: &str, format: &str| {
        let copy = r#"[{"name":"Untitled","path":null,"import":null,"judge":null,"is_pasted":true,"original":null,
            "crlf":false,"edited":"format = 1\npiece = \"walker\"\nboard = \"\"\"\nS#.G\n\"\"\"\n","ends":null,
            "paste":{"text":"TEXT","format":"FORMAT","case":1,
            "edited":{"0":"format = 1\npiece = \"walker\"\nboard = \"\"\"\nS#G\n\"\"\"\n"}}}]"#;
        let (state, _) = file("unsaved-1-1.json", &copy.replace("TEXT", text).replace("FORMAT", format));
        let mut user = gallery();
        recovery::offer(&mut user.app, AbandonedEdits::find(state.path(), None).unwrap());
        user.wait(0.0).press("y").sees("2/2").has("S#.G").press("[").has("S#G");
    };
    recovering(r"S.G\n\nS..G", "grid");
    recovering(r"SoG\n\nSoqG", "grid");
    recovering(r"S.G\n\nS..G", "no-such-format");
}
