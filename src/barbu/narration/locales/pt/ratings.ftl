ratings-title = Rating
ratings-about = Você tem um rating para cada jogo, que muda conforme seu lugar nas partidas valendo rating. O dos robôs é fixo, então dá para ter o seu jogando só com eles. Ele é provisório nas primeiras { $count } partidas.
ratings-need-account = Sem conta, você pode jogar essas partidas, mas não recebe rating.
rating-provisional = { $rating } (provisório)
rating-now = Seu rating agora é { $rating }, uma variação de { $change }.
rating-step = { $place }º lugar, { $change }
rating-chart = Seu rating após cada partida
bots-ratings = Os robôs neste jogo: { $ratings }.
rated-game = Valendo rating
setting-rated = Valendo rating
setting-rated-note = Dois minutos por jogada, sem dicas e sem pausa. Sair conta como último lugar.
do-play-rated = Jogar com robôs valendo rating
column-rating = Rating
strengths-title = Pontos fortes por contrato
strengths-method = O par é a parte de cada um se os pontos da rodada fossem divididos por igual, e a vantagem diz quantos pontos por rodada se fez melhor que isso. Contam as últimas { $games } partidas e os contratos jogados ao menos { $rounds } vezes.
column-edge = Vantagem
column-par = Par
column-rounds = Rodadas
queue-title = Procurar partida
queue-about = Quando quatro pessoas esperam pelo mesmo jogo, elas ganham uma mesa valendo rating. Ninguém joga com quem bloqueou.
queue-waiting = Você está na fila para { $game }, com { $here } de { $seats } lugares ocupados.
queue-waited =
    { $count ->
        [1] Você espera há 1 minuto.
       *[other] Você espera há { $count } minutos.
    }
queue-estimate =
    { $count ->
        [1] Ultimamente, a espera tem sido de cerca de 1 minuto.
       *[other] Ultimamente, a espera tem sido de cerca de { $count } minutos.
    }
queue-no-estimate = Nenhuma mesa deste jogo se completou ainda, então a espera pode ser longa.
queue-left = Você saiu da fila.
queue-ready = Sua mesa está pronta
queue-row = { $count } na fila; cerca de { $minutes } minutos por partida
do-join-queue = Entrar na fila
do-leave-queue = Sair da fila
do-meanwhile = Jogar com robôs enquanto espera
do-fill-seats = Completar a mesa com robôs
news-game-found = Sua mesa valendo rating está pronta. Ela começa em até um minuto, com ou sem você.
turn-matched = A partida começa quando todos chegarem, ou em até um minuto.
error-not-waiting = Você não está na fila.
error-rated-needs-preset = Só vale rating um dos jogos prontos, tal como é: sem regras da casa, outro modo nem slam acrescentado.
error-rated-seeded = Uma partida cujas cartas vêm de uma semente escolhida não pode valer rating.
error-rated-seat = Numa partida valendo rating, só se pode assumir um lugar que alguém deixou.
option-rated =
    { $on ->
        [1] A partida vale rating. Sair dela, ou ficar ausente por mais de uma rodada, conta como último lugar.
       *[other] A partida não vale rating.
    }
drawn-suit = O naipe sorteado
drawn-rank = O valor sorteado
drawn-card = A carta sorteada
leaving-rated = A partida vale rating, e você ficaria em último.
guests-unrated = Quem joga sem conta não recebe rating.
strengths-none = Eles aparecem quando um contrato tiver sido jogado { $rounds } vezes.
