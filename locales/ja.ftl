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
storage-blocked = ブラウザのストレージが使えないか満杯のため、お気に入りと設定はページを閉じると消えます。
storage-unreadable = 保存済みのお気に入りと設定を読み込めません。保存データはそのまま残し、今回の変更はページを閉じると消えます。
language-failed = 言語データを読み込めませんでした。接続を確認して再読み込みしてください。

## The header

view-curves = カーブ
view-compare = 比較
view-chain = 連結
view-match = 照合
view-workbench = 作業台
search = カーブを検索または貼り付け
search-placeholder = 検索、または貼り付け
playback-and-filters = 再生と絞り込み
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
dismiss-primer = この説明を閉じる
engine = エンジン
any-engine = エンジン共通
filter-by-feel = 動きの特徴で絞り込む
filter-all = すべて
filter-soft-start = ゆっくり発進
filter-fast-start = 初速が速い
filter-soft-landing = ゆっくり停止
filter-overshoots = 行き過ぎる
filter-winds-up = 予備動作あり
filter-bouncy = 弾む
filter-jumps = 値が飛ぶ
filter-starters = おすすめ
filter-favourites = お気に入り
advice-arrive = 登場する動きや、クリックへの反応に。迷ったらこれ。
advice-travel = 画面内の移動や、カメラの動きに。
advice-pop = ポップアップやボタンを、少し元気よく出したいときに。
advice-leave = 退場する動きに。いったん引いてから飛び出します。
advice-reward = 報酬やヒットなど、目立たせたい演出に。使いすぎに注意。
no-curve-matches = 一致するカーブがありません。「バック アウト」のような名前を入れるか、CSS のイージングを貼り付けて Enter を押してください。
show-more = さらに表示
section-out-in = Out のあとに In
section-others = その他
section-keys = キーフレーム: 自分で形を作る
section-engines = 各エンジンの名前
tuned = 調整済み
off-the-classic = 標準形と { $gap } の差
add-to-compare = 比較に追加

## The inspector and the workbench

inspector = インスペクター
details = 詳細
all-curves = カーブ一覧
stage-hint = クリックした場所へ移動。灰色は線形。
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
panel-engines = エンジン別
reset = { $name } を元に戻す
peak = ピーク %
peak-help = 端を行き過ぎる量。移動量に対する割合です。
period-in-seconds-help = 揺れの周期 (秒)。呼び出しの引数と同じ値です。0 で自動です。
spring-feel = 見た目で
spring-physics = 物理量で
spring-own-time = 収束するまでの { $own } で再生します。時間を変えると同じ形のまま伸縮します。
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
use-exact-ends = 端点を正確にする
engine-same = 同じ
engine-looks-same = ほぼ同じ
engine-differs = { $gap } の差
engine-lacks = 組み込みなし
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
more = その他…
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
nothing-to-download = まだありません。星か、比較に追加する + でカーブを選んでください。
free-to-use = 利用条件
licence-summary = このコードは、無償・商用を問わず、どのプロジェクトでも使用、改変、配布できます。下の表示 (英語の原文) をコードと一緒に残してください。
approximates = グラフの点線が近似です。最大誤差は移動量の { $error } です。
misses-tolerance = サイズの上限があるため、許容誤差 { $tolerance } を満たせません。最大誤差は移動量の { $error } です (グラフの点線)。

## Compare

linear-reference = 線形補間 (基準)
add-curve = カーブを追加
add-curve-placeholder = カーブの名前を入力
add = 追加
curve = カーブ
remove = 削除
lane = レーン
lane-duration = レーン { $number } の再生時間
graphs-and-facts = グラフと数値
position = 位置
speed-times-linear = 速度 (線形の何倍か)
graph-over-table = { $title }のグラフ。数値は下の表にあります。
too-many-lanes = 比較できるカーブは { $max } 個までです。先にどれかを削除してください。

## Chain

segments = 区間
segment = 区間 { $number }
in-segment = 区間 { $number }: { $cause }
add-segment = 区間を追加
move-earlier = 前へ移動
move-later = 後ろへ移動
what-moves = 動くもの
mover-sprite = スプライト
mover-background = 背景
distance = 距離
seconds = 秒
axis = 動く向き
along-axis = { $axis } 方向
chain-total = 合計: 距離 { $distance }、{ $seconds } 秒
chain-empty = 区間がありません。
example = 連結の例
examples = 例…
example-scroll = 歩いてからスクロール
example-cruise = 加速、等速、停止
example-spring = 等速からばねへ
example-jump = ジャンプして弾む
example-empty = 空から始める
smooth-all = すべて滑らかに
smooth-all-help = カーブだけを変えるので、距離と時間は変わりません。
before = 修正前
after = 修正後
previous-frame = 前のフレーム
next-frame = 次のフレーム
frame-rate = フレームレート
playing-speed = 再生速度
pace-real = 等倍
pace-half = 1/2 倍速
pace-fifth = 1/5 倍速
pace-frames = コマ送り
frame = フレーム
frame-moves = 移動量
chain-position = 背景に対する位置
chain-speed = 速度 (毎秒の移動量)
graph-of-chain = { $title }のグラフ。つなぎ目の数値は区間と区間の間にあります。
join-speeds = 速度は毎秒 { $before } → { $after }。
join-frames = 1 フレームの移動量は { $distances }。
show = 表示
fixes = 直し方
join-smooth = 滑らか: 速度が一致しています。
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
fix-breaks-neighbour = この区間のもう一方のつなぎ目が、滑らかではなくなります。
obstacle-other-is-infinite = こちらでは直せません。無限大の速度には合わせられません。
obstacle-other-jumps = こちらでは直せません。位置が飛ぶのは相手の区間です。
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

stage-hint-offset = クリックした場所で再生します。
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
call-has-no-timing = この呼び出しには遅延とループがありません。使用例には含まれます。
call-swings = { $count } 回振れます。
call-shrinks-evenly = decay に関係なく、振れ幅が等間隔に小さくなります。
call-slows-down = 振れるたびに時間が長くなります。
call-has-corners = 折り返しが滑らかではなく、角になります。
call-is-random = 再生のたびに向きが変わります。

## Delay and loops

loop = ループ
loop-once = 1 回
loop-repeat = 繰り返し
loop-yoyo = 往復
delay = 遅延
after-delay = { $delay } 後に開始
loop-restart = 先頭へ戻るところ — { $verdict }
loop-turn-at-end = 終点の折り返し — { $verdict }
loop-turn-at-start = 始点の折り返し — { $verdict }

## Keys

edit-as-keys = キーで編集
edit-points = キーを編集
keys-fitted = { $count } 個のキーに変換しました。元のカーブとの差は最大 { $error } です。「元に戻す」で戻せます。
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
points-hint = キーはドラッグで移動、グラフのダブルクリックで追加できます。ひし形はカクつく場所です。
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
suggest-follow = 動き続ける目標には「追従」を開く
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
call-fails-when-paused = 同じ動きですが、目標に重なったまま dt が 0 になると速度が NaN になります。
call-depends-on-frame-rate = 差の「速さ × dt」ぶんを詰めるため、フレームレートが低いほど速くなります。
call-is-approximate = ばねの近似なので、フレームが長いとずれます。
call-stops-at-target = ばねの近似で、目標を行き過ぎずに止まります。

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
error-css-variable = この CSS はイージングを変数から取っています。変数の値を貼り付けてください。
error-bad-segment = 区間は「カーブ~距離~秒」の形で書き、背景が動くなら ~background を付けます（入力: { $given }）。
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
name-keys = キーフレーム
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
