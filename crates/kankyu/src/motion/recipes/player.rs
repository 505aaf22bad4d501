//! Plays a recipe.

use std::fmt;

use kankyu_ease::follow::rates::frame_seconds;

use super::script::Value;
use super::steps::{self, Step, Term};
use super::{Drive, Recipe};
use crate::error::{Error, ErrorKind};
use crate::number::out_of_range;

/// The largest size of a command's argument.
const LARGEST: f64 = 1e9;

/// A follower rests within this many pixels of its target, at under as many a second.
const SETTLED: f64 = 0.01;

/// Numbers by name. A flag is 0 or 1.
type Names = Vec<(&'static str, f64)>;

/// A recipe in motion. It starts at rest: a dialog closed, a health bar full, a camera at the
/// origin, and what plays once already over.
#[derive(Clone)]
pub struct Player {
    recipe: Recipe,
    state: Names,
    update: Vec<Step>,
    /// The recipe's values, then its helpers.
    values: Vec<(&'static Value, Vec<Step>)>,
}

impl Player {
    /// A player of this recipe, before any command.
    pub fn new(recipe: &Recipe) -> Self {
        let script = recipe.script;
        let values = script.values.iter().chain(script.helpers);
        let mut player = Self {
            recipe: recipe.clone(),
            state: Vec::new(),
            update: steps::read(script.update),
            values: values.map(|it| (it, steps::read(it.steps))).collect(),
        };
        for field in script.state {
            let start = player.value_of(&steps::term(field.start));
            player.state.push((field.name, start));
        }
        player
    }

    /// The recipe that it plays.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Plays on with another tuning of its recipe. With a different recipe, it starts afresh.
    pub fn retune(&mut self, recipe: &Recipe) {
        if recipe.key() == self.recipe.key() {
            self.recipe = recipe.clone();
        } else {
            *self = Self::new(recipe);
        }
    }

    /// Gives one of the recipe's [commands](Recipe::commands). A refused command changes nothing.
    pub fn command(&mut self, name: &str, arguments: &[f64]) -> Result<(), Error> {
        let command = (self.recipe.script.commands.iter()).find(|it| it.name == name);
        let fits = self
            .recipe
            .commands()
            .any(|it| it == (name, arguments.len()));
        let Some(command) = command.filter(|_| fits) else {
            let call = |name: &str, count| format!("{name}({})", vec!["_"; count].join(", "));
            let known = self
                .recipe
                .commands()
                .map(|(name, count)| call(name, count));
            return Err(Error::new(ErrorKind::NotOneOf {
                what: "command".into(),
                words: known.collect(),
                given: call(name, arguments.len()),
            }));
        };
        let mut locals = Names::new();
        let arguments = arguments.iter().chain(&command.default);
        for (parameter, argument) in command.parameters.iter().zip(arguments) {
            if !(-LARGEST..=LARGEST).contains(argument) {
                let given = argument.to_string();
                return Err(out_of_range(parameter, -LARGEST, LARGEST, &given));
            }
            locals.push((parameter, *argument));
        }
        self.perform(&steps::read(command.steps), locals);
        Ok(())
    }

    /// Moves on by `dt` seconds. A `dt` that is negative or NaN counts as 0.
    pub fn update(&mut self, dt: f64) {
        let dt = frame_seconds(dt);
        let update = std::mem::take(&mut self.update);
        self.perform(&update, vec![("dt", dt)]);
        self.update = update;
        for chase in self.recipe.script.chases {
            let (mut position, mut velocity) = (self.get(chase.position), self.get(chase.velocity));
            if let Some(follower) = self.recipe.follower() {
                follower.step(&mut position, &mut velocity, self.get(chase.target), dt);
            }
            *self.field(chase.position) = position;
            *self.field(chase.velocity) = velocity;
        }
    }

    /// One of the recipe's [values](Recipe::values). Of a list, it is that of the first item.
    pub fn value(&self, name: &str) -> Option<f64> {
        self.value_at(name, 0)
    }

    /// The same for the item of a list at `index`, counted from 0.
    pub fn value_at(&self, name: &str, index: usize) -> Option<f64> {
        let is_public = self.recipe.values().any(|public| public == name);
        self.computed(name, index as f64).filter(|_| is_public)
    }

    /// Whether the latest [`update`](Self::update) crossed one of the recipe's
    /// [events](Recipe::events), as in `jump.just("landed")`. It is false for any other name.
    pub fn just(&self, event: &str) -> bool {
        self.recipe.events().any(|name| name == event) && self.get(event) != 0.0
    }

    /// Whether nothing will move until the next command. A loop never rests.
    pub fn is_resting(&self) -> bool {
        let script = self.recipe.script;
        if !script.rests.is_empty() {
            return self.value_of(&steps::term(script.rests)) != 0.0;
        }
        !script.chases.is_empty()
            && script.chases.iter().all(|chase| {
                let gap = self.get(chase.target) - self.get(chase.position);
                gap.abs().max(self.get(chase.velocity).abs()) < SETTLED
            })
    }

    pub(super) fn value_of(&self, term: &Term) -> f64 {
        self.evaluate(term, &Names::new())
    }

    fn field(&mut self, name: &str) -> &mut f64 {
        let field = self.state.iter_mut().find(|field| field.0 == name);
        &mut field.expect("a recipe sets only its own fields").1
    }

    /// A field, a slider or a value.
    fn get(&self, name: &str) -> f64 {
        let stored = find(&self.state, name).or_else(|| self.recipe.get(name));
        (stored.or_else(|| self.computed(name, 0.0))).expect("a recipe reads only its own names")
    }

    /// The step that is due once branches are taken, unless it is only a comment or a local.
    fn due<'a>(&self, step: &'a Step, locals: &mut Names) -> Option<&'a Step> {
        match step {
            Step::Comment(_) => None,
            Step::Let(name, term) => {
                locals.push((name, self.evaluate(term, locals)));
                None
            }
            Step::If(condition, then, _) if self.evaluate(condition, locals) != 0.0 => Some(then),
            Step::If(_, _, otherwise) => otherwise.as_deref(),
            _ => Some(step),
        }
    }

    fn perform(&mut self, steps: &[Step], mut locals: Names) {
        for step in steps {
            match self.due(step, &mut locals) {
                Some(Step::Set(name, operator, term)) => {
                    let value = self.evaluate(term, &locals);
                    let field = self.field(name);
                    *field = match operator.trim_end_matches('=') {
                        "" => value,
                        operator => operate(operator, *field, value),
                    };
                }
                Some(Step::Return) => return,
                _ => {}
            }
        }
    }

    fn computed(&self, name: &str, index: f64) -> Option<f64> {
        let (_, steps) = self.values.iter().find(|pair| pair.0.name == name)?;
        let mut locals = vec![("index", index)];
        steps
            .iter()
            .find_map(|step| match self.due(step, &mut locals)? {
                Step::Give(term) => Some(self.evaluate(term, &locals)),
                _ => None,
            })
    }

    fn evaluate(&self, term: &Term, locals: &Names) -> f64 {
        let of = |term| self.evaluate(term, locals);
        match term {
            Term::Number(number) => *number,
            Term::Flag(flag) => f64::from(*flag),
            Term::Name(name) => find(locals, name).unwrap_or_else(|| self.get(name)),
            Term::Not(inner) => 1.0 - of(inner),
            Term::Negate(inner) => -of(inner),
            Term::Binary(operator, sides) => operate(operator, of(&sides[0]), of(&sides[1])),
            Term::Call(name, arguments) => {
                let first = of(&arguments[0]);
                match *name {
                    "abs" => first.abs(),
                    "clamp" => first.max(of(&arguments[1])).min(of(&arguments[2])),
                    "exp" => first.exp(),
                    "floor" => first.floor(),
                    "max" => first.max(of(&arguments[1])),
                    "min" => first.min(of(&arguments[1])),
                    "mix" => first + (of(&arguments[1]) - first) * of(&arguments[2]),
                    "sin" => first.sin(),
                    "sqrt" => first.sqrt(),
                    _ => match self.recipe.track(name).and_then(Drive::curve) {
                        Some(curve) => curve.value(first),
                        None => (self.computed(name, first)).expect("it is a track or a value"),
                    },
                }
            }
        }
    }
}

fn find(names: &Names, name: &str) -> Option<f64> {
    names.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
}

fn operate(operator: &str, left: f64, right: f64) -> f64 {
    match operator {
        "+" => left + right,
        "-" => left - right,
        "*" | "&&" => left * right,
        "/" => left / right,
        "<" => f64::from(left < right),
        ">" => f64::from(left > right),
        "<=" => f64::from(left <= right),
        ">=" => f64::from(left >= right),
        _ => f64::from(left == right),
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.recipe, self.state)
    }
}
