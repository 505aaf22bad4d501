use super::*;
use crate::locale::Words;

fn pairs(link: &str) -> Pairs {
    Pairs::parse(link)
}

fn english(refusal: Option<Message>) -> String {
    Words::default().say(&refusal.unwrap())
}

#[track_caller]
fn page(link: &str) -> Page {
    let (page, refusal) = Page::default().follow(&pairs(link));
    assert_eq!(refusal, None, "{link}");
    page
}

#[test]
fn version_1_links_read_back_unchanged() {
    for link in [
        "v=1&curve=back-out&engine=classic&lang=rust",
        "v=1&curve=spring&engine=classic&lang=cpp",
        "v=1&curve=spring&duration=1&engine=classic&lang=cpp",
        "v=1&curve=elastic-in(period=0.4)&duration=0.25&animate=fade&engine=classic&lang=csharp&as=example&float=64&name=pop_in&unit=frames-30&filter=bouncy&q=ela",
    ] {
        assert_eq!(page(link).link(), pairs(link));
    }
}

#[test]
fn a_spring_plays_over_its_settling_time_unless_stretched() {
    let spring = page("curve=spring");
    assert_eq!(
        Some(spring.motion().seconds()),
        spring.curve().natural_seconds()
    );
    assert_eq!(page("duration=3&curve=spring").motion().seconds(), 3.0);
}

#[test]
fn a_refused_key_keeps_its_value_and_the_rest_apply() {
    let before = page("curve=sine-in&duration=2&engine=classic&lang=cpp");
    let (after, refusal) = before.follow(&pairs("curve=back-out(overshoot=NaN)&duration=3&x=y"));
    assert_eq!(
        after.link(),
        pairs("v=1&curve=sine-in&duration=3&engine=classic&lang=rust")
    );
    assert!(english(refusal).contains("overshoot must be a number from 0 to 100"));
}

#[test]
fn each_refusal_names_its_cause() {
    for (link, cause) in [
        ("v=2&curve=sine-in", "version “2”"),
        (
            "duration=1e999",
            "duration must be a number from 0.001 to 3600",
        ),
        ("duration=inf", "duration must be"),
        ("lang=cobol", "lang must be one of rust, csharp, cpp"),
        ("name=a;b", "name must be"),
        ("curve=wobble", "No curve is called “wobble”"),
    ] {
        let (page, refusal) = Page::default().follow(&pairs(link));
        assert_eq!(page, Page::default(), "{link}");
        assert!(english(refusal).contains(cause), "{link}");
    }
}

#[test]
fn links_to_the_other_views_read_back_unchanged() {
    for link in [
        "v=1&view=compare&chosen=sine-in&curve=linear&curve=spring(mass=2)&engine=classic&lang=rust",
        "v=1&view=chain&seg=linear~10~1&seg=rate-out~-10~1~background&engine=classic&lang=rust&fps=30&pace=half",
        "v=1&view=match&curve=ease&engine=godot&panel=engines&lang=css&as=bezier&tolerance=0.01&samples=9",
        "v=1&curve=sine-in&lane=linear&lane=ease&seg=ease~1~2&engine=classic&lang=rust",
    ] {
        assert_eq!(page(link).link(), pairs(link));
    }
}

#[test]
fn the_link_holds_the_fixed_chain_while_before_is_shown() {
    let mut fixed = page("view=chain");
    let before = fixed.link();
    let smooth = fixed.timeline.chain().unwrap().smoothed().unwrap();
    (fixed.timeline)
        .fix(kankyu::timeline::Timeline::of_chain(&smooth, Default::default(), Axis::X).unwrap());
    let after = fixed.link();
    fixed.browsing.shows_unfixed = true;
    assert_ne!(after, before);
    assert_eq!(fixed.link(), after);
}

#[test]
fn the_page_language_is_read_but_never_passed_on() {
    let japanese = page("ui=ja");
    assert_eq!(
        japanese.browsing.ui_language.map(UiLanguage::tag),
        Some("ja")
    );
    assert_eq!(japanese.link().first("ui"), None);
}

#[test]
fn timings_origins_and_timelines_read_back_unchanged() {
    for link in [
        "v=1&view=tune&curve=cubic-bezier(0, 0, 0.3, 1)&from=ease-out&engine=classic&lang=rust",
        "v=1&view=compare&curve=spring&curve=spring(mass=2)~0.4&curve=ease~2&engine=classic&lang=rust",
        "v=1&view=chain&seg=ease~1~1&engine=classic&lang=rust&chosen-name=pop&name=hop&axis=y",
        "v=1&view=timeline&clip=&engine=classic&lang=rust",
        "v=1&view=timeline&clip=card.x~back-out~0.4~once~0.1~from=0~to=120&marker=open~0.5&loop=yoyo&engine=classic&lang=cpp",
        "v=1&view=match&curve=quad-in&engine=classic&lang=rust&match=ease~0.4",
    ] {
        assert_eq!(page(link).link(), pairs(link));
    }
}

#[test]
fn the_axis_of_a_link_is_that_of_its_chain_and_of_its_offset() {
    for link in [
        "curve=arc&seg=linear~1~1&axis=y",
        "view=chain&curve=arc&axis=y",
    ] {
        let page = page(link);
        assert_eq!(
            [page.motion().effect.axis, page.timeline.axis()],
            [Axis::Y; 2],
            "{link}"
        );
    }
    let link =
        "v=1&view=chain&curve=arc&seg=ease~1~2&engine=classic&lang=rust&chosen-axis=x&axis=y";
    assert_eq!(page(link).link(), pairs(link));
}

#[test]
fn the_link_of_ones_own_set_opens_though_two_tabs_overfilled_it() {
    let mut full = Page::default();
    let rows = vec!["a~arc".parse().unwrap(); MAX_ROWS + 1];
    full.saved.add_set(Set {
        name: "Full".into(),
        rows,
    });
    View::Set.apply(&mut full);
    assert_eq!(full.follow(&full.link()).1, None);
    assert!(english(Page::default().follow(&full.link()).1).contains("up to 200"));
}
