use kankyu::engines::Engine;

use super::*;
use crate::locale::Words;
use crate::state::choices::Choice;
use crate::state::join_report::JoinReport;
use crate::state::knob::Knob;
use crate::state::pairs::Pairs;
use crate::state::place::Place;
use crate::state::settings::Setting;
use crate::state::{cards, search};

fn page(link: &str) -> Page {
    let (page, refusal) = Page::default().follow(&Pairs::parse(link));
    assert_eq!(refusal, None, "{link}");
    page
}

fn grid(page: &Page) -> Vec<Card> {
    match page.browsing.query.as_str() {
        "" => cards::shown(page.browsing.filter, page.engine, Vec::new()),
        query => search::find(query, &page.hints(), &Words::default()).cards,
    }
}

fn pick(page: &mut Page, text: &str) {
    let card = grid(page)
        .into_iter()
        .find(|card| card.motion.curve.to_string() == text)
        .unwrap();
    page.pick(&card);
}

fn knob(page: &Page, name: &str) -> Knob {
    let spellings = [
        Some(page.curve().clone()),
        page.curve().spring_by_feel(),
        page.curve().spring_by_physics(),
    ];
    spellings
        .iter()
        .flatten()
        .flat_map(Knob::all)
        .find(|knob| knob.name() == name.into())
        .unwrap()
}

fn tune(page: &mut Page, name: &str, text: &str) {
    let curve = knob(page, name).set(page.motion(), text).unwrap();
    Place::Inspector.tune(page, curve).unwrap();
}

#[test]
fn every_card_picks_exactly_what_it_shows_whatever_came_before() {
    let queries = [
        "",
        "back",
        "cubic-bezier(0.1, 0, 0.2, 1)",
        "cubic-bezier(0.5, 0, 0.2, 2)",
        "spring(mass=3)",
        "spring(mass=2)",
        "transition: top 250ms ease",
    ];
    let (mut random, mut page) = (fastrand::Rng::with_seed(3), Page::default());
    for _ in 0..400 {
        page.browsing.query = queries[random.usize(..queries.len())].into();
        page.engine = random
            .choice(Maker::all())
            .filter(|_| random.bool())
            .flatten();
        let card = random.choice(grid(&page)).unwrap();
        let shown = page.shown_on(&card);
        page.pick(&card);
        assert_eq!(page.curve(), &shown.curve);
        assert!(
            page.is_selected(&card)
                && shown
                    .duration
                    .is_none_or(|seconds| seconds == page.motion().seconds())
        );
        if let Some(knob) = random.choice(Knob::all(page.curve()))
            && let Ok(curve) = knob.set(page.motion(), &knob.usual().1.to_string())
        {
            Place::Inspector.tune(&mut page, curve).unwrap();
        }
    }
}

#[test]
fn a_card_keeps_its_tuning_and_its_name_to_itself() {
    let mut page = page("curve=elastic-out&name=wobble");
    tune(&mut page, "period", "0.5");
    pick(&mut page, "sine-in");
    assert_eq!(page.chosen.name, None);
    pick(&mut page, "back-in");
    pick(&mut page, "elastic-out");
    assert_eq!(page.curve().to_string(), "elastic-out(period=0.5)");
    assert_eq!(page.order(Subject::Curve).code().entry, "wobble");
}

#[test]
fn reset_returns_to_the_preset() {
    let mut page = page("curve=ease-out");
    tune(&mut page, "x2", "0.9");
    let page = self::page(&page.link().print());
    let reset = knob(&page, "x2")
        .reset(page.curve(), &page.chosen.origin)
        .unwrap();
    assert_eq!(reset.get("x2"), Some(0.58));
}

/// A spring of period T and damping ratio 1 − bounce has stiffness (2π/T)² and damping 4π(1 − bounce)/T.
#[test]
fn feel_and_physics_follow_each_other() {
    let mut page = page("curve=spring");
    assert_eq!(
        ["duration", "bounce"].map(|name| knob(&page, name).text(page.motion())),
        ["0.628", "0.5"]
    );
    tune(&mut page, "duration", "0.5");
    assert_eq!(
        ["stiffness", "damping"].map(|name| knob(&page, name).text(page.motion())),
        ["158", "12.6"]
    );
}

#[test]
fn a_kept_curve_keeps_its_duration() {
    let mut keeper = Page::default();
    for link in [
        "curve=back-out&duration=0.3",
        "curve=back-out",
        "curve=spring",
        "curve=spring&duration=1",
    ] {
        keeper = keeper.follow(&Pairs::parse(link)).0;
        keeper.toggle_kept().unwrap();
    }
    assert_eq!(
        Vec::from_iter(keeper.kept_curves().iter().map(|motion| motion.duration)),
        [Some(0.3), Some(1.0), None, Some(1.0)]
    );
}

#[test]
fn text_that_names_nothing_changes_nothing() {
    for query in ["???", "…", "-"] {
        let mut page = page("curve=back-out(overshoot=3)");
        page.browsing.query = query.into();
        assert!(
            page.submit_query(&Words::default()).is_err() && grid(&page).is_empty(),
            "{query}"
        );
    }
}

#[test]
fn an_engine_brings_its_code_and_its_starters() {
    let mut page = page("filter=starters");
    for (key, word) in [("dotween", "DOTween"), ("godot", "create_tween")] {
        Engine::named(key).apply(&mut page);
        let code = page.order(Subject::Curve).code().text;
        assert!(
            code.contains(word) || code.contains("DG.Tweening"),
            "{code}"
        );
        assert!(
            grid(&page)
                .iter()
                .all(|card| card.motion.curve.engine() == page.engine)
        );
    }
}

#[test]
fn a_join_between_frames_reports_the_frame_that_straddles_it() {
    let chain = page("seg=linear~10~0.25&seg=linear~10~1")
        .chain
        .present()
        .unwrap();
    let frames = JoinReport::new(&chain, 0, 30.0).unwrap().frames;
    assert_eq!(
        Words::default().say(&frames),
        "A frame moves 1.333 → 0.833 → 0.333."
    );
}

#[test]
fn a_fix_says_when_it_would_break_the_next_join() {
    let chain = page("seg=linear~5~1&seg=linear~10~1&seg=linear~10~1")
        .chain
        .present()
        .unwrap();
    let offers = JoinReport::new(&chain, 0, 60.0).unwrap().offers;
    for offer in &offers {
        assert_eq!(offer.breaks_neighbour, !offer.fixed.joins()[1].is_smooth());
    }
    assert!(
        offers.iter().any(|offer| offer.breaks_neighbour)
            && !offers.iter().all(|offer| offer.breaks_neighbour)
    );
}
