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
