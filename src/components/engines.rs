//! The chosen curve in every engine.

use kankyu::engines::{Engine, Likeness};
use kankyu_snippets::{Host, timed_call};
use leptos::prelude::*;

use super::card::VISIBLE_GAP;
use super::copy::CopyCall;
use super::curve_name::Identifier;
use crate::browser::elements;
use crate::context::{say, t, use_store};
use crate::draw::plot::{Plot, outline};
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::state::export::Form;
use crate::state::settings::Setting;

/// The picked engine comes first.
#[component]
pub fn EngineList() -> impl IntoView {
    let picked = use_store().select(|page| page.engine);
    let engines = move || {
        let mut engines = Engine::ALL.to_vec();
        engines.sort_by_key(|engine| Some(*engine) != picked.get());
        engines
    };
    view! {
        <ul class="engines">
            <For each=engines key=|engine| engine.key() let(engine)>
                <EngineRow engine />
            </For>
        </ul>
    }
}

#[component]
fn EngineRow(engine: &'static Engine) -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let port = derived(move || engine.port(&curve.read()));
    let call = store.select(move |page| {
        let (seconds, mut options) = (page.motion().seconds(), page.options(None));
        options.timing = page.motion().timing;
        let offset = Host::of(engine)?.offset_call(page.curve(), seconds, &options);
        offset.or_else(|| timed_call(&port.read().nearest.as_ref()?.curve, seconds, &options))
    });
    let is_same = move || port.read().likeness == Likeness::Same;
    let verdict = move || match &port.read().nearest {
        Some(_) if is_same() => Key::EngineSame.into(),
        Some(near) if near.error <= VISIBLE_GAP => Key::EngineLooksSame.into(),
        Some(near) => Key::EngineDiffers.with("gap", percent(near.error)),
        None if call.read().is_some() => Key::EngineHasOwn.into(),
        None => Key::EngineLacks.into(),
    };
    let exact_gap = move || {
        Some(percent(
            port.read().nearest.as_ref().filter(|_| !is_same())?.error,
        ))
    };
    let text = derived(move || Some(call.read().as_ref()?.code.clone()));
    let differences = move || {
        let differences = call.get().into_iter().flat_map(|call| call.differences);
        differences
            .map(|difference| view! { <p class="verdict">{t(difference)}</p> })
            .collect_view()
    };
    let overlay = move || {
        let near = port
            .read()
            .nearest
            .as_ref()
            .filter(|near| near.error > VISIBLE_GAP)
            .map(|near| outline(&near.curve, 160));
        let played = near.or_else(|| Some(call.get()?.approximation?.points));
        played
            .map(|points| Plot::beside(&curve.read(), &points).sketch())
            .unwrap_or_default()
    };
    let show_code = move |_| {
        if let Some(host) = Host::of(engine) {
            store.edit(|page| Form::In(host).apply(page));
            elements::reveal("[data-testid=snippet]");
        }
    };
    view! {
        <li data-testid="engine" data-engine=engine.key()>
            <p>
                <b>{t(Message::name(engine.title()))}</b>
                <span class="verdict" class:same=is_same title=exact_gap>{say(verdict)}</span>
                <button type="button" class="link" on:click=show_code>
                    {say(move || if is_same() { Key::EngineExample } else { Key::PlugOursIn }.into())}
                </button>
            </p>
            <p hidden=move || text.read().is_none()>
                {move || text.get().map(|text| view! { <Identifier text /> })}
                <CopyCall text=Signal::derive(move || text.get().unwrap_or_default()) />
            </p>
            {differences}
            <span class="overlay" aria-hidden="true" inner_html=overlay></span>
        </li>
    }
}
