# A section's paragraphs are numbered from 1, with no gap.

rulebook-title = As regras do Barbu

rulebook-game = A partida
rulebook-game-1 = O Barbu é um jogo de cartas para 3 a 7 pessoas, cada uma por si. Pontos são ruins: vence quem terminar com o menor total.
rulebook-game-2 = Cada rodada é jogada sob um contrato, que diz onde estão os pontos. Você tem uma lista de 3 a 8 contratos. Na sua vez de escolher, olhe sua mão, escolha um que ainda não usou e jogue a primeira carta. Todos jogam e pontuam nessa rodada.
rulebook-game-3 = Depois a escolha passa ao próximo jogador, em sentido horário, e a partida acaba quando todas as listas se esgotam. Quatro jogadores com oito contratos cada um jogam 32 rodadas.

rulebook-cards = As cartas
rulebook-cards-1 = Usa-se um baralho de 52 cartas. Da mais forte à mais fraca, a ordem é ás, rei, dama, valete e depois do 10 ao 2. A cada rodada distribui-se o baralho inteiro, menos algumas cartas 2, para que as mãos fiquem iguais.

rulebook-tricks = Como se joga uma vaza
rulebook-tricks-1 = Um jogador abre a vaza (que alguns chamam de truque) com uma carta, e cada um dos outros acrescenta a sua. Quem tem o naipe da primeira carta deve jogá-lo. Quem não tem joga o que quiser.
rulebook-tricks-2 = Leva a vaza a carta mais forte do naipe de abertura, a não ser que haja trunfo: aí leva o trunfo mais forte. Quem leva a vaza marca os pontos dela e abre a seguinte. A rodada termina assim que, fechada uma vaza, não restam pontos em jogo.

rulebook-contracts = Os contratos
rulebook-contracts-1 = Os contratos vêm aos pares. A penalidade soma pontos ao seu total, e por isso você foge deles. O bônus correspondente desconta os mesmos pontos, e por isso você corre atrás deles.
rulebook-column-players = Jogadores
rulebook-column-removed = Cartas retiradas
rulebook-column-hand = Cartas na mão
rulebook-column-salad = Pontos da salada
rulebook-column-penalty = Penalidade
rulebook-column-bonus = Bônus
rulebook-column-points = Pontos
rulebook-none = nenhuma
rulebook-points-tricks = { $few } por vaza
rulebook-points-suit = { $few } por carta de copas
rulebook-points-rank = { $few } por dama; { $many } com 6 ou 7 jogadores
rulebook-points-card = { $few } pelo rei de copas; { $many } com 6 ou 7 jogadores
rulebook-points-salad = contam vazas, copas, damas e o rei de copas
rulebook-points-trump = { $few } por vaza; quem escolhe indica o trunfo
rulebook-points-chosen-tricks = { $few } pela última vaza; { $many } com 6 ou 7 jogadores

rulebook-variants = Variantes
rulebook-variants-1 = Qualquer naipe pode entrar no lugar de copas. Ases, reis, valetes ou os 10 podem entrar no lugar das damas. Qualquer ás, rei, dama, valete ou 10 pode ser o Barbu. Uma salada pode misturar qualquer desses naipes, valores e cartas.
rulebook-variants-2 = Os 60 pontos da última vaza podem ficar na primeira, na segunda ou na penúltima. Também podem ser divididos entre duas dessas quatro vazas (30 e 30, 15 e 45, ou 45 e 15), ou entre as quatro, com 15 em cada. Com 6 ou 7 jogadores, cada valor cai um terço.
rulebook-variants-3 = Por fim, qualquer contrato pode ser jogado em ordem invertida: o 2 vence todas as cartas do seu naipe e o ás não vence nenhuma, inclusive no trunfo. Os pontos não mudam de lugar. Ao todo, são 1.816 contratos.

rulebook-ban = O naipe proibido na abertura
rulebook-ban-1 = Quando cada carta de um naipe vale pontos, como em Sem copas, Com copas ou numa salada, você só pode abrir a vaza com esse naipe se não tiver outro. Isso vale pela rodada inteira.
rulebook-ban-2 = No Barbu e no Barber, o mesmo vale para o naipe da carta, desde que a lista de quem escolheu tenha um contrato desse naipe, já jogado ou não. A lista clássica tem Sem copas, e por isso seu Barbu proíbe abrir com copas.

rulebook-slam = Slam
rulebook-slam-1 = A mesa pode jogar com slam. Nesse caso, se você pegar todos os pontos de uma rodada, eles trocam de sinal. Com quatro jogadores, todas as copas em Sem copas rendem −65 em vez de +65. Cuidado nos bônus: todas as vazas no Máximo custam +65.
rulebook-slam-2 = O slam vale no Mínimo e no Máximo, nos contratos de naipe ou de valor e nas saladas. Nos outros, não.

rulebook-modes = Modos
rulebook-modes-1 = O chefe de mesa define o modo e o tamanho das listas. Com cinco contratos ou mais, o jogo fica mais rico.
rulebook-modes-2 = Clássico: Mínimo, Sem copas, Sem damas, Barbu, Salada, Salada bônus, Trunfo e Máximo. Uma lista mais curta perde os últimos.
rulebook-modes-3 = Aleatório: todos jogam a mesma lista, sorteada.
rulebook-modes-4 = Aleatório individual: cada jogador recebe por sorteio uma lista diferente.
rulebook-modes-5 = Personalizado: todos jogam uma lista montada pelo chefe de mesa.

rulebook-rulings = Pontos que decidimos
rulebook-rulings-1 = O jogo segue o Barbu do Playroom de QuentinC. Onde aquelas regras deixam dúvida, jogamos assim.
rulebook-rulings-2 = Sorteia-se quem escolhe primeiro. Quem escolhe vê a mão antes. Empate no menor total é vitória dividida.
rulebook-rulings-3 = Ninguém é obrigado a cortar com trunfo nem a superar uma carta. A vaza em que cai o Barbu, a quarta dama ou a última carta de copas é jogada até o fim e encerra a rodada desse contrato.
rulebook-rulings-4 = O Trunfo desconta 5 pontos por vaza, e a Miséria os soma. Quaisquer duas das quatro vazas escolhidas podem dividir os pontos, e uma sozinha vale 40 com 6 ou 7 jogadores.
rulebook-rulings-5 = A salada só proíbe o naipe em que todas as cartas contam, e uma salada na lista não cria proibição no Barbu. Slam na salada exige todas as vazas. O slam só vale se a mesa o ativar.
rulebook-rulings-6 = As listas têm oito contratos, salvo decisão do chefe de mesa, e o Máximo é o último da lista clássica. Uma lista sorteada tem no máximo uma penalidade e um bônus de cada tipo, cada qual invertido uma vez em quatro; suas saladas tomam o naipe, o valor e a carta do resto da lista, quando possível. Uma lista personalizada precisa de 3 a 8 contratos, todos diferentes.

## The book that is made from any other rule set

book-title = { $name }: as regras
book-rounds = Cada um joga por si. Cada rodada é jogada sob um contrato, que diz onde estão os pontos.
book-differences = O que muda em relação a { $preset }
book-deal = O ás é a carta mais forte do naipe. Toda rodada começa com uma nova distribuição do baralho inteiro, menos as cartas que deixariam as mãos desiguais.
book-contracts = Os totais são os de uma mesa de { $players }. As regras de cada contrato prevalecem sobre as gerais.
book-scaled = Com 6 ou 7 jogadores, as damas e o Barbu valem um terço a menos do que com menos gente.
book-example = Copas, damas e o rei de copas aparecem aqui no lugar do que for sorteado.
book-slam = Ele vale nos contratos de vazas sem trunfo cujos pontos estão em todas as vazas ou em várias cartas.
rulebook-doubling = Os dobres
book-doubling-chooser = Anunciado o contrato, cada um dos outros, a partir da esquerda de quem escolheu, passa ou dobra quem escolheu.
book-doubling-all = Anunciado o contrato, cada jogador, a partir da esquerda de quem escolheu, passa ou dobra quem quiser. “Máximo” dobra todos, e “família”, todos menos quem escolheu. Dobrar quem já dobrou você é um redobre. Quem escolheu fala por último e só pode redobrar. Num contrato de bônus, só se pode dobrar quem escolheu.
rulebook-doubling-1 = Um dobre é uma aposta entre dois jogadores. No fim da rodada, quem se saiu pior paga ao outro a diferença entre os pontos dos dois, e o dobro dela se houve redobre. Se você fica 6 pontos melhor que alguém que dobrou, ganha mais 6, e essa pessoa perde mais 6.
book-owed = Quando restam a quem escolhe só tantas rodadas quantos dobres você deve, dobrar é obrigatório.
rulebook-domino-1 = Não há vazas. As cartas são baixadas na mesa em quatro fileiras, uma por naipe. Uma carta do valor de abertura começa sua fileira. Qualquer outra entra logo acima ou logo abaixo de uma ponta da fileira, que vai da carta mais baixa até o ás.
rulebook-domino-2 = Quem escolheu começa, e cada um baixa uma carta na sua vez. Quem pode jogar é obrigado; quem não pode perde a vez. Os pontos dependem da ordem em que cada um baixa sua última carta, e a rodada termina quando só um ainda tem cartas.
rulebook-auction-1 = Cada festa pertence a um jogador, o dono. A partir da esquerda dele, os outros três passam ou fazem ofertas: de 1 a 8 vazas, ou de 1 a 3 para nulos, cada uma valendo três vazas. Uma oferta deve valer mais que a anterior, mas quem está mais perto da esquerda do dono só precisa igualá-la. Quem passou pode voltar a oferecer.
rulebook-auction-2 = O dono aceita ou recusa a melhor oferta. Quem comprou com vazas indica o trunfo, ou nenhum, e uma venda para nulos é jogada a nulos. Nos dois casos, o comprador paga ao dono o valor das vazas oferecidas.
rulebook-auction-3 = O dono que não vendeu indica o trunfo, nenhum ou nulos. Se nenhuma oferta valeu mais de uma vaza, ele também pode dividir as vazas sem jogar: quatro para si e três para cada um dos outros.
rulebook-auction-4 = Em nulos não há trunfo, e foge-se das vazas. Cada um começa com o valor das treze e perde o valor de três por vaza que fizer: a 25 por vaza, são 325, menos 75 por vaza.
book-rulings = As mesas divergem em alguns pontos, que aqui ficam assim. Sorteia-se quem escolhe primeiro, e empate no melhor total é vitória dividida.
book-rulings-tricks = Quem escolhe vê a mão antes e abre a primeira vaza. Ninguém é obrigado a cortar nem a cobrir, a não ser que o contrato diga.
book-rulings-domino = No Dominó, quem escolhe não precisa ter o valor que abre as fileiras.
book-rulings-auction = O leilão termina quando os outros dois passam depois da melhor oferta, ou quando os três passam de início. O dono responde uma só vez e sempre abre a primeira vaza. O comprador paga tudo, mesmo que faça menos vazas do que ofereceu.
book-rulings-draws = O naipe, o valor e a carta são sorteados uma vez para a partida inteira. O valor e a carta ficam entre o 10 e o ás.
book-contract = { $contract }. { $rules } Total: { $total }.
