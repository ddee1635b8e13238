//! Finds what a Java source file must be called, and which of its classes to run.

#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    /// Without `.java`. The compiler wants a public class in a file of its name.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main_class: String,
}

pub fn names(source: &str) -> JavaNames {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut public_class = None;
    let mut classes_with_main = Vec::new();
    // For each brace that is open, the class whose body it begins, if it begins one.
    let mut open_braces: Vec<Option<&str>> = Vec::new();
    // What is known of the declaration that is being read.
    let (mut class, mut is_public) = (None, false);
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["package", ref rest @ ..] => {
                package = rest.iter().copied().take_while(|&token| token != ";").collect();
                package.push('.');
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if name.starts_with(is_in_word) => {
                class = Some(name);
                if is_public && open_braces.is_empty() {
                    public_class = Some(name);
                }
            }
            ["void", "main", "(", ..] => {
                let outer_to_inner: Vec<&str> = open_braces.iter().flatten().copied().collect();
                classes_with_main.push(outer_to_inner.join("$"));
            }
            ["{", ..] => open_braces.push(class.take()),
            ["}", ..] => {
                open_braces.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    // Judges run `Main`. A `main` that is in no class belongs to one that is named after the file.
    let file = public_class.unwrap_or("Main");
    classes_with_main.retain(|name| !name.is_empty());
    let preferred = ["Main", file].into_iter().find(|&name| classes_with_main.iter().any(|other| other == name));
    let main_class = preferred.or(classes_with_main.first().map(String::as_str)).unwrap_or(file);
    JavaNames { file: file.to_owned(), main_class: package + main_class }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The words and the punctuation of the source, without its comments and its quoted text.
pub fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, after)| after);
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        } else if let Some(quote) = ["\"\"\"", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote)) {
            rest = after_closing(quote, &rest[quote.len()..]);
        } else {
            let word_length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

/// What follows the first `quote` in `text` that has no backslash before it.
fn after_closing<'a>(quote: &str, text: &'a str) -> &'a str {
    let mut letters = text.chars();
    loop {
        if let Some(after) = letters.as_str().strip_prefix(quote) {
            return after;
        }
        match letters.next() {
            Some('\\') => _ = letters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_class_to_run_is_found_however_the_source_is_laid_out() {
        for (source, file, main_class) in [
            ("  public class Main { MAIN }", "Main", "Main"),
            ("import a.*; final public\nclass\tB{MAIN}", "B", "B"),
            ("/*\npublic class Old { MAIN } */ // public class X\nclass New { MAIN }", "Main", "New"),
            ("class MainQueue { public class Node {} } class Solver { MAIN }", "Main", "Solver"),
            ("public class Cell {} class Main { MAIN }", "Cell", "Main"),
            ("class Test { MAIN } public class A { MAIN }", "A", "A"),
            (r#"class A { char c = '{'; String s = "\" class B {"; Object o = A.class; MAIN }"#, "Main", "A"),
            (" package 백준 . bfs; public class 미로 { static class B { MAIN } }", "미로", "백준.bfs.미로$B"),
            ("void main() {}", "Main", "Main"),
            ("} \" /*", "Main", "Main"),
        ] {
            let names = super::names(&source.replace("MAIN", "public static void main(String[] a) {}"));
            assert_eq!((names.file.as_str(), names.main_class.as_str()), (file, main_class), "{source}");
        }
    }
}
