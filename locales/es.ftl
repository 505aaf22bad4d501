### The page's Spanish. Each id is a variant of `Key` in the Rust source.

## The page, and starting it

own-name = Español
page-title = Kankyu: guía rápida de easing
loading = Cargando…
loading-slowly = El programa de Kankyu tarda en llegar. Los controles funcionarán cuando llegue. Si no llega, revisa la conexión y recarga.
start-from-file = Kankyu no pudo iniciarse: los navegadores no lo ejecutan desde un archivo. Sirve esta carpeta por http, por ejemplo con “python3 -m http.server”.
start-without-slash = Kankyu no pudo iniciarse: su dirección debe terminar en una barra.
start-download-failed = Kankyu no pudo iniciarse: su programa no llegó completo. Revisa la conexión y recarga.
start-blocked = Kankyu no pudo iniciarse: la Content-Security-Policy de este servidor bloquea su programa. En docs/hosting.md del proyecto hay una política que funciona.
start-old-browser = Kankyu no pudo iniciarse: este navegador no puede ejecutar su WebAssembly. Prueba con uno más reciente.
crashed = Kankyu se detuvo por un error propio. Los detalles están en la consola del navegador.
reopen = Reabrir tu trabajo
messages = Mensajes
dismiss = Cerrar
no-canvas = Este navegador no da un canvas a la página, así que nada se mueve. Las gráficas y el código sí funcionan.
code-not-copied = El navegador no dejó copiar. El código está seleccionado: presiona Ctrl+C o ⌘C.
link-not-copied = El navegador no dejó copiar. El enlace está en la barra de direcciones.
call-not-copied = El navegador no dejó copiar. Selecciona la llamada y cópiala.
not-saved = El navegador no dejó guardar el archivo.
address-refused = El navegador no dejó actualizar la dirección. Usa Copiar enlace.
storage-blocked = El almacenamiento del navegador está bloqueado o lleno, así que las preferencias solo duran hasta que salgas.
storage-unreadable = No se pueden leer las preferencias guardadas. Se dejan como están, y los cambios solo duran hasta que salgas.
language-failed = No se pudo cargar ese idioma. Revisa la conexión y recarga.
part-failed = Esta parte de Kankyu no ha llegado. Comprueba la conexión y vuelve a intentarlo. Si Kankyu se ha actualizado entretanto, recarga la página.
try-again = Reintentar
fitting = Ajustando las curvas: { $percent } %

## The header

view-curves = Curvas
view-compare = Comparar
view-match = Hallar
view-workbench = Taller
search = Buscar o pegar una curva
search-placeholder = Busca, o pega código o fórmula
link = Enlace
undo = Deshacer
redo = Rehacer
copy-link = Copiar enlace
copied = Copiado
settings = Ajustes
language = Idioma
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro

## Playing and timing

play = Animar
pause = Pausar
time = Tiempo
duration = Duración
duration-help = Cuánto dura. Escribe 300 ms o 18 f para otras unidades. Si la cambias, el código también la incluye.
duration-help-spring = Un resorte dura hasta que se asienta. Otra duración lo estira.
durations-differ = varias
duration-reading = { $seconds } s, o { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } a { $rate } fps
unit-of-time = Unidad de tiempo
unit-seconds = segundos
unit-frames = frames a { $rate } fps
symbol-seconds = s
symbol-frames = f
# The space does not break.
measure = { $count }{ "\u00A0" }{ $unit }
animated = Qué se anima
property-move = Mover
property-scale = Escalar
property-rotate = Rotar
property-fade = Fundir

## The grid

primer-start = El easing cambia la velocidad de un movimiento por el camino.
primer-in = suaviza el inicio,
primer-out = suaviza el final, e
primer-in-out = suaviza ambos. Elige una tarjeta, ajústala y copia el código.
engine = Motor
any-engine = Todo motor
curves-of = Las curvas de { $engine }
filter-by-feel = Filtrar por sensación
filter-all = Por sensación
filter-soft-start = Inicio suave
filter-fast-start = Inicio rápido
filter-soft-landing = Final suave
filter-overshoots = Sobrepasa
filter-winds-up = Toma impulso
filter-bouncy = Rebota
filter-jumps = Salta
filter-starters = Empieza aquí
filter-favourites = De mis kits
advice-arrive = Para lo que llega o responde a un clic. Si dudas, usa esta.
advice-in = Para lo que sale o cae.
advice-out = Para lo que llega o responde a un clic.
advice-in-out = Para cruzar la pantalla, y para cámaras.
advice-pass = Para un cartel que entra, se detiene y sale.
advice-pop = Para diálogos y botones que saltan a su sitio.
advice-leave = Para lo que toma impulso y se va.
advice-swap = Para jugar, como fichas que se intercambian.
advice-charge = Para lo que se carga y luego se suelta.
advice-reward = Para premios y golpes que deben destacar.
advice-comic = Para un cambio de estado de caricatura.
advice-drop = Para lo que cae sobre algo duro.
advice-steady = Para velocidad constante: giros, cintas, fondos.
advice-blend = Para mezclas y fundidos, sobre todo en shaders.
advice-spring = Para lo que debe sentirse físico. Lleva su propio tiempo.
advice-steps = Para hojas de sprites, texto tecleado y relojes.
advice-punch = Para un toque o golpe que lo deja en su sitio.
advice-shake = Para explosiones e impactos.
advice-arc = Para la altura de un salto o un lanzamiento.
advice-pulse = Para un brillo o un latido que se repite.
advice-own = Dale cualquier forma: con fórmula, claves o dibujando.
advice-time = Prueba de { $least } a { $most }.
no-curve-matches = No hay resultados. Prueba un nombre como “back out” o un uso como “diálogo”, o pega una línea de código.
unmatched-words = Nada coincide con { $words }. Esto es lo que encuentran las demás palabras.
show-more = Ver más
section-out-in = Out y luego In
section-others = Otras
section-engines = En los motores
tuned = ajustada
off-the-classic = a { $gap } de la clásica
add-to-compare = Agregar a Comparar

## The inspector and the workbench

inspector = Inspector
details = Detalles
all-curves = Ver todas
keep = Guardar
stage-hint =
    { $pointer ->
        [touch] Toca la escena para enviarlo. El gris es lineal.
       *[mouse] Haz clic en la escena para enviarlo. El gris es lineal.
    }
sprite-own = Tu sprite
sprite-bird = Pájaro
sprite-help = Elige o suelta una imagen de hasta 5 MB. No sale de tu navegador.
sprite-too-large = { $name } es demasiado grande: un sprite puede tener hasta { $max } MB.
sprite-unreadable = { $name } no es una imagen que este navegador pueda leer. Prueba con PNG, JPEG, WebP o SVG.
legend-position = posición
legend-linear = lineal
legend-speed = velocidad, × lineal
handle = Manejador en { $x } = { $t }, { $y } = { $height }. Se mueve con las flechas.
tune = Ajustar
fold-controls = Más controles y cifras
overshoot-constant = Constante de sobrepaso
name-parameter-exact-ends = extremos exactos
spring-duration = Tiempo propio
draw-curve = Dibujarla
write-formula = Escribir una fórmula
edit-formula = Editar la fórmula
formula-label = Fórmula
formula-hint = Una expresión de t, o una función en tu lenguaje. Un número con nombre pasa a ser un deslizador.
formula-number-help = Un número con nombre de la fórmula.
use-that-curve = Usar esa curva
fix-formula = Hacer que vaya de 0 a 1
fold-engines = En cada motor
reset = Restablecer { $name }
peak-help = Cuánto sobrepasa el final, en proporción al recorrido.
period-in-seconds-help = Lo que dura una oscilación en segundos, como en la llamada. Donde se admite 0, es automático.
spring-feel = Sensación
spring-physics = Física
spring-stretched = Se asienta en { $own }, y está estirado a { $duration }.
use-own-time = Usar su tiempo
start-speed = Vel. inicial
end-speed = Vel. final
overshoot = Sobrepaso
undershoot = Retroceso
arrives = Llega
settles = Se asienta
jump-at-start = Salta { $share } al inicio: { $pixels } px en 10 000 px.
jump-at-end = Salta { $share } al final: { $pixels } px en 10 000 px.
jumps-on-the-way =
    { $count ->
        [1] Salta { $share } por el camino: { $pixels } px en 10 000 px.
       *[other] Salta { $count } veces, hasta { $share }: { $pixels } px en 10 000 px.
    }
engine-same = igual
engine-looks-same = se ve igual
engine-differs = difiere en { $gap }
engine-lacks = no la incluye
engine-lacks-curve = { $engine } no tiene una llamada para esta curva exacta. Elige una de las suyas en la cuadrícula.
engine-example = Ejemplo
plug-ours-in = Usar la nuestra
copy-call = Copiar llamada

## How a motion feels: phrases, and what joins them into one sentence

feel-sentence = { $start } y luego { $end }.
feel-and = { $first }, { $next }
feel-holds-still =
    { $jumps ->
        [1] No se mueve, salvo en un solo salto.
       *[other] No se mueve entre sus { $jumps } saltos.
    }
feel-swings-behind = Oscila hasta un { $percent } % por detrás del inicio
feel-pulls-back = Retrocede un { $percent } %
feel-leaps-off = Arranca a velocidad infinita
feel-starts-fast = Empieza rápido
feel-starts-gently = Empieza con suavidad
feel-starts-evenly = Empieza a ritmo constante
feel-passes = sobrepasa el objetivo en un { $percent } %
feel-jumps = salta
feel-wobbles = oscila
feel-bounces = rebota
feel-hits-at-infinite-speed = llega al objetivo a velocidad infinita
feel-settles = se asienta
feel-slows-to-a-stop = frena hasta detenerse
feel-arrives-slowly = llega despacio
feel-arrives-fast = llega rápido
feel-arrives-evenly = llega a ritmo constante

## The code

code = Código
copy = Copiar
more = Más
code-for = Para:
plain-code = Código simple
more-targets = Más lenguajes y formatos
target-svg = Gráfica SVG
form-of-code = Forma del código
form-function = Función
form-example = Con ejemplo
form-table = Tabla (LUT)
form-bezier = cubic-bezier() aprox.
options = Opciones
bits = { $count } bits
tolerance = Tolerancia
samples = Muestras
function-name = Nombre de función
download = Descargar
download-all = Descargar todo
style = Estilo del código
style-tuned = Fijo
style-adjustable = Ajustable
style-help = El código fijo lleva los parámetros incorporados. El ajustable los recibe como argumentos.
order-of-names = Nombres
class = Clase
namespace = Namespace
maths = Matemáticas
maths-automatic = Automático
download-compared = Descargar comparadas
nothing-to-download = Aún no hay ninguna. Elige curvas con el + que las agrega a Comparar.
free-to-use = De uso libre
licence-summary = Puedes usar, cambiar y distribuir este código en cualquier proyecto, gratuito o comercial. Incluye una vez el aviso de abajo en ese proyecto.
approximates = Es la línea punteada de la gráfica. Su error máximo es { $error } del recorrido.

## Compare

linear-reference = Lineal, de referencia
add-curve = Agregar curva
choose-curve = Elegir y ajustar la curva
find-curve = Busca o pega una curva
no-curve-fits = Ninguna de las curvas halladas sirve aquí.
remove = Quitar
lane = Carril
lane-duration = Duración del carril { $number }
code-of-lane = Código del carril { $number }
graphs-and-facts = Gráficas y datos
position = Posición
speed-times-linear = Velocidad, × lineal
graph-over-table = { $title }. Las cifras están en la tabla de abajo.
too-many-lanes = En Comparar caben hasta { $max } curvas. Quita antes una de allí.

## Timeline

in-segment = Tramo { $number }: { $cause }
view-timeline = Timeline
suggest-timeline = Para combinar movimientos o arreglar un tirón donde se unen, abre Timeline
add-to-timeline = Añadir a la línea de tiempo
edit-in-timeline = Editar en la línea de tiempo
start-from = Partir de…
timeline-replaced = Deshacer recupera la línea de tiempo anterior.
move-earlier = Mover antes
move-later = Mover después
distance = Distancia
axis = Dirección
along-axis = Eje { $axis }
examples = Ejemplos
example-scroll = Caminar y hacer scroll
example-cruise = Acelerar, mantener, parar
example-spring = Constante y resorte
example-jump = Saltar y rebotar
example-empty = Nada
example-deal = Repartir una mano
example-menu = Menú
why-it-jerks = ¿Por qué hay tirones?
timeline-hint =
    { $pointer ->
        [touch] Toca para la siguiente secuencia.
       *[mouse] Haz clic para la siguiente secuencia.
    }
timeline-hint-again =
    { $pointer ->
        [touch] Toca para repetir.
       *[mouse] Haz clic para repetir.
    }
sequences = Secuencias
sequence = Secuencia
add-sequence = Secuencia
sequence-help = Una secuencia es algo que tu código puede iniciar, como abrir o cerrar. Si se inicia en pleno movimiento, parte de donde esté cada pista.
sequence-empty = Aún no se mueve nada. Añade un objeto y luego un clip.
last-sequence = Una línea de tiempo necesita una secuencia.
tracks = Pistas
selected = Parte seleccionada
add-clip = + Clip
add-object = + Objeto
add-marker = + Marcador
duplicate = Duplicar
part-name = Nombre
object = Objeto
object-prop = Se ve como
object-help = «+ Clip» da un movimiento a este objeto.
object-count = Copias
object-count-help = Cuántos hay, todos con el mismo movimiento.
object-stagger = Desfase
object-stagger-help = Cuánto más tarde empieza cada copia que la anterior.
copies = × { $count }, cada { $stagger } s
prop-card = Carta
prop-panel = Panel
prop-button = Botón
prop-text = Texto
prop-number = Número
prop-screen = Pantalla completa
prop-picture = Tu propia imagen
prop-background = Fondo
markers = marcadores
marker = Marcador
marker-time = En
marker-time-help = Tu código recibe un solo aviso al pasar este momento, por largo que sea el fotograma.
track-name = { $object } · { $property }
track-scale = escala
track-scale-along = escala { $axis }
track-rotation = rotación
track-opacity = opacidad
track-colour = color
track-number = un número cualquiera
clip-label = { $track }: { $curve }, de { $start } a { $end } s. Las flechas lo mueven, y con Mayús lo estiran.
clip-start = Inicio
clip-start-help = Cuándo empieza. Escribe 300 ms o 18 f para otras unidades.
clip-duration-help = Cuánto dura. Los clips que lo siguen sin pausa se mueven con él.
clip-from-help = Su primer valor. Vacía el campo para partir de donde esté la pista.
clip-to-help = Su último valor. La y positiva va hacia arriba, y un ángulo positivo en sentido horario.
clip-distance-help = Cuánto avanza desde donde esté la pista.
clip-strength-help = Cuánto suma a la pista en su pico.
clip-spread = Separación
clip-spread-help = Cuánto más lejos llega cada copia que la anterior.
joins = Uniones
jerks = Aquí hay un tirón.
join-place = { $track }, a los { $seconds } s.
earlier-clip = Clip anterior
later-clip = Clip posterior
in-clip = { $clip }: { $cause }
run-position = Distancia recorrida, respecto al fondo si lo hay
graph-of-run = { $title }. Las cifras de cada unión están al lado.
smooth-all = Suavizar todo
smooth-all-help = Solo cambia las curvas: la distancia y el tiempo se mantienen.
before = Antes
after = Después
previous-frame = Frame anterior
next-frame = Frame siguiente
frame-rate = Frame rate
playing-speed = Velocidad
pace-frames = Frame a frame
frame = Frame
frame-moves = Avanza
chain-speed = Velocidad, en unidades por segundo
join-speeds = Velocidad { $before } → { $after } por segundo.
join-frames = Un frame avanza { $distances }.
show = Ver
fixes = Soluciones
join-smooth = Suave: las velocidades coinciden.
join-smooth-but-sudden = Suave, pero repentino: la velocidad cambia mucho en un frame.
join-slight = Casi suave: el cambio apenas se ve.
join-jumps = Tirón: la posición salta.
join-starts-infinite = Tirón: la curva siguiente empieza a velocidad infinita.
join-ends-infinite = Tirón: la curva termina a velocidad infinita.
join-reverses = Tirón: cambia de sentido sin frenar.
join-leaps-from-rest = Tirón: arranca de golpe desde el reposo.
join-speeds-up = Tirón: acelera de golpe.
join-stops-dead = Tirón: se detiene en seco.
join-slows-down = Tirón: frena de golpe.
fix-distance = distancia { $new }, no { $old }
fix-duration = en { $new } s, no { $old } s
fix-keeps-both = igual distancia y tiempo
fix-from = parte de donde está la pista
fix-breaks-neighbour = Su otra unión, que ahora es suave, dejaría de serlo.
obstacle-other-is-infinite = No puede adaptarse: nada iguala una velocidad infinita.
obstacle-other-jumps = No puede adaptarse: el salto está en el otro clip.
obstacle-pause = No puede adaptarse: es una pausa, y no tiene velocidad que cambiar.
obstacle-jumps = Ninguna duración ni distancia sirve: su curva salta aquí.
obstacle-infinite = Ninguna duración ni distancia sirve: aquí su velocidad es infinita con todas.
obstacle-zero = Ninguna duración ni distancia sirve: aquí su velocidad es cero con todas.
obstacle-other-is-zero = Ninguna duración ni distancia sirve: no pueden llevar su velocidad a cero.
obstacle-opposite = Ninguna duración ni distancia sirve: los dos van en sentidos opuestos.
obstacle-out-of-range = La duración o la distancia que necesitaría está fuera de rango.
obstacle-no-parameter = Ningún valor de sus parámetros da esa velocidad.

## Match

match-hint = Escribe o pega cualquier curva, o dibuja el movimiento en la gráfica de izquierda a derecha.
find-nearest = Buscar la más parecida
editing-target = Tus cambios van a la curva que se busca.
curve-to-match = Curva que buscas
legend-your-curve = tu curva
legend-nearest = la más cercana
match-graph = Tu curva y la más cercana a ella. Las cifras están en la lista.
matches = Resultados
nearest-curves = Curvas más cercanas
no-matches = Ninguna curva de este motor vuelve a su inicio. Prueba con Todo motor.
match-same = igual
match-error = error máximo { $error }
stroke-tidied = Se omitió la parte del trazo que retrocedía en el tiempo.

## Offsets

stage-hint-offset =
    { $pointer ->
        [touch] Toca para activarlo ahí.
       *[mouse] Haz clic para activarlo ahí.
    }
strength = fuerza
strength-move = Hasta dónde llega en el pico: en píxeles aquí, y en tus unidades en el código. Mientras no la cambies, los ejemplos de Unity usan 0.25.
strength-rotate = Cuánto gira en el pico, en grados.
strength-share = Cuánto cambia en el pico: 0.25 es un cuarto más.
roll = giro
roll-help = El ángulo máximo que además se inclina, en grados.
peaks-at = Pico en
swings = Oscilaciones
returns = Vuelve
still-from = Quieto desde
named-fact = { $name } { $value }
feel-never-moves = Nunca se mueve.
feel-peaks = llega al pico al { $percent } % del tiempo
feel-swings = oscila { $count } veces
feel-dies-away = se apaga
feel-comes-back-gently = vuelve con suavidad al inicio
feel-comes-back-at-speed = vuelve al inicio sin frenar
engine-has-own = tiene la suya
call-differs = Se mueve de otra forma.
call-swings = Oscila { $count } veces.
call-shrinks-evenly = Sus oscilaciones se reducen a pasos iguales, sea cual sea decay.
call-slows-down = Cada oscilación dura más que la anterior.
call-has-corners = Cambia de sentido en ángulo, donde la nuestra es suave.
call-period-too-short = Con esta duración su periodo queda bajo el mínimo del motor, así que oscila más despacio.
call-is-random = Toma otras direcciones cada vez.

## Delay and loops

loop = Bucle
loop-once = Una vez
loop-repeat = Repetir
loop-yoyo = Yoyó
loop-mirror = Espejo
times = Veces
times-help = Cuántas vueltas da: ida y vuelta son dos. En blanco, no termina.
from-value = Desde
to-value = Hasta
range-help = Los valores que representan el 0 y el 1 de la curva. En blanco, el código acepta cualquiera.
delay = Retraso
after-delay = tras { $delay }
loop-restart = Donde vuelve a empezar — { $verdict }
loop-turn-at-end = La vuelta al final — { $verdict }
loop-turn-at-start = La vuelta al inicio — { $verdict }

## Keys

edit-as-keys = Pasar a claves
edit-points = Editar claves
keys-fitted = Ahora son { $count } claves, a no más de { $error } de la curva. Deshacer recupera la curva.
keys-cannot-follow = Las claves no pueden seguir bien esta curva: con el máximo posible se desvían un { $error }. La curva queda como está.
in-keyframe = Clave { $number }: { $cause }
point = Clave { $number } en el tiempo { $time }, valor { $value }. Las flechas la mueven, y Supr la quita.
point-with-kink = Clave { $number } en el tiempo { $time }, valor { $value }, donde da un tirón. Las flechas la mueven, y Supr la quita.
in-tangent = Tangente de entrada de la clave { $number }. Se mueve con las flechas.
out-tangent = Tangente de salida de la clave { $number }. Se mueve con las flechas.
keys-fitted-to-one-axis = Su eje x ahora son { $count } claves, con un error de hasta { $error }. Las claves no tienen eje y ni giro. Deshacer recupera la sacudida.
point-of = Clave { $number } de { $count }
previous-point = Clave anterior
next-point = Clave siguiente
add-point = Agregar clave
remove-point = Quitar la clave
points-hint =
    { $pointer ->
        [touch] Arrastra una clave, o toca dos veces la gráfica para agregar una. Un rombo marca dónde da un tirón.
       *[mouse] Arrastra una clave, o haz doble clic en la gráfica para agregar una. Un rombo marca dónde da un tirón.
    }
field-time = tiempo
field-value = valor
field-in-slope = pend. entrada
field-out-slope = pend. salida
field-in-weight = peso entrada
field-out-weight = peso salida
make-smooth = Suave
make-flat = Plana
make-linear = Lineal
make-hold = Fija
break-tangents = Romper tangentes
drag-weights = Arrastrar pesos
error-key-malformed = La clave { $number } debe ser tiempo, valor, pendiente de entrada y de salida, y luego dos pesos o ninguno, no { $given }.
error-key-out-of-range = En la clave { $number }, { $field } debe ser un número de { $min } a { $max }, no { $given }.
error-key-out-of-order = La clave { $number } está en el tiempo { $time }, pero debe ir después de la anterior, que está en { $previous }.
error-key-not-at-end = La clave { $number } debe estar en el tiempo { $wanted }, no en { $time }: los tiempos van de 0 a 1.
error-too-few-keys = Falta la clave { $number }: una curva necesita al menos 2 claves.
error-too-many-keys = Sobra la clave { $number }: una curva tiene como máximo { $max } claves.
error-key-unknown = La curva no tiene clave { $number }.
error-end-key-stays = La clave { $number } es un extremo de la curva, y no se puede quitar.

## Follow

view-follow = Seguir
follow-purpose = Para una cámara o un cursor, cuyo objetivo no deja de moverse. Se mueve igual con cualquier frame rate.
follow-hint = Apunta o toca, y te sigue.
follow-hint-units = Apunta o toca, y te sigue. El escenario mide { $width } unidades de ancho.
turn-hint = Apunta o toca, y se gira hacia ti. Cada carril es una vuelta entera.
follows = Sigue
follows-help = Un ángulo toma el camino más corto: de 359° a 1° hay 2°.
follows-position = Una posición
follows-degrees = Un ángulo en grados
follows-radians = Un ángulo en radianes
follows-other = Otro valor cíclico
top-speed = Velocidad máxima
top-speed-help = Lo más rápido que va, en unidades por segundo: grados, si es un ángulo en grados. Vacía el campo para no limitarla.
facts-up-to = Valen para saltos de hasta { $jump }. Su velocidad máxima frena los más largos.
follower-damp = Amortiguar
follower-spring = Resorte
follower-lanes = Este seguidor
lerp-lanes = lerp(a, b, { $share }) en cada frame
lag = Desfase
convert-lerp = Convierte tu lerp
lerp-share = Factor por frame
lerp-speed = O velocidad × dt
tuned-at = Ajustado a
built-in = Incluido
call-is-same = El mismo movimiento.
call-fails-when-paused = El mismo movimiento. Antes de Unity 2022.3.70, y en Unity 6 antes de 6000.3.1, un dt de 0 sobre el objetivo deja su velocidad en NaN.
call-depends-on-frame-rate = Cubre velocidad × dt de la distancia, así que es más rápido con menos fps.
call-is-approximate = Aproxima el resorte, y se desvía de él en los frames largos.
call-stops-at-target = Aproxima el resorte, y se detiene en el objetivo en vez de sobrepasarlo.

## Reading pasted text and files

read-as = Leído como { $dialect }.
read-as-with = Leído como { $dialect }: { $settings }.
read-scaled = Los tiempos de { $start } a { $end } y los valores de { $from } a { $to } ahora van de 0 a 1.
read-default = Se aplica su valor por defecto: { $setting }.
read-assumed = Se supuso: { $setting }.
read-variable = { $name } es { $given }, una variable, así que no se usó.
read-ignored = Aquí la biblioteca ignora { $setting }.
read-left-out = Se omitió: { $setting }.
read-recognised = Es { $curve }.
read-recognised-with = Es { $curve }, con { $settings }.
read-misnamed = Se llama { $curve }, pero se aleja hasta { $gap } de esa curva.
read-integer-division = { $given } divide números enteros, así que este lenguaje descarta los decimales.
flaw-start = Empieza en { $value }, no en 0.
flaw-end = Termina en { $value }, no en 1.
flaw-jump = Salta { $size } en t = { $at }.
flaw-jumps = Salta { $count } veces, hasta { $size }.
read-approximate = Está a no más de { $gap } del original.
read-refused = No se leyó otro movimiento del texto: { $cause }
read-more-refused = { $count ->
    [one] No se leyó uno más.
   *[other] No se leyeron { $count } más.
}
read-cut-short = La lista está incompleta. Pega una parte más pequeña para ver el resto.
read-in-part = Parte del texto no se leyó.
other-readings-in-search =
    { $count ->
        [one] Pégalo en el buscador para ver otra lectura.
       *[other] Pégalo en el buscador para ver { $count } lecturas más.
    }
follower-is-no-curve = Eso sigue a un objetivo en movimiento, y no es una curva. Pégalo en el buscador para abrirlo en Seguir.
open-file = Abrir…
open-file-help = Abre archivos de curvas: código, tablas, Unity, Godot, Lottie, SVG o tokens. También puedes soltarlos en la página.
too-many-files = Se pueden abrir hasta { $max } archivos a la vez.
close-file = Cerrar archivo
table-needs-other-mark = Con ese separador decimal, el texto no es una tabla de números.
table-confirm = Leerla así
table-column = Columna { $number }
unit-milliseconds = milisegundos
table-no-unit = sin unidad
table-every-column = Todas las demás
table-even-times = Ninguna: pasos iguales
table-decimal-mark = Separador decimal
table-unit = Unidad de tiempo
table-value = Columna de valores
table-time = Columna de tiempo
table = Tabla
in-file = En { $name }: { $cause }
file-cut-short = Solo se muestran sus primeras { $max } curvas.
file-too-large = { $name } es demasiado grande: un archivo puede tener hasta { $max } MB.
file-unreadable = El navegador no pudo leer { $name }.
same-in = Idéntica en { $engines }
spring-needs-distance = “distance” es el objetivo menos el inicio.
spring-no-overdamping = No tiene resortes sobreamortiguados, así que difiere hasta en { $gap }.
spring-may-not-overdamp = Puede que anime este resorte con amortiguación crítica.
spring-no-backward-start = Descarta una velocidad inicial que se aleje del objetivo.
spring-stepped = Trabaja en pasos de 1 ms, así que difiere hasta en { $gap }.
call-lacks-delay = Su llamada no admite este retardo.
call-lacks-loop = Su llamada no admite este bucle.
call-lacks-count = Su llamada no admite este número de vueltas.
example-holds-it = El ejemplo lo reproduce entero.
spring-own-rounds = Cada vuelta termina cuando la biblioteca considera que el muelle está en reposo.

## Recipes

view-recipes = Recetas
recipes-heading = ¿Qué vas a animar?
recipes-purpose = Cada una trae curvas y tiempos que funcionan, unos pocos controles y el código completo.
group-interface = Menús y pantallas
group-rewards = Golpes y recompensas
group-cards = Cartas
group-movement = Personajes y cámaras
recipe-hint =
    { $pointer ->
        [touch] Toca la escena.
       *[mouse] Haz clic en la escena, o presiona Espacio sobre ella.
    }
drag-hint =
    { $pointer ->
        [touch] Arrastra la carta y lánzala.
       *[mouse] Arrastra la carta y lánzala, o presiona Espacio sobre la escena.
    }
show-linear = Sin easing
reset-recipe = Restablecer receta
used-in = Se usa en
form-component = Componente Unity
not-in-this-format = Este movimiento no se puede escribir en ese formato. Elige otro arriba.
unsupported-delay = Este formato no admite un retardo.
unsupported-loop = Este formato no admite ese tipo de bucle.
unsupported-count = Este formato no admite un número de vueltas.
unsupported-ends = Este formato solo admite una curva de 0 a 1.
recipe-as-sequence = Es la pasada básica de la receta, tal como se ve en la línea de tiempo. El código simple tiene todas sus órdenes y valores.
only-first-sequence = Esto solo reproduce { $name }.
unsupported-sequences = CSS solo puede cambiar de secuencia si cada una tiene un único clip simple en cada pista.
unsupported-tolerance = Con su tamaño máximo, este formato se desvía un { $error }, más que la tolerancia.
set-samples = Indica un número de muestras para obtenerlo de todos modos.
function-holds-it = La función, en cualquier lenguaje, lo reproduce entero.
function-or-css-holds-it = CSS lo reproduce entero, igual que la función en cualquier lenguaje.
form-declined = Aquí no se ofrece «{ $form }». { $cause } El código de arriba lo reproduce entero.
rows-without-bezier = Otras herramientas no hallarán un token de easing para { $names }, pues ninguna Bézier queda a menos del 2 %. Kankyu los recupera enteros.
track-has-own-time = El tiempo de esta pista sale de los controles de la receta. Omite la duración y ajústalos.
track-has-own-amounts = Las magnitudes de esta pista son los controles de la receta. Dale solo la curva y ajústalos.
recipe-dialog-pop = Diálogo emergente
why-dialog-pop = Un pequeño sobrepaso lo hace llegar como un objeto, y se puede leer mucho antes de que acaben sus 0.3 s. Sale en la mitad de tiempo, porque nadie quiere esperar a lo que ya cerró.
recipe-button-punch = Punch de botón
why-button-punch = Se hunde en los primeros frames, así que responde al instante. Luego el punch se apaga en 0.4 s y termina donde empezó, por lo que nunca estorba al siguiente clic.
recipe-toast = Toast
why-toast = Entra rápido para llamar la atención, y pasa casi todos sus 0.4 s frenando, cuando ya se puede leer. Acelera al salir, y tarda la mitad.
recipe-staggered-list = Lista en cascada
why-staggered-list = Un intervalo de unos 60 ms guía la vista por la lista, y los elementos aún se mueven como un todo. Cada uno frena hasta su lugar, y todo acaba en poco más de medio segundo.
recipe-coin-to-score = Moneda al marcador
why-coin-to-score = La moneda se demora donde se recogió, y luego acelera como si el marcador la atrajera. El vuelo dura lo bastante para seguirlo con la vista, y el golpe muestra que van juntos.
recipe-screen-shake = Sacudida de pantalla
why-screen-shake = Un ruido suave, más fuerte al principio, se percibe como un solo golpe, mientras que los saltos al azar parecen un error. Acaba en menos de medio segundo, antes de arruinar la puntería del jugador.
recipe-camera-follow = Cámara que sigue
why-camera-follow = El objetivo no deja de moverse, así que la cámara cubre la mitad de la distancia cada 0.16 s, con cualquier frame rate. Ignora los movimientos dentro de su zona muerta, el recuadro, y se adelanta a los grandes, por lo que la vista es tranquila y muestra lo que viene.
recipe-jump = Salto con squash
why-jump = El arco es como se mueve de verdad lo que se lanza, y cerca de medio segundo en el aire se siente ligero sin que flote. Se agacha un instante para anunciarlo, y el squash al aterrizar le da peso al cuerpo.
recipe-health-bar = Barra de vida
why-health-bar = La barra baja casi al instante, así que nunca miente sobre la vida del jugador. El rastro espera lo justo para mostrar cuánto se perdió, y luego se vacía frenando hasta detenerse.
recipe-damage-number = Número de daño
why-damage-number = Sobrepasa su tamaño para marcar el golpe, y frena al subir para que se pueda leer. Se queda medio segundo, y se desvanece antes de que se amontonen los siguientes.
recipe-idle-bob = Vaivén en idle
why-idle-bob = Un seno da la vuelta sin tirones en ambos extremos, así que puede repetirse sin fin y sin distraer. Con casi dos segundos por ciclo, tiene el ritmo de una respiración tranquila.
recipe-click-to-move = Clic para mover
why-click-to-move = Arranca a toda velocidad, así que responde al clic al instante, y frena para llegar justo. Ir lejos tarda más, pero nunca tanto que el jugador tenga que esperar.
recipe-turn-to-face = Girar hacia el objetivo
why-turn-to-face = Gira por el camino más corto, así que de 359° a 1° es un toque y no una vuelta. Una velocidad máxima da peso a los giros grandes, y frena sobre su objetivo con cualquier frame rate.
recipe-drag-and-throw = Arrastrar y lanzar
why-drag-and-throw = La carta conserva la velocidad de la mano que la soltó, y cae en la casilla a la que llegaría con ella. Se inclina al arrastrarla y se resiste más allá del borde, así que se siente como un objeto y no como un cursor.
recipe-hit-reaction = Reacción al golpe
why-hit-reaction = El juego se detiene unos cinco fotogramas mientras el objetivo destella, así que el ojo alcanza a ver el golpe. El retroceso arranca luego a toda velocidad, y muestra de dónde vino.
recipe-count-up = Contador de puntos
why-count-up = Recorre números enteros, rápido al principio, y frena para que los últimos se puedan leer. Un nuevo objetivo sigue desde el número a la vista, y un golpe marca el total exacto.
recipe-card-flip = Voltear una carta
why-card-flip = La carta gira más rápido cuando está de canto, que es cuando cambia de cara, así que el cambio no se ve. Una pequeña subida la despega de la mesa, y si te arrepientes vuelve desde donde está.
recipe-deal-cards = Repartir cartas
why-deal-cards = Cada carta sale rápido del mazo y se desliza hasta parar, como una carta lanzada. Una décima de segundo entre ellas basta para contarlas, y cada llegada es el momento para un sonido.
recipe-screen-transition = Transición de pantalla
why-screen-transition = La cortina acelera al cerrarse, y se queda mientras carga la siguiente escena. Se abre rápido y frena, así que el jugador ve pronto el lugar nuevo.
recipe-drawer = Panel deslizante
why-drawer = Recorre casi todo el camino de inmediato y luego planea, así que responde al toque sin dar un portazo. El velo oscurece lo que hay detrás, y se va en casi la mitad del tiempo.

## Searching by purpose. Each is a list of what people type, with commas between.

section-by-feel = Curvas con esa sensación
suggest-recipes = Ver las recetas
suggest-match = Dibuja el movimiento y halla su curva
# These leave the query first, so the phrases below are written without them.
words-filler = fórmula, código, función, ecuación, curva, animación, animaciones, animar, efecto, ejemplo, script, para, de, del, el, la, los, las, un, una, mi, cómo, hacer, que, con, en, al, y, o, a, por, este, esta, quiero, cuando, juego, receta, curvas, efectos
words-dialog-pop = ventana, diálogo, emergente, modales, paneles, aviso, alerta, abrir, cerrar, apertura, globo, interfaz
words-button-punch = botón, botones, pulsar, pulsación, presionar, apretar, clic, cliquear, clicar, tocar, toque, icono, respuesta, interfaz
words-toast = notificación, notificaciones, aviso, mensaje, logro, cartel, deslizar, deslizante, interfaz
words-staggered-list = lista, listado, cascada, escalonar, escalonada, inventario, elemento, fila, carta, tarjeta, secuencia, uno por uno, clasificación, ranking, interfaz
words-coin-to-score = moneda, marcador, puntaje, puntuación, recoger, recolectar, agarrar, coleccionable, botín, recompensa, premio, gema, dinero, oro, contador, imán, volar
words-screen-shake = sacudida, sacudir, sacudón, temblor, temblar, tiembla, sacudir cámara, sacudida cámara, temblor cámara, agitar, explosiones, impacto, golpe, terremoto, sismo, retroceso, vibrar, vibración
words-camera-follow = cámara, seguir, sigue, siga, seguimiento, perseguir, desplazamiento, zona muerta, adelanto, paneo
words-jump = salto, saltar, brinco, brincar, aplastar, estirar, aterrizar, aterrizaje, plataforma, plataformero, gravedad, tiro parabólico
words-health-bar = vida, barra vida, salud, barra, medidor, progreso, energía, estamina, aguante, experiencia, daño
words-damage-number = daño, número daño, texto flotante, texto combate, número, cifra, crítico, golpe, punto
words-idle-bob = reposo, flotar, flotante, flotando, levitar, respirar, respiración, vaivén, balanceo, mecer, onda, bucle, subir y bajar, ida y vuelta
words-click-to-move = mover, moverse, movimiento, clic mover, caminar, andar, desplazar, destino, unidad, unidades, casilla, personaje
words-turn-to-face = girar, giro, rotar, rotación, ángulo, mirar, apuntar, orientar, torreta, rumbo, dirección, camino más corto
words-drag-and-throw = arrastrar, lanzar, arrojar, tirar, arrastrar y soltar, inercia, encajar, cuadrícula, agarrar, ranura, carta, tarjeta, inclinar
words-hit-reaction = golpe, golpear, empuje, empujón, retroceso, destello, parpadeo, parpadear, herir, congelar, pausa de impacto, escala de tiempo, aturdir, impacto, ataque, daño
words-count-up = contar, contador, conteo, puntuación, puntaje, marcador, cuenta atrás, sumar, total, número, cifra, punto, dinero
words-card-flip = voltear, carta, dar la vuelta, revelar, destapar, boca arriba, boca abajo, tarjeta, naipe
words-deal-cards = repartir, reparto, carta, mano, mazo, baraja, robar, abanico, naipe
words-screen-transition = transición, escena, cambio de escena, cortinilla, barrido, fundido a negro, nivel, carga, pantalla
words-drawer = cajón, hoja inferior, barra lateral, menú lateral, bandeja, deslizar, deslizante, paneles, interfaz
words-snappy = rápido, rápida, ágil, veloz, seco, seca, brusco, brusca, enérgico, responsivo, contundente
words-gentle = suave, suavizar, suavizado, fluido, fluida, tranquilo, lento, lenta, despacio, sutil, delicado, relajado
words-overshoot = sobrepaso, sobrepasar, pasarse, rebasar, sobreimpulso, juguetón, divertido, exagerado, caricatura, dibujos animados
words-springy = resorte, muelle, elástico, elástica, gelatina, goma, hule, bamboleo, tambalear, oscilar, oscilación
words-wind-up = anticipación, anticipar, impulso, envión, carrerilla, retroceder, cargar, preparación
words-enter = entrar, entrada, aparecer, aparición, llegar, llegada, desacelerar, desaceleración, decelerar, frenar, frenado
words-leave = salir, salida, desaparecer, irse, ocultar, acelerar, aceleración, despegar, arrancar
words-heavy = pesado, rebote, rebotar, rebota, pesada, peso, caer, caída, soltar, gravedad, desplome, pelota, bola
words-travel = transición, transiciones, recorrido, trasladar, paneo, página, carrusel, cinemática
words-stepped = paso, escalón, escalones, escalonado, entrecortado, máquina escribir, tictac, reloj, mecánico, constante, lineal
words-fade = fundido, fundir, desvanecer, desvanecimiento, difuminar, opacidad, transparencia, alfa, colores, disolver
words-follow = seguir, sigue, siga, seguidor, seguimiento, cámara, ratón, mouse, puntero, perseguir, amortiguar, amortiguación, interpolar, fps, fotogramas por segundo, cuadros por segundo
words-timeline = línea de tiempo, pistas, cadena, encadenar, secuencia, unir, unión, empalme, tirón, tirones, jalón, trompicones, se traba

## My set

view-set = Mi kit
keep-in-set = Guardar en mi kit
set-name = Nombre del kit
motion-name = Nombre del movimiento
sets = Kits
numbered-set = Kit { $number }
set-from-link = Del enlace
named-set-from-link = { $name }, del enlace
new-set = Nuevo kit
import-set = Importar…
remove-set = Quitar el kit
set-removed = Se quitó el kit. Deshacer lo recupera.
set-imported =
    { $count ->
        [one] Se importó un movimiento, como kit nuevo.
       *[other] Se importaron { $count } movimientos, como kit nuevo.
    }
set-is-empty = Aún no hay movimientos. La estrella junto a una curva, una receta, una línea de tiempo o un seguidor los guarda aquí, con sus ajustes.
set-is-full = En un kit caben hasta { $max } movimientos, y este está lleno. Crea otro en Mi kit, o guarda este como archivo.
set-not-saved = El almacenamiento del navegador está bloqueado o lleno, así que tu kit no se está guardando. Guárdalo como archivo desde Mi kit.
some-motions-unreadable = Esta versión de la página no puede leer algunos movimientos guardados. Se dejan como están.
link-too-long = El enlace de este kit es demasiado largo para compartirlo sin riesgo. Comparte el archivo.
download-set = Descargar archivo
guest-set = Este kit viene de un enlace. Tus kits siguen intactos.
save-as-new-set = Guardar como nuevo
editing-row = Tus cambios van a “{ $name }”, en tu kit.
editing-guest-row = Tus cambios van a «{ $name }», en el conjunto del enlace, que no está guardado.
row-is-gone = Ese movimiento ya no está en un conjunto, así que los cambios no se guardan. La estrella lo guarda de nuevo.
row-removed = «{ $name }» se quitó de tu conjunto. Deshacer lo recupera.
unnamed-set = Un conjunto sin nombre
removed-set =
    { $count ->
        [one] Quitado: { $name }, con un movimiento.
       *[other] Quitado: { $name }, con { $count } movimientos.
    }
bring-back = Recuperarlo
delete-for-good = Borrar para siempre
storage-may-be-cleared = Tus conjuntos se guardan en este navegador, que puede borrarlos si le falta espacio o tardas mucho en volver.
download-backup = Descargar una copia
done = Listo
target-tokens = Design tokens
in-motion = Movimiento { $number }: { $cause }
error-not-a-row = Un movimiento se escribe NOMBRE~CURVA~SEGUNDOS, no { $given }.
error-name-too-long = El nombre { $given } tiene más de { $max } caracteres.
error-too-many-rows = En un kit caben hasta { $max } movimientos.
error-no-tokens = El archivo no tiene tokens cubicBezier ni transition.
error-damaged-comment = El comentario que guarda el conjunto ha cambiado: faltan o sobran líneas «kankyu:».
error-not-held = Aquí no cabe este ajuste del movimiento: { $setting }. Omítelo y vuelve a probar.
error-file-version = El archivo es de la versión { $given }, que esta página no puede leer.
error-bad-token = No se puede leer el token { $given }: { $cause }
error-token-form = su valor no corresponde a su tipo.
error-broken-reference = La referencia { $given } no lleva a ningún valor.

## Refusals

in-link = En el campo { $key } del enlace: { $cause }
link-version = Este enlace usa la versión { $given } del formato, y esta página lee la { $known }. Recarga para obtener una página más reciente.
error-not-a-number = { $what } debe ser un número finito, no { $given }.
error-out-of-range = { $what } debe ser un número de { $min } a { $max }, no { $given }.
error-not-whole = { $what } debe ser un número entero de { $min } a { $max }, no { $given }.
error-not-one-of = { $what } debe ser uno de estos valores: { $words }; no { $given }.
error-text-too-long = Ese texto es demasiado largo: el límite es de { $max } bytes.
error-unclosed = { $given } debe terminar con un paréntesis de cierre.
error-unknown-curve = Ninguna curva se llama { $given }. Prueba un nombre como back-out, spring o cubic-bezier(0.2, 0, 0, 1).
error-needs-direction = { $family } necesita una dirección: { $family }-in, { $family }-out, { $family }-in-out o { $family }-out-in.
error-unknown-engine-curve = Aquí { $engine } no tiene ninguna curva llamada { $given }. Sus nombres son como { $example }.
error-unknown-parameter =
    { $count ->
        [0] { $family } no tiene el parámetro { $given }. No recibe ninguno.
       *[other] { $family } no tiene el parámetro { $given }. Recibe { $known }.
    }
error-not-name-and-value = Escribe los parámetros como nombre=valor, no como { $given }.
error-given-twice = { $given } aparece dos veces.
error-too-many-parameters = Ninguna curva tiene más de { $max } parámetros.
error-peak-and-its-parameter = Indica peak o { $parameter }, no ambos: peak determina { $parameter }.
error-peak-out-of-reach = En esta curva, el pico (peak) debe ir de { $min } % a { $max } %, no { $given } %.
error-mixed-spring = Un resorte recibe { $physical }, o bien duration y bounce, pero no ambas cosas.
error-swings-on = Este resorte nunca se asienta, o no en { $max } s. Dale más damping o menos bounce.
error-creeps-on = Este resorte nunca se asienta, o no en { $max } s. Dale menos damping o más stiffness.
error-too-few-steps = steps debe ser al menos 2 con jump-none.
error-ease-near-zero = curve debe ser 0, o al menos 0.01, o como máximo -0.05.
error-bezier-numbers = Un cubic-bezier recibe 4 números (x1, y1, x2, y2), no { $given }.
error-stop-count = linear() recibe de 2 a { $max } puntos.
error-bad-stop = Un punto de linear() es un número y hasta dos porcentajes, no { $given }.
error-stop-percentage = El porcentaje de un punto debe ser un número de -{ $max } a { $max }, no { $given }.
error-stop-value = El valor de un punto debe ser un número de -{ $max } a { $max }, no { $given }.
error-bad-segment = Un tramo es curva~distancia~segundos, más ~background si se mueve el fondo, no { $given }.
error-bad-part =
    { $part ->
        [object] No se puede usar el objeto { $name }: { $cause }
        [marker] No se puede usar el marcador { $name }: { $cause }
        [sequence] No se puede usar la secuencia { $name }: { $cause }
       *[clip] No se puede usar el clip { $name }: { $cause }
    }
error-too-many-parts =
    { $part ->
        [object] Una línea de tiempo admite hasta { $max } objetos.
        [marker] Una línea de tiempo admite hasta { $max } marcadores.
        [sequence] Una línea de tiempo admite hasta { $max } secuencias.
       *[clip] Una línea de tiempo admite hasta { $max } clips.
    }
error-not-written-as = Escríbelo como { $form }, no como { $given }.
error-endless-clip = Un clip en bucle necesita un número de veces, como times=3.
error-no-name = Necesita un nombre.
error-segment-count = Una cadena tiene de 1 a { $max } tramos.
error-no-such-segment = La cadena no tiene tramo { $number }.
error-cannot-smooth = La unión { $join } no se puede suavizar: sus velocidades difieren demasiado.
error-stroke-too-short = Ese trazo es demasiado corto. Dibuja de lado a lado, de izquierda a derecha.
error-stroke-goes-back = Ese trazo retrocede demasiado en el tiempo. El tiempo corre hacia la derecha: sigue en ese sentido.
error-stroke-ends-level = Ese trazo es demasiado plano. Termínalo más arriba, en el objetivo, o aléjate y vuelve.
error-malformed-name = El nombre debe tener hasta { $max } letras de la A a la Z y dígitos, y empezar por una letra, no { $given }.
error-not-an-identifier = Una clase o un namespace debe ser una sola palabra de hasta { $max } letras, dígitos y guiones bajos, que empiece por una letra, no { $given }.
error-name-in-examples = El nombre no puede ser { $word }: los ejemplos de uso necesitan esa palabra.
error-reserved-name = El nombre no puede ser { $word }: es una palabra reservada de { $language }.
error-no-motion = No se encontró ningún movimiento en ese texto. Pega el nombre de una curva, una fórmula, algo de CSS o la línea de código de un tween.
error-unexpected = La fórmula no puede tener { $given } ahí.
error-formula-cut-short = La fórmula termina antes de tiempo.
error-unknown-name = La fórmula usa { $given }, que aquí no tiene valor. Defínelo o pon un número en su lugar.
error-name-taken = { $given } no se puede definir aquí. Elige otro nombre.
error-argument-count = { $given } se llama con un número incorrecto de argumentos.
error-formula-loops = Una fórmula no puede tener bucles, y esta tiene { $given }.
error-recursion = Una fórmula no puede tener recursión, y { $given } se usa a sí misma.
error-ambiguous-division = { $given } pierde los decimales en unos lenguajes y no en otros. Escribe un punto decimal en uno de sus números.
error-not-finite = La fórmula no es finita en t = { $at }, o ahí supera ±{ $max }.
error-formula-too-large = La fórmula es demasiado grande. Con sus llamadas expandidas, puede tener { $terms } términos y { $names } partes con nombre.
error-too-many-breaks = La fórmula tiene más de { $max } esquinas y saltos.
error-swings-too-fast = La fórmula oscila demasiado rápido para seguirla. Baja su frecuencia.
error-in-function = { $given }: { $cause }
error-variable = { $setting } es { $given }, una variable o una expresión. Pon su valor en su lugar.
error-unknown-word = { $given } no se reconoce en { $dialect }.
error-not-read = { $given } afecta al movimiento, pero no se lee.
error-missing-setting = { $dialect } necesita { $setting }, que no está en ese texto.
error-ambiguous-number = El valor { $given } de { $what } es ambiguo. Escribe { $decimal } o { $grouped }.
error-ambiguous-comma = La coma de { $given } puede marcar decimales o separar dos columnas. Elige el separador decimal.
error-ambiguous-time = No está claro qué columna es el tiempo. Elige una o titúlala “tiempo”.
error-no-values = La tabla tiene tiempos, pero ninguna columna de números junto a ellos.
error-long-row = La muestra { $row } tiene más celdas que títulos. Puede que una coma decimal haya partido un número.
error-bad-cell = La muestra { $row } de la columna { $column } es { $given }, que no es un número.
error-blank-cell = La muestra { $row } de la columna { $column } está vacía.
error-too-deep = Ese texto tiene demasiado anidamiento: el límite es de { $max } niveles.
error-malformed = Eso no es { $format } válido: { $detail }
error-speed-without-travel = { $setting } { $given } está en las unidades de lo que se mueve, y el texto no dice cuánto recorre.

## Names that the core supplies in English

name-duration = duración
name-distance = distancia
name-tolerance = tolerancia
name-samples = muestras
name-delay = retraso
name-strength = fuerza
name-monogame-tutorial = Tutorial de MonoGame
name-unity-with-dotween = Unity con DOTween
name-unity-with-leantween = Unity con LeanTween
name-unity-with-primetween = Unity con PrimeTween
name-with-the-crate = Con el crate
name-linear-and-smoothsteps = Lineal y smoothsteps
name-hermite-set-the-speed-at-each-end = Hermite: elige la velocidad en cada extremo
name-offsets-out-and-back-to-the-start = Offsets: salen y vuelven al inicio
name-springs = Resortes
name-css-keywords-and-b-ziers = Palabras clave de CSS y Béziers
name-punch = Punch
name-shake = Sacudida
name-arc = Arco
name-pulse = Pulso
name-recoil = Retroceso
name-rumble = Vibración
name-parameter-amplitude = amplitud
name-parameter-bounce = rebote
name-parameter-bounces = rebotes
name-parameter-damping = amortiguación
name-parameter-decay = caída
name-parameter-end = velocidad final
name-parameter-exponent = exponente
name-parameter-half-life = vida media
name-parameter-jump = salto
name-parameter-mass = masa
name-parameter-omega = frecuencia
name-parameter-overshoot = sobrepaso
name-parameter-peak = sobrepaso
name-parameter-position = posición
name-parameter-rate = tasa
name-parameter-restitution = restitución
name-parameter-seed = semilla
name-parameter-start = velocidad inicial
name-parameter-steps = pasos
name-parameter-stiffness = rigidez
name-parameter-swings = oscilaciones
name-parameter-time = tiempo
name-parameter-velocity = velocidad
name-your-own = La tuya
name-keys = Claves
name-formula = Fórmula
name-rest-to-cruise = Arranque
name-cruise-to-rest = Frenado
name-hesitate = Titubeo
name-spring = Resorte
name-no-wobble = Sin oscilar
name-wobbly = Oscilante
name-heavy = Pesado
name-thrown = Lanzado
name-by-duration = Por duración
name-cubic-b-zier = Bézier cúbica
name-b-zier-heights = Bézier por alturas
name-linear-stops = Lineal por puntos
name-ease = Ease
name-curve = Curva
name-wave = Onda
name-anticipate = Anticipación
name-decelerate = Desacelerar
name-emphasized = Enfatizada
name-slow-middle = Centro lento
name-linear-to-slow = De lineal a lenta
name-into-linear = Hacia lineal
name-out-of-linear = Desde lineal
name-fast-to-slow = De rápida a lenta
name-fast-out-slow-in = Sale rápido, llega lento
name-linear-out-slow-in = Sale lineal, llega lento
name-fast-out-linear-in = Sale rápido, llega lineal

## The recipes' sliders

name-open-time = apertura
name-close-time = cierre
name-closed-scale = escala inicial
name-dip = hundir
name-dip-time = bajada
name-show-time = entrada
name-hide-time = salida
name-count = cantidad
name-gap = intervalo
name-hide-speed = vel. salida
name-flight-time = vuelo
name-height = altura
name-swell = aumento
name-bump = golpe
name-bump-time = oscilación
name-tilt = giro
name-limit = límite
name-fill-time = llenado
name-hold-time = espera
name-drain-time = vaciado
name-pop-time = pop
name-fade-time = fundido
name-slack-x = margen x
name-slack-y = margen y
name-look-ahead = adelanto
name-air-time = en el aire
name-squash = squash
name-crouch-time = impulso
name-land-time = aterrizaje
name-period = periodo
name-shrink = encoger
name-speed = velocidad
name-min-time = tiempo mín.
name-max-time = tiempo máx.

## The recipes' tracks

name-grow = crecer
name-fade-in = aparecer
name-fade-out = desvanecer
name-enter = entrar
name-leave = salir
name-wobble = oscilar
name-give = ceder
name-travel = recorrido
name-toss = lanzar
name-horizontal = horizontal
name-vertical = vertical
name-twist = girar
name-drain = vaciar
name-snap = llenar
name-climb = subir
name-chase = seguir
name-flight = vuelo
name-flex = flexionar
name-land = aterrizar
name-sway = vaivén
name-slack = margen
name-directions = direcciones
name-glide-time = planeo
name-spacing-x = separación x
name-spacing-y = separación y
name-stop-time = pausa
name-flash-time = destello
name-knock-time = retroceso
name-recovery = regreso
name-step-time = cada paso
name-spin = vueltas
name-cover-time = cubrir
name-reveal-time = descubrir
name-zoom = zoom
name-dim = oscurecer
name-turn = girar
name-settle = asentar
name-knock = empuje
name-recover = volver
name-tally = conteo
name-hop = salto

## Help on parameters: help-ENGINE-FAMILY-NAME, or else help-FAMILY-NAME, or else help-NAME

help-amplitude = La amplitud de la oscilación. Para que sea más suave, baja el pico.
help-bounce = Con 0 no sobrepasa; cerca de 1 oscila sin parar.
help-bounce-overshoot = Multiplica cuánto oscila; 1 es el valor clásico.
help-elastic-overshoot = Multiplica cuánto oscila; 1 es el valor clásico.
help-leantween-back-overshoot = Multiplica cuánto oscila; 1 es el valor clásico.
help-monogame-tutorial-back-overshoot = Multiplica cuánto oscila; 1 es el valor clásico.
help-primetween-back-strength = Multiplica cuánto oscila; 1 es el valor clásico.
help-bounces = Cuántas veces rebota tras la primera caída.
help-curve = Más de 1 es In, de 0 a 1 es Out, menos de -1 es InOut.
help-d3-ease-elastic-amplitude = La amplitud de la oscilación. Con más de 1, primero retrocede.
help-damping = Fricción: cuanta más, menos oscila.
help-decay = Lo rápido que se apagan las oscilaciones.
help-dotween-elastic-amplitude = La amplitud de la oscilación. Con 1 o menos, es la curva clásica.
help-phaser-elastic-amplitude = La amplitud de la oscilación. Con 1 o menos, es la curva clásica.
help-qt-elastic-amplitude = La amplitud de la oscilación. Con 1 o menos, es la curva clásica.
help-duration = Cuánto parece durar, más o menos, en segundos.
help-end = Su velocidad al final.
help-exact-ends = Quita el pequeño salto que la fórmula clásica tiene en su extremo lento.
help-exponent = 1 es lineal, 2 es Quad, 3 es Cubic; cuanto mayor, más marcada.
help-gsap-elastic-amplitude = La amplitud de la oscilación. Con menos de 1, en cambio, oscila más despacio.
help-gsap-steps-steps = Cuántos saltos da.
help-jump = En qué extremos del movimiento hay un salto.
help-position = En qué extremos del movimiento hay un salto.
help-mass = Con más masa es más lento y oscila más tiempo.
help-monogame-tutorial-elastic-period = Lo que dura una oscilación, en cuartos de la duración.
help-omega = Lo rápido que oscila, en radianes a lo largo de la duración.
help-overshoot = La constante de la fórmula: con cuánta fuerza sobrepasa el final.
help-p0 = Una de las cuatro alturas de una cúbica; a diferencia de CSS, no tienen tiempos.
help-p1 = Una de las cuatro alturas de una cúbica; a diferencia de CSS, no tienen tiempos.
help-p2 = Una de las cuatro alturas de una cúbica; a diferencia de CSS, no tienen tiempos.
help-p3 = Una de las cuatro alturas de una cúbica; a diferencia de CSS, no tienen tiempos.
help-period = Lo que dura una oscilación, en proporción a la duración.
help-primetween-bounce-strength = Multiplica la profundidad de cada rebote; 1 es el valor clásico.
help-qt-bounce-amplitude = Multiplica la profundidad de cada rebote; 1 es el valor clásico.
help-primetween-elastic-strength = La amplitud de la oscilación. Con menos de 1, en cambio, se apaga antes.
help-rate = Como en cocos2d-x: In es t^rate, pero Out es t^(1/rate).
help-restitution = La fracción de su velocidad que conserva cada rebote.
help-start = Su velocidad al inicio: 1 es la de la lineal, 0 es el reposo.
help-steps = En cuántas pausas iguales se divide la duración.
help-stiffness = Con cuánta fuerza tira: más rígido es más rápido.
help-velocity = Su velocidad al inicio, en recorridos por segundo.
help-x1 = Cuánto tiempo mantiene el rumbo el primer manejador.
help-x2 = Lo pronto que toma el control el segundo manejador.
help-y1 = Más alto empieza más rápido; bajo 0 toma impulso.
help-y2 = Con 1 llega en reposo; con más de 1 sobrepasa.
help-swings = Cuántas veces oscila, hacia un lado o el otro.
help-punch-decay = Lo rápido que se apagan las oscilaciones. Con 0 conservan su fuerza.
help-shake-decay = Lo rápido que se apagan las oscilaciones. Con 0 conservan su fuerza.
help-seed = Elige otra sacudida del mismo tipo.
help-half-life = Los segundos en que cubre la mitad de la distancia.
help-smooth-damp-time = Los segundos que va por detrás de un objetivo a velocidad constante.

## Help on the recipes' sliders: help-RECIPE-SLIDER

help-dialog-pop-open-time = Segundos para abrirse.
help-dialog-pop-close-time = Segundos para cerrarse.
help-dialog-pop-closed-scale = El tamaño desde el que crece.
help-button-punch-strength = Cuánto se agranda.
help-button-punch-duration = Segundos que oscila.
help-button-punch-dip = Cuánto se encoge primero.
help-button-punch-dip-time = Segundos que dura el hundimiento.
help-toast-distance = Píxeles que sube.
help-toast-show-time = Segundos para entrar.
help-toast-hide-time = Segundos para salir.
help-staggered-list-count = Cuántos elementos tiene.
help-staggered-list-distance = Píxeles que se desliza un elemento.
help-staggered-list-gap = Segundos entre un elemento y el siguiente.
help-staggered-list-duration = Segundos que tarda un elemento.
help-staggered-list-hide-speed = Cuántas veces más rápido sale.
help-coin-to-score-flight-time = Segundos para llegar al marcador.
help-coin-to-score-height = Píxeles que su arco sube sobre la línea recta.
help-coin-to-score-swell = Cuánto crece la moneda por el camino.
help-coin-to-score-bump = Cuánto se agranda el marcador.
help-coin-to-score-bump-time = Segundos que oscila el marcador.
help-screen-shake-strength = Píxeles de la mayor oscilación de un golpe.
help-screen-shake-tilt = Grados del mayor giro de un golpe.
help-screen-shake-duration = Segundos que se sacude.
help-screen-shake-limit = Hasta cuántos golpes pueden sumarse.
help-camera-follow-slack-x = Píxeles que ignora a cada lado.
help-camera-follow-slack-y = Píxeles que ignora hacia arriba o abajo.
help-camera-follow-look-ahead = Píxeles que apunta por delante.
help-jump-height = Píxeles en lo más alto.
help-jump-air-time = Segundos en el aire.
help-jump-squash = Cuánto se aplasta y se estira.
help-jump-crouch-time = Segundos antes de despegar.
help-jump-land-time = Segundos para recuperarse.
help-health-bar-fill-time = Segundos que tarda en moverse el relleno.
help-health-bar-hold-time = Segundos que espera el rastro.
help-health-bar-drain-time = Segundos que tarda en vaciarse el rastro.
help-damage-number-height = Píxeles que sube.
help-damage-number-pop-time = Segundos para alcanzar su tamaño.
help-damage-number-hold-time = Segundos antes de desvanecerse.
help-damage-number-fade-time = Segundos para desvanecerse.
help-idle-bob-height = Píxeles de abajo arriba.
help-idle-bob-period = Segundos para subir y volver a bajar.
help-idle-bob-shrink = Cuánto se encoge su sombra en lo más alto.
help-click-to-move-speed = Píxeles por segundo, en promedio.
help-click-to-move-min-time = Segundos del movimiento más corto.
help-click-to-move-max-time = Segundos del movimiento más largo.
help-turn-to-face-slack = Grados a cada lado que ignora.
help-turn-to-face-directions = Hacia cuántas direcciones puede mirar, o 0 para cualquiera.
help-turn-to-face-tolerance = Grados dentro de los que ya mira a su objetivo.
help-drag-and-throw-glide-time = Segundos que un lanzamiento sigue a su velocidad.
help-drag-and-throw-tilt = Grados que se inclina en un arrastre rápido.
help-drag-and-throw-give = Píxeles que se puede tirar de ella más allá del borde.
help-drag-and-throw-spacing-x = Píxeles de una columna a la siguiente.
help-drag-and-throw-spacing-y = Píxeles de una fila a la siguiente.
help-hit-reaction-stop-time = Segundos que el juego se detiene.
help-hit-reaction-flash-time = Segundos que tarda en apagarse el destello.
help-hit-reaction-distance = Píxeles que retrocede.
help-hit-reaction-knock-time = Segundos que dura el retroceso.
help-hit-reaction-recovery = Qué parte del camino regresa.
help-count-up-step-time = Segundos por cada paso de 1.
help-count-up-min-time = Segundos del conteo más corto.
help-count-up-max-time = Segundos del conteo más largo.
help-count-up-bump = Cuánto se agranda el marcador.
help-count-up-bump-time = Segundos que oscila el marcador.
help-card-flip-duration = Segundos para dar la vuelta.
help-card-flip-height = Píxeles que sube.
help-card-flip-swell = Cuánto crece por el camino.
help-deal-cards-count = Cuántas cartas reparte.
help-deal-cards-gap = Segundos de una carta a la siguiente.
help-deal-cards-flight-time = Segundos que vuela una carta.
help-deal-cards-height = Píxeles que su arco sube sobre la línea recta.
help-deal-cards-spin = Grados que gira una carta por el camino.
help-screen-transition-cover-time = Segundos para cubrir la escena anterior.
help-screen-transition-hold-time = Segundos antes de descubrir la nueva.
help-screen-transition-reveal-time = Segundos para descubrirla.
help-screen-transition-zoom = Cuánto crece la escena mientras se cubre.
help-drawer-open-time = Segundos para abrirse.
help-drawer-close-time = Segundos para cerrarse.
help-drawer-dim = Cuánto se oscurece el velo.
