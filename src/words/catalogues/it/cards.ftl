## A card on a screen

logo = logo
free = Libera
layer = Strato { $layer }
card = Cartella { $card }
colour-red = rosso
colour-yellow = giallo
colour-blue = blu
colour-silver = argento
to-win =
    { $count ->
        [one] Per vincere
       *[other] Per vincere uno dei { $count } premi
    }
bingo-shout = Bingo!
settle-countback = Pareggi: vince chi ha aspettato di più
settle-share = Pareggi: il premio si divide
settle-lots = Pareggi: si tira a sorte
prizes = Premi
book = Blocchetto { $number }
next-game = Prossima partita

## With no server

your-card = Il numero della tua cartella
your-book = Il numero del tuo blocchetto
open-cards = Apri
no-such-number = Qui non c’è nessun { $typed }. Chiedi il tuo numero al banditore.
other-number = Un altro numero
game-in-hand = Partita
game-on-paper = Questa partita si gioca su carta.
marks-clear = Cancella i segni
marks-restore = Rimetti i segni
which-card = La cartella che ha vinto
shout-advice = Mostralo al banditore, o leggilo ad alta voce.
shout-back = Torna alla partita
