## Play by play. A message that ends in -you is said to the person it is about.

round-number = Rodada { $number } de { $rounds }.
chooses = { $name } escolhe { $contract }.
chooses-short = { $name }: { $contract }.
chooses-you = Você escolhe { $contract }.
chooses-you-short = Você: { $contract }.
stand-in-chooses = Um robô escolhe { $contract } por { $name }.
stand-in-chooses-short = { $name } (robô): { $contract }.
stand-in-chooses-you = Um robô escolhe { $contract } por você.
stand-in-chooses-you-short = Você (robô): { $contract }.
clock-chooses = Tempo esgotado para { $name }. Escolha automática: { $contract }.
clock-chooses-short = { $name } (tempo): { $contract }.
clock-chooses-you = Tempo esgotado. Escolha automática: { $contract }.
clock-chooses-you-short = Você (tempo): { $contract }.
trump-is = Trunfo: { $suit }.
plays = { $name } joga { $card }.
plays-short = { $name }: { $card }.
plays-you = Você joga { $card }.
plays-you-short = Você: { $card }.
stand-in-plays = Um robô joga { $card } por { $name }.
stand-in-plays-short = { $name } (robô): { $card }.
stand-in-plays-you = Um robô joga { $card } por você.
stand-in-plays-you-short = Você (robô): { $card }.
clock-plays = Tempo esgotado para { $name }. Jogada automática: { $card }.
clock-plays-short = { $name } (tempo): { $card }.
clock-plays-you = Tempo esgotado. Jogada automática: { $card }.
clock-plays-you-short = Você (tempo): { $card }.
clock-warning = Restam { $seconds } segundos.
takes = { $name } leva a vaza.
takes-short = { $name } leva.
takes-you = Você leva a vaza.
takes-points = { $name } leva a vaza: { so-many-points }.
takes-points-short = { $name } leva { $points }.
takes-points-you = Você leva a vaza: { so-many-points }.
takes-points-you-short = Você leva { $points }.
no-points-left = Não restam pontos em jogo.
no-points-left-short = Acabaram os pontos.
slam = Slam! { $name } pegou todos os pontos, e eles trocam de sinal.
slam-short = Slam: { $name }!
slam-you = Slam! Você pegou todos os pontos, e eles trocam de sinal.
slam-you-short = Slam seu!
round-result = Fim da rodada, { $contract }: { $scores }.
round-result-short = Rodada: { $scores }.
totals = Totais: { $scores }.
wins = Fim da partida. { $name } venceu!
wins-short = Fim: { $name } venceu!
wins-you = Fim da partida. Você venceu!
win-shared = Fim da partida. { $names } dividem a vitória!
place = { $place }º lugar: { $name }, { so-many-points }.
practice-over = Fim da mão de treino.
practice-heading = Mão de treino.

## Answers to the query keys

turn-setup = A partida ainda não começou; { $name } está preparando a mesa.
turn-setup-you = A partida começa quando você quiser.
turn-choose = { $name } está escolhendo o contrato.
turn-choose-short = { $name } escolhe.
turn-choose-you = Sua vez: escolha um contrato.
turn-play = É a vez de { $name }.
turn-play-you = Sua vez.
turn-lead-you = Sua vez de abrir a vaza.
turn-between = Entre rodadas; esperando { $names }.
turn-between-you = Entre rodadas; esperando você.
turn-dealing = A próxima rodada já vai começar.
turn-paused = A partida está em pausa.
played-card = { $name }: { $card }
on-table = Na mesa. { $cards }.
on-table-short = { $cards }.
table-empty = Nenhuma carta na mesa.
winning = { $name } está levando a vaza com { $card }, valendo { so-many-points }.
winning-short = Está levando: { $name }, { so-many-points }.
last-trick = Última vaza. { $cards }. { $name } levou, com { so-many-points }.
last-trick-short = { $cards }. { $name }, { $points }.
no-last-trick = Nenhuma vaza foi feita nesta rodada.
card-value = { $card }: { so-many-points }.
card-value-unknown = { $card }: ainda sem contrato.
taken-this-round = Nesta rodada: { $scores }.
contracts-left = { $name }: { $contracts }.
contracts-left-you = Seus contratos restantes: { $contracts }.
no-contracts = nenhum
fallen-to = { $name } levou: { $cards }.
fallen-out =
    { $count ->
        [0] Não falta nenhuma.
        [one] Falta uma.
       *[other] Faltam { $count }.
    }
fallen-none = Ninguém levou carta com pontos ainda.
fallen-no-cards = Neste contrato os pontos estão nas vazas, não nas cartas.
fallen-no-contract = As cartas só valem pontos depois da escolha do contrato.
no-contract-yet = { $name } ainda vai escolher o contrato.
no-contract-yet-you = Você ainda vai escolher o contrato.
contract-is = Contrato: { $contract }, escolhido por { $name }.
contract-is-short = { $contract }.
sheet-row = Rodada { $number }, { $contract }, escolha de { $name }: { $scores }.
sheet-row-short = { $number }. { $contract }: { $scores }.
your-hand = Sua mão. { $cards }.
prompt-contract = Escolha um contrato
prompt-contracts = Contratos
prompt-trump = Qual é o naipe de trunfo?
prompt-trumps = Naipe de trunfo
cards-held =
    { $count ->
        [0] nenhuma carta
        [one] { $count } carta
       *[other] { $count } cartas
    }
so-many-points =
    { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
contract-due = Contrato: { $contract }.
sheet-row-due = Rodada { $number }, { $contract }: { $scores }.
contracts-to-come = Contratos restantes: { $contracts }.
prompt-rank = Que valor abre as fileiras?
prompt-ranks = Valor de abertura
