//! Timelines as engines' sequences and as CSS. The compiler tests play them.

use kankyu::timeline::Timeline;
use kankyu_snippets::set::{self, Set};
use kankyu_snippets::timeline::{check, check_css, css, in_host};
use kankyu_snippets::{Host, Options, Unsupported};

fn host(key: &str) -> &'static Host {
    Host::ALL.iter().find(|host| host.key() == key).unwrap()
}

fn code(key: &str, text: &str) -> Result<String, Unsupported> {
    let (timeline, options) = (text.parse().unwrap(), Options::default());
    let snippet = match key {
        "css" => css(&timeline, &options),
        _ => in_host(&timeline, host(key), &options),
    };
    snippet.map(|it| it.code)
}

#[test]
fn a_flip_is_the_engines_own_calls_and_no_formula() {
    let flip = "timeline(card.scale-x~quad-in~0.15~to=0|card.scale-x~back-out~0.25~once~0.15~to=1)";
    for (key, call) in [
        ("dotween", "Insert(0.15f, card.DOScaleX(1f, 0.25f)"),
        ("primetween", "0f, 1f, 0.25f, Ease.OutBack)"),
        ("godot", "tween_property(card, \"scale:x\", 1.0, 0.25)"),
        ("cocos2d-x", "EaseBackOut::create("),
        (
            "gsap",
            "{ scaleX: 1, duration: 0.25, ease: \"back.out\" }, 0.15)",
        ),
    ] {
        let code = code(key, flip).unwrap();
        assert!(code.contains(call) && !code.contains("Penner"), "{code}");
    }
}

#[test]
fn what_a_target_cannot_play_is_refused_with_the_reason() {
    use Unsupported::*;
    let two = "sequence=a|sequence=b|bird.x~linear~to=9";
    for (key, text, why) in [
        ("bevy", "timeline(bird.x~linear)", Timeline),
        ("gsap", "timeline(marker=now~0)", Empty),
        ("godot", "timeline(bird.x~linear)~repeat~1", Delay),
        ("dotween", &format!("timeline({two})~repeat"), Loop),
        (
            "gsap",
            "timeline(bird.x~steps(2, jump-start)~1~once~1~to=9)~yoyo",
            Loop,
        ),
        ("css", "timeline(bird.x~linear|marker=now~0)~repeat", Loop),
        (
            "css",
            "timeline(bird.x~linear~0.01~repeat~times=101~to=9)",
            Count,
        ),
        ("css", &format!("timeline({two})"), Sequences),
        (
            "css",
            &format!("timeline({two}|bird.x~arc~sequence=b)"),
            Sequences,
        ),
        (
            "css",
            &format!("timeline({two}|bird.x~linear~from=3~sequence=b)"),
            Sequences,
        ),
    ] {
        assert_eq!(code(key, text), Err(why), "{text} for {key}");
    }
}

#[test]
fn any_timeline_is_written_or_refused_as_its_check_says() {
    let mut random = fastrand::Rng::with_seed(23);
    let mut pick = |words: &'static str| random.choice(Vec::from_iter(words.split(' '))).unwrap();
    for count in (1..=8).cycle().take(120) {
        let mut parts = vec![format!(
            "object=a~card~count={}~stagger={}",
            pick("1 3"),
            pick("0 0.1")
        )];
        for _ in 0..count {
            let track = pick("a.x a.y a.scale a.scale-y a.opacity a.colour a.n b.rotation");
            let (curve, seconds) = (pick("linear quad-in arc steps(2)"), pick("0.001 0.2 3600"));
            let (looping, start) = (
                pick("once yoyo~times=2 mirror~times=3"),
                pick("0 0.2 0.2000001"),
            );
            let values = match track {
                "a.colour" => pick("to=#fff from=#123~to=#123 to=#f80"),
                _ => pick("to=0 from=2~to=2 by=-3 spread=4 from=1e6"),
            };
            let sequence = pick("one one one one two");
            parts.push(format!(
                "{track}~{curve}~{seconds}~{looping}~{start}~{values}~sequence={sequence}"
            ));
        }
        let text = format!(
            "timeline({})~{}",
            parts.join("|"),
            pick("once once~1 repeat yoyo")
        );
        let (timeline, options): (Timeline, _) = (text.parse().unwrap(), Options::default());
        let hosts = ["dotween", "godot", "cocos2d-x", "gsap"].map(host);
        let all = hosts.map(|host| (in_host(&timeline, host, &options), check(host, &timeline)));
        for (snippet, checked) in all
            .into_iter()
            .chain([(css(&timeline, &options), check_css(&timeline))])
        {
            assert_eq!(snippet.as_ref().err(), checked.err().as_ref(), "{text}");
            let code = snippet.map(|it| it.code).unwrap_or_default();
            let mut words = code.split(|c: char| !c.is_alphabetic());
            assert!(
                !words.any(|it| ["NaN", "NaNf", "inf", "inff"].contains(&it)),
                "{code}"
            );
        }
    }
}

#[test]
fn only_the_hosts_that_say_so_have_timelines() {
    let timeline = "timeline(bird.x~linear)".parse().unwrap();
    for host in Host::ALL {
        assert_eq!(
            check(host, &timeline).is_ok(),
            host.has_timelines(),
            "{host:?}"
        );
    }
}

#[test]
fn a_sets_css_has_a_class_for_each_timeline_or_says_why_not() {
    let rows = [
        "3 lives~timeline(heart.scale~quad-out~0.2~to=2)",
        "door~timeline(sequence=open|sequence=close|door.x~linear~to=9)",
    ];
    let set = Set::new("Game", rows.map(|it| it.parse().unwrap()).into()).unwrap();
    for sheet in [set::css(&set), set::tailwind(&set)] {
        assert!(sheet.contains("\n.motion-3-lives.is-playing {"), "{sheet}");
        assert!(sheet.contains(&Unsupported::Sequences.to_string()) && !sheet.contains(".door"));
        assert_eq!(set::from_tokens(&sheet).unwrap(), set);
    }
}
