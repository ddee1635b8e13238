//! Reads and writes `costs` and `[legend]`.

use toml_edit::Key;

use super::quoting::quoted;
use crate::format::Problem;
use crate::format::node::{KEYS, Node};
use crate::format::piece_table::label;
use crate::puzzle::{Cost, Grounds, Meaning, Puzzle, Role, Tile};
use crate::words::{shortened, suggestion};

/// These stand between cells, begin `-1`, or would end the string that the board is drawn in.
const RESERVED: &[u8] = b",-\"\\";

pub fn read(root: &Node<'_>) -> Result<Grounds, Problem> {
    let mut grounds =
        Grounds { digits: root.get("costs").map_or(Ok(false), |node| node.flag())?, ..Grounds::default() };
    let Some(legend) = root.get("legend") else { return Ok(grounds) };
    for (key, node) in legend.entries()? {
        let symbol = match key.as_bytes() {
            &[symbol] if is_usable(symbol) => symbol,
            _ if KEYS.contains(&key) => return Err(node.problem(format!("`{key}` belongs above the first [table]"))),
            _ => {
                let help = "an entry is one ASCII letter, digit or sign, other than `,`, `-`, `\"` and `\\`";
                return Err(node.problem(format!("`{}` cannot stand for a cell", shortened(key, 40))).help(help));
            }
        };
        grounds.legend.insert(symbol, meaning(&node)?);
    }
    // An edit can always make floor or a wall, so each must have a character.
    for usual in *b".#" {
        if grounds.symbol_for(usual).is_none() {
            let spare = b"_%:;=+&$?/|()[]{}'`".iter().find(|spare| !grounds.legend.contains_key(spare));
            let spare =
                spare.ok_or_else(|| legend.problem("the legend leaves no character for floor or for a wall"))?;
            grounds.legend.insert(*spare, Meaning::Like(usual));
        }
    }
    Ok(grounds)
}

/// Whether the board has no start or no goal, and yet has ground that is drawn with that one's letter.
pub fn hides(puzzle: &Puzzle, role: Role) -> bool {
    let letter = Tile::ground(if role == Role::Start { b'S' } else { b'G' });
    puzzle.ends(role).is_empty() && puzzle.board.grounds().any(|ground| ground == letter)
}

fn is_usable(symbol: u8) -> bool {
    symbol.is_ascii_graphic() && !RESERVED.contains(&symbol)
}

fn meaning(node: &Node<'_>) -> Result<Meaning, Problem> {
    if node.is_table() {
        node.allow_only(&["cost", "name"])?;
        let name = node.get("name").map(|name| label(&name, name.string()?)).transpose()?;
        return Ok(Meaning::Ground { cost: node.get("cost").map_or(Ok(Cost::ONE), |cost| cost.cost())?, name });
    }
    let word =
        node.as_str().ok_or_else(|| node.expected(r#"a word such as "wall", or a table such as { cost = 5 },"#))?;
    let known = Meaning::WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word.trim()));
    known.map(|&(_, usual)| Meaning::Like(usual)).ok_or_else(|| {
        let hint = suggestion(word, &Meaning::WORDS.map(|(known, _)| known));
        node.problem(format!("a cell cannot be `{}`", shortened(word, 40)))
            .help(hint + r#"; ground of your own is a table, as { cost = 5, name = "water" }"#)
    })
}

pub fn write(grounds: &Grounds) -> String {
    let entry = |(&symbol, meaning): (&u8, &Meaning)| {
        let value = match meaning {
            Meaning::Like(usual) => {
                quoted(Meaning::WORDS.iter().find(|(_, known)| known == usual).map_or("floor", |(word, _)| word))
            }
            Meaning::Ground { cost, name: None } => format!("{{ cost = {cost} }}"),
            Meaning::Ground { cost, name: Some(name) } => format!("{{ cost = {cost}, name = {} }}", quoted(name)),
        };
        format!("{} = {value}\n", Key::new(char::from(symbol)))
    };
    let entries: String = grounds.legend.iter().map(entry).collect();
    if entries.is_empty() { entries } else { format!("\n[legend]\n{entries}") }
}
