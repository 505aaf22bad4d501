//! Engines' names, in curve text and in pasted calls.

use super::{Builtin, Engine};
use crate::Direction;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::{fold, rounded, to_ascii};
use crate::text::code::{self, arguments, around, is_key, value_of};
use crate::text::names::compact;

/// A call is one line; more than this is not searched.
const MAX_CALL_BYTES: usize = 400;

impl Engine {
    /// Every name that it knows, with the row and direction.
    fn names(&'static self) -> Vec<(String, Builtin, Direction)> {
        let mut names = Vec::new();
        for row in self.rows {
            let builtin = Builtin { engine: self, row };
            for direction in Direction::ALL.into_iter().filter(|d| row.has(*d)) {
                names.push((builtin.name(Some(direction)), builtin, direction));
            }
            let bare = (self.bare)(row.stem).filter(|_| row.family.directed);
            names.extend(bare.map(|direction| (builtin.name(None), builtin, direction)));
        }
        names
    }

    /// Whether `wanted`, which is compact, is `name` with or without the qualifier.
    fn spells(&self, name: &str, wanted: &str) -> bool {
        let short = name.strip_prefix(self.qualifier).unwrap_or(name);
        [name, short, &[self.scope, name].concat()]
            .into_iter()
            .any(|spelling| compact(spelling) == wanted)
    }
}

/// The untuned curve for the two halves of `ENGINE:NAME`.
pub(crate) fn lookup(key: &str, name: &str) -> Result<Curve, Error> {
    let mut engines = Engine::ALL.iter();
    let Some(engine) = engines.find(|engine| compact(engine.key) == compact(key)) else {
        let keys: Vec<&str> = Engine::ALL.iter().map(|engine| engine.key).collect();
        return Err(not_one_of("engine", &keys, key));
    };
    let (names, wanted) = (engine.names(), compact(name));
    match names.iter().find(|known| engine.spells(&known.0, &wanted)) {
        Some(&(_, builtin, direction)) => Ok(builtin.untuned(direction)),
        None => Err(Error::new(ErrorKind::UnknownEngineCurve {
            engine: engine.title,
            given: name.trim().into(),
            example: names[1].0.clone(),
        })),
    }
}

/// The built-ins that some text names, tuned by the numbers of its call: `Ease.OutBack`,
/// `TRANS_BACK`, `ease: "back.out(2)"`. A name that several engines share gives each, and those
/// that spell it as the text does come first. It is an error if a number is out of range for all.
pub fn find(text: &str) -> Result<Vec<Curve>, Error> {
    if text.len() > MAX_CALL_BYTES {
        return Ok(Vec::new());
    }
    let (cased, text) = (to_ascii(text), fold(text));
    let (mut found, mut exact, mut refusal) = (Vec::new(), 0, None);
    let (wanted, modern) = (compact(&text), as_gsap_3(&text));
    for engine in Engine::ALL {
        let text = if engine.key == "gsap" { &modern } else { &text };
        for (name, builtin, direction) in engine.names() {
            let whole = engine.spells(&name, &wanted).then_some("");
            let Some(tail) = whole.or_else(|| mention(engine, text, &name)) else {
                continue;
            };
            match tuned(builtin.untuned(direction), text, tail) {
                Ok(curve) if found.contains(&curve) => {}
                Ok(curve)
                    if cased.contains(&name)
                        || name.contains('.') && text.contains(&fold(&name)) =>
                {
                    found.insert(exact, curve);
                    exact += 1;
                }
                Ok(curve) => found.push(curve),
                Err(error) => refusal = Some(error),
            }
        }
    }
    refusal.filter(|_| found.is_empty()).map_or(Ok(found), Err)
}

/// GSAP still takes its old `Back.easeOut.config(2)` for `back.out(2)`.
fn as_gsap_3(text: &str) -> String {
    text.replace(".ease", ".").replace(".config(", "(")
}

/// What follows the name in a line of code that uses it.
fn mention<'a>(engine: &Engine, text: &'a str, name: &str) -> Option<&'a str> {
    let folded = fold(name);
    // Godot sets the two halves apart, and the first alone stands for all directions.
    let (word, ease) = folded.split_once('/').unwrap_or((&folded, ""));
    let setter = || {
        let qualifier = (engine.key == "leantween").then(|| fold(engine.qualifier))?;
        around(text, &["set", word.strip_prefix(&qualifier)?].concat())
    };
    let (head, tail) = around(text, word).or_else(setter)?;
    let used = match engine.key {
        "godot" if ease.is_empty() => tail.starts_with('(') && !arguments(tail).is_empty(),
        "godot" => !text.contains("ease_") || around(text, ease).is_some(),
        // Elsewhere `easeOut` is the CSS curve.
        "cocos2d-x" => {
            text.contains("cc.")
                || tail.contains(":create")
                || word.contains(':')
                || code::is_number(tail.trim_start_matches('('))
        }
        // A plain word such as `none` or `back` is everywhere.
        "gsap" if !word.contains(['.', '1', '2', '3', '4']) => {
            head.trim_end_matches([' ', '"', '\'']).ends_with("ease:") && !tail.starts_with('.')
        }
        _ => !tail.starts_with(".in") && !tail.starts_with(".out"),
    };
    // A name that only labels some numbers says nothing of the curve.
    let label = is_key(tail) || head.trim_end().ends_with("//") || head.trim_end().ends_with("/*");
    (used && !label && !text.contains("bezier(")).then_some(tail)
}

/// Parameters that the call names, as in `.period(0.4)`, or else its arguments in order.
fn tuned(mut curve: Curve, text: &str, tail: &str) -> Result<Curve, Error> {
    let parameters: Vec<_> = curve.parameters().map(|(parameter, _)| parameter).collect();
    let by_name = parameters.iter().any(|p| value_of(tail, p.name).is_some());
    let call = around(tail, "setbezierparamer").map_or(tail, |(_, call)| call);
    let mut in_order = arguments(call).into_iter();
    for parameter in parameters {
        let word = parameter
            .words()
            .iter()
            .find(|word| tail.contains(&["::", &fold(word)].concat()));
        let given = if by_name {
            value_of(tail, parameter.name)
        } else {
            word.copied().or_else(|| in_order.next())
        };
        if let Some(given) = given {
            let mut value = parameter.read(given)?;
            if parameter.in_seconds {
                value = rounded(value / code::seconds(text).unwrap_or(1.0), 9);
            }
            curve = curve.with(parameter.name, value)?;
        }
    }
    Ok(curve)
}
