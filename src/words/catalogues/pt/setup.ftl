## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Início
locked = Esta é a página do locutor
locked-advice = Para conduzir a partida, abra o endereço que “cubingo serve” mostrou. Ele termina com a sua chave.
locked-play = Jogar neste aparelho
locked-watch = Assistir à partida
home-title = Bingo pronto para imprimir e jogar
home-advice = Escolha um jogo, imprima as cartelas e cante por esta tela.
door-own = Suas próprias cartelas
door-own-about = Com suas palavras, imagens ou perguntas
door-evening = Um evento completo
door-evening-about = Com blocos de cartelas, prêmios e programa
door-nets-about = Dobre, imprima, crie uma ficha
door-solids-about = Caixas, prismas, pirâmides e sua área
door-puzzles-about = Três de competições, com as explicações
saved-games = Partidas salvas
saved-find = Buscar uma partida
ready-games = Jogos prontos
ready-credit = As palavras frequentes em inglês são de Edward W. Dolch. As contas são calculadas pelo programa. As outras listas foram escritas por um modelo de IA, sem revisão de um falante nativo.
open-file = Abrir partida de um arquivo
kept-in-browser = As partidas ficam neste navegador, que pode apagá-las. Por segurança, ou para levá-las a outro computador, use “Salvar arquivo”.
setup-title = Prepare uma partida
unkept = Este navegador não guardou suas últimas alterações: elas se perdem se você recarregar a página.
holds = O que vai nas cartelas?
holds-numbers = Números
holds-words = Palavras
holds-pictures = Imagens
holds-clues = Pistas e respostas
holds-tables = Tabuadas
holds-file = Cartelas de um arquivo
holds-bought = Cartelas compradas
type-words = Palavras ou frases, uma por linha
type-words-example = urso polar
type-clues = Uma pista e sua resposta em cada linha
type-clues-example = Capital do Peru, Lima
type-clues-advice = Você também pode colar duas colunas de uma planilha. Nas cartelas vão as respostas.
pictures-choose = Escolha imagens, ou arraste-as para cá
pictures-advice = PNG, JPEG, WebP ou GIF. Cada uma é cantada pelo nome do arquivo, que você pode mudar. Em “Palavras”, uma linha como “🐶 cachorro” também é uma imagem.
pictures-yours = Suas imagens
pictures-clear = Remover todas
which-tables = Tabuadas
file-of-cards = Um arquivo de cartelas: JSON, CSV, planilha ou grades
file-of-words = Ou um arquivo: texto, CSV, planilha, playlist ou flashcards
file-drop = Remover
misread = Se a leitura sair errada
read-ids = As linhas começam com um identificador
find-out = Detectar
yes = Sim
no = Não
read-header = Há cabeçalho
read-cells = As casas têm
read-column = Coluna
read-column-example = Um nome, 2, 1+2 ou all
read-separator = Entre as colunas
read-sheet = Aba
read-encoding = Codificação
which-game = Jogo
game-auto = O tamanho ideal para a lista
game-75 = Cartelas de 75 bolas
game-90 = Bilhetes de 90 bolas
game-tambola = Tambola, com seis prêmios
game-tombola = Tômbola italiana
game-80 = 80 bolas, 4 × 4
game-30 = 30 bolas, 3 × 3
game-cubes = Cubos de 3 × 3 × 3
game-other = Outro tamanho…
rows-by-columns = Linhas por colunas
highest-ball = Bola mais alta
as-needed = A necessária
free-centre = Centro livre
no-free-centre = Sem centro livre: um número em cada casa
players = Jogadores
title = Título
strips = Uma tira de seis bilhetes por jogador
theme = Estilo
theme-own = O do arquivo
theme-classic = Clássico
theme-bright = Alegre
theme-bold = Intenso
theme-thrifty = Poupa tinta
captions = Nomes abaixo das imagens
captions-show = Mostrar
captions-hide = Ocultar
cards-language = Idioma das cartelas e telas
language-own = Outro, de um arquivo…
model-translated = Exceto o inglês, todos foram traduzidos por um modelo de IA, sem revisão de um falante nativo.
language-of-file = Por padrão, um arquivo de cartelas mantém o próprio idioma.
catalogue = Seu catálogo de textos
catalogue-download = Baixar o inglês, para traduzir
alone-at-first = A ordem das chamadas é preparada, o que define quem ganha, a menos que as cartelas já não possam empatar. Não serve para jogar a dinheiro.
nicknames = Apelidos dos números
nicknames-none = Nenhum
nicknames-traditional = Os tradicionais, em inglês
nicknames-own = Uma lista própria…
nicknames-type = Um número e seu apelido em cada linha
nicknames-example = 22 Dois patinhos na lagoa
own-look = Um logotipo, uma cor e seus textos
logo-choose = Logotipo
logo-remove = Remover o logotipo
own-colour = Uma cor própria
which-colour = Cor
free-text = Texto da casa livre
over-columns = Acima das colunas
over-columns-advice = Informe uma letra ou palavra por coluna. Um único espaço deixa qualquer dos dois campos em branco.
same-cards = Gerar as mesmas cartelas de antes
seed = Semente
seed-fresh = Uma nova
seed-advice = As mesmas opções e a mesma semente dão as mesmas cartelas.
preview = Prévia
items = Partidas e intervalos
add-game = Adicionar partida
add-interval = Adicionar intervalo
figures = Os números do evento
large-print = 1, com letra grande
deck-file = Arquivo e código das cartelas
odds-closer = Números mais precisos
say-again = Repetir
by-ear = Falar cada palavra, sem mostrá-la
offline = cubingo não responde. Inicie-o de novo, e a partida continua daqui.
page-language = Idioma desta página
subject-pictures = Imagens
subject-numbers = Números
subject-reading = Letras e palavras
subject-sums = Matemática
subject-places = Lugares
language-usual = Padrão: { $language }
licences = Licenças

## The same, as it changes

ok = OK
table-sheet = Aba { $name }
table-header = Cabeçalho
table-is-header = A linha { $row } é o cabeçalho
table-advice = Clique acima de uma coluna para usá-la, ou no número de uma linha se ela for o cabeçalho.
table-more =
    { $count ->
        [one] Mais { $count } linha abaixo.
       *[other] Mais { $count } linhas abaixo.
    }
table = Sua lista
table-use = Usar
table-use-column = Usar a coluna { $column }
table-join-column = Juntar a coluna { $column }
table-join = Juntar
table-clue = Pista
table-answer = Resposta
table-role = { $role } na coluna { $column }
catalogue-read = Seu catálogo foi lido.
read-as-words = Ler como palavras
read-as-clues = Ler como pistas
minutes-short = { $count } min
odds-minutes = em ritmo normal
picture-name = Nome de { $file }
picture-remove = Remover { $file }
pictures-reading = Lendo { $file }; na fila: { $count }…
stock-pictures =
    { $count ->
        [0] { $count } imagens
        [one] { $count } imagem
       *[other] { $count } imagens
    }
picture-left-out = Ficou de fora o que não é imagem: { $file }
folder-unreadable = a pasta “{ $folder }” não pode ser lida por esta página: abra-a, selecione as imagens e arraste-as
folder-empty = a pasta “{ $folder }” não tem arquivos soltos: abra-a, selecione as imagens e arraste-as
replace-question = Substituir sua lista?
replace-warning = A lista ou as imagens do formulário não estão em nenhuma partida salva.
replace-yes = Substituir
cleared = O navegador apagou as partidas salvas.
cleared-advice = Esta página ainda guarda a que estava aberta, até ser fechada ou recarregada.
cleared-restore = Recuperar a partida
saved-none = Nenhuma partida tem isso no título, na data ou no código.
saved-all = Mostrar todas as { $count }
saved-damaged = Danificada
saved-open = Aberta agora
saved-copy = Planejar outro igual
saved-edit = Editar e gerar de novo
saved-rename = Renomear
saved-delete = Excluir
saved-title = Novo título
saved-save = Salvar
delete-question = Excluir “{ $title }”?
delete-warning = As cartelas, as chamadas e os vencedores serão apagados para sempre.
delete-yes = Excluir
use-cards = Usar estas cartelas
lacks-catalogue = Escolha seu catálogo para ver uma cartela.
lacks-time = Lendo suas imagens…
lacks-pictures = Escolha suas imagens, ou arraste-as para esta página, para ver uma cartela.
lacks-file = Escolha um arquivo para ver a primeira cartela.
lacks-words = Digite ou cole suas palavras, ou escolha um arquivo, para ver uma cartela.
lacks-clues = Digite ou cole suas pistas, ou escolha um arquivo, para ver uma cartela.
would-work = Assim daria certo:
too-short =
    { $count ->
        [one] Esta partida acabaria em cerca de { $count } chamada.
       *[other] Esta partida acabaria em cerca de { $count } chamadas.
    }
mended-afresh = Gerar todas as cartelas de novo
mended-none = Nenhuma muda.
mended-some =
    { $count ->
        [one] Só será preciso reimprimir { $count } cartela.
       *[other] Só será preciso reimprimir { $count } cartelas.
    }
mended = Estas são as cartelas da série { $code }, corrigidas.
seed-tuned = Estas cartelas têm a semente { $seed } e foram ajustadas para empatar menos.
seed-used = Estas cartelas têm a semente { $seed }.
stock-words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
stock-balls =
    { $count ->
        [one] { $count } bola
       *[other] { $count } bolas
    }
bought-advice = cubingo sorteia as bolas e cuida do painel. Para conferir um bingo, você digita os números que o jogador ler.
entries-read = Itens lidos da sua lista: { $count }
entries-left-out = Ficaram de fora, pois estas cartelas não precisam deles:
held-advice = São as de “{ $title }” (última vez: { $time }). De qualquer forma, essa partida mantém o título e os vencedores.
held = Estas cartelas já foram usadas
held-new = Começar nova partida
held-resume = Continuar aquela partida
end-question = Encerrar a partida atual?
end-warning = As cartelas corrigidas começam uma nova.
end-yes = Encerrar
other-game-warning = As cartelas que você imprimiu para ela não vão servir na nova partida.
other-game-advice = Ela continua em “Partidas salvas”.
other-game-question = Sair de “{ $title }”?
file-empty = { $file } está vazio: escolha outro arquivo

## The evening's planner

whole-number = Um número inteiro
plain-amount = Só o número, com até { $count } casas decimais
jackpot-rare = O acumulado da partida { $game } sai em menos de um a cada 100 eventos.
jackpot-sometimes = O acumulado da partida { $game } sai em cerca de um a cada { $count } eventos.
jackpot-often = O acumulado da partida { $game } sai em { $count }% dos eventos.
jackpot-advice = Em até { $count } chamadas, sairia em cerca de um a cada dez.
hours-short = { $hours } h { $minutes } min
figure-length = com os intervalos
figure-takings = de arrecadação, vendendo todos os blocos
figure-payout-mean = em prêmios, em média, e { $most } no máximo
figure-payout = em prêmios
figure-balance = de saldo, em média
figure-covered =
    { $count ->
        [0] O máximo em prêmios é coberto com a venda de { $count } blocos.
        [one] O máximo em prêmios é coberto com a venda de { $count } bloco.
       *[other] O máximo em prêmios é coberto com a venda de { $count } blocos.
    }
colour-any = Automática
cards-a-page = Cartelas na página
on-bought-paper = Com cartelas compradas: nada é impresso
sold-apart = Vendida à parte dos blocos
name-of-game = Nome
keeps-cards = Ela mantém as cartelas e a cor, pois podem já estar com os jogadores.
lacks-page = Os blocos não têm página para esta partida. Se ela não usar cartelas compradas, imprima a página em “Blocos”.
sheets = Folhas
sheet-price = Preço da folha
same-page = As mesmas cartelas da partida anterior, sem as marcas
late-usual = Só vale se não houver dinheiro
late-yes = Vale
late-no = Não vale
late = Bater atrasado
seconds-between = Segundos entre chamadas
copy-prizes = Aplicar estes prêmios e regras a todas as partidas com cartelas assim
item-new = Uma nova partida
item-same = mesmas cartelas
item-apart = vendida à parte
item-game = a partida { $game }
item-interval = o intervalo
item-action = { $action } { $what }
interval-minutes = Minutos de intervalo
minutes = minutos
item-edit = Editar
item-copy = Copiar
item-up = Subir
item-down = Descer
item-remove = Remover
list-fault = a lista da partida { $game }, nesta ordem: { $fault }
pictures-named = Cada uma é cantada pelo nome do arquivo.
picture-refused = { $file } não é uma imagem
planner-change = Altere o evento
planner-title = Planeje um evento
planner-save = Salvar as alterações
planner-make = Criar este evento
planner-drop = Descartar as alterações
planner-again = Recomeçar com um evento padrão
drop-question = Descartar suas alterações?
drop-warning = O plano de “{ $title }” tem alterações que não estão em nenhum evento salvo.
drop-yes = Descartar
currency-none = Nenhuma
book-price = Preço do bloco
currency = Moeda
round-to = Arredondar divisões para baixo a
players-language = Idioma dos jogadores
with-nicknames = Cantar os números com os apelidos tradicionais em inglês
bought-books = Jogamos com blocos comprados, então não é preciso imprimi-los
which-place = o lugar { $place } do prêmio { $prize }
which-prize = o prêmio { $prize }
cash = Dinheiro { $sign }
gift = Um brinde
gift-for = Brinde para { $which }
cash-for = Dinheiro para { $which }
worth-of = O que se ganha com { $which }
jackpot-remove-of = Remover o acumulado do prêmio { $prize }
jackpot-add-to = Adicionar acumulado ao prêmio { $prize }
jackpot-remove = Remover o acumulado
jackpot-add = Adicionar acumulado
jackpot-of = Acumulado do prêmio { $prize }
jackpot-calls = Chamadas para o acumulado do prêmio { $prize }
jackpot-terms = ou { $sign } { $cash } em até { $within } chamadas

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = não foi possível ler esse arquivo: escolha-o de novo
storage-unreadable = não é possível ler o armazenamento do navegador agora: tente de novo
too-much = foi demais para este navegador ({ $reason }): peça menos. A partida continua como estava
too-old = este navegador não consegue executar o cubingo: abra o arquivo em um Chrome, Edge, Firefox ou Safari recente
storage-newer = um cubingo mais novo salvou partidas neste navegador, e este não consegue lê-las. Elas continuam como estavam: abra o arquivo mais novo
unsaved = não foi possível salvar, então nada foi feito: { $reason }
storage-full = o armazenamento do navegador está cheio. Em “Partidas salvas”, salve as antigas em arquivos e exclua-as, ou libere espaço neste aparelho
storage-blocked = este navegador não deixa a página guardar nada. Permita que ele guarde dados de sites, ou abra o arquivo em outro navegador

## Cards for screens

on-screens = Em qualquer tela
screens-advice = Um só arquivo pequeno traz todas as cartelas, para marcar com o dedo. Publique-o ou envie-o, e dê um número a cada jogador. Um iPhone ou iPad precisa dele em um site.
download-page = Baixar uma página de cartelas
links-open = Um link para cada jogador…
links-unhosted = Em um site, como o da sua escola, o cubingo.html também dá a cada jogador um link ou um código QR.
links = Um link para cada jogador
links-advice = Cada link leva a sua cartela, então nada é enviado. Funciona enquanto esta página ficar no mesmo endereço.
link-copy = Copiar
link-copied = Copiado
links-slips = Baixar fichas com QR
links-csv = Baixar em CSV
link-damaged = Este link não mostra nenhuma cartela
link-damaged-advice = Ele está danificado ou foi cortado. Peça-o de novo e abra-o inteiro.
