//! The sprites that CSS moves on the first screen, until the canvases take over. The rules here
//! give each its path and its curve; `style/stand-ins.css` has the rest.

use kankyu::Curve;
use kankyu::input::rounded;
use kankyu_snippets::css_easing;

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
    let easing = css_easing(curve, TOLERANCE).expect("CSS can follow every stock curve");
    let easing = Vec::from_iter(easing.split_whitespace())
        .join(" ")
        .replace(", ", ",");
    if curve.is_offset() {
        easing + ";--end:0"
    } else {
        easing
    }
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
    let [start, end] = StageSize::Strip.ends(&curve.clone().into());
    let [from, span, level] = [start.0, end.0 - start.0, start.1].map(percent);
    format!(
        ".stage{{--from:{from};--span:{span};--level:{level};--ease:{}}}",
        easing(curve)
    )
}
