//! The text of a paragraph, as a reader sees it.

use oracle_epub::BlockKind;

use crate::support::*;

/// The paragraphs that `markup` gives in the midst of a chapter, which must be the same if the page is not XML.
#[track_caller]
fn read(markup: &str) -> Vec<String> {
    let [as_xml, as_soup] = ["", "<link href=style.css>"].map(|fault| {
        let book =
            Epub::new().page("1", &format!("{fault}{}{markup}{}", story(1), story(1))).chapters(&["2", "3"]).read();
        let blocks = &book.chapters[0].blocks;
        let inner = blocks[1..blocks.len() - 1].iter().filter(|block| block.kind == BlockKind::Paragraph);
        inner.map(|block| block.text.clone()).collect::<Vec<_>>()
    });
    assert_eq!(as_xml, as_soup);
    as_xml
}

#[test]
fn note_and_page_numbers_are_no_part_of_the_text() {
    for mark in [
        "<sup>12</sup>",
        r##"<a href="notes.xhtml#n1">[3]</a>"##,
        r##"<sup><a href="#n1">*</a></sup>"##,
        r##"<a class="calibre7" href="#n1"><span>4</span></a>"##,
        r##"<a class="fnanchor" href="#n1">[A]</a>"##,
        r#"<span class="pageno">{xiv}</span>"#,
        r#"<span epub:type="pagebreak" title="9"/>"#,
        r#"<span class="footnote">The tide tables disagree.</span>"#,
        r#"<span style="display: none">17</span>"#,
    ] {
        assert_eq!(read(&format!("<p>It sank.{mark} Nobody saw.</p>")), ["It sank. Nobody saw."], "{mark}");
    }
}

#[test]
fn what_only_looks_like_a_mark_stays() {
    for (markup, text) in [
        ("M<sup>me</sup> Roux came on the 3<sup>rd</sup>.", "Mme Roux came on the 3rd."),
        ("It was 10<sup>6</sup> miles.", "It was 106 miles."),
        (r##"Turn to <a href="#s">41</a> now."##, "Turn to 41 now."),
        (r#"He <span epub:type="pagebreak">went on</span> alone."#, "He went on alone."),
        (r#"<img src="t.png" alt="T"/>he ferry left."#, "The ferry left."),
        ("[He leaves.] Good.", "[He leaves.] Good."),
    ] {
        assert_eq!(read(&format!("<p>{markup}</p>")), [text]);
    }
}

#[test]
fn notes_captions_and_epigraphs_among_the_text_are_left_out() {
    let text = other(1).replace("<p>", "").replace("</p>", "");
    for markup in [
        "<p>[1] {}</p>",
        r##"<p><a href="#ref1">1.</a> {}</p>"##,
        r#"<div class="footnotes"><p>{}</p></div>"#,
        r#"<p class="Footnote1">{}</p>"#,
        "<p>[Illustration: {}]</p>",
        r#"<figure><img src="a.png"/><figcaption>{}</figcaption></figure>"#,
        r#"<blockquote epub:type="epigraph"><p>{}</p></blockquote>"#,
        r#"<p hidden="">{}</p>"#,
        "<script>if (a) { '{}' }</script>",
    ] {
        assert_eq!(read(&markup.replace("{}", &text)), [""; 0], "{markup}");
    }
}

#[test]
fn white_space_collapses_and_invisible_characters_go() {
    let markup = "<p>\n a \t b&#160;&#160;c\u{2009}d\u{3000}e <i> f </i> g\u{AD}h\u{200B}i\u{2060}—j\u{FEFF}k\u{9B}l          m </p>";
    assert_eq!(read(markup), ["a b c d e f ghi—jkl m"]);
    for offset in 0..20 {
        let word = "x".repeat(offset + 1);
        assert_eq!(read(&format!("<p>{word}  {word}\n{word} é</p>")), [format!("{word} {word} {word} é")]);
    }
}

#[test]
fn text_stays_text() {
    assert_eq!(read("<p>&lt;b&gt; &amp;amp; <![CDATA[<i> & so]]></p>"), ["<b> &amp; <i> & so"]);
}

#[test]
fn single_breaks_part_paragraphs_only_where_the_lines_are_paragraphs() {
    assert_eq!(read("<p>The tide is out,<br/>the boats are in.</p>"), ["The tide is out, the boats are in."]);
    assert_eq!(read(&format!("<div>{}</div>", story(5).replace("<p>", "").replace("</p>", "<br/>"))).len(), 5);
    assert_eq!(read("<pre>One line\nruns on.\n\nAnother.</pre>"), ["One line runs on.", "Another."]);
}

#[test]
fn text_beside_a_nested_block_is_a_paragraph_of_its_own() {
    assert_eq!(read("<div>Before.<blockquote>Inside.</blockquote>After.</div>"), ["Before.", "Inside.", "After."]);
}

#[test]
fn scene_breaks_and_headings_are_kept_as_such() {
    let body =
        ["<h2>1</h2>", "<hr/>", "<p>* * *</p><hr/>", "<h3>Later</h3>"].map(|it| it.to_owned() + &story(1)).concat();
    let book = Epub::new().page("1", &body).chapters(&["2", "3"]).read();
    let kinds: Vec<_> = book.chapters[0].blocks.iter().step_by(2).map(|block| block.kind).collect();
    assert_eq!(kinds, [BlockKind::Heading, BlockKind::SceneBreak, BlockKind::SceneBreak, BlockKind::Heading]);
}

#[test]
fn a_long_title_set_as_a_paragraph_is_no_passage() {
    let title = format!("Chapter 1: In Which {}Nothing Happens", "Once More and Yet Again ".repeat(5));
    let book = Epub::new().page(&title, &format!("<p>{title}</p>{}", story(2))).chapters(&["2", "3"]).read();
    assert_eq!(passage_counts(&book)[0], 2);
}

#[test]
fn a_huge_tag_or_comment_in_a_broken_page_costs_no_text() {
    let picture = format!(r#"<p>Look <img src="data:image/png;base64,{}"/>here.</p>"#, "QUJD".repeat(5_000));
    assert_eq!(read(&picture), ["Look here."]);
    assert_eq!(read(&format!("<!-- {} --><p>Kept.</p>", other(60))), ["Kept."]);
    assert_eq!(read(&format!("<p><![CDATA[{}]]></p>", "a > b. ".repeat(2_000)))[0].len(), 13_999);
}

#[test]
fn a_document_s_own_entities_are_expanded_within_bounds() {
    let laughs: String =
        (1..10).map(|n| format!(r#"<!ENTITY e{n} "{}">"#, format!("&e{};", n - 1).repeat(10))).collect();
    let doctype = format!(r#"<!DOCTYPE html [<!ENTITY ship "the Tern"><!ENTITY e0 "ha">{laughs} ] >"#);
    let book =
        Epub::new().raw("a.xhtml", doctype + &xhtml(&format!("<p>On &ship;.</p><p>&e9;</p>{}", story(2)))).read();
    assert_eq!(paragraphs_of(&book)[0], "On the Tern.");
    assert!(paragraphs_of(&book)[1].len() < 100);
}

#[test]
fn a_false_or_missing_declaration_of_the_encoding_is_survived() {
    let page = xhtml(&format!("<p>Café “Noël”.</p>{}", story(2)));
    let declared = |name| format!("<?xml version='1.0' encoding='{name}'?>{page}");
    let windows = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let utf16 = page.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        declared("iso-8859-1").into(),
        declared("UTF-16").into(),
        windows(&declared("utf-8")),
        windows(&declared("no-such")),
        windows(&page),
        utf16,
    ] {
        let book = oracle_epub::read(&Epub::new().raw("a.xhtml", bytes).bytes()).unwrap();
        assert_eq!(paragraphs_of(&book)[0], "Café “Noël”.");
    }
}

#[test]
fn a_style_sheet_hides_text_and_makes_blocks() {
    for (css, markup, expected) in [
        (
            ".a, .b { DISPLAY : none }",
            r#"<p>One<span class="x b"> two</span>.</p><p class="a">Gone.</p>"#,
            &["One."][..],
        ),
        (
            "div#w > p.a{display:none}",
            r#"<div id="w"><p class="a">Gone.</p><div><p class="a">In.</p></div></div>"#,
            &["In."],
        ),
        ("p.a{display:block} .a{display:none}", r#"<p class="a">Shown.</p>"#, &["Shown."]),
        (".a{display:none!important}", r#"<p class="a" style="display:block">Gone.</p>"#, &[]),
        ("@media print{p{display:none}} /* i{display:none} */ b{display:none}", "<p><i>A</i><b>B</b>.</p>", &["A."]),
        ("@import 'a.css'; @media screen{b{display:none}} p:hover{display:none}", "<p>A<b>B</b>.</p>", &["A."]),
        ("div span{display:block}", "<div><span>One.</span><span>Two.</span></div>", &["One.", "Two."]),
        (
            "p span{display:block}",
            "<p><span>Tide out,</span><br/><span>boats</span><span>in.</span></p>",
            &["Tide out, boats in."],
        ),
        (
            ".n{vertical-align:super}",
            r#"<p>It sank. <span class="n">2</span>Nobody saw.</p>"#,
            &["It sank. Nobody saw."],
        ),
        (".d{float:left}", r#"<div class="d">T</div><p>HE ferry left.</p>"#, &["THE ferry left."]),
        ("q::before{content:''}", "<p>A <q>word</q>.</p>", &["A word."]),
    ] {
        assert_eq!(read(&format!("<style>{css}</style>{markup}")), expected, "{css}");
    }
}

#[test]
fn a_style_sheet_holds_only_for_the_pages_that_link_to_it() {
    let hiding =
        format!(r#"<link rel="stylesheet" href="My%20Style.css"/>{}<div class="a">{}</div>"#, story(2), other(1));
    let mut epub = Epub::new().page("1", &hiding).page("2", &format!(r#"<div class="a">{}</div>"#, story(2)));
    epub.manifest = r#"<item id="css" href="My%20Style.css" media-type="text/css"/>"#.into();
    epub.other_files.push(("OPS/My Style.css".into(), "\u{FEFF}.a { display: none }".into()));
    assert_eq!(passage_counts(&epub.read()), [2, 2]);
}

#[test]
fn rarer_elements_read_as_a_reading_system_shows_them() {
    assert_eq!(read("<details><summary>A letter</summary>Dear Marit.</details>"), ["A letter", "Dear Marit."]);
    assert_eq!(read("<p><q>Say <q>no</q></q>, <q>“now”</q>.</p>"), ["“Say ‘no’”, “now”."]);
    let switch = r#"<epub:switch><epub:case required-namespace="x">H2O</epub:case><epub:default>water</epub:default></epub:switch>"#;
    assert_eq!(read(&format!(r#"<p>Some {switch}<object data="a.png">A jug</object>.</p>"#)), ["Some water."]);
}

#[test]
fn a_note_is_known_by_the_mark_that_it_shares_with_the_text() {
    for (mark, opening) in [
        ("<sup>1</sup>", "<sup>1</sup>"),
        ("<sup>1</sup>", "1."),
        ("*", "*"),
        ("<sup>†</sup>", "†"),
        (" [12]", "[12]"),
        ("²", "²"),
        ("①", "①"),
        ("〔注1〕", "〔注1〕"),
    ] {
        assert_eq!(
            read(&format!("<p>It sank.{mark} Nobody saw.</p><hr/><p>{opening} In March.</p>")),
            ["It sank. Nobody saw."]
        );
    }
    for kept in
        [["Form [1] was lost.", "So it went."], ["She was *very* late.", "*Sigh* she wrote."], ["Buy:", "* eggs"]]
    {
        assert_eq!(read(&format!("<p>{}</p><p>{}</p>", kept[0], kept[1])), kept);
    }
}

#[test]
fn a_writer_s_notes_to_the_readers_of_a_serial_are_left_out() {
    for markup in [
        r#"<div class="portlet author-note-portlet"><p>{}</p></div>"#,
        "<h4>Notes de chapitre :</h4><blockquote><p>{}</p></blockquote>",
        "<p><b>Author’s Notes</b></p><p>{}</p><p>Enjoy.</p><hr/>",
        "<p>Summary:</p><blockquote>{}</blockquote>",
        "<div><b>Nota de la autora</b><p>{}</p></div>",
        "<p><b>A/N:</b> {}</p>",
        "<p>作者有话说：{}</p>",
    ] {
        assert_eq!(read(&markup.replace("{}", "Sorry for the wait!")), [""; 0], "{markup}");
    }
}

#[test]
fn the_pieces_of_a_paragraph_are_joined() {
    let start = "They rowed on past the weir and the mill and the long wall of the orchard, and nobody in the boat would say \
                 a word until they had";
    for (markup, end) in
        [("</p><p>landed.", " landed."), ("</p><p>12</p><p>landed.", " landed."), (" lan-</p><p>ded.", " landed.")]
    {
        assert_eq!(read(&format!("<p>{start}{markup}</p>")), [format!("{start}{end}")]);
    }
    assert_eq!(read(&format!("<p>{start}</p><blockquote>landed.</blockquote>")).len(), 2);
    assert_eq!(read("<div>“W</div><p>ho is it?”</p><p>A</p><p>ferry came.</p>"), ["“Who is it?”", "A ferry came."]);
}

#[test]
fn printed_lines_are_joined_in_any_script_but_verse_is_not() {
    let read = |page: String| {
        let epub =
            ["1", "2", "3"].iter().fold(Epub::new(), |epub, label| epub.page(label, &(page.clone() + &story(1))));
        paragraphs_of(&epub.read()).into_iter().take(2).map(String::from).collect::<Vec<_>>()
    };
    let paragraph = "天还没有亮的时候厨房里的帮工划船出去看渔网，一个人也没有惊动。".repeat(5);
    let characters: Vec<_> = paragraph.chars().collect();
    let printed: String = characters.chunks(28).map(|line| format!("<p>{}</p>", String::from_iter(line))).collect();
    assert_eq!(read(printed.repeat(4)), [paragraph.as_str(); 2]);

    let verse = ["The tide went out and left the boats to lean", "Along the quay where nothing could be seen"];
    assert_eq!(read(format!("<p>{}</p><p>{}</p>", verse[0], verse[1]).repeat(10)), verse);
}
