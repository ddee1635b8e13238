//! Rides, slides, ice, arrows, portals and fire on the screen.

use super::User;
use crate::puzzle::Cell;
use crate::tui::app::frame;
use crate::view::Theme;

fn mono(text: &str, keys: &str) -> User {
    let mut user = User::on(text);
    user.app.cx.screen.skin.theme = Theme::Mono;
    user.wait(0.0).press(keys);
    user
}

#[test]
fn the_inspector_says_how_a_move_goes() {
    User::on("board = ['S~~~~#', '.####G']").press("i").sees("slides 4 and stops at the wall");
    User::on("board = ['S~~.G']").press("i").sees("slides 3 and comes off the ice");
    User::on("piece = 'rook'\nboard = ['S....', '####G']").press("i").sees("rides up to 4 cells, 4 new");
    User::on("board = ['S.<G']").press("Space*2 i → →").sees("against the arrow at (0,2)");
    User::on("board = ['GS..!']").press("i").sees("burns at move 3");
    User::on("board = ['GS.!']").press("i").sees("(0,2) burns at move 1");
    User::on("twins").press("Space*3 i → → →").sees("portal takes portal T");
    User::on("trapdoor").press("Space*2 i → →").sees("goes through portal X");
}

#[test]
fn the_fire_goes_with_the_layers_both_ways() {
    let fires = |user: &mut User| user.board(0).matches('!').count();
    let mut user = mono("board = ['S.......G#......!']", "");
    let forward = [(); 4].map(|()| (fires(&mut user), user.press("Space")).0);
    assert_eq!(forward, [1, 2, 3, 4]);
    assert_eq!((fires(user.press("Home Space*3 Bksp")), fires(user.press("Home"))), (3, 1));
}

#[test]
fn ground_keeps_its_sign_under_the_wave_and_the_path_with_no_colour() {
    for (name, signs) in [
        ("thin-ice", &["(~2)", "~3"][..]),
        ("one-way", &["(⇒2)", "⇐4"]),
        ("twins", &["(T3)", "(T4)"]),
        ("firebreak", &["(=5)"]),
    ] {
        let user = mono(name, "End");
        assert!(signs.iter().all(|sign| user.board(0).contains(sign)), "{}", user.screen());
    }
}

#[test]
fn a_replay_glides_along_a_slide() {
    let mut user = User::on("board = ['S~~~G']");
    user.press("End").sees("Path: →(4)").press("p");
    let mut cells = Vec::new();
    while user.app.cx.player.is_playing() {
        user.wait(user.app.cx.player.step_time().as_secs_f64() * 1.01);
        cells.extend(
            frame::look(&user.app).0.stage.boards.sides[0].traveller.map(|state| user.app.cx.board().cell(state)),
        );
    }
    assert_eq!(cells, [1, 2, 3, 4].map(|col| Cell::at(0, col)));
    user.sees("it slides 4 and comes off the ice");
}

#[test]
fn the_move_table_sets_rides_slides_and_costs() {
    let mut user = User::on("board = ['S.....', '......', '.....G']");
    user.press("End m").sees("7 moves").press("r End").sees("2 moves").press("3 End").sees("3 moves");
    user.press("→ r")
        .sees("R: slides until stopped")
        .press("$")
        .types("2.5")
        .press("Enter End")
        .sees("cost 3.5 in 2 moves");
    assert!(user.app.cx.document().text().unwrap().contains("by = [0, 1], cost = 2.5, slide = true"));
}

#[test]
fn a_walk_by_hand_is_overtaken_by_the_fire() {
    User::on("board = ['G.S....!']").press("t → i").sees("Press ←").press("→ →").sees("(0,5) burns at move 2");
}

#[test]
fn the_edge_follows_the_walls() {
    let mut user = User::on("goal = 'edge'\nboard = ['#.##', '#S..', '####']");
    user.press("End").sees("1 move").press("↑ w End").sees("2 moves").press("u End").sees("1 move");
    user.press("↓ → g End").sees("1 move").has("#.## #SG. ####");
}

#[test]
fn both_boards_of_a_comparison_show_the_fire_at_the_same_move() {
    let mut user = User::on("fire-goes-first");
    let fires = |user: &User, board: usize| user.board(board).matches('!').count();
    user.press("x 5 End");
    assert_eq!([fires(&user, 0), fires(&user, 1)], [11, 11], "{}", user.screen());
}
