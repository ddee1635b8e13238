//! Reads and writes `costs` and `[legend]`.

use toml_edit::Key;

use super::quoting::quoted;
use crate::format::InputError;
use crate::format::toml::node::{KEYS, TomlNode};
use crate::format::toml::piece_table::label;
use crate::puzzle::{Cost, Ground, Grounds, Nature, Portal, Puzzle, Role, SymbolMeaning, Tile};
use crate::words::{shortened, suggestion};

/// A legend cannot use these: they separate cells, begin `-1`, or have a meaning in a TOML string.
const RESERVED: &[u8] = b",-\"\\";

const PORTAL_HELP: &str = r#"write { portal = "step" }, or "free" or "forced""#;

pub fn read(root: &TomlNode<'_>) -> Result<Grounds, InputError> {
    let mut grounds = Grounds { digits: root.flag_at("costs")?, ..Grounds::default() };
    let Some(legend) = root.get("legend") else { return Ok(grounds) };
    for (key, node) in legend.entries()? {
        let symbol = match key.as_bytes() {
            &[symbol] if is_usable(symbol) => symbol,
            _ if KEYS.contains(&key) => return Err(node.error(format!("`{key}` belongs above the first [table]"))),
            _ => {
                let help = "an entry is one ASCII letter, digit or sign, other than `,`, `-`, `\"` and `\\`";
                return Err(node.error(format!("`{}` cannot stand for a cell", shortened(key, 40))).help(help));
            }
        };
        grounds.legend.insert(symbol, meaning(&node)?);
    }
    // An edit can always make floor or a wall, so each must have a character.
    for usual in *b".#" {
        if grounds.symbol_for(usual).is_none() {
            let spare = b"_%:;=+&$?/|()[]{}'`".iter().find(|spare| !grounds.legend.contains_key(spare));
            let spare = spare.ok_or_else(|| legend.error("the legend leaves no character for floor or for a wall"))?;
            grounds.legend.insert(*spare, SymbolMeaning::Like(usual));
        }
    }
    Ok(grounds)
}

/// Whether the puzzle has no end of this role, but uses that role's letter, `S` or `G`, for some ground.
pub fn redefines_end_letter(puzzle: &Puzzle, role: Role) -> bool {
    let letter = Tile::ground(if role == Role::Start { b'S' } else { b'G' });
    puzzle.ends(role).is_empty()
        && !(role == Role::Goal && puzzle.goal_is_edge())
        && puzzle.board.grounds().any(|ground| ground == letter)
}

fn is_usable(symbol: u8) -> bool {
    symbol.is_ascii_graphic() && !RESERVED.contains(&symbol)
}

/// The ground that has a word, but no usual character.
const OTHER_WORDS: [(&str, Nature); 4] = [
    ("gem", Nature::Gem),
    ("box", Nature::Box { is_on_target: false }),
    ("target", Nature::Target),
    ("box on target", Nature::Box { is_on_target: true }),
];

/// Every meaning that has a word.
fn words() -> impl Iterator<Item = (&'static str, SymbolMeaning)> {
    let grounds = Nature::USUAL.map(|(word, _, nature)| (word, SymbolMeaning::Ground(Ground::of(nature))));
    SymbolMeaning::WORDS
        .map(|(word, usual)| (word, SymbolMeaning::Like(usual)))
        .into_iter()
        .chain(grounds)
        .chain(OTHER_WORDS.map(|(word, nature)| (word, SymbolMeaning::Ground(Ground::of(nature)))))
}

/// The keys of a legend entry that is written as a table.
pub const GROUND_KEYS: [&str; 7] = ["cost", "name", "portal", "fireproof", "switch", "gate", "open"];

pub fn ground(node: &TomlNode<'_>) -> Result<Ground, InputError> {
    let [switch, gate] = ["switch", "gate"].map(|key| node.get(key));
    let nature = match (node.get("portal"), &switch, &gate) {
        (None, None, None) => Nature::Plain,
        (Some(kind), None, None) => Nature::Portal(portal(&kind)?),
        (None, Some(_), None) => Nature::Switch,
        (None, None, Some(_)) => Nature::Gate { is_open: node.flag_at("open")? },
        _ => return Err(node.error("a cell is at most one of a portal, a switch and a gate")),
    };
    if let Some(open) = node.get("open")
        && gate.is_none()
    {
        return Err(open.error("only a gate can be `open`"));
    }
    let name = match (switch.or(gate), node.get("name")) {
        (Some(_), Some(name)) => return Err(name.error("a switch or a gate has its name already")),
        (own, name) => own.or(name),
    };
    Ok(Ground {
        nature,
        cost: node.get("cost").map_or(Ok(Cost::ONE), |cost| cost.cost())?,
        name: name.map(|name| label(&name, name.string()?)).transpose()?,
        is_fireproof: node.flag_at("fireproof")?,
    })
}

pub fn meaning(node: &TomlNode<'_>) -> Result<SymbolMeaning, InputError> {
    if node.is_table() {
        node.allow_only(&GROUND_KEYS)?;
        return ground(node).map(SymbolMeaning::Ground);
    }
    let word =
        node.as_str().ok_or_else(|| node.expected(r#"a word such as "wall", or a table such as { cost = 5 },"#))?;
    if let Some((_, meaning)) = words().find(|(known, _)| known.eq_ignore_ascii_case(word.trim())) {
        return Ok(meaning);
    }
    let error = node.error(format!("a cell cannot be `{}`", shortened(word, 40)));
    let known: Vec<&str> = words().map(|(known, _)| known).collect();
    Err(match word.trim().to_ascii_lowercase().as_str() {
        "portal" | "step" | "free" | "forced" => node.error("a portal is a table").help(PORTAL_HELP),
        word @ ("switch" | "gate") => {
            node.error(format!("a {word} has a name")).help(format!(r#"write {{ {word} = "red" }}"#))
        }
        "fireproof" => error.help("write { fireproof = true }"),
        _ => error.help(format!(
            r#"ground of your own is a table, as {{ cost = 5, name = "water" }}; otherwise {}"#,
            suggestion(word, &known)
        )),
    })
}

fn portal(node: &TomlNode<'_>) -> Result<Portal, InputError> {
    let word = node.as_str().unwrap_or_default().trim();
    let known = Portal::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(word));
    known.ok_or_else(|| node.expected(r#""step", "free" or "forced""#))
}

pub fn write(grounds: &Grounds) -> String {
    let table = |Ground { nature, cost, name, is_fireproof }: &Ground| {
        let is_only_a_cost = *nature == Nature::Plain && !is_fireproof;
        let name_key = match nature {
            Nature::Switch => "switch",
            Nature::Gate { .. } => "gate",
            _ => "name",
        };
        let fields = [
            if let Nature::Portal(kind) = nature { Some(format!("portal = {}", quoted(kind.name()))) } else { None },
            (is_only_a_cost || *cost != Cost::ONE).then(|| format!("cost = {cost}")),
            is_fireproof.then(|| "fireproof = true".to_owned()),
            name.as_ref().map(|name| format!("{name_key} = {}", quoted(name))),
            (*nature == Nature::Gate { is_open: true }).then(|| "open = true".to_owned()),
        ];
        format!("{{ {} }}", fields.into_iter().flatten().collect::<Vec<_>>().join(", "))
    };
    let entry = |(&symbol, meaning): (&u8, &SymbolMeaning)| {
        let value = match (words().find(|(_, known)| known == meaning), meaning) {
            (None, SymbolMeaning::Ground(ground)) => table(ground),
            (word, _) => quoted(word.map_or("floor", |(word, _)| word)),
        };
        format!("{} = {value}\n", Key::new(char::from(symbol)))
    };
    let entries: String = grounds.legend.iter().map(entry).collect();
    if entries.is_empty() { entries } else { format!("\n[legend]\n{entries}") }
}
