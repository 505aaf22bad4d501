use kankyu::engines::Engine;
use kankyu::{Direction, Property};

use super::*;
use crate::locale::{Key, Words};
use crate::state::cards;
use crate::state::cards::Card;
use crate::state::choices::Choice;
use crate::state::dial::Dial;
use crate::state::export::Form;
use crate::state::follow::FollowerInput;
use crate::state::knob::{Control, Knob};
use crate::state::pairs::Pairs;
use crate::state::place::Place;
use crate::state::saved_sets::Item;
use crate::state::search::TextFile;
use crate::state::settings::Setting;

fn page(link: &str) -> Page {
    let (page, refusal) = Page::default().follow(&Pairs::parse(link));
    assert_eq!(refusal, None, "{link}");
    page
}

fn grid(page: &Page) -> Vec<Card> {
    match page.browsing.query.as_str() {
        "" => cards::shown(page.browsing.filter, page.engine, Vec::new()),
        query => crate::features::search::find(query, &page.hints(), &Words::default()).cards,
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
        .find(|knob| matches!(knob, Knob::Parameter(it) if it.name == name))
        .unwrap()
}

fn tune(page: &mut Page, name: &str, text: &str) {
    let curve = knob(page, name)
        .set(page.motion(), text, page.unit.reader())
        .unwrap();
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
            .choice(EngineFilter::all())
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
            && let Control::Slider((_, most), _) = knob.control(page.curve())
            && let Ok(curve) = knob.set(page.motion(), &most.to_string(), page.unit.reader())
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
    assert_eq!(page.code_request(Subject::Curve).code().entry, "wobble");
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
        keeper.toggle_star().unwrap();
    }
    assert_eq!(
        Vec::from_iter(keeper.saved_motions().iter().map(|motion| motion.duration)),
        [Some(0.3), Some(1.0), None, Some(1.0)]
    );
}

#[test]
fn text_that_names_nothing_changes_nothing() {
    for query in ["???", "…", "-"] {
        let mut page = page("curve=back-out(overshoot=3)");
        page.browsing.query = query.into();
        assert!(
            page.submit_query(&crate::features::search::find(
                &page.browsing.query,
                &page.hints(),
                &Words::default()
            ))
            .is_err()
                && grid(&page).is_empty(),
            "{query}"
        );
    }
}

#[test]
fn an_engine_brings_its_code_and_its_starters() {
    let mut page = page("filter=starters");
    for (key, word) in [("dotween", "DOTween"), ("godot", "create_tween")] {
        page.choose_platform(Form::of(Engine::named(key).unwrap()));
        let code = page.code_request(Subject::Curve).code().text;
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

fn dial(page: &mut Page, place: Place, name: Key, text: &str) {
    let dials = Dial::of_motion(place, page);
    let dial = dials.iter().find(|dial| dial.name == name.into()).unwrap();
    (dial.write)(page, Some(text)).unwrap();
}

fn rows(page: &Page) -> Vec<String> {
    let set = page.saved.shown();
    page.saved.rows(&set).map(ToString::to_string).collect()
}

fn paste(page: &mut Page, place: Place, text: &str) -> Result<(), String> {
    (page.interpret(place, text)).map_err(|cause| Words::default().say(&cause))
}

#[test]
fn the_star_keeps_a_motion_whole_and_another_strength_is_another_row() {
    let mut page = page("curve=shake&strength=37&roll=7");
    page.toggle_star().unwrap();
    dial(&mut page, Place::Inspector, Key::Strength, "4px");
    assert_eq!(page.toggle_star(), Ok(None));
    let kept = [
        "shake~shake~1~strength=37~roll=7",
        "shake 2~shake~1~strength=4~roll=7",
    ];
    assert_eq!(rows(&page), kept);
}

#[test]
fn of_two_equal_rows_the_star_removes_the_one_being_tuned_and_says_so() {
    let mut page = page("motion=a~arc~1&motion=b~arc~1&motion=c~arc~1");
    page.saved.adopt_guest();
    let ids = page.saved.motions(&page.saved.current());
    page.begin_editing(Editing::Row(ids[1].clone())).unwrap();
    let told = Words::default().say(&page.toggle_star().unwrap().unwrap());
    assert!(told.starts_with("“b” is removed"), "{told}");
    assert_eq!(rows(&page), ["a~arc~1", "c~arc~1"]);
}

#[test]
fn a_springs_duration_and_an_offsets_strength_belong_to_their_cards() {
    let mut page = page("curve=spring");
    page.set_seconds(0.4);
    pick(&mut page, "punch");
    dial(&mut page, Place::Inspector, Key::Strength, "30");
    pick(&mut page, "shake");
    assert_eq!(page.motion().effect.strength, None);
    pick(&mut page, "spring");
    assert_eq!(page.motion().seconds(), 0.4);
    pick(&mut page, "punch");
    assert_eq!(page.motion().effect.strength, Some(30.0));
}

#[test]
fn each_property_keeps_its_strength() {
    let mut page = page("curve=punch&strength=30");
    Property::Rotate.apply(&mut page);
    assert_eq!(page.motion().effect.offset_strength(), 15.0);
    dial(&mut page, Place::Inspector, Key::Strength, "10°");
    let strengths = [Property::Move, Property::Rotate].map(|property| {
        property.apply(&mut page);
        page.motion().effect.strength
    });
    assert_eq!(strengths, [Some(30.0), Some(10.0)]);
}

#[test]
fn each_direction_has_one_tuning_and_one_name() {
    let mut page = page("curve=back-in(overshoot=3)&name=wind_up");
    page.turn(Direction::Out);
    assert_eq!(page.curve().to_string(), "back-out(overshoot=3)");
    tune(&mut page, "overshoot", "4");
    page.turn(Direction::In);
    assert_eq!(page.curve().to_string(), "back-in(overshoot=3)");
    assert_eq!(page.code_request(Subject::Curve).code().entry, "wind_up");
    let selected = grid(&page)
        .into_iter()
        .filter(|card| page.is_selected(card));
    assert_eq!(selected.count(), 1);
}

#[test]
fn a_pasted_card_follows_its_tuning_until_the_text_is_pasted_again() {
    let (mut page, text) = (
        Page::default(),
        "transition: top 250ms cubic-bezier(0.1, 0, 0.2, 1)",
    );
    page.search(text.into());
    let card = grid(&page).remove(0);
    page.pick(&card);
    tune(&mut page, "x1", "0.5");
    assert!(page.is_selected(&card));
    page.pick(&card);
    assert_eq!(
        page.motion().to_string(),
        "cubic-bezier(0.5, 0, 0.2, 1)~0.25"
    );
    page.search(text.into());
    assert_eq!(page.shown_on(&card), card.motion);
}

#[test]
fn a_pasted_period_stays_when_the_duration_is_corrected() {
    let mut page = page("as=dotween");
    page.search(".SetEase(Ease.OutElastic, 1.2f, 0.3f)".into());
    page.submit_query(&crate::features::search::find(
        &page.browsing.query,
        &page.hints(),
        &Words::default(),
    ))
    .unwrap();
    page.set_seconds(0.5);
    let code = page.code_request(Subject::Curve).code().text;
    assert!(code.contains("Ease.OutElastic, 1.2f, 0.3f"), "{code}");
}

#[test]
fn a_track_takes_what_is_pasted_or_refuses_it() {
    let (mut toast, enter) = (page("recipe=toast"), Place::Track("enter"));
    paste(&mut toast, enter, "transition: top 0.8s ease-out").unwrap();
    assert_eq!(toast.recipes.open.track_seconds("enter"), Some(0.8));
    paste(&mut toast, enter, "spring(duration=0.2)").unwrap();
    let spring = enter.motion(&toast);
    assert_eq!(Some(spring.seconds()), spring.curve.natural_seconds());
    assert!(
        paste(&mut toast, enter, "ease~0.3~yoyo")
            .unwrap_err()
            .contains("loop")
    );
    let refusal = paste(
        &mut page("recipe=idle-bob"),
        Place::Track("sway"),
        "ease~0.3",
    );
    assert!(refusal.unwrap_err().contains("recipe’s sliders"));
}

#[test]
fn a_springs_own_duration_is_read_as_any_time_is() {
    for (link, typed) in [
        ("", "18f"),
        ("", "300ms"),
        ("unit=frames-30", "9f"),
        ("unit=frames-30", "0,3"),
    ] {
        let mut page = page(&format!("curve=spring&{link}"));
        tune(&mut page, "duration", typed);
        assert_eq!(page.curve().get("duration"), Some(0.3), "{typed}");
    }
}

#[test]
fn what_was_typed_of_a_follower_outlasts_a_change_of_frame_rate() {
    for (input, typed) in [(FollowerInput::Speed, 5.0), (FollowerInput::Share, 0.1)] {
        let mut page = Page::default();
        page.set_lerp(input, typed).unwrap();
        page.set_lerp_rate(FrameRate::Thirty).unwrap();
        assert!((page.lerp(input) / typed - 1.0).abs() < 1e-5, "{input:?}");
    }
    let mut page = page("follow=damp(half-life=0.2)");
    page.set_lerp_rate(FrameRate::Thirty).unwrap();
    assert_eq!(page.follow.follower.get("half-life"), Some(0.2));
}

#[test]
fn only_match_changes_its_target() {
    let mut page = page("view=match&curve=linear(0, 0.6 30%25, 1)&duration=0.4");
    let drawn = page.target.clone();
    pick(&mut page, "sine-in");
    page.take_match("quad-out".parse().unwrap());
    assert_eq!((&page.target, page.motion().seconds()), (&drawn, 0.4));
    page.edit_as_keys(Place::Target).unwrap();
    let before = page.clone();
    Place::Inspector
        .tune(&mut page, "keys(0 0 0 0, 1 1 0 0)".parse().unwrap())
        .unwrap();
    page.write_back(&before);
    assert_eq!(page.target.to_string(), "keys(0 0 0 0, 1 1 0 0)~0.4");
}

#[test]
fn keys_that_cannot_follow_a_curve_are_refused() {
    let mut page = page("curve=power-out(exponent=0.2)");
    let refusal = Words::default().say(&page.edit_as_keys(Place::Inspector).unwrap_err());
    assert!(refusal.starts_with("Keys cannot follow") && page.curve().family() == "power");
}

#[test]
fn code_has_a_duration_only_once_one_is_chosen() {
    let has_duration = |page: &Page| {
        let code = page.code_request(Subject::Curve).code();
        code.text.contains("_DURATION")
    };
    let mut page = Page::default();
    assert!(!has_duration(&page));
    page.set_seconds(1.0);
    pick(&mut page, "sine-in");
    assert!(has_duration(&page) && has_duration(&self::page(&page.link().print())));
    page.reset_seconds();
    assert!(!has_duration(&page) && !has_duration(&self::page(&page.link().print())));
    pick(&mut page, "spring");
    assert!(has_duration(&page));
}

#[test]
fn no_card_has_more_than_three_main_sliders_or_two_for_one_idea() {
    for engine in EngineFilter::all() {
        for card in cards::shown(Filter::All, engine, Vec::new()) {
            let mut page = Page::default();
            page.pick(&card);
            let (main, _) = Dial::split(Dial::of_motion(Place::Inspector, &page));
            assert!((1..=3).contains(&main.len()), "{}", page.curve());
            let read = |page: &Page| Vec::from_iter(main.iter().map(|dial| (dial.read)(page)));
            for dial in main.iter().filter(|it| it.name == Key::Overshoot.into()) {
                let mut tuned = page.clone();
                (dial.write)(&mut tuned, Some("23")).unwrap();
                let moved = read(&page).into_iter().zip(read(&tuned));
                assert_eq!(moved.filter(|(old, new)| old != new).count(), 1);
            }
        }
    }
}

#[test]
fn flutter_and_compose_give_their_own_call() {
    for (link, engine, call) in [
        ("curve=ease-out&duration=0.25", "flutter", "Curves.easeOut"),
        (
            "curve=spring(stiffness=400, damping=20)",
            "compose",
            "stiffness = 400",
        ),
    ] {
        let mut page = page(link);
        page.choose_platform(Form::of(Engine::named(engine).unwrap()));
        let code = page.code_request(Subject::Curve).code().text;
        assert!(code.contains(call), "{code}");
    }
}

#[path = "../../../crates/kankyu/tests/support/mod.rs"]
mod support;

#[test]
fn any_motion_comes_back_from_a_link_a_session_storage_and_a_file() {
    let mut random = fastrand::Rng::with_seed(8);
    let curves = [support::ordinary(8, 1), support::builtins()].concat();
    for _ in 0..150 {
        let motion = support::motion(random.choice(&curves).unwrap(), &mut random).or_over(1.0);
        let mut page = Page::default();
        page.take(motion.clone());
        page.tune(motion.clone());
        page.find_nearest();
        page.lanes.toggle(motion.clone()).unwrap();
        page.toggle_star().unwrap();
        page.take(support::motion(&motion.curve, &mut random));
        let chosen = page.motion().clone();
        for view in View::all() {
            view.apply(&mut page);
            let opened = self::page(&page.link().print());
            let held = [
                opened.motion(),
                &opened.target,
                &opened.lanes.shown()[0].motion,
            ];
            assert_eq!(held, [&chosen, &motion, &motion], "{view:?}");
        }
        let mut reloaded = Page::default();
        reloaded.restore_session(&page.session());
        assert!(
            reloaded
                .tunings
                .listed()
                .map(|it| &it.motion)
                .eq(page.tunings.listed().map(|it| &it.motion))
        );
        let set = page.saved.set(&page.saved.current());
        assert_eq!(set.rows[0].animation.motion(), Some(&motion));
        let stored = page
            .saved
            .items()
            .values()
            .map(|item| Item::read(item.text()).unwrap());
        assert!(
            stored
                .filter_map(|item| item.row().cloned())
                .eq(set.rows.clone())
        );
        let backup = TextFile {
            name: "backup.json".into(),
            text: Ok(kankyu_snippets::set::tokens(&set)),
        };
        page.open_files(&[backup]).unwrap();
        assert_eq!(page.saved.set(&page.saved.shown()), set);
    }
}
