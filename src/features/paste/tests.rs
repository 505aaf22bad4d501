use super::*;
use crate::state::Outcome;
use crate::state::page::Page;

fn interpret(text: &str, engine: Option<&'static Engine>) -> Outcome<Motion> {
    let mut hints = Page::default().hints();
    hints.engine = engine;
    let found = named_or_read(text, &hints);
    let first = found.cards.first().map(|card| card.motion.clone());
    first.ok_or_else(|| found.refusal.unwrap())
}

fn meaning(text: &str) -> String {
    match interpret(text, None) {
        Ok(Motion {
            curve,
            duration: None,
            ..
        }) => curve.to_string(),
        Ok(Motion {
            curve,
            duration: Some(seconds),
            ..
        }) => format!("{curve} for {seconds}"),
        Err(refusal) => crate::locale::Words::default().say(&refusal),
    }
}

#[track_caller]
fn assert_meanings(table: &str) {
    let rows = table.lines().filter_map(|row| row.trim().split_once(" → "));
    let wrong = rows.filter(|(text, expected)| meaning(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| (text, meaning(text))).collect();
    assert!(wrong.is_empty() && table.contains('→'), "{wrong:#?}");
}

#[test]
fn numbers_outrank_the_name_that_labels_them() {
    assert_meanings(
        r#"cubic-bezier(0.19,1,0.22,1); /* easeOutExpo */ → cubic-bezier(0.19, 1, 0.22, 1)
        $easeOutBack: cubic-bezier(0.34, 1.56, 0.64, 1); → cubic-bezier(0.34, 1.56, 0.64, 1)
        const easeOutExpo = [0.16, 1, 0.3, 1] → cubic-bezier(0.16, 1, 0.3, 1)
        "easeExpOut": [0.16, 1, 0.3, 1], → cubic-bezier(0.16, 1, 0.3, 1)
        [0.16, 1, 0.3, 1] // EaseExpoOut → cubic-bezier(0.16, 1, 0.3, 1)
        image.DOColor(new Color(1, 0, 0), 1).SetEase(Ease.OutBack); → dotween:Ease.OutBack for 1"#,
    );
}

#[test]
fn a_name_belongs_to_the_library_that_spells_it_so() {
    assert_meanings(
        r#"back.out → gsap:back.out
        elastic.out → gsap:elastic.out
        ELASTIC.OUT → elastic-out
        Ease.OutElastic → dotween:Ease.OutElastic
        back_out → back-out
        ease_out_elastic → elastic-out
        easeOutElastic(t) → elastic-out
        https://easings.net/#easeOutBack → back-out
        Back.easeOut → gsap:back.out
        { ease: Quad.easeOut } → gsap:power1.out
        Power2.easeOut → gsap:power2.out
        Back.easeOut.config(2) → gsap:back.out(overshoot=2)
        Curves.easeOut → flutter:Curves.easeOut
        { ease: "easeInOut" } → motion:easeInOut
        { ease: "linear" } → gsap:none
        { ease: 'none' } → gsap:none
        steps(4) → steps(4, jump-end)
        EaseOut::create(move, 3) → cocos2d-x:EaseOut
        cc.EaseOut:create(move, 2) → cocos2d-x:EaseOut(rate=2)
        .setEaseOutBack() → leantween:LeanTweenType.easeOutBack
        easeOutBack(overshoot=3) → back-out(overshoot=3)
        EaseBackOut(peak=15%) → back-out(overshoot=2.16429)"#,
    );
}

#[test]
fn a_call_brings_its_duration() {
    assert_meanings(
        r#"t.DOMoveX(5, 2f).SetEase(Ease.OutElastic, 1, 0.6f); → dotween:Ease.OutElastic(amplitude=1, period=0.3) for 2
        t.DOMove(new Vector3(1, 2, 3), time).SetEase(Ease.InQuad) → dotween:Ease.InQuad
        gsap.to(box, { x: 9, duration: 0.4, ease: "power2.out" }) → gsap:power2.out for 0.4
        .duration(750).ease(d3.easeBackOut) → d3-ease:easeBackOut for 0.75
        .timingCurve(0.3, 0, 0.1, 1, duration: 0.5) → cubic-bezier(0.3, 0, 0.1, 1) for 0.5
        .easeOut(duration: 0.3) → ease-out for 0.3
        { type: "spring", stiffness: 300, damping: 20 } → spring(stiffness=300, damping=20)
        .spring(duration: 0.4, bounce: 0.2) → spring(duration=0.4, bounce=0.2)"#,
    );
}

#[test]
fn a_motion_reads_with_any_tilde() {
    assert_meanings(
        "back-out~0.3 → back-out for 0.3
        ｂａｃｋ-ｏｕｔ～０．３ → back-out for 0.3
        back-out〜300ミリ秒 → back-out for 0.3",
    );
}

#[test]
fn a_bad_parameter_is_refused_and_not_dropped() {
    for (text, cause) in [
        ("ease-out(foo=1)", "no parameter “foo”"),
        ("easeOutBack(overshoot=500)", "from 0 to 100"),
        ("back.out(500)", "from 0 to 100"),
        ("NaN, 0, 1, 1", "x1 must be"),
        ("zigzag", "No curve is called"),
    ] {
        assert!(meaning(text).contains(cause), "{text}: {}", meaning(text));
    }
}
