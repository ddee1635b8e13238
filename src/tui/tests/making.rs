//! The editor.

use super::User;

const OPEN: &str = "size = [4, 5]";

impl User {
    /// The board as it would be saved, ground and all.
    #[track_caller]
    fn has_drawn(&mut self, rows: &str) -> &mut Self {
        let text = crate::format::toml::write(self.app.cx.puzzle());
        let drawn: Vec<&str> = text.split("\"\"\"").nth(1).unwrap().split_whitespace().collect();
        assert_eq!(drawn.join(" "), rows, "{}", self.screen());
        self
    }

    fn command(&mut self, name: &str) -> &mut Self {
        self.press(":").types(name).press("Enter")
    }
}

#[test]
fn every_brush_paints_and_each_stroke_is_one_step_to_undo() {
    let mut user = User::on("size = [2, 6]");
    user.press("E w → s → g → $ → i → > > ↓ & ← d ← @ ← @ ← !").has_drawn("#SG5~v ..PPAa");
    user.sees("Not changed: fire does not go with costs")
        .press("u")
        .sees("Undone - joined (1,3) and (1,2) by portal P")
        .has_drawn("#SG5~v ....Aa");
    user.press("u*9 !")
        .has_drawn("...... .!....")
        .press("Enter")
        .has_drawn("...... ......")
        .press("E")
        .sees_no("no mirror");
}

#[test]
fn the_first_palette_has_four_brushes_and_the_rest_is_a_key_away() {
    let mut user = User::on("S.G");
    user.press("E").sees("wall").sees("floor").sees_no("fire").sees_no("pen").press("o").sees("fire").sees("pen");
    user.press("/ o o → Enter").sees_no("pen").has("S#G").press("f → f").has("S..");
}

#[test]
fn the_tools_draw_by_keys_and_by_mouse_alike() {
    for (tool, rows) in
        [("/", "##... .##.. ..##. ....."), ("b", "####. #..#. ####. ....."), ("b b", "####. ####. ####. .....")]
    {
        let mut user = User::on(OPEN);
        let before = user.press(&format!("E {tool} w → → →")).buffer().clone();
        assert_ne!(user.press("↓ ↓").has_drawn("..... ..... ..... .....").buffer(), &before);
        user.press("w").has_drawn(rows).press("u");
        user.drag(user.place(0, 0, 0), user.place(0, 2, 3)).has_drawn(rows).press("u");
        user.click(user.place(0, 0, 0)).click(User::on(OPEN).press("E o").place(0, 2, 3)).has_drawn(rows);
    }
    let mut user = User::on("board = ['S.#.', '..#G']");
    user.press("E o")
        .click_on("~  ice")
        .click_on("fill")
        .click(User::on("size = [2, 4]").press("E o").place(0, 1, 1))
        .has_drawn("S~#. ~~#G");
    let mut user = User::on(OPEN);
    user.press("E");
    user.drag(user.place(0, 1, 0), user.place(0, 1, 3))
        .has_drawn("..... ####. ..... .....")
        .press("u")
        .has_drawn("..... ..... ..... .....");
}

#[test]
fn symmetry_mirrors_walls_and_arrows() {
    User::on(OPEN)
        .press("E y w → >")
        .has_drawn("#>.<# ..... ..... .....")
        .press("y y ↓ >")
        .has_drawn("#>.<# .>.<. .>.<. .....");
}

#[test]
fn a_selection_is_moved_copied_mirrored_turned_and_cleared() {
    let mut user = User::on("board = ['S>...', '#....', '.....', '....G']");
    user.press("E v Enter → ↓ Enter |")
        .has_drawn("<S... .#... ..... ....G")
        .press("-")
        .has_drawn(".#... <S... ..... ....G");
    user.press("r").has_drawn("^.... S#... ..... ....G").press("m → → Enter").has_drawn("..^.. ..S#. ..... ....G");
    user.press("c V ← ← ← ↓ Enter")
        .has_drawn("..^.. ..S#. ^.... S#..G")
        .press("Del")
        .has_drawn("..^.. ..S#. ..... ....G");
    user.press("v r").has_drawn(".... .... ..S> ..#. G...").press("u Ctrl+N y Esc V Enter").sees("Pasted 2×2");
    assert_eq!(user.app.cx.puzzle().starts.len(), 1);
}

#[test]
fn a_piece_of_several_cells_is_turned_with_its_board() {
    User::on("piece = 'log'\nboard = ['SSS.', '...G', '...G', '...G']").press("E v r").has_drawn("...S ...S ...S GGG.");
    User::on("piece = 'block'\nboard = ['SS.G']").press("E v |").has_drawn("G.SS");
}

#[test]
fn a_forced_portal_stays_a_pair() {
    let mut user = User::on("board = ['X.X', '...']\nlegend.X.portal = 'forced'");
    user.press("E v Enter → → c V ← ← ↓ Enter")
        .has_drawn("X.X P.P")
        .press("w w")
        .sees("had no twin")
        .has_drawn("X.X #..");
    user.press("E");
    user.drag(user.place(0, 0, 0), user.place(0, 1, 1)).has_drawn("..X #X.");
}

#[test]
fn rows_and_columns_come_and_go() {
    let mut user = User::on("board = ['S#.', '.#G']");
    user.press("↓ C r r").has_drawn("S#. .#. .#G").press("C r c").has_drawn(".S#. ..#. ..#G");
    user.press("C r R").has_drawn(".S#. ..#G").press("C r t").has_drawn("S#. .#G").press("C r R").sees("in the way");
    user.press("C r b").has_drawn("##### #S#.# #.#G# #####").command("trim").press("t").has_drawn("S#. .#G");
    user.press("C").click_on("Notes").types("Go round.").press("Enter");
    assert_eq!(user.app.cx.puzzle().notes, "Go round.");
}

#[test]
fn a_piece_is_drawn_with_its_poses_and_turns() {
    let mut user = User::on("size = [4, 4]\nstart = [0, 0]\ngoal = [2, 2]");
    user.command("draw the piece")
        .press("→ Enter n")
        .sees("Pose: pose 2")
        .press("t")
        .types("upright")
        .press("Enter Tab");
    user.sees("CW: standing to upright").press("↓ Enter");
    let text = user.app.cx.document().text().unwrap();
    for line in
        ["poses.standing = [[0, 0], [0, 1]]", "poses.upright = [[0, 0], [1, 0]]", "to = \"upright\", clear = [[1, 1]]"]
    {
        assert!(text.contains(line), "{text}");
    }
    user.press("Shift+Tab Del").sees("Page 1 of 1").press("Del").sees("at least one pose");
}

#[test]
fn advice_is_always_current() {
    let mut user = User::on("board = ['S.b', '..G']");
    user.press("E").sees_no("3 moves").press("a r").sees("3 moves, 3 shortest paths: not unique. Key b is not needed.");
    user.press("→ w").sees("1 shortest path: the solution is unique").press("↓ w").sees("No path: ");
    user.press("a w")
        .sees("the answer with a wall added or removed")
        .press("u ←")
        .sees("× cuts the path")
        .press("Esc")
        .sees_no("cuts");
    let mut user = User::on("board = ['S#G', '...', '...']");
    let board = user.resize(60, 16).press("E a w").board(0);
    assert_eq!(
        board.split_whitespace().filter(|cell| cell.contains(['-', '+', '×'])).collect::<Vec<_>>(),
        ["-2", "×", "+2", "×"]
    );
}

#[test]
fn suggestions_come_one_at_a_time_to_take_or_leave() {
    let mut user = User::on("board = ['S.G', '...', '...']");
    user.command("harder").press("h").sees("Idea 1 of 1: wall (0,1), for 4 moves").has_drawn("S.G ... ...");
    user.press("Enter").has_drawn("S#G ... ...").sees("wall (1,1), for 6 moves").press("Esc").has_drawn("S#G ... ...");
    let mut user = User::on("board = ['S.', '.G']");
    user.press("E a u")
        .sees("Idea 1 of 2: wall (0,1)")
        .press("Tab Enter")
        .has_drawn("S. #G")
        .sees("It has just one solution");
}

#[test]
fn the_pen_gives_back_the_ground_that_it_covered() {
    User::on("board = ['S~~G']").press("E → w").has_drawn("S#~G").press("w").has_drawn("S~~G");
}

#[test]
fn advice_says_why_there_is_no_path_and_offers_no_idea_that_it_lacks() {
    let mut user = User::on("board = ['S##G']");
    user.press("E a r").sees("No path: the walker is shut in").press("a h").sees_no("take it");
}

#[test]
fn a_goal_in_a_corner_gives_way_to_a_piece_that_is_drawn_and_the_editor_comes_back() {
    let mut user = User::on("board = ['S...', '....', '...G']");
    user.press("E").command("draw the piece").press("→ w m Esc").sees("more…");
    assert_eq!(user.app.cx.puzzle().goals[0].cell(), crate::puzzle::Cell::at(2, 2));
}
