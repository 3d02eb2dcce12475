//! IndexedDB, as stores of keys and values, for what is too large for `localStorage`. It works in the worker too.

use js_sys::{Array, Promise, Reflect};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbFactory, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

const VERSION: u32 = 1;
const STORE: &str = "shelf";

/// Copies of what the server has. They give way when anything else needs the room, and `forget-books.js`
/// deletes them on signing out.
pub const COPIES: Database = Database("chapter-oracle-cache");

/// A database, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Database(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DatabaseError {
    Full,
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
    /// Deletes every key that starts with this.
    DeleteUnder(String),
}

impl Database {
    pub async fn get(self, key: &str) -> Result<Option<JsValue>, DatabaseError> {
        let value = finished(&self.open(IdbTransactionMode::Readonly).await?.get(&key.into())?).await?;
        Ok(Some(value).filter(|value| !value.is_undefined()))
    }

    /// The keys that start with `prefix`, in order.
    pub async fn keys(self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        let request = self.open(IdbTransactionMode::Readonly).await?.get_all_keys_with_key(&under(prefix)?)?;
        Ok(Array::from(&finished(&request).await?).iter().filter_map(|key| key.as_string()).collect())
    }

    /// The values of the keys that start with `prefix`.
    pub async fn values(self, prefix: &str) -> Result<Vec<JsValue>, DatabaseError> {
        let request = self.open(IdbTransactionMode::Readonly).await?.get_all_with_key(&under(prefix)?)?;
        Ok(Array::from(&finished(&request).await?).to_vec())
    }

    /// Makes all of the changes or none.
    pub async fn apply(self, changes: &[Change]) -> Result<(), DatabaseError> {
        match self.transact(changes).await {
            Err(DatabaseError::Full) if self != COPIES => {
                COPIES.transact(&[Change::DeleteUnder(String::new())]).await.map_err(|_| DatabaseError::Full)?;
                self.transact(changes).await
            }
            outcome => outcome,
        }
    }

    async fn transact(self, changes: &[Change]) -> Result<(), DatabaseError> {
        let store = self.open(IdbTransactionMode::Readwrite).await?;
        let transaction = store.transaction();
        for change in changes {
            let request = match change {
                Change::Put(key, value) => store.put_with_key(value, &key.into()),
                Change::Delete(key) => store.delete(&key.into()),
                Change::DeleteUnder(prefix) => under(prefix).and_then(|keys| store.delete(&keys)),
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
    async fn open(self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        let factory: IdbFactory = Reflect::get(&js_sys::global(), &"indexedDB".into())?.unchecked_into();
        let request = factory.open_with_u32(self.0, VERSION)?;
        let upgrading = request.clone();
        // It belongs to JavaScript, so it is still there if the caller has lost interest by then.
        let create = Closure::<dyn Fn()>::new(move || {
            // Without its store the first transaction fails, and that is reported.
            let _ = upgrading.result().and_then(|new| new.unchecked_into::<IdbDatabase>().create_object_store(STORE));
        });
        request.set_onupgradeneeded(Some(create.into_js_value().unchecked_ref()));
        let opened = finished(&request).await;
        request.set_onupgradeneeded(None);
        let database: IdbDatabase = opened?.unchecked_into();
        let store =
            database.transaction_with_str_and_mode(STORE, mode).and_then(|transaction| transaction.object_store(STORE));
        // It closes once the transaction has ended.
        database.close();
        store
    }
}

fn under(prefix: &str) -> Result<JsValue, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into()).map(Into::into)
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
