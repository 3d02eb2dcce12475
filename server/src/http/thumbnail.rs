//! Shrinks covers. A publisher's is often a megabyte, and the shelf shows dozens, each a thumb wide.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
    sync::{Mutex, PoisonError},
};

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use oracle_library::Cover;

use super::svg_cover;

const SVG: &str = "image/svg+xml";
const WIDTH: u32 = 256;
const HEIGHT: u32 = 384;
const QUALITY: u8 = 70;
/// A file no larger than this is sent as it is.
const SMALL_BYTES: usize = 12_000;
/// The memory that one picture may take, and that all kept thumbnails may.
const PICTURE_BYTES: u64 = 64 << 20;
const KEPT_BYTES: usize = 16 << 20;

/// By the hash of the original.
static KEPT: Mutex<BTreeMap<u64, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// A cover that can't be shrunk comes back as it is: the browser may know its format.
pub fn of(cover: Cover) -> Cover {
    if cover.bytes.len() <= SMALL_BYTES {
        return cover;
    }
    let mut hasher = DefaultHasher::new();
    cover.bytes.hash(&mut hasher);
    // Held throughout, so that one picture is in memory at a time.
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.values().map(Vec::len).sum::<usize>() > KEPT_BYTES {
        kept.clear();
    }
    let small = kept.entry(hasher.finish()).or_insert_with(|| as_jpeg(&cover).unwrap_or_default());
    if !small.is_empty() && (small.len() < cover.bytes.len() || cover.media_type == SVG) {
        Cover { media_type: "image/jpeg", bytes: small.clone() }
    } else {
        cover
    }
}

fn as_jpeg(cover: &Cover) -> Option<Vec<u8>> {
    let shrink = |original: &[u8]| shrink(original).ok();
    let picture = if cover.media_type == SVG {
        svg_cover::paint(&cover.bytes, WIDTH, HEIGHT, shrink)
    } else {
        shrink(&cover.bytes)
    };
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&on_white(&picture?)).ok()?;
    Some(jpeg)
}

fn shrink(original: &[u8]) -> ImageResult<DynamicImage> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(PICTURE_BYTES);
    let mut reader = ImageReader::new(Cursor::new(original)).with_guessed_format()?;
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width() > WIDTH || picture.height() > HEIGHT {
        picture = picture.thumbnail(WIDTH, HEIGHT);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// JPEG has no transparency.
fn on_white(picture: &DynamicImage) -> RgbImage {
    let picture = picture.to_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [colour @ .., alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb(colour.map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, Rgba, RgbaImage};

    use super::*;

    #[test]
    fn a_large_cover_comes_back_small_with_white_where_it_was_clear() {
        let speckled = |x: u32, y: u32| Rgba([(x * y % 251) as u8, 0, 0, if y < 100 { 0 } else { 255 }]);
        let mut png = Cursor::new(Vec::new());
        RgbaImage::from_fn(600, 900, speckled).write_to(&mut png, ImageFormat::Png).unwrap();
        let small = of(Cover::from_bytes(png.into_inner()).unwrap());
        let picture = image::load_from_memory(&small.bytes).unwrap().to_rgb8();
        assert_eq!((small.media_type, picture.dimensions()), ("image/jpeg", (WIDTH, HEIGHT)));
        assert!(picture.get_pixel(9, 9).0.iter().all(|&value| value > 250));
        assert!(picture.get_pixel(99, 200).0[1] < 50);
    }

    /// Large enough to be shrunk.
    fn svg(content: &str) -> Cover {
        let padding = " ".repeat(SMALL_BYTES);
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1400 2100">{content}{padding}</svg>"#);
        Cover::from_bytes(svg.into()).unwrap()
    }

    #[test]
    fn an_svg_of_shapes_over_a_picture_comes_back_as_a_jpeg() {
        let mut png = Cursor::new(Vec::new());
        RgbImage::from_pixel(400, 600, Rgb([255, 0, 0])).write_to(&mut png, ImageFormat::Png).unwrap();
        let red: String = png.get_ref().iter().map(|byte| format!("%{byte:02x}")).collect();
        let small = of(svg(&format!(
            r#"<style>path {{ fill: blue }}</style><image width="1400" height="2100" href="data:image/png,{red}"/>
               <path d="M0 1400h1400v700H0z"/>"#
        )));
        let picture = image::load_from_memory(&small.bytes).unwrap().to_rgb8();
        assert_eq!((small.media_type, picture.dimensions()), ("image/jpeg", (WIDTH, HEIGHT)));
        let channels = |y| picture.get_pixel(200, y).0.map(|value| value > 128);
        assert_eq!([channels(200), channels(300)], [[true, false, false], [false, false, true]]);
    }

    #[test]
    fn an_svg_that_needs_fonts_files_or_unbounded_work_comes_back_as_it_is() {
        for content in [
            "<text>Oz</text>",
            r#"<image width="9" height="9" href="cover.png"/>"#,
            r##"<g id="loop"><use href="#loop"/></g>"##,
            r#"<rect width="9" height="9" style="filter: blur(9px)"/>"#,
            r#"<path d="M0 0h999" stroke="red" stroke-dasharray="0.001"/>"#,
            &("<g>".repeat(50) + &"</g>".repeat(50)),
            &("<g>".repeat(100_000) + &"</g>".repeat(100_000)),
        ] {
            assert!(of(svg(content)) == svg(content), "{content:.60}");
        }
    }

    #[test]
    fn a_damaged_cover_comes_back_as_it_is() {
        let cover = Cover::from_bytes([&[0xFF, 0xD8, 0xFF][..], &[7; 2 * SMALL_BYTES]].concat()).unwrap();
        assert_eq!(of(cover.clone()), cover);
    }
}
