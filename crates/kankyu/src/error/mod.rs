mod kind;

pub use kind::ErrorKind;

/// Why some input was refused. It prints as an English sentence for the person who typed it.
///
/// Errors are equal when their kinds and data are.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<ErrorKind>);

impl Error {
    pub(crate) fn new(kind: ErrorKind) -> Self {
        Self(Box::new(kind))
    }

    /// The cause, as data.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

// Its numbers are limits and checked values. One that is refused, which may be NaN, is kept as text.
impl Eq for Error {}

/// Puts a person's text in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// Refuses `given`, which is none of the `words` that `what` takes.
pub fn not_one_of(what: &str, words: &[&str], given: &str) -> Error {
    Error::new(ErrorKind::NotOneOf {
        what: what.into(),
        words: words.iter().map(|word| word.to_string()).collect(),
        given: given.trim().into(),
    })
}

/// Refuses text that does not have this `form`.
pub(crate) fn not_written_as(form: &'static str, given: &str) -> Error {
    let given = given.trim().into();
    Error::new(ErrorKind::NotWrittenAs { form, given })
}

/// Refuses a setting whose value is a variable or an expression.
pub(crate) fn variable(setting: &str, given: &str) -> Error {
    Error::new(ErrorKind::Variable {
        setting: setting.into(),
        given: given.into(),
    })
}

/// Refuses a setting or a word that the dialect does not have.
pub(crate) fn unknown(dialect: &'static str, given: &str) -> Error {
    let given = given.into();
    Error::new(ErrorKind::UnknownWord { dialect, given })
}

/// Refuses something that is known to shape the motion.
pub(crate) fn not_read(given: &str) -> Error {
    let given = given.into();
    Error::new(ErrorKind::NotRead { given })
}

/// Refuses a call that leaves out a setting with no default.
pub(crate) fn missing(dialect: &'static str, setting: &str) -> Error {
    let setting = setting.into();
    Error::new(ErrorKind::MissingSetting { dialect, setting })
}

/// Refuses a speed that cannot be made a share of the travel.
pub(crate) fn without_travel(setting: &str, given: &str) -> Error {
    Error::new(ErrorKind::SpeedWithoutTravel {
        setting: setting.into(),
        given: given.into(),
    })
}
