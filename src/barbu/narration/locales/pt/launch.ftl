launch-ready = O Barbu está em { $url } (o link é só seu; Ctrl+C encerra; cada jogada fica salva).
launch-attached = O Barbu já está aberto, em { $url }
windows-keep-open = O Barbu está abrindo no seu navegador. Deixe esta janela aberta enquanto joga.
windows-press-enter = Pressione Enter para fechar esta janela.
windows-read-me =
    Primeiro extraia o arquivo zip inteiro: o Barbu não funciona de dentro dele.

    Abra Barbu para jogar no navegador, ou Barbu Terminal para jogar numa janela de texto.
    Se o Windows disser que protegeu o computador, escolha Mais informações e depois Executar assim mesmo.

    Suas partidas ficam fora desta pasta, em %LOCALAPPDATA%\barbu, e uma versão mais nova as encontra.
    Para remover o Barbu, apague esta pasta.
launch-shared = Quem está na sua rede abre { $url }
launch-shared-others = Se não funcionar para eles: { $urls }
error-no-network = Este computador não está em nenhuma rede local, então não há com quem compartilhar o Barbu. Conecte-o, ou tire o --lan.
error-running-otherwise = O Barbu já está aberto em { $url } e não foi iniciado com este { $flag }. Encerre-o com Ctrl+C e tente de novo; nenhuma partida se perde.
error-running-seeded = O Barbu já está rodando em { $url } com --seed e daria as mesmas cartas de novo. Pare-o com Ctrl+C e tente outra vez; nenhuma partida se perde.
error-running-silent = Outro Barbu está usando { $folder } e não responde. Encerre-o e tente de novo; nenhuma partida se perde.
help-launch = Joga no navegador. Inicia um servidor só seu; as opções da partida definem o que “Jogar agora” distribui.
help-launch-lan = Deixa entrar quem está na sua rede local, por um link ou um código QR.
help-launch-no-browser = Apenas mostra o endereço.
help-launch-port = A porta; por padrão 8652, ou a próxima livre.
