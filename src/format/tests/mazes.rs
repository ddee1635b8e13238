//! Mazes in every drawing, images, gems, switches, and the problems that count regions.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{all_say, read};
use crate::analysis::solve;
use crate::format::{Format, convert};
use crate::puzzle::validate;
use crate::search::Outcome;
use crate::testing::seeded;

/// One maze, with a gap at its top left and another at its bottom right.
const DRAWINGS: [&str; 7] = [
    "+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n",
    "o---o---o---o\n    |       |\no   o   o   o\n|       |    \no---o---o---o\n",
    "+-+-+-+\n  |   |\n+ + + +\n|   |\n+-+-+-+\n",
    " _ _ _\n  |   |\n|_ _|_\n",
    "_______\n  |   |\n|___|__\n",
    "╶─┬───┐\n╷ ╵ ╷ ╵\n└───┴─╴\n",
    "╶───┬───────┐\n    │       │\n╷   ╵   ╷   ╵\n│       │\n└───────┴───╴\n",
];

/// Draws `rows` with cells of `side` pixels. `#` is black, `r` is red, `?` is grey, and the rest is white.
fn image(rows: &[&str], side: usize) -> Vec<u8> {
    let colour = |cell: u8| match cell {
        b'#' => [0, 0, 0],
        b'r' => [255, 0, 0],
        b'?' => [128, 128, 128],
        _ => [255, 255, 255],
    };
    let line = |row: &&str| row.bytes().flat_map(|cell| colour(cell).repeat(side)).collect::<Vec<u8>>().repeat(side);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, (rows[0].len() * side) as u32, (rows.len() * side) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&rows.iter().flat_map(line).collect::<Vec<u8>>()).unwrap();
    bytes
}

#[test]
fn every_drawing_is_the_same_maze_however_it_is_saved() {
    let (_, clean) = read(DRAWINGS[0], None).unwrap();
    assert_eq!(solve::answer(&clean[0]).outcome, Outcome::Moves(5));
    for drawing in DRAWINGS {
        let indented: String = drawing.lines().map(|line| format!("    {line}\n")).collect();
        let forms = [
            drawing.to_owned(),
            drawing.replace('\n', "  \r\n"),
            format!("My own maze\n\n{drawing}\nDrawn in one evening.\n"),
            format!("Look at this:\n```\n{drawing}```\n"),
            format!("maze = '''\n{drawing}'''\n"),
            indented,
        ];
        for form in forms {
            assert_eq!(
                read(form.as_str(), None).map(|(_, puzzles)| puzzles).map_err(|error| error.to_string()),
                Ok(clean.clone()),
                "{form}"
            );
        }
    }
    assert_eq!(read(convert::write(Format::Maze, &clean), None).unwrap(), (Format::Maze, clean.clone()));
    assert!(convert::losses(Format::Grid, &clean[0]).contains(&"the thin walls".to_owned()));
    assert_eq!(read([DRAWINGS[0], DRAWINGS[3]].join("\n"), None).unwrap().1.len(), 2);
}

#[test]
fn a_faulty_drawing_is_refused_at_its_line() {
    let seventeen = format!("board = '''\nS................\n{}\n'''\nlegend.o = 'gem'", "o".repeat(17));
    all_say(&[
        ("+--+--+\n|S  E|\n+--+--+", "", "f:2: `|`, character 6 of this line, is out of place"),
        ("+--+--+\n|S  G |\n+--+- +", "", "f:3: ` `, character 6"),
        ("+--+--+\n|S  G |\n+--+", "", "f:3: this line lacks its last post"),
        ("+--+--+\n|S  G |\n+  +--+\n|     |", "", "f:4: the maze ends with a row of cells"),
        ("+--+--+\n|SG   |\n+--+--+", "", "f:2: the cell at (0,0) holds both `S` and `G`"),
        ("+--+--+\n|S    |\n+--+  +\n       \n+  +--+\n|    G|\n+--+--+", "", "f:4: this empty line could be a row"),
        ("+--+--+\n|S    |\n+--+  +\n .\n+  +--+\n|    G|\n+--+--+", "", "5 moves"),
        ("maze = '''\n+--+--+\n|S  G |\n+--+  +\n\n+--+--+'''", "", "f:5: this empty line could be a row"),
        ("+--+--+\n|S  ? |\n+--+--+", "", "f:2: unknown character `?` in a cell"),
        ("+--+--+\n|S  ? |\n+--+--+", "?=goal", "1 move"),
        ("+--+--+\n|S  E |\n+--+--+", "", "1 move"),
        ("+-+-+-+\n|S * G|\n+-+-+-+", "", "f:2: `*` is a start and a goal at once"),
        ("+-+-+-+\n|S * G|\n+-+-+-+", "*=floor", "2 moves"),
        ("+--+--+\n|S  F |\n+--+--+", "", "f:2: `F` is a door with no key"),
        ("+--+--+\n|A  B |\n+--+--+", "A=start,B=goal", "1 move"),
        ("+--+--+\n|S |G |\n+--+--+", "", "looks like a table"),
        ("+--+--+\n|S |G |\n+--+--+", "maze", "no path"),
        ("board = 'SG'\nmaze = '''\n+--+\n|  |\n+--+'''", "", "f:2: `maze` stands in place of `board`"),
        ("breaks = 1\nmaze = '''\n+-+-+\n|S|G|\n+-+-+'''", "", "f:1: wall breaks do not go with thin walls"),
        (&seventeen, "", "f:3: a board has at most 16 gems, and there is one more at (1,16)"),
        ("board = 'SpG'\nlegend.p = 'switch'", "", "f:2: a switch has a name"),
        ("board = 'SpG'\nlegend.p = { switch = 'red', open = true }", "", "f:2: only a gate can be `open`"),
        ("board = 'S!RG'\nlegend.R = { gate = 'red' }", "", "fire does not go with gates"),
        ("board = '.~.'\ngoal = 'regions'", "", "f:2: regions do not go with ice"),
    ]);
}

#[test]
fn an_image_is_a_maze_at_any_scale_or_is_refused_with_the_cause() {
    let maze = ["# ###", "#   #", "### #"];
    let (format, clean) = read(image(&maze, 1), None).unwrap();
    assert_eq!((format, solve::answer(&clean[0]).outcome), (Format::Png, Outcome::Moves(4)));
    assert_eq!(read(image(&maze, 7), None).unwrap().1, clean);
    assert_eq!(read(image(&["       ", " # ### ", " #   # ", " ### # ", "       "], 3), None).unwrap().1, clean);
    for (bytes, cause) in [
        (image(&["# ###", "# ? #", "### #"], 1), "the pixel at x 2, y 1 is neither dark nor light"),
        (image(&["# ###", "# r #", "### #"], 1), "the pixel at x 2, y 1 has a third colour"),
        (image(&["#  ##", "#   #", "##  #"], 1), "its border has 4 open cells"),
        (image(&["#  ##", "#   #", "#####"], 1), "its border has 2 open cells"),
        (image(&["  "], 1), "only one colour"),
        (image(&maze, 1)[..50].to_vec(), "no whole PNG image"),
    ] {
        let error = read(bytes, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn several_dots_are_gems_and_a_ghost_is_floor() {
    all_say(&[("%%%%%%%\n%. P .%\n%%%%%%%", "", "6 moves"), ("%%%%%%%\n%PGo1.%\n%%%%%%%", "", "4 moves")]);
    let (format, gems) = read("%%%%%%%\n%. P .%\n%%%%%%%\n", None).unwrap();
    assert_eq!(convert::losses(format, &gems[0]), [""; 0]);
    assert!(convert::losses(Format::Grid, &gems[0]).contains(&"the gems".to_owned()));
}

#[test]
fn the_judges_count_regions_and_take_gems() {
    all_say(&[
        ("2 3\n1 0 1\n0 1 1\n", "boj-1926", "2\n3"),
        ("1 2\n0 0\n", "boj-1926", "0\n0"),
        ("5\n11101\n00000\n11000\n00000\n00000\n", "boj-2667", "3\n1\n2\n3"),
        ("1\n4 2 3\n3 0\n3 1\n0 1\n", "", "2"),
        ("1\n4 2 1\n0 3\n", "boj-1012", "f:3: this position is off the board"),
        ("1\n4 2 2\n0 1\n", "boj-1012", "the input ends where a position should be"),
        ("1 3\n.#.\n", "cses-1192", "2"),
        ("grid = [[\"1\",\"0\"],[\"0\",\"1\"]]", "leetcode-200", "2"),
        ("4 1\n*o.*\n0 0\n", "", "4"),
        ("2 1\no.\n0 0\n", "boj-4991", "0"),
        ("3 1\nox*\n0 0\n", "boj-4991", "-1"),
    ]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_drawing_is_a_valid_maze_or_an_error(
        drawing in select(&DRAWINGS),
        changes in prop::collection::vec((any::<Index>(), select(&["", "", " ", "\n", "|", "+", "-", "_", "S", "G", "│", "┼", "미", "\t"]), 0..2_usize), 1..4),
        is_in_file: bool,
    ) {
        let mut letters: Vec<String> = drawing.chars().map(String::from).collect();
        for (at, new, kept) in changes {
            let old = at.get_mut(&mut letters);
            *old = old.repeat(kept) + new;
        }
        let text = if is_in_file { format!("maze = '''\n{}'''", letters.concat()) } else { letters.concat() };
        for puzzle in read(text, (!is_in_file).then_some("maze")).iter().flat_map(|(_, puzzles)| puzzles) {
            prop_assert_eq!(validate(puzzle), Ok(()));
            prop_assert_eq!(convert::losses(Format::Maze, puzzle), [""; 0]);
        }
    }

    #[test]
    fn a_damaged_image_is_the_same_maze_or_an_error(at: Index, byte: u8) {
        let mut bytes = image(&["# ###", "#   #", "### #"], 2);
        let clean = read(bytes.clone(), None).unwrap();
        *at.get_mut(&mut bytes) = byte;
        prop_assert!(read(bytes, Some("png")).ok().is_none_or(|damaged| damaged == clean));
    }
}
