//! Laws that every recipe keeps, and values worked out by hand.

mod cards;
mod counting;
mod dragging;
mod hits;
mod turning;

use fastrand::Rng;
use kankyu::recipes::{Player, Recipe, Role};
use kankyu::{ErrorKind, timeline};

fn recipe(text: &str) -> Recipe {
    text.parse().unwrap()
}

/// A player that has been given one command.
fn started(text: &str, command: &str, arguments: &[f64]) -> Player {
    let mut player = Player::new(&recipe(text));
    player.command(command, arguments).unwrap();
    player
}

#[track_caller]
fn assert_value(player: &Player, name: &str, expected: f64) {
    let actual = player.value(name).unwrap();
    assert!(
        (actual - expected).abs() < 1e-6,
        "{name} is {actual}, not {expected}: {player:?}"
    );
}

/// The frames, counted from 1, in which an event is reported.
fn reports(player: &mut Player, event: &str, dt: f64, frames: u32) -> Vec<u32> {
    let is_reported = |_: &u32| {
        player.update(dt);
        player.just(event)
    };
    (1..=frames).filter(is_reported).collect()
}

/// Every value, for the first three items of a list.
fn pose(player: &Player) -> Vec<(&'static str, f64)> {
    let of = |name| (0..3).map(move |index| (name, player.value_at(name, index).unwrap()));
    player.recipe().values().flat_map(of).collect()
}

#[track_caller]
fn assert_alike(a: &Player, b: &Player, tolerance: f64, except: &[&str]) {
    for ((name, first), (_, second)) in pose(a).into_iter().zip(pose(b)) {
        let is_near = (first - second).abs() <= tolerance || except.contains(&name);
        assert!(is_near, "{name}: {first} in {a:?}, {second} in {b:?}");
    }
}

/// Any command but those that set a scene up, which are cuts.
fn any_command(recipe: &Recipe, random: &mut Rng) -> Option<(&'static str, Vec<f64>)> {
    let commands =
        (recipe.commands()).filter(|it| !["place", "set_grid", "finish"].contains(&it.0));
    let (name, count) = random.choice(Vec::from_iter(commands))?;
    let takes_a_share = count == 1 && ["hit", "set_health"].contains(&name);
    let size = if takes_a_share { 1.4 } else { 300.0 };
    let arguments = (0..count).map(|_| (random.f64() - 0.2) * size);
    Some((name, arguments.collect()))
}

fn any_tuning(recipe: &Recipe, random: &mut Rng) -> Recipe {
    let mut tuned = recipe.clone();
    for (slider, _) in recipe.sliders() {
        let (min, max) = slider.range;
        let between = min + ((max - min) * random.f64() / slider.step).floor() * slider.step;
        let value = random.choice([min, max, between, slider.default]).unwrap();
        tuned = tuned.with(slider.name, value).unwrap();
    }
    for (track, _) in recipe.tracks() {
        let texts = match track.role {
            Role::Easing => [
                "elastic-out(period=0.4, exact-ends=true)",
                "bounce-out",
                "cubic-bezier(0.2, 0, 0, 1)",
            ],
            Role::Offset => [
                "pulse",
                "shake(seed=3)",
                "keys(0 0 0 3, 0.4 1.5 0 0, 1 0 0 0)",
            ],
            _ => ["damp", "spring(stiffness=300)", "spring(damping=90)"],
        };
        let text = random.choice(texts).unwrap();
        tuned = match track.role {
            Role::Follower => tuned.with_follower(track.name, text.parse().unwrap()),
            _ => tuned.with_curve(track.name, text.parse().unwrap()),
        }
        .unwrap();
    }
    tuned
}

/// Each recipe: stock, linear, and tuned at random.
fn specimens(random: &mut Rng) -> Vec<Recipe> {
    let mut all = Vec::new();
    for stock in Recipe::all() {
        all.extend((0..6).map(|_| any_tuning(&stock, random)));
        all.extend([stock.linear(), stock]);
    }
    all
}

#[test]
fn values_are_those_worked_out_by_hand() {
    let cases: [(_, _, &[f64], _, _, f64); 28] = [
        // Penner's back-out is 1.0876975 at half time.
        ("dialog-pop", "open", &[], 0.15, "scale", 1.035_079),
        ("button-punch", "press", &[], 0.04, "scale", 0.92),
        ("toast", "show", &[], 0.2, "rise", 45.0),
        ("staggered-list", "show", &[], 0.2, "slide", 7.0),
        ("coin-to-score", "start", &[], 0.325, "progress", 0.125),
        ("coin-to-score", "start", &[], 0.325, "lift", 44.0),
        ("screen-shake(horizontal=arc)", "hit", &[], 0.225, "x", 8.0),
        // Half of 100, less the slack of 12, plus 24 ahead.
        ("camera-follow", "follow", &[100.0, 0.0], 0.16, "x", 56.0),
        ("camera-follow", "follow", &[0.0, -15.0], 9.0, "y", 0.0),
        ("jump", "start", &[], 0.395, "lift", 64.0),
        ("health-bar", "set_health", &[0.6], 0.39, "chunk", 1.0),
        ("health-bar", "set_health", &[0.6], 0.65, "chunk", 0.7),
        ("damage-number", "start", &[], 0.65, "opacity", 0.75),
        // 150 pixels take half a second.
        ("click-to-move", "move_to", &[90.0, 120.0], 0.25, "y", 105.0),
        // One half-life, and then a tenth of a second at the top speed.
        ("turn-to-face", "face", &[-20.0], 0.06, "heading", -10.0),
        ("turn-to-face", "face", &[170.0], 0.1, "heading", 54.0),
        // Half way through the knockback, quart-out is 15/16. The direction is 3 by 4.
        ("hit-reaction", "hit", &[-6.0, 8.0], 0.18, "x", -20.25),
        ("hit-reaction", "hit", &[-6.0, 8.0], 0.18, "flash", 0.25),
        ("hit-reaction", "hit", &[-6.0, 8.0], 0.48, "y", 14.4),
        // 20 steps take 0.6 s.
        ("count-up", "count_to", &[20.0], 0.3, "number", 15.0),
        (
            "count-up(wobble=arc)",
            "add",
            &[-20.0],
            0.775,
            "scale",
            1.25,
        ),
        // At a third of its time it has turned by 60 degrees.
        ("card-flip", "flip", &[], 0.14, "scale_x", 0.5),
        ("card-flip", "flip", &[], 0.21, "lift", 14.0),
        ("deal-cards", "deal", &[], 0.225, "roll", -22.5),
        ("deal-cards", "deal", &[], 0.225, "lift", 32.0),
        ("screen-transition", "cover", &[], 0.175, "scale", 1.025),
        ("drawer", "open", &[], 0.225, "scrim", 0.375),
        (
            "drawer(enter=quad-in)",
            "open",
            &[],
            0.225,
            "progress",
            0.25,
        ),
    ];
    for (text, command, arguments, seconds, name, expected) in cases {
        let mut player = started(text, command, arguments);
        player.update(seconds);
        assert_value(&player, name, expected);
    }
    let mut bob = Player::new(&recipe("idle-bob"));
    bob.update(1.8 * 10.25);
    assert!((bob.value("lift").unwrap() - 6.0).abs() < 1e-9);
    let mut list = Player::new(&recipe("staggered-list"));
    list.command("show", &[]).unwrap();
    list.update(0.32);
    assert!((list.value_at("slide", 2).unwrap() - 7.0).abs() < 1e-9);
}

#[test]
fn a_command_in_mid_flight_makes_no_jump() {
    let mut random = Rng::with_seed(1);
    for recipe in specimens(&mut random) {
        // Each start is a new coin or number, and each jump has a new place to leave from.
        let except: &[_] = match recipe.key() {
            "coin-to-score" | "damage-number" => continue,
            // A new hand starts in the deck, and a drag goes wherever the pointer does.
            "deal-cards" | "drag-and-throw" => continue,
            "turn-to-face" => &["is_facing"],
            "hit-reaction" => &["flash", "time_scale"],
            "jump" => &["progress", "air_share"],
            _ => &[],
        };
        let mut player = Player::new(&recipe);
        for _ in 0..30 {
            let before = player.clone();
            if let Some((name, arguments)) = any_command(&recipe, &mut random) {
                player.command(name, &arguments).unwrap();
            }
            player.update(1e-10);
            assert_alike(&before, &player, 1e-4, except);
            player.update(random.f64() * recipe.seconds() * 0.6);
        }
    }
}

/// A value in each frame of some seconds, with a command before every frame.
fn held(text: &str, command: (&str, &[f64]), name: &str, rate: u32, seconds: u32) -> Vec<f64> {
    let mut player = Player::new(&recipe(text));
    let frame = |_| {
        player.command(command.0, command.1).unwrap();
        player.update(1.0 / f64::from(rate));
        player.value(name).unwrap()
    };
    (0..rate * seconds).map(frame).collect()
}

fn extent(values: &[f64]) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), value: &f64| (value.min(low), value.max(high));
    values.iter().fold((f64::MAX, f64::MIN), widen)
}

/// The shake's `x` in each hundredth of a second after these hits, until it rests.
fn after_hits(player: &mut Player, hits: &[&[f64]]) -> Vec<f64> {
    (hits.iter()).for_each(|force| player.command("hit", force).unwrap());
    let frame = |_| {
        player.update(0.01);
        player.value("x").unwrap()
    };
    (0..50).map(frame).collect()
}

#[test]
fn a_shake_that_is_hit_in_every_frame_swings_about_0_within_its_limit() {
    let cases = [
        ("screen-shake", "x", 8.0),
        ("screen-shake", "y", 8.0),
        ("screen-shake", "roll", 1.5),
        ("screen-shake(horizontal=punch)", "x", 8.0),
    ];
    for (text, name, size) in cases {
        for rate in [30, 60, 240] {
            let values = held(text, ("hit", &[]), name, rate, 12);
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            let (low, high) = extent(&values[rate as usize..]);
            let what = format!("{name} of {text} at {rate}: {low}, {mean}, {high}");
            assert!(mean.abs() < 0.1 * size, "{what}");
            assert!((-2.0 * size..-size).contains(&low), "{what}");
            assert!((size..=2.0 * size).contains(&high), "{what}");
        }
    }
}

#[test]
fn hits_have_a_force_and_add_up_to_the_limit() {
    let cases: [(&[&[f64]], f64); 7] = [
        (&[&[]], 8.0),
        (&[&[0.5]], 4.0),
        (&[&[], &[]], 16.0),
        (&[&[0.25], &[]], 10.0),
        (&[&[], &[], &[], &[]], 24.0),
        (&[&[100.0]], 24.0),
        (&[&[-1.0]], 0.0),
    ];
    let shake = recipe("screen-shake(duration=0.5, limit=3, horizontal=arc)");
    for (hits, peak) in cases {
        let (_, high) = extent(&after_hits(&mut Player::new(&shake), hits));
        assert!((high - peak).abs() < 1e-9, "{hits:?}: {high}");
    }
}

#[test]
fn each_hit_differs_from_the_others() {
    let mut player = Player::new(&recipe("screen-shake"));
    let shakes: Vec<_> = (0..8).map(|_| after_hits(&mut player, &[&[]])).collect();
    for (index, first) in shakes.iter().enumerate() {
        for second in &shakes[..index] {
            let differs = |(a, b): (&f64, &f64)| (a - b).abs() > 0.5;
            assert!(first.iter().zip(second).any(differs), "hit {index}");
        }
    }
}

#[test]
fn a_command_in_every_frame_neither_builds_up_nor_holds_it_back() {
    for rate in [30, 60, 500] {
        let (low, high) = extent(&held("button-punch", ("press", &[]), "scale", rate, 1));
        assert!(low >= 0.92 - 1e-9 && high <= 1.16, "{low} to {high}");
        let walk = "click-to-move(travel=cubic-in-out)";
        let x = held(walk, ("move_to", &[90.0, 120.0]), "x", rate, 1);
        assert_eq!(x[rate as usize / 2], 90.0);
        let (low, high) = extent(&held("jump", ("start", &[]), "scale_y", rate, 3));
        assert!(low > 0.6 && high < 1.3, "{low} to {high}");
    }
}

#[test]
fn an_arrival_is_reported_once_in_the_frame_that_crosses_it() {
    let cases: [(_, _, &[f64], _, f64); 8] = [
        ("coin-to-score", "start", &[], "arrived", 0.65),
        ("jump", "start", &[], "landed", 0.67),
        ("click-to-move", "move_to", &[90.0, 120.0], "arrived", 0.5),
        // Two half-lives take 20 degrees to 5, and a little more takes 21 there.
        (
            "turn-to-face",
            "face",
            &[21.0],
            "faced",
            0.06 * 4.2_f64.log2(),
        ),
        ("count-up", "count_to", &[5000.0], "arrived", 1.0),
        ("card-flip(duration=0.5)", "flip", &[], "swapped", 0.25),
        (
            "screen-transition(cover-time=0.4)",
            "cover",
            &[],
            "covered",
            0.4,
        ),
        ("drawer(open-time=0.4)", "open", &[], "opened", 0.4),
    ];
    for (key, command, arguments, event, seconds) in cases {
        assert_eq!(recipe(key).events().next(), Some(event));
        for dt in [0.007, 0.03, 5.0] {
            let mut player = Player::new(&recipe(key));
            player.update(dt);
            assert!(!player.just(event), "{key} has not started");
            player.command(command, arguments).unwrap();
            assert_eq!(reports(&mut player.clone(), "remaining", dt, 200).len(), 0);
            let frames = reports(&mut player, event, dt, 200);
            assert_eq!(frames, [(seconds / dt).ceil() as u32], "{key}, {dt}");
        }
    }
}

#[test]
fn opacity_stays_within_0_and_1_under_curves_that_overshoot() {
    let mut random = Rng::with_seed(8);
    let fades = |recipe: &Recipe| recipe.values().any(|name| name == "opacity");
    for stock in Recipe::all().into_iter().filter(fades) {
        for curve in ["back-out", "back-in"] {
            let tracks = stock.tracks().map(|it| format!("{}={curve}", it.0.name));
            let tuned = recipe(&format!("{stock}({})", Vec::from_iter(tracks).join(",")));
            let mut player = Player::new(&tuned);
            for frame in 0..400 {
                if frame % 45 == 0 {
                    let (name, arguments) = any_command(&tuned, &mut random).unwrap();
                    player.command(name, &arguments).unwrap();
                }
                player.update(0.02);
                let opacity = player.value("opacity").unwrap();
                assert!((0.0..=1.0).contains(&opacity), "{player:?}");
            }
        }
    }
}

#[test]
fn the_frame_rate_changes_nothing() {
    let mut random = Rng::with_seed(2);
    // A pointer that jumps is faster in a shorter frame. `dragging` has one that moves.
    let recipes = specimens(&mut random).into_iter();
    for recipe in recipes.filter(|it| it.key() != "drag-and-throw") {
        let (mut slow, mut fast) = (Player::new(&recipe), Player::new(&recipe));
        for _ in 0..8 {
            if let Some((name, arguments)) = any_command(&recipe, &mut random) {
                slow.command(name, &arguments).unwrap();
                fast.command(name, &arguments).unwrap();
            }
            let seconds = random.f64() * 0.6;
            slow.update(seconds);
            (0..37).for_each(|_| fast.update(seconds / 37.0));
            assert_alike(&slow, &fast, 1e-7, &[]);
        }
    }
}

#[test]
fn any_frame_time_is_safe() {
    let mut random = Rng::with_seed(3);
    for recipe in specimens(&mut random) {
        let mut player = Player::new(&recipe);
        for dt in [0.1, f64::INFINITY, 1e300, 5e-324, 3600.0, 0.05] {
            if let Some((name, arguments)) = any_command(&recipe, &mut random) {
                player.command(name, &arguments).unwrap();
            }
            player.update(dt);
            let before = player.clone();
            for nothing in [0.0, -1.0, f64::NAN, f64::NEG_INFINITY] {
                player.update(nothing);
            }
            assert_alike(&before, &player, 0.0, &[]);
            for (name, value) in pose(&player) {
                let is_share =
                    ["opacity", "fill", "chunk", "flash", "coverage", "scrim"].contains(&name);
                assert!(value.is_finite(), "{player:?}");
                assert!(!is_share || (0.0..=1.0).contains(&value), "{player:?}");
            }
        }
    }
}

#[test]
fn it_moves_for_its_seconds_and_then_rests() {
    for recipe in specimens(&mut Rng::with_seed(4)) {
        let mut player = Player::new(&recipe);
        let Some((name, count)) = recipe.commands().next() else {
            assert!(!player.is_resting());
            continue;
        };
        assert!(player.is_resting(), "{recipe}");
        // What is held never rests, and a turn to one of few directions may be no turn.
        if name == "grab"
            || recipe
                .get("directions")
                .is_some_and(|it| (1.0..4.0).contains(&it))
        {
            continue;
        }
        player.command(name, &[-4900.0, 0.0][..count]).unwrap();
        player.update(recipe.seconds() * 0.99);
        assert!(!player.is_resting(), "{recipe}");
        let follows = recipe.tracks().any(|(_, drive)| drive.follower().is_some());
        player.update(recipe.seconds() * if follows { 3.0 } else { 0.011 });
        assert!(player.is_resting(), "{recipe}");
        if !follows && recipe.get("count").is_none_or(|count| count >= 3.0) {
            let rested = player.clone();
            player.update(1.0);
            assert_alike(&rested, &player, 1e-9, &[]);
        }
    }
}

#[test]
fn every_slider_and_track_changes_the_motion() {
    let film = |recipe: &Recipe| {
        let (mut player, mut random) = (Player::new(recipe), Rng::with_seed(5));
        let mut frames = Vec::new();
        for frame in 0..600 {
            if (frame % 30 == 0 || frame < 3)
                && let Some((name, arguments)) = any_command(recipe, &mut random)
            {
                player.command(name, &arguments).unwrap();
            }
            player.update(0.03);
            frames.push(pose(&player));
        }
        frames
    };
    for stock in Recipe::all() {
        let usual = film(&stock);
        assert!((3..=5).contains(&stock.sliders().count()), "{stock}");
        assert!(film(&stock.linear()) != usual, "{stock}");
        for (slider, _) in stock.sliders() {
            let ends = [slider.range.0, slider.range.1];
            let tuned = ends.map(|end| stock.with(slider.name, end).unwrap());
            assert!(tuned.iter().any(|it| film(it) != usual), "{tuned:?}");
        }
        for (track, _) in stock.tracks() {
            let other = match track.role {
                Role::Easing => "bounce-in",
                Role::Offset => "pulse",
                _ => "spring",
            };
            let tuned = recipe(&format!("{stock}({}={other})", track.name));
            assert!(film(&tuned) != usual, "{tuned}");
            assert!(stock.track_seconds(track.name).unwrap() > 0.0);
        }
    }
}

#[test]
fn retuning_keeps_the_state_of_the_same_recipe_only() {
    let mut player = Player::new(&recipe("toast"));
    player.command("show", &[]).unwrap();
    player.update(0.2);
    player.retune(&recipe("toast(distance=96)"));
    assert_eq!(player.value("rise"), Some(90.0));
    player.retune(&recipe("dialog-pop"));
    assert_eq!(player.value("opacity"), Some(0.0));
    assert_eq!(
        (player.value("rise"), player.value("progress")),
        (None, None)
    );
}

#[test]
fn a_wrong_command_is_refused_and_changes_nothing() {
    let mut player = Player::new(&recipe("click-to-move"));
    let mut refusal = |name, arguments| player.command(name, arguments).unwrap_err().to_string();
    assert_eq!(
        refusal("move_to", &[1.0]),
        "command must be one of move_to(_, _), place(_, _), not “move_to(_)”."
    );
    assert!(refusal("jump", &[]).contains("“jump()”"));
    assert!(refusal("move_to", &[1.0, f64::NAN]).contains("target_y"));
    assert!(player.is_resting());
}

#[test]
fn text_reads_back_as_the_same_recipe() {
    for tuned in specimens(&mut Rng::with_seed(6)) {
        let text = tuned.to_string();
        assert_eq!(recipe(&text), tuned);
        assert!(!text.contains(['~', '|']), "{text}");
        assert_eq!(tuned.stock().to_string(), tuned.key());
    }
}

#[test]
fn text_is_read_as_people_type_it() {
    let tidy = "jump(height=80, air-time=0.6, land=punch(swings=3, decay=2))";
    for text in [
        "Jump ( Land: Punch(swings=3,decay=2); AIR_TIME = 0,6,height=80, )",
        "ｊｕｍｐ（height＝８０、airTime＝０．６、land＝punch(swings=3, decay=2), squash=0.3）",
    ] {
        assert_eq!(recipe(text).to_string(), tidy);
    }
    assert_eq!(Recipe::named("Dialog Pop"), Some(recipe("dialog-pop()")));
    let spaced = recipe("jump(height=1 squash=0)");
    assert_eq!(spaced.to_string(), "jump(height=1, squash=0)");
}

#[test]
fn wrong_text_is_refused_by_its_cause() {
    for (text, cause) in [
        ("hop", "recipe must be one of dialog-pop, "),
        ("jump(height=80", "closing parenthesis"),
        ("jump(land=punch(swings=3)", "closing parenthesis"),
        ("jump(height=1) (squash=0)", "closing parenthesis"),
        ("jump(80)", "“80”"),
        ("jump(size=1)", "land-time, flight"),
        ("jump(height=1, Height=2)", "twice"),
        ("jump(height=NaN)", "from 0 to 120"),
        ("staggered-list(count=2.5)", "whole"),
        ("jump(flight=cubic-out)", "flight must be one of arc"),
        ("jump(travel=punch)", "travel must be one of linear"),
        ("camera-follow(chase=linear)", "smooth-damp"),
    ] {
        let message = text.parse::<Recipe>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let long = "(".repeat(200_000).parse::<Recipe>().unwrap_err();
    assert!(matches!(long.kind(), ErrorKind::TextTooLong { .. }));
    let (camera, jump) = (recipe("camera-follow"), recipe("jump"));
    assert!(camera.with_curve("chase", Default::default()).is_err());
    assert!(jump.with_follower("travel", Default::default()).is_err());
    assert!(jump.with("flight", 1.0).is_err());
}

#[test]
fn damaged_text_is_refused_or_is_a_recipe_that_reads_back() {
    let mut random = Rng::with_seed(7);
    let noise: Vec<char> = "()(),,;=: -.09e~|（，緩é\u{0}".chars().collect();
    for specimen in specimens(&mut random) {
        for _ in 0..40 {
            let mut letters: Vec<char> = specimen.to_string().chars().collect();
            let at = random.usize(..letters.len());
            let end = (at + random.usize(..3)).min(letters.len());
            letters.splice(at..end, random.choice(noise.iter().copied()));
            if let Ok(read) = String::from_iter(letters).parse::<Recipe>() {
                assert_eq!(recipe(&read.to_string()), read);
            }
        }
    }
}

#[test]
fn a_recipes_timeline_plays_its_first_command_as_its_player_does() {
    // Each value, its track, and what its 1 is there.
    let tracks = |key| match key {
        "dialog-pop" => vec![
            ("scale", "dialog.scale", 1.0),
            ("opacity", "dialog.opacity", 1.0),
        ],
        "button-punch" => vec![("scale", "button.scale", 1.0)],
        "toast" => vec![("rise", "toast.y", 1.0), ("opacity", "toast.opacity", 1.0)],
        "staggered-list" => vec![("slide", "item.x", 1.0), ("opacity", "item.opacity", 1.0)],
        "coin-to-score" => vec![("progress", "coin.x", 160.0), ("scale", "coin.scale", 1.0)],
        "screen-shake" => vec![("y", "screen.y", 1.0), ("roll", "screen.rotation", 1.0)],
        "jump" => vec![("progress", "hero.x", 120.0), ("lift", "hero.y", 1.0)],
        "health-bar" => vec![
            ("fill", "fill.scale-x", 1.0),
            ("chunk", "chunk.scale-x", 1.0),
        ],
        "damage-number" => vec![
            ("rise", "number.y", 1.0),
            ("opacity", "number.opacity", 1.0),
        ],
        "idle-bob" => vec![("lift", "sprite.y", 1.0), ("shadow", "shadow.scale", 1.0)],
        "hit-reaction" => vec![("x", "hero.x", 1.0)],
        "count-up" => vec![("scale", "score.scale", 1.0)],
        "card-flip" => vec![("lift", "card.y", 1.0), ("scale", "card.scale", 1.0)],
        "deal-cards" => vec![("lift", "card.y", 1.0), ("roll", "card.rotation", 1.0)],
        "screen-transition" => vec![
            ("coverage", "curtain.opacity", 1.0),
            ("scale", "scene.scale", 1.0),
        ],
        "drawer" => vec![("scrim", "scrim.opacity", 1.0)],
        _ => Vec::new(),
    };
    for recipe in specimens(&mut Rng::with_seed(9)) {
        let Some(timeline) = recipe.timeline() else {
            assert!(tracks(recipe.key()).is_empty(), "{recipe}");
            continue;
        };
        assert_eq!(timeline.to_string().parse().as_ref(), Ok(&timeline));
        // Clips know nothing of a shake's limit, nor that a chunk stays behind its fill.
        if ["screen-shake", "health-bar"].contains(&recipe.key()) && recipe != recipe.stock() {
            continue;
        }
        let (mut player, mut clips) = (Player::new(&recipe), timeline::Player::new(&timeline));
        if let Some((name, count)) = recipe.commands().next() {
            let first = if name == "count_to" { 1000.0 } else { 0.6 };
            player.command(name, &[first, 0.0][..count]).unwrap();
        }
        clips.play(&timeline.sequences()[0]).unwrap();
        let copy = timeline.objects()[0].count - 1;
        for _ in 0..30 {
            player.update(recipe.seconds() * 0.037);
            clips.update(recipe.seconds() * 0.037);
            for (name, track, unit) in tracks(recipe.key()) {
                let expected = player.value_at(name, copy as usize).unwrap() * unit;
                let actual = clips.get(timeline.track(track).unwrap(), copy).number();
                assert!(
                    (actual - expected).abs() < 1e-6,
                    "{track} of {recipe}: {actual}, {expected}"
                );
            }
            assert!(
                recipe
                    .events()
                    .all(|it| player.just(it) == clips.passed(it)),
                "{recipe}"
            );
        }
    }
}

#[test]
fn a_change_of_speed_makes_no_jump() {
    let mut bob = Player::new(&recipe("idle-bob"));
    bob.update(100.3);
    let before = bob.clone();
    bob.retune(&recipe("idle-bob(period=0.7)"));
    assert_alike(&before, &bob, 1e-9, &[]);
    let mut dialog = Player::new(&recipe("dialog-pop"));
    dialog.retune(&recipe("dialog-pop(close-time=1, closed-scale=0.2)"));
    assert!(dialog.is_resting() && dialog.value("scale") == Some(0.2));
}

#[test]
fn a_drawer_turns_round_in_mid_flight_and_reports_only_where_it_ends() {
    let mut drawer = started("drawer(enter=linear)", "open", &[]);
    drawer.update(0.36);
    drawer.command("close", &[]).unwrap();
    assert!(reports(&mut drawer.clone(), "opened", 0.1, 9).is_empty());
    assert_eq!(reports(&mut drawer.clone(), "closed", 0.1, 9), [3]);
    drawer.update(0.125);
    assert_value(&drawer, "progress", 0.8 * 0.75);
}

#[test]
fn a_transition_stays_covered_until_it_is_revealed() {
    let mut screen = started("screen-transition", "cover", &[]);
    assert_eq!(reports(&mut screen, "covered", 10.0, 3), [1]);
    screen.command("reveal", &[]).unwrap();
    screen.update(0.1);
    assert_value(&screen, "coverage", 1.0);
    screen.update(0.225);
    assert_value(&screen, "coverage", 0.125);
    assert_eq!(reports(&mut screen, "revealed", 0.1, 9), [3]);
}
