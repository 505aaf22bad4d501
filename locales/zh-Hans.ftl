### The page's Simplified Chinese. It has every id of `en.ftl`, and the names and help that the core supplies.

## The page, and starting it

own-name = 简体中文
page-title = Kankyu：缓动函数速查表
loading = 加载中…
loading-slowly = Kankyu 的程序加载较慢，加载完成后即可操作。如果一直没有完成，请检查网络并刷新。
start-from-file = Kankyu 无法启动：浏览器不能直接从文件运行它。请通过 http 提供此文件夹，例如使用“python3 -m http.server”。
start-without-slash = Kankyu 无法启动：网址必须以斜杠结尾。
start-download-failed = Kankyu 无法启动：程序没有下载完整。请检查网络并刷新。
start-blocked = Kankyu 无法启动：此服务器的 Content-Security-Policy 拦截了程序。项目的 docs/hosting.md 中有可用的策略。
start-old-browser = Kankyu 无法启动：此浏览器不能运行它的 WebAssembly。请换用较新的浏览器。
crashed = Kankyu 因自身故障已停止运行。详情见浏览器控制台。
reopen = 恢复刚才的内容
messages = 消息
dismiss = 关闭
no-canvas = 此浏览器不提供 canvas，动画无法播放。曲线图和代码仍可使用。
code-not-copied = 浏览器不允许复制。代码已选中，请按 Ctrl+C 或 ⌘C。
link-not-copied = 浏览器不允许复制。链接就在地址栏中。
call-not-copied = 浏览器不允许复制。请选中调用代码后手动复制。
not-saved = 浏览器未能保存文件。
address-refused = 浏览器未能更新网址。请改用“复制链接”。
storage-blocked = 浏览器存储被禁用或已满，设置会在离开页面后丢失。
storage-unreadable = 无法读取已保存的设置。原数据保持不变，本次更改会在离开页面后丢失。
language-failed = 无法加载该语言。请检查网络并刷新。
part-failed = Kankyu 的这一部分未能加载。请检查网络连接后重试。如果 Kankyu 在此期间已更新，请重新加载页面。
try-again = 重试
fitting = 正在拟合缓动：{ $percent } %

## The header

view-curves = 曲线
view-compare = 对比
view-match = 匹配
view-workbench = 工作台
search = 搜索或粘贴曲线
search-placeholder = 搜索，或粘贴代码、公式
link = 链接
undo = 撤销
redo = 重做
copy-link = 复制链接
copied = 已复制
settings = 设置
language = 语言
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色

## Playing and timing

play = 播放
pause = 暂停
time = 时间
duration = 时长
duration-help = 播放时长。也可以输入 300 ms 或 18 f。设置后代码中也会包含它。
duration-help-spring = 弹簧会播放到稳定为止。改用其他时长会将其拉伸。
durations-differ = 不一
duration-reading = { $seconds } 秒，即 { $rate } fps 下的 { $frames } 帧
unit-of-time = 时间单位
unit-seconds = 秒
unit-frames = 帧（{ $rate } fps）
symbol-seconds = 秒
symbol-frames = 帧
# The space does not break.
measure = { $count }{ "\u00A0" }{ $unit }
animated = 动画属性
property-move = 移动
property-scale = 缩放
property-rotate = 旋转
property-fade = 淡入

## The grid

primer-start = 缓动让运动有快有慢。
primer-in = 作用于开头，
primer-out = 作用于结尾，
primer-in-out = 作用于两端。选一张卡片，调好参数，复制代码。
engine = 引擎
any-engine = 不限引擎
curves-of = { $engine } 的曲线
filter-by-feel = 按手感筛选
filter-all = 按手感
filter-soft-start = 起步柔和
filter-fast-start = 起步快
filter-soft-landing = 收尾柔和
filter-overshoots = 有过冲
filter-winds-up = 先蓄力
filter-bouncy = 有弹性
filter-jumps = 有跳变
filter-starters = 从这里开始
filter-favourites = 我的收藏
advice-arrive = 适合入场或响应点击。拿不准就选它。
advice-in = 适合退场或下落。
advice-out = 适合入场或响应点击。
advice-in-out = 适合屏幕内的移动和相机。
advice-pass = 适合飞入、停留再飞出的横幅。
advice-pop = 适合弹出的对话框和按钮。
advice-leave = 适合先蓄力再退场。
advice-swap = 适合俏皮的移动，如方块互换。
advice-charge = 适合先蓄能再释放。
advice-reward = 适合必须抢眼的奖励和命中。
advice-comic = 适合卡通式的状态切换。
advice-drop = 适合落到硬物上的东西。
advice-steady = 适合匀速运动：旋转、传送带、滚动。
advice-blend = 适合混合与淡入淡出，尤其是着色器。
advice-spring = 适合需要物理感的运动。时长由它自己决定。
advice-steps = 适合精灵图、打字效果和秒针。
advice-punch = 适合不改变位置的按压或命中反馈。
advice-shake = 适合爆炸和撞击。
advice-arc = 适合跳跃或抛掷的高度。
advice-pulse = 适合重复的发光或心跳。
advice-own = 用公式、关键帧或手绘做出任意形状。
advice-time = 建议 { $least }～{ $most }。
no-curve-matches = 没有匹配的结果。试试“back out”这样的名称、“弹窗”这样的用途，或粘贴一行代码。
unmatched-words = 没有与 { $words } 匹配的内容。以下是其余词语找到的结果。
show-more = 显示更多
section-out-in = 先 Out 后 In
section-others = 其他
section-engines = 引擎内置
tuned = 已调整
off-the-classic = 与经典曲线差 { $gap }
add-to-compare = 加入对比

## The inspector and the workbench

inspector = 检查器
details = 详情
all-curves = 全部曲线
keep = 收藏
stage-hint =
    { $pointer ->
        [touch] 轻点哪里就移到哪里。灰色为线性。
       *[mouse] 点击哪里就移到哪里。灰色为线性。
    }
sprite-own = 自选图片
sprite-bird = 小鸟
sprite-help = 选择或拖入不超过 5 MB 的图片。图片只留在你的浏览器中。
sprite-too-large = { $name } 太大：图片不能超过 { $max } MB。
sprite-unreadable = { $name } 不是此浏览器能读取的图片。请试试 PNG、JPEG、WebP 或 SVG。
legend-position = 位置
legend-linear = 线性
legend-speed = 速度（线性的倍数）
handle = 控制柄，位于 { $x } = { $t }，{ $y } = { $height }。可用方向键移动。
tune = 调整
fold-controls = 更多设置与数据
overshoot-constant = 过冲系数
name-parameter-exact-ends = 精确端点
spring-duration = 弹簧时长
draw-curve = 手绘
write-formula = 编写公式
edit-formula = 编辑公式
formula-label = 公式
formula-hint = 关于 t 的表达式，或用你的语言写的函数。命名的数字会成为滑块。
formula-number-help = 公式中命名的数字。
use-that-curve = 使用该曲线
fix-formula = 改为从 0 连续到 1
fold-engines = 各引擎写法
reset = 重置 { $name }
peak-help = 冲过端点的幅度，按占行程的比例计。
period-in-seconds-help = 摆动的周期（秒），与调用中的参数相同。允许取 0 时，0 表示自动。
spring-feel = 手感
spring-physics = 物理
spring-stretched = 它本来在 { $own }内稳定，现已伸缩为 { $duration }。
use-own-time = 使用固有时长
start-speed = 初速度
end-speed = 末速度
overshoot = 过冲
undershoot = 回拉
arrives = 到达
settles = 稳定
jump-at-start = 开始时跳变 { $share }：每 10,000 px 行程跳 { $pixels } px。
jump-at-end = 结束时跳变 { $share }：每 10,000 px 行程跳 { $pixels } px。
jumps-on-the-way =
    { $count ->
        [1] 途中跳变 { $share }：每 10,000 px 行程跳 { $pixels } px。
       *[other] 跳变 { $count } 次，最大 { $share }：每 10,000 px 行程跳 { $pixels } px。
    }
engine-same = 相同
engine-looks-same = 几乎相同
engine-differs = 相差 { $gap }
engine-lacks = 未内置
engine-lacks-curve = { $engine } 没有与这条曲线完全相同的调用。请在列表中选择它自带的曲线。
engine-example = 示例
plug-ours-in = 接入本函数
copy-call = 复制调用

## How a motion feels: phrases, and what joins them into one sentence

feel-sentence = { $start }，然后{ $end }。
feel-and = { $first }，{ $next }
feel-holds-still =
    { $jumps ->
        [1] 保持静止，一次跳变到位。
       *[other] 跳变 { $jumps } 次，其间保持静止。
    }
feel-swings-behind = 最远摆到起点后方 { $percent } %
feel-pulls-back = 先回拉 { $percent } %
feel-leaps-off = 以无穷大的速度冲出
feel-starts-fast = 快速起步
feel-starts-gently = 缓缓起步
feel-starts-evenly = 匀速起步
feel-passes = 冲过目标 { $percent } %
feel-jumps = 发生跳变
feel-wobbles = 来回晃动
feel-bounces = 弹跳几下
feel-hits-at-infinite-speed = 以无穷大的速度撞上目标
feel-settles = 稳定下来
feel-slows-to-a-stop = 减速停下
feel-arrives-slowly = 缓缓到达
feel-arrives-fast = 快速到达
feel-arrives-evenly = 匀速到达

## The code

code = 代码
copy = 复制
more = 更多
code-for = 用于：
plain-code = 纯代码
more-targets = 更多语言和格式
target-svg = SVG 曲线图
form-of-code = 代码形式
form-function = 函数
form-example = 带示例
form-table = 查找表
form-bezier = 最接近的 cubic-bezier()
options = 选项
bits = { $count } 位
tolerance = 容差
samples = 采样数
function-name = 函数名
download = 下载
download-all = 全部下载
style = 代码风格
style-tuned = 固定值
style-adjustable = 可传参
style-help = “固定值”把参数直接算进代码，“可传参”则通过函数参数传入。
order-of-names = 命名
class = 类
namespace = 命名空间
maths = 数学库
maths-automatic = 自动
download-compared = 下载对比项
nothing-to-download = 还没有曲线。请点击 + 把曲线加入对比。
free-to-use = 免费使用
licence-summary = 你可以在任何免费或商业项目中使用、修改和发布这些代码。请随项目附上一份下面的声明。
approximates = 即图中的虚线。最大误差为行程的 { $error }。

## Compare

linear-reference = 线性（参照）
add-curve = 添加曲线
choose-curve = 选择并调整曲线
find-curve = 查找或粘贴曲线
no-curve-fits = 找到的曲线都不能用在这里。
remove = 移除
lane = 轨道
lane-duration = 轨道 { $number } 的时长
code-of-lane = 第 { $number } 道的代码
graphs-and-facts = 曲线图与数据
position = 位置
speed-times-linear = 速度（线性的倍数）
graph-over-table = { $title }。数值见下表。
too-many-lanes = 最多可对比 { $max } 条曲线。请先在“对比”中移除一条。

## Timeline

in-segment = 片段 { $number }：{ $cause }
view-timeline = 时间轴
suggest-timeline = 要组合动作或修复衔接处的顿挫，请打开时间轴
add-to-timeline = 加入时间轴
edit-in-timeline = 在时间轴中编辑
start-from = 从模板开始…
timeline-replaced = 撤销可恢复之前的时间轴。
move-earlier = 前移
move-later = 后移
distance = 距离
axis = 方向
along-axis = 沿 { $axis } 轴
examples = 示例
example-scroll = 先行走，再卷屏
example-cruise = 加速、匀速、停止
example-spring = 匀速接弹簧
example-jump = 跳起再弹跳
example-empty = 空白
example-deal = 发牌
example-menu = 菜单
why-it-jerks = 衔接处为何顿挫？
timeline-hint =
    { $pointer ->
        [touch] 点按以开始下一个序列。
       *[mouse] 单击以开始下一个序列。
    }
timeline-hint-again =
    { $pointer ->
        [touch] 点按以重新开始。
       *[mouse] 单击以重新开始。
    }
sequences = 序列
sequence = 序列
add-sequence = 序列
sequence-help = 序列是代码可以启动的一组动作，例如打开或关闭。中途启动时，各轨道从当前值出发。
sequence-empty = 还没有任何动作。先添加对象，再添加片段。
last-sequence = 时间轴至少需要一个序列。
tracks = 轨道
selected = 所选部分
add-clip = + 片段
add-object = + 对象
add-marker = + 标记
duplicate = 复制
part-name = 名称
object = 对象
object-prop = 外观
object-help = 用“+ 片段”为此对象添加动作。
object-count = 副本数
object-count-help = 做相同动作的数量。
object-stagger = 错开
object-stagger-help = 每个副本比前一个晚开始多久。
copies = × { $count }，每隔 { $stagger } 秒
prop-card = 卡牌
prop-panel = 面板
prop-button = 按钮
prop-text = 文字
prop-number = 数字
prop-screen = 全屏
prop-picture = 自己的图片
prop-background = 背景
markers = 标记
marker = 标记
marker-time = 时刻
marker-time-help = 无论一帧多长，经过此时刻时代码都只会收到一次通知。
track-name = { $object } · { $property }
track-scale = 缩放
track-scale-along = 缩放 { $axis }
track-rotation = 旋转
track-opacity = 不透明度
track-colour = 颜色
track-number = 普通数值
clip-label = { $track }：{ $curve }，{ $start } 至 { $end } 秒。方向键移动，按住 Shift 拉伸。
clip-start = 开始
clip-start-help = 何时开始。也可输入 300 ms 或 18 f。
clip-duration-help = 播放多久。紧随其后的片段会跟着移动。
clip-from-help = 起始值。清空后从轨道当前值出发。
clip-to-help = 结束值。y 向上为正，角度顺时针为正。
clip-distance-help = 从轨道当前值起移动多远。
clip-strength-help = 峰值时给轨道增加多少。
clip-spread = 间距
clip-spread-help = 每个副本比前一个多走多远。
joins = 衔接
jerks = 此处有顿挫。
join-place = { $track }，{ $seconds } 秒处。
earlier-clip = 前一片段
later-clip = 后一片段
in-clip = { $clip }：{ $cause }
run-position = 移动距离（如有背景则相对于背景）
graph-of-run = { $title }。各衔接处的数据列在旁边。
smooth-all = 全部平滑
smooth-all-help = 只改曲线，距离和时间不变。
before = 修改前
after = 修改后
previous-frame = 上一帧
next-frame = 下一帧
frame-rate = 帧率
playing-speed = 播放速度
pace-frames = 逐帧
frame = 帧
frame-moves = 位移
chain-speed = 速度（单位/秒）
join-speeds = 速度为每秒 { $before } → { $after }。
join-frames = 每帧移动 { $distances }。
show = 查看
fixes = 修正方法
join-smooth = 平滑：速度一致。
join-smooth-but-sudden = 平滑但很突然：速度在一帧之内变化很大。
join-slight = 基本平滑：变化很难看出。
join-jumps = 顿挫：位置发生跳变。
join-starts-infinite = 顿挫：下一条曲线的初速度无穷大。
join-ends-infinite = 顿挫：曲线的末速度无穷大。
join-reverses = 顿挫：没有减速就掉头。
join-leaps-from-rest = 顿挫：从静止猛然动起来。
join-speeds-up = 顿挫：突然加速。
join-stops-dead = 顿挫：突然停住。
join-slows-down = 顿挫：突然减速。
fix-distance = 距离从 { $old } 改为 { $new }
fix-duration = 时长从 { $old } 秒改为 { $new } 秒
fix-keeps-both = 距离和时间不变
fix-from = 从轨道当前值出发
fix-breaks-neighbour = 它另一端原本平滑的衔接处将不再平滑。
obstacle-other-is-infinite = 改这一段没用：无穷大的速度无法匹配。
obstacle-other-jumps = 改这一段没用：跳变在另一个片段中。
obstacle-pause = 改这一段没用：它是停顿，没有速度可改。
obstacle-jumps = 改时长或距离都没用：它的曲线在此处跳变。
obstacle-infinite = 改时长或距离都没用：此处的速度始终无穷大。
obstacle-zero = 改时长或距离都没用：此处的速度始终为零。
obstacle-other-is-zero = 改时长或距离都没用：两者都无法让速度降为零。
obstacle-opposite = 改时长或距离都没用：两段的方向相反。
obstacle-out-of-range = 所需的时长或距离超出范围。
obstacle-no-parameter = 参数取任何值都得不到该速度。

## Match

match-hint = 输入或粘贴任意曲线，也可以在图上从左到右画出运动。
find-nearest = 查找最接近的曲线
editing-target = 你的修改会应用到要匹配的曲线。
curve-to-match = 要匹配的曲线
legend-your-curve = 你的曲线
legend-nearest = 最接近的曲线
match-graph = 你的曲线和与它最接近的曲线。数值见列表。
matches = 匹配结果
nearest-curves = 相近的曲线
no-matches = 此引擎没有会回到起点的曲线。请试试“不限引擎”。
match-same = 相同
match-error = 最大误差 { $error }
stroke-tidied = 笔画中时间倒退的部分已略去。

## Offsets

stage-hint-offset =
    { $pointer ->
        [touch] 轻点哪里就在哪里播放。
       *[mouse] 点击哪里就在哪里播放。
    }
strength = 强度
strength-move = 峰值处的位移：这里以像素计，代码中用你自己的单位。未设置时，Unity 示例使用 0.25。
strength-rotate = 峰值处的旋转角，单位为度。
strength-share = 峰值处的变化量：0.25 表示增加四分之一。
roll = 滚转
roll-help = 同时倾斜的最大角度，单位为度。
peaks-at = 峰值位置
swings = 摆动次数
returns = 回位
still-from = 静止于
named-fact = { $name } { $value }
feel-never-moves = 始终不动。
feel-peaks = 在 { $percent } % 处达到峰值
feel-swings = 摆动 { $count } 次
feel-dies-away = 逐渐衰减
feel-comes-back-gently = 缓缓回到起点
feel-comes-back-at-speed = 快速回到起点
engine-has-own = 自有实现
call-differs = 它的运动有所不同。
call-swings = 它摆动 { $count } 次。
call-shrinks-evenly = 无论 decay 为多少，摆幅都等量递减。
call-slows-down = 每次摆动都比上一次更久。
call-has-corners = 它折返时有尖角，而本函数是平滑的。
call-period-too-short = 在此时长下，周期低于引擎的下限，所以摆动更慢。
call-is-random = 每次播放的方向都不同。

## Delay and loops

loop = 循环
loop-once = 一次
loop-repeat = 重复
loop-yoyo = 往返
loop-mirror = 镜像
times = 次数
times-help = 播放的轮数：往返算两轮。留空则无限循环。
from-value = 起始值
to-value = 终止值
range-help = 曲线的 0 和 1 所代表的值。留空则代码可用于任意值。
delay = 延迟
after-delay = 延迟 { $delay }
loop-restart = 重新开始处 — { $verdict }
loop-turn-at-end = 终点折返处 — { $verdict }
loop-turn-at-start = 起点折返处 — { $verdict }

## Keys

edit-as-keys = 转为关键帧
edit-points = 编辑关键帧
keys-fitted = 已转为 { $count } 个关键帧，与原曲线的误差不超过 { $error }。撤销可恢复原曲线。
keys-cannot-follow = 关键帧无法贴合这条曲线：即使用到最多的关键帧，误差仍有 { $error }。曲线保持不变。
in-keyframe = 关键帧 { $number }：{ $cause }
point = 关键帧 { $number }，时间 { $time }，值 { $value }。按方向键移动，按 Delete 删除。
point-with-kink = 关键帧 { $number }，时间 { $time }，值 { $value }，此处有顿挫。按方向键移动，按 Delete 删除。
in-tangent = 关键帧 { $number } 的入切线。可用方向键移动。
out-tangent = 关键帧 { $number } 的出切线。可用方向键移动。
keys-fitted-to-one-axis = x 轴已转为 { $count } 个关键帧，误差不超过 { $error }。关键帧不含 y 轴和滚转。撤销可恢复原来的震动。
point-of = 关键帧 { $number } / { $count }
previous-point = 上一关键帧
next-point = 下一关键帧
add-point = 添加关键帧
remove-point = 删除关键帧
points-hint =
    { $pointer ->
        [touch] 拖动关键帧，或轻点两下曲线图添加。菱形表示有顿挫的位置。
       *[mouse] 拖动关键帧，或双击曲线图添加。菱形表示有顿挫的位置。
    }
field-time = 时间
field-value = 值
field-in-slope = 入斜率
field-out-slope = 出斜率
field-in-weight = 入权重
field-out-weight = 出权重
make-smooth = 平滑
make-flat = 水平
make-linear = 线性
make-hold = 保持
break-tangents = 断开切线
drag-weights = 拖动权重
error-key-malformed = 关键帧 { $number } 应依次为时间、值、入斜率、出斜率，其后可跟两个权重，而不是 { $given }。
error-key-out-of-range = 关键帧 { $number } 的{ $field }必须是 { $min } 到 { $max } 之间的数，而不是 { $given }。
error-key-out-of-order = 关键帧 { $number } 的时间是 { $time }，但必须晚于前一个关键帧的 { $previous }。
error-key-not-at-end = 关键帧 { $number } 的时间必须是 { $wanted }，而不是 { $time }：时间从 0 到 1。
error-too-few-keys = 缺少关键帧 { $number }：曲线至少需要 2 个关键帧。
error-too-many-keys = 关键帧 { $number } 超出上限：曲线最多有 { $max } 个关键帧。
error-key-unknown = 曲线没有关键帧 { $number }。
error-end-key-stays = 关键帧 { $number } 是曲线的端点，不能删除。

## Follow

view-follow = 跟随
follow-purpose = 适合相机、光标等目标不断移动的情况。在任何帧率下运动都相同。
follow-hint = 移动指针或触摸，它就会跟过来。
follow-hint-units = 移动指针或触摸，它就会跟过来。舞台宽 { $width } 个单位。
turn-hint = 移动指针或触摸，它就会转向你。每条轨道是一整圈。
follows = 跟随的值
follows-help = 角度会沿最短方向转动：从 359° 到 1° 只转 2°。
follows-position = 位置
follows-degrees = 角度（度）
follows-radians = 角度（弧度）
follows-other = 其他循环的值
top-speed = 最高速度
top-speed-help = 每秒最多移动的量；角度以度计时，单位就是度。清空则不限速。
facts-up-to = 这些数值适用于不超过 { $jump } 的跳变。更远时会受最高速度限制而变慢。
follower-damp = 阻尼
follower-spring = 弹簧
follower-lanes = 当前跟随器
lerp-lanes = 每帧 lerp(a, b, { $share })
lag = 滞后
convert-lerp = 换算你的 lerp
lerp-share = 每帧比例
lerp-speed = 或速度 × dt
tuned-at = 调参帧率
built-in = 引擎内置
call-is-same = 运动相同。
call-fails-when-paused = 运动相同。在 Unity 2022.3.70 之前以及 6000.3.1 之前的 Unity 6 中，位于目标上时若 dt 为 0，速度会变成 NaN。
call-depends-on-frame-rate = 它每帧按“速度 × dt”的比例缩小差距，所以帧率越低越快。
call-is-approximate = 它是弹簧的近似，帧间隔较长时会有偏差。
call-stops-at-target = 它是弹簧的近似，会停在目标处而不冲过去。

## Reading pasted text and files

read-as = 已按 { $dialect } 读取。
read-as-with = 已按 { $dialect } 读取：{ $settings }。
read-scaled = 时间 { $start } 到 { $end }、值 { $from } 到 { $to } 已归一化为 0 到 1。
read-default = 使用其默认值：{ $setting }。
read-assumed = 假定：{ $setting }。
read-variable = { $name } 是变量 { $given }，因此未采用。
read-ignored = 该库在此处会忽略 { $setting }。
read-left-out = 已略去：{ $setting }。
read-recognised = 这是 { $curve }。
read-recognised-with = 这是 { $curve }，参数为 { $settings }。
read-misnamed = 它名为 { $curve }，但与该曲线最多相差 { $gap }。
read-integer-division = { $given } 是整数除法，在这种语言中会舍去小数。
flaw-start = 起点是 { $value }，而不是 0。
flaw-end = 终点是 { $value }，而不是 1。
flaw-jump = 在 t = { $at } 处跳变 { $size }。
flaw-jumps = 跳变 { $count } 次，最大为 { $size }。
read-approximate = 与原运动的误差不超过 { $gap }。
read-refused = 文本中的另一个动效未能读取：{ $cause }
read-more-refused = 另有 { $count } 个未能读取。
read-cut-short = 列表不完整。请粘贴较短的一段以查看其余部分。
read-in-part = 部分文本未读取。
other-readings-in-search = 粘贴到搜索框，可查看另外 { $count } 个读取结果。
follower-is-no-curve = 这是在跟随移动的目标，不是曲线。粘贴到搜索框，即可在“跟随”中打开。
open-file = 打开…
open-file-help = 打开曲线文件：源代码、表格、Unity、Godot、Lottie、SVG 或令牌。也可以直接拖到页面上。
too-many-files = 一次最多可打开 { $max } 个文件。
close-file = 关闭文件
table-needs-other-mark = 使用该小数点时，文本不是数字表格。
table-confirm = 按此读取
table-column = 第 { $number } 列
unit-milliseconds = 毫秒
table-no-unit = 无单位
table-every-column = 其余所有列
table-even-times = 无（等间隔）
table-decimal-mark = 小数点
table-unit = 时间单位
table-value = 数值列
table-time = 时间列
table = 表格
in-file = { $name } 中：{ $cause }
file-cut-short = 仅列出前 { $max } 条曲线。
file-too-large = { $name } 太大：文件不能超过 { $max } MB。
file-unreadable = 浏览器无法读取 { $name }。
same-in = 在 { $engines } 中完全相同
spring-needs-distance = “distance”是目标值减去起始值。
spring-no-overdamping = 它不支持过阻尼弹簧，因此最多相差 { $gap }。
spring-may-not-overdamp = 它可能按临界阻尼播放此弹簧。
spring-no-backward-start = 它会丢弃背离目标的初速度。
spring-stepped = 它以 1 ms 为步长计算，因此最多相差 { $gap }。
call-lacks-delay = 它的调用无法表示这个延迟。
call-lacks-loop = 它的调用无法表示这种循环。
call-lacks-count = 它的调用无法表示这个循环次数。
example-holds-it = 示例可以完整播放。
spring-own-rounds = 每一轮在该库判定弹簧静止时结束。

## Recipes

view-recipes = 配方
recipes-heading = 你要做什么动画？
recipes-purpose = 每个配方都有调好的曲线和时长、几个滑块，以及完整的代码。
group-interface = 菜单与界面
group-rewards = 受击与奖励
group-cards = 卡牌
group-movement = 角色与相机
recipe-hint =
    { $pointer ->
        [touch] 轻点场景。
       *[mouse] 点击场景，或在场景上按空格键。
    }
drag-hint =
    { $pointer ->
        [touch] 拖动卡牌并甩出去。
       *[mouse] 拖动卡牌并甩出去，或在场景上按空格键。
    }
show-linear = 不加缓动
reset-recipe = 重置配方
used-in = 用于
form-component = Unity 组件
not-in-this-format = 此动效无法写成该格式。请在上方另选一种。
unsupported-delay = 此格式无法表示延迟。
unsupported-loop = 此格式无法表示这种循环。
unsupported-count = 此格式无法表示循环次数。
unsupported-ends = 此格式只能表示从 0 到 1 的曲线。
recipe-as-sequence = 这是配方的基本流程，与“在时间轴中编辑”所示相同。全部命令和数值请见普通代码。
only-first-sequence = 此代码只播放 { $name }。
unsupported-sequences = 只有当每个序列在每条轨道上都只有一个普通片段时，CSS 才能在序列间切换。
unsupported-tolerance = 此格式即使用到最大规模，误差仍有 { $error }，超出了容差。
set-samples = 如果仍然需要，请指定采样数。
function-holds-it = 任一语言的函数都能完整再现它。
function-or-css-holds-it = CSS 和任一语言的函数都能完整再现它。
form-declined = 这里不提供“{ $form }”。{ $cause }上面的代码能完整再现它。
rows-without-bezier = { $names } 没有误差在 2 % 以内的贝塞尔曲线，其他工具将找不到它们的缓动令牌。Kankyu 可以完整读回。
track-has-own-time = 这条轨道的时长由配方的滑块决定。请去掉时长，改用滑块设置。
track-has-own-amounts = 这条轨道的幅度由配方的滑块决定。请只给出曲线，再用滑块设置。
recipe-dialog-pop = 弹窗弹出
why-dialog-pop = 轻微的过冲让它像实物一样落定，而且远不到 0.3 秒就能看清内容。退场只用一半的时间，因为没人愿意等已经关掉的东西。
recipe-button-punch = 按钮冲击
why-button-punch = 头几帧就下压，按下立刻有反馈。随后的冲击在 0.4 秒内衰减并回到原样，不会妨碍下一次点击。
recipe-toast = Toast 提示
why-toast = 快速入场以吸引注意，0.4 秒中的大部分用来减速，这时已经能看清内容。退场时逐渐加速，只用一半的时间。
recipe-staggered-list = 列表依次入场
why-staggered-list = 约 60 ms 的间隔引导视线沿列表向下，各项看起来仍是一个整体。每一项减速就位，全程只有半秒多一点。
recipe-coin-to-score = 金币飞向分数
why-coin-to-score = 金币先在拾取处稍作停留，再加速飞走，像被分数吸过去一样。飞行时间足够让视线跟上，分数的跳动则表明两者相关。
recipe-screen-shake = 屏幕震动
why-screen-shake = 开头最强的平滑噪声看起来像一次重击，随机跳变则像出了故障。不到半秒就结束，不会干扰玩家瞄准。
recipe-camera-follow = 相机跟随
why-camera-follow = 目标一直在动，所以相机在任何帧率下都是每 0.16 秒把差距缩小一半。死区（方框）内的移动会被忽略，大幅移动则向前多看，画面既稳，又能看到前方。
recipe-jump = 挤压拉伸跳跃
why-jump = 抛物线就是物体抛出后的真实运动，滞空约半秒，轻快而不发飘。短暂的下蹲预示起跳，落地时的挤压让身体有重量感。
recipe-health-bar = 血条
why-health-bar = 血条几乎立刻下降，始终如实反映玩家的血量。残影停留片刻，让人看清掉了多少血，然后消退并减速停下。
recipe-damage-number = 伤害飘字
why-damage-number = 先弹得比正常更大以突出命中，再边上升边减速，便于看清。停留半秒后淡出，不会和后面的数字挤在一起。
recipe-idle-bob = 待机浮动
why-idle-bob = 正弦在两端折返时都没有顿挫，一直循环也不会分散注意力。一个来回将近两秒，正是平静呼吸的节奏。
recipe-click-to-move = 点击移动
why-click-to-move = 以全速出发，点击立刻有反馈，再减速准确到位。距离越远用时越长，但不会久到让玩家等待。
recipe-turn-to-face = 转向目标
why-turn-to-face = 它沿最短方向转动，所以从 359° 到 1° 只是轻轻一动，而不是转一整圈。最高速度让大幅转向有重量感，并且在任何帧率下都会减速对准目标。
recipe-drag-and-throw = 拖拽与甩出
why-drag-and-throw = 卡牌保持松手时的速度，并落入这个速度能到达的格子。拖动时它会倾斜，越过边缘时会有阻力，所以感觉像实物而不是光标。
recipe-hit-reaction = 受击反馈
why-hit-reaction = 目标闪光时，游戏停顿约五帧，让眼睛来得及看清这一击。随后击退以最高速度开始，表明攻击来自哪里。
recipe-count-up = 数字滚动
why-count-up = 它按整数计数，起初很快，最后几个数会慢下来以便看清。目标改变时从当前显示的数继续，到达准确总数时弹一下。
recipe-card-flip = 翻牌
why-card-flip = 卡牌侧对屏幕时转得最快，牌面正是在这一刻替换，所以看不出切换。轻微抬起让它离开桌面，中途撤回也会从当前位置折返。
recipe-deal-cards = 发牌
why-deal-cards = 每张牌快速离开牌堆，再像甩出的牌一样滑行停下。间隔十分之一秒就足以数清张数，每次落定都可以配一个音效。
recipe-screen-transition = 场景转场
why-screen-transition = 遮罩加速合拢，并一直保持到下一个场景加载完毕。打开时先快后慢，让玩家尽早看到新场景。
recipe-drawer = 抽屉
why-drawer = 它先迅速走完大部分路程再滑行停下，所以紧跟点击又不会生硬。遮罩会压暗背后的内容，关闭只用约一半时间。

## Searching by purpose. Each is a list of what people type, with commas between.

section-by-feel = 有这种手感的曲线
suggest-recipes = 查看配方
suggest-match = 画出运动，找到对应的曲线
words-filler = 公式, 代码, 源码, 函数, 方程, 算法, 缓动, 曲线, 动画, 动效, 效果, 特效, 示例, 例子, 实现, 怎么, 怎么做, 如何, 的, 了, 和, 让, 把, 做, 时, 一个, 游戏
words-dialog-pop = 弹窗, 对话框, 弹框, 菜单, 弹出, 弹层, 模态, 窗口, 面板, 提示框, 确认框, 气泡, 浮层, 打开, 关闭, 放大, 缩放, 界面
words-button-punch = 按钮, 按键, 按下, 按压, 点击, 点按, 反馈, 手感, 冲击, 图标
words-toast = 吐司, 轻提示, 提示, 飘窗, 通知, 横幅, 消息, 公告, 成就, 滑入, 滑出, 上滑
words-staggered-list = 列表, 依次, 逐个, 逐条, 挨个, 交错, 错开, 错峰, 级联, 菜单, 背包, 物品栏, 道具, 卡片, 卡牌, 排行榜
words-coin-to-score = 金币, 飞金币, 硬币, 分数, 得分, 积分, 收集, 拾取, 掉落, 战利品, 奖励, 宝石, 钻石, 货币, 计数, 吸附, 磁铁, 飞向, 飞入
words-screen-shake = 震屏, 屏震, 抖屏, 震动, 振动, 抖动, 摇晃, 相机抖动, 相机震动, 镜头抖动, 镜头震动, 镜头晃动, 爆炸, 撞击, 受击, 打击感, 地震, 后坐力, 后座力
words-camera-follow = 相机, 摄像机, 摄影机, 镜头, 跟随, 追踪, 跟踪, 视角, 卷屏, 卷轴, 滚屏, 死区, 前瞻, 运镜
words-jump = 跳跃, 起跳, 跳起, 二段跳, 挤压, 拉伸, 压扁, 落地, 着陆, 横版, 重力, 抛物线
words-health-bar = 血条, 血量, 血槽, 掉血, 扣血, 生命, 进度, 蓝条, 法力, 体力, 耐力, 能量条, 经验, 残影, 伤害
words-damage-number = 伤害, 伤害数字, 伤害飘字, 飘字, 跳字, 飘血, 冒字, 浮动文字, 战斗文字, 数字, 暴击, 命中
words-idle-bob = 待机, 闲置, 浮动, 漂浮, 飘浮, 悬浮, 上下, 呼吸, 摇摆, 起伏, 波浪, 循环, 往返, 往复, 来回, 乒乓
words-click-to-move = 移动, 点击移动, 点地, 行走, 走到, 走位, 冲刺, 寻路, 单位, 格子, 光标, 角色
words-turn-to-face = 转向, 旋转, 朝向, 角度, 转身, 转动, 面向, 瞄准, 炮台, 炮塔, 方向, 最短角
words-drag-and-throw = 拖拽, 拖动, 拖放, 甩, 抛出, 投掷, 滑动, 惯性, 网格, 吸附, 橡皮筋, 卡槽, 卡牌, 卡片, 倾斜
words-hit-reaction = 受击, 顿帧, 卡肉, 击退, 闪白, 闪烁, 闪光, 打击感, 硬直, 时间缩放, 受伤, 命中, 攻击, 伤害
words-count-up = 计数, 滚动数字, 分数, 得分, 倒数, 递增, 累加, 跳数, 结算, 总分, 数字, 积分
words-card-flip = 翻转, 卡牌, 卡片, 翻面, 翻开, 翻卡, 开牌, 亮牌, 抽卡
words-deal-cards = 发卡, 卡牌, 手牌, 牌堆, 牌库, 抽牌, 摸牌, 扇形, 扑克
words-screen-transition = 转场, 过场, 场景, 场景切换, 切换场景, 切屏, 擦除, 遮罩, 黑屏, 关卡, 加载
words-drawer = 底部弹层, 底部面板, 侧边栏, 侧栏, 侧滑, 半屏, 上滑, 滑入, 滑出, 面板, 菜单
words-snappy = 干脆, 利落, 爽快, 清脆, 快速, 迅速, 敏捷, 灵敏, 跟手, 紧凑
words-gentle = 柔和, 轻柔, 温和, 平滑, 顺滑, 丝滑, 平缓, 舒缓, 缓慢, 自然
words-overshoot = 过冲, 超调, 回弹, 冲过, 超出, 弹出, 活泼, 俏皮, 卡通
words-springy = 弹性, 弹簧, 弹力, 弹跳, Q弹, 果冻, 晃动, 橡皮筋, 史莱姆, duang
words-wind-up = 蓄力, 前摇, 预备, 起手, 回拉, 后拉, 蓄势
words-enter = 入场, 进场, 登场, 进入, 出现, 到达, 减速, 刹车, 缓出, 先快后慢, 由快到慢
words-leave = 退场, 离场, 退出, 离开, 消失, 加速, 发射, 缓入, 先慢后快, 由慢到快
words-heavy = 沉重, 厚重, 重量, 重力, 下落, 落下, 掉落, 坠落, 砸下, 自由落体, 小球, 皮球
words-travel = 过渡, 转场, 切换, 平移, 翻页, 轮播, 过场, 运镜, 缓入缓出
words-stepped = 逐帧, 步进, 阶梯, 分步, 定格, 抽帧, 复古, 像素, 打字机, 秒针, 机器人, 机械, 匀速
words-fade = 淡入, 淡出, 渐隐, 渐显, 渐变, 透明, 颜色, 变色, 溶解
words-follow = 跟随, 悬停, 相机, 摄像机, 镜头, 光标, 鼠标, 插值, 阻尼, 平滑跟随, 追踪, 跟踪, 追赶, 帧率
words-timeline = 时间轴, 轨道, 串联, 衔接, 连接, 拼接, 序列, 链式, 连续, 分段, 顿挫, 卡顿, 不连贯

## My set

view-set = 收藏
keep-in-set = 加入收藏夹
set-name = 收藏夹名称
motion-name = 动效名称
sets = 收藏夹
numbered-set = 收藏夹 { $number }
set-from-link = 来自链接
named-set-from-link = { $name }（来自链接）
new-set = 新建收藏夹
import-set = 导入…
remove-set = 删除收藏夹
set-removed = 收藏夹已删除。撤销可恢复。
set-imported = 已将 { $count } 个动效导入为新收藏夹。
set-is-empty = 还没有动效。点击曲线、配方、时间轴或跟随器旁的星标，即可连同参数一起保存到这里。
set-is-full = 一个收藏夹最多容纳 { $max } 个动效，当前的已满。请在“收藏”中新建一个，或把当前的保存为文件。
set-not-saved = 浏览器存储被禁用或已满，收藏夹没有保存。请在“收藏”中把它保存为文件。
some-motions-unreadable = 此版本的页面无法读取部分已保存的动效。它们会保持原样。
link-too-long = 此收藏夹的链接太长，分享时可能出错。请改为分享文件。
download-set = 下载文件
guest-set = 此收藏夹来自链接。你自己的收藏夹不受影响。
save-as-new-set = 存为新收藏夹
editing-row = 更改会保存到收藏夹中的“{ $name }”。
editing-guest-row = 你的修改会应用到链接中的“{ $name }”，该集合尚未保存。
row-is-gone = 该动效已不在集合中，这里的修改不会保存。点星标可再次保存。
row-removed = 已从集合中移除“{ $name }”。撤销即可恢复。
unnamed-set = 未命名集合
removed-set = 已移除：{ $name }（{ $count } 个动效）
bring-back = 恢复
delete-for-good = 永久删除
storage-may-be-cleared = 你的集合保存在此浏览器中；空间不足或长期未访问时，浏览器可能会清除它们。
download-backup = 下载备份
done = 完成
target-tokens = 设计令牌
in-motion = 动效 { $number }：{ $cause }
error-not-a-row = 动效应写成“名称~曲线~秒数”，而不是 { $given }。
error-name-too-long = 名称 { $given } 超过了 { $max } 个字符。
error-too-many-rows = 一个收藏夹最多容纳 { $max } 个动效。
error-no-tokens = 文件中没有 cubicBezier 或 transition 令牌。
error-damaged-comment = 保存集合的注释已被改动：部分“kankyu:”行缺失或重复。
error-not-held = 这里无法使用动效的 { $setting }。请去掉后重试。
error-file-version = 文件的格式版本为 { $given }，当前版本无法读取。
error-bad-token = 无法读取令牌 { $given }：{ $cause }
error-token-form = 它的值与类型不符。
error-broken-reference = 引用 { $given } 没有指向任何值。

## Refusals

in-link = 链接的 { $key } 中：{ $cause }
link-version = 此链接的格式版本为 { $given }，而本页面读取的是版本 { $known }。请刷新以获取新版页面。
error-not-a-number = { $what } 必须是有限的数，而不是 { $given }。
error-out-of-range = { $what } 必须是 { $min } 到 { $max } 之间的数，而不是 { $given }。
error-not-whole = { $what } 必须是 { $min } 到 { $max } 之间的整数，而不是 { $given }。
error-not-one-of = { $what } 必须是 { $words } 之一，而不是 { $given }。
error-text-too-long = 文本太长：上限为 { $max } 字节。
error-unclosed = { $given } 必须以右括号结尾。
error-unknown-curve = 没有名为 { $given } 的曲线。请试试 back-out、spring 或 cubic-bezier(0.2, 0, 0, 1) 这样的名称。
error-needs-direction = { $family } 需要指定方向：{ $family }-in、{ $family }-out、{ $family }-in-out 或 { $family }-out-in。
error-unknown-engine-curve = 这里没有收录 { $engine } 的 { $given } 曲线。它的名称形如 { $example }。
error-unknown-parameter =
    { $count ->
        [0] { $family } 没有参数 { $given }。它不接受任何参数。
       *[other] { $family } 没有参数 { $given }。可用的参数有 { $known }。
    }
error-not-name-and-value = 参数应写成 name=value，而不是 { $given }。
error-given-twice = { $given } 指定了两次。
error-too-many-parameters = 任何曲线的参数都不超过 { $max } 个。
error-peak-and-its-parameter = peak 和 { $parameter } 只能指定一个：{ $parameter } 由 peak 决定。
error-peak-out-of-reach = 此曲线的 peak 必须在 { $min } % 到 { $max } % 之间，而不是 { $given } %。
error-mixed-spring = 弹簧要么指定 { $physical }，要么指定 duration 和 bounce，不能混用。
error-swings-on = 此弹簧无法在 { $max } 秒内稳定。请增大 damping 或减小 bounce。
error-creeps-on = 此弹簧无法在 { $max } 秒内稳定。请减小 damping 或增大 stiffness。
error-too-few-steps = 使用 jump-none 时，steps 至少为 2。
error-ease-near-zero = curve 必须为 0、不小于 0.01 或不大于 -0.05。
error-bezier-numbers = cubic-bezier 需要 4 个数（x1, y1, x2, y2），而不是 { $given } 个。
error-stop-count = linear() 需要 2 到 { $max } 个节点。
error-bad-stop = linear() 的节点由一个数和至多两个百分比组成，而不是 { $given }。
error-stop-percentage = 节点的百分比必须是 -{ $max } 到 { $max } 之间的数，而不是 { $given }。
error-stop-value = 节点的值必须是 -{ $max } 到 { $max } 之间的数，而不是 { $given }。
error-bad-segment = 片段应写成“曲线~距离~秒数”，移动的是背景时再加 ~background，而不是 { $given }。
error-bad-part =
    { $part ->
        [object] 无法使用对象 { $name }：{ $cause }
        [marker] 无法使用标记 { $name }：{ $cause }
        [sequence] 无法使用序列 { $name }：{ $cause }
       *[clip] 无法使用片段 { $name }：{ $cause }
    }
error-too-many-parts =
    { $part ->
        [object] 时间轴最多可有 { $max } 个对象。
        [marker] 时间轴最多可有 { $max } 个标记。
        [sequence] 时间轴最多可有 { $max } 个序列。
       *[clip] 时间轴最多可有 { $max } 个片段。
    }
error-not-written-as = 请写成 { $form }，而不是 { $given }。
error-endless-clip = 循环的片段需要指定次数，例如 times=3。
error-no-name = 需要一个名称。
error-segment-count = 串联应有 1 到 { $max } 个片段。
error-no-such-segment = 串联中没有片段 { $number }。
error-cannot-smooth = 衔接处 { $join } 无法平滑：两侧的速度相差太大。
error-stroke-too-short = 笔画太短。请从左到右画过整个画板。
error-stroke-goes-back = 笔画倒退得太多。时间向右推进，请一直向右画。
error-stroke-ends-level = 笔画太平。请在更高的目标处收笔，或先摆出去再回来。
error-malformed-name = 函数名必须以字母开头，由至多 { $max } 个英文字母和数字组成，而不是 { $given }。
error-not-an-identifier = 类名或命名空间必须是以字母开头的一个词，由至多 { $max } 个字母、数字和下划线组成，而不是 { $given }。
error-name-in-examples = 函数名不能是 { $word }：用法示例要用到这个词。
error-reserved-name = 函数名不能是 { $word }：它是 { $language } 的保留字。
error-no-motion = 文本中没有找到动效。请粘贴曲线名称、公式、CSS 或一行补间代码。
error-unexpected = 公式的该位置不能出现 { $given }。
error-formula-cut-short = 公式不完整。
error-unknown-name = 公式中的 { $given } 没有值。请定义它，或换成数字。
error-name-taken = 不能在此定义 { $given }。请换一个名称。
error-argument-count = 调用 { $given } 时的参数个数不对。
error-formula-loops = 公式不能包含循环，而这里有 { $given }。
error-recursion = 公式不能递归，而 { $given } 用到了自身。
error-ambiguous-division = { $given } 在有些语言中会舍去小数，有些则不会。请给其中一个数加上小数点。
error-not-finite = 公式在 t = { $at } 处不是有限值，或超出 ±{ $max }。
error-formula-too-large = 公式过大。展开调用后，最多可有 { $terms } 项和 { $names } 个具名部分。
error-too-many-breaks = 公式的拐角和跳变超过 { $max } 个。
error-swings-too-fast = 公式振荡过快，无法跟踪。请降低频率。
error-in-function = { $given }：{ $cause }
error-variable = { $setting } 是 { $given }，属于变量或表达式。请换成它的值。
error-unknown-word = 无法识别 { $dialect } 中的 { $given }。
error-not-read = { $given } 会影响运动，但不支持读取。
error-missing-setting = { $dialect } 需要 { $setting }，但文本中没有。
error-ambiguous-number = { $what } 写成 { $given } 有歧义。请写成 { $decimal } 或 { $grouped }。
error-ambiguous-comma = { $given } 中的逗号可能是小数点，也可能是列分隔符。请选择小数点符号。
error-ambiguous-time = 无法确定哪一列是时间。请选择一列，或把它的标题改为“时间”。
error-no-values = 表格中有时间，但没有对应的数值列。
error-long-row = 样本 { $row } 的单元格比标题多。可能是小数逗号把一个数拆开了。
error-bad-cell = 列 { $column } 的第 { $row } 个值是 { $given }，不是数字。
error-blank-cell = 列 { $column } 的第 { $row } 个值为空。
error-too-deep = 文本嵌套太深：上限为 { $max } 层。
error-malformed = 这不是有效的 { $format }：{ $detail }
error-speed-without-travel = { $setting } { $given } 用的是移动对象的单位，而文本没有说明它移动多远。

## Names that the core supplies in English

name-duration = 时长
name-distance = 距离
name-tolerance = 容差
name-samples = 采样数
name-monogame-tutorial = MonoGame 教程
name-unity-with-dotween = Unity + DOTween
name-unity-with-leantween = Unity + LeanTween
name-linear-and-smoothsteps = 线性与平滑阶跃
name-hermite-set-the-speed-at-each-end = Hermite：指定两端的速度
name-with-the-crate = 使用 crate
name-delay = 延迟
name-offsets-out-and-back-to-the-start = 偏移：离开再回到起点
name-punch = 冲击
name-shake = 震动
name-arc = 抛物线
name-pulse = 脉冲
name-recoil = 后坐力
name-rumble = 持续震动
name-parameter-amplitude = 振幅
name-parameter-bounce = 弹性
name-parameter-bounces = 弹跳次数
name-parameter-damping = 阻尼
name-parameter-decay = 衰减
name-parameter-end = 结束速度
name-parameter-exponent = 指数
name-parameter-half-life = 半衰期
name-parameter-jump = 跳变位置
name-parameter-mass = 质量
name-parameter-omega = 角频率
name-parameter-overshoot = 过冲
name-parameter-peak = 过冲
name-parameter-position = 跳变位置
name-parameter-rate = 速率
name-parameter-restitution = 恢复系数
name-parameter-seed = 种子
name-parameter-start = 起始速度
name-parameter-steps = 步数
name-parameter-stiffness = 刚度
name-parameter-swings = 摆动次数
name-parameter-time = 时间
name-parameter-velocity = 初速度
name-your-own = 自定义
name-keys = 关键帧
name-formula = 公式
name-springs = 弹簧
name-css-keywords-and-b-ziers = CSS 关键字与贝塞尔曲线
name-rest-to-cruise = 静止到匀速
name-cruise-to-rest = 匀速到静止
name-hesitate = 中途迟疑
name-no-wobble = 无晃动
name-wobbly = 多晃动
name-heavy = 沉重
name-thrown = 带初速度
name-by-duration = 按时长
name-cubic-b-zier = 三次贝塞尔曲线
name-b-zier-heights = 贝塞尔（指定高度）
name-linear-stops = 折线
name-unity-with-primetween = Unity + PrimeTween
name-curve = 曲线
name-wave = 波形
name-anticipate = 预备动作
name-decelerate = 减速
name-emphasized = 强调
name-slow-middle = 中段放慢
name-linear-to-slow = 匀速转慢
name-into-linear = 进入匀速
name-out-of-linear = 退出匀速
name-fast-to-slow = 由快转慢
name-fast-out-slow-in = 快速出发，缓慢到达
name-linear-out-slow-in = 匀速出发，缓慢到达
name-fast-out-linear-in = 快速出发，匀速到达

## Names of recipes' sliders and tracks

name-open-time = 打开时长
name-close-time = 关闭时长
name-closed-scale = 起始缩放
name-strength = 强度
name-dip = 下压
name-dip-time = 下压时长
name-show-time = 入场时长
name-hide-time = 退场时长
name-count = 数量
name-gap = 间隔
name-hide-speed = 退场倍速
name-flight-time = 飞行时长
name-height = 高度
name-swell = 膨胀
name-bump = 跳动
name-bump-time = 跳动时长
name-tilt = 倾斜
name-limit = 上限
name-fill-time = 填充时长
name-hold-time = 停留时长
name-drain-time = 消退时长
name-pop-time = 弹出时长
name-fade-time = 淡出时长
name-slack-x = 死区 x
name-slack-y = 死区 y
name-look-ahead = 前瞻
name-air-time = 滞空时长
name-squash = 挤压
name-crouch-time = 下蹲时长
name-land-time = 落地时长
name-period = 周期
name-shrink = 影子缩小
name-speed = 速度
name-min-time = 最短时长
name-max-time = 最长时长
name-grow = 放大
name-fade-in = 淡入
name-fade-out = 淡出
name-enter = 入场
name-leave = 退场
name-wobble = 晃动
name-give = 下陷
name-travel = 移动
name-toss = 抛起
name-horizontal = 水平
name-vertical = 垂直
name-twist = 旋转
name-drain = 消退
name-snap = 填充
name-climb = 上升
name-chase = 跟随
name-flight = 腾空
name-flex = 伸缩
name-land = 落地
name-sway = 浮动
name-slack = 容差
name-directions = 方向数
name-glide-time = 滑行时间
name-spacing-x = 间距 x
name-spacing-y = 间距 y
name-stop-time = 停顿时间
name-flash-time = 闪光时间
name-knock-time = 击退时间
name-recovery = 回位比例
name-step-time = 每步时间
name-spin = 旋转量
name-cover-time = 遮盖时间
name-reveal-time = 揭开时间
name-zoom = 缩放
name-dim = 压暗
name-turn = 转动
name-settle = 落定
name-knock = 击退
name-recover = 回位
name-tally = 计数
name-hop = 抬起

## Help on parameters: help-ENGINE-FAMILY-NAME, or else help-FAMILY-NAME, or else help-NAME

help-amplitude = 振幅。想让晃动更轻，请调低峰值。
help-bounce = 0 不会过冲；越接近 1，晃得越久。
help-bounce-overshoot = 摆幅的倍数，1 为经典值。
help-bounces = 第一次落下后弹跳的次数。
help-curve = 大于 1 为 In，0 到 1 为 Out，小于 -1 为 InOut。
help-d3-ease-elastic-amplitude = 振幅。大于 1 时会先反向移动。
help-damping = 阻尼。越大，晃动越少。
help-decay = 摆动衰减的快慢。
help-dotween-elastic-amplitude = 振幅。小于等于 1 时就是经典曲线。
help-duration = 看上去大约用时多久，单位为秒。
help-elastic-overshoot = 摆幅的倍数，1 为经典值。
help-end = 结束时的速度。
help-exact-ends = 消除经典公式在平缓一端的微小跳变。
help-exponent = 1 是线性，2 是 Quad，3 是 Cubic；越大越陡。
help-gsap-elastic-amplitude = 振幅。小于 1 时改为让摆动变慢。
help-gsap-steps-steps = 跳变的次数。
help-jump = 在运动的哪一端跳变。
help-leantween-back-overshoot = 摆幅的倍数，1 为经典值。
help-mass = 质量。越重越慢，摆动也越久。
help-monogame-tutorial-back-overshoot = 摆幅的倍数，1 为经典值。
help-monogame-tutorial-elastic-period = 摆动的周期，以时长的 1/4 为单位。
help-omega = 摆动的快慢，即整个时长内的弧度数。
help-overshoot = 公式中的常数。越大，过冲越猛。
help-p0 = 三次曲线的四个高度之一；与 CSS 不同，它们不带时间。
help-p1 = 三次曲线的四个高度之一；与 CSS 不同，它们不带时间。
help-p2 = 三次曲线的四个高度之一；与 CSS 不同，它们不带时间。
help-p3 = 三次曲线的四个高度之一；与 CSS 不同，它们不带时间。
help-period = 摆动的周期，按占时长的比例计。
help-position = 在运动的哪一端跳变。
help-rate = 与 cocos2d-x 相同：In 是 t^rate，而 Out 是 t^(1/rate)。
help-restitution = 恢复系数，即每次弹跳保留的速度比例。
help-start = 初速度。1 与线性一样快，0 为静止。
help-steps = 把时长等分成几段停顿。
help-stiffness = 刚度。越硬，动得越快。
help-velocity = 初速度，即每秒走过行程的几倍。
help-x1 = 第一个控制柄的作用持续多久。
help-x2 = 第二个控制柄多早开始起作用。
help-y1 = 越高起步越快；小于 0 时先蓄力。
help-y2 = 为 1 时平稳停下；大于 1 时过冲。
help-swings = 向任意一侧摆出的次数。
help-punch-decay = 摆动衰减的快慢。为 0 时不衰减。
help-shake-decay = 摆动衰减的快慢。为 0 时不衰减。
help-seed = 换一种同类的震动。
help-half-life = 与目标的差距缩小一半所用的秒数。
help-smooth-damp-time = 落后于匀速目标的秒数。
help-qt-elastic-amplitude = 振幅。小于等于 1 时就是经典曲线。
help-phaser-elastic-amplitude = 振幅。小于等于 1 时就是经典曲线。
help-qt-bounce-amplitude = 每次弹跳深度的倍数，1 为经典值。
help-primetween-back-strength = 摆幅的倍数，1 为经典值。
help-primetween-bounce-strength = 每次弹跳深度的倍数，1 为经典值。
help-primetween-elastic-strength = 振幅。小于 1 时改为让摆动更快衰减。

## Help on recipes' sliders: help-RECIPE-SLIDER

help-dialog-pop-open-time = 打开所用的秒数。
help-dialog-pop-close-time = 关闭所用的秒数。
help-dialog-pop-closed-scale = 从多大开始放大。
help-button-punch-strength = 膨胀的幅度。
help-button-punch-duration = 晃动的秒数。
help-button-punch-dip = 一开始缩小的幅度。
help-button-punch-dip-time = 下压所用的秒数。
help-toast-distance = 上升的像素数。
help-toast-show-time = 入场所用的秒数。
help-toast-hide-time = 退场所用的秒数。
help-staggered-list-count = 列表项的数量。
help-staggered-list-distance = 每一项滑动的像素数。
help-staggered-list-gap = 相邻两项间隔的秒数。
help-staggered-list-duration = 每一项所用的秒数。
help-staggered-list-hide-speed = 退场速度是入场的几倍。
help-coin-to-score-flight-time = 飞到分数处所用的秒数。
help-coin-to-score-height = 弧线高出直线路径的像素数。
help-coin-to-score-swell = 金币在途中变大的幅度。
help-coin-to-score-bump = 分数膨胀的幅度。
help-coin-to-score-bump-time = 分数晃动的秒数。
help-screen-shake-strength = 单次击中的最大摆幅，单位为像素。
help-screen-shake-tilt = 单次击中的最大滚转角，单位为度。
help-screen-shake-duration = 震动持续的秒数。
help-screen-shake-limit = 最多可叠加几次击中的震动。
help-health-bar-fill-time = 血条填充变化所用的秒数。
help-health-bar-hold-time = 残影停留的秒数。
help-health-bar-drain-time = 残影消退所用的秒数。
help-damage-number-height = 上升的像素数。
help-damage-number-pop-time = 达到正常大小所用的秒数。
help-damage-number-hold-time = 开始淡出前的秒数。
help-damage-number-fade-time = 淡出所用的秒数。
help-camera-follow-slack-x = 左右各忽略多少像素的移动。
help-camera-follow-slack-y = 上下各忽略多少像素的移动。
help-camera-follow-look-ahead = 向前多看的像素数。
help-jump-height = 最高点的高度，单位为像素。
help-jump-air-time = 在空中的秒数。
help-jump-squash = 挤压和拉伸的幅度。
help-jump-crouch-time = 起跳前的秒数。
help-jump-land-time = 落地后恢复所用的秒数。
help-idle-bob-height = 最低点到最高点的像素数。
help-idle-bob-period = 上下往返一次的秒数。
help-idle-bob-shrink = 在最高点时影子缩小的幅度。
help-click-to-move-speed = 平均每秒移动的像素数。
help-click-to-move-min-time = 最短的移动所用的秒数。
help-click-to-move-max-time = 最长的移动所用的秒数。
help-turn-to-face-slack = 两侧忽略不计的角度。
help-turn-to-face-directions = 可朝向的方向数，0 表示任意方向。
help-turn-to-face-tolerance = 在多少度以内算作已对准目标。
help-drag-and-throw-glide-time = 甩出后按原速度继续前进的秒数。
help-drag-and-throw-tilt = 快速拖动时倾斜的角度。
help-drag-and-throw-give = 可以拉出边缘的像素数。
help-drag-and-throw-spacing-x = 相邻两列之间的像素数。
help-drag-and-throw-spacing-y = 相邻两行之间的像素数。
help-hit-reaction-stop-time = 游戏停顿的秒数。
help-hit-reaction-flash-time = 闪光消退的秒数。
help-hit-reaction-distance = 被击退的像素数。
help-hit-reaction-knock-time = 被击退的秒数。
help-hit-reaction-recovery = 退回原位的比例。
help-count-up-step-time = 每增加 1 所需的秒数。
help-count-up-min-time = 最短一次计数的秒数。
help-count-up-max-time = 最长一次计数的秒数。
help-count-up-bump = 分数放大的幅度。
help-count-up-bump-time = 分数晃动的秒数。
help-card-flip-duration = 翻面所需的秒数。
help-card-flip-height = 抬起的像素数。
help-card-flip-swell = 途中放大的幅度。
help-deal-cards-count = 发牌的张数。
help-deal-cards-gap = 相邻两张牌间隔的秒数。
help-deal-cards-flight-time = 一张牌飞行的秒数。
help-deal-cards-height = 弧线高出直线路径的像素数。
help-deal-cards-spin = 牌在途中旋转的角度。
help-screen-transition-cover-time = 遮住旧场景的秒数。
help-screen-transition-hold-time = 揭开新场景前等待的秒数。
help-screen-transition-reveal-time = 揭开新场景的秒数。
help-screen-transition-zoom = 场景被遮住时放大的幅度。
help-drawer-open-time = 打开所需的秒数。
help-drawer-close-time = 关闭所需的秒数。
help-drawer-dim = 遮罩变暗的程度。
