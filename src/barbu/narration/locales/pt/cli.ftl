## Usage

usage-heading = Uso:
usage-command = COMANDO
usage-commands = Comandos
usage-flags = OPÇÕES
usage-flags-heading = Opções
usage-CONTRACT = CONTRATO
usage-DIR = PASTA
usage-FILE = ARQUIVO
usage-LEVEL = NÍVEL
usage-LINK = LINK
usage-LIST = LISTA
usage-MODE = MODO
usage-NAME = NOME
usage-CODE = CÓDIGO
usage-SECONDS = SEGUNDOS
usage-see-help = Veja “{ $command } --help”.
usage-suggestion = Você quis dizer { $name }?
usage-unknown-command = Não existe o comando “{ $text }”.
usage-unknown-flag = Não existe a opção { $text }.
usage-needs-value = A opção { $name } precisa de um valor.
usage-no-value = A opção { $name } não aceita valor.
usage-missing = Falta indicar { $name }.
usage-extra = Sobrou “{ $text }” no comando.
usage-bad-value = { $name } deve ser { $expected }.
usage-one-of = um destes valores: { $choices }
usage-whole-number = um número inteiro
usage-number = um número
usage-between = { $number } de { $least } a { $most }
usage-at-least = { $number } a partir de { $least }
usage-folder = uma pasta que possa ser aberta
usage-readable-file = um arquivo que exista e possa ser lido
usage-writable-file = um arquivo que possa ser gravado, numa pasta que exista
usage-conflict = Não se pode usar { $first } com { $second }.
usage-list-length = A lista tem { $count } contratos, mas --contracts indica { $contracts }.

## What the system refuses

os-path = Não foi possível usar { $path }: { $cause }.
os-other = O sistema recusou: { $cause }.
os-EACCES = permissão negada
os-ENOENT = o arquivo ou a pasta não existe
os-ENOSPC = o disco está cheio
os-ENOTDIR = parte do caminho não é uma pasta
os-EISDIR = é uma pasta
os-EROFS = o disco é somente para leitura

## Help. The first sentence of a command's help is its summary.

help = Barbu, o jogo de vazas e contratos, para 3 a 7 jogadores. Sem comando, executa-se o primeiro da lista. Cada comando tem seu próprio --help.
help-play = Joga contra robôs no terminal. Pergunta que partida você quer, a menos que as opções já digam. Cada jogada é salva.
help-play-resume = Continua uma partida inacabada.
help-join = Joga online pelo terminal. Informe o link de uma mesa, ou o endereço de um servidor para ver suas mesas ou abrir uma; com opções de partida, abre logo uma mesa nova.
help-join-players = Completa a mesa nova com robôs até este número de jogadores, de 3 a 7.
help-join-watch = Assiste à mesa sem ocupar um lugar.
help-join-personal-code = Traz seu nome e seus lugares de outro aparelho. O que foi jogado aqui também passa a ser seu.
help-simulate = Faz robôs jogarem uma partida e imprime o arquivo da partida, em JSON.
help-rules = Mostra as regras, ou as de um contrato. Use o nome dele ou a notação.
help-flag-help = Mostra esta ajuda.
help-flag-version = Mostra a versão.
help-flag-players = Número de jogadores, de 3 a 7; o padrão é 4.
help-flag-mode = classic (clássico, o padrão), random (aleatório), individual (aleatório individual) ou custom (personalizado).
help-flag-contracts = Contratos por jogador, de 3 a 8; o padrão é 8.
help-flag-list = Uma lista personalizada, como minimum,barbu:AS,trump/reversed.
help-flag-slam = Pegar todos os pontos de uma rodada troca o sinal deles.
help-flag-bots = O nível dos robôs: beginner (iniciante), casual, strong (forte) ou expert (especialista).
help-flag-seed = O mesmo número distribui as mesmas cartas.
help-flag-lang = O idioma; o padrão é o do sistema.
help-flag-name = Seu nome na mesa.
help-flag-pace = Quanto um robô demora numa jogada, até 10; com 0 não há espera nenhuma.
help-flag-record = Grava a partida neste arquivo, nunca por cima de outro.
help-flag-data = Onde as partidas ficam guardadas; o padrão é sua pasta de dados de usuário.
help-flag-typed = Usa comandos digitados em vez de teclas únicas.
help-flag-plain = Só palavras, sem símbolos, cores nem colunas: o melhor para leitores de tela.
usage-table-is-set = Quem define a partida dessa mesa é o chefe dela. Para abrir uma mesa sua, informe só o endereço do servidor.
help-play-guide = Ensina o jogo em três mãos curtas.
help-play-my-games = Lista suas partidas terminadas, para analisá-las ou salvá-las.
help-review = Confere o arquivo de uma partida e analisa suas jogadas. Num terminal você o percorre passo a passo; para um pipe ou arquivo, sai a análise inteira.
help-review-seat = De quem analisar as jogadas: um nome, ou um número a partir de 1.
usage-no-such-seat = Ninguém neste arquivo é “{ $text }”. Os jogadores são { $names }.
usage-not-a-game = { $name } não começa partida, por isso não aceita opções de partida.
usage-RULES = REGRAS
usage-only-playroom = { $name } só vale com --rules playroom.
help-flag-rules = O jogo: playroom (o padrão), quick, family, family-32, club, king ou bouillabaisse; ou um arquivo de regras, ou um link de regras da casa.
help-serve-rules = O jogo que a página oferece primeiro: o nome de um jogo ou um arquivo de regras; o padrão é quick.
error-no-such-rules = “{ $text }” não é um arquivo nem um dos jogos, que são { $presets }.
help-play-lesson = Aprender o Dominó, o dobre ou o leilão numa mão curta.
