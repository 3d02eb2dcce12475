//! The words with which each language counts the divisions of a book, as [`fold`](super::fold) writes them.

use crate::label::Unit::{self, *};

/// Numbers are in rows that count from 1 to 20, then by tens. A slash parts spellings, and a dash holds a place. They are
/// read only beside a unit of their own language, since the Danish for "two" is "to". The languages that have none here
/// are in [`numbers`](super::numbers), or count in digits.
pub struct Counting {
    pub units: &'static [(Unit, &'static str)],
    pub cardinals: &'static str,
    /// Stems, and the endings that they take.
    pub ordinals: (&'static str, &'static [&'static str]),
}

const IN_DIGITS: Counting = Counting { units: &[], cardinals: "", ordinals: ("", &[]) };

pub const COUNTINGS: &[Counting] = &[
    // English
    Counting {
        units: &[
            (Volume, "volume vol"),
            (Book, "book"),
            (Part, "part act phase arc"),
            (Section, "section"),
            (Chapter, "chapter chap ch"),
            (Piece, "letter canto stave episode scene"),
        ],
        ..IN_DIGITS
    },
    // French
    Counting {
        units: &[
            (Volume, "tome"),
            (Book, "livre"),
            (Part, "partie acte"),
            (Chapter, "chapitre"),
            (Piece, "lettre episode scene chant"),
        ],
        ..IN_DIGITS
    },
    // German
    Counting {
        units: &[
            (Volume, "band"),
            (Book, "buch"),
            (Part, "teil akt aufzug"),
            (Section, "abschnitt"),
            (Chapter, "kapitel capitel"),
            (Piece, "brief szene auftritt gesang"),
        ],
        ..IN_DIGITS
    },
    // Spanish
    Counting {
        units: &[
            (Volume, "tomo volumen"),
            (Book, "libro"),
            (Part, "parte acto"),
            (Section, "seccion"),
            (Chapter, "capitulo cap"),
            (Piece, "carta tratado escena episodio"),
        ],
        ..IN_DIGITS
    },
    // Russian
    Counting {
        units: &[
            (Volume, "том"),
            (Book, "книга"),
            (Part, "часть действие акт"),
            (Section, "раздел"),
            (Chapter, "глава"),
            (Piece, "письмо сцена явление песнь"),
        ],
        ..IN_DIGITS
    },
    // Italian
    Counting {
        units: &[
            (Volume, "volume tomo"),
            (Book, "libro"),
            (Part, "parte atto"),
            (Section, "sezione"),
            (Chapter, "capitolo"),
            (Piece, "lettera canto scena"),
        ],
        cardinals: "uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici \
            quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta",
        ordinals: (
            "prim second terz quart quint sest settim ottav non decim undicesim dodicesim tredicesim \
            quattordicesim quindicesim sedicesim diciassettesim diciottesim diciannovesim ventesim \
            trentesim",
            &["o", "a"],
        ),
    },
    // Portuguese
    Counting {
        units: &[
            (Volume, "volume tomo"),
            (Book, "livro"),
            (Part, "parte ato"),
            (Section, "secao seccao"),
            (Chapter, "capitulo"),
            (Piece, "carta cena"),
        ],
        cardinals: "um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze \
            dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte trinta quarenta \
            cinquenta",
        ordinals: ("primeir segund terceir quart quint sext setim oitav non decim", &["o", "a"]),
    },
    // Catalan
    Counting {
        units: &[(Volume, "volum"), (Book, "llibre"), (Chapter, "capitol")],
        ordinals: ("primer segon tercer quart cinque sise sete vuite nove dese", &["", "a"]),
        ..IN_DIGITS
    },
    // Romanian
    Counting {
        units: &[
            (Volume, "volumul"),
            (Book, "cartea"),
            (Part, "partea actul"),
            (Chapter, "capitolul capitol"),
            (Piece, "scena"),
        ],
        cardinals: "unu doi trei patru cinci şase şapte opt nouă zece",
        ordinals: ("intai", &["", "a"]),
    },
    // Dutch
    Counting {
        units: &[(Book, "boek"), (Part, "deel bedrijf"), (Chapter, "hoofdstuk"), (Piece, "toneel")],
        cardinals: "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien \
            zestien zeventien achttien negentien twintig dertig",
        ordinals: (
            "eerst tweed derd vierd vijfd zesd zevend achtst negend tiend elfd twaalfd dertiend veertiend \
            vijftiend zestiend zeventiend achttiend negentiend twintigst",
            &["e"],
        ),
    },
    // Swedish
    Counting {
        units: &[(Book, "bok boken"), (Part, "del delen akten"), (Chapter, "kapitel kapitlet"), (Piece, "scen scenen")],
        cardinals: "ett två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton sjutton \
            arton nitton tjugo",
        ordinals: ("forsta andra tredje fjarde femte sjatte sjunde åttonde nionde tionde elfte tolfte", &[""]),
    },
    // Danish and Norwegian
    Counting {
        units: &[(Volume, "bind"), (Book, "bog bok"), (Part, "del"), (Chapter, "kapitel kapittel")],
        cardinals: "en/et/ett to tre fire fem seks syv/sju otte/åtte ni ti elleve tolv tretten fjorten femten \
            seksten sytten atten nitten tyve/tjue",
        ordinals: (
            "første anden/andet/andre/annen tredje fjerde femte sjette syvende ottende/åttende niende \
            tiende",
            &[""],
        ),
    },
    // Finnish
    Counting {
        units: &[(Volume, "nide"), (Book, "kirja"), (Part, "osa naytos"), (Chapter, "luku"), (Piece, "kohtaus")],
        cardinals: "yksi kaksi kolme nelja viisi kuusi seitseman kahdeksan yhdeksan kymmenen",
        ordinals: ("ensimmainen toinen kolmas neljas viides kuudes seitsemas kahdeksas yhdeksas kymmenes", &[""]),
    },
    // Polish
    Counting {
        units: &[(Volume, "tom"), (Book, "księga"), (Part, "część"), (Chapter, "rozdział"), (Piece, "scena")],
        ordinals: (
            "pierwsz drug trzec czwart piąt szost siodm osm dziewiąt dziesiąt jedenast dwunast trzynast \
            czternast piętnast szesnast siedemnast osiemnast dziewiętnast dwudziest trzydziest \
            czterdziest",
            &["y", "a", "i", "ia"],
        ),
        ..IN_DIGITS
    },
    // Czech and Slovak
    Counting {
        units: &[
            (Volume, "svazek"),
            (Book, "kniha"),
            (Part, "čast časť dil diel dějstvi"),
            (Chapter, "kapitola"),
            (Piece, "scena výstup"),
        ],
        ordinals: (
            "prvn/prv druh třet/tret čtvrt/štvrt pat/piat šest/šiest sedm/siedm osm devat/deviat \
            desat/desiat jedenact dvanact třinact čtrnact patnact šestnact sedmnact osmnact devatenact \
            dvacat třicat",
            &["i", "a", "ý", "ia"],
        ),
        ..IN_DIGITS
    },
    // Hungarian
    Counting {
        units: &[(Volume, "kotet"), (Book, "konyv"), (Part, "resz felvonas"), (Chapter, "fejezet"), (Piece, "jelenet")],
        ordinals: ("első masodik harmadik negyedik otodik hatodik hetedik nyolcadik kilencedik tizedik", &[""]),
        ..IN_DIGITS
    },
    // Croatian, Serbian and Slovene
    Counting {
        units: &[(Book, "knjiga књига"), (Part, "dio deo део"), (Chapter, "poglavlje poglavje glava поглавље")],
        ordinals: (
            "prv/прв drug/друг treć/трећ četvrt/четврт pet/пет šest/шест sedm/седм osm/осм devet/девет \
            deset/десет",
            &["i", "a", "o", "e", "и", "а", "о", "е"],
        ),
        ..IN_DIGITS
    },
    // Ukrainian
    Counting {
        units: &[(Volume, "том"), (Book, "книга"), (Part, "частина дія"), (Chapter, "розділ глава")],
        ordinals: ("перш друг трет четверт - шост сьом восьм - десят одинадцят дванадцят", &["ий", "а", "ій", "я"]),
        ..IN_DIGITS
    },
    // Bulgarian
    Counting {
        units: &[(Volume, "том"), (Book, "книга"), (Part, "част"), (Chapter, "глава")],
        ordinals: ("първ втор трет четвърт пет шест седм осм девет десет", &["а", "и"]),
        ..IN_DIGITS
    },
    // Greek
    Counting {
        units: &[(Volume, "τομοσ"), (Book, "βιβλιο"), (Part, "μεροσ πραξη"), (Chapter, "κεφαλαιο"), (Piece, "σκηνη")],
        cardinals: "ενα δυο τρια τεσσερα πεντε εξι επτα οκτω εννεα δεκα",
        ordinals: (
            "πρωτ δευτερ τριτ τεταρτ πεμπτ εκτ εβδομ ογδο ενατ δεκατ ενδεκατ δωδεκατ - - - - - - - εικοστ",
            &["ο", "οσ", "η"],
        ),
    },
    // Turkish
    Counting {
        units: &[(Volume, "cilt"), (Book, "kitap"), (Part, "kisim perde"), (Chapter, "bolum"), (Piece, "sahne")],
        cardinals: "bir iki uc dort beş alti yedi sekiz dokuz on - - - - - - - - - yirmi otuz kirk elli",
        ordinals: (
            "birinci ikinci ucuncu dorduncu beşinci altinci yedinci sekizinci dokuzuncu onuncu - - - - - \
            - - - - yirminci otuzuncu",
            &[""],
        ),
    },
    // Lithuanian, Latvian and Estonian
    Counting { units: &[(Book, "knyga"), (Part, "dalis daļa"), (Chapter, "skyrius nodaļa peatukk")], ..IN_DIGITS },
    // Arabic
    Counting {
        units: &[
            (Volume, "المجلد"),
            (Book, "الكتاب"),
            (Part, "الجزء الباب القسم"),
            (Chapter, "الفصل"),
            (Piece, "المشهد"),
        ],
        ordinals: (
            "الاول/الحادي الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر/عشر - - - - - - \
            - - - العشرون",
            &[""],
        ),
        ..IN_DIGITS
    },
    // Persian and Urdu
    Counting {
        units: &[(Volume, "جلد"), (Book, "کتاب"), (Part, "بخش حصہ"), (Chapter, "فصل باب")],
        ordinals: ("اول/یکم دوم سوم چهارم پنجم ششم هفتم هشتم نهم دهم", &[""]),
        ..IN_DIGITS
    },
    // Hebrew
    Counting {
        units: &[(Volume, "כרך"), (Book, "ספר"), (Part, "חלק"), (Chapter, "פרק")],
        ordinals: ("ראשון שני שלישי רביעי חמישי שישי שביעי שמיני תשיעי עשירי/עשר", &[""]),
        ..IN_DIGITS
    },
    // Hindi and Marathi
    Counting {
        units: &[(Volume, "खंड खण्ड"), (Part, "भाग"), (Chapter, "अध्याय परिच्छेद प्रकरण"), (Piece, "दृश्य")],
        cardinals: "एक दो तीन चार पाँच/पांच छह/छः सात आठ नौ दस ग्यारह बारह तेरह चौदह पंद्रह सोलह सत्रह अठारह \
            उन्नीस बीस",
        ordinals: ("पहला/प्रथम दूसरा/द्वितीय तीसरा/तृतीय चौथा/चतुर्थ पाँचवाँ/पंचम छठा सातवाँ आठवाँ नौवाँ दसवाँ", &[""]),
    },
    // Bengali
    Counting {
        units: &[(Volume, "খণ্ড"), (Part, "পর্ব"), (Chapter, "অধ্যায় পরিচ্ছেদ")],
        ordinals: ("প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম ষষ্ঠ সপ্তম অষ্টম নবম দশম", &[""]),
        ..IN_DIGITS
    },
    // Tamil and Telugu
    Counting {
        units: &[(Part, "பாகம் భాగం"), (Chapter, "அத்தியாயம் అధ్యాయం")], ..IN_DIGITS
    },
    // Thai
    Counting {
        units: &[(Volume, "เล่ม เล่มที่"), (Part, "ภาค ภาคที่"), (Chapter, "บท บทที่"), (Piece, "ตอน ตอนที่")],
        ..IN_DIGITS
    },
    // Vietnamese
    Counting {
        units: &[(Volume, "tập"), (Book, "quyển"), (Part, "phần"), (Chapter, "chương"), (Piece, "hồi")],
        ..IN_DIGITS
    },
    // Indonesian, Malay and Tagalog
    Counting {
        units: &[(Volume, "jilid"), (Book, "buku"), (Part, "bagian bahagian"), (Chapter, "bab kabanata")],
        ordinals: ("pertama kedua ketiga keempat kelima keenam ketujuh kedelapan kesembilan kesepuluh/belas", &[""]),
        ..IN_DIGITS
    },
];

/// The characters that follow a number in Chinese, Japanese and Korean.
pub const COUNTERS: [(Unit, &str); 5] = [
    (Volume, "巻卷册冊권"),
    (Part, "部編篇编幕부막"),
    (Section, "節节절"),
    (Chapter, "章장"),
    (Piece, "話话回囘夜場场折集화회"),
];
