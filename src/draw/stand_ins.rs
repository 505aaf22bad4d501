//! The sprites that CSS moves on the first screen, until the canvases take over. The rules here
//! give each its path and its curve; `style/stand-ins.css` has the rest.

use kankyu::Curve;
use kankyu::input::rounded;
use kankyu_snippets::{Language, Motion, Options};

use super::sprite::PARTS;
use super::stage::StageSize;
use super::thumbnail::Thumbnail;

/// As a share of the travel: under half a pixel on a card.
const TOLERANCE: f64 = 0.004;

/// The bird's outlines, which each stand-in refers to.
pub fn bird_symbol() -> String {
    let part = |(outline, colour): &(&str, &str)| {
        let fill = if colour.is_empty() {
            "currentColor"
        } else {
            colour
        };
        format!(r#"<path fill="{fill}" d="{outline}"/>"#)
    };
    let parts: String = PARTS.iter().map(part).collect();
    format!(
        r#"<svg class="symbols" aria-hidden="true"><symbol id="bird" viewBox="-15 -15 30 30">{parts}</symbol></svg>"#
    )
}

/// The value of `--ease`, as our own CSS export gives it.
pub fn easing(curve: &Curve) -> String {
    // An offset is exported as keyframes, where a stand-in needs an easing.
    if curve.is_offset() {
        let stop = |&(t, value): &(f64, f64)| {
            format!("{} {}", (value * 100.0).round() / 100.0, percent(t))
        };
        return format!(
            "linear({});--end:0",
            Vec::from_iter(curve.outline(24).iter().map(stop)).join(",")
        );
    }
    let rule = kankyu_snippets::css(
        &Motion::of_curve(curve, 1.0),
        TOLERANCE,
        &Options::new(Language::default()),
    )
    .code;
    let after = rule
        .split_once("transition-timing-function:")
        .map(|(_, after)| after);
    let easing = after
        .and_then(|after| after.split(';').next())
        .expect("the export sets a timing function");
    easing
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace(", ", ",")
}

pub fn percent(share: f64) -> String {
    format!("{}%", rounded(100.0 * share, 3))
}

pub fn on_card(picture: &Thumbnail) -> String {
    let [start, end] = [0.0, 1.0].map(|value| picture.in_lane(value).0);
    let [bottom, top] = [0.0, 1.0].map(|value| picture.on_graph(0.0, value).1);
    let [from, span, top, rise] = [start, end - start, top, bottom - top].map(percent);
    let (curve, easing) = (&picture.curve, easing(&picture.curve));
    format!(
        r#"[data-curve="{curve}"]{{--from:{from};--span:{span};--top:{top};--rise:{rise};--ease:{easing}}}"#
    )
}

pub fn on_stage(curve: &Curve) -> String {
    let [start, end] = StageSize::Strip.ends(curve);
    let [from, span, level] = [start.0, end.0 - start.0, start.1].map(percent);
    format!(
        ".stage{{--from:{from};--span:{span};--level:{level};--ease:{}}}",
        easing(curve)
    )
}
