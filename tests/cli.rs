//! The command line's contract: what is printed, where, and with which exit status.

mod common;

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use common::{GRIDWAVE, output, run};

#[test]
fn solve_prints_the_result_and_then_the_moves() {
    assert_eq!(output("solve", "S#\n.G"), "2 moves\nD  (0,0) -> (1,0)\nR  (1,0) -> (1,1)\n");
    assert_eq!(output("solve already-there", ""), "0 moves\n");
    assert!(output("solve lonely-centre", "").starts_with("no path\n"));
    assert_eq!(output("solve -", "S.#."), "flooded in 1 layer\n1 cell never reached: (0,3).\n");
    assert_eq!(output("solve", "2\n8\n0 0\n7 0\n3\n0 0\n1 1\n"), "5\n-1\n");
    assert_eq!(output("solve --case 2 --piece king", "2\n8\n0 0\n7 0\n3\n0 0\n1 1\n"), "1\n");
    assert_eq!(output("solve", "2 2\n0 0\n0 -1\n"), "-1\n");
    assert_eq!(output("solve", "2 2\n-1 -1\n-1 -1\n"), "0\n");
}

#[test]
fn what_if_lists_just_the_cells_that_change_the_answer() {
    let fields = r#""what_if":[{"row":0,"col":1,"distance":2,"cost":2},{"row":1,"col":0,"distance":null,"cost":null},"#;
    assert!(output("solve --what-if --json", "S#G\n...\n...").contains(fields));
    assert!(output("solve --what-if --json", "SG").ends_with("\"what_if\":[]}\n"));
    assert!(
        output("solve --what-if", "costs = true\nboard = ['S#G', '.5.']")
            .contains("Without the wall at (0,1): cost 2 in 2 moves")
    );
    assert!(!output("solve --json", "S.G").contains("what_if"));
}

#[test]
fn json_has_the_fixed_fields() {
    for (input, json) in [
        (
            "piece = 'log'\nboard = ['SG', 'SG', 'SG']",
            r#"{"distance":1,"path":[{"row":1,"col":0,"pose":"vertical","move":null},{"row":1,"col":1,"pose":"vertical","move":"R"}],"layers":[1,1],"shortest_paths":1,"algorithm":"bfs","cost":1,"expanded":2}"#,
        ),
        (
            "piece = 'knight'\nboard = ['.G', '..', 'S.']",
            r#"{"distance":1,"path":[{"row":2,"col":0,"pose":null,"move":null},{"row":0,"col":1,"pose":null,"move":"-2,1"}],"layers":[1,1],"shortest_paths":1,"algorithm":"bfs","cost":1,"expanded":2}"#,
        ),
        (
            "S#G",
            r#"{"distance":null,"path":[],"layers":[1],"shortest_paths":0,"algorithm":"bfs","cost":null,"expanded":1}"#,
        ),
        (
            "S.#.",
            r#"{"distance":null,"path":[],"layers":[1,1],"shortest_paths":null,"unreached":1,"algorithm":"bfs","cost":null,"expanded":2}"#,
        ),
        (
            "floors = ['S', 'a']\ngoal = { at = [0, 0], floor = 1 }\nspecial = { piece = 'king', budget = 1 }",
            r#"{"distance":1,"path":[{"row":0,"col":0,"pose":null,"move":null,"floor":0,"keys":[],"used":0},{"row":0,"col":0,"pose":null,"move":"floor+1","floor":1,"keys":["a"],"used":0}],"layers":[1,1],"shortest_paths":1,"algorithm":"bfs","cost":1,"expanded":2}"#,
        ),
    ] {
        assert_eq!(output("solve --json", input), format!("{json}\n"));
    }
    let paths = |side: usize| {
        output("solve --json", &format!("size = [{side}, {side}]\nstart = [0, 0]\ngoal = [{0}, {0}]", side - 1))
    };
    assert!(
        paths(29).contains("paths\":7648690600760440,")
            && paths(30).contains("paths\":null,")
            && paths(200).contains("paths\":null,")
    );
}

#[test]
fn bad_input_and_usage_exit_with_2_and_print_only_the_cause() {
    for (line, input, cause) in [
        ("solve", "S.\n.", "standard input:2: row 1 has 1 cell"),
        ("solve", "..G", "no start"),
        ("solve", "2\n8\n0 0\n7 0\n8\n0 0\n9 9\n", "standard input:7"),
        ("solve --start 7,7", "2\n8\n0 0\n7 0\n4\n0 0\n1 1\n", "case 2"),
        ("solve --case 3", "S.G", "no case 3"),
        ("solve knight-corner", "", "did you mean `knight-corners`"),
        ("solve \x1b[2J", "", "no such file"),
        ("solve --piece \x1b[2J", "", "there is no piece"),
        ("solve --start -1,0 zebra", "", "ROW,COLUMN"),
        ("solve --format nope", "", "nope"),
        ("convert knight-corners --to grid", "", "would lose the knight"),
        ("convert - --to toml", "2\n8\n0 0\n7 0\n4\n0 0\n1 1\n", "--case"),
        ("generate --format boj-1938 --size 51x51", "", "4 to 50 rows"),
        ("export zebra -o a.jpg", "", ".gif or .txt"),
        ("zebra", "", "gridwave solve"),
    ] {
        let ran = run(line, input);
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause) && !ran.stderr.contains('\x1b'),
            "{line}: {}",
            ran.stderr
        );
    }
}

#[test]
fn what_is_generated_and_converted_keeps_its_answer() {
    for problem in [7562, 1938, 2178, 7576, 7569, 6593, 2206, 14442, 1600, 1194] {
        let (format, generate) =
            (format!("--format boj-{problem}"), format!("generate --format boj-{problem} --seed 5"));
        let input = output(&generate, "");
        assert_eq!(output(&generate, ""), input);
        let toml = output(&format!("convert - {format} --to toml"), &input);
        assert_eq!(output(&format!("convert - --to boj-{problem}"), &toml), input);
        assert_eq!(output("solve --json", &toml), output(&format!("solve --json {format}"), &input));
    }
    assert_eq!(output("convert - --to movingai --lossy", "S#G"), "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
}

#[test]
fn a_printed_piece_can_be_pasted_into_a_puzzle() {
    let own = format!("board = ['S..', 'S..', '*GG']\n{}", output("piece log", ""));
    assert!(output("solve", &own).starts_with("3 moves\n"));
}

#[test]
fn help_completions_and_the_man_page_know_every_subcommand() {
    for (line, flag) in [("--help", "--ascii"), ("completions bash", "--worksheet"), ("man", r"\-\-worksheet")] {
        let text = output(line, "");
        assert!(
            ["solve", "convert", "generate", "check", "export", flag].iter().all(|word| text.contains(word)),
            "{line}"
        );
    }
    assert!(
        output("check --help", "").contains("not a sandbox")
            && output("--version", "").contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_closed_pipe_is_quiet() {
    let piped = || {
        Command::new(GRIDWAVE).arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
    };
    let mut child = piped().unwrap();
    child.stdin.take().unwrap().write_all(format!("100000\n{}", "4\n0 0\n3 3\n".repeat(100_000)).as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let mut child = Command::new(GRIDWAVE).arg("solve").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(std::io::copy(&mut std::io::repeat(b'.'), &mut child.stdin.take().unwrap()).is_err());
    assert!(String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap().contains("64 MiB"));
}

#[test]
fn a_converted_title_keeps_its_controls_as_escapes() {
    let converted = output("convert - --to toml", "title = 'a\u{9b}2J\"'\nboard = 'S.G'");
    assert!(converted.contains(r#"title = "a\u009B2J\u0022""#), "{converted}");
}

#[test]
fn a_worksheets_key_replaces_only_an_earlier_key() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str| common::run_in(folder.path(), &["export", "2-walls", "--worksheet", "-o", name], "");
    std::fs::write(folder.path().join("a-key.txt"), "mine").unwrap();
    assert!(export("a.txt").stderr.contains("would overwrite a-key.txt"));
    assert_eq!([export("b.txt").status, export("b.txt").status], [0, 0]);
}

#[test]
fn another_search_gives_its_cost_and_no_layers() {
    let mud = "costs = true\nboard = ['S9G', '...']";
    let first_line = |flags: &str| output(&format!("solve {flags}"), mud).lines().next().unwrap().to_owned();
    assert_eq!(["", "--algorithm bfs"].map(first_line), ["cost 4 in 4 moves", "cost 10 in 2 moves"]);
    assert!(
        first_line("--json")
            .ends_with(r#""layers":null,"shortest_paths":null,"algorithm":"dijkstra","cost":4,"expanded":5}"#)
    );
    assert_eq!(output("solve --algorithm astar", "1\n8\n0 0\n7 0\n"), "5\n");
}
