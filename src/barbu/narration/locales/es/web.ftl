## The page

web-noscript = Barbú necesita JavaScript. También puedes jugar en una terminal, con «barbu join».
web-home-link = Barbú, inicio
web-table-menu = Mesa
web-rules = Reglas
web-keys = Teclas
web-settings = Ajustes
web-close = Cerrar
web-cancel = Cancelar
web-continue = Continuar
web-back = Volver
web-save = Guardar
web-loading = Cargando…
web-try-again = Reintentar
web-back-home = Inicio
web-copy = Copiar
web-copied = Enlace copiado.
web-copy-by-hand = El enlace está seleccionado: cópialo desde ahí.
web-offline = Se perdió la conexión. Reconectando…
web-online-again = Conexión restablecida.
web-offline-refusal = El servidor no responde. Inténtalo de nuevo en un momento.
web-seconds = { $seconds } s
web-index-K = K
web-index-Q = Q
web-index-J = J

## Home

web-tagline = El juego de cartas de los contratos. Esquiva los corazones, las damas y al rey barbudo: gana quien sume menos.
web-play-now = Jugar ahora
web-play-note = Una partida clásica contra tres bots. Cada jugada queda guardada.
web-play-note-custom = La partida que pide este enlace, contra bots. Cada jugada queda guardada.
web-new-table = Abrir una mesa
web-shared-list = Lista compartida:
web-my-tables = Mis mesas
web-join-title = Entrar en una mesa
web-table-code = Código de la mesa
web-code-needed = Escribe el código de la mesa o pega su enlace.
web-public-tables = Mesas públicas
web-no-public-tables = No hay ninguna ahora. Abre una e invita a tus amigos.
web-join = Entrar
web-watch = Mirar
web-resume = Reanudar
web-paused = en pausa
web-seats-taken =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
web-rules-entry = Cómo se juega
web-rules-entry-note = Las reglas y los 1816 contratos
web-name-title = ¿Cómo quieres que te llamemos?
web-name-why = Los demás verán y oirán este nombre. No hace falta registrarse.
web-your-name = Tu nombre
web-name-saved = Nombre guardado.
web-table-named = Mesa { $code }
web-joining = Yendo a la mesa…

## Settings

web-settings-you = Tú
web-settings-play = Juego
web-avatar = Tu avatar
web-no-avatar = Tu inicial
web-standard-pace = Predeterminado
web-own-pace-note = Para las mesas que abras y para las lecciones.
web-play-forced = Jugar por mí la carta obligada
web-play-forced-note = Cuando solo se puede jugar una carta, tras una breve pausa.
web-show-questions = Mantener las preguntas a la vista
web-show-questions-note = Si no, en una pantalla pequeña se abren con un toque.
web-notify-turn = Avisarme cuando sea mi turno
web-notify-turn-note = Mientras esta página esté abierta en segundo plano.
web-notify-sample = Así sabrás que es tu turno.
web-notify-refused = El navegador no permitió las notificaciones. Puedes permitirlas en sus ajustes para este sitio.
web-notify-unavailable = Este navegador no puede mostrar notificaciones de esta página.
web-settings-look = Aspecto
web-settings-speech = Voz y braille
web-settings-sound = Sonidos
web-language = Idioma
web-theme = Tema
web-theme-system = Como el sistema
web-theme-light = Claro
web-theme-dark = Oscuro
web-suit-order = Orden de los palos
web-suits-alternate = Negros y rojos alternados
web-suits-fixed = Tréboles, diamantes, corazones, picas
web-high-first = Cartas altas primero
web-four-colours = Baraja de cuatro colores
web-calm = Reducir animaciones
web-wording = Mensajes
web-wording-full = Completos
web-wording-brief = Cortos, para línea braille
web-own-voice = Hablar con la voz del navegador
web-own-voice-note = Por si no usas lector de pantalla, o el tuyo pierde mensajes.
web-voice-rate = Velocidad de esa voz
web-volume = Volumen
web-mute-sounds = Silenciar los sonidos
web-learn-sounds = Conocer los sonidos
web-sound-turn = Tu turno
web-sound-card = Una carta
web-sound-trick = Una baza
web-sound-penalty = Te llevas una penalización
web-sound-bonus = Te llevas un bonus
web-sound-chat = Un mensaje
web-sound-private = Un mensaje privado
web-sound-reaction = Una reacción
web-sound-end = El final
web-devices = Otro dispositivo
web-devices-why = Pide un código aquí y escríbelo allí, en los Ajustes de la pantalla de inicio: tu nombre y tus asientos te siguen, y lo jugado allí pasa a ser tuyo también. Escribe solo un código que hayas pedido tú.
web-get-code = Pedir un código personal
web-personal-code = Código de tu otro dispositivo
web-use-code = Usar
web-welcome-back = Ahora eres { $name } también en este dispositivo.

## Keys

web-help-home = Tab pasa de un botón a otro. En la mesa, F1 muestra las teclas que sirven allí, y cada una tiene su botón.
web-help-setup = En la lista de jugadores, Arriba y Abajo recorren e Intro empieza la partida. Tab lleva a la invitación y a las opciones.
web-help-menu = En el menú personalizado, Arriba y Abajo recorren, y Espacio o Intro activa o desactiva la fila. La última entrada empieza la partida.
web-help-game = Arriba, Abajo, Inicio y Fin recorren tu mano; Izquierda y Derecha saltan de palo. Intro juega, elige o pasa a la siguiente ronda. En pantalla, toca una carta para levantarla y otra vez para jugarla.
web-key-Shift = Mayús
web-key-Enter = Intro
web-key-Space = Espacio
web-key-ArrowLeft = Izquierda
web-key-ArrowRight = Derecha
web-key-PageUp = Re Pág
web-key-PageDown = Av Pág
web-key-Comma = Coma
web-key-Period = Punto
web-questions = Preguntas
web-ask-table = Cartas jugadas
web-ask-winning = Quién gana
web-ask-last-trick = Última baza
web-ask-turn = A quién le toca
web-ask-scores = Puntos
web-ask-rules = Reglas vigentes
web-ask-left = Contratos restantes
web-ask-card = Una carta de la baza
web-card-number = Carta { $number } de la baza
web-no-card-number = No hay carta { $number } en esta baza.
web-describe = Describir
web-recap = Resumen: contrato, puntos, baza y mano
web-read-back = Mensaje anterior
web-read-on = Mensaje siguiente
web-go-game = Ir al juego
web-go-chat = Ir al chat
web-go-log = Ir al historial
web-sit-or-watch = Alternar entre jugar y mirar

## Set-up

web-players = Jugadores
web-the-game = El juego
web-options = Opciones de la mesa
web-start = Empezar
web-sit = Sentarse
web-manage = Gestionar
web-add-bot = Añadir un bot
web-remove-bot = Quitar un bot
web-bot-strength = Nivel
web-master = jefe de mesa
web-away = ausente
web-stood-in = juega un bot
web-watchers = Mirando: { $names }
web-invite = Invitar a otros
web-invite-link = Enlace de esta mesa
web-qr-code = El enlace en código QR
web-unshared = Este enlace solo funciona en este equipo. Para jugar con otros en tu red, inicia con «barbu --lan».
web-option-mode = Modo
web-classic-note = Los contratos tradicionales
web-random-note = Una lista sorteada para todos
web-individual-note = Una lista sorteada para cada uno
web-custom-note = Tú armas la lista
web-option-contracts = Número de contratos
web-option-slam = Slam
web-option-slam-note = Llevarse todos los puntos de la ronda les cambia el signo.
web-option-pace = Tiempo de los bots por jugada
web-no-waiting = Sin espera
web-option-clock = Reloj por jugada
web-no-clock = Apagado
web-option-gap = Pausa entre rondas
web-until-ready = Hasta que todos estén listos
web-option-public = Mesa pública
web-option-public-note = Sale en la lista y cualquiera puede entrar.
web-option-hints = Permitir pistas
web-option-hints-note = A solas con bots, siempre las tienes.

## The custom menu

web-custom-menu = Menú personalizado
web-edit-toggle = Activar o no
web-edit-previous = Variante anterior
web-edit-next = Variante siguiente
web-edit-reverse = Invertir el orden
web-edit-sign = Penalización o bonus
web-edit-previous-rank = Valor anterior
web-edit-next-rank = Valor siguiente
web-edit-previous-card = Carta anterior
web-edit-next-card = Carta siguiente
web-draw = Sortear una lista
web-undo = Deshacer el sorteo
web-new-row = Nueva fila
web-add = Añadir
web-lists = Guardar o compartir
web-list-name = Nombre para esta lista
web-list-name-needed = Ponle primero un nombre a la lista.
web-keep = Guardar
web-load = Cargar
web-forget = Borrar
web-list-kept = Guardada en este navegador: { $name }.
web-list-forgotten = Borrada: { $name }.
web-list-link = Enlace de esta lista
web-list-text = Enlace o notación de una lista

## People

web-pause = Pausar
web-adjourn = Aplazar
web-adjourn-warning = Todos salen y conservan su asiento. La partida espera en «Mis mesas».
web-step-away = Salir por ahora
web-leave = Salir del todo
web-leave-warning = Un bot ocupa tu asiento hasta el final. Si no juega nadie más, la partida termina.
web-accept = Aceptar
web-decline = Rechazar
web-mute = Silenciar
web-unmute = Volver a oír
web-silence = Silenciar para todos
web-unsilence = Devolver la palabra
web-remove = Quitar
web-remove-warning = { $name } sale de la mesa. Durante la partida, un bot ocupa su asiento.
web-ban = Vetar
web-ban-warning = { $name } sale de la mesa y no podrá volver.
web-hand-over = Hacer jefe
web-vote = Votar un suplente
web-ask-seat = Pedir el asiento de un bot
web-take-back = Recuperar mi asiento
web-watching-name = { $name }, mirando
web-paused-notice = La partida está en pausa.
web-stand-in-notice = Un bot está jugando por ti.
web-watching-notice = Estás mirando.
web-asks-for-seat = { $name } pide el asiento de un bot.

## The rules

web-rules-title = Las reglas del Barbú
web-contract-browser = Todos los contratos
web-family = Familia
web-sign = Tipo
web-penalty = Penalización
web-bonus = Bonus
web-reversed = Orden invertido
web-part-suit = Palo
web-part-rank = Valor
web-part-card = Carta
web-part-tricks = Bazas
web-points-in-all = { $points } puntos en total.
web-notation = Notación:
web-ask-hand = Leer mi mano
web-next-playable = Siguiente carta que se puede jugar
web-practice-deal = Práctica
web-way-on-between = Intro pasa a la siguiente ronda.
web-way-on-finished = Intro lleva a lo que puedes hacer ahora.
web-ask-players = Quién está aquí
web-setting-up = Preparación
web-idle-notice = La mesa está esperando a { $name }.
web-idle-advice = Puedes votar por un suplente en el menú de la mesa, tecla U.
web-way-in = Pulsa Intro para jugar ahora.
