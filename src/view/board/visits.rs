//! Where the boards' numbers and shades come from, and which boards there are.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::puzzle::{Cell, Nature};
use crate::search::{GridRules, Plane, Search, State};
use crate::view::cell::writing::toll_text;
use crate::view::{ArrowKind, Label, Mark, Shade, piece_marks, transition_marks};

/// With more planes or floors than this, they are not shown side by side.
pub const MOST_SIDE_BY_SIDE: usize = 6;
/// A longer path is not searched for the steps that each plane holds.
const MOST_STEPS_NAMED: usize = 2000;

/// The search, a mistaken one, a student's table, a walk.
pub trait Visits {
    /// What is known of a state, if anything is.
    fn visit(&self, state: State) -> Option<Visit>;

    /// How many columns the longest label takes.
    fn label_width(&self) -> usize;

    /// The planes that it has reached, or enough of them to tell that they are too many to show.
    fn planes(&self) -> Vec<usize> {
        Vec::new()
    }

    /// The first state at `cell`, where there are too many planes to look through them all.
    fn first_at(&self, _cell: Cell) -> Option<State> {
        None
    }

    /// The path that is drawn as a line.
    fn path(&self) -> &[State] {
        &[]
    }

    /// How many times the fire has spread.
    fn clock(&self) -> usize {
        0
    }

    /// Whether its labels are arrows to where each state came from.
    fn points_back(&self) -> bool {
        false
    }

    /// The states that must show even where one pixel stands for `scale` × `scale` cells.
    fn landmarks(&self, _scale: usize) -> Vec<State> {
        Vec::new()
    }

    /// Whether the piece is known never to touch an open cell.
    fn is_missed(&self, _cell: Cell) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The distance that gives it its layer's colour.
    pub layer: Option<usize>,
    pub shade: Shade,
    pub label: Label,
    /// Its index in the path, if it is on that.
    pub step: Option<usize>,
}

impl Visit {
    /// The state at `place`, with the search's number for it. The wave from the goal counts the other way, so
    /// on the path its states have their steps instead.
    pub fn of(search: &Search, place: usize, shade: Shade, step: Option<usize>) -> Self {
        let (own, colour) = Label::of(search, place);
        let label = step.filter(|_| search.trace.is_backward(place)).map_or(own, |step| Label::Number(step as u64));
        Self { layer: Some(colour), shade, label, step }
    }

    /// A state that shows its distance.
    pub fn at(distance: usize, shade: Shade) -> Self {
        Self { layer: Some(distance), shade, label: Label::Number(distance as u64), step: None }
    }
}

/// The bare board, with room for labels of this width.
pub struct Blank(pub usize);

impl Visits for Blank {
    fn visit(&self, _: State) -> Option<Visit> {
        None
    }

    fn label_width(&self) -> usize {
        self.0
    }
}

/// Visits that are drawn on boards of their own.
pub struct Side<'a> {
    pub name: String,
    pub visits: Box<dyn Visits + 'a>,
    /// Later marks cover earlier ones.
    pub marks: Vec<Mark>,
    /// Where the piece itself is, while it travels.
    pub traveller: Option<State>,
    /// How many times the fire has spread.
    pub clock: usize,
}

impl<'a> Side<'a> {
    pub fn new(name: impl Into<String>, visits: impl Visits + 'a) -> Self {
        Self { name: name.into(), clock: visits.clock(), visits: Box::new(visits), marks: Vec::new(), traveller: None }
    }

    /// Shows the piece so many `steps` into a move, with the line behind it.
    pub fn glide(&mut self, rules: &GridRules, [from, to]: [State; 2], steps: usize) {
        if let Some(transition) =
            rules.transition(from, to).filter(|transition| (1..=transition.steps).contains(&steps))
        {
            let here = transition.after(rules, steps);
            self.marks =
                [transition_marks(rules, &transition, steps, ArrowKind::Step), piece_marks(rules, here)].concat();
            self.traveller = Some(here);
        }
    }
}

/// How each side's planes are shared out among sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    /// A sheet for each plane that has been reached, if there is room.
    #[default]
    AsFits,
    /// A sheet for each floor.
    Merged,
    /// Only the plane that is in hand.
    One,
    /// Each side is one small picture of the piece on its floor, with no numbers.
    Frames,
}

/// All that the boards show.
pub struct Boards<'a> {
    pub rules: &'a GridRules,
    pub sides: Vec<Side<'a>>,
    pub grouping: Grouping,
    /// Planes that have a sheet though they have not been reached. The first is the one in hand.
    pub wanted: Vec<usize>,
}

impl<'a> Boards<'a> {
    pub fn of(rules: &'a GridRules, side: Side<'a>) -> Self {
        Self { rules, sides: vec![side], grouping: Grouping::AsFits, wanted: Vec::new() }
    }

    pub fn label_width(&self) -> usize {
        let puzzle = self.rules.puzzle();
        let tolls = puzzle.board.grounds().map(|tile| toll_text(puzzle.grounds.cost(tile)).len());
        let facing = (0..puzzle.piece.poses.len()).find_map(|pose| puzzle.piece.facing(pose)).map(|_| 2);
        // Ground has its sign beside its number. Ice, which may be everywhere, has it only where there is room.
        let sign = usize::from(puzzle.natures().any(|(_, nature)| !matches!(nature, Nature::Plain | Nature::Ice)));
        self.sides.iter().map(|side| side.visits.label_width() + sign).chain(tolls).chain(facing).max().unwrap_or(1)
    }

    /// The plane that the piece is in or, failing that, the one in hand.
    pub fn own_plane(&self) -> usize {
        let travellers = self.sides[0].traveller.map(|state| self.rules.plane_number(state));
        travellers.or(self.wanted.first().copied()).unwrap_or(0)
    }

    /// The ways to share out one side's planes, the fullest first. The last is a single sheet.
    pub fn groupings(&self, floor: usize) -> Vec<Vec<Range<usize>>> {
        let planes = self.rules.planes();
        let floors = self.rules.puzzle().size().floors;
        let alone = |plane: usize| plane..plane + 1;
        let mut groupings = Vec::new();
        if self.grouping == Grouping::One {
            return vec![vec![alone(self.own_plane())]];
        }
        if self.grouping == Grouping::AsFits && planes.per_floor() > 1 && floors <= MOST_SIDE_BY_SIDE {
            let mut shown: BTreeSet<usize> = self.sides.iter().flat_map(|side| side.visits.planes()).collect();
            shown.extend(&self.wanted);
            // Every floor is part of the board, reached or not.
            for floor in 0..floors {
                if shown.range(planes.on_floor(floor)).next().is_none() {
                    shown.insert(planes.number(Plane { floor, ..Plane::default() }));
                }
            }
            groupings.extend((shown.len() <= MOST_SIDE_BY_SIDE).then(|| shown.into_iter().map(alone).collect()));
        }
        if self.grouping != Grouping::Frames && (2..=MOST_SIDE_BY_SIDE).contains(&floors) {
            groupings.push((0..floors).map(|floor| planes.on_floor(floor)).collect());
        }
        groupings.push(vec![planes.on_floor(floor)]);
        groupings
    }

    /// The planes that a side really shows in the place of `planes`.
    pub fn planes_of(&self, side: usize, planes: &Range<usize>) -> Range<usize> {
        match self.sides[side].traveller.filter(|_| self.grouping == Grouping::Frames) {
            Some(state) => self.rules.planes().on_floor(self.rules.cell(state).floor),
            None => planes.clone(),
        }
    }

    /// What a sheet of these planes is called. The only sheet of a puzzle has no name.
    pub fn sheet_name(&self, planes: &Range<usize>) -> String {
        let puzzle = self.rules.puzzle();
        let floor = self.rules.planes().get(planes.start).floor;
        let is_bare = self.grouping == Grouping::Frames || self.sides[0].visits.planes().is_empty();
        match (planes.len(), puzzle.size().floors) {
            (_, 1) if self.grouping == Grouping::Frames => String::new(),
            (1, _) => self.rules.plane_name(planes.start),
            (_, 1) if is_bare => String::new(),
            (_, _) if is_bare => format!("floor {floor}"),
            (count, 1) if count == puzzle.piece.poses.len() => "every pose, merged".to_owned(),
            (_, 1) => "every plane, merged".to_owned(),
            _ => format!("floor {floor}, merged"),
        }
    }

    /// Which steps of a side's path lie in these planes, if only some do: "steps 0-3, 8".
    pub fn steps_in(&self, side: usize, planes: &Range<usize>) -> Option<String> {
        let path = Some(self.sides[side].visits.path()).filter(|path| path.len() <= MOST_STEPS_NAMED)?;
        let steps: Vec<usize> =
            (0..path.len()).filter(|&step| planes.contains(&self.rules.plane_number(path[step]))).collect();
        let stretch = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let stretches: Vec<String> = steps.chunk_by(|a, b| a + 1 == *b).map(stretch).collect();
        let noun = if steps.len() == 1 { "step" } else { "steps" };
        (!steps.is_empty() && steps.len() < path.len()).then(|| format!("{noun} {}", stretches.join(", ")))
    }
}
