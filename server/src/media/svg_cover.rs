//! Paints a cover that is an SVG of shapes over a picture, as Standard Ebooks' are. A browser parses and paints each
//! SVG on the page's own thread, which on a phone takes a tenth of a second.

use std::{io::Cursor, sync::Arc};

use image::{DynamicImage, ImageFormat, RgbaImage};
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{
        self, Group, ImageHrefResolver, ImageKind, Options, Resolvers, Tree,
        roxmltree::{Document, Node, ParsingOptions},
    },
};

/// Text would need fonts, and references could multiply the work without end.
const ELEMENTS: [&str; 9] = ["svg", "title", "desc", "style", "g", "image", "path", "rect", "polygon"];
const NODES: u32 = 1000;
const DEPTH: usize = 12;
const PICTURES: usize = 2;
/// All but the pictures. A title drawn as outlines takes about 10 kB.
const DRAWING_BYTES: usize = 32_000;
/// Groups that are painted apart, as a translucent one is.
const LAYERS: usize = 8;

/// The picture, as large as fits in `width` and `height`. `shrink` decodes those inside it.
/// It is `None` for any other kind of SVG, which is left to the browser.
pub fn paint(svg: &[u8], width: u32, height: u32, shrink: fn(&[u8]) -> Option<DynamicImage>) -> Option<DynamicImage> {
    let svg = str::from_utf8(svg).ok()?;
    let limits = ParsingOptions { nodes_limit: NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(svg, limits).ok()?;
    let pictures = document.descendants().filter(|node| node.has_tag_name("image")).count();
    if pictures > PICTURES || !document.descendants().filter(Node::is_element).all(is_plain) {
        return None;
    }
    // The work of a stroke has no relation to its length in bytes.
    let drawing: Vec<&str> = document.descendants().flat_map(words).collect();
    if drawing.iter().map(|word| word.len()).sum::<usize>() > DRAWING_BYTES || drawing.concat().contains("stroke") {
        return None;
    }
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(move |_, bytes, _, _| {
            let mut png = Cursor::new(Vec::new());
            shrink(&bytes)?.write_to(&mut png, ImageFormat::Png).ok()?;
            Some(ImageKind::PNG(Arc::new(png.into_inner())))
        }),
        // The default would read the server's files.
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers { image_href }).ok()?;
    if !tree.filters().is_empty() || layers(tree.root()) > LAYERS {
        return None;
    }
    let size = tree.size();
    let scale = (width as f32 / size.width()).min(height as f32 / size.height());
    let mut canvas = Pixmap::new((size.width() * scale).round() as u32, (size.height() * scale).round() as u32)?;
    canvas.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take()).map(DynamicImage::from)
}

/// A node's text and attributes, but for a picture's data.
fn words<'a>(node: Node<'a, '_>) -> Vec<&'a str> {
    let attributes = node.attributes().filter(|it| it.name() != "href").flat_map(|it| [it.name(), it.value()]);
    attributes.chain(node.text().filter(|_| node.is_text())).collect()
}

fn layers(group: &Group) -> usize {
    let within = |child: &usvg::Node| if let usvg::Node::Group(child) = child { layers(child) } else { 0 };
    usize::from(group.should_isolate()) + group.children().iter().map(within).sum::<usize>()
}

fn is_plain(element: Node) -> bool {
    let name = element.tag_name().name();
    let holds = |start| element.attributes().any(|it| it.name() == "href" && it.value().starts_with(start));
    // Without a size of its own, a picture would be drawn as small as it was made.
    let is_whole_picture = || {
        (holds("data:image/jpeg") || holds("data:image/png"))
            && element.has_attribute("width")
            && element.has_attribute("height")
    };
    // An arc is cut into more curves the larger its radius is.
    let has_arc = (element.attributes())
        .any(|it| matches!(it.name(), "rx" | "ry") || (it.name() == "d" && it.value().contains(['a', 'A'])));
    ELEMENTS.contains(&name)
        && !has_arc
        && element.ancestors().count() <= DEPTH
        && (name != "image" || is_whole_picture())
}
