//! A follower's step, written out for each axis that it moves.

use kankyu::follow::Follower;

use crate::class::Class;
use crate::follow;
use crate::ir::{Expr, Precision, Stmt, any, rename, visit};

/// The locals of a step that differ between the two axes, with their names on each.
const LOCALS: [(&str, [&str; 2]); 9] = [
    ("travel", ["travel_x", "travel_y"]),
    ("pulled", ["pulled_x", "pulled_y"]),
    ("aim", ["aim_x", "aim_y"]),
    ("last_gap", ["last_gap_x", "last_gap_y"]),
    ("slowing", ["slowing_x", "slowing_y"]),
    ("unlimited", ["unlimited_x", "unlimited_y"]),
    ("gap", ["gap_x", "gap_y"]),
    ("drift", ["drift_x", "drift_y"]),
    ("pull", ["pull_x", "pull_y"]),
];

/// The fields that one call of `step` is given.
struct Axis {
    /// 0 for x, and 1 for y, unless it is the only one.
    index: Option<usize>,
    position: Expr,
    velocity: Expr,
    target: Expr,
}

/// The step with its local `x` renamed, as that would hide the recipe's own `x`.
fn without_x(mut step: Vec<Stmt>) -> Vec<Stmt> {
    rename(&mut step, "x", "u");
    for statement in &mut step {
        match statement {
            Stmt::Let(name @ "x", _) => *name = "u",
            Stmt::Comment(text) => *text = text.replace("(x)", "(u)"),
            _ => {}
        }
    }
    step
}

/// Replaces the calls of the `step` of the follower on `track` with what they do. They are together,
/// in one method.
pub(super) fn write_out(follower: &Follower, track: &str, class: &mut Class, precision: Precision) {
    let is_step = |it: &Stmt| matches!(it, Stmt::Run(Expr::Member(name, _)) if name == track);
    let mut bodies = class.methods.iter_mut().map(|it| &mut it.body);
    let Some((first, body)) = bodies.find_map(|it| Some((it.iter().position(is_step)?, it))) else {
        return;
    };
    let count = body.iter().filter(|it| is_step(it)).count();
    let axis = |index| Axis::of((count > 1).then_some(index), &body[first + index]);
    let axes = Vec::from_iter((0..count).filter_map(axis));
    body.splice(first..first + count, frame(follower, &axes, precision));
    // Damping keeps no velocity.
    for axis in axes.iter().filter(|_| follower.rates().is_none()) {
        (class.fields)
            .retain(|it| !matches!(&axis.velocity, Expr::Member(name, _) if *name == it.name));
        for method in &mut class.methods {
            (method.body)
                .retain(|it| !matches!(it, Stmt::Set(field, ..) if *field == axis.velocity));
        }
    }
}

/// The statements of one frame. What the axes have in common is worked out once.
fn frame(follower: &Follower, axes: &[Axis], precision: Precision) -> Vec<Stmt> {
    let mut own = vec!["position", "velocity", "target"];
    let mut shared = vec![Stmt::Comment(follower.to_string())];
    let (mut for_each, mut pending) = (Vec::new(), Vec::new());
    for statement in without_x(follow::body(follower, precision)) {
        pending.push(statement.clone());
        let is_own = |expr: &Expr| matches!(expr, Expr::Local(name) if own.contains(name));
        match statement {
            Stmt::Comment(_) => {}
            _ if !any(&mut pending, &is_own) => shared.append(&mut pending),
            Stmt::Let(name, _) => {
                own.push(name);
                for_each.append(&mut pending);
            }
            _ => for_each.append(&mut pending),
        }
    }
    for axis in axes {
        let mut block = for_each.clone();
        visit(&mut block, &mut |expr| match expr {
            Expr::Local(name) if own.contains(name) => *expr = axis.variable(name),
            _ => {}
        });
        shared.extend(axis.assigned(block));
        for_each.retain(|statement| !matches!(statement, Stmt::Comment(_)));
    }
    shared
}

impl Axis {
    fn of(index: Option<usize>, statement: &Stmt) -> Option<Self> {
        let Stmt::Run(Expr::Member(_, arguments)) = statement else {
            return None;
        };
        let [position, velocity, target] = arguments.first_chunk()?.clone();
        Some(Self {
            index,
            position,
            velocity,
            target,
        })
    }

    /// One of the step's variables: a field, or a local.
    fn variable(&self, name: &'static str) -> Expr {
        match name {
            "position" => self.position.clone(),
            "velocity" => self.velocity.clone(),
            "target" => self.target.clone(),
            _ => Expr::Local(self.local(name)),
        }
    }

    fn local(&self, name: &'static str) -> &'static str {
        let names = LOCALS.iter().find(|names| names.0 == name);
        (names.zip(self.index)).map_or(name, |(names, index)| names.1[index])
    }

    /// The block with its results stored on this axis.
    fn assigned(&self, block: Vec<Stmt>) -> Vec<Stmt> {
        let store = |statement| match statement {
            Stmt::Let(name, value) => Stmt::Let(self.local(name), value),
            Stmt::Assign(name, operator, value) => Stmt::Set(self.variable(name), operator, value),
            Stmt::Tail(Expr::Binary("+", sides)) if sides[0] == self.position => {
                Stmt::Set(self.position.clone(), "+=", sides[1].clone())
            }
            Stmt::Tail(value) => Stmt::Set(self.position.clone(), "=", value),
            Stmt::If(condition, then, otherwise) => {
                let [then, otherwise] = [then, otherwise].map(|it| self.assigned(it));
                Stmt::If(condition, then, otherwise)
            }
            other => other,
        };
        block.into_iter().map(store).collect()
    }
}
