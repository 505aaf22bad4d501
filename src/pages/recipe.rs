//! A recipe's page.

use kankyu::recipes::{Drive, Recipe, Slider, Track, Unit};
use kankyu_snippets::{Language, recipe};
use leptos::prelude::*;

use super::edition::{Line, app_link, said};
use super::frame::{Opening, Section};
use super::listings::{Listing, Listings, options};
use super::scene::Film;
use super::topic::{Article, Links, Topic, Writer};
use crate::draw::ink::Ink;
use crate::features::recipes::card::sketch;
use crate::features::recipes::scenes::Scene;
use crate::figures::short;
use crate::locale::Message;
use crate::state::cards::base_preset;
use crate::state::recipe::part_name;

fn listings(recipe: &Recipe) -> Vec<Listing> {
    let listing = |&language: &Language| {
        let code = recipe::code(recipe, &options(language))?;
        Some(Listing::new(
            language.key(),
            language.title(),
            code,
            language,
        ))
    };
    let component = recipe::unity_component(recipe, &options(Language::CSharp));
    let component = Listing::new("unity", "Unity", component, Language::CSharp);
    let css = recipe::css(recipe, &options(Language::default())).and_then(Listing::css);
    // The component repeats the C#, which costs little in gzip only if it follows at once.
    let after_csharp = recipe::LANGUAGES
        .iter()
        .position(|it| *it == Language::CSharp);
    let mut listings = Vec::from_iter(recipe::LANGUAGES.iter().filter_map(listing).chain(css));
    listings.insert(after_csharp.map_or(0, |index| index + 1), component);
    listings
}

/// A track's curve or follower, which leads to the page about it.
fn track_row(recipe: &Recipe, track: &Track, drive: &Drive) -> AnyView {
    let topic = match drive.curve() {
        Some(curve) => Topic::of(&base_preset(curve)),
        None => Some(Topic::Lerp),
    };
    let text = view! { <code>{drive.to_string()}</code> };
    let text = match topic {
        Some(topic) => view! { <a href=topic.href()>{text}</a> }.into_any(),
        None => text.into_any(),
    };
    let seconds = drive.curve().and(recipe.track_seconds(track.name));
    view! {
        <li class=drive.curve().map_or(Ink::SPEED, Ink::of).name()>
            <span class="overlay" aria-hidden="true" inner_html=sketch(drive)></span>
            <b>{said(part_name(track.name))}</b>
            {text}
            <span class="verdict">{seconds.map(|seconds| format!("{} s", short(seconds)))}</span>
        </li>
    }
    .into_any()
}

fn slider_row(recipe: &Recipe, slider: &Slider, value: f64) -> AnyView {
    let unit = match slider.unit {
        Unit::Seconds => " s",
        Unit::Pixels => " px",
        Unit::PixelsPerSecond => " px/s",
        Unit::Degrees => "°",
        _ => "",
    };
    view! {
        <div>
            <dt>{said(part_name(slider.name))} " " <b>{short(value) + unit}</b></dt>
            <dd>{said(Message::help_with(recipe.key(), slider.name, slider.about))}</dd>
        </div>
    }
    .into_any()
}

pub fn prepare(key: &'static str) -> Writer {
    let recipe = Recipe::named(key).expect("every topic's recipe is a stock one");
    let (film, listings) = (Film::of(&recipe), listings(&recipe));
    Box::new(move || {
        let (name, why) = (Topic::Recipe(key).name(), said(Scene::of(&recipe).why));
        let about = [("name", &*name), ("why", &*why)];
        let (title, description) = (
            Line::RecipeTitle.with(&about),
            Line::RecipeDescription.with(&about),
        );
        let tracks = recipe
            .tracks()
            .map(|(track, drive)| track_row(&recipe, track, drive))
            .collect_view();
        let sliders = recipe
            .sliders()
            .map(|(slider, value)| slider_row(&recipe, slider, value))
            .collect_view();
        let topics = Vec::from_iter(Topic::recipes().filter(|other| *other != Topic::Recipe(key)));
        let href = app_link(&[("view", "recipes"), ("recipe", key)]);
        let body = view! {
            <Opening heading=name.clone() lead=why action=Line::TuneIt href />
            <div class="pair">
                <div class="box motion">{film.view(name.clone())} <ul class="tracks">{tracks}</ul></div>
                <Listings name listings=listings.clone() />
            </div>
            <Section title=Line::RecipeSettings>
                <dl class="settings">{sliders}</dl>
            </Section>
            <Section title=Line::OtherRecipes>
                <Links topics />
            </Section>
        };
        Article {
            title,
            description,
            body: body.into_any(),
        }
    })
}
