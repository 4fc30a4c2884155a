## A card on a screen

logo = logotipo
free = Libre
layer = Capa { $layer }
card = Cartón { $card }
colour-red = rojo
colour-yellow = amarillo
colour-blue = azul
colour-silver = plata
to-win =
    { $count ->
        [one] Para ganar
       *[other] Para ganar uno de { $count } premios
    }
bingo-shout = ¡Bingo!
settle-countback = Empates: gana quien más esperó
settle-share = Empates: se reparte el premio
settle-lots = Empates: se sortea el premio
prizes = Premios
book = Talonario { $number }
next-game = Siguiente partida

## With no server

your-card = El número de tu cartón
your-book = El número de tu talonario
open-cards = Abrir
no-such-number = Aquí no hay ningún { $typed }. Pide tu número a quien canta.
other-number = Otro número
game-in-hand = Partida
game-on-paper = Esta partida se juega en papel.
marks-clear = Borrar las marcas
marks-restore = Recuperar las marcas
which-card = El cartón que ha ganado
shout-advice = Enséñaselo a quien canta, o léelo en voz alta.
shout-back = Volver a la partida
