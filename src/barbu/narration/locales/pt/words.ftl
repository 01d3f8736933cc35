# What players type, separated by commas. The first is the one that help shows. Case and accents do not matter.

## Cards and contracts

word-suit-C = paus, pau
word-suit-D = ouros, ouro
word-suit-H = copas, copa
word-suit-S = espadas, espada
word-rank-2 = dois, duas, duque
word-rank-3 = três, terno
word-rank-4 = quatro, quadra
word-rank-5 = cinco, quina
word-rank-6 = seis, sena
word-rank-7 = sete
word-rank-8 = oito
word-rank-9 = nove
word-rank-T = dez
word-rank-J = valete, valetes
word-rank-Q = dama, damas, rainha, rainhas, mulheres
word-rank-K = rei, reis
word-rank-A = ás, ases, az
word-reversed = invertida, invertido, invertidas, inv, invertidos
word-filler = o, a, de, e, em, ordem, os, as, do, da
# An initial may stand under two suits or ranks, and then the player is asked which is meant.
word-short-suit-C = p, pa
word-short-suit-D = o
word-short-suit-H = c, co, cop
word-short-suit-S = e, esp
word-short-rank-J = v
word-short-rank-Q = d
word-short-rank-K = r
word-short-rank-A = a
word-of = de, d, do
word-before-card = o, a, um, uma, meu, minha
word-before-move = jogar, jogo, joga, jogue, eu jogo, vou jogar, quero jogar, quero, escolho, eu escolho
word-please = por favor
word-without = sem, não fazer, não faça, não pegar, não levar, nada de, nenhuma, nenhum, evitar
word-with = com, fazer
word-trick = vaza, vazas, truque, truques
word-barbu = barbu, barbudo
word-first-two = duas primeiras, dois primeiros
word-last-two = duas últimas, dois últimos
word-yes = sim, s, ligado
word-no = não, n, desligado

## Commands

word-start = começar, iniciar
word-resume = retomar
word-confirm = confirmar
word-ready = pronto, pronta, continuar, próxima rodada
word-play = jogar
word-choose = escolher
word-up = cima, acima, subir
word-down = baixo, abaixo, descer
word-home = início
word-end = fim
word-previous-suit = naipe anterior
word-next-suit = próximo naipe
word-hold = esperar, segurar
word-pause = pausar, pausa
word-toggle = alternar
word-turn-on = ligar, ativar
word-turn-off = desligar, desativar
word-previous-variant = anterior, esquerda
word-next-variant = próxima, próximo, direita
word-previous-rank = valor anterior
word-next-rank = próximo valor
word-previous-card = carta anterior
word-next-card = próxima carta
word-reverse = inverter
word-sign = sinal
word-draw = sortear
word-undo = desfazer
word-add = adicionar, acrescentar
word-load = carregar
word-rows = lista, linhas, linha, fileiras
word-table = mesa, vaza, cartas, truque, cartas na mesa
word-nth-card = carta
word-describe = descrever, valor
word-scores = placar, pontos, pontuação
word-rules = regras, contrato, regras em vigor
word-turn = vez, de quem é a vez
word-hand = mão, minha mão, ler minha mão
word-winning = levando, ganhando, vencendo, quem está levando
word-last-trick = última, última vaza, último truque
word-fallen = saíram, caídas, já saíram, cartas que saíram
word-everybody = todos, todas
word-contracts-left = restantes, contratos restantes
word-sheet = tabela, tabela de pontos, folha, folha de pontos, súmula
word-players = jogadores, quem, quem está aqui
word-earlier = antes, histórico
word-later = depois
word-again = repetir
word-next-playable = próxima jogável
word-recap = resumo
word-rematch = revanche
word-add-bot = robô, adicionar robô
word-bot-level = nível
word-remove-bot = remover robô, tirar robô
word-say = dizer, falar
word-whisper = privado, sussurrar
word-react = reagir, reação
word-invite = convidar, link, código
word-sit = sentar
word-watch = assistir
word-ask-seat = pedir, pedir lugar
word-back = voltar, voltei
word-vote = votar
word-accept = aceitar
word-refuse = recusar
word-mute = ignorar
word-unmute = ouvir, deixar de ignorar
word-silence = silenciar
word-unsilence = liberar
word-hand-over = chefe
word-remove = remover, expulsar
word-ban = banir
word-adjourn = adiar
word-resign = abandonar, desistir
word-personal-code = código pessoal, aparelho
word-options = opções
word-mode = modo
word-contracts = contratos
word-slam = slam
word-pace = ritmo
word-clock = relógio
word-gap = intervalo
word-public = pública
word-language = idioma, língua
word-brief = breve
word-settings = preferências, configurações, ajustes
word-bell = som, sino
word-forced-card = carta única, única, automática
word-order = ordem, ordenar
word-order-alternate = alternada, alternadas, alternar
word-order-fixed = fixa, fixo, fixos
word-order-low = baixas, crescente
word-order-high = altas, decrescente
word-usual-pace = ritmo habitual, ritmo padrão
word-avatar = avatar
word-name = nome
word-menu = menu
word-command = comando
word-help = ajuda, teclas
word-quit = sair
word-finish = terminar
word-number = número
word-hints = dicas

## The coach

word-hint = dica
word-review = rever, rever rodada, revisar, analisar
word-review-game = rever partida, revisar partida, analisar partida
word-once-more = de novo, mais uma vez
word-my-games = minhas partidas, partidas
word-guide = guia, tutorial
word-stop = parar
word-go-on = seguir
word-cancel = cancelar, parar

## In a review

word-next-trick = próxima, próxima vaza, próximo truque
word-previous-trick = anterior, vaza anterior, truque anterior
word-the-deal = início, começo
word-final-trick = última, última vaza, último truque
word-go-to-trick = vaza, truque
word-next-round = próxima rodada
word-previous-round = rodada anterior
word-go-to-round = rodada, rodadas
word-next-mistake = erro, próximo erro
word-hands = mãos, mão
word-points = pontos, placar
word-verdict = erros, contrato
word-summary = resumo, rever partida
word-other-seat = jogador
word-replay = rejogar, jogar de novo
word-save-json = salvar, json
word-save-csv = csv
word-close = fechar, voltar, sair

## Calls

word-call-pass = passo, passar, passa, eu passo
word-double = dobro, dobrar, dobre, redobro, redobrar, redobre
word-bid = ofereço, oferecer, dou, lance
word-call-accept = aceito, aceitar, sim, vendo, vender
word-call-refuse = recuso, recusar, não
word-call-nulos = nulos, nulo
word-call-share = dividir, divido, 4 por 3
word-no-trump = sem trunfo, nenhum

## Other games

word-calls = dobres, ofertas, leilão, declarações
word-game = tipo de jogo, variante
word-house = regras da casa, casa
word-differences = diferenças
word-lesson = lição, aula
word-trump = trunfo
word-online = on-line, online, quem está on-line
word-friends = amigos
word-messages = mensagens
word-community = comunidade, clubes, conta
word-invitees = quem convidar
word-join = ir
