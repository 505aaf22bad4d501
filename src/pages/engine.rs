//! An engine's page: where its curves are not the classic ones, and all that it has.

use kankyu::engines::Engine;
use kankyu::{Curve, Direction, blueprint};
use kankyu_snippets::Host;
use leptos::prelude::*;

use super::edition::{Line, app_link, said};
use super::frame::{Opening, Section};
use super::in_engines::Ported;
use super::listings::{Listing, Listings, options};
use super::pictures::Card;
use super::topic::{Article, Links, Topic, Writer};
use crate::components::card::VISIBLE_GAP;
use crate::components::curve_name::Identifier;
use crate::draw::plot::{Plot, outline};
use crate::figures::percent;
use crate::locale::Key;
use crate::state::cards::catalogue;

/// A smaller gap is lost in an engine's 32-bit floats.
const SAME: f64 = 1e-5;

struct Builtin {
    curve: Curve,
    name: String,
    card: Card,
    /// The page of the classic curve of its name.
    classic: Option<Topic>,
    difference: Option<Difference>,
}

struct Difference {
    gap: f64,
    overlay: String,
    /// The call that gives the classic curve, if the engine has one.
    cure: Option<String>,
}

impl Builtin {
    fn new(engine: &'static Engine, curve: Curve) -> Self {
        let classic = curve.classic();
        let difference = classic
            .as_ref()
            .filter(|it| it.error >= SAME)
            .map(|classic| {
                let ported = Ported::new(engine, &classic.curve, 1.0);
                let overlay = (classic.error > VISIBLE_GAP)
                    .then(|| Plot::beside(&classic.curve, &outline(&curve, 48)).sketch());
                Difference {
                    gap: classic.error,
                    overlay: overlay.unwrap_or_default(),
                    cure: ported.call.filter(|_| ported.is_same).map(|call| call.code),
                }
            });
        Self {
            name: curve.engine_name().unwrap_or_default(),
            card: Card::still(&curve),
            classic: classic.and_then(|classic| Topic::of(&classic.curve)),
            difference,
            curve,
        }
    }

    fn row(&self) -> Option<AnyView> {
        let (Difference { gap, overlay, cure }, classic) =
            (self.difference.as_ref()?, self.classic?);
        let cure = cure.clone().map(
            |call| view! { <small>{Line::ForTheClassic.say()} " " <code>{call}</code></small> },
        );
        let row = view! {
            <li>
                {classic.anchor()} <div>
                    <Identifier text=self.name.clone() />
                    {cure}
                </div> <span class="verdict">{said(Key::EngineDiffers.with("gap", percent(*gap)))}</span>
                <span class="overlay" aria-hidden="true" inner_html=overlay.clone()></span>
            </li>
        };
        Some(row.into_any())
    }

    /// It leads to the classic curve's page only if it is that curve.
    fn card(&self, engine: &Engine) -> AnyView {
        let in_app = || app_link(&[("engine", engine.key()), ("curve", &self.curve.to_string())]);
        let page = self.classic.filter(|_| self.difference.is_none());
        let gap = self.difference.as_ref().map(|it| percent(it.gap));
        let note = gap.map(|gap| said(Key::OffTheClassic.with("gap", gap)));
        let name = self.name.strip_prefix(engine.qualifier());
        let name = name.unwrap_or(&self.name).into();
        self.card
            .view(name, page.map_or_else(in_app, Topic::href), note)
    }
}

/// The Penner curves of which the engine has nothing.
fn lacking(engine: &'static Engine, builtins: &[Builtin]) -> Vec<Topic> {
    let is_lacking = |curve: &Curve| {
        let is_usual = blueprint::is_penner(curve)
            && curve.direction().is_some_and(|it| it != Direction::OutIn);
        let has_namesake = builtins.iter().any(|it| it.classic == Topic::of(curve));
        is_usual && !has_namesake && engine.port(curve).nearest.is_none()
    };
    let entries = catalogue().iter().filter(|entry| is_lacking(&entry.curve));
    entries.map(Topic::Curve).collect()
}

/// How to play a curve that no engine has built in.
fn example(engine: &Engine) -> Option<Listing> {
    let (host, curve) = (Host::of(engine)?, "smootherstep".parse().ok()?);
    let language = host.language();
    let code = host.example(&curve, 0.5, &options(language));
    Some(Listing::new(
        language.key(),
        language.title(),
        code,
        language,
    ))
}

pub fn prepare(engine: &'static Engine) -> Writer {
    let mut curves = engine.curves();
    // Whole triplets come first, so that the rows of three hold one family each.
    curves.sort_by_key(|curve| match curve.direction() {
        Some(Direction::OutIn) => 1,
        _ if curve.with_direction(Direction::InOut).is_some() => 0,
        _ => 2,
    });
    let builtins = Vec::from_iter(curves.into_iter().map(|curve| Builtin::new(engine, curve)));
    let (lacking, example) = (lacking(engine, &builtins), example(engine));
    Box::new(move || {
        let (name, count) = (Topic::Engine(engine).name(), builtins.len().to_string());
        let about = [("engine", &*name), ("count", &*count)];
        let description = Line::EngineDescription.with(&about);
        let rows = Vec::from_iter(builtins.iter().filter_map(Builtin::row));
        let differences = match rows.len() {
            0 => view! { <p>{Line::EngineAgrees.say()}</p> }.into_any(),
            _ => view! {
                <p>{Line::EngineGaps.say()}</p>
                <ul class="rows box">{rows}</ul>
            }
            .into_any(),
        };
        let cards = builtins.iter().map(|it| it.card(engine)).collect_view();
        let lacking = (!lacking.is_empty()).then(|| lacking.clone());
        let example = example.clone().map(|listing| {
            view! {
                <Section title=Line::EngineOwnCurve>
                    <p>{Line::EngineOwnCurveText.say()}</p>
                    <Listings name="Smootherstep".into() listings=vec![listing] />
                </Section>
            }
        });
        let others = Engine::ALL.iter().filter(|other| **other != engine);
        let others = Vec::from_iter(others.copied().map(Topic::Engine));
        let (heading, href) = (
            Line::EngineHeading.with(&about),
            app_link(&[("engine", engine.key())]),
        );
        let body = view! {
            <Opening heading lead=description.clone() action=Line::SeeThemMove href>
                <span>{Line::EngineVersion.say()} " " <span lang="en">{engine.version()}</span></span>
            </Opening>
            <Section title=Line::EngineDifferences>{differences}</Section>
            <Section title=Line::EngineCurves>
                <div class="cards">{cards}</div>
            </Section>
            {lacking
                .map(|topics| {
                    view! {
                        <Section title=Line::EngineLacks>
                            <Links topics />
                        </Section>
                    }
                })}
            {example}
            <Section title=Line::OtherEngines>
                <Links topics=others />
            </Section>
        };
        Article {
            title: Line::EngineTitle.with(&about),
            description,
            body: body.into_any(),
        }
    })
}
