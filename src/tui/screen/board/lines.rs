//! Routes the lines between cells. A move of the path runs straight, or as an L, through the middles of the cells, and
//! hides the numbers that it passes. Any other line goes round them.

use std::collections::HashMap;

use ratatui::style::Modifier;

use crate::puzzle::Offset;
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::view::{ArrowKind, Rgb};

/// The column and the row of a character.
type CharPosition = (i32, i32);

/// The cost of a route, beyond its length: for each character of a number that it hides, for each bend, and for each
/// character that it shares with another line.
const HIDING: i32 = 100;
const BEND: i32 = 8;
const OVERLAP: i32 = 12;
/// The character that joins some sides. The index has a bit for each of [`Offset::SIDES`].
const JOINTS: [char; 16] = [' ', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// Where a line begins or ends: the characters that it keeps clear of, and the one that it aims at.
#[derive(Clone, Copy)]
pub struct LineEnd {
    pub clear: Patch,
    pub centre: CharPosition,
}

#[derive(Default)]
pub struct LineRouter {
    /// The characters that numbers take, each with the index of its cell, and whether that number must show.
    taken: HashMap<CharPosition, (usize, bool)>,
    /// The cells whose numbers a line had to go through.
    hidden: Vec<usize>,
    joints: HashMap<CharPosition, (u8, Rgb)>,
    /// Arrowheads, with their directions, and slanting lines are drawn over the joints.
    heads: Vec<(CharPosition, Offset, Rgb)>,
    slants: Vec<(CharPosition, char, Rgb)>,
}

impl LineRouter {
    /// Tells the lines to keep off these characters, which hold the number of this cell.
    pub fn avoid(&mut self, characters: Patch, cell: usize, must_show: bool) {
        self.taken.extend(characters.points().map(|point| (point, (cell, must_show))));
    }

    /// Whether a line had to run through the number of this cell.
    pub fn crosses(&self, cell: usize) -> bool {
        self.hidden.contains(&cell)
    }

    /// Adds the line for a move of `by` cells, as far as it is within `bounds`.
    pub fn add(&mut self, [from, to]: [LineEnd; 2], by: Offset, kind: ArrowKind, ink: Rgb, bounds: Patch) {
        if by.rows.abs() == by.cols.abs() {
            return self.add_slant([from, to], Offset::new(by.rows.signum(), by.cols.signum()), ink);
        }
        let may_hide = matches!(kind, ArrowKind::Step | ArrowKind::Exit);
        let is_open = |&point: &CharPosition| !from.clear.contains(point) && !to.clear.contains(point);
        let visible = routes(from, to).filter(|route| route.iter().any(is_open));
        let Some(route) = visible.min_by_key(|route| self.cost(route, by, may_hide, is_open)) else { return };
        let mut head = None;
        for three in route.windows(3).filter(|three| is_open(&three[1]) && bounds.contains(three[1])) {
            let bit = |other: CharPosition| {
                1 << Offset::SIDES.iter().position(|&known| known == side(three[1], other)).unwrap_or(0)
            };
            let joint = self.joints.entry(three[1]).or_insert((0, ink));
            *joint = (joint.0 | bit(three[0]) | bit(three[2]), ink);
            self.hidden.extend(self.taken.get(&three[1]).map(|&(cell, _)| cell));
            head = Some((three[1], side(three[1], three[2]), ink));
        }
        self.heads.extend(head);
    }

    /// How bad a route looks. `is_open` says which of its characters are drawn.
    fn cost(&self, route: &[CharPosition], by: Offset, may_hide: bool, is_open: impl Fn(&CharPosition) -> bool) -> i32 {
        // A leap should take its longer leg first, as its name does.
        let is_short_first = (route[0].0 == route[1].0) != (by.rows.abs() > by.cols.abs());
        let mut cost = route.len() as i32 + i32::from(is_short_first);
        for three in route.windows(3).filter(|three| is_open(&three[1])) {
            cost += BEND * i32::from(side(three[0], three[1]) != side(three[1], three[2]));
        }
        for point in route.iter().filter(|point| is_open(point)) {
            // If a single step doubles back, one line with two heads is clearest, so only leaps avoid other lines.
            let overlaps = by.reach() > 1 && self.joints.contains_key(point);
            let hides = self.taken.get(point).is_some_and(|&(_, must_show)| must_show || !may_hide);
            cost += HIDING * i32::from(hides) + OVERLAP * i32::from(overlaps);
        }
        cost
    }

    fn add_slant(&mut self, [from, to]: [LineEnd; 2], by: Offset, ink: Rgb) {
        let ((x, y), (across, down)) = (from.centre, (to.centre.0 - from.centre.0, to.centre.1 - from.centre.1));
        let along =
            |step: i32| (x + by.cols * ((across.abs() * step + down.abs() / 2) / down.abs()), y + by.rows * step);
        let mut points: Vec<CharPosition> =
            (1..down.abs()).map(along).filter(|&at| !from.clear.contains(at) && !to.clear.contains(at)).collect();
        self.hidden.extend(points.iter().filter_map(|point| Some(self.taken.get(point)?.0)));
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

/// Every route with at most two bends whose middle leg passes near one of the ends.
fn routes(from: LineEnd, to: LineEnd) -> impl Iterator<Item = Vec<CharPosition>> {
    let ((left, top), (right, bottom)) = (from.centre, to.centre);
    let columns = [from, to].into_iter().flat_map(|end| outward(end.centre.0, end.clear.width / 2 + 2));
    let rows = [from, to].into_iter().flat_map(|end| outward(end.centre.1, end.clear.height / 2 + 2));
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

fn side(from: CharPosition, to: CharPosition) -> Offset {
    Offset::new((to.1 - from.1).signum(), (to.0 - from.0).signum())
}

fn head(by: Offset) -> char {
    ['◤', '▲', '◥', '◀', '●', '▶', '◣', '▼', '◢'][(3 * by.rows + by.cols + 4) as usize]
}
