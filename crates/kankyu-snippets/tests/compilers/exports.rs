//! Each sampled export plays what the stage plays, in position, direction and time, or is refused.

use kankyu::chain::Chain;
use kankyu::{Axis, Curve, Motion, Property, Timing};
use kankyu_snippets::{
    CSharpMaths, Format, Language, Options, Snippet, Unsupported, export, export_chain, snippet,
};

use crate::curves::KEYED;
use crate::runners::shaders::in_chromium;
use crate::runners::{Call, input, numbered, pasted, results, run};
use crate::support::{chain, curve, defaults, motion, ordinary, variants};
use crate::workshop::Workshop;

/// Motions that take a way of their own through some export.
const AWKWARD: [&str; 14] = [
    "arc~0.5~axis=y",
    "arc~0.5~mirror~axis=y~times=3",
    "shake~0.4~mirror~0.2~from=5~strength=37~roll=7",
    "shake~0.4~repeat~times=2~axis=y",
    "back-out~0.3~mirror~0.1~animate=fade~from=0.2~to=0.95",
    "quad-in~2~yoyo~animate=fade~from=1~to=0",
    "quart-out~0.5~mirror~times=3~animate=rotate~from=-30~to=400",
    "pulse~0.7~animate=fade~strength=-2",
    "steps(3, jump-start)~1~mirror~0.5~times=3~to=9",
    "steps(3, jump-both)~1~yoyo~times=2~animate=scale",
    "elastic-in(decay=2)~1~once~0.5",
    "keys(0 1 0 0, 0.4 1.2 0 inf, 1 0.25 0 0)~0.8~mirror~times=4~from=2~to=-3",
    "keys(0 0 0 2 0.5 0.6, 0.4 1.2 0 inf, 1 1 0 0)~0.8~yoyo~0.3~times=3",
    "ease~1~from=7~to=7",
];

enum Case {
    /// With a shake's curves for y and roll, as far as it plays those.
    Motion(Motion, Vec<Curve>),
    /// With its travel.
    Chain(Chain, Timing, Axis, f64),
}

/// One of the values that a case animates.
struct Value {
    now: f64,
    /// How much a share of 1 changes it.
    size: f64,
    property: Property,
    axis: Axis,
}

impl Case {
    fn of(motion: Motion) -> Self {
        let count = 2 + usize::from(motion.effect.roll.is_some());
        let moves = motion.effect.property == Property::Move;
        let axes = motion.curve.axes().filter(|_| moves);
        Self::Motion(
            motion,
            axes.map_or(Vec::new(), |axes| axes[1..count].into()),
        )
    }

    fn export(&self, format: Format, options: &Options) -> Result<Snippet, Unsupported> {
        match self {
            Self::Motion(motion, _) => export(motion, format, options),
            Self::Chain(chain, timing, axis, _) => {
                let mut options = options.clone();
                (options.timing, options.axis) = (*timing, *axis);
                export_chain(chain, format, &options)
            }
        }
    }

    /// Seconds from its wait to past its end, clear of the round numbers where steps jump.
    fn times(&self) -> Vec<f64> {
        let (timing, seconds) = match self {
            Self::Motion(motion, _) => (motion.timing, motion.seconds()),
            Self::Chain(chain, timing, ..) => (*timing, chain.seconds()),
        };
        let length = timing.delay + 1.1 * seconds * f64::from(timing.rounds().unwrap_or(4));
        Vec::from_iter((0..127).map(|step| length * (f64::from(step) + 0.377) / 127.0))
    }

    /// What the stage shows.
    fn values(&self, elapsed: f64) -> Vec<Value> {
        let value = |now, size, property, axis| Value {
            now,
            size,
            property,
            axis,
        };
        match self {
            Self::Chain(chain, timing, axis, travel) => {
                let seconds = timing.progress(elapsed, chain.seconds()) * chain.seconds();
                vec![value(
                    chain.position(seconds),
                    *travel,
                    Property::Move,
                    *axis,
                )]
            }
            Self::Motion(motion, others) => {
                let (effect, (from, to)) = (motion.effect, motion.range());
                let axis = if others.is_empty() {
                    effect.axis
                } else {
                    Axis::X
                };
                let mut values = vec![value(
                    motion.value(elapsed),
                    to - from,
                    effect.property,
                    axis,
                )];
                let amounts = [
                    (to - from, Property::Move),
                    (effect.roll.unwrap_or(0.0), Property::Rotate),
                ];
                for (curve, (size, property)) in others.iter().zip(amounts) {
                    let now = size * motion.phase(elapsed).share(curve);
                    values.push(value(now, size, property, Axis::Y));
                }
                values
            }
        }
    }

    /// The motion, if it leaves its amounts to the code that uses it.
    fn without_range(&self) -> Option<&Motion> {
        match self {
            Self::Motion(motion, _) if !motion.effect.has_range(&motion.curve) => Some(motion),
            _ => None,
        }
    }

    /// The channel at `index`, and its size. A motion without a range gives shares, if the
    /// format `gives_shares` for it.
    fn channel(&self, index: usize, elapsed: f64, gives_shares: fn(&Motion) -> bool) -> (f64, f64) {
        let Value { now, size, .. } = self.values(elapsed).remove(index);
        match self
            .without_range()
            .filter(|it| gives_shares(it) && index < 2)
        {
            Some(motion) if index == 0 => (motion.share(elapsed), 1.0),
            Some(_) => (now / size, 1.0),
            None => (now, size),
        }
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Motion(motion, _) => motion.fmt(f),
            Self::Chain(chain, timing, ..) => write!(f, "{chain:?} with {timing:?}"),
        }
    }
}

/// Every curve of `curves` with seeded settings, the awkward motions, and chains.
fn cases(curves: &[Curve]) -> Vec<Case> {
    let mut random = fastrand::Rng::with_seed(19);
    let seeded = curves.iter().map(|curve| motion(curve, &mut random));
    let awkward = AWKWARD.map(|text| text.parse().unwrap());
    let mut cases = Vec::from_iter(seeded.chain(awkward).map(Case::of));
    let chains = [
        (&["linear~10~1", "rate-out~-10~1~background"][..], 20.0),
        (&["quad-out~4~0.5", "bounce-out~-4~1.375"], 4.0),
        (&["steps(3)~-2~0.7", "ease~0~0.2", "spring~-1~1.1"], -3.0),
        (&["punch~-2~0.5", "arc~0.5~0.25"], -2.0),
        (&["quad-in~3~0.5", "quad-out~3~0.5"], 6.0),
    ];
    for (segments, travel) in chains {
        for (looping, axis) in Chain::LOOPS.iter().zip([Axis::Y, Axis::X, Axis::Y]) {
            let timing = Timing::new(0.5 * f64::from(random.u8(..2)), *looping).unwrap();
            cases.push(Case::Chain(chain(segments), timing, axis, travel));
        }
    }
    cases
}

/// Those for many curves, and the catalogue as it stands.
fn all_cases() -> Vec<Case> {
    let curves = [
        defaults(),
        KEYED.map(curve).into(),
        ordinary(3, 1),
        variants(3, 0),
    ];
    let mut cases = cases(&curves.concat());
    cases.extend(defaults().into_iter().map(|curve| Case::of(curve.into())));
    cases
}

/// The cases that `format` holds, each with its export. At least `share` of them must be.
fn exported(
    cases: Vec<Case>,
    format: Format,
    options: &Options,
    share: f64,
) -> Vec<(Case, Snippet)> {
    let count = cases.len();
    let written = cases.into_iter().enumerate().filter_map(|(index, case)| {
        let snippet = case
            .export(format, &numbered(options, "export", index))
            .ok()?;
        Some((case, snippet))
    });
    let written = Vec::from_iter(written);
    println!("{format:?} holds {} of {count} motions", written.len());
    assert!(written.len() as f64 >= share * count as f64);
    written
}

/// Checks `actual` results at the case's times against `expected`, which gives a value and the size
/// that the export's stated error is a share of. It returns the largest such share.
fn check(
    (case, snippet): &(Case, Snippet),
    tolerance: f64,
    actual: &[f64],
    expected: &dyn Fn(f64) -> (f64, f64),
) -> f64 {
    let claim = snippet.approximation.as_ref().map_or(0.0, |it| it.error);
    assert!(claim <= tolerance, "{case} claims {claim}");
    let mut worst = 0.0_f64;
    for (seconds, actual) in case.times().into_iter().zip(actual) {
        // A time in 32 bits is only so exact.
        let near = [1.0 - 1e-6, 1.0, 1.0 + 1e-6].map(|factor| expected(seconds * factor).0);
        let low = near.into_iter().fold(f64::MAX, f64::min);
        let off = (actual - actual.clamp(low, near.into_iter().fold(low, f64::max))).abs();
        let size = expected(seconds).1.abs();
        // Chromium's Béziers are up to 1.2e-5 off, and it prints six digits.
        assert!(
            off <= (1.02 * claim + 5e-5) * size + 1e-5 * (1.0 + low.abs()),
            "{case} at {seconds} s is {actual}, not {}:\n{:.2000}",
            near[1],
            snippet.code
        );
        worst = worst.max(off / size.max(1.0));
    }
    worst
}

/// The sum that chromium.js reads from an element at x = 3 with a scale of 2, and its size.
fn css_sum(case: &Case, elapsed: f64) -> (f64, f64) {
    let replaces = matches!(case, Case::Motion(motion, others)
        if others.is_empty() && (motion.effect.from.is_some()
            || motion.effect.to.is_some() && !motion.curve.is_offset()));
    let is_example = case.without_range().is_some_and(|it| !it.curve.is_offset());
    let (own_x, own_scale) = if replaces { (3.0, 2.0) } else { (0.0, 1.0) };
    let (mut sum, mut sizes) = (0.0, 0.0);
    for value in case.values(elapsed) {
        let [pixels, degrees] = if is_example { [100.0, 360.0] } else { [1.0; 2] };
        let (weight, base) = match (value.property, value.axis) {
            (Property::Move, Axis::X) => (pixels, -own_x),
            // The screen's y points down.
            (Property::Move, Axis::Y) => (-2.0 * pixels, -own_x),
            (Property::Rotate, _) => (degrees, 0.0),
            (Property::Scale, _) => (4.0 / own_scale, -4.0),
            (Property::Fade, _) => (8.0, -8.0),
        };
        sum += base + weight * value.now;
        sizes += (weight * value.size).abs();
    }
    (sum, sizes)
}

/// What Chromium gives at each case's times. `kind` is `css`, or `reduced` for reduced motion.
fn played(name: &str, kind: &str, rules: &[(Case, Snippet)]) -> Vec<Vec<f64>> {
    let call = |(index, (case, snippet)): (usize, &(Case, Snippet))| {
        let selector = snippet.code.lines().nth(1).unwrap();
        let mut call = Call::of(snippet.clone(), &case.times());
        call.code = call.code.replace(selector, &format!(".rule{index} {{"));
        call
    };
    let calls = Vec::from_iter(rules.iter().enumerate().map(call));
    let jobs = vec![(pasted(&calls), input(&calls))];
    results(&calls, &in_chromium(&Workshop::new(name), kind, jobs))
}

fn check_css(name: &str, rules: &[(Case, Snippet)], tolerance: f64) {
    let mut worst = 0.0_f64;
    for (rule, actual) in rules.iter().zip(played(name, "css", rules)) {
        let expected = |seconds| match rule.0.without_range() {
            Some(motion) if rule.1.code.contains("transition-") => (motion.share(seconds), 1.0),
            _ => css_sum(&rule.0, seconds),
        };
        worst = worst.max(check(rule, tolerance, &actual, &expected));
    }
    println!("{name}: largest error {worst:.2e}");
}

#[test]
fn css_plays_the_whole_motion() {
    let rules = exported(all_cases(), Format::Css, &Options::default(), 1.0);
    check_css("css", &rules, 0.002);
}

#[test]
fn the_nearest_bezier_plays_the_whole_motion_within_its_stated_error() {
    let rules = exported(
        cases(&defaults()),
        Format::CssBezier,
        &Options::default(),
        0.2,
    );
    assert!(rules.iter().all(|rule| !rule.1.code.contains("linear(")));
    check_css("bezier", &rules, 0.02);
}

#[test]
fn under_reduced_motion_only_a_fade_plays() {
    let texts = [
        "back-out~0.3",
        "back-out~0.3~from=43~to=103",
        "shake~0.4~roll=5",
        "pulse~1~repeat~animate=scale",
        "linear~1~animate=fade~from=1~to=0",
    ];
    let cases = texts.map(|text| Case::of(text.parse().unwrap()));
    let rules = exported(cases.into(), Format::Css, &Options::default(), 1.0);
    let results = played("css-reduced", "reduced", &rules);
    for (index, rest) in [0.0, 100.0, 0.0, 0.0].into_iter().enumerate() {
        let rests = results[index]
            .iter()
            .all(|value| (value - rest).abs() < 1e-9);
        assert!(rests, "{}: {:?}", texts[index], results[index]);
    }
    check(&rules[4], 0.0, &results[4], &|at| css_sum(&rules[4].0, at));
}

/// Runs each channel of each export. `call` makes the call for the channel with a suffix.
fn check_channels(
    name: &str,
    options: &Options,
    exports: &[(Case, Snippet)],
    call: &dyn Fn(&Case, &Snippet, &str) -> Call,
    gives_shares: fn(&Motion) -> bool,
) {
    let (mut calls, mut channels) = (Vec::new(), Vec::new());
    for export @ (case, snippet) in exports {
        for (index, suffix) in ["", "_y", "_roll"][..case.values(0.0).len()]
            .iter()
            .enumerate()
        {
            calls.push(call(case, snippet, suffix));
            channels.push((export, index));
        }
    }
    let mut worst = 0.0_f64;
    for ((export, index), actual) in channels.into_iter().zip(run(name, options, &calls)) {
        worst = worst.max(check(export, 0.002, &actual, &|at| {
            export.0.channel(index, at, gives_shares)
        }));
    }
    println!("{name}: largest error {worst:.2e}");
}

#[test]
fn an_animation_curve_plays_the_whole_motion() {
    let mut options = Options::new(Language::CSharp);
    options.maths = Some(CSharpMaths::Unity);
    let exports = exported(all_cases(), Format::AnimationCurve, &options, 0.97);
    check_channels(
        "keyframes",
        &options,
        &exports,
        &|case, snippet, suffix| {
            let suffix = suffix.replace("_y", "Y").replace("_roll", "Roll");
            Call {
                // With an engine's maths each call is a file, and only one may declare the curves.
                code: snippet.code.repeat(suffix.is_empty().into()),
                entry: snippet.entry.replace("Curve.", &format!("{suffix}Curve.")),
                inputs: case.times(),
            }
        },
        |motion| motion.curve.is_offset(),
    );
}

/// Godot 3 has only the domain from 0 to 1, so its own `Curve` is given times as shares of the
/// domain. A time outside that is clamped, as it is in Godot 4.
const DOMAIN: &str = "class TimedCurve:
\tvar min_value := 0.0
\tvar max_value := 1.0
\tvar max_domain := 1.0
\tvar _curve := Curve.new()

\tfunc add_point(at: Vector2, left: float, right: float) -> void:
\t\tvar point := Vector2(at.x / max_domain, clamp(at.y, min_value, max_value))
\t\t_curve.add_point(point, left * max_domain, right * max_domain)

\tfunc sample(time: float) -> float:
\t\treturn _curve.interpolate(time / max_domain)

";

#[test]
fn a_godot_curve_plays_the_whole_motion() {
    let options = Options::new(Language::GdScript);
    let curves = [defaults(), KEYED.map(curve).into()].concat();
    let exports = exported(cases(&curves), Format::GodotCurve, &options, 0.5);
    check_channels(
        "curve",
        &options,
        &exports,
        &|case, snippet, suffix| {
            let mut code = snippet.code.replace(" Curve", " TimedCurve");
            if !suffix.is_empty() {
                code.clear();
            } else if snippet.entry == exports[0].1.entry {
                code.insert_str(0, DOMAIN);
            }
            let make = snippet.entry.replace("_curve", &format!("{suffix}_curve"));
            let (name, value) = (format!("play_{make}"), format!("{make}().sample(t)"));
            Call::wrapping(options.language, &code, &name, &value, &case.times())
        },
        |motion| motion.curve.is_offset(),
    );
}

#[test]
fn a_lookup_table_plays_the_whole_motion_in_every_language() {
    let curves = defaults();
    for (index, &language) in Language::ALL.iter().enumerate() {
        // Each language has its share of the catalogue, and all the awkward motions.
        let curves = Vec::from_iter(
            curves
                .iter()
                .skip(index)
                .step_by(Language::ALL.len())
                .cloned(),
        );
        let options = Options::new(language);
        let exports = exported(cases(&curves), Format::Table, &options, 0.5);
        let call = |case: &Case, table: &Snippet, suffix: &str| {
            let mut call = Call::of(table.clone(), &case.times());
            let Case::Motion(motion, others) = case else {
                return call;
            };
            let ending = match case.without_range() {
                Some(_) if suffix == "_roll" => "_value",
                Some(_) if others.len() == 2 || motion.timing != Timing::default() => "_at",
                Some(_) => {
                    call.inputs.iter_mut().for_each(|t| *t /= motion.seconds());
                    ""
                }
                None => "_value",
            };
            let number: String = table.entry.matches(char::is_numeric).collect();
            let mut named = options.clone();
            named.name = format!("export{number}{suffix}{ending}").parse().ok();
            call.entry = snippet(&Curve::default(), &named).entry;
            call
        };
        check_channels("table", &options, &exports, &call, |_| true);
    }
}
