//! `localStorage`, which lasts, and `sessionStorage`, which is this tab's.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The item for what is no part of a set.
pub const MAIN_ITEM: &str = "kankyu";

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

    pub fn keys(self) -> Result<Vec<String>, JsValue> {
        let storage = self.open()?;
        (0..storage.length()?)
            .filter_map(|index| storage.key(index).transpose())
            .collect()
    }

    /// Empty if nothing is stored.
    pub fn read(self, key: &str) -> Result<String, JsValue> {
        Ok(self.open()?.get_item(key)?.unwrap_or_default())
    }

    pub fn write(self, key: &str, text: &str) -> Result<(), JsValue> {
        self.open()?.set_item(key, text)
    }

    pub fn remove(self, key: &str) -> Result<(), JsValue> {
        self.open()?.remove_item(key)
    }
}
