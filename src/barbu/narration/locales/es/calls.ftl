## Calls of any kind. A message that ends in -you is said to the person it is about.

stand-in-calls = Un bot habla por { $name }.
stand-in-calls-you = Un bot habla por ti.
clock-calls = Se acabó el tiempo de { $name }.
clock-calls-you = Se acabó el tiempo.
passes = { $name } pasa.
passes-you = Pasas.
call-pass = Paso
prompt-calls = Declaraciones
no-calls = Esta ronda no tiene doblos ni subasta.

## Doubling

doubles = { $name } dobla a { $names }.
doubles-you = Doblas a { $names }.
redoubles = { $name } redobla a { $names }.
redoubles-you = Redoblas a { $names }.
turn-call = Le toca a { $name } doblar o pasar.
turn-call-you = Tu turno: dobla o pasa.
doubles-only-you = { $name } te dobla.
redoubles-only-you = { $name } te redobla.
turn-redouble-you = Tu turno: redobla o pasa.
turn-must-double = Tu turno: le debes un doblo a { $name } y tienes que hacerlo ahora.
prompt-call = Eligió { $name }. ¿Qué declaras?
prompt-double-one = ¿Doblas a { $name }?
call-double = Doblo a { $names }
call-redouble = Redoblo a { $names }
call-maximum = Máximo
call-family = Familia
call-several = Varios jugadores…
call-yes = Sí
call-no = No
call-pass-about = No doblas a nadie. Los doblos contra ti siguen valiendo.
call-double-about = Apuestas a que te irá mejor que a { $names } en esta ronda. En cada pareja, a quien le va peor paga la diferencia al otro, dos veces si hay redoblo.
no-doubles = Nadie ha doblado.
doubles-owed = Doblos que aún debes: { $debts }.
doubles-owed-to = { $count } a { $name }

## The auction

owns-deal = La festa es de { $name }.
owns-deal-you = La festa es tuya.
bids = { $name } ofrece { $bid }.
bids-you = Ofreces { $bid }.
accepts = { $name } acepta la oferta.
accepts-you = Aceptas la oferta.
refuses = { $name } rechaza la oferta.
refuses-you = Rechazas la oferta.
names-trump = { $name } elige { $suit } como triunfo.
names-trump-you = Eliges { $suit } como triunfo.
names-no-trump = { $name } elige sin triunfo.
names-no-trump-you = Eliges sin triunfo.
names-nulos = { $name } elige nulos.
names-nulos-you = Eliges nulos.
shares = { $name } reparte las bazas.
shares-you = Repartes las bazas.
turn-bidding = Le toca a { $name } pujar o pasar.
turn-bidding-you = Tu turno: puja o pasa.
turn-answering = Le toca a { $name } aceptar o rechazar la oferta.
turn-answering-you = Tu turno: acepta o rechaza la oferta.
turn-naming = Le toca a { $name } decir cómo se juega la festa.
turn-naming-you = Tu turno: di cómo se juega la festa.
bid-tricks =
    { $count } { $count ->
        [one] baza
       *[other] bazas
    }
bid-nulos = { $count } para nulos
prompt-first-bid = ¿Cuánto ofreces?
prompt-bid = { $name } ha ofrecido { $bid }. ¿Cuánto ofreces?
prompt-sale = ¿Vendes tu festa a { $name }? La oferta es de { $bid }.
prompt-festa = ¿Cómo se juega la festa?
call-accept = Acepto
call-refuse = Rechazo
call-nulos = Nulos
call-share = Repartir
call-no-trump = Sin triunfo
call-bought = Compró: { $bid }
call-sold = Vendió: { $bid }
call-price = cuesta { $points }
call-bid-about = Si el dueño acepta, indicas el triunfo, o ninguno, y le pagas { $points } hagas las bazas que hagas.
call-nulos-bid-about = Si el dueño acepta, la ronda se juega a nulos, donde se evitan las bazas, y le pagas { $points }.
call-no-bid-about = No ofreces nada ahora. Si alguien puja después, puedes volver a pujar.
call-accept-about = Quien compra decide cómo se juega la ronda y te paga { $points }.
call-refuse-about = Te quedas con la festa y decides cómo se juega. Nadie te paga.
call-nulos-about = { $nulos }
call-share-about = No se juega ninguna carta. Tú anotas { $own }, y cada uno de los demás, { $others }.
no-bids = Nadie ha pujado.

## How a score came about

working-raw = Antes de los doblos: { $scores }.
working-doubled = { $one } y { $other }, con doblo y diferencia de { $gap }: { $one } { $own }, { $other } { $theirs }.
working-redoubled = { $one } y { $other }, con redoblo y diferencia de { $gap }: { $one } { $own }, { $other } { $theirs }.
working-undoubled = Nadie dobló, así que los puntos se repartieron sin jugar.
working-shared = Las bazas se repartieron sin jugar.
working-nulos = Se jugó a nulos.
working-tricks = Por las bazas: { $scores }.
working-sale = { $buyer } paga { $points } a { $owner } por la oferta de { $bid }.
