//! Each engine's program takes a list of steps for each timeline, and prints what is shown after each.

use std::collections::BTreeSet;

use kankyu::Loop;
use kankyu::timeline::{Player, Property, Timeline};
use kankyu_snippets::{Host, Options, Unsupported, timeline};

use super::{POSE, copies, pose, timelines, value};
use crate::runners::{Call, STAND_INS, native, numbered, scripts};
use crate::support::assert_near;
use crate::workshop::Workshop;

/// A step that makes everything anew. One below it starts a sequence, and one above it is a frame.
const NEW: f64 = 0.0;

/// The plain numbers that are read, which are those whose names stay as they are.
const NUMBERS: [&str; 2] = ["glow", "heat"];

/// At each frame rate, the sequences interrupt each other, and then each starts at rest.
fn steps(timeline: &Timeline) -> Vec<f64> {
    let mut steps = Vec::new();
    let count = timeline.sequences().len();
    // About 2, 23, 59 and 144 frames a second, none of which ends on a jump or a marker.
    for frame in [0.434783, 0.043291, 0.016863, 0.006959] {
        steps.push(NEW);
        for (turn, seconds) in [0.17, 0.06, 0.26, 1.3, 1.3, 0.12, 1.3]
            .into_iter()
            .enumerate()
        {
            steps.push(-1.0 - (turn % count) as f64);
            steps.extend(vec![frame; f64::ceil(seconds / frame) as usize]);
        }
    }
    steps
}

/// A timeline in one engine.
struct Trial {
    timeline: Timeline,
    code: String,
    class: String,
    steps: Vec<f64>,
}

fn capitalised(words: &str) -> String {
    let word = |word: &str| word[..1].to_uppercase() + &word[1..];
    each(
        words.split([' ', '_']).filter(|it| !it.is_empty()),
        "",
        word,
    )
}

fn each<T>(items: impl IntoIterator<Item = T>, joint: &str, write: impl Fn(T) -> String) -> String {
    Vec::from_iter(items.into_iter().map(write)).join(joint)
}

impl Trial {
    /// Those that the host does not refuse. Only the three that cannot wait before a loop refuse any.
    fn all(key: &str) -> Vec<Self> {
        let host = Host::ALL.iter().find(|host| host.key() == key).unwrap();
        let trial = |(index, timeline): (usize, Timeline)| {
            let options = numbered(&Options::default(), &key[..4], index);
            let (timing, snippet) = (
                timeline.timing(),
                timeline::in_host(&timeline, host, &options),
            );
            let is_late = timing.looping != Loop::Once && timing.delay > 0.0;
            if is_late && !["dotween", "gsap"].contains(&key) {
                assert_eq!(snippet, Err(Unsupported::Delay));
                return None;
            }
            let snippet = snippet.unwrap();
            Some(Self {
                steps: steps(&timeline),
                timeline,
                code: snippet.code,
                class: snippet.entry,
            })
        };
        timelines()
            .into_iter()
            .enumerate()
            .filter_map(trial)
            .collect()
    }

    /// The arguments of its constructor, out of a list of `nodes`. `list` is given those of an object
    /// that has copies.
    fn arguments(&self, node: &str, list: fn(&str) -> String) -> String {
        let all = copies(&self.timeline);
        each(
            self.timeline.objects().iter().enumerate(),
            ", ",
            |(index, object)| {
                let own = all.iter().enumerate().filter(|it| it.1.0 == index);
                let nodes = each(own, ", ", |(at, _)| format!("{node}[{at}]"));
                if object.count == 1 {
                    nodes
                } else {
                    list(&nodes)
                }
            },
        )
    }

    /// What `write` makes of each sequence's step, and of its name unless that is `play`.
    fn plays(&self, joint: &str, write: fn(i32, &str) -> String) -> String {
        each(
            self.timeline.sequences().iter().zip(1..),
            joint,
            |(name, number)| write(-number, if name == "play" { "" } else { name }),
        )
    }

    fn markers(&self) -> Vec<&str> {
        let names = self.timeline.markers().iter().map(|it| it.name.as_str());
        let distinct = BTreeSet::from_iter(names.filter(|name| name.is_ascii()));
        distinct.into_iter().collect()
    }

    fn numbers(&self) -> Vec<(usize, &Property, String)> {
        let tracks = self.timeline.tracks().iter();
        let named = tracks.filter(|it| NUMBERS.contains(&it.property.key()));
        Vec::from_iter(named.map(|it| {
            let object = &self.timeline.objects()[it.object].name;
            (
                it.object,
                &it.property,
                format!("motion.{object}.{}", it.property.key()),
            )
        }))
    }

    fn list_of_steps(&self, suffix: &str) -> String {
        each(&self.steps, ", ", |step| format!("{step:?}{suffix}"))
    }

    /// After each step: each copy's pose, the plain numbers, and how often each marker was passed.
    fn expected(&self) -> Vec<(f64, f64, String)> {
        let (timeline, mut all) = (&self.timeline, Vec::new());
        let (mut player, mut passes) = (Player::new(timeline), Vec::new());
        for (index, &step) in self.steps.iter().enumerate() {
            if step == NEW {
                (player, passes) = (Player::new(timeline), vec![0; self.markers().len()]);
            } else if step > NEW {
                player.update(step);
                let markers = passes.iter_mut().zip(self.markers());
                markers.for_each(|(count, name)| *count += player.times_passed(name));
            } else if player.is_resting() || timeline.timing().looping == Loop::Once {
                player
                    .play(&timeline.sequences()[(-1.0 - step) as usize])
                    .unwrap();
            }
            // A first step of a curve shows with the first frame.
            let slack = if step < NEW { f64::INFINITY } else { 0.0 };
            let elapsed = player.elapsed();
            let mut add = |value, tolerance: f64, what: &str| {
                all.push((
                    value,
                    tolerance + slack,
                    format!("{what}, {elapsed} s in, at step {index}"),
                ));
            };
            for copy in copies(timeline) {
                for (value, (what, tolerance)) in
                    pose(&player, timeline, copy).into_iter().zip(POSE)
                {
                    add(value, tolerance, &format!("{what} of {copy:?}"));
                }
            }
            for (object, property, name) in self.numbers() {
                add(
                    value(&player, timeline, (object, 0), property).number(),
                    0.002,
                    &name,
                );
            }
            (passes.iter().zip(self.markers())).for_each(|it| add((*it.0).into(), 0.0, it.1));
        }
        all
    }
}

fn compare(trials: &[Trial], output: &str) {
    let mut found = output
        .split_whitespace()
        .map(|it| it.parse::<f64>().unwrap());
    for trial in trials {
        for (expected, tolerance, what) in trial.expected() {
            let what = format_args!("{what} of {}: {}", trial.class, trial.timeline);
            assert_near(found.next().unwrap(), expected, tolerance, what);
        }
    }
    assert_eq!(found.next(), None);
}

#[test]
fn dotween_and_primetween_sequences_move_as_the_core_does() {
    let trials = Vec::from_iter(["dotween", "primetween"].into_iter().flat_map(Trial::all));
    let call = |trial: &Trial| {
        let Trial { code, class, .. } = trial;
        let (steps, count) = (trial.list_of_steps("f"), copies(&trial.timeline).len());
        let arguments = trial.arguments("nodes", |nodes| format!("new[] {{ {nodes} }}"));
        let plays = trial.plays("\n", |step, name| {
            format!("if (step == {step}) motion.Play{}();", capitalised(name))
        });
        let markers = each(trial.markers().iter().enumerate(), "\n", |(index, name)| {
            format!(
                "motion.Passed{} += () => passes[{index}]++;",
                capitalised(name)
            )
        });
        let numbers = each(trial.numbers(), "", |it| format!("shown.Add({});", it.2));
        let marker_count = trial.markers().len();
        let code = format!(
            r#"{code}
static class Test{class} {{ public static float Go(float t) {{
    {class} motion = null; var nodes = new Transform[{count}]; var passes = new float[0];
    var shown = new System.Collections.Generic.List<float>();
    foreach (float step in new[] {{ {steps} }}) {{
        if (step == 0) {{
            PlayerLoop.Frame = null; passes = new float[{marker_count}];
            nodes = System.Array.ConvertAll(nodes, _ => new Transform());
            motion = new {class}({arguments});
            {markers}
        }}
        {plays}
        if (step > 0) PlayerLoop.Frame(step);
        foreach (var node in nodes) shown.AddRange(node.Pose);
        {numbers} shown.AddRange(passes);
    }}
    System.Console.WriteLine(string.Join(" ", shown.ConvertAll(it => it.ToString(System.Globalization.CultureInfo.InvariantCulture))));
    return float.NaN;
}} }}"#
        );
        Call {
            code,
            entry: format!("Test{class}.Go"),
            inputs: vec![0.0],
        }
    };
    let (shop, calls) = (
        Workshop::new("tweens-unity"),
        Vec::from_iter(trials.iter().map(call)),
    );
    shop.write("input", &crate::runners::input(&calls));
    let output = native::csharp_beside(&shop, &calls, "float", &format!("{STAND_INS}/timelines"));
    // The calls' own results come last.
    compare(&trials, output.trim_end_matches(['N', 'a', '\n']));
}

#[test]
fn cocos2d_x_actions_move_as_the_core_does() {
    let trials = Trial::all("cocos2d-x");
    let function = |trial: &Trial| {
        let Trial { code, class, .. } = trial;
        let (steps, count) = (trial.list_of_steps("f"), copies(&trial.timeline).len());
        let arguments = trial.arguments("&nodes", |nodes| format!("{{{nodes}}}"));
        let plays = trial.plays("\n", |step, name| {
            format!("if (step == {step}) motion.play{}();", capitalised(name))
        });
        let markers = each(trial.markers().iter().enumerate(), "\n", |(index, name)| {
            format!(
                "made->passed{} = [&] {{ passes[{index}]++; }};",
                capitalised(name)
            )
        });
        let numbers = each(trial.numbers(), "", |it| format!("print({{{}}});", it.2));
        let (marker_count, namespace) = (
            trial.markers().len(),
            class.to_lowercase().replace("motion", "_motion"),
        );
        format!(
            r#"{code}
void test{class}() {{
    {namespace}::{class}* made = nullptr; Node nodes[{count}]; std::vector<float> passes;
    for (float step : {{ {steps} }}) {{
        if (step == 0) {{
            delete made; passes.assign({marker_count}, 0);
            for (auto& node : nodes) node = Node();
            made = new {namespace}::{class}({arguments});
            {markers}
        }}
        auto& motion = *made;
        {plays}
        if (step > 0) for (auto& node : nodes) node.frame(step);
        for (auto& node : nodes) print(node.pose());
        {numbers} print(passes);
    }}
}}"#
        )
    };
    let (shop, functions) = (
        Workshop::new("tweens-cocos2d-x"),
        each(&trials, "\n", function),
    );
    let calls = each(&trials, "", |it| format!("test{}();", it.class));
    let program = format!(
        r#"#include <cstdio>
#include <vector>
void print(const std::vector<float>& all) {{ for (float it : all) printf("%.9g\n", double(it)); }}
{functions}
int main() {{ {calls} }}
"#
    );
    shop.write("main.cpp", &program);
    let flags = format!("{} -I '{STAND_INS}/timelines'", native::CXX_FLAGS);
    compare(
        &trials,
        &shop.run(&format!("g++ {flags} main.cpp -o main && ./main")),
    );
}

#[test]
fn gsap_timelines_move_as_the_core_does() {
    let (trials, shop) = (Trial::all("gsap"), Workshop::new("tweens-gsap"));
    let test = |trial: &Trial| {
        let Trial { code, class, .. } = trial;
        shop.write(&format!("{class}.ts"), code);
        let (steps, count) = (trial.list_of_steps(""), copies(&trial.timeline).len());
        let arguments = trial.arguments("nodes", |nodes| format!("[{nodes}]"));
        let plays = trial.plays("\n", |step, name| {
            format!("if (step === {step}) motion.play{}();", capitalised(name))
        });
        let markers = each(trial.markers().iter().enumerate(), "\n", |(index, name)| {
            format!(
                "motion.passed{} = () => passes[{index}]++;",
                capitalised(name)
            )
        });
        let numbers = each(trial.numbers(), "", |it| format!("{},", it.2));
        let marker_count = trial.markers().len();
        format!(
            r#"import {{ {class} }} from "./{class}.js";
{{
  let motion!: {class}, nodes: HTMLElement[] = [], passes: number[] = [];
  for (const step of [{steps}]) {{
    if (step === 0) {{
      gsap.globalTimeline.clear();
      [nodes, passes] = [Array.from({{ length: {count} }}, element), Array({marker_count}).fill(0)];
      motion = new {class}({arguments});
      {markers}
    }}
    {plays}
    if (step > 0) gsap.updateRoot(gsap.globalTimeline.time() + step);
    console.log(...nodes.flatMap(pose), {numbers} ...passes);
  }}
}}"#
        )
    };
    let main = include_str!("gsap.ts").to_string() + &each(&trials, "\n", test);
    shop.write("main.ts", &(main + "\ngsap.ticker.sleep();\n"));
    compare(&trials, &scripts::tsc(&shop));
}

/// What is new in Godot 4 and is in a timeline alone, respelled for the stand-ins.
fn for_godot_3(code: &str) -> String {
    let respellings = [
        ("class_name", "#"),
        ("RefCounted", "Reference"),
        (": CanvasItem", ""),
        (" -> Tween", ""),
        ("Actor:\n", "Actor extends \"res://actor.gd\":\n"),
        (".put.bind(", ".bind_put("),
        (".blend.bind(", ".bind_blend("),
        ("curve.call(", "curve.call_func("),
        ("lerpf(", "lerp("),
        (
            "tween_callback(",
            "tween_callback([self, \"emit_signal\", [\"",
        ),
        (".emit)", "\"]])"),
        ("= Color(", "= srgb_colour("),
        (".clamp().linear_to_srgb()", ""),
    ];
    let respell = |code: String, (new, old): &(&str, &str)| code.replace(new, old);
    let code = scripts::for_godot_3(&respellings.iter().fold(code.into(), respell));
    each(code.lines(), "\n", |line| {
        match line.rsplit_once(", ease_") {
            Some((start, end)) if start.contains("bind_blend") => {
                format!(
                    "{start}, funcref(self, \"ease_{}",
                    end.replacen(')', "\"))", 1)
                )
            }
            _ => line.into(),
        }
    })
}

#[test]
fn godot_tweens_move_as_the_core_does() {
    let (trials, shop) = (Trial::all("godot"), Workshop::new("tweens-godot"));
    (trials.iter()).for_each(|it| shop.write(&format!("{}.gd", it.class), &it.code));
    scripts::gdlint(&shop);
    let test = |trial: &Trial| {
        let Trial { code, class, .. } = trial;
        shop.write(&format!("{class}.gd"), &for_godot_3(code));
        let (steps, count) = (trial.list_of_steps(""), copies(&trial.timeline).len());
        let arguments = trial.arguments("nodes", |nodes| format!("[{nodes}]"));
        let plays = trial.plays("\n\t\t", |step, name| {
            format!(
                "if step == {step}: motion.{}()",
                format!("play_{name}").trim_end_matches('_')
            )
        });
        let markers = each(trial.markers(), ", ", |name| {
            format!("\"passed_{}\"", name.replace(' ', "_"))
        });
        let numbers = each(trial.numbers(), ", ", |it| it.2);
        format!(
            "\tfor step in [{steps}]:
\t\tif step == 0:
\t\t\tmake_nodes({count})
\t\t\tmotion = load(\"res://{class}.gd\").new({arguments})
\t\t\tcount_passes([{markers}])
\t\t{plays}
\t\tshow_frame(step)
\t\tstore([{numbers}] + passes)"
        )
    };
    shop.write(
        "main.gd",
        &(include_str!("godot.gd").to_string() + &each(&trials, "\n", test)),
    );
    shop.run(&format!("cp '{STAND_INS}'/timelines/*.gd ."));
    compare(&trials, &scripts::run_godot(&shop));
}
