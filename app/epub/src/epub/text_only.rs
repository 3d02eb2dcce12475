//! Copies a book without its pictures, fonts and sound, which are most of an edition's bytes and none of its story.

use std::collections::BTreeSet;
use std::io::{Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Refusal;
use crate::archive::Archive;
use crate::package::Package;

const MEDIA: &str = "aac avif bmp gif jpeg jpg m4a m4v mp3 mp4 ogg opus otf pdf png svg tif tiff ttc ttf wav webm webp \
                     woff woff2";

/// Media stay as empty files, since the reader goes by which names there are. The rest is copied without unpacking.
pub fn write(archive: &mut Archive, copy: impl Write + Seek) -> Result<(), Refusal> {
    let package = Package::read(archive)?;
    let pages: BTreeSet<_> = package.spine.iter().map(|item| item.file).chain(package.nav).chain(package.ncx).collect();
    let mut writer = ZipWriter::new(copy);
    for file in archive.files() {
        let name = archive.name(file);
        let copied = if is_media(name) && !pages.contains(&file) {
            writer.start_file(name, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored))
        } else {
            archive.copy_packed(file, &mut writer)
        };
        copied.map_err(Refusal::unreadable)?;
    }
    writer.finish().map(drop).map_err(Refusal::unreadable)
}

fn is_media(name: &str) -> bool {
    let is_listed = |extension: &str| MEDIA.split(' ').any(|listed| listed.eq_ignore_ascii_case(extension));
    name.rsplit_once('.').is_some_and(|(_, extension)| is_listed(extension))
}
