## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Accueil
locked = Cette page est celle de l’animateur
locked-advice = Pour mener la partie, ouvrez l’adresse affichée par « cubingo serve ». Elle se termine par votre clé.
locked-play = Jouer sur cet appareil
locked-watch = Regarder la partie
home-title = Un bingo prêt à imprimer et à jouer
home-advice = Choisissez un jeu, imprimez les cartons, et faites le tirage sur cet écran.
door-own = Vos propres cartons
door-own-about = Avec vos mots, vos images ou vos questions
door-evening = Toute une soirée
door-evening-about = Avec carnets, lots et programme
door-nets-about = Pliez-les, imprimez-les, créez une fiche
door-solids-about = Pavés, prismes, pyramides et leur aire
door-puzzles-about = Trois problèmes de concours, expliqués
saved-games = Parties enregistrées
saved-find = Chercher une partie
ready-games = Jeux tout prêts
ready-credit = Les mots outils anglais sont ceux d’Edward W. Dolch. Les calculs sont faits par le programme. Les autres listes sont écrites par un modèle d’IA, sans relecture par un locuteur natif.
open-file = Ouvrir un fichier de partie
kept-in-browser = Les parties sont gardées par ce navigateur, qui peut les effacer. Par sécurité, ou pour changer d’ordinateur, faites-en un fichier avec « Enregistrer ».
setup-title = Préparer une partie
unkept = Ce navigateur n’a pas gardé vos dernières modifications : recharger la page les ferait perdre.
holds = Qu’y a-t-il sur les cartons ?
holds-numbers = Nombres
holds-words = Mots
holds-pictures = Images
holds-clues = Indices et réponses
holds-tables = Tables de multiplication
holds-file = Cartons d’un fichier
holds-bought = Nos propres tickets
type-words = Mots ou expressions, un par ligne
type-words-example = écureuil roux
type-clues = Un indice et sa réponse par ligne
type-clues-example = Capitale du Pérou, Lima
type-clues-advice = Vous pouvez aussi coller deux colonnes d’un tableur. Les cartons portent les réponses.
pictures-choose = Choisissez des images, ou déposez-les ici
pictures-advice = PNG, JPEG, WebP ou GIF. Chacune est annoncée par le nom de son fichier, que vous pouvez changer. Dans « Mots », une ligne comme « 🐶 chien » est aussi une image.
pictures-yours = Vos images
pictures-clear = Tout retirer
which-tables = Tables
file-of-cards = Un fichier de cartons : JSON, CSV, classeur ou grilles
file-of-words = Ou un fichier : texte, CSV, classeur, playlist ou flashcards
file-drop = Le retirer
misread = S’il est mal lu
read-ids = Les lignes commencent par un identifiant
find-out = Détecter
yes = Oui
no = Non
read-header = Il y a un en-tête
read-cells = Contenu des cases
read-column = Colonne
read-column-example = Un nom, 2, 1+2 ou all
read-separator = Séparateur
read-sheet = Feuille
read-encoding = Encodage
which-game = Jeu
game-auto = La taille adaptée à la liste
game-75 = Cartons, 75 boules
game-90 = Tickets de loto, 90 boules
game-tambola = Tambola, à six lots
game-tombola = Tombola italienne
game-80 = 80 boules, 4 × 4
game-30 = 30 boules, 3 × 3
game-cubes = Cubes 3 × 3 × 3
game-other = Une autre taille…
rows-by-columns = Rangées × colonnes
highest-ball = Plus grand numéro
as-needed = Selon le besoin
free-centre = Centre libre
no-free-centre = Sans centre libre : un numéro dans chaque case
players = Joueurs
title = Titre
strips = Une planche de six tickets par joueur
theme = Style
theme-own = Celui du fichier
theme-classic = Classique
theme-bright = Coloré
theme-bold = Contrasté
theme-thrifty = Peu d’encre
captions = Noms sous les images
captions-show = Les afficher
captions-hide = Les masquer
cards-language = Langue des cartons et des écrans
language-own = Une autre, depuis un fichier…
model-translated = Hormis l’anglais, toutes sont traduites par un modèle d’IA, sans relecture par un locuteur natif.
language-of-file = Par défaut, un fichier de cartons garde la sienne.
catalogue = Votre fichier de traduction
catalogue-download = Télécharger l’original anglais, à traduire
alone-at-first = L’ordre des tirages est préparé, ce qui fixe les gagnants, sauf si les cartons excluent déjà toute égalité. Pas pour de l’argent.
nicknames = Surnoms des numéros
nicknames-none = Aucun
nicknames-traditional = Les traditionnels, en anglais
nicknames-own = Notre propre liste…
nicknames-type = Un numéro et son surnom par ligne
nicknames-example = 22 Les deux cocottes
own-look = Un logo, une couleur et vos propres textes
logo-choose = Logo
logo-remove = Retirer le logo
own-colour = Notre propre couleur
which-colour = Couleur
free-text = Texte de la case libre
over-columns = En haut des colonnes
over-columns-advice = Donnez une lettre ou un mot par colonne. Dans l’un ou l’autre champ, un espace seul laisse un blanc.
same-cards = Retrouver les mêmes cartons
seed = Graine
seed-fresh = Une nouvelle
seed-advice = Les mêmes choix et la même graine donnent les mêmes cartons.
preview = Aperçu
items = Parties et entractes
add-game = Ajouter une partie
add-interval = Ajouter un entracte
figures = La soirée en chiffres
large-print = 1, en gros caractères
deck-file = Fichier et code des cartons
odds-closer = Chiffres plus précis
say-again = Répéter
by-ear = Dire chaque mot, sans le montrer
offline = cubingo ne répond pas. Relancez-le, et la partie reprendra ici.
page-language = Langue de cette page
subject-pictures = Images
subject-numbers = Nombres
subject-reading = Lettres et mots
subject-sums = Maths
subject-places = Géographie
language-usual = Par défaut : { $language }
licences = Licences

## The same, as it changes

ok = OK
table-sheet = Feuille { $name }
table-header = En-tête
table-is-header = La ligne { $row } est l’en-tête
table-advice = Cliquez au-dessus d’une colonne pour l’utiliser, ou sur le numéro d’une ligne si c’est l’en-tête.
table-more =
    { $count ->
        [one] Encore { $count } ligne en dessous.
       *[other] Encore { $count } lignes en dessous.
    }
table = Votre liste
table-use = Utiliser
table-use-column = Utiliser la colonne { $column }
table-join-column = Joindre la colonne { $column }
table-join = Joindre
table-clue = Indice
table-answer = Réponse
table-role = { $role } en colonne { $column }
catalogue-read = Votre fichier de traduction a été lu.
read-as-words = Lire comme des mots
read-as-clues = Lire comme des indices
minutes-short = { $count } min
odds-minutes = à un rythme normal
picture-name = Nom de { $file }
picture-remove = Retirer { $file }
pictures-reading = Lecture de { $file } ; encore { $count }…
stock-pictures =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
picture-left-out = Écarté, car ce n’est pas une image : { $file }
folder-unreadable = cette page ne peut pas lire le dossier « { $folder } » : ouvrez-le, sélectionnez les images et déposez-les
folder-empty = le dossier « { $folder } » ne contient directement aucun fichier : ouvrez-le, sélectionnez les images et déposez-les
replace-question = Remplacer votre liste ?
replace-warning = La liste ou les images du formulaire ne sont dans aucune partie enregistrée.
replace-yes = La remplacer
cleared = Le navigateur a effacé ses parties enregistrées.
cleared-advice = Cette page garde celle qui était ouverte, tant qu’elle n’est ni fermée ni rechargée.
cleared-restore = Restaurer la partie
saved-none = Aucune partie n’a cela dans son titre, sa date ou son code.
saved-all = Tout afficher ({ $count })
saved-damaged = Endommagée
saved-open = Ouverte
saved-copy = En préparer une pareille
saved-edit = Modifier et redistribuer
saved-rename = Renommer
saved-delete = Supprimer
saved-title = Nouveau titre
saved-save = Valider
delete-question = Supprimer « { $title } » ?
delete-warning = Ses cartons, ses tirages et ses gagnants seront perdus pour de bon.
delete-yes = La supprimer
use-cards = Utiliser ces cartons
lacks-catalogue = Choisissez votre fichier de traduction pour voir un carton.
lacks-time = Lecture de vos images…
lacks-pictures = Choisissez vos images, ou déposez-les sur cette page, pour voir un carton.
lacks-file = Choisissez un fichier pour voir son premier carton.
lacks-words = Tapez ou collez vos mots, ou choisissez un fichier, pour voir un carton.
lacks-clues = Tapez ou collez vos indices, ou choisissez un fichier, pour voir un carton.
would-work = Solutions possibles :
too-short =
    { $count ->
        [one] Cette partie serait finie en { $count } tirage environ.
       *[other] Cette partie serait finie en { $count } tirages environ.
    }
mended-afresh = Refaire tous les cartons
mended-none = Aucun ne change.
mended-some =
    { $count ->
        [one] Il n’y aura que { $count } carton à réimprimer.
       *[other] Il n’y aura que { $count } cartons à réimprimer.
    }
mended = Ce sont les cartons de la série { $code }, corrigés.
seed-tuned = Ces cartons ont la graine { $seed }, et sont ajustés pour limiter les égalités.
seed-used = Ces cartons ont la graine { $seed }.
stock-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
stock-balls =
    { $count ->
        [one] { $count } boule
       *[other] { $count } boules
    }
bought-advice = cubingo tire les boules et tient le tableau. Pour vérifier un bingo, vous tapez les numéros que le joueur relit.
entries-read = Éléments lus dans votre liste : { $count }
entries-left-out = Écartés, car ces cartons n’en ont pas besoin :
held-advice = Ce sont ceux de « { $title } » (dernière utilisation : { $time }). Dans les deux cas, cette partie garde son titre et ses gagnants.
held = Ces cartons ont déjà servi
held-new = Commencer une autre partie
held-resume = Reprendre cette partie
end-question = Terminer la partie en cours ?
end-warning = Les cartons corrigés en commencent une nouvelle.
end-yes = La terminer
other-game-warning = Les cartons imprimés pour elle ne vaudront pas pour la nouvelle partie.
other-game-advice = Elle reste dans « Parties enregistrées ».
other-game-question = Quitter « { $title } » ?
file-empty = { $file } est vide : choisissez un autre fichier

## The evening's planner

whole-number = Un nombre entier
plain-amount =
    { $count ->
        [0] Un simple nombre, sans décimale
        [one] Un simple nombre, avec { $count } décimale au plus
       *[other] Un simple nombre, avec { $count } décimales au plus
    }
jackpot-rare = La cagnotte de la partie { $game } est gagnée moins d’un soir sur 100.
jackpot-sometimes = La cagnotte de la partie { $game } est gagnée environ un soir sur { $count }.
jackpot-often = La cagnotte de la partie { $game } est gagnée dans { $count } % des soirées.
jackpot-advice = En { $count } tirages au plus, ce serait environ un soir sur dix.
hours-short = { $hours } h { $minutes } min
figure-length = entractes compris
figure-takings = de recette, si tous les carnets sont vendus
figure-payout-mean = de lots en moyenne, et { $most } au plus
figure-payout = de lots
figure-balance = de solde en moyenne
figure-covered =
    { $count ->
        [one] La vente de { $count } carnet couvre le montant maximal des lots.
       *[other] La vente de { $count } carnets couvre le montant maximal des lots.
    }
colour-any = Automatique
cards-a-page = Cartons sur sa page
on-bought-paper = Sur des cartons achetés : rien à imprimer
sold-apart = Vendue à part, hors carnet
name-of-game = Nom
keeps-cards = Elle garde ses cartons et sa couleur, car les joueurs les ont peut-être déjà.
lacks-page = Les carnets n’ont pas de page pour elle. Sauf si elle se joue sur des cartons achetés, imprimez sa page dans « Carnets ».
sheets = Feuilles
sheet-price = Prix de la feuille
same-page = Les mêmes cartons qu’à la partie précédente, démarqués
late-usual = Seulement sans argent
late-yes = Comptent
late-no = Ne comptent pas
late = Annonces tardives
seconds-between = Secondes entre les tirages
copy-prizes = Appliquer ces lots et ces règles à toutes les parties sur ce type de cartons
item-new = Une nouvelle partie
item-same = mêmes cartons
item-apart = vendue à part
item-game = la partie { $game }
item-interval = l’entracte
item-action = { $action } { $what }
interval-minutes = Durée de l’entracte, en minutes
minutes = minutes
item-edit = Modifier
item-copy = Copier
item-up = Monter
item-down = Descendre
item-remove = Retirer
list-fault = la liste de la partie { $game }, dans cet ordre : { $fault }
pictures-named = Chacune est annoncée par le nom de son fichier.
picture-refused = { $file } n’est pas une image
planner-change = Modifier la soirée
planner-title = Préparer une soirée
planner-save = Valider les modifications
planner-make = Créer cette soirée
planner-drop = Abandonner les modifications
planner-again = Repartir d’une soirée type
drop-question = Abandonner vos modifications ?
drop-warning = Le programme de « { $title } » a des modifications qui ne sont dans aucune soirée enregistrée.
drop-yes = Les abandonner
currency-none = Aucune
book-price = Prix du carnet
currency = Monnaie
round-to = Arrondi inférieur des parts
players-language = Langue des joueurs
with-nicknames = Annoncer les numéros avec leurs surnoms traditionnels, en anglais
bought-books = Nous jouons avec des carnets achetés : rien à imprimer
which-place = la place { $place } du lot { $prize }
which-prize = le lot { $prize }
cash = Argent { $sign }
gift = En nature
gift-for = Lot en nature pour { $which }
cash-for = Somme pour { $which }
worth-of = Ce que rapporte { $which }
jackpot-remove-of = Retirer la cagnotte du lot { $prize }
jackpot-add-to = Ajouter une cagnotte au lot { $prize }
jackpot-remove = Retirer la cagnotte
jackpot-add = Ajouter une cagnotte
jackpot-of = Cagnotte du lot { $prize }
jackpot-calls = Tirages pour la cagnotte du lot { $prize }
jackpot-terms = ou { $cash } { $sign } en { $within } tirages au plus

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = ce fichier est illisible : choisissez-le de nouveau
storage-unreadable = le stockage du navigateur est illisible pour le moment : réessayez
too-much = c’était trop pour ce navigateur ({ $reason }) : demandez-en moins. La partie n’a pas changé
too-old = ce navigateur ne peut pas faire tourner cubingo : ouvrez le fichier dans une version récente de Chrome, Edge, Firefox ou Safari
storage-newer = un cubingo plus récent a enregistré des parties dans ce navigateur, et celui-ci ne peut pas les lire. Elles sont intactes : ouvrez le fichier le plus récent
unsaved = l’enregistrement a échoué, donc rien n’a été fait : { $reason }
storage-full = le stockage du navigateur est plein. Dans « Parties enregistrées », enregistrez les anciennes dans des fichiers puis supprimez-les, ou libérez de la place sur cet appareil
storage-blocked = ce navigateur ne laisse la page rien stocker. Autorisez les données de site, ou ouvrez le fichier dans un autre navigateur

## Cards for screens

on-screens = Sur tout écran
screens-advice = Un seul petit fichier contient tous les cartons, à marquer du doigt. Publiez-le ou envoyez-le, et donnez un numéro à chacun. Pour un iPhone ou un iPad, il doit être sur un site web.
download-page = Télécharger une page de cartons
links-open = Un lien pour chacun…
links-unhosted = Placé sur un site web, comme celui de votre école, cubingo.html donne aussi à chacun un lien ou un code QR.
links = Un lien pour chacun
links-advice = Chaque lien porte son carton : rien n’est mis en ligne. Il fonctionne tant que cette page reste à son adresse.
link-copy = Copier
link-copied = Copié
links-slips = Télécharger les coupons QR
links-csv = Télécharger en CSV
link-damaged = Ce lien ne montre aucun carton
link-damaged-advice = Il est abîmé ou a été coupé. Redemandez-le, et ouvrez-le en entier.
