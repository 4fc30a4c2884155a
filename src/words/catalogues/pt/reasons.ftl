## Why a cutout folds, or does not

fold-net = forma um cubo: é a planificação { $number } das 11, do tipo { $family }
fold-box = forma { $solid }
fold-count =
    { $count ->
        [0] não fecha: tem { $count } quadrados, e { $solid } tem { GROUPED($needed) }
        [one] não fecha: tem { $count } quadrado, e { $solid } tem { GROUPED($needed) }
       *[other] não fecha: tem { GROUPED($count) } quadrados, e { $solid } tem { GROUPED($needed) }
    }
fold-pieces = não fecha: { $squares } estão em pedaços separados
fold-overlap = não fecha: { $squares } se sobrepõem
fold-slit = não fecha: seria preciso separar { $squares } com um corte
fold-places = os quadrados { $first } e { $second }
fold-place = da linha { $row }, coluna { $column }
fold-solid-cube = um cubo
fold-solid-box = a caixa de { $size }

## Whether two cutouts make the same cube

cubes-neither = nenhum dos dois moldes forma um cubo
cubes-first = só o primeiro molde forma um cubo
cubes-second = só o segundo molde forma um cubo
cubes-same = os cubos são iguais: têm as mesmas faces opostas
cubes-same-inside-out = os cubos são iguais: têm as mesmas faces opostas e coincidem quando um é dobrado para dentro e o outro para fora
cubes-turned = os cubos são diferentes: têm as mesmas faces opostas, mas uma marca está girada de outro jeito
cubes-differ = os cubos são diferentes: no primeiro, { $a } se opõe a { $b }; no segundo, { $c } se opõe a { $d }
cubes-differ-at = os cubos são diferentes: { $face } se opõe a { $first } no primeiro, mas a { $second } no segundo
cubes-mirrored = um cubo é a imagem espelhada do outro: só coincidem quando um é dobrado para dentro e o outro para fora
cubes-mirrored-at = um cubo é a imagem espelhada do outro: com { $front } na frente e { $top } em cima, o primeiro tem { $first } à direita, mas o segundo tem { $second }

## Whether two cards of the puzzle can tie

pair-row = a linha { $row } da cartela { $card }
pair-ties = As cartelas { $a } e { $b } podem empatar: { $first } e { $second } podem terminar juntas com o { $ball }.
pair-apart = As cartelas { $a } e { $b } não podem empatar: não têm nenhum número em comum.
pair-blocked =
    { $count ->
        [one] As cartelas { $a } e { $b } não podem empatar: têm { $count } número em comum, mas outra linha sempre se completa antes.
       *[other] As cartelas { $a } e { $b } não podem empatar: têm { $count } números em comum, mas outra linha sempre se completa antes.
    }
pair-block = Para empatar com o { $ball }, { $first } e { $second } precisam antes de todos os seus outros números. Isso inclui { $balls }, então { $third } termina antes delas.

## The puzzles' traps

trap-cube-row = Ganha uma linha de uma camada
trap-cube-column = Ganha uma coluna de uma camada
trap-cube-pillar = Ganha um pilar que atravessa as camadas
trap-cube-face-diagonal = Ganha uma diagonal de uma face externa
trap-cube-space-diagonal = Ganha uma diagonal de canto a canto
trap-cube-agree = As duas interpretações das diagonais dão a mesma resposta
trap-cube-differ = As interpretações divergem: uma diagonal de uma fatia interna se completa antes
trap-cube-random = Os números saem em ordem aleatória
trap-ties-blocked = As duas primeiras cartelas com um número em comum não podem empatar: a linha de uma terceira termina antes
trap-ties-three-way = Uma terceira linha também precisa do número em comum, então não termina antes
trap-ties-one-last-number = Duas linhas têm dois números em comum e só podem empatar com um deles
trap-ties-equal-rows = Duas cartelas têm a mesma linha em ordens diferentes
trap-ties-late-pair = As linhas têm muitos números em comum, e só as duas últimas cartelas podem empatar
trap-ties-tie-free = As linhas têm muitos números em comum (a partir de seis cartelas), e não há empate possível
trap-ties-pair-order = Dois pares podem empatar, e o que tem a menor primeira cartela tem a maior segunda
trap-ties-random = Cartelas aleatórias
trap-nets-neither = Resposta 0: nenhum molde fecha
trap-nets-first = Resposta 1: só o primeiro fecha
trap-nets-second = Resposta 2: só o segundo fecha
trap-nets-different = Resposta 3: os dois fecham, em cubos diferentes
trap-nets-same = Resposta 4: o mesmo cubo, até com o lado impresso para fora
trap-nets-mirror = Resposta 4, mas só se um for dobrado para dentro e o outro para fora
