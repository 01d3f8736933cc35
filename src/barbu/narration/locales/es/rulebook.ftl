# A section's paragraphs are numbered from 1, with no gap.

rulebook-title = Las reglas del Barbú

rulebook-game = La partida
rulebook-game-1 = El Barbú es un juego de cartas para 3 a 7 personas, cada una por su cuenta. Los puntos son malos: gana quien termina con el total más bajo.
rulebook-game-2 = Cada ronda se juega con un contrato, que dice dónde están los puntos. Tienes una lista de 3 a 8 contratos. Cuando te toque elegir, mira tu mano, escoge uno que aún no hayas usado y juega la primera carta. Todos juegan y puntúan en esa ronda.
rulebook-game-3 = Después la elección pasa al siguiente jugador, en el sentido del reloj, y la partida acaba cuando se agotan todas las listas. Cuatro jugadores con ocho contratos cada uno juegan 32 rondas.

rulebook-cards = Las cartas
rulebook-cards-1 = Se usa una baraja de 52 cartas. De la más fuerte a la más débil: as, rey, dama, jota y luego del 10 al 2. En cada ronda se reparte toda la baraja, menos algunos doses para que las manos queden iguales.

rulebook-tricks = Cómo se juega una baza
rulebook-tricks-1 = Un jugador sale con una carta y cada uno de los demás añade otra por turno. Si tienes el palo de salida, debes jugarlo. Si no, juega lo que quieras.
rulebook-tricks-2 = Se lleva la baza la carta más fuerte del palo de salida, salvo que haya triunfos: entonces gana el triunfo más fuerte. Quien se la lleva anota sus puntos y sale en la siguiente. La ronda termina en cuanto, cerrada una baza, no quedan puntos en juego.

rulebook-contracts = Los contratos
rulebook-contracts-1 = Los contratos van por parejas. Una penalización suma puntos a tu total, así que los evitas. Su bonus resta los mismos puntos, así que los buscas.
rulebook-column-players = Jugadores
rulebook-column-removed = Cartas retiradas
rulebook-column-hand = Cartas en mano
rulebook-column-salad = Puntos de la ensalada
rulebook-column-penalty = Penalización
rulebook-column-bonus = Bonus
rulebook-column-points = Puntos
rulebook-none = ninguna
rulebook-points-tricks = { $few } por baza
rulebook-points-suit = { $few } por corazón
rulebook-points-rank = { $few } por dama; { $many } con 6 o 7 jugadores
rulebook-points-card = { $few } por el rey de corazones; { $many } con 6 o 7 jugadores
rulebook-points-salad = cuentan bazas, corazones, damas y el rey de corazones
rulebook-points-trump = { $few } por baza; quien elige indica el triunfo
rulebook-points-chosen-tricks = { $few } por la última baza; { $many } con 6 o 7 jugadores

rulebook-variants = Variantes
rulebook-variants-1 = Cualquier palo puede sustituir a los corazones. Los ases, reyes, jotas o dieces pueden sustituir a las damas. Cualquier as, rey, dama, jota o 10 puede ser el Barbú. Una ensalada puede mezclar cualquiera de esos palos, valores y cartas.
rulebook-variants-2 = Los 60 puntos de la última baza pueden ir en la primera, la segunda o la penúltima. También pueden repartirse entre dos de esas cuatro bazas (30 y 30, 15 y 45, o 45 y 15), o entre las cuatro, con 15 en cada una. Con 6 o 7 jugadores, cada valor baja un tercio.
rulebook-variants-3 = Por último, cualquier contrato puede jugarse en orden invertido: el 2 gana a todas las cartas de su palo y el as a ninguna, también en el triunfo. Los puntos no cambian de sitio. En total son 1816 contratos.

rulebook-ban = El palo prohibido en la salida
rulebook-ban-1 = Cuando cada carta de un palo vale puntos, como en Sin corazones, Con corazones o una ensalada, solo puedes salir de ese palo si no tienes otro. Esto dura toda la ronda.
rulebook-ban-2 = En el Barbú y el Barbero ocurre lo mismo con el palo de la carta, siempre que la lista de quien elige tenga un contrato de ese palo, jugado o no. La lista clásica tiene Sin corazones, así que su Barbú prohíbe salir de corazones.

rulebook-slam = Slam
rulebook-slam-1 = Una mesa puede jugar con slam. Entonces, si te llevas todos los puntos de una ronda, cambian de signo. Con cuatro jugadores, todos los corazones en Sin corazones te dan −65 en vez de +65. Cuidado con los bonus: todas las bazas en Máximo te cuestan +65.
rulebook-slam-2 = El slam cuenta en Mínimo y Máximo, en los contratos de palo o de valor y en las ensaladas. En los demás, no.

rulebook-modes = Modos
rulebook-modes-1 = El jefe de mesa fija el modo y la longitud de las listas. Con cinco contratos o más, el juego gana en variedad.
rulebook-modes-2 = Clásico: Mínimo, Sin corazones, Sin damas, Barbú, Ensalada, Ensalada bonus, Triunfo y Máximo. Una lista más corta pierde los últimos.
rulebook-modes-3 = Aleatorio: todos juegan la misma lista, sacada al azar.
rulebook-modes-4 = Aleatorio individual: a cada jugador le toca una lista distinta.
rulebook-modes-5 = Personalizado: todos juegan una lista que arma el jefe de mesa.

rulebook-rulings = Puntos que hemos decidido
rulebook-rulings-1 = El juego sigue el Barbú del Playroom de QuentinC. Donde sus reglas dejan dudas, jugamos así.
rulebook-rulings-2 = Se sortea quién elige primero. Quien elige ve antes su mano. Un empate en el total más bajo es una victoria compartida.
rulebook-rulings-3 = Nunca es obligatorio fallar con triunfo ni superar una carta. La baza en que cae el Barbú, la cuarta dama o el último corazón se juega entera y cierra la ronda de ese contrato.
rulebook-rulings-4 = El Triunfo resta 5 puntos por baza, y la Miseria los suma. Dos cualesquiera de las cuatro bazas elegidas pueden repartirse los puntos, y una sola vale 40 con 6 o 7 jugadores.
rulebook-rulings-5 = Una ensalada solo prohíbe el palo en que cuentan todas las cartas, y una ensalada en la lista no prohíbe nada en el Barbú. El slam en una ensalada exige todas las bazas. El slam solo cuenta si la mesa lo activa.
rulebook-rulings-6 = Las listas tienen ocho contratos, salvo que el jefe de mesa diga otra cosa, y Máximo cierra la lista clásica. Una lista sorteada tiene como mucho una penalización y un bonus de cada tipo, cada uno invertido una vez de cada cuatro; sus ensaladas toman el palo, el valor y la carta del resto de la lista cuando pueden. Una lista personalizada necesita de 3 a 8 contratos, todos distintos.

## The book that is made from any other rule set

book-title = { $name }: las reglas
book-rounds = Cada uno juega por su cuenta. Cada ronda se juega con un contrato, que dice dónde están los puntos.
book-differences = Qué cambia respecto a { $preset }
book-deal = El as es la carta más fuerte del palo. Cada ronda empieza con un nuevo reparto de toda la baraja, menos las cartas que dejarían las manos desiguales.
book-contracts = Los totales son los de una mesa de { $players }. Las reglas propias de cada contrato prevalecen sobre las generales.
book-scaled = Con 6 o 7 jugadores, las damas y el Barbú valen un tercio menos que con menos gente.
book-example = Corazones, damas y el rey de corazones ocupan aquí el lugar de lo que se sortee.
book-slam = Vale en los contratos de bazas sin triunfo cuyos puntos están en todas las bazas o en varias cartas.
rulebook-doubling = Los doblos
book-doubling-chooser = Anunciado el contrato, cada uno de los demás, desde la izquierda de quien eligió, pasa o dobla a quien eligió.
book-doubling-all = Anunciado el contrato, cada jugador, desde la izquierda de quien eligió, pasa o dobla a quien quiera. «Máximo» dobla a todos, y «familia», a todos menos a quien eligió. Doblar a quien ya te dobló es un redoblo. Quien eligió habla el último y solo puede redoblar. En un contrato de bonus, solo se puede doblar a quien eligió.
rulebook-doubling-1 = Un doblo es una apuesta entre dos jugadores. Al final de la ronda, a quien le fue peor paga al otro la diferencia entre sus puntos, y el doble si hubo redoblo. Si quedas 6 puntos mejor que alguien a quien doblaste, ganas 6 más y esa persona pierde 6 más.
book-owed = Cuando a quien elige le quedan solo tantas rondas como doblos le debes, doblar es obligatorio.
rulebook-domino-1 = No hay bazas. Las cartas se colocan boca arriba en cuatro filas, una por palo. Una carta del valor de apertura empieza su fila. Cualquier otra va justo encima o justo debajo de un extremo de su fila, que llega desde la carta más baja hasta el as.
rulebook-domino-2 = Empieza quien eligió, y cada uno coloca una carta por turno. Si puedes jugar, debes hacerlo; si no, pierdes el turno. Se puntúa según el orden en que cada uno coloca su última carta, y la ronda termina cuando solo uno tiene cartas.
rulebook-auction-1 = Cada festa pertenece a un jugador, su dueño. Desde su izquierda, los otros tres pasan o pujan: de 1 a 8 bazas, o de 1 a 3 para nulos, que cuentan tres bazas cada una. Una oferta debe valer más que la anterior, pero a quien está más cerca de la izquierda del dueño le basta con igualarla. Quien pasó puede volver a pujar.
rulebook-auction-2 = El dueño acepta o rechaza la mejor oferta. Quien compró con bazas indica el triunfo, o ninguno, y una venta para nulos se juega a nulos. En ambos casos, el comprador paga al dueño el valor de las bazas ofrecidas.
rulebook-auction-3 = El dueño que no ha vendido indica el triunfo, ninguno o nulos. Si ninguna oferta valió más de una baza, también puede repartir las bazas sin jugar: cuatro para él y tres para cada uno de los demás.
rulebook-auction-4 = En nulos no hay triunfo y se evitan las bazas. Cada uno empieza con el valor de las trece y pierde el valor de tres por cada una que haga: a 25 la baza, son 325, menos 75 por baza.
book-rulings = Las mesas discrepan en algunos puntos, que aquí se resuelven así. Se sortea quién elige primero, y un empate en el mejor total es una victoria compartida.
book-rulings-tricks = Quien elige ve antes su mano y sale. Nadie está obligado a fallar ni a montar, salvo que lo diga el contrato.
book-rulings-domino = En el Dominó, quien elige no necesita tener el valor que abre las filas.
book-rulings-auction = La subasta termina cuando los otros dos pasan tras la mejor oferta, o cuando los tres pasan de entrada. El dueño responde una sola vez y siempre sale. El comprador paga todo, aunque haga menos bazas de las que ofreció.
book-rulings-draws = El palo, el valor y la carta se sortean una vez para toda la partida. El valor y la carta van del 10 al as.
book-contract = { $contract }. { $rules } Total: { $total }.
