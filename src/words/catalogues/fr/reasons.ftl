## Why a cutout folds, or does not

fold-net = se plie en un cube : c’est le patron { $number } sur 11, de type { $family }
fold-box = se plie pour former { $solid }
fold-count =
    { $count ->
        [one] ne se plie pas : elle a { $count } carré, et { $solid } en a { GROUPED($needed) }
       *[other] ne se plie pas : elle a { GROUPED($count) } carrés, et { $solid } en a { GROUPED($needed) }
    }
fold-pieces = ne se plie pas : { $squares } sont dans des morceaux séparés
fold-overlap = ne se plie pas : { $squares } se superposent
fold-slit = ne se plie pas : il faudrait couper entre { $squares }
fold-places = les carrés ({ $first }) et ({ $second })
fold-place = rangée { $row }, colonne { $column }
fold-solid-cube = un cube
fold-solid-box = le pavé { $size }

## Whether two cutouts make the same cube

cubes-neither = aucune des deux figures ne se plie en un cube
cubes-first = seule la première figure se plie en un cube
cubes-second = seule la seconde figure se plie en un cube
cubes-same = les cubes sont identiques : ils ont les mêmes faces opposées
cubes-same-inside-out = les cubes sont identiques : ils ont les mêmes faces opposées, et coïncident si l’on plie l’un vers l’intérieur et l’autre vers l’extérieur
cubes-turned = les cubes sont différents : ils ont les mêmes faces opposées, mais un dessin est tourné autrement
cubes-differ = les cubes sont différents : le premier oppose { $a } à { $b }, alors que le second oppose { $c } à { $d }
cubes-differ-at = les cubes sont différents : la face { $face } est opposée à { $first } sur le premier, mais à { $second } sur le second
cubes-mirrored = les cubes sont en miroir : ils ne coïncident que si l’on plie l’un vers l’intérieur et l’autre vers l’extérieur
cubes-mirrored-at = les cubes sont en miroir : avec { $front } devant et { $top } dessus, le premier a { $first } à droite, mais le second a { $second }

## Whether two cards of the puzzle can tie

pair-row = la rangée { $row } du carton { $card }
pair-ties = Les cartons { $a } et { $b } peuvent être à égalité : { $first } et { $second } peuvent toutes deux finir sur le { $ball }.
pair-apart = Les cartons { $a } et { $b } ne peuvent pas être à égalité : ils n’ont aucun numéro en commun.
pair-blocked =
    { $count ->
        [one] Les cartons { $a } et { $b } ne peuvent pas être à égalité : ils ont { $count } numéro en commun, mais une autre rangée est toujours complète avant.
       *[other] Les cartons { $a } et { $b } ne peuvent pas être à égalité : ils ont { $count } numéros en commun, mais une autre rangée est toujours complète avant.
    }
pair-block = Pour finir ensemble sur le { $ball }, { $first } et { $second } doivent d’abord avoir tous leurs autres numéros. Parmi eux, il y a { $balls } : { $third } les bloque donc.

## The puzzles' traps

trap-cube-row = Une rangée d’un étage gagne
trap-cube-column = Une colonne d’un étage gagne
trap-cube-pillar = Un pilier à travers les étages gagne
trap-cube-face-diagonal = Une diagonale d’une face extérieure gagne
trap-cube-space-diagonal = Une grande diagonale du cube gagne
trap-cube-agree = Les deux interprétations des diagonales donnent la même réponse
trap-cube-differ = Les interprétations divergent : une diagonale d’une tranche intérieure est complète avant
trap-cube-random = Les tirages sont dans un ordre aléatoire
trap-ties-blocked = Pas d’égalité entre les deux premiers cartons à partager un numéro : une rangée d’un troisième finit avant
trap-ties-three-way = Une troisième rangée attend aussi le numéro commun : elle ne bloque donc pas
trap-ties-one-last-number = Deux rangées ont deux numéros en commun, mais un seul permet l’égalité
trap-ties-equal-rows = Deux cartons ont la même rangée, dans un ordre différent
trap-ties-late-pair = Les rangées se recoupent beaucoup, et seuls les deux derniers cartons peuvent être à égalité
trap-ties-tie-free = Les rangées se recoupent beaucoup (dès six cartons), et aucune égalité n’est possible
trap-ties-pair-order = Deux paires peuvent être à égalité : celle qui a le plus petit premier carton a le plus grand second
trap-ties-random = Cartons au hasard
trap-nets-neither = Réponse 0 : aucune figure ne se plie
trap-nets-first = Réponse 1 : seule la première se plie
trap-nets-second = Réponse 2 : seule la seconde se plie
trap-nets-different = Réponse 3 : les deux se plient, en cubes différents
trap-nets-same = Réponse 4 : le même cube, même avec le côté imprimé à l’extérieur
trap-nets-mirror = Réponse 4, mais seulement en pliant l’une vers l’intérieur et l’autre vers l’extérieur
