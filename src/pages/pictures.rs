//! The app's graphs, cards and sprite, moved by CSS alone.

use kankyu::Curve;
use leptos::prelude::*;

use super::edition::{add_motion, styled};
use crate::components::canvas::StandIn;
use crate::components::curve_name::Identifier;
use crate::draw::ink::Ink;
use crate::draw::plot::{Plot, outline, widened};
use crate::draw::stand_ins::{easing, on_card, percent};
use crate::draw::thumbnail::Thumbnail;

/// A sprite's way along a lane, as the properties that `style/stand-ins.css` reads.
#[derive(Clone)]
pub struct Run(String);

impl Run {
    /// `range` is the least and the greatest value that must stay in view.
    fn new(easing: &str, (low, high): (f64, f64)) -> Self {
        let span = 0.86 / (high - low);
        let [from, span] = [0.07 - low * span, span].map(percent);
        Self(format!("--from:{from};--span:{span};--ease:{easing}"))
    }

    pub fn of(curve: &Curve) -> Self {
        Self::new(&easing(curve), widened((0.0, 1.0), &outline(curve, 48)))
    }

    /// The same way at an even pace.
    pub fn evenly(&self) -> Self {
        Self(format!("{};--ease:linear", self.0))
    }

    /// Through values from 0 to 1, at equal steps of time.
    pub fn through(values: &[f64]) -> Self {
        let stops = Vec::from_iter(values.iter().map(|value| format!("{value:.3}")));
        let end = stops.last().map_or("1", String::as_str);
        let easing = format!("linear({});--end:{end}", stops.join(","));
        Self::new(&easing, (0.0, 1.0))
    }
}

/// Sprites that move together, each in a [`Lane`].
#[component]
pub fn Stage(seconds: f64, children: Children) -> impl IntoView {
    add_motion(&format!(".motion{{--seconds:{seconds}}}"));
    view! {
        <div class="lanes" data-testid="stage">
            {children()}
        </div>
    }
}

#[component]
pub fn Lane(run: Run, ink: Ink, #[prop(optional)] label: Option<String>) -> impl IntoView {
    view! {
        <div class=format!("lane {}", ink.name()) id=styled(&run.0)>
            {label.map(|label| view! { <small>{label}</small> })}
            <div aria-hidden="true">
                <StandIn />
            </div>
        </div>
    }
}

#[component]
pub fn Graph(
    plot: Plot,
    /// What it shows, for those who cannot see it.
    label: String,
    /// The run of the curve along which a dot goes.
    #[prop(optional)]
    dot: Option<Run>,
) -> impl IntoView {
    let [bottom, top] = [0.0, 1.0].map(|value| plot.place(0.0, value).1);
    let [top, rise] = [top, bottom - top].map(percent);
    let id = dot.map(|run| styled(&format!("--top:{top};--rise:{rise};{}", run.0)));
    view! {
        <div class="graph" id=id>
            <div role="img" aria-label=label inner_html=plot.svg()></div>
        </div>
    }
}

/// A curve's thumbnail, as a link.
#[derive(Clone)]
pub struct Card {
    curve: Curve,
    svg: String,
    motion: Option<String>,
}

impl Card {
    pub fn moving(curve: &Curve) -> Self {
        let picture = Thumbnail::new(curve.clone(), Ink::of(curve));
        Self {
            motion: Some(on_card(&picture)),
            ..Self::still(curve)
        }
    }

    pub fn still(curve: &Curve) -> Self {
        Self {
            curve: curve.clone(),
            svg: Thumbnail::new(curve.clone(), Ink::of(curve)).svg(),
            motion: None,
        }
    }

    pub fn view(&self, name: String, href: String, note: Option<String>) -> AnyView {
        let sprite = self.motion.as_ref().map(|rule| {
            add_motion(rule);
            view! { <StandIn /> }
        });
        let curve = sprite.is_some().then(|| self.curve.to_string());
        view! {
            <a class=format!("card {}", Ink::of(&self.curve).name()) href=href data-curve=curve>
                <Identifier text=name />
                <span class="picture" aria-hidden="true">
                    <span inner_html=self.svg.clone()></span>
                    {sprite}
                </span>
                {note.map(|note| view! { <small>{note}</small> })}
            </a>
        }
        .into_any()
    }
}
