guide-intro-1 = Leçon 1 sur 3 : fournir. Chacun joue une carte dans le pli. Il faut éviter les points : ici, le pli où tombe le roi de cœur en vaut 60.
guide-intro-2 = Leçon 2 sur 3 : éviter les points. Chaque dame dans un pli que vous gagnez vous coûte 15. Lâchez vos cartes dangereuses quand un autre est maître.
guide-intro-3 = Leçon 3 sur 3 : choisir un contrat. Vous choisirez chacun des vôtres une fois. Une pénalité ajoute des points ; un bonus en retire.

guide-follow = Le pli a commencé à { $suit }. Vous avez cette couleur : vous devez la fournir.
guide-void = Vous n’avez pas de { $suit } : vous pouvez jouer n’importe quelle carte. Une carte d’une autre couleur ne gagne pas le pli.
guide-throw = C’est le moment de défausser { $move }.
guide-lead = Vous avez gagné le pli : vous entamez le suivant, et les autres doivent fournir votre couleur.
guide-trick = La plus forte carte de la couleur demandée gagne le pli : ici, { $move }.
guide-try = Essayez { $move }.
guide-ask = Jouez ce qui vous semble le mieux, ou demandez un conseil.
guide-chose-well = Bien choisi. Le pique bat maintenant toutes les autres couleurs, et vous avez les meilleurs.
guide-chose-suit = C’est le bon contrat, mais l’atout devrait être votre couleur la plus longue : le pique. Voyez ce que cela donne.
guide-chose-badly = Des cartes aussi fortes gagnent des plis, et dans ce contrat cela peut coûter des points. Atout à pique leur convient mieux. Voyez ce que cela donne.
guide-clean = Bien joué : vous n’avez pris aucun point.
guide-took = Vous avez pris { $points }.
guide-gained = Vous avez retiré { $points } de votre score.
guide-end-1 = À retenir : fournissez si vous le pouvez ; sinon, défaussez ce que vous craignez le plus.
guide-end-2 = À retenir : jouez votre plus forte carte qui perd encore.
guide-end-3 = Voilà tout le Barbu : vous pouvez jouer une partie. Contre les robots, les conseils sont toujours là.
guide-missed-1 = Défaussez le roi de cœur dès que vous ne pouvez pas fournir.
guide-missed-2 = Ici, vous pouvez éviter toutes les dames : donnez les vôtres quand un autre est maître, et jouez des cartes qui perdent.
guide-missed-3 = Cette main se joue mieux en Atout à pique.
guide-again = Refaites cette leçon.
guide-choosing = Votre main est forte, avec cinq piques. Une main forte appelle un bonus : quel contrat récompense les plis ?

## Domino, doubling and the auction

guide-scored = Vous avez marqué { $points }.
guide-intro-4 = Leçon : la Réussite. Il n’y a pas de plis. Un 10 ouvre sa couleur, et toute autre carte prolonge un bout de sa rangée. Qui peut jouer doit jouer. Le premier sans cartes marque le plus.
guide-end-4 = À retenir : ouvrez la voie à vos cartes lointaines, et retenez celles qui n’aident que les autres.
guide-missed-4 = Il vous est resté des cartes. Gardez le 10 de pique le plus longtemps possible : sept cartes l’attendent, et aucune n’est à vous.
guide-intro-5 = Leçon : le contre. Contrer, c’est parier que vous ferez mieux qu’un autre joueur dans cette manche. Celui des deux qui fait moins bien paie l’écart à l’autre. Ici chaque pli retire un point, et le total le plus haut gagne.
guide-doubling = Vous avez tous les 7 et les 8 : vous ne pouvez pas faire de pli, et le déclarant ne peut pas faire mieux. Contrez !
guide-end-5 = Votre contre vous a rapporté un point par pli du déclarant. À retenir : contrez quand votre main convient au contrat, et voyez sur la feuille de marque qui a payé qui.
guide-missed-5 = En contrant, vous auriez gagné tout ce que le déclarant a perdu.
guide-intro-6 = Leçon : les enchères. Dans une festa, chaque pli rapporte 25 points. Les autres offrent des plis au propriétaire pour le droit de désigner l’atout, et paient 25 par pli offert.
guide-bidding = Avec atout pique vous feriez huit plis, et bien moins avec un autre atout. Cela vaut son prix : offrez 3 plis.
guide-naming = La festa est à vous. Désignez votre couleur la plus longue et la plus forte : pique.
guide-end-6 = À retenir : n’offrez pas plus de plis que le choix de l’atout ne vous en fera gagner. Avec de petites cartes, enchérissez pour les nulos, où l’on évite les plis.
guide-missed-6 = Cette main vaut d’acheter la festa, en offrant des plis.
