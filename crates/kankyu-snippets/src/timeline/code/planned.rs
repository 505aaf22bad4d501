//! The outline of a user's timeline, from the core's plans.

use kankyu::input::rounded;
use kankyu::recipes::parts::Amount;
use kankyu::timeline::{Clip, Property, Span, Timeline, Value};
use kankyu::{Curve, Loop};

use super::colour::PRIMARIES;
use super::names::{Members, quoted, unclaimed, words};
use super::outline::{Channel, Kind, Marker, Opening, Outline, Plan, Sequence, Step, Track};
use super::{helper, when};
use crate::ir::{Expr, Method, MethodKind, Parameter, Stmt};
use crate::options::Options;
use crate::snippet::clock::Round;

/// Times and values that are nearer than this are the same.
const NEAR: f64 = 1e-6;

/// The round of a loop that has nothing to play: so long that it never comes again.
const NEVER: f64 = 1e9;

struct Planner<'a> {
    timeline: &'a Timeline,
    base_name: &'a str,
    options: &'a Options,
    members: Members,
    curves: Vec<(String, Curve)>,
    loops: Vec<Method>,
}

impl Outline {
    /// For a type that has this name in snake case.
    pub fn of(timeline: &Timeline, base_name: &str, options: &Options) -> Self {
        let mut planner = Planner {
            timeline,
            base_name,
            options,
            members: Members::of_type(base_name),
            curves: Vec::new(),
            loops: Vec::new(),
        };
        let sequences = (0..timeline.sequences().len()).map(|it| planner.sequence(it));
        let (sequences, markers) = (sequences.collect(), planner.markers());
        let tracks = (0..timeline.tracks().len()).map(|it| planner.track(it));
        Self {
            about: about(timeline),
            sliders: Vec::new(),
            timing: timeline.timing(),
            opening: Opening::Waiting,
            sequences,
            markers,
            tracks: tracks.collect(),
            curves: planner.curves,
            loops: planner.loops,
        }
    }
}

impl Planner<'_> {
    fn sequence(&mut self, index: usize) -> Sequence {
        let given = &self.timeline.sequences()[index];
        let (name, method) = self.members.sequence(given, index);
        let what = match &given[..] {
            "play" => "it".into(),
            _ => quoted(given),
        };
        let seconds = match self.timeline.seconds(index) {
            0.0 if self.timeline.timing().looping != Loop::Once => NEVER,
            seconds => seconds,
        };
        Sequence {
            name,
            method,
            about: format!("Starts {what}. In mid-flight, it sets off from where it is."),
            again: None,
            ends: vec![seconds.into()],
        }
    }

    /// Markers that share a name are one.
    fn markers(&mut self) -> Vec<Marker> {
        let (all, mut markers) = (self.timeline.markers(), Vec::new());
        for (index, first) in all.iter().enumerate() {
            if all[..index].iter().any(|it| it.name == first.name) {
                continue;
            }
            let names = |name: &str| [format!("has_passed_{name}"), format!("passed_{name}")];
            let wanted = words(&first.name, "marker", markers.len());
            let [field, method] = names(&self.members.family(&wanted, |it| names(it).into()));
            let same = all.iter().filter(|it| it.name == first.name);
            markers.push(Marker {
                field,
                method,
                about: format!("True after the update that passed {}.", quoted(&first.name)),
                moments: same.map(|it| (it.sequence, it.seconds.into())).collect(),
            });
        }
        markers
    }

    fn track(&mut self, index: usize) -> Track {
        let track = &self.timeline.tracks()[index];
        let (object, property) = (&self.timeline.objects()[track.object], &track.property);
        let owner = words(&object.name, "object", track.object);
        let wanted = format!("{owner}_{}", words(property.key(), "value", index));
        let (name, kind, channels) = if *property == Property::Colour {
            let primaries =
                PRIMARIES.map(|it| self.members.one(&unclaimed(&format!("{owner}_{it}"))));
            let parts = ["lightness", "a", "b"];
            let channels = parts.map(|it| self.members.channel(&format!("{owner}_{it}")));
            (wanted, Kind::Colour(primaries), channels.into())
        } else {
            let name = self.members.channel(&wanted);
            let kind = match property {
                Property::Opacity => Kind::Opacity,
                _ => Kind::Number,
            };
            (name.clone(), kind, vec![name])
        };
        let channel = |(part, name)| Channel {
            name,
            initial: amount(self.timeline.initial(index), property, part),
            plans: Vec::new(),
        };
        let mut channels = Vec::from_iter(channels.into_iter().enumerate().map(channel));
        for sequence in 0..self.timeline.sequences().len() {
            self.plan(sequence, index, &name, &mut channels);
        }
        let mut about = meaning(property, &quoted(&object.name));
        if object.count > 1 {
            about += &format!(" The index is from 0 to {}.", object.count - 1);
        }
        Track {
            name,
            about,
            kind,
            copies: object.count,
            stagger: object.stagger,
            channels,
        }
    }

    /// Adds what a track does in a sequence to each of its channels.
    fn plan(&mut self, sequence: usize, track: usize, name: &str, channels: &mut [Channel]) {
        let timeline = self.timeline;
        let (plan, property) = (
            timeline.plan(sequence, track),
            &timeline.tracks()[track].property,
        );
        let [moves, offsets] = [&plan.moves, &plan.offsets]
            .map(|spans| Vec::from_iter(spans.iter().map(|it| (it, self.function(it, name)))));
        let copies = timeline.objects()[timeline.tracks()[track].object].count;
        for (part, channel) in channels.iter_mut().enumerate() {
            let amount = |value| amount(value, property, part);
            let step = |(span, function): &(&Span, String)| Step {
                function: function.clone(),
                curve: span.motion.curve.clone(),
                start: span.start().into(),
                seconds: span.motion.seconds().into(),
                cut: is_cut(span).then_some(span.end),
                from: span.from.map(amount),
                to: amount(span.to),
                spread: if copies > 1 { span.spread } else { 0.0 },
                note: colour_note(&timeline.clips()[span.clip])
                    .filter(|_| part == 0)
                    .unwrap_or_default(),
            };
            let mut steps = Vec::from_iter(moves.iter().map(step));
            for at in 1..steps.len() {
                let last = &steps[at - 1];
                let has_arrived = moves[at - 1].0.last_share == 1.0 && last.spread == 0.0;
                if has_arrived && steps[at].from == Some(last.to) {
                    steps[at].from = None;
                } else if steps[at].from.is_some() {
                    // The next step replaces it altogether.
                    steps[at - 1].cut = None;
                }
            }
            channel.plans.push(Plan {
                from: plan.from.map(amount),
                moves: steps,
                offsets: offsets.iter().map(step).collect(),
            });
        }
    }

    /// The member that plays a clip of the track `track`: its curve, if that is enough.
    fn function(&mut self, span: &Span, track: &str) -> String {
        let (motion, curve) = (&span.motion, &span.motion.curve);
        let eased = self.curve(curve);
        let end = motion.total_seconds().unwrap_or_default();
        let snaps = !is_cut(span) && (motion.share(end + 1.0) - span.last_share).abs() > NEAR;
        if motion.timing.looping == Loop::Once && !snaps {
            return eased;
        }
        let (rounds, count) = (Expr::Local("rounds"), motion.timing.rounds().unwrap_or(1));
        let mut body = Vec::from_iter(snaps.then(|| {
            let is_over = rounds.clone().op(">=", Expr::Number(count.into()));
            when(is_over, vec![Stmt::Return(Expr::Number(span.last_share))])
        }));
        let round = Round {
            value: &|progress| Expr::Member(eased.clone(), vec![progress]),
            ends: curve.start() + curve.end(),
            base_name: "",
        };
        body.extend(round.looped(
            rounds,
            motion.timing.looping,
            Some(Expr::Number(count.into())),
        ));
        let mut options = Options::default();
        (options.timing.looping, options.timing.times) =
            (motion.timing.looping, motion.timing.times);
        let name = self.members.one(&unclaimed(&format!("{track}_{eased}")));
        self.loops.push(Method {
            parameters: vec![Parameter::float("rounds")],
            ..helper(&name, &options.timing_sentence(), MethodKind::Number, body)
        });
        name
    }

    fn curve(&mut self, curve: &Curve) -> String {
        if let Some((name, _)) = self.curves.iter().find(|it| it.1 == *curve) {
            return name.clone();
        }
        // In C++, a member would hide a function of the same name.
        let names = |name: &str| vec![name.into(), format!("{}_{name}", self.base_name)];
        let name = self.members.family(&self.options.words(curve), names);
        self.curves.push((name.clone(), curve.clone()));
        name
    }
}

/// The type's comment: what it moves, and how to use it.
fn about(timeline: &Timeline) -> String {
    let objects = match timeline.objects() {
        [] => "nothing".into(),
        objects => listed(objects.iter().map(|it| &it.name)),
    };
    let looping = match timeline.timing().looping {
        Loop::Once => "",
        Loop::Yoyo => " there and back",
        _ => " in a loop",
    };
    let start = match timeline.sequences() {
        [_] => "Play it.".into(),
        all => format!("Play one of its sequences, {}.", listed(all.iter())),
    };
    format!(
        "Animates {objects}{looping}. {start} Then update it in each frame, and draw with its values."
    )
}

/// Names as in: "a", "b" and "c".
fn listed<'a>(names: impl Iterator<Item = &'a String>) -> String {
    match &Vec::from_iter(names.map(|name| quoted(name)))[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}

fn is_cut(span: &Span) -> bool {
    span.end < span.motion.total_seconds().unwrap_or_default() - NEAR
}

/// A number, or one `part` of a colour to as many places as can be seen.
fn amount(value: Value, property: &Property, part: usize) -> Amount {
    match property {
        Property::Colour => (value.oklab()[part] * 1e7).round() / 1e7 + 0.0,
        _ => rounded(value.number(), 13),
    }
    .into()
}

fn colour_note(clip: &Clip) -> Option<String> {
    let to = clip.to_colour?;
    Some(match clip.from_colour {
        _ if clip.motion.curve.is_offset() => format!("Towards {to}, and back."),
        Some(from) => format!("From {from} to {to}."),
        None => format!("To {to}."),
    })
}

/// What the track of an `object` is. A colour's sentence follows the name of each primary.
fn meaning(property: &Property, object: &str) -> String {
    match property {
        Property::X => format!("How far {object} is to the right."),
        Property::Y => format!("How far {object} is up."),
        Property::Scale => format!("The size of {object}, where 1 is its own."),
        Property::ScaleX => format!("The width of {object}, where 1 is its own."),
        Property::ScaleY => format!("The height of {object}, where 1 is its own."),
        Property::Rotation => format!("How many degrees {object} is turned clockwise."),
        Property::Opacity => format!("The opacity of {object}, from 0 to 1."),
        Property::Colour => format!("of {object}."),
        Property::Number(name) => format!("The {} of {object}.", quoted(name)),
    }
}
