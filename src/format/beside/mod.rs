//! What people write beside a board: titles, fences, legends, rules and answers.

pub mod answers;
pub mod legend_words;
pub mod prose;
pub mod quoted;
pub mod stated_rules;
