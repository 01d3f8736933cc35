help-arena = Mede um robô contra outro. ROBÔ ocupa cada lugar das mesmas distribuições, um de cada vez, numa mesa de RIVAL (por padrão, strong). Cada um é um nível, ou o seu próprio robô como módulo:Classe. Com vários rivais, cada robô enfrenta todos os outros, e sai uma classificação.
help-arena-deals = Joga este número de distribuições avulsas; por padrão 196, de toda a biblioteca ou dos contratos de --rules.
help-arena-games = Joga este número de partidas inteiras, com a escolha dos contratos.
help-arena-players = Número de jogadores, de 3 a 7; por padrão, todos os tamanhos que as regras permitem nas distribuições, e o habitual nas partidas.
help-arena-mode = classic, random, individual ou custom; por padrão, toda a biblioteca nas distribuições e classic nas partidas.
help-arena-save-worst = Salva nesta pasta as distribuições ou partidas em que ROBÔ mais perdeu, em comparação com o rival no mesmo lugar, como arquivos para analisar. Nenhum arquivo é substituído.
help-arena-worst = Quantas salvar; por padrão, 10.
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
arena-too-few = São precisas pelo menos { $count } mãos ou partidas para dizer qual robô é mais forte.
arena-position = As jogadas permitidas eram { $legal }. Com --seed { $seed }, as mesmas cartas são dadas de novo.
arena-time = Tempo de processador por decisão: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = O Numba não está instalado, por isso os robôs de busca pensam menos. Instale barbu[fast] para terem toda a força.

arena-deals-ranking = Classificação pela vantagem média contra os outros, em proporção da média da mesa, com o erro padrão. Cada par jogou as mesmas { $count } distribuições nos dois sentidos. Semente { $seed }.
arena-games-ranking = Classificação pela vantagem média contra os outros, em pontos por partida, com o erro padrão. Cada par jogou as mesmas { $count } partidas nos dois sentidos. Semente { $seed }.
arena-deals-figure = { $edge }% ± { $error }
arena-games-figure = { $edge } ± { $error }
arena-place = { $place }. { $name }: { $figure }, com { $time } ms por decisão.
arena-lead-clear = A dianteira sobre { $name } é de { $figure }, mais de três erros padrão.
arena-lead-close = A dianteira sobre { $name } é de { $figure }, e não passa de três erros padrão.
arena-pairs = Contra cada um: { $pairs }.
arena-pair = { $name } { $figure }
arena-losses = Onde { $name } mais perdeu, em comparação com o rival no mesmo lugar e com as mesmas cartas:
arena-loss = { $path }: { $count ->
        [1] 1 ponto
       *[other] { $count } pontos
    } pior que { $rival }.
arena-review = Para analisar um deles, use: { $command }
arena-no-losses = { $name } nunca foi pior que o rival com as mesmas cartas, e nada foi salvo.

error-arena-worker-lost = Um dos processos do confronto terminou sem aviso. Um robô pode tê-lo derrubado, ou a memória pode ter acabado.
error-arena-twice = “{ $text }” foi inscrito duas vezes. Uma classificação precisa de robôs diferentes.
error-arena-folder = Não é possível salvar arquivos em { $path }. Indique uma pasta em que você possa gravar.
