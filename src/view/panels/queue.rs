//! The frontier as a row of tiles, in the board's colours.

use crate::analysis::GridSearch;
use crate::puzzle::{Algorithm, Cost};
use crate::rules::grid::names;
use crate::search::{FrontierKind, Moment, Snapshot};
use crate::view::{Body, Glyphs, Label, Look, Occupant, Shade};

/// One search's frontier at one moment.
#[derive(Clone, Copy)]
pub struct QueueView<'a> {
    /// Whose it is, where there are two.
    pub whose: &'static str,
    pub search: &'a GridSearch,
    pub moment: Moment,
}

pub enum QueueTile {
    /// Its look, and its name without the brackets.
    State(Box<Look>, String),
    /// So many are left out here.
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

    /// The state that has been taken out, while a layer is under way.
    pub fn taken(&self) -> Option<QueueTile> {
        let (place, _) = Snapshot::of(self.search, self.moment).at_work()?;
        Some(self.tile(place, Look { body: Some(Body::alone(Occupant::Piece)), ..Look::default() }))
    }

    /// What waits, the next to leave first, in at most `room` tiles and a boundary.
    pub fn tiles(&self, room: usize) -> Vec<QueueTile> {
        let trace = &self.search.trace;
        let (waiting, older) = Snapshot::of(self.search, self.moment).frontier();
        let count = waiting.len();
        let newer = trace.layer(self.moment.layer).end;
        let state = |rank: usize| {
            let place = waiting.get(rank);
            self.tile(
                place,
                Look { shade: if place < newer { Shade::Frontier } else { Shade::Fresh }, ..Look::default() },
            )
        };
        // Each layer has half the room, and whatever the other does not need. The two ends matter most.
        let front_room = older.min(room.saturating_sub((count - older).min(room / 2)));
        let back_room = room - front_room;
        let shown = |count: usize, room: usize| if count <= room { count } else { room.saturating_sub(1) };
        let front = shown(older, front_room);
        let back = shown(count - older, back_room);
        let mut tiles: Vec<QueueTile> = (0..front).map(state).collect();
        tiles.extend((front < older).then_some(QueueTile::More(older - front)));
        tiles.extend((0 < older && older < count).then_some(QueueTile::Boundary));
        tiles.extend((older + back < count).then_some(QueueTile::More(count - older - back)));
        tiles.extend((count - back..count).map(state));
        tiles
    }

    /// Columns in the longest name that a tile may have.
    pub fn name_width(&self) -> usize {
        let rules = &self.search.rules;
        let last = rules.state(rules.planes().count() - 1, rules.puzzle().size().last_cell());
        let poses = &rules.puzzle().piece.poses;
        let longest_pose = if poses.len() > 2 { poses.iter().map(|pose| pose.name.len().min(3)).max() } else { None };
        let name = names::abbreviate(rules, last).chars().count() - 2 + longest_pose.map_or(0, |longest| longest - 1);
        let figure = |tile: QueueTile| {
            if let QueueTile::State(look, _) = tile { look.label.text(Glyphs::Ascii).len() } else { 0 }
        };
        self.tiles(24).into_iter().chain(self.taken()).map(figure).fold(name, usize::max)
    }

    fn tile(&self, place: usize, look: Look) -> QueueTile {
        let GridSearch { rules, trace, .. } = self.search;
        let state = trace.state_at(place);
        let cell = rules.cell(state);
        let tag = names::plane_tag(rules, rules.plane(state));
        let short = |cost: Cost| cost.rounded(rules.cost_scale().decimals());
        let label = match self.search.estimate(state).map(short) {
            Some(estimate) if self.search.algorithm() == Algorithm::Greedy => Label::Decimal(estimate),
            Some(estimate) => Label::Sum(short(rules.cost_scale().cost(trace.scaled_cost_at(place))), estimate),
            None => Label::of(self.search, place).0,
        };
        QueueTile::State(Box::new(Look { label, ..look }), format!("{},{}{tag}", cell.row, cell.col))
    }
}
