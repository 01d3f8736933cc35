## The presets

preset-quick = Barbú rápido
preset-quick-about = Los ocho contratos clásicos, una vez cada uno. La forma más fácil de empezar.
preset-playroom = Barbú del Playroom
preset-playroom-about = La partida completa: cada uno elige todos los contratos. La lista también puede sortearse, o ser la tuya.
preset-family = Barbú familiar
preset-family-about = Como se juega en las familias francesas: seis contratos que esquivar y un Dominó para recuperar puntos.
preset-family-32 = Barbú familiar, 32 cartas
preset-family-32-about = El juego familiar del 7 al as, con rondas más cortas y números pequeños. Gana el total más alto.
preset-club = Barbú de club
preset-club-about = El juego de los clubes de bridge, con doblos y redoblos, un contrato de triunfo y Dominó.
preset-king = King
preset-king-about = Como se juega en Portugal y Brasil: seis rondas que esquivar y luego cuatro festas, con subasta.
preset-bouillabaisse = Bouillabaisse
preset-bouillabaisse-about = El antepasado del Barbú, sin nada que elegir. El palo, el valor y la carta que hay que evitar se sortean al principio.
house-rules = Reglas de la casa
house-rules-of = { $preset } con reglas de la casa
option-rules = Juego: { $name }.
setting-rules = Juego
sizes-range = { $least } a { $most } jugadores
sizes-some = { $sizes } jugadores
game-facts =
    { $sizes }. Con { $players }: { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }, unos { $minutes } minutos.
game-facts-one-size =
    { $sizes }: { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }, unos { $minutes } minutos.

## A rule set's settings, each as a sentence

rule-players = El juego es para { $sizes }.
rule-deck =
    La baraja tiene { $count } cartas, del { $count ->
        [32] 7
       *[other] 2
    } al as.
rule-winner-lowest = Gana el total más bajo.
rule-winner-highest = Gana el total más alto.
rule-schedule-rotating = Cada jugador elige cada contrato una vez, y la elección pasa al siguiente en cada ronda.
rule-schedule-blocks = Un jugador elige todos los contratos, uno tras otro, y después le toca al siguiente.
rule-schedule-once = Cada contrato se juega una sola vez, y la elección pasa al siguiente en cada ronda.
rule-schedule-fixed = Los contratos se juegan en el orden de la lista, y la salida pasa al siguiente en cada ronda.
rule-doubling-none = No se dobla.
rule-doubling-chooser = Cada uno de los demás puede doblar a quien eligió el contrato.
rule-doubling-all = Los jugadores pueden doblarse y redoblarse entre sí.
rule-doubles-owed =
    { $count ->
        [0] Nadie está obligado a doblar.
        [one] Cada jugador debe doblar a cada uno de los demás al menos una vez, en las rondas que este elige.
       *[other] Cada jugador debe doblar a cada uno de los demás al menos { $count } veces, en las rondas que este elige.
    }
rule-play-undoubled-true = El contrato se juega aunque nadie doble.
rule-play-undoubled-false = Una penalización que nadie dobla no se juega: los demás se reparten sus puntos, y quien eligió se queda con lo que sobra al redondear.
rule-slam-true = Hay slam: quien se lleva todos los puntos de una ronda los anota con el signo cambiado.
rule-slam-false = No hay slam.

## How house rules differ from their preset

differs-added = Añadido: { $contract }. { $rules }
differs-changed = Cambiado: { $contract }. { $rules }
differs-renamed = { $old } aquí se llama { $contract }.
differs-left-out = Se deja fuera: { $contracts }.
differs-was = Antes era: { $rules }
differs-dropped = En { $contract }, esto deja de valer: { $rules }
