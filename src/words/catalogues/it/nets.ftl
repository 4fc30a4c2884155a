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

## Solids

solid-box = parallelepipedo
solid-triangular-prism = prisma triangolare
solid-wedge = cuneo
solid-pentagonal-prism = prisma pentagonale
solid-hexagonal-prism = prisma esagonale
solid-square-pyramid = piramide quadrangolare
solid-tetrahedron = tetraedro
solid-octahedron = ottaedro
size-length = Lunghezza
size-width = Larghezza
size-height = Altezza
size-edge = Spigolo
size-slant = Apotema

## Worksheets on solids

quiz-solid = Quale solido forma questo sviluppo?
quiz-net = Quale figura è uno sviluppo del solido a sinistra?
quiz-area = Qual è l’area totale del solido che questo sviluppo forma?
fault-face-missing = manca una faccia
fault-face-spare = una faccia di troppo
fault-faces-overlap = due facce si sovrappongono
fault-mismatch = una faccia non combacia
fault-faces = ha { $count } facce
fault-triangles =
    { $count ->
        [0] non ha triangoli
       *[other] ha { $count } triangoli
    }
fault-face-forgotten = una faccia dimenticata
fault-volume = è il volume
fault-not-halved = triangoli non divisi per 2
fault-counted-once = facce uguali contate una volta
fault-all-alike = rettangoli presi tutti uguali
area-rectangles =
    { $count ->
        [one] Rettangolo:
       *[other] Rettangoli:
    }
area-squares =
    { $count ->
        [one] Quadrato:
       *[other] Quadrati:
    }
area-triangles = Triangoli:
area-in-all = In tutto:

## Pages to cut out and fold

cut-title = Da ritagliare e piegare
cut-cube = Costruisci un cubo
cut-box = Costruisci la scatola { $size }
cut-predict = Formerà un cubo?
cut-predict-steps = Prima fai una previsione. Poi ritaglia, piega e controlla.
cut-glue-numbers = Ritaglia e piega con la stampa all’esterno. Incolla ogni linguetta sotto lo spigolo con lo stesso numero, da 1 a 7.
cut-glue-letters = Ritaglia e piega con la stampa all’esterno. Incolla ogni linguetta sotto lo spigolo con la stessa lettera, partendo da A.
cut-tape = Ritaglia, piega solo sulle linee tratteggiate e unisci col nastro gli spigoli che si incontrano.
cut-edge = Spigolo di { $edge } mm
cut-squares = Quadrati di { $edge } mm
cut-cut = tagliare
cut-fold = piegare
cut-ruler = Stampato al 100%, questo righello misura { $length } mm.
cut-thin = c’è poco spazio per la linguetta { $tab }: unisci quello spigolo col nastro o scegli un altro sviluppo
