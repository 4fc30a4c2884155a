## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = Sua primeira partida
guide-game-pick = Escolha um jogo
guide-game-pick-how = Escolha um jogo pronto, ou “Suas próprias cartelas” para digitar suas palavras. Diga quantos vão jogar. A prévia mostra uma cartela e quanto a partida vai durar.
guide-game-print = Imprima as cartelas
guide-game-print-how = Clique em “Usar estas cartelas” e depois em “Baixar o PDF”. Imprima e recorte nas linhas tracejadas. Cada cartela é diferente e tem seu número no canto.
guide-game-call = Cante o bingo
guide-game-call-how = Clique em “Começar a cantar” e, a cada chamada, use “Sortear bola” ou a barra de espaço. “Projetor” abre outra janela para todos verem. Se errar, use “Desfazer chamada”.
guide-game-check = Confira quem ganhou
guide-game-check-how = Quando alguém bater, clique em “Conferir bingo” e digite o número da cartela. Se dois baterem juntos, digite os dois números: a página diz quem ganhou e por quê.
guide-game-after = A partida é salva automaticamente. Na semana que vem, abra-a em “Partidas salvas” e clique em “Nova partida” para jogar com as mesmas cartelas.
guide-evening = Seu primeiro evento
guide-evening-plan = Planeje
guide-evening-plan-how = “Um evento completo” já vem com dez partidas e um intervalo. Informe o título, o número de blocos e o preço, e mude os prêmios que quiser. A página mostra quanto ele vai durar, arrecadar e pagar em prêmios.
guide-evening-print = Imprima os blocos
guide-evening-print-how = Clique em “Criar este evento” e baixe os blocos e o programa. Imprima só de um lado e grampeie cada bloco. Cada partida tem uma página com sua própria cor.
guide-evening-sell = Venda os blocos
guide-evening-sell-how = Ao fechar as portas, digite os números dos blocos que sobraram, para que ninguém ganhe com eles. Quem chegar atrasado ainda pode comprar um.
guide-evening-call = Cante as partidas
guide-evening-call-how = Ponha o “Projetor” no telão. Sorteie cada bola, ou deixe no “Automático”. Confira cada bingo pelo número do bilhete e clique em “Próxima partida”.
guide-evening-record = Entregue o relatório
guide-evening-record-how = Em “Vencedores” estão todos os prêmios, com a arrecadação e o que foi pago, em um PDF para a tesouraria.
guide-evening-after = Antes do evento, clique em “Salvar arquivo” e guarde-o em um pen drive. Com ele, dá para conduzir o evento em qualquer computador. Pergunte às autoridades locais se é preciso autorização para jogar a dinheiro.
