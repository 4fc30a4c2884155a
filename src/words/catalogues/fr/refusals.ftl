## What the pages refuse

refused-over = cette partie est terminée
refused-stale-call = la partie a avancé : elle en est au tirage { $call }, et non { $seen }
refused-moved-on = la partie a avancé : regardez de nouveau
refused-no-call = il n’y a aucun tirage à annuler
refused-repeat = { $ball } est déjà sorti, au tirage { $call }
refused-undo = un lot dépend de ce tirage : annulez d’abord le lot
refused-interval = c’est l’entracte : terminez-le d’abord
refused-no-ball = il ne reste aucune boule à tirer
refused-last-card = au moins un carton doit rester en jeu
refused-auto-call = le tirage automatique est en pause : un bingo est annoncé
refused-no-winner = aucune de ces annonces ne gagne de lot
refused-claim-waits = le carton { $card } a annoncé un bingo : vérifiez-le d’abord
refused-no-numbers = tapez les numéros que le joueur relit
refused-several-cards = un lot va à un seul carton
refused-placed = { $card } a déjà une place pour ce lot
refused-nobody = il ne resterait personne pour jouer la partie { $game }
refused-unsold = le numéro { $number } a gagné un lot : il a donc été vendu
refused-sold = le numéro { $number } est déjà vendu
refused-book = { $typed } n’est pas entre 1 et { $count } : donnez des numéros ou des plages, comme 7, 28-30
refused-no-pages = il n’y a rien à imprimer : ces pages sont achetées, ou ne sont dans aucun carnet
refused-links-large = ces cartons sont trop lourds pour un lien, comme toujours avec des photos : envoyez plutôt la page de cartons
refused-links-many = il y a des liens pour { GROUPED($most) } personnes au plus : envoyez plutôt la page de cartons
refused-slips = ces liens sont trop longs pour un code QR : copiez-les, ou envoyez la page de cartons
refused-empty-list = sa liste est vide
refused-game-in-hand = la partie en cours doit garder ses lots et ses cartons
refused-seed = la graine est un nombre entier, comme 7
refused-not-a-deck = c’est une partie enregistrée, et non une série : utilisez « Ouvrir un fichier de partie »
refused-not-a-game = ce n’est pas une partie enregistrée : pour jouer avec ses cartons, choisissez « Cartons d’un fichier », dans « Vos propres cartons »
refused-prize-again = le lot { $prize } en répète un autre : donnez plutôt plus de gagnants à celui-là
refused-pattern-again = cette figure a déjà un lot : donnez-lui plus de places
refused-same-cards = il n’y a pas de partie précédente dont reprendre les cartons
refused-rounding = on ne peut pas arrondir une part à zéro : donnez la valeur d’une pièce
refused-gift = précisez le lot en nature
refused-jackpot = précisez le montant de la cagnotte
refused-old-preview = cet aperçu est trop ancien : regardez de nouveau
refused-no-squares = une figure n’a aucun carré : dessinez-en d’abord
refused-die = pour les points d’un dé, il faut une figure de 6 carrés
refused-no-kind = choisissez au moins un type de question
refused-questions = ici, une fiche a de 1 à { $count } questions ; la commande `cubingo net quiz` va jusqu’à { GROUPED($most) }
refused-puzzle-size = la taille doit être entre { $low } et { $high }
refused-cells = { GROUPED($count) } cases par carton, c’est trop pour un navigateur : la limite est de { GROUPED($most) }
refused-cards = { GROUPED($count) } cartons, c’est trop pour un navigateur : la limite est de { GROUPED($most) }
refused-balls = { GROUPED($count) } boules, c’est trop pour un navigateur : la limite est de { GROUPED($most) }
refused-line = ligne { $line } : { $fault }
refused-in-game = partie { $game } : { $fault }
refused-range = { $what } doit être entre { $low } et { GROUPED($high) }, et non { GROUPED($count) }
ranged-interval = la durée d’un entracte, en minutes,
ranged-books = le nombre de carnets
ranged-games = le nombre de parties
ranged-items = le nombre de parties et d’entractes
ranged-number = le numéro d’une partie
ranged-pace = le nombre de secondes entre les tirages
ranged-sheets = le nombre de feuilles
ranged-prizes = le nombre de lots
ranged-places = le nombre de places d’un lot
ranged-jackpot = le nombre de tirages d’une cagnotte

## For other languages only: in English, the program says the same in more detail

refused-ball = « { $typed } » n’est pas une boule de cette partie
refused-read-back = un élément de « { $typed } » n’est pas une boule de cette partie
refused-card = « { $typed } » n’est pas un carton en jeu : vérifiez le numéro et le code sur le carton
refused-ticket = ces numéros ne peuvent pas gagner ce lot sur un même ticket
refused-unfinished = ce carton n’a pas la figure de ce lot
refused-later = le lot a été attribué au tirage { $given }, et ce carton n’a fini qu’au tirage { $finished }
refused-size = il n’y a pas de jeu « { $typed } » : donnez les rangées puis les colonnes, comme 4x3
refused-heading = donnez une lettre ou un mot pour chacune des { $count } colonnes
refused-no-players = il faut au moins un joueur
refused-no-winners = il faut au moins un gagnant par lot
refused-no-centre = ces cartons n’ont pas de centre à laisser libre
refused-too-few =
    { $count ->
        [one] un carton a { $cells } cases, et la liste n’a que { $count } élément : il en faut { $needed }
       *[other] un carton a { $cells } cases, et la liste n’a que { $count } éléments : il en faut { $needed }
    }
refused-too-alike = le nombre de cartons différents est limité à { GROUPED($count) } : allongez la liste, ou changez de taille ou de lot
refused-tables = choisissez au moins une table
refused-drawing = cliquez sur au moins une case de la figure
refused-pattern = ce lot ne convient pas à ces cartons : choisissez-en un autre
refused-prepared = aucun ordre n’a été trouvé où personne ne crie en même temps : essayez une liste plus longue, moins de joueurs ou un autre lot
refused-edge-small = cette arête est trop petite pour découper et coller
refused-edge-large = cette arête ne tient pas sur la feuille : le maximum est de { $largest } mm
refused-solid-lengths = chaque mesure est un nombre de centimètres à partir de 0,01, comme { $size } cm
refused-solid-flat = les triangles ne se rejoignent que si l’apothème dépasse la moitié de l’arête : essayez { $size } cm
refused-solid-small = une mesure de moins de 1 cm est trop petite pour découper et coller : essayez { $size } cm
refused-solid-large = ce patron ne tient pas sur la feuille : le plus grand semblable qui tienne fait { $size } cm
doubt-ties = un lot finit presque toujours à égalité : prévoyez plus de boules ou de mots, ou jouez pour une autre figure
doubt-places = un lot a plus de places qu’il n’y a de cartons : certaines resteront vides

## What is offered instead

offer-prepared = des cartons ordinaires ({ $game }), tirés dans un ordre préparé, sans égalité
offer-no-ties = des cartons sans égalité ({ $game }), avec { $stock }, joués pour { $goal }
offer-countback = des cartons ordinaires ({ $game }), départagés par la plus longue attente
offer-own-rule = des cartons ordinaires ({ $game }), avec leur règle de départage
offer-any-column = des cartons ({ $game }) où tout peut aller dans toute colonne
offer-free-centre = des cartons ({ $game }) avec centre libre
offer-no-free-centre = des cartons ({ $game }) sans centre libre
offer-smaller = des cartons plus petits ({ $game })
offer-random = un tirage au hasard, avec un départage équitable
offer-longer = jouer pour { $goal } ({ $game }) : environ { $count } min
evening-usual-title = Soirée loto
