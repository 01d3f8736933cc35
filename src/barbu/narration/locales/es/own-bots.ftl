help-flag-bot-time = Cuánto puede pensar tu bot una jugada, antes de que la haga el bot aficionado; por defecto, 10.
help-join-bots = El nivel de los bots del servidor en una mesa nueva: beginner (principiante), casual (aficionado), strong (fuerte) o expert (experto).
help-join-bot = Pone a un bot de este equipo a jugar una partida en su propio asiento: un nivel, o tu propio bot como módulo:Clase. Con la dirección de un servidor, abre una mesa.
help-join-wait-for = En la mesa que abre --bot, espera a este número de jugadores antes de empezar la partida.
usage-bot-not-bots = --bots fija los bots del propio servidor, y un servidor no ejecuta el tuyo. Para darle un asiento, usa --bot { $name }.

own-bot-position = Fue en la ronda { $round }, en la que las jugadas permitidas eran { $legal }. El bot aficionado juega en su lugar cada vez que esto ocurra.
own-bot-replaced = { $name } no pudo hacer su jugada, así que la hizo el bot aficionado.
own-bot-replaced-moves = El bot aficionado hizo { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    } en lugar de { $name }.
own-bot-missing = El bot { $name } no está cargado, así que el bot { $level } juega en su lugar. Para recuperarlo, inicia Barbú con --bots { $name }.
own-bot-waits = La partida empezará cuando { $count ->
        [one] se siente 1 jugador más
       *[other] se sienten { $count } jugadores más
    }.
own-bot-seat-kept = El asiento del bot queda guardado. Para que vuelva, usa: { $command }
own-bot-no-seat = El bot se quedó sin asiento. Necesita uno libre, o el de un bot de la mesa si el jefe de mesa lo acepta.
own-bot-alone = No queda nadie en la mesa para empezar la partida, así que el bot también se va.
own-bot-old-server = { $server } usa un Barbú más antiguo, en el que un bot no puede ocupar un asiento.

seat-program = programa
program-sits = El programa { $name } se une a la mesa.
program-asks-seat = El programa { $name } pide el asiento del bot { $bot }.
program-takes-over = El programa { $name } ocupa el asiento del bot { $bot }.

error-unknown-bot = «{ $text }» no es un bot. Indica un nivel ({ $levels }) o tu propio bot como módulo:Clase.
error-bot-import = No se pudo cargar el bot «{ $text }»: { $cause }
error-not-a-bot = «{ $text }» no crea un barbu.bots.Bot.
error-bot-failed = El bot { $name } falló: { $cause }
error-bot-illegal-move = El bot { $name } hizo una jugada no permitida: { $move }
error-bot-gave-text = El bot { $name } devolvió el texto { $move }. Debe devolver una de las cartas o acciones permitidas de su vista, no su nombre.
error-bot-still-loading = El bot { $name } todavía se está cargando. Ctrl+C interrumpe la espera.
error-bot-too-slow = El bot { $name } fue detenido tras { $seconds } s. --bot-time le da más tiempo.
error-bot-crashed = El proceso del bot { $name } terminó sin aviso, y se perdió lo que el bot tenía en memoria.
error-bot-given-up = El bot { $name } se ha retrasado o detenido { $count } veces, así que el bot aficionado juega por él el resto de esta partida.
error-bot-from-environment = «{ $text }» nombra código que se ejecuta; indícalo con --bots en la línea de comandos, no en el entorno.
error-rated-own-bot = Solo las personas y los bots incluidos en Barbú pueden jugar una partida puntuable.
error-people-only = Un programa solo juega en mesas normales. Las partidas puntuables, los torneos, el reto del día, los clubes y las cuentas son para personas.
error-program-as-person = Un programa es un jugador aparte, y no puede compartir la identidad de una persona.
