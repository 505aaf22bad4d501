//! Where a drag or an arrow key takes a clip or a marker.

use kankyu::input::rounded;

/// An edge that is within this many pixels of another snaps to it.
const SNAP_PIXELS: f64 = 7.0;

/// What of a clip is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Start,
    Whole,
    End,
}

#[derive(Clone, Debug)]
pub struct Drag {
    pub grip: Grip,
    /// The start and the end that it had.
    pub extent: (f64, f64),
    pub frames_per_second: f64,
    /// The times at which the other parts start and end.
    pub edges: Vec<f64>,
    pub pixels_per_second: f64,
}

impl Drag {
    fn near_edge(&self, seconds: f64) -> Option<f64> {
        let gap = |edge: &f64| (edge - seconds).abs() * self.pixels_per_second;
        let near = self
            .edges
            .iter()
            .copied()
            .filter(|edge| gap(edge) <= SNAP_PIXELS);
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The nearest frame, to a tenth of a millisecond.
    fn frame(&self, seconds: f64) -> f64 {
        ((seconds * self.frames_per_second).round() / self.frames_per_second * 1e4).round() / 1e4
    }

    /// The start and the end, once it has gone on by some `seconds`. A clip stays a frame long.
    pub fn extent_after(&self, seconds: f64) -> (f64, f64) {
        let ((start, end), shortest) = (self.extent, self.frame(1.0 / self.frames_per_second));
        let snapped = |time: f64| self.near_edge(time).unwrap_or_else(|| self.frame(time));
        match self.grip {
            Grip::Start => (snapped(start + seconds).min(end - shortest).max(0.0), end),
            Grip::End => (start, snapped(end + seconds).max(start + shortest)),
            Grip::Whole => {
                let length = end - start;
                let by_end = || Some(rounded(self.near_edge(end + seconds)? - length, 12));
                let edge = self.near_edge(start + seconds).or_else(by_end);
                let start = edge.unwrap_or_else(|| self.frame(start + seconds)).max(0.0);
                (start, start + length)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_wins_over_a_frame_and_a_clip_stays_on_the_ruler() {
        let after = |grip, seconds| {
            let drag = Drag {
                grip,
                extent: (0.5, 1.0),
                frames_per_second: 10.0,
                edges: vec![1.37],
                pixels_per_second: 100.0,
            };
            drag.extent_after(seconds)
        };
        assert_eq!(after(Grip::Whole, 0.22), (0.7, 1.2));
        assert_eq!(after(Grip::Whole, 0.33), (0.87, 1.37));
        assert_eq!(after(Grip::Whole, -3.0), (0.0, 0.5));
        assert_eq!(after(Grip::End, 0.41), (0.5, 1.37));
        assert_eq!(after(Grip::End, -2.0), (0.5, 0.6));
        assert_eq!(after(Grip::Start, 2.0), (0.9, 1.0));
    }
}
