### The Simplified Chinese of the static pages. It has every id of `en.ftl`.

## Every page

footer = Kankyu 是免费的缓动函数速查表。你复制的代码，就是画出曲线图的代码。
code-in = { $name } 的 { $language } 代码
licence = 依 MIT 许可证可自由用于任何项目。请随项目附上一份 Kankyu 的声明。
neighbours = 相关曲线

## The list of pages

directory = 每条曲线、每个配方和引擎的页面
contents-heading = 缓动函数速查表
contents-description = 查看每条缓动曲线的动画，调好参数，复制与演示效果完全一致的代码。
open-the-app = 打开应用
contents-classic = 经典曲线
contents-other-curves = 弹簧、偏移、CSS 等
contents-recipes = 配方
contents-engines = 引擎
contents-questions = 常见问题

## A curve

curve-title = { $name } 缓动函数：C#、C++、Rust 等语言的代码 | Kankyu
# $feel is a whole sentence, with its full stop.
curve-description = { $name }：{ $feel }查看动画，并复制 C#、C++、Rust、TypeScript、GDScript、Lua 或着色器代码。
name-in-family = { $family }：{ $name }
tune-it = 调整参数
when-to-use = 适用场景
formula = 公式
formula-of-easing = t 是已过时间占时长的比例，从 0 到 1。位置为 起点 + (终点 − 起点) × f(t)。
formula-misses-ends = t 是已过时间占时长的比例，从 0 到 1。位置为 起点 + (终点 − 起点) × f(t)。公式只会趋近静止位置，所以代码在开始时精确返回 0，结束时精确返回 1。
formula-of-steps = t 是已过时间占时长的比例，⌊ ⌋ 表示向下取整。t = 1 时值为 1。
formula-of-offset = t 是已过时间占时长的比例，从 0 到 1。把 强度 × f(t) 加到静止时的值上。
formula-of-bezier = t 是已过时间占时长的比例。由第一行解出 0 到 1 之间的 u，再把 u 代入第二行。
in-engines = 各引擎写法
defaults-differ = 使用默认参数时，{ $name } 相差 { $gap }。
not-built-in = 以下引擎没有内置它。每个链接都会打开接入此函数的示例。

## A recipe

recipe-title = { $name }：缓动、时长与 Unity、Godot 等引擎的代码 | Kankyu
# $why is two whole sentences.
recipe-description = { $name }，附 C#、C++、Rust、TypeScript 和 GDScript 代码。{ $why }
recipe-settings = 可调参数
other-recipes = 其他配方

## An engine

engine-title = { $engine } 缓动曲线：全部名称与曲线图 | Kankyu
engine-heading = { $engine } 缓动曲线
engine-description = 按引擎自己的名称列出 { $engine } 的 { $count } 条缓动曲线，以及它们与经典 Penner 曲线的差异。
engine-version = 版本：
see-them-move = 查看动画
engine-differences = 与经典曲线的差异
engine-agrees = 没有差异：与经典曲线同名的内置曲线都与之相同。
engine-gaps = 数值是最大差距占行程的比例。实线是经典曲线，虚线是引擎的曲线。
for-the-classic = 想要经典曲线：
engine-curves = 内置曲线
engine-lacks = 缺少的经典曲线
engine-own-curve = 接入自己的曲线
engine-own-curve-text = 任何把进度映射为位置的函数都可以。应用能为每条曲线生成这个示例。
other-engines = 其他引擎

## Both questions

the-cause = 原因
the-fix = 解决方法

## Why chained motions jerk

joins-title = 串联的补间动画为什么会顿挫，如何平滑衔接 | Kankyu
joins-heading = 串联的运动为什么会顿挫？
joins-description = 位置接上了，速度却没有。只有后一段的初速度等于前一段的末速度，衔接才是平滑的。
joins-action = 检查你的串联
joins-jerky = linear 接 easeOutCubic
joins-smooth = linear 接 Hermite 曲线
joins-cause = 缓动曲线决定的是运动的形状，而不是速度。距离为 D、时长为 T 时，速度 v 等于曲线的斜率乘以 D / T。
joins-example = 上面两段都在 1 秒内移动 10 个单位。第一段以每秒 { $before } 个单位的速度到达。但 easeOutCubic 的起始斜率是 { $ratio }，所以第二段以每秒 { $after } 个单位出发，看上去就猛地一窜。
joins-infinite = 有些曲线的初速度无穷大，例如 easeOutCirc 和 cocos2d-x 的 EaseOut。后者在 rate 为 3、60 fps 时，前一帧移动 { $usual } 个单位，下一帧却移动 { $first } 个单位。改时长或距离都无济于事，只能换曲线。
joins-fix-curve = 换曲线。Hermite 曲线以两端的斜率为参数，所以能在距离和时长不变的前提下以任意速度起步。上面平滑的串联和下面的代码用的就是它。
joins-fix-duration = 改时长或距离。把时长改为 { $ratio } 倍，同一条 easeOutCubic 就会以每秒 { $before } 个单位的速度出发。
joins-fix-rest = 在静止时衔接。结束斜率为 0 的曲线能接上任何起始斜率为 0 的曲线，例如 easeOutQuad 接 easeInQuad，只是运动会停顿一瞬间。
joins-loops = 如果速度一致，却仍有一帧卡顿，请检查计时。一段运动在某帧中途结束时，这一帧剩余的时间必须交给下一段。
joins-code = 平滑的串联

## Why a lerp in each frame depends on the frame rate

lerp-title = 与帧率无关的 lerp：平滑效果为什么随帧率变化 | Kankyu
lerp-heading = 每帧 lerp 为什么依赖帧率？
lerp-description = 它每帧按比例缩小差距，所以帧数越多，追得越快。按半衰期做阻尼，则在任何帧率下运动都相同。
lerp-action = 换算你的 lerp
lerp-rate = { $rate } fps
lerp-damped = 阻尼，半衰期 { $half-life } 秒
lerp-cause = 无论一帧有多长，a = lerp(a, b, { $share }) 每帧留下的差距比例都一样。帧率翻倍，每秒的步数就翻倍，运动用时也就减半。
lerp-delta = 乘上帧间隔，写成 lerp(a, b, { $speed } * dt)，会接近得多，但只在帧间隔很短时才准确。一帧超过 1/{ $speed } 秒时，系数会大于 1，数值就会过冲；如果 lerp 会钳制系数，则直接跳到目标。
lerp-table = 0.5 秒后差距缩小了多少
lerp-fix = 改为指定差距缩小一半所需的时间，即半衰期 h。这样两个短帧与一个长帧的效果完全相同，而且任何一帧都不会过冲。
lerp-convert = 想保留在每秒 r 帧下调好的比例 s 的手感，就用这个半衰期。{ $rate } fps 下的 { $share } 对应 { $half-life } 秒。
lerp-spring = 阻尼不保存速度，所以目标跳变时它会立刻转向。如果相机还需要柔和起步，请使用临界阻尼弹簧。

## When to use a curve. Its page has the text for its address, or else for its direction, and then the text for its family.

use-direction-in = 适合退场或下落的东西：滑出屏幕的面板、掉落的物体。它在结尾最快，所以应在视野外结束，或以撞击收尾。它起步慢，用来响应点击会显得迟钝。
use-direction-out = 适合入场或响应用户的东西：菜单、提示框、滚动增长的数字。它立刻就动，显得灵敏，到位时逐渐减速。
use-direction-in-out = 适合起点和终点都在视野内的东西：相机平移、移动平台、换位置的物品。它两端都慢，所以也适合往返循环。
use-direction-out-in = 适合穿屏而过的东西：横幅飞入，在中间稍作停留供人阅读，再飞出。它两端都是全速，所以两端应放在视野外。

use-ease-in-back = 适合有意为之的退场：先胀大再缩小消失的弹窗、冲刺前先后仰的角色。蓄力动作预示着接下来的移动。
use-ease-out-back = 适合弹出就位的东西：弹窗、按钮、徽章、拾取的物品。一次轻微的过冲让它们显得生动，又不让人等待。可以试着用于缩放，时长 0.2 到 0.4 秒。
use-ease-in-out-back = 适合视野内两处之间的俏皮移动，例如开关，或互换位置的两个方块。它既蓄力又过冲，所以两端之外都要留出空间。
use-ease-out-in-back = 适合飞入、在中间晃一下再飞出的东西。它两端都是全速，所以两端应放在视野外。
use-ease-in-elastic = 适合先蓄力再释放的东西，例如爆开前不停颤动的宝箱。它前半程几乎不动，所以不要用来响应点击。
use-ease-out-elastic = 适合奖励、命中、果冻等必须抢眼的效果。时长至少给 0.6 秒，才能看清摆动；不要用于文字和频繁出现的东西。
use-ease-in-out-elastic = 适合卡通式的状态切换：先颤动，猛地冲过去，再晃动着停下。行程几乎全在中段，所以需要一秒左右。
use-ease-out-in-elastic = 适合猛地冲入、在中间晃动着停下、再颤动着冲出的东西，例如“升级”横幅。
use-ease-in-bounce = 倒放的弹跳：越跳越高，直到飞起。没有东西会这样下落，所以可用于滑稽的退场，或反向播放 easeOutBounce。
use-ease-out-bounce = 适合落到硬物上的东西：战利品、掉下的招牌、卷帘门。它不会冲过目标，所以不会陷进地面。只把它用于高度，横向移动另用一条曲线。
use-ease-in-out-bounce = 适合从一端震脱、再撞上另一端弹跳的滑稽动作。它动作繁多，时长至少给一秒。真实的下落请用 easeOutBounce。
use-ease-out-in-bounce = 适合落入画面、在半途弹跳着停下、再蹦走的东西。前后两半都在弹跳，时长至少给一秒。

use-family-sine = Sine 是经典曲线中最柔和、最接近线性的一族。适合淡入淡出，以及悬浮、呼吸等缓慢的待机动作。
use-family-quad = Quad 是匀加速运动，如同受重力下落或平稳刹车。它比较温和，用在实物上很自然。
use-family-cubic = Cubic 的缓动明显而不夸张，是界面动画稳妥的首选。它比 Quad 强，比 Quart 柔和。
use-family-quart = Quart 干脆利落：大部分行程只占一小部分时间。时长相同时，它显得比 Cubic 快，适合面板等长距离移动。
use-family-quint = Quint 非常陡，很多时间几乎不动。时长应比用 Cubic 时更长。与 Expo 不同，它能精确到达静止位置。
use-family-expo = Expo 是平滑曲线中最夸张的一族：速度以固定的节奏翻倍或减半。经典公式与静止位置最多相差行程的 0.1 %，移动距离很长时能看出跳变。exact-ends 选项可以消除它。
use-family-circ = Circ 沿圆弧变化，所以最陡处的速度无穷大。感觉像机械卡扣啪地合上，任何运动都无法在该处与它平滑衔接。
use-family-back = Back 会在途中折返，幅度由 overshoot 参数决定。它会超出 0 到 1 的范围，所以要用不钳制的 lerp，例如 Unity 的 LerpUnclamped，并且不要用于不透明度和颜色。
use-family-elastic = Elastic 是逐渐衰减的波。周期越长，摆动次数越少。各引擎的默认参数差别很大，移植前请先查看下面的列表。
use-family-bounce = Bounce 是一连串抛物线，每条的高度是前一条的四分之一。弹跳的次数和每次保留的速度都可以调整。
use-family-power = Power 可取任意指数：2 是 Quad，3 是 Cubic，依此类推。某一族经典曲线太柔、下一族又太陡时，就用它。
use-family-rate = Rate 就是 cocos2d-x 的 EaseIn、EaseOut 和 EaseInOut。它的 Out 是开方，而不是镜像的幂函数，所以初速度无穷大，结束时仍在运动。需要与该引擎一致时用它，否则建议用 Power。

use-linear = 适合一切应保持匀速的东西：加载转圈、传送带、滚动的背景，以及反映真实时间的进度条。用于在视野内起步和停止的东西，会显得机械。
use-smoothstep = 适合混合与淡入淡出，尤其是在内置了它的着色器中。它的起止速度都为零，只需三次乘法，看起来很像 easeInOutSine。
use-smootherstep = 适合相机和噪声这类连加速度突变都看得出来的场合。它两端的速度和加速度都为零，所以在两端比 Smoothstep 停留得更久。
use-hermite-rest-to-cruise = 适合匀速运动之前的加速：出站的列车、开始卷屏的关卡。它的末速度恰好等于自身的平均速度。
use-hermite = 适合匀速运动之后的停止。它的初速度恰好等于自身的平均速度，随后略微加快以补足时间，最后停下。
use-hermite-hesitate = 适合中途放慢但不停下的东西，例如一扫而过、又要让人在途中看清的标题。
use-family-hermite = Hermite 曲线以两端的速度为参数，所以能与任何速度有限的运动衔接而没有顿挫。

use-spring = 适合到位时要有物理感的东西：卡片、开关，以及用户松手放开的任何东西。它从静止起步，过冲，再稳定下来。
use-spring-no-wobble = 适合相机、抽屉面板等不能过冲的东西。它处于临界阻尼：阻尼再小一点就会冲过目标。
use-spring-wobbly = 适合果冻、触角和玩具般的按钮。它要摆动很多次才停下，所以不要用于文字。
use-spring-heavy = 适合表现重量和阻力：金库的大门、浸在油里的指针。它是过阻尼的，所以不会过冲，最后一段缓缓挪到位。
use-spring-thrown = 适合滑动或投掷的收尾。它带有初速度：把它设为手指的速度，松手时就没有顿挫。
use-spring-by-duration = 适合像 SwiftUI 那样用 duration 和 bounce 指定的弹簧。bounce 为 0 时没有过冲，0.3 则比较活泼。duration 决定节奏，完全稳定下来需要更久。
use-family-spring = 弹簧有固有时长，即它稳定下来所需的时间。按其他时长播放时，形状不变，但物理特性会变。

use-punch = 适合结束后留在原处的反馈：按下的按钮、增加的分数、受击的敌人。第一次摆动最大，之后逐渐衰减。
use-punch-recoil = 适合枪的后坐力或一次撞击：猛地一推，向反方向轻摆一下，随即静止。时长要短，约 0.1 到 0.25 秒。
use-shake = 适合爆炸和撞击，可用于相机或被击中的物体。它不规则，并逐渐衰减。每个轴请用不同的 seed，并允许玩家关闭相机震动。
use-shake-rumble = 适合持续的震颤：发动机、地震、快要爆炸的机器。它不会衰减，所以强度要小。
use-arc = 适合跳跃或投掷的高度。它就是自由落体的抛物线：把它叠加到沿地面的匀速运动上即可。起跳和落地时都是全速。
use-pulse = 适合发光、心跳，或想引起注意的提示。它离开和返回时速度都为零，所以能无缝循环。

use-ease-in = 适合离开屏幕的元素。它起步慢、结尾快，很像 easeInSine，所以用来响应点击会显得迟钝。
use-ease-out = 适合出现或响应点击的元素。它比较温和，很像 easeOutSine。想要更利落的入场，可以试试 easeOutCubic 或 easeOutQuart。
use-ease-in-out = 适合在视野内从一处移到另一处的元素，以及往返播放的动画。它是对称的，接近 easeInOutSine 和 easeInOutQuad。
use-ease = CSS 过渡和动画的默认值。它提速快、收尾慢，适合悬停状态等大多数细小变化。想在别处还原网页的效果，就用它的代码。
use-css-cubic-bezier = 适合在 CSS、设计工具和代码之间传递曲线，因为它们几乎都接受这四个数。高度超出 0 到 1 时会产生蓄力和过冲，如本例所示。单条贝塞尔曲线做不出弹跳或晃动。
use-css-linear = 适合贝塞尔曲线做不出的 CSS 缓动，例如弹跳或弹簧。它用直线连接各节点，所以平滑的曲线需要很多节点。应用能为任何曲线生成这些节点。

use-material-standard-accelerate = Material 3 中小而普通的元素离开屏幕时所用的曲线。它从静止起步，高速结束。
use-material-standard-decelerate = Material 3 中小而普通的元素进入屏幕时所用的曲线。它全速起步，收尾非常柔和。
use-material-standard = Material 3 中起止都在屏幕内的变化所用的曲线。它短暂加速，大部分时间都在减速。
use-material-emphasized-accelerate = Material 3 中弹窗、抽屉面板等醒目元素离开屏幕时所用的曲线。它结尾非常快，所以时长要短，约 0.2 秒。
use-material-emphasized-decelerate = Material 3 中弹窗、抽屉面板等醒目元素进入屏幕时所用的曲线。大部分行程瞬间完成，所以持续 0.4 秒也不显得慢。
use-material-linear = Material 3 中表示不加缓动的令牌，例如用于匀速的加载转圈。它是写成贝塞尔曲线的直线，所以在代码中直接用 linear 效果相同。
use-material-legacy-accelerate = Material 2 中元素离开屏幕时所用的曲线，Android 称之为 FastOutLinearIn。可用来与旧应用保持一致。
use-material-legacy-decelerate = Material 2 中元素进入屏幕时所用的曲线，Android 称之为 LinearOutSlowIn。可用来与旧应用保持一致。
use-material-legacy = Material 2 的标准曲线，Android 称之为 FastOutSlowIn。对于起止都在屏幕内的变化，它是一条很好的通用曲线。

use-steps-jump-start = 适合必须立刻响应的步进，例如一点击就亮起第一格的计量条。起始值不会显示，最终值在最后一步中保持。
use-steps-jump-end = 适合序列帧、打字机文字和走动的秒针。它先保持起始值，到结束时才达到最终值，所以循环时每帧恰好显示一次。这也是 steps() 的默认行为。
use-steps-jump-both = 适合只显示中间值的步进：它在开始和结束时各跳变一次，所以四段停顿需要五次跳变。
use-steps-jump-none = 适合首尾两个值与其他值停留同样久的步进，例如只播放一次的序列帧。四段停顿需要三次跳变。
use-step-start = 适合动画一开始就要切换的值，例如淡入开始时的 visibility。
use-step-end = 适合动画结束时才切换的值，例如淡出之后的 visibility，也适合在关键帧之间闪烁的光标。
