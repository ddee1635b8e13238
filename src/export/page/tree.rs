//! Draws a search tree as shapes, with a column for each depth and a row for each leaf. A huge tree is only bars.

use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::view::{Paint, Palette, Shade, Tree, TreeNode};

pub const WIDTH: f32 = 520.0;

/// Draws it in a box with this corner and height, its title included.
pub fn draw(graphic: &mut Graphic, tree: &Tree, palette: &Palette, (left, top): Point, height: f32) {
    graphic.fill((left, top), (WIDTH, height), palette.panel);
    graphic.text((left + 8.0, top + 16.0), &tree.title, Font::Bold, palette.text);
    if !tree.other_edges.is_empty() {
        let key = format!("Thin lines: {}", Tree::OTHER_EDGES);
        graphic.text((left + 8.0, top + height - 14.0), &key, Font::Small, palette.bad);
    }
    let (top, height) = (top + 36.0, height - 60.0);
    if tree.nodes.is_empty() {
        let most = tree.bars.iter().map(|&(_, states)| states).max().unwrap_or(1) as f32;
        let step = (WIDTH - 16.0) / tree.bars.len() as f32;
        for (index, &(_, states)) in tree.bars.iter().enumerate() {
            let length = height * states as f32 / most;
            let corner = (left + 8.0 + step * index as f32, top + (height - length) / 2.0);
            graphic.fill(corner, (step.max(1.0), length.max(1.0)), palette.accent);
        }
        return;
    }
    let step = ((WIDTH - 16.0) / (tree.span + 1) as f32).min(150.0);
    let pitch = (height / tree.rows.max(1) as f32).min(44.0);
    let top = top + (height - pitch * tree.rows as f32) / 2.0;
    let at = |node: usize| {
        let TreeNode { depth, rows: [first, last], .. } = tree.nodes[node];
        (left + 8.0 + step * (depth as f32 + 0.5), top + pitch * ((first + last) as f32 / 2.0 + 0.5))
    };
    graphic.shapes.extend(tree.other_edges.iter().map(|edge| Element::Line(edge.map(at).into(), 1.0, palette.bad)));
    for (index, node) in tree.nodes.iter().enumerate() {
        let (width, ink) = if node.look.shade == Shade::Path { (3.0, palette.line) } else { (1.5, palette.quiet) };
        graphic.shapes.extend(node.parent.map(|parent| Element::Line(vec![at(parent), at(index)], width, ink)));
    }
    let name =
        Font::Small.width() * tree.nodes.iter().map(|node| node.name.chars().count()).max().unwrap_or(0) as f32 + 6.0;
    let has_names = step >= name + 6.0 && pitch >= 17.0;
    for (index, node) in tree.nodes.iter().enumerate() {
        let (fill, dot) = (Paint::of(&node.look, palette).fill, (0.7 * step.min(pitch)).clamp(3.0, 12.0));
        graphic.plate(at(index), if has_names { (name, (pitch - 2.0).min(22.0)) } else { (dot, dot) }, fill);
        graphic.centred(at(index), if has_names { &node.name } else { "" }, Font::Small, fill.ink());
    }
}
