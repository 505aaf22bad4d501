### The Japanese of the static pages. It has every id of `en.ftl`.

## Every page

footer = Kankyu は無料のイージング早見表です。コピーできるコードは、グラフを描いたコードそのものです。
code-in = { $name } の { $language } コード
licence = MIT ライセンスで、どのプロジェクトでも自由に使えます。Kankyu の表示を一度だけ同梱してください。
neighbours = 関連するカーブ

## The list of pages

directory = カーブ・レシピ・エンジン別のページ
contents-heading = イージング関数の早見表
contents-description = イージングカーブの動きを見比べて調整し、そのとおりに動くコードをコピーできます。
open-the-app = アプリを開く
contents-classic = 標準のカーブ
contents-other-curves = ばね、オフセット、CSS など
contents-recipes = レシピ
contents-engines = エンジン
contents-questions = よくある疑問

## A curve

curve-title = { $name } イージング関数: C#・C++・Rust などのコード | Kankyu
curve-description = { $name }: { $feel }動きを確かめて、C#、C++、Rust、TypeScript、GDScript、Lua、シェーダーのコードをコピーできます。
name-in-family = { $family }: { $name }
tune-it = 調整する
when-to-use = 使いどころ
formula = 数式
formula-of-easing = t は経過時間の割合（0〜1）です。位置は 始点 + (終点 − 始点) × f(t) で求めます。
formula-misses-ends = t は経過時間の割合（0〜1）です。位置は 始点 + (終点 − 始点) × f(t) で求めます。この式は静止位置に近づくだけなので、コードは開始時にちょうど 0、終了時にちょうど 1 を返します。
formula-of-steps = t は経過時間の割合、⌊ ⌋ は切り捨てです。t = 1 での値は 1 です。
formula-of-offset = t は経過時間の割合（0〜1）です。静止時の値に 強さ × f(t) を足します。
formula-of-bezier = t は経過時間の割合です。1 行目を満たす u を 0〜1 の範囲で求め、2 行目に代入します。
in-engines = エンジン別の書き方
defaults-differ = 既定値のままの { $name } とは { $gap } の差があります。
not-built-in = 次のエンジンには一致する名前付きのカーブがありませんが、上の関数を組み込めます。

## A recipe

recipe-title = { $name }: イージングと時間、Unity・Godot などのコード | Kankyu
recipe-description = 「{ $name }」の C#、C++、Rust、TypeScript、GDScript のコード。{ $why }
recipe-settings = 調整できる値
other-recipes = ほかのレシピ

## An engine

engine-title = { $engine } のイージング一覧: 名前とグラフ | Kankyu
engine-heading = { $engine } のイージング一覧
engine-description = { $engine } にある { $count } 種類のイージングカーブの名前と、Penner の標準形との違いをまとめました。
engine-version = バージョン:
see-them-move = 動きを見る
engine-differences = 標準形との違い
engine-agrees = 違いはありません。標準形と同じ名前のカーブは、どれも標準形と同じ動きです。
engine-gaps = 数値は最大の差を、移動量に対する割合で示しています。実線が標準形、点線がこのエンジンのカーブです。
for-the-classic = 標準形にするには:
engine-curves = カーブ一覧
engine-lacks = 組み込まれていない標準のカーブ
engine-own-curve = 自分のカーブを組み込む
engine-own-curve-text = 進み具合から位置を返す関数なら何でも使えます。アプリでは、どのカーブについてもこの使用例を作れます。
other-engines = ほかのエンジン

## Both questions

the-cause = 原因
the-fix = 直し方

## Why chained motions jerk

joins-title = トゥイーンをつなぐとカクつく理由と、滑らかにつなぐ方法 | Kankyu
joins-heading = 動きをつなぐと、なぜカクつくのか
joins-description = 位置はつながっていても、速度がつながっていないからです。前の動きの終速と次の動きの初速が等しいときだけ、つなぎ目は滑らかになります。
joins-action = 自分の動きを調べる
joins-jerky = linear の次に easeOutCubic
joins-smooth = linear の次にエルミート曲線
joins-cause = イージングカーブが決めるのは動きの形で、速度ではありません。距離 D を時間 T で動くとき、速度 v はカーブの傾きの D / T 倍です。
joins-example = 上の例では、どちらの区間も 1 秒で 10 進みます。前半の終速は毎秒 { $before } です。ところが easeOutCubic は最初の傾きが { $ratio } なので、後半の初速は毎秒 { $after } になり、急に蹴られたように見えます。
joins-infinite = easeOutCirc や cocos2d-x の EaseOut のように、初速が無限大のカーブもあります。後者を rate 3、60 fps で使うと、あるフレームでは { $usual }、次のフレームでは { $first } 進みます。時間や距離を変えても直らないので、カーブを変えるしかありません。
joins-fix-curve = カーブを変える。エルミート曲線は両端の傾きがパラメーターなので、距離と時間を変えずに好きな初速で始められます。上の滑らかな例と下のコードがこの方法です。
joins-fix-duration = 時間か距離を変える。時間を { $ratio } 倍にすれば、同じ easeOutCubic の初速が毎秒 { $before } になります。
joins-fix-rest = 静止した状態でつなぐ。easeOutQuad の次に easeInQuad のように、傾き 0 で終わるカーブは傾き 0 で始まるカーブと必ずつながります。ただし一瞬止まります。
joins-loops = 速度が合っているのに 1 フレームだけ引っかかるなら、時間の進め方を確認してください。区間がフレームの途中で終わったときは、残りの時間を次の区間に渡す必要があります。
joins-code = 滑らかな連結

## Why a lerp in each frame depends on the frame rate

lerp-title = フレームレートに依存しない lerp: fps で動きが変わる理由 | Kankyu
lerp-heading = 毎フレームの lerp は、なぜフレームレートで変わるのか
lerp-description = 1 フレームごとに差を一定の割合で縮めるので、フレームが多いほど早く縮まるからです。半減期で減衰させれば、どのフレームレートでも同じ動きになります。
lerp-action = 自分の lerp を変換する
lerp-rate = { $rate } fps
lerp-damped = 半減期 { $half-life } 秒の減衰
lerp-cause = a = lerp(a, b, { $share }) は、フレームの長さに関係なく、毎回同じ割合の差を残します。フレームレートが 2 倍になると 1 秒あたりの回数も 2 倍になり、動きは半分の時間で終わります。
lerp-delta = lerp(a, b, { $speed } * dt) のようにフレームの時間を掛けるとかなり近づきますが、正しいのはフレームが短いときだけです。1/{ $speed } 秒より長いフレームでは係数が 1 を超え、目標を行き過ぎるか、クランプする lerp なら目標に飛びつきます。
lerp-table = 0.5 秒後までに縮まる差の割合
lerp-fix = 差が半分になるまでの時間、つまり半減期 h で指定します。こうすると短いフレーム 2 回と長いフレーム 1 回の結果がぴったり一致し、行き過ぎることもありません。
lerp-convert = 毎秒 r フレームで調整した割合 s の感触を保つには、次の半減期を使います。{ $rate } fps で { $share } なら { $half-life } 秒です。
lerp-spring = 減衰は速度を持たないので、目標が飛ぶと即座に向きを変えます。動き出しも柔らかくしたいカメラには、臨界減衰のばねを使ってください。

## When to use a curve

use-direction-in = 画面外へ出ていくパネルや落下する物など、退場や落下に向きます。最後が最も速いので、画面外か衝突で終わらせてください。動き出しが遅く、クリックへの反応に使うと遅れて感じられます。
use-direction-out = メニュー、ツールチップ、カウントアップなど、登場する動きや操作への反応に向きます。すぐに動き出すので反応がよく、減速しながら止まります。
use-direction-in-out = カメラのパン、動く足場、並べ替えなど、始点も終点も画面内にある動きに向きます。両端がゆっくりなので、往復するループにも合います。
use-direction-out-in = 飛び込んできて中央で読ませ、また飛び去るバナーのように、通り過ぎる動きに向きます。両端が最も速いので、始点と終点は画面外に置いてください。

use-ease-in-back = 少し膨らんでから消えるダイアログや、身を引いてから走り出すキャラクターなど、意図のある退場に向きます。予備動作が、これから動くことを目に知らせます。
use-ease-out-back = ダイアログ、ボタン、バッジ、拾ったアイテムなどを、ぽんと出すときに向きます。小さく 1 回行き過ぎるだけなので、待たせずに生き生きと見せられます。拡大縮小に 0.2〜0.4 秒で試してください。
use-ease-in-out-back = トグルやタイルの入れ替えなど、画面内の遊び心のある移動に向きます。予備動作と行き過ぎがあるので、両端の外側に余白を残してください。
use-ease-out-in-back = 飛び込んできて中央で 1 回揺れ、また飛び去る動きに向きます。両端が最も速いので、始点と終点は画面外に置いてください。
use-ease-in-elastic = 震えてから弾ける宝箱のように、力をためて放つ動きに向きます。前半はほとんど動かないので、クリックへの反応には使わないでください。
use-ease-out-elastic = 報酬、ヒット、ゼリーなど、目を引きたいものに向きます。揺れが見えるように 0.6 秒以上かけ、文字や頻繁に起きる動きには使わないでください。
use-ease-in-out-elastic = 震えて、一気に移動し、揺れながら止まる、漫画的な切り替えに向きます。移動のほとんどが中盤に集まるので、1 秒ほど必要です。
use-ease-out-in-elastic = 「レベルアップ」のバナーのように、飛び込んで中央で揺れて止まり、震えてから飛び去る動きに向きます。
use-ease-in-bounce = バウンドの逆再生で、跳ねが大きくなって飛び立ちます。現実にはない動きなので、コミカルな退場や、easeOutBounce を巻き戻すときに使います。
use-ease-out-bounce = 戦利品、看板、シャッターなど、硬い面に落ちる物に向きます。目標を越えないので床にめり込みません。高さだけに使い、横の移動には別のカーブを使ってください。
use-ease-in-out-bounce = 一方の端でガタガタと外れ、もう一方の端で跳ねる、コミカルな移動に向きます。動きが多いので 1 秒以上かけてください。本当の落下には easeOutBounce を使います。
use-ease-out-in-bounce = 落ちてきて中間で跳ねて止まり、また跳ねながら去る動きに向きます。前半も後半も跳ねるので、1 秒以上かけてください。

use-family-sine = Sine は標準のカーブの中で最も穏やかで、線形に最も近い動きです。フェードや、浮遊・呼吸のようなゆっくりした待機の動きに合います。
use-family-quad = Quad は、重力や一定のブレーキと同じ等加速度の動きです。控えめで、物理的な物に使うと自然に見えます。
use-family-cubic = Cubic は緩急がはっきりしつつ大げさでないので、UI で最初に試すのに無難です。Quad より強く、Quart より穏やかです。
use-family-quart = Quart は切れがよく、短い時間で移動の大半を終えます。同じ時間でも Cubic より速く感じられ、パネルなどの長い移動に合います。
use-family-quint = Quint はとても鋭く、ほぼ止まって見える時間が長いカーブです。Cubic より長めの時間をかけてください。Expo と違い、静止位置にぴったり届きます。
use-family-expo = Expo は滑らかなカーブの中で最も劇的で、速度が一定の間隔で倍または半分になります。標準の式は静止位置から移動量の最大 0.1 % ずれるため、とても長い移動では小さな飛びが見えます。exact-ends オプションで解消できます。
use-family-circ = Circ は円弧をたどるので、最も急な点で速度が無限大になります。機械的にパチンと動く感触で、その点ではほかの動きと滑らかにつなげません。
use-family-back = Back は途中で折り返し、その量は overshoot パラメーターで決まります。値が 0〜1 の外に出る場合は、Unity の LerpUnclamped のようなクランプしない lerp を使い、不透明度や色には使わないでください。
use-family-elastic = Elastic は減衰する波です。周期を長くすると揺れの回数が減ります。既定値はエンジンによって大きく違うので、移植の前に下の一覧を確認してください。
use-family-bounce = Bounce は放物線の連なりで、高さは 1 回ごとに 4 分の 1 になります。跳ねる回数と、跳ね返りで残る速さを調整できます。
use-family-power = Power は指数を自由に選べます。2 なら Quad、3 なら Cubic です。あるカーブでは弱く、次のカーブでは強すぎるときに使います。
use-family-rate = Rate は cocos2d-x の EaseIn、EaseOut、EaseInOut です。Out はべき乗の反転ではなく累乗根なので、初速が無限大で、最後も止まりきりません。このエンジンに合わせるとき以外は Power をおすすめします。

use-linear = スピナー、ベルトコンベア、背景のスクロール、実時間を示す進捗バーなど、速さが一定であるべきものに向きます。画面内で動き出して止まる物に使うと、機械的に見えます。
use-smoothstep = ブレンドやフェードに向き、シェーダーには組み込まれています。静止から静止へ動き、乗算 3 回で済み、easeInOutSine によく似ています。
use-smootherstep = 加速度の急な変化さえ目立つ、カメラやノイズに向きます。両端で速度も加速度も 0 なので、Smoothstep より端に長くとどまります。
use-hermite-rest-to-cruise = 発車する列車やスクロールの開始など、等速の動きの前の加速に向きます。終速は、この区間の平均速度とぴったり同じです。
use-hermite = 等速の動きの後に止まるときに向きます。この区間の平均速度とぴったり同じ初速で始まり、少し加速して時間を取り戻してから静止します。
use-hermite-hesitate = 流れていく途中で読ませたいタイトルのように、止まらずに中央で減速する動きに向きます。
use-family-hermite = エルミート曲線は両端の速度がパラメーターなので、速度が有限のどんな動きともカクつかずにつなげます。

use-spring = カード、トグル、指を離した物など、物理的な感触で収まってほしいものに向きます。静止から動き出し、行き過ぎてから落ち着きます。
use-spring-no-wobble = カメラやシートなど、行き過ぎてはいけないものに向きます。臨界減衰なので、これより減衰が少ないと目標を越えます。
use-spring-wobbly = ゼリー、アンテナ、おもちゃのようなボタンに向きます。止まるまでに何度も揺れるので、文字には使わないでください。
use-spring-heavy = 金庫の扉や油の中の針など、重さや抵抗の表現に向きます。過減衰なので行き過ぎず、最後はじわじわと近づきます。
use-spring-thrown = スワイプや投げる操作の続きに向きます。初速を指の速さに合わせると、離した瞬間にカクつきません。
use-spring-by-duration = SwiftUI のように duration と bounce で指定されたばねに使います。bounce が 0 なら行き過ぎず、0.3 なら弾みます。duration はテンポを決める値で、完全に止まるまでにはもっとかかります。
use-family-spring = ばねには、落ち着くまでの時間という固有の長さがあります。別の長さで再生すると、形は同じでも物理的な速さは変わります。

use-punch = 押されたボタン、増えるスコア、攻撃を受けた敵など、元の位置に戻るフィードバックに向きます。最初の揺れが最も大きく、後は減衰します。
use-punch-recoil = 銃の反動やノックに向きます。鋭く 1 回押され、反対側に小さく揺れて止まります。0.1〜0.25 秒ほどの短さで使ってください。
use-shake = 爆発や衝突のときに、カメラや当たった物に使います。不規則に揺れて減衰します。軸ごとに別のシードを使い、カメラの揺れはプレイヤーがオフにできるようにしてください。
use-shake-rumble = エンジン、地震、爆発寸前の機械など、続く振動に向きます。減衰しないので、強さは小さくしてください。
use-arc = ジャンプや投げた物の高さに使います。自由落下の放物線なので、地面に沿った等速の動きに足してください。離れるときと着くときが最も速くなります。
use-pulse = 発光、鼓動、注意を引くヒントに向きます。静止から出て静止に戻るので、繰り返しても継ぎ目がありません。

use-ease-in = 画面から出ていく要素に向きます。easeInSine に似て、ゆっくり始まり速いまま終わるので、クリックへの反応に使うと遅れて感じられます。
use-ease-out = 現れる要素やクリックへの反応に向きます。easeOutSine に似た控えめな動きです。もっと切れよく止めるなら easeOutCubic か easeOutQuart を試してください。
use-ease-in-out = 画面内を移動する要素や、往復するアニメーションに向きます。前後対称で、easeInOutSine や easeInOutQuad に近い動きです。
use-ease = CSS の transition と animation の既定値です。すばやく加速してゆっくり止まるので、ホバーなど小さな変化の大半に合います。Web ページの動きをほかの環境で再現するには、このコードを使ってください。
use-css-cubic-bezier = CSS、デザインツール、コードの間でカーブを受け渡すのに向きます。ほとんどのツールがこの 4 つの数を受け付けます。この例のように高さを 0〜1 の外にすると、予備動作と行き過ぎが付きます。1 本のベジェ曲線でバウンドや振動は作れません。
use-css-linear = バウンドやばねなど、ベジェ曲線では作れない CSS のイージングに使います。点を直線で結ぶので、滑らかなカーブには多くの点が必要です。アプリでは、どのカーブからでも作れます。

use-material-standard-accelerate = Material 3 で、小さく目立たない要素が画面から出るときのカーブです。静止から始まり、速いまま終わります。
use-material-standard-decelerate = Material 3 で、小さく目立たない要素が画面に入るときのカーブです。最高速で始まり、とても柔らかく止まります。
use-material-standard = Material 3 で、画面内で始まり画面内で終わる変化に使うカーブです。短く加速し、時間の大半を減速に使います。
use-material-emphasized-accelerate = Material 3 で、ダイアログやシートなど目立つ要素が画面から出るときのカーブです。最後がとても速いので、0.2 秒ほどの短さで使います。
use-material-emphasized-decelerate = Material 3 で、ダイアログやシートなど目立つ要素が画面に入るときのカーブです。移動の大半がすぐに終わるので、0.4 秒かけても遅く感じません。
use-material-linear = 一定の速さで回るスピナーなど、緩急を付けないときの Material 3 のトークンです。直線をベジェ曲線で書いたものなので、コードでは単なる linear で同じ動きになります。
use-material-legacy-accelerate = Material 2 で要素が画面から出るときのカーブで、Android では FastOutLinearIn と呼ばれます。以前のアプリに合わせるときに使います。
use-material-legacy-decelerate = Material 2 で要素が画面に入るときのカーブで、Android では LinearOutSlowIn と呼ばれます。以前のアプリに合わせるときに使います。
use-material-legacy = Material 2 の標準カーブで、Android では FastOutSlowIn と呼ばれます。画面内で始まり画面内で終わる変化に幅広く使えます。

use-steps-jump-start = クリックと同時に最初の目盛りが点くメーターなど、すぐに反応すべき段階的な動きに向きます。開始値は表示されず、最後の段で終了値を保ちます。
use-steps-jump-end = スプライトシート、タイプライター風の文字、時計の秒針に向きます。まず開始値を保ち、終了値には終わる瞬間に達するので、ループでは各コマが 1 回ずつ表示されます。steps() の既定の動作です。
use-steps-jump-both = 途中の値だけを見せたいときに向きます。開始時と終了時にも飛ぶので、4 回の静止に 5 回のジャンプがあります。
use-steps-jump-none = 1 回だけ再生するコマ送りなど、最初と最後の値もほかと同じ長さだけ見せたいときに向きます。4 回の静止に 3 回のジャンプがあります。
use-step-start = フェードインの最初の visibility など、アニメーションの開始と同時に切り替えたい値に使います。
use-step-end = フェードアウト後の visibility など、アニメーションの終了時にだけ切り替えたい値や、キーフレームごとに点滅するカーソルに使います。
