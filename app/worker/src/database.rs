//! IndexedDB, as stores of keys and values, for what is too large for `localStorage`. It works in the worker too.

use futures::{
    FutureExt, StreamExt,
    channel::{mpsc, oneshot},
    future::LocalBoxFuture,
};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

const VERSION: u32 = 1;
const STORE: &str = "shelf";

/// Copies of what the server has. They give way when anything else needs the room, and `signing-out.js`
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

impl From<idb::Error> for DatabaseError {
    fn from(error: idb::Error) -> Self {
        let exception = match error {
            idb::Error::DomException(exception) => Some(exception),
            idb::Error::UpdateFailed(thrown) => thrown.dyn_into::<DomException>().ok(),
            _ => None,
        };
        if exception.is_some_and(|it| it.name() == "QuotaExceededError") { Self::Full } else { Self::Blocked }
    }
}

#[derive(Clone)]
pub enum Change {
    Put(String, JsValue),
    Delete(String),
    /// Deletes every key that starts with this.
    DeleteUnder(String),
}

/// A key, and the text that it should have.
type Expected = (String, Option<String>);

impl Database {
    pub async fn get(self, key: &str) -> Result<Option<JsValue>, DatabaseError> {
        let key = JsValue::from(key);
        let read =
            async move { Ok(self.open(TransactionMode::ReadOnly).await?.get(key)?.await?.into_iter().collect()) };
        Ok(to_the_end(read.boxed_local()).await?.pop())
    }

    /// The keys that start with `prefix`, in order.
    pub async fn keys(self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        let range = under(prefix)?;
        let read = async move { self.open(TransactionMode::ReadOnly).await?.get_all_keys(Some(range), None)?.await };
        Ok(to_the_end(read.boxed_local()).await?.iter().filter_map(JsValue::as_string).collect())
    }

    /// The values of the keys that start with `prefix`.
    pub async fn values(self, prefix: &str) -> Result<Vec<JsValue>, DatabaseError> {
        let range = under(prefix)?;
        let read = async move { self.open(TransactionMode::ReadOnly).await?.get_all(Some(range), None)?.await };
        to_the_end(read.boxed_local()).await
    }

    /// Makes all of the changes or none.
    pub async fn apply(self, changes: &[Change]) -> Result<(), DatabaseError> {
        self.write(None, changes).await.map(drop)
    }

    /// Makes the changes only if `key` still has the text that was `read`, and says whether it had. No other tab can
    /// write in between.
    pub async fn apply_if(self, key: &str, read: Option<&str>, changes: &[Change]) -> Result<bool, DatabaseError> {
        self.write(Some((key.into(), read.map(String::from))), changes).await
    }

    async fn write(self, expected: Option<Expected>, changes: &[Change]) -> Result<bool, DatabaseError> {
        let write = async |database: Self, expected, changes: &[Change]| {
            let done = database.transact(expected, changes.to_vec()).map(|done| done.map(|done| vec![done.into()]));
            Ok(to_the_end(done.boxed_local()).await?.contains(&JsValue::TRUE))
        };
        match write(self, expected.clone(), changes).await {
            Err(DatabaseError::Full) if self != COPIES => {
                write(COPIES, None, &[Change::DeleteUnder(String::new())]).await.map_err(|_| DatabaseError::Full)?;
                write(self, expected, changes).await
            }
            outcome => outcome,
        }
    }

    async fn transact(self, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, idb::Error> {
        let store = self.open(TransactionMode::ReadWrite).await?;
        if let Some((key, text)) = expected
            && store.get(JsValue::from(key))?.await?.and_then(|now| now.as_string()) != text
        {
            return Ok(false);
        }
        for change in changes {
            let request = match change {
                Change::Put(key, value) => store.put(&value, Some(&key.into())).map(drop),
                Change::Delete(key) => store.delete(JsValue::from(key)).map(drop),
                Change::DeleteUnder(prefix) => under(&prefix).and_then(|keys| store.delete(keys)).map(drop),
            };
            request.inspect_err(|_| drop(store.transaction().abort()))?;
        }
        // idb's own future for a transaction ends at the first failed request, and the abort then calls a closure
        // that it has freed.
        let (mut transaction, (completed, mut ends)) = (store.transaction(), mpsc::unbounded());
        let aborted = completed.clone();
        transaction.on_complete(move |_| _ = completed.unbounded_send(true));
        transaction.on_abort(move |_| _ = aborted.unbounded_send(false));
        match ends.next().await {
            Some(true) => Ok(true),
            _ => Err(transaction.error().map_or(idb::Error::DomExceptionNotFound, idb::Error::DomException)),
        }
    }

    /// Each use has its own connection, since Safari drops those that stay open.
    async fn open(self, mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
        let mut request = Factory::new()?.open(self.0, Some(VERSION))?;
        // Without its store the first transaction fails, and that is reported.
        request.on_upgrade_needed(|event| {
            drop(event.database().and_then(|new| new.create_object_store(STORE, ObjectStoreParams::new())));
        });
        let database = request.await?;
        let store = database.transaction(&[STORE], mode).and_then(|transaction| transaction.object_store(STORE));
        // Closing is safe here: the database waits for the transaction to end first.
        database.close();
        store
    }
}

fn under(prefix: &str) -> Result<Query, idb::Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map(Query::from)
}

/// Finishes `work` even if the caller loses interest. A request that is dropped would call a closure that is gone.
async fn to_the_end(
    work: LocalBoxFuture<'static, Result<Vec<JsValue>, idb::Error>>,
) -> Result<Vec<JsValue>, DatabaseError> {
    let (send, outcome) = oneshot::channel();
    spawn_local(work.map(|outcome| drop(send.send(outcome))));
    Ok(outcome.await.map_err(|_| DatabaseError::Blocked)??)
}
