ratings-title = Rating
ratings-about = Tienes un rating por juego, que cambia según tu puesto en las partidas puntuables. El de los robots es fijo, así que puedes tener el tuyo jugando solo con ellos. Es provisional durante tus primeras { $count } partidas.
ratings-need-account = Sin cuenta, puedes jugar partidas puntuables, pero no tienes rating.
rating-provisional = { $rating } (provisional)
rating-now = Tu rating es ahora { $rating }, un cambio de { $change }.
rating-step = puesto { $place }, { $change }
rating-chart = Tu rating tras cada partida
bots-ratings = Los robots en este juego: { $ratings }.
rated-game = Puntuable
setting-rated = Partida puntuable
setting-rated-note = Dos minutos por jugada, sin pistas ni pausa. Irse cuenta como último puesto.
do-play-rated = Jugar una partida puntuable con robots
column-rating = Rating
strengths-title = Puntos fuertes por contrato
strengths-method = El par es una parte igual de los puntos de una ronda, y la ventaja dice cuántos puntos por ronda se mejora eso. Cuentan las últimas { $games } partidas y los contratos jugados al menos { $rounds } veces.
column-edge = Ventaja
column-par = Par
column-rounds = Rondas
queue-title = Buscar partida
queue-about = Cuando cuatro personas esperan el mismo juego, reciben una mesa puntuable. Nadie juega con quien ha bloqueado.
queue-waiting = Esperas para { $game }, con { $here } de { $seats } asientos ocupados.
queue-waited =
    { $count ->
        [1] Llevas 1 minuto esperando.
       *[other] Llevas { $count } minutos esperando.
    }
queue-estimate =
    { $count ->
        [1] Últimamente, la espera es de alrededor de 1 minuto.
       *[other] Últimamente, la espera es de alrededor de { $count } minutos.
    }
queue-no-estimate = Aún no se ha llenado ninguna mesa de este juego, así que la espera puede ser larga.
queue-left = Ya no estás esperando.
queue-ready = Tu mesa está lista
queue-row = { $count } en espera; unos { $minutes } minutos por partida
do-join-queue = Esperar
do-leave-queue = Dejar de esperar
do-meanwhile = Jugar con robots mientras tanto
do-fill-seats = Completar la mesa con robots
news-game-found = Tu mesa puntuable está lista. Empieza en un minuto como mucho, contigo o sin ti.
turn-matched = La partida empieza cuando lleguen todos, o en un minuto como mucho.
error-not-waiting = No estás esperando ninguna partida.
error-rated-needs-preset = Una partida puntuable es uno de los juegos ofrecidos, tal cual: sin reglas de la casa, otro modo ni slam añadido.
error-rated-seeded = Una partida cuyas cartas salen de una semilla elegida no puede ser puntuable.
error-rated-seat = En una partida puntuable solo se puede ocupar un asiento que alguien haya dejado.
option-rated =
    { $on ->
        [1] La partida es puntuable. Dejarla, o ausentarse más de una ronda, cuenta como último puesto.
       *[other] La partida no es puntuable.
    }
drawn-suit = El palo sorteado
drawn-rank = El valor sorteado
drawn-card = La carta sorteada
leaving-rated = La partida es puntuable, así que quedarías en último lugar.
guests-unrated = Quien juega sin cuenta no tiene rating.
strengths-none = Aparecen cuando un contrato se ha jugado { $rounds } veces.
