//! Reads what is between the parentheses of `formula(…)`: `name = value;` any number of times, and
//! then the result. Other languages are read in the `import` layer, which is downloaded later.

use super::tree::{Node, Op, TERM, Tree};
use super::{MAX_DEPTH, MAX_TERMS, interned, is_available, parameter, too_deep, too_large};
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::number::number;

/// `text` must be in lower case.
pub(crate) fn parse(text: &str) -> Result<Curve, Error> {
    let mut parser = Parser {
        rest: text,
        names: Vec::new(),
        meanings: Vec::new(),
        terms: 0,
    };
    let (mut parameters, mut values, mut locals) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(name) = parser.defined_name() {
        if !is_available(name, &parser.names) {
            return Err(Error::new(ErrorKind::NameTaken { given: name.into() }));
        }
        let node = parser.expression(0, 0)?.into_number();
        parser.expect(";")?;
        parser.names.push(name);
        parser.meanings.push(if let Node::Number(value) = node {
            parameters.push(parameter(name, value));
            values.push(value);
            Node::Parameter(values.len() - 1)
        } else {
            locals.push((interned(name), node));
            Node::Local(locals.len() - 1)
        });
    }
    let result = parser.expression(0, 0)?.into_number();
    parser.takes(";");
    parser.expect("")?;
    let tree = Tree {
        parameters,
        locals,
        result,
    };
    super::curve(tree, values)
}

/// Refuses a token that does not belong where it is. An empty one is the end of the text.
pub(crate) fn unexpected(token: &str) -> Error {
    Error::new(match token {
        "" => ErrorKind::FormulaCutShort,
        _ => ErrorKind::Unexpected {
            given: token.into(),
        },
    })
}

/// The first token of `text`, and what follows it.
fn split_token(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let bytes = text.as_bytes();
    let is_number = matches!(bytes, [b'0'..=b'9' | b'.', ..]);
    let goes_on = |at: &usize| match bytes[*at] {
        b'+' | b'-' => is_number && bytes[at - 1] == b'e',
        b'.' => is_number,
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    let length = match (0..bytes.len()).take_while(goes_on).count() {
        // `--` is a token, so that `--t` is not taken for `t`.
        0 if matches!(
            bytes,
            [b'<' | b'>' | b'=' | b'!', b'=', ..] | [b'-', b'-', ..]
        ) =>
        {
            2
        }
        0 => text.chars().next().map_or(0, char::len_utf8),
        length => length,
    };
    text.split_at(length)
}

struct Parser<'a> {
    rest: &'a str,
    names: Vec<&'a str>,
    /// What each of those stands for.
    meanings: Vec<Node>,
    terms: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        split_token(self.rest).0
    }

    fn next(&mut self) -> &'a str {
        let token;
        (token, self.rest) = split_token(self.rest);
        token
    }

    fn takes(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn expect(&mut self, token: &str) -> Result<(), Error> {
        match self.next() {
            found if found == token => Ok(()),
            found => Err(unexpected(found)),
        }
    }

    /// Takes `name =`, if that comes next.
    fn defined_name(&mut self) -> Option<&'a str> {
        let (name, rest) = split_token(self.rest);
        let (sign, rest) = split_token(rest);
        (sign == "=").then(|| {
            self.rest = rest;
            name
        })
    }

    /// An expression whose operators bind at least as tightly as `least`.
    fn expression(&mut self, least: u8, depth: usize) -> Result<Node, Error> {
        // These only bound the work. The limits themselves are checked on the tree.
        self.terms += 1;
        if depth > 2 * MAX_DEPTH {
            return Err(too_deep());
        } else if self.terms > 2 * MAX_TERMS {
            return Err(too_large());
        }
        let mut left = self.term(depth + 1)?;
        loop {
            let (op, right) = match (self.peek(), Op::written(self.peek())) {
                ("^", _) => (Op::Pow, Op::Negate.binding()),
                (_, Some(Op::Choice)) if least == 0 => (Op::Choice, 0),
                (_, Some(op)) if (least..TERM).contains(&op.binding()) => (op, op.binding() + 1),
                _ => return Ok(left),
            };
            self.next();
            let mut operands = vec![left, self.expression(right, depth + 1)?];
            if op == Op::Choice {
                self.expect(":")?;
                operands.push(self.expression(0, depth + 1)?);
            }
            left = op.of(operands);
        }
    }

    fn term(&mut self, depth: usize) -> Result<Node, Error> {
        let token = self.next();
        if let Some(index) = self.names.iter().position(|name| *name == token) {
            return Ok(self.meanings[index].clone());
        }
        match (token.as_bytes(), Op::written(token)) {
            (b"t", _) => Ok(Node::Progress),
            (b"pi", _) => Ok(Node::Pi),
            (b"-", _) => Ok(-self.expression(Op::Negate.binding(), depth)?),
            (b"(", _) => {
                let inner = self.expression(0, depth)?;
                self.expect(")").map(|()| inner)
            }
            ([b'0'..=b'9' | b'.', ..], _) => number(token, "number").map(Node::Number),
            (_, Some(op)) if op.is_function() => {
                let mut operands = Vec::new();
                for opening in ["(", ",", ","].iter().take(op.arity()) {
                    self.expect(opening)?;
                    operands.push(self.expression(0, depth)?);
                }
                self.expect(")").map(|()| op.of(operands))
            }
            ([b'a'..=b'z', ..], None) => Err(Error::new(ErrorKind::UnknownName {
                given: token.into(),
            })),
            _ => Err(unexpected(token)),
        }
    }
}
