## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Start
locked = Das ist die Seite der Spielleitung
locked-advice = Um das Spiel zu leiten, die Adresse öffnen, die „cubingo serve“ ausgegeben hat. Sie endet mit deinem Schlüssel.
locked-play = Auf diesem Gerät mitspielen
locked-watch = Zuschauen
home-title = Bingo zum Ausdrucken und Losspielen
home-advice = Spiel wählen, Karten drucken und hier am Bildschirm ziehen.
door-own = Eigene Karten
door-own-about = Aus deinen Wörtern, Bildern oder Fragen
door-evening = Ein ganzer Abend
door-evening-about = Mit Heften, Preisen und Programm
door-nets-about = Falten, drucken, Aufgaben stellen
door-solids-about = Quader, Prismen, Pyramiden und ihre Oberfläche
door-puzzles-about = Drei aus Wettbewerben, mit Erklärung
saved-games = Gespeicherte Spiele
saved-find = Spiel suchen
ready-games = Fertige Spiele
ready-credit = Die englischen Lernwörter stammen von Edward W. Dolch. Die Rechenaufgaben erzeugt das Programm. Die übrigen Listen hat ein KI-Modell geschrieben; sie sind nicht muttersprachlich geprüft.
open-file = Spiel aus Datei öffnen
kept-in-browser = Die Spiele liegen in diesem Browser, der sie auch löschen kann. Zur Sicherheit oder für einen anderen Computer „Als Datei sichern“ wählen.
setup-title = Spiel einrichten
unkept = Dieser Browser hat die letzten Änderungen nicht gespeichert. Beim Neuladen gehen sie verloren.
holds = Was steht auf den Karten?
holds-numbers = Zahlen
holds-words = Wörter
holds-pictures = Bilder
holds-clues = Hinweise und Antworten
holds-tables = Einmaleins
holds-file = Karten aus Datei
holds-bought = Eigene Lose
type-words = Ein Wort oder Ausdruck pro Zeile
type-words-example = roter Luftballon
type-clues = Pro Zeile ein Hinweis und seine Antwort
type-clues-example = Hauptstadt von Italien, Rom
type-clues-advice = Auch zwei Spalten aus einer Tabelle lassen sich einfügen. Auf den Karten stehen die Antworten.
pictures-choose = Bilder wählen oder hierher ziehen
pictures-advice = PNG, JPEG, WebP oder GIF. Jedes Bild wird mit seinem Dateinamen ausgerufen; der Name lässt sich ändern. Unter „Wörter“ ist auch eine Zeile wie „🐶 Hund“ ein Bild.
pictures-yours = Deine Bilder
pictures-clear = Alle entfernen
which-tables = Reihen
file-of-cards = Eine Datei mit Karten: JSON, CSV, Arbeitsmappe oder Raster
file-of-words = Oder eine Datei: Text, CSV, Arbeitsmappe, Playlist oder Lernkarten
file-drop = Datei weglegen
misread = Falls falsch eingelesen
read-ids = Zeilen beginnen mit einer Kennung
find-out = Automatisch
yes = Ja
no = Nein
read-header = Es gibt eine Kopfzeile
read-cells = Die Felder enthalten
read-column = Spalte
read-column-example = Name, 2, 1+2 oder „all“
read-separator = Trennzeichen
read-sheet = Tabellenblatt
read-encoding = Kodierung
which-game = Spiel
game-auto = Größe passend zur Liste
game-75 = Karten, 75 Kugeln
game-90 = Lose, 90 Kugeln
game-tambola = Tambola, mit sechs Preisen
game-tombola = Italienische Tombola
game-80 = 80 Kugeln, 4 × 4
game-30 = 30 Kugeln, 3 × 3
game-cubes = Würfel, 3 × 3 × 3
game-other = Andere Größe…
rows-by-columns = Reihen mal Spalten
highest-ball = Höchste Kugel
as-needed = Nach Bedarf
free-centre = Freie Mitte
no-free-centre = Keine freie Mitte: in jedem Feld eine Zahl
players = Mitspielende
title = Titel
strips = Ein Streifen mit sechs Losen pro Person
theme = Aussehen
theme-own = Wie in der Datei
theme-classic = Klassisch
theme-bright = Bunt
theme-bold = Kräftig
theme-thrifty = Spart Tinte
captions = Namen unter den Bildern
captions-show = Zeigen
captions-hide = Weglassen
cards-language = Sprache für Karten und Bildschirme
language-own = Andere, aus einer Datei…
model-translated = Alle außer Englisch sind von einem KI-Modell übersetzt und nicht muttersprachlich geprüft.
language-of-file = Ohne Auswahl behält eine Kartendatei ihre eigene Sprache.
catalogue = Deine Sprachdatei
catalogue-download = Die englische zum Übersetzen herunterladen
alone-at-first = Die Reihenfolge der Ziehungen wird vorbereitet und legt fest, wer gewinnt, außer die Karten lassen ohnehin keinen Gleichstand zu. Nicht um Geld.
nicknames = Spitznamen für die Zahlen
nicknames-none = Keine
nicknames-traditional = Die traditionellen, auf Englisch
nicknames-own = Eigene Liste…
nicknames-type = Pro Zeile eine Zahl und ihr Spitzname
nicknames-example = 7 Die sieben Zwerge
own-look = Logo, Farbe und eigene Texte
logo-choose = Logo
logo-remove = Logo entfernen
own-colour = Eigene Farbe
which-colour = Farbe
free-text = Text im freien Feld
over-columns = Über den Spalten
over-columns-advice = Für jede Spalte einen Buchstaben oder ein Wort angeben. In beiden Feldern gilt: Ein einzelnes Leerzeichen lässt die Stelle leer.
same-cards = Dieselben Karten wie zuvor erzeugen
seed = Startwert
seed-fresh = Ein neuer
seed-advice = Gleiche Auswahl und gleicher Startwert ergeben dieselben Karten.
preview = Vorschau
items = Spiele und Pausen
add-game = Spiel hinzufügen
add-interval = Pause hinzufügen
figures = Der Abend in Zahlen
large-print = 1, in Großdruck
deck-file = Datei und Code der Karten
odds-closer = Genauere Zahlen
say-again = Noch einmal vorlesen
by-ear = Jedes Wort nur vorlesen, nicht zeigen
offline = cubingo antwortet nicht. Nach einem Neustart geht das Spiel hier weiter.
page-language = Sprache dieser Seite
subject-pictures = Bilder
subject-numbers = Zahlen
subject-reading = Buchstaben und Wörter
subject-sums = Mathe
subject-places = Erdkunde
language-usual = Standard: { $language }
licences = Lizenzen

## The same, as it changes

ok = OK
table-sheet = Tabellenblatt { $name }
table-header = Kopfzeile
table-is-header = Zeile { $row } ist die Kopfzeile
table-advice = Über einer Spalte klicken, um sie zu verwenden, oder auf die Nummer der Zeile, die die Kopfzeile ist.
table-more =
    { $count ->
        [one] Es folgt noch { $count } Zeile.
       *[other] Es folgen noch { $count } Zeilen.
    }
table = Deine Liste
table-use = Verwenden
table-use-column = Spalte { $column } verwenden
table-join-column = Spalte { $column } anhängen
table-join = Anhängen
table-clue = Hinweis
table-answer = Antwort
table-role = { $role } in Spalte { $column }
catalogue-read = Deine Sprachdatei wurde eingelesen.
read-as-words = Als Wörter einlesen
read-as-clues = Als Hinweise einlesen
minutes-short = { $count } Min.
odds-minutes = bei üblichem Tempo
picture-name = Name für { $file }
picture-remove = { $file } entfernen
pictures-reading = { $file } wird eingelesen; noch { $count }…
stock-pictures =
    { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    }
picture-left-out = Weggelassen, da kein Bild: { $file }
folder-unreadable = diese Seite kann den Ordner „{ $folder }“ nicht lesen: ihn öffnen, die Bilder markieren und hierher ziehen
folder-empty = im Ordner „{ $folder }“ selbst liegen keine Dateien: ihn öffnen, die Bilder markieren und hierher ziehen
replace-question = Deine Liste ersetzen?
replace-warning = Die Liste oder die Bilder im Formular sind in keinem Spiel gespeichert.
replace-yes = Ersetzen
cleared = Der Browser hat seine gespeicherten Spiele gelöscht.
cleared-advice = Das zuletzt geöffnete Spiel ist noch da, bis diese Seite geschlossen oder neu geladen wird.
cleared-restore = Spiel wiederherstellen
saved-none = Kein Spiel hat das in Titel, Datum oder Code.
saved-all = Alle { $count } zeigen
saved-damaged = Beschädigt
saved-open = Gerade geöffnet
saved-copy = Als Vorlage nutzen
saved-edit = Ändern und neu erzeugen
saved-rename = Umbenennen
saved-delete = Löschen
saved-title = Neuer Titel
saved-save = Speichern
delete-question = „{ $title }“ löschen?
delete-warning = Karten, Ziehungen und Gewinner gehen endgültig verloren.
delete-yes = Löschen
use-cards = Diese Karten nehmen
lacks-catalogue = Eine Sprachdatei wählen, um eine Karte zu sehen.
lacks-time = Die Bilder werden eingelesen…
lacks-pictures = Bilder wählen oder auf diese Seite ziehen, um eine Karte zu sehen.
lacks-file = Eine Datei wählen, um ihre erste Karte zu sehen.
lacks-words = Wörter eintippen, einfügen oder aus einer Datei laden, um eine Karte zu sehen.
lacks-clues = Hinweise eintippen, einfügen oder aus einer Datei laden, um eine Karte zu sehen.
would-work = So würde es gehen:
too-short =
    { $count ->
        [one] Dieses Spiel wäre nach etwa { $count } Ziehung vorbei.
       *[other] Dieses Spiel wäre nach etwa { $count } Ziehungen vorbei.
    }
mended-afresh = Alle Karten neu erzeugen
mended-none = Keine ändert sich.
mended-some =
    { $count ->
        [one] Nur { $count } Karte muss neu gedruckt werden.
       *[other] Nur { $count } Karten müssen neu gedruckt werden.
    }
mended = Das sind die Karten von Satz { $code }, nachgebessert.
seed-tuned = Diese Karten haben den Startwert { $seed } und sind so abgestimmt, dass Gleichstand seltener ist.
seed-used = Diese Karten haben den Startwert { $seed }.
stock-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
stock-balls =
    { $count ->
        [one] { $count } Kugel
       *[other] { $count } Kugeln
    }
bought-advice = cubingo zieht die Kugeln und führt die Tafel. Zum Prüfen eines Rufs die vorgelesenen Zahlen eintippen.
entries-read = Aus deiner Liste eingelesen: { $count }
entries-left-out = Weggelassen, weil diese Karten sie nicht brauchen:
held-advice = Sie gehören zu „{ $title }“, zuletzt gespielt: { $time }. Titel und Gewinner bleiben in jedem Fall erhalten.
held = Mit diesen Karten wurde schon gespielt
held-new = Neues Spiel beginnen
held-resume = Altes Spiel fortsetzen
end-question = Das laufende Spiel beenden?
end-warning = Mit den nachgebesserten Karten beginnt ein neues.
end-yes = Beenden
other-game-warning = Die dafür gedruckten Karten passen nicht zum neuen Spiel.
other-game-advice = Das bisherige Spiel bleibt unter „Gespeicherte Spiele“.
other-game-question = „{ $title }“ verlassen?
file-empty = { $file } ist leer: bitte eine andere Datei wählen

## The evening's planner

whole-number = Eine ganze Zahl
plain-amount = Nur eine Zahl, mit höchstens { $count } Nachkommastellen
jackpot-rare = Der Jackpot von Spiel { $game } wird an weniger als einem von 100 Abenden geknackt.
jackpot-sometimes = Der Jackpot von Spiel { $game } wird etwa an einem von { $count } Abenden geknackt.
jackpot-often = Der Jackpot von Spiel { $game } wird an { $count } % der Abende geknackt.
jackpot-advice = Bei höchstens { $count } Ziehungen wäre es etwa einer von zehn Abenden.
hours-short = { $hours } Std. { $minutes } Min.
figure-length = mit Pausen
figure-takings = Einnahmen, wenn alle Hefte verkauft werden
figure-payout-mean = im Mittel ausgezahlt, höchstens { $most }
figure-payout = ausgezahlt
figure-balance = im Mittel übrig
figure-covered =
    { $count ->
        [one] Ab { $count } verkauften Heft ist auch die höchste Auszahlung gedeckt.
       *[other] Ab { $count } verkauften Heften ist auch die höchste Auszahlung gedeckt.
    }
colour-any = Automatisch
cards-a-page = Karten auf der Seite
on-bought-paper = Auf gekauften Losen, es wird nichts gedruckt
sold-apart = Einzeln verkauft, nicht im Heft
name-of-game = Name
keeps-cards = Karten und Farbe bleiben, da sie schon ausgeteilt sein können.
lacks-page = In den Heften fehlt die Seite dafür. Wird nicht auf gekauften Losen gespielt, die Seite unter „Hefte“ drucken.
sheets = Blätter
sheet-price = Preis pro Blatt
same-page = Dieselben Karten wie im Spiel davor, ohne die Markierungen
late-usual = Nur ohne Geldpreis
late-yes = Zählen
late-no = Zählen nicht
late = Späte Rufe
seconds-between = Sekunden zwischen den Ziehungen
copy-prizes = Preise und Regeln für alle Spiele mit solchen Karten übernehmen
item-new = Ein neues Spiel
item-same = dieselben Karten
item-apart = einzeln verkauft
item-game = Spiel { $game }
item-interval = Pause
item-action = { $what }: { $action }
interval-minutes = Länge der Pause in Minuten
minutes = Minuten
item-edit = Ändern
item-copy = Kopieren
item-up = Nach oben
item-down = Nach unten
item-remove = Entfernen
list-fault = die Liste von Spiel { $game } in dieser Reihenfolge: { $fault }
pictures-named = Jedes Bild wird mit seinem Dateinamen ausgerufen.
picture-refused = { $file } ist kein Bild
planner-change = Abend ändern
planner-title = Einen Abend planen
planner-save = Änderungen speichern
planner-make = Diesen Abend anlegen
planner-drop = Änderungen verwerfen
planner-again = Mit einem üblichen Abend neu anfangen
drop-question = Änderungen verwerfen?
drop-warning = Der Plan für „{ $title }“ enthält Änderungen, die in keinem Abend gespeichert sind.
drop-yes = Verwerfen
currency-none = Keine
book-price = Preis pro Heft
currency = Währung
round-to = Anteile abrunden auf
players-language = Sprache der Mitspielenden
with-nicknames = Die Zahlen mit ihren traditionellen englischen Spitznamen ausrufen
bought-books = Wir spielen mit gekauften Heften und drucken keine
which-place = Platz { $place } von Preis { $prize }
which-prize = Preis { $prize }
cash = Geld { $sign }
gift = Sachpreis
gift-for = Sachpreis für { $which }
cash-for = Betrag für { $which }
worth-of = Gewinn für { $which }
jackpot-remove-of = Jackpot entfernen: Preis { $prize }
jackpot-add-to = Jackpot hinzufügen: Preis { $prize }
jackpot-remove = Jackpot entfernen
jackpot-add = Jackpot hinzufügen
jackpot-of = Jackpot von Preis { $prize }
jackpot-calls = Ziehungen für den Jackpot von Preis { $prize }
jackpot-terms = oder { $cash } { $sign } bei höchstens { $within } Ziehungen

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = diese Datei lässt sich nicht lesen: bitte noch einmal wählen
storage-unreadable = der Speicher des Browsers lässt sich gerade nicht lesen: bitte noch einmal versuchen
too-much = das war zu viel für diesen Browser ({ $reason }): bitte mit weniger versuchen. Das Spiel ist unverändert
too-old = in diesem Browser läuft cubingo nicht: die Datei in einem aktuellen Chrome, Edge, Firefox oder Safari öffnen
storage-newer = ein neueres cubingo hat in diesem Browser Spiele gespeichert, die dieses nicht lesen kann. Sie sind unverändert: bitte die neuere Datei öffnen
unsaved = das ließ sich nicht speichern und wurde daher nicht ausgeführt: { $reason }
storage-full = der Speicher des Browsers ist voll. Unter „Gespeicherte Spiele“ alte Spiele als Datei sichern und löschen, oder auf diesem Gerät Platz schaffen
storage-blocked = dieser Browser lässt die Seite nichts speichern. Das Speichern von Websitedaten erlauben oder die Datei in einem anderen Browser öffnen

## Cards for screens

on-screens = Auf jedem Bildschirm
screens-advice = Eine kleine Datei enthält alle Karten, zum Antippen. Online stellen oder verschicken, und allen je eine Nummer geben. Für iPhone und iPad muss sie auf einer Website liegen.
download-page = Seite mit Karten herunterladen
links-open = Ein Link pro Person…
links-unhosted = Auf einer Website, etwa der der Schule, gibt cubingo.html allen auch je einen Link oder QR-Code.
links = Ein Link pro Person
links-advice = Jeder Link enthält seine Karte, es wird also nichts hochgeladen. Er gilt, solange diese Seite an ihrer Adresse bleibt.
link-copy = Kopieren
link-copied = Kopiert
links-slips = QR-Zettel herunterladen
links-csv = Als CSV herunterladen
link-damaged = Dieser Link zeigt keine Karte
link-damaged-advice = Er ist beschädigt oder abgeschnitten. Bitte noch einmal schicken lassen und vollständig öffnen.
