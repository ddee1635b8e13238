//! One run of a program, as the tracer or the program itself wrote it on standard error.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

/// What the tracer's lines begin with, and what the lines of a program that prints its own steps begin with.
const TRACER: &str = "gridwave-line ";
const OWN: &str = "gridwave ";
/// The variable that stands for the steps which a program prints.
pub const PRINTED: &str = "printed steps";
const MAX_PRINTED: usize = 1000;

#[derive(Debug, Default)]
pub struct Recording {
    pub source: Vec<String>,
    pub steps: Vec<Step>,
    /// Whether the program was stopped before it ended.
    pub is_cut_off: bool,
}

/// One line of the program, just after it has run.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Step {
    /// It is 0 if the source is not known.
    pub line: usize,
    /// A variable of a function is named `function.variable`.
    pub changed: BTreeMap<String, Value>,
    /// Those of the changed variables whose rows are one and the same list.
    pub shared: Vec<String>,
    printed: String,
    is_cut_off: bool,
}

impl Recording {
    pub fn read(stderr: &str, source: &str) -> Self {
        let traced = stderr.lines().filter_map(|line| serde_json::from_str(line.strip_prefix(TRACER)?).ok());
        let mut steps: Vec<Step> = traced.collect();
        let mut is_cut_off = steps.pop_if(|step| step.is_cut_off).is_some();
        let mut source: Vec<String> = source.lines().map(|line| line.replace('\t', "    ")).collect();
        steps.retain(|step| (1..=source.len()).contains(&step.line));
        if steps.is_empty() {
            let numbers =
                |line: &str| line.strip_prefix(OWN)?.split_whitespace().map(|word| word.parse().ok()).collect();
            let entries: Vec<Vec<i64>> = stderr.lines().filter_map(numbers).take(MAX_PRINTED).collect();
            let step = |count: usize| Step {
                changed: [(PRINTED.to_owned(), json!(entries[..count]))].into(),
                ..Step::default()
            };
            steps = (1..=entries.len()).map(step).collect();
            is_cut_off = entries.len() == MAX_PRINTED;
            source.clear();
        }
        Self { source, steps, is_cut_off }
    }

    /// The lines of standard error that are not steps.
    pub fn other_lines(stderr: &str) -> impl DoubleEndedIterator<Item = &str> {
        stderr.lines().filter(|line| !line.trim().is_empty() && !line.starts_with(TRACER) && !line.starts_with(OWN))
    }

    pub fn line_that_prints(&self, text: &str) -> Option<usize> {
        let prints_it =
            |step: &&Step| !step.printed.is_empty() && step.printed.lines().any(|line| line.trim_end() == text);
        self.steps.iter().find(prints_it).map(|step| step.line)
    }

    /// For each variable: each step that changes it, and its new value.
    pub fn histories(&self) -> BTreeMap<&str, Vec<(usize, &Value)>> {
        let mut histories: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (index, step) in self.steps.iter().enumerate() {
            step.changed.iter().for_each(|(name, value)| histories.entry(name).or_default().push((index, value)));
        }
        histories
    }

    /// Each variable after `step`, the latest to change first.
    pub fn variables(&self, step: usize) -> Vec<(&str, &Value)> {
        let mut all: Vec<(&str, &Value)> = Vec::new();
        for (name, value) in self.steps[..=step].iter().rev().flat_map(|step| &step.changed) {
            if all.iter().all(|(known, _)| known != name) {
                all.push((name, value));
            }
        }
        all
    }
}

/// The numbers in a value, however it is nested. Anything else in it counts as 0.
pub fn numbers(value: &Value) -> Vec<i64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).take(8).collect(),
        _ => vec![value.as_i64().or(value.as_bool().map(i64::from)).unwrap_or(0)],
    }
}

/// The entries of a list or a queue.
pub fn entries(value: &Value) -> Option<&Vec<Value>> {
    value.as_array().or_else(|| value.get("queue")?.as_array())
}

/// Each value in an array or a map, by its indices.
pub fn cells(value: &Value) -> BTreeMap<Vec<i64>, &Value> {
    match (value.as_array(), value.get("map").and_then(Value::as_array)) {
        (Some(items), _) => {
            let inner =
                |(index, item)| cells(item).into_iter().map(move |(rest, value)| ([vec![index], rest].concat(), value));
            (0..).zip(items).flat_map(inner).collect()
        }
        (_, Some(pairs)) => pairs.iter().map(|pair| (numbers(&pair[0]), &pair[1])).collect(),
        _ => [(Vec::new(), value)].into(),
    }
}

/// A variable's name without its function's.
pub fn short_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// A value as Python would show it, nearly.
pub fn shown(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("({})", items.iter().take(40).map(shown).collect::<Vec<_>>().join(",")),
        Value::Object(kind) => kind.values().map(shown).collect(),
        Value::Bool(flag) => if *flag { "True" } else { "False" }.to_owned(),
        Value::Null => "?".to_owned(),
        other => other.to_string(),
    }
}
