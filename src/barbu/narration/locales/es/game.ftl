## Play by play. A message that ends in -you is said to the person it is about.

round-number = Ronda { $number } de { $rounds }.
chooses = { $name } elige { $contract }.
chooses-short = { $name }: { $contract }.
chooses-you = Eliges { $contract }.
chooses-you-short = Tú: { $contract }.
stand-in-chooses = Un bot elige { $contract } por { $name }.
stand-in-chooses-short = { $name } (bot): { $contract }.
stand-in-chooses-you = Un bot elige { $contract } por ti.
stand-in-chooses-you-short = Tú (bot): { $contract }.
clock-chooses = Se acabó el tiempo de { $name }. Elección automática: { $contract }.
clock-chooses-short = { $name } (reloj): { $contract }.
clock-chooses-you = Se acabó el tiempo. Elección automática: { $contract }.
clock-chooses-you-short = Tú (reloj): { $contract }.
trump-is = Triunfo: { $suit }.
plays = { $name } juega { $card }.
plays-short = { $name }: { $card }.
plays-you = Juegas { $card }.
plays-you-short = Tú: { $card }.
stand-in-plays = Un bot juega { $card } por { $name }.
stand-in-plays-short = { $name } (bot): { $card }.
stand-in-plays-you = Un bot juega { $card } por ti.
stand-in-plays-you-short = Tú (bot): { $card }.
clock-plays = Se acabó el tiempo de { $name }. Jugada automática: { $card }.
clock-plays-short = { $name } (reloj): { $card }.
clock-plays-you = Se acabó el tiempo. Jugada automática: { $card }.
clock-plays-you-short = Tú (reloj): { $card }.
clock-warning = Quedan { $seconds } segundos.
takes = { $name } se lleva la baza.
takes-short = { $name } se la lleva.
takes-you = Te llevas la baza.
takes-points = { $name } se lleva la baza: { so-many-points }.
takes-points-short = { $name } se lleva { $points }.
takes-points-you = Te llevas la baza: { so-many-points }.
takes-points-you-short = Te llevas { $points }.
no-points-left = No quedan puntos en juego.
no-points-left-short = No quedan puntos.
slam = ¡Slam! { $name } se ha llevado todos los puntos, que cambian de signo.
slam-short = ¡Slam: { $name }!
slam-you = ¡Slam! Te has llevado todos los puntos, que cambian de signo.
slam-you-short = ¡Slam tuyo!
round-result = Fin de la ronda, { $contract }: { $scores }.
round-result-short = Ronda: { $scores }.
totals = Totales: { $scores }.
wins = Fin de la partida. ¡Gana { $name }!
wins-short = Fin: ¡gana { $name }!
wins-you = Fin de la partida. ¡Has ganado!
win-shared = Fin de la partida. ¡{ $names } comparten la victoria!
place = Puesto { $place }: { $name }, { so-many-points }.
practice-over = Fin de la mano de práctica.
practice-heading = Mano de práctica.

## Answers to the query keys

turn-setup = La partida no ha empezado; { $name } la está preparando.
turn-setup-you = La partida empieza cuando tú digas.
turn-choose = { $name } está eligiendo el contrato.
turn-choose-short = { $name } elige.
turn-choose-you = Tu turno: elige un contrato.
turn-play = Es el turno de { $name }.
turn-play-you = Tu turno.
turn-lead-you = Te toca salir.
turn-between = Entre rondas; esperando a { $names }.
turn-between-you = Entre rondas; la mesa te espera.
turn-dealing = La próxima ronda está a punto de empezar.
turn-paused = La partida está en pausa.
played-card = { $name }: { $card }
on-table = En la mesa. { $cards }.
on-table-short = { $cards }.
table-empty = No hay cartas en la mesa.
winning = { $name } va ganando con { $card }; la baza vale { so-many-points }.
winning-short = Va ganando: { $name }, { so-many-points }.
last-trick = Última baza. { $cards }. Se la llevó { $name }, con { so-many-points }.
last-trick-short = { $cards }. { $name }, { $points }.
no-last-trick = Aún no se ha hecho ninguna baza en esta ronda.
card-value = { $card }: { so-many-points }.
card-value-unknown = { $card }: aún no hay contrato.
taken-this-round = En esta ronda: { $scores }.
contracts-left = { $name }: { $contracts }.
contracts-left-you = Tus contratos pendientes: { $contracts }.
no-contracts = ninguno
fallen-to = { $name } se llevó: { $cards }.
fallen-out =
    { $count ->
        [0] No falta ninguna.
        [one] Falta una.
       *[other] Faltan { $count }.
    }
fallen-none = Nadie se ha llevado aún una carta con puntos.
fallen-no-cards = En este contrato los puntos están en las bazas, no en las cartas.
fallen-no-contract = Ninguna carta vale puntos hasta que se elija el contrato.
no-contract-yet = { $name } aún tiene que elegir el contrato.
no-contract-yet-you = Aún tienes que elegir el contrato.
contract-is = Contrato: { $contract }, elegido por { $name }.
contract-is-short = { $contract }.
sheet-row = Ronda { $number }, { $contract }, elección de { $name }: { $scores }.
sheet-row-short = { $number }. { $contract }: { $scores }.
your-hand = Tu mano. { $cards }.
prompt-contract = Elige un contrato
prompt-contracts = Contratos
prompt-trump = ¿Cuál es el palo de triunfo?
prompt-trumps = Palo de triunfo
cards-held =
    { $count ->
        [0] ninguna carta
        [one] { $count } carta
       *[other] { $count } cartas
    }
so-many-points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    }
contract-due = Contrato: { $contract }.
sheet-row-due = Ronda { $number }, { $contract }: { $scores }.
contracts-to-come = Contratos pendientes: { $contracts }.
prompt-rank = ¿Qué valor abre las filas?
prompt-ranks = Valor de apertura
