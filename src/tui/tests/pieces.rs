//! Several pieces: seeing the layers, editing, advice and play.

use super::*;
use crate::format::library::Shelf;
use crate::format::toml;

const TWO_BOXES: &str = "#######\n#@ $ .#\n#  $ .#\n#     #\n#######";

fn tiles(rows: &str) -> User {
    let overrides = Overrides { format: "tiles".parse().ok(), ..Overrides::default() };
    let input = Input::parse(Source::Named("test"), rows.to_owned().into(), &overrides).unwrap();
    User::with(Some(Playlist::of_inputs(vec![input], 0).unwrap()))
}

#[test]
fn a_layer_is_small_boards_and_the_arrows_or_a_click_choose_one() {
    let mut user = User::on("9-positions");
    user.press("Space*2").sees("layer 2").sees("position 4 · 6 moved down").sees_no("8 moves");
    assert_eq!(user.layout.small_boards.placed.len(), 4);
    user.press("→").sees("position 5 · 8 moved left");
    let last = user.layout.small_boards.placed[3].1.area.as_position();
    user.click(last).sees("position 7 · 6 moved left");
    let board = user.layout.boards[0].grid.area;
    user.press("End").sees("8 moves").press("Bksp").sees("layer 7").sees("more");
    assert_eq!(user.layout.boards[0].grid.area, board);
    user.press("End p").sees("Step 0 of 8").press("Space").sees("goes from").press("B").sees("0: start");
}

#[test]
fn the_inspector_says_why_each_move_fails() {
    let mut user = User::on("######\n# $@.#\n#  $ #\n#  . #\n######");
    user.resize(140, 30).press("i").sees("wall at (0,3)").sees("a box at (1,1) could never");
    User::on("29-make-way").press("i").sees("off the board");
    tiles("1 2\n0 3").press("i").sees("2 is in the way");
}

#[test]
fn the_distances_of_one_piece_show_on_request() {
    let mut user = User::on(TWO_BOXES);
    user.press("v Space*2").sees("with the walker on each cell");
    let number_at = |user: &User, row, col| {
        let at = user.place(0, row, col);
        (at.x..at.x + user.layout.boards[0].grid.width).map(|x| user.buffer()[(x, at.y)].symbol()).collect::<String>()
    };
    assert_eq!(number_at(&user, 1, 3).trim(), "2");
    user.press("Tab").sees("with a box on each cell");
    assert_eq!([number_at(&user, 1, 4).trim(), number_at(&user, 2, 4).trim()], ["2", ""]);
}

#[test]
fn the_wrong_parity_is_told_at_once_and_a_race_needs_fewer_positions_with_an_estimate() {
    tiles("2 1\n3 0").sees("layer 0").sees("wrong parity").press("End").sees("no path");
    User::on("9-positions").press("x a End").sees("A* expands fewer states");
    User::on("9-positions").press("e").sees("does not go with several pieces");
}

#[test]
fn pieces_are_drawn_turned_dragged_named_and_removed() {
    let mut user = User::on("size = [4, 5]");
    user.press("E n ↓*2 →*2 n").sees("2 pieces").press("r ↓").sees("B in hand");
    user.press("Tab →*3 g").sees("Put the goal of A at (0,3)");
    user.drag(user.place(0, 3, 2), user.place(0, 1, 3)).sees("Put B at (0,3)").press("End").sees("2 moves");
    user.press("N").types("red").press("Enter");
    let saved = user.app.cx.document().text().unwrap();
    assert!(saved.contains(r#"{ name = "red", piece = "car-2x1", start = [0, 3] }"#), "{saved}");
    user.press("v v r").press("Home End").sees("2 moves").press("u Esc Esc E");
    user.click(user.place(0, 0, 3)).press("Del").sees_no("pieces").press("u").sees("2 pieces");
    assert_eq!(toml::read(&saved).unwrap().puzzle, *user.app.cx.puzzle());
}

#[test]
fn a_box_without_a_target_is_a_warning_and_can_still_be_saved() {
    let mut user = User::on("board = ['S....']");
    user.press("E →*2 B").sees("more boxes than targets").press("t").sees("more boxes than targets");
    assert!(user.app.cx.document().text().is_ok());
    user.press("→*2 x End").sees("3 moves").press("w u");
    user.drag(user.place(0, 0, 2), user.place(0, 0, 4)).sees("Moved the box to (0,4)").sees("0 moves");
}

#[test]
fn advice_gives_the_length_and_a_harder_position() {
    let mut user = tiles("1 2 3\n4 0 5");
    user.press("E a r").sees("1 move, 1 shortest path: the solution is unique");
    user.press("a h").sees("begin from this position, for 21 moves").press("Enter Esc End").sees("21 moves");
}

#[test]
fn boxes_are_pushed_and_a_lost_game_is_told() {
    let mut user = User::on(TWO_BOXES);
    user.press("t").sees("Push a box onto every target").press("→*2").sees("move 2");
    user.press("↓").sees("could never reach a target").sees("move 2");
    let mut user = User::on("########\n#      #\n#@$ $..#\n########");
    user.press("t →")
        .sees("can no longer be solved")
        .press("i")
        .sees("take back 1 move")
        .press("u i")
        .sees("Hint: step up");
}

#[test]
fn a_car_is_picked_and_dragged_and_one_ride_is_one_move() {
    let mut user = User::on("29-make-way");
    user.press("t B ←*3").sees("move 1").press("→*3").sees("move 0");
    user.drag(user.place(0, 5, 4), user.place(0, 5, 1)).sees("move 1");
    user.drag(user.place(0, 0, 4), user.place(0, 3, 4))
        .press("A →*4")
        .sees("You took 3 moves, and there is no shorter way");
}

#[test]
fn every_level_is_solved_by_its_hints() {
    for entry in Shelf::Several.entries() {
        let (mut user, best) = (User::on(entry.name), crate::analysis::solve::answer(&entry.puzzle()).outcome);
        user.press("t").press(&"i Enter ".repeat(best.moves().unwrap())).sees(&format!("You took {best}"));
    }
}

#[test]
fn the_largest_queue_counts_what_comes_after_the_goal() {
    tiles("1 2 3\n4 0 5").press("o End #").sees("states, V 360").sees_no("largest queue 3 ").sees("largest queue 42");
}

#[test]
fn stepping_in_the_editor_shows_the_positions() {
    User::on("29-make-way").press("E").sees_no("position 2").press("Space").sees("position 2");
}

#[test]
fn a_goal_does_not_look_like_a_target() {
    User::on(TWO_BOXES).sees_no("□●").press("E ↓ g").sees("□●");
}
