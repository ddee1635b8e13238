//! Other people's test data, which is not part of the project. `GRIDWAVE_CASES` names a folder with
//! a folder of `*.in` and `*.out` for each problem, `everyday`, `reported`, `cs50`,
//! `cs188`, `mazes`, `gems`, `sliding`, `sokoban`, `graphs`, `oeis/A*.txt`, `movingai/*.map` and `scenarios/*.map.scen`.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{output, run};
use gridwave::{Puzzle, Solution};

fn cases(part: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GRIDWAVE_CASES").expect("GRIDWAVE_CASES names the folder")).join(part)
}

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let files: Vec<PathBuf> = fs::read_dir(cases(folder))
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|file| file.extension().unwrap() == ending)
        .collect();
    assert!(!files.is_empty());
    files
}

/// The terms of a sequence with `n` in `range`.
fn terms(name: &str, range: std::ops::RangeInclusive<usize>) -> Vec<(usize, i128)> {
    let text = fs::read_to_string(cases(&format!("oeis/{name}.txt"))).unwrap();
    let term = |line: &str| {
        line.split_once(' ').and_then(|(n, value)| Some((n.parse().ok()?, value.trim().parse().unwrap_or(i128::MAX))))
    };
    let terms: Vec<_> = text.lines().filter_map(term).filter(|(n, _)| range.contains(n)).collect();
    assert!(terms.len() > 10);
    terms
}

fn solve(piece: &str, side: usize, start: usize, goal: Option<usize>) -> Solution {
    let goal = goal.map_or(String::new(), |goal| format!("goal = [{goal}, {goal}]"));
    format!("piece = '{piece}'\nsize = [{side}, {side}]\nstart = [{start}, {start}]\n{goal}")
        .parse::<Puzzle>()
        .unwrap()
        .solve()
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_judges_case_agrees() {
    for problem in [7562, 1938, 2178, 7576, 7569, 6593, 2206, 14442, 1600, 1194] {
        let format = format!("boj-{problem}");
        for file in files(&format, "in") {
            let (input, expected) =
                (fs::read_to_string(&file).unwrap(), fs::read_to_string(file.with_extension("out")).unwrap());
            let answer = output(&format!("solve --format {format}"), &input);
            assert_eq!(
                answer.lines().collect::<Vec<_>>(),
                expected.trim().lines().map(str::trim).collect::<Vec<_>>(),
                "{file:?}"
            );
            let detected = run("solve", &input);
            let has_only_bits = [2178, 2206, 7576, 7569].contains(&problem) && !input.contains('-');
            let is_offered = detected.status == 2 && detected.stderr.contains(&format!("--format {format}"));
            assert!(if has_only_bits { is_offered } else { detected.stdout == answer }, "{file:?}");
            for case in Puzzle::read_all(&input, Some(&format)).unwrap() {
                assert_eq!(case.solve().distance(), case.distance(), "{file:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_table_of_leaps_agrees() {
    let layers: Vec<usize> = solve("knight", 421, 210, None).layers().collect();
    terms("A018842", 0..=100).into_iter().for_each(|(n, squares)| assert_eq!(layers[n] as i128, squares));
    let layers: Vec<usize> = solve("leaper-2-3", 621, 310, None).layers().collect();
    terms("A297740", 0..=100)
        .into_iter()
        .for_each(|(n, squares)| assert_eq!(layers[..=n].iter().sum::<usize>() as i128, squares));
    for (n, farthest) in terms("A232007", 1..=100) {
        let layers: Vec<usize> = solve("knight", n, 0, None).layers().collect();
        assert_eq!(if layers.iter().sum::<usize>() == n * n { layers.len() as i128 - 1 } else { -1 }, farthest, "{n}");
    }
    for (n, paths) in terms("A120399", 1..=100) {
        assert_eq!(
            solve("knight", n, 0, Some(n - 1)).shortest_paths().map(i128::from),
            Some(paths).filter(|&paths| paths <= 1 << 53),
            "{n}"
        );
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_map_is_flooded_whole_and_written_back() {
    for file in files("movingai", "map") {
        let map = fs::read_to_string(&file).unwrap();
        let rows: Vec<&str> = map.lines().skip(4).collect();
        let (row, col) = rows.iter().enumerate().find_map(|(row, cells)| Some((row, cells.find('.')?))).unwrap();
        let flood: serde_json::Value =
            serde_json::from_str(&output(&format!("solve --json --start {row},{col}"), &map)).unwrap();
        let reached: u64 = flood["layers"].as_array().unwrap().iter().map(|layer| layer.as_u64().unwrap()).sum();
        assert_eq!(reached as usize, rows.concat().matches('.').count(), "{file:?}");
        assert!(output("convert - --to movingai", &map).lines().eq(map.lines()));
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_scenario_has_its_published_lengths() {
    for scenario in files("scenarios", "scen") {
        let printed =
            output(&format!("solve {} --scen {}", scenario.with_extension("").display(), scenario.display()), "");
        let text = fs::read_to_string(&scenario).unwrap();
        let published: Vec<&str> = text.lines().skip(1).filter_map(|line| line.split_whitespace().last()).collect();
        assert_eq!(printed.lines().count(), published.len());
        for (own, published) in printed.lines().zip(published) {
            assert!(
                (own.parse::<f64>().unwrap() - published.parse::<f64>().unwrap()).abs() < 0.001,
                "{own} {published}"
            );
        }
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_newer_problem_and_every_example_of_a_problem_file_agrees() {
    let listed = output("list", "");
    let built_in = listed.lines().skip_while(|line| !line.contains("boj-1261")).filter(|line| line.starts_with(' '));
    let built_in =
        built_in.map(|line| line.split_whitespace().next().unwrap().to_owned()).map(|name| (name.clone(), name));
    let examples =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/problems")).unwrap().map(|file| file.unwrap().path());
    let examples =
        examples.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path.display().to_string()));
    let problems: Vec<(String, String)> = built_in.chain(examples).collect();
    assert_eq!(problems.len(), 32);
    for (name, format) in problems {
        for file in files(&name, "in") {
            let [input, expected] =
                [file.clone(), file.with_extension("out")].map(|file| fs::read_to_string(file).unwrap());
            let answer = output(&format!("solve --format {format}"), &input);
            // A printed path is one of several, so it is verified instead.
            let lines = if name.starts_with("cses") { 1 + usize::from(name == "cses-1193") } else { usize::MAX };
            assert!(answer.lines().take(lines).eq(expected.trim().lines().map(str::trim).take(lines)), "{file:?}");
            if name.starts_with("cses") && name != "cses-1192" && input.len() < 100_000 {
                assert!(
                    run(&format!("solve --format {format}"), &format!("{input}\n{expected}"))
                        .stderr
                        .contains(", agrees"),
                    "{file:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_reported_input_is_answered_rightly_or_refused_with_the_cause() {
    for line in fs::read_to_string(cases("reported/EXPECTED.tsv")).unwrap().lines().skip(1) {
        let [file, flags, first, cause] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let ran = run(&format!("solve {} {flags}", cases("reported").join(file).display()), "");
        let is_refused = !cause.is_empty() && ran.status == 2 && ran.stderr.contains(cause);
        assert!(ran.stdout.lines().next() == Some(first) || is_refused, "{file}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn every_maze_layout_and_game_has_its_answer() {
    for folder in ["mazes", "gems", "sliding", "sokoban", "graphs"].map(cases) {
        for line in fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap().lines().skip(1) {
            let [file, flags, first, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let printed = output(&format!("solve {} {flags}", folder.join(file).display()), "");
            assert_eq!(printed.lines().next(), Some(first), "{file}");
        }
    }
}

#[test]
#[ignore = "needs GRIDWAVE_CASES"]
fn everyday_grids_and_the_courses_mazes_have_their_answers() {
    for line in fs::read_to_string(cases("everyday/EXPECTED.tsv")).unwrap().lines().skip(1) {
        let [file, flags, first, note] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let ran = run(&format!("solve {} {flags}", cases("everyday").join(file).display()), "");
        let is_refused = note.contains("names the line") && ran.status == 2 && ran.stderr.contains(":1:");
        assert!(ran.stdout.lines().next() == Some(first) || is_refused, "{file}");
    }
    for (name, moves) in [("tiny", 8), ("medium", 68), ("big", 210), ("open", 54)] {
        assert_eq!(Puzzle::load(cases(&format!("cs188/{name}Maze.lay"))).unwrap().distance(), Some(moves));
    }
    for (name, taken) in [("maze2", 77), ("maze3", 6)] {
        assert_eq!(Puzzle::load(cases(&format!("cs50/{name}.txt"))).unwrap().solve().expanded(), taken);
    }
}
