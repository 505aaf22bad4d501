//! What stands below the code: its form, and the rarer options behind one button.

use kankyu_snippets::{NOTICE, Precision, library};
use leptos::prelude::*;

use crate::browser::download;
use crate::components::buttons::aria;
use crate::components::field::Field;
use crate::components::menu::ChoiceMenu;
use crate::context::{Store, t, use_store};
use crate::locale::Key;
use crate::reactive::Derived;
use crate::state::cards;
use crate::state::choices::Choice;
use crate::state::code::Code;
use crate::state::export::{Form, Subject, Target};
use crate::state::link::LinkKey;
use crate::state::settings::Setting;

fn save(store: Store, file: &str, text: &str) {
    if download::save(file, text).is_err() {
        store.tell(Key::NotSaved);
    }
}

#[component]
pub fn CodeOptions(subject: Subject, code: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let export = store.select(|page| page.export.clone());
    let (target, form) = (
        move || export.read().target,
        move || export.read().form(subject),
    );
    let forms = Signal::derive(move || {
        Vec::from_iter(
            Form::all()
                .into_iter()
                .filter(|form| export.read().offers(*form, subject)),
        )
    });
    let has_tolerance = move || {
        matches!(
            (target(), form()),
            (Target::Css | Target::Keyframes, Form::Function)
        )
    };
    let is_open = RwSignal::new(false);
    view! {
        <div class="bar options">
            <ChoiceMenu<Form>
                label=Key::FormOfCode
                options=forms
                value=Signal::derive(move || Some(form()))
                on_pick=Callback::new(move |form: Form| store.edit(|page| form.apply(page)))
                attr:hidden=move || forms.read().len() == 1
            />
            <TextOption title=Key::Tolerance link_key=LinkKey::Tolerance class="number" attr:hidden=move || !has_tolerance() />
            <TextOption title=Key::Samples link_key=LinkKey::Samples class="number" attr:hidden=move || form() != Form::Table />
            <button type="button" hidden=move || target() != Target::Svg on:click=move |_| save(store, "easing.svg", &code.read().text)>
                {t(Key::Download)}
            </button>
            <button
                type="button"
                hidden=move || target() == Target::Svg
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                {t(Key::Options)}
            </button>
            <Licence />
        </div>
        <RareOptions subject attr:hidden=move || !is_open.get() || target() == Target::Svg />
    }
}

#[component]
fn RareOptions(subject: Subject) -> impl IntoView {
    let store = use_store();
    let export = store.select(|page| page.export.clone());
    let has_widths = move || {
        let is_free = export
            .read()
            .language()
            .is_some_and(|language| language.only_precision().is_none());
        is_free && !matches!(export.read().form(subject), Form::In(_))
    };
    let is_double = move || export.read().precision == Precision::Double;
    let widen = move |_| {
        store.edit(|page| {
            if is_double() {
                Precision::Single
            } else {
                Precision::Double
            }
            .apply(page)
        })
    };
    let save_all = move |_| {
        let options = store.page().options(None);
        save(
            store,
            &format!("easing.{}", options.language.extension()),
            &library(cards::catalogue(), &options),
        );
    };
    let name = if subject == Subject::Curve {
        LinkKey::CurveName
    } else {
        LinkKey::ChainName
    };
    view! {
        <div class="bar options">
            <TextOption title=Key::FunctionName link_key=name class="name" />
            <button type="button" class="check" hidden=move || !has_widths() aria-pressed=move || aria(is_double()) on:click=widen>
                {t(Precision::Double.title())}
            </button>
            <button type="button" class="link" hidden=move || subject == Subject::Chain || export.read().language().is_none() on:click=save_all>
                {t(Key::DownloadAll)}
            </button>
        </div>
    }
}

/// An option that is typed just as it is written in a link.
#[component]
fn TextOption(title: Key, link_key: LinkKey, class: &'static str) -> impl IntoView {
    let (store, label) = (use_store(), t(title));
    let value = Signal::derive(move || store.page().values(link_key).concat());
    let on_commit =
        Callback::new(move |text: String| store.try_edit(|page| page.set(link_key, &[&text])));
    view! { <label>{label} <Field class label value on_commit /></label> }
}

#[component]
fn Licence() -> impl IntoView {
    // The notice is long, so it is kept out of the first screen's HTML.
    let is_wanted = RwSignal::new(false);
    view! {
        <button type="button" class="link licence" popovertarget="licence" on:click=move |_| is_wanted.set(true)>{t(Key::FreeToUse)}</button>
        <div id="licence" popover="auto" tabindex="0">
            <p>{t(Key::LicenceSummary)}</p>
            <pre lang="en">{move || is_wanted.get().then_some(NOTICE)}</pre>
        </div>
    }
}
