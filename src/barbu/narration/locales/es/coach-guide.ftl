guide-intro-1 = Lección 1 de 3: seguir el palo. Cada uno juega una carta en la baza. Los puntos son malos, y aquí quien gane la baza con el rey de corazones se lleva 60.
guide-intro-2 = Lección 2 de 3: evitar puntos. Cada dama en una baza que ganes te cuesta 15. Suelta tus cartas peligrosas mientras otro va ganando.
guide-intro-3 = Lección 3 de 3: elegir un contrato. En la partida eliges cada uno de los tuyos una vez. Una penalización suma puntos; un bonus los resta.

guide-follow = La baza empezó con { $suit }. Tienes ese palo, así que debes jugarlo.
guide-void = No tienes { $suit }, así que puedes jugar cualquier carta. Una carta de otro palo no gana la baza.
guide-throw = Es el momento de descartar { $move }.
guide-lead = Ganaste la baza, así que empiezas la siguiente, y los demás deben seguir tu palo.
guide-trick = La carta más fuerte del palo de salida gana la baza: aquí, { $move }.
guide-try = Prueba con { $move }.
guide-ask = Juega lo que te parezca mejor, o pide una pista.
guide-chose-well = Bien elegido. Las picas ganan ahora a cualquier otro palo, y las mejores son tuyas.
guide-chose-suit = Es el contrato correcto, pero el triunfo debería ser tu palo más largo: picas. Mira cómo sale.
guide-chose-badly = Unas cartas tan fuertes ganan bazas, y en este contrato eso puede costar puntos. Triunfo a picas les va mejor. Mira cómo sale.
guide-clean = Bien jugado: no te llevaste ningún punto.
guide-took = Te llevaste { $points }.
guide-gained = Restaste { $points } de tu total.
guide-end-1 = Recuerda: sigue el palo si puedes; si no, descarta lo que más temas.
guide-end-2 = Recuerda: juega tu carta más fuerte que aún pierda.
guide-end-3 = Eso es todo el Barbú: ya puedes jugar una partida. Contra los bots, siempre tienes pistas a mano.
guide-missed-1 = Descarta el rey de corazones en cuanto no puedas seguir el palo.
guide-missed-2 = Aquí puedes evitar todas las damas: suelta las tuyas mientras otro va ganando, y juega cartas que pierdan.
guide-missed-3 = Esta mano rinde más con Triunfo a picas.
guide-again = Prueba esta lección otra vez.
guide-choosing = Tu mano es fuerte, con cinco picas. Una mano fuerte pide un bonus: ¿qué contrato premia ganar bazas?

## Domino, doubling and the auction

guide-scored = Anotaste { $points }.
guide-intro-4 = Lección: Dominó. No hay bazas. Un 10 abre su palo, y cualquier otra carta va junto a un extremo de su fila. Si puedes jugar, debes hacerlo. Quien primero se queda sin cartas anota más.
guide-end-4 = Recuerda: abre camino a tus cartas lejanas y retén las que solo ayudan a los demás.
guide-missed-4 = Te quedaste con cartas. Guarda el 10 de picas todo lo que puedas: siete cartas lo esperan, y ninguna es tuya.
guide-intro-5 = Lección: el doblo. Doblar es apostar a que te irá mejor que a otro jugador en esta ronda. De los dos, a quien le vaya peor paga la diferencia al otro. Aquí cada baza resta un punto, y gana el total más alto.
guide-doubling = Tienes todos los 7 y los 8, así que no puedes ganar ninguna baza, y a quien eligió no puede irle mejor que a ti. ¡Dobla!
guide-end-5 = Tu doblo te dio un punto por cada baza del otro. Recuerda: dobla cuando tu mano va bien con el contrato, y mira en la hoja de puntos quién pagó a quién.
guide-missed-5 = Con un doblo, habrías ganado todo lo que perdió el otro.
guide-intro-6 = Lección: la subasta. En una festa, cada baza da 25 puntos. Los demás ofrecen bazas al dueño por el derecho a indicar el triunfo, y pagan 25 por cada baza ofrecida.
guide-bidding = Con picas de triunfo harías ocho bazas, y con otro triunfo, muchas menos. Vale la pena pagar: ofrece 3 bazas.
guide-naming = La festa es tuya. Indica tu palo más largo y fuerte: picas.
guide-end-6 = Recuerda: no ofrezcas más bazas de las que ganarás por elegir el triunfo. Con una mano de cartas bajas, puja para nulos, donde se evitan las bazas.
guide-missed-6 = Con esta mano vale la pena comprar la festa, ofreciendo bazas.
