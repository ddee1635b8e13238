//! The moments of a search, and the steps between them.

/// A point in a search, exact to a single tried move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub layer: usize,
    /// How many of the layer's states have been dequeued and finished. It equals the size of the layer only at
    /// the very end, when the frontier is empty.
    pub dequeues: usize,
    /// How many moves of the next state have been tried.
    pub tries: usize,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Layer,
    Dequeue,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    /// The neighbour of `index` among `count`, if there is one.
    pub fn beside(self, index: usize, count: usize) -> Option<usize> {
        if self == Self::Forward { Some(index + 1).filter(|&next| next < count) } else { index.checked_sub(1) }
    }

    /// The same, where the last is next to the first.
    pub fn wrapping(self, index: usize, count: usize) -> usize {
        self.beside(index, count).unwrap_or(if self == Self::Forward { 0 } else { count.saturating_sub(1) })
    }
}

impl Moment {
    /// Later than any real moment: it stands for the end, wherever that turns out to be.
    pub const END: Self = Self::at(usize::MAX);

    /// When `layer` begins.
    pub const fn at(layer: usize) -> Self {
        Self { layer, dequeues: 0, tries: 0 }
    }

    /// Whether it falls inside a layer's work, rather than at its beginning.
    pub fn is_within_layer(self) -> bool {
        self != Self::at(self.layer)
    }

    /// The first layer that begins no earlier.
    pub fn layer_rounded_up(self) -> usize {
        self.layer + usize::from(self.is_within_layer())
    }
}

/// A sequence of moments to step along: those of one search, or of two side by side.
pub trait Timeline {
    /// The last moment that there is to see, so far.
    fn last_moment(&self) -> Moment;

    /// How many states are dequeued during `layer`.
    fn dequeues(&self, layer: usize) -> usize;

    /// How many moves one of those dequeues tries. It counts as at least one.
    fn tries(&self, layer: usize, dequeues: usize) -> usize;

    /// The real moment nearest to `wanted`, which may come from another puzzle's search.
    fn nearest(&self, wanted: Moment) -> Moment {
        let Moment { layer, dequeues, tries } = wanted;
        if wanted >= self.last_moment() {
            self.last_moment()
        } else if dequeues < self.dequeues(layer) && tries < self.tries(layer, dequeues) {
            wanted
        } else {
            Moment::at(layer)
        }
    }

    fn step(&self, from: Moment, direction: Direction, size: StepSize) -> Moment {
        let Moment { layer, dequeues, tries } = from;
        let end_of = |layer: usize, dequeues: usize| {
            let tries = if size == StepSize::Move { self.tries(layer, dequeues) - 1 } else { 0 };
            Moment { layer, dequeues, tries }
        };
        match (direction, size) {
            (Direction::Forward, _) if from >= self.last_moment() => from,
            (Direction::Forward, StepSize::Move) if tries + 1 < self.tries(layer, dequeues) => {
                Moment { tries: tries + 1, ..from }
            }
            (Direction::Forward, StepSize::Move | StepSize::Dequeue) if dequeues + 1 < self.dequeues(layer) => {
                Moment { layer, dequeues: dequeues + 1, tries: 0 }
            }
            (Direction::Forward, _) => Moment::at(layer + 1).min(self.last_moment()),
            (Direction::Back, StepSize::Layer) => Moment::at(from.layer_rounded_up().saturating_sub(1)),
            (Direction::Back, StepSize::Move) if tries > 0 => Moment { tries: tries - 1, ..from },
            (Direction::Back, _) if tries > 0 => Moment { tries: 0, ..from },
            (Direction::Back, _) if dequeues > 0 => end_of(layer, dequeues - 1),
            (Direction::Back, _) if layer > 0 => end_of(layer - 1, self.dequeues(layer - 1).max(1) - 1),
            (Direction::Back, _) => from,
        }
    }
}
