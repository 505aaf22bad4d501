//! Asks for frames while anything moves, and for none otherwise.

use kankyu::Motion;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_raf_fn::{UseRafFnOptions, use_raf_fn_with_options};

use crate::browser::root;
use crate::context::{use_clock, use_store};
use crate::reactive::derived;

/// Where the previews stand until they are played, for those who ask for less motion.
/// `style/stand-ins.css` has it too.
const STILL_PROGRESS: f64 = 0.35;

pub fn connect() {
    let (clock, store) = (use_clock(), use_store());
    let (pace, timing) = (
        store.select(|page| page.clock()),
        store.select(|page| page.clock().1),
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

    let is_first = StoredValue::new(true);
    let tick = move |milliseconds: f64| {
        // The canvases go on from where the first screen's CSS has got to.
        if is_first.get_value() && clock.playing.get_untracked() {
            root::animation_seconds(".stand-in")
                .inspect(|elapsed| clock.catch_up(*elapsed, Motion::USUAL_SECONDS));
        }
        is_first.set_value(false);
        let (seconds, timing) = pace.get_untracked();
        clock.tick(milliseconds / 1000.0, seconds, timing);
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
