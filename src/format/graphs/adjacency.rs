//! Adjacency lists: lines of `a: b, c`, or a Python or JSON map of lists. Each edge goes one way.

use super::builder::{GraphBuilder, cost, small_number};
use super::splitting::{data_lines, inside, key_and_value, outside, quoted_if_needed, split, unquoted};
use crate::format::InputError;
use crate::format::input_error::span_in;
use crate::puzzle::{Cost, Graph};

pub fn read(text: &str) -> Result<Graph, InputError> {
    let text = &without_comments(text);
    let error = |part: &str, message: String| InputError::at(span_in(text, part), message);
    let map = map_in(text)?;
    let entries = map.map_or_else(|| data_lines(text).collect(), |map| split(map, b','));

    // The keys come first, so that the nodes are in the order of their lists.
    let (mut builder, mut lists) = (GraphBuilder::default(), Vec::new());
    for entry in entries {
        let (key, list) = key_and_value(entry)
            .ok_or_else(|| error(entry, "expected a node, a colon and its neighbours, as in `a: b, c`".to_owned()))?;
        if map.is_some() && builder.find(&unquoted(key)).is_some() {
            return Err(error(key, format!("the map has the key {key} twice")));
        }
        if map.is_some() && (inside(list).is_none() || outside(list).any(|(_, byte)| byte == b':')) {
            return Err(error(list, "expected a list of neighbours, and then a comma".to_owned()));
        }
        builder.node(&unquoted(key)).map_err(|flaw| error(entry, flaw.to_string()))?;
        lists.push((key, list));
    }
    let keys = builder.graph.nodes.len() as u32;
    for (key, list) in lists {
        let is_key = |name: &str| builder.find(&unquoted(name)).is_some_and(|node| node < keys);
        let has_tuples = map.is_none() && list.starts_with('(');
        let mut items = split(if has_tuples { list } else { inside(list).unwrap_or(list) }, b',');
        // With no comma, `b c` is two neighbours if those are known nodes.
        if let [only] = items[..]
            && map.is_none()
            && !is_key(only)
        {
            let words = split(only, b' ');
            if words.iter().all(|word| is_key(word) || small_number(word).is_some()) {
                items = words;
            } else if words.len() > 1 && (words.iter().any(|word| is_key(word)) || !text.contains(',')) {
                let message = format!("`{only}` could be one neighbour or several");
                return Err(error(only, message).help("put commas between neighbours, or quotes around a name"));
            }
        }
        let neighbours: Vec<(&str, Option<&str>)> = items.into_iter().map(|item| name_and_weight(item, key)).collect();
        for &(name, _) in neighbours.iter().filter(|(name, _)| !is_key(name)) {
            if let Some((node, number)) = name.trim_end_matches(')').rsplit_once([' ', '('])
                && is_key(node.trim())
                && cost(number).is_ok()
            {
                let help =
                    format!("for a weight, write `({}, {number})`; for a name, put quotes around it", node.trim());
                return Err(error(name, format!("`{name}` could be a name, or a neighbour with a weight")).help(help));
            }
        }
        for (name, weight) in neighbours {
            let weight = weight.map_or(Ok(Cost::ONE), |weight| cost(weight).map_err(|cause| error(weight, cause)))?;
            builder.edge(&unquoted(key), &unquoted(name), weight).map_err(|flaw| error(name, flaw.to_string()))?;
        }
    }
    Ok(Graph { is_directed: true, ..builder.graph })
}

/// A neighbour with a weight is `b: 3` or `(b, 3)`. Where the nodes are tuples, such a pair is only a name.
fn name_and_weight<'a>(item: &'a str, key: &str) -> (&'a str, Option<&'a str>) {
    let pair = inside(item).map(|pair| split(pair, b','));
    match (key_and_value(item), pair.as_deref()) {
        (Some((name, weight)), _) => (name, Some(weight)),
        (_, Some(&[name, weight])) if inside(key).is_none() || inside(name).is_some() => (name, Some(weight)),
        _ => (item, None),
    }
}

/// What is between the braces, if the text is a map. It may be given a name, as in `graph = {`.
fn map_in(text: &str) -> Result<Option<&str>, InputError> {
    let Some((before, rest)) =
        text.split_once('{').filter(|(before, _)| before.trim().is_empty() || before.trim().ends_with('='))
    else {
        return Ok(None);
    };
    let unclosed =
        || InputError::at(before.len()..before.len() + 1, "this map must be all of the text, and end with `}`");
    rest.trim_end().trim_end_matches(';').strip_suffix('}').map(Some).ok_or_else(unclosed)
}

/// Turns each comment into spaces, so that all else keeps its place.
fn without_comments(text: &str) -> String {
    let line = |line: &str| {
        let is_outside_quotes =
            |at: usize| ['"', '\''].iter().all(|&quote| line[..at].matches(quote).count().is_multiple_of(2));
        let mut marks = line.match_indices('#').map(|(at, _)| at).take(20);
        match marks.find(|&at| (at == 0 || line[..at].ends_with([' ', '\t', ','])) && is_outside_quotes(at)) {
            Some(at) => line[..at].to_owned() + &" ".repeat(line.len() - at),
            None => line.to_owned(),
        }
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// With weights, it is a JSON map of lists of pairs.
pub fn write(graph: &Graph) -> String {
    let (has_costs, mut lists) = (graph.has_costs(), vec![Vec::new(); graph.nodes.len()]);
    let name =
        |name: &str| if has_costs { serde_json::Value::from(name).to_string() } else { quoted_if_needed(name).into() };
    for step in graph.steps() {
        let to = name(graph.name(step.to));
        lists[step.from as usize].push(if has_costs { format!("[{to}, {}]", step.cost) } else { to });
    }
    let entries = graph.nodes.iter().zip(lists).map(|(node, list)| (name(&node.name), list.join(", ")));
    if has_costs {
        format!("{{\n{}\n}}\n", entries.map(|(key, list)| format!("  {key}: [{list}]")).collect::<Vec<_>>().join(",\n"))
    } else {
        entries.map(|(key, list)| format!("{key}: {list}").trim_end().to_owned() + "\n").collect()
    }
}
