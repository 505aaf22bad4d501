use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const CARD: (&str, Prop) = ("card", Prop::Card);

/// Where the deck and the first card's place are in its plain run, and the pixels between places.
const DECK: f64 = -220.0;
const FIRST_PLACE: f64 = -110.0;
const SPACING: f64 = 66.0;

define! {
    /// Cards that fly from a deck to their places, one after another.
    DealCards = "deal-cards";
    sliders as f64 {
        /// How many cards it deals.
        count: Count = 5.0 in 1.0..=12.0;
        /// Seconds from one card to the next.
        gap: Seconds = 0.1 in 0.0..=0.5;
        /// Seconds that a card flies.
        flight_time: Seconds = 0.45 in 0.1..=1.5;
        /// Pixels that it arcs above a straight path.
        height: Pixels = 32.0 in 0.0..=120.0;
        /// Degrees that a card turns on its way.
        spin: Degrees = 180.0 in 0.0..=720.0;
    }
    tracks as Curve {
        travel: Easing = "cubic-out", flight_time;
        toss: Offset = "arc", flight_time;
    }
    state {
        is_dealing = Flag(false);
        is_dealt = Flag(false);
        /// Seconds into the deal, now and before the latest update.
        playhead = Number(0.0);
        previous = Number(0.0);
    }
}

expose! {
    DealCards;
    commands: deal(), collect();
    values: progress(index), lift(index), roll(index);
    event: landed = just_landed, just_landed_at;
    rests: DealCards::is_resting;
    plain_run: one_hand;
}

impl DealCards {
    /// Deals on from where the cards are. Once all have landed, it deals a new hand.
    pub fn deal(&mut self) {
        if self.is_dealt {
            self.playhead = 0.0;
        }
        self.is_dealing = true;
        self.is_dealt = false;
    }

    /// Takes them back to the deck, twice as fast.
    pub fn collect(&mut self) {
        self.is_dealing = false;
        self.is_dealt = false;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.previous = self.playhead;
        if self.is_dealing {
            self.playhead = (self.playhead + dt).min(self.total_time());
            self.is_dealt = self.playhead >= self.total_time();
        } else {
            self.playhead = (self.playhead - 2.0 * dt).max(0.0);
        }
    }

    /// 0 while a card is in the deck, and 1 in its place.
    pub fn progress(&self, index: usize) -> f64 {
        self.travel.value(self.air_share(index))
    }

    /// Pixels that a card is above its straight path.
    pub fn lift(&self, index: usize) -> f64 {
        self.height * self.toss.value(self.air_share(index))
    }

    /// Degrees that a card is turned clockwise. It lands at 0.
    pub fn roll(&self, index: usize) -> f64 {
        self.spin * (self.progress(index) - 1.0)
    }

    /// True after the update in which any card landed.
    pub fn just_landed(&self) -> bool {
        self.landed_by(self.playhead) > self.landed_by(self.previous)
    }

    /// True after the update in which this card landed.
    pub fn just_landed_at(&self, index: usize) -> bool {
        let card = index as f64;
        self.landed_by(self.previous) <= card && self.landed_by(self.playhead) > card
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        if self.is_dealing {
            self.playhead >= self.total_time()
        } else {
            self.playhead <= 0.0
        }
    }

    fn air_share(&self, index: usize) -> f64 {
        (self.playhead - self.gap * index as f64) / self.flight_time
    }

    /// How many cards have landed, so many seconds into the deal.
    fn landed_by(&self, seconds: f64) -> f64 {
        if seconds >= self.total_time() {
            return self.count;
        }
        if seconds < self.flight_time {
            return 0.0;
        }
        ((seconds - self.flight_time) / self.gap).floor() + 1.0
    }

    fn total_time(&self) -> f64 {
        self.flight_time + self.gap * (self.count - 1.0)
    }
}

fn one_hand(it: &DealCards) -> Script {
    let progress = Value::new("progress", CARD, Property::X).between(DECK, FIRST_PLACE);
    let lift = Value::new("lift", CARD, Property::Y);
    let roll = Value::new("roll", CARD, Property::Rotation);
    let travel = progress.ease(&it.travel, it.flight_time);
    let clips = [
        travel.from(0.0).spread(SPACING),
        lift.offset(&it.toss, it.flight_time, it.height),
        roll.ease(&it.travel, it.flight_time).from(-it.spin).to(0.0),
    ];
    let count = it.count as u32;
    let script = Script::new([progress, lift, roll])
        .sequence("deal", Again::Restarts, clips)
        .staggered(count, it.gap);
    (0..count).fold(script, |script, card| {
        script.marker("landed", it.flight_time + it.gap * f64::from(card))
    })
}
