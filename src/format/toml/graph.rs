//! Reads and writes `[graph]`.

use super::node::TomlNode;
use super::quoting::quoted;
use super::write::list;
use crate::format::InputError;
use crate::format::graphs::GraphBuilder;
use crate::puzzle::{BadNode, Cost, GoalKind, Graph, GraphEdge, Node, NodeId, Puzzle, Role};

/// The keys at the top of a file that are about a board.
const BOARD_KEYS: [&str; 11] =
    ["piece", "breaks", "costs", "size", "floors", "start", "board", "maze", "legend", "pieces", "special"];

pub fn read(root: &TomlNode<'_>, table: &TomlNode<'_>) -> Result<Puzzle, InputError> {
    let goal = root.get("goal");
    let counts_regions = goal.as_ref().is_some_and(|goal| goal.as_str() == Some("regions"));
    if let Some(key) =
        BOARD_KEYS.into_iter().chain((!counts_regions).then_some("goal")).find(|key| root.get(key).is_some())
    {
        let error = root.require(key)?.error(format!("`{key}` is for a board, and this file has a graph"));
        return Err(if ["start", "goal"].contains(&key) { error.help("move it under [graph]") } else { error });
    }
    table.allow_only(&["directed", "start", "goal", "nodes", "edges"])?;
    let items =
        |key: &str| table.get(key).map_or(Ok(Vec::new()), |list| list.items().ok_or_else(|| list.expected("a list")));

    let mut builder = GraphBuilder::default();
    for item in items("nodes")? {
        node(&item, &mut builder)?;
    }
    let is_listed = table.get("nodes").is_some();
    for item in items("edges")? {
        let parts = item.items().filter(|parts| (2..=3).contains(&parts.len()));
        let parts = parts.ok_or_else(|| item.expected(r#"["a", "b"], or ["a", "b", weight],"#))?;
        let [from, to] = [name(&parts[0])?, name(&parts[1])?];
        // If the nodes are listed, any other name is a typing mistake.
        for (part, name) in parts.iter().zip([&from, &to]).filter(|(_, name)| is_listed && builder.find(name).is_none())
        {
            part.locate(builder.graph.find(name))?;
        }
        item.locate(builder.edge(&from, &to, parts.get(2).map_or(Ok(Cost::ONE), TomlNode::cost)?))?;
    }

    let mut graph = Graph { is_directed: table.flag_at("directed")?, ..builder.graph };
    for role in Role::BOTH {
        for item in table.get(role.name()).map_or(Vec::new(), |ends| ends.items().unwrap_or_else(|| vec![ends])) {
            let end = item.locate(graph.find(&name(&item)?))?;
            if !graph.ends(role).contains(&end) {
                graph.ends[role as usize].push(end);
            }
        }
    }
    Ok(Puzzle {
        goal_kind: if counts_regions { GoalKind::Regions } else { GoalKind::Placed },
        ..Puzzle::of_graph(graph)
    })
}

fn name(value: &TomlNode<'_>) -> Result<String, InputError> {
    value.integer().map(|number| number.to_string()).or_else(|_| value.string().map(str::to_owned))
}

fn node(item: &TomlNode<'_>, builder: &mut GraphBuilder) -> Result<(), InputError> {
    let name = if item.is_table() {
        item.allow_only(&["name", "at", "estimate"])?;
        name(&item.require("name")?)?
    } else {
        name(item)?
    };
    if builder.find(&name).is_some() {
        return Err(item.error(BadNode::Repeated(name)));
    }
    let id = item.locate(builder.node(&name))?;
    let node = &mut builder.graph.nodes[id as usize];
    node.estimate = item.get("estimate").map(|estimate| estimate.cost()).transpose()?;
    if let Some(at) = item.get("at") {
        const SPOT: &str = "[across, down], each from 0 to 100,";
        let spot = at.pair(SPOT)?;
        if !spot.iter().all(|percent| (0..=100).contains(percent)) {
            return Err(at.expected(SPOT));
        }
        node.at = Some(spot.map(|percent| percent as u8));
    }
    Ok(())
}

pub fn write(puzzle: &Puzzle, graph: &Graph) -> String {
    let name = |node: NodeId| quoted(graph.name(node));
    let mut text = if puzzle.counts_regions() { "goal = \"regions\"\n" } else { "" }.to_owned() + "\n[graph]\n";
    if graph.is_directed {
        text += "directed = true\n";
    }
    for role in Role::BOTH {
        match graph.ends(role) {
            [] => {}
            &[only] => text += &format!("{role} = {}\n", name(only)),
            several => text += &format!("{role} = {}\n", list(several.iter().copied().map(name))),
        }
    }
    let node = |node: &Node| {
        let at = node.at.map(|[x, y]| format!(", at = [{x}, {y}]"));
        let more: String =
            at.into_iter().chain(node.estimate.map(|estimate| format!(", estimate = {estimate}"))).collect();
        if more.is_empty() { quoted(&node.name) } else { format!("{{ name = {}{more} }}", quoted(&node.name)) }
    };
    let edge = |&GraphEdge { from, to, cost }: &GraphEdge| {
        let weight = if cost == Cost::ONE { String::new() } else { format!(", {cost}") };
        format!("[{}, {}{weight}]", name(from), name(to))
    };
    text + &format!("nodes = {}\nedges = {}\n", list(graph.nodes.iter().map(node)), list(graph.edges.iter().map(edge)))
}
