## Options

summary =
    Modo { $mode }, { $contracts } { $contracts ->
        [one] contrato
       *[other] contratos
    } cada uno.
summary-rounds =
    { $players } jugadores, { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }.
advice = Con { $contracts } contratos o más, el juego gana en variedad.
option-mode = Modo: { $mode }.
option-contracts = { $contracts } contratos cada uno.
option-slam =
    Slam { $on ->
        [1] activado
       *[other] desactivado
    }.
option-hints =
    Pistas { $on ->
        [1] activadas para todos
       *[other] desactivadas
    }.
option-public =
    La mesa es { $on ->
        [1] pública
       *[other] privada
    }.
option-pace =
    Los bots tardan { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } por jugada.
option-clock =
    { $seconds ->
        [0] Sin reloj.
       *[other] Reloj: { $seconds } segundos por jugada.
    }
option-gap =
    Descanso entre rondas: { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
option-gap-none = Entre rondas, la mesa espera a todo el mundo.

## The custom menu

menu-row =
    { $contract }: { $on ->
        [1] activado
       *[other] desactivado
    }
menu-draw = Nuevo sorteo: { $contracts }.
menu-load = La lista es ahora: { $contracts }.
menu-undo = De vuelta a la lista anterior: { $contracts }.
menu-keys-variants = Izquierda y Derecha cambian la variante.
menu-keys-salad = Izquierda y Derecha cambian el palo; con Mayús, el valor; Re Pág y Av Pág cambian la carta.

## People. A message that ends in -you is said to the person it is about.

default-name = Jugador
seated = Jugadores: { $names }.
game-begins = Empieza la partida: { $names }. { $summary }
game-begins-short = Empieza la partida: { $names }.
game-contracts = Los contratos: { $contracts }.
sits = { $name } se une a la mesa.
sits-you = Te unes a la mesa.
takes-over = { $name } ocupa el asiento del bot { $bot }.
takes-over-you = Ocupas el asiento del bot { $bot }.
takes-seat = { $name } ocupa el asiento de { $former }.
takes-seat-you = Ocupas el asiento de { $former }.
takes-your-seat = { $name } ocupa tu asiento. Ahora miras la partida.
bot-seated = El bot { $name } ({ $level }) se une a la mesa.
bot-takes-over = El bot { $name } ({ $level }) ocupa ese asiento.
bot-removed = El bot { $name } deja la mesa.
departs-left = { $name } ha dejado la mesa.
departs-left-you = Has dejado la mesa.
departs-removed = El jefe de mesa ha expulsado a { $name }.
departs-removed-you = El jefe de mesa te ha expulsado.
departs-banned = El jefe de mesa ha vetado a { $name }.
departs-banned-you = El jefe de mesa te ha vetado en esta mesa.
departs-watching = { $name } está mirando.
departs-watching-you = Estás mirando.
stepped-away = Te has apartado de la mesa.
disconnected = { $name } se ha ausentado.
reconnected = { $name } ha vuelto.
renamed = { $former } ahora se llama { $name }.
new-master = { $name } es ahora jefe de mesa.
new-master-you = Ahora eres jefe de mesa.
role-lent = { $name } dirige la mesa hasta que vuelva { $owner }.
role-lent-you = Diriges la mesa hasta que vuelva { $owner }.
role-lent-by-you = Por ahora, { $name } dirige la mesa. Puedes retomar el cargo cuando quieras.
asks-seat = { $name } pide el asiento del bot { $bot }.
asks-seat-you = Has pedido al jefe de mesa el asiento del bot { $bot }.
asks-own-seat = { $name } pide el asiento de { $holder }, desde otro dispositivo.
asks-own-seat-you = Has pedido el asiento de { $holder }. Puede aceptar el otro dispositivo o, si está ausente, la mesa.
asks-your-seat = { $name } pide tu asiento. Acepta solo si eres tú, en otro dispositivo.
seat-refused = Se rechazó la petición de asiento de { $name }.
seat-refused-you = Se rechazó tu petición de asiento.
votes = { $name } vota por seguir sin esperar a { $idle }.
votes-you = Votas por seguir sin esperar a { $idle }.
votes-without-you = { $name } vota por seguir sin esperarte.
stood-in = Un bot sustituye a { $name }.
stood-in-you = Un bot te sustituye. Puedes recuperar tu asiento cuando quieras.
returns = { $name } recupera su asiento.
returns-you = Recuperas tu asiento.
muted-by-you =
    { $on ->
        [1] Ahora ignoras los mensajes de { $name }.
       *[other] Vuelves a recibir los mensajes de { $name }.
    }
muted-for-all =
    El jefe de mesa ha { $on ->
        [1] silenciado
       *[other] devuelto la palabra
    } a { $name }.
muted-for-all-you =
    El jefe de mesa te ha { $on ->
        [1] silenciado
       *[other] devuelto la palabra
    }.
chat = { $name } dice: { $text }
chat-short = { $name }: «{ $text }»
reacts = { $name }: { $reaction }
seat-bot = bot, { $level }
seat-master = jefe de mesa
seat-away = ausente
seat-stand-in = juega un bot en su lugar

## The table as a whole

game-paused = La partida está en pausa.
game-resumed = La partida continúa.
game-adjourned = La partida queda aplazada. Se guarda en tus mesas.
gap-held = { $name } detiene la cuenta atrás.
gap-held-you = Detienes la cuenta atrás.
gap-resumed = { $name } reanuda la cuenta atrás.
gap-resumed-you = Reanudas la cuenta atrás.
rematch = { $name } propone la revancha.
rematch-you = Propones la revancha.
series = Victorias en esta mesa: { $wins }.
saving-stopped = Ahora no se pueden guardar las jugadas, así que el juego espera. No se ha perdido nada.
saving-resumed = Ya se puede guardar de nuevo y el juego continúa.
bots-unaccelerated = Los bots piensan menos aquí, porque Barbu se instaló sin el extra «fast».
personal-code = Tu código personal es { $code }. Escríbelo en el otro dispositivo en menos de { $minutes } minutos y no se lo enseñes a nadie.
lobby-table = { $names }: { $game }, { $progress }
lobby-people =
    { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }
lobby-bots =
    { $count } { $count ->
        [one] bot
       *[other] bots
    }
lobby-setup = en espera
lobby-full = completa, en espera
lobby-playing = ronda { $round } de { $rounds }
lobby-paused = en pausa en la ronda { $round } de { $rounds }
lobby-finished = terminada
seat-guest = sin cuenta
lobby-your-turn = te toca, { $progress }
