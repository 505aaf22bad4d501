//! How a page picks a timeline's elements, and sets its sequences off.

use kankyu::Curve;
use kankyu::timeline::{Timeline, Track};

use crate::text::latin::latin_words;
use crate::text::lines::{joined, lines};
use crate::tweens::{Actor, Plan};

pub(crate) struct Hooks {
    pub class: String,
    /// The class that starts each sequence. One without a class plays when no other has its class.
    pub states: Vec<Option<String>>,
    /// What follows the class in each object's selector, in place of the usual.
    pub targets: &'static [&'static str],
    /// The comment, in place of the usual one.
    pub about: Option<String>,
    /// More declarations for each object.
    pub extra: String,
    /// The curves that those declare an easing for, and how each is referred to.
    pub easings: Vec<(Curve, String)>,
    /// The stagger of the last sequence, if the last copy starts that first.
    pub last_first: Option<f64>,
    /// A factor for every distance and angle.
    pub gain: Option<&'static str>,
    /// The unit of a distance along one axis alone.
    pub length_unit: &'static str,
    /// What the names of its markers' animations end with, in place of the markers' own.
    pub ending: Option<&'static str>,
}

impl Hooks {
    /// A class for each sequence. A last one that takes everything back to its start needs none.
    pub fn of(timeline: &Timeline, class: String) -> Self {
        let names = timeline.sequences();
        let last = names.len() - 1;
        let goes_back = |(index, track): (usize, &Track)| {
            let (first, end) = (timeline.initial(index), timeline.seconds(last));
            let mut copies = 0..timeline.objects()[track.object].count;
            copies.all(|copy| timeline.value(last, index, copy, end) == first)
        };
        let mut states: Vec<Option<String>> = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let mut state = match latin_words(name).as_str() {
                "play" | "" => "is-playing".into(),
                words => format!("is-{}", words.replace('_', "-")),
            };
            while states.contains(&Some(state.clone())) {
                state += &format!("-{}", index + 1);
            }
            states.push(Some(state));
        }
        // Its markers would be passed as the page loads.
        let has_markers = timeline.markers().iter().any(|it| it.sequence == last);
        if last > 0 && !has_markers && timeline.tracks().iter().enumerate().all(goes_back) {
            states[last] = None;
        }
        Self {
            class,
            states,
            targets: &[],
            about: None,
            extra: String::new(),
            easings: Vec::new(),
            last_first: None,
            gain: None,
            length_unit: "px",
            ending: None,
        }
    }

    /// What follows the class in the selector of the actor at `index`.
    pub(super) fn target(&self, plan: &Plan, index: usize) -> String {
        match (self.targets.get(index), &plan.actors[..]) {
            (Some(target), _) => (*target).into(),
            (None, [Actor { count: 1, .. }]) => String::new(),
            (None, [_]) => " > *".into(),
            (None, actors) => format!(" .{}", actors[index].label),
        }
    }

    /// The name of the animation that ends at a marker.
    pub(super) fn animation(&self, marker: &str) -> String {
        let words = self.ending.unwrap_or(marker).replace('_', "-");
        format!("{}-{words}", self.class)
    }

    /// How to use the rules.
    pub(super) fn about(&self, plan: &Plan) -> String {
        if let Some(about) = &self.about {
            return about.clone();
        }
        let class = &self.class;
        let states = joined(self.states.iter().flatten(), " or ", String::clone);
        let names = joined(&plan.actors, ", ", |it| it.label.clone());
        let markers = joined(&plan.markers, ", ", |marker| self.animation(marker));
        lines![
            "Give an element the class {class}, and add {states} to play it.",
            "Take that away to play the last sequence." if self.states.contains(&None),
            "Its children are the copies." if plan.actors.len() == 1 && plan.actors[0].count > 1,
            "Its objects are within it, and have the classes {names}." if plan.actors.len() > 1,
            "A marker is the animationend of {markers}." if !markers.is_empty(),
        ]
    }
}
