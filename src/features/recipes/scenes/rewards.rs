//! The scenes of hits and rewards.

use super::part::{Figure, Part};
use super::props::{GOLD_COIN, GROUND, UPRIGHT, bird, burst, land, shadow};
use super::{Group, MIDDLE, Scene, ScenePlayer, Spot};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;
use crate::state::flight::between;

pub static GROUP: Group = Group {
    title: Key::GroupRewards,
    scenes: &[&HIT, &SHAKE, &DAMAGE, &HEALTH, &COIN, &COUNT],
};

static BALL: [Patch; 2] = [
    Patch::disc((0.0, 0.0), 7.0, Ink::PINK),
    Patch::disc((-2.0, -2.5), 2.0, Ink::CARD).faded(0.6),
];

/// In pixels a second.
const BALL_SPEED: f64 = 420.0;

/// A stopwatch, and the multiplication sign before the time scale.
static WATCH: [Patch; 4] = [
    Patch::rounded((0.0, -15.0), (7.0, 4.0), 1.0, Ink::TEXT),
    Patch::disc((0.0, 0.0), 13.0, Ink::TEXT),
    Patch::disc((0.0, 0.0), 11.0, Ink::CARD),
    Patch::path(
        "M22-5l4 4 4-4 1.4 1.4-4 4 4 4-1.4 1.4-4-4-4 4-1.4-1.4 4-4-4-4z",
        Ink::TEXT,
    ),
];
static WATCH_HAND: [Patch; 1] = [Patch::rounded((0.0, -4.0), (2.4, 11.0), 1.2, Ink::PINK)];

const WATCH_PLACE: Spot = (252.0, 30.0);

/// The ways that the blows go, by turns.
const BLOWS: [f64; 2] = [1.0, -1.0];

/// A ball on its way to the bird, which it meets as the next act begins.
fn coming_ball(player: &ScenePlayer, bird_x: f64) -> Part {
    let away = (player.wait * BALL_SPEED).min(200.0);
    let x = bird_x - player.in_turn(&BLOWS) * (22.0 + away);
    Part::shape(&BALL, (x, GROUND - 20.0)).faded((200.0 - away) / 60.0)
}

static HIT: Scene = Scene {
    key: "hit-reaction",
    why: Key::WhyHitReaction,
    search_words: Key::WordsHitReaction,
    rests: &[0.7; 2],
    act: |player, spot| {
        let x = MIDDLE.0 + player.value("x");
        let way = spot.map_or(player.in_turn(&BLOWS), |spot| (x - spot.0).signum());
        (player.from, player.to) = ((x - 22.0 * way, GROUND - 20.0), (x, GROUND - 20.0));
        player.command("hit", &[way, 0.0]);
    },
    step: |_| {},
    parts: |player| {
        let (x, way) = (MIDDLE.0 + player.value("x"), player.facing());
        let target = |ink| bird((x, GROUND), (-way, 1.0), ink);
        // The ball that has struck, and the watch, go by the game's own time.
        let (time, (ball_x, ball_y)) = (player.game_seconds, player.from);
        let age = time.min(0.45);
        let rebound = (
            ball_x - way * 110.0 * age,
            ball_y - (260.0 - 520.0 * age) * age,
        );
        let round = time / (player.act_seconds() - player.setting("stop-time"));
        let time_scale = Figure::Number(player.value("time_scale") as u32, Ink::TEXT);
        vec![
            land(),
            shadow(x, 1.0),
            target(Ink::IN_OUT),
            target(Ink::COIN).faded(player.value("flash")),
            burst(between(player.from, player.to, 0.3), time),
            Part::shape(&BALL, rebound).faded((0.45 - age) / 0.15),
            coming_ball(player, x),
            Part::shape(&WATCH, WATCH_PLACE),
            Part::shape(&WATCH_HAND, WATCH_PLACE).turned(720.0 * round),
            Part::new(time_scale, (WATCH_PLACE.0 + 41.0, WATCH_PLACE.1)),
        ]
    },
};

static SHAKE: Scene = Scene {
    key: "screen-shake",
    why: Key::WhyScreenShake,
    search_words: Key::WordsScreenShake,
    rests: &[0.9],
    act: |player, _| player.command("hit", &[]),
    step: |_| {},
    parts: |player| {
        // The recipe's y points up, and the scene's down.
        let middle = (MIDDLE.0 + player.value("x"), MIDDLE.1 - player.value("y"));
        let roll = player.value("roll");
        let (sin, cos) = roll.to_radians().sin_cos();
        let shaken = |part: Part| {
            let (x, y) = (part.place.0 - MIDDLE.0, part.place.1 - MIDDLE.1);
            let place = (middle.0 + x * cos - y * sin, middle.1 + x * sin + y * cos);
            Part { place, ..part }.turned(roll)
        };
        let bird = bird((MIDDLE.0 - 10.0, GROUND), UPRIGHT, Ink::OUT);
        [
            land(),
            bird,
            burst((MIDDLE.0 + 22.0, GROUND - 24.0), player.since),
        ]
        .map(shaken)
        .into()
    },
};

static DAMAGE: Scene = Scene {
    key: "damage-number",
    why: Key::WhyDamageNumber,
    search_words: Key::WordsDamageNumber,
    rests: &[0.4],
    act: |player, _| player.command("start", &[]),
    step: |_| {},
    parts: |player| {
        let number = Figure::Number(18 + (player.acts * 37 % 80) as u32, Ink::GOLD);
        vec![
            land(),
            bird((MIDDLE.0, GROUND), UPRIGHT, Ink::IN_OUT),
            burst((MIDDLE.0 + 20.0, GROUND - 20.0), player.since),
            Part::new(number, (MIDDLE.0, GROUND - 48.0 - player.value("rise")))
                .scaled(1.3 * player.value("scale"))
                .faded(player.value("opacity")),
        ]
    },
};

/// The left end of the health bar, and its width.
const BAR: (f64, f64) = (76.0, 196.0);

static GAUGE: [Patch; 2] = [
    Patch::rounded((BAR.1 / 2.0, 0.0), (BAR.1 + 8.0, 28.0), 7.0, Ink::DIM).faded(0.2),
    Patch::path(
        "M-26 11l-10-10a6.5 6.5 0 0 1 10-8.5a6.5 6.5 0 0 1 10 8.5z",
        Ink::PINK,
    ),
];
static CHUNK: [Patch; 1] = [Patch::rounded(
    (BAR.1 / 2.0, 0.0),
    (BAR.1, 20.0),
    4.0,
    Ink::COIN,
)];
static FILL: [Patch; 1] = [Patch::rounded(
    (BAR.1 / 2.0, 0.0),
    (BAR.1, 20.0),
    4.0,
    Ink::PINK,
)];

static HEALTH: Scene = Scene {
    key: "health-bar",
    why: Key::WhyHealthBar,
    search_words: Key::WordsHealthBar,
    rests: &[0.4; 3],
    act: |player, spot| {
        let clicked = spot.map(|(x, _)| ((x - BAR.0) / BAR.1).clamp(0.0, 1.0));
        player.command(
            "set_health",
            &[clicked.unwrap_or(player.in_turn(&[0.62, 0.2, 1.0]))],
        );
    },
    step: |_| {},
    parts: |player| {
        let left = (BAR.0, MIDDLE.1);
        let bar = |patches, value| {
            Part::shape(patches, left).stretched(player.value(value).max(0.0), 1.0)
        };
        vec![
            Part::shape(&GAUGE, left),
            bar(&CHUNK, "chunk"),
            bar(&FILL, "fill"),
        ]
    },
};

const PURSE: Spot = (246.0, 46.0);

static COIN: Scene = Scene {
    key: "coin-to-score",
    why: Key::WhyCoinToScore,
    search_words: Key::WordsCoinToScore,
    rests: &[0.2],
    act: |player, spot| {
        player.from = spot.unwrap_or((84.0, GROUND - 20.0));
        player.command("start", &[]);
    },
    step: |_| {},
    parts: |player| {
        let progress = player.value("progress");
        let ((x, y), is_flying) = (between(player.from, PURSE, progress), progress != 1.0);
        let score = 120 + (player.acts % 800) as u32 - u32::from(is_flying);
        vec![
            land(),
            bird((54.0, GROUND), UPRIGHT, Ink::OUT),
            Part::shape(&GOLD_COIN, PURSE).scaled(0.8 * player.value("score_scale")),
            Part::new(Figure::Number(score, Ink::TEXT), (PURSE.0 + 34.0, PURSE.1))
                .scaled(0.9 * player.value("score_scale")),
            Part::shape(&GOLD_COIN, (x, y - player.value("lift")))
                .scaled(player.value("scale"))
                .trailed(),
        ]
    },
};

static SCOREBOARD: [Patch; 2] = [
    Patch::rounded((0.0, 0.0), (208.0, 108.0), 16.0, Ink::COIN).faded(0.16),
    Patch::line((-80.0, 32.0), (160.0, 8.0), Ink::DIM).faded(0.2),
];
static METER: [Patch; 1] = [Patch::line((0.0, 0.0), (160.0, 8.0), Ink::GOLD)];
static PIN: [Patch; 1] = [Patch::path("M0 6l5 7h-10z", Ink::TEXT)];

/// The score that fills the meter.
const TOP_SCORE: f64 = 1250.0;

/// The target of a count, which is changed while that is under way.
fn score_target(player: &ScenePlayer) -> f64 {
    if player.since < 0.4 {
        player.from.0
    } else {
        player.to.0
    }
}

static COUNT: Scene = Scene {
    key: "count-up",
    why: Key::WhyCountUp,
    search_words: Key::WordsCountUp,
    rests: &[0.7, 0.0, 0.0],
    act: |player, spot| {
        let clicked = |(x, _): Spot| (((x - 80.0) / 160.0).clamp(0.0, 1.0) * TOP_SCORE).round();
        let by_turns = player.in_turn(&[[480.0, 1243.0], [TOP_SCORE; 2], [0.0; 2]]);
        [player.from.0, player.to.0] = spot.map_or(by_turns, |spot| [clicked(spot); 2]);
    },
    step: |player| player.command("count_to", &[score_target(player)]),
    parts: |player| {
        let (number, scale) = (player.value("number"), player.value("scale"));
        let (left, level) = (MIDDLE.0 - 80.0, MIDDLE.1 + 32.0);
        vec![
            Part::shape(&SCOREBOARD, MIDDLE),
            Part::shape(&GOLD_COIN, (96.0, 76.0)).scaled(1.7 * scale),
            Part::new(Figure::Number(number as u32, Ink::TEXT), (182.0, 76.0)).scaled(2.0 * scale),
            Part::shape(&METER, (left, level)).stretched(number.max(0.0) / TOP_SCORE, 1.0),
            Part::shape(
                &PIN,
                (left + 160.0 * score_target(player) / TOP_SCORE, level),
            ),
        ]
    },
};
