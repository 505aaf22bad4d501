//! One join of a chain in words and figures: what it looks like, and how to mend it.

use kankyu::chain::{Chain, Fix, FixKind, Join, Obstacle, Segment, Verdict};
use kankyu::{Curve, keys};

use crate::figures::{apart, precise};
use crate::locale::{self, Key, Message};
use crate::state::timing::verdict;

/// A join this close to a frame, in frames, is on that frame.
const ON_FRAME: f64 = 1e-6;

/// A change from one frame to the next is sudden past this many of the faster segment's mean frames.
const SUDDEN: f64 = 2.0;

#[derive(Clone, PartialEq)]
pub struct JoinReport {
    pub join: Join,
    pub verdict: Key,
    pub speeds: Message,
    pub frames: Message,
    /// The first frame that has some of the later segment's motion.
    pub first_frame: f64,
}

/// The ways to mend a join, and why there are no others.
#[derive(Clone, Default, PartialEq)]
pub struct Remedies {
    pub offers: Vec<Offer>,
    pub obstacles: Vec<Message>,
}

/// The same for the same sort of fix, whatever its figures are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OfferKey {
    changes_later_segment: bool,
    kind: std::mem::Discriminant<FixKind>,
    /// How many offers like it come before it.
    ordinal: usize,
}

/// A fix, and what it would change.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub key: OfferKey,
    pub fixed: Chain,
    /// Which of the two clips it changes.
    pub side: Key,
    /// Empty if the curve stays.
    pub new_curve: String,
    pub change: Message,
    /// Whether the segment's other join is smooth now, and would not be.
    pub breaks_neighbour: bool,
}

impl JoinReport {
    /// Of the join after the segment at `index`, in a chain that begins at `start`.
    pub fn new(chain: &Chain, start: f64, index: usize, frames_per_second: f64) -> Option<Self> {
        let join = chain.joins().get(index)?.clone();
        let [before, after] = if join.is_smooth() {
            [join.before; 2].map(precise)
        } else {
            apart(join.before, join.after)
        };
        let at = (start + join.seconds) * frames_per_second;
        let (last_before, first_after) = ((at + ON_FRAME).floor(), (at - ON_FRAME).ceil() + 1.0);
        let moved = |frame: f64| {
            chain.position(frame / frames_per_second - start)
                - chain.position((frame - 1.0) / frames_per_second - start)
        };
        // Between those two there is a third frame, unless the join falls on a frame.
        let frames =
            (0..=(first_after - last_before) as u32).map(|step| last_before + f64::from(step));
        let distances: Vec<f64> = frames.filter(|frame| *frame >= 1.0).map(moved).collect();
        let mean_frame =
            |segment: &Segment| segment.distance().abs() / segment.seconds() / frames_per_second;
        let usual = chain.segments()[index..=index + 1]
            .iter()
            .map(mean_frame)
            .fold(0.0, f64::max);
        let is_sudden = distances
            .windows(2)
            .any(|pair| (pair[1] - pair[0]).abs() > SUDDEN * usual);
        let distances: Vec<String> = distances.into_iter().map(precise).collect();
        Some(Self {
            verdict: if join.is_smooth() && is_sudden {
                Key::JoinSmoothButSudden
            } else {
                verdict(&join)
            },
            speeds: Key::JoinSpeeds.with("before", before).with("after", after),
            frames: Key::JoinFrames.with("distances", distances.join(" → ")),
            first_frame: last_before + 1.0,
            join,
        })
    }
}

/// Whether the change of speed is large enough to see.
pub fn jerks(join: &Join) -> bool {
    !matches!(join.verdict, Verdict::Smooth | Verdict::Slight)
}

fn side(is_later: bool) -> Key {
    if is_later {
        Key::LaterClip
    } else {
        Key::EarlierClip
    }
}

impl Remedies {
    /// For the join after the segment at `index`.
    pub fn new(chain: &Chain, index: usize) -> Self {
        let remedies = chain.remedies(index);
        let mut offers: Vec<Offer> = Vec::new();
        for fix in &remedies.fixes {
            let mut key = OfferKey {
                changes_later_segment: fix.index > index,
                kind: std::mem::discriminant(&fix.kind),
                ordinal: 0,
            };
            while offers.iter().any(|offer| offer.key == key) {
                key.ordinal += 1;
            }
            offers.extend(Offer::new(chain, fix, key));
        }
        let obstacle = |it: &Obstacle| {
            Key::InClip
                .with("clip", side(it.index > index))
                .with("cause", locale::obstacle(it))
        };
        Self {
            offers,
            obstacles: remedies.obstacles.iter().map(obstacle).collect(),
        }
    }
}

impl Offer {
    fn new(chain: &Chain, fix: &Fix, key: OfferKey) -> Option<Self> {
        let (old, new) = (chain.segments().get(fix.index)?, &fix.segment);
        let fixed = chain.with(fix.index, new.clone()).ok()?;
        let replacing = |key: Key, old, new| {
            let [old, new] = apart(old, new);
            key.with("old", old).with("new", new)
        };
        let change = if new.distance() != old.distance() {
            replacing(Key::FixDistance, old.distance(), new.distance())
        } else if new.seconds() != old.seconds() {
            replacing(Key::FixDuration, old.seconds(), new.seconds())
        } else {
            Key::FixKeepsBoth.into()
        };
        let mut joins = chain.joins().into_iter().zip(fixed.joins());
        Some(Self {
            key,
            side: side(key.changes_later_segment),
            new_curve: if new.curve() == old.curve() {
                String::new()
            } else {
                spelled_out(new.curve())
            },
            change,
            breaks_neighbour: joins.any(|(was, is)| was.is_smooth() && !is.is_smooth()),
            fixed,
        })
    }
}

/// A Hermite is all parameters, so its defaults are named too. Keys would fill the panel.
fn spelled_out(curve: &Curve) -> String {
    match (curve.get("start"), curve.get("end")) {
        (Some(start), Some(end)) => format!("hermite(start={start}, end={end})"),
        _ if keys::of(curve).is_some() => "keys(…)".into(),
        _ => curve.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_punch_is_still_sudden_once_its_join_is_smooth() {
        let verdict = |second: &str| {
            let segments = ["linear~10~1", second].map(|text| text.parse().unwrap());
            let chain = Chain::new(segments.into()).unwrap().smoothed().unwrap();
            JoinReport::new(&chain, 0.0, 0, 60.0).unwrap().verdict
        };
        assert_eq!(verdict("punch~1~0.5"), Key::JoinSmoothButSudden);
        for second in ["spring~1~1", "quad-out~5~0.5", "linear~0~1", "arc~3~1"] {
            assert_eq!(verdict(second), Key::JoinSmooth, "{second}");
        }
    }

    fn chain(texts: &[&str]) -> Chain {
        Chain::new(texts.iter().map(|text| text.parse().unwrap()).collect()).unwrap()
    }

    #[test]
    fn a_join_between_frames_reports_the_frame_that_straddles_it() {
        let said = |start, first| {
            let report = JoinReport::new(&chain(&[first, "linear~10~1"]), start, 0, 30.0);
            locale::Words::default().say(&report.unwrap().frames)
        };
        assert_eq!(
            said(0.0, "linear~10~0.25"),
            "A frame moves 1.333 → 0.833 → 0.333."
        );
        assert_eq!(
            said(0.05, "linear~8~0.2"),
            "A frame moves 1.333 → 0.833 → 0.333."
        );
    }

    #[test]
    fn a_fix_says_when_it_would_break_the_next_join() {
        let offers = Remedies::new(&chain(&["linear~5~1", "linear~10~1", "linear~10~1"]), 0).offers;
        for offer in &offers {
            assert_eq!(offer.breaks_neighbour, !offer.fixed.joins()[1].is_smooth());
        }
        let breaking = offers.iter().filter(|offer| offer.breaks_neighbour).count();
        assert!(0 < breaking && breaking < offers.len());
    }
}
