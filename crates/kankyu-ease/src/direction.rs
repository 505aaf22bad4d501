/// Which end of a motion is eased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// The effect is at the start.
    In,
    /// The effect is at the end.
    Out,
    /// In for the first half, Out for the second.
    InOut,
    /// Out for the first half, In for the second.
    OutIn,
}

impl Direction {
    /// All four, in the order that tables list them.
    pub const ALL: [Self; 4] = [Self::In, Self::Out, Self::InOut, Self::OutIn];

    /// The spelling in curve text, such as `in-out`.
    pub fn name(self) -> &'static str {
        ["in", "out", "in-out", "out-in"][self as usize]
    }

    /// The spelling in titles, such as `InOut`.
    pub fn title(self) -> &'static str {
        ["In", "Out", "InOut", "OutIn"][self as usize]
    }
}
