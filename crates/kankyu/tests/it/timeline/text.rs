use expect_test::expect;
use fastrand::Rng;
use kankyu::Timing;
use kankyu::set::{Animation, Row};
use kankyu::timeline::{Clip, Object, Parts, Player, Prop, Property, Texts, Timeline, examples};

use super::{any, copies, timeline};
use crate::support::{builtins, defaults, ordinary};

fn read_clips(clips: impl Iterator<Item = String>) -> (Timeline, Vec<String>) {
    let texts = Texts {
        clips: clips.collect(),
        ..Texts::default()
    };
    let (timeline, errors) = Timeline::read(&texts, Timing::default());
    (timeline, errors.iter().map(ToString::to_string).collect())
}

#[test]
fn text_says_only_what_is_not_implied() {
    for text in [
        "timeline()",
        "timeline(card.x~back-out~0.4~once~0.1~from=0~to=120|marker=open~0.2)~yoyo~1",
        "timeline(a.y~spring~to=4|b.colour~pulse~0.2~repeat~times=3~to=#ff8800)",
        "timeline(sequence=open|sequence=close|a.glow~linear~1|a.glow~linear~1~to=0~sequence=close)",
        "timeline(object=deck~card~count=5~stagger=0.08|deck.x~linear~1~by=3~spread=60)",
        "timeline(1%2E5%7E2.x~linear~1)",
    ] {
        assert_eq!(text.parse::<Timeline>().unwrap().to_string(), text);
    }
}

#[test]
fn every_timeline_comes_back_from_its_text_its_link_and_its_row() {
    let curves = [defaults(), builtins(), ordinary(9, 1)].concat();
    let mut random = Rng::with_seed(9);
    let all = (0..300).map(|_| any(&curves, &mut random));
    for timeline in all.chain(examples().into_iter().map(|example| example.1)) {
        assert_eq!(timeline.to_string().parse(), Ok(timeline.clone()));
        let read = Timeline::read(&timeline.texts(), timeline.timing());
        assert_eq!(read, (timeline.clone(), Vec::new()));
        assert_eq!(Timeline::new(timeline.parts()), Ok(timeline.clone()));
        let row = Row {
            name: "deal ~ twice".into(),
            animation: Animation::Timeline(timeline),
        };
        assert_eq!(row.to_string().parse(), Ok(row));
    }
}

#[test]
fn it_reads_text_as_people_type_it() {
    for (typed, clean) in [
        (
            " card . X ~ Back Out ~ 400ms ~ delay = 6f ~ TO = 120px ",
            "card.x~back-out~0.4~once~0.1~to=120",
        ),
        (
            "clip=a.scaleX~linear~0,5~from=50%",
            "a.scale-x~linear~0.5~from=0.5",
        ),
        (
            "a.rotation~linear~1~to=90°~animate=rotate",
            "a.rotation~linear~1~to=90",
        ),
        ("a.y~arc~axis=y", "a.y~arc~1"),
        ("a.Color~linear~From=F80", "a.colour~linear~1~from=#ff8800"),
        (
            "鳥．ｘ～ｌｉｎｅａｒ～０．５～ｔｏ＝１２｜ｍａｒｋｅｒ＝着地～０．５",
            "鳥.x~linear~0.5~to=12|marker=着地~0.5",
        ),
        (
            "\n a.x~linear~~sequence= |\n| Marker = hit ~ 18f ~ \n",
            "a.x~linear~1|marker=hit~0.3",
        ),
        (
            "object=a ~ Stagger=80ms ~ Card ~ count=5",
            "object=a~card~count=5~stagger=0.08",
        ),
    ] {
        assert_eq!(timeline(typed), timeline(clean), "{typed}");
    }
}

#[test]
fn a_prop_is_guessed_from_the_name() {
    let props = ["Cards", "panel button 2", "hero", "discard"].map(Prop::guess);
    assert_eq!(props, [Prop::Card, Prop::Button, Prop::Bird, Prop::Bird]);
}

#[test]
fn a_refusal_names_the_part_and_the_cause() {
    let refusal = |parts| {
        format!(
            "{}\n",
            format!("timeline({parts})")
                .parse::<Timeline>()
                .unwrap_err()
        )
    };
    let refusals = [
        "card~linear",
        "card.x",
        ".x~linear",
        "a.~linear",
        "a.x~wobbly",
        "a.x~linear~0",
        "a.x~pulse~1~repeat",
        "a.x~shake~roll=7",
        "a.x~arc~axis=y",
        "a.x~arc~animate=fade",
        "a.x~linear~to=1~by=2",
        "a.x~linear~to=#fff",
        "a.colour~linear~to=red",
        "a.colour~pulse~strength=2",
        "a.colour~linear~spread=2",
        "object=a~count=33",
        "object=a~dragon",
        "object=a~size=2",
        "object=a|object=a~card",
        "sequence=a|sequence=a",
        "marker=hit",
        "marker=hit~-1",
    ];
    expect![[r#"
        The clip “card~linear” cannot be used: Write it as OBJECT.PROPERTY~CURVE~SECONDS, not as “card~linear”.
        The clip “card.x” cannot be used: Write it as OBJECT.PROPERTY~CURVE~SECONDS, not as “card.x”.
        The clip “.x~linear” cannot be used: It needs a name.
        The clip “a.~linear” cannot be used: It needs a name.
        The clip “a.x~wobbly” cannot be used: No curve is called “wobbly”. Try a name such as back-out, spring or cubic-bezier(0.2, 0, 0, 1).
        The clip “a.x~linear~0” cannot be used: duration must be a number from 0.001 to 3600, not “0”.
        The clip “a.x~pulse~1~repeat” cannot be used: A clip that loops needs a count, such as times=3.
        The clip “a.x~shake~roll=7” cannot be used: A clip has no roll of its own. Leave that out, and try again.
        The clip “a.x~arc~axis=y” cannot be used: A clip has no axis of its own. Leave that out, and try again.
        The clip “a.x~arc~animate=fade” cannot be used: A clip has no animate of its own. Leave that out, and try again.
        The clip “a.x~linear~to=1~by=2” cannot be used: “to/by” is given twice.
        The clip “a.x~linear~to=#fff” cannot be used: to must be a number from -1000000 to 1000000, not “#fff”.
        The clip “a.colour~linear~to=red” cannot be used: Write it as #RRGGBB, not as “red”.
        The clip “a.colour~pulse~strength=2” cannot be used: A clip has no strength of its own. Leave that out, and try again.
        The clip “a.colour~linear~spread=2” cannot be used: A clip has no spread of its own. Leave that out, and try again.
        The object “a~count=33” cannot be used: count must be a number from 1 to 32, not “33”.
        The object “a~dragon” cannot be used: prop must be one of bird, card, panel, button, text, number, screen, picture, background, not “dragon”.
        The object “a~size=2” cannot be used: Write it as NAME~PROP~count=5~stagger=0.1, not as “a~size=2”.
        The object “a~card” cannot be used: “a” is given twice.
        The sequence “a” cannot be used: “a” is given twice.
        The marker “hit” cannot be used: Write it as NAME~SECONDS, not as “hit”.
        The marker “hit~-1” cannot be used: time must be a number from 0 to 57600, not “-1”.
    "#]].assert_eq(&refusals.map(refusal).concat());
}

#[test]
fn the_whole_loops_as_a_chain_does() {
    for text in [
        "timeline()~mirror",
        "timeline()~repeat~times=2",
        "timeline() yoyo",
        "timeline(",
    ] {
        assert!(text.parse::<Animation>().is_err(), "{text}");
    }
}

#[test]
fn a_bad_clip_leaves_the_rest_and_no_trace() {
    let clips = ["a.x~linear", "b.x~pulse~1~repeat~sequence=other", "c.y~arc"];
    let (read, errors) = read_clips(clips.into_iter().map(String::from));
    assert_eq!((read, errors.len()), (timeline("a.x~linear|c.y~arc"), 1));
}

#[test]
fn the_first_part_past_a_limit_is_named() {
    let (read, errors) = read_clips((0..100_000).map(|index| format!("a.n{index}~linear")));
    assert_eq!(read.clips().len(), 200);
    assert_eq!(
        errors,
        ["The clip “a.n200~linear” cannot be used: A timeline holds up to 200 clips."]
    );

    let (read, errors) = read_clips((0..18).map(|index| format!("o{}.x~linear", index % 17)));
    assert_eq!((read.objects().len(), read.clips().len()), (16, 17));
    assert_eq!(
        errors,
        ["The clip “o16.x~linear” cannot be used: A timeline holds up to 16 objects."]
    );
}

#[test]
fn parts_that_are_made_by_hand_are_checked() {
    let with = |change: fn(&mut Parts)| {
        let mut parts = Parts::default();
        parts.objects.push(Object::named("a"));
        parts
            .clips
            .push(Clip::new(0, Property::X, Default::default()));
        change(&mut parts);
        Timeline::new(parts)
    };
    assert_eq!(with(|_| ()), Ok(timeline("a.x~linear")));
    let respelled = with(|it| it.clips[0].property = Property::Number("Opacity".into()));
    assert_eq!(respelled, Ok(timeline("a.opacity~linear")));
    let changes: [fn(&mut Parts); 11] = [
        |it| it.clips[0].object = 1,
        |it| it.clips[0].sequence = 1,
        |it| it.clips[0].spread = f64::NAN,
        |it| it.clips[0].motion.duration = Some(0.0),
        |it| it.clips[0].motion.timing.delay = -1.0,
        |it| it.clips[0].motion.effect.to = Some(f64::INFINITY),
        |it| it.clips = vec![it.clips[0].clone(); 201],
        |it| it.objects[0].count = 0,
        |it| it.objects[0].name = "n".repeat(101),
        |it| it.objects.clear(),
        |it| it.timing.times = Some(2),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        assert!(with(change).is_err(), "{index}");
    }
}

#[test]
fn damaged_text_is_refused_or_plays() {
    let pieces = [
        "~", "|", "=", ".", "%", "%ff", "(", ")", "～", "é", "-", "9", "1e9", " ", "#", "~times=2",
        "~by=1",
    ];
    let (examples, mut random, mut read) = (examples(), Rng::with_seed(10), 0);
    for _ in 0..3000 {
        let mut text = Vec::from_iter(random.choice(&examples).unwrap().1.to_string().chars());
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..text.len() - 3);
            text.splice(
                at..at + random.usize(..4),
                random.choice(pieces).unwrap().chars(),
            );
        }
        let Ok(timeline) = String::from_iter(text).parse::<Timeline>() else {
            continue;
        };
        assert_eq!(timeline.to_string().parse(), Ok(timeline.clone()));
        let mut player = Player::new(&timeline);
        for (sequence, name) in timeline.sequences().iter().enumerate() {
            player.play(name).unwrap();
            player.update(random.f64());
            let is_finite = |(track, copy)| player.get(track, copy).number().is_finite();
            assert!(copies(&timeline).into_iter().all(is_finite), "{timeline}");
            for run in timeline.runs(sequence) {
                assert_eq!(timeline.with_run(&run, &run.chain), Ok(timeline.clone()));
            }
        }
        read += 1;
    }
    assert!(read > 100, "{read}");
}
