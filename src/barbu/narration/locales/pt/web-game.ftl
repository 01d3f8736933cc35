## The game

web-your-turn = Sua vez
web-hand = Sua mão
web-watched-table = A mesa a que você assiste
web-barred = { $card }, não pode ser jogada
web-barred-short = { $card }, não pode
web-play-card = Jogar { $card }
web-contracts = Contratos
web-contract = Contrato
web-choose = Escolher
web-choose-contract = Escolha um contrato
web-choose-trump = Escolha o naipe de trunfo
web-trump-suit = Naipe de trunfo
web-cards-held =
    { $count ->
        [0] nenhuma carta
        [one] { $count } carta
       *[other] { $count } cartas
    }
web-no-contract-yet = Nova rodada
web-round-of = Rodada { $number } de { $rounds }
web-trick-of = vaza { $number } de { $tricks }
web-aim-avoid = Evite os pontos
web-aim-take = Pegue os pontos
web-trump-is = Trunfo: { $suit }
web-low-wins = A menor ganha
web-no-lead = Não abrir com { $suit }
web-slam = Slam
web-player = Jogador
web-place = Posição
web-round = Rodada
web-this-round = Rodada
web-last-round = Última rodada
web-total = Total
web-tricks-won = Vazas ganhas
web-still-left = resta
web-spent = jogado
web-round-over = Fim da rodada { $number }
web-next-round = Próxima rodada
web-gap-hold = Pausar a contagem
web-gap-go = Retomar a contagem
web-you-win = Você venceu!
web-winners =
    { $count ->
        [0] Ninguém venceu
        [one] { $names } venceu
       *[other] Vitória dividida: { $names }
    }
web-rematch = Revanche
web-rematch-wait = O chefe de mesa pode propor uma revanche.
web-score-sheet = Folha de pontos
web-sheet-empty = Nenhuma rodada terminou ainda.
web-chart = Gráfico dos totais, rodada a rodada. Os números estão na tabela abaixo.
web-history = Histórico
web-earlier = Ver anteriores
web-log-start = Início.
web-log-end = Fim.
web-chat = Bate-papo
web-message = Mensagem
web-send = Enviar
