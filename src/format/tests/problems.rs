//! Problem files: the built-in ones, and what is said of a faulty one.

use super::{Format, all_say, convert, read};
use crate::format::judge::{BUILT_IN, output, writer};

/// An input in each newer problem's own layout, and its output.
const SAMPLES: [(&str, &str, &str); 28] = [
    ("boj-1926", "2 3\n1 0 1\n0 1 1\n", "2\n3"),
    ("boj-2667", "5\n11101\n00000\n11000\n00000\n00000\n", "3\n1\n2\n3"),
    ("boj-1012", "2\n4 2 3\n3 0\n0 1\n3 1\n1 1 1\n0 0\n", "2|1"),
    ("cses-1192", "2 3\n.#.\n.#.\n", "2"),
    ("leetcode-200", "grid = [[\"1\",\"0\"],[\"0\",\"1\"]]\n", "2"),
    ("boj-4991", "4 1\n*o.*\n3 1\nox*\n0 0\n", "4|-1"),
    ("boj-1261", "3 2\n011\n110\n", "2"),
    ("boj-4485", "2\n3 9\n1 2\n2\n0 0\n0 1\n0\n", "Problem 1: 6|Problem 2: 1"),
    ("boj-6087", "3 2\nC*C\n...\n", "2"),
    ("boj-1726", "1 5\n0 0 0 0 0\n1 1 3\n1 5 2\n", "5"),
    ("boj-4179", "3 4\n####\nFJ..\n####\n", "3"),
    ("boj-5427", "2\n1 1\n@\n3 3\n.*.\n*@*\n.*.\n", "1|IMPOSSIBLE"),
    ("boj-3055", "1 3\nSD*\n", "1"),
    ("boj-14940", "2 3\n2 0 1\n1 1 0\n", "0 0 -1\n1 2 0"),
    ("cses-1193", "2 2\nA#\n.B\n", "YES\n2\nDR"),
    ("cses-1194", "3 3\n#M#\n#A#\n#.#\n", "YES\n1\nD"),
    ("atcoder-abc007c", "3 4\n2 2\n2 3\n####\n#..#\n####\n", "1"),
    ("atcoder-abc176d", "1 6\n1 1\n1 6\n.#.#..\n", "2"),
    ("atcoder-abc184e", "1 5\nSv#vG\n", "3"),
    ("atcoder-abc246e", "3\n1 1\n3 3\n...\n...\n...\n", "1"),
    ("codeforces-877d", "1 6 2\n......\n1 1 1 6\n", "3"),
    (
        "uva-439",
        "a1 h8\nb2 b2\n",
        "To get from a1 to h8 takes 6 knight moves.|To get from b2 to b2 takes 0 knight moves.",
    ),
    ("leetcode-1091", "grid = [[0,0],[0,1]]\n", "-1"),
    ("leetcode-994", "grid = [[0,2,1,1]]\n", "2"),
    ("leetcode-1293", "grid = [[0,1,1,0]], k = 2\n", "3"),
    ("leetcode-490", "maze = [[0,0,0]], start = [0,0], destination = [0,1]\n", "false"),
    ("aoc-2021-15", "19\n23\n", "5"),
    ("aoc-2024-16", "####\n#.E#\n#S.#\n####\n", "1002"),
];

#[test]
fn each_problem_is_answered_and_written_back_exactly_and_forgives_the_everyday_forms() {
    for (name, text, output) in SAMPLES {
        all_say(&[(text, name, &format!("= {output}."))]);
        let (format, cases) = read(text, Some(name)).unwrap();
        assert_eq!(convert::write(format, &cases), text);
        let mut forms = vec![
            text.replace('\n', "\r\n"),
            text.trim_end().to_owned(),
            text.replace('\n', " \t\n\n"),
            format!("\u{feff}Sample Input\n```\n{text}```\n"),
            format!("  {}", text.replace('\n', "\n  ").replace(' ', "\u{a0}")),
        ];
        forms.extend(text.contains(' ').then(|| text.replace(' ', "\t")));
        for form in forms {
            assert_eq!(
                read(form.as_str(), Some(name)).map_err(|error| error.to_string()),
                Ok((format, cases.clone())),
                "{form}"
            );
        }
        for case in &cases {
            let kept = convert::round_trip(Format::Toml, case).unwrap();
            assert_eq!(convert::losses(format, &kept), [""; 0], "{name}");
        }
    }
    assert!(BUILT_IN[10..].iter().all(|problem| SAMPLES.iter().any(|sample| sample.0 == problem.id)));
}

#[test]
fn a_faulty_input_of_a_newer_problem_names_its_cause() {
    all_say(&[
        ("1 2\n0 1\n1 2\n..", "atcoder-abc176d", "f:2: the start's row is 0, but atcoder-abc176d counts from 1"),
        ("1 2\n0 0\n1 1 5\n1 2 1", "boj-1726", "f:3: expected the start's pose, 1, 2, 3 or 4, but found `5`"),
        ("a1 i9", "uva-439", "from a1 to h8, but found `i9`"),
        ("3 1\nCCC", "boj-6087", "second goal"),
        ("maze = [[0,0]], destination = [0,1], start = [0,0]", "leetcode-490", "expected `start` here"),
        ("[[0,0]]\n[0,0]\n[0,1]", "leetcode-490", "= true."),
        ("grid = [[0,7]]", "leetcode-994", "unknown cell `7`"),
        ("12\n345", "aoc-2021-15", "row 1 has 3 cells"),
    ]);
}

#[test]
fn any_right_path_is_accepted_and_a_wrong_one_is_explained() {
    let fault = |name: &str, text: &str, got: &str| {
        let (format, cases) = read(text, Some(name)).unwrap();
        output::fault_in_path(format.judge().unwrap(), &cases[0], 0, got).unwrap().unwrap_or("right".to_owned())
    };
    for (got, verdict) in [
        ("YES\n2\nRD", "right"),
        ("YES\n2\nDR", "right"),
        ("YES\n3\nRD", "around it"),
        ("YES\n4\nRLRD", "2 is enough"),
        ("YES\n2\nUD", "move 1"),
        ("YES\n1\nR", "no goal"),
    ] {
        assert!(fault("cses-1193", "2 2\nA.\n.B", got).contains(verdict), "{got}");
    }
    assert_eq!(fault("cses-1194", "3 4\n#.##\n#A..\n####", "YES\n2\nRR"), "right");
    assert!(fault("cses-1194", "3 4\n#.#M\n#A..\n####", "YES\n2\nRR").contains("blocked"));
}

#[test]
fn a_mistake_in_a_problem_file_is_pointed_at() {
    let sound = "input = \"\"\"\n{rows} {columns}\n{board}\n\"\"\"\nlegend = { 0 = 'floor', 1 = 'wall', S = 'start', G = 'goal' }\nprints = '{moves}'\n";
    assert!(crate::format::judge::definition::read("p", sound).is_ok());
    for (old, new, line, cause) in [
        ("{columns}", "{colums}", 2, "did you mean `columns`"),
        ("{columns}", "{columns", 2, "close it"),
        ("{columns}", "{rows}", 2, "given twice"),
        ("{board}", "{board}\n{cases}", 4, "first line"),
        ("{rows} {columns}\n{board}", "{board}\n{rows}", 3, "before the board"),
        ("{columns}", "{columns} {ride}", 2, "a piece that rides"),
        ("{columns}", "{columns} {start.row} {start.column}", 2, "count from 0 or from 1"),
        (", G = 'goal'", "", 1, "nothing says where the goal is"),
        ("'wall'", "'wal'", 5, "did you mean `wall`"),
        ("0 = 'floor', ", "", 5, "no floor"),
        ("prints = '{moves}'", "prints = '{distances}'", 6, "goal = \"none\""),
        ("prints = '{moves}'", "prints = '{moves}'\nlimits = { rows = [5, 2] }", 7, "[least, most]"),
        ("prints = '{moves}'", "prints = '{moves}'\npromises = ['solvable']", 7, "not a choice"),
        ("prints = '{moves}'", "prints = '{moves}'\npiece = 'log'\nbreaks = 1", 7, "a piece of one cell"),
        ("prints = '{moves}'", "prints = '{moves}'\nstart = 'top left'", 7, "draws the start as `S`"),
        ("{rows} {columns}", "N M", 2, "a name in braces"),
        ("'{moves}'", "'moves'", 6, "the word itself"),
        ("0 = 'floor'", "0 = 'cost'", 6, "print `{cost}`"),
        ("0 = 'floor'", "floor = '0'", 5, "symbol comes first"),
        ("prints", "print", 6, "did you mean `prints`"),
    ] {
        let text = sound.replace(old, new);
        let error =
            crate::format::Error::new(crate::format::judge::definition::read("p", &text).unwrap_err(), "p", &text);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{new}: {error}");
    }
}

#[test]
fn a_problem_of_ones_own_can_have_other_ends_numbered_cases_and_sums() {
    let reply = |keys: &str, text: &str| {
        let file = format!("input = '{{board}}'\nlegend = {{ '.' = 'floor', '#' = 'wall', {keys}");
        let judge = Box::leak(Box::new(
            crate::format::judge::definition::read("p", &file.replace("'{board}'", "\"Case {case}:\\n{board}\""))
                .unwrap(),
        ));
        let cases = read_as(Format::Judge(judge), text);
        assert_eq!(writer::write(judge, &cases), text);
        output::expected(judge, &cases[0], 0)
    };
    assert_eq!(reply("S = 'start' }\ngoal = 'other edge'\nprints = '{moves}'", "Case 1:\n###\nS..\n###\n"), "2");
    assert_eq!(
        reply("x = 'wall' }\nstart = 'top'\ngoal = 'bottom'\nprints = '{moves-1}'", "Case 1:\n.##\n...\n##.\n"),
        "3"
    );
    assert_eq!(
        reply(
            "y = 'key', b = 'key', B = 'door', Y = 'door' }\nstart = 'left'\ngoal = 'right'\nprints = '{moves}'",
            "Case 1:\n.yY.\n"
        ),
        "3"
    );
}

fn read_as(format: Format, text: &str) -> Vec<crate::puzzle::Puzzle> {
    let overrides = super::Overrides { format: Some(format), ..Default::default() };
    let input = super::Input::parse(super::Source::Named("f"), text.to_owned().into(), &overrides).unwrap();
    input.cases().map(Result::unwrap).collect()
}
