### Chapter Oracle in German. This translation is model-written, and no native speaker has checked it.
### It says "du" to the player. The comments in en.ftl say where each message is shown.

## The language, and how it writes numbers, lists and dates. See docs/languages.md.

language-name = Deutsch
language-picker = Sprache der Website
language-needs-server = Die Sprache lässt sich erst ändern, wenn der Server erreichbar ist. Prüfe deine Verbindung und versuch es noch einmal.
language-needs-cookie = Dieser Browser merkt sich deine Sprache nicht. Erlaube Cookies für diese Website oder ändere die Sprache des Browsers.
number-group-sign = { "." }
number-group-from = 4
number-decimal-sign = { "," }
list-comma = { ", " }
list-end = { $first } und { $last }
day-long =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
day-short =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
day-with-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

## Pieces that many messages use

verbatim = { $text }
book-count =
    { $count ->
        [one] { $count } Buch
       *[other] { $count } Bücher
    }

## Calls to the server

api-offline = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
api-senseless-reply = Die Antwort des Servers war unverständlich. Vielleicht startet er gerade neu. Versuch es noch einmal oder lade die Seite neu.
api-malformed = Der Server kann diese Anfrage nicht lesen ({ $cause }). Lade die Seite neu, vielleicht wurde die Website aktualisiert.
api-too-large = So viel nimmt der Server nicht auf einmal an. Sende es in kleineren Teilen.
api-broken-off = Die Anfrage ist unterwegs abgebrochen. Prüfe deine Verbindung und versuch es noch einmal.
api-failed = Der Server konnte nicht antworten. Versuch es noch einmal oder sag dem Betreiber der Website Bescheid.

## The frame around every page

site-name = Chapter Oracle
site-short-name = Oracle
site-description = Lies eine Textstelle. Errate das Buch, dann das Kapitel.
site-tab-title = { $title } · Chapter Oracle
site-cannot-start = Die Spiele konnten nicht starten. Prüfe deine Verbindung und lade die Seite neu. Passiert es wieder, aktualisiere deinen Browser.
site-too-old = Dieser Browser ist zu alt für die Spiele. Sie brauchen mindestens Safari 16.4 (iOS 16.4), Chrome oder Edge 111 oder Firefox 121. Aktualisiere den Browser oder öffne die Website in einem anderen.
site-no-wasm = In diesem Browser laufen die Spiele nicht, weil WebAssembly abgeschaltet oder veraltet ist. Aktualisiere ihn oder erlaube diese Website im Blockierungsmodus oder in seinen Sicherheitseinstellungen.
site-activities = Bereiche
site-quiz = Quiz
site-guess-it = Guess It
site-study = Lernen
area-title = Einen Moment
area-loading = Wir blättern um …
area-failed = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal. Wurde die Website gerade aktualisiert, lade die Seite neu.

## The first start of the app, when it was installed from Safari

new-app-title = Schon in Safari gespielt?
new-app-why = Diese App sieht deine Ergebnisse, Spiele und Bücher aus Safari nicht. Dort sind sie aber noch. Um deinen Fortschritt mitzunehmen, exportiere ihn in Safari als Datei und importiere sie hier.
new-app-import = Datei importieren

## Controls that many pages have

ui-cancel = Abbrechen
ui-close = Schließen
ui-copied = Kopiert.
ui-undo = Rückgängig
ui-dismiss = Ausblenden
ui-try-again = Erneut versuchen
ui-storage-not-promised = Dieser Browser garantiert nicht, dass Gespeichertes erhalten bleibt. Manche löschen die Daten einer Website nach einer Woche ohne Besuch. Exportiere deine Arbeit zur Sicherheit.
share-link = Link
share-copy = Link kopieren
share-copy-failed = Das Kopieren hat nicht geklappt. Der Link ist markiert: Kopiere ihn selbst.
share-code = QR-Code des Links
share-code-too-long = Dieser Link ist zu lang für einen gut lesbaren QR-Code. Verschicke den Link oder die Datei.
share-code-enlarge = Vollbild
share-code-shrink = Verkleinern
share-loopback = Diese Adresse gilt nur auf diesem Computer, andere Geräte können den Link also nicht öffnen. Starte den Server mit { $flag } und öffne die Website über den Namen oder die Netzwerkadresse dieses Computers.

## The manual, and addresses that lead nowhere

manual-title = Anleitung
manual-topics = Themen
manual-more-topics = Weitere Themen
manual-previous = Zurück: { $title }
manual-next = Weiter: { $title }
manual-no-topic = Diese Seite gibt es in der Anleitung nicht. Wähle eines dieser Themen.
manual-loading = Anleitung wird geöffnet …
missing-page = Diese Seite fehlt
missing-page-why = Unter dieser Adresse gibt es nichts. Vielleicht enthält sie einen Tippfehler.
missing-go-home = Zur Startseite

## A site with a password, and what the server refuses before any page

sign-in = Anmelden
sign-in-why = Diese Bibliothek ist privat. Das Passwort bekommst du von ihrem Betreiber.
sign-in-password = Passwort
sign-in-wrong = Das Passwort stimmt nicht. Versuch es noch einmal.
sign-in-cut-short = Die Eingabe kam nicht vollständig an. Versuch es noch einmal.
sign-in-too-many = Zu viele falsche Passwörter. Warte { $seconds } s und versuch es dann noch einmal.
sign-out = Abmelden
sign-out-title = Von dieser Website abmelden?
sign-out-effect = Die Bücher der Website und deine laufenden Partien damit werden aus diesem Browser entfernt. Deine Ergebnisse und deine eigenen Bücher bleiben.
sign-out-cancel = Zurück zur Website
signed-out = Du bist abgemeldet. Gib das Passwort ein, um dich wieder anzumelden.
refused-signed-out = Diese Website ist privat. Lade die Seite neu, um dich anzumelden.
refused-other-site = Diese Anfrage kam von einer anderen Website und wurde deshalb abgelehnt. Läuft die Website hinter einem Proxy, muss er den Host-Header unverändert weitergeben.
unknown-host-name = Unbekannter Name
unknown-host-why = Diese Website antwortet noch nicht auf den Namen „{ $name }“.
unknown-host-cure = Wenn du sie betreibst und sie so heißt, starte sie mit { $flag } oder setze { $variable }.

## The foot of every page

footer-transfer = Daten sichern oder übertragen
footer-library-check = Buchdateien und Probleme
footer-feedback = Fehler, Wünsche, Barrierefreiheit
footer-donate = Spenden
footer-copy-address = Adresse der Website kopieren
footer-copy-failed = Kopiere sie selbst: { $address }

## Signs while a page's data loads

loading-shelves = Wir stöbern im Regal …
loading-series = Wir holen die Bücher …
loading-book = Buch wird aufgeschlagen …
loading-board = Bestenliste wird geladen …
loading-replay = Replay wird geladen …
loading-passages = Textstellen werden geladen …
loading-calendar = Ein Blick in den Kalender …
loading-challenge = Duell wird geöffnet …
loading-link = Link wird erstellt …
loading-sets = Sets werden gesucht …
loading-own-sets = Wir sehen im Browser nach …
loading-game = Spiel wird geöffnet …
loading-editor = Editor wird geöffnet …
loading-study-book = Dein Buch wird geöffnet …

## Opening books

book-not-sent = Der Server kann gerade kein Buch senden (Status { $status }). Versuch es gleich noch einmal.
library-no-answer = Der Bücherordner antwortet nicht. Versuch es gleich noch einmal.
library-book-away = Dieses Buch ist gerade nicht lesbar: { $cause }. Versuch es noch einmal, wenn der Bücherordner wieder da ist.
library-text-away = Der Text dieser Reihe ist gerade nicht lesbar. Versuch es später noch einmal.
library-misnamed-series-toml = Diese Datei wird nicht gelesen, weil ihr Name nach „series.toml“ weitergeht. Speichere sie als reinen Text unter genau diesem Namen.
library-misnamed-epub = Dieses EPUB wird nicht gelesen, weil sein Name auf .zip endet. Ändere die Endung in .epub.
books-changed = Die Bücher auf dem Server haben sich geändert. Lade die Seite neu.
book-no-access = Die Datei ist nicht lesbar. Prüfe, ob sie noch da ist, und wähle sie erneut aus.
book-gone = Das Buch ist nicht mehr auf diesem Gerät. Füge es unter „Eigene Bücher“ wieder hinzu.
books-storage-blocked = Dieser Browser lässt die Website nicht an seinen Speicher. Erlaube Websitedaten und versuch es noch einmal.
books-stored-unreadable = Die gespeicherten Daten dieser Reihe sind nicht lesbar. Entferne sie unter „Eigene Bücher“ und füge ihre Bücher neu hinzu.
books-worker-stopped = Der Teil der Seite, der Bücher öffnet, läuft nicht mehr. Versuch es noch einmal oder lade die Seite neu.

## The first page

shelf-title = Wähle eine Reihe
shelf-heading = Wie gut kennst du deine Bücher?
shelf-list = Reihen
shelf-offline = Der Server ist nicht erreichbar.
shelf-unreached = { $cause } Diese Reihen sind auf deinem Gerät und lassen sich auch ohne Server spielen.
shelf-search = Reihe, Buch oder Autor suchen
shelf-search-hint = Reihe, Buch oder Autor
shelf-found-nothing = Dazu passt keine Reihe, kein Buch und kein Autor.
shelf-found =
    { $series ->
        [0]
            { $books ->
                [one] { $books } Buch gefunden.
               *[other] { $books } Bücher gefunden.
            }
        [one]
            { $books ->
                [0] { $series } Reihe gefunden.
                [one] { $series } Reihe und { $books } Buch gefunden.
               *[other] { $series } Reihe und { $books } Bücher gefunden.
            }
       *[other]
            { $books ->
                [0] { $series } Reihen gefunden.
                [one] { $series } Reihen und { $books } Buch gefunden.
               *[other] { $series } Reihen und { $books } Bücher gefunden.
            }
    }
shelf-books = Bücher
shelf-own-books = Eigene Bücher
shelf-novels = Einzelbände
shelf-more-series = Mehr Reihen (noch { $count })
shelf-more-books = Mehr Bücher (noch { $count })
shelf-mix = Mix erstellen
shelf-problem-count =
    { $count ->
        [one] { $count } Problem
       *[other] { $count } Probleme
    }
shelf-own = eigene Reihe
shelf-last-played = Zuletzt gespielt
shelf-add-books = Füll dieses Regal mit Büchern
shelf-add-books-how = Diese Geschichten liegen der Website bei, nacherzählt von einem Sprachmodell. Wenn du die Website betreibst, lege in { $folder } für jede Reihe einen Ordner an, kopiere ihre Bücher hinein und lade diese Seite neu.
series-missing = Diese Reihe gibt es hier nicht
series-missing-why = Vielleicht wurde sie umbenannt oder aus dem Regal genommen. Deine Ergebnisse bleiben erhalten.
mode-missing = Diesen Modus gibt es nicht
mode-missing-why = Vielleicht enthält die Adresse einen Tippfehler.

## The first page, for a player who comes back

back-daily = Heutiges Tagesrätsel
back-daily-to-play = Noch nicht gespielt
back-daily-begun = Angefangen, noch nicht fertig
back-daily-done = Geschafft. Dein Ergebnis: { $score }.
back-daily-play = Spielen
back-daily-go-on = Fortsetzen
back-daily-result = Zum Ergebnis
back-streak =
    { $count ->
        [0] Noch keine Serie
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
back-runs = Weiterspielen
back-run = { $mode } · { $answered } beantwortet · Punkte: { $score }

## A series' books

book-list = Ein Buch spielen
book-list-search = Hier ein Buch suchen
book-list-none = Dazu passt hier kein Titel und kein Autor.
book-list-no-title = Dazu passt hier kein Titel.
book-list-of-mix = Die Bücher in diesem Mix
book-list-change-mix = Bücher ändern
book-list-part-of = Dieses Buch gehört zur Reihe { $link }.
book-list-mix-it = Mit anderen Büchern mixen

## Mixes

mix-title = Mix erstellen
mix-lede = Such dir beliebige Bücher aus und spiel sie zusammen.
mix-loading = Bücher werden geladen …
mix-pick-for-me = Wähl acht für mich
mix-picked-for-you = Für deinen Mix wurden neue Bücher gewählt.
mix-yours = Dein Mix
mix-count =
    { $count ->
        [0] Noch kein Buch gewählt.
        [one] { $count } Buch gewählt.
       *[other] { $count } Bücher gewählt.
    }
mix-full = Mit { $most } Büchern ist der Mix voll. Nimm eins heraus, um ein anderes hinzuzufügen.
mix-empty = Wähle bis zu { $most } Bücher aus der Liste.
mix-take-out = { $title } herausnehmen
mix-taken-out = { $title } wurde herausgenommen.
mix-play = Mix spielen
mix-name =
    { $count ->
        [one] Mix aus { $count } Buch
       *[other] Mix aus { $count } Büchern
    }
mix-problem = Dieser Mix
mix-too-large = In einen Mix passen höchstens { $most } Bücher. Erstelle einen kleineren.
mix-books-gone =
    { $count ->
        [one] Eines seiner Bücher ist nicht mehr in der Bibliothek. Die übrigen kannst du weiter spielen.
       *[other] { $count } seiner Bücher sind nicht mehr in der Bibliothek. Die übrigen kannst du weiter spielen.
    }
mix-unranked = Für Mixe und eigene Bücher gibt es weder Bestenlisten noch Tagesrätsel. Spiel dafür eine Reihe oder ein einzelnes Buch aus der Bibliothek.

## A player's own books

own-title = Eigene Bücher
own-lede = Spiel mit den Büchern, die du selbst hast. Sie verlassen dieses Gerät nie.
own-loading = Deine Bücher werden geladen …
own-offer = Oder spiel { $link }. Sie bleiben auf diesem Gerät.
own-offer-link = eigene Bücher
own-choose-files = EPUBs oder andere Bücher wählen
own-choose-folder = Ordner wählen
own-choose-how = Geeignet sind EPUB-, Kindle- und FB2-Dateien. Bücher, die du zusammen auswählst oder hier ablegst, bilden eine Reihe.
own-drop = Leg deine Bücher hier ab und spiel los
own-reading = Buch { $number } von { $count } wird gelesen …
own-progress = Eingelesene Bücher
own-none-picked = Darin wurden keine Bücher gefunden.
own-none-added = Es wurde kein Buch hinzugefügt.
own-added =
    { $count ->
        [one] { $count } Buch hinzugefügt.
       *[other] { $count } Bücher hinzugefügt.
    }
own-added-some =
    { $count ->
        [one] { $count } Buch
       *[other] { $count } Bücher
    } hinzugefügt, { $left_out ->
        [one] { $left_out } Datei
       *[other] { $left_out } Dateien
    } ausgelassen.
own-copies =
    { $count ->
        [one] Dieses Buch war schon in „{ $name }“, du hast es jetzt also doppelt.
       *[other] { $count } dieser Bücher waren schon in „{ $name }“, du hast sie jetzt also doppelt.
    } Jede Reihe hat ihre eigenen Ergebnisse.
own-left-out = Ausgelassene Dateien
own-file-too-large = Die Datei ist größer als { $megabytes } MB. Nimm eine Ausgabe mit weniger Bildern.
own-no-book = Das ist keine EPUB-, Kindle- oder FB2-Datei. Falls es ein Buch ist, wandle es um, etwa mit Calibre.
own-folder-unpacked = Das ist ein entpacktes EPUB, wie Apple Books es speichert. Mach daraus eine einzelne Datei, etwa mit Calibre.
own-folder-empty = In diesem Ordner liegen weder EPUBs noch andere Bücher. Wähle den Ordner mit den Büchern.
own-repeat = Dieses Buch ist schon als „{ $title }“ in der Reihe.
own-too-many = In eine Reihe passen höchstens { $most } Bücher. Lege für den Rest eine weitere an.
own-unnamed-series = Meine Bücher
own-unreadable-series = Unlesbare Reihe
own-play = Spielen
own-add-books = Bücher hinzufügen
own-rename = Umbenennen
own-rename-title = Reihe umbenennen
own-rename-name = Name
own-rename-save = Speichern
own-renamed = Die Reihe wurde umbenannt.
own-remove = Entfernen
own-remove-named = { $name } entfernen
own-remove-question = { $name } entfernen?
own-remove-series = Reihe entfernen
own-remove-series-effect = Ihre Bücher und deine Ergebnisse dazu werden aus diesem Browser entfernt. Deine Dateien bleiben unberührt.
own-series-removed = Die Reihe wurde entfernt.
own-remove-book = Buch entfernen
own-remove-book-effect = Es wird aus dieser Reihe genommen. Deine Datei bleibt unberührt.
own-book-removed = Das Buch wurde entfernt.
own-removed-named = „{ $name }“ wurde entfernt.
own-restored = „{ $name }“ ist wieder da.
own-scores-not-restored = Die Bücher sind wieder da, aber für einige deiner Ergebnisse ist der Speicher dieses Browsers zu voll.
own-unsaved-full = Der Speicher dieses Browsers ist voll. Die letzten Änderungen an dieser Reihe halten nur, bis du die Seite neu lädst oder verlässt. Spielen kannst du sie trotzdem. Um sie zu behalten, entferne eine andere Reihe oder schaffe Platz.
own-unsaved-blocked = Dieser Browser blockiert das Speichern. Die letzten Änderungen an dieser Reihe halten nur, bis du die Seite neu lädst oder verlässt. Spielen kannst du sie trotzdem. Um sie zu behalten, erlaube Websitedaten.
own-dropped-full = Der Speicher dieses Browsers ist voll. Die neuen Bücher bleiben nur, bis du die Seite neu lädst oder verlässt. Spielen kannst du sie trotzdem.
own-dropped-blocked = Dieser Browser blockiert das Speichern. Die neuen Bücher bleiben nur, bis du die Seite neu lädst oder verlässt. Spielen kannst du sie trotzdem.
own-save-again = Erneut speichern
own-keep-files = Ein Export enthält deine Ergebnisse, aber nicht die Bücher. Heb also auch die Buchdateien auf.

## What works with no network

offline-title = Offline spielen
offline-preparing = Die Website wird auf diesem Gerät gespeichert …
offline-ready = Die Website ist auf diesem Gerät gespeichert und startet auch offline.
offline-plain-http = Die Website lässt sich weder installieren noch offline starten, denn Browser erlauben das nur über HTTPS. Der Betreiber kann das einrichten. Auf einer schon geöffneten Seite spielst du weiter.
offline-refused = Dieser Browser hat die Website nicht gespeichert, zum Starten braucht sie also eine Verbindung. Schaffe Platz, erlaube Websitedaten oder verlasse den privaten Modus und lade dann neu.
offline-no-series = Sobald du eine Reihe der Website öffnest, werden auch ihre Bücher hier gespeichert.
offline-series = Auch diese Reihen der Website sind hier gespeichert: { $names }.

## Why a book can’t be read

reader-damaged = Die Datei ist beschädigt: { $cause }. Lade sie erneut herunter oder kopiere sie noch einmal.
reader-damaged-or-unusual = Die Datei ist beschädigt: { $cause }. Lade sie erneut herunter oder kopiere sie noch einmal. Wenn andere Programme sie öffnen, wandle sie um, etwa mit Calibre: ebook-convert DATEI buch.epub
reader-damage-empty = Sie ist leer
reader-damage-cut-short = Ihr Ende fehlt, wie nach einem abgebrochenen Download
reader-damage-web-page = Sie ist eine Webseite, die unter dem Namen eines Buchs gespeichert wurde
reader-damage-no-book = Sie ist kein EPUB-, Kindle- oder FB2-Buch
reader-damage-file-list = Ihre Dateiliste ist defekt
reader-damage-packing = { $name } lässt sich nicht entpacken
reader-damage-not-text = { $name } ist kein Text
reader-damage-not-plain-xml = Eine Seite ist kein reines XML
reader-damage-no-package = Ihr fehlt die Paketdatei (.opf) mit der Liste der Seiten
reader-damage-no-pages = Die Seiten, die sie aufführt, fehlen
reader-damage-no-metadata = Sie enthält keine Metadaten
reader-damage-no-cover = Ihr Cover fehlt
reader-damage-cover-is-no-picture = Ihr Cover ist kein Bild
reader-damage-tables = Die Tabellen, die auf ihren Text verweisen, sind defekt
reader-damage-text = Ihr Text lässt sich nicht entpacken
reader-drm = Das Buch ist mit DRM geschützt, sein Text ist daher nicht lesbar. Nimm eine Ausgabe ohne DRM.
reader-only-pictures = Das Buch hat keinen Erzähltext. Vielleicht sind die Seiten Bilder, wie bei einem Comic oder Scan. Nimm eine Ausgabe mit echtem Text in Prosa.
reader-only-short-lines = Das Buch hat keinen Erzähltext. Kein Absatz ist lang genug für eine Frage, wie bei Gedichten oder einem Bilderbuch. Nimm eine Ausgabe mit echtem Text in Prosa.
reader-too-large = Das Buch ist zu groß: { $cause }. Nimm eine andere Ausgabe, teile es auf oder wandle es um, etwa mit Calibre.
reader-limit-files = Es enthält mehr als { $most } Dateien
reader-limit-file = { $name } ist entpackt größer als { $most } MiB
reader-limit-document = Ein Dokument könnte dekodiert größer als { $most } MiB sein
reader-limit-text = Sein Text ist entpackt größer als { $most } MiB
reader-limit-tags = Sein Markup hat mehr als { $most } Tags
reader-limit-nesting = Sein Markup ist über { $most } Ebenen tief verschachtelt
reader-limit-items = Es führt mehr als { $most } Elemente auf
reader-limit-entries = Sein Inhaltsverzeichnis hat mehr als { $most } Einträge
reader-limit-paragraphs = Es hat mehr als { $most } Absätze
reader-limit-chapters = Es hat mehr als { $most } Kapitel
reader-kfx = Dieses Kindle-Buch hat das Format KFX und ist nicht lesbar. Nimm eine Ausgabe ohne DRM als EPUB, AZW3 oder MOBI. Hat diese hier kein DRM, kann Calibre sie mit dem Plug-in KFX Input umwandeln.
reader-topaz = Dieses Kindle-Buch hat das Format Topaz und ist nicht lesbar. Nimm eine Ausgabe ohne DRM als EPUB, AZW3 oder MOBI.
reader-convert = Diese Datei hat das Format { $format } und ist nicht lesbar. Wandle sie um, etwa mit Calibre: ebook-convert DATEI buch.epub
reader-unusual-zip = Dieses ZIP-Archiv ist ungewöhnlich gepackt und nicht lesbar. Wandle es um, etwa mit Calibre: ebook-convert DATEI buch.epub
reader-plain-damaged-or-unusual = Die Datei ist beschädigt: { $cause }. Lade sie erneut herunter oder kopiere sie noch einmal. Wenn andere Programme sie öffnen, wandle sie in ein EPUB um, etwa mit dem kostenlosen Programm Calibre.
reader-plain-convert = Diese Datei hat das Format { $format } und ist nicht lesbar. Wandle sie in ein EPUB um, etwa mit dem kostenlosen Programm Calibre.
reader-plain-unusual-zip = Dieses ZIP-Archiv ist ungewöhnlich gepackt und nicht lesbar. Wandle es in ein EPUB um, etwa mit dem kostenlosen Programm Calibre.
reader-zipped = Das ist ein ZIP-Archiv mit einem oder mehreren Büchern. Entpacke es und nimm den Inhalt.
reader-unreadable = Die Datei ist gerade nicht lesbar: { $cause }. Prüfe den Datenträger und die Zugriffsrechte.

## The quiz: modes

mode-pinpoint = Pinpoint
mode-pinpoint-at = Pinpoint, { $level }
mode-pinpoint-description = Lies eine Textstelle und setz deinen Pin dorthin, wo sie im Buch steht. Je näher, desto mehr Punkte.
level-legend = Stufe
level-easy = Leicht
level-easy-description = Wähle aus vier Kapiteln, die weit auseinanderliegen.
level-standard = Standard
level-standard-description = Textstellen, die du einordnen kannst, wenn du das Buch kennst.
level-expert = Profi
level-expert-description = Jede Textstelle kann drankommen, egal wie wenig sie verrät.
mode-normal = Normal
mode-normal-one-book-description = Nenne das genaue Kapitel, für je einen Punkt. Spiel, so lange du magst.
mode-minimum-one-book-description = Zuerst siehst du nur ein Wort. Errate das Kapitel mit möglichst wenigen Wörtern.
mode-normal-description = Nenne das Buch, dann das genaue Kapitel. Ein falsches Buch beendet die Partie.
mode-timed = Auf Zeit
mode-timed-description = Ordne in 60 Sekunden möglichst viele Textstellen zu. Fehler kosten nur Zeit.
mode-minimum = Wort für Wort
mode-minimum-description = Zuerst siehst du nur ein Wort. Je weniger Wörter du brauchst, desto mehr Punkte gibt es.
mode-specific = Buchauswahl
mode-specific-description = Wie „Normal“, aber nur mit den Büchern deiner Wahl.
mode-descriptor = Redeverben
mode-descriptor-description = Geflüstert oder gebrüllt? Ergänze das Wort, das verrät, wie etwas gesagt wurde. Drei Leben.
mode-practice = Training
mode-daily = Tagesrätsel
mode-challenge = Duell
mode-forgiving-description = Nenne das Buch, dann das Kapitel. Auch nach Fehlern geht es weiter.

## The quiz: points

points-count =
    { $count ->
        [one] { $number } Punkt
       *[other] { $number } Punkte
    }

## The quiz: why a run can't start

mode-no-passages = In dieser Reihe eignet sich keine Textstelle als Frage.
mode-no-blanks = In dieser Reihe gibt es keine Dialoge mit englischen Redeverben wie „whispered“. Probier einen anderen Modus.
setup-no-books = Kein Buch gewählt. Wähle mindestens eins.
setup-wrong-books = Die Bücher im Spiel passen nicht zur Reihe. Lade die Seite neu und fang von vorn an.
setup-nothing-to-ask = Zu diesen Büchern gibt es in diesem Modus keine Fragen. Wähle andere Bücher oder einen anderen Modus.
setup-nothing-read = Zu dem, was du gelesen hast, gibt es in diesem Modus keine Fragen. Markiere mehr als gelesen oder wähle einen anderen Modus.

## The quiz: why a move is refused. Each is a clause in a sentence that says why a run can't be checked.

move-after-end = Ein Zug kommt nach dem Ende der Partie
move-backwards = Ein Zug liegt zeitlich vor dem vorigen
move-too-late = Ein Zug kommt nach Ablauf der 60 Sekunden
move-out-of-turn = Ein Zug passt nicht zu diesem Schritt oder Modus
move-no-such-choice = Ein Zug nennt ein Buch oder Kapitel, das nicht zur Wahl stand
move-not-a-guess = Eine Antwort hat keine oder zu viele Buchstaben

## The quiz: the play screen

play-back = Zurück zu { $series }
play-position = { $number } von { $length }
play-score = Punkte
play-time = Zeit
play-ten-seconds-left = Noch zehn Sekunden
play-lives = Noch { $left } von { $total } Leben
play-end-run = Beenden
play-passage = Textstelle
play-no-text = { $cause } Deine Partie ist gespeichert, die Uhr steht.
play-unknown-kind = Diese Seite ist zu alt für diese Fragen. Lade sie neu.
play-right-book = Richtiges Buch. Jetzt das Kapitel.
play-next = Weiter
play-see-score = Zum Ergebnis
play-more-below = Unten geht’s weiter
play-get-ready = Mach dich bereit
play-wait-for-me = Nach jeder Antwort auf mich warten (nicht bei „Auf Zeit“)
choice-which-book = Aus welchem Buch ist das?
choice-which-chapter = Welches Kapitel von { $book }?
choice-opening-words = { $words } …
choice-search = Kapitel suchen
choice-search-hint = Titel oder Nummer eingeben
choice-no-match = Kein Kapitel passt. Versuch es mit weniger Buchstaben oder mit der Nummer.
words-add = + Noch ein Wort
words-worth = Wert: { $points }
blank-question = Wie wurde es gesagt?
blank-guess = Raten
blank-hint = Tipp: erster Buchstabe, für ½ Punkt
blank-empty-guess = Gib zuerst ein Wort ein. Eine leere Antwort kostet nichts.
blank-here = (Lücke)
blank-spoken = { $head }(Lücke){ $tail }
blank-starts-with = Es beginnt mit { $letter }.

## The quiz: Pinpoint

pin-play = Spielen
pin-continue =
    { $answered ->
        [0] Spiel fortsetzen
        [one] Weiter: { $points } nach { $answered } Textstelle
       *[other] Weiter: { $points } nach { $answered } Textstellen
    }
pin-show-more = Mehr Text
pin-worth-and-cost = Wert: { $points }. Mehr Text kostet ein Fünftel.
pin-read-on = Weiterlesen
pin-search-books = Buch suchen
pin-search-stories = Buch, Geschichte oder Kapitel
pin-search-chapters = Kapitel suchen: Titel oder Nummer
pin-search-no-match = Kein Treffer. Versuch es mit weniger Buchstaben.
pin-more-books =
    { $count ->
        [one] { $count } weiteres Buch findest du über die Suche.
       *[other] { $count } weitere Bücher findest du über die Suche.
    }
pin-where = Wo in { $book }?
pin-where-after-wrong-book = Das ist aus { $book }. Dein Pin zählt noch halb.
pin-earlier = Ein Kapitel früher
pin-later = Ein Kapitel später
pin-confirm = Pin setzen
pin-exact = Volltreffer!
pin-exact-after-wrong-book = Richtiges Kapitel, halbe Punktzahl
pin-early = { $count } Kapitel zu früh
pin-late = { $count } Kapitel zu spät
pin-you-named = Als Buch hast du { $book } gewählt.
pin-your-pin = Dein Pin: { $chapter }.
pin-spoken = { $title }. { $opening }. { $number } von { $total }.
pin-shown-more-spoken = Die Textstelle ist jetzt länger. Wert: { $points }.
pin-wrong-book-spoken = Falsches Buch. Setz deinen Pin im richtigen, für die halbe Punktzahl.
pin-verdict-spoken = { $verdict }. { $points }. Die Lösung ist { $answer }, in { $source }. Punktestand: { $score }.
praise-perfect = Perfekt!
praise-superb = Du kannst es auswendig
praise-very-good = Sehr belesen
praise-good = Du kennst dich aus
praise-fair = Langsam fällt es dir wieder ein
praise-low = Ein guter Grund, es noch mal zu lesen

## The quiz: the list of keys. A key-… is a key's name, and a keys-… says what keys do.

key-enter = Enter
key-escape = Esc
keys-title = Tasten und Einstellungen
keys-digits = Ein Buch wählen, in einem kurzen Buch ein Kapitel
keys-letters = In einem langen Buch nach Titel oder Nummer eines Kapitels suchen
keys-arrows = Durch die Auswahl gehen
keys-enter = Wählen, raten oder zur nächsten Textstelle gehen
keys-pin = Den Pin bewegen. Pos1 und Ende springen zum ersten und letzten Kapitel.
keys-plus = Mehr Text, noch ein Wort oder den ersten Buchstaben zeigen
keys-escape = Die Eingabe löschen oder diese Liste schließen
keys-question-mark = Diese Liste zeigen

## The quiz: after an answer

verdict-correct = Richtig
verdict-typo = Das gilt noch
verdict-wrong-chapter = Richtiges Buch, falsches Kapitel
verdict-wrong-book = Falsches Buch
verdict-timeout = Zeit abgelaufen
verdict-wrong-word = Falsches Wort
verdict-points = +{ $points }
verdict-word = „{ $word }“
verdict-word-source = { $book }, { $chapter }
verdict-you-typed = Deine Antwort: „{ $given }“
verdict-you-chose = Deine Wahl: { $given }
verdict-spoken = { $verdict }. Die Lösung ist { $answer }, in { $source }. Punktestand: { $score }.
where-it-was = Hier stand es
where-early = { $count } Kapitel zu früh
where-late = { $count } Kapitel zu spät
review-earlier = Frühere Antworten zeigen

## The quiz: starting and ending

quiz-tab-title = { $page } · { $series }
start-loading = Textstelle wird gesucht …
start-failed = Diese Partie kann nicht starten
start-choose-books = Bücher wählen
start-say-what-is-read = Lesestand angeben
start-other-modes = Andere Spiele
end-title = Partie beendet
end-series-and-mode = { $series } · { $mode }
end-wrong-book = Falsches Buch, die Partie ist aus
end-time = Die Zeit ist um
end-complete = Du hast alle Fragen gespielt
end-lives = Keine Leben mehr
end-stopped = Du hast die Partie beendet
end-cut-short = Diese Partie kann nicht weitergehen
end-cut-short-why = Ihre Bücher haben sich geändert, oder du hast den Spoilerschutz verstellt. Deine bisherigen Punkte zählen.
end-points-of = { $number } von { $most }
end-strips = So nah warst du dran
end-strips-truth = Die Textstelle
end-strips-guess = Deine Antwort
end-see-passages = Textstellen ansehen
end-new-best = Neuer persönlicher Rekord
end-facts = { $right } von { $asked } richtig · Dein Rekord: { $best }
end-facts-no-spoilers = { $right } von { $asked } richtig · Dein Rekord mit Spoilerschutz: { $best }
end-facts-pinpoint = { $right } von { $asked } genau getroffen · Dein Rekord: { $best }
end-facts-pinpoint-no-spoilers = { $right } von { $asked } genau getroffen · Dein Rekord mit Spoilerschutz: { $best }
end-facts-practice = { $right } von { $asked } richtig · Training zählt nicht für die Bestenlisten
end-play = Spielen
end-play-again = Noch mal spielen
end-practise-more = Weiter üben
end-no-run = Noch keine Partie
end-no-run-why = Diese Seite zeigt die Partie, die in diesem Browser zuletzt beendet wurde.

## The quiz: a series' page

passage-count =
    { $count ->
        [one] { $count } Textstelle
       *[other] { $count } Textstellen
    }
modes-facts = { $books } · { $passages }
modes-link-title = Das Quiz zu { $series }
modes-link-description = Lies eine Textstelle und errate Buch und Kapitel.
modes-list = Spielmodi
modes-classic = Klassische Modi
modes-opened-label = Geladene Bücher
modes-opening = Bücher werden geladen: { $opened } von { $books }. Du kannst schon spielen.
modes-needs-network = Diese Reihe ist zu groß, um sie auf deinem Gerät zu speichern. Sie braucht deshalb eine Verbindung.
modes-not-opened =
    { $count ->
        [one] { $count } Buch wurde nicht geladen. Das Spiel versucht es noch einmal.
       *[other] { $count } Bücher wurden nicht geladen. Das Spiel versucht es noch einmal.
    }
modes-no-books = Keine Datei dieser Reihe ist spielbar. Die Gründe stehen unten.
modes-resume = Fortsetzen: { $points }
modes-best = Rekord { $score }
modes-daily = Tagesrätsel
modes-daily-note = Fünf Textstellen, für alle dieselben
modes-boards = Bestenlisten
modes-boards-note = Mit Replays der besten Partien
modes-map-note = Was schon sitzt und was noch nicht
modes-no-spoilers-off = Nur, was du schon gelesen hast
modes-no-spoilers-on =
    { $total ->
        [one] An: { $read } von { $total } Kapitel
       *[other] An: { $read } von { $total } Kapiteln
    }
modes-no-spoilers-doubt = Ein Buch hat sich geändert. Prüfe deinen Lesestand.
modes-problems = Dateien mit Problemen

## The quiz: Specific Books

ticks-heading = Welche Bücher?
ticks-list = Bücher für diese Partie
ticks-select-all = Alle wählen
ticks-clear-all = Alle abwählen
ticks-count =
    { $count ->
        [0] Wähle mindestens ein Buch.
        [one] { $count } Buch gewählt
       *[other] { $count } Bücher gewählt
    }
ticks-run-left = Du hast noch eine laufende Partie ({ $points }). Startest du eine neue, endet sie, und ihre Punkte zählen.
ticks-continue = Fortsetzen
ticks-start = Starten

## The quiz: No spoilers

reading-title = Spoilerschutz
reading-heading = Was hast du gelesen?
reading-place = Zuletzt beendetes Kapitel
reading-place-none = Buch und Kapitel wählen
reading-place-option = { $book }: { $chapter }
reading-place-how = Frühere Bücher gelten dann als gelesen, spätere als ungelesen.
reading-place-is = Das ist „{ $chapter }“. Alles danach bleibt verborgen.
reading-place-set = Dein Lesestand ist gespeichert.
reading-chapter = Kapitel { $number }
reading-part = Teil { $number }
reading-part-and-chapter = { $part }, { $chapter }
reading-book-by-book = Oder wähle die gelesenen Bücher einzeln
reading-explanation = Was du nicht gelesen hast, wird weder gefragt noch gezeigt. Solange etwas ungelesen ist, zählen deine Ergebnisse nicht für die Bestenlisten.
reading-all = Alle gelesen
reading-all-done = Alle Bücher sind als gelesen markiert.
reading-none = Keins gelesen
reading-none-done = Alle Bücher sind als ungelesen markiert.
reading-done = Fertig
reading-everything = Nichts ist verborgen
reading-count =
    { $total ->
        [one] { $read } von { $total } Kapitel gelesen
       *[other] { $read } von { $total } Kapiteln gelesen
    }
reading-up-to = Gelesen bis
reading-the-end = Ende
reading-last = Zuletzt hast du „{ $chapter }“ gelesen.
reading-in-doubt = Die Kapitel dieses Buchs haben sich geändert. Vielleicht sind jetzt einige verborgen, die du schon kennst. Prüfe deinen Lesestand.
reading-is-right = Stimmt so

## The quiz: what No spoilers hides

spoilers-hidden = Diese Frage ist verborgen, weil sie über { $link } hinausgeht.
spoilers-remedies-hidden = Die Korrektur ist verborgen, weil sie Kapitel nennen könnte, die über { $link } hinausgehen.
spoilers-you-chose-unread = Du hast ein Kapitel gewählt, das du noch nicht gelesen hast
spoilers-heading = Bevor du weitermachst
spoilers-leave = Lieber nicht

## The quiz: looking back at answers

answers-title = Deine Antworten, die neueste zuerst
answers-around = Im Zusammenhang lesen
answers-book-changed = Dieses Buch wurde geändert oder entfernt. Der Text davor und danach lässt sich daher nicht zeigen.
answers-unread = Dieser Text ist verborgen, weil du sein Kapitel nicht als gelesen markiert hast.
spoilers-then-you-chose = Deine Wahl danach: { $chapter }
strip-chapter = Kapitel { $number } von { $total }
strip-wrong-book = Du hast das falsche Buch gewählt
strip-right-chapter = Danach hast du das richtige Kapitel gefunden

## The quiz: the map

map-title = Deine Karte
map-empty = Deine Karte ist noch leer. Sobald du spielst, bekommt hier jedes gefragte Kapitel ein Zeichen dafür, wie gut du es kennst.
map-empty-play = Spiel wählen
map-resume-practice = Training fortsetzen
map-redo-misses = Fehler wiederholen
map-practise-weakest = Schwächste Kapitel üben
map-misses =
    { $count ->
        [one] { $count } Textstelle zum Wiederholen. Training zählt nicht für die Bestenlisten.
       *[other] { $count } Textstellen zum Wiederholen. Training zählt nicht für die Bestenlisten.
    }
map-no-misses = Es gibt keine Fehler mehr zu wiederholen. Training zählt nicht für die Bestenlisten.
map-nothing-to-practise = Noch nichts zu üben. Liegst du bei einer Textstelle daneben, kannst du sie hier wiederholen.
map-chapters = Kapitel
map-how-judged = Jedes Kästchen ist ein Kapitel, bewertet nach deinen letzten { $count } Antworten dazu. Damit es sitzt, müssen mindestens zwei richtig sein. Wähle ein Kästchen, um seinen Namen zu sehen.
map-limited = Die Karte zeigt nur, { $link }.
map-limited-link = was du gelesen hast
map-only-played = Diese Reihe ist groß. Hier stehen deshalb nur die Bücher, zu denen du schon Fragen hattest.
map-known = Sitzt
map-shaky = Wackelt noch
map-weak = Braucht Übung
map-unasked = Noch nicht gefragt
map-cell-known = { $chapter }: sitzt, { $right } von { $asked } richtig
map-cell-shaky = { $chapter }: wackelt noch, { $right } von { $asked } richtig
map-cell-weak = { $chapter }: braucht Übung, { $right } von { $asked } richtig
map-cell-unasked = { $chapter }: noch nicht gefragt
map-book-known =
    { $total ->
        [one] Du kennst { $known } von { $total } Kapitel.
       *[other] Du kennst { $known } von { $total } Kapiteln.
    }
map-over-time = Verlauf
map-accuracy = Richtige Antworten pro Spiel
map-percent = { $number } %
map-accuracy-went = Trefferquote: anfangs { $first } %, zuletzt { $last } %
map-score-went = Punkte: anfangs { $first }, zuletzt { $last }
map-scores-in = Punkte im Modus
map-table = Alle Spiele als Tabelle
map-table-date = Datum
map-table-mode = Modus
map-table-score = Punkte
map-table-right = Richtig
map-table-right-of = { $right } von { $asked }
map-challenges = Deine Duelle

## The quiz: series, boards, dailies and challenges

## The quiz: why a name or a score is refused

name-empty = Der Name fehlt. Gib 1 bis { $most } Zeichen ein.
name-too-long = Der Name ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
name-control = Der Name enthält ein Steuerzeichen. Tipp ihn ein, statt ihn einzufügen.
score-range = Die Punktzahl muss zwischen { $least } und { $most } liegen.
score-impossible-run = So kann diese Partie nicht gespielt worden sein: { $cause }. Lade die Seite neu und spiel noch einmal.
score-unfinished = Diese Partie läuft noch. Spiel sie zu Ende oder beende sie.
score-wrong = Die Züge dieser Partie ergeben { $played }, nicht { $claimed }. Lade die Seite neu und spiel noch einmal.
score-unranked = Auf die Bestenliste kommen nur Partien mit der ganzen Reihe. Schalte den Spoilerschutz aus und spiel Pinpoint auf der Stufe Standard oder einen klassischen Modus.
score-run-spent = Diese Partie steht schon unter einem anderen Namen auf der Bestenliste. Spiel eine neue.
score-no-such-series = Diese Reihe gibt es hier nicht. Vielleicht hat der Betreiber sie umbenannt oder entfernt.
score-checked-only = Diese Website nimmt nur Ergebnisse an, die sie prüfen kann: Partien, die auf ihren eigenen Seiten mit den aktuellen Büchern gespielt wurden. Spiel dort eine neue Partie.
score-no-such-replay = Dieses Replay gibt es nicht. Ein Replay verschwindet, wenn sein Eintrag verbessert wird oder aus der Bestenliste fällt.
score-too-large = Die Anfrage ist größer als { $most } Byte. Sende das Ergebnis mit einem kürzeren Replay oder ganz ohne.
score-too-many = Von deiner Adresse kamen zu viele Ergebnisse. Versuch es in { $seconds } s noch einmal.
score-none-kept = Diese Website speichert keine Ergebnisse.
score-unknown-sender = Der Server erkennt nicht, woher dieses Ergebnis kommt.
score-given-up = Der Server musste abbrechen. Versuch es noch einmal.
score-store-failed = Der Server kommt gerade nicht an die gespeicherten Ergebnisse. Versuch es später noch einmal oder sag dem Betreiber Bescheid.

## The quiz: what only the JSON API says. It always answers in English, so these need no translation.

score-not-json = Der Inhalt ist kein JSON ({ $cause }). Sende ein Objekt mit series, mode, name und score.
score-not-an-object = Der Inhalt ist kein JSON-Objekt. Sende eines mit series, mode, name und score.
score-no-series = Die Reihe fehlt. Gib eine ID aus series.php an.
score-no-mode = Diesen Modus gibt es nicht. Nimm normal, timed, minimum, specific oder descriptor.
score-fraction = Die Punktzahl muss eine ganze Zahl sein. Halbe Punkte gibt es nur im Modus descriptor.
score-books-missing = Der Modus specific braucht books: die Zahl der gewählten Bücher, von 1 bis { $most }.
score-books-unwanted = Nur der Modus specific kennt books. Lass es weg.
score-nothing-asked = Frag eine Bestenliste mit ?series=…&mode=… ab oder ein Replay mit ?replay=….
score-body-broken = Der Inhalt kam unvollständig an. Sende ihn noch einmal.

## The quiz: why a daily or a challenge is refused

round-wrong-clock = Die Uhr des Servers geht falsch. Sag dem Betreiber der Website Bescheid.
round-day-not-begun = Dieser Tag hat auf der Website noch nicht begonnen. Schau dann wieder vorbei.
round-no-daily = Für diesen Tag gibt es kein Tagesrätsel. Wähle eines aus dem Archiv.
round-nothing-to-ask = In dieser Reihe eignet sich keine Textstelle als Frage. Wähle eine andere Reihe.
round-board-closed = Die Bestenliste dieses Tages ist geschlossen. Mit dem heutigen Tagesrätsel kommst du auf die aktuelle.
round-challenge-gone = Dieses Duell gibt es nicht mehr. Lass dir ein neues schicken.
round-nothing-left = Keine Textstelle dieser Partie steht noch in den aktuellen Büchern. Spiel eine neue Partie und verschicke die.
round-books-changed = Die Bücher auf dem Server haben sich gerade geändert. Lade die Seite neu und versuch es noch einmal.
round-no-room = Diese Website hat keinen Platz für weitere Duelle. Bitte den Betreiber, Platz zu schaffen.
round-unknown-sender = Der Server erkennt nicht, woher diese Anfrage kommt.
round-too-many = Aus deinem Netzwerk kamen zu viele Anfragen. Versuch es in { $seconds } s noch einmal.
round-store-failed = Der Server kommt gerade nicht an seinen Speicher. Versuch es später noch einmal oder sag dem Betreiber Bescheid.

## The quiz: boards

board-heading = Bestenliste
board-missing = Diese Bestenliste gibt es nicht
board-missing-why = Vielleicht wurde ihre Reihe umbenannt oder entfernt.
board-modes = Spielmodi
board-play = Spielen
board-empty = Hier steht noch niemand. Schon ein Punkt bringt dich auf Platz 1.
board-rank = Platz
board-name = Name
board-score = Punkte
board-you = Du
replay-heading = Replay
board-note = ✓ heißt: Die Website hat die Antworten geprüft, und sie ergeben diese Punktzahl.
board-title = Bestenliste „{ $mode }“, { $series }
board-replay-of = Replay von { $name }
board-checked =
    { $count ->
        [one] ✓ Mit { $count } Frage erreicht
       *[other] ✓ Mit { $count } Fragen erreicht
    }

## Results that haven't reached the server

outbox-count =
    { $count ->
        [one] { $count } Ergebnis ist noch nicht gesendet.
       *[other] { $count } Ergebnisse sind noch nicht gesendet.
    }
outbox-kept = { $missing } { $cause } Alles bleibt auf diesem Gerät und wird automatisch gesendet.
outbox-refused = { $missing } { $cause }
outbox-discarded = { $missing } Es wird auch nicht mehr gesendet.
outbox-discard = Nicht senden
outbox-open = Seite öffnen
outbox-unreachable = Der Server ist nicht erreichbar.
outbox-signed-out = Du musst dich zuerst anmelden.
outbox-too-large = Es sind mehr Daten, als der Server erlaubt. Sag dem Betreiber der Website Bescheid.
outbox-long-ticket = Der Idempotency-Key der Anfrage ist zu lang. Erlaubt sind höchstens { $most } Zeichen.

## The quiz: saving a score

save-see-board = Zur Bestenliste
save-watch-replay = Replay ansehen
save-change-name = Namen ändern
save-name-for-board = Dein Name für die Bestenliste
save-name-for-later = Dein Name für spätere Partien
save-score = Eintragen
save-name = Speichern
save-sending = Dein Ergebnis wird gespeichert …
save-retry = Erneut senden
save-no-points = Für die Bestenliste brauchst du mindestens einen Punkt. { $link }
save-playing-as = Du spielst als { $name }
save-waiting = Dein Ergebnis ({ $score }) muss kurz warten, weil aus deinem Netzwerk gerade viele kommen. Es wird innerhalb einer Minute automatisch gesendet. Du kannst weiterspielen.
save-missing = Dein Ergebnis ({ $score }) steht nicht auf der Bestenliste.
save-earlier-best = Dein früheres Ergebnis ({ $score }) wird auch gespeichert.
save-rank = Platz { $rank }
save-unranked = Nicht auf der Bestenliste
save-new-best = Neuer Rekord für { $name }: { $points }.
save-same-best = Der Rekord von { $name } bleibt: { $points }.
save-not-among-best = { $name } ist noch nicht unter den besten { $count }.

## The quiz: replays

replay-missing = Dieses Replay gibt es nicht mehr
replay-missing-why = Ein Replay wird entfernt, wenn sein Eintrag verbessert wird oder aus der Bestenliste fällt.
replay-questions = Fragen
replay-question = Frage
replay-previous = Zurück
replay-next = Weiter
replay-given = Antwort
replay-none-given = Keine
replay-answer = Lösung
replay-time-left = Restzeit
replay-words = Gezeigte Wörter
replay-hint = Tipp
replay-hint-used = Genutzt
replay-hint-unused = Nicht genutzt
replay-source = Aus
replay-score = Punktestand
replay-right = ✓ Richtig
replay-typo = ✓ Richtig, mit Tippfehler
replay-wrong-chapter = ✗ Falsches Kapitel
replay-wrong-book = ✗ Falsches Buch
replay-wrong-word = ✗ Falsches Wort
replay-timeout = ✗ Zeit abgelaufen
replay-title = Replay von { $name }, { $series }
replay-board = { $series } · Bestenliste „{ $mode }“
replay-summary = { $points }, Platz { $rank } · { $facts }
replay-position = Frage { $number } von { $total }
replay-seconds = { $seconds } s
replay-finding = Textstelle wird gesucht …
replay-unread-chapter = ein noch ungelesenes Kapitel
replay-book-then-chapter = { $book }, dann im richtigen Buch { $chapter }
round-reading-link = deinen Lesestand
replay-end-stopped = Hier wurde die Partie beendet.
replay-end-wrong-book = Ein falsches Buch hat die Partie beendet.
replay-end-time = Die Zeit war um.
replay-end-lives = Das war das letzte Leben.
replay-end-complete = Mehr Fragen gab es nicht.
replay-earlier =
    { $count ->
        [one] Das Replay lässt die erste Frage dieser langen Partie aus.
       *[other] Das Replay lässt die ersten { $count } Fragen dieser langen Partie aus.
    }

## The quiz: the way into a daily or a challenge

round-resume = Fortsetzen
round-play = Spielen
round-play-anyway = Trotzdem spielen
round-spoilers = Achtung, Spoiler: Dieses Spiel geht über { $link } hinaus. Es kann dir spätere Textstellen und Kapiteltitel zeigen.

## The quiz: dailies

daily-heading = Tagesrätsel
daily-today-heading = Heutiges Tagesrätsel
daily-archive-heading = Aus dem Archiv
daily-preview = Fünf Textstellen, für alle dieselben. Errätst du Buch und Kapitel?
daily-not-begun = Dieser Tag kommt erst noch
daily-not-begun-why = Jedes Tagesrätsel wird erst an seinem Tag ausgelost. Schau dann wieder vorbei.
daily-no-such-day = Diesen Tag gibt es nicht
daily-no-such-day-why = Vielleicht enthält die Adresse einen Tippfehler.
daily-no-series = Diese Reihe gibt es hier nicht
daily-no-series-why = Vielleicht wurde sie umbenannt oder aus dem Regal genommen.
daily-archive = Archiv
daily-today = Heute
daily-unplayed = Nicht gespielt
daily-unfinished = Nicht beendet
daily-left-open = Du hast das Tagesrätsel vom { $day } angefangen. { $link }
daily-finish = Zu Ende spielen
daily-missing = Dein Ergebnis ({ $score }) im Tagesrätsel vom { $day } steht nicht auf der Bestenliste.
daily-played = { $score } von { $most }
daily-title = { $series }: Tagesrätsel vom { $day }
daily-rules-pinpoint = Fünf Textstellen, für alle dieselben. Setz für jede einen Pin und hol dir bis zu { $points } Punkte. Auch nach Fehlern geht es weiter.
daily-rules = Fünf Textstellen, für alle dieselben. Das richtige Kapitel bringt { $points } Punkte, ein nahes einen Teil davon. Auch nach Fehlern geht es weiter.
daily-stake-archive = Ein Tag aus dem Archiv zählt weder für deine Serie noch für seine Bestenliste.
daily-stake-first = Dein erster Versuch zählt.
daily-stake-streak =
    { $count ->
        [one] Dein erster Versuch zählt. Deine Serie: { $count } Tag.
       *[other] Dein erster Versuch zählt. Deine Serie: { $count } Tage.
    }
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-next-in-minutes =
    { $count ->
        [one] Das nächste kommt in { $count } Minute.
       *[other] Das nächste kommt in { $count } Minuten.
    }
daily-next-in-hours =
    { $count ->
        [one] Das nächste kommt in { $count } Stunde.
       *[other] Das nächste kommt in { $count } Stunden.
    }
daily-result = Dein Ergebnis
daily-copy = Ergebnis kopieren
daily-copied = Kopiert. Es verrät nichts:
daily-copy-failed = Kopiere es selbst:
daily-total = { $total } von { $most } Punkten
daily-shared-result =
    Chapter Oracle · { $series } · { $day }
    { $signs } { $total }/{ $most }
daily-sign-exact = genau
daily-sign-near = nah dran
daily-sign-far = weit weg
daily-sign-right-book = richtiges Buch
daily-sign-missed = daneben
daily-name-taken = { $name } hat diesen Tag schon gespielt, und pro Name zählt der erste Versuch. Warst das nicht du, wähle einen anderen Namen.
daily-board-full = Diese Bestenliste ist mit { $most } Namen voll. Dein Ergebnis und deine Serie bleiben erhalten.
daily-board-note =
    { $count ->
        [one] { $count } Person hat gespielt. 🎯 genau, 🔶 nah dran, 📘 richtiges Buch, ❌ daneben.
       *[other] { $count } Personen haben gespielt. 🎯 genau, 🔶 nah dran, 📘 richtiges Buch, ❌ daneben.
    }
daily-board = Bestenliste des Tages
daily-board-empty = Hier steht noch niemand.
daily-board-answers = Antworten

## The quiz: challenges

challenge-name = Dein Name, wenn du magst
challenge-send = Zum Duell fordern
challenge-send-about = Dein Gegenüber bekommt dieselben Textstellen in derselben Reihenfolge. Danach seht ihr beide Partien nebeneinander.
challenge-make-link = Link erstellen
challenge-see-players = Wer hat schon gespielt?
challenge-heading = Duell
challenge-invited = Ein Duell
challenge-missing = Dieses Duell gibt es hier nicht
challenge-missing-why = Vielleicht ist der Link unvollständig oder sehr alt. Lass dir einen neuen schicken.
challenge-stake = Dein erster Versuch zählt. Er kommt nicht auf die Bestenlisten.
challenge-nameless = Anonym
challenge-title = { $name } fordert dich heraus: { $series }
challenge-boast = { $name } hat bei „{ $run }“ { $points } geholt.
challenge-preview = { $boast } Spiel dieselben Textstellen und finde heraus, wer die Bücher besser kennt.
challenge-rules = Du bekommst dieselben Textstellen in derselben Reihenfolge. { $rules }
challenge-run-missing = Deine Partie ({ $points }) ist nicht im Duell eingetragen.
challenge-role-sent = { $run }, verschickt: { $points }
challenge-role-played = { $run }, gegen { $name }
challenge-unplayed = Außer dir hat noch niemand gespielt
challenge-won = Du gewinnst
challenge-tied = Unentschieden
challenge-lost = { $name } gewinnt
challenge-rival = { $name } ({ $score })
challenge-passage-source = { $book } · { $chapter }
challenge-blank-source = „{ $word }“ · { $book } · { $chapter }
challenge-right = ✓ Richtig, +{ $points }
challenge-given = ✗ { $given }
challenge-wrong = ✗ Falsch
challenge-not-reached = Nicht erreicht
challenge-unread = Aus einem Kapitel, das du nicht gelesen hast
challenge-compare = Vergleichen mit
challenge-share = Link teilen
challenge-share-heading = Dieses Duell teilen
challenge-new-run = Neue Partie

## The quiz: reporting a question

report-open = Frage melden
report-sent = Gemeldet. Danke!
report-title = Was stimmt nicht?
report-what-is-sent = Der Betreiber der Website erfährt die Textstelle und den Grund, aber nichts über dich.
report-wrong-chapter = Falsches Kapitel
report-wrong-chapter-hint = Die Lösung nennt ein Kapitel, in dem die Textstelle nicht steht.
report-not-story = Nicht aus der Geschichte
report-not-story-hint = Sie stammt aus einem Vorwort, einer Anmerkung, einer Anzeige oder Ähnlichem.
report-garbled = Zeichensalat
report-garbled-hint = Der Text ist verstümmelt oder enthält falsche Zeichen.
report-sending = Deine Meldung wird gesendet …
report-waiting = Deine Meldung ist noch nicht gesendet.
report-missing = Deine Meldung zu einer Frage wurde nicht gesendet.
report-book-changed = Dieses Buch wurde seit der Frage geändert oder aus dem Regal genommen. Vielleicht ist der Fehler schon behoben.
report-too-many = Aus deinem Netzwerk kamen zu viele Meldungen. Versuch es in { $seconds } s noch einmal.
report-store-failed = Der Server kommt gerade nicht an die gespeicherten Meldungen. Versuch es später noch einmal oder sag dem Betreiber Bescheid.

## Book files and problems

check-title = Buchdateien und Probleme
check-lede = Für den Betreiber dieser Website: welche Dateien im Bücherordner spielbar sind und was mit den anderen nicht stimmt.
check-again = Erneut prüfen
check-summary =
    { $books ->
        [one] { $books } Buch
       *[other] { $books } Bücher
    } in { $series ->
        [one] { $series } Reihe
       *[other] { $series } Reihen
    }, { $problems ->
        [one] { $problems } Problem
       *[other] { $problems } Probleme
    }.
check-waiting =
    { $count ->
        [one] { $count } Datei muss noch gelesen werden.
       *[other] { $count } Dateien müssen noch gelesen werden.
    }
check-book-counts =
    { $chapters } Kapitel · { $passages ->
        [one] { $passages } Textstelle
       *[other] { $passages } Textstellen
    } · { $blanks ->
        [one] { $blanks } Lücke
       *[other] { $blanks } Lücken
    }
check-activities = Guess It und Lernen
check-warnings-hidden =
    { $count ->
        [one] Eine Warnung, die der Spoilerschutz verbirgt.
       *[other] { $count } Warnungen, die der Spoilerschutz verbirgt.
    }
check-warning = Warnung: { $warning }
check-problem = { $file }: { $problem }

## Book files and problems: the books folder. Text between backticks is typed as it stands.

library-being-read = Der Bücherordner wird noch gelesen. Lade die Seite gleich neu.
library-missing = Unter „{ $books }“ gibt es keinen Bücherordner. Lege ihn an und kopiere EPUB-Dateien hinein oder gib mit --books einen anderen an.
library-unreadable = Der Bücherordner „{ $books }“ ist nicht lesbar: { $cause }. Prüfe die Zugriffsrechte und den Datenträger.
library-suddenly-empty = Der Bücherordner „{ $books }“ ist plötzlich leer. Ist er eine Netzwerkfreigabe, binde sie wieder ein. Soll er leer sein, lege irgendeine Datei hinein.
library-series-stay = { $notice } Die Reihen, die er zuletzt enthielt, bleiben in der Liste.
library-folder-unreadable = „{ $path }“ im Bücherordner ist nicht lesbar: { $cause }. Prüfe die Zugriffsrechte oder das Ziel der Verknüpfung.
library-strays =
    { $count ->
       *[other] { $number } Dateien im Bücherordner sind nicht verwendbar. Die Seite „Buchdateien und Probleme“ listet sie auf.
    }
library-file-unreadable = Diese Datei ist gerade nicht lesbar: { $cause }. Prüfe die Zugriffsrechte und den Datenträger.
library-too-many-open-files = Diese Datei ist gerade nicht lesbar: { $cause }. Erhöhe das Limit für offene Dateien.
library-index-incomplete =
    { $count ->
        [one] Im Index fehlt { $count } Buch
       *[other] Im Index fehlen { $count } Bücher
    }, weil der Datenträger des Datenordners fast voll oder nicht beschreibbar ist. Die letzten { $megabytes } MB bleiben für Ergebnisse frei. Was im Index fehlt, ist trotzdem spielbar, nur langsamer. Schaffe Platz oder gib mit --data einen anderen Ordner an und starte neu.
library-copy = Das ist eine Kopie von „{ $first }“, deshalb wird daraus nichts gefragt. Entferne eine der beiden Dateien.
library-being-written = Diese Datei wird noch geschrieben. Sie erscheint, sobald sie vollständig ist.
library-may-be-partial = { $refusal } Falls die Datei noch kopiert wird, erscheint sie, sobald sie vollständig ist.
library-reader-failed = Beim Einlesen dieses Buchs ist ein Fehler aufgetreten. Probier eine andere Ausgabe.
library-unpacked = Das ist ein entpacktes EPUB, also ein Ordner. Füge es zu Calibre hinzu und speichere es von dort als Datei.
library-pdf = Das ist ein PDF und daher nicht lesbar. Wandle es um, etwa mit Calibre: `ebook-convert buch.pdf buch.epub`.
library-sidecar-damaged = Diese Datei ist beschädigt. Deshalb gelten die Metadaten im Buch selbst.
library-twin = „{ $file }“ ist offenbar dasselbe Buch in einem anderen Format und wird ausgelassen. Um beide zu spielen, gib jedem ein [[book]] in series.toml.
check-set = Set für Guess It: { $about }
check-study-book = Lehrbuch: { $summary }
check-study-name-taken = Auch { $file } enthält ein Lehrbuch namens „{ $name }“. Gib diesem hier einen anderen Namen.
check-more-left-out =
    { $count ->
        [one] { $first } Noch etwas wurde ausgelassen. `inspect` zeigt es.
       *[other] { $first } Das gilt für { $number } weitere, die `inspect` auflistet.
    }

## Book files and problems: warnings about a book that can still be played

reader-warning-page-missing = Das Buch führt { $name } auf, doch das fehlt in der Datei.
reader-warning-not-text = Die Seite { $name } ist kein Text und daher nicht lesbar.
reader-warning-contents-packing = Das Inhaltsverzeichnis in { $name } lässt sich nicht entpacken.
reader-warning-index = Der Index des Inhaltsverzeichnisses ist defekt.
reader-warning-dead-link = Der Link zu „{ $title }“ im Inhaltsverzeichnis führt ins Leere.
reader-warning-links-astray = Links im Inhaltsverzeichnis führen zu anderen Kapiteln als angegeben. Deshalb gelten die Überschriften.
reader-warning-by-headings = Das Inhaltsverzeichnis fehlt oder ist zu knapp. Deshalb geben die Überschriften die Kapitel vor.
reader-warning-by-files = Es gibt weder Inhaltsverzeichnis noch Überschriften. Deshalb gilt jede Datei als ein Kapitel.
reader-warning-one-chapter = Es wurden keine Kapitel gefunden. Die ganze Geschichte gilt als eines.
reader-warning-in-doubt = „{ $title }“ bleibt ein Kapitel, gehört aber vielleicht nicht zur Geschichte.
reader-warning-after-end = Das letzte Kapitel geht nach „{ $line }“ weiter. Dieser Text bleibt erhalten.

## Book files and problems: mistakes in series.toml. Keep as it is what stands between backticks, in [[double brackets]] or before an equals sign.

toml-line = Zeile { $line }: { $mistake }
toml-invalid = Das ist kein gültiges TOML: { $cause }. Die Datei wird ignoriert, bis der Fehler behoben ist.
toml-invalid-with-cure = Das ist kein gültiges TOML: { $cause }. { $cure } Die Datei wird ignoriert, bis der Fehler behoben ist.
toml-cure-quotes = Setze Text in gerade Anführungszeichen ("), nicht in typografische.
toml-cure-space = Diese Zeile enthält ein geschütztes Leerzeichen. Tippe ihre Leerzeichen neu.
toml-cure-fence = Entferne die Zeilen, die mit ``` beginnen.
toml-cure-brackets = Beginne jeden Eintrag mit doppelten Klammern wie [[book]] oder [[ban]] und gib jede Einstellung nur einmal an.
toml-no-such-setting = Die Einstellung `{ $key }` gibt es nicht. Eine Reihe hat `name` sowie Einträge, die mit [[book]], [[rename]], [[join]], [[start]], [[keep]], [[leave_out]] oder [[ban]] beginnen.
toml-book-not-a-table = Beginne jedes Buch mit [[book]], gefolgt von file = "…".
toml-book-no-setting = Ein Buch hat keine Einstellung `{ $key }`. { $cure }
toml-book-settings = Es hat `file`, `title`, `leave_out` und `starts_at`. Der `name` der Reihe gehört über das erste [[book]].
toml-book-no-file = Dieses Buch nennt keine Datei. Ergänze file = "….epub".
toml-no-such-file = Diese Reihe hat keine Datei „{ $file }“. Prüfe die Schreibweise.
toml-needs-text = `{ $key }` braucht Text in Anführungszeichen: { $key } = "…".
toml-bad-chapter = Nenne ein Kapitel mit seinem Titel in Anführungszeichen oder mit seiner Nummer (ab 1) in der Liste von `chapter-oracle inspect`.
toml-no-such-title = Kein Kapitel heißt „{ $title }“. `chapter-oracle inspect` listet die Kapitel der Datei auf.
toml-no-such-number = Kapitel { $number } gibt es nicht: Die Datei hat { $last }. `chapter-oracle inspect` listet ihre Kapitel auf.
toml-title-fits-two = „{ $wanted }“ passt auf „{ $first }“ und auf „{ $second }“. Gib den ganzen Titel an.
toml-listed-twice = Diese Datei steht zweimal in der Liste. Um sie aufzuteilen, gib jedem Buch ein eigenes `starts_at`.
toml-other-volume = Dieses Kapitel gehört zu einem anderen Buch in dieser Datei.
toml-all-left-out = Damit fielen alle Kapitel weg, deshalb wird keines ausgelassen. Entferne stattdessen die Datei.
toml-table-advice = Schreib [[{ $table }]] in eine eigene Zeile und darunter { $settings }.
toml-is-a-table = `{ $table }` ist eine Tabelle. { $cure }
toml-table-no-setting = [[{ $table }]] hat keine Einstellung `{ $key }`. { $cure }
toml-table-needs = In diesem [[{ $table }]] fehlt `{ $key }`. Ergänze darunter { $key } = …
toml-needs-chapters = `chapters` braucht eine Liste mit mindestens zwei Einträgen: chapters = ["Kapitel 4", "Abschnitt 5"].
toml-long-title = Dieser Titel hat mehr als { $most } Zeichen. Kürze ihn.
toml-join-one = Das ist schon ein einziges Kapitel. Nenne mindestens zwei oder entferne dieses [[join]].
toml-join-apart = Nur benachbarte Kapitel lassen sich verbinden. Nenne auch die dazwischen.
toml-start-several = Diese Wörter stehen mehrmals im Buch. Zitiere den Absatz danach.
toml-start-already = Dort beginnt schon ein Kapitel. Einen anderen Titel gibst du ihm mit [[rename]].
toml-keep-several = „{ $wanted }“ passt auf mehrere ausgelassene Abschnitte. Zitiere Wörter aus dem, den du meinst.
toml-keep-none = Dieser Titel oder diese Wörter passen nicht zu genau einem ausgelassenen Abschnitt. `chapter-oracle inspect` listet die Abschnitte auf. Einer ohne Absatz lässt sich nicht behalten.
toml-words-several = Diese Wörter passen auf { $count } Absätze. Zitiere mehr aus dem, den du meinst.
toml-words-none = Kein Absatz der Geschichte enthält diese Wörter. Kopiere ein paar Wörter aus einem Absatz, genau wie sie im Buch stehen.

## Book files and problems: questions that players have reported

check-reported = Gemeldete Fragen
check-reported-how = Eine Meldung verschwindet aus dieser Liste, sobald ihr Fehler behoben ist. Eine irrtümliche entfernst du mit { $command }.
check-reported-heading =
    { $count ->
        [one] { $reason }, einmal gemeldet
       *[other] { $reason }, { $count }-mal gemeldet
    }
check-reported-place = Nummer { $number } · { $series } · { $file }
check-reported-show = Textstelle und Korrektur zeigen (Spoilergefahr)
check-reported-chapter = Die Website ordnet sie „{ $chapter }“ zu.
check-reported-add =
    { $count ->
        [one] Füge diese Zeilen am Ende von { $path } im Bücherordner ein. Lege die Datei an, falls sie fehlt.
       *[other] Füge einen dieser Vorschläge am Ende von { $path } im Bücherordner ein. Lege die Datei an, falls sie fehlt.
    }
check-reported-more =
    { $count ->
        [one] { $count } weitere Meldung zeigt { $command }.
       *[other] { $count } weitere Meldungen zeigt { $command }.
    }
check-reported-waiting =
    { $count ->
        [one] { $count } Meldung betrifft ein Buch, das noch nicht geöffnet wurde. Prüfe gleich noch einmal.
       *[other] { $count } Meldungen betreffen Bücher, die noch nicht geöffnet wurden. Prüfe gleich noch einmal.
    }
check-copy = Zeilen kopieren
check-copy-failed = Das Kopieren hat nicht geklappt. Markiere die Zeilen selbst.
remedy-start = Dort ein Kapitel beginnen, mit einem Titel deiner Wahl:
remedy-join = Das Kapitel mit dem vorigen verbinden:
remedy-rename = Dem Kapitel einen Titel deiner Wahl geben:
remedy-leave-out = Das ganze Kapitel auslassen:
remedy-ban = Diese Textstelle nie fragen:

## Guess It

gi-card-items =
    { $kind ->
        [word]
            { $count ->
                [one] Wordle, { $number } Wort
               *[other] Wordle, { $number } Wörter
            }
       *[sentence]
            { $count ->
                [one] { $number } Satz
               *[other] { $number } Sätze
            }
    }
gi-card-with-audio = { $items }, mit Audio
gi-card-own =
    { $kind ->
        [word] Wordle mit eigenem Wort
       *[sentence] Ein eigener Satz
    }
gi-quoted = „{ $text }“

## Guess It: what is wrong with a set or a file

gi-set-no-sentences = Dieses Set hat keinen Satz zum Raten. Füge mindestens einen hinzu.
gi-set-no-words = Dieses Set hat kein Wort mit 4 bis 8 Buchstaben zum Raten. Füge mindestens eins hinzu.
gi-set-too-many = Dieses Set hat { $items } Einträge, erlaubt sind { $most }. Teile es in mehrere Sets auf.
gi-set-long-description = Die Beschreibung ist länger als { $most } Zeichen. Kürze sie.
gi-set-long-wording = Ein Set darf { $phrases } eigene Texte mit je { $length } Zeichen haben. Kürze sie.
gi-books-no-sentences = Hier fand sich kein kurzer Satz aus geläufigen Wörtern. Probier ein längeres Buch oder eines mit Leerzeichen zwischen den Wörtern.
gi-books-no-words = Hier fand sich kein geläufiges Wort zum Raten. Wörter kommen aus Büchern auf Deutsch, Englisch, Französisch, Spanisch, Italienisch, Portugiesisch oder Niederländisch. Probier es mit Sätzen oder einem anderen Buch.
gi-books-too-little-read = Deine gelesenen Kapitel reichen für dieses Spiel nicht. Markiere auf der Seite der Reihe mehr als gelesen oder wähle ein anderes Buch.
gi-item-left-out = „{ $item }“ wurde ausgelassen: { $cause }.
gi-audio-left-out = Die Aufnahme zu „{ $item }“ wurde ausgelassen: { $cause }.
gi-file-not-zip = Das ist weder ein vollständiges H5P-Paket (ein ZIP-Archiv) noch ein Set als JSON. Lade die Aktivität erneut herunter.
gi-file-missing = Im Paket fehlt { $file }, es enthält also keine Aktivität. Lade die Aktivität selbst herunter, nicht ihre Bibliothek.
gi-file-other-library = Das ist eine Aktivität vom Typ { $library }. Importieren lässt sich nur H5P.GuessIt.
gi-file-other-json = Diese JSON-Datei ist kein Set für Guess It. Ein Set hat "format": "{ $format }" und "version": { $version }.
gi-file-newer = Dieses Set stammt aus einer neueren Version von Chapter Oracle. Lass es dir als .h5p-Datei geben oder aktualisiere diese Website.
gi-file-cut-short = Das Ende dieser Datei fehlt, wie nach einem abgebrochenen Download. Lade sie erneut herunter oder exportiere sie noch einmal.
gi-file-damaged = Diese Datei ist beschädigt oder wurde nach dem Export verändert. Lade sie erneut herunter oder exportiere sie noch einmal.
gi-file-malformed = { $file } ist nicht lesbar: { $cause }. Behebe den Fehler oder exportiere die Aktivität noch einmal.
gi-file-too-large = { $file } ist größer als { $mib } MiB. Teile das Set auf oder nimm kürzere Aufnahmen.
gi-the-file = Die Datei
gi-the-package = Das Paket
gi-the-unpacked-package = Das entpackte Paket
gi-export-missing-audio = Die Aufnahme zu { $item } ist nicht mehr in diesem Browser. Bearbeite das Set und füge sie neu hinzu oder entferne sie.
gi-export-too-large = Das Paket wäre größer als { $mib } MiB. Teile das Set auf oder nimm kürzere Aufnahmen.
gi-export-failed = Das Paket konnte nicht erstellt werden: { $cause }
gi-clip-too-large = Eine Aufnahme darf höchstens { $mib } MiB groß sein. Mach eine kürzere.
gi-clip-not-audio = Das ist kein Audio im Format MP3, M4A, Ogg, WAV oder WebM. Wandle es in eines davon um.

## Guess It: causes. Each is a $cause that follows a colon, and has no full stop.

gi-cause-empty = Darin gibt es nichts zu raten
gi-cause-not-a-word = Ein Wort braucht 4 bis 8 Buchstaben und darf keine anderen Zeichen haben
gi-cause-too-long = Ein Satz darf höchstens { $most } Zeichen haben
gi-cause-tip-too-long = Ein Tipp darf höchstens { $most } Zeichen haben
gi-cause-columns = Es gibt mehr als die zwei Spalten für Text und Tipp
gi-cause-needs-package = Audio passt nur in eine .h5p-Datei
gi-cause-on-another-site = Die Datei liegt auf einer anderen Website
gi-cause-outside-content = Die Datei liegt außerhalb des Inhaltsordners des Pakets
gi-cause-not-audio = Das Format ist nicht MP3, M4A, Ogg, WAV oder WebM
gi-cause-missing = Die Datei fehlt im Paket
gi-cause-damaged = Die Datei ist beschädigt
gi-cause-too-large = Die Datei ist zu groß
gi-cause-no-library = Die Angabe mainLibrary fehlt
gi-cause-locked = Der Inhalt ist beschädigt oder mit einem Passwort geschützt
gi-cause-not-an-object = Der Inhalt ist kein JSON-Objekt

## Guess It: what an H5P host drops or changes

gi-host-needs-version = Dieses Set braucht mindestens Version { $version }. Mit einer älteren funktioniert nicht alles.
gi-host-words =
    { $count ->
        [one] Die Plattform leert das Wort „{ $first }“. Sie erlaubt nur A bis Z, ab Version 1.6 auch Umlaute und westeuropäische Akzente.
       *[other] Die Plattform leert { $count } Wörter, etwa „{ $first }“. Sie erlaubt nur A bis Z, ab Version 1.6 auch Umlaute und westeuropäische Akzente.
    }
gi-host-tries = Die Plattform gibt { $there } Versuche statt { $here }. Sie erlaubt 6, 8, 10 und so weiter.
gi-host-help = Ab Version 1.9 zeigt die Plattform statt der ganzen Lösung jeweils nur eine Lücke.
gi-host-slashes =
    { $count ->
        [one] Die Plattform teilt „{ $first }“ am Schrägstrich und zeigt ihn nicht an.
       *[other] Die Plattform teilt { $count } Sätze an ihren Schrägstrichen, etwa „{ $first }“, und zeigt die Striche nicht an.
    }
gi-host-punctuation = Die Plattform kann keine Satzzeichen vorgeben. Dort muss man sie selbst tippen.
gi-host-title = Der Titel ist für eine H5P-Plattform zu lang. In der Datei lautet er „{ $title }“.
gi-host-language = Der Sprachcode ist für eine H5P-Plattform zu lang. In der Datei lautet er „{ $tag }“.

## Guess It: why a result wasn't sent

gi-result-invalid =
    Das Ergebnis lässt sich nicht senden, weil { $field ->
        [name] der Name
        [learner-id] die Lernenden-ID
        [activity] die Aktivität
        [title] der Titel
        [score-label] die Bezeichnung der Punktzahl
        [score] die Punktzahl
        [list] die Liste
       *[other] { $field }
    } ungültig ist. Lade die Seite neu und versuch es noch einmal.
gi-result-missing = Das Ergebnis von { $name } in „{ $title }“ wurde nicht gesendet.
gi-result-kept = { $cause } Das Ergebnis bleibt auf diesem Gerät und wird automatisch gesendet.
gi-result-unwanted = Diese Website nimmt keine Ergebnisse an. Lade stattdessen die Auswertung herunter.
gi-result-too-many = Von dieser Adresse kamen zu viele Ergebnisse. Versuch es in { $seconds } s noch einmal.
gi-result-queue-full = Zu viele Ergebnisse warten auf den Lerndatenspeicher. Lade die Auswertung herunter und sag dem Betreiber der Website Bescheid.
gi-result-store-failed = Die Website kann gerade keine Ergebnisse speichern. Versuch es später noch einmal oder lade die Auswertung herunter.

## Guess It: the front page

gi-lede = Errate einen versteckten Satz oder ein Wort, Buchstabe für Buchstabe.
gi-ready = Sofort spielen
gi-from-books = Aus den Büchern
gi-no-books = Die Bibliothek hat noch keine Bücher.
gi-series = Reihe
gi-book = Buch
gi-any-book = Egal
gi-no-spoilers = Spoilerschutz: Die Spiele bleiben bei den Kapiteln, die du gelesen hast.
gi-play-sentences = Sätze raten
gi-play-wordle = Wordle spielen
gi-together = Gemeinsam an einem Gerät
gi-together-about = Eine Person tippt, die anderen raten.
gi-own-sentence = Eigener Satz
gi-own-word = Eigenes Wort
gi-your-sets = Deine Sets
gi-your-sets-empty = Sets, die du erstellst oder importierst, bleiben in diesem Browser.
gi-export-advice = Mit „Exportieren“ speicherst du ein Set als Datei.
gi-write = Set erstellen
gi-import = .h5p importieren
gi-edit = Bearbeiten
gi-export = Exportieren
gi-delete = Löschen
gi-delete-question = Dieses Set löschen?
gi-delete-warning = „{ $title }“ wird samt Aufnahmen aus diesem Browser gelöscht.
gi-deleted = „{ $title }“ wurde gelöscht.
gi-discarded = Deine Änderungen wurden verworfen.
gi-drafts =
    { $count ->
        [one] Du hast einen ungespeicherten Entwurf:
       *[other] Du hast ungespeicherte Entwürfe:
    }
gi-draft-untitled = Set ohne Titel
gi-deleted-elsewhere = Dieses Set wurde in einem anderen Tab gelöscht.
gi-edit-named = { $title } bearbeiten
gi-export-named = { $title } exportieren
gi-delete-named = { $title } löschen
gi-imported = „{ $title }“ wurde importiert.
gi-not-imported = { $file } wurde nicht importiert. { $cause }
gi-unreadable = Unlesbares Set
gi-unreadable-why = Die gespeicherten Daten dieses Sets sind nicht lesbar und bleiben unverändert. { $cause }
gi-more-left-out =
    { $count ->
        [one] { $count } weiterer Eintrag wurde ausgelassen.
       *[other] { $count } weitere Einträge wurden ausgelassen.
    }

## Guess It: around a game

gi-no-such-set = Dieses Set gibt es hier nicht. Vielleicht wurde seine Datei umbenannt oder entfernt.
gi-set-elsewhere = Dieses Set ist nicht in diesem Browser. Gib ein Set mit „Teilen“ weiter, nicht mit dieser Adresse.
gi-no-such-series = Diese Reihe gibt es in der Bibliothek nicht. Wähle eine andere.
gi-back = Alle Spiele
gi-share = Teilen
gi-share-heading = Dieses Set teilen
gi-share-silent = In einen Link passt kein Audio, man spielt damit also ohne Ton. Die Datei enthält alles.
gi-export-h5p = Als .h5p exportieren
gi-exported = „{ $title }“ wurde für Version { $version } der H5P-Aktivität Guess It exportiert. Manche Plattformen nehmen die Datei nur, wenn sie genau diese Version haben.
gi-export-again = Erneut exportieren
gi-host-version = Version auf deiner H5P-Plattform
gi-host-version-any = Unbekannt
gi-started-over = Das Spiel wurde neu angefangen.
gi-keep = Zu meinen Sets

## Guess It: the editor

gi-edit-heading = Set bearbeiten
gi-edit-is-draft = Das ist dein ungespeicherter Entwurf.
gi-edit-draft-kept = Dein Entwurf bleibt in diesem Browser.
gi-edit-moved = Dieses Set wurde auch in einem anderen Tab geändert. Damit nichts verloren geht, ist das hier jetzt ein eigener Entwurf.
gi-edit-save = Speichern
gi-edit-preview = Vorschau
gi-edit-preview-notice = Das ist eine Vorschau. Nichts wird gespeichert oder gesendet.
gi-edit-preview-leave = Zurück zum Editor
gi-edit-discard = Änderungen verwerfen
gi-edit-discard-question = Deine Änderungen verwerfen?
gi-edit-discard-warning = Alles, was du seit dem letzten Speichern geändert hast, wird zurückgenommen.
gi-edit-discard-confirm = Verwerfen
gi-edit-bad-item =
    { $kind ->
        [word] Wort { $number } ist nicht spielbar: { $cause }.
       *[sentence] Satz { $number } ist nicht spielbar: { $cause }.
    }
gi-edit-title = Titel
gi-edit-description = Beschreibung
gi-edit-kind = Art
gi-edit-kind-sentences = Sätze
gi-edit-kind-wordle = Wordle
gi-edit-source = Die Lösungen kommen
gi-edit-source-list = Aus meiner Liste
gi-edit-source-player = Von jemandem, der mitspielt
gi-edit-drops-list = Wenn du das Set so speicherst, geht seine Liste verloren.
gi-edit-language = Sprache
gi-edit-language-name =
    { $tag ->
        [ar] Arabisch
        [ca] Katalanisch
        [hr] Kroatisch
        [cs] Tschechisch
        [da] Dänisch
        [nl] Niederländisch
        [en] Englisch
        [eo] Esperanto
        [et] Estnisch
        [fi] Finnisch
        [fr] Französisch
        [de] Deutsch
        [el] Griechisch
        [he] Hebräisch
        [hu] Ungarisch
        [is] Isländisch
        [ga] Irisch
        [it] Italienisch
        [lv] Lettisch
        [lt] Litauisch
        [no] Norwegisch
        [fa] Persisch
        [pl] Polnisch
        [pt] Portugiesisch
        [ro] Rumänisch
        [ru] Russisch
        [sk] Slowakisch
        [sl] Slowenisch
        [es] Spanisch
        [sv] Schwedisch
        [tr] Türkisch
        [uk] Ukrainisch
        [cy] Walisisch
       *[und] Andere Sprache
    }

## Guess It: the editor's list

gi-items-heading =
    { $kind ->
        [word] Wörter
       *[sentence] Sätze
    }
gi-items-advice =
    { $kind ->
        [word] Ein Wort hat 4 bis 8 Buchstaben.
       *[sentence] Jedes Wort ist eine Lücke. Schrägstriche teilen ein Wort in mehrere: un/zerbrech/lich. Soll der Strich mitgetippt werden, schreib und\/oder.
    }
gi-items-add =
    { $kind ->
        [word] Wort hinzufügen
       *[sentence] Satz hinzufügen
    }
gi-items-place = { $first } bis { $last } von { $total }
gi-items-first = Anfang
gi-items-previous = Zurück
gi-items-next = Weiter
gi-items-last = Ende
gi-item-tip = Tipp
gi-item-audio = Audio
gi-item-has-audio = Audio ✓
gi-item-remove = Entfernen
gi-item =
    { $kind ->
        [word] Wort { $number }
       *[sentence] Satz { $number }
    }
gi-item-tip-label =
    { $kind ->
        [word] Tipp zu Wort { $number }
       *[sentence] Tipp zu Satz { $number }
    }
gi-item-audio-label =
    { $kind ->
        [word] Audio zu Wort { $number }
       *[sentence] Audio zu Satz { $number }
    }
gi-item-up =
    { $kind ->
        [word] Wort { $number } nach oben
       *[sentence] Satz { $number } nach oben
    }
gi-item-down =
    { $kind ->
        [word] Wort { $number } nach unten
       *[sentence] Satz { $number } nach unten
    }
gi-item-remove-label =
    { $kind ->
        [word] Wort { $number } entfernen
       *[sentence] Satz { $number } entfernen
    }
gi-item-fault = Das ist nicht spielbar: { $cause }.
gi-item-removed =
    { $kind ->
        [word] Wort { $number } wurde entfernt.
       *[sentence] Satz { $number } wurde entfernt.
    }
gi-item-divided = Schrägstriche teilen Wörter, daraus wird also „{ $text }“.
gi-item-keep-slashes = Schrägstriche behalten
gi-paste = Liste einfügen
gi-paste-advice = Ein Eintrag pro Zeile. Nach einem Tabulator kann ein Tipp folgen, wie beim Kopieren von zwei Spalten einer Tabelle.
gi-paste-add = In die Liste
gi-paste-added =
    { $kind ->
        [word]
            { $count ->
                [one] { $count } Wort hinzugefügt.
               *[other] { $count } Wörter hinzugefügt.
            }
       *[sentence]
            { $count ->
                [one] { $count } Satz hinzugefügt.
               *[other] { $count } Sätze hinzugefügt.
            }
    }
gi-paste-will-add = Neu dazu: { $count }
gi-paste-more = Und { $count } weitere.
gi-paste-tips = Tipps
gi-paste-left-out = Ausgelassen
gi-paste-separator = Trennzeichen vor dem Tipp
gi-paste-tab = Tabulator
gi-paste-comma = Komma
gi-paste-semicolon = Semikolon
gi-paste-dash = Strich
gi-paste-tip-first = Der Tipp steht in der ersten Spalte
gi-paste-keep-headings = Erste Zeilen behalten: Es sind keine Überschriften
gi-paste-keep-marks = Nummern und Listenpunkte behalten
gi-paste-waiting = Der eingefügte Text ist noch nicht übernommen. Drücke „In die Liste“ oder leere das Feld.
gi-paste-heading = „{ $line }“ gilt als Überschrift und wird ausgelassen.
gi-paste-column = Die Spalte „{ $name }“ wird ausgelassen.
gi-paste-list-marks = Nummern und Listenpunkte am Zeilenanfang werden ausgelassen.
gi-paste-bad-line = „{ $line }“: { $cause }.
gi-paste-left =
    { $count ->
        [one] { $count } Zeile steht noch zum Korrigieren im Feld.
       *[other] { $count } Zeilen stehen noch zum Korrigieren im Feld.
    }

## Guess It: an item's audio

gi-clip-none = Noch keine Aufnahme.
gi-clip-choose = Datei wählen
gi-clip-record = Aufnehmen
gi-clip-stop = Aufnahme stoppen
gi-clip-elapsed = Bisher aufgenommen
gi-clip-remove = Aufnahme entfernen
gi-clip-removed = Die bisherige Aufnahme wurde entfernt.
gi-clip-done = Fertig
gi-clip-needs-https = Browser geben das Mikrofon nur über HTTPS frei. Nimm mit einer anderen App auf und wähle dann die Datei.
gi-clip-no-microphone = Das Mikrofon ist nicht verfügbar. Prüfe, ob eines angeschlossen ist, und erlaube es für diese Website.
gi-clip-silent = Es wurde nichts aufgenommen. Versuch es noch einmal.

## Guess It: a set's settings

gi-settings = Einstellungen
gi-setting-case = Groß- und Kleinschreibung zählt
gi-setting-punctuation = Satzzeichen vorgeben, sodass man nur die Wörter tippt
gi-setting-random = In zufälliger Reihenfolge spielen
gi-setting-audio = Aufnahmen von Anfang an anbieten
gi-setting-count = Zahl der Einträge wählen lassen
gi-setting-blanks = Zahl der Lücken wählen lassen
gi-setting-length = Wortlänge wählen lassen
gi-setting-list = Gelöste Sätze auflisten
gi-setting-listed-words = Nur Wörter aus der Liste zulassen
gi-setting-tries = Versuche pro Wort
gi-setting-aid = Wer nicht weiterkommt, kann
gi-aid-none = Weiter probieren
gi-aid-help = Hilfe zu einer Lücke holen
gi-aid-solution = Die ganze Lösung sehen
gi-aid-end = Das Spiel beenden
gi-setting-aid-round = Nach Runde
gi-setting-extras = Die Liste der gelösten Einträge bietet
gi-extras-none = Keine Schaltflächen
gi-extras-tip = Den Tipp
gi-extras-audio = Die Aufnahme
gi-extras-both = Tipp und Aufnahme
gi-wording = Eigene Texte für Schaltflächen und Meldungen
gi-wording-advice = Deine Eingabe ersetzt den Text darüber. Lass Wörter stehen, die mit @ oder einem Doppelpunkt beginnen: Es sind Platzhalter.

## Study: books, and what can be wrong with one

study-summary =
    { $tasks ->
        [one] { $task_digits } Aufgabe
       *[other] { $task_digits } Aufgaben
    } in { $chapters ->
        [one] { $chapter_digits } Kapitel
       *[other] { $chapter_digits } Kapiteln
    }
study-task-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
study-no-name = Das Buch hat keinen Namen. Gib ihm einen.
study-long-name = Der Name des Buchs ist länger als { $max } Zeichen. Kürze ihn.
study-bad-cover = Das Cover ist keine Webadresse. Gib eine an, die mit https:// oder http:// beginnt, oder lass das Feld leer.
study-bad-source = Die Quelle ist keine Webadresse. Gib eine an, die mit https:// oder http:// beginnt, oder lass das Feld leer.
study-no-chapters = Das Buch hat keine Kapitel. Lege mindestens eins an.
study-too-many-chapters = Das Buch hat mehr als { $max } Kapitel. Teile es in Bände auf.
study-no-title = Kapitel { $chapter } hat keinen Titel. Gib ihm einen.
study-long-title = Der Titel von Kapitel { $chapter } ist länger als { $max } Zeichen. Kürze ihn.
study-bad-count = Kapitel { $chapter } braucht als Anzahl der Aufgaben eine ganze Zahl von 0 bis { $max }.
study-too-many-tasks = Das Buch hat mehr als { $max } Aufgaben. Teile es in Bände auf.

## Study: book files

study-file-too-large = Die Datei ist größer als { $max } MiB, so groß ist keine Buchdatei. Wähle die exportierte .json-Datei.
study-file-empty = Die Datei ist leer. Exportiere das Buch noch einmal.
study-file-not-json = Die Datei ist kein JSON ({ $detail }). Behebe den Fehler oder exportiere das Buch noch einmal.
study-json-mistake = Fehler in Zeile { $line }, Spalte { $column }
study-file-not-an-object = Die Datei enthält JSON, aber kein Objekt wie eine Buchdatei. Wähle die Datei eines einzelnen exportierten Buchs.
study-file-no-task-list = In Kapitel { $chapter } fehlt die Liste "tasks". Ergänze sie, sie darf auch leer sein: [].
study-file-cover-left-out = Das Cover wurde ausgelassen, weil es keine http- oder https-Adresse ist.
study-file-source-left-out = Die Quelle wurde ausgelassen, weil sie keine http- oder https-Adresse ist.
slumper-bad-key = „{ $key }“: { $detail }
slumper-bad-book = Buch { $number }: { $why }
slumper-damaged = Diese Kopie der Slumper-Daten ist beschädigt ({ $detail }). Kopiere sie noch einmal aus Slumper.
slumper-imported =
    { $books ->
        [one] { $books } Buch
       *[other] { $books } Bücher
    } und { $tasks ->
        [one] { $tasks } erledigte Aufgabe
       *[other] { $tasks } erledigte Aufgaben
    } wurden aus Slumper übernommen. Du findest alles unter „Deine Bücher“.
slumper-note = „{ $book }“: { $note }
slumper-built-in = „{ $book }“ ist in Slumper fest eingebaut und bleibt samt Fortschritt dort.
study-merged-under-another-name = „{ $book }“ hat in der Datei andere Kapitel als hier. Die Fassung aus der Datei wurde deshalb als „{ $added }“ hinzugefügt. Entferne die, die du nicht brauchst.

## Study: storage

study-store-full = Der Speicher dieses Browsers ist voll, die letzte Änderung wurde nicht gespeichert. Entferne ein Buch, das du nicht brauchst.
study-progress-damaged = Dein Fortschritt in „{ $book }“ ist nicht lesbar, weil die gespeicherten Daten beschädigt sind. Fang neu an, damit er wieder gespeichert wird.
study-progress-newer = Dein Fortschritt in „{ $book }“ ist nicht lesbar, weil eine neuere Version dieser Website ihn gespeichert hat. Lade die Seite neu.
study-library-damaged = Deine eigene Bibliothek ist nicht lesbar, weil die gespeicherten Daten beschädigt sind. Fang neu an, damit sie wieder gespeichert wird.
study-library-newer = Deine eigene Bibliothek ist nicht lesbar, weil eine neuere Version dieser Website sie gespeichert hat. Lade die Seite neu.
study-download-data = Daten herunterladen
study-afresh = Neu anfangen
study-afresh-title = Neu anfangen?
study-afresh-confirm = Löschen und neu anfangen
study-afresh-unreadable = Die unlesbaren Daten werden gelöscht. Alles andere bleibt.
study-afresh-done = Die gespeicherten Daten wurden gelöscht.
study-afresh-all = Alle deine Lehrbücher und dein Fortschritt werden gelöscht. Exportiere sie vorher.

## Study: the drawing page

study-chosen-finished = Die gewählten Kapitel sind geschafft. Wähle ein anderes oder mach sie noch einmal.
study-nothing-ticked = Nichts ist ausgewählt. Wähle ein Kapitel, aus dem gezogen wird.
study-book-empty = Hier gibt es nichts zu tun: Das Buch hat keine Aufgaben.
study-book-finished = Das Buch ist geschafft. Gut gemacht!
study-book = Buch
study-edit-books = Bücher bearbeiten
study-timed-title = { $time } · Lernen
study-built-in-stale = Die eingebauten Bücher sind vielleicht nicht aktuell. { $why }
study-personal-book = { $book } (eigenes)
study-get-book = Zum Buch
study-your-task = Deine Aufgabe
study-go-again = Noch einmal
study-randomize = Neu ziehen
study-complete = Erledigt
study-reset = Zurücksetzen
study-reset-title = Dieses Buch zurücksetzen?
study-reset-loss =
    { $count ->
        [one] { $count } erledigte Aufgabe in „{ $book }“ ist dann wieder offen.
       *[other] { $count } erledigte Aufgaben in „{ $book }“ sind dann wieder offen.
    }
study-before-task = Aufgabe
study-undo = Rückgängig
study-undo-task = { $task } rückgängig
study-completed = { $task } ist erledigt
study-undo-reset = Doch nicht zurücksetzen
study-undo-go-again = Doch nicht noch einmal
study-chapters = Kapitel
study-tick-all = Alle
study-tick-none = Keine
study-only-chapters = Nur Kapitel
study-range-example = 1-5, 8
study-tick = Wählen
study-chapter-box = Kapitel { $number }: { $title }
study-range-empty = Gib die Kapitel an, zum Beispiel 1-5, 8.
study-range-unreadable = „{ $text }“ ist weder ein Kapitel noch ein Bereich von Kapiteln. Schreib zum Beispiel 1-5, 8.
study-range-no-such-chapter = Kapitel { $number } gibt es nicht. Dieses Buch hat die Kapitel 1 bis { $last }.
study-range-no-such-number = „{ $text }“ ist in diesem Buch weder eine Nummer noch ein Bereich. Seine Nummern reichen von { $first } bis { $last }.
study-progress = Fortschritt
study-whole-book = Das ganze Buch
study-no-tasks = keine Aufgaben
study-done-in-book =
    { $count ->
        [one] { $done } von { $count } Aufgabe
       *[other] { $done } von { $count } Aufgaben
    }
study-done-in-chapter = { $done } von { $tasks }
study-task-box = Aufgabe { $task }
study-task-boxes = Erledigt in { $chapter }
study-intro-title = Üben mit deinem Lehrbuch
study-intro = Hier wird dir eine Aufgabe zugelost. Löse sie mit deinem Buch und drücke dann „Erledigt“. Mit „War schwer“ kommt sie an einem späteren Tag wieder. Deinen eigenen Kurs legst du unter „Bücher bearbeiten“ an.

## Study: tasks that come back, the exam, and mixing books

study-struggled = War schwer
study-struggled-news =
    { $days ->
        [one] { $task } kommt morgen wieder
       *[other] { $task } kommt in { $days } Tagen wieder
    }
study-struggled-before = Diese Aufgabe fiel dir schon einmal schwer.
study-all-waiting = Das war’s für heute. Die Aufgaben, die dir schwerfielen, kommen an einem späteren Tag wieder.
study-reset-struggles = Auch welche Aufgaben dir schwerfielen, wird vergessen.
study-coming-back = Zum Wiederholen
study-due-count =
    { $count ->
        [0] Heute ist nichts fällig
        [one] Heute ist { $count } Aufgabe fällig
       *[other] Heute sind { $count } Aufgaben fällig
    }
study-due-in =
    { $days ->
        [0] heute fällig
        [one] morgen
       *[other] in { $days } Tagen
    }
study-try = Jetzt üben
study-try-named = Jetzt üben: { $task }, { $title }
study-in-book = { $title } ({ $book })
study-show-all = Alle { $count } zeigen
study-exam = Prüfung
study-exam-date = Prüfungstermin
study-exam-set = Festlegen
study-exam-remove = Termin entfernen
study-exam-removed = Der Prüfungstermin für „{ $book }“ wurde entfernt.
study-exam-hint = Gib deinen Prüfungstermin für „{ $book }“ an, und du siehst, wie viele Aufgaben pro Tag nötig sind.
study-exam-refused = Gib ein vollständiges Datum an, heute oder später.
study-exam-over = Der Prüfungstermin ist vorbei. Lege einen neuen fest oder entferne ihn.
study-exam-ready = In den gewählten Kapiteln ist keine Aufgabe mehr offen.
study-exam-today =
    { $left ->
        [one] Die Prüfung ist heute, und { $left } Aufgabe ist noch offen.
       *[other] Die Prüfung ist heute, und { $left } Aufgaben sind noch offen.
    }
study-exam-pace =
    { $days ->
        [one] Die Prüfung ist morgen.
       *[other] Die Prüfung ist in { $days } Tagen.
    } { $left ->
        [one] In den gewählten Kapiteln ist noch { $left } Aufgabe offen.
       *[other] In den gewählten Kapiteln sind noch { $left } Aufgaben offen.
    } Das macht { $count } pro Tag.
study-today = Heute: { $done } von { $goal }
study-today-met = Heute: { $done } von { $goal }. Dein Tagesziel ist geschafft.
study-mix = Mehrere Bücher mixen
study-mixing = Mix aus { $count } Büchern
study-mix-how = Jede Aufgabe kommt aus einem der gewählten Bücher. Kapitel, Fortschritt und Prüfungstermin gelten weiter pro Buch.

## Study: the timer and the volume

study-timer = Timer
study-timer-seconds = Sekunden pro Aufgabe
study-timer-left = Restzeit
study-timer-unit = s
study-timer-refused = Gib ganze Sekunden von { $min } bis { $max } an.
study-timer-over = Die Zeit ist um.
study-timer-over-title = { $time } Die Zeit ist um
study-volume = Lautstärke
study-volume-keys = Tasten für die Lautstärke
study-volume-percent = { $percent } %
study-louder = Lauter
study-softer = Leiser
study-digit-keys = 1 bis 9
study-digit-volumes = 10 % bis 90 %
study-mute = Ton aus oder wieder an
study-escape-key = Esc
study-close-slider = Regler schließen

## Study: the editor

study-edit-lede = Zum Lernen genügen die Kapitel eines Buchs und die Zahl ihrer Aufgaben.
study-edit-loading = Deine Bücher werden geöffnet …
study-keep = Deine Arbeit sichern
study-save-replaces = Speichern ersetzt dein gleichnamiges Buch. Der Fortschritt bleibt bei seinen Kapiteln.
study-would-drop =
    { $count ->
        [one] Dabei entfällt { $count } erledigte Aufgabe, die in den neuen Kapiteln keinen Platz hat.
       *[other] Dabei entfallen { $count } erledigte Aufgaben, die in den neuen Kapiteln keinen Platz haben.
    }
study-new-name = „Umbenennen“ gibt „{ $book }“ diesen Namen und behält den Fortschritt. „Duplizieren“ legt ein zweites Buch ohne Fortschritt an.
study-rename = Umbenennen
study-duplicate = Duplizieren
study-replaced = „{ $book }“ wurde überschrieben.
study-renamed = „{ $book }“ wurde umbenannt.
study-dropped =
    { $count ->
        [one] Gespeichert. { $count } erledigte Aufgabe ist entfallen.
       *[other] Gespeichert. { $count } erledigte Aufgaben sind entfallen.
    }
study-restored = „{ $book }“ ist samt Fortschritt wieder da.
study-caught-up = Dieses Buch wurde in einem anderen Tab geändert. Das Formular enthält jetzt auch diese Änderungen.
study-drafts = Entwürfe aus anderen Tabs
study-draft-unnamed = Buch ohne Namen
study-draft-open = Fortsetzen
study-draft-open-named = { $book } fortsetzen
study-draft-remove-named = Entwurf von { $book } entfernen
study-draft-removed = Der Entwurf von „{ $book }“ wurde entfernt.
study-form-replaced = Deine ungespeicherten Eingaben im Formular wurden ersetzt.
study-row-removed = „{ $title }“ wurde entfernt.
study-untitled-row-removed = Ein Kapitel ohne Titel wurde entfernt.
study-first-tasks = Die ersten Aufgaben der Zeilen heißen { $tasks }.
study-numbers-hint = Sollen die Nummern aus dem Buch gelten, stell sie den Titeln voran: „3.2 Grenzwerte“, „0. Grundlagen“, „A. Beweise“.
study-study-now = Jetzt damit lernen
study-name = Name
study-cover = Adresse eines Coverbilds (optional)
study-source = Adresse der Buchquelle (optional)
study-save = Speichern
study-export = Exportieren
study-clear = Leeren
study-keep-why = Deine Bücher und dein Fortschritt liegen nur in diesem Browser. Löschst du seine Daten, sind sie weg. Exportiere ein Buch oder nimm alles mit. Du kannst auch { $slumper } übernehmen.
study-keep-slumper = deinen Fortschritt aus Slumper
study-form-cleared = Das Formular ist leer.
study-form-restored = Das Formular ist wieder wie vorher.
study-saved = „{ $book }“ ist gespeichert, mit { $summary }.
study-exported = „{ $book }“ wurde als { $file } exportiert.
study-several-faults = { $first } Die übrigen Fehler sind im Formular markiert.
study-column-number = Nr.
study-column-chapter = Kapitel
study-column-tasks = Aufg.
study-add-row = Kapitel hinzufügen
study-hide-rows = Kapitel ohne Aufgaben ausblenden
study-rows-hidden = { $count } Kapitel ausgeblendet
study-row-position = Position von Kapitel { $number }
study-row-title = Titel von Kapitel { $number }
study-row-tasks = Aufgaben in Kapitel { $number }
study-row-remove = Kapitel { $number } entfernen

## Study: the exercises that were set

study-lists = Aufgaben als Liste eingeben
study-list-example = 1–35 ungerade, 42, 50a
study-lists-hint = Gib für jedes Kapitel eine Anzahl wie 20 an oder eine Liste der Aufgaben wie 1–35 ungerade, 42, 50a.
study-list-understood =
    { $count ->
        [one] { $count } Aufgabe: { $tasks }
       *[other] { $count } Aufgaben: { $tasks }
    }
study-list-unreadable = „{ $text }“ wurde nicht verstanden. Gib eine Anzahl an oder eine Liste wie 1–35 ungerade, 42, 50a.
study-list-dotted = „{ $text }“ ist keine ganze Zahl. Stell die Nummer des Abschnitts dem Titel voran und gib hier nur die Aufgaben an.
study-list-backwards = „{ $text }“ läuft rückwärts. Schreib die kleinere Zahl zuerst.
study-list-not-in-list = „{ $text }“ schließt etwas aus, das nicht in der Liste steht. Schreib „außer“ hinter alle Aufgaben der Liste.
study-list-count-or-exercise = Schreib { $number } für so viele Aufgaben oder #{ $number } für genau diese eine.
study-list-empty = Hier steht keine Aufgabe. Gib eine Anzahl an oder eine Liste wie 1–35 ungerade, 42, 50a.
study-list-too-long = Die Liste ist länger als { $max } Zeichen. Nutze Bereiche oder verteile sie auf zwei Zeilen.
study-list-too-many = Die Liste nennt mehr als { $max } Aufgaben. Verteile sie auf zwei Zeilen.
study-list-in-row = Kapitel { $chapter }: { $why }
study-export-numbers = Slumper kennt die Nummern aus dem Buch nicht. Es zeigt sie in den Titeln und benennt Aufgaben nach ihrer Zeile.
study-export-lists = Slumper kennt keine Aufgabenlisten. Es zeigt jede Liste im Titel und zählt ab 1, in „{ $title }“ also bis { $count }. Importierst du die Datei hier, sind die Listen wieder da.
study-export-course = Slumper kennt weder schwere Aufgaben noch Prüfungstermine, deshalb fehlen sie in der Datei. Mit „Daten sichern oder übertragen“ bleiben sie erhalten.

## Study: filling the form from a file or pasted contents

study-import = Importieren
study-from-ebook = Titel aus einem EPUB
study-paste = Inhalt einfügen
study-paste-title = Inhaltsverzeichnis einfügen
study-paste-field = Ein Kapitel pro Zeile, mit oder ohne Anzahl
study-paste-are-pages = Die Zahlen sind Seitenzahlen
study-paste-append = Hinten anfügen
study-paste-may-be-pages = Diese Zahlen steigen immer weiter. Falls es Seitenzahlen sind, gib das unten an.
study-paste-example =
    1. Wellen ..... 12
    2. Linsen ..... 30
study-paste-replace = Kapitel ersetzen
study-paste-put = Übernehmen
study-found = { $count } Kapitel gefunden:
study-found-list = Gefundene Kapitel
study-filled-with-counts =
    { $count ->
        [one] { $count } Kapitel übernommen. Prüfe es und speichere dann.
       *[other] { $count } Kapitel übernommen. Prüfe sie und speichere dann.
    }
study-filled-without-counts = { $count } Kapitel übernommen. Trag die Aufgaben ein und speichere dann.
study-fillers-added = { $count } Kapitel ohne Aufgaben ergänzt, damit die Nummern stimmen.
study-filler-title = Kapitel { $number }
study-example-calculus = Beispiel: Einstieg in die Analysis
study-example-functions = Funktionen und ihre Graphen
study-example-limits = Grenzwerte
study-example-derivative = Die Ableitung
study-example-interlude = Zwischenspiel: ein Prioritätsstreit
study-example-extremes = Am höchsten, am tiefsten, am schnellsten
study-example-integral = Das Integral
study-example-areas = Flächen und Volumen
study-example-series = Reihen
study-example-scales = Beispiel: Zwölf Tonleitern
study-example-major-scales = Die Durtonleitern, einmal durch den Quintenzirkel
study-imported = „{ $book }“ steht im Formular, mit { $summary }. Speichere es, um es zu behalten.
study-not-imported = { $file } lässt sich nicht importieren. { $why }
study-not-a-book = Das ist nicht die Datei eines einzelnen Buchs. Stammt sie von „Daten sichern oder übertragen“, importiere sie dort.
study-opening-ebook = { $file } wird geöffnet …
study-ebook-unusable = { $file } ist nicht verwendbar. { $why }
study-contents-empty = In diesem Text steht kein Kapitel. Füge ein Kapitel pro Zeile ein.
study-contents-too-long = Das sind mehr als die { $max } Kapitel, die ein Buch haben darf. Füge nur das Inhaltsverzeichnis ein.
study-contents-heading = „{ $line }“ gilt als Überschrift und wurde ausgelassen.
study-contents-sum = „{ $line }“ gilt als Summe und wurde ausgelassen.
study-contents-uncounted = In { $some } von { $all } Zeilen fehlt die Anzahl, zuerst bei „{ $first }“.
study-contents-sections = Abschnitte wie „{ $first }“ wurden ausgelassen. Um aus Abschnitten zu ziehen, füge sie ohne ihre Kapitel ein.
study-contents-several-numbers = In manchen Zeilen stehen mehrere Zahlen hinter dem Titel. Die erste gilt als Anzahl.
study-contents-counts-first = Die Zahlen vor den Titeln gelten als Anzahl der Aufgaben.
study-contents-unnumbered = Zeilen wie „{ $first }“ haben keine Nummer. Die anderen behalten ihre.
study-contents-column = Die Spalte „{ $name }“ wurde ausgelassen.
study-contents-years = Was wie eine Jahreszahl aussieht, bleibt im Titel, etwa in „{ $first }“.
study-contents-joined =
    { $count ->
        [one] { $count } Kapitelnummer wurde mit dem Titel in der nächsten Zeile verbunden.
       *[other] { $count } Kapitelnummern wurden mit dem Titel in der jeweils nächsten Zeile verbunden.
    }

## Study: the personal library

study-your-books = Deine Bücher
study-no-books = Du hast noch keine eigenen Bücher.
study-remove-all = Alle entfernen
study-remove = Entfernen
study-remove-loss = Auch der Fortschritt wird gelöscht.
study-share-title = Dieses Buch teilen
study-share-file = Mit „Exportieren“ bekommst du dieselbe Gliederung als Datei.
study-suggest-title = Dieses Buch vorschlagen
study-suggest-host = den Betreiber dieser Website
study-suggest-message = Nachricht
study-edit = Bearbeiten
study-share = Teilen
study-suggest = Vorschlagen
study-edit-named = { $book } bearbeiten
study-export-named = { $book } exportieren
study-share-named = { $book } teilen
study-suggest-named = { $book } vorschlagen
study-remove-named = { $book } entfernen
study-editing = „{ $book }“ steht im Formular.
study-remove-title = „{ $book }“ entfernen?
study-removed = „{ $book }“ wurde entfernt.
study-remove-all-title =
    { $count ->
        [one] Dein Buch entfernen?
       *[other] Deine { $count } Bücher entfernen?
    }
study-removed-all =
    { $count ->
        [one] Dein Buch wurde entfernt.
       *[other] Deine { $count } Bücher wurden entfernt.
    }
study-share-what = Ein Link enthält die Gliederung von „{ $book }“, aber nicht deinen Fortschritt.
study-suggest-how = Ein Buch wird nur für alle eingebaut, wenn der Rechteinhaber zustimmt. Prüfe, dass es nicht auf { $list } steht, und schick dann diese Nachricht an { $host }. Schick weder das Buch noch seine Gliederung mit.
study-suggest-list = der Liste abgelehnter Bücher in der Anleitung
study-suggest-draft =
    Titel: { $book }
    ISBN oder Link: { $source }
    Kurs:{ " " }
    Grund (optional):{ " " }

## Study: the page that a shared link opens

study-shared-title = Ein geteiltes Buch
study-shared-loading = Link wird geöffnet …
study-shared-nothing = Dieser Link enthält kein Buch
study-shared-leave = Zum Lernen
study-shared-eyebrow = Mit dir geteilt
study-shared-replaces = Du hast schon ein Buch mit diesem Namen. Dieses ersetzt es, und der Fortschritt bleibt bei seinen Kapiteln.
study-shared-replace = Mein Buch ersetzen
study-shared-add = Zu meinen Büchern
study-shared-cover = Das Cover wird von { $address } geladen
study-shared-unusable = Das Buch in diesem Link ist nicht verwendbar. Lass dir eine korrigierte Fassung schicken. { $why }

## Storage

storage-blocked = Dieser Browser blockiert das Speichern. Was du hier tust, bleibt nur, bis du die Seite neu lädst oder verlässt. Erlaube Websitedaten, um es zu behalten.
storage-full = Der Speicher dieses Browsers ist voll. Was du jetzt tust, bleibt nur, bis du die Seite neu lädst oder verlässt. Entferne etwas, das du nicht mehr brauchst.
storage-unreadable = Einige gespeicherte Daten in diesem Browser waren nicht lesbar. Sie wurden beiseitegelegt, nicht gelöscht. Du kannst weiterspielen.
storage-sets-full = Der Speicher dieses Browsers ist voll, deshalb wurde nichts gespeichert. Exportiere und lösche ein Set, das du nicht mehr brauchst.
storage-sets-blocked = Dieser Browser speichert für diese Website keine Sets. Erlaube Websitedaten oder verlasse den privaten Modus.

## Files that a player picks or downloads

file-too-large = { $name } ist größer als die erlaubten { $megabytes } MB. Wähle eine kleinere Datei.
file-unreadable = { $name } ist nicht lesbar. Prüfe, ob die Datei noch da ist, und wähle sie erneut aus.
file-not-downloaded = Dieser Browser hat den Download nicht gestartet. Erlaube Downloads für diese Website.

## Links that hold a book or a set

link-too-long = Das ist zu lang für einen Link. Teile stattdessen die Datei.
link-empty = In diesem Link steht nichts hinter dem #. Lass ihn dir noch einmal schicken und kopiere ihn vollständig.
link-other-kind = Dieser Link gehört zu einer anderen Seite. Lass ihn dir noch einmal schicken.
link-newer = Dieser Link stammt aus einer neueren Version von Chapter Oracle. Lass dir die Datei schicken oder bitte den Betreiber, diese Website zu aktualisieren.
link-damaged = Dieser Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken und kopiere ihn vollständig.

## Back up or move your data: the page

transfer-lede = Deine Ergebnisse, Sets und Fortschritte liegen nur in diesem Browser. Exportiere sie in eine Datei, als Sicherung oder für ein anderes Gerät.
transfer-loading = Wir sehen im Browser nach …
transfer-here = In diesem Browser
transfer-export = Alles exportieren
transfer-elsewhere = Aus einem anderen Browser
transfer-how-merged = Was ein Import ändert
transfer-import = Datei importieren
transfer-export-what = Die Datei enthält auch deinen Namen, deine Einstellungen und die privaten Links deiner Hausaufgaben. Den Text deiner eigenen Bücher enthält sie nie: Füge sie auf dem anderen Gerät neu hinzu, dann sind auch ihre Ergebnisse wieder da.
transfer-import-what = Ein Import ergänzt, was hier ist, und löscht nichts. Von zwei Rekorden bleibt der bessere, und dieselbe Datei darfst du auch zweimal importieren.
transfer-packing = Datei wird erstellt …
transfer-unpacking = Datei wird gelesen …
transfer-exported = Als { $file } exportiert.
transfer-imported = { $file } wurde importiert.
transfer-nothing-new = { $file } enthält nichts Neues für diesen Browser.
transfer-nothing-yet = Noch nichts
transfer-gains = Neu im Bereich { $activity }: { $list }.

## Back up or move your data: what a browser holds

tally-best =
    { $count ->
        [one] { $count } Rekord
       *[other] { $count } Rekorde
    }
tally-run =
    { $count ->
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
tally-waiting-score =
    { $count ->
        [one] { $count } noch nicht gesendetes Ergebnis
       *[other] { $count } noch nicht gesendete Ergebnisse
    }
tally-daily = { $count } Tagesrätsel
tally-challenge =
    { $count ->
        [one] { $count } Duell
       *[other] { $count } Duelle
    }
tally-map =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
tally-reading =
    { $count ->
        [one] { $count } Lesestand
       *[other] { $count } Lesestände
    }
tally-set =
    { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    }
tally-draft =
    { $count ->
        [one] { $count } Entwurf
       *[other] { $count } Entwürfe
    }
tally-recording =
    { $count ->
        [one] { $count } Aufnahme
       *[other] { $count } Aufnahmen
    }
tally-game =
    { $count ->
        [one] { $count } laufendes Spiel
       *[other] { $count } laufende Spiele
    }
tally-book =
    { $count ->
        [one] { $count } Buch
       *[other] { $count } Bücher
    }
tally-task =
    { $count ->
        [one] { $count } erledigte Aufgabe
       *[other] { $count } erledigte Aufgaben
    }

## Back up or move your data: what was left out or refused

transfer-not-imported = { $file } wurde nicht importiert, alles bleibt, wie es war. { $why }
transfer-not-an-export = Die Datei wurde nicht von dieser Seite exportiert. Wähle die, deren Name mit „chapter-oracle“ beginnt.
transfer-is-study-book = Die Datei ist ein einzelnes Lehrbuch. Importiere sie im Bereich „Lernen“ unter „Bücher bearbeiten“.
transfer-is-guess-it-set = Die Datei ist ein einzelnes Set. Importiere sie in Guess It unter „Deine Sets“.
transfer-newer = Die Datei stammt aus einer neueren Version von Chapter Oracle. Lade diese Seite neu oder bitte den Betreiber, die Website zu aktualisieren.
transfer-damaged = Die Datei ist beschädigt ({ $detail }). Exportiere sie noch einmal und kopiere sie vollständig.
transfer-damage-empty = sie ist leer
transfer-damage-cut-short = ihr Ende fehlt, wie nach einem abgebrochenen Download
transfer-damage-changed = sie wurde nach dem Export verändert
transfer-full = Der Speicher dieses Browsers ist dafür zu voll. Entferne Bücher oder Sets, die du nicht mehr brauchst, und importiere noch einmal.
transfer-blocked = Dieser Browser speichert für diese Website keine Daten. Erlaube Websitedaten oder verlasse den privaten Modus.
transfer-study-unreadable = Gespeicherte Daten des Bereichs „Lernen“ sind in diesem Browser nicht lesbar. Öffne ihn, wähle „Neu anfangen“ und importiere noch einmal.
transfer-part-unreadable = { $what } in der Datei ist hier nicht lesbar. Lade diese Seite neu oder bitte den Betreiber, die Website zu aktualisieren.
transfer-part-left-out = { $what } ist nicht lesbar und wurde ausgelassen.
transfer-part-record = Der Datensatz „{ $key }“
transfer-part-set = Ein Set aus Guess It
transfer-part-draft = Ein Entwurf aus Guess It
transfer-part-recording = Eine Aufnahme aus Guess It
transfer-sets-left-out = Die Sets aus Guess It waren in diesem Browser nicht lesbar und wurden ausgelassen.
transfer-too-large = Die Datei wäre größer als die erlaubten { $megabytes } MB. Exportiere in Guess It die Sets mit den meisten Aufnahmen als .h5p-Dateien und lösche sie dann.
transfer-both-versions = Das Set „{ $title }“ weicht von dem hier ab. Du hast jetzt beide Fassungen.
transfer-draft-left-out = Der Entwurf „{ $title }“ wurde ausgelassen, weil an seiner Stelle ein anderer offen ist. Speichere oder verwirf den in Guess It und importiere dann noch einmal.

## Live rooms: what the server says

rooms-team-name = Team { $number }
rooms-not-a-code = Ein Raumcode hat { $length } Buchstaben. Schau auf den Bildschirm der Spielleitung und gib ihn noch einmal ein.
rooms-no-such-room = Zu diesem Code gibt es keinen Raum. Frag bei der Spielleitung nach. Ein Raum endet, wenn sie ihn schließt oder { $hours } Stunden lang niemand spielt.
rooms-no-seat = Du bist nicht mehr in diesem Raum. Mit seinem Code kannst du wieder beitreten.
rooms-sign-in = Diese Website hat ein Passwort. Melde dich zuerst an oder bitte die Spielleitung, Gäste zuzulassen.
rooms-too-many-tries =
    { $seconds ->
        [one] Aus deinem Netzwerk kamen zu viele Versuche. Probier es in { $seconds } Sekunde noch einmal.
       *[other] Aus deinem Netzwerk kamen zu viele Versuche. Probier es in { $seconds } Sekunden noch einmal.
    }
rooms-too-many-rooms = Mehr Räume erlaubt diese Website nicht. Schließe einen, den du nicht mehr brauchst, oder versuch es später noch einmal.
rooms-too-many-screens = Du hast diesen Raum in zu vielen anderen Tabs geöffnet. Mach in einem davon weiter oder lade diesen neu.
rooms-full = Dieser Raum ist mit { $most } Personen voll. Bitte die Spielleitung, einen weiteren zu erstellen.
rooms-locked = Die Spielleitung hat diesen Raum gesperrt. Bitte sie, ihn wieder zu öffnen.
rooms-name-taken = So heißt schon jemand in diesem Raum. Wähle einen anderen Namen.
rooms-host-only = Das kann nur die Spielleitung.
rooms-no-such-player = Diese Person ist nicht mehr im Raum.
rooms-no-players = Noch ist niemand beigetreten. Warte auf jemanden oder spiel selbst mit.
rooms-lobby-only = Das lässt sich nur vor dem Start eines Spiels ändern.
rooms-not-over = Beende dieses Spiel, bevor du ein neues startest.
rooms-too-late = Das kam zu spät: Die Frage ist schon vorbei.
rooms-answered-already = Diese Frage hast du schon beantwortet.
rooms-bad-passages = Wähle { $least } bis { $most } Textstellen.
rooms-bad-seconds = Wähle { $least } bis { $most } Sekunden pro Textstelle.
rooms-bad-teams = Wähle entweder keine Teams oder 2 bis { $most }.
rooms-no-such-series = Die Website hat diese Bücher nicht. Ein Raum kann nur ihre Bücher nutzen, nicht die auf deinem Gerät.
rooms-not-saved = Der Server konnte das nicht speichern. Versuch es noch einmal. Passiert es öfter, ist vielleicht sein Datenträger voll.
rooms-bad-request = Das hat der Server nicht verstanden. Lade die Seite neu und versuch es noch einmal.

## Live rooms: the headings in the file of results

rooms-csv-rank = Platz
rooms-csv-name = Name
rooms-csv-score = Punkte
rooms-csv-team = Team
rooms-csv-team-score = Teampunkte
rooms-csv-passage = Textstelle { $number }

## Quiz night: the way in

room-title = Quizabend
room-offer = Gemeinsam spielen, mit Fernseher und euren Handys
room-make = Raum erstellen
room-loading = Raum wird geöffnet …
room-back-to-books = Zurück zu den Büchern
room-join-title = Spiel beitreten
room-join-how = Gib den Code vom Bildschirm der Spielleitung ein.
room-code = Raumcode
room-code-send = Weiter
room-other-code = Anderen Code eingeben
room-back-as-host = Zurück zu Raum { $code }, als Spielleitung
room-back-as-player = Zurück zu Raum { $code }
room-door-players =
    { $count ->
        [0] Quizabend. Vor dir ist noch niemand da.
        [one] Quizabend. Eine Person wartet schon.
       *[other] Quizabend. { $count } Personen warten schon.
    }
room-door-begun = Das Spiel läuft schon, aber du kannst noch einsteigen.
room-your-name = Dein Name
room-join = Beitreten
room-joining = Du trittst bei …
room-join-again = Wieder beitreten
room-join-as-player = Zum Mitspielen beitreten
room-sign-in = Anmelden
room-not-hosted-here = Dieser Browser leitet diesen Raum nicht. Öffne den Raum in dem Browser, der ihn erstellt hat.
room-closed = Dieser Raum ist geschlossen.
room-spoilers-title = Achtung, Spoiler
room-spoilers = In diesem Raum können Kapitel drankommen, die du nicht gelesen hast. Du kannst die Spielleitung bitten, ein früheres letztes Kapitel einzustellen.
room-play-anyway = Trotzdem spielen
room-leave = Raum verlassen
room-cut-off = Keine Verbindung. Dein Platz bleibt reserviert, wir versuchen es weiter …
room-sending-again = { $why } Wird erneut gesendet …

## Quiz night: the lobby

room-go-to = Öffne { $address } und gib diesen Code ein:
room-join-at = Mitspielen auf { $address } mit { $code }
room-loopback = Handys erreichen diesen Raum nicht, weil der Server nur diesem Computer antwortet. Beende ihn, starte ihn mit { $flag } neu und komm auf diese Seite zurück. Der Raum bleibt bestehen.
room-address-unknown = Mit dieser Adresse können Handys nichts anfangen, denn sie bedeutet „dieser Computer“. Öffne die Website über den Namen oder die Netzwerkadresse dieses Computers und erstelle den Raum dort.
room-guests = Gäste zulassen: nur mit dem Code, ohne Passwort
room-seconds-each = Je { $seconds } Sekunden
room-not-all-chapters = Bis zu einem bestimmten Kapitel
room-speed-counts = Tempo zählt
room-here =
    { $count ->
        [0] Noch ist niemand da
        [one] 1 Person
       *[other] { $count } Personen
    }
room-here-locked =
    { $count ->
        [one] 1 Person. Der Raum ist gesperrt.
       *[other] { $count } Personen. Der Raum ist gesperrt.
    }
room-and-more = und { $count } weitere
room-welcome = Du bist dabei, { $name }
room-starts-soon = Die Spielleitung startet das Spiel.
room-how-to-play = Lies jede Textstelle und setz deinen Pin dorthin, wo du sie im Buch vermutest. Je näher, desto mehr Punkte.
room-your-team = Dein Team

## Quiz night: the game

room-passage = Textstelle { $number } von { $length }
room-where-is-it = Wo steht das?
room-answered =
    { $answered ->
        [one] { $answered } von { $players } hat geantwortet
       *[other] { $answered } von { $players } haben geantwortet
    }
room-pin-on-its-way = Dein Pin wird gesendet …
room-pin-is-in = Dein Pin ist gesetzt
room-waiting-for-others = Die Lösung erscheint, wenn alle Pins gesetzt sind oder die Zeit um ist.
room-truth-spoken = Es war { $chapter }, in { $book }.
room-it-was-here = Hier stand es
room-name-and-others = { $name } und { $count } weitere
room-found =
    { $count ->
        [0] Niemand hat das Kapitel getroffen
        [one] { $count } von { $players } hat das Kapitel getroffen
       *[other] { $count } von { $players } haben das Kapitel getroffen
    }
room-gained = +{ $points }
room-speed-bonus-won = Dazu { $points } fürs Tempo.
room-your-place = Du bist auf Platz { $rank } von { $players }.
room-your-score = Du hast { $points } geholt.
room-host-moves-on = Die Spielleitung macht gleich weiter.
room-moving-on =
    { $seconds ->
        [one] Weiter in 1 Sekunde
       *[other] Weiter in { $seconds } Sekunden
    }
room-standings = Stand nach { $number } von { $length }
room-teams-by-mean = Teams nach Durchschnitt
room-over-spoken = Das Spiel ist aus.
room-winner = { $name } gewinnt!
room-tie = Unentschieden!
room-recap = Deine Antworten
room-no-pin = Kein Pin
room-stay-for-rematch = Lass diese Seite offen, falls es eine Revanche gibt.

## Quiz night: the host's controls

room-start = Spiel starten
room-close-question = Lösung zeigen
room-to-standings = Zwischenstand
room-to-podium = Endstand
room-next-passage = Nächste Textstelle
room-rematch = Revanche
room-download = Ergebnisse als CSV
room-play-too = Mitspielen
room-play-too-note = Dieser Bildschirm zeigt dann deine eigenen Fragen und eignet sich nicht mehr für den Fernseher. Willst du den weiter nutzen, tritt mit dem Handy bei.
room-settings = Einstellungen
room-settings-later = Die übrigen Einstellungen lassen sich vor dem Start eines Spiels ändern.
room-passages = Textstellen
room-time = Zeit pro Frage
room-seconds = { $seconds } Sek.
room-teams = Teams
room-team-count =
    { $count ->
        [0] Keine
       *[other] { $count } Teams
    }
room-last-chapter = Letztes Kapitel
room-all-chapters = Alle Kapitel
room-as-i-have-read = Bis zu meinem Lesestand
room-speed-bonus = Tempobonus von bis zu { $percent } %
room-moves-on = Automatisch weitermachen
room-close = Raum schließen
room-dialog-done = Fertig
room-close-title = Diesen Raum schließen?
room-close-warning = Das Spiel endet für alle, und die Ergebnisse werden gelöscht.
room-players = Mitspielende
room-lock = Raum sperren, damit niemand mehr beitritt
room-away = Offline
room-change = Ändern
room-change-player = { $name } ändern
room-name = Name
room-rename = Umbenennen
room-team = Team
room-remove = { $name } entfernen
room-remove-warning = Wer entfernt wird, verliert alle Punkte. Sperre den Raum, damit die Person nicht wieder beitritt.
room-all-players = Alle Mitspielenden

## Homework: setting it

hw-homework = Hausaufgaben
hw-lede = Gib deiner Klasse einen Link und sieh, wer was erledigt hat. Niemand braucht ein Konto.
hw-off = Der Betreiber dieser Website hat Hausaufgaben abgeschaltet.
hw-loading = Hausaufgabe wird geöffnet …
hw-yours = Deine Hausaufgaben
hw-forget = Vergessen
hw-forget-named = „{ $title }“ in diesem Browser vergessen
hw-forgotten = Dieser Browser hat „{ $title }“ vergessen. Die Links funktionieren weiter.
hw-offer-book = Für Lehrkräfte: Textstellen aufgeben und sehen, wer sie erledigt hat
hw-offer-set = Ein Set als Hausaufgabe stellen
hw-new = Neue Hausaufgabe
hw-kind = Art der Hausaufgabe
hw-kind-book = Pinpoint: Textstellen im Buch finden
hw-kind-set = Guess It: ein Set mit Wörtern oder Sätzen
hw-no-books = Diese Website hat noch keine Bücher.
hw-series = Reihe
hw-book = Buch
hw-first-chapter = Von Kapitel
hw-last-chapter = Bis Kapitel
hw-no-spoilers = In diesem Browser ist der Spoilerschutz an. Die Listen zeigen deshalb nur Kapitel, die du gelesen hast.
hw-level = Stufe
hw-passages = Anzahl der Textstellen
hw-set = Set
hw-set-option = { $title } ({ $about })
hw-make-a-set = Eigenes Set erstellen oder importieren
hw-title = Titel (optional)
hw-due-date = Abgabetermin (optional)
hw-names = Klassenliste (optional)
hw-names-hint = Ein Name pro Zeile oder aus einer Tabelle eingefügt. So siehst du, wer noch nicht angefangen hat.
hw-names-read =
    { $count ->
        [one] Ein Name:
       *[other] { $count } Namen:
    }
hw-offer-names = Namen aus einer Liste wählen lassen. Wer den Link der Klasse hat, sieht dann die Vornamen.
hw-make = Hausaufgabe stellen
hw-making = Wird erstellt …
hw-set-this = Als Hausaufgabe stellen
hw-is-set = „{ $title }“ ist bereit
hw-due-and-deleted = Abgabe bis { $due }. Gelöscht wird die Hausaufgabe samt allen Namen am { $deleted }.
hw-deleted-on = Gelöscht wird die Hausaufgabe samt allen Namen am { $deleted }.
hw-for-pupils = Der Link für deine Klasse
hw-for-you = Dein privater Link
hw-keep-private = Er zeigt die Namen und Ergebnisse der Klasse, also gib ihn nicht weiter. Dieser Browser merkt ihn sich. Speichere ihn trotzdem auch woanders, denn ein verlorener Link lässt sich nicht neu zusenden.
hw-private-link = Privater Link
hw-copy-private-link = Privaten Link kopieren
hw-snippet = HTML zum Einbetten, etwa in Moodle
hw-copy-snippet = HTML kopieren
hw-see-results = Zu den Ergebnissen
hw-set-more = Weitere Hausaufgabe

## Homework: doing it

hw-about =
    { $kind ->
        [passages]
            { $count ->
                [one] Deine Hausaufgabe: Finde heraus, wo eine Textstelle im Buch steht.
               *[other] Deine Hausaufgabe: Finde heraus, wo { $count } Textstellen im Buch stehen.
            }
        [words]
            { $count ->
                [one] Deine Hausaufgabe: Errate ein Wort.
               *[other] Deine Hausaufgabe: Errate { $count } Wörter.
            }
       *[sentences]
            { $count ->
                [one] Deine Hausaufgabe: Errate einen Satz.
               *[other] Deine Hausaufgabe: Errate { $count } Sätze.
            }
    }
hw-due = Abgabe bis { $day }.
hw-was-due = Abgabe war am { $day }. Dein Ergebnis gilt deshalb als verspätet.
hw-pick-name = Wähle deinen Namen
hw-pick-nobody = Auswählen …
hw-your-name = Dein Name
hw-start = Los geht’s
hw-spoilers = Für dieses Buch ist dein Spoilerschutz an. Die Kapitel hat deine Lehrkraft gewählt, und sie können über deinen Lesestand hinausgehen.
hw-first-try-counts = Dein erster Versuch zählt. Du kannst unterbrechen und später weitermachen.
hw-teacher-sees = Deine Lehrkraft sieht deinen Namen und dein Ergebnis.
hw-teacher-and-store-see = Dein Name und dein Ergebnis gehen an deine Lehrkraft und an den Lerndatenspeicher dieser Website.
hw-name-taken = Jemand hat schon als „{ $name }“ angefangen. Warst das nicht du, ergänze deinen Nachnamen.
hw-that-is-me = Das war ich
hw-name-not-listed = „{ $name }“ steht nicht auf der Klassenliste. Prüfe die Schreibweise oder versuch es nur mit deinem Vornamen.
hw-use-name-anyway = Namen trotzdem nehmen
hw-working-as = Hausaufgabe von { $name }
hw-practising-as = Training für { $name }
hw-not-you = Nicht du?
hw-sending = Dein Ergebnis wird gesendet …
hw-answer-missing = Dein letzter Zug in „{ $title }“ ist nicht angekommen.
hw-result-missing = Dein Ergebnis für „{ $title }“ ist nicht bei deiner Lehrkraft angekommen.
hw-arrived = Deine Lehrkraft hat dein Ergebnis: { $points } von { $out_of }.
hw-arrived-elsewhere = Deine Lehrkraft hat dein Ergebnis schon.
hw-arrived-late = Es gilt als verspätet.
hw-rest-is-practice = Wenn du noch einmal spielst, ist das nur Training.
hw-practise = Üben
hw-practice-score = Deine Punkte im Training: { $points }.

## Homework: results

hw-results = Ergebnisse der Hausaufgabe
hw-counts = Fertig: { $finished }. Angefangen: { $begun }. Nicht angefangen: { $waiting }.
hw-is-closed = Die Hausaufgabe ist geschlossen und nimmt keine Antworten mehr an.
hw-nobody-yet = Noch hat niemand angefangen. Wer seinen Namen angibt, erscheint sofort hier.
hw-not-begun = Nicht angefangen
hw-begun = Angefangen
hw-finished = Fertig
hw-late = Verspätet
hw-score = { $points }/{ $out_of }
hw-column-name = Name
hw-column-stage = Status
hw-column-score = Punkte
hw-column-out-of = Von
hw-column-time = Zeit
hw-column-seconds = Zeit in Sekunden
hw-column-finished = Abgegeben am
hw-column-number = F{ $number }
hw-column-question = F{ $number }: { $text }
hw-column-notes = Hinweise
hw-column-new-try = Neuer Versuch
hw-note-unlisted = Nicht auf deiner Liste.
hw-note-browsers = Name { $count }-mal angegeben.
hw-note-earlier = Früheres Ergebnis: { $points }.
hw-note-helped = Hilfe bei F{ $number }.
hw-mark-right = Richtig
hw-mark-helped = Richtig, mit Hilfe
hw-mark-missed = Falsch
hw-legend =
    { $kind ->
        [passages] ✓ ist das richtige Kapitel, ✗ ein anderes. Die Zahl nennt die Punkte, höchstens 100.
       *[other] ✓ heißt erraten, ≈ mit Hilfe erraten, ✗ nicht erraten. Die Zahl nennt die Versuche.
    }
hw-all-questions = Alle Fragen
hw-most-missed = Häufigste Fehler
hw-missed-by = F{ $number }, falsch bei { $misses } von { $answers }.
hw-download = CSV herunterladen
hw-refresh = Aktualisieren
hw-manage = Verwalten
hw-show-links = Links und QR-Code
hw-close = Hausaufgabe schließen
hw-reopen = Wieder öffnen
hw-delete = Hausaufgabe löschen
hw-delete-question = Diese Hausaufgabe löschen?
hw-delete-about = Alle Namen und Ergebnisse werden sofort gelöscht, und beide Links funktionieren nicht mehr. Das lässt sich nicht rückgängig machen.
hw-delete-yes = Endgültig löschen
hw-is-deleted = Diese Hausaufgabe wurde mit allen Namen und Ergebnissen gelöscht.
hw-new-try = Neuer Versuch
hw-new-try-for = Neuer Versuch: { $name }
hw-new-try-question = Neuer Versuch für { $name }?
hw-new-try-about = Die Antworten werden gelöscht, und der nächste Versuch mit denselben Fragen zählt. Ein fertiges Ergebnis bleibt als Hinweis stehen.
hw-new-try-yes = Versuch erlauben

## Homework: refusals

hw-gone = Unter diesem Link gibt es keine Hausaufgabe. Vielleicht wurde sie gelöscht.
hw-broken-link = Ein Teil dieses Links fehlt oder ist falsch. Kopiere ihn vollständig und versuch es noch einmal.
hw-closed = Deine Lehrkraft hat diese Hausaufgabe geschlossen. Bitte sie, die Aufgabe wieder zu öffnen.
hw-full = An dieser Hausaufgabe nehmen schon { $most } Personen teil, mehr geht nicht. Sag deiner Lehrkraft Bescheid.
hw-no-seat = Diese Hausaufgabe kennt diesen Browser nicht mehr. Lade die Seite neu und gib deinen Namen noch einmal an.
hw-no-name = Gib deinen Namen ein.
hw-name-too-long = „{ $start }…“ ist zu lang, ein Name darf { $most } Zeichen haben. Kürze ihn oder schreib jeden Namen in eine eigene Zeile.
hw-name-twice = „{ $name }“ steht zweimal auf der Liste. Entferne einen Eintrag oder ergänze etwas, das die beiden unterscheidet.
hw-name-fits-several = Das passt auf mehrere in der Klasse. Gib deinen Vor- und Nachnamen ein.
hw-too-many-names = Eine Hausaufgabe fasst bis zu { $most } Namen. Stell sie für jede Klasse einzeln.
hw-due-too-late = Der Abgabetermin darf höchstens { $days } Tage in der Zukunft liegen. Wähle einen früheren.
hw-due-long-ago = Dieser Abgabetermin ist so lange her, dass die Hausaufgabe sofort gelöscht würde. Wähle einen späteren.
hw-no-such-book = Dieses Buch gibt es auf der Website nicht mehr. Lade die Seite neu und wähle noch einmal.
hw-no-such-chapters = „Von Kapitel“ muss vor „Bis Kapitel“ liegen, und beide müssen im Buch vorkommen.
hw-one-chapter = Wähle mindestens zwei Kapitel, denn die Klasse soll sagen, aus welchem eine Textstelle stammt.
hw-passage-count = Wähle 1 bis { $most } Textstellen.
hw-too-few-passages =
    { $count ->
        [0] Diese Kapitel haben keine geeignete Textstelle. Wähle mehr Kapitel.
        [one] Diese Kapitel haben nur eine geeignete Textstelle. Frag nur eine ab oder wähle mehr Kapitel.
       *[other] Diese Kapitel haben nur { $count } geeignete Textstellen. Frag weniger ab oder wähle mehr Kapitel.
    }
hw-no-items = In diesem Set gibt man Wort oder Satz selbst vor, es gibt also nichts zu bewerten. Wähle ein anderes.
hw-too-many-items = Dieses Set hat { $count } Einträge, eine Hausaufgabe darf { $most } haben. Erstelle eine kürzere Kopie.
hw-too-much-audio = Die Aufnahmen dieses Sets sind größer als die { $megabytes } MB, die eine Hausaufgabe haben darf. Kürze oder entferne einige.
hw-no-such-recording = Eine Aufnahme kam beschädigt an. Versuch es noch einmal.
hw-not-of-this-task = Das passt nicht zu dieser Hausaufgabe. Lade die Seite neu.
hw-no-room = Diese Website hat keinen Platz für weitere Hausaufgaben. Lösche einige von deinen oder sag dem Betreiber Bescheid.
hw-too-many = Die Website ist mit anderen aus deinem Netzwerk ausgelastet. Versuch es in { $seconds } s noch einmal.
hw-store-failed = Der Server kommt gerade nicht an die Hausaufgaben. Versuch es später noch einmal oder sag dem Betreiber der Website Bescheid.
