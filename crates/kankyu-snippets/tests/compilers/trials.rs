//! What is done to each usage example, and where that should leave it. Each is restarted in
//! mid-flight.

use kankyu::{Curve, Loop, Timing};
use kankyu_snippets::{Host, Language, NameOrder, Options, Property, Style, snippet, usage};

use crate::runners::Call;
use crate::support::{assert_near, chain, curve};

const SECONDS: f64 = 2.0;

/// The goals, each with the frames that follow it. `t` is the input.
type Script = &'static [(&'static str, &'static [&'static str])];

const THREE_GOALS: Script = &[
    ("0.3", &["3.0"]),
    ("0.7", &["0.5", "0.25"]),
    ("0.4", &["t"]),
];

/// A frame ends with each delay, as an engine's callback drops the rest of its frame.
const TWO_GOALS: Script = &[("0.7", &["0.5", "0.75"]), ("0.4", &["0.25", "0.25", "t"])];

/// The first input shows that a new goal makes nothing jump.
const INPUTS: [f64; 6] = [0.0, 0.25, 0.625, 1.25, 2.75, 4.625];

/// How to work one kind of example. In `move_to`, `frame` and `goals`, `#` is a number.
#[derive(Clone, Copy)]
pub struct Driver {
    /// The host's key; empty for the plain example.
    pub host: &'static str,
    /// Declares the `mover`.
    pub start: &'static str,
    pub move_to: &'static str,
    pub frame: &'static str,
    /// The goal for each property, in the order of `Property::ALL`.
    pub goals: [&'static str; 4],
    /// Each property's present value.
    pub values: [&'static str; 4],
    /// Whether scale and opacity begin at 1, and not at 0.
    pub begins_whole: bool,
    /// Declares the `mover` of an offset, where `start` does not.
    pub offset_start: Option<&'static str>,
    pub play: &'static str,
    /// Each property's value under an offset, in degrees for an angle, where `values` does not.
    pub offsets: Option<[&'static str; 4]>,
    /// A shake's x + 2 y + 4 roll.
    pub shake: &'static str,
    /// Plays a chain, and gives the sprite's x + 2 times the background's.
    pub chain: Option<[&'static str; 2]>,
    /// Whether it works only chains, and among them the engine's own sequence of built-ins.
    pub is_for_chains: bool,
}

struct Case {
    call: Call,
    expected: Box<dyn Fn(f64) -> f64>,
    tolerance: f64,
}

/// The cases of one language, each inside `frame`, which has `CODE`, `INDEX`, `STEPS` and `RESULT`.
struct Trials<'a> {
    language: Language,
    frame: [&'a str; 2],
    cases: Vec<Case>,
}

fn timing(delay: f64, looping: Loop) -> Timing {
    Timing::new(delay, looping).unwrap()
}

impl Trials<'_> {
    /// Half of the cases have the other value of every option.
    fn options(&self, index: usize, timing: Timing) -> Options {
        let mut options = Options::new(self.language);
        (options.property, options.timing) = (Property::ALL[index], timing);
        (options.strength, options.roll) = (Some([0.75, 0.25, 3.0, -0.5][index]), Some(2.0));
        if index % 2 == 1 {
            (options.style, options.order) = (Style::Adjustable, NameOrder::EaseFirst);
            options.namespace = "Game.Juice".parse().ok();
            options.class = "Easings".parse().ok();
            options.seconds = Some(SECONDS);
        }
        options
    }

    /// The statements that do `start`, and then `go` for each goal of the script.
    fn steps(&self, driver: &Driver, [start, go]: [&str; 2], script: Script) -> String {
        let suffix = match self.language {
            Language::CSharp | Language::Cpp => "f",
            _ => "",
        };
        let with = |template: &str, number: &str| match number {
            "t" => template.replace('#', number),
            _ => template.replace('#', &[number, suffix].concat()),
        };
        let mut steps = vec![start.to_string()];
        for (goal, frames) in script {
            steps.push(with(go, goal));
            steps.extend(frames.iter().map(|seconds| with(driver.frame, seconds)));
        }
        steps.join("\n\t")
    }

    fn add(&mut self, [code, steps, result]: [&str; 3], expected: impl Fn(f64) -> f64 + 'static) {
        let has_bytes = result.contains("255");
        // Phaser loses a little time at each turn.
        let is_late = code.contains("Phaser");
        let [code, entry] = self.frame.map(|template| {
            template
                .replace("INDEX", &self.cases.len().to_string())
                .replace("STEPS", steps)
                .replace("RESULT", result)
                .replace("CODE", code)
        });
        self.cases.push(Case {
            call: Call {
                code,
                entry,
                inputs: INPUTS.into(),
            },
            expected: Box::new(expected),
            tolerance: match (has_bytes, is_late) {
                (true, _) => 1.5 / 255.0,
                (_, true) => 3e-3,
                _ => 2e-5,
            },
        });
    }

    /// Engines have the first curve built in; the second overshoots.
    fn add_trips(&mut self, driver: &Driver, index: usize) {
        let go = driver.move_to.replace('#', driver.goals[index]);
        let (result, rest) = (driver.values[index], driver.rest(index));
        for curve in ["quad-out", "spring"].map(curve) {
            let code = driver.example(&curve, &self.options(index, Timing::default()));
            let steps = self.steps(driver, [driver.start, &go], THREE_GOALS);
            self.add([&code, &steps, result], move |t| {
                let turn = 0.3 + 0.4 * curve.value(0.75 / SECONDS);
                turn + (0.4 - turn) * curve.value(t / SECONDS)
            });
        }
        let (text, timing) = [
            ("quad-out", timing(0.5, Loop::Yoyo)),
            ("spring", timing(0.0, Loop::Repeat)),
            ("quad-out", timing(0.5, Loop::Once)),
            ("quad-out", timing(0.5, Loop::Repeat)),
        ][index];
        let code = driver.example(&curve(text), &self.options(index, timing));
        let steps = self.steps(driver, [driver.start, &go], TWO_GOALS);
        self.add([&code, &steps, result], move |t| {
            let eased = |elapsed| curve(text).value(timing.progress(elapsed, SECONDS));
            let turn = rest + (0.7 - rest) * eased(1.25);
            turn + (0.4 - turn) * eased(0.5 + t)
        });
    }

    fn add_offset(&mut self, driver: &Driver, index: usize, text: &str, timing: Timing) {
        let (curve, options) = (curve(text), self.options(index, timing));
        let (strength, rest) = (options.strength.unwrap(), driver.rest(index));
        let (result, parts) = match curve.axes().filter(|_| index == 0) {
            Some([x, y, roll]) => {
                let parts = vec![(x, strength), (y, 2.0 * strength), (roll, 4.0 * 2.0)];
                (driver.shake, parts)
            }
            None => {
                let values = driver.offsets.unwrap_or(driver.values);
                (values[index], vec![(curve.clone(), strength)])
            }
        };
        let start = driver.offset_start.unwrap_or(driver.start);
        let steps = self.steps(driver, [start, driver.play], TWO_GOALS);
        self.add(
            [&driver.example(&curve, &options), &steps, result],
            move |t| {
                let progress = timing.progress(0.5 + t, SECONDS);
                let each = parts
                    .iter()
                    .map(|(curve, size)| size * curve.value(progress));
                rest + each.sum::<f64>()
            },
        );
    }

    fn add_chain(&mut self, driver: &Driver, middle: &'static str, timing: Timing) {
        let Some([play, result]) = driver.chain else {
            return;
        };
        let second = format!("{middle}~1~1~background");
        let chain = chain(&["quad-out~2~0.5", &second, "linear~-1~0.5"]);
        let sequence = driver
            .host()
            .unwrap()
            .sequence(&chain, &self.options(0, timing));
        let steps = self.steps(driver, [driver.start, play], &TWO_GOALS[1..]);
        self.add([&sequence.unwrap().code, &steps, result], move |t| {
            let seconds = SECONDS * timing.progress(0.5 + t, SECONDS);
            chain.position(seconds) + 3.0 * curve(middle).value(seconds - 0.5)
        });
    }
}

impl Driver {
    fn host(&self) -> Option<&Host> {
        Host::ALL.iter().find(|host| host.key() == self.host)
    }

    fn rest(&self, index: usize) -> f64 {
        f64::from(self.begins_whole && index % 2 == 1)
    }

    fn example(&self, curve: &Curve, options: &Options) -> String {
        match self.host() {
            Some(host) => host.example(curve, SECONDS, options).code,
            None => snippet(curve, options).code + "\n" + &usage(curve, SECONDS, options).code,
        }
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
    for driver in drivers {
        trials.add_chain(driver, "arc", timing(0.5, Loop::Yoyo));
        if driver.is_for_chains {
            trials.add_chain(driver, "linear", timing(0.5, Loop::Once));
            trials.add_chain(driver, "hermite", Timing::default());
            continue;
        }
        let offsets = [
            ("punch(swings=3, decay=2)", Timing::default()),
            ("shake", timing(0.0, Loop::Repeat)),
            ("punch(swings=3, decay=2)", timing(0.5, Loop::Yoyo)),
            ("arc", timing(0.5, Loop::Once)),
        ];
        for (index, (text, timing)) in offsets.into_iter().enumerate() {
            let mut driver = *driver;
            if index == 3 && (driver.host == "unity" || driver.host.ends_with("tween")) {
                driver.start =
                    "Tweens.Running = null; var mover = new Mover { group = new CanvasGroup() };";
            }
            trials.add_trips(&driver, index);
            trials.add_offset(&driver, index, text, timing);
        }
        trials.add_offset(driver, 0, "shake(swings=5)", Timing::default());
    }
    let calls: Vec<Call> = trials.cases.iter().map(|case| case.call.clone()).collect();
    for (case, values) in trials.cases.iter().zip(run(&calls)) {
        for (t, actual) in INPUTS.into_iter().zip(values) {
            let what = format!("{}\nat {t}", case.call.code);
            assert_near(actual, (case.expected)(t), case.tolerance, what);
        }
    }
}
