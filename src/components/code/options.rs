//! What stands below the code: what it is for, Download, and the rarer options behind one button.

use kankyu_snippets::{Language, NOTICE, NameOrder, Precision, Style};
use leptos::prelude::*;

use super::downloads::{Downloads, save};
use crate::components::buttons::aria;
use crate::components::field::Field;
use crate::components::folds::{FoldButton, Folded};
use crate::components::menu::{Menu, SettingMenu, on_choice, options_of};
use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::Derived;
use crate::state::choices::{Choice, Fold};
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
    let platforms = Signal::derive(move || {
        let mut options = options_of(None, forms.get().into_iter().filter(|it| it.is_platform()));
        options.sort_by_key(|(_, title)| match title {
            Message::Supplied { english, .. } => english.to_lowercase(),
            _ => String::new(),
        });
        options.insert(0, (Form::Function.word(), Key::PlainCode.into()));
        options
    });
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
    view! {
        <div class="bar options">
            <label class="platform" hidden=move || platforms.read().len() == 1>
                {t(Key::CodeFor)}
                <Menu
                    label=t(Key::CodeFor)
                    options=platforms
                    value=Signal::derive(move || form().word().into())
                    on_pick=on_choice(move |form: Form| store.edit(|page| page.choose_platform(form)))
                />
            </label>
            <FoldButton fold=Fold::Options />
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
            <button
                type="button"
                class="quiet download"
                disabled=move || code.read().text.is_empty() || matches!(form(), Form::Call(_))
                on:click=download
            >
                {t(Key::Download)}
            </button>
        </div>
        <Folded fold=Fold::Options>
            <RareOptions subject export forms />
        </Folded>
    }
}

#[component]
fn RareOptions(
    subject: Subject,
    export: Derived<Export>,
    forms: Derived<Vec<Form>>,
) -> impl IntoView {
    let store = use_store();
    let form = store.select(move |page| page.form(subject));
    let language = move || {
        export
            .read()
            .language()
            .filter(|_| !matches!(form.get(), Form::Call(_)))
    };
    let plain_forms = Signal::derive(move || {
        options_of(None, forms.get().into_iter().filter(|it| !it.is_platform()))
    });
    let has_widths = move || {
        language().is_some_and(|language| language.only_precision().is_none())
            && !matches!(form.get(), Form::In(_))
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
        Subject::Chain | Subject::Timeline => Some(LinkKey::TimelineName),
        Subject::Follower => Some(LinkKey::FollowerName),
        Subject::Lane | Subject::Recipe | Subject::Set => None,
    };
    view! {
        <div class="bar options rare">
            <Menu
                label=t(Key::FormOfCode)
                options=plain_forms
                value=Signal::derive(move || form.get().word().into())
                on_pick=on_choice(move |form: Form| store.edit(|page| form.apply(page)))
                attr:hidden=move || plain_forms.read().len() == 1 || form.get().is_platform()
            />
            <SettingMenu
                label=Key::Style
                options=Style::all()
                attr:title=t(Key::StyleHelp)
                attr:hidden=move || !is_curve_code() || form.get() == Form::Table
            />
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
            </button>
            <Downloads attr:hidden=move || !is_curve_code() />
            <Licence />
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
    view! {
        <button type="button" class="link licence" popovertarget="licence">
            {t(Key::FreeToUse)}
        </button>
        <div id="licence" popover="auto" tabindex="0">
            <p>{t(Key::LicenceSummary)}</p>
            <pre lang="en">{NOTICE}</pre>
        </div>
    }
}
