//! Lines between the numbers of two cells, which go round the numbers of the others.

use std::collections::HashMap;

use ratatui::style::Modifier;

use crate::puzzle::Offset;
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::view::Rgb;

type Point = (i32, i32);

/// What a route pays for a character of a number that it hides, for a bend, and for running over another line.
const HIDING: i32 = 100;
const BEND: i32 = 8;
const OVERLAP: i32 = 12;
/// By which of [`Offset::SIDES`] they join, a bit for each.
const JOINTS: [char; 16] = [' ', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// Where a line begins or ends: the characters that it keeps clear of, and the one that it aims at.
#[derive(Clone, Copy)]
pub struct Stop {
    pub clear: Patch,
    pub centre: Point,
}

#[derive(Default)]
pub struct Lines {
    /// The characters that numbers take, each with the index of its cell.
    pub taken: HashMap<Point, usize>,
    /// The cells whose numbers a line had to go through.
    pub hidden: Vec<usize>,
    joints: HashMap<Point, (u8, Rgb)>,
    /// What is drawn over those: arrowheads, with their directions, and slanting lines.
    heads: Vec<(Point, Offset, Rgb)>,
    slants: Vec<(Point, char, Rgb)>,
}

impl Lines {
    /// A line for a move `by` so many cells, as far as it is within `bounds`.
    pub fn add(&mut self, [from, to]: [Stop; 2], by: Offset, ink: Rgb, bounds: Patch) {
        if by.rows.abs() == by.cols.abs() {
            return self.add_slant([from, to], Offset::new(by.rows.signum(), by.cols.signum()), ink);
        }
        // A leap leaves and lands a little to the side of the middle, so that two in a row do not run together.
        let aside = |stop: Stop, way: i32| {
            let shift = if by.rows != 0 && stop.clear.width > 2 { way } else { 0 };
            Stop { centre: (stop.centre.0 + shift, stop.centre.1), ..stop }
        };
        let (from, to) = (aside(from, by.cols.signum()), aside(to, -by.cols.signum()));
        let is_open = |&point: &Point| !from.clear.contains(point) && !to.clear.contains(point);
        let scaled_cost = |route: &Vec<Point>| {
            let bends = route
                .windows(3)
                .filter(|three| is_open(&three[1]) && side(three[0], three[1]) != side(three[1], three[2]));
            let each = |point: &Point| {
                // Where a path doubles back, one line with two heads is clearest.
                let overlaps = by.reach() > 1 && self.joints.contains_key(point);
                HIDING * i32::from(self.taken.contains_key(point)) + OVERLAP * i32::from(overlaps)
            };
            // A leap's longer leg comes first, as its name has it.
            let is_short_first = (route[0].0 == route[1].0) != (by.rows.abs() > by.cols.abs());
            BEND * bends.count() as i32
                + i32::from(is_short_first)
                + route.len() as i32
                + route.iter().filter(|point| is_open(point)).map(each).sum::<i32>()
        };
        let Some(route) = routes(from, to).filter(|route| route.iter().any(is_open)).min_by_key(scaled_cost) else {
            return;
        };
        let mut head = None;
        for three in route.windows(3).filter(|three| is_open(&three[1]) && bounds.contains(three[1])) {
            let bit =
                |other: Point| 1 << Offset::SIDES.iter().position(|&known| known == side(three[1], other)).unwrap_or(0);
            let joint = self.joints.entry(three[1]).or_insert((0, ink));
            *joint = (joint.0 | bit(three[0]) | bit(three[2]), ink);
            self.hidden.extend(self.taken.get(&three[1]));
            head = Some((three[1], side(three[1], three[2]), ink));
        }
        self.heads.extend(head);
    }

    fn add_slant(&mut self, [from, to]: [Stop; 2], by: Offset, ink: Rgb) {
        let ((x, y), (across, down)) = (from.centre, (to.centre.0 - from.centre.0, to.centre.1 - from.centre.1));
        let along =
            |step: i32| (x + by.cols * ((across.abs() * step + down.abs() / 2) / down.abs()), y + by.rows * step);
        let mut points: Vec<Point> =
            (1..down.abs()).map(along).filter(|&at| !from.clear.contains(at) && !to.clear.contains(at)).collect();
        self.hidden.extend(points.iter().filter_map(|point| self.taken.get(point)));
        self.heads.extend(points.pop().map(|point| (point, by, ink)));
        self.slants.extend(points.into_iter().map(|point| (point, if by.rows == by.cols { '╲' } else { '╱' }, ink)));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let joints = self.joints.iter().map(|(&point, &(sides, ink))| (point, JOINTS[usize::from(sides)], ink));
        let heads = self.heads.iter().map(|&(point, by, ink)| (point, head(by), ink));
        for (point, symbol, ink) in joints.chain(self.slants.iter().copied()).chain(heads) {
            canvas.put(point, Letter { symbol, ink: Some(ink), modifier: Modifier::BOLD });
        }
    }
}

/// Every way of two bends or fewer, whose middle leg passes by one of the ends.
fn routes(from: Stop, to: Stop) -> impl Iterator<Item = Vec<Point>> {
    let ((left, top), (right, bottom)) = (from.centre, to.centre);
    let columns = [from, to].into_iter().flat_map(|stop| outward(stop.centre.0, stop.clear.width / 2 + 2));
    let rows = [from, to].into_iter().flat_map(|stop| outward(stop.centre.1, stop.clear.height / 2 + 2));
    let middles = columns.map(move |x| [(x, top), (x, bottom)]).chain(rows.map(move |y| [(left, y), (right, y)]));
    middles.map(move |[first, second]| {
        let mut route = vec![from.centre];
        let mut here = from.centre;
        for corner in [first, second, to.centre] {
            while here != corner {
                let Offset { rows, cols } = side(here, corner);
                here = (here.0 + cols, here.1 + rows);
                route.push(here);
            }
        }
        route
    })
}

/// The numbers within `reach` of `centre`, the nearest first.
fn outward(centre: i32, reach: i32) -> impl Iterator<Item = i32> {
    std::iter::once(centre).chain((1..=reach).flat_map(move |far| [centre + far, centre - far]))
}

fn side(from: Point, to: Point) -> Offset {
    Offset::new((to.1 - from.1).signum(), (to.0 - from.0).signum())
}

fn head(by: Offset) -> char {
    ['◤', '▲', '◥', '◀', '●', '▶', '◣', '▼', '◢'][(3 * by.rows + by.cols + 4) as usize]
}
