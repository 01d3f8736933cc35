## The contracts that a rule set defines. A key that ends in a dialect is that game's own word.

house-tricks-penalty = Sem vazas
house-tricks-penalty-playroom = Mínimo
house-tricks-bonus = Vazas
house-tricks-bonus-playroom = Máximo
house-trump-penalty = Miséria
house-trump-bonus = Trunfo
house-parts-penalty = Sem { $parts }
house-parts-penalty-playroom = Sem { $parts }
house-parts-plain-penalty = Sem { $parts }
house-parts-bonus = Com { $parts }
house-men-penalty = Sem homens
house-men-bonus = Com homens
house-barbu-penalty = Barbu
house-barbu-penalty-king = King
house-barbu-bonus = Barber
house-card-penalty = Barbu ({ $parts })
house-card-bonus = Barber ({ $parts })
house-last-two-penalty = Duas últimas
house-last-two-bonus = Com as duas últimas
house-some-tricks-penalty = Sem { $parts }
house-some-tricks-bonus = Com { $parts }
house-salad-penalty = Salada
house-salad-bonus = Salada bônus
house-domino = Dominó
house-auction = Festa
house-with-trump = { $name } com trunfo
the-trick-number = a vaza { $number }
the-trick-from-end = a vaza { $number } a contar do fim

## What they are played for

contract-and-rules = { $contract }. { $rules }
points-domino = Pontos pela ordem de saída: { $points }.
points-nulos = Nulos: não há trunfo. Todos começam com { $start }, e cada vaza conta { $points }.
about-auction = Os outros disputam em leilão o direito de indicar o trunfo ou de jogar nulos.
about-domino = Baixe suas cartas em quatro fileiras, uma por naipe, e seja o primeiro a ficar sem nenhuma.
about-domino-rank = Quem escolhe indica o valor que abre as fileiras.
about-domino-start = Cada fileira abre com { $rank }.
about-ace-again = Depois de baixar um ás, você pode jogar de novo.
about-ace-again-short = Ás joga de novo.
about-ban-until-broken = Até sair { $suit } numa vaza, não se pode abrir com esse naipe tendo outro na mão.
about-ban-until-broken-short = Não abrir com { $suit } até sair uma.
about-must-trump = Quem não tem o naipe é obrigado a cortar, mesmo com trunfo menor.
about-must-trump-short = Cortar é obrigatório.
about-must-overtrump = Quem pode jogar um trunfo que ganhe a vaza até ali é obrigado a jogá-lo.
about-must-overtrump-short = Cobrir o trunfo é obrigatório.
about-shed = Quem não tem o naipe é obrigado a descartar, se tiver: { $cards }.
about-slam-sign = Vale slam: se você pegar todos os pontos, eles trocam de sinal.
about-times = É jogado { $count } vezes seguidas.
about-domino-last = Baixe suas cartas em quatro fileiras, uma por naipe, e demore o mais que puder a ficar sem nenhuma.
