//! Every format in every ordinary form, and what each says of bad input.

mod choosing;
mod costs;
mod errors;
mod extra_rules;
mod graphs;
mod grids;
mod mazes;
mod posts;
mod problems;
mod saving;

use proptest::prelude::*;

use super::*;
use crate::analysis::solve;
use crate::format::convert;
use crate::format::judge::output;
use crate::puzzle::{Puzzle, validate};
use crate::testing::seeded;

/// A clean input of each format, how many lines come before its cells, and what `solve` answers.
const SAMPLES: [(&str, &str, usize, &str); 13] = [
    ("boj-7562", "2\n8\n0 0\n7 7\n5\n2 2\n2 2\n", 9, "6|0"),
    ("boj-1938", "4\nB000\nB000\nB000\n1EEE\n", 1, "5"),
    ("boj-2178", "2 3\n110\n011\n", 1, "4"),
    ("boj-7576", "3 2\n1 -1 0\n0 0 0\n", 1, "4"),
    ("boj-7569", "3 2 2\n1 -1 0\n0 -1 0\n0 0 0\n0 0 -1\n", 1, "5"),
    ("boj-6593", "2 2 3\nS#.\n.#E\n\n...\n###\n\n1 2 2\nS#\n#E\n\n0 0 0\n", 99, "Escaped in 5 minute(s).|Trapped!"),
    ("boj-2206", "2 3\n010\n010\n", 1, "4"),
    ("boj-14442", "2 4 2\n0110\n1110\n", 1, "5"),
    ("boj-1600", "1\n4 2\n0 1 0 0\n1 1 0 0\n", 2, "2"),
    ("boj-1194", "2 4\na.0A\n###1\n", 1, "6"),
    ("grid", "S.#\n#.G\n", 0, "3 moves"),
    ("movingai", "type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.\n", 4, "flooded in 0 layers"),
    ("toml", "piece = \"king\"\nboard = \"\"\"\nS.#\n#.G\n\"\"\"\n", 99, "2 moves"),
];

/// What `solve` would answer with these flags, a case between bars, and then what it would remark or refuse.
fn solved(text: &str, format: &str, legend: &str) -> String {
    let overrides = Overrides {
        format: format.parse().ok(),
        legend: (!legend.is_empty()).then(|| legend.parse::<Legend>().unwrap().into()),
        ..Overrides::default()
    };
    let input = match Input::parse(Source::Named("f"), text.to_owned().into(), &overrides) {
        Ok(input) => input,
        Err(error) => return error.to_string(),
    };
    let cases: Vec<Puzzle> = input.cases().map(Result::unwrap).collect();
    let words = cases.iter().flat_map(|case| [&case.title, &case.notes]).filter(|words| !words.is_empty());
    let words: Vec<String> = words.map(|words| format!("<{words}>")).collect();
    let say = |(index, case): (usize, &Puzzle)| {
        input
            .format
            .judge()
            .map_or_else(|| solve::answer(case).outcome.to_string(), |judge| output::expected(judge, case, index))
    };
    let verdicts = cases.iter().enumerate().filter_map(|(index, case)| input.verdict(index, case));
    let answers = cases.iter().enumerate().map(say).collect::<Vec<_>>().join("|");
    [format!("= {answers}.")]
        .into_iter()
        .chain(input.notes.iter().cloned())
        .chain(verdicts)
        .chain(words)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each row is a text, a format or a legend, and some of what is said of it.
#[track_caller]
fn all_say(rows: &[(&str, &str, &str)]) {
    let said = |&(text, flag, wanted): &(&str, &str, &str)| {
        let said = if flag.contains('=') { solved(text, "", flag) } else { solved(text, flag, "") };
        (!said.contains(wanted)).then(|| format!("{text:?}: {said}"))
    };
    let wrong: Vec<String> = rows.iter().filter_map(said).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn read(bytes: impl Into<Vec<u8>>, format: Option<&str>) -> Result<(Format, Vec<Puzzle>), Error> {
    let text = Text::of_puzzle(bytes.into()).map_err(|problem| Error::new(problem, "f", ""))?;
    let overrides = Overrides { format: format.map(|name| name.parse().unwrap()), ..Overrides::default() };
    let input = Input::parse(Source::File("f".into()), text, &overrides)?;
    Ok((input.format, input.cases().map(|case| Ok(case?.wordless())).collect::<Result<_, _>>()?))
}

/// These have only 0s and 1s under their size.
fn needs_flag(name: &str) -> Option<&str> {
    ["boj-2178", "boj-2206"].contains(&name).then_some(name)
}

#[test]
fn each_sample_is_detected_answered_and_written_back_exactly() {
    for (name, text, _, expected) in SAMPLES {
        let (format, puzzles) = read(text, needs_flag(name)).unwrap();
        let say = |puzzle: &Puzzle| {
            format.judge().map_or(solve::answer(puzzle).outcome.to_string(), |judge| output::expected(judge, puzzle, 0))
        };
        assert_eq!((format.name(), puzzles.iter().map(say).collect::<Vec<_>>().join("|").as_str()), (name, expected));
        assert!(format.judge().is_none() || convert::write(format, &puzzles) == text, "{name}");
        assert!(puzzles.iter().all(|puzzle| convert::losses(format, puzzle).is_empty()), "{name}");
    }
}

#[test]
fn every_ordinary_form_reads_as_the_clean_file_does() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for (name, clean, header, _) in SAMPLES {
        let cells = |separator: &str| {
            let respace = |row: &str| {
                let cells: Vec<String> = row.replace("-1", "-").replace(' ', "").chars().map(String::from).collect();
                cells.join(separator).replace('-', "-1")
            };
            let line = |(index, line): (usize, &str)| if index < header { line.to_owned() } else { respace(line) };
            clean.lines().enumerate().map(line).map(|line| line + "\n").collect::<String>()
        };
        let mut forms: Vec<(&str, Vec<u8>)> = vec![
            ("CRLF", clean.replace('\n', "\r\n").into()),
            ("CR", clean.replace('\n', "\r").into()),
            ("no final newline", clean.trim_end().into()),
            ("BOM", format!("\u{feff}{clean}").into()),
            ("UTF-16LE", utf16(&format!("\u{feff}{}", clean.replace('\n', "\r\n")), u16::to_le_bytes)),
            ("UTF-16BE", utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes)),
            ("CP949 title", encoding_rs::EUC_KR.encode(&format!("예제 입력 1\n{clean}")).0.into()),
            ("trailing blanks", clean.replace('\n', " \t\n").into()),
            ("odd spaces", clean.replace(' ', "\u{a0}").replace('\n', "\u{200b}\u{a0}\n").into()),
            ("blank lines", format!("\n\n{}\n", clean.replace('\n', "\n\n")).into()),
            ("indented", format!("    {}", clean.replace('\n', "\n    ")).into()),
            ("title", format!("Sample Input\n\n{clean}").into()),
            ("fence", format!("## Example 1\n```text\n{clean}```\n").into()),
            ("spaced", cells(" ").into()),
            ("packed", cells("").into()),
            ("commas", cells(", ").into()),
            ("tabs", cells("\t").into()),
        ];
        if name != "boj-1194" {
            forms.push(("lower case", clean.to_lowercase().into()));
        }
        if name.starts_with("boj") {
            forms.push(("one line", clean.replace('\n', " ").into()));
            forms.push(("a word a line", clean.replace(' ', "\n").into()));
        }
        let expected = read(clean, Some(name)).unwrap();
        for (form, bytes) in forms {
            let named = read(bytes.clone(), Some(name)).map_err(|error| error.to_string());
            assert_eq!(named, Ok(expected.clone()), "{name}, {form}");
            let may_ask = needs_flag(name).is_some()
                || ["spaced", "packed", "commas", "tabs", "one line", "a word a line"].contains(&form);
            match read(bytes, None) {
                Ok(detected) => assert_eq!(detected, expected, "{name}, {form}"),
                Err(error) => assert!(
                    may_ask
                        && error
                            .question()
                            .is_some_and(|(readings, _)| readings.contains(&Reading::Format(expected.0))),
                    "{name}, {form}: {error}"
                ),
            }
        }
    }
}

#[test]
fn drawings_may_be_written_in_several_ways() {
    let same = |a: &str, b: &str| assert_eq!(read(a, None).unwrap().1, read(b, None).unwrap().1, "{a}");
    same("  #####\n  #S  #  \n  # #E \n  #####", "#####\n#S..#\n#.#G.\n#####");
    same("\n#####\n#S#G#\n     \n#####\n     \n", "#####\n#S#G#\n.....\n#####");
    for title in ["Maze", "Sample", "Case #1", "My 1", "미로"] {
        same(&format!("{title}\nS..G"), "S..G");
    }
    same("4 BBB0 0000 0000 EEE0", "4\nBBB0\n0000\n0000\nEEE0");
    same("# S #\n# G #", "#S#\n#G#");
    same("board = [\"S . #\", \"#,.,g\"]", "S.#\n#.G");
    same("size = [1, 3]\n[[start]]\nat = [0, 0]\n[[goal]]\nat = [0, 2]", "S.G");
    same(
        "piece = 'log'\nsize = [3, 3]\nstart = [1, 0]\ngoal = [{ at = [2, 1], pose = 'horizontal' }]",
        "piece = 'log'\nboard = ['S..', 'S..', '*GG']",
    );
}

#[test]
fn overrides_keep_anchors_and_read_a_grids_piece_whole() {
    let with = |text: &str, piece: &str, start: &[&str]| {
        let overrides = Overrides {
            piece: pieces::named(piece).ok(),
            starts: start.iter().map(|spot| spot.parse().unwrap()).collect(),
            ..Overrides::default()
        };
        let puzzle = Input::parse(Source::Named("text"), text.to_owned().into(), &overrides).unwrap().case(0)?;
        Ok::<_, Error>(puzzle.starts.iter().map(|&start| puzzle.describe(start)).collect::<Vec<_>>().join(";"))
    };
    assert_eq!(with("SSS\n...\n...", "log", &[]).unwrap(), "(0,1) horizontal");
    assert_eq!(with("...\n.S.\n...", "log", &[]).unwrap(), "(1,1) vertical");
    assert_eq!(with("piece = 'log'\nboard = ['SSS']", "king", &[]).unwrap(), "(0,1)");
    assert_eq!(with("S..\n...", "log", &["1,1,horizontal"]).unwrap(), "(1,1) horizontal");
    assert!(with("S..\n...", "log", &[]).unwrap_err().to_string().contains("sticks out"));
    assert!(with("S.#", "", &["0,2"]).unwrap_err().to_string().contains("--start, the start at (0,2) is on a wall"));
}

#[test]
fn every_built_in_puzzle_has_its_answer() {
    let answers: String = library::ALL
        .iter()
        .map(|entry| format!("{}: {}\n", entry.name, solve::answer(&entry.puzzle()).outcome))
        .collect();
    insta::assert_snapshot!(answers);
    let entries = |folder: &str| std::fs::read_dir(format!("{}/puzzles/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files = |folder: &str| entries(folder).filter(|file| file.as_ref().unwrap().path().is_file()).count();
    assert_eq!(
        ["", "course", "levels", "beyond", "ground", "things", "several", "graphs", "mistakes"]
            .map(files)
            .iter()
            .sum::<usize>(),
        library::ALL.len()
    );
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_mutation_of_a_valid_file_panics_a_reader(sample in 0..SAMPLES.len() + library::ALL.len() + pieces::ALL.len(), edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, 0..24_usize), 1..5)) {
        let pieces = pieces::ALL.iter().map(|piece| format!("size = [5, 5]\nstart = [2, 2]\n{}", piece.source));
        let texts = SAMPLES.iter().map(|sample| sample.1).chain(library::ALL.iter().map(|entry| entry.source));
        let mut bytes = texts.map(str::to_owned).chain(pieces).nth(sample).unwrap().into_bytes();
        let scraps: Vec<&str> = "|0|1|9|-|\n| |,|#|.|S|G|E|a|[|]|\"|한|\x1b|99999999999999999999|-9223372036854775808|```|=|\u{200b}".split('|').collect();
        for (place, cut, scrap) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..(at + cut).min(bytes.len()), scraps[scrap].bytes());
        }
        for format in [None, SAMPLES.get(sample).map(|sample| sample.0)] {
            match read(bytes.clone(), format) {
                Ok((_, puzzles)) => prop_assert!(puzzles.iter().all(|puzzle| validate(puzzle).is_ok())),
                Err(error) => {
                    let shown = format!("{error}\n{error:#}");
                    prop_assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'));
                }
            }
        }
    }
}
