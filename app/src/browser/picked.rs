//! Many files at once, and whole folders: chosen in a dialog, or dropped on the page.

use futures::{FutureExt, future::LocalBoxFuture};
use js_sys::{Array, Promise, Reflect};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, DragEvent, File, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry, HtmlInputElement,
};

/// Links between folders can make a circle.
const DEEPEST_FOLDER: usize = 8;

pub struct Picked {
    /// Like `book.epub`, or `Folder/book.epub` for a file that came with its folder.
    pub path: String,
    /// The file, or `None` if the browser couldn't open it.
    pub file: Option<File>,
}

/// What a file input for books accepts. Some phones' pickers go by the type, and others by the name's ending.
pub fn book_types() -> String {
    oracle_epub::Format::endings().chain(["application/epub+zip"]).collect::<Vec<_>>().join(",")
}

/// The files of an `<input type="file">`'s change event. The input is emptied, so they can be picked again.
pub fn take_all(event: &web_sys::Event) -> Vec<Picked> {
    let input: HtmlInputElement = event_target(event);
    let files = input.files().into_iter().flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)));
    let picked = files.map(|file| {
        let in_folder = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
        Picked { path: in_folder.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file: Some(file) }
    });
    let picked = picked.collect();
    input.set_value("");
    picked
}

/// Takes the files that are dropped anywhere on the page, for as long as the calling component is shown.
/// The signal says whether files are being held over it.
pub fn on_drop(take: impl Fn(Vec<Picked>) + Clone + 'static) -> Signal<bool> {
    // Each element that the pointer crosses is entered before the last one is left.
    let entered = RwSignal::new(0u32);
    // A picture that is dragged from the page itself counts as a file too.
    let from_page = StoredValue::new(false);
    let files_of = move |event: &DragEvent| {
        event.data_transfer().filter(|data| !from_page.get_value() && data.types().includes(&"Files".into(), 0))
    };
    let listeners = [
        window_event_listener(ev::dragstart, move |_| from_page.set_value(true)),
        window_event_listener(ev::dragend, move |_| from_page.set_value(false)),
        window_event_listener(ev::dragenter, move |event| *entered.write() += u32::from(files_of(&event).is_some())),
        window_event_listener(ev::dragleave, move |_| entered.update(|entered| *entered = entered.saturating_sub(1))),
        window_event_listener(ev::dragover, move |event| {
            if files_of(&event).is_some() {
                event.prevent_default();
            }
        }),
        window_event_listener(ev::drop, move |event| {
            entered.set(0);
            if let Some(data) = files_of(&event) {
                event.prevent_default();
                let (dropped, take) = (dropped(&data), take.clone());
                spawn_local(async move { take(dropped.await) });
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    Signal::derive(move || entered.get() > 0)
}

/// The items must be taken before the event is over, and only then can their folders be read.
fn dropped(data: &DataTransfer) -> impl Future<Output = Vec<Picked>> + use<> {
    let (mut picked, mut folders) = (Vec::new(), Vec::new());
    let items = data.items();
    for item in (0..items.length()).filter_map(|index| items.get(index)) {
        match (item.webkit_get_as_entry(), item.get_as_file()) {
            (Ok(Some(entry)), _) if entry.is_directory() => folders.push(entry),
            (_, Ok(Some(file))) => picked.push(Picked { path: file.name(), file: Some(file) }),
            _ => {}
        }
    }
    async move {
        for folder in folders {
            walk(folder, 0, &mut picked).await;
        }
        picked
    }
}

fn walk(entry: FileSystemEntry, depth: usize, picked: &mut Vec<Picked>) -> LocalBoxFuture<'_, ()> {
    async move {
        if !entry.is_directory() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            picked.push(Picked { path, file: file_of(entry.unchecked_ref()).await.ok() });
        } else if depth < DEEPEST_FOLDER {
            for child in children_of(entry.unchecked_ref()).await {
                walk(child, depth + 1, picked).await;
            }
        }
    }
    .boxed_local()
}

async fn file_of(entry: &FileSystemFileEntry) -> Result<File, JsValue> {
    let file = Promise::new(&mut |resolve, reject| entry.file_with_callback_and_callback(&resolve, &reject));
    JsFuture::from(file).await.map(JsCast::unchecked_into)
}

/// A reader gives a folder's entries some at a time, and then none.
async fn children_of(folder: &FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let (reader, mut children) = (folder.create_reader(), Vec::new());
    loop {
        let next = Promise::new(&mut |resolve, reject| {
            if let Err(error) = reader.read_entries_with_callback_and_callback(&resolve, &reject) {
                reject.call1(&JsValue::NULL, &error).ok();
            }
        });
        match JsFuture::from(next).await.map(|some| Array::from(&some)) {
            Ok(some) if some.length() > 0 => children.extend(some.iter().map(JsCast::unchecked_into)),
            _ => return children,
        }
    }
}
