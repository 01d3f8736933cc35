## The game

web-your-turn = Tu turno
web-hand = Tu mano
web-watched-table = La mesa que estás mirando
web-barred = { $card }, no se puede jugar
web-barred-short = { $card }, no se puede
web-play-card = Jugar { $card }
web-contract = Contrato
web-choose = Elegir
web-too-old = Esta página es más antigua que el servidor y no puede mostrar tu jugada. Recárgala; tu sitio queda guardado.
web-no-contract-yet = Nuevo reparto
web-round-of = Ronda { $number } de { $rounds }
web-trick-of = baza { $number } de { $tricks }
web-aim-avoid = Evita los puntos
web-aim-take = Llévate los puntos
web-trump-is = Triunfo: { $suit }
web-low-wins = Gana la más baja
web-no-lead = No salir de { $suit }
web-slam = Slam
web-player = Jugador
web-place = Puesto
web-round = Ronda
web-this-round = Ronda
web-last-round = Última
web-total = Total
web-tricks-won = Bazas ganadas
web-still-left = queda
web-spent = jugado
web-round-over = Fin de la ronda { $number }
web-next-round = Siguiente ronda
web-gap-hold = Pausar la cuenta atrás
web-gap-go = Reanudar la cuenta atrás
web-you-win = ¡Has ganado!
web-winners =
    { $count ->
        [one] Gana { $names }
       *[other] Victoria compartida: { $names }
    }
web-rematch = Revancha
web-rematch-wait = El jefe de mesa puede proponer la revancha.
web-score-sheet = Hoja de puntos
web-sheet-empty = Aún no ha terminado ninguna ronda.
web-chart = Gráfico de los totales, ronda a ronda. Las cifras están en la hoja de puntos.
web-history = Historial
web-earlier = Ver anteriores
web-log-start = Inicio.
web-log-end = Fin.
web-chat = Chat
web-message = Mensaje
web-send = Enviar
web-new-hand = Tu mano. { $cards }
web-tap-to-play = Toca otra vez para jugar: { $card }.
web-tap-to-choose = Toca otra vez para elegir.
web-plays-itself = Tu única opción se jugará sola: { $card }.
web-plays-itself-short = Automática: { $card }.
web-time-left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
web-ask-fallen = Cartas que salieron
web-ask-options = Opciones de mesa
web-again-for-others = Pregunta otra vez para saber los de los demás.
web-keep-questions = Mantener estos botones a la vista
web-react = Reacción
web-reactions = Reacciones
web-unread =
    { $count ->
        [one] { $count } mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
web-seat-facts = { $name }: { $facts }.
web-seat-acting = tiene el turno
web-seat-ready = ya confirmó
web-seat-chooser = elige el contrato de esta ronda
web-seat-points = total { $total }, en esta ronda { $taken }
web-seat-tricks =
    { $count ->
        [0] ninguna baza
        [one] { $count } baza
       *[other] { $count } bazas
    }
web-seat-cards =
    { $count ->
        [one] { $count } carta en la mano
       *[other] { $count } cartas en la mano
    }
