use super::*;

fn row(text: &str) -> Row {
    text.parse().unwrap()
}

fn names(saved: &SavedSets) -> Vec<String> {
    saved
        .rows(&saved.shown())
        .map(|row| row.name.clone())
        .collect()
}

fn tab(next_id: u64) -> SavedSets {
    SavedSets {
        next_id,
        ..SavedSets::default()
    }
}

/// What a tab sees once storage has passed it the other's items.
fn hear(saved: &mut SavedSets, other: &SavedSets) {
    for (id, item) in other.items().iter() {
        saved.put(id, Item::read(item.text()));
    }
}

#[test]
fn the_favourites_of_the_first_release_become_the_first_set_once() {
    let texts = [
        "back-out(overshoot=3)",
        "spring(mass=2)",
        "nonsense",
        "back-out~0.3~yoyo",
    ]
    .map(String::from);
    let mut saved = SavedSets::default();
    saved.take_favourites(&texts);
    let motions = saved.motions(FIRST);
    saved.edit(&motions[0], |row| row.name = "pop".into());
    saved.take_favourites(&texts);
    assert_eq!(names(&saved), ["pop", "spring", "back out 2"]);
    assert_eq!(
        saved.row(&motions[2]),
        Some(&row("back out 2~back-out~0.3~yoyo"))
    );
}

#[test]
fn more_favourites_than_a_set_holds_are_all_kept() {
    let mut saved = SavedSets::default();
    saved.take_favourites(&Vec::from_iter(
        (1..=450).map(|number| format!("sine-in~{number}")),
    ));
    let counts = Vec::from_iter(saved.sets().iter().map(|set| saved.motions(set).len()));
    assert_eq!(counts, [200, 200, 50]);
    assert!(saved.add(&FIRST.into(), row("a~linear")).is_err());
}

#[test]
fn two_tabs_that_add_at_once_keep_both_and_can_reorder_them() {
    let (mut a, mut b) = (tab(1000), tab(2000));
    a.add(&a.current(), row("a~sine-in")).unwrap();
    b.add(&b.current(), row("b~sine-out")).unwrap();
    hear(&mut a, &b);
    assert_eq!(names(&a), ["a", "b"]);
    a.shift(&a.motions(FIRST)[1], -1);
    hear(&mut b, &a);
    assert_eq!(names(&b), ["b", "a"]);
}

#[test]
fn a_link_is_a_guest_until_it_is_saved_and_then_is_known_as_ones_own() {
    let mut saved = SavedSets::default();
    saved.add(&saved.current(), row("mine~sine-in")).unwrap();
    let theirs = Set::new("Theirs", vec![row("x~linear"), row("y~arc")]).unwrap();
    saved.receive(theirs.clone());
    let stored = |saved: &SavedSets| {
        saved
            .items()
            .keys()
            .filter(|id| id.starts_with(STORED))
            .count()
    };
    assert_eq!(
        (stored(&saved), &*saved.current(), names(&saved).concat()),
        (1, FIRST, "xy".into())
    );
    saved.adopt_guest();
    saved.show(FIRST);
    saved.receive(theirs.clone());
    assert_eq!(
        (
            stored(&saved),
            saved.shows_guest,
            saved.set(&saved.current())
        ),
        (4, false, theirs)
    );
}

#[test]
fn an_item_of_a_later_release_is_not_read() {
    assert!(Item::read("v=1&order=1&set=s&motion=a~linear").is_some());
    for text in [
        "v=2&order=1&name=a",
        "v=1&order=1&set=s&motion=a~warp",
        "v=1&order=NaN&name=a",
        "{",
    ] {
        assert!(Item::read(text).is_none(), "{text}");
    }
}

#[test]
fn the_last_ten_removed_sets_can_be_brought_back_after_a_reload() {
    let mut saved = SavedSets::default();
    for number in 1..=12 {
        saved
            .add(&saved.current(), row(&format!("{number}~sine-in")))
            .unwrap();
        saved.remove_set(&saved.current());
        assert!(names(&saved).is_empty());
    }
    let mut reloaded = SavedSets::default();
    hear(&mut reloaded, &saved);
    let removed = reloaded.removed_sets();
    reloaded.bring_back(&removed[9]);
    assert_eq!((removed.len(), names(&reloaded)), (10, vec!["3".into()]));
}
