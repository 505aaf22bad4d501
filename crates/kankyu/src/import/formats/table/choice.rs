//! What a table may leave open, and a person can settle.

/// Which columns of a [`Table`](super::Table) are read, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TableChoice {
    /// The column of times. With none, the rows are evenly spaced, one unit apart.
    pub time: Option<usize>,
    /// The column of values. With none, each column of values is a curve.
    pub value: Option<usize>,
    /// The unit of the times. With none, the curves have no duration.
    pub unit: Option<TimeUnit>,
}

/// The unit of a table's times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeUnit {
    /// Seconds.
    Seconds,
    /// Thousandths of a second.
    Milliseconds,
    /// Frames, this many to the second.
    Frames(f64),
}

impl TimeUnit {
    /// How many of it make a second.
    pub fn per_second(self) -> f64 {
        match self {
            Self::Seconds => 1.0,
            Self::Milliseconds => 1000.0,
            Self::Frames(rate) => rate,
        }
    }
}

/// What stands before a number's decimals. The other of the two groups thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DecimalMark {
    /// As in `1,200.5`.
    #[default]
    Point,
    /// As in `1.200,5`.
    Comma,
}

impl DecimalMark {
    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Point => b'.',
            Self::Comma => b',',
        }
    }
}
