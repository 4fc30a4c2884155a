## What the pages refuse

refused-over = questa partita è finita
refused-stale-call = la partita è andata avanti: è all’estrazione { $call }, non { $seen }
refused-moved-on = la partita è andata avanti: ricontrolla
refused-no-call = non c’è nessuna estrazione da annullare
refused-repeat = { $ball } è già uscito, all’estrazione { $call }
refused-undo = da questa estrazione dipende un premio: annulla prima quello
refused-interval = c’è l’intervallo: prima terminalo
refused-no-ball = non ci sono più palline da estrarre
refused-last-card = almeno una cartella deve restare in gioco
refused-auto-call = l’estrazione automatica è in pausa per una vincita dichiarata
refused-no-winner = nessuna di queste dichiarazioni vince un premio
refused-claim-waits = la cartella { $card } ha dichiarato una vincita: prima controllala
refused-no-numbers = scrivi i numeri che legge il giocatore
refused-several-cards = un premio va a una sola cartella
refused-placed = { $card } ha già un posto in questo premio
refused-nobody = così non resta nessuno a giocare la partita { $game }
refused-unsold = il numero { $number } ha vinto un premio, quindi è stato venduto
refused-sold = il numero { $number } è già stato venduto
refused-book = { $typed } non è tra 1 e { $count }: indica numeri o intervalli, come 7, 28-30
refused-no-pages = non c’è niente da stampare: quelle pagine sono comprate, o non sono in nessun blocchetto
refused-links-large = queste cartelle sono troppo grandi per un link, come sempre con le foto: invia la pagina di cartelle
refused-links-many = ci sono link per al massimo { GROUPED($most) } giocatori: invia la pagina di cartelle
refused-slips = questi link sono troppo lunghi per un codice QR: copiali, o invia la pagina di cartelle
refused-empty-list = il suo elenco è vuoto
refused-game-in-hand = la partita in corso deve mantenere i suoi premi e le sue cartelle
refused-seed = il seme è un numero intero, come 7
refused-not-a-deck = è una partita salvata, non una serie: usa «Apri una partita da file»
refused-not-a-game = non è una partita salvata: per giocare con le sue cartelle scegli «Cartelle da file», in «Le tue cartelle»
refused-prize-again = il premio { $prize } ne ripete uno precedente: dai piuttosto più vincitori a quello
refused-pattern-again = questa figura ha già un premio: dai più posti a quello
refused-same-cards = non c’è una partita precedente da cui prendere le cartelle
refused-rounding = una quota non si può arrotondare a zero: indica il valore di una moneta
refused-gift = indica qual è il regalo
refused-jackpot = indica quanto vale il jackpot
refused-old-preview = quell’anteprima è troppo vecchia: ricontrolla
refused-no-squares = una figura non ha quadrati: prima disegnane qualcuno
refused-die = per i punti del dado serve una figura di 6 quadrati
refused-no-kind = scegli almeno un tipo di domanda
refused-questions = qui una scheda ha da 1 a { $count } domande; il comando `cubingo net quiz` arriva a { GROUPED($most) }
refused-puzzle-size = la dimensione deve essere tra { $low } e { $high }
refused-cells = { GROUPED($count) } caselle per cartella sono troppe per un browser: il limite è { GROUPED($most) }
refused-cards = { GROUPED($count) } cartelle sono troppe per un browser: il limite è { GROUPED($most) }
refused-balls = { GROUPED($count) } palline sono troppe per un browser: il limite è { GROUPED($most) }
refused-line = riga { $line }: { $fault }
refused-in-game = partita { $game }: { $fault }
refused-range = { $what } deve essere tra { $low } e { GROUPED($high) }, non { GROUPED($count) }
ranged-interval = la durata in minuti di un intervallo
ranged-books = il numero di blocchetti
ranged-games = il numero di partite
ranged-items = il numero di partite e intervalli
ranged-number = il numero di una partita
ranged-pace = il numero di secondi tra le estrazioni
ranged-sheets = il numero di fogli
ranged-prizes = il numero di premi
ranged-places = il numero di posti di un premio
ranged-jackpot = il numero di estrazioni di un jackpot

## For other languages only: in English, the program says the same in more detail

refused-ball = «{ $typed }» non è una pallina di questa partita
refused-read-back = qualcosa in «{ $typed }» non è una pallina di questa partita
refused-card = «{ $typed }» non è una cartella in gioco: controlla il numero e il codice sulla cartella
refused-ticket = questi numeri non possono vincere questo premio su un solo biglietto
refused-unfinished = quella cartella non ha la figura di questo premio
refused-later = il premio è stato assegnato all’estrazione { $given }, e quella cartella ha finito solo all’estrazione { $finished }
refused-size = non esiste il gioco «{ $typed }»: indica righe per colonne, come 4x3
refused-heading = indica una lettera o una parola per ognuna delle { $count } colonne
refused-no-players = serve almeno un giocatore
refused-no-winners = ogni premio deve avere almeno un vincitore
refused-no-centre = queste cartelle non hanno un centro da lasciare libero
refused-too-few =
    { $count ->
        [one] una cartella ha { $cells } caselle, e l’elenco ha solo { $count } voce: ne servono { $needed }
       *[other] una cartella ha { $cells } caselle, e l’elenco ha solo { $count } voci: ne servono { $needed }
    }
refused-too-alike = le cartelle diverse possono essere al massimo { GROUPED($count) }: allunga l’elenco, o cambia formato o premio
refused-tables = scegli almeno una tabellina
refused-drawing = clicca almeno una casella della figura
refused-pattern = quel premio non è adatto a queste cartelle: scegline un altro
refused-prepared = non è stato trovato un ordine in cui nessuno gridi insieme a un altro: prova con un elenco più lungo, meno giocatori o un altro premio
refused-edge-small = quello spigolo è troppo piccolo per ritagliare e incollare
refused-edge-large = quello spigolo non sta nel foglio: il massimo è { $largest } mm
refused-solid-lengths = ogni misura è un numero di centimetri da 0,01 in su, come in { $size } cm
refused-solid-flat = i triangoli si incontrano solo se l’apotema supera metà dello spigolo: prova { $size } cm
refused-solid-small = una misura sotto 1 cm è troppo piccola per ritagliare e incollare: prova { $size } cm
refused-solid-large = questo sviluppo non sta nel foglio: il più grande simile che ci sta è { $size } cm
doubt-ties = un premio finisce quasi sempre in pareggio: usa più palline o parole, o gioca per un’altra figura
doubt-places = un premio ha più posti che cartelle, quindi alcuni resteranno vuoti

## What is offered instead

offer-prepared = cartelle normali ({ $game }), con estrazioni in un ordine preparato, senza pareggi
offer-no-ties = cartelle senza pareggi ({ $game }), con { $stock }, giocando per { $goal }
offer-countback = cartelle normali ({ $game }): nei pareggi vince chi ha aspettato di più
offer-own-rule = cartelle normali ({ $game }), con la loro regola di spareggio
offer-any-column = cartelle ({ $game }) in cui tutto può stare in qualsiasi colonna
offer-free-centre = cartelle ({ $game }) con il centro libero
offer-no-free-centre = cartelle ({ $game }) senza centro libero
offer-smaller = cartelle più piccole ({ $game })
offer-random = un’estrazione casuale, con uno spareggio equo
offer-longer = gioca per { $goal } ({ $game }): circa { $count } min
evening-usual-title = Serata bingo
