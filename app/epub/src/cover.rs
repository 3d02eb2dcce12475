//! A book's cover.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    /// Known from the bytes, never from what the book claims.
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Cover {
    /// `None` unless the bytes are a JPEG, PNG, GIF, WebP or SVG. An SVG can hold scripts: show it only in an `<img>`,
    /// and serve it with a policy that forbids them.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let media_type = match bytes.as_slice() {
            [0xFF, 0xD8, 0xFF, ..] => "image/jpeg",
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            _ if is_svg(&bytes) => "image/svg+xml",
            _ => return None,
        };
        Some(Self { media_type, bytes })
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    let head = bytes.get(..1024).unwrap_or(bytes);
    memchr::memmem::find(head, b"<svg").is_some() && memchr::memmem::find(head, b"<html").is_none()
}
