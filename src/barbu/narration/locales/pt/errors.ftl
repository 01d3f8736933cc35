## Notation, deals and lists

error-unknown-suit = “{ $text }” não é um naipe. Use C (paus), D (ouros), H (copas) ou S (espadas).
error-unknown-card = “{ $text }” não é uma carta. O rei de copas, por exemplo, é KH.
error-unknown-contract = “{ $text }” não é um contrato. Exemplos: Mínimo, Sem copas, Trunfo em ordem invertida. Em links e arquivos vale a notação, como no-hearts.
error-unknown-action = “{ $text }” não é uma jogada que se possa fazer agora.
error-unknown-rules = Esta partida tem regras que esta versão do Barbu não conhece ({ $text }). Atualize o Barbu para abri-la.
error-unknown-level = “{ $text }” não é um nível de robô. Os níveis são { $levels }.
error-player-count = O Barbu se joga com 3 a 7 jogadores, não { $count }.
error-hand-count = O número de mãos é { $count }; deveria ser { $expected }.
error-hand-size =
    A mão { $seat } tem { $count } { $count ->
        [0] cartas
        [one] carta
       *[other] cartas
    }; deveria ter { $expected }.
error-dealt-twice = { $the_card } aparece duas vezes na distribuição.
error-not-in-deck = { $the_card } não entra no baralho com esse número de jogadores.
error-no-such-seat = Esse lugar não existe.
error-list-size = Uma lista tem de 3 a 8 contratos, não { $count }.
error-list-repeats = { $contract } aparece duas vezes na lista.
error-lists-differ = Todos os jogadores precisam ter o mesmo número de contratos.

## Moves

error-must-follow = Você precisa jogar { $suit }, o naipe da vaza.
error-must-follow-short = Jogue { $suit }.
error-lead-banned = Você não pode abrir com { $suit } enquanto tiver outro naipe.
error-lead-banned-short = Ainda não pode abrir com { $suit }.
error-not-in-hand = Você não tem { $the_card }.
error-not-a-move = Um valor do tipo { $type } não é uma jogada aqui.
error-trump-needed = { $contract } precisa de um naipe de trunfo.
error-trump-unwanted = { $contract } não tem naipe de trunfo.
error-contract-played = Você já escolheu { $contract }.
error-contract-not-listed = { $contract } não está na sua lista.
error-choose-first = Primeiro é preciso escolher um contrato.
error-already-chosen = O contrato já foi escolhido: jogue uma carta.
error-not-now = Não é esse o tipo de jogada que se pede agora.
error-round-over = A rodada já terminou.
error-game-over = A partida já terminou.
error-not-your-turn = Não é a sua vez.
error-stale-move = O jogo já avançou, por isso essa jogada não foi feita.
error-game-paused = A partida está em pausa.
error-not-between-rounds = Isso só funciona entre as rodadas.
error-hints-off = As dicas estão desligadas nesta mesa; o chefe de mesa pode ligá-las.

## Set-up

error-pace-range = O ritmo vai de 0 a { $most } segundos.
error-clock-range = O relógio vai de { $least } a { $most } segundos, ou 0 para desligar.
error-gap-range = O intervalo entre rodadas vai de 0 a { $most } segundos.
error-options-fixed = Essa opção só pode mudar antes da partida.
error-custom-only = A lista só pode ser editada no modo Personalizado.
error-no-such-row = O menu só tem { $count } linhas.
error-menu-full = O menu comporta no máximo { $limit } linhas; altere uma das que já existem.
error-salads-only = Só na salada é possível mudar o valor e a carta separadamente.
error-no-variants = { $contract } não tem variantes.
error-nothing-to-undo = Não há sorteio para desfazer.
error-too-few-seats =
    { $count ->
        [0] Faltam { $count } jogadores ou robôs
        [one] Falta { $count } jogador ou robô
       *[other] Faltam { $count } jogadores ou robôs
    } para começar.
error-nobody-seated = Pelo menos uma pessoa precisa entrar para jogar.

## Seats and roles

error-master-only = Só o chefe de mesa pode fazer isso.
error-not-started = A partida ainda não começou.
error-already-started = Isso só pode ser feito antes da partida.
error-after-game-only = Isso só pode ser feito quando a partida terminar.
error-practice-only = Esta é só uma mão de treino.
error-not-seated = Você não está jogando nesta mesa.
error-already-seated = Você já tem um lugar.
error-table-full = Os { $limit } lugares estão ocupados.
error-no-bot-there = Esse robô não está na mesa.
error-no-such-player = Essa pessoa não está na mesa.
error-not-yourself = Isso só vale para outras pessoas, não para você.
error-master-needs-seat = A chefia só pode passar para uma pessoa que esteja jogando.
error-no-seat-request = Essa pessoa não está pedindo lugar.
error-which-seat = Todos os lugares estão ocupados. Se um deles é seu, em outro aparelho, peça esse lugar pelo nome.
error-seat-in-use = Quem ocupa esse lugar está presente, e só essa pessoa pode cedê-lo.
error-role-only-lent = Você só está substituindo o chefe de mesa e não pode fazer isso com quem é dono da mesa.
error-seen-another-hand = Quem já viu outra mão nesta rodada precisa esperar que ela termine.
error-not-awaited = A mesa não está esperando por esse jogador.
error-not-idle-yet =
    Espere mais { $seconds } { $seconds ->
        [0] segundos
        [one] segundo
       *[other] segundos
    } antes de votar.
error-table-closed = Esta mesa foi fechada.
error-table-solo = Esta mesa é para uma pessoa só.
error-banned-from-table = O chefe de mesa baniu você desta mesa.
error-removed-from-table = O chefe de mesa retirou você desta mesa durante a sua ausência.
error-silenced = O chefe de mesa silenciou as suas mensagens.

## Connections and limits

error-name-empty = O nome precisa de pelo menos um caractere visível.
error-name-too-long = O nome pode ter no máximo { $limit } caracteres.
error-chat-empty = A mensagem está vazia.
error-chat-too-long = A mensagem pode ter no máximo { $limit } caracteres.
error-message-too-large = Um pedido pode ter no máximo { $limit } bytes.
error-message-too-deep = Esse pedido tem níveis de aninhamento demais.
error-message-invalid = O pedido não foi entendido: { $cause }
error-protocol-version = Este servidor usa a versão { $version } do protocolo. Atualize o seu cliente.
error-hello-first = O primeiro pedido deve ser “hello”.
error-hello-again = Esta conexão já enviou “hello”.
error-repeated-request = Esse pedido já tinha sido recebido.
error-unknown-token = Este servidor não reconhece você, então você começa do zero. Se as partidas antigas dele voltarem, as suas voltam também.
error-unknown-personal-code = Esse código pessoal está errado, já foi usado ou expirou.
error-unknown-owner-key = Este link não abre mais as suas partidas. Inicie o Barbu de novo e use o link que ele mostrar.
error-banned-from-server = O seu acesso a este servidor foi bloqueado.{ $terms }
error-no-such-table = Nenhuma mesa tem esse código.
error-no-such-game = Você não jogou essa partida.
error-not-at-table = Você não está em nenhuma mesa.
error-table-busy = Esta partida está aberta em outra janela ou terminal. Feche-a lá primeiro.
error-table-moving = A mesa está mudando de servidor. Tente de novo em instantes.
error-too-fast = Pedidos demais de uma vez. Espere um instante.
error-chat-too-fast = Mensagens demais de uma vez. Espere um instante.
error-too-many-guesses = Códigos errados demais. Espere um minuto.
error-too-many-tables = Você tem { $limit } mesas inacabadas. Termine ou abandone uma primeiro.
error-too-many-new = O seu endereço criou jogadores ou mesas demais. Espere um minuto.
error-too-many-connections = Há conexões abertas demais: o limite é { $limit }. Feche uma primeiro.
error-too-many-spectators = Esta mesa já tem { $limit } espectadores.
error-server-full = O servidor está cheio e não abre novas mesas por enquanto. As partidas em andamento continuam.
error-internal = Algo deu errado do nosso lado. A partida está a salvo; tente de novo.

## Storage

error-store-failed = Não foi possível salvar: o armazenamento está cheio, bloqueado ou inacessível. Nada se perdeu; tente de novo.
error-store-newer = As partidas salvas são de uma versão mais nova do Barbu e não foram alteradas. Atualize o Barbu para abri-las.
error-store-in-use = O banco de dados { $place } precisa ser atualizado, mas uma versão anterior do Barbu ainda o está usando. Feche todo Barbu que o usa e abra este de novo. Nada foi alterado.
error-store-unopened = Não foi possível abrir o banco de dados { $place }: { $cause }
error-store-no-backup = O banco de dados não foi atualizado, porque não foi possível gravar a cópia de segurança { $place }: { $cause }
error-store-url = Indique o banco de dados como sqlite:///ARQUIVO ou postgresql://USUÁRIO@SERVIDOR/NOME.
error-store-driver = Para usar PostgreSQL, instale o Barbu com o extra “postgres”.
error-cannot-listen = Não foi possível escutar em { $host }, porta { $port }: { $cause }

## Other rule sets

error-unknown-rank = “{ $text }” não é um valor de carta. Use de 2 a 10, J, Q, K ou A.
error-unknown-preset = “{ $text }” não é um dos jogos. São eles: { $presets }.
error-contract-not-in-rules = Estas regras não têm o contrato “{ $text }”.
error-not-in-library = O contrato “{ $text }” pertence a um conjunto de regras e não pode entrar numa lista da biblioteca.
error-players-for-rules = Este jogo é para { $allowed } jogadores, e não { $count }.
error-no-house-rules = Esta mesa ainda não tem regras da casa. Carregue algumas primeiro.
error-list-with-rules = Uma mesa aceita uma lista personalizada ou regras da casa, mas não as duas coisas.
error-contract-not-due = { $contract } não pode ser escolhido nesta rodada.
error-rank-needed = { $contract } precisa de um valor para abrir as fileiras.
error-rank-not-allowed = { $contract } não pode abrir com esse valor.
error-must-trump = Você tem de cortar, com { $suit }.
error-must-overtrump = Você tem de jogar um trunfo maior que os da vaza.
error-must-shed = Você não tem o naipe, então tem de jogar { $cards }.
error-does-not-fit = { $the_card } ainda não encaixa em nenhuma fileira.
error-must-play = Você tem uma carta que encaixa, então tem de jogar.
error-must-double = Você deve um dobre a quem escolheu e tem de dobrar agora.
error-cannot-double = Você não pode dobrar esse jogador nesta rodada.
error-bid-too-low =
    Sua oferta tem de valer ao menos { $count } { $count ->
        [0] vazas
        [one] vaza
       *[other] vazas
    }.
error-no-such-bid = Uma oferta é de 1 a 8 vazas, ou de 1 a 3 para nulos.
error-cannot-share = Só se pode dividir se nenhuma oferta valeu mais de uma vaza.
