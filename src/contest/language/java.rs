//! Finds the file name and the main class with which a Java source is compiled and run.

use std::iter;

/// The file stem of a source that has no public class. Java derives the class of a compact source
/// file from it, so it must be an identifier that the source is unlikely to declare.
const DEFAULT_FILE_STEM: &str = "Submission_";
/// The opening and closing delimiters of comments and literals. A longer opener comes first.
const DELIMITERS: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), (r#"""""#, r#"""""#), ("\"", "\""), ("'", "'")];

pub struct JavaNames {
    /// The file name that `javac` requires, without its extension.
    pub file_stem: String,
    /// The binary name of the class to run, such as `school.Outer$Inner`.
    pub main_class: String,
}

impl JavaNames {
    /// Of several `main` methods, prefers the least nested, then a static one, and then the one in
    /// the public class, in the class named `original_stem`, in `Main`, or else the first.
    pub fn from_source(text: &str, original_stem: &str) -> Self {
        // Java also accepts CR as the end of a line comment.
        let text = text.replace('\r', "\n");
        let Declarations { package, public_class, has_public_subclass, main_methods } =
            parse_declarations(&text);
        if main_methods.iter().any(|method| method.class_path.is_empty()) {
            // This is a compact source file: its top-level declarations are members of one class.
            return Self {
                file_stem: DEFAULT_FILE_STEM.into(),
                main_class: DEFAULT_FILE_STEM.into(),
            };
        }
        let file_stem = public_class.unwrap_or(DEFAULT_FILE_STEM);
        let best_method = main_methods.iter().min_by_key(|MainMethod { class_path, is_static }| {
            let differs_from = [file_stem, original_stem, "Main"].map(|name| class_path != &[name]);
            (class_path.len(), !is_static, differs_from)
        });
        // An inherited instance method must be run through the subclass.
        let best_method = best_method.filter(|method| method.is_static || !has_public_subclass);
        let class = best_method.map_or(file_stem.to_owned(), |method| method.class_path.join("$"));
        let main_class = package.map(|package| format!("{package}.{class}")).unwrap_or(class);
        Self { file_stem: file_stem.into(), main_class }
    }
}

#[derive(Default)]
struct Declarations<'a> {
    package: Option<&'a str>,
    /// The public top-level class.
    public_class: Option<&'a str>,
    /// Whether the public class extends another class.
    has_public_subclass: bool,
    main_methods: Vec<MainMethod<'a>>,
}

/// A `void main` method that takes no parameter or a `String` array.
struct MainMethod<'a> {
    /// The enclosing classes, outermost first.
    class_path: Vec<&'a str>,
    is_static: bool,
}

fn parse_declarations(text: &str) -> Declarations<'_> {
    let tokens = Vec::from_iter(tokenize(text));
    let mut declarations = Declarations::default();
    // Each open brace has the name of its class, or `None` for any other block.
    let mut scopes = Vec::new();
    // These three describe the declaration that is being parsed.
    let mut class_name = None;
    let mut is_public = false;
    let mut is_static = false;
    let mut parenthesis_depth = 0;
    for index in 0..tokens.len() {
        // Parentheses may contain braces, as in an annotation, but no relevant declaration.
        match tokens[index] {
            "(" => parenthesis_depth += 1,
            ")" => parenthesis_depth -= 1,
            _ => {}
        }
        if parenthesis_depth > 0 {
            continue;
        }
        match tokens[index..] {
            ["{", ..] => scopes.push(class_name),
            ["}", ..] => drop(scopes.pop()),
            ["package", name, ..] => declarations.package = Some(name),
            ["public", ..] => is_public = true,
            ["static", ..] => is_static = true,
            ["extends", ..] if is_public && scopes.is_empty() => {
                declarations.has_public_subclass = true
            }
            // `record` is a keyword only before a name and its components.
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..] => {
                class_name = Some(name);
                if is_public && scopes.is_empty() && name.starts_with(is_identifier_character) {
                    declarations.public_class.get_or_insert(name);
                }
            }
            ["void", "main", "(", ref parameters @ ..] if is_main_signature(parameters) => {
                // A method of a local or anonymous class cannot be launched.
                if let Some(class_path) = scopes.iter().copied().collect() {
                    declarations.main_methods.push(MainMethod { class_path, is_static });
                }
            }
            _ => {}
        }
        if matches!(tokens[index], "{" | "}" | ";") {
            class_name = None;
            is_public = false;
            is_static = false;
        }
    }
    declarations
}

/// Returns whether the `tokens` after `main(` declare no parameter, or start with a `String` one.
fn is_main_signature(tokens: &[&str]) -> bool {
    let first_token = tokens.iter().find(|&&token| token != "final").unwrap_or(&"");
    // A varargs parameter is one token, such as `String...args`.
    let type_name = first_token.trim_prefix("java.lang.").split('.').next();
    matches!(type_name, Some(")" | "String"))
}

fn is_identifier_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Yields the qualified names and the single punctuation characters outside comments and literals.
fn tokenize(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        text = text.trim_start();
        while let Some((opener, closer)) =
            DELIMITERS.iter().find(|(opener, _)| text.starts_with(opener))
        {
            text = skip_past_delimiter(&text[opener.len()..], closer).trim_start();
        }
        let is_name_end = |character| !is_identifier_character(character) && character != '.';
        let name_length = text.find(is_name_end).unwrap_or(text.len());
        let (token, rest) = text.split_at(name_length.max(text.chars().next()?.len_utf8()));
        text = rest;
        Some(token)
    })
}

/// Returns the text after the first `closer`. In a literal, a backslash escapes the next character.
fn skip_past_delimiter<'a>(text: &'a str, closer: &str) -> &'a str {
    let is_literal = closer.starts_with(['"', '\'']);
    let mut rest = text.chars();
    while !rest.as_str().starts_with(closer) {
        match rest.next() {
            Some('\\') if is_literal => drop(rest.next()),
            Some(_) => {}
            None => return "",
        }
    }
    &rest.as_str()[closer.len()..]
}

#[cfg(test)]
mod tests;
