help-arena = Mide un bot contra otro. BOT ocupa por turno cada asiento de los mismos repartos, en una mesa de RIVAL (por defecto, strong). Cada uno es un nivel, o tu propio bot como módulo:Clase. Con varios rivales, cada bot se enfrenta a todos los demás, y se clasifican todos.
help-arena-deals = Juega este número de repartos sueltos; por defecto 196, de toda la biblioteca o de los contratos de --rules.
help-arena-games = Juega este número de partidas enteras, con la elección de contratos.
help-arena-players = Número de jugadores, de 3 a 7; por defecto, todos los tamaños que permiten las reglas en los repartos, y el habitual en las partidas.
help-arena-mode = classic, random, individual o custom; por defecto, toda la biblioteca en los repartos y classic en las partidas.
help-arena-save-worst = Guarda en esta carpeta los repartos o partidas en que más perdió BOT, en comparación con su rival en el mismo asiento, como registros para analizar. No se sobrescribe ningún archivo.
help-arena-worst = Cuántos guardar; por defecto, 10.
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
arena-too-few = Hacen falta al menos { $count } manos o partidas para decir qué bot es más fuerte.
arena-position = Las jugadas permitidas eran { $legal }. Con --seed { $seed }, se reparten de nuevo las mismas cartas.
arena-time = Tiempo de procesador por decisión: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba no está instalado, así que los bots de búsqueda piensan menos. Instala barbu[fast] para que tengan toda su fuerza.

arena-deals-ranking = Clasificación por la ventaja media contra los demás, en proporción a la media de la mesa, con su error estándar. Cada pareja jugó los mismos { $count } repartos en ambos sentidos. Semilla { $seed }.
arena-games-ranking = Clasificación por la ventaja media contra los demás, en puntos por partida, con su error estándar. Cada pareja jugó las mismas { $count } partidas en ambos sentidos. Semilla { $seed }.
arena-deals-figure = { $edge } % ± { $error }
arena-games-figure = { $edge } ± { $error }
arena-place = { $place }. { $name }: { $figure }, con { $time } ms por decisión.
arena-lead-clear = Su margen sobre { $name } es de { $figure }, más de tres errores estándar.
arena-lead-close = Su margen sobre { $name } es de { $figure }, y no pasa de tres errores estándar.
arena-pairs = Contra cada uno: { $pairs }.
arena-pair = { $name } { $figure }
arena-losses = Donde más perdió { $name }, en comparación con su rival en el mismo asiento y con las mismas cartas:
arena-loss = { $path }: { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    } peor que { $rival }.
arena-review = Para analizar uno, usa: { $command }
arena-no-losses = { $name } nunca lo hizo peor que su rival con las mismas cartas, así que no se guardó nada.

error-arena-worker-lost = Uno de los procesos del encuentro terminó sin aviso. Puede que un bot lo haya hecho fallar o que se haya agotado la memoria.
error-arena-twice = «{ $text }» está inscrito dos veces. Una clasificación necesita bots distintos.
error-arena-folder = No se pueden guardar registros en { $path }. Indica una carpeta en la que puedas escribir.
