guide-intro-1 = Lição 1 de 3: seguir o naipe. Cada um joga uma carta na vaza. Pontos são ruins, e aqui quem ganhar a vaza com o rei de copas leva 60.
guide-intro-2 = Lição 2 de 3: evitar pontos. Cada dama numa vaza que você ganhar custa 15. Livre-se das cartas perigosas enquanto outra pessoa está ganhando.
guide-intro-3 = Lição 3 de 3: escolher um contrato. Na partida, você escolhe cada um dos seus uma vez. Penalidade soma pontos; bônus tira.

guide-follow = A vaza começou com { $suit }. Você tem esse naipe, então precisa jogá-lo.
guide-void = Você não tem { $suit }, então pode jogar qualquer carta. Uma carta de outro naipe não ganha a vaza.
guide-throw = É a hora de descartar { $move }.
guide-lead = Você ganhou a vaza, então abre a próxima, e os outros precisam seguir o seu naipe.
guide-trick = A carta mais forte do naipe que abriu ganha a vaza: aqui, { $move }.
guide-try = Experimente { $move }.
guide-ask = Jogue o que achar melhor, ou peça uma dica.
guide-chose-well = Boa escolha. Espadas agora ganham de qualquer outro naipe, e as melhores são suas.
guide-chose-suit = O contrato é esse, mas o trunfo deveria ser o seu naipe mais longo: espadas. Veja no que dá.
guide-chose-badly = Cartas tão fortes ganham vazas, e neste contrato isso pode custar pontos. Trunfo em espadas combina mais com elas. Veja no que dá.
guide-clean = Muito bem: você não levou nenhum ponto.
guide-took = Você levou { $points }.
guide-gained = Você tirou { $points } do seu total.
guide-end-1 = Lembre-se: siga o naipe se puder; se não puder, descarte o que mais teme.
guide-end-2 = Lembre-se: jogue a sua carta mais forte que ainda perde.
guide-end-3 = O Barbu é isso: você já pode jogar uma partida. Contra os robôs, as dicas estão sempre à mão.
guide-missed-1 = Descarte o rei de copas assim que não puder seguir o naipe.
guide-missed-2 = Aqui dá para evitar todas as damas: entregue as suas enquanto outra pessoa está ganhando, e jogue cartas que perdem.
guide-missed-3 = Esta mão rende mais com Trunfo em espadas.
guide-again = Tente esta lição de novo.
guide-choosing = Sua mão é forte, com cinco cartas de espadas. Mão forte pede bônus: qual contrato paga por ganhar vazas?

## Domino, doubling and the auction

guide-scored = Você marcou { $points }.
guide-intro-4 = Lição: Dominó. Não há vazas. Um 10 abre o naipe, e qualquer outra carta encaixa numa ponta da sua fileira. Quem pode jogar é obrigado. Quem fica sem cartas primeiro marca mais.
guide-end-4 = Lembre: abra caminho para as suas cartas distantes e segure as que só ajudam os outros.
guide-missed-4 = Você ficou com cartas na mão. Segure o 10 de espadas o quanto puder: sete cartas dependem dele, e nenhuma é sua.
guide-intro-5 = Lição: o dobre. Dobrar é apostar que você vai se sair melhor que outro jogador nesta rodada. Dos dois, quem se sair pior paga a diferença ao outro. Aqui cada vaza tira um ponto, e vence o maior total.
guide-doubling = Você tem todos os 7 e 8, então não leva nenhuma vaza, e quem escolheu não pode se sair melhor que você. Dobre!
guide-end-5 = Seu dobre rendeu um ponto por vaza que o outro levou. Lembre: dobre quando sua mão combina com o contrato, e veja na tabela de pontos quem pagou a quem.
guide-missed-5 = Com um dobre, você teria ganhado tudo o que o outro perdeu.
guide-intro-6 = Lição: o leilão. Na festa, cada vaza rende 25 pontos. Os outros oferecem vazas ao dono pelo direito de indicar o trunfo, e pagam 25 por vaza oferecida.
guide-bidding = Com espadas de trunfo você faria oito vazas, e com outro trunfo, bem menos. Vale pagar por isso: ofereça 3 vazas.
guide-naming = A festa é sua. Indique seu naipe mais longo e mais forte: espadas.
guide-end-6 = Lembre: não ofereça mais vazas do que a escolha do trunfo vai lhe render. Com uma mão de cartas baixas, ofereça para nulos, em que se foge das vazas.
guide-missed-6 = Com esta mão vale a pena comprar a festa, oferecendo vazas.
