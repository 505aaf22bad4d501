### The page's Brazilian Portuguese. Each id is a variant of `Key` in the Rust source.

## The page, and starting it

own-name = Português (Brasil)
page-title = Kankyu: guia rápido de easing
loading = Carregando…
loading-slowly = O programa do Kankyu está demorando. Os controles vão funcionar quando ele chegar. Se não chegar, verifique a conexão e recarregue.
start-from-file = O Kankyu não pôde iniciar: os navegadores não o executam a partir de um arquivo. Sirva esta pasta por http, por exemplo com “python3 -m http.server”.
start-without-slash = O Kankyu não pôde iniciar: o endereço deve terminar com uma barra.
start-download-failed = O Kankyu não pôde iniciar: o programa não chegou inteiro. Verifique a conexão e recarregue.
start-blocked = O Kankyu não pôde iniciar: a Content-Security-Policy deste servidor bloqueia o programa. O docs/hosting.md do projeto traz uma política que funciona.
start-old-browser = O Kankyu não pôde iniciar: este navegador não executa o WebAssembly dele. Tente um mais recente.
crashed = O Kankyu parou por uma falha dele mesmo. Os detalhes estão no console do navegador.
reopen = Reabrir seu trabalho
messages = Mensagens
dismiss = Fechar
no-canvas = Este navegador não dá um canvas à página, então nada se move. Os gráficos e o código ainda funcionam.
code-not-copied = O navegador não deixou copiar. O código está selecionado: pressione Ctrl+C ou ⌘C.
link-not-copied = O navegador não deixou copiar. O link está na barra de endereço.
call-not-copied = O navegador não deixou copiar. Selecione a chamada e copie.
not-saved = O navegador não deixou salvar o arquivo.
address-refused = O navegador não deixou atualizar o endereço. Use Copiar link.
storage-blocked = O armazenamento do navegador está bloqueado ou cheio, então as preferências só duram até você sair.
storage-unreadable = Não é possível ler as preferências salvas. Elas ficam como estão, e as mudanças só duram até você sair.
language-failed = Não foi possível carregar esse idioma. Verifique a conexão e recarregue.
part-failed = Esta parte do Kankyu não chegou. Verifique a conexão e tente de novo. Se o Kankyu foi atualizado nesse meio-tempo, recarregue a página.
try-again = Tentar de novo
fitting = Ajustando as curvas: { $percent } %

## The header

view-curves = Curvas
view-compare = Comparar
view-match = Achar
view-workbench = Bancada
search = Buscar ou colar uma curva
search-placeholder = Busque, ou cole código ou fórmula
link = Link
undo = Desfazer
redo = Refazer
copy-link = Copiar link
copied = Copiado
settings = Ajustes
language = Idioma
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro

## Playing and timing

play = Animar
pause = Pausar
time = Tempo
duration = Duração
duration-help = Quanto dura. Digite 300 ms ou 18 f para outras unidades. Se você a definir, o código também a inclui.
duration-help-spring = Uma mola dura até se assentar. Outra duração a estica.
durations-differ = várias
duration-reading = { $seconds } s, ou { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } a { $rate } fps
unit-of-time = Unidade de tempo
unit-seconds = segundos
unit-frames = frames a { $rate } fps
symbol-seconds = s
symbol-frames = f
# The space does not break.
measure = { $count }{ "\u00A0" }{ $unit }
animated = O que é animado
property-move = Mover
property-scale = Escalar
property-rotate = Girar
property-fade = Fade

## The grid

primer-start = O easing muda a velocidade de um movimento pelo caminho.
primer-in = suaviza o início,
primer-out = suaviza o fim, e
primer-in-out = suaviza os dois. Escolha um cartão, ajuste e copie o código.
engine = Engine
any-engine = Toda engine
curves-of = As curvas de { $engine }
filter-by-feel = Filtrar por sensação
filter-all = Por sensação
filter-soft-start = Início suave
filter-fast-start = Início rápido
filter-soft-landing = Fim suave
filter-overshoots = Ultrapassa
filter-winds-up = Pega impulso
filter-bouncy = Quica
filter-jumps = Salta
filter-starters = Comece aqui
filter-favourites = Dos meus kits
advice-arrive = Para o que chega ou responde a um clique. Na dúvida, use esta.
advice-in = Para o que sai ou cai.
advice-out = Para o que chega ou responde a um clique.
advice-in-out = Para cruzar a tela, e para câmeras.
advice-pass = Para uma faixa que entra, para e sai.
advice-pop = Para diálogos e botões que saltam no lugar.
advice-leave = Para o que pega impulso e sai.
advice-swap = Para brincar, como peças que se trocam.
advice-charge = Para o que carrega e depois dispara.
advice-reward = Para prêmios e golpes que devem se destacar.
advice-comic = Para uma mudança de estado cartunesca.
advice-drop = Para o que cai sobre algo duro.
advice-steady = Para velocidade constante: giros, esteiras, fundos.
advice-blend = Para misturas e fades, sobretudo em shaders.
advice-spring = Para o que deve parecer físico. Tem seu próprio tempo.
advice-steps = Para folhas de sprites, texto digitado e relógios.
advice-punch = Para um toque ou golpe que o deixa no lugar.
advice-shake = Para explosões e impactos.
advice-arc = Para a altura de um salto ou arremesso.
advice-pulse = Para um brilho ou uma batida que se repete.
advice-own = Dê qualquer forma: com fórmula, chaves ou desenhando.
advice-time = Tente de { $least } a { $most }.
no-curve-matches = Nada encontrado. Tente um nome como “back out” ou um uso como “diálogo”, ou cole uma linha de código.
unmatched-words = Nada corresponde a { $words }. Isto é o que as outras palavras encontram.
show-more = Ver mais
section-out-in = Out, depois In
section-others = Outras
section-engines = Nas engines
tuned = ajustada
off-the-classic = a { $gap } da clássica
add-to-compare = Adicionar a Comparar

## The inspector and the workbench

inspector = Inspetor
details = Detalhes
all-curves = Ver todas
keep = Salvar
stage-hint =
    { $pointer ->
        [touch] Toque no palco para enviá-lo. O cinza é linear.
       *[mouse] Clique no palco para enviá-lo. O cinza é linear.
    }
sprite-own = Seu sprite
sprite-bird = Pássaro
sprite-help = Escolha ou solte uma imagem de até 5 MB. Ela não sai do seu navegador.
sprite-too-large = { $name } é grande demais: um sprite pode ter até { $max } MB.
sprite-unreadable = { $name } não é uma imagem que este navegador consiga ler. Tente PNG, JPEG, WebP ou SVG.
legend-position = posição
legend-linear = linear
legend-speed = velocidade, × linear
handle = Alça em { $x } = { $t }, { $y } = { $height }. Use as setas para movê-la.
tune = Ajustar
fold-controls = Mais controles e números
overshoot-constant = Constante de ultrapassagem
name-parameter-exact-ends = pontas exatas
spring-duration = Tempo próprio
draw-curve = Desenhar
write-formula = Escrever uma fórmula
edit-formula = Editar a fórmula
formula-label = Fórmula
formula-hint = Uma expressão de t, ou uma função na sua linguagem. Um número com nome vira um controle deslizante.
formula-number-help = Um número com nome na fórmula.
use-that-curve = Usar essa curva
fix-formula = Fazer ir de 0 a 1
fold-engines = Em cada engine
reset = Redefinir { $name }
peak-help = Quanto ultrapassa o fim, em proporção ao percurso.
period-in-seconds-help = Quanto dura uma oscilação em segundos, como na chamada. Onde 0 é aceito, é automático.
spring-feel = Sensação
spring-physics = Física
spring-stretched = Assenta em { $own }, e está esticada para { $duration }.
use-own-time = Usar o tempo dela
start-speed = Vel. inicial
end-speed = Vel. final
overshoot = Ultrapassa
undershoot = Recua
arrives = Chega
settles = Assenta
jump-at-start = Salta { $share } no início: { $pixels } px em 10 000 px.
jump-at-end = Salta { $share } no fim: { $pixels } px em 10 000 px.
jumps-on-the-way =
    { $count ->
        [1] Salta { $share } no caminho: { $pixels } px em 10 000 px.
       *[other] Salta { $count } vezes, até { $share }: { $pixels } px em 10 000 px.
    }
engine-same = igual
engine-looks-same = parece igual
engine-differs = difere em { $gap }
engine-lacks = não inclui
engine-lacks-curve = { $engine } não tem uma chamada para esta curva exata. Escolha uma das suas na grade.
engine-example = Exemplo
plug-ours-in = Usar a nossa
copy-call = Copiar chamada

## How a motion feels: phrases, and what joins them into one sentence

feel-sentence = { $start } e depois { $end }.
feel-and = { $first }, { $next }
feel-holds-still =
    { $jumps ->
        [1] Não se move, a não ser em um único salto.
       *[other] Não se move entre seus { $jumps } saltos.
    }
feel-swings-behind = Oscila até { $percent } % atrás do início
feel-pulls-back = Recua { $percent } %
feel-leaps-off = Arranca com velocidade infinita
feel-starts-fast = Começa rápido
feel-starts-gently = Começa devagar
feel-starts-evenly = Começa em ritmo constante
feel-passes = ultrapassa o alvo em { $percent } %
feel-jumps = salta
feel-wobbles = oscila
feel-bounces = quica
feel-hits-at-infinite-speed = atinge o alvo com velocidade infinita
feel-settles = assenta
feel-slows-to-a-stop = freia até parar
feel-arrives-slowly = chega devagar
feel-arrives-fast = chega rápido
feel-arrives-evenly = chega em ritmo constante

## The code

code = Código
copy = Copiar
more = Mais
code-for = Para:
plain-code = Código simples
more-targets = Mais linguagens e formatos
target-svg = Gráfico SVG
form-of-code = Forma do código
form-function = Função
form-example = Com exemplo
form-table = Tabela (LUT)
form-bezier = cubic-bezier() aprox.
options = Opções
bits = { $count } bits
tolerance = Tolerância
samples = Amostras
function-name = Nome da função
download = Baixar
download-all = Baixar tudo
style = Estilo do código
style-tuned = Fixo
style-adjustable = Ajustável
style-help = O código fixo traz os parâmetros embutidos. O ajustável os recebe como argumentos.
order-of-names = Nomes
class = Classe
namespace = Namespace
maths = Matemática
maths-automatic = Automático
download-compared = Baixar comparadas
nothing-to-download = Ainda não há nenhuma. Escolha curvas com o + que as adiciona a Comparar.
free-to-use = Uso livre
licence-summary = Você pode usar, alterar e distribuir este código em qualquer projeto, gratuito ou comercial. Inclua o aviso abaixo nesse projeto, uma vez.
approximates = É a linha pontilhada do gráfico. O erro máximo é { $error } do percurso.

## Compare

linear-reference = Linear, como referência
add-curve = Adicionar curva
choose-curve = Escolher e ajustar a curva
find-curve = Busque ou cole uma curva
no-curve-fits = Nenhuma das curvas achadas serve aqui.
remove = Remover
lane = Raia
lane-duration = Duração da raia { $number }
code-of-lane = Código da raia { $number }
graphs-and-facts = Gráficos e dados
position = Posição
speed-times-linear = Velocidade, × linear
graph-over-table = { $title }. Os números estão na tabela abaixo.
too-many-lanes = Em Comparar cabem até { $max } curvas. Remova uma de lá primeiro.

## Timeline

in-segment = Trecho { $number }: { $cause }
view-timeline = Timeline
suggest-timeline = Para combinar movimentos ou corrigir um tranco onde se juntam, abra Timeline
add-to-timeline = Pôr na linha do tempo
edit-in-timeline = Editar na linha do tempo
start-from = Começar de…
timeline-replaced = Desfazer traz de volta a linha do tempo anterior.
move-earlier = Mover para antes
move-later = Mover para depois
distance = Distância
axis = Direção
along-axis = Eixo { $axis }
examples = Exemplos
example-scroll = Andar e rolar a tela
example-cruise = Acelerar, manter, parar
example-spring = Constante, depois mola
example-jump = Pular e quicar
example-empty = Nada
example-deal = Distribuir cartas
example-menu = Menu
why-it-jerks = Por que há trancos?
timeline-hint =
    { $pointer ->
        [touch] Toque para a próxima sequência.
       *[mouse] Clique para a próxima sequência.
    }
timeline-hint-again =
    { $pointer ->
        [touch] Toque para repetir.
       *[mouse] Clique para repetir.
    }
sequences = Sequências
sequence = Sequência
add-sequence = Sequência
sequence-help = Uma sequência é algo que o seu código pode iniciar, como abrir ou fechar. Iniciada em pleno movimento, parte de onde cada trilha está.
sequence-empty = Nada se move ainda. Adicione um objeto e depois um clipe.
last-sequence = Uma linha do tempo precisa de uma sequência.
tracks = Trilhas
selected = Parte selecionada
add-clip = + Clipe
add-object = + Objeto
add-marker = + Marcador
duplicate = Duplicar
part-name = Nome
object = Objeto
object-prop = Aparece como
object-help = “+ Clipe” dá um movimento a este objeto.
object-count = Cópias
object-count-help = Quantos são, todos com o mesmo movimento.
object-stagger = Defasagem
object-stagger-help = Quanto mais tarde cada cópia começa em relação à anterior.
copies = × { $count }, a cada { $stagger } s
prop-card = Carta
prop-panel = Painel
prop-button = Botão
prop-text = Texto
prop-number = Número
prop-screen = Tela inteira
prop-picture = Sua própria imagem
prop-background = Fundo
markers = marcadores
marker = Marcador
marker-time = Em
marker-time-help = O seu código é avisado uma vez quando este momento passa, por mais longo que seja o quadro.
track-name = { $object } · { $property }
track-scale = escala
track-scale-along = escala { $axis }
track-rotation = rotação
track-opacity = opacidade
track-colour = cor
track-number = um número qualquer
clip-label = { $track }: { $curve }, de { $start } a { $end } s. As setas o movem e, com Shift, o esticam.
clip-start = Início
clip-start-help = Quando começa. Digite 300 ms ou 18 f para outras unidades.
clip-duration-help = Quanto dura. Os clipes logo a seguir acompanham.
clip-from-help = O primeiro valor. Limpe o campo para partir de onde a trilha estiver.
clip-to-help = O último valor. O y positivo é para cima, e um ângulo positivo é horário.
clip-distance-help = Quanto avança a partir de onde a trilha está.
clip-strength-help = Quanto soma à trilha no pico.
clip-spread = Afastamento
clip-spread-help = Quanto mais longe cada cópia vai em relação à anterior.
joins = Junções
jerks = Aqui há um tranco.
join-place = { $track }, aos { $seconds } s.
earlier-clip = Clipe anterior
later-clip = Clipe posterior
in-clip = { $clip }: { $cause }
run-position = Distância percorrida, em relação ao fundo, se houver
graph-of-run = { $title }. Os números de cada junção estão ao lado.
smooth-all = Suavizar tudo
smooth-all-help = Só muda as curvas: a distância e o tempo se mantêm.
before = Antes
after = Depois
previous-frame = Frame anterior
next-frame = Próximo frame
frame-rate = Frame rate
playing-speed = Velocidade
pace-frames = Frame a frame
frame = Frame
frame-moves = Avança
chain-speed = Velocidade, em unidades por segundo
join-speeds = Velocidade { $before } → { $after } por segundo.
join-frames = Um frame avança { $distances }.
show = Ver
fixes = Soluções
join-smooth = Suave: as velocidades coincidem.
join-smooth-but-sudden = Suave, mas repentino: a velocidade muda muito em um frame.
join-slight = Quase suave: mal se vê a mudança.
join-jumps = Tranco: a posição salta.
join-starts-infinite = Tranco: a próxima curva começa com velocidade infinita.
join-ends-infinite = Tranco: a curva termina com velocidade infinita.
join-reverses = Tranco: inverte o sentido sem frear.
join-leaps-from-rest = Tranco: arranca de uma vez do repouso.
join-speeds-up = Tranco: acelera de repente.
join-stops-dead = Tranco: para de uma vez.
join-slows-down = Tranco: freia de repente.
fix-distance = distância { $new }, não { $old }
fix-duration = em { $new } s, não { $old } s
fix-keeps-both = mesma distância e tempo
fix-from = parte de onde a trilha está
fix-breaks-neighbour = A outra junção, que agora é suave, deixaria de ser.
obstacle-other-is-infinite = Não pode se adaptar: nada iguala uma velocidade infinita.
obstacle-other-jumps = Não pode se adaptar: o salto está no outro clipe.
obstacle-pause = Não pode se adaptar: é uma pausa, e não tem velocidade para mudar.
obstacle-jumps = Nenhuma duração ou distância resolve: a curva salta aqui.
obstacle-infinite = Nenhuma duração ou distância resolve: aqui a velocidade é infinita com todas.
obstacle-zero = Nenhuma duração ou distância resolve: aqui a velocidade é zero com todas.
obstacle-other-is-zero = Nenhuma duração ou distância resolve: elas não levam a velocidade a zero.
obstacle-opposite = Nenhuma duração ou distância resolve: os dois vão em sentidos opostos.
obstacle-out-of-range = A duração ou a distância necessária está fora dos limites.
obstacle-no-parameter = Nenhum valor dos parâmetros dá essa velocidade.

## Match

match-hint = Digite ou cole qualquer curva, ou desenhe o movimento no gráfico da esquerda para a direita.
find-nearest = Achar a mais próxima
editing-target = Suas mudanças vão para a curva procurada.
curve-to-match = Curva procurada
legend-your-curve = sua curva
legend-nearest = a mais próxima
match-graph = Sua curva e a mais próxima dela. Os números estão na lista.
matches = Resultados
nearest-curves = Curvas mais próximas
no-matches = Nenhuma curva desta engine volta ao início. Tente Toda engine.
match-same = igual
match-error = erro máximo { $error }
stroke-tidied = A parte do traço que voltava no tempo foi omitida.

## Offsets

stage-hint-offset =
    { $pointer ->
        [touch] Toque para dispará-lo ali.
       *[mouse] Clique para dispará-lo ali.
    }
strength = força
strength-move = Até onde vai no pico: em pixels aqui, e nas suas unidades no código. Até você defini-la, os exemplos da Unity usam 0.25.
strength-rotate = Quanto gira no pico, em graus.
strength-share = Quanto muda no pico: 0.25 é um quarto a mais.
roll = giro
roll-help = O ângulo máximo em que também se inclina, em graus.
peaks-at = Pico em
swings = Oscilações
returns = Volta
still-from = Parado desde
named-fact = { $name } { $value }
feel-never-moves = Nunca se move.
feel-peaks = chega ao pico em { $percent } % do tempo
feel-swings = oscila { $count } vezes
feel-dies-away = se dissipa
feel-comes-back-gently = volta devagar ao início
feel-comes-back-at-speed = volta ao início sem frear
engine-has-own = tem a própria
call-differs = O movimento é diferente.
call-swings = Oscila { $count } vezes.
call-shrinks-evenly = As oscilações diminuem em passos iguais, seja qual for o decay.
call-slows-down = Cada oscilação dura mais que a anterior.
call-has-corners = Inverte o sentido em quinas, onde a nossa é suave.
call-period-too-short = Com esta duração o período fica abaixo do mínimo da engine, então oscila mais devagar.
call-is-random = Toma outras direções a cada vez.

## Delay and loops

loop = Loop
loop-once = Uma vez
loop-repeat = Repetir
loop-yoyo = Ioiô
loop-mirror = Espelho
times = Vezes
times-help = Quantas voltas dá: ida e volta são duas. Em branco, não termina.
from-value = De
to-value = Até
range-help = Os valores que o 0 e o 1 da curva representam. Em branco, o código aceita quaisquer.
delay = Atraso
after-delay = após { $delay }
loop-restart = Onde recomeça — { $verdict }
loop-turn-at-end = A virada no fim — { $verdict }
loop-turn-at-start = A virada no início — { $verdict }

## Keys

edit-as-keys = Editar em chaves
edit-points = Editar chaves
keys-fitted = Agora são { $count } chaves, a no máximo { $error } da curva. Desfazer traz a curva de volta.
keys-cannot-follow = As chaves não conseguem seguir bem esta curva: com o máximo possível, o erro é de { $error }. A curva fica como está.
in-keyframe = Chave { $number }: { $cause }
point = Chave { $number } no tempo { $time }, valor { $value }. As setas a movem, e Delete a remove.
point-with-kink = Chave { $number } no tempo { $time }, valor { $value }, onde dá um tranco. As setas a movem, e Delete a remove.
in-tangent = Tangente de entrada da chave { $number }. Use as setas para movê-la.
out-tangent = Tangente de saída da chave { $number }. Use as setas para movê-la.
keys-fitted-to-one-axis = O eixo x agora são { $count } chaves, com erro de até { $error }. Chaves não têm eixo y nem giro. Desfazer traz o tremor de volta.
point-of = Chave { $number } de { $count }
previous-point = Chave anterior
next-point = Próxima chave
add-point = Adicionar chave
remove-point = Remover a chave
points-hint =
    { $pointer ->
        [touch] Arraste uma chave, ou toque duas vezes no gráfico para adicionar uma. Um losango marca onde dá um tranco.
       *[mouse] Arraste uma chave, ou clique duas vezes no gráfico para adicionar uma. Um losango marca onde dá um tranco.
    }
field-time = tempo
field-value = valor
field-in-slope = incl. entrada
field-out-slope = incl. saída
field-in-weight = peso entrada
field-out-weight = peso saída
make-smooth = Suave
make-flat = Plana
make-linear = Linear
make-hold = Fixa
break-tangents = Quebrar tangentes
drag-weights = Arrastar pesos
error-key-malformed = A chave { $number } deve ser tempo, valor, inclinação de entrada e de saída, e depois dois pesos ou nenhum, não { $given }.
error-key-out-of-range = Na chave { $number }, { $field } deve ser um número de { $min } a { $max }, não { $given }.
error-key-out-of-order = A chave { $number } está no tempo { $time }, mas deve vir depois da anterior, que está em { $previous }.
error-key-not-at-end = A chave { $number } deve estar no tempo { $wanted }, não em { $time }: os tempos vão de 0 a 1.
error-too-few-keys = Falta a chave { $number }: uma curva precisa de pelo menos 2 chaves.
error-too-many-keys = A chave { $number } está sobrando: uma curva tem no máximo { $max } chaves.
error-key-unknown = A curva não tem chave { $number }.
error-end-key-stays = A chave { $number } é um extremo da curva, e não pode ser removida.

## Follow

view-follow = Seguir
follow-purpose = Para uma câmera ou um cursor, cujo alvo não para de se mover. O movimento é o mesmo em qualquer frame rate.
follow-hint = Aponte ou toque, e ele segue você.
follow-hint-units = Aponte ou toque, e ele segue você. O palco tem { $width } unidades de largura.
turn-hint = Aponte ou toque, e ele se vira para você. Cada raia é uma volta inteira.
follows = Segue
follows-help = Um ângulo vai pelo caminho mais curto: de 359° a 1° são 2°.
follows-position = Uma posição
follows-degrees = Um ângulo em graus
follows-radians = Um ângulo em radianos
follows-other = Outro valor cíclico
top-speed = Velocidade máxima
top-speed-help = O mais rápido que vai, em unidades por segundo: graus, se for um ângulo em graus. Limpe o campo para não limitar.
facts-up-to = Valem para saltos de até { $jump }. A velocidade máxima atrasa os mais longos.
follower-damp = Amortecer
follower-spring = Mola
follower-lanes = Este seguidor
lerp-lanes = lerp(a, b, { $share }) a cada frame
lag = Defasagem
convert-lerp = Converta seu lerp
lerp-share = Fator por frame
lerp-speed = Ou velocidade × dt
tuned-at = Ajustado a
built-in = Nativo
call-is-same = O mesmo movimento.
call-fails-when-paused = O mesmo movimento. Antes do Unity 2022.3.70, e no Unity 6 antes do 6000.3.1, um dt de 0 sobre o alvo torna a velocidade NaN.
call-depends-on-frame-rate = Cobre velocidade × dt da distância, então é mais rápido com menos fps.
call-is-approximate = Aproxima a mola, e se desvia dela em frames longos.
call-stops-at-target = Aproxima a mola, e para no alvo em vez de ultrapassá-lo.

## Reading pasted text and files

read-as = Lido como { $dialect }.
read-as-with = Lido como { $dialect }: { $settings }.
read-scaled = Os tempos de { $start } a { $end } e os valores de { $from } a { $to } agora vão de 0 a 1.
read-default = Vale o padrão: { $setting }.
read-assumed = Presumido: { $setting }.
read-variable = { $name } é { $given }, uma variável, então ficou de fora.
read-ignored = Aqui a biblioteca ignora { $setting }.
read-left-out = Omitido: { $setting }.
read-recognised = É { $curve }.
read-recognised-with = É { $curve }, com { $settings }.
read-misnamed = Chama-se { $curve }, mas se afasta até { $gap } dessa curva.
read-integer-division = { $given } divide números inteiros, então esta linguagem descarta a fração.
flaw-start = Começa em { $value }, não em 0.
flaw-end = Termina em { $value }, não em 1.
flaw-jump = Salta { $size } em t = { $at }.
flaw-jumps = Salta { $count } vezes, em até { $size }.
read-approximate = Fica a no máximo { $gap } do original.
read-refused = Outro movimento do texto não foi lido: { $cause }
read-more-refused = { $count ->
    [one] Mais um não foi lido.
   *[other] Mais { $count } não foram lidos.
}
read-cut-short = A lista está incompleta. Cole um trecho menor para ver o resto.
read-in-part = Parte do texto não foi lida.
other-readings-in-search =
    { $count ->
        [one] Cole no campo de busca para ver outra leitura.
       *[other] Cole no campo de busca para ver mais { $count } leituras.
    }
follower-is-no-curve = Isso segue um alvo em movimento, e não é uma curva. Cole no campo de busca para abrir em Seguir.
open-file = Abrir…
open-file-help = Abra arquivos de curvas: código, tabelas, Unity, Godot, Lottie, SVG ou tokens. Você também pode soltá-los na página.
too-many-files = É possível abrir até { $max } arquivos de uma vez.
close-file = Fechar arquivo
table-needs-other-mark = Com esse separador decimal, o texto não é uma tabela de números.
table-confirm = Ler assim
table-column = Coluna { $number }
unit-milliseconds = milissegundos
table-no-unit = sem unidade
table-every-column = Todas as outras
table-even-times = Nenhuma: passos iguais
table-decimal-mark = Separador decimal
table-unit = Unidade de tempo
table-value = Coluna de valores
table-time = Coluna de tempo
table = Tabela
in-file = Em { $name }: { $cause }
file-cut-short = Só as primeiras { $max } curvas são listadas.
file-too-large = { $name } é grande demais: um arquivo pode ter até { $max } MB.
file-unreadable = O navegador não conseguiu ler { $name }.
same-in = Idêntica em { $engines }
spring-needs-distance = “distance” é o alvo menos o início.
spring-no-overdamping = Não tem molas superamortecidas, então difere em até { $gap }.
spring-may-not-overdamp = Pode animar esta mola com amortecimento crítico.
spring-no-backward-start = Descarta uma velocidade inicial que se afaste do alvo.
spring-stepped = Trabalha em passos de 1 ms, então difere em até { $gap }.
call-lacks-delay = A chamada dela não comporta este atraso.
call-lacks-loop = A chamada dela não comporta este loop.
call-lacks-count = A chamada dela não comporta este número de voltas.
example-holds-it = O exemplo reproduz tudo.
spring-own-rounds = Cada volta termina quando a biblioteca considera a mola em repouso.

## Recipes

view-recipes = Receitas
recipes-heading = O que você vai animar?
recipes-purpose = Cada uma traz curvas e tempos que funcionam, alguns controles e o código completo.
group-interface = Menus e telas
group-rewards = Golpes e recompensas
group-cards = Cartas
group-movement = Personagens e câmeras
recipe-hint =
    { $pointer ->
        [touch] Toque na cena.
       *[mouse] Clique na cena, ou pressione Espaço nela.
    }
drag-hint =
    { $pointer ->
        [touch] Arraste a carta e arremesse.
       *[mouse] Arraste a carta e arremesse, ou pressione Espaço na cena.
    }
show-linear = Sem easing
reset-recipe = Redefinir receita
used-in = Usada em
form-component = Componente Unity
not-in-this-format = Este movimento não pode ser escrito nesse formato. Escolha outro acima.
unsupported-delay = Este formato não comporta um atraso.
unsupported-loop = Este formato não comporta esse tipo de repetição.
unsupported-count = Este formato não comporta um número de voltas.
unsupported-ends = Este formato só comporta uma curva de 0 a 1.
recipe-as-sequence = Esta é a execução básica da receita, como aparece na linha do tempo. O código simples tem todos os seus comandos e valores.
only-first-sequence = Isto reproduz só { $name }.
unsupported-sequences = O CSS só alterna entre sequências se cada uma tiver um único clipe simples em cada trilha.
unsupported-tolerance = No tamanho máximo, este formato erra { $error }, mais que a tolerância.
set-samples = Defina um número de amostras para obtê-lo mesmo assim.
function-holds-it = A função, em qualquer linguagem, reproduz tudo.
function-or-css-holds-it = O CSS reproduz tudo, assim como a função em qualquer linguagem.
form-declined = “{ $form }” não é oferecido aqui. { $cause } O código acima reproduz tudo.
rows-without-bezier = Outras ferramentas não acharão um token de easing para { $names }, pois nenhuma Bézier fica a menos de 2 %. O Kankyu os lê de volta inteiros.
track-has-own-time = O tempo desta faixa vem dos controles da receita. Omita a duração e ajuste-os.
track-has-own-amounts = As quantidades desta faixa são os controles da receita. Dê só a curva e ajuste-os.
recipe-dialog-pop = Pop de diálogo
why-dialog-pop = Ao ultrapassar um pouco, ele chega como um objeto, e dá para lê-lo bem antes do fim dos 0.3 s. Sai na metade do tempo, pois ninguém quer esperar pelo que já fechou.
recipe-button-punch = Punch de botão
why-button-punch = Ele afunda logo nos primeiros frames, então responde na hora. Depois o punch se dissipa em 0.4 s e termina onde começou, sem nunca atrapalhar o próximo clique.
recipe-toast = Toast
why-toast = Entra rápido para chamar a atenção, e passa a maior parte dos 0.4 s freando, quando já dá para ler. Acelera ao sair, o que leva metade do tempo.
recipe-staggered-list = Lista em cascata
why-staggered-list = Um intervalo de uns 60 ms guia o olhar pela lista, e os itens ainda se movem como um todo. Cada um freia até seu lugar, e tudo acaba em pouco mais de meio segundo.
recipe-coin-to-score = Moeda ao placar
why-coin-to-score = A moeda demora um pouco onde foi pega, e depois acelera como se o placar a puxasse. O voo dura o bastante para o olho acompanhar, e o impacto mostra que os dois estão ligados.
recipe-screen-shake = Tremor de tela
why-screen-shake = Um ruído suave, mais forte no começo, parece um único golpe, enquanto saltos aleatórios parecem um bug. Acaba em menos de meio segundo, antes de estragar a mira do jogador.
recipe-camera-follow = Câmera que segue
why-camera-follow = O alvo não para de se mover, então a câmera cobre metade da distância a cada 0.16 s, em qualquer frame rate. Ela ignora movimentos dentro da zona morta, a caixa, e se adianta aos grandes, assim a imagem fica calma e mostra o que vem pela frente.
recipe-jump = Pulo com squash
why-jump = O arco é como as coisas lançadas se movem de verdade, e cerca de meio segundo no ar dá leveza sem parecer flutuar. Uma agachada rápida anuncia o pulo, e o squash no pouso dá peso ao corpo.
recipe-health-bar = Barra de vida
why-health-bar = A barra cai quase na hora, então nunca mente sobre a vida do jogador. O rastro espera o bastante para mostrar quanto se perdeu, e depois esvazia freando até parar.
recipe-damage-number = Número de dano
why-damage-number = Ultrapassa o próprio tamanho para marcar o golpe, e freia ao subir para que dê para ler. Fica por meio segundo, e some antes que os próximos se amontoem.
recipe-idle-bob = Balanço em idle
why-idle-bob = Um seno dá a volta sem tranco nos dois extremos, então pode se repetir para sempre sem distrair. Com quase dois segundos por ciclo, tem o ritmo de uma respiração calma.
recipe-click-to-move = Clique para mover
why-click-to-move = Parte a toda velocidade, então responde ao clique na hora, e freia para chegar no ponto exato. Ir longe demora mais, mas nunca a ponto de o jogador esperar.
recipe-turn-to-face = Virar para o alvo
why-turn-to-face = Gira pelo caminho mais curto, então de 359° a 1° é um toque, e não uma volta. Uma velocidade máxima dá peso aos giros grandes, e ele freia sobre o alvo em qualquer frame rate.
recipe-drag-and-throw = Arrastar e arremessar
why-drag-and-throw = A carta mantém a velocidade da mão que a soltou, e pousa na casa aonde essa velocidade chegaria. Ela se inclina ao ser arrastada e resiste além da borda, então parece um objeto, e não um cursor.
recipe-hit-reaction = Reação ao golpe
why-hit-reaction = O jogo para por uns cinco quadros enquanto o alvo pisca, então o olho tem tempo de ver o golpe. O recuo começa depois em velocidade máxima, e mostra de onde ele veio.
recipe-count-up = Contador de pontos
why-count-up = Percorre números inteiros, rápido no início, e freia para que os últimos possam ser lidos. Um novo alvo continua do número à vista, e um pulo marca o total exato.
recipe-card-flip = Virar uma carta
why-card-flip = A carta gira mais rápido quando está de lado, que é quando a face é trocada, então a troca não aparece. Uma pequena subida a tira da mesa, e, se você desistir, ela volta de onde está.
recipe-deal-cards = Distribuir cartas
why-deal-cards = Cada carta sai rápido do baralho e desliza até parar, como uma carta lançada. Um décimo de segundo entre elas basta para contá-las, e cada pouso é a hora de um som.
recipe-screen-transition = Transição de tela
why-screen-transition = A cortina acelera ao fechar, e fica enquanto a próxima cena carrega. Ela abre rápido e freia, então o jogador vê logo o lugar novo.
recipe-drawer = Gaveta
why-drawer = Percorre quase todo o caminho de imediato e depois desliza, então responde ao toque sem bater. O véu escurece o que está atrás, e ela sai em cerca de metade do tempo.

## Searching by purpose. Each is a list of what people type, with commas between.

section-by-feel = Curvas com essa sensação
suggest-recipes = Ver as receitas
suggest-match = Desenhe o movimento e ache a curva
# These leave the query first, so the phrases below are written without them.
words-filler = fórmula, código, função, equação, curva, animação, animações, animar, efeito, exemplo, script, para, pra, de, do, da, o, os, as, um, uma, meu, minha, como, fazer, que, com, em, no, na, ao, e, ou, por, dos, das, este, esta, esse, essa, quero, quando, jogo, receita, curvas, efeitos
words-dialog-pop = janela, diálogo, caixa, modais, painel, painéis, aviso, alerta, abrir, fechar, abertura, balão, interface
words-button-punch = botão, botões, apertar, pressionar, clique, clicar, tocar, toque, ícone, resposta, interface
words-toast = notificação, notificações, aviso, mensagem, mensagens, conquista, faixa, deslizar, deslizante, interface
words-staggered-list = lista, listagem, cascata, escalonar, escalonada, inventário, itens, linha, carta, cartão, cartões, sequência, classificação, ranking, interface
words-coin-to-score = moeda, placar, pontuação, coletar, coleta, pegar, coletável, coletáveis, recompensa, prêmio, gema, dinheiro, ouro, contador, ímã, voar
words-screen-shake = tremor, tremer, treme, tremida, tremedeira, tremer câmera, tremor câmera, sacudir, chacoalhar, balançar tela, explosão, explosões, impacto, golpe, pancada, terremoto, recuo, coice, vibrar, vibração
words-camera-follow = seguir, segue, seguindo, acompanhar, perseguir, rolagem, zona morta, olhar à frente, panorâmica
words-jump = pulo, pular, salto, saltar, achatar, amassar, esticar, pouso, pousar, aterrissar, aterrissagem, plataforma, gravidade
words-health-bar = vida, barra vida, saúde, barra, medidor, progresso, energia, estamina, vigor, fôlego, experiência, dano
words-damage-number = dano, número dano, texto flutuante, texto combate, número, crítico, golpe, acerto, ponto
words-idle-bob = parado, ocioso, flutuar, flutuante, flutuando, levitar, pairar, respirar, respiração, balanço, balançar, onda, sobe e desce, vai e vem, vaivém, ioiô
words-click-to-move = mover, movimento, movimentar, movimentação, clique mover, clicar mover, andar, caminhar, deslocar, destino, unidade, personagem, personagens
words-turn-to-face = girar, giro, rodar, rotacionar, rotação, rotações, ângulo, olhar, mirar, apontar, torre, rumo, direção, caminho mais curto
words-drag-and-throw = arrastar, arremessar, arremesso, jogar, lançar, arrastar e soltar, inércia, encaixar, grade, agarrar, carta, cartão, cartões, inclinar
words-hit-reaction = golpe, acerto, empurrão, recuo, clarão, piscar, ferir, congelar, pausa de impacto, escala de tempo, atordoar, impacto, ataque, dano
words-count-up = contar, contador, contagem, pontuação, placar, somar, total, número, ponto, dinheiro
words-card-flip = virar, carta, desvirar, revelar, face para cima, face para baixo, cartão, cartões, jogo da memória
words-deal-cards = distribuir, carta, dar as cartas, mão, baralho, comprar carta, leque
words-screen-transition = transição, transições, cena, troca de cena, cortina, escurecer a tela, fase, nível, carregamento, tela
words-drawer = folha inferior, barra lateral, menu lateral, bandeja, deslizar, deslizante, painel, painéis, interface
words-snappy = rápido, rápida, ágil, veloz, ligeiro, seco, seca, brusco, brusca, responsivo, responsiva
words-gentle = suave, suavizar, suavização, macio, fluido, fluida, calmo, lento, lenta, devagar, sutil, leve, delicado
words-overshoot = ultrapassar, ultrapassa, ultrapassagem, passar ponto, sobressinal, divertido, brincalhão, exagerado, cartunesco, desenho animado
words-springy = mola, molejo, elástico, elástica, gelatina, geleia, borracha, saltitante, oscilar, oscilação
words-wind-up = antecipação, antecipar, impulso, embalo, recuar, carregar, preparação
words-enter = entrar, entrada, aparecer, surgir, chegar, chegada, desacelerar, desaceleração, frear, freio, frenagem
words-leave = sair, saída, desaparecer, sumir, esconder, acelerar, aceleração, decolar, arrancar
words-heavy = pesado, quicar, quica, quique, quicando, pesada, peso, cair, queda, soltar, gravidade, despencar, baque, bola
words-travel = transição, transições, percurso, deslocamento, panorâmica, página, carrossel, cinemática, cutscene
words-stepped = passo, degrau, escada, picotado, quadro quadro, máquina escrever, tique, relógio, robô, mecânico, constante
words-fade = esmaecer, esmaecimento, desvanecer, opacidade, transparência, alfa, cor, cores, dissolver
words-follow = seguir, segue, seguindo, seguidor, acompanhar, mouse, ponteiro, perseguir, amortecer, amortecimento, interpolar, fps, taxa quadros
words-timeline = linha do tempo, trilhas, cadeia, encadear, sequência, juntar, junção, emenda, emendar, tranco, solavanco, engasgo, travada

## My set

view-set = Meu kit
keep-in-set = Salvar no meu kit
set-name = Nome do kit
motion-name = Nome do movimento
sets = Kits
numbered-set = Kit { $number }
set-from-link = Do link
named-set-from-link = { $name }, do link
new-set = Novo kit
import-set = Importar…
remove-set = Remover o kit
set-removed = O kit foi removido. Desfazer o traz de volta.
set-imported =
    { $count ->
        [1] Um movimento importado, como novo kit.
       *[other] { $count } movimentos importados, como novo kit.
    }
set-is-empty = Ainda não há movimentos. A estrela ao lado de uma curva, receita, linha do tempo ou seguidor os salva aqui, com seus ajustes.
set-is-full = Em um kit cabem até { $max } movimentos, e este está cheio. Crie outro em Meu kit, ou salve este como arquivo.
set-not-saved = O armazenamento do navegador está bloqueado ou cheio, então seu kit não está sendo salvo. Salve-o como arquivo em Meu kit.
some-motions-unreadable = Esta versão da página não consegue ler alguns movimentos salvos. Eles ficam como estão.
link-too-long = O link deste kit é longo demais para compartilhar sem risco. Compartilhe o arquivo.
download-set = Baixar o arquivo
guest-set = Este kit veio de um link. Seus kits continuam intactos.
save-as-new-set = Salvar como novo kit
editing-row = Suas mudanças vão para “{ $name }”, no seu kit.
editing-guest-row = Suas mudanças vão para “{ $name }”, no conjunto do link, que não está salvo.
row-is-gone = Esse movimento não está mais em um conjunto, então as mudanças não são salvas. A estrela o guarda de novo.
row-removed = “{ $name }” foi removido do seu conjunto. Desfazer o traz de volta.
unnamed-set = Um conjunto sem nome
removed-set =
    { $count ->
        [one] Removido: { $name }, com um movimento.
       *[other] Removido: { $name }, com { $count } movimentos.
    }
bring-back = Trazer de volta
delete-for-good = Apagar de vez
storage-may-be-cleared = Seus conjuntos ficam neste navegador, que pode apagá-los se faltar espaço ou se você demorar a voltar.
download-backup = Baixar um backup
done = Pronto
target-tokens = Design tokens
in-motion = Movimento { $number }: { $cause }
error-not-a-row = Um movimento se escreve NOME~CURVA~SEGUNDOS, não { $given }.
error-name-too-long = O nome { $given } tem mais de { $max } caracteres.
error-too-many-rows = Em um kit cabem até { $max } movimentos.
error-no-tokens = O arquivo não tem tokens cubicBezier nem transition.
error-damaged-comment = O comentário que guarda o conjunto foi alterado: faltam ou sobram linhas “kankyu:”.
error-not-held = Aqui não cabe este ajuste do movimento: { $setting }. Omita-o e tente de novo.
error-file-version = O arquivo é da versão { $given }, que esta página não consegue ler.
error-bad-token = Não é possível ler o token { $given }: { $cause }
error-token-form = o valor não corresponde ao tipo.
error-broken-reference = A referência { $given } não leva a nenhum valor.

## Refusals

in-link = No campo { $key } do link: { $cause }
link-version = Este link usa a versão { $given } do formato, e esta página lê a { $known }. Recarregue para obter uma página mais recente.
error-not-a-number = { $what } deve ser um número finito, não { $given }.
error-out-of-range = { $what } deve ser um número de { $min } a { $max }, não { $given }.
error-not-whole = { $what } deve ser um número inteiro de { $min } a { $max }, não { $given }.
error-not-one-of = { $what } deve ser um destes valores: { $words }; não { $given }.
error-text-too-long = Esse texto é longo demais: o limite é de { $max } bytes.
error-unclosed = { $given } deve terminar fechando o parêntese.
error-unknown-curve = Nenhuma curva se chama { $given }. Tente um nome como back-out, spring ou cubic-bezier(0.2, 0, 0, 1).
error-needs-direction = { $family } precisa de uma direção: { $family }-in, { $family }-out, { $family }-in-out ou { $family }-out-in.
error-unknown-engine-curve = Aqui { $engine } não tem curva chamada { $given }. Os nomes são como { $example }.
error-unknown-parameter =
    { $count ->
        [0] { $family } não tem o parâmetro { $given }. Não recebe nenhum.
       *[other] { $family } não tem o parâmetro { $given }. Recebe { $known }.
    }
error-not-name-and-value = Escreva os parâmetros como nome=valor, não como { $given }.
error-given-twice = { $given } aparece duas vezes.
error-too-many-parameters = Nenhuma curva tem mais de { $max } parâmetros.
error-peak-and-its-parameter = Informe peak ou { $parameter }, não os dois: peak define { $parameter }.
error-peak-out-of-reach = Nesta curva, o pico (peak) deve ir de { $min } % a { $max } %, não { $given } %.
error-mixed-spring = Uma mola recebe { $physical }, ou então duration e bounce, mas não as duas coisas.
error-swings-on = Esta mola nunca assenta, ou não em { $max } s. Aumente damping ou diminua bounce.
error-creeps-on = Esta mola nunca assenta, ou não em { $max } s. Diminua damping ou aumente stiffness.
error-too-few-steps = steps deve ser pelo menos 2 com jump-none.
error-ease-near-zero = curve deve ser 0, ou pelo menos 0.01, ou no máximo -0.05.
error-bezier-numbers = Um cubic-bezier recebe 4 números (x1, y1, x2, y2), não { $given }.
error-stop-count = linear() recebe de 2 a { $max } pontos.
error-bad-stop = Um ponto de linear() é um número e até duas porcentagens, não { $given }.
error-stop-percentage = A porcentagem de um ponto deve ser um número de -{ $max } a { $max }, não { $given }.
error-stop-value = O valor de um ponto deve ser um número de -{ $max } a { $max }, não { $given }.
error-bad-segment = Um trecho é curva~distância~segundos, mais ~background se o fundo se move, não { $given }.
error-bad-part =
    { $part ->
        [object] Não é possível usar o objeto { $name }: { $cause }
        [marker] Não é possível usar o marcador { $name }: { $cause }
        [sequence] Não é possível usar a sequência { $name }: { $cause }
       *[clip] Não é possível usar o clipe { $name }: { $cause }
    }
error-too-many-parts =
    { $part ->
        [object] Uma linha do tempo aceita até { $max } objetos.
        [marker] Uma linha do tempo aceita até { $max } marcadores.
        [sequence] Uma linha do tempo aceita até { $max } sequências.
       *[clip] Uma linha do tempo aceita até { $max } clipes.
    }
error-not-written-as = Escreva como { $form }, não como { $given }.
error-endless-clip = Um clipe em loop precisa de um número de vezes, como times=3.
error-no-name = Precisa de um nome.
error-segment-count = Uma cadeia tem de 1 a { $max } trechos.
error-no-such-segment = A cadeia não tem trecho { $number }.
error-cannot-smooth = A junção { $join } não pode ser suavizada: as velocidades diferem demais.
error-stroke-too-short = Esse traço é curto demais. Desenhe de um lado ao outro, da esquerda para a direita.
error-stroke-goes-back = Esse traço volta demais no tempo. O tempo corre para a direita: siga nesse sentido.
error-stroke-ends-level = Esse traço é plano demais. Termine mais alto, no alvo, ou afaste-se e volte.
error-malformed-name = O nome deve ter até { $max } letras de A a Z e dígitos, começando por uma letra, não { $given }.
error-not-an-identifier = Uma classe ou um namespace deve ser uma só palavra de até { $max } letras, dígitos e sublinhados, começando por uma letra, não { $given }.
error-name-in-examples = O nome não pode ser { $word }: os exemplos de uso precisam dessa palavra.
error-reserved-name = O nome não pode ser { $word }: é uma palavra reservada de { $language }.
error-no-motion = Nenhum movimento foi encontrado nesse texto. Cole o nome de uma curva, uma fórmula, um CSS ou a linha de código de um tween.
error-unexpected = A fórmula não pode ter { $given } aí.
error-formula-cut-short = A fórmula termina antes da hora.
error-unknown-name = A fórmula usa { $given }, que não tem valor aqui. Defina-o ou ponha um número no lugar.
error-name-taken = { $given } não pode ser definido aqui. Escolha outro nome.
error-argument-count = { $given } é chamada com o número errado de argumentos.
error-formula-loops = Uma fórmula não pode ter laços, e esta tem { $given }.
error-recursion = Uma fórmula não pode ter recursão, e { $given } usa a si mesma.
error-ambiguous-division = { $given } perde a fração em algumas linguagens e em outras não. Escreva um ponto decimal em um dos números.
error-not-finite = A fórmula não é finita em t = { $at }, ou passa de ±{ $max } ali.
error-formula-too-large = A fórmula é grande demais. Com as chamadas expandidas, pode ter { $terms } termos e { $names } partes com nome.
error-too-many-breaks = A fórmula tem mais de { $max } quinas e saltos.
error-swings-too-fast = A fórmula oscila rápido demais para ser acompanhada. Reduza a frequência.
error-in-function = { $given }: { $cause }
error-variable = { $setting } é { $given }, uma variável ou expressão. Coloque o valor no lugar dela.
error-unknown-word = Não se reconhece { $given } em { $dialect }.
error-not-read = { $given } afeta o movimento, mas não é lido.
error-missing-setting = { $dialect } precisa de { $setting }, que não está nesse texto.
error-ambiguous-number = O valor { $given } de { $what } é ambíguo. Escreva { $decimal } ou { $grouped }.
error-ambiguous-comma = A vírgula em { $given } pode marcar decimais ou separar duas colunas. Escolha o separador decimal.
error-ambiguous-time = Não está claro qual coluna é o tempo. Escolha uma ou dê a ela o título “tempo”.
error-no-values = A tabela tem tempos, mas nenhuma coluna de números ao lado deles.
error-long-row = A amostra { $row } tem mais células do que títulos. Uma vírgula decimal pode ter dividido um número.
error-bad-cell = A amostra { $row } da coluna { $column } é { $given }, que não é um número.
error-blank-cell = A amostra { $row } da coluna { $column } está vazia.
error-too-deep = Esse texto tem aninhamento demais: o limite é de { $max } níveis.
error-malformed = Isso não é { $format } válido: { $detail }
error-speed-without-travel = { $setting } { $given } está nas unidades do que se move, e o texto não diz quanto isso percorre.

## Names that the core supplies in English

name-duration = duração
name-distance = distância
name-tolerance = tolerância
name-samples = amostras
name-delay = atraso
name-strength = força
name-monogame-tutorial = Tutorial do MonoGame
name-unity-with-dotween = Unity com DOTween
name-unity-with-leantween = Unity com LeanTween
name-unity-with-primetween = Unity com PrimeTween
name-with-the-crate = Com o crate
name-linear-and-smoothsteps = Linear e smoothsteps
name-hermite-set-the-speed-at-each-end = Hermite: escolha a velocidade em cada extremo
name-offsets-out-and-back-to-the-start = Offsets: saem e voltam ao início
name-springs = Molas
name-css-keywords-and-b-ziers = Palavras-chave do CSS e Béziers
name-punch = Punch
name-shake = Tremor
name-arc = Arco
name-pulse = Pulso
name-recoil = Coice
name-rumble = Vibração
name-parameter-amplitude = amplitude da onda
name-parameter-bounce = quique
name-parameter-bounces = quiques
name-parameter-damping = amortecimento
name-parameter-decay = decaimento
name-parameter-end = velocidade final
name-parameter-exponent = expoente
name-parameter-half-life = meia-vida
name-parameter-jump = salto
name-parameter-mass = massa
name-parameter-omega = frequência
name-parameter-overshoot = ultrapassagem
name-parameter-peak = ultrapassagem
name-parameter-position = posição
name-parameter-rate = taxa
name-parameter-restitution = restituição
name-parameter-seed = semente
name-parameter-start = velocidade inicial
name-parameter-steps = passos
name-parameter-stiffness = rigidez
name-parameter-swings = oscilações
name-parameter-time = tempo
name-parameter-velocity = velocidade
name-your-own = A sua
name-keys = Chaves
name-formula = Fórmula
name-rest-to-cruise = Arrancada
name-cruise-to-rest = Frenagem
name-hesitate = Hesitação
name-spring = Mola
name-no-wobble = Sem oscilar
name-wobbly = Oscilante
name-heavy = Pesada
name-thrown = Lançada
name-by-duration = Por duração
name-cubic-b-zier = Bézier cúbica
name-b-zier-heights = Bézier por alturas
name-linear-stops = Linear por pontos
name-ease = Ease
name-curve = Curva
name-wave = Onda
name-anticipate = Antecipação
name-decelerate = Desacelerar
name-emphasized = Enfatizada
name-slow-middle = Meio lento
name-linear-to-slow = De linear a lenta
name-into-linear = Para linear
name-out-of-linear = De linear
name-fast-to-slow = De rápida a lenta
name-fast-out-slow-in = Sai rápido, chega devagar
name-linear-out-slow-in = Sai linear, chega devagar
name-fast-out-linear-in = Sai rápido, chega linear

## The recipes' sliders

name-open-time = abertura
name-close-time = fechamento
name-closed-scale = escala inicial
name-dip = afundar
name-dip-time = descida
name-show-time = entrada
name-hide-time = saída
name-count = itens
name-gap = intervalo
name-hide-speed = vel. saída
name-flight-time = voo
name-height = altura
name-swell = aumento
name-bump = impacto
name-bump-time = oscilação
name-tilt = giro
name-limit = limite
name-fill-time = barra
name-hold-time = espera
name-drain-time = rastro
name-pop-time = pop
name-fade-time = fade
name-slack-x = folga x
name-slack-y = folga y
name-look-ahead = avanço
name-air-time = no ar
name-squash = squash
name-crouch-time = impulso
name-land-time = pouso
name-period = período
name-shrink = encolher
name-speed = velocidade
name-min-time = tempo mín.
name-max-time = tempo máx.

## The recipes' tracks

name-grow = crescer
name-fade-in = aparecer
name-fade-out = sumir
name-enter = entrar
name-leave = sair
name-wobble = oscilar
name-give = ceder
name-travel = percurso
name-toss = lançar
name-horizontal = horizontal
name-vertical = vertical
name-twist = girar
name-drain = esvaziar
name-snap = encher
name-climb = subir
name-chase = seguir
name-flight = voo
name-flex = flexionar
name-land = pousar
name-sway = balanço
name-slack = folga
name-directions = direções
name-glide-time = deslize
name-spacing-x = espaçamento x
name-spacing-y = espaçamento y
name-stop-time = pausa
name-flash-time = clarão
name-knock-time = recuo
name-recovery = retorno
name-step-time = cada passo
name-spin = giro
name-cover-time = cobrir
name-reveal-time = revelar
name-zoom = zoom
name-dim = escurecer
name-turn = girar
name-settle = assentar
name-knock = empurrão
name-recover = voltar
name-tally = contagem
name-hop = salto

## Help on parameters: help-ENGINE-FAMILY-NAME, or else help-FAMILY-NAME, or else help-NAME

help-amplitude = A amplitude da oscilação. Para deixá-la mais suave, baixe o pico.
help-bounce = Com 0 não ultrapassa; perto de 1 oscila sem parar.
help-bounce-overshoot = Multiplica o quanto oscila; 1 é o valor clássico.
help-elastic-overshoot = Multiplica o quanto oscila; 1 é o valor clássico.
help-leantween-back-overshoot = Multiplica o quanto oscila; 1 é o valor clássico.
help-monogame-tutorial-back-overshoot = Multiplica o quanto oscila; 1 é o valor clássico.
help-primetween-back-strength = Multiplica o quanto oscila; 1 é o valor clássico.
help-bounces = Quantas vezes quica após a primeira queda.
help-curve = Acima de 1 é In, de 0 a 1 é Out, abaixo de -1 é InOut.
help-d3-ease-elastic-amplitude = A amplitude da oscilação. Acima de 1, primeiro recua.
help-damping = Atrito: quanto mais, menos oscila.
help-decay = A rapidez com que as oscilações se dissipam.
help-dotween-elastic-amplitude = A amplitude da oscilação. Com 1 ou menos, é a curva clássica.
help-phaser-elastic-amplitude = A amplitude da oscilação. Com 1 ou menos, é a curva clássica.
help-qt-elastic-amplitude = A amplitude da oscilação. Com 1 ou menos, é a curva clássica.
help-duration = Quanto parece durar, mais ou menos, em segundos.
help-end = A velocidade no fim.
help-exact-ends = Remove o pequeno salto que a fórmula clássica tem no extremo lento.
help-exponent = 1 é linear, 2 é Quad, 3 é Cubic; quanto maior, mais acentuada.
help-gsap-elastic-amplitude = A amplitude da oscilação. Abaixo de 1, em vez disso, oscila mais devagar.
help-gsap-steps-steps = Quantos saltos dá.
help-jump = Em quais extremos do movimento há um salto.
help-position = Em quais extremos do movimento há um salto.
help-mass = Com mais massa, é mais lenta e oscila por mais tempo.
help-monogame-tutorial-elastic-period = Quanto dura uma oscilação, em quartos da duração.
help-omega = A rapidez com que oscila, em radianos ao longo da duração.
help-overshoot = A constante da fórmula: com que força ultrapassa o fim.
help-p0 = Uma das quatro alturas de uma cúbica; ao contrário do CSS, elas não têm tempos.
help-p1 = Uma das quatro alturas de uma cúbica; ao contrário do CSS, elas não têm tempos.
help-p2 = Uma das quatro alturas de uma cúbica; ao contrário do CSS, elas não têm tempos.
help-p3 = Uma das quatro alturas de uma cúbica; ao contrário do CSS, elas não têm tempos.
help-period = Quanto dura uma oscilação, em proporção à duração.
help-primetween-bounce-strength = Multiplica a profundidade de cada quique; 1 é o valor clássico.
help-qt-bounce-amplitude = Multiplica a profundidade de cada quique; 1 é o valor clássico.
help-primetween-elastic-strength = A amplitude da oscilação. Abaixo de 1, em vez disso, ela se dissipa mais cedo.
help-rate = Como no cocos2d-x: In é t^rate, mas Out é t^(1/rate).
help-restitution = A fração da velocidade que cada quique conserva.
help-start = A velocidade no início: 1 é a da linear, 0 é o repouso.
help-steps = Em quantas pausas iguais a duração é dividida.
help-stiffness = Com que força puxa: mais rígida é mais rápida.
help-velocity = A velocidade no início, em percursos por segundo.
help-x1 = Por quanto tempo a primeira alça mantém o rumo.
help-x2 = Quão cedo a segunda alça assume.
help-y1 = Mais alto começa mais rápido; abaixo de 0 pega impulso.
help-y2 = Com 1 chega em repouso; acima de 1 ultrapassa.
help-swings = Quantas vezes oscila, para um lado ou para o outro.
help-punch-decay = A rapidez com que as oscilações se dissipam. Com 0 elas mantêm a força.
help-shake-decay = A rapidez com que as oscilações se dissipam. Com 0 elas mantêm a força.
help-seed = Escolhe outro tremor do mesmo tipo.
help-half-life = Os segundos em que cobre metade da distância.
help-smooth-damp-time = Os segundos que fica atrás de um alvo em velocidade constante.

## Help on the recipes' sliders: help-RECIPE-SLIDER

help-dialog-pop-open-time = Segundos para abrir.
help-dialog-pop-close-time = Segundos para fechar.
help-dialog-pop-closed-scale = O tamanho a partir do qual cresce.
help-button-punch-strength = Quanto aumenta.
help-button-punch-duration = Segundos em que oscila.
help-button-punch-dip = Quanto encolhe primeiro.
help-button-punch-dip-time = Segundos que dura a afundada.
help-toast-distance = Pixels que sobe.
help-toast-show-time = Segundos para entrar.
help-toast-hide-time = Segundos para sair.
help-staggered-list-count = Quantos itens tem.
help-staggered-list-distance = Pixels que um item desliza.
help-staggered-list-gap = Segundos entre um item e o próximo.
help-staggered-list-duration = Segundos que um item leva.
help-staggered-list-hide-speed = Quantas vezes mais rápido sai.
help-coin-to-score-flight-time = Segundos para chegar ao placar.
help-coin-to-score-height = Pixels que o arco sobe acima da linha reta.
help-coin-to-score-swell = Quanto a moeda cresce no caminho.
help-coin-to-score-bump = Quanto o placar aumenta.
help-coin-to-score-bump-time = Segundos em que o placar oscila.
help-screen-shake-strength = Pixels da maior oscilação de um golpe.
help-screen-shake-tilt = Graus do maior giro de um golpe.
help-screen-shake-duration = Segundos em que treme.
help-screen-shake-limit = Até quantos golpes podem se somar.
help-camera-follow-slack-x = Pixels que ignora para cada lado.
help-camera-follow-slack-y = Pixels que ignora para cima ou para baixo.
help-camera-follow-look-ahead = Pixels que mira à frente.
help-jump-height = Pixels no ponto mais alto.
help-jump-air-time = Segundos no ar.
help-jump-squash = Quanto achata e estica.
help-jump-crouch-time = Segundos antes de sair do chão.
help-jump-land-time = Segundos para se recuperar.
help-health-bar-fill-time = Segundos para o preenchimento se mover.
help-health-bar-hold-time = Segundos que o rastro espera.
help-health-bar-drain-time = Segundos para o rastro esvaziar.
help-damage-number-height = Pixels que sobe.
help-damage-number-pop-time = Segundos para atingir seu tamanho.
help-damage-number-hold-time = Segundos antes de sumir.
help-damage-number-fade-time = Segundos para sumir.
help-idle-bob-height = Pixels de baixo até em cima.
help-idle-bob-period = Segundos para subir e descer de novo.
help-idle-bob-shrink = Quanto a sombra encolhe no ponto mais alto.
help-click-to-move-speed = Pixels por segundo, em média.
help-click-to-move-min-time = Segundos do movimento mais curto.
help-click-to-move-max-time = Segundos do movimento mais longo.
help-turn-to-face-slack = Graus de cada lado que ele ignora.
help-turn-to-face-directions = Para quantas direções pode olhar, ou 0 para qualquer uma.
help-turn-to-face-tolerance = Graus dentro dos quais já está virado para o alvo.
help-drag-and-throw-glide-time = Segundos que um arremesso segue na sua velocidade.
help-drag-and-throw-tilt = Graus que se inclina num arrasto rápido.
help-drag-and-throw-give = Pixels que pode ser puxada além da borda.
help-drag-and-throw-spacing-x = Pixels de uma coluna à seguinte.
help-drag-and-throw-spacing-y = Pixels de uma linha à seguinte.
help-hit-reaction-stop-time = Segundos que o jogo fica parado.
help-hit-reaction-flash-time = Segundos até o clarão sumir.
help-hit-reaction-distance = Pixels que recua.
help-hit-reaction-knock-time = Segundos que dura o recuo.
help-hit-reaction-recovery = Quanto do caminho ele volta.
help-count-up-step-time = Segundos para cada passo de 1.
help-count-up-min-time = Segundos da contagem mais curta.
help-count-up-max-time = Segundos da contagem mais longa.
help-count-up-bump = Quanto o placar cresce.
help-count-up-bump-time = Segundos que o placar oscila.
help-card-flip-duration = Segundos para virar.
help-card-flip-height = Pixels que sobe.
help-card-flip-swell = Quanto cresce no caminho.
help-deal-cards-count = Quantas cartas distribui.
help-deal-cards-gap = Segundos de uma carta à seguinte.
help-deal-cards-flight-time = Segundos que uma carta voa.
help-deal-cards-height = Pixels que o arco sobe acima da linha reta.
help-deal-cards-spin = Graus que uma carta gira no caminho.
help-screen-transition-cover-time = Segundos para cobrir a cena anterior.
help-screen-transition-hold-time = Segundos antes de revelar a nova.
help-screen-transition-reveal-time = Segundos para revelá-la.
help-screen-transition-zoom = Quanto a cena cresce enquanto é coberta.
help-drawer-open-time = Segundos para abrir.
help-drawer-close-time = Segundos para fechar.
help-drawer-dim = Quanto o véu escurece.
