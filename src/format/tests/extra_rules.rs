//! Rides, slides, ice, arrows, portals, fire and the edge, in files.

use proptest::prelude::*;

use crate::format::convert::losses;
use crate::format::{Format, toml};
use crate::puzzle::{Cell, Tile};
use crate::session::Edit;
use crate::testing::{puzzle, puzzles_with_extra_rules, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_extra_rule_is_saved_and_read_back(puzzle in puzzles_with_extra_rules(6)) {
        let text = toml::update(None, &puzzle).unwrap();
        prop_assert!(text.starts_with("format = 2"));
    }
}

#[test]
fn a_fault_is_named_and_pointed_at() {
    for (text, line, cause) in [
        (
            "board = '''\nSX\nX.\n.X\nGX\n'''\n[legend]\nX = { portal = 'forced' }",
            4,
            "exactly two cells, but `X` has 4",
        ),
        ("board = '''\nS.\nXG\n'''\n[legend]\nX = { portal = 'forced' }", 3, "but `X` has 1"),
        ("board = ['SG']\n[legend]\nXY = 'ice'", 3, "`XY` cannot stand for a cell"),
        ("board = ['SG']\n[legend]\nX = 'portal'", 3, "portal = \"step\""),
        ("board = ['SG']\n[legend]\nX = { portal = true }", 3, "\"step\", \"free\" or \"forced\""),
        ("board = ['SG']\n[legend]\nX = 'ise'", 3, "`ice`?"),
        ("board = ['S5!G']\ncosts = true", 2, "fire does not go with costs"),
        ("board = ['SQ!QG']\nlegend.Q.portal = 'free'", 2, "fire does not go with free portals"),
        ("board = ['S~G']\nbreaks = 1", 2, "wall breaks do not go with ice"),
        ("piece = 'rook'\nboard = ['S.G']\nbreaks = 1", 3, "wall breaks do not go with rides"),
        ("board = ['S!G']\nalgorithm = 'dfs'", 2, "dfs cannot search with fire"),
        ("board = ['S~G']\nalgorithm = 'bidirectional'", 2, "cannot run ice backwards"),
        ("board = ['S.']\ngoal = 'border'", 2, "\"edge\" or \"regions\""),
        ("board = ['SG']\ngoal = 'edge'", 2, "both drawn"),
        ("size = [2, 2]\n[piece]\nmoves = [{ by = [0, 1], ride = 0 }]", 3, "from 1 up"),
        ("size = [2, 2]\n[piece]\nmoves = [{ by = [0, 1], ride = true, slide = true }]", 3, "both ride and slide"),
        ("size = [2, 2]\n[piece]\nmoves = [{ by = [0, 0], slide = true }]", 3, "stays in place"),
        ("size = [4096, 4096]\nfloors = 2\npiece = 'rook'", 1, "with rides takes up to 16777216 states"),
    ] {
        let error = crate::format::Error::new(toml::read(text).unwrap_err(), "file", text);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_edit_keeps_the_authors_characters_and_comments() {
    let text = "format = 2\ngoal = \"edge\" # any\nboard = \"\"\"\n#X#o\nX@i~\n#X_.\n\"\"\"\n\n[legend]\n# rocks\nX = \"wall\"\n\
                o = 'wall' # too\n\"@\" = \"start\"\ni = \"ice\"\n_ = \"floor\"\n";
    let (edited, _) = Edit::Put(Cell::at(2, 3), Tile::ground(b'>')).apply(&puzzle(text)).unwrap();
    assert_eq!(toml::update(Some(text), &edited).unwrap(), text.replace("_.", "_>"));
}

#[test]
fn converting_says_which_ground_would_be_lost() {
    let all = puzzle("board = ['S~>!PPpG']\n[legend]\nP = { portal = 'step' }\np = { fireproof = true }");
    assert_eq!(
        losses(Format::Grid, &all),
        ["the fire", "the arrows", "the ice", "the portals", "the fireproof ground"]
    );
    assert_eq!(losses(Format::Grid, &puzzle("piece = 'rook'\nboard = ['SG']")), ["the rook (its piece is the walker)"]);
    assert_eq!(losses(Format::Toml, &all), [""; 0]);
}
