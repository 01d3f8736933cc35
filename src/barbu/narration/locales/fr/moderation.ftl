do-report = Signaler à la modération
field-complaint = Que s’est-il passé ?
field-complaint-note = La modération reçoit aussi les derniers messages de cette personne pour vous, même privés. La personne n’en est pas avertie.
reported = Votre signalement est transmis à la modération. Vous pouvez aussi bloquer cette personne.
do-moderation = Modération
role-moderator = modère le serveur
role-host = administre le serveur
reports-title = Signalements
count-reports =
    { $count ->
        [0] Aucun signalement en attente.
        [one] Un signalement en attente.
       *[other] { $count } signalements en attente.
    }
report-title = Signalement de { $name }
report-lines = Ce qu’a dit { $name }
report-no-lines = Le serveur n’avait aucun message de cette personne pour celle qui signale.
said-in-table-by = À une table
said-in-club-by = Dans un club
said-in-private-by = En privé
do-close-report = Clore le signalement
report-closed = Le signalement est clos.
do-find-player = Chercher un joueur
do-sanction = Faire taire ou bannir
do-lift = Lever toutes les sanctions
field-penalty = Sanction
penalty-mute = Faire taire : joue, mais n’écrit pas
penalty-ban = Bannir du serveur
penalty-ban-address = Bannir, avec toute son adresse
field-duration = Durée
for-hours =
    { $count ->
        [one] pour une heure
       *[other] pour { $count } heures
    }
for-days =
    { $count ->
        [0] sans limite
        [one] pour un jour
       *[other] pour { $count } jours
    }
field-reason = Motif
do-log = Journal des sanctions
do-earlier = Plus anciennes
no-sanctions = Le journal est vide.
log-operator = ligne de commande, ou ancien modérateur
log-mute = Silence imposé à { $name }
log-ban = Bannissement de { $name }
log-ban-address = Bannissement de { $name } et de son adresse
log-ban-network = Une adresse a été bannie
log-lift-network = Le bannissement d’une adresse a été levé
log-lift = Sanctions de { $name } levées
log-close = Table de { $name } fermée
log-close-any = Une table a été fermée
log-recovery = Code de récupération émis pour { $name }
log-host = { $name } administre maintenant le serveur
log-moderator = { $name } modère maintenant le serveur
log-no-role = { $name } n’a plus aucun rôle
do-appoint = Confier la modération
do-dismiss = Retirer de la modération
do-issue-recovery-code = Émettre un code de récupération
public-tables-title = Tables publiques
do-close-table = Fermer la table
close-table-warning = Sa partie s’arrête pour de bon.
table-closed-by-you = La table est fermée.
announcements-title = Annonces
do-announce = Publier une annonce
field-announcement = Annonce
field-announcement-note = Tous ceux qui sont en ligne la reçoivent aussitôt, et elle reste une semaine à l’accueil.
announcement-withdrawn = L’annonce est retirée.
do-configure-server = Nom, règlement et accès
field-server-name = Nom du serveur
field-welcome = Mot d’accueil
field-server-rules = Règlement du serveur
field-members-only = Réservé aux membres
field-members-only-note = Seuls les comptes jouent, et il faut une invitation pour en créer un. Les joueurs sans compte sont aussitôt écartés, et retrouvent leurs parties en créant le leur.
do-issue-invitation = Inviter de nouveaux membres
field-uses = Combien de personnes
invitation-issued =
    Cette invitation permet de créer { $count ->
        [one] un compte
       *[other] { $count } comptes
    } sous { $days } jours. Elle ne peut pas être réaffichée.
do-cancel-invitations = Annuler toutes les invitations
cancel-invitations-warning = Aucune invitation déjà donnée ne fonctionnera plus.
count-places =
    { $count ->
        [0] Aucune invitation n’est en cours.
        [one] Les invitations en cours admettent encore une personne.
       *[other] Les invitations en cours admettent encore { $count } personnes.
    }
news-announcement = Annonce : { $text }
news-report = Un signalement vient d’arriver.
news-muted = La modération vous impose le silence { $duration }. Vous pouvez jouer, mais pas écrire. Motif : { $text }
error-muted = La modération vous impose le silence : vous pouvez jouer, mais pas écrire.
error-moderators-only = Seule la modération peut faire cela.
error-hosts-only = Seule l’administration du serveur peut faire cela.
error-not-against-staff = Cela ne peut pas se faire ici envers qui modère ou administre le serveur.
error-address-not-bannable = Cette adresse ne peut pas être bannie : elle est inconnue, ou c’est celle du serveur ou d’un modérateur. Bannissez le joueur seul.
error-no-such-report = Ce signalement a été clos.
ban-terms = L’interdiction vaut { $duration }. Motif : { $text }
