## Worksheets on nets

quiz-title = Patrons du cube
quiz-key = Corrigé
quiz-key-title = { $title } : corrigé
quiz-name = Nom
quiz-instruction = Entoure un numéro pour chaque question.
quiz-checked = Chaque réponse a été vérifiée par pliage.
quiz-seed = Fiche { $seed }
quiz-question-short = Q{ $number }

## Questions

quiz-folds = Quelle figure se plie en un cube ?
quiz-opposite = Plie le patron en un cube. Quelle face est opposée à { $face } ?
quiz-edge = Plie le patron en un cube. Sur quel dessin le point rejoint-il l’étoile ?
quiz-same = Quel patron donne le même cube que le patron de gauche ?
quiz-cube = Plie le patron, les lettres à l’extérieur. Quel cube peut-il donner ?

## The key's remark under each option, in a few words

quiz-correct = correct
fault-overlap = deux carrés superposés
fault-adjacent = { $other } touche { $one }
fault-opposite = { $one } est opposée à { $other }
fault-made-opposite = oppose { $one } à { $other }
fault-mirrored = image en miroir
fault-other-seam = ils restent séparés

## Quizzes with dice and shapes

quiz-opposite-pips = Plie le patron. Les faces opposées ne font pas forcément 7. Quelle face est opposée au { $face } ?
quiz-opposite-mark = Plie le patron en un cube. Quelle face est opposée à la face marquée ({ $face }) ?
quiz-die = Les faces opposées d’un dé font 7. Quel patron complète le dé de gauche ?
quiz-cube-marks = Plie le patron, les dessins à l’extérieur. Quel cube peut-il donner ?
quiz-pips-legend = Dans 2/, 3\ et 6=, le signe indique le sens des rangées de points.
fault-adjacent-marks = faces voisines : { $one } et { $other }
fault-opposite-marks = faces opposées : { $one } et { $other }
fault-made-opposite-marks = oppose { $one } et { $other }
fault-turned = face tournée : { $face }

## The names of marks, with no article

mark-arrow = flèche
mark-bar = barre
mark-half = moitié
mark-corner = coin
mark-dot = point
mark-ring = anneau
mark-block = carré
mark-cross = croix

## Solids

solid-box = pavé droit
solid-triangular-prism = prisme triangulaire
solid-wedge = coin
solid-pentagonal-prism = prisme pentagonal
solid-hexagonal-prism = prisme hexagonal
solid-square-pyramid = pyramide à base carrée
solid-tetrahedron = tétraèdre
solid-octahedron = octaèdre
size-length = Longueur
size-width = Largeur
size-height = Hauteur
size-edge = Arête
size-slant = Apothème

## Worksheets on solids

quiz-solid = Quel solide ce patron forme-t-il ?
quiz-net = Quelle figure est un patron du solide de gauche ?
quiz-area = Quelle est l’aire totale du solide que forme ce patron ?
fault-face-missing = il manque une face
fault-face-spare = une face de trop
fault-faces-overlap = deux faces se superposent
fault-mismatch = une face est mal placée
fault-faces = il y a { $count } faces
fault-triangles =
    { $count ->
        [0] il n’y a aucun triangle
       *[other] il y a { $count } triangles
    }
fault-face-forgotten = une face oubliée
fault-volume = c’est le volume
fault-not-halved = triangles non divisés par 2
fault-counted-once = faces égales comptées une fois
fault-all-alike = rectangles tous pris égaux
area-rectangles =
    { $count ->
        [one] Rectangle :
       *[other] Rectangles :
    }
area-squares =
    { $count ->
        [one] Carré :
       *[other] Carrés :
    }
area-triangles = Triangles :
area-in-all = En tout :

## Pages to cut out and fold

cut-title = À découper et à plier
cut-cube = Construis un cube
cut-box = Construis le pavé { $size }
cut-predict = Formera-t-elle un cube ?
cut-predict-steps = Devine d’abord. Puis découpe la figure, plie-la et vérifie.
cut-glue-numbers = Découpe et plie, côté imprimé dehors. Colle chaque languette sous l’arête de même numéro, de 1 à 7.
cut-glue-letters = Découpe et plie, côté imprimé dehors. Colle chaque languette sous l’arête de même lettre, en commençant par A.
cut-tape = Découpe, plie seulement sur les tirets et scotche les arêtes qui se rejoignent.
cut-edge = Arête de { $edge } mm
cut-squares = Carrés de { $edge } mm
cut-cut = couper
cut-fold = plier
cut-ruler = Imprimée à 100 %, cette règle mesure { $length } mm.
cut-thin = il y a trop peu de place pour la languette { $tab } : scotchez cette arête, ou choisissez un autre patron
