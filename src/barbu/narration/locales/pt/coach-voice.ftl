coach-points = { $count } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }

hint-play = Dica: jogue { $move }.
hint-choose = Dica: escolha { $move }.
hint-expected = Previsão para a rodada: { $points }.
hint-expected-short = Previsão: { $points }.
hint-next-choice = A segunda opção, { $move }, custa { $points } a mais no resto da partida.
hint-level = A segunda opção, { $move }, não é claramente pior.
hint-next = A segunda opção, { $move }, custa { $points } a mais.

reason-only-card = É a única carta que você pode jogar.
reason-all-equal = Todas as cartas que você pode jogar dão no mesmo.
reason-sheds-points = Essa carta não ganha a vaza, então passa { $points } para outra pessoa.
reason-ducks-high = É a sua carta mais forte que ainda perde para { $rival }.
reason-ducks = Essa carta perde para { $rival }, então a vaza não fica com você.
reason-discards-high = Sem { $suit } na mão, você pode descartar uma carta que poderia ganhar uma vaza depois.
reason-empties-suit = É a sua última carta de { $suit }: quando abrirem com { $suit }, você joga o que quiser.
reason-free-trick = Você joga por último e a vaza não tem pontos, então levá-la não soma nada ao seu total.
reason-forced-high = A vaza é sua de qualquer jeito, então gaste nela a sua carta mais forte.
reason-safe-lead = Essa carta não pode ganhar: todas as cartas de { $suit } dos outros são mais fortes.
reason-flushes = Alguém ainda tem { $rival }, e abrir com uma carta mais fraca do naipe pode forçar a queda.
reason-takes-points = Você joga por último e leva uma vaza que tira { $points } do seu total.
reason-wins-cheaply = Você joga por último, e é a sua carta mais fraca que ganha a vaza.
reason-ruffs = Você não tem { $suit }, e esse trunfo supera todas as cartas da mesa.
reason-master = Ninguém mais tem uma carta que ganhe dessa.
reason-master-but-trumps = Nenhum adversário tem carta mais forte de { $suit }: só um trunfo ganha dessa.
reason-keeps-points = Você não tem como ganhar esta vaza, então dê uma carta sem pontos.
reason-loses-low = Você não tem como ganhar esta vaza, então dê a sua carta mais fraca de { $suit }.
reason-keeps-high = Assim você guarda { $rival } para depois.
reason-draws-trumps = Abrir com trunfo obriga quem tem trunfo a jogar um, e os outros ainda têm { $amount }.
reason-long-suit = É do seu naipe mais longo: você tem { $amount } cartas de { $suit }.
reason-only-contract = É o único contrato que lhe resta.
reason-harmless-suit = Os pontos estão em { $suit }, e você não tem nenhuma das quatro cartas mais fortes do naipe.
reason-strong-hand = Sua mão é forte: { $amount } das { $out_of } cartas estão entre as quatro mais fortes do naipe.
reason-weak-hand = Sua mão é boa para perder vazas: { $amount } das { $out_of } cartas estão entre as cinco mais fracas do naipe.
reason-simulated = Foi a melhor opção nas distribuições testadas, compatíveis com as cartas já vistas.
reason-risks-no-points = Essa carta não vale pontos, ao contrário de outras com que você poderia abrir.
reason-falls-under = { $the_card } perde para { $rival_rank } e vai para outra pessoa.
reason-likely-beaten = { $rest ->
        [0] As { $out_of } cartas de { $suit } dos outros são mais fortes que essa.
       *[other] Das { $out_of } cartas de { $suit } dos outros, { $amount } são mais fortes que essa.
    }
reason-long-trump = Você tem { $amount } cartas de { $suit }, e nenhum naipe mais longo.
reason-short-trump = { $amount ->
        [0] Você não tem { $suit }, então não terá trunfo que ganhe vazas.
        [one] Você tem uma carta de { $suit }, e nenhum naipe mais curto.
       *[other] Você tem { $amount } cartas de { $suit }, e nenhum naipe mais curto.
    }
reason-unloads = A vaza ainda não tem pontos: é a chance de se livrar de uma carta que pode ganhar uma vaza cara depois.
reason-leads-out-high = Abrindo com ela agora, você se livra de uma carta que poderia ganhar uma vaza cara depois.
reason-stops-slam = Um só jogador tem todos os pontos até aqui: levando esta vaza, você impede o slam.
reason-makes-slam = Essa carta leva os últimos pontos e faz um slam, que tira { $points } do seu total.
reason-avoids-slam = Essa carta deixa pontos para outra pessoa e evita um slam, que transformaria o seu bônus em penalidade.

review-rough = Sem o extra “fast”, o treinador pensa menos e só encontra erros evidentes.
review-heading = Rodada { $number }, { $contract }: { $points }.
review-trick = Vaza { $number }. { $cards }. { $name } leva, com { $points }.
review-trick-short = { $number }. { $cards }. { $name }, { $points }.
review-hand = { $name }. { $cards }.
review-slam = Slam! { $name } pegou todos os pontos, e eles trocam de sinal: { $points }.
review-forced = Aqui não havia escolha de verdade.
review-sound = Nada era claramente melhor que { $move }.
review-unjudged = Essa carta foi jogada no seu lugar, então não é avaliada.
review-fault = { $played } custou { $points }; era melhor jogar { $better }.
review-fault-choice = Escolher { $played } custou { $points } na partida; era melhor escolher { $better }.
review-at-trick = Vaza { $trick }.
review-at-round = Rodada { $number }, { $contract }.
review-verdict = { $count ->
        [0] O treinador não encontrou nenhum erro claro.
        [one] Um erro, que custou { $points }.
       *[other] { $count } erros, que custaram { $points } ao todo.
    }
review-nothing-judged = Nenhuma dessas jogadas foi sua, então não há o que avaliar.
review-decisions = { $count } { $count ->
        [0] decisões avaliadas
        [one] decisão avaliada
       *[other] decisões avaliadas
    }.
review-worst-family = A família de contratos que mais custou: { $family }.
review-progress = Rodadas analisadas: { $done } de { $of }.
review-waits = O treinador está ocupado com outras análises. Você é o número { $place } da fila.
review-outline = O jogo de { $name }, em { $count } { $count ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }.
review-family = { $family }: { $count ->
        [0] nenhum erro claro em
        [one] perda de { $points }, com { $count } erro em
       *[other] perda de { $points }, com { $count } erros em
    } { $rounds } { $rounds ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }.

games-game = { $place }º lugar entre { $players }, com { $points }, em { $rounds } rodadas.
games-others = Contra { $names }.
games-none = Você ainda não terminou nenhuma partida.
games-summary = Partidas terminadas: { $count }. Vitórias: { $won }.
games-contract = { $contract }, com { $players } jogadores: média de { $average } contra uma referência de { $par }, em { $count } { $count ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }.


error-no-review-open = Nenhuma análise está aberta.
error-no-record-sent = Abra de novo o arquivo da partida.
error-record-piece = Falta um pedaço do arquivo. Abra-o de novo.
error-nothing-to-review = Nenhuma rodada desta partida terminou ainda.
error-no-such-round = Essa não é uma rodada terminada: a última é a rodada { $count }.
error-no-such-trick = Essa vaza não existe: a rodada terminou na vaza { $count }.
error-no-such-lesson = O guia tem as lições de 1 a { $count }.
error-review-cancelled = A análise foi cancelada.
error-coach-busy = Há gente demais esperando pelo treinador. Tente de novo em um minuto.
coach-call = “{ $call }”
hint-call = Dica: diga { $move }.
review-fault-call = { $played } custou { $points }; era melhor dizer { $better }.
review-at-turn = Jogada { $trick }.
review-turn = Jogada { $number }. { $cards }. { $rows }
review-calls = Declarações. { $calls }.
reason-only-call = É a única declaração possível.
reason-goes-out = É a sua última carta.
reason-frees-own = Ela abre caminho para { $rival }, que está na sua mão.
reason-helps-nobody = Ela não libera nenhuma carta para os outros.
reason-holds-back =
    Assim você segura { $rival }, que trava { $amount ->
        [0] { $amount } cartas
        [one] uma carta
       *[other] { $amount } cartas
    } dos outros e nenhuma sua.
reason-takes-points-highest = Você joga por último, e essa carta leva uma vaza que soma { $points } ao seu total.
reason-makes-slam-highest = Ela leva os últimos pontos e faz um slam, que soma { $points } ao seu total.
