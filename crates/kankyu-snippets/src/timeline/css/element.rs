//! An actor's slots as the properties of an element.

use kankyu::input::rounded;
use kankyu::timeline::Prop;

use super::hooks::Hooks;
use crate::text::lines::{joined, lines};
use crate::tweens::{Actor, Aspect, Lane, Moment, Plan, Slot, Value};

pub(super) struct Element<'a> {
    pub actor: &'a Actor,
    /// By sequence, then by slot.
    pub lanes: Vec<&'a [Lane]>,
    /// What follows the class in its selector.
    pub target: String,
    hooks: &'a Hooks,
    /// What the names of its custom properties and its animations start with.
    pub prefix: String,
}

fn number(value: f64) -> String {
    (rounded(value, 9) + 0.0).to_string()
}

/// Whether no other track of the actor shares this one's CSS property.
pub(super) fn is_alone(actor: &Actor, aspect: &Aspect) -> bool {
    let pairs = [[Aspect::X, Aspect::Y], [Aspect::ScaleX, Aspect::ScaleY]];
    !(pairs.iter()).any(|pair| pair.contains(aspect) && pair.iter().all(|it| actor.has(it)))
}

/// `first` for the first copy, and `step` more for each after it.
fn indexed(first: f64, step: f64, unit: &str) -> String {
    match (number(first), step) {
        (first, 0.0) => first + unit,
        (first, _) if first == "0" => format!("calc(var(--index) * {}{unit})", number(step)),
        (first, _) => format!(
            "calc({first}{unit} + var(--index) * {}{unit})",
            number(step)
        ),
    }
}

pub(super) fn time(moment: Moment) -> String {
    indexed(moment.seconds, moment.stagger, "s")
}

pub(super) fn seconds(seconds: f64) -> String {
    number(seconds) + "s"
}

impl<'a> Element<'a> {
    pub fn new(plan: &'a Plan, index: usize, hooks: &'a Hooks) -> Self {
        let actor = &plan.actors[index];
        Self {
            actor,
            lanes: plan.parts.iter().map(|it| &it.lanes[index][..]).collect(),
            target: hooks.target(plan, index),
            hooks,
            prefix: match plan.actors.len() {
                1 => hooks.class.clone(),
                _ => format!("{}-{}", hooks.class, actor.label),
            },
        }
    }

    /// Its selector where the outer element also matches `state`.
    pub fn selector(&self, state: &str) -> String {
        format!(".{}{state}{}", self.hooks.class, self.target)
    }

    fn custom_property(&self, name: &str) -> String {
        format!("--{}-{}", self.prefix, name.replace('_', "-"))
    }

    /// The CSS property that animates a slot.
    pub fn property(&self, slot: &Slot) -> String {
        match &slot.direct {
            None => self.custom_property(&slot.name),
            Some(Aspect::X | Aspect::Y) => "translate".into(),
            Some(Aspect::Rotation) => "rotate".into(),
            Some(Aspect::Opacity) => "opacity".into(),
            Some(_) => "scale".into(),
        }
    }

    /// That property and its value, without a semicolon. In CSS, y points down.
    pub fn declaration(&self, slot: &Slot, Value { plus, spread, .. }: Value) -> String {
        let (amount, length) = (|unit| indexed(plus, spread, unit), self.hooks.length_unit);
        let value = match slot.direct {
            Some(Aspect::X) => amount(length) + " 0",
            Some(Aspect::Y) => format!("0 {}", indexed(-plus, -spread, length)),
            Some(Aspect::Rotation) => amount("deg"),
            Some(Aspect::ScaleX) => amount("") + " 1",
            Some(Aspect::ScaleY) => format!("1 {}", amount("")),
            _ => amount(""),
        };
        format!("{}: {value}", self.property(slot))
    }

    /// The declarations of the slots that have a `value`, each with this `ending`.
    pub fn declarations(&self, ending: &str, value: impl Fn(usize) -> Option<Value>) -> String {
        joined(
            self.actor.slots.iter().enumerate(),
            "\n",
            |(index, slot)| {
                value(index).map_or_else(String::new, |it| self.declaration(slot, it) + ending)
            },
        )
    }

    /// Whether those who ask for less motion should be spared a slot.
    pub fn moves(&self, slot: usize) -> bool {
        let aspect = self.actor.aspect_of(slot);
        !matches!(
            aspect,
            None | Some(Aspect::Opacity | Aspect::Colour | Aspect::Number(_))
        )
    }

    /// What lets its custom properties be animated.
    pub fn registrations(&self) -> String {
        joined(self.actor.fields(), "\n", |(field, first)| {
            let (name, first) = (self.custom_property(field), number(first));
            // A plain number is there for the page to use.
            let slot = self.actor.slots.iter().position(|it| it.name == field);
            let inherits = slot.and_then(|it| self.actor.aspect_of(it)).is_none();
            lines![
                "@property {name} {{",
                "  syntax: \"<number>\"; inherits: {inherits}; initial-value: {first};",
                "}}",
            ]
        })
    }

    /// The rules that number its copies.
    pub fn indexes(&self) -> String {
        let count = Some(self.actor.count).filter(|count| *count > 1);
        let (selector, class) = (self.selector(""), self.target.trim());
        joined(1..count.unwrap_or(0), "\n", |index| {
            let place = index + 1;
            let selector = match selector.strip_suffix('*') {
                Some(parent) => format!("{parent}:nth-child(n + {place})"),
                None => format!("{selector}:nth-child(n + {place} of {class})"),
            };
            format!("{selector} {{ --index: {index}; }}")
        })
    }

    /// The declarations that no sequence changes: of the first copy's index, and of each property
    /// that is made of custom ones.
    pub fn constants(&self) -> String {
        let (actor, extra) = (self.actor, &self.hooks.extra);
        let variable = |slot: &Slot| format!("var({})", self.property(slot));
        let gain = (self.hooks.gain).map_or(String::new(), |it| format!(" * {it}"));
        let value = |aspect: &Aspect, unit: &str| {
            let output = actor.outputs.iter().find(|it| it.aspect == *aspect)?;
            let sums = output.coordinates(actor, &variable, &number);
            Some(joined(sums, "\n  ", |sum| {
                match (unit, sum.contains(' ')) {
                    ("", false) => sum,
                    ("", true) => format!("calc({sum})"),
                    (_, false) => format!("calc({sum} * {unit}{gain})"),
                    (_, true) => format!("calc(({sum}) * {unit}{gain})"),
                }
            }))
        };
        let pair = |x: Option<String>, y: Option<String>, rest: &str| {
            let is_used = x.is_some() || y.is_some();
            is_used.then(|| [x, y].map(|it| it.unwrap_or(rest.into())).join("\n  "))
        };
        let axes = pair(value(&Aspect::ScaleX, ""), value(&Aspect::ScaleY, ""), "1");
        let colour = match actor.prop {
            Prop::Text | Prop::Number => "color",
            _ => "background-color",
        };
        let translate = pair(value(&Aspect::X, "1px"), value(&Aspect::Y, "-1px"), "0");
        let own = [
            ("translate", translate),
            ("rotate", value(&Aspect::Rotation, "1deg")),
            ("scale", value(&Aspect::Scale, "").or(axes)),
            ("opacity", value(&Aspect::Opacity, "")),
            (
                colour,
                value(&Aspect::Colour, "").map(|it| format!("oklab({it})")),
            ),
        ];
        let numbers = actor.outputs.iter().filter_map(|it| match &it.aspect {
            Aspect::Number(name) => Some((self.custom_property(name), value(&it.aspect, ""))),
            _ => None,
        });
        let all = own
            .map(|(name, value)| (name.to_string(), value))
            .into_iter();
        let all = joined(all.chain(numbers), "\n", |(name, value)| {
            value.map_or_else(String::new, |value| format!("{name}: {value};"))
        });
        lines!["{extra}", "--index: 0;" if actor.count > 1, "{all}"]
    }
}
