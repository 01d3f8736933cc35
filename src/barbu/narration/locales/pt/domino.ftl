# A message that ends in -you is said to the person it is about.

cannot-play = { $name } não tem jogada.
cannot-play-you = Você não tem jogada.
stops = { $name } para depois do ás.
stops-you = Você para depois do ás.
goes-out = { $name } sai em { $place }º lugar e marca { $points }.
goes-out-you = Você sai em { $place }º lugar e marca { $points }.
turn-again-you = Você baixou um ás: jogue de novo ou passe.
prompt-again = Jogue outra carta ou passe
call-stop-about = Você guarda suas cartas, e a vez passa adiante.
row-closed = { $suit }: ainda não abriu.
row-one = { $suit }: só { $low }.
row-span = { $suit }: de { $low } a { $high }.
domino-fits = Cartas que encaixam agora: { $cards }.
domino-must-fit = A carta tem de abrir uma fileira ou encaixar numa ponta da sua.
domino-out = Já saíram, em ordem: { $names }.
domino-held = Cartas na mão: { $counts }.
domino-latest = Últimas jogadas. { $cards }.
domino-no-card = nenhuma carta
domino-card-fits = { $card }: já encaixa.
domino-card-waits =
    { $card }: { $count ->
        [0] não falta nada
        [one] falta só { $next }
       *[other] faltam { $count } cartas, começando com { $next }
    }.
