//! The commands that a recipe is given, and what the core's player makes of them.

use kankyu::recipes::{Player, Recipe};

use crate::drivers::{Model, compare};

/// The tenth of a second at which a command is given, the command, and its arguments.
pub type Event = (usize, &'static str, Vec<f64>);

/// Something that is read from a recipe.
#[derive(Clone, Copy, Debug)]
pub enum Reading {
    Value(&'static str),
    Item(&'static str, usize),
    Resting,
    /// How many events it has reported so far. The second of a recipe's counts double.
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
        let never_says = ["camera-follow", "idle-bob", "turn-to-face"].contains(&recipe.key());
        all.extend((!never_says).then_some(Self::Resting));
        all.push(Self::Events);
        all
    }
}

/// A player, its commands, and what is read from it.
#[derive(Clone)]
struct Played<'a>(Player, &'a [Event], &'a [Reading]);

impl Model for Played<'_> {
    fn command(&mut self, tenth: usize) {
        for (_, name, arguments) in self.1.iter().filter(|event| event.0 == tenth) {
            self.0.command(name, arguments).unwrap();
        }
    }

    fn update(&mut self, dt: f64) -> f64 {
        self.0.update(dt);
        let events = self.0.recipe().events().zip(1..);
        let weights = events.filter(|it| self.0.just(it.0)).map(|it| it.1);
        weights.sum::<u32>().into()
    }

    fn readings(&self, seen: f64) -> Vec<f64> {
        let read = |reading: &Reading| match *reading {
            Reading::Value(name) => self.0.value(name).unwrap(),
            Reading::Item(name, index) => self.0.value_at(name, index).unwrap(),
            Reading::Resting => self.0.is_resting().into(),
            Reading::Events => seen,
        };
        self.2.iter().map(read).collect()
    }
}

/// The commands of the recipes that the usual ones would leave idle.
fn own_events(key: &str) -> &'static [(usize, &'static str, &'static [f64])] {
    match key {
        "turn-to-face" => &[
            (0, "place", &[350.0]),
            (1, "face", &[100.0]),
            (3, "face_towards", &[-3.0, -4.0]),
            (9, "face", &[-700.0]),
            (12, "face", &[10.0]),
        ],
        // A throw, a catch, and a drop from past two edges.
        "drag-and-throw" => &[
            (0, "set_grid", &[4.0, 3.0]),
            (1, "grab", &[5.0, 5.0]),
            (2, "drag", &[70.0, 45.0]),
            (3, "release", &[]),
            (5, "grab", &[0.0, 0.0]),
            (6, "drag", &[300.0, -200.0]),
            (9, "release", &[]),
        ],
        // The last is the largest odd number that 32 bits hold.
        "count-up" => &[
            (0, "place", &[10.0]),
            (1, "count_to", &[31.0]),
            (3, "add", &[-38.0]),
            (20, "count_to", &[16_777_215.0]),
        ],
        "card-flip" => &[
            (1, "show_face", &[]),
            (4, "show_back", &[]),
            (5, "flip", &[]),
            (12, "flip", &[]),
            (13, "finish", &[]),
        ],
        _ => &[],
    }
}

/// Usually its first command, then its last while that still plays, then the first thrice more.
pub fn events(recipe: &Recipe) -> Vec<Event> {
    if let own @ [_, ..] = own_events(recipe.key()) {
        return Vec::from_iter(own.iter().map(|it| (it.0, it.1, it.2.into())));
    }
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
    let mut events = Vec::from(plan.map(event));
    // These report the end of their way out too.
    if recipe.events().count() > 1 {
        events.push((14, last.0, Vec::new()));
    }
    events
}

/// Holds the results of a driver to those of a player that is given the same `events`.
pub fn check(recipe: &Recipe, events: &[Event], readings: &[Reading], found: &[f64]) {
    let names = Vec::from_iter(readings.iter().map(|it| format!("{it:?} of {recipe}")));
    compare(
        &Played(Player::new(recipe), events, readings),
        &names,
        found,
    );
}
