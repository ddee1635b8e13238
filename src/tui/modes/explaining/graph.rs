//! The board is a graph: the panels for the search tree, and for the counts behind O(V + E).

use std::rc::Rc;

use ratatui::layout::Rect;

use crate::search::{Moment, Search};
use crate::tui::app::Context;
use crate::tui::screen::{Listing, PANEL_WIDTH, Panel, Pen, Row, Tone, tree};
use crate::view::Tree;
use crate::words::count;

/// The moves and the frontier are gone through state by state for at most so many, or fewer with a long move table.
const MOST_TURNS: usize = 5000;

/// Those of the two that are open, for each search at its moment. Where there are two, each has a name.
pub fn panels<'a>(cx: &'a Context, searches: &[(&'a Search, Moment, String)]) -> Vec<Panel<'a>> {
    let grown = |has_idle: bool| searches.iter().map(move |&(search, moment, _)| Tree::of(search, moment, has_idle));
    let trees: Vec<Tree> = cx.screen.tree.into_iter().flat_map(grown).collect();
    // On one scale, the deeper tree is the longer.
    let span = trees.iter().map(|tree| tree.depth).max().unwrap_or(0);
    let trees = trees
        .into_iter()
        .zip(searches)
        .map(|(tree, (.., whose))| tree_panel(cx, Rc::new(Tree { span, ..tree }), whose));
    let counts = searches.iter().filter(|_| cx.screen.counts).cloned().map(|(search, moment, whose)| Panel {
        height: 4,
        ..Panel::tall(PANEL_WIDTH, move |_, _| counts(search, moment, &whose))
    });
    trees.chain(counts).collect()
}

fn tree_panel<'a>(cx: &'a Context, tree: Rc<Tree>, whose: &str) -> Panel<'a> {
    let title = format!("{whose} tree: {}, {} deep", count(tree.states, "state"), tree.depth);
    let (own, heading) = (Rc::clone(&tree), title.clone());
    let drawing = move |pen: &mut Pen<'_>, area: Rect| tree::draw(pen, &own, &heading, cx.session().cursor, area);
    let own = Rc::clone(&tree);
    let listed = Panel::tall(0, move |_, _| (title.clone(), ranks(&own)));
    Panel { width: Box::new(|body| body.width / 2 + 1), drawing: Some(Box::new(drawing)), tree: Some(tree), ..listed }
}

/// The tree in words: each rank's states, and whose children they are.
fn ranks(tree: &Tree) -> Vec<Row> {
    let rank = |rank: usize| {
        let nodes: Vec<_> = tree.nodes.iter().filter(|node| node.rank == rank).collect();
        let family = |nodes: &[&crate::view::TreeNode]| {
            let parent = nodes[0].parent.map_or(String::new(), |parent| format!("{} > ", tree.nodes[parent].name));
            parent + &nodes.iter().map(|node| node.name.as_str()).collect::<Vec<_>>().join(" ")
        };
        format!("{rank}: {}", nodes.chunk_by(|a, b| a.parent == b.parent).map(family).collect::<Vec<_>>().join("; "))
    };
    let bars = tree.bars.iter().map(|&(layer, states)| format!("{layer}: {}", count(states, "state")));
    let lines: Vec<String> = if tree.nodes.is_empty() { bars.collect() } else { (0..=tree.depth).map(rank).collect() };
    lines.into_iter().map(|line| vec![(line, Tone::Text)]).collect()
}

fn counts(search: &Search, moment: Moment, whose: &str) -> Listing {
    let (trace, taken) = (&search.trace, search.dequeued_by(moment));
    let moves =
        |turn: usize| search.graph(Some(trace.dequeued_at(turn))).edges(trace.state_at(trace.dequeued_at(turn))).len();
    let stride = taken.div_ceil(MOST_TURNS / search.rules.most_moves().div_ceil(8).max(1)).max(1);
    let turns = || (0..taken).step_by(stride);
    let (least, most) = (turns().map(moves).min(), turns().map(moves).max());
    let untried = search.last_dequeued(moment).map_or(0, |(_, tried)| moves(taken - 1).saturating_sub(tried));
    let tried = turns().map(moves).sum::<usize>() * taken / taken.div_ceil(stride).max(1) - untried;
    let largest = turns()
        .map(|turn| search.after_dequeues(turn))
        .chain([moment])
        .map(|moment| search.frontier_size(moment))
        .max()
        .unwrap_or(0);
    let about = |is_exact: bool, number: usize| if is_exact { number.to_string() } else { format!("about {number}") };
    let rows = [
        ("states, V".to_owned(), search.found_by(moment).to_string()),
        ("moves tried, E".to_owned(), about(stride == 1 || least == most, tried)),
        (format!("largest {}", search.frontier_kind().name()), about(stride == 1, largest)),
    ];
    (
        format!("{whose} work: O(V + E)"),
        rows.map(|(name, number)| vec![(format!("{name:17}"), Tone::Quiet), (number, Tone::Strong)]).into(),
    )
}
