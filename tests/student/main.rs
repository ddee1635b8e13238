//! A student's program for every judge, which shares nothing with gridwave: `student PROBLEM [BUG]`.
//!
//! The tests of `check` compile this file with `rustc`, and run it with each bug switched on.

use std::collections::{HashSet, VecDeque};
use std::io::Read;

/// Floor, row, column, and whatever else the problem remembers: a pose, a budget used, keys.
type State = (i32, i32, i32, i32);

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const JUMPS: [(i32, i32); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

struct Case<'a> {
    problem: &'a str,
    bug: &'a str,
    size: [i32; 3],
    budget: i32,
    cells: Vec<u8>,
}

impl Case<'_> {
    fn at(&self, floor: i32, row: i32, col: i32) -> u8 {
        let [floors, rows, cols] = self.size;
        let is_inside = (0..floors).contains(&floor) && (0..rows).contains(&row) && (0..cols).contains(&col);
        if is_inside { self.cells[((floor * rows + row) * cols + col) as usize] } else { b' ' }
    }

    fn find(&self, symbol: u8) -> Vec<State> {
        let [_, rows, cols] = self.size;
        (0..self.cells.len() as i32)
            .filter(|&index| self.cells[index as usize] == symbol)
            .map(|index| (index / cols / rows, index / cols % rows, index % cols, 0))
            .collect()
    }

    fn next(&self, (floor, row, col, extra): State) -> Vec<State> {
        let by = |moves: &[(i32, i32)], extra: i32| {
            moves.iter().map(|step| (floor, row + step.0, col + step.1, extra)).collect::<Vec<_>>()
        };
        let on = |states: Vec<State>, symbols: &str| {
            states
                .into_iter()
                .filter(|state| symbols.as_bytes().contains(&self.at(state.0, state.1, state.2)))
                .collect::<Vec<_>>()
        };
        let steps = by(&STEPS, extra);
        match self.problem {
            "7562" if self.bug == "typo" => {
                on(by(&JUMPS.map(|jump| if jump == (-2, -1) { (-1, -1) } else { jump }), 0), "0")
            }
            "7562" => on(by(&JUMPS, 0), "0"),
            "2178" if self.bug == "onward" => on(steps[..2].to_vec(), "1"),
            "2178" => on(steps, "1"),
            "7576" | "7569" | "6593" => {
                on([steps, vec![(floor + 1, row, col, 0), (floor - 1, row, col, 0)]].concat(), "01.SE")
            }
            "2206" | "14442" => {
                let broken =
                    |state: State| (0, state.1, state.2, extra + i32::from(self.at(0, state.1, state.2) == b'1'));
                on(steps, "01").into_iter().map(broken).filter(|state| state.3 <= self.budget).collect()
            }
            "1600" if self.bug == "jump" && extra < self.budget => {
                on([steps, by(&JUMPS[..4], extra + 1), by(&JUMPS[5..], extra + 1)].concat(), "0")
            }
            "1600" => on([steps, by(if extra < self.budget { &JUMPS } else { &[] }, extra + 1)].concat(), "0"),
            "1194" => {
                let enter = |(_, row, col, keys): State| match self.at(0, row, col) {
                    b'f' if self.bug == "key" => Some((0, row, col, keys)),
                    key @ b'a'..=b'f'
                        if self.bug == "toggle" && keys >> (key - b'a') & 1 == 1 && self.find(key).len() > 1 =>
                    {
                        None
                    }
                    key @ b'a'..=b'f' => Some((0, row, col, keys | 1 << (key - b'a'))),
                    door @ b'A'..=b'F' => (keys >> (door - b'A') & 1 == 1).then_some((0, row, col, keys)),
                    other => b".01".contains(&other).then_some((0, row, col, keys)),
                };
                steps.into_iter().filter_map(enter).collect()
            }
            _ => {
                let is_clear = |row: i32, col: i32| !b"1 ".contains(&self.at(0, row, col));
                let can_turn = self.bug == "landing"
                    || (i32::from(self.bug == "corner")..9)
                        .all(|cell| is_clear(row + cell / 3 - 1, col + cell % 3 - 1));
                let fits = |&(_, row, col, lying): &State| {
                    (-1..=1).all(|arm| is_clear(row + arm * (1 - lying), col + arm * lying))
                };
                steps.into_iter().chain(can_turn.then_some((0, row, col, 1 - extra))).filter(fits).collect()
            }
        }
    }

    /// Where a state's mark is kept. With the bug `forget`, all the states of one cell share a mark.
    fn index(&self, (floor, row, col, extra): State) -> usize {
        let [floors, rows, cols] = self.size;
        let extra = if self.bug == "forget" { 0 } else { extra };
        (((extra * floors + floor) * rows + row) * cols + col) as usize
    }

    /// The distance to a goal, and the distance of every state that was marked.
    fn search(&self, starts: &[State], is_goal: impl Fn(State) -> bool) -> (Option<i32>, Vec<Option<i32>>) {
        let extras = if self.problem == "1194" { 64 } else { self.budget.max(1) as usize + 1 };
        let mut marks = vec![None; extras * self.cells.len()];
        if self.bug != "zero" {
            for &start in starts {
                marks[self.index(start)] = Some(0);
            }
        }
        let mut queue: VecDeque<(State, i32)> = starts.iter().map(|&start| (start, 0)).collect();
        if self.bug != "zero" && starts.iter().any(|&start| is_goal(start)) {
            return (Some(0), marks);
        }
        while let Some((state, distance)) = if self.bug == "stack" { queue.pop_back() } else { queue.pop_front() } {
            if self.bug == "shifting" {
                queue = std::hint::black_box(queue.iter().copied().collect());
            }
            if self.problem == "1194" && is_goal(state) {
                return (Some(distance), marks);
            }
            if self.bug == "late" {
                marks[self.index(state)] = Some(distance);
            }
            for next in self.next(state) {
                if self.bug == "unmarked" || marks[self.index(next)].is_none() {
                    if self.problem != "1194" && is_goal(next) {
                        return (Some(distance + 1), marks);
                    }
                    if self.bug != "late" {
                        marks[self.index(next)] = Some(distance + 1);
                    }
                    queue.push_back((next, distance + 1));
                }
            }
        }
        (None, marks)
    }

    fn distance(&self, ends: &[i32]) -> Option<i32> {
        let log = |symbol: u8| {
            let cells = self.find(symbol);
            (0, cells[1].1, cells[1].2, i32::from(cells[0].1 == cells[1].1))
        };
        let is_on = |symbol: u8| move |state: State| self.at(state.0, state.1, state.2) == symbol;
        match self.problem {
            "7562" => self.search(&[(0, ends[0], ends[1], 0)], |state| state == (0, ends[2], ends[3], 0)).0,
            "1938" => {
                let goal = log(b'E');
                self.search(&[log(b'B')], |state| {
                    state == goal || (self.bug == "pose" && (state.1, state.2) == (goal.1, goal.2))
                })
                .0
            }
            "6593" => self.search(&self.find(b'S'), is_on(b'E')).0,
            "1194" => self.search(&self.find(b'0'), is_on(b'1')).0,
            "7576" if self.bug == "ripe" && self.find(b'1').is_empty() => panic!("nothing is ripe"),
            "7576" | "7569" => {
                let marks = self.search(&self.find(b'1'), |_| false).1;
                let all_ripen = self.find(b'0').into_iter().all(|cell| marks[self.index(cell)].is_some());
                all_ripen.then_some(marks.into_iter().flatten().max().unwrap_or(0))
            }
            _ => self.search(&[(0, 0, 0, 0)], |state| (state.1 + 1, state.2 + 1) == (self.size[1], self.size[2])).0,
        }
    }
}

/// Bugs that have nothing to do with searching.
fn misbehave(bug: &str) {
    let pause = || std::thread::sleep(std::time::Duration::from_secs(600));
    match bug {
        "hang" => pause(),
        "nap" => std::thread::sleep(std::time::Duration::from_millis(60)),
        "flood" => loop {
            println!("{}", "\x1b[2J".repeat(999));
        },
        "hog" => drop((0..4000).map(|_| vec![1_u8; 1 << 20]).map(std::hint::black_box).collect::<Vec<_>>()),
        "crash" => panic!("index \x1b[31mout of range"),
        "children" => {
            let mut child = std::process::Command::new(std::env::current_exe().unwrap());
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            let mut child = child.args(["", "hang"]).spawn().unwrap();
            std::fs::write(format!("{}.pid", child.id()), "").unwrap();
            child.wait().unwrap();
        }
        _ => {}
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (problem, bug) = (arguments[1].as_str(), arguments.get(2).map_or("", String::as_str));
    misbehave(bug);
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let input = input.replace("-1", "#");
    let mut words = input.split_whitespace();
    let mut sizes = HashSet::new();
    let cases = match problem {
        "7562" => words.next().unwrap().parse().unwrap(),
        "6593" => usize::MAX,
        _ => 1,
    };
    for _ in 0..cases {
        let count = [("1938", 1), ("7562", 5), ("7569", 3), ("6593", 3), ("14442", 3), ("1600", 3)]
            .iter()
            .find(|(name, _)| *name == problem)
            .map_or(2, |known| known.1);
        let header: Vec<i32> = words.by_ref().take(count).map(|word| word.parse().unwrap()).collect();
        let (mut size, budget) = match (problem, &header[..]) {
            ("6593", [0, ..]) => return,
            ("7562" | "1938", &[side, ..]) => ([1, side, side], 0),
            ("7576", &[cols, rows]) => ([1, rows, cols], 0),
            ("7569", &[cols, rows, floors]) | ("6593", &[floors, rows, cols]) => ([floors, rows, cols], 0),
            ("14442", &[rows, cols, budget]) | ("1600", &[budget, cols, rows]) => ([1, rows, cols], budget),
            _ => ([1, header[0], header[1]], 1),
        };
        let budget = if bug == "capped" { budget.min(if problem == "1600" { 29 } else { 9 }) } else { budget };
        if bug == "swap" {
            size.swap(1, 2);
        }
        let mut cells = vec![b'0'; if problem == "7562" { (size[1] * size[2]) as usize } else { 0 }];
        while cells.len() < size.iter().product::<i32>() as usize {
            cells.extend(words.next().unwrap().bytes());
        }
        let is_stale = !sizes.insert(size) && bug == "stale";
        let extra = i32::from(["2178", "2206", "14442"].contains(&problem) != (bug == "count"))
            + i32::from(is_stale || (bug == "rare" && size[1] == 9) || (bug == "narrow" && size[1] > 200));
        let distance = Case { problem, bug, size, budget, cells }.distance(&header[1..]);
        if bug == "chatty" {
            println!("size {size:?}");
        }
        if bug == "break" && distance == Some(0) {
            return println!("0");
        }
        match (distance, problem) {
            (Some(distance), "6593") => println!("Escaped in {} minute(s). ", distance + extra),
            (Some(distance), _) if bug == "whether" => println!("{}", distance.min(1)),
            (Some(distance), _) => println!("{}", distance + extra),
            (None, "6593") => println!("Trapped!"),
            (None, _) => println!("{}", if (problem == "1938") != (bug == "unreachable") { 0 } else { -1 }),
        }
    }
}
