## Options

summary =
    Modo { $mode }, { $contracts } { $contracts ->
        [0] contratos
        [one] contrato
       *[other] contratos
    } para cada um.
summary-rounds =
    { $players } jogadores, { $rounds } { $rounds ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }.
advice = Com { $contracts } contratos ou mais, o jogo fica mais rico.
option-mode = Modo: { $mode }.
option-contracts = { $contracts } contratos para cada um.
option-slam =
    Slam { $on ->
        [1] ligado
       *[other] desligado
    }.
option-hints =
    Dicas { $on ->
        [1] ligadas para todos
       *[other] desligadas
    }.
option-public =
    A mesa é { $on ->
        [1] pública
       *[other] privada
    }.
option-pace =
    Os robôs levam { $seconds } { $seconds ->
        [0] segundos
        [one] segundo
       *[other] segundos
    } por jogada.
option-clock =
    { $seconds ->
        [0] Sem relógio.
       *[other] Relógio: { $seconds } segundos por jogada.
    }
option-gap =
    Intervalo entre rodadas: { $seconds } { $seconds ->
        [0] segundos
        [one] segundo
       *[other] segundos
    }.
option-gap-none = Entre as rodadas, a mesa espera todo mundo.

## The custom menu

menu-row =
    { $contract }: { $on ->
        [1] ligado
       *[other] desligado
    }
menu-draw = Novo sorteio: { $contracts }.
menu-load = A lista agora é: { $contracts }.
menu-undo = De volta à lista anterior: { $contracts }.
menu-keys-variants = As setas esquerda e direita mudam a variante.
menu-keys-salad = As setas esquerda e direita mudam o naipe; com Shift, o valor; Page Up e Page Down mudam a carta.

## People. A message that ends in -you is said to the person it is about.

default-name = Jogador
seated = Jogadores: { $names }.
game-begins = Começa a partida: { $names }. { $summary }
game-begins-short = Começa a partida: { $names }.
game-contracts = Os contratos: { $contracts }.
sits = { $name } entrou na mesa.
sits-you = Você entrou na mesa.
takes-over = { $name } assume o lugar do robô { $bot }.
takes-over-you = Você assume o lugar do robô { $bot }.
takes-seat = { $name } assume o lugar de { $former }.
takes-seat-you = Você assume o lugar de { $former }.
takes-your-seat = { $name } assume o seu lugar. Você está assistindo.
bot-seated = O robô { $name } ({ $level }) entrou na mesa.
bot-takes-over = O robô { $name } ({ $level }) assume esse lugar.
bot-removed = O robô { $name } saiu da mesa.
departs-left = { $name } saiu da mesa.
departs-left-you = Você saiu da mesa.
departs-removed = O chefe de mesa retirou { $name } da mesa.
departs-removed-you = O chefe de mesa retirou você da mesa.
departs-banned = O chefe de mesa baniu { $name }.
departs-banned-you = O chefe de mesa baniu você desta mesa.
departs-watching = { $name } está assistindo.
departs-watching-you = Você está assistindo.
stepped-away = Você se afastou da mesa.
disconnected = { $name } se ausentou.
reconnected = { $name } voltou.
renamed = { $former } agora se chama { $name }.
new-master = { $name } agora é chefe de mesa.
new-master-you = Você agora é chefe de mesa.
role-lent = { $name } é chefe de mesa até { $owner } voltar.
role-lent-you = Você é chefe de mesa até { $owner } voltar.
role-lent-by-you = Por enquanto, { $name } é chefe de mesa. Você pode retomar a função quando quiser.
asks-seat = { $name } pede o lugar do robô { $bot }.
asks-seat-you = Você pediu ao chefe de mesa o lugar do robô { $bot }.
asks-own-seat = { $name } pede o lugar de { $holder }, em outro aparelho.
asks-own-seat-you = Você pediu o lugar de { $holder }. Quem aceita é o outro aparelho ou, se ele estiver ausente, a mesa.
asks-your-seat = { $name } pede o seu lugar. Só aceite se for você, em outro aparelho.
seat-refused = O pedido de lugar de { $name } foi recusado.
seat-refused-you = O seu pedido de lugar foi recusado.
votes = { $name } vota para seguir sem esperar por { $idle }.
votes-you = Você vota para seguir sem esperar por { $idle }.
votes-without-you = { $name } vota para seguir sem esperar por você.
stood-in = Um robô joga no lugar de { $name }.
stood-in-you = Um robô joga no seu lugar. Você pode voltar quando quiser.
returns = { $name } retoma o lugar.
returns-you = Você retoma o seu lugar.
muted-by-you =
    { $on ->
        [1] Você está ignorando as mensagens de { $name }.
       *[other] Você volta a receber as mensagens de { $name }.
    }
muted-for-all =
    O chefe de mesa { $on ->
        [1] silenciou
       *[other] devolveu a palavra a
    } { $name }.
muted-for-all-you =
    O chefe de mesa { $on ->
        [1] silenciou
       *[other] devolveu a palavra a
    } você.
chat = { $name } diz: { $text }
chat-short = { $name }: “{ $text }”
reacts = { $name }: { $reaction }
seat-bot = robô, { $level }
seat-master = chefe de mesa
seat-away = ausente
seat-stand-in = um robô joga no lugar

## The table as a whole

game-paused = A partida está em pausa.
game-resumed = A partida continua.
game-adjourned = A partida foi adiada. Ela fica guardada nas suas mesas.
gap-held = { $name } pausou a contagem.
gap-held-you = Você pausou a contagem.
gap-resumed = { $name } retomou a contagem.
gap-resumed-you = Você retomou a contagem.
rematch = { $name } propõe uma revanche.
rematch-you = Você propõe uma revanche.
series = Vitórias nesta mesa: { $wins }.
saving-stopped = Não é possível salvar as jogadas agora, então o jogo espera. Nada se perdeu.
saving-resumed = Já é possível salvar de novo, e o jogo continua.
bots-unaccelerated = Os robôs pensam menos aqui, porque o Barbu foi instalado sem o extra “fast”.
personal-code = O seu código pessoal é { $code }. Digite-o no outro aparelho em até { $minutes } minutos e não o mostre a ninguém.
lobby-table = { $names }: { $game }, { $progress }
lobby-people =
    { $count } { $count ->
        [0] jogadores
        [one] jogador
       *[other] jogadores
    }
lobby-bots =
    { $count } { $count ->
        [0] robôs
        [one] robô
       *[other] robôs
    }
lobby-setup = aguardando
lobby-full = mesa cheia, aguardando
lobby-playing = rodada { $round } de { $rounds }
lobby-paused = em pausa na rodada { $round } de { $rounds }
lobby-finished = terminada
seat-guest = sem conta
lobby-your-turn = sua vez, { $progress }
