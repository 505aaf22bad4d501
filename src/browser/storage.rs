//! `localStorage`, which lasts, and `sessionStorage`, which is this tab's.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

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
}

/// What a storage does. Any call fails where the browser blocks it.
pub trait KeyValues: Copy {
    fn keys(self) -> Result<Vec<String>, JsValue>;
    /// Empty if nothing is stored.
    fn read(self, key: &str) -> Result<String, JsValue>;
    fn write(self, key: &str, text: &str) -> Result<(), JsValue>;
    fn remove(self, key: &str) -> Result<(), JsValue>;
}

impl KeyValues for Storage {
    fn keys(self) -> Result<Vec<String>, JsValue> {
        let storage = self.open()?;
        (0..storage.length()?)
            .filter_map(|index| storage.key(index).transpose())
            .collect()
    }

    fn read(self, key: &str) -> Result<String, JsValue> {
        Ok(self.open()?.get_item(key)?.unwrap_or_default())
    }

    fn write(self, key: &str, text: &str) -> Result<(), JsValue> {
        self.open()?.set_item(key, text)
    }

    fn remove(self, key: &str) -> Result<(), JsValue> {
        self.open()?.remove_item(key)
    }
}

async fn is_granted(answer: Result<js_sys::Promise, JsValue>) -> bool {
    match answer {
        Ok(answer) => JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()),
        Err(_) => false,
    }
}

/// Whether the browser has promised not to clear this site's storage by itself.
pub async fn is_persistent() -> bool {
    is_granted(window().navigator().storage().persisted()).await
}

/// Asks for that promise, and says whether it was given.
pub async fn persist() -> bool {
    is_granted(window().navigator().storage().persist()).await
}
