## The contracts that a rule set defines. A key that ends in a dialect is that game's own word.

house-tricks-penalty = Pas de plis
house-tricks-penalty-playroom = Minimum
house-tricks-bonus = Plis
house-tricks-bonus-playroom = Maximum
house-trump-penalty = Misère
house-trump-bonus = Atout
house-parts-penalty = Pas de { $parts }
house-parts-penalty-playroom = Sans { $parts }
house-parts-plain-penalty = Sans { $parts }
house-parts-bonus = Avec { $parts }
house-men-penalty = Pas d’hommes
house-men-bonus = Avec les hommes
house-barbu-penalty = Barbu
house-barbu-penalty-king = Roi de cœur
house-barbu-bonus = Barbier
house-card-penalty = Barbu ({ $parts })
house-card-bonus = Barbier ({ $parts })
house-last-two-penalty = Deux derniers
house-last-two-bonus = Avec les deux derniers
house-some-tricks-penalty = Sans { $parts }
house-some-tricks-bonus = Avec { $parts }
house-salad-penalty = Salade
house-salad-bonus = Salade bonus
house-domino = Réussite
house-auction = Festa
house-with-trump = { $name } à l’atout
the-trick-number = le pli { $number }
the-trick-from-end = le pli { $number } en partant de la fin

## What they are played for

contract-and-rules = { $contract }. { $rules }
points-domino = Points selon l’ordre de sortie : { $points }.
points-nulos = Nulos : il n’y a pas d’atout. Chacun part de { $start }, et chaque pli compte { $points }.
about-auction = Les autres enchérissent pour le droit de désigner l’atout ou de jouer les nulos.
about-domino = Posez vos cartes sur quatre rangées, une par couleur, et soyez le premier à ne plus en avoir.
about-domino-rank = Le déclarant annonce la hauteur qui ouvre les rangées.
about-domino-start = Chaque rangée s’ouvre avec { $rank }.
about-ace-again = Après avoir posé un as, vous pouvez rejouer.
about-ace-again-short = L’as fait rejouer.
about-ban-until-broken = Tant qu’aucun pli n’a contenu de { $suit }, on ne peut pas en entamer si l’on a une autre couleur.
about-ban-until-broken-short = Pas d’entame à { $suit } avant qu’il en tombe.
about-must-trump = Si vous ne pouvez pas fournir, vous devez couper, même sous un atout plus fort.
about-must-trump-short = Il faut couper.
about-must-overtrump = Si vous pouvez jouer un atout qui bat le pli en cours, vous devez le faire.
about-must-overtrump-short = Il faut monter à l’atout.
about-shed = Qui ne peut pas fournir doit défausser, si possible : { $cards }.
about-slam-sign = Le chelem compte : si vous prenez tous les points, ils changent de signe.
about-times = Il se joue { $count } fois de suite.
about-domino-last = Posez vos cartes sur quatre rangées, une par couleur, et gardez-en le plus longtemps possible.
