guest-name = { $name } (sem conta)
labelled = { $label }: { $value }
saved = Salvo.
home-title = Pessoas e clubes
server-title = Este servidor
own-title = Você
waiting-title = À sua espera
waiting-summary = À sua espera: { $things }.
count-invitations =
    { $count ->
        [0] { $count } convites
        [one] 1 convite
       *[other] { $count } convites
    }
count-unread =
    { $count ->
        [0] { $count } mensagens não lidas
        [one] 1 mensagem não lida
       *[other] { $count } mensagens não lidas
    }
count-requests =
    { $count ->
        [0] { $count } pedidos de amizade
        [one] 1 pedido de amizade
       *[other] { $count } pedidos de amizade
    }
do-server-rules = Regras do servidor
no-server-rules = Este servidor não tem regras escritas.
do-open = Abrir
do-join = Entrar
do-watch = Assistir
do-resume = Voltar à mesa
do-accept = Aceitar
do-decline = Recusar
do-withdraw = Retirar
people-title = Pessoas
do-online = Quem está on-line
do-friends = Amigos
do-search = Buscar
field-search = Buscar alguém pelo nome
found-title = Pessoas encontradas
count-found =
    { $count ->
        [0] Nenhum nome começa assim.
        [one] Um nome começa assim.
       *[other] { $count } nomes começam assim.
    }
count-online =
    { $count ->
        [0] Não há mais ninguém on-line.
        [one] Há mais uma pessoa on-line.
       *[other] Há mais { $count } pessoas on-line.
    }
online-many = Estes são seus amigos e os últimos a chegar. Para achar outra pessoa, use a busca.
is-online = on-line
is-here = nesta mesa
is-friend = entre seus amigos
is-club-mate = de um clube seu
is-blocked = você bloqueou
is-asking = pediu sua amizade
is-asked = recebeu seu pedido de amizade
no-friends = Adicione amigos para saber quando eles chegam e convidá-los a jogar.
no-friend-online = Nenhum dos seus amigos está on-line.
count-friends =
    { $count ->
        [0] { $count } amigos
        [one] 1 amigo
       *[other] { $count } amigos
    }, { $online } on-line.
asking-title = Pedidos de amizade
asked-title = Pedidos que você enviou
met-title = Com quem você jogou
blocked-title = Bloqueados
do-befriend = Pedir amizade
do-befriend-by-name = Pedir amizade pelo nome
do-unfriend = Desfazer a amizade
unfriend-warning = { $name } não receberá nenhum aviso.
do-block = Bloquear
do-unblock = Desbloquear
block-warning = { $name } não poderá escrever para você, enviar convites nem ver você on-line, e não receberá nenhum aviso.
friend-asked = Pedido de amizade enviado a { $name }.
now-friends = Você e { $name } agora são amigos.
unfriended = { $name } não está mais entre seus amigos.
request-removed = O pedido de amizade com { $name } foi removido.
blocked = Você bloqueou { $name }.
unblocked = Você desbloqueou { $name }.
invite-title = Convidar para jogar
do-invite = Convidar
do-invite-by-name = Convidar pelo nome
no-invitees = Seus amigos aparecerão aqui. Qualquer pessoa pode entrar pelo link da mesa.
invited = Você convidou { $name }.
invited-away = Você convidou { $name }, que não está on-line. O convite vale por um dia.
invited-by = { $name } convida você para uma mesa
invitation-declined = Convite recusado.
do-messages = Mensagens
do-read = Ler
do-answer = Responder
do-write = Escrever
do-send = Enviar
do-new-message = Nova mensagem
field-to = Para
field-message = Mensagem
no-messages = Nenhuma mensagem ainda. Em qualquer bate-papo, uma linha que começa com @ e um nome é privada.
conversation-title = Conversa com { $name }
from-you = Você
message-sent = Só para { $name }: { $text }
message-waits = Para { $name }, que vai ler quando voltar: { $text }
news-message = { $name } diz só para você: { $text }
news-arrived = { $name } está on-line.
news-opened-table = { $name } abriu uma mesa.
news-invitation = { $name } convida você para uma mesa.
news-friend-request = { $name } pediu sua amizade.
news-new-friend = { $name } aceitou seu pedido de amizade.
error-text-too-long = O texto é longo demais: o limite é de { $limit } caracteres.
error-too-often = Você fez isso muitas vezes. Tente de novo em alguns minutos.
error-nobody-such = Essa pessoa não existe.
error-nobody-named = Ninguém aqui se chama “{ $name }”.
error-addressee-unknown = Não enviada. Uma mensagem que começa com @ é privada, e precisa do nome inteiro de alguém logo depois.
error-addressee-unclear = Nada foi enviado ainda. A quem você se refere?
error-unreachable = { $name } só recebe mensagens e convites de algumas pessoas. Você pode enviar um pedido de amizade.
error-you-blocked = Você bloqueou { $name }.
error-already-here = { $name } já está nesta mesa.
error-too-many-unread = Não enviada: { $name } ainda não leu suas últimas { $limit } mensagens.
error-too-many-friends = Você pode ter no máximo { $limit } amigos e pedidos.
error-too-many-blocks = Você pode bloquear no máximo { $limit } pessoas.
turn-waits = É sua vez
count-turns =
    { $count ->
        [0] sua vez em { $count } mesas
        [one] sua vez em 1 mesa
       *[other] sua vez em { $count } mesas
    }
server-welcome = Boas-vindas!
do-accept-friend = Aceitar a amizade
