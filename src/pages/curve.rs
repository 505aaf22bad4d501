//! A named curve's page.

use kankyu::Motion;
use kankyu::{Curve, Entry};
use kankyu_snippets::{self as snippets, Format, Language, NameOrder};
use leptos::prelude::*;

use super::edition::{Line, app_link, line_by_id, said};
use super::formula::{self, Formula};
use super::frame::{Opening, Section};
use super::in_engines::{self, InEngines};
use super::listings::{Listing, Listings, options};
use super::pictures::{Card, Graph, Lane, Run, Stage};
use super::topic::curve_folder;
use super::topic::{Article, Links, Topic, Writer};
use crate::components::curve_graph::legend;
use crate::components::curve_name::direction_title;
use crate::components::curve_name::searched_name;
use crate::components::facts::named_facts;
use crate::components::graph::Legend;
use crate::draw::ink::Ink;
use crate::draw::plot::Plot;
use crate::locale::{self, Key, Message};
use crate::state::cards::catalogue;
use crate::state::choices::Unit;
use crate::state::recipe::using;

/// The name that people search for it by.
pub fn name(Entry { curve, label, .. }: &Entry) -> String {
    let [family, own] = [curve.title(), label].map(|name| said(Message::name(name)));
    searched_name(curve).unwrap_or_else(|| match curve.family() {
        _ if label.ends_with("()") => format!("CSS {label}"),
        "steps" | "cubic-bezier" if curve.title() != "Steps" => curve.title().into(),
        "steps" => format!("CSS steps(): {label}"),
        _ if family == own => own,
        _ => Line::NameInFamily.with(&[("family", &family), ("name", &own)]),
    })
}

/// When to use it: the curve's own text or else its direction's, then its family's.
pub fn advice(entry: &Entry) -> Vec<String> {
    let by_direction = || {
        line_by_id(&format!(
            "use-direction-{}",
            entry.curve.direction()?.name()
        ))
    };
    let own = line_by_id(&format!("use-{}", curve_folder(entry))).or_else(by_direction);
    let family = line_by_id(&format!("use-family-{}", entry.curve.family()));
    own.into_iter().chain(family).collect()
}

/// A family's other directions and the families on either side of it, or else the rest of its section.
fn neighbours(entry: &'static Entry) -> Vec<&'static Entry> {
    let section = catalogue().iter().filter(|it| it.section == entry.section);
    let others = section.clone().filter(|other| *other != entry);
    if entry.curve.direction().is_none() {
        return others.collect();
    }
    let alike =
        Vec::from_iter(section.filter(|it| it.curve.direction() == entry.curve.direction()));
    let at = alike.iter().position(|it| *it == entry).unwrap_or(0);
    let beside = [at + alike.len() - 1, at + 1].map(|at| alike[at % alike.len()]);
    let family = others.filter(|other| other.label == entry.label);
    family.chain(beside).collect()
}

fn listings(curve: &Curve, seconds: f64) -> Vec<Listing> {
    let mut listings = Listing::in_every_language(|mut options| {
        options.order = NameOrder::EaseFirst;
        snippets::snippet(curve, &options)
    });
    let motion = Motion::over(curve.clone(), seconds);
    let css = snippets::export(&motion, Format::Css, &options(Language::default()));
    listings.extend(css.ok().and_then(Listing::css));
    listings
}

pub fn prepare(entry: &'static Entry) -> Writer {
    let curve = &entry.curve;
    let seconds = curve.natural_seconds().unwrap_or(1.0);
    let (facts, ink) = (curve.facts(), Ink::of(curve));
    let (plot, run) = (Plot::of(curve, (seconds, "s")), Run::of(curve));
    let (listings, ports) = (listings(curve, seconds), in_engines::ports(curve, seconds));
    let formula = formula::of(curve);
    let recipes = Vec::from_iter(using(curve).into_iter().map(Topic::Recipe));
    let neighbours = neighbours(entry).into_iter();
    let neighbours =
        Vec::from_iter(neighbours.map(|it| (Topic::Curve(it), Card::moving(&it.curve))));
    Box::new(move || {
        let (name, feel) = (name(entry), said(locale::description(&facts)));
        let about = [("name", &*name), ("feel", &*feel)];
        let (title, description) = (
            Line::CurveTitle.with(&about),
            Line::CurveDescription.with(&about),
        );
        let text = curve.to_string();
        let tune = app_link(&[
            ("view", "tune"),
            ("curve", &text),
            ("order", NameOrder::EaseFirst.key()),
        ]);
        let spelt = curve
            .direction()
            .map(|_| view! { <span>{curve.title()} " " <b>{direction_title(curve)}</b></span> });
        let fact = |(name, value)| {
            view! {
                <div>
                    <dt>{said(name)}</dt>
                    <dd>{said(value)}</dd>
                </div>
            }
        };
        let facts = named_facts(&facts, &curve.clone().into(), Unit::Seconds).map(fact);
        let advice = advice(entry)
            .into_iter()
            .map(|text| view! { <p>{text}</p> })
            .collect_view();
        let cards = neighbours
            .iter()
            .map(|(topic, card)| card.view(topic.name(), topic.href(), None))
            .collect_view();
        let recipes = (!recipes.is_empty()).then(|| {
            view! {
                <p class="hint">{said(Key::UsedIn)}</p>
                <Links topics=recipes.clone() />
            }
        });
        let (lane, formula) = (run.clone(), formula.clone());
        let ghost = (!curve.is_offset()).then(|| view! { <Lane run=run.evenly() ink=Ink::DIM /> });
        let body = view! {
            <article class=ink.name()>
                <Opening heading=name.clone() lead=feel.clone() action=Line::TuneIt href=tune>
                    {spelt}
                    <code>{text}</code>
                </Opening>
                <div class="pair">
                    <div class="box motion">
                        <Stage seconds>
                            <Lane run=lane ink />
                            {ghost}
                        </Stage>
                        <Legend lines=legend(curve) />
                        <Graph plot=plot.clone() label=feel dot=run.clone() />
                        <dl class="facts">{facts}</dl>
                    </div>
                    <Listings name listings=listings.clone() />
                </div>
                <div class="pair">
                    <Section title=Line::WhenToUse>{advice} {recipes}</Section>
                    {formula
                        .map(|formula| {
                            view! {
                                <Section title=Line::Formula>
                                    <Formula formula />
                                </Section>
                            }
                        })}
                </div>
                <InEngines curve ports=ports.clone() />
                <Section title=Line::Neighbours>
                    <div class="cards">{cards}</div>
                </Section>
            </article>
        };
        Article {
            title,
            description,
            body: body.into_any(),
        }
    })
}
