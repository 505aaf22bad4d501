//! A curve's call in each engine, and how far that is from it.

use kankyu::engines::{Engine, Likeness};
use kankyu::{Curve, Motion};
use kankyu_snippets::{Call, Host};
use leptos::prelude::*;

use super::edition::{Line, app_link, said};
use super::frame::Section;
use super::topic::Topic;
use crate::components::card::VISIBLE_GAP;
use crate::draw::plot::{Plot, outline};
use crate::features::engines::engine_call;
use crate::figures::percent;
use crate::locale::Key;

#[derive(Clone)]
pub struct Ported {
    engine: &'static Engine,
    pub call: Option<Call>,
    /// How far the call is from the curve, unless it is the same or of another kind.
    gap: Option<f64>,
    pub is_same: bool,
    /// The two together, where they can be told apart.
    overlay: String,
    /// The curve's namesake, and its gap, if that is only the curve once the call has tuned it.
    untuned: Option<(String, f64)>,
}

impl Ported {
    pub fn new(engine: &'static Engine, curve: &Curve, seconds: f64) -> Self {
        let port = engine.port(curve);
        let (near, is_same) = (port.nearest.as_ref(), port.likeness == Likeness::Same);
        let motion = Motion::over(curve.clone(), seconds);
        let call = engine_call(engine, &motion, near.map(|near| &near.curve)).and_then(Result::ok);
        let visible = near.filter(|near| near.error > VISIBLE_GAP);
        let played = visible.map(|near| outline(&near.curve, 48));
        let played = played.or_else(|| Some(call.clone()?.approximation?.points));
        let namesake = |builtin: Curve| {
            let is_named =
                builtin.is_same_family(curve) && builtin.direction() == curve.direction();
            let classic = is_named.then(|| builtin.classic())??;
            let is_better = near?.error + VISIBLE_GAP < classic.error;
            (classic.curve == *curve && is_better)
                .then_some((builtin.engine_name()?, classic.error))
        };
        Self {
            engine,
            gap: near.filter(|_| !is_same).map(|near| near.error),
            is_same,
            overlay: played.map_or(String::new(), |points| {
                Plot::beside(curve, &points).sketch()
            }),
            untuned: engine.curves().into_iter().find_map(namesake),
            call,
        }
    }

    fn row(self) -> Option<impl IntoView> {
        let call = self.call?;
        let verdict = match self.gap {
            Some(gap) => Key::EngineDiffers.with("gap", percent(gap)),
            None if self.is_same => Key::EngineSame.into(),
            None => Key::EngineHasOwn.into(),
        };
        let untuned = self.untuned.map(|(name, gap)| {
            Line::DefaultsDiffer.with(&[("name", &name), ("gap", &percent(gap))])
        });
        let notes = call.differences.into_iter().map(said).chain(untuned);
        Some(view! {
            <li data-engine=self
                .engine
                .key()>
                {Topic::Engine(self.engine).anchor()} <div>
                    <code>{call.code}</code>
                    {notes.map(|note| view! { <small>{note}</small> }).collect_view()}
                </div> <span class="verdict" class:same=self.is_same>
                    {said(verdict)}
                </span> <span class="overlay" aria-hidden="true" inner_html=self.overlay></span>
            </li>
        })
    }
}

pub fn ports(curve: &Curve, seconds: f64) -> Vec<Ported> {
    let engines = Engine::ALL.iter();
    Vec::from_iter(engines.map(|engine| Ported::new(engine, curve, seconds)))
}

#[component]
pub fn InEngines(curve: &'static Curve, ports: Vec<Ported>) -> impl IntoView {
    let (built_in, lacking): (Vec<_>, Vec<_>) = ports.into_iter().partition(|it| it.call.is_some());
    let rows = (!built_in.is_empty()).then(|| {
        view! { <ul class="rows box">{built_in.into_iter().filter_map(Ported::row).collect_view()}</ul> }
    });
    // An example of how to plug it in, if the app has one for the engine.
    let example = |Ported { engine, .. }| {
        let (topic, curve) = (Topic::Engine(engine), curve.to_string());
        let in_app = |host: &Host| {
            let language = host.language().key();
            app_link(&[("curve", &curve), ("lang", language), ("as", host.key())])
        };
        let href = Host::of(engine).map_or_else(|| topic.href(), in_app);
        view! {
            <li>
                <a href=href>{topic.name()}</a>
            </li>
        }
    };
    let lacking = (!lacking.is_empty()).then(|| {
        view! {
            <p>{Line::NotBuiltIn.say()}</p>
            <ul class="links">{lacking.into_iter().map(example).collect_view()}</ul>
        }
    });
    view! { <Section title=Line::InEngines>{rows} {lacking}</Section> }
}
