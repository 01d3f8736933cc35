contests-title = Jouer pour de bon
contests-about = Rencontrez d’autres personnes dans une partie classée, ou jouez les mêmes donnes que vos amis, chacun à son heure.
daily-title = Donne du jour
daily-of = Donne du { DATETIME($day, dateStyle: "long") }
day-long = { DATETIME($day, dateStyle: "full") }
daily-about = Ici, tout le monde joue les mêmes quatre manches contre les mêmes robots. Vous avez un seul essai, sans conseils, et le total le plus bas gagne.
daily-result = Votre total est de { $total }. À votre place, le robot expert a fait { $rival }.
daily-streak =
    { $count ->
        [1] Série : 1 jour.
       *[other] Série : { $count } jours.
    }
daily-share = Une ligne à partager
daily-line = Barbu, { DATETIME($day, dateStyle: "long") }. Mes manches contre le robot expert : mieux dans { $better }, autant dans { $level }, moins bien dans { $worse }.
other-days-title = Autres jours
leaders-title = Les meilleurs du jour
parted-title = Où l’expert et vous avez divergé
parted-card = { $deal } : au pli { $trick }, vous avez joué { $own }, et l’expert { $other }.
parted-choice = { $deal } : vous avez choisi { $own }, et l’expert { $other }.
parted-never = { $deal } : vous avez joué exactement comme l’expert.
total-is = total { $total }
total-unranked = total { $total }, hors classement
unranked-guest = Sans compte, vous jouez hors classement.
unranked-day = Cet essai est hors classement : seule la donne d’aujourd’hui compte.
place-is = Place { $place } sur { $count }.
place-would-be = Au classement, ce serait la place { $place } sur { $count }.
percent-is = Cela fait { $percent } % des points de match.
entry-is = Votre essai : { $progress }.
entry-none = à jouer
entry-playing = en cours, { $played } sur { $deals }
entry-finished = terminé, total { $total }
entry-left = abandon après { $played } sur { $deals }
count-entrants =
    { $count ->
        [1] Le classement compte 1 personne.
       *[other] Le classement compte { $count } personnes.
    }
matches-title = Tournois en duplicate
match-kind = Tournoi en duplicate
matches-about = Dans un tournoi en duplicate, tout le monde joue les mêmes cartes contre les mêmes robots, à l’heure de son choix : la chance compte donc peu. Créez-en un et partagez son lien.
matches-need-account = Il faut un compte pour créer un tournoi. Sans compte, vous pouvez en jouer un par son lien, hors classement.
match-facts =
    { $count ->
        [1] { $game } : 1 donne contre { $bots } robots de niveau { $level }.
       *[other] { $game } : { $count } donnes contre { $bots } robots de niveau { $level }.
    }
match-closes-at = Il ferme le { DATETIME($day, dateStyle: "full") } à { $time }, à votre heure.
match-closed-at = Il a fermé le { DATETIME($day, dateStyle: "full") } à { $time }, à votre heure.
match-one-attempt = Vous avez un seul essai, sans conseils, et pouvez vous interrompre puis revenir. Vous verrez le classement une fois l’essai fini.
match-too-late = Les donnes qui vous restent ne comptent plus. Pour voir le classement, finissez-les ou quittez la table pour de bon.
match-link = Lien du tournoi
match-deleted = Le tournoi est supprimé.
match-row-open = { $facts } ; ferme le
match-row-closed = { $facts } ; fermé le
delete-match-warning = Son lien ne marchera plus.
summary-match = { $kind } : tout le monde joue ces mêmes cartes, sans conseils.
deals-title = Donne par donne
own-result-title = Votre résultat
entrant-figures = { $percent } %, total { $total }
standings-final = Ce classement est définitif. Ouvrez un nom pour analyser son jeu.
standings-so-far = Il peut changer jusqu’à la clôture ; le jeu de chacun pourra alors être analysé.
matchpoints-method = À chaque donne, vous marquez 2 points de match par personne battue, et 1 par égalité.
column-deal = Donne
column-you = Vous
column-expert = Expert
column-everybody = Moyenne
column-matchpoints = Points de match, %
column-entrants = Personnes
field-match-title = Nom, s’il en a un
field-game = Jeu
field-deals = Donnes
field-seats = Places à table
field-level = Niveau des robots
field-closing-day = Jour de clôture
field-closing-hour = Heure de clôture, à votre heure
field-match-house = Règles maison
field-match-house-note = Collez un lien de règles maison pour les jouer à la place du jeu ci-dessus.
do-play-match = Jouer
do-results = Voir votre résultat
do-review-own = Analyser mon jeu
do-review-play = Analyser ce jeu
do-create-match = Créer un tournoi
do-delete-match = Supprimer le tournoi
do-previous-page = Places précédentes
do-next-page = Places suivantes
do-to-match = Revenir au tournoi
news-club-match = { $name } a créé un tournoi en duplicate pour { $club }.
error-match-for-members = Ce tournoi est réservé aux membres de son club.
error-no-such-match = Ce tournoi n’existe pas. Vérifiez le lien.
error-attempt-used = Vous avez quitté cette table pour de bon, et il n’y a qu’un essai.
error-match-closed = Ce tournoi est fermé.
error-day-to-come = Ce jour n’a pas encore commencé chez vous.
error-day-too-old = Seuls les { $count } derniers jours peuvent être joués.
error-closing-time = La clôture doit être à venir, dans { $count } jours au plus.
error-organiser-only = Seule la personne qui a créé le tournoi peut faire cela.
error-match-entered = Quelqu’un a commencé ce tournoi : il ne peut plus être supprimé.
error-play-first = Jouez d’abord vos donnes : les scores des autres vous renseigneraient sur les cartes.
error-no-hints-here = Il n’y a pas de conseils dans la donne du jour, les tournois en duplicate ni les parties classées.
error-not-in-contest = C’est impossible dans une partie qui compte pour une cote ou un classement.
leaving-match = C’est votre seul essai, et vous ne pourriez pas le rejouer.
entry-late = terminé après la clôture, avec { $counted } sur { $deals } à temps
deal-too-late = Cette donne a fini après la clôture, et ne compte donc pas.
deal-missed = pas jouée à temps
unranked-began-as-guest = Cet essai est hors classement, car il a été commencé sans compte.
