//! The frontier as a row of tiles, in the board's colours.

use crate::analysis::GridSearch;
use crate::puzzle::{Algorithm, Cost};
use crate::rules::grid::names;
use crate::search::{FrontierKind, Moment, Snapshot};
use crate::view::{Body, CellLabel, Glyphs, Look, Occupant, Shade};

/// One search's frontier at one moment.
#[derive(Clone, Copy)]
pub struct QueueView<'a> {
    /// In a comparison, the name of its search. Otherwise it is empty.
    pub whose: &'static str,
    pub search: &'a GridSearch,
    pub moment: Moment,
}

pub enum QueueTile {
    /// Its look, and its name without the brackets.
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
    pub fn taken(&self) -> Option<QueueTile> {
        let (index, _) = Snapshot::of(self.search, self.moment).at_work()?;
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

    /// How many characters the longest text on a tile needs.
    pub fn name_width(&self) -> usize {
        let rules = &self.search.rules;
        let last = rules.state(rules.planes().count() - 1, rules.puzzle().size().last_cell());
        let poses = &rules.puzzle().piece.poses;
        let longest_pose = if poses.len() > 2 { poses.iter().map(|pose| pose.name.len().min(3)).max() } else { None };
        let name = names::abbreviate(rules, last).chars().count() - 2 + longest_pose.map_or(0, |longest| longest - 1);
        let label_width = |tile: QueueTile| {
            if let QueueTile::State(look, _) = tile { look.label.text(Glyphs::Ascii).len() } else { 0 }
        };
        self.tiles(24).into_iter().chain(self.taken()).map(label_width).fold(name, usize::max)
    }

    fn tile(&self, index: usize, look: Look) -> QueueTile {
        let GridSearch { rules, trace, .. } = self.search;
        let state = trace.state_at(index);
        let cell = rules.cell(state);
        let tag = names::plane_tag(rules, rules.plane(state));
        let short = |cost: Cost| cost.rounded(rules.cost_scale().decimals());
        let label = match self.search.estimate(state).map(short) {
            Some(estimate) if self.search.algorithm() == Algorithm::Greedy => CellLabel::Decimal(estimate),
            Some(estimate) => CellLabel::Sum(short(rules.cost_scale().cost(trace.scaled_cost_at(index))), estimate),
            None => CellLabel::of(self.search, index).0,
        };
        QueueTile::State(Box::new(Look { label, ..look }), format!("{},{}{tag}", cell.row, cell.col))
    }
}
