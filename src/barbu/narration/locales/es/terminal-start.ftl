# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbú. Arriba y Abajo mueven, Intro acepta, D describe, Esc vuelve atrás.
term-welcome-typed = Barbú. Responde con un número o un nombre.
term-plain-advice = Con un lector de pantalla, añade --plain para tener solo palabras.
term-guide-advice = ¿Nunca has jugado al Barbú? Tres manos cortas lo enseñan: { $command }
term-start-question = Barbu. ¿Qué quieres hacer?
term-start-new = Empezar una partida contra bots
term-start-resume = Continuar una partida sin terminar
term-start-join = Jugar en línea
term-start-link = El enlace de la mesa, o la dirección del servidor:
term-start-score = Llevar la puntuación de una partida con cartas de verdad
term-question-players = ¿Cuántos jugadores, contándote a ti?
term-players = { $count } jugadores
term-default = Intro a secas elige: { $label }
