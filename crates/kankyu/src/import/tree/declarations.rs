//! Statements that only name things: imports, and declarations of types.

use super::clean::quoted_length;

/// The text without those statements or indentation, and the statements.
pub(crate) fn without_declarations(text: &str) -> (String, String) {
    let (mut kept, mut dropped) = (String::with_capacity(text.len()), String::new());
    let mut rest = text;
    while !rest.is_empty() {
        if kept.ends_with('\n') {
            rest = rest.trim_ascii_start();
        }
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b';'));
        let mut part = &rest[..end.map_or(rest.len(), |end| end + 1)];
        let may_define = declares(part.trim_ascii_start());
        if may_define.is_some() {
            part = &rest[..statement_length(rest, false)];
        }
        match may_define.is_some_and(|may_define| !may_define || !part.contains(" = ")) {
            true => {
                dropped += part;
                kept.push('\n');
            }
            false => kept += part,
        }
        rest = &rest[part.len()..];
    }
    (kept, dropped)
}

/// If a line starts such a statement, whether that may also define constants.
fn declares(mut line: &str) -> Option<bool> {
    loop {
        let (word, after) = line.split_at(line.bytes().take(10).position(|byte| byte == b' ')?);
        let after = after.strip_prefix(' ')?;
        let is_named = after.starts_with(char::is_uppercase);
        return match word {
            "export" if after.starts_with(['{', '*']) => Some(false),
            "export" | "public" | "private" | "internal" | "pub" => {
                line = after;
                continue;
            }
            "import" | "@import" | "@use" | "declare" => Some(false),
            "from" if after.contains(" import ") => Some(false),
            "use" if after.contains("::") => Some(false),
            "using" if !after.contains('(') => Some(false),
            "const" | "let" | "var" if after.contains("= require(") => Some(false),
            "type" | "typealias" if is_named && after.contains('=') => Some(false),
            "interface" | "protocol" | "enum" if is_named && !after.contains('(') => Some(true),
            _ => None,
        };
    }
}

/// Through the body of the function whose head the text starts with.
pub(crate) fn function_length(text: &str) -> usize {
    let length = statement_length(text, true);
    match text[..length].trim_end().as_bytes() {
        [.., b'=', b'>'] => length + statement_length(&text[length..], true),
        // GDScript's indentation is gone, so its function lasts until the next.
        [.., b':'] => text.find("\nfunc ").unwrap_or(text.len()),
        _ => length,
    }
}

/// Through the first semicolon or line break that is outside all brackets and strings, unless a
/// brace or another case of a type follows. A function also ends with its block.
fn statement_length(text: &str, is_function: bool) -> usize {
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        at += 1;
        let goes_on = || text[at..].trim_start_matches(' ').starts_with(['{', '|']);
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' if is_function && depth <= 1 => break,
            b'}' | b')' => depth = depth.saturating_sub(1),
            b'"' | b'\'' => at += quoted_length(&text[at - 1..]).map_or(0, |length| length - 1),
            b';' | b'\n' if depth == 0 && (byte == b';' || !goes_on()) => break,
            _ => {}
        }
    }
    at
}
