list-pair = { $first } et { $last }
list-pair-before-i = { $first } et { $last }
semicolon = { " ;" }
language-name = Français

## Cards

card = { $rank } de { $suit }
card-short = { $rank } { $suit }
hand-suit = { $suit } : { $ranks }
suit-C = trèfle
suit-D = carreau
suit-H = cœur
suit-S = pique
suits-C = trèfles
suits-D = carreaux
suits-H = cœurs
suits-S = piques
card-of-C = trèfle
card-of-D = carreau
card-of-H = cœur
card-of-S = pique
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = valet
rank-Q = dame
rank-K = roi
rank-A = as
the-rank-2 = le 2
the-rank-3 = le 3
the-rank-4 = le 4
the-rank-5 = le 5
the-rank-6 = le 6
the-rank-7 = le 7
the-rank-8 = le 8
the-rank-9 = le 9
the-rank-T = le 10
the-rank-J = le valet
the-rank-Q = la dame
the-rank-K = le roi
the-rank-A = l’as
ranks-T = les 10
ranks-J = valets
ranks-Q = dames
ranks-K = rois
ranks-A = as

## Modes and levels

mode-classic = Classique
mode-random = Aléatoire
mode-individual = Aléatoire individuel
mode-custom = Personnalisé
level-beginner = débutant
level-casual = amateur
level-strong = fort
level-expert = expert

## Contracts

family-tricks = Plis
family-suit = Couleur
family-rank = Valeur
family-card = Carte
family-salad = Salade
family-trump = Atout
family-chosen-tricks = Plis choisis
contract-tricks-penalty = Minimum
contract-tricks-bonus = Maximum
contract-suit-penalty = Sans { $suit }
contract-suit-bonus = Avec { $suit }
contract-rank-penalty = Sans { $rank }
contract-rank-bonus = Avec { $rank }
contract-card-penalty = Barbu
contract-card-bonus = Barbier
contract-salad-penalty = Salade
contract-salad-bonus = Salade bonus
contract-trump-penalty = Misère
contract-trump-bonus = Atout
contract-chosen-tricks-penalty = Sans { $place } pli
contract-chosen-tricks-bonus = Avec { $place } pli
contract-chosen-tricks-penalty-two = Sans { $first } ni { $last } pli
contract-chosen-tricks-bonus-two = Avec { $first } et { $last } pli
contract-chosen-tricks-penalty-all = Sans les deux premiers ni les deux derniers plis
contract-chosen-tricks-bonus-all = Avec les deux premiers et les deux derniers plis
contract-variant = { $name } ({ $variant })
contract-reversed = { $name } en ordre inversé
contract-reversed-short = { $name }, inversé
trick-first = le premier
trick-second = le deuxième
trick-second-last = l’avant-dernier
trick-last = le dernier
the-trick-first = le premier pli
the-trick-second = le deuxième pli
the-trick-second-last = l’avant-dernier pli
the-trick-last = le dernier pli

## What a contract is played for

points-penalty = Pénalité : { $items }.
points-bonus = Bonus : { $items }.
points-each-trick =
    chaque pli { $minus ->
        [1] retire
       *[0] vaut
    } { so-many-points-each }
points-each-suit =
    chaque { $suit } { $minus ->
        [1] retire
       *[0] vaut
    } { so-many-points-each }
points-each-rank =
    chaque { $rank } { $minus ->
        [1] retire
       *[0] vaut
    } { so-many-points-each }
points-one =
    { $thing } { $minus ->
        [1] retire
       *[0] vaut
    } { so-many-points-each }
about-trump = Le joueur qui choisit le contrat désigne l’atout, qui bat les autres couleurs.
about-reversed = L’ordre est inversé : les petites cartes sont fortes et l’as est la plus faible.
about-reversed-short = Inversé : les petites gagnent.
about-ban = On ne peut pas entamer à { $suit } tant qu’on a une autre couleur.
about-ban-short = Pas d’entame à { $suit }.
about-slam-penalty = Le chelem compte : si vous prenez tous les points, ils sont retranchés au lieu d’être ajoutés.
about-slam-penalty-short = Le chelem compte.
about-slam-bonus = Le chelem compte : si vous prenez tous les points, ils sont ajoutés au lieu d’être retranchés.
about-slam-bonus-short = Chelem : ne prenez pas tout.

## Reactions and avatars

reaction-well-played = Bien joué !
reaction-thanks = Merci !
reaction-good-luck = Bonne chance !
reaction-oops = Oups !
reaction-wow = Waouh !
reaction-laugh = Ha ha !
avatar-fox = Renard
avatar-owl = Hibou
avatar-cat = Chat
avatar-dog = Chien
avatar-bear = Ours
avatar-frog = Grenouille
avatar-fish = Poisson
avatar-bee = Abeille
avatar-rabbit = Lapin
avatar-penguin = Manchot
contract-with-trump = { $contract } à { $suit }
so-many-points-each =
    { $points } { $points ->
        [one] point
       *[other] points
    }
ranks-2 = les 2
ranks-3 = les 3
ranks-4 = les 4
ranks-5 = les 5
ranks-6 = les 6
ranks-7 = les 7
ranks-8 = les 8
ranks-9 = les 9
list-either = { $first } ou { $last }
family-domino = Réussite
family-auction = Enchères
contract-with-rank = { $contract }, en partant avec { $rank }
points-one-more =
    { $thing } { $minus ->
        [1] retire
       *[0] vaut
    } { so-many-points-each } de plus
