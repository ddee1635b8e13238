//! Whole screens, with their styles.

use ratatui::style::Color;

use super::User;
use crate::view::Theme;

impl User {
    /// The text, then the same again with a letter for each style, then what the letters mean.
    fn styled(&self) -> String {
        let mut styles: Vec<String> = Vec::new();
        let letters: Vec<char> = ('a'..='z').chain('A'..='Z').chain('α'..='ω').collect();
        let mut letter = |cell: &ratatui::buffer::Cell| {
            let style = if cell.symbol() == " " {
                format!("on {} {:?}", cell.bg, cell.modifier)
            } else {
                format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier)
            };
            styles.extend((!styles.contains(&style)).then(|| style.clone()));
            letters[styles.iter().position(|known| *known == style).unwrap() % letters.len()]
        };
        let map: String = self
            .buffer()
            .content
            .chunks(self.buffer().area.width.into())
            .map(|row| row.iter().map(&mut letter).collect::<String>() + "\n")
            .collect();
        let legend: String = styles
            .iter()
            .zip(letters.iter().cycle())
            .map(|(style, letter)| format!("{letter}: {}\n", style.replace(" NONE", "")))
            .collect();
        format!("{}\n{map}\n{legend}", self.screen())
    }
}

#[test]
fn each_screen_and_panel() {
    insta::assert_snapshot!("gallery", User::with(None).styled());
    for (name, puzzle, keys) in [
        ("first", "round-the-corner", "Space*3"),
        ("path", "knight-corners", "End"),
        ("panels", "round-the-corner", "Space*3 → → ↓ i Q c"),
        ("one_move", "knight-corners", "Space >*3 Q c"),
        ("parents", "corner-trap", "Space*2 v v Space"),
        ("all_paths", "knight-corners", "v*3 End a n"),
        ("move_grid", "table-typo", "Space m"),
        ("prediction", "7-your-turn", "e ↓ → → Enter ↓ ← Enter Space"),
        ("by_hand", "corner-trap", "t 1"),
        ("editor", "2-walls", "E"),
        ("planes", "keys-and-doors", "End"),
        ("comparison", "forgotten-plane", "x 5 X X"),
        ("big_board", "big-knight", "Space*12"),
        ("presentation", "2-walls", "Space*3 F"),
        ("palette", "2-walls", ": p a t h"),
        ("help", "2-walls", "?"),
    ] {
        insta::assert_snapshot!(name, User::on(puzzle).press(keys).styled());
    }
}

#[test]
fn each_theme_keeps_to_what_its_terminal_has() {
    let mut user = User::on("round-the-corner");
    insta::assert_snapshot!("light", user.press("Space*3 T").styled());
    insta::assert_snapshot!("mono", user.press("T").styled());
    for keys in ["i Q c", "End", "0 Z*4", "x 1", "?", "Esc Esc :", "Esc C p Enter m"] {
        assert!(
            user.press(keys).buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{keys}"
        );
    }

    let mut user = User::on("blocked-horse");
    user.app.cx.screen.skin = super::Skin { theme: Theme::Dark, ascii: true, truecolor: false };
    insta::assert_snapshot!("ascii_in_256_colours", user.press("End").styled());
    for keys in ["i Q c", "v v", "p", "Z*4", "?", "Esc m", "Esc :", "Esc O"] {
        assert!(user.press(keys).screen().is_ascii(), "{}", user.screen());
        assert!(
            user.buffer()
                .content
                .iter()
                .all(|cell| !matches!(cell.fg, Color::Rgb(..)) && !matches!(cell.bg, Color::Rgb(..)))
        );
    }
}

#[test]
fn the_help_has_every_key_at_any_size() {
    for (width, height) in [(80, 24), (44, 16)] {
        let mut user = User::on("S.G");
        let first = user.resize(width, height).press("?").sees("next layer").sees_no("Storyboard").screen();
        assert_eq!(first.contains("in the queue"), width == 80, "{first}");
        let mut all = String::new();
        for _ in 0..user.app.keymap.len() {
            all += &user.press("Tab").screen();
            (0..20).for_each(|_| all += &user.press("↓").screen());
        }
        for binding in user.app.bindings() {
            let entry = format!("{:13}{:.20}", binding.keys.join(", "), binding.name);
            assert!(all.contains(entry.trim_end()), "{entry}");
        }
    }
}

#[test]
fn outside_words_stay_text_and_line_up() {
    let mut user =
        User::on("title = \"통나무 🪵 \\u001b[2J\\u0007\"\nboard = ['S.G']\ncaptions.0 = \"a\\u009b31m\\tb\"");
    let header = user.sees("통나무 🪵 \u{fffd}[2J").screen().lines().next().unwrap().to_owned();
    assert_eq!(unicode_width::UnicodeWidthStr::width(header.as_str()), 79);
    for keys in ["C t", "Esc \"", "Esc → w q"] {
        assert!(!user.press(keys).screen().contains(|letter: char| letter.is_control() && letter != '\n'));
    }
}

#[test]
fn the_gallery_offers_a_few_ways_in() {
    let mut user = User::with(None);
    user.sees("Learn Play Make Debug Explore").sees_no("Level 1").press("→").sees("Level 1").sees_no("The course");
    user.click_on("Debug").sees("gridwave check").press("← Enter Enter Enter").sees("paints wall");
    User::on("too-bold")
        .press("O")
        .sees("Classic mistakes")
        .press("Ctrl+O")
        .types("no-such.txt")
        .press("Enter")
        .sees("no such file");
}
