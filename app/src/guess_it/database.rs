//! One IndexedDB store of keys and values. Sets and recordings are too large for `localStorage`.

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "chapter-oracle-guess-it";
const VERSION: u32 = 1;
const STORE: &str = "shelf";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    #[error("This browser’s storage is full, so nothing was saved. Export and delete a set that you no longer need.")]
    Full,
    #[error("This browser won’t keep sets for this site. Allow site data, or leave private browsing.")]
    Blocked,
}

impl From<JsValue> for DatabaseError {
    fn from(error: JsValue) -> Self {
        let full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
        if full { Self::Full } else { Self::Blocked }
    }
}

pub enum Change {
    Put(String, JsValue),
    Delete(String),
}

pub async fn get(key: &str) -> Result<Option<JsValue>, DatabaseError> {
    let value = finished(&open(IdbTransactionMode::Readonly).await?.get(&key.into())?).await?;
    Ok(Some(value).filter(|value| !value.is_undefined()))
}

/// In order.
pub async fn keys() -> Result<Vec<String>, DatabaseError> {
    let keys = finished(&open(IdbTransactionMode::Readonly).await?.get_all_keys()?).await?;
    Ok(Array::from(&keys).iter().filter_map(|key| key.as_string()).collect())
}

/// Makes all of the changes or none.
pub async fn apply(changes: Vec<Change>) -> Result<(), DatabaseError> {
    let store = open(IdbTransactionMode::Readwrite).await?;
    let transaction = store.transaction();
    for change in changes {
        let request = match change {
            Change::Put(key, value) => store.put_with_key(&value, &key.into()),
            Change::Delete(key) => store.delete(&key.into()),
        };
        request.inspect_err(|_| drop(transaction.abort()))?;
    }
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await.map(drop).map_err(|_| JsValue::from(transaction.error()).into())
}

/// Each use has its own connection, since Safari drops those that stay open.
async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let upgrading = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        // Without its store the first transaction fails, and that is reported.
        let _ =
            upgrading.result().and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = finished(&request).await?.unchecked_into();
    let store =
        database.transaction_with_str_and_mode(STORE, mode).and_then(|transaction| transaction.object_store(STORE));
    // It closes once the transaction has ended.
    database.close();
    store
}

async fn finished(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    match JsFuture::from(ended).await {
        Ok(_) => request.result(),
        Err(_) => Err(request.error()?.into()),
    }
}
