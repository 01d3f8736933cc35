clubs-title = Clubes
clubs-why = Um clube é um grupo que se reencontra, com link, regras, bate-papo e classificação próprios.
clubs-why-guest = Um clube é um grupo que se reencontra. Entre em um pelo link, ou crie uma conta para fundar o seu.
do-found-club = Fundar um clube
do-enter-club = Abrir o link de um clube
do-join-club = Entrar no clube
field-club-name = Nome do clube
field-club-about = Sobre o clube
field-club-link = Link do clube
club-door =
    Este clube tem { $count ->
        [0] { $count } membros
        [one] 1 membro
       *[other] { $count } membros
    }. Se você entrar, os membros poderão escrever para você e chamar você para as mesas do clube.
club-plays = O jogo do clube é { $game }.
do-call = Chamar para a mesa
do-call-members = Abrir uma mesa e chamar os membros
club-called = Os membros do clube { $club } foram chamados.
club-tables = Mesas abertas e adiadas
club-here = Aqui agora
club-nobody-here = Nenhum outro membro está on-line.
club-chat = Bate-papo do clube
said-in-club = Você diz ao clube: { $text }
club-settings = Link e ajustes
do-edit-club = Nome e descrição
do-club-game = Jogo e opções
field-house = Outras regras da casa
field-house-note = Cole um link de regras da casa para jogá-las no lugar do jogo acima.
field-list = Lista personalizada de contratos
field-list-note = Ou cole o link de uma lista para jogar com ela o jogo do Playroom.
do-replace-link = Trocar o link
replace-link-warning = O link atual deixará de funcionar. Quem já é membro continua no clube.
link-replaced = O clube tem um novo link.
do-quiet-club = Parar de anunciar o bate-papo
do-hear-club = Anunciar o bate-papo
club-quiet = O bate-papo deste clube agora fica só na página dele.
club-heard = O bate-papo deste clube agora chega a você em qualquer lugar.
do-leave-club = Sair do clube
leave-club-warning = Seus resultados ficam na classificação. Se só você dirige o clube, ele passa ao membro mais antigo.
close-club-warning = Você é o último membro, e por isso o clube será fechado para sempre, com o bate-papo e a classificação.
club-left = Você saiu do clube { $club }.
do-members = Todos os membros
members-title = Membros do clube { $club }
count-members =
    { $count ->
        [0] { $count } membros.
        [one] 1 membro.
       *[other] { $count } membros.
    }
club-removed-title = Removidos
role-owner = dirige o clube
do-make-owner = Pôr na direção
make-owner-warning = { $name } terá todos os poderes que você tem aqui. Para passar o clube adiante, saia depois da direção.
do-make-member = Tirar da direção
do-remove-member = Remover
remove-member-warning = O link não deixará { $name } voltar. Com outro nome deixaria, então talvez convenha trocá-lo também.
do-readmit = Readmitir
now-owner = { $name } agora dirige o clube.
now-member = { $name } agora é membro comum.
now-removed = { $name } não é mais membro.
do-standings = Classificação e partidas
standings-title = Classificação do clube { $club }
standings-method = Uma partida nas mesas do clube conta se { $count } membros ou mais a terminam. O primeiro lugar dá 10 pontos e o último nenhum, com degraus iguais entre eles.
no-standings = Nenhuma partida contou nesta temporada.
standings-chart = Os pontos dos líderes após cada partida
column-player = Jogador
column-place = Lugar
column-games = Jogos
column-wins = Vitórias
column-points = Pontos
column-average = Média
do-download-standings = Baixar em CSV
club-games = Partidas anteriores
game-place = { $place }. { $name }, { $total }
seasons-title = Temporadas
season-number = Temporada { $number }
do-start-season = Começar nova temporada
field-season = Nome da temporada, se tiver
season-warning = A temporada atual termina, e sua classificação fica guardada como está.
season-started = Uma nova temporada começou.
news-club-call = { $name } chama { $club } para uma mesa.
news-club-chat = { $name }, em { $club }: { $text }
news-club-joined = { $name } entrou em { $club }.
news-club-owner = { $name } pôs você na direção do clube { $club }.
news-club-removed = Você não é mais membro do clube { $club }.
error-no-such-club = Você não está nesse clube.
error-owners-only = Só a direção do clube pode fazer isso.
error-last-owner = O clube precisa de alguém na direção. Ponha outra pessoa nela primeiro.
error-club-link-unknown = Nenhum clube tem esse link. Ele pode estar cortado ou ter sido trocado.
error-removed-from-club = Removeram você deste clube. Só a direção pode readmitir você.
error-club-full = O clube está cheio: ele pode ter { $limit } membros.
error-too-many-clubs = Você pode estar em { $limit } clubes, no máximo.
error-too-many-seasons = Um clube pode ter no máximo { $limit } temporadas.
error-no-such-season = O clube não tem essa temporada.
