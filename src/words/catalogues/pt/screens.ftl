## Every screen

ticket = Bilhete { $card }
call = Chamada { $call }
game = Partida { $game }
calls = Chamadas
balls-left =
    { $count ->
        [0] restam { $count }
        [one] resta { $count }
       *[other] restam { $count }
    }
ordinal = { $count }º
ready = Prontos?
prepared = Ordem preparada: esta partida não é um sorteio aleatório.
winner-placed = { $place }: { $winner }
prize-closed = Encerrado
prize-winners = { $prize }: { $winners }
lots-drawing = Sorteando…
lots-drawn = Por sorteio, entre { $cards }.
heard-call = Chamada { $call }: { $ball }.
heard-answer = Resposta: { $ball }
heard-called = já saiu
heard-skipped = fora do sorteio
unreachable = cubingo não responde: ele está em execução?
recent-calls = As cinco chamadas anteriores

## The projector

screen-waiting = A partida já vai começar
screen-fill = Tela cheia
screen-offline = Sem conexão com o locutor. Tentando de novo…
screen-promise = Sem empate no primeiro prêmio, se todas as cartelas jogarem e se bater na hora
screen-board = O painel
screen-history = Chamadas até agora
screen-page = Chamadas { $first } a { $last }, de { $count }
screen-scan = Escaneie para jogar
screen-code = Código QR para entrar
screen-claimed = Bingo?
screen-claimants =
    { $count ->
        [0] { $first }
       *[other] { $first } e mais { $count }
    }
screen-checking = O locutor está conferindo.

## Phones

phone-waiting = A partida ainda está sendo preparada. Sua cartela aparecerá aqui.
phone-all-calls = Todas as chamadas
phone-may-sleep = Esta página não consegue manter a tela ligada. Se ela apagar, aumente o bloqueio automático nos ajustes. Suas marcas ficam guardadas.
phone-offline = Sem conexão com o locutor: a chamada acima pode ser antiga. Tentando de novo…
phone-sending = Enviando seu aviso… Grite também!
phone-checking = O locutor está conferindo sua cartela.
phone-dismissed = O locutor não aceitou seu bingo. Continue jogando, ou pergunte a ele.
phone-won = Você ganhou!
phone-won-place = Você ganhou o { $place } prêmio!
phone-shared = O prêmio é dividido: { $winners }.
phone-beaten = Sua cartela também terminou, mas perdeu no desempate.
phone-over = A partida terminou.
phone-play-on = Continue jogando.

## The caller's page

nav = Páginas
nav-setup = Preparar
nav-cards = Cartelas
nav-call = Cantar
nav-projector = Projetor ↗
nav-nets = Planificações
nav-solids = Sólidos
nav-puzzles = Problemas
busy = Um momento…
cancel = Cancelar
close = Fechar

## Handing out the cards

hand-out = Distribua as cartelas
start-calling = Começar a cantar
on-paper = No papel
paper = Papel
paper-letter = Carta (EUA)
per-page = Cartelas por página
best-fit = Automático
add-sheet = Incluir a folha do locutor
download-pdf = Baixar o PDF
reprint = Mudaram e precisam ser reimpressas ({ $count }): { $cards }. As outras cartelas continuam válidas, também com o código { $code }.
reprint-download = Baixar as cartelas alteradas
download-deck = Baixar a série
download-calls = Baixar as chamadas
on-phones = No celular
let-join = Deixar mais celulares pegarem uma cartela
other-address = Se os celulares não conectarem, tente outro endereço deste computador
out-on-paper = Cartelas distribuídas em papel
set-aside = Reservar
aside-note = Nenhum celular receberá { $cards }.
phone-count =
    { $count ->
        [0] Nenhuma cartela em celulares
        [one] { $count } cartela em celulares: { $cards }
       *[other] { $count } cartelas em celulares: { $cards }
    }
collect = Recolher as cartelas
collect-question = Recolher todas as cartelas?
collect-warning = Os avisos pendentes são descartados. Os celulares ainda presentes recebem outra cartela.
collect-yes = Recolher
in-play = Cartelas em jogo
in-play-count =
    { $count ->
        [one] { $playing } de { $count } cartela
       *[other] { $playing } de { $count } cartelas
    }
in-play-advice = Tire as cartelas que ninguém tem, para que os bingos e as chances fiquem certos.
in-play-away = Cartelas que ninguém tem
in-play-leave-out = Tirá-las
in-play-all = Todas jogam
in-play-phones = Só celulares
odds-close = Simular um milhão de partidas
odds-working = Calculando as chances…
odds-calls =
    { $count ->
        [one] { $count } chamada
       *[other] { $count } chamadas
    }
odds-average =
    { $count ->
        [one] em uma partida média
       *[other] em média, para { $count } prêmios
    }
odds-prepared = nesta ordem preparada
odds-tie = chance de empate
odds-tie-first-stage = chance de empate no primeiro prêmio
odds-tie-some-prize = chance de empate em algum prêmio
odds-none = Nenhuma
odds-percent =
    { $count ->
        [0] Menos de 1%
       *[other] { $count }%
    }
odds-stage = { $goal }: { $summary }
odds-stage-call = chamada { $call }
odds-first-prize = para o primeiro prêmio, { $summary }
odds-shared = O desempate deixa um prêmio dividido em { $count }% das partidas.
odds-source = Segundo { $count } partidas simuladas.
odds-tie-free = Estas cartelas não podem empatar, com três condições:
odds-tie-free-lapsed = Esta série só evita empates se todas as cartelas jogarem pela figura prevista. Como está, pode haver empate.
cover-any = Ninguém bate junto, faltem quantas cartelas faltarem.
cover-some =
    { $count ->
        [0] Ninguém bate junto, se não faltar nenhuma das cartelas em jogo.
        [one] Ninguém bate junto, mesmo que falte { $count } das cartelas em jogo.
       *[other] Ninguém bate junto, mesmo que faltem até { $count } das cartelas em jogo.
    }
cover-lapsed = Já pode haver empates: a ordem foi preparada para as cartelas então em jogo. Uma nova partida prepara outra.
cover-list = Esta é a ordem { $order }: uma lista impressa deve dizer o mesmo.

## Calling

calling = Sorteio
draw = Sortear bola
key-space = Espaço
key-claim = conferir
key-auto = automático
key-answer = resposta
play-again = Jogar de novo
secret = Só você vê isto: { $ball }
reveal = Mostrar a resposta
reveal-call = Mostrar a resposta da chamada { $call }
check-claim = Conferir bingo
claims-waiting =
    { $count ->
        [one] { $count } bingo à espera
       *[other] { $count } bingos à espera
    }
undo-call = Desfazer chamada
undo-prize = Desfazer prêmio
auto-call = Automático
pause = Pausar
pace = Tempo entre chamadas
pace-seconds =
    { $count ->
        [60] a cada minuto
       *[other] a cada { $count } s
    }
from-cage = De um globo de verdade
call-it = Cantar
to-cage = Mudar para um globo de verdade
to-computer = Deixar o computador sortear
change-over = As chamadas já feitas continuam valendo.
not-called = { $ball } não foi cantado.
not-called-cut = A digitação foi interrompida: digite de novo.
not-called-computer = Nesta partida, o computador sorteia as bolas.
speak = Cantar em voz alta
voice = Voz
voice-lacking = Este aparelho não tem voz em { $language }. Adicione uma nos ajustes.
voice-none = Este aparelho não tem voz própria, então nada é falado: uma voz on-line enviaria as chamadas pela internet. Adicione uma voz nos ajustes.
late-claims = Vale bater atrasado
skip-unused = Pular colunas sem uso
hide-calls = Ocultar cada chamada até eu mostrar
peek = Ver quem está perto
standings-won = Ganhou:
standings-close = Por uma:
standings-finished = cartela { $card } na chamada { $call }
standings-waiting =
    { $count ->
        [one] cartela { $cards } espera { $ball }
       *[other] cartelas { $cards } esperam { $ball }
    }
standings-any = { $cards }, com várias bolas possíveis
standings-more = e mais { $count }
standings-nobody = ninguém
doubtful = Com as chamadas atuais, { $card } tem prêmio mas não a figura. Veja Vencedores.
doubtful-tie = Com as chamadas atuais, o empate entre as cartelas { $one } e { $other } tem outro resultado. Veja Vencedores.
unfillable = { $prize } tem mais lugares do que cartelas em jogo, então alguns ficarão vagos.
close-prize = Encerrar um prêmio…
close-question = Que prêmio ninguém bate?
close-advice = Seus lugares ficam vagos, e o jogo segue sem ele.
open-corrections = Corrigir…
open-winners = Vencedores…
open-new-game = Nova partida…
save-game = Salvar arquivo
caller-may-sleep = Esta página não consegue manter a tela ligada: aumente o tempo de espera nos ajustes.

## Checking a claim

claim-cards = O número da cartela, ou vários
claim-example = 7, 12
claim-read-back = Os números lidos de um bilhete
claim-vouch = Estou vendo o bilhete: está certo
claim-check = Conferir
claim-accept = Aceitar
claim-accept-winners = Aceitar: { $winners }
claim-accept-lots = Aceitar e sortear
claim-record = Anotar no registro
claim-tick = Marque o que foi batido.
claim-joins = Bateu antes da chamada seguinte, então se junta ao vencedor.
claim-afresh = Para aplicar a regra de desempate, desfaça o prêmio e confira as duas.
claim-play-on = Continuar
claim-remove = Remover
claim-remove-card = Remover { $card }
claim-also = Também tem { $goal }.
claim-countback = Desempate: { $rule }
standing-wins = Ganha
standing-late = Ganha, atrasada
standing-too-late = Tarde demais
standing-not-yet = Ainda não
standing-already-won = Já ganhou
standing-beaten = Perdeu no desempate

## A new game

new-game = Nova partida, mesmas cartelas
unfinished = A partida atual não terminou. Uma nova a encerra.
what-wins = O que ganha
stage-number = Prêmio { $stage }
stage-then = depois
stage-alongside = ao mesmo tempo
stage-opens = Quando vale o prêmio { $stage }
stage-places = Vencedores do prêmio { $stage }
stage-add = + Adicionar prêmio
stage-remove = Remover o prêmio { $stage }
stage-choice = { $name }: { $goal }
drawing-choice = Desenhar uma figura própria…
drawing-advice = Clique nas casas necessárias para ganhar.
drawing-cell = Linha { $row }, coluna { $column }
settle = Se cartelas terminam juntas
source = De onde vêm as bolas
source-computer = O computador sorteia
source-cage = Um globo de verdade, ou um saco
source-cage-advice = Você digita cada bola. O computador não sorteia nenhuma.
alone = Ninguém bate junto: para uma turma
alone-advice = A ordem é preparada de novo, e todas as telas avisam. Não serve para jogar a dinheiro.
start-game = Começar a partida

## Corrections and winners

correct-call = Corrigir uma chamada
wrong-call = A chamada errada
call-and-ball = Chamada { $call }: { $ball }
right-ball = A bola certa
correct-it = Corrigir
winners = Vencedores
winners-none = Ninguém ganhou ainda.
winners-download = Baixar em CSV
winner-call = chamada { $call }
winner-finished = terminou na chamada { $call }
winners-also = { $prize }, também terminaram: { $cards }
winner-name = Nome de quem ganhou
prize-wrong = Este prêmio está errado
right-card = A cartela certa
right-ticket = Os números do bilhete certo
prize-give = Dar o prêmio
prize-give-anyway = Dar o prêmio mesmo assim
prize-take-back = Retirar
prize-reopen = Reabrir
take-back-alone = Os outros prêmios continuam valendo.
take-back-with = Estes vieram depois e também são retirados: { $awards }.

## A whole evening

books = Blocos
sheets-of = Folhas da partida { $game }
programme = Programa
interval = Intervalo
minute-count =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
interval-over = Já vamos recomeçar
jackpot = Acumulado
jackpot-shout = Acumulado!
phone-takes = A cartela { $card } leva { $worth }.
jackpot-left =
    { $count ->
        [0] só nesta chamada
        [one] falta { $count } chamada
       *[other] faltam { $count } chamadas
    }
next-up = A seguir: { $what }
last-game = Última partida
start-interval = Começar o intervalo
leave-question = Sair desta partida?
leave-warning = Os prêmios ainda em jogo ficarão no relatório como sem vencedor.
leave-yes = Sair
programme-played = Jogada
programme-now = Agora
programme-go = Ir para ela
programme-back = Voltar a ela
programme-change = Adicionar ou mudar partidas
books-download = Baixar os blocos
books-advice = Imprima só de um lado. As páginas saem bloco a bloco, prontas para grampear.
books-only = Só estes números
books-pages = Páginas
books-all = Todas as partidas
books-on-paper = Blocos distribuídos em papel
books-on-phones = Blocos em celulares: { $numbers }
programme-download = Baixar o programa
sales = Vendas
sales-count = Vendas: { $sold } de { $count }
sales-unsold = Números não vendidos
sales-late = Vender a quem chega atrasado
sales-sell = Vender
record = O relatório
record-pdf = O relatório, em PDF
record-csv = O relatório, em CSV
