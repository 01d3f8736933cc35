help-flag-bot-time = Quanto tempo o seu robô pode pensar numa jogada, antes que o robô casual a faça; por padrão, 10.
help-join-bots = O nível dos robôs do servidor numa mesa nova: beginner (iniciante), casual, strong (forte) ou expert (especialista).
help-join-bot = Põe um robô deste computador para jogar uma partida num lugar só dele: um nível, ou o seu próprio robô como módulo:Classe. Com o endereço de um servidor, ele abre uma mesa.
help-join-wait-for = Na mesa que --bot abre, espera este número de outros jogadores antes de começar a partida.
usage-bot-not-bots = --bots define os robôs do próprio servidor, e um servidor não executa o seu. Para dar um lugar a ele, use --bot { $name }.

own-bot-position = Isso foi na rodada { $round }, em que as jogadas permitidas eram { $legal }. O robô casual joga no lugar dele sempre que isso acontecer.
own-bot-replaced = { $name } não conseguiu jogar, e o robô casual jogou no lugar.
own-bot-replaced-moves = O robô casual fez { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    } no lugar de { $name }.
own-bot-missing = O robô { $name } não está carregado, e o robô { $level } joga no lugar dele. Para tê-lo de volta, inicie o Barbu com --bots { $name }.
own-bot-waits = A partida começa quando { $count ->
        [1] mais 1 jogador entrar na mesa
       *[other] mais { $count } jogadores entrarem na mesa
    }.
own-bot-seat-kept = O lugar do robô fica guardado. Para trazê-lo de volta, use: { $command }
own-bot-no-seat = O robô ficou sem lugar. Ele precisa de um lugar livre, ou do lugar de um robô da mesa, se o chefe da mesa concordar.
own-bot-alone = Não ficou ninguém na mesa para começar a partida, e o robô sai também.
own-bot-old-server = { $server } usa um Barbu mais antigo, em que um robô não pode ocupar um lugar.

seat-program = programa
program-sits = O programa { $name } entrou na mesa.
program-asks-seat = O programa { $name } pede o lugar do robô { $bot }.
program-takes-over = O programa { $name } assume o lugar do robô { $bot }.

error-unknown-bot = “{ $text }” não é um robô. Indique um nível ({ $levels }) ou o seu próprio robô como módulo:Classe.
error-bot-import = Não foi possível carregar o robô “{ $text }”: { $cause }
error-not-a-bot = “{ $text }” não cria um barbu.bots.Bot.
error-bot-failed = O robô { $name } falhou: { $cause }
error-bot-illegal-move = O robô { $name } fez uma jogada que não é permitida: { $move }
error-bot-gave-text = O robô { $name } devolveu o texto { $move }. Ele deve devolver uma das próprias cartas ou ações permitidas da sua visão.
error-bot-still-loading = O robô { $name } ainda está sendo carregado. Ctrl+C interrompe a espera.
error-bot-too-slow = O robô { $name } foi interrompido após { $seconds } s. --bot-time dá mais tempo a ele.
error-bot-crashed = O processo do robô { $name } terminou sem aviso, e o que o robô guardava na memória se perdeu.
error-bot-given-up = O robô { $name } atrasou ou parou { $count } vezes, e o robô casual joga por ele o resto desta partida.
error-bot-from-environment = “{ $text }” indica código a executar; informe-o com --bots na linha de comando, e não no ambiente.
error-rated-own-bot = Só pessoas e os robôs do próprio Barbu podem jogar uma partida valendo rating.
error-people-only = Um programa só joga em mesas comuns. Partidas valendo rating, torneios, o desafio do dia, clubes e contas são para pessoas.
error-program-as-person = Um programa é um jogador à parte, e não pode usar a identidade de uma pessoa.
