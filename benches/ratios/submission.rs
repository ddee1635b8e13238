//! The contest searches as whole programs: read all of standard input at once, trust it, and answer.

use std::io::Read;

use crate::board::{Board, Cell};
use crate::contest::{self, KNIGHT, WALKER};

/// Given this and a judge's format, the benchmark becomes a submission to that judge.
pub const FLAG: &str = "--submit";

struct Input<'a>(std::slice::Iter<'a, u8>);

impl Input<'_> {
    fn symbol(&mut self) -> u8 {
        *self.0.find(|&&byte| byte > b' ').expect("the input is whole")
    }

    fn number(&mut self) -> usize {
        let first = usize::from(self.symbol() - b'0');
        let rest = self.0.by_ref().take_while(|byte| byte.is_ascii_digit());
        rest.fold(first, |number, &digit| 10 * number + usize::from(digit - b'0'))
    }

    fn numbers<const N: usize>(&mut self) -> [usize; N] {
        std::array::from_fn(|_| self.number())
    }

    fn tomato(&mut self) -> i32 {
        match self.symbol() {
            b'-' => -i32::from(self.symbol() - b'0'),
            digit => i32::from(digit - b'0'),
        }
    }

    fn board(&mut self, rows: usize, cols: usize, wall: u8) -> Board {
        Board { rows, cols, walls: (0..rows * cols).map(|_| self.symbol() == wall).collect() }
    }
}

pub fn run(judge: &str) {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).expect("standard input can be read");
    let mut input = Input(bytes.iter());
    let said = |answer: Option<usize>, more: usize| answer.map_or("-1".to_owned(), |moves| (moves + more).to_string());
    let lines: Vec<String> = match judge {
        "boj-7562" => (0..input.number()).map(|_| said(knight(input.numbers()), 0)).collect(),
        "boj-1938" => vec![log(&mut input).unwrap_or(0).to_string()],
        "boj-2178" => {
            let [rows, cols] = input.numbers();
            vec![said(contest::jumps(&input.board(rows, cols, b'0'), WALKER, (0, 0), (rows - 1, cols - 1)), 1)]
        }
        "boj-7576" | "boj-7569" => {
            let size = [input.number(), input.number(), if judge == "boj-7569" { input.number() } else { 1 }];
            vec![said(contest::tomatoes(size, || input.tomato()), 0)]
        }
        "boj-6593" => std::iter::from_fn(|| building(&mut input)).collect(),
        "boj-2206" | "boj-14442" => {
            let ([rows, cols], budget) = (input.numbers(), if judge == "boj-2206" { 1 } else { input.number() });
            vec![said(contest::breaks(&input.board(rows, cols, b'1'), budget), 1)]
        }
        "boj-1600" => {
            let [budget, cols, rows] = input.numbers();
            vec![said(contest::monkey(&input.board(rows, cols, b'1'), budget), 0)]
        }
        "aoc-2021-15" => vec![risk(&bytes).to_string()],
        _ => panic!("there is no submission to {judge}"),
    };
    println!("{}", lines.join("\n"));
}

/// The board is square, so the first line's length is its side.
fn risk(bytes: &[u8]) -> u32 {
    let side = bytes.iter().position(|&byte| byte == b'\n').expect("there is a line");
    let mut costs = vec![0; (side + 2) * (side + 2)];
    for (row, line) in costs.chunks_mut(side + 2).skip(1).zip(bytes.chunks(side + 1)) {
        row[1..=side].iter_mut().zip(line).for_each(|(cost, digit)| *cost = digit - b'0');
    }
    crate::costs::heap_on(&costs, side)
}

pub fn knight([side, row, col, goal_row, goal_col]: [usize; 5]) -> Option<usize> {
    contest::jumps(&Board::open(side), KNIGHT, (row, col), (goal_row, goal_col))
}

fn log(input: &mut Input<'_>) -> Option<usize> {
    let (side, mut ends) = (input.number(), [Vec::new(), Vec::new()]);
    let is_wall = |index: usize| {
        let symbol = input.symbol();
        if symbol > b'1' {
            ends[usize::from(symbol == b'E')].push(index);
        }
        symbol == b'1'
    };
    let board = Board { rows: side, cols: side, walls: (0..side * side).map(is_wall).collect() };
    let [start, goal]: [(Cell, bool); 2] =
        ends.map(|cells| ((cells[1] / side, cells[1] % side), cells[0] + 1 == cells[1]));
    contest::log(&board, start, goal)
}

fn building(input: &mut Input<'_>) -> Option<String> {
    let size = Some(input.numbers()).filter(|&size| size != [0; 3])?;
    let minutes = contest::building(size, || input.symbol());
    Some(minutes.map_or("Trapped!".to_owned(), |minutes| format!("Escaped in {minutes} minute(s).")))
}
