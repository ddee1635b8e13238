//! `gridwave check`, on a right program and on many wrong ones.

mod common;

use common::{Ran, feed, output, run_in, student};
use serde_json::Value;

const PROBLEMS: [&str; 10] = ["7562", "1938", "2178", "7576", "7569", "6593", "2206", "14442", "1600", "1194"];

fn check_in(folder: &std::path::Path, problem: &str, bug: &str, flags: &str) -> Ran {
    let line = format!("check --format boj-{problem} {flags} --");
    run_in(folder, &line.split_whitespace().chain([student(), problem, bug]).collect::<Vec<_>>(), "")
}

fn check(problem: &str, bug: &str, flags: &str) -> Value {
    let ran = check_in(tempfile::tempdir().unwrap().path(), problem, bug, &format!("--json {flags}"));
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{}", ran.stderr));
    assert_eq!(ran.status, i32::from(report["verdict"] != "agree"));
    report
}

#[test]
fn a_right_program_is_never_accused() {
    let seeds = |problem: &str| if ["7562", "1938", "2178", "1194"].contains(&problem) { 1..=2 } else { 1..=1 };
    for (problem, seed) in PROBLEMS.into_iter().flat_map(|problem| seeds(problem).map(move |seed| (problem, seed))) {
        let report = check(problem, "", &format!("--seed {seed} --timeout 3"));
        assert!(
            report["verdict"] == "agree" && report["summary"].as_str().unwrap().contains("no proof"),
            "{problem}: {report}"
        );
        assert!(["input", "expected", "got", "diagnosis"].iter().all(|field| report[field].is_null()));
    }
}

#[test]
fn each_wrong_answer_is_caught_shrunk_and_explained() {
    for (problem, bug, cause) in [
        ("7562", "typo", "(-2,-1) is missing and (-1,-1) is not a knight's move"),
        ("7562", "zero", "0 means unvisited"),
        ("7562", "stack", "A stack for a queue"),
        ("7562", "count", "counts cells, but this judge counts moves"),
        ("1938", "landing", "checks only the landing"),
        ("1938", "pose", "ignores the pose"),
        ("1938", "forget", "forgets the plane"),
        ("1938", "unreachable", "prints `-1`, but this judge expects `0`"),
        ("2178", "stack", "A stack for a queue"),
        ("2178", "count", "counts moves, but this judge counts cells"),
        ("7576", "swap", "the header gives columns first"),
        ("7569", "unreachable", "prints `0`, but this judge expects `-1`"),
        ("6593", "count", "off by one"),
        ("2206", "forget", "forgets the plane"),
        ("14442", "forget", "forgets the plane"),
        ("1600", "forget", "forgets the plane"),
        ("1600", "swap", "Rows and columns are swapped"),
        ("1194", "forget", "forgets the keys held"),
        ("1194", "stack", "A stack for a queue"),
        ("1194", "key", "never picks up the key `f`"),
        ("2178", "onward", "only down and to the right"),
        ("2178", "chatty", "more lines than the answer has, such as `size"),
    ] {
        let report = check(problem, bug, "");
        let field = |name: &str| report[name].as_str().unwrap_or_else(|| panic!("{problem} {bug}: {report}"));
        assert!(field("verdict") == "wrong-answer" && field("diagnosis").contains(cause), "{problem} {bug}: {report}");
        assert_eq!(output(&format!("solve --format boj-{problem}"), field("input")), field("expected"));
        let again = feed(std::process::Command::new(student()).args([problem, bug]), field("input"));
        assert!(again.stdout == field("got").as_bytes() && field("got").trim() != field("expected").trim());
        let board = output(&format!("convert - --format boj-{problem} --to toml"), field("input"));
        let rows: Vec<&str> =
            board.lines().filter(|line| !line.is_empty() && !line.contains(['=', '"', '['])).collect();
        assert!(rows.len() <= 5 && rows.iter().all(|row| row.len() <= 5), "{problem} {bug}: {board}");
    }
}

#[test]
fn a_slip_in_one_small_rule_is_caught_without_luck() {
    for (problem, bug) in
        [("1600", "jump"), ("1600", "capped"), ("14442", "capped"), ("1194", "toggle"), ("1938", "corner")]
    {
        for seed in 1..=2 {
            let report = check(problem, bug, &format!("--runs 0 --seed {seed}"));
            assert_eq!(report["verdict"], "wrong-answer", "{problem} {bug}: {report}");
        }
    }
}

#[test]
fn where_no_theory_fits_the_facts_are_told_and_no_mistake_is_named() {
    let rare = check("7562", "rare", "");
    assert!(rare["verdict"] == "wrong-answer" && rare["diagnosis"].is_null(), "{rare}");
    for (problem, bug, input, fact) in [
        ("7562", "narrow", "1\n201\n", "whose longer side is at most 200"),
        ("7562", "whether", "1\n4\n", "whose answer is at most 1"),
        ("7562", "stale", "2\n4\n", "carried over from one case to the next"),
        ("7562", "break", "2\n4\n", "nothing after case 1, where the start is the goal"),
        ("7576", "ripe", "2 2\n", "crashes where there is no start"),
    ] {
        let report = check(problem, bug, "");
        let diagnosis = report["diagnosis"].as_str().unwrap_or_default();
        assert!(report["input"].as_str().unwrap().starts_with(input) && diagnosis.contains(fact), "{bug}: {report}");
        assert!(!diagnosis.contains("with that mistake"), "{bug}: {report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn time_is_the_processors_and_is_judged_by_how_it_grows() {
    assert_eq!(check("1938", "nap", "--runs 0 --timeout 0.05")["verdict"], "agree");
    let folder = tempfile::tempdir().unwrap();
    let ran = check_in(folder.path(), "7576", "shifting", "--runs 0 --timeout 4 --save large.txt");
    let said = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        said.starts_with("timeout") && said.contains("× the cells took") && said.contains("saved as large.txt"),
        "{said}"
    );
    assert!(said.len() < 1000 && folder.path().join("large.txt").metadata().unwrap().len() > 10_000);
}

#[test]
fn a_source_file_is_built_and_any_right_path_of_any_problem_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let check = |source: &str| {
        std::fs::write(folder.path().join("my solution.rs"), source).unwrap();
        run_in(folder.path(), &["check", "my solution.rs", "--format", "cses-1193", "--runs", "5"], "")
    };
    let right = include_str!("student/labyrinth.rs");
    let ran = check(right);
    assert!(ran.status == 0 && ran.stdout.contains("Its slowest run took"), "{}{}", ran.stdout, ran.stderr);
    let ran = check(&right.replace(".rev()", ""));
    assert!(ran.status == 1 && ran.stdout.contains("of its path"), "{}", ran.stdout);
    let ran = check("fn main() { nothing }");
    assert!(ran.status == 2 && ran.stderr.contains("cannot find value `nothing`"), "{}", ran.stderr);
}

#[test]
fn an_exploding_queue_is_traced_to_its_cause() {
    for (problem, bug, cause) in [
        ("7562", "unmarked", "from no visited check"),
        ("7562", "late", "from marking on dequeue"),
        ("2178", "late", "from marking on dequeue"),
    ] {
        let report = check(problem, bug, "--timeout 3 --memory 100");
        assert!(report["verdict"] == "memory" || report["verdict"] == "timeout", "{report}");
        assert!(
            report["diagnosis"]
                .as_str()
                .is_some_and(|diagnosis| diagnosis.contains(cause) && !diagnosis.contains(") or ")),
            "{report}"
        );
    }
}

#[test]
fn a_program_that_misbehaves_is_stopped_and_its_output_stays_text() {
    let weighed = cfg!(target_os = "linux").then_some(("hog", "--memory 50", "memory: "));
    for (bug, flags, said) in [
        ("hang", "--timeout 0.1", "timeout: "),
        ("flood", "--max-output 1", "printed more than 1 MB"),
        ("crash", "", "out of range"),
    ]
    .into_iter()
    .chain(weighed)
    {
        let ran = check_in(tempfile::tempdir().unwrap().path(), "2178", bug, flags);
        assert!(ran.status == 1 && ran.stdout.contains(said) && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
    }
}

#[test]
fn the_report_shows_the_board_and_the_input_can_be_saved_and_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    insta::assert_snapshot!(check_in(folder.path(), "7562", "typo", "--save failing.txt").stdout);
    std::fs::write(folder.path().join("mine.txt"), "1\n9\n0 0\n8 8\n").unwrap();
    assert_eq!(check_in(folder.path(), "7562", "rare", "--runs 0 --input mine.txt").status, 1);
    assert_eq!(check_in(folder.path(), "7562", "", "--runs 0 --input failing.txt").status, 0);
    assert!(check_in(folder.path(), "7562", "", "--input mine.txt --save mine.txt").stderr.contains("would overwrite"));
    std::fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    assert!(check_in(folder.path(), "7562", "typo", "--save a.cpp").stderr.contains("would overwrite"));
    assert!(check_in(folder.path(), "1938", "pose", "--save mine.txt").stderr.contains("would overwrite"));
    assert_eq!(check_in(folder.path(), "7562", "typo", "--save failing.txt").status, 1);
    let missing = run_in(folder.path(), &["check", "--format", "boj-7562", "--", "./no such program; echo"], "");
    assert!(missing.status == 2 && missing.stderr.contains("cannot start `./no such program; echo`"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind_even_on_ctrl_c() {
    let children = |folder: &std::path::Path| -> Vec<std::path::PathBuf> {
        std::fs::read_dir(folder)
            .unwrap()
            .map(|file| std::path::PathBuf::from("/proc").join(file.unwrap().path().file_stem().unwrap()))
            .collect()
    };
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(check_in(folder.path(), "2178", "children", "--timeout 0.3").status, 1);
    assert!(!children(folder.path()).is_empty() && children(folder.path()).iter().all(|child| !child.exists()));

    let folder = tempfile::tempdir().unwrap();
    let arguments = ["check", "--format", "boj-2178", "--", student(), "2178", "children"];
    let mut checking =
        std::process::Command::new(common::GRIDWAVE).args(arguments).current_dir(&folder).spawn().unwrap();
    assert!(common::pty::eventually(|| !children(folder.path()).is_empty()));
    rustix::process::kill_process(rustix::process::Pid::from_child(&checking), rustix::process::Signal::INT).unwrap();
    assert!(!checking.wait().unwrap().success() && children(folder.path()).iter().all(|child| !child.exists()));
}
