//! Tells the languages apart, as far as they give the same signs different meanings.

use super::lexer::{Kind, Token};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Lua,
    GdScript,
    /// Also WGSL.
    Rust,
    /// C, C++, C#, GLSL and HLSL.
    C,
    /// Also TypeScript, and mathematics as people type it.
    JavaScript,
    /// Nothing shows what `1 / 2` means.
    Unknown,
}

impl Language {
    /// The two that have comments and blocks of their own, and so must be known before lexing.
    pub fn by_lines(text: &str) -> Option<Self> {
        let lines = || text.lines().map(str::trim_ascii);
        let is_gdscript = |line: &str| {
            let code = line.split('#').next().unwrap_or_default();
            let is_head = code.starts_with("func ") || code.starts_with("static func ");
            let is_lambda = code.contains("= func(") || code.contains("= func (");
            (is_head || is_lambda) && !code.contains('{')
        };
        let ends_block = |line: &str| {
            let code = line.split("--").next().unwrap_or_default();
            code.trim_end_matches([' ', ',', ')', ';'])
                .rsplit(' ')
                .next()
                == Some("end")
        };
        let opens_braces = text.contains("){") || text.contains(") {") || text.contains("=>");
        if text.contains("func")
            && lines().any(is_gdscript)
            && !text.contains(") {")
            && !text.contains("\n{")
        {
            Some(Self::GdScript)
        } else if lines().any(|line| line.starts_with("local "))
            || text.contains("function") && !opens_braces && lines().any(ends_block)
        {
            Some(Self::Lua)
        } else {
            None
        }
    }

    pub fn by_tokens(tokens: &[Token]) -> Self {
        let signs = (0..tokens.len()).filter_map(|at| sign(&tokens[at..]));
        let strongest = signs.min_by_key(|sign| sign.0);
        strongest.map_or(Self::Unknown, |sign| sign.1)
    }

    /// Whether a function always has a keyword, and a condition needs no parentheses.
    pub fn is_keyworded(self) -> bool {
        matches!(self, Self::Lua | Self::GdScript | Self::Rust)
    }
}

/// The language that the first of these tokens suggests, and its rank: 0 is the surest.
fn sign(tokens: &[Token]) -> Option<(u8, Language)> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let declares = (tokens.get(1)).is_some_and(|it| it.kind == Kind::Word && !it.starts_line);
    let is_number = matches!(tokens[0].kind, Kind::Real(_));
    if tokens[0].kind == Kind::Sign && !tokens[0].text.starts_with(['=', '!', ':', '.', '*', '^']) {
        return None;
    }
    Some(match [text(0), text(1), text(2)] {
        ["fn", ..] if declares => (0, Language::Rust),
        ["float" | "double" | "half" | "auto", ..] if declares => (1, Language::C),
        ["function" | "===" | "!==", ..] | [":", "number", _] => (2, Language::JavaScript),
        ["f32" | "f64", ..] | [".", "powi" | "powf", _] | ["let", "mut", _] => (3, Language::Rust),
        ["=", "|", _] => (3, Language::Rust),
        [number, ..] if is_number && number.contains("f3") => (3, Language::Rust),
        [number, ..] if is_number && number.ends_with(['f', 'F']) => (4, Language::C),
        [
            "Mathf" | "MathF" | "FMath" | "std" | "#define" | "powf" | "M_PI" | "Func",
            ..,
        ] => (4, Language::C),
        ["Math", ".", name] if name.starts_with(char::is_lowercase) => (5, Language::JavaScript),
        ["Math", ".", name] if name.contains(char::is_lowercase) => (4, Language::C),
        ["**" | "^" | "const" | "let" | "math", ..] => (5, Language::JavaScript),
        _ => return None,
    })
}
