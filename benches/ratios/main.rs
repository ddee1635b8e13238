//! gridwave's speed and memory, as ratios against other searches in the same run.
//!
//! `cargo bench` prints every table, and `cargo bench -- WORD` only the rows whose names hold the word.

mod board;
mod contest;
mod costs;
#[cfg(unix)]
mod explorer;
mod extra_rules;
mod graphs;
mod growth;
mod measure;
mod pieces;
mod process;
mod regions;
mod rival;
mod search;
mod submission;
mod what_if;

const GRIDWAVE: &str = env!("CARGO_BIN_EXE_gridwave");

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, judge] = words.as_slice()
        && flag == submission::FLAG
    {
        return submission::run(judge);
    }
    let wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    search::table(&wanted);
    costs::table(&wanted);
    extra_rules::table(&wanted);
    regions::table(&wanted);
    pieces::table(&wanted);
    graphs::table(&wanted);
    what_if::table(&wanted);
    process::table(&wanted);
    growth::table(&wanted);
    #[cfg(unix)]
    explorer::table(&wanted);
}
