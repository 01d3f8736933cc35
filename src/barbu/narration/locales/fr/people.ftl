guest-name = { $name } (sans compte)
labelled = { $label } : { $value }
saved = Enregistré.
home-title = Joueurs et clubs
server-title = Ce serveur
own-title = Vous
waiting-title = Ce qui vous attend
waiting-summary = Ce qui vous attend : { $things }.
count-invitations =
    { $count ->
        [one] { $count } invitation
       *[other] { $count } invitations
    }
count-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
count-requests =
    { $count ->
        [one] { $count } demande d’ami
       *[other] { $count } demandes d’ami
    }
do-server-rules = Règlement du serveur
no-server-rules = Ce serveur n’a pas de règlement écrit.
do-open = Ouvrir
do-join = Rejoindre
do-watch = Regarder
do-resume = Y retourner
do-accept = Accepter
do-decline = Refuser
do-withdraw = Retirer
people-title = Joueurs
do-online = Qui est en ligne
do-friends = Amis
do-search = Chercher
field-search = Chercher quelqu’un par son nom
found-title = Joueurs trouvés
count-found =
    { $count ->
        [0] Aucun nom ne commence ainsi.
        [one] Un nom commence ainsi.
       *[other] { $count } noms commencent ainsi.
    }
count-online =
    { $count ->
        [0] Personne d’autre n’est en ligne.
        [one] Une autre personne est en ligne.
       *[other] { $count } autres personnes sont en ligne.
    }
online-many = Voici vos amis et les derniers arrivés. Pour quelqu’un d’autre, faites une recherche.
is-online = en ligne
is-here = à cette table
is-friend = parmi vos amis
is-club-mate = d’un de vos clubs
is-blocked = que vous bloquez
is-asking = vous demande en ami
is-asked = a reçu votre demande d’ami
no-friends = Ajoutez des amis pour savoir quand ils arrivent et les inviter à jouer.
no-friend-online = Aucun de vos amis n’est en ligne.
count-friends =
    { $count ->
        [one] { $count } ami
       *[other] { $count } amis
    }, { $online } en ligne.
asking-title = Demandes d’ami
asked-title = Demandes envoyées
met-title = Vous avez joué avec
blocked-title = Personnes bloquées
do-befriend = Ajouter en ami
do-befriend-by-name = Ajouter un ami par son nom
do-unfriend = Retirer de mes amis
unfriend-warning = { $name } ne recevra aucun avis.
do-block = Bloquer
do-unblock = Débloquer
block-warning = { $name } ne pourra plus vous écrire, vous inviter ni vous voir en ligne, et ne recevra aucun avis.
friend-asked = Demande d’ami envoyée à { $name }.
now-friends = { $name } et vous êtes maintenant amis.
unfriended = { $name } n’est plus parmi vos amis.
request-removed = La demande d’ami avec { $name } est supprimée.
blocked = Vous avez bloqué { $name }.
unblocked = Vous avez débloqué { $name }.
invite-title = Inviter à jouer
do-invite = Inviter
do-invite-by-name = Inviter par le nom
no-invitees = Vos amis apparaîtront ici. Tout le monde peut venir par le lien de la table.
invited = Vous avez invité { $name }.
invited-away = Vous avez invité { $name }, qui n’est pas en ligne. L’invitation attend un jour.
invited-by = { $name } vous invite à une table
invitation-declined = Invitation refusée.
do-messages = Messages
do-read = Lire
do-answer = Répondre
do-write = Écrire
do-send = Envoyer
do-new-message = Nouveau message
field-to = À
field-message = Message
no-messages = Aucun message pour l’instant. Dans toute discussion, une ligne qui commence par @ et un nom est privée.
conversation-title = Messages avec { $name }
from-you = Vous
message-sent = À { $name }, en privé : { $text }
message-waits = À { $name }, qui le trouvera à son retour : { $text }
news-message = { $name } vous dit en privé : { $text }
news-arrived = { $name } vient de se connecter.
news-opened-table = { $name } a ouvert une table.
news-invitation = { $name } vous invite à une table.
news-friend-request = { $name } vous demande en ami.
news-new-friend = { $name } a accepté votre demande d’ami.
error-text-too-long = Le texte est trop long : la limite est de { $limit } caractères.
error-too-often = Vous l’avez fait très souvent. Réessayez dans quelques minutes.
error-nobody-such = Cette personne n’existe pas.
error-nobody-named = Personne ici ne s’appelle « { $name } ».
error-addressee-unknown = Non envoyé. Un message qui commence par @ est privé, et il faut le nom entier de quelqu’un juste après.
error-addressee-unclear = Rien n’est encore envoyé. De qui s’agit-il ?
error-unreachable = { $name } ne reçoit de messages et d’invitations que de certaines personnes. Vous pouvez envoyer une demande d’ami.
error-you-blocked = Vous avez bloqué { $name }.
error-already-here = { $name } est déjà à cette table.
error-too-many-unread = Non envoyé : { $name } n’a pas encore lu vos { $limit } derniers messages.
error-too-many-friends = Vous pouvez avoir { $limit } amis et demandes au plus.
error-too-many-blocks = Vous pouvez bloquer { $limit } personnes au plus.
turn-waits = C’est à vous
count-turns =
    { $count ->
        [one] votre tour à { $count } table
       *[other] votre tour à { $count } tables
    }
server-welcome = Bienvenue !
do-accept-friend = Accepter en ami
