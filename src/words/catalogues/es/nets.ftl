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
