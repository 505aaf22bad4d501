//! The easings among a text's functions, and how they are listed beside the dialects' readings.

use super::cases::cases;
use super::outline::{Function, MAX_FUNCTIONS};
use super::program::{Formula, Program, is_easing};
use super::roles::{self, Role};
use crate::analysis::flaws::{Flaw, flaws};
use crate::analysis::recognise::{recognise, recognise_as};
use crate::curve::text::names::lookup;
use crate::curve::{Curve, presets};
use crate::error::{Error, ErrorKind};
use crate::import::found::{Readings, listed};
use crate::import::{MAX_CLAIMS, Note, OWN, Reading};

/// The dialect of its readings.
const FORMULA: &str = "Formula";

impl Formula<'_> {
    /// Its reading, which says what it is, and whether that is what was `claimed` for it. If the
    /// claim `is_likely`, other tunings of it are searched.
    pub fn reading(&self, claimed: Option<&Curve>, is_likely: bool) -> Reading {
        let known = match claimed {
            Some(claimed) if is_likely => recognise_as(&self.curve, claimed),
            _ => recognise(&self.curve),
        };
        let curve = known.clone().unwrap_or_else(|| self.curve.clone());
        let mut reading = Reading::new(FORMULA, curve.clone());
        for (name, value) in &self.arguments {
            reading = reading.with(name, value);
        }
        reading.notes.extend(known.map(Note::Recognised));
        let is_kin = |it: &&Curve| {
            it.is_same_family(&curve) && it.direction() == curve.direction() && !it.is_formula()
        };
        if let Some(claimed) = claimed.filter(|it| !is_kin(it)).cloned() {
            let gap = claimed.gap(&curve);
            reading
                .notes
                .extend((gap > 1e-4).then_some(Note::Misnamed { claimed, gap }));
        }
        // The jumps of a curve of ours are among its own facts.
        let is_told = |flaw: &Flaw| match flaw {
            _ if curve.is_formula() => true,
            Flaw::Start(start) => (start - curve.value(0.0)).abs() > 1e-4,
            Flaw::End(end) => (end - curve.value(1.0)).abs() > 1e-4,
            _ => false,
        };
        reading.notes.extend(
            flaws(&self.curve)
                .into_iter()
                .filter(is_told)
                .map(Note::Flaw),
        );
        for note in &self.notes {
            if !reading.notes.contains(note) {
                reading.notes.push(note.clone());
            }
        }
        reading
    }

    pub fn is_straight(&self) -> bool {
        let (start, travel) = (self.curve.start(), self.curve.end() - self.curve.start());
        let is_on_line = |t: f64| (self.curve.value(t) - start - travel * t).abs() < 1e-9;
        [0.07, 0.31, 0.58, 0.93].into_iter().all(is_on_line)
    }
}

/// A function that takes only numbers.
struct Candidate<'a> {
    function: Function<'a>,
    name: String,
    /// The curve that its name claims.
    claimed: Option<Curve>,
    /// Whether its name, or its owner's, says that it is an easing.
    is_named: bool,
    /// What it calls its likeliest parameter.
    progress: &'a str,
    outcome: Result<Formula<'a>, Error>,
}

/// What a text's functions come to.
pub(crate) struct Listing<'a, 'p> {
    program: &'p Program<'a>,
    candidates: Vec<Candidate<'a>>,
    is_cut_short: bool,
}

/// The curve that a name claims. `easeOut` alone may be any.
fn claim(name: &str) -> Option<Curve> {
    // Looking a name up is slow.
    let has_part = |part: &&str| name.to_ascii_lowercase().contains(part);
    ["in", "out", "smooth"].into_iter().find(has_part)?;
    lookup(name).filter(|curve| {
        let is_plain = curve.parameters().next().is_none() && !curve.is_offset();
        presets::of(curve).is_none() && (curve.direction().is_some() || is_plain)
    })
}

impl<'a, 'p> Listing<'a, 'p> {
    /// Reads every function but those that `is_taken` by name.
    pub fn new(program: &'p Program<'a>, is_taken: &dyn Fn(&str) -> bool) -> Self {
        let (mut candidates, mut count) = (Vec::new(), 0);
        let all = &program.outline.functions;
        let mut is_cut_short = all.len() == MAX_FUNCTIONS;
        // In generated code, a `switch` only picks among the functions that are taken.
        let is_generated = all.iter().any(|it| is_taken(it.name));
        let functions = all
            .iter()
            .filter(|it| !is_taken(it.name))
            .flat_map(|function| {
                let cases = cases(&program.code, function).filter(|_| !is_generated);
                cases.unwrap_or_else(|| vec![function.clone()])
            });
        for function in functions {
            let Some(signature) = program.signature(&function) else {
                continue;
            };
            if count == MAX_CLAIMS || candidates.len() == MAX_FUNCTIONS || program.is_spent() {
                is_cut_short = true;
                break;
            }
            let outcome = program
                .function(&function, &signature)
                .map_err(|it| it.error);
            count += usize::from(outcome.is_ok());
            let (own, whole) = (
                function.name,
                format!("{}.{}", function.owner, function.name),
            );
            let has_word = has_word(&whole);
            let progress = signature.iter().find(|it| it.1 == Role::Progress);
            let progress = progress.map_or("", |it| it.0.name);
            let (name, claimed) = match claim(own) {
                None if !function.owner.is_empty()
                    && let Some(curve) = claim(&whole) =>
                {
                    (whole, Some(curve))
                }
                claimed => (own.into(), claimed),
            };
            let is_named = has_word || claimed.is_some();
            candidates.push(Candidate {
                function,
                name,
                claimed,
                is_named,
                progress,
                outcome,
            });
        }
        Self {
            program,
            candidates,
            is_cut_short,
        }
    }

    /// The text without the functions that were read, so that no dialect takes their names or
    /// their insides for its own. `None` if there are none.
    pub fn remainder(&self) -> Option<String> {
        let code = &self.program.code;
        let (mut rest, mut at) = (String::new(), 0);
        // Without the value of its `easing`, a tween would be read with its default.
        let is_setting = |it: &Function| it.is_keyed && ["ease", "easing"].contains(&it.name);
        for Candidate { function, .. } in self.candidates.iter().filter(|it| it.is_sure()) {
            let span = code.span(function.whole.clone());
            if span.start >= at && !is_setting(function) {
                rest += &code.source[at..span.start];
                at = span.end;
            }
        }
        (at > 0).then(|| rest + &code.source[at..])
    }

    /// The dialects' readings of the remainder, and then the easings.
    pub fn beside(&self, others: Readings) -> Readings {
        if self.candidates.is_empty() {
            return others;
        }
        let has_easings = self.candidates.iter().any(Candidate::is_sure);
        let (mut readings, mut foreign) = (Vec::new(), Vec::new());
        let mut is_cut_short = self.is_cut_short && (has_easings || others.is_err());
        match others {
            Ok(all) => readings = all,
            Err(error) => {
                foreign.extend(Some(error).filter(|it| *it.kind() != ErrorKind::NoMotion))
            }
        }
        // The notes on the whole list are made afresh, as its first reading may go.
        for reading in &mut readings {
            is_cut_short |= reading.notes.contains(&Note::CutShort);
            reading.notes.retain(|note| {
                if let Note::Refused(error) = note {
                    foreign.push(error.clone());
                }
                !matches!(note, Note::Refused(_) | Note::CutShort)
            });
        }
        readings.retain_mut(|reading| self.settle(reading));
        let is_alone = readings.is_empty() && foreign.is_empty();
        let mut refusals = Vec::new();
        // A case often only calls one of the functions.
        let (cases, functions): (Vec<_>, Vec<_>) = self
            .candidates
            .iter()
            .partition(|it| it.function.case.is_some());
        for candidate in functions.into_iter().chain(cases) {
            let is_case = candidate.function.case.is_some();
            let is_only = self.program.outline.functions.len() == 1 && !is_case;
            let takes_t = candidate.progress == "t";
            let is_likely = || match &candidate.outcome {
                Ok(formula) if formula.is_straight() => is_only && takes_t,
                Ok(formula) => {
                    is_easing(&formula.curve) || is_only || takes_t || candidate.is_named
                }
                Err(_) if matches!(candidate.function.name, "default" | "_") => false,
                Err(_) if roles::rank(candidate.progress).is_none() => false,
                Err(_) => {
                    let stands_out =
                        is_only || has_easings && !self.program.calls(&candidate.function);
                    candidate.is_named || stands_out && (takes_t || candidate.progress == "x")
                }
            };
            if !(candidate.is_sure() || is_alone && is_likely()) {
                continue;
            }
            match &candidate.outcome {
                Ok(formula) => {
                    let own = formula.reading(candidate.claimed.as_ref(), false);
                    let is_misnamed = |note: &Note| matches!(note, Note::Misnamed { .. });
                    let adds_nothing = is_case && !own.notes.iter().any(is_misnamed);
                    let is_played = |it: &Reading| {
                        (it.seconds.is_some() || adds_nothing)
                            && (it.dialect, &it.subject) == (FORMULA, &own.subject)
                    };
                    if !readings.iter().any(is_played) {
                        let name = Some(candidate.name.clone()).filter(|name| !name.is_empty());
                        readings.push(Reading { name, ..own });
                    }
                }
                Err(cause) => refusals.push(candidate.refusal(cause, is_only)),
            }
        }
        let refusals = refusals.into_iter().chain(foreign).map(Err);
        listed(
            readings.into_iter().map(Ok).chain(refusals).collect(),
            is_cut_short,
        )
    }

    /// Whether another dialect's reading stays. One that has only the name of a function that the
    /// text defines goes, or takes that function's curve if it has a duration.
    fn settle(&self, reading: &mut Reading) -> bool {
        let Some(curve) = reading.curve() else {
            return true;
        };
        let is_namesake = |it: &&Candidate| {
            (it.claimed.as_ref())
                .is_some_and(|it| it.is_same_family(curve) && it.direction() == curve.direction())
        };
        let Some(candidate) = self.candidates.iter().find(is_namesake) else {
            return true;
        };
        let is_guess = |note: &Note| matches!(note, Note::Assumed(it) if it.name == "formula");
        match (&candidate.outcome, reading.notes.iter().position(is_guess)) {
            _ if reading.dialect == OWN => true,
            _ if reading.seconds.is_none() => false,
            (_, None) => true,
            (Err(_), _) => false,
            (Ok(formula), Some(at)) => {
                let own = formula.reading(candidate.claimed.as_ref(), false);
                reading.notes.splice(at..=at, own.notes);
                (reading.subject, reading.dialect) = (own.subject, own.dialect);
                true
            }
        }
    }
}

impl Candidate<'_> {
    /// Whether it is meant as an easing, whatever else the text has.
    fn is_sure(&self) -> bool {
        match &self.outcome {
            Ok(formula) if !formula.is_straight() => {
                let is_called_so = self.claimed.is_some() || has_word(self.function.name);
                is_called_so || (self.is_named || self.progress == "t") && is_easing(&formula.curve)
            }
            _ => self.claimed.is_some() && roles::rank(self.progress).is_some(),
        }
    }

    fn refusal(&self, cause: &Error, is_only: bool) -> Error {
        match is_only || self.name.is_empty() {
            true => cause.clone(),
            false => Error::new(ErrorKind::InFunction {
                name: self.name.clone(),
                cause: cause.clone(),
            }),
        }
    }
}

/// Whether a word of the name starts with `ease` or is `easing`: one does in `myEase`, but none in `release`.
fn has_word(name: &str) -> bool {
    let starts_word = |at: usize| {
        name[at..].starts_with(char::is_uppercase) && !name[..at].ends_with(char::is_uppercase)
            || !name[..at].ends_with(char::is_alphabetic)
    };
    let lower = name.to_ascii_lowercase();
    let mut found = lower
        .match_indices("ease")
        .chain(lower.match_indices("easing"));
    found.any(|(at, _)| starts_word(at))
}
