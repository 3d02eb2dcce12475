//! Files that the player picks or downloads.

use std::time::Duration;

use gloo_file::ObjectUrl;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use oracle_words::{Message, Worded, msg};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement};

/// Some browsers read a download's address well after the click.
const DOWNLOAD_GRACE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum FileError {
    TooLarge { name: String, max_bytes: usize },
    Unreadable { name: String },
    NotDownloaded,
}

impl Worded for FileError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge { name, max_bytes } => msg!("file-too-large", name, megabytes = max_bytes >> 20),
            Self::Unreadable { name } => msg!("file-unreadable", name),
            Self::NotDownloaded => msg!("file-not-downloaded"),
        }
    }
}

/// The file of an `<input type="file">`'s change event. The input is emptied, so the same file can be picked again.
pub fn take_picked(event: &web_sys::Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub async fn read(file: &File, max_bytes: usize) -> Result<Vec<u8>, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge { name: file.name(), max_bytes });
    }
    let bytes = gloo_file::futures::read_as_bytes(&file.clone().into()).await;
    bytes.map_err(|_| FileError::Unreadable { name: file.name() })
}

pub fn blob(media_type: &str, bytes: &[u8]) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// Offers bytes as a file to save.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), FileError> {
    let offer = || -> Result<(), JsValue> {
        let url = ObjectUrl::from(blob(media_type, bytes)?);
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        set_timeout(move || drop(url), DOWNLOAD_GRACE);
        Ok(())
    };
    offer().map_err(|_| FileError::NotDownloaded)
}
