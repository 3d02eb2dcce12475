//! Lists of phrases, as [`fold`](super::fold) writes them, parted by commas.

/// What prefaces, blurbs and biographies say and stories seldom do.
pub const SHOP_TALK: &str = "this book, this story, this novel, this edition, this volume, this series, \
    this translation, these pages, these stories, these tales, the following pages, the present edition, \
    the present volume, the author, the reader, readers, publish, publication, novels, novelist, my editor, \
    my agent, translator, manuscript, literary, literature, fiction, bestsell, best sell, award, new york times, \
    review, sequel, trilogy, was born in, lives in, ce livre, cet ouvrage, ce roman, cette edition, l auteur, \
    lecteur, editeur, publie, litterai, traduct, dieses buch, diesem buch, dieser roman, ausgabe, der autor, \
    die autorin, leser, verlag, veroffentlich, literatur, ubersetz, este libro, esta obra, esta novela, \
    esta edicion, el autor, la autora, lector, editorial, publicad, literari, traduc, impres, эта книга, этой книг, \
    эту книгу, автор, читател, издани, издательств, опубликова, литератур, роман, перевод, 本書, 本作, 著者, 作者, \
    読者, 作品, 刊行, 出版, 小説, 文庫, 翻訳, first edition, second edition, new edition, questo libro, \
    questo romanzo, questa edizione, l autore, l autrice, lettori, lettrici, editore, casa editrice, pubblicat, \
    romanzi, traduzion, este livro, este romance, esta edicao, o autor, a autora, leitor, editora, traducao, \
    dit boek, deze roman, de auteur, lezers, uitgever, vertaling, ta książka, tej książki, tę książkę, powieść, \
    powieści, czytelni, wydawnictw, wydawc, autork, przekład, tato kniha, teto knihy, čtenař, nakladatel, \
    den har boken, denna bok, forfattar, lasare, forlag, denne bog, denne boken, forfatter, læsere, tama kirja, \
    taman kirjan, kirjailija, lukij, kustanta, ez a konyv, szerző, olvaso, kiado, această carte, cititor, editura, \
    bu kitap, bu kitab, yayinevi, okurlar, ця книга, цієї книги, читач, видавництв, тази книга, αυτο το βιβλιο, \
    συγγραφε, αναγνωστ, εκδοσ, μυθιστορημα, 本书, 这本书, 這本書, 读者, 讀者, 小说, 小說, 翻译, 编辑, 이 책, 작가, \
    독자, 출판, 소설, 번역, इस पुस्तक, यह पुस्तक, लेखक, पाठक, प्रकाशक, उपन्यास, هذا الكتاب, هذه الرواية, المؤلف, \
    القارئ, الطبعة, این کتاب, نویسنده, ספר זה, הקוראים, buku ini, novel ini, penulis, pembaca, penerbit, \
    cuốn sach nay, tac giả, độc giả, xuất bản, หนังสือเล่มนี้, ผู้เขียน, ผู้อ่าน, สำนักพิมพ์";

/// What only imprints and adverts say.
pub const LEGAL: &str = "all rights reserved, isbn, copyright, www, http, ebook, e book, work of fiction, \
    newsletter, library of congress, first published, printed in, public domain, transcriber, tous droits reserves, \
    depot legal, alle rechte vorbehalten, todos los derechos, deposito legal, все права защищены, 無断, 発行所, \
    底本, tutti i diritti riservati, todos os direitos, alle rechten voorbehouden, wszelkie prawa zastrzeżone, \
    všechna prava vyhrazena, alla rattigheter, alle rettigheder, alle rettigheter, kaikki oikeudet, \
    minden jog fenntartva, toate drepturile, tum haklari, усі права, 版权所有, 版權所有, 무단 전재, सर्वाधिकार, \
    جميع الحقوق, כל הזכויות, hak cipta";

/// What the lines before a preview of another book say.
pub const ANNOUNCEMENTS: &str = "adventures continue, adventure continues, story continues, saga continues, \
    series continues, continues in, continue in, returns in, will return in, available now, now available, \
    available from, available in, out now, on sale, coming soon, coming in, coming next, pre order, preorder, \
    read on, keep reading, turn the page, excerpt, an extract, sneak peek, preview, first look, first chapter, \
    opening chapter, opening pages, how it begins, next book, next novel, new novel, next in the, sequel, \
    a paraitre, en librairie, disponible, un extrait, prochain tome, prochain roman, premier chapitre, \
    premieres pages, se poursui, lesen sie weiter, leseprobe, erscheint im, erhaltlich, nachsten band, \
    nachste band, geht weiter, geht es weiter, proximamente, a la venta, continua en, continuan en, \
    primer capitulo, proxima novela, sigue leyendo, in libreria, disponibile, continua in, continuano in, \
    primo capitolo, prossimo romanzo, anteprima, em breve, a venda, continua em, continuam em, primeiro capitulo, \
    proximo livro, verkrijgbaar, verschijnt in, eerste hoofdstuk, gaat verder in, gaan verder in, w sprzedaży, \
    w księgarniach, dalsze przygody, pierwszy rozdział, kolejny tom, fortsatter i, fortsætter i, fortsetter i, \
    nasta bok, в продаже, продолжение читайте, читайте в, следующей книг, продолжаются в, отрывок, у продажу, 発売, \
    次巻, 試し読み, 即将出版, 即將出版, 敬请期待, 敬請期待, 现已上市, 试读, 출간 예정, 다음 권, 미리보기";

/// What stands over a writer's note to the readers of a serial, or before it with a colon.
pub const NOTE_LABELS: &str = "a n, author s note, author s notes, authors note, author note, author notes, \
    chapter notes, chapter end notes, end notes, chapter summary, notes for the chapter, summary for the chapter, \
    translator s note, translator s notes, tl note, t n, nda, note de l auteur, note de l autrice, \
    notes de l auteur, notes du chapitre, notes de chapitre, resume du chapitre, anmerkung des autors, \
    anmerkung der autorin, kapitelnotizen, nota del autor, nota de la autora, notas del autor, notas de la autora, \
    notas del capitulo, nota dell autore, note dell autore, note dell autrice, angolo autrice, nota do autor, \
    notas do autor, notas da autora, notas do capitulo, notas finais, notas iniciais, od autora, od autorki, \
    примечание автора, примечания автора, примечание к части, примечания к главе, от автора, 作者有话说, \
    作者有话要说, 作者有話說, 작가의 말, 前書き, 後書き, catatan penulis";

/// What does the same only with a colon, over a block of its own.
pub const SHORT_NOTE_LABELS: &str = "notes, summary, notas, resume, resumen, resumo, notizen, anmerkungen, \
    zusammenfassung, riassunto, notatki, примечания, 备注, 摘要";

/// How a dedication opens.
pub const DEDICATING: &str = "to, for, this one is for, this book is for, dedicated, in memory, in loving memory, \
    a, pour, fur, para, per, voor, aan, dla, pro, till, til, pamięci, посвящается, памяти, моей, моему, для, 献给, \
    獻給, 谨以, 謹以";

/// The months, as a date writes them.
pub const MONTHS: &str = "january, february, march, april, may, june, july, august, september, october, november, \
    december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, janvier, fevrier, mars, avril, mai, \
    juin, juillet, aout, septembre, octobre, novembre, decembre, januar, februar, marz, juni, juli, oktober, \
    dezember, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre, \
    gennaio, febbraio, aprile, maggio, giugno, luglio, settembre, ottobre, dicembre, janeiro, fevereiro, marco, \
    maio, junho, julho, setembro, outubro, novembro, dezembro, januari, februari, maart, mei, augustus, maj, \
    augusti, marts, desember, stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, \
    października, listopada, grudnia, ledna, unora, března, dubna, května, června, července, srpna, zaři, řijna, \
    listopadu, prosince, января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, \
    декабря, січня, лютого, березня, квітня, травня, червня, липня, серпня, вересня, жовтня, листопада, грудня, \
    ocak, şubat, mart, nisan, mayis, haziran, temmuz, ağustos, eylul, ekim, kasim, aralik";

/// What "END OF" closes when it closes the story, beside a volume or a part.
pub const WORKS: &str = "story, tale, novel, narrative, romance, trilogy, roman, histoire, recit, ouvrage, novela, \
    historia, obra";
