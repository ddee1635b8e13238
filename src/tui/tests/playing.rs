//! Playing.

use std::path::PathBuf;

use super::User;
use crate::analysis::solve;
use crate::format::library::{self, Shelf};
use crate::session::Playlist;
use crate::tui::Opening;

impl User {
    fn playing(text: &str, folder: Option<PathBuf>) -> Self {
        let playlist = match library::find(text) {
            Some(entry) => Playlist::of_built_in(entry).unwrap(),
            None => Self::on(text).app.cx.playlist,
        };
        Self::keeping(Some(playlist), Opening::Playing, folder)
    }
}

#[test]
fn no_key_edits_the_board_or_gives_the_answer_away() {
    let mut user = User::playing("01-the-key-first", None);
    let first = user.sees("Level 1. The key first").sees("Door A opens").screen();
    for key in user.app.bindings().flat_map(|binding| binding.keys) {
        if !["←", "↓", "↑", "→", "h", "j", "k", "l", "]", "n", "z", "Z", "0", "I", "?", "i", "q", "Ctrl+C", "M"]
            .contains(key)
        {
            user.press(key).sees_no("10").sees_no("layer");
        }
    }
    assert_eq!(user.paste("S.G").press("R").screen(), first);
}

#[test]
fn a_win_is_told_and_compared_and_leads_on() {
    let mut user = User::playing("01-the-key-first", None);
    user.press("→ →").sees("door A at (0,3)").press("← ↓ ↓ ↓").sees("You hold key a").press("↑ ↑ ↑ → → → →");
    user.sees("Solved in 12 moves").sees("The best possible is 10 moves");
    user.press("b")
        .wait(60.0)
        .sees("your route: 12 moves")
        .sees("layer 10")
        .sees("Step 1 was the first to lose ground");
    user.press("Esc Enter").sees("Level 2").sees_no("Solved").press("[").sees("Level 1").press("[").sees("first level");
}

#[test]
fn the_player_is_told_when_the_goal_is_out_of_reach() {
    let mut user = User::playing("board = ['G.S>..']", None);
    user.sees_no("no longer").press("→ →").sees("can no longer be reached").press("i").sees("take back 2 moves");
    user.press("u u i").sees("Press ←").press("Enter ←").sees("Solved in 2 moves").sees("You had 1 hint");
}

#[test]
fn a_start_that_is_cut_off_is_not_taken_for_the_whole_board() {
    let mut user = User::playing("S#S.G", None);
    user.sees("cannot be reached from this start").sees_no("at all").press("s → →");
    user.sees("That is the best possible from this start");
    User::playing("S#G", None).sees("cannot be reached at all");
}

#[test]
fn leapers_riders_turns_and_portals_have_keys_and_clicks() {
    let mut knight = User::playing("piece = 'knight'\nboard = ['S..', '..G', '...']", None);
    knight.press("1").sees("Solved in 1 move").press("R");
    knight.click(knight.place(0, 1, 1)).sees("No move leads to (1,1)");
    knight.click(knight.place(0, 1, 2)).sees("Solved in 1 move");
    User::playing("piece = 'rook'\nboard = ['S...', '###G']", None).press("→ → → ↓").sees("Solved in 2 moves");
    User::playing("piece = 'log'\nboard = ['.S.', 'G*G', '.S.']", None)
        .sees("r turns")
        .press("r")
        .sees("Solved in 1 move");
    User::playing("board = ['SP#PG']\nlegend.P.portal = 'step'", None)
        .press("→")
        .sees("takes the portal")
        .press("Enter →")
        .sees("Solved in 3");
    User::playing("costs = true\nboard = ['S9G', '...']", None)
        .press("→ →")
        .sees("Solved in 2 moves, at cost 10")
        .sees("is cost 4");
}

#[test]
fn hints_alone_solve_every_level_in_the_fewest_moves() {
    for entry in Shelf::Levels.entries() {
        let moves = solve::finished(&entry.puzzle()).distance().unwrap();
        User::playing(entry.source, None)
            .press(&"i Enter ".repeat(moves))
            .sees(&format!("Solved in {moves} moves. That is the best possible."));
    }
}

#[test]
fn a_best_result_is_remembered_and_a_damaged_one_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let play = || User::playing("board = ['.S.G']", Some(folder.path().to_owned()));
    play().press("i → →").sees("sets no best result");
    play().sees_no("Your best").press("← → → →").sees("Solved in 4 moves");
    play().sees("Your best: 4 moves").press("→ →").sees("A new best for you");
    play().press("← → → →").sees("Your best is 2 moves");
    let file = std::fs::read_dir(folder.path().join("best")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, b"{\"cost\": \xff").unwrap();
    play().sees_no("Your best").press("→ →").sees("Solved in 2 moves");
    play().sees("Your best: 2 moves");
    User::playing("SG", Some(file)).press("→").sees("Solved in 1 move").sees("could not be saved");
}

#[test]
fn esc_comes_back_to_the_editor_or_the_gallery() {
    User::on("S.G").press("E a r t").sees("Arrows move").sees_no("2 moves").press("→ Esc").sees("more…").sees("unique");
    User::on("S..").press("E t").sees("Playing needs a goal").sees("more…");
    User::with(None)
        .press("→ ↓ Enter")
        .sees("Level 2")
        .sees("Arrows move")
        .press("Esc")
        .sees("▸ Level 2")
        .press("← p")
        .sees("Arrows move");
}
