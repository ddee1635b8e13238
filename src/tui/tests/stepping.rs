//! Stepping, playing, and what the screen may say when.

use ratatui::layout::Position;

use super::User;
use crate::format::library;

fn gives_answer(screen: &str) -> bool {
    let words: Vec<&str> = screen.split_whitespace().collect();
    let is_count = |pair: &[&str]| {
        pair[0].parse::<usize>().is_ok() && ["move", "moves"].contains(&pair[1].trim_end_matches([':', '.', ',']))
    };
    words.windows(2).any(is_count) || screen.contains("no path") || screen.contains("flooded in")
}

#[test]
fn no_built_in_puzzle_gives_its_answer_away_early() {
    let mut gallery = User::with(None);
    for entry in library::ALL {
        assert!(!gives_answer(&gallery.screen()), "{}", gallery.screen());
        gallery.press("↓");
        let mut user = User::on(entry.name);
        while !user.app.cx.playback().is_at_end() {
            assert!(!gives_answer(&user.screen()), "{}", user.screen());
            let layer = format!("layer {}", user.app.cx.playback().moment().layer);
            user.sees(&layer).press("Space");
        }
        user.sees(&crate::analysis::solve::answer(&entry.puzzle()).outcome.to_string());
    }
}

#[test]
fn a_moment_looks_the_same_however_it_was_reached() {
    for (puzzle, size) in
        [("round-the-corner", ">"), ("keys-and-doors", "."), ("big-knight", "Space"), ("three-floors", "Space")]
    {
        let mut user = User::on(puzzle);
        let forward: Vec<_> = std::iter::once(user.press("i Q c").buffer().clone())
            .chain((0..12).map(|_| user.press(size).buffer().clone()))
            .collect();
        user.press("End Home").press(&format!("{size}*12"));
        for screen in forward.iter().rev() {
            assert_eq!(user.buffer(), screen);
            user.press([(">", "<"), (".", ","), ("Space", "Bksp")].iter().find(|pair| pair.0 == size).unwrap().1);
        }
    }
}

#[test]
fn each_ending_has_its_own_words() {
    User::on("already-there").sees("0 moves").sees("the start is the goal");
    User::on("SG").press("Space").sees("1 move, and in no earlier layer");
    User::on("S#G").sees_no("no path").press("Space").sees("no path").sees("shut in");
    User::on("S..#.").press("End").sees("flooded in 2 layers").sees("1 cell marked x");
    User::on("4\nB010\nB010\nB010\n0EEE\n").press("End").sees("no path").sees("The judge prints 0.");
    User::on("1 3 1\n010\n").press("End").sees("2 moves").sees("The judge prints 3, as it counts cells.");
}

#[test]
fn playing_runs_to_the_end_and_then_replays_the_path() {
    let mut user = User::on("one-break");
    user.press("Enter")
        .wait(1.0)
        .sees("layer 2")
        .press("+")
        .wait(1.0)
        .sees("layer 6")
        .press("Enter")
        .wait(5.0)
        .sees("layer 6");
    user.press("Enter").wait(60.0).sees("15 moves").sees("Path: ↓3 →2 ↑3");
    user.press("Enter")
        .sees("Step 0 of 15")
        .wait(1.0)
        .sees("Step 4 of 15")
        .press("Space*10")
        .sees("it breaks the wall")
        .press("Esc")
        .sees_no("Step");
}

#[test]
fn the_search_can_run_on_past_the_goal() {
    User::on("SG..")
        .press("Space*3")
        .sees("layer 1")
        .press("o Space*2")
        .sees("layer 3")
        .sees("past the goal")
        .sees("1 move")
        .press("o")
        .sees("layer 1");
}

#[test]
fn the_timeline_can_be_clicked() {
    let mut user = User::on("2-walls");
    let timeline = user.press("End").layout.timeline;
    user.click((timeline.x + 7 + 2 * 4, timeline.y).into())
        .sees("layer 4")
        .click((timeline.right() - 1, timeline.y).into())
        .sees("10 moves");
}

#[test]
fn long_distances_are_whole_and_apart() {
    let mut user = User::on("size = [1, 1500]\nstart = [0, 0]\ngoal = [0, 1499]");
    user.press("End Bksp 0").sees("1495 1496 1497 1498 G");
    user.press("0").sees_no("1497").press("0 Z Z z z").sees("1496 1497");
}

#[test]
fn the_cases_of_an_input_each_keep_their_place() {
    let mut user = User::on("2\n8\n0 0\n7 0\n100\n0 0\n30 50\n");
    user.sees("1/2")
        .press("Space*9")
        .sees("5 moves")
        .press("]")
        .sees("100×100")
        .press("End")
        .sees("28 moves")
        .press("] [")
        .sees("5 moves");
}

#[test]
fn many_planes_can_be_gone_through_or_merged() {
    let mut user = User::on("board = ['Sabc.G', 'def...', '......', '......', '......', '......']");
    user.resize(50, 16).press("Space");
    assert_eq!(
        ["", "Tab", "Tab"].map(|keys| user.press(keys).layout.boards[0].title.clone()),
        ["key a", "no keys", "key d"]
    );
    user.press("V").sees("every plane, merged");
}

#[test]
fn the_map_leaves_the_header_whole_in_every_theme() {
    let mut user = User::on("big-knight");
    assert!(user.press("0").layout.map.is_some());
    for _ in 0..3 {
        user.press("T Home");
        for layer in 0..70 {
            user.sees(&format!("knight · 300×300 · layer {layer} · ")).press("Space");
        }
    }
}

#[test]
fn the_cursor_can_be_fetched_to_where_the_wave_is() {
    let mut user = User::on("size = [300, 300]\nstart = [0, 0]\ngoal = [299, 299]");
    user.press("0 Space*100").press("→ w").sees("Put a wall at (50,50)");
}

#[test]
fn a_list_of_moves_is_cut_only_if_it_must_be() {
    User::on("three-floors").press("End").sees("Path: ↓2 (floor 2) ↑2 →4 ↓2 (floor 0)");
    User::on(&format!("S{}G", ".".repeat(99))).press("End").sees("Path: →100");
    let stairs = (0..50).map(|row| format!("{}..{}\n", "#".repeat(row), "#".repeat(49 - row))).collect::<String>();
    User::on(&format!("S{}G{}", &stairs[1..stairs.len() - 2], "\n"))
        .press("End")
        .sees("→1 ↓1 →1")
        .sees("1 …")
        .press("p Enter Space*51")
        .sees("Path: …")
        .sees("↓1 [→1] ↓1");
}

#[test]
fn a_thin_wall_shows_however_far_out_the_view_is() {
    let row = format!("{}#{}\n", ".".repeat(203), ".".repeat(196));
    let user = User::on(&row.repeat(400));
    let colours = |user: &User, col: usize| user.buffer()[user.place(0, 200, col)].bg;
    assert!(colours(&user, 100) == colours(&user, 300) && colours(&user, 100) != colours(&user, 203));
}

#[test]
fn a_bar_of_several_layers_counts_them_all_and_a_click_goes_to_its_last() {
    let bars = |user: &User| user.screen().lines().nth(user.layout.timeline.bottom() as usize - 1).unwrap().to_owned();
    let mut user = User::on("size = [100, 100]\nstart = [0, 0]\ngoal = [99, 99]");
    let y = user.press("End").layout.timeline.bottom() - 1;
    let last = Position::new(bars(&user).chars().count() as u16 - 1, y);
    user.click(last).sees("layer 198").sees("198 moves").click(Position::new(8, y)).sees("layer 0");
    let mut user = User::on(&(format!("{}\n", "S".repeat(9)).repeat(40) + &".........\n".repeat(80)));
    let tall = |user: &User| bars(user).matches('█').count();
    assert_eq!([tall(user.press("Space*40")), tall(user.press("End"))], [1, 1]);
}

#[test]
fn the_path_can_be_replayed_from_the_end_of_a_comparison() {
    User::on("2-walls").press("x 3 End p").sees_no("End goes there").sees("Path:");
}

#[test]
fn a_named_move_keeps_its_name_in_the_summary() {
    let text = "size = [3, 5]\nstart = [0, 0]\ngoal = [2, 4]\npiece.moves = [{ name = 'hop', by = [1, 2] }, [0, 1]]";
    User::on(text).press("End").sees("Path: hop×2");
}
