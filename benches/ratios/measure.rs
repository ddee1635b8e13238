//! Measures time and memory, and prints the results as tables.

use std::alloc::System;
use std::time::{Duration, Instant};

use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};

#[global_allocator]
static HEAP: PeakMemAlloc<System> = PeakMemAlloc::system();

/// Whether the row of this name was asked for.
pub type Wanted<'a> = &'a dyn Fn(&str) -> bool;

/// Returns each runner's best time, in seconds. The runners alternate, so that a busy machine slows them all equally.
/// Every run must give the same answer.
pub fn race<T: PartialEq + std::fmt::Debug, const N: usize>(runners: [&dyn Fn() -> T; N]) -> [f64; N] {
    let (mut best, mut spent, mut agreed) = ([f64::MAX; N], [Duration::ZERO; N], None);
    for round in 0..100 {
        for (index, runner) in runners.iter().enumerate() {
            if round < 2 || spent[index] < Duration::from_secs(2) {
                let begun = Instant::now();
                let answer = runner();
                let took = begun.elapsed();
                (best[index], spent[index]) = (best[index].min(took.as_secs_f64()), spent[index] + took);
                assert_eq!(agreed.get_or_insert_with(runner), &answer, "runner {index} disagrees");
            }
        }
    }
    best
}

/// The most bytes that `work` had on the heap at once.
pub fn peak_bytes<T>(work: impl FnOnce() -> T) -> f64 {
    HEAP.reset_peak_memory();
    std::hint::black_box(work());
    HEAP.get_peak_memory() as f64
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", usize::from(ratio < 20.0) + usize::from(ratio < 2.0))
}

pub fn milliseconds(seconds: f64) -> String {
    format!("{:.*} ms", usize::from(seconds < 0.1), 1000.0 * seconds)
}

/// Prints the wanted rows in Markdown, each as soon as it has been measured.
pub fn print<T>(headings: &[&str], wanted: Wanted<'_>, rows: Vec<(&str, T)>, measure: impl Fn(T) -> Vec<String>) {
    let line = |name: &str, cells: &[String]| {
        let cells =
            cells.iter().zip(&headings[1..]).map(|(cell, heading)| format!(" {cell:>0$} |", heading.len().max(8)));
        println!("| {name:34} |{}", cells.collect::<String>());
    };
    for (index, (name, row)) in rows.into_iter().filter(|(name, _)| wanted(name)).enumerate() {
        if index == 0 {
            println!();
            line(headings[0], &headings[1..].iter().map(ToString::to_string).collect::<Vec<_>>());
            line("---", &vec!["---:".to_owned(); headings.len() - 1]);
        }
        line(name, &measure(row));
    }
}
