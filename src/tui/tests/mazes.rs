//! Thin walls, regions, gems and switches in the explorer.

use ratatui::layout::Position;

use super::User;
use crate::generate::{BoardKind, Recipe};
use crate::puzzle::Size;

impl User {
    /// Each thin wall is written as its first cell, and `_` or `|`.
    #[track_caller]
    fn has_thin_walls(&mut self, expected: &str) -> &mut Self {
        let walls = self.app.cx.puzzle().thin_walls.iter();
        let sign = |is_right: bool| if is_right { '|' } else { '_' };
        let walls: Vec<String> =
            walls.map(|wall| format!("{}{}", wall.cells()[0], sign(wall.side().rows == 0))).collect();
        assert_eq!(walls.join(" "), expected);
        self
    }
}

#[test]
fn thin_walls_are_drawn_by_key_and_undone() {
    let mut user = User::on("S.G\n...\n...");
    user.press("E _ → |").has_thin_walls("(0,0)_ (0,1)|").press("End").sees("4 moves");
    user.press("|").has_thin_walls("(0,0)_").press("u u u").has_thin_walls("");
    user.press("y _").has_thin_walls("(0,1)_").press("← _").has_thin_walls("(0,0)_ (0,1)_ (0,2)_");
}

#[test]
fn a_maze_has_its_brush_in_sight() {
    User::on("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+").press("E").sees("thin wall");
}

#[test]
fn a_drag_draws_a_line_of_thin_walls_as_one_edit() {
    let mut user = User::on("size = [3, 3]");
    user.press("E o").click_on("thin wall");
    let in_middle = |left: Position| Position { x: left.x + user.layout.boards[0].grid.width / 2, ..left };
    let [from, to] = [user.place(0, 1, 0), user.place(0, 2, 2)].map(in_middle);
    user.drag(from, to).has_thin_walls("(1,0)_ (1,1)_ (1,2)_").press("u").has_thin_walls("");
}

#[test]
fn thin_walls_go_with_their_cells() {
    let mut user = User::on("+--+--+--+\n|S       |\n+--+--+  +\n|G |     |\n+--+--+--+");
    user.press("E → C r c").has_thin_walls("(0,0)_ (0,1)_ (0,2)_ (1,0)|");
    user.press("u v v |").has_thin_walls("(0,1)_ (0,2)_ (1,1)|");
    user.press("u Del").has_thin_walls("");
}

#[test]
fn a_contest_maze_fits_the_smallest_screen_with_its_path() {
    let recipe = Recipe::new(BoardKind::ThinMaze, Size::flat(16, 16), crate::format::pieces::default(), 1);
    let mut user = User::on(&crate::format::toml::write(&recipe.puzzle().unwrap()));
    insta::assert_snapshot!(user.press("End").screen());
}

#[test]
fn the_scan_begins_each_region_and_the_sizes_grow() {
    let mut user = User::on("..#.\n###.");
    user.press("Esc C i").press("Space").sees("Region 1 grows to 2 cells").sees("1 region so far, of 2 cells");
    user.press("c Space").sees("the scan goes on and finds (0,3)").sees("for cell in reading order");
    user.press("End").sees("2 regions, of 2 and 2 cells").press("e").sees("does not go with counting regions");
}

#[test]
fn gems_switches_and_gates_are_painted_and_played() {
    let mut user = User::on("S....");
    user.press("E → % → # → → * End").sees("4 moves").sees("red on");
    user.press("← ← ← f").sees("no path").press("u t → → →").sees("Gems: 0 of 1");
}

#[test]
fn the_end_of_a_search_for_gems_names_them() {
    User::on("board = 'oSG'\nlegend.o = 'gem'").press("End").sees("The goal is reached with every gem in 3 moves");
    User::on("board = 'oS.'\nlegend.o = 'gem'").press("End").sees("Every gem is taken in 1 move");
}
