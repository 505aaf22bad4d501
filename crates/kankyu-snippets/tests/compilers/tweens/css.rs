//! Plays the timelines' CSS in Chromium.

use std::collections::BTreeSet;

use kankyu::timeline::{Player, Prop, Property, Timeline};
use kankyu_snippets::{Options, Unsupported, timeline};
use serde_json::{Value, json};

use super::{copies, pose, timelines, value};
use crate::runners::scripts::css_scenes;
use crate::support::assert_near;

const MOMENTS: [f64; 11] = [
    0.001, 0.03, 0.11, 0.17, 0.23, 0.31, 0.43, 0.59, 0.97, 1.37, 2.03,
];

/// A property, which of its numbers, and how far off that may be: an easing is within 0.2% of its travel.
const PROBES: [(&str, usize, f64); 6] = [
    ("translate", 0, 0.3),
    ("translate", 1, 0.2),
    ("scale", 0, 0.005),
    ("scale", 1, 0.005),
    ("rotate", 0, 0.9),
    ("opacity", 0, 0.005),
];

/// Some sequences, of which each but the last plays for `wait` seconds.
struct Trial {
    timeline: Timeline,
    sheet: String,
    order: Vec<usize>,
    wait: f64,
}

/// A selector, a property and which of its numbers.
type Probe = (String, String, usize);

impl Trial {
    fn scene(&self) -> Value {
        let objects = self.timeline.objects();
        let child = |(at, (object, _)): (usize, (usize, u32))| {
            let class = objects[object].name.replace(' ', "-");
            format!("<p id=copy{at} class={class}></p>")
        };
        let children = String::from_iter(copies(&self.timeline).into_iter().enumerate().map(child));
        let class = |sequence: &usize| {
            let state = match self.timeline.sequences()[*sequence].as_str() {
                "play" => "playing".into(),
                name => name.replace('_', "-"),
            };
            json!(["setAttribute", "class", format!("timeline is-{state}")])
        };
        json!({
            "html": format!("<style>{}</style><div id=it class=timeline>{children}", self.sheet),
            "calls": Vec::from_iter(self.order.iter().map(class)),
            "wait": self.wait,
            "probes": Vec::from_iter(self.expected(0.0).into_iter().map(|it| it.0)),
            "moments": self.moments(),
        })
    }

    /// The browser shortens a transition that goes back early, so only its start is the core's.
    fn moments(&self) -> &[f64] {
        let is_shortened = self.wait < 1.0 && self.timeline.sequences().len() == 2;
        if is_shortened { &[0.0] } else { &MOMENTS }
    }

    /// Each probe, its value and its tolerance, this long after the last sequence started.
    fn expected(&self, seconds: f64) -> Vec<(Probe, f64, f64)> {
        let (timeline, mut all) = (&self.timeline, Vec::new());
        let mut player = Player::new(timeline);
        for sequence in &self.order {
            player.update(self.wait);
            player.play(&timeline.sequences()[*sequence]).unwrap();
        }
        player.update(seconds);
        let copies = copies(timeline);
        let ends = timeline.clips().iter().filter_map(|it| it.motion.effect.to);
        let size = ends.fold(1.0, |size: f64, to| size.max(to.abs() / 140.0));
        for (at, &copy) in copies.iter().enumerate() {
            let selector = if copies.len() == 1 {
                "#it".into()
            } else {
                format!("#copy{at}")
            };
            let mut add = |property: &str, part, value, tolerance| {
                all.push(((selector.clone(), property.into(), part), value, tolerance));
            };
            let mut pose = pose(&player, timeline, copy);
            pose[1] *= -1.0;
            for (value, (property, part, tolerance)) in pose.into_iter().zip(PROBES) {
                add(property, part, value, tolerance * size);
            }
            for track in timeline.tracks().iter().filter(|it| it.object == copy.0) {
                let value = value(&player, timeline, copy, &track.property);
                let colour = match timeline.objects()[copy.0].prop {
                    Prop::Text | Prop::Number => "color",
                    _ => "background-color",
                };
                match &track.property {
                    Property::Colour => {
                        (0..3).for_each(|it| add(colour, it, value.oklab()[it], 0.002))
                    }
                    Property::Number(name) => {
                        add(&format!("--timeline-{name}"), 0, value.number(), 0.02)
                    }
                    _ => {}
                }
            }
        }
        let names = BTreeSet::from_iter(timeline.markers().iter().map(|it| &it.name));
        let passes: u32 = names.iter().map(|name| player.times_passed(name)).sum();
        all.push((("#it".into(), "passed".into(), 0), passes.into(), 0.0));
        all
    }
}

#[test]
fn timelines_in_css_move_as_the_core_does_and_only_fade_with_reduced_motion() {
    let (mut trials, mut refusals) = (Vec::new(), Vec::new());
    for (index, timeline) in timelines().into_iter().enumerate() {
        let sheet = match timeline::css(&timeline, &Options::default()) {
            Err(why) => {
                refusals.push((index, why));
                continue;
            }
            // The test knows an element by its object's name.
            Ok(_) if timeline.objects().iter().any(|it| !it.name.is_ascii()) => continue,
            Ok(snippet) => snippet.code,
        };
        let mut ways = vec![(vec![0], 10.0)];
        if let count @ 2.. = timeline.sequences().len() {
            let order = |length| Vec::from_iter((0..count).cycle().take(length));
            ways.extend([(order(2), 10.0), (order(3), 10.0), (order(2), 0.13)]);
        }
        trials.extend(ways.into_iter().map(|(order, wait)| Trial {
            timeline: timeline.clone(),
            sheet: sheet.clone(),
            order,
            wait,
        }));
    }
    use Unsupported::{Loop, Sequences};
    assert_eq!(
        refusals,
        [
            (5, Sequences),
            (9, Loop),
            (13, Loop),
            (15, Sequences),
            (29, Sequences)
        ]
    );

    let scenes = Vec::from_iter(trials.iter().map(Trial::scene));
    let mut found = css_scenes("tweens-css", &scenes).into_iter();
    for is_reduced in [false, true] {
        for trial in &trials {
            let mut firsts = Vec::new();
            for seconds in trial.moments() {
                for (index, (probe, expected, tolerance)) in
                    trial.expected(*seconds).into_iter().enumerate()
                {
                    let found = found.next().unwrap();
                    firsts.push(found);
                    let is_still =
                        is_reduced && ["translate", "scale", "rotate"].contains(&&*probe.1);
                    let expected = if is_still { firsts[index] } else { expected };
                    let Trial {
                        timeline,
                        order,
                        wait,
                        ..
                    } = trial;
                    let what = format!(
                        "{probe:?} at {seconds} s after {order:?} {wait} s apart, reduced: {is_reduced}, of {timeline}"
                    );
                    assert_near(found, expected, tolerance, what);
                }
            }
        }
    }
}
