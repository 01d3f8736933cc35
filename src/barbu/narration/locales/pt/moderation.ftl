do-report = Denunciar à moderação
field-complaint = O que aconteceu?
field-complaint-note = A moderação também recebe as últimas mensagens dessa pessoa para você, inclusive as privadas. A pessoa não é avisada.
reported = Sua denúncia foi enviada à moderação. Você também pode bloquear essa pessoa.
do-moderation = Moderação
role-moderator = modera o servidor
role-host = administra o servidor
reports-title = Denúncias
count-reports =
    { $count ->
        [0] Nenhuma denúncia à espera.
        [one] Uma denúncia à espera.
       *[other] { $count } denúncias à espera.
    }
report-title = Denúncia contra { $name }
report-lines = O que { $name } disse
report-no-lines = O servidor não tinha nenhuma mensagem dessa pessoa para quem denunciou.
said-in-table-by = Numa mesa
said-in-club-by = Num clube
said-in-private-by = Em privado
do-close-report = Encerrar a denúncia
report-closed = A denúncia foi encerrada.
do-find-player = Buscar um jogador
do-sanction = Silenciar ou banir
do-lift = Retirar todas as punições
field-penalty = Punição
penalty-mute = Silenciar: joga, mas não escreve
penalty-ban = Banir do servidor
penalty-ban-address = Banir, com todos do mesmo endereço
field-duration = Duração
for-hours =
    { $count ->
        [0] por { $count } horas
        [one] por uma hora
       *[other] por { $count } horas
    }
for-days =
    { $count ->
        [0] sem prazo
        [one] por um dia
       *[other] por { $count } dias
    }
field-reason = Motivo
do-log = Registro de punições
do-earlier = Anteriores
no-sanctions = O registro está vazio.
log-operator = linha de comando, ou ex-moderador
log-mute = Silêncio imposto a { $name }
log-ban = Banimento de { $name }
log-ban-address = Banimento de { $name } e de seu endereço
log-ban-network = Um endereço foi banido
log-lift-network = O banimento de um endereço foi retirado
log-lift = Punições de { $name } retiradas
log-close = Mesa de { $name } fechada
log-close-any = Uma mesa foi fechada
log-recovery = Código de recuperação emitido para { $name }
log-host = { $name } agora administra o servidor
log-moderator = { $name } agora modera o servidor
log-no-role = { $name } não tem mais nenhum cargo
do-appoint = Pôr na moderação
do-dismiss = Tirar da moderação
do-issue-recovery-code = Emitir um código de recuperação
public-tables-title = Mesas públicas
do-close-table = Fechar a mesa
close-table-warning = A partida dela termina para sempre.
table-closed-by-you = A mesa foi fechada.
announcements-title = Avisos
do-announce = Publicar um aviso
field-announcement = Aviso
field-announcement-note = Todos que estão on-line o recebem na hora, e ele fica uma semana na página inicial.
announcement-withdrawn = O aviso foi retirado.
do-configure-server = Nome, regras e quem pode entrar
field-server-name = Nome do servidor
field-welcome = Boas-vindas
field-server-rules = Regras do servidor
field-members-only = Só para membros
field-members-only-note = Só quem tem conta joga, e uma conta nova precisa de convite. Quem não tem conta fica de fora na hora, e recupera suas partidas ao criar uma.
do-issue-invitation = Convidar novos membros
field-uses = Quantas pessoas
invitation-issued =
    Este convite permite criar { $count ->
        [0] { $count } contas
        [one] uma conta
       *[other] { $count } contas
    } em até { $days } dias. Ele não pode ser mostrado de novo.
do-cancel-invitations = Cancelar todos os convites
cancel-invitations-warning = Nenhum convite já distribuído funcionará mais.
count-places =
    { $count ->
        [0] Não há convites em aberto.
        [one] Os convites em aberto admitem mais uma pessoa.
       *[other] Os convites em aberto admitem mais { $count } pessoas.
    }
news-announcement = Aviso: { $text }
news-report = Chegou uma denúncia.
news-muted = A moderação silenciou você { $duration }. Você pode jogar, mas não escrever. Motivo: { $text }
error-muted = A moderação silenciou você: você pode jogar, mas não escrever.
error-moderators-only = Só a moderação pode fazer isso.
error-hosts-only = Só quem administra o servidor pode fazer isso.
error-not-against-staff = Isso não pode ser feito aqui com quem modera ou administra o servidor.
error-address-not-bannable = Esse endereço não pode ser banido: ele é desconhecido, ou é do próprio servidor ou de alguém da moderação. Bana só o jogador.
error-no-such-report = Essa denúncia já foi encerrada.
ban-terms = O bloqueio vale { $duration }. Motivo: { $text }
