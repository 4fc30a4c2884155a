## Every screen

ticket = Ticket { $card }
call = Tirage { $call }
game = Partie { $game }
calls = Tirages
balls-left = reste { $count }
ordinal =
    { NUMBER($count, type: "ordinal") ->
        [one] { $count }er
       *[other] { $count }e
    }
ready = Prêts ?
prepared = Ordre préparé : cette partie n’est pas un tirage au hasard.
winner-placed = { $place } : { $winner }
prize-closed = Fermé
prize-winners = { $prize } : { $winners }
lots-drawing = Tirage au sort…
lots-drawn = Par tirage au sort, entre { $cards }.
heard-call = Tirage { $call } : { $ball }.
heard-answer = Réponse : { $ball }
heard-called = sorti
heard-skipped = écarté
unreachable = cubingo ne répond pas : est-il lancé ?
recent-calls = Les cinq tirages précédents

## The projector

screen-waiting = La partie va bientôt commencer
screen-fill = Plein écran
screen-offline = Pas de connexion avec l’animateur. Nouvel essai…
screen-promise = Pas d’égalité pour le premier lot, si tous les cartons jouent et qu’on annonce aussitôt
screen-board = Le tableau
screen-history = Tirages jusqu’ici
screen-page = Tirages { $first } à { $last }, sur { $count }
screen-scan = Scannez pour jouer
screen-code = Code QR pour participer
screen-claimed = Bingo ?
screen-claimants =
    { $count ->
        [0] { $first }
        [one] { $first } et { $count } autre
       *[other] { $first } et { $count } autres
    }
screen-checking = L’animateur vérifie.

## Phones

phone-waiting = La partie se prépare. Votre carton apparaîtra ici.
phone-all-calls = Tous les tirages
phone-may-sleep = Cette page ne peut pas garder l’écran allumé. S’il s’éteint, allongez le verrouillage automatique dans les réglages. Vos marques sont conservées.
phone-offline = Pas de connexion avec l’animateur : le tirage affiché peut être ancien. Nouvel essai…
phone-sending = Envoi de votre annonce… Criez aussi !
phone-checking = L’animateur vérifie votre carton.
phone-dismissed = L’animateur n’a pas accepté votre annonce. Continuez, ou demandez-lui.
phone-won = Vous avez gagné !
phone-won-place = Vous avez gagné le { $place } lot !
phone-shared = Le lot est partagé : { $winners }.
phone-beaten = Votre carton a fini aussi, mais a perdu au départage.
phone-over = La partie est terminée.
phone-play-on = Continuez.

## The caller's page

nav = Pages
nav-setup = Préparer
nav-cards = Cartons
nav-call = Tirer
nav-projector = Projecteur ↗
nav-nets = Patrons
nav-solids = Solides
nav-puzzles = Problèmes
busy = Un instant…
cancel = Annuler
close = Fermer

## Handing out the cards

hand-out = Distribuez les cartons
start-calling = Commencer le tirage
on-paper = Sur papier
paper = Papier
paper-letter = Lettre US
per-page = Cartons par page
best-fit = Au mieux
add-sheet = Ajouter la feuille de l’animateur
download-pdf = Télécharger le PDF
reprint = Modifiés, à réimprimer ({ $count }) : { $cards }. Les autres cartons restent valables, même avec le code { $code }.
reprint-download = Télécharger les cartons modifiés
download-deck = Télécharger la série
download-calls = Télécharger les tirages
on-phones = Sur téléphone
let-join = Laisser d’autres téléphones prendre un carton
other-address = Si les téléphones ne se connectent pas, essayez une autre adresse de cet ordinateur
out-on-paper = Cartons distribués sur papier
set-aside = Mettre de côté
aside-note = Aucun téléphone ne recevra { $cards }.
phone-count =
    { $count ->
        [0] Aucun carton sur téléphone
        [one] { $count } carton sur téléphone : { $cards }
       *[other] { $count } cartons sur téléphone : { $cards }
    }
collect = Reprendre les cartons
collect-question = Reprendre tous les cartons ?
collect-warning = Les annonces en attente sont annulées. Les téléphones encore là reçoivent un nouveau carton.
collect-yes = Les reprendre
in-play = Cartons en jeu
in-play-count =
    { $count ->
        [one] { $playing } sur { $count } carton
       *[other] { $playing } sur { $count } cartons
    }
in-play-advice = Retirez les cartons que personne n’a, pour que les annonces et les chances soient justes.
in-play-away = Cartons que personne n’a
in-play-leave-out = Les retirer
in-play-all = Tous jouent
in-play-phones = Téléphones seuls
odds-close = Simuler un million de parties
odds-working = Calcul des chances…
odds-calls =
    { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    }
odds-average =
    { $count ->
        [one] dans une partie moyenne
       *[other] en moyenne, pour { $count } lots
    }
odds-prepared = dans cet ordre préparé
odds-tie = risque d’égalité
odds-tie-first-stage = risque d’égalité pour le premier lot
odds-tie-some-prize = risque d’égalité pour un des lots
odds-none = Aucun
odds-percent =
    { $count ->
        [0] Moins de 1 %
       *[other] { $count } %
    }
odds-stage = { $goal } : { $summary }
odds-stage-call = tirage { $call }
odds-first-prize = pour le premier lot : { $summary }
odds-shared = Le départage laisse un lot partagé dans { $count } % des parties.
odds-source = D’après { $count } parties simulées.
odds-tie-free = Ces cartons ne peuvent pas être à égalité, à trois conditions :
odds-tie-free-lapsed = Cette série n’évite les égalités que si tous ses cartons jouent pour la figure prévue. En l’état, elles sont possibles.
cover-any = Personne ne crie en même temps, quel que soit le nombre de cartons absents.
cover-some =
    { $count ->
        [0] Personne ne crie en même temps, s’il ne manque aucun des cartons en jeu.
        [one] Personne ne crie en même temps, même s’il manque { $count } des cartons en jeu.
       *[other] Personne ne crie en même temps, même s’il manque jusqu’à { $count } des cartons en jeu.
    }
cover-lapsed = Des égalités sont de nouveau possibles : l’ordre a été préparé pour les cartons alors en jeu. Une nouvelle partie en prépare un autre.
cover-list = C’est l’ordre { $order } : une liste imprimée doit porter le même.

## Calling

calling = Tirage
draw = Tirer une boule
key-space = Espace
key-claim = vérifier
key-auto = automatique
key-answer = réponse
play-again = Rejouer
secret = Pour vos yeux seulement : { $ball }
reveal = Montrer la réponse
reveal-call = Montrer la réponse du tirage { $call }
check-claim = Vérifier un bingo
claims-waiting =
    { $count ->
        [one] { $count } bingo en attente
       *[other] { $count } bingos en attente
    }
undo-call = Annuler le tirage
undo-prize = Annuler le lot
auto-call = Automatique
pause = Pause
pace = Temps entre les tirages
pace-seconds =
    { $count ->
        [60] chaque minute
       *[other] toutes les { $count } s
    }
from-cage = D’un vrai boulier
call-it = Annoncer
to-cage = Passer à un vrai boulier
to-computer = Laisser l’ordinateur tirer
change-over = Les tirages déjà faits restent valables.
not-called = { $ball } n’a pas été annoncé.
not-called-cut = La saisie a été interrompue : tapez-le de nouveau.
not-called-computer = Dans cette partie, c’est l’ordinateur qui tire les boules.
speak = Annoncer à voix haute
voice = Voix
voice-lacking = Cet appareil n’a pas de voix en { $language }. Ajoutez-en une dans ses réglages.
voice-none = Cet appareil n’a pas de voix à lui, donc rien n’est dit : une voix en ligne enverrait les tirages sur Internet. Ajoutez une voix dans ses réglages.
late-claims = Les annonces tardives comptent
skip-unused = Écarter les colonnes inutiles
hide-calls = Cacher chaque tirage avant de le montrer
peek = Voir qui est près de gagner
standings-won = A gagné :
standings-close = À une boule :
standings-finished = carton { $card } au tirage { $call }
standings-waiting =
    { $count ->
        [one] carton { $cards } attend { $ball }
       *[other] cartons { $cards } attendent { $ball }
    }
standings-any = { $cards }, sur plusieurs boules possibles
standings-more = et { $count } de plus
standings-nobody = personne
doubtful = Avec les tirages actuels, { $card } a un lot mais pas la figure. Voir Gagnants.
doubtful-tie = Avec les tirages actuels, les cartons { $one } et { $other } se départagent autrement. Voir Gagnants.
unfillable = { $prize } a plus de places qu’il n’y a de cartons en jeu : certaines resteront vides.
close-prize = Fermer un lot…
close-question = Quel lot personne ne réclame-t-il ?
close-advice = Ses places restent vides, et la partie continue sans lui.
open-corrections = Corriger…
open-winners = Gagnants…
open-new-game = Autre partie…
save-game = Enregistrer
caller-may-sleep = Cette page ne peut pas garder l’écran allumé : allongez son délai de veille dans les réglages.

## Checking a claim

claim-cards = Le numéro du carton, ou plusieurs
claim-example = 7, 12
claim-read-back = Les numéros relus sur un ticket
claim-vouch = Je vois le ticket : il est bon
claim-check = Vérifier
claim-accept = Accepter
claim-accept-winners = Accepter : { $winners }
claim-accept-lots = Accepter et tirer au sort
claim-record = Le noter au registre
claim-tick = Cochez ce qui a été annoncé.
claim-joins = Il s’est annoncé avant le tirage suivant : il rejoint le gagnant.
claim-afresh = Pour appliquer plutôt la règle de départage, annulez le lot et vérifiez les deux.
claim-play-on = Continuer
claim-remove = Retirer
claim-remove-card = Retirer { $card }
claim-also = Il a aussi { $goal }.
claim-countback = Départage : { $rule }
standing-wins = Gagne
standing-late = Gagne, en retard
standing-too-late = Trop tard
standing-not-yet = Pas encore
standing-already-won = A déjà gagné
standing-beaten = A perdu au départage

## A new game

new-game = Autre partie, mêmes cartons
unfinished = La partie en cours n’est pas finie. Une nouvelle y met fin.
what-wins = Ce qui gagne
stage-number = Lot { $stage }
stage-then = puis
stage-alongside = en même temps
stage-opens = Quand le lot { $stage } se joue
stage-places = Gagnants du lot { $stage }
stage-add = + Ajouter un lot
stage-remove = Retirer le lot { $stage }
stage-choice = { $name } : { $goal }
drawing-choice = Dessiner votre propre figure…
drawing-advice = Cliquez sur les cases qu’il faut pour gagner.
drawing-cell = Rangée { $row }, colonne { $column }
settle = Si des cartons finissent ensemble
source = D’où viennent les boules
source-computer = L’ordinateur les tire au hasard
source-cage = Un vrai boulier, ou un chapeau
source-cage-advice = Vous tapez chaque boule. L’ordinateur n’en tire aucune.
alone = Personne ne crie en même temps : pour une classe
alone-advice = L’ordre est préparé à nouveau, et chaque écran le dit. Pas pour de l’argent.
start-game = Commencer la partie

## Corrections and winners

correct-call = Corriger un tirage
wrong-call = Le tirage erroné
call-and-ball = Tirage { $call } : { $ball }
right-ball = La bonne boule
correct-it = Corriger
winners = Gagnants
winners-none = Personne n’a encore gagné.
winners-download = Télécharger en CSV
winner-call = tirage { $call }
winner-finished = a fini au tirage { $call }
winners-also = { $prize }, ont aussi fini : { $cards }
winner-name = Nom du gagnant
prize-wrong = Ce lot est erroné
right-card = Le bon carton
right-ticket = Les numéros du bon ticket
prize-give = Lui donner le lot
prize-give-anyway = Lui donner le lot quand même
prize-take-back = Le reprendre
prize-reopen = Le rouvrir
take-back-alone = Les autres lots restent acquis.
take-back-with = Ceux-ci sont venus après, et sont repris aussi : { $awards }.

## A whole evening

books = Carnets
sheets-of = Feuilles de la partie { $game }
programme = Programme
interval = Entracte
minute-count =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
interval-over = On reprend dans un instant
jackpot = Cagnotte
jackpot-shout = Cagnotte !
phone-takes = Le carton { $card } remporte { $worth }.
jackpot-left =
    { $count ->
        [0] à ce tirage seulement
        [one] encore { $count } tirage
       *[other] encore { $count } tirages
    }
next-up = Ensuite : { $what }
last-game = Dernière partie
start-interval = Commencer l’entracte
leave-question = Quitter cette partie ?
leave-warning = Les lots encore en jeu figureront au compte rendu comme non réclamés.
leave-yes = La quitter
programme-played = Jouée
programme-now = En cours
programme-go = Y aller
programme-back = Y revenir
programme-change = Ajouter ou modifier des parties
books-download = Télécharger les carnets
books-advice = Imprimez au recto seul. Les pages sortent carnet par carnet, prêtes à agrafer.
books-only = Seulement ces numéros
books-pages = Pages
books-all = Toutes les parties
books-on-paper = Carnets distribués sur papier
books-on-phones = Carnets sur téléphone : { $numbers }
programme-download = Télécharger le programme
sales = Ventes
sales-count = Ventes : { $sold } sur { $count }
sales-unsold = Numéros invendus
sales-late = Vendre à un retardataire
sales-sell = Vendre
record = Le compte rendu
record-pdf = Le compte rendu, en PDF
record-csv = Le compte rendu, en CSV
