//! The built-in problems. They are written just as a user's own would be.

use std::sync::OnceLock;

use super::{Judge, definition};

pub struct BuiltInProblem {
    pub id: &'static str,
    pub source: &'static str,
    parsed: OnceLock<Judge>,
}

macro_rules! built_in {
    ($($id:literal)*) => {
        [$(BuiltInProblem { id: $id, source: include_str!(concat!("problems/", $id, ".toml")), parsed: OnceLock::new() }),*]
    };
}

pub static BUILT_IN: [BuiltInProblem; 38] = built_in! {
    "boj-7562" "boj-1938" "boj-2178" "boj-7576" "boj-7569" "boj-6593"
    "boj-2206" "boj-14442" "boj-1600" "boj-1194" "boj-1261" "boj-4485"
    "boj-6087" "boj-1726" "boj-4179" "boj-5427" "boj-3055" "boj-14940"
    "boj-1926" "boj-2667" "boj-1012" "boj-4991"
    "cses-1193" "cses-1194" "cses-1192" "atcoder-abc007c" "atcoder-abc176d" "atcoder-abc184e" "atcoder-abc246e"
    "codeforces-877d" "uva-439" "leetcode-1091" "leetcode-994" "leetcode-1293" "leetcode-490" "leetcode-200"
    "aoc-2021-15" "aoc-2024-16"
};

impl BuiltInProblem {
    pub fn judge(&'static self) -> &'static Judge {
        self.parsed.get_or_init(|| definition::read(self.id, self.source).expect("a test reads every built-in problem"))
    }
}

pub fn built_in(id: &str) -> Option<&'static BuiltInProblem> {
    BUILT_IN.iter().find(|known| known.id.eq_ignore_ascii_case(id))
}
