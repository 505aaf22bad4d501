//! The chosen curve in every engine.

use kankyu::engines::{Engine, Likeness};
use kankyu::springs;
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
use crate::reactive::{Derived, Removable, derived};
use crate::state::export::Form;
use crate::state::settings::Setting;

/// The groups of the list.
const OWN: usize = 0;
const OTHERS: usize = 1;
const SAME: usize = 2;

/// The picked engine comes first. The others that have just the same curve are folded away.
#[component]
pub fn EngineList() -> impl IntoView {
    let store = use_store();
    let (picked, curve) = (
        store.select(|page| page.engine),
        store.select(|page| page.curve().clone()),
    );
    let lines = store.select(|page| {
        let mut lines = springs::lines(page.curve(), page.motion().seconds());
        lines.sort_by_key(|line| {
            page.engine
                .is_none_or(|engine| engine.title() != line.dialect)
        });
        lines
    });
    let groups = derived(move || {
        let (mut groups, lines) = (<[Vec<&Engine>; 3]>::default(), lines.read());
        let has_line = |engine: &Engine| lines.iter().any(|line| line.dialect == engine.title());
        for &engine in Engine::ALL.iter().filter(|engine| !has_line(engine)) {
            let group = match engine.port(&curve.read()).likeness {
                _ if picked.get() == Some(engine) => OWN,
                Likeness::Same => SAME,
                _ => OTHERS,
            };
            groups[group].push(engine);
        }
        groups
    });
    let is_unfolded = RwSignal::new(false);
    let list = move |group: usize| {
        view! {
            <ul class="engines" hidden=move || groups.read()[group].is_empty()>
                <For each=move || groups.read()[group].clone() key=|engine| engine.key() let(engine)>
                    <EngineRow engine />
                </For>
            </ul>
        }
    };
    let same = move || {
        let titles = Vec::from_iter(groups.read()[SAME].iter().map(|engine| engine.title()));
        Key::SameIn.with("engines", titles.join(", "))
    };
    view! {
        {list(OWN)}
        <SpringLines lines />
        {list(OTHERS)}
        <details class="same-in" hidden=move || groups.read()[SAME].is_empty() on:toggle=move |_| is_unfolded.update(|is_open| *is_open ^= true)>
            <summary>{say(same)}</summary>
            <Show when=move || is_unfolded.get()>
                <Removable>{list(SAME)}</Removable>
            </Show>
        </details>
    }
}

/// A spring in each library that has springs of its own.
#[component]
fn SpringLines(lines: Derived<Vec<springs::Line>>) -> impl IntoView {
    let row = |line: springs::Line| {
        view! {
            <li data-testid="spring" data-dialect=line.dialect>
                <p><b>{line.dialect}</b> <CopyCall text=Signal::stored(line.code.clone()) /></p>
                <p><Identifier text=line.code.clone() /></p>
                {line.caveats.into_iter().map(|caveat| view! { <p class="verdict">{t(caveat)}</p> }).collect_view()}
            </li>
        }
    };
    view! { <ul class="engines" hidden=move || lines.read().is_empty()>{move || lines.get().into_iter().map(row).collect_view()}</ul> }
}

#[component]
fn EngineRow(engine: &'static Engine) -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let port = derived(move || engine.port(&curve.read()));
    let call = store.select(move |page| {
        let (seconds, options) = (
            page.motion().seconds(),
            page.options().with_motion(page.motion()),
        );
        let offset =
            Host::of(engine).and_then(|host| host.offset_call(page.curve(), seconds, &options));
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
                <button type="button" class="link" hidden=Host::of(engine).is_none() on:click=show_code>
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
