use kankyu::timeline::{Prop, Property};

use crate::state::page::Page;
use crate::state::pairs::Pairs;
use crate::state::place::Place;
use crate::state::timeline::Part;

fn page(link: &str) -> Page {
    let (page, refusal) = Page::default().follow(&Pairs::parse(link));
    assert_eq!(refusal, None, "{link}");
    page
}

fn clips(page: &Page) -> Vec<String> {
    page.timeline.get().texts().clips
}

#[test]
fn a_card_flip_is_two_new_clips() {
    let mut page = page("view=timeline&clip=");
    page.add_object(Prop::Card).unwrap();
    for _ in 0..2 {
        page.add_clip(Property::ScaleX).unwrap();
    }
    let widths = [0.0, 0.4, 0.8].map(|t| page.timeline.get().value(0, 0, 0, t).number());
    assert_eq!(widths, [1.0, 0.0, 1.0]);
}

#[test]
fn clips_that_meet_follow_a_stretch_but_not_a_move() {
    let link = "clip=a.x~linear~1~to=1&clip=a.x~linear~1~once~1~to=2&clip=a.y~linear~1~once~1~to=2";
    let starts_after = |extent| {
        let mut page = page(link);
        page.set_extent(Part::Clip(0), extent).unwrap();
        Vec::from_iter(page.timeline.get().clips().iter().map(|it| it.start()))
    };
    assert_eq!(starts_after((0.0, 1.5)), [0.0, 1.5, 1.0]);
    assert_eq!(starts_after((0.5, 1.5)), [0.5, 1.0, 1.0]);
}

#[test]
fn steps_of_a_stretch_pick_up_no_clip_that_they_meet() {
    let mut page = page("clip=a.x~linear~1~to=1&clip=a.x~linear~1~once~1.25~to=2");
    for end in [1.25, 1.5, 1.25, 1.0, 1.25] {
        page.set_extent(Part::Clip(0), (0.0, end)).unwrap();
        assert_eq!(page.clip(1).unwrap().start(), 1.25, "{end}");
    }
    page.select(Part::Clip(0));
    page.set_extent(Part::Clip(0), (0.0, 1.5)).unwrap();
    assert_eq!(page.clip(1).unwrap().start(), 1.5);
}

#[test]
fn a_bad_part_is_named_under_its_own_key() {
    for (key, text) in [("marker", "hit~soon"), ("object", "b~wobble")] {
        let link = Pairs::parse(&format!("clip=a.x~ease~1&{key}={text}"));
        let refusal = Page::default().follow(&link).1.unwrap();
        let said = crate::locale::Words::default().say(&refusal);
        assert!(said.contains(text) && !said.contains("clip"), "{said}");
    }
}

#[test]
fn a_chain_stays_one_while_it_is_edited_as_one() {
    let mut page = page("view=chain&seg=linear~10~1&seg=ease~5~2&seg=rate-out~-10~1~background");
    page.set_extent(Part::Clip(0), (0.0, 0.3)).unwrap();
    page.interpret(Place::Clip(2), "transition: top 0.8s ease-in")
        .unwrap();
    page.remove_part(Part::Clip(1)).unwrap();
    assert_eq!(
        page.timeline.segments(),
        ["linear~10~0.3", "ease-in~-10~0.8~background"]
    );
    assert_eq!(page.link().first("view"), Some("chain"));
    page.add_clip(Property::Opacity).unwrap();
    assert_eq!(page.link().first("view"), Some("timeline"));
    assert_eq!(
        self::page(&page.link().print()).timeline.get(),
        page.timeline.get()
    );
}

#[test]
fn a_picked_curve_keeps_the_clips_place_and_values() {
    let mut page = page("clip=card.x~ease~0.4~once~0.1~from=5~to=120");
    page.interpret(Place::Clip(0), "spring").unwrap();
    assert_eq!(clips(&page), ["card.x~spring~0.4~once~0.1~from=5~to=120"]);
    page.interpret(Place::Clip(0), "punch").unwrap();
    assert_eq!(page.timeline.get().range(0, 0).1.number(), 16.0);
    page.interpret(Place::Clip(0), "ease").unwrap();
    assert_eq!(clips(&page), ["card.x~ease~0.4~once~0.1~from=5~to=120"]);
}

#[test]
fn a_bad_clip_is_named_and_the_rest_open() {
    let link = Pairs::parse("view=timeline&clip=a.x~wobble~1&clip=b.y~ease~1~to=3");
    let (page, refusal) = Page::default().follow(&link);
    let said = crate::locale::Words::default().say(&refusal.unwrap());
    assert!(
        said.contains("a.x~wobble") && said.contains("No curve"),
        "{said}"
    );
    assert_eq!(clips(&page), ["b.y~ease~1~to=3"]);
}

#[test]
fn a_chains_setting_without_segments_belongs_to_walk_then_scroll() {
    let page = page("curve=sine-in&chain-loop=yoyo");
    assert_eq!(
        page.timeline.segments(),
        crate::state::timeline::WALK_THEN_SCROLL
    );
    assert_eq!(page.timeline.get().timing().looping, kankyu::Loop::Yoyo);
}

#[test]
fn after_any_edits_the_link_opens_the_same_timeline() {
    let mut random = fastrand::Rng::with_seed(5);
    for link in ["view=timeline", "view=chain", "view=timeline&clip="] {
        let mut page = page(link);
        for _ in 0..150 {
            let index = random.usize(..4);
            let parts = [Part::Clip, Part::Object, Part::Marker, Part::Sequence];
            let (part, time) = (parts[random.usize(..4)](index), random.f64());
            let mut edited = page.clone();
            let outcome = match random.u8(..8) {
                0 => edited.add_object(*random.choice(Prop::ALL).unwrap()),
                1 | 2 => edited.add_clip(random.choice(Property::BUILT_IN).unwrap().clone()),
                3 => edited.add_marker(time),
                4 => edited.add_sequence(),
                5 => edited.duplicate_clip(index),
                6 => edited.set_extent(part, (time, time + random.f64() + 0.01)),
                _ => edited.remove_part(part),
            };
            if outcome.is_ok() {
                page = edited;
            }
            let opened = self::page(&page.link().print());
            assert_eq!(opened.link(), page.link());
            assert_eq!(
                opened.timeline.get().clips().len(),
                page.timeline.get().clips().len()
            );
        }
    }
}

#[test]
fn a_sent_shake_has_its_three_axes_and_a_sent_loop_is_the_timelines() {
    let mut page = Page::default();
    let sent = |page: &mut Page, text: &str| page.send_to_timeline(&[text.parse().unwrap()]);
    sent(&mut page, "sine-in-out~0.5~yoyo~animate=fade").unwrap();
    assert_eq!(
        clips(&page),
        ["bird.opacity~sine-in-out~0.5~yoyo~times=2~from=0~to=1"]
    );
    assert_eq!(page.timeline.get().timing().looping, kankyu::Loop::Repeat);
    sent(&mut page, "shake~0.4~strength=37~roll=7").unwrap();
    let strengths = (1..4).map(|clip| page.timeline.get().range(clip, 0).1.number());
    assert_eq!(Vec::from_iter(strengths), [37.0, 37.0, 7.0]);
    assert!(sent(&mut page, "pulse~1~repeat").is_err());
}

#[test]
fn a_move_follows_a_move_and_not_the_offset_beside_it() {
    let starts_after = |clips: [&str; 3], seconds| {
        let mut page = page(&clips.map(|it| format!("clip=a.x~{it}")).join("&"));
        page.set_extent(Part::Clip(0), (0.0, seconds)).unwrap();
        Vec::from_iter(page.timeline.get().clips().iter().map(|it| it.start()))
    };
    let (first, second) = ("linear~1~to=50", "linear~1~once~1~to=90");
    assert_eq!(
        starts_after([first, "punch~0.3~once~1", second], 1.5),
        [0.0, 1.0, 1.5]
    );
    assert_eq!(starts_after(["arc~1", first, second], 0.5), [0.0, 0.0, 1.0]);
}

#[test]
fn a_new_clip_goes_on_with_a_chain() {
    let mut page = page("view=chain");
    page.add_clip(Property::X).unwrap();
    assert_eq!(page.timeline.segments()[2], "cubic-in-out~5~0.4");
}
