use crate::support::{assert_near, chain, chains};
use kankyu::actions::{Manager, Pose};
use kankyu::chain::{Chain, FixKind, Mover, Segment, Verdict};

fn scrolling() -> Chain {
    chain(&["linear~10~1", "rate-out(rate=3)~-10~1~background"])
}

fn fixes(chain: &Chain) -> Vec<String> {
    let fixes = chain.remedies(0).fixes;
    fixes
        .iter()
        .map(|fix| format!("{}: {}", fix.index, fix.segment))
        .collect()
}

#[test]
fn the_scrolling_background_starts_at_infinite_speed() {
    let (chain, frame) = (scrolling(), 1.0 / 60.0);
    let join = &chain.joins()[0];
    assert_eq!(
        (join.before, join.after, join.verdict),
        (10.0, f64::INFINITY, Verdict::Infinite)
    );
    assert_near(
        chain.position(1.0) - chain.position(1.0 - frame),
        0.167,
        5e-4,
        "last frame",
    );
    assert_near(
        chain.position(1.0 + frame) - chain.position(1.0),
        2.554,
        5e-4,
        "first frame",
    );
}

#[test]
fn the_scrolling_background_has_these_remedies() {
    assert_eq!(
        fixes(&scrolling()),
        [
            "1: power-out(exponent=3)~-10~3~background",
            "1: hermite~-10~1~background",
            "1: rate-out(rate=1)~-10~1~background"
        ]
    );
    let reasons = format!("{:?}", scrolling().remedies(0).obstacles);
    assert!(reasons.contains("infinite at any") && reasons.contains("nothing matches an infinite"));
    assert_eq!(
        scrolling().smoothed().unwrap().segments()[1].to_string(),
        "hermite~-10~1~background"
    );
}

#[test]
fn matching_a_cubic_takes_a_third_of_the_time_or_three_times_the_distance() {
    let found = fixes(&chain(&["cubic-in~100~1", "linear~100~1"]));
    for expected in [
        "1: linear~100~0.3333333",
        "1: linear~300~1",
        "0: cubic-in~100~3",
        "1: hermite(start=3, end=1)~100~1",
    ] {
        assert!(
            found.iter().any(|fix| fix == expected),
            "{expected} in {found:?}"
        );
    }
}

#[test]
fn exponents_handles_and_spring_velocities_are_solved() {
    for (second, expected) in [
        ("power-out~10~2", "1: power-out(exponent=2)~10~2"),
        (
            "cubic-bezier(0.25, 0, 0.5, 1)~10~2",
            "1: cubic-bezier(0.25, 0.5, 0.5, 1)~10~2",
        ),
        ("spring~5~1.27017", "1: spring(velocity=2)~5~1.2"),
    ] {
        let found = fixes(&chain(&["linear~10~1", second]));
        assert!(
            found.iter().any(|fix| fix.starts_with(expected)),
            "{found:?}"
        );
    }
}

#[test]
fn each_kind_of_join_gets_its_verdict_and_reason() {
    for (second, verdict, reason) in [
        ("quad-out~5~1", Verdict::Smooth, ""),
        ("linear~10.1~1", Verdict::Slight, ""),
        ("linear~20~1", Verdict::SpeedsUp, ""),
        ("quad-in~10~1", Verdict::SlowsDown, "zero at any"),
        (
            "linear~10~1~background",
            Verdict::Reverses,
            "opposite directions",
        ),
        ("circ-out~0~1", Verdict::SlowsDown, "a pause"),
        ("step-start~10~1", Verdict::Jumps, "curve jumps"),
        ("linear~1000000~1", Verdict::SpeedsUp, "out of range"),
    ] {
        let chain = chain(&["linear~10~1", second]);
        assert_eq!(chain.joins()[0].verdict, verdict, "{second}");
        assert!(
            format!("{:?}", chain.remedies(0).obstacles).contains(reason),
            "{second}"
        );
    }
}

/// Checks the analytic speeds, then the slopes of the position just either side of the join.
#[track_caller]
fn assert_smooth(chain: &Chain, index: usize) {
    let join = &chain.joins()[index];
    assert!(join.is_smooth(), "{chain:?}: {join:?}");
    assert_near(
        join.after,
        join.before,
        1e-6 * join.before.abs().max(join.after.abs()),
        index,
    );
    for (side, segment) in [-1.0, 1.0].into_iter().zip(&chain.segments()[index..]) {
        // A fractional power leaves its end speed too quickly for any difference to show it.
        let curve = segment.curve();
        let power = curve.get("exponent").or(curve.get("rate"));
        if power.is_some_and(|power| power != 1.0 && power < 1.7) {
            continue;
        }
        let step = side * 1e-8 * segment.seconds();
        let slope = (chain.position(join.seconds + 2.0 * step)
            - chain.position(join.seconds + step))
            / step;
        let scale = join.before.abs() + segment.distance().abs() / segment.seconds() + 1.0;
        assert_near(
            slope,
            join.before,
            1e-2 * scale,
            format!("{segment} at join {index}"),
        );
    }
}

#[test]
fn after_any_fix_the_speeds_agree() {
    let mut kinds = Vec::new();
    for chain in chains(11, 400) {
        for index in 0..chain.joins().len() {
            let remedies = chain.remedies(index);
            let explained = !remedies.fixes.is_empty() || !remedies.obstacles.is_empty();
            assert_eq!(explained, !chain.joins()[index].is_smooth(), "{chain:?}");
            for fix in remedies.fixes {
                kinds.push(fix.kind);
                let through_a_link = fix.segment.to_string().parse().unwrap();
                assert_smooth(&chain.with(fix.index, through_a_link).unwrap(), index);
            }
        }
    }
    for kind in [
        FixKind::Curve,
        FixKind::Duration,
        FixKind::Distance,
        FixKind::Parameter,
    ] {
        assert!(
            kinds.iter().filter(|found| **found == kind).count() > 100,
            "{kind:?}"
        );
    }
}

#[test]
fn smoothing_all_keeps_distance_and_time() {
    for chain in chains(12, 400) {
        let smooth = chain.smoothed().unwrap();
        (0..chain.joins().len()).for_each(|index| assert_smooth(&smooth, index));
        assert_eq!(smooth.seconds(), chain.seconds());
        assert_eq!(smooth.position(1e9), chain.position(1e9));
    }
}

fn smoothed(segments: &[&str]) -> Chain {
    let smooth = chain(segments).smoothed().unwrap();
    (0..segments.len() - 1).for_each(|index| assert_smooth(&smooth, index));
    smooth
}

#[test]
fn smoothing_starts_a_spring_at_the_speed_of_a_cruise() {
    let smooth = smoothed(&["linear~10~1", "spring~1~1"]);
    let [cruise, spring] = smooth.segments() else {
        panic!("{smooth:?}");
    };
    assert_eq!(cruise.to_string(), "linear~10~1");
    assert_eq!(spring.curve().family(), "spring");
    assert_eq!((spring.distance(), spring.seconds()), (1.0, 1.0));
    assert_near(spring.velocity(0.0), 10.0, 1e-5, spring);
}

#[test]
fn any_spring_takes_the_speed_that_arrives() {
    let mut random = fastrand::Rng::with_seed(15);
    for round in 0..600 {
        let (name, spring) = match round % 2 {
            0 => {
                let (stiffness, damping) = (random.u32(10..600), random.u32(1..60));
                (
                    "stiffness",
                    format!("stiffness={stiffness}, damping={damping}"),
                )
            }
            _ => (
                "duration",
                format!("bounce={}", f64::from(random.i32(-50..98)) / 100.0),
            ),
        };
        let cruise = format!("linear~{}~1", random.i32(-30..30));
        let spring = format!("spring({spring})~{}~1", random.u32(1..20));
        let (before, after) = (chain(&[&cruise, &spring]), smoothed(&[&cruise, &spring]));
        let [old, new] = [&before, &after].map(|chain| chain.segments()[1].curve());
        assert_eq!(after.segments()[0], before.segments()[0], "{spring}");
        assert_eq!(new.get(name), old.get(name), "{cruise}, {spring}");
    }
}

#[test]
fn smoothing_stops_nothing_that_the_other_side_can_keep_moving() {
    for (first, second, speed) in [
        // 10 would send the second past its target, so they meet at the harmonic mean.
        ("linear~10~1", "quad-in~1~1", 20.0 / 11.0),
        ("quad-out~10~1", "linear~10~1", 10.0),
        ("circ-in~10~1", "spring~10~1", 10.0),
        // A pause and a bounce can only start from rest.
        ("linear~10~1", "linear~0~1", 0.0),
        ("linear~10~1", "bounce-out~10~1", 0.0),
    ] {
        let smooth = smoothed(&[first, second]);
        assert_near(smooth.joins()[0].after, speed, 1e-5, format!("{smooth:?}"));
    }
}

#[test]
fn smoothing_keeps_plain_motions_in_one_direction_moving() {
    let mut random = fastrand::Rng::with_seed(16);
    let families = ["sine", "quad", "quint", "expo", "circ", "power"];
    for _ in 0..300 {
        let eased = format!(
            "{}-{}~{}~1",
            families[random.usize(..families.len())],
            ["in", "out", "in-out"][random.usize(..3)],
            random.u32(1..40)
        );
        let cruise = format!("linear~{}~1", random.u32(1..40));
        for pair in [[&*cruise, &*eased], [&*eased, &*cruise]] {
            let smooth = smoothed(&pair);
            assert!(smooth.joins()[0].after > 0.1, "{pair:?} as {smooth:?}");
        }
    }
}

#[test]
fn the_finest_steps_are_smoothed_and_explained() {
    let segments = ["steps(10000)~10~1"; 16];
    assert_eq!(chain(&segments).smoothed().unwrap(), chain(&segments));
    assert_eq!(chain(&segments).remedies(7), Default::default());
    let mixed = ["steps(10000)~10~1", "linear~10~1"].repeat(8);
    assert!(smoothed(&mixed).joins().iter().all(|join| join.after > 9.0));
    assert!(!chain(&mixed).remedies(7).fixes.is_empty());
}

#[test]
fn actions_play_the_chain() {
    for chain in chains(13, 50) {
        let mut manager = Manager::default();
        let movers = [Mover::Sprite, Mover::Background].map(|mover| {
            let target = manager.add(Pose::default());
            manager.run(target, chain.action(mover));
            target
        });
        for frame in 1..200 {
            manager.advance(0.0731);
            let [sprite, background] = movers.map(|target| manager.pose(target).x);
            assert_near(
                sprite - background,
                chain.position(0.0731 * f64::from(frame)),
                1e-6,
                format!("{chain:?}"),
            );
        }
    }
}

#[test]
fn bad_segments_are_refused_by_name() {
    for (text, cause) in [
        ("linear~10~0", "duration must be a number from 0.001"),
        ("linear~10~-1", "duration must be"),
        ("linear~NaN~1", "distance must be"),
        ("linear~10", "A segment is"),
        ("linear~10~1~camera", "A segment is"),
        ("wobble~10~1", "No curve is called"),
    ] {
        let message = text.parse::<Segment>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let segment: Segment = " Linear ～ １,５ ~ 2 ~ BACKGROUND".parse().unwrap();
    assert_eq!(segment.to_string(), "linear~1.5~2~background");
    assert!(
        Chain::new(vec![segment; 17])
            .unwrap_err()
            .to_string()
            .contains("1 to 16")
    );
}

#[test]
fn no_fix_adds_a_jump_at_either_end() {
    let jumps = |segment: &Segment| {
        let ends = [1e-12, 1.0 - 1e-12].map(|t| (segment.curve().value(t) - t).abs());
        ends[0].max(ends[1]) > 0.01
    };
    let swinging = chain(&["linear~10~1", "elastic-out~10~1"]);
    for chain in chains(14, 100).into_iter().chain([swinging]) {
        let (smooth, before) = (chain.smoothed().unwrap(), chain.segments());
        let fixes = (0..before.len()).flat_map(|index| chain.remedies(index).fixes);
        let fixes = fixes.map(|fix| (fix.index, fix.segment));
        for (index, after) in fixes.chain(smooth.segments().iter().cloned().enumerate()) {
            // A root's vertical end is steep enough to look like a jump at any step.
            let elastic = after.curve().family() == "elastic";
            assert!(
                !elastic || !jumps(&after) || jumps(&before[index]),
                "{after}"
            );
        }
    }
}
