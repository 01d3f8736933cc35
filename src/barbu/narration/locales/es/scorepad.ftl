pad-tricks = bazas
pad-who-took = ¿Quién se llevó { $unit }?
pad-how-many = { $unit }, { $count } en total
pad-how = ¿Cómo se jugó?
pad-for-tricks = A hacer bazas
pad-buyer = ¿Quién la compró?
pad-bid = ¿Cuál fue la oferta?
pad-nobody = Nadie
pad-none = ninguno
pad-player = Jugador { $number }
pad-first = ¿Quién elige primero?
pad-new = Hoja nueva
pad-turn = Ronda { $number } de { $rounds }: elige { $name }.
pad-turn-due = Ronda { $number } de { $rounds }: { $contract }. Sale { $name }.
pad-round = Ronda { $number }, { $contract }, elección de { $name }: { $scores }.
pad-round-due = Ronda { $number }, { $contract }: { $scores }.
pad-slam = Slam: { $name } se llevó todos los puntos, y cambian de signo.
pad-place = { $place }.º { $name } { $total }
pad-standings-are = Clasificación: { $places }.
pad-winners =
    { $count ->
        [1] Fin de la partida. { $names } gana.
       *[other] Fin de la partida. { $names } comparten la victoria.
    }
pad-progress = { $played } de { $rounds } rondas
pad-left = Queda por jugar: { $contracts }.
pad-left-to = { $name }: { $contracts }.
pad-owes =
    { $count ->
        [1] { $name } debe { $count } doblo a { $chooser }.
       *[other] { $name } debe { $count } doblos a { $chooser }.
    }
pad-must-double = { $name } tiene que doblar a { $chooser } ahora.
pad-repeat = El contrato { $contract } está elegido dos veces, en las rondas { $first } y { $second }. Corrige una de ellas.
pad-names-are = Los jugadores son { $names }.
pad-corrected = Corregido. { $round }
pad-undone = La ronda { $number } se ha quitado de la hoja.
pad-nothing-to-undo = No hay nada que deshacer.
pad-elsewhere = Desde otro dispositivo:
pad-conflict-title = Otro dispositivo cambió la misma parte de esta hoja.
pad-conflict = Aquí: { $mine } Allí: { $theirs }
pad-keep-mine = Quedarme con la de este dispositivo
pad-keep-theirs = Quedarme con la del otro dispositivo
pad-keep-both = Guardar las dos, en dos hojas
pad-kept-mine = Vale la versión de este dispositivo.
pad-kept-theirs = Vale la versión del otro dispositivo.
pad-kept-both = Esta hoja tiene la versión del otro dispositivo. La tuya es una hoja nueva de tu lista.
pad-refused = La hoja está en este dispositivo, pero el servidor no la aceptó. { $reason }
pad-following = Estás siguiendo esta hoja, sin poder cambiarla.
pad-deleted = La hoja se ha borrado.
pad-delete-warning = La hoja desaparece de todos tus dispositivos, y su enlace deja de funcionar.
pad-do-standings = Clasificación
pad-do-rounds = Hoja de puntos
pad-do-left = Contratos restantes
pad-do-correct = Corregir una ronda
pad-do-undo = Deshacer
pad-do-more = Compartir y más
pad-do-quit = Salir
pad-do-text = Texto para un chat
pad-do-csv = Guardar en CSV
pad-do-link = Enlace para seguirla
pad-do-club = Contar para un club
pad-do-names = Cambiar los nombres
pad-do-delete = Borrar la hoja
sheet-link = Enlace de la hoja
error-pad-too-few =
    { $count ->
        [1] { $unit }: la suma da { $entered }, y no { $expected }. Falta 1.
       *[other] { $unit }: la suma da { $entered }, y no { $expected }. Faltan { $count }.
    }
error-pad-too-many =
    { $count ->
        [1] { $unit }: la suma da { $entered }, y no { $expected }. Sobra 1.
       *[other] { $unit }: la suma da { $entered }, y no { $expected }. Sobran { $count }.
    }
error-pad-not-taken = Falta decir quién se llevó { $unit }.
error-pad-taken-twice = Solo un jugador puede llevarse { $unit }, y solo una vez.
error-pad-bound = { $unit }: { $name } tiene { $count }, que es poco para haberse llevado { $units }.
error-pad-not-a-count = { $unit }: cada cantidad es un número entero de 0 a { $expected }.
error-pad-too-many-counts = Hay más números que los { $count } jugadores.
error-pad-order-lacking = Falta decir quién acabó en el puesto { $number }.
error-pad-no-bid = Falta decir cuál fue la oferta.
error-pad-name-twice = Hay dos jugadores con el nombre { $name }. Añade algo que los distinga.
error-pad-misfit = Eso no encaja con las reglas o los jugadores de la hoja.
error-pad-round = Ronda { $number }. { $cause }
error-pad-too-many-rounds = Este juego solo tiene { $count } rondas.
error-no-such-sheet = Ninguna hoja tiene este enlace. Revísalo, o espera a que quien la lleva tenga conexión.
