//! Plays each Unity component against a stand-in, and reads its values back from the scene.

use kankyu::recipes::Recipe;
use kankyu_snippets::{Options, recipe};

use super::timeline::{Event, Reading, check, events};
use crate::drivers::{inputs, pascal};
use crate::runners::{Call, STAND_INS, input, native, results};
use crate::workshop::Workshop;
use Reading::{Item, Value};

/// A component that is disabled must leave the game running.
const PLAY: &str = "
static class PlayTYPE {
    public static float Go(float t) {
        int which = (int)t / 10000, perTenth = (int)t / 100 % 100, tenths = (int)t % 100;
        var it = MonoBehaviour.Instantiate<TYPEBehaviour>();
        var own = (RectTransform)it.transform;
        float seen = 0;
        Time.timeScale = 1;
        SETUP
        own.position = new Vector3(2, 3, -10);
        own.localPosition = new Vector3(2, 3);
        own.anchoredPosition = new Vector2(2, 3);
        for (int frame = 0; frame < tenths * perTenth; frame++) {
            EVENTS
            it.Frame(0.1f / perTenth, TIME_SCALE);
        }
        float reading = new float[] { READINGS, seen }[which];
        it.Disable();
        return Time.timeScale == 1 ? reading : float.NaN;
    }
}
";

/// The components that play on while the game is paused.
const UNSCALED: [&str; 8] = [
    "dialog-pop",
    "button-punch",
    "toast",
    "staggered-list",
    "drag-and-throw",
    "hit-reaction",
    "screen-transition",
    "drawer",
];

const SCALE: (Reading, &str) = (Value("scale"), "own.localScale.y");
const OPACITY: (Reading, &str) = (Value("opacity"), "it.Group.alpha");
const POSITION: [(Reading, &str); 2] = [
    (Value("x"), "own.position.x * 32"),
    (Value("y"), "own.position.y * 32 + own.position.z + 10"),
];

/// How a component is wired up, and where the scene shows each value. Objects are put at (2, 3)
/// after they are instantiated.
fn scene(key: &str) -> (&'static str, Vec<(Reading, &'static str)>) {
    match key {
        "dialog-pop" => ("", vec![SCALE, OPACITY]),
        "button-punch" => ("", vec![SCALE]),
        "toast" => (
            "",
            vec![(Value("rise"), "own.anchoredPosition.y + 45"), OPACITY],
        ),
        "staggered-list" => (
            "it.motion.Count = 1; it.items = System.Array.ConvertAll(new int[4], _ => new CanvasGroup());",
            vec![
                (
                    Item("slide", 1),
                    "((RectTransform)it.items[1].transform).anchoredPosition.x",
                ),
                (Item("opacity", 3), "it.items[3].alpha"),
            ],
        ),
        "coin-to-score" => (
            "it.score = new Transform { position = new Vector3(3, 3) };",
            vec![
                (Value("progress"), "own.position.x - 2"),
                (Value("lift"), "(own.position.y - 3) * 32"),
                (Value("score_scale"), "it.score.localScale.x"),
                SCALE,
            ],
        ),
        "screen-shake" => (
            "",
            vec![
                (Value("x"), "(own.localPosition.x - 2) * 32"),
                (Value("y"), "(own.localPosition.y - 3) * 32"),
                (Value("roll"), "own.localRotation.eulerAngles.z"),
            ],
        ),
        "camera-follow" => (
            "it.target = new Transform { position = new Vector3(2, 3) };",
            POSITION.into(),
        ),
        "jump" => (
            "",
            vec![
                (Value("progress"), "own.position.x - 2"),
                (Value("lift"), "(own.position.y - 3) * 32"),
                (Value("scale_x"), "own.localScale.x"),
                (Value("scale_y"), "own.localScale.y"),
            ],
        ),
        "health-bar" => (
            "it.fill = new Image(); it.chunk = new Image();",
            vec![
                (Value("fill"), "it.fill.fillAmount"),
                (Value("chunk"), "it.chunk.fillAmount"),
            ],
        ),
        // It comes from a pool, and was last used somewhere else.
        "damage-number" => (
            "own.anchoredPosition = new Vector2(50, 60); it.Play(); it.Frame(9, 1);",
            vec![
                (Value("rise"), "own.anchoredPosition.y - 3"),
                SCALE,
                OPACITY,
            ],
        ),
        "idle-bob" => (
            "it.shadow = new Transform();",
            vec![
                (Value("lift"), "(own.localPosition.y - 3) * 32"),
                (Value("shadow"), "it.shadow.localScale.x"),
            ],
        ),
        "click-to-move" => ("it.Frame(1, 1);", POSITION.into()),
        "turn-to-face" => (
            "own.rotation = Quaternion.Euler(0, 0, 350);",
            vec![(Value("heading"), "own.rotation.eulerAngles.z")],
        ),
        "drag-and-throw" => (
            "it.columns = 4; it.rows = 3; var pointer = new UnityEngine.EventSystems.PointerEventData();",
            vec![
                (Value("x"), "own.localPosition.x - 2"),
                (Value("y"), "own.localPosition.y - 3"),
                (Value("roll"), "-own.localRotation.eulerAngles.z"),
            ],
        ),
        "hit-reaction" => (
            "it.sprite = new SpriteRenderer();",
            vec![
                (Value("x"), "(own.position.x - 2) * 32"),
                (Value("y"), "(own.position.y - 3) * 32"),
                (Value("flash"), "1 - it.sprite.color.g"),
                (Value("time_scale"), "Time.timeScale"),
            ],
        ),
        "count-up" => (
            "it.label = new TMPro.TMP_Text(); it.Place(10);",
            vec![(Value("number"), "float.Parse(it.label.text)"), SCALE],
        ),
        "card-flip" => (
            "it.face = new GameObject(); it.back = new GameObject();",
            vec![
                (Value("scale_x"), "own.localScale.x / own.localScale.y"),
                (Value("lift"), "own.localPosition.y - 3"),
                (Value("is_face_up"), "it.face.activeSelf ? 1 : 0"),
                (Value("is_face_up"), "it.back.activeSelf ? 0 : 1"),
                SCALE,
            ],
        ),
        // Cards start in the deck. Those that land in one frame count as one.
        "deal-cards" => (
            "it.motion.Count = 1; int next = 0;
            it.cards = System.Array.ConvertAll(new int[5], _ => new Transform { position = new Vector3(2, 3), localRotation = Quaternion.Euler(0, 0, 180) });
            it.places = System.Array.ConvertAll(new int[5], _ => new Transform { position = new Vector3(3 + next++, 3) });
            it.landed.AddListener(card => seen += it.motion.JustLandedAt(card + 1) ? 0 : 1);",
            vec![
                (Item("progress", 3), "(it.cards[3].position.x - 2) / 4"),
                (Item("lift", 1), "(it.cards[1].position.y - 3) * 32"),
                (Item("roll", 2), "-it.cards[2].localRotation.eulerAngles.z"),
            ],
        ),
        "screen-transition" => (
            "it.curtain = new CanvasGroup(); it.scene = own;",
            vec![(Value("coverage"), "it.curtain.alpha"), SCALE],
        ),
        "drawer" => (
            "it.scrim = new CanvasGroup();",
            vec![
                (Value("progress"), "(own.anchoredPosition.y + 97) / 100"),
                (Value("scrim"), "it.scrim.alpha"),
            ],
        ),
        _ => panic!("{key} has no scene"),
    }
}

/// The commands that reach the recipe. A flight is started only where it can be read back.
fn plan(recipe: &Recipe) -> Vec<Event> {
    let mut plan = events(recipe);
    match recipe.key() {
        "coin-to-score" => plan = vec![(0, "start", vec![])],
        "jump" => plan = vec![(0, "start", vec![]), (3, "start", vec![])],
        "camera-follow" | "click-to-move" => plan[1] = (0, "place", vec![64.0, 96.0]),
        _ => {}
    }
    plan
}

/// The statement that has the component give that command.
fn statement(key: &str, (tenth, command, arguments): &Event) -> String {
    let list = Vec::from_iter(arguments.iter().map(|value| format!("{value}f"))).join(", ");
    let call = match (key, *command) {
        (_, "place" | "set_grid") => return String::new(),
        (_, "face_towards") => {
            format!("it.target = new Transform {{ position = own.position + new Vector3({list}) }}")
        }
        (_, "face") => format!("it.target = null; it.Face({list})"),
        (_, "grab") => {
            format!("pointer.position = new Vector2({list}) * 2; it.OnPointerDown(pointer)")
        }
        (_, "drag") => format!("pointer.position = new Vector2({list}) * 2; it.OnDrag(pointer)"),
        (_, "release") => "it.OnPointerUp(pointer)".into(),
        ("hit-reaction", _) => format!("it.Hit(new Vector2({list}))"),
        (_, "follow") => format!("it.target.position = new Vector3({list}) / 32"),
        (_, "move_to") => format!("it.MoveTo(new Vector2({list}) * (1f / 32))"),
        ("coin-to-score", _) => "it.Collect()".into(),
        ("jump", _) => format!("it.JumpTo(new Vector3({}, 3))", 3 + tenth),
        (_, "start") => "it.Play()".into(),
        _ => format!("it.{}({list})", pascal(command)),
    };
    format!("if (frame == {tenth} * perTenth) {{ {call}; }}\n")
}

#[test]
fn unity_components_move_their_scenes_as_the_core_plays() {
    let recipes = Recipe::all();
    let call = |recipe: &Recipe| {
        let (key, (setup, readings)) = (recipe.key(), scene(recipe.key()));
        let listen = |(event, weight)| format!("it.{event}.AddListener(() => seen += {weight});");
        let listened = recipe.events().zip(1..).filter(|_| key != "deal-cards");
        let setup = String::from_iter(listened.map(listen)) + setup;
        let play = PLAY
            .replace("TYPE", &pascal(key))
            .replace("SETUP", &setup)
            .replace(
                "TIME_SCALE",
                if UNSCALED.contains(&key) { "0" } else { "1" },
            )
            .replace(
                "EVENTS",
                &String::from_iter(plan(recipe).iter().map(|it| statement(key, it))),
            )
            .replace(
                "READINGS",
                &Vec::from_iter(readings.iter().map(|it| it.1)).join(", "),
            );
        Call {
            code: recipe::unity_component(recipe, &Options::default()).code + &play,
            entry: format!("Play{}.Go", pascal(key)),
            inputs: inputs(readings.len() + 1),
        }
    };
    let calls: Vec<Call> = recipes.iter().map(call).collect();
    let shop = Workshop::new("recipes-unity");
    shop.write("input", &input(&calls));
    let output = native::csharp_beside(&shop, &calls, "float", &format!("{STAND_INS}/recipes"));
    for (recipe, found) in recipes.iter().zip(results(&calls, &output)) {
        let mut readings = Vec::from_iter(scene(recipe.key()).1.iter().map(|it| it.0));
        readings.push(Reading::Events);
        check(recipe, &plan(recipe), &readings, &found);
    }
}

/// The time scale after a hit at half speed, if the game sets it to `t` during the stop.
const INTERRUPT: &str = "
static class Interrupt {
    public static float Go(float t) {
        var it = MonoBehaviour.Instantiate<HitReactionBehaviour>();
        it.sprite = new SpriteRenderer();
        Time.timeScale = 0.5f;
        it.Hit(new Vector2(1, 0));
        it.Frame(0.01f, 0);
        if (t >= 0) Time.timeScale = t;
        it.Frame(1, 0);
        return Time.timeScale;
    }
}
";

#[test]
fn a_hit_gives_back_the_games_time_scale_and_does_not_end_its_pause() {
    let recipe = Recipe::named("hit-reaction").unwrap();
    let calls = [Call {
        code: recipe::unity_component(&recipe, &Options::default()).code + INTERRUPT,
        entry: "Interrupt.Go".into(),
        inputs: vec![-1.0, 0.0, 2.0],
    }];
    let shop = Workshop::new("recipes-unity-pause");
    shop.write("input", &input(&calls));
    let output = native::csharp_beside(&shop, &calls, "float", &format!("{STAND_INS}/recipes"));
    assert_eq!(Vec::from_iter(results(&calls, &output)), [[0.5, 0.0, 2.0]]);
}
