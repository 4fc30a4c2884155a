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
