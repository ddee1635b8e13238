//! The frontier as a row of tiles, in the board's colours.

use crate::puzzle::{Algorithm, Cost};
use crate::search::{FrontierKind, Moment, Search, Snapshot};
use crate::view::{Body, CellLabel, Glyphs, Look, Occupant, Shade};

/// One search's frontier at one moment.
pub struct QueueView<'a> {
    /// In a comparison, the name of its search. Otherwise it is empty.
    pub whose: &'static str,
    pub search: &'a Search,
    pub moment: Moment,
}

pub enum QueueTile {
    /// Its look, and its short name.
    State(Box<Look>, String),
    /// This many states are left out here.
    More(usize),
    /// One layer ends, and the next begins.
    Boundary,
}

impl QueueView<'_> {
    pub fn frontier_kind(&self) -> FrontierKind {
        self.search.frontier_kind()
    }

    pub fn name(&self) -> &'static str {
        if self.whose.is_empty() { self.frontier_kind().name() } else { self.whose }
    }

    /// What its two ends are called.
    pub fn ends(&self) -> [&'static str; 2] {
        match self.frontier_kind() {
            FrontierKind::Queue => ["out", "in"],
            FrontierKind::Stack => ["top", "bottom"],
            FrontierKind::Deque => ["front", "back"],
            FrontierKind::Heap => ["least", "most"],
        }
    }

    /// The state that has just been dequeued, in the middle of a layer.
    pub fn dequeued(&self) -> Option<QueueTile> {
        let (index, _) = Snapshot::of(self.search, self.moment).being_expanded()?;
        Some(self.tile(index, Look { body: Some(Body::alone(Occupant::Piece)), ..Look::default() }))
    }

    /// The waiting states, the next to leave first, in at most `room` tiles and a boundary.
    pub fn tiles(&self, room: usize) -> Vec<QueueTile> {
        let trace = &self.search.trace;
        let (waiting, older) = Snapshot::of(self.search, self.moment).frontier();
        let count = waiting.len();
        let next_layer = trace.layer(self.moment.layer).end;
        let state = |rank: usize| {
            let index = waiting.get(rank);
            let shade = if index < next_layer { Shade::Frontier } else { Shade::NextLayer };
            self.tile(index, Look { shade, ..Look::default() })
        };
        // Each layer gets half the room, and any that the other does not need. States are left out in the middle.
        let front_room = older.min(room.saturating_sub((count - older).min(room / 2)));
        let back_room = room - front_room;
        let shown = |count: usize, room: usize| if count <= room { count } else { room.saturating_sub(1) };
        let front = shown(older, front_room);
        let back = shown(count - older, back_room);
        let mut tiles: Vec<QueueTile> = (0..front).map(state).collect();
        if front < older {
            tiles.push(QueueTile::More(older - front));
        }
        if 0 < older && older < count {
            tiles.push(QueueTile::Boundary);
        }
        if older + back < count {
            tiles.push(QueueTile::More(count - older - back));
        }
        tiles.extend((count - back..count).map(state));
        tiles
    }

    /// How many characters the text on a tile needs. A long queue is judged by a sample from its two ends.
    pub fn name_width(&self) -> usize {
        let label_width = |tile: QueueTile| {
            if let QueueTile::State(look, _) = tile { look.label.text(Glyphs::Ascii).len() } else { 0 }
        };
        self.tiles(24)
            .into_iter()
            .chain(self.dequeued())
            .map(label_width)
            .fold(self.search.rules.short_name_width(), usize::max)
    }

    fn tile(&self, index: usize, look: Look) -> QueueTile {
        let Search { rules, trace, .. } = self.search;
        let state = trace.state_at(index);
        let short = |cost: Cost| cost.rounded(rules.cost_decimals());
        let label = match self.search.estimate(state).map(short) {
            Some(estimate) if self.search.algorithm() == Algorithm::Greedy => CellLabel::Decimal(estimate),
            Some(estimate) => CellLabel::Sum(short(rules.unscaled(trace.scaled_cost_at(index))), estimate),
            None => CellLabel::of(self.search, index),
        };
        QueueTile::State(Box::new(Look { label, ..look }), self.search.short_name(state))
    }
}
