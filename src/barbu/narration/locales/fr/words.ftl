# What players type, separated by commas. The first is the one that help shows. Case and accents do not matter.

## Cards and contracts

word-suit-C = trèfle, trèfles
word-suit-D = carreau, carreaux
word-suit-H = cœur, cœurs
word-suit-S = pique, piques
word-rank-2 = deux
word-rank-3 = trois
word-rank-4 = quatre
word-rank-5 = cinq
word-rank-6 = six
word-rank-7 = sept
word-rank-8 = huit
word-rank-9 = neuf
word-rank-T = dix
word-rank-J = valet, valets
word-rank-Q = dame, dames, reine, reines
word-rank-K = roi, rois
word-rank-A = as
word-reversed = inversé, inversée, inv, inversés, inversées, à l’envers
word-filler = le, la, les, l, de, à, et, en, ordre, d, du, des, un, une, est
# An initial may stand under two suits or ranks, and then the player is asked which is meant.
word-short-suit-C = t, tr, tre
word-short-suit-D = c, ca, car
word-short-suit-H = c, co
word-short-suit-S = p, pi
word-short-rank-J = v
word-short-rank-Q = d
word-short-rank-K = r
word-short-rank-A = a, 1
word-of = de, d
word-before-card = le, la, l, un, une, mon, ma
word-before-move = jouer, joue, je joue, je vais jouer, je pose, je choisis
word-please = s’il vous plaît, s’il te plaît, svp, stp
word-without = sans, pas, aucun, aucune, ne pas faire, ne pas prendre, éviter
word-with = avec, faire
word-trick = pli, plis, levée, levées
word-barbu = barbu
word-first-two = deux premiers, deux premières
word-last-two = deux derniers, deux dernières
word-yes = oui, o, activé
word-no = non, n, désactivé

## Commands

word-start = commencer, démarrer
word-resume = reprendre
word-confirm = valider
word-ready = prêt, prête, continuer, manche suivante
word-play = jouer
word-choose = choisir
word-up = haut, monter
word-down = bas, descendre
word-home = début
word-end = fin
word-previous-suit = couleur précédente
word-next-suit = couleur suivante
word-hold = attendre
word-pause = pause
word-toggle = basculer
word-turn-on = activer
word-turn-off = désactiver
word-previous-variant = précédent, précédente, gauche
word-next-variant = suivant, suivante, droite
word-previous-rank = valeur précédente
word-next-rank = valeur suivante
word-previous-card = carte précédente
word-next-card = carte suivante
word-reverse = inverser
word-sign = signe
word-draw = tirer, tirage
word-undo = annuler
word-add = ajouter
word-load = charger
word-rows = liste, lignes, ligne, rangées
word-table = table, pli, cartes, cartes jouées
word-nth-card = carte
word-describe = décrire, valeur
word-scores = scores, score, points
word-rules = règles, contrat, règles en cours
word-turn = tour, à qui le tour
word-hand = main, ma main, lire ma main
word-winning = gagnant, qui est maître
word-last-trick = dernier, dernier pli
word-fallen = tombées, cartes tombées
word-everybody = tous, tout le monde
word-contracts-left = restants, contrats restants
word-sheet = feuille
word-players = joueurs, qui, qui est là
word-earlier = avant, historique
word-later = après
word-again = répéter
word-next-playable = jouable suivante
word-recap = résumé
word-rematch = revanche
word-add-bot = robot, ajouter robot
word-bot-level = niveau
word-remove-bot = retirer robot
word-say = dire
word-whisper = privé, chuchoter
word-react = réagir, réaction
word-invite = inviter, lien, code
word-sit = asseoir, s’asseoir
word-watch = regarder
word-ask-seat = demander, demander place
word-back = revenir
word-vote = voter
word-accept = accepter
word-refuse = refuser
word-mute = ignorer
word-unmute = écouter, ne plus ignorer
word-silence = faire taire
word-unsilence = autoriser
word-hand-over = chef
word-remove = exclure
word-ban = bannir
word-adjourn = ajourner
word-resign = abandonner
word-personal-code = code personnel, appareil
word-options = options
word-mode = mode
word-contracts = contrats
word-slam = chelem
word-pace = rythme
word-clock = chrono, pendule
word-gap = intervalle
word-public = publique
word-language = langue
word-brief = bref
word-settings = préférences, réglages
word-bell = son, sonnerie
word-forced-card = carte forcée, forcée
word-order = ordre, trier
word-order-alternate = alterné, alternée, alternés
word-order-fixed = fixe, fixes
word-order-low = basses, croissant
word-order-high = hautes, décroissant
word-usual-pace = rythme habituel
word-avatar = avatar
word-name = nom
word-menu = menu
word-command = commande
word-help = aide, touches
word-quit = quitter
word-finish = terminer
word-number = numéro
word-hints = conseils

## The coach

word-hint = conseil, indice
word-review = revoir, revoir la manche, analyser
word-review-game = revoir la partie, revoir partie, analyser la partie
word-once-more = encore, recommencer
word-my-games = mes parties, parties
word-guide = guide, tutoriel
word-stop = arrêter
word-go-on = poursuivre
word-cancel = annuler, arrêter

## In a review

word-next-trick = suivant, pli suivant
word-previous-trick = précédent, pli précédent
word-the-deal = début
word-final-trick = dernier, dernier pli
word-go-to-trick = pli
word-next-round = manche suivante
word-previous-round = manche précédente
word-go-to-round = manche, manches
word-next-mistake = erreur, erreur suivante
word-hands = mains, main
word-points = points, scores
word-verdict = erreurs, contrat
word-summary = bilan, revoir la partie
word-other-seat = joueur
word-replay = rejouer
word-save-json = enregistrer, json
word-save-csv = csv
word-close = fermer, retour, quitter

## Calls

word-call-pass = passe, je passe, passer
word-double = contre, contrer, je contre, surcontre, surcontrer, je surcontre
word-bid = offre, j’offre, offrir, enchère
word-call-accept = accepte, accepter, oui, vendre
word-call-refuse = refuse, refuser, non, garder
word-call-nulos = nulos, nulo
word-call-share = partager, partage
word-no-trump = sans atout, aucun

## Other games

word-calls = contres, enchères, annonces
word-game = jeu, variante
word-house = règles maison, maison
word-differences = différences
word-lesson = leçon
word-trump = atout
word-online = en ligne, qui est en ligne
word-friends = amis
word-messages = messages
word-community = communauté, mes clubs, compte
word-invitees = qui inviter
word-join = rejoindre
