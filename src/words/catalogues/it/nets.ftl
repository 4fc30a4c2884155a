## Worksheets on nets

quiz-title = Sviluppi del cubo
quiz-key = Soluzioni
quiz-key-title = { $title }: soluzioni
quiz-name = Nome
quiz-instruction = Cerchia un numero per ogni domanda.
quiz-checked = Ogni risposta è stata verificata piegando.
quiz-seed = Scheda { $seed }
quiz-question-short = D{ $number }

## Questions

quiz-folds = Quale figura, piegata, forma un cubo?
quiz-opposite = Piega lo sviluppo per formare un cubo. Quale faccia è opposta a { $face }?
quiz-edge = Piega lo sviluppo per formare un cubo. In quale disegno il punto incontra la stella?
quiz-same = Quale sviluppo forma lo stesso cubo di quello a sinistra?
quiz-cube = Piega lo sviluppo con le lettere all’esterno. Quale cubo può formare?

## The key's remark under each option, in a few words

quiz-correct = corretta
fault-overlap = due quadrati sovrapposti
fault-adjacent = { $other } è accanto a { $one }
fault-opposite = { $one } è opposta a { $other }
fault-made-opposite = mette { $one } opposta a { $other }
fault-mirrored = immagine speculare
fault-other-seam = restano separati

## Quizzes with dice and shapes

quiz-opposite-pips = Piega lo sviluppo. Le facce opposte non danno per forza 7. Quale faccia è opposta a { $face }?
quiz-opposite-mark = Piega lo sviluppo per formare un cubo. Quale faccia è opposta a quella evidenziata ({ $face })?
quiz-die = Le facce opposte di un dado danno 7. Quale sviluppo completa il dado a sinistra?
quiz-cube-marks = Piega lo sviluppo con i disegni all’esterno. Quale cubo può formare?
quiz-pips-legend = In 2/, 3\ e 6=, il segno indica la direzione delle file di punti.
fault-adjacent-marks = facce vicine: { $one } e { $other }
fault-opposite-marks = facce opposte: { $one } e { $other }
fault-made-opposite-marks = oppone { $one } e { $other }
fault-turned = faccia ruotata: { $face }

## The names of marks, with no article

mark-arrow = freccia
mark-bar = barra
mark-half = metà
mark-corner = angolo
mark-dot = punto
mark-ring = anello
mark-block = quadrato
mark-cross = croce
