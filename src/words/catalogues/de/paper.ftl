## Printed cards

cards-title = Bingokarten
cards-document = { $title }, Satz { $code }
cards-preview = Das ist nur eine Vorschau. Zum Spielen die Datei in einem Browser öffnen. Auf iPhone und iPad geht das nicht: Dafür müssen die Karten auf einer Website liegen.
bingo = Bingo
paper-free = FREI
paper-name = Name
paper-layer = Ebene { $layer }
paper-deck = Satz { $code }
paper-card = Karte { $card }
paper-card-of = Karte { $number } von { $cards }
paper-named-card-of = { $card }, Karte { $number } von { $cards }
paper-to-win = Ziel: { $goals }
goals-in-turn = { $first }, dann { $next }
goals-alongside = { $first }, daneben { $next }
goal-as-told = was die Spielleitung ansagt
goal-callers-shape = die Form der Spielleitung
goal-callers-shapes = eine der { $count } Formen der Spielleitung
goal-any-shown = eine der gezeigten Formen
goal-kind-shown = eine Linie der gezeigten Arten
kind-row = Reihe
kind-column = Spalte
kind-pillar = Säule
kind-corner-to-corner = von Ecke zu Ecke
kind-face-diagonal = Diagonale einer Außenfläche
kind-slice-diagonal = Diagonale jeder Scheibe

## The caller's sheet

sheet-title = Blatt für die Spielleitung
sheet-titled = { $title }: Blatt für die Spielleitung
sheet-summary = Spiel: { $game }, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } Kugel
       *[other] { GROUPED($count) } Kugeln
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } Wort
       *[other] { GROUPED($count) } Wörter
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } Bild
       *[other] { GROUPED($count) } Bilder
    }
sheet-how = So gewinnt man
sheet-how-advice = Auf einer Gewinnkarte muss Satz { $code } stehen.
sheet-mark = Markiere { $goal }.
sheet-prize-mark = { $turn }. { $prize }: Markiere { $goal }.
sheet-alongside = Preise mit derselben Nummer laufen gleichzeitig, und eine Karte kann mehrere gewinnen.
sheet-ties = Gleichstand
sheet-ties-advice = Diese Regel, die Rückzählung, vor der ersten Ziehung ansagen.
sheet-rule-advice = Diese Regel vor der ersten Ziehung ansagen.
sheet-prepared = Eine vorbereitete Reihenfolge
sheet-prepared-advice = Vom Bildschirm ausrufen oder von der Liste, die er nennt. In jeder anderen Reihenfolge ist Gleichstand möglich.
sheet-tie-free = In diesem Satz ({ $cards }) ist kein Gleichstand möglich, mit drei Einschränkungen:
sheet-tie-free-lapsed = Mit nur { GROUPED($count) } der { $cards } dieses Satzes im Spiel ist ein Gleichstand möglich.
sheet-board = Tafel
sheet-board-advice = Jede Ziehung abstreichen und Rufe hiermit prüfen.
sheet-order = Reihenfolge der Ziehungen
sheet-order-advice = Jede Ziehung ins nächste Feld schreiben. Das entscheidet bei Gleichstand.
sheet-slips = Zettel
sheet-slips-advice = Ausschneiden und aus einem Hut ziehen.
sheet-other-clues = oder { $clues }

## The list of calls

calls-document = Ziehungen für Satz { $code }
calls-title = Ziehungen zum Vorlesen
calls-codes = { $deck }, Reihenfolge { $order }
calls-made-for =
    { $count ->
        [one] Diese Liste gilt für { $cards }.
       *[other] Diese Liste gilt für { $cards } und { $count } Preise.
    }
calls-clue-advice = Jeden Hinweis der Reihe nach vorlesen. Die Antwort steht rechts.
calls-word-advice = Zeile für Zeile lesen und jedes Wort abhaken.
calls-ball-advice = Zeile für Zeile lesen und jede Kugel abhaken.
finishes-title = Wann die Karten fertig sind
finishes-fold = Diese Seite bis zum Prüfen wegklappen: Sie verrät, wer gewinnt.
finishes-away = Ist eine Karte nicht im Spiel, rückt die nächste nach.
finishes-for = Für { $goal }
finishes-stage-for = Runde { $stage }, für { $goal }
finishes-advice = Zeile für Zeile lesen.
finishes-advice-first = Zeile für Zeile lesen. Dies sind die ersten { $count } Karten.
finishes-card = Ziehung { $call }: Karte { $card }
finishes-card-tied = Ziehung { $call }: Karte { $card }, gleichauf
