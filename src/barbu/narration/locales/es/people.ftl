guest-name = { $name } (sin cuenta)
labelled = { $label }: { $value }
saved = Guardado.
home-title = Gente y clubes
server-title = Este servidor
own-title = Tú
waiting-title = Te esperan
waiting-summary = Tienes pendiente: { $things }.
count-invitations =
    { $count ->
        [one] 1 invitación
       *[other] { $count } invitaciones
    }
count-unread =
    { $count ->
        [one] 1 mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
count-requests =
    { $count ->
        [one] 1 solicitud de amistad
       *[other] { $count } solicitudes de amistad
    }
do-server-rules = Normas del servidor
no-server-rules = Este servidor no tiene normas escritas.
do-open = Abrir
do-join = Unirse
do-watch = Mirar
do-resume = Volver a la mesa
do-accept = Aceptar
do-decline = Rechazar
do-withdraw = Retirar
people-title = Gente
do-online = Quién está en línea
do-friends = Amigos
do-search = Buscar
field-search = Buscar a alguien por su nombre
found-title = Personas encontradas
count-found =
    { $count ->
        [0] Ningún nombre empieza así.
        [one] Un nombre empieza así.
       *[other] { $count } nombres empiezan así.
    }
count-online =
    { $count ->
        [0] No hay nadie más en línea.
        [one] Hay otra persona en línea.
       *[other] Hay otras { $count } personas en línea.
    }
online-many = Estos son tus amigos y los últimos en llegar. Para encontrar a otra persona, búscala.
is-online = en línea
is-here = en esta mesa
is-friend = entre tus amigos
is-club-mate = de uno de tus clubes
is-blocked = con bloqueo tuyo
is-asking = te pide amistad
is-asked = tiene tu solicitud de amistad
no-friends = Añade amigos para saber cuándo llegan e invitarlos a jugar.
no-friend-online = Ninguno de tus amigos está en línea.
count-friends =
    { $count ->
        [one] 1 amigo
       *[other] { $count } amigos
    }, { $online } en línea.
asking-title = Solicitudes de amistad
asked-title = Solicitudes enviadas
met-title = Con quién has jugado
blocked-title = Bloqueados
do-befriend = Pedir amistad
do-befriend-by-name = Pedir amistad por nombre
do-unfriend = Deshacer la amistad
unfriend-warning = { $name } no recibirá ningún aviso.
do-block = Bloquear
do-unblock = Desbloquear
block-warning = { $name } no podrá escribirte, invitarte ni verte en línea, y no recibirá ningún aviso.
friend-asked = Solicitud de amistad enviada a { $name }.
now-friends = { $name } ya está entre tus amigos.
unfriended = { $name } ya no está entre tus amigos.
request-removed = Se quitó la solicitud de amistad con { $name }.
blocked = Has bloqueado a { $name }.
unblocked = Has desbloqueado a { $name }.
invite-title = Invitar a jugar
do-invite = Invitar
do-invite-by-name = Invitar por nombre
no-invitees = Tus amigos aparecerán aquí. Cualquiera puede venir con el enlace de la mesa.
invited = Has invitado a { $name }.
invited-away = Has invitado a { $name }, que no está en línea. La invitación vale un día.
invited-by = { $name } te invita a una mesa
invitation-declined = Invitación rechazada.
do-messages = Mensajes
do-read = Leer
do-answer = Responder
do-write = Escribir
do-send = Enviar
do-new-message = Nuevo mensaje
field-to = Para
field-message = Mensaje
no-messages = Aún no hay mensajes. En cualquier chat, una línea que empieza por @ y un nombre es privada.
conversation-title = Mensajes con { $name }
from-you = Tú
message-sent = Solo para { $name }: { $text }
message-waits = Para { $name }, que lo leerá al volver: { $text }
news-message = { $name } te dice en privado: { $text }
news-arrived = { $name } se ha conectado.
news-opened-table = { $name } ha abierto una mesa.
news-invitation = { $name } te invita a una mesa.
news-friend-request = { $name } te pide amistad.
news-new-friend = { $name } ha aceptado tu solicitud de amistad.
error-text-too-long = El texto es demasiado largo: el límite es de { $limit } caracteres.
error-too-often = Lo has hecho muchas veces. Vuelve a intentarlo en unos minutos.
error-nobody-such = Esa persona no existe.
error-nobody-named = Nadie aquí se llama «{ $name }».
error-addressee-unknown = No enviado. Un mensaje que empieza por @ es privado, y necesita justo después el nombre entero de alguien.
error-addressee-unclear = Aún no se ha enviado nada. ¿A quién te refieres?
error-unreachable = { $name } solo recibe mensajes e invitaciones de algunas personas. Puedes enviarle una solicitud de amistad.
error-you-blocked = Has bloqueado a { $name }.
error-already-here = { $name } ya está en esta mesa.
error-too-many-unread = No enviado: { $name } aún no ha leído tus últimos { $limit } mensajes.
error-too-many-friends = Puedes tener { $limit } amigos y solicitudes como máximo.
error-too-many-blocks = Puedes bloquear a { $limit } personas como máximo.
turn-waits = Te toca
count-turns =
    { $count ->
        [one] tu turno en 1 mesa
       *[other] tu turno en { $count } mesas
    }
server-welcome = ¡Te damos la bienvenida!
do-accept-friend = Aceptar la amistad
