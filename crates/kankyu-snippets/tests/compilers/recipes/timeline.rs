//! The commands that a recipe is given, and what the core's player makes of them.

use kankyu::recipes::{Player, Recipe};

use crate::support::assert_near;

/// 30 and 140 frames a second.
const FRAMES_PER_TENTH: [usize; 2] = [3, 14];

/// When the values are read, in tenths of a second.
const MOMENTS: [usize; 12] = [1, 2, 3, 4, 5, 6, 8, 9, 11, 13, 15, 40];

/// The tenth of a second at which a command is given, the command, and its arguments.
pub type Event = (usize, &'static str, Vec<f64>);

/// Something that is read from a recipe.
#[derive(Clone, Copy, Debug)]
pub enum Reading {
    Value(&'static str),
    Item(&'static str, usize),
    Resting,
    /// How many events it has reported so far.
    Events,
}

impl Reading {
    pub fn all(recipe: &Recipe) -> Vec<Self> {
        let mut all = Vec::new();
        for name in recipe.values() {
            match recipe.get("count") {
                Some(_) => all.extend([Self::Item(name, 0), Self::Item(name, 3)]),
                None => all.push(Self::Value(name)),
            }
        }
        let never_says = ["camera-follow", "idle-bob"].contains(&recipe.key());
        all.extend((!never_says).then_some(Self::Resting));
        all.push(Self::Events);
        all
    }

    fn of(self, player: &Player, earlier_events: f64) -> f64 {
        match self {
            Self::Value(name) => player.value(name).unwrap(),
            Self::Item(name, index) => player.value_at(name, index).unwrap(),
            Self::Resting => player.is_resting().into(),
            Self::Events => earlier_events + reported(player),
        }
    }
}

/// How many events the latest update crossed.
fn reported(player: &Player) -> f64 {
    let events = player.recipe().events();
    events.filter(|event| player.just(event)).count() as f64
}

/// Its first command, then its last while that still plays, then the first thrice more.
pub fn events(recipe: &Recipe) -> Vec<Event> {
    let commands: Vec<_> = recipe.commands().collect();
    let (Some(&first), Some(&last)) = (commands.first(), commands.last()) else {
        return Vec::new();
    };
    let plan = [
        (1, first, 0.5, [120.0, -70.0]),
        (3, last, 0.25, [10.0, 20.0]),
        (4, first, 0.25, [-150.0, 90.0]),
        (5, first, 0.75, [60.0, 80.0]),
        (12, first, -1.0, [64.0, 400.0]),
    ];
    let event = |(tenth, (name, count), share, point): (_, (_, usize), f64, [f64; 2])| {
        let arguments = if count == 1 {
            &[share]
        } else {
            &point[..count]
        };
        (tenth, name, arguments.to_vec())
    };
    plan.map(event).into()
}

/// Each input has a reading's index, the frames in a tenth of a second, and the tenths to play, in
/// two decimal digits each.
pub fn inputs(readings: usize) -> Vec<f64> {
    let mut inputs = Vec::new();
    for per_tenth in FRAMES_PER_TENTH {
        for tenths in MOMENTS {
            let code = |which| (which * 10_000 + per_tenth * 100 + tenths) as f64;
            inputs.extend((0..readings).map(code));
        }
    }
    inputs
}

/// Holds the results for [`inputs`] to those of a player that is given the same `events`.
pub fn check(recipe: &Recipe, events: &[Event], readings: &[Reading], found: &[f64]) {
    let mut found = found.iter();
    for per_tenth in FRAMES_PER_TENTH {
        let (mut player, mut seen) = (Player::new(recipe), 0.0);
        for tenth in 0..MOMENTS[MOMENTS.len() - 1] {
            for (_, name, arguments) in events.iter().filter(|event| event.0 == tenth) {
                player.command(name, arguments).unwrap();
            }
            let dt = 0.1 / per_tenth as f64;
            for _ in 1..per_tenth {
                player.update(dt);
                seen += reported(&player);
            }
            // A moment can be that of a jump, as where it comes to rest. Rounding picks a side.
            let sides = [-1e-5, 0.0, 1e-5].map(|shift| {
                let mut side = player.clone();
                side.update(dt + shift);
                side
            });
            player.update(dt);
            for reading in readings.iter().filter(|_| MOMENTS.contains(&(tenth + 1))) {
                let expected = sides.each_ref().map(|side| reading.of(side, seen));
                let actual = *found.next().unwrap();
                let gap = |value: &f64| (value - actual).abs();
                let nearest = expected
                    .into_iter()
                    .min_by(|a, b| gap(a).total_cmp(&gap(b)));
                let what = format!(
                    "{reading:?} of {recipe} at {}00 ms, {per_tenth}0 fps",
                    tenth + 1
                );
                assert_near(actual, nearest.unwrap(), 2e-4 * (1.0 + actual.abs()), what);
            }
            seen += reported(&player);
        }
    }
}

pub fn pascal(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split(['-', '_']).map(capitalised).collect()
}
