//! The database, in IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use idb::{
    CursorDirection, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams,
    TransactionMode,
};
use js_sys::{Promise, Reflect};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::IdbTransaction;
use yew::Callback;

use super::history;
use crate::model::StorageFault;
use crate::model::store::rows::{self, Changes, Row};
use crate::runtime::storage::{Reply, Request, Response, Revision};

const TABLE: &str = "rows";
/// This key sorts after those of the archive, so a scan does not meet it.
const REVISION: &str = "revision";
/// A longer page or batch would hold up a slow phone.
const ROWS_AT_ONCE: usize = 200;
/// Safari has been known never to answer.
const PATIENCE_MILLIS: u32 = 10_000;

#[derive(Default)]
pub struct Database {
    connection: RefCell<Option<Rc<idb::Database>>>,
}

/// A request has failed. Its transaction knows whether that was for lack of room.
struct Failed;

impl Database {
    /// The callback is called once, even if the browser never answers.
    pub fn ask(self: &Rc<Self>, request: Request, on_reply: Callback<Reply>) {
        let (database, on_reply) = (Rc::clone(self), RefCell::new(Some(on_reply)));
        let answer = Rc::new(move |reply: Reply| {
            // Safari can drop the connection of a page in the background, so the next request has a new one.
            if let Some(connection) = database.connection.borrow_mut().take_if(|_| reply.is_err()) {
                connection.close();
            }
            on_reply.take().inspect(|on_reply| on_reply.emit(reply));
        });
        let (database, give_up) = (Rc::clone(self), Rc::clone(&answer));
        let watchdog = Timeout::new(PATIENCE_MILLIS, move || give_up(Err(StorageFault::Blocked)));
        spawn_local(async move {
            let reply = database.run(request).await;
            drop(watchdog);
            answer(reply);
        });
    }

    pub async fn reply_to(self: &Rc<Self>, request: Request) -> Reply {
        let reply = Rc::new(RefCell::new(Err(StorageFault::Blocked)));
        let mut request = Some(request);
        let answered = Promise::new(&mut |resolve, _| {
            let reply = Rc::clone(&reply);
            let on_reply = Callback::from(move |it| {
                *reply.borrow_mut() = it;
                let _ = resolve.call0(&JsValue::NULL);
            });
            request.take().into_iter().for_each(|request| self.ask(request, on_reply.clone()));
        });
        let _ = JsFuture::from(answered).await;
        reply.replace(Err(StorageFault::Blocked))
    }

    async fn run(&self, request: Request) -> Reply {
        let is_write = matches!(request, Request::Write(_));
        let mode = if is_write { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let transaction = self.begin(mode).await.map_err(|Failed| StorageFault::Blocked)?;
        let table = transaction.object_store(TABLE).map_err(|_| StorageFault::Blocked)?;
        // The crate's own future stops listening at the first error, and the abort that follows then throws.
        let transaction = IdbTransaction::from(transaction);
        let end = JsFuture::from(Promise::new(&mut |complete, abort| {
            transaction.set_oncomplete(Some(&complete));
            transaction.set_onabort(Some(&abort));
        }));
        let response = carry_out(&table, request).await;
        if response.is_err() {
            let _ = transaction.abort();
        }
        let has_ended_well = !is_write || end.await.is_ok();
        let is_full = || transaction.error().is_some_and(|it| it.name() == "QuotaExceededError");
        let fault = || if is_full() { StorageFault::Full } else { StorageFault::Blocked };
        response.ok().filter(|_| has_ended_well).ok_or_else(fault)
    }

    async fn begin(&self, mode: TransactionMode) -> Result<idb::Transaction, Failed> {
        let known = self.connection.borrow().clone();
        if let Some(transaction) = known.and_then(|it| it.transaction(&[TABLE], mode).ok()) {
            return Ok(transaction);
        }
        let connection = Rc::new(connect().await?);
        self.connection.replace(Some(Rc::clone(&connection)));
        Ok(connection.transaction(&[TABLE], mode)?)
    }
}

/// Returns the profile and the revision, if guard.js has read them.
pub async fn read_early() -> Option<Response> {
    let reading = Reflect::get(&window(), &"awaleStored".into()).ok()?;
    let rows = JsFuture::from(Promise::resolve(&reading)).await.ok()?;
    let (profile, revision) = serde_wasm_bindgen::from_value(rows).ok()?;
    Some(Response { revision: Some(revision), rows: vec![profile] })
}

/// A database is shared by a whole origin, where another copy of the app may live.
async fn connect() -> Result<idb::Database, Failed> {
    let mut opening = Factory::new()?.open(&format!("awale:{}", history::folder()), None)?;
    opening.on_upgrade_needed(|event| {
        let _ = event.database().map(|it| it.create_object_store(TABLE, ObjectStoreParams::new()));
    });
    let mut connection = opening.await?;
    // An open connection would hold up whoever wants to delete the database, or to change its layout.
    connection.on_version_change(|event| drop(event.database().map(|it| it.close())));
    connection.forget_callbacks();
    Ok(connection)
}

async fn carry_out(table: &ObjectStore, request: Request) -> Result<Response, Failed> {
    let revision = get(table, REVISION);
    // All the keys are asked for at once, since each wait is a trip to another process.
    let keys = if let Request::Get(keys) = &request { &keys[..] } else { &[] };
    let rows = Vec::from_iter(keys.iter().map(|key| get::<Row>(table, key)));
    // Each is waited for even if one has failed, since the crate throws when a dropped request is answered.
    let (revision, mut answers) = (revision.await, Vec::new());
    for row in rows {
        answers.push(row.await);
    }
    let mut response = Response { revision: revision?, rows: Vec::new() };
    for answer in answers {
        response.rows.extend(answer?);
    }
    match request {
        Request::Get(_) => {}
        Request::Scan { before } => response.rows = scan(table, &before.into()).await?,
        Request::Write(write) if write.follows(response.revision.as_ref()) => {
            apply(table, write.changes).await?;
            if response.revision.replace(write.revision.clone()).as_ref() != Some(&write.revision) {
                table
                    .put(&serde_wasm_bindgen::to_value(&write.revision)?, Some(&REVISION.into()))?;
            }
        }
        Request::Write(_) => {}
    }
    Ok(response)
}

/// The request is made at once. A value that another program has put there counts as missing.
fn get<T: DeserializeOwned>(
    table: &ObjectStore,
    key: &str,
) -> impl Future<Output = Result<Option<T>, Failed>> + use<T> {
    let request = table.get(JsValue::from(key)).map(IntoFuture::into_future);
    async { Ok(request?.await?.and_then(|it| serde_wasm_bindgen::from_value(it).ok())) }
}

/// Only a cursor can go backwards, so it finds where the page begins.
async fn scan(table: &ObjectStore, before: &JsValue) -> Result<Vec<Row>, Failed> {
    let rest = KeyRange::upper_bound(before, Some(true))?;
    let last = table.open_key_cursor(Some(rest.into()), Some(CursorDirection::Prev))?.await?;
    let Some(last) = last else { return Ok(Vec::new()) };
    let first = match last.advance(ROWS_AT_ONCE as u32)?.await? {
        Some(cursor) => cursor.key()?,
        None => "".into(),
    };
    let range = KeyRange::bound(&first, before, Some(false), Some(true))?;
    let values = table.get_all(Some(range.into()), None)?.await?;
    Ok(values.into_iter().flat_map(serde_wasm_bindgen::from_value).collect())
}

async fn apply(table: &ObjectStore, changes: Changes) -> Result<(), Failed> {
    if changes.erases_all {
        // The keys of games and of damaged copies sort before this one.
        table.delete(KeyRange::upper_bound(&rows::MOVED.into(), Some(true))?)?;
        table.delete(JsValue::from(rows::PROFILE))?;
    }
    for (count, (key, text)) in (1..).zip(changes.rows) {
        let js_key = JsValue::from(&key);
        match text {
            Some(text) => {
                drop(table.put(&serde_wasm_bindgen::to_value(&Row { key, text })?, Some(&js_key))?)
            }
            None => drop(table.delete(js_key)?),
        }
        if count % ROWS_AT_ONCE == 0 {
            // Waiting for a request lets the page breathe, and keeps the transaction open.
            get::<Revision>(table, REVISION).await?;
        }
    }
    Ok(())
}

impl From<idb::Error> for Failed {
    fn from(_: idb::Error) -> Failed {
        Failed
    }
}

impl From<serde_wasm_bindgen::Error> for Failed {
    fn from(_: serde_wasm_bindgen::Error) -> Failed {
        Failed
    }
}
