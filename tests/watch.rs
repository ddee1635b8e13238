//! `check` and `watch` on programs in other languages. A test is skipped if its language is not installed.
#![cfg(unix)]

mod common;

use std::process::Command;

use common::pty::Pty;
use common::{GRIDWAVE, run_in};
use serde_json::Value;

const MAZE: &str = include_str!("programs/maze.py");

/// Where `GRIDWAVE_ALL_TESTS` is set, a missing tool is a failure.
fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("GRIDWAVE_ALL_TESTS").is_none(), "{tool} is not installed");
    if !is_there {
        eprintln!("skipped: {tool} is not installed");
    }
    is_there
}

fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(MAZE.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn check(problem: &str, name: &str, source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    let ran = run_in(folder.path(), &["check", "--json", "--runs", "3", "--format", problem, name], "");
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{}", ran.stderr))
}

#[track_caller]
fn assert_says(report: &Value, words: &str, line: Option<u64>) {
    assert!(report["diagnosis"].as_str().is_some_and(|text| text.contains(words)), "{words}: {report}");
    assert_eq!(report["line"].as_u64(), line, "{report}");
}

/// Runs `watch` on this input. The folder must outlive the terminal.
fn watch(name: &str, source: &str, input: &str) -> (Pty, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let [program, file] = [(name, source), ("input.txt", input)].map(|(name, text)| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    });
    (Pty::start(folder.path(), &[GRIDWAVE, "watch", "--format", "boj-2178", &program, &file]), folder)
}

#[test]
fn check_gives_the_line_at_which_a_program_was_seen_to_go_wrong() {
    if !has("python3") {
        return;
    }
    for (changes, words, line) in [
        (&[("(1, 0), (0, -1)", "(1, 1), (1, 0), (0, -1)")][..], "(1,1) is not one of the walker's moves", Some(16)),
        (&[("[[0] * m for _ in range(n)]", "[[0] * m] * n")], "are all the same list", Some(7)),
        (&[("0 <= y < n and 0 <= x < m", "-n <= y < n and -m <= x < m")], "that is off the board", Some(16)),
        (&[("0 <= x < m", "0 <= x <= m")], "An index is out of range, at line 14", Some(14)),
        (&[("- 1])\n", "- 1])\nexit(1)\n")], "Its answer is right, but it ends itself with status 1", Some(18)),
        (&[("while queue:", "print('size', n)\nwhile queue:")], "such as `size", Some(10)),
    ] {
        assert_says(&check("boj-2178", "a.py", &changed(changes)), words, line);
    }
}

#[test]
fn a_fault_behind_debug_prints_is_found_and_a_program_that_never_moves_gets_no_model() {
    if !has("python3") {
        return;
    }
    let both = changed(&[("while queue:", "print('size', n)\nwhile queue:"), ("dist[0][0] = 1", "dist[0][0] = 2")]);
    let report = check("boj-2178", "a.py", &both);
    assert!(
        ["debug prints", "off by one"].iter().all(|words| report["diagnosis"].to_string().contains(words)),
        "{report}"
    );
    let still = check("boj-2178", "a.py", &changed(&[("== \"1\"", "== 1")]));
    assert_says(&still, "it prints `0`", None);
    assert!(!still["diagnosis"].to_string().contains("with that mistake"), "{still}");
}

#[test]
fn a_slip_in_the_sizes_of_regions_is_described() {
    if !has("python3") {
        return;
    }
    let houses = include_str!("programs/houses.py");
    assert_eq!(check("boj-2667", "a.py", houses)["verdict"], "agree");
    let as_text = houses.replace("sorted(sizes)", "sorted(sizes, key=str)");
    assert_says(&check("boj-2667", "a.py", &as_text), "the right numbers, but in another order", None);
    let unmarked = houses.replace("board[row][col], size = \"0\", 1", "size = 0");
    assert_says(&check("boj-2667", "a.py", &unmarked), "where a region has only one cell", None);
}

#[test]
fn a_right_program_in_any_style_has_no_wrong_step() {
    if !has("python3") {
        return;
    }
    let in_entries = [
        ("[(0, 0)]", "[(1, 0, 0)]"),
        ("r, c = queue.popleft()", "d, r, c = queue.popleft()"),
        ("append((y, x))", "append((d + 1, y, x))"),
    ];
    for (changes, reading) in [
        (&[][..], "`queue` holds (row, column). The distances are in `dist`"),
        (&[("deque([(0, 0)])", "[(0, 0)]"), ("popleft()", "pop(0)")], "`queue` holds (row, column)"),
        (&[("r, c = queue", "c, r = queue"), ("((y, x))", "((x, y))")], "`queue` holds (column, row)"),
        (
            &[("[(0, 1), (1, 0), (0, -1), (-1, 0)]", "[(-1, 0), (1, 0), (0, -1), (0, 1)]")],
            "`queue` holds (row, column)",
        ),
        (&in_entries, "`queue` holds (_, row, column)"),
    ] {
        let (mut terminal, _folder) = watch("a.py", &changed(changes), "3 4\n1111\n1001\n1111\n");
        terminal.sees(reading).sees("It prints 6, which is right").types("X").sees("No wrong step was seen");
        assert!(terminal.types("q").ends());
    }
}

#[test]
fn a_wrong_answer_with_no_wrong_step_points_to_check() {
    if !has("python3") {
        return;
    }
    let (mut terminal, _folder) = watch("a.py", &changed(&[("print(", "print(1 + ")]), "2 2\n11\n11\n");
    terminal.sees("It prints 4").types("\x1b[F").sees("No one step was surely wrong");
}

#[test]
fn an_endless_program_is_cut_off_and_shown_up_to_there() {
    if !has("python3") {
        return;
    }
    let (mut terminal, _folder) = watch("a.py", &changed(&[(" and not dist[y][x]", "")]), "2 2\n11\n11\n");
    terminal.sees("It was cut off").types("X").sees("First wrong step: line 15");
}

#[test]
fn another_language_needs_one_line_and_its_crash_is_traced_to_its_own_source() {
    if !has("g++") {
        return;
    }
    let printing = r#"#include <cstdio>
        int main() { fprintf(stderr, "gridwave 0 0 1\ngridwave 0 1 2\ngridwave 1 0 2\ngridwave 1 1 4\n"); puts("4"); }"#;
    let (mut terminal, _folder) = watch("a.cpp", printing, "2 2\n11\n11\n");
    terminal.sees("It prints 4").types("X").sees("puts (1,1) at distance 3");
    let crashing = "#include <vector>\nint main() {\n  std::vector<std::vector<int>> dist;\n  return dist[5][5];\n}";
    assert_says(&check("boj-2178", "a.cpp", crashing), "an index is out of range, at line 4", Some(4));
}

#[test]
fn a_bare_leetcode_class_is_driven_in_each_language() {
    for (tool, name, source) in [
        (
            "python3",
            "a.py",
            "class Solution:\n  def orangesRotting(self, grid: List[List[int]]) -> int:\n    return len(deque(grid)) + 99",
        ),
        (
            "g++",
            "a.cpp",
            "class Solution {\npublic:\n  int orangesRotting(vector<vector<int>>& grid) { return grid.size() + 99; }\n};",
        ),
        (
            "javac",
            "a.java",
            "class Solution {\n  public int orangesRotting(int[][] grid) { return new ArrayDeque<int[]>().size() + grid.length + 99; }\n}",
        ),
    ] {
        if has(tool) {
            let report = check("leetcode-994", name, source);
            assert!(report["verdict"] == "wrong-answer" && report["got"].as_str().unwrap().trim() == "100", "{report}");
        }
    }
}
