## Printed cards

cards-title = Cartones de bingo
cards-document = { $title }, serie { $code }
cards-preview = Esto es solo una vista previa. Para jugar, abre el archivo en un navegador. Un iPhone o un iPad no puede hacerlo: pide los cartones en un sitio web.
bingo = Bingo
paper-free = LIBRE
paper-name = Nombre
paper-layer = capa { $layer }
paper-deck = serie { $code }
paper-card = cartón { $card }
paper-card-of = cartón { $number } de { $cards }
paper-named-card-of = { $card }, cartón { $number } de { $cards }
paper-to-win = Para ganar: { $goals }
goals-in-turn = { $first }, luego { $next }
goals-alongside = { $first }, y también { $next }
goal-as-told = lo que diga quien canta
goal-callers-shape = la figura de quien canta
goal-callers-shapes = cualquiera de las { $count } figuras de quien canta
goal-any-shown = cualquier figura de los dibujos
goal-kind-shown = cualquier línea como las de los dibujos
kind-row = fila
kind-column = columna
kind-pillar = pilar
kind-corner-to-corner = de esquina a esquina
kind-face-diagonal = diagonal de una cara exterior
kind-slice-diagonal = diagonal de cualquier corte

## The caller's sheet

sheet-title = Hoja para cantar
sheet-titled = { $title }: hoja para cantar
sheet-summary = Juego de { $game }, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } bola
       *[other] { GROUPED($count) } bolas
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } palabra
       *[other] { GROUPED($count) } palabras
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } imagen
       *[other] { GROUPED($count) } imágenes
    }
sheet-how = Cómo se gana
sheet-how-advice = En un cartón ganador debe poner serie { $code }.
sheet-mark = Marca { $goal }.
sheet-prize-mark = { $turn }. { $prize }: marca { $goal }.
sheet-alongside = Los premios con el mismo número se juegan a la vez, y un cartón puede ganar varios.
sheet-ties = Empates
sheet-ties-advice = Anuncia esta regla de desempate antes del primer turno.
sheet-rule-advice = Anuncia esta regla antes del primer turno.
sheet-prepared = Un orden preparado
sheet-prepared-advice = Canta desde la pantalla, o desde la lista que esta indica. En cualquier otro orden puede haber empates.
sheet-tie-free = Esta serie de { $cards } está hecha para que no haya empates, con tres condiciones:
sheet-tie-free-lapsed = Con solo { GROUPED($count) } de los { $cards } de esta serie en juego, puede haber empates.
sheet-board = Tablero
sheet-board-advice = Tacha lo que vaya saliendo y comprueba aquí cada bingo.
sheet-order = Orden de salida
sheet-order-advice = Anota cada turno en la casilla siguiente. El orden decide los empates.
sheet-slips = Papeletas
sheet-slips-advice = Recórtalas y sácalas de una bolsa.
sheet-other-clues = o { $clues }

## The list of calls

calls-document = Turnos de la serie { $code }
calls-title = Lista para cantar
calls-codes = { $deck }, orden { $order }
calls-made-for =
    { $count ->
        [one] Esta lista es para { $cards }.
       *[other] Esta lista es para { $cards } y { $count } premios.
    }
calls-clue-advice = Lee cada pista, fila por fila. La respuesta está a la derecha.
calls-word-advice = Lee fila por fila y marca cada palabra.
calls-ball-advice = Lee fila por fila y marca cada bola.
finishes-title = Cuándo termina cada cartón
finishes-fold = Guarda esta página hasta que compruebes un bingo: dice quién gana.
finishes-away = Si un cartón no está en juego, el siguiente ocupa su lugar.
finishes-for = Para { $goal }
finishes-stage-for = Fase { $stage }, para { $goal }
finishes-advice = Lee fila por fila.
finishes-advice-first = Lee fila por fila. Estos son los { $count } primeros cartones.
finishes-card = Turno { $call }: cartón { $card }
finishes-card-tied = Turno { $call }: cartón { $card }, empatado
