# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbú. Arriba y Abajo mueven, Intro acepta, D describe, Esc vuelve atrás.
term-welcome-typed = Barbú. Responde con un número o un nombre.
term-plain-advice = Con un lector de pantalla, añade --plain para tener solo palabras.
term-guide-advice = ¿Nunca has jugado al Barbú? Tres manos cortas lo enseñan: { $command }
term-question-players = ¿Cuántos jugadores, contándote a ti?
term-players = { $count } jugadores
term-default = Intro a secas elige: { $label }
