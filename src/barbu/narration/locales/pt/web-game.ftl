## The game

web-your-turn = Sua vez
web-hand = Sua mão
web-watched-table = A mesa a que você assiste
web-barred = { $card }, não pode ser jogada
web-barred-short = { $card }, não pode
web-play-card = Jogar { $card }
web-contract = Contrato
web-choose = Escolher
web-too-old = Esta página é mais antiga que o servidor e não consegue mostrar a sua jogada. Recarregue-a; seu lugar fica guardado.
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
web-last-round = Última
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
web-score-sheet = Tabela de pontos
web-sheet-empty = Nenhuma rodada terminou ainda.
web-chart = Gráfico dos totais, rodada a rodada. Os números estão na tabela de pontos.
web-history = Histórico
web-earlier = Ver anteriores
web-log-start = Início.
web-log-end = Fim.
web-chat = Bate-papo
web-message = Mensagem
web-send = Enviar
web-new-hand = Sua mão. { $cards }
web-tap-to-play = Toque de novo para jogar: { $card }.
web-tap-to-choose = Toque de novo para escolher.
web-plays-itself = Sua única opção será jogada sozinha: { $card }.
web-plays-itself-short = Automática: { $card }.
web-time-left =
    { $count ->
        [0] O tempo acabou.
        [one] Resta { $count } segundo.
       *[other] Restam { $count } segundos.
    }
web-ask-fallen = Cartas que saíram
web-ask-options = Opções da mesa
web-again-for-others = Pergunte de novo para saber os dos outros.
web-keep-questions = Manter estes botões à vista
web-react = Reagir
web-reactions = Reações
web-unread =
    { $count ->
        [0] nenhuma mensagem não lida
        [one] { $count } mensagem não lida
       *[other] { $count } mensagens não lidas
    }
web-seat-facts = { $name }: { $facts }.
web-seat-acting = está na vez
web-seat-ready = já confirmou
web-seat-chooser = escolhe o contrato desta rodada
web-seat-points = total { $total }, nesta rodada { $taken }
web-seat-tricks =
    { $count ->
        [0] nenhuma vaza
        [one] { $count } vaza
       *[other] { $count } vazas
    }
web-seat-cards =
    { $count ->
        [0] nenhuma carta na mão
        [one] { $count } carta na mão
       *[other] { $count } cartas na mão
    }
