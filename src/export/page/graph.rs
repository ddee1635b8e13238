//! Draws a graph as shapes.

use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::view::{CellLabel, EdgeLine, EdgeRole, GraphView, Palette};

/// The width and the height that a page gives to one character of a placed graph.
const CHARACTER: Point = (9.5, 19.0);

/// `is_blank` leaves a line in each node for its number.
pub fn draw(
    graphic: &mut Graphic,
    view: &GraphView,
    palette: &Palette,
    (corner, size): (Point, Point),
    is_blank: bool,
) {
    let graph = view.clone().place((size.0 / CHARACTER.0) as i32, (size.1 / CHARACTER.1) as i32);
    let at = |[x, y]: [f32; 2]| (corner.0 + x * CHARACTER.0, corner.1 + y * CHARACTER.1);
    let lines = graph.lines();
    for line in &lines {
        draw_edge(graphic, line, line.points.iter().copied().map(at).collect(), palette);
    }
    for EdgeLine { edge, weight_at: [x, y], .. } in lines.iter().filter(|line| !line.edge.weight.is_empty()) {
        let letters = edge.weight.len() as f32;
        let middle = at([*x as f32 + letters / 2.0, *y as f32 + 0.5]);
        graphic.plate(middle, (letters * CHARACTER.0 + 6.0, CHARACTER.1), palette.background);
        graphic.centred(middle, &edge.weight, Font::Plain, palette.text);
    }
    for ([x, y], text) in &graph.words {
        graphic.text(at([*x as f32, *y as f32 + 0.4]), text, Font::Small, palette.quiet);
    }
    for (node, own) in &graph.nodes {
        let ((x, y), fill) = (at(own.middle()), node.fill(palette));
        let label =
            if is_blank && node.look.label == CellLabel::None { format!("{} __", node.label()) } else { node.label() };
        graphic.plate((x, y), (own.width as f32 * CHARACTER.0 + 4.0, own.height as f32 * CHARACTER.1 + 4.0), fill);
        if own.height > 1 {
            graphic.centred((x, y - 9.0), &node.name, Font::Plain, fill.ink());
            graphic.centred((x, y + 10.0), label.trim(), Font::Bold, fill.ink());
        } else {
            graphic.centred((x, y), format!("{} {label}", node.name).trim(), Font::Small, fill.ink());
        }
    }
}

fn draw_edge(graphic: &mut Graphic, line: &EdgeLine, points: Vec<Point>, palette: &Palette) {
    let (ink, last) = (line.edge.role.ink(palette), points.len() - 1);
    let thickness = match line.edge.role {
        EdgeRole::Plain | EdgeRole::WithinLayer => 1.2,
        EdgeRole::Tree => 3.0,
        EdgeRole::Path | EdgeRole::Lit | EdgeRole::Wrong => 5.0,
    };
    let tips = [(0, last.min(3)), (last, last.saturating_sub(3))];
    // A line stops inside its arrowhead.
    let [first, end] = [0, 1].map(|side| if line.edge.heads[side] && last > 6 { tips[side].1 } else { tips[side].0 });
    let stride = if line.is_straight { usize::MAX } else { 4 };
    let corners = points[first..end].iter().step_by(stride).chain([&points[end]]).copied().collect();
    graphic.shapes.push(Element::Line(corners, thickness, ink));
    for ((tip, behind), _) in tips.into_iter().zip(line.edge.heads).filter(|&(_, has_head)| has_head) {
        graphic.arrowhead(points[behind], points[tip], 13.0 + thickness, ink);
    }
}
