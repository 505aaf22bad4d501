//! Clips that meet in time, of which the later sets off from somewhere else.

use kankyu::timeline::{Property, Timeline};
use leptos::prelude::*;

use crate::context::{say, t, use_store};
use crate::features::timeline::names::join_place;
use crate::locale::Key;

/// Times and values that differ by no more than this are the same.
const SAME: f64 = 1e-6;

/// The later clip of each such pair.
pub fn cuts(timeline: &Timeline, sequence: usize) -> Vec<usize> {
    let numbers = (0..)
        .zip(timeline.tracks())
        .filter(|it| it.1.property != Property::Colour);
    let pairs = numbers.flat_map(|(track, _)| timeline.plan(sequence, track).moves.windows(2));
    let cut = pairs.filter(|pair| {
        let (from, to) = timeline.range(pair[0].clip, 0);
        let reached = from + (to - from) * pair[0].last_share;
        (pair[1].start() - pair[0].end).abs() <= SAME
            && pair[1]
                .from
                .is_some_and(|it| (it - reached).number().abs() > SAME)
    });
    cut.map(|pair| pair[1].clip).collect()
}

#[component]
pub fn Cut(clip: usize) -> impl IntoView {
    let store = use_store();
    let place = store.select(move |page| join_place(page, Some(clip)));
    let mend = move |_| {
        store.try_edit(|page| {
            let mut parts = page.timeline.get().parts();
            (parts.clips.get_mut(clip).into_iter()).for_each(|it| it.motion.effect.from = None);
            page.timeline.fix(Timeline::new(parts)?);
            Ok(())
        });
    };
    view! {
        <div class="seam jerks" data-testid="seam">
            <p>
                <b>{t(Key::JoinJumps)}</b>
            </p>
            <p>{say(move || place.get())}</p>
            <button type="button" class="fix" data-testid="seam-fix" on:click=mend>
                <b>{t(Key::LaterClip)}</b>
                " "
                <span>{t(Key::FixFrom)}</span>
            </button>
        </div>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_jump_is_a_cut_only_where_two_clips_meet() {
        let cuts = |later: &str| {
            let text = format!("timeline(a.x~linear~1~from=0~to=5|a.x~linear~1~once~{later}~to=9)");
            super::cuts(&text.parse().unwrap(), 0)
        };
        assert_eq!(["1~from=7", "0.5~from=5"].map(cuts), [[1], [1]]);
        assert!(["1~from=5", "1", "2~from=7"].map(cuts).concat().is_empty());
    }
}
