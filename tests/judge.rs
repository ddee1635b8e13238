//! `check` is like the problem's own judge: in how it runs a program, and in which inputs and answers it allows.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{GRIDWAVE, Ran, output, run, run_in};
use tempfile::TempDir;

/// Every input is one cell and every answer is `0`, so a right program is short and is run only a few times.
const PROBLEM: &str = r#"
judge = "Baekjoon"
input = "{start.square} {goal.square}"
size = [1, 1]
prints = "{moves}"
"#;

fn is_installed(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok_and(|ran| ran.status.success());
    if !is_there {
        eprintln!("`{tool}` is not installed, so it is not tested");
    }
    is_there
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    folder
}

/// Checks a right program for `PROBLEM`, as a user with unusual settings. It must leave the folder as it was.
#[track_caller]
fn assert_agrees(folder: &Path, command: &str) {
    fs::write(folder.join("problem.toml"), PROBLEM).unwrap();
    fs::write(folder.join("output.txt"), "mine").unwrap();
    let files_before = fs::read_dir(folder).unwrap().count();
    let ran = Command::new(GRIDWAVE)
        .args(["check", "--format", "problem.toml", "--runs", "0"])
        .args(command.split(' '))
        .current_dir(folder)
        .envs([("FORCE_COLOR", "1"), ("PYTHONIOENCODING", "utf-16"), ("LC_ALL", "C"), ("LOCAL", "1")])
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&ran.stdout) + String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{command}: {said}");
    assert_eq!(fs::read_to_string(folder.join("output.txt")).unwrap(), "mine", "{command}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), files_before, "{command}");
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[cfg(target_os = "linux")]
#[test]
fn rust_has_the_defines_a_deep_stack_and_a_folder_of_its_own() {
    let source = r#"
        fn deep(depth: u32) -> u8 {
            let frame = std::hint::black_box([0_u8; 1000]);
            if depth == 0 { 0 } else { deep(depth - 1) + std::hint::black_box(&frame)[0] }
        }
        fn main() {
            assert!(cfg!(ONLINE_JUDGE) && std::env::var("BOJ").is_ok() && std::env::var("LOCAL").is_err());
            assert!(std::fs::metadata("output.txt").is_err());
            std::fs::write("output.txt", "").unwrap();
            println!("{}", deep(20_000));
        }"#;
    let folder = folder_with(&[("a.rs", source.as_bytes())]);
    assert_agrees(folder.path(), "a.rs");
    let built = Command::new("rustc").args(["a.rs", "--cfg", "ONLINE_JUDGE"]).current_dir(&folder).status();
    assert!(built.unwrap().success());
    assert_agrees(folder.path(), "-- ./a");
}

#[test]
fn c_and_cpp_build_under_any_version_that_a_judge_offers() {
    if !is_installed("g++") {
        return;
    }
    let main = r#"
        #include <stdio.h>
        #include "answer.h"
        int main() {
        #if !defined(ONLINE_JUDGE) || !defined(BOJ)
            freopen("output.txt", "w", stdout);
        #endif
            printf("%d\n", ANSWER);
        }"#;
    let new = format!("template <class T> concept Any = true;\n{main}");
    let old = format!("\u{feff}int concept, requires;\n{main}");
    let old: Vec<u8> = old.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&[
        ("answer.h", b"#define ANSWER 0"),
        ("new.cpp", new.as_bytes()),
        ("old.cpp", &old),
        ("plain.c", main.as_bytes()),
    ]);
    for file in ["new.cpp", "old.cpp", "plain.c"] {
        assert_agrees(folder.path(), file);
    }
}

#[test]
fn java_builds_whatever_its_encoding_and_layout() {
    if !is_installed("javac") {
        return;
    }
    let source = r#"// 너비 우선 탐색
        import java.util.*;
        public class Main {
            public static void main(String[] arguments) {
                Queue<Character> queue = new ArrayDeque<>(List.of('가'));
                System.out.println(System.getProperty("ONLINE_JUDGE") == null ? -1 : queue.poll() - 0xAC00);
            }
        }"#;
    let folder = folder_with(&[("maze.java", &cp949(source)), ("Queue.java", b"class Queue {}")]);
    assert_agrees(folder.path(), "maze.java");
}

#[test]
fn python_can_import_and_write_without_touching_the_users_folder() {
    if !is_installed("python3") {
        return;
    }
    let source = "# coding: cp949
# 너비 우선 탐색
import os, helper
assert os.fstat(0).st_size > 0
for folder in ['.', os.path.dirname(__file__)]:
    open(os.path.join(folder, 'output.txt'), 'w')
print(helper.answer)
";
    let folder = folder_with(&[("a.py", &cp949(source)), ("helper.py", b"answer = 0")]);
    assert_agrees(folder.path(), "a.py");
    assert_agrees(folder.path(), "-- python3 a.py");
}

#[cfg(target_os = "linux")]
#[test]
fn node_has_a_deep_stack_and_prints_no_colours() {
    if !is_installed("node") {
        return;
    }
    let source = "const deep = depth => depth ? deep(depth - 1) + 0 : 0; console.log(deep(200000));";
    let folder = folder_with(&[("a.js", source.as_bytes())]);
    assert_agrees(folder.path(), "a.js");
    assert_agrees(folder.path(), "-- node a.js");
}

#[cfg(unix)]
#[test]
fn a_command_that_needs_the_current_folder_stays_there() {
    let folder = folder_with(&[("run.sh", b"cat answer.txt"), ("answer.txt", b"0")]);
    assert_agrees(folder.path(), "-- sh run.sh");
}

/// Checks a program that always prints `answer`, with `input` as the first one tried.
#[cfg(unix)]
fn check_own_input(problem: &str, input: &str, answer: &str) -> Ran {
    let folder = folder_with(&[("input.txt", input.as_bytes())]);
    let words = ["check", "--format", problem, "--input", "input.txt", "--json", "--", "printf", "%s", answer];
    run_in(folder.path(), &words, "")
}

#[cfg(unix)]
#[test]
fn an_input_is_refused_only_by_its_own_problems_promises() {
    let teleports = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/problems/leetcode-3552.toml");
    for (problem, input, is_given) in [
        ("leetcode-994", "[[0]]", true),
        ("leetcode-1091", "[[1]]", true),
        ("boj-7576", "2 2\n-1 -1\n-1 -1\n", false),
        ("boj-7569", "2 2 1\n-1 -1\n-1 -1\n", false),
        ("leetcode-1293", "grid = [[0,0]], k = 2", true),
        ("leetcode-1293", "grid = [[0,0]], k = 3", false),
        (teleports, r#"["..",".#"]"#, true),
        (teleports, r#"["A.",".A"]"#, true),
        (teleports, r##"["#.",".."]"##, false),
    ] {
        let ran = check_own_input(problem, input, "wrong");
        assert_eq!(ran.status, if is_given { 1 } else { 2 }, "{problem} {input}: {}", ran.stderr);
        assert_eq!(ran.stderr.contains("would never give"), !is_given, "{problem} {input}: {}", ran.stderr);
    }
}

#[cfg(unix)]
#[test]
fn a_board_with_no_orange_is_generated_and_tried() {
    let generate = |problem: &str, size: &str, seed: u32| {
        output(&format!("generate --format {problem} --size {size} --walls 100 --seed {seed}"), "")
    };
    assert!((0..10).any(|seed| generate("leetcode-994", "1x1", seed) == "grid = [[0]]\n"));
    assert!((0..10).all(|seed| generate("boj-7576", "2x2", seed) != "2 2\n-1 -1\n-1 -1\n"));

    let script = r#"read -r line; [ "$line" = 'grid = [[0]]' ] || echo "$line" | "$0" solve --format leetcode-994"#;
    let ran = run_in(Path::new("."), &["check", "--format", "leetcode-994", "--", "sh", "-c", script, GRIDWAVE], "");
    assert!(ran.status == 1 && ran.stdout.contains("grid = [[0]]"), "{}", ran.stdout);
}

#[test]
fn k_is_at_most_the_number_of_cells_where_the_statement_says_so() {
    for seed in 0..10 {
        let input = output(&format!("generate --format leetcode-1293 --size 1x1 --seed {seed}"), "");
        assert_eq!(input, "grid = [[0]], k = 1\n");
    }
    assert!(run("generate --format leetcode-1293 --size 2x2 --budget 5", "").stderr.contains("1 to 4 for K"));
    assert!(output("generate --format leetcode-1293 --budget 300", "").ends_with("k = 300\n"));
}

#[cfg(unix)]
#[test]
fn a_path_has_at_most_as_many_moves_as_there_are_cells_where_the_statement_says_so() {
    // The first run gets the answer under test. Its failure is the one reported only if that answer is refused.
    let is_accepted = |problem: &str, path: &str| {
        let folder = folder_with(&[("input.txt", b"3 4\n####\n#A..\n####\n")]);
        let script = format!(
            r#"if [ -e ran ]; then exec "$0" solve --format cses-1194; fi; touch ran; printf 'YES\n{}\n{path}\n'"#,
            path.len()
        );
        let mut words = vec!["check", "--format", problem, "--input", "input.txt", "--runs", "0", "--"];
        words.extend(["sh", "-c", &script, GRIDWAVE]);
        run_in(folder.path(), &words, "").status == 0
    };
    let small = output("problem cses-1194", "").replace("1000", "4");
    let without_limit = small.replace("longest_path = \"cells\"\n", "");
    let files = folder_with(&[("limited.toml", small.as_bytes()), ("free.toml", without_limit.as_bytes())]);
    let file = |name: &str| files.path().join(name).display().to_string();
    assert!(is_accepted(&file("limited.toml"), "RLRLRLRLRLRR"));
    assert!(!is_accepted(&file("limited.toml"), "RLRLRLRLRLRLRR"));
    assert!(is_accepted(&file("free.toml"), "RLRLRLRLRLRLRR"));
}
