//! What the engines' timelines share: a class with a method for each sequence, and an actor for each
//! object that needs numbers of its own.

use super::eases::Eases;
use crate::hosts::builtin::Easing;
use crate::hosts::writer::{Listing, Writer};
use crate::languages::Language;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Actor, Aspect, Moment, Part, Plan, Slot, Tween, Value};

/// Writes one engine's timelines.
pub(super) trait Dialect {
    fn abilities(&self) -> Abilities;

    /// Whether the engine tweens this itself, given whether all its curves are built in.
    fn tweens(&self, aspect: &Aspect, is_built_in: bool) -> bool;

    /// Whether any of its tweens can have the built-in of this name.
    fn takes(&self, _builtin: &str) -> bool {
        true
    }

    fn spelling(&self) -> Spelling;

    /// The expression of what it [`tweens`](Self::tweens), if its tweens must be told their start.
    fn get(&self, _: &Place, _: &Aspect) -> String {
        String::new()
    }

    /// The statement that sets it. The value of a colour is its three Oklab coordinates.
    fn set(&self, place: &Place, aspect: &Aspect, value: &str) -> String;

    /// A loop in which `it` is each of the `copies`, and `i` its index.
    fn each(&self, copies: &str, count: u32, body: &str) -> String;

    /// The statements that add the steps of one slot.
    fn steps(&self, place: &Place, steps: &[Step]) -> String;

    fn listing(&self, script: &Script) -> Listing;
}

/// The words in which the engines' code differs.
pub(super) struct Spelling {
    /// Of variables and fields.
    pub case: Case,
    /// Goes before a member of the class that the code is in.
    pub this: &'static str,
    /// An actor's member that is the engine's object.
    pub node: &'static str,
    /// An actor's method that applies its fields, as a statement.
    pub show: &'static str,
    /// Ends a statement.
    pub end: &'static str,
    /// Whether x and y are places in the parent, to which an object's home must be added.
    pub has_home: bool,
}

/// How some code refers to one copy of an object.
pub(super) struct Place {
    /// Goes before a member of its actor.
    pub actor: String,
    pub node: String,
}

/// One tween, in the engine's literals.
pub(super) struct Step<'a> {
    /// What the engine tweens, unless that is the actor's `field`.
    pub aspect: Option<&'a Aspect>,
    pub field: String,
    /// Whether its actor has fields to apply.
    pub shows: bool,
    /// When it starts, unless that is at once.
    pub start: Option<String>,
    /// The time since the step before it ended, if there is any.
    pub pause: Option<String>,
    pub seconds: String,
    pub from: String,
    pub to: String,
    /// Whether the slot is at `from` already.
    pub follows: bool,
    pub easing: Easing,
}

/// A plan, for a [`Dialect`] to write.
pub(super) struct Script<'a> {
    pub writer: &'a Writer<'a>,
    pub plan: &'a Plan,
    pub dialect: &'a dyn Dialect,
    pub eases: &'a Eases,
}

impl Script<'_> {
    pub fn number(&self, value: f64) -> String {
        self.writer.expr_printer.number(value)
    }

    pub fn variable(&self, snake: &str) -> String {
        self.dialect.spelling().case.apply(snake)
    }

    /// The sentences above the class, each after the comment `mark`.
    pub fn about(&self, mark: &str) -> String {
        let copies = |actor: &Actor| match actor.count {
            1 => String::new(),
            count => format!("{mark} Give it {count} of {}.", self.variable(&actor.name)),
        };
        let copies = joined(&self.plan.actors, "\n", copies);
        let moves = self.plan.actors.iter().any(|actor| self.has_home(actor));
        let loops = self.plan.parts[0].loops();
        lines![
            "{mark} A sequence sets off from where things are, even in mid-flight." if !loops,
            "{mark} Once it is started, it loops for ever." if loops,
            "{mark} An object moves from the place that it has when this is made." if moves,
            "{copies}",
        ]
    }

    pub fn has_home(&self, actor: &Actor) -> bool {
        self.dialect.spelling().has_home && (actor.has(&Aspect::X) || actor.has(&Aspect::Y))
    }

    /// The name of the actor's class, unless the engine's object is all that it needs.
    pub fn class(&self, actor: &Actor) -> Option<String> {
        let is_needed = self.has_home(actor) || actor.fields().next().is_some();
        is_needed.then(|| Case::Pascal.apply(&format!("{}_actor", actor.name)))
    }

    /// The lines that `declare` an actor's fields, given the name and first value of each.
    pub fn fields(&self, actor: &Actor, declare: fn(&str, &str) -> String) -> String {
        joined(actor.fields(), "\n", |(name, first)| {
            declare(&self.variable(name), &self.number(first))
        })
    }

    fn inside(&self) -> Place {
        let Spelling { this, node, .. } = self.dialect.spelling();
        Place {
            actor: this.into(),
            node: [this, node].concat(),
        }
    }

    /// What `write` makes of the object, in a loop if it has copies.
    pub fn for_each(&self, actor: &Actor, write: impl Fn(&Place) -> String) -> String {
        let Spelling { this, node, .. } = self.dialect.spelling();
        let member = [this, &self.variable(&actor.name)].concat();
        let one = if actor.count == 1 { &member } else { "it" };
        let body = write(&Place {
            actor: format!("{one}."),
            node: match self.class(actor) {
                Some(_) => format!("{one}.{node}"),
                None => one.into(),
            },
        });
        match actor.count == 1 || body.is_empty() {
            true => body,
            false => self.dialect.each(&member, actor.count, &body),
        }
    }

    /// The engine's object whose life the tweens share.
    pub fn owner(&self) -> String {
        let (actor, node) = (&self.plan.actors[0], self.dialect.spelling().node);
        let index = if actor.count == 1 { "" } else { "[0]" };
        let member = self.class(actor).map(|_| format!(".{node}"));
        self.variable(&actor.name) + index + &member.unwrap_or_default()
    }

    fn home(&self, place: &Place, aspect: Option<&Aspect>) -> Option<String> {
        match aspect.filter(|_| self.dialect.spelling().has_home)? {
            Aspect::X => Some(format!("{}home.x", place.actor)),
            Aspect::Y => Some(format!("{}home.y", place.actor)),
            _ => None,
        }
    }

    fn field(&self, place: &Place, name: &str) -> String {
        [&place.actor[..], &self.variable(name)].concat()
    }

    /// The body of the actor's method that applies its fields.
    pub fn show(&self, actor: &Actor) -> String {
        let place = self.inside();
        let field = |slot: &Slot| self.field(&place, &slot.name);
        joined(&actor.outputs, "\n", |output| {
            let value = output.coordinates(actor, &field, &|it| self.number(it));
            let value = value.join(",\n");
            match (&output.aspect, self.home(&place, Some(&output.aspect))) {
                (Aspect::Number(name), _) => self.assignment(&place, name, &value),
                (aspect, Some(home)) => {
                    (self.dialect).set(&place, aspect, &format!("{home} + {value}"))
                }
                (aspect, None) => self.dialect.set(&place, aspect, &value),
            }
        })
    }

    fn assignment(&self, place: &Place, name: &str, value: &str) -> String {
        let end = self.dialect.spelling().end;
        format!("{} = {value}{end}", self.field(place, name))
    }

    /// The statements that put some of an actor's slots at these values.
    fn put(&self, actor: &Actor, values: &[(&Slot, f64)], shows: bool) -> String {
        self.for_each(actor, |place| {
            let statements = joined(values, "\n", |(slot, value)| {
                let value = self.value(place, slot, Value::known(*value));
                match &slot.direct {
                    Some(aspect) => self.dialect.set(place, aspect, &value),
                    None => self.assignment(place, &slot.name, &value),
                }
            });
            let (owner, show) = (&place.actor, self.dialect.spelling().show);
            lines!["{statements}", "{owner}{show}" if shows && !actor.outputs.is_empty()]
        })
    }

    /// The statements that show the first frame.
    pub fn first_frame(&self) -> String {
        joined(&self.plan.actors, "\n", |actor| {
            let direct = actor.slots.iter().filter(|slot| slot.direct.is_some());
            let values = Vec::from_iter(direct.map(|slot| (slot, slot.first)));
            self.put(actor, &values, true)
        })
    }

    /// The statements that only a start at rest has.
    pub fn at_rest(&self, part: &Part) -> String {
        joined(
            self.plan.actors.iter().zip(&part.lanes),
            "\n",
            |(actor, lanes)| {
                let slots = actor.slots.iter().zip(lanes);
                let values = Vec::from_iter(slots.filter_map(|it| Some((it.0, it.1.at_rest?))));
                self.put(actor, &values, !values.is_empty())
            },
        )
    }

    /// The statements that add a sequence's tweens.
    pub fn tweens(&self, part: &Part) -> String {
        joined(
            self.plan.actors.iter().zip(&part.lanes),
            "\n",
            |(actor, lanes)| {
                self.for_each(actor, |place| {
                    let slots = actor.slots.iter().zip(lanes);
                    let moving = slots.filter(|(_, lane)| !lane.tweens.is_empty());
                    joined(moving, "\n", |(slot, lane)| {
                        let absorbed = self.absorbed(place, actor, slot, &lane.absorbs);
                        let steps = self.steps(place, actor, slot, &lane.tweens);
                        let steps = self.dialect.steps(place, &steps);
                        lines!["{absorbed}", "{steps}"]
                    })
                })
            },
        )
    }

    /// The statements that move the values of `others` into a slot.
    fn absorbed(&self, place: &Place, actor: &Actor, slot: &Slot, others: &[usize]) -> String {
        let (field, end) = (self.field(place, &slot.name), self.dialect.spelling().end);
        joined(others, "\n", |other| {
            let (other, zero) = (
                self.field(place, &actor.slots[*other].name),
                self.number(0.0),
            );
            lines!["{field} += {other}{end}", "{other} = {zero}{end}"]
        })
    }

    /// The lines that `write` makes of each marker that a sequence passes, given its name and time.
    pub fn markers(&self, part: &Part, write: impl Fn(&str, &str) -> String) -> String {
        joined(&part.markers, "\n", |(name, seconds)| {
            write(name, &self.number(*seconds))
        })
    }

    fn steps<'a>(
        &self,
        place: &Place,
        actor: &Actor,
        slot: &'a Slot,
        tweens: &[Tween],
    ) -> Vec<Step<'a>> {
        let (mut ended, mut reached) = (Moment::default(), Some(Value::CURRENT));
        let step = |tween: &Tween| {
            let step = Step {
                aspect: slot.direct.as_ref(),
                field: self.variable(&slot.name),
                shows: !actor.outputs.is_empty(),
                start: self.time(tween.start),
                pause: self.time(tween.start.since(ended)),
                seconds: self.number(tween.seconds),
                from: self.value(place, slot, tween.from),
                to: self.value(place, slot, tween.to),
                follows: reached == Some(tween.from),
                easing: self.eases.of(tween, self.writer),
            };
            ended = tween.end();
            // A frame may end so near a join that an engine starts one tween before it ends the last.
            reached = tween.shape.arrives_smoothly().then(|| tween.reached());
            step
        };
        tweens.iter().map(step).collect()
    }

    fn time(&self, moment: Moment) -> Option<String> {
        (moment != Moment::default()).then(|| self.sum(None, moment.seconds, moment.stagger))
    }

    fn value(&self, place: &Place, slot: &Slot, value: Value) -> String {
        let field = self.field(place, &slot.name);
        let variable = match (&slot.direct, value.gain) {
            (direct, 0.0) => self.home(place, direct.as_ref()),
            (Some(aspect), _) => Some(self.dialect.get(place, aspect)),
            (None, 1.0) => Some(field),
            (None, gain) => Some(format!("{} * {field}", self.number(gain))),
        };
        self.sum(variable, value.plus, value.spread)
    }

    /// `variable + constant + step * i`, without the terms that are 0.
    fn sum(&self, variable: Option<String>, constant: f64, step: f64) -> String {
        let index = match self.writer.language {
            Language::Cpp => " * float(i)",
            _ => " * i",
        };
        let terms = [(constant, ""), (step, index)].into_iter();
        let add = |sum: Option<String>, (amount, factor): (f64, &str)| {
            let sign = if amount < 0.0 { '-' } else { '+' };
            Some(match sum {
                Some(sum) => format!("{sum} {sign} {}{factor}", self.number(amount.abs())),
                None => self.number(amount) + factor,
            })
        };
        let sum = terms.filter(|term| term.0 != 0.0).fold(variable, add);
        sum.unwrap_or_else(|| self.number(0.0))
    }
}
