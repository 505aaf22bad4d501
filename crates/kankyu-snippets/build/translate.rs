//! Rust source to prefix tokens: one line for each function, with tabs between tokens. This is
//! several times smaller in the wasm than the same tree as static data.
//!
//! ```text
//! function = name ("/" comment)* (kind name)* "{" block
//! block    = statement* "}"
//! statement = "/" comment | ("let" | "var" | "=" | "+=" | …) name expr | "if" expr block block
//!           | "for" name expr expr block | ("return" | "tail") expr
//! expr     = operator expr expr | "neg" expr | ("maths" | "call") name expr* ")"
//!          | "at" name expr | "len" name | "PI" | "DIGITS" | number | name
//! ```

use syn::spanned::Spanned;
use syn::{Attribute, BinOp, Block, Expr, FnArg, Item, ItemFn, Lit, Meta, Pat, Stmt, Type, UnOp};

/// The methods that every language must have a spelling for.
const MATHS: &[&str] = &[
    "abs", "asin", "clamp", "cos", "exp", "exp2", "floor", "max", "min", "powf", "sin", "sqrt",
    "tanh",
];

/// Encodes every function in `source`, or says where it leaves the subset.
pub fn file(name: &str, source: &str) -> Result<String, String> {
    items(source).map_err(|error| format!("formulas/{name}:{}: {error}", error.span().start().line))
}

fn items(source: &str) -> syn::Result<String> {
    let mut lines = String::new();
    for item in syn::parse_file(source)?.items {
        match item {
            Item::Use(_) => {}
            Item::Fn(function) => {
                let mut tokens = Tokens(Vec::new());
                tokens.function(&function)?;
                lines += &(tokens.0.join("\t") + "\n");
            }
            other => return outside(&other, "item"),
        }
    }
    Ok(lines)
}

fn outside<T>(node: &impl Spanned, what: &str) -> syn::Result<T> {
    let message = format!("this {what} is outside the subset that formulas may use");
    Err(syn::Error::new(node.span(), message))
}

fn binding(pattern: &Pat) -> syn::Result<(String, bool)> {
    match pattern {
        Pat::Ident(name) => Ok((name.ident.to_string(), name.mutability.is_some())),
        Pat::Wild(_) => Ok(("_".into(), false)),
        other => outside(other, "pattern"),
    }
}

fn name_of(expr: &Expr) -> syn::Result<String> {
    let Expr::Path(path) = expr else {
        return outside(expr, "expression");
    };
    let segments: Vec<String> = path
        .path
        .segments
        .iter()
        .map(|s| s.ident.to_string())
        .collect();
    match segments.join("::").as_str() {
        "Real::MANTISSA_DIGITS" => Ok("DIGITS".into()),
        name if name == "PI" || !name.contains(|c: char| c == ':' || c.is_uppercase()) => {
            Ok(name.into())
        }
        _ => outside(expr, "name"),
    }
}

fn operator(op: &BinOp) -> syn::Result<&'static str> {
    Ok(match op {
        BinOp::Add(_) => "+",
        BinOp::Sub(_) => "-",
        BinOp::Mul(_) => "*",
        BinOp::Div(_) => "/",
        BinOp::Lt(_) => "<",
        BinOp::Le(_) => "<=",
        BinOp::Gt(_) => ">",
        BinOp::Ge(_) => ">=",
        other => return outside(other, "operator"),
    })
}

struct Tokens(Vec<String>);

impl Tokens {
    fn push(&mut self, tokens: &[&str]) {
        self.0.extend(tokens.iter().map(|token| token.to_string()));
    }

    fn comments(&mut self, attributes: &[Attribute]) {
        for attribute in attributes {
            if let Meta::NameValue(doc) = &attribute.meta
                && let Expr::Lit(syn::ExprLit {
                    lit: Lit::Str(text),
                    ..
                }) = &doc.value
            {
                self.push(&["/", text.value().trim()]);
            }
        }
    }

    fn function(&mut self, function: &ItemFn) -> syn::Result<()> {
        self.push(&[&function.sig.ident.to_string()]);
        self.comments(&function.attrs);
        for input in &function.sig.inputs {
            let FnArg::Typed(input) = input else {
                return outside(input, "parameter");
            };
            let kind = match &*input.ty {
                Type::Path(path) if path.path.is_ident("Real") => "number",
                Type::Path(path) if path.path.is_ident("u32") => "whole",
                Type::Reference(to) if matches!(*to.elem, Type::Slice(_)) => "table",
                Type::ImplTrait(_) => "curve",
                other => return outside(other, "type"),
            };
            self.push(&[kind, &binding(&input.pat)?.0]);
        }
        self.push(&["{"]);
        self.block(&function.block)
    }

    fn block(&mut self, block: &Block) -> syn::Result<()> {
        for statement in &block.stmts {
            match statement {
                Stmt::Local(local) => {
                    let (name, mutable) = binding(&local.pat)?;
                    let Some(init) = &local.init else {
                        return outside(local, "declaration");
                    };
                    self.comments(&local.attrs);
                    self.push(&[if mutable { "var" } else { "let" }, &name]);
                    self.expr(&init.expr)?;
                }
                Stmt::Expr(expr, semicolon) => self.statement(expr, semicolon.is_none())?,
                other => return outside(other, "statement"),
            }
        }
        self.push(&["}"]);
        Ok(())
    }

    fn statement(&mut self, expr: &Expr, is_tail: bool) -> syn::Result<()> {
        let (head, value) = match expr {
            Expr::If(branch) => return self.branch(branch),
            Expr::ForLoop(repeat) => return self.repeat(repeat),
            Expr::Return(syn::ExprReturn {
                expr: Some(value), ..
            }) => (vec!["return".into()], &**value),
            Expr::Assign(assign) => (vec!["=".into(), name_of(&assign.left)?], &*assign.right),
            _ if is_tail => (vec!["tail".into()], expr),
            Expr::Binary(change) => {
                let op = match change.op {
                    BinOp::AddAssign(_) => "+=",
                    BinOp::SubAssign(_) => "-=",
                    BinOp::MulAssign(_) => "*=",
                    BinOp::DivAssign(_) => "/=",
                    _ => return outside(expr, "statement"),
                };
                (vec![op.into(), name_of(&change.left)?], &*change.right)
            }
            _ => return outside(expr, "statement"),
        };
        self.0.extend(head);
        self.expr(value)
    }

    fn branch(&mut self, branch: &syn::ExprIf) -> syn::Result<()> {
        self.comments(&branch.attrs);
        self.push(&["if"]);
        self.expr(&branch.cond)?;
        self.block(&branch.then_branch)?;
        match branch.else_branch.as_ref().map(|(_, expr)| &**expr) {
            Some(Expr::Block(otherwise)) => return self.block(&otherwise.block),
            Some(next) => self.statement(next, false)?,
            None => {}
        }
        self.push(&["}"]);
        Ok(())
    }

    fn repeat(&mut self, repeat: &syn::ExprForLoop) -> syn::Result<()> {
        let Expr::Range(syn::ExprRange {
            start: Some(start),
            end: Some(end),
            limits: syn::RangeLimits::HalfOpen(_),
            ..
        }) = &*repeat.expr
        else {
            return outside(&repeat.expr, "loop");
        };
        self.comments(&repeat.attrs);
        self.push(&["for", &binding(&repeat.pat)?.0]);
        self.expr(start)?;
        self.expr(end)?;
        self.block(&repeat.body)
    }

    fn call<'a>(
        &mut self,
        kind: &str,
        name: &str,
        mut arguments: impl Iterator<Item = &'a Expr>,
    ) -> syn::Result<()> {
        self.push(&[kind, name]);
        arguments.try_for_each(|argument| self.expr(argument))?;
        self.push(&[")"]);
        Ok(())
    }

    fn expr(&mut self, expr: &Expr) -> syn::Result<()> {
        match expr {
            Expr::Paren(inner) => self.expr(&inner.expr)?,
            Expr::Path(_) => self.push(&[&name_of(expr)?]),
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(whole) => self.push(&[whole.base10_digits()]),
                Lit::Float(number) if number.base10_digits().contains('.') => {
                    self.push(&[number.base10_digits()])
                }
                other => return outside(other, "literal"),
            },
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                self.push(&["neg"]);
                self.expr(&unary.expr)?;
            }
            Expr::Binary(binary) => {
                self.push(&[operator(&binary.op)?]);
                self.expr(&binary.left)?;
                self.expr(&binary.right)?;
            }
            Expr::Index(index) => {
                self.push(&["at", &name_of(&index.expr)?]);
                self.expr(&index.index)?;
            }
            Expr::Call(call) => self.call("call", &name_of(&call.func)?, call.args.iter())?,
            Expr::MethodCall(call) => match call.method.to_string().as_str() {
                "len" => self.push(&["len", &name_of(&call.receiver)?]),
                name if MATHS.contains(&name) => {
                    self.call(
                        "maths",
                        name,
                        [&*call.receiver].into_iter().chain(&call.args),
                    )?;
                }
                _ => return outside(&call.method, "method"),
            },
            other => return outside(other, "expression"),
        }
        Ok(())
    }
}
