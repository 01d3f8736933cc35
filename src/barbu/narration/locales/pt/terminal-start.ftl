# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbu. As setas para cima e para baixo movem, Enter aceita, D descreve, Esc volta.
term-welcome-typed = Barbu. Responda com um número ou um nome.
term-plain-advice = Com leitor de tela, acrescente --plain para ter só palavras.
term-guide-advice = Nunca jogou Barbu? Três mãos curtas ensinam: { $command }
term-start-question = Barbu. O que você quer fazer?
term-start-new = Começar uma partida contra robôs
term-start-resume = Continuar uma partida inacabada
term-start-join = Jogar online
term-start-link = O link da mesa, ou o endereço do servidor:
term-start-score = Marcar os pontos de um jogo com baralho
term-question-players = Quantos jogadores, contando com você?
term-players = { $count } jogadores
term-default = Enter sozinho escolhe: { $label }
