# The table's options, as the server describes them to a client.

setting-mode = Modo
setting-contracts = Número de contratos
setting-slam = Slam
setting-slam-note = Levar todos os pontos da rodada inverte o sinal deles.
setting-pace = Tempo dos robôs por jogada
setting-clock = Relógio por jogada
setting-gap = Intervalo entre rodadas
setting-public = Mesa pública
setting-public-note = Aparece na lista, e qualquer um pode entrar.
setting-hints = Permitir dicas
setting-hints-note = Só com robôs, você sempre as tem.
setting-mode-classic = Os contratos tradicionais
setting-mode-random = Uma lista sorteada para todos
setting-mode-individual = Uma lista sorteada para cada um
setting-mode-custom = Você monta a lista
setting-pace-question = Segundos que um robô leva por jogada:
setting-clock-question = Segundos por jogada, ou “não” para jogar sem relógio:
setting-gap-question = Segundos entre rodadas, ou “não” para esperar por todos:
setting-pace-none = Sem espera
setting-clock-none = Desligado
setting-gap-none = Até todos estarem prontos
setting-seconds = { $seconds } s
setting-contracts-rounds = { $count } contratos, { $rounds } rodadas
setting-contracts-count = { $count } contratos
