help-arena = Mede um robô contra outro. ROBÔ ocupa cada lugar das mesmas distribuições, um de cada vez, numa mesa de RIVAL (por padrão, strong). Cada um é um nível, ou o seu próprio robô como módulo:Classe.
help-arena-deals = Joga este número de distribuições avulsas; por padrão 196, de toda a biblioteca ou dos contratos de --rules.
help-arena-games = Joga este número de partidas inteiras, com a escolha dos contratos.
help-arena-players = Número de jogadores, de 3 a 7; por padrão, todos os tamanhos que as regras permitem nas distribuições, e o habitual nas partidas.
help-arena-mode = classic, random, individual ou custom; por padrão, toda a biblioteca nas distribuições e classic nas partidas.
help-arena-jobs = Número de processos; por padrão, um por núcleo.
help-arena-json = Mostra o resultado em JSON.
usage-BOT = ROBÔ
usage-RIVAL = RIVAL

arena-decimal-mark = ,
arena-deals-heading = Vantagem de { $bot } contra { $rival }, em proporção da média da mesa, com o erro padrão. Semente { $seed }.
arena-games-heading = Vantagem de { $bot } contra { $rival }, em pontos por partida, com o erro padrão. Semente { $seed }.
arena-deals-line = { $label }: { $edge }% ± { $error } ({ $count ->
        [1] 1 distribuição
       *[other] { $count } distribuições
    })
arena-games-line = { $label }: { $edge } ± { $error } ({ $count ->
        [1] 1 partida
       *[other] { $count } partidas
    } em cada lugar)
arena-players = { $count } jogadores
arena-overall = Geral
arena-ahead = Mais forte, por mais de três erros padrão: { $name }.
arena-level = A diferença não passa de três erros padrão. Um confronto mais longo pode separá-los.
arena-time = Tempo de processador por decisão: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = O Numba não está instalado, por isso os robôs de busca pensam menos. Instale barbu[fast] para terem toda a força.

error-arena-unknown-bot = “{ $text }” não é um robô. Indique um nível ({ $levels }) ou o seu próprio robô como módulo:Classe.
error-arena-import = Não foi possível carregar o robô “{ $text }”: { $cause }
error-arena-not-a-bot = “{ $text }” não cria um barbu.bots.Bot.
error-arena-bot-failed = O robô { $name } falhou: { $cause }
error-arena-illegal-move = O robô { $name } fez uma jogada que não é permitida: { $move }
error-arena-worker-lost = Um dos processos do confronto terminou sem aviso. Um robô pode tê-lo derrubado, ou a memória pode ter acabado.
