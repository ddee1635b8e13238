//! Makes a whole program of a bare `class Solution`, as LeetCode does. The student's lines keep their numbers.

use super::java::tokens;
use super::source::Language;

/// The name of the method to call, if `source` is only a `class Solution`. It is the first that nothing else calls.
pub fn method(source: &str, language: Language) -> Option<String> {
    let code: String = match language {
        Language::Python => source.lines().map(|line| line.split('#').next().unwrap_or("").to_owned() + "\n").collect(),
        Language::Cpp | Language::Java => source.to_owned(),
        _ => return None,
    };
    // Python's `//` begins no comment.
    let code = if language == Language::Python { code.replace("//", "/") } else { code };
    let all = tokens(&code);
    let body = &all[all.windows(2).position(|pair| pair == ["class", "Solution"])?..];
    if all.windows(2).any(|pair| matches!(pair, ["main" | "input", "("] | ["stdin", _] | ["__name__", _])) {
        return None;
    }
    let (mut depth, mut methods) = (0, Vec::new());
    for words in body.windows(4) {
        match (language, words) {
            (Language::Python, ["def", name, "(", "self"]) if !name.starts_with('_') => methods.push(*name),
            (Language::Python, _) => {}
            (_, ["{", ..]) => depth += 1,
            (_, ["}", ..]) => depth -= 1,
            (_, ["int" | "bool" | "boolean" | "long", name, "(", _]) if depth == 1 => methods.push(*name),
            _ => {}
        }
    }
    let is_never_called = |name: &&&str| all.iter().filter(|token| token == name).count() == 1;
    methods.iter().find(is_never_called).or(methods.first()).map(|&name| name.to_owned())
}

/// A script that loads the Python file of this name, which lies beside it.
pub fn python_driver(file: &str, method: &str) -> String {
    let quoted = serde_json::Value::from(file).to_string();
    include_str!("driver.py").replace("@METHOD@", method).replace("\"@FILE@\"", &quoted)
}

/// The C++ or Java `source`, between the site's imports and a `main`.
pub fn completed(source: &str, language: Language, method: &str) -> String {
    let (imports, driver) = match language {
        Language::Java => (
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ",
            include_str!("Driver.java"),
        ),
        _ => ("#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n", include_str!("driver.cpp")),
    };
    format!("{imports}{source}\n{}", driver.replace("@METHOD@", method))
}
