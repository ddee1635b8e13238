//! How the board is drawn: its size, its cells, the path and the legend.

use ratatui::style::Color;

use super::User;
use crate::format::library;
use crate::view::Rgb;

fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

impl User {
    /// The text within one of the boards, a row to a line.
    pub(super) fn board(&self, index: usize) -> String {
        let row = |row: ratatui::layout::Rect| row.positions().map(|at| self.buffer()[at].symbol()).collect::<String>();
        self.layout.boards[index].grid.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    /// Every colour that fills some part of a cell of the first board.
    fn fills(&self, row: i32, col: i32) -> Vec<Color> {
        let grid = self.layout.boards[0].grid;
        let fill = |(x, y): (i32, i32)| {
            let cell = &self.buffer()[(grid.area.x + x as u16, grid.area.y + y as u16 / 2)];
            if cell.symbol() == "▀" && y % 2 == 0 { cell.fg } else { cell.bg }
        };
        grid.pixels(row, col).points().map(fill).collect()
    }

    fn legend(&self) -> String {
        let line = self.screen().lines().nth(self.layout.legend.y.into()).unwrap().to_owned();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn every_board_opens_whole_and_no_cell_in_colour_has_a_mark() {
    for (entry, (width, height)) in library::ALL.iter().flat_map(|entry| [(entry, (80, 24)), (entry, (160, 48))]) {
        let mut user = User::on(entry.name);
        user.resize(width, height);
        for keys in ["Home", "Space*2", "End", "x 3"] {
            for sheet in 0..user.press(keys).layout.boards.len() {
                assert!(user.layout.boards[sheet].grid.is_whole, "{}", user.screen());
                let fire = if entry.source.contains('!') { '(' } else { '!' };
                assert!(!user.board(sheet).contains(['(', '[', '<', fire, '#', '+']), "{}", user.screen());
            }
        }
    }
}

#[test]
fn a_plane_takes_room_only_once_it_is_reached() {
    let mut user = User::on("keys-and-doors");
    let large = user.layout.boards[0].grid.area;
    for (keys, miniatures, title) in [("Space*2", 1, "no keys"), ("Space", 2, "key a"), ("End", 3, "key a")] {
        let layout = &user.press(keys).layout;
        assert_eq!((layout.boards.len(), layout.miniatures.len()), (1, miniatures));
        assert!(layout.boards[0].grid.area == large && layout.boards[0].title.starts_with(title), "{}", user.screen());
    }
    user.press("Tab").sees("keys a b · steps 19-23").press("Tab").sees("no keys · steps 0-2");
    user.click(user.layout.miniatures[1].grid.area.as_position()).sees("key a · steps 3-18");
}

#[test]
fn stepping_never_moves_a_board() {
    let wide = "size = [10, 14]\nstart = [0, 0]\ngoal = [9, 13]";
    for (text, keys) in library::ALL.iter().map(|entry| (entry.name, "")).chain([(wide, ""), (wide, "E")]) {
        let mut user = User::on(text);
        let areas = |user: &User| user.layout.boards.iter().map(|board| board.grid.area).collect::<Vec<_>>();
        let first = areas(user.press(keys));
        for step in ["Space", "Space", "Space*8", "End"] {
            assert_eq!(areas(user.press(step)), first, "{}", user.screen());
        }
    }
}

#[test]
fn a_path_has_an_arrowhead_for_each_move_and_a_leap_hides_none_of_its_steps() {
    let heads = |board: &str| ['▶', '▼', '◀', '▲'].map(|head| board.matches(head).count());
    assert_eq!(heads(&User::on("2-walls").press("End").board(0)), [6, 2, 0, 2]);
    let board = User::on("knight-corners").press("End").board(0);
    assert_eq!(heads(&board).iter().sum::<usize>(), 6);
    assert!(board.matches(|letter: char| letter.is_ascii_digit()).count() > 50 && board.contains('S'));
    // Cells of one row have no room for a line.
    User::on("2-walls").press("End Z Z").sees("2→ 3→ 4→ 5→ 6↑");
}

#[test]
fn digits_are_large_in_every_cell_or_in_none() {
    let mut user = User::on("2-walls");
    let small = |user: &User| user.board(0).matches(|letter: char| letter.is_ascii_digit()).count();
    assert!(small(user.press("End")) > 30);
    for (width, height, size) in [(120, 34, 1), (160, 48, 2)] {
        assert_eq!((small(user.resize(width, height)), user.layout.boards[0].grid.digits), (0, size));
    }
}

#[test]
fn a_long_piece_is_whole_as_start_in_a_replay_and_by_hand() {
    let palette = User::on("S").app.cx.screen.skin.palette();
    for keys in ["t ↓", "End p Enter Space"] {
        let mut user = User::on("piece = 'log'\nboard = ['S...G', 'S...G', 'S...G', '.....', '.....']");
        let rows = if keys == "t ↓" { [(1, 0), (2, 0), (3, 0)] } else { [(0, 1), (1, 1), (2, 1)] };
        user.press(keys);
        for (row, col) in rows {
            let fills = user.fills(row, col);
            let covered = fills.iter().filter(|&&fill| fill == colour(palette.path)).count();
            assert!(2 * covered > fills.len(), "({row},{col}) in\n{}", user.screen());
        }
    }
}

#[test]
fn the_cursor_on_a_right_guess_has_no_colour_of_a_wrong_one() {
    let mut user = User::on("S..\n..G");
    let palette = user.press("e → Enter Space").sees("1 right").app.cx.screen.skin.palette();
    let fills = user.fills(0, 1);
    assert!(fills.contains(&colour(palette.good)) && !fills.contains(&colour(palette.bad)));
}

#[test]
fn the_legend_names_what_is_on_show_and_no_more() {
    let mut user = User::on("S.G");
    assert_eq!(user.legend(), "S start G goal");
    User::on("board = ['S~~']\ngoal = [0, 1]").sees("goal on ice: stops no slide");
    User::on("board = ['S~G~']").sees_no("goal on ice").press("→ g").sees("on ice: a slide does not stop there");
    assert_eq!(user.press("Space").legend(), "1 in the queue S start G goal");
    assert_eq!(user.press("→ w").legend(), "S start G goal wall");
    user.press("I").sees_no("S start").press("I").sees("S start");
}

#[test]
fn the_storyboard_has_a_board_for_each_step() {
    let mut user = User::on("round-the-corner");
    assert_eq!(user.press("End B").sees("0 start").sees("8 ↻ turn").sees("9 ↓ goal").layout.boards.len(), 10);
    let mut user = User::on(&format!("S{}G", ".".repeat(299)));
    user.press("End B").sees("0 start").sees("steps 0 to 5 of 300").press("Space").sees("steps 6 to 11");
    user.press("Space*49").sees("300 → goal").press("Space").sees("layers");
}
