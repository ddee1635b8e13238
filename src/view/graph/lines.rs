//! Finds a way for each edge between the nodes, and a place for its weight.

use super::{EdgeView, PlacedGraph};

type Point = [f32; 2];

/// How far the middle of an edge may lie from the straight way, in columns. The first that hits no other node is taken.
const BENDS: [f32; 9] = [0.0, 3.0, -3.0, 6.0, -6.0, 9.0, -9.0, 13.0, -13.0];

#[derive(Clone, Debug)]
pub struct EdgeLine {
    pub edge: EdgeView,
    /// From the side of one node to the side of the other, about every half column.
    pub points: Vec<Point>,
    pub is_straight: bool,
    /// The column and the row at which the weight begins.
    pub weight_at: [i32; 2],
}

impl PlacedGraph {
    /// In the order in which they are to be drawn.
    pub fn lines(&self) -> Vec<EdgeLine> {
        let (mut lines, mut used_bends) = (Vec::new(), Vec::new());
        for edge in &self.edges {
            let pair = [edge.ends[0].min(edge.ends[1]), edge.ends[0].max(edge.ends[1])];
            let hits = |&bend: &f32| {
                let is_hidden = |point: &&Point| !self.contains(**point) || self.node_at(**point).is_some();
                self.curve(pair, bend, 1.5).iter().filter(is_hidden).count()
            };
            let mut unused = BENDS.into_iter().filter(|&bend| !used_bends.contains(&(pair, bend)));
            let bend =
                unused.clone().find(|bend| hits(bend) == 0).or_else(|| unused.by_ref().min_by_key(hits)).unwrap_or(0.0);
            used_bends.push((pair, bend));
            let mut points = self.curve(pair, bend, 0.4);
            if pair != edge.ends {
                points.reverse();
            }
            if !points.is_empty() {
                lines.push(EdgeLine { edge: edge.clone(), points, is_straight: bend == 0.0, weight_at: [0; 2] });
            }
        }
        self.place_weights(&mut lines);
        lines.sort_by_key(|line| line.edge.role);
        lines
    }

    fn contains(&self, [x, y]: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// Points of a parabola between two nodes, about `step` columns apart, without those that the two nodes hide.
    fn curve(&self, ends: [usize; 2], bend: f32, step: f32) -> Vec<Point> {
        let boxes = ends.map(|node| self.nodes[node].1);
        let [from, to] = boxes.map(|own| own.middle());
        // A row counts as two columns.
        let (across, down) = (to[0] - from[0], 2.0 * (to[1] - from[1]));
        let length = across.hypot(down).max(1.0);
        let count = ((length + 2.0 * bend.abs()) / step) as usize + 1;
        let point = |index: usize| {
            let share = index as f32 / count as f32;
            let aside = 4.0 * share * (1.0 - share) * bend / length;
            [from[0] + share * across + aside * down, from[1] + (share * down - aside * across) / 2.0]
        };
        (0..=count).map(point).filter(|&point| !boxes.iter().any(|own| own.contains(point))).collect()
    }

    /// A weight goes as near to the middle of its line as it can, clear of nodes, other weights and other lines.
    fn place_weights(&self, lines: &mut [EdgeLine]) {
        let cell = |[x, y]: Point| [x.floor() as i32, y.floor() as i32];
        let mut taken: Vec<[i32; 2]> = Vec::new();
        for line in lines.iter() {
            let tips = [line.points[0], line.points[line.points.len() - 1]];
            taken.extend(
                tips.into_iter().zip(line.edge.heads).filter(|&(_, has_head)| has_head).map(|(tip, _)| cell(tip)),
            );
        }
        for index in 0..lines.len() {
            let (width, points) = (lines[index].edge.weight.len() as i32, &lines[index].points);
            let cells = |[x, y]: [i32; 2], margin: i32| (x - margin..x + width + margin).map(move |x| [x, y]);
            let badness = |&(number, at): &(usize, [i32; 2])| {
                let is_blocked = |[x, y]: [i32; 2]| {
                    let point = [x as f32 + 0.5, y as f32 + 0.5];
                    !self.contains(point) || self.node_at(point).is_some()
                };
                let is_on = |other: &&EdgeLine| {
                    other.points.iter().step_by(2).any(|&point| cells(at, 0).any(|own| own == cell(point)))
                };
                let crowded = cells(at, 0).filter(|&own| is_blocked(own)).count()
                    + cells(at, 1).filter(|own| taken.contains(own)).count();
                let others = lines[..index].iter().chain(&lines[index + 1..]);
                1000 * crowded
                    + 40 * others.filter(is_on).count()
                    + (2 * number).abs_diff(points.len()) * 30 / points.len()
            };
            let on_line = points
                .iter()
                .map(|&[x, y]| cell([x - (width - 1) as f32 / 2.0, y]))
                .enumerate()
                .step_by(points.len() / 12 + 1);
            if width > 0
                && let Some((_, at)) = on_line.min_by_key(badness)
            {
                taken.extend(cells(at, 0));
                lines[index].weight_at = at;
            }
        }
    }
}
