//! Plays the recipes' CSS in Chromium, beside the core's player.

use kankyu::recipes::{Player, Recipe};
use kankyu_snippets::{Options, recipe};
use serde_json::json;

use crate::support::assert_near;
use crate::workshop::Workshop;

const MOMENTS: [f64; 8] = [0.02, 0.05, 0.13, 0.21, 0.37, 0.55, 0.72, 1.3];

/// A selector, a property, which of its numbers, and what that should be.
type Probe = (&'static str, &'static str, usize, fn(&Player) -> f64);

fn read(player: &Player, name: &str) -> f64 {
    player.value_at(name, 2).unwrap()
}

const SCALE: Probe = ("div", "scale", 0, |it| read(it, "scale"));
const OPACITY: Probe = ("div", "opacity", 0, |it| read(it, "opacity"));

/// The class that sets it off, if any, and what is read.
fn scene(key: &str) -> (&'static str, Vec<Probe>) {
    match key {
        "dialog-pop" => ("is-open", vec![SCALE, OPACITY]),
        "button-punch" => ("is-pressed", vec![SCALE]),
        "toast" => (
            "is-shown",
            vec![
                ("div", "translate", 1, |it| 48.0 - read(it, "rise")),
                OPACITY,
            ],
        ),
        "staggered-list" => (
            "is-shown",
            vec![
                ("p:nth-child(3)", "translate", 0, |it| read(it, "slide")),
                ("p:nth-child(3)", "opacity", 0, OPACITY.3),
            ],
        ),
        "screen-shake" => (
            "is-hit",
            vec![
                ("div", "translate", 0, |it| read(it, "x")),
                ("div", "translate", 1, |it| read(it, "y")),
                ("div", "rotate", 0, |it| read(it, "roll")),
            ],
        ),
        "health-bar" => (
            "",
            vec![
                (".fill", "scale", 0, |it| read(it, "fill")),
                (".chunk", "scale", 0, |it| read(it, "chunk")),
            ],
        ),
        "damage-number" => (
            "",
            vec![
                ("div", "translate", 1, |it| -read(it, "rise")),
                SCALE,
                OPACITY,
            ],
        ),
        "idle-bob" => (
            "",
            vec![
                ("div", "translate", 1, |it| -read(it, "lift")),
                (".idle-bob-shadow", "scale", 0, |it| read(it, "shadow")),
            ],
        ),
        _ => panic!("{key} has no scene"),
    }
}

#[test]
fn css_plays_as_the_core_does_and_only_fades_with_reduced_motion() {
    let (mut recipes, mut scenes) = (Vec::new(), Vec::new());
    for recipe in Recipe::all() {
        let Some(sheet) = recipe::css(&recipe, &Options::default()) else {
            continue;
        };
        let (key, (state, probes)) = (recipe.key(), scene(recipe.key()));
        let children = format!("<p class=chunk><p class=fill><p class={key}-shadow>");
        scenes.push(json!({
            "html": format!("<style>{}</style><div class={key}>{children}</div>", sheet.code),
            "trigger": match state {
                "" => ["style".into(), "--health: 0.4".into()],
                _ => ["class".into(), format!("{key} {state}")],
            },
            "probes": Vec::from_iter(probes.iter().map(|it| (it.0, it.1, it.2))),
            "moments": MOMENTS,
        }));
        recipes.push(recipe);
    }
    let shop = Workshop::new("recipes-css");
    shop.write("scenes.json", &json!(scenes).to_string());
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/compilers/recipes/css.js"
    );
    let output = shop.run(&format!("node '{script}'"));
    let mut found = output.lines().map(|line| line.parse::<f64>().unwrap());
    for is_reduced in [false, true] {
        for recipe in &recipes {
            for seconds in MOMENTS {
                let mut player = Player::new(recipe);
                if let Some((name, count)) = recipe.commands().next() {
                    player.command(name, &[0.4][..count]).unwrap();
                }
                player.update(seconds);
                for (selector, property, _, expected) in scene(recipe.key()).1 {
                    let expected = match (selector, property) {
                        _ if !is_reduced || property == "opacity" => expected(&player),
                        (".chunk", _) if seconds < 0.4 => 1.0,
                        (".chunk" | ".fill", _) => 0.4,
                        _ => f64::from(property == "scale"),
                    };
                    // An easing is within 0.2% of its travel.
                    let tolerance = if property == "translate" { 0.12 } else { 0.004 };
                    let what =
                        format!("{property} of {recipe} at {seconds}, reduced: {is_reduced}");
                    assert_near(found.next().unwrap(), expected, tolerance, what);
                }
            }
        }
    }
}
