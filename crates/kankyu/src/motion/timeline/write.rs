//! A timeline as text.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::definition::Timeline;
use super::parts::{Clip, Marker, Object, Prop, USUAL_SEQUENCE};
use crate::motion::{Axis, Timing, write_timing};

// The marks between the pieces of a timeline's text, each with what a Japanese keyboard gives for it.
pub(super) const BARS: &[char] = &['|', '｜'];
pub(super) const TILDES: &[char] = &['~', '～', '〜'];
pub(super) const EQUALS: &[char] = &['=', '＝'];
pub(super) const DOTS: &[char] = &['.', '．', '。'];

/// The texts of a timeline's parts, which a link holds under the keys `sequence`, `object`, `clip`
/// and `marker`. In a name, the marks `~ | = . %` are percent-encoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts {
    /// `NAME`. Those that clips and markers name need not be listed.
    pub sequences: Vec<String>,
    /// `NAME~PROP~count=5~stagger=0.08`. Those that clips name need not be listed.
    pub objects: Vec<String>,
    /// `OBJECT.PROPERTY~MOTION`, and after that `by`, `spread` and `sequence` as `~key=value`.
    pub clips: Vec<String>,
    /// `NAME~SECONDS`, and after that `~sequence=NAME`.
    pub markers: Vec<String>,
}

fn escaped(name: &str) -> String {
    let mut text = String::with_capacity(name.len());
    for c in name.chars() {
        let is_mark = [BARS, TILDES, EQUALS, DOTS]
            .iter()
            .any(|it| it.contains(&c));
        match is_mark || c == '%' || c.is_control() {
            true => text.extend(utf8_percent_encode(&c.to_string(), NON_ALPHANUMERIC)),
            false => text.push(c),
        }
    }
    text
}

/// Adds `~key=value`, if there is a value.
fn add(text: &mut String, key: &str, value: Option<impl fmt::Display>) {
    text.extend(value.map(|value| format!("~{key}={value}")));
}

fn object_text(object: &Object) -> String {
    let mut text = escaped(&object.name);
    if object.prop != Prop::guess(&object.name) {
        text += &format!("~{}", object.prop.key());
    }
    add(&mut text, "count", Some(object.count).filter(|it| *it > 1));
    let stagger = Some(object.stagger).filter(|it| *it > 0.0);
    add(&mut text, "stagger", stagger);
    text
}

impl Timeline {
    /// The texts that [`read`](Self::read) makes this timeline of, given its timing.
    pub fn texts(&self) -> Texts {
        let mut texts = Texts {
            clips: self.clips().iter().map(|it| self.clip_text(it)).collect(),
            markers: (self.markers().iter().map(|it| self.marker_text(it))).collect(),
            ..Texts::default()
        };
        if self.sequences() != [USUAL_SEQUENCE] {
            texts.sequences = self.sequences().iter().map(|it| escaped(it)).collect();
        }
        if !self.clips_imply_objects() {
            texts.objects = self.objects().iter().map(object_text).collect();
        }
        texts
    }

    fn clips_imply_objects(&self) -> bool {
        let meet = |met: usize, clip: &Clip| (clip.object <= met).then(|| met.max(clip.object + 1));
        self.clips().iter().try_fold(0, meet) == Some(self.objects().len())
            && (self.objects().iter()).all(|object| *object == Object::named(&object.name))
    }

    fn clip_text(&self, clip: &Clip) -> String {
        // The track says what is animated.
        let mut motion = clip.motion.clone();
        (motion.effect.property, motion.effect.axis) = (Default::default(), Axis::X);
        let object = escaped(&self.objects()[clip.object].name);
        let mut text = format!("{object}.{}~{motion}", escaped(clip.property.key()));
        add(&mut text, "from", clip.from_colour);
        add(&mut text, "to", clip.to_colour);
        add(&mut text, "by", clip.by);
        add(
            &mut text,
            "spread",
            Some(clip.spread).filter(|it| *it != 0.0),
        );
        self.in_sequence(text, clip.sequence)
    }

    fn marker_text(&self, marker: &Marker) -> String {
        let text = format!("{}~{}", escaped(&marker.name), marker.seconds);
        self.in_sequence(text, marker.sequence)
    }

    fn in_sequence(&self, mut text: String, sequence: usize) -> String {
        let name = (sequence > 0).then(|| escaped(&self.sequences()[sequence]));
        add(&mut text, "sequence", name);
        text
    }
}

/// Prints text that parses back to an equal timeline.
impl fmt::Display for Timeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (texts, mut parts) = (self.texts(), Vec::new());
        for (key, texts) in [
            ("sequence=", texts.sequences),
            ("object=", texts.objects),
            ("", texts.clips),
            ("marker=", texts.markers),
        ] {
            parts.extend(texts.iter().map(|text| format!("{key}{text}")));
        }
        let mut text = format!("timeline({})", parts.join("|"));
        if self.timing() != Timing::default() {
            write_timing(&mut text, self.timing());
        }
        f.write_str(&text)
    }
}
