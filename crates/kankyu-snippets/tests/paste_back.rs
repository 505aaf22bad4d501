//! Whatever Kankyu writes pastes back as the same motion.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::engines::Engine;
use kankyu::follow::{Follower, Kind};
use kankyu::input::{Hints, Note, Reading, Subject, read};
use kankyu::{Curve, Loop, Motion, Timing, catalogue};
use kankyu_snippets::{
    Format, Host, Language, Options, Snippet, Style, call, export, follow, snippet,
};

const SECONDS: f64 = 0.8;
const TOLERANCE: f64 = 0.002;

/// The catalogue, and curves with parameters of every sort.
fn curves() -> Vec<Curve> {
    let tuned = [
        "back-out(peak=15%)",
        "elastic-in-out(amplitude=2, period=0.4, exact-ends=true)",
        "keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)",
        "keys(0 0 0 2 0.3 0.6, 1 1 0 0 0.5 0.3)",
        "dotween:Ease.OutElastic(amplitude=2)",
        "formula(k = 3; u = t - 1; t < 0.2 ? k * t * t : 1 + 1.71875 * pow(u, 3))",
    ];
    let listed = catalogue().into_iter().map(|entry| entry.curve);
    listed
        .chain(tuned.map(|text| text.parse().unwrap()))
        .collect()
}

fn lasting(curve: &Curve) -> Motion {
    Motion {
        duration: Some(SECONDS),
        ..curve.clone().into()
    }
}

/// The texts that did not paste back, each with what was read.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn check(
        &mut self,
        label: &str,
        text: &str,
        hints: Hints,
        is_right: &dyn Fn(&Reading) -> bool,
    ) {
        match read(text, &hints) {
            Ok(readings) if is_right(&readings[0]) => {}
            Ok(readings) => self
                .0
                .push(format!("{label}: {:.200}", format!("{:?}", readings[0]))),
            Err(error) => self.0.push(format!("{label}: {error}")),
        }
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(
            self.0.is_empty(),
            "{} faults:\n{}",
            self.0.len(),
            self.0.join("\n")
        );
    }
}

/// Whether the reading is within `tolerance` of the curve, away from the times of any jumps.
fn follows(reading: &Reading, curve: &Curve, tolerance: f64) -> bool {
    let mut times = (0..200).map(|step| (f64::from(step) + 0.37) / 200.0);
    let gap = |read: &Curve, t| (read.value(t) - curve.value(t)).abs();
    reading
        .curve()
        .is_some_and(|read| times.all(|t| gap(read, t) <= tolerance))
}

/// The error that an export admits to, and a little for its rounding.
fn claimed(export: &Snippet) -> f64 {
    1e-4 + 1.05 * export.approximation.as_ref().map_or(0.0, |it| it.error)
}

#[test]
fn every_snippet_pastes_back_in_every_language() {
    let mut faults = Faults::default();
    for &language in Language::ALL {
        for (curve, &style) in curves()
            .iter()
            .flat_map(|curve| Style::ALL.iter().map(move |style| (curve, style)))
        {
            let mut options = Options::new(language);
            (options.style, options.seconds) = (style, Some(SECONDS));
            let code = snippet(curve, &options).code;
            faults.check(
                &format!("{curve} in {language:?}"),
                &code,
                Hints::default(),
                &|reading| reading.curve() == Some(curve) && reading.seconds == Some(SECONDS),
            );
        }
        let limited = [
            "damp(wrap=360)",
            "smooth-damp(max-speed=5)",
            "spring(stiffness=123.456, damping=12.345, mass=1.25, wrap=6.283185307179586, max-speed=12.5)",
        ];
        let plain = Kind::ALL.iter().map(|kind| Follower::new(*kind));
        for follower in plain.chain(limited.map(|text| text.parse().unwrap())) {
            let code = follow::snippet(&follower, &Options::new(language)).code;
            faults.check(
                &format!("{follower} in {language:?}"),
                &code,
                Hints::default(),
                &|reading| reading.subject == Subject::Follower(follower.clone()),
            );
        }
    }
    faults.assert_none();
}

#[test]
fn every_example_pastes_back_with_its_duration() {
    let mut faults = Faults::default();
    for curve in curves() {
        let is_right = |reading: &Reading| {
            follows(reading, &curve, TOLERANCE) && reading.seconds == Some(SECONDS)
        };
        for &language in Language::ALL {
            let options = Options::new(language);
            let code = export(&lasting(&curve), Format::Example, &options)
                .unwrap()
                .code;
            faults.check(
                &format!("{curve} in {language:?}"),
                &code,
                Hints::default(),
                &is_right,
            );
        }
        for host in Host::ALL {
            let code = host
                .example(&curve, SECONDS, &Options::new(host.language()))
                .code;
            faults.check(
                &format!("{curve} for {}", host.key()),
                &code,
                Hints::default(),
                &is_right,
            );
        }
    }
    faults.assert_none();
}

#[test]
fn a_whole_motion_pastes_back_from_every_form() {
    let (mut faults, mut random) = (Faults::default(), fastrand::Rng::with_seed(19));
    let curves = [
        "quad-out",
        "back-out",
        "spring",
        "shake",
        "arc",
        "steps(3, jump-start)",
    ];
    for text in curves.iter().cycle().take(24) {
        let mut motion = support::motion(&support::curve(text), &mut random);
        motion.effect.from.get_or_insert(0.25);
        let plain = Language::ALL.iter().flat_map(|&language| {
            [Format::Function, Format::Example].map(|format| (format, language))
        });
        let hosts = Host::ALL
            .iter()
            .map(|host| (Format::Host(host), host.language()));
        for (format, language) in plain.chain(hosts) {
            let code = export(&motion, format, &Options::new(language))
                .unwrap()
                .code;
            let is_right = |reading: &Reading| {
                let read = reading.motion().unwrap().unwrap();
                let is_same = |seconds| (read.value(seconds) - motion.value(seconds)).abs() < 1e-3;
                (0..40).map(|step| 0.31 * f64::from(step)).all(is_same)
                    && (read.effect.property, read.effect.axis, read.effect.roll)
                        == (
                            motion.effect.property,
                            motion.effect.axis,
                            motion.effect.roll,
                        )
                    && reading.notes.is_empty()
            };
            let label = format!("{motion} as {format:?} in {language:?}");
            faults.check(&label, &code, Hints::default(), &is_right);
        }
    }
    faults.assert_none();
}

#[test]
fn a_turns_way_to_its_nearest_goal_is_no_second_motion() {
    for text in ["quad-out~0.5", "bounce-in(bounces=5)~0.5"] {
        let plain = Language::ALL
            .iter()
            .map(|&language| (Format::Example, language));
        let hosts = Host::ALL
            .iter()
            .map(|host| (Format::Host(host), host.language()));
        for (format, language) in plain.chain(hosts) {
            let [scaling, turning] = ["scale", "rotate"].map(|property| {
                let motion = format!("{text}~animate={property}").parse().unwrap();
                export(&motion, format, &Options::new(language))
                    .unwrap()
                    .code
            });
            let summary = |code| {
                let readings = read(code, &Hints::default()).unwrap().into_iter();
                Vec::from_iter(readings.map(|it| (it.subject, it.seconds, it.notes)))
            };
            assert!(turning.contains("the shortest way"), "{turning}");
            assert_eq!(summary(&turning), summary(&scaling), "{turning}");
        }
    }
}

#[test]
fn an_edit_to_the_code_is_read_or_noted() {
    let motion: Motion = "back-out~0.5~yoyo~0.25~from=40~to=100".parse().unwrap();
    let edited = |format, language, old, new| {
        let code = export(&motion, format, &Options::new(language))
            .unwrap()
            .code;
        assert!(code.contains(old), "{code}");
        read(&code.replace(old, new), &Hints::default())
            .unwrap()
            .remove(0)
    };
    for language in [Language::CSharp, Language::Cpp] {
        let reading = edited(Format::Function, language, " 40", " -30");
        assert_eq!(reading.effect.from, Some(-30.0));
        assert_eq!(
            edited(Format::Function, language, "0.25f", "2.0f").delay,
            Some(2.0)
        );
    }
    let dotween = Format::Host(Host::of(Engine::named("dotween").unwrap()).unwrap());
    let notes = edited(dotween, Language::CSharp, "0.25f", "2f").notes;
    assert!(
        matches!(&notes[..], [Note::Assumed(it)] if it.name == "delay"),
        "{notes:?}"
    );
    let reading = edited(dotween, Language::CSharp, "Ease.OutBack", "Ease.InQuad");
    assert!(follows(&reading, &support::curve("quad-in"), 1e-6));
}

#[test]
fn an_edited_formula_is_read_by_its_body_and_not_by_its_comment() {
    let edited = |text: &str, options: &Options, old: &str, new: &str| {
        let code = snippet(&support::curve(text), options).code;
        let is_comment = |line: &str| line.trim().starts_with(['/', '#', '-']);
        let edit = |line: &str| match is_comment(line) {
            true => line.to_string(),
            false => line.replace(old, new),
        };
        let changed = Vec::from_iter(code.lines().map(edit)).join("\n");
        assert_ne!(changed.trim(), code.trim());
        read(&changed, &Hints::default()).map(|mut readings| readings.remove(0))
    };
    for &language in Language::ALL {
        let mut options = Options::new(language);
        let reading = edited("quad-in", &options, "t * t", "t * t * t").unwrap();
        assert_eq!(reading.curve(), Some(&support::curve("cubic-in")));
        assert!(matches!(reading.notes[1], Note::Misnamed { .. }));
        let refusal = edited(
            "linear(0, 0.1, 0.3, 0.35, 0.5, 0.6, 0.8, 1)",
            &options,
            "0.35",
            "0.4",
        )
        .unwrap_err();
        assert!(refusal.to_string().contains("loop"), "{refusal}");
        for &style in Style::ALL {
            options.style = style;
            for (text, old, new) in [
                ("back-out(overshoot=2.5)", "2.5", "3.5"),
                ("formula(k = 2.5; t * exp(k * t - k))", "2.5", "3.5"),
                ("cubic-bezier(0.25, 0, 0.5, 1)", "0.25", "0.125"),
                ("spring(stiffness=150)", "150", "151"),
            ] {
                // The tuned style has these two as numbers that were worked out from them.
                if style == Style::Adjustable || old == "2.5" {
                    let reading = edited(text, &options, old, new).unwrap();
                    let expected = support::curve(&text.replace(old, new));
                    assert!(
                        follows(&reading, &expected, 1e-2 * f64::from(old == "150") + 1e-6),
                        "{text} in {language:?}: {reading:?}"
                    );
                    assert_ne!(reading.curve(), Some(&support::curve(text)));
                }
            }
        }
    }
}

#[test]
fn any_formula_reads_back_from_its_code_alone() {
    let mut random = fastrand::Rng::with_seed(7);
    for index in 0..24 {
        let curve = support::random_formula(&mut random);
        for &language in Language::ALL {
            let mut options = Options::new(language);
            options.style = Style::ALL[index % 2];
            let code = snippet(&curve, &options).code;
            let read = kankyu::formula::read(&code).unwrap_or_else(|it| panic!("{it}\n{code}"));
            for t in (0..20).map(|step| (f64::from(step) + 0.37) / 20.0) {
                support::assert_near(read.value(t), curve.value(t), 1e-9, &code);
            }
        }
    }
}

#[test]
fn an_edit_is_told_beside_the_motions_timing() {
    let motion: Motion = "quad-in~0.5~yoyo".parse().unwrap();
    let code = export(&motion, Format::Function, &Options::default())
        .unwrap()
        .code;
    let readings = read(&code.replace("t * t", "t * t * 0.9"), &Hints::default()).unwrap();
    assert_eq!(readings[0].looping, Some(Loop::Yoyo));
    assert!(
        matches!(
            readings[0].notes[..],
            [Note::Misnamed { .. }, Note::Flaw(_)]
        ),
        "{readings:?}"
    );
}

#[test]
fn an_edited_ease_is_read_or_noted() {
    let edited = |text: &str, old, new| {
        let (curve, options) = (support::curve(text), Options::default());
        let mut codes = Host::ALL
            .iter()
            .map(|host| host.example(&curve, SECONDS, &options).code);
        let code = codes
            .find(|code| code.contains("const EASE: Ease"))
            .unwrap();
        read(&code.replace(old, new), &Hints::default())
            .unwrap()
            .remove(0)
    };
    let reading = edited("back-out", "Ease::BackOut", "Ease::QuadIn");
    assert_eq!(reading.curve(), Some(&support::curve("quad-in")));
    let reading = edited("back-out(overshoot=2.5)", ", 2.5", ", 3.5");
    assert!(
        matches!(reading.notes[..], [Note::Assumed(_)]),
        "{reading:?}"
    );
}

#[test]
fn a_timed_call_or_spring_line_pastes_back_or_notes_what_it_loses() {
    let mut faults = Faults::default();
    let timings = [
        "once~0.25",
        "repeat",
        "yoyo~0.25",
        "mirror",
        "repeat~times=3",
        "mirror~times=3",
    ];
    for timing in timings {
        let spring: Motion = format!("spring~own~{timing}").parse().unwrap();
        let lines = kankyu::springs::motion_lines(&spring).into_iter().flatten();
        let mut codes = Vec::from_iter(lines.map(|line| (line.code, None)));
        for &engine in Engine::ALL {
            let motion = Motion {
                timing: spring.timing,
                ..lasting(&engine.curves()[2])
            };
            codes.extend(call(&motion).unwrap().map(|call| (call.code, Some(engine))));
        }
        for (code, engine) in codes {
            let mut hints = Hints::default();
            hints.engine = engine;
            faults.check(&code, &code, hints, &|reading| {
                let is_noted = reading
                    .notes
                    .iter()
                    .any(|it| matches!(it, Note::LeftOut(_)));
                is_noted || reading.motion().unwrap().unwrap().timing == spring.timing
            });
        }
    }
    faults.assert_none();
}

#[test]
fn every_call_pastes_back_as_its_engines_curve() {
    let mut faults = Faults::default();
    for &engine in Engine::ALL {
        let mut hints = Hints::default();
        (hints.engine, hints.seconds) = (Some(engine), Some(SECONDS));
        for plain in engine.curves() {
            let tune = |curve: Curve, (parameter, _): (&kankyu::Parameter, f64)| {
                curve.with(parameter.name, parameter.usual.1).unwrap()
            };
            for curve in [plain.parameters().fold(plain.clone(), tune), plain.clone()] {
                let code = call(&lasting(&curve)).unwrap().unwrap().code;
                // Where an engine needs no call, Kankyu writes only a comment that says so.
                if !code.lines().all(|line| line.starts_with("//")) {
                    faults.check(&code, &code, hints, &|reading| {
                        follows(reading, &curve, 1e-6)
                    });
                }
            }
        }
    }
    faults.assert_none();
}

#[test]
fn every_css_export_pastes_back_with_its_timing() {
    let mut faults = Faults::default();
    for curve in curves() {
        for (looping, format) in [
            (Loop::Once, Format::Css),
            (Loop::Repeat, Format::Css),
            (Loop::Yoyo, Format::Css),
            (Loop::Once, Format::CssBezier),
        ] {
            let mut motion = Motion::from(curve.clone()).with_duration(Some(SECONDS));
            motion.timing = Timing::new(0.25, looping).unwrap();
            let export = match export(&motion, format, &Options::default()) {
                Err(_) if format == Format::CssBezier => continue,
                outcome => outcome.unwrap(),
            };
            let label = format!("{curve}, {looping}");
            faults.check(&label, &export.code, Hints::default(), &|reading| {
                follows(reading, &motion.curve, claimed(&export))
                    && (reading.seconds, reading.delay) == (Some(SECONDS), Some(0.25))
                    && reading.looping.unwrap_or_default() == looping
            });
            let count = read(&export.code, &Hints::default()).map(|readings| readings.len());
            assert_eq!(
                count,
                Ok(1 + usize::from(curve.family() == "shake")),
                "{label}"
            );
        }
    }
    faults.assert_none();
}

#[test]
fn every_keyframe_export_pastes_back() {
    let (mut faults, mut options) = (Faults::default(), Options::new(Language::Cpp));
    options.samples = Some(64);
    for curve in curves() {
        let motion = Motion::over(curve.clone(), SECONDS);
        for format in [
            Format::AnimationCurve,
            Format::GodotCurve,
            Format::Table,
            Format::Svg,
        ] {
            let export = export(&motion, format, &options).unwrap();
            faults.check(
                &format!("{curve} as {format:?}"),
                &export.code,
                Hints::default(),
                &|reading| follows(reading, &curve, claimed(&export) + TOLERANCE),
            );
        }
    }
    faults.assert_none();
}
