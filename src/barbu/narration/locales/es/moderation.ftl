do-report = Denunciar a la moderación
field-complaint = ¿Qué ha pasado?
field-complaint-note = La moderación recibe también los últimos mensajes de esa persona para ti, incluidos los privados. A la persona no se le avisa.
reported = Tu denuncia se ha enviado a la moderación. También puedes bloquear a esta persona.
do-moderation = Moderación
role-moderator = modera el servidor
role-host = administra el servidor
reports-title = Denuncias
count-reports =
    { $count ->
        [0] No hay denuncias pendientes.
        [one] Hay una denuncia pendiente.
       *[other] Hay { $count } denuncias pendientes.
    }
report-title = Denuncia contra { $name }
report-lines = Lo que dijo { $name }
report-no-lines = El servidor no tenía ningún mensaje de esa persona para quien denuncia.
said-in-table-by = En una mesa
said-in-club-by = En un club
said-in-private-by = En privado
do-close-report = Cerrar la denuncia
report-closed = La denuncia está cerrada.
do-find-player = Buscar a un jugador
do-sanction = Silenciar o vetar
do-lift = Levantar todas las sanciones
field-penalty = Sanción
penalty-mute = Silenciar: juega, pero no escribe
penalty-ban = Vetar en el servidor
penalty-ban-address = Vetar, con todos los de su dirección
field-duration = Duración
for-hours =
    { $count ->
        [one] por una hora
       *[other] por { $count } horas
    }
for-days =
    { $count ->
        [0] sin plazo
        [one] por un día
       *[other] por { $count } días
    }
field-reason = Motivo
do-log = Registro de sanciones
do-earlier = Anteriores
no-sanctions = El registro está vacío.
log-operator = línea de comandos, o antiguo moderador
log-mute = Silencio impuesto a { $name }
log-ban = Veto a { $name }
log-ban-address = Veto a { $name } y a su dirección
log-ban-network = Se vetó una dirección
log-lift-network = Se levantó el veto a una dirección
log-lift = Sanciones de { $name } levantadas
log-close = Mesa de { $name } cerrada
log-close-any = Se cerró una mesa
log-recovery = Código de recuperación emitido para { $name }
log-host = { $name } administra ahora el servidor
log-moderator = { $name } modera ahora el servidor
log-no-role = { $name } ya no tiene ningún cargo
do-appoint = Dar la moderación
do-dismiss = Quitar de la moderación
do-issue-recovery-code = Emitir un código de recuperación
public-tables-title = Mesas públicas
do-close-table = Cerrar la mesa
close-table-warning = Su partida termina para siempre.
table-closed-by-you = La mesa está cerrada.
announcements-title = Avisos
do-announce = Publicar un aviso
field-announcement = Aviso
field-announcement-note = Todos los que están en línea lo reciben al momento, y queda una semana en la página de inicio.
announcement-withdrawn = El aviso se ha retirado.
do-configure-server = Nombre, normas y quién puede entrar
field-server-name = Nombre del servidor
field-welcome = Bienvenida
field-server-rules = Normas del servidor
field-members-only = Solo para miembros
field-members-only-note = Solo juegan las cuentas, y una nueva necesita invitación. Quien no tiene cuenta queda fuera al momento, y recupera sus partidas al crear una.
do-issue-invitation = Invitar a nuevos miembros
field-uses = Cuántas personas
invitation-issued =
    Esta invitación permite crear { $count ->
        [one] una cuenta
       *[other] { $count } cuentas
    } en un plazo de { $days } días. No se puede mostrar de nuevo.
do-cancel-invitations = Anular todas las invitaciones
cancel-invitations-warning = Ninguna invitación ya entregada volverá a funcionar.
count-places =
    { $count ->
        [0] No hay invitaciones abiertas.
        [one] Las invitaciones abiertas admiten a una persona más.
       *[other] Las invitaciones abiertas admiten a { $count } personas más.
    }
news-announcement = Aviso: { $text }
news-report = Ha llegado una denuncia.
news-muted = La moderación te ha silenciado { $duration }. Puedes jugar, pero no escribir. Motivo: { $text }
error-muted = La moderación te ha silenciado: puedes jugar, pero no escribir.
error-moderators-only = Solo la moderación puede hacer eso.
error-hosts-only = Solo quien administra el servidor puede hacer eso.
error-not-against-staff = Eso no se puede hacer aquí con quien modera o administra el servidor.
error-address-not-bannable = Esa dirección no se puede vetar: se desconoce, o es del propio servidor o de un moderador. Veta solo al jugador.
error-no-such-report = Esa denuncia ya se cerró.
ban-terms = El veto rige { $duration }. Motivo: { $text }
