## A card on a screen

logo = Logo
free = Frei
layer = Ebene { $layer }
card = Karte { $card }
colour-red = rot
colour-yellow = gelb
colour-blue = blau
colour-silver = silber
to-win =
    { $count ->
        [one] Ziel
       *[other] Ziel für einen von { $count } Preisen
    }
bingo-shout = Bingo!
settle-countback = Gleichstand: Wer länger wartet, gewinnt
settle-share = Gleichstand: Der Preis wird geteilt
settle-lots = Gleichstand: Es wird gelost
prizes = Preise
book = Heft { $number }
next-game = Nächstes Spiel

## With no server

your-card = Die Nummer deiner Karte
your-book = Die Nummer deines Hefts
open-cards = Öffnen
no-such-number = { $typed } gibt es hier nicht. Frag die Spielleitung nach deiner Nummer.
other-number = Andere Nummer
game-in-hand = Spiel
game-on-paper = Dieses Spiel wird auf Papier gespielt.
marks-clear = Markierungen löschen
marks-restore = Markierungen zurückholen
which-card = Die Karte, die gewonnen hat
shout-advice = Zeig das der Spielleitung oder lies es laut vor.
shout-back = Zurück zum Spiel
