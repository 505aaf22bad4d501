//! Asks for frames while anything moves, and for none otherwise.

use kankyu::Motion;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_raf_fn::{UseRafFnOptions, use_raf_fn_with_options};

use crate::browser::root;
use crate::context::{use_clock, use_store};
use crate::reactive::derived;
use crate::state::choices::Pace;
use crate::state::playback::STEPPED_FRAMES_PER_SECOND;

/// Where the previews stand until they are played, for those who ask for less motion.
/// `style/stand-ins.css` has it too.
const STILL_PROGRESS: f64 = 0.35;

pub fn connect() {
    let (clock, store) = (use_clock(), use_store());
    let (played, timing, pace) = (
        derived(move || store.staged().clock()),
        store.select(|page| page.clock().1),
        store.select(|page| (page.pace(), page.slowness())),
    );
    Effect::new(move |ran: Option<()>| {
        timing.track();
        if ran.is_some() && clock.playing.get_untracked() {
            clock.restart();
        }
    });
    let wants_stills = use_media_query("(prefers-reduced-motion: reduce)");
    Effect::new(move || {
        if wants_stills.get() {
            clock.scrub(STILL_PROGRESS);
        }
    });

    let (is_first, unspent) = (StoredValue::new(true), StoredValue::new(0.0));
    let tick = move |milliseconds: f64| {
        // The canvases go on from where the first screen's CSS has got to.
        if is_first.get_value() && clock.playing.get_untracked() {
            root::animation_seconds(".stand-in")
                .inspect(|elapsed| clock.catch_up(*elapsed, Motion::USUAL_SECONDS));
        }
        is_first.set_value(false);
        let ((duration, timing), (pace, slowness)) = (played.get_untracked(), pace.get_untracked());
        let seconds = unspent.get_value() + milliseconds / 1000.0;
        let spent = match (pace, 1.0 / STEPPED_FRAMES_PER_SECOND) {
            (Pace::Frames, step) if seconds < step => return unspent.set_value(seconds),
            (Pace::Frames, step) => step,
            _ => seconds,
        };
        unspent.set_value(0.0);
        clock.tick(spent, duration, timing, slowness);
    };
    let frames = use_raf_fn_with_options(
        move |frame| tick(frame.delta),
        UseRafFnOptions::default().immediate(false),
    );
    let is_moving = derived(move || clock.needs_frames());
    Effect::new(move || {
        if is_moving.get() {
            (frames.resume)()
        } else {
            (frames.pause)()
        }
    });
}
