### The Brazilian Portuguese of the static pages, which the app never downloads. Each id is a variant of `Line` in
### the Rust source, except those that start with `use-`. Names of curves, such as easeOutBack, and
### anything that is code stay as they are in every language.

## Every page

footer = O Kankyu é um guia rápido de easing gratuito. O código que você copia é o que desenhou o gráfico.
code-in = { $name } em { $language }
licence = Livre para qualquer projeto, sob a licença MIT. Inclua o aviso do Kankyu, uma vez.
neighbours = Curvas relacionadas

## The list of pages

directory = Uma página para cada curva, receita e engine
contents-heading = Guia rápido de funções de easing
contents-description = Veja cada curva de easing em movimento, ajuste uma e copie código que se move exatamente igual.
open-the-app = Abrir o app
contents-classic = Curvas clássicas
contents-other-curves = Molas, offsets, CSS e mais
contents-recipes = Receitas
contents-engines = Engines
contents-questions = Perguntas

## A curve

curve-title = Função de easing { $name } em C#, C++, Rust e mais | Kankyu
# $feel is a whole sentence, with its full stop.
curve-description = { $name }: { $feel } Veja em movimento e copie o código em C#, C++, Rust, TypeScript, GDScript, Lua ou shader.
name-in-family = { $family }: { $name }
tune-it = Ajustar
when-to-use = Quando usar
formula = Fórmula
formula-of-easing = t é a fração da duração que já passou, de 0 a 1. A posição é início + (fim − início) × f(t).
formula-misses-ends = t é a fração da duração que já passou, de 0 a 1. A posição é início + (fim − início) × f(t). A fórmula só chega perto do repouso, então o código retorna exatamente 0 no início e 1 no fim.
formula-of-steps = t é a fração da duração que já passou, e ⌊ ⌋ arredonda para baixo. Em t = 1 o valor é 1.
formula-of-offset = t é a fração da duração que já passou, de 0 a 1. Some força × f(t) ao valor de repouso.
formula-of-bezier = t é a fração da duração que já passou. Resolva a primeira linha para u entre 0 e 1, e substitua u na segunda.
in-engines = Em cada engine
defaults-differ = Com os valores padrão, { $name } difere em { $gap }.
not-built-in = Estas não a incluem. Cada link abre um exemplo que integra a função.

## A recipe

recipe-title = { $name }: easing, tempos e código para Unity, Godot e mais | Kankyu
# $why is two whole sentences.
recipe-description = { $name }, com código em C#, C++, Rust, TypeScript e GDScript. { $why }
recipe-settings = O que você pode ajustar
other-recipes = Outras receitas

## An engine

engine-title = Curvas de easing em { $engine }: todos os nomes, com gráficos | Kankyu
engine-heading = Curvas de easing em { $engine }
engine-description = As { $count } curvas de easing em { $engine }, com os nomes usados lá, e onde diferem das curvas clássicas de Penner.
engine-version = Versão:
see-them-move = Ver em movimento
engine-differences = Onde difere das curvas clássicas
engine-agrees = Em nada: cada curva nativa que tem o nome de uma clássica é essa curva.
engine-gaps = O número é a diferença máxima, em proporção ao percurso. A linha contínua é a curva clássica, e a pontilhada é a da engine.
for-the-classic = Para a curva clássica:
engine-curves = As curvas
engine-lacks = Curvas clássicas que faltam
engine-own-curve = Integre sua própria curva
engine-own-curve-text = Serve qualquer função de progresso para posição. O app escreve este exemplo para cada curva.
other-engines = Outras engines

## Both questions

the-cause = A causa
the-fix = A solução

## Why chained motions jerk

joins-title = Por que tweens encadeados dão tranco, e como juntá-los com suavidade | Kankyu
joins-heading = Por que movimentos encadeados dão tranco?
joins-description = As posições coincidem, mas as velocidades não. Uma junção só é suave quando um movimento parte na velocidade com que o outro chega.
joins-action = Confira sua cadeia
joins-jerky = linear, depois easeOutCubic
joins-smooth = linear, depois uma curva de Hermite
joins-cause = Uma curva de easing define a forma de um movimento, não a velocidade. Com distância D e duração T, a velocidade v é a inclinação da curva vezes D / T.
joins-example = Acima, os dois trechos percorrem 10 unidades em 1 s. O primeiro chega a { $before } unidades por segundo. Mas easeOutCubic começa com inclinação { $ratio }, então o segundo parte a { $after }, e o olho vê um tranco.
joins-infinite = Algumas curvas começam com velocidade infinita, como easeOutCirc e a EaseOut do cocos2d-x. Com esta última, com rate 3 e a 60 fps, um frame avança { $usual } unidades e o seguinte { $first }. Nenhuma duração ou distância resolve isso: é preciso trocar a curva.
joins-fix-curve = Troque a curva. Uma curva de Hermite recebe as duas inclinações como parâmetros, então pode começar em qualquer velocidade sem mudar a distância nem a duração. É a cadeia suave acima, e o código abaixo.
joins-fix-duration = Mude a duração ou a distância. Com { $ratio } vezes a duração, a mesma easeOutCubic parte a { $before } unidades por segundo.
joins-fix-rest = Junte-os em repouso. Uma curva que termina com inclinação 0 se junta a qualquer uma que comece assim, como easeOutQuad antes de easeInQuad, embora o movimento pare por um instante.
joins-loops = Se as velocidades coincidem e um frame ainda engasga, olhe o relógio. Quando um trecho termina no meio de um frame, o próximo deve receber o resto do tempo desse frame.
joins-code = A cadeia suave

## Why a lerp in each frame depends on the frame rate

lerp-title = Lerp independente do frame rate: por que a suavização muda com o fps | Kankyu
lerp-heading = Por que um lerp a cada frame depende do frame rate?
lerp-description = Ele cobre uma fração da distância por frame, então mais frames a cobrem mais cedo. Amortecer por meia-vida dá o mesmo movimento em qualquer frame rate.
lerp-action = Converta seu lerp
lerp-rate = { $rate } fps
lerp-damped = Amortecimento, com meia-vida de { $half-life } s
lerp-cause = a = lerp(a, b, { $share }) deixa a mesma fração da distância após cada frame, não importa quanto ele durou. O dobro de fps é o dobro de passos por segundo, então o movimento leva metade do tempo.
lerp-delta = Multiplicar pelo tempo do frame, como em lerp(a, b, { $speed } * dt), chega bem mais perto, mas só está certo em frames curtos. Em um frame de mais de 1/{ $speed } s o fator passa de 1, e o valor ultrapassa o alvo ou, se o lerp faz clamp, salta para ele.
lerp-table = Quanto da distância foi coberto após 0.5 s
lerp-fix = Diga quanto tempo leva para cobrir metade da distância: a meia-vida h. Assim dois frames curtos fazem exatamente o mesmo que um longo, e nenhum pode ultrapassar o alvo.
lerp-convert = Para manter a sensação de um fator s que você ajustou a r frames por segundo, use esta meia-vida. Para { $share } a { $rate } fps, ela é de { $half-life } s.
lerp-spring = O amortecimento não guarda velocidade, então vira na hora quando o alvo salta. Para uma câmera que também deva partir com suavidade, use uma mola com amortecimento crítico.

## When to use a curve. Its page has the text for its address, or else for its direction, and then the text for its family.

use-direction-in = Para o que sai ou cai: um painel que desliza para fora da tela, um objeto solto. É mais rápida no fim, então deixe-a terminar fora de vista ou em um impacto. O início lento a faz parecer atrasada como resposta a um clique.
use-direction-out = Para o que chega ou responde ao usuário: menus, tooltips, um contador que sobe. Move-se na hora, então parece responsiva, e freia ao chegar.
use-direction-in-out = Para o que está à vista nos dois extremos: uma panorâmica de câmera, uma plataforma móvel, um item que muda de lugar. É lenta nos dois extremos, então também serve para um loop de ida e volta.
use-direction-out-in = Para algo de passagem: um banner que entra, demora no meio para ser lido, e sai. Está a toda velocidade nos dois extremos, então deixe-os fora de vista.

use-ease-in-back = Para o que sai com intenção: um diálogo que aumenta antes de encolher, um personagem que se inclina para trás antes de um dash. O impulso avisa que vem um movimento.
use-ease-out-back = Para o que aparece com um pop: diálogos, botões, selos, itens coletados. Ultrapassar um pouco dá vida a eles sem fazer ninguém esperar. Experimente na escala, de 0.2 a 0.4 s.
use-ease-in-out-back = Para movimentos divertidos entre dois lugares à vista, como um toggle ou duas peças que trocam de lugar. Pega impulso e ultrapassa, então deixe espaço além dos dois extremos.
use-ease-out-in-back = Para algo que entra, balança uma vez no meio e sai. Está a toda velocidade nos dois extremos, então deixe-os fora de vista.
use-ease-in-elastic = Para algo que carrega e depois solta, como um baú que treme antes de estourar. Mal se move na primeira metade, então nunca a use para responder a um clique.
use-ease-out-elastic = Para recompensas, golpes e gelatina: o que precisa chamar a atenção. Dê 0.6 s ou mais para que as oscilações apareçam, e evite-a em texto e em tudo o que acontece com frequência.
use-ease-in-out-elastic = Para uma troca de estado de desenho animado: treme, atravessa em disparada e oscila até parar. Quase todo o percurso fica no meio, então precisa de cerca de um segundo.
use-ease-out-in-elastic = Para algo que entra em disparada, oscila até parar no meio, e depois treme e sai em disparada, como um banner de “Subiu de nível!”.
use-ease-in-bounce = Um quique ao contrário: pulinhos que crescem até decolar. Nada cai assim, então use-a para saídas cômicas, ou para desfazer uma easeOutBounce.
use-ease-out-bounce = Para o que cai sobre algo duro: loot, uma placa, uma porta de enrolar. Nunca ultrapassa o alvo, então nada afunda no chão. Use-a só na altura, e mova para o lado com outra curva.
use-ease-in-out-bounce = Para movimentos cômicos que se soltam aos pulos de um extremo e quicam contra o outro. É agitada, então dê um segundo ou mais. Para uma queda real, use easeOutBounce.
use-ease-out-in-bounce = Para algo que cai, quica até parar no meio do caminho, e depois sai pulando. As duas metades quicam, então dê um segundo ou mais.

use-family-sine = Sine é a família clássica mais suave, e a mais próxima da linear. Vai bem em fades e em movimentos lentos de idle, como flutuar e respirar.
use-family-quad = Quad é aceleração constante, como a da gravidade ou de uma frenagem uniforme. É moderada, e fica natural em objetos físicos.
use-family-cubic = Cubic tem um easing claro sem ser dramática, o que faz dela uma primeira escolha segura para interfaces. É mais forte que Quad e mais suave que Quart.
use-family-quart = Quart é ágil: a maior parte do percurso ocupa uma pequena parte do tempo. Com a mesma duração, parece mais rápida que Cubic, e vai bem em painéis e outros movimentos longos.
use-family-quint = Quint é muito acentuada, e passa boa parte do tempo quase parada. Dê a ela mais duração do que daria a Cubic. Ao contrário de Expo, chega exatamente ao repouso.
use-family-expo = Expo é a mais dramática das famílias suaves: a velocidade dobra ou cai pela metade em ritmo constante. A fórmula clássica erra o repouso em até 0.1 % do percurso, o que aparece como um pulinho em movimentos muito longos. A opção exact-ends o remove.
use-family-circ = Circ segue um arco de círculo, então no ponto mais íngreme a velocidade é infinita. Parece um estalo mecânico, e nenhum outro movimento se junta a ela com suavidade nesse ponto.
use-family-back = Back inverte o sentido no caminho, e o parâmetro overshoot define quanto. Onde ela sai de 0 a 1, use um lerp sem clamp, como o LerpUnclamped da Unity, e não a aplique a opacidade nem a cor.
use-family-elastic = Elastic é uma onda que se dissipa. Um período maior dá menos oscilações. Os valores padrão variam muito entre engines, então confira a lista abaixo antes de portá-la.
use-family-bounce = Bounce é uma série de parábolas, cada uma com um quarto da altura da anterior. Você pode ajustar quantas são e quanta velocidade cada uma conserva.
use-family-power = Power aceita qualquer expoente: 2 é Quad, 3 é Cubic, e assim por diante. Use-a quando uma família clássica for suave demais e a seguinte, acentuada demais.
use-family-rate = Rate são as EaseIn, EaseOut e EaseInOut do cocos2d-x. A Out é uma raiz, não uma potência espelhada, então começa com velocidade infinita e ainda se move no fim. Use-a para igualar essa engine; fora isso, prefira Power.

use-linear = Para tudo o que deve manter a velocidade: spinners, esteiras, fundos em rolagem e barras de progresso que mostram tempo real. No que parte e para à vista, parece mecânica.
use-smoothstep = Para misturas e fades, sobretudo em shaders, onde é nativa. Começa e termina em repouso, custa três multiplicações e se parece muito com easeInOutSine.
use-smootherstep = Para câmeras e ruído, onde até uma mudança brusca de aceleração aparece. A velocidade e a aceleração são zero nos extremos, então ela demora ali mais que Smoothstep.
use-hermite-rest-to-cruise = Para ganhar velocidade antes de um movimento linear: um trem que parte, uma fase que começa a rolar. Termina exatamente na própria velocidade média.
use-hermite = Para parar depois de um movimento linear. Começa exatamente na própria velocidade média, corre um pouco mais para ganhar tempo e termina em repouso.
use-hermite-hesitate = Para algo que freia no meio sem parar, como um título que cruza a tela e precisa ser lido no caminho.
use-family-hermite = Uma curva de Hermite recebe como parâmetro a velocidade em cada extremo, então se junta sem tranco a qualquer movimento de velocidade finita.

use-spring = Para o que deve parecer físico ao chegar: cartões, toggles, tudo o que o usuário solta. Parte do repouso, ultrapassa e assenta.
use-spring-no-wobble = Para câmeras, painéis e tudo o que não pode ultrapassar. Tem amortecimento crítico: com um pouco menos, ultrapassaria o alvo.
use-spring-wobbly = Para gelatina, antenas e botões com cara de brinquedo. Oscila muitas vezes antes de parar, então evite-a em texto.
use-spring-heavy = Para peso e arrasto: a porta de um cofre, um ponteiro em óleo. É superamortecida, então nunca ultrapassa, e se arrasta na parte final.
use-spring-thrown = Para o fim de um swipe ou de um arremesso. Começa com uma velocidade: use a do dedo, e não haverá tranco ao soltar.
use-spring-by-duration = Para uma mola definida como no SwiftUI, por duração e quique. Com bounce 0 não ultrapassa, e com 0.3 é animada. A duração dita o ritmo; ela leva mais tempo para assentar de vez.
use-family-spring = Uma mola tem duração própria: o tempo que leva para assentar. Com outra, mantém a forma, mas não a física.

use-punch = Para um feedback que deixa a coisa onde estava: um botão pressionado, um placar que sobe, um inimigo atingido. A primeira oscilação é a maior, e as outras se dissipam.
use-punch-recoil = Para o coice de uma arma ou uma pancada: um empurrão seco, uma pequena oscilação para o outro lado, e repouso. Deixe curto, de uns 0.1 a 0.25 s.
use-shake = Para explosões e impactos, na câmera ou no que foi atingido. É irregular e se dissipa. Dê a cada eixo sua própria seed, e deixe os jogadores desligarem o tremor de câmera.
use-shake-rumble = Para um tremor que dura: um motor, um terremoto, uma máquina prestes a explodir. Não se dissipa, então use pouca força.
use-arc = Para a altura de um pulo ou arremesso. É a parábola da queda livre: some-a a um movimento linear pelo chão. Parte e pousa a toda velocidade.
use-pulse = Para um brilho, uma batida de coração ou uma dica que pede atenção. Parte e volta em repouso, então se repete sem emenda.

use-ease-in = Para elementos que saem da tela. Começa devagar e termina rápido, quase como easeInSine, então parece atrasada como resposta a um clique.
use-ease-out = Para elementos que aparecem ou respondem a um clique. É moderada, quase como easeOutSine. Para uma chegada mais ágil, tente easeOutCubic ou easeOutQuart.
use-ease-in-out = Para elementos que vão de um lugar à vista para outro, e para animações que alternam. É simétrica, e próxima de easeInOutSine e easeInOutQuad.
use-ease = O padrão das transições e animações CSS. Ganha velocidade rápido e chega devagar, o que vai bem na maioria das mudanças pequenas, como um hover. Use o código dela para igualar uma página web em outro ambiente.
use-css-cubic-bezier = Para levar uma curva entre CSS, ferramentas de design e código, pois quase todos aceitam estes quatro números. Alturas fora de 0 a 1 fazem pegar impulso e ultrapassar, como aqui. Uma única Bézier não quica nem oscila.
use-css-linear = Para um easing CSS que nenhuma Bézier consegue dar, como um quique ou uma mola. Liga os pontos com retas, então uma curva suave precisa de muitos. O app os escreve para qualquer curva.

use-material-standard-accelerate = A curva do Material 3 para elementos pequenos e simples que saem da tela. Começa em repouso e termina rápido.
use-material-standard-decelerate = A curva do Material 3 para elementos pequenos e simples que entram na tela. Começa a toda velocidade e chega com muita suavidade.
use-material-standard = A curva do Material 3 para mudanças que começam e terminam na tela. Acelera por um instante, e passa a maior parte do tempo freando.
use-material-emphasized-accelerate = A curva do Material 3 para elementos de destaque, como diálogos e painéis, que saem da tela. Termina muito rápido, então deixe-a curta, com uns 0.2 s.
use-material-emphasized-decelerate = A curva do Material 3 para elementos de destaque, como diálogos e painéis, que entram na tela. Faz quase todo o percurso de imediato, então pode durar 0.4 s sem parecer lenta.
use-material-linear = O token do Material 3 para nenhum easing, como em um spinner que gira em ritmo constante. É uma reta escrita como Bézier, então no código basta a linear.
use-material-legacy-accelerate = A curva do Material 2 para elementos que saem da tela, que o Android chama de FastOutLinearIn. Use-a para igualar um app antigo.
use-material-legacy-decelerate = A curva do Material 2 para elementos que entram na tela, que o Android chama de LinearOutSlowIn. Use-a para igualar um app antigo.
use-material-legacy = A curva padrão do Material 2, que o Android chama de FastOutSlowIn. É uma boa curva de uso geral para mudanças que começam e terminam na tela.

use-steps-jump-start = Para passos que devem responder na hora, como um medidor cujo primeiro segmento acende no clique. O valor inicial nunca aparece, e o final é mantido no último passo.
use-steps-jump-end = Para sprite sheets, texto de máquina de escrever e relógios. Primeiro mantém o valor inicial, e só chega ao final quando termina, então um loop mostra cada frame uma vez. É o que steps() faz por padrão.
use-steps-jump-both = Para passos que só mostram os valores intermediários: salta ao começar e de novo ao terminar, então quatro pausas levam cinco saltos.
use-steps-jump-none = Para passos que mantêm o primeiro e o último valor tanto quanto os outros, como frames que tocam uma vez. Quatro pausas levam três saltos.
use-step-start = Para um valor que deve mudar assim que uma animação começa, como a visibilidade no início de um fade in.
use-step-end = Para um valor que só deve mudar quando uma animação termina, como a visibilidade após um fade out, ou para um cursor que pisca entre keyframes.
