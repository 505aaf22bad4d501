use kankyu::{Loop, Timing};
use kankyu_snippets::{
    Axis, CSharpMaths, Language, Options, Property, Snippet, Trajectory, animation_curve, css,
    css_bezier, godot_curve, lookup_table,
};

use crate::curves::KEYED;
use crate::runners::shaders::in_chromium;
use crate::runners::{Call, input, numbered, pasted, results, run};
use crate::support::{assert_near, chain, curve, defaults, ordinary, variants};
use crate::workshop::Workshop;

/// A motion, and its position at some progress.
struct Case {
    name: String,
    motion: Trajectory,
    seconds: f64,
    travel: f64,
    position: Box<dyn Fn(f64) -> f64>,
}

fn cases() -> Vec<Case> {
    let curves = [
        defaults(),
        KEYED.map(curve).into(),
        ordinary(3, 1),
        variants(3, 0),
    ]
    .concat()
    .into_iter()
    .map(|curve| Case {
        name: curve.to_string(),
        motion: Trajectory::of_curve(&curve, 0.75),
        seconds: 0.75,
        travel: 1.0,
        position: Box::new(move |t| curve.value(t)),
    });
    let chains = [
        (chain(&["linear~10~1", "rate-out~-10~1~background"]), 20.0),
        (chain(&["quad-out~4~0.5", "bounce-out~-4~1.375"]), 4.0),
        (
            chain(&["steps(3)~-2~0.7", "ease~0~0.2", "spring~-1~1.1"]),
            -3.0,
        ),
        (chain(&["punch~-2~0.5", "arc~0.5~0.25"]), -2.0),
    ];
    let chains = chains.into_iter().map(|(chain, travel)| Case {
        name: format!("{chain:?}"),
        motion: Trajectory::of_chain(&chain),
        seconds: chain.seconds(),
        travel,
        position: Box::new(move |t| chain.position(t * chain.seconds())),
    });
    curves.chain(chains).collect()
}

/// Progress that keeps clear of round numbers, where steps jump.
fn progress() -> Vec<f64> {
    (0..211)
        .map(|step| (f64::from(step) + 0.377) / 211.0)
        .collect()
}

/// Checks that results, in shares of the travel, keep each export's own claim and `tolerance`.
fn check(
    target: &str,
    cases: &[Case],
    snippets: &[Snippet],
    shares: Vec<Vec<f64>>,
    tolerance: f64,
) {
    let mut worst = 0.0_f64;
    for ((case, snippet), shares) in cases.iter().zip(snippets).zip(shares) {
        let claim = snippet
            .approximation
            .as_ref()
            .map_or(0.0, |found| found.error);
        // This one is vertical in the middle, where 32-bit keys cannot stand close enough.
        if (target, case.name.as_str()) == ("keyframes", "flutter:Curves.easeInOutExpo") {
            let found = snippet.approximation.as_ref().unwrap();
            assert!(found.missed_tolerance == Some(tolerance) && claim < 0.01);
        } else {
            assert!(
                claim <= tolerance,
                "{target} of {} claims {claim}",
                case.name
            );
        }
        for (t, actual) in progress().into_iter().zip(shares) {
            let expected = (case.position)(t) / case.travel;
            // Chromium's Béziers are up to 1.2e-5 off, and it prints six digits.
            assert_near(
                actual,
                expected,
                1.02 * claim + 5e-5,
                format!("{target} of {} at {t}", case.name),
            );
            worst = worst.max((actual - expected).abs());
        }
    }
    println!(
        "{target}: {} motions, largest error {worst:.2e}",
        cases.len()
    );
}

fn played_by_chromium(target: &str, export: fn(&Trajectory, &Options) -> Snippet, tolerance: f64) {
    let cases = cases();
    let rule = |(index, case): (usize, &Case)| {
        let mut options = numbered(&Options::default(), "rule", index);
        (options.property, options.strength) = (Property::Rotate, Some(1.0));
        let mut rule = export(&case.motion, &options);
        // An animation's goal is there to be edited.
        rule.code = rule.code.replace("rotate: 90deg", "rotate: 1deg");
        rule
    };
    let snippets: Vec<Snippet> = cases.iter().enumerate().map(rule).collect();
    let call = |(snippet, case): (&Snippet, &Case)| {
        Call::of(
            snippet.clone(),
            &progress()
                .iter()
                .map(|t| t * case.seconds)
                .collect::<Vec<_>>(),
        )
    };
    let calls: Vec<Call> = snippets.iter().zip(&cases).map(call).collect();
    let output = in_chromium(
        &Workshop::new(target),
        "css",
        vec![(pasted(&calls), input(&calls))],
    );
    check(
        target,
        &cases,
        &snippets,
        results(&calls, &output),
        tolerance,
    );
}

#[test]
fn css_plays_within_its_tolerance() {
    played_by_chromium("css", |motion, options| css(motion, 0.002, options), 0.002);
}

#[test]
fn css_waits_loops_and_adds_offsets_to_what_is_there() {
    let there_and_back = chain(&["quad-out~4~1", "arc~2~0.5", "linear~-1~0.5"]);
    let [x, y, roll] = curve("shake").axes().unwrap();
    let alone = |text, size| {
        (
            Trajectory::of_curve(&curve(text), 2.0),
            vec![(curve(text), size)],
        )
    };
    // Each with the curves that it plays, and their sizes in the sum that chromium.js reads.
    let cases = [
        (Property::Move, Loop::Once, alone("back-out", 1.0)),
        (Property::Move, Loop::Yoyo, alone("quad-out", 2.0 * 100.0)),
        (Property::Move, Loop::Repeat, alone("arc", 2.0 * 0.5)),
        (Property::Scale, Loop::Once, alone("punch", 4.0 * 0.5)),
        (Property::Fade, Loop::Yoyo, alone("pulse", 8.0 * -0.5)),
        (
            Property::Move,
            Loop::Repeat,
            (
                Trajectory::of_curve(&x, 2.0),
                vec![(x.clone(), 0.5), (y, 1.0), (roll, 3.0)],
            ),
        ),
        (
            Property::Move,
            Loop::Yoyo,
            (Trajectory::of_chain(&there_and_back), Vec::new()),
        ),
    ];
    let timing = |looping| Timing::new(0.5, looping).unwrap();
    let inputs: Vec<f64> = progress().iter().map(|t| t * 7.0).collect();
    let mut calls = Vec::new();
    for (index, (property, looping, (motion, _))) in cases.iter().enumerate() {
        let mut options = numbered(&Options::default(), "rule", index);
        (options.property, options.timing, options.axis) = (*property, timing(*looping), Axis::Y);
        options.strength = (*property != Property::Fade).then_some(0.5);
        options.roll = Some(3.0);
        calls.push(Call::of(css(motion, 0.002, &options), &inputs));
    }
    let jobs = vec![(pasted(&calls), input(&calls))];
    let output = in_chromium(&Workshop::new("css-timing"), "css", jobs);
    for (index, values) in results(&calls, &output).into_iter().enumerate() {
        let (_, looping, (_, parts)) = &cases[index];
        for (&seconds, actual) in inputs.iter().zip(values) {
            let t = timing(*looping).progress(seconds, 2.0);
            let add = |(sum, most): (f64, f64), (curve, size): &(kankyu::Curve, f64)| {
                (sum + size * curve.value(t), most + size.abs())
            };
            let (expected, size) = match parts.is_empty() {
                true => (2.0 * there_and_back.position(2.0 * t), 2.0 * 3.0),
                false => parts.iter().fold((0.0, 0.0), add),
            };
            let what = format!("{} at {seconds}", calls[index].code);
            assert_near(actual, expected, 0.0021 * size, what);
        }
    }
}

#[test]
fn godot_curves_keep_their_tolerance() {
    let mut cases = cases();
    cases.drain(defaults().len() + KEYED.len()..cases.len() - 4);
    let options = Options::new(Language::GdScript);
    let (mut snippets, mut calls) = (Vec::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        let export = godot_curve(&case.motion, 0.002, &numbered(&options, "export", index));
        // Godot 3 has another name for `sample`.
        let value = format!("{}().interpolate(t) / {:?}", export.entry, case.travel);
        let name = format!("go{index}");
        calls.push(Call::wrapping(
            options.language,
            &export.code,
            &name,
            &value,
            &progress(),
        ));
        snippets.push(export);
    }
    check(
        "Godot",
        &cases,
        &snippets,
        run("curve", &options, &calls),
        0.002,
    );
}

#[test]
fn the_nearest_bezier_plays_within_its_stated_error() {
    played_by_chromium("bezier", css_bezier, f64::INFINITY);
}

/// Runs exports whose function takes progress for a curve and seconds for a chain.
fn run_exports(
    target: &str,
    options: &Options,
    cases: &[Case],
    export: &dyn Fn(&Trajectory, &Options) -> Snippet,
    tolerance: f64,
) {
    let snippet =
        |(index, case): (usize, &Case)| export(&case.motion, &numbered(options, "export", index));
    let snippets: Vec<Snippet> = cases.iter().enumerate().map(snippet).collect();
    let call = |(snippet, case): (&Snippet, &Case)| {
        let length = if case.name.starts_with("Chain") {
            case.seconds
        } else {
            1.0
        };
        Call::of(
            snippet.clone(),
            &progress().iter().map(|t| t * length).collect::<Vec<_>>(),
        )
    };
    let calls: Vec<Call> = snippets.iter().zip(cases).map(call).collect();
    let values = run(target, options, &calls).into_iter().zip(cases);
    let shares =
        values.map(|(values, case)| values.iter().map(|value| value / case.travel).collect());
    check(target, cases, &snippets, shares.collect(), tolerance);
}

#[test]
fn keyframes_keep_their_tolerance() {
    let export = |motion: &Trajectory, options: &Options| animation_curve(motion, 0.002, options);
    let mut options = Options::new(Language::CSharp);
    options.maths = Some(CSharpMaths::Unity);
    run_exports("keyframes", &options, &cases(), &export, 0.002);
}

#[test]
fn lookup_tables_keep_their_stated_error_in_every_language() {
    let mut cases = cases();
    cases.drain(defaults().len() + KEYED.len()..cases.len() - 4);
    for &language in Language::ALL {
        let export = |motion: &Trajectory, options: &Options| lookup_table(motion, 33, options);
        run_exports(
            "table",
            &Options::new(language),
            &cases,
            &export,
            f64::INFINITY,
        );
    }
    let coarse = lookup_table(
        &Trajectory::of_curve(&curve("bounce-out"), 1.0),
        21,
        &Options::default(),
    );
    assert_near(
        coarse.approximation.unwrap().error,
        0.078,
        5e-4,
        "21 even stops on a bounce",
    );
}
