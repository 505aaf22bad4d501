//! Makes a curve of one function of a text, or of a text that is only statements.

use std::cell::Cell;

use super::Mistake;
use super::code::{Code, MAX_TOKENS};
use super::machine::{Machine, Value};
use super::outline::{Function, MAX_PARAMETERS, Outline};
use super::roles::{self, Role};
use super::syntax::{Declaration, Type};
use crate::curve::Curve;
use crate::curve::formula::parse::unexpected;
use crate::curve::formula::too_large;
use crate::curve::formula::tree::Node;
use crate::error::ErrorKind;
use crate::import::Note;

/// The steps in which one formula must be worked out.
const FORMULA_FUEL: usize = 30_000;

/// The steps for a whole text. It has room for some hundreds of ordinary functions.
const TEXT_FUEL: usize = 3_000_000;

pub(crate) struct Program<'a> {
    pub(super) code: Code<'a>,
    pub(super) outline: Outline<'a>,
    fuel: Cell<usize>,
}

/// A formula, and how it was read.
pub(super) struct Formula<'a> {
    pub curve: Curve,
    /// What the code calls progress.
    pub progress: &'a str,
    /// The other arguments that it was given.
    pub arguments: Vec<(&'a str, f64)>,
    pub notes: Vec<Note>,
}

/// Whether it runs from about 0 to about 1.
pub(super) fn is_easing(curve: &Curve) -> bool {
    curve.start().abs() < 0.05 && (curve.end() - 1.0).abs() < 0.05
}

impl<'a> Program<'a> {
    /// `text` must be folded, and keep its lines.
    pub fn new(text: &'a str) -> Self {
        // A long stylesheet or table is not worth splitting into tokens.
        let has_function = || {
            ["return", "=>", "fn ", "#define"]
                .iter()
                .any(|it| text.contains(it))
        };
        let may_have_formula = text.len() < 2 * MAX_TOKENS || has_function();
        Self::of(Code::new(if may_have_formula { text } else { "" }))
    }

    pub(super) fn of(code: Code<'a>) -> Self {
        let (outline, fuel) = (Outline::new(&code), Cell::new(TEXT_FUEL));
        Self {
            code,
            outline,
            fuel,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.fuel.get() == 0
    }

    fn spend(&self, steps: usize) {
        self.fuel.set(self.fuel.get().saturating_sub(steps));
    }

    fn machine(&self) -> Machine<'a, '_> {
        Machine::new(&self.code, &self.outline, FORMULA_FUEL)
    }

    /// Whether the text calls a function, outside the function itself.
    pub(super) fn calls(&self, function: &Function) -> bool {
        let mut calls = self.outline.calls(function.name);
        calls.any(|at| !function.whole.contains(&at))
    }

    /// A function's parameters with their roles, if it may be an easing: it takes only numbers,
    /// and gives something back.
    pub(super) fn signature(
        &self,
        function: &Function<'a>,
    ) -> Option<Vec<(Declaration<'a>, Role)>> {
        let list = Some(&function.parameters)
            .filter(|list| function.has_result && list.len() <= MAX_PARAMETERS)?;
        let parameters = self.machine().parser(0).parameters(list).ok()?;
        let names = Vec::from_iter(parameters.iter().map(|it| (it.name, it.value.is_some())));
        let roles = roles::by_name(&names);
        let signature = Vec::from_iter(parameters.into_iter().zip(roles));
        let is_usable = |(it, _): &(Declaration, Role)| it.may_be_number() || it.value.is_some();
        let progress = &signature.iter().find(|it| it.1 == Role::Progress)?.0;
        (signature.iter().all(is_usable) && progress.stated_type() != Some(Type::Whole))
            .then_some(signature)
    }

    pub(super) fn function(
        &self,
        function: &Function<'a>,
        signature: &[(Declaration<'a>, Role)],
    ) -> Result<Formula<'a>, Mistake> {
        let with = |roles: &[Role]| {
            let names = signature.iter().map(|parameter| parameter.0.name);
            let arguments =
                Vec::from_iter(roles.iter().map(|role| argument(*role, Node::Progress)));
            self.formula(names.zip(roles.iter().copied()).collect(), &|machine| {
                machine.invoke(function, &arguments, function.whole.clone())
            })
        };
        let named = with(&Vec::from_iter(
            signature.iter().map(|parameter| parameter.1),
        ));
        // Without Penner's whole three, `start` and `end` may as well be speeds.
        if named
            .as_ref()
            .is_ok_and(|it| it.arguments.len() == 2 && !self.is_scaled(function, it))
        {
            let only_progress = |it: &(Declaration, Role)| {
                if it.1 == Role::Progress {
                    it.1
                } else {
                    Role::Free
                }
            };
            return with(&Vec::from_iter(signature.iter().map(only_progress)));
        }
        let needed = signature.iter().filter(|it| it.0.value.is_none()).count();
        match &named {
            Err(mistake) if matches!(mistake.error.kind(), ErrorKind::UnknownName { .. }) => {
                let mut placed = roles::by_place(needed)
                    .iter()
                    .filter_map(|roles| with(roles).ok());
                let found = placed.find(|it| is_easing(&it.curve) && self.is_scaled(function, it));
                found.map_or(named, Ok)
            }
            _ => named,
        }
    }

    /// Whether the other arguments really are a start, an end and a duration: with others in their
    /// place, the function must give the same curve at another size.
    fn is_scaled(&self, function: &Function<'a>, formula: &Formula) -> bool {
        let (t, Some(signature)) = (0.63, self.signature(function)) else {
            return false;
        };
        let has_ends = formula.arguments.len() > 1;
        let has_duration = formula.arguments.len() != 2;
        let value = |(parameter, _): &(Declaration, Role)| {
            let fixed = formula.arguments.iter().find(|it| it.0 == parameter.name);
            match fixed {
                Some((_, value)) => Value::real(2.0 * value),
                None if parameter.name != formula.progress => Value::NOTHING,
                None => Value::real(if has_duration { 2.0 * t } else { t }),
            }
        };
        let scaled = self.value(function, &Vec::from_iter(signature.iter().map(value)));
        let expected = formula.curve.value(t) * if has_ends { 2.0 } else { 1.0 };
        scaled.is_ok_and(|scaled| (scaled - expected).abs() < 1e-6 * expected.abs())
    }

    /// What a function gives for these numbers. Loops and tables are read.
    pub(super) fn value(
        &self,
        function: &Function<'a>,
        arguments: &[Value],
    ) -> Result<f64, Mistake> {
        let mut machine = self.machine();
        (machine.is_numeric, machine.fuel) = (true, self.fuel.get());
        let result = machine.invoke(function, arguments, function.whole.clone());
        self.fuel.set(machine.fuel);
        Ok(result?
            .node
            .and_then(|node| machine.draft.fixed(&node))
            .unwrap_or(f64::NAN))
    }

    /// The names that the text uses without defining them, with their roles.
    pub(super) fn free_names(&self) -> Vec<(&'a str, Role)> {
        let (code, mut seen, mut free) = (&self.code, Vec::new(), Vec::new());
        let mut at = 0;
        while at < code.tokens.len().min(MAX_TOKENS) && seen.len() < 200 {
            if let Some(end) = self.outline.after_definition(at) {
                at = end;
                continue;
            }
            let (name, sign) = (code.text(at), code.after_declared(at));
            if code.is_word(at) && code.before(at, 1) != "." && !seen.contains(&name) {
                seen.push(name);
                let is_set = code.text(sign) == "=";
                let mut value = sign..if is_set {
                    code.after_expression(sign + 1)
                } else {
                    sign
                };
                if !is_set || value.any(|at| code.text(at) == name) {
                    free.push((name, false));
                }
            }
            at += 1;
        }
        let roles = free.iter().map(|name| name.0).zip(roles::by_name(&free));
        let is_bound = |(name, role): &(&str, Role)| match role {
            Role::Progress => roles::rank(name).is_some(),
            _ => *role != Role::Free,
        };
        roles.filter(is_bound).collect()
    }

    /// The text itself as the body of a function, whose last value is the result.
    pub(super) fn statements(&self) -> Result<Formula<'a>, Mistake> {
        if self.code.tokens.len() > MAX_TOKENS {
            return Err(too_large().into());
        }
        let mut parser = self.machine().parser(0);
        let body = parser.statements()?;
        parser.expect("")?;
        let names = self.free_names();
        self.formula(names.clone(), &|machine| {
            for (name, role) in &names {
                machine.add_variable(name, argument(*role, Node::Progress), 0, None);
            }
            machine.block(&body, true)
        })
    }

    /// Whether the whole text parses as statements.
    pub(super) fn is_statements(&self) -> bool {
        let mut parser = self.machine().parser(0);
        self.code.tokens.len() <= MAX_TOKENS
            && parser.statements().is_ok()
            && parser.peek().is_empty()
    }

    fn formula(
        &self,
        roles: Vec<(&'a str, Role)>,
        run: &dyn Fn(&mut Machine<'a, '_>) -> Result<Value, Mistake>,
    ) -> Result<Formula<'a>, Mistake> {
        let mut machine = self.machine();
        let result = run(&mut machine);
        let steps = FORMULA_FUEL - machine.fuel;
        self.spend(4 * steps);
        let result = result?.node.ok_or_else(|| unexpected(""))?;
        let curve = machine.draft.finish(&result);
        // Each step is about one term, and the curve is measured at each break.
        let breaks = match &curve {
            Ok(curve) => curve.breaks().len(),
            Err(error) if let ErrorKind::TooManyBreaks { max, .. } = error.kind() => *max,
            Err(_) => 0,
        };
        self.spend(steps * (16 + 4 * breaks));
        let fixed = |&(name, role): &(&'a str, Role)| match role {
            Role::Fixed(value) => Some((name, value)),
            _ => None,
        };
        Ok(Formula {
            curve: curve?,
            progress: roles
                .iter()
                .find(|it| it.1 == Role::Progress)
                .map_or("", |it| it.0),
            arguments: roles.iter().filter_map(fixed).collect(),
            notes: machine.notes,
        })
    }
}

pub(super) fn argument(role: Role, progress: Node) -> Value {
    match role {
        Role::Progress => Value::real(progress),
        Role::Fixed(value) => Value::real(value),
        Role::Free => Value::NOTHING,
    }
}
