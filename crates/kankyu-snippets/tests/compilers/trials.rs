//! What is done to each usage example, and where that should leave it: as [`Motion::value`] says, in
//! position, direction and time. Each is restarted in mid-flight.

use kankyu::{Axis, Loop, Motion, Property, Timing};
use kankyu_snippets::{
    Format, Host, Language, NameOrder, Options, Style, export, export_chain, snippet,
};

use crate::runners::Call;
use crate::support::{self, assert_near, chain, curve};

/// The seconds after the delay. The first shows that nothing jumps. The rest are whole eighths, on
/// which no round ends.
const INPUTS: [f64; 7] = [0.0, 0.25, 0.625, 1.25, 1.875, 2.75, 4.625];

/// Motions that take each engine's own tween, if it has one, in each way that it can be set. Of
/// their curves, only `quad-out` is built in.
const CHOSEN: [&str; 18] = [
    "quad-out~1~axis=y~from=40~to=100",
    "quad-out~1~once~0.5~animate=scale~from=2~to=3",
    "quad-out~1~yoyo~0.5~animate=fade~from=0.75~to=0.25",
    "quad-out~1~repeat~0.5~from=-5~to=5",
    "quad-out~1~repeat~times=2~from=1~to=3",
    "quad-out~0.5~yoyo~0.25~times=3~from=1~to=3",
    "quad-out~0.5~yoyo~times=2~from=1~to=3",
    "quad-out~1~mirror~times=2~from=1~to=3",
    "quad-out~2~animate=rotate~from=200~to=500",
    "spring~2~animate=fade~from=1~to=0",
    "linear(0.25, 0.5 20%, 1)~1.5~once~0.5~from=1~to=2",
    "linear(0, 0.5 100%, 1)~0.5~repeat~0.25~times=3~from=1~to=2",
    "keys(0 0.5 0 3, 1 2 0 0)~1~mirror~from=1~to=2",
    "arc~1~axis=y~strength=40",
    "arc~1~once~0.5~animate=fade~strength=-1.5",
    "punch(swings=3)~2~animate=rotate~strength=20",
    "shake(swings=5)~2~strength=8~roll=3",
    "shake(swings=5)~1~mirror~0.5~from=2~strength=8~roll=3",
];

/// The chosen motions, and seeded ones with every field set.
pub fn motions() -> Vec<Motion> {
    let mut random = fastrand::Rng::with_seed(19);
    let curves = [
        "quad-out",
        "spring",
        "punch",
        "quad-out",
        "bounce-in(bounces=5)",
        "shake",
    ];
    let seeded = curves.iter().cycle().take(12).map(|text| {
        let mut motion = support::motion(&curve(text), &mut random);
        motion.duration = Some(0.5 * f64::from(random.u8(1..4)));
        motion.timing.delay = (4.0 * motion.timing.delay).round() / 4.0;
        let effect = &mut motion.effect;
        let unit = [1.0, 0.05, 5.0, 0.02][effect.property as usize];
        for amount in [
            &mut effect.from,
            &mut effect.to,
            &mut effect.strength,
            &mut effect.roll,
        ] {
            *amount = Some(unit * amount.unwrap_or(30.0 * random.f64()));
        }
        motion
    });
    CHOSEN
        .iter()
        .map(|text| text.parse().unwrap())
        .chain(seeded)
        .collect()
}

/// A shake's x + 2 y + 4 roll, or any other motion's value.
pub fn shown(motion: &Motion, elapsed: f64) -> f64 {
    let axes = motion.curve.axes();
    let Some([_, y, roll]) = axes.filter(|_| motion.effect.property == Property::Move) else {
        return motion.value(elapsed);
    };
    let (phase, effect) = (motion.phase(elapsed), motion.effect);
    motion.value(elapsed)
        + 2.0 * effect.offset_strength() * phase.share(&y)
        + 4.0 * effect.roll.unwrap() * phase.share(&roll)
}

/// How to work one kind of example. Its goals and values are as the stage has them: y is up, and an
/// angle is in degrees, clockwise.
///
/// `#` is a number. `NAME` or `STEM` is the motion's name, in Pascal or snake case. `REST` is the
/// property's value at rest, `VALUE` what reads the property, and `FROM` the rest for an offset that
/// states none.
#[derive(Clone, Copy)]
pub struct Driver {
    /// The host's key; empty for the plain example.
    pub host: &'static str,
    /// Declares the `mover`.
    pub start: &'static str,
    pub move_to: &'static str,
    pub play: &'static str,
    pub frame: &'static str,
    /// The goal for each property, in the order of `Property::ALL`.
    pub goals: [&'static str; 4],
    /// The goal of a turn that goes the shortest way to `GOAL`. `NEAREST` is the example's function.
    pub shortest: &'static str,
    /// Each property's present value, and then that of a move along y.
    pub values: [&'static str; 5],
    /// Declares the `mover` of an offset and plays it, where `start` and `play` do not.
    pub offset: Option<[&'static str; 2]>,
    /// The values under an offset, where `values` are not.
    pub offsets: Option<[&'static str; 5]>,
    /// A shake's x + 2 y + 4 roll.
    pub shake: &'static str,
    pub chain: Option<Chains>,
    /// Destroys what moves, and then gives how many tweens still run.
    pub destroy: Option<[&'static str; 2]>,
}

/// How to work an engine's chains. What is between `[[` and `]]` is only for a background that moves.
#[derive(Clone, Copy)]
pub struct Chains {
    pub play: &'static str,
    pub frame: &'static str,
    /// The sprite's place + 2 times the background's, along x and along y.
    pub places: [&'static str; 2],
}

struct Case {
    call: Call,
    expected: Box<dyn Fn(f64) -> f64>,
    tolerance: f64,
    is_angle: bool,
}

/// The cases of one language, each inside `frame`, which has `CODE`, `INDEX`, `STEPS` and `RESULT`.
/// Nothing but their names keeps their code apart.
struct Trials<'a> {
    language: Language,
    frame: [&'a str; 2],
    cases: Vec<Case>,
}

impl Trials<'_> {
    /// Every other case has the other value of every option.
    fn options(&self) -> Options {
        let (mut options, index) = (Options::new(self.language), self.cases.len());
        options.name = format!("case{index}").parse().ok();
        if index % 2 == 1 {
            (options.style, options.order) = (Style::Adjustable, NameOrder::EaseFirst);
            options.namespace = "Game.Juice".parse().ok();
            options.class = "Curves".parse().ok();
        }
        options
    }

    fn number(&self, value: f64) -> String {
        match self.language {
            Language::CSharp | Language::Cpp => format!("{value:?}f"),
            _ => format!("{value:?}"),
        }
    }

    /// Does `go`, and lets the delay and then `seconds` pass, or else `t`. A frame ends with the delay,
    /// as an engine's callback drops the rest of its frame.
    fn run(&self, go: &str, frame: &str, delay: f64, seconds: Option<f64>) -> String {
        let halves = [delay / 2.0; 2].into_iter().filter(|half| *half > 0.0);
        let last = seconds.map_or("t".into(), |seconds| self.number(seconds));
        let frames = halves.map(|half| self.number(half)).chain([last]);
        frames.fold(go.into(), |steps, seconds| {
            steps + "\n\t" + &frame.replace('#', &seconds)
        })
    }

    fn add(
        &mut self,
        [code, steps, result]: [&str; 3],
        size: f64,
        expected: impl Fn(f64) -> f64 + 'static,
    ) {
        let index = self.cases.len().to_string();
        let [framed, entry] = self.frame.map(|template| {
            (template.replace("STEPS", steps).replace("RESULT", result))
                .replace("NAME", "CaseINDEX")
                .replace("STEM", "caseINDEX")
                .replace("INDEX", &index)
                .replace("CODE", code)
        });
        self.cases.push(Case {
            call: Call {
                code: framed,
                entry,
                inputs: INPUTS.into(),
            },
            expected: Box::new(expected),
            tolerance: match () {
                () if result.contains("255") => 2.0 / 255.0,
                // Phaser loses a little time at each turn.
                () if code.contains("Phaser") => 3e-3 * size,
                () => 2e-5 * size,
            },
            is_angle: false,
        });
    }

    /// Runs these `steps` on the motion's example.
    fn add_example(
        &mut self,
        driver: &Driver,
        motion: &Motion,
        steps: &[String],
        expected: impl Fn(f64) -> f64 + 'static,
    ) {
        let (effect, is_offset) = (motion.effect, motion.curve.is_offset());
        let moves = effect.property == Property::Move;
        let values = driver
            .offsets
            .filter(|_| is_offset)
            .unwrap_or(driver.values);
        let (result, swings) = match motion.curve.axes() {
            Some(_) if moves => (driver.shake, 10.0),
            _ if moves && effect.axis == Axis::Y => (values[4], 1.0),
            _ => (values[effect.property as usize], 1.0),
        };
        let start = driver
            .offset
            .filter(|_| is_offset)
            .map_or(driver.start, |own| own[0]);
        let rest = self.number(effect.property.rest());
        let [steps, result] =
            [&[&[start.into()], steps].concat().join("\n\t"), result].map(|text| {
                (text.replace("VALUE", driver.values[effect.property as usize]))
                    .replace("FROM", if effect.from.is_some() { "" } else { "REST" })
                    .replace("REST", &rest)
            });
        let format = driver.host().map_or(Format::Example, Format::Host);
        let code = export(motion, format, &self.options()).unwrap().code;
        let ((from, to), is_angle) = (motion.range(), effect.property == Property::Rotate);
        let size = swings * (from.abs() + to.abs()).max(if is_angle { 10.0 } else { 1.0 });
        self.add([&code, &steps, &result], size, expected);
        self.cases.last_mut().unwrap().is_angle = is_angle;
    }

    /// Plays it, and plays it again in mid-flight.
    fn add_played(&mut self, driver: &Driver, motion: Motion) {
        let own = driver.offset.filter(|_| motion.curve.is_offset());
        let (play, delay) = (own.map_or(driver.play, |own| own[1]), motion.timing.delay);
        let steps = [Some(0.375), None].map(|seconds| self.run(play, driver.frame, delay, seconds));
        self.add_example(driver, &motion.clone(), &steps, move |t| {
            shown(&motion, delay + t)
        });
    }

    /// Sends a motion with no amounts to one goal, and to another in mid-flight.
    fn add_trip(&mut self, driver: &Driver, text: &str) {
        let motion: Motion = text.parse().unwrap();
        let (property, delay) = (motion.effect.property, motion.timing.delay);
        let steps = [(0.7, Some(0.375)), (0.4, None)].map(|(goal, seconds)| {
            let goal = driver.goals[property as usize].replace('#', &self.number(goal));
            self.run(
                &driver.move_to.replace('#', &goal),
                driver.frame,
                delay,
                seconds,
            )
        });
        self.add_example(driver, &motion.clone(), &steps, move |t| {
            let turn = property.rest() + (0.7 - property.rest()) * motion.share(delay + 0.375);
            turn + (0.4 - turn) * motion.share(delay + t)
        });
    }

    /// Turns from 0 to 350 degrees, which is 10 back.
    fn add_shortest_turn(&mut self, driver: &Driver, text: &str) {
        let (motion, mut options): (Motion, _) = (text.parse().unwrap(), self.options());
        options.name = format!("case{}_nearest", self.cases.len()).parse().ok();
        let nearest = snippet(&motion.curve, &options).entry;
        let goal = driver.goals[Property::Rotate as usize].replace('#', &self.number(350.0));
        let goal = driver
            .shortest
            .replace("GOAL", &goal)
            .replace("NEAREST", &nearest);
        let step = self.run(&driver.move_to.replace('#', &goal), driver.frame, 0.0, None);
        self.add_example(driver, &motion.clone(), &[step], move |t| {
            -10.0 * motion.share(t)
        });
    }

    fn add_destroyed(&mut self, driver: &Driver, text: &str) {
        let Some([destroy, running]) = driver.destroy else {
            return;
        };
        let driver = &Driver {
            values: [running; 5],
            offsets: None,
            ..*driver
        };
        let steps = [(driver.play, Some(0.375)), (destroy, Some(0.125))];
        let steps = steps.map(|(go, seconds)| self.run(go, driver.frame, 0.0, seconds));
        let steps = [&steps[..], &[driver.frame.replace('#', "t")]].concat();
        self.add_example(driver, &text.parse().unwrap(), &steps, |_| 0.0);
    }

    /// The `middle` segment moves the background, unless it is a pause.
    fn add_chain(&mut self, driver: &Driver, middle: &str, timing: Timing, axis: Axis) {
        let Some(chains) = driver.chain else {
            return;
        };
        let chain = chain(&["quad-out~2~0.5", middle, "linear~-1~0.5"]);
        let mut options = self.options();
        (options.timing, options.axis) = (timing, axis);
        let format = Format::Host(driver.host().unwrap());
        let code = export_chain(&chain, format, &options).unwrap().code;
        let background = chain.segments()[1].clone();
        let steps = self.run(chains.play, chains.frame, timing.delay, None);
        let parts = steps
            .split("[[")
            .flat_map(|part| part.split("]]"))
            .enumerate();
        let kept = parts.filter(|(index, _)| index % 2 == 0 || background.distance() != 0.0);
        let steps: String = kept.map(|part| part.1).collect();
        self.add(
            [&code, &steps, chains.places[axis as usize]],
            3.0,
            move |t| {
                let seconds = 2.0 * timing.progress(timing.delay + t, 2.0);
                let moved = background.distance() * background.curve().value(seconds - 0.5);
                chain.position(seconds) + 3.0 * moved
            },
        );
    }
}

impl Driver {
    fn host(&self) -> Option<&'static Host> {
        Host::ALL.iter().find(|host| host.key() == self.host)
    }
}

/// `frame` is the code around each example, and the name of its entry.
pub fn check(
    language: Language,
    drivers: &[Driver],
    frame: [&str; 2],
    run: &dyn Fn(&[Call]) -> Vec<Vec<f64>>,
) {
    let mut trials = Trials {
        language,
        frame,
        cases: Vec::new(),
    };
    let timing = |delay, looping, times| Timing::new(delay, looping)?.with_times(times);
    for driver in drivers {
        (motions().into_iter()).for_each(|motion| trials.add_played(driver, motion));
        for text in [
            "quad-out~2",
            "spring~2~yoyo~0.5",
            "spring~2~animate=scale",
            "spring~2~animate=rotate",
            "quad-out~1~repeat~animate=rotate",
            "quad-out~2~once~0.5~animate=fade",
        ] {
            trials.add_trip(driver, text);
        }
        for text in ["quad-out~2~animate=rotate", "spring~2~yoyo~animate=rotate"] {
            trials.add_shortest_turn(driver, text);
        }
        for text in [
            "punch~1~repeat~strength=1",
            "quad-out~1~yoyo~from=0~to=1",
            "spring~1~mirror~0.5~from=0~to=1",
        ] {
            trials.add_destroyed(driver, text);
        }
        for (middle, timing, axis) in [
            (
                "linear~1~1~background",
                timing(0.5, Loop::Once, None),
                Axis::Y,
            ),
            (
                "spring~1~1~background",
                timing(0.0, Loop::Once, None),
                Axis::X,
            ),
            ("linear~0~1", timing(0.0, Loop::Once, None), Axis::Y),
            ("arc~1~1~background", timing(0.5, Loop::Yoyo, None), Axis::Y),
            ("linear~0~1", timing(0.0, Loop::Repeat, None), Axis::X),
            (
                "linear~1~1~background",
                timing(0.5, Loop::Yoyo, Some(2)),
                Axis::X,
            ),
        ] {
            trials.add_chain(driver, middle, timing.unwrap(), axis);
        }
    }
    let calls: Vec<Call> = trials.cases.iter().map(|case| case.call.clone()).collect();
    for (case, values) in trials.cases.iter().zip(run(&calls)) {
        for (t, mut actual) in INPUTS.into_iter().zip(values) {
            let expected = (case.expected)(t);
            if case.is_angle {
                actual -= 360.0 * ((actual - expected) / 360.0).round();
            }
            assert_near(
                actual,
                expected,
                case.tolerance,
                format!("{}\nat {t}", case.call.code),
            );
        }
    }
}
