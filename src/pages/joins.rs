//! Why chained motions jerk. The figures in its text come from the chains below.

use kankyu::chain::{Chain, Segment};
use leptos::prelude::*;

use super::edition::{Line, app_link, said};
use super::formula::{Maths, mathml};
use super::frame::{Opening, Section};
use super::listings::{Listing, Listings};
use super::pictures::{Graph, Lane, Run, Stage};
use super::topic::{Article, Links, Topic, Writer};
use crate::draw::ink::Ink;
use crate::features::timeline::joins::plots::{plot, speed};
use crate::figures::short;
use crate::locale::Key;

const WALK: &str = "linear~10~1";
const JERKY: &str = "cubic-out~10~1";
const SMOOTH: &str = "hermite~10~1";
/// cocos2d-x's `EaseOut`, which starts at infinite speed.
const SUDDEN: &str = "rate-out~10~1";

const SAMPLES: u32 = 40;

fn after_walk(second: &str) -> Chain {
    let segments = [WALK, second].map(|text| text.parse::<Segment>().expect("it is valid"));
    Chain::new(segments.into()).expect("two segments are a chain")
}

fn figure(chain: &Chain, title: Line) -> AnyView {
    let (seconds, join) = (chain.seconds(), &chain.joins()[0]);
    let share = |step| {
        chain.position(seconds * f64::from(step) / f64::from(SAMPLES)) / chain.position(seconds)
    };
    let run = Run::through(&Vec::from_iter((0..=SAMPLES).map(share)));
    let speeds = Key::JoinSpeeds.with("before", short(join.before));
    let speeds = said(speeds.with("after", short(join.after)));
    // Both graphs have the scale of the faster.
    let mut graph = plot(chain, None, speed);
    graph.range = plot(&after_walk(JERKY), None, speed).range;
    view! {
        <section class="box motion">
            <h2>{title.say()}</h2>
            <Stage seconds>
                <Lane run ink=Ink::nth(1) />
            </Stage>
            <p class="legend">{said(Key::ChainSpeed)}</p>
            <Graph plot=graph label=speeds.clone() />
            <p>{speeds}</p>
        </section>
    }
    .into_any()
}

pub fn prepare() -> Writer {
    let [jerky, smooth, sudden] = [JERKY, SMOOTH, SUDDEN].map(after_walk);
    let listings = Listing::in_every_language(|options| kankyu_snippets::chain(&smooth, &options));
    Box::new(move || {
        let join = &jerky.joins()[0];
        let frame = |from: f64| short(sudden.position(from + 1.0 / 60.0) - sudden.position(from));
        let [before, after, ratio] = [join.before, join.after, join.after / join.before].map(short);
        let (usual, first) = (frame(0.0), frame(join.seconds));
        let figures = [
            ("before", &*before),
            ("after", &*after),
            ("ratio", &*ratio),
            ("usual", &*usual),
            ("first", &*first),
        ];
        let [cause, example, infinite, loops] = [
            Line::JoinsCause,
            Line::JoinsExample,
            Line::JoinsInfinite,
            Line::JoinsLoops,
        ]
        .map(|line| view! { <p>{line.with(&figures)}</p> });
        let fixes = [
            Line::JoinsFixCurve,
            Line::JoinsFixDuration,
            Line::JoinsFixRest,
        ]
        .map(|line| view! { <li>{line.with(&figures)}</li> });
        let related = [
            "hermite(start=0, end=1)",
            "hermite",
            "cubic-out",
            "rate-out",
            "sine-in-out",
        ];
        let topics = Vec::from_iter(
            related
                .iter()
                .filter_map(|text| Topic::of(&text.parse().ok()?)),
        );
        let (href, listings) = (
            app_link(&[("view", "chain"), ("seg", WALK), ("seg", JERKY)]),
            listings.clone(),
        );
        let body = view! {
            <Opening heading=Topic::Joins.name() lead=Line::JoinsDescription.say() action=Line::JoinsAction href />
            <div class="pair">{figure(&jerky, Line::JoinsJerky)} {figure(&smooth, Line::JoinsSmooth)}</div>
            <div class="pair">
                <Section title=Line::TheCause>
                    {cause} <Maths>
                        <div class="equation" inner_html=mathml(r"v=\frac{D}{T}\,f'(t)")></div>
                    </Maths> {example} {infinite}
                </Section>
                <Section title=Line::TheFix>
                    <ol>{fixes}</ol>
                    {loops}
                </Section>
            </div>
            <Listings name=Line::JoinsCode.say() listings />
            <Section title=Line::Neighbours>
                <Links topics />
            </Section>
        };
        Article {
            title: Line::JoinsTitle.say(),
            description: Line::JoinsDescription.say(),
            body: body.into_any(),
        }
    })
}
