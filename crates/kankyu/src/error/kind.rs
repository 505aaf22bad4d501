use super::quoted;
use crate::keyframe::Field;

/// The cause of an [`Error`](super::Error) as data, for a program that words it in its own way.
/// It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Some text is no finite number.
    #[non_exhaustive]
    #[error("{what} must be a finite number, not {}.", quoted(.given))]
    NotANumber {
        /// What the number is for.
        what: String,
        /// What was given.
        given: String,
    },
    /// Some text is no number, or one outside its range.
    #[non_exhaustive]
    #[error("{what} must be a number from {min} to {max}, not {}.", quoted(.given))]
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
    #[error("{what} must be a whole number from {min} to {max}, not {given}.")]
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
    #[error("{what} must be one of {}, not {}.", .words.join(", "), quoted(.given))]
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
    #[error("That text is too long: the limit is {max_bytes} bytes.")]
    TextTooLong {
        /// The limit.
        max_bytes: usize,
    },
    /// Curve text opens a parenthesis and does not end by closing it.
    #[non_exhaustive]
    #[error("{} must end with a closing parenthesis.", quoted(.given))]
    Unclosed {
        /// What was given.
        given: String,
    },
    /// No curve has this name.
    #[non_exhaustive]
    #[error(
        "No curve is called {}. Try a name such as back-out, spring or cubic-bezier(0.2, 0, 0, 1).",
        quoted(.given)
    )]
    UnknownCurve {
        /// What was given.
        given: String,
    },
    /// A family that has directions was named without one.
    #[non_exhaustive]
    #[error(
        "{family} needs a direction: {family}-in, {family}-out, {family}-in-out or {family}-out-in."
    )]
    NeedsDirection {
        /// The family's name in curve text.
        family: &'static str,
    },
    /// An engine has no curve of this name.
    #[non_exhaustive]
    #[error("{engine} has no curve called {} here. Its names look like {example}.", quoted(.given))]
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
    #[error(
        "{family} has no parameter {}. It takes {}.",
        quoted(.given), if .known.is_empty() { "none".into() } else { .known.join(", ") }
    )]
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
    #[error("Write parameters as name=value, not as {}.", quoted(.given))]
    NotNameAndValue {
        /// What was given.
        given: String,
    },
    /// A parameter is given twice.
    #[non_exhaustive]
    #[error("{} is given twice.", quoted(.name))]
    GivenTwice {
        /// The parameter.
        name: String,
    },
    /// There are more parameters than any curve has.
    #[non_exhaustive]
    #[error("No curve has more than {max} parameters.")]
    TooManyParameters {
        /// The limit.
        max: usize,
    },
    /// `peak` is given beside the parameter that it sets.
    #[non_exhaustive]
    #[error("Give peak or {parameter}, not both: peak sets {parameter}.")]
    PeakAndItsParameter {
        /// That parameter.
        parameter: &'static str,
    },
    /// The curve cannot swing this far, or this little.
    #[non_exhaustive]
    #[error("peak must be from {min_percent} % to {max_percent} % on this curve, not {given} %.")]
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
    #[error("A spring takes {physical}, or duration and bounce, but not both.")]
    MixedSpring {
        /// The first physical parameter.
        physical: &'static str,
    },
    /// A spring does not settle in time.
    #[non_exhaustive]
    #[error(
        "This spring never settles, or not within {max_seconds} s. Give it {}.",
        if *.swings { "more damping or less bounce" } else { "less damping or more stiffness" }
    )]
    NeverSettles {
        /// The limit on its settling time.
        max_seconds: f64,
        /// Whether it swings for too long, as opposed to creeping.
        swings: bool,
    },
    /// `jump-none` has fewer than two steps.
    #[error("steps must be at least 2 with jump-none.")]
    TooFewSteps,
    /// The `curve` of Godot's `ease()` is too near zero.
    #[error("curve must be 0, or at least 0.01, or at most -0.05.")]
    GodotEaseNearZero,
    /// A Bézier does not have four numbers.
    #[non_exhaustive]
    #[error("A cubic-bezier takes 4 numbers (x1, y1, x2, y2), not {given}.")]
    BezierNumbers {
        /// How many it has.
        given: usize,
    },
    /// `linear()` has too few stops, or too many.
    #[non_exhaustive]
    #[error("linear() takes from 2 to {max} stops.")]
    StopCount {
        /// The limit.
        max: usize,
    },
    /// A stop of `linear()` is not one number and up to two percentages.
    #[non_exhaustive]
    #[error("A stop of linear() is one number and up to two percentages, not {}.", quoted(.given))]
    BadStop {
        /// What was given.
        given: String,
    },
    /// A number in a stop of `linear()` is outside its range.
    #[non_exhaustive]
    #[error(
        "A stop's {} must be a number from -{max} to {max}, not {}.",
        if *.is_percentage { "percentage" } else { "value" }, quoted(.given)
    )]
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
    #[error(
        "A segment is curve~distance~seconds, and ~background if that moves, not {}.",
        quoted(.given)
    )]
    BadSegment {
        /// What was given.
        given: String,
    },
    /// A chain has no segments, or too many.
    #[non_exhaustive]
    #[error("A chain has from 1 to {max} segments.")]
    SegmentCount {
        /// The limit.
        max: usize,
    },
    /// A chain has no such segment.
    #[non_exhaustive]
    #[error("The chain has no segment {number}.")]
    NoSuchSegment {
        /// The segment, counted from 1.
        number: usize,
    },
    /// No curves make a join smooth.
    #[non_exhaustive]
    #[error("Join {join} cannot be smoothed: its speeds are too far apart.")]
    CannotSmooth {
        /// The join, counted from 1.
        join: usize,
    },
    /// A part of a timeline is bad, or is one too many.
    #[non_exhaustive]
    #[error("The {part} {} cannot be used: {cause}", quoted(.name))]
    BadPart {
        /// `clip`, `object`, `marker` or `sequence`.
        part: &'static str,
        /// Its name, or its text.
        name: String,
        /// Why not.
        cause: super::Error,
    },
    /// A timeline has no room for another part of some kind.
    #[non_exhaustive]
    #[error("A timeline holds up to {max} {part}s.")]
    TooManyParts {
        /// `clip`, `object`, `marker` or `sequence`.
        part: &'static str,
        /// The limit.
        max: usize,
    },
    /// The text of a timeline, of one of its parts or of a colour has another form.
    #[non_exhaustive]
    #[error("Write it as {form}, not as {}.", quoted(.given))]
    NotWrittenAs {
        /// The form that it must have.
        form: &'static str,
        /// What was given.
        given: String,
    },
    /// A clip loops for ever.
    #[error("A clip that loops needs a count, such as times=3.")]
    EndlessClip,
    /// A part of a timeline has a blank name.
    #[error("It needs a name.")]
    NoName,
    /// A stroke covers too little time.
    #[error("That stroke is too short. Draw across the graph, from left to right.")]
    StrokeTooShort,
    /// A stroke goes back in time too far.
    #[error(
        "That stroke goes back in time too far. Time runs to the right, so keep moving that way."
    )]
    StrokeGoesBack,
    /// A stroke neither ends at another height nor swings out on its way.
    #[error("That stroke is too flat. End it higher, at the target, or swing out and come back.")]
    StrokeEndsLevel,
    /// A key is not four numbers, or six.
    #[non_exhaustive]
    #[error(
        "Key {number} must be time, value, in slope and out slope, then two weights or none, not {}.",
        quoted(.given)
    )]
    BadKey {
        /// The key, counted from 1.
        number: usize,
        /// What was given.
        given: String,
    },
    /// A number of a key is none, or is outside its range.
    #[non_exhaustive]
    #[error("Key {number}'s {field} must be a number from {min} to {max}, not {}.", quoted(.given))]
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
    #[error(
        "Key {number} is at time {time}, but must be later than the key before it, at {previous}."
    )]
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
    #[error("Key {number} must be at time {wanted}, not {time}: times run from 0 to 1.")]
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
    #[error("Key {number} is missing: a curve needs at least 2 keys.")]
    TooFewKeys {
        /// The first key that is missing, counted from 1.
        number: usize,
    },
    /// A keyed curve has too many keys.
    #[non_exhaustive]
    #[error("Key {} is one too many: a curve has at most {max} keys.", .max + 1)]
    TooManyKeys {
        /// The limit.
        max: usize,
    },
    /// A curve has no such key.
    #[non_exhaustive]
    #[error("The curve has no key {number}.")]
    NoSuchKey {
        /// The key, counted from 1.
        number: usize,
    },
    /// The first or the last key was to be removed.
    #[non_exhaustive]
    #[error("Key {number} is an end of the curve, and cannot be removed.")]
    EndKeyStays {
        /// The key, counted from 1.
        number: usize,
    },
    /// A formula has a word or a sign that does not belong where it is.
    #[non_exhaustive]
    #[error("The formula cannot have {} there.", quoted(.given))]
    Unexpected {
        /// That word or sign.
        given: String,
    },
    /// A formula stops in the middle, or before it has a result.
    #[error("The formula ends too soon.")]
    FormulaCutShort,
    /// A formula uses a name that it does not define, and that is no maths function.
    #[non_exhaustive]
    #[error("The formula uses {}, which has no value here. Define it, or put a number in its place.", quoted(.given))]
    UnknownName {
        /// The name.
        given: String,
    },
    /// A formula defines a name twice, or one that it may not.
    #[non_exhaustive]
    #[error("{} cannot be defined here. Choose another name.", quoted(.given))]
    NameTaken {
        /// The name.
        given: String,
    },
    /// A formula calls a function with too many arguments, or too few.
    #[non_exhaustive]
    #[error("{} is called with the wrong number of arguments.", quoted(.given))]
    ArgumentCount {
        /// The function.
        given: String,
    },
    /// A formula has a loop.
    #[non_exhaustive]
    #[error("A formula cannot have a loop, and this one has {}.", quoted(.given))]
    FormulaLoops {
        /// The word that opens the loop.
        given: String,
    },
    /// A function calls itself, perhaps through others.
    #[non_exhaustive]
    #[error("A formula cannot have recursion, and {} uses itself.", quoted(.given))]
    Recursion {
        /// Its name.
        given: String,
    },
    /// Whole numbers are divided, in a language that is not known.
    #[non_exhaustive]
    #[error("{} drops its fraction in some languages and not in others. Write a decimal point in one of its numbers.", quoted(.given))]
    AmbiguousDivision {
        /// The division.
        given: String,
    },
    /// A formula is NaN or infinite somewhere, or nearly so.
    #[non_exhaustive]
    #[error("The formula is not finite at t = {at}, or is beyond ±{max} there.")]
    NotFinite {
        /// The progress, to four digits.
        at: f64,
        /// The largest value taken.
        max: f64,
    },
    /// A formula is past the limits on its size, perhaps only once its calls are expanded.
    #[non_exhaustive]
    #[error(
        "The formula is too large. With its calls written out, it may have {max_terms} terms and {max_names} named parts."
    )]
    FormulaTooLarge {
        /// The limit on its numbers, names and operations.
        max_terms: usize,
        /// The limit on its named parts that are no parameters.
        max_names: usize,
    },
    /// A formula changes branch too often.
    #[non_exhaustive]
    #[error("The formula has more than {max} corners and jumps.")]
    TooManyBreaks {
        /// The limit.
        max: usize,
    },
    /// A formula swings many hundreds of times.
    #[error("The formula swings too fast to be followed. Lower its frequency.")]
    SwingsTooFast,
    /// One of a text's functions cannot be read.
    #[non_exhaustive]
    #[error("{}: {cause}", quoted(.name))]
    InFunction {
        /// The function's name.
        name: String,
        /// Why not.
        cause: super::Error,
    },
    /// Some text has no motion in any dialect that is read.
    #[error(
        "No motion was found in that text. Paste a curve's name, a formula, some CSS, or a tween's line of code."
    )]
    NoMotion,
    /// A setting that shapes the motion is a variable or an expression.
    #[non_exhaustive]
    #[error(
        "{setting} is {}, a variable or an expression. Put its value in its place.",
        quoted(.given)
    )]
    Variable {
        /// The setting, as its dialect spells it.
        setting: String,
        /// What was given.
        given: String,
    },
    /// A dialect has no such setting or word, or none that is known here.
    #[non_exhaustive]
    #[error("{} is not known in {dialect}.", quoted(.given))]
    UnknownWord {
        /// The dialect's title.
        dialect: &'static str,
        /// What was given.
        given: String,
    },
    /// Something that shapes the motion is known, but is not read: `calc()`, for one.
    #[non_exhaustive]
    #[error("{} shapes the motion, but is not read.", quoted(.given))]
    NotRead {
        /// What was given.
        given: String,
    },
    /// A setting that shapes the motion is left out, and has no default.
    #[non_exhaustive]
    #[error("{dialect} needs {setting}, which is not in that text.")]
    MissingSetting {
        /// The dialect's title.
        dialect: &'static str,
        /// The setting, as its dialect spells it.
        setting: String,
    },
    /// A number's comma may mark either decimals or thousands, as in `1,000`.
    #[non_exhaustive]
    #[error("{what} is ambiguous as {}. Write {decimal} or {grouped}.", quoted(.given))]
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
    /// Each row of a table may be one number with a decimal comma, or a time and a value.
    #[non_exhaustive]
    #[error("The comma in {} may mark decimals, or part two columns. Choose the decimal mark.", quoted(.given))]
    AmbiguousComma {
        /// One such row.
        given: String,
    },
    /// A table does not show which of its columns is the time.
    #[error("It is not clear which column is the time. Choose one, or title it “time”.")]
    AmbiguousTime,
    /// A table has only times.
    #[error("The table has times, but no column of numbers beside them.")]
    NoValues,
    /// A row of a table runs past its titles.
    #[non_exhaustive]
    #[error(
        "Sample {row} has more cells than there are titles. A decimal comma may have split a number."
    )]
    LongRow {
        /// That row, counted from 1 under the titles.
        row: usize,
    },
    /// A cell of a table is no number.
    #[non_exhaustive]
    #[error("Sample {row} of column {} is {}, which is no number.", quoted(.column), quoted(.given))]
    BadCell {
        /// Its row, counted from 1 under the titles.
        row: usize,
        /// Its column's title, or else that column's number.
        column: String,
        /// What it holds.
        given: String,
    },
    /// A cell of a table is blank.
    #[non_exhaustive]
    #[error("Sample {row} of column {} is blank.", quoted(.column))]
    BlankCell {
        /// Its row, counted from 1 under the titles.
        row: usize,
        /// Its column's title, or else that column's number.
        column: String,
    },
    /// A speed is in the units of what moves, and the text does not say how far that goes.
    #[non_exhaustive]
    #[error(
        "{setting} {} is in the units of what moves, and the text does not say how far that goes.",
        quoted(.given)
    )]
    SpeedWithoutTravel {
        /// The setting, as its dialect spells it.
        setting: String,
        /// What was given.
        given: String,
    },
    /// Brackets are nested past the limit.
    #[non_exhaustive]
    #[error("That text is nested too deeply: the limit is {max} levels.")]
    TooDeep {
        /// The limit.
        max: usize,
    },
    /// A motion has a setting that the place where it was put has no room for.
    #[non_exhaustive]
    #[error("A {holder} has no {setting} of its own. Leave that out, and try again.")]
    NotHeld {
        /// That place, such as `segment`.
        holder: &'static str,
        /// The setting's key in a motion's text.
        setting: &'static str,
    },
    /// A row's text has no motion after its name, or has parts that its kind does not take.
    #[non_exhaustive]
    #[error("A motion is written as NAME~CURVE~SECONDS, not {}.", quoted(.given))]
    NotARow {
        /// What was given.
        given: String,
    },
    /// The name of a set or of a row is too long.
    #[non_exhaustive]
    #[error("The name {} has more than {max} characters.", quoted(.given))]
    NameTooLong {
        /// The limit, in characters.
        max: usize,
        /// What was given.
        given: String,
    },
    /// A set has too many rows.
    #[non_exhaustive]
    #[error("A set holds up to {max} motions.")]
    TooManyRows {
        /// The limit.
        max: usize,
    },
    /// A file is no set's, and has no easing or transition token.
    #[error("The file has no cubicBezier or transition tokens.")]
    NoTokens,
    /// A set's file is of a version that this release does not know.
    #[non_exhaustive]
    #[error("The file is of version {}, which this release cannot read.", quoted(.given))]
    UnknownVersion {
        /// The file's version.
        given: String,
    },
    /// The comment that holds a set in a source file has lost lines, or gained some.
    #[error(
        "The comment that holds the set has been changed: some of its “kankyu:” lines are missing or doubled."
    )]
    DamagedComment,
    /// A design token cannot be read.
    #[non_exhaustive]
    #[error("The token {} cannot be read: {cause}", quoted(.token))]
    BadToken {
        /// The token's path, with dots.
        token: String,
        /// Why not.
        cause: super::Error,
    },
    /// A design token's value does not have the form of its type.
    #[error("its value does not suit its type.")]
    TokenForm,
    /// A design token refers to one that the file does not have, or to itself.
    #[non_exhaustive]
    #[error("The reference {} leads to no value.", quoted(.given))]
    BrokenReference {
        /// The reference.
        given: String,
    },
    /// A file breaks the rules of its format.
    #[non_exhaustive]
    #[error("That is not valid {format}: {detail}")]
    Malformed {
        /// The format's name, such as `JSON`.
        format: &'static str,
        /// What the format's parser says, in English.
        detail: String,
    },
}
