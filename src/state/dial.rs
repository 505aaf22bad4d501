//! One row of controls: what it is called, and how it reads and writes the page.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use kankyu::follow::{Follower, MAX_SPEED};
use kankyu::{Curve, Effect, Motion, Parameter, Property};

use super::Outcome;
use super::choices::{SpringForm, Unit};
use super::knob::{Control, Knob};
use super::page::Page;
use super::place::Place;
use crate::locale::{Key, Message};

const MAIN_DIALS: usize = 3;
/// Where the slider of a duration ends.
const LONG_SECONDS: f64 = 2.0;
/// Stands for no top speed.
const UNLIMITED: &str = "∞";

type Write = dyn Fn(&mut Page, Option<&str>) -> Outcome + Send + Sync;

#[derive(Clone)]
pub struct Dial {
    pub name: Message,
    pub help: Message,
    /// What stands after its number.
    pub unit: Option<Message>,
    pub control: Control,
    /// Whether it may be one of the few that the inspector always shows.
    pub is_main: bool,
    /// If it is a duration, the place by whose rule a typed unit is read.
    pub duration_of: Option<Place>,
    pub read: Arc<dyn Fn(&Page) -> String + Send + Sync>,
    /// Takes typed text, or `None` to reset.
    pub write: Arc<Write>,
}

impl Page {
    /// The form in which the motion at `place` is tuned, if it is a spring.
    pub fn spring_form(&self, place: Place) -> Option<SpringForm> {
        let curve = place.motion(self).curve;
        let asked = match place {
            // By feel, its shape is apart from its time, which is the recipe's.
            Place::Track(_) => Some(SpringForm::Feel),
            _ => (self.browsing.spring_form).filter(|form| form.spell(&curve).is_some()),
        };
        SpringForm::of(&curve).map(|own| asked.unwrap_or(own))
    }
}

impl Dial {
    /// Differs for dials whose controls differ, as for one name in two engines.
    pub fn key(&self) -> (Message, Message, Option<Message>, Discriminant<Control>) {
        let (name, help) = (self.name.clone(), self.help.clone());
        (name, help, self.unit.clone(), discriminant(&self.control))
    }

    /// Whether a reset would change its value.
    pub fn is_changed(&self, page: &Page) -> bool {
        let mut reset = page.clone();
        (self.write)(&mut reset, None).is_ok() && (self.read)(&reset) != (self.read)(page)
    }

    /// All those of the motion at `place`. A lane and a clip have their duration elsewhere.
    pub fn of_motion(place: Place, page: &Page) -> Vec<Self> {
        let (motion, form) = (place.motion(page), page.spring_form(place));
        let curve = form.and_then(|form| form.spell(&motion.curve));
        let duration = (place == Place::Inspector).then(|| Self {
            // By feel, a spring has a slider for its own time.
            is_main: form != Some(SpringForm::Feel),
            ..Self::of_duration(&motion.curve, page.unit)
        });
        let mut dials = Vec::from_iter(duration);
        if place.is_whole() {
            dials.extend(Self::of_offset(
                place,
                &motion.curve,
                motion.effect.property,
            ));
        }
        dials.extend(Self::of_curve(place, &curve.unwrap_or(motion.curve)));
        dials
    }

    /// The few that the inspector always shows, and the rest.
    pub fn split(mut dials: Vec<Self>) -> (Vec<Self>, Vec<Self>) {
        let main = dials.extract_if(.., |dial| dial.is_main).take(MAIN_DIALS);
        (main.collect(), dials)
    }

    fn of_duration(curve: &Curve, unit: Unit) -> Self {
        let help = match curve.is_spring() {
            true => Key::DurationHelpSpring,
            false => Key::DurationHelp,
        };
        Self {
            name: Key::Duration.into(),
            help: help.into(),
            unit: Some(unit.symbol().into()),
            control: match unit {
                Unit::Seconds => Control::Slider((0.05, LONG_SECONDS), Some(0.01)),
                _ => Control::Slider((1.0, unit.measure(LONG_SECONDS).0), Some(1.0)),
            },
            is_main: true,
            duration_of: Some(Place::Inspector),
            read: Arc::new(|page| page.unit.print(page.motion())),
            write: Arc::new(|page, text| {
                match text {
                    Some(text) => page.set_seconds(page.unit.reader().seconds(text)?),
                    None => page.reset_seconds(),
                }
                Ok(())
            }),
        }
    }

    /// Those of the curve at `place`, which is spelled as `curve`.
    fn of_curve(place: Place, curve: &Curve) -> Vec<Self> {
        let dial = |knob: Knob| Self {
            name: knob.name(curve),
            help: knob.help(curve),
            unit: knob.unit(),
            control: knob.control(curve),
            is_main: knob.is_main(curve),
            duration_of: None,
            read: Arc::new(move |page| knob.text(&place.motion(page))),
            write: Arc::new(move |page, text| {
                let motion = place.motion(page);
                let curve = text.map_or_else(
                    || knob.reset(&motion.curve, &place.origin(page)),
                    |text| knob.set(&motion, text, place.reader(page)),
                );
                place.tune(page, curve?)
            }),
        };
        let mut knobs = Knob::all(curve);
        // A track's time is one of its recipe's own sliders.
        knobs.retain(|knob| !(matches!(place, Place::Track(_)) && knob.is_time()));
        knobs.into_iter().map(dial).collect()
    }

    /// Those of `follower`, which `held` finds on the page and `hold` puts there. They are reset to
    /// those of `stock`.
    pub fn of_follower(
        follower: &Follower,
        held: fn(&Page) -> &Follower,
        hold: fn(&mut Page, Follower) -> Outcome,
        stock: fn(&Page) -> Option<Follower>,
    ) -> Vec<Self> {
        let dial = |(parameter, _): (&'static Parameter, f64)| Self {
            name: Message::parameter(parameter.name),
            help: Message::help_in(follower.kind().name(), parameter),
            unit: parameter.is_time.then(|| Key::SymbolSeconds.into()),
            control: Control::Slider(parameter.usual, None),
            is_main: true,
            duration_of: None,
            read: Arc::new(move |page| {
                parameter.print(held(page).get(parameter.name).unwrap_or(parameter.default))
            }),
            write: Arc::new(move |page, text| {
                let value =
                    match text {
                        None => (stock(page).and_then(|it| it.get(parameter.name)))
                            .unwrap_or(parameter.default),
                        Some(text) if parameter.is_time => (page.unit.reader().in_seconds())
                            .within(text, parameter.name, parameter.range)?,
                        Some(text) => parameter.read(text)?,
                    };
                hold(page, held(page).with(parameter.name, value)?)
            }),
        };
        let top_speed = Self {
            name: Key::TopSpeed.into(),
            help: Key::TopSpeedHelp.into(),
            unit: None,
            control: Control::Field,
            is_main: true,
            duration_of: None,
            read: Arc::new(move |page| {
                held(page)
                    .max_speed()
                    .map_or(UNLIMITED.into(), |speed| speed.to_string())
            }),
            write: Arc::new(move |page, text| {
                let speed = match text.map(str::trim) {
                    None => stock(page).and_then(|it| it.max_speed()),
                    Some("" | UNLIMITED) => None,
                    Some(text) => Some(MAX_SPEED.read(text)?),
                };
                hold(page, held(page).with_max_speed(speed)?)
            }),
        };
        follower.parameters().map(dial).chain([top_speed]).collect()
    }

    /// How strongly the motion at `place` is applied, if it is an offset.
    fn of_offset(place: Place, curve: &Curve, property: Property) -> Vec<Self> {
        type Set = fn(&mut Effect, Option<&str>) -> Outcome;
        let dial = |name: Key, help: Key, usual, get: fn(&Effect) -> f64, set: Set| Self {
            name: name.into(),
            help: help.into(),
            unit: None,
            control: Control::Slider(usual, None),
            is_main: name == Key::Strength,
            duration_of: None,
            read: Arc::new(move |page| get(&place.motion(page).effect).to_string()),
            write: Arc::new(move |page, text| {
                let text = text.filter(|text| !text.trim().is_empty());
                place.edit(page, &|motion: &mut Motion| set(&mut motion.effect, text))
            }),
        };
        let (help, usual) = match property {
            Property::Move => (Key::StrengthMove, (0.0, 100.0)),
            Property::Rotate => (Key::StrengthRotate, (0.0, 90.0)),
            Property::Scale | Property::Fade => (Key::StrengthShare, (-1.0, 1.0)),
        };
        let strength = dial(
            Key::Strength,
            help,
            usual,
            Effect::offset_strength,
            |effect, text| {
                let read = |text| effect.property.read_amount(text, "strength");
                effect.strength = text.map(read).transpose()?;
                Ok(())
            },
        );
        let roll = dial(
            Key::Roll,
            Key::RollHelp,
            (0.0, 30.0),
            |effect| effect.roll.unwrap_or(0.0),
            |effect, text| {
                effect.roll = text.map_or(Ok(None), Effect::read_roll)?;
                Ok(())
            },
        );
        let rolls = curve.is_shake() && property == Property::Move;
        let dials = [curve.is_offset().then_some(strength), rolls.then_some(roll)];
        dials.into_iter().flatten().collect()
    }
}
