## Notation, deals and lists

error-unknown-suit = «{ $text }» no es un palo. Usa C (tréboles), D (diamantes), H (corazones) o S (picas).
error-unknown-card = «{ $text }» no es una carta. El rey de corazones, por ejemplo, es KH.
error-unknown-contract = «{ $text }» no es un contrato. Ejemplos: Mínimo, Sin corazones, Triunfo en orden invertido. Los enlaces y los archivos usan la notación, como no-hearts.
error-unknown-action = «{ $text }» no es una jugada que se pueda hacer ahora.
error-unknown-rules = Esta partida tiene reglas que esta versión de Barbu no conoce ({ $text }). Actualiza Barbu para abrirla.
error-unknown-level = «{ $text }» no es un nivel de bot. Los niveles son { $levels }.
error-player-count = El Barbú admite de 3 a 7 jugadores, no { $count }.
error-hand-count = El número de manos es { $count }; debería ser { $expected }.
error-hand-size =
    La mano { $seat } tiene { $count } { $count ->
        [one] carta
       *[other] cartas
    }; debería tener { $expected }.
error-dealt-twice = { $the_card } aparece dos veces en el reparto.
error-not-in-deck = { $the_card } no está en la baraja con este número de jugadores.
error-no-such-seat = Ese asiento no existe.
error-list-size = Una lista lleva de 3 a 8 contratos, no { $count }.
error-list-repeats = { $contract } aparece dos veces en la lista.
error-lists-differ = Todos los jugadores deben tener el mismo número de contratos.

## Moves

error-must-follow = Tienes que seguir el palo de { $suit }.
error-must-follow-short = Juega { $suit }.
error-lead-banned = No puedes salir de { $suit } mientras tengas otro palo.
error-lead-banned-short = Aún no puedes salir de { $suit }.
error-not-in-hand = No tienes { $the_card }.
error-not-a-move = Un valor de tipo { $type } no es una jugada aquí.
error-trump-needed = { $contract } necesita un palo de triunfo.
error-trump-unwanted = { $contract } no tiene palo de triunfo.
error-contract-played = Ya has elegido { $contract }.
error-contract-not-listed = { $contract } no está en tu lista.
error-choose-first = Primero hay que elegir un contrato.
error-already-chosen = El contrato ya está elegido: juega una carta.
error-not-now = Ese no es el tipo de jugada que se pide ahora.
error-round-over = La ronda ha terminado.
error-game-over = La partida ha terminado.
error-not-your-turn = No es tu turno.
error-stale-move = La partida ha avanzado, así que esa jugada no se ha hecho.
error-game-paused = La partida está en pausa.
error-not-between-rounds = Eso solo funciona entre rondas.
error-hints-off = Las pistas están desactivadas en esta mesa; el jefe de mesa puede activarlas.

## Set-up

error-pace-range = El ritmo va de 0 a { $most } segundos.
error-clock-range = El reloj va de { $least } a { $most } segundos, o 0 para quitarlo.
error-gap-range = El descanso entre rondas va de 0 a { $most } segundos.
error-options-fixed = Esa opción solo se puede cambiar antes de la partida.
error-custom-only = La lista solo se edita en el modo Personalizado.
error-no-such-row = El menú solo tiene { $count } filas.
error-menu-full = El menú admite como mucho { $limit } filas; cambia una de las que hay.
error-salads-only = Solo la ensalada tiene un valor y una carta que cambiar por separado.
error-no-variants = { $contract } no tiene variantes.
error-nothing-to-undo = No hay ningún sorteo que deshacer.
error-too-few-seats =
    { $count ->
        [one] Falta { $count } jugador o bot
       *[other] Faltan { $count } jugadores o bots
    } para empezar.
error-nobody-seated = Al menos una persona tiene que sentarse.

## Seats and roles

error-master-only = Solo el jefe de mesa puede hacer eso.
error-not-started = La partida no ha empezado.
error-already-started = Eso solo se puede hacer antes de la partida.
error-after-game-only = Eso solo se puede hacer al terminar la partida.
error-practice-only = Esta es solo una mano de práctica.
error-not-seated = No estás jugando en esta mesa.
error-already-seated = Ya tienes asiento.
error-table-full = Los { $limit } asientos están ocupados.
error-no-bot-there = Ese bot no está en la mesa.
error-no-such-player = Esa persona no está en la mesa.
error-not-yourself = Eso es para otras personas, no para ti.
error-master-needs-seat = El cargo solo puede pasar a una persona que esté jugando.
error-no-seat-request = Esa persona no está pidiendo asiento.
error-which-seat = Todos los asientos están ocupados. Si uno es tuyo, en otro dispositivo, pídelo por su nombre.
error-seat-in-use = Quien ocupa ese asiento está presente, y solo esa persona puede cederlo.
error-role-only-lent = Solo diriges la mesa de forma provisional y no puedes hacerle eso a la persona a la que sustituyes.
error-seen-another-hand = Quien ha visto otra mano de este reparto debe esperar al final de la ronda.
error-not-awaited = La mesa no está esperando a ese jugador.
error-not-idle-yet =
    Espera { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } más antes de votar.
error-table-closed = Esta mesa se ha cerrado.
error-table-solo = Esta mesa es para una sola persona.
error-banned-from-table = El jefe de mesa te ha vetado en esta mesa.
error-removed-from-table = El jefe de mesa te sacó de esta mesa mientras no estabas.
error-silenced = El jefe de mesa ha silenciado tus mensajes.

## Connections and limits

error-name-empty = El nombre necesita al menos un carácter visible.
error-name-too-long = El nombre puede tener como mucho { $limit } caracteres.
error-chat-empty = El mensaje está vacío.
error-chat-too-long = Un mensaje puede tener como mucho { $limit } caracteres.
error-message-too-large = Una petición puede tener como mucho { $limit } bytes.
error-message-too-deep = Esa petición tiene demasiados niveles de anidación.
error-message-invalid = No se ha entendido la petición: { $cause }
error-protocol-version = Este servidor usa la versión { $version } del protocolo. Actualiza tu cliente.
error-hello-first = La primera petición debe ser «hello».
error-hello-again = Esta conexión ya ha enviado «hello».
error-repeated-request = Esa petición ya se había recibido.
error-unknown-token = Este servidor no te conoce, así que empiezas de cero. Si vuelven sus partidas anteriores, volverán también las tuyas.
error-unknown-personal-code = Ese código personal es incorrecto, ya se usó o ha caducado.
error-unknown-owner-key = Este enlace ya no abre tus partidas. Inicia Barbu de nuevo y usa el enlace que muestre.
error-banned-from-server = Se te ha vetado en este servidor.{ $terms }
error-no-such-table = Ninguna mesa tiene ese código.
error-no-such-game = No has jugado esa partida.
error-not-at-table = No estás en ninguna mesa.
error-table-busy = Esta partida está abierta en otra ventana o terminal. Ciérrala allí primero.
error-table-moving = La mesa está cambiando de servidor. Inténtalo de nuevo en un momento.
error-too-fast = Demasiadas peticiones a la vez. Espera un momento.
error-chat-too-fast = Demasiados mensajes a la vez. Espera un momento.
error-too-many-guesses = Demasiados códigos erróneos. Espera un minuto.
error-too-many-tables = Tienes { $limit } mesas sin terminar. Termina o abandona una primero.
error-too-many-new = Se han creado demasiados jugadores o mesas desde tu dirección. Espera un minuto.
error-too-many-connections = Hay demasiadas conexiones abiertas: el límite es { $limit }. Cierra una primero.
error-too-many-spectators = Esta mesa ya tiene { $limit } espectadores.
error-server-full = El servidor está lleno y por ahora no abre mesas nuevas. Las partidas en curso siguen.
error-internal = Algo ha fallado por nuestra parte. La partida está a salvo; inténtalo de nuevo.

## Storage

error-store-failed = No se ha podido guardar: el almacenamiento está lleno, bloqueado o inaccesible. No se ha perdido nada; inténtalo de nuevo.
error-store-newer = Las partidas guardadas son de una versión más reciente de Barbu y no se han tocado. Actualiza Barbu para abrirlas.
error-store-in-use = Hay que actualizar la base de datos { $place }, pero una versión anterior de Barbu todavía la usa. Detén todos los Barbu que la usan y vuelve a iniciar este. No se ha cambiado nada.
error-store-unopened = No se puede abrir la base de datos { $place }: { $cause }
error-store-no-backup = La base de datos no se actualizó, porque no se pudo escribir su copia de seguridad { $place }: { $cause }
error-store-url = Indica la base de datos como sqlite:///ARCHIVO o postgresql://USUARIO@SERVIDOR/NOMBRE.
error-store-driver = Para usar PostgreSQL, instala Barbu con el extra «postgres».
error-cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }

## Other rule sets

error-unknown-rank = «{ $text }» no es un valor de carta. Usa de 2 a 10, J, Q, K o A.
error-unknown-preset = «{ $text }» no es uno de los juegos. Son estos: { $presets }.
error-contract-not-in-rules = Estas reglas no tienen el contrato «{ $text }».
error-not-in-library = El contrato «{ $text }» pertenece a un conjunto de reglas y no puede ir en una lista de la biblioteca.
error-players-for-rules = Este juego es para { $allowed } jugadores, no { $count }.
error-no-house-rules = Esta mesa aún no tiene reglas de la casa. Carga unas primero.
error-list-with-rules = Una mesa admite una lista personalizada o reglas de la casa, pero no ambas.
error-contract-not-due = { $contract } no puede elegirse en esta ronda.
error-rank-needed = { $contract } necesita un valor para abrir las filas.
error-rank-not-allowed = { $contract } no puede abrirse con ese valor.
error-must-trump = Tienes que fallar, con { $suit }.
error-must-overtrump = Tienes que jugar un triunfo mayor que los de la baza.
error-must-shed = No tienes el palo, así que debes jugar { $cards }.
error-does-not-fit = { $the_card } aún no encaja en ninguna fila.
error-must-play = Tienes una carta que encaja, así que debes jugar.
error-must-double = Le debes un doblo a quien eligió y tienes que hacerlo ahora.
error-cannot-double = No puedes doblar a ese jugador en esta ronda.
error-bid-too-low =
    Tu oferta debe valer al menos { $count } { $count ->
        [one] baza
       *[other] bazas
    }.
error-no-such-bid = Una oferta es de 1 a 8 bazas, o de 1 a 3 para nulos.
error-cannot-share = Solo se puede repartir si ninguna oferta valió más de una baza.
