//! The choices that are parts of the page, so that one menu or button can serve them all.

use kankyu::follow::{Follower, Kind};
use kankyu::{Axis, Property};
use kankyu_snippets::{NameOrder, Precision, Style};

use super::choices::{Choice, EngineFilter, Filter, FrameRate, Pace, Unit, View};
use super::export::{Form, Target};
use super::page::Page;
use super::wording::Maths;

pub trait Setting: Choice {
    fn of(page: &Page) -> Self;
    /// Does what the user means by choosing this, which may be more than setting one field.
    fn apply(self, page: &mut Page);
}

/// Settings that are one field of the page and nothing more.
macro_rules! plain_settings {
    ($($kind:ty => $($field:ident).+,)*) => {$(
        impl Setting for $kind {
            fn of(page: &Page) -> Self {
                page.$($field).+
            }

            fn apply(self, page: &mut Page) {
                page.$($field).+ = self;
            }
        }
    )*};
}

plain_settings! {
    FrameRate => frame_rate,
    Maths => export.wording.maths,
    NameOrder => export.wording.order,
    Pace => browsing.pace,
    Precision => export.precision,
    Style => export.wording.style,
    Unit => unit,
}

impl Setting for View {
    fn of(page: &Page) -> Self {
        page.browsing.view
    }

    fn apply(self, page: &mut Page) {
        (page.browsing.view, page.browsing.sheet_open) = (self, false);
    }
}

impl Setting for Filter {
    fn of(page: &Page) -> Self {
        page.browsing.filter
    }

    fn apply(self, page: &mut Page) {
        page.browsing.filter = self;
        page.browsing.query.clear();
        page.browsing.file = None;
    }
}

impl Setting for Target {
    fn of(page: &Page) -> Self {
        page.export.target
    }

    fn apply(self, page: &mut Page) {
        page.export.set_target(self);
    }
}

impl Setting for Form {
    fn of(page: &Page) -> Self {
        page.form(page.subject())
    }

    fn apply(self, page: &mut Page) {
        page.export.set_form(self);
    }
}

/// Picking an engine also makes the code that engine's.
impl Setting for EngineFilter {
    fn of(page: &Page) -> Self {
        page.engine
    }

    fn apply(self, page: &mut Page) {
        page.export.set_form(self.map_or(Form::Function, Form::of));
        page.engine = self;
    }
}

/// In Compare it is that of every lane.
impl Setting for Property {
    fn of(page: &Page) -> Self {
        match (page.browsing.view, page.lanes.shown().first()) {
            (View::Compare, Some(lane)) => lane.motion.effect.property,
            _ => page.property(),
        }
    }

    fn apply(self, page: &mut Page) {
        if page.browsing.view == View::Compare || page.lanes.picked().is_empty() {
            page.lanes.animate(self);
        }
        page.animate(self);
    }
}

/// That of Timeline's chain there, and elsewhere the chosen motion's.
impl Setting for Axis {
    fn of(page: &Page) -> Self {
        match page.browsing.view {
            View::Timeline => page.timeline.axis(),
            _ => page.motion().effect.axis,
        }
    }

    fn apply(self, page: &mut Page) {
        if page.browsing.view == View::Timeline {
            page.timeline.set_axis(self);
        } else {
            page.chosen.motion.effect.axis = self;
            page.remember();
        }
    }
}

impl Setting for Kind {
    fn of(page: &Page) -> Self {
        page.follow.follower.kind()
    }

    fn apply(self, page: &mut Page) {
        if self != page.follow.follower.kind() {
            let kept = page.follow.others.iter().find(|other| other.kind() == self);
            let follower = kept.cloned().unwrap_or_else(|| Follower::new(self));
            page.set_follower(follower.with_limits_of(&page.follow.follower));
        }
    }
}
