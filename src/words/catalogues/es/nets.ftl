## Worksheets on nets

quiz-title = Desarrollos del cubo
quiz-key = Soluciones
quiz-key-title = { $title }: soluciones
quiz-name = Nombre
quiz-instruction = Rodea un número en cada pregunta.
quiz-checked = Cada respuesta se ha comprobado plegando.
quiz-seed = Ficha { $seed }
quiz-question-short = P{ $number }

## Questions

quiz-folds = ¿Qué figura forma un cubo al plegarla?
quiz-opposite = Pliega el desarrollo para formar un cubo. ¿Qué cara queda opuesta a { $face }?
quiz-edge = Pliega el desarrollo para formar un cubo. ¿En qué dibujo se junta el punto con la estrella?
quiz-same = ¿Qué desarrollo forma el mismo cubo que el de la izquierda?
quiz-cube = Pliega el desarrollo con las letras hacia fuera. ¿Qué cubo puede formar?

## The key's remark under each option, in a few words

quiz-correct = correcta
fault-overlap = dos cuadrados se solapan
fault-adjacent = { $other } está junto a { $one }
fault-opposite = { $one } es opuesta a { $other }
fault-made-opposite = deja { $one } opuesta a { $other }
fault-mirrored = imagen en espejo
fault-other-seam = no se juntan

## Quizzes with dice and shapes

quiz-opposite-pips = Pliega el desarrollo. Las caras opuestas no tienen por qué sumar 7. ¿Qué cara queda opuesta al { $face }?
quiz-opposite-mark = Pliega el desarrollo para formar un cubo. ¿Qué cara queda opuesta a la marcada ({ $face })?
quiz-die = Las caras opuestas de un dado suman 7. ¿Qué desarrollo completa el dado de la izquierda?
quiz-cube-marks = Pliega el desarrollo con los dibujos hacia fuera. ¿Qué cubo puede formar?
quiz-pips-legend = En 2/, 3\ y 6=, el signo indica la dirección de las filas de puntos.
fault-adjacent-marks = caras vecinas: { $one } y { $other }
fault-opposite-marks = caras opuestas: { $one } y { $other }
fault-made-opposite-marks = opone { $one } y { $other }
fault-turned = cara girada: { $face }

## The names of marks, with no article

mark-arrow = flecha
mark-bar = barra
mark-half = mitad
mark-corner = esquina
mark-dot = punto
mark-ring = aro
mark-block = cuadrado
mark-cross = cruz

## Solids

solid-box = ortoedro
solid-triangular-prism = prisma triangular
solid-wedge = cuña
solid-pentagonal-prism = prisma pentagonal
solid-hexagonal-prism = prisma hexagonal
solid-square-pyramid = pirámide cuadrangular
solid-tetrahedron = tetraedro
solid-octahedron = octaedro
size-length = Largo
size-width = Ancho
size-height = Alto
size-edge = Arista
size-slant = Apotema

## Worksheets on solids

quiz-solid = ¿Qué cuerpo forma este desarrollo?
quiz-net = ¿Cuál es un desarrollo del cuerpo de la izquierda?
quiz-area = ¿Cuál es el área total del cuerpo que forma este desarrollo?
fault-face-missing = falta una cara
fault-face-spare = sobra una cara
fault-faces-overlap = dos caras se solapan
fault-mismatch = una cara no encaja
fault-faces = tiene { $count } caras
fault-triangles =
    { $count ->
        [0] no tiene triángulos
       *[other] tiene { $count } triángulos
    }
fault-face-forgotten = se olvida una cara
fault-volume = es el volumen
fault-not-halved = triángulos sin dividir entre 2
fault-counted-once = caras iguales, solo una vez
fault-all-alike = rectángulos todos iguales
area-rectangles =
    { $count ->
        [one] Rectángulo:
       *[other] Rectángulos:
    }
area-squares =
    { $count ->
        [one] Cuadrado:
       *[other] Cuadrados:
    }
area-triangles = Triángulos:
area-in-all = En total:

## Pages to cut out and fold

cut-title = Para recortar y plegar
cut-cube = Construye un cubo
cut-box = Construye la caja de { $size }
cut-predict = ¿Formará un cubo?
cut-predict-steps = Primero haz tu predicción. Luego recorta, pliega y compruébalo.
cut-glue-numbers = Recorta y pliega con lo impreso hacia fuera. Pega cada pestaña bajo la arista con el mismo número, del 1 al 7.
cut-glue-letters = Recorta y pliega con lo impreso hacia fuera. Pega cada pestaña bajo la arista con la misma letra, empezando por la A.
cut-tape = Recorta, pliega solo por las líneas discontinuas y une con cinta las aristas que se juntan.
cut-edge = Arista de { $edge } mm
cut-squares = Cuadrados de { $edge } mm
cut-cut = cortar
cut-fold = plegar
cut-ruler = Impresa al 100 %, esta regla mide { $length } mm.
cut-thin = apenas hay sitio para la pestaña { $tab }: une esa arista con cinta o elige otro desarrollo
