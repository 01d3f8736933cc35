## A rule file as a whole

error-rules-key = As regras não são válidas na chave “{ $key }”. { $cause }
error-rules-contract-key = As regras não são válidas no contrato “{ $id }”, na chave “{ $key }”. { $cause }
error-rules-too-large = O arquivo é grande demais para ser de regras: o limite é de { $kilobytes } KiB.
error-rules-encoding = O arquivo não é texto em UTF-8. Se ele contém regras, salve-o de novo como UTF-8.
error-rules-syntax = A linha { $line } das regras não é TOML válido: { $text }
error-rules-repeated-key = A linha { $line } das regras define uma chave pela segunda vez: { $text }
error-rules-too-deep = Este não é um arquivo de regras: ele tem uma chave, uma lista ou um número muito maior do que qualquer regra precisa.
error-rules-link-broken = Este link de regras da casa está cortado ou danificado. Peça o link inteiro de novo.

## What is wrong at a key

error-unknown-key = Essa chave não existe.
error-key-misplaced = Essa chave é do jogo, e por isso deve ficar acima do primeiro [[contracts]].
error-key-missing = Ela está faltando.
error-needs-text = Ela pede um texto, entre aspas.
error-needs-true-or-false = Ela pede true ou false, sem aspas.
error-needs-whole-number = É preciso um número inteiro.
error-needs-numbers = Ela pede uma lista de números inteiros, como [3, 4, 5].
error-needs-cards = Ela pede uma lista de naipes, valores ou cartas, como ["KH"].
error-needs-card-points = Ela pede pontos por naipe, valor ou carta, como { "{" } H = 10, KH = 40 { "}" }.
error-needs-trick-points = Ela pede pontos pelo número da vaza, como { "{" } 1 = 20, -1 = 60 { "}" }.
error-needs-contracts = Cada contrato precisa de uma seção própria que comece com [[contracts]].
error-out-of-range = O número deve ficar entre { $least } e { $most }.
error-not-one-of = Deve ser um destes: { $values }.
error-bad-id = Um id é feito de letras minúsculas sem acento, algarismos e hífens, no máximo { $limit }.
error-unknown-cards = “{ $text }” não é um naipe (C, D, H, S), um valor (2 a 10, J, Q, K, A) nem uma carta como KH.
error-bad-trick-number = “{ $text }” não é o número de uma vaza. A primeira é 1, e a última é -1.
error-given-twice = “{ $text }” aparece duas vezes.
error-too-many-places = Há no máximo { $limit } colocações.
error-nothing-to-turn-off = A base não tem um contrato com esse id para desligar.
error-contract-count = Um jogo precisa de 1 a { $limit } contratos, e este tem { $count }.
error-not-for-this-kind = Um contrato do tipo “{ $kind }” não tem essa chave.
error-needs-doubling = Isso só vale num jogo com dobres.
error-too-many-doubles-owed = Não se pode dever mais dobres do que há contratos para dobrar, que são { $count }.
error-auction-table = O leilão precisa de exatamente 4 jogadores e 52 cartas.
error-start-not-in-deck = Com { $players } jogadores, o baralho não tem esse valor nos quatro naipes.
error-trick-not-in-round = Com { $players } jogadores, uma rodada tem só { $count } vazas.
error-worth-nothing = Com { $players } jogadores, o contrato não vale nenhum ponto.
error-mixed-signs = Os pontos de um contrato devem ser todos positivos ou todos negativos.
