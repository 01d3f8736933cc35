# A message that ends in -keys is for single keys, and its twin in -typed for typed lines.

## Before the game

term-menu-keys = As setas para cima e para baixo movem, Enter aceita, D descreve, Esc volta.
term-no-such-answer = Essa não é uma das respostas. Enter sozinho escolhe: { $label }
term-yes = Sim
term-no = Não
term-question-mode = Qual jogo? Os quatro primeiros são modos do Barbu do Playroom, que leva até { $minutes } minutos.
term-question-contracts = Quantos contratos por jogador? Com { $advised } ou mais, o jogo fica mais rico.
term-question-remove = Qual mesa você quer tirar da sua lista?
term-remove-none = Nenhuma
term-sure-give-up = Essa partida está em andamento. Abandonar seu lugar de vez? Não dá para desfazer.
term-table-removed = A mesa saiu da sua lista.
term-question-slam = Jogar com slam?
term-question-level = Qual o nível dos robôs?
term-question-resume = Qual partida você quer continuar?
term-unfinished =
    Você também tem { $count ->
        [0] 0 partidas inacabadas
        [one] uma partida inacabada
       *[other] { $count } partidas inacabadas
    }. Para voltar, use: { $command }
term-options-kept = Uma partida salva mantém seus jogadores, contratos e robôs.
error-nothing-to-resume = Não há partida inacabada. Comece uma com “{ BARBU() } play”.
error-custom-needs-list = Robôs não preenchem o menu personalizado: indique os contratos com --list.

## What is wanted of the player

term-first-steps-keys = As setas para cima e para baixo movem, as laterais pulam de naipe, Enter joga. F1 ou ? lista as teclas.
term-first-steps-typed = Digite uma carta, como “dama de espadas” ou QS, ou um contrato. “ajuda” lista os comandos.
term-first-steps-online-keys = F1 ou ? lista as teclas, F2 abre o bate-papo e Tab, o menu.
term-first-steps-online-typed = “ajuda” lista os comandos, e “dizer” fala com a mesa.
term-setup-master-keys = B adiciona um robô, O ajusta as opções e Enter começa a partida.
term-setup-master-typed = “robô” adiciona um robô, e “começar” dá início à partida.
term-setup-guest-keys = P diz quem está aqui, e F3 alterna entre jogar e assistir.
term-setup-guest-typed = “jogadores” diz quem está aqui; “assistir” e “sentar” alternam entre assistir e jogar.
term-custom-keys = Menu personalizado. Espaço liga ou desliga a linha, as setas laterais mudam a variante, I inverte, N troca penalidade e bônus, R sorteia. Começar é o último item.
term-custom-typed = Menu personalizado. Por exemplo: “desligar 2”, “próxima 3”, “inverter 4”, “sinal 5”, “adicionar miséria”, “sortear”. Depois, “começar”.
term-custom-guest-keys = O chefe de mesa está montando a lista. M lê como ela está, e as setas a percorrem.
term-custom-guest-typed = O chefe de mesa está montando a lista. “lista” lê como ela está.
term-choose-typed = Digite o nome, ou “escolher” e o número.
term-no-such-number = Nenhum item tem o número { $text }.
term-choose-this = Para escolhê-lo, digite “escolher { $number }”.
term-follow-up = { $question } Digite o nome dele, ou “cancelar”.
term-hand = Sua mão: { $cards }
term-playable = Você pode jogar: { $cards }
term-unplayable = { $card }, não pode ser jogada
term-forced = Carta única, sai sozinha: { $card }.
term-next-round-keys = Tecle Enter para a próxima rodada, ou V para rever esta.
term-next-round-typed = Tecle Enter para a próxima rodada, ou digite “rever”.
term-paused-keys = Tecle Enter para retomar.
term-paused-typed = Digite “retomar” para continuar.
term-over-keys = G analisa a partida, N joga de novo, Shift+S mostra a tabela de pontos e Enter sai.
term-over-typed = Digite “rever partida”, “revanche”, “tabela” ou “sair”.
term-over-online-keys = O chefe de mesa pode propor revanche. G analisa a partida, Shift+S mostra a tabela de pontos e Q sai.
term-over-online-typed = O chefe de mesa pode propor revanche. Você pode digitar “rever partida”, “tabela” ou “sair”.
term-over-master-keys = G analisa a partida, N propõe revanche, Shift+S mostra a tabela de pontos e Q sai.
term-over-master-typed = Digite “rever partida”, “revanche”, “tabela” ou “sair”.
term-over-watching-keys = Shift+S mostra a tabela de pontos e Q sai.
term-over-watching-typed = Você pode digitar “tabela” ou “sair”.
term-saved = A partida está salva. Para continuar, use: { $command }
term-record-failed = Não foi possível gravar o arquivo da partida em { $path }. A partida em si está salva.
error-record-exists = { $path } já existe e não é um arquivo desta partida. Dê outro nome a --record ou mova esse arquivo.

## Answers and refusals

term-column-round = Rodada
term-column-total = Total
term-chart = Os totais, rodada a rodada (quanto mais baixo, melhor):
term-time-left =
    { $seconds ->
        [0] Acabou o tempo.
        [one] Falta { $seconds } segundo.
       *[other] Faltam { $seconds } segundos.
    }
term-everybody = Todos
term-spectators = Assistindo: { $names }.
term-dated = { $text }. { DATETIME($day, dateStyle: "long") }, { $time }.
term-fewer-cards =
    { $count ->
        [0] Não há cartas na mesa.
        [one] Só há uma carta na mesa.
       *[other] Só há { $count } cartas na mesa.
    }
term-which-card = Indique a posição da carta na vaza, de 1 a 7.
term-no-cards = Você não tem cartas.
term-not-held = Essa carta não está na sua mão.
term-no-sheet = Nenhuma rodada terminou ainda.
term-practice-unfinished = Só dá para rever esta mão quando ela terminar.
term-pasted = Texto colado não faz nada aqui. Para colar um comando, tecle barra antes.
term-too-late = Sua carta única tinha acabado de sair sozinha, por isso isto foi ignorado.
term-history-start = Início do histórico.
term-history-end = Fim do histórico.
term-no-menu = O menu personalizado só abre antes de uma partida no modo Personalizado.
term-no-such-row = Nenhuma linha é “{ $text }”. Indique um contrato do menu, ou um número de 1 a { $count }.
term-not-a-row = Vá primeiro até um contrato.
term-not-a-move = “{ $text }” não é carta nem contrato.
term-not-a-choice = “{ $text }” não é o nome nem o número de um dos seus contratos.
term-not-an-answer = “{ $text }” não é o nome nem o número de uma das respostas.
term-too-old = O servidor enviou algo que esta versão do Barbu não entende. Atualize o Barbu ou jogue no navegador; seu lugar fica guardado.
term-unclear = “{ $text }” pode ser { $others } ou { $last }. Nada foi jogado: digite por extenso o que você quer.
term-not-understood = “{ $text }” não é carta, contrato nem comando. “ajuda” lista os comandos.
term-not-seconds = “{ $text }” não é um número de segundos.
term-line-garbled = Não foi possível ler essa linha. Configure o terminal para UTF-8 ou digite de novo sem acentos.
error-line-not-utf8 = A linha { $line } da entrada não está em UTF-8, por isso nem ela nem as seguintes foram usadas. Talvez esteja em UTF-16 ou numa página de código do Windows: salve em UTF-8.
error-argument-garbled = “{ $text }” contém bytes que não são texto na codificação deste sistema. Configure o terminal para UTF-8 ou tire os acentos.
term-idle-key-keys = Essa tecla não faz nada agora. F1 ou ? lista as teclas.
term-idle-key-typed = Uma letra ou um dígito sozinho é uma tecla, e essa não faz nada agora. “ajuda” lista os comandos.
term-name-one = Digite “{ $word }” e uma destas opções:
term-needs-text = Falta algo depois de “{ $word }”, na mesma linha.
term-nothing-to-choose = Não há quem nem o que escolher para isso agora.
term-cancelled = Cancelado.
term-unchanged = Já estava assim.
term-brief-on = Frases curtas.
term-brief-off = Frases completas.
term-bell-on = Som na sua vez: ligado.
term-bell-off = Som na sua vez: desligado.
term-forced-on = Carta única: sai sozinha, depois de uma pausa.
term-forced-off = Carta única: você joga.
term-order = Ordem da mão: { $suits }. { $first }.
term-order-alternate = Cores alternadas
term-order-fixed = Naipes fixos (paus, ouros, copas, espadas)
term-order-low = Baixas primeiro
term-order-high = Altas primeiro
term-usual-pace = Ritmo das novas partidas. { $pace }
term-avatar = Seu avatar na página: { $avatar }.
term-avatar-none = Nenhum
term-settings-damaged = Não foi possível ler suas preferências em { $path }, por isso valem as padrão. Corrija o arquivo, ou mude uma preferência para criar outro.
term-settings-wrong = Ignorado em { $path }, por nome ou valor errado: { $names }. As outras preferências valem.
term-settings-unsaved = Não foi possível gravar { $path }, por isso a preferência só vale até você sair.
term-renamed = Seu nome é { $name }.
term-sure-quit = Sair por ora? A partida fica guardada.
term-sure-adjourn = Adiar a partida para todos?
term-sure-resign = Abandonar esta mesa de vez? Não dá para desfazer.
term-ask-command = Comando:
term-ask-play = Carta:
term-ask-say = Mensagem:
term-ask-whisper = Mensagem privada, com o nome primeiro:
term-ask-name = Seu nome:
term-ask-code = Código ou link da mesa:
term-ask-load = Contratos, separados por vírgulas:

## Online

error-bad-link = “{ $text }” não é link de mesa nem endereço de servidor. Um link é assim: https://example.org/t/CÓDIGO.
error-code-without-server = “{ $text }” não diz qual é o servidor. Informe o link inteiro, como https://example.org/t/CÓDIGO.
error-no-code = Não há código de mesa em “{ $text }”. Informe o código ou o link inteiro.
error-two-codes = Há dois códigos aqui, { $first } e { $second }. Informe só um.
error-two-links = Há dois links aqui, “{ $first }” e “{ $second }”. Informe só um.
error-paste-too-long = Isso passa de { $limit } caracteres. Cole só o link ou o código.
error-token-damaged = O arquivo pelo qual este servidor conhece você está danificado: { $path }. Restaure-o, ou apague-o para entrar como novo jogador ou com um código pessoal.
term-unreachable-silent = { $server } não responde. Confira o link e a sua conexão.
term-unreachable-tls = Não foi possível fazer uma conexão segura com { $server }. Se ele não tem HTTPS e você confia na rede, escreva http:// antes do endereço.
term-unreachable-status = { $server } recusou a entrada (HTTP { $status }). Pode estar ocupado, ou não ser um servidor de Barbu.
term-connected = Conexão feita com { $server }, como { $name }.
term-connection-lost = A conexão caiu. Tentando de novo; Ctrl+C sai.
term-connection-back = A conexão voltou.
term-other-database = O servidor voltou, mas não conhece a sua partida: talvez esteja usando outro banco de dados. Nada se perdeu aqui. As tentativas continuam; Ctrl+C sai.
term-offline = Não há conexão, e isso pode não ter sido feito.
term-not-sent = Isso precisa de conexão. Tente de novo quando ela voltar.
term-move-waits = Sua jogada será enviada quando a conexão voltar.
term-how-to-answer-seat-keys = Y concede o lugar; o menu, no Tab, permite recusar.
term-how-to-answer-seat-typed = Digite “aceitar” ou “recusar”.
term-how-to-back-keys = F3 retoma o seu lugar.
term-how-to-back-typed = Digite “voltar” para retomar o seu lugar.
term-how-to-back-as-master-keys = F3 devolve a você a chefia da mesa.
term-how-to-back-as-master-typed = Digite “voltar” para retomar a chefia da mesa.
term-how-to-ask-seat-keys = F3 pede um lugar.
term-how-to-ask-seat-typed = Digite “pedir” para pedir um lugar; com um nome, pede aquele lugar.
term-how-to-ask-own-seat-keys = Alguém com o seu nome tem um lugar. Se for você, em outro aparelho, F3 pede esse lugar.
term-how-to-ask-own-seat-typed = Alguém com o seu nome tem um lugar. Se for você, em outro aparelho, digite “pedir” para pedi-lo.
term-invitation = O código da mesa é { $code }. O link é { $link }
term-seat-kept = Seu lugar fica guardado. Para voltar, use: { $command }
term-lobby =
    Sala principal: { $count ->
        [0] nenhuma mesa
        [one] { $count } mesa
       *[other] { $count } mesas
    }.
term-lobby-mine = Sua mesa { $code }. { $table }
term-lobby-public = Mesa pública { $code }. { $table }
term-lobby-open = Abrir uma mesa nova
term-lobby-code = Digitar o código de uma mesa
term-lobby-refresh = Recarregar a lista
term-lobby-games = Minhas partidas terminadas
term-lobby-guide = Tutorial: aprender o jogo em três mãos curtas
term-lobby-device = Obter um código para continuar em outro aparelho
term-lobby-remove = Remover uma mesa da minha lista

## Help

term-help-keys = As teclas que funcionam agora:
term-help-typed = Os comandos que funcionam agora. A letra entre parênteses faz o mesmo.
term-help-line = { $how }: { $does }.
term-key-up = Seta para cima
term-key-down = Seta para baixo
term-key-left = Seta esquerda
term-key-right = Seta direita
term-key-home = Home
term-key-end = End
term-key-pageup = Page Up
term-key-pagedown = Page Down
term-key-enter = Enter
term-key-escape = Esc
term-key-space = Espaço
term-key-shift = Shift
term-key-comma = vírgula
term-key-period = ponto
term-key-slash = barra
term-key-question = interrogação
term-key-at = arroba
term-key-digits = { $first } a { $last }
term-argument-card = CARTA
term-argument-contract = CONTRATO
term-argument-card-or-contract = CARTA ou CONTRATO
term-argument-row = LINHA
term-argument-list = LISTA
term-argument-number = NÚMERO
term-argument-name = NOME
term-argument-level = NÍVEL
term-argument-text = TEXTO
term-argument-name-and-text = NOME TEXTO
term-argument-reaction = REAÇÃO
term-argument-order = alternada, fixa, baixas ou altas
term-argument-mode = MODO
term-argument-seconds = SEGUNDOS
term-argument-yes-or-no = sim ou não
term-argument-language = pt, en, fr ou es

## barbu rules

rules-notation = Notação: { $notation }
rules-large-table = Com 6 ou 7 jogadores. { $points }
rules-ban-if-listed = Se a lista de quem escolhe tiver um contrato de { $suit }, não se pode abrir vaza com esse naipe tendo outro.
rules-ban-in-classic = No modo Clássico é sempre assim.
rules-slam = O slam vale aqui, se a mesa jogar com ele.
rules-cell = { $column }: { $value }.

## Actions

term-do-start = Começar a partida
term-do-resume = Retomar a partida
term-do-confirm = Jogar a carta, ou escolher o contrato, sob o cursor
term-do-ready = Passar à próxima rodada
term-do-play = Jogar uma carta; basta o nome dela
term-do-choose = Escolher um contrato, por nome ou número; basta o nome dele
term-do-up = Ir para o item anterior
term-do-down = Ir para o próximo item
term-do-home = Ir para o primeiro
term-do-end = Ir para o último
term-do-number = Ir ao item com esse número
term-do-previous-suit = Naipe anterior da sua mão
term-do-next-suit = Próximo naipe da sua mão
term-do-hold = Parar ou retomar a contagem entre rodadas
term-do-pause = Pausar a partida
term-do-toggle = Ligar ou desligar a linha
term-do-turn-on = Ligar a linha
term-do-turn-off = Desligar a linha
term-do-previous-variant = Variante anterior da linha
term-do-next-variant = Próxima variante da linha
term-do-previous-rank = Valor anterior da salada
term-do-next-rank = Próximo valor da salada
term-do-previous-card = Carta anterior da salada
term-do-next-card = Próxima carta da salada
term-do-reverse = Inverter a ordem das cartas, ou restaurá-la
term-do-sign = Alternar entre penalidade e bônus
term-do-draw = Sortear um novo conjunto
term-do-undo = Desfazer o último sorteio
term-do-add = Adicionar uma linha
term-do-load = Carregar uma lista personalizada
term-do-rows = O menu personalizado
term-do-table = As cartas na mesa; no Dominó, as quatro fileiras
term-do-nth-card = Uma carta da vaza; no Dominó, uma fileira
term-do-describe = O que é um contrato, ou quanto vale uma carta
term-do-scores = O placar
term-do-rules = O contrato e as regras em vigor
term-do-turn = De quem é a vez, e o tempo que falta
term-do-hand = Sua mão
term-do-winning = Quem está levando a vaza, e valendo quanto; no Dominó, quantas cartas cada um tem
term-do-last-trick = A última vaza; no Dominó, as últimas jogadas
term-do-contracts-left = Seus contratos restantes; repetindo, os dos outros
term-do-fallen = As cartas com pontos que já saíram, e quem as levou; no Dominó, as cartas que encaixam
term-do-sheet = A tabela de pontos, rodada por rodada
term-do-players = Quem está na mesa
term-do-earlier = Ler o histórico para trás
term-do-later = Ler o histórico para a frente
term-do-again = Repetir o que se espera de você
term-do-next-playable = Próxima carta que pode ser jogada
term-do-recap = Resumo: contrato, placar, vaza e mão
term-do-rematch = Jogar de novo
term-do-add-bot = Adicionar um robô
term-do-bot-level = Adicionar um robô de outro nível
term-do-remove-bot = Remover um robô
term-do-say = Dizer algo à mesa
term-do-whisper = Mandar uma mensagem privada
term-do-react = Mandar uma reação
term-do-invite = Convidar: o link e o código da mesa, ou alguém pelo nome
term-do-sit = Ocupar um lugar
term-do-watch = Assistir em vez de jogar
term-do-ask-seat = Pedir um lugar: o de um robô, ou o seu de outro aparelho
term-do-back = Retomar seu lugar, ou a chefia da mesa
term-do-vote = Votar para seguir sem quem deixa a mesa esperando
term-do-accept = Aceitar um pedido de lugar
term-do-refuse = Recusar um pedido de lugar
term-do-mute = Ignorar alguém
term-do-unmute = Deixar de ignorar alguém
term-do-silence = Silenciar alguém para todos
term-do-unsilence = Deixar alguém falar de novo
term-do-hand-over = Passar a chefia da mesa
term-do-remove = Remover alguém da mesa
term-do-ban = Banir alguém da mesa
term-do-adjourn = Adiar a partida para outro dia
term-do-resign = Abandonar esta mesa de vez
term-do-personal-code = Obter um código para continuar em outro aparelho
term-do-options = As opções da mesa
term-do-language = Idioma
term-do-settings = Suas preferências
term-do-bell = Som na sua vez
term-do-forced-card = Deixar a carta única sair sozinha
term-do-order = Ordem da mão
term-do-usual-pace = Ritmo dos robôs nas novas partidas
term-do-avatar = Seu avatar, que os outros veem na página
term-do-brief = Frases curtas
term-do-name = Mudar seu nome
term-do-menu = Menu de ações
term-do-command = Digitar uma carta, um contrato ou um comando
term-do-help = Ajuda
term-do-quit = Sair por ora; a partida fica guardada
term-do-finish = Sair
