/// The width of the floats that a snippet computes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Precision {
    /// 32 bits, as game engines use.
    #[default]
    Single,
    /// 64 bits.
    Double,
}

impl Precision {
    pub(crate) fn digits(self) -> u32 {
        match self {
            Self::Single => f32::MANTISSA_DIGITS,
            Self::Double => f64::MANTISSA_DIGITS,
        }
    }
}
