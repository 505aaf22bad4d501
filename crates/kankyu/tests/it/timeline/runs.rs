use kankyu::chain::{Chain, Mover, Segment, Verdict};
use kankyu::timeline::Timeline;
use kankyu::{Axis, Loop, Timing};

use super::timeline;
use crate::support::{assert_near, builtins, chain, chains, curve, defaults};

fn of(chain: &Chain) -> Timeline {
    Timeline::of_chain(chain, Timing::default(), Axis::X).unwrap()
}

fn runs(parts: &str) -> Vec<Vec<usize>> {
    timeline(parts)
        .runs(0)
        .into_iter()
        .map(|run| run.clips)
        .collect()
}

/// Chains with every digit in use, and at the limits.
fn awkward_chains() -> Vec<Chain> {
    let mut curves = [defaults(), builtins()].concat();
    curves.extend(vec![curve("keys(0 0.5 0 0, 1 2 0 0)"); 20]);
    let mut random = fastrand::Rng::with_seed(5);
    let mut segment = || {
        let curve = random.choice(&curves).unwrap().clone();
        let own = curve.natural_seconds().unwrap_or(0.1);
        let seconds = [0.001, 3600.0, own, 0.001 + random.f64()][random.usize(..4)];
        let distance = [0.0, 1e6, -1e6, 1e-9, random.f64()][random.usize(..5)];
        let mover = [Mover::Sprite, Mover::Background][random.usize(..2)];
        Segment::new(curve, distance, seconds, mover).unwrap()
    };
    let any = |index| Chain::new((0..=index % 16).map(|_| segment()).collect()).unwrap();
    (0..400)
        .map(any)
        .chain([chain(&["linear~1000000~3600"; 16])])
        .collect()
}

#[test]
fn every_chain_comes_back_the_same_even_through_text() {
    let timing = Timing::new(0.5, Loop::Yoyo).unwrap();
    let all = [chains(6, 200), awkward_chains()].concat();
    for (chain, &axis) in all.into_iter().zip(Axis::ALL.iter().cycle()) {
        let timeline = Timeline::of_chain(&chain, timing, axis).unwrap();
        let read: Timeline = timeline.to_string().parse().unwrap();
        assert_eq!(
            (read.as_chain(), read.timing()),
            (Some((chain, axis)), timing)
        );
    }
}

#[test]
fn a_chain_s_timeline_moves_as_the_chain_does() {
    for chain in chains(7, 200) {
        let timeline = of(&chain);
        assert_near(timeline.seconds(0), chain.seconds(), 1e-9, &timeline);
        for step in 0..40 {
            let seconds = (f64::from(step) + 0.0137) / 38.0 * chain.seconds();
            let at = |name| {
                timeline
                    .track(name)
                    .map_or(0.0, |it| timeline.value(0, it, 0, seconds).number())
            };
            let seen = at("sprite.x") - at("background.x");
            assert_near(seen, chain.position(seconds), 1e-6, &timeline);
        }
    }
}

#[test]
fn what_a_chain_cannot_hold_is_no_chain() {
    let with = |more: &str| {
        timeline(&format!(
            "object=sprite|object=background|sprite.x~linear~1~to=5{more}"
        ))
    };
    let (held, _) = with("|sprite.x~quad-out~1~once~1~to=7").as_chain().unwrap();
    assert_eq!(held, chain(&["linear~5~1", "quad-out~2~1"]));
    for more in [
        "~from=1",
        "~delay=1",
        "~times=2",
        "~sequence=walk",
        "|marker=m~0",
        "|object=tree",
        "|sprite.y~linear~1~once~1",
        "|sprite.x~linear~1~once~1.5",
        "|sprite.x~linear~1~once~0.5",
        "|sprite.x~linear~1~once~1~from=9",
        "|sprite.x~arc~1",
    ] {
        assert_eq!(with(more).as_chain(), None, "{more}");
    }
    assert_eq!(Timeline::default().as_chain(), None);
}

#[test]
fn clips_that_meet_make_a_run() {
    let (first, second) = ("~linear~1~to=5", "~linear~1~once~1~to=9");
    assert_eq!(runs(&format!("a.scale{second}|a.scale{first}")), [[1, 0]]);
    assert_eq!(runs(&format!("a.x{first}|b.x{second}")), [[0], [1]]);
    assert_eq!(
        runs(&format!("a.x{first}|a.x~arc~1~once~1|a.x{second}")),
        [vec![0, 2], vec![1]]
    );
    assert_eq!(runs(&format!("a.x~linear~2|a.x{second}")), [[1]]);
    assert_eq!(
        runs("a.x~linear~1f|a.x~linear~1f~once~1f|a.x~linear~1f~once~2f"),
        [[0, 1, 2]]
    );
    assert!(runs("a.colour~linear~1|a.colour~linear~1~once~1").is_empty());
    assert_eq!(
        runs(&format!("a.scale{first}|background.scale{second}")),
        [[0], [1]]
    );
    let back = "b.x~linear~1~once~2";
    assert_eq!(
        runs(&format!("a.x{first}|background.x{second}|{back}")),
        [vec![0, 1], vec![2]]
    );
}

#[test]
fn walking_and_then_scrolling_is_judged_relative_to_the_background() {
    let walk = timeline(
        "hero.x~linear~1~from=20~to=30|object=hills~background|hills.x~rate-out~1~once~1~to=-10",
    );
    let run = &walk.runs(0)[0];
    let join = &run.chain.joins()[0];
    assert_eq!((join.before, join.verdict), (10.0, Verdict::Infinite));
    let fixed = walk.with_run(run, &run.chain.smoothed().unwrap()).unwrap();
    assert_eq!(
        fixed.texts().clips,
        [
            "hero.x~linear~1~from=20~to=30",
            "hills.x~hermite~1~once~1~to=-10"
        ]
    );
}

#[test]
fn a_fix_takes_the_later_clips_along() {
    let clips = "a.x~linear~1~from=10~to=20|a.x~linear~1~once~1~from=20~to=50|a.x~arc~1~once~2.5|a.y~arc~1~once~2.5";
    let before = timeline(clips);
    let with = |first| {
        let fixed = before.with_run(&before.runs(0)[0], &chain(&[first, "linear~30~1"]));
        fixed.unwrap().texts().clips.join("|")
    };
    assert_eq!(
        with("linear~30~1.25"),
        "a.x~linear~1.25~from=10~to=40|a.x~linear~1~once~1.25~from=40~to=70|a.x~arc~1~once~2.5|a.y~arc~1~once~2.5"
    );
    assert_eq!(
        with("linear~10~3"),
        "a.x~linear~3~from=10~to=20|a.x~linear~1~once~3~from=20~to=50|a.x~arc~1~once~4.5|a.y~arc~1~once~2.5"
    );
    assert!(
        before
            .with_run(&before.runs(0)[0], &chain(&["linear~1~1"]))
            .is_err()
    );
    assert!(
        Timeline::default()
            .with_run(&before.runs(0)[0], &before.runs(0)[0].chain)
            .is_err()
    );
}

/// The same clips with both their ends stated.
fn with_places(timeline: &Timeline) -> Timeline {
    let mut parts = timeline.parts();
    for (index, clip) in parts.clips.iter_mut().enumerate() {
        let (from, to) = timeline.range(index, 0);
        let effect = &mut clip.motion.effect;
        match clip.motion.curve.is_offset() {
            true => (effect.strength, clip.by) = (clip.by, None),
            false => (effect.from, effect.to) = (Some(from.number()), Some(to.number())),
        }
    }
    Timeline::new(parts).unwrap()
}

#[test]
fn every_fix_is_written_back() {
    let mut count = 0;
    for chain in chains(8, 60) {
        let fixes = chain.remedies(0).fixes.into_iter();
        let fixed = fixes.map(|fix| chain.with(fix.index, fix.segment).unwrap());
        for fixed in fixed.chain(chain.smoothed()) {
            let written = |timeline: Timeline| {
                let written = timeline.with_run(&timeline.runs(0)[0], &fixed).unwrap();
                written.as_chain().unwrap_or_else(|| panic!("{written}")).0
            };
            assert_eq!(written(of(&chain)), fixed);
            let placed = written(with_places(&of(&chain)));
            for (actual, expected) in placed.segments().iter().zip(fixed.segments()) {
                assert_eq!(
                    (actual.curve(), actual.seconds()),
                    (expected.curve(), expected.seconds())
                );
                assert_near(actual.distance(), expected.distance(), 1e-8, expected);
            }
            count += 1;
        }
    }
    assert!(count > 150);
}

#[test]
fn where_the_background_starts_too_there_is_no_verdict() {
    let text = "timeline(sprite.x~linear~1~to=10|background.x~linear~1~once~1~to=-10\
        |sprite.x~linear~1~once~1~to=10)";
    let runs = text.parse::<kankyu::timeline::Timeline>().unwrap().runs(0);
    assert_eq!(
        Vec::from_iter(runs.into_iter().map(|run| run.clips)),
        [[0], [1], [2]]
    );
}

#[test]
fn a_jump_is_a_cut_only_where_two_clips_meet() {
    let cuts = |later: &str| {
        timeline(&format!(
            "a.x~linear~1~from=0~to=5|a.x~linear~1~once~{later}~to=9"
        ))
        .cuts(0)
    };
    assert_eq!(["1~from=7", "0.5~from=5"].map(cuts), [[1], [1]]);
    assert!(["1~from=5", "1", "2~from=7"].map(cuts).concat().is_empty());
}

#[test]
fn clips_follow_each_other_where_they_make_no_run() {
    for (parts, following) in [
        (
            "a.x~ease~1|a.x~ease~1~once~1~from=7|a.x~ease~1~yoyo~2~times=2",
            &[1, 2][..],
        ),
        ("a.colour~ease~1~to=#ff0000|a.colour~ease~1~once~1", &[1]),
        (
            "object=b~background|a.x~ease~1|c.x~ease~1~once~1|b.x~ease~1~once~1",
            &[2],
        ),
        ("a.x~ease~1|a.x~punch~1~once~1|a.x~ease~1~once~1", &[2]),
        ("a.x~ease~1|a.x~ease~1~once~0.5|a.y~ease~1~once~1", &[]),
    ] {
        assert_eq!(timeline(parts).following(0), following, "{parts}");
    }
}
