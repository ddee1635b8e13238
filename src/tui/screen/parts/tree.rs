//! Draws the search tree in a panel: with line characters if it fits, with small dots if not, and as bars if it is huge.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use crate::tui::screen::layout::tree::TreeLayout;
use crate::tui::screen::paint::skin::colour;
use crate::tui::screen::{Pen, Tone, below};
use crate::view::{Paint, Pointer, Rgb, Shade, Tree, TreeNode};

/// What points at the node that is drawn at `position`.
pub fn pointer_at(tree: &Tree, panel: Rect, position: Position) -> Option<Pointer> {
    let layout = TreeLayout::of(tree, panel)?;
    (0..tree.nodes.len())
        .find(|&node| layout.node_area(tree, node).contains(position))
        .map(|node| tree.nodes[node].pointer)
}

/// The node at the cursor, and the way to it from the root, stand out.
pub fn draw(pen: &mut Pen<'_>, tree: &Tree, panel: Rect) {
    pen.text(panel, &tree.title, Tone::Strong);
    let at_cursor = tree.nodes.iter().position(|node| Some(node.pointer) == tree.cursor);
    let way: Vec<usize> = at_cursor.map_or(Vec::new(), |node| tree.ancestors(node).collect());
    let words = match at_cursor.map(|node| &tree.nodes[node]) {
        _ if tree.nodes.is_empty() => "Too many to draw: states in each layer".to_owned(),
        Some(TreeNode { parent: Some(parent), name, .. }) => {
            format!("The cursor: {name}, found from {}", tree.nodes[*parent].name)
        }
        Some(TreeNode { name, .. }) => format!("The cursor: {name}, the root"),
        None => "The cursor is on no node".to_owned(),
    };
    match tree.other_edges.is_empty() || at_cursor.is_some_and(|node| node > 0) {
        true => pen.text(below(panel, 1), &words, Tone::Quiet),
        false => pen.text(below(panel, 1), &format!("Dotted: {}", Tree::OTHER_EDGES), Tone::Bad),
    }
    match TreeLayout::of(tree, panel) {
        Some(layout) => in_lines(pen, tree, &layout, &way),
        None if tree.nodes.is_empty() => in_bars(pen, tree, below(panel, 2)),
        None => in_dots(pen, tree, &way, below(panel, 2)),
    }
}

fn ink(pen: &Pen<'_>, node: &TreeNode) -> Rgb {
    let palette = pen.skin.palette();
    match node.look.shade {
        Shade::Path => palette.highlight,
        Shade::Frontier => palette.frontier,
        _ => Paint::of(&node.look, palette).fill.toward(palette.frontier, 45),
    }
}

/// Draws straight lines. Their ends are measured in characters from the top left of `area`.
fn lines(pen: &mut Pen<'_>, area: Rect, marker: Marker, all: &[([(f64, f64); 2], Rgb)]) {
    let (skin, height) = (pen.skin, f64::from(area.height));
    let shown = |own: Rgb| if skin.is_mono() { Color::Reset } else { colour(own) };
    let background = shown(skin.palette().panel);
    let canvas = Canvas::default().marker(if skin.ascii { Marker::Dot } else { marker }).background_color(background);
    let canvas = canvas.x_bounds([0.0, area.width.into()]).y_bounds([0.0, height]).paint(|context| {
        for &([(x1, y1), (x2, y2)], ink) in all {
            context.draw(&Line { x1, y1: height - y1, x2, y2: height - y2, color: shown(ink) });
        }
    });
    if !area.is_empty() {
        canvas.render(area, pen.buffer);
    }
}

fn in_lines(pen: &mut Pen<'_>, tree: &Tree, layout: &TreeLayout, way: &[usize]) {
    let (skin, palette) = (pen.skin, pen.skin.palette());
    let middle = |node: usize| {
        let node_area = layout.node_area(tree, node);
        (
            f64::from(node_area.x - layout.area.x) + f64::from(node_area.width) / 2.0,
            f64::from(node_area.y - layout.area.y) + 0.5,
        )
    };
    let other_edges: Vec<_> = tree.other_edges.iter().map(|edge| (edge.map(middle), palette.bad)).collect();
    lines(pen, layout.area, Marker::Dot, &other_edges);
    // The last child is drawn first, so that each child's corner covers the line to the later ones.
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let Some(above) = node.parent else { continue };
        let (parent, from, to) = (&tree.nodes[above], layout.spot(tree, above), layout.spot(tree, index));
        let is_on_path = node.look.shade == Shade::Path && parent.look.shade == Shade::Path;
        let tone = if is_on_path { Tone::Highlight } else { Tone::Quiet };
        let style = skin.style(if way.contains(&index) { Tone::Strong } else { tone });
        let mut put = |spot: (u16, u16), signs: [char; 2]| {
            let Position { x, y } = layout.position(spot);
            pen.put(x, y, signs[usize::from(layout.is_upright)], style);
        };
        // If there is no room between two depths, the later children hang straight from their parent.
        let end = from.0 + if layout.is_upright { 1 } else { layout.width };
        let fork = if end < to.0 { end + (to.0 - end - 1) / 2 } else { from.0 };
        let corner = match (to.1 == from.1, node.rows[1] == parent.rows[1]) {
            (true, true) => ['─', '│'],
            (true, false) => ['┬', '├'],
            (false, true) => ['╰', '╮'],
            (false, false) => ['├', '┬'],
        };
        (if to.1 == from.1 { end } else { fork }..to.0).for_each(|along| put((along, to.1), ['─', '│']));
        (from.1 + 1..to.1).for_each(|across| put((fork, across), ['│', '─']));
        put((fork, to.1), corner);
    }
    for (index, node) in tree.nodes.iter().enumerate() {
        let sign = match node.look.shade {
            _ if Some(node.pointer) == tree.cursor => "@",
            Shade::Frontier => "o",
            _ if skin.ascii => "*",
            _ => "●",
        };
        let (text, style) = match layout.width {
            1 => (sign.to_owned(), skin.inked(ink(pen, node))),
            width => (format!("{:^1$}", node.name, width.into()), skin.swatch(&node.look)),
        };
        let style = if Some(node.pointer) == tree.cursor {
            skin.style(Tone::Selected).add_modifier(Modifier::UNDERLINED)
        } else {
            style
        };
        pen.line(layout.node_area(tree, index), Span::styled(text, style));
    }
}

fn in_dots(pen: &mut Pen<'_>, tree: &Tree, way: &[usize], area: Rect) {
    let at = |node: usize| {
        let TreeNode { depth, rows: [first, last], .. } = tree.nodes[node];
        let row = ((first + last) as f64 / 2.0 + 0.5) / tree.rows as f64;
        let along = depth as f64 / tree.span.max(1) as f64;
        (0.5 + along * f64::from(area.width.saturating_sub(2)), row * f64::from(area.height))
    };
    let palette = pen.skin.palette();
    let mut edges: Vec<_> = tree.other_edges.iter().map(|edge| (edge.map(at), palette.bad)).collect();
    // The path and the way to the cursor are drawn last, on top of the others.
    let mut nodes: Vec<(usize, &TreeNode)> = tree.nodes.iter().enumerate().collect();
    nodes.sort_by_key(|(index, node)| (way.contains(index), node.look.shade == Shade::Path));
    for (index, node) in nodes {
        let ink = if way.contains(&index) { palette.text } else { ink(pen, node) };
        edges.push(([at(node.parent.unwrap_or(index)), at(index)], ink));
    }
    lines(pen, area, Marker::Quadrant, &edges);
    if let Some((x, y)) = way.first().map(|&node| at(node))
        && !area.is_empty()
    {
        pen.put(area.x + x as u16, area.y + y as u16, '@', pen.skin.style(Tone::Selected));
    }
}

fn in_bars(pen: &mut Pen<'_>, tree: &Tree, area: Rect) {
    let each = tree.bars.len().div_ceil(area.height.max(1).into()).max(1);
    let mean = |bars: &[(usize, usize)]| bars.iter().map(|&(_, states)| states).sum::<usize>() / bars.len();
    let bars: Vec<(usize, usize)> = tree.bars.chunks(each).map(|bars| (bars[0].0, mean(bars))).collect();
    let most = bars.iter().map(|&(_, states)| states).max().unwrap_or(0).max(1);
    for (row, (layer, states)) in area.rows().zip(bars) {
        let bar = "█".repeat((usize::from(area.width.saturating_sub(15)) * states).div_ceil(most));
        let words = [(format!("{layer:>5} "), Tone::Quiet), (bar, Tone::Accent), (format!(" {states}"), Tone::Text)];
        pen.line(row, words.map(|(text, tone)| pen.span(text, tone)).to_vec());
    }
}
