//! A list of edges: lines of `a b` or `a b weight`, perhaps under the counts of nodes and edges.

use std::collections::HashSet;
use std::fmt::Write;

use super::builder::{GraphBuilder, cost, small_number};
use super::splitting::{data_lines, quoted_if_needed, split, unquoted};
use crate::format::InputError;
use crate::format::input_error::span_in;
use crate::puzzle::{Cost, Graph, NodeId, limits};
use crate::words::count;

/// Above the edges, this does what `--directed` does.
const DIRECTED: &str = "# directed";

/// The graph, and a note if its first line may have been meant otherwise.
pub fn read(text: &str, is_directed: bool) -> Result<(Graph, Option<String>), InputError> {
    let (mut graph, note) = with_any_counts(text, separator(text))?;
    graph.is_directed = is_directed || says_directed(text);
    Ok((graph, note))
}

fn says_directed(text: &str) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut comments = lines.map_while(|line| line.strip_prefix('#')).map(|comment| comment.trim().to_lowercase());
    comments.any(|comment| comment == "directed" || comment.starts_with("directed graph"))
}

/// A comma separates, unless it is a part of both names, as in `0,0 4,0`.
fn separator(text: &str) -> u8 {
    let sample = || data_lines(text).take(100).skip_while(|line| numbers(line).is_some());
    let has_commas = |line: &str| {
        let words = split(line, b' ');
        let are_names = words.len() > 1 && words[..2].iter().all(|word| split(word, b',').len() > 1);
        split(line, b',').len() > 1 && !are_names
    };
    if sample().next().is_none() {
        if data_lines(text).take(100).any(|line| line.contains(',')) { b',' } else { b' ' }
    } else if sample().all(|line| line.contains('\t')) {
        b'\t'
    } else if sample().all(has_commas) {
        b','
    } else {
        b' '
    }
}

/// The numbers of a line that holds only one or two.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let numbers: Vec<usize> =
        line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(small_number).collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

fn with_any_counts(text: &str, separator: u8) -> Result<(Graph, Option<String>), InputError> {
    let mut lines = data_lines(text);
    let Some(first) = lines.next() else { return Ok(Default::default()) };
    let second = lines.clone().next().unwrap_or(first);
    let is_heading = |line: &str| {
        let words = split(&line.to_lowercase(), separator)
            .into_iter()
            .map(|word| unquoted(word).into_owned())
            .collect::<Vec<_>>();
        [["source", "target"], ["from", "to"]].iter().any(|names| words.starts_with(&names.map(str::to_owned)))
    };
    let (counts, count_lines) = match (numbers(first).as_deref(), numbers(second).as_deref()) {
        (Some(&[nodes, edges]), _) => ([nodes, edges], [first; 2]),
        (Some(&[nodes]), Some(&[edges])) if lines.next().is_some() => ([nodes, edges], [first, second]),
        _ if is_heading(first) => return Ok((edges_in(text, lines, separator)?.graph, None)),
        _ => return Ok((edges_in(text, data_lines(text), separator)?.graph, None)),
    };

    let mut builder = edges_in(text, lines, separator)?;
    let (named, edges) = (builder.graph.nodes.len(), builder.graph.edges.len());
    let is_node_count_true = counts[0] == named || (counts[1] == edges && add_unnamed(&mut builder, counts[0]));
    if is_node_count_true && counts[1] == edges {
        return Ok((builder.graph, None));
    }
    let (line, untrue) = match counts[1] == edges {
        true => (count_lines[0], format!("this counts {}, but the edges name {named}", count(counts[0], "node"))),
        false => (count_lines[1], format!("this counts {}, but {edges} follow", count(counts[1], "edge"))),
    };
    // Two numbers are an edge like any other, unless the other edges have names or weights.
    let nodes = &builder.graph.nodes;
    let has_words = !nodes.is_empty() && nodes.iter().all(|node| node.name.parse::<f64>().is_err());
    let has_weights = edges > 0 && data_lines(text).skip(1).all(|line| fields(line, separator).len() == 3);
    if numbers(first).is_some_and(|numbers| numbers.len() == 1) || has_words || has_weights {
        return Err(InputError::at(span_in(text, line), untrue));
    }
    let is_nearly_true = counts[0] == named && counts[1].abs_diff(edges) == 1;
    let is_unlike_an_edge =
        builder.find(&counts[1].to_string()).is_none() && counts[0] >= named && counts[1] > counts[0];
    let is_doubtful = (is_nearly_true || is_unlike_an_edge) && edges > 2;
    let note = is_doubtful.then(|| format!("`{first}` was read as an edge, since it is not true as counts: {untrue}"));
    Ok((edges_in(text, data_lines(text), separator)?.graph, note))
}

/// If the nodes are numbered from 1 or from 0 and there are `nodes` in all, adds those that no edge names.
fn add_unnamed(builder: &mut GraphBuilder, nodes: usize) -> bool {
    let first = usize::from(builder.find("0").is_none());
    let numbers = first..nodes.saturating_add(first);
    builder.graph.nodes.iter().all(|node| small_number(&node.name).is_some_and(|number| numbers.contains(&number)))
        && nodes <= limits::NODES
        && numbers.into_iter().all(|number| builder.node(&number.to_string()).is_ok())
}

fn fields(line: &str, separator: u8) -> Vec<&str> {
    let parts = split(line, separator).into_iter();
    if separator == b' ' { parts.flat_map(|part| split(part, b'\t')).collect() } else { parts.collect() }
}

fn edges_in<'a>(text: &str, lines: impl Iterator<Item = &'a str>, separator: u8) -> Result<GraphBuilder, InputError> {
    let (mut builder, mut words) = (GraphBuilder::default(), Vec::new());
    for line in lines {
        words.clear();
        // Most lines have no quote and no bracket, and those can be cut quickly.
        if separator == b' ' && line.bytes().all(|byte| !matches!(byte, b'"' | b'\'' | b'(' | b'[' | b'{')) {
            words.extend(line.split_ascii_whitespace());
        } else {
            words = fields(line, separator);
        }
        let error = |part: &str, message: String| InputError::at(span_in(text, part), message);
        let weight = match words[..] {
            [_, arrow @ ("->" | "--" | "-" | "→"), ..] => {
                return Err(error(arrow, "an edge is two names, with only a space between them".to_owned())
                    .help("remove the signs between the names, and give `--directed` if the edges go one way"));
            }
            [_, _] => Cost::ONE,
            [_, _, weight] => cost(&unquoted(weight)).map_err(|cause| {
                let error = error(weight, cause);
                if weight.starts_with(char::is_alphabetic) { error.help(QUOTES) } else { error }
            })?,
            [_] => return Err(error(line, "an edge is two names, with a space between them".to_owned())),
            _ => return Err(error(line, "an edge is `a b`, or `a b weight`".to_owned()).help(QUOTES)),
        };
        builder.edge(&unquoted(words[0]), &unquoted(words[1]), weight).map_err(|flaw| error(line, flaw.to_string()))?;
    }
    Ok(builder)
}

const QUOTES: &str = "a name with a space in it goes in quotes";

pub fn write(graph: &Graph) -> String {
    let (mut lines, has_costs) = (String::new(), graph.has_costs());
    for edge in &graph.edges {
        let [from, to] = [edge.from, edge.to].map(|node| quoted_if_needed(graph.name(node)));
        let _ = if has_costs { writeln!(lines, "{from} {to} {}", edge.cost) } else { writeln!(lines, "{from} {to}") };
    }
    // The counts are written only if they are needed: for nodes with no edge, or because the first edge looks like them.
    let named: HashSet<NodeId> = graph.edges.iter().flat_map(|edge| [edge.from, edge.to]).collect();
    let is_whole = |text: &String, nodes: usize| {
        read(text, false).is_ok_and(|(back, _)| (back.nodes.len(), back.edges.len()) == (nodes, graph.edges.len()))
    };
    for nodes in [graph.nodes.len(), named.len()] {
        let texts = [lines.clone(), format!("{nodes} {}\n{lines}", graph.edges.len())];
        if let Some(whole) = texts.into_iter().find(|text| is_whole(text, nodes)) {
            lines = whole;
            break;
        }
    }
    if graph.is_directed { format!("{DIRECTED}\n{lines}") } else { lines }
}
