//! Choosing and tuning a follower, converting a lerp to one, and its engines' own calls.

use kankyu::follow::{Kind, Quantity};
use kankyu::input::{number, rounded};
use kankyu_snippets::follow::builtins;
use leptos::prelude::*;

use crate::components::buttons::SettingButton;
use crate::components::copy::CopyCall;
use crate::components::curve_name::Identifier;
use crate::components::dials::Dials;
use crate::components::field::Field;
use crate::components::menu::{Menu, on_choice, options_of};
use crate::components::remark::Remark;
use crate::context::{say, t, use_store};
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::state::choices::{Choice, FrameRate, Unit};
use crate::state::dial::Dial;
use crate::state::follow::FollowerInput;
use crate::state::page::Page;

#[component]
pub fn FollowControls() -> impl IntoView {
    let store = use_store();
    let follower = store.select(|page| page.follow.follower.clone());
    let hold = |page: &mut Page, follower| {
        page.set_follower(follower);
        Ok(())
    };
    let dials = Signal::derive(move || {
        Dial::of_follower(
            &follower.read(),
            |page| &page.follow.follower,
            hold,
            |_| None,
        )
    });
    let facts = derived(move || {
        let facts = follower.read().facts();
        [
            Unit::Seconds.label(facts.lag_seconds),
            percent(facts.overshoot).into(),
            Unit::Seconds.label(facts.settle_seconds),
        ]
    });
    let fact = move |(index, name): (usize, Key)| {
        view! {
            <div>
                <dt>{t(name)}</dt>
                <dd>{say(move || facts.read()[index].clone())}</dd>
            </div>
        }
    };
    let range = move || {
        let follower = follower.read();
        let jump = rounded(follower.facts().largest_jump, 3);
        let is_slowed = follower.max_speed().is_some()
            && follower
                .wrap()
                .is_none_or(|wrap| follower.facts().largest_jump < wrap / 2.0);
        is_slowed.then(|| view! { <p class="caption">{t(Key::FactsUpTo.with("jump", jump))}</p> })
    };
    let calls = move || {
        let row = |builtin: kankyu_snippets::follow::Builtin| {
            view! {
                <li data-testid="engine">
                    <p>
                        <b>{builtin.engine}</b>
                        <CopyCall text=Signal::stored(builtin.call.clone()) />
                    </p>
                    <p>
                        <Identifier text=builtin.call.clone() />
                    </p>
                    <p class="verdict">{t(Message::from(builtin.difference))}</p>
                </li>
            }
        };
        let rows = Vec::from_iter(builtins(&follower.read()).into_iter().map(row));
        (!rows.is_empty()).then(|| {
            view! {
                <h3>{t(Key::BuiltIn)}</h3>
                <ul class="engines">{rows}</ul>
            }
        })
    };
    view! {
        <div class="box controls">
            <div class="tabs">
                {Kind::all().into_iter().map(|value| view! { <SettingButton value /> }).collect_view()}
            </div>
            <div class="tuning" data-testid="tuning">
                <Dials dials />
                <QuantityRow />
            </div>
            <Remark />
            <dl class="facts">
                {[Key::Lag, Key::Overshoot, Key::Settles].into_iter().enumerate().map(fact).collect_view()}
            </dl>
            {range}
            <Converter />
            {calls}
        </div>
    }
}

/// Whether it follows a position or an angle.
#[component]
fn QuantityRow() -> impl IntoView {
    let store = use_store();
    let quantity = store.select(|page| Quantity::wrapping_at(page.follow.follower.wrap()));
    let options = Signal::derive(move || {
        let other = quantity.read().is_none().then_some(Key::FollowsOther);
        options_of(other, Quantity::all())
    });
    let value = Signal::derive(move || quantity.get().map_or("", Quantity::word).into());
    let on_pick = on_choice(move |quantity| {
        store.try_edit(|page| page.set_quantity(quantity));
    });
    view! {
        <div class="row" tabindex="-1">
            <b tabindex="-1">{t(Key::Follows)}</b>
            <Menu label=t(Key::Follows) options value on_pick />
            <small>{t(Key::FollowsHelp)}</small>
        </div>
    }
}

/// The per-frame lerp that lags as the follower does. Typing one gives the damping that replaces it.
#[component]
fn Converter() -> impl IntoView {
    let store = use_store();
    let field = move |title: Key, input: FollowerInput, what: &'static str| {
        let value = Signal::derive(move || rounded(store.page().lerp(input), 3).to_string());
        let on_commit = Callback::new(move |text: String| {
            store.try_edit(|page| page.set_lerp(input, number(&text, what)?))
        });
        view! { <label>{t(title)} <Field class="number" label=t(title) value on_commit /></label> }
    };
    let rate = Signal::derive(move || store.page().follow.lerp_rate.word().into());
    let on_pick = on_choice(move |rate: FrameRate| {
        store.try_edit(|page| page.set_lerp_rate(rate));
    });
    view! {
        <h3>{t(Key::ConvertLerp)}</h3>
        <div class="converter">
            {field(Key::LerpShare, FollowerInput::Share, "share")}
            {field(Key::LerpSpeed, FollowerInput::Speed, "speed")}
            <label>
                {t(Key::TunedAt)}
                <Menu label=t(Key::TunedAt) options=options_of(None, FrameRate::all()) value=rate on_pick />
            </label>
        </div>
    }
}
