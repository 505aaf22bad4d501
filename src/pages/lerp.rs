//! Why a lerp in each frame depends on the frame rate. Its figures come from playing the frames.

use std::iter::successors;

use kankyu::follow::Follower;
use leptos::prelude::*;

use super::edition::{Line, app_link, said};
use super::formula::{Maths, mathml};
use super::frame::{Opening, Section};
use super::listings::{Listing, Listings};
use super::pictures::{Graph, Lane, Run, Stage};
use super::topic::{Article, Topic, Writer};
use crate::draw::ink::Ink;
use crate::draw::plot::{self, Plot};
use crate::figures::{percent, short};
use crate::locale::Key;

/// The lerp closes this share of the gap in each frame, and was tuned at this many frames a second.
const SHARE: f64 = 0.1;
const TUNED_AT: f64 = 60.0;
const RATES: [u32; 3] = [30, 60, 144];

/// From a position and a frame's seconds to the next position, with the target at 1.
type Step<'a> = &'a dyn Fn(f64, f64) -> f64;

/// The position at each frame of one second.
fn played(step: Step, rate: u32) -> Vec<f64> {
    let positions = successors(Some(0.0), |&at| Some(step(at, 1.0 / f64::from(rate))));
    positions.take(rate as usize + 1).collect()
}

fn at_rate(rate: u32) -> String {
    Line::LerpRate.with(&[("rate", &rate.to_string())])
}

fn figure(step: Step, title: String) -> AnyView {
    let mut graph = Plot {
        end: (1.0, "s"),
        range: (0.0, 1.0),
        ..Plot::default()
    };
    let mut lanes = Vec::new();
    for (index, rate) in RATES.into_iter().enumerate() {
        let (positions, ink) = (played(step, rate), Ink::nth(index));
        let times = (0..).map(|frame| f64::from(frame) / f64::from(rate));
        let points = times.zip(positions.iter().copied()).collect();
        // Lines that lie on one another must all be seen.
        graph.lines.push(plot::Line::new(
            ink,
            ["curve", "dashed", "dotted"][index],
            points,
        ));
        lanes.push(view! { <Lane run=Run::through(&positions) ink label=at_rate(rate) /> });
    }
    view! {
        <section class="box motion">
            <h2>{title}</h2>
            <Stage seconds=1.0>{lanes}</Stage>
            <Graph plot=graph label=said(Key::GraphOverTable.with("title", Key::Position)) />
        </section>
    }
    .into_any()
}

fn table(steps: [(String, Step); 3]) -> AnyView {
    let row = |rate: u32| {
        let covered = |(_, step): &(String, Step)| view! { <td>{percent(played(*step, rate)[rate as usize / 2])}</td> };
        view! {
            <tr>
                <th scope="row">{at_rate(rate)}</th>
                {steps.iter().map(covered).collect_view()}
            </tr>
        }
    };
    let heading = |(name, _): &(String, Step)| view! { <th scope="col">{name.clone()}</th> };
    view! {
        <table>
            <caption>{Line::LerpTable.say()}</caption>
            <thead>
                <tr>
                    <th scope="col">{said(Key::FrameRate)}</th>
                    {steps.iter().map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{[10].into_iter().chain(RATES).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn prepare() -> Writer {
    let damp = Follower::from_lerp(SHARE, TUNED_AT).expect("the share is in range");
    let listings =
        Listing::in_every_language(|options| kankyu_snippets::follow::snippet(&damp, &options));
    Box::new(move || {
        let by_share: Step = &|at, _| at + (1.0 - at) * SHARE;
        let by_speed: Step = &|at, dt| at + (1.0 - at) * SHARE * TUNED_AT * dt;
        let damped: Step = &|mut at, dt| {
            damp.step(&mut at, &mut 0.0, 1.0, dt);
            at
        };
        let [share, speed, rate] = [SHARE, SHARE * TUNED_AT, TUNED_AT].map(short);
        let half_life = short(damp.get("half-life").unwrap_or_default());
        let figures = [
            ("share", &*share),
            ("speed", &*speed),
            ("rate", &*rate),
            ("half-life", &*half_life),
        ];
        let [cause, delta, fix, convert, spring] = [
            Line::LerpCause,
            Line::LerpDelta,
            Line::LerpFix,
            Line::LerpConvert,
            Line::LerpSpring,
        ]
        .map(|line| view! { <p>{line.with(&figures)}</p> });
        let table = table([
            (format!("lerp(a, b, {share})"), by_share),
            (format!("lerp(a, b, {speed} * dt)"), by_speed),
            (said(Key::FollowerDamp), damped),
        ]);
        let equation = |latex| {
            view! {
                <Maths>
                    <div class="equation" inner_html=mathml(latex)></div>
                </Maths>
            }
        };
        let (href, listings) = (
            app_link(&[("view", "follow"), ("follow", &damp.to_string())]),
            listings.clone(),
        );
        let body = view! {
            <Opening heading=Topic::Lerp.name() lead=Line::LerpDescription.say() action=Line::LerpAction href />
            <div class="pair">
                {figure(by_share, said(Key::LerpLanes.with("share", share.clone())))}
                {figure(damped, Line::LerpDamped.with(&figures))}
            </div>
            <div class="pair">
                <Section title=Line::TheCause>{cause} {delta} {table}</Section>
                <Section title=Line::TheFix>
                    {fix} {equation(r"a\gets b+(a-b)\cdot 2^{-\mathit{dt}/h}")} {convert}
                    {equation(r"h=-\frac{\ln 2}{r\ln(1-s)}")} {spring}
                </Section>
            </div>
            <Listings name=said(Key::FollowerDamp) listings />
        };
        Article {
            title: Line::LerpTitle.say(),
            description: Line::LerpDescription.say(),
            body: body.into_any(),
        }
    })
}
