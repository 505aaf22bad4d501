//! A whole example of one curve.

use kankyu::Curve;

use super::plug::Plug;
use super::{Host, Source, timing_words};
use crate::offset::size_name;
use crate::options::{Axis, Options};
use crate::snippet::Snippet;
use crate::template::Blank;
use crate::tree::Expr;

impl Host {
    /// A whole example that animates the property in `options` under `curve` for `seconds`, with
    /// the timing in `options`. Its `MoveTo(goal)`, or for an offset its `Play()`, may be called in
    /// mid-flight. The language, precision and duration in `options` are not used.
    pub fn example(&self, curve: &Curve, seconds: f64, options: &Options) -> Snippet {
        let (speller, stem) = (self.speller(options), options.stem_of(curve));
        let (axes, mut words) = (options.axes(curve), timing_words(options));
        words.push(options.property.key());
        words.extend((curve.end() != 1.0).then_some("open"));
        words.extend(&["shake", "roll"][..axes.len() - 1]);
        words.extend(curve.is_offset().then_some("offset"));
        let builtin = match curve.is_offset() || self.falls_back(&words) {
            true => None,
            false => self.builtin_for(curve, seconds),
        };
        words.extend(builtin.is_none().then_some("custom"));
        let is_driven = curve.is_offset() || self.falls_back(&words);
        words.extend(is_driven.then_some("driven"));

        let mut sizes = self.sizes(&stem, options);
        let fill = |template: &str, blanks: &[Blank]| {
            let blanks = [blanks, &borrowed(&sizes)].concat();
            self.fill(template, &blanks, (&words, seconds), options)
        };
        if let Some(write) = self.whole_example {
            return Snippet::exact(write(curve, options, &fill), String::new());
        }
        let declarations = fill(self.declarations, &[]);
        let curves = if builtin.is_some() { &[] } else { &axes[..] };
        let mut linker = self.linker(options, &stem, curves);
        let functions = linker.axes(curves, &stem);
        let eases: Vec<String> = functions.iter().map(|f| linker.scope.qualify(f)).collect();
        let (plug, source) = match &builtin {
            Some(builtin) => (self.plug_builtin(builtin, seconds, &fill), Source::Builtin),
            None if is_driven => (Plug::bare(&eases[0]), Source::Driven),
            None => (self.plug_custom(&eases[0], &fill), Source::Plugged),
        };
        let template = match source {
            Source::Driven if curve.is_offset() => self.offset,
            Source::Driven => self.fallback,
            _ => self.example,
        };
        let mut example = fill(template, &plug.blanks());
        if example.contains("{clock}") {
            let times = self.times.map(Expr::Verbatim);
            let clock = linker.example_clock(&stem, options, times, true);
            sizes.push(("clock", speller.expr(&clock)));
        }
        sizes.extend(self.offsets(&eases, &stem, options));
        example = speller.fill(&example, &borrowed(&sizes));
        let custom = (!linker.program.functions.is_empty())
            .then(|| Snippet::new(linker, functions.first().map(String::as_str), curves));
        self.assemble(speller, &declarations, custom, source, &example)
    }

    /// The names and values of an offset's constants, and its axis.
    fn sizes(&self, stem: &str, options: &Options) -> Vec<(&'static str, String)> {
        let speller = self.speller(options);
        vec![
            ("Strength", speller.constant(size_name(0, stem))),
            ("Roll", speller.constant(size_name(2, stem))),
            (
                "strength",
                speller.number(options.strength_or(self.distance)),
            ),
            ("degrees", speller.number(options.roll_degrees())),
            ("axis", options.axis.key().into()),
        ]
    }

    /// The offset along each axis at some `progress`, and the functions for y and roll.
    fn offsets(
        &self,
        eases: &[String],
        stem: &str,
        options: &Options,
    ) -> [(&'static str, String); 6] {
        let speller = self.speller(options);
        let [offset, second, roll] = [0, 1, 2].map(|index| match eases.get(index) {
            Some(ease) => {
                let size = speller.constant(size_name(index, stem));
                format!("{size} * {ease}(progress)")
            }
            None => speller.number(0.0),
        });
        let (x, y) = match options.axis {
            Axis::Y if eases.len() == 1 => (second, offset.clone()),
            _ => (offset.clone(), second),
        };
        let ease = |index| eases.get(index).cloned().unwrap_or_default();
        [
            ("offset", offset),
            ("x", x),
            ("y", y),
            ("roll", roll),
            ("ease_y", ease(1)),
            ("ease_roll", ease(2)),
        ]
    }
}

fn borrowed<'a>(blanks: &'a [(&'static str, String)]) -> Vec<Blank<'a>> {
    blanks
        .iter()
        .map(|(name, text)| (*name, &text[..]))
        .collect()
}
