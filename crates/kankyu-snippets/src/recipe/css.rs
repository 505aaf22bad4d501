//! A recipe as CSS: the rules of its timeline, with the hooks by which a page uses them.

use kankyu::input::rounded;
use kankyu::recipes::Recipe;
use kankyu::timeline::{Clip, Marker, Parts, Property, Timeline};

use super::curves;
use crate::exports::{Trajectory, easing};
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::lines::{joined, lines};
use crate::timeline::css::{Hooks, TOLERANCE, rules};

/// Rules for a class named after the recipe, or by the name in `options`. Under
/// `prefers-reduced-motion` nothing moves or scales, and fades stay.
///
/// A recipe that needs a game's positions, numbers or clock has none.
pub fn css(recipe: &Recipe, options: &Options) -> Option<Snippet> {
    let (timeline, class) = (recipe.timeline()?, options.base_name(recipe.key()));
    let (mut parts, mut hooks) = (
        timeline.parts(),
        Hooks::of(&timeline, class.replace('_', "-")),
    );
    let (class, slider) = (hooks.class.clone(), |name| recipe.get(name));
    let (state, about) = match recipe.key() {
        "dialog-pop" => (
            Some("is-open"),
            lines![
                "A <dialog> or a popover plays it as it opens and closes.",
                "On any other element, add the class is-open to open it.",
            ],
        ),
        "button-punch" => {
            mark_end(&mut parts, &mut hooks, "wobble", &Property::Scale);
            let about = lines![
                "Add the class is-pressed on a click. Remove it when the",
                "animation {class}-wobble ends.",
            ];
            (Some("is-pressed"), about)
        }
        "toast" => {
            lower(&mut parts, slider("distance")?);
            let about = lines![
                "Place it where it shows. A <dialog> or a popover plays it as it",
                "opens and closes. On any other element, add the class is-shown.",
            ];
            (Some("is-shown"), about)
        }
        "staggered-list" => {
            add_way_out(&mut parts, slider("hide-speed")?);
            hooks.states.push(None);
            hooks.targets = &[" > *"];
            hooks.last_first = Some(slider("gap")? / slider("hide-speed")?);
            let about = "Add the class is-shown to the list to bring its items in.";
            (Some("is-shown"), about.into())
        }
        "screen-shake" => {
            hooks.extra = format!("--gain: clamp(0, var(--force, 1), {});", slider("limit")?);
            hooks.gain = Some("var(--gain)");
            let about = lines![
                "Add the class is-hit on a hit. Remove it on animationend.",
                "Set --force for a harder or softer hit: a usual one is 1.",
            ];
            (Some("is-hit"), about)
        }
        "damage-number" => {
            mark_end(&mut parts, &mut hooks, "fade", &Property::Opacity);
            hooks.extra = lines!["position: absolute;", "pointer-events: none;"];
            let about = lines![
                "It plays when it is added to the page. Remove it when the",
                "animation {class}-fade ends.",
            ];
            (None, about)
        }
        "idle-bob" => {
            hooks.targets = &["", "-shadow"];
            (None, "The shadow is an element of its own.".into())
        }
        "health-bar" => {
            let code = health_bar(&timeline, &class, &easings(recipe))?;
            return Some(Snippet::exact(code, String::new()));
        }
        "card-flip" => {
            let code = card_flip(recipe, &class)?;
            return Some(Snippet::exact(code, String::new()));
        }
        "screen-transition" => {
            leave_without_a_class(&mut parts, &mut hooks);
            let about = lines![
                "Give it two children, .scene and a .curtain that lies over it.",
                "Add the class is-covered. When the animation {class}-passed-covered",
                "ends, change the scene and take the class away.",
            ];
            (Some("is-covered"), about)
        }
        "drawer" => {
            parts.markers.clear();
            leave_without_a_class(&mut parts, &mut hooks);
            slide_by_its_height(&mut parts, &mut hooks);
            let about = lines![
                "Give it two children, a .scrim and a .sheet, placed where they show.",
                "Add the class is-open to open it. Make it inert while it is closed.",
            ];
            (Some("is-open"), about)
        }
        _ => return None,
    };
    let variable = |(track, curve)| (curve, format!("var({})", custom_property(track)));
    hooks.easings = curves(recipe).into_iter().map(variable).collect();
    hooks.extra = joined([easings(recipe), hooks.extra], "\n", |it| it);
    (hooks.states[0], hooks.about) = (state.map(String::from), Some(about));
    let code = rules(&Timeline::new(parts).ok()?, &hooks).ok()?;
    Some(Snippet::exact(code, String::new()))
}

fn custom_property(track: impl AsRef<str>) -> String {
    format!("--{}", track.as_ref().replace('_', "-"))
}

/// Declares a custom property for each track's easing.
fn easings(recipe: &Recipe) -> String {
    joined(curves(recipe), "\n", |(track, curve)| {
        let (text, _) = easing(&Trajectory::of_curve(&curve, 1.0), TOLERANCE);
        format!(
            "{}: {};",
            custom_property(track),
            text.replace("\n  ", "\n")
        )
    })
}

/// Adds an animation of this `name` that ends with the last clip of a property.
fn mark_end(parts: &mut Parts, hooks: &mut Hooks, name: &'static str, property: &Property) {
    let clips = parts.clips.iter().filter(|clip| clip.property == *property);
    parts.markers = vec![Marker {
        sequence: 0,
        name: name.into(),
        seconds: clips.map(Clip::end).fold(0.0, f64::max),
    }];
    hooks.ending = Some(name);
}

/// Moves all that plays along y down by `distance`.
fn lower(parts: &mut Parts, distance: f64) {
    for clip in parts
        .clips
        .iter_mut()
        .filter(|it| it.property == Property::Y)
    {
        let effect = &mut clip.motion.effect;
        [effect.from, effect.to] = [effect.from, effect.to].map(|it| Some(it? - distance));
    }
}

/// Has the second sequence play when the first one's class is taken away. Its markers would be
/// passed as the page loads, so they go.
fn leave_without_a_class(parts: &mut Parts, hooks: &mut Hooks) {
    parts.markers.retain(|marker| marker.sequence == 0);
    hooks.states[1] = None;
}

/// Has what plays along y come up from its own height below its place, and go back there.
fn slide_by_its_height(parts: &mut Parts, hooks: &mut Hooks) {
    for clip in (parts.clips.iter_mut()).filter(|it| it.property == Property::Y) {
        let effect = &mut clip.motion.effect;
        (effect.from, effect.to) = match clip.sequence {
            0 => (Some(-100.0), Some(0.0)),
            _ => (None, Some(-100.0)),
        };
    }
    hooks.length_unit = "%";
}

/// Adds a sequence in which each clip goes back to its start, `speed` times faster.
fn add_way_out(parts: &mut Parts, speed: f64) {
    let back = |clip: &Clip| {
        let mut back = clip.clone();
        back.sequence = parts.sequences.len();
        back.motion.duration = Some(clip.motion.seconds() / speed);
        back.motion.effect.to = back.motion.effect.from.take();
        back
    };
    let back = Vec::from_iter(parts.clips.iter().map(back));
    parts.clips.extend(back);
    parts.sequences.push("hide".into());
}

/// The timeline is one hit. These transitions have its times, and go wherever the page says.
fn health_bar(timeline: &Timeline, class: &str, easings: &str) -> Option<String> {
    let times = |track| {
        let span = timeline.plan(0, timeline.track(track)?).moves.first()?;
        Some([span.motion.seconds(), span.start()].map(|seconds| rounded(seconds, 6)))
    };
    let ([drain, hold], [fill, _]) = (times("chunk.scale-x")?, times("fill.scale-x")?);
    Some(lines![
        "/* Give it two children, .chunk and then .fill, and set --health",
        "   on it to a number from 0 to 1. */",
        ".{class} {{",
        "  {easings}",
        "  display: grid;",
        "}}",
        "",
        ".{class} > .chunk,",
        ".{class} > .fill {{",
        "  grid-area: 1 / 1;",
        "  transform-origin: left;",
        "  scale: var(--health, 1) 1;",
        "}}",
        "",
        ".{class} > .chunk {{",
        "  transition: scale {drain}s var(--drain) {hold}s;",
        "}}",
        "",
        ".{class} > .fill {{",
        "  transition: scale {fill}s var(--snap);",
        "}}",
        "",
        "@media (prefers-reduced-motion: reduce) {{",
        "  .{class} > .chunk,",
        "  .{class} > .fill {{ transition-duration: 0s; }}",
        "}}",
        "",
    ])
}

/// The width is a transition, so that a reversed flip shows the right side. The hop is an animation.
fn card_flip(recipe: &Recipe, class: &str) -> Option<String> {
    let slider = |name| recipe.get(name).map(|it| rounded(it, 6));
    let (seconds, height) = (slider("duration")?, slider("height")?);
    let (scale, easings) = (rounded(1.0 + slider("swell")?, 6), easings(recipe));
    let hop = joined(["up", "down"], "\n\n", |way| {
        lines![
            ".{class}.is-face-{way} {{",
            "  --{class}-width: 1;" if way == "up",
            "  animation: {class}-{way} {seconds}s var(--hop);",
            "}}",
            "",
            "@keyframes {class}-{way} {{",
            "  to {{ translate: 0 -{height}px; scale: {scale}; }}",
            "}}",
        ]
    });
    Some(lines![
        "/* Give it two children, .face and .back. To turn it over, give it",
        "   the class is-face-up or is-face-down, in place of the other. */",
        "@property --{class}-width {{",
        "  syntax: \"<number>\"; inherits: true; initial-value: -1;",
        "}}",
        "",
        ".{class} {{",
        "  {easings}",
        "  --{class}-width: -1;",
        "  display: grid;",
        "  transition: --{class}-width {seconds}s var(--turn);",
        "}}",
        "",
        ".{class} > .face {{",
        "  grid-area: 1 / 1;",
        "  scale: max(0, var(--{class}-width)) 1;",
        "}}",
        "",
        ".{class} > .back {{",
        "  grid-area: 1 / 1;",
        "  scale: max(0, -1 * var(--{class}-width)) 1;",
        "}}",
        "",
        "{hop}",
        "",
        "@media (prefers-reduced-motion: reduce) {{",
        "  .{class} {{ transition: none; animation: none !important; }}",
        "}}",
        "",
    ])
}
