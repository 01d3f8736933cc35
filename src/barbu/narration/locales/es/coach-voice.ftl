coach-points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }

hint-play = Pista: juega { $move }.
hint-choose = Pista: elige { $move }.
hint-expected = Previsión para la ronda: { $points }.
hint-expected-short = Previsión: { $points }.
hint-next-choice = La segunda opción, { $move }, cuesta { $points } más en el resto de la partida.
hint-level = La segunda opción, { $move }, no es claramente peor.
hint-next = La segunda opción, { $move }, cuesta { $points } más.

reason-only-card = Es la única carta que puedes jugar.
reason-all-equal = Todas las cartas que puedes jugar dan lo mismo.
reason-sheds-points = Esa carta no puede ganar la baza, así que le pasa { $points } a otro jugador.
reason-ducks-high = Es tu carta más fuerte que aún pierde contra { $rival }.
reason-ducks = Esa carta pierde contra { $rival }, así que no te llevas la baza.
reason-discards-high = Como no tienes { $suit }, puedes descartar una carta que podría ganar una baza después.
reason-empties-suit = Es tu última carta de { $suit }: cuando salgan de { $suit }, jugarás lo que quieras.
reason-free-trick = Juegas en último lugar y la baza no tiene puntos, así que ganarla no suma nada a tu total.
reason-forced-high = Te llevas la baza juegues lo que juegues, así que gasta en ella tu carta más fuerte.
reason-safe-lead = Esa carta no puede ganar: todas las cartas de { $suit } de los demás son más fuertes.
reason-flushes = Alguien tiene aún { $rival }, y salir con una más débil de ese palo puede hacer que caiga.
reason-takes-points = Juegas en último lugar y ganas una baza que te resta { $points }.
reason-wins-cheaply = Juegas en último lugar, y es tu carta más débil que gana la baza.
reason-ruffs = No tienes { $suit }, y ese triunfo supera todas las cartas de la mesa.
reason-master = Nadie más tiene una carta que supere a esa.
reason-master-but-trumps = Ningún rival tiene una carta más fuerte de { $suit }: solo un triunfo puede superarla.
reason-keeps-points = No puedes ganar esta baza, así que da una carta sin puntos.
reason-loses-low = No puedes ganar esta baza, así que da tu carta más débil de { $suit }.
reason-keeps-high = Así guardas { $rival } para después.
reason-draws-trumps = Salir de triunfo obliga a quien tenga triunfos a jugar uno, y los demás aún tienen { $amount }.
reason-long-suit = Es de tu palo más largo: tienes { $amount } cartas de { $suit }.
reason-only-contract = Es el único contrato que te queda.
reason-harmless-suit = Los puntos están en { $suit }, y no tienes ninguna de las cuatro cartas más fuertes del palo.
reason-strong-hand = Tu mano es fuerte: { $amount } de sus { $out_of } cartas están entre las cuatro más fuertes de su palo.
reason-weak-hand = Tu mano es buena para perder bazas: { $amount } de sus { $out_of } cartas están entre las cinco más débiles de su palo.
reason-simulated = Fue la mejor opción en los repartos probados, compatibles con las cartas ya vistas.
reason-risks-no-points = Esa carta no vale puntos, a diferencia de otras con las que podrías salir.
reason-falls-under = { $the_card } cae bajo { $rival_rank } y se va con otro jugador.
reason-likely-beaten = { $rest ->
        [0] Las { $out_of } cartas de { $suit } de los demás son más fuertes que esa.
       *[other] De las { $out_of } cartas de { $suit } de los demás, { $amount } son más fuertes que esa.
    }
reason-long-trump = Tienes { $amount } cartas de { $suit }, y ningún palo más largo.
reason-short-trump = { $amount ->
        [0] No tienes { $suit }, así que ningún triunfo te hará ganar bazas.
        [one] Tienes una carta de { $suit }, y ningún palo más corto.
       *[other] Tienes { $amount } cartas de { $suit }, y ningún palo más corto.
    }
reason-unloads = La baza aún no tiene puntos: es la ocasión de soltar una carta que podría ganar una baza cara después.
reason-leads-out-high = Al salir ahora con ella, te libras de una carta que podría ganar una baza cara después.
reason-stops-slam = Un solo jugador tiene todos los puntos hasta ahora: al ganar esta baza, le impides el slam.
reason-makes-slam = Esa carta gana los últimos puntos y hace un slam, que te resta { $points }.
reason-avoids-slam = Esa carta deja puntos a otro jugador y evita un slam, que convertiría tu bonus en penalización.

review-rough = Sin el extra «fast», el entrenador piensa menos y solo encuentra errores evidentes.
review-heading = Ronda { $number }, { $contract }: { $points }.
review-trick = Baza { $number }. { $cards }. { $name } se la lleva, con { $points }.
review-trick-short = { $number }. { $cards }. { $name }, { $points }.
review-hand = { $name }. { $cards }.
review-slam = ¡Slam! { $name } se llevó todos los puntos, que cambian de signo: { $points }.
review-forced = Aquí no había una elección real.
review-sound = Nada era claramente mejor que { $move }.
review-unjudged = Esa carta se jugó en tu lugar, así que no se valora.
review-fault = { $played } costó { $points }; era mejor jugar { $better }.
review-fault-choice = Elegir { $played } costó { $points } en la partida; era mejor elegir { $better }.
review-at-trick = Baza { $trick }.
review-at-round = Ronda { $number }, { $contract }.
review-verdict = { $count ->
        [0] El entrenador no encontró ningún error claro.
        [one] Un error, que costó { $points }.
       *[other] { $count } errores, que costaron { $points } en total.
    }
review-nothing-judged = Ninguna de esas jugadas fue tuya, así que no hay nada que valorar.
review-decisions = { $count } { $count ->
        [one] decisión valorada
       *[other] decisiones valoradas
    }.
review-worst-family = La familia de contratos que más costó: { $family }.
review-progress = Rondas analizadas: { $done } de { $of }.
review-waits = El entrenador está ocupado con otros análisis. Eres el número { $place } de la cola.
review-outline = El juego de { $name }, en { $count } { $count ->
        [one] ronda
       *[other] rondas
    }.
review-family = { $family }: { $count ->
        [0] ningún error claro en
        [one] pérdida de { $points }, con { $count } error en
       *[other] pérdida de { $points }, con { $count } errores en
    } { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }.

games-game = Puesto { $place } de { $players }, con { $points }, en { $rounds } rondas.
games-others = Contra { $names }.
games-none = Aún no has terminado ninguna partida.
games-summary = Partidas terminadas: { $count }. Victorias: { $won }.
games-contract = { $contract }, con { $players } jugadores: media de { $average } frente a una referencia de { $par }, en { $count } { $count ->
        [one] ronda
       *[other] rondas
    }.


error-no-review-open = No hay ningún análisis abierto.
error-no-record-sent = Abre de nuevo el archivo del registro.
error-record-piece = Falta un trozo del archivo. Ábrelo de nuevo.
error-nothing-to-review = Aún no ha terminado ninguna ronda de esta partida.
error-no-such-round = Esa no es una ronda terminada: la última es la ronda { $count }.
error-no-such-trick = Esa baza no existe: la ronda terminó en la baza { $count }.
error-no-such-lesson = La guía tiene las lecciones 1 a { $count }.
error-review-cancelled = El análisis se canceló.
error-coach-busy = Hay demasiada gente esperando al entrenador. Vuelve a intentarlo en un minuto.
coach-call = «{ $call }»
hint-call = Pista: di { $move }.
review-fault-call = { $played } costó { $points }; era mejor decir { $better }.
review-at-turn = Turno { $trick }.
review-turn = Turno { $number }. { $cards }. { $rows }
review-calls = Declaraciones. { $calls }.
reason-only-call = Es la única declaración posible.
reason-goes-out = Es tu última carta.
reason-frees-own = Abre camino hacia { $rival }, que tienes en la mano.
reason-helps-nobody = No libera ninguna carta para los demás.
reason-holds-back =
    Así retienes { $rival }, que bloquea { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    } de los demás y ninguna tuya.
reason-takes-points-highest = Juegas en último lugar, y gana una baza que suma { $points } a tu total.
reason-makes-slam-highest = Se lleva los últimos puntos y hace slam, que suma { $points } a tu total.
