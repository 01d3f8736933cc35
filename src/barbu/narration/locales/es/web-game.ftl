## The game

web-your-turn = Tu turno
web-hand = Tu mano
web-watched-table = La mesa que estás mirando
web-barred = { $card }, no se puede jugar
web-barred-short = { $card }, no se puede
web-play-card = Jugar { $card }
web-contracts = Contratos
web-contract = Contrato
web-choose = Elegir
web-choose-contract = Elige un contrato
web-choose-trump = Elige el palo de triunfo
web-trump-suit = Palo de triunfo
web-cards-held =
    { $count ->
        [0] ninguna carta
        [one] { $count } carta
       *[other] { $count } cartas
    }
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
web-last-round = Última ronda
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
web-chart = Gráfico de los totales, ronda a ronda. Las cifras están en la tabla siguiente.
web-history = Historial
web-earlier = Ver anteriores
web-log-start = Inicio.
web-log-end = Fin.
web-chat = Chat
web-message = Mensaje
web-send = Enviar
