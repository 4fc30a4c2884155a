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
