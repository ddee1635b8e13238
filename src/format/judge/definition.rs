//! Builds a [`Judge`] from the text of a problem file.

use super::file::ProblemFile;
use super::{Judge, consistency};
use crate::format::input_error::InputError;
use crate::format::toml::node::{TomlNode, parse};

/// The problem that `text` describes, under the name `id`.
pub fn read(id: &'static str, text: &str) -> Result<Judge, InputError> {
    let quoting =
        |error: InputError| error.help(r##"a symbol that is no letter or digit needs quotes, as in { "#" = "wall" }"##);
    let document = parse(text).map_err(quoting)?;
    let file = ProblemFile { text, root: TomlNode::root(&document) };
    let judge = file.judge(id)?;
    consistency::check(&file, &judge)?;
    Ok(judge)
}
