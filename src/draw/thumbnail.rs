//! A card's picture: a graph above, and below it a lane with ticks at equal steps of time.

use kankyu::Curve;

use super::ink::Ink;
use super::plot::outline;
use super::svg::{self, COARSE};

/// The lane is cut into this many equal times.
const TICKS: u32 = 12;

/// The sprite's height as a share of the picture's.
pub const SPRITE_HEIGHT: f64 = 0.17;

#[derive(Clone, PartialEq)]
pub struct Thumbnail {
    pub curve: Curve,
    pub ink: Ink,
    outline: Vec<(f64, f64)>,
    low: f64,
    high: f64,
}

impl Thumbnail {
    pub fn new(curve: Curve, ink: Ink) -> Self {
        let outline = outline(&curve, 48);
        let values = || outline.iter().map(|point| point.1);
        Self {
            low: values().fold(-0.11, f64::min),
            high: values().fold(1.11, f64::max),
            curve,
            ink,
            outline,
        }
    }

    /// From 0 to 1 over all the values that the curve takes.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    pub fn on_graph(&self, t: f64, value: f64) -> (f64, f64) {
        (0.08 + 0.84 * t, 0.65 - 0.61 * self.share(value))
    }

    pub fn in_lane(&self, value: f64) -> (f64, f64) {
        (0.09 + 0.82 * self.share(value), 0.79)
    }

    pub fn svg(&self) -> String {
        let guide = |value| {
            COARSE.line(
                "guide",
                &mut [0.0, 1.0].into_iter().map(|t| self.on_graph(t, value)),
            )
        };
        let tick = |step| {
            let place = self.in_lane(self.curve.value(f64::from(step) / f64::from(TICKS)));
            format!(
                "M{} {}v{}",
                COARSE.coordinate(place.0),
                COARSE.coordinate(0.92),
                COARSE.coordinate(0.05)
            )
        };
        let ticks: String = (0..=TICKS).map(tick).collect();
        let mut places = self
            .outline
            .iter()
            .map(|&(t, value)| self.on_graph(t, value));
        let parts = [
            guide(0.0),
            guide(1.0),
            svg::path("ticks", &ticks),
            COARSE.line("curve", &mut places),
        ];
        COARSE.stretched(&parts.concat())
    }
}
