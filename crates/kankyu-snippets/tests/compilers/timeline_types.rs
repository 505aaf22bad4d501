//! Plays timelines' types, with interruptions and at several frame rates, beside the core's player.

use fastrand::Rng;
use kankyu::recipes::Recipe;
use kankyu::timeline::{Player, Property, Timeline, examples};
use kankyu_snippets::{Options, Precision, timeline};

use crate::drivers::{self, Driver, Model, Play, compare, inputs};
use crate::runners::{Call, STAND_INS, input, native, numbered, results};
use crate::workshop::Workshop;

/// Between them, these have every kind of clip, track and marker. Each is played once and in loops.
const PARTS: [&str; 5] = [
    // Overlaps, a cut to elsewhere, offsets over moves, and an opacity that overshoots.
    "clip=card.x~back-out~0.4~once~0.05~from=10~to=120|clip=card.x~quad-in~0.3~once~0.27~to=0\
    |clip=card.x~linear~0.2~once~0.63~from=-40~to=-5|clip=card.x~punch~0.55~once~0.12~strength=-9\
    |clip=card.y~shake~0.7~strength=6|clip=card.opacity~back-in-out~0.47~from=0~to=1\
    |clip=card.opacity~pulse~0.3~once~0.4~strength=-0.4|marker=open~0.33|marker=go~0|marker=open~0.51",
    // Two sequences, copies and colours.
    "object=row~button~count=3~stagger=0.07|clip=row.x~cubic-out~0.3~from=-50~to=4~spread=-12\
    |clip=row.x~quad-in~0.23~to=0~spread=-1~sequence=close|clip=row.scale~arc~0.26~strength=0.2~spread=0.1\
    |clip=row.colour~back-out~0.35~from=#ff8800~to=#2040c0|clip=panel.opacity~quad-out~0.2~from=0~to=1\
    |clip=panel.colour~pulse~0.31~to=#ff0000~sequence=close|clip=panel.colour~linear~0.25~to=#000000\
    |clip=panel.opacity~linear~0.1~once~0.07~from=0.5~to=0~sequence=close|marker=shut~0.15~sequence=close\
    |marker=shut~0.03",
    // Clips that loop, that jump as they start, or that do not end where their curves do.
    "clip=bird.y~quad-out~0.13~mirror~times=3~to=30|clip=bird.x~sine-in~0.17~yoyo~0.02~times=2~to=8\
    |clip=bird.rotation~arc~0.11~repeat~0.06~times=4~strength=20|clip=bird.scale~linear(0.2, 0.9)~0.43~from=0\
    |clip=bird.score~steps(3, jump-start)~0.37~to=90|clip=bird.scale-x~spring~0.9~once~0.01~from=2",
    // It is over before an interruption has faded.
    "clip=dot.x~linear~0.045~from=0~to=9",
    "marker=now~0",
];

const TIMINGS: [&str; 4] = ["", "~once~0.125", "~repeat", "~yoyo~0.035"];

/// Names that no language takes as they are, and the members that they become.
const AWKWARD: (&str, [&str; 7], [&str; 2]) = (
    "timeline(sequence=self|sequence=閉じる|clip=static.cast~linear~0.33~to=1~sequence=self\
    |clip=is.resting~linear~0.33~to=2~sequence=self|clip=カード.x~linear~0.33~to=3~sequence=閉じる\
    |clip=a1.x~linear~0.33~to=4~sequence=self|clip=a 1.x~linear~0.33~to=5~sequence=self\
    |clip=3 </summary> */ {type} \\.é~linear~0.33~to=3.14~sequence=self\
    |clip=from.a1 x~linear~0.33~to=7~sequence=self|marker=<b> & \\~0.15~sequence=self)",
    [
        "track_static_cast",
        "track_is_resting",
        "object_3_x",
        "a1_x",
        "a_1_x_2",
        "object_3_summary_type_e",
        "track_from_a1_x",
    ],
    ["play_self_sequence", "play_sequence_2"],
);

/// The tenths of a second at which the sequences are started, by turns.
const STARTS: [usize; 5] = [1, 3, 5, 12, 30];

/// Any few clips and markers. No time falls on a frame.
fn random_timeline(random: &mut Rng) -> Timeline {
    let curves = [
        "linear",
        "back-out",
        "sine-in-out",
        "bounce-out",
        "arc",
        "punch",
        "pulse",
    ];
    let sequences = &["in", "out", "again"][..random.usize(1..=3)];
    let mut parts = Vec::from_iter(sequences.iter().map(|it| format!("sequence={it}")));
    let (count, stagger) = (random.u32(1..4), random.f64() * 0.1);
    parts.push(format!("object=row~text~count={count}~stagger={stagger}"));
    for _ in 0..random.usize(1..12) {
        let track = random.choice(["row.x", "row.opacity", "row.colour", "dot.x", "dot.opacity"]);
        let (track, curve) = (track.unwrap(), random.choice(curves).unwrap());
        let (seconds, start) = (
            0.1 + random.f64() * 0.4,
            random.f64() * f64::from(random.u8(0..2)),
        );
        let (looping, times) = random
            .choice([("once", ""), ("once", ""), ("yoyo", "~times=2")])
            .unwrap();
        let mut clip = format!("clip={track}~{curve}~{seconds}~{looping}~{start}{times}");
        for key in ["from", "to", "spread"] {
            clip += &match track {
                _ if random.bool() => String::new(),
                "row.colour" if key == "spread" => String::new(),
                "row.colour" => format!("~{key}=#{:06x}", random.u32(..1 << 24)),
                _ => format!("~{key}={}", f64::from(random.i8(-2..4)) / 2.0),
            };
        }
        let sequence = random.choice(sequences).unwrap();
        parts.push(format!("{clip}~sequence={sequence}"));
        if random.u8(..4) == 0 {
            parts.push(format!("marker=beat~{}~sequence={sequence}", random.f64()));
        }
    }
    let timing = random.choice(TIMINGS).unwrap();
    format!("timeline({}){timing}", parts.join("|"))
        .parse()
        .unwrap()
}

#[derive(Clone, Copy)]
enum Reading {
    /// A track, a copy, and for a colour which of its primaries.
    Track(usize, u32, Option<usize>),
    Resting,
    Markers,
}

/// A timeline, and what its type's members should be called.
#[derive(Clone)]
struct Specimen {
    timeline: Timeline,
    player: Player,
    /// The method of each sequence.
    methods: Vec<String>,
    /// Each marker's name, and its method.
    markers: Vec<(String, String)>,
    readings: Vec<(Reading, String)>,
}

impl Specimen {
    fn new(timeline: Timeline) -> Self {
        let snake = |text: String| text.replace(['-', ' '], "_");
        let mut readings = Vec::new();
        for (index, track) in timeline.tracks().iter().enumerate() {
            let object = &timeline.objects()[track.object];
            let parts = match track.property {
                Property::Colour => vec![(Some(0), "red"), (Some(1), "green"), (Some(2), "blue")],
                _ => vec![(None, track.property.key())],
            };
            readings.extend(parts.into_iter().map(|(primary, word)| {
                let name = snake(format!("{} {word}", object.name));
                (Reading::Track(index, object.count - 1, primary), name)
            }));
        }
        readings.extend([
            (Reading::Resting, "is_resting".into()),
            (Reading::Markers, "seen".into()),
        ]);
        let method = |name: &String| snake(format!("play {name}")).replace("play_play", "play");
        let markers = timeline.markers().iter().map(|it| &it.name);
        let mut markers =
            Vec::from_iter(markers.map(|it| (it.clone(), snake(format!("passed {it}")))));
        markers.sort();
        markers.dedup();
        Self {
            player: Player::new(&timeline),
            methods: timeline.sequences().iter().map(method).collect(),
            markers,
            readings,
            timeline,
        }
    }

    fn all() -> Vec<Self> {
        let texts = PARTS
            .iter()
            .flat_map(|it| TIMINGS.map(|end| format!("timeline({it}){end}")));
        let mut timelines = Vec::from_iter(texts.map(|it| it.parse::<Timeline>().unwrap()));
        for (_, example) in examples() {
            // Otherwise it may end just as it is started again, where rounding decides what happens.
            let mut parts = example.parts();
            parts.timing.delay = 0.013;
            timelines.push(Timeline::new(parts).unwrap());
        }
        timelines.extend(Recipe::named("staggered-list").unwrap().timeline());
        timelines.push(Timeline::default());
        let mut random = Rng::with_seed(1);
        timelines.extend((0..8).map(|_| random_timeline(&mut random)));
        let mut awkward = Self::new(AWKWARD.0.parse().unwrap());
        (awkward.readings.iter_mut().zip(AWKWARD.1)).for_each(|(it, name)| it.1 = name.into());
        awkward.methods = AWKWARD.2.map(String::from).into();
        awkward.markers[0].1 = "passed_b".into();
        timelines
            .into_iter()
            .map(Self::new)
            .chain([awkward])
            .collect()
    }

    /// The tenth of a second of each start, and its sequence.
    fn starts(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        STARTS.into_iter().zip((0..self.methods.len()).cycle())
    }

    fn call(&self, driver: &Driver, index: usize) -> Call {
        let mut options = Options::new(driver.language);
        if index > 0 {
            options = numbered(&options, "timed", index);
        }
        if index % 3 == 2 {
            (options.precision, options.namespace) = (Precision::Double, "game".parse().ok());
        }
        let snippet = timeline::code(&self.timeline, &options).unwrap();
        let read = |(reading, name): &(Reading, String)| match *reading {
            Reading::Track(_, copy, _) => driver.value(name, (copy > 0).then_some(copy as usize)),
            Reading::Resting => driver.flag(name),
            Reading::Markers => name.clone(),
        };
        // Every type has `play`, for its first sequence.
        let method = |tenth, sequence: usize| match tenth == STARTS[0] {
            true => "play".into(),
            false => self.methods[sequence].clone(),
        };
        let play = Play {
            name: snippet.entry,
            is_wide: options.precision == Precision::Double,
            commands: (self
                .starts()
                .map(|(at, it)| (at, method(at, it), Vec::new())))
            .collect(),
            flags: self.markers.iter().map(|it| it.1.clone()).collect(),
            readings: self.readings.iter().map(read).collect(),
        };
        driver.call(index, &snippet.code, &play)
    }

    fn check(&self, found: &[f64]) {
        let names = self
            .readings
            .iter()
            .map(|it| format!("{} of {}", it.1, self.timeline));
        compare(self, &Vec::from_iter(names), found);
    }
}

impl Model for Specimen {
    fn command(&mut self, tenth: usize) {
        for (_, sequence) in self.starts().filter(|it| it.0 == tenth) {
            self.player
                .play(&self.timeline.sequences()[sequence])
                .unwrap();
        }
    }

    fn update(&mut self, dt: f64) -> f64 {
        self.player.update(dt);
        let weighed = self.markers.iter().zip(1..);
        weighed
            .filter(|it| self.player.passed(&it.0.0))
            .map(|it| f64::from(it.1))
            .sum()
    }

    fn readings(&self, seen: f64) -> Vec<f64> {
        let read = |(reading, _): &(Reading, String)| match *reading {
            Reading::Track(track, copy, None) => self.player.get(track, copy).number(),
            Reading::Track(track, copy, Some(it)) => self.player.get(track, copy).rgb()[it],
            Reading::Resting => self.player.is_resting().into(),
            Reading::Markers => seen,
        };
        self.readings.iter().map(read).collect()
    }
}

fn agree_with_the_player(driver: &Driver) {
    let specimens = Specimen::all();
    let calls = Vec::from_iter(
        specimens
            .iter()
            .enumerate()
            .map(|(at, it)| it.call(driver, at)),
    );
    for (specimen, found) in specimens.iter().zip(driver.run("timelines", &calls)) {
        specimen.check(&found);
    }
}

#[test]
fn rust_timelines_play_as_the_core_does() {
    agree_with_the_player(&drivers::RUST);
}

#[test]
fn csharp_timelines_play_as_the_core_does() {
    agree_with_the_player(&drivers::CSHARP);
}

#[test]
fn cpp_timelines_play_as_the_core_does() {
    agree_with_the_player(&drivers::CPP);
}

#[test]
fn typescript_timelines_play_as_the_core_does() {
    agree_with_the_player(&drivers::TYPESCRIPT);
}

#[test]
fn gdscript_timelines_play_as_the_core_does() {
    agree_with_the_player(&drivers::GDSCRIPT);
}

const SCENE: &str = "timeline(object=card~card~count=2~stagger=0.07\
    |clip=card.x~back-out~0.4~from=0~to=64~spread=10|clip=card.y~arc~0.4~strength=20\
    |clip=card.scale~quad-out~0.3~from=0.5|clip=card.scale-x~quad-in~0.3~from=-1\
    |clip=card.colour~linear~0.35~to=#2040c0|clip=card.opacity~linear~0.25~from=0\
    |clip=panel.rotation~linear~0.3~to=45~sequence=turn|clip=panel.opacity~linear~0.3~to=0~sequence=turn\
    |clip=text.colour~pulse~0.45~to=#ff0000|marker=dealt~0.15)";

/// Each of [`SCENE`]'s readings, from the scene. The second card was put at (2, 3).
const PLAY_SCENE: &str = "
static class PlayScene {
    public static float Go(float t) {
        int which = (int)t / 10000, perTenth = (int)t / 100 % 100, tenths = (int)t % 100;
        var it = MonoBehaviour.Instantiate<CardTimelineBehaviour>();
        var sprite = new SpriteRenderer();
        var group = new CanvasGroup();
        var image = new Image();
        var card = new Transform { localPosition = new Vector3(2, 3), Beside = sprite };
        it.cardTransforms = new[] { new Transform(), card, null };
        it.panelTransform = new Transform { Beside = group };
        it.textTransform = new Transform { Beside = image };
        it.playOnStart = false;
        it.ignoreTimeScale = true;
        float seen = 0;
        it.passedDealt.AddListener(() => seen++);
        for (int frame = 0; frame < tenths * perTenth; frame++) {
            EVENTS
            it.Frame(0.1f / perTenth, 0);
        }
        return new[] {
            (card.localPosition.x - 2) * 32, (card.localPosition.y - 3) * 32,
            card.localScale.y, card.localScale.x / card.localScale.y,
            sprite.color.r, sprite.color.g, sprite.color.b, sprite.color.a,
            -it.panelTransform.localRotation.eulerAngles.z, group.alpha,
            image.color.r, image.color.g, image.color.b, it.motion.IsResting ? 1 : 0, seen,
        }[which];
    }
}
";

#[test]
fn a_unity_component_moves_its_scene_as_the_core_plays() {
    let scene = Specimen::new(SCENE.parse().unwrap());
    let event = |(tenth, sequence): (usize, usize)| {
        let method = drivers::pascal(&scene.methods[sequence]);
        format!("if (frame == {tenth} * perTenth) it.{method}();\n")
    };
    let play = PLAY_SCENE.replace("EVENTS", &String::from_iter(scene.starts().map(event)));
    let code = timeline::unity_component(&scene.timeline, &Options::default()).code + &play;
    let mut calls = vec![Call {
        code,
        entry: "PlayScene.Go".into(),
        inputs: inputs(scene.readings.len()),
    }];
    // The others need only compile.
    calls.extend(Specimen::all().iter().enumerate().map(|(index, it)| {
        Call {
            code: timeline::unity_component(
                &it.timeline,
                &numbered(&Options::default(), "timed", index),
            )
            .code,
            entry: "PlayScene.Go".into(),
            inputs: Vec::new(),
        }
    }));
    let shop = Workshop::new("timelines-unity");
    shop.write("input", &input(&calls));
    let output = native::csharp_beside(&shop, &calls, "float", &format!("{STAND_INS}/recipes"));
    scene.check(&results(&calls, &output)[0]);
}
