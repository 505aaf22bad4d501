use crate::approximate::nearest_whole;
use crate::formulas::f64::bezier::cubic_bezier;

/// The equal spans of time that each have their own first guess.
const SPANS: usize = 16;
const GUESS_UNIT: f32 = 1.0 / u8::MAX as f32;
/// Where x grows more slowly than this, rounding in `f32` moves the root too far.
const LEAST_SLOPE: f32 = 0.2;
/// A stride below this share of the slope leaves an error of about 1e-6.
const LAST_STRIDE: f32 = 0.005;
/// x is close to linear if each handle is this near its third of the time.
const NEARLY_LINEAR: f64 = 0.1;

/// One coordinate as a polynomial in the curve's parameter: its linear, square and cube terms.
type Cubic = [f32; 3];

/// A Bézier's handles, and what lets `f32` solve it in one step at most times.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Bezier {
    pub handles: [f64; 4],
    x: Cubic,
    y: Cubic,
    guess: Guess,
}

/// Where the search for the curve's parameter starts.
#[derive(Clone, Copy, PartialEq)]
enum Guess {
    /// For an x that is close to linear: 2t - x(t), from which one step is always enough.
    Reflection(Cubic),
    Table(Table),
}

/// The curve's parameter at the ends of each span, in 255ths.
type Table = [u8; SPANS + 1];

const fn cubic(p1: f64, p2: f64) -> Cubic {
    let (linear, square) = (3.0 * p1, 3.0 * p2 - 6.0 * p1);
    [linear as f32, square as f32, (1.0 - linear - square) as f32]
}

#[inline]
const fn at([linear, square, cube]: Cubic, s: f32) -> f32 {
    (cube * s + square) * (s * s) + linear * s
}

const fn table(x: Cubic) -> Table {
    let mut table = [u8::MAX; SPANS + 1];
    let (mut span, mut guess) = (0, 0);
    while span < SPANS && guess < u8::MAX {
        if at(x, (guess as f32 + 0.5) * GUESS_UNIT) * SPANS as f32 >= span as f32 {
            table[span] = guess;
            span += 1;
        } else {
            guess += 1;
        }
    }
    table
}

#[inline]
fn look_up(table: &Table, t: f32) -> f32 {
    let place = t * SPANS as f32;
    let (span, start) = nearest_whole(place - 0.5);
    let span = span as usize % SPANS;
    let (from, to) = (f32::from(table[span]), f32::from(table[span + 1]));
    from * GUESS_UNIT + (to - from) * ((place - start) * GUESS_UNIT)
}

impl Bezier {
    pub const fn new(x1: f64, y1: f64, x2: f64, y2: f64) -> Self {
        let (x, y) = (cubic(x1, x2), cubic(y1, y2));
        let bend = (x1 - 1.0 / 3.0).abs().max((x2 - 2.0 / 3.0).abs());
        Self {
            handles: [x1, y1, x2, y2],
            x,
            y,
            guess: match bend <= NEARLY_LINEAR {
                true => Guess::Reflection(cubic(2.0 / 3.0 - x1, 4.0 / 3.0 - x2)),
                false => Guess::Table(table(x)),
            },
        }
    }

    /// At a `t` in `0..=1`.
    #[inline(always)]
    pub fn value(&self, t: f32) -> f32 {
        if t >= 1.0 {
            return 1.0;
        }
        match &self.guess {
            Guess::Reflection(guess) => {
                let s = at(*guess, t);
                at(self.y, s - self.stride(t, s).0)
            }
            Guess::Table(table) => self.value_by_table(t, table),
        }
    }

    #[inline(never)]
    fn value_by_table(&self, t: f32, table: &Table) -> f32 {
        if t <= 0.0 {
            return 0.0;
        }
        self.step(t, look_up(table, t))
            .unwrap_or_else(|s| self.step_further(t, s))
    }

    /// What Halley's method takes from the parameter `s` to triple its correct digits, and the slope
    /// of x there.
    #[inline(always)]
    fn stride(&self, t: f32, s: f32) -> (f32, f32) {
        let [linear, square, cube] = self.x;
        let half_bend = 3.0 * cube * s + square;
        let slope = (half_bend + square) * s + linear;
        let miss = (cube * s + square) * (s * s) + (linear * s - t);
        (miss * slope / (slope * slope - miss * half_bend), slope)
    }

    /// The value if one step from `s` is enough, and otherwise the better parameter.
    #[inline(always)]
    fn step(&self, t: f32, s: f32) -> Result<f32, f32> {
        let (stride, slope) = self.stride(t, s);
        if stride.abs() < LAST_STRIDE * slope && slope > LEAST_SLOPE {
            Ok(at(self.y, s - stride))
        } else {
            Err(s - stride)
        }
    }

    /// Near a vertical tangent, only the formula in `f64` will do.
    #[inline(never)]
    fn step_further(&self, t: f32, mut s: f32) -> f32 {
        for _ in 0..2 {
            match self.step(t, s.clamp(0.0, 1.0)) {
                Ok(value) => return value,
                Err(better) => s = better,
            }
        }
        let [x1, y1, x2, y2] = self.handles;
        cubic_bezier(t.into(), x1, y1, x2, y2) as f32
    }
}
