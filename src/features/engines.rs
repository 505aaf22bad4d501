//! The chosen curve in every engine.

use kankyu::engines::{Engine, Likeness};
use kankyu::{Curve, Motion, springs};
use kankyu_snippets::{Call, Host, Unsupported};
use leptos::prelude::*;

use crate::browser::elements;
use crate::components::card::VISIBLE_GAP;
use crate::components::copy::CopyCall;
use crate::components::curve_name::Identifier;
use crate::context::{say, t, use_store};
use crate::draw::plot::{Plot, outline};
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, Removable, derived};
use crate::state::Outcome;
use crate::state::code::Code;
use crate::state::export::Form;
use crate::state::settings::Setting;

/// The groups of the list.
const OWN: usize = 0;
const OTHERS: usize = 1;
const SAME: usize = 2;

type SpringLine = Result<springs::Line, springs::Refusal>;

fn dialect(line: &SpringLine) -> &'static str {
    line.as_ref()
        .map_or_else(|refusal| refusal.dialect, |line| line.dialect)
}

/// The engine's own call for a motion, whose `nearest` curve it has. `None` if it has no such call.
pub fn engine_call(
    engine: &'static Engine,
    motion: &Motion,
    nearest: Option<&Curve>,
) -> Option<Result<Call, Unsupported>> {
    let offset = Host::of(engine).and_then(|host| host.offset_call(motion));
    offset.or_else(|| {
        kankyu_snippets::call(&Motion {
            curve: nearest?.clone(),
            duration: Some(motion.seconds()),
            ..motion.clone()
        })
    })
}

/// The call of an engine that has no examples, if it plays just this motion.
pub fn lone_call(engine: &'static Engine, motion: &Motion) -> Outcome<Code> {
    let refusal = |cause: Message| Message::Sentences(vec![cause, Key::FunctionHoldsIt.into()]);
    let lines = springs::motion_lines(motion);
    let (text, notes) = match lines
        .into_iter()
        .find(|line| dialect(line) == engine.title())
    {
        Some(line) => {
            let line = line.map_err(|it| refusal(it.setting.into()))?;
            (
                line.code,
                Vec::from_iter(line.caveats.into_iter().map(Message::from)),
            )
        }
        None => {
            let port = engine.port(&motion.curve);
            let same = port.nearest.filter(|_| port.likeness == Likeness::Same);
            let call = engine_call(engine, motion, same.as_ref().map(|it| &it.curve))
                .ok_or_else(|| refusal(Key::EngineLacksCurve.with("engine", engine.title())))?
                .map_err(|cause| refusal(cause.into()))?;
            (
                call.code,
                Vec::from_iter(call.differences.into_iter().map(Message::from)),
            )
        }
    };
    Ok(Code {
        text,
        seconds: motion.seconds(),
        note: (!notes.is_empty()).then_some(Message::Sentences(notes)),
        ..Code::default()
    })
}

/// The picked engine comes first. The others that have just the same curve are folded away.
#[component]
pub fn EngineList() -> impl IntoView {
    let store = use_store();
    let (picked, curve) = (
        store.select(|page| page.engine),
        store.select(|page| page.curve().clone()),
    );
    let lines = store.select(|page| {
        let mut lines = springs::motion_lines(page.motion());
        let is_picked =
            |line: &SpringLine| page.engine.is_some_and(|it| it.title() == dialect(line));
        lines.sort_by_key(|line| (!is_picked(line), line.is_err()));
        lines
    });
    let groups = derived(move || {
        let (mut groups, lines) = (<[Vec<&Engine>; 3]>::default(), lines.read());
        let has_line = |engine: &Engine| lines.iter().any(|line| dialect(line) == engine.title());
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
        <details
            class="same-in"
            hidden=move || groups.read()[SAME].is_empty()
            on:toggle=move |_| is_unfolded.update(|is_open| *is_open ^= true)
        >
            <summary>{say(same)}</summary>
            <Show when=move || is_unfolded.get()>
                <Removable>{list(SAME)}</Removable>
            </Show>
        </details>
    }
}

fn spring_row(line: SpringLine) -> AnyView {
    match line {
        Err(refusal) => view! {
            <li data-dialect=refusal.dialect>
                <p>
                    <b>{refusal.dialect}</b>
                </p>
                <p class="verdict">{t(refusal.setting)} " " {t(Key::FunctionHoldsIt)}</p>
            </li>
        }
        .into_any(),
        Ok(line) => view! {
            <li data-testid="spring" data-dialect=line.dialect>
                <p>
                    <b>{line.dialect}</b>
                    <CopyCall text=Signal::stored(line.code.clone()) />
                </p>
                <p>
                    <Identifier text=line.code.clone() />
                </p>
                {line.caveats.into_iter().map(|caveat| view! { <p class="verdict">{t(caveat)}</p> }).collect_view()}
            </li>
        }
        .into_any(),
    }
}

/// A spring in each library that has springs of its own.
#[component]
fn SpringLines(lines: Derived<Vec<SpringLine>>) -> impl IntoView {
    view! {
        <ul class="engines" hidden=move || lines.read().is_empty()>
            {move || lines.get().into_iter().map(spring_row).collect_view()}
        </ul>
    }
}

#[component]
fn EngineRow(engine: &'static Engine) -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let port = derived(move || engine.port(&curve.read()));
    let offered = store.select(move |page| {
        engine_call(
            engine,
            page.motion(),
            port.read().nearest.as_ref().map(|near| &near.curve),
        )
    });
    let call = derived(move || offered.get()?.ok());
    let refusal = move || {
        let setting = match offered.get()?.err()? {
            Unsupported::Delay => springs::Unheld::Delay,
            Unsupported::Count => springs::Unheld::Count,
            _ => springs::Unheld::Loop,
        };
        let way_out = Host::of(engine).map_or(Key::FunctionHoldsIt, |_| Key::ExampleHoldsIt);
        Some(view! { <p class="verdict">{t(setting)} " " {t(way_out)}</p> })
    };
    let is_same = move || port.read().likeness == Likeness::Same;
    let verdict = move || match &port.read().nearest {
        Some(_) if is_same() => Key::EngineSame.into(),
        Some(near) if near.error <= VISIBLE_GAP => Key::EngineLooksSame.into(),
        Some(near) => Key::EngineDiffers.with("gap", percent(near.error)),
        None if offered.read().is_some() => Key::EngineHasOwn.into(),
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
                <span class="verdict" class:same=is_same title=exact_gap>
                    {say(verdict)}
                </span>
                <button type="button" class="link" hidden=Host::of(engine).is_none() on:click=show_code>
                    {say(move || if is_same() { Key::EngineExample } else { Key::PlugOursIn }.into())}
                </button>
            </p>
            <p hidden=move || {
                text.read().is_none()
            }>
                {move || text.get().map(|text| view! { <Identifier text /> })}
                <CopyCall text=Signal::derive(move || text.get().unwrap_or_default()) />
            </p>
            {differences}
            {refusal}
            <span class="overlay" aria-hidden="true" inner_html=overlay></span>
        </li>
    }
}
