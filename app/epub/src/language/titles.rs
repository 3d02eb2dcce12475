//! What a section's title says about it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use self::Sign::*;
use super::{fold, is_japanese};
use crate::gather::Gather;
use crate::matter::Matter::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// No chapter is called this.
    Surely(Matter),
    /// A chapter could be called this, so its place decides.
    Likely(Matter),
    /// It only begins or ends like such a title: "Excerpt from the Log".
    Perhaps(Matter),
    Prologue,
    Interlude,
    Epilogue,
    /// "The End".
    End,
    /// It names nothing: "Start", "Untitled".
    Placeholder,
}

impl Sign {
    pub fn matter(self) -> Option<Matter> {
        if let Surely(matter) | Likely(matter) | Perhaps(matter) = self { Some(matter) } else { None }
    }

    /// Story that stands outside the numbered chapters.
    pub fn is_story(self) -> bool {
        matches!(self, Prologue | Interlude | Epilogue)
    }
}

/// Titles as [`fold`] writes them, parted by commas. A `*` at one end stands for any further words.
const TITLES: &[(Sign, &str)] = &[
    (
        Surely(TitlePage),
        "cover page, front cover, back cover, cover image, title page, titlepage, half title, half title page, \
         halftitle, halftitlepage, frontispiece, couverture, page de titre, faux titre, titelseite, titelblatt, \
         schmutztitel, haupttitel, umschlag, portada, portadilla, cubierta, обложка, титульный лист, титул, 表紙, 本扉",
    ),
    (Likely(TitlePage), "cover, title, titre, titel, titulo, 扉, translated by *, illustrated by *, edited by *"),
    (
        Surely(Contents),
        "contents, table of contents, brief contents, the contents, list of chapters, toc, landmarks, contents of vol *, \
         contents of volume *, table des matieres, sommaire, inhalt, inhaltsverzeichnis, inhaltsubersicht, indice, \
         contenido, tabla de contenido, tabla de contenidos, sumario, содержание, оглавление, 目次, もくじ",
    ),
    (
        Surely(Copyright),
        "copyright, copyright *, copyrights, * copyright, uncopyright, imprint, colophon, legal notice, disclaimer, errata, \
         erratum, about the publisher, about the type, about this ebook, about this edition, a note on the type, \
         note on the type, a note about the type, publication data, mentions legales, page de copyright, droits d auteur, \
         acheve d imprimer, impressum, urheberrecht, kolophon, creditos, pagina de creditos, pagina legal, colofon, \
         aviso legal, derechos de autor, fe de erratas, fee de erratas, tasa, выходные данные, информация об издании, \
         авторские права, 奥付, 著作権*, 底本*",
    ),
    (Likely(Copyright), "credits, permissions, aprobacion, aprobaciones, privilegio, privilege du roi"),
    (Surely(Licence), "the full project gutenberg *, project gutenberg *, about project gutenberg, license agreement"),
    (Likely(Licence), "license, licence, lizenz, licencia, лицензия"),
    (Surely(Dedication), "dedicace, widmung, dedicatoria, dedicatoria *, 献辞, this book is dedicated *"),
    (Likely(Dedication), "dedication, dedicated to *, epistle dedicatory, посвящение"),
    (Surely(Epigraph), "epigraph, epigraphs, epigraphe, exergue, epigrafe, эпиграф"),
    (Likely(Epigraph), "motto, zitat, cita"),
    (
        Surely(Praise),
        "praise for *, acclaim for *, advance praise, advance praise *, more praise *, critical acclaim *, about the book, about this book, \
         opinions of the press, a propos du livre, quatrieme de couverture, uber das buch, uber dieses buch, zum buch, \
         klappentext, pressestimmen, acerca del libro, sobre el libro, sobre este libro, аннотация, о книге, 内容紹介",
    ),
    (
        Likely(Praise),
        "praise, reviews, blurb, what readers are saying *, resume, presentation, das buch, \
         buch, le livre, sinopsis, elogios *, annotation, отзывы",
    ),
    (
        Surely(Preface),
        "foreword, foreword *, preface to *, preface by *, * s preface, * s foreword, introduction by *, \
         avant propos, preface de *, preface du *, vorwort, vorwort *, vorrede, vorbemerkung, geleitwort, prefacio, \
         prologo al lector, prologo del *, prologo a la *, предисловие, предисловие *, まえがき, 前書き, 序文, はしがき, 凡例",
    ),
    (
        Likely(Preface),
        "preface, preface *, * s introduction, introduction, introduction to *, introductory, introductory note, prefatory *, \
         general introduction, to the reader, to my readers, dear reader, dear readers, a letter from the author, \
         content warning, content warnings, trigger warning, trigger warnings, content note, advertisement, \
         avertissement, avertissement *, au lecteur, notice, einleitung, einfuhrung, triggerwarnung, introduccion, \
         advertencia, al lector, estudio preliminar, введение, вступление, к читателю, はじめに",
    ),
    (
        Surely(Synopsis),
        "synopsis, the story so far, story so far, what has gone before, what came before, what has come before, \
         previously in *, previously on *, resume des tomes *, resume du tome *, resume des episodes *, \
         was bisher geschah, resumen de lo anterior, краткое содержание *, краткое содержание, あらすじ, *のあらすじ",
    ),
    (Likely(Synopsis), "previously, recap, summary, precedemment, anteriormente"),
    (
        Surely(Illustrations),
        "illustrations, list of illustrations, list of maps, list of plates, list of figures, table des illustrations, \
         abbildungsverzeichnis, ilustraciones, иллюстрации, 口絵",
    ),
    (
        Likely(Illustrations),
        "map, maps, map of *, a map of *, maps of *, plates, photographs, family tree, * family tree, carte, cartes, karte, \
         karten, mapa, mapas, карта, карты, 地図",
    ),
    (
        Surely(Notes),
        "footnotes, footnote, endnotes, end notes, explanatory notes, textual notes, * transcriber s notes, \
         transcriber s *, transcribers *, * s note on the text, translator s note, translator s notes, editor s notes, \
         publisher s note, preparer s note, a note on the text, note on the text, a note on the translation, \
         note on the translation, notes de bas de page, note du traducteur, note de l editeur, anmerkungen, \
         anmerkungen *, fussnoten, endnoten, editorische notiz, notas al pie, nota del traductor, nota del editor, \
         примечания, сноски, комментарии, от переводчика, от редакции, 注釈, 脚注, 訳注, 註",
    ),
    (Likely(Notes), "notes, notes to *, editor s note, a note on *, note on *, a note about *, notas, 注"),
    (
        Surely(Afterword),
        "afterword, afterword *, author s note, author s note *, author s notes, authors note, author note, \
         author s afterword, a note from the author, note from the author, from the author, historical note, \
         historical notes, a note to readers, a note to the reader, postface, note de l auteur, note de l autrice, \
         nachwort, nachwort *, nachbemerkung, anmerkung des autors, anmerkung der autorin, posfacio, nota del autor, \
         nota de la autora, nota historica, послесловие, послесловие *, *あとがき, 後書き, 解説",
    ),
    (Likely(Afterword), "a note from *, a letter from *, a message from *, от автора, おわりに"),
    (
        Surely(Appendix),
        "appendix, appendix *, appendices, appendixes, glossary, glossary *, bibliography, \
         select bibliography, selected bibliography, further reading, suggestions for further reading, \
         suggested reading, works cited, dramatis personae, cast of characters, list of characters, \
         principal characters, pronunciation guide, a guide to pronunciation, annexe, annexe *, annexes, appendice, \
         appendice *, glossaire, lexique, bibliographie, liste des personnages, anhang, anhang *, glossar, \
         personenverzeichnis, literaturverzeichnis, apendice, apendice *, apendices, anexo, anexo *, glosario, \
         bibliografia, приложение, приложение *, приложения, глоссарий, библиография, действующие лица, 付録*, \
         用語集, 索引, 参考文献, *登場人物, 登場人物*",
    ),
    (
        Likely(Appendix),
        "index, index of *, chronology, chronology of *, timeline, characters, the characters, cast, sources, references, extras, \
         bonus material, bonus content, playlist, recipes, personnages, chronologie, personen, register, zeittafel, \
         personajes, cronologia, словарь, указатель, 年譜",
    ),
    (
        Surely(Acknowledgments),
        "acknowledgments, acknowledgements, acknowledgments *, acknowledgements *, * acknowledgments, \
         * acknowledgements, remerciements, danksagung, danksagungen, agradecimientos, благодарности, 謝辞",
    ),
    (Likely(Acknowledgments), "acknowledgment, acknowledgement, thanks, with thanks, thank you, special thanks, dank"),
    (
        Surely(AboutTheAuthor),
        "about the author, about the author *, about the authors, * about the author, about the illustrator, \
         about the translator, about the editor, meet the author, author biography, author bio, biographical note, \
         biographical notice *, biographical sketch *, a propos de l auteur, a propos de l autrice, \
         a propos de l auteure, uber den autor, uber die autorin, uber die autoren, zum autor, zur autorin, \
         sobre el autor, sobre la autora, acerca del autor, acerca de la autora, об авторе, об авторах, 著者紹介, \
         著者略歴, 著者について, 著者プロフィール, 訳者略歴",
    ),
    (
        Likely(AboutTheAuthor),
        "about, the author, biography, contributors, l auteur, biographie, der autor, die autorin, autor, autorin, vita, \
         biografia",
    ),
    (
        Surely(ReadingGuide),
        "* reading group guide, reading group *, * reader s guide, reader s guide, readers guide, * readers guide, \
         reading guide, study guide, book club questions, book club guide, discussion questions, discussion guide, \
         questions for discussion, * for discussion, * with the author, author interview, author q a, \
         guide de lecture, dossier pedagogique, fragen fur lesekreise, guia de lectura, вопросы для обсуждения, 読書案内",
    ),
    (Likely(ReadingGuide), "a conversation with *, an interview with *, q a, q a with *, behind the book, dossier"),
    (
        Surely(Advert),
        "also by, also by *, * also by, also available, also available *, also from *, other books *, other titles *, \
         other works *, books by *, titles by *, novels by *, more books *, by the same author, about the series, \
         you may also like, you might also like, * may also enjoy, * might also enjoy, thank you for reading *, \
         thank you for reading, thanks for reading *, thanks for reading, thank you for buying *, newsletter, \
         newsletters, newsletter sign up, * our newsletter, * my newsletter, * mailing list, if you enjoyed *, \
         if you liked *, advertisements, ad card, back ad, back ads, du meme auteur, de la meme auteure, \
         de la meme autrice, du meme auteur *, dans la meme collection, weitere bucher *, weitere titel *, \
         vom selben autor, von derselben autorin, otros libros *, otros titulos *, otras obras *, del mismo autor, \
         de la misma autora, другие книги *, книги автора, 既刊*, 好評既刊*, 著作リスト",
    ),
    (
        Likely(Advert),
        "recommendations, more from *, more by *, more info, works by *, author of *, by the author of *, sign up *, \
         stay in touch, connect with *, discover more *, what s next *, don t miss *, catalogue, a paraitre, werbung, \
         publicidad, реклама, 広告",
    ),
    (
        Surely(Preview),
        "read on for *, keep reading for *, continue reading for *, turn the page for *, please turn the page *, \
         read an excerpt *, read an extract *, read the first chapter *, sneak peek, sneak peek *, * sneak peek, \
         a sneak peek *, sneak preview *, a sneak preview *, special preview *, a special preview *, \
         an exclusive excerpt *, exclusive excerpt *, an exclusive extract *, bonus excerpt *, teaser, teaser *, \
         sample chapter, sample chapter *, coming soon, coming soon *, decouvrez un extrait *, leseprobe, leseprobe *, \
         отрывок из книги *, отрывок из романа *, 試し読み*, *試し読み, 次巻予告",
    ),
    (
        Likely(Preview),
        "excerpt, excerpt *, an excerpt *, * excerpt, extract, extract from *, an extract from *, preview, preview *, \
         a preview *, * preview, coming next, coming next *, next in *, the story continues *, the adventure continues *, \
         extrait, extrait de *, extrait du *, vorschau, auszug aus *, avance, avance de *, adelanto, adelanto de *, \
         fragmento de *, отрывок из *, анонс, 予告",
    ),
    (
        Prologue,
        "prologue, prologue *, the prologue, prelude, prelude *, proem, induction, prolog, prolog *, vorspiel, prologo, \
         prologo *, preludio, пролог, пролог *, プロローグ*, 序章*, 序幕*",
    ),
    (
        Interlude,
        "interlude, interlude *, * interlude, interludes, intermezzo, intermezzo *, intermission, entr acte, intermede, \
         zwischenspiel, zwischenspiel *, interludio, interludio *, интерлюдия, интерлюдия *, 幕間*, 間章*",
    ),
    (
        Epilogue,
        "epilogue, epilogue *, the epilogue, * epilogue, finale, coda, conclusion, postlude, envoi, l envoi, epilog, \
         epilog *, nachspiel, epilogo, epilogo *, эпилог, эпилог *, заключение, エピローグ*, 終章*, 最終章*",
    ),
    (End, "the end, end, finis, fin, ende, конец, 完, 了, 終, 終わり, おわり, おしまい"),
    (
        Placeholder,
        "start, begin reading, start reading, beginning, text, main text, body, content, untitled, unknown, unnamed, \
         no title, section, chapter, chapters, page, debut, demarrer, anfang, starten, inicio, comenzar, iniciar, \
         начало, начать, 本文, 本編, 開始",
    ),
];

/// A title costs two look-ups for each of its words.
static PATTERNS: LazyLock<BTreeMap<&str, Sign>> = LazyLock::new(|| {
    TITLES.iter().flat_map(|&(sign, patterns)| patterns.split(", ").map(move |pattern| (pattern, sign))).gather()
});

/// The sign of the longest pattern that fits.
pub fn sign(title: &str) -> Option<Sign> {
    const LONGEST_PATTERN: usize = 48;
    let title = fold(title);
    if let Some(sign) = PATTERNS.get(title.as_str()) {
        return Some(*sign);
    }
    let mut best: Option<(usize, Sign)> = None;
    let mut pattern = String::new();
    for (at, character) in title.char_indices().filter(|&(at, it)| at > 0 && (it == ' ' || is_japanese(it))) {
        let (head, tail) = title.split_at(at);
        let space = if character == ' ' { " " } else { "" };
        for pieces in [[head, space, "*"], ["*", tail, ""]] {
            let length = pieces.iter().map(|piece| piece.len()).sum();
            if length <= LONGEST_PATTERN && best.is_none_or(|(longest, _)| length > longest) {
                pattern.clear();
                pattern.extend(pieces);
                best = PATTERNS.get(pattern.as_str()).map(|sign| (length, *sign)).or(best);
            }
        }
    }
    best.map(|(_, sign)| if let Likely(matter) = sign { Perhaps(matter) } else { sign })
}

pub fn is_the_end(line: &str) -> bool {
    PATTERNS.get(fold(line).as_str()) == Some(&End)
}

/// What a file's name says of it: publishers call their pages `copyright.xhtml` or `9780123_ata_r1.xhtml`.
pub fn matter_of_file(name: &str) -> Option<Matter> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase();
    let words = || stem.split(|it: char| !it.is_ascii_alphabetic());
    let whole: String = words().collect();
    words().chain([whole.as_str()]).find_map(|word| {
        Some(match word {
            "titlepage" | "halftitle" | "htp" => TitlePage,
            "copyright" | "cop" | "imprint" | "colophon" | "impressum" => Copyright,
            "dedication" | "ded" => Dedication,
            "epigraph" => Epigraph,
            "praise" | "blurb" => Praise,
            "footnotes" | "endnotes" => Notes,
            "ack" | "acknowledgments" | "acknowledgements" => Acknowledgments,
            "ata" | "aboutauthor" | "abouttheauthor" | "authorbio" | "bio" => AboutTheAuthor,
            "adcard" | "adc" | "ads" | "advert" | "alsoby" | "backad" | "newsletter" | "signup" | "promo" => Advert,
            "teaser" | "excerpt" | "preview" | "sneakpeek" | "leseprobe" => Preview,
            _ => return None,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_folded_and_listed_once() {
        let patterns: Vec<_> = TITLES.iter().flat_map(|(_, patterns)| patterns.split(", ")).collect();
        for pattern in &patterns {
            assert_eq!(fold(pattern), pattern.trim_matches(['*', ' ']));
            assert!(pattern.matches('*').count() <= 1, "{pattern}");
            assert_eq!(patterns.iter().filter(|it| *it == pattern).count(), 1, "{pattern}");
        }
    }
}
