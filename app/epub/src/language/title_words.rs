//! The titles that books give to what is not a numbered chapter.

use super::titles::Sign::{self, *};
use crate::matter::Matter::*;

/// As [`fold`](super::fold) writes them, parted by commas. A `*` at one end stands for any further words. Every title is
/// tried on every book, so one that could name a chapter in some language is only `Likely`.
pub const TITLES: &[(Sign, &str)] = &[
    (
        Surely(TitlePage),
        "cover page, front cover, back cover, cover image, title page, titlepage, half title, half title page, \
         halftitle, halftitlepage, frontispiece, couverture, page de titre, faux titre, titelseite, titelblatt, \
         schmutztitel, haupttitel, umschlag, portada, portadilla, cubierta, обложка, титульный лист, титул, 表紙, \
         本扉, frontespizio, copertina, occhiello, folha de rosto, pagina de rosto, titelpagina, strona tytułowa, \
         okładka, titulni strana, titelsida, titelside, nimiosivu, cimoldal, pagina de titlu, обкладинка, \
         титульна сторінка, εξωφυλλο, 封面, 扉页, 扉頁, 书名页, 書名頁, 표지, 속표지, मुखपृष्ठ, الغلاف, \
         halaman judul, หน้าปก",
    ),
    (
        Likely(TitlePage),
        "cover, title, titre, titel, titulo, 扉, translated by *, illustrated by *, edited by *, capa, omslag, \
         obalka, kansi, borito, kapak, sampul",
    ),
    (
        Surely(Contents),
        "contents, table of contents, brief contents, the contents, list of chapters, toc, landmarks, \
         contents of vol *, contents of volume *, table des matieres, sommaire, inhalt, inhaltsverzeichnis, \
         inhaltsubersicht, indice, contenido, tabla de contenido, tabla de contenidos, sumario, содержание, \
         оглавление, 目次, もくじ, sommario, inhoud, inhoudsopgave, spis treści, innehåll, innehållsforteckning, \
         indholdsfortegnelse, innholdsfortegnelse, sisallys, sisallysluettelo, tartalomjegyzek, cuprins, \
         icindekiler, зміст, съдържание, садржај, sadržaj, περιεχομενα, 目录, 目錄, 목차, 차례, विषय सूची, \
         अनुक्रमणिका, সূচিপত্র, الفهرس, المحتويات, فهرست مطالب, תוכן העניינים, daftar isi, mục lục, สารบัญ, \
         chapter list",
    ),
    (
        Surely(Copyright),
        "copyright, copyright *, copyrights, * copyright, uncopyright, imprint, colophon, legal notice, disclaimer, \
         errata, erratum, about the publisher, about the type, about this ebook, about this edition, \
         a note on the type, note on the type, a note about the type, publication data, mentions legales, \
         page de copyright, droits d auteur, acheve d imprimer, impressum, urheberrecht, kolophon, creditos, \
         pagina de creditos, pagina legal, colofon, aviso legal, derechos de autor, fe de erratas, fee de erratas, \
         tasa, выходные данные, информация об издании, авторские права, 奥付, 著作権*, 底本*, ficha tecnica, \
         ficha catalografica, direitos autorais, colofao, strona redakcyjna, karta redakcyjna, tiraž, kolofon, \
         impresszum, kunye, 版权*, 版權*, 판권, hak cipta",
    ),
    (Likely(Copyright), "credits, permissions, aprobacion, aprobaciones, privilegio, privilege du roi"),
    (Surely(Licence), "the full project gutenberg *, project gutenberg *, about project gutenberg, license agreement"),
    (Likely(Licence), "license, licence, lizenz, licencia, лицензия"),
    (
        Surely(Dedication),
        "dedicace, widmung, dedicatoria, dedicatoria *, 献辞, this book is dedicated *, dedica, dedykacja, \
         věnovani, tillagnan, omistuskirjoitus, dedicaţie, ithaf, присвята, αφιερωση, 献词, 獻詞, 헌사, الاهداء, \
         اهداء, lời đề tặng",
    ),
    (
        Likely(Dedication),
        "dedication, dedicated to *, epistle dedicatory, посвящение, opdracht, ajanlas, समर्पण, উৎসর্গ, הקדשה, \
         persembahan",
    ),
    (Surely(Epigraph), "epigraph, epigraphs, epigraphe, exergue, epigrafe, эпиграф"),
    (Likely(Epigraph), "motto, zitat, cita"),
    (
        Surely(Praise),
        "praise for *, acclaim for *, advance praise, advance praise *, more praise *, critical acclaim *, \
         about the book, about this book, opinions of the press, a propos du livre, quatrieme de couverture, \
         uber das buch, uber dieses buch, zum buch, klappentext, pressestimmen, acerca del libro, sobre el libro, \
         sobre este libro, аннотация, о книге, 内容紹介, sobre o livro, over het boek, over dit boek, o książce, \
         o knize, om boken, om bogen, om boka, анотація, 内容简介, 內容簡介, 内容提要, 作品简介, 책 소개, \
         tentang buku ini",
    ),
    (
        Likely(Praise),
        "praise, reviews, blurb, what readers are saying *, resume, presentation, das buch, buch, le livre, \
         sinopsis, elogios *, annotation, отзывы, il libro, trama, sinossi, presentazione, o livro, sinopse, \
         het boek, anotace, fulszoveg, 简介, 簡介, 文案",
    ),
    (
        Surely(Preface),
        "foreword, foreword *, preface to *, preface by *, * s preface, * s foreword, introduction by *, \
         avant propos, preface de *, preface du *, vorwort, vorwort *, vorrede, vorbemerkung, geleitwort, prefacio, \
         prologo al lector, prologo del *, prologo a la *, предисловие, предисловие *, まえがき, 前書き, 序文, \
         はしがき, 凡例, prefaces, forewords, avant propos de *, vorworte, vorreden, prefacios, prefazione, \
         prefazione *, prefazioni, voorwoord, woord vooraf, przedmowa, przedmowa *, předmluva, predslov, forord, \
         esipuhe, alkusanat, előszo, prefaţă, cuvant inainte, onsoz, предисловия, передмова, предговор, predgovor, \
         前言, 序言, 自序, 译序, 譯序, 译者序, 譯者序, 推荐序*, 推薦序*, 出版说明, 서문, 머리말, 추천사, प्राक्कथन, \
         پیشگفتار, kata pengantar, prakata, lời noi đầu, lời tựa, lời giới thiệu, คำนำ*",
    ),
    (
        Likely(Preface),
        "preface, preface *, * s introduction, introduction, introduction to *, introductory, introductory note, \
         prefatory *, general introduction, to the reader, to my readers, dear reader, dear readers, \
         a letter from the author, content warning, content warnings, trigger warning, trigger warnings, \
         content note, advertisement, avertissement, avertissement *, au lecteur, notice, einleitung, einfuhrung, \
         triggerwarnung, introduccion, advertencia, al lector, estudio preliminar, введение, вступление, \
         к читателю, はじめに, introductions, introduzione, premessa, avvertenza, introducao, apresentacao, \
         inleiding, wstęp, wprowadzenie, uvod, inledning, indledning, innledning, johdanto, bevezetes, introducere, \
         sunuş, вступ, εισαγωγη, 序, 导读, 導讀, 引言, भूमिका, प्रस्तावना, ভূমিকা, مقدمة, المقدمة, مقدمه, הקדמה, \
         מבוא",
    ),
    (
        Surely(Synopsis),
        "synopsis, the story so far, story so far, what has gone before, what came before, what has come before, \
         previously in *, previously on *, resume des tomes *, resume du tome *, resume des episodes *, \
         was bisher geschah, resumen de lo anterior, краткое содержание *, краткое содержание, あらすじ, \
         *のあらすじ, chapter summary, riassunto delle puntate *, wat voorafging, 前情提要, 지난 줄거리",
    ),
    (Likely(Synopsis), "previously, recap, summary, precedemment, anteriormente"),
    (
        Surely(Illustrations),
        "illustrations, list of illustrations, list of maps, list of plates, list of figures, \
         table des illustrations, abbildungsverzeichnis, ilustraciones, иллюстрации, 口絵",
    ),
    (
        Likely(Illustrations),
        "map, maps, map of *, a map of *, maps of *, plates, photographs, family tree, * family tree, carte, \
         cartes, karte, karten, mapa, mapas, карта, карты, 地図",
    ),
    (
        Surely(Notes),
        "footnotes, footnote, endnotes, end notes, explanatory notes, textual notes, * transcriber s notes, \
         transcriber s *, transcribers *, * s note on the text, translator s note, translator s notes, \
         editor s notes, publisher s note, preparer s note, a note on the text, note on the text, \
         a note on the translation, note on the translation, notes de bas de page, note du traducteur, \
         note de l editeur, anmerkungen, anmerkungen *, fussnoten, endnoten, editorische notiz, notas al pie, \
         nota del traductor, nota del editor, примечания, сноски, комментарии, от переводчика, от редакции, 注釈, \
         脚注, 訳注, 註, chapter notes, chapter end notes, notes for the chapter, note al testo, \
         note a pie di pagina, nota del traduttore, notas de rodape, nota do tradutor, voetnoten, eindnoten, \
         przypisy, vysvětlivky, fotnoter, fodnoter, alaviitteet, jegyzetek, labjegyzetek, dipnotlar, примітки, \
         бележки под линия, υποσημειωσεισ, 注释, 註釋, 译注, 각주, 미주, الهوامش, catatan kaki, chu thich, \
         เชิงอรรถ",
    ),
    (
        Likely(Notes),
        "notes, notes to *, editor s note, a note on *, note on *, a note about *, notas, 注, noten, noter, \
         poznamky, notlar, бележки, bilješke, σημειωσεισ, 주석, टिप्पणियाँ, הערות",
    ),
    (
        Surely(Afterword),
        "afterword, afterword *, author s note, author s note *, author s notes, authors note, author note, \
         author s afterword, a note from the author, note from the author, from the author, historical note, \
         historical notes, a note to readers, a note to the reader, postface, note de l auteur, note de l autrice, \
         nachwort, nachwort *, nachbemerkung, anmerkung des autors, anmerkung der autorin, posfacio, \
         nota del autor, nota de la autora, nota historica, послесловие, послесловие *, *あとがき, 後書き, 解説, \
         postfaces, postfazione, nota dell autore, nota dell autrice, nota storica, nota do autor, nota da autora, \
         nawoord, posłowie, od autora, od autorki, nota od autora, doslov, poznamka autora, efterord, etterord, \
         forfattarens *, jalkisanat, utoszo, postfaţă, nota autorului, yazarin notu, післямова, послеслов, pogovor, \
         επιμετρο, σημειωμα του συγγραφεα, 后记, 後記, 译后记, 譯後記, 完本感言, 작가의 말, 작가 후기, 옮긴이의 말, \
         역자 후기, 작품 해설, लेखक की ओर से, كلمة المؤلف, אחרית דבר, catatan penulis, lời bạt",
    ),
    (
        Likely(Afterword),
        "a note from *, a letter from *, a message from *, от автора, おわりに, note, nota, note added *, \
         note to the *, a word from *, a word to *, verantwoording, sonsoz, від автора, 跋, 후기",
    ),
    (
        Surely(Appendix),
        "appendix, appendix *, appendices, appendixes, glossary, glossary *, bibliography, select bibliography, \
         selected bibliography, further reading, suggestions for further reading, suggested reading, works cited, \
         dramatis personae, cast of characters, list of characters, principal characters, pronunciation guide, \
         a guide to pronunciation, annexe, annexe *, annexes, appendice, appendice *, glossaire, lexique, \
         bibliographie, liste des personnages, anhang, anhang *, glossar, personenverzeichnis, \
         literaturverzeichnis, apendice, apendice *, apendices, anexo, anexo *, glosario, bibliografia, приложение, \
         приложение *, приложения, глоссарий, библиография, действующие лица, 付録*, 用語集, 索引, 参考文献, \
         *登場人物, 登場人物*, appendici, glossario, bijlage, bijlage *, bijlagen, woordenlijst, aneks, aneks *, \
         słowniczek, přiloha, přilohy, bilaga, bilagor, ordlista, ordliste, liite, liitteet, sanasto, fuggelek, \
         szojegyzek, anexă, ekler, kaynakca, додаток, додаток *, додатки, παραρτημα, παραρτημα *, γλωσσαρι, \
         βιβλιογραφια, 附录*, 附錄*, 人物表, 人物介绍, 부록*, 등장인물*, परिशिष्ट, परिशिष्ट *, পরিশিষ্ট, ملحق, \
         الملاحق, پیوست, נספח, נספחים, lampiran, glosarium, phụ lục, ภาคผนวก*, anhange",
    ),
    (
        Likely(Appendix),
        "index, index of *, chronology, chronology of *, timeline, characters, the characters, cast, sources, \
         references, extras, bonus material, bonus content, playlist, recipes, personnages, chronologie, personen, \
         register, zeittafel, personajes, cronologia, словарь, указатель, 年譜, personaggi, personagens, \
         personages, dodatek, dodatek *, dodatki, indeks, bilag, sozluk",
    ),
    (
        Surely(Acknowledgments),
        "acknowledgments, acknowledgements, acknowledgments *, acknowledgements *, * acknowledgments, \
         * acknowledgements, remerciements, danksagung, danksagungen, agradecimientos, благодарности, 謝辞, \
         ringraziamenti, agradecimentos, agraiments, dankwoord, woord van dank, podziękowania, poděkovani, \
         poďakovanie, forfattarens tack, taksigelser, kiitokset, koszonetnyilvanitas, mulţumiri, teşekkurler, \
         подяки, zahvale, ευχαριστιεσ, 致谢, 致謝, 鸣谢, 감사의 말, 감사의 글, شكر وتقدير, سپاسگزاری, תודות, \
         ucapan terima kasih, lời cảm ơn, กิตติกรรมประกาศ",
    ),
    (
        Likely(Acknowledgments),
        "acknowledgment, acknowledgement, thanks, with thanks, thank you, special thanks, dank, tack, tak, takk, \
         tack till *, tak til *, takk til *, teşekkur, podziękowanie, подяка, आभार, কৃতজ্ঞতা",
    ),
    (
        Surely(AboutTheAuthor),
        "about the author, about the author *, about the authors, * about the author, about the illustrator, \
         about the translator, about the editor, meet the author, author biography, author bio, biographical note, \
         biographical notice *, biographical sketch *, a propos de l auteur, a propos de l autrice, \
         a propos de l auteure, uber den autor, uber die autorin, uber die autoren, zum autor, zur autorin, \
         sobre el autor, sobre la autora, acerca del autor, acerca de la autora, об авторе, об авторах, 著者紹介, \
         著者略歴, 著者について, 著者プロフィール, 訳者略歴, sull autore, sull autrice, nota biografica, \
         notizie sull autore, sobre o autor, sobre a autora, over de auteur, over de schrijver, o autorze, \
         o autorce, o autorovi, om forfattaren, om forfatteren, tietoa kirjailijasta, kirjailijasta, a szerzőről, \
         despre autor, despre autoare, yazar hakkinda, про автора, про авторку, за автора, o autoru, \
         για τον συγγραφεα, 作者简介, 作者簡介, 关于作者, 關於作者, 作者介绍, 저자 소개, 작가 소개, 지은이, 옮긴이, \
         लेखक परिचय, लेखक के बारे में, লেখক পরিচিতি, عن المؤلف, نبذة عن المؤلف, درباره نویسنده, על המחבר, \
         על המחברת, tentang penulis, về tac giả, เกี่ยวกับผู้เขียน, ประวัติผู้เขียน",
    ),
    (
        Likely(AboutTheAuthor),
        "about, the author, biography, contributors, l auteur, biographie, der autor, die autorin, autor, autorin, \
         vita, biografia, l autore, l autrice, el autor, la autora, o autor, a autora, de auteur",
    ),
    (
        Surely(ReadingGuide),
        "* reading group guide, reading group *, * reader s guide, reader s guide, readers guide, * readers guide, \
         reading guide, study guide, book club questions, book club guide, discussion questions, discussion guide, \
         questions for discussion, * for discussion, * with the author, author interview, author q a, \
         guide de lecture, dossier pedagogique, fragen fur lesekreise, guia de lectura, вопросы для обсуждения, \
         読書案内",
    ),
    (Likely(ReadingGuide), "a conversation with *, an interview with *, q a, q a with *, behind the book, dossier"),
    (
        Surely(Advert),
        "also by, also by *, * also by, also available, also available *, also from *, other books *, \
         other titles *, other works *, books by *, titles by *, novels by *, more books *, by the same author, \
         about the series, you may also like, you might also like, * may also enjoy, * might also enjoy, \
         thank you for reading *, thank you for reading, thanks for reading *, thanks for reading, \
         thank you for buying *, newsletter, newsletters, newsletter sign up, * our newsletter, * my newsletter, \
         * mailing list, if you enjoyed *, if you liked *, advertisements, ad card, back ad, back ads, \
         du meme auteur, de la meme auteure, de la meme autrice, du meme auteur *, dans la meme collection, \
         weitere bucher *, weitere titel *, vom selben autor, von derselben autorin, otros libros *, \
         otros titulos *, otras obras *, del mismo autor, de la misma autora, другие книги *, книги автора, 既刊*, \
         好評既刊*, 著作リスト, next reads, dello stesso autore, della stessa autrice, altri libri *, \
         do mesmo autor, da mesma autora, outros livros *, van dezelfde auteur, ook verschenen *, tego autora, \
         tej autorki, av samma forfattare, af samme forfatter, av samme forfatter, saman tekijan *, \
         de acelaşi autor, yazarin diğer *, του ιδιου συγγραφεα",
    ),
    (
        Likely(Advert),
        "recommendations, more from *, more by *, more info, works by *, author of *, by the author of *, \
         sign up *, stay in touch, connect with *, discover more *, what s next *, don t miss *, catalogue, \
         a paraitre, werbung, publicidad, реклама, 広告, polecamy, lees ook",
    ),
    (
        Surely(Preview),
        "read on for *, keep reading for *, continue reading for *, turn the page for *, please turn the page *, \
         read an excerpt *, read an extract *, read the first chapter *, sneak peek, sneak peek *, * sneak peek, \
         a sneak peek *, sneak preview *, a sneak preview *, special preview *, a special preview *, \
         an exclusive excerpt *, exclusive excerpt *, an exclusive extract *, bonus excerpt *, teaser, teaser *, \
         sample chapter, sample chapter *, coming soon, coming soon *, decouvrez un extrait *, leseprobe, \
         leseprobe *, отрывок из книги *, отрывок из романа *, 試し読み*, *試し読み, 次巻予告, leggi un estratto *, \
         leia um trecho *, leesfragment, leesfragment *, lees alvast *, przeczytaj fragment *, ukazka z knihy *, \
         las ett utdrag *, læseprøve, lukunayte, уривок з книги *, 试读*, 試讀*, 試閱*, 新书预告*, 下集预告*, \
         下集預告*, 미리보기*, 다음 권 예고*",
    ),
    (
        Likely(Preview),
        "excerpt, excerpt *, an excerpt *, * excerpt, extract, extract from *, an extract from *, preview, \
         preview *, a preview *, * preview, coming next, coming next *, next in *, the story continues *, \
         the adventure continues *, extrait, extrait de *, extrait du *, vorschau, auszug aus *, avance, \
         avance de *, adelanto, adelanto de *, fragmento de *, отрывок из *, анонс, 予告, anteprima, anteprima *, \
         estratto, estratto da *, trecho de *, previa, voorproefje, zapowiedź, ukazka, smakprov, utdrag ur *, \
         uddrag af *, utdrag fra *, reszlet, cuplikan",
    ),
    (
        Prologue,
        "prologue, prologue *, the prologue, prelude, prelude *, proem, induction, prolog, prolog *, vorspiel, \
         prologo, prologo *, preludio, пролог, пролог *, プロローグ*, 序章*, 序幕*, proloog, proloog *, prologi, \
         prologus, προλογοσ, 楔子*, 引子, 序曲, 프롤로그*, 서장, उपोद्घात, تمهيد, פרולוג, mở đầu, บทนำ",
    ),
    (
        Interlude,
        "interlude, interlude *, * interlude, interludes, intermezzo, intermezzo *, intermission, entr acte, \
         intermede, zwischenspiel, zwischenspiel *, interludio, interludio *, интерлюдия, интерлюдия *, 幕間*, \
         間章*, side story, side story *, tussenspel, mellanspel, interludium, kozjatek, інтерлюдія, 番外*, 外伝*, \
         外传*, 外傳*, 閑話*, 간장, 막간*, 외전*, ngoại truyện, ngoại truyện *, ตอนพิเศษ*",
    ),
    (
        Epilogue,
        "epilogue, epilogue *, the epilogue, * epilogue, finale, coda, conclusion, postlude, envoi, l envoi, \
         epilog, epilog *, nachspiel, epilogo, epilogo *, эпилог, эпилог *, заключение, エピローグ*, 終章*, \
         最終章*, epiloog, epiloog *, epilogi, epilogus, епілог, епілог *, епилог, επιλογοσ, 尾声*, 尾聲*, 终章*, \
         大结局*, 最終話*, 最終回*, 末章, 에필로그*, 종장, 최종화*, 마지막 화, 마지막 장, उपसंहार, উপসংহার, \
         الخاتمة, خاتمة, אפילוג, vĩ thanh, บทส่งท้าย",
    ),
    (
        End,
        "the end, end, finis, fin, ende, конец, 完, 了, 終, 終わり, おわり, おしまい, fim, einde, koniec, konec, \
         slutt, loppu, vege, sfarşit, кінець, τελοσ, 全文完, 全书完, 全書完, 끝, समाप्त, সমাপ্ত, النهاية, تمت, \
         پایان, tamat, จบบริบูรณ์",
    ),
    (
        Placeholder,
        "start, begin reading, start reading, beginning, text, main text, body, content, untitled, unknown, \
         unnamed, no title, section, chapter, chapters, page, debut, demarrer, anfang, starten, inicio, comenzar, \
         iniciar, начало, начать, 本文, 本編, 開始, chapter text, next chapter, previous chapter, sans titre, \
         ohne titel, unbenannt, sin titulo, senza titolo, sem titulo, bez tytułu, без названия, inizio, początek, \
         正文, 无标题, 無題, 제목 없음, 본문",
    ),
    (Likely(Contents), "obsah, indhold, innhold, tartalom, अनुक्रम, فهرست"),
];
