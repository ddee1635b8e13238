//! The search tree, and the counts behind O(V + E).

use super::User;

#[test]
fn the_tree_grows_with_the_search_and_is_linked_to_the_board() {
    let mut user = User::on("S..\n..G");
    user.press("^")
        .sees("1 state, 0 deep")
        .press("Space")
        .sees("3 states, 1 deep")
        .sees("0,0──┬───1,0")
        .sees("╰───0,1");
    user.press("Space Bksp").sees("3 states, 1 deep").press("Space → ↓").sees("The cursor: 1,1, found from 1,0");
    user.click_on("0,2").sees("The cursor: 0,2, found from 0,1").sees_no("•");
    user.press("^").sees("•").press("← ←").sees("Dotted: moves that found nothing new").press("^").sees_no("The tree");
}

#[test]
fn a_classroom_tree_has_a_sign_for_each_state_and_a_huge_one_is_counted() {
    let mut user = User::on("knight-corners");
    assert_eq!(user.press("^ End").sees("64 states, 6 deep").screen().matches(['●', '@']).count(), 64);
    User::on("size = [99, 99]\nstart = [0, 0]").press("^ End").sees("9801 states, 196 deep").sees("Too many to draw");
}

#[test]
fn the_counts_are_those_of_the_moment() {
    let mut user = User::on("S..\n...");
    user.press("# > >").sees("states, V 2").sees("moves tried, E 2");
    user.press("End").sees("states, V 6").sees("moves tried, E 24").sees("largest queue 2");
}
