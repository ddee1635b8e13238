//! Bad input is refused with its line and its cause.

use super::read;
use crate::format::convert::losses;
use crate::testing::puzzle;

#[test]
fn bad_input_names_the_line_and_the_cause() {
    let nested = format!("size = {}", "[".repeat(2_000_000));
    let cases: &[(&str, usize, &str)] = &[
        ("board = \"\"\"\nS..\n..\n\"\"\"", 3, "row 1 has 2 cells, but the first row has 3"),
        ("board = \"\"\"\nS..\n.?G\n\"\"\"", 3, "unknown character `?`"),
        ("piece = 'log'\nboard = [\n'...',\n'SS.',\n'S..']", 4, "not the shape of the log"),
        ("size = [3, 3]\nstart = [3, 0]", 2, "off the board"),
        ("size = [3, 3]\nstart = [-1, 0]", 2, "off the board"),
        ("board = ['#.']\nstart = [0, 0]", 2, "on a wall"),
        ("board = ['S.']\nstart = [0, 1]", 2, "both drawn"),
        ("board = ['S.E']", 1, "meant as the goal"),
        ("size = [3, 3]\ntitel = 'x'", 2, "did you mean `title`"),
        ("format = 3\nnovelty = 1", 1, "upgrade gridwave"),
        ("size = [100000, 100000]", 1, "limit of 4096"),
        ("size = [4096, 4096]\nbreaks = 4", 2, "2^26"),
        ("size = [2, 2]\nbreaks = 9223372036854775807", 2, "2^26"),
        ("size = [2, 3]\nboard = ['...']", 1, "the board is drawn 1×3"),
        ("size = [3, 3]\n[piece]\nmoves = []", 3, "no moves"),
        ("size = [3, 3]\n[piece]\nmoves = [{ to = 'flat' }]", 3, "no pose `flat`"),
        ("size = [3, 3]\n[piece]\nmoves = [[1, 999999999999]]", 3, "limit of 64"),
        ("[piece]\nleaper = [1, 2]\nsize = [3, 3]", 3, "belongs above"),
        ("piece = 'log'\nbreaks = 1\nsize = [3, 3]", 2, "a piece of one cell"),
        ("breaks = 1\nboard = ['SaG']", 1, "keys and doors"),
        ("floors = [['..'], ['..', '..']]", 1, "floor 1 has 2 rows"),
        ("size = [3, 3]\n[captions]\nfirst = 'x'", 3, "a layer's number"),
        ("size = [3, 3\nstart = 1", 2, "not valid TOML"),
        (&nested, 1, "past the limit"),
        ("Sx.G\n....", 1, "unknown character `x`"),
        ("8\n0 0\n7 0\n", 1, "without the number of cases"),
        ("XX XX\nS...G", 1, "unknown character `X`"),
        ("piece: knight\nS..\n..G", 1, "states a rule"),
        ("4 6 2\n0000\n0000\n0000\n0000\n0000\n0000\n", 2, "swapped"),
        ("Sxy.\n...G", 1, "unknown character `x`"),
        ("####\n#S G#\n####", 2, "row 1 has 5 cells"),
        ("3\n8\n0 0\n7 0\n", 4, "promises 3 cases, but the input ends after 1"),
        ("1\n8\n0 0\n7 0\n8\n0 0\n1 1\n", 5, "promises 1 case, but there is more"),
        ("1\n8\n0 0\n8 0\n", 4, "the goal at (8,0) is off the board"),
        ("2\n4\n0 0\n1 1\n8\n0 -1\n7 0\n", 6, "found `-1`"),
        ("1\n1000000000\n0 0\n1 1\n", 2, "limit of 4096"),
        ("1000000000 5\n00000\n", 1, "the size says 1000000000 by 5"),
        ("4\nB000\nBB00\n0000\n0EEE\n", 2, "not the shape of the log"),
        ("4\nB000\nB000\nB00\n0EEE\n", 4, "row 2 has 3 cells"),
        ("4\nB000\nB0X0\nB000\n0EEE\n", 3, "unknown character `X`"),
        ("4\nB000\nB000\nB000\n0000\n", 1, "no goal"),
        ("5\nB0000\nB0000\nB0000\n0EEE0\n", 5, "promises 5 rows, but the input ends after 4"),
        ("2 3\n1 -1 0\n0 0 0\n0\n", 2, "swapped"),
        ("3 2\n1 -1 0\n0 2 0\n", 3, "unknown character `2`"),
        ("3 2\n1 -1 0\n0 -0 0\n", 3, "unknown character `-`"),
        ("3 2\n1 -1 0\n0 10\n", 3, "separated"),
        ("1 3\n001\n0.0\n", 3, "there is more"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n", 5, "promises 2 rows"),
    ];
    let mut wrong = Vec::new();
    for &(text, line, cause) in cases {
        let said = read(text, None).map_or_else(|error| error.to_string(), |(format, _)| format!("read as {format}"));
        if !said.starts_with(&format!("f:{line}: ")) || !said.contains(cause) {
            wrong.push(format!("{:?}: {said}", crate::words::shortened(text, 60)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_swapped_header_is_noticed_and_never_read() {
    for (format, text) in [
        ("boj-7576", "2 3\n1 0 0\n0 0 0\n"),
        ("boj-7576", "1 3\n1 0 0\n"),
        ("boj-2206", "1 3\n0\n0\n0\n"),
        ("boj-1600", "1\n2 3\n0 0 0\n0 0 0\n"),
    ] {
        assert!(read(text, Some(format)).unwrap_err().to_string().contains("swapped"), "{text}");
    }
}

#[test]
fn what_is_not_a_puzzle_at_all_says_so() {
    for (bytes, cause) in [
        (&b" \n"[..], "empty"),
        (b"Dear reader\n", "no puzzle"),
        (b"\xff\xfeS", "cut short"),
        (b"S\0.\0G\0", "save it as plain text"),
    ] {
        assert!(read(bytes, None).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn converting_says_what_would_be_lost() {
    for (text, format, loss) in [
        ("knight-corners", "grid", "the knight"),
        ("7-your-turn", "boj-7562", "5×7 shape"),
        ("piece = 'knight'\nboard = ['S#', '.G']", "boj-7562", "the walls"),
        ("three-floors", "boj-1194", "3 floors"),
        ("keys-and-doors", "grid", "keys or doors"),
        (".S\n.G", "boj-2178", "the start (it would be at (0,0))"),
        ("S.\n.G", "boj-2206", "0 wall breaks"),
        ("S.\n.G", "boj-7576", "the goal"),
        ("S.\n.G", "boj-1938", "the walker"),
        ("two-jumps", "boj-1194", "the special moves"),
        ("board = ['*.']", "grid", "the start"),
    ] {
        let said = losses(format.parse().unwrap(), &puzzle(text)).join("; ");
        assert!(said.contains(loss), "{text} to {format}: {said}");
    }
}
