//! Editing by keyboard alone, by mouse alone, and by pasting.

use crossterm::event::{MouseButton, MouseEventKind};

use super::User;
use crate::puzzle::Cell;

#[test]
fn a_log_puzzle_is_built_by_keyboard() {
    let mut user = User::with(None);
    user.press("Ctrl+N").sees("How many rows").types("4x5").press("Enter").sees("Which piece").press("l");
    user.sees("No start, no goal").sees("Space step").sees_no("fire");
    user.press("s").sees("sticks out").press("j s l*3 j*2 r g k*3 w l w").has("S..## S.... S.... ..GGG");
    user.press("Space").sees("Layer 1: ").press("C t").types("Mine").press("Enter End").sees("Mine *").sees("6 moves");
    user.press("u*3").has("S.... S.... S.... ..GGG").press("U Ctrl+Y").has("S..## S.... S.... ..GGG");
}

#[test]
fn an_edit_that_cannot_be_made_says_why_and_changes_nothing() {
    for (puzzle, keys, reason) in [
        ("S.G", "w", "start is on (0,0)"),
        ("S#G", "→ g", "Not changed: the goal at (0,1) is on a wall"),
        ("S.G", "C s 1 x 2 Enter", "would be off"),
        ("S.G", "C s 9 9 9 9 9 Enter", "limit of 4096"),
        ("S.G", "C p l o g Enter", "does not fit"),
        ("S.G", "r", "only one pose"),
        ("round-the-corner", "r", "sticks out"),
        ("round-the-corner", "C b w 2 Enter", "a piece of one cell"),
        ("one-break", "↓ E d", "keys and doors"),
        ("size = [2, 2]\npiece.moves = [[0, 1]]", "m → Enter", "from 1 to"),
    ] {
        assert!(!User::on(puzzle).press(keys).sees(reason).app.cx.document().is_modified(), "{keys}");
    }
}

#[test]
fn an_edit_redraws_the_search_at_the_same_layer() {
    User::on("S...G\n.....").press("Space*2").sees("5 seen").press("→ w").sees("layer 2").sees("3 seen");
}

#[test]
fn every_rule_can_be_edited_and_undone() {
    let mut user = User::on("S.#.G");
    user.press("End")
        .sees("no path")
        .press("C b w 1 Enter End")
        .sees("4 moves")
        .sees("1 break used")
        .press("u End")
        .sees("no path");
    user.press("C s").types("2x1x5").press("Enter End").sees("6 moves").sees("floor 1").press("u");
    user.press("C b j 1 Enter C b p").types("leaper-0-2").press("Enter End").sees("3 moves").press("u u");
    user.press("E → & → d Esc End")
        .sees("4 moves")
        .sees("key a")
        .press("→ S End")
        .sees("1 move")
        .press("S G")
        .has("SaAGG");
}

#[test]
fn a_drag_paints_or_erases_without_gaps_as_one_step() {
    let mut user = User::on("S....\n.....\n....G");
    let [a, b, c] = [(1, 0), (1, 4), (0, 2)].map(|(row, col)| user.place(0, row, col));
    user.drag(a, b).has("S.... ##### ....G").drag(b, c).has("S.... ###.. ....G");
    user.press("u").has("S.... ##### ....G").press("u").has("S.... ..... ....G");
}

#[test]
fn a_log_puzzle_is_built_by_mouse() {
    let mut user = User::on("piece = 'log'\nsize = [4, 4]");
    user.press("T T").click_on("E edit").click_on("S  start");
    user.click(user.place(0, 0, 0)).sees("sticks out").sees("░x░");
    user.click(user.place(0, 1, 1)).has(".S.. .S.. .S.. ....");
    user.click_on("r turn").has(".... SSS. .... ....");
    user.drag(user.place(1, 1, 0), user.place(1, 0, 1)).has(".SSS .... .... ....");
    user.mouse(MouseEventKind::Down(MouseButton::Right), user.place(1, 2, 1));
    user.click_on("Put the goal").has(".SSS .... GGG. ....");
    user.click((2, 0).into())
        .types("size")
        .click_on("Size, and")
        .click_on("One column more")
        .click_on("accept")
        .has(".SSS. ..... GGG.. .....");
}

#[test]
fn a_pasted_puzzle_opens_as_one_step() {
    let mut user = User::on("S.G");
    user.paste("예제 입력 1\n2\n8\n0 0\n7 0\n4\n0 0\n0 0\n")
        .sees("1/2")
        .press("End")
        .sees("5 moves")
        .press("u")
        .has("S.G");
    user.press("U ]").sees("0 moves");
    user.paste("2 2\n11\n01\n").sees("boj-2178").sees("boj-1261").press("Enter").has("S. #G");
    user.paste("S.\n.?").sees("? is goal").has("S. #G");
}

#[test]
fn a_pasted_move_table_shows_its_typo() {
    let mut user = User::on("5-move-table");
    user.paste("int dx[8] = {-2,-1,1,2,-1,-1,1,2};\nint dy[8] = {1,2,2,1,-1,-2,-2,-1};").sees("(-2,-1) is");
    user.press("x")
        .sees("(-1,-2) is")
        .press("x ↑ ← Enter ↑ Enter")
        .sees("The table is symmetric")
        .press("Esc End")
        .sees("4 moves");
}

#[test]
fn a_board_is_generated_and_can_be_undone() {
    let mut user = User::on("knight-corners");
    user.press("C g m End").sees("The goal is reached").press("u").sees_no("corner *");
}

#[test]
fn keys_work_with_korean_input_on() {
    let mut user = User::on("S..G");
    user.types("ㅣ지").has("S#.G").sees("Korean input").press("C t").types("한글").press("Enter").sees("한글 *");
    assert!(user.types("ㅂㅛ").has_quit());
}

#[test]
fn the_gallery_takes_the_keys_from_the_move_grid() {
    let mut user = User::on("knight-corners");
    user.press("m O Home ↓ Enter").sees("2. ");
    assert!(!user.app.cx.document().is_modified());
}

#[test]
fn looking_with_the_mouse_never_edits() {
    let mut user = User::on("board = ['S.a.', '.#.G']");
    for (row, col) in [(0, 1), (1, 1), (0, 2), (0, 0), (1, 3)] {
        let at = user.place(0, row, col);
        assert_eq!(user.click(at).has("S.a. .#.G").app.cx.session().cursor, Cell::at(row, col));
    }
    for (from, to) in [((0, 1), (1, 0)), ((0, 0), (0, 1)), ((0, 2), (0, 3))] {
        let mut user = User::on("board = ['S.a.', '.#.G']");
        let (from, to) = (user.press("F").place(0, from.0, from.1), user.place(0, to.0, to.1));
        user.drag(from, to).has("S.a. .#.G");
    }
    let at = user.click_on("E edit").place(0, 0, 1);
    user.click(at).has("S#a. .#.G").press("Esc").click(at).has("S#a. .#.G");
}

#[test]
fn a_key_or_a_door_is_carried_and_never_lost() {
    let mut user = User::on("board = ['SaA.', '.#.G']");
    let mut drag = |from: (usize, usize), to: (usize, usize), after: &str| {
        let (from, to) = (user.place(0, from.0, from.1), user.place(0, to.0, to.1));
        user.drag(from, to).has(after);
    };
    drag((0, 1), (1, 0), "S.A. a#.G");
    drag((1, 0), (0, 2), "S.A. a#.G");
    drag((0, 2), (1, 1), "S.A. a#.G");
    drag((0, 1), (0, 3), "S#A# a#.G");
}

#[test]
fn the_right_click_menu_obeys_the_keys_that_it_prints() {
    let mut user = User::on("S..G");
    for (col, key, after) in [(1, "s", ".S.G"), (2, "g", ".SG."), (3, "w", ".SG#")] {
        let at = user.place(0, 0, col);
        user.mouse(MouseEventKind::Down(MouseButton::Right), at).press(key).has(after);
    }
}
