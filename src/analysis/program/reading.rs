//! Finds the queue among a program's variables, and which numbers of its entries are a cell.
//!
//! Every list is tried in every way. A reading counts only if the search begins at a start, and the best is the one
//! under which most entries come by a legal move.

use serde_json::Value;

use super::distances;
use super::recording::{PRINTED, Recording, entries, numbers, short_name};
use super::truth::Truth;
use crate::puzzle::{Cell, Size};

#[derive(Clone, Debug)]
pub struct Reading {
    /// The variable.
    pub queue: String,
    pub form: Form,
    pub pushes: Vec<Push>,
    /// For each entry that was taken out: the step, and the index of its push. A list of layers has none.
    pub pops: Vec<(usize, usize)>,
    /// Where the program keeps its distances, in words, if that was seen.
    pub distances_in: Option<String>,
}

/// Which numbers of an entry, or which indices of an array, are a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// If the row and the column are the same number, it is row × width + column.
    pub row: usize,
    pub col: usize,
    pub floor: Option<usize>,
    /// What the first row is called.
    pub base: i64,
}

/// An entry that was put in the queue.
#[derive(Clone, Debug)]
pub struct Push {
    pub step: usize,
    pub entry: Vec<i64>,
    /// Its row and column, which may be off the board, and its cell if they are not.
    pub at: [i64; 2],
    pub cell: Option<Cell>,
    /// The push whose entry was being expanded.
    pub parent: Option<usize>,
    /// How many moves from a start the program takes it to be, and the step at which it says so.
    pub distance: Option<(usize, i64)>,
}

impl Form {
    /// All the forms that this many numbers could have, the most usual first.
    pub fn all(count: usize, size: Size) -> Vec<Self> {
        let mut forms = Vec::new();
        let floors: Vec<Option<usize>> = if size.floors > 1 { (0..count).map(Some).collect() } else { vec![None] };
        for base in 0..=1 {
            for (row, col) in (0..count).flat_map(|row| (0..count).map(move |col| (row, col))) {
                let is_usual = row.abs_diff(col) == 1 || (size.floors > 1 && row != col) || (count == 1 && base == 0);
                let free = floors.iter().filter(|&&floor| is_usual && floor != Some(row) && floor != Some(col));
                forms.extend(free.map(|&floor| Self { row, col, floor, base }));
            }
        }
        forms.sort_by_key(|form| (form.base, form.row > form.col));
        forms
    }

    pub fn place(self, numbers: &[i64], size: Size) -> Option<([i64; 2], Option<Cell>)> {
        let (row, col) = (numbers.get(self.row)? - self.base, numbers.get(self.col)? - self.base);
        let at = if self.row == self.col {
            [row.div_euclid(size.cols as i64), col.rem_euclid(size.cols as i64)]
        } else {
            [row, col]
        };
        let floor = self.floor.map_or(Some(0), |floor| Some(numbers.get(floor)? - self.base))?;
        let cell = match [floor, at[0], at[1]].map(usize::try_from) {
            [Ok(floor), Ok(row), Ok(col)] => Some(Cell { floor, row, col }).filter(|&cell| size.contains(cell)),
            _ => None,
        };
        Some((at, cell))
    }
}

impl Reading {
    /// "`q` holds (row, column, ...)".
    pub fn in_words(&self) -> String {
        let Form { row, col, floor, base } = self.form;
        let word = |index: usize| match index {
            _ if row == col => "row × width + column",
            _ if index == row => "row",
            _ if index == col => "column",
            _ if Some(index) == floor => "floor",
            _ => "_",
        };
        let words: Vec<&str> = (0..self.pushes[0].entry.len()).map(word).collect();
        format!("`{}` holds ({}){}", short_name(&self.queue), words.join(", "), if base == 1 { ", from 1" } else { "" })
    }

    /// Whether the entry at `index` is a start, or comes by a legal move from its parent.
    pub fn is_explained(&self, index: usize, truth: &Truth) -> bool {
        let Push { cell: Some(cell), parent, .. } = self.pushes[index] else { return false };
        match parent {
            Some(parent) => self.pushes[parent].cell.is_some_and(|from| truth.has_move(from, cell)),
            None => truth.is_start(cell),
        }
    }
}

/// A change to a list: its step, whether the entry was put in, and the entry.
type Change = (usize, bool, Vec<i64>);

fn changes(history: &[(usize, &Value)]) -> Vec<Change> {
    let (mut changes, mut old): (Vec<Change>, Vec<Vec<i64>>) = Default::default();
    for &(step, value) in history {
        let Some(new) = entries(value) else { return Vec::new() };
        let new: Vec<Vec<i64>> = new.iter().map(numbers).collect();
        let kept = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let (mut gone, mut added) = (old.split_off(kept), Vec::new());
        for entry in &new[kept..] {
            match gone.iter().position(|other| other == entry) {
                Some(index) => drop(gone.remove(index)),
                None => added.push((step, true, entry.clone())),
            }
        }
        // A line that takes out one entry, and puts none in, is a dequeue. Any other loss means a new list.
        if gone.len() == 1 && added.is_empty() {
            changes.push((step, false, gone.remove(0)));
        }
        changes.extend(added);
        old = new;
    }
    changes
}

/// The readings that fit best. There are several only if they fit equally well.
pub fn best(recording: &Recording, truth: &Truth) -> Vec<Reading> {
    let (histories, mut scored) = (recording.histories(), Vec::new());
    for (&name, history) in &histories {
        let (changes, is_queue) = (changes(history), history[0].1.get("queue").is_some());
        let Some((.., first)) = changes.first() else { continue };
        let takes_out = changes.iter().filter(|change| !change.1).count();
        let pushes = changes.len() - takes_out;
        // A list of layers is only added to, one entry at a time, and now and then begins again.
        let length = |value: &Value| entries(value).map_or(0, Vec::len);
        let grown = history.windows(2).filter(|pair| length(pair[1].1) == length(pair[0].1) + 1).count();
        let is_refilled = history.windows(2).any(|pair| length(pair[0].1) > 1 && length(pair[1].1) == 0);
        let has_pops = takes_out > 0 && (is_queue || !is_refilled);
        if !is_queue && !has_pops && name != PRINTED && (grown == 0 || 2 * grown < pushes) {
            continue;
        }
        let forms = Form::all(first.len(), truth.puzzle().size());
        let is_as_documented =
            |form: &Form| form.col + 2 == first.len() && form.row + 1 == form.col && form.floor.unwrap_or(0) == 0;
        for form in forms.into_iter().filter(|form| name != PRINTED || is_as_documented(form)) {
            let with_pops = if has_pops { read(name, form, &changes, recording, truth) } else { None };
            let Some(reading) = with_pops
                .or_else(|| if is_queue && has_pops { None } else { read_layers(name, form, &changes, truth) })
            else {
                continue;
            };
            let explained = (0..reading.pushes.len()).filter(|&index| reading.is_explained(index, truth)).count();
            // A program may queue every neighbour and test it later, so only some need be legal.
            let is_from_board = |push: &&Push| push.parent.is_none_or(|parent| reading.pushes[parent].cell.is_some());
            if 4 * explained >= reading.pushes.iter().filter(is_from_board).count() {
                scored.push(((!reading.pops.is_empty() || is_queue, explained, -form.base), reading));
            }
        }
    }
    let top = scored.iter().map(|(score, _)| *score).max();
    let mut best: Vec<Reading> =
        scored.into_iter().filter(|(score, _)| Some(*score) == top).map(|(_, reading)| reading).take(9).collect();
    best.iter_mut().for_each(|reading| distances::fill_in(reading, &histories, truth));
    // Of forms that fit equally, one that leaves a number over for the distance is the likelier.
    if best.iter().any(|reading| reading.distances_in.is_some()) {
        best.retain(|reading| reading.distances_in.is_some());
    }
    best
}

fn push(step: usize, entry: &[i64], form: Form, truth: &Truth) -> Option<Push> {
    let (at, cell) = form.place(entry, truth.puzzle().size())?;
    Some(Push { step, entry: entry.to_vec(), at, cell, parent: None, distance: None })
}

/// Each entry's parent is the entry that was last taken out. The reading ends where a second search begins.
fn read(name: &str, form: Form, changes: &[Change], recording: &Recording, truth: &Truth) -> Option<Reading> {
    let mut reading =
        Reading { queue: name.to_owned(), form, pushes: Vec::new(), pops: Vec::new(), distances_in: None };
    let (mut waiting, mut start_lines): (Vec<usize>, Vec<usize>) = Default::default();
    for (step, is_push, entry) in changes {
        if !is_push {
            let position = waiting.iter().position(|&index| reading.pushes[index].entry == *entry)?;
            reading.pops.push((*step, waiting.remove(position)));
            continue;
        }
        let (mut push, line) = (push(*step, entry, form, truth)?, recording.steps[*step].line);
        let is_start = push.cell.is_some_and(|cell| truth.is_start(cell));
        match reading.pops.last() {
            None if !is_start => return None,
            None => start_lines.push(line),
            Some(_)
                if start_lines.contains(&line) && waiting.is_empty() && is_start && truth.puzzle().counts_regions() => {
            }
            Some(_) if start_lines.contains(&line) && waiting.is_empty() => break,
            Some(&(_, parent)) => push.parent = Some(parent),
        }
        waiting.push(reading.pushes.len());
        reading.pushes.push(push);
    }
    Some(reading)
}

/// With no dequeues to go by, an entry's parent is taken to be the first earlier one that has a move to it.
fn read_layers(name: &str, form: Form, changes: &[Change], truth: &Truth) -> Option<Reading> {
    let mut pushes: Vec<Push> = changes
        .iter()
        .filter(|change| change.1)
        .map(|(step, _, entry)| push(*step, entry, form, truth))
        .collect::<Option<_>>()?;
    let first = pushes.first()?.clone();
    if !truth.is_start(first.cell?) {
        // The starts were in another list.
        let starts = truth.puzzle().starts.iter().map(|start| start.cell());
        let start = |cell: Cell| Push {
            at: [cell.row as i64, cell.col as i64],
            cell: Some(cell),
            entry: vec![i64::MIN; first.entry.len()],
            ..first.clone()
        };
        pushes.splice(0..0, starts.map(start));
    }
    for index in 0..pushes.len() {
        let Some(cell) = pushes[index].cell else { continue };
        if !truth.is_start(cell) || pushes[..index].iter().any(|earlier| earlier.cell == Some(cell)) {
            pushes[index].parent =
                pushes[..index].iter().position(|earlier| earlier.cell.is_some_and(|from| truth.has_move(from, cell)));
        }
    }
    let reading = Reading { queue: name.to_owned(), form, pushes, pops: Vec::new(), distances_in: None };
    let explained = (0..reading.pushes.len()).filter(|&index| reading.is_explained(index, truth)).count();
    (name == PRINTED || 4 * explained >= 3 * reading.pushes.len()).then_some(reading)
}
