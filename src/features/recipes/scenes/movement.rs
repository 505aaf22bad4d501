//! The scenes of characters and cameras.

use super::part::{Figure, Part};
use super::props::{GRASS, GROUND, HILLS, SOIL, SUN, TILES, TREES, bird, land, shadow};
use super::{Group, MIDDLE, Scene, ScenePlayer, Spot};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;
use crate::state::flight::between;

pub static GROUP: Group = Group {
    title: Key::GroupMovement,
    scenes: &[&JUMP, &BOB, &WALK, &TURN, &CAMERA],
};

/// A recipe's `x` and `y`, which count from the scene's middle.
fn position(player: &ScenePlayer) -> Spot {
    (MIDDLE.0 + player.value("x"), MIDDLE.1 + player.value("y"))
}

static JUMP: Scene = Scene {
    key: "jump",
    why: Key::WhyJump,
    search_words: Key::WordsJump,
    rests: &[0.35; 2],
    act: |player, spot| {
        if player.value("air_share") == 1.0 {
            let far_side = if player.to.0 > MIDDLE.0 { 92.0 } else { 228.0 };
            (player.from, player.to.0) = (player.to, spot.map_or(far_side, |(x, _)| x));
            player.command("start", &[]);
        }
    },
    step: |_| {},
    parts: |player| {
        let (x, lift) = (
            between(player.from, player.to, player.value("progress")).0,
            player.value("lift"),
        );
        let squash = (
            player.facing() * player.value("scale_x"),
            player.value("scale_y"),
        );
        vec![
            land(),
            shadow(x, 80.0 / (80.0 + lift.max(0.0))),
            bird((x, GROUND - lift), squash, Ink::OUT).trailed(),
        ]
    },
};

static BOB: Scene = Scene {
    key: "idle-bob",
    why: Key::WhyIdleBob,
    search_words: Key::WordsIdleBob,
    rests: &[0.0; 2],
    // It needs no setting off, so it only looks round.
    act: |player, spot| {
        player.to.0 = spot.map_or(player.in_turn(&[2.0 * MIDDLE.0, 0.0]), |(x, _)| x)
    },
    step: |_| {},
    parts: |player| {
        let feet = (MIDDLE.0, GROUND - 22.0 - player.value("lift"));
        vec![
            land(),
            shadow(feet.0, player.value("shadow")),
            bird(feet, (1.2 * player.facing(), 1.2), Ink::IN),
        ]
    },
};

static MARKER: [Patch; 2] = [
    Patch::disc((0.0, 0.0), 12.0, Ink::SPEED).faded(0.25),
    Patch::disc((0.0, 0.0), 3.5, Ink::SPEED),
];

static WALK: Scene = Scene {
    key: "click-to-move",
    why: Key::WhyClickToMove,
    search_words: Key::WordsClickToMove,
    rests: &[0.35; 3],
    act: |player, spot| {
        player.from = position(player);
        player.to = spot.unwrap_or(player.in_turn(&[(262.0, 48.0), (204.0, 138.0), (56.0, 108.0)]));
        player.command("move_to", &[player.to.0 - MIDDLE.0, player.to.1 - MIDDLE.1]);
    },
    step: |_| {},
    parts: |player| {
        let (x, y) = position(player);
        vec![
            Part::shape(&TILES, MIDDLE),
            Part::shape(&MARKER, player.to),
            bird((x, y + 17.0), (player.facing(), 1.0), Ink::OUT).trailed(),
        ]
    },
};

/// A ring with a notch at 0°.
static TURNTABLE: [Patch; 2] = [
    Patch::disc((0.0, 0.0), 34.0, Ink::DIM).faded(0.14),
    Patch::line((29.0, 0.0), (11.0, 2.5), Ink::DIM),
];
static BEAM: [Patch; 1] = [Patch::path("M0 0l400-44v88z", Ink::COIN).faded(0.4)];
static BARREL: [Patch; 3] = [
    Patch::rounded((26.0, 0.0), (40.0, 10.0), 2.0, Ink::IN),
    Patch::rounded((44.0, 0.0), (8.0, 14.0), 2.5, Ink::IN),
    Patch::disc((0.0, 0.0), 20.0, Ink::IN),
];

/// Going from each to the next passes 0° once, and 180° once.
const SIGHTINGS: [Spot; 4] = [(268.0, 42.0), (262.0, 142.0), (48.0, 128.0), (84.0, 34.0)];

static TURN: Scene = Scene {
    key: "turn-to-face",
    why: Key::WhyTurnToFace,
    search_words: Key::WordsTurnToFace,
    rests: &[0.5; 4],
    act: |player, spot| {
        player.to = spot.unwrap_or(player.in_turn(&SIGHTINGS));
        let (x, y) = player.to;
        player.command("face_towards", &[x - MIDDLE.0, y - MIDDLE.1]);
    },
    step: |_| {},
    parts: |player| {
        let (heading, (x, y)) = (player.value("heading"), player.to);
        let degrees = Figure::Number(heading.round().rem_euclid(360.0) as u32, Ink::CARD);
        let size = 0.4 + 0.5 * (player.since / 0.08).min(1.0);
        vec![
            Part::shape(&TILES, MIDDLE),
            Part::shape(&TURNTABLE, MIDDLE),
            Part::shape(&BEAM, MIDDLE)
                .turned(heading)
                .faded(0.4 + 0.6 * player.value("is_facing")),
            bird(
                (x, y + 17.0 * size),
                (size * (MIDDLE.0 - x).signum(), size),
                Ink::OUT,
            ),
            Part::shape(&BARREL, MIDDLE).turned(heading),
            Part::new(degrees, MIDDLE).scaled(0.7),
        ]
    },
};

static SKY: [Patch; 1] = [SUN];
static FAR: [Patch; 1] = [HILLS];
static FLOOR: [Patch; 2] = [SOIL, GRASS];

/// It is repeated every [`WOOD_WIDTH`].
static WOOD: [Patch; 2] = [
    TREES,
    Patch::path(
        "M-170 70h22v3h-22zM-84 86h14v3h-14zM-10 68h18v3h-18zM58 92h26v3h-26zM136 76h12v3h-12z",
        Ink::DIM,
    )
    .faded(0.3),
];

const WOOD_WIDTH: f64 = 380.0;

/// The corners of the picture, and a cross in its middle.
static VIEWFINDER: [Patch; 1] = [Patch::path(
    "M-150-80h18v2.5h-15.5v15.5h-2.5zM150-80v18h-2.5v-15.5h-15.5v-2.5zM150 80h-18v-2.5h15.5v-15.5h2.5zM-150 80v-18h2.5v15.5h15.5v2.5zM-5-.6h4.4v-4.4h1.2v4.4h4.4v1.2h-4.4v4.4h-1.2v-4.4h-4.4z",
    Ink::TEXT,
)
.faded(0.6)];

/// A square with sides of 2, which is stretched to each part of the dead zone's box.
static SQUARE: [Patch; 1] = [Patch::path("M-1-1h2v2h-2z", Ink::IN_OUT)];

/// The box within which the bird moves without the camera. Its sides touch the bird when it pushes.
fn dead_zone((x, y): Spot, player: &ScenePlayer) -> [Part; 5] {
    let wide = player.setting("slack-x") + 22.0;
    let high = player.setting("slack-y") + 20.0;
    let side = |place, width, height| Part::shape(&SQUARE, place).stretched(width, height);
    [
        side((x, y), wide, high).faded(0.08),
        side((x - wide, y), 0.6, high),
        side((x + wide, y), 0.6, high),
        side((x, y - high), wide, 0.6),
        side((x, y + high), wide, 0.6),
    ]
}

/// In pixels a second.
const RUNNING_SPEED: f64 = 210.0;

/// Where the bird is that runs at an even pace, as a player does.
fn runner(player: &ScenePlayer) -> Spot {
    let length = (player.to.0 - player.from.0).hypot(player.to.1 - player.from.1);
    between(
        player.from,
        player.to,
        (player.since * RUNNING_SPEED / length.max(1.0)).min(1.0),
    )
}

static CAMERA: Scene = Scene {
    key: "camera-follow",
    why: Key::WhyCameraFollow,
    search_words: Key::WordsCameraFollow,
    rests: &[1.4, 0.2, 1.4],
    act: |player, spot| {
        let (camera_x, camera_y) = (player.value("x"), player.value("y"));
        let in_world = |(x, y): Spot| {
            let (x, y) = (x + camera_x, y + camera_y);
            (x.clamp(-100.0, 420.0), y.clamp(40.0, GROUND - 17.0))
        };
        // The second run is a step back, which stays in the dead zone.
        let by_turns = (player.in_turn(&[300.0, 280.0, 20.0]), GROUND - 17.0);
        (player.from, player.to) = (runner(player), spot.map_or(by_turns, in_world));
    },
    step: |player| {
        let (x, y) = runner(player);
        let dragged = |zone: f64, to: f64, slack: f64| zone.clamp(to - slack, to + slack);
        player.dead_zone = (
            dragged(player.dead_zone.0, x, player.setting("slack-x")),
            dragged(player.dead_zone.1, y, player.setting("slack-y")),
        );
        player.command("follow", &[x - MIDDLE.0, y - MIDDLE.1]);
    },
    parts: |player| {
        let (camera_x, camera_y) = (player.value("x"), player.value("y"));
        let seen = |(x, y): Spot| (x - camera_x, y - camera_y);
        let far = |x: f64| Part::shape(&FAR, seen((x + 0.6 * camera_x, MIDDLE.1)));
        let wood = |index: i32| {
            let x = MIDDLE.0 + f64::from(index) * WOOD_WIDTH;
            Part::shape(&WOOD, seen((x, MIDDLE.1)))
        };
        let (x, y) = seen(runner(player));
        let mut parts = vec![Part::shape(&SKY, MIDDLE), Part::shape(&FLOOR, seen(MIDDLE))];
        parts.extend([MIDDLE.0 - 720.0, MIDDLE.0, MIDDLE.0 + 720.0].map(far));
        parts.extend((-2..=2).map(wood));
        parts.extend(dead_zone(seen(player.dead_zone), player));
        parts.extend([
            bird((x, y + 17.0), (player.facing(), 1.0), Ink::OUT),
            Part::shape(&VIEWFINDER, MIDDLE),
        ]);
        parts
    },
};
