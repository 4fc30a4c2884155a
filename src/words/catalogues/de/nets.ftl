## Worksheets on nets

quiz-title = Würfelnetze
quiz-key = Lösungen
quiz-key-title = { $title }: Lösungen
quiz-name = Name
quiz-instruction = Kreise bei jeder Aufgabe eine Zahl ein.
quiz-checked = Jede Lösung wurde durch Falten geprüft.
quiz-seed = Arbeitsblatt { $seed }
quiz-question-short = A{ $number }

## Questions

quiz-folds = Welche Figur lässt sich zu einem Würfel falten?
quiz-opposite = Falte das Netz zu einem Würfel. Welche Fläche liegt { $face } gegenüber?
quiz-edge = Falte das Netz zu einem Würfel. In welchem Bild trifft der Punkt auf den Stern?
quiz-same = Welches Netz ergibt denselben Würfel wie das Netz links?
quiz-cube = Falte das Netz mit den Buchstaben nach außen. Welcher Würfel kann entstehen?

## The key's remark under each option, in a few words

quiz-correct = richtig
fault-overlap = zwei Quadrate überlappen
fault-adjacent = { $other } liegt neben { $one }
fault-opposite = { $one } liegt { $other } gegenüber
fault-made-opposite = hier liegt { $one } gegenüber { $other }
fault-mirrored = ein Spiegelbild
fault-other-seam = sie treffen sich nicht

## Quizzes with dice and shapes

quiz-opposite-pips = Falte das Netz. Gegenüberliegende Flächen ergeben hier nicht immer 7. Was liegt der { $face } gegenüber?
quiz-opposite-mark = Falte das Netz zu einem Würfel. Welche Fläche liegt der markierten ({ $face }) gegenüber?
quiz-die = Gegenüberliegende Flächen eines Spielwürfels ergeben 7. Welches Netz ergänzt den Würfel links?
quiz-cube-marks = Falte das Netz mit den Zeichen nach außen. Welcher Würfel kann entstehen?
quiz-pips-legend = Bei 2/, 3\ und 6= zeigt das Zeichen, wie die Punktreihen liegen.
fault-adjacent-marks = benachbart: { $one } und { $other }
fault-opposite-marks = gegenüber: { $one } und { $other }
fault-made-opposite-marks = hier gegenüber: { $one } und { $other }
fault-turned = verdreht: { $face }

## The names of marks, with no article

mark-arrow = Pfeil
mark-bar = Balken
mark-half = Hälfte
mark-corner = Ecke
mark-dot = Punkt
mark-ring = Ring
mark-block = Quadrat
mark-cross = Kreuz

## Solids

solid-box = Quader
solid-triangular-prism = Dreiecksprisma
solid-wedge = Keil
solid-pentagonal-prism = Fünfeckprisma
solid-hexagonal-prism = Sechseckprisma
solid-square-pyramid = quadratische Pyramide
solid-tetrahedron = Tetraeder
solid-octahedron = Oktaeder
size-length = Länge
size-width = Breite
size-height = Höhe
size-edge = Kante
size-slant = Seitenhöhe

## Worksheets on solids

quiz-solid = Welchen Körper ergibt dieses Netz?
quiz-net = Welche Figur ist ein Netz des Körpers links?
quiz-area = Wie groß ist die Oberfläche des Körpers, den dieses Netz ergibt?
fault-face-missing = eine Fläche fehlt
fault-face-spare = eine Fläche zu viel
fault-faces-overlap = zwei Flächen überlappen
fault-mismatch = eine Fläche passt dort nicht
fault-faces = hat { $count } Flächen
fault-triangles =
    { $count ->
        [0] hat keine Dreiecke
       *[other] hat { $count } Dreiecke
    }
fault-face-forgotten = eine Fläche vergessen
fault-volume = das Volumen
fault-not-halved = Dreiecke nicht halbiert
fault-counted-once = gleiche Flächen nur einmal
fault-all-alike = alle Rechtecke als gleich
area-rectangles =
    { $count ->
        [one] Rechteck:
       *[other] Rechtecke:
    }
area-squares =
    { $count ->
        [one] Quadrat:
       *[other] Quadrate:
    }
area-triangles = Dreiecke:
area-in-all = Zusammen:

## Pages to cut out and fold

cut-title = Zum Ausschneiden und Falten
cut-cube = Baue einen Würfel
cut-box = Baue den Quader { $size }
cut-predict = Wird daraus ein Würfel?
cut-predict-steps = Vermute zuerst. Dann schneide die Figur aus, falte sie und prüfe.
cut-glue-numbers = Ausschneiden und mit dem Druck nach außen falten. Jede Lasche unter die Kante mit derselben Zahl kleben, von 1 bis 7.
cut-glue-letters = Ausschneiden und mit dem Druck nach außen falten. Jede Lasche unter die Kante mit demselben Buchstaben kleben, A zuerst.
cut-tape = Ausschneiden, nur an den gestrichelten Linien falten und die Kanten mit Klebeband verbinden.
cut-edge = Kante { $edge } mm
cut-squares = Quadrate von { $edge } mm
cut-cut = schneiden
cut-fold = falten
cut-ruler = Mit 100 % gedruckt ist dieses Lineal { $length } mm lang.
cut-thin = für Lasche { $tab } ist zu wenig Platz: diese Kante mit Klebeband schließen oder ein anderes Netz wählen
