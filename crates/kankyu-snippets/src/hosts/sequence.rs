//! A chain as an engine's own sequence of tweens.

use kankyu::Curve;
use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;

use super::{Host, Source, milliseconds, timing_words};
use crate::chain::{description, eased, length, mover_name};
use crate::link::Linker;
use crate::options::{Axis, Options};
use crate::snippet::Snippet;
use crate::stems::{distinct, stems};
use crate::template::Blank;
use crate::tree::{Expr, Function, Stmt};

/// A host's templates for a chain.
pub(super) struct Sequence {
    /// Plays the `{steps}`. Its lines may depend on the words `sprite` and `background`.
    pub whole: &'static str,
    /// Moves the `{mover}` by a `{distance}` along the `{axis}` or `{AXIS}`, which is by `{x}` and
    /// `{y}`, or `{from}` one place `{to}` another. Those are sums that start with a variable, such
    /// as `spriteStart`. It has the blanks of the host's example too, and `{about}` for a comment.
    pub step: &'static str,
    /// Waits for `{seconds}`.
    pub pause: &'static str,
    /// Takes the place of all those where the host's example falls back too. It calls the functions
    /// `{sprite}` and `{background}`, on lines that depend on those words. Empty if none is needed.
    pub fallback: &'static str,
    /// Further words for which it falls back. `always` is for an engine without sequences.
    pub fallback_for: &'static [&'static str],
}

impl Sequence {
    pub const NONE: Self = Self {
        whole: "",
        step: "",
        pause: "",
        fallback: "",
        fallback_for: &[],
    };
}

fn lands(curve: &Curve) -> bool {
    (curve.value(1.0) - curve.end()).abs() < 1e-6
}

/// Adds a function that is `ease` but lands on `end`. Engines start a relative move where the last one
/// stopped, so any other end would shift the rest of the chain.
fn landing(linker: &mut Linker, ease: String, end: f64, stem: &str) -> String {
    let (t, land) = (|| Expr::Local("t"), Stmt::Return(Expr::Number(end)));
    linker.add(Function::new(
        linker.scope.function(&format!("{stem}_landing")),
        "Ends on the target, where the next step starts.",
        &["t"],
        vec![
            Stmt::If(t().op(">=", Expr::Number(1.0)), vec![land], Vec::new()),
            Stmt::Tail(Expr::Call(ease, vec![t()])),
        ],
    ))
}

impl Host {
    /// Whether it has a [`sequence`](Self::sequence).
    pub fn has_sequences(&self) -> bool {
        self.sequence.is_some()
    }

    /// Code that plays the chain along the axis in `options`: the engine's own sequence of tweens where
    /// that can play it, and else one tween of time. It has the timing in `options`.
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        let (templates, stem) = (self.sequence.as_ref()?, options.stem("chain"));
        let moving = chain.segments().iter().filter(|s| s.distance() != 0.0);
        let mut words = timing_words(options);
        words.push("always");
        words.extend(
            moving
                .clone()
                .any(|s| s.curve().end() != 1.0)
                .then_some("open"),
        );
        let (mut builtins, mut customs) = (Vec::new(), Vec::new());
        for curve in distinct(&mut moving.clone().map(Segment::curve)) {
            let is_trip = lands(&curve) && curve.end() == 1.0;
            // A built-in that suits the shortest step suits them all.
            let steps = moving.clone().filter(|s| *s.curve() == curve);
            let seconds = steps.map(Segment::seconds).fold(f64::INFINITY, f64::min);
            match is_trip.then(|| self.builtin_for(&curve, seconds)).flatten() {
                Some(builtin) => builtins.push((curve, builtin)),
                None => customs.push(curve),
            }
        }
        words.extend((!customs.is_empty()).then_some("custom"));
        if self.falls_back(&words)
            || templates
                .fallback_for
                .iter()
                .any(|word| words.contains(word))
        {
            return Some(self.driven_chain(templates.fallback, chain, words, options));
        }
        words.extend(moving.map(|segment| mover_name(segment.mover())));
        let (mut linker, mut functions) = (self.linker(options, &stem, &customs), Vec::new());
        for (curve, words) in customs.iter().zip(stems(&customs, &[], options)) {
            let own = format!("{stem}_{words}");
            let mut function = linker.curve(curve, &own);
            if !lands(curve) {
                function = landing(&mut linker, function, curve.end(), &own);
            }
            functions.push((curve, linker.scope.qualify(&function)));
        }

        let speller = linker.speller;
        let mut places = [0.0; 2];
        let step = |segment: &Segment| {
            let place = &mut places[usize::from(segment.mover() == Mover::Background)];
            let [from, to] = [0.0, segment.distance()].map(|distance| {
                *place = rounded(*place + distance, 12);
                let (mover, size) = (mover_name(segment.mover()), speller.number(place.abs()));
                match *place {
                    0.0 => format!("{mover}Start"),
                    ..0.0 => format!("{mover}Start - {size}"),
                    _ => format!("{mover}Start + {size}"),
                }
            });
            let whole = milliseconds(segment.seconds());
            let [seconds, distance, zero] =
                [segment.seconds(), segment.distance(), 0.0].map(|number| speller.number(number));
            let (capital, x, y) = match options.axis {
                Axis::X => ("X", "distance", &zero[..]),
                Axis::Y => ("Y", &zero[..], "distance"),
            };
            let about = description(segment);
            let own = [
                ("about", &about[..]),
                ("seconds", &seconds),
                ("milliseconds", &whole),
                ("distance", &distance),
                ("from", &from),
                ("to", &to),
                ("mover", mover_name(segment.mover())),
                ("axis", options.axis.key()),
                ("AXIS", capital),
                ("x", x),
                ("y", y),
            ];
            let fill =
                |template: &str, more: &[Blank]| speller.fill(template, &[more, &own].concat());
            let builtin = builtins.iter().find(|pair| pair.0 == *segment.curve());
            let custom = functions.iter().find(|pair| pair.0 == segment.curve());
            let plug = match (builtin, custom) {
                (Some((_, builtin)), _) if segment.distance() != 0.0 => {
                    self.plug_builtin(builtin, segment.seconds(), &fill)
                }
                (_, Some((_, function))) if segment.distance() != 0.0 => {
                    self.plug_custom(function, &fill)
                }
                _ => return fill(templates.pause, &[]),
            };
            fill(templates.step, &plug.blanks())
        };
        let steps: Vec<String> = chain.segments().iter().map(step).collect();
        let steps = [
            ("steps", &steps.join("\n")[..]),
            ("axis", options.axis.key()),
        ];
        let code = self.fill(templates.whole, &steps, (&words, length(chain)), options);
        let custom = (!customs.is_empty()).then(|| Snippet::new(linker, None, &customs));
        let source = match custom {
            Some(_) => Source::Plugged,
            None => Source::Builtin,
        };
        Some(self.assemble(speller, "", custom, source, &code))
    }

    /// One tween of time, which places the movers by the chain's own functions.
    fn driven_chain(
        &self,
        template: &str,
        chain: &Chain,
        mut words: Vec<&'static str>,
        options: &Options,
    ) -> Snippet {
        let moves = |mover: &Mover| chain.segments().iter().any(|s| s.mover() == *mover);
        let movers = [Mover::Sprite, Mover::Background].into_iter().filter(moves);
        let own: Vec<Option<Mover>> = movers.clone().map(Some).collect();
        let curves = eased(chain);
        let mut linker = self.linker(options, &options.stem("chain"), &curves);
        let functions = linker.chain(chain, options, &own, None);
        let functions: Vec<String> = functions.iter().map(|f| linker.scope.qualify(f)).collect();
        let capital = options.axis.key().to_ascii_uppercase();
        let mut blanks = vec![("axis", options.axis.key()), ("AXIS", &capital)];
        words.push("driven");
        for (mover, function) in movers.zip(&functions) {
            words.push(mover_name(mover));
            blanks.push((mover_name(mover), function));
        }
        let [declarations, code] = [self.declarations, template]
            .map(|template| self.fill(template, &blanks, (&words, length(chain)), options));
        let (speller, custom) = (linker.speller, Snippet::new(linker, None, &curves));
        self.assemble(speller, &declarations, Some(custom), Source::Driven, &code)
    }
}
