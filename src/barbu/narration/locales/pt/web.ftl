## The page

web-noscript = O Barbu precisa de JavaScript. Também dá para jogar no terminal, com “barbu join”.
web-home-link = Barbu, início
web-table-menu = Mesa
web-rules = Regras
web-keys = Teclas
web-settings = Ajustes
web-close = Fechar
web-cancel = Cancelar
web-continue = Continuar
web-back = Voltar
web-save = Salvar
web-loading = Carregando…
web-try-again = Tentar de novo
web-back-home = Início
web-copy = Copiar
web-copied = Link copiado.
web-copy-by-hand = O link está selecionado: copie-o dali.
web-offline = A conexão caiu. Reconectando…
web-online-again = Conexão restabelecida.
web-offline-refusal = O servidor não responde. Tente de novo daqui a pouco.
web-seconds = { $seconds } s
web-index-K = K
web-index-Q = Q
web-index-J = J

## Home

web-tagline = O jogo de cartas dos contratos. Fuja das copas, das damas e do rei barbudo: vence quem fizer menos pontos.
web-play-now = Jogar agora
web-play-note = Uma partida clássica contra três robôs. Cada jogada fica salva.
web-play-note-custom = A partida que este link pede, contra robôs. Cada jogada fica salva.
web-new-table = Abrir uma mesa
web-shared-list = Lista compartilhada:
web-my-tables = Minhas mesas
web-join-title = Entrar em uma mesa
web-table-code = Código da mesa
web-code-needed = Digite o código da mesa ou cole o link dela.
web-public-tables = Mesas públicas
web-no-public-tables = Nenhuma está aberta agora. Abra uma e convide seus amigos.
web-join = Entrar
web-watch = Assistir
web-resume = Retomar
web-paused = em pausa
web-seats-taken =
    { $count ->
        [0] 0 jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
web-rules-entry = Como jogar
web-rules-entry-note = As regras e os 1.816 contratos
web-name-title = Como podemos chamar você?
web-name-why = Os outros na mesa vão ver e ouvir este nome. Não há cadastro.
web-your-name = Seu nome
web-name-saved = Nome salvo.
web-table-named = Mesa { $code }
web-joining = Indo para a mesa…

## Settings

web-settings-you = Você
web-settings-play = Jogo
web-avatar = Seu avatar
web-no-avatar = Sua inicial
web-standard-pace = Padrão
web-own-pace-note = Vale para as mesas que você abrir e para o Tutorial.
web-play-forced = Jogar por mim a carta obrigatória
web-play-forced-note = Quando só uma carta pode ser jogada, após uma breve pausa.
web-show-questions = Manter as perguntas à vista
web-show-questions-note = Sem isso, em telas pequenas elas ficam a um toque.
web-notify-turn = Avisar quando for minha vez
web-notify-turn-note = Enquanto esta página estiver aberta em segundo plano.
web-notify-sample = É assim que você vai saber que é sua vez.
web-notify-refused = O navegador não permitiu as notificações. Você pode liberá-las nas configurações deste site.
web-notify-unavailable = Este navegador não consegue mostrar notificações desta página.
web-settings-look = Aparência
web-settings-speech = Fala e braille
web-settings-sound = Sons
web-language = Idioma
web-theme = Tema
web-theme-system = Como o sistema
web-theme-light = Claro
web-theme-dark = Escuro
web-suit-order = Ordem dos naipes
web-suits-alternate = Pretos e vermelhos alternados
web-suits-fixed = Paus, ouros, copas, espadas
web-high-first = Cartas altas primeiro
web-four-colours = Baralho de quatro cores
web-calm = Reduzir animações
web-wording = Mensagens
web-wording-full = Completas
web-wording-brief = Curtas, para linha braille
web-own-voice = Falar com a voz do navegador
web-own-voice-note = Para quem não usa leitor de tela, ou quando ele perde mensagens.
web-voice-rate = Velocidade dessa voz
web-volume = Volume
web-mute-sounds = Silenciar os sons
web-learn-sounds = Conhecer os sons
web-sound-turn = Sua vez
web-sound-card = Uma carta
web-sound-trick = Uma vaza
web-sound-penalty = Você leva penalidade
web-sound-bonus = Você leva bônus
web-sound-chat = Uma mensagem
web-sound-private = Uma mensagem privada
web-sound-reaction = Uma reação
web-sound-end = O fim
web-devices = Outro aparelho
web-devices-why = Peça um código aqui e digite-o lá, nos Ajustes da tela inicial: o seu nome e os seus lugares vão junto, e o que foi jogado lá passa a ser seu também. Só digite um código que você mesmo pediu.
web-get-code = Pedir um código pessoal
web-personal-code = Código do seu outro aparelho
web-use-code = Usar
web-welcome-back = Agora você é { $name } também neste aparelho.

## Keys

web-help-home = Tab passa de um botão a outro. Na mesa, F1 lista as teclas que valem ali, e cada uma tem um botão.
web-help-setup = Na lista de jogadores, as setas para cima e para baixo percorrem e Enter começa a partida. Tab leva ao convite e às opções.
web-help-menu = No menu personalizado, as setas para cima e para baixo percorrem, e Espaço ou Enter liga e desliga a linha. O último item começa a partida.
web-help-game = As setas para cima e para baixo, Home e End percorrem a mão; esquerda e direita pulam de naipe. Enter joga, escolhe ou passa à próxima rodada. Na tela, toque em uma carta para erguê-la e de novo para jogá-la.
web-key-Shift = Shift
web-key-Enter = Enter
web-key-Space = Espaço
web-key-ArrowLeft = Esquerda
web-key-ArrowRight = Direita
web-key-PageUp = Page Up
web-key-PageDown = Page Down
web-key-Comma = Vírgula
web-key-Period = Ponto
web-questions = Perguntas
web-ask-table = Cartas na mesa
web-ask-winning = Quem ganha
web-ask-last-trick = Última vaza
web-ask-turn = De quem é a vez
web-ask-scores = Placar
web-ask-rules = Regras em vigor
web-ask-left = Contratos restantes
web-ask-card = Uma carta da vaza
web-card-number = Carta { $number } da vaza
web-no-card-number = Não há carta { $number } nesta vaza.
web-describe = Descrever
web-recap = Resumo: contrato, placar, vaza e mão
web-read-back = Mensagem anterior
web-read-on = Mensagem seguinte
web-go-game = Ir para o jogo
web-go-chat = Ir para o bate-papo
web-go-log = Ir para o histórico
web-sit-or-watch = Alternar entre jogar e assistir

## Set-up

web-players = Jogadores
web-the-game = O jogo
web-options = Opções da mesa
web-start = Começar
web-sit = Sentar-se
web-manage = Gerenciar
web-add-bot = Adicionar robô
web-remove-bot = Tirar robô
web-bot-strength = Nível
web-master = chefe de mesa
web-away = ausente
web-stood-in = robô joga
web-watchers = Assistindo: { $names }
web-invite = Convidar pessoas
web-invite-link = Link desta mesa
web-qr-code = O link em código QR
web-unshared = Este link só funciona neste computador. Para jogar com outras pessoas da sua rede, inicie com “barbu --lan”.
web-option-mode = Modo
web-classic-note = Os contratos tradicionais
web-random-note = Uma lista sorteada para todos
web-individual-note = Uma lista sorteada para cada um
web-custom-note = Você monta a lista
web-option-contracts = Número de contratos
web-option-slam = Slam
web-option-slam-note = Levar todos os pontos da rodada inverte o sinal deles.
web-option-pace = Tempo dos robôs por jogada
web-no-waiting = Sem espera
web-option-clock = Relógio por jogada
web-no-clock = Desligado
web-option-gap = Intervalo entre rodadas
web-until-ready = Até todos estarem prontos
web-option-public = Mesa pública
web-option-public-note = Aparece na lista, e qualquer um pode entrar.
web-option-hints = Permitir dicas
web-option-hints-note = Só com robôs, você sempre as tem.

## The custom menu

web-custom-menu = Menu personalizado
web-edit-toggle = Ligar ou desligar
web-edit-previous = Variante anterior
web-edit-next = Próxima variante
web-edit-reverse = Inverter a ordem
web-edit-sign = Penalidade ou bônus
web-edit-previous-rank = Valor anterior
web-edit-next-rank = Próximo valor
web-edit-previous-card = Carta anterior
web-edit-next-card = Próxima carta
web-draw = Sortear uma lista
web-undo = Desfazer o sorteio
web-new-row = Nova linha
web-add = Adicionar
web-lists = Guardar ou compartilhar
web-list-name = Nome para esta lista
web-list-name-needed = Dê um nome à lista primeiro.
web-keep = Guardar
web-load = Carregar
web-forget = Apagar
web-list-kept = Guardada neste navegador: { $name }.
web-list-forgotten = Apagada: { $name }.
web-list-link = Link desta lista
web-list-text = Link ou notação de uma lista

## People

web-pause = Pausar
web-adjourn = Adiar
web-adjourn-warning = Todos saem e mantêm seus lugares. A partida fica em “Minhas mesas”.
web-step-away = Sair por enquanto
web-leave = Sair de vez
web-leave-warning = Um robô fica com o seu lugar até o fim. Se não houver outra pessoa jogando, a partida acaba.
web-accept = Aceitar
web-decline = Recusar
web-mute = Silenciar
web-unmute = Voltar a ouvir
web-silence = Silenciar para todos
web-unsilence = Liberar para todos
web-remove = Tirar
web-remove-warning = { $name } sai da mesa. Durante a partida, um robô fica com o lugar.
web-ban = Banir
web-ban-warning = { $name } sai da mesa e não pode mais voltar.
web-hand-over = Tornar chefe
web-vote = Votar por um substituto
web-ask-seat = Pedir o lugar de um robô
web-take-back = Retomar meu lugar
web-watching-name = { $name }, assistindo
web-paused-notice = A partida está em pausa.
web-stand-in-notice = Um robô está jogando por você.
web-watching-notice = Você está assistindo.
web-asks-for-seat = { $name } pede o lugar de um robô.

## The rules

web-rules-title = As regras do Barbu
web-contract-browser = Todos os contratos
web-family = Família
web-sign = Tipo
web-penalty = Penalidade
web-bonus = Bônus
web-reversed = Ordem invertida
web-part-suit = Naipe
web-part-rank = Valor
web-part-card = Carta
web-part-tricks = Vazas
web-points-in-all = { $points } pontos ao todo.
web-notation = Notação:
web-ask-hand = Ler minha mão
web-next-playable = Próxima carta que pode ser jogada
web-practice-deal = Treino
web-way-on-between = Enter passa à próxima rodada.
web-way-on-finished = Enter leva às opções do que fazer agora.
web-ask-players = Quem está aqui
web-setting-up = Preparação
web-idle-notice = A mesa está esperando por { $name }.
web-idle-advice = Você pode votar por um substituto no menu da mesa, tecla U.
web-way-in = Pressione Enter para jogar agora.
