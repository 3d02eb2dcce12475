### Chapter Oracle in French. This translation is model-written, and no native speaker has checked it.

## The language, and how it writes numbers, lists and dates. See docs/languages.md.

language-name = Français
language-picker = Langue du site
language-needs-server = Impossible de changer de langue tant que le serveur est injoignable. Vérifiez votre connexion, puis réessayez.
language-needs-cookie = Ce navigateur ne retient pas votre choix de langue. Autorisez les cookies pour ce site, ou changez la langue du navigateur.
number-group-sign = { "\u202F" }
number-group-from = 4
number-decimal-sign = { "," }
list-comma = { ", " }
list-end = { $first } et { $last }
day-long =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
day-short =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
day-with-weekday =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

## Pieces that many messages use

verbatim = { $text }
book-count =
    { $count ->
        [one] { $count } livre
       *[other] { $count } livres
    }

## Calls to the server

api-offline = Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.
api-senseless-reply = La réponse du serveur est incompréhensible. Il redémarre peut-être : réessayez, ou rechargez la page.
api-malformed = Le serveur ne peut pas lire cette requête ({ $cause }). Rechargez la page, au cas où le site aurait été mis à jour.
api-too-large = C’est plus que le serveur n’accepte en une requête. Envoyez moins de choses à la fois.
api-broken-off = La requête s’est interrompue en chemin. Vérifiez votre connexion, puis réessayez.
api-failed = Le serveur n’a pas pu répondre. Réessayez, ou prévenez l’hébergeur du site.

## The frame around every page

site-name = Chapter Oracle
site-short-name = Oracle
site-description = Lisez un passage. Trouvez son livre, puis son chapitre.
site-tab-title = { $title } · Chapter Oracle
site-cannot-start = Les jeux n’ont pas pu démarrer. Vérifiez votre connexion et rechargez la page. Si cela se reproduit, mettez votre navigateur à jour.
site-too-old = Ce navigateur est trop ancien pour les jeux. Il faut au moins Safari 16.4 (iOS 16.4), Chrome ou Edge 111, ou Firefox 121. Mettez-le à jour, ou ouvrez le site dans un autre.
site-no-wasm = Ce navigateur ne peut pas lancer les jeux, car WebAssembly est désactivé ou trop ancien. Mettez-le à jour, ou autorisez ce site dans le mode Isolement ou dans les réglages de sécurité du navigateur.
site-activities = Activités
site-quiz = Quiz
site-guess-it = Guess It
site-study = Révisions
area-title = Un instant
area-loading = On tourne la page…
area-failed = Cette page n’a pas pu être chargée. Vérifiez votre connexion, puis réessayez. Si le site vient d’être mis à jour, rechargez la page.

## The first start of the app, when it was installed from Safari

new-app-title = Déjà joué dans Safari ?
new-app-why = Cette application ne voit pas les scores, les parties et les livres que vous avez dans Safari. Ils y sont toujours. Pour retrouver votre progression ici, exportez-la dans un fichier depuis Safari, puis importez ce fichier.
new-app-import = Importer un fichier

## Controls that many pages have

ui-cancel = Annuler
ui-close = Fermer
ui-copied = Copié.
ui-undo = Annuler
ui-dismiss = Masquer
ui-try-again = Réessayer
ui-storage-not-promised = Ce navigateur ne garantit pas de garder ce que vous enregistrez ici, et certains effacent les données d’un site après une semaine sans visite. Par prudence, exportez votre travail.
share-link = Lien
share-copy = Copier le lien
share-copy-failed = Ce navigateur a refusé de copier. Le lien est sélectionné : copiez-le vous-même.
share-code = QR code du lien
share-code-too-long = Ce lien est trop long pour un QR code bien lisible. Envoyez le lien, ou le fichier.
share-code-enlarge = Plein écran
share-code-shrink = Réduire
share-loopback = Cette adresse ne fonctionne que sur cet ordinateur : les autres appareils ne pourront pas ouvrir le lien. Lancez le serveur avec { $flag }, et ouvrez le site par le nom ou l’adresse réseau de cet ordinateur.

## The manual, and addresses that lead nowhere

manual-title = Guide du joueur
manual-topics = Rubriques
manual-more-topics = Autres rubriques
manual-previous = Précédent : { $title }
manual-next = Suivant : { $title }
manual-no-topic = Cette page n’existe pas dans le guide. Choisissez l’une de ces rubriques.
manual-loading = Ouverture du guide…
missing-page = Page introuvable
missing-page-why = Il n’y a rien à cette adresse. Elle contient peut-être une faute de frappe.
missing-go-home = Aller à l’accueil

## A site with a password, and what the server refuses before any page

sign-in = Se connecter
sign-in-why = Cette bibliothèque est privée. La personne qui la gère peut vous donner le mot de passe.
sign-in-password = Mot de passe
sign-in-wrong = Ce n’est pas le bon mot de passe. Réessayez.
sign-in-cut-short = L’envoi est arrivé incomplet. Réessayez.
sign-in-too-many = Trop de mots de passe incorrects. Patientez { $seconds } s, puis réessayez.
sign-out = Se déconnecter
sign-out-title = Se déconnecter de ce site ?
sign-out-effect = Les livres du site et vos parties en cours sur ces livres seront retirés de ce navigateur. Vos scores et vos propres livres restent.
sign-out-cancel = Revenir au site
signed-out = Votre session est fermée. Saisissez le mot de passe pour vous reconnecter.
refused-signed-out = Ce site est privé. Rechargez la page pour vous connecter.
refused-other-site = Cette requête vient d’un autre site et a donc été refusée. Si le site est derrière un proxy, celui-ci doit transmettre l’en-tête Host sans le modifier.
unknown-host-name = Nom inconnu
unknown-host-why = Ce site ne répond pas encore au nom « { $name } ».
unknown-host-cure = Si vous l’hébergez et que c’est bien son nom, lancez-le avec { $flag }, ou définissez { $variable }.

## The foot of every page

footer-transfer = Sauvegarder ou transférer vos données
footer-library-check = Fichiers des livres et problèmes
footer-feedback = Bugs, idées et accessibilité
footer-donate = Faire un don
footer-copy-address = Copier l’adresse du site
footer-copy-failed = Copiez-la vous-même : { $address }

## Signs while a page's data loads

loading-shelves = On parcourt les rayons…
loading-series = On sort les livres…
loading-book = Ouverture du livre…
loading-board = Chargement du classement…
loading-replay = Chargement de la rediffusion…
loading-passages = Chargement des passages…
loading-calendar = Un coup d’œil au calendrier…
loading-challenge = Ouverture du défi…
loading-link = Création du lien…
loading-sets = Recherche des jeux…
loading-own-sets = Recherche dans ce navigateur…
loading-game = Ouverture du jeu…
loading-editor = Ouverture de l’éditeur…
loading-study-book = Ouverture de votre livre…

## Opening books

book-not-sent = Le serveur ne peut pas envoyer de livre pour le moment (code { $status }). Réessayez dans un instant.
library-no-answer = Le dossier des livres ne répond pas. Réessayez dans un instant.
library-book-away = Ce livre est illisible pour le moment : { $cause }. Réessayez quand le dossier des livres sera de nouveau accessible.
library-text-away = Le texte de cette série est illisible pour le moment. Réessayez plus tard.
library-misnamed-series-toml = Ce fichier n’est pas lu, car son nom continue après « series.toml ». Enregistrez-le en texte brut, sous ce nom exact.
library-misnamed-epub = Cet EPUB n’est pas lu, car son nom se termine par .zip. Renommez-le en .epub.
books-changed = Les livres ont changé sur le serveur. Rechargez la page.
book-no-access = Impossible de lire le fichier. Vérifiez qu’il est toujours là, et choisissez-le de nouveau.
book-gone = Ce livre n’est plus sur cet appareil. Ajoutez-le de nouveau dans « Vos propres livres ».
books-storage-blocked = Ce navigateur refuse au site l’accès à son stockage. Autorisez les données de site, puis réessayez.
books-stored-unreadable = Les données de cette série sont illisibles. Supprimez-la dans « Vos propres livres », puis ajoutez de nouveau ses livres.
books-worker-stopped = La partie de la page qui ouvre les livres s’est arrêtée. Réessayez, ou rechargez la page.

## The first page

shelf-title = Choisissez une série
shelf-heading = Connaissez-vous bien vos livres ?
shelf-list = Séries
shelf-offline = Le serveur est injoignable.
shelf-unreached = { $cause } Ces séries sont sur cet appareil, et se jouent sans le serveur.
shelf-search = Chercher une série, un livre ou un auteur
shelf-search-hint = Série, livre ou auteur
shelf-found-nothing = Aucune série, aucun livre ni aucun auteur ne correspond.
shelf-found =
    { $series ->
        [0] { $books ->
            [one] { $books } livre trouvé.
           *[other] { $books } livres trouvés.
        }
        [one] { $books ->
            [0] { $series } série trouvée.
            [one] { $series } série et { $books } livre trouvés.
           *[other] { $series } série et { $books } livres trouvés.
        }
       *[other] { $books ->
            [0] { $series } séries trouvées.
            [one] { $series } séries et { $books } livre trouvés.
           *[other] { $series } séries et { $books } livres trouvés.
        }
    }
shelf-books = Livres
shelf-own-books = Vos propres livres
shelf-novels = Livres indépendants
shelf-more-series = Plus de séries (encore { $count })
shelf-more-books = Plus de livres (encore { $count })
shelf-mix = Créer une sélection
shelf-problem-count =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
shelf-own = à vous
shelf-last-played = Dernière partie
shelf-add-books = Garnissez ces rayons
shelf-add-books-how = Ces contes, réécrits par un modèle de langage, sont fournis avec le site. Si vous en êtes l’hébergeur, créez un dossier par série dans { $folder }, mettez-y ses livres, puis rechargez cette page.
series-missing = Cette série n’est pas ici
series-missing-why = Elle a peut-être été renommée ou retirée des rayons. Vos scores sont conservés.
mode-missing = Ce mode n’existe pas
mode-missing-why = L’adresse contient peut-être une faute de frappe.

## The first page, for a player who comes back

back-daily = Quiz du jour
back-daily-to-play = Pas encore joué
back-daily-begun = Commencé, à terminer
back-daily-done = Terminé. Votre score : { $score }.
back-daily-play = Jouer
back-daily-go-on = Continuer
back-daily-result = Voir le résultat
back-streak =
    { $count ->
        [0] Aucun jour d’affilée pour l’instant
        [one] { $count } jour d’affilée
       *[other] { $count } jours d’affilée
    }
back-runs = Reprendre une partie
back-run = { $mode } · réponses : { $answered } · score : { $score }

## A series' books

book-list = Jouer sur un seul livre
book-list-search = Chercher un livre ici
book-list-none = Aucun titre ni aucun auteur ne correspond ici.
book-list-no-title = Aucun titre ne correspond ici.
book-list-of-mix = Les livres de cette sélection
book-list-change-mix = Changer les livres
book-list-part-of = Ce livre fait partie de la série { $link }.
book-list-mix-it = L’associer à d’autres livres

## Mixes

mix-title = Créer une sélection
mix-lede = Choisissez les livres que vous voulez, et jouez sur tous à la fois.
mix-loading = Chargement des livres…
mix-pick-for-me = Huit au hasard
mix-picked-for-you = De nouveaux livres ont été choisis pour votre sélection.
mix-yours = Votre sélection
mix-count =
    { $count ->
        [0] Aucun livre choisi pour l’instant.
        [one] { $count } livre choisi.
       *[other] { $count } livres choisis.
    }
mix-full = Cela fait { $most } livres, le maximum pour une sélection. Retirez-en un pour en ajouter un autre.
mix-empty = Choisissez jusqu’à { $most } livres dans la liste.
mix-take-out = Retirer { $title }
mix-taken-out = Le livre « { $title } » a été retiré.
mix-play = Jouer cette sélection
mix-name =
    { $count ->
        [one] Sélection de { $count } livre
       *[other] Sélection de { $count } livres
    }
mix-problem = Cette sélection
mix-too-large = Une sélection compte au plus { $most } livres. Créez-en une plus petite.
mix-books-gone =
    { $count ->
        [one] Un de ses livres n’est plus dans la bibliothèque. Les autres restent jouables.
       *[other] { $count } de ses livres ne sont plus dans la bibliothèque. Les autres restent jouables.
    }
mix-unranked = Les sélections et vos propres livres n’ont ni classement ni quiz du jour. Pour en profiter, jouez sur une série ou un livre de la bibliothèque.

## A player's own books

own-title = Vos propres livres
own-lede = Jouez sur les livres que vous possédez. Ils ne quittent jamais cet appareil.
own-loading = Chargement de vos livres…
own-offer = Ou jouez sur { $link }. Ils restent sur cet appareil.
own-offer-link = vos propres livres
own-choose-files = Choisir des EPUB ou d’autres livres
own-choose-folder = Choisir un dossier
own-choose-how = Les fichiers EPUB, Kindle et FB2 sont acceptés. Les livres choisis ou déposés ici ensemble forment une série.
own-drop = Déposez vos livres pour y jouer
own-reading = Lecture du livre { $number } sur { $count }…
own-progress = Livres lus
own-none-picked = Aucun livre n’y a été trouvé.
own-none-added = Aucun livre n’a été ajouté.
own-added =
    { $count ->
        [one] { $count } livre ajouté.
       *[other] { $count } livres ajoutés.
    }
own-added-some =
    { $count ->
        [one] { $count } livre ajouté
       *[other] { $count } livres ajoutés
    }, { $left_out ->
        [one] { $left_out } fichier écarté
       *[other] { $left_out } fichiers écartés
    }.
own-copies =
    { $count ->
        [one] Ce livre était déjà dans « { $name } » : vous l’avez donc en double.
       *[other] { $count } de ces livres étaient déjà dans « { $name } » : vous les avez donc en double.
    } Chaque série garde ses propres scores.
own-left-out = Fichiers écartés
own-file-too-large = Le fichier dépasse { $megabytes } Mo. Prenez une édition avec moins d’images.
own-no-book = Ce n’est pas un fichier EPUB, Kindle ou FB2. Si c’est un livre, convertissez-le, par exemple avec Calibre.
own-folder-unpacked = C’est un EPUB décompressé, comme ceux d’Apple Books. Faites-en un seul fichier, par exemple avec Calibre.
own-folder-empty = Ce dossier ne contient ni EPUB ni autre livre. Choisissez celui où sont les livres.
own-repeat = Ce livre est déjà dans la série, sous le titre « { $title } ».
own-too-many = Une série compte au plus { $most } livres. Créez-en une autre pour le reste.
own-unnamed-series = Mes livres
own-unreadable-series = Série illisible
own-play = Jouer
own-add-books = Ajouter des livres
own-rename = Renommer
own-rename-title = Renommer la série
own-rename-name = Nom
own-rename-save = Enregistrer
own-renamed = La série a été renommée.
own-remove = Supprimer
own-remove-named = Supprimer { $name }
own-remove-question = Supprimer « { $name } » ?
own-remove-series = Supprimer la série
own-remove-series-effect = Ses livres et vos scores dans cette série seront supprimés de ce navigateur. Vos fichiers restent intacts.
own-series-removed = La série a été supprimée.
own-remove-book = Supprimer le livre
own-remove-book-effect = Il sera retiré de cette série. Votre fichier reste intact.
own-book-removed = Le livre a été supprimé.
own-removed-named = Vous avez supprimé « { $name } ».
own-restored = « { $name } » est de retour.
own-scores-not-restored = Les livres sont de retour, mais le stockage de ce navigateur est trop plein pour certains de vos scores.
own-unsaved-full = Le stockage de ce navigateur est plein : les dernières modifications de cette série seront perdues si vous rechargez ou quittez la page. Vous pouvez y jouer dès maintenant. Pour la garder, supprimez une autre série ou libérez de l’espace.
own-unsaved-blocked = Ce navigateur bloque le stockage : les dernières modifications de cette série seront perdues si vous rechargez ou quittez la page. Vous pouvez y jouer dès maintenant. Pour la garder, autorisez les données de site.
own-dropped-full = Le stockage de ce navigateur est plein : les livres ajoutés seront perdus si vous rechargez ou quittez la page. Vous pouvez y jouer dès maintenant.
own-dropped-blocked = Ce navigateur bloque le stockage : les livres ajoutés seront perdus si vous rechargez ou quittez la page. Vous pouvez y jouer dès maintenant.
own-save-again = Réessayer d’enregistrer
own-keep-files = Un export contient vos scores, mais pas les livres : gardez donc aussi vos fichiers de livres.

## What works with no network

offline-title = Hors ligne
offline-preparing = Enregistrement du site sur cet appareil…
offline-ready = Le site est enregistré sur cet appareil, et démarre hors ligne.
offline-plain-http = Le site ne peut être ni installé ni lancé hors ligne, car les navigateurs ne le permettent qu’en HTTPS. Son hébergeur peut s’en occuper. Une page déjà ouverte reste jouable.
offline-refused = Ce navigateur n’a pas enregistré le site, qui a donc besoin du réseau pour démarrer. Libérez de l’espace, autorisez les données de site ou quittez la navigation privée, puis rechargez la page.
offline-no-series = Dès que vous ouvrez une série du site, ses livres sont gardés ici aussi.
offline-series = Séries du site également gardées ici : { $names }.

## Why a book can’t be read

reader-damaged = Le fichier est endommagé : { $cause }. Téléchargez-le ou copiez-le de nouveau.
reader-damaged-or-unusual = Le fichier est endommagé : { $cause }. Téléchargez-le ou copiez-le de nouveau. Si d’autres logiciels l’ouvrent, convertissez-le, par exemple avec Calibre : ebook-convert FICHIER livre.epub
reader-damage-empty = il est vide
reader-damage-cut-short = la fin manque, comme après un téléchargement interrompu
reader-damage-web-page = c’est une page web enregistrée sous le nom d’un livre
reader-damage-no-book = ce n’est pas un livre EPUB, Kindle ou FB2
reader-damage-file-list = sa liste de fichiers est corrompue
reader-damage-packing = impossible de décompresser { $name }
reader-damage-not-text = { $name } n’est pas du texte
reader-damage-not-plain-xml = une page n’est pas en XML simple
reader-damage-no-package = il n’a pas de fichier .opf qui énumère ses pages
reader-damage-no-pages = les pages qu’il annonce n’y sont pas
reader-damage-no-metadata = il ne contient pas de métadonnées
reader-damage-no-cover = sa couverture manque
reader-damage-cover-is-no-picture = sa couverture n’est pas une image
reader-damage-tables = les tables qui situent son texte sont corrompues
reader-damage-text = impossible de décompresser son texte
reader-drm = Le livre est verrouillé par DRM, et son texte est donc illisible. Prenez un exemplaire sans DRM.
reader-only-pictures = Le livre ne contient aucun récit : ses pages sont peut-être des images, comme dans une BD ou un scan. Prenez une édition avec du vrai texte, en prose.
reader-only-short-lines = Le livre ne contient aucun récit : aucun paragraphe n’est assez long pour une question, comme dans des vers ou un album. Prenez une édition avec du vrai texte, en prose.
reader-too-large = Le livre est trop volumineux : { $cause }. Prenez une autre édition, ou bien scindez-le ou convertissez-le, par exemple avec Calibre.
reader-limit-files = il contient plus de { $most } fichiers
reader-limit-file = { $name } dépasse { $most } Mio une fois décompressé
reader-limit-document = un document risque de dépasser { $most } Mio une fois décodé
reader-limit-text = son texte dépasse { $most } Mio une fois décompressé
reader-limit-tags = il contient plus de { $most } balises
reader-limit-nesting = ses balises sont imbriquées sur plus de { $most } niveaux
reader-limit-items = il énumère plus de { $most } éléments
reader-limit-entries = sa table des matières a plus de { $most } entrées
reader-limit-paragraphs = il a plus de { $most } paragraphes
reader-limit-chapters = il a plus de { $most } chapitres
reader-kfx = Ce livre Kindle est au format KFX, qui n’est pas pris en charge. Prenez un exemplaire sans DRM en EPUB, AZW3 ou MOBI. Si celui-ci n’a pas de DRM, Calibre le convertit avec son extension KFX Input.
reader-topaz = Ce livre Kindle est au format Topaz, qui n’est pas pris en charge. Prenez un exemplaire sans DRM en EPUB, AZW3 ou MOBI.
reader-convert = Ce fichier est au format { $format }, qui n’est pas pris en charge. Convertissez-le, par exemple avec Calibre : ebook-convert FICHIER livre.epub
reader-unusual-zip = Cette archive ZIP est compressée d’une façon inhabituelle, qui n’est pas prise en charge. Convertissez-la, par exemple avec Calibre : ebook-convert FICHIER livre.epub
reader-plain-damaged-or-unusual = Le fichier est endommagé : { $cause }. Téléchargez-le ou copiez-le de nouveau. Si d’autres logiciels l’ouvrent, convertissez-le en EPUB, par exemple avec le logiciel gratuit Calibre.
reader-plain-convert = Ce fichier est au format { $format }, qui n’est pas pris en charge. Convertissez-le en EPUB, par exemple avec le logiciel gratuit Calibre.
reader-plain-unusual-zip = Cette archive ZIP est compressée d’une façon inhabituelle, qui n’est pas prise en charge. Convertissez-la en EPUB, par exemple avec le logiciel gratuit Calibre.
reader-zipped = Cette archive ZIP contient un ou plusieurs livres. Décompressez-la, et utilisez son contenu.
reader-unreadable = Le fichier est illisible pour le moment : { $cause }. Vérifiez son disque et ses droits d’accès.

## The quiz: modes

mode-pinpoint = Pinpoint
mode-pinpoint-at = Pinpoint, { $level }
mode-pinpoint-description = Lisez un passage, et épinglez sa place dans le livre. Plus vous êtes près, plus vous marquez.
level-legend = Niveau
level-easy = Facile
level-easy-description = Choisissez parmi quatre chapitres très éloignés.
level-standard = Standard
level-standard-description = Des passages qu’on peut situer si on a lu le livre.
level-expert = Expert
level-expert-description = N’importe quel passage, même le plus avare en indices.
mode-normal = Normal
mode-normal-one-book-description = Trouvez le chapitre exact : un point à chaque fois. Arrêtez quand vous voulez.
mode-minimum-one-book-description = Le passage commence par un seul mot. Trouvez son chapitre avec le moins de mots possible.
mode-normal-description = Trouvez le livre, puis le chapitre exact. Un mauvais livre, et la partie s’arrête.
mode-timed = Chrono
mode-timed-description = Situez un maximum de passages en 60 secondes. Les erreurs ne coûtent que du temps.
mode-minimum = Mot à mot
mode-minimum-description = Le passage commence par un seul mot. Moins il vous en faut, plus vous marquez.
mode-specific = Livres au choix
mode-specific-description = Comme le mode Normal, mais seulement sur les livres de votre choix.
mode-descriptor = Le ton juste
mode-descriptor-description = Murmuré ou rugi ? Tapez le mot anglais manquant, qui donne le ton d’une réplique. Trois vies.
mode-practice = Entraînement
mode-daily = Quiz du jour
mode-challenge = Défi
mode-forgiving-description = Trouvez le livre, puis le chapitre. Aucune erreur n’est éliminatoire.

## The quiz: points

points-count =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }

## The quiz: why a run can't start

mode-no-passages = Cette série n’a aucun passage à proposer.
mode-no-blanks = Cette série n’a aucun dialogue avec des incises en anglais, comme « she whispered ». Essayez un autre mode.
setup-no-books = Aucun livre n’est choisi. Choisissez-en au moins un.
setup-wrong-books = Les livres en jeu ne correspondent pas à la série. Rechargez la page et recommencez.
setup-nothing-to-ask = Ces livres n’ont aucune question pour ce mode. Choisissez d’autres livres ou un autre mode.
setup-nothing-read = Ce que vous avez lu ne donne aucune question pour ce mode. Marquez plus de chapitres comme lus, ou choisissez un autre mode.

## The quiz: why a move is refused. Each is a clause in a sentence that says why a run can't be checked.

move-after-end = un coup est joué après la fin de la partie
move-backwards = un coup est antérieur à celui qui le précède
move-too-late = un coup est joué après les 60 secondes
move-out-of-turn = un coup ne correspond pas à cette étape ou à ce mode
move-no-such-choice = un coup désigne un livre ou un chapitre qui n’était pas proposé
move-not-a-guess = une réponse n’a aucune lettre, ou en a trop

## The quiz: the play screen

play-back = Retour : { $series }
play-position = { $number } sur { $length }
play-score = Score
play-time = Temps
play-ten-seconds-left = Plus que dix secondes
play-lives = Vies restantes : { $left } sur { $total }
play-end-run = Arrêter
play-passage = Passage
play-no-text = { $cause } Votre partie est enregistrée, et le chrono est arrêté.
play-unknown-kind = Cette page est trop ancienne pour afficher ces questions. Rechargez-la.
play-right-book = Bon livre. Au chapitre, maintenant.
play-next = Suivant
play-see-score = Voir votre score
play-more-below = Suite plus bas
play-get-ready = Préparez-vous
play-wait-for-me = M’attendre après chaque réponse (sauf en Chrono)
choice-which-book = De quel livre vient ce passage ?
choice-which-chapter = { $book } : quel chapitre ?
choice-opening-words = { $words }…
choice-search = Chercher un chapitre
choice-search-hint = Tapez un titre ou un numéro
choice-no-match = Aucun chapitre ne correspond. Essayez avec moins de lettres, ou avec son numéro.
words-add = + Un mot de plus
words-worth = En jeu : { $points }
blank-question = Sur quel ton ?
blank-guess = Valider
blank-hint = Indice : l’initiale, pour ½ point
blank-empty-guess = Tapez d’abord un mot. Une réponse vide ne coûte rien.
blank-here = (mot manquant)
blank-spoken = { $head }(mot manquant){ $tail }
blank-starts-with = Il commence par { $letter }.

## The quiz: Pinpoint

pin-play = Jouer
pin-continue =
    { $answered ->
        [0] Reprendre votre partie
        [one] Reprendre : { $points } en { $answered } passage
       *[other] Reprendre : { $points } en { $answered } passages
    }
pin-show-more = Voir plus
pin-worth-and-cost = En jeu : { $points }. Voir plus en coûte un cinquième.
pin-read-on = Lire la suite
pin-search-books = Chercher un livre
pin-search-stories = Livre, histoire ou chapitre
pin-search-chapters = Titre ou numéro du chapitre
pin-search-no-match = Aucun résultat. Essayez avec moins de lettres.
pin-more-books =
    { $count ->
        [one] Lancez une recherche pour trouver { $count } autre livre.
       *[other] Lancez une recherche pour trouver les { $count } autres livres.
    }
pin-where = { $book } : à quel endroit ?
pin-where-after-wrong-book = C’était dans { $book }. Situez le passage pour la moitié des points.
pin-earlier = Chapitre précédent
pin-later = Chapitre suivant
pin-confirm = Épingler ici
pin-exact = Dans le mille !
pin-exact-after-wrong-book = Bon chapitre, pour la moitié des points
pin-early =
    { $count ->
        [one] { $count } chapitre trop tôt
       *[other] { $count } chapitres trop tôt
    }
pin-late =
    { $count ->
        [one] { $count } chapitre trop loin
       *[other] { $count } chapitres trop loin
    }
pin-you-named = Vous aviez choisi le livre { $book }.
pin-your-pin = Votre épingle : { $chapter }.
pin-spoken = { $title }. { $opening }. { $number } sur { $total }.
pin-shown-more-spoken = Le passage est maintenant entouré de plus de texte, et vaut { $points }.
pin-wrong-book-spoken = Mauvais livre. Situez le passage dans le bon, pour la moitié des points.
pin-verdict-spoken = { $verdict }. { $points }. La réponse est { $answer }, dans { $source }. Score : { $score }.
praise-perfect = Sans faute !
praise-superb = Vous savez tout par cœur
praise-very-good = Quelle mémoire !
praise-good = Vous êtes en terrain connu
praise-fair = Ça vous revient peu à peu
praise-low = Une bonne excuse pour relire

## The quiz: the list of keys. A key-… is a key's name, and a keys-… says what keys do.

key-enter = Entrée
key-escape = Échap
keys-title = Touches et réglages
keys-digits = Choisir un livre, ou un chapitre d’un livre court
keys-letters = Dans un livre long, taper le numéro d’un chapitre ou une partie de son titre
keys-arrows = Parcourir les choix
keys-enter = Choisir, valider ou aller au passage suivant
keys-pin = Déplacer l’épingle. Début et Fin mènent au premier et au dernier chapitre.
keys-plus = Voir plus, ajouter un mot ou afficher l’initiale
keys-escape = Effacer votre saisie, ou fermer cette liste
keys-question-mark = Afficher cette liste

## The quiz: after an answer

verdict-correct = Bonne réponse
verdict-typo = Accepté, à une coquille près
verdict-wrong-chapter = Bon livre, mauvais chapitre
verdict-wrong-book = Mauvais livre
verdict-timeout = Temps écoulé
verdict-wrong-word = Ce n’est pas ce mot
verdict-points = +{ $points }
verdict-word = « { $word } »
verdict-word-source = { $book }, { $chapter }
verdict-you-typed = Vous avez tapé « { $given } »
verdict-you-chose = Votre choix : { $given }
verdict-spoken = { $verdict }. La réponse est { $answer }, dans { $source }. Score : { $score }.
where-it-was = Sa place dans le livre
where-early =
    { $count ->
        [one] { $count } chapitre trop tôt
       *[other] { $count } chapitres trop tôt
    }
where-late =
    { $count ->
        [one] { $count } chapitre trop loin
       *[other] { $count } chapitres trop loin
    }
review-earlier = Voir les réponses précédentes

## The quiz: starting and ending

quiz-tab-title = { $page } · { $series }
start-loading = Recherche d’un passage…
start-failed = Impossible de lancer cette partie
start-choose-books = Choisir des livres
start-say-what-is-read = Indiquer vos lectures
start-other-modes = Autres modes
end-title = Partie terminée
end-series-and-mode = { $series } · { $mode }
end-wrong-book = Mauvais livre : la partie est finie
end-time = Temps écoulé
end-complete = Vous avez joué toutes les questions
end-lives = Toutes vos vies sont perdues
end-stopped = Vous avez arrêté la partie
end-cut-short = Cette partie ne peut pas continuer
end-cut-short-why = Ses livres ont changé, ou vous avez modifié votre limite Sans spoiler. Le score déjà acquis compte.
end-points-of = { $number } sur { $most }
end-strips = La précision de chaque réponse
end-strips-truth = Le passage
end-strips-guess = Votre réponse
end-see-passages = Voir les passages
end-new-best = Nouveau record personnel
end-facts = Bonnes réponses : { $right } sur { $asked } · Votre record : { $best }
end-facts-no-spoilers = Bonnes réponses : { $right } sur { $asked } · Votre record sans spoiler : { $best }
end-facts-pinpoint = { $right } sur { $asked } dans le mille · Votre record : { $best }
end-facts-pinpoint-no-spoilers = { $right } sur { $asked } dans le mille · Votre record sans spoiler : { $best }
end-facts-practice = Bonnes réponses : { $right } sur { $asked } · L’entraînement est hors classement
end-play = Jouer
end-play-again = Rejouer
end-practise-more = S’entraîner encore
end-no-run = Aucune partie à afficher
end-no-run-why = Cette page montre la dernière partie terminée dans ce navigateur.

## The quiz: a series' page

passage-count =
    { $count ->
        [one] { $count } passage
       *[other] { $count } passages
    }
modes-facts = { $books } · { $passages }
modes-link-title = { $series } : le quiz
modes-link-description = Lisez un passage, puis trouvez son livre et son chapitre.
modes-list = Modes
modes-classic = Modes classiques
modes-opened-label = Livres chargés
modes-opening = Chargement des livres : { $opened } sur { $books }. Vous pouvez déjà jouer.
modes-needs-network = Cette série est trop volumineuse pour être gardée sur votre appareil : il lui faut le réseau.
modes-not-opened =
    { $count ->
        [one] { $count } livre n’a pas été chargé. Le jeu va réessayer.
       *[other] { $count } livres n’ont pas été chargés. Le jeu va réessayer.
    }
modes-no-books = Aucun fichier de cette série n’est jouable. Les raisons sont indiquées plus bas.
modes-resume = Reprendre à { $points }
modes-best = Record : { $score }
modes-daily = Quiz du jour
modes-daily-note = Cinq passages, les mêmes pour tous
modes-boards = Classements
modes-boards-note = Avec les meilleures parties à revoir
modes-map-note = Ce que vous savez, ce qui reste à travailler
modes-no-spoilers-off = S’en tenir à ce que vous avez lu
modes-no-spoilers-on =
    { $read ->
        [one] Activé : { $read } chapitre sur { $total }
       *[other] Activé : { $read } chapitres sur { $total }
    }
modes-no-spoilers-doubt = Un livre a changé. Vérifiez où vous en êtes.
modes-problems = Fichiers à vérifier

## The quiz: Specific Books

ticks-heading = Quels livres ?
ticks-list = Livres en jeu
ticks-select-all = Tout cocher
ticks-clear-all = Tout décocher
ticks-count =
    { $count ->
        [0] Choisissez au moins un livre.
        [one] { $count } livre choisi
       *[other] { $count } livres choisis
    }
ticks-run-left = Vous avez une partie en cours, à { $points }. En commencer une autre y met fin, et son score compte.
ticks-continue = La reprendre
ticks-start = Commencer

## The quiz: No spoilers

reading-title = Sans spoiler
reading-heading = Qu’avez-vous lu ?
reading-place = Dernier chapitre terminé
reading-place-none = Choisissez un livre et un chapitre
reading-place-option = { $book } : { $chapter }
reading-place-how = Les livres précédents comptent alors comme lus, et les suivants comme non lus.
reading-place-is = Il s’agit de « { $chapter } ». Toute la suite est masquée.
reading-place-set = Votre marque-page est enregistré.
reading-chapter = Chapitre { $number }
reading-part = Partie { $number }
reading-part-and-chapter = { $part }, { $chapter }
reading-book-by-book = Ou choisissez les livres que vous avez lus
reading-explanation = Ce que vous n’avez pas lu ne vous sera ni demandé ni montré. Tant qu’il vous en reste à lire, vos scores sont hors classement.
reading-all = J’ai tout lu
reading-all-done = Tous les livres sont marqués comme lus.
reading-none = Je n’ai rien lu
reading-none-done = Tous les livres sont marqués comme non lus.
reading-done = Terminé
reading-everything = Rien n’est masqué
reading-count =
    { $read ->
        [one] { $read } chapitre lu sur { $total }
       *[other] { $read } chapitres lus sur { $total }
    }
reading-up-to = Lu jusqu’à
reading-the-end = La fin
reading-last = Le dernier chapitre que vous avez lu est « { $chapter } ».
reading-in-doubt = Les chapitres de ce livre ont changé : certains que vous avez lus sont peut-être masqués. Vérifiez où vous en êtes.
reading-is-right = C’est bien ça

## The quiz: what No spoilers hides

spoilers-hidden = Cette question est masquée, car elle va au-delà de { $link }.
spoilers-remedies-hidden = La correction est masquée, car elle peut citer des chapitres au-delà de { $link }.
spoilers-you-chose-unread = Vous avez choisi un chapitre que vous n’avez pas encore lu
spoilers-heading = Avant de continuer
spoilers-leave = Pas maintenant

## The quiz: looking back at answers

answers-title = Vos réponses, les plus récentes d’abord
answers-around = Lire le contexte
answers-book-changed = Ce livre a changé ou a été retiré : impossible d’afficher le texte autour du passage.
answers-unread = Ce texte est masqué, car vous n’avez pas marqué son chapitre comme lu.
spoilers-then-you-chose = Votre choix ensuite : { $chapter }
strip-chapter = Chapitre { $number } sur { $total }
strip-wrong-book = Vous avez choisi le mauvais livre
strip-right-chapter = Puis vous avez trouvé le bon chapitre

## The quiz: the map

map-title = Votre carte
map-empty = Votre carte est encore vide. Faites une partie : chaque chapitre rencontré recevra ici un signe qui montre à quel point vous le connaissez.
map-empty-play = Choisir un mode
map-resume-practice = Reprendre l’entraînement
map-redo-misses = Rejouer mes erreurs
map-practise-weakest = Travailler mes points faibles
map-misses =
    { $count ->
        [one] { $count } passage à rejouer. L’entraînement est hors classement.
       *[other] { $count } passages à rejouer. L’entraînement est hors classement.
    }
map-no-misses = Plus aucune erreur à rejouer. L’entraînement est hors classement.
map-nothing-to-practise = Rien à travailler pour l’instant. Quand vous raterez un passage, vous pourrez le rejouer ici.
map-chapters = Chapitres
map-how-judged = Chaque case est un chapitre, noté d’après vos { $count } dernières réponses à son sujet. Il faut au moins deux bonnes réponses pour le maîtriser. Choisissez une case pour voir son nom.
map-limited = La carte ne montre que { $link }.
map-limited-link = ce que vous avez lu
map-only-played = Cette série est longue : seuls les livres déjà rencontrés en jeu figurent ici.
map-known = Maîtrisé
map-shaky = En bonne voie
map-weak = À travailler
map-unasked = Pas encore joué
map-cell-known = { $chapter } : maîtrisé, bonnes réponses : { $right } sur { $asked }
map-cell-shaky = { $chapter } : en bonne voie, bonnes réponses : { $right } sur { $asked }
map-cell-weak = { $chapter } : à travailler, bonnes réponses : { $right } sur { $asked }
map-cell-unasked = { $chapter } : pas encore joué
map-book-known =
    { $known ->
        [one] Vous maîtrisez { $known } chapitre sur { $total }.
       *[other] Vous maîtrisez { $known } chapitres sur { $total }.
    }
map-over-time = Au fil du temps
map-accuracy = Bonnes réponses par partie
map-percent = { $number } %
map-accuracy-went = La précision est passée de { $first } % à { $last } %
map-score-went = Le score est passé de { $first } à { $last }
map-scores-in = Scores en mode
map-table = Toutes les parties, en tableau
map-table-date = Date
map-table-mode = Mode
map-table-score = Score
map-table-right = Justes
map-table-right-of = { $right } sur { $asked }
map-challenges = Vos défis

## The quiz: series, boards, dailies and challenges

## The quiz: why a name or a score is refused

name-empty = Le nom est vide. Tapez de 1 à { $most } caractères.
name-too-long = Le nom est trop long. Ne dépassez pas { $most } caractères.
name-control = Le nom contient un caractère de contrôle. Retapez-le au lieu de le coller.
score-range = Le score doit être un nombre compris entre { $least } et { $most }.
score-impossible-run = Cette partie n’a pas pu être jouée ainsi : { $cause }. Rechargez la page et rejouez.
score-unfinished = Cette partie n’est pas finie. Terminez-la ou arrêtez-la d’abord.
score-wrong = Les coups de cette partie donnent un score de { $played }, et non de { $claimed }. Rechargez la page et rejouez.
score-unranked = Seule une partie sur toute la série entre au classement. Désactivez l’option Sans spoiler, et jouez à Pinpoint au niveau Standard ou à un mode classique.
score-run-spent = Cette partie est déjà au classement sous un autre nom. Faites-en une nouvelle.
score-no-such-series = Cette série n’existe pas sur ce site. Son hébergeur l’a peut-être renommée ou retirée.
score-checked-only = Ce site n’accepte que les scores qu’il peut vérifier : ceux des parties jouées sur ses propres pages, avec ses livres actuels. Faites-y une nouvelle partie.
score-no-such-replay = Cette rediffusion n’existe pas. Une rediffusion disparaît quand son score sort du classement ou est amélioré.
score-too-large = La requête dépasse { $most } octets. Envoyez le score avec une rediffusion plus courte, ou sans rediffusion.
score-too-many = Trop de scores ont été envoyés depuis votre adresse. Réessayez dans { $seconds } s.
score-none-kept = Ce site ne conserve pas les scores.
score-unknown-sender = Le serveur ne peut pas savoir d’où vient ce score.
score-given-up = Le serveur a dû abandonner. Réessayez.
score-store-failed = Le serveur n’a pas accès à ses scores pour le moment. Réessayez plus tard, ou prévenez l’hébergeur.

## The quiz: what only the JSON API says. It always answers in English, so these need no translation.

score-not-json = Le corps n’est pas du JSON ({ $cause }). Envoyez un objet avec series, mode, name et score.
score-not-an-object = Le corps n’est pas un objet JSON. Envoyez-en un avec series, mode, name et score.
score-no-series = La série manque. Indiquez un identifiant tiré de series.php.
score-no-mode = Ce mode n’existe pas. Utilisez normal, timed, minimum, specific ou descriptor.
score-fraction = Le score doit être un nombre entier. Seul le mode descriptor a des demi-points.
score-books-missing = Le mode specific demande books : le nombre de livres cochés, de 1 à { $most }.
score-books-unwanted = Seul le mode specific accepte books. Retirez ce champ.
score-nothing-asked = Demandez un classement avec ?series=…&mode=…, ou une rediffusion avec ?replay=….
score-body-broken = Le corps de la requête est tronqué. Renvoyez-le.

## The quiz: why a daily or a challenge is refused

round-wrong-clock = L’horloge du serveur est déréglée. Prévenez l’hébergeur du site.
round-day-not-begun = Ce jour n’a pas encore commencé sur ce site. Revenez le moment venu.
round-no-daily = Il n’y a pas de quiz pour ce jour-là. Choisissez-en un dans les archives.
round-nothing-to-ask = Cette série n’a aucun passage à proposer. Choisissez-en une autre.
round-board-closed = Le classement de ce jour-là est clos. Jouez au quiz d’aujourd’hui pour figurer dans le sien.
round-challenge-gone = Ce défi n’existe plus. Demandez-en un autre à la personne qui l’a envoyé.
round-nothing-left = Aucun passage de cette partie ne figure dans les livres actuels. Faites une nouvelle partie, et envoyez celle-là.
round-books-changed = Les livres viennent de changer sur le serveur. Rechargez la page, puis réessayez.
round-no-room = Ce site n’a plus de place pour de nouveaux défis. Demandez à son hébergeur d’en faire.
round-unknown-sender = Le serveur ne peut pas savoir d’où vient cet envoi.
round-too-many = Trop d’envois sont venus de votre réseau. Réessayez dans { $seconds } s.
round-store-failed = Le serveur n’a pas accès à ses données pour le moment. Réessayez plus tard, ou prévenez l’hébergeur.

## The quiz: boards

board-heading = Classement
board-missing = Ce classement n’existe pas
board-missing-why = Sa série a peut-être été renommée ou retirée.
board-modes = Modes
board-play = Jouer
board-empty = Personne ne figure encore à ce classement. Le moindre score vous mettrait en tête.
board-rank = Rang
board-name = Nom
board-score = Score
board-you = Vous
replay-heading = Rediffusion
board-note = ✓ signifie que le site a vérifié les réponses, et qu’elles donnent bien ce score.
board-title = Classement { $mode }, { $series }
board-replay-of = Revoir la partie : { $name }
board-checked =
    { $count ->
        [one] ✓ Obtenu en { $count } question
       *[other] ✓ Obtenu en { $count } questions
    }

## Results that haven't reached the server

outbox-count =
    { $count ->
        [one] { $count } résultat est en attente d’envoi.
       *[other] { $count } résultats sont en attente d’envoi.
    }
outbox-kept = { $missing } { $cause } Tout est gardé sur cet appareil, et l’envoi se fera automatiquement.
outbox-refused = { $missing } { $cause }
outbox-discarded = { $missing } Il ne sera pas envoyé.
outbox-discard = Ne pas envoyer
outbox-open = Ouvrir sa page
outbox-unreachable = Le serveur est injoignable.
outbox-signed-out = Vous devez d’abord vous connecter.
outbox-too-large = L’envoi dépasse la taille permise par le serveur. Prévenez l’hébergeur du site.
outbox-long-ticket = L’en-tête Idempotency-Key de la requête est trop long. Ne dépassez pas { $most } caractères.

## The quiz: saving a score

save-see-board = Voir le classement
save-watch-replay = Revoir la partie
save-change-name = Changer de nom
save-name-for-board = Votre nom pour le classement
save-name-for-later = Votre nom pour les prochaines parties
save-score = Envoyer le score
save-name = Enregistrer le nom
save-sending = Enregistrement de votre score…
save-retry = Réessayer
save-no-points = Il faut marquer pour entrer au classement. { $link }
save-playing-as = Vous jouez sous le nom { $name }
save-waiting = Votre score de { $score } est en attente, car beaucoup d’autres viennent d’arriver de votre réseau. Il partira tout seul d’ici une minute, et vous pouvez continuer à jouer.
save-missing = Votre score de { $score } n’est pas au classement.
save-earlier-best = Votre score précédent de { $score } sera enregistré aussi.
save-rank =
    { $rank ->
        [1] 1re place
       *[other] { $rank }e place
    }
save-unranked = Hors classement
save-new-best = { $name } porte son record à { $points }.
save-same-best = { $name } garde son record de { $points }.
save-not-among-best = { $name } n’est pas encore dans les { $count } premiers.

## The quiz: replays

replay-missing = Cette rediffusion n’existe plus
replay-missing-why = Une rediffusion est supprimée quand son joueur améliore son score ou sort du classement.
replay-questions = Questions
replay-question = Question
replay-previous = Précédente
replay-next = Suivante
replay-given = Réponse donnée
replay-none-given = Aucune
replay-answer = Bonne réponse
replay-time-left = Temps restant
replay-words = Mots affichés
replay-hint = Indice
replay-hint-used = Utilisé
replay-hint-unused = Non utilisé
replay-source = Source
replay-score = Score à ce stade
replay-right = ✓ Juste
replay-typo = ✓ Juste, à une coquille près
replay-wrong-chapter = ✗ Mauvais chapitre
replay-wrong-book = ✗ Mauvais livre
replay-wrong-word = ✗ Mauvais mot
replay-timeout = ✗ Temps écoulé
replay-title = Rediffusion : { $name }, { $series }
replay-board = { $series } · Classement { $mode }
replay-summary = { $points }, rang { $rank } · { $facts }
replay-position = Question { $number } sur { $total }
replay-seconds = { $seconds } s
replay-finding = Recherche du passage…
replay-unread-chapter = un chapitre que vous n’avez pas encore lu
replay-book-then-chapter = { $book }, puis { $chapter } dans le bon livre
round-reading-link = ce que vous avez lu
replay-end-stopped = Le joueur a arrêté la partie ici.
replay-end-wrong-book = Un mauvais livre a mis fin à la partie.
replay-end-time = Le temps était écoulé.
replay-end-lives = C’était la dernière vie.
replay-end-complete = C’était la toute dernière question.
replay-earlier =
    { $count ->
        [one] La rediffusion omet la première question de cette longue partie.
       *[other] La rediffusion omet les { $count } premières questions de cette longue partie.
    }

## The quiz: the way into a daily or a challenge

round-resume = Reprendre
round-play = Jouer
round-play-anyway = Jouer quand même
round-spoilers = Attention, spoilers : cette partie va au-delà de { $link }. Elle peut vous montrer des passages et des titres de chapitres situés plus loin.

## The quiz: dailies

daily-heading = Le quiz du jour
daily-today-heading = Quiz du jour
daily-archive-heading = Dans les archives
daily-preview = Cinq passages, les mêmes pour tous. Saurez-vous trouver le livre et le chapitre ?
daily-not-begun = Ce jour n’est pas encore arrivé
daily-not-begun-why = Chaque quiz est tiré au sort le jour même. Revenez le moment venu.
daily-no-such-day = Ce jour n’existe pas
daily-no-such-day-why = L’adresse contient peut-être une faute de frappe.
daily-no-series = Cette série n’est pas ici
daily-no-series-why = Elle a peut-être été renommée ou retirée des rayons.
daily-archive = Archives
daily-today = Aujourd’hui
daily-unplayed = Non joué
daily-unfinished = Non terminé
daily-left-open = Vous avez commencé le quiz du { $day }. { $link }
daily-finish = Le terminer
daily-missing = Votre score de { $score } au quiz du { $day } n’est pas au classement.
daily-played = { $score } sur { $most }
daily-title = { $series } : quiz du { $day }
daily-rules-pinpoint = Cinq passages, les mêmes pour tous. Épinglez la place de chacun, pour gagner jusqu’à { $points } points par passage. Aucune erreur n’est éliminatoire.
daily-rules = Cinq passages, les mêmes pour tous. Le bon chapitre rapporte { $points } points, et un chapitre proche un peu moins. Aucune erreur n’est éliminatoire.
daily-stake-archive = Un quiz des archives ne compte ni pour vos jours d’affilée ni pour son classement.
daily-stake-first = Seul votre premier essai compte.
daily-stake-streak =
    { $count ->
        [one] Seul votre premier essai compte. Vous en êtes à { $count } jour d’affilée.
       *[other] Seul votre premier essai compte. Vous en êtes à { $count } jours d’affilée.
    }
daily-streak =
    { $count ->
        [one] { $count } jour d’affilée
       *[other] { $count } jours d’affilée
    }
daily-next-in-minutes =
    { $count ->
        [one] Prochain quiz dans { $count } minute.
       *[other] Prochain quiz dans { $count } minutes.
    }
daily-next-in-hours =
    { $count ->
        [one] Prochain quiz dans { $count } heure.
       *[other] Prochain quiz dans { $count } heures.
    }
daily-result = Votre résultat
daily-copy = Copier votre résultat
daily-copied = Copié. Il ne dévoile rien :
daily-copy-failed = Copiez-le vous-même :
daily-total = { $total } sur { $most } points
daily-shared-result =
    Chapter Oracle · { $series } · { $day }
    { $signs } { $total }/{ $most }
daily-sign-exact = exact
daily-sign-near = proche
daily-sign-far = loin
daily-sign-right-book = bon livre
daily-sign-missed = raté
daily-name-taken = { $name } a déjà joué ce jour-là, et seul le premier essai d’un nom compte. Si ce n’était pas vous, choisissez un autre nom.
daily-board-full = Ce classement est complet, avec { $most } noms. Votre résultat et vos jours d’affilée sont conservés.
daily-board-note =
    { $count ->
        [one] { $count } joueur. 🎯 exact, 🔶 proche, 📘 bon livre, ❌ raté.
       *[other] { $count } joueurs. 🎯 exact, 🔶 proche, 📘 bon livre, ❌ raté.
    }
daily-board = Classement du jour
daily-board-empty = Personne n’y figure encore.
daily-board-answers = Réponses

## The quiz: challenges

challenge-name = Votre nom, si vous voulez
challenge-send = Défier un ami
challenge-send-about = Votre ami reçoit les mêmes passages, dans le même ordre. Ensuite, vous voyez tous deux vos parties côte à côte.
challenge-make-link = Créer le lien
challenge-see-players = Voir qui l’a relevé
challenge-heading = Défi
challenge-invited = Un défi
challenge-missing = Ce défi est introuvable
challenge-missing-why = Le lien est peut-être tronqué, ou très ancien. Demandez-en un autre à la personne qui l’a envoyé.
challenge-stake = Seul votre premier essai compte. Il reste hors classement.
challenge-nameless = Un ami
challenge-title = { $name } vous défie : { $series }
challenge-boast = { $name } a marqué { $points } en mode { $run }.
challenge-preview = { $boast } Jouez les mêmes passages, et voyez qui connaît le mieux ces livres.
challenge-rules = Vous aurez les mêmes passages, dans le même ordre. { $rules }
challenge-run-missing = Votre résultat de { $points } ne figure pas dans son défi.
challenge-role-sent = { $run }, lancé avec { $points }
challenge-role-played = { $run }, lancé par { $name }
challenge-unplayed = Personne ne l’a encore relevé
challenge-won = Vous gagnez
challenge-tied = Égalité
challenge-lost = { $name } gagne
challenge-rival = { $name } ({ $score })
challenge-passage-source = { $book } · { $chapter }
challenge-blank-source = « { $word } » · { $book } · { $chapter }
challenge-right = ✓ Juste, +{ $points }
challenge-given = ✗ { $given }
challenge-wrong = ✗ Faux
challenge-not-reached = Question non atteinte
challenge-unread = Tiré d’un chapitre que vous n’avez pas lu
challenge-compare = Comparer avec
challenge-share = Partager le lien
challenge-share-heading = Partager ce défi
challenge-new-run = Nouvelle partie

## The quiz: reporting a question

report-open = Signaler cette question
report-sent = C’est signalé, merci.
report-title = Quel est le problème ?
report-what-is-sent = L’hébergeur du site reçoit le passage et votre motif, mais rien sur vous.
report-wrong-chapter = Mauvais chapitre
report-wrong-chapter-hint = Le passage n’est pas dans le chapitre donné pour réponse.
report-not-story = Hors récit
report-not-story-hint = Il vient d’une préface, d’une note, d’une publicité, etc.
report-garbled = Texte abîmé
report-garbled-hint = Le texte est incohérent, ou contient des caractères parasites.
report-sending = Envoi de votre signalement…
report-waiting = Votre signalement est en attente d’envoi.
report-missing = Votre signalement d’une question n’a pas été envoyé.
report-book-changed = Ce livre a changé ou a quitté les rayons depuis cette question : le défaut est peut-être déjà corrigé.
report-too-many = Trop de signalements sont venus de votre réseau. Réessayez dans { $seconds } s.
report-store-failed = Le serveur n’a pas accès à ses signalements pour le moment. Réessayez plus tard, ou prévenez l’hébergeur.

## Book files and problems

check-title = Fichiers des livres et problèmes
check-lede = Pour la personne qui gère ce site : quels fichiers du dossier des livres sont jouables, et ce qui ne va pas dans les autres.
check-again = Vérifier de nouveau
check-summary =
    { $books ->
        [one] { $books } livre
       *[other] { $books } livres
    } dans { $series ->
        [one] { $series } série
       *[other] { $series } séries
    }, { $problems ->
        [one] { $problems } problème
       *[other] { $problems } problèmes
    }.
check-waiting =
    { $count ->
        [one] Encore { $count } fichier à lire.
       *[other] Encore { $count } fichiers à lire.
    }
check-book-counts =
    { $chapters ->
        [one] { $chapters } chapitre
       *[other] { $chapters } chapitres
    } · { $passages ->
        [one] { $passages } passage
       *[other] { $passages } passages
    } · { $blanks ->
        [one] { $blanks } mot à trouver
       *[other] { $blanks } mots à trouver
    }
check-activities = Guess It et Révisions
check-warnings-hidden =
    { $count ->
        [one] { $count } avertissement, masqué tant que l’option Sans spoiler est activée.
       *[other] { $count } avertissements, masqués tant que l’option Sans spoiler est activée.
    }
check-warning = Avertissement : { $warning }
check-problem = { $file } : { $problem }

## Book files and problems: the books folder. Text between backticks is typed as it stands.

library-being-read = Le dossier des livres est encore en cours de lecture. Rechargez la page dans un instant.
library-missing = Il n’y a pas de dossier des livres à l’emplacement « { $books } ». Créez-le et mettez-y des fichiers EPUB, ou indiquez-en un autre avec --books.
library-unreadable = Le dossier des livres « { $books } » est illisible : { $cause }. Vérifiez ses droits d’accès et son disque.
library-suddenly-empty = Le dossier des livres « { $books } » est soudain vide. Si c’est un partage réseau, montez-le de nouveau. S’il doit être vide, mettez-y un fichier quelconque.
library-series-stay = { $notice } Les séries qu’il contenait restent affichées.
library-folder-unreadable = Impossible de lire « { $path } » dans le dossier des livres : { $cause }. Vérifiez ses droits d’accès, ou la cible de son lien.
library-strays =
    { $count ->
       *[other] { $number } fichiers du dossier des livres sont inutilisables. La page « Fichiers des livres et problèmes » en donne la liste.
    }
library-file-unreadable = Ce fichier est illisible pour le moment : { $cause }. Vérifiez ses droits d’accès et son disque.
library-too-many-open-files = Ce fichier est illisible pour le moment : { $cause }. Augmentez la limite de fichiers ouverts.
library-index-incomplete =
    Il manque { $count } des livres dans l’index, car le disque du dossier de données est presque plein ou inaccessible en écriture. Les { $megabytes } derniers Mo sont réservés aux scores. { $count ->
        [one] Ce livre reste jouable
       *[other] Ces livres restent jouables
    }, mais plus lentement. Libérez de l’espace, ou indiquez un autre dossier avec --data, puis redémarrez.
library-copy = C’est une copie de « { $first } » : aucun passage n’en est donc tiré. Supprimez l’un des deux.
library-being-written = Ce fichier est encore en cours d’écriture. Il apparaîtra une fois complet.
library-may-be-partial = { $refusal } Si sa copie est encore en cours, il apparaîtra une fois complet.
library-reader-failed = La lecture de ce livre a échoué. Essayez une autre édition.
library-unpacked = C’est un EPUB décompressé, donc un dossier. Ajoutez-le à Calibre et enregistrez-le sur le disque pour obtenir un fichier.
library-pdf = Ce fichier est au format PDF, qui n’est pas pris en charge. Convertissez-le, par exemple avec la commande `ebook-convert book.pdf book.epub` de Calibre.
library-sidecar-damaged = Ce fichier est endommagé : les métadonnées du livre lui-même sont utilisées à sa place.
library-twin = « { $file } » semble être ce livre dans un autre format, et a été écarté. Pour jouer sur les deux, donnez à chacun un [[book]] dans series.toml.
check-set = Jeu Guess It : { $about }
check-study-book = Livre de révisions : { $summary }
check-study-name-taken = { $file } contient aussi un livre de révisions nommé « { $name } ». Donnez un autre nom à celui-ci.
check-more-left-out =
    { $count ->
        [one] { $first } Il en va de même pour { $number } autre, qu’indique `inspect`.
       *[other] { $first } Il en va de même pour { $number } autres, dont `inspect` donne la liste.
    }

## Book files and problems: warnings about a book that can still be played

reader-warning-page-missing = Le livre annonce { $name }, qui n’est pas dans le fichier.
reader-warning-not-text = La page { $name } n’est pas du texte, et ne peut donc pas être lue.
reader-warning-contents-packing = Impossible de décompresser la table des matières dans { $name }.
reader-warning-index = L’index de la table des matières est corrompu.
reader-warning-dead-link = Dans la table des matières, le lien vers « { $title } » ne mène nulle part.
reader-warning-links-astray = Des liens de la table des matières mènent à d’autres chapitres que ceux annoncés : ce sont donc les titres du texte qui les situent.
reader-warning-by-headings = La table des matières est absente ou trop maigre : ce sont donc les titres du texte qui nomment les chapitres.
reader-warning-by-files = Il n’y a ni table des matières ni titres : chaque fichier compte donc pour un chapitre.
reader-warning-one-chapter = Aucun chapitre n’a été trouvé : tout le récit n’en forme donc qu’un.
reader-warning-in-doubt = « { $title } » est gardé comme chapitre, mais ne fait peut-être pas partie du récit.
reader-warning-after-end = Le dernier chapitre continue après « { $line } ». Ce texte est conservé.

## Book files and problems: mistakes in series.toml. Keep as it is what stands between backticks, in [[double brackets]] or before an equals sign.

toml-line = Ligne { $line } : { $mistake }
toml-invalid = Ce n’est pas du TOML valide : { $cause }. Le fichier est ignoré tant que ce n’est pas corrigé.
toml-invalid-with-cure = Ce n’est pas du TOML valide : { $cause }. { $cure } Le fichier est ignoré tant que ce n’est pas corrigé.
toml-cure-quotes = Mettez le texte entre guillemets droits ("), et non typographiques.
toml-cure-space = Cette ligne contient une espace insécable : retapez ses espaces.
toml-cure-fence = Supprimez les lignes qui commencent par ```.
toml-cure-brackets = Commencez chaque entrée par des crochets doubles, comme [[book]] ou [[ban]], et ne donnez chaque paramètre qu’une fois.
toml-no-such-setting = Le paramètre `{ $key }` n’existe pas. Une série a `name`, et des entrées qui commencent par [[book]], [[rename]], [[join]], [[start]], [[keep]], [[leave_out]] ou [[ban]].
toml-book-not-a-table = Commencez chaque livre par [[book]], puis file = "…".
toml-book-no-setting = Un livre n’a pas de paramètre `{ $key }`. { $cure }
toml-book-settings = Il a `file`, `title`, `leave_out` et `starts_at`. Le `name` de la série se place au-dessus du premier [[book]].
toml-book-no-file = Ce livre n’indique aucun fichier. Ajoutez file = "….epub".
toml-no-such-file = Cette série n’a pas de fichier « { $file } ». Vérifiez l’orthographe.
toml-needs-text = `{ $key }` attend du texte entre guillemets : { $key } = "…".
toml-bad-chapter = Désignez un chapitre par son titre, entre guillemets, ou par son numéro, à partir de 1, dans la liste qu’affiche `chapter-oracle inspect`.
toml-no-such-title = Aucun chapitre ne s’intitule « { $title } ». `chapter-oracle inspect` donne la liste des chapitres du fichier.
toml-no-such-number = Il n’y a pas de chapitre { $number } : le fichier en compte { $last }. `chapter-oracle inspect` en donne la liste.
toml-title-fits-two = « { $wanted } » correspond à la fois à « { $first } » et à « { $second } ». Donnez le titre entier.
toml-listed-twice = Ce fichier est cité deux fois. Pour le scinder, donnez à chaque livre son propre `starts_at`.
toml-other-volume = Ce chapitre est dans un autre livre de ce fichier.
toml-all-left-out = Cela écarterait tous les chapitres : aucun ne l’est donc. Supprimez plutôt le fichier.
toml-table-advice = Écrivez [[{ $table }]] seul sur une ligne, et en dessous { $settings }.
toml-is-a-table = `{ $table }` est une table. { $cure }
toml-table-no-setting = [[{ $table }]] n’a pas de paramètre `{ $key }`. { $cure }
toml-table-needs = Il manque `{ $key }` à ce [[{ $table }]]. Ajoutez { $key } = … en dessous.
toml-needs-chapters = `chapters` attend une liste d’au moins deux chapitres : chapters = ["Chapitre 4", "Section 5"].
toml-long-title = Ce titre dépasse { $most } caractères. Raccourcissez-le.
toml-join-one = Ils ne forment déjà qu’un chapitre. Indiquez-en au moins deux, ou supprimez ce [[join]].
toml-join-apart = Seuls des chapitres voisins peuvent être réunis. Indiquez aussi ceux qui les séparent.
toml-start-several = Ces mots figurent plusieurs fois dans le livre. Citez le paragraphe qui les suit.
toml-start-already = Un chapitre commence déjà à cet endroit. Pour changer son titre, utilisez [[rename]].
toml-keep-several = « { $wanted } » correspond à plusieurs sections écartées. Citez quelques mots de celle que vous voulez.
toml-keep-none = Ce titre ou ces mots ne désignent aucune section écartée en particulier. `chapter-oracle inspect` donne la liste des sections ; une section sans paragraphe ne peut pas être gardée.
toml-words-several = Ces mots figurent dans { $count } paragraphes. Citez plus longuement celui que vous voulez.
toml-words-none = Aucun paragraphe du récit ne contient ces mots. Copiez quelques mots d’un même paragraphe, tels que le livre les écrit.

## Book files and problems: questions that players have reported

check-reported = Questions signalées
check-reported-how = Un signalement quitte cette liste dès que le défaut est corrigé. Pour en retirer un qui est erroné, lancez { $command }.
check-reported-heading =
    { $count ->
        [one] { $reason } : { $count } signalement
       *[other] { $reason } : { $count } signalements
    }
check-reported-place = Numéro { $number } · { $series } · { $file }
check-reported-show = Voir le passage et sa correction (risque de spoiler)
check-reported-chapter = Le site le place dans « { $chapter } ».
check-reported-add =
    { $count ->
        [one] Ajoutez ces lignes à la fin de { $path }, dans le dossier des livres. Créez le fichier s’il n’existe pas.
       *[other] Ajoutez l’un de ces blocs à la fin de { $path }, dans le dossier des livres. Créez le fichier s’il n’existe pas.
    }
check-reported-more =
    { $count ->
        [one] { $command } en affiche { $count } autre.
       *[other] { $command } en affiche { $count } autres.
    }
check-reported-waiting =
    { $count ->
        [one] { $count } signalement concerne un livre qui n’a pas encore été ouvert. Vérifiez de nouveau dans un instant.
       *[other] { $count } signalements concernent des livres qui n’ont pas encore été ouverts. Vérifiez de nouveau dans un instant.
    }
check-copy = Copier ces lignes
check-copy-failed = Ce navigateur a refusé de copier. Sélectionnez les lignes vous-même.
remedy-start = Commencer un chapitre à cet endroit, sous le titre de votre choix :
remedy-join = Réunir son chapitre au précédent :
remedy-rename = Donner à son chapitre le titre de votre choix :
remedy-leave-out = Écarter tout son chapitre :
remedy-ban = Ne jamais proposer ce passage :

## Guess It

gi-card-items =
    { $kind ->
        [word]
            { $count ->
                [one] Wordle, { $number } mot
               *[other] Wordle, { $number } mots
            }
       *[sentence]
            { $count ->
                [one] { $number } phrase
               *[other] { $number } phrases
            }
    }
gi-card-with-audio = { $items }, avec audio
gi-card-own =
    { $kind ->
        [word] Wordle, avec le mot d’un joueur
       *[sentence] La phrase d’un joueur
    }
gi-quoted = « { $text } »

## Guess It: what is wrong with a set or a file

gi-set-no-sentences = Ce jeu n’a aucune phrase à deviner. Ajoutez-en au moins une.
gi-set-no-words = Ce jeu n’a aucun mot de 4 à 8 lettres à deviner. Ajoutez-en au moins un.
gi-set-too-many = Ce jeu compte { $items } éléments, et la limite est de { $most }. Divisez-le en plusieurs jeux.
gi-set-long-description = La description dépasse { $most } caractères. Raccourcissez-la.
gi-set-long-wording = Un jeu peut avoir { $phrases } libellés personnalisés de { $length } caractères chacun. Raccourcissez-les.
gi-books-no-sentences = Aucune phrase courte faite de mots courants n’a été trouvée ici. Essayez un livre plus long, ou dont les mots sont séparés par des espaces.
gi-books-no-words = Aucun mot courant à deviner n’a été trouvé ici. Les mots sont tirés de livres en anglais, français, allemand, espagnol, italien, portugais ou néerlandais. Essayez plutôt les phrases, ou un autre livre.
gi-books-too-little-read = Les chapitres que vous avez lus ne suffisent pas pour ce jeu. Marquez-en d’autres comme lus sur la page de la série, ou choisissez un autre livre.
gi-item-left-out = « { $item } » a été écarté : { $cause }.
gi-audio-left-out = L’audio de « { $item } » a été écarté : { $cause }.
gi-file-not-zip = Ce n’est ni un paquet H5P complet (une archive ZIP) ni un jeu en JSON. Téléchargez de nouveau l’activité.
gi-file-missing = Le paquet n’a pas de { $file }, et ne contient donc aucune activité. Téléchargez l’activité elle-même, et non sa bibliothèque.
gi-file-other-library = Cette activité est du type { $library }. Seul H5P.GuessIt peut être importé.
gi-file-other-json = Ce fichier JSON n’est pas un jeu Guess It. Un jeu contient "format": "{ $format }" et "version": { $version }.
gi-file-newer = Ce jeu a été enregistré par une version plus récente de Chapter Oracle. Demandez-le au format .h5p, ou mettez ce site à jour.
gi-file-cut-short = La fin de ce fichier manque, comme après un téléchargement interrompu. Téléchargez-le ou exportez-le de nouveau.
gi-file-damaged = Ce fichier est endommagé, ou a été modifié après son export. Téléchargez-le ou exportez-le de nouveau.
gi-file-malformed = { $file } est illisible : { $cause }. Corrigez-le, ou exportez de nouveau l’activité.
gi-file-too-large = { $file } dépasse { $mib } Mio. Divisez le jeu, ou utilisez des enregistrements plus courts.
gi-the-file = Le fichier
gi-the-package = Le paquet
gi-the-unpacked-package = Le paquet décompressé
gi-export-missing-audio = L’enregistrement de { $item } n’est plus dans ce navigateur. Modifiez le jeu pour l’ajouter de nouveau ou le retirer.
gi-export-too-large = Le paquet dépasserait { $mib } Mio. Divisez le jeu, ou utilisez des enregistrements plus courts.
gi-export-failed = Le paquet n’a pas pu être créé : { $cause }
gi-clip-too-large = Un enregistrement ne peut pas dépasser { $mib } Mio. Faites-en un plus court.
gi-clip-not-audio = Ce n’est pas un fichier audio MP3, M4A, Ogg, WAV ou WebM. Convertissez-le dans l’un de ces formats.

## Guess It: causes. Each is a $cause that follows a colon, and has no full stop.

gi-cause-empty = il n’y a rien à deviner
gi-cause-not-a-word = un mot doit avoir de 4 à 8 lettres, et rien d’autre
gi-cause-too-long = une phrase ne peut pas dépasser { $most } caractères
gi-cause-tip-too-long = un indice ne peut pas dépasser { $most } caractères
gi-cause-columns = il y a plus de deux colonnes, le texte et son indice
gi-cause-needs-package = seul un fichier .h5p peut le contenir
gi-cause-on-another-site = il se trouve sur un autre site
gi-cause-outside-content = il se trouve hors du dossier de contenu du paquet
gi-cause-not-audio = ce n’est pas du MP3, M4A, Ogg, WAV ou WebM
gi-cause-missing = il est absent du paquet
gi-cause-damaged = il est endommagé
gi-cause-too-large = il est trop volumineux
gi-cause-no-library = il n’indique pas de mainLibrary
gi-cause-locked = il est endommagé ou protégé par un mot de passe
gi-cause-not-an-object = ce n’est pas un objet JSON

## Guess It: what an H5P host drops or changes

gi-host-needs-version = Ce jeu demande au moins la version { $version }. Avec une version antérieure, tout ne fonctionnera pas.
gi-host-words =
    { $count ->
        [one] La plateforme videra le mot « { $first } ». Elle n’accepte que les lettres de A à Z et, depuis la version 1.6, les accents d’Europe occidentale.
       *[other] La plateforme videra { $count } mots, dont « { $first } ». Elle n’accepte que les lettres de A à Z et, depuis la version 1.6, les accents d’Europe occidentale.
    }
gi-host-tries = La plateforme accordera { $there } essais, et non { $here }. Elle en permet 6, 8, 10, etc.
gi-host-help = Depuis la version 1.9, la plateforme dévoile une case à la fois au lieu de toute la solution.
gi-host-slashes =
    { $count ->
        [one] La plateforme coupera « { $first } » à sa barre oblique, sans afficher celle-ci.
       *[other] La plateforme coupera { $count } phrases à leurs barres obliques, dont « { $first } », sans afficher ces barres.
    }
gi-host-punctuation = La plateforme ne peut pas afficher la ponctuation : les joueurs devront l’y taper.
gi-host-title = Le titre est trop long pour une plateforme. Dans le fichier, il devient « { $title } ».
gi-host-language = Le code de la langue est trop long pour une plateforme. Dans le fichier, il devient « { $tag } ».

## Guess It: why a result wasn't sent

gi-result-invalid =
    Le résultat ne peut pas être envoyé, car { $field ->
        [name] le nom
        [learner-id] l’identifiant de l’élève
        [activity] l’activité
        [title] le titre
        [score-label] le libellé du score
        [score] le score
        [list] la liste
       *[other] le champ { $field }
    } n’est pas valide. Rechargez la page et réessayez.
gi-result-missing = Le résultat obtenu par { $name } dans « { $title } » n’a pas été envoyé.
gi-result-kept = { $cause } Le résultat est gardé sur cet appareil, et sera envoyé automatiquement.
gi-result-unwanted = Ce site ne recueille pas les résultats. Téléchargez plutôt le bilan.
gi-result-too-many = Trop de résultats sont venus de cette adresse. Réessayez dans { $seconds } s.
gi-result-queue-full = Trop de résultats attendent d’être transmis au registre d’apprentissage. Téléchargez le bilan, et prévenez l’hébergeur du site.
gi-result-store-failed = Le site ne peut pas conserver de résultats pour le moment. Réessayez plus tard, ou téléchargez le bilan.

## Guess It: the front page

gi-lede = Retrouvez une phrase ou un mot caché, quelques lettres à la fois.
gi-ready = Prêts à jouer
gi-from-books = À partir des livres
gi-no-books = La bibliothèque n’a pas encore de livres.
gi-series = Série
gi-book = Livre
gi-any-book = Peu importe
gi-no-spoilers = Sans spoiler : les jeux s’en tiennent aux chapitres que vous avez lus.
gi-play-sentences = Deviner des phrases
gi-play-wordle = Jouer à Wordle
gi-together = À plusieurs sur un appareil
gi-together-about = L’un de vous écrit, les autres devinent.
gi-own-sentence = Votre phrase
gi-own-word = Votre mot
gi-your-sets = Vos jeux
gi-your-sets-empty = Les jeux que vous créez ou importez restent dans ce navigateur.
gi-export-advice = Le bouton Exporter de chaque jeu l’enregistre dans un fichier.
gi-write = Créer un jeu
gi-import = Importer un fichier .h5p
gi-edit = Modifier
gi-export = Exporter
gi-delete = Supprimer
gi-delete-question = Supprimer ce jeu ?
gi-delete-warning = « { $title } » et son audio disparaîtront de ce navigateur.
gi-deleted = Le jeu « { $title } » a été supprimé.
gi-discarded = Vos modifications ont été abandonnées.
gi-drafts =
    { $count ->
        [one] Vous avez un brouillon non enregistré :
       *[other] Vous avez des brouillons non enregistrés :
    }
gi-draft-untitled = Jeu sans titre
gi-deleted-elsewhere = Ce jeu a été supprimé dans un autre onglet.
gi-edit-named = Modifier { $title }
gi-export-named = Exporter { $title }
gi-delete-named = Supprimer { $title }
gi-imported = Le jeu « { $title } » a été importé.
gi-not-imported = { $file } n’a pas été importé. { $cause }
gi-unreadable = Jeu illisible
gi-unreadable-why = Les données de ce jeu sont illisibles, et ont été laissées telles quelles. { $cause }
gi-more-left-out =
    { $count ->
        [one] { $count } autre élément écarté.
       *[other] { $count } autres éléments écartés.
    }

## Guess It: around a game

gi-no-such-set = Ce jeu n’existe pas sur ce site. Son fichier a peut-être été renommé ou supprimé.
gi-set-elsewhere = Ce jeu n’est pas dans ce navigateur. Pour transmettre un jeu, utilisez son bouton Partager, et non cette adresse.
gi-no-such-series = Cette série n’est pas dans la bibliothèque. Choisissez-en une autre.
gi-back = Tous les jeux
gi-share = Partager
gi-share-heading = Partager ce jeu
gi-share-silent = Un lien ne peut pas contenir d’audio : celui-ci se joue donc sans. Le fichier, lui, contient tout.
gi-export-h5p = Exporter en .h5p
gi-exported = Le jeu « { $title } » a été exporté pour la version { $version } de Guess It dans H5P. Certaines plateformes ne l’acceptent que si elles ont exactement cette version.
gi-export-again = Exporter de nouveau
gi-host-version = Version sur votre plateforme H5P
gi-host-version-any = Inconnue
gi-started-over = La partie a été remise à zéro.
gi-keep = Ajouter à mes jeux

## Guess It: the editor

gi-edit-heading = Modifier un jeu
gi-edit-is-draft = Voici votre brouillon non enregistré.
gi-edit-draft-kept = Votre brouillon est gardé dans ce navigateur.
gi-edit-moved = Ce jeu a aussi été modifié dans un autre onglet. Pour ne rien perdre, ce que vous voyez ici est désormais un brouillon à part.
gi-edit-save = Enregistrer
gi-edit-preview = Aperçu
gi-edit-preview-notice = Ceci est un aperçu. Rien n’est gardé ni envoyé.
gi-edit-preview-leave = Retour à l’éditeur
gi-edit-discard = Abandonner les modifications
gi-edit-discard-question = Abandonner vos modifications ?
gi-edit-discard-warning = Tout ce que vous avez fait depuis le dernier enregistrement du jeu sera annulé.
gi-edit-discard-confirm = Abandonner
gi-edit-bad-item =
    { $kind ->
        [word] Le mot { $number } n’est pas jouable : { $cause }.
       *[sentence] La phrase { $number } n’est pas jouable : { $cause }.
    }
gi-edit-title = Titre
gi-edit-description = Description
gi-edit-kind = Type
gi-edit-kind-sentences = Phrases
gi-edit-kind-wordle = Wordle
gi-edit-source = Origine des réponses
gi-edit-source-list = Ma liste
gi-edit-source-player = Un joueur en écrit une
gi-edit-drops-list = Si vous enregistrez le jeu ainsi, sa liste sera supprimée.
gi-edit-language = Langue
gi-edit-language-name =
    { $tag ->
        [ar] Arabe
        [ca] Catalan
        [hr] Croate
        [cs] Tchèque
        [da] Danois
        [nl] Néerlandais
        [en] Anglais
        [eo] Espéranto
        [et] Estonien
        [fi] Finnois
        [fr] Français
        [de] Allemand
        [el] Grec
        [he] Hébreu
        [hu] Hongrois
        [is] Islandais
        [ga] Irlandais
        [it] Italien
        [lv] Letton
        [lt] Lituanien
        [no] Norvégien
        [fa] Persan
        [pl] Polonais
        [pt] Portugais
        [ro] Roumain
        [ru] Russe
        [sk] Slovaque
        [sl] Slovène
        [es] Espagnol
        [sv] Suédois
        [tr] Turc
        [uk] Ukrainien
        [cy] Gallois
       *[und] Autre langue
    }

## Guess It: the editor's list

gi-items-heading =
    { $kind ->
        [word] Mots
       *[sentence] Phrases
    }
gi-items-advice =
    { $kind ->
        [word] Un mot a de 4 à 8 lettres.
       *[sentence] Chaque mot est une case. Des barres obliques le découpent en plusieurs : in/cass/able. Pour une barre que les joueurs doivent taper, écrivez et\/ou.
    }
gi-items-add =
    { $kind ->
        [word] Ajouter un mot
       *[sentence] Ajouter une phrase
    }
gi-items-place = { $first } à { $last } sur { $total }
gi-items-first = Début
gi-items-previous = Précédent
gi-items-next = Suivant
gi-items-last = Fin
gi-item-tip = Indice
gi-item-audio = Audio
gi-item-has-audio = Audio ✓
gi-item-remove = Retirer
gi-item =
    { $kind ->
        [word] Mot { $number }
       *[sentence] Phrase { $number }
    }
gi-item-tip-label =
    { $kind ->
        [word] Indice du mot { $number }
       *[sentence] Indice de la phrase { $number }
    }
gi-item-audio-label =
    { $kind ->
        [word] Audio du mot { $number }
       *[sentence] Audio de la phrase { $number }
    }
gi-item-up =
    { $kind ->
        [word] Monter le mot { $number }
       *[sentence] Monter la phrase { $number }
    }
gi-item-down =
    { $kind ->
        [word] Descendre le mot { $number }
       *[sentence] Descendre la phrase { $number }
    }
gi-item-remove-label =
    { $kind ->
        [word] Retirer le mot { $number }
       *[sentence] Retirer la phrase { $number }
    }
gi-item-fault = Ce n’est pas jouable : { $cause }.
gi-item-removed =
    { $kind ->
        [word] Le mot { $number } a été retiré.
       *[sentence] La phrase { $number } a été retirée.
    }
gi-item-divided = Les barres obliques découpent les mots : on lira donc « { $text } ».
gi-item-keep-slashes = Garder les barres
gi-paste = Coller une liste
gi-paste-advice = Un élément par ligne. Un indice peut suivre après une tabulation, comme quand vous copiez deux colonnes d’un tableur.
gi-paste-add = Ajouter à la liste
gi-paste-added =
    { $kind ->
        [word]
            { $count ->
                [one] { $count } mot ajouté.
               *[other] { $count } mots ajoutés.
            }
       *[sentence]
            { $count ->
                [one] { $count } phrase ajoutée.
               *[other] { $count } phrases ajoutées.
            }
    }
gi-paste-will-add = À ajouter : { $count }
gi-paste-more = Et { $count } de plus.
gi-paste-tips = Indices
gi-paste-left-out = Écarté
gi-paste-separator = L’indice vient après
gi-paste-tab = Une tabulation
gi-paste-comma = Une virgule
gi-paste-semicolon = Un point-virgule
gi-paste-dash = Un tiret
gi-paste-tip-first = L’indice est dans la première colonne
gi-paste-keep-headings = Garder les premières lignes : ce ne sont pas des en-têtes
gi-paste-keep-marks = Garder les numéros et les puces
gi-paste-waiting = Le texte collé n’est pas encore dans la liste. Appuyez sur « Ajouter à la liste », ou videz le champ.
gi-paste-heading = La ligne « { $line } » est écartée, car c’est un en-tête.
gi-paste-column = La colonne « { $name } » est écartée.
gi-paste-list-marks = Les numéros et les puces en début de ligne sont écartés.
gi-paste-bad-line = « { $line } » : { $cause }.
gi-paste-left =
    { $count ->
        [one] Il reste { $count } ligne à corriger dans le champ.
       *[other] Il reste { $count } lignes à corriger dans le champ.
    }

## Guess It: an item's audio

gi-clip-none = Il n’y a pas encore d’audio.
gi-clip-choose = Choisir un fichier
gi-clip-record = S’enregistrer
gi-clip-stop = Arrêter le micro
gi-clip-elapsed = Durée enregistrée
gi-clip-remove = Retirer l’audio
gi-clip-removed = L’audio précédent a été retiré.
gi-clip-done = Terminé
gi-clip-needs-https = Les navigateurs ne donnent accès au micro qu’en HTTPS. Enregistrez-vous avec une autre application, puis choisissez le fichier.
gi-clip-no-microphone = Le micro est inutilisable. Vérifiez qu’il y en a un, et autorisez-le pour ce site.
gi-clip-silent = Rien n’a été enregistré. Réessayez.

## Guess It: a set's settings

gi-settings = Réglages
gi-setting-case = Les majuscules comptent
gi-setting-punctuation = Afficher la ponctuation, pour que les joueurs ne tapent que les mots
gi-setting-random = Jouer dans un ordre aléatoire
gi-setting-audio = L’audio peut être écouté dès le début
gi-setting-count = Le joueur choisit combien en jouer
gi-setting-blanks = Le joueur choisit le nombre de cases
gi-setting-length = Le joueur choisit la longueur des mots
gi-setting-list = Afficher les phrases terminées
gi-setting-listed-words = Chaque essai doit être un mot de la liste
gi-setting-tries = Essais par mot
gi-setting-aid = Un joueur bloqué peut
gi-aid-none = Continuer à chercher
gi-aid-help = Se faire aider pour une case
gi-aid-solution = Voir toute la solution
gi-aid-end = Terminer la partie
gi-setting-aid-round = Après le tour
gi-setting-extras = La liste des éléments terminés propose
gi-extras-none = Aucun bouton
gi-extras-tip = L’indice
gi-extras-audio = L’audio
gi-extras-both = L’indice et l’audio
gi-wording = Vos propres libellés pour les boutons et les messages
gi-wording-advice = Ce que vous tapez remplace le libellé situé au-dessus. Gardez les mots qui commencent par @ ou par un deux-points : ils sont remplis automatiquement.

## Study: books, and what can be wrong with one

study-summary =
    { $tasks ->
        [one] { $task_digits } exercice
       *[other] { $task_digits } exercices
    } en { $chapters ->
        [one] { $chapter_digits } chapitre
       *[other] { $chapter_digits } chapitres
    }
study-task-count =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
study-no-name = Le livre n’a pas de nom. Donnez-lui-en un.
study-long-name = Le nom du livre dépasse { $max } caractères. Raccourcissez-le.
study-bad-cover = La couverture n’est pas une adresse web. Indiquez-en une qui commence par https:// ou http://, ou aucune.
study-bad-source = La source n’est pas une adresse web. Indiquez-en une qui commence par https:// ou http://, ou aucune.
study-no-chapters = Le livre n’a aucun chapitre. Ajoutez-en au moins un.
study-too-many-chapters = Le livre a plus de { $max } chapitres. Divisez-le en tomes.
study-no-title = Le chapitre { $chapter } n’a pas de titre. Donnez-lui-en un.
study-long-title = Le titre du chapitre { $chapter } dépasse { $max } caractères. Raccourcissez-le.
study-bad-count = Le chapitre { $chapter } doit avoir un nombre entier d’exercices, de 0 à { $max }.
study-too-many-tasks = Le livre a plus de { $max } exercices. Divisez-le en tomes.

## Study: book files

study-file-too-large = Le fichier dépasse { $max } Mio, ce qui n’est le cas d’aucun fichier de livre. Choisissez le fichier .json exporté.
study-file-empty = Le fichier est vide. Exportez de nouveau le livre.
study-file-not-json = Le fichier n’est pas du JSON : { $detail }. Corrigez-le, ou exportez de nouveau le livre.
study-json-mistake = il y a une erreur ligne { $line }, colonne { $column }
study-file-not-an-object = Le fichier contient du JSON, mais pas un objet, contrairement à un fichier de livre. Choisissez le fichier d’un seul livre exporté.
study-file-no-task-list = Le chapitre { $chapter } n’a pas de liste "tasks". Ajoutez-en une, même vide : [].
study-file-cover-left-out = La couverture a été écartée, car ce n’est pas une adresse http ou https.
study-file-source-left-out = La source a été écartée, car ce n’est pas une adresse http ou https.
slumper-bad-key = « { $key } » : { $detail }
slumper-bad-book = livre { $number } : { $why }
slumper-damaged = Cette copie des données de Slumper est endommagée ({ $detail }). Copiez-les de nouveau depuis Slumper.
slumper-imported =
    { $books ->
        [one] { $books } livre
       *[other] { $books } livres
    } et { $tasks ->
        [one] { $tasks } exercice terminé
       *[other] { $tasks } exercices terminés
    } ont été repris de Slumper. Voyez « Vos livres ».
slumper-note = « { $book } » : { $note }
slumper-built-in = Le livre « { $book } » est intégré à Slumper : il y reste donc, avec sa progression.
study-merged-under-another-name = Le livre « { $book } » n’a pas les mêmes chapitres dans le fichier qu’ici : celui du fichier a donc été ajouté sous le nom « { $added } ». Supprimez celui dont vous n’avez pas besoin.

## Study: storage

study-store-full = Le stockage de ce navigateur est plein : la dernière modification n’a pas été enregistrée. Supprimez un livre dont vous n’avez pas besoin.
study-progress-damaged = Votre progression dans « { $book } » est illisible, car les données sont endommagées. Repartez de zéro pour qu’elle soit de nouveau enregistrée.
study-progress-newer = Votre progression dans « { $book } » est illisible, car elle a été enregistrée par une version plus récente de ce site. Essayez de recharger la page.
study-library-damaged = Votre bibliothèque personnelle est illisible, car les données sont endommagées. Repartez de zéro pour qu’elle soit de nouveau enregistrée.
study-library-newer = Votre bibliothèque personnelle est illisible, car elle a été enregistrée par une version plus récente de ce site. Essayez de recharger la page.
study-download-data = Télécharger les données
study-afresh = Repartir de zéro
study-afresh-title = Repartir de zéro ?
study-afresh-confirm = Effacer et repartir de zéro
study-afresh-unreadable = Les données illisibles seront effacées. Tout le reste est conservé.
study-afresh-done = Les données enregistrées ont été effacées.
study-afresh-all = Tous vos livres de révisions et votre progression seront effacés. Exportez-les d’abord.

## Study: the drawing page

study-chosen-finished = Les chapitres cochés sont terminés. Cochez-en un autre, ou refaites-les.
study-nothing-ticked = Rien n’est coché. Cochez un chapitre pour y tirer un exercice.
study-book-empty = Le livre est terminé : il n’a aucun exercice.
study-book-finished = Le livre est terminé. Bravo !
study-book = Livre
study-edit-books = Gérer les livres
study-timed-title = { $time } · Révisions
study-built-in-stale = Les livres intégrés ne sont peut-être pas à jour. { $why }
study-personal-book = { $book } (personnel)
study-get-book = Obtenir le livre
study-your-task = Votre exercice
study-go-again = Refaire
study-randomize = Au hasard
study-complete = Terminé
study-reset = Réinitialiser
study-reset-title = Réinitialiser ce livre ?
study-reset-loss =
    { $count ->
        [one] { $count } exercice terminé dans « { $book } » sera oublié.
       *[other] { $count } exercices terminés dans « { $book } » seront oubliés.
    }
study-before-task = Exercice
study-undo = Annuler
study-undo-task = Annuler { $task }
study-completed = Exercice { $task } terminé
study-undo-reset = Annuler « Réinitialiser »
study-undo-go-again = Annuler « Refaire »
study-chapters = Chapitres
study-tick-all = Tous
study-tick-none = Aucun
study-only-chapters = Seulement les chapitres
study-range-example = 1-5, 8
study-tick = Cocher
study-chapter-box = Chapitre { $number } : { $title }
study-range-empty = Indiquez les chapitres à cocher, par exemple 1-5, 8.
study-range-unreadable = « { $text } » n’est ni un chapitre ni une plage de chapitres. Écrivez par exemple 1-5, 8.
study-range-no-such-chapter = Il n’y a pas de chapitre { $number }. Ceux de ce livre vont de 1 à { $last }.
study-range-no-such-number = « { $text } » n’est ni un numéro de ce livre ni une plage de numéros. Ils vont de { $first } à { $last }.
study-progress = Progression
study-whole-book = Tout le livre
study-no-tasks = aucun exercice
study-done-in-book =
    { $count ->
        [one] { $done } sur { $count } exercice
       *[other] { $done } sur { $count } exercices
    }
study-done-in-chapter = { $done } sur { $tasks }
study-task-box = Exercice { $task }
study-task-boxes = Exercices terminés : { $chapter }
study-intro-title = Révisez avec votre manuel
study-intro = Le site tire un exercice au sort. Faites-le dans votre livre, puis appuyez sur « Terminé », ou sur « À revoir » pour le retrouver un autre jour. Ajoutez votre propre cours dans « Gérer les livres ».

## Study: tasks that come back, the exam, and mixing books

study-struggled = À revoir
study-struggled-news =
    { $days ->
        [one] L’exercice { $task } revient demain
       *[other] L’exercice { $task } revient dans { $days } jours
    }
study-struggled-before = Celui-ci vous a déjà donné du mal.
study-all-waiting = C’est tout pour aujourd’hui. Les exercices à revoir reviendront un autre jour.
study-reset-struggles = Les exercices à revoir seront oubliés aussi.
study-coming-back = Exercices à revoir
study-due-count =
    { $count ->
        [0] Rien à revoir aujourd’hui
        [one] { $count } exercice à revoir aujourd’hui
       *[other] { $count } exercices à revoir aujourd’hui
    }
study-due-in =
    { $days ->
        [0] aujourd’hui
        [one] demain
       *[other] dans { $days } jours
    }
study-try = Essayer
study-try-named = Essayer : { $task }, { $title }
study-in-book = { $title } ({ $book })
study-show-all = Tout afficher ({ $count })
study-exam = Examen
study-exam-date = Date de l’examen
study-exam-set = Valider
study-exam-remove = Retirer la date
study-exam-removed = La date d’examen de « { $book } » a été retirée.
study-exam-hint = Indiquez la date de votre examen sur « { $book } », et vous saurez combien d’exercices faire par jour.
study-exam-refused = Indiquez une date complète, à partir d’aujourd’hui.
study-exam-over = La date de l’examen est passée. Indiquez-en une autre, ou retirez-la.
study-exam-ready = Il ne reste aucun exercice dans les chapitres cochés.
study-exam-today =
    { $left ->
        [one] L’examen a lieu aujourd’hui, et il reste { $left } exercice.
       *[other] L’examen a lieu aujourd’hui, et il reste { $left } exercices.
    }
study-exam-pace =
    { $days ->
        [one] L’examen a lieu demain.
       *[other] L’examen a lieu dans { $days } jours.
    } { $left ->
        [one] Il reste { $left } exercice dans les chapitres cochés.
       *[other] Il reste { $left } exercices dans les chapitres cochés.
    } Faites-en { $count } par jour.
study-today = Aujourd’hui : { $done } sur { $goal }
study-today-met = Aujourd’hui : { $done } sur { $goal }. L’objectif du jour est atteint.
study-mix = Mélanger plusieurs livres
study-mixing = Mélange de { $count } livres
study-mix-how = Chaque exercice vient de l’un des livres cochés. Chaque livre garde ses chapitres, sa progression et sa date d’examen.

## Study: the timer and the volume

study-timer = Minuteur
study-timer-seconds = Secondes par exercice
study-timer-left = Temps restant
study-timer-unit = s
study-timer-refused = Indiquez un nombre entier de secondes, de { $min } à { $max }.
study-timer-over = Temps écoulé.
study-timer-over-title = { $time } Temps écoulé
study-volume = Volume
study-volume-keys = Touches du volume
study-volume-percent = { $percent } %
study-louder = Plus fort
study-softer = Moins fort
study-digit-keys = 1 à 9
study-digit-volumes = De 10 % à 90 %
study-mute = Couper ou rétablir le son
study-escape-key = Échap
study-close-slider = Fermer le curseur

## Study: the editor

study-edit-lede = Pour réviser sur un livre, il suffit de ses chapitres et du nombre d’exercices de chacun.
study-edit-loading = Ouverture de vos livres…
study-keep = Conserver votre travail
study-save-replaces = Enregistrer remplacera votre livre du même nom. La progression suit ses chapitres.
study-would-drop =
    { $count ->
        [one] Vous perdrez { $count } exercice terminé, qui n’a pas de place dans les nouveaux chapitres.
       *[other] Vous perdrez { $count } exercices terminés, qui n’ont pas de place dans les nouveaux chapitres.
    }
study-new-name = « Renommer » donne ce nom à « { $book } » et garde sa progression. « Dupliquer » crée un second livre, sans progression.
study-rename = Renommer
study-duplicate = Dupliquer
study-replaced = Le livre « { $book } » a été remplacé.
study-renamed = Le livre « { $book } » a été renommé.
study-dropped =
    { $count ->
        [one] Livre enregistré. { $count } exercice terminé a été perdu.
       *[other] Livre enregistré. { $count } exercices terminés ont été perdus.
    }
study-restored = « { $book } » est de retour, avec sa progression.
study-caught-up = Ce livre a été modifié dans un autre onglet. Le formulaire a repris ces modifications.
study-drafts = Brouillons d’autres onglets
study-draft-unnamed = Livre sans nom
study-draft-open = Reprendre
study-draft-open-named = Reprendre { $book }
study-draft-remove-named = Supprimer le brouillon de « { $book } »
study-draft-removed = Le brouillon de « { $book } » a été supprimé.
study-form-replaced = Votre travail non enregistré dans le formulaire a été remplacé.
study-row-removed = Le chapitre « { $title } » a été supprimé.
study-untitled-row-removed = Un chapitre sans titre a été supprimé.
study-first-tasks = Premier exercice de chaque ligne : { $tasks }.
study-numbers-hint = Pour reprendre les numéros du livre, mettez-les au début des titres : « 3.2 Limites », « 0. Bases », « A. Preuves ».
study-study-now = Le réviser maintenant
study-name = Nom
study-cover = Adresse d’une image de couverture (facultatif)
study-source = Adresse de la source du livre (facultatif)
study-save = Enregistrer
study-export = Exporter
study-clear = Vider
study-keep-why = Vos livres et votre progression n’existent que dans ce navigateur, et sont perdus si vous effacez ses données. Exportez un livre, ou emportez tout. Vous pouvez aussi récupérer { $slumper }.
study-keep-slumper = votre progression de Slumper
study-form-cleared = Le formulaire est vide.
study-form-restored = Le formulaire est rétabli.
study-saved = Le livre « { $book } » est enregistré, avec { $summary }.
study-exported = Le livre « { $book } » est exporté sous le nom { $file }.
study-several-faults = { $first } Les autres erreurs sont signalées dans le formulaire.
study-column-number = Nº
study-column-chapter = Chapitre
study-column-tasks = Exos
study-add-row = Ajouter un chapitre
study-hide-rows = Masquer les chapitres sans exercice
study-rows-hidden =
    { $count ->
        [one] { $count } chapitre masqué
       *[other] { $count } chapitres masqués
    }
study-row-position = Position du chapitre { $number }
study-row-title = Titre du chapitre { $number }
study-row-tasks = Exercices du chapitre { $number }
study-row-remove = Supprimer le chapitre { $number }

## Study: the exercises that were set

study-lists = Saisir les exercices à faire
study-list-example = 1–35 impairs, 42, 50a
study-lists-hint = Indiquez pour chaque chapitre un nombre, comme 20, ou les exercices à faire, comme 1–35 impairs, 42, 50a.
study-list-understood =
    { $count ->
        [one] { $count } exercice : { $tasks }
       *[other] { $count } exercices : { $tasks }
    }
study-list-unreadable = « { $text } » n’a pas été compris. Indiquez un nombre, ou des exercices comme 1–35 impairs, 42, 50a.
study-list-dotted = « { $text } » n’est pas un nombre entier. Mettez le numéro de la section au début du titre, et n’indiquez ici que les exercices.
study-list-backwards = « { $text } » est à l’envers. Commencez par le plus petit numéro.
study-list-not-in-list = « { $text } » exclut ce qui n’est pas dans la liste. Placez « sauf » après tous les exercices à faire.
study-list-count-or-exercise = Écrivez { $number } pour autant d’exercices, ou #{ $number } pour ce seul exercice.
study-list-empty = Cela ne désigne aucun exercice. Indiquez un nombre, ou des exercices comme 1–35 impairs, 42, 50a.
study-list-too-long = La liste dépasse { $max } caractères. Utilisez des plages, ou répartissez-la sur deux lignes.
study-list-too-many = La liste compte plus de { $max } exercices. Répartissez-la sur deux lignes.
study-list-in-row = Chapitre { $chapter } : { $why }
study-export-numbers = Slumper ne gère pas les numéros propres au livre. Il les affiche dans les titres, et désigne les exercices par leur ligne.
study-export-lists = Slumper ne gère pas les listes d’exercices à faire. Il affiche chaque liste dans son titre, et compte à partir de 1 : dans « { $title } », jusqu’à { $count }. Importer le fichier ici rétablit les listes.
study-export-course = Slumper ne gère ni les exercices à revoir ni la date d’examen : ils ne sont donc pas dans le fichier. « Sauvegarder ou transférer vos données » les conserve.

## Study: filling the form from a file or pasted contents

study-import = Importer
study-from-ebook = Titres d’un EPUB
study-paste = Coller un sommaire
study-paste-title = Coller une table des matières
study-paste-field = Un chapitre par ligne, avec ou sans nombre d’exercices
study-paste-are-pages = Les nombres sont des pages
study-paste-append = Ajouter à la fin
study-paste-may-be-pages = Ces nombres ne font qu’augmenter. Si ce sont des pages et non des nombres d’exercices, indiquez-le ci-dessous.
study-paste-example =
    1. Ondes ..... 12
    2. Lentilles ..... 30
study-paste-replace = Remplacer les chapitres
study-paste-put = Remplir le formulaire
study-found =
    { $count ->
        [one] { $count } chapitre trouvé :
       *[other] { $count } chapitres trouvés :
    }
study-found-list = Chapitres trouvés
study-filled-with-counts =
    { $count ->
        [one] { $count } chapitre placé dans le formulaire. Vérifiez-le, puis enregistrez.
       *[other] { $count } chapitres placés dans le formulaire. Vérifiez-les, puis enregistrez.
    }
study-filled-without-counts =
    { $count ->
        [one] { $count } chapitre placé dans le formulaire. Saisissez ses exercices, puis enregistrez.
       *[other] { $count } chapitres placés dans le formulaire. Saisissez leurs exercices, puis enregistrez.
    }
study-fillers-added =
    { $count ->
        [one] { $count } chapitre sans exercice ajouté, pour respecter la numérotation.
       *[other] { $count } chapitres sans exercice ajoutés, pour respecter la numérotation.
    }
study-filler-title = Chapitre { $number }
study-example-calculus = Exemple : Premiers pas en analyse
study-example-functions = Les fonctions et leurs courbes
study-example-limits = Limites
study-example-derivative = La dérivée
study-example-interlude = Interlude : une querelle de priorité
study-example-extremes = Plus haut, plus bas, plus vite
study-example-integral = L’intégrale
study-example-areas = Aires et volumes
study-example-series = Séries
study-example-scales = Exemple : Douze gammes
study-example-major-scales = Les gammes majeures, dans l’ordre du cycle des quintes
study-imported = Le livre « { $book } » est dans le formulaire, avec { $summary }. Enregistrez-le pour le garder.
study-not-imported = Impossible d’importer { $file }. { $why }
study-not-a-book = Ce n’est pas le fichier d’un seul livre. S’il vient de « Sauvegarder ou transférer vos données », importez-le sur cette page-là.
study-opening-ebook = Ouverture de { $file }…
study-ebook-unusable = { $file } est inutilisable. { $why }
study-contents-empty = Ce texte ne contient aucun chapitre. Collez un chapitre par ligne.
study-contents-too-long = Cela fait plus de { $max } chapitres, le maximum pour un livre. Ne collez que la table des matières.
study-contents-heading = La ligne « { $line } » a été écartée, car c’est un en-tête.
study-contents-sum = La ligne « { $line } » a été écartée, car c’est un total.
study-contents-uncounted = Le nombre d’exercices manque sur { $some } des { $all } lignes, à commencer par « { $first } ».
study-contents-sections = Les sections, comme « { $first } », ont été écartées. Pour y tirer des exercices, collez-les sans leurs chapitres.
study-contents-several-numbers = Certaines lignes ont plusieurs nombres après le titre. Le premier a été pris pour le nombre d’exercices.
study-contents-counts-first = Les nombres placés avant les titres ont été pris pour des nombres d’exercices.
study-contents-unnumbered = Des lignes comme « { $first } » n’ont pas de numéro. Les autres gardent le leur.
study-contents-column = La colonne « { $name } » a été écartée.
study-contents-years = Les nombres qui ressemblent à des années restent dans les titres, comme dans « { $first } ».
study-contents-joined =
    { $count ->
        [one] Le numéro de { $count } chapitre a été rattaché au titre de la ligne suivante.
       *[other] Les numéros de { $count } chapitres ont été rattachés aux titres des lignes suivantes.
    }

## Study: the personal library

study-your-books = Vos livres
study-no-books = Vous n’avez pas encore de livre à vous.
study-remove-all = Tout supprimer
study-remove = Supprimer
study-remove-loss = La progression sera supprimée aussi.
study-share-title = Partager ce livre
study-share-file = « Exporter » donne le même plan sous forme de fichier.
study-suggest-title = Proposer ce livre
study-suggest-host = l’hébergeur de ce site
study-suggest-message = Message
study-edit = Modifier
study-share = Partager
study-suggest = Proposer
study-edit-named = Modifier { $book }
study-export-named = Exporter { $book }
study-share-named = Partager { $book }
study-suggest-named = Proposer { $book }
study-remove-named = Supprimer { $book }
study-editing = Le livre « { $book } » est dans le formulaire.
study-remove-title = Supprimer « { $book } » ?
study-removed = Le livre « { $book } » a été supprimé.
study-remove-all-title =
    { $count ->
        [one] Supprimer votre livre ?
       *[other] Supprimer vos { $count } livres ?
    }
study-removed-all =
    { $count ->
        [one] Votre livre a été supprimé.
       *[other] Vos { $count } livres ont été supprimés.
    }
study-share-what = Le lien contient le plan de « { $book } », mais rien de votre progression.
study-suggest-how = Un livre n’est intégré pour tous qu’avec l’accord de son ayant droit. Vérifiez qu’il ne figure pas dans { $list }, puis envoyez ce message à { $host }. N’envoyez ni le livre ni son plan.
study-suggest-list = la liste des livres refusés du guide
study-suggest-draft =
    Titre : { $book }
    ISBN ou lien : { $source }
    Cours :{ " " }
    Motif (facultatif) :{ " " }

## Study: the page that a shared link opens

study-shared-title = Un livre partagé
study-shared-loading = Ouverture du lien…
study-shared-nothing = Ce lien ne contient aucun livre
study-shared-leave = Aller aux Révisions
study-shared-eyebrow = Partagé avec vous
study-shared-replaces = Vous avez déjà un livre de ce nom. Celui-ci le remplacera, et la progression suivra ses chapitres.
study-shared-replace = Remplacer mon livre
study-shared-add = Ajouter à mes livres
study-shared-cover = Sa couverture sera chargée depuis { $address }
study-shared-unusable = Le livre de ce lien est inutilisable : demandez à la personne qui l’a envoyé de le corriger. { $why }

## Storage

storage-blocked = Ce navigateur bloque le stockage : ce que vous faites ici sera perdu si vous rechargez ou quittez la page. Pour le garder, autorisez les données de site.
storage-full = Le stockage de ce navigateur est plein : ce que vous faites maintenant sera perdu si vous rechargez ou quittez la page. Supprimez ce dont vous n’avez plus besoin.
storage-unreadable = Des données enregistrées dans ce navigateur sont illisibles. Elles ont été mises de côté, sans être effacées, et vous pouvez continuer à jouer.
storage-sets-full = Le stockage de ce navigateur est plein : rien n’a été enregistré. Exportez puis supprimez un jeu dont vous n’avez plus besoin.
storage-sets-blocked = Ce navigateur refuse de garder des jeux pour ce site. Autorisez les données de site, ou quittez la navigation privée.

## Files that a player picks or downloads

file-too-large = { $name } dépasse la limite de { $megabytes } Mo. Choisissez un fichier plus petit.
file-unreadable = Impossible de lire { $name }. Vérifiez que le fichier est toujours là, et choisissez-le de nouveau.
file-not-downloaded = Ce navigateur a refusé de lancer le téléchargement. Autorisez les téléchargements pour ce site.

## Links that hold a book or a set

link-too-long = C’est trop long pour un lien. Partagez plutôt le fichier.
link-empty = Ce lien n’a rien après son #. Redemandez-le, et copiez-le en entier.
link-other-kind = Ce lien a été créé pour une autre page. Redemandez-le.
link-newer = Ce lien vient d’une version plus récente de Chapter Oracle. Demandez le fichier, ou demandez à l’hébergeur de mettre ce site à jour.
link-damaged = Ce lien a été tronqué ou modifié en chemin. Redemandez-le, et copiez-le en entier.

## Back up or move your data: the page

transfer-lede = Vos scores, vos jeux et votre progression ne sont enregistrés que dans ce navigateur. Exportez-les dans un fichier, à garder comme sauvegarde ou à importer sur un autre appareil.
transfer-loading = Recherche dans ce navigateur…
transfer-here = Dans ce navigateur
transfer-export = Tout exporter
transfer-elsewhere = Depuis un autre navigateur
transfer-how-merged = Ce que change un import
transfer-import = Importer un fichier
transfer-export-what = Le fichier contient aussi votre nom, vos réglages et les liens privés des devoirs que vous avez donnés. Il ne contient jamais le texte de vos propres livres : ajoutez-les de nouveau sur l’autre appareil, et leurs scores reviendront.
transfer-import-what = Un import complète ce qui est ici, sans rien retirer. De deux records, le meilleur reste, et le même fichier peut être importé deux fois.
transfer-packing = Création du fichier…
transfer-unpacking = Lecture du fichier…
transfer-exported = Exporté sous le nom { $file }.
transfer-imported = { $file } a été importé.
transfer-nothing-new = { $file } n’apporte rien de nouveau à ce navigateur.
transfer-nothing-yet = Rien pour l’instant
transfer-gains = Nouveau dans { $activity } : { $list }.

## Back up or move your data: what a browser holds

tally-best =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
tally-run =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
tally-waiting-score =
    { $count ->
        [one] { $count } score en attente d’envoi
       *[other] { $count } scores en attente d’envoi
    }
tally-daily = { $count } quiz du jour
tally-challenge =
    { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }
tally-map =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
tally-reading =
    { $count ->
        [one] { $count } limite Sans spoiler
       *[other] { $count } limites Sans spoiler
    }
tally-set =
    { $count ->
        [one] { $count } jeu
       *[other] { $count } jeux
    }
tally-draft =
    { $count ->
        [one] { $count } brouillon
       *[other] { $count } brouillons
    }
tally-recording =
    { $count ->
        [one] { $count } enregistrement
       *[other] { $count } enregistrements
    }
tally-game =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
tally-book =
    { $count ->
        [one] { $count } livre
       *[other] { $count } livres
    }
tally-task =
    { $count ->
        [one] { $count } exercice terminé
       *[other] { $count } exercices terminés
    }

## Back up or move your data: what was left out or refused

transfer-not-imported = { $file } n’a pas été importé, et rien n’a changé. { $why }
transfer-not-an-export = Ce fichier n’a pas été exporté par cette page. Choisissez celui dont le nom commence par « chapter-oracle ».
transfer-is-study-book = C’est un livre de révisions. Importez-le dans Révisions, sous « Gérer les livres ».
transfer-is-guess-it-set = C’est un jeu Guess It. Importez-le dans Guess It, sous « Vos jeux ».
transfer-newer = Il vient d’une version plus récente de Chapter Oracle. Rechargez cette page, ou demandez à l’hébergeur de mettre le site à jour.
transfer-damaged = Il est endommagé ({ $detail }). Exportez-le de nouveau, et copiez le fichier en entier.
transfer-damage-empty = il est vide
transfer-damage-cut-short = la fin manque, comme après un téléchargement interrompu
transfer-damage-changed = il a été modifié après son export
transfer-full = Le stockage de ce navigateur est trop plein pour l’accueillir. Supprimez des livres ou des jeux dont vous n’avez plus besoin, puis importez-le de nouveau.
transfer-blocked = Ce navigateur refuse d’enregistrer des données pour ce site. Autorisez les données de site, ou quittez la navigation privée.
transfer-study-unreadable = Des données de Révisions sont illisibles dans ce navigateur. Ouvrez Révisions, repartez de zéro, puis importez de nouveau le fichier.
transfer-part-unreadable = { $what } de ce fichier est illisible ici. Rechargez cette page, ou demandez à l’hébergeur de mettre le site à jour.
transfer-part-left-out = { $what } est illisible, et a été écarté.
transfer-part-record = L’élément « { $key } »
transfer-part-set = Un jeu Guess It
transfer-part-draft = Un brouillon Guess It
transfer-part-recording = Un enregistrement Guess It
transfer-sets-left-out = Les jeux Guess It de ce navigateur sont illisibles, et ont donc été écartés.
transfer-too-large = Le fichier dépasserait la limite de { $megabytes } Mo. Dans Guess It, exportez en .h5p les jeux qui ont le plus d’audio, puis supprimez-les.
transfer-both-versions = Le jeu « { $title } » diffère de celui qui est ici : vous avez donc maintenant les deux versions.
transfer-draft-left-out = Le brouillon « { $title } » a été écarté, car un autre est ouvert à sa place. Pour le récupérer, enregistrez ou abandonnez cet autre brouillon dans Guess It, puis importez de nouveau le fichier.

## Live rooms: what the server says

rooms-team-name = Équipe { $number }
rooms-not-a-code = Le code d’un salon compte { $length } lettres. Regardez l’écran de l’animateur, et retapez-le.
rooms-no-such-room = Aucun salon n’a ce code. Vérifiez-le auprès de l’animateur. Un salon disparaît quand son animateur le ferme, ou après { $hours } heures sans jouer.
rooms-no-seat = Vous n’êtes plus dans ce salon. Vous pouvez le rejoindre de nouveau avec son code.
rooms-sign-in = Ce site a un mot de passe. Connectez-vous d’abord, ou demandez à l’animateur d’accepter les invités.
rooms-too-many-tries =
    { $seconds ->
        [one] Trop de tentatives sont venues de votre réseau. Réessayez dans { $seconds } seconde.
       *[other] Trop de tentatives sont venues de votre réseau. Réessayez dans { $seconds } secondes.
    }
rooms-too-many-rooms = Ce site a atteint son nombre maximal de salons. Fermez-en un qui ne vous sert plus, ou réessayez plus tard.
rooms-too-many-screens = Vous avez ouvert ce salon dans trop d’autres onglets. Continuez dans l’un d’eux, ou rechargez celui-ci.
rooms-full = Ce salon est complet, avec { $most } joueurs. Demandez à l’animateur d’en créer un autre.
rooms-locked = L’animateur a verrouillé ce salon. Demandez-lui de le déverrouiller.
rooms-name-taken = Quelqu’un porte déjà ce nom dans ce salon. Choisissez-en un autre.
rooms-host-only = Seul l’animateur du salon peut faire cela.
rooms-no-such-player = Ce joueur n’est plus dans le salon.
rooms-no-players = Personne n’est encore là. Attendez un joueur, ou jouez vous-même.
rooms-lobby-only = Cela ne se modifie qu’avant le début d’une partie.
rooms-not-over = Terminez cette partie avant d’en lancer une autre.
rooms-too-late = Trop tard : la question est close.
rooms-answered-already = Vous avez déjà répondu à cette question.
rooms-bad-passages = Choisissez de { $least } à { $most } passages.
rooms-bad-seconds = Choisissez de { $least } à { $most } secondes par passage.
rooms-bad-teams = Un salon se joue sans équipes, ou avec 2 à { $most } équipes. Choisissez dans ces limites.
rooms-no-such-series = Le site n’a pas ces livres. Un salon n’utilise que les livres du site, pas ceux de votre appareil.
rooms-not-saved = Le serveur n’a pas pu enregistrer cela. Réessayez. Si le problème persiste, son disque est peut-être plein.
rooms-bad-request = Le serveur n’a pas compris. Rechargez la page et réessayez.

## Live rooms: the headings in the file of results

rooms-csv-rank = Rang
rooms-csv-name = Nom
rooms-csv-score = Score
rooms-csv-team = Équipe
rooms-csv-team-score = Score de l’équipe
rooms-csv-passage = Passage { $number }

## Quiz night: the way in

room-title = Soirée quiz
room-offer = Jouez ensemble, avec une télé et vos téléphones
room-make = Créer un salon
room-loading = Ouverture du salon…
room-back-to-books = Retour aux livres
room-join-title = Rejoindre une partie
room-join-how = Tapez le code affiché sur l’écran de l’animateur.
room-code = Code du salon
room-code-send = Continuer
room-other-code = Taper un autre code
room-back-as-host = Revenir animer le salon { $code }
room-back-as-player = Revenir au salon { $code }
room-door-players =
    { $count ->
        [0] Soirée quiz. Personne n’est arrivé avant vous.
        [one] Soirée quiz. Un joueur attend.
       *[other] Soirée quiz. { $count } joueurs attendent.
    }
room-door-begun = La partie a commencé, mais vous pouvez encore la rejoindre.
room-your-name = Votre nom
room-join = Rejoindre
room-joining = Connexion…
room-join-again = Rejoindre de nouveau
room-join-as-player = Rejoindre pour jouer
room-sign-in = Se connecter
room-not-hosted-here = Ce navigateur n’anime pas ce salon. Ouvrez le salon dans le navigateur qui l’a créé.
room-closed = Ce salon est fermé.
room-spoilers-title = Attention, spoilers
room-spoilers = Ce salon peut porter sur des chapitres que vous n’avez pas lus. Vous pouvez demander à l’animateur de s’arrêter à un chapitre antérieur.
room-play-anyway = Jouer quand même
room-leave = Quitter le salon
room-cut-off = Pas de connexion. Votre place est gardée, nouvelle tentative en cours…
room-sending-again = { $why } Nouvel envoi…

## Quiz night: the lobby

room-go-to = Allez sur { $address } et tapez
room-join-at = Rejoignez-nous sur { $address } avec le code { $code }
room-loopback = Les téléphones ne peuvent pas atteindre ce salon, car le serveur ne répond qu’à cet ordinateur. Arrêtez-le, relancez-le avec { $flag }, puis revenez sur cette page. Le salon sera toujours là.
room-address-unknown = Les téléphones ne peuvent pas utiliser cette adresse, qui signifie « cet ordinateur ». Ouvrez le site par le nom ou l’adresse réseau de cet ordinateur, et créez-y le salon.
room-guests = Accepter les invités avec le code seul, sans mot de passe
room-seconds-each = { $seconds } secondes par passage
room-not-all-chapters = Jusqu’à un chapitre choisi
room-speed-counts = La rapidité compte
room-here =
    { $count ->
        [0] En attente de joueurs
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
room-here-locked =
    { $count ->
        [one] { $count } joueur. Le salon est verrouillé.
       *[other] { $count } joueurs. Le salon est verrouillé.
    }
room-and-more = et { $count } de plus
room-welcome = Bienvenue, { $name }
room-starts-soon = L’animateur va lancer la partie.
room-how-to-play = Lisez chaque passage, et épinglez l’endroit du livre où vous le situez. Plus vous êtes près, plus vous marquez.
room-your-team = Votre équipe

## Quiz night: the game

room-passage = Passage { $number } sur { $length }
room-where-is-it = D’où vient ce passage ?
room-answered = Réponses : { $answered } sur { $players }
room-pin-on-its-way = Envoi de votre épingle…
room-pin-is-in = Votre épingle est posée
room-waiting-for-others = La réponse s’affichera quand tout le monde aura joué, ou à la fin du temps.
room-truth-spoken = C’était { $chapter }, dans { $book }.
room-it-was-here = C’était ici
room-name-and-others =
    { $count ->
        [one] { $name } et { $count } autre
       *[other] { $name } et { $count } autres
    }
room-found =
    { $count ->
        [0] Personne n’a trouvé le chapitre
        [one] { $count } sur { $players } a trouvé le chapitre
       *[other] { $count } sur { $players } ont trouvé le chapitre
    }
room-gained = +{ $points }
room-speed-bonus-won = Bonus de rapidité : { $points }.
room-your-place =
    { $rank ->
        [1] Vous êtes à la 1re place sur { $players }.
       *[other] Vous êtes à la { $rank }e place sur { $players }.
    }
room-your-score = Vous avez marqué { $points }.
room-host-moves-on = L’animateur va passer à la suite.
room-moving-on =
    { $seconds ->
        [one] La suite dans { $seconds } seconde
       *[other] La suite dans { $seconds } secondes
    }
room-standings = Classement après le passage { $number } sur { $length }
room-teams-by-mean = Équipes, selon leur moyenne
room-over-spoken = La partie est terminée.
room-winner = { $name } gagne !
room-tie = Égalité !
room-recap = Vos réponses
room-no-pin = Pas d’épingle
room-stay-for-rematch = Gardez cette page ouverte, au cas où l’animateur lancerait une revanche.

## Quiz night: the host's controls

room-start = Lancer la partie
room-close-question = Voir la réponse
room-to-standings = Classement
room-to-podium = Résultats finaux
room-next-passage = Passage suivant
room-rematch = Revanche
room-download = Télécharger les résultats (CSV)
room-play-too = Jouer aussi
room-play-too-note = Cet écran affichera alors vos propres questions, et ne conviendra plus à une télé. Pour garder la télé, rejoignez la partie depuis votre téléphone.
room-settings = Réglages
room-settings-later = Les autres réglages se modifient avant le début d’une partie.
room-passages = Passages
room-time = Temps par passage
room-seconds = { $seconds } s
room-teams = Équipes
room-team-count =
    { $count ->
        [0] Aucune
       *[other] { $count } équipes
    }
room-last-chapter = Dernier chapitre en jeu
room-all-chapters = Tous les chapitres
room-as-i-have-read = Jusqu’où j’ai lu
room-speed-bonus = Bonus de rapidité, jusqu’à { $percent } %
room-moves-on = Enchaîner sans m’attendre
room-close = Fermer le salon
room-dialog-done = Terminé
room-close-title = Fermer ce salon ?
room-close-warning = La partie s’arrêtera pour tout le monde, et ses résultats seront effacés.
room-players = Joueurs
room-lock = Verrouiller le salon, pour que plus personne n’entre
room-away = Hors ligne
room-change = Modifier
room-change-player = Modifier { $name }
room-name = Nom
room-rename = Renommer
room-team = Équipe
room-remove = Exclure { $name }
room-remove-warning = Un joueur exclu perd ses points. Verrouillez le salon pour l’empêcher de revenir.
room-all-players = Tous les joueurs

## Homework: setting it

hw-homework = Devoirs
hw-lede = Donnez un lien à votre classe, et voyez qui a fait quoi. Personne n’a besoin de compte.
hw-off = L’hébergeur de ce site a désactivé les devoirs.
hw-loading = Ouverture du devoir…
hw-yours = Vos devoirs
hw-forget = Oublier
hw-forget-named = Oublier « { $title } » dans ce navigateur
hw-forgotten = Ce navigateur a oublié « { $title } ». Ses liens fonctionnent toujours.
hw-offer-book = Pour les enseignants : donnez des passages, et voyez qui les a faits
hw-offer-set = En donner un en devoir à votre classe
hw-new = Nouveau devoir
hw-kind = Type de devoir
hw-kind-book = Pinpoint : situer des passages dans un livre
hw-kind-set = Guess It : deviner des mots ou des phrases
hw-no-books = Ce site n’a pas encore de livres.
hw-series = Série
hw-book = Livre
hw-first-chapter = Du chapitre
hw-last-chapter = Au chapitre
hw-no-spoilers = L’option Sans spoiler est activée dans ce navigateur : les listes ne proposent que les chapitres que vous avez lus.
hw-level = Niveau
hw-passages = Nombre de passages
hw-set = Jeu
hw-set-option = { $title } ({ $about })
hw-make-a-set = Créer ou importer votre propre jeu
hw-title = Titre (facultatif)
hw-due-date = Date limite (facultatif)
hw-names = Noms des élèves (facultatif)
hw-names-hint = Un par ligne, ou collés depuis un tableur. Vous verrez ainsi qui n’a pas commencé.
hw-names-read =
    { $count ->
        [one] { $count } nom :
       *[other] { $count } noms :
    }
hw-offer-names = Laisser les élèves choisir leur nom dans une liste. Toute personne ayant leur lien verra alors les prénoms.
hw-make = Donner un devoir
hw-making = Création du devoir…
hw-set-this = Donner en devoir
hw-is-set = Le devoir « { $title } » est prêt
hw-due-and-deleted = À rendre le { $due }. Il sera supprimé, avec tous les noms, le { $deleted }.
hw-deleted-on = Il sera supprimé, avec tous les noms, le { $deleted }.
hw-for-pupils = Le lien pour vos élèves
hw-for-you = Votre lien privé
hw-keep-private = Il montre les noms et les résultats des élèves : gardez-le pour vous. Ce navigateur s’en souvient, mais notez-le aussi ailleurs, car un lien perdu ne peut pas être renvoyé.
hw-private-link = Lien privé
hw-copy-private-link = Copier le lien privé
hw-snippet = Code HTML pour l’intégrer à une page, par exemple dans Moodle
hw-copy-snippet = Copier le HTML
hw-see-results = Voir les résultats
hw-set-more = Donner un autre devoir

## Homework: doing it

hw-about =
    { $kind ->
        [passages]
            { $count ->
                [one] Votre devoir : situer un passage dans le livre.
               *[other] Votre devoir : situer { $count } passages dans le livre.
            }
        [words]
            { $count ->
                [one] Votre devoir : trouver un mot.
               *[other] Votre devoir : trouver { $count } mots.
            }
       *[sentences]
            { $count ->
                [one] Votre devoir : trouver une phrase.
               *[other] Votre devoir : trouver { $count } phrases.
            }
    }
hw-due = Il est à rendre le { $day }.
hw-was-due = Il était à rendre le { $day }, et sera donc marqué en retard.
hw-pick-name = Choisissez votre nom
hw-pick-nobody = Choisir…
hw-your-name = Votre nom
hw-start = Commencer
hw-spoilers = Vous avez activé l’option Sans spoiler pour ce livre. Votre professeur a choisi les chapitres, qui vont peut-être au-delà de ce que vous avez lu.
hw-first-try-counts = Seul votre premier essai compte. Vous pouvez vous arrêter et reprendre plus tard.
hw-teacher-sees = Votre professeur voit votre nom et votre résultat.
hw-teacher-and-store-see = Votre nom et votre résultat sont transmis à votre professeur et au registre d’apprentissage de ce site.
hw-name-taken = Quelqu’un a déjà commencé sous le nom « { $name } ». Si ce n’était pas vous, ajoutez votre nom de famille.
hw-that-is-me = C’était moi
hw-name-not-listed = « { $name } » n’est pas sur la liste de votre professeur. Vérifiez l’orthographe, ou essayez votre prénom seul.
hw-use-name-anyway = Garder ce nom
hw-working-as = Devoir : { $name }
hw-practising-as = Entraînement : { $name }
hw-not-you = Ce n’est pas vous ?
hw-sending = Envoi de votre résultat…
hw-answer-missing = Votre dernier coup dans « { $title } » n’est pas arrivé.
hw-result-missing = Votre résultat pour « { $title } » n’est pas parvenu à votre professeur.
hw-arrived = Votre professeur a reçu votre résultat : { $points } sur { $out_of }.
hw-arrived-elsewhere = Votre professeur a déjà reçu votre résultat.
hw-arrived-late = Il est marqué en retard.
hw-rest-is-practice = Si vous rejouez, ce sera seulement pour vous entraîner.
hw-practise = S’entraîner
hw-practice-score = Votre score à l’entraînement : { $points }.

## Homework: results

hw-results = Résultats du devoir
hw-counts = Terminé : { $finished }. En cours : { $begun }. Pas commencé : { $waiting }.
hw-is-closed = Il est clos, et n’accepte plus de réponses.
hw-nobody-yet = Personne n’a encore commencé. Les élèves apparaissent ici dès qu’ils donnent leur nom.
hw-not-begun = Pas commencé
hw-begun = En cours
hw-finished = Terminé
hw-late = En retard
hw-score = { $points }/{ $out_of }
hw-column-name = Nom
hw-column-stage = État
hw-column-score = Score
hw-column-out-of = Sur
hw-column-time = Temps
hw-column-seconds = Temps en secondes
hw-column-finished = Terminé le
hw-column-number = Q{ $number }
hw-column-question = Q{ $number } : { $text }
hw-column-notes = Remarques
hw-column-new-try = Nouvel essai
hw-note-unlisted = Pas sur votre liste.
hw-note-browsers = Nom donné { $count } fois.
hw-note-earlier = Score précédent : { $points }.
hw-note-helped = Aide reçue pour Q{ $number }.
hw-mark-right = Juste
hw-mark-helped = Juste, avec aide
hw-mark-missed = Raté
hw-legend =
    { $kind ->
        [passages] ✓ : le bon chapitre. ✗ : un autre. Le nombre indique les points, sur 100.
       *[other] ✓ : trouvé. ≈ : trouvé avec de l’aide. ✗ : non trouvé. Le nombre indique combien d’essais il a fallu.
    }
hw-all-questions = Toutes les questions
hw-most-missed = Les plus ratées
hw-missed-by = Q{ $number }, ratée par { $misses } sur { $answers }.
hw-download = Télécharger le CSV
hw-refresh = Actualiser
hw-manage = Gérer
hw-show-links = Liens et QR code
hw-close = Clore le devoir
hw-reopen = Rouvrir le devoir
hw-delete = Supprimer le devoir
hw-delete-question = Supprimer ce devoir ?
hw-delete-about = Tous ses noms et ses résultats seront aussitôt supprimés, et les deux liens cesseront de fonctionner. C’est irréversible.
hw-delete-yes = Supprimer définitivement
hw-is-deleted = Ce devoir a été supprimé, avec tous ses noms et ses résultats.
hw-new-try = Laisser réessayer
hw-new-try-for = Laisser réessayer : { $name }
hw-new-try-question = Laisser { $name } réessayer ?
hw-new-try-about = Ses réponses seront effacées, et son prochain essai sur les mêmes questions comptera. Le score d’un devoir terminé reste en remarque.
hw-new-try-yes = Accorder un nouvel essai

## Homework: refusals

hw-gone = Il n’y a pas de devoir à ce lien. Il a peut-être été supprimé.
hw-broken-link = Ce lien est incomplet ou erroné. Copiez-le en entier, et réessayez.
hw-closed = Votre professeur a clos ce devoir. Demandez-lui de le rouvrir.
hw-full = Ce devoir compte déjà { $most } élèves, le maximum. Prévenez votre professeur.
hw-no-seat = Ce devoir ne reconnaît plus ce navigateur. Rechargez la page, et redonnez votre nom.
hw-no-name = Tapez votre nom.
hw-name-too-long = « { $start }… » est trop long pour un nom, limité à { $most } caractères. Raccourcissez-le, ou mettez un seul nom par ligne.
hw-name-twice = « { $name } » figure deux fois dans la liste. Retirez-en un, ou ajoutez de quoi les distinguer.
hw-name-fits-several = Cela correspond à plusieurs élèves. Tapez votre prénom et votre nom de famille.
hw-too-many-names = Un devoir accepte jusqu’à { $most } noms. Créez-en un par classe.
hw-due-too-late = La date limite doit tomber dans les { $days } prochains jours. Choisissez-en une plus proche.
hw-due-long-ago = Cette date limite est si ancienne que le devoir serait aussitôt supprimé. Choisissez-en une plus tardive.
hw-no-such-book = Ce livre n’est plus sur ce site. Rechargez la page, et refaites votre choix.
hw-no-such-chapters = « Du chapitre » doit précéder « Au chapitre », et les deux doivent être dans le livre.
hw-one-chapter = Choisissez au moins deux chapitres, puisque les élèves doivent dire duquel vient chaque passage.
hw-passage-count = Demandez entre 1 et { $most } passages.
hw-too-few-passages =
    { $count ->
        [0] Ces chapitres n’ont aucun passage à proposer. Choisissez plus de chapitres.
        [one] Ces chapitres n’ont qu’un passage à proposer. N’en demandez qu’un, ou choisissez plus de chapitres.
       *[other] Ces chapitres n’ont que { $count } passages à proposer. Demandez-en moins, ou choisissez plus de chapitres.
    }
hw-no-items = Dans ce jeu, les joueurs écrivent eux-mêmes le mot ou la phrase : il n’y a donc rien à corriger. Choisissez-en un autre.
hw-too-many-items = Ce jeu compte { $count } éléments, et un devoir en accepte { $most }. Faites-en une copie plus courte.
hw-too-much-audio = Les enregistrements de ce jeu dépassent les { $megabytes } Mo permis pour un devoir. Raccourcissez-les, ou retirez-en.
hw-no-such-recording = Un enregistrement est arrivé endommagé. Réessayez.
hw-not-of-this-task = Cela ne correspond pas à ce devoir. Rechargez la page.
hw-no-room = Ce site n’a plus de place pour de nouveaux devoirs. Supprimez-en parmi les vôtres, ou prévenez l’hébergeur du site.
hw-too-many = Le site est occupé par d’autres personnes de votre réseau. Réessayez dans { $seconds } s.
hw-store-failed = Le serveur n’a pas accès à ses devoirs pour le moment. Réessayez plus tard, ou prévenez l’hébergeur du site.
