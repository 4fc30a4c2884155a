## A card on a screen

logo = logotipo
free = Livre
layer = Camada { $layer }
card = Cartela { $card }
colour-red = vermelho
colour-yellow = amarelo
colour-blue = azul
colour-silver = prata
to-win =
    { $count ->
        [one] Para ganhar
       *[other] Para ganhar um de { $count } prêmios
    }
bingo-shout = Bingo!
settle-countback = Empates: ganha quem esperou mais
settle-share = Empates: o prêmio é dividido
settle-lots = Empates: o prêmio é sorteado
prizes = Prêmios
book = Bloco { $number }
next-game = Próxima partida

## With no server

your-card = O número da sua cartela
your-book = O número do seu bloco
open-cards = Abrir
no-such-number = Aqui não há { $typed }. Peça o seu número ao locutor.
other-number = Outro número
game-in-hand = Partida
game-on-paper = Esta partida é jogada no papel.
marks-clear = Apagar as marcas
marks-restore = Recuperar as marcas
which-card = A cartela que ganhou
shout-advice = Mostre ao locutor, ou leia em voz alta.
shout-back = Voltar ao jogo
