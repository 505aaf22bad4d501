//! Seeded mutations of real links and curve text. `FUZZ_ROUNDS` sets how many.

use std::panic::AssertUnwindSafe;

use super::*;
use crate::locale::Words;

#[rustfmt::skip]
const SEEDS: &[(&str, &str)] = &[
    ("curve", "elastic-in-out(amplitude=2, period=0.4, peak=15%)"), ("curve", "spring(duration=0.5, bounce=0.3)"),
    ("curve", "linear(0, 0.5 40% 60%, 0.8 60%, 1)"), ("curve", "steps(4, jump-none)"),
    ("curve", "cubic-bezier(.2, 0, 0, 1)"), ("curve", "dotween:Ease.OutElastic(amplitude=2, period=0.5)"),
    ("curve", "godot:ease(curve=-2)"), ("curve", "bevy:EaseFunction::Steps(3, Both)"), ("curve", "gsap:back.out(2)"),
    ("seg", "rate-out(rate=3)~-10~1~background"), ("seg", "bounce-in(bounces=2)~0.5~2"), ("lane", "hermite(start=2)"),
    ("q", "transition: opacity 300ms ease-out, top 1s steps(2);"), ("q", ".SetEase(Ease.OutBack, 2f)"),
    ("q", "new Vector4(0.4f, 0f, 0.2f, 1f)"), ("q", "イーズ アウト バック"), ("duration", "250ms"), ("name", "popIn"),
    ("tolerance", "0.5%"), ("samples", "17"), ("lang", "css"), ("lang", "unity-curve"), ("as", "table"),
    ("as", "dotween"), ("view", "compare"), ("view", "chain"), ("engine", "godot"),
    ("view", "tune"), ("lane", "spring~0.4"), ("match", "spring~own"), ("from", "ease-out"), ("seg", ""), ("axis", "y"),
    ("curve", "shake(swings=9, decay=2, seed=4)"), ("curve", "keys(0 0 0 3, 0.4 1.2 0 inf 0.2 0.5, 1 1 0 0)"), ("seg", "punch~2~0.5"),
    ("loop", "yoyo"), ("delay", "250ms"), ("lane", "arc~1~repeat~0.2"), ("strength", "20"), ("roll", "5"), ("lang", "godot-curve"),
    ("times", "3"), ("loop", "mirror"), ("from-value", "40"), ("to-value", "-2"), ("animate", "fade"), ("view", "match"), ("lane", "punch~animate=rotate~strength=9"),
    ("view", "timeline"), ("clip", "card.x~back-out~0.4~once~0.1~from=0~to=120"), ("clip", "a.colour~ease~1~to=#ff8800~sequence=b"),
    ("object", "card~bird~count=3~stagger=0.1"), ("marker", "open~0.2"),
    ("view", "follow"), ("follow", "damp(half-life=0.12)"), ("follow", "spring(mass=2)"), ("q", "smooth-damp(time=0.3)"),
    ("recipe", "jump(height=80, land=punch(swings=3))"), ("motion", "a~~b~back-out~0.3~yoyo~0.1"), ("motion", "c~recipe(toast(distance=80))"),
];

const PIECES: &str =
    "(|)|,|;|=|:|~|%|-|.| |0|1|9|00|e9|e-9|e-320|NaN|１|é|ー|\u{301}|🐦|\0|in|out|ease|linear|/";

fn mutated(random: &mut fastrand::Rng, text: &str) -> String {
    let (mut chars, pieces): (Vec<char>, Vec<&str>) =
        (text.chars().collect(), PIECES.split('|').collect());
    for _ in 0..random.usize(..3) {
        let from = random.usize(..=chars.len());
        let to = (from + random.usize(..3)).min(chars.len());
        chars.splice(from..to, pieces[random.usize(..pieces.len())].chars());
    }
    chars.into_iter().collect()
}

#[test]
fn no_link_panics_and_every_page_reads_its_own_link_back() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    let words = AssertUnwindSafe(Words::default());
    for _ in 0..rounds {
        let pair = |_| {
            let (key, text) = SEEDS[random.usize(..SEEDS.len())];
            (key.to_string(), mutated(&mut random, text))
        };
        let link = Pairs((0..4).map(pair).collect());
        let outcome = std::panic::catch_unwind(|| {
            let (mut page, _) = Page::default().follow(&link);
            let _ = page.submit_query(&crate::features::search::find(
                &page.browsing.query,
                &page.hints(),
                &words,
            ));
            let (again, refusal) = Page::default().follow(&page.link());
            assert_eq!((again.link(), refusal), (page.link(), None));
            let code = page.code_request(page.subject()).code().text
                + &page.code_request(Subject::Follower).code().text
                + &page.code_request(Subject::Curve).code().text
                + &page.code_request(Subject::Chain).code().text;
            let mut words = code.split(|c: char| !c.is_alphanumeric());
            assert!(!words.any(|word| word == "NaN" || word == "NaNf"));
            assert!(page.curve().facts().overshoot.is_finite());
            for run in page.timeline.get().runs(0) {
                assert!(run.chain.joins().iter().all(|join| !join.before.is_nan()));
            }
        });
        assert!(outcome.is_ok(), "{link:?}");
    }
}
