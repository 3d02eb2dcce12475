//! Shrinks covers. A publisher's is often a megabyte, and the shelf shows dozens, each a thumb wide.

use std::io::Cursor;

use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageReader, ImageResult, Limits, Rgb, RgbImage, metadata::Orientation,
};
use jpeg_decoder::{CodingProcess, PixelFormat};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use oracle_library::Cover;

use super::svg_cover;

const SVG: &str = "image/svg+xml";
const WIDTH: u32 = 256;
const HEIGHT: u32 = 384;
const QUALITY: u8 = 70;
/// A file no larger than this is sent as it is.
const SMALL_BYTES: usize = 12_000;
/// The memory that a picture may take which is decoded whole.
const PICTURE_BYTES: u64 = 64 << 20;
const JPEG_PIXELS: u64 = 100_000_000;
/// A progressive JPEG takes three to six bytes for each pixel, however small it is wanted.
const PROGRESSIVE_PIXELS: u64 = 25_000_000;
/// A JPEG's pixels times its scans, each of which passes over them all.
const JPEG_WORK: u64 = 1_000_000_000;

/// A cover that can't be shrunk comes back as it is: the browser may know its format.
pub fn of(cover: Cover) -> Cover {
    if cover.bytes.len() <= SMALL_BYTES {
        return cover;
    }
    // A decoder that panics on an odd file must not be given that file again at every request.
    match std::panic::catch_unwind(|| as_jpeg(&cover)) {
        Ok(Some(bytes)) if bytes.len() < cover.bytes.len() || cover.media_type == SVG => {
            Cover { media_type: "image/jpeg", bytes }
        }
        _ => cover,
    }
}

fn as_jpeg(cover: &Cover) -> Option<Vec<u8>> {
    let picture = if cover.media_type == SVG {
        svg_cover::paint(&cover.bytes, WIDTH, HEIGHT, shrink)
    } else {
        shrink(&cover.bytes)
    };
    let (picture, mut jpeg) = (on_white(&picture?), Vec::new());
    // `image` has neither of these two settings, and a first visit's covers share the line with the app.
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.set_optimized_huffman_tables(true);
    encoder
        .encode(&picture, picture.width().try_into().ok()?, picture.height().try_into().ok()?, ColorType::Rgb)
        .ok()?;
    Some(jpeg)
}

fn shrink(original: &[u8]) -> Option<DynamicImage> {
    let (mut picture, orientation) = decode_jpeg_small(original).or_else(|| decode_whole(original).ok())?;
    if picture.width() > WIDTH || picture.height() > HEIGHT {
        picture = picture.thumbnail(WIDTH, HEIGHT);
    }
    picture.apply_orientation(orientation);
    Some(picture)
}

/// Decodes at down to an eighth of the width, which `image` can't do: a camera's picture takes 1 MB and not 72.
fn decode_jpeg_small(original: &[u8]) -> Option<(DynamicImage, Orientation)> {
    let mut decoder = jpeg_decoder::Decoder::new(original);
    decoder.read_info().ok()?;
    let info = decoder.info()?;
    let most_pixels = match info.coding_process {
        CodingProcess::DctSequential => JPEG_PIXELS,
        CodingProcess::DctProgressive => PROGRESSIVE_PIXELS,
        CodingProcess::Lossless => return None,
    };
    let pixels = u64::from(info.width) * u64::from(info.height);
    let scans = original.windows(2).filter(|marker| matches!(marker, [0xFF, 0xDA])).count() as u64;
    let is_plain = matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24);
    if !is_plain || pixels > most_pixels || pixels * scans > JPEG_WORK {
        return None;
    }
    let (width, height) = decoder.scale(WIDTH as u16, HEIGHT as u16).ok()?;
    let values = decoder.decode().ok()?;
    let picture = match info.pixel_format {
        PixelFormat::L8 => DynamicImage::from(GrayImage::from_raw(width.into(), height.into(), values)?),
        _ => DynamicImage::from(RgbImage::from_raw(width.into(), height.into(), values)?),
    };
    Some((picture, decoder.exif_data().and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)))
}

fn decode_whole(original: &[u8]) -> ImageResult<(DynamicImage, Orientation)> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(PICTURE_BYTES);
    let mut reader = ImageReader::new(Cursor::new(original)).with_guessed_format()?;
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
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

    fn shrunk_size(original: Vec<u8>) -> (u32, u32) {
        let small = of(Cover::from_bytes(original).unwrap());
        assert_eq!(small.media_type, "image/jpeg");
        image::load_from_memory(&small.bytes).unwrap().to_rgb8().dimensions()
    }

    #[test]
    fn a_gif_or_webp_comes_back_small() {
        let noise = |x: u32, y: u32| xxhash_rust::xxh64::xxh64(&(x * 1000 + y).to_le_bytes(), 0) as u8;
        let picture = RgbaImage::from_fn(400, 600, |x, y| Rgba([noise(x, y), 0, 0, 255]));
        for format in [ImageFormat::Gif, ImageFormat::WebP] {
            let mut file = Cursor::new(Vec::new());
            picture.write_to(&mut file, format).unwrap();
            assert_eq!(shrunk_size(file.into_inner()), (WIDTH, HEIGHT), "{format:?}");
        }
    }

    /// A grey picture in three channels, written out here since an encoder would take a minute. Each table has one
    /// code, so a block is two bits of zero.
    fn grey_jpeg(width: u16, height: u16) -> Vec<u8> {
        let segment =
            |marker: u8, body: &[u8]| [&[0xFF, marker][..], &(body.len() as u16 + 2).to_be_bytes(), body].concat();
        let codes = |class: u8| segment(0xC4, &[&[class, 1][..], &[0; 16]].concat());
        let channels = [3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0];
        let blocks = 3 * usize::from(width / 8) * usize::from(height / 8);
        [
            vec![0xFF, 0xD8],
            segment(0xDB, &[&[0][..], &[1; 64]].concat()),
            segment(0xC0, &[&[8][..], &height.to_be_bytes(), &width.to_be_bytes(), &channels].concat()),
            codes(0x00),
            codes(0x10),
            segment(0xDA, &[3, 1, 0, 2, 0, 3, 0, 0, 63, 0]),
            vec![0; blocks / 4],
            vec![0xFF, 0xD9],
        ]
        .concat()
    }

    #[test]
    fn a_jpeg_of_24_megapixels_comes_back_small_and_one_of_144_is_not_decoded() {
        assert_eq!(shrunk_size(grey_jpeg(4000, 6000)), (WIDTH, HEIGHT));
        let vast = Cover::from_bytes(grey_jpeg(12_000, 12_000)).unwrap();
        assert!(of(vast.clone()) == vast);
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
            r#"<path d="M0 0h999" style="&#115;troke: red"/>"#,
            r#"<path d="M0 0A1e30 1e30 0 1 1 9 9"/>"#,
            &format!(r#"<path d="M0 0{}"/>"#, "l999 999l-998-999".repeat(3000)),
            &r#"<rect width="999" height="999" opacity="0.5"/>"#.repeat(100),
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
