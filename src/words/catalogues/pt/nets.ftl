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
