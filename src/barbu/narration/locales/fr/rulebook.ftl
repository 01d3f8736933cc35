# A section's paragraphs are numbered from 1, with no gap.

rulebook-title = Les règles du Barbu

rulebook-game = La partie
rulebook-game-1 = Le Barbu est un jeu de cartes de 3 à 7 joueurs, chacun pour soi. Les points sont à éviter : le total le plus bas l’emporte.
rulebook-game-2 = Chaque manche se joue sous un contrat, qui dit où sont les points. Vous avez une liste de 3 à 8 contrats. Quand c’est à vous de choisir, regardez votre main, prenez-en un que vous n’avez pas encore pris et jouez la première carte. Tout le monde joue et marque dans cette manche.
rulebook-game-3 = Le choix passe ensuite au joueur suivant, dans le sens des aiguilles d’une montre, et la partie s’achève quand toutes les listes sont épuisées. À quatre, avec huit contrats chacun, on joue 32 manches.

rulebook-cards = Les cartes
rulebook-cards-1 = On joue avec 52 cartes. De la plus forte à la plus faible : as, roi, dame, valet, puis du 10 au 2. À chaque manche on distribue tout le paquet, moins quelques 2 pour que les mains soient égales.

rulebook-tricks = Jouer un pli
rulebook-tricks-1 = Un joueur entame, puis chacun des autres pose une carte à son tour. Si vous avez la couleur demandée, vous devez la fournir. Sinon, jouez ce que vous voulez.
rulebook-tricks-2 = La plus forte carte de la couleur demandée remporte le pli, sauf s’il contient de l’atout : c’est alors le plus fort atout. Qui le remporte en marque les points et entame le suivant. La manche s’arrête dès qu’un pli ne laisse plus de points en jeu.

rulebook-contracts = Les contrats
rulebook-contracts-1 = Les contrats vont par deux. Une pénalité ajoute des points à votre score : on les fuit. Le bonus correspondant retranche les mêmes points : on les recherche.
rulebook-column-players = Joueurs
rulebook-column-removed = Cartes retirées
rulebook-column-hand = Cartes en main
rulebook-column-salad = Points de la salade
rulebook-column-penalty = Pénalité
rulebook-column-bonus = Bonus
rulebook-column-points = Points
rulebook-none = aucune
rulebook-points-tricks = { $few } par pli
rulebook-points-suit = { $few } par cœur
rulebook-points-rank = { $few } par dame ; { $many } à 6 ou 7 joueurs
rulebook-points-card = { $few } pour le roi de cœur ; { $many } à 6 ou 7 joueurs
rulebook-points-salad = plis, cœurs, dames et roi de cœur comptent tous
rulebook-points-trump = { $few } par pli ; qui choisit désigne l’atout
rulebook-points-chosen-tricks = { $few } pour le dernier pli ; { $many } à 6 ou 7 joueurs

rulebook-variants = Les variantes
rulebook-variants-1 = Toute couleur peut remplacer les cœurs. Les as, les rois, les valets ou les dix peuvent remplacer les dames. Tout as, roi, dame, valet ou 10 peut être le Barbu. Une salade peut mêler n’importe lesquelles de ces couleurs, valeurs et cartes.
rulebook-variants-2 = Les 60 points du dernier pli peuvent aller au premier, au deuxième ou à l’avant-dernier. Ils peuvent aussi se partager entre deux de ces quatre plis (30 et 30, 15 et 45, ou 45 et 15), ou entre les quatre, à 15 chacun. À 6 ou 7 joueurs, chaque valeur baisse d’un tiers.
rulebook-variants-3 = Enfin, tout contrat peut se jouer en ordre inversé : le 2 bat toutes les cartes de sa couleur et l’as n’en bat aucune, à l’atout aussi. Les points ne changent pas de place. Cela fait 1 816 contrats en tout.

rulebook-ban = La couleur interdite à l’entame
rulebook-ban-1 = Quand chaque carte d’une couleur vaut des points, comme à Sans cœurs, Avec cœurs ou dans une salade, vous ne pouvez entamer dans cette couleur que si vous n’avez rien d’autre. Cela vaut pour toute la manche.
rulebook-ban-2 = Au Barbu et au Barbier, il en va de même pour la couleur de la carte, pourvu que la liste de celui qui choisit ait un contrat sur cette couleur, déjà joué ou non. La liste classique a Sans cœurs : son Barbu interdit donc l’entame à cœur.

rulebook-slam = Le chelem
rulebook-slam-1 = Une table peut jouer avec le chelem. Si vous prenez alors tous les points d’une manche, ils changent de signe. À quatre, tous les cœurs de Sans cœurs vous valent −65 au lieu de +65. Gare aux bonus : tous les plis du Maximum vous coûtent +65.
rulebook-slam-2 = Le chelem compte au Minimum et au Maximum, dans les contrats sur une couleur ou une valeur, et dans les salades. Pas dans les autres.

rulebook-modes = Les modes
rulebook-modes-1 = Le chef de table fixe le mode et la longueur des listes. Avec cinq contrats ou plus, le jeu est plus riche.
rulebook-modes-2 = Classique : Minimum, Sans cœurs, Sans dames, Barbu, Salade, Salade bonus, Atout et Maximum. Une liste plus courte perd les derniers.
rulebook-modes-3 = Aléatoire : tout le monde joue la même liste, tirée au sort.
rulebook-modes-4 = Aléatoire individuel : chaque joueur tire une liste différente.
rulebook-modes-5 = Personnalisé : tout le monde joue une liste composée par le chef de table.

rulebook-rulings = Points tranchés
rulebook-rulings-1 = Le jeu suit le Barbu du Salon de QuentinC. Là où ses règles laissent un doute, nous jouons ainsi.
rulebook-rulings-2 = Le premier à choisir est tiré au sort. On voit sa main avant de choisir. Les ex æquo au total le plus bas gagnent ensemble.
rulebook-rulings-3 = On n’est jamais obligé de couper ni de monter. Le pli où tombe le Barbu, la quatrième dame ou le dernier cœur se joue jusqu’au bout, et clôt la manche de ce contrat.
rulebook-rulings-4 = L’Atout retranche 5 points par pli, et la Misère les ajoute. Deux quelconques des quatre plis choisis peuvent se partager les points, et un pli seul vaut 40 à 6 ou 7 joueurs.
rulebook-rulings-5 = Une salade n’interdit que la couleur dont toutes les cartes comptent, et une salade dans la liste n’interdit rien au Barbu. Le chelem dans une salade demande tous les plis. Le chelem ne compte que si la table l’active.
rulebook-rulings-6 = Les listes ont huit contrats, sauf avis du chef de table, et le Maximum ferme la liste classique. Une liste tirée au sort a au plus une pénalité et un bonus de chaque sorte, chacun inversé une fois sur quatre ; ses salades empruntent si possible leur couleur, leur valeur et leur carte au reste de la liste. Une liste personnalisée demande 3 à 8 contrats, tous différents.

## The book that is made from any other rule set

book-title = { $name } : les règles
book-rounds = Chacun joue pour soi. Chaque manche se joue sous un contrat, qui dit où sont les points.
book-differences = Ce qui change par rapport à { $preset }
book-deal = L’as est la plus forte carte d’une couleur. Chaque manche commence par une nouvelle donne de tout le jeu, moins les cartes qui rendraient les mains inégales.
book-contracts = Les totaux sont ceux d’une table de { $players }. Les règles propres à un contrat l’emportent sur les règles générales.
book-scaled = À 6 ou 7 joueurs, les dames et le Barbu valent un tiers de moins qu’aux tables plus petites.
book-example = Les cœurs, les dames et le roi de cœur tiennent ici la place de ce qui sera tiré.
book-slam = Il vaut dans les contrats de plis sans atout dont les points sont sur chaque pli ou sur plusieurs cartes.
rulebook-doubling = Les contres
book-doubling-chooser = Une fois le contrat annoncé, chacun des autres, à partir de la gauche du déclarant, passe ou contre le déclarant.
book-doubling-all = Une fois le contrat annoncé, chacun à son tour, à partir de la gauche du déclarant, passe ou contre qui il veut. « Maximum » contre tout le monde, et « famille » tous sauf le déclarant. Contrer quelqu’un qui vous a contré, c’est surcontrer. Le déclarant parle en dernier, et ne peut que surcontrer. Dans un contrat bonus, seul le déclarant peut être contré.
rulebook-doubling-1 = Un contre est un pari entre deux joueurs. Après la manche, celui qui a fait moins bien paie à l’autre l’écart entre leurs scores, et le double en cas de surcontre. Si vous faites 6 points de mieux qu’un joueur contré, vous en gagnez 6 de plus et il en perd 6 de plus.
book-owed = Quand il ne reste au déclarant qu’autant de manches que vous lui devez de contres, le contre est obligatoire.
rulebook-domino-1 = Il n’y a pas de plis. Les cartes se posent sur quatre rangées, une par couleur. Une carte de la hauteur de départ ouvre sa rangée. Toute autre se place juste au-dessus ou juste au-dessous d’un bout de sa rangée, qui va de la plus petite carte à l’as.
rulebook-domino-2 = Le déclarant commence, et chacun pose une carte à son tour. Qui peut jouer doit jouer ; qui ne peut pas passe son tour. On marque selon l’ordre dans lequel on pose sa dernière carte, et la manche s’arrête quand un seul joueur en a encore.
rulebook-auction-1 = Chaque festa appartient à un joueur, son propriétaire. À partir de sa gauche, les trois autres passent ou enchérissent : de 1 à 8 plis, ou de 1 à 3 pour les nulos, dont chacun compte pour trois plis. Une offre doit valoir plus que la précédente, mais qui est assis plus près de la gauche du propriétaire peut se contenter de l’égaler. Qui a passé peut reparler.
rulebook-auction-2 = Le propriétaire accepte ou refuse la meilleure offre. Qui a acheté en plis désigne l’atout, ou aucun, et une vente pour les nulos se joue en nulos. Dans les deux cas, l’acheteur paie au propriétaire la valeur des plis offerts.
rulebook-auction-3 = Le propriétaire qui n’a pas vendu désigne l’atout, aucun, ou les nulos. Si aucune offre n’a valu plus d’un pli, il peut aussi partager les plis sans jouer : quatre pour lui, et trois pour chacun des autres.
rulebook-auction-4 = En nulos il n’y a pas d’atout, et l’on évite les plis. Chacun part avec la valeur des treize, et perd la valeur de trois pour chaque pli pris : à 25 le pli, cela fait 325, moins 75 par pli.
book-rulings = Les tables divergent sur certains points, réglés ici comme suit. Le premier déclarant est tiré au sort, et les ex æquo au meilleur total gagnent ensemble.
book-rulings-tricks = Le déclarant voit d’abord sa main, et entame. Nul n’est tenu de couper ni de monter, sauf si le contrat le dit.
book-rulings-domino = À la Réussite, le déclarant n’a pas besoin d’avoir la hauteur qui ouvre les rangées.
book-rulings-auction = Les enchères s’arrêtent quand les deux autres ont passé depuis la meilleure offre, ou quand les trois passent d’emblée. Le propriétaire répond une seule fois, et entame toujours. L’acheteur paie tout, même s’il fait moins de plis qu’il n’en a offert.
book-rulings-draws = La couleur, la valeur et la carte sont tirées une fois pour toute la partie. La valeur et la carte vont du 10 à l’as.
book-contract = { $contract }. { $rules } Total : { $total }.
