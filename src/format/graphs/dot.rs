//! Graphviz's DOT. The `graphviz-rust` crate parses it.

use std::collections::HashSet;
use std::fmt::Write;

use graphviz_rust::dot_structures::{self as syntax, Attribute, EdgeTy, GraphAttributes, Id, Stmt, Vertex};

use super::builder::{GraphBuilder, cost};
use crate::format::InputError;
use crate::format::input_error::span_in;
use crate::puzzle::{Cost, Graph, GraphEdge, NodeId, Role, limits};
use crate::words::shortened;

/// The parser needs about a hundred times the memory of its text.
const MAX_BYTES: usize = 4 << 20;
/// It takes twice as long for each level of braces.
const MAX_DEPTH: usize = 10;
/// The attributes that make a node a start, or a goal.
const ROLES: [&str; 2] = ["is_start", "is_goal"];

/// Whether the text begins as DOT does, with `graph` or `digraph`, perhaps a name, and a brace.
pub fn begins(text: &str) -> bool {
    let tokens: Vec<&str> = tokens(text).filter(|token| !is_blank(token)).take(4).collect();
    let is = |token: &str, words: &[&str]| words.contains(&token.to_lowercase().as_str());
    match &tokens[usize::from(tokens.first().is_some_and(|first| is(first, &["strict"])))..] {
        [kind, "{", ..] => is(kind, &["graph", "digraph"]),
        [kind, name, "{", ..] => is(kind, &["graph", "digraph"]) && *name != "=",
        _ => false,
    }
}

fn is_blank(token: &str) -> bool {
    token.trim().is_empty() || ["//", "/*", "#"].iter().any(|mark| token.starts_with(mark))
}

/// Cuts the text into words, quoted strings, comments and single signs.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii();
    std::iter::from_fn(move || {
        let mut is_escaped = false;
        let closes = |letter: char| {
            !std::mem::take(&mut is_escaped) && {
                is_escaped = letter == '\\';
                letter == '"'
            }
        };
        let end = match text.chars().next()? {
            '"' => text[1..].find(closes).map(|at| at + 2),
            '/' if text.starts_with("/*") => text[2..].find("*/").map(|at| at + 4),
            _ if text.starts_with("//") || text.starts_with('#') => text.find('\n'),
            first if is_in_word(first) => text.find(|letter| !is_in_word(letter)),
            _ => Some(1),
        };
        let token;
        (token, text) = text.split_at(end.unwrap_or(text.len()));
        Some(token)
    })
}

/// The parser lacks three things that DOT allows: bare names in any script, keywords in capitals, and braces with no
/// `subgraph` before them. This spells them out, and keeps each on its line.
fn spelled_out(text: &str) -> Result<String, InputError> {
    let (mut spelled, mut depth, mut last) = (String::new(), 0_usize, [""; 2]);
    for token in tokens(text) {
        let lower = token.to_ascii_lowercase();
        match token {
            "{" if depth > 0 && !last.iter().any(|word| word.eq_ignore_ascii_case("subgraph")) => {
                spelled += " subgraph {"
            }
            _ if ["strict", "graph", "digraph", "subgraph", "node", "edge"].contains(&lower.as_str()) => {
                spelled += &lower
            }
            _ if !token.is_ascii() && !token.starts_with('"') && !is_blank(token) => spelled += &format!("\"{token}\""),
            _ => spelled += token,
        }
        depth = (depth + usize::from(token == "{")).saturating_sub(usize::from(token == "}"));
        limits::check_count(depth, MAX_DEPTH, "levels of braces").map_err(InputError::new)?;
        if !is_blank(token) {
            last = if token == "{" { [""; 2] } else { [last[1], token] };
        }
    }
    Ok(spelled)
}

/// The graph, and a note if it has numbers that are not taken as costs.
pub fn read(text: &str) -> Result<(Graph, Option<String>), InputError> {
    if text.len() > MAX_BYTES {
        return Err(InputError::new("DOT is limited to 4 MiB").help("a list of edges may be larger"));
    }
    let (is_directed, is_strict, statements) = match graphviz_rust::parse(&spelled_out(text)?) {
        Ok(syntax::Graph::Graph { strict, stmts, .. }) => (false, strict, stmts),
        Ok(syntax::Graph::DiGraph { strict, stmts, .. }) => (true, strict, stmts),
        Err(message) => return Err(syntax_error(text, &message)),
    };
    let wrong_arrow = if is_directed { "--" } else { "->" };
    let mut signs = tokens(text).map(|token| span_in(text, token).start);
    if let Some(at) = signs.find(|&at| text[at..].starts_with(wrong_arrow)) {
        return Err(InputError::at(at..at + 2, "a `graph` has `--` between its nodes, and a `digraph` has `->`"));
    }
    let mut reader = Reader { text, builder: GraphBuilder::default(), positions: Vec::new(), has_numeric_label: false };
    reader.builder.graph.is_directed = is_directed;
    reader.statements(&statements, Cost::ONE)?;

    let mut graph = reader.builder.graph;
    if is_strict {
        let mut known = HashSet::new();
        let ends = |&GraphEdge { from, to, .. }: &GraphEdge| {
            if is_directed { (from, to) } else { (from.min(to), from.max(to)) }
        };
        graph.edges.retain(|edge| known.insert(ends(edge)));
    }
    place(&mut graph, &reader.positions);
    let is_doubtful = reader.has_numeric_label && !graph.has_costs();
    Ok((graph, is_doubtful.then(|| "an edge's `label` is not its cost; its `weight` is".to_owned())))
}

/// The parser's message begins with `--> LINE:COLUMN`.
fn syntax_error(text: &str, message: &str) -> InputError {
    let number = message.split_once("-->").and_then(|(_, rest)| rest.split(':').next()?.trim().parse::<usize>().ok());
    let line = number.and_then(|number| text.lines().take(number).last());
    InputError { span: line.map(|line| span_in(text, line)), ..InputError::new("this is not valid DOT") }
}

struct Reader<'a> {
    text: &'a str,
    builder: GraphBuilder,
    positions: Vec<(NodeId, [f64; 2])>,
    has_numeric_label: bool,
}

fn text_of(id: &Id) -> String {
    match id {
        Id::Escaped(quoted) => {
            let inner = quoted.get(1..quoted.len().saturating_sub(1)).unwrap_or_default();
            inner
                .replace("\\\n", "")
                .split("\\\\")
                .map(|part| part.replace("\\\"", "\""))
                .collect::<Vec<_>>()
                .join("\\")
        }
        Id::Html(text) | Id::Plain(text) | Id::Anonymous(text) => text.clone(),
    }
}

fn attribute(attributes: &[Attribute], name: &str) -> Option<String> {
    attributes.iter().rfind(|Attribute(key, _)| text_of(key) == name).map(|Attribute(_, value)| text_of(value))
}

impl Reader<'_> {
    /// Returns the nodes that the statements name. `weight` is for edges that have none of their own.
    fn statements(&mut self, statements: &[Stmt], mut weight: Cost) -> Result<Vec<NodeId>, InputError> {
        let mut named = Vec::new();
        for statement in statements {
            match statement {
                Stmt::Node(node) => named.push(self.node(&node.id.0, &node.attributes)?),
                Stmt::Subgraph(inner) => named.extend(self.statements(&inner.stmts, weight)?),
                Stmt::GAttribute(GraphAttributes::Edge(attributes)) => {
                    self.check_direction(attributes)?;
                    weight = self.cost(attributes, "weight")?.unwrap_or(weight)
                }
                Stmt::Edge(edge) => named.extend(self.edges(edge, weight)?),
                Stmt::Attribute(_) | Stmt::GAttribute(_) => {}
            }
        }
        let mut known = HashSet::new();
        named.retain(|&node| known.insert(node));
        Ok(named)
    }

    fn edges(&mut self, edge: &syntax::Edge, weight: Cost) -> Result<Vec<NodeId>, InputError> {
        let chain = match &edge.ty {
            EdgeTy::Pair(from, to) => vec![from, to],
            EdgeTy::Chain(chain) => chain.iter().collect(),
        };
        let mut groups = Vec::new();
        for vertex in chain {
            groups.push(match vertex {
                Vertex::N(node) => vec![self.node(&node.0, &[])?],
                Vertex::S(inner) => self.statements(&inner.stmts, weight)?,
            });
        }
        self.check_direction(&edge.attributes)?;
        let cost = self.cost(&edge.attributes, "weight")?.unwrap_or(weight);
        self.has_numeric_label |=
            attribute(&edge.attributes, "label").is_some_and(|label| label.parse::<f64>().is_ok());
        for pair in groups.windows(2) {
            let edges = &mut self.builder.graph.edges;
            limits::check_count(edges.len() + pair[0].len() * pair[1].len(), limits::EDGES, "edges")
                .map_err(InputError::new)?;
            edges.extend(pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| GraphEdge { from, to, cost })));
        }
        Ok(groups.concat())
    }

    fn node(&mut self, id: &Id, attributes: &[Attribute]) -> Result<NodeId, InputError> {
        let name = text_of(id);
        let node =
            self.builder.node(&name).map_err(|flaw| InputError::new(format!("`{}`: {flaw}", shortened(&name, 40))))?;
        if let Some(estimate) = self.cost(attributes, "estimate")? {
            self.builder.graph.nodes[node as usize].estimate = Some(estimate);
        }
        for (ends, key) in self.builder.graph.ends.iter_mut().zip(ROLES) {
            if attribute(attributes, key).is_some_and(|value| value == "true") && !ends.contains(&node) {
                ends.push(node);
            }
        }
        if let Some(position) = attribute(attributes, "pos")
            && let Some((x, y)) = position.trim_end_matches('!').split_once(',')
            && let (Ok(x), Ok(y)) = (x.trim().parse::<f64>(), y.trim().parse::<f64>())
        {
            self.positions.push((node, [x, -y]));
        }
        Ok(node)
    }

    fn cost(&self, attributes: &[Attribute], name: &str) -> Result<Option<Cost>, InputError> {
        let Some(value) = attribute(attributes, name) else { return Ok(None) };
        cost(&value).map(Some).map_err(|cause| self.error_at(name, &value, cause))
    }

    /// Refuses edges whose arrows would be drawn in another way than they are written.
    fn check_direction(&self, attributes: &[Attribute]) -> Result<(), InputError> {
        let usual = if self.builder.graph.is_directed { "forward" } else { "none" };
        let Some(value) = attribute(attributes, "dir").filter(|value| value != usual) else { return Ok(()) };
        let error = self.error_at("dir", &value, "`dir` draws an edge in another way than it is written".to_owned());
        Err(error.help("remove it; in a `digraph`, write the edge once for each way that it goes"))
    }

    /// The parser keeps no positions, so the attribute is looked for in the text.
    fn error_at(&self, name: &str, value: &str, cause: String) -> InputError {
        let is_faulty = |&(at, _): &(usize, &str)| {
            self.text[at + name.len()..].trim_start_matches(['"', '=', ' ']).starts_with(value)
        };
        let span = self.text.match_indices(name).find(is_faulty).map(|(at, _)| at..at + name.len());
        InputError { span, ..InputError::new(cause) }
    }
}

/// Stretches the positions to fill the picture.
fn place(graph: &mut Graph, positions: &[(NodeId, [f64; 2])]) {
    let along = |axis: usize| positions.iter().map(move |(_, position)| position[axis]);
    let ranges = [0, 1].map(|axis| (along(axis).fold(f64::MAX, f64::min), along(axis).fold(f64::MIN, f64::max)));
    for &(node, position) in positions {
        let percent = |axis: usize| match ranges[axis] {
            (low, high) if low < high => {
                (100.0 * (position[axis] - low) / (high - low)).round().clamp(0.0, 100.0) as u8
            }
            _ => 50,
        };
        graph.nodes[node as usize].at = Some([percent(0), percent(1)]);
    }
}

pub fn write(graph: &Graph) -> String {
    let name = |node: NodeId| format!("\"{}\"", graph.name(node).replace('\\', "\\\\").replace('"', "\\\""));
    let (kind, arrow) = if graph.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let mut text = format!("{kind} {{\n");
    for (node, id) in graph.nodes.iter().zip(0..) {
        let roles = Role::BOTH.into_iter().filter(|&role| graph.ends(role).contains(&id));
        let mut attributes: Vec<String> = roles.map(|role| format!("{}=true", ROLES[role as usize])).collect();
        attributes.extend(node.estimate.map(|estimate| format!("estimate={estimate}")));
        attributes.extend(node.at.map(|[x, y]| format!("pos=\"{},{}\"", 6 * u16::from(x), 3 * (100 - u16::from(y)))));
        let list = if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) };
        let _ = writeln!(text, "  {}{list};", name(id));
    }
    let has_costs = graph.has_costs();
    for GraphEdge { from, to, cost } in &graph.edges {
        let weight = if has_costs { format!(" [weight={cost}, label={cost}]") } else { String::new() };
        let _ = writeln!(text, "  {} {arrow} {}{weight};", name(*from), name(*to));
    }
    text + "}\n"
}
