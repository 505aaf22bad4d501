//! Plays the recipes' CSS in Chromium, beside the core's player.

use kankyu::recipes::{Player, Recipe};
use kankyu_snippets::{Options, recipe};
use serde_json::{Value, json};

use crate::runners::scripts::css_scenes;
use crate::support::assert_near;

const MOMENTS: [f64; 8] = [0.02, 0.05, 0.13, 0.21, 0.37, 0.55, 0.72, 1.3];

/// A selector, a property, which of its numbers, and what that should be.
type Probe = (&'static str, &'static str, usize, fn(&Player) -> f64);

fn read(player: &Player, name: &str) -> f64 {
    player.value_at(name, 2).unwrap()
}

const SCALE: Probe = ("#it", "scale", 0, |it| read(it, "scale"));
const OPACITY: Probe = ("#it", "opacity", 0, |it| read(it, "opacity"));

const BACKDROP: Probe = ("#it::backdrop", "opacity", 0, OPACITY.3);

/// The class that sets it off, if any, and what is read.
fn scene(key: &str) -> (&'static str, Vec<Probe>) {
    match key {
        "dialog-pop" => ("is-open", vec![SCALE, OPACITY]),
        "button-punch" => ("is-pressed", vec![SCALE]),
        "toast" => (
            "is-shown",
            vec![
                ("#it", "translate", 1, |it| 48.0 - read(it, "rise")),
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
                ("#it", "translate", 0, |it| read(it, "x")),
                ("#it", "translate", 1, |it| -read(it, "y")),
                ("#it", "rotate", 0, |it| read(it, "roll")),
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
                ("#it", "translate", 1, |it| -read(it, "rise")),
                SCALE,
                OPACITY,
            ],
        ),
        "idle-bob" => (
            "",
            vec![
                ("#it", "translate", 1, |it| -read(it, "lift")),
                (".idle-bob-shadow", "scale", 0, |it| read(it, "shadow")),
            ],
        ),
        "card-flip" => (
            "is-face-up",
            vec![
                (".face", "scale", 0, |it| {
                    read(it, "scale_x") * read(it, "is_face_up")
                }),
                (".back", "scale", 0, |it| {
                    read(it, "scale_x") * (1.0 - read(it, "is_face_up"))
                }),
                ("#it", "translate", 1, |it| -read(it, "lift")),
                SCALE,
            ],
        ),
        "screen-transition" => (
            "is-covered",
            vec![
                (".curtain", "opacity", 0, |it| read(it, "coverage")),
                (".scene", "scale", 0, SCALE.3),
            ],
        ),
        // It moves in percent of its height.
        "drawer" => (
            "is-open",
            vec![
                (".scrim", "opacity", 0, |it| read(it, "scrim")),
                (".sheet", "translate", 1, |it| {
                    100.0 * (1.0 - read(it, "progress"))
                }),
            ],
        ),
        _ => panic!("{key} has no scene"),
    }
}

/// A name and its arguments.
type Command = (&'static str, Vec<f64>);

/// One way to play a recipe's CSS.
struct Trial {
    recipe: Recipe,
    /// The element's tag, with any attribute.
    tag: &'static str,
    /// What is done to the element, each with the player's command for that, if it has one.
    steps: Vec<(Value, Option<Command>)>,
    probes: Vec<Probe>,
}

impl Trial {
    /// It is set off by its class.
    fn by_class(recipe: &Recipe) -> Self {
        let (key, (state, probes)) = (recipe.key(), scene(recipe.key()));
        let call = match state {
            "" => json!(["setAttribute", "style", "--health: 0.4"]),
            _ => json!(["setAttribute", "class", format!("{key} {state}")]),
        };
        let command = (recipe.commands().next()).map(|(name, count)| (name, vec![0.4; count]));
        Self {
            recipe: recipe.clone(),
            tag: "div",
            steps: vec![(call, command)],
            probes,
        }
    }

    /// Its way in, its way out and its way in again, as each kind of element.
    fn in_and_out(recipe: &Recipe) -> Vec<Self> {
        let commands = Vec::from_iter(recipe.commands().map(|(name, _)| Some((name, vec![]))));
        let by_class = Self::by_class(recipe).steps.remove(0).0;
        let ways = [
            (
                "div",
                by_class,
                json!(["setAttribute", "class", recipe.key()]),
                false,
            ),
            ("dialog", json!(["show"]), json!(["close"]), false),
            ("dialog", json!(["showModal"]), json!(["close"]), true),
            (
                "div popover",
                json!(["showPopover"]),
                json!(["hidePopover"]),
                true,
            ),
        ];
        let mut trials = Vec::new();
        for (tag, open, close, has_backdrop) in ways {
            let steps = [open, close].into_iter().zip(commands.clone()).cycle();
            for count in 1..=3 {
                let mut trial = Self::by_class(recipe);
                (trial.tag, trial.steps) = (tag, steps.clone().take(count).collect());
                trial.probes.extend(has_backdrop.then_some(BACKDROP));
                trials.push(trial);
            }
        }
        trials
    }

    fn all() -> Vec<Self> {
        let has_css = |it: &Recipe| recipe::css(it, &Options::default()).is_some();
        let recipes = Recipe::all().into_iter().filter(has_css);
        let mut all = Vec::from_iter(recipes.map(|it| Self::by_class(&it)));
        for text in ["dialog-pop", "toast", "dialog-pop(fade-in=back-out)"] {
            all.extend(Self::in_and_out(&text.parse().unwrap()));
        }
        let mut soft = Self::by_class(&"screen-shake".parse().unwrap());
        soft.steps[0].1 = Some(("hit", vec![0.5]));
        (soft.steps).insert(0, (json!(["setAttribute", "style", "--force: 0.5"]), None));
        all.push(soft);
        // A curve that is the same backwards leaves as the player's does: the last item first.
        let list = "staggered-list(enter=sine-in-out, fade-in=linear)";
        all.push(Self::in_and_out(&list.parse().unwrap()).remove(1));
        for key in ["screen-transition", "drawer"] {
            all.push(Self::in_and_out(&key.parse().unwrap()).remove(1));
        }
        let mut back = Self::by_class(&"card-flip".parse().unwrap());
        let call = json!(["setAttribute", "class", "card-flip is-face-down"]);
        back.steps.push((call, Some(("show_back", vec![]))));
        all.push(back);
        all
    }

    fn scene(&self) -> Value {
        let (key, tag) = (self.recipe.key(), self.tag);
        let sheet = recipe::css(&self.recipe, &Options::default()).unwrap().code;
        let children = format!(
            "<p class='chunk face scene scrim'><p class='fill back curtain sheet'><p class={key}-shadow>"
        );
        json!({
            "html": format!("<style>{sheet}</style><{tag} id=it class={key}>{children}"),
            "calls": Vec::from_iter(self.steps.iter().map(|it| &it.0)),
            "probes": Vec::from_iter(self.probes.iter().map(|it| (it.0, it.1, it.2))),
            "moments": MOMENTS,
        })
    }

    /// The player, this long after the last step.
    fn player(&self, seconds: f64) -> Player {
        let mut player = Player::new(&self.recipe);
        for (name, arguments) in self.steps.iter().filter_map(|it| it.1.as_ref()) {
            player.update(10.0);
            player.command(name, arguments).unwrap();
        }
        player.update(seconds);
        player
    }
}

#[test]
fn css_plays_as_the_core_does_and_only_fades_with_reduced_motion() {
    let trials = Trial::all();
    let scenes = Vec::from_iter(trials.iter().map(Trial::scene));
    let mut found = css_scenes("recipes-css", &scenes).into_iter();
    for is_reduced in [false, true] {
        for trial in &trials {
            let (recipe, tag, steps) = (&trial.recipe, trial.tag, &trial.steps);
            for seconds in MOMENTS {
                let player = trial.player(seconds);
                for &(selector, property, _, expected) in &trial.probes {
                    let expected = match (selector, property) {
                        _ if !is_reduced || property == "opacity" => expected(&player),
                        (".chunk", _) if seconds < 0.4 => 1.0,
                        (".chunk" | ".fill", _) => 0.4,
                        // These jump to where they end.
                        (".face" | ".back" | ".scene" | ".sheet", _) => {
                            expected(&trial.player(9.0))
                        }
                        _ => f64::from(property == "scale"),
                    };
                    // An easing is within 0.2% of its travel.
                    let tolerance = match (selector, property) {
                        (".sheet", _) => 0.2,
                        (_, "translate") => 0.12,
                        _ => 0.004,
                    };
                    let what = format!(
                        "{property} of {selector}, a {tag} of {recipe}, {seconds} s after \
                        {steps:?}, reduced: {is_reduced}"
                    );
                    assert_near(found.next().unwrap(), expected, tolerance, what);
                }
            }
        }
    }
}
