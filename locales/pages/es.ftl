### The Spanish of the static pages, which the app never downloads. Each id is a variant of `Line` in
### the Rust source, except those that start with `use-`. Names of curves, such as easeOutBack, and
### anything that is code stay as they are in every language.

## Every page

footer = Kankyu es una guía rápida de easing gratuita. El código que copias es el que dibujó la gráfica.
code-in = { $name } en { $language }
licence = De uso libre en cualquier proyecto, con licencia MIT. Incluye una vez el aviso de Kankyu.
neighbours = Curvas relacionadas

## The list of pages

directory = Una página para cada curva, receta y motor
contents-heading = Guía rápida de funciones de easing
contents-description = Mira cómo se mueve cada curva de easing, ajusta una y copia código que se mueve exactamente igual.
open-the-app = Abrir la app
contents-classic = Curvas clásicas
contents-other-curves = Resortes, offsets, CSS y más
contents-recipes = Recetas
contents-engines = Motores
contents-questions = Preguntas

## A curve

curve-title = Función de easing { $name } en C#, C++, Rust y más | Kankyu
# $feel is a whole sentence, with its full stop.
curve-description = { $name }: { $feel } Mírala moverse y copia su código en C#, C++, Rust, TypeScript, GDScript, Lua o un shader.
name-in-family = { $family }: { $name }
tune-it = Ajustar
when-to-use = Cuándo usarla
formula = Fórmula
formula-of-easing = t es la fracción de la duración que ha pasado, de 0 a 1. La posición es inicio + (final − inicio) × f(t).
formula-misses-ends = t es la fracción de la duración que ha pasado, de 0 a 1. La posición es inicio + (final − inicio) × f(t). La fórmula solo se acerca al reposo, así que el código devuelve exactamente 0 al inicio y 1 al final.
formula-of-steps = t es la fracción de la duración que ha pasado, y ⌊ ⌋ redondea hacia abajo. En t = 1 el valor es 1.
formula-of-offset = t es la fracción de la duración que ha pasado, de 0 a 1. Suma fuerza × f(t) al valor de reposo.
formula-of-bezier = t es la fracción de la duración que ha pasado. Despeja u, entre 0 y 1, en la primera línea, y sustitúyela en la segunda.
in-engines = En cada motor
defaults-differ = Con sus valores por defecto, { $name } difiere en { $gap }.
not-built-in = Estos no la incluyen. Cada enlace abre un ejemplo que integra la función.

## A recipe

recipe-title = { $name }: easing, tiempos y código para Unity, Godot y más | Kankyu
# $why is two whole sentences.
recipe-description = { $name }, con código en C#, C++, Rust, TypeScript y GDScript. { $why }
recipe-settings = Qué puedes ajustar
other-recipes = Otras recetas

## An engine

engine-title = Curvas de easing de { $engine }: todos los nombres, con gráficas | Kankyu
engine-heading = Curvas de easing de { $engine }
engine-description = Las { $count } curvas de easing de { $engine }, con sus propios nombres, y en qué difieren de las curvas clásicas de Penner.
engine-version = Versión:
see-them-move = Verlas moverse
engine-differences = En qué difiere de las curvas clásicas
engine-agrees = En nada: cada curva incluida que lleva el nombre de una clásica es esa curva.
engine-gaps = La cifra es la diferencia máxima, en proporción al recorrido. La línea continua es la curva clásica, y la punteada, la del motor.
for-the-classic = Para la curva clásica:
engine-curves = Sus curvas
engine-lacks = Curvas clásicas que le faltan
engine-own-curve = Integra tu propia curva
engine-own-curve-text = Sirve cualquier función de progreso a posición. La app escribe este ejemplo para cada curva.
other-engines = Otros motores

## Both questions

the-cause = La causa
the-fix = La solución

## Why chained motions jerk

joins-title = Por qué los tweens encadenados dan tirones, y cómo unirlos con suavidad | Kankyu
joins-heading = ¿Por qué dan tirones los movimientos encadenados?
joins-description = Las posiciones coinciden, pero las velocidades no. Una unión solo es suave si un movimiento sale a la velocidad con que llega el otro.
joins-action = Revisa tu cadena
joins-jerky = lineal y luego easeOutCubic
joins-smooth = lineal y luego una curva de Hermite
joins-cause = Una curva de easing fija la forma de un movimiento, no su velocidad. Con una distancia D y una duración T, la velocidad v es la pendiente de la curva por D / T.
joins-example = Arriba, ambos tramos recorren 10 unidades en 1 s. El primero llega a { $before } unidades por segundo. Pero easeOutCubic empieza con pendiente { $ratio }, así que el segundo sale a { $after }, y se ve un tirón.
joins-infinite = Algunas curvas empiezan a velocidad infinita, como easeOutCirc y EaseOut de cocos2d-x. Con esta última, con rate 3 y a 60 fps, un frame avanza { $usual } unidades y el siguiente { $first }. Ninguna duración ni distancia lo arregla: hay que cambiar la curva.
joins-fix-curve = Cambia la curva. Una curva de Hermite recibe sus dos pendientes como parámetros, así que puede empezar a cualquier velocidad sin cambiar la distancia ni la duración. Es la cadena suave de arriba, y el código de abajo.
joins-fix-duration = Cambia la duración o la distancia. Si dura { $ratio } veces lo que duraba, la misma easeOutCubic sale a { $before } unidades por segundo.
joins-fix-rest = Únelos en reposo. Una curva que termina con pendiente 0 se une a cualquiera que empiece igual, como easeOutQuad antes de easeInQuad, aunque el movimiento se detiene un instante.
joins-loops = Si las velocidades coinciden y aun así un frame se traba, revisa el reloj. Cuando un tramo termina a mitad de un frame, el siguiente debe recibir el tiempo que sobra de ese frame.
joins-code = La cadena suave

## Why a lerp in each frame depends on the frame rate

lerp-title = Lerp independiente del frame rate: por qué el suavizado cambia con los fps | Kankyu
lerp-heading = ¿Por qué un lerp en cada frame depende del frame rate?
lerp-description = Cubre una fracción de la distancia por frame, así que con más frames la cubre antes. Amortiguar con una semivida se mueve igual con cualquier frame rate.
lerp-action = Convierte tu lerp
lerp-rate = { $rate } fps
lerp-damped = Amortiguación, con una semivida de { $half-life } s
lerp-cause = a = lerp(a, b, { $share }) deja la misma fracción de la distancia tras cada frame, dure lo que dure. El doble de fps es el doble de pasos por segundo, así que el movimiento tarda la mitad.
lerp-delta = Multiplicar por el tiempo del frame, como en lerp(a, b, { $speed } * dt), se acerca mucho más, pero solo es correcto con frames cortos. En un frame de más de 1/{ $speed } s el factor pasa de 1, y el valor sobrepasa el objetivo o, si el lerp hace clamp, salta a él.
lerp-table = Cuánta distancia se ha cubierto tras 0.5 s
lerp-fix = Indica cuánto tarda en cubrir la mitad de la distancia: la semivida h. Así dos frames cortos hacen exactamente lo mismo que uno largo, y ninguno puede sobrepasar el objetivo.
lerp-convert = Para conservar la sensación de un factor s que ajustaste a r frames por segundo, usa esta semivida. Para { $share } a { $rate } fps es de { $half-life } s.
lerp-spring = La amortiguación no guarda velocidad, así que gira de golpe cuando el objetivo salta. Para una cámara que también deba arrancar con suavidad, usa un resorte con amortiguación crítica.

## When to use a curve. Its page has the text for its address, or else for its direction, and then the text for its family.

use-direction-in = Para lo que sale o cae: un panel que se desliza fuera de la pantalla, un objeto que se suelta. Es más rápida al final, así que haz que termine fuera de la vista o en un impacto. Por su inicio lento, parece tardía como respuesta a un clic.
use-direction-out = Para lo que llega o responde al usuario: menús, tooltips, un contador que sube. Se mueve al instante, así que se siente ágil, y frena al llegar.
use-direction-in-out = Para lo que está a la vista en ambos extremos: un paneo de cámara, una plataforma móvil, un elemento que cambia de lugar. Es lenta en los dos extremos, así que también sirve para un bucle de ida y vuelta.
use-direction-out-in = Para algo que va de paso: un cartel que entra, se demora en el centro para que se lea, y sale. Va a toda velocidad en ambos extremos, así que déjalos fuera de la vista.

use-ease-in-back = Para lo que sale con intención: un diálogo que se agranda antes de encogerse, un personaje que se echa atrás antes de un dash. El impulso avisa de que viene un movimiento.
use-ease-out-back = Para lo que aparece con un pop: diálogos, botones, insignias, objetos recogidos. Un pequeño sobrepaso les da vida sin hacer esperar a nadie. Pruébala en la escala, de 0.2 a 0.4 s.
use-ease-in-out-back = Para movimientos juguetones entre dos lugares a la vista, como un interruptor o dos fichas que se intercambian. Toma impulso y sobrepasa, así que deja espacio más allá de ambos extremos.
use-ease-out-in-back = Para algo que entra, se balancea una vez en el centro y sale. Va a toda velocidad en ambos extremos, así que déjalos fuera de la vista.
use-ease-in-elastic = Para algo que se carga y luego se suelta, como un cofre que tiembla antes de estallar. Apenas se mueve en la primera mitad, así que nunca la uses para responder a un clic.
use-ease-out-elastic = Para recompensas, golpes y gelatina: lo que debe llamar la atención. Dale 0.6 s o más para que se vean las oscilaciones, y evítala en el texto y en todo lo que ocurra a menudo.
use-ease-in-out-elastic = Para un cambio de estado de dibujos animados: tiembla, cruza disparada y oscila hasta detenerse. Casi todo el recorrido está en el centro, así que necesita cerca de un segundo.
use-ease-out-in-elastic = Para algo que entra disparado, oscila hasta detenerse en el centro, y luego tiembla y sale disparado, como un cartel de “¡Subiste de nivel!”.
use-ease-in-bounce = Un rebote al revés: saltitos que crecen hasta que despega. Nada cae así, de modo que úsala para salidas cómicas, o para deshacer una easeOutBounce.
use-ease-out-bounce = Para lo que cae sobre algo duro: botín, un letrero, una persiana. Nunca sobrepasa el objetivo, así que nada se hunde en el suelo. Úsala solo en la altura, y mueve de lado con otra curva.
use-ease-in-out-bounce = Para movimientos cómicos que se sueltan a golpes de un extremo y rebotan contra el otro. Es agitada, así que dale un segundo o más. Para una caída real, usa easeOutBounce.
use-ease-out-in-bounce = Para algo que cae, rebota hasta detenerse a medio camino, y luego se va a saltitos. Las dos mitades rebotan, así que dale un segundo o más.

use-family-sine = Sine es la familia clásica más suave, y la más cercana a la lineal. Va bien en fundidos y en movimientos lentos de idle, como flotar y respirar.
use-family-quad = Quad es aceleración constante, como la de la gravedad o un frenado uniforme. Es moderada, y se ve natural en objetos físicos.
use-family-cubic = Cubic tiene un easing claro sin ser dramática, por lo que es una primera opción segura para una interfaz. Es más fuerte que Quad y más suave que Quart.
use-family-quart = Quart es ágil: casi todo el recorrido ocupa una pequeña parte del tiempo. Con la misma duración se siente más rápida que Cubic, y va bien en paneles y otros movimientos largos.
use-family-quint = Quint es muy marcada, y pasa buena parte del tiempo casi quieta. Dale más duración que a Cubic. A diferencia de Expo, llega exactamente al reposo.
use-family-expo = Expo es la más dramática de las familias suaves: su velocidad se duplica o se reduce a la mitad a ritmo constante. La fórmula clásica no llega al reposo por hasta un 0.1 % del recorrido, lo que se ve como un saltito en movimientos muy largos. La opción exact-ends lo quita.
use-family-circ = Circ sigue un arco de círculo, así que en su punto más empinado la velocidad es infinita. Se siente como un golpe mecánico, y ningún otro movimiento puede unirse a ella con suavidad en ese punto.
use-family-back = Back cambia de sentido por el camino, y el parámetro overshoot fija cuánto. Donde se sale de 0 a 1, usa un lerp sin clamp, como LerpUnclamped de Unity, y no la apliques a la opacidad ni al color.
use-family-elastic = Elastic es una onda que se apaga. Un periodo más largo da menos oscilaciones. Sus valores por defecto varían mucho entre motores, así que revisa la lista de abajo antes de portarla.
use-family-bounce = Bounce es una serie de parábolas, cada una con un cuarto de la altura de la anterior. Puedes ajustar cuántas hay y cuánta velocidad conserva cada una.
use-family-power = Power admite cualquier exponente: 2 es Quad, 3 es Cubic, etcétera. Úsala cuando una familia clásica sea demasiado suave y la siguiente demasiado marcada.
use-family-rate = Rate son EaseIn, EaseOut y EaseInOut de cocos2d-x. Su Out es una raíz y no una potencia reflejada, así que empieza a velocidad infinita y aún se mueve al final. Úsala para igualar a ese motor; si no, prefiere Power.

use-linear = Para todo lo que deba mantener su velocidad: spinners, cintas transportadoras, fondos con scroll y barras de progreso que muestran tiempo real. En lo que arranca y se detiene a la vista, parece mecánica.
use-smoothstep = Para mezclas y fundidos, sobre todo en shaders, donde viene incluida. Empieza y termina en reposo, cuesta tres multiplicaciones y se parece mucho a easeInOutSine.
use-smootherstep = Para cámaras y ruido, donde se nota hasta un cambio brusco de aceleración. Su velocidad y su aceleración son cero en los extremos, así que se demora allí más que Smoothstep.
use-hermite-rest-to-cruise = Para tomar velocidad antes de un movimiento lineal: un tren que arranca, un nivel que empieza su scroll. Termina exactamente a su velocidad media.
use-hermite = Para detenerse tras un movimiento lineal. Empieza exactamente a su velocidad media, va un poco más rápido para ganar tiempo y termina en reposo.
use-hermite-hesitate = Para algo que frena en el centro sin detenerse, como un título que cruza la pantalla y debe leerse por el camino.
use-family-hermite = Una curva de Hermite recibe como parámetro su velocidad en cada extremo, así que se une sin tirones a cualquier movimiento de velocidad finita.

use-spring = Para lo que debe sentirse físico al llegar: tarjetas, interruptores, todo lo que el usuario suelta. Parte del reposo, sobrepasa y se asienta.
use-spring-no-wobble = Para cámaras, paneles y todo lo que no deba sobrepasar. Tiene amortiguación crítica: con un poco menos, sobrepasaría el objetivo.
use-spring-wobbly = Para gelatina, antenas y botones de juguete. Oscila muchas veces antes de detenerse, así que evítalo en el texto.
use-spring-heavy = Para peso y resistencia: la puerta de una bóveda, una aguja en aceite. Está sobreamortiguado, así que nunca sobrepasa, y se arrastra en la última parte.
use-spring-thrown = Para el final de un swipe o un lanzamiento. Empieza con una velocidad: tómala de la del dedo, y no habrá tirón al soltar.
use-spring-by-duration = Para un resorte definido como en SwiftUI, por duración y rebote. Con bounce 0 no sobrepasa, y con 0.3 es vivaz. La duración marca su ritmo; tarda más en asentarse del todo.
use-family-spring = Un resorte tiene su propia duración: lo que tarda en asentarse. Con otra, conserva su forma pero no su física.

use-punch = Para un feedback que deja las cosas donde estaban: un botón presionado, un marcador que sube, un enemigo golpeado. La primera oscilación es la mayor, y las demás se apagan.
use-punch-recoil = Para el retroceso de un arma o un golpe: un empujón seco, una pequeña oscilación al otro lado, y reposo. Que sea breve, de unos 0.1 a 0.25 s.
use-shake = Para explosiones e impactos, en la cámara o en lo que recibe el golpe. Es irregular y se apaga. Dale a cada eje su propia semilla, y deja que los jugadores desactiven la sacudida de cámara.
use-shake-rumble = Para un temblor que dura: un motor, un terremoto, una máquina a punto de estallar. No se apaga, así que dale poca fuerza.
use-arc = Para la altura de un salto o un lanzamiento. Es la parábola de la caída libre: súmala a un movimiento lineal por el suelo. Sale y aterriza a toda velocidad.
use-pulse = Para un brillo, un latido o una pista que pide atención. Sale y vuelve en reposo, así que se repite sin cortes.

use-ease-in = Para elementos que salen de la pantalla. Empieza despacio y termina rápido, casi como easeInSine, así que parece tardía como respuesta a un clic.
use-ease-out = Para elementos que aparecen o responden a un clic. Es moderada, casi como easeOutSine. Para una llegada más ágil, prueba easeOutCubic o easeOutQuart.
use-ease-in-out = Para elementos que van de un lugar a la vista a otro, y para animaciones que alternan. Es simétrica, y cercana a easeInOutSine y easeInOutQuad.
use-ease = La curva por defecto de las transiciones y animaciones CSS. Toma velocidad enseguida y llega despacio, lo que va bien en casi todos los cambios pequeños, como un hover. Usa su código para igualar una página web en otro entorno.
use-css-cubic-bezier = Para llevar una curva entre CSS, herramientas de diseño y código, pues casi todos aceptan estos cuatro números. Las alturas fuera de 0 a 1 dan impulso y sobrepaso, como aquí. Una sola Bézier no puede rebotar ni oscilar.
use-css-linear = Para un easing CSS que ninguna Bézier puede dar, como un rebote o un resorte. Une sus puntos con rectas, así que una curva suave necesita muchos. La app los escribe para cualquier curva.

use-material-standard-accelerate = La curva de Material 3 para elementos pequeños y sencillos que salen de la pantalla. Empieza en reposo y termina rápido.
use-material-standard-decelerate = La curva de Material 3 para elementos pequeños y sencillos que entran en la pantalla. Empieza a toda velocidad y llega con mucha suavidad.
use-material-standard = La curva de Material 3 para cambios que empiezan y terminan en pantalla. Acelera un momento, y pasa casi todo el tiempo frenando.
use-material-emphasized-accelerate = La curva de Material 3 para elementos destacados, como diálogos y paneles, que salen de la pantalla. Termina muy rápido, así que hazla breve, de unos 0.2 s.
use-material-emphasized-decelerate = La curva de Material 3 para elementos destacados, como diálogos y paneles, que entran en la pantalla. Hace casi todo el recorrido enseguida, así que puede durar 0.4 s sin parecer lenta.
use-material-linear = El token de Material 3 para no usar easing, como en un spinner que gira a ritmo constante. Es una recta escrita como Bézier, así que en código basta con la lineal.
use-material-legacy-accelerate = La curva de Material 2 para elementos que salen de la pantalla, que Android llama FastOutLinearIn. Úsala para igualar una app antigua.
use-material-legacy-decelerate = La curva de Material 2 para elementos que entran en la pantalla, que Android llama LinearOutSlowIn. Úsala para igualar una app antigua.
use-material-legacy = La curva estándar de Material 2, que Android llama FastOutSlowIn. Es una buena curva de uso general para cambios que empiezan y terminan en pantalla.

use-steps-jump-start = Para pasos que deben responder al instante, como un medidor cuyo primer segmento se enciende con el clic. El valor inicial nunca se muestra, y el final se mantiene durante el último paso.
use-steps-jump-end = Para sprite sheets, texto de máquina de escribir y relojes. Primero mantiene el valor inicial, y solo llega al final al terminar, así que un bucle muestra cada frame una vez. Es lo que steps() hace por defecto.
use-steps-jump-both = Para pasos que solo muestran los valores intermedios: salta al empezar y de nuevo al terminar, así que cuatro pausas llevan cinco saltos.
use-steps-jump-none = Para pasos que mantienen el primer valor y el último tanto como los demás, como frames que se reproducen una vez. Cuatro pausas llevan tres saltos.
use-step-start = Para un valor que debe cambiar en cuanto empieza una animación, como la visibilidad al inicio de un fundido de entrada.
use-step-end = Para un valor que solo debe cambiar cuando termina una animación, como la visibilidad tras un fundido de salida, o para un cursor que parpadea entre keyframes.
