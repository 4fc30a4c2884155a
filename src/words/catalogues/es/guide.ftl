## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = Tu primera partida
guide-game-pick = Elige un juego
guide-game-pick-how = Elige un juego ya preparado, o «Tus propios cartones» para escribir tus palabras. Indica cuántos van a jugar. La vista previa muestra un cartón y cuánto durará la partida.
guide-game-print = Imprime los cartones
guide-game-print-how = Pulsa «Usar estos cartones» y luego «Descargar el PDF». Imprímelo y recorta por las líneas discontinuas. Cada cartón es distinto y lleva su número en la esquina.
guide-game-call = Canta el bingo
guide-game-call-how = Pulsa «Empezar a cantar» y, en cada turno, «Sacar bola» o la barra espaciadora. «Proyector» abre otra ventana para que la vean todos. Si te equivocas, pulsa «Deshacer turno».
guide-game-check = Comprueba quién gana
guide-game-check-how = Cuando alguien cante bingo, pulsa «Comprobar bingo» y escribe el número de su cartón. Si cantan dos a la vez, escribe los dos: la página dice quién ha ganado y por qué.
guide-game-after = La partida se va guardando sola. La semana que viene, ábrela en «Partidas guardadas» y pulsa «Otra partida» para jugar con los mismos cartones.
guide-evening = Tu primera velada
guide-evening-plan = Planifícala
guide-evening-plan-how = «Una velada completa» te propone diez partidas y un descanso. Pon el título, el número de talonarios y su precio, y cambia los premios que quieras. La página muestra cuánto durará, cuánto se recaudará y cuánto se pagará en premios.
guide-evening-print = Imprime los talonarios
guide-evening-print-how = Pulsa «Crear esta velada» y descarga los talonarios y el programa. Imprime a una cara y grapa cada talonario. Cada partida tiene una página de su propio color.
guide-evening-sell = Véndelos
guide-evening-sell-how = Al cerrar las puertas, escribe los números de los talonarios que sobren, para que nadie pueda ganar con ellos. Quien llegue tarde aún puede comprar uno.
guide-evening-call = Canta las partidas
guide-evening-call-how = Pon «Proyector» en la pantalla grande. Saca tú cada bola, o deja que lo haga «Automático». Comprueba cada bingo con el número del boleto y pulsa «Siguiente partida».
guide-evening-record = Entrega el acta
guide-evening-record-how = En «Ganadores» están todos los premios, con lo recaudado y lo pagado, en un PDF para tesorería.
guide-evening-after = Antes de la velada, pulsa «Guardar archivo» y cópialo en una memoria USB. Con él podrás dirigirla desde cualquier ordenador. Pregunta a las autoridades de tu zona si necesitas un permiso para jugar con dinero.
