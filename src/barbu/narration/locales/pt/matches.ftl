contests-title = Jogar valendo
contests-about = Encontre outras pessoas numa partida valendo rating, ou jogue as mesmas mãos que seus amigos, cada um na sua hora.
daily-title = Desafio do dia
daily-of = Desafio de { DATETIME($day, dateStyle: "long") }
day-long = { DATETIME($day, dateStyle: "full") }
daily-about = Todos aqui jogam as mesmas quatro rodadas contra os mesmos robôs. Você tem uma só tentativa, sem dicas, e vence o menor total.
daily-result = Seu total é { $total }. No seu lugar, o robô especialista fez { $rival }.
daily-streak =
    { $count ->
        [1] Sequência: 1 dia.
       *[other] Sequência: { $count } dias.
    }
daily-share = Uma linha para compartilhar
daily-line = Barbu, { DATETIME($day, dateStyle: "long") }. Minhas rodadas contra o robô especialista: melhor em { $better }, igual em { $level }, pior em { $worse }.
other-days-title = Outros dias
leaders-title = Os melhores do dia
parted-title = Onde você e o especialista divergiram
parted-card = { $deal }: na vaza { $trick } você jogou { $own }, e o especialista, { $other }.
parted-choice = { $deal }: você escolheu { $own }, e o especialista, { $other }.
parted-never = { $deal }: você jogou exatamente como o especialista.
total-is = total { $total }
total-unranked = total { $total }, fora da classificação
unranked-guest = Sem conta, você joga fora da classificação.
unranked-day = Esta tentativa fica fora da classificação: só vale o desafio de hoje.
place-is = { $place }º lugar entre { $count }.
place-would-be = Se valesse, seria o { $place }º lugar entre { $count }.
percent-is = São { $percent }% dos matchpoints.
entry-is = Sua tentativa: { $progress }.
entry-none = por jogar
entry-playing = em andamento, { $played } de { $deals }
entry-finished = concluída, total { $total }
entry-left = desistência após { $played } de { $deals }
count-entrants =
    { $count ->
        [1] Há 1 participante na classificação.
       *[other] Há { $count } participantes na classificação.
    }
matches-title = Torneios duplicados
match-kind = Torneio duplicado
matches-about = Num torneio duplicado todos jogam as mesmas cartas contra os mesmos robôs, quando quiserem, e por isso a sorte conta pouco. Crie um e compartilhe o link.
matches-need-account = Para criar um torneio é preciso ter conta. Sem conta, você pode jogar pelo link, fora da classificação.
match-facts =
    { $count ->
        [1] { $game }: 1 mão contra { $bots } robôs de nível { $level }.
       *[other] { $game }: { $count } mãos contra { $bots } robôs de nível { $level }.
    }
match-closes-at = O encerramento é { DATETIME($day, dateStyle: "full") }, às { $time } do seu relógio.
match-closed-at = O encerramento foi { DATETIME($day, dateStyle: "full") }, às { $time } do seu relógio.
match-one-attempt = Você tem uma só tentativa, sem dicas, e pode parar e voltar depois. A classificação aparece quando você terminar.
match-too-late = As mãos que faltam já não valem. Para ver a classificação, termine-as ou saia da mesa de vez.
match-link = Link do torneio
match-deleted = O torneio foi apagado.
match-row-open = { $facts }; encerra em
match-row-closed = { $facts }; encerrado em
delete-match-warning = O link deixará de funcionar.
summary-match = { $kind }: todos jogam estas mesmas cartas, sem dicas.
deals-title = Mão por mão
own-result-title = Seu resultado
entrant-figures = { $percent }%, total { $total }
standings-final = Esta classificação é final. Abra um participante para analisar o jogo dele.
standings-so-far = Ela pode mudar até o encerramento, quando o jogo de todos fica aberto para análise.
matchpoints-method = Em cada mão você ganha 2 matchpoints por participante que superar, e 1 por empate.
column-deal = Mão
column-you = Você
column-expert = Especialista
column-everybody = Média
column-matchpoints = Matchpoints, %
column-entrants = Participantes
field-match-title = Nome, se tiver
field-game = Jogo
field-deals = Mãos
field-seats = Lugares na mesa
field-level = Nível dos robôs
field-closing-day = Dia do encerramento
field-closing-hour = Hora do encerramento, no seu relógio
field-match-house = Regras da casa
field-match-house-note = Cole um link de regras da casa para jogá-las no lugar do jogo acima.
do-play-match = Jogar
do-results = Ver como você se saiu
do-review-own = Analisar meu jogo
do-review-play = Analisar este jogo
do-create-match = Criar um torneio
do-delete-match = Apagar o torneio
do-previous-page = Lugares acima
do-next-page = Lugares abaixo
do-to-match = Voltar ao torneio
news-club-match = { $name } criou um torneio duplicado para o clube { $club }.
error-match-for-members = Esse torneio é só para os membros do clube.
error-no-such-match = Esse torneio não existe. Confira o link.
error-attempt-used = Você saiu dessa mesa de vez, e só há uma tentativa.
error-match-closed = Esse torneio já foi encerrado.
error-day-to-come = Esse dia ainda não começou onde você está.
error-day-too-old = Só é possível jogar os últimos { $count } dias.
error-closing-time = O encerramento tem de ser no futuro, em até { $count } dias.
error-organiser-only = Só quem criou o torneio pode fazer isso.
error-match-entered = Alguém já entrou nesse torneio, por isso ele não pode ser apagado.
error-play-first = Jogue suas mãos primeiro: os pontos dos outros revelariam algo sobre as cartas.
error-no-hints-here = Não há dicas no desafio do dia, em torneios duplicados nem em partidas valendo rating.
error-not-in-contest = Isso não é possível numa partida que vale rating ou classificação.
leaving-match = Esta é a sua única tentativa, e você não poderia jogá-la de novo.
entry-late = concluída após o encerramento, com { $counted } de { $deals } a tempo
deal-too-late = Essa mão terminou depois do encerramento, e por isso não vale.
deal-missed = não jogada a tempo
unranked-began-as-guest = Esta tentativa fica fora da classificação, porque começou sem conta.
