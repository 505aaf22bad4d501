use leptos::prelude::*;

use crate::browser::pointer;
use crate::components::buttons::IconButton;
use crate::context::use_store;
use crate::locale::Key;
use crate::state::timeline::Part;

#[component]
pub fn Remove(part: Part) -> impl IntoView {
    let store = use_store();
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.try_edit(|page| page.remove_part(part));
        }
    };
    view! { <IconButton class="close quiet named" label=Key::Remove on:click=remove /> }
}
