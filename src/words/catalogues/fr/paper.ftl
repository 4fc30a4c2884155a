## Printed cards

cards-title = Cartons de bingo
cards-document = { $title }, série { $code }
cards-preview = Ceci n’est qu’un aperçu. Pour jouer, ouvrez le fichier dans un navigateur. Un iPhone ou un iPad ne le peut pas : demandez les cartons sur un site web.
bingo = Bingo
paper-free = LIBRE
paper-name = Prénom
paper-layer = étage { $layer }
paper-deck = série { $code }
paper-card = carton { $card }
paper-card-of = carton { $number } sur { $cards }
paper-named-card-of = { $card }, carton { $number } sur { $cards }
paper-to-win = Pour gagner : { $goals }
goals-in-turn = { $first }, puis { $next }
goals-alongside = { $first }, et aussi { $next }
goal-as-told = ce qu’annonce l’animateur
goal-callers-shape = la figure de l’animateur
goal-callers-shapes = une des { $count } figures de l’animateur
goal-any-shown = une des figures montrées
goal-kind-shown = une ligne d’un des types montrés
kind-row = rangée
kind-column = colonne
kind-pillar = pilier
kind-corner-to-corner = de coin à coin
kind-face-diagonal = diagonale d’une face
kind-slice-diagonal = diagonale de toute tranche

## The caller's sheet

sheet-title = Feuille de l’animateur
sheet-titled = { $title } : feuille de l’animateur
sheet-summary = Jeu { $game }, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } boule
       *[other] { GROUPED($count) } boules
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } mot
       *[other] { GROUPED($count) } mots
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } image
       *[other] { GROUPED($count) } images
    }
sheet-how = Comment gagner
sheet-how-advice = Un carton gagnant doit porter la mention série { $code }.
sheet-mark = Marquez { $goal }.
sheet-prize-mark = { $turn }. { $prize } : marquez { $goal }.
sheet-alongside = Les lots de même numéro se jouent en même temps, et un carton peut en gagner plusieurs.
sheet-ties = Égalités
sheet-ties-advice = Annoncez cette règle de départage avant le premier tirage.
sheet-rule-advice = Annoncez cette règle avant le premier tirage.
sheet-prepared = Un ordre préparé
sheet-prepared-advice = Annoncez depuis l’écran, ou depuis la liste qu’il indique. Dans tout autre ordre, des égalités sont possibles.
sheet-tie-free = Cette série de { $cards } est faite pour éviter toute égalité, à trois conditions :
sheet-tie-free-lapsed = Avec seulement { GROUPED($count) } des { $cards } de cette série en jeu, des égalités sont possibles.
sheet-board = Tableau
sheet-board-advice = Barrez chaque tirage, et vérifiez ici les annonces.
sheet-order = Ordre des tirages
sheet-order-advice = Notez chaque tirage dans la case suivante. L’ordre départage.
sheet-slips = Étiquettes
sheet-slips-advice = Découpez-les, et tirez-les d’un chapeau.
sheet-other-clues = ou { $clues }

## The list of calls

calls-document = Tirages de la série { $code }
calls-title = Tirages à annoncer
calls-codes = { $deck }, ordre { $order }
calls-made-for =
    { $count ->
        [one] Cette liste vaut pour { $cards }.
       *[other] Cette liste vaut pour { $cards } et { $count } lots.
    }
calls-clue-advice = Lisez chaque indice, ligne par ligne. La réponse est à droite.
calls-word-advice = Lisez ligne par ligne, et cochez chaque mot.
calls-ball-advice = Lisez ligne par ligne, et cochez chaque boule.
finishes-title = Quand les cartons finissent
finishes-fold = Cachez cette page jusqu’à la vérification : elle dit qui gagne.
finishes-away = Si un carton n’est pas en jeu, le suivant prend sa place.
finishes-for = Pour { $goal }
finishes-stage-for = Manche { $stage }, pour { $goal }
finishes-advice = Lisez ligne par ligne.
finishes-advice-first = Lisez ligne par ligne. Voici les { $count } premiers cartons.
finishes-card = Tirage { $call } : carton { $card }
finishes-card-tied = Tirage { $call } : carton { $card }, à égalité
