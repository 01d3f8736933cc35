# A message that ends in -keys is for single keys, and its twin in -typed for typed lines.

## Before the game

term-menu-keys = Arriba y Abajo mueven, Intro acepta, D describe, Esc vuelve atrás.
term-no-such-answer = Esa no es una de las respuestas. Intro a secas elige: { $label }
term-yes = Sí
term-no = No
term-question-mode = ¿Qué juego? Los cuatro primeros son modos del Barbú del Playroom, que dura hasta { $minutes } minutos.
term-question-contracts = ¿Cuántos contratos por jugador? Con { $advised } o más, el juego es más rico.
term-question-remove = ¿Qué mesa quieres quitar de tu lista?
term-remove-none = Ninguna
term-sure-give-up = Esa partida está en curso. ¿Abandonar tu asiento para siempre? No se puede deshacer.
term-table-removed = La mesa ya no está en tu lista.
term-question-slam = ¿Jugar con slam?
term-question-level = ¿Qué nivel de bots?
term-question-resume = ¿Qué partida quieres continuar?
term-unfinished =
    También tienes { $count ->
        [one] una partida sin terminar
       *[other] { $count } partidas sin terminar
    }. Para volver, usa: { $command }
term-options-kept = Una partida guardada conserva sus jugadores, contratos y bots.
error-nothing-to-resume = No hay ninguna partida sin terminar. Empieza una con «{ BARBU() } play».
error-custom-needs-list = Los bots no rellenan el menú personalizado: indica los contratos con --list.

## What is wanted of the player

term-first-steps-keys = Arriba y Abajo mueven, Izquierda y Derecha saltan de palo, Intro juega. F1 o ? lista las teclas.
term-first-steps-typed = Escribe una carta, como «dama de picas» o QS, o un contrato. «ayuda» lista los comandos.
term-first-steps-online-keys = F1 o ? lista las teclas, F2 abre el chat y Tab, el menú.
term-first-steps-online-typed = «ayuda» lista los comandos, y «decir» envía un mensaje a la mesa.
term-setup-master-keys = B añade un bot, O ajusta las opciones e Intro empieza la partida.
term-setup-master-typed = «bot» añade un bot, y «empezar» inicia la partida.
term-setup-guest-keys = P dice quién está aquí, y F3 cambia entre jugar y mirar.
term-setup-guest-typed = «jugadores» dice quién está aquí; «mirar» y «sentarse» cambian entre mirar y jugar.
term-custom-keys = Menú personalizado. Espacio activa o desactiva la fila, Izquierda y Derecha la varían, I la invierte, N cambia penalización y bonus, R sortea. Empezar es el último elemento.
term-custom-typed = Menú personalizado. Por ejemplo: «desactivar 2», «siguiente 3», «invertir 4», «signo 5», «añadir miseria», «sortear». Luego, «empezar».
term-custom-guest-keys = El jefe de mesa está armando la lista. M la lee tal como está, y las flechas la recorren.
term-custom-guest-typed = El jefe de mesa está armando la lista. «lista» la lee tal como está.
term-choose-typed = Escribe su nombre, o «elegir» y su número.
term-no-such-number = Ninguna entrada tiene el número { $text }.
term-choose-this = Para elegirlo, escribe «elegir { $number }».
term-follow-up = { $question } Escribe su nombre, o «cancelar».
term-hand = Tu mano: { $cards }
term-playable = Puedes jugar: { $cards }
term-unplayable = { $card }, no se puede jugar
term-forced = Carta única, sale sola: { $card }.
term-next-round-keys = Pulsa Intro para la siguiente ronda, o V para revisar esta.
term-next-round-typed = Pulsa Intro para la siguiente ronda, o escribe «revisar».
term-paused-keys = Pulsa Intro para reanudar.
term-paused-typed = Escribe «reanudar» para seguir.
term-over-keys = G analiza la partida, N juega otra vez, Mayús+S muestra la hoja de puntos e Intro sale.
term-over-typed = Escribe «revisar partida», «revancha», «hoja» o «salir».
term-over-online-keys = El jefe de mesa puede proponer revancha. G analiza la partida, Mayús+S muestra la hoja de puntos y Q sale.
term-over-online-typed = El jefe de mesa puede proponer revancha. Puedes escribir «revisar partida», «hoja» o «salir».
term-over-master-keys = G analiza la partida, N propone revancha, Mayús+S muestra la hoja de puntos y Q sale.
term-over-master-typed = Escribe «revisar partida», «revancha», «hoja» o «salir».
term-over-watching-keys = Mayús+S muestra la hoja de puntos y Q sale.
term-over-watching-typed = Puedes escribir «hoja» o «salir».
term-saved = La partida está guardada. Para continuar, usa: { $command }
term-record-failed = No se ha podido escribir el registro en { $path }. La partida sí está guardada.
error-record-exists = { $path } ya existe y no es un archivo de esta partida. Indica otro nombre en --record o mueve ese archivo.

## Answers and refusals

term-column-round = Ronda
term-column-total = Total
term-chart = Los totales, ronda a ronda (cuanto más bajo, mejor):
term-time-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
term-everybody = Todos
term-spectators = Mirando: { $names }.
term-dated = { $text }. { DATETIME($day, dateStyle: "long") }, { $time }.
term-fewer-cards =
    { $count ->
        [0] No hay cartas sobre la mesa.
        [one] Solo hay una carta sobre la mesa.
       *[other] Solo hay { $count } cartas sobre la mesa.
    }
term-which-card = Indica el lugar de la carta en la baza, de 1 a 7.
term-no-cards = No tienes cartas.
term-not-held = Esa carta no está en tu mano.
term-no-sheet = Aún no ha terminado ninguna ronda.
term-practice-unfinished = Esta mano se podrá revisar cuando termine.
term-pasted = El texto pegado no hace nada aquí. Para pegar un comando, pulsa antes la barra.
term-too-late = Tu carta única acababa de salir sola, así que eso se ha ignorado.
term-history-start = Principio del historial.
term-history-end = Final del historial.
term-no-menu = El menú personalizado solo se abre antes de una partida en modo Personalizado.
term-no-such-row = Ninguna fila es «{ $text }». Indica un contrato del menú, o un número de 1 a { $count }.
term-not-a-row = Ve primero a un contrato.
term-not-a-move = «{ $text }» no es una carta ni un contrato.
term-not-a-choice = «{ $text }» no es el nombre ni el número de uno de tus contratos.
term-not-an-answer = «{ $text }» no es el nombre ni el número de una de las respuestas.
term-too-old = El servidor ha enviado algo que esta versión de Barbu no entiende. Actualiza Barbu o juega en un navegador; tu sitio queda guardado.
term-unclear = «{ $text }» puede ser { $others } o { $last }. No se ha jugado nada: escribe con todas sus letras lo que quieres.
term-not-understood = «{ $text }» no es una carta, un contrato ni un comando. «ayuda» lista los comandos.
term-not-seconds = «{ $text }» no es un número de segundos.
term-line-garbled = No se pudo leer esa línea. Configura el terminal en UTF-8 o escríbela de nuevo sin tildes.
error-line-not-utf8 = La línea { $line } de la entrada no está en UTF-8, así que no se usó ni ella ni lo que sigue. Puede estar en UTF-16 o en una página de códigos de Windows: guárdala en UTF-8.
error-argument-garbled = «{ $text }» contiene bytes que no son texto en la codificación de este sistema. Configura el terminal en UTF-8 o quita las tildes.
term-idle-key-keys = Esa tecla no hace nada ahora. F1 o ? lista las teclas.
term-idle-key-typed = Una letra o un dígito suelto es una tecla, y esa no hace nada ahora. «ayuda» lista los comandos.
term-name-one = Escribe «{ $word }» y una de estas opciones:
term-needs-text = Falta algo después de «{ $word }», en la misma línea.
term-nothing-to-choose = No hay nada ni nadie que elegir para eso ahora.
term-cancelled = Cancelado.
term-unchanged = Ya estaba así.
term-brief-on = Frases cortas.
term-brief-off = Frases completas.
term-bell-on = Sonido en tu turno: activado.
term-bell-off = Sonido en tu turno: desactivado.
term-forced-on = Carta única: sale sola, tras una pausa.
term-forced-off = Carta única: la juegas tú.
term-order = Orden de la mano: { $suits }. { $first }.
term-order-alternate = Colores alternados
term-order-fixed = Palos fijos (tréboles, diamantes, corazones, picas)
term-order-low = Bajas primero
term-order-high = Altas primero
term-usual-pace = Ritmo de las partidas nuevas. { $pace }
term-avatar = Tu avatar en la página: { $avatar }.
term-avatar-none = Ninguno
term-settings-damaged = No se han podido leer tus preferencias de { $path }, así que valen las predeterminadas. Corrige ese archivo, o cambia una preferencia para crear otro.
term-settings-wrong = Se ignora en { $path }, por nombre o valor incorrecto: { $names }. Las demás preferencias valen.
term-settings-unsaved = No se ha podido escribir { $path }, así que la preferencia solo vale hasta que salgas.
term-renamed = Tu nombre es { $name }.
term-sure-quit = ¿Salir por ahora? La partida queda guardada.
term-sure-adjourn = ¿Aplazar la partida para todos?
term-sure-resign = ¿Abandonar esta mesa para siempre? No se puede deshacer.
term-ask-command = Comando:
term-ask-play = Carta:
term-ask-say = Mensaje:
term-ask-whisper = Mensaje privado, con el nombre primero:
term-ask-name = Tu nombre:
term-ask-code = Código o enlace de la mesa:
term-ask-load = Contratos, separados por comas:

## Online

error-bad-link = «{ $text }» no es el enlace de una mesa ni la dirección de un servidor. Un enlace es así: https://example.org/t/CÓDIGO.
error-code-without-server = «{ $text }» no dice qué servidor es. Indica el enlace entero, como https://example.org/t/CÓDIGO.
error-no-code = No hay ningún código de mesa en «{ $text }». Indica el código o el enlace entero.
error-two-codes = Aquí hay dos códigos, { $first } y { $second }. Indica solo uno.
error-two-links = Aquí hay dos enlaces, «{ $first }» y «{ $second }». Indica solo uno.
error-paste-too-long = Eso pasa de { $limit } caracteres. Pega solo el enlace o el código.
error-token-damaged = El archivo por el que este servidor te reconoce está dañado: { $path }. Restáuralo, o bórralo para entrar como jugador nuevo o con un código personal.
term-unreachable-silent = { $server } no responde. Revisa el enlace y tu conexión.
term-unreachable-tls = No se pudo establecer una conexión segura con { $server }. Si no tiene HTTPS y confías en la red, escribe http:// delante de su dirección.
term-unreachable-status = { $server } ha rechazado la entrada (HTTP { $status }). Puede estar ocupado, o no ser un servidor de Barbú.
term-connected = Conexión establecida con { $server }, como { $name }.
term-connection-lost = Se ha perdido la conexión. Reintentando; Ctrl+C sale.
term-connection-back = La conexión ha vuelto.
term-other-database = El servidor ha vuelto, pero no conoce tu partida: quizá esté usando otra base de datos. Aquí no se pierde nada. Se sigue intentando; Ctrl+C sale.
term-offline = No hay conexión, así que puede que eso no se haya hecho.
term-not-sent = Eso necesita conexión. Inténtalo de nuevo cuando vuelva.
term-move-waits = Tu jugada se enviará cuando vuelva la conexión.
term-how-to-answer-seat-keys = Y concede el asiento; el menú, con Tab, permite rechazarlo.
term-how-to-answer-seat-typed = Escribe «aceptar» o «rechazar».
term-how-to-back-keys = F3 recupera tu asiento.
term-how-to-back-typed = Escribe «volver» para recuperar tu asiento.
term-how-to-back-as-master-keys = F3 te devuelve el papel de jefe de mesa.
term-how-to-back-as-master-typed = Escribe «volver» para ser de nuevo jefe de mesa.
term-how-to-ask-seat-keys = F3 pide un asiento.
term-how-to-ask-seat-typed = Escribe «pedir» para pedir un asiento; con un nombre, pides ese.
term-how-to-ask-own-seat-keys = Alguien con tu nombre tiene un asiento. Si eres tú, en otro dispositivo, F3 lo pide.
term-how-to-ask-own-seat-typed = Alguien con tu nombre tiene un asiento. Si eres tú, en otro dispositivo, escribe «pedir» para pedirlo.
term-invitation = El código de la mesa es { $code }. Su enlace es { $link }
term-seat-kept = Tu asiento queda guardado. Para volver, usa: { $command }
term-lobby =
    Sala: { $count ->
        [0] ninguna mesa
        [one] { $count } mesa
       *[other] { $count } mesas
    }.
term-lobby-mine = Tu mesa { $code }. { $table }
term-lobby-public = Mesa pública { $code }. { $table }
term-lobby-open = Abrir una mesa nueva
term-lobby-code = Escribir el código de una mesa
term-lobby-refresh = Recargar la lista
term-lobby-games = Mis partidas terminadas
term-lobby-guide = Aprender el juego en tres manos cortas
term-lobby-device = Obtener un código para seguir en otro dispositivo
term-lobby-remove = Quitar una mesa de mi lista

## Help

term-help-keys = Las teclas que funcionan ahora:
term-help-typed = Los comandos que funcionan ahora. La letra entre paréntesis hace lo mismo.
term-help-line = { $how }: { $does }.
term-key-up = Arriba
term-key-down = Abajo
term-key-left = Izquierda
term-key-right = Derecha
term-key-home = Inicio
term-key-end = Fin
term-key-pageup = Re Pág
term-key-pagedown = Av Pág
term-key-enter = Intro
term-key-escape = Esc
term-key-space = Espacio
term-key-shift = Mayús
term-key-comma = coma
term-key-period = punto
term-key-slash = barra
term-key-question = interrogación
term-key-at = arroba
term-key-digits = { $first } a { $last }
term-argument-card = CARTA
term-argument-contract = CONTRATO
term-argument-card-or-contract = CARTA o CONTRATO
term-argument-row = FILA
term-argument-list = LISTA
term-argument-number = NÚMERO
term-argument-name = NOMBRE
term-argument-level = NIVEL
term-argument-text = TEXTO
term-argument-name-and-text = NOMBRE TEXTO
term-argument-reaction = REACCIÓN
term-argument-order = alternado, fijo, bajas o altas
term-argument-mode = MODO
term-argument-seconds = SEGUNDOS
term-argument-yes-or-no = sí o no
term-argument-language = pt, en, fr o es

## barbu rules

rules-notation = Notación: { $notation }
rules-large-table = Con 6 o 7 jugadores. { $points }
rules-ban-if-listed = Si la lista de quien elige tiene un contrato de { $suit }, no se puede salir de ese palo mientras se tenga otro.
rules-ban-in-classic = En el modo Clásico siempre es así.
rules-slam = El slam cuenta aquí, si la mesa juega con él.
rules-cell = { $column }: { $value }.

## Actions

term-do-start = Empezar la partida
term-do-resume = Reanudar la partida
term-do-confirm = Jugar la carta, o elegir el contrato, bajo el cursor
term-do-ready = Pasar a la siguiente ronda
term-do-play = Jugar una carta; basta su nombre
term-do-choose = Elegir un contrato, por nombre o número; basta su nombre
term-do-up = Ir al elemento anterior
term-do-down = Ir al elemento siguiente
term-do-home = Ir al primero
term-do-end = Ir al último
term-do-number = Ir a la entrada con ese número
term-do-previous-suit = Palo anterior de tu mano
term-do-next-suit = Palo siguiente de tu mano
term-do-hold = Detener o reanudar la cuenta atrás entre rondas
term-do-pause = Pausar la partida
term-do-toggle = Activar o desactivar la fila
term-do-turn-on = Activar la fila
term-do-turn-off = Desactivar la fila
term-do-previous-variant = Variante anterior de la fila
term-do-next-variant = Variante siguiente de la fila
term-do-previous-rank = Valor anterior de la ensalada
term-do-next-rank = Valor siguiente de la ensalada
term-do-previous-card = Carta anterior de la ensalada
term-do-next-card = Carta siguiente de la ensalada
term-do-reverse = Invertir el orden de las cartas, o restaurarlo
term-do-sign = Cambiar entre penalización y bonus
term-do-draw = Sortear un conjunto nuevo
term-do-undo = Deshacer el último sorteo
term-do-add = Añadir una fila
term-do-load = Cargar una lista personalizada
term-do-rows = El menú personalizado
term-do-table = Las cartas sobre la mesa; en el Dominó, las cuatro filas
term-do-nth-card = Una carta de la baza; en el Dominó, una fila
term-do-describe = Qué es un contrato, o cuánto vale una carta
term-do-scores = El marcador
term-do-rules = El contrato y las reglas vigentes
term-do-turn = A quién le toca, y el tiempo que queda
term-do-hand = Tu mano
term-do-winning = Quién va ganando la baza, y por cuántos puntos; en el Dominó, cuántas cartas tiene cada uno
term-do-last-trick = La última baza; en el Dominó, los últimos turnos
term-do-contracts-left = Los contratos que te quedan; al repetir, los de los demás
term-do-fallen = Las cartas con puntos que ya han salido, y quién se las llevó; en el Dominó, las cartas que encajan
term-do-sheet = La hoja de puntos, ronda por ronda
term-do-players = Quién está en la mesa
term-do-earlier = Leer el historial hacia atrás
term-do-later = Leer el historial hacia delante
term-do-again = Repetir lo que se espera de ti
term-do-next-playable = Siguiente carta que se puede jugar
term-do-recap = Resumen: contrato, marcador, baza y mano
term-do-rematch = Jugar otra vez
term-do-add-bot = Añadir un bot
term-do-bot-level = Añadir un bot de otro nivel
term-do-remove-bot = Quitar un bot
term-do-say = Decir algo a la mesa
term-do-whisper = Enviar un mensaje privado
term-do-react = Enviar una reacción
term-do-invite = Invitar: el enlace y el código de la mesa, o a alguien por su nombre
term-do-sit = Ocupar un asiento
term-do-watch = Mirar en vez de jugar
term-do-ask-seat = Pedir un asiento: el de un bot, o el tuyo desde otro dispositivo
term-do-back = Recuperar tu asiento, o el papel de jefe
term-do-vote = Votar para seguir sin quien hace esperar a la mesa
term-do-accept = Aceptar una petición de asiento
term-do-refuse = Rechazar una petición de asiento
term-do-mute = Ignorar a alguien
term-do-unmute = Dejar de ignorar a alguien
term-do-silence = Silenciar a alguien para todos
term-do-unsilence = Dejar que alguien vuelva a hablar
term-do-hand-over = Nombrar a otro jefe de mesa
term-do-remove = Expulsar a alguien de la mesa
term-do-ban = Vetar a alguien en la mesa
term-do-adjourn = Aplazar la partida para otro día
term-do-resign = Abandonar esta mesa para siempre
term-do-personal-code = Obtener un código para seguir en otro dispositivo
term-do-options = Las opciones de la mesa
term-do-language = Idioma
term-do-settings = Tus preferencias
term-do-bell = Sonido en tu turno
term-do-forced-card = Dejar que la carta única salga sola
term-do-order = Orden de la mano
term-do-usual-pace = Ritmo de los bots en las partidas nuevas
term-do-avatar = Tu avatar, que los demás ven en la página
term-do-brief = Frases cortas
term-do-name = Cambiar tu nombre
term-do-menu = Menú de acciones
term-do-command = Escribir una carta, un contrato o un comando
term-do-help = Ayuda
term-do-quit = Salir por ahora; la partida queda guardada
term-do-finish = Salir
