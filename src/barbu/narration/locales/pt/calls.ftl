## Calls of any kind. A message that ends in -you is said to the person it is about.

stand-in-calls = Um robô fala por { $name }.
stand-in-calls-you = Um robô fala por você.
clock-calls = Tempo esgotado para { $name }.
clock-calls-you = Tempo esgotado.
passes = { $name } passa.
passes-you = Você passa.
call-pass = Passo
prompt-calls = Declarações
no-calls = Esta rodada não tem dobres nem leilão.

## Doubling

doubles = { $name } dobra { $names }.
doubles-you = Você dobra { $names }.
redoubles = { $name } redobra { $names }.
redoubles-you = Você redobra { $names }.
turn-call = É a vez de { $name } dobrar ou passar.
turn-call-you = Sua vez: dobre ou passe.
doubles-only-you = { $name } dobra você.
redoubles-only-you = { $name } redobra você.
turn-redouble-you = Sua vez: redobre ou passe.
turn-must-double = Sua vez: você deve um dobre a { $name } e tem de dobrar agora.
prompt-call = A escolha foi de { $name }. O que você declara?
prompt-double-one = Você dobra { $name }?
call-double = Dobro { $names }
call-redouble = Redobro { $names }
call-maximum = Máximo
call-family = Família
call-several = Vários jogadores…
call-yes = Sim
call-no = Não
call-pass-about = Você não dobra ninguém. Os dobres contra você continuam valendo.
call-double-about = Você aposta que vai se sair melhor que { $names } nesta rodada. Em cada par, quem se sai pior paga a diferença ao outro, em dobro se houver redobre.
no-doubles = Ninguém dobrou.
doubles-owed = Dobres que você ainda deve: { $debts }.
doubles-owed-to = { $count } a { $name }

## The auction

owns-deal = A festa é de { $name }.
owns-deal-you = A festa é sua.
bids = { $name } oferece { $bid }.
bids-you = Você oferece { $bid }.
accepts = { $name } aceita a oferta.
accepts-you = Você aceita a oferta.
refuses = { $name } recusa a oferta.
refuses-you = Você recusa a oferta.
names-trump = { $name } escolhe { $suit } como trunfo.
names-trump-you = Você escolhe { $suit } como trunfo.
names-no-trump = { $name } escolhe sem trunfo.
names-no-trump-you = Você escolhe sem trunfo.
names-nulos = { $name } escolhe nulos.
names-nulos-you = Você escolhe nulos.
shares = { $name } divide as vazas.
shares-you = Você divide as vazas.
turn-bidding = É a vez de { $name } no leilão.
turn-bidding-you = Sua vez no leilão: ofereça ou passe.
turn-answering = É a vez de { $name } aceitar ou recusar a oferta.
turn-answering-you = Sua vez: aceite ou recuse a oferta.
turn-naming = É a vez de { $name } dizer como se joga a festa.
turn-naming-you = Sua vez: diga como se joga a festa.
bid-tricks =
    { $count } { $count ->
        [0] vazas
        [one] vaza
       *[other] vazas
    }
bid-nulos = { $count } para nulos
prompt-first-bid = Quanto você oferece?
prompt-bid = { $name } ofereceu { $bid }. Quanto você oferece?
prompt-sale = Você vende sua festa a { $name }? A oferta é de { $bid }.
prompt-festa = Como se joga a festa?
call-accept = Aceito
call-refuse = Recuso
call-nulos = Nulos
call-share = Dividir
call-no-trump = Sem trunfo
call-bought = Comprou: { $bid }
call-sold = Vendeu: { $bid }
call-price = custa { $points }
call-bid-about = Se o dono da festa aceitar, você indica o trunfo, ou nenhum, e paga { $points } a ele, faça as vazas que fizer.
call-nulos-bid-about = Se o dono da festa aceitar, a rodada é jogada a nulos, em que se foge das vazas, e você paga { $points } a ele.
call-no-bid-about = Você não oferece nada agora. Se alguém oferecer depois, você pode voltar ao leilão.
call-accept-about = Quem compra decide como se joga a rodada e paga { $points } a você.
call-refuse-about = Você fica com a festa e decide como se joga. Ninguém lhe paga nada.
call-nulos-about = { $nulos }
call-share-about = Não se joga nenhuma carta. Você marca { $own }, e cada um dos outros, { $others }.
no-bids = Ninguém fez oferta.

## How a score came about

working-raw = Antes dos dobres: { $scores }.
working-doubled = { $one } e { $other }, com dobre e diferença de { $gap }: { $one } { $own }, { $other } { $theirs }.
working-redoubled = { $one } e { $other }, com redobre e diferença de { $gap }: { $one } { $own }, { $other } { $theirs }.
working-undoubled = Ninguém dobrou, e os pontos foram divididos sem jogar.
working-shared = As vazas foram divididas sem jogar.
working-nulos = Foi jogada a nulos.
working-tricks = Pelas vazas: { $scores }.
working-sale = { $buyer } paga { $points } a { $owner } pela oferta de { $bid }.
