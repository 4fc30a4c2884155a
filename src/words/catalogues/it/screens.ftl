## Every screen

ticket = Biglietto { $card }
call = Estrazione { $call }
game = Partita { $game }
calls = Estrazioni
balls-left =
    { $count ->
        [one] ne resta { $count }
       *[other] ne restano { $count }
    }
ordinal = { $count }º
ready = Pronti?
prepared = Ordine preparato: questa partita non è un’estrazione casuale.
winner-placed = { $place }: { $winner }
prize-closed = Chiuso
prize-winners = { $prize }: { $winners }
lots-drawing = Sorteggio…
lots-drawn = Per sorteggio, tra { $cards }.
heard-call = Estrazione { $call }: { $ball }.
heard-answer = Risposta: { $ball }
heard-called = estratto
heard-skipped = escluso
unreachable = cubingo non risponde: è in esecuzione?
recent-calls = Le cinque estrazioni precedenti

## The projector

screen-waiting = La partita comincerà a breve
screen-fill = Schermo intero
screen-offline = Nessuna connessione con il banditore. Nuovo tentativo…
screen-promise = Nessun pareggio per il primo premio, se tutte le cartelle giocano e si dichiara subito
screen-board = Il tabellone
screen-history = Estrazioni finora
screen-page = Estrazioni da { $first } a { $last }, su { $count }
screen-scan = Inquadra per giocare
screen-code = Codice QR per partecipare
screen-claimed = Bingo?
screen-claimants =
    { $count ->
        [0] { $first }
        [one] { $first } e un’altra
       *[other] { $first } e altre { $count }
    }
screen-checking = Il banditore sta controllando.

## Phones

phone-waiting = La partita è in preparazione. La tua cartella comparirà qui.
phone-all-calls = Tutte le estrazioni
phone-may-sleep = Questa pagina non può tenere acceso lo schermo. Se si spegne, allunga il blocco automatico nelle impostazioni. I tuoi segni restano.
phone-offline = Nessuna connessione con il banditore: l’estrazione qui sopra può essere vecchia. Nuovo tentativo…
phone-sending = Invio in corso… Gridalo anche!
phone-checking = Il banditore sta controllando la tua cartella.
phone-dismissed = Il banditore non ha accettato la tua vincita. Continua a giocare, o chiedi a lui.
phone-won = Hai vinto!
phone-won-place = Hai vinto il { $place } premio!
phone-shared = Il premio è diviso: { $winners }.
phone-beaten = Anche la tua cartella ha finito, ma ha perso lo spareggio.
phone-over = La partita è finita.
phone-play-on = Continua a giocare.

## The caller's page

nav = Pagine
nav-setup = Prepara
nav-cards = Cartelle
nav-call = Estrai
nav-projector = Proiettore ↗
nav-nets = Sviluppi
nav-solids = Solidi
nav-puzzles = Problemi
busy = Un momento…
cancel = Annulla
close = Chiudi

## Handing out the cards

hand-out = Distribuisci le cartelle
start-calling = Inizia a estrarre
on-paper = Su carta
paper = Carta
paper-letter = Lettera USA
per-page = Cartelle per pagina
best-fit = Automatico
add-sheet = Aggiungi il foglio del banditore
download-pdf = Scarica il PDF
reprint = Cambiate, da ristampare ({ $count }): { $cards }. Le altre cartelle restano valide, anche con il codice { $code }.
reprint-download = Scarica le cartelle cambiate
download-deck = Scarica la serie
download-calls = Scarica le estrazioni
on-phones = Sui telefoni
let-join = Consenti ad altri telefoni di prendere una cartella
other-address = Se i telefoni non si collegano, prova un altro indirizzo di questo computer
out-on-paper = Cartelle distribuite su carta
set-aside = Metti da parte
aside-note = Nessun telefono riceverà { $cards }.
phone-count =
    { $count ->
        [0] Nessuna cartella sui telefoni
        [one] { $count } cartella sui telefoni: { $cards }
       *[other] { $count } cartelle sui telefoni: { $cards }
    }
collect = Ritira le cartelle
collect-question = Ritirare tutte le cartelle?
collect-warning = Le dichiarazioni in attesa decadono. I telefoni ancora presenti ricevono una nuova cartella.
collect-yes = Ritirale
in-play = Cartelle in gioco
in-play-count =
    { $count ->
        [one] { $playing } di { $count } cartella
       *[other] { $playing } di { $count } cartelle
    }
in-play-advice = Escludi le cartelle che nessuno ha, perché vincite e probabilità siano giuste.
in-play-away = Cartelle che nessuno ha
in-play-leave-out = Escludile
in-play-all = Giocano tutte
in-play-phones = Solo telefoni
odds-close = Simula un milione di partite
odds-working = Calcolo delle probabilità…
odds-calls =
    { $count ->
        [one] { $count } estrazione
       *[other] { $count } estrazioni
    }
odds-average =
    { $count ->
        [one] in una partita media
       *[other] in media, per { $count } premi
    }
odds-prepared = in questo ordine preparato
odds-tie = probabilità di pareggio
odds-tie-first-stage = probabilità di pareggio per il primo premio
odds-tie-some-prize = probabilità di pareggio per un premio
odds-none = Nessuna
odds-percent =
    { $count ->
        [0] Meno dell’1%
       *[other] { $count }%
    }
odds-stage = { $goal }: { $summary }
odds-stage-call = estrazione { $call }
odds-first-prize = per il primo premio, { $summary }
odds-shared = Partite in cui lo spareggio lascia un premio diviso: { $count }%.
odds-source = Da { $count } partite simulate.
odds-tie-free = Queste cartelle non possono pareggiare, a tre condizioni:
odds-tie-free-lapsed = Questa serie evita i pareggi solo se tutte le cartelle giocano per la figura prevista. Così com’è, sono possibili.
cover-any = Nessuno grida insieme a un altro, per quante cartelle manchino.
cover-some =
    { $count ->
        [0] Nessuno grida insieme a un altro, se non manca nessuna delle cartelle in gioco.
        [one] Nessuno grida insieme a un altro, anche se manca { $count } delle cartelle in gioco.
       *[other] Nessuno grida insieme a un altro, anche se mancano fino a { $count } delle cartelle in gioco.
    }
cover-lapsed = I pareggi sono di nuovo possibili: l’ordine era preparato per le cartelle allora in gioco. Una nuova partita ne prepara un altro.
cover-list = Questo è l’ordine { $order }: un elenco stampato deve dire lo stesso.

## Calling

calling = Estrazione
draw = Estrai
key-space = Spazio
key-claim = controlla
key-auto = automatico
key-answer = risposta
play-again = Gioca ancora
secret = Lo vedi solo tu: { $ball }
reveal = Mostra la risposta
reveal-call = Mostra la risposta all’estrazione { $call }
check-claim = Controlla vincita
claims-waiting =
    { $count ->
        [one] { $count } vincita in attesa
       *[other] { $count } vincite in attesa
    }
undo-call = Annulla estrazione
undo-prize = Annulla premio
auto-call = Automatico
pause = Pausa
pace = Tempo tra le estrazioni
pace-seconds =
    { $count ->
        [60] ogni minuto
       *[other] ogni { $count } s
    }
from-cage = Da un’urna vera
call-it = Chiama
to-cage = Passa a un’urna vera
to-computer = Fai estrarre il computer
change-over = Le estrazioni già fatte restano valide.
not-called = { $ball } non è stato chiamato.
not-called-cut = La digitazione è stata interrotta: scrivilo di nuovo.
not-called-computer = In questa partita i numeri li estrae il computer.
speak = Leggi ad alta voce
voice = Voce
voice-lacking = Questo dispositivo non ha una voce in { $language }. Aggiungine una nelle impostazioni.
voice-none = Questo dispositivo non ha una voce propria, quindi resta muto: una voce online invierebbe le estrazioni in rete. Aggiungi una voce nelle impostazioni.
late-claims = Valgono le dichiarazioni tardive
skip-unused = Salta le colonne inutili
hide-calls = Nascondi ogni estratto finché non lo mostro
peek = Mostra chi è vicino
standings-won = Ha vinto:
standings-close = Ne manca una:
standings-finished = cartella { $card } all’estrazione { $call }
standings-waiting =
    { $count ->
        [one] cartella { $cards } aspetta { $ball }
       *[other] cartelle { $cards } aspettano { $ball }
    }
standings-any = { $cards }, con più palline possibili
standings-more =
    { $count ->
        [one] e un’altra
       *[other] e altre { $count }
    }
standings-nobody = nessuno
doubtful = Con le estrazioni attuali, { $card } ha un premio ma non la figura. Vedi Vincitori.
doubtful-tie = Con le estrazioni attuali, lo spareggio tra le cartelle { $one } e { $other } ha un altro esito. Vedi Vincitori.
unfillable = { $prize } ha più posti che cartelle in gioco, quindi alcuni resteranno vuoti.
close-prize = Chiudi un premio…
close-question = Quale premio non dichiara nessuno?
close-advice = I suoi posti restano vuoti, e la partita continua senza.
open-corrections = Correggi…
open-winners = Vincitori…
open-new-game = Nuova partita…
save-game = Salva su file
caller-may-sleep = Questa pagina non può tenere acceso lo schermo: allunga il tempo di spegnimento nelle impostazioni.

## Checking a claim

claim-cards = Il numero della cartella, o più d’uno
claim-example = 7, 12
claim-read-back = I numeri letti da un biglietto
claim-vouch = Vedo il biglietto: è giusto
claim-check = Controlla
claim-accept = Accetta
claim-accept-winners = Accetta: { $winners }
claim-accept-lots = Accetta e sorteggia
claim-record = Annota nel registro
claim-tick = Spunta ciò che è stato dichiarato.
claim-joins = Si è dichiarata prima dell’estrazione successiva, quindi si aggiunge al vincitore.
claim-afresh = Per applicare invece la regola di spareggio, annulla il premio e controlla entrambe.
claim-play-on = Continua
claim-remove = Togli
claim-remove-card = Togli { $card }
claim-also = Ha anche { $goal }.
claim-countback = Spareggio: { $rule }
standing-wins = Vince
standing-late = Vince, in ritardo
standing-too-late = Troppo tardi
standing-not-yet = Non ancora
standing-already-won = Ha già vinto
standing-beaten = Ha perso lo spareggio

## A new game

new-game = Nuova partita, stesse cartelle
unfinished = La partita in corso non è finita. Una nuova la chiude.
what-wins = Con cosa si vince
stage-number = Premio { $stage }
stage-then = poi
stage-alongside = insieme
stage-opens = Quando è in palio il premio { $stage }
stage-places = Vincitori del premio { $stage }
stage-add = + Aggiungi un premio
stage-remove = Togli il premio { $stage }
stage-choice = { $name }: { $goal }
drawing-choice = Disegna una figura tua…
drawing-advice = Clicca le caselle che servono per vincere.
drawing-cell = Riga { $row }, colonna { $column }
settle = Se più cartelle finiscono insieme
source = Da dove vengono i numeri
source-computer = Li estrae a caso il computer
source-cage = Un’urna vera, o un sacchetto
source-cage-advice = Scrivi tu ogni numero. Il computer non ne estrae.
alone = Nessuno grida insieme a un altro: per una classe
alone-advice = L’ordine è preparato da capo, e ogni schermo lo dice. Non per denaro.
start-game = Inizia la partita

## Corrections and winners

correct-call = Correggi un’estrazione
wrong-call = L’estrazione sbagliata
call-and-ball = Estrazione { $call }: { $ball }
right-ball = La pallina giusta
correct-it = Correggi
winners = Vincitori
winners-none = Non ha ancora vinto nessuno.
winners-download = Scarica in CSV
winner-call = estrazione { $call }
winner-finished = ha finito all’estrazione { $call }
winners-also = { $prize }, hanno finito anche: { $cards }
winner-name = Nome di chi ha vinto
prize-wrong = Questo premio è sbagliato
right-card = La cartella giusta
right-ticket = I numeri del biglietto giusto
prize-give = Dalle il premio
prize-give-anyway = Dalle il premio lo stesso
prize-take-back = Ritiralo
prize-reopen = Riaprilo
take-back-alone = Gli altri premi restano validi.
take-back-with = Questi sono venuti dopo, e sono ritirati anch’essi: { $awards }.

## A whole evening

books = Blocchetti
sheets-of = Fogli della partita { $game }
programme = Programma
interval = Intervallo
minute-count =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
interval-over = Si riprende tra un attimo
jackpot = Jackpot
jackpot-shout = Jackpot!
phone-takes = La cartella { $card } vince { $worth }.
jackpot-left =
    { $count ->
        [0] solo a questa estrazione
        [one] ancora { $count } estrazione
       *[other] ancora { $count } estrazioni
    }
next-up = Poi: { $what }
last-game = Ultima partita
start-interval = Inizia l’intervallo
leave-question = Lasciare questa partita?
leave-warning = I premi ancora in palio risulteranno nel resoconto come non assegnati.
leave-yes = Lasciala
programme-played = Giocata
programme-now = Ora
programme-go = Vai
programme-back = Torna
programme-change = Aggiungi o cambia partite
books-download = Scarica i blocchetti
books-advice = Stampa su un solo lato. Le pagine escono un blocchetto alla volta, pronte da pinzare.
books-only = Solo questi numeri
books-pages = Pagine
books-all = Tutte le partite
books-on-paper = Blocchetti distribuiti su carta
books-on-phones = Blocchetti sui telefoni: { $numbers }
programme-download = Scarica il programma
sales = Vendite
sales-count = Venduti { $sold } su { $count }
sales-unsold = Numeri invenduti
sales-late = Vendi a un ritardatario
sales-sell = Vendi
record = Il resoconto
record-pdf = Il resoconto, in PDF
record-csv = Il resoconto, in CSV
