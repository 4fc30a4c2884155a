## Why a cutout folds, or does not

fold-net = lässt sich zu einem Würfel falten: Es ist Netz { $number } von 11, vom Typ { $family }
fold-box = lässt sich falten: Es entsteht { $solid }
fold-count =
    { $count ->
        [one] lässt sich nicht falten: Es ist { $count } Quadrat, aber { $solid } hat { GROUPED($needed) }
       *[other] lässt sich nicht falten: Es sind { GROUPED($count) } Quadrate, aber { $solid } hat { GROUPED($needed) }
    }
fold-pieces = lässt sich nicht falten: { $squares } liegen in getrennten Teilen
fold-overlap = lässt sich nicht falten: { $squares } landen aufeinander
fold-slit = lässt sich nicht falten: { $squares } müsste man auseinanderschneiden
fold-places = die Quadrate in { $first } und in { $second }
fold-place = Reihe { $row }, Spalte { $column }
fold-solid-cube = ein Würfel
fold-solid-box = der Quader { $size }

## Whether two cutouts make the same cube

cubes-neither = keine der Figuren lässt sich zu einem Würfel falten
cubes-first = nur die erste Figur lässt sich zu einem Würfel falten
cubes-second = nur die zweite Figur lässt sich zu einem Würfel falten
cubes-same = die Würfel sind gleich: Es liegen sich dieselben Flächen gegenüber
cubes-same-inside-out = die Würfel sind gleich: Es liegen sich dieselben Flächen gegenüber, und sie stimmen überein, wenn man einen nach innen und den anderen nach außen faltet
cubes-turned = die Würfel sind verschieden: Es liegen sich dieselben Flächen gegenüber, aber ein Zeichen ist anders gedreht
cubes-differ = die Würfel sind verschieden: Beim ersten liegen sich { $a } und { $b } gegenüber, beim zweiten { $c } und { $d }
cubes-differ-at = die Würfel sind verschieden: Gegenüber von { $face } liegt beim ersten { $first }, beim zweiten aber { $second }
cubes-mirrored = die Würfel sind Spiegelbilder: Sie stimmen nur überein, wenn man einen nach innen und den anderen nach außen faltet
cubes-mirrored-at = die Würfel sind Spiegelbilder: Ist { $front } vorn und { $top } oben, liegt rechts beim ersten { $first }, beim zweiten aber { $second }

## Whether two cards of the puzzle can tie

pair-row = Reihe { $row } von Karte { $card }
pair-ties = Die Karten { $a } und { $b } können zugleich gewinnen: { $first } und { $second } können beide mit { $ball } fertig werden.
pair-apart = Die Karten { $a } und { $b } können nicht zugleich gewinnen: Sie haben keine Zahl gemeinsam.
pair-blocked =
    { $count ->
        [one] Die Karten { $a } und { $b } können nicht zugleich gewinnen: Sie haben { $count } Zahl gemeinsam, aber eine andere Reihe ist immer vorher fertig.
       *[other] Die Karten { $a } und { $b } können nicht zugleich gewinnen: Sie haben { $count } Zahlen gemeinsam, aber eine andere Reihe ist immer vorher fertig.
    }
pair-block = Für einen Gleichstand mit { $ball } brauchen { $first } und { $second } erst alle ihre anderen Zahlen. Darunter sind { $balls }, also kommt ihnen { $third } zuvor.

## The puzzles' traps

trap-cube-row = Eine Reihe einer Ebene gewinnt
trap-cube-column = Eine Spalte einer Ebene gewinnt
trap-cube-pillar = Eine Säule durch alle Ebenen gewinnt
trap-cube-face-diagonal = Eine Diagonale einer Außenfläche gewinnt
trap-cube-space-diagonal = Eine Raumdiagonale gewinnt
trap-cube-agree = Beide Lesarten der Diagonalen ergeben dieselbe Antwort
trap-cube-differ = Die Lesarten weichen ab: Eine Diagonale einer inneren Scheibe ist zuerst fertig
trap-cube-random = Die Ziehungen kommen in zufälliger Reihenfolge
trap-ties-blocked = Kein Gleichstand der ersten beiden Karten mit gemeinsamer Zahl: Die Reihe einer dritten kommt ihnen zuvor
trap-ties-three-way = Eine dritte Reihe braucht die gemeinsame Zahl auch, kommt also nicht zuvor
trap-ties-one-last-number = Zwei Reihen haben zwei Zahlen gemeinsam, aber nur eine kann zum Gleichstand führen
trap-ties-equal-rows = Zwei Karten haben dieselbe Reihe, anders geordnet
trap-ties-late-pair = Die Reihen überschneiden sich stark, und nur die letzten beiden Karten können zugleich gewinnen
trap-ties-tie-free = Die Reihen überschneiden sich stark (ab sechs Karten), und kein Gleichstand ist möglich
trap-ties-pair-order = Zwei Paare können zugleich gewinnen, und das mit der früheren ersten Karte hat die spätere zweite
trap-ties-random = Zufällige Karten
trap-nets-neither = Antwort 0: Keine der Figuren lässt sich falten
trap-nets-first = Antwort 1: Nur die erste lässt sich falten
trap-nets-second = Antwort 2: Nur die zweite lässt sich falten
trap-nets-different = Antwort 3: Beide lassen sich falten, zu verschiedenen Würfeln
trap-nets-same = Antwort 4: derselbe Würfel, auch mit der bedruckten Seite außen
trap-nets-mirror = Antwort 4, aber nur, wenn man eine nach innen und die andere nach außen faltet
