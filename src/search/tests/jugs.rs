//! Rules with no board: two jugs, of 3 and 5 litres, and the goal of measuring out 4.

use std::sync::{Arc, Mutex};

use crate::analysis::paths;
use crate::puzzle::Algorithm;
use crate::rules::{Offered, Rules, State};
use crate::search::{Direction, Method, Moment, SearchOf, SearchTimeline, StepSize, Timeline, Until, textbook};
use crate::view::{QueueTile, QueueView};

/// Each state is numbered when it is first found.
#[derive(Debug, Default)]
struct Jugs(Mutex<Vec<(u8, u8)>>);

/// Fill a jug, empty one, or pour one into the other.
fn pourings(&(a, b): &(u8, u8)) -> Vec<(u8, u8)> {
    let (into_b, into_a) = (a.min(5 - b), b.min(3 - a));
    vec![(3, b), (a, 5), (0, b), (a, 0), (a - into_b, b + into_b), (a + into_a, b - into_a)]
}

impl Jugs {
    fn number(&self, litres: (u8, u8)) -> State {
        let mut found = self.0.lock().unwrap();
        if !found.contains(&litres) {
            found.push(litres);
        }
        State(found.iter().position(|&own| own == litres).unwrap() as u32)
    }

    fn litres(&self, state: State) -> (u8, u8) {
        self.0.lock().unwrap()[state.index()]
    }
}

impl Rules for Jugs {
    fn starts(&self) -> Vec<State> {
        vec![self.number((0, 0))]
    }

    fn is_goal(&self, state: State) -> bool {
        self.litres(state).1 == 4
    }

    fn move_count(&self, _: State) -> usize {
        6
    }

    fn successors(&self, state: State, move_index: usize, _: &mut Offered, found: &mut Vec<State>) {
        found.push(self.number(pourings(&self.litres(state))[move_index]));
    }

    fn describe(&self, state: State) -> String {
        format!("{:?}", self.litres(state))
    }
}

fn search(algorithm: Algorithm) -> SearchOf<Jugs> {
    let jugs = Arc::new(Jugs::default());
    SearchOf::by(Method::of(algorithm, &jugs), &jugs).run_to(Until::Goal)
}

#[test]
fn every_search_measures_out_four_litres() {
    let shortest = textbook::bfs(vec![(0, 0)], pourings, |&(_, b)| b == 4).path().unwrap();
    assert_eq!(shortest, [(0, 0), (0, 5), (3, 2), (0, 2), (2, 0), (2, 5), (3, 4)]);
    for algorithm in Algorithm::ALL {
        let search = search(algorithm);
        let path: Vec<(u8, u8)> = search.path().into_iter().map(|state| search.rules.litres(state)).collect();
        assert!(path.windows(2).all(|step| pourings(&step[0]).contains(&step[1])) && path.last().unwrap().1 == 4);
        assert_eq!(path == shortest, algorithm != Algorithm::Dfs, "{algorithm}");
    }
    assert_eq!(paths::count(&search(Algorithm::Bfs)), Some(1));
}

#[test]
fn the_timeline_and_the_queues_tiles_need_no_board() {
    let frontiers = |algorithm: Algorithm| {
        let search = search(algorithm);
        let mut moment = Moment::default();
        [(); 3].map(|()| {
            moment = SearchTimeline(&search, Until::Goal).step(moment, Direction::Forward, StepSize::Dequeue);
            let name = |tile| if let QueueTile::State(_, name) = tile { name } else { "|".to_owned() };
            QueueView { whose: "", search: &search, moment }.tiles(9).into_iter().map(name).collect::<String>()
        })
    };
    assert_eq!(frontiers(Algorithm::Bfs), ["(3, 0)(0, 5)", "(0, 5)|(3, 5)(0, 3)", "(3, 5)(0, 3)(3, 2)"]);
    assert_eq!(frontiers(Algorithm::Dfs), ["(3, 0)(0, 5)", "(3, 5)(0, 3)(0, 5)", "(0, 5)(0, 3)"]);
}
