//! A playback as Hermite keys in seconds and its own values, for the engines' curve classes.

use kankyu::input::rounded;
use kankyu::keys::{self, Key};
use kankyu::{Axis, Loop, Property, Timing};

use super::playback::{Channel, Playback};
use super::spans::{measured, to_grain};
use super::trajectory::{NEAR_A_BREAK, Trajectory};
use crate::snippet::Approximation;
use crate::unsupported::Unsupported;

/// How long before a jump the value before it is keyed, as a share of the time. Two keys cannot
/// share a time.
const BEFORE_A_JUMP: f64 = NEAR_A_BREAK / 2.0;

/// A loop with a count is written out round by round, up to this many rounds and keys.
const MAX_ROUNDS: u32 = 100;
const MAX_KEYS: usize = 5000;

/// After a delay of more rounds than this, 32-bit times are too coarse for the keys.
const MAX_DELAY_IN_ROUNDS: f64 = 100.0;

/// What an engine's keys can do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    /// They have weights, and an infinite slope holds a value.
    Weighted,
    /// They have neither.
    Plain,
}

/// The keys of one channel.
pub(super) struct Keyframes {
    pub keys: Vec<Key>,
    /// Of one round.
    pub approximation: Option<Approximation>,
}

/// Refuses a timing that keys cannot hold.
pub(crate) fn check_keys(playback: &Playback) -> Result<(), Unsupported> {
    let Timing { delay, times, .. } = playback.timing;
    if delay > MAX_DELAY_IN_ROUNDS * playback.trajectory().seconds {
        return Err(Unsupported::Delay);
    }
    match times {
        Some(times) if times > MAX_ROUNDS => Err(Unsupported::Count),
        _ => Ok(()),
    }
}

/// The sentence that says what a channel's keys give.
pub(super) fn meaning(channel: &Channel) -> &'static str {
    let is_offset = channel.trajectory.is_offset();
    match (channel.property, channel.axis) {
        _ if is_offset && !channel.has_range => "Seconds to a share of the strength.",
        (Property::Fade, _) => "Seconds to an opacity.",
        _ if !channel.has_range => "Seconds to a share of the travel.",
        (Property::Move, Axis::X) => "Seconds to a value.",
        (Property::Move, Axis::Y) => "Seconds to a height, where up is positive.",
        (Property::Scale, _) => "Seconds to a scale.",
        (Property::Rotate, _) => "Seconds to degrees clockwise.",
    }
}

/// Every round of a loop with a count. Of one without, the rounds that a wrap mode repeats.
pub(super) fn keyframes(
    channel: &Channel,
    timing: Timing,
    kind: Keys,
    tolerance: f64,
) -> Result<Keyframes, Unsupported> {
    let (trajectory, (start, end)) = (&channel.trajectory, channel.trajectory.ends());
    let is_share = !channel.has_range && trajectory.is_offset();
    let (from, to) = if is_share { (0.0, 1.0) } else { channel.range };
    let is_opacity = channel.property == Property::Fade && !is_share;
    // One round, in which the share 0 stands for `zero`, and each 1 more for `size` more.
    let round = |zero: f64, size: f64| {
        let (mut keys, approximation) = match is_opacity && size != 0.0 {
            true => of_shares(
                &trajectory.clamped([-zero / size, (1.0 - zero) / size]),
                kind,
                tolerance,
            ),
            false => of_shares(trajectory, kind, tolerance),
        };
        for key in &mut keys {
            key.value = zero + size * key.value;
            if is_opacity {
                key.value = key.value.clamp(0.0, 1.0);
            }
            scale_slopes(key, size);
        }
        Ok((keys, Approximation::within(approximation, tolerance)?))
    };
    let (there, approximation) = round(from, to - from)?;
    let (back, found) = match timing.looping {
        Loop::Mirror => round(from + (to - from) * (start + end), from - to)?,
        Loop::Yoyo => (reversed(&there), None),
        _ => (there.clone(), None),
    };
    let rounds = (timing.rounds()).unwrap_or(1 + u32::from(timing.looping == Loop::Mirror));
    if rounds > 2 && rounds as usize * there.len() > MAX_KEYS {
        return Err(Unsupported::Count);
    }
    let mut keys = Vec::new();
    for (index, round) in (0..rounds).zip([&there, &back].into_iter().cycle()) {
        append(&mut keys, round, index.into());
    }
    if kind == Keys::Plain {
        keys = without_holds(&keys);
    }
    for key in &mut keys {
        key.time = timing.delay + key.time * trajectory.seconds;
        scale_slopes(key, 1.0 / trajectory.seconds);
    }
    shorten(&mut keys, 1e-7 * (to - from).abs());
    Ok(Keyframes {
        keys,
        approximation: Approximation::worst([approximation, found].into_iter()),
    })
}

fn scale_slopes(key: &mut Key, factor: f64) {
    for slope in [&mut key.in_slope, &mut key.out_slope] {
        if slope.is_finite() {
            *slope *= factor;
        }
    }
}

fn is_hold(a: &Key, b: &Key) -> bool {
    a.out_slope.is_infinite() || b.in_slope.is_infinite()
}

/// Adds a `round` that begins at `time`. If it starts elsewhere than `keys` end, that is a jump.
fn append(keys: &mut Vec<Key>, round: &[Key], time: f64) {
    let mut round = round.to_vec();
    round.iter_mut().for_each(|key| key.time += time);
    match keys.pop_if(|last| (last.value - round[0].value).abs() < 1e-12) {
        Some(last) => (round[0].in_slope, round[0].in_weight) = (last.in_slope, last.in_weight),
        None => keys
            .last_mut()
            .into_iter()
            .for_each(|last| last.out_slope = f64::INFINITY),
    }
    keys.extend(round);
}

/// One round, played backwards. A hold then jumps at once, and is flat after that.
fn reversed(keys: &[Key]) -> Vec<Key> {
    let mut back: Vec<Key> = Vec::new();
    for key in keys.iter().rev() {
        let mut key = Key::new(1.0 - key.time, key.value, -key.out_slope, -key.in_slope)
            .weighted(key.out_weight, key.in_weight);
        if let Some(last) = back.last_mut().filter(|last| is_hold(last, &key)) {
            (last.out_slope, key.in_slope) = (f64::INFINITY, 0.0);
            let landing = last.time + BEFORE_A_JUMP;
            if landing + BEFORE_A_JUMP < key.time {
                back.push(Key::new(landing, key.value, 0.0, 0.0));
            }
        }
        back.push(key);
    }
    back
}

/// Each hold as a flat span that ends just before the next key.
fn without_holds(keys: &[Key]) -> Vec<Key> {
    let mut plain: Vec<Key> = Vec::new();
    for mut key in keys.iter().copied() {
        if let Some(last) = plain.last_mut().filter(|last| is_hold(last, &key)) {
            (last.out_slope, key.in_slope) = (0.0, 0.0);
            let flat = Key::new(key.time - BEFORE_A_JUMP, last.value, 0.0, 0.0);
            if flat.time > last.time + BEFORE_A_JUMP {
                plain.push(flat);
            }
        }
        plain.push(key);
    }
    let last = plain.len() - 1;
    (plain[0].in_slope, plain[last].out_slope) = (0.0, 0.0);
    plain
}

/// Keeps the digits that a 32-bit float has, with times that still rise. A value below `noise` is 0.
fn shorten(keys: &mut [Key], noise: f64) {
    let short = |number: f64| match number.is_finite() {
        true => rounded(number, 7) + 0.0,
        false => f64::INFINITY,
    };
    let mut next = f64::INFINITY;
    for key in keys.iter_mut().rev() {
        key.time = short(key.time);
        if key.time > next * (1.0 - BEFORE_A_JUMP / 2.0) {
            key.time = short(next * (1.0 - BEFORE_A_JUMP));
        }
        next = key.time;
        key.value = if key.value.abs() < noise {
            0.0
        } else {
            short(key.value)
        };
        (key.in_slope, key.out_slope) = (short(key.in_slope), short(key.out_slope));
    }
}

/// One round in progress and shares: a keyed curve's own keys if the engine can have them, and
/// otherwise fitted keys and how well those follow it.
fn of_shares(motion: &Trajectory, kind: Keys, tolerance: f64) -> (Vec<Key>, Option<Approximation>) {
    let own = motion
        .curve
        .as_ref()
        .filter(|_| !motion.is_clamped())
        .and_then(keys::of);
    let weighs = |pair: &[Key]| [pair[0].out_weight, pair[1].in_weight] != [Key::UNWEIGHTED; 2];
    if let Some(keys) = own.filter(|keys| kind == Keys::Weighted || !keys.windows(2).any(weighs)) {
        return (keys, None);
    }
    let (spans, approximation) = measured(motion, tolerance, true);
    let mut keys = Vec::new();
    let mut key = |time: f64, value: f64, slopes: [f64; 2]| {
        let [arriving, leaving] = slopes.map(|slope| match slope.is_finite() {
            true => rounded(to_grain(slope, 2e-6), 6),
            false => slope,
        });
        keys.push(Key::new(time, value, arriving, leaving));
    };
    let (mut arriving, mut earliest) = (0.0, 0.0);
    if (motion.share(0.0) - spans[0].values[0]).abs() > tolerance / 2.0 {
        key(0.0, motion.share(0.0), [0.0, f64::INFINITY]);
        earliest = BEFORE_A_JUMP;
    }
    let landing = spans[spans.len() - 1].values[1];
    let last = Some(motion.share(1.0))
        .filter(|last| (last - landing).abs() > tolerance / 20.0)
        .unwrap_or(landing);
    for (index, span) in spans.iter().enumerate() {
        let time = span.times[0].max(earliest);
        key(time, span.values[0], [arriving, span.slopes[0]]);
        arriving = span.slopes[1];
        let next = spans.get(index + 1).map_or(last, |next| next.values[0]);
        if next != span.values[1] {
            let time = span.times[1] - BEFORE_A_JUMP;
            key(time, span.values[1], [arriving, f64::INFINITY]);
        }
    }
    key(1.0, last, [arriving, 0.0]);
    (keys, Some(approximation))
}
