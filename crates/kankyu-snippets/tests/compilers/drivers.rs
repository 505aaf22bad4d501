//! Plays the type of a recipe or a timeline frame by frame, in each language, beside the core.

use kankyu_snippets::{Language, Options};

use crate::runners::{Call, input, results, run, scripts};
use crate::support::assert_near;
use crate::workshop::Workshop;

/// 10, 30 and 140 frames a second.
const FRAMES_PER_TENTH: [usize; 3] = [1, 3, 14];

/// When the values are read, in tenths of a second.
const MOMENTS: [usize; 12] = [1, 2, 3, 4, 5, 6, 8, 9, 11, 13, 15, 40];

/// What is done with a type. Members are named in snake case.
pub struct Play {
    /// With its namespace.
    pub name: String,
    /// Whether it has 64 bits.
    pub is_wide: bool,
    /// The tenth of a second at which a method is called, that method, and its arguments.
    pub commands: Vec<(usize, String, Vec<f64>)>,
    /// After each frame, the first of these adds 1 to `seen`, the second 2, and so on.
    pub flags: Vec<String>,
    /// Each is an expression in the language.
    pub readings: Vec<String>,
}

/// The core's side of a [`Play`].
pub trait Model: Clone {
    /// Gives the commands of this tenth of a second.
    fn command(&mut self, tenth: usize);
    /// Plays a frame, and gives what that adds to `seen`.
    fn update(&mut self, dt: f64) -> f64;
    fn readings(&self, seen: f64) -> Vec<f64>;
}

/// How a test drives a type in one language. Capitals are blanks.
pub struct Driver {
    pub language: Language,
    /// Plays the frames that [`inputs`] asks for, and gives one of the readings.
    function: &'static str,
    entry: &'static str,
    /// Gives a command in the frame that starts at a tenth of a second.
    event: &'static str,
    number: &'static str,
    member: fn(&str) -> String,
    /// Follows the name of a value that has no index.
    read: &'static str,
    /// A flag as a number.
    flag: &'static str,
    /// The usual namespace, and that of the options.
    pub homes: [&'static str; 2],
}

impl Driver {
    /// Reads a value, perhaps of the item at an index.
    pub fn value(&self, name: &str, index: Option<usize>) -> String {
        let after = index.map_or(self.read.into(), |index| format!("({index})"));
        format!("it.{}{after}", (self.member)(name))
    }

    /// Reads a flag, as a number.
    pub fn flag(&self, name: &str) -> String {
        self.flag.replace('#', &self.value(name, None))
    }

    /// The type's `code`, and a function that plays it.
    pub fn call(&self, index: usize, code: &str, play: &Play) -> Call {
        let number = |value: &f64| self.number.replace('#', &format!("{value:?}"));
        let event = |(tenth, name, arguments): &(usize, String, Vec<f64>)| {
            let list = Vec::from_iter(arguments.iter().map(number)).join(", ");
            let call = format!("it.{}({list})", (self.member)(name));
            (self.event.replace("TENTH", &tenth.to_string())).replace("COMMAND", &call)
        };
        let weighed = |(flag, weight): (&String, u32)| {
            format!("{} * ({}) + ", number(&weight.into()), self.flag(flag))
        };
        let reported = String::from_iter(play.flags.iter().zip(1..).map(weighed)) + &number(&0.0);
        let floats = match self.language {
            Language::Rust => ["f32", "f64"],
            _ => ["float", "double"],
        };
        let function = (self.function)
            .replace("REPORTED", &reported)
            .replace(
                "EVENTS",
                &String::from_iter(play.commands.iter().map(event)),
            )
            .replace("READINGS", &play.readings.join(", "))
            .replace("TYPE", &play.name)
            .replace("REAL", floats[usize::from(play.is_wide)])
            .replace("INDEX", &index.to_string());
        Call {
            code: [code, &function].concat(),
            entry: self.entry.replace("INDEX", &index.to_string()),
            inputs: inputs(play.readings.len()),
        }
    }

    /// Compiles all the calls at once, and gives the results of each.
    pub fn run(&self, name: &str, calls: &[Call]) -> Vec<Vec<f64>> {
        if self.language != Language::GdScript {
            return run(name, &Options::new(self.language), calls);
        }
        let shop = Workshop::new(&format!("{name}-gdscript"));
        shop.write("input", &input(calls));
        results(calls, &scripts::gdscript_objects(&shop, calls))
    }
}

pub const RUST: Driver = Driver {
    language: Language::Rust,
    function: "
#[allow(clippy::unnecessary_cast, clippy::erasing_op, clippy::identity_op, unused_parens)]
fn playINDEX(t: f32) -> f32 {
    let (which, per_tenth, tenths) = (t as usize / 10000, t as usize / 100 % 100, t as usize % 100);
    let (mut it, mut seen) = (TYPE::default(), 0.0);
    for _frame in 0..tenths * per_tenth {
        EVENTS
        it.update(0.1 / per_tenth as REAL);
        seen += REPORTED;
    }
    [READINGS][which] as f32
}
",
    entry: "playINDEX",
    event: "if _frame == TENTH * per_tenth { COMMAND; }\n",
    number: "#",
    member: str::to_string,
    read: "()",
    flag: "REAL::from(#)",
    homes: [""; 2],
};

pub const CSHARP: Driver = Driver {
    language: Language::CSharp,
    function: "
static class PlayINDEX {
    public static float Go(float t) {
        int which = (int)t / 10000, perTenth = (int)t / 100 % 100, tenths = (int)t % 100;
        var it = new TYPE();
        float seen = 0;
        for (int frame = 0; frame < tenths * perTenth; frame++) {
            EVENTS
            it.Update((REAL)0.1 / perTenth);
            seen += REPORTED;
        }
        return (float)new REAL[] { READINGS }[which];
    }
}
",
    entry: "PlayINDEX.Go",
    event: "if (frame == TENTH * perTenth) COMMAND;\n",
    number: "#f",
    member: pascal,
    read: "",
    flag: "# ? 1 : 0",
    homes: ["", "Game."],
};

pub const CPP: Driver = Driver {
    language: Language::Cpp,
    function: "
static float playINDEX(float t) {
    const int which = int(t) / 10000, per_tenth = int(t) / 100 % 100, tenths = int(t) % 100;
    TYPE it;
    REAL seen = 0;
    for (int frame = 0; frame < tenths * per_tenth; ++frame) {
        EVENTS
        it.update(REAL(0.1 / per_tenth));
        seen += REPORTED;
    }
    const REAL readings[] = {READINGS};
    return float(readings[which]);
}
",
    entry: "playINDEX",
    event: "if (frame == TENTH * per_tenth) { COMMAND; }\n",
    number: "REAL(#)",
    member: str::to_string,
    read: "()",
    flag: "REAL(#)",
    homes: ["easing::", "game::"],
};

pub const TYPESCRIPT: Driver = Driver {
    language: Language::TypeScript,
    function: "
function playINDEX(t: number) {
  const [which, perTenth, tenths] = [Math.floor(t / 10000), Math.floor(t / 100) % 100, t % 100];
  const it = new TYPE();
  let seen = 0;
  for (let frame = 0; frame < tenths * perTenth; frame++) {
    EVENTS
    it.update(0.1 / perTenth);
    seen += REPORTED;
  }
  return [READINGS][which];
}
",
    entry: "playINDEX",
    event: "if (frame === TENTH * perTenth) COMMAND;\n",
    number: "#",
    member: |name| name[..1].to_string() + &pascal(name)[1..],
    read: "",
    flag: "Number(#)",
    homes: [""; 2],
};

pub const GDSCRIPT: Driver = Driver {
    language: Language::GdScript,
    function: "

func drive(code):
\tvar per_tenth = int(code) / 100 % 100
\tvar it = self
\tvar seen = 0.0
\tfor frame in int(code) % 100 * per_tenth:
EVENTS\t\tit.update(0.1 / per_tenth)
\t\t# gdlint: ignore=max-line-length
\t\tseen += REPORTED
\t# gdlint: ignore=max-line-length
\treturn [READINGS][int(code) / 10000]
",
    entry: "drive",
    event: "\t\tif frame == TENTH * per_tenth:\n\t\t\tCOMMAND\n",
    number: "#",
    member: str::to_string,
    read: "()",
    flag: "float(#)",
    homes: [""; 2],
};

/// Each input has a reading's index, the frames in a tenth of a second, and the tenths to play, in
/// two decimal digits each.
pub fn inputs(readings: usize) -> Vec<f64> {
    let mut inputs = Vec::new();
    for per_tenth in FRAMES_PER_TENTH {
        for tenths in MOMENTS {
            let code = |which| (which * 10_000 + per_tenth * 100 + tenths) as f64;
            inputs.extend((0..readings).map(code));
        }
    }
    inputs
}

/// Holds the results for [`inputs`] to those of the `model`, whose readings have these `names`.
pub fn compare(model: &impl Model, names: &[String], found: &[f64]) {
    let mut found = found.iter();
    for per_tenth in FRAMES_PER_TENTH {
        let (mut model, mut seen, dt) = (model.clone(), 0.0, 0.1 / per_tenth as f64);
        for tenths in 1..=MOMENTS[MOMENTS.len() - 1] {
            model.command(tenths - 1);
            seen += (1..per_tenth).map(|_| model.update(dt)).sum::<f64>();
            // A moment can be that of a jump, as where it comes to rest. Rounding picks a side.
            let sides = [-1e-5, 0.0, 1e-5].map(|shift| {
                let mut side = model.clone();
                let seen = seen + side.update(dt + shift);
                side.readings(seen)
            });
            seen += model.update(dt);
            for (index, name) in names
                .iter()
                .enumerate()
                .filter(|_| MOMENTS.contains(&tenths))
            {
                let actual = *found.next().unwrap();
                let gap = |value: &f64| (value - actual).abs();
                let expected = sides.iter().map(|side| side[index]);
                let nearest = expected.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap();
                let what = format!("{name} at {tenths}00 ms, {per_tenth}0 fps");
                assert_near(actual, nearest, 2e-4 * (1.0 + actual.abs()), what);
            }
        }
    }
}

pub fn pascal(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split(['-', '_']).map(capitalised).collect()
}
