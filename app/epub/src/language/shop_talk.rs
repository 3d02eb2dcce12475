//! Tells text about a book from the text of its story, for sections whose titles don't.

use super::{fold, is_japanese};

/// What prefaces, blurbs and biographies say and stories seldom do. Folded; each must start a word.
const PHRASES: &str = "this book, this story, this novel, this edition, this volume, this series, this translation, \
    these pages, these stories, these tales, the following pages, the present edition, the present volume, the author, \
    the reader, readers, publish, publication, novels, novelist, my editor, my agent, translator, manuscript, literary, \
    literature, fiction, bestsell, best sell, award, new york times, review, sequel, trilogy, was born in, lives in, \
    ce livre, cet ouvrage, ce roman, cette edition, l auteur, lecteur, editeur, publie, litterai, traduct, \
    dieses buch, diesem buch, dieser roman, ausgabe, der autor, die autorin, leser, verlag, veroffentlich, literatur, \
    ubersetz, este libro, esta obra, esta novela, esta edicion, el autor, la autora, lector, editorial, publicad, \
    literari, traduc, impres, эта книга, этой книг, эту книгу, автор, читател, издани, издательств, опубликова, \
    литератур, роман, перевод, 本書, 本作, 著者, 作者, 読者, 作品, 刊行, 出版, 小説, 文庫, 翻訳";

/// What only imprints and adverts say.
const LEGAL: &str = "all rights reserved, isbn, copyright, www, http, ebook, e book, work of fiction, newsletter, \
    library of congress, first published, printed in, public domain, transcriber, tous droits reserves, depot legal, \
    alle rechte vorbehalten, todos los derechos, deposito legal, все права защищены, 無断, 発行所, 底本";

/// How many different signs of talk about books `text` shows. Legal wording and the author's name count double.
pub fn count(text: &str, folded_author: Option<&str>) -> usize {
    let folded = format!(" {} ", fold(text));
    let surname = folded_author.and_then(|name| name.rsplit(' ').next()).filter(|surname| surname.len() > 3);
    let names_the_author = surname.is_some_and(|surname| folded.contains(&format!(" {surname} ")));
    said(PHRASES, &folded)
        + 2 * (said(LEGAL, &folded) + usize::from(text.contains('©')) + usize::from(names_the_author))
}

pub fn is_legal(text: &str) -> bool {
    said(LEGAL, &format!(" {}", fold(text))) + usize::from(text.contains('©')) >= 2
}

fn said(phrases: &str, folded: &str) -> usize {
    let starts_a_word = |at: usize| folded.get(..at).is_some_and(|before| before.ends_with(' '));
    let says = |phrase: &&str| {
        memchr::memmem::find_iter(folded.as_bytes(), phrase)
            .any(|at| starts_a_word(at) || phrase.starts_with(is_japanese))
    };
    phrases.split(", ").filter(says).count()
}
