/// Why some kinds of fix do not exist for a segment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The segment that cannot give way.
    pub index: usize,
    /// The cause, as data.
    pub kind: ObstacleKind,
    /// The cause, as a sentence in plain English.
    pub reason: &'static str,
}

/// The cause of an [`Obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObstacleKind {
    /// The other side is infinitely fast.
    OtherIsInfinite,
    /// The jump is in the other segment.
    OtherJumps,
    /// The segment is a pause.
    Pause,
    /// Its curve jumps at the join.
    Jumps,
    /// Its speed at the join is infinite at any duration or distance.
    Infinite,
    /// Its speed at the join is zero at any duration or distance.
    Zero,
    /// The other side is at rest, which no duration or distance matches.
    OtherIsZero,
    /// The two sides go in opposite directions.
    Opposite,
    /// The duration or distance that it would need is out of range.
    OutOfRange,
    /// No value of its parameters gives the speed.
    NoParameter,
}

impl Obstacle {
    pub(super) fn new(index: usize, kind: ObstacleKind) -> Self {
        let reason = match kind {
            ObstacleKind::OtherIsInfinite => {
                "It cannot give way: nothing matches an infinite speed."
            }
            ObstacleKind::OtherJumps => "It cannot give way: the jump is in the other segment.",
            ObstacleKind::Pause => "It cannot give way: it is a pause, and has no speed to change.",
            ObstacleKind::Jumps => "No duration or distance helps: its curve jumps here.",
            ObstacleKind::Infinite => {
                "No duration or distance helps: its speed here is infinite at any of them."
            }
            ObstacleKind::Zero => {
                "No duration or distance helps: its speed here is zero at any of them."
            }
            ObstacleKind::OtherIsZero => {
                "No duration or distance helps: neither can bring its speed to zero."
            }
            ObstacleKind::Opposite => {
                "No duration or distance helps: the two go in opposite directions."
            }
            ObstacleKind::OutOfRange => {
                "The duration or distance that it would need is out of range."
            }
            ObstacleKind::NoParameter => "No value of its parameters gives that speed.",
        };
        Self {
            index,
            kind,
            reason,
        }
    }
}
