//! After Effects' speed and influence: as its dialog words them, and as scripts set them.

use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::{Error, missing, not_read};
use crate::import::tree::{Link, Node};
use crate::import::{Evidence, Found, Note, Reading, Source, Subject};
use crate::number::{number, rounded, within};
use kankyu_ease::Direction;

const TITLE: &str = "After Effects";

const OUT: usize = 0;
const IN: usize = 1;
const SIDES: [&str; 2] = ["outgoing", "incoming"];

/// One span: the first key's outgoing side, and the second key's incoming side.
#[derive(Default)]
struct Span {
    speed: [Option<f64>; 2],
    /// In percent.
    influence: [Option<f64>; 2],
    /// The travel over the duration. It is needed unless both speeds are 0.
    average: Option<f64>,
}

pub(super) fn read(source: &Source, found: &mut Found) {
    if source.root.text.len() > 400 && !source.has("KeyframeEase influence Influence 影響") {
        return;
    }
    let text = source.root.text.to_ascii_lowercase();
    let span = if source.links().any(|link| link.name == "KeyframeEase") {
        scripted(source)
    } else if text.starts_with("easy") && text.replace([' ', '-'], "") == "easyease" {
        let influence = [Some(100.0 / 3.0); 2];
        Ok(Span {
            influence,
            speed: [Some(0.0); 2],
            average: None,
        })
    } else if (text.contains("influence") || text.contains("影響"))
        && text.contains(|c: char| c.is_ascii_digit())
    {
        // The word also turns up in code that has nothing to do with it.
        let evidence = if text.len() < 400 {
            Evidence::Likely
        } else {
            Evidence::Weak
        };
        let outcome = worded(&text).and_then(Span::reading);
        if outcome.is_ok() || evidence == Evidence::Likely && !text.contains('(') {
            found.add(source.root.span(), evidence, outcome);
        }
        return;
    } else {
        return;
    };
    found.add(
        source.root.span(),
        Evidence::Certain,
        span.and_then(Span::reading),
    );
}

/// Each number belongs to the side and the setting that were last named.
fn worded(text: &str) -> Result<Span, Error> {
    let mut text = text.to_string();
    for (word, apart) in [
        ("影響", " influence "),
        ("速度", " speed "),
        ("平均", " average "),
        ("出る", " out "),
        ("入る", " in "),
        ("influence", " influence "),
        ("speed", " speed "),
        (", ", " "),
    ] {
        text = text.replace(word, apart);
    }
    let (mut span, mut side, mut setting) = (Span::default(), None, "");
    for word in text.split(|c: char| !c.is_ascii_alphanumeric() && !".,-".contains(c)) {
        let word = word.trim_end_matches(['.', ',']);
        match word {
            "out" | "outgoing" | "easeout" | "ease-out" => side = Some(OUT),
            "in" | "incoming" | "easein" | "ease-in" => side = Some(IN),
            "speed" | "velocity" if setting == "average" => {}
            "speed" | "velocity" | "influence" | "average" => setting = word,
            _ if word
                .trim_start_matches(['-', '.'])
                .starts_with(|c: char| c.is_ascii_digit()) =>
            {
                let sides = side.map_or(0..2, |side| side..side + 1);
                let slots = match setting {
                    "average" => std::slice::from_mut(&mut span.average),
                    "influence" => &mut span.influence[sides],
                    "speed" | "velocity" => &mut span.speed[sides],
                    _ => &mut [],
                };
                if slots.is_empty() || slots.iter().any(Option::is_some) {
                    return Err(match side {
                        None => missing(TITLE, "outgoing, incoming"),
                        Some(_) => not_read(word),
                    });
                }
                slots.fill(Some(number(
                    word.trim_end_matches(char::is_alphabetic),
                    setting,
                )?));
                setting = if setting == "average" { "" } else { setting };
            }
            _ => {}
        }
    }
    Ok(span)
}

/// `setTemporalEaseAtKey(key, [in], [out])`. Without such a call, variables' names tell the sides.
fn scripted(source: &Source) -> Result<Span, Error> {
    let is_set = |link: &&Link| link.name == "setTemporalEaseAtKey";
    let pairs = || source.pairs();
    let ease_at = |node: &Node| {
        let node = node.items().first().unwrap_or(node);
        let named = pairs().find(|pair| Some(pair.0) == node.word());
        let node = named.map_or(node, |pair| pair.1);
        let link = node.items().first().unwrap_or(node).link("KeyframeEase")?;
        Some(link.span.start)
    };
    let mut calls = source.links().filter(is_set).map(Link::items);
    let first = calls.next();
    let places = match first {
        // With no ease for the way out, the one for the way in serves.
        Some(first) => [
            first.get(2).or(first.get(1)),
            calls.next().unwrap_or(first).get(1),
        ],
        None => ["out", "in"].map(|side| {
            let has_side = |name: &str| {
                name.to_ascii_lowercase()
                    .replace("outgoing", "out")
                    .contains(side)
            };
            pairs()
                .find(|pair| has_side(pair.0) && pair.1.text.contains("KeyframeEase"))
                .map(|pair| pair.1)
        }),
    };
    let eases: Vec<&Link> = source
        .links()
        .filter(|link| link.name == "KeyframeEase")
        .collect();
    let mut span = Span::default();
    for side in [OUT, IN] {
        let at = places[side].and_then(ease_at);
        let link = eases
            .iter()
            .find(|link| Some(link.span.start) == at || first.is_none() && eases.len() == 1);
        let Some([speed, influence]) = link.map(|link| link.items()) else {
            return Err(missing(TITLE, &format!("{} KeyframeEase", SIDES[side])));
        };
        span.speed[side] = Some(speed.number("speed")?);
        span.influence[side] = Some(influence.number("influence")?);
    }
    Ok(span)
}

impl Span {
    fn reading(self) -> Result<Reading, Error> {
        let mut handles = [[0.0; 2]; 2];
        let mut reading = Reading::new(TITLE, Curve::default());
        for side in [OUT, IN] {
            let [speed_name, name] =
                ["speed", "influence"].map(|it| format!("{} {it}", SIDES[side]));
            let influence = self.influence[side].ok_or_else(|| missing(TITLE, &name))?;
            let share = within(&name, influence, (0.0, 100.0))? / 100.0;
            let slope = match (self.speed[side].unwrap_or(0.0), self.average) {
                (0.0, _) => 0.0,
                (speed, Some(average)) if average != 0.0 => speed / average,
                _ => return Err(missing(TITLE, "average speed")),
            };
            handles[side] = [share, share * slope];
            reading = match self.speed[side] {
                Some(speed) => reading.with(&speed_name, &speed),
                None => reading.noting(Note::Assumed, &speed_name, &0),
            };
            reading = reading.with(&name, &format!("{} %", rounded(influence, 6)));
        }
        handles[IN] = handles[IN].map(|it| 1.0 - it);
        let numbers = handles.as_flattened().iter().map(|it| rounded(*it, 6));
        let curve = Curve::new(&BEZIER, Direction::In, numbers.collect())?;
        Ok(Reading {
            subject: Subject::Curve(curve),
            ..reading
        })
    }
}
