# The table's options, as the server describes them to a client.

setting-mode = Modo
setting-contracts = Número de contratos
setting-slam = Slam
setting-slam-note = Llevarse todos los puntos de la ronda les cambia el signo.
setting-pace = Tiempo de los bots por jugada
setting-clock = Reloj por jugada
setting-gap = Pausa entre rondas
setting-public = Mesa pública
setting-public-note = Sale en la lista y cualquiera puede entrar.
setting-hints = Permitir pistas
setting-hints-note = A solas con bots, siempre las tienes.
setting-mode-classic = Los contratos tradicionales
setting-mode-random = Una lista sorteada para todos
setting-mode-individual = Una lista sorteada para cada uno
setting-mode-custom = Tú armas la lista
setting-pace-question = Segundos que tarda un bot en jugar:
setting-clock-question = Segundos por jugada, o «no» para jugar sin reloj:
setting-gap-question = Segundos entre rondas, o «no» para esperar a todos:
setting-pace-none = Sin espera
setting-clock-none = Apagado
setting-gap-none = Hasta que todos estén listos
setting-seconds = { $seconds } s
setting-contracts-rounds = { $count } contratos, { $rounds } rondas
setting-contracts-count = { $count } contratos
