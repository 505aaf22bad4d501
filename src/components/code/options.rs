//! What stands below the code: its form and style, and the rarer options behind one button.

use kankyu_snippets::{Language, NOTICE, NameOrder, Precision, Style};
use leptos::prelude::*;

use super::downloads::{Downloads, save};
use crate::components::buttons::aria;
use crate::components::field::Field;
use crate::components::menu::{Menu, SettingMenu, on_choice};
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable};
use crate::state::choices::Choice;
use crate::state::code::Code;
use crate::state::export::{Export, Form, Subject, Target};
use crate::state::link::LinkKey;
use crate::state::settings::Setting;
use crate::state::wording::Maths;

#[component]
pub fn CodeOptions(subject: Subject, code: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let export = store.select(|page| page.export.clone());
    let (form, forms) = (
        store.select(move |page| page.form(subject)),
        store.select(move |page| page.forms(subject)),
    );
    let (target, form) = (move || export.read().target, move || form.get());
    let option = move |form: Form| match (form, subject) {
        (Form::Function, Subject::Recipe) => (form.word(), Key::Class.into()),
        _ => (form.word(), form.title()),
    };
    let forms = Signal::derive(move || Vec::from_iter(forms.get().into_iter().map(option)));
    let has_style =
        move || subject.is_motion() && export.read().language().is_some() && form() != Form::Table;
    let has_tolerance = move || {
        let is_sampled = match form() {
            Form::Table => export.read().samples.is_none(),
            Form::Function => matches!(
                target(),
                Target::Css | Target::Keyframes | Target::GodotCurve
            ),
            _ => false,
        };
        is_sampled && (subject.is_motion() || subject == Subject::Chain)
    };
    let is_file =
        move || subject == Subject::Set || matches!(target(), Target::Svg | Target::Tokens);
    let has_options = move || match subject {
        Subject::Recipe | Subject::Set => export.read().language().is_some(),
        _ => target() != Target::Svg,
    };
    let download = move |_| {
        let stem = if subject == Subject::Set {
            "motions"
        } else {
            "easing"
        };
        save(
            store,
            &format!("{stem}.{}", target().extension()),
            &code.read().text,
        );
    };
    let is_open = RwSignal::new(false);
    view! {
        <div class="bar options">
            <Menu
                label=t(Key::FormOfCode)
                options=forms
                value=Signal::derive(move || form().word().into())
                on_pick=on_choice(move |form: Form| store.edit(|page| form.apply(page)))
                attr:hidden=move || forms.read().len() == 1
            />
            <SettingMenu
                label=Key::Style
                options=Style::all()
                attr:title=t(Key::StyleHelp)
                attr:hidden=move || !has_style()
            />
            <TextOption
                title=Key::Tolerance
                link_key=LinkKey::Tolerance
                class="number"
                attr:hidden=move || !has_tolerance()
            />
            <TextOption
                title=Key::Samples
                link_key=LinkKey::Samples
                class="number"
                attr:hidden=move || form() != Form::Table
            />
            <button type="button" hidden=move || !is_file() || code.read().text.is_empty() on:click=download>
                {t(Key::Download)}
            </button>
            <button
                type="button"
                hidden=move || !has_options()
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                {t(Key::Options)}
            </button>
            <Licence />
        </div>
        <Show when=move || is_open.get() && has_options()>
            <Removable>
                <RareOptions subject export />
            </Removable>
        </Show>
    }
}

#[component]
fn RareOptions(subject: Subject, export: Derived<Export>) -> impl IntoView {
    let store = use_store();
    let language = move || export.read().language();
    let has_widths = move || {
        language().is_some_and(|language| language.only_precision().is_none())
            && !matches!(store.page().form(subject), Form::In(_))
    };
    let is_double = move || export.read().precision == Precision::Double;
    let widen = move |_| {
        let other = if is_double() {
            Precision::Single
        } else {
            Precision::Double
        };
        store.edit(|page| other.apply(page));
    };
    let is_csharp = move || language() == Some(Language::CSharp);
    let is_curve_code = move || subject.is_motion() && language().is_some();
    let name = match subject {
        Subject::Curve => Some(LinkKey::CurveName),
        Subject::Chain => Some(LinkKey::ChainName),
        Subject::Follower => Some(LinkKey::FollowerName),
        Subject::Lane | Subject::Recipe | Subject::Set => None,
    };
    view! {
        <div class="bar options rare">
            {name.map(|link_key| view! { <TextOption title=Key::FunctionName link_key class="name" /> })}
            <label hidden=move || {
                !is_curve_code()
            }>{t(Key::OrderOfNames)} <SettingMenu label=Key::OrderOfNames options=NameOrder::all() /></label>
            <TextOption title=Key::Class link_key=LinkKey::Class class="name" attr:hidden=move || !is_csharp() />
            <TextOption
                title=Key::Namespace
                link_key=LinkKey::Namespace
                class="name"
                attr:hidden=move || !is_csharp() && language() != Some(Language::Cpp)
            />
            <label hidden=move || {
                !is_csharp()
            }>{t(Key::Maths)} <SettingMenu label=Key::Maths options=Maths::all() /></label>
            <button
                type="button"
                class="check"
                hidden=move || !has_widths()
                aria-pressed=move || aria(is_double())
                on:click=widen
            >
                {t(Precision::Double.title())}
            </button> <Downloads attr:hidden=move || !is_curve_code() />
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
    view! {
        <label>
            {label}
            <Field
                class
                label
                value
                on_commit
                attr:placeholder=(link_key == LinkKey::Samples).then(|| t(Key::MathsAutomatic))
            />
        </label>
    }
}

#[component]
fn Licence() -> impl IntoView {
    // The notice is long, so it is kept out of the first screen's HTML.
    let is_wanted = RwSignal::new(false);
    view! {
        <button type="button" class="link licence" popovertarget="licence" on:click=move |_| is_wanted.set(true)>
            {t(Key::FreeToUse)}
        </button>
        <div id="licence" popover="auto" tabindex="0">
            <p>{t(Key::LicenceSummary)}</p>
            <pre lang="en">{move || is_wanted.get().then_some(NOTICE)}</pre>
        </div>
    }
}
