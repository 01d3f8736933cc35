contests-title = Jugar en serio
contests-about = Encuentra a otras personas en una partida puntuable, o juega las mismas manos que tus amigos, cada cual a su hora.
daily-title = Reto del día
daily-of = Reto del { DATETIME($day, dateStyle: "long") }
day-long = { DATETIME($day, dateStyle: "full") }
daily-about = Aquí todos juegan las mismas cuatro rondas contra los mismos robots. Tienes un solo intento, sin pistas, y gana el total más bajo.
daily-result = Tu total es { $total }. En tu asiento, el robot experto hizo { $rival }.
daily-streak =
    { $count ->
        [1] Racha: 1 día.
       *[other] Racha: { $count } días.
    }
daily-share = Una línea para compartir
daily-line = Barbu, { DATETIME($day, dateStyle: "long") }. Mis rondas contra el robot experto: mejor en { $better }, igual en { $level }, peor en { $worse }.
other-days-title = Otros días
leaders-title = Los mejores del día
parted-title = Dónde el experto jugó distinto
parted-card = { $deal }: en la baza { $trick } jugaste { $own }, y el experto, { $other }.
parted-choice = { $deal }: elegiste { $own }, y el experto, { $other }.
parted-never = { $deal }: jugaste exactamente como el experto.
total-is = total { $total }
total-unranked = total { $total }, fuera de la clasificación
unranked-guest = Sin cuenta, juegas fuera de la clasificación.
unranked-day = Este intento queda fuera de la clasificación: solo cuenta el reto de hoy.
place-is = Puesto { $place } de { $count }.
place-would-be = Si contara, sería el puesto { $place } de { $count }.
percent-is = Es el { $percent } % de los matchpoints.
entry-is = Tu intento: { $progress }.
entry-none = por jugar
entry-playing = en curso, { $played } de { $deals }
entry-finished = terminado, total { $total }
entry-left = abandono tras { $played } de { $deals }
count-entrants =
    { $count ->
        [1] Hay 1 participante en la clasificación.
       *[other] Hay { $count } participantes en la clasificación.
    }
matches-title = Torneos duplicados
match-kind = Torneo duplicado
matches-about = En un torneo duplicado todos juegan las mismas cartas contra los mismos robots, cuando quieran, así que la suerte cuenta poco. Crea uno y comparte su enlace.
matches-need-account = Para crear un torneo hace falta una cuenta. Sin ella, puedes jugar por su enlace, fuera de la clasificación.
match-facts =
    { $count ->
        [1] { $game }: 1 mano contra { $bots } robots de nivel { $level }.
       *[other] { $game }: { $count } manos contra { $bots } robots de nivel { $level }.
    }
match-closes-at = Cierra el { DATETIME($day, dateStyle: "full") } a las { $time } de tu reloj.
match-closed-at = Cerró el { DATETIME($day, dateStyle: "full") } a las { $time } de tu reloj.
match-one-attempt = Tienes un solo intento, sin pistas, y puedes parar y volver después. Verás la clasificación cuando termines.
match-too-late = Las manos que te quedan ya no cuentan. Para ver la clasificación, termínalas o deja la mesa para siempre.
match-link = Enlace del torneo
match-deleted = El torneo se ha borrado.
match-row-open = { $facts }; cierra el
match-row-closed = { $facts }; cerró el
delete-match-warning = Su enlace dejará de funcionar.
summary-match = { $kind }: todos juegan estas mismas cartas, sin pistas.
deals-title = Mano por mano
own-result-title = Tu resultado
entrant-figures = { $percent } %, total { $total }
standings-final = Esta clasificación es definitiva. Abre un participante para analizar su juego.
standings-so-far = Puede cambiar hasta el cierre, cuando el juego de todos se abre al análisis.
matchpoints-method = En cada mano ganas 2 matchpoints por cada participante al que superas, y 1 por cada empate.
column-deal = Mano
column-you = Tú
column-expert = Experto
column-everybody = Media
column-matchpoints = Matchpoints, %
column-entrants = Participantes
field-match-title = Nombre, si lo tiene
field-game = Juego
field-deals = Manos
field-seats = Asientos en la mesa
field-level = Nivel de los robots
field-closing-day = Día de cierre
field-closing-hour = Hora de cierre, en tu reloj
field-match-house = Reglas de la casa
field-match-house-note = Pega un enlace de reglas de la casa para jugarlas en lugar del juego de arriba.
do-play-match = Jugar
do-results = Ver cómo te ha ido
do-review-own = Analizar mi juego
do-review-play = Analizar este juego
do-create-match = Crear un torneo
do-delete-match = Borrar el torneo
do-previous-page = Puestos anteriores
do-next-page = Puestos siguientes
do-to-match = Volver al torneo
news-club-match = { $name } ha creado un torneo duplicado para { $club }.
error-match-for-members = Ese torneo es solo para los miembros de su club.
error-no-such-match = Ese torneo no existe. Revisa el enlace.
error-attempt-used = Dejaste esa mesa para siempre, y solo hay un intento.
error-match-closed = Ese torneo ya ha cerrado.
error-day-to-come = Ese día aún no ha empezado donde estás.
error-day-too-old = Solo se pueden jugar los últimos { $count } días.
error-closing-time = El cierre tiene que ser en el futuro, dentro de { $count } días como mucho.
error-organiser-only = Solo quien creó el torneo puede hacer eso.
error-match-entered = Alguien ya ha entrado en ese torneo, así que no se puede borrar.
error-play-first = Juega antes tus manos: los puntos de los demás te dirían algo de las cartas.
error-no-hints-here = No hay pistas en el reto del día, en los torneos duplicados ni en las partidas puntuables.
error-not-in-contest = Eso no se puede hacer en una partida que cuenta para un rating o una clasificación.
leaving-match = Es tu único intento, y no podrías volver a jugarlo.
entry-late = terminado tras el cierre, con { $counted } de { $deals } a tiempo
deal-too-late = Esa mano terminó tras el cierre, así que no cuenta.
deal-missed = no jugada a tiempo
unranked-began-as-guest = Este intento queda fuera de la clasificación, porque se empezó sin cuenta.
