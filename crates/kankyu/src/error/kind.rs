use crate::keyframe::Field;

/// The cause of an [`Error`](super::Error) as data, for a program that words it in its own way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Some text is no finite number.
    #[non_exhaustive]
    NotANumber {
        /// What the number is for.
        what: String,
        /// What was given.
        given: String,
    },
    /// Some text is no number, or one outside its range.
    #[non_exhaustive]
    OutOfRange {
        /// What the number is for.
        what: String,
        /// The least value taken.
        min: f64,
        /// The greatest value taken.
        max: f64,
        /// What was given.
        given: String,
    },
    /// A count has a fraction.
    #[non_exhaustive]
    NotWhole {
        /// What the number is for.
        what: &'static str,
        /// The least value taken.
        min: f64,
        /// The greatest value taken.
        max: f64,
        /// What was given.
        given: f64,
    },
    /// A word is none of those that a setting takes.
    #[non_exhaustive]
    NotOneOf {
        /// The setting.
        what: String,
        /// The words that it takes.
        words: Vec<String>,
        /// What was given.
        given: String,
    },
    /// The text is past the limit on its length.
    #[non_exhaustive]
    TextTooLong {
        /// The limit.
        max_bytes: usize,
    },
    /// Curve text opens a parenthesis and does not end by closing it.
    #[non_exhaustive]
    Unclosed {
        /// What was given.
        given: String,
    },
    /// No curve has this name.
    #[non_exhaustive]
    UnknownCurve {
        /// What was given.
        given: String,
    },
    /// A family that has directions was named without one.
    #[non_exhaustive]
    NeedsDirection {
        /// The family's name in curve text.
        family: &'static str,
    },
    /// An engine has no curve of this name.
    #[non_exhaustive]
    UnknownEngineCurve {
        /// The engine's title.
        engine: &'static str,
        /// What was given.
        given: String,
        /// A name that it does have.
        example: String,
    },
    /// A curve has no parameter of this name.
    #[non_exhaustive]
    UnknownParameter {
        /// The family's name in curve text.
        family: &'static str,
        /// What was given.
        given: String,
        /// The parameters that it has.
        known: Vec<&'static str>,
    },
    /// A parameter is not written as `name=value`.
    #[non_exhaustive]
    NotNameAndValue {
        /// What was given.
        given: String,
    },
    /// A parameter is given twice.
    #[non_exhaustive]
    GivenTwice {
        /// The parameter.
        name: String,
    },
    /// There are more parameters than any curve has.
    #[non_exhaustive]
    TooManyParameters {
        /// The limit.
        max: usize,
    },
    /// `peak` is given beside the parameter that it sets.
    #[non_exhaustive]
    PeakAndItsParameter {
        /// That parameter.
        parameter: &'static str,
    },
    /// The curve cannot swing this far, or this little.
    #[non_exhaustive]
    PeakOutOfReach {
        /// The least peak that it can have.
        min_percent: f64,
        /// The greatest.
        max_percent: f64,
        /// The peak that was asked for, in percent.
        given: String,
    },
    /// A spring is given both by its physics and by its duration and bounce.
    #[non_exhaustive]
    MixedSpring {
        /// The first physical parameter.
        physical: &'static str,
    },
    /// A spring does not settle in time.
    #[non_exhaustive]
    NeverSettles {
        /// The limit on its settling time.
        max_seconds: f64,
        /// Whether it swings for too long, as opposed to creeping.
        swings: bool,
    },
    /// `jump-none` has fewer than two steps.
    TooFewSteps,
    /// The `curve` of Godot's `ease()` is too near zero.
    GodotEaseNearZero,
    /// A Bézier does not have four numbers.
    #[non_exhaustive]
    BezierNumbers {
        /// How many it has.
        given: usize,
    },
    /// `linear()` has too few stops, or too many.
    #[non_exhaustive]
    StopCount {
        /// The limit.
        max: usize,
    },
    /// A stop of `linear()` is not one number and up to two percentages.
    #[non_exhaustive]
    BadStop {
        /// What was given.
        given: String,
    },
    /// A number in a stop of `linear()` is outside its range.
    #[non_exhaustive]
    StopOutOfRange {
        /// Whether it is the stop's percentage, and not its value.
        is_percentage: bool,
        /// The greatest size taken.
        max: f64,
        /// What was given.
        given: String,
    },
    /// Some text is not a segment's.
    #[non_exhaustive]
    BadSegment {
        /// What was given.
        given: String,
    },
    /// A chain has no segments, or too many.
    #[non_exhaustive]
    SegmentCount {
        /// The limit.
        max: usize,
    },
    /// A chain has no such segment.
    #[non_exhaustive]
    NoSuchSegment {
        /// The segment, counted from 1.
        number: usize,
    },
    /// No curves make a join smooth.
    #[non_exhaustive]
    CannotSmooth {
        /// The join, counted from 1.
        join: usize,
    },
    /// A stroke covers too little time.
    StrokeTooShort,
    /// A stroke goes back in time too far.
    StrokeGoesBack,
    /// A stroke neither ends at another height nor swings out on its way.
    StrokeEndsLevel,
    /// A key is not four numbers, or six.
    #[non_exhaustive]
    BadKey {
        /// The key, counted from 1.
        number: usize,
        /// What was given.
        given: String,
    },
    /// A number of a key is none, or is outside its range.
    #[non_exhaustive]
    KeyOutOfRange {
        /// The key, counted from 1.
        number: usize,
        /// Which of its numbers.
        field: Field,
        /// The least value taken.
        min: f64,
        /// The greatest value taken.
        max: f64,
        /// What was given.
        given: String,
    },
    /// A key is no later than the one before it.
    #[non_exhaustive]
    KeyOutOfOrder {
        /// The key, counted from 1.
        number: usize,
        /// Its time.
        time: f64,
        /// The time of the key before.
        previous: f64,
    },
    /// The first key is not at time 0, or the last is not at 1.
    #[non_exhaustive]
    KeyNotAtEnd {
        /// The key, counted from 1.
        number: usize,
        /// Its time.
        time: f64,
        /// The time that it must have.
        wanted: f64,
    },
    /// A keyed curve has fewer than two keys.
    #[non_exhaustive]
    TooFewKeys {
        /// The first key that is missing, counted from 1.
        number: usize,
    },
    /// A keyed curve has too many keys.
    #[non_exhaustive]
    TooManyKeys {
        /// The limit.
        max: usize,
    },
    /// A curve has no such key.
    #[non_exhaustive]
    NoSuchKey {
        /// The key, counted from 1.
        number: usize,
    },
    /// The first or the last key was to be removed.
    #[non_exhaustive]
    EndKeyStays {
        /// The key, counted from 1.
        number: usize,
    },
    /// Some text has no motion in any dialect that is read.
    NoMotion,
    /// A setting that shapes the motion is a variable or an expression.
    #[non_exhaustive]
    Variable {
        /// The setting, as its dialect spells it.
        setting: String,
        /// What was given.
        given: String,
    },
    /// A dialect has no such setting or word, or none that is known here.
    #[non_exhaustive]
    UnknownWord {
        /// The dialect's title.
        dialect: &'static str,
        /// What was given.
        given: String,
    },
    /// Something that shapes the motion is known, but is not read: `calc()`, for one.
    #[non_exhaustive]
    NotRead {
        /// What was given.
        given: String,
    },
    /// A setting that shapes the motion is left out, and has no default.
    #[non_exhaustive]
    MissingSetting {
        /// The dialect's title.
        dialect: &'static str,
        /// The setting, as its dialect spells it.
        setting: String,
    },
    /// A number's comma may mark either decimals or thousands, as in `1,000`.
    #[non_exhaustive]
    AmbiguousNumber {
        /// What the number is for.
        what: String,
        /// What was given.
        given: String,
        /// The number, if the comma marks decimals.
        decimal: f64,
        /// The number, if the comma marks thousands.
        grouped: f64,
    },
    /// A speed is in the units of what moves, and the text does not say how far that goes.
    #[non_exhaustive]
    SpeedWithoutTravel {
        /// The setting, as its dialect spells it.
        setting: String,
        /// What was given.
        given: String,
    },
    /// Brackets are nested past the limit.
    #[non_exhaustive]
    TooDeep {
        /// The limit.
        max: usize,
    },
    /// A motion has a setting that the place where it was put has no room for.
    #[non_exhaustive]
    NotHeld {
        /// That place, such as `segment`.
        holder: &'static str,
        /// The setting's key in a motion's text.
        setting: &'static str,
    },
    /// A row's text has no motion after its name, or has parts that its kind does not take.
    #[non_exhaustive]
    NotARow {
        /// What was given.
        given: String,
    },
    /// The name of a set or of a row is too long.
    #[non_exhaustive]
    NameTooLong {
        /// The limit, in characters.
        max: usize,
        /// What was given.
        given: String,
    },
    /// A set has too many rows.
    #[non_exhaustive]
    TooManyRows {
        /// The limit.
        max: usize,
    },
    /// A file is no set's, and has no easing or transition token.
    NoTokens,
    /// A set's file is of a version that this release does not know.
    #[non_exhaustive]
    UnknownVersion {
        /// The file's version.
        given: String,
    },
    /// The comment that holds a set in a source file has lost lines, or gained some.
    DamagedComment,
    /// A design token cannot be read.
    #[non_exhaustive]
    BadToken {
        /// The token's path, with dots.
        token: String,
        /// Why not.
        cause: super::Error,
    },
    /// A design token's value does not have the form of its type.
    TokenForm,
    /// A design token refers to one that the file does not have, or to itself.
    #[non_exhaustive]
    BrokenReference {
        /// The reference.
        given: String,
    },
    /// A file breaks the rules of its format.
    #[non_exhaustive]
    Malformed {
        /// The format's name, such as `JSON`.
        format: &'static str,
        /// What the format's parser says, in English.
        detail: String,
    },
}
