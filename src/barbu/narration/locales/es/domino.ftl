# A message that ends in -you is said to the person it is about.

cannot-play = { $name } no puede jugar.
cannot-play-you = No puedes jugar.
stops = { $name } se planta tras el as.
stops-you = Te plantas tras el as.
goes-out = { $name } sale en el puesto { $place } y anota { $points }.
goes-out-you = Sales en el puesto { $place } y anotas { $points }.
turn-again-you = Has colocado un as: vuelve a jugar o pasa.
prompt-again = Juega otra carta o pasa
call-stop-about = Te quedas con tus cartas, y el turno pasa al siguiente.
row-closed = { $suit }: sin abrir.
row-one = { $suit }: solo { $low }.
row-span = { $suit }: de { $low } a { $high }.
domino-fits = Cartas que encajan ahora: { $cards }.
domino-must-fit = La carta debe abrir una fila o encajar en un extremo de la suya.
domino-out = Ya salieron, en orden: { $names }.
domino-held = Cartas en la mano: { $counts }.
domino-latest = Últimos turnos. { $cards }.
domino-no-card = ninguna carta
domino-card-fits = { $card }: ya encaja.
domino-card-waits =
    { $card }: { $count ->
        [one] solo falta { $next }
       *[other] faltan { $count } cartas, empezando por { $next }
    }.
