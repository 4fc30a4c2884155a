## Printed cards

cards-title = Cartelle del bingo
cards-document = { $title }, serie { $code }
cards-preview = Questa è solo un’anteprima. Per giocare, apri il file in un browser. Un iPhone o un iPad non può farlo: chiedi le cartelle su un sito web.
bingo = Bingo
paper-free = LIBERA
paper-name = Nome
paper-layer = strato { $layer }
paper-deck = serie { $code }
paper-card = cartella { $card }
paper-card-of = cartella { $number } di { $cards }
paper-named-card-of = { $card }, cartella { $number } di { $cards }
paper-to-win = Per vincere: { $goals }
goals-in-turn = { $first }, poi { $next }
goals-alongside = { $first }, e anche { $next }
goal-as-told = ciò che dice il banditore
goal-callers-shape = la figura del banditore
goal-callers-shapes = una delle { $count } figure del banditore
goal-any-shown = una delle figure mostrate
goal-kind-shown = una linea di un tipo mostrato
kind-row = riga
kind-column = colonna
kind-pillar = pilastro
kind-corner-to-corner = da angolo ad angolo
kind-face-diagonal = diagonale di una faccia esterna
kind-slice-diagonal = diagonale di ogni sezione

## The caller's sheet

sheet-title = Foglio del banditore
sheet-titled = { $title }: foglio del banditore
sheet-summary = Gioco { $game }, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } pallina
       *[other] { GROUPED($count) } palline
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } parola
       *[other] { GROUPED($count) } parole
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } immagine
       *[other] { GROUPED($count) } immagini
    }
sheet-how = Come si vince
sheet-how-advice = Su una cartella vincente deve esserci scritto serie { $code }.
sheet-mark = Segna { $goal }.
sheet-prize-mark = { $turn }. { $prize }: segna { $goal }.
sheet-alongside = I premi con lo stesso numero sono in palio insieme, e una cartella può vincerne più di uno.
sheet-ties = Pareggi
sheet-ties-advice = Annuncia questa regola di spareggio prima di cominciare.
sheet-rule-advice = Annuncia questa regola prima di cominciare.
sheet-prepared = Un ordine preparato
sheet-prepared-advice = Chiama dallo schermo, o dall’elenco che indica. In qualsiasi altro ordine sono possibili pareggi.
sheet-tie-free = Questa serie di { $cards } è fatta in modo che non ci siano pareggi, a tre condizioni:
sheet-tie-free-lapsed = Con solo { GROUPED($count) } delle { $cards } di questa serie in gioco, possono esserci pareggi.
sheet-board = Tabellone
sheet-board-advice = Barra ogni estratto e controlla qui le vincite.
sheet-order = Ordine di estrazione
sheet-order-advice = Scrivi ogni estratto nella casella successiva. L’ordine decide i pareggi.
sheet-slips = Biglietti
sheet-slips-advice = Ritagliali ed estraili da un sacchetto.
sheet-other-clues = oppure { $clues }

## The list of calls

calls-document = Estrazioni della serie { $code }
calls-title = Estrazioni da leggere
calls-codes = { $deck }, ordine { $order }
calls-made-for =
    { $count ->
        [one] Questo elenco vale per { $cards }.
       *[other] Questo elenco vale per { $cards } e { $count } premi.
    }
calls-clue-advice = Leggi ogni indizio, riga per riga. La risposta è a destra.
calls-word-advice = Leggi riga per riga e spunta ogni parola.
calls-ball-advice = Leggi riga per riga e spunta ogni pallina.
finishes-title = Quando finiscono le cartelle
finishes-fold = Tieni nascosta questa pagina fino al controllo: dice chi vince.
finishes-away = Se una cartella non è in gioco, la successiva prende il suo posto.
finishes-for = Per { $goal }
finishes-stage-for = Fase { $stage }, per { $goal }
finishes-advice = Leggi riga per riga.
finishes-advice-first = Leggi riga per riga. Queste sono le prime { $count } cartelle.
finishes-card = Estrazione { $call }: cartella { $card }
finishes-card-tied = Estrazione { $call }: cartella { $card }, alla pari
