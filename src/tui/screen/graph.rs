//! Draws a graph: its edges in the dots of Braille characters, and its nodes as boxes over them.

use std::collections::{HashMap, HashSet};

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::{CameraAim, Layout, Pen, Picture, Settings, Tone, below};
use crate::view::{ColourLegend, EdgeLine, EdgeRole, NodeBox, NodeView, PlacedGraph, Stage};

/// The bit of each dot in a Braille character, by column and row.
const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

/// The room for each side's graph. Two stand side by side, under their names.
pub fn place(stage: &Stage<'_>, room: Rect) -> Vec<(Rect, PlacedGraph)> {
    let Some(graphs) = &stage.graphs else { return Vec::new() };
    let half = room.width.saturating_sub(2) / 2;
    let rooms = match stage.boards.sides.len() {
        1 => vec![below(room, usize::from(room.height > 12))],
        _ => [room.x, room.right() - half].map(|x| below(Rect { x, width: half, ..room }, 1)).into(),
    };
    let place = |(side, room): (usize, Rect)| {
        (room, graphs.view(&stage.boards, side).place(room.width.into(), room.height.into()))
    };
    rooms.into_iter().enumerate().map(place).collect()
}

/// Where a position of the screen is, in a graph that has this room.
pub fn point_in(room: Rect, position: Position) -> [f32; 2] {
    [f32::from(position.x) - f32::from(room.x) + 0.5, f32::from(position.y) - f32::from(room.y) + 0.5]
}

/// Draws each side's graph, and gives the legend for what is on them.
pub fn draw_all(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) -> ColourLegend {
    let (stage, mut legend) = (&picture.stage, ColourLegend::default());
    // Until the cursor is moved, it is not drawn.
    let has_cursor = settings.camera.aim != CameraAim::Search || picture.is_covered;
    for (side, (room, _)) in layout.graphs.iter().enumerate() {
        let Some(graphs) = &stage.graphs else { break };
        let mut graph = graphs.view(&stage.boards, side).place(room.width.into(), room.height.into());
        graph.nodes.iter_mut().for_each(|(node, _)| node.has_cursor &= has_cursor);
        draw(pen, &graph, *room);
        legend.add(&graph.nodes.iter().map(|(node, _)| node.look).collect::<Vec<_>>());
        if layout.graphs.len() > 1 {
            pen.text(Rect { y: room.y - 1, height: 1, ..*room }, &stage.boards.sides[side].name, Tone::Accent);
        }
    }
    legend
}

pub fn draw(pen: &mut Pen<'_>, graph: &PlacedGraph, room: Rect) {
    let area = |[x, y]: [i32; 2], width: i32, height: i32| {
        Rect::new((i32::from(room.x) + x).max(0) as u16, room.y + y.max(0) as u16, width as u16, height as u16)
            .intersection(room)
    };
    let (lines, skin) = (graph.lines(), pen.skin);
    let style = |role: EdgeRole| skin.inked(role.ink(skin.palette()));
    let mut put = |at: [i32; 2], symbol: char, role: EdgeRole| {
        if at[0] >= 0 && at[1] >= 0 {
            pen.line(area(at, 1, 1), Span::styled(symbol.to_string(), style(role)));
        }
    };
    for (at, (role, dots, ascii)) in plot(&lines) {
        put(at, if skin.ascii { ascii } else { char::from_u32(0x2800 + dots).unwrap_or('.') }, role);
    }
    for (at, [across, down], role) in arrowheads(&lines) {
        put(at, head(across, down, skin.ascii), role);
    }
    for EdgeLine { edge, weight_at, .. } in &lines {
        let own = if edge.role == EdgeRole::Plain { skin.style(Tone::Text) } else { style(edge.role).bold() };
        pen.line(area(*weight_at, edge.weight.len() as i32, 1), Span::styled(edge.weight.clone(), own));
    }
    for (at, text) in &graph.words {
        pen.text(area(*at, room.width.into(), 1), text, Tone::Quiet);
    }
    for &(ref node, NodeBox { x, y, width, height }) in &graph.nodes {
        draw_node(pen, node, area([x, y], width, height));
    }
}

/// For each character that a line passes through: the role of the topmost, its dots, and its sign in ASCII.
/// An edge that has found nothing is dotted, and the path is twice as thick, so that no meaning rests on colour.
fn plot(lines: &[EdgeLine]) -> HashMap<[i32; 2], (EdgeRole, u32, char)> {
    let mut plotted: HashMap<[i32; 2], (EdgeRole, u32, char)> = HashMap::new();
    for EdgeLine { edge, points, .. } in lines {
        let (first, last) = (points[0], points[points.len() - 1]);
        let (across, down) = (last[0] - first[0], 2.0 * (last[1] - first[1]));
        let is_flat = across.abs() > down.abs();
        let sign = match edge.role {
            EdgeRole::Plain | EdgeRole::WithinLayer => '.',
            EdgeRole::Tree if across.abs() > 3.0 * down.abs() => '-',
            EdgeRole::Tree if down.abs() > 3.0 * across.abs() => '|',
            EdgeRole::Tree => {
                if across * down > 0.0 {
                    '\\'
                } else {
                    '/'
                }
            }
            EdgeRole::Path | EdgeRole::Lit | EdgeRole::Wrong => '*',
        };
        for &[x, y] in points {
            let (column, row) = ((2.0 * x).floor() as i32, (4.0 * y).floor() as i32);
            let dots: &[[i32; 2]] = match edge.role {
                EdgeRole::Plain | EdgeRole::WithinLayer if (if is_flat { column } else { row }) % 2 == 1 => &[],
                EdgeRole::Plain | EdgeRole::WithinLayer | EdgeRole::Tree => &[[column, row]],
                _ => &[[column, row], if is_flat { [column, row - 1] } else { [column - 1, row] }],
            };
            for [column, row] in dots {
                let own = plotted.entry([column.div_euclid(2), row.div_euclid(4)]).or_insert((edge.role, 0, sign));
                let earlier = if own.0 == edge.role { own.1 } else { 0 };
                *own = (edge.role, earlier | DOTS[column.rem_euclid(2) as usize][row.rem_euclid(4) as usize], sign);
            }
        }
    }
    plotted
}

/// Each arrowhead's character, direction and role. Where lines meet, it stands back until it is on its own line alone.
fn arrowheads(lines: &[EdgeLine]) -> Vec<([i32; 2], [f32; 2], EdgeRole)> {
    let cell = |point: [f32; 2]| point.map(|part| part.floor() as i32);
    let mut crowd: HashMap<[i32; 2], usize> = HashMap::new();
    for line in lines {
        let cells: HashSet<[i32; 2]> = line.points.iter().copied().map(cell).collect();
        cells.into_iter().for_each(|at| *crowd.entry(at).or_default() += 1);
    }
    let mut heads = Vec::new();
    for line in lines {
        let backward: Vec<[f32; 2]> = line.points.iter().rev().copied().collect();
        for (points, _) in [&line.points, &backward].into_iter().zip(line.edge.heads).filter(|&(_, has_head)| has_head)
        {
            let tip = (0..points.len() / 3).find(|&index| crowd.get(&cell(points[index])) == Some(&1)).unwrap_or(0);
            let ([x, y], [from_x, from_y]) = (points[tip], points[(tip + 6).min(points.len() - 1)]);
            heads.push((cell([x, y]), [x - from_x, 2.0 * (y - from_y)], line.edge.role));
        }
    }
    heads
}

fn head(across: f32, down: f32, is_ascii: bool) -> char {
    let is_slanted = !is_ascii && across.abs() < 2.0 * down.abs() && down.abs() < 2.0 * across.abs();
    match (across > 0.0, down > 0.0) {
        (right, downward) if is_slanted => [['◤', '◣'], ['◥', '◢']][usize::from(right)][usize::from(downward)],
        (right, _) if across.abs() > down.abs() => ['◀', '▶'][usize::from(right)],
        (_, downward) => ['▲', '▼'][usize::from(downward)],
    }
}

fn draw_node(pen: &mut Pen<'_>, node: &NodeView, area: Rect) {
    let skin = pen.skin;
    let (style, label) = match skin.is_mono() {
        true => (skin.swatch(&node.look), node.label_without_colour()),
        false => (skin.on(node.fill(skin.palette())), node.label()),
    };
    for position in area.positions() {
        pen.put(position.x, position.y, ' ', Style::new().remove_modifier(Modifier::all()).patch(style));
    }
    let name = Span::styled(node.name.clone(), if node.has_cursor { style.underlined() } else { style });
    let label = Span::styled(label, style.bold());
    if area.height > 1 {
        pen.line(area, Line::from(name).centered());
        pen.line(below(area, 1), Line::from(label).centered());
    } else {
        pen.line(area, Line::from(vec![name, Span::styled(" ", style), label]).centered());
    }
    if !node.has_cursor {
        return;
    }
    for y in area.y..area.bottom() {
        for x in [area.x.saturating_sub(1), area.right()] {
            if !pen.buffer.cell((x, y)).is_some_and(|cell| "◤◣◥◢◀▶▲▼<>^v".contains(cell.symbol())) {
                pen.put(x, y, '┃', skin.style(Tone::Strong));
            }
        }
    }
}
