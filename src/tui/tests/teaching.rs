//! The panels, taking part, and comparing.

use super::User;
use crate::format::{Overrides, pieces};
use crate::puzzle::script;
use crate::session::Playlist;

#[test]
fn the_queue_the_code_and_the_sentence_keep_in_step() {
    let mut user = User::on("S#\n..\n.G");
    user.press("Q c").sees("out ◀ 0,0 ◀ in").sees("▸queue = [start]");
    user.press(">").sees("Move U is blocked: off the board").sees("▸ here = queue.pop_front()").sees("▸ if blocked");
    user.sees("out ◀ 0,0 empty").press(">").sees("finds (1,0)").sees("▸ queue.push_back").sees("0,0 1,0 ◀ in");
    user.press("Space >").sees("already seen at distance 0").sees("▸ if next in visited");
    user.press("Space .").sees("queue 2 2 ┃ 3 out ◀ 2,0 1,1 ┃ 2,1 ◀ in").press(",").sees("out ◀ 2,0 1,1 ◀ in");
}

#[test]
fn the_code_the_queue_and_the_inspector_speak_of_one_state_even_in_a_presentation() {
    let mut user = User::on("2-walls");
    user.resize(100, 30).press("Space*3 F Q c i .");
    for state in ["0,0", "0,2", "1,3"] {
        user.sees(&format!("here = ({state})")).sees(&format!("out ◀ {state}")).sees(&format!("({state}): distance 3"));
        user.sees_no("help").press(".");
    }
    user.press("→").sees("(2,2): distance 1");
}

#[test]
fn no_panel_is_toggled_unseen() {
    let mut user = User::on("stack-for-queue");
    user.press("x 3 Space Q").sees("out ◀ 1,0 0,1 ◀ in").sees("top ⇄ 0,1 1,0 bottom");
    user.press("c").sees("The code cannot be shown here").press("Esc Esc").sees_no("pop_front");
    for keys in ["t", "End B"] {
        User::on("2-walls").press(keys).press("Q c Esc").sees_no("pop_front").sees_no("out ◀");
    }
}

#[test]
fn a_caption_is_shown_only_while_the_puzzle_is_the_one_that_it_was_written_for() {
    let mut user = User::on("2-walls");
    user.press("End").sees("walk back from G").press("→*3 ↓*2 w").sees("no path").sees_no("walk back from G");
    user.press("u End").sees("walk back from G");
    assert!(script::captions(user.press("U").app.cx.puzzle()) == script::captions(&crate::testing::puzzle("2-walls")));
    let king = Overrides { piece: Some(pieces::named("king").unwrap()), ..Overrides::default() };
    let mut user = User::with(Some(Playlist::open(&["2-walls".into()], &king, 0).unwrap()));
    user.sees("king").sees_no("A wall stands in the way");
}

#[test]
fn the_inspector_gives_each_moves_reason() {
    let mut user = User::on("round-the-corner");
    user.press("Space*3 → → ↓ i")
        .sees("(2,2) vertical: distance 3")
        .sees("U already seen at 2")
        .sees("R new, distance 4")
        .sees("T wall at (3,1)");
    user.press("Tab").sees("(2,2)h: not seen yet").press("↓ ←").sees("cannot be here");
}

#[test]
fn the_views_count_paths_and_the_alternatives_can_be_stepped() {
    let mut user = User::on("knight-corners");
    user.press("a")
        .sees("when the search is over")
        .press("T T v*3 End")
        .sees("G108")
        .press("a")
        .sees("path 1 of 108")
        .press("n*107")
        .sees("path 108 of 108")
        .press("n")
        .sees("path 1 of 108");
}

#[test]
fn a_prediction_is_marked_with_reasons_and_scored() {
    let mut user = User::on("#..\n.S.\n..G");
    user.press("e Enter ↑ Enter ← Enter Space")
        .sees("1 right, 3 missed, 2 wrong")
        .sees("already seen, at 0")
        .sees("(1,0) by L from (1,1)")
        .sees("Score: 1 of 6");
    let goal = user.press("Space").sees("distance 2?").place(0, 2, 2);
    user.click(goal).press("Space").sees("1 right, 2 missed, 0 wrong").sees("Score: 2 of 9");
}

#[test]
fn a_walk_by_hand_is_compared_with_the_best() {
    let mut user = User::on("S#G\n...\n...");
    user.press("t →").sees("blocked: wall at (0,1)").press("↓ ↓ ↓ u ↓ → i").sees("Press ↑").press("Enter → ↑");
    user.sees("You took 6 moves, with 1 hint, and the best is 4")
        .sees("Step 2 was the first to lose ground: move D from (1,0), where move R leads nearer");
    user.press("Home ↓ → → ↑").sees("no shorter way");
}

#[test]
fn a_mistake_runs_beside_the_truth() {
    User::on("never-marked")
        .press("x 1 X")
        .sees("First difference")
        .sees("queued again")
        .press("End")
        .sees("stopped at the cap")
        .sees("8 moves");
    User::on("stack-for-queue")
        .press("x 3 End")
        .sees("13 moves, not 3 moves")
        .press("→ → ↓ w End")
        .sees("wrong answer");
    User::on("S..G").press("x 3 X").sees("does no harm here");
    User::on("5-move-table")
        .press("x m")
        .paste("dx = [-2,-1,1,2,-1,-1,1,2]\ndy = [1,2,2,1,-1,-2,-2,-1]")
        .press("Esc X")
        .sees("is not one of the knight's moves");
}

#[test]
fn a_pasted_table_of_distances_is_marked() {
    User::on("S.#.\n....\n#..G")
        .press("T T")
        .paste("0 1 -1 7\n1 2 5 6\n-1 3 4 5")
        .sees("The earliest is (1,2), which has 5 but should be 3")
        .sees("!5");
}

#[test]
fn captions_come_with_their_layers_and_presenting_shows_little_else() {
    let mut user = User::on("board = ['S...G']\n[captions]\n1 = 'One'\n3 = 'Three'\nend = 'Done'");
    user.sees_no("One")
        .press("Space")
        .sees("One")
        .press("Space")
        .sees_no("One")
        .press("F")
        .sees("One")
        .press("Space")
        .sees("Three")
        .sees_no("help")
        .sees_no("layers");
    user.press("Space").sees("Done").sees("4 moves").press("Esc").sees("help");
}

#[test]
fn the_palette_finds_every_command_by_name_and_shows_its_key() {
    let mut user = User::on("S.G");
    for binding in user.app.useful_bindings().collect::<Vec<_>>() {
        user.press(":").paste(binding.name).sees(&format!("{} {}", binding.name, binding.keys.join(", "))).press("Esc");
    }
    user.press(":").types("end of").press("Enter").sees("2 moves");
}

#[test]
fn a_puzzles_own_typo_is_the_mistake_beside_a_true_knight() {
    let mut user = User::on("table-typo");
    user.press("x t X").sees("a true knight").sees("(-1,-1), from (3,3), is not one of the knight's moves");
    user.press("End").sees("4 moves, not 1 move").press("m ↑ ↑ ← Enter ↓ Enter Esc End").sees("does no harm");
    // The two pieces reach differently far, so their states are numbered differently.
    let far = "size = [7, 7]\nstart = [3, 3]\npiece.moves = [[1, 2], [2, 1], [-1, 2], [3, 3]]";
    User::on(far).press("T T x t X").sees("(6,6) is given distance 1").sees("!1");
}

#[test]
fn a_table_pasted_into_the_menu_of_mistakes_is_compared_and_changes_nothing() {
    let mut user = User::on("knight-corners");
    user.press("x").paste("dx = [-2,-1,1,2,-1,-1,1,2]\ndy = [1,2,2,1,-1,-2,-2,-1]").sees("a different move table");
    assert!(!user.app.cx.document().is_modified() && user.layout.boards.iter().all(|board| board.grid.is_whole));
    user.press("Esc X").sees("true BFS").sees("First difference");
}

#[test]
fn esc_closes_what_was_opened_last_and_no_tool_outlives_its_comparison() {
    User::on("2-walls").press("e F Esc").sees("Predict").sees("help").press("Esc").sees_no("Predict");
    User::on("2-walls").press("F e Esc").sees_no("Which states").sees_no("help");
    for keys in ["End a", "C c s"] {
        User::on("knight-corners").press("x m").sees("The other table").press(keys).sees_no("The other table");
    }
}

#[test]
fn menus_leave_out_what_does_not_apply() {
    let mut user = User::on("S.G");
    user.press("x").sees("no visited check").sees_no("pose").sees_no("plane").sees_no("no such rule");
    user.press("r").sees("newest first").sees_no("oldest first").press("Esc C b").sees_no("jumps like");
}

#[test]
fn a_merged_board_shows_the_frontier_of_every_plane() {
    User::on("board = ['S.aA...G']").press("T T V Space*3").sees("1'").sees("[A3]");
}

#[test]
fn a_verdict_claims_no_more_than_is_so() {
    User::on("S..G.S").press("t →*3").sees("no shorter way from this start");
    User::on("S.#G").press("x 1 End").sees("over the same ground").sees_no("explodes");
    User::on("never-marked").press("x 1 End").sees("The queue explodes");
}
