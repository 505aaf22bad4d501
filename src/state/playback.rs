//! The pace and the frames of a stage, and a chain as running actions.

use kankyu::actions::{Manager, Pose, Target};
use kankyu::chain::{Chain, Mover};

use super::choices::{Pace, Unit, View};
use super::duration::Reader;
use super::page::Page;

/// How many frames a second are shown when a stage plays frame by frame.
pub const STEPPED_FRAMES_PER_SECOND: f64 = 6.0;

/// The frame that shows this progress through so many `frames`. The last one shows it finished.
pub fn frame_at(progress: f64, frames: f64) -> f64 {
    match progress * frames {
        frame if progress < 1.0 => (frame + 1e-6).floor(),
        frame => (frame - 1e-6).ceil(),
    }
}

pub struct Playback {
    chain: Chain,
    manager: Manager,
    movers: [Target; 2],
    seconds: f64,
}

impl Playback {
    pub fn new(chain: &Chain) -> Self {
        let mut manager = Manager::default();
        let movers = [Mover::Sprite, Mover::Background].map(|mover| {
            let target = manager.add(Pose::default());
            manager.run(target, chain.action(mover));
            target
        });
        Self {
            chain: chain.clone(),
            manager,
            movers,
            seconds: 0.0,
        }
    }

    /// The offsets of the sprite and the background. Going back in time starts the actions again.
    pub fn offsets_at(&mut self, chain: &Chain, seconds: f64) -> [f64; 2] {
        if seconds < self.seconds || *chain != self.chain {
            *self = Self::new(chain);
        }
        self.manager.advance(seconds - self.seconds);
        self.seconds = seconds;
        self.movers.map(|target| self.manager.pose(target).x)
    }
}

impl Page {
    /// The chain that is played and measured, then the other side of the Before and After switch.
    pub fn chains(&self) -> (Option<Chain>, Option<Chain>) {
        match (self.chain.present(), self.chain.unfixed.clone()) {
            (fixed, unfixed @ Some(_)) if self.browsing.shows_unfixed => (unfixed, fixed),
            both => both,
        }
    }

    /// A chain's times are typed in seconds, or in frames at its own rate.
    pub fn chain_reader(&self) -> Reader {
        Reader {
            unit: Unit::Seconds,
            frames_per_second: self.frame_rate.per_second(),
        }
    }

    pub fn chain_seconds(&self) -> f64 {
        self.chains().0.map_or(1.0, |chain| chain.seconds())
    }

    /// The rate at which the view's stage is stepped.
    pub fn frames_per_second(&self) -> f64 {
        match self.browsing.view {
            View::Chain => self.frame_rate.per_second(),
            _ => self.unit.reader().frames_per_second,
        }
    }

    /// A view without a transport could not be sped up again, so it plays in real time.
    pub fn pace(&self) -> Pace {
        match self.browsing.view {
            View::Recipes | View::Set => Pace::Real,
            _ => self.browsing.pace,
        }
    }

    /// How many seconds one second of motion takes on screen.
    pub fn slowness(&self) -> f64 {
        match self.pace() {
            Pace::Real => 1.0,
            Pace::Half => 2.0,
            Pace::Fifth => 5.0,
            Pace::Frames => self.frames_per_second() / STEPPED_FRAMES_PER_SECOND,
        }
    }

    /// How many frames the chain lasts, which need not be a whole number.
    pub fn chain_frames(&self) -> f64 {
        self.chain_seconds() * self.frame_rate.per_second()
    }

    /// The frame that shows the chain at this progress.
    pub fn frame_at(&self, progress: f64) -> f64 {
        frame_at(progress, self.chain_frames())
    }

    /// The time in the chain. Paused or frame by frame, it is that of a whole frame.
    pub fn chain_seconds_at(&self, progress: f64, playing: bool) -> f64 {
        if playing && self.browsing.pace != Pace::Frames {
            progress * self.chain_seconds()
        } else {
            self.frame_at(progress) / self.frame_rate.per_second()
        }
    }

    /// How far the sprite moves, relative to the background, from the frame before to this one.
    pub fn frame_distance(&self, frame: f64) -> f64 {
        let rate = self.frame_rate.per_second();
        self.chains().0.map_or(0.0, |chain| {
            chain.position(frame / rate) - chain.position((frame - 1.0) / rate)
        })
    }
}
