## Printed cards

cards-title = Cartelas de bingo
cards-document = { $title }, série { $code }
cards-preview = Isto é só uma prévia. Para jogar, abra o arquivo em um navegador. Um iPhone ou iPad não consegue: peça as cartelas em um site.
bingo = Bingo
paper-free = LIVRE
paper-name = Nome
paper-layer = camada { $layer }
paper-deck = série { $code }
paper-card = cartela { $card }
paper-card-of = cartela { $number } de { $cards }
paper-named-card-of = { $card }, cartela { $number } de { $cards }
paper-to-win = Para ganhar: { $goals }
goals-in-turn = { $first }, depois { $next }
goals-alongside = { $first }, e também { $next }
goal-as-told = o que o locutor disser
goal-callers-shape = a figura do locutor
goal-callers-shapes = qualquer uma das { $count } figuras do locutor
goal-any-shown = qualquer figura mostrada
goal-kind-shown = qualquer reta de um tipo mostrado
kind-row = linha
kind-column = coluna
kind-pillar = pilar
kind-corner-to-corner = de canto a canto
kind-face-diagonal = diagonal de uma face externa
kind-slice-diagonal = diagonal de qualquer fatia

## The caller's sheet

sheet-title = Folha do locutor
sheet-titled = { $title }: folha do locutor
sheet-summary = Jogo de { $game }, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } bola
       *[other] { GROUPED($count) } bolas
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } palavra
       *[other] { GROUPED($count) } palavras
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } imagem
       *[other] { GROUPED($count) } imagens
    }
sheet-how = Como ganhar
sheet-how-advice = A cartela vencedora deve dizer série { $code }.
sheet-mark = Marque { $goal }.
sheet-prize-mark = { $turn }. { $prize }: marque { $goal }.
sheet-alongside = Os prêmios de mesmo número valem ao mesmo tempo, e uma cartela pode ganhar vários.
sheet-ties = Empates
sheet-ties-advice = Anuncie esta regra de desempate antes da primeira chamada.
sheet-rule-advice = Anuncie esta regra antes da primeira chamada.
sheet-prepared = Uma ordem preparada
sheet-prepared-advice = Cante pela tela, ou pela lista que ela indica. Em qualquer outra ordem pode haver empates.
sheet-tie-free = Esta série de { $cards } foi feita para não haver empates, com três condições:
sheet-tie-free-lapsed = Com apenas { GROUPED($count) } das { $cards } desta série em jogo, pode haver empates.
sheet-board = Painel
sheet-board-advice = Risque cada chamada e confira aqui quem bater.
sheet-order = Ordem das chamadas
sheet-order-advice = Anote cada chamada na casa seguinte. A ordem decide os empates.
sheet-slips = Fichas
sheet-slips-advice = Recorte e sorteie de um saco.
sheet-other-clues = ou { $clues }

## The list of calls

calls-document = Chamadas da série { $code }
calls-title = Chamadas para ler
calls-codes = { $deck }, ordem { $order }
calls-made-for =
    { $count ->
        [one] Esta lista vale para { $cards }.
       *[other] Esta lista vale para { $cards } e { $count } prêmios.
    }
calls-clue-advice = Leia cada pista, linha por linha. A resposta está à direita.
calls-word-advice = Leia linha por linha e marque cada palavra.
calls-ball-advice = Leia linha por linha e marque cada bola.
finishes-title = Quando as cartelas terminam
finishes-fold = Guarde esta página até conferir um bingo: ela diz quem ganha.
finishes-away = Se uma cartela não estiver em jogo, a seguinte toma seu lugar.
finishes-for = Para { $goal }
finishes-stage-for = Etapa { $stage }, para { $goal }
finishes-advice = Leia linha por linha.
finishes-advice-first = Leia linha por linha. Estas são as { $count } primeiras cartelas.
finishes-card = Chamada { $call }: cartela { $card }
finishes-card-tied = Chamada { $call }: cartela { $card }, empatada
