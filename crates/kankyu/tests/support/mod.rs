//! Curves to test with. The snippet crate's tests use this file too.
#![allow(dead_code, reason = "each test file uses some of these")]

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::engines::Engine;
use kankyu::input::rounded;
use kankyu::{Curve, Parameter, ParameterKind};

#[track_caller]
pub fn curve(text: &str) -> Curve {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64, what: impl std::fmt::Display) {
    let near = actual == expected || (actual - expected).abs() <= tolerance;
    assert!(near, "{what}: expected {expected}, got {actual}");
}

pub fn defaults() -> Vec<Curve> {
    kankyu::catalogue()
        .into_iter()
        .map(|entry| entry.curve)
        .collect()
}

/// The curve with every parameter picked by `pick`, unless the result would be refused.
pub fn retuned(curve: &Curve, mut pick: impl FnMut(&Parameter) -> f64) -> Curve {
    curve
        .parameters()
        .fold(curve.clone(), |tuned, (parameter, _)| {
            let value = match parameter.kind {
                ParameterKind::Number => rounded(pick(parameter), 5),
                _ => pick(parameter).round(),
            };
            tuned.with(parameter.name, value).unwrap_or(tuned)
        })
}

fn tunable() -> impl Iterator<Item = Curve> {
    defaults()
        .into_iter()
        .filter(|curve| curve.parameters().next().is_some())
}

/// `rounds` seeded tunings of each tunable curve, within the sliders' spans.
pub fn ordinary(seed: u64, rounds: usize) -> Vec<Curve> {
    let mut random = fastrand::Rng::with_seed(seed);
    let curves = tunable().flat_map(|curve| vec![curve; rounds]);
    curves
        .map(|curve| {
            retuned(&curve, |p| {
                p.usual.0 + random.f64() * (p.usual.1 - p.usual.0)
            })
        })
        .collect()
}

/// Each tunable curve at every corner of its accepted ranges.
pub fn extremes() -> Vec<Curve> {
    let mut curves = Vec::new();
    for curve in tunable() {
        for mut corner in 0..1u32 << curve.parameters().count() {
            let tuned = retuned(&curve, |p| {
                let high = corner & 1 == 1;
                corner >>= 1;
                if high { p.range.1 } else { p.range.0 }
            });
            if !curves.contains(&tuned) {
                curves.push(tuned);
            }
        }
    }
    curves
}

pub fn times(steps: u32) -> impl Iterator<Item = f64> {
    (0..=steps).map(move |step| f64::from(step) / f64::from(steps))
}

#[track_caller]
pub fn chain(segments: &[&str]) -> Chain {
    Chain::new(segments.iter().map(|text| text.parse().unwrap()).collect()).unwrap()
}

/// `count` seeded chains of 2 to 6 segments, with pauses, reversals and both movers.
pub fn chains(seed: u64, count: usize) -> Vec<Chain> {
    let curves = [defaults(), ordinary(seed, 1)].concat();
    let mut random = fastrand::Rng::with_seed(seed);
    let mut segment = move || {
        let curve = curves[random.usize(..curves.len())].clone();
        let distance = f64::from(random.i32(-6..20)) * 2.5;
        let seconds = f64::from(random.i32(1..30)) / 10.0;
        let mover = [Mover::Sprite, Mover::Background][usize::from(random.u8(..4) == 0)];
        Segment::new(curve, distance, seconds, mover).unwrap()
    };
    let chain = |index| Chain::new((0..2 + index % 5).map(|_| segment()).collect()).unwrap();
    (0..count).map(chain).collect()
}

pub fn builtins() -> Vec<Curve> {
    Engine::ALL
        .iter()
        .flat_map(|engine| engine.curves())
        .collect()
}

/// The built-ins that are no copy of a classic curve, at their defaults and at seeded tunings.
pub fn variants(seed: u64, rounds: usize) -> Vec<Curve> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut curves = Vec::new();
    for curve in builtins() {
        if curve.parameters().next().is_some() {
            let mut pick = |p: &Parameter| p.usual.0 + random.f64() * (p.usual.1 - p.usual.0);
            curves.extend((0..rounds).map(|_| retuned(&curve, &mut pick)));
        }
        if curve.classic().is_none_or(|classic| classic.error > 1e-9) {
            curves.push(curve);
        }
    }
    curves
}

/// A motion of `curve` in which any field may be set.
pub fn motion(curve: &Curve, random: &mut fastrand::Rng) -> kankyu::Motion {
    use kankyu::{Axis, Loop, Motion, Property, Timing};

    let duration = random.bool().then(|| 0.001 + random.f64() * 3.0);
    let mut motion = Motion {
        duration,
        ..curve.clone().into()
    };
    let delay = random.f64() * f64::from(random.u8(..2));
    let looping = random.choice(Loop::ALL).unwrap();
    let times = (looping != Loop::Once && random.bool()).then(|| random.u32(1..6));
    motion.timing = Timing::new(delay, looping)
        .unwrap()
        .with_times(times)
        .unwrap();
    motion.effect.property = *random.choice(Property::ALL).unwrap();
    motion.effect.axis = *random.choice(Axis::ALL).unwrap();
    let mut amount = |size: f64| random.bool().then(|| (random.f64() - 0.3) * size);
    (motion.effect.from, motion.effect.to) = (amount(100.0), amount(100.0));
    (motion.effect.strength, motion.effect.roll) = (amount(50.0), amount(20.0));
    motion
}

/// A formula that uses any of the operations, and stays finite and of a modest size.
pub fn random_formula(random: &mut fastrand::Rng) -> Curve {
    fn term(random: &mut fastrand::Rng, names: &[&str], depth: u32) -> String {
        const FORMS: [&str; 22] = [
            "(_ + _)",
            "(_ - _)",
            "(_ * _)",
            "(_ / (2 + abs(_)))",
            "-(_)",
            "sin(pi * _)",
            "cos(_)",
            "tan(tanh(_))",
            "atan(_)",
            "asin(sin(_) / 2)",
            "acos(cos(_) / 2)",
            "exp(-abs(_))",
            "log(1 + abs(_))",
            "sqrt(0.1 + abs(_))",
            "pow(tanh(_), 3)",
            "pow(3, sin(_))",
            "pow(sin(_) - 0.3, whole)",
            "min(_, max(_, _))",
            "clamp(_, 0.1, 0.9)",
            "floor(2.3 * t + 0.1)",
            "(t < 0.43 ? _ : _)",
            "(t > 0.21 and t <= 0.58 or t > 0.83 ? _ : _)",
        ];
        match random.usize(..if depth == 0 { 2 } else { 9 }) {
            0 => names[random.usize(..names.len())].into(),
            1 => ["t", "t", "0.7", "-1.5"][random.usize(..4)].into(),
            _ => (FORMS[random.usize(..FORMS.len())]
                .split('_')
                .map(String::from))
            .reduce(|text, next| text + &term(random, names, depth - 1) + &next)
            .unwrap(),
        }
    }
    let local = term(random, &["t", "gain"], 2);
    let result = term(random, &["t", "gain", "float"], 3);
    let whole = random.u32(1..5);
    curve(&format!(
        "formula(whole = {whole}; gain = 0.8; float = t * {local}; t + {result})"
    ))
}
