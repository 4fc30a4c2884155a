## Worksheets on nets

quiz-title = Planificações do cubo
quiz-key = Respostas
quiz-key-title = { $title }: respostas
quiz-name = Nome
quiz-instruction = Circule um número em cada questão.
quiz-checked = Cada resposta foi conferida por dobradura.
quiz-seed = Ficha { $seed }
quiz-question-short = Q{ $number }

## Questions

quiz-folds = Qual figura forma um cubo ao ser dobrada?
quiz-opposite = Dobre a planificação para formar um cubo. Qual face fica oposta a { $face }?
quiz-edge = Dobre a planificação para formar um cubo. Em qual desenho o ponto encontra a estrela?
quiz-same = Qual planificação forma o mesmo cubo que a da esquerda?
quiz-cube = Dobre a planificação com as letras para fora. Qual cubo ela pode formar?

## The key's remark under each option, in a few words

quiz-correct = correta
fault-overlap = dois quadrados sobrepostos
fault-adjacent = { $other } é vizinha de { $one }
fault-opposite = { $one } é oposta a { $other }
fault-made-opposite = deixa { $one } oposta a { $other }
fault-mirrored = imagem espelhada
fault-other-seam = não se encontram

## Quizzes with dice and shapes

quiz-opposite-pips = Dobre a planificação. As faces opostas nem sempre somam 7. Qual face fica oposta ao { $face }?
quiz-opposite-mark = Dobre a planificação para formar um cubo. Qual face fica oposta à marcada ({ $face })?
quiz-die = As faces opostas de um dado somam 7. Qual planificação completa o dado da esquerda?
quiz-cube-marks = Dobre a planificação com os desenhos para fora. Qual cubo ela pode formar?
quiz-pips-legend = Em 2/, 3\ e 6=, o sinal indica a direção das fileiras de pontos.
fault-adjacent-marks = faces vizinhas: { $one } e { $other }
fault-opposite-marks = faces opostas: { $one } e { $other }
fault-made-opposite-marks = opõe { $one } e { $other }
fault-turned = face girada: { $face }

## The names of marks, with no article

mark-arrow = seta
mark-bar = barra
mark-half = metade
mark-corner = canto
mark-dot = ponto
mark-ring = anel
mark-block = quadrado
mark-cross = cruz

## Solids

solid-box = paralelepípedo
solid-triangular-prism = prisma triangular
solid-wedge = cunha
solid-pentagonal-prism = prisma pentagonal
solid-hexagonal-prism = prisma hexagonal
solid-square-pyramid = pirâmide quadrangular
solid-tetrahedron = tetraedro
solid-octahedron = octaedro
size-length = Comprimento
size-width = Largura
size-height = Altura
size-edge = Aresta
size-slant = Apótema

## Worksheets on solids

quiz-solid = Que sólido esta planificação forma?
quiz-net = Qual figura é uma planificação do sólido da esquerda?
quiz-area = Qual é a área total do sólido que esta planificação forma?
fault-face-missing = falta uma face
fault-face-spare = sobra uma face
fault-faces-overlap = duas faces se sobrepõem
fault-mismatch = uma face não se encaixa
fault-faces = tem { $count } faces
fault-triangles =
    { $count ->
        [0] não tem triângulos
       *[other] tem { $count } triângulos
    }
fault-face-forgotten = uma face esquecida
fault-volume = é o volume
fault-not-halved = triângulos sem dividir por 2
fault-counted-once = faces iguais só uma vez
fault-all-alike = retângulos todos iguais
area-rectangles =
    { $count ->
        [one] Retângulo:
       *[other] Retângulos:
    }
area-squares =
    { $count ->
        [one] Quadrado:
       *[other] Quadrados:
    }
area-triangles = Triângulos:
area-in-all = No total:

## Pages to cut out and fold

cut-title = Para recortar e dobrar
cut-cube = Monte um cubo
cut-box = Monte a caixa de { $size }
cut-predict = Vai formar um cubo?
cut-predict-steps = Primeiro faça sua previsão. Depois recorte, dobre e confira.
cut-glue-numbers = Recorte e dobre com o lado impresso para fora. Cole cada aba sob a aresta de mesmo número, de 1 a 7.
cut-glue-letters = Recorte e dobre com o lado impresso para fora. Cole cada aba sob a aresta de mesma letra, começando por A.
cut-tape = Recorte, dobre só nas linhas tracejadas e una com fita as arestas que se encontram.
cut-edge = Aresta de { $edge } mm
cut-squares = Quadrados de { $edge } mm
cut-cut = cortar
cut-fold = dobrar
cut-ruler = Impressa a 100%, esta régua mede { $length } mm.
cut-thin = há pouco espaço para a aba { $tab }: una essa aresta com fita ou escolha outra planificação
