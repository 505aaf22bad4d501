//! Frames of many tweens, each of which moves one `f32`.

use std::hint::black_box;

use bevy_curve::prelude::{Curve, EaseFunction, EasingCurve};
use kankyu::{Easing, Tween, functions};
use keyframe::EasingFunction;
use tween::{Oscillator, Tweener};

use crate::rivals::PENNER;
use crate::timing::{CALLS, Races, Round};

const FRAMES: u32 = 100;
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const FROM: f32 = 10.0;
const TO: f32 = 90.0;

/// Plays tweens that `make` gives for durations of `seconds` and a little more. Each is hidden from
/// the optimiser before each call.
fn frames<'a, T: Clone + 'a>(
    seconds: f32,
    make: impl Fn(f32) -> T,
    advance: impl Fn(&mut T, f32) -> f32 + 'a,
) -> Round<'a> {
    let durations = (0..CALLS / FRAMES).map(|index| seconds * (1.0 + index as f32 * 1e-4));
    let fresh: Vec<T> = durations.map(make).collect();
    let mut tweens = fresh.clone();
    Box::new(move || {
        tweens.clone_from(&fresh);
        for _ in 0..FRAMES {
            let frame = black_box(FRAME_SECONDS);
            for tween in &mut tweens {
                black_box(advance(black_box(tween), frame));
            }
        }
    })
}

/// Long enough that no tween ends within a round.
const SECONDS: f32 = (FRAMES + 1) as f32 * FRAME_SECONDS;

fn ours<'a, E: Easing + Copy + 'a>(seconds: f32, make: impl Fn(f32) -> Tween<f32, E>) -> Round<'a> {
    frames(
        seconds,
        make,
        // It is in the loop, as a game would write it, and as the rivals' shorter calls end up.
        #[inline(always)]
        |tween, frame| tween.advance(frame),
    )
}

fn once<'a>(ease: impl Easing + Copy + 'a) -> Round<'a> {
    ours(SECONDS, |seconds| Tween::new(FROM, TO, seconds, ease))
}

fn tweener<'a>(seconds: f32, curve: impl tween::Tween<f32> + Clone + 'a) -> (&'a str, Round<'a>) {
    let make = |seconds| Tweener::new(FROM, TO, seconds, curve.clone());
    ("tween", frames(seconds, make, Tweener::move_by))
}

/// Bevy's curves and keyframe's functions have no clock, so they get the least that will do.
fn clocked<'a, C: Clone + 'a>(curve: C, value: impl Fn(&C, f32) -> f32 + 'a) -> Round<'a> {
    let make = |seconds| (0.0, seconds, curve.clone());
    frames(SECONDS, make, move |(elapsed, seconds, curve), frame| {
        *elapsed += frame;
        value(curve, *elapsed / *seconds)
    })
}

fn bevy(function: EaseFunction) -> (&'static str, Round<'static>) {
    let curve = EasingCurve::new(FROM, TO, function);
    ("Bevy", clocked(curve, Curve::sample_clamped))
}

fn keyframe<'a, F: EasingFunction + ?Sized>(function: &'a F) -> (&'a str, Round<'a>) {
    let value = |&(function, from, to): &(&F, f32, f32), t: f32| {
        keyframe::CanTween::ease(from, to, function.y(t.clamp(0.0, 1.0).into()))
    };
    ("keyframe", clocked((function, FROM, TO), value))
}

fn chosen_at_run_time() {
    let mut races = Races::default();
    for row in PENNER {
        let mut rivals = vec![tweener(SECONDS, row.tween), bevy(row.bevy)];
        rivals.extend(row.keyframe.map(keyframe));
        let name = row.ease.name().unwrap_or_default();
        println!("{name:15}{}", races.run(once(row.ease), rivals));
    }
    races.summarise("Tween, with an Ease");
}

fn fixed_in_the_type() {
    let mut races = Races::default();
    macro_rules! race {
        ($function:ident, $tween:ident $(, $keyframe:ident)?) => {
            let rivals = vec![
                tweener(SECONDS, tween::$tween),
                $(keyframe(&keyframe::functions::$keyframe))?
            ];
            let result = races.run(once(functions::$function::<f32>), rivals);
            println!("{:15}{result}", stringify!($function));
        };
    }
    race!(quad_out, QuadOut, EaseOutQuad);
    race!(cubic_in_out, CubicInOut, EaseInOutCubic);
    race!(sine_in_out, SineInOut, EaseInOut);
    race!(expo_out, ExpoOut);
    race!(back_out, BackOut);
    race!(elastic_out, ElasticOut);
    race!(bounce_out, BounceOut);
    races.summarise("Tween, with its curve in its type");
}

fn looping() {
    let (mut races, seconds) = (Races::default(), SECONDS / 8.0);
    let outs = PENNER.iter().skip(1).step_by(3);
    for (ease, curve) in outs.map(|row| (row.ease, row.tween)) {
        let make = |seconds| Tween::new(FROM, TO, seconds, ease).yoyo();
        let rival = tweener(seconds, Oscillator::new(curve));
        let result = races.run(ours(seconds, make), vec![rival]);
        println!("{:15}{result}", ease.name().unwrap_or_default());
    }
    races.summarise("Tween, in a yoyo");
}

pub fn report() {
    println!("Tween::advance and the fastest rival, in ns; the ratio's target is 1.");
    chosen_at_run_time();
    fixed_in_the_type();
    looping();
}
