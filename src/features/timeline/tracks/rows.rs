//! How the clips of a sequence are laid out in rows.

use kankyu::Curve;
use kankyu::timeline::{Property, Timeline};

use crate::draw::ink::Ink;
use crate::draw::plot::outline;
use crate::draw::svg;

/// Offsets add to a track, so they have a row of their own below its other clips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub object: usize,
    pub property: Property,
    pub holds_offsets: bool,
}

impl Row {
    /// The indices of its clips, in the order of their starts.
    pub fn clips(&self, timeline: &Timeline, sequence: usize) -> Vec<usize> {
        let clips = timeline.clips();
        let is_mine = |index: &usize| {
            let clip = &clips[*index];
            (clip.sequence, clip.object, &clip.property) == (sequence, self.object, &self.property)
                && clip.motion.curve.is_offset() == self.holds_offsets
        };
        let mut own = Vec::from_iter((0..clips.len()).filter(is_mine));
        own.sort_by(|a, b| clips[*a].start().total_cmp(&clips[*b].start()));
        own
    }
}

/// The rows that have clips, by object.
pub fn rows(timeline: &Timeline, sequence: usize) -> Vec<Row> {
    let all = timeline.tracks().iter().flat_map(|track| {
        [false, true].map(|holds_offsets| Row {
            object: track.object,
            property: track.property.clone(),
            holds_offsets,
        })
    });
    all.filter(|row| !row.clips(timeline, sequence).is_empty())
        .collect()
}

/// A time as a length of CSS, on a ruler of `span` seconds.
pub fn along(seconds: f64, span: f64) -> String {
    format!("{:.3}%", 100.0 * seconds / span)
}

/// A clip's curve as SVG. One that goes down is drawn going down.
pub fn sketch(curve: &Curve, goes_down: bool) -> String {
    let mut points = outline(curve, 32);
    if goes_down {
        points.iter_mut().for_each(|point| point.1 = 1.0 - point.1);
    }
    svg::sketch(&points, Ink::of(curve))
}

/// Whether a clip's value falls.
pub fn goes_down(timeline: &Timeline, clip: usize) -> bool {
    let (from, to) = timeline.range(clip, 0);
    to.number() < from.number() && timeline.clips()[clip].property != Property::Colour
}
