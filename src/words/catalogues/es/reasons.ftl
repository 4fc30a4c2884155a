## Why a cutout folds, or does not

fold-net = forma un cubo: es el desarrollo { $number } de los 11, de tipo { $family }
fold-box = forma { $solid }
fold-count =
    { $count ->
        [one] no se puede montar: tiene { $count } cuadrado, y { $solid } tiene { GROUPED($needed) }
       *[other] no se puede montar: tiene { GROUPED($count) } cuadrados, y { $solid } tiene { GROUPED($needed) }
    }
fold-pieces = no se puede montar: { $squares } están en trozos separados
fold-overlap = no se puede montar: { $squares } se solapan
fold-slit = no se puede montar: habría que separar { $squares } con un corte
fold-places = los cuadrados de { $first } y de { $second }
fold-place = la fila { $row }, columna { $column }
fold-solid-cube = un cubo
fold-solid-box = la caja de { $size }

## Whether two cutouts make the same cube

cubes-neither = ninguno de los dos recortables forma un cubo
cubes-first = solo el primer recortable forma un cubo
cubes-second = solo el segundo recortable forma un cubo
cubes-same = los cubos son iguales: tienen las mismas caras opuestas
cubes-same-inside-out = los cubos son iguales: tienen las mismas caras opuestas, y coinciden si uno se pliega hacia dentro y el otro hacia fuera
cubes-turned = los cubos son distintos: tienen las mismas caras opuestas, pero una marca está girada de otra forma
cubes-differ = los cubos son distintos: en el primero, { $a } se opone a { $b }; en el segundo, { $c } se opone a { $d }
cubes-differ-at = los cubos son distintos: { $face } se opone a { $first } en el primero, pero a { $second } en el segundo
cubes-mirrored = un cubo es la imagen en espejo del otro: solo coinciden si uno se pliega hacia dentro y el otro hacia fuera
cubes-mirrored-at = un cubo es la imagen en espejo del otro: con { $front } delante y { $top } arriba, el primero tiene { $first } a la derecha, pero el segundo tiene { $second }

## Whether two cards of the puzzle can tie

pair-row = la fila { $row } del cartón { $card }
pair-ties = Los cartones { $a } y { $b } pueden empatar: { $first } y { $second } pueden terminar a la vez con el { $ball }.
pair-apart = Los cartones { $a } y { $b } no pueden empatar: no comparten ningún número.
pair-blocked =
    { $count ->
        [one] Los cartones { $a } y { $b } no pueden empatar: comparten { $count } número, pero siempre se completa antes otra fila.
       *[other] Los cartones { $a } y { $b } no pueden empatar: comparten { $count } números, pero siempre se completa antes otra fila.
    }
pair-block = Para empatar con el { $ball }, { $first } y { $second } necesitan antes todos sus demás números. Eso incluye { $balls }, así que { $third } se les adelanta.

## The puzzles' traps

trap-cube-row = Gana una fila de una capa
trap-cube-column = Gana una columna de una capa
trap-cube-pillar = Gana un pilar que atraviesa las capas
trap-cube-face-diagonal = Gana una diagonal de una cara exterior
trap-cube-space-diagonal = Gana una diagonal de esquina a esquina
trap-cube-agree = Las dos formas de entender las diagonales dan la misma respuesta
trap-cube-differ = Las dos formas difieren: se completa antes una diagonal de un corte interior
trap-cube-random = Los números salen en orden aleatorio
trap-ties-blocked = Los dos primeros cartones con un número en común no pueden empatar: se adelanta una fila de un tercero
trap-ties-three-way = Una tercera fila también necesita el número común, así que no se adelanta
trap-ties-one-last-number = Dos filas comparten dos números, y solo pueden empatar con uno de ellos
trap-ties-equal-rows = Dos cartones tienen la misma fila en distinto orden
trap-ties-late-pair = Las filas comparten muchos números, y solo pueden empatar los dos últimos cartones
trap-ties-tie-free = Las filas comparten muchos números (a partir de seis cartones), y no hay empate posible
trap-ties-pair-order = Pueden empatar dos parejas, y la del primer cartón más bajo tiene el segundo más alto
trap-ties-random = Cartones al azar
trap-nets-neither = Respuesta 0: ninguno forma un cubo
trap-nets-first = Respuesta 1: solo el primero forma un cubo
trap-nets-second = Respuesta 2: solo el segundo forma un cubo
trap-nets-different = Respuesta 3: forman cubos distintos
trap-nets-same = Respuesta 4: el mismo cubo, incluso con lo impreso hacia fuera
trap-nets-mirror = Respuesta 4, pero solo si uno se pliega hacia dentro y el otro hacia fuera
