//! Reads and writes `[[scenes]]`.

use clap::ValueEnum;

use super::quoting::quoted;
use crate::format::InputError;
use crate::format::toml::node::TomlNode;
use crate::puzzle::script::{Scene, SceneChanges, Shown};
use crate::puzzle::{Algorithm, Cell, Role};
use crate::search::mistakes;
use crate::words::suggestion;

const KEYS: [&str; 12] = [
    "caption",
    "text",
    "layer",
    "dequeues",
    "tries",
    "show",
    "algorithm",
    "compare",
    "cursor",
    "position",
    "highlight",
    "what_if",
];

/// A cell outside the board is allowed here, because an edit can cause that and the file must still be saved.
pub fn read(node: &TomlNode<'_>) -> Result<Vec<Scene>, InputError> {
    let items = node.items().ok_or_else(|| node.expected("a list").help("begin each scene with `[[scenes]]`"))?;
    items.iter().map(scene).collect()
}

fn scene(node: &TomlNode<'_>) -> Result<Scene, InputError> {
    node.allow_only(&KEYS)?;
    let layer = match node.get("layer") {
        Some(layer) if layer.as_str() == Some("end") => None,
        Some(layer) => Some(layer.count().map_err(|_| layer.expected("a number from 0 up, or \"end\","))?),
        None => Some(0),
    };
    let shown = node.get("show").map(|show| show.items().unwrap_or_else(|| vec![show]));
    let mut what_if = node.get("what_if").map_or(Ok(SceneChanges::default()), |value| what_if(&value))?;
    what_if.algorithm = node.get("algorithm").map(|name| name.locate(name.string()?.parse())).transpose()?;
    let lit_nodes = node.get("highlight").and_then(|list| names(&list));
    Ok(Scene {
        caption: node.text_at("caption")?.to_owned(),
        text: node.text_at("text")?.to_owned(),
        layer,
        dequeues: node.count_at("dequeues")?,
        tries: node.count_at("tries")?,
        show: shown.iter().flatten().map(show).collect::<Result<_, _>>()?,
        compare: node.get("compare").map(|name| rival(&name)).transpose()?,
        cursor: node.get("cursor").filter(|value| value.as_str().is_none()).map(|value| cell(&value)).transpose()?,
        node: name_at(node, "cursor"),
        lit_nodes: lit_nodes.clone().unwrap_or_default(),
        position: Some(node.count_at("position")?).filter(|&number| number > 0),
        highlight: if lit_nodes.is_some() { Vec::new() } else { cells(node.get("highlight"))? },
        what_if,
    })
}

fn index_of_name(node: &TomlNode<'_>, what: &str, names: &[&str]) -> Result<usize, InputError> {
    let word = node.string()?.trim();
    let found = names.iter().position(|name| name.replace('-', " ").eq_ignore_ascii_case(&word.replace('-', " ")));
    found.ok_or_else(|| node.error(format!("`{word}` is not {what}")).help(suggestion(word, names)))
}

fn show(node: &TomlNode<'_>) -> Result<Shown, InputError> {
    let names: Vec<String> = Shown::value_variants().iter().map(|shown| shown.name()).collect();
    index_of_name(node, "something that a scene can show", &names.iter().map(String::as_str).collect::<Vec<_>>())
        .map(|index| Shown::value_variants()[index])
}

fn rival(node: &TomlNode<'_>) -> Result<String, InputError> {
    let names: Vec<&str> =
        Algorithm::ALL.map(Algorithm::name).into_iter().chain(mistakes::all().map(|mistake| mistake.name)).collect();
    index_of_name(node, "a search or a mistake", &names).map(|index| names[index].to_owned())
}

fn what_if(node: &TomlNode<'_>) -> Result<SceneChanges, InputError> {
    node.allow_only(&["walls", "open", "start", "goal", "cut"])?;
    let end = |role: Role| {
        node.get(role.name()).filter(|value| value.as_str().is_none()).map(|value| cell(&value)).transpose()
    };
    let edge = |item: &TomlNode<'_>| {
        names(item).and_then(|ends| ends.try_into().ok()).ok_or_else(|| item.expected(r#"[["a", "b"]]"#))
    };
    let cut = node.get("cut").map_or(Vec::new(), |list| list.items().unwrap_or_else(|| vec![list]));
    Ok(SceneChanges {
        algorithm: None,
        walls: cells(node.get("walls"))?,
        open: cells(node.get("open"))?,
        ends: [end(Role::Start)?, end(Role::Goal)?],
        end_nodes: Role::BOTH.map(|role| name_at(node, role.name())),
        cut: cut.iter().map(edge).collect::<Result<_, _>>()?,
    })
}

/// Where a board has a cell, a graph has the name of a node.
fn name_at(table: &TomlNode<'_>, key: &str) -> Option<String> {
    table.get(key)?.as_str().map(str::to_owned)
}

fn names(list: &TomlNode<'_>) -> Option<Vec<String>> {
    list.items().unwrap_or_else(|| vec![list.clone()]).iter().map(|item| item.as_str().map(str::to_owned)).collect()
}

fn cells(node: Option<TomlNode<'_>>) -> Result<Vec<Cell>, InputError> {
    let Some(node) = node else { return Ok(Vec::new()) };
    node.positions().iter().map(cell).collect()
}

fn cell(node: &TomlNode<'_>) -> Result<Cell, InputError> {
    let numbers: Option<Vec<usize>> =
        node.items().and_then(|items| items.iter().map(|item| item.count().ok()).collect());
    match numbers.as_deref() {
        Some(&[row, col]) => Ok(Cell::at(row, col)),
        Some(&[row, col, floor]) => Ok(Cell { floor, row, col }),
        _ => Err(node.expected("[row, column], or [row, column, floor],")),
    }
}

pub fn write(scene: &Scene) -> String {
    let cell = |Cell { floor, row, col }: Cell| {
        if floor == 0 { format!("[{row}, {col}]") } else { format!("[{row}, {col}, {floor}]") }
    };
    let list = |items: Vec<String>| (!items.is_empty()).then(|| format!("[{}]", items.join(", ")));
    let cells = |cells: &[Cell]| list(cells.iter().copied().map(cell).collect());
    let pairs = |pairs: Vec<(&str, Option<String>)>| {
        pairs.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect::<Vec<_>>()
    };
    let count = |count: usize| (count > 0).then(|| count.to_string());
    let SceneChanges { algorithm, walls, open, ends, end_nodes, cut } = &scene.what_if;
    let names = |names: &[String]| list(names.iter().map(|name| quoted(name)).collect());
    let [start, goal] = [0, 1].map(|role| ends[role].map(cell).or(end_nodes[role].as_deref().map(quoted)));
    let what_if = pairs(vec![
        ("walls", cells(walls)),
        ("open", cells(open)),
        ("start", start),
        ("goal", goal),
        ("cut", list(cut.iter().filter_map(|edge| names(edge)).collect())),
    ]);
    let values = [
        (!scene.caption.is_empty()).then(|| quoted(&scene.caption)),
        (!scene.text.is_empty()).then(|| quoted(&scene.text)),
        (scene.text.is_empty() || scene.layer != Some(0))
            .then(|| scene.layer.map_or(quoted("end"), |layer| layer.to_string())),
        count(scene.dequeues),
        count(scene.tries),
        list(scene.show.iter().map(|shown| quoted(&shown.name())).collect()),
        algorithm.map(|algorithm| quoted(algorithm.name())),
        scene.compare.as_deref().map(quoted),
        scene.cursor.map(cell).or(scene.node.as_deref().map(quoted)),
        scene.position.and_then(count),
        cells(&scene.highlight).or(names(&scene.lit_nodes)),
        (!what_if.is_empty()).then(|| format!("{{ {} }}", what_if.join(", "))),
    ];
    format!("\n[[scenes]]\n{}\n", pairs(KEYS.into_iter().zip(values).collect()).join("\n"))
}
