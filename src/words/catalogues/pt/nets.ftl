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
