### Chapter Oracle in Spanish. This translation is model-written, and no native speaker has checked it.

## The language, and how it writes numbers, lists and dates. See docs/languages.md.

language-name = Español
language-picker = Idioma del sitio
language-needs-server = No se puede cambiar de idioma sin conexión con el servidor. Revisa tu conexión y vuelve a intentarlo.
language-needs-cookie = Este navegador no guarda el idioma que eliges. Permite las cookies de este sitio o cambia el idioma del navegador.
number-group-sign = { "\u00A0" }
number-group-from = 5
number-decimal-sign = { "," }
list-comma = { ", " }
list-end = { $first } y { $last }
day-long =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
day-short =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
day-with-weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

## Pieces that many messages use

verbatim = { $text }
book-count =
    { $count ->
        [one] { $count } libro
       *[other] { $count } libros
    }

## Calls to the server

api-offline = No se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.
api-senseless-reply = No se entiende la respuesta del servidor. Quizá se esté reiniciando: vuelve a intentarlo o recarga la página.
api-malformed = El servidor no puede leer esta solicitud ({ $cause }). Recarga la página, por si el sitio se ha actualizado.
api-too-large = Es más de lo que el servidor admite en una solicitud. Envía menos cada vez.
api-broken-off = La solicitud se cortó por el camino. Revisa tu conexión y vuelve a intentarlo.
api-failed = El servidor no pudo responder. Vuelve a intentarlo o avisa al administrador del sitio.

## The frame around every page

site-name = Chapter Oracle
site-short-name = Oracle
site-description = Lee un fragmento. Adivina el libro y, después, el capítulo.
site-tab-title = { $title } · Chapter Oracle
site-cannot-start = No se pudieron iniciar los juegos. Revisa tu conexión y recarga la página. Si vuelve a pasar, actualiza el navegador.
site-too-old = Este navegador es demasiado antiguo para los juegos. Necesitan Safari 16.4 (iOS 16.4), Chrome o Edge 111, Firefox 121 o una versión posterior. Actualízalo o abre el sitio en otro.
site-no-wasm = Los juegos no funcionan en este navegador porque WebAssembly está desactivado o anticuado. Actualízalo, o permite este sitio en el modo de aislamiento (modo hermético) o en los ajustes de seguridad del navegador.
site-activities = Actividades
site-quiz = Trivia
site-guess-it = Guess It
site-study = Estudio
area-title = Un momento
area-loading = Pasando la página…
area-failed = No se pudo cargar esta página. Revisa tu conexión y vuelve a intentarlo. Si el sitio acaba de actualizarse, recarga la página.

## The first start of the app, when it was installed from Safari

new-app-title = ¿Ya jugabas en Safari?
new-app-why = Esta app no ve las puntuaciones, las partidas ni los libros que tienes en Safari, pero siguen allí. Para traer tu progreso, expórtalo a un archivo en Safari e impórtalo aquí.
new-app-import = Importar un archivo

## Controls that many pages have

ui-cancel = Cancelar
ui-close = Cerrar
ui-copied = Copiado.
ui-undo = Deshacer
ui-dismiss = Ocultar
ui-try-again = Reintentar
ui-storage-not-promised = Este navegador no garantiza que conservará lo que guardes aquí, y algunos borran los datos de un sitio tras una semana sin visitarlo. Por si acaso, exporta tu trabajo.
share-link = Enlace
share-copy = Copiar enlace
share-copy-failed = El navegador no permitió copiar. El enlace está seleccionado: cópialo tú.
share-code = Código QR del enlace
share-code-too-long = Este enlace es demasiado largo para un código QR que se lea bien. Envía el enlace o el archivo.
share-code-enlarge = Pantalla completa
share-code-shrink = Reducir
share-loopback = Esta dirección solo funciona en este equipo, así que otros dispositivos no pueden abrir el enlace. Inicia el servidor con { $flag } y abre el sitio con el nombre o la dirección de red del equipo.

## The manual, and addresses that lead nowhere

manual-title = Manual de juego
manual-topics = Temas
manual-more-topics = Más temas
manual-previous = Anterior: { $title }
manual-next = Siguiente: { $title }
manual-no-topic = El manual no tiene esa página. Elige uno de estos temas.
manual-loading = Abriendo el manual…
missing-page = Esta página no existe
missing-page-why = No hay nada en esta dirección. Puede que esté mal escrita.
missing-go-home = Ir al inicio

## A site with a password, and what the server refuses before any page

sign-in = Iniciar sesión
sign-in-why = Esta biblioteca es privada. Pide la contraseña a quien la administra.
sign-in-password = Contraseña
sign-in-wrong = Esa no es la contraseña. Vuelve a intentarlo.
sign-in-cut-short = Los datos llegaron incompletos. Vuelve a intentarlo.
sign-in-too-many = Demasiadas contraseñas incorrectas. Espera { $seconds } s y vuelve a intentarlo.
sign-out = Cerrar sesión
sign-out-title = ¿Cerrar la sesión en este sitio?
sign-out-effect = Se quitarán de este navegador los libros del sitio y las partidas que tengas a medias con ellos. Tus puntuaciones y tus propios libros se conservan.
sign-out-cancel = Volver al sitio
signed-out = La sesión está cerrada. Escribe la contraseña para volver a entrar.
refused-signed-out = Este sitio es privado. Recarga la página para iniciar sesión.
refused-other-site = Se rechazó esta solicitud porque venía de otro sitio. Si el sitio está detrás de un proxy, haz que este reenvíe la cabecera Host sin cambios.
unknown-host-name = Nombre desconocido
unknown-host-why = Este sitio aún no responde al nombre «{ $name }».
unknown-host-cure = Si lo administras tú y ese es su nombre, inícialo con { $flag } o define { $variable }.

## The foot of every page

footer-transfer = Copia de seguridad y traslado
footer-library-check = Archivos de libros y problemas
footer-feedback = Errores, sugerencias y accesibilidad
footer-donate = Donar
footer-copy-address = Copiar la dirección del sitio
footer-copy-failed = Cópiala tú: { $address }

## Signs while a page's data loads

loading-shelves = Recorriendo los estantes…
loading-series = Sacando los libros…
loading-book = Abriendo el libro…
loading-board = Cargando la clasificación…
loading-replay = Cargando la repetición…
loading-passages = Cargando los fragmentos…
loading-calendar = Mirando el calendario…
loading-challenge = Abriendo el desafío…
loading-link = Creando el enlace…
loading-sets = Buscando colecciones…
loading-own-sets = Buscando en este navegador…
loading-game = Abriendo el juego…
loading-editor = Abriendo el editor…
loading-study-book = Abriendo tu libro…

## Opening books

book-not-sent = El servidor no puede enviar un libro en este momento (código { $status }). Vuelve a intentarlo en unos instantes.
library-no-answer = La carpeta de libros no responde. Vuelve a intentarlo en unos instantes.
library-book-away = Este libro no se puede leer ahora: { $cause }. Vuelve a intentarlo cuando la carpeta de libros esté disponible.
library-text-away = El texto de esta serie no se puede leer ahora. Inténtalo más tarde.
library-misnamed-series-toml = Este archivo no se lee porque su nombre no termina en «series.toml». Guárdalo como texto sin formato, con ese nombre exacto.
library-misnamed-epub = Es un EPUB cuyo nombre termina en .zip, así que no se lee. Cambia el nombre para que termine en .epub.
books-changed = Los libros han cambiado en el servidor. Recarga la página.
book-no-access = No se puede leer el archivo. Comprueba que sigue en su lugar y vuelve a elegirlo.
book-gone = El libro ya no está en este dispositivo. Vuelve a añadirlo en «Tus propios libros».
books-storage-blocked = Este navegador no deja que el sitio use su almacenamiento. Permite los datos de sitios y vuelve a intentarlo.
books-stored-unreadable = No se pueden leer los datos guardados de esta serie. Quítala en «Tus propios libros» y vuelve a añadir sus libros.
books-worker-stopped = La parte de la página que abre los libros se ha detenido. Vuelve a intentarlo o recarga la página.

## The first page

shelf-title = Elige una serie
shelf-heading = ¿Cuánto sabes de tus libros?
shelf-list = Series
shelf-offline = No se puede conectar con el servidor.
shelf-unreached = { $cause } Estas series están en tu dispositivo y funcionan sin él.
shelf-search = Buscar una serie, un libro o un autor
shelf-search-hint = Serie, libro o autor
shelf-found-nothing = No hay series, libros ni autores con ese nombre.
shelf-found =
    { $series ->
        [0]
            { $books ->
                [one] Se encontró { $books } libro.
               *[other] Se encontraron { $books } libros.
            }
        [one]
            { $books ->
                [0] Se encontró { $series } serie.
                [one] Se encontraron { $series } serie y { $books } libro.
               *[other] Se encontraron { $series } serie y { $books } libros.
            }
       *[other]
            { $books ->
                [0] Se encontraron { $series } series.
                [one] Se encontraron { $series } series y { $books } libro.
               *[other] Se encontraron { $series } series y { $books } libros.
            }
    }
shelf-books = Libros
shelf-own-books = Tus propios libros
shelf-novels = Libros sueltos
shelf-more-series =
    Ver más series ({ $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    })
shelf-more-books =
    Ver más libros ({ $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    })
shelf-mix = Crear una mezcla
shelf-problem-count =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
shelf-own = serie propia
shelf-last-played = Última partida
shelf-add-books = Llena estos estantes de libros
shelf-add-books-how = Estos cuentos vienen con el sitio, en versión de un modelo de lenguaje. Si administras el sitio, crea en { $folder } una carpeta para cada serie, pon dentro sus libros y recarga esta página.
series-missing = Esta serie no está aquí
series-missing-why = Puede que haya cambiado de nombre o que la hayan retirado. Tus puntuaciones se conservan.
mode-missing = Ese modo no existe
mode-missing-why = Puede que la dirección esté mal escrita.

## The first page, for a player who comes back

back-daily = El reto de hoy
back-daily-to-play = Aún sin jugar
back-daily-begun = Lo tienes a medias
back-daily-done = Terminado. Tu puntuación: { $score }.
back-daily-play = Jugar
back-daily-go-on = Continuar
back-daily-result = Ver resultado
back-streak =
    { $count ->
        [0] Aún no tienes racha
        [one] { $count } día de racha
       *[other] { $count } días seguidos
    }
back-runs = Seguir jugando
back-run =
    { $mode } · { $answered ->
        [one] { $answered } respuesta
       *[other] { $answered } respuestas
    } · puntuación: { $score }

## A series' books

book-list = Jugar con un solo libro
book-list-search = Buscar un libro aquí
book-list-none = Aquí no hay ningún libro con ese título o autor.
book-list-no-title = Aquí no hay ningún libro con ese título.
book-list-of-mix = Los libros de esta mezcla
book-list-change-mix = Cambiar los libros
book-list-part-of = Este libro forma parte de { $link }.
book-list-mix-it = Mezclarlo con otros libros

## Mixes

mix-title = Crear una mezcla
mix-lede = Elige los libros que quieras y juega con todos a la vez.
mix-loading = Cargando los libros…
mix-pick-for-me = Elegir ocho al azar
mix-picked-for-you = Se eligieron libros nuevos para tu mezcla.
mix-yours = Tu mezcla
mix-count =
    { $count ->
        [0] Aún no has elegido ningún libro.
        [one] { $count } libro elegido.
       *[other] { $count } libros elegidos.
    }
mix-full = Ya son { $most } libros, el máximo de una mezcla. Quita uno para añadir otro.
mix-empty = Elige hasta { $most } libros de la lista.
mix-take-out = Quitar { $title }
mix-taken-out = Se quitó { $title }.
mix-play = Jugar con esta mezcla
mix-name =
    { $count ->
        [one] Mezcla de { $count } libro
       *[other] Mezcla de { $count } libros
    }
mix-problem = Esta mezcla
mix-too-large = Una mezcla admite { $most } libros como máximo. Crea otra con menos.
mix-books-gone =
    { $count ->
        [one] Uno de sus libros ya no está en la biblioteca. Puedes jugar con los demás.
       *[other] { $count } de sus libros ya no están en la biblioteca. Puedes jugar con los demás.
    }
mix-unranked = Las mezclas y tus propios libros no tienen clasificaciones ni reto diario. Para eso, juega con una serie o un libro de la biblioteca.

## A player's own books

own-title = Tus propios libros
own-lede = Juega con los libros que ya tienes. Nunca salen de este dispositivo.
own-loading = Cargando tus libros…
own-offer = O juega con { $link }. No salen de este dispositivo.
own-offer-link = tus propios libros
own-choose-files = Elegir EPUB u otros libros
own-choose-folder = Elegir una carpeta
own-choose-how = Sirven los archivos EPUB, Kindle y FB2. Los libros que elijas o arrastres aquí a la vez forman una serie.
own-drop = Suelta tus libros para jugar con ellos
own-reading = Leyendo el libro { $number } de { $count }…
own-progress = Libros leídos
own-none-picked = Ahí no se encontró ningún libro.
own-none-added = No se añadió ningún libro.
own-added =
    { $count ->
        [one] Se añadió { $count } libro.
       *[other] Se añadieron { $count } libros.
    }
own-added-some =
    { $count ->
        [one] Se añadió { $count } libro
       *[other] Se añadieron { $count } libros
    } y { $left_out ->
        [one] se omitió { $left_out } archivo
       *[other] se omitieron { $left_out } archivos
    }.
own-copies =
    { $count ->
        [one] Este libro ya estaba en «{ $name }», así que ahora lo tienes repetido.
       *[other] { $count } de estos libros ya estaban en «{ $name }», así que ahora los tienes repetidos.
    } Cada serie lleva sus propias puntuaciones.
own-left-out = Archivos omitidos
own-file-too-large = El archivo ocupa más de { $megabytes } MB. Usa una edición con menos imágenes.
own-no-book = No es un archivo EPUB, Kindle ni FB2. Si es un libro, conviértelo, por ejemplo con Calibre.
own-folder-unpacked = Es un EPUB descomprimido, como los que guarda Apple Books. Conviértelo en un solo archivo, por ejemplo con Calibre.
own-folder-empty = Esta carpeta no contiene archivos EPUB ni otros libros. Elige la que tiene los libros.
own-repeat = Este libro ya está en la serie, como «{ $title }».
own-too-many = Una serie admite { $most } libros como máximo. Crea otra para el resto.
own-unnamed-series = Mis libros
own-unreadable-series = Una serie ilegible
own-play = Jugar
own-add-books = Añadir libros
own-rename = Renombrar
own-rename-title = Renombrar la serie
own-rename-name = Nombre
own-rename-save = Guardar
own-renamed = Se cambió el nombre de la serie.
own-remove = Quitar
own-remove-named = Quitar { $name }
own-remove-question = ¿Quitar { $name }?
own-remove-series = Quitar la serie
own-remove-series-effect = Sus libros y tus puntuaciones en ella se quitarán de este navegador. Tus archivos no se tocan.
own-series-removed = Se quitó la serie.
own-remove-book = Quitar el libro
own-remove-book-effect = Se quitará de esta serie. Tu archivo no se toca.
own-book-removed = Se quitó el libro.
own-removed-named = Se quitó «{ $name }».
own-restored = Se recuperó «{ $name }».
own-scores-not-restored = Se recuperaron los libros, pero algunas de tus puntuaciones no caben en el almacenamiento de este navegador.
own-unsaved-full = El almacenamiento de este navegador está lleno, así que los últimos cambios de esta serie se perderán al recargar o salir. Ya puedes jugar con ella. Para conservarla, quita otra serie o libera espacio.
own-unsaved-blocked = Este navegador bloquea el almacenamiento, así que los últimos cambios de esta serie se perderán al recargar o salir. Ya puedes jugar con ella. Para conservarla, permite los datos de sitios.
own-dropped-full = El almacenamiento de este navegador está lleno, así que los libros que añadiste se perderán al recargar o salir. Ya puedes jugar con ellos.
own-dropped-blocked = Este navegador bloquea el almacenamiento, así que los libros que añadiste se perderán al recargar o salir. Ya puedes jugar con ellos.
own-save-again = Intentar guardarla
own-keep-files = Una exportación incluye tus puntuaciones, pero no los libros, así que conserva también sus archivos.

## What works with no network

offline-title = Sin conexión
offline-preparing = Guardando el sitio en este dispositivo…
offline-ready = El sitio está guardado en este dispositivo y se abre sin conexión.
offline-plain-http = El sitio no se puede instalar ni abrir sin conexión, porque los navegadores solo lo permiten con HTTPS. Su administrador puede configurarlo. En una página ya abierta puedes seguir jugando.
offline-refused = Este navegador no guardó el sitio, así que necesita conexión para abrirlo. Libera espacio, permite los datos de sitios o sal de la navegación privada, y recarga.
offline-no-series = Cuando abras una serie del sitio, sus libros también se guardarán aquí.
offline-series = Series del sitio que también están guardadas aquí: { $names }.

## Why a book can’t be read

reader-damaged = El archivo está dañado: { $cause }. Vuelve a descargarlo o a copiarlo.
reader-damaged-or-unusual = El archivo está dañado: { $cause }. Vuelve a descargarlo o a copiarlo. Si otros programas lo abren, conviértelo, por ejemplo con Calibre: ebook-convert ARCHIVO libro.epub
reader-damage-empty = está vacío
reader-damage-cut-short = le falta el final, como cuando se interrumpe una descarga
reader-damage-web-page = es una página web guardada con el nombre de un libro
reader-damage-no-book = no es un libro EPUB, Kindle ni FB2
reader-damage-file-list = su lista de archivos es defectuosa
reader-damage-packing = no se puede descomprimir { $name }
reader-damage-not-text = { $name } no es texto
reader-damage-not-plain-xml = una página no es XML simple
reader-damage-no-package = le falta el archivo de paquete (.opf) que enumera sus páginas
reader-damage-no-pages = no contiene las páginas que enumera
reader-damage-no-metadata = no tiene metadatos
reader-damage-no-cover = le falta la portada
reader-damage-cover-is-no-picture = su portada no es una imagen
reader-damage-tables = las tablas que indican dónde está el texto son defectuosas
reader-damage-text = no se puede descomprimir su texto
reader-drm = El libro está protegido con DRM, así que no se puede leer su texto. Usa una copia sin DRM.
reader-only-pictures = El libro no tiene texto narrativo: puede que sus páginas sean imágenes, como en un cómic o un libro escaneado. Usa una edición con texto real, en prosa.
reader-only-short-lines = El libro no tiene texto narrativo: ningún párrafo es lo bastante largo para una pregunta, como ocurre con la poesía o los libros ilustrados. Usa una edición con texto real, en prosa.
reader-too-large = El libro es demasiado grande: { $cause }. Usa otra edición, o divídelo o conviértelo, por ejemplo con Calibre.
reader-limit-files = contiene más de { $most } archivos
reader-limit-file = { $name } ocupa más de { $most } MiB al descomprimirse
reader-limit-document = un documento podría ocupar más de { $most } MiB al decodificarse
reader-limit-text = su texto ocupa más de { $most } MiB al descomprimirse
reader-limit-tags = su código tiene más de { $most } etiquetas
reader-limit-nesting = su código tiene más de { $most } niveles de anidación
reader-limit-items = enumera más de { $most } elementos
reader-limit-entries = su índice tiene más de { $most } entradas
reader-limit-paragraphs = tiene más de { $most } párrafos
reader-limit-chapters = tiene más de { $most } capítulos
reader-kfx = Es un libro de Kindle en formato KFX, que no se puede leer. Usa una copia sin DRM en EPUB, AZW3 o MOBI. Si esta no tiene DRM, Calibre la convierte con su complemento KFX Input.
reader-topaz = Es un libro de Kindle en formato Topaz, que no se puede leer. Usa una copia sin DRM en EPUB, AZW3 o MOBI.
reader-convert = Es un archivo { $format }, que no se puede leer. Conviértelo, por ejemplo con Calibre: ebook-convert ARCHIVO libro.epub
reader-unusual-zip = Es un archivo ZIP comprimido de forma poco habitual, que no se puede leer. Conviértelo, por ejemplo con Calibre: ebook-convert ARCHIVO libro.epub
reader-plain-damaged-or-unusual = El archivo está dañado: { $cause }. Vuelve a descargarlo o a copiarlo. Si otros programas lo abren, conviértelo a EPUB, por ejemplo con el programa gratuito Calibre.
reader-plain-convert = Es un archivo { $format }, que no se puede leer. Conviértelo a EPUB, por ejemplo con el programa gratuito Calibre.
reader-plain-unusual-zip = Es un archivo ZIP comprimido de forma poco habitual, que no se puede leer. Conviértelo a EPUB, por ejemplo con el programa gratuito Calibre.
reader-zipped = Es un archivo ZIP con uno o varios libros dentro. Descomprímelo y usa lo que contiene.
reader-unreadable = El archivo no se puede leer ahora: { $cause }. Revisa su disco y sus permisos.

## The quiz: modes

mode-pinpoint = Pinpoint
mode-pinpoint-at = Pinpoint, { $level }
mode-pinpoint-description = Lee un fragmento y marca en qué parte del libro está. Cuanto más te acerques, más puntos ganas.
level-legend = Nivel
level-easy = Fácil
level-easy-description = Elige entre cuatro capítulos muy alejados entre sí.
level-standard = Estándar
level-standard-description = Fragmentos que se pueden situar si has leído el libro.
level-expert = Experto
level-expert-description = Cualquier fragmento, por pocas pistas que dé.
mode-normal = Normal
mode-normal-one-book-description = Acierta el capítulo exacto y suma un punto. Juega hasta que quieras.
mode-minimum-one-book-description = El fragmento empieza con una sola palabra. Acierta el capítulo con las menos posibles.
mode-normal-description = Acierta el libro y luego el capítulo exacto. Si fallas el libro, se acaba la partida.
mode-timed = Contrarreloj
mode-timed-description = Sitúa todos los fragmentos que puedas en 60 segundos. Los fallos solo cuestan tiempo.
mode-minimum = Contexto mínimo
mode-minimum-description = El fragmento empieza con una sola palabra. Cuantas menos necesites, más puntos ganas.
mode-specific = Libros a elegir
mode-specific-description = Como el modo Normal, pero solo con los libros que elijas.
mode-descriptor = Verbo oculto
mode-descriptor-description = ¿Lo susurró o lo rugió? Escribe el verbo que cuenta cómo se dijo una frase. Tienes tres vidas.
mode-practice = Práctica
mode-daily = Reto diario
mode-challenge = Desafío
mode-forgiving-description = Acierta el libro y luego el capítulo. Ningún fallo te elimina.

## The quiz: points

points-count =
    { $count ->
        [one] { $number } punto
       *[other] { $number } puntos
    }

## The quiz: why a run can't start

mode-no-passages = Esta serie no tiene ningún fragmento por el que preguntar.
mode-no-blanks = Esta serie no tiene diálogos en inglés con acotaciones como «she whispered». Prueba otro modo.
setup-no-books = No has elegido ningún libro. Elige al menos uno.
setup-wrong-books = Los libros de la partida no coinciden con los de la serie. Recarga la página y empieza de nuevo.
setup-nothing-to-ask = Estos libros no tienen preguntas para este modo. Elige otros libros u otro modo.
setup-nothing-read = Lo que has leído no tiene preguntas para este modo. Marca más capítulos como leídos o elige otro modo.

## The quiz: why a move is refused. Each is a clause in a sentence that says why a run can't be checked.

move-after-end = hay una jugada después del final de la partida
move-backwards = una jugada tiene una hora anterior a la que la precede
move-too-late = hay una jugada después de los 60 segundos
move-out-of-turn = una jugada no corresponde a este paso o a este modo
move-no-such-choice = una jugada elige un libro o un capítulo que no se ofreció
move-not-a-guess = una respuesta no tiene letras o tiene demasiadas

## The quiz: the play screen

play-back = Volver a { $series }
play-position = { $number } de { $length }
play-score = Puntos
play-time = Tiempo
play-ten-seconds-left = Quedan diez segundos
play-lives = Vidas: { $left } de { $total }
play-end-run = Terminar
play-passage = Fragmento
play-no-text = { $cause } Tu partida está guardada y el reloj, parado.
play-unknown-kind = Esta página es demasiado antigua para mostrar estas preguntas. Recárgala.
play-right-book = Libro correcto. Ahora, el capítulo.
play-next = Siguiente
play-see-score = Ver tu puntuación
play-more-below = Sigue abajo
play-get-ready = Prepárate
play-wait-for-me = Esperarme tras cada respuesta (salvo en Contrarreloj)
choice-which-book = ¿De qué libro es?
choice-which-chapter = ¿Qué capítulo de { $book }?
choice-opening-words = { $words }…
choice-search = Buscar un capítulo
choice-search-hint = Escribe un título o un número
choice-no-match = Ningún capítulo coincide. Prueba con menos letras o con su número.
words-add = + Otra palabra
words-worth = Vale { $points }
blank-question = ¿Cómo lo dijo?
blank-guess = Probar
blank-hint = Pista: la inicial, por ½ punto
blank-empty-guess = Escribe antes una palabra. Una respuesta vacía no resta.
blank-here = (hueco)
blank-spoken = { $head }(hueco){ $tail }
blank-starts-with = Empieza por { $letter }.

## The quiz: Pinpoint

pin-play = Jugar
pin-continue =
    { $answered ->
        [0] Continuar la partida
        [one] Continuar: { $points } en { $answered } fragmento
       *[other] Continuar: { $points } en { $answered } fragmentos
    }
pin-show-more = Ver más
pin-worth-and-cost = Vale { $points }. Ver más resta un quinto.
pin-read-on = Seguir leyendo
pin-search-books = Buscar un libro
pin-search-stories = Buscar libro, relato o capítulo
pin-search-chapters = Buscar capítulo por título o número
pin-search-no-match = No hay resultados. Prueba con menos letras.
pin-more-books =
    { $count ->
        [one] Usa el buscador: hay { $count } libro más.
       *[other] Usa el buscador: hay { $count } libros más.
    }
pin-where = ¿En qué parte de { $book }?
pin-where-after-wrong-book = Es de { $book }. Sitúalo por la mitad de los puntos.
pin-earlier = Un capítulo antes
pin-later = Un capítulo después
pin-confirm = Marcar aquí
pin-exact = ¡En el blanco!
pin-exact-after-wrong-book = Capítulo correcto: mitad de puntos
pin-early =
    { $count ->
        [one] Era { $count } capítulo después
       *[other] Era { $count } capítulos después
    }
pin-late =
    { $count ->
        [one] Era { $count } capítulo antes
       *[other] Era { $count } capítulos antes
    }
pin-you-named = El libro que elegiste fue { $book }.
pin-your-pin = Tu marcador estaba en { $chapter }.
pin-spoken = { $title }. { $opening }. { $number } de { $total }.
pin-shown-more-spoken = Ahora el fragmento tiene más texto alrededor y vale { $points }.
pin-wrong-book-spoken = Libro incorrecto. Sitúa el fragmento en el correcto, por la mitad de los puntos.
pin-verdict-spoken = { $verdict }. { $points }. La respuesta es { $answer }, en { $source }. Puntuación: { $score }.
praise-perfect = ¡Perfecto!
praise-superb = Te lo sabes de memoria
praise-very-good = Eso es leer con atención
praise-good = Conoces bien el terreno
praise-fair = Vas haciendo memoria
praise-low = Buena excusa para releerlo

## The quiz: the list of keys. A key-… is a key's name, and a keys-… says what keys do.

key-enter = Enter
key-escape = Esc
keys-title = Teclas y ajustes
keys-digits = Elegir un libro, o un capítulo de un libro corto
keys-letters = En un libro largo, escribir parte del título de un capítulo o su número
keys-arrows = Moverse por las opciones
keys-enter = Elegir, responder o pasar al siguiente fragmento
keys-pin = Mover el marcador. Inicio y Fin llevan al primer capítulo y al último.
keys-plus = Ver más, añadir una palabra o ver la inicial
keys-escape = Borrar lo escrito o cerrar esta lista
keys-question-mark = Mostrar esta lista

## The quiz: after an answer

verdict-correct = Correcto
verdict-typo = Se da por buena
verdict-wrong-chapter = Libro correcto, capítulo incorrecto
verdict-wrong-book = Libro incorrecto
verdict-timeout = Se acabó el tiempo
verdict-wrong-word = No es esa palabra
verdict-points = +{ $points }
verdict-word = «{ $word }»
verdict-word-source = { $book }, { $chapter }
verdict-you-typed = Escribiste «{ $given }»
verdict-you-chose = Elegiste { $given }
verdict-spoken = { $verdict }. La respuesta es { $answer }, en { $source }. Puntuación: { $score }.
where-it-was = Dónde estaba
where-early =
    { $count ->
        [one] Era { $count } capítulo después
       *[other] Era { $count } capítulos después
    }
where-late =
    { $count ->
        [one] Era { $count } capítulo antes
       *[other] Era { $count } capítulos antes
    }
review-earlier = Ver respuestas anteriores

## The quiz: starting and ending

quiz-tab-title = { $page } · { $series }
start-loading = Buscando un fragmento…
start-failed = Esta partida no puede empezar
start-choose-books = Elegir libros
start-say-what-is-read = Indicar qué has leído
start-other-modes = Otros juegos
end-title = Fin de la partida
end-series-and-mode = { $series } · { $mode }
end-wrong-book = Libro incorrecto: fin de la partida
end-time = Se acabó el tiempo
end-complete = Jugaste todas las preguntas
end-lives = No te quedan vidas
end-stopped = Terminaste la partida
end-cut-short = Esta partida no puede continuar
end-cut-short-why = Sus libros han cambiado, o has cambiado lo que permite «Sin spoilers». Los puntos que llevabas cuentan.
end-points-of = { $number } de { $most }
end-strips = Cuánto te acercaste en cada respuesta
end-strips-truth = El fragmento
end-strips-guess = Tu respuesta
end-see-passages = Ver los fragmentos
end-new-best = Nuevo récord personal
end-facts = Aciertos: { $right } de { $asked } · Tu récord: { $best }
end-facts-no-spoilers = Aciertos: { $right } de { $asked } · Tu récord sin spoilers: { $best }
end-facts-pinpoint = { $right } de { $asked } en el blanco · Tu récord: { $best }
end-facts-pinpoint-no-spoilers = { $right } de { $asked } en el blanco · Tu récord sin spoilers: { $best }
end-facts-practice = Aciertos: { $right } de { $asked } · La práctica no cuenta para las clasificaciones
end-play = Jugar
end-play-again = Jugar otra vez
end-practise-more = Practicar más
end-no-run = No hay partida que mostrar
end-no-run-why = Esta página muestra la última partida terminada en este navegador.

## The quiz: a series' page

passage-count =
    { $count ->
        [one] { $count } fragmento
       *[other] { $count } fragmentos
    }
modes-facts = { $books } · { $passages }
modes-link-title = Trivia de { $series }
modes-link-description = Lee un fragmento y adivina su libro y su capítulo.
modes-list = Modos
modes-classic = Modos clásicos
modes-opened-label = Libros cargados
modes-opening = Cargando libros: { $opened } de { $books }. Ya puedes jugar.
modes-needs-network = Esta serie es demasiado grande para guardarla en tu dispositivo, así que necesita conexión.
modes-not-opened =
    { $count ->
        [one] No se cargó { $count } libro. El juego volverá a intentarlo.
       *[other] No se cargaron { $count } libros. El juego volverá a intentarlo.
    }
modes-no-books = No se puede jugar con ningún archivo de esta serie. Abajo tienes los motivos.
modes-resume = Continuar con { $points }
modes-best = Récord: { $score }
modes-daily = El reto diario
modes-daily-note = Cinco fragmentos, los mismos para todos
modes-boards = Clasificaciones
modes-boards-note = Con repeticiones de las mejores partidas
modes-map-note = Lo que dominas y lo que te toca practicar
modes-no-spoilers-off = Juega solo con lo que has leído
modes-no-spoilers-on =
    { $total ->
        [one] Activado: { $read } de { $total } capítulo
       *[other] Activado: { $read } de { $total } capítulos
    }
modes-no-spoilers-doubt = Un libro ha cambiado. Revisa hasta dónde has leído.
modes-problems = Archivos que hay que revisar

## The quiz: Specific Books

ticks-heading = ¿Con qué libros?
ticks-list = Libros de la partida
ticks-select-all = Marcar todos
ticks-clear-all = Desmarcar todos
ticks-count =
    { $count ->
        [0] Elige al menos un libro.
        [one] { $count } libro elegido
       *[other] { $count } libros elegidos
    }
ticks-run-left = Tienes una partida en curso, con { $points }. Si empiezas otra, esa termina y su puntuación cuenta.
ticks-continue = Continuarla
ticks-start = Empezar

## The quiz: No spoilers

reading-title = Sin spoilers
reading-heading = ¿Qué has leído?
reading-place = Último capítulo que terminaste
reading-place-none = Elige libro y capítulo
reading-place-option = { $book }: { $chapter }
reading-place-how = Los libros anteriores contarán como leídos, y los posteriores, como no leídos.
reading-place-is = Es «{ $chapter }». Todo lo que viene después queda oculto.
reading-place-set = Se guardó por dónde vas.
reading-chapter = Capítulo { $number }
reading-part = Parte { $number }
reading-part-and-chapter = { $part }, { $chapter }
reading-book-by-book = O elige los libros que has leído
reading-explanation = No verás ni se te preguntará nada que no hayas leído. Mientras te quede algo por leer, tus puntuaciones no entran en las clasificaciones.
reading-all = Los he leído todos
reading-all-done = Todos los libros están marcados como leídos.
reading-none = No he leído ninguno
reading-none-done = Todos los libros están marcados como no leídos.
reading-done = Listo
reading-everything = No hay nada oculto
reading-count =
    { $total ->
        [one] { $read } de { $total } capítulo leído
       *[other] { $read } de { $total } capítulos leídos
    }
reading-up-to = Leído hasta
reading-the-end = El final
reading-last = El último capítulo que leíste es «{ $chapter }».
reading-in-doubt = Los capítulos de este libro han cambiado, y puede que se oculten algunos que ya leíste. Revisa hasta dónde has leído.
reading-is-right = Está bien así

## The quiz: what No spoilers hides

spoilers-hidden = Esta pregunta está oculta porque no es de { $link }.
spoilers-remedies-hidden = La solución está oculta porque podría nombrar capítulos posteriores a { $link }.
spoilers-you-chose-unread = Elegiste un capítulo que aún no has leído
spoilers-heading = Antes de seguir
spoilers-leave = Ahora no

## The quiz: looking back at answers

answers-title = Tus respuestas, de la última a la primera
answers-around = Leer en contexto
answers-book-changed = Este libro ha cambiado o se ha retirado, así que no se puede mostrar el contexto del fragmento.
answers-unread = Este texto está oculto porque no has marcado su capítulo como leído.
spoilers-then-you-chose = Después elegiste { $chapter }
strip-chapter = Capítulo { $number } de { $total }
strip-wrong-book = Te equivocaste de libro
strip-right-chapter = Después acertaste el capítulo

## The quiz: the map

map-title = Tu mapa
map-empty = Tu mapa aún está vacío. Juega una partida, y cada capítulo que te salga tendrá aquí una marca que indica cuánto lo dominas.
map-empty-play = Elegir un juego
map-resume-practice = Seguir practicando
map-redo-misses = Repasar mis fallos
map-practise-weakest = Practicar mis puntos débiles
map-misses =
    { $count ->
        [one] { $count } fragmento por repasar. La práctica no cuenta para las clasificaciones.
       *[other] { $count } fragmentos por repasar. La práctica no cuenta para las clasificaciones.
    }
map-no-misses = No te quedan fallos por repasar. La práctica no cuenta para las clasificaciones.
map-nothing-to-practise = Aún no hay nada que practicar. Cuando falles un fragmento, podrás repasarlo aquí.
map-chapters = Capítulos
map-how-judged = Cada casilla es un capítulo, marcado según tus últimas { $count } respuestas sobre él. Para dominarlo hacen falta al menos dos aciertos. Elige una casilla para ver su nombre.
map-limited = El mapa solo muestra { $link }.
map-limited-link = lo que has leído
map-only-played = Esta serie es grande, así que aquí solo están los libros que ya te han salido.
map-known = Dominado
map-shaky = A medias
map-weak = Por practicar
map-unasked = Aún no ha salido
map-cell-known = { $chapter }: dominado; aciertos: { $right } de { $asked }
map-cell-shaky = { $chapter }: a medias; aciertos: { $right } de { $asked }
map-cell-weak = { $chapter }: por practicar; aciertos: { $right } de { $asked }
map-cell-unasked = { $chapter }: aún no ha salido
map-book-known =
    { $total ->
        [one] Dominas { $known } de { $total } capítulo.
       *[other] Dominas { $known } de { $total } capítulos.
    }
map-over-time = Tu evolución
map-accuracy = Aciertos en cada partida
map-percent = { $number } %
map-accuracy-went = Los aciertos pasaron del { $first } % al { $last } %
map-score-went = La puntuación pasó de { $first } a { $last }
map-scores-in = Puntuaciones en
map-table = Todas las partidas, en una tabla
map-table-date = Fecha
map-table-mode = Modo
map-table-score = Puntos
map-table-right = Aciertos
map-table-right-of = { $right } de { $asked }
map-challenges = Tus desafíos

## The quiz: series, boards, dailies and challenges

## The quiz: why a name or a score is refused

name-empty = El nombre está vacío. Escribe de 1 a { $most } caracteres.
name-too-long = El nombre es demasiado largo. Usa { $most } caracteres como máximo.
name-control = El nombre contiene un carácter de control. Escríbelo en lugar de pegarlo.
score-range = La puntuación debe ser un número entre { $least } y { $most }.
score-impossible-run = Esta partida no pudo jugarse así: { $cause }. Recarga la página y vuelve a jugar.
score-unfinished = Esta partida sigue en curso. Termínala primero.
score-wrong = Las jugadas de esta partida suman { $played }, no { $claimed }. Recarga la página y vuelve a jugar.
score-unranked = En la clasificación solo entran las partidas con la serie completa. Desactiva «Sin spoilers» y juega a Pinpoint en el nivel Estándar o a un modo clásico.
score-run-spent = Esta partida ya está en la clasificación con otro nombre. Juega una nueva.
score-no-such-series = Esa serie no está en este sitio. Puede que el administrador la haya renombrado o retirado.
score-checked-only = Este sitio solo acepta puntuaciones que puede verificar: las de partidas jugadas en sus páginas, con los libros tal como están ahora. Juega allí una partida nueva.
score-no-such-replay = Esa repetición no existe. Las repeticiones desaparecen cuando su puntuación se mejora o sale de la clasificación.
score-too-large = La solicitud supera los { $most } bytes. Envía la puntuación con una repetición más corta, o sin ella.
score-too-many = Han llegado demasiadas puntuaciones desde tu dirección. Vuelve a intentarlo en { $seconds } s.
score-none-kept = Este sitio no guarda puntuaciones.
score-unknown-sender = El servidor no sabe de dónde viene esta puntuación.
score-given-up = El servidor tuvo que cancelar la operación. Vuelve a intentarlo.
score-store-failed = El servidor no puede acceder ahora a las puntuaciones. Inténtalo más tarde o avisa al administrador.

## The quiz: what only the JSON API says. It always answers in English, so these need no translation.

score-not-json = El cuerpo no es JSON ({ $cause }). Envía un objeto con series, mode, name y score.
score-not-an-object = El cuerpo no es un objeto JSON. Envía uno con series, mode, name y score.
score-no-series = Falta la serie. Indica un id de series.php.
score-no-mode = Ese modo no existe. Usa normal, timed, minimum, specific o descriptor.
score-fraction = La puntuación debe ser un número entero. Solo el modo descriptor tiene medios puntos.
score-books-missing = El modo specific necesita books: cuántos libros se marcaron, de 1 a { $most }.
score-books-unwanted = Solo el modo specific admite books. Omítelo.
score-nothing-asked = Pide una clasificación con ?series=…&mode=…, o una repetición con ?replay=….
score-body-broken = El cuerpo llegó cortado. Vuelve a enviarlo.

## The quiz: why a daily or a challenge is refused

round-wrong-clock = El reloj del servidor está mal. Avisa al administrador del sitio.
round-day-not-begun = Ese día aún no ha empezado en este sitio. Vuelve entonces.
round-no-daily = Ese día no tiene reto. Elige uno del historial.
round-nothing-to-ask = Esta serie no tiene ningún fragmento por el que preguntar. Elige otra.
round-board-closed = La clasificación de ese día está cerrada. Juega el reto de hoy para entrar en la suya.
round-challenge-gone = Este desafío ya no existe. Pide otro a quien te lo envió.
round-nothing-left = Ningún fragmento de esta partida sigue en los libros. Juega una partida nueva y envía esa.
round-books-changed = Los libros acaban de cambiar en el servidor. Recarga la página y vuelve a intentarlo.
round-no-room = En este sitio no caben más desafíos. Pide al administrador que libere espacio.
round-unknown-sender = El servidor no sabe de dónde viene esta solicitud.
round-too-many = Han llegado demasiadas solicitudes desde tu red. Vuelve a intentarlo en { $seconds } s.
round-store-failed = El servidor no puede acceder ahora a sus datos. Inténtalo más tarde o avisa al administrador.

## The quiz: boards

board-heading = Clasificación
board-missing = Esa clasificación no existe
board-missing-why = Puede que su serie haya cambiado de nombre o que la hayan retirado.
board-modes = Modos
board-play = Jugar
board-empty = Aún no hay nadie en esta clasificación. Cualquier puntuación te daría el primer puesto.
board-rank = Puesto
board-name = Nombre
board-score = Puntos
board-you = Tú
replay-heading = Repetición
board-note = ✓ indica que el sitio ha verificado las respuestas y que suman esa puntuación.
board-title = Clasificación de { $mode }, { $series }
board-replay-of = Repetición de { $name }
board-checked =
    { $count ->
        [one] ✓ En { $count } pregunta
       *[other] ✓ En { $count } preguntas
    }

## Results that haven't reached the server

outbox-count =
    { $count ->
        [one] Hay { $count } resultado pendiente de envío.
       *[other] Hay { $count } resultados pendientes de envío.
    }
outbox-kept = { $missing } { $cause } Queda en este dispositivo y se enviará automáticamente.
outbox-refused = { $missing } { $cause }
outbox-discarded = { $missing } No se enviará.
outbox-discard = No enviar
outbox-open = Abrir su página
outbox-unreachable = No se puede conectar con el servidor.
outbox-signed-out = Antes tienes que iniciar sesión.
outbox-too-large = Supera el tamaño que admite el servidor. Avisa al administrador del sitio.
outbox-long-ticket = La cabecera Idempotency-Key de la solicitud es demasiado larga. Usa { $most } caracteres como máximo.

## The quiz: saving a score

save-see-board = Ver la clasificación
save-watch-replay = Ver la repetición
save-change-name = Cambiar de nombre
save-name-for-board = Tu nombre para la clasificación
save-name-for-later = Tu nombre para las próximas partidas
save-score = Guardar puntos
save-name = Guardar nombre
save-sending = Guardando tu puntuación…
save-retry = Reintentar
save-no-points = Hace falta un punto para entrar en la clasificación. { $link }
save-playing-as = Juegas como { $name }
save-waiting = Tu puntuación de { $score } está en espera, porque acaban de llegar muchas desde tu red. Se enviará sola en menos de un minuto; puedes seguir jugando.
save-missing = Tu puntuación de { $score } no está en la clasificación.
save-earlier-best = También se guardará tu puntuación anterior, de { $score }.
save-rank = Puesto { $rank }
save-unranked = Fuera de la clasificación
save-new-best = { $name } tiene un nuevo récord: { $points }.
save-same-best = { $name } mantiene su récord de { $points }.
save-not-among-best = { $name } aún no está entre los { $count } mejores.

## The quiz: replays

replay-missing = Esta repetición ya no existe
replay-missing-why = Una repetición se borra cuando quien la jugó mejora su puntuación o sale de la clasificación.
replay-questions = Preguntas
replay-question = Pregunta
replay-previous = Anterior
replay-next = Siguiente
replay-given = Respuesta dada
replay-none-given = Ninguna
replay-answer = Respuesta correcta
replay-time-left = Tiempo restante
replay-words = Palabras vistas
replay-hint = Pista
replay-hint-used = Usada
replay-hint-unused = Sin usar
replay-source = Procede de
replay-score = Puntos acumulados
replay-right = ✓ Correcto
replay-typo = ✓ Correcto, con una errata
replay-wrong-chapter = ✗ Capítulo incorrecto
replay-wrong-book = ✗ Libro incorrecto
replay-wrong-word = ✗ Palabra incorrecta
replay-timeout = ✗ Tiempo agotado
replay-title = Repetición de { $name }, { $series }
replay-board = { $series } · Clasificación de { $mode }
replay-summary = { $points }, puesto { $rank } · { $facts }
replay-position = Pregunta { $number } de { $total }
replay-seconds = { $seconds } s
replay-finding = Buscando el fragmento…
replay-unread-chapter = un capítulo que aún no has leído
replay-book-then-chapter = { $book } y, ya en el libro correcto, { $chapter }
round-reading-link = lo que has leído
replay-end-stopped = Aquí decidió terminar la partida.
replay-end-wrong-book = La partida terminó por un libro incorrecto.
replay-end-time = Se acabó el tiempo.
replay-end-lives = Esa era la última vida.
replay-end-complete = No quedaban más preguntas.
replay-earlier =
    { $count ->
        [one] La repetición omite la primera pregunta de esta larga partida.
       *[other] La repetición omite las primeras { $count } preguntas de esta larga partida.
    }

## The quiz: the way into a daily or a challenge

round-resume = Continuar
round-play = Jugar
round-play-anyway = Jugar de todos modos
round-spoilers = Ojo, spoilers: esta partida va más allá de { $link }. Puede mostrarte fragmentos y títulos de capítulos posteriores.

## The quiz: dailies

daily-heading = El reto diario
daily-today-heading = El reto de hoy
daily-archive-heading = Un reto del historial
daily-preview = Cinco fragmentos, los mismos para todos. ¿Sabrías decir el libro y el capítulo?
daily-not-begun = Ese día aún no ha llegado
daily-not-begun-why = Cada reto se sortea en su día. Vuelve entonces.
daily-no-such-day = Ese día no existe
daily-no-such-day-why = Puede que la dirección esté mal escrita.
daily-no-series = Esta serie no está aquí
daily-no-series-why = Puede que haya cambiado de nombre o que la hayan retirado.
daily-archive = Historial
daily-today = Hoy
daily-unplayed = Sin jugar
daily-unfinished = Sin terminar
daily-left-open = Dejaste a medias el reto del { $day }. { $link }
daily-finish = Terminarlo
daily-missing = Tu puntuación de { $score } en el reto del { $day } no está en la clasificación.
daily-played = { $score } de { $most }
daily-title = Reto diario de { $series }, { $day }
daily-rules-pinpoint = Cinco fragmentos, los mismos para todos. Marca dónde está cada uno y gana hasta { $points } puntos. Ningún fallo te elimina.
daily-rules = Cinco fragmentos, los mismos para todos. El capítulo correcto vale { $points } puntos, y uno cercano, una parte. Ningún fallo te elimina.
daily-stake-archive = Un reto del historial no afecta a tu racha ni a la clasificación de ese día.
daily-stake-first = Cuenta tu primer intento.
daily-stake-streak =
    { $count ->
        [one] Cuenta tu primer intento. Llevas una racha de { $count } día.
       *[other] Cuenta tu primer intento. Llevas una racha de { $count } días.
    }
daily-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
daily-next-in-minutes =
    { $count ->
        [one] El próximo llega en { $count } minuto.
       *[other] El próximo llega en { $count } minutos.
    }
daily-next-in-hours =
    { $count ->
        [one] El próximo llega en { $count } hora.
       *[other] El próximo llega en { $count } horas.
    }
daily-result = Tu resultado
daily-copy = Copiar tu resultado
daily-copied = Copiado. No revela nada:
daily-copy-failed = Cópialo tú:
daily-total = { $total } de { $most } puntos
daily-shared-result =
    Chapter Oracle · { $series } · { $day }
    { $signs } { $total }/{ $most }
daily-sign-exact = exacto
daily-sign-near = cerca
daily-sign-far = lejos
daily-sign-right-book = libro correcto
daily-sign-missed = fallo
daily-name-taken = { $name } ya jugó este día, y solo cuenta el primer intento de cada nombre. Si no fuiste tú, elige otro nombre.
daily-board-full = Esta clasificación está llena, con { $most } nombres. Tu resultado y tu racha se conservan.
daily-board-note =
    { $count ->
        [one] { $count } jugador. 🎯 exacto, 🔶 cerca, 📘 libro correcto, ❌ fallo.
       *[other] { $count } jugadores. 🎯 exacto, 🔶 cerca, 📘 libro correcto, ❌ fallo.
    }
daily-board = Clasificación del día
daily-board-empty = Aún no hay nadie.
daily-board-answers = Respuestas

## The quiz: challenges

challenge-name = Tu nombre, si quieres
challenge-send = Desafiar a alguien
challenge-send-about = Tu rival recibe los mismos fragmentos en el mismo orden. Después, ambos pueden comparar las dos partidas.
challenge-make-link = Crear el enlace
challenge-see-players = Ver quién lo ha jugado
challenge-heading = Desafío
challenge-invited = Un desafío
challenge-missing = Este desafío no está aquí
challenge-missing-why = Puede que el enlace esté cortado o sea muy antiguo. Pide otro a quien te lo envió.
challenge-stake = Cuenta tu primer intento. No entra en las clasificaciones.
challenge-nameless = Alguien
challenge-title = { $name } te desafía: { $series }
challenge-boast = { $name } consiguió { $points } en { $run }.
challenge-preview = { $boast } Juega con los mismos fragmentos, a ver quién conoce mejor los libros.
challenge-rules = Te tocan los mismos fragmentos, en el mismo orden. { $rules }
challenge-run-missing = Tu partida de { $points } no está en su desafío.
challenge-role-sent = { $run }, enviado con { $points }
challenge-role-played = { $run }, de { $name }
challenge-unplayed = Aún no lo ha jugado nadie más
challenge-won = Ganas tú
challenge-tied = Empate
challenge-lost = Gana { $name }
challenge-rival = { $name } ({ $score })
challenge-passage-source = { $book } · { $chapter }
challenge-blank-source = «{ $word }» · { $book } · { $chapter }
challenge-right = ✓ Correcto, +{ $points }
challenge-given = ✗ { $given }
challenge-wrong = ✗ Incorrecto
challenge-not-reached = No llegó hasta aquí
challenge-unread = De un capítulo que no has leído
challenge-compare = Comparar con
challenge-share = Compartir el enlace
challenge-share-heading = Comparte este desafío
challenge-new-run = Nueva partida

## The quiz: reporting a question

report-open = Avisar de un error
report-sent = Aviso enviado. Gracias.
report-title = ¿Qué le pasa a esta pregunta?
report-what-is-sent = El administrador del sitio recibe el fragmento y el motivo, pero ningún dato tuyo.
report-wrong-chapter = Capítulo incorrecto
report-wrong-chapter-hint = El fragmento no está en el capítulo que indica la respuesta.
report-not-story = No es de la historia
report-not-story-hint = Es de un prefacio, una nota, un anuncio o algo parecido.
report-garbled = Texto ilegible
report-garbled-hint = El texto está dañado o tiene caracteres extraños.
report-sending = Enviando tu aviso…
report-waiting = Tu aviso está pendiente de envío.
report-missing = Tu aviso sobre una pregunta no se envió.
report-book-changed = Este libro ha cambiado o se ha retirado desde que salió la pregunta, así que quizá el error ya esté corregido.
report-too-many = Han llegado demasiados avisos desde tu red. Vuelve a intentarlo en { $seconds } s.
report-store-failed = El servidor no puede acceder ahora a los avisos. Inténtalo más tarde o habla con el administrador.

## Book files and problems

check-title = Archivos de libros y problemas
check-lede = Para quien administra este sitio: con qué archivos de la carpeta de libros se puede jugar y qué les pasa a los demás.
check-again = Volver a comprobar
check-summary =
    { $books ->
        [one] { $books } libro
       *[other] { $books } libros
    } en { $series ->
        [one] { $series } serie
       *[other] { $series } series
    }, { $problems ->
        [one] { $problems } problema
       *[other] { $problems } problemas
    }.
check-waiting =
    { $count ->
        [one] Queda { $count } archivo por leer.
       *[other] Quedan { $count } archivos por leer.
    }
check-book-counts =
    { $chapters ->
        [one] { $chapters } capítulo
       *[other] { $chapters } capítulos
    } · { $passages ->
        [one] { $passages } fragmento
       *[other] { $passages } fragmentos
    } · { $blanks ->
        [one] { $blanks } verbo oculto
       *[other] { $blanks } verbos ocultos
    }
check-activities = Guess It y Estudio
check-warnings-hidden =
    { $count ->
        [one] Una advertencia, oculta mientras «Sin spoilers» esté activado.
       *[other] { $count } advertencias, ocultas mientras «Sin spoilers» esté activado.
    }
check-warning = Advertencia: { $warning }
check-problem = { $file }: { $problem }

## Book files and problems: the books folder. Text between backticks is typed as it stands.

library-being-read = Aún se está leyendo la carpeta de libros. Recarga en unos instantes.
library-missing = No hay ninguna carpeta de libros en «{ $books }». Créala y pon en ella archivos EPUB, o indica otra con --books.
library-unreadable = No se puede leer la carpeta de libros «{ $books }»: { $cause }. Revisa sus permisos y su disco.
library-suddenly-empty = La carpeta de libros «{ $books }» se ha quedado vacía de repente. Si es una carpeta de red, vuelve a montarla. Si debe estar vacía, pon en ella un archivo cualquiera.
library-series-stay = { $notice } Las últimas series que contenía siguen en la lista.
library-folder-unreadable = No se puede leer «{ $path }» en la carpeta de libros: { $cause }. Revisa sus permisos o adónde enlaza.
library-strays =
    { $count ->
       *[other] Hay { $number } archivos en la carpeta de libros que no se pueden usar. Aparecen en la página «Archivos de libros y problemas».
    }
library-file-unreadable = Este archivo no se puede leer ahora: { $cause }. Revisa sus permisos y su disco.
library-too-many-open-files = Este archivo no se puede leer ahora: { $cause }. Aumenta el límite de archivos abiertos.
library-index-incomplete =
    En el índice { $count ->
        [one] falta { $count } libro
       *[other] faltan { $count } libros
    }, porque el disco de la carpeta de datos está casi lleno o no admite escritura. Los últimos { $megabytes } MB se reservan para las puntuaciones. Se puede jugar igualmente, aunque más despacio. Libera espacio o indica otra carpeta con --data, y reinicia.
library-copy = Es una copia de «{ $first }», así que no se pregunta ningún fragmento suyo. Quita uno de los dos.
library-being-written = Este archivo aún se está escribiendo. Aparecerá cuando esté completo.
library-may-be-partial = { $refusal } Si aún se está copiando, aparecerá cuando esté completo.
library-reader-failed = El lector falló con este libro. Prueba con otra edición.
library-unpacked = Es un EPUB descomprimido, es decir, una carpeta. Añádelo a Calibre y guárdalo en el disco para obtener un archivo.
library-pdf = Está en formato PDF, que no se puede leer. Conviértelo, por ejemplo con Calibre: `ebook-convert book.pdf book.epub`.
library-sidecar-damaged = Este archivo está dañado, así que se usan los metadatos del propio libro.
library-twin = «{ $file }» parece ser este mismo libro en otro formato, y se omite. Para jugar con los dos, dale a cada uno un [[book]] en series.toml.
check-set = Colección de Guess It: { $about }
check-study-book = Libro de Estudio: { $summary }
check-study-name-taken = { $file } también tiene un libro de Estudio llamado «{ $name }». Ponle otro nombre a este.
check-more-left-out =
    { $count ->
        [one] { $first } Hay { $number } omisión más, que puedes ver con `inspect`.
       *[other] { $first } Hay { $number } omisiones más, que puedes ver con `inspect`.
    }

## Book files and problems: warnings about a book that can still be played

reader-warning-page-missing = El libro menciona { $name }, que no está en el archivo.
reader-warning-not-text = La página { $name } no es texto, así que no se puede leer.
reader-warning-contents-packing = No se puede descomprimir el índice de { $name }.
reader-warning-index = La estructura del índice está dañada.
reader-warning-dead-link = El enlace del índice a «{ $title }» no lleva a ninguna parte.
reader-warning-links-astray = Algunos enlaces del índice no llevan al capítulo que nombran, así que los capítulos se sitúan por sus encabezados.
reader-warning-by-headings = El índice falta o es demasiado escueto, así que los capítulos toman el nombre de los encabezados.
reader-warning-by-files = No hay índice ni encabezados, así que cada archivo se toma como un capítulo.
reader-warning-one-chapter = No se encontraron capítulos, así que toda la historia es uno solo.
reader-warning-in-doubt = «{ $title }» se conserva como capítulo, aunque quizá no sea parte de la historia.
reader-warning-after-end = El último capítulo continúa después de «{ $line }». Ese texto se conserva.

## Book files and problems: mistakes in series.toml. Keep as it is what stands between backticks, in [[double brackets]] or before an equals sign.

toml-line = Línea { $line }: { $mistake }
toml-invalid = No es TOML válido: { $cause }. El archivo se ignora hasta que se corrija.
toml-invalid-with-cure = No es TOML válido: { $cause }. { $cure } El archivo se ignora hasta que se corrija.
toml-cure-quotes = Pon el texto entre comillas rectas ("), no tipográficas.
toml-cure-space = Esta línea tiene un espacio de no separación: vuelve a escribir sus espacios.
toml-cure-fence = Quita las líneas que empiezan por ```.
toml-cure-brackets = Empieza cada entrada con corchetes dobles, como en [[book]] o [[ban]], e indica cada opción una sola vez.
toml-no-such-setting = No existe la opción `{ $key }`. Una serie tiene `name` y entradas que empiezan por [[book]], [[rename]], [[join]], [[start]], [[keep]], [[leave_out]] o [[ban]].
toml-book-not-a-table = Empieza cada libro con [[book]] y, a continuación, file = "…".
toml-book-no-setting = Un libro no tiene la opción `{ $key }`. { $cure }
toml-book-settings = Tiene `file`, `title`, `leave_out` y `starts_at`. El `name` de la serie va antes del primer [[book]].
toml-book-no-file = Este libro no indica ningún archivo. Añade file = "….epub".
toml-no-such-file = Esta serie no tiene el archivo «{ $file }». Comprueba cómo está escrito.
toml-needs-text = `{ $key }` necesita un texto entre comillas: { $key } = "…".
toml-bad-chapter = Indica el capítulo por su título, entre comillas, o por su número (desde 1) en la lista que muestra `chapter-oracle inspect`.
toml-no-such-title = Ningún capítulo se llama «{ $title }». `chapter-oracle inspect` muestra los capítulos del archivo.
toml-no-such-number = No existe el capítulo { $number }: el archivo tiene { $last }. `chapter-oracle inspect` muestra los capítulos del archivo.
toml-title-fits-two = «{ $wanted }» coincide con «{ $first }» y con «{ $second }». Escribe el título completo.
toml-listed-twice = Este archivo aparece dos veces. Para dividirlo, dale a cada libro su propio `starts_at`.
toml-other-volume = Ese capítulo está en otro libro de este archivo.
toml-all-left-out = Esto omitiría todos los capítulos, así que no se omite ninguno. Mejor quita el archivo.
toml-table-advice = Escribe [[{ $table }]] en una línea aparte y, debajo, { $settings }.
toml-is-a-table = `{ $table }` es una tabla. { $cure }
toml-table-no-setting = [[{ $table }]] no tiene la opción `{ $key }`. { $cure }
toml-table-needs = A este [[{ $table }]] le falta `{ $key }`. Añade debajo { $key } = … con su valor.
toml-needs-chapters = `chapters` necesita una lista de dos o más: chapters = ["Capítulo 4", "Sección 5"].
toml-long-title = Este título tiene más de { $most } caracteres. Acórtalo.
toml-join-one = Ya son un solo capítulo. Indica dos o más, o quita este [[join]].
toml-join-apart = Solo se pueden unir capítulos contiguos. Indica también los que hay entre estos.
toml-start-several = Estas palabras aparecen más de una vez en el libro. Cita el párrafo que las sigue.
toml-start-already = Ahí ya empieza un capítulo. Para darle otro título, usa [[rename]].
toml-keep-several = «{ $wanted }» coincide con varias secciones omitidas. Cita palabras de la que buscas.
toml-keep-none = No hay una única sección omitida con este título o estas palabras. `chapter-oracle inspect` muestra las secciones; las que no tienen párrafos no se pueden conservar.
toml-words-several = Estas palabras coinciden con { $count } párrafos. Cita más texto del que buscas.
toml-words-none = Ningún párrafo de la historia tiene estas palabras. Copia unas cuantas de un mismo párrafo, tal como están en el libro.

## Book files and problems: questions that players have reported

check-reported = Preguntas con avisos de error
check-reported-how = Un aviso sale de esta lista cuando se corrige el error. Para descartar uno equivocado, ejecuta { $command }.
check-reported-heading =
    { $count ->
        [one] { $reason }: un aviso
       *[other] { $reason }: { $count } avisos
    }
check-reported-place = Número { $number } · { $series } · { $file }
check-reported-show = Ver el fragmento y su solución (puede haber spoilers)
check-reported-chapter = El sitio lo sitúa en «{ $chapter }».
check-reported-add =
    { $count ->
        [one] Añade estas líneas al final de { $path }, en la carpeta de libros. Crea el archivo si no existe.
       *[other] Añade una de estas opciones al final de { $path }, en la carpeta de libros. Crea el archivo si no existe.
    }
check-reported-more =
    { $count ->
        [one] Hay { $count } aviso más, que puedes ver con { $command }.
       *[other] Hay { $count } avisos más, que puedes ver con { $command }.
    }
check-reported-waiting =
    { $count ->
        [one] Hay { $count } aviso sobre un libro que aún no se ha abierto. Vuelve a comprobarlo en unos instantes.
       *[other] Hay { $count } avisos sobre libros que aún no se han abierto. Vuelve a comprobarlo en unos instantes.
    }
check-copy = Copiar estas líneas
check-copy-failed = El navegador no permitió copiar. Selecciona tú las líneas.
remedy-start = Empezar ahí un capítulo, con el título que elijas:
remedy-join = Unir su capítulo al anterior:
remedy-rename = Dar a su capítulo el título que elijas:
remedy-leave-out = Omitir todo su capítulo:
remedy-ban = No preguntar nunca este fragmento:

## Guess It

gi-card-items =
    { $kind ->
        [word]
            { $count ->
                [one] Wordle, { $number } palabra
               *[other] Wordle, { $number } palabras
            }
       *[sentence]
            { $count ->
                [one] { $number } frase
               *[other] { $number } frases
            }
    }
gi-card-with-audio = { $items }, con audio
gi-card-own =
    { $kind ->
        [word] Wordle, con la palabra de un jugador
       *[sentence] La frase de un jugador
    }
gi-quoted = «{ $text }»

## Guess It: what is wrong with a set or a file

gi-set-no-sentences = Esta colección no tiene ninguna frase que adivinar. Añade al menos una.
gi-set-no-words = Esta colección no tiene ninguna palabra de 4 a 8 letras que adivinar. Añade al menos una.
gi-set-too-many = Esta colección tiene { $items } elementos, y el límite es { $most }. Divídela en varias.
gi-set-long-description = La descripción tiene más de { $most } caracteres. Acórtala.
gi-set-long-wording = Una colección admite { $phrases } textos personalizados de { $length } caracteres cada uno. Acórtalos.
gi-books-no-sentences = Aquí no se encontró ninguna frase corta con palabras comunes. Prueba con un libro más largo, o con uno que separe las palabras con espacios.
gi-books-no-words = Aquí no se encontró ninguna palabra común que adivinar. Las palabras se toman de libros en español, inglés, francés, alemán, italiano, portugués o neerlandés. Prueba con frases o con otro libro.
gi-books-too-little-read = Los capítulos que has leído no dan para este juego. Marca más como leídos en la página de la serie o elige otro libro.
gi-item-left-out = Se omitió «{ $item }»: { $cause }.
gi-audio-left-out = Se omitió el audio de «{ $item }»: { $cause }.
gi-file-not-zip = No es un paquete H5P completo (un archivo ZIP) ni una colección en JSON. Vuelve a descargar la actividad.
gi-file-missing = Al paquete le falta { $file }, así que no contiene ninguna actividad. Descarga la actividad, no su biblioteca.
gi-file-other-library = Es una actividad de tipo { $library }. Solo se puede importar H5P.GuessIt.
gi-file-other-json = Este archivo JSON no es una colección de Guess It. Una colección lleva "format": "{ $format }" y "version": { $version }.
gi-file-newer = Esta colección se guardó con una versión más reciente de Chapter Oracle. Pídela como archivo .h5p o actualiza este sitio.
gi-file-cut-short = A este archivo le falta el final, como cuando se interrumpe una descarga. Vuelve a descargarlo o a exportarlo.
gi-file-damaged = Este archivo está dañado o se modificó después de exportarlo. Vuelve a descargarlo o a exportarlo.
gi-file-malformed = { $file } no se puede leer: { $cause }. Corrígelo o vuelve a exportar la actividad.
gi-file-too-large = { $file } ocupa más de { $mib } MiB. Divide la colección o usa grabaciones más cortas.
gi-the-file = El archivo
gi-the-package = El paquete
gi-the-unpacked-package = El paquete descomprimido
gi-export-missing-audio = La grabación de { $item } ya no está en este navegador. Edita la colección y vuelve a añadirla, o quítala.
gi-export-too-large = El paquete ocuparía más de { $mib } MiB. Divide la colección o usa grabaciones más cortas.
gi-export-failed = No se pudo crear el paquete: { $cause }
gi-clip-too-large = Una grabación puede ocupar { $mib } MiB como máximo. Haz una más corta.
gi-clip-not-audio = No es un audio MP3, M4A, Ogg, WAV ni WebM. Conviértelo a uno de esos formatos.

## Guess It: causes. Each is a $cause that follows a colon, and has no full stop.

gi-cause-empty = no tiene nada que adivinar
gi-cause-not-a-word = una palabra debe tener de 4 a 8 letras, y solo letras
gi-cause-too-long = una frase puede tener { $most } caracteres como máximo
gi-cause-tip-too-long = una pista puede tener { $most } caracteres como máximo
gi-cause-columns = tiene más columnas que las del texto y la pista
gi-cause-needs-package = solo puede ir en un archivo .h5p
gi-cause-on-another-site = está en otro sitio web
gi-cause-outside-content = está fuera de la carpeta de contenido del paquete
gi-cause-not-audio = no es MP3, M4A, Ogg, WAV ni WebM
gi-cause-missing = no está en el paquete
gi-cause-damaged = está dañado
gi-cause-too-large = es demasiado grande
gi-cause-no-library = no indica ninguna mainLibrary
gi-cause-locked = está dañado o protegido con contraseña
gi-cause-not-an-object = no es un objeto JSON

## Guess It: what an H5P host drops or changes

gi-host-needs-version = Esta colección necesita la versión { $version } o una posterior. Con una anterior, algunas cosas no funcionarán.
gi-host-words =
    { $count ->
        [one] La plataforma dejará vacía la palabra «{ $first }». Solo admite de la A a la Z y, desde la versión 1.6, los acentos de Europa occidental.
       *[other] La plataforma dejará vacías { $count } palabras, como «{ $first }». Solo admite de la A a la Z y, desde la versión 1.6, los acentos de Europa occidental.
    }
gi-host-tries = La plataforma dará { $there } intentos, no { $here }. Admite 6, 8, 10, etc.
gi-host-help = Desde la versión 1.9, la plataforma muestra los huecos de uno en uno en lugar de la solución completa.
gi-host-slashes =
    { $count ->
        [one] La plataforma dividirá «{ $first }» por la barra, y no la mostrará.
       *[other] La plataforma dividirá por las barras { $count } frases, como «{ $first }», y no mostrará las barras.
    }
gi-host-punctuation = La plataforma no puede mostrar los signos de puntuación, así que allí hay que escribirlos.
gi-host-title = El título es demasiado largo para una plataforma H5P. En el archivo queda como «{ $title }».
gi-host-language = El código de idioma es demasiado largo para una plataforma H5P. En el archivo queda como «{ $tag }».

## Guess It: why a result wasn't sent

gi-result-invalid =
    No se puede enviar el resultado porque { $field ->
        [name] el nombre no es válido
        [learner-id] el identificador de estudiante no es válido
        [activity] la actividad no es válida
        [title] el título no es válido
        [score-label] la etiqueta de la puntuación no es válida
        [score] la puntuación no es válida
        [list] la lista no es válida
       *[other] el campo { $field } no es válido
    }. Recarga la página y vuelve a intentarlo.
gi-result-missing = El resultado de { $name } en «{ $title }» no se envió.
gi-result-kept = { $cause } Queda en este dispositivo y se enviará automáticamente.
gi-result-unwanted = Este sitio no recibe resultados. Descarga el resumen.
gi-result-too-many = Han llegado demasiados resultados desde esta dirección. Vuelve a intentarlo en { $seconds } s.
gi-result-queue-full = Hay demasiados resultados en espera para el registro de aprendizaje. Descarga el resumen y avisa al administrador del sitio.
gi-result-store-failed = El sitio no puede guardar resultados ahora. Inténtalo más tarde o descarga el resumen.

## Guess It: the front page

gi-lede = Descubre una frase o una palabra oculta, letra a letra.
gi-ready = Listas para jugar
gi-from-books = Con los libros
gi-no-books = La biblioteca aún no tiene libros.
gi-series = Serie
gi-book = Libro
gi-any-book = Cualquiera
gi-no-spoilers = Sin spoilers: los juegos se limitan a los capítulos que has leído.
gi-play-sentences = Adivinar frases
gi-play-wordle = Jugar a Wordle
gi-together = En grupo, con un dispositivo
gi-together-about = Una persona escribe y las demás adivinan.
gi-own-sentence = Tu propia frase
gi-own-word = Tu propia palabra
gi-your-sets = Tus colecciones
gi-your-sets-empty = Las colecciones que crees o importes se quedan en este navegador.
gi-export-advice = El botón «Exportar» de cada colección la guarda en un archivo.
gi-write = Crear una colección
gi-import = Importar un archivo .h5p
gi-edit = Editar
gi-export = Exportar
gi-delete = Eliminar
gi-delete-question = ¿Eliminar esta colección?
gi-delete-warning = «{ $title }» y su audio desaparecerán de este navegador.
gi-deleted = Se eliminó «{ $title }».
gi-discarded = Se descartaron tus cambios.
gi-drafts =
    { $count ->
        [one] Tienes un borrador sin guardar:
       *[other] Tienes borradores sin guardar:
    }
gi-draft-untitled = Colección sin título
gi-deleted-elsewhere = Esta colección se eliminó en otra pestaña.
gi-edit-named = Editar { $title }
gi-export-named = Exportar { $title }
gi-delete-named = Eliminar { $title }
gi-imported = Se importó «{ $title }».
gi-not-imported = No se importó { $file }. { $cause }
gi-unreadable = Una colección ilegible
gi-unreadable-why = Los datos guardados de esta colección no se pueden leer, y se han dejado como estaban. { $cause }
gi-more-left-out =
    { $count ->
        [one] Se omitió { $count } elemento más.
       *[other] Se omitieron { $count } elementos más.
    }

## Guess It: around a game

gi-no-such-set = Esa colección no está en este sitio. Puede que su archivo haya cambiado de nombre o que lo hayan retirado.
gi-set-elsewhere = Esta colección no está en este navegador. Para pasarle una a alguien, usa su botón «Compartir» y no esta dirección.
gi-no-such-series = Esa serie no está en la biblioteca. Elige otra.
gi-back = Todos los juegos
gi-share = Compartir
gi-share-heading = Comparte esta colección
gi-share-silent = Un enlace no puede llevar audio, así que con este se juega sin él. El archivo lo incluye todo.
gi-export-h5p = Exportar .h5p
gi-exported = Se exportó «{ $title }» para la versión { $version } del Guess It de H5P. Algunas plataformas solo lo aceptan si tienen esa misma versión.
gi-export-again = Volver a exportar
gi-host-version = Versión de tu plataforma H5P
gi-host-version-any = No la sé
gi-started-over = La partida empezó de nuevo.
gi-keep = Añadir a mis colecciones

## Guess It: the editor

gi-edit-heading = Editar una colección
gi-edit-is-draft = Este es tu borrador sin guardar.
gi-edit-draft-kept = Tu borrador se conserva en este navegador.
gi-edit-moved = Esta colección también se modificó en otra pestaña. Para que no se pierda nada, lo que ves aquí es ahora un borrador aparte.
gi-edit-save = Guardar
gi-edit-preview = Vista previa
gi-edit-preview-notice = Es una vista previa. No se guarda ni se envía nada.
gi-edit-preview-leave = Volver al editor
gi-edit-discard = Descartar cambios
gi-edit-discard-question = ¿Descartar tus cambios?
gi-edit-discard-warning = Se deshará todo lo que hiciste desde la última vez que se guardó la colección.
gi-edit-discard-confirm = Descartar
gi-edit-bad-item =
    { $kind ->
        [word] No se puede jugar con la palabra { $number }: { $cause }.
       *[sentence] No se puede jugar con la frase { $number }: { $cause }.
    }
gi-edit-title = Título
gi-edit-description = Descripción
gi-edit-kind = Tipo
gi-edit-kind-sentences = Frases
gi-edit-kind-wordle = Wordle
gi-edit-source = Las respuestas salen de
gi-edit-source-list = Mi lista
gi-edit-source-player = Un jugador, que escribe una
gi-edit-drops-list = Si guardas así la colección, se perderá su lista.
gi-edit-language = Idioma
gi-edit-language-name =
    { $tag ->
        [ar] Árabe
        [ca] Catalán
        [hr] Croata
        [cs] Checo
        [da] Danés
        [nl] Neerlandés
        [en] Inglés
        [eo] Esperanto
        [et] Estonio
        [fi] Finés
        [fr] Francés
        [de] Alemán
        [el] Griego
        [he] Hebreo
        [hu] Húngaro
        [is] Islandés
        [ga] Irlandés
        [it] Italiano
        [lv] Letón
        [lt] Lituano
        [no] Noruego
        [fa] Persa
        [pl] Polaco
        [pt] Portugués
        [ro] Rumano
        [ru] Ruso
        [sk] Eslovaco
        [sl] Esloveno
        [es] Español
        [sv] Sueco
        [tr] Turco
        [uk] Ucraniano
        [cy] Galés
       *[und] Otro idioma
    }

## Guess It: the editor's list

gi-items-heading =
    { $kind ->
        [word] Palabras
       *[sentence] Frases
    }
gi-items-advice =
    { $kind ->
        [word] Una palabra tiene de 4 a 8 letras.
       *[sentence] Cada palabra es un hueco. Las barras dividen una palabra en varios: in/olvid/able. Si quieres que haya que escribir la barra, pon y\/o.
    }
gi-items-add =
    { $kind ->
        [word] Añadir una palabra
       *[sentence] Añadir una frase
    }
gi-items-place = { $first } a { $last } de { $total }
gi-items-first = Primera
gi-items-previous = Anterior
gi-items-next = Siguiente
gi-items-last = Última
gi-item-tip = Pista
gi-item-audio = Audio
gi-item-has-audio = Audio ✓
gi-item-remove = Quitar
gi-item =
    { $kind ->
        [word] Palabra { $number }
       *[sentence] Frase { $number }
    }
gi-item-tip-label =
    { $kind ->
        [word] Pista de la palabra { $number }
       *[sentence] Pista de la frase { $number }
    }
gi-item-audio-label =
    { $kind ->
        [word] Audio de la palabra { $number }
       *[sentence] Audio de la frase { $number }
    }
gi-item-up =
    { $kind ->
        [word] Subir la palabra { $number }
       *[sentence] Subir la frase { $number }
    }
gi-item-down =
    { $kind ->
        [word] Bajar la palabra { $number }
       *[sentence] Bajar la frase { $number }
    }
gi-item-remove-label =
    { $kind ->
        [word] Quitar la palabra { $number }
       *[sentence] Quitar la frase { $number }
    }
gi-item-fault = No se puede jugar con esto: { $cause }.
gi-item-removed =
    { $kind ->
        [word] Se quitó la palabra { $number }.
       *[sentence] Se quitó la frase { $number }.
    }
gi-item-divided = Las barras dividen las palabras, así que esto se lee «{ $text }».
gi-item-keep-slashes = Conservar las barras
gi-paste = Pegar una lista
gi-paste-advice = Una por línea. La pista puede ir tras un tabulador, como al copiar dos columnas de una hoja de cálculo.
gi-paste-add = Añadir a la lista
gi-paste-added =
    { $kind ->
        [word]
            { $count ->
                [one] Se añadió { $count } palabra.
               *[other] Se añadieron { $count } palabras.
            }
       *[sentence]
            { $count ->
                [one] Se añadió { $count } frase.
               *[other] Se añadieron { $count } frases.
            }
    }
gi-paste-will-add = Por añadir: { $count }
gi-paste-more = Y { $count } más.
gi-paste-tips = Pistas
gi-paste-left-out = Se omite
gi-paste-separator = La pista va tras
gi-paste-tab = Un tabulador
gi-paste-comma = Una coma
gi-paste-semicolon = Un punto y coma
gi-paste-dash = Un guion
gi-paste-tip-first = La pista está en la primera columna
gi-paste-keep-headings = Conservar las primeras líneas: no son encabezados
gi-paste-keep-marks = Conservar los números y las viñetas
gi-paste-waiting = El texto que pegaste aún no está en la lista. Pulsa «Añadir a la lista» o vacía el cuadro.
gi-paste-heading = Se omite «{ $line }» por ser un encabezado.
gi-paste-column = Se omite la columna «{ $name }».
gi-paste-list-marks = Se omiten los números y las viñetas al principio de línea.
gi-paste-bad-line = «{ $line }»: { $cause }.
gi-paste-left =
    { $count ->
        [one] Queda { $count } línea en el cuadro para que la corrijas.
       *[other] Quedan { $count } líneas en el cuadro para que las corrijas.
    }

## Guess It: an item's audio

gi-clip-none = Aún no hay audio.
gi-clip-choose = Elegir un archivo
gi-clip-record = Grabar
gi-clip-stop = Parar la grabación
gi-clip-elapsed = Tiempo grabado
gi-clip-remove = Quitar el audio
gi-clip-removed = Se quitó el audio anterior.
gi-clip-done = Listo
gi-clip-needs-https = Los navegadores solo permiten usar el micrófono con HTTPS. Graba con otra app y elige el archivo.
gi-clip-no-microphone = No se puede usar el micrófono. Comprueba que hay uno y dale permiso a este sitio.
gi-clip-silent = No se grabó nada. Vuelve a intentarlo.

## Guess It: a set's settings

gi-settings = Ajustes
gi-setting-case = Distinguir mayúsculas
gi-setting-punctuation = Mostrar los signos de puntuación, para que solo haya que escribir las palabras
gi-setting-random = Jugar en orden aleatorio
gi-setting-audio = El audio se puede escuchar desde el principio
gi-setting-count = El jugador elige cuántas quiere jugar
gi-setting-blanks = El jugador elige el número de huecos
gi-setting-length = El jugador elige la longitud de la palabra
gi-setting-list = Mostrar la lista de frases terminadas
gi-setting-listed-words = Solo se admiten palabras de la lista
gi-setting-tries = Intentos por palabra
gi-setting-aid = Quien se atasque puede
gi-aid-none = Seguir intentándolo
gi-aid-help = Pedir ayuda con un hueco
gi-aid-solution = Ver la solución completa
gi-aid-end = Terminar la partida
gi-setting-aid-round = Tras la ronda
gi-setting-extras = La lista de terminadas ofrece
gi-extras-none = Ningún botón
gi-extras-tip = La pista
gi-extras-audio = El audio
gi-extras-both = La pista y el audio
gi-wording = Textos personalizados para botones y mensajes
gi-wording-advice = Lo que escribas sustituye al texto de arriba. Conserva las palabras que empiezan por @ o por dos puntos: se rellenan solas.

## Study: books, and what can be wrong with one

study-summary =
    { $tasks ->
        [one] { $task_digits } ejercicio
       *[other] { $task_digits } ejercicios
    } en { $chapters ->
        [one] { $chapter_digits } capítulo
       *[other] { $chapter_digits } capítulos
    }
study-task-count =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
study-no-name = El libro no tiene nombre. Ponle uno.
study-long-name = El nombre del libro tiene más de { $max } caracteres. Acórtalo.
study-bad-cover = La portada no es una dirección web. Indica una que empiece por https:// o http://, o ninguna.
study-bad-source = La fuente no es una dirección web. Indica una que empiece por https:// o http://, o ninguna.
study-no-chapters = El libro no tiene capítulos. Añade al menos uno.
study-too-many-chapters = El libro tiene más de { $max } capítulos. Divídelo en tomos.
study-no-title = El capítulo { $chapter } no tiene título. Ponle uno.
study-long-title = El título del capítulo { $chapter } tiene más de { $max } caracteres. Acórtalo.
study-bad-count = El capítulo { $chapter } necesita un número entero de ejercicios, de 0 a { $max }.
study-too-many-tasks = El libro tiene más de { $max } ejercicios. Divídelo en tomos.

## Study: book files

study-file-too-large = El archivo ocupa más de { $max } MiB, demasiado para ser el de un libro. Elige el archivo .json exportado.
study-file-empty = El archivo está vacío. Vuelve a exportar el libro.
study-file-not-json = El archivo no es JSON: { $detail }. Corrígelo o vuelve a exportar el libro.
study-json-mistake = tiene un error en la línea { $line }, columna { $column }
study-file-not-an-object = El archivo contiene JSON, pero no un objeto como el de un libro. Elige el archivo de un solo libro exportado.
study-file-no-task-list = El capítulo { $chapter } no tiene la lista "tasks". Añádela, aunque esté vacía: [].
study-file-cover-left-out = Se omitió la portada porque no es una dirección http ni https.
study-file-source-left-out = Se omitió la fuente porque no es una dirección http ni https.
slumper-bad-key = «{ $key }»: { $detail }
slumper-bad-book = libro { $number }: { $why }
slumper-damaged = Esta copia de los datos de Slumper está dañada ({ $detail }). Vuelve a copiarlos de Slumper.
slumper-imported =
    Se importaron de Slumper { $books ->
        [one] { $books } libro
       *[other] { $books } libros
    } y { $tasks ->
        [one] { $tasks } ejercicio resuelto
       *[other] { $tasks } ejercicios resueltos
    }. Mira en «Tus libros».
slumper-note = «{ $book }»: { $note }
slumper-built-in = «{ $book }» viene incluido en Slumper, así que se queda allí con su progreso.
study-merged-under-another-name = «{ $book }» tiene en el archivo otros capítulos que aquí, así que el del archivo se añadió como «{ $added }». Quita el que no necesites.

## Study: storage

study-store-full = El almacenamiento de este navegador está lleno, así que el último cambio no se guardó. Quita algún libro que no necesites.
study-progress-damaged = No se puede leer tu progreso en «{ $book }» porque los datos guardados están dañados. Empieza de cero para volver a guardarlo.
study-progress-newer = No se puede leer tu progreso en «{ $book }» porque lo guardó una versión más reciente de este sitio. Prueba a recargar la página.
study-library-damaged = No se puede leer tu biblioteca personal porque los datos guardados están dañados. Empieza de cero para volver a guardarla.
study-library-newer = No se puede leer tu biblioteca personal porque la guardó una versión más reciente de este sitio. Prueba a recargar la página.
study-download-data = Descargar los datos
study-afresh = Empezar de cero
study-afresh-title = ¿Empezar de cero?
study-afresh-confirm = Borrar y empezar de cero
study-afresh-unreadable = Se borrarán los datos que no se pueden leer. Todo lo demás se conserva.
study-afresh-done = Se borraron los datos guardados.
study-afresh-all = Se borrarán todos tus libros de Estudio y tu progreso. Expórtalos antes.

## Study: the drawing page

study-chosen-finished = Terminaste los capítulos marcados. Marca otro o empieza otra vuelta.
study-nothing-ticked = No hay nada marcado. Marca un capítulo del que sacar ejercicios.
study-book-empty = El libro está terminado: no tiene ejercicios.
study-book-finished = Terminaste el libro. ¡Bien hecho!
study-book = Libro
study-edit-books = Editar libros
study-timed-title = { $time } · Estudio
study-built-in-stale = Puede que los libros incluidos no estén al día. { $why }
study-personal-book = { $book } (personal)
study-get-book = Conseguir el libro
study-your-task = Tu ejercicio
study-go-again = Otra vuelta
study-randomize = Otro al azar
study-complete = Resuelto
study-reset = Reiniciar
study-reset-title = ¿Reiniciar este libro?
study-reset-loss =
    { $count ->
        [one] Se olvidará { $count } ejercicio resuelto de «{ $book }».
       *[other] Se olvidarán { $count } ejercicios resueltos de «{ $book }».
    }
study-before-task = Ejercicio
study-undo = Deshacer
study-undo-task = Deshacer { $task }
study-completed = { $task } resuelto
study-undo-reset = Deshacer el reinicio
study-undo-go-again = Deshacer «Otra vuelta»
study-chapters = Capítulos
study-tick-all = Todos
study-tick-none = Ninguno
study-only-chapters = Solo los capítulos
study-range-example = 1-5, 8
study-tick = Marcar
study-chapter-box = Capítulo { $number }: { $title }
study-range-empty = Indica qué capítulos marcar, por ejemplo 1-5, 8.
study-range-unreadable = «{ $text }» no es un capítulo ni un intervalo de capítulos. Escríbelos así: 1-5, 8.
study-range-no-such-chapter = No existe el capítulo { $number }. Los de este libro van del 1 al { $last }.
study-range-no-such-number = «{ $text }» no es un número de este libro ni un intervalo. Sus números van de { $first } a { $last }.
study-progress = Progreso
study-whole-book = Todo el libro
study-no-tasks = sin ejercicios
study-done-in-book =
    { $count ->
        [one] { $done } de { $count } ejercicio
       *[other] { $done } de { $count } ejercicios
    }
study-done-in-chapter = { $done } de { $tasks }
study-task-box = Ejercicio { $task }
study-task-boxes = Resueltos en { $chapter }
study-intro-title = Practica con tu libro de texto
study-intro = Estudio elige un ejercicio. Hazlo con tu libro y pulsa «Resuelto», o «Me costó» para que vuelva otro día. Añade tu propio curso en «Editar libros».

## Study: tasks that come back, the exam, and mixing books

study-struggled = Me costó
study-struggled-news =
    { $days ->
        [one] { $task } vuelve mañana
       *[other] { $task } vuelve en { $days } días
    }
study-struggled-before = Este ya te costó antes.
study-all-waiting = Eso es todo por hoy. Los ejercicios que te costaron volverán otro día.
study-reset-struggles = También se olvidarán los ejercicios que te costaron.
study-coming-back = Para repasar
study-due-count =
    { $count ->
        [0] Hoy no toca ninguno
        [one] Hoy toca { $count } ejercicio
       *[other] Hoy tocan { $count } ejercicios
    }
study-due-in =
    { $days ->
        [0] toca hoy
        [one] mañana
       *[other] en { $days } días
    }
study-try = Hacer ahora
study-try-named = Hacer ahora: { $task }, { $title }
study-in-book = { $title } ({ $book })
study-show-all = Ver los { $count }
study-exam = Examen
study-exam-date = Fecha del examen
study-exam-set = Fijar
study-exam-remove = Quitar la fecha
study-exam-removed = Se quitó la fecha de examen de «{ $book }».
study-exam-hint = Indica la fecha de tu examen de «{ $book }» y Estudio te dirá cuántos ejercicios hacer al día.
study-exam-refused = Indica una fecha completa, de hoy en adelante.
study-exam-over = La fecha del examen ya pasó. Fija otra o quítala.
study-exam-ready = No quedan ejercicios en los capítulos marcados.
study-exam-today =
    { $left ->
        [one] El examen es hoy y queda { $left } ejercicio.
       *[other] El examen es hoy y quedan { $left } ejercicios.
    }
study-exam-pace =
    { $days ->
        [one] El examen es mañana.
       *[other] Faltan { $days } días para el examen.
    } { $left ->
        [one] Queda { $left } ejercicio en los capítulos marcados.
       *[other] Quedan { $left } ejercicios en los capítulos marcados.
    } Haz { $count } al día.
study-today = Hoy: { $done } de { $goal }
study-today-met = Hoy: { $done } de { $goal }. Ya cumpliste por hoy.
study-mix = Mezclar varios libros
study-mixing = Mezcla de { $count } libros
study-mix-how = Cada ejercicio sale de uno de los libros marcados. Cada libro conserva sus capítulos, su progreso y su fecha de examen.

## Study: the timer and the volume

study-timer = Temporizador
study-timer-seconds = Segundos por ejercicio
study-timer-left = Tiempo restante
study-timer-unit = s
study-timer-refused = Indica segundos enteros, de { $min } a { $max }.
study-timer-over = Se acabó el tiempo.
study-timer-over-title = { $time } Se acabó el tiempo
study-volume = Volumen
study-volume-keys = Teclas del volumen
study-volume-percent = { $percent } %
study-louder = Subir
study-softer = Bajar
study-digit-keys = 1 a 9
study-digit-volumes = Del 10 % al 90 %
study-mute = Silenciar o restablecer
study-escape-key = Esc
study-close-slider = Cerrar el control

## Study: the editor

study-edit-lede = De un libro, Estudio solo necesita los capítulos y cuántos ejercicios tiene cada uno.
study-edit-loading = Abriendo tus libros…
study-keep = Conserva tu trabajo
study-save-replaces = Al guardar, se sustituye tu libro con este nombre. Cada capítulo conserva su progreso.
study-would-drop =
    { $count ->
        [one] Se perderá { $count } ejercicio resuelto, que no tiene lugar en los nuevos capítulos.
       *[other] Se perderán { $count } ejercicios resueltos, que no tienen lugar en los nuevos capítulos.
    }
study-new-name = «Renombrar» le pone este nombre a «{ $book }» y conserva su progreso. «Duplicar» crea otro libro, sin progreso.
study-rename = Renombrar
study-duplicate = Duplicar
study-replaced = Se sobrescribió «{ $book }».
study-renamed = Se cambió el nombre de «{ $book }».
study-dropped =
    { $count ->
        [one] Guardado. Se perdió { $count } ejercicio resuelto.
       *[other] Guardado. Se perdieron { $count } ejercicios resueltos.
    }
study-restored = Se recuperó «{ $book }», con su progreso.
study-caught-up = Este libro se modificó en otra pestaña. El formulario ya incluye también esos cambios.
study-drafts = Sin guardar en otras pestañas
study-draft-unnamed = Libro sin nombre
study-draft-open = Continuar
study-draft-open-named = Continuar con { $book }
study-draft-remove-named = Quitar el borrador de { $book }
study-draft-removed = Se quitó el borrador de «{ $book }».
study-form-replaced = Se sustituyó lo que tenías sin guardar en el formulario.
study-row-removed = Se quitó «{ $title }».
study-untitled-row-removed = Se quitó un capítulo sin título.
study-first-tasks = El primer ejercicio de cada fila se llama así: { $tasks }.
study-numbers-hint = Para usar la numeración del libro, ponla al principio de los títulos: «3.2 Límites», «0. Fundamentos», «A. Demostraciones».
study-study-now = Estudiarlo ahora
study-name = Nombre
study-cover = Dirección de la imagen de portada (opcional)
study-source = Dirección de la fuente del libro (opcional)
study-save = Guardar
study-export = Exportar
study-clear = Vaciar
study-keep-why = Tus libros y tu progreso solo están en este navegador, y se pierden si borras sus datos. Exporta un libro o llévatelo todo. También puedes traer { $slumper }.
study-keep-slumper = tu progreso de Slumper
study-form-cleared = El formulario está vacío.
study-form-restored = El formulario vuelve a estar como antes.
study-saved = Se guardó «{ $book }», con { $summary }.
study-exported = Se exportó «{ $book }» como { $file }.
study-several-faults = { $first } Los demás errores están señalados en el formulario.
study-column-number = Fila
study-column-chapter = Capítulo
study-column-tasks = Ejerc.
study-add-row = Añadir un capítulo
study-hide-rows = Ocultar los capítulos sin ejercicios
study-rows-hidden =
    { $count ->
        [one] { $count } capítulo oculto
       *[other] { $count } capítulos ocultos
    }
study-row-position = Posición del capítulo { $number }
study-row-title = Título del capítulo { $number }
study-row-tasks = Ejercicios del capítulo { $number }
study-row-remove = Quitar el capítulo { $number }

## Study: the exercises that were set

study-lists = Escribir los ejercicios asignados
study-list-example = 1–35 impares, 42, 50a
study-lists-hint = Indica en cada capítulo una cantidad, como 20, o los ejercicios asignados, como 1–35 impares, 42, 50a.
study-list-understood =
    { $count ->
        [one] { $count } ejercicio: { $tasks }
       *[other] { $count } ejercicios: { $tasks }
    }
study-list-unreadable = No se entiende «{ $text }». Indica una cantidad, o ejercicios como en 1–35 impares, 42, 50a.
study-list-dotted = «{ $text }» no es un número entero. Pon el número de la sección al principio del título, y aquí, solo los ejercicios.
study-list-backwards = «{ $text }» va al revés. Pon primero el número menor.
study-list-not-in-list = «{ $text }» excluye algo que no está en la lista. Pon «excepto» después de todos los ejercicios asignados.
study-list-count-or-exercise = Escribe { $number } para esa cantidad de ejercicios, o #{ $number } para ese ejercicio en concreto.
study-list-empty = Aquí no hay ningún ejercicio. Indica una cantidad, o ejercicios como en 1–35 impares, 42, 50a.
study-list-too-long = La lista tiene más de { $max } caracteres. Usa intervalos o repártela en dos filas.
study-list-too-many = La lista tiene más de { $max } ejercicios. Repártela en dos filas.
study-list-in-row = Capítulo { $chapter }: { $why }
study-export-numbers = Slumper no admite la numeración del libro. La muestra en los títulos y nombra los ejercicios por su fila.
study-export-lists = Slumper no admite los ejercicios asignados. Muestra cada lista en su título y cuenta desde 1: en «{ $title }», hasta { $count }. Si importas el archivo aquí, recuperas las listas.
study-export-course = Slumper no admite los ejercicios que te costaron ni la fecha del examen, así que no van en el archivo. «Copia de seguridad y traslado» sí los conserva.

## Study: filling the form from a file or pasted contents

study-import = Importar
study-from-ebook = Títulos de un EPUB
study-paste = Pegar un índice
study-paste-title = Pega el índice de un libro
study-paste-field = Un capítulo por línea, con o sin cantidad
study-paste-are-pages = Los números son páginas
study-paste-append = Añadir al final
study-paste-may-be-pages = Estos números siempre van en aumento. Si son páginas y no cantidades, indícalo abajo.
study-paste-example =
    1. Ondas ..... 12
    2. Lentes ..... 30
study-paste-replace = Sustituir los capítulos
study-paste-put = Pasar al formulario
study-found =
    { $count ->
        [one] Se encontró { $count } capítulo:
       *[other] Se encontraron { $count } capítulos:
    }
study-found-list = Capítulos encontrados
study-filled-with-counts =
    { $count ->
        [one] Se pasó { $count } capítulo al formulario. Revísalo y guarda.
       *[other] Se pasaron { $count } capítulos al formulario. Revísalos y guarda.
    }
study-filled-without-counts =
    { $count ->
        [one] Se pasó { $count } capítulo al formulario. Indica sus ejercicios y guarda.
       *[other] Se pasaron { $count } capítulos al formulario. Indica sus ejercicios y guarda.
    }
study-fillers-added =
    { $count ->
        [one] Se añadió { $count } capítulo sin ejercicios para mantener la numeración.
       *[other] Se añadieron { $count } capítulos sin ejercicios para mantener la numeración.
    }
study-filler-title = Capítulo { $number }
study-example-calculus = Ejemplo: Iniciación al cálculo
study-example-functions = Las funciones y sus gráficas
study-example-limits = Límites
study-example-derivative = La derivada
study-example-interlude = Interludio: una disputa por la autoría
study-example-extremes = Lo más alto, lo más bajo, lo más rápido
study-example-integral = La integral
study-example-areas = Áreas y volúmenes
study-example-series = Series
study-example-scales = Ejemplo: Doce escalas
study-example-major-scales = Las escalas mayores, por el círculo de quintas
study-imported = «{ $book }» está en el formulario, con { $summary }. Guárdalo para conservarlo.
study-not-imported = No se puede importar { $file }. { $why }
study-not-a-book = No es el archivo de un solo libro. Si viene de «Copia de seguridad y traslado», impórtalo en esa página.
study-opening-ebook = Abriendo { $file }…
study-ebook-unusable = No se puede usar { $file }. { $why }
study-contents-empty = En este texto no hay ningún capítulo. Pega un capítulo por línea.
study-contents-too-long = Son más de { $max } capítulos, el máximo de un libro. Pega solo el índice.
study-contents-heading = Se omitió «{ $line }» por ser un encabezado.
study-contents-sum = Se omitió «{ $line }» por ser un total.
study-contents-uncounted = No se encontró la cantidad en { $some } de las { $all } líneas, empezando por «{ $first }».
study-contents-sections = Se omitieron las secciones, como «{ $first }». Para sacar ejercicios de las secciones, pégalas sin sus capítulos.
study-contents-several-numbers = Algunas líneas tienen varios números tras el título. Se tomó el primero como cantidad.
study-contents-counts-first = Los números que preceden a los títulos se tomaron como cantidades.
study-contents-unnumbered = Hay líneas sin número, como «{ $first }». Las demás conservan el suyo.
study-contents-column = Se omitió la columna «{ $name }».
study-contents-years = Los números que parecen años se quedan en el título, como en «{ $first }».
study-contents-joined =
    { $count ->
        [one] Se unió el número de { $count } capítulo al título de la línea siguiente.
       *[other] Se unieron los números de { $count } capítulos a los títulos de las líneas siguientes.
    }

## Study: the personal library

study-your-books = Tus libros
study-no-books = Aún no tienes libros propios.
study-remove-all = Quitar todos
study-remove = Quitar
study-remove-loss = También se pierde el progreso.
study-share-title = Comparte este libro
study-share-file = «Exportar» guarda el mismo índice en un archivo.
study-suggest-title = Propón este libro
study-suggest-host = quien administra este sitio
study-suggest-message = Mensaje
study-edit = Editar
study-share = Compartir
study-suggest = Proponer
study-edit-named = Editar { $book }
study-export-named = Exportar { $book }
study-share-named = Compartir { $book }
study-suggest-named = Proponer { $book }
study-remove-named = Quitar { $book }
study-editing = «{ $book }» está en el formulario.
study-remove-title = ¿Quitar «{ $book }»?
study-removed = Se quitó «{ $book }».
study-remove-all-title =
    { $count ->
        [one] ¿Quitar tu libro?
       *[other] ¿Quitar tus { $count } libros?
    }
study-removed-all =
    { $count ->
        [one] Se quitó tu libro.
       *[other] Se quitaron tus { $count } libros.
    }
study-share-what = El enlace contiene el índice de «{ $book }», pero nada de tu progreso.
study-suggest-how = Un libro solo se incluye para todos si lo autoriza el titular de sus derechos. Comprueba que no está en { $list } y envía este mensaje a { $host }. No envíes el libro ni su índice.
study-suggest-list = la lista de libros rechazados del manual
study-suggest-draft =
    Título: { $book }
    ISBN o enlace: { $source }
    Curso:{ " " }
    Motivo (opcional):{ " " }

## Study: the page that a shared link opens

study-shared-title = Un libro compartido
study-shared-loading = Abriendo el enlace…
study-shared-nothing = Este enlace no contiene ningún libro
study-shared-leave = Ir a Estudio
study-shared-eyebrow = Compartido contigo
study-shared-replaces = Ya tienes un libro con este nombre. Este lo sustituye, y cada capítulo conserva su progreso.
study-shared-replace = Sustituir mi libro
study-shared-add = Añadir a mis libros
study-shared-cover = Su portada se descargará de { $address }
study-shared-unusable = El libro de este enlace no se puede usar. Pide a quien te lo envió que lo corrija. { $why }

## Storage

storage-blocked = Este navegador bloquea el almacenamiento, así que lo que hagas aquí se perderá al recargar o salir. Para conservarlo, permite los datos de sitios.
storage-full = El almacenamiento de este navegador está lleno, así que lo que hagas ahora se perderá al recargar o salir. Quita algo que ya no necesites.
storage-unreadable = No se pudo leer algo guardado en este navegador. Se ha apartado, sin borrarlo, y puedes seguir jugando.
storage-sets-full = El almacenamiento de este navegador está lleno, así que no se guardó nada. Exporta y elimina alguna colección que ya no necesites.
storage-sets-blocked = Este navegador no guarda las colecciones de este sitio. Permite los datos de sitios o sal de la navegación privada.

## Files that a player picks or downloads

file-too-large = { $name } supera el límite de { $megabytes } MB. Elige un archivo más pequeño.
file-unreadable = No se puede leer { $name }. Comprueba que sigue en su lugar y vuelve a elegirlo.
file-not-downloaded = El navegador no inició la descarga. Permite las descargas de este sitio.

## Links that hold a book or a set

link-too-long = Es demasiado largo para un enlace. Comparte el archivo.
link-empty = Este enlace no tiene nada después del signo #. Vuelve a pedirlo y cópialo entero.
link-other-kind = Este enlace es para otra página. Vuelve a pedirlo.
link-newer = Este enlace se creó con una versión más reciente de Chapter Oracle. Pide el archivo, o pide al administrador que actualice el sitio.
link-damaged = Este enlace se cortó o se alteró por el camino. Vuelve a pedirlo y cópialo entero.

## Back up or move your data: the page

transfer-lede = Tus puntuaciones, tus colecciones y tu progreso solo se guardan en este navegador. Expórtalos a un archivo para tener una copia de seguridad o importarlos en otro dispositivo.
transfer-loading = Buscando en este navegador…
transfer-here = En este navegador
transfer-export = Exportar todo
transfer-elsewhere = Desde otro navegador
transfer-how-merged = Qué cambia al importar
transfer-import = Importar un archivo
transfer-export-what = El archivo también incluye tu nombre, tus ajustes y los enlaces privados de las tareas que hayas asignado. Nunca incluye el texto de tus propios libros: añádelos de nuevo en el otro dispositivo y recuperarás sus puntuaciones.
transfer-import-what = Al importar, los datos se suman a los que ya hay y no se quita nada. De dos récords queda el mejor, y puedes importar dos veces el mismo archivo.
transfer-packing = Creando el archivo…
transfer-unpacking = Leyendo el archivo…
transfer-exported = Se exportó como { $file }.
transfer-imported = Se importó { $file }.
transfer-nothing-new = { $file } no tiene nada nuevo para este navegador.
transfer-nothing-yet = Aún no hay nada
transfer-gains = Novedades en { $activity }: { $list }.

## Back up or move your data: what a browser holds

tally-best =
    { $count ->
        [one] { $count } récord
       *[other] { $count } récords
    }
tally-run =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
tally-waiting-score =
    { $count ->
        [one] { $count } puntuación pendiente de envío
       *[other] { $count } puntuaciones pendientes de envío
    }
tally-daily =
    { $count ->
        [one] { $count } reto diario
       *[other] { $count } retos diarios
    }
tally-challenge =
    { $count ->
        [one] { $count } desafío
       *[other] { $count } desafíos
    }
tally-map =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
tally-reading =
    { $count ->
        [one] { $count } ajuste de «Sin spoilers»
       *[other] { $count } ajustes de «Sin spoilers»
    }
tally-set =
    { $count ->
        [one] { $count } colección
       *[other] { $count } colecciones
    }
tally-draft =
    { $count ->
        [one] { $count } borrador
       *[other] { $count } borradores
    }
tally-recording =
    { $count ->
        [one] { $count } grabación
       *[other] { $count } grabaciones
    }
tally-game =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
tally-book =
    { $count ->
        [one] { $count } libro
       *[other] { $count } libros
    }
tally-task =
    { $count ->
        [one] { $count } ejercicio resuelto
       *[other] { $count } ejercicios resueltos
    }

## Back up or move your data: what was left out or refused

transfer-not-imported = No se importó { $file }, y no ha cambiado nada. { $why }
transfer-not-an-export = No es un archivo exportado desde esta página. Elige el que tiene un nombre que empieza por «chapter-oracle».
transfer-is-study-book = Es un libro de Estudio. Impórtalo en Estudio, en «Editar libros».
transfer-is-guess-it-set = Es una colección de Guess It. Impórtala en Guess It, en «Tus colecciones».
transfer-newer = Se creó con una versión más reciente de Chapter Oracle. Recarga esta página o pide al administrador que actualice el sitio.
transfer-damaged = Está dañado ({ $detail }). Vuelve a exportarlo y copia el archivo entero.
transfer-damage-empty = está vacío
transfer-damage-cut-short = le falta el final, como cuando se interrumpe una descarga
transfer-damage-changed = se modificó después de exportarlo
transfer-full = No cabe en el almacenamiento de este navegador. Quita libros o colecciones que ya no necesites y vuelve a importarlo.
transfer-blocked = Este navegador no guarda datos de este sitio. Permite los datos de sitios o sal de la navegación privada.
transfer-study-unreadable = No se puede leer algo que Estudio guardó en este navegador. Abre Estudio, empieza de cero y vuelve a importar.
transfer-part-unreadable = { $what } del archivo no se puede leer aquí. Recarga esta página o pide al administrador que actualice el sitio.
transfer-part-left-out = { $what } no se puede leer, así que se omitió.
transfer-part-record = El registro «{ $key }»
transfer-part-set = Una colección de Guess It
transfer-part-draft = Un borrador de Guess It
transfer-part-recording = Una grabación de Guess It
transfer-sets-left-out = No se pudieron leer las colecciones de Guess It de este navegador, así que se omitieron.
transfer-too-large = El archivo superaría el límite de { $megabytes } MB. En Guess It, exporta como archivos .h5p las colecciones con más audio y elimínalas.
transfer-both-versions = La colección «{ $title }» es distinta de la que hay aquí, así que ahora tienes las dos versiones.
transfer-draft-left-out = Se omitió el borrador «{ $title }» porque hay otro abierto en su lugar. Para recuperarlo, guarda o descarta ese otro en Guess It y vuelve a importar.

## Live rooms: what the server says

rooms-team-name = Equipo { $number }
rooms-not-a-code = El código de una sala tiene { $length } letras. Mira la pantalla del anfitrión y vuelve a escribirlo.
rooms-no-such-room = Ninguna sala tiene este código. Confírmalo con el anfitrión. Una sala termina cuando su anfitrión la cierra, o tras { $hours } horas sin jugar.
rooms-no-seat = Ya no estás en esta sala. Puedes volver a unirte con su código.
rooms-sign-in = Este sitio tiene contraseña. Inicia sesión o pide al anfitrión de la sala que admita invitados.
rooms-too-many-tries =
    { $seconds ->
        [one] Demasiados intentos desde tu red. Vuelve a probar en { $seconds } segundo.
       *[other] Demasiados intentos desde tu red. Vuelve a probar en { $seconds } segundos.
    }
rooms-too-many-rooms = Este sitio ya tiene el máximo de salas. Cierra alguna que no necesites o inténtalo más tarde.
rooms-too-many-screens = Tienes esta sala abierta en demasiadas pestañas. Sigue en una de ellas o recarga esta.
rooms-full = Esta sala está llena: admite { $most } jugadores. Pide al anfitrión que cree otra.
rooms-locked = El anfitrión ha bloqueado esta sala. Pídele que la desbloquee.
rooms-name-taken = Ya hay alguien con ese nombre en la sala. Elige otro.
rooms-host-only = Eso solo puede hacerlo el anfitrión de la sala.
rooms-no-such-player = Ese jugador ya no está en la sala.
rooms-no-players = Aún no se ha unido nadie. Espera a alguien o juega tú.
rooms-lobby-only = Eso solo se puede cambiar antes de empezar la partida.
rooms-not-over = Termina esta partida antes de empezar otra.
rooms-too-late = Demasiado tarde: la pregunta ya se cerró.
rooms-answered-already = Ya respondiste a esta pregunta.
rooms-bad-passages = Elige entre { $least } y { $most } fragmentos.
rooms-bad-seconds = Elige entre { $least } y { $most } segundos por fragmento.
rooms-bad-teams = En una sala se juega sin equipos, o con entre 2 y { $most }. Elige una de esas opciones.
rooms-no-such-series = El sitio no tiene estos libros. Una sala solo puede usar los libros del sitio, no los de tu dispositivo.
rooms-not-saved = El servidor no pudo guardarlo. Vuelve a intentarlo. Si sigue pasando, puede que su disco esté lleno.
rooms-bad-request = El servidor no entendió la solicitud. Recarga la página y vuelve a intentarlo.

## Live rooms: the headings in the file of results

rooms-csv-rank = Puesto
rooms-csv-name = Nombre
rooms-csv-score = Puntos
rooms-csv-team = Equipo
rooms-csv-team-score = Puntos del equipo
rooms-csv-passage = Fragmento { $number }

## Quiz night: the way in

room-title = Noche de trivia
room-offer = Para jugar en grupo, con una tele y el teléfono de cada uno
room-make = Crear una sala
room-loading = Abriendo la sala…
room-back-to-books = Volver a los libros
room-join-title = Unirse a una partida
room-join-how = Escribe el código que aparece en la pantalla del anfitrión.
room-code = Código de la sala
room-code-send = Continuar
room-other-code = Escribir otro código
room-back-as-host = Volver a la sala { $code } como anfitrión
room-back-as-player = Volver a la sala { $code }
room-door-players =
    { $count ->
        [0] Noche de trivia. Llegas antes que nadie.
        [one] Noche de trivia. Hay un jugador esperando.
       *[other] Noche de trivia. Hay { $count } jugadores esperando.
    }
room-door-begun = La partida ya empezó, pero aún puedes unirte.
room-your-name = Tu nombre
room-join = Unirme
room-joining = Entrando…
room-join-again = Volver a unirme
room-join-as-player = Unirme para jugar
room-sign-in = Iniciar sesión
room-not-hosted-here = Este navegador no es el anfitrión de la sala. Ábrela en el navegador con el que se creó.
room-closed = Esta sala está cerrada.
room-spoilers-title = Ojo, spoilers
room-spoilers = En esta sala pueden salir capítulos que no has leído. Puedes pedir al anfitrión que ponga el límite en un capítulo anterior.
room-play-anyway = Jugar de todos modos
room-leave = Salir de la sala
room-cut-off = Sin conexión. Te guardamos el lugar mientras volvemos a intentarlo…
room-sending-again = { $why } Enviando de nuevo…

## Quiz night: the lobby

room-go-to = Entra en { $address } y escribe
room-join-at = Únete en { $address } con { $code }
room-loopback = Los teléfonos no pueden entrar en esta sala porque el servidor solo responde a esta máquina. Detenlo, vuelve a iniciarlo con { $flag } y regresa a esta página. La sala seguirá aquí.
room-address-unknown = Los teléfonos no pueden usar esta dirección, que significa «esta máquina». Abre el sitio con el nombre o la dirección de red de la máquina y crea la sala desde ahí.
room-guests = Admitir invitados solo con el código, sin la contraseña
room-seconds-each = { $seconds } segundos cada uno
room-not-all-chapters = Hasta un capítulo elegido
room-speed-counts = La rapidez cuenta
room-here =
    { $count ->
        [0] Esperando jugadores
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
room-here-locked =
    { $count ->
        [one] { $count } jugador. La sala está bloqueada.
       *[other] { $count } jugadores. La sala está bloqueada.
    }
room-and-more = y { $count } más
room-welcome = Ya estás dentro, { $name }
room-starts-soon = El anfitrión dará comienzo a la partida.
room-how-to-play = Lee cada fragmento y marca en qué parte del libro crees que está. Cuanto más te acerques, más puntos ganas.
room-your-team = Tu equipo

## Quiz night: the game

room-passage = Fragmento { $number } de { $length }
room-where-is-it = ¿De dónde es esto?
room-answered = Respuestas: { $answered } de { $players }
room-pin-on-its-way = Enviando tu respuesta…
room-pin-is-in = Respuesta recibida
room-waiting-for-others = Verás la solución cuando todos hayan respondido o se acabe el tiempo.
room-truth-spoken = Era { $chapter }, en { $book }.
room-it-was-here = Estaba aquí
room-name-and-others = { $name } y { $count } más
room-found =
    { $count ->
        [0] Nadie acertó el capítulo
        [one] { $count } de { $players } acertó el capítulo
       *[other] { $count } de { $players } acertaron el capítulo
    }
room-gained = +{ $points }
room-speed-bonus-won = Más { $points } por rapidez.
room-your-place = Estás en el puesto { $rank } de { $players }.
room-your-score = Conseguiste { $points }.
room-host-moves-on = Esperando a que el anfitrión continúe.
room-moving-on =
    { $seconds ->
        [one] Seguimos en { $seconds } segundo
       *[other] Seguimos en { $seconds } segundos
    }
room-standings = Clasificación tras { $number } de { $length }
room-teams-by-mean = Equipos, por promedio
room-over-spoken = La partida ha terminado.
room-winner = ¡Gana { $name }!
room-tie = ¡Empate!
room-recap = Tus respuestas
room-no-pin = Sin respuesta
room-stay-for-rematch = Deja esta página abierta por si hay revancha.

## Quiz night: the host's controls

room-start = Empezar la partida
room-close-question = Ver la solución
room-to-standings = Clasificación
room-to-podium = Resultados finales
room-next-passage = Siguiente fragmento
room-rematch = Revancha
room-download = Descargar resultados (CSV)
room-play-too = Jugar también
room-play-too-note = Esta pantalla pasará a mostrar tus preguntas, así que ya no servirá para la tele. Para conservar la tele, únete desde tu teléfono.
room-settings = Ajustes
room-settings-later = Los demás ajustes se pueden cambiar antes de empezar una partida.
room-passages = Fragmentos
room-time = Tiempo para cada uno
room-seconds = { $seconds } s
room-teams = Equipos
room-team-count =
    { $count ->
        [0] Ninguno
       *[other] { $count } equipos
    }
room-last-chapter = Último capítulo en juego
room-all-chapters = Todos los capítulos
room-as-i-have-read = Hasta donde he leído
room-speed-bonus = Extra por rapidez, de hasta un { $percent } %
room-moves-on = Avanzar sin esperarme
room-close = Cerrar la sala
room-dialog-done = Listo
room-close-title = ¿Cerrar esta sala?
room-close-warning = La partida terminará para todos y se borrarán sus resultados.
room-players = Jugadores
room-lock = Bloquear la sala para que no entre nadie más
room-away = Ausente
room-change = Editar
room-change-player = Editar a { $name }
room-name = Nombre
room-rename = Renombrar
room-team = Equipo
room-remove = Expulsar a { $name }
room-remove-warning = Si expulsas a alguien, pierde sus puntos. Bloquea la sala para que no vuelva a entrar.
room-all-players = Todos los jugadores

## Homework: setting it

hw-homework = Tareas
hw-lede = Dale un enlace a tu clase y mira quién ha hecho qué. Nadie necesita una cuenta.
hw-off = El administrador de este sitio ha desactivado las tareas.
hw-loading = Abriendo la tarea…
hw-yours = Tus tareas
hw-forget = Olvidar
hw-forget-named = Olvidar «{ $title }» en este navegador
hw-forgotten = Este navegador ha olvidado «{ $title }». Sus enlaces siguen funcionando.
hw-offer-book = Para docentes: asigna fragmentos y mira quién los ha hecho
hw-offer-set = Asigna una a tu clase como tarea
hw-new = Nueva tarea
hw-kind = Tipo de tarea
hw-kind-book = Pinpoint: situar fragmentos en un libro
hw-kind-set = Guess It: una colección de palabras o frases
hw-no-books = Este sitio aún no tiene libros.
hw-series = Serie
hw-book = Libro
hw-first-chapter = Desde el capítulo
hw-last-chapter = Hasta el capítulo
hw-no-spoilers = «Sin spoilers» está activado en este navegador, así que las listas solo incluyen los capítulos que has leído.
hw-level = Nivel
hw-passages = Número de fragmentos
hw-set = Colección
hw-set-option = { $title } ({ $about })
hw-make-a-set = Crear o importar una colección propia
hw-title = Título (opcional)
hw-due-date = Fecha de entrega (opcional)
hw-names = Nombres de la clase (opcional)
hw-names-hint = Uno por línea, o pegados de una hoja de cálculo. Así verás quién no ha empezado.
hw-names-read =
    { $count ->
        [one] Un nombre:
       *[other] { $count } nombres:
    }
hw-offer-names = Dejar que los alumnos elijan su nombre en una lista. Cualquiera que tenga su enlace verá los nombres de pila.
hw-make = Asignar una tarea
hw-making = Asignando la tarea…
hw-set-this = Asignar como tarea
hw-is-set = Tarea asignada: «{ $title }»
hw-due-and-deleted = Se entrega el { $due }. Se eliminará, con todos los nombres, el { $deleted }.
hw-deleted-on = Se eliminará, con todos los nombres, el { $deleted }.
hw-for-pupils = El enlace para tus alumnos
hw-for-you = Tu enlace privado
hw-keep-private = Muestra los nombres y los resultados de los alumnos, así que no lo compartas. Este navegador lo recuerda, pero guarda una copia: si se pierde, no se puede recuperar.
hw-private-link = Enlace privado
hw-copy-private-link = Copiar enlace privado
hw-snippet = HTML para insertarlo en una página, por ejemplo de Moodle
hw-copy-snippet = Copiar HTML
hw-see-results = Ver los resultados
hw-set-more = Asignar otra tarea

## Homework: doing it

hw-about =
    { $kind ->
        [passages]
            { $count ->
                [one] Tu tarea es situar un fragmento en el libro.
               *[other] Tu tarea es situar { $count } fragmentos en el libro.
            }
        [words]
            { $count ->
                [one] Tu tarea es adivinar una palabra.
               *[other] Tu tarea es adivinar { $count } palabras.
            }
       *[sentences]
            { $count ->
                [one] Tu tarea es adivinar una frase.
               *[other] Tu tarea es adivinar { $count } frases.
            }
    }
hw-due = Se entrega el { $day }.
hw-was-due = Había que entregarla el { $day }, así que constará como entregada con retraso.
hw-pick-name = Elige tu nombre
hw-pick-nobody = Elige…
hw-your-name = Tu nombre
hw-start = Empezar
hw-spoilers = Tienes «Sin spoilers» activado en este libro. Los capítulos los eligió tu docente, y pueden ir más allá de lo que has leído.
hw-first-try-counts = Cuenta tu primer intento. Puedes salir y seguir más tarde.
hw-teacher-sees = Tu docente verá tu nombre y tu resultado.
hw-teacher-and-store-see = Tu nombre y tu resultado se envían a tu docente y al registro de aprendizaje de este sitio.
hw-name-taken = Alguien ya empezó como «{ $name }». Si no fuiste tú, añade tu apellido.
hw-that-is-me = Fui yo
hw-name-not-listed = «{ $name }» no está en la lista de tu docente. Revisa cómo lo escribiste o prueba sin el apellido.
hw-use-name-anyway = Seguir con este nombre
hw-working-as = Tarea de { $name }
hw-practising-as = Práctica de { $name }
hw-not-you = ¿No eres tú?
hw-sending = Enviando tu resultado…
hw-answer-missing = Tu última jugada en «{ $title }» no ha llegado.
hw-result-missing = Tu resultado de «{ $title }» no le ha llegado a tu docente.
hw-arrived = Tu docente tiene tu resultado: { $points } de { $out_of }.
hw-arrived-elsewhere = Tu docente ya tiene tu resultado.
hw-arrived-late = Consta como entregado con retraso.
hw-rest-is-practice = Si vuelves a jugar, será solo para practicar.
hw-practise = Practicar
hw-practice-score = Tu puntuación en la práctica: { $points }.

## Homework: results

hw-results = Resultados de la tarea
hw-counts = Terminadas: { $finished }. En curso: { $begun }. Sin empezar: { $waiting }.
hw-is-closed = Está cerrada y no admite más respuestas.
hw-nobody-yet = Aún no ha empezado nadie. Los alumnos aparecen aquí en cuanto dan su nombre.
hw-not-begun = Sin empezar
hw-begun = En curso
hw-finished = Terminada
hw-late = Con retraso
hw-score = { $points }/{ $out_of }
hw-column-name = Nombre
hw-column-stage = Estado
hw-column-score = Puntos
hw-column-out-of = Máximo
hw-column-time = Tiempo
hw-column-seconds = Tiempo en segundos
hw-column-finished = Terminada el
hw-column-number = P{ $number }
hw-column-question = P{ $number }: { $text }
hw-column-notes = Observaciones
hw-column-new-try = Nuevo intento
hw-note-unlisted = No está en tu lista.
hw-note-browsers = Dio este nombre { $count } veces.
hw-note-earlier = Puntuación anterior: { $points }.
hw-note-helped = Usó ayuda en la P{ $number }.
hw-mark-right = Acierto
hw-mark-helped = Acierto con ayuda
hw-mark-missed = Fallo
hw-legend =
    { $kind ->
        [passages] ✓ es el capítulo correcto, y ✗, otro. El número indica los puntos, sobre 100.
       *[other] ✓ es un acierto; ≈, un acierto con ayuda, y ✗, un fallo. El número indica cuántos intentos hicieron falta.
    }
hw-all-questions = Todas las preguntas
hw-most-missed = Las más falladas
hw-missed-by = P{ $number }, fallada por { $misses } de { $answers }.
hw-download = Descargar CSV
hw-refresh = Actualizar
hw-manage = Gestionar
hw-show-links = Enlaces y código QR
hw-close = Cerrar la tarea
hw-reopen = Reabrir la tarea
hw-delete = Eliminar la tarea
hw-delete-question = ¿Eliminar esta tarea?
hw-delete-about = Todos sus nombres y resultados se eliminarán de inmediato, y los dos enlaces dejarán de funcionar. No se puede deshacer.
hw-delete-yes = Eliminar para siempre
hw-is-deleted = Esta tarea se eliminó, con todos sus nombres y resultados.
hw-new-try = Dar otro intento
hw-new-try-for = Dar otro intento a { $name }
hw-new-try-question = ¿Dar otro intento a { $name }?
hw-new-try-about = Se borrarán sus respuestas y contará su próximo intento con las mismas preguntas. Si ya había terminado, su puntuación queda como observación.
hw-new-try-yes = Permitir otro intento

## Homework: refusals

hw-gone = No hay ninguna tarea en este enlace. Puede que se haya eliminado.
hw-broken-link = Este enlace está incompleto o tiene un error. Cópialo entero y vuelve a intentarlo.
hw-closed = Tu docente ha cerrado esta tarea. Pídele que la reabra.
hw-full = Esta tarea ya tiene { $most } alumnos, que es el máximo. Avisa a tu docente.
hw-no-seat = Esta tarea ya no reconoce este navegador. Recarga la página y vuelve a dar tu nombre.
hw-no-name = Escribe tu nombre.
hw-name-too-long = «{ $start }…» es demasiado largo para un nombre, que admite { $most } caracteres. Acórtalo o pon cada nombre en una línea.
hw-name-twice = «{ $name }» está dos veces en la lista. Quita uno o añade algo que los distinga.
hw-name-fits-several = Ese nombre coincide con más de un alumno. Escribe tu nombre y tu apellido.
hw-too-many-names = Una tarea admite hasta { $most } nombres. Asigna una a cada clase.
hw-due-too-late = La fecha de entrega puede ser, como mucho, dentro de { $days } días. Elige una anterior.
hw-due-long-ago = Esa fecha de entrega es tan antigua que la tarea se eliminaría de inmediato. Elige una posterior.
hw-no-such-book = Ese libro ya no está en este sitio. Recarga la página y vuelve a elegir.
hw-no-such-chapters = «Desde el capítulo» debe ser anterior a «Hasta el capítulo», y ambos deben estar en el libro.
hw-one-chapter = Elige al menos dos capítulos, porque los alumnos tienen que decir de cuál es cada fragmento.
hw-passage-count = Pide entre 1 y { $most } fragmentos.
hw-too-few-passages =
    { $count ->
        [0] Estos capítulos no tienen ningún fragmento por el que preguntar. Elige más capítulos.
        [one] Estos capítulos solo tienen un fragmento por el que preguntar. Pide uno o elige más capítulos.
       *[other] Estos capítulos solo tienen { $count } fragmentos por los que preguntar. Pide menos o elige más capítulos.
    }
hw-no-items = En esta colección, la palabra o la frase la escriben los propios jugadores, así que no hay nada que corregir. Elige otra.
hw-too-many-items = Esta colección tiene { $count } elementos, y una tarea admite { $most }. Haz una copia más corta.
hw-too-much-audio = Las grabaciones de esta colección superan los { $megabytes } MB que admite una tarea. Acorta o quita algunas.
hw-no-such-recording = Una grabación llegó dañada. Vuelve a intentarlo.
hw-not-of-this-task = Eso no corresponde a esta tarea. Recarga la página.
hw-no-room = En este sitio no caben más tareas. Elimina alguna de las tuyas o avisa al administrador.
hw-too-many = El sitio está atendiendo a otras personas de tu red. Vuelve a intentarlo en { $seconds } s.
hw-store-failed = El servidor no puede acceder ahora a las tareas. Inténtalo más tarde o avisa al administrador del sitio.
