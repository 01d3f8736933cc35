## Other games at the table

term-players-changed = Ese juego tendrá { $count } jugadores.
term-chart-highest = Los totales, ronda a ronda (cuanto más alto, mejor):
term-may-pass-keys = N pasa el turno.
term-may-pass-typed = Escribe una carta o «paso».
term-which-row = Las filas son 1 para tréboles, 2 para diamantes, 3 para corazones y 4 para picas.
term-do-calls = Los doblos o las ofertas de esta ronda
term-do-call-pass = Pasar, después de un as en el Dominó
term-do-house = Reglas de la casa: crear las tuyas, o abrir un archivo o enlace
term-do-differences = Qué tienen de distinto las reglas de la casa de esta mesa
term-do-lesson = Una lección de Dominó, de doblo o de subasta
term-lobby-lesson = Una lección de Dominó, de doblo o de subasta

## The form for house rules

term-house-base = ¿De qué juego parten tus reglas de la casa?
term-house-open = Un archivo de reglas, o un enlace de reglas de la casa
term-ask-house = La ruta del archivo, o el enlace:
term-house-unreadable = Ese no es un archivo que se pueda leer.
term-house-unsaved = No se pudieron guardar las reglas en la carpeta de datos. Aun así puedes jugar con ellas.
term-house-field = { $label }: { $value }
term-house-empty = nada
term-house-off = No se juega
term-house-add = Añadir un contrato
term-house-differences = Decir qué cambia
term-house-save = Guardar estas reglas
term-house-play = Jugar con estas reglas
term-house-back = Volver
term-house-done = Listo
term-house-turn-on = Devolverlo al juego
term-house-turn-off = Dejarlo fuera
term-house-discard = ¿Descartar los cambios que no has guardado?
term-house-same = Nada cambia respecto al juego original.
term-house-link = Estas reglas como enlace, que --rules también acepta: { $link }
term-house-ask-text = { $label }:
term-house-ask-number = { $label }, en número entero:
term-house-ask-places = { $label }, desde el primer puesto, como 45 20 5:
term-house-ask-some = { $label }, con comas entre uno y otro, o un guion para ninguno:
term-house-ask-points = { $label }, como «corazones 10, rey de corazones 40» o «la última baza 60», o un guion para nada:
error-not-in-field = «{ $text }» no es una de las cosas que admite este campo. No se cambió nada.
term-not-a-call = «{ $text }» no es un comando, ni una declaración que puedas hacer ahora. Una línea vacía muestra las posibles.
