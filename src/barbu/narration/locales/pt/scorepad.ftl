pad-tricks = vazas
pad-who-took = Quem pegou { $unit }?
pad-how-many = { $unit }, { $count } ao todo
pad-how = Como foi jogada?
pad-for-tricks = Para fazer vazas
pad-buyer = Quem comprou?
pad-bid = Qual foi a oferta?
pad-nobody = Ninguém
pad-none = nenhum
pad-player = Jogador { $number }
pad-first = Quem escolhe primeiro?
pad-new = Nova tabela
pad-turn = Rodada { $number } de { $rounds }: { $name } escolhe.
pad-turn-due = Rodada { $number } de { $rounds }: { $contract }. { $name } começa.
pad-round = Rodada { $number }, { $contract }, escolha de { $name }: { $scores }.
pad-round-due = Rodada { $number }, { $contract }: { $scores }.
pad-slam = Slam: { $name } pegou todos os pontos, e eles trocam de sinal.
pad-place = { $place }º { $name } { $total }
pad-standings-are = Classificação: { $places }.
pad-winners =
    { $count ->
        [1] Fim da partida. { $names } vence.
       *[other] Fim da partida. { $names } dividem a vitória.
    }
pad-progress = { $played } de { $rounds } rodadas
pad-left = Falta jogar: { $contracts }.
pad-left-to = { $name }: { $contracts }.
pad-owes =
    { $count ->
        [1] { $name } deve { $count } dobre a { $chooser }.
       *[other] { $name } deve { $count } dobres a { $chooser }.
    }
pad-must-double = { $name } tem de dobrar { $chooser } agora.
pad-repeat = O contrato { $contract } foi escolhido duas vezes, nas rodadas { $first } e { $second }. Corrija uma delas.
pad-names-are = Os jogadores são { $names }.
pad-corrected = Corrigido. { $round }
pad-undone = A rodada { $number } saiu da tabela.
pad-nothing-to-undo = Não há nada para desfazer.
pad-elsewhere = De outro aparelho:
pad-conflict-title = Outro aparelho mudou a mesma parte desta tabela.
pad-conflict = Aqui: { $mine } Lá: { $theirs }
pad-keep-mine = Ficar com a deste aparelho
pad-keep-theirs = Ficar com a do outro aparelho
pad-keep-both = Guardar as duas, em duas tabelas
pad-kept-mine = Vale a versão deste aparelho.
pad-kept-theirs = Vale a versão do outro aparelho.
pad-kept-both = Esta tabela ficou com a versão do outro aparelho. A sua virou uma nova tabela na sua lista.
pad-refused = A tabela está neste aparelho, mas o servidor não a aceitou. { $reason }
pad-following = Você está acompanhando esta tabela, sem poder alterá-la.
pad-deleted = A tabela foi apagada.
pad-delete-warning = A tabela some de todos os seus aparelhos, e o link dela deixa de funcionar.
pad-do-standings = Classificação
pad-do-rounds = Tabela de pontos
pad-do-left = Contratos restantes
pad-do-correct = Corrigir uma rodada
pad-do-undo = Desfazer
pad-do-more = Compartilhar e mais
pad-do-quit = Sair
pad-do-text = Texto para mensagem
pad-do-csv = Salvar em CSV
pad-do-link = Link para acompanhar
pad-do-club = Valer para um clube
pad-do-names = Mudar os nomes
pad-do-delete = Apagar a tabela
sheet-link = Link da tabela
error-pad-too-few =
    { $count ->
        [1] { $unit }: a soma dá { $entered }, e não { $expected }. Falta 1.
       *[other] { $unit }: a soma dá { $entered }, e não { $expected }. Faltam { $count }.
    }
error-pad-too-many =
    { $count ->
        [1] { $unit }: a soma dá { $entered }, e não { $expected }. Sobra 1.
       *[other] { $unit }: a soma dá { $entered }, e não { $expected }. Sobram { $count }.
    }
error-pad-not-taken = Falta dizer quem pegou { $unit }.
error-pad-taken-twice = Só um jogador pode pegar { $unit }, e só uma vez.
error-pad-bound = { $unit }: { $name } tem { $count }, o que é pouco para quem pegou { $units }.
error-pad-not-a-count = { $unit }: cada quantidade é um número inteiro de 0 a { $expected }.
error-pad-too-many-counts = Há mais números do que os { $count } jogadores.
error-pad-order-lacking = Falta dizer quem ficou sem cartas em { $number }º lugar.
error-pad-no-bid = Falta dizer qual foi a oferta.
error-pad-name-twice = Há dois jogadores com o nome { $name }. Acrescente algo que os distinga.
error-pad-misfit = Isso não combina com as regras ou os jogadores da tabela.
error-pad-round = Rodada { $number }. { $cause }
error-pad-too-many-rounds = Este jogo tem só { $count } rodadas.
error-no-such-sheet = Nenhuma tabela tem este link. Confira-o, ou espere até quem marca os pontos ter conexão.
