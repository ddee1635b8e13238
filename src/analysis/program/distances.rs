//! Finds where a program keeps its distances: in the entries of its queue, or in an array.
//!
//! A distance is a number that is one more than its parent's. It may count from 0, from 1 or from anything else.

use std::collections::BTreeMap;

use serde_json::Value;

use super::reading::{Form, Reading};
use super::recording::{PRINTED, cells, short_name};
use super::truth::Truth;
use crate::puzzle::Cell;

/// For each push: the step at which its number was given, and that number.
type Numbers = Vec<Option<(usize, i64)>>;

/// If no distances are seen, each entry's is how many moves led to it.
pub fn fill_in(reading: &mut Reading, histories: &BTreeMap<&str, Vec<(usize, &Value)>>, truth: &Truth) {
    let (Form { row, col, floor, .. }, width) = (reading.form, reading.pushes[0].entry.len());
    let mut candidates: Vec<(String, Numbers)> = Vec::new();
    for (&name, history) in histories.iter().filter(|&(&name, history)| name != reading.queue && history.len() > 1) {
        let writes = writes(history);
        let (size, last) = (truth.puzzle().size(), history[history.len() - 1].1);
        let mut forms = Form::all(writes.first().map_or(0, |(_, indices, _)| indices.len()), size);
        // An array with the shape of an oblong board shows which index is the row.
        let length = |value: &Value| value.as_array().map(Vec::len);
        if size.floors == 1
            && size.rows != size.cols
            && (length(last), length(&last[0])) == (Some(size.rows), Some(size.cols))
        {
            forms.retain(|form| (form.row, form.col) == (0, 1));
        }
        candidates.extend(
            forms.into_iter().map(|form| (format!("`{}`", short_name(name)), in_array(reading, &writes, form, truth))),
        );
    }
    for field in (0..width).filter(|field| ![Some(row), Some(col), floor].contains(&Some(*field))) {
        let numbers = reading
            .pushes
            .iter()
            .map(|push| Some((push.step, *push.entry.get(field).filter(|&&number| number != i64::MIN)?)));
        candidates.push((format!("the entries of `{}`", short_name(&reading.queue)), numbers.collect()));
    }
    let scored =
        candidates.into_iter().rev().filter_map(|(name, numbers)| Some((support(reading, &numbers)?, name, numbers)));
    let best = scored.max_by_key(|(support, ..)| *support).filter(|_| truth.counts_moves());

    let start = best.as_ref().and_then(|(_, _, numbers)| start_number(reading, numbers));
    for index in 0..reading.pushes.len() {
        let push = &reading.pushes[index];
        let by_moves = push.parent.map_or(0, |parent| reading.pushes[parent].distance.map_or(0, |(_, own)| own + 1));
        let own = best
            .as_ref()
            .and_then(|(_, _, numbers)| numbers[index])
            .zip(start)
            .map(|((step, number), start)| (step, number - start));
        reading.pushes[index].distance = Some(own.unwrap_or((push.step, by_moves)));
    }
    reading.distances_in = best.map(|(_, name, _)| name);
}

/// Each number that a step puts in one cell of an array or a map.
fn writes(history: &[(usize, &Value)]) -> Vec<(usize, Vec<i64>, i64)> {
    let (mut writes, mut old) = (Vec::new(), cells(history[0].1));
    for &(step, value) in history.iter().skip(1).take(3000) {
        let new = cells(value);
        let changed: Vec<_> = new.iter().filter(|&(indices, value)| old.get(indices) != Some(value)).collect();
        if let [(indices, value)] = changed[..] {
            writes.extend(value.as_i64().map(|number| (step, indices.clone(), number)));
        }
        old = new;
    }
    writes
}

/// The number that is written at each entry's cell nearest in time to its push, while its parent is being expanded.
fn in_array(reading: &Reading, writes: &[(usize, Vec<i64>, i64)], form: Form, truth: &Truth) -> Numbers {
    let number = |push: &super::Push| {
        let pops = reading.pops.partition_point(|&(step, _)| step < push.step);
        let during = pops.checked_sub(1).map_or(0, |last| reading.pops[last].0)
            ..reading.pops.get(pops).map_or(usize::MAX, |pop| pop.0);
        let near = writes.iter().filter(|(step, ..)| during.contains(step) && step.abs_diff(push.step) < 8);
        let own = near.filter(|(_, indices, _)| {
            // Python takes a negative index from the far end.
            let size = truth.puzzle().size();
            let wrapped = [push.at[0].rem_euclid(size.rows as i64), push.at[1].rem_euclid(size.cols as i64)];
            let is_same = |(at, cell): ([i64; 2], Option<Cell>)| {
                if push.cell.is_some() { cell == push.cell } else { at == wrapped }
            };
            form.place(indices, size).is_some_and(is_same)
        });
        own.min_by_key(|(step, ..)| step.abs_diff(push.step)).map(|&(step, _, number)| (step, number))
    };
    reading.pushes.iter().map(number).collect()
}

/// How many entries have one more than their parents, if nearly all do.
fn support(reading: &Reading, numbers: &Numbers) -> Option<usize> {
    let pairs =
        reading.pushes.iter().zip(numbers).filter_map(|(push, own)| Some(own.as_ref()?.1 - numbers[push.parent?]?.1));
    let (fitting, all) = pairs.fold((0, 0), |(fitting, all), gain| (fitting + usize::from(gain == 1), all + 1));
    let is_documented = reading.queue == PRINTED;
    (is_documented || (fitting > 0 && (fitting == all || (fitting >= 4 && 4 * fitting >= 3 * all)))).then_some(fitting)
}

/// What the program calls distance 0. It need not write that anywhere, so its first move tells.
fn start_number(reading: &Reading, numbers: &Numbers) -> Option<i64> {
    let is_first_move =
        |index: &usize| reading.pushes[*index].parent.is_some_and(|parent| reading.pushes[parent].parent.is_none());
    let after_one_move = (0..numbers.len()).filter(is_first_move).find_map(|index| numbers[index]);
    after_one_move.map(|(_, number)| number - 1).or(numbers[0].map(|(_, number)| number))
}
