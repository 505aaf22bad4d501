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
//!
//! A recipe's method is its file's name, `pub` or `own`, `command`, `number` or `flag`, and then a
//! function. That may also have these:
//!
//! ```text
//! statement = "set" field ("=" | "+=" | …) expr | "run" expr | "leave"
//! expr      = "self" name expr* ")" | "true" | "false"
//! ```

use syn::spanned::Spanned;
use syn::{Attribute, BinOp, Block, Expr, FnArg, ImplItem, Item, Lit, Member, Meta, Pat};
use syn::{ReturnType, Signature, Stmt, Type, UnOp, Visibility};

/// The methods that every language must have a spelling for.
const MATHS: &[&str] = &[
    "abs", "asin", "clamp", "cos", "exp", "exp2", "floor", "max", "min", "powf", "sin", "sqrt",
    "tanh",
];

/// Encodes every function in `source`, or says where it leaves the subset.
pub fn file(name: &str, source: &str) -> Result<String, String> {
    items(source).map_err(|error| format!("formulas/{name}:{}: {error}", error.span().start().line))
}

/// Encodes the methods in the file of the recipe `name`, or says where one leaves the subset.
pub fn recipe(name: &str, source: &str) -> Result<String, String> {
    let line = |error: &syn::Error| error.span().start().line;
    methods(name, source).map_err(|error| format!("logic/{name}.rs:{}: {error}", line(&error)))
}

fn methods(name: &str, source: &str) -> syn::Result<String> {
    let mut lines = String::new();
    for item in syn::parse_file(source)?.items {
        let Item::Impl(block) = item else { continue };
        for item in block.items {
            let ImplItem::Fn(method) = item else {
                return outside(&item, "item");
            };
            let access = match method.vis {
                Visibility::Public(_) => "pub",
                _ => "own",
            };
            let kind = match &method.sig.output {
                ReturnType::Default => "command",
                ReturnType::Type(_, kind) if is_named(kind, "f64") => "number",
                ReturnType::Type(_, kind) if is_named(kind, "bool") => "flag",
                other => return outside(other, "type"),
            };
            let mut tokens = Tokens::new(true);
            tokens.push(&[name, access, kind]);
            tokens.function(&method.attrs, &method.sig, &method.block)?;
            lines += &tokens.line();
        }
    }
    Ok(lines)
}

fn items(source: &str) -> syn::Result<String> {
    let mut lines = String::new();
    for item in syn::parse_file(source)?.items {
        match item {
            Item::Use(_) => {}
            Item::Fn(function) => {
                let mut tokens = Tokens::new(false);
                tokens.function(&function.attrs, &function.sig, &function.block)?;
                lines += &tokens.line();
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

fn is_named(kind: &Type, name: &str) -> bool {
    matches!(kind, Type::Path(path) if path.path.is_ident(name))
}

fn is_self(expr: &Expr) -> bool {
    matches!(expr, Expr::Path(path) if path.path.is_ident("self"))
}

/// The name of the field of `self` that `expr` is or borrows.
fn field_of(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Paren(inner) => field_of(&inner.expr),
        Expr::Reference(to) => field_of(&to.expr),
        Expr::Field(field) if is_self(&field.base) => match &field.member {
            Member::Named(name) => Some(name.to_string()),
            Member::Unnamed(_) => None,
        },
        _ => None,
    }
}

/// The member of `self` that a call runs: a method, a curve's `value` or a follower's `step`.
fn member_called(call: &syn::ExprMethodCall) -> Option<String> {
    match is_self(&call.receiver) {
        true => Some(call.method.to_string()),
        false => {
            field_of(&call.receiver).filter(|_| call.method == "value" || call.method == "step")
        }
    }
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

/// The tokens that start an assignment to a field or a variable.
fn assignment(target: &Expr, operator: &str) -> syn::Result<Vec<String>> {
    Ok(match field_of(target) {
        Some(field) => vec!["set".into(), field, operator.into()],
        None => vec![operator.into(), name_of(target)?],
    })
}

fn operator(op: &BinOp, is_method: bool) -> syn::Result<&'static str> {
    Ok(match op {
        BinOp::Add(_) => "+",
        BinOp::Sub(_) => "-",
        BinOp::Mul(_) => "*",
        BinOp::Div(_) => "/",
        BinOp::Lt(_) => "<",
        BinOp::Le(_) => "<=",
        BinOp::Gt(_) => ">",
        BinOp::Ge(_) => ">=",
        BinOp::Eq(_) if is_method => "==",
        BinOp::And(_) if is_method => "&&",
        BinOp::Or(_) if is_method => "||",
        other => return outside(other, "operator"),
    })
}

struct Tokens {
    list: Vec<String>,
    /// Whether they are of a recipe's method, whose subset is wider than a formula's.
    is_method: bool,
}

impl Tokens {
    fn new(is_method: bool) -> Self {
        let list = Vec::new();
        Self { list, is_method }
    }

    fn line(self) -> String {
        self.list.join("\t") + "\n"
    }

    fn push(&mut self, tokens: &[&str]) {
        self.list
            .extend(tokens.iter().map(|token| token.to_string()));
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

    fn function(&mut self, about: &[Attribute], head: &Signature, body: &Block) -> syn::Result<()> {
        self.push(&[&head.ident.to_string()]);
        self.comments(about);
        let [number, whole] = match self.is_method {
            true => ["f64", "usize"],
            false => ["Real", "u32"],
        };
        for input in &head.inputs {
            let FnArg::Typed(input) = input else { continue };
            let kind = match &*input.ty {
                kind if is_named(kind, number) => "number",
                kind if is_named(kind, whole) => "whole",
                Type::Reference(to) if matches!(*to.elem, Type::Slice(_)) => "table",
                Type::ImplTrait(_) => "curve",
                other => return outside(other, "type"),
            };
            self.push(&[kind, &binding(&input.pat)?.0]);
        }
        self.push(&["{"]);
        self.block(body)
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
            Expr::Return(_) if self.is_method => {
                self.push(&["leave"]);
                return Ok(());
            }
            Expr::Assign(assign) => (assignment(&assign.left, "=")?, &*assign.right),
            _ if is_tail => (vec!["tail".into()], expr),
            Expr::MethodCall(call) if member_called(call).is_some() => (vec!["run".into()], expr),
            Expr::Binary(change) => {
                let op = match change.op {
                    BinOp::AddAssign(_) => "+=",
                    BinOp::SubAssign(_) => "-=",
                    BinOp::MulAssign(_) => "*=",
                    BinOp::DivAssign(_) => "/=",
                    _ => return outside(expr, "statement"),
                };
                (assignment(&change.left, op)?, &*change.right)
            }
            _ => return outside(expr, "statement"),
        };
        self.list.extend(head);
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
            _ if let Some(field) = field_of(expr) => self.push(&["self", &field, ")"]),
            Expr::MethodCall(call) if let Some(member) = member_called(call) => {
                self.call("self", &member, call.args.iter())?;
            }
            Expr::Cast(cast) if self.is_method && is_named(&cast.ty, "f64") => {
                self.call("maths", "float", [&*cast.expr].into_iter())?;
            }
            Expr::Paren(inner) => self.expr(&inner.expr)?,
            Expr::Path(_) => self.push(&[&name_of(expr)?]),
            Expr::Lit(literal) => match &literal.lit {
                Lit::Bool(flag) if self.is_method => self.push(&[&flag.value.to_string()]),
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
            // It is printed without parentheses, so it takes only a field.
            Expr::Unary(unary)
                if matches!(unary.op, UnOp::Not(_)) && field_of(&unary.expr).is_some() =>
            {
                self.call("maths", "not", [&*unary.expr].into_iter())?;
            }
            Expr::Binary(binary) => {
                self.push(&[operator(&binary.op, self.is_method)?]);
                self.expr(&binary.left)?;
                self.expr(&binary.right)?;
            }
            Expr::Index(index) => {
                self.push(&["at", &name_of(&index.expr)?]);
                self.expr(&index.index)?;
            }
            Expr::Call(call) if !self.is_method => {
                self.call("call", &name_of(&call.func)?, call.args.iter())?
            }
            Expr::MethodCall(call) => match call.method.to_string().as_str() {
                "len" => self.push(&["len", &name_of(&call.receiver)?]),
                name if MATHS.contains(&name) || self.is_method && name == "atan2" => {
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
