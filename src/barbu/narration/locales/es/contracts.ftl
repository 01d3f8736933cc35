## The contracts that a rule set defines. A key that ends in a dialect is that game's own word.

house-tricks-penalty = Sin bazas
house-tricks-penalty-playroom = Mínimo
house-tricks-bonus = Bazas
house-tricks-bonus-playroom = Máximo
house-trump-penalty = Miseria
house-trump-bonus = Triunfo
house-parts-penalty = Sin { $parts }
house-parts-penalty-playroom = Sin { $parts }
house-parts-plain-penalty = Sin { $parts }
house-parts-bonus = Con { $parts }
house-men-penalty = Sin hombres
house-men-bonus = Con hombres
house-barbu-penalty = Barbú
house-barbu-penalty-king = Rey de corazones
house-barbu-bonus = Barbero
house-card-penalty = Barbú ({ $parts })
house-card-bonus = Barbero ({ $parts })
house-last-two-penalty = Dos últimas
house-last-two-bonus = Con las dos últimas
house-some-tricks-penalty = Sin { $parts }
house-some-tricks-bonus = Con { $parts }
house-salad-penalty = Ensalada
house-salad-bonus = Ensalada bonus
house-domino = Dominó
house-auction = Festa
house-with-trump = { $name } con triunfo
the-trick-number = la baza { $number }
the-trick-from-end = la baza { $number } desde el final

## What they are played for

contract-and-rules = { $contract }. { $rules }
points-domino = Puntos por orden de salida: { $points }.
points-nulos = Nulos: no hay triunfo. Todos empiezan con { $start }, y cada baza cuenta { $points }.
about-auction = Los demás pujan por el derecho a indicar el triunfo o a jugar nulos.
about-domino = Coloca tus cartas en cuatro filas, una por palo, y sé el primero en quedarte sin ninguna.
about-domino-rank = Quien elige indica el valor que abre las filas.
about-domino-start = Cada fila se abre con { $rank }.
about-ace-again = Después de colocar un as, puedes volver a jugar.
about-ace-again-short = El as repite.
about-ban-until-broken = Hasta que una baza haya tenido { $suit }, no se puede salir de ese palo mientras se tenga otro.
about-ban-until-broken-short = No salir de { $suit } hasta que caiga una.
about-must-trump = Si no tienes el palo, debes fallar, aunque sea con un triunfo menor.
about-must-trump-short = Hay que fallar.
about-must-overtrump = Si puedes jugar un triunfo que gane la baza hasta ese momento, debes hacerlo.
about-must-overtrump-short = Hay que montar el triunfo.
about-shed = Quien no tiene el palo debe descartar, si puede: { $cards }.
about-slam-sign = Hay slam: si te llevas todos los puntos, cambian de signo.
about-times = Se juega { $count } veces seguidas.
about-domino-last = Coloca tus cartas en cuatro filas, una por palo, y tarda todo lo que puedas en quedarte sin ninguna.
