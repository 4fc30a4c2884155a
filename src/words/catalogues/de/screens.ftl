## Every screen

ticket = Los { $card }
call = Ziehung { $call }
game = Spiel { $game }
calls = Ziehungen
balls-left = noch { $count }
ordinal = { $count }.
ready = Bereit
prepared = Vorbereitete Reihenfolge: Dieses Spiel ist keine zufällige Ziehung.
winner-placed = { $place } { $winner }
prize-closed = Geschlossen
prize-winners = { $prize }: { $winners }
lots-drawing = Es wird gelost…
lots-drawn = Ausgelost unter { $cards }.
heard-call = Ziehung { $call }: { $ball }.
heard-answer = Antwort: { $ball }
heard-called = gezogen
heard-skipped = ausgelassen
unreachable = cubingo antwortet nicht: Läuft es noch?
recent-calls = Die fünf Ziehungen davor

## The projector

screen-waiting = Das Spiel beginnt gleich
screen-fill = Vollbild
screen-offline = Keine Verbindung zur Spielleitung. Neuer Versuch…
screen-promise = Kein Gleichstand beim ersten Preis, wenn alle Karten spielen und sofort gerufen wird
screen-board = Die Tafel
screen-history = Bisherige Ziehungen
screen-page = Ziehungen { $first } bis { $last } von { $count }
screen-scan = Scannen und mitspielen
screen-code = QR-Code zum Mitspielen
screen-claimed = Bingo?
screen-claimants =
    { $count ->
        [0] { $first }
       *[other] { $first } und { $count } weitere
    }
screen-checking = Die Spielleitung prüft.

## Phones

phone-waiting = Das Spiel wird noch vorbereitet. Deine Karte erscheint hier.
phone-all-calls = Alle Ziehungen
phone-may-sleep = Diese Seite kann den Bildschirm nicht wach halten. Wird er dunkel, verlängere die automatische Sperre in den Einstellungen. Deine Kreuze bleiben erhalten.
phone-offline = Keine Verbindung zur Spielleitung: Die Ziehung oben kann veraltet sein. Neuer Versuch…
phone-sending = Dein Ruf wird gesendet… Ruf auch laut!
phone-checking = Die Spielleitung prüft deine Karte.
phone-dismissed = Die Spielleitung hat deinen Ruf nicht angenommen. Spiel weiter oder frag nach.
phone-won = Du hast gewonnen!
phone-won-place = Du hast den { $place } Preis gewonnen!
phone-shared = Der Preis wird geteilt: { $winners }.
phone-beaten = Deine Karte war auch fertig, aber der Gleichstand ging an eine andere.
phone-over = Das Spiel ist vorbei.
phone-play-on = Spiel weiter.

## The caller's page

nav = Seiten
nav-setup = Einrichten
nav-cards = Karten
nav-call = Ziehen
nav-projector = Beamer ↗
nav-nets = Würfelnetze
nav-solids = Körper
nav-puzzles = Rätsel
busy = Einen Moment…
cancel = Abbrechen
close = Schließen

## Handing out the cards

hand-out = Karten austeilen
start-calling = Ziehung beginnen
on-paper = Auf Papier
paper = Papier
paper-letter = US-Letter
per-page = Karten pro Seite
best-fit = Automatisch
add-sheet = Blatt für die Spielleitung anhängen
download-pdf = PDF herunterladen
reprint = Geändert und neu zu drucken ({ $count }): { $cards }. Die übrigen Karten bleiben gültig, auch mit dem Code { $code }.
reprint-download = Geänderte Karten herunterladen
download-deck = Kartensatz herunterladen
download-calls = Ziehungen herunterladen
on-phones = Auf Handys
let-join = Weitere Handys dürfen eine Karte nehmen
other-address = Wenn Handys sich nicht verbinden, eine andere Adresse dieses Computers versuchen
out-on-paper = Karten, die auf Papier ausgeteilt sind
set-aside = Zurückhalten
aside-note = Kein Handy bekommt { $cards }.
phone-count =
    { $count ->
        [0] Keine Karten auf Handys
        [one] { $count } Karte auf Handys: { $cards }
       *[other] { $count } Karten auf Handys: { $cards }
    }
collect = Karten einsammeln
collect-question = Alle Karten einsammeln?
collect-warning = Wartende Rufe verfallen. Handys, die noch da sind, bekommen eine neue Karte.
collect-yes = Einsammeln
in-play = Karten im Spiel
in-play-count =
    { $count ->
        [one] { $playing } von { $count } Karte
       *[other] { $playing } von { $count } Karten
    }
in-play-advice = Karten, die niemand hat, abwählen, damit Rufe und Chancen stimmen.
in-play-away = Karten, die niemand hat
in-play-leave-out = Weglassen
in-play-all = Alle spielen
in-play-phones = Nur Handys
odds-close = Eine Million Spiele simulieren
odds-working = Chancen werden berechnet…
odds-calls =
    { $count ->
        [one] { $count } Ziehung
       *[other] { $count } Ziehungen
    }
odds-average =
    { $count ->
        [one] in einem mittleren Spiel
       *[other] im Mittel, für { $count } Preise
    }
odds-prepared = in dieser vorbereiteten Reihenfolge
odds-tie = Chance auf Gleichstand
odds-tie-first-stage = Chance auf Gleichstand beim ersten Preis
odds-tie-some-prize = Chance auf Gleichstand bei einem Preis
odds-none = Keine
odds-percent =
    { $count ->
        [0] Unter 1 %
       *[other] { $count } %
    }
odds-stage = { $goal }: { $summary }
odds-stage-call = Ziehung { $call }
odds-first-prize = für den ersten Preis: { $summary }
odds-shared = Trotz Rückzählung wird in { $count } % der Spiele ein Preis geteilt.
odds-source = Aus { $count } simulierten Spielen.
odds-tie-free = Bei diesen Karten gibt es keinen Gleichstand, mit drei Einschränkungen:
odds-tie-free-lapsed = Dieser Satz vermeidet Gleichstand nur, wenn alle Karten um das vorgesehene Muster spielen. So, wie es steht, ist er möglich.
cover-any = Niemand ruft gleichzeitig, egal wie viele Karten fehlen.
cover-some =
    { $count ->
        [0] Niemand ruft gleichzeitig, solange keine der Karten im Spiel fehlt.
        [one] Niemand ruft gleichzeitig, auch wenn { $count } der Karten im Spiel fehlt.
       *[other] Niemand ruft gleichzeitig, auch wenn bis zu { $count } der Karten im Spiel fehlen.
    }
cover-lapsed = Gleichstand ist wieder möglich: Die Reihenfolge wurde für die damaligen Karten vorbereitet. Ein neues Spiel bereitet eine neue vor.
cover-list = Dies ist Reihenfolge { $order }: Auf einer gedruckten Liste muss dasselbe stehen.

## Calling

calling = Ziehung
draw = Kugel ziehen
key-space = Leertaste
key-claim = prüfen
key-auto = automatisch
key-answer = Antwort
play-again = Noch einmal
secret = Nur hier zu sehen: { $ball }
reveal = Antwort zeigen
reveal-call = Antwort zu Ziehung { $call } zeigen
check-claim = Bingo prüfen
claims-waiting =
    { $count ->
        [one] { $count } Ruf wartet
       *[other] { $count } Rufe warten
    }
undo-call = Ziehung zurück
undo-prize = Preis zurück
auto-call = Automatisch
pause = Pause
pace = Zeit zwischen den Ziehungen
pace-seconds =
    { $count ->
        [60] jede Minute
       *[other] alle { $count } s
    }
from-cage = Aus einer echten Trommel
call-it = Ausrufen
to-cage = Zur echten Trommel wechseln
to-computer = Den Computer ziehen lassen
change-over = Die bisherigen Ziehungen bleiben gültig.
not-called = { $ball } wurde nicht ausgerufen.
not-called-cut = Die Eingabe wurde unterbrochen: bitte neu eintippen.
not-called-computer = In diesem Spiel zieht der Computer die Kugeln.
speak = Ziehungen vorlesen
voice = Stimme
voice-lacking = Dieses Gerät hat keine Stimme für { $language }. In den Einstellungen lässt sich eine hinzufügen.
voice-none = Dieses Gerät hat keine eigene Stimme und bleibt stumm: Eine Online-Stimme würde die Ziehungen ins Internet senden. In den Einstellungen lässt sich eine hinzufügen.
late-claims = Späte Rufe zählen
skip-unused = Ungenutzte Spalten auslassen
hide-calls = Ziehung verdecken, bis ich sie zeige
peek = Zeigen, wer nah dran ist
standings-won = Hat gewonnen:
standings-close = Eine fehlt:
standings-finished = Karte { $card } bei Ziehung { $call }
standings-waiting =
    { $count ->
        [one] Karte { $cards } wartet auf { $ball }
       *[other] Karten { $cards } warten auf { $ball }
    }
standings-any = { $cards }, mit mehreren möglichen Kugeln
standings-more = und { $count } weitere
standings-nobody = niemand
doubtful = Nach den jetzigen Ziehungen hat { $card } einen Preis, aber nicht das Muster. Siehe Gewinner.
doubtful-tie = Nach den jetzigen Ziehungen geht der Gleichstand der Karten { $one } und { $other } anders aus. Siehe Gewinner.
unfillable = { $prize } hat mehr Plätze, als Karten im Spiel sind. Einige bleiben leer.
close-prize = Preis schließen…
close-question = Welchen Preis ruft niemand aus?
close-advice = Seine Plätze bleiben leer, und das Spiel geht ohne ihn weiter.
open-corrections = Korrigieren…
open-winners = Gewinner…
open-new-game = Neues Spiel…
save-game = Als Datei sichern
caller-may-sleep = Diese Seite kann den Bildschirm nicht wach halten: die Abschaltzeit in den Einstellungen verlängern.

## Checking a claim

claim-cards = Die Nummer der Karte, oder mehrere
claim-example = 7, 12
claim-read-back = Die vorgelesenen Zahlen eines Loses
claim-vouch = Ich sehe das Los: Es stimmt
claim-check = Prüfen
claim-accept = Annehmen
claim-accept-winners = Annehmen: { $winners }
claim-accept-lots = Annehmen und losen
claim-record = Ins Protokoll aufnehmen
claim-tick = Ankreuzen, was gerufen wurde.
claim-joins = Der Ruf kam vor der nächsten Ziehung, also gewinnt sie mit.
claim-afresh = Soll stattdessen die Regel entscheiden: den Preis zurücknehmen und beide prüfen.
claim-play-on = Weiterspielen
claim-remove = Entfernen
claim-remove-card = { $card } entfernen
claim-also = Sie hat auch { $goal }.
claim-countback = Rückzählung: { $rule }
standing-wins = Gewinnt
standing-late = Gewinnt, verspätet
standing-too-late = Zu spät
standing-not-yet = Noch nicht
standing-already-won = Hat schon gewonnen
standing-beaten = Gleichstand verloren

## A new game

new-game = Neues Spiel, dieselben Karten
unfinished = Das laufende Spiel ist nicht zu Ende. Ein neues beendet es.
what-wins = Was gewinnt
stage-number = Preis { $stage }
stage-then = dann
stage-alongside = gleichzeitig
stage-opens = Wann Preis { $stage } beginnt
stage-places = Gewinner von Preis { $stage }
stage-add = + Preis hinzufügen
stage-remove = Preis { $stage } entfernen
stage-choice = { $name }: { $goal }
drawing-choice = Eigene Form zeichnen…
drawing-advice = Die Felder anklicken, die zum Gewinnen nötig sind.
drawing-cell = Reihe { $row }, Spalte { $column }
settle = Wenn Karten zugleich fertig werden
source = Woher die Kugeln kommen
source-computer = Der Computer zieht sie zufällig
source-cage = Eine echte Trommel oder ein Hut
source-cage-advice = Jede Kugel wird eingetippt. Der Computer zieht keine.
alone = Niemand ruft gleichzeitig: für eine Klasse
alone-advice = Die Reihenfolge wird neu vorbereitet, und jeder Bildschirm sagt das. Nicht um Geld.
start-game = Spiel beginnen

## Corrections and winners

correct-call = Ziehung korrigieren
wrong-call = Die falsche Ziehung
call-and-ball = Ziehung { $call }: { $ball }
right-ball = Die richtige Kugel
correct-it = Korrigieren
winners = Gewinner
winners-none = Noch hat niemand gewonnen.
winners-download = Als CSV herunterladen
winner-call = Ziehung { $call }
winner-finished = fertig bei Ziehung { $call }
winners-also = { $prize }, ebenfalls fertig: { $cards }
winner-name = Name
prize-wrong = Dieser Preis ist falsch
right-card = Die richtige Karte
right-ticket = Die Zahlen des richtigen Loses
prize-give = Preis zuweisen
prize-give-anyway = Preis trotzdem zuweisen
prize-take-back = Zurücknehmen
prize-reopen = Wieder öffnen
take-back-alone = Die anderen Preise bleiben bestehen.
take-back-with = Diese begannen danach und werden auch zurückgenommen: { $awards }.

## A whole evening

books = Hefte
sheets-of = Blätter für Spiel { $game }
programme = Programm
interval = Pause
minute-count =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
interval-over = Gleich geht es weiter
jackpot = Jackpot
jackpot-shout = Jackpot!
phone-takes = Karte { $card } bekommt { $worth }.
jackpot-left =
    { $count ->
        [0] nur noch bei dieser Ziehung
        [one] noch { $count } Ziehung
       *[other] noch { $count } Ziehungen
    }
next-up = Danach: { $what }
last-game = Das letzte Spiel
start-interval = Pause beginnen
leave-question = Dieses Spiel verlassen?
leave-warning = Die noch offenen Preise stehen dann im Protokoll als nicht ausgerufen.
leave-yes = Verlassen
programme-played = Gespielt
programme-now = Jetzt
programme-go = Dorthin
programme-back = Zurück dorthin
programme-change = Spiele hinzufügen oder ändern
books-download = Hefte herunterladen
books-advice = Einseitig drucken. Die Seiten kommen Heft für Heft, fertig zum Heften.
books-only = Nur diese Nummern
books-pages = Seiten
books-all = Alle Spiele
books-on-paper = Hefte, die auf Papier ausgeteilt sind
books-on-phones = Hefte auf Handys: { $numbers }
programme-download = Programm herunterladen
sales = Verkauf
sales-count = { $sold } von { $count } verkauft
sales-unsold = Nicht verkaufte Nummern
sales-late = An Nachzügler verkaufen
sales-sell = Verkaufen
record = Das Protokoll
record-pdf = Protokoll als PDF
record-csv = Protokoll als CSV
