## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Inicio
locked = Esta es la página de quien canta
locked-advice = Para dirigir la partida, abre la dirección que mostró «cubingo serve». Termina con tu clave.
locked-play = Jugar en este dispositivo
locked-watch = Ver la partida
home-title = Bingo listo para imprimir y jugar
home-advice = Elige un juego, imprime los cartones y canta desde esta pantalla.
door-own = Tus propios cartones
door-own-about = Con tus palabras, imágenes o preguntas
door-evening = Una velada completa
door-evening-about = Con talonarios, premios y programa
door-nets-about = Pliégalos, imprímelos, crea una ficha
door-solids-about = Cajas, prismas, pirámides y su área
door-puzzles-about = Tres de concursos, con su explicación
saved-games = Partidas guardadas
saved-find = Buscar una partida
ready-games = Juegos ya preparados
ready-credit = Las palabras frecuentes en inglés son de Edward W. Dolch. Las operaciones las calcula el programa. Las demás listas las ha escrito un modelo de IA, y no las ha revisado un hablante nativo.
open-file = Abrir partida desde un archivo
kept-in-browser = Las partidas se guardan en este navegador, que puede borrarlas. Para no perderlas, o para llevarlas a otro ordenador, usa «Guardar archivo».
setup-title = Prepara una partida
unkept = Este navegador no ha guardado tus últimos cambios: se perderán si recargas la página.
holds = ¿Qué hay en los cartones?
holds-numbers = Números
holds-words = Palabras
holds-pictures = Imágenes
holds-clues = Pistas y respuestas
holds-tables = Tablas de multiplicar
holds-file = Cartones de un archivo
holds-bought = Cartones comprados
type-words = Palabras o frases, una por línea
type-words-example = oso pardo
type-clues = Una pista y su respuesta en cada línea
type-clues-example = Capital de Perú, Lima
type-clues-advice = También puedes pegar dos columnas de una hoja de cálculo. En los cartones van las respuestas.
pictures-choose = Elige imágenes, o arrástralas aquí
pictures-advice = PNG, JPEG, WebP o GIF. Cada una se canta con el nombre de su archivo, que puedes cambiar. En «Palabras», una línea como «🐶 perro» también es una imagen.
pictures-yours = Tus imágenes
pictures-clear = Quitarlas todas
which-tables = Tablas
file-of-cards = Un archivo de cartones: JSON, CSV, hoja de cálculo o cuadrículas
file-of-words = O un archivo: texto, CSV, hoja de cálculo, lista de reproducción o tarjetas de estudio
file-drop = Quitarlo
misread = Si se lee mal
read-ids = Las filas empiezan con un identificador
find-out = Detectar
yes = Sí
no = No
read-header = Hay encabezado
read-cells = Las casillas tienen
read-column = Columna
read-column-example = Un nombre, 2, 1+2 o all
read-separator = Entre columnas
read-sheet = Hoja
read-encoding = Codificación
which-game = Juego
game-auto = El tamaño adecuado a la lista
game-75 = Cartones de 75 bolas
game-90 = Boletos de 90 bolas
game-tambola = Tambola, con seis premios
game-tombola = Tómbola italiana
game-80 = 80 bolas, 4 × 4
game-30 = 30 bolas, 3 × 3
game-cubes = Cubos de 3 × 3 × 3
game-other = Otro tamaño…
rows-by-columns = Filas por columnas
highest-ball = Bola más alta
as-needed = La necesaria
free-centre = Centro libre
no-free-centre = Sin centro libre: un número en cada casilla
players = Jugadores
title = Título
strips = Una tira de seis boletos por jugador
theme = Estilo
theme-own = El del archivo
theme-classic = Clásico
theme-bright = Alegre
theme-bold = Intenso
theme-thrifty = Ahorra tinta
captions = Nombres bajo las imágenes
captions-show = Mostrarlos
captions-hide = Ocultarlos
cards-language = Idioma de cartones y pantallas
language-own = Otro, de un archivo…
model-translated = Salvo el inglés, todos los ha traducido un modelo de IA, y no los ha revisado un hablante nativo.
language-of-file = Por defecto, un archivo de cartones conserva el suyo.
catalogue = Tu catálogo de textos
catalogue-download = Descargar el inglés, para traducirlo
alone-at-first = El orden se prepara, lo que decide quién gana, salvo que los cartones ya no puedan empatar. No sirve para jugar con dinero.
nicknames = Apodos de los números
nicknames-none = Ninguno
nicknames-traditional = Los tradicionales, en inglés
nicknames-own = Una lista propia…
nicknames-type = Un número y su apodo en cada línea
nicknames-example = 22 Los dos patitos
own-look = Un logotipo, un color y tus textos
logo-choose = Logotipo
logo-remove = Quitar el logotipo
own-colour = Un color propio
which-colour = Color
free-text = Texto de la casilla libre
over-columns = Sobre las columnas
over-columns-advice = Pon una letra o una palabra por columna. Un solo espacio deja en blanco cualquiera de los dos campos.
same-cards = Generar los mismos cartones que antes
seed = Semilla
seed-fresh = Una nueva
seed-advice = Las mismas opciones y la misma semilla dan los mismos cartones.
preview = Vista previa
items = Partidas y descansos
add-game = Añadir partida
add-interval = Añadir descanso
figures = Las cifras de la velada
large-print = 1, con letra grande
deck-file = Archivo y código de los cartones
odds-closer = Cifras más precisas
say-again = Repetir
by-ear = Decir cada palabra, sin mostrarla
offline = cubingo no responde. Inícialo de nuevo y la partida seguirá desde aquí.
page-language = Idioma de esta página
subject-pictures = Imágenes
subject-numbers = Números
subject-reading = Letras y palabras
subject-sums = Matemáticas
subject-places = Lugares
language-usual = Por defecto: { $language }
licences = Licencias

## The same, as it changes

ok = Aceptar
table-sheet = Hoja { $name }
table-header = Encabezado
table-is-header = La fila { $row } es el encabezado
table-advice = Pulsa encima de una columna para usarla, o en el número de una fila si es el encabezado.
table-more =
    { $count ->
        [one] { $count } fila más debajo.
       *[other] { $count } filas más debajo.
    }
table = Tu lista
table-use = Usar
table-use-column = Usar la columna { $column }
table-join-column = Unir la columna { $column }
table-join = Unir
table-clue = Pista
table-answer = Respuesta
table-role = { $role } en la columna { $column }
catalogue-read = Se ha leído tu catálogo.
read-as-words = Leer como palabras
read-as-clues = Leer como pistas
minutes-short = { $count } min
odds-minutes = a un ritmo normal
picture-name = Nombre de { $file }
picture-remove = Quitar { $file }
pictures-reading = Leyendo { $file }; por leer: { $count }…
stock-pictures =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
picture-left-out = Se omite lo que no es una imagen: { $file }
folder-unreadable = la carpeta «{ $folder }» no se puede leer desde esta página: ábrela, selecciona las imágenes y arrástralas
folder-empty = la carpeta «{ $folder }» no tiene archivos sueltos: ábrela, selecciona las imágenes y arrástralas
replace-question = ¿Sustituir tu lista?
replace-warning = La lista o las imágenes del formulario no están en ninguna partida guardada.
replace-yes = Sustituirla
cleared = El navegador ha borrado sus partidas guardadas.
cleared-advice = Esta página conserva la que estaba abierta, hasta que la cierres o la recargues.
cleared-restore = Recuperar la partida
saved-none = Ninguna partida tiene eso en su título, fecha o código.
saved-all = Mostrar las { $count }
saved-damaged = Dañada
saved-open = Abierta ahora
saved-copy = Planificar otra igual
saved-edit = Editar y generar de nuevo
saved-rename = Renombrar
saved-delete = Eliminar
saved-title = Nuevo título
saved-save = Guardar
delete-question = ¿Eliminar «{ $title }»?
delete-warning = Sus cartones, turnos y ganadores se perderán para siempre.
delete-yes = Eliminarla
use-cards = Usar estos cartones
lacks-catalogue = Elige tu catálogo para ver un cartón.
lacks-time = Leyendo tus imágenes…
lacks-pictures = Elige tus imágenes, o arrástralas a esta página, para ver un cartón.
lacks-file = Elige un archivo para ver su primer cartón.
lacks-words = Escribe o pega tus palabras, o elige un archivo, para ver un cartón.
lacks-clues = Escribe o pega tus pistas, o elige un archivo, para ver un cartón.
would-work = Esto sí funcionaría:
too-short =
    { $count ->
        [one] Esta partida duraría más o menos { $count } turno.
       *[other] Esta partida duraría unos { $count } turnos.
    }
mended-afresh = Generar todos los cartones de nuevo
mended-none = No cambia ninguno.
mended-some =
    { $count ->
        [one] Solo habrá que reimprimir { $count } cartón.
       *[other] Solo habrá que reimprimir { $count } cartones.
    }
mended = Estos son los cartones de la serie { $code }, corregidos.
seed-tuned = Estos cartones tienen la semilla { $seed }, y están ajustados para empatar menos.
seed-used = Estos cartones tienen la semilla { $seed }.
stock-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
stock-balls =
    { $count ->
        [one] { $count } bola
       *[other] { $count } bolas
    }
bought-advice = cubingo saca las bolas y lleva el tablero. Para comprobar un bingo, escribes los números que lea el jugador.
entries-read = Leído de tu lista: { $count }
entries-left-out = Se omite, porque estos cartones no lo necesitan:
held-advice = Son los de «{ $title }» (última vez: { $time }). Elijas lo que elijas, esa partida conserva su título y sus ganadores.
held = Ya se ha jugado con estos cartones
held-new = Empezar otra partida
held-resume = Seguir con esa partida
end-question = ¿Terminar la partida actual?
end-warning = Con los cartones corregidos empieza una nueva.
end-yes = Terminarla
other-game-warning = Los cartones que hayas impreso para ella no servirán en la nueva partida.
other-game-advice = Seguirá en «Partidas guardadas».
other-game-question = ¿Dejar «{ $title }»?
file-empty = { $file } está vacío: elige otro archivo

## The evening's planner

whole-number = Un número entero
plain-amount = Solo el número, con { $count } decimales como máximo
jackpot-rare = El bote de la partida { $game } toca en menos de una de cada 100 veladas.
jackpot-sometimes = El bote de la partida { $game } toca más o menos en una de cada { $count } veladas.
jackpot-often = El bote de la partida { $game } toca en el { $count } % de las veladas.
jackpot-advice = En { $count } bolas o menos, tocaría en torno a una de cada diez.
hours-short = { $hours } h { $minutes } min
figure-length = con los descansos
figure-takings = de recaudación, si se venden todos los talonarios
figure-payout-mean = en premios de media, y { $most } como máximo
figure-payout = en premios
figure-balance = de saldo medio
figure-covered =
    { $count ->
        [one] El máximo en premios se cubre vendiendo { $count } talonario.
       *[other] El máximo en premios se cubre vendiendo { $count } talonarios.
    }
colour-any = Automático
cards-a-page = Cartones en su página
on-bought-paper = Con cartones comprados: no se imprime nada
sold-apart = Se vende aparte de los talonarios
name-of-game = Nombre
keeps-cards = Conserva sus cartones y su color, porque puede que ya los tengan los jugadores.
lacks-page = Los talonarios no tienen página para esta partida. Si no se juega con cartones comprados, imprime su página en «Talonarios».
sheets = Hojas
sheet-price = Precio de la hoja
same-page = Los mismos cartones que en la partida anterior, sin las marcas
late-usual = Solo vale si no hay dinero
late-yes = Vale
late-no = No vale
late = Cantar tarde
seconds-between = Segundos entre turnos
copy-prizes = Aplicar estos premios y reglas a todas las partidas con cartones así
item-new = Una partida nueva
item-same = mismos cartones
item-apart = se vende aparte
item-game = la partida { $game }
item-interval = el descanso
item-action = { $action } { $what }
interval-minutes = Minutos de descanso
minutes = minutos
item-edit = Editar
item-copy = Copiar
item-up = Subir
item-down = Bajar
item-remove = Quitar
list-fault = la lista de la partida { $game }, en este orden: { $fault }
pictures-named = Cada una se canta con el nombre de su archivo.
picture-refused = { $file } no es una imagen
planner-change = Cambia la velada
planner-title = Planifica una velada
planner-save = Guardar los cambios
planner-make = Crear esta velada
planner-drop = Descartar los cambios
planner-again = Volver a empezar con una velada típica
drop-question = ¿Descartar tus cambios?
drop-warning = El plan de «{ $title }» tiene cambios que no están en ninguna velada guardada.
drop-yes = Descartarlos
currency-none = Ninguna
book-price = Precio del talonario
currency = Moneda
round-to = Redondear repartos a la baja a
players-language = Idioma de los jugadores
with-nicknames = Cantar los números con sus apodos tradicionales en inglés
bought-books = Jugamos con talonarios comprados, así que no hay que imprimirlos
which-place = el puesto { $place } del premio { $prize }
which-prize = el premio { $prize }
cash = Dinero { $sign }
gift = Un regalo
gift-for = Regalo para { $which }
cash-for = Dinero para { $which }
worth-of = Qué se gana con { $which }
jackpot-remove-of = Quitar el bote del premio { $prize }
jackpot-add-to = Añadir un bote al premio { $prize }
jackpot-remove = Quitar el bote
jackpot-add = Añadir un bote
jackpot-of = Bote del premio { $prize }
jackpot-calls = Bolas para el bote del premio { $prize }
jackpot-terms = o { $cash } { $sign } en { $within } bolas o menos

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = no se puede leer ese archivo: elígelo de nuevo
storage-unreadable = ahora mismo no se puede leer el almacenamiento del navegador: inténtalo de nuevo
too-much = ha sido demasiado para este navegador ({ $reason }): pide menos. La partida sigue como estaba
too-old = este navegador no puede ejecutar cubingo: abre el archivo en un Chrome, Edge, Firefox o Safari reciente
storage-newer = un cubingo más reciente ha guardado partidas en este navegador, y este no puede leerlas. Siguen como estaban: abre el archivo más reciente
unsaved = no se ha podido guardar, así que no se ha hecho: { $reason }
storage-full = el almacenamiento del navegador está lleno. En «Partidas guardadas», guarda las antiguas en archivos y elimínalas, o libera espacio en este dispositivo
storage-blocked = este navegador no deja que la página guarde nada. Permite que guarde datos de sitios, o abre el archivo en otro navegador

## Cards for screens

on-screens = En cualquier pantalla
screens-advice = Un solo archivo pequeño contiene todos los cartones, que se marcan con el dedo. Publícalo o envíalo, y da un número a cada jugador. Un iPhone o un iPad lo necesita en un sitio web.
download-page = Descargar una página de cartones
links-open = Un enlace para cada jugador…
links-unhosted = Si pones cubingo.html en un sitio web, como el de tu escuela, también da a cada jugador un enlace o un código QR.
links = Un enlace para cada jugador
links-advice = Cada enlace lleva su cartón, así que no se sube nada. Funciona mientras esta página siga en su dirección.
link-copy = Copiar
link-copied = Copiado
links-slips = Descargar fichas con QR
links-csv = Descargar en CSV
link-damaged = Este enlace no muestra ningún cartón
link-damaged-advice = Está dañado o se ha cortado. Pídelo otra vez y ábrelo entero.
