web-choose-game = Escolher o jogo
web-choose-game-note = De família, de clube, King e outros.
web-house-rules = Regras da casa
web-house-rules-note = Seus próprios pontos e contratos.
web-house-rules-open = Regras da casa…
web-your-house-rules = Regras da casa.
web-game = Jogo
web-about-minutes = Cerca de { $minutes } minutos
web-needs-players = com { $count } jogadores
web-change-rules = Mudar as regras
web-forget-rules = As regras “{ $name }” deixarão de ficar guardadas neste navegador.
web-next-level = Enfrentar o nível { $level }
web-differences = O que estas regras têm de diferente
web-rules-link = Link destas regras
web-rules-toml = Como arquivo de regras (TOML)
web-rules-name-needed = Dê antes um nome a estas regras.
web-rules-saved = Salvas como { $name }. Elas ficam em “Escolher o jogo”.
web-replace = Substituir
web-replace-rules = Você tem outras regras chamadas “{ $name }”, e elas serão perdidas.
web-save-rules = Salvar
web-read-rules = Ler as regras
web-download-toml = Baixar o arquivo
web-use-here = Usar nesta mesa
web-start-from = Partir de
web-share-rules = Link e arquivo
web-open-rule-file = Abrir um arquivo de regras
web-contracts-heading = Contratos
web-add-contract = Acrescentar um contrato
web-is-played = Faz parte do jogo
web-not-played = De fora
web-needs-mending = Ainda não é válido
web-place-number = { $number }º lugar
web-what-to-add = O que acrescentar a: { $field }
web-points-for = Pontos: { $name }
web-take-out = Tirar
web-aim-go-out = Saia primeiro
web-doubled-pairs =
    { $count } { $count ->
        [0] pares dobrados
        [one] par dobrado
       *[other] pares dobrados
    }
web-seat-doubled = em dobre com você
web-seat-redoubled = em redobre com você
web-ask-calls = Dobres e ofertas
web-ask-held = Cartas na mão
web-ask-last-turns = Últimas jogadas
web-ask-fitting = Cartas que encaixam
web-ask-row = Uma fileira: paus, ouros, copas ou espadas
web-pass-after-ace = Passar depois do ás
web-n-passes = N passa a vez.
web-aim-stay-in = Saia por último
