use super::*;
use crate::locale::tests::words_of;
use crate::state::choices::{Choice, View};
use crate::state::page::Page;

fn found_in(tag: &str, query: &str) -> Found {
    find(query, &Page::default().hints(), &words_of(tag))
}

fn curves(found: &Found) -> Vec<String> {
    let text = |card: &Card| card.motion.curve.to_string();
    found.cards.iter().map(text).collect()
}

/// What Enter opens.
fn opened(tag: &str, query: &str) -> String {
    let mut page = Page::default();
    page.search(query.into());
    if page.submit_query(&found_in(tag, query)).is_err() {
        return "nothing".into();
    }
    match page.browsing.view {
        View::Recipe => page.recipes.open.to_string(),
        View::Curves => format!("{} {}", page.curve(), page.export.target.word()),
        view => view.word().into(),
    }
}

#[track_caller]
fn assert_opens(tag: &str, table: &[(&str, &str)]) {
    let wrong = table.iter().filter(|(query, it)| opened(tag, query) != *it);
    let wrong = Vec::from_iter(wrong.map(|(query, _)| (query, opened(tag, query))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_use_or_a_feel_finds_something_and_enter_opens_the_best() {
    assert_opens(
        "en",
        &[
            ("Dialog", "dialog-pop"),
            ("menu", "dialog-pop"),
            ("ｐｏｐ-ｕｐ", "dialog-pop"),
            ("big explosion", "screen-shake"),
            ("hp bar animation", "health-bar"),
            ("stagg", "staggered-list"),
            ("shake", "shake rust"),
            ("Screen shake", "screen-shake"),
            ("button punch C#", "button-punch"),
            ("snappy", "quart-out rust"),
            ("overshoot", "back-out rust"),
            ("easeOutBack formula C#", "back-out csharp"),
            ("ease out expo in c++", "expo-out cpp"),
            ("sine in gdscript", "sine-in gdscript"),
            ("interpto", "follow"),
            ("rotate", "turn-to-face"),
            ("angle", "turn-to-face"),
            ("spin", "turn-to-face"),
            ("flip", "card-flip"),
            ("drag", "drag-and-throw"),
            ("fling", "drag-and-throw"),
            ("count up", "count-up"),
            ("hitstop", "hit-reaction"),
            ("knockback", "hit-reaction"),
            ("blink", "hit-reaction"),
            ("bottom sheet", "drawer"),
            ("deal a hand", "deal-cards"),
            ("scene change", "screen-transition"),
            ("zzzz", "nothing"),
        ],
    );
}

#[test]
fn every_recipe_is_opened_by_its_key_and_by_its_title_in_every_language() {
    for ui_language in UiLanguage::all() {
        let (tag, words) = (ui_language.tag(), words_of(ui_language.tag()));
        let scenes = Vec::from_iter(crate::features::recipes::scenes::Scene::all());
        let titles = Vec::from_iter(scenes.iter().map(|it| words.say(&it.title().into())));
        let rows = scenes.iter().zip(&titles);
        let table = rows.flat_map(|(it, title)| [(it.key, it.key), (title.as_str(), it.key)]);
        assert_opens(tag, &Vec::from_iter(table));
    }
}

#[test]
fn all_the_words_are_weighed() {
    let flip = found_in("en", "card flip");
    assert_eq!(flip.gallery, [GalleryCard::Recipe("card-flip")]);

    let flash = found_in("en", "hit flash");
    assert_eq!(flash.gallery, [GalleryCard::Recipe("hit-reaction")]);
    assert_eq!(curves(&found_in("en", "flash")), ["pulse"]);
    assert!(curves(&flash).contains(&"pulse".into()));

    let menu = found_in("en", "ease-out menu");
    assert_eq!(curves(&menu), curves(&found_in("en", "ease-out")));
    assert!(menu.gallery.contains(&GalleryCard::Recipe("dialog-pop")));
    assert_eq!(opened("en", "ease-out menu"), opened("en", "ease-out"));

    assert_eq!(opened("ja", "ease-out メニュー"), opened("en", "ease-out"));
    assert!(found_in("en", "ease out back").gallery.is_empty());
    assert_opens(
        "en",
        &[
            ("hit flash", "hit-reaction"),
            ("smooth camera", "camera-follow"),
            ("lerp angle", "follow"),
            ("spring drawer", "drawer"),
            ("bouncing ball", "bounce-out rust"),
            ("card hover", "follow"),
            ("page turn", "card-flip"),
        ],
    );

    // Here "in" is no direction.
    assert!(found_in("en", "slide in").cards.is_empty());
}

#[test]
fn a_word_is_found_in_its_inflections() {
    assert_opens(
        "en",
        &[
            ("shaking", "screen-shake"),
            ("shaking the screen", "screen-shake"),
            ("fading", "linear rust"),
            ("flipped cards", "card-flip"),
            ("dragging", "drag-and-throw"),
            ("rotation", "turn-to-face"),
            ("bouncing", &opened("en", "bounce")),
        ],
    );
    assert_opens(
        "es",
        &[
            ("girando", "turn-to-face"),
            ("arrastrando", "drag-and-throw"),
            ("camaras", "camera-follow"),
            ("repartiendo las cartas", "deal-cards"),
            ("shaking screen", "screen-shake"),
        ],
    );
    assert_opens(
        "pt-BR",
        &[
            ("pulando", "jump"),
            ("arrastou", "drag-and-throw"),
            ("virando as cartas", "card-flip"),
        ],
    );
    assert_opens(
        "ja",
        &[
            ("カードをめくった", "card-flip"),
            ("開いた", "dialog-pop"),
            ("ﾀﾞｲｱﾛｸﾞ", "dialog-pop"),
            ("ダイア", "dialog-pop"),
            ("開始", "nothing"),
        ],
    );
    assert_opens("zh-Hans", &[("卡牌翻转了", "card-flip")]);
}

#[test]
fn the_words_that_found_nothing_are_named() {
    for (tag, query, unmatched) in [
        ("en", "Purple dialog of doom", &["Purple", "doom"][..]),
        ("en", "how to make this dialog feel good", &[]),
        ("en", "easeOutBack formula C#", &[]),
        ("en", "ease-out menu", &[]),
        ("es", "botón de canción", &["canción"]),
        ("ja", "ダイアログが開いたときの音楽", &["音楽"]),
        ("zh-Hans", "紫色弹窗动画", &["紫色"]),
    ] {
        assert_eq!(found_in(tag, query).unmatched, unmatched, "{query}");
    }
}

#[test]
fn no_query_panics() {
    let pieces = [
        "in", " ", "-", "の", "開", "く", "ﾞ", "\u{301}", "é", "İ", "ß", "card", "ease", "的", "½",
        "…",
    ];
    let (mut random, words) = (fastrand::Rng::with_seed(7), words_of("ja"));
    for _ in 0..100 {
        let count = random.usize(..7);
        let query = String::from_iter((0..count).map(|_| pieces[random.usize(..pieces.len())]));
        let found = find(&query, &Page::default().hints(), &words);
        assert!(found.unmatched.iter().all(|it| !it.is_empty()), "{query}");
    }
}
