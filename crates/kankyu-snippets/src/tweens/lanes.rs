//! Splits an object's tracks into slots, and gives each slot its tweens.

use kankyu::timeline::{self, FADE_SECONDS, Property as Aspect, Span, Timeline};

use super::actor::{Actor, Output, Slot, Sum};
use super::names::Names;
use super::tween::{Moment, Shape, Tween, Value, exact};

/// What one slot does in one sequence.
#[derive(Clone, Default)]
pub(crate) struct Lane {
    /// Where it is put if the sequence starts at rest.
    pub at_rest: Option<f64>,
    /// The slots whose values it takes over as the sequence starts. They are left at 0.
    pub absorbs: Vec<usize>,
    pub tweens: Vec<Tween>,
}

impl Lane {
    pub(super) fn negate(&mut self) {
        self.at_rest = self.at_rest.map(|value| 0.0 - value);
        for tween in &mut self.tweens {
            tween.from.negate();
            tween.to.negate();
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub timeline: &'a Timeline,
    /// What is added to every time.
    pub wait: f64,
    /// Whether a sequence may start anywhere but at the first values.
    pub is_interruptible: bool,
}

/// An actor that is being put together.
struct Builder<'a> {
    source: Source<'a>,
    stagger: f64,
    names: Names,
    slots: Vec<Slot>,
    /// By sequence, then by slot.
    lanes: Vec<Vec<Lane>>,
}

impl Source<'_> {
    /// The actor of an object, and its lanes by sequence.
    pub fn actor(self, index: usize, name: String, label: String) -> (Actor, Vec<Vec<Lane>>) {
        let (timeline, object) = (self.timeline, &self.timeline.objects()[index]);
        let mut builder = Builder {
            source: self,
            stagger: if object.count > 1 {
                object.stagger
            } else {
                0.0
            },
            names: Names::default(),
            slots: Vec::new(),
            lanes: vec![Vec::new(); timeline.sequences().len()],
        };
        let tracks = timeline.tracks().iter().enumerate();
        let tracks = tracks.filter(|(_, track)| track.object == index);
        let named = Vec::from_iter(tracks.map(|(track, it)| {
            (
                track,
                &it.property,
                builder.names.variable(it.property.key(), "value"),
            )
        }));
        let is_at_rest = |it: &(usize, &Aspect, _)| {
            *it.1 != Aspect::Colour && timeline.initial(it.0) == it.1.rest()
        };
        let (starts_at_rest, mut outputs) = (named.iter().all(is_at_rest), Vec::new());
        for (track, aspect, name) in named {
            let (aspect, sum) = match aspect {
                Aspect::Colour => (Aspect::Colour, builder.colour(track)),
                Aspect::Number(_) => {
                    let sum = builder.number(track, &name, object.count, true);
                    (Aspect::Number(name.clone()), sum)
                }
                aspect => (
                    aspect.clone(),
                    builder.number(track, &name, object.count, false),
                ),
            };
            let has_slot = builder.slots.iter().any(|slot| slot.name == name);
            if !(has_slot && matches!(aspect, Aspect::Number(_))) {
                let factors = vec![sum];
                outputs.push(Output { aspect, factors });
            }
        }
        let actor = Actor {
            name,
            label,
            prop: object.prop,
            count: object.count,
            starts_at_rest,
            slots: builder.slots,
            outputs: with_one_scale(outputs),
        };
        (actor, builder.lanes)
    }
}

/// Where an object has a scale and also a scale along an axis, the two multiply.
fn with_one_scale(mut outputs: Vec<Output>) -> Vec<Output> {
    let axes = [Aspect::ScaleX, Aspect::ScaleY];
    let scale = outputs.iter().position(|it| it.aspect == Aspect::Scale);
    if let Some(scale) = scale.filter(|_| outputs.iter().any(|it| axes.contains(&it.aspect))) {
        let factors = outputs.remove(scale).factors;
        for aspect in axes {
            let factors = factors.clone();
            match outputs.iter_mut().find(|it| it.aspect == aspect) {
                Some(output) => output.factors.extend(factors),
                None => outputs.push(Output { aspect, factors }),
            }
        }
    }
    outputs
}

/// Oklab coordinates, to more places than a screen can tell apart.
fn coordinates(value: timeline::Value) -> [f64; 3] {
    value.oklab().map(|it| (it * 1e5).round() / 1e5 + 0.0)
}

impl<'a> Builder<'a> {
    fn plans(&self, track: usize) -> Vec<&'a timeline::Plan> {
        let timeline = self.source.timeline;
        Vec::from_iter((0..self.lanes.len()).map(|sequence| timeline.plan(sequence, track)))
    }

    fn add_slot(&mut self, name: String, first: f64) -> usize {
        let direct = None;
        self.slots.push(Slot {
            name,
            first,
            direct,
        });
        (self.lanes.iter_mut()).for_each(|lanes| lanes.push(Lane::default()));
        self.slots.len() - 1
    }

    fn tween(&self, span: &Span, from: Value, to: Value) -> Tween {
        Tween {
            start: Moment {
                seconds: exact(self.source.wait + span.start()),
                stagger: self.stagger,
            },
            seconds: exact(span.end - span.start()),
            from,
            to,
            shape: Shape::of(span),
        }
    }

    /// The slots of a track that is one number. If it `is_field`, only a lone slot has its `name`.
    fn number(&mut self, track: usize, name: &str, count: u32, is_field: bool) -> Sum {
        let (plans, first) = (self.plans(track), self.source.timeline.initial(track));
        let target = |span: &Span| Value {
            spread: if count > 1 { exact(span.spread) } else { 0.0 },
            ..Value::known(span.to.number())
        };
        let moves = |plan: &&timeline::Plan| {
            !plan.moves.is_empty() || plan.from.is_some_and(|from| from != first)
        };
        let (mut sum, mut slots) = (Sum::default(), Vec::new());
        if plans.iter().any(moves) {
            let own = match is_field && plans.iter().any(|plan| !plan.offsets.is_empty()) {
                true => self.names.numbered(&format!("{name}_base")),
                false => name.into(),
            };
            slots.push(self.moves(track, own, &|value| exact(value.number()), &target));
        } else {
            sum.constant[0] = first.number();
        }
        slots.extend(self.offsets(track, name, &|span| Some(target(span))));
        // One slot of offsets can hold the whole value, which a target may then tween itself.
        if let [slot] = slots[..] {
            let rest = std::mem::take(&mut sum.constant[0]);
            self.slots[slot].first += rest;
            for tween in self.lanes.iter_mut().flat_map(|it| &mut it[slot].tweens) {
                (tween.from.plus, tween.to.plus) =
                    (tween.from.plus + rest, exact(tween.to.plus + rest));
            }
        }
        sum.terms = Vec::from_iter(slots.into_iter().map(|slot| (slot, [1.0; 3])));
        sum
    }

    /// A colour is its first, and a share of the way from that to each other one that it has.
    fn colour(&mut self, track: usize) -> Sum {
        let (plans, first) = (self.plans(track), self.source.timeline.initial(track));
        let mut sum = Sum {
            constant: coordinates(first),
            terms: Vec::new(),
        };
        let moves = plans.iter().flat_map(|plan| &plan.moves);
        let colours = moves.flat_map(|span| [span.from, Some(span.to)]);
        let mut seen = vec![first];
        for colour in colours.chain(plans.iter().map(|plan| plan.from)).flatten() {
            if !seen.contains(&colour) {
                seen.push(colour);
                let share = |value| f64::from(value == colour);
                let name = self.names.numbered("tint");
                let slot = self.moves(track, name, &share, &|span| Value::known(share(span.to)));
                sum.terms.push((slot, coordinates(colour - first)));
            }
        }
        seen.clear();
        for strength in plans.iter().flat_map(|plan| &plan.offsets).map(|it| it.to) {
            if !seen.contains(&strength) {
                seen.push(strength);
                let target = |span: &Span| (span.to == strength).then(|| Value::known(1.0));
                let slots = self.offsets(track, "tint", &target).into_iter();
                sum.terms
                    .extend(slots.map(|slot| (slot, coordinates(strength))));
            }
        }
        sum
    }

    /// Adds the slot that plays a track's moves. `number` is its value where the track has one.
    fn moves(
        &mut self,
        track: usize,
        name: String,
        number: &dyn Fn(timeline::Value) -> f64,
        target: &dyn Fn(&Span) -> Value,
    ) -> usize {
        let first = number(self.source.timeline.initial(track));
        let slot = self.add_slot(name, first);
        for (sequence, plan) in self.plans(track).into_iter().enumerate() {
            let (mut lane, stated) = (Lane::default(), plan.from.map(number));
            let mut at = Value::known(stated.unwrap_or(first));
            if self.source.is_interruptible {
                (lane.at_rest, at) = (stated, Value::CURRENT);
            }
            for span in &plan.moves {
                let from = span.from.map_or(at, |from| Value::known(number(from)));
                let tween = self.tween(span, from, target(span));
                if [tween.from, tween.to] != [at; 2] {
                    at = tween.reached();
                    lane.tweens.push(tween);
                }
            }
            self.lanes[sequence][slot] = lane;
        }
        slot
    }

    /// Adds as many slots as it takes to play the offsets that have a `strength`, and one for what an
    /// interruption leaves of them.
    fn offsets(
        &mut self,
        track: usize,
        name: &str,
        strength: &dyn Fn(&Span) -> Option<Value>,
    ) -> Vec<usize> {
        let mut slots: Vec<usize> = Vec::new();
        for (sequence, plan) in self.plans(track).into_iter().enumerate() {
            for span in &plan.offsets {
                let Some(strength) = strength(span) else {
                    continue;
                };
                let tween = self.tween(span, Value::default(), strength);
                let is_free = |slot: &usize| {
                    let last = self.lanes[sequence][*slot].tweens.last();
                    last.is_none_or(|last| last.end().seconds <= tween.start.seconds)
                };
                let slot = slots.iter().copied().find(is_free).unwrap_or_else(|| {
                    let name = self.names.numbered(&format!("{name}_offset"));
                    slots.push(self.add_slot(name, 0.0));
                    self.slots.len() - 1
                });
                self.lanes[sequence][slot].tweens.push(tween);
            }
        }
        if self.source.is_interruptible && !slots.is_empty() {
            let name = self.names.numbered(&format!("{name}_leftover"));
            let leftover = self.add_slot(name, 0.0);
            let fade = Tween {
                from: Value::CURRENT,
                ..Tween::hold(Value::default(), Moment::default(), FADE_SECONDS)
            };
            for lanes in &mut self.lanes {
                lanes[leftover].absorbs.clone_from(&slots);
                lanes[leftover].tweens.push(fade.clone());
            }
            slots.push(leftover);
        }
        slots
    }
}
