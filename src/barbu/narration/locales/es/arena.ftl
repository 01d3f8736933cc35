help-arena = Mide un bot contra otro. BOT ocupa por turno cada asiento de los mismos repartos, en una mesa de RIVAL (por defecto, strong). Cada uno es un nivel, o tu propio bot como módulo:Clase.
help-arena-deals = Juega este número de repartos sueltos; por defecto 196, de toda la biblioteca o de los contratos de --rules.
help-arena-games = Juega este número de partidas enteras, con la elección de contratos.
help-arena-players = Número de jugadores, de 3 a 7; por defecto, todos los tamaños que permiten las reglas en los repartos, y el habitual en las partidas.
help-arena-mode = classic, random, individual o custom; por defecto, toda la biblioteca en los repartos y classic en las partidas.
help-arena-jobs = Número de procesos; por defecto, uno por núcleo.
help-arena-json = Muestra el resultado en JSON.
usage-BOT = BOT
usage-RIVAL = RIVAL

arena-decimal-mark = ,
arena-deals-heading = Ventaja de { $bot } contra { $rival }, en proporción a la media de la mesa, con su error estándar. Semilla { $seed }.
arena-games-heading = Ventaja de { $bot } contra { $rival }, en puntos por partida, con su error estándar. Semilla { $seed }.
arena-deals-line = { $label }: { $edge } % ± { $error } ({ $count ->
        [one] 1 reparto
       *[other] { $count } repartos
    })
arena-games-line = { $label }: { $edge } ± { $error } ({ $count ->
        [one] 1 partida
       *[other] { $count } partidas
    } en cada asiento)
arena-players = { $count } jugadores
arena-overall = Total
arena-ahead = Más fuerte, por más de tres errores estándar: { $name }.
arena-level = La diferencia no pasa de tres errores estándar. Un encuentro más largo puede distinguirlos.
arena-time = Tiempo de procesador por decisión: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba no está instalado, así que los bots de búsqueda piensan menos. Instala barbu[fast] para que tengan toda su fuerza.

error-arena-unknown-bot = «{ $text }» no es un bot. Indica un nivel ({ $levels }) o tu propio bot como módulo:Clase.
error-arena-import = No se pudo cargar el bot «{ $text }»: { $cause }
error-arena-not-a-bot = «{ $text }» no crea un barbu.bots.Bot.
error-arena-bot-failed = El bot { $name } falló: { $cause }
error-arena-illegal-move = El bot { $name } hizo una jugada no permitida: { $move }
error-arena-worker-lost = Uno de los procesos del encuentro terminó sin aviso. Puede que un bot lo haya hecho fallar o que se haya agotado la memoria.
