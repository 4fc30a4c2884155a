## Every screen

ticket = Boleto { $card }
call = Turno { $call }
game = Partida { $game }
calls = Turnos
balls-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
ordinal = { $count }.º
ready = ¿Listos?
prepared = Orden preparado: esta partida no es un sorteo al azar.
winner-placed = { $place }: { $winner }
prize-closed = Cerrado
prize-winners = { $prize }: { $winners }
lots-drawing = Sorteando…
lots-drawn = Por sorteo, entre { $cards }.
heard-call = Turno { $call }: { $ball }.
heard-answer = Respuesta: { $ball }
heard-called = ha salido
heard-skipped = se omite
unreachable = cubingo no responde: comprueba que sigue en marcha
recent-calls = Los cinco turnos anteriores

## The projector

screen-waiting = La partida empezará pronto
screen-fill = Pantalla completa
screen-offline = Sin conexión con quien canta. Reintentando…
screen-promise = Sin empate en el primer premio, si se juegan todos los cartones y se canta enseguida
screen-board = El tablero
screen-history = Lo que ha salido
screen-page = Turnos { $first } a { $last }, de { $count }
screen-scan = Escanea para jugar
screen-code = Código QR para unirse
screen-claimed = ¿Bingo?
screen-claimants =
    { $count ->
        [0] { $first }
       *[other] { $first } y { $count } más
    }
screen-checking = Se está comprobando.

## Phones

phone-waiting = Aún se está preparando la partida. Tu cartón aparecerá aquí.
phone-all-calls = Todo lo que ha salido
phone-may-sleep = Esta página no puede mantener la pantalla encendida. Si se apaga, alarga el bloqueo automático en los ajustes del móvil. Tus marcas se guardan.
phone-offline = Sin conexión con quien canta: el turno de arriba puede ser antiguo. Reintentando…
phone-sending = Enviando tu aviso… ¡Cántalo también!
phone-checking = Están comprobando tu cartón.
phone-dismissed = No han aceptado tu bingo. Sigue jugando, o pregunta a quien canta.
phone-won = ¡Has ganado!
phone-won-place = ¡Has ganado el premio { $place }!
phone-shared = El premio se reparte: { $winners }.
phone-beaten = Tu cartón también terminó, pero perdió el desempate.
phone-over = La partida ha terminado.
phone-play-on = Sigue jugando.

## The caller's page

nav = Páginas
nav-setup = Preparar
nav-cards = Cartones
nav-call = Cantar
nav-projector = Proyector ↗
nav-nets = Desarrollos
nav-solids = Cuerpos
nav-puzzles = Problemas
busy = Un momento…
cancel = Cancelar
close = Cerrar

## Handing out the cards

hand-out = Reparte los cartones
start-calling = Empezar a cantar
on-paper = En papel
paper = Papel
paper-letter = Carta (EE. UU.)
per-page = Cartones por página
best-fit = Automático
add-sheet = Añadir la hoja para cantar
download-pdf = Descargar el PDF
reprint = Han cambiado y hay que reimprimirlos ({ $count }): { $cards }. Los demás cartones siguen valiendo, también con el código { $code }.
reprint-download = Descargar los cartones cambiados
download-deck = Descargar la serie
download-calls = Descargar los turnos
on-phones = En móviles
let-join = Dejar que más móviles tomen un cartón
other-address = Si los móviles no conectan, prueba otra dirección de este ordenador
out-on-paper = Cartones repartidos en papel
set-aside = Apartar
aside-note = Ningún móvil recibirá { $cards }.
phone-count =
    { $count ->
        [0] Ningún cartón en móviles
        [one] { $count } cartón en móviles: { $cards }
       *[other] { $count } cartones en móviles: { $cards }
    }
collect = Recoger los cartones
collect-question = ¿Recoger todos los cartones?
collect-warning = Se descartan los avisos pendientes. Los móviles que sigan aquí reciben otro cartón.
collect-yes = Recogerlos
in-play = Cartones en juego
in-play-count =
    { $count ->
        [one] { $playing } de { $count } cartón
       *[other] { $playing } de { $count } cartones
    }
in-play-advice = Quita los cartones que no tenga nadie, para que los bingos y las probabilidades sean correctos.
in-play-away = Cartones que no tiene nadie
in-play-leave-out = Quitarlos
in-play-all = Juegan todos
in-play-phones = Solo móviles
odds-close = Simular un millón de partidas
odds-working = Calculando las probabilidades…
odds-calls =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
odds-average =
    { $count ->
        [one] en una partida media
       *[other] de media, para { $count } premios
    }
odds-prepared = en este orden preparado
odds-tie = probabilidad de empate
odds-tie-first-stage = probabilidad de empate en el primer premio
odds-tie-some-prize = probabilidad de empate en algún premio
odds-none = Ninguna
odds-percent =
    { $count ->
        [0] Menos del 1 %
       *[other] { $count } %
    }
odds-stage = { $goal }: { $summary }
odds-stage-call = turno { $call }
odds-first-prize = para el primer premio, { $summary }
odds-shared = El desempate deja un premio compartido en el { $count } % de las partidas.
odds-source = Según { $count } partidas simuladas.
odds-tie-free = Estos cartones no pueden empatar, con tres condiciones:
odds-tie-free-lapsed = Esta serie solo evita los empates si todos sus cartones juegan a la figura para la que se hizo. Tal como está, puede haberlos.
cover-any = Nadie canta a la vez, falten los cartones que falten.
cover-some =
    { $count ->
        [0] Nadie canta a la vez, si no falta ningún cartón en juego.
        [one] Nadie canta a la vez, aunque falte { $count } de los cartones en juego.
       *[other] Nadie canta a la vez, aunque falten hasta { $count } de los cartones en juego.
    }
cover-lapsed = Ya puede haber empates: el orden se preparó para los cartones que había en juego. Una partida nueva prepara otro.
cover-list = Este es el orden { $order }: una lista impresa debe decir lo mismo.

## Calling

calling = Cantando
draw = Sacar bola
key-space = Espacio
key-claim = comprobar
key-auto = automático
key-answer = respuesta
play-again = Jugar otra vez
secret = Solo tú ves esto: { $ball }
reveal = Mostrar la respuesta
reveal-call = Mostrar la respuesta del turno { $call }
check-claim = Comprobar bingo
claims-waiting =
    { $count ->
        [one] { $count } bingo en espera
       *[other] { $count } bingos en espera
    }
undo-call = Deshacer turno
undo-prize = Deshacer premio
auto-call = Automático
pause = Pausa
pace = Tiempo entre turnos
pace-seconds =
    { $count ->
        [60] cada minuto
       *[other] cada { $count } s
    }
from-cage = De un bombo real
call-it = Cantar
to-cage = Pasar a un bombo real
to-computer = Que saque el ordenador
change-over = Lo que ha salido se mantiene.
not-called = { $ball } no se ha cantado.
not-called-cut = Se interrumpió al escribirlo: escríbelo de nuevo.
not-called-computer = En esta partida, el ordenador saca las bolas.
speak = Cantar en voz alta
voice = Voz
voice-lacking = Este dispositivo no tiene voz en { $language }. Añade una en sus ajustes.
voice-none = Este dispositivo no tiene voz propia, así que no se canta nada: una voz en línea enviaría los turnos por internet. Añade una voz en sus ajustes.
late-claims = Vale cantar tarde
skip-unused = Omitir columnas sin uso
hide-calls = Ocultar cada turno hasta que lo muestre
peek = Ver quién está cerca
standings-won = Ha ganado:
standings-close = A falta de una:
standings-finished = cartón { $card } en el turno { $call }
standings-waiting =
    { $count ->
        [one] cartón { $cards } espera { $ball }
       *[other] cartones { $cards } esperan { $ball }
    }
standings-any = { $cards }, con varias bolas posibles
standings-more = y { $count } más
standings-nobody = nadie
doubtful = Con los turnos actuales, { $card } tiene premio pero no la figura. Mira Ganadores.
doubtful-tie = Con los turnos actuales, el empate entre los cartones { $one } y { $other } se resuelve de otra forma. Mira Ganadores.
unfillable = { $prize } tiene más puestos que cartones en juego, así que algunos quedarán desiertos.
close-prize = Cerrar un premio…
close-question = ¿Qué premio no canta nadie?
close-advice = Sus puestos quedan desiertos y la partida sigue sin él.
open-corrections = Corregir turno…
open-winners = Ganadores…
open-new-game = Otra partida…
save-game = Guardar archivo
caller-may-sleep = Esta página no puede mantener la pantalla encendida: alarga su tiempo de espera en los ajustes.

## Checking a claim

claim-cards = El número del cartón, o varios
claim-example = 7, 12
claim-read-back = Los números leídos de un boleto
claim-vouch = Veo el boleto: es correcto
claim-check = Comprobar
claim-accept = Aceptar
claim-accept-winners = Aceptar: { $winners }
claim-accept-lots = Aceptar y sortear
claim-record = Anotarlo en el registro
claim-tick = Marca lo que se ha cantado.
claim-joins = Lo cantó antes del turno siguiente, así que se suma al ganador.
claim-afresh = Para aplicar la regla de desempate, deshaz el premio y comprueba los dos.
claim-play-on = Seguir jugando
claim-remove = Quitar
claim-remove-card = Quitar { $card }
claim-also = También tiene { $goal }.
claim-countback = Desempate: { $rule }
standing-wins = Gana
standing-late = Gana, tarde
standing-too-late = Demasiado tarde
standing-not-yet = Todavía no
standing-already-won = Ya ha ganado
standing-beaten = Perdió el desempate

## A new game

new-game = Otra partida, mismos cartones
unfinished = La partida actual no ha terminado. Una nueva la cierra.
what-wins = Con qué se gana
stage-number = Premio { $stage }
stage-then = luego
stage-alongside = a la vez
stage-opens = Cuándo se juega el premio { $stage }
stage-places = Ganadores del premio { $stage }
stage-add = + Añadir un premio
stage-remove = Quitar el premio { $stage }
stage-choice = { $name }: { $goal }
drawing-choice = Dibujar una figura propia…
drawing-advice = Pulsa las casillas que hacen falta para ganar.
drawing-cell = Fila { $row }, columna { $column }
settle = Si varios cartones terminan a la vez
source = De dónde salen las bolas
source-computer = El ordenador las saca al azar
source-cage = Un bombo real, o una bolsa
source-cage-advice = Escribes cada bola. El ordenador no saca ninguna.
alone = Nadie canta a la vez: para una clase
alone-advice = El orden se prepara de nuevo, y todas las pantallas lo dicen. No sirve para jugar con dinero.
start-game = Empezar la partida

## Corrections and winners

correct-call = Corregir un turno
wrong-call = El turno equivocado
call-and-ball = Turno { $call }: { $ball }
right-ball = La bola correcta
correct-it = Corregir
winners = Ganadores
winners-none = Aún no ha ganado nadie.
winners-download = Descargar en CSV
winner-call = turno { $call }
winner-finished = terminó en el turno { $call }
winners-also = { $prize }, también terminaron: { $cards }
winner-name = Nombre de quien gana
prize-wrong = Este premio está mal
right-card = El cartón correcto
right-ticket = Los números del boleto correcto
prize-give = Darle el premio
prize-give-anyway = Darle el premio de todos modos
prize-take-back = Retirarlo
prize-reopen = Abrirlo de nuevo
take-back-alone = Los demás premios se mantienen.
take-back-with = Estos se jugaron después y también se retiran: { $awards }.

## A whole evening

books = Talonarios
sheets-of = Hojas de la partida { $game }
programme = Programa
interval = Descanso
minute-count =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
interval-over = Seguimos enseguida
jackpot = Bote
jackpot-shout = ¡Bote!
phone-takes = El cartón { $card } se lleva { $worth }.
jackpot-left =
    { $count ->
        [0] solo con esta bola
        [one] queda { $count } bola
       *[other] quedan { $count } bolas
    }
next-up = Después: { $what }
last-game = Última partida
start-interval = Empezar el descanso
leave-question = ¿Dejar esta partida?
leave-warning = Los premios que siguen en juego constarán en el acta como sin cantar.
leave-yes = Dejarla
programme-played = Jugada
programme-now = Ahora
programme-go = Ir a ella
programme-back = Volver a ella
programme-change = Añadir o cambiar partidas
books-download = Descargar los talonarios
books-advice = Imprime a una cara. Las páginas salen talonario a talonario, listas para grapar.
books-only = Solo estos números
books-pages = Páginas
books-all = Todas las partidas
books-on-paper = Talonarios repartidos en papel
books-on-phones = Talonarios en móviles: { $numbers }
programme-download = Descargar el programa
sales = Ventas
sales-count = Ventas: { $sold } de { $count }
sales-unsold = Números sin vender
sales-late = Vender a quien llega tarde
sales-sell = Vender
record = El acta
record-pdf = El acta, en PDF
record-csv = El acta, en CSV
