//! Files that the player picks or downloads.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

/// Some browsers read a download's address well after the click.
const DOWNLOAD_GRACE: Duration = Duration::from_secs(60);

/// The file of an `<input type="file">`'s change event. The input is emptied, so the same file can be picked again.
pub fn take_picked(event: &web_sys::Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// A file's bytes, or why not, in words for the player.
pub async fn read(file: &File, max_bytes: usize) -> Result<Vec<u8>, String> {
    if file.size() > max_bytes as f64 {
        return Err(format!("{} is over the limit of {} MB. Pick a smaller file.", file.name(), max_bytes >> 20));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(_) => Err(format!("{} can't be read. Check that it is still there, and pick it again.", file.name())),
    }
}

pub fn blob(media_type: &str, bytes: &[u8]) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// Offers bytes as a file to save.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), String> {
    let offer = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(&blob(media_type, bytes)?)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_GRACE);
        Ok(())
    };
    offer().map_err(|_| "This browser wouldn't start the download. Allow downloads for this site.".into())
}
