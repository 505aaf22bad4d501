//! The page's one item in `localStorage`, which lasts, and in `sessionStorage`, which is this tab's.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

const ITEM: &str = "kankyu";

#[derive(Clone, Copy)]
pub enum Storage {
    Local,
    Session,
}

impl Storage {
    fn open(self) -> Result<web_sys::Storage, JsValue> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage?.ok_or(JsValue::NULL)
    }

    /// Empty if nothing is stored.
    pub fn read(self) -> Result<String, JsValue> {
        Ok(self.open()?.get_item(ITEM)?.unwrap_or_default())
    }

    pub fn write(self, text: &str) -> Result<(), JsValue> {
        self.open()?.set_item(ITEM, text)
    }
}
