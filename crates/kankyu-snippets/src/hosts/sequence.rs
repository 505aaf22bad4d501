//! A chain as an engine's own sequence of tweens.

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;
use kankyu::{Curve, Loop, Timing};

use super::{Source, Templates, Writer};
use crate::chain::{description, eased, length, mover_name};
use crate::link::Linker;
use crate::options::{Axis, Options, Property};
use crate::snippet::Snippet;
use crate::stems::{distinct, stems};
use crate::tree::{Expr, Function, Stmt};

/// A host's templates for a chain.
pub(super) struct Sequence {
    /// Declares a `{mover}`. The `{parameters}` are those that move, and the `{owner}` is the first.
    pub parameter: &'static str,
    /// Plays the `{steps}`. Its lines may depend on the words `sprite`, `background` and `both`.
    pub whole: &'static str,
    /// Moves the `{mover}` by a `{distance}` along the `{axis}` or `{AXIS}`, which is by `{x}` and
    /// `{y}`, or `{from}` one place `{to}` another. Those are sums that start with a variable, such
    /// as `spriteStart`. It has the blanks of the host's example too, and `{about}` for a comment.
    pub step: &'static str,
    /// Waits for `{seconds}`.
    pub pause: &'static str,
    /// Takes the place of all those where the host's example falls back too. It calls the functions
    /// `{sprite}` and `{background}`, on lines that depend on those words, and applies them with
    /// the `{sign}`. Empty if none is needed.
    pub fallback: &'static str,
    /// Further words for which it falls back. `chain` is for an engine without sequences.
    pub fallback_for: &'static [&'static str],
}

impl Sequence {
    pub const NONE: Self = Self {
        parameter: "",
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

impl Templates {
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        let (templates, stem) = (self.sequence.as_ref()?, options.stem("chain"));
        let options = &Options {
            property: Property::Move,
            ..options.clone()
        };
        let moving = chain.segments().iter().filter(|s| s.distance() != 0.0);
        let mut writer = Writer::new(self, options, &stem, length(chain));
        let movers = writer.describe_chain(chain, templates);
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
        writer.note("custom", !customs.is_empty());
        let reasons = [self.fallback_for, templates.fallback_for, &["still"]].concat();
        if !templates.fallback.is_empty() && writer.first_of(&reasons).is_some() {
            return Some(writer.driven_chain(templates.fallback, chain, &movers));
        }
        let (mut linker, mut functions) = (writer.linker(&stem, &customs), Vec::new());
        for (curve, words) in customs.iter().zip(stems(&customs, &[], options)) {
            let own = format!("{stem}_{words}");
            let mut function = linker.curve(curve, &own);
            if !lands(curve) {
                function = landing(&mut linker, function, curve.end(), &own);
            }
            functions.push((curve, linker.scope.qualify(&function)));
        }

        let mut places = [0.0; 2];
        let step = |segment: &Segment| {
            let place = &mut places[usize::from(segment.mover() == Mover::Background)];
            let writer = writer.for_step(segment, place);
            let builtin = builtins.iter().find(|pair| pair.0 == *segment.curve());
            let custom = functions.iter().find(|pair| pair.0 == segment.curve());
            let plug = match (builtin, custom) {
                (Some((_, builtin)), _) if segment.distance() != 0.0 => {
                    writer.plug_builtin(builtin)
                }
                (_, Some((_, function))) if segment.distance() != 0.0 => {
                    writer.plug_custom(function)
                }
                _ => return writer.fill(templates.pause, &[]),
            };
            writer.fill(templates.step, &plug.blanks())
        };
        let steps: Vec<String> = chain.segments().iter().map(step).collect();
        let code = writer.fill(templates.whole, &[("steps", &steps.join("\n"))]);
        let custom = (!customs.is_empty()).then(|| Snippet::new(linker, None, &customs));
        let source = match custom {
            Some(_) => Source::Plugged,
            None => Source::Builtin,
        };
        Some(writer.assemble(custom, source, &code))
    }
}

impl Writer<'_> {
    /// Sets the words and blanks of a chain, and returns those that it moves.
    fn describe_chain(&mut self, chain: &Chain, templates: &Sequence) -> Vec<Mover> {
        let moving = || chain.segments().iter().filter(|s| s.distance() != 0.0);
        let mut movers = vec![Mover::Sprite, Mover::Background];
        movers.retain(|mover| moving().any(|segment| segment.mover() == *mover));
        self.note("still", movers.is_empty());
        if movers.is_empty() {
            movers.push(Mover::Sprite);
        }
        let names = Vec::from_iter(movers.iter().copied().map(mover_name));
        self.words.extend(names.iter().chain(&["chain"]));
        self.note("both", names.len() > 1);
        self.note("open", moving().any(|s| s.curve().end() != 1.0));
        self.move_along(self.options.axis);
        let declare = |name: &&str| self.fill(templates.parameter, &[("mover", name)]);
        self.set(
            "parameters",
            Vec::from_iter(names.iter().map(declare)).join(", "),
        );
        self.set("owner", names[0]);
        self.set("sign", if self.along(1.0) < 0.0 { "-" } else { "+" });
        movers
    }

    /// A distance along the chain's axis, in the engine's direction.
    fn along(&self, distance: f64) -> f64 {
        (self.host).directed(distance, Property::Move, self.options.axis)
    }

    /// The writer of one segment, which moves its mover on from `place`.
    fn for_step(&self, segment: &Segment, place: &mut f64) -> Self {
        let (mut writer, speller) = (self.clone(), self.speller);
        let (mover, distance) = (mover_name(segment.mover()), self.along(segment.distance()));
        for (name, distance) in [("from", 0.0), ("to", distance)] {
            *place = rounded(*place + distance, 12);
            let size = speller.number(place.abs());
            let sum = match *place {
                0.0 => format!("{mover}Start"),
                ..0.0 => format!("{mover}Start - {size}"),
                _ => format!("{mover}Start + {size}"),
            };
            writer.set(name, sum);
        }
        let [along, across] = match self.options.axis {
            Axis::X => ["x", "y"],
            Axis::Y => ["y", "x"],
        };
        writer.seconds = segment.seconds();
        writer.set(along, "distance");
        writer.set(across, speller.number(0.0));
        writer.set("about", description(segment));
        writer.set("distance", speller.number(distance));
        writer.set("mover", mover);
        writer
    }

    /// One tween of time, which places the `movers` by the chain's own functions.
    fn driven_chain(mut self, template: &str, chain: &Chain, movers: &[Mover]) -> Snippet {
        self.drive();
        // The engine waits, and starts its clock again. The functions turn and count the rounds.
        let mut options = self.options.clone();
        options.timing.delay = 0.0;
        if options.timing.looping == Loop::Repeat && options.count().is_none() {
            options.timing = Timing::default();
        }
        let (stem, curves) = (options.stem("chain"), eased(chain));
        let mut linker = self.linker(&stem, &curves);
        let clock = linker.clock(&stem, &options, length(chain));
        let own = Vec::from_iter(movers.iter().copied().map(Some));
        for (mover, function) in movers
            .iter()
            .zip(linker.chain(chain, &options, &own, clock))
        {
            self.set(mover_name(*mover), linker.scope.qualify(&function));
        }
        let custom = Snippet::new(linker, None, &curves);
        self.assemble(Some(custom), Source::Driven, &self.fill(template, &[]))
    }
}
