## Usage

usage-heading = Uso:
usage-command = COMANDO
usage-commands = Comandos
usage-flags = OPCIONES
usage-flags-heading = Opciones
usage-CONTRACT = CONTRATO
usage-DIR = CARPETA
usage-FILE = ARCHIVO
usage-LEVEL = NIVEL
usage-LINK = ENLACE
usage-LIST = LISTA
usage-MODE = MODO
usage-NAME = NOMBRE
usage-CODE = CÓDIGO
usage-SECONDS = SEGUNDOS
usage-see-help = Consulta «{ $command } --help».
usage-suggestion = ¿Querías decir { $name }?
usage-unknown-command = No existe el comando «{ $text }».
usage-unknown-flag = No existe la opción { $text }.
usage-needs-value = La opción { $name } necesita un valor.
usage-no-value = La opción { $name } no admite ningún valor.
usage-missing = Falta indicar { $name }.
usage-extra = Sobra «{ $text }» en el comando.
usage-bad-value = { $name } debe ser { $expected }.
usage-one-of = uno de estos valores: { $choices }
usage-whole-number = un número entero
usage-number = un número
usage-between = { $number } de { $least } a { $most }
usage-at-least = { $number } a partir de { $least }
usage-folder = una carpeta que se pueda abrir
usage-readable-file = un archivo que exista y se pueda leer
usage-writable-file = un archivo que se pueda escribir, en una carpeta que exista
usage-conflict = No se puede usar { $first } con { $second }.
usage-list-length = La lista tiene { $count } contratos, pero --contracts indica { $contracts }.

## What the system refuses

os-path = No se puede usar { $path }: { $cause }.
os-other = El sistema lo ha rechazado: { $cause }.
os-EACCES = permiso denegado
os-ENOENT = el archivo o la carpeta no existe
os-ENOSPC = el disco está lleno
os-ENOTDIR = parte de la ruta no es una carpeta
os-EISDIR = es una carpeta
os-EROFS = el disco es de solo lectura

## Help. The first sentence of a command's help is its summary.

help = Barbú, el juego de bazas y contratos, para 3 a 7 jugadores. Sin comando, se ejecuta el primero de la lista. Cada comando tiene su propio --help.
help-play = Juega contra bots en la terminal. Pregunta qué partida quieres, salvo que lo digan las opciones. Cada jugada se guarda.
help-play-resume = Continúa una partida sin terminar.
help-join = Juega en línea desde la terminal. Indica el enlace de una mesa, o la dirección de un servidor para ver sus mesas o abrir una; con opciones de partida, abre enseguida una mesa nueva.
help-join-players = Completa la mesa nueva con bots hasta este número de jugadores, de 3 a 7.
help-join-watch = Mira la mesa sin ocupar un asiento.
help-join-personal-code = Trae tu nombre y tus asientos de otro dispositivo. Lo jugado aquí también pasa a ser tuyo.
help-simulate = Hace que unos bots jueguen una partida e imprime el registro. El registro es JSON.
help-rules = Muestra las reglas, o las de un contrato. Usa su nombre o la notación.
help-flag-help = Muestra esta ayuda.
help-flag-version = Muestra la versión.
help-flag-players = Número de jugadores, de 3 a 7; por defecto, 4.
help-flag-mode = classic (clásico, por defecto), random (aleatorio), individual (aleatorio individual) o custom (personalizado).
help-flag-contracts = Contratos por jugador, de 3 a 8; por defecto, 8.
help-flag-list = Una lista personalizada, como minimum,barbu:AS,trump/reversed.
help-flag-slam = Llevarse todos los puntos de una ronda les cambia el signo.
help-flag-bots = El nivel de los bots: beginner (principiante), casual (aficionado), strong (fuerte) o expert (experto).
help-flag-seed = El mismo número reparte las mismas cartas.
help-flag-lang = El idioma; por defecto, el del sistema.
help-flag-name = Tu nombre en la mesa.
help-flag-pace = Lo que tarda un bot en jugar, hasta 10; con 0 no hay ninguna espera.
help-flag-record = Guarda la partida en este archivo, nunca encima de otro.
help-flag-data = Dónde se guardan las partidas; por defecto, tu carpeta de datos de usuario.
help-flag-typed = Usa comandos escritos en vez de teclas sueltas.
help-flag-plain = Solo palabras, sin símbolos, colores ni columnas: lo mejor con un lector de pantalla.
usage-table-is-set = La partida de esa mesa la fija su jefe. Para abrir una mesa tuya, indica solo la dirección del servidor.
help-play-guide = Aprende el juego en tres manos cortas.
help-play-my-games = Lista tus partidas terminadas, para analizarlas o guardarlas.
help-review = Comprueba el registro de una partida y analiza sus jugadas. En una terminal lo recorres paso a paso; hacia una tubería o un archivo, sale el análisis entero.
help-review-seat = De quién analizar las jugadas: un nombre, o un número desde 1.
usage-no-such-seat = Nadie en este registro es «{ $text }». Los jugadores son { $names }.
usage-not-a-game = { $name } no empieza una partida, así que no admite opciones de partida.
usage-RULES = REGLAS
usage-only-playroom = { $name } solo vale con --rules playroom.
help-flag-rules = El juego: playroom (el predeterminado), quick, family, family-32, club, king o bouillabaisse; o un archivo de reglas, o un enlace de reglas de la casa.
help-serve-rules = El juego que la página ofrece primero: el nombre de un juego o un archivo de reglas; por defecto, quick.
error-no-such-rules = «{ $text }» no es un archivo ni uno de los juegos, que son { $presets }.
help-play-lesson = Aprender el Dominó, el doblo o la subasta en una mano corta.
