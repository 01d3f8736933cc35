# What players type, separated by commas. The first is the one that help shows. Case and accents do not matter.

## Cards and contracts

word-suit-C = tréboles, trébol, bastos, basto
word-suit-D = diamantes, diamante, oros, oro, rombos, rombo
word-suit-H = corazones, corazón, copas, copa
word-suit-S = picas, pica, espadas, espada
word-rank-2 = dos
word-rank-3 = tres
word-rank-4 = cuatro
word-rank-5 = cinco
word-rank-6 = seis
word-rank-7 = siete
word-rank-8 = ocho
word-rank-9 = nueve
word-rank-T = diez, dieces
word-rank-J = jota, jotas, sota, sotas
word-rank-Q = dama, damas, reina, reinas, caballo, caballos
word-rank-K = rey, reyes
word-rank-A = as, ases
word-reversed = invertido, invertida, inv, invertidos, invertidas, al revés
word-filler = el, la, las, de, a, y, en, orden, los, un, una, es
# An initial may stand under two suits or ranks, and then the player is asked which is meant.
word-short-suit-C = t, b, tr
word-short-suit-D = d, o
word-short-suit-H = c, co, cor
word-short-suit-S = p, e, pi, esp
word-short-rank-J = s
word-short-rank-Q = d, r
word-short-rank-K = r
word-short-rank-A = a, 1
word-of = de
word-before-card = el, la, un, una, mi
word-before-move = jugar, juego, juega, yo juego, voy a jugar, tiro, echo, elijo, escojo, quiero
word-please = por favor
word-without = sin, no, no hacer, nada de, ninguna, ningún, evitar
word-with = con, hacer
word-trick = baza, bazas
word-barbu = barbú, barbudo
word-first-two = dos primeras
word-last-two = dos últimas
word-yes = sí, s, activado
word-no = no, n, desactivado

## Commands

word-start = empezar, comenzar, iniciar
word-resume = reanudar
word-confirm = confirmar
word-ready = listo, continuar, siguiente ronda
word-play = jugar
word-choose = elegir, escoger
word-up = arriba, subir
word-down = abajo, bajar
word-home = inicio
word-end = fin
word-previous-suit = palo anterior
word-next-suit = palo siguiente
word-hold = esperar
word-pause = pausar, pausa
word-toggle = alternar
word-turn-on = activar
word-turn-off = desactivar
word-previous-variant = anterior, izquierda
word-next-variant = siguiente, derecha
word-previous-rank = valor anterior
word-next-rank = valor siguiente
word-previous-card = carta anterior
word-next-card = carta siguiente
word-reverse = invertir
word-sign = signo
word-draw = sortear
word-undo = deshacer
word-add = añadir, agregar
word-load = cargar
word-rows = lista, filas, fila
word-table = mesa, baza, cartas, cartas jugadas
word-nth-card = carta
word-describe = describir, valor
word-scores = puntos, marcador, puntuación
word-rules = reglas, contrato, reglas vigentes
word-turn = turno, a quién le toca
word-hand = mano, mi mano, leer mi mano
word-winning = ganando, quién va ganando
word-last-trick = última, última baza
word-fallen = salidas, caídas, cartas que salieron
word-everybody = todos, todas
word-contracts-left = restantes, contratos restantes
word-sheet = hoja, planilla
word-players = jugadores, quién, quién está aquí
word-earlier = antes, historial
word-later = después
word-again = repetir
word-next-playable = siguiente jugable
word-recap = resumen
word-rematch = revancha
word-add-bot = bot, añadir bot, agregar bot
word-bot-level = nivel
word-remove-bot = quitar bot
word-say = decir
word-whisper = privado, susurrar
word-react = reaccionar, reacción
word-invite = invitar, enlace, código
word-sit = sentarse, sentarme
word-watch = mirar
word-ask-seat = pedir, pedir asiento
word-back = volver
word-vote = votar
word-accept = aceptar
word-refuse = rechazar
word-mute = ignorar
word-unmute = escuchar, dejar de ignorar
word-silence = silenciar
word-unsilence = permitir
word-hand-over = jefe
word-remove = expulsar, echar
word-ban = vetar
word-adjourn = aplazar
word-resign = abandonar
word-personal-code = código personal, dispositivo
word-options = opciones
word-mode = modo
word-contracts = contratos
word-slam = slam
word-pace = ritmo
word-clock = reloj
word-gap = intervalo
word-public = pública
word-language = idioma
word-brief = breve
word-settings = preferencias, ajustes
word-bell = sonido, timbre
word-forced-card = carta única, única, automática
word-order = orden, ordenar
word-order-alternate = alternado, alternados, alternar
word-order-fixed = fijo, fija, fijos
word-order-low = bajas, ascendente
word-order-high = altas, descendente
word-usual-pace = ritmo habitual
word-avatar = avatar
word-name = nombre
word-menu = menú
word-command = comando
word-help = ayuda, teclas
word-quit = salir
word-finish = terminar
word-number = número
word-hints = pistas

## The coach

word-hint = pista, consejo
word-review = revisar, revisar ronda, analizar
word-review-game = revisar partida, analizar partida
word-once-more = otra vez, de nuevo
word-my-games = mis partidas, partidas
word-guide = guía, tutorial
word-stop = parar
word-go-on = proseguir
word-cancel = cancelar, parar

## In a review

word-next-trick = siguiente, baza siguiente
word-previous-trick = anterior, baza anterior
word-the-deal = inicio, comienzo
word-final-trick = última, última baza
word-go-to-trick = baza
word-next-round = ronda siguiente, siguiente ronda
word-previous-round = ronda anterior
word-go-to-round = ronda, rondas
word-next-mistake = error, siguiente error
word-hands = manos, mano
word-points = puntos, marcador
word-verdict = errores, contrato
word-summary = resumen, revisar partida
word-other-seat = jugador
word-replay = rejugar, jugar de nuevo
word-save-json = guardar, json
word-save-csv = csv
word-close = cerrar, volver, salir

## Calls

word-call-pass = paso, pasar, pasa
word-double = doblo, doblar, doble, redoblo, redoblar
word-bid = ofrezco, ofrecer, pujo, pujar
word-call-accept = acepto, aceptar, sí, vendo, vender
word-call-refuse = rechazo, rechazar, no
word-call-nulos = nulos, nulo
word-call-share = repartir, reparto
word-no-trump = sin triunfo, ninguno

## Other games

word-calls = doblos, ofertas, subasta, declaraciones
word-game = tipo de juego, variante
word-house = reglas de la casa, casa
word-differences = diferencias
word-lesson = lección
word-trump = triunfo
word-online = en línea, quién está en línea
word-friends = amigos
word-messages = mensajes
word-community = comunidad, clubes, cuenta
word-invitees = a quién invitar
word-join = unirme
