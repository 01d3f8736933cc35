## Other games at the table

term-players-changed = Esse jogo terá { $count } jogadores.
term-chart-highest = Os totais, rodada a rodada (quanto mais alto, melhor):
term-may-pass-keys = N passa a vez.
term-may-pass-typed = Digite uma carta ou “passo”.
term-which-row = As fileiras são 1 para paus, 2 para ouros, 3 para copas e 4 para espadas.
term-do-calls = Os dobres ou as ofertas desta rodada
term-do-call-pass = Passar, depois de um ás no Dominó
term-do-house = Regras da casa: criar as suas, ou abrir um arquivo ou link
term-do-differences = O que as regras da casa desta mesa têm de diferente
term-do-lesson = Uma lição de Dominó, de dobre ou de leilão
term-lobby-lesson = Uma lição de Dominó, de dobre ou de leilão

## The form for house rules

term-house-base = De qual jogo partem as suas regras da casa?
term-house-open = Um arquivo de regras, ou um link de regras da casa
term-ask-house = O caminho do arquivo, ou o link:
term-house-unreadable = Esse não é um arquivo que se possa ler.
term-house-unsaved = Não foi possível salvar as regras na pasta de dados. Você ainda pode jogar com elas.
term-house-field = { $label }: { $value }
term-house-empty = nada
term-house-off = Não é jogado
term-house-add = Acrescentar um contrato
term-house-differences = Dizer o que muda
term-house-save = Salvar estas regras
term-house-play = Jogar com estas regras
term-house-back = Voltar
term-house-done = Pronto
term-house-turn-on = Devolver ao jogo
term-house-turn-off = Deixar de fora
term-house-discard = Descartar as mudanças que você não salvou?
term-house-same = Nada muda em relação ao jogo original.
term-house-link = Estas regras como link, que --rules também aceita: { $link }
term-house-ask-text = { $label }:
term-house-ask-number = { $label }, em número inteiro:
term-house-ask-places = { $label }, a partir do primeiro lugar, como 45 20 5:
term-house-ask-some = { $label }, com vírgulas entre um e outro, ou um traço para nenhum:
term-house-ask-points = { $label }, como “copas 10, rei de copas 40” ou “a última vaza 60”, ou um traço para nada:
error-not-in-field = “{ $text }” não é uma das coisas que este campo aceita. Nada mudou.
term-not-a-call = “{ $text }” não é um comando, nem uma declaração que você possa fazer agora. Uma linha vazia lista as possíveis.
