list-pair = { $first } y { $last }
list-pair-before-i = { $first } e { $last }
semicolon = ;
language-name = Español

## Cards

card = { $rank } de { $suit }
card-short = { $rank } { $suit }
hand-suit = { $suit }: { $ranks }
suit-C = tréboles
suit-D = diamantes
suit-H = corazones
suit-S = picas
suits-C = tréboles
suits-D = diamantes
suits-H = corazones
suits-S = picas
card-of-C = carta de tréboles
card-of-D = carta de diamantes
card-of-H = carta de corazones
card-of-S = carta de picas
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = jota
rank-Q = dama
rank-K = rey
rank-A = as
the-rank-2 = el 2
the-rank-3 = el 3
the-rank-4 = el 4
the-rank-5 = el 5
the-rank-6 = el 6
the-rank-7 = el 7
the-rank-8 = el 8
the-rank-9 = el 9
the-rank-T = el 10
the-rank-J = la jota
the-rank-Q = la dama
the-rank-K = el rey
the-rank-A = el as
ranks-T = dieces
ranks-J = jotas
ranks-Q = damas
ranks-K = reyes
ranks-A = ases

## Modes and levels

mode-classic = Clásico
mode-random = Aleatorio
mode-individual = Aleatorio individual
mode-custom = Personalizado
level-beginner = principiante
level-casual = aficionado
level-strong = fuerte
level-expert = experto

## Contracts

family-tricks = Bazas
family-suit = Palo
family-rank = Valor
family-card = Carta
family-salad = Ensalada
family-trump = Triunfo
family-chosen-tricks = Bazas elegidas
contract-tricks-penalty = Mínimo
contract-tricks-bonus = Máximo
contract-suit-penalty = Sin { $suit }
contract-suit-bonus = Con { $suit }
contract-rank-penalty = Sin { $rank }
contract-rank-bonus = Con { $rank }
contract-card-penalty = Barbú
contract-card-bonus = Barbero
contract-salad-penalty = Ensalada
contract-salad-bonus = Ensalada bonus
contract-trump-penalty = Miseria
contract-trump-bonus = Triunfo
contract-chosen-tricks-penalty = Sin { $place } baza
contract-chosen-tricks-bonus = Con { $place } baza
contract-chosen-tricks-penalty-two = Sin { $first } ni { $last } baza
contract-chosen-tricks-bonus-two = Con { $first } y { $last } baza
contract-chosen-tricks-penalty-all = Sin las dos primeras ni las dos últimas bazas
contract-chosen-tricks-bonus-all = Con las dos primeras y las dos últimas bazas
contract-variant = { $name } ({ $variant })
contract-reversed = { $name } en orden invertido
contract-reversed-short = { $name }, invertido
trick-first = la primera
trick-second = la segunda
trick-second-last = la penúltima
trick-last = la última
the-trick-first = la primera baza
the-trick-second = la segunda baza
the-trick-second-last = la penúltima baza
the-trick-last = la última baza

## What a contract is played for

points-penalty = Penalización: { $items }.
points-bonus = Bonus: { $items }.
points-each-trick =
    cada baza { $minus ->
        [1] resta
       *[0] vale
    } { so-many-points-each }
points-each-suit =
    cada { $suit } { $minus ->
        [1] resta
       *[0] vale
    } { so-many-points-each }
points-each-rank =
    cada { $rank } { $minus ->
        [1] resta
       *[0] vale
    } { so-many-points-each }
points-one =
    { $thing } { $minus ->
        [1] resta
       *[0] vale
    } { so-many-points-each }
about-trump = Quien elige el contrato indica el palo de triunfo, que gana a los demás.
about-reversed = El orden está invertido: las cartas bajas son fuertes y el as es la más débil.
about-reversed-short = Invertido: ganan las bajas.
about-ban = No se puede salir de { $suit } mientras se tenga otro palo.
about-ban-short = No salir de { $suit }.
about-slam-penalty = Hay slam: si te llevas todos los puntos, se restan en vez de sumarse.
about-slam-penalty-short = Hay slam.
about-slam-bonus = Hay slam: si te llevas todos los puntos, se suman en vez de restarse.
about-slam-bonus-short = Hay slam: no te lleves todo.

## Reactions and avatars

reaction-well-played = ¡Bien jugado!
reaction-thanks = ¡Gracias!
reaction-good-luck = ¡Suerte!
reaction-oops = ¡Uy!
reaction-wow = ¡Guau!
reaction-laugh = ¡Ja, ja!
avatar-fox = Zorro
avatar-owl = Búho
avatar-cat = Gato
avatar-dog = Perro
avatar-bear = Oso
avatar-frog = Rana
avatar-fish = Pez
avatar-bee = Abeja
avatar-rabbit = Conejo
avatar-penguin = Pingüino
contract-with-trump = { $contract } a { $suit }
so-many-points-each =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    }
ranks-2 = doses
ranks-3 = treses
ranks-4 = cuatros
ranks-5 = cincos
ranks-6 = seises
ranks-7 = sietes
ranks-8 = ochos
ranks-9 = nueves
list-either = { $first } o { $last }
family-domino = Dominó
family-auction = Subasta
contract-with-rank = { $contract }, abriendo con { $rank }
points-one-more =
    { $thing } { $minus ->
        [1] resta
       *[0] vale
    } { so-many-points-each } más
