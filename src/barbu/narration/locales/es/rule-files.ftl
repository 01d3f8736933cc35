## A rule file as a whole

error-rules-key = Las reglas no son válidas en la clave «{ $key }». { $cause }
error-rules-contract-key = Las reglas no son válidas en el contrato «{ $id }», en la clave «{ $key }». { $cause }
error-rules-too-large = El archivo es demasiado grande para ser de reglas: el límite es de { $kilobytes } KiB.
error-rules-encoding = El archivo no es texto en UTF-8. Si contiene reglas, guárdalo de nuevo como UTF-8.
error-rules-syntax = La línea { $line } de las reglas no es TOML válido: { $text }
error-rules-repeated-key = La línea { $line } de las reglas define una clave por segunda vez: { $text }
error-rules-too-deep = Este no es un archivo de reglas: tiene una clave, una lista o un número mucho más largo de lo que necesita ninguna regla.
error-rules-link-broken = Este enlace de reglas de la casa está cortado o dañado. Pide de nuevo el enlace entero.

## What is wrong at a key

error-unknown-key = Esa clave no existe.
error-key-misplaced = Esa clave es del juego, así que debe ir antes del primer [[contracts]].
error-key-missing = Falta esa clave.
error-needs-text = Necesita un texto, entre comillas.
error-needs-true-or-false = Necesita true o false, sin comillas.
error-needs-whole-number = Hace falta un número entero.
error-needs-numbers = Necesita una lista de números enteros, como [3, 4, 5].
error-needs-cards = Necesita una lista de palos, valores o cartas, como ["KH"].
error-needs-card-points = Necesita puntos por palo, valor o carta, como { "{" } H = 10, KH = 40 { "}" }.
error-needs-trick-points = Necesita puntos por número de baza, como { "{" } 1 = 20, -1 = 60 { "}" }.
error-needs-contracts = Cada contrato necesita una sección propia que empiece por [[contracts]].
error-out-of-range = El número debe estar entre { $least } y { $most }.
error-not-one-of = Debe ser uno de estos: { $values }.
error-bad-id = Un id se compone de minúsculas sin acento, cifras y guiones, { $limit } como máximo.
error-unknown-cards = «{ $text }» no es un palo (C, D, H, S), un valor (2 a 10, J, Q, K, A) ni una carta como KH.
error-bad-trick-number = «{ $text }» no es el número de una baza. La primera es 1, y la última es -1.
error-given-twice = «{ $text }» aparece dos veces.
error-too-many-places = Hay como máximo { $limit } puestos.
error-nothing-to-turn-off = La base no tiene ningún contrato con ese id que quitar.
error-contract-count = Un juego necesita de 1 a { $limit } contratos, y este tiene { $count }.
error-not-for-this-kind = Un contrato del tipo «{ $kind }» no tiene esa clave.
error-needs-doubling = Eso necesita un juego con doblos.
error-too-many-doubles-owed = No pueden deberse más doblos que contratos hay para doblar, que son { $count }.
error-auction-table = La subasta necesita exactamente 4 jugadores y 52 cartas.
error-start-not-in-deck = Con { $players } jugadores, la baraja no tiene ese valor en los cuatro palos.
error-trick-not-in-round = Con { $players } jugadores, una ronda tiene solo { $count } bazas.
error-worth-nothing = Con { $players } jugadores, el contrato no vale ningún punto.
error-mixed-signs = Los puntos de un contrato deben ser todos positivos o todos negativos.
