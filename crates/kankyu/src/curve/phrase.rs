//! Facts put into words.

use std::fmt;

use super::excursion::Excursion;
use super::facts::Facts;
use super::feel::{FAST, Feel, RESTING};
use crate::number::rounded;

/// One part of a motion's description. It prints in English.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Phrase {
    /// It moves only by jumps. This is the whole description.
    #[non_exhaustive]
    HoldsStill {
        /// How many.
        jumps: usize,
    },
    /// It swings behind the start several times.
    #[non_exhaustive]
    SwingsBehind {
        /// How far, in percent of the travel.
        percent: f64,
    },
    /// It goes behind the start first.
    #[non_exhaustive]
    PullsBack {
        /// How far, in percent of the travel.
        percent: f64,
    },
    /// It starts at infinite speed.
    LeapsOff,
    /// It starts well above linear speed.
    StartsFast,
    /// It starts well below linear speed.
    StartsGently,
    /// It starts at about linear speed.
    StartsEvenly,
    /// It passes the target.
    #[non_exhaustive]
    Passes {
        /// How far, in percent of the travel.
        percent: f64,
    },
    /// Its value jumps.
    Jumps,
    /// It swings around the target.
    Wobbles,
    /// It turns round without passing the target.
    Bounces,
    /// It ends at infinite speed.
    HitsAtInfiniteSpeed,
    /// It comes to rest after passing the target.
    Settles,
    /// It comes to rest.
    SlowsToAStop,
    /// It ends well below linear speed.
    ArrivesSlowly,
    /// It ends well above linear speed.
    ArrivesFast,
    /// It ends at about linear speed.
    ArrivesEvenly,
    /// It never moves. This is the whole description.
    NeverMoves,
    /// It goes out once before it comes back.
    #[non_exhaustive]
    Peaks {
        /// When, in percent of the duration.
        percent: f64,
    },
    /// It goes out several times before it comes back.
    #[non_exhaustive]
    Swings {
        /// How many.
        count: usize,
    },
    /// Its last swing is under a quarter of its largest.
    DiesAway,
    /// It ends where it started, well below linear speed.
    ComesBackGently,
    /// It ends where it started, still moving.
    ComesBackAtSpeed,
}

impl Facts {
    /// How the motion feels, as data: how it starts, what it does on the way, and how it ends.
    pub fn phrases(&self) -> Vec<Phrase> {
        let percent = |share: f64| rounded(share * 100.0, if share < 0.1 { 2 } else { 3 });
        let (winds_up, overshoots) = (self.feels(Feel::WindsUp), self.feels(Feel::Overshoots));
        if self.feels(Feel::Jumps) && !self.flows {
            return vec![Phrase::HoldsStill {
                jumps: self.jumps.len(),
            }];
        }
        if let Some(excursion) = self.excursion {
            return self.phrases_of(excursion);
        }
        let mut phrases = vec![match self.start_speed {
            _ if winds_up && self.turns > 2 => Phrase::SwingsBehind {
                percent: percent(self.undershoot),
            },
            _ if winds_up => Phrase::PullsBack {
                percent: percent(self.undershoot),
            },
            speed => start(speed),
        }];
        if overshoots {
            phrases.push(Phrase::Passes {
                percent: percent(self.overshoot),
            });
        }
        if self.feels(Feel::Jumps) {
            phrases.push(Phrase::Jumps);
        }
        if self.turns > 1 && !winds_up {
            phrases.push(if overshoots {
                Phrase::Wobbles
            } else {
                Phrase::Bounces
            });
        }
        phrases.push(match self.end_speed.abs() {
            f64::INFINITY => Phrase::HitsAtInfiniteSpeed,
            speed if speed < RESTING && overshoots => Phrase::Settles,
            speed if speed < RESTING => Phrase::SlowsToAStop,
            speed if speed < 1.0 / FAST => Phrase::ArrivesSlowly,
            speed if speed > FAST => Phrase::ArrivesFast,
            _ => Phrase::ArrivesEvenly,
        });
        phrases
    }

    fn phrases_of(&self, excursion: Excursion) -> Vec<Phrase> {
        let size = excursion.peak.abs();
        let middle = match excursion.swings {
            0 => return vec![Phrase::NeverMoves],
            1 => Phrase::Peaks {
                percent: (excursion.peak_time * 100.0).round(),
            },
            count => Phrase::Swings { count },
        };
        let mut phrases = vec![start(self.start_speed.abs() / size), middle];
        phrases.extend(self.feels(Feel::Jumps).then_some(Phrase::Jumps));
        phrases.extend((excursion.last_swing < size / 4.0).then_some(Phrase::DiesAway));
        phrases.push(if self.end_speed.abs() < size / FAST {
            Phrase::ComesBackGently
        } else {
            Phrase::ComesBackAtSpeed
        });
        phrases
    }

    /// The [`phrases`](Self::phrases) as one plain English sentence.
    pub fn sentence(&self) -> String {
        let mut parts: Vec<String> = self.phrases().iter().map(Phrase::to_string).collect();
        if let [_, .., last] = &mut parts[..] {
            last.insert_str(0, "then ");
        }
        parts.join(", ") + "."
    }
}

fn start(speed: f64) -> Phrase {
    match speed {
        f64::INFINITY => Phrase::LeapsOff,
        speed if speed > FAST => Phrase::StartsFast,
        speed if speed < 1.0 / FAST => Phrase::StartsGently,
        _ => Phrase::StartsEvenly,
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HoldsStill { jumps: 1 } => write!(f, "Holds still, and moves in one jump"),
            Self::HoldsStill { jumps } => write!(f, "Holds still between {jumps} jumps"),
            Self::SwingsBehind { percent } => {
                write!(f, "Swings as far as {percent} % behind the start")
            }
            Self::PullsBack { percent } => write!(f, "Pulls back by {percent} %"),
            Self::LeapsOff => write!(f, "Leaps off at infinite speed"),
            Self::StartsFast => write!(f, "Starts fast"),
            Self::StartsGently => write!(f, "Starts gently"),
            Self::StartsEvenly => write!(f, "Starts at an even pace"),
            Self::Passes { percent } => write!(f, "passes the target by {percent} %"),
            Self::Jumps => write!(f, "jumps"),
            Self::Wobbles => write!(f, "wobbles"),
            Self::Bounces => write!(f, "bounces"),
            Self::HitsAtInfiniteSpeed => write!(f, "hits the target at infinite speed"),
            Self::Settles => write!(f, "settles"),
            Self::SlowsToAStop => write!(f, "slows to a stop"),
            Self::ArrivesSlowly => write!(f, "arrives slowly"),
            Self::ArrivesFast => write!(f, "arrives fast"),
            Self::ArrivesEvenly => write!(f, "arrives at an even pace"),
            Self::NeverMoves => write!(f, "Never moves"),
            Self::Peaks { percent } => write!(f, "peaks {percent} % of the way through"),
            Self::Swings { count } => write!(f, "swings {count} times"),
            Self::DiesAway => write!(f, "dies away"),
            Self::ComesBackGently => write!(f, "comes gently back to its start"),
            Self::ComesBackAtSpeed => write!(f, "comes back to its start at speed"),
        }
    }
}
