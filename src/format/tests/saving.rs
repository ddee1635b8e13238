//! What is saved opens again, and the author's own text survives.

use proptest::prelude::*;

use crate::format::{pieces, toml};
use crate::puzzle::{Cell, Cue, Tile};
use crate::testing::{puzzle, puzzles, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn saving_then_loading_gives_the_same_puzzle(mut puzzle in puzzles(7), words in any::<String>()) {
        puzzle.title.clone_from(&words);
        puzzle.captions.insert(Cue::Layer(3), words + "\n\"\"\"\r");
        prop_assert_eq!(toml::read(&toml::write(&puzzle)).unwrap().puzzle, puzzle);
    }

    #[test]
    fn saving_over_any_other_puzzle_keeps_every_comment(old in puzzles(5), new in puzzles(5)) {
        let mut comments = 0;
        let mut commented = |line: &str| {
            comments += usize::from(line.contains(" = "));
            if line.contains(" = ") { format!("# note {comments}.\n{line}\n") } else { format!("{line}\n") }
        };
        let original: String = toml::write(&old).lines().map(&mut commented).collect();
        prop_assert_eq!(&toml::update(Some(&original), &old).unwrap(), &original);
        let saved = toml::update(Some(&original), &new).unwrap();
        prop_assert_eq!(toml::read(&saved).unwrap().puzzle, new);
        for number in 1..=comments {
            prop_assert_eq!(saved.matches(&format!("# note {number}.")).count(), 1);
        }
    }
}

#[test]
fn an_edit_changes_only_its_own_lines() {
    let original =
        "# Mine\ntitle   = 'Kept'  # as is\nstart = [0,0]\n\n# The board\nboard = \"\"\"\n..G\n\"\"\"  # small\n";
    let mut edited = puzzle(original);
    edited.board.set(Cell::at(0, 1), Tile::WALL);
    assert_eq!(toml::update(Some(original), &edited).unwrap(), original.replace("..G", ".#G"));
    edited.set_piece(pieces::jumper());
    assert_eq!(toml::update(Some(original), &edited).unwrap(), original.replace("..G", ".#G") + "piece = \"knight\"\n");
}

/// This text is in format 1, and must open just so in every release.
#[test]
fn a_file_with_every_key_of_format_1_opens_whole() {
    let text = r#"
        format = 1
        title = "All"
        notes = "Everything"
        breaks = 1
        size = [2, 3]
        floors = ["S#.\n.#.", [".#.", ".#."]]
        goal = [{ at = [1, 2], pose = "down", floor = 1 }]
        [piece]
        name = "coin"
        poses = { up = ["o"], down = [[0, 0]] }
        leaper = [0, 1]
        moves = [[2, 2], { name = "flip", by = [0, 0], from = "up", to = "down", clear = ["x", "o"] }]
        [special]
        budget = 2
        piece = { moves = [[1, 1]] }
        [captions]
        0 = "First"
        end = "Last"
    "#;
    insta::assert_snapshot!(toml::write(&puzzle(text)));
}
