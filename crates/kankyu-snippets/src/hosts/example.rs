//! A whole example of one motion.

use kankyu::{Curve, Motion};

use super::plug::Plug;
use super::{Source, Templates, Writer};
use crate::clock::Round;
use crate::languages::Language;
use crate::link::Linker;
use crate::offset::{AXIS_SUFFIXES, size_name};
use crate::options::{Axis, Options, Property};
use crate::snippet::Snippet;
use crate::tree::{Expr, Function};

/// What no engine's own tween of a property can play.
const BEYOND_TWEENS: &[&str] = &["lifted", "spills"];

/// Names in the TypeScript examples, which share a module with the curve's function.
const IN_MODULES: &str = "clock d3 motion opacity play playing rotate run scale show stop y";

/// A value this close to 0 looks like it.
const UNNOTICED: f64 = 0.002;

impl Templates {
    pub fn example(&self, curve: &Curve, seconds: f64, options: &Options) -> Snippet {
        let options = &Options {
            seconds: Some(seconds).filter(|seconds| curve.natural_seconds() != Some(*seconds)),
            ..options.clone()
        };
        let (motion, axes) = (options.motion(curve), options.axes(curve));
        let mut stem = options.stem_of(curve);
        let mut writer = Writer::new(self, options, &stem, seconds);
        writer.describe(&motion, axes.len(), &stem);
        if let Some(write) = self.whole_example {
            return Snippet::exact(write(&motion, &writer), String::new());
        }
        let has_tweens = !self.fallback.is_empty();
        let needs_driving = |writer: &Writer| {
            let own = writer.first_of(self.fallback_for);
            own.is_some()
                || curve.is_offset()
                || has_tweens && writer.first_of(BEYOND_TWEENS).is_some()
        };
        let builtin = (!needs_driving(&writer)).then(|| self.builtin_for(curve, seconds));
        let builtin = builtin.flatten();
        writer.note("custom", builtin.is_none());
        let is_driven = needs_driving(&writer);
        if is_driven {
            writer.drive();
        }

        if self.language == Language::TypeScript && IN_MODULES.split(' ').any(|word| word == stem) {
            stem += "_curve";
        }
        let curves = if builtin.is_some() { &[] } else { &axes[..] };
        let mut linker = writer.linker(&stem, curves);
        let functions = linker.axes(curves, &stem);
        let mut eases = Vec::new();
        for (function, suffix) in functions.iter().zip(AXIS_SUFFIXES) {
            let played = match is_driven && options.loops() {
                true => &linker.all_rounds(function, [&stem, suffix], curve, &writer),
                false => function,
            };
            eases.push(linker.scope.qualify(played));
        }
        writer.apply(&eases, &stem);
        let (template, plug, source) = match &builtin {
            Some(builtin) => (self.example, writer.plug_builtin(builtin), Source::Builtin),
            None if curve.is_offset() => (self.offset, Plug::bare(&eases[0]), Source::Driven),
            None if is_driven && has_tweens => {
                (self.fallback, Plug::bare(&eases[0]), Source::Driven)
            }
            None => (self.example, writer.plug_custom(&eases[0]), Source::Plugged),
        };
        let example = writer.heading(curve) + &writer.fill(template, &plug.blanks());
        let custom = functions.first();
        let custom = custom.map(|function| Snippet::new(linker, Some(function), curves));
        writer.assemble(custom, source, &example)
    }
}

impl Linker {
    /// Adds the function that plays the rounds of `function` which one tween holds, as one curve.
    fn all_rounds(
        &mut self,
        function: &str,
        [stem, suffix]: [&str; 2],
        curve: &Curve,
        writer: &Writer,
    ) -> String {
        let round = Round {
            value: &|progress| Expr::Call(function.into(), vec![progress]),
            ends: curve.start() + curve.end(),
            stem,
        };
        let (length, progress) = (Expr::Number(writer.rounds.into()), Expr::Local("progress"));
        let (about, rounds) = match writer.rounds {
            1 => ("One round is a progress of 1.".into(), progress),
            count => (
                format!("{count} rounds as one curve."),
                length.clone().op("*", progress),
            ),
        };
        let count = writer.options.count().map(|_| length);
        let body = round.looped(rounds, writer.options.timing.looping, count);
        let name = self.scope.function(&format!("{stem}{suffix}_loop"));
        self.add(Function::new(name, &about, &["progress"], body))
    }
}

/// Whether an opacity may leave 0 to 1 if nothing keeps it there.
fn spills(motion: &Motion) -> bool {
    const STEPS: u32 = 500;
    let shares = (0..=STEPS).map(|step| motion.curve.value(f64::from(step) / f64::from(STEPS)));
    let mut values = shares.chain(<[f64; 2]>::from(motion.range()));
    motion.curve.is_offset() || values.any(|value| !(-1e-9..=1.0 + 1e-9).contains(&value))
}

impl Writer<'_> {
    /// Sets the words for a motion along this many `axes`, and its amounts in the engine's directions.
    fn describe(&mut self, motion: &Motion, axes: usize, stem: &str) {
        let (host, speller) = (self.host, self.speller);
        let (curve, effect, property) = (&motion.curve, motion.effect, motion.effect.property);
        let has_range = !curve.is_offset() && effect.has_range(curve);
        let axis = if axes > 1 { Axis::X } else { effect.axis };
        self.move_along(axis);
        self.words.extend(&["shake", "roll"][..axes - 1]);
        self.note("offset", curve.is_offset());
        self.note("rests", curve.is_offset() && effect.from.is_some());
        self.note("range", has_range);
        self.note("spin", has_range && property == Property::Rotate);
        self.note("open", (curve.start(), curve.end()) != (0.0, 1.0));
        let is_lifted = curve.value(0.0).abs() > UNNOTICED;
        self.note(
            "lifted",
            is_lifted && (motion.timing.delay > 0.0 || has_range),
        );
        self.note("spills", property == Property::Fade && spills(motion));

        let number = |amount| speller.number(host.directed(amount, property, axis));
        let (from, to) = motion.range();
        let usual = (host.distance).filter(|_| property == Property::Move && effect.to.is_none());
        let strength = (effect.strength.or(usual)).unwrap_or(effect.offset_strength());
        let roll = host.directed(effect.roll.unwrap_or(0.0), Property::Rotate, axis);
        self.set("from", number(from));
        self.set("to", number(to));
        self.set("From", self.at(&number(from)));
        self.set("To", self.at(&number(to)));
        self.set("initial", number(self.options.initial(curve)));
        self.set("strength", number(strength));
        self.set("degrees", speller.number(roll));
        self.set("Strength", speller.constant(size_name(0, stem)));
        self.set("Roll", speller.constant(size_name(2, stem)));
    }

    /// Sets the offset along each axis at some `progress`, given the function of each.
    fn apply(&mut self, eases: &[String], stem: &str) {
        let speller = self.speller;
        let [offset, second, roll] = [0, 1, 2].map(|index| match eases.get(index) {
            Some(ease) => {
                let size = speller.constant(size_name(index, stem));
                format!("{size} * {ease}(progress)")
            }
            None => speller.number(0.0),
        });
        // A shake has one strength for both axes, so its y is turned here.
        let is_turned = self.host.is_y_down && eases.len() > 1;
        self.set("up", if is_turned { "-" } else { "+" });
        self.set("rise", second.clone());
        let (x, y) = match self.options.axis {
            Axis::Y if eases.len() == 1 => (second, offset.clone()),
            _ if is_turned => (offset.clone(), format!("-{second}")),
            _ => (offset.clone(), second),
        };
        let [ease_y, ease_roll] = [1, 2].map(|index| eases.get(index).cloned().unwrap_or_default());
        let names = ["offset", "x", "y", "roll", "ease_y", "ease_roll"];
        for (name, text) in names
            .into_iter()
            .zip([offset, x, y, roll, ease_y, ease_roll])
        {
            self.set(name, text);
        }
    }

    /// The comment above an example: the motion's text, and why an amount has the other sign.
    fn heading(&self, curve: &Curve) -> String {
        let says = |conditions| self.first_of(conditions).is_some();
        let mut lines = Vec::from_iter(self.options.label(curve));
        if self.host.is_y_down && says(&["move y offset", "move y range"]) {
            lines.push("Here y points down, so up is negative.".into());
        }
        if self.host.is_anticlockwise && says(&["rotate offset", "spin", "roll"]) {
            lines.push("Here a clockwise turn is negative.".into());
        }
        let start = self.speller.syntax.layout.comment;
        let comment = |line: &String| format!("{start} {line}\n");
        let gap = if lines.is_empty() { "" } else { "\n" };
        lines.iter().map(comment).collect::<String>() + gap
    }
}
