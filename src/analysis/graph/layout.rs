//! Finds a tidy place for each node. It looks at neither the start nor the goal, and is the same at every run.
//!
//! First the nodes are pulled about until their distances on the page are like those in the graph. Then one node after
//! another is moved, for as long as that leaves fewer crossings and less crowding.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::puzzle::{Graph, Spot};
use crate::search::textbook::bfs;

type Point = [f32; 2];

/// The page is this wide and 1 tall, as a terminal is.
const WIDTH: f32 = 2.2;
/// About how many pairs of lines are compared in all.
const EFFORT: usize = 6_000_000;

/// Nodes that have a place keep it, unless the graph is to be `untangled`.
pub fn spots(graph: &Graph, is_untangled: bool) -> Vec<Spot> {
    let given: Vec<Option<Spot>> = graph.nodes.iter().map(|node| if is_untangled { None } else { node.at }).collect();
    if let Some(all) = given.iter().copied().collect() {
        return all;
    }
    let mut page = Page::new(graph);
    let free: Vec<usize> = (0..given.len()).filter(|&node| given[node].is_none()).collect();
    let work_of_a_move = (2 * page.edges.len() / given.len() + 2) * (page.edges.len() + given.len());
    let moves = (EFFORT / work_of_a_move).min(4000 * free.len());
    let attempts = (moves / (300 * free.len())).clamp(1, 8);

    let mut best = (f32::MAX, Vec::new());
    for _ in 0..attempts {
        page.spread();
        for (point, spot) in page.points.iter_mut().zip(&given) {
            *point = spot.map_or(*point, |[x, y]| [WIDTH * f32::from(x) / 100.0, f32::from(y) / 100.0]);
        }
        page.improve(&free, moves / attempts);
        let badness = (0..given.len()).map(|node| page.badness(node)).sum();
        if badness < best.0 {
            best = (badness, page.points.clone());
        }
    }
    if free.len() == given.len() {
        fill_page(&mut best.1);
    }
    best.1.into_iter().map(|[x, y]| [x / WIDTH, y].map(|share| (100.0 * share).round() as u8)).collect()
}

struct Page {
    points: Vec<Point>,
    /// Each pair of neighbours, once.
    edges: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    /// How many edges lie between any two nodes.
    distances: Vec<Vec<f32>>,
    /// About how wide and how tall a node is.
    node_size: Point,
    is_connected: bool,
    random: Pcg32,
}

impl Page {
    fn new(graph: &Graph) -> Self {
        let count = graph.nodes.len();
        let pairs = graph.edges.iter().filter(|edge| edge.from != edge.to);
        let mut edges: Vec<[usize; 2]> =
            pairs.map(|edge| [edge.from.min(edge.to) as usize, edge.from.max(edge.to) as usize]).collect();
        edges.sort_unstable();
        edges.dedup();
        let mut neighbours = vec![Vec::new(); count];
        for &[one, other] in &edges {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let distances_from = |node: usize| {
            let found = bfs(vec![node], |&here| neighbours[here].clone(), |_| false).distance;
            let apart = found.values().max().map_or(2, |&farthest| farthest.max(1) + 1);
            (0..count).map(|other| found.get(&other).copied().unwrap_or(apart) as f32).collect()
        };
        // A small graph is laid out for a screen of 80×24, and a larger one for a larger screen.
        let columns = (80.0 * (count as f32 / 15.0).sqrt()).max(80.0);
        let name =
            graph.nodes.iter().map(|node| node.name.chars().count().min(12)).sum::<usize>() as f32 / count as f32;
        Self {
            points: vec![[0.0; 2]; count],
            distances: (0..count).map(distances_from).collect(),
            is_connected: bfs(vec![0], |&here| neighbours[here].clone(), |_| false).distance.len() == count,
            edges,
            neighbours,
            node_size: [WIDTH * (name.max(2.0) + 3.0) / (columns - name), 11.0 / columns],
            random: Pcg32::new(1, 1),
        }
    }

    /// A number from -1 to 1.
    fn jitter(&mut self) -> f32 {
        self.random.next_u32() as f32 / 2_147_483_648.0 - 1.0
    }

    /// Makes distances on the page like those in the graph, with the long way across and the first node at the left.
    fn spread(&mut self) {
        let count = self.points.len();
        self.points = (0..count).map(|_| [self.jitter(), self.jitter()]).collect();
        let mut pull = 8.0_f32;
        for _ in 0..40 * count * count {
            let [one, other] = [(); 2].map(|()| self.random.next_u32() as usize % count);
            let (wanted, apart) = (self.distances[one][other], minus(self.points[one], self.points[other]));
            let now = dot(apart, apart).sqrt().max(0.001);
            let share = (pull / (wanted * wanted).max(1.0)).min(1.0) * (now - wanted) / now / 2.0;
            for (axis, gap) in apart.into_iter().enumerate() {
                self.points[one][axis] -= share * gap;
                self.points[other][axis] += share * gap;
            }
            pull *= 1.0 - 0.15 / (count * count) as f32;
        }
        let pairs = self.points.iter().flat_map(|&one| self.points.iter().map(move |&other| minus(one, other)));
        let mut long = pairs.max_by(|a, b| dot(*a, *a).total_cmp(&dot(*b, *b))).unwrap_or([1.0, 0.0]);
        if self.points.iter().map(|&point| dot(minus(point, self.points[0]), long)).sum::<f32>() < 0.0 {
            long = long.map(|part| -part);
        }
        self.points.iter_mut().for_each(|point| *point = [dot(*point, long), cross(long, *point)]);
        fill_page(&mut self.points);
    }

    /// Early moves are long, and are kept even if they make things a little worse.
    fn improve(&mut self, free: &[usize], moves: usize) {
        for (&node, done) in free.iter().cycle().zip(0..moves) {
            let heat = 1.0 - done as f32 / moves as f32;
            let (old, before) = (self.points[node], self.badness(node));
            let reach = (0.03 + 0.6 * heat) * self.jitter().abs();
            let [x, y] = [old[0] + 1.5 * reach * self.jitter(), old[1] + reach * self.jitter()];
            self.points[node] = [x.clamp(0.0, WIDTH), y.clamp(0.0, 1.0)];
            if self.badness(node) > before + 0.5 * heat * heat * self.jitter().abs() {
                self.points[node] = old;
            }
        }
    }

    /// What one node adds to the mess.
    fn badness(&self, node: usize) -> f32 {
        // These are measured in nodes: two that are 1 apart touch.
        let scaled = |node: usize| [0, 1].map(|axis| self.points[node][axis] / self.node_size[axis]);
        let lying_on = |node: usize, [from, to]: [usize; 2]| {
            let (along, point) = (minus(scaled(to), scaled(from)), minus(scaled(node), scaled(from)));
            let share = (dot(point, along) / dot(along, along).max(0.001)).clamp(0.0, 1.0);
            let off = minus(point, along.map(|part| share * part));
            if node == from || node == to { 0.0 } else { 6.0 * (1.0 - dot(off, off)).max(0.0).powi(2) }
        };
        let mut sum = self.edges.iter().map(|&edge| lying_on(node, edge)).sum::<f32>();
        for other in (0..self.points.len()).filter(|&other| other != node) {
            let gap = minus(scaled(node), scaled(other));
            sum += 10.0 * (1.9 - gap[0].abs().max(gap[1].abs())).max(0.0).powi(2) + 1.0 / (1.0 + dot(gap, gap));
        }
        // No edge holds the parts of a broken graph together, so they are drawn to the middle.
        if !self.is_connected {
            let off = minus(self.points[node], [WIDTH / 2.0, 0.5]);
            sum += dot(off, off);
        }
        for &next in &self.neighbours[node] {
            let (here, there) = (self.points[node], self.points[next]);
            sum += dot(minus(here, there), minus(here, there)) / (4.0 * self.node_size[1]);
            sum += (0..self.points.len()).map(|other| lying_on(other, [node, next])).sum::<f32>();
            let crosses = |&&[from, to]: &&[usize; 2]| {
                let splits = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
                    cross(minus(b, a), minus(c, a)) * cross(minus(b, a), minus(d, a)) < 0.0
                };
                let other = [self.points[from], self.points[to]];
                splits([here, there], other) && splits(other, [here, there])
            };
            sum += 1.5 * self.edges.iter().filter(crosses).count() as f32;
        }
        sum
    }
}

fn fill_page(points: &mut [Point]) {
    for (axis, size) in [WIDTH, 1.0].into_iter().enumerate() {
        let along = || points.iter().map(|point| point[axis]);
        let (low, high) = (along().fold(f32::MAX, f32::min), along().fold(f32::MIN, f32::max));
        for point in &mut *points {
            point[axis] = size * if high - low > 0.1 { (point[axis] - low) / (high - low) } else { 0.5 };
        }
    }
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

fn cross(a: Point, b: Point) -> f32 {
    a[0] * b[1] - a[1] * b[0]
}
