//! Costs, the legend and the choice of search, in and out of a file.

use proptest::prelude::*;

use crate::format::{Format, convert, toml};
use crate::puzzle::{Cell, Tile};
use crate::testing::{costly_puzzles, puzzle, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_puzzle_with_costs_reads_back_as_it_was_written(puzzle in costly_puzzles(7)) {
        prop_assert_eq!(convert::round_trip(Format::Toml, &puzzle).unwrap(), puzzle);
    }
}

#[test]
fn a_legend_comes_before_the_usual_meanings_and_is_kept_through_an_edit() {
    let text = "# mine\nboard = ['@.aX', 'S#.$']\n\n[legend] # ours\n'@' = 'start'\n'$' = 'goal'\nS = 'wall'\nX = 'wall'\n\
                '#' = 'floor'\na = { cost = 2.5, name = 'acid' }\n'.' = { cost = 3 }\n";
    let mut read = puzzle(text);
    assert_eq!(crate::analysis::solve::least_cost(&read).unwrap().to_string(), "8");
    assert_eq!(toml::update(Some(text), &read).unwrap(), text);
    read.board.set(Cell::at(0, 1), Tile::WALL);
    let saved = toml::update(Some(text), &read).unwrap();
    assert!(saved.contains("@SaX\nS#.$") && saved.contains("[legend] # ours\n'@'"), "{saved}");
}

#[test]
fn a_bad_cost_or_search_is_refused_at_its_line_with_its_cause() {
    for (line, cause) in [
        ("legend.w = { cost = -1 }", "cannot be negative"),
        ("legend.w = { cost = nan }", "finite"),
        ("legend.w = { cost = inf }", "finite"),
        ("legend.w = { cost = 1e300 }", "at most 1000000000"),
        ("legend.w = { cost = 1e-12 }", "would be 0"),
        ("legend.w = { cost = '5' }", "expected a number"),
        ("legend.ww = 'wall'", "cannot stand for a cell"),
        ("legend.w = 'wal'", "`wall`?"),
        ("legend.w = 5", "such as { cost = 5 }"),
        ("costs = 'yes'", "true or false"),
        ("algorithm = 'dijkstr'", "`dijkstra`?"),
        ("piece.moves = [{ by = [0, 1], cost = -0.5 }]", "cannot be negative"),
        ("piece.moves = [{ by = [0, 1], cost = 1e9 }, { by = [1, 0], cost = 1e-9 }]", "could overflow"),
        ("algorithm = 'zero-one'\npiece = 'octile'", "can cost 1.414213562"),
        ("algorithm = 'bidirectional'\nbreaks = 1", "cannot run wall breaks backwards"),
        ("algorithm = 'dfs'\nbreaks = 99999", "dfs takes up to 8388608 states"),
    ] {
        let text = format!("size = [10, 10]\n{line}");
        let problem = toml::read(&text).unwrap_err();
        assert!(format!("{problem} {:?}", problem.help).contains(cause), "{line}: {problem:?}");
        assert_eq!(text[..problem.span.unwrap().start].matches('\n').count(), 1, "{line}");
    }
    let hidden = "board = ['S.G']\nlegend.G = { cost = 5 }";
    assert!(toml::read(hidden).unwrap_err().message.contains("has no goal"));
    let flood = puzzle(&format!("goal = []\n{hidden}"));
    assert_eq!(convert::round_trip(Format::Toml, &flood).unwrap(), flood);
    assert!(toml::read("board = ['S5G']").unwrap_err().help.unwrap().contains("`costs = true`"));
}

#[test]
fn another_format_owns_up_to_losing_costs_and_the_search() {
    let losses = convert::losses(Format::Grid, &puzzle("costs = true\nalgorithm = 'astar'\nboard = ['S5G']"));
    assert_eq!(losses, ["the costs of the cells", "the choice of astar as the search"]);
}
