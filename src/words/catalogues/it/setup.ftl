## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Inizio
locked = Questa è la pagina del banditore
locked-advice = Per condurre la partita, apri l’indirizzo mostrato da «cubingo serve». Finisce con la tua chiave.
locked-play = Gioca su questo dispositivo
locked-watch = Guarda la partita
home-title = Il bingo pronto da stampare e giocare
home-advice = Scegli un gioco, stampa le cartelle ed estrai da questo schermo.
door-own = Le tue cartelle
door-own-about = Con le tue parole, immagini o domande
door-evening = Un’intera serata
door-evening-about = Con blocchetti, premi e programma
door-nets-about = Piegali, stampali, crea una scheda
door-solids-about = Scatole, prismi, piramidi e la loro area
door-puzzles-about = Tre problemi di gara, spiegati
saved-games = Partite salvate
saved-find = Cerca una partita
ready-games = Giochi già pronti
ready-credit = Le prime parole inglesi sono quelle di Edward W. Dolch. I calcoli li fa il programma. Gli altri elenchi sono scritti da un modello di IA, e non controllati da un madrelingua.
open-file = Apri una partita da file
kept-in-browser = Le partite sono conservate da questo browser, che può cancellarle. Per sicurezza, o per passare a un altro computer, usa «Salva su file».
setup-title = Prepara una partita
unkept = Questo browser non ha conservato le ultime modifiche: ricaricando la pagina andrebbero perse.
holds = Cosa c’è sulle cartelle?
holds-numbers = Numeri
holds-words = Parole
holds-pictures = Immagini
holds-clues = Indizi e risposte
holds-tables = Tabelline
holds-file = Cartelle da file
holds-bought = I nostri biglietti
type-words = Parole o frasi, una per riga
type-words-example = scoiattolo rosso
type-clues = Un indizio e la sua risposta per riga
type-clues-example = Capitale del Perù, Lima
type-clues-advice = Puoi anche incollare due colonne da un foglio di calcolo. Sulle cartelle vanno le risposte.
pictures-choose = Scegli le immagini, o trascinale qui
pictures-advice = PNG, JPEG, WebP o GIF. Ognuna è chiamata con il nome del suo file, che puoi cambiare. In «Parole», anche una riga come «🐶 cane» è un’immagine.
pictures-yours = Le tue immagini
pictures-clear = Toglile tutte
which-tables = Tabelline
file-of-cards = Un file di cartelle: JSON, CSV, foglio di calcolo o griglie
file-of-words = Oppure un file: testo, CSV, foglio di calcolo, playlist o flashcard
file-drop = Toglilo
misread = Se è letto male
read-ids = Le righe iniziano con un ID
find-out = Rileva
yes = Sì
no = No
read-header = C’è un’intestazione
read-cells = Le caselle contengono
read-column = Colonna
read-column-example = Un nome, 2, 1+2 o all
read-separator = Separatore
read-sheet = Foglio
read-encoding = Codifica
which-game = Gioco
game-auto = Il formato adatto all’elenco
game-75 = Cartelle, 75 palline
game-90 = Biglietti, 90 palline
game-tambola = Tambola, con sei premi
game-tombola = Tombola italiana
game-80 = 80 palline, 4 × 4
game-30 = 30 palline, 3 × 3
game-cubes = Cubi 3 × 3 × 3
game-other = Un altro formato…
rows-by-columns = Righe per colonne
highest-ball = Numero più alto
as-needed = Quanto serve
free-centre = Centro libero
no-free-centre = Senza centro libero: un numero in ogni casella
players = Giocatori
title = Titolo
strips = Una striscia di sei biglietti per giocatore
theme = Stile
theme-own = Come nel file
theme-classic = Classico
theme-bright = Vivace
theme-bold = Deciso
theme-thrifty = Poco inchiostro
captions = Nomi sotto le immagini
captions-show = Mostrali
captions-hide = Nascondili
cards-language = Lingua di cartelle e schermi
language-own = Un’altra, da file…
model-translated = Tranne l’inglese, sono tutte tradotte da un modello di IA, e non controllate da un madrelingua.
language-of-file = Se non scegli, un file di cartelle mantiene la sua.
catalogue = Il tuo file di traduzione
catalogue-download = Scarica quello inglese, da tradurre
alone-at-first = L’ordine delle estrazioni è preparato, e quindi stabilisce chi vince, a meno che le cartelle non escludano già i pareggi. Non per denaro.
nicknames = Soprannomi dei numeri
nicknames-none = Nessuno
nicknames-traditional = Quelli tradizionali, in inglese
nicknames-own = Un elenco nostro…
nicknames-type = Un numero e il suo soprannome per riga
nicknames-example = 90 La paura
own-look = Un logo, un colore e le tue scritte
logo-choose = Logo
logo-remove = Togli il logo
own-colour = Un colore nostro
which-colour = Colore
free-text = Scritta nella casella libera
over-columns = Sopra le colonne
over-columns-advice = Indica una lettera o una parola per colonna. In entrambi i campi, un solo spazio lascia in bianco.
same-cards = Rifai le stesse cartelle di prima
seed = Seme
seed-fresh = Uno nuovo
seed-advice = Le stesse scelte e lo stesso seme danno le stesse cartelle.
preview = Anteprima
items = Partite e intervalli
add-game = Aggiungi una partita
add-interval = Aggiungi un intervallo
figures = La serata in cifre
large-print = 1, a caratteri grandi
deck-file = File e codice delle cartelle
odds-closer = Cifre più precise
say-again = Ripeti
by-ear = Pronuncia ogni parola, senza mostrarla
offline = cubingo non risponde. Riavvialo, e la partita riprende da qui.
page-language = Lingua di questa pagina
subject-pictures = Immagini
subject-numbers = Numeri
subject-reading = Lettere e parole
subject-sums = Matematica
subject-places = Geografia
language-usual = Predefinita: { $language }
licences = Licenze

## The same, as it changes

ok = OK
table-sheet = Foglio { $name }
table-header = Intestazione
table-is-header = La riga { $row } è l’intestazione
table-advice = Clicca sopra una colonna per usarla, o sul numero di una riga se è l’intestazione.
table-more =
    { $count ->
        [one] Sotto c’è un’altra riga.
       *[other] Sotto ci sono altre { $count } righe.
    }
table = Il tuo elenco
table-use = Usa
table-use-column = Usa la colonna { $column }
table-join-column = Unisci la colonna { $column }
table-join = Unisci
table-clue = Indizio
table-answer = Risposta
table-role = { $role } nella colonna { $column }
catalogue-read = Il tuo file di traduzione è stato letto.
read-as-words = Leggi come parole
read-as-clues = Leggi come indizi
minutes-short = { $count } min
odds-minutes = a ritmo normale
picture-name = Nome di { $file }
picture-remove = Togli { $file }
pictures-reading = Lettura di { $file }; ancora { $count }…
stock-pictures =
    { $count ->
        [one] { $count } immagine
       *[other] { $count } immagini
    }
picture-left-out = Escluso, perché non è un’immagine: { $file }
folder-unreadable = questa pagina non può leggere la cartella di file «{ $folder }»: aprila, seleziona le immagini e trascina quelle
folder-empty = la cartella «{ $folder }» non contiene direttamente nessun file: aprila, seleziona le immagini e trascina quelle
replace-question = Sostituire il tuo elenco?
replace-warning = L’elenco o le immagini del modulo non sono in nessuna partita salvata.
replace-yes = Sostituiscilo
cleared = Il browser ha cancellato le partite salvate.
cleared-advice = Questa pagina ha ancora quella che era aperta, finché non la chiudi o la ricarichi.
cleared-restore = Ripristina la partita
saved-none = Nessuna partita ha questo testo nel titolo, nella data o nel codice.
saved-all = Mostra tutte ({ $count })
saved-damaged = Danneggiata
saved-open = Aperta ora
saved-copy = Organizzane una simile
saved-edit = Modifica e rifai le cartelle
saved-rename = Rinomina
saved-delete = Elimina
saved-title = Nuovo titolo
saved-save = Salva
delete-question = Eliminare «{ $title }»?
delete-warning = Cartelle, estrazioni e vincitori andranno persi per sempre.
delete-yes = Eliminala
use-cards = Usa queste cartelle
lacks-catalogue = Scegli il tuo file di traduzione per vedere una cartella.
lacks-time = Lettura delle immagini…
lacks-pictures = Scegli le immagini, o trascinale su questa pagina, per vedere una cartella.
lacks-file = Scegli un file per vederne la prima cartella.
lacks-words = Scrivi o incolla le parole, o scegli un file, per vedere una cartella.
lacks-clues = Scrivi o incolla gli indizi, o scegli un file, per vedere una cartella.
would-work = Soluzioni possibili:
too-short =
    { $count ->
        [one] Questa partita finirebbe in circa { $count } estrazione.
       *[other] Questa partita finirebbe in circa { $count } estrazioni.
    }
mended-afresh = Rifai tutte le cartelle
mended-none = Non ne cambia nessuna.
mended-some =
    { $count ->
        [one] Andrà ristampata solo { $count } cartella.
       *[other] Andranno ristampate solo { $count } cartelle.
    }
mended = Queste sono le cartelle della serie { $code }, corrette.
seed-tuned = Queste cartelle hanno il seme { $seed }, e sono ritoccate per ridurre i pareggi.
seed-used = Queste cartelle hanno il seme { $seed }.
stock-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
stock-balls =
    { $count ->
        [one] { $count } pallina
       *[other] { $count } palline
    }
bought-advice = cubingo estrae i numeri e tiene il tabellone. Per controllare una vincita, scrivi i numeri che legge il giocatore.
entries-read = Voci lette dal tuo elenco: { $count }
entries-left-out = Escluse, perché a queste cartelle non servono:
held-advice = Sono quelle di «{ $title }» (ultimo uso: { $time }). In ogni caso, quella partita mantiene titolo e vincitori.
held = Queste cartelle sono già state usate
held-new = Inizia una nuova partita
held-resume = Continua quella partita
end-question = Chiudere la partita in corso?
end-warning = Con le cartelle corrette ne inizia una nuova.
end-yes = Chiudila
other-game-warning = Le cartelle già stampate non varranno per la nuova partita.
other-game-advice = Resta in «Partite salvate».
other-game-question = Lasciare «{ $title }»?
file-empty = { $file } è vuoto: scegli un altro file

## The evening's planner

whole-number = Un numero intero
plain-amount =
    { $count ->
        [0] Solo un numero, senza decimali
        [one] Solo un numero, con al massimo { $count } decimale
       *[other] Solo un numero, con al massimo { $count } decimali
    }
jackpot-rare = Il jackpot della partita { $game } si vince meno di una sera su 100.
jackpot-sometimes = Il jackpot della partita { $game } si vince circa una sera su { $count }.
jackpot-often = Il jackpot della partita { $game } si vince { $count } sere su 100.
jackpot-advice = Entro { $count } estrazioni, sarebbe circa una sera su dieci.
hours-short = { $hours } h { $minutes } min
figure-length = con gli intervalli
figure-takings = di incasso, vendendo tutti i blocchetti
figure-payout-mean = in premi in media, e { $most } al massimo
figure-payout = in premi
figure-balance = di avanzo in media
figure-covered =
    { $count ->
        [one] Per coprire la spesa massima in premi basta vendere { $count } blocchetto.
       *[other] Per coprire la spesa massima in premi basta vendere { $count } blocchetti.
    }
colour-any = Automatico
cards-a-page = Cartelle sulla sua pagina
on-bought-paper = Su cartelle comprate: niente da stampare
sold-apart = In vendita a parte, fuori dai blocchetti
name-of-game = Nome
keeps-cards = Mantiene le sue cartelle e il suo colore, perché i giocatori potrebbero già averle in mano.
lacks-page = I blocchetti non hanno una pagina per questa partita. Se non si gioca su cartelle comprate, stampala da «Blocchetti».
sheets = Fogli
sheet-price = Prezzo di un foglio
same-page = Le stesse cartelle della partita precedente, tolti i segni
late-usual = Solo senza denaro
late-yes = Valgono
late-no = Non valgono
late = Dichiarazioni tardive
seconds-between = Secondi tra le estrazioni
copy-prizes = Applica questi premi e regole a ogni partita con cartelle di questo tipo
item-new = Una nuova partita
item-same = stesse cartelle
item-apart = in vendita a parte
item-game = partita { $game }
item-interval = intervallo
item-action = { $action }: { $what }
interval-minutes = Minuti di intervallo
minutes = minuti
item-edit = Modifica
item-copy = Copia
item-up = Sposta su
item-down = Sposta giù
item-remove = Togli
list-fault = l’elenco della partita { $game }, in quest’ordine: { $fault }
pictures-named = Ognuna è chiamata con il nome del suo file.
picture-refused = { $file } non è un’immagine
planner-change = Modifica la serata
planner-title = Organizza una serata
planner-save = Salva le modifiche
planner-make = Crea questa serata
planner-drop = Scarta le modifiche
planner-again = Riparti da una serata tipo
drop-question = Scartare le modifiche?
drop-warning = Il programma di «{ $title }» ha modifiche che non sono in nessuna serata salvata.
drop-yes = Scartale
currency-none = Nessuna
book-price = Prezzo di un blocchetto
currency = Valuta
round-to = Arrotonda le quote per difetto a
players-language = Lingua dei giocatori
with-nicknames = Chiama i numeri con i soprannomi tradizionali, in inglese
bought-books = Giochiamo con blocchetti comprati: niente da stampare
which-place = il posto { $place } del premio { $prize }
which-prize = il premio { $prize }
cash = Denaro { $sign }
gift = Un regalo
gift-for = Regalo per { $which }
cash-for = Somma per { $which }
worth-of = Cosa dà { $which }
jackpot-remove-of = Togli il jackpot del premio { $prize }
jackpot-add-to = Aggiungi un jackpot al premio { $prize }
jackpot-remove = Togli il jackpot
jackpot-add = Aggiungi un jackpot
jackpot-of = Jackpot del premio { $prize }
jackpot-calls = Estrazioni per il jackpot del premio { $prize }
jackpot-terms = oppure { $cash } { $sign } entro { $within } estrazioni

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = impossibile leggere quel file: sceglilo di nuovo
storage-unreadable = al momento non si riesce a leggere la memoria del browser: riprova
too-much = era troppo per questo browser ({ $reason }): chiedi di meno. La partita è rimasta com’era
too-old = questo browser non può eseguire cubingo: apri il file con una versione recente di Chrome, Edge, Firefox o Safari
storage-newer = un cubingo più recente ha salvato partite in questo browser, e questo non può leggerle. Sono intatte: apri il file più recente
unsaved = il salvataggio non è riuscito, quindi non è cambiato nulla: { $reason }
storage-full = la memoria del browser è piena. In «Partite salvate», salva su file quelle vecchie ed eliminale, oppure libera spazio su questo dispositivo
storage-blocked = questo browser non lascia salvare nulla alla pagina. Consenti i dati dei siti, o apri il file con un altro browser

## Cards for screens

on-screens = Su qualsiasi schermo
screens-advice = Un solo piccolo file contiene tutte le cartelle, da segnare con un tocco. Pubblicalo o invialo, e dai un numero a ogni giocatore. Per un iPhone o un iPad deve stare su un sito web.
download-page = Scarica una pagina di cartelle
links-open = Un link per ogni giocatore…
links-unhosted = Su un sito web, come quello della tua scuola, cubingo.html dà anche a ogni giocatore un link o un codice QR.
links = Un link per ogni giocatore
links-advice = Ogni link porta con sé la sua cartella, quindi non si carica nulla. Funziona finché questa pagina resta al suo indirizzo.
link-copy = Copia
link-copied = Copiato
links-slips = Scarica i foglietti QR
links-csv = Scarica in CSV
link-damaged = Questo link non mostra nessuna cartella
link-damaged-advice = È danneggiato o è stato tagliato. Richiedilo, e aprilo per intero.
