list-pair = { $first } e { $last }
list-pair-before-i = { $first } e { $last }
semicolon = ;
language-name = Português

## Cards

card = { $rank } de { $suit }
card-short = { $rank } { $suit }
hand-suit = { $suit }: { $ranks }
suit-C = paus
suit-D = ouros
suit-H = copas
suit-S = espadas
suits-C = paus
suits-D = ouros
suits-H = copas
suits-S = espadas
card-of-C = carta de paus
card-of-D = carta de ouros
card-of-H = carta de copas
card-of-S = carta de espadas
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = valete
rank-Q = dama
rank-K = rei
rank-A = ás
the-rank-2 = o 2
the-rank-3 = o 3
the-rank-4 = o 4
the-rank-5 = o 5
the-rank-6 = o 6
the-rank-7 = o 7
the-rank-8 = o 8
the-rank-9 = o 9
the-rank-T = o 10
the-rank-J = o valete
the-rank-Q = a dama
the-rank-K = o rei
the-rank-A = o ás
ranks-T = os 10
ranks-J = valetes
ranks-Q = damas
ranks-K = reis
ranks-A = ases

## Modes and levels

mode-classic = Clássico
mode-random = Aleatório
mode-individual = Aleatório individual
mode-custom = Personalizado
level-beginner = iniciante
level-casual = casual
level-strong = forte
level-expert = especialista

## Contracts

family-tricks = Vazas
family-suit = Naipe
family-rank = Valor
family-card = Carta
family-salad = Salada
family-trump = Trunfo
family-chosen-tricks = Vazas escolhidas
contract-tricks-penalty = Mínimo
contract-tricks-bonus = Máximo
contract-suit-penalty = Sem { $suit }
contract-suit-bonus = Com { $suit }
contract-rank-penalty = Sem { $rank }
contract-rank-bonus = Com { $rank }
contract-card-penalty = Barbu
contract-card-bonus = Barber
contract-salad-penalty = Salada
contract-salad-bonus = Salada bônus
contract-trump-penalty = Miséria
contract-trump-bonus = Trunfo
contract-chosen-tricks-penalty = Sem { $place } vaza
contract-chosen-tricks-bonus = Com { $place } vaza
contract-chosen-tricks-penalty-two = Sem { $first } nem { $last } vaza
contract-chosen-tricks-bonus-two = Com { $first } e { $last } vaza
contract-chosen-tricks-penalty-all = Sem as duas primeiras nem as duas últimas vazas
contract-chosen-tricks-bonus-all = Com as duas primeiras e as duas últimas vazas
contract-variant = { $name } ({ $variant })
contract-reversed = { $name } em ordem invertida
contract-reversed-short = { $name }, invertido
trick-first = a primeira
trick-second = a segunda
trick-second-last = a penúltima
trick-last = a última
the-trick-first = a primeira vaza
the-trick-second = a segunda vaza
the-trick-second-last = a penúltima vaza
the-trick-last = a última vaza

## What a contract is played for

points-penalty = Penalidade: { $items }.
points-bonus = Bônus: { $items }.
points-each-trick =
    cada vaza { $minus ->
        [1] tira
       *[0] vale
    } { so-many-points-each }
points-each-suit =
    cada { $suit } { $minus ->
        [1] tira
       *[0] vale
    } { so-many-points-each }
points-each-rank =
    cada { $rank } { $minus ->
        [1] tira
       *[0] vale
    } { so-many-points-each }
points-one =
    { $thing } { $minus ->
        [1] tira
       *[0] vale
    } { so-many-points-each }
about-trump = Quem escolhe o contrato indica o naipe de trunfo, que vence os outros.
about-reversed = A ordem é invertida: as cartas baixas são fortes e o ás é a mais fraca.
about-reversed-short = Invertida: carta baixa vence.
about-ban = Não se pode abrir a vaza com { $suit } tendo outro naipe na mão.
about-ban-short = Não abrir com { $suit }.
about-slam-penalty = Vale slam: se você pegar todos os pontos, eles são subtraídos em vez de somados.
about-slam-penalty-short = Vale slam.
about-slam-bonus = Vale slam: se você pegar todos os pontos, eles são somados em vez de subtraídos.
about-slam-bonus-short = Vale slam: não pegue tudo.

## Reactions and avatars

reaction-well-played = Boa jogada!
reaction-thanks = Valeu!
reaction-good-luck = Boa sorte!
reaction-oops = Ops!
reaction-wow = Uau!
reaction-laugh = Ha ha!
avatar-fox = Raposa
avatar-owl = Coruja
avatar-cat = Gato
avatar-dog = Cachorro
avatar-bear = Urso
avatar-frog = Sapo
avatar-fish = Peixe
avatar-bee = Abelha
avatar-rabbit = Coelho
avatar-penguin = Pinguim
contract-with-trump = { $contract } em { $suit }
so-many-points-each =
    { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
ranks-2 = os 2
ranks-3 = os 3
ranks-4 = os 4
ranks-5 = os 5
ranks-6 = os 6
ranks-7 = os 7
ranks-8 = os 8
ranks-9 = os 9
list-either = { $first } ou { $last }
family-domino = Dominó
family-auction = Leilão
contract-with-rank = { $contract }, abrindo com { $rank }
points-one-more =
    { $thing } { $minus ->
        [1] tira
       *[0] vale
    } mais { so-many-points-each }
