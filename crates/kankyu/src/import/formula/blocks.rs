//! Gives Lua, GDScript and C's macros the braces and signs of C, so that one parser reads all.

use super::language::Language;
use super::lexer::{Kind, Token};

pub(super) fn braced(tokens: Vec<Token>, language: Language) -> Vec<Token> {
    match language {
        Language::Lua => lua(tokens),
        Language::GdScript => gdscript(tokens),
        _ => macros(tokens),
    }
}

fn keyword<'a>(token: &Token<'a>, text: &'static str) -> Token<'a> {
    Token {
        kind: Kind::Word,
        ..token.implied(text)
    }
}

fn lua(tokens: Vec<Token>) -> Vec<Token> {
    let (mut out, mut is_in_head) = (Vec::new(), false);
    for token in tokens {
        let [open, close] = ["{", "}"].map(|brace| token.implied(brace));
        match token.text {
            "then" | "do" => out.push(open),
            "end" | "until" => out.push(close),
            "else" => out.extend([close, token, open]),
            "elseif" => out.extend([close, keyword(&token, "else"), keyword(&token, "if")]),
            "repeat" => out.extend([token, open]),
            ")" if std::mem::take(&mut is_in_head) => out.extend([token, open]),
            text => {
                is_in_head |= text == "function";
                out.push(token);
            }
        }
    }
    out
}

fn gdscript(tokens: Vec<Token>) -> Vec<Token> {
    // The indent of each line that has opened a block.
    let mut blocks: Vec<usize> = Vec::new();
    let (mut out, mut depth, mut head) = (Vec::<Token>::new(), 0_usize, None);
    let close = |out: &mut Vec<Token>| out.extend(out.last().map(|last| last.implied("}")));
    for token in tokens {
        let starts_statement = token.starts_line && depth == 0;
        if starts_statement {
            while blocks.pop_if(|indent| *indent >= token.indent).is_some() {
                close(&mut out);
            }
            head = None;
        }
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            "func" if depth == 0 => head = Some(token.indent),
            "if" | "elif" | "else" | "for" | "while" | "match" | "class" if starts_statement => {
                head = Some(token.indent);
            }
            _ => {}
        }
        match token.text {
            ":" if depth == 0 && head.is_some() => {
                blocks.extend(head.take());
                out.push(token.implied("{"));
            }
            "elif" => out.extend([keyword(&token, "else"), keyword(&token, "if")]),
            _ => out.push(token),
        }
    }
    blocks.iter().for_each(|_| close(&mut out));
    out
}

/// `#define K 2` becomes `#define K = 2`, and `#define F(t) t` becomes `#define F(t) => t`.
fn macros(tokens: Vec<Token>) -> Vec<Token> {
    let (mut out, mut is_in_head) = (Vec::<Token>::new(), false);
    for token in tokens {
        if let [.., define, name] = &out[..]
            && define.text == "#define"
            && !token.starts_line
        {
            is_in_head = token.text == "(" && token.span.start == name.span.end;
            out.extend((!is_in_head).then(|| token.implied("=")));
        }
        let arrow =
            (token.text == ")" && std::mem::take(&mut is_in_head)).then(|| token.implied("=>"));
        out.push(token);
        out.extend(arrow);
    }
    out
}
