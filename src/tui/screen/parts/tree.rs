//! The search tree in a panel: in lines where it fits, in dots where it does not, and as bars where it is huge.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use crate::puzzle::Cell;
use crate::tui::screen::paint::skin::colour;
use crate::tui::screen::{Pen, Tone, below};
use crate::view::{Rgb, Shade, Tree, TreeNode};

/// Where the nodes are. Ranks follow one another *along* the panel, and the nodes of one stand *across* it.
struct Plan {
    area: Rect,
    /// Whether the root is at the top, and not at the left.
    is_upright: bool,
    /// Columns in a node.
    width: u16,
    /// From one rank to the next, and from one of a rank's rows to the next.
    step: u16,
    pitch: u16,
    rows: Vec<u16>,
}

/// A row for each node. A first child has its parent's, and each such line of descent lies as high as those before it
/// leave room for.
fn packed(tree: &Tree) -> Vec<u16> {
    let mut order: Vec<usize> = (0..tree.nodes.len()).collect();
    order.sort_by_key(|&node| (tree.nodes[node].rows[0], tree.nodes[node].depth));
    let (mut rows, mut free) = (vec![0; order.len()], vec![0; tree.depth + 1]);
    for line in order.chunk_by(|&a, &b| tree.nodes[a].rows[0] == tree.nodes[b].rows[0]) {
        let row = line.iter().map(|&node| free[tree.nodes[node].depth]).max().unwrap_or(0);
        for &node in line {
            (rows[node], free[tree.nodes[node].depth]) = (row, row + 1);
        }
        // The fork from its parent runs past the rows before it.
        if let Some(parent) = tree.nodes[line[0]].parent {
            free[tree.nodes[parent].depth] = free[tree.nodes[parent].depth].max(row + 1);
        }
    }
    rows
}

impl Plan {
    /// The roomiest that fits: lying down before upright, names before dots, and gaps between the ranks before none.
    fn of(tree: &Tree, panel: Rect) -> Option<Self> {
        let (area, rows) = (below(panel, 2), packed(tree));
        let name = tree.nodes.iter().map(|node| node.name.chars().count()).max()? as u16;
        let last_row = *rows.iter().max()?;
        let fit = |(is_upright, width, gap): (bool, u16, u16)| {
            let ([along, across], [length, breadth]) = if is_upright {
                ([area.height, area.width], [1, width])
            } else {
                ([area.width, area.height], [width, 1])
            };
            let step = along.checked_sub(length)? / u16::try_from(tree.span).ok()?.max(1);
            let pitch = across.checked_sub(breadth)? / last_row.max(1);
            // Dotted lines between the rows need more room to be read as lines.
            let (longest, widest) =
                if is_upright { (4, width + 3) } else { (3 * width, if tree.other_edges.is_empty() { 2 } else { 5 }) };
            (step >= length + gap && pitch >= breadth + u16::from(breadth > 1))
                .then(|| (is_upright, width, step.min(longest), pitch.min(widest)))
        };
        let ways = [(false, name, 2), (false, 1, 1), (true, name, 1), (true, 1, 1), (false, 1, 0), (true, 1, 0)];
        let (is_upright, width, step, pitch) = ways.into_iter().find_map(fit)?;
        Some(Self { area, is_upright, width, step, pitch, rows })
    }

    /// How far along a node begins, and how far across its lines meet it.
    fn spot(&self, tree: &Tree, node: usize) -> (u16, u16) {
        let middle = if self.is_upright { self.width / 2 } else { 0 };
        (tree.nodes[node].depth as u16 * self.step, self.rows[node] * self.pitch + middle)
    }

    fn position(&self, (along, across): (u16, u16)) -> Position {
        let (x, y) = if self.is_upright { (across, along) } else { (along, across) };
        Position::new(self.area.x + x, self.area.y + y)
    }

    fn place(&self, tree: &Tree, node: usize) -> Rect {
        let Position { x, y } = self.position(self.spot(tree, node));
        Rect::new(if self.is_upright { x - self.width / 2 } else { x }, y, self.width, 1)
    }
}

/// The cell of the node that is drawn at `position`.
pub fn cell_at(tree: &Tree, panel: Rect, position: Position) -> Option<Cell> {
    let plan = Plan::of(tree, panel)?;
    (0..tree.nodes.len()).find(|&node| plan.place(tree, node).contains(position)).map(|node| tree.nodes[node].cell)
}

/// The nodes of the `cursor`'s cell, and the way to them, stand out.
pub fn draw(pen: &mut Pen<'_>, tree: &Tree, cursor: Cell, panel: Rect) {
    pen.text(panel, &tree.title, Tone::Strong);
    let linked = tree.nodes.iter().position(|node| node.cell == cursor);
    let way: Vec<usize> = linked.into_iter().flat_map(|node| tree.ancestors(node)).collect();
    let words = match linked.map(|node| &tree.nodes[node]) {
        _ if tree.nodes.is_empty() => "Too many to draw: states in each layer".to_owned(),
        Some(TreeNode { parent: Some(parent), name, .. }) => {
            format!("The cursor: {name}, found from {}", tree.nodes[*parent].name)
        }
        Some(TreeNode { name, .. }) => format!("The cursor: {name}, the root"),
        None => "The cursor is on no node".to_owned(),
    };
    match tree.other_edges.is_empty() || linked.is_some_and(|node| node > 0) {
        true => pen.text(below(panel, 1), &words, Tone::Quiet),
        false => pen.text(below(panel, 1), &format!("Dotted: {}", Tree::OTHER_EDGES), Tone::Bad),
    }
    match Plan::of(tree, panel) {
        Some(plan) => in_lines(pen, tree, &plan, &way, cursor),
        None if tree.nodes.is_empty() => in_bars(pen, tree, below(panel, 2)),
        None => in_dots(pen, tree, &way, below(panel, 2)),
    }
}

fn ink(pen: &Pen<'_>, node: &TreeNode) -> Rgb {
    let palette = pen.skin.palette();
    match node.look.shade {
        Shade::Path => palette.highlight,
        Shade::Frontier => palette.frontier,
        _ => palette.layer(node.depth).toward(palette.frontier, 45),
    }
}

/// Straight lines, between points that are given in characters from the top left.
fn lines(pen: &mut Pen<'_>, area: Rect, marker: Marker, all: &[([(f64, f64); 2], Rgb)]) {
    let (skin, height) = (pen.skin, f64::from(area.height));
    let background = if skin.is_mono() { Color::Reset } else { colour(skin.palette().panel) };
    let canvas = Canvas::default().marker(if skin.ascii { Marker::Dot } else { marker }).background_color(background);
    let canvas = canvas.x_bounds([0.0, area.width.into()]).y_bounds([0.0, height]).paint(|context| {
        for &([(x1, y1), (x2, y2)], ink) in all {
            context.draw(&Line {
                x1,
                y1: height - y1,
                x2,
                y2: height - y2,
                color: if skin.is_mono() { Color::Reset } else { colour(ink) },
            });
        }
    });
    if !area.is_empty() {
        canvas.render(area, pen.buffer);
    }
}

fn in_lines(pen: &mut Pen<'_>, tree: &Tree, plan: &Plan, way: &[usize], cursor: Cell) {
    let (skin, palette) = (pen.skin, pen.skin.palette());
    let middle = |node: usize| {
        let place = plan.place(tree, node);
        (f64::from(place.x - plan.area.x) + f64::from(place.width) / 2.0, f64::from(place.y - plan.area.y) + 0.5)
    };
    lines(
        pen,
        plan.area,
        Marker::Dot,
        &tree.other_edges.iter().map(|edge| (edge.map(middle), palette.bad)).collect::<Vec<_>>(),
    );
    // From the last child up, so that each one's corner is drawn over the line down to those below it.
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let Some(above) = node.parent else { continue };
        let (parent, from, to) = (&tree.nodes[above], plan.spot(tree, above), plan.spot(tree, index));
        let is_on_path = node.look.shade == Shade::Path && parent.look.shade == Shade::Path;
        let style = skin.style(if way.contains(&index) {
            Tone::Strong
        } else if is_on_path {
            Tone::Highlight
        } else {
            Tone::Quiet
        });
        let mut put = |spot: (u16, u16), signs: [char; 2]| {
            let Position { x, y } = plan.position(spot);
            pen.put(x, y, signs[usize::from(plan.is_upright)], style);
        };
        // With no room between two ranks, the later children hang from their parent itself.
        let end = from.0 + if plan.is_upright { 1 } else { plan.width };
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
            _ if node.cell == cursor => "@",
            Shade::Frontier => "o",
            _ if skin.ascii => "*",
            _ => "●",
        };
        let (text, style) = match plan.width {
            1 => (sign.to_owned(), skin.inked(ink(pen, node))),
            width => (format!("{:^1$}", node.name, width.into()), skin.swatch(&node.look)),
        };
        let style =
            if node.cell == cursor { skin.style(Tone::Selected).add_modifier(Modifier::UNDERLINED) } else { style };
        pen.line(plan.place(tree, index), Span::styled(text, style));
    }
}

fn in_dots(pen: &mut Pen<'_>, tree: &Tree, way: &[usize], area: Rect) {
    let at = |node: usize| {
        let TreeNode { depth, rows: [first, last], .. } = tree.nodes[node];
        let row = ((first + last) as f64 / 2.0 + 0.5) / tree.rows as f64;
        (
            0.5 + depth as f64 / tree.span.max(1) as f64 * f64::from(area.width.saturating_sub(2)),
            row * f64::from(area.height),
        )
    };
    let palette = pen.skin.palette();
    let mut edges: Vec<(usize, &TreeNode)> = tree.nodes.iter().enumerate().collect();
    edges.sort_by_key(|(index, node)| (way.contains(index), node.look.shade == Shade::Path));
    let edges = edges.into_iter().map(|(index, node)| {
        (
            [at(node.parent.unwrap_or(index)), at(index)],
            if way.contains(&index) { palette.text } else { ink(pen, node) },
        )
    });
    let all: Vec<_> = tree.other_edges.iter().map(|edge| (edge.map(at), palette.bad)).chain(edges).collect();
    lines(pen, area, Marker::Quadrant, &all);
    if let Some((x, y)) = way.first().map(|&node| at(node)).filter(|_| !area.is_empty()) {
        pen.put(area.x + x as u16, area.y + y as u16, '@', pen.skin.style(Tone::Selected));
    }
}

fn in_bars(pen: &mut Pen<'_>, tree: &Tree, area: Rect) {
    let each = tree.bars.len().div_ceil(area.height.max(1).into()).max(1);
    let bars: Vec<(usize, usize)> = tree
        .bars
        .chunks(each)
        .map(|bars| (bars[0].0, bars.iter().map(|&(_, states)| states).sum::<usize>() / bars.len()))
        .collect();
    let most = bars.iter().map(|&(_, states)| states).max().unwrap_or(0).max(1);
    for (row, (layer, states)) in area.rows().zip(bars) {
        let bar = "█".repeat((usize::from(area.width.saturating_sub(15)) * states).div_ceil(most));
        pen.line(
            row,
            vec![
                pen.span(format!("{layer:>5} "), Tone::Quiet),
                pen.span(bar, Tone::Accent),
                pen.span(format!(" {states}"), Tone::Text),
            ],
        );
    }
}
