//! An object's slots, and how its tracks are made of them.

use kankyu::timeline::{Prop, Property as Aspect};

/// A number that tweens animate.
pub(crate) struct Slot {
    /// In snake case.
    pub name: String,
    /// Its value before any sequence has played.
    pub first: f64,
    /// What it is of the target's own object. Without this it is a field of the actor.
    pub direct: Option<Aspect>,
}

/// A constant and some slots. Each slot has a weight, which is a colour's three coordinates or else 1.
#[derive(Clone, Default)]
pub(super) struct Sum {
    pub constant: [f64; 3],
    pub terms: Vec<(usize, [f64; 3])>,
}

/// Something of the target's object that follows the actor's fields.
pub(crate) struct Output {
    /// A number is a field itself, and has that field's name.
    pub aspect: Aspect,
    pub(super) factors: Vec<Sum>,
}

/// An object of the timeline.
pub(crate) struct Actor {
    /// In snake case.
    pub name: String,
    /// Its name in CSS, where no word is reserved.
    pub label: String,
    pub prop: Prop,
    pub count: u32,
    /// Whether each track starts at the value that it would have without the timeline.
    pub starts_at_rest: bool,
    pub slots: Vec<Slot>,
    pub outputs: Vec<Output>,
}

impl Output {
    /// Its value, from the `name` of each slot: three expressions for a colour, or else one.
    pub fn coordinates(
        &self,
        actor: &Actor,
        name: &dyn Fn(&Slot) -> String,
        number: &dyn Fn(f64) -> String,
    ) -> Vec<String> {
        let sum = |sum: &Sum, axis: usize| {
            let constant = sum.constant[axis];
            let mut text = String::new();
            if constant != 0.0 || sum.terms.iter().all(|it| it.1[axis] == 0.0) {
                text = number(constant);
            }
            for (slot, weights) in sum.terms.iter().filter(|it| it.1[axis] != 0.0) {
                let (weight, name) = (weights[axis], name(&actor.slots[*slot]));
                text += &match weight {
                    1.0 if text.is_empty() => name,
                    1.0 => format!(" + {name}"),
                    _ if text.is_empty() => format!("{} * {name}", number(weight)),
                    ..0.0 => format!(" - {} * {name}", number(-weight)),
                    _ => format!(" + {} * {name}", number(weight)),
                };
            }
            match self.factors.len() > 1 && text.contains(' ') {
                true => format!("({text})"),
                false => text,
            }
        };
        let product =
            |axis| Vec::from_iter(self.factors.iter().map(|it| sum(it, axis))).join(" * ");
        let axes = if self.aspect == Aspect::Colour { 3 } else { 1 };
        (0..axes).map(product).collect()
    }

    fn slots(&self) -> impl Iterator<Item = usize> {
        (self.factors.iter()).flat_map(|sum| sum.terms.iter().map(|term| term.0))
    }
}

impl Actor {
    pub fn has(&self, aspect: &Aspect) -> bool {
        self.outputs.iter().any(|it| it.aspect == *aspect)
            || (self.slots.iter()).any(|it| it.direct.as_ref() == Some(aspect))
    }

    /// What a slot is a part of, unless it is a plain number by itself.
    pub fn aspect_of(&self, slot: usize) -> Option<&Aspect> {
        let output = || {
            self.outputs
                .iter()
                .find(|it| it.slots().any(|it| it == slot))
        };
        (self.slots[slot].direct.as_ref()).or_else(|| Some(&output()?.aspect))
    }

    /// The name and first value of each number that it keeps.
    pub fn fields(&self) -> impl Iterator<Item = (&str, f64)> {
        let slots = self.slots.iter().filter(|slot| slot.direct.is_none());
        let numbers = self.outputs.iter().filter_map(|it| match &it.aspect {
            Aspect::Number(name) => Some((name.as_str(), 0.0)),
            _ => None,
        });
        slots.map(|it| (it.name.as_str(), it.first)).chain(numbers)
    }

    /// Each aspect of the target's object that is just one slot, which is nothing else.
    pub(super) fn lone_slots(&self) -> Vec<(Aspect, usize)> {
        let uses =
            |slot| (self.outputs.iter().flat_map(Output::slots)).filter(move |it| *it == slot);
        let lone = |output: &Output| match (&output.aspect, &output.factors[..]) {
            (Aspect::Colour | Aspect::Number(_), _) => None,
            (aspect, [Sum { constant, terms }]) if constant[0] == 0.0 && terms.len() == 1 => {
                (uses(terms[0].0).count() == 1).then(|| (aspect.clone(), terms[0].0))
            }
            _ => None,
        };
        self.outputs.iter().filter_map(lone).collect()
    }

    /// Turns a track round, and returns its slots.
    pub(super) fn negate(&mut self, aspect: &Aspect) -> Vec<usize> {
        let Some(output) = self.outputs.iter_mut().find(|it| it.aspect == *aspect) else {
            return Vec::new();
        };
        let constant = &mut output.factors[0].constant[0];
        *constant = 0.0 - *constant;
        let slots = Vec::from_iter(output.slots());
        for slot in &slots {
            self.slots[*slot].first = 0.0 - self.slots[*slot].first;
        }
        slots
    }
}

/// Statements that work out a linear `red`, `green` and `blue` from Oklab's `lightness`, `a` and `b`.
/// The matrices are those of <https://bottosson.github.io/posts/oklab/>.
pub(crate) fn oklab_lines(declare: &str, end: &str, number: &dyn Fn(f64) -> String) -> String {
    let term = |weight: f64, name: &str| {
        let sign = if weight < 0.0 { '-' } else { '+' };
        format!(" {sign} {} * {name}", number(weight.abs()))
    };
    let cones = [
        ("l", 0.396338, 0.215804),
        ("m", -0.105561, -0.063854),
        ("s", -0.089484, -1.291486),
    ];
    let channels = [
        ("red", 4.076742, -3.307712, 0.23097),
        ("green", -1.268438, 2.609757, -0.341319),
        ("blue", -0.004196, -0.703419, 1.707615),
    ];
    let cones = cones.map(|(name, a, b)| {
        format!(
            "{declare}{name} = lightness{}{}{end}",
            term(a, "a"),
            term(b, "b")
        )
    });
    let channels = channels.map(|(name, l, m, s)| {
        let (l, m, s) = (number(l), term(m, "m * m * m"), term(s, "s * s * s"));
        format!("{declare}{name} = {l} * l * l * l{m}{s}{end}")
    });
    [cones, channels].concat().join("\n")
}
