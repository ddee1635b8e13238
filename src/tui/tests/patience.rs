//! Keys are answered whatever is running, and what would not fit in memory is declined in words.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::User;
use crate::analysis::solve;
use crate::progress::Progress;
use crate::search::Until;
use crate::testing::puzzle;
use crate::tui::app::{dispatch, frame, keys};

impl User {
    /// Presses keys, and draws the next frame with no wait for any other thread.
    pub fn hurries(&mut self, names: &str) -> &mut Self {
        names
            .split(' ')
            .for_each(|name| _ = dispatch(&mut self.app, Event::Key(keys::event(name).unwrap()), &self.layout));
        self.terminal.draw(|frame| self.layout = frame::draw(&mut self.app, frame)).unwrap();
        self
    }
}

const WIDE: &str = "size = [1000, 1000]\nstart = [0, 0]\ngoal = [999, 999]\npiece = 'king'";

#[test]
fn a_long_comparison_or_hint_is_worked_out_beside_the_keys() {
    let mut user = User::on(WIDE);
    user.hurries("x 4 End '").sees("comparing").sees("still running").hurries("Esc").sees_no("comparing");
    user.hurries("x 4 Space Space").sees("Running both searches").wait(0.0).sees("layer 2").sees("First difference");
    user.hurries("Esc t → i").sees("thinking").sees("still being worked out").wait(0.0).press("i").sees("Hint: go");
}

#[test]
fn a_search_stops_within_a_slice_even_in_the_middle_of_a_layer() {
    let starts = puzzle(&format!("{}G\n", "S".repeat(399)).repeat(400).replace("SG", ".G"));
    let mut search = solve::begin(crate::rules::grid::GridRules::new(&starts));
    assert!(search.run_slice(Until::Goal) && search.trace.last_layer() == 0);
    assert_eq!(search.run_to(Until::Goal).distance(), Some(2));
    let progress = Progress::default();
    let cancelled = || {
        progress.cancel();
        solve::finished(&starts)
    };
    assert!(progress.watch(cancelled).is_none());
}

#[test]
fn a_board_of_many_planes_shows_each_cells_first_visit() {
    let mut user = User::on("board = ['S#####', '######', '######', '#####G']\nbreaks = 100000");
    user.press("End V").sees("8 moves").sees("every plane, merged").resize(50, 16);
    assert!(
        user.screen().lines().any(|row| row.replace(|sign: char| !sign.is_ascii_digit(), "") == "2234567"),
        "{}",
        user.screen()
    );
}

#[test]
fn what_would_not_fit_in_memory_is_declined() {
    let mut user = User::on("size = [4096, 4096]\nbreaks = 3\nstart = [0, 0]\ngoal = [1, 1]");
    user.press("End v v v").sees("up to 33554432 states").press("a").sees("up to 16777216 states");
    user.press("E a r").sees("Advice is for puzzles of up to 4194304 states");
}

#[test]
fn a_door_is_blamed_only_if_opening_it_would_help() {
    User::on("board = ['.S.A.', '.B#C#', '#.#G#', 'b#c#a']").press("End").sees("cannot pass door A or C, and");
    let rows = ["SA.#a#G", "###....", "......."].map(|row| format!("'{row:.<300}'"));
    let open = vec![format!("'{}'", ".".repeat(300)); 297];
    User::on(&format!("board = [{}, {}]", rows.join(", "), open.join(", ")))
        .press("End")
        .sees("no path")
        .sees_no("door");
}

#[test]
fn alt_goes_by_words_in_a_field_and_other_layouts_work_or_get_a_hint() {
    let alt = |code: KeyCode| Event::Key(KeyEvent::new(code, KeyModifiers::ALT));
    let mut user = User::on("S..G");
    user.press("C t").types("one two three").send(alt(KeyCode::Backspace)).send(alt(KeyCode::Char('b'))).types("и ");
    user.press("Enter").sees("one и two *");
    user.types("дц").has("S#.G").sees("Russian layout").types("λ").sees("English layout").press("u").sees_no("layout");
}
