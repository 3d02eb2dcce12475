//! Makes an EPUB 3 of each folder in `tales/`, and the list of them that the crate includes.

use std::error::Error;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each tale's folder and the colour of its cloth, in reading order.
const TALES: [(&str, &str); 3] =
    [("cinderella", "#4a2763"), ("jack-and-the-beanstalk", "#1c5039"), ("little-red-riding-hood", "#8c1f26")];

/// Its text is escaped for XML.
struct Story {
    title: String,
    chapters: Vec<Chapter>,
}

struct Chapter {
    title: String,
    paragraphs: Vec<String>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=tales");
    println!("cargo::rerun-if-changed=templates");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let mut list = String::new();
    for (position, (folder, cloth)) in (1..).zip(TALES) {
        let file_name = format!("{position}-{folder}.epub");
        let files = book_files(folder, cloth, position).map_err(|error| format!("tales/{folder}: {error}"))?;
        fs::write(out.join(&file_name), pack(&files)?)?;
        list += &format!("StarterBook {{ file_name: {file_name:?}, bytes: include_bytes!({file_name:?}) }},\n");
    }
    Ok(fs::write(out.join("books.rs"), format!("&[\n{list}]"))?)
}

/// Reads `# Title`, `## Chapter` and paragraphs, with a blank line between each and the next.
fn parse(source: &str) -> Result<Story> {
    let source = source.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut blocks = source
        .split("\n\n")
        .map(|block| block.split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|block| !block.is_empty());
    let first = blocks.next().unwrap_or_default();
    let title = first.strip_prefix("# ").ok_or("story.md must open with `# Title`")?.to_owned();
    let mut chapters = Vec::new();
    for block in blocks {
        match block.strip_prefix("## ") {
            Some(title) => chapters.push(Chapter { title: title.to_owned(), paragraphs: Vec::new() }),
            None => {
                chapters.last_mut().ok_or("story.md has text before its first `## Chapter`")?.paragraphs.push(block)
            }
        }
    }
    Ok(Story { title, chapters })
}

/// The names and contents of a book's files, in the archive's order.
fn book_files(folder: &str, cloth: &str, position: u32) -> Result<Vec<(String, String)>> {
    let tale = Path::new("tales").join(folder);
    let Story { title, chapters } = parse(&read(&tale.join("story.md"))?)?;
    let position = position.to_string();
    let book = [("title", &*title), ("position", &position), ("folder", folder), ("cloth", cloth)];
    let from_template = |name, more: &[(&str, &str)]| fill(name, &[&book, more].concat());

    let title_page = page(&title, "frontmatter", &from_template("title-page.xhtml", &[])?)?;
    let mut spine = vec![("title-page".to_owned(), title_page)];
    let mut links = Vec::new();
    for (number, Chapter { title, paragraphs }) in (1..).zip(&chapters) {
        let text = lines(paragraphs, |paragraph| format!("<p>{paragraph}</p>"));
        let body = format!("<section epub:type=\"chapter\">\n<h2>{title}</h2>\n{text}\n</section>");
        spine.push((format!("chapter-{number}"), page(title, "bodymatter", &body)?));
        links.push(format!("<li><a href=\"chapter-{number}.xhtml\">{title}</a></li>"));
    }
    let nav = format!("<nav epub:type=\"toc\">\n<h2>Contents</h2>\n<ol>\n{}\n</ol>\n</nav>", links.join("\n"));
    let items = lines(&spine, |(id, _)| {
        format!(r#"    <item id="{id}" href="{id}.xhtml" media-type="application/xhtml+xml"/>"#)
    });
    let itemrefs = lines(&spine, |(id, _)| format!(r#"    <itemref idref="{id}"/>"#));

    let fixed = [
        ("mimetype", "application/epub+zip".to_owned()),
        ("META-INF/container.xml", from_template("container.xml", &[])?),
        ("EPUB/package.opf", from_template("package.opf", &[("items", &items), ("itemrefs", &itemrefs)])?),
        ("EPUB/nav.xhtml", page("Contents", "frontmatter", &nav)?),
        ("EPUB/style.css", from_template("style.css", &[])?),
        ("EPUB/cover.svg", from_template("cover.svg", &[("art", &read(&tale.join("art.svg"))?)])?),
    ];
    let pages = spine.into_iter().map(|(id, page)| (format!("EPUB/{id}.xhtml"), page));
    Ok(fixed.into_iter().map(|(name, text)| (name.to_owned(), text)).chain(pages).collect())
}

fn page(title: &str, matter: &str, body: &str) -> Result<String> {
    fill("page.xhtml", &[("title", title), ("matter", matter), ("body", body)])
}

/// A template with a value in place of each `{key}`.
fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
    let text = read(&Path::new("templates").join(template))?;
    Ok(values.iter().fold(text, |text, (key, value)| text.replace(&format!("{{{key}}}"), value)))
}

fn lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    items.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A checkout with Windows line endings gives the same bytes.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("can't read {}: {error}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// Nothing of the clock or the machine goes in. Nor does a compressor, whose output may vary with version and CPU.
fn pack(files: &[(String, String)]) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, options)?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
