//! Costs, the searches beside BFS, and races.

use super::User;
use crate::format::library::Shelf;
use crate::search::mistakes::WITH_COSTS;

#[test]
fn one_key_chooses_the_search_and_each_ends_in_its_own_way() {
    let mut user = User::on("mud");
    user.press("End").sees("BFS").sees("cost 22 in 6 moves");
    user.press("A j").sees("Dijkstra · layer 0").press("End").sees("cost 10 in 10 moves").sees("nothing that waits");
    user.press("A g End").sees("cost 22").sees("another path may be cheaper");
    user.press("A 2 End").sees("The waves meet at (2,4)");
    user.press("A").sees("Dijkstra").sees_no("0-1 BFS").sees_no("from both ends");
    User::on("costs = true\nboard = ['S5G']").press("A b End").sees("none has fewer, but one may cost less");
    user.press("Esc a").sees("Only BFS finds all");
}

#[test]
fn every_search_looks_the_same_forward_and_back_at_every_grain() {
    for (entry, (forward, back)) in
        Shelf::Beyond.entries().flat_map(|entry| [(">", "<"), (".", ","), ("Space", "Bksp")].map(|keys| (entry, keys)))
    {
        let mut user = User::on(entry.name);
        let mut screens = Vec::new();
        user.resize(110, 36).press("Q c i");
        while screens.len() < 14 && !user.app.cx.playback().is_at_end() {
            screens.push(user.buffer().clone());
            user.press(forward);
        }
        for screen in screens.iter().rev() {
            assert_eq!(user.press(back).buffer(), screen, "{}", entry.name);
        }
    }
}

#[test]
fn the_panels_show_what_differs_from_bfs() {
    let mut user = User::on("second-thoughts");
    user.resize(110, 30).press("Q c").sees("* here = pop_min(cost)").sees("heap");
    user.press("Space i >*3").sees("lowers it from 3 to cost 2").sees("L lowered from 3 to 2");
    user.press("Space").sees("15 seen").press("F").sees("(0,0) is lowered from 3 to 2").press("F i").sees("2 lowered");
    User::on("a-good-guess").press("Q i >").sees("0+6=6").sees("cost 0 + estimate 6 = 6");
    User::on("go-deep").press("Q Space").sees("stack").sees("its branch").press("Space").sees("backs up to");
    User::on("two-waves").press("End").sees("3 waves meet");
    User::on("never-lowered").press("x").click_on(WITH_COSTS[1].name).press("Space*2").sees_no("wrong");
    User::on("free-steps").press("Q c").sees("deque").sees("push_front");
}

#[test]
fn costs_are_painted_read_and_undone() {
    let mut user = User::on("board = ['S...G', '.#...', '.....', '.....', '.....']");
    user.press("E → $")
        .sees("which changed the search to Dijkstra")
        .press("7")
        .sees("$7")
        .press("↓ 7")
        .sees("The wall at (1,1) is in the way");
    let (from, to) = (user.place(0, 1, 0), user.place(0, 1, 2));
    user.drag(from, to).press("Esc End").sees("cost 10 in 4 moves");
    let text = user.app.cx.document().text().unwrap();
    assert!(["costs = true", "S7..G\n7#7..\n"].iter().all(|line| text.contains(line)), "{text}");
    user.press("E ← $ 1").sees("The wall at (1,1) is in the way").press("u u u").sees_no("· Dijkstra");
    assert!(!user.app.cx.document().is_modified());
}

#[test]
fn a_race_ends_in_a_verdict_and_a_table() {
    let mut user = User::on("mud");
    user.press("x r j")
        .sees("round 0")
        .sees_no("cost 10")
        .press("End")
        .sees("BFS gives a wrong answer: the cheapest path costs 10");
    user.sees("cost moves expanded largest frontier BFS 22 6").sees("Dijkstra 10 10");
    User::on("a-good-guess").press("x r j End").sees("A* 10 10 16").sees("Dijkstra 10 10 38");
    User::on("S..G").press("x r d End").sees("but DFS only by luck");
    User::on("S..G").press("x 3 End").sees("That is luck");
    User::on("S.#G").press("x r a End").sees("Neither finds a path");
}

#[test]
fn each_mistake_with_costs_goes_wrong_on_its_puzzle() {
    for (puzzle, key, table) in [
        ("stop-too-soon", 0, "other 9 1"),
        ("never-lowered", 1, "other 9 3"),
        ("free-at-the-back", 2, "other 4 4"),
        ("too-bold", 3, "other 10 6"),
    ] {
        User::on(puzzle)
            .press("Space x")
            .click_on(WITH_COSTS[key].name)
            .press("X")
            .sees("is settled at cost")
            .press("End")
            .sees(table);
    }
}

#[test]
fn a_prediction_is_marked_against_any_search() {
    User::on("cheapest-first")
        .press("e")
        .sees("put in the heap")
        .press("→ Enter → Enter Space")
        .sees("1 right, 3 missed, 1 wrong");
}

#[test]
fn a_robot_shows_the_way_that_it_faces() {
    let mut user = User::on("piece = 'robot'\nsize = [7, 7]\nstart = [0, 0]\ngoal = { at = [0, 2], pose = 'east' }");
    user.sees("S↑").sees("G→").press("End").sees("Path: ↻ →2");
}
