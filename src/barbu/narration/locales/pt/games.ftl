## The presets

preset-quick = Barbu rápido
preset-quick-about = Os oito contratos clássicos, uma vez cada. O jeito mais fácil de começar.
preset-playroom = Barbu do Playroom
preset-playroom-about = A partida completa: cada um escolhe todos os contratos. A lista também pode ser sorteada ou montada por você.
preset-family = Barbu de família
preset-family-about = Como se joga nas famílias francesas: seis contratos para fugir dos pontos e um Dominó para recuperá-los.
preset-family-32 = Barbu de família, 32 cartas
preset-family-32-about = O jogo de família do 7 ao ás, com rodadas mais curtas e números pequenos. Vence o maior total.
preset-club = Barbu de clube
preset-club-about = O jogo dos clubes de bridge, com dobres e redobres, um contrato de trunfo e Dominó.
preset-king = King
preset-king-about = Como se joga em Portugal e no Brasil: seis rodadas negativas e depois quatro festas, com leilão.
preset-bouillabaisse = Bouillabaisse
preset-bouillabaisse-about = O antepassado do Barbu, sem nada a escolher. O naipe, o valor e a carta a evitar são sorteados no início.
house-rules = Regras da casa
house-rules-of = { $preset } com regras da casa
option-rules = Jogo: { $name }.
setting-rules = Jogo
sizes-range = { $least } a { $most } jogadores
sizes-some = { $sizes } jogadores
game-facts =
    { $sizes }. Com { $players }: { $rounds } { $rounds ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }, cerca de { $minutes } minutos.
game-facts-one-size =
    { $sizes }: { $rounds } { $rounds ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }, cerca de { $minutes } minutos.

## A rule set's settings, each as a sentence

rule-players = O jogo é para { $sizes }.
rule-deck =
    O baralho tem { $count } cartas, do { $count ->
        [32] 7
       *[other] 2
    } ao ás.
rule-winner-lowest = Vence o menor total.
rule-winner-highest = Vence o maior total.
rule-schedule-rotating = Cada jogador escolhe cada contrato uma vez, e a escolha passa adiante a cada rodada.
rule-schedule-blocks = Um jogador escolhe todos os contratos, um após o outro, e depois é a vez do seguinte.
rule-schedule-once = Cada contrato é jogado uma só vez, e a escolha passa adiante a cada rodada.
rule-schedule-fixed = Os contratos são jogados na ordem da lista, e a saída passa adiante a cada rodada.
rule-doubling-none = Não há dobres.
rule-doubling-chooser = Cada um dos outros pode dobrar quem escolheu o contrato.
rule-doubling-all = Os jogadores podem dobrar e redobrar uns aos outros.
rule-doubles-owed =
    { $count ->
        [0] Ninguém é obrigado a dobrar.
        [one] Cada jogador deve dobrar cada um dos outros ao menos uma vez, nas rodadas que este escolhe.
       *[other] Cada jogador deve dobrar cada um dos outros ao menos { $count } vezes, nas rodadas que este escolhe.
    }
rule-play-undoubled-true = O contrato é jogado mesmo que ninguém dobre.
rule-play-undoubled-false = Uma penalidade que ninguém dobra não é jogada: os outros dividem os pontos, e quem escolheu fica com a sobra do arredondamento.
rule-slam-true = Vale slam: quem pega todos os pontos de uma rodada os marca com o sinal trocado.
rule-slam-false = Não vale slam.

## How house rules differ from their preset

differs-added = Acrescentado: { $contract }. { $rules }
differs-changed = Alterado: { $contract }. { $rules }
differs-renamed = { $old } aqui se chama { $contract }.
differs-left-out = Fica de fora: { $contracts }.
differs-was = Antes era: { $rules }
differs-dropped = Em { $contract }, isto deixa de valer: { $rules }
