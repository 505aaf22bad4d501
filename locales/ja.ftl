### The page's Japanese. It has every id of `en.ftl`, and the names and help that the core supplies.

## The page, and starting it

own-name = 日本語
page-title = Kankyu 緩急: イージング早見表
loading = 読み込み中…
loading-slowly = Kankyu のプログラムの読み込みに時間がかかっています。届きしだい操作できます。届かない場合は、接続を確認して再読み込みしてください。
start-from-file = Kankyu を起動できません。ファイルを直接開いた場合、ブラウザは実行しません。「python3 -m http.server」などで、このフォルダーを http で配信してください。
start-without-slash = Kankyu を起動できません。アドレスの最後にスラッシュが必要です。
start-download-failed = Kankyu を起動できません。プログラムを最後まで受信できませんでした。接続を確認して再読み込みしてください。
start-blocked = Kankyu を起動できません。このサーバーの Content-Security-Policy がプログラムをブロックしています。使えるポリシーはプロジェクトの docs/hosting.md にあります。
start-old-browser = Kankyu を起動できません。このブラウザでは WebAssembly を実行できません。新しいブラウザでお試しください。
crashed = Kankyu は内部の不具合で停止しました。詳細はブラウザのコンソールにあります。
reopen = 作業を開き直す
messages = メッセージ
dismiss = 閉じる
no-canvas = このブラウザでは canvas が使えないため、アニメーションは動きません。グラフとコードは使えます。
code-not-copied = ブラウザがコピーを許可しませんでした。コードを選択したので、Ctrl+C か ⌘C を押してください。
link-not-copied = ブラウザがコピーを許可しませんでした。リンクはアドレスバーにあります。
call-not-copied = ブラウザがコピーを許可しませんでした。コードを選択してコピーしてください。
not-saved = ファイルを保存できませんでした。
address-refused = アドレスを更新できませんでした。「リンクをコピー」を使ってください。
storage-blocked = ブラウザのストレージが使えないか満杯のため、設定はページを閉じると消えます。
storage-unreadable = 保存済みの設定を読み込めません。保存データはそのまま残し、今回の変更はページを閉じると消えます。
language-failed = 言語データを読み込めませんでした。接続を確認して再読み込みしてください。
part-failed = Kankyu のこの部分を読み込めませんでした。接続を確認して、もう一度お試しください。その間に Kankyu が更新された場合は、ページを再読み込みしてください。
try-again = 再試行
fitting = イージングを計算中: { $percent } %

## The header

view-curves = カーブ
view-compare = 比較
view-match = 照合
view-workbench = 作業台
search = カーブを検索または貼り付け
search-placeholder = 検索、コードや数式の貼り付け
link = リンク
undo = 元に戻す
redo = やり直す
copy-link = リンクをコピー
copied = コピー済み
settings = 設定
language = 言語
theme = テーマ
theme-system = システムに合わせる
theme-light = ライト
theme-dark = ダーク

## Playing and timing

play = 再生
pause = 一時停止
time = 再生位置
duration = 再生時間
duration-help = 再生にかかる時間です。300 ms や 18 f とも入力できます。設定するとコードにも入ります。
duration-help-spring = ばねは落ち着くまで再生されます。別の時間にすると伸び縮みします。
durations-differ = 個別
duration-reading = { $seconds } 秒 ({ $rate } fps で { $frames } フレーム)
unit-of-time = 時間の単位
unit-seconds = 秒
unit-frames = { $rate } fps フレーム
symbol-seconds = 秒
symbol-frames = F
# The space does not break.
measure = { $count }{ "\u00A0" }{ $unit }
animated = 動かすもの
property-move = 移動
property-scale = 拡大
property-rotate = 回転
property-fade = フェード

## The grid

primer-start = イージングは動きに緩急をつけます。
primer-in = は出だし、
primer-out = は終わり、
primer-in-out = は両方に効きます。カードを選んで調整し、コードをコピーしましょう。
engine = エンジン
any-engine = エンジン共通
curves-of = { $engine } のカーブ
filter-by-feel = 動きの特徴で絞り込む
filter-all = 特徴で絞る
filter-soft-start = ゆっくり発進
filter-fast-start = 初速が速い
filter-soft-landing = ゆっくり停止
filter-overshoots = 行き過ぎる
filter-winds-up = 予備動作あり
filter-bouncy = 弾む
filter-jumps = 値が飛ぶ
filter-starters = まずはここから
filter-favourites = マイセットから
advice-arrive = 登場する動きや、クリックへの反応に。迷ったらこれ。
advice-in = 退場や落下の動きに。
advice-out = 登場や、クリックへの反応に。
advice-in-out = 画面内の移動や、カメラに。
advice-pass = 飛び込んで留まり、去っていくバナーに。
advice-pop = ぽんと現れるダイアログやボタンに。
advice-leave = いったん引いてから退場する動きに。
advice-swap = タイルの入れ替えなど、楽しい移動に。
advice-charge = 力をためてから放つ動きに。
advice-reward = 目立たせたい報酬やヒットに。
advice-comic = コミカルな状態の切り替えに。
advice-drop = 硬い所へ落ちる物に。
advice-steady = 回転やスクロールなど、一定の速さの動きに。
advice-blend = ブレンドやフェード、特にシェーダーに。
advice-spring = 物理的な手触りの動きに。時間はばねが決めます。
advice-steps = スプライトシート、文字送り、時計の針に。
advice-punch = 位置を変えない、押下やヒットの反応に。
advice-shake = 爆発や衝撃に。
advice-arc = ジャンプや投げた物の高さに。
advice-pulse = 繰り返す光や鼓動に。
advice-own = 数式、キー、手描きで好きな形にできます。
advice-time = 目安は { $least }〜{ $most }。
no-curve-matches = 見つかりません。「バック アウト」のような名前や「ダイアログ」のような用途を入れるか、コードを 1 行貼り付けてください。
unmatched-words = { $words } に一致するものはありません。ほかの語で見つかったものを表示しています。
show-more = さらに表示
section-out-in = Out のあとに In
section-others = その他
section-engines = 各エンジンの名前
tuned = 調整済み
off-the-classic = 標準形と { $gap } の差
add-to-compare = 比較に追加

## The inspector and the workbench

inspector = インスペクター
details = 詳細
all-curves = カーブ一覧
keep = キープ
stage-hint =
    { $pointer ->
        [touch] タップした場所へ移動。灰色は線形。
       *[mouse] クリックした場所へ移動。灰色は線形。
    }
sprite-own = 画像を選ぶ
sprite-bird = 鳥に戻す
sprite-help = 5 MB までの画像を選ぶかドロップしてください。画像はブラウザの外へ送信されません。
sprite-too-large = { $name } は大きすぎます。画像は { $max } MB までです。
sprite-unreadable = { $name } は、このブラウザで読める画像ではありません。PNG、JPEG、WebP、SVG をお試しください。
legend-position = 位置
legend-linear = 線形
legend-speed = 速度 (線形の何倍か)
handle = { $x } = { $t }、{ $y } = { $height } のハンドル。矢印キーで動かせます。
tune = 調整
fold-controls = 詳細設定と数値
overshoot-constant = 行き過ぎの係数
name-parameter-exact-ends = 端を正確に
spring-duration = ばねの時間
draw-curve = 手で描く
write-formula = 数式を書く
edit-formula = 数式を編集
formula-label = 数式
formula-hint = t の式、または普段の言語の関数。名前を付けた数値はスライダーになります。
formula-number-help = 数式の中で名前を付けた数値。
use-that-curve = そのカーブを使う
fix-formula = 0 から 1 へつなげる
fold-engines = エンジン別
reset = { $name } を元に戻す
peak-help = 端を行き過ぎる量。移動量に対する割合です。
period-in-seconds-help = 揺れの周期 (秒)。呼び出しの引数と同じ値です。0 を指定できる場合、0 は自動です。
spring-feel = 見た目で
spring-physics = 物理量で
spring-stretched = 本来は { $own } で収束する動きを { $duration } に伸縮しています。
use-own-time = 本来の時間に戻す
start-speed = 初速
end-speed = 終速
overshoot = 行き過ぎ
undershoot = 引き
arrives = 到達
settles = 収束
jump-at-start = 開始時に値が { $share } 飛びます (10,000 px の移動で { $pixels } px)。
jump-at-end = 終了時に値が { $share } 飛びます (10,000 px の移動で { $pixels } px)。
jumps-on-the-way =
    { $count ->
        [1] 途中で値が { $share } 飛びます (10,000 px の移動で { $pixels } px)。
       *[other] 値が { $count } 回、最大 { $share } 飛びます (10,000 px の移動で { $pixels } px)。
    }
engine-same = 同じ
engine-looks-same = ほぼ同じ
engine-differs = { $gap } の差
engine-lacks = 組み込みなし
engine-lacks-curve = { $engine } には、このカーブと同じ呼び出しがありません。一覧から選んでください。
engine-example = 使用例
plug-ours-in = 自作関数で使う
copy-call = コピー

## How a motion feels: phrases, and what joins them into one sentence

feel-sentence = { $start }、{ $end }。
feel-and = { $first }、{ $next }
feel-holds-still =
    { $jumps ->
        [1] 止まったまま、一度で目標へ飛びます。
       *[other] { $jumps } 回に分けて、コマ送りで進みます。
    }
feel-swings-behind = 開始位置の { $percent } % 手前まで振れ
feel-pulls-back = いったん { $percent } % 引き
feel-leaps-off = 初速無限大で飛び出し
feel-starts-fast = 勢いよく動き出し
feel-starts-gently = ゆっくり動き出し
feel-starts-evenly = 一定の速さで動き出し
feel-passes = 目標を { $percent } % 行き過ぎ
feel-jumps = 途中で値が飛び
feel-wobbles = 揺れて
feel-bounces = 弾んで
feel-hits-at-infinite-speed = 速度無限大で到着します
feel-settles = 落ち着きます
feel-slows-to-a-stop = 減速して止まります
feel-arrives-slowly = ゆっくり到着します
feel-arrives-fast = 勢いよく到着します
feel-arrives-evenly = 一定の速さで到着します

## The code

code = コード
copy = コピー
more = その他
code-for = 対象:
plain-code = 素のコード
more-targets = その他の言語と形式
target-svg = SVG グラフ
form-of-code = コードの形式
form-function = 関数
form-example = 使用例つき
form-table = ルックアップテーブル
form-bezier = 最も近い cubic-bezier()
options = オプション
bits = { $count } ビット
tolerance = 許容誤差
samples = サンプル数
function-name = 関数名
download = 保存
download-all = 全部保存
style = コードのスタイル
style-tuned = 値を固定
style-adjustable = 引数で指定
style-help = 「値を固定」はパラメーターを式に織り込み、「引数で指定」は引数として受け取ります。
order-of-names = 命名
class = クラス
namespace = 名前空間
maths = 数学関数
maths-automatic = 自動
download-compared = 比較中のものを保存
nothing-to-download = まだありません。比較に追加する + でカーブを選んでください。
free-to-use = 利用条件
licence-summary = このコードは、無償・商用を問わずどのプロジェクトでも使用、変更、配布できます。下の表示をプロジェクトに一度だけ同梱してください。
approximates = グラフの点線が近似です。最大誤差は移動量の { $error } です。

## Compare

linear-reference = 線形補間 (基準)
add-curve = カーブを追加
choose-curve = カーブを選んで調整
find-curve = カーブを検索、貼り付け
no-curve-fits = ここで使えるカーブは見つかりません。
remove = 削除
lane = レーン
lane-duration = レーン { $number } の再生時間
code-of-lane = レーン { $number } のコード
graphs-and-facts = グラフと数値
position = 位置
speed-times-linear = 速度 (線形の何倍か)
graph-over-table = { $title }のグラフ。数値は下の表にあります。
too-many-lanes = 比較できるカーブは { $max } 個までです。先にどれかを削除してください。

## Timeline

in-segment = 区間 { $number }: { $cause }
view-timeline = タイムライン
suggest-timeline = 動きの組み合わせや、つなぎ目のカクつきには「タイムライン」を開く
add-to-timeline = タイムラインに追加
edit-in-timeline = タイムラインで編集
start-from = ひな形から…
timeline-replaced = 前のタイムラインは「元に戻す」で戻せます。
move-earlier = 前へ移動
move-later = 後ろへ移動
distance = 距離
axis = 動く向き
along-axis = { $axis } 方向
examples = 例
example-scroll = 歩いてからスクロール
example-cruise = 加速、等速、停止
example-spring = 等速からばねへ
example-jump = ジャンプして弾む
example-empty = 空
example-deal = カードを配る
example-menu = メニュー
why-it-jerks = つなぎ目はなぜカクつく？
timeline-hint =
    { $pointer ->
        [touch] タップで次のシーケンスへ。
       *[mouse] クリックで次のシーケンスへ。
    }
timeline-hint-again =
    { $pointer ->
        [touch] タップでもう一度。
       *[mouse] クリックでもう一度。
    }
sequences = シーケンス
sequence = シーケンス
add-sequence = シーケンス
sequence-help = シーケンスは、開く・閉じるなど、コードから開始できるひとまとまりの動きです。途中で開始すると、各トラックの現在の値から動き出します。
sequence-empty = まだ何も動きません。オブジェクトを追加し、クリップを追加してください。
last-sequence = タイムラインにはシーケンスが 1 つ必要です。
tracks = トラック
selected = 選択中の要素
add-clip = + クリップ
add-object = + オブジェクト
add-marker = + マーカー
duplicate = 複製
part-name = 名前
object = オブジェクト
object-prop = 見た目
object-help = 「+ クリップ」で、このオブジェクトに動きを付けます。
object-count = 個数
object-count-help = 同じ動きをするものの数。
object-stagger = ずらし
object-stagger-help = ひとつ前のものより遅れて始まる時間。
copies = × { $count }、{ $stagger } 秒ごと
prop-card = カード
prop-panel = パネル
prop-button = ボタン
prop-text = テキスト
prop-number = 数字
prop-screen = 全画面
prop-picture = 自分の画像
prop-background = 背景
markers = マーカー
marker = マーカー
marker-time = 時刻
marker-time-help = フレームがどれだけ長くても、この時刻を過ぎたことがコードに 1 回だけ伝わります。
track-name = { $object } · { $property }
track-scale = スケール
track-scale-along = スケール { $axis }
track-rotation = 回転
track-opacity = 不透明度
track-colour = 色
track-number = 任意の数値
clip-label = { $track }: { $curve }、{ $start }〜{ $end } 秒。矢印キーで移動、Shift で伸縮。
clip-start = 開始
clip-start-help = 始まる時刻。300 ms や 18 f とも入力できます。
clip-duration-help = 再生する時間。直後に続くクリップも一緒に動きます。
clip-from-help = 最初の値。空にすると、トラックのその時点の値から始まります。
clip-to-help = 最後の値。y は上が正、角度は時計回りが正です。
clip-distance-help = トラックのその時点の値から進む量。
clip-strength-help = ピークでトラックに加える量。
clip-spread = 広がり
clip-spread-help = ひとつ前のものより先まで進む量。
joins = つなぎ目
jerks = ここでカクつきます。
join-place = { $track }、{ $seconds } 秒。
earlier-clip = 前のクリップ
later-clip = 後のクリップ
in-clip = { $clip }: { $cause }
run-position = 進んだ距離（背景があればその相対）
graph-of-run = { $title }。各つなぎ目の数値は隣にあります。
smooth-all = すべて滑らかに
smooth-all-help = カーブだけを変えるので、距離と時間は変わりません。
before = 修正前
after = 修正後
previous-frame = 前のフレーム
next-frame = 次のフレーム
frame-rate = フレームレート
playing-speed = 再生速度
pace-frames = コマ送り
frame = フレーム
frame-moves = 移動量
chain-speed = 速度 (毎秒の移動量)
join-speeds = 速度は毎秒 { $before } → { $after }。
join-frames = 1 フレームの移動量は { $distances }。
show = 表示
fixes = 直し方
join-smooth = 滑らか: 速度が一致しています。
join-smooth-but-sudden = 滑らかですが急です: 1 フレームの間に速度が大きく変わります。
join-slight = ほぼ滑らか: 見てわかるほどの差はありません。
join-jumps = カクつき: 位置が飛びます。
join-starts-infinite = カクつき: 次のカーブの初速が無限大です。
join-ends-infinite = カクつき: 終わりの速度が無限大です。
join-reverses = カクつき: 減速せずに反転します。
join-leaps-from-rest = カクつき: 静止から急に動き出します。
join-speeds-up = カクつき: 急に速くなります。
join-stops-dead = カクつき: 急停止します。
join-slows-down = カクつき: 急に遅くなります。
fix-distance = 距離を { $old } から { $new } に
fix-duration = 時間を { $old } 秒から { $new } 秒に
fix-keeps-both = 距離と時間はそのまま
fix-from = トラックの現在の値から始める
fix-breaks-neighbour = この区間のもう一方のつなぎ目が、滑らかではなくなります。
obstacle-other-is-infinite = こちらでは直せません。無限大の速度には合わせられません。
obstacle-other-jumps = こちらでは直せません。位置が飛ぶのは相手のクリップです。
obstacle-pause = こちらでは直せません。停止中の区間には変えられる速度がありません。
obstacle-jumps = カーブ自体がここで飛ぶため、時間や距離では直せません。
obstacle-infinite = ここの速度は常に無限大なので、時間や距離では直せません。
obstacle-zero = ここの速度は常に 0 なので、時間や距離では直せません。
obstacle-other-is-zero = 時間や距離を変えても、速度は 0 になりません。
obstacle-opposite = 向きが逆なので、時間や距離では直せません。
obstacle-out-of-range = 必要な時間または距離が範囲を超えます。
obstacle-no-parameter = パラメーターを変えても、その速度にはなりません。

## Match

match-hint = カーブを入力するか貼り付けてください。グラフに左から右へ動きを描くこともできます。
find-nearest = 近い曲線を探す
editing-target = 変更は、照合する曲線に反映されます。
curve-to-match = 照合するカーブ
legend-your-curve = 入力したカーブ
legend-nearest = 最も近いカーブ
match-graph = 入力したカーブと、最も近いカーブのグラフ。数値は一覧にあります。
matches = 照合結果
nearest-curves = 近いカーブ
no-matches = このエンジンには、元の位置へ戻るカーブがありません。「エンジン共通」をお試しください。
match-same = 一致
match-error = 最大誤差 { $error }
stroke-tidied = 時間が逆戻りしている部分は省きました。

## Offsets

stage-hint-offset =
    { $pointer ->
        [touch] タップした場所で再生します。
       *[mouse] クリックした場所で再生します。
    }
strength = 強さ
strength-move = ピークでの移動量。ここではピクセル、コードではお使いの単位です。設定するまで、Unity の使用例では 0.25 になります。
strength-rotate = ピークでの回転角 (度)。
strength-share = ピークでの変化量。0.25 で 25 % 増えます。
roll = ロール
roll-help = 同時に傾く最大の角度 (度)。
peaks-at = ピーク
swings = 振れ回数
returns = 戻り
still-from = 静止
named-fact = { $name } { $value }
feel-never-moves = 動きません。
feel-peaks = { $percent } % の時点で頂点に達し
feel-swings = { $count } 回振れて
feel-dies-away = しだいに弱まり
feel-comes-back-gently = 静かに元の位置へ戻ります
feel-comes-back-at-speed = 勢いよく元の位置へ戻ります
engine-has-own = 独自の動き
call-differs = 動きが異なります。
call-swings = { $count } 回振れます。
call-shrinks-evenly = decay に関係なく、振れ幅が等間隔に小さくなります。
call-slows-down = 振れるたびに時間が長くなります。
call-has-corners = 折り返しが滑らかではなく、角になります。
call-period-too-short = この再生時間では周期がエンジンの下限を下回るため、揺れが遅くなります。
call-is-random = 再生のたびに向きが変わります。

## Delay and loops

loop = ループ
loop-once = 1 回
loop-repeat = 繰り返し
loop-yoyo = 往復
loop-mirror = ミラー
times = 回数
times-help = 再生する回数です。往復は2回と数えます。空欄なら無限です。
from-value = 開始値
to-value = 終了値
range-help = 曲線の0と1が表す値です。空欄なら、任意の値に使えるコードになります。
delay = 遅延
after-delay = { $delay } 後に開始
loop-restart = 先頭へ戻るところ — { $verdict }
loop-turn-at-end = 終点の折り返し — { $verdict }
loop-turn-at-start = 始点の折り返し — { $verdict }

## Keys

edit-as-keys = キーで編集
edit-points = キーを編集
keys-fitted = { $count } 個のキーに変換しました。元のカーブとの差は最大 { $error } です。「元に戻す」で戻せます。
keys-cannot-follow = この曲線はキーでは十分に再現できません。最大数のキーでも誤差は { $error } です。曲線はそのままです。
in-keyframe = キー { $number }：{ $cause }
point = キー { $number }: 時刻 { $time }、値 { $value }。矢印キーで移動、Delete で削除します。
point-with-kink = キー { $number }: 時刻 { $time }、値 { $value }。ここでカクつきます。矢印キーで移動、Delete で削除します。
in-tangent = キー { $number } の入る側の接線。矢印キーで動かせます。
out-tangent = キー { $number } の出る側の接線。矢印キーで動かせます。
keys-fitted-to-one-axis = x 方向の動きを { $count } 個のキーに変換しました (差は最大 { $error })。y とロールは含まれません。「元に戻す」で戻せます。
point-of = キー { $number } / { $count }
previous-point = 前のキー
next-point = 次のキー
add-point = キーを追加
remove-point = キーを削除
points-hint =
    { $pointer ->
        [touch] キーはドラッグで移動、グラフのダブルタップで追加できます。ひし形はカクつく場所です。
       *[mouse] キーはドラッグで移動、グラフのダブルクリックで追加できます。ひし形はカクつく場所です。
    }
field-time = 時刻
field-value = 値
field-in-slope = 入る傾き
field-out-slope = 出る傾き
field-in-weight = 入る重み
field-out-weight = 出る重み
make-smooth = 滑らか
make-flat = 水平
make-linear = 直線
make-hold = 保持
break-tangents = 接線を分割
drag-weights = 重みも動かす
error-key-malformed = キー { $number } は、時刻、値、入る傾き、出る傾きの順に書き、必要なら重みを 2 つ続けます（入力: { $given }）。
error-key-out-of-range = キー { $number } の{ $field }は { $min }〜{ $max } の数値にしてください（入力: { $given }）。
error-key-out-of-order = キー { $number } の時刻 { $time } は、前のキーの { $previous } より後にしてください。
error-key-not-at-end = 時刻は 0 から 1 までなので、キー { $number } の時刻は { $wanted } にしてください（入力: { $time }）。
error-too-few-keys = キー { $number } がありません。キーは 2 個以上必要です。
error-too-many-keys = キー { $number } は入りません。キーは { $max } 個までです。
error-key-unknown = キー { $number } はありません。
error-end-key-stays = キー { $number } はカーブの端なので、削除できません。

## Follow

view-follow = 追従
follow-purpose = カメラやカーソルなど、目標が動き続けるものに。どのフレームレートでも同じ動きになります。
follow-hint = ポインターや指を追いかけます。
follow-hint-units = ポインターや指を追いかけます。ステージの幅は { $width } 単位です。
turn-hint = ポインターや指のほうを向きます。各レーンの幅は 1 回転です。
follows = 追う値
follows-help = 角度は近いほうへ回ります。359° から 1° へは 2° です。
follows-position = 位置
follows-degrees = 角度（度）
follows-radians = 角度（ラジアン）
follows-other = その他の循環する値
top-speed = 最高速度
top-speed-help = 1 秒あたりに進める最大の量。角度（度）なら度です。空欄にすると制限しません。
facts-up-to = これらは { $jump } までの移動で成り立ちます。それより遠いと最高速度で遅くなります。
follower-damp = 減衰
follower-spring = ばね
follower-lanes = この追従
lerp-lanes = 毎フレーム lerp(a, b, { $share })
lag = 遅れ
convert-lerp = lerp から変換
lerp-share = 毎フレームの割合
lerp-speed = または速さ × dt
tuned-at = 調整時のレート
built-in = エンジンの組み込み
call-is-same = 同じ動きです。
call-fails-when-paused = 同じ動きです。Unity 2022.3.70 より前と、6000.3.1 より前の Unity 6 では、目標上で dt が0だと速度が NaN になります。
call-depends-on-frame-rate = 差の「速さ × dt」ぶんを詰めるため、フレームレートが低いほど速くなります。
call-is-approximate = ばねの近似なので、フレームが長いとずれます。
call-stops-at-target = ばねの近似で、目標を行き過ぎずに止まります。

## Reading pasted text and files

read-as = { $dialect } として読み取りました。
read-as-with = { $dialect } として読み取りました: { $settings }。
read-scaled = 時刻 { $start }〜{ $end } と値 { $from }〜{ $to } を 0〜1 に正規化しました。
read-default = 既定値を使います: { $setting }。
read-assumed = 仮定した値: { $setting }。
read-variable = { $name } は変数 { $given } なので、取り込んでいません。
read-ignored = この場合、ライブラリは { $setting } を無視します。
read-left-out = 省いた設定: { $setting }。
read-recognised = これは { $curve } です。
read-recognised-with = これは { $curve }（{ $settings }）です。
read-misnamed = { $curve } という名前ですが、そのカーブとは最大 { $gap } 異なります。
read-integer-division = { $given } は整数の除算なので、この言語では小数部が切り捨てられます。
flaw-start = 0 ではなく { $value } から始まります。
flaw-end = 1 ではなく { $value } で終わります。
flaw-jump = t = { $at } で { $size } ジャンプします。
flaw-jumps = { $count } 回、最大 { $size } ジャンプします。
read-approximate = 元の動きとの差は最大 { $gap } です。
read-refused = テキスト内の別の動きは読み取れませんでした: { $cause }
read-more-refused = ほかに { $count } 件を読み取れませんでした。
read-cut-short = 一覧は途中までです。残りを見るには、もっと短い範囲を貼り付けてください。
read-in-part = テキストの一部は読み取っていません。
other-readings-in-search = 検索欄に貼り付けると、ほかの読み取り結果 { $count } 件も見られます。
follower-is-no-curve = これは動く目標への追従で、カーブではありません。検索欄に貼り付けると「追従」で開けます。
open-file = 開く…
open-file-help = カーブのファイルを開きます（コード、表、Unity、Godot、Lottie、SVG、トークン）。ページへのドロップもできます。
too-many-files = 一度に開けるファイルは { $max } 個までです。
close-file = ファイルを閉じる
table-needs-other-mark = その小数点では、数値の表として読めません。
table-confirm = この設定で読む
table-column = { $number } 列目
unit-milliseconds = ミリ秒
table-no-unit = 単位なし
table-every-column = 残りすべて
table-even-times = なし（等間隔）
table-decimal-mark = 小数点
table-unit = 時間の単位
table-value = 値の列
table-time = 時間の列
table = 表
in-file = { $name }: { $cause }
file-cut-short = 最初の { $max } 個のカーブだけを表示しています。
file-too-large = { $name } は大きすぎます。ファイルは { $max } MB までです。
file-unreadable = ブラウザが { $name } を読み込めませんでした。
same-in = { $engines } でもまったく同じ
spring-needs-distance = 「distance」は目標値から開始値を引いた値です。
spring-no-overdamping = 過減衰のばねがないため、最大 { $gap } ずれます。
spring-may-not-overdamp = このばねは臨界減衰として再生されることがあります。
spring-no-backward-start = 目標から遠ざかる向きの初速は無視されます。
spring-stepped = 1 ms 刻みで計算するため、最大 { $gap } ずれます。
call-lacks-delay = この呼び出しでは、この遅延を表せません。
call-lacks-loop = この呼び出しでは、このループを表せません。
call-lacks-count = この呼び出しでは、この回数を表せません。
example-holds-it = 使用例ならすべて再生できます。
spring-own-rounds = 各周回は、ライブラリがばねの静止を判定した時点で終わります。

## Recipes

view-recipes = レシピ
recipes-heading = 何を動かしますか？
recipes-purpose = どのレシピにも、そのまま使えるカーブと時間、調整用のスライダー、コード一式があります。
group-interface = メニューと画面
group-rewards = ヒットと報酬
group-cards = カード
group-movement = キャラクターとカメラ
recipe-hint =
    { $pointer ->
        [touch] シーンをタップしてください。
       *[mouse] シーンをクリックするか、スペースキーを押してください。
    }
drag-hint =
    { $pointer ->
        [touch] カードをドラッグして投げてください。
       *[mouse] カードをドラッグして投げるか、スペースキーを押してください。
    }
show-linear = イージングなし
reset-recipe = レシピを初期化
used-in = 使用レシピ
form-component = Unity コンポーネント
not-in-this-format = この動きはその形式では書き出せません。上で別の形式を選んでください。
unsupported-delay = この形式には遅延を含められません。
unsupported-loop = この形式にはその種類のループを含められません。
unsupported-count = この形式にはループの回数を含められません。
unsupported-ends = この形式で表せるのは0から1への曲線だけです。
recipe-as-sequence = これは「タイムラインで編集」に表示される、レシピの基本の動きです。すべてのコマンドと値は通常のコードにあります。
only-first-sequence = これは { $name } だけを再生します。
unsupported-sequences = CSS でシーケンスを切り替えられるのは、どのシーケンスも各トラックに単純なクリップを 1 つだけ持つ場合です。
unsupported-tolerance = この形式は最大の大きさでも誤差が { $error } あり、許容誤差を超えます。
set-samples = それでも必要なら、サンプル数を指定してください。
function-holds-it = どの言語の関数でも、すべて再現できます。
function-or-css-holds-it = CSS と、どの言語の関数でも、すべて再現できます。
form-declined = ここでは「{ $form }」は選べません。{ $cause }上のコードはすべて再現します。
rows-without-bezier = { $names } は誤差2 %以内のベジェがないため、ほかのツール向けのイージングトークンがありません。Kankyu では完全に読み戻せます。
track-has-own-time = このトラックの時間はレシピのスライダーで決まります。時間を省き、スライダーで設定してください。
track-has-own-amounts = このトラックの量はレシピのスライダーで決まります。曲線だけを指定し、スライダーで設定してください。
recipe-dialog-pop = ダイアログのポップ
why-dialog-pop = 少し行き過ぎることで物が収まるような手応えが出て、0.3 秒が終わるずっと前から読めます。閉じたものを待ちたい人はいないので、退場は半分の時間です。
recipe-button-punch = ボタンのパンチ
why-button-punch = 最初の数フレームで沈むので、押した瞬間に反応が返ります。続くパンチは 0.4 秒以内に収まって元の大きさに戻るため、次に押すときの邪魔になりません。
recipe-toast = トースト
why-toast = 勢いよく現れて目を引き、0.4 秒の大半は減速に使うので、その間にもう読めます。退場は加速しながら、半分の時間で終わります。
recipe-staggered-list = リストの時間差表示
why-staggered-list = 約 60 ms ずつずらすと、視線がリストを下へたどり、それでいて全体はひとまとまりに見えます。各項目は減速して収まり、全体でも 0.5 秒あまりで終わります。
recipe-coin-to-score = スコアへ飛ぶコイン
why-coin-to-score = コインは拾った場所に少しとどまってから、スコアに吸い込まれるように加速します。目で追える長さで飛び、スコアが弾むことで両者のつながりが伝わります。
recipe-screen-shake = 画面シェイク
why-screen-shake = 最初が最も強い滑らかなノイズは一撃に見えますが、ランダムに飛ぶだけでは不具合に見えます。0.5 秒足らずで終わるので、プレイヤーの狙いを妨げません。
recipe-camera-follow = カメラ追従
why-camera-follow = 目標は動き続けるので、カメラはどのフレームレートでも 0.16 秒ごとに差を半分に詰めます。デッドゾーン（枠）内の動きは無視し、大きな動きは先読みするため、画面が落ち着き、行く先も見えます。
recipe-jump = つぶれるジャンプ
why-jump = 放物線は投げた物の実際の動きで、約 0.5 秒の滞空は、軽快でもふわふわしません。短いしゃがみが予備動作になり、着地のつぶれが体に重さを与えます。
recipe-health-bar = HP ゲージ
why-health-bar = ゲージはほぼ即座に減るので、表示が実際の HP と食い違いません。減った部分はダメージ量がわかるだけ残ってから、減速しながら消えます。
recipe-damage-number = ダメージ数値
why-damage-number = 一瞬大きく飛び出してヒットを伝え、読めるように減速しながら上昇します。0.5 秒表示したあと、次の数値と重なる前にフェードアウトします。
recipe-idle-bob = 待機中のふわふわ
why-idle-bob = サイン波は両端でカクつかずに折り返すので、ずっとループしても気になりません。1 往復 2 秒弱は、穏やかな呼吸のテンポです。
recipe-click-to-move = クリックで移動
why-click-to-move = 最高速で動き出すのでクリックに即座に反応し、減速してぴたりと着きます。遠いほど時間はかかりますが、プレイヤーを待たせるほど長くはなりません。
recipe-turn-to-face = 目標の方を向く
why-turn-to-face = 最短方向に回るので、359° から 1° へは一回転せず、少し動くだけです。最高速度が大きな旋回に重さを与え、どのフレームレートでも減速しながら目標に合います。
recipe-drag-and-throw = ドラッグして投げる
why-drag-and-throw = カードは手を離したときの速度を保ち、その速度で届くスロットに収まります。ドラッグ中は傾き、端を越えると抵抗するので、カーソルではなく物のように感じられます。
recipe-hit-reaction = 被弾リアクション
why-hit-reaction = 対象が光る間、ゲームが約 5 フレーム止まるので、一撃を目で捉えられます。続くノックバックは最高速で始まり、どこから当たったかを伝えます。
recipe-count-up = カウントアップ
why-count-up = 整数を初めは速く数え、最後の数個は読めるように減速します。目標が変わっても表示中の数から続き、ぴったり着くと弾んで知らせます。
recipe-card-flip = カードめくり
why-card-flip = カードは真横を向くときが最も速く、その瞬間に面を差し替えるので、切り替えが見えません。少し浮いて卓から離れ、途中で戻してもその位置から折り返します。
recipe-deal-cards = カードを配る
why-deal-cards = カードは山札から勢いよく出て、投げた札のように滑って止まります。0.1 秒の間隔があれば枚数を数えられ、着地のたびに音を鳴らせます。
recipe-screen-transition = 画面遷移
why-screen-transition = カバーは加速しながら閉じ、次のシーンの読み込みが終わるまで待ちます。開くときは速く始まって減速するので、新しい場所がすぐに見えます。
recipe-drawer = ドロワー
why-drawer = 道のりの大半を一気に進んでから滑るように止まるので、タップにすぐ応え、ぶつかる感じもありません。背後は暗くなり、閉じる時間は約半分です。

## Searching by purpose. Each is a list of what people type, with commas between.

section-by-feel = その特徴を持つカーブ
suggest-recipes = レシピを見る
suggest-match = 動きを描いてカーブを探す
words-filler = 式, 数式, 計算式, 公式, コード, 関数, イージング, カーブ, 曲線, アニメーション, アニメ, 演出, エフェクト, 動き, サンプル, 例, 実装, 作り方, やり方, 方法, の, ゲーム, レシピ
words-dialog-pop = ダイアログ, モーダル, ポップアップ, メニュー, ポップイン, ウィンドウ, ウインドウ, パネル, ツールチップ, 吹き出し, アラート, 確認画面, 開く, 閉じる, 開閉, 拡大, ズームイン
words-button-punch = ボタン, 押す, 押した, 押下, クリック, タップ, パンチ, フィードバック, 手応え, 手ごたえ, 手触り, アイコン, ぷにっ, ぽよん
words-toast = トースト, 通知, お知らせ, スナックバー, バナー, メッセージ, 実績, テロップ, スライドイン, スライド
words-staggered-list = リスト, 一覧, 時間差, ずらす, ずらし, 順番, 順に, 順次, スタッガー, メニュー, インベントリ, 持ち物, アイテム, カード, ひとつずつ, 一つずつ, 1つずつ, ランキング
words-coin-to-score = コイン, スコア, 得点, 獲得, 取得, 回収, 拾う, ドロップ, 報酬, ジェム, 宝石, お金, ゴールド, 通貨, カウンター, 吸い込, 吸い寄せ, 吸引, マグネット
words-screen-shake = シェイク, 画面揺れ, 画面ゆれ, 画面振動, カメラシェイク, カメラ揺れ, 揺らす, 揺れ, 爆発, 衝撃, ヒット, 被弾, 振動, 地震, 反動, リコイル, 手ブレ, ガタガタ, ブルブル, 画面を揺らす
words-camera-follow = カメラ, 追従, 追尾, 追跡, 追いかけ, フォロー, スクロール, デッドゾーン, 先読み, カメラワーク, 視点
words-jump = ジャンプ, 跳ぶ, 跳躍, 飛び跳ね, 着地, つぶれ, 潰れ, 伸び縮み, スクワッシュ, スカッシュ, ストレッチ, 横スク, プラットフォーマー, 重力, 放物線
words-health-bar = 体力, HPバー, HPゲージ, ライフ, ヘルス, ゲージ, プログレス, 進捗, マナ, スタミナ, 経験値, ダメージ
words-damage-number = ダメージ, ダメージ数値, ダメージ表示, ダメージ表記, ダメージポップ, 数字, 数値, クリティカル, 会心, ヒット, 回復量, 浮かぶ文字
words-idle-bob = 待機, アイドル, ふわふわ, ぷかぷか, ゆらゆら, 浮遊, 浮く, 浮かぶ, 上下, 呼吸, 揺らぎ, ループ, 往復, ピンポン, ヨーヨー
words-click-to-move = 移動, クリック移動, クリックで移動, タップ移動, 歩く, 歩行, ダッシュ, 目的地, ユニット, マス目, タイル, カーソル, キャラ
words-turn-to-face = 回転, 向く, 向き, 向ける, 旋回, 角度, 回す, 回る, 振り向く, 照準, 狙う, 砲台, タレット, 方向, スピン
words-drag-and-throw = ドラッグ, 投げる, フリック, スワイプ, ドラッグアンドドロップ, 慣性, グリッド, 吸着, ラバーバンド, つかむ, 掴む, スロット, カード, 傾き
words-hit-reaction = ヒット, ヒットストップ, ノックバック, 被弾, フラッシュ, 点滅, のけぞり, やられ, 吹き飛ば, タイムスケール, 硬直, 攻撃, 打撃, ダメージ
words-count-up = カウント, カウンター, スコア, 数える, カウントダウン, ドラムロール, 加算, 集計, 合計, 数字, 数値, 得点, 所持金
words-card-flip = めくる, フリップ, カード, 裏返す, ひっくり返す, 反転, 表向き, 裏向き, 神経衰弱, ガチャ
words-deal-cards = 配る, カード, 手札, 山札, デッキ, ドロー, 配布, ディール, トランプ, 扇
words-screen-transition = 遷移, トランジション, シーン, 場面転換, シーン切り替え, 画面切り替え, ワイプ, 暗転, ロード, ステージ
words-drawer = ボトムシート, シート, サイドバー, サイドメニュー, ハーフモーダル, 引き出し, スライドイン, スライド, パネル, メニュー
words-snappy = キビキビ, きびきび, サクサク, キレ, メリハリ, 素早, すばや, 速い, 高速, 機敏, 鋭い, シャープ, スナップ
words-gentle = ゆっくり, ゆったり, やさしい, 優しい, 柔らか, やわらか, 滑らか, なめらか, スムーズ, 穏やか, 自然, ふわっ, ぬるっ
words-overshoot = オーバーシュート, 行き過ぎ, 行きすぎ, 飛び出, ポップ, 元気, コミカル, カートゥーン, ぴょこ
words-springy = 弾む, 弾力, 跳ねる, バウンド, ぷるぷる, ぷるん, ぼよん, びよん, ぽよん, ゼリー, スライム, ゴム
words-wind-up = 予備動作, 溜め, ためる, タメ, 助走, 振りかぶ, 引いてから, チャージ, アンティシペーション
words-enter = 登場, 入場, 出現, 現れる, 到着, 減速, ブレーキ
words-leave = 退場, 退出, 消える, 消す, 去る, 加速, 発射, 発進
words-heavy = 重い, 重さ, 重量, 重力, 落下, 落ちる, 落とす, 叩きつけ, ドスン, ボール
words-travel = 遷移, トランジション, 切り替え, 画面移動, パンニング, ページ, カルーセル, カットシーン
words-stepped = コマ送り, コマ落ち, カクカク, 段階, パラパラ, レトロ, ドット絵, 文字送り, タイプライター, 秒針, ロボット, 機械的, 等速, 一定
words-fade = フェード, 透明, アルファ, 暗転, カラー, 色変, 色の変化, ディゾルブ
words-follow = 追従, ホバー, カメラ, 追尾, 追跡, 追いかけ, フォロー, ホーミング, カーソル, ラープ, 減衰, ダンピング, スムージング, デルタタイム, フレームレート
words-timeline = タイムライン, トラック, 連結, つなぐ, 繋ぐ, つなげ, 繋げ, つなぎ目, 継ぎ目, シーケンス, チェーン, 連続, カクつ, ガタつ

## My set

view-set = マイセット
keep-in-set = マイセットに保存
set-name = セットの名前
motion-name = 動きの名前
sets = セット
numbered-set = セット { $number }
set-from-link = リンクのセット
named-set-from-link = { $name } (リンクから)
new-set = 新規セット
import-set = 読み込む…
remove-set = セットを削除
set-removed = セットを削除しました。「元に戻す」で戻せます。
set-imported = { $count } 個の動きを、新しいセットとして読み込みました。
set-is-empty = まだ動きがありません。カーブ、レシピ、タイムライン、追従の横にある星を押すと、調整した値ごとここに保存されます。
set-is-full = セットに入る動きは { $max } 個までで、このセットは満杯です。「マイセット」で新しく作るか、このセットをファイルに保存してください。
set-not-saved = ブラウザのストレージが使えないか満杯のため、セットは保存されていません。「マイセット」からファイルに保存してください。
some-motions-unreadable = 保存済みの動きの一部は、このバージョンのページでは読み込めません。データはそのまま残します。
link-too-long = このセットのリンクは長すぎて、確実には共有できません。代わりにファイルを共有してください。
download-set = ファイルに保存
guest-set = リンクから開いたセットです。自分のセットは変更されていません。
save-as-new-set = 新規セットとして保存
editing-row = 変更はセット内の「{ $name }」に反映されます。
editing-guest-row = 変更は、リンクのセットの「{ $name }」に反映されます。このセットは保存されていません。
row-is-gone = この動きはセットにないため、ここでの変更は保存されません。星を押すと、もう一度保存できます。
row-removed = 「{ $name }」をセットから削除しました。「元に戻す」で戻せます。
unnamed-set = 名前のないセット
removed-set = 削除済み：{ $name }（{ $count } 件）
bring-back = 復元する
delete-for-good = 完全に削除
storage-may-be-cleared = セットはこのブラウザーに保存されています。容量が足りないときや長く開かないときは、消去されることがあります。
download-backup = バックアップをダウンロード
done = 完了
target-tokens = デザイントークン
in-motion = 動き { $number }: { $cause }
error-not-a-row = 動きは「名前~カーブ~秒」の形で書いてください（入力: { $given }）。
error-name-too-long = 名前 { $given } が { $max } 文字を超えています。
error-too-many-rows = セットに入る動きは { $max } 個までです。
error-no-tokens = ファイルに cubicBezier や transition のトークンがありません。
error-damaged-comment = セットを記録したコメントが変更されています。「kankyu:」の行が欠けているか、重複しています。
error-not-held = ここでは動きの { $setting } を使えません。それを省いて、もう一度試してください。
error-file-version = ファイルの形式はバージョン { $given } で、このリリースでは読み込めません。
error-bad-token = トークン { $given } を読み込めません: { $cause }
error-token-form = 値が型に合っていません。
error-broken-reference = 参照 { $given } の先に値がありません。

## Refusals

in-link = リンクの { $key }: { $cause }
link-version = このリンクの形式はバージョン { $given } ですが、このページが読めるのは { $known } です。再読み込みして新しいページを開いてください。
error-not-a-number = { $what } は有限の数値にしてください（入力: { $given }）。
error-out-of-range = { $what } は { $min }〜{ $max } の数値にしてください（入力: { $given }）。
error-not-whole = { $what } は { $min }〜{ $max } の整数にしてください（入力: { $given }）。
error-not-one-of = { $what } は { $words } のいずれかにしてください（入力: { $given }）。
error-text-too-long = 文字列が長すぎます。上限は { $max } バイトです。
error-unclosed = { $given } の最後に閉じ括弧がありません。
error-unknown-curve = { $given } というカーブはありません。back-out、spring、cubic-bezier(0.2, 0, 0, 1) のように入力してください。
error-needs-direction = { $family } には向きが必要です: { $family }-in、{ $family }-out、{ $family }-in-out、{ $family }-out-in。
error-unknown-engine-curve = { $engine } の { $given } というカーブは収録されていません。名前は { $example } のように書きます。
error-unknown-parameter =
    { $count ->
        [0] { $family } にパラメーター { $given } はありません。このカーブはパラメーターを取りません。
       *[other] { $family } にパラメーター { $given } はありません。使えるのは { $known } です。
    }
error-not-name-and-value = パラメーターは name=value の形で書いてください（入力: { $given }）。
error-given-twice = { $given } が 2 回指定されています。
error-too-many-parameters = パラメーターが { $max } 個を超えるカーブはありません。
error-peak-and-its-parameter = peak と { $parameter } は同時に指定できません。{ $parameter } は peak から決まります。
error-peak-out-of-reach = このカーブの peak は { $min } %〜{ $max } % にしてください（入力: { $given } %）。
error-mixed-spring = ばねには { $physical } か、duration と bounce のどちらか一方を指定してください。
error-swings-on = このばねは { $max } 秒以内に収束しません。damping を上げるか bounce を下げてください。
error-creeps-on = このばねは { $max } 秒以内に収束しません。damping を下げるか stiffness を上げてください。
error-too-few-steps = jump-none では steps を 2 以上にしてください。
error-ease-near-zero = curve は 0、0.01 以上、-0.05 以下のいずれかにしてください。
error-bezier-numbers = cubic-bezier には 4 つの数値 (x1, y1, x2, y2) が必要です（入力: { $given } 個）。
error-stop-count = linear() の点は 2〜{ $max } 個にしてください。
error-bad-stop = linear() の点は、数値 1 つとパーセント 2 つまでで書いてください（入力: { $given }）。
error-stop-percentage = 点のパーセントは -{ $max }〜{ $max } の数値にしてください（入力: { $given }）。
error-stop-value = 点の値は -{ $max }〜{ $max } の数値にしてください（入力: { $given }）。
error-bad-segment = 区間は「カーブ~距離~秒」の形で書き、背景が動くなら ~background を付けます（入力: { $given }）。
error-bad-part =
    { $part ->
        [object] オブジェクト { $name } は使えません: { $cause }
        [marker] マーカー { $name } は使えません: { $cause }
        [sequence] シーケンス { $name } は使えません: { $cause }
       *[clip] クリップ { $name } は使えません: { $cause }
    }
error-too-many-parts =
    { $part ->
        [object] タイムラインのオブジェクトは { $max } 個までです。
        [marker] タイムラインのマーカーは { $max } 個までです。
        [sequence] タイムラインのシーケンスは { $max } 個までです。
       *[clip] タイムラインのクリップは { $max } 個までです。
    }
error-not-written-as = { $form } の形で書いてください（入力: { $given }）。
error-endless-clip = ループするクリップには times=3 のように回数が必要です。
error-no-name = 名前が必要です。
error-segment-count = 区間の数は 1〜{ $max } 個にしてください。
error-no-such-segment = 区間 { $number } はありません。
error-cannot-smooth = つなぎ目 { $join } は速度の差が大きすぎて、滑らかにできません。
error-stroke-too-short = 線が短すぎます。左から右へ大きく描いてください。
error-stroke-goes-back = 線が大きく逆戻りしています。時間は右へ進むので、右向きに描き続けてください。
error-stroke-ends-level = 線が平らすぎます。目標の高さで描き終えるか、いったん振れてから元の高さへ戻してください。
error-malformed-name = 関数名は、英字で始まる { $max } 文字以内の英数字にしてください（入力: { $given }）。
error-not-an-identifier = クラスと名前空間は、英字で始まる { $max } 文字以内の英数字とアンダースコアにしてください（入力: { $given }）。
error-name-in-examples = name に { $word } は使えません。使用例の中で使っている名前です。
error-reserved-name = { $word } は { $language } の予約語なので、関数名にできません。
error-no-motion = テキストに動きが見つかりません。カーブの名前、数式、CSS、またはトゥイーンのコードを貼り付けてください。
error-unexpected = 数式のその位置に { $given } は置けません。
error-formula-cut-short = 数式が途中で終わっています。
error-unknown-name = 数式の { $given } には値がありません。定義するか、数値に置き換えてください。
error-name-taken = { $given } はここでは定義できません。別の名前にしてください。
error-argument-count = { $given } の引数の数が正しくありません。
error-formula-loops = 数式にループは使えませんが、{ $given } があります。
error-recursion = 数式に再帰は使えませんが、{ $given } は自分自身を使っています。
error-ambiguous-division = { $given } は、言語によって小数部が切り捨てられます。どちらかの数に小数点を付けてください。
error-not-finite = 数式は t = { $at } で有限でないか、±{ $max } を超えています。
error-formula-too-large = 数式が大きすぎます。呼び出しを展開した状態で、項は { $terms } 個、名前付きの式は { $names } 個までです。
error-too-many-breaks = 数式の角とジャンプが { $max } 個を超えています。
error-swings-too-fast = 数式の振動が速すぎて追えません。周波数を下げてください。
error-in-function = { $given }: { $cause }
error-variable = { $setting } の { $given } は変数か式です。実際の値に置き換えてください。
error-unknown-word = { $given } は { $dialect } の名前として認識できません。
error-not-read = { $given } は動きに影響しますが、読み取りに対応していません。
error-missing-setting = { $dialect } には { $setting } が必要ですが、テキストにありません。
error-ambiguous-number = { $what } の { $given } は 2 通りに読めます。{ $decimal } か { $grouped } と書いてください。
error-ambiguous-comma = { $given } のカンマは、小数点とも列の区切りとも読めます。小数点の記号を選んでください。
error-ambiguous-time = どの列が時間なのか分かりません。列を選ぶか、見出しを「時間」にしてください。
error-no-values = 表に時間はありますが、値となる数値の列がありません。
error-long-row = サンプル { $row } のセルが見出しより多くなっています。小数点のコンマで数値が分かれた可能性があります。
error-bad-cell = 列 { $column } の { $row } 番目の値 { $given } は数値ではありません。
error-blank-cell = 列 { $column } の { $row } 番目の値が空です。
error-too-deep = テキストの入れ子が深すぎます。上限は { $max } 段です。
error-malformed = { $format } の形式が正しくありません: { $detail }
error-speed-without-travel = { $setting } { $given } は動かすものの単位での値ですが、テキストから移動量がわかりません。

## Names that the core supplies in English

name-duration = 時間
name-distance = 距離
name-tolerance = 許容誤差
name-samples = サンプル数
name-monogame-tutorial = MonoGame 入門の関数
name-unity-with-dotween = Unity + DOTween
name-unity-with-leantween = Unity + LeanTween
name-linear-and-smoothsteps = 線形補間とスムーズステップ
name-hermite-set-the-speed-at-each-end = エルミート: 初速と終速を指定
name-with-the-crate = クレートを使う
name-delay = 遅延
name-offsets-out-and-back-to-the-start = オフセット: 動いて元の位置へ戻る
name-punch = パンチ
name-shake = シェイク
name-arc = 放物線
name-pulse = パルス
name-recoil = 反動
name-rumble = 振動
name-parameter-amplitude = 振幅
name-parameter-bounce = 弾み
name-parameter-bounces = バウンド回数
name-parameter-damping = 減衰
name-parameter-decay = 減衰の速さ
name-parameter-end = 終わりの速さ
name-parameter-exponent = 指数
name-parameter-half-life = 半減期
name-parameter-jump = ジャンプ位置
name-parameter-mass = 質量
name-parameter-omega = 角周波数
name-parameter-overshoot = 行き過ぎ
name-parameter-peak = 行き過ぎ
name-parameter-position = ジャンプ位置
name-parameter-rate = レート
name-parameter-restitution = 反発係数
name-parameter-seed = シード
name-parameter-start = 始めの速さ
name-parameter-steps = 段数
name-parameter-stiffness = 硬さ
name-parameter-swings = 揺れの回数
name-parameter-time = 時間
name-parameter-velocity = 初速
name-your-own = 自分で作る
name-keys = キーフレーム
name-formula = 数式
name-springs = ばね
name-css-keywords-and-b-ziers = CSS キーワードとベジェ曲線
name-rest-to-cruise = 静止から等速へ
name-cruise-to-rest = 等速から静止へ
name-hesitate = 途中でためる
name-no-wobble = 揺れなし
name-wobbly = よく揺れる
name-heavy = 重い
name-thrown = 初速あり
name-by-duration = 時間で指定
name-cubic-b-zier = 3 次ベジェ曲線
name-b-zier-heights = ベジェ (高さ指定)
name-linear-stops = 折れ線
name-unity-with-primetween = Unity + PrimeTween
name-curve = カーブ
name-wave = 波
name-anticipate = 予備動作
name-decelerate = 減速
name-emphasized = 強調
name-slow-middle = 中間で減速
name-linear-to-slow = 等速から減速
name-into-linear = 等速へ入る
name-out-of-linear = 等速から抜ける
name-fast-to-slow = 高速から低速へ
name-fast-out-slow-in = 速く出て、ゆっくり着く
name-linear-out-slow-in = 等速で出て、ゆっくり着く
name-fast-out-linear-in = 速く出て、等速で着く

## Names of recipes' sliders and tracks

name-open-time = 開く時間
name-close-time = 閉じる時間
name-closed-scale = 開始サイズ
name-strength = 強さ
name-dip = 沈み
name-dip-time = 沈む時間
name-show-time = 登場時間
name-hide-time = 退場時間
name-count = 個数
name-gap = 間隔
name-hide-speed = 退場の速さ
name-flight-time = 飛ぶ時間
name-height = 高さ
name-swell = ふくらみ
name-bump = 弾み
name-bump-time = 弾む時間
name-tilt = 傾き
name-limit = 上限
name-fill-time = 増減時間
name-hold-time = 保持時間
name-drain-time = 消える時間
name-pop-time = ポップ時間
name-fade-time = フェード時間
name-slack-x = 遊び x
name-slack-y = 遊び y
name-look-ahead = 先読み
name-air-time = 滞空時間
name-squash = つぶれ
name-crouch-time = しゃがむ時間
name-land-time = 着地時間
name-period = 周期
name-shrink = 影の縮み
name-speed = 速さ
name-min-time = 最短時間
name-max-time = 最長時間
name-grow = 拡大
name-fade-in = フェードイン
name-fade-out = フェードアウト
name-enter = 登場
name-leave = 退場
name-wobble = 揺れ
name-give = 沈み込み
name-travel = 移動
name-toss = 放り上げ
name-horizontal = 横
name-vertical = 縦
name-twist = 回転
name-drain = 残りの消え方
name-snap = ゲージの増減
name-climb = 上昇
name-chase = 追従
name-flight = 滞空
name-flex = 伸び縮み
name-land = 着地
name-sway = 上下動
name-slack = 遊び
name-directions = 方向の数
name-glide-time = 惰性の時間
name-spacing-x = 間隔 x
name-spacing-y = 間隔 y
name-stop-time = 停止時間
name-flash-time = フラッシュ時間
name-knock-time = ノックバック時間
name-recovery = 戻る割合
name-step-time = 1 あたりの時間
name-spin = 回転量
name-cover-time = 覆う時間
name-reveal-time = 開く時間
name-zoom = ズーム
name-dim = 暗さ
name-turn = 回転
name-settle = 収まり
name-knock = ノックバック
name-recover = 戻り
name-tally = カウント
name-hop = 浮き

## Help on parameters: help-ENGINE-FAMILY-NAME, or else help-FAMILY-NAME, or else help-NAME

help-amplitude = 振幅。揺れを弱めるにはピークを下げます。
help-bounce = 0 は行き過ぎず、1 に近いほど長く揺れます。
help-bounce-overshoot = 振れ幅の倍率。1 で標準形と同じです。
help-bounces = 最初に落ちたあとで弾む回数。
help-curve = 1 より大きいと In、0〜1 は Out、-1 未満は InOut です。
help-d3-ease-elastic-amplitude = 振幅。1 を超えると最初に逆へ動きます。
help-damping = 減衰。大きいほど揺れが減ります。
help-decay = 揺れが減衰する速さ。
help-dotween-elastic-amplitude = 振幅。1 以下で標準形と同じです。
help-duration = 見た目のおおよその所要時間 (秒)。
help-elastic-overshoot = 振れ幅の倍率。1 で標準形と同じです。
help-end = 終わりの速さ。
help-exact-ends = 標準の式が端で起こす、わずかな値の飛びをなくします。
help-exponent = 1 は線形、2 は Quad、3 は Cubic。大きいほど緩急が強まります。
help-gsap-elastic-amplitude = 振幅。1 未満では代わりに周期が長くなります。
help-gsap-steps-steps = 値が飛ぶ回数。
help-jump = どちらの端で値が飛ぶか。
help-leantween-back-overshoot = 振れ幅の倍率。1 で標準形と同じです。
help-mass = 質量。重いほど遅く、長く揺れます。
help-monogame-tutorial-back-overshoot = 振れ幅の倍率。1 で標準形と同じです。
help-monogame-tutorial-elastic-period = 揺れの周期。再生時間の 1/4 を単位とします。
help-omega = 揺れの速さ。再生時間あたりのラジアンです。
help-overshoot = 式の定数。大きいほど強く行き過ぎます。
help-p0 = 3 次曲線の 4 つの高さの 1 つ。CSS と違い、時刻は指定しません。
help-p1 = 3 次曲線の 4 つの高さの 1 つ。CSS と違い、時刻は指定しません。
help-p2 = 3 次曲線の 4 つの高さの 1 つ。CSS と違い、時刻は指定しません。
help-p3 = 3 次曲線の 4 つの高さの 1 つ。CSS と違い、時刻は指定しません。
help-period = 揺れの周期。再生時間に対する割合です。
help-position = どちらの端で値が飛ぶか。
help-rate = cocos2d-x と同じく、In は t^rate、Out は t^(1/rate) です。
help-restitution = 反発係数。弾むたびに残る速さの割合です。
help-start = 初速。1 で線形と同じ速さ、0 で静止です。
help-steps = 再生時間を等分する数。
help-stiffness = ばねの硬さ。硬いほど速く動きます。
help-velocity = 初速。1 秒あたり移動量の何倍進むかを表します。
help-x1 = 1 つ目のハンドルが効く長さ。
help-x2 = 2 つ目のハンドルが効き始める早さ。
help-y1 = 高いほど初速が速く、0 未満では予備動作になります。
help-y2 = 1 で静かに止まり、1 を超えると行き過ぎます。
help-swings = 左右どちらかへ振れる回数。
help-punch-decay = 振れが減衰する速さ。0 では弱まりません。
help-shake-decay = 振れが減衰する速さ。0 では弱まりません。
help-seed = 同じ種類の、別の揺れ方を選びます。
help-half-life = 目標との差が半分になるまでの秒数。
help-smooth-damp-time = 等速で動く目標から遅れる秒数。
help-qt-elastic-amplitude = 振幅。1 以下で標準形と同じです。
help-phaser-elastic-amplitude = 振幅。1 以下で標準形と同じです。
help-qt-bounce-amplitude = 弾む深さの倍率。1 で標準形と同じです。
help-primetween-back-strength = 振れ幅の倍率。1 で標準形と同じです。
help-primetween-bounce-strength = 弾む深さの倍率。1 で標準形と同じです。
help-primetween-elastic-strength = 振幅。1 未満では代わりに揺れが早く収まります。

## Help on recipes' sliders: help-RECIPE-SLIDER

help-dialog-pop-open-time = 開くのにかかる秒数。
help-dialog-pop-close-time = 閉じるのにかかる秒数。
help-dialog-pop-closed-scale = 拡大し始めるときの大きさ。
help-button-punch-strength = ふくらむ量。
help-button-punch-duration = 揺れる秒数。
help-button-punch-dip = 最初に縮む量。
help-button-punch-dip-time = 沈み込みにかかる秒数。
help-toast-distance = 上昇するピクセル数。
help-toast-show-time = 登場にかかる秒数。
help-toast-hide-time = 退場にかかる秒数。
help-staggered-list-count = 項目の数。
help-staggered-list-distance = 項目がスライドするピクセル数。
help-staggered-list-gap = 次の項目が動き出すまでの秒数。
help-staggered-list-duration = 1 項目にかかる秒数。
help-staggered-list-hide-speed = 退場を何倍速くするか。
help-coin-to-score-flight-time = スコアに届くまでの秒数。
help-coin-to-score-height = 直線の経路より上へふくらむピクセル数。
help-coin-to-score-swell = 途中でコインが大きくなる量。
help-coin-to-score-bump = スコアがふくらむ量。
help-coin-to-score-bump-time = スコアが揺れる秒数。
help-screen-shake-strength = 1 回のヒットの最大の振れ幅 (ピクセル)。
help-screen-shake-tilt = 1 回のヒットの最大のロール角 (度)。
help-screen-shake-duration = シェイクが続く秒数。
help-screen-shake-limit = ヒット何回分まで揺れが重なるか。
help-health-bar-fill-time = ゲージの増減にかかる秒数。
help-health-bar-hold-time = 減った部分が残る秒数。
help-health-bar-drain-time = 減った部分が消えるのにかかる秒数。
help-damage-number-height = 上昇するピクセル数。
help-damage-number-pop-time = 本来の大きさになるまでの秒数。
help-damage-number-hold-time = フェードが始まるまでの秒数。
help-damage-number-fade-time = フェードにかかる秒数。
help-camera-follow-slack-x = 左右の動きを無視するピクセル数。
help-camera-follow-slack-y = 上下の動きを無視するピクセル数。
help-camera-follow-look-ahead = 進行方向を先読みするピクセル数。
help-jump-height = 頂点の高さ (ピクセル)。
help-jump-air-time = 空中にいる秒数。
help-jump-squash = つぶれと伸びの量。
help-jump-crouch-time = 跳び上がるまでの秒数。
help-jump-land-time = 着地から元の形に戻るまでの秒数。
help-idle-bob-height = 下端から上端までのピクセル数。
help-idle-bob-period = 上下に 1 往復する秒数。
help-idle-bob-shrink = 上端で影が縮む量。
help-click-to-move-speed = 平均の速さ (毎秒のピクセル数)。
help-click-to-move-min-time = 最も短い移動にかかる秒数。
help-click-to-move-max-time = 最も長い移動にかかる秒数。
help-turn-to-face-slack = 無視する左右の角度。
help-turn-to-face-directions = 向ける方向の数。0 なら自由。
help-turn-to-face-tolerance = 目標を向いたとみなす角度。
help-drag-and-throw-glide-time = 投げた速度で進み続ける秒数。
help-drag-and-throw-tilt = 速いドラッグで傾く角度。
help-drag-and-throw-give = 端を越えて引けるピクセル数。
help-drag-and-throw-spacing-x = 列から列までのピクセル数。
help-drag-and-throw-spacing-y = 行から行までのピクセル数。
help-hit-reaction-stop-time = ゲームが止まる秒数。
help-hit-reaction-flash-time = フラッシュが消えるまでの秒数。
help-hit-reaction-distance = ノックバックするピクセル数。
help-hit-reaction-knock-time = ノックバックする秒数。
help-hit-reaction-recovery = 元の位置へ戻る割合。
help-count-up-step-time = 1 進むごとの秒数。
help-count-up-min-time = 最も短いカウントの秒数。
help-count-up-max-time = 最も長いカウントの秒数。
help-count-up-bump = スコアがふくらむ量。
help-count-up-bump-time = スコアが揺れる秒数。
help-card-flip-duration = 裏返るまでの秒数。
help-card-flip-height = 浮き上がるピクセル数。
help-card-flip-swell = 途中で大きくなる量。
help-deal-cards-count = 配るカードの枚数。
help-deal-cards-gap = 次のカードまでの秒数。
help-deal-cards-flight-time = カードが飛ぶ秒数。
help-deal-cards-height = 直線の経路より上へふくらむピクセル数。
help-deal-cards-spin = 途中でカードが回る角度。
help-screen-transition-cover-time = 前のシーンを覆う秒数。
help-screen-transition-hold-time = 新しいシーンを開くまで待つ秒数。
help-screen-transition-reveal-time = 新しいシーンを開く秒数。
help-screen-transition-zoom = 覆われる間にシーンが拡大する量。
help-drawer-open-time = 開くまでの秒数。
help-drawer-close-time = 閉じるまでの秒数。
help-drawer-dim = 背後を暗くする濃さ。
