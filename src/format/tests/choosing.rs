//! The five rules by which a text is read.

use super::{Input, Overrides, Source, all_say, solved};
use crate::format::format_named;

#[test]
fn every_format_is_tried_alike_and_an_exact_layout_wins() {
    all_say(&[
        ("1 3\nFJ.", "", "= 1."),
        ("a1 b3", "", "takes 1 knight moves."),
        ("grid = [[0,1],[1,0]], k = 1", "", "= 2."),
        ("1 2\n1 1\n1 2\n..", "", "= 0."),
        ("2\n3 9\n1 2\n0", "", "= Problem 1: 6. read as boj-4485"),
        ("3 2\n1 -1 0\n0 0 0", "", "= 4."),
        ("3 2\n1,-1,0\n0,0,0", "", "= 4. read as boj-7576"),
        ("1\n4\n0 0\n1 1", "", "= 4."),
    ]);
}

#[test]
fn formats_that_agree_give_the_answer_and_others_are_offered() {
    all_say(&[
        ("1 2\nSG", "", "= 1 move."),
        ("#####\n#S..#\n#.#.#\n#..E#\n#####", "", "= 4 moves."),
        ("#####\n#..E#\n#.#.#\n#S..#\n#####", "", "`--format grid` or `--format aoc-2024-16`"),
        ("3 3\n###\n#A.\n###", "", "= YES"),
        ("3 3\nS.x\n.x.\n..G", "", "`--format atcoder-abc184e`; for a bare grid, try `--legend 'x=wall'`"),
        ("3 3\nS.E\n...\n..G", "", "`--legend 'E=floor'`"),
        ("3\n2 0 0\n1 1 0\n3 0 0", "", "`--format boj-4485`"),
        ("[[0,1],[2,1]]", "", "`--format leetcode-994`"),
    ]);
}

#[test]
fn zeros_and_ones_never_say_what_they_mean() {
    all_say(&[
        ("3 3\n0 1 0\n0 1 0\n0 0 0", "", "`--format boj-7576`"),
        ("3 3\n0 1 0\n0 1 0\n0 0 0", "", "`--legend '0=floor,1=wall'`"),
        ("2 2 2\n1 0\n0 0\n0 0\n0 0", "", "`--format boj-7569`"),
        ("3 2\n001\n100", "", "`--format boj-1261`"),
        ("1 2\n01", "", "`--format boj-1194`"),
        ("grid = [[0,1,0],[1,0,0]]", "", "`--format leetcode-994`"),
        ("2 2\n01\n10\nanswer: 3", "", "`--format boj-2206`"),
        ("0 = floor, 1 = wall\n2 2\n1 0\n0 0", "", "= flooded"),
        ("2 4 2\n0110\n1110", "", "= 5."),
    ]);
}

#[test]
fn what_could_be_a_row_is_never_passed_over() {
    let bits = "0=floor,1=wall,2=start,3=goal";
    all_say(&[
        ("S..\n---\n..G", "", "f:2: unknown character `-`"),
        ("===\nS.G", "", "f:1: unknown character `=`"),
        ("Sooo\n.##.\nG...", "", "f:1: unknown character `o`"),
        ("Soo\n.##.\nG...", "", "f:1: unknown character `o`"),
        ("Saxo\n.##.\nG...", "", "f:1: unknown character `a`"),
        ("S#G\n...\nxyz", "", "f:3: unknown character `x`"),
        ("in -> 0 0 0\n2 1 3", bits, "f:1: unknown"),
        ("2 1 3\nout -> 0 0 0", bits, "f:2: unknown"),
        ("... <- top\nS#G", "", "f:1: unknown"),
        ("open,open,open\nS,#,G", "", "f:1: unknown cell `open`"),
        ("S#G\n```\n...\n```", "", "f:1: this line could be a row"),
        ("one 123\n456\n789\n123", "aoc-2021-15", "f:1: this line could be a row"),
        ("2\nb2 g7\nd4 d5", "aoc-2021-15", "f:2: unknown character `b`"),
        ("a = [[2,1,3]]\nb = [[0,0,0]]", bits, "f:2: this is a second matrix"),
    ]);
}

#[test]
fn two_boards_are_never_glued_into_one() {
    all_say(&[
        ("Maze 1\nS#.\n.#G\n\nMaze 2\n...\n..G", "", "f:6: another board begins here"),
        ("S#.\n.#G\n\n...\n..G", "", "f:4: an empty line stands above this row"),
        ("S..\nthe rest\n..G", "", "f:3: another board begins here"),
        ("S#G\n # \n\n # ", "", "an empty line stands above this row"),
        ("Maze 1\nS.G\nMaze 2\nS#G", "", "= 2 moves|no path. <Maze 1> <Maze 2>"),
    ]);
}

#[test]
fn an_empty_row_or_margin_is_floor_only_where_that_is_clear() {
    all_say(&[
        ("My maze,,\n,,\nS,#,G\n,#,", "", "f:2: this empty row could be floor"),
        ("My maze,,\n,,\nS,#,G\n.,#,.", "", "= no path. <My maze>"),
        (",,,\n,S,#,G\n,,#,", "", "the first column is empty too"),
        ("S,#,G,,S,#,.\n.,#,.,,.,.,G", "", "an empty column could be floor"),
        ("S,#,G\n,#,\nmud,,", "", "f:3: unknown cell `mud`"),
        ("S # G\n     ", "", "`--legend space=floor`"),
        ("S # G\n     ", "space=floor", "= 6 moves."),
        ("#S \n## \n#G ", "space=floor", "= 4 moves."),
        (" S#\n ##\n G#", "space=floor", "= 4 moves."),
        ("#S \n## \n#G ", "", "`--legend space=floor`"),
        ("  #####  \n  #S G#\n  #####", "space=floor", "= 2 moves."),
        ("# # # # #\n# S *   #\n# # * E #\n# # # # #", "*=floor", "= 3 moves."),
    ]);
}

#[test]
fn a_letter_is_a_goal_only_where_nothing_else_could_be() {
    all_say(&[
        ("SE#G\nEE#E", "", "`--legend 'E=floor'`"),
        ("SE#G\nEE#E", "E=floor", "= no path."),
        ("SE#G\nEE#E", "G=goal,E=goal", "= 1 move."),
        ("SEE\nE#E", "", "may stand for an empty cell"),
        ("SEF", "F=goal", "`E` may be no goal"),
        ("S.s.G", "", "`s` may be no start"),
        ("E.S..E", "", "= 2 moves."),
    ]);
}

#[test]
fn what_is_passed_over_is_seen_and_a_rule_is_refused() {
    all_say(&[
        ("# My maze\n\nGo round the wall.\n\nS#G\n...", "", "= 4 moves. <My maze> <Go round the wall.>"),
        ("Sample Input\n1\n8\n0 0\n7 0", "", "= 5. <Sample Input>"),
        ("Mine\nboard = ['S.G']", "", "= 2 moves. <Mine>"),
        ("Piece: chess knight\nS..\n..G", "", "`--piece NAME`"),
        ("Moves: 8 directions\nS..\n..G", "", "states a rule"),
        ("Piece: king\n1\n8\n0 0\n7 0", "boj-7562", "f:1: `Piece: king` states a rule"),
        ("Maze 1 (piece: king)\n\nS#G\n...", "", "`--piece king`"),
        ("{\"grid\": [\"S#G\", \"...\"], \"piece\": \"king\"}", "", "`--piece king`"),
        ("piece = knight\nS..\n..G", "", "`--piece knight`"),
        ("Exit: 1,1\nS#G\n...", "", "`--goal 1,1`"),
        ("m = ['S#G', '...']\nm[1] = '###'", "", "f:2: this changes the matrix"),
        ("A = [0 1; 0 0]';", "0=floor,1=wall", "this changes the matrix"),
        ("Goal: bottom right\nS..\n...", "", "`--goal R,C`"),
        ("maze = ['S..', '..G']\nstart = (1, 0)", "", "`--start 1,0`"),
    ]);
}

#[test]
fn tables_numbered_grids_and_quoted_rows_simply_open() {
    let bits = "0=floor,1=wall,2=start,3=goal";
    all_say(&[
        ("| S | # | G |\n|---|:-:|---|\n| . | . | . |", "", "= 4 moves."),
        ("S | # | G\n--|---|--\n. | . | .", "", "= 4 moves."),
        ("| S | # | G |\n|---|---|---|\n|   |   |   |", "", "= 4 moves."),
        ("|   |   |   |\n|---|---|---|\n| S | # | G |\n| . | # | . |", "", "= no path."),
        ("|   |   |   |\n|---|---|---|\n| S | # | G |\n|   | # |   |", "", "this empty row could be floor"),
        ("|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | S | # | G |\n| 1 | . | . | . |", "", "= 4 moves."),
        ("  0 1 2\n0 S # G\n1 . . .", "", "= 4 moves."),
        ("  123\n1 S#G\n2 ...", "", "= 4 moves."),
        ("2 S # G\n1 . . .\n  a b c", "", "= 4 moves."),
        ("row 1: S#G\nrow 2: ...", "", "= 4 moves."),
        ("1) S#G\n2) ...", "", "= 4 moves."),
        ("Column1,Column2,Column3\nS,#,G\n.,.,.", "", "= 4 moves."),
        ("r/c 0 1 2\n0 S # G\n1 . . .", "", "= 4 moves."),
        ("| **S** | \\# | G |\n| . | . | . |", "", "= 4 moves."),
        ("A = [2 1 3; ...\n0 0 0];", bits, "= 4 moves."),
        ("A =\n\n  2  1  3\n  0  0  0", bits, "= 4 moves."),
        ("2 1 3;\n0 0 0;", bits, "= 4 moves."),
        ("[[2. 1. 3.]\n [0. 0. 0.]]", bits, "= 4 moves."),
        ("maze = \"\"\"S#G\n...\"\"\".split()", "", "= 4 moves."),
        ("Q1\n\nS#G\n...", "", "= 4 moves. <Q1>"),
        ("S: start  G: goal  x: wall\nSxG\n...", "", "= 4 moves."),
        ("0: S#G\n1: ...", "", "= 4 moves."),
        ("0 1 2\nS # G\n. . .", "", "= 4 moves."),
        (",A,B,C\n1,S,#,G\n2,,,", "", "= 4 moves."),
        ("   0  1  2\n0  2  1  3\n1  0  0  0", bits, "= 4 moves."),
        ("0 2 1 3\n1 0 0 0", bits, "= 4 moves."),
        ("0 1 2\n0 1 3", bits, "= 1 move."),
        ("A = [2 1 3; 0 0 0];", bits, "= 4 moves."),
        ("A = [2, 1, 3\n     0, 0, 0];", bits, "= 4 moves."),
        ("\"S#G\",\n\"...\",", "", "= 4 moves."),
        ("'S# '\n'## '\n'G  '", "", "= no path."),
        (
            "import sys\n\nmaze = [\n  'S#G',\n  '...',\n]\nfor d in [(0, 1), (1, 0), (0, -1)]:\n  print('go')",
            "",
            "= 4 moves.",
        ),
    ]);
}

#[test]
fn only_a_hint_that_works_is_offered() {
    for text in [
        "|S    |\n+  +--+\n|    G|\n+--+--+",
        "#####\n#@$?#\n#####",
        "0 1 0\n0 1",
        "Grid\nS.#G\n....",
        "S#G\n---\nS#G",
        "| x | y | z |\n|-|-|-|\n| S | # | G |",
        "in -> 0 0\n0 1\n1 0",
    ] {
        let said = solved(text, "", "");
        assert!(!said.starts_with('=') && !said.contains("--legend '") && !said.contains("--format boj"), "{said}");
    }
}

#[test]
fn a_refusal_blames_no_format_that_was_not_meant() {
    let program = "import sys\nsize = int(input())\nboard = [input() for _ in range(size)]\nprint(board)\n";
    for source in [Source::File("bfs.py".into()), Source::Stdin] {
        let said = Input::parse(source, program.to_owned().into(), &Overrides::default()).unwrap_err().to_string();
        assert!(said.contains("no puzzle in any format"), "{said}");
    }
    for text in ["5\n1 2\n2 3\n3 4 7", "3 3\n2 0 0\n1 1 0\n3 0 0", "3 3\nS..\n.x\n..G", "3 3\nS..\n..G"] {
        assert!(!solved(text, "", "").contains("if this is for"), "{text}");
    }
    let unknown = |name: &str| format_named(name).unwrap_err().to_string();
    assert!(unknown("boj-7577").contains("problem file") && !unknown("boj-7577").contains("7576"));
    assert!(unknown("boj7576").contains("did you mean `boj-7576`"));
}

#[test]
fn a_limit_is_met_before_the_board_is_made() {
    all_say(&[
        (&format!("{}\n{}", ",".repeat(8000), "S\n".repeat(8000)), "", "past the limit of 4096"),
        (&format!("S{}G", ",".repeat(5000)), "", "past the limit of 4096"),
        (&format!("[[{}]]", "0,".repeat(5000)), "", "past the limit of 4096"),
        (&format!("S{}", ",".repeat(3 << 20)), "", "limited to 4096 cells"),
        (&"SG\n\n".repeat(300_000), "", "past the limit of 500000 lines"),
    ]);
}
