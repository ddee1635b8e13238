//! Bare grids as people have them.

use super::{Format, Input, Overrides, Source, all_say, movingai};
use crate::analysis::solve;

#[test]
fn an_empty_cell_of_a_spreadsheet_is_floor() {
    all_say(&[
        ("S,,,G", "", "= 3 moves."),
        ("S;;\n;#;\n;;G", "", "= 4 moves."),
        ("sep=;\nS;;G", "", "= 2 moves."),
        ("\"S\",\"\",\"#\"\n\"\",\"\",\"G\"", "", "= 3 moves."),
        ("\t\t\nS\t#\tG\n", "", "= 4 moves."),
        ("S\t#\tG\n\t#\n\t\t", "", "= 6 moves."),
        ("Maze,,\nS,#,G\n,,", "", "= 4 moves."),
        ("S,#,G\n,,\n\nS,,G", "", "= 4 moves|2 moves."),
        ("S\t\t\n\t\tG", "", "= 3 moves."),
        ("\tS\n\t#\n\tG", "", "= no path."),
        (",,,\n,S,#,G\n,.,#,.\n,.,.,.\n,,,", "", "= 6 moves."),
        ("S,#,G\n.,.,.\n,,\nS,.,G", "", "= 4 moves|2 moves."),
        ("S,#,G\n,,\nS,,G", "", "f:2: this empty row could be floor"),
        ("S,X,G\n,X,\n,X,\n,,\n\nX,wall,", "", "this empty row could be floor"),
        ("S,X,G\n,X,\n.,.,.\n,,\nX,wall,", "", "= 6 moves."),
        ("S, ,G", "", "= 2 moves."),
        ("S,.,,G", "", "= 3 moves."),
        // Where floor is drawn, a closing comma adds no column to walk round by.
        ("S,.,\n#,#,\nG,.,", "", "= no path."),
        ("S,wall,G", "", "unknown cell `wall`"),
        ("board = ['S,,G']", "", "empty cell"),
    ]);
}

#[test]
fn spaces_and_blank_lines_mean_what_they_seem_to() {
    all_say(&[
        ("S#G\n # \n   \n", "", "= 6 moves."),
        ("   \nS#G\n", "", "= 4 moves."),
        ("Title\n   \nS#G\n", "", "f:2: this empty row could be floor"),
        ("# # # #\n# S   #\n# # # #\n# G   #\n# # # #", "", "= no path. every other column"),
        ("# # # # #\n# S   G #\n# # # # #", "", "= 2 moves."),
        ("S   G", "", "= 4 moves."),
        ("S.\n.G\n\nS#\n#G", "", "= 2 moves|no path."),
        ("Maze 1\nS.\n.G\n\nMaze 2\nS#\n#G", "", "= 2 moves|no path."),
        ("S.\n..\n\n..\n.G", "", "= 4 moves."),
        ("S#G\n~~~\n", "", "unknown character `~`"),
        ("~~~\nS#G\n~~~\n", "", "could be a row"),
        ("~~~\nS#.G\n~~~\n", "", "= no path."),
        ("~~~\nS#G\n~~~\n", "~=floor", "= 4 moves."),
    ]);
}

#[test]
fn lines_beside_a_drawing_are_used_or_refused_by_name() {
    all_say(&[
        ("2 3\nS..\n..G", "", "= 3 moves."),
        ("3x2\nS..\n..G", "", "= 3 moves."),
        ("3\n2\nS..\n..G", "", "= 3 moves."),
        ("3 3\nS..\n..G", "", "the size says 3 by 3, but the drawing has 2 rows"),
        ("2 2\nS.\n.G\n\n1 3\nS.G", "", "= 2 moves|2 moves."),
        ("S = start, G = goal\nS.G", "", "= 2 moves."),
        ("Legend: x wall, F exit\nS.x\n..F", "", "= 3 moves."),
        ("1 = wall\n0 = open\nS1G\n000", "", "= 4 moves."),
        ("S#G\n...\n# is a wall", "", "= 4 moves."),
        ("# = floor, . = wall\nS#G", "", "= 2 moves."),
        ("M = monster\nSMG", "", "`M` is `monster`"),
        ("Piece: knight\nS.G", "", "`--piece knight`"),
        ("Easy\nBreaks: 1\nS#G", "", "f:2: `Breaks: 1` states a rule"),
        ("Start: (0, 1)\n..G", "", "`--start 0,1`"),
        ("Knight moves only\nS..\n..G", "", "= 3 moves. <Knight moves only>"),
        ("Maze 1\n------\nS.G\n-----\nS#G", "", "= 2 moves|no path."),
        ("S: 시작, G: 도착, X: 벽\nSXG", "", "= no path."),
        ("Goal: reach the exit\nS.G", "", "= 2 moves."),
    ]);
}

#[test]
fn any_symbols_open_with_a_legend_and_are_refused_with_the_flag_to_add() {
    let digits = "0=floor,1=wall,2=start,3=goal";
    all_say(&[
        ("2 1 3\n0 0 0", digits, "= 4 moves."),
        ("213\n000", digits, "= 4 moves."),
        ("2 3\n213\n000", digits, "= 4 moves."),
        ("2 0\n1 3", digits, "= 2 moves."),
        ("[[2, 1, 3], [0, 0, 0]]", digits, "= 4 moves."),
        ("maze = [\n  [2, 1, 3],  # top\n  [0, 0, 0],\n]", digits, "= 4 moves."),
        ("int a[2][3] = {{2,1,3},\n{0,0,0}};", digits, "= 4 moves."),
        ("int[][] grid = new int[][] {\n{2,1,3}, // a\n{0,0,0}\n};", digits, "= 4 moves."),
        ("{\"grid\": [[2,1,3],[0,0,0]]}", digits, "= 4 moves."),
        ("board = [['S', '#', 'G'], [' ', '.', '.']]", "", "= 4 moves."),
        ("String[] maze = {\"S#G\", \"   \"};", "", "= 4 moves."),
        ("[[2, 1, 3], [0, 0]]", digits, "row 1 has 2 cells"),
        ("[[2, 1, 3], [0, 0, 0]", digits, "never closed"),
        ("# 0 = open, 1 = wall, 2 = start, 3 = end\nmaze = [[2,1,3],[0,0,0]]", "", "= 4 moves."),
        ("[2, 1, 3]\n[0, 0, 0]", digits, "= 4 moves."),
        ("vector<vector<int>> a {\n{2,1,3},\n{0,0,0}\n};", digits, "= 4 moves."),
        ("let a = vec![vec![2,1,3], vec![0,0,0]];", digits, "= 4 moves."),
        ("a = np.array([[2,1,3],[0,0,0]], dtype=int)", digits, "= 4 moves."),
        ("[[2,1,3]],\n[0,0,0]]", digits, "check its brackets"),
        ("maze = \"\"\"\nS#G\n...\n\"\"\"", "", "= 4 moves."),
        ("xxxx\nxS.F\nxxxx", "x=wall,F=goal", "= 2 moves."),
        ("xxxx\nxS F\nxxxx", "", "`--legend 'x=wall,F=goal'`"),
        ("+-+-+\n|S G|\n+-+-+", "+=wall,-=wall,|=wall", "= 2 moves."),
        ("🐭⬛🧀\n⬜⬜⬜", "🐭=start,🧀=goal,⬛=wall,⬜=floor", "= 4 moves."),
        ("S -1 99\n0 0 0", "-1=wall,0=floor,99=goal", "= 4 moves."),
        ("S9G\n111", "0-9=cost", "= 4 moves."),
        ("SwG\n...", "w={ cost = 9, name = 'water' }", "= 4 moves."),
        ("0 0 1\n1 0 0", "", "`--legend '0=floor,1=wall'` or `--legend '0=wall,1=floor'`, and `--start`"),
        ("110\n011", "", "grid of numbers"),
        ("3 3\n2 0 0\n1 1 0\n3 0 0", "", "2=start,3=goal"),
        ("3 3\nS.x\n.x.\n..G", "", "unknown character `x` in row 0; the cells are `.` floor"),
        ("2 2\n01\n10", "boj-2206", "= 3."),
    ]);
}

#[test]
fn the_courses_drawings_are_told_by_their_symbols() {
    all_say(&[
        ("#A# #\n#\n## #B", "", "= 5 moves."),
        ("A█B\n   ", "", "= 4 moves."),
        ("%%%%\n%P %\n%%.%", "", "= 2 moves."),
        ("A*B\n   ", "cs50", "= 4 moves."),
    ]);
}

#[test]
fn water_is_crossed_only_from_the_water_and_keeps_its_letter() {
    let map = "type octile\nheight 2\nwidth 3\nmap\nWWW\nSTG\n";
    let between = |start: &str, goal: &str| {
        let overrides = Overrides {
            starts: vec![start.parse().unwrap()],
            goals: vec![goal.parse().unwrap()],
            ..Overrides::default()
        };
        let input = Input::parse(Source::Named("f"), map.to_owned().into(), &overrides);
        input.map_or_else(|error| error.to_string(), |input| solve::answer(&input.case(0).unwrap()).outcome.to_string())
    };
    assert_eq!([between("0,0", "1,2"), between("1,0", "1,2")], ["3 moves", "no path"]);
    assert!(between("1,0", "0,0").contains("is in water"));
    let (format, cases) = super::read(map, None).unwrap();
    assert_eq!((format, movingai::rewrite(map, cases[0].size()).as_str()), (Format::MovingAi, map));
}
