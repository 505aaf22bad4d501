use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const ITEM: (&str, Prop) = ("item", Prop::Text);

define! {
    /// A list whose items slide in one after another.
    StaggeredList = "staggered-list";
    sliders as f64 {
        /// How many items it has.
        count: Count = 4.0 in 1.0..=12.0;
        /// Pixels that an item slides.
        distance: Pixels = 56.0 in 0.0..=160.0;
        /// Seconds from one item to the next.
        gap: Seconds = 0.06 in 0.0..=0.3;
        /// Seconds that an item takes.
        duration: Seconds = 0.4 in 0.05..=1.5;
        /// How many times faster it leaves.
        hide_speed: Times = 2.0 in 1.0..=4.0;
    }
    tracks as Curve {
        enter: Easing = "cubic-out", duration;
        fade_in: Easing = "quad-out", duration;
    }
    state {
        is_shown = Flag(false);
        /// Seconds into the entrance.
        playhead = Number(0.0);
    }
}

expose! {
    StaggeredList;
    commands: show(), hide();
    values: slide(index), opacity(index);
    rests: StaggeredList::is_resting;
    plain_run: entrance;
}

impl StaggeredList {
    /// Plays forwards from where it is.
    pub fn show(&mut self) {
        self.is_shown = true;
    }

    /// Plays backwards from where it is.
    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        if self.is_shown {
            self.playhead = (self.playhead + dt).min(self.total_time());
        } else {
            self.playhead = (self.playhead - dt * self.hide_speed).max(0.0);
        }
    }

    /// Pixels that an item has still to go.
    pub fn slide(&self, index: usize) -> f64 {
        self.distance * (1.0 - self.enter.value(self.progress(index)))
    }

    /// An item's opacity, from 0 to 1.
    pub fn opacity(&self, index: usize) -> f64 {
        self.fade_in.value(self.progress(index)).clamp(0.0, 1.0)
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.time_left() <= 0.0
    }

    fn progress(&self, index: usize) -> f64 {
        (self.playhead - self.gap * index as f64) / self.duration
    }

    fn total_time(&self) -> f64 {
        self.duration + self.gap * (self.count - 1.0)
    }

    fn time_left(&self) -> f64 {
        if self.is_shown {
            self.total_time() - self.playhead
        } else {
            self.playhead
        }
    }
}

fn entrance(it: &StaggeredList) -> Script {
    let slide = Value::new("slide", ITEM, Property::X);
    let opacity = Value::new("opacity", ITEM, Property::Opacity);
    let clips = [
        slide.ease(&it.enter, it.duration).from(it.distance).to(0.0),
        opacity.ease(&it.fade_in, it.duration).from(0.0).to(1.0),
    ];
    Script::new([slide, opacity])
        .sequence("show", Again::Restarts, clips)
        .staggered(it.count as u32, it.gap)
}
