## Why a cutout folds, or does not

fold-net = forma un cubo: è lo sviluppo { $number } di 11, del tipo { $family }
fold-box = forma { $solid }
fold-count =
    { $count ->
        [one] non si chiude: ha { $count } quadrato, e { $solid } ne ha { GROUPED($needed) }
       *[other] non si chiude: ha { GROUPED($count) } quadrati, e { $solid } ne ha { GROUPED($needed) }
    }
fold-pieces = non si chiude: { $squares } sono in pezzi separati
fold-overlap = non si chiude: { $squares } si sovrappongono
fold-slit = non si chiude: bisognerebbe tagliare tra { $squares }
fold-places = i quadrati ({ $first }) e ({ $second })
fold-place = riga { $row }, colonna { $column }
fold-solid-cube = un cubo
fold-solid-box = il parallelepipedo { $size }

## Whether two cutouts make the same cube

cubes-neither = nessuna delle due figure forma un cubo
cubes-first = solo la prima figura forma un cubo
cubes-second = solo la seconda figura forma un cubo
cubes-same = i cubi sono uguali: hanno le stesse facce opposte
cubes-same-inside-out = i cubi sono uguali: hanno le stesse facce opposte, e coincidono se uno è piegato verso l’interno e l’altro verso l’esterno
cubes-turned = i cubi sono diversi: hanno le stesse facce opposte, ma un disegno è ruotato in un altro modo
cubes-differ = i cubi sono diversi: nel primo { $a } è opposta a { $b }, mentre nel secondo { $c } è opposta a { $d }
cubes-differ-at = i cubi sono diversi: la faccia { $face } è opposta a { $first } nel primo, ma a { $second } nel secondo
cubes-mirrored = i cubi sono speculari: coincidono solo se uno è piegato verso l’interno e l’altro verso l’esterno
cubes-mirrored-at = i cubi sono speculari: con { $front } davanti e { $top } sopra, a destra il primo ha { $first }, ma il secondo ha { $second }

## Whether two cards of the puzzle can tie

pair-row = la riga { $row } della cartella { $card }
pair-ties = Le cartelle { $a } e { $b } possono pareggiare: { $first } e { $second } possono finire entrambe con il numero { $ball }.
pair-apart = Le cartelle { $a } e { $b } non possono pareggiare: non hanno numeri in comune.
pair-blocked =
    { $count ->
        [one] Le cartelle { $a } e { $b } non possono pareggiare: hanno { $count } numero in comune, ma un’altra riga si completa sempre prima.
       *[other] Le cartelle { $a } e { $b } non possono pareggiare: hanno { $count } numeri in comune, ma un’altra riga si completa sempre prima.
    }
pair-block = Per pareggiare con il numero { $ball }, { $first } e { $second } devono prima avere tutti gli altri numeri. Questi comprendono { $balls }, quindi { $third } le blocca.

## The puzzles' traps

trap-cube-row = Vince una riga di uno strato
trap-cube-column = Vince una colonna di uno strato
trap-cube-pillar = Vince un pilastro che attraversa gli strati
trap-cube-face-diagonal = Vince una diagonale di una faccia esterna
trap-cube-space-diagonal = Vince una diagonale maggiore del cubo
trap-cube-agree = Le due interpretazioni delle diagonali danno la stessa risposta
trap-cube-differ = Le interpretazioni divergono: si completa prima una diagonale di una sezione interna
trap-cube-random = Le estrazioni sono in ordine casuale
trap-ties-blocked = Le prime due cartelle con un numero in comune non possono pareggiare: finisce prima la riga di una terza
trap-ties-three-way = Anche una terza riga aspetta il numero in comune, quindi non blocca
trap-ties-one-last-number = Due righe hanno due numeri in comune, ma possono pareggiare solo con uno
trap-ties-equal-rows = Due cartelle hanno la stessa riga, in ordine diverso
trap-ties-late-pair = Le righe hanno molti numeri in comune, e solo le ultime due cartelle possono pareggiare
trap-ties-tie-free = Le righe hanno molti numeri in comune (da sei cartelle in su), e nessun pareggio è possibile
trap-ties-pair-order = Due coppie possono pareggiare: quella con la prima cartella più bassa ha la seconda più alta
trap-ties-random = Cartelle casuali
trap-nets-neither = Risposta 0: nessuna figura si chiude
trap-nets-first = Risposta 1: si chiude solo la prima
trap-nets-second = Risposta 2: si chiude solo la seconda
trap-nets-different = Risposta 3: si chiudono entrambe, in cubi diversi
trap-nets-same = Risposta 4: lo stesso cubo, anche con il lato stampato all’esterno
trap-nets-mirror = Risposta 4, ma solo piegandone una verso l’interno e l’altra verso l’esterno
