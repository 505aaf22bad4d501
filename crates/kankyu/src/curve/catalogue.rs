//! The curves that the cheat sheet shows, and search among them.

use super::Curve;
use super::families::FAMILIES;
use super::presets::PRESETS;
use super::text::names::{compact, readings, spellings};
use kankyu_ease::Direction;

/// One curve on the cheat sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The curve.
    pub curve: Curve,
    /// Its short name within the section, without the direction.
    pub label: &'static str,
    /// The title of its section; empty for the families that have directions.
    pub section: &'static str,
}

#[rustfmt::skip]
const SECTIONS: &[(&str, &[(&str, &str)])] = &[
    ("Linear and smoothsteps", &[("Linear", "linear"), ("Smoothstep", "smoothstep"), ("Smootherstep", "smootherstep")]),
    ("Hermite: set the speed at each end", &[
        ("Rest to cruise", "hermite(start=0, end=1)"),
        ("Cruise to rest", "hermite"),
        ("Hesitate", "hermite(start=2.5, end=2.5)"),
    ]),
    ("Springs", &[
        ("Spring", "spring"),
        ("No wobble", "spring(damping=20)"),
        ("Wobbly", "spring(stiffness=180, damping=7)"),
        ("Heavy", "spring(damping=30)"),
        ("Thrown", "spring(damping=16, velocity=20)"),
        ("By duration", "spring(duration=0.5, bounce=0.3)"),
    ]),
    ("Offsets: out and back to the start", &[
        ("Punch", "punch"),
        ("Shake", "shake"),
        ("Arc", "arc"),
        ("Pulse", "pulse"),
        ("Recoil", "punch(swings=2, decay=6)"),
        ("Rumble", "shake(swings=30, decay=0)"),
    ]),
    ("CSS keywords and Béziers", &[
        ("ease-in", "ease-in"),
        ("ease-out", "ease-out"),
        ("ease-in-out", "ease-in-out"),
        ("ease", "ease"),
        ("cubic-bezier()", "cubic-bezier(0.6, -0.4, 0.3, 1.4)"),
        ("linear()", "linear(0, 0.7 25%, 0.6 60%, 1)"),
    ]),
    ("Material 3", &[
        ("Standard in", "material-standard-accelerate"),
        ("Standard out", "material-standard-decelerate"),
        ("Standard", "material-standard"),
        ("Emphasized in", "material-emphasized-accelerate"),
        ("Emphasized out", "material-emphasized-decelerate"),
        ("Linear", "material-linear"),
        ("Legacy in", "material-legacy-accelerate"),
        ("Legacy out", "material-legacy-decelerate"),
        ("Legacy", "material-legacy"),
    ]),
    ("Steps", &[
        ("jump-start", "steps(4, jump-start)"),
        ("jump-end", "steps(4)"),
        ("jump-both", "steps(4, jump-both)"),
        ("step-start", "step-start"),
        ("step-end", "step-end"),
        ("jump-none", "steps(4, jump-none)"),
    ]),
];

/// Every family in all four directions at its defaults, then examples of each other kind.
pub fn catalogue() -> Vec<Entry> {
    let mut entries = Vec::new();
    for family in FAMILIES.iter().filter(|family| family.directed) {
        for direction in Direction::ALL {
            entries.push(Entry {
                curve: Curve::untuned(family, direction),
                label: family.title,
                section: "",
            });
        }
    }
    for &(section, examples) in SECTIONS {
        for &(label, text) in examples {
            let curve = text.parse().expect("the catalogue is valid curve text");
            entries.push(Entry {
                curve,
                label,
                section,
            });
        }
    }
    entries
}

impl Entry {
    /// Whether some name of the entry has `part` at the start of a word.
    fn is_called(&self, part: &str) -> bool {
        let presets = PRESETS
            .iter()
            .filter(|preset| preset.describes(&self.curve));
        let section = self.section.split([':', ' ']).next().unwrap_or_default();
        let has_part = |name: &str| {
            let mut starts = name.match_indices(' ').map(|(at, _)| at).chain([0]);
            starts.any(|at| compact(&name[at..]).starts_with(part))
        };
        spellings(self.curve.0.family)
            .iter()
            .any(|name| name.starts_with(part))
            || presets
                .map(|preset| preset.title)
                .chain([self.label, section])
                .any(has_part)
    }
}

/// The entries whose names match `query`, which may be unfinished and in any usual spelling:
/// `easeOutBack`, `OutBack`, `back out`, `elas`.
pub fn search<'a>(entries: &'a [Entry], query: &str) -> Vec<&'a Entry> {
    if query.len() > 200 {
        return Vec::new();
    }
    let whole = compact(query);
    // Punctuation alone is no start of a name.
    if whole.is_empty() && !query.trim().is_empty() {
        return Vec::new();
    }
    let mut found: Vec<&Entry> = Vec::new();
    for (part, direction) in readings(&whole) {
        let matches = |entry: &&Entry| {
            let directed = direction.is_none() || direction == entry.curve.direction();
            directed && entry.is_called(&part)
                || direction.is_some() && part.is_empty() && entry.is_called(&whole)
        };
        // A direction alone, such as `out`, means that direction and not the labels that have it.
        let only_direction = Direction::ALL.iter().any(|d| compact(d.name()) == part);
        if found.is_empty() && !only_direction {
            found = entries.iter().filter(matches).collect();
        }
    }
    if found.is_empty() {
        found = entries
            .iter()
            .filter(|entry| entry.is_called(&whole))
            .collect();
    }
    found
}
