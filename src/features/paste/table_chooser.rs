//! A table's first rows, with the columns, the unit and the decimal mark that were taken.

use kankyu::input::{DecimalMark, TableChoice, TimeUnit};
use leptos::prelude::*;

use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Choice;
use crate::state::search::{Found, FoundTable};

/// The most columns whose cells are shown. The menus have them all.
const SHOWN_COLUMNS: usize = 12;

impl Choice for Option<TimeUnit> {
    fn all() -> Vec<Self> {
        let frames = [24.0, 25.0, 30.0, 60.0].map(TimeUnit::Frames);
        let units = [TimeUnit::Seconds, TimeUnit::Milliseconds].into_iter();
        [None]
            .into_iter()
            .chain(units.chain(frames).map(Some))
            .collect()
    }

    fn word(self) -> &'static str {
        match self {
            Some(TimeUnit::Seconds) => "s",
            Some(TimeUnit::Milliseconds) => "ms",
            Some(TimeUnit::Frames(24.0)) => "24",
            Some(TimeUnit::Frames(25.0)) => "25",
            Some(TimeUnit::Frames(30.0)) => "30",
            Some(TimeUnit::Frames(60.0)) => "60",
            Some(_) => "other",
            None => "none",
        }
    }

    fn title(self) -> Message {
        match self {
            None => Key::TableNoUnit.into(),
            Some(TimeUnit::Seconds) => Key::UnitSeconds.into(),
            Some(TimeUnit::Milliseconds) => Key::UnitMilliseconds.into(),
            Some(TimeUnit::Frames(rate)) => Key::UnitFrames.with("rate", rate.to_string()),
        }
    }
}

impl Choice for DecimalMark {
    fn all() -> Vec<Self> {
        vec![Self::Point, Self::Comma]
    }

    fn word(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Point => "0.5",
            Self::Comma => "0,5",
        }
        .into()
    }
}

fn column_name(table: &FoundTable, column: usize) -> Message {
    match table.titles[column].as_str() {
        "" => Key::TableColumn.with("number", column + 1),
        title => title.into(),
    }
}

#[component]
pub fn TableChooser(found: Derived<Found>, index: usize) -> impl IntoView {
    let store = use_store();
    let table = derived(move || found.read().tables.get(index).cloned());
    let choice = move || (table.read().as_ref()).map_or_else(Default::default, |it| it.choice);
    let mark = move || (table.read().as_ref()).map_or_else(Default::default, |it| it.decimal_mark);
    let choose = move |choice: TableChoice, mark: DecimalMark| {
        store.try_edit(|page| page.reread_table(&found.read(), index, choice, mark));
    };
    let columns = move |label: Key, none: Key, side: fn(&mut TableChoice) -> &mut Option<usize>| {
        let names = derived(move || {
            let table = table.read();
            let names = table
                .iter()
                .flat_map(|it| (0..it.titles.len()).map(|at| column_name(it, at)));
            Vec::from_iter(names)
        });
        let option = move |column: Option<usize>, name: Message| {
            view! {
                <option
                    value=column.map_or(String::new(), |it| it.to_string())
                    prop:selected=move || *side(&mut choice()) == column
                >
                    {t(name)}
                </option>
            }
        };
        let pick = move |event| {
            let mut choice = choice();
            *side(&mut choice) = event_target_value(&event).parse().ok();
            choose(choice, mark());
        };
        view! {
            <label>
                {t(label)} <select aria-label=t(label) on:change=pick>
                    {option(None, none.into())}
                    {move || (0..).zip(names.get()).map(|(at, name)| option(Some(at), name)).collect_view()}
                </select>
            </label>
        }
    };
    // A file may state a frame rate that is not among the usual ones.
    let units = Signal::derive(move || {
        let (mut units, own) = (Option::<TimeUnit>::all(), choice().unit);
        units.extend((!units.contains(&own)).then_some(own));
        options_of(None, units)
    });
    let said = derived(move || {
        let said = table
            .get()
            .map(|it| it.section.into_iter().chain(it.doubt).chain(it.remarks));
        Message::Sentences(said.into_iter().flatten().collect())
    });
    view! {
        <section class="box chooser" data-testid="table" aria-label=t(Key::Table)>
            <p aria-live="polite">{say(move || said.get())}</p>
            {move || table.get().map(|table| view! { <FirstRows table /> })}
            <div class="line wraps">
                {columns(Key::TableTime, Key::TableEvenTimes, |choice| &mut choice.time)}
                {columns(Key::TableValue, Key::TableEveryColumn, |choice| &mut choice.value)}
                <label>
                    {t(Key::TableUnit)}
                    <Menu
                        label=t(Key::TableUnit)
                        options=units
                        value=Signal::derive(move || choice().unit.word().into())
                        on_pick=on_choice(move |unit| choose(TableChoice { unit, ..choice() }, mark()))
                    />
                </label>
                <label>
                    {t(Key::TableDecimalMark)}
                    <Menu
                        label=t(Key::TableDecimalMark)
                        options=options_of(None, DecimalMark::all())
                        value=Signal::derive(move || mark().word().into())
                        on_pick=on_choice(move |mark| choose(choice(), mark))
                    />
                </label>
                <button
                    type="button"
                    class="primary"
                    hidden=move || table.read().as_ref().is_none_or(|it| it.doubt.is_none())
                    on:click=move |_| choose(choice(), mark())
                >
                    {t(Key::TableConfirm)}
                </button>
            </div>
        </section>
    }
}

#[component]
fn FirstRows(table: FoundTable) -> impl IntoView {
    let columns = 0..table.titles.len().min(SHOWN_COLUMNS);
    let class = |column| match Some(column) {
        at if at == table.choice.time => "taken in",
        at if at == table.choice.value => "taken out",
        _ => "",
    };
    let title = |column| view! { <th class=class(column)>{t(column_name(&table, column))}</th> };
    let row = |cells: &Vec<String>| {
        let cell = |column: usize| view! { <td class=class(column)>{cells[column].clone()}</td> };
        view! { <tr>{columns.clone().map(cell).collect_view()}</tr> }
    };
    view! {
        <div class="first-rows" tabindex="0">
            <table>
                <thead>
                    <tr>{columns.clone().map(title).collect_view()}</tr>
                </thead>
                <tbody>{table.first_rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
