coach-points = { $count } { $count ->
        [one] point
       *[other] points
    }

hint-play = Conseil : jouez { $move }.
hint-choose = Conseil : choisissez { $move }.
hint-expected = Prévision pour la manche : { $points }.
hint-expected-short = Prévision : { $points }.
hint-next-choice = Le second choix, { $move }, coûte { $points } de plus sur le reste de la partie.
hint-level = Le second choix, { $move }, n’est pas nettement moins bon.
hint-next = Le second choix, { $move }, coûte { $points } de plus.

reason-only-card = C’est la seule carte que vous pouvez jouer.
reason-all-equal = Toutes les cartes que vous pouvez jouer se valent.
reason-sheds-points = Cette carte ne peut pas gagner le pli : elle donne { $points } à quelqu’un d’autre.
reason-ducks-high = C’est votre plus forte carte qui perd encore contre { $rival }.
reason-ducks = Cette carte perd contre { $rival } : le pli n’est pas pour vous.
reason-discards-high = Sans { $suit } en main, vous pouvez défausser une carte qui risque de gagner un pli plus tard.
reason-empties-suit = C’est votre dernière carte à { $suit } : sur une entame à { $suit }, vous jouerez ce que vous voudrez.
reason-free-trick = Vous jouez en dernier et le pli ne vaut aucun point : le prendre n’ajoute rien à votre score.
reason-forced-high = Vous prenez ce pli quoi que vous jouiez : autant y mettre votre plus forte carte.
reason-safe-lead = Cette carte ne peut pas gagner : toutes celles des autres à { $suit } sont plus fortes.
reason-flushes = Quelqu’un a encore { $rival }, et une entame plus faible dans la couleur peut faire tomber cette carte.
reason-takes-points = Vous jouez en dernier et gagnez un pli qui retire { $points } de votre score.
reason-wins-cheaply = Vous jouez en dernier, et c’est votre plus faible carte qui gagne le pli.
reason-ruffs = Vous n’avez pas de { $suit }, et cet atout bat toutes les cartes sur la table.
reason-master = Personne d’autre n’a de carte qui batte celle-ci.
reason-master-but-trumps = Personne d’autre n’a plus fort à { $suit } : seul un atout peut battre cette carte.
reason-keeps-points = Vous ne pouvez pas gagner ce pli : donnez une carte sans points.
reason-loses-low = Vous ne pouvez pas gagner ce pli : donnez votre plus faible carte à { $suit }.
reason-keeps-high = Vous gardez ainsi { $rival } pour plus tard.
reason-draws-trumps = Entamer à l’atout oblige ceux qui en ont à en fournir, et les autres en ont encore { $amount }.
reason-long-suit = Cette carte est de votre couleur la plus longue : vous avez { $amount } cartes à { $suit }.
reason-only-contract = C’est le seul contrat qui vous reste.
reason-harmless-suit = Les points sont à { $suit }, et vous n’avez aucune des quatre plus fortes cartes de la couleur.
reason-strong-hand = Votre main est forte : { $amount } de ses { $out_of } cartes sont parmi les quatre plus fortes de leur couleur.
reason-weak-hand = Votre main perd bien les plis : { $amount } de ses { $out_of } cartes sont parmi les cinq plus faibles de leur couleur.
reason-simulated = C’est ce qui a le mieux réussi sur les donnes essayées, compatibles avec les cartes vues.
reason-risks-no-points = Cette carte ne vaut aucun point, contrairement à d’autres entames possibles.
reason-falls-under = { $the_card } tombe sous { $rival_rank } et part chez un autre.
reason-likely-beaten = { $rest ->
        [0] Les { $out_of } cartes des autres à { $suit } sont toutes plus fortes que celle-ci.
       *[other] Sur les { $out_of } cartes des autres à { $suit }, { $amount } sont plus fortes que celle-ci.
    }
reason-long-trump = Vous avez { $amount } cartes à { $suit }, et aucune couleur plus longue.
reason-short-trump = { $amount ->
        [0] Vous n’avez pas de { $suit } : aucun atout ne vous fera gagner de pli.
        [one] Vous avez une carte à { $suit }, et aucune couleur plus courte.
       *[other] Vous avez { $amount } cartes à { $suit }, et aucune couleur plus courte.
    }
reason-unloads = Le pli ne vaut encore aucun point : c’est l’occasion de lâcher une carte qui pourrait en gagner un coûteux plus tard.
reason-leads-out-high = Cette entame vous débarrasse d’une carte qui pourrait gagner un pli coûteux plus tard.
reason-stops-slam = Un seul joueur a tous les points pris jusqu’ici : en prenant ce pli, vous empêchez son chelem.
reason-makes-slam = Cette carte prend les derniers points et fait un chelem, qui retire { $points } de votre score.
reason-avoids-slam = Cette carte laisse des points à un autre : vous évitez un chelem, qui changerait votre bonus en pénalité.

review-rough = Sans l’extra « fast », le coach réfléchit moins et ne trouve que les erreurs flagrantes.
review-heading = Manche { $number }, { $contract } : { $points }.
review-trick = Pli { $number }. { $cards }. { $name } le prend, avec { $points }.
review-trick-short = { $number }. { $cards }. { $name }, { $points }.
review-hand = { $name }. { $cards }.
review-slam = Chelem ! { $name } a pris tous les points, qui changent de signe : { $points }.
review-forced = Il n’y avait pas vraiment le choix ici.
review-sound = Rien n’était nettement meilleur que { $move }.
review-unjudged = Cette carte a été jouée à votre place : elle n’est pas jugée.
review-fault = { $played } a coûté { $points } ; mieux valait jouer { $better }.
review-fault-choice = Choisir { $played } a coûté { $points } sur la partie ; mieux valait choisir { $better }.
review-at-trick = Pli { $trick }.
review-at-round = Manche { $number }, { $contract }.
review-verdict = { $count ->
        [0] Le coach n’a trouvé aucune erreur nette.
        [one] Une erreur, qui a coûté { $points }.
       *[other] { $count } erreurs, qui ont coûté { $points } en tout.
    }
review-nothing-judged = Aucun de ces coups n’est de vous : il n’y a rien à juger.
review-decisions = { $count } { $count ->
        [one] décision jugée
       *[other] décisions jugées
    }.
review-worst-family = La famille de contrats la plus coûteuse : { $family }.
review-progress = Manches analysées : { $done } sur { $of }.
review-waits = Le coach est occupé par d’autres analyses. Vous êtes numéro { $place } dans la file.
review-outline = { $name } : son jeu sur { $count } { $count ->
        [one] manche
       *[other] manches
    }.
review-family = { $family } : { $count ->
        [0] aucune erreur nette en
        [one] perte de { $points }, en { $count } erreur sur
       *[other] perte de { $points }, en { $count } erreurs sur
    } { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.

games-game = Place { $place } sur { $players }, avec { $points }, en { $rounds } manches.
games-others = Contre { $names }.
games-none = Vous n’avez pas encore terminé de partie.
games-summary = Parties terminées : { $count }. Victoires : { $won }.
games-contract = { $contract }, à { $players } joueurs : moyenne de { $average } pour une référence de { $par }, en { $count } { $count ->
        [one] manche
       *[other] manches
    }.


error-no-review-open = Aucune analyse n’est ouverte.
error-no-record-sent = Rouvrez le fichier du relevé.
error-record-piece = Il manque un morceau du fichier. Rouvrez-le.
error-nothing-to-review = Aucune manche de cette partie n’est encore terminée.
error-no-such-round = Ce n’est pas une manche terminée : la dernière est la manche { $count }.
error-no-such-trick = Ce pli n’existe pas : la manche s’est terminée au pli { $count }.
error-no-such-lesson = Le guide compte les leçons 1 à { $count }.
error-review-cancelled = L’analyse a été annulée.
error-coach-busy = Trop de personnes attendent le coach. Réessayez dans une minute.
coach-call = « { $call } »
hint-call = Conseil : annoncez { $move }.
review-fault-call = { $played } a coûté { $points } ; mieux valait annoncer { $better }.
review-at-turn = Tour { $trick }.
review-turn = Tour { $number }. { $cards }. { $rows }
review-calls = Annonces. { $calls }.
reason-only-call = C’est la seule annonce possible.
reason-goes-out = C’est votre dernière carte.
reason-frees-own = Elle ouvre la voie vers { $rival }, que vous avez en main.
reason-helps-nobody = Elle ne libère aucune carte pour les autres.
reason-holds-back =
    Vous gardez ainsi { $rival }, qui bloque { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } des autres et aucune des vôtres.
reason-takes-points-highest = Vous jouez en dernier, et elle remporte un pli qui ajoute { $points } à votre score.
reason-makes-slam-highest = Elle prend les derniers points et réussit le chelem, qui ajoute { $points } à votre score.
