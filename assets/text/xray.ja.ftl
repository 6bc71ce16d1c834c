# スタジオの X 線、アドバイス、1 行ずつの実行。* ではさんだ部分には色が付きます。

help = 各フレームの計算と、よくあるまちがいを各行に加えます
xray = X 線
    .hint = コードが行っている計算を、画面に重ねて表示します
place = { $line } 行目
    .in-file = { $file } の { $line } 行目
next-finding = X 線が見つけた次の計算
nothing = このフレームには、移動・向き・当たり判定の計算がありません。
    .back = フレーム { $frame } へ戻る
    .too-long = このフレームは計算が多く、X 線では最後まで調べられません。
    .waiting = 直前のフレームを調べています…

## 画面の上

inset = 画面上の位置はわかりません
height = 高さ
enlarged = { $times } 倍に拡大
apart = { $axis }：すき間 { $size }
overlap = { $axis }：重なり { $size }
outside = { $axis }：{ $size } だけ外側
inside = { $axis }：範囲内
touching = { $axis }：ちょうど接する
addresses = ワールド { $world } − ずらす量 { $offset } = 画面 { $screen }

## 画面の下

direction = { $place }で、この矢印の向き *{ $first }°* を求めています。
    .radians = { $place }で、この矢印の向き *{ $first }°*（{ $second } ラジアン）を求めています。
    .why = なぜ atan2？
step = { $place }で位置に移動量を足し、このフレームで *{ $first } px* 進みました。
    .polar = { $place }で、{ $second }° の向きに *{ $first } px* 進んだ点を求めています。
    .why = 進み方の説明
circles = { $place }：距離は { $first }、当たる距離は { $second } なので、*はずれ*です。
    .hit = { $place }：距離は { $first }、当たる距離は { $second } なので、*当たり*です。
    .why = なぜ距離？
boxes = { $place }：x 方向にも y 方向にも離れているので、*はずれ*です。
    .apart-x = { $place }：y 方向は重なっていますが、x 方向が離れているので、*はずれ*です。
    .apart-y = { $place }：x 方向は重なっていますが、y 方向が離れているので、*はずれ*です。
    .hit = { $place }：x 方向も y 方向も重なっているので、*当たり*です。
    .unnoticed = { $place }：重なっているのに、判定は*はずれ*です。不等号の向きを確かめましょう。
    .why = なぜ両方？
reach = { $place }：距離は { $first } です。当たる距離は { $second } なので、*はずれ*です。
    .hit = { $place }：距離は { $first } です。当たる距離は { $second } なので、*当たり*です。
    .edge = { $place }：距離は { $first } です。当たる距離 { $second } と等しく、それより小さくはないので、*はずれ*です。
    .axes = x 方向に { $x }、y 方向に { $y }
jump = { $place }はジャンプです。高さは *{ $first } px* で、このフレームで { $second } 上がりました。
    .falling = { $place }はジャンプです。高さは *{ $first } px* で、このフレームで { $second } 下がりました。
    .why = ジャンプの説明
scroll = { $place }はスクロールです。{ $second } 個の位置から *{ $first }* をひいて描いています。
    .why = なぜひく？

## タップしたもの

thing = 選んだもの
    .drawn-by = 描いた行
    .line = { $line } 行目
    .still = 変化なし
    .close = 選ぶのをやめる
    .sentence = これを描いたのは { $place }です。
    .moved = これを描いたのは { $place }、最後に動かしたのは { $moved } 行目です。
    .hint = 一時停止中です。画面のものをタップすると、描いた行と動かした行がわかります。

## 1 行ずつ

by-lines = 1 行ずつ
    .hint = このフレームの動きを 1 行ずつたどります
    .back = 前の行へ
    .forward = 次の行へ
    .counter = ステップ
    .none = このフレームでは、あなたのコードは 1 行も実行されていません。
    .cut = 記録するのは、はじめの { $count } ステップまでです。
    .no-variables = 変数はまだありません。
    .more = ほか { $count } 個
    .local = この関数の中
turn = { $turn } / { $count } 回目
    .over = 終了
ran-enter = { $place }：{ $name } が呼び出されました。
    .with = { $place }：{ $name } が引数 *{ $value }* で呼び出されました。
ran-assign = { $place }：{ $name } が *{ $value }* になりました。
ran-if = { $place }：条件が *True* なので、中の処理を実行します。
    .false = { $place }：条件が *False* なので、中の処理は飛ばします。
ran-while = { $place }：条件が *True* なので、くり返します。
    .false = { $place }：条件が *False* なので、くり返しを終えます。
ran-for = { $place }：{ $count } 回のうち { $turn } 回目で、{ $name } は *{ $value }* です。
    .over = { $place }：次の要素がないので、くり返しを終えます。
ran-return = { $place }：*{ $value }* を返します。
ran-change = いまの { $name } は *{ $value }* です。
    .long = いまの { $name } は *{ $value }* で、要素は { $count } 個です。
ran-other = { $place }を実行しました。
    .printed = { $place }で文字を表示しました。

## アドバイス

advice = アドバイス { $count }
    .show = その場面へ
    .lesson = レッスンへ
advice-degrees = { $place }：フレーム { $frame } で、度のままの角度が cos か sin に渡されています。
    .cure = cos と sin に渡すのはラジアンです。どちらにも math.radians(角度) を渡しましょう。
advice-swapped = { $place }：atan2 に dx を先に渡しているため、フレーム { $frame } でちがう向きに進んでいます。
    .cure = y を先にして、math.atan2(dy, dx) と書きます。
advice-truncated = { $place }：フレーム { $frame } のように、移動量の小数部分が毎回 Rect で切り捨てられています。
    .cure = Rect には整数しか入りません。位置は自分の変数 x と y で持ち、それを Rect に写しましょう。
advice-diagonal = { $place }：フレーム { $frame } で、ななめに動くときの速さが √2 倍になっています。
    .cure = dx と dy がどちらも 0 でないときは、それぞれを math.sqrt(2) で割りましょう。
advice-shakes = { $place }：フレーム { $frame } で、追いかける側が目標を通りこしては戻っています。
    .cure = 残りの距離が 1 歩より短いときは、目標の位置にそのまま置きましょう。
advice-tunnels = { $place }：フレーム { $frame } の直前に 2 つがすり抜け、この判定は見逃しています。
    .cure = 1 歩が、2 つの厚みの合計より長いためです。何回かに分けて動かし、そのたびに判定しましょう。
advice-hit-box = { $place }：フレーム { $frame } で、判定に使う形が絵と大きくずれています。
    .cure = 判定と描画で、同じ位置と大きさを使っているか確かめましょう。中心と左上の角の取りちがえがよくあります。
advice-skips = { $place }：フレーム { $frame } で、くり返し中のリストから要素を消したため、次の要素が飛ばされています。
    .cure = for item in items[:] のように、リストのコピーをくり返しに使い、items.remove(item) で消しましょう。添字は元のリストとずれるので、del や items[i] は使いません。
advice-misspelt = { $place }：{ $name } という名前は Pygame Zero に使われないため、「{ $meant } のまちがいでは？」という警告が出ています。
    .cure = { $meant } のつもりなら、大文字と小文字もふくめて、そのとおりに書き直しましょう。
advice-unplaced = { $place }：ここで作った { $name } は、ウィンドウに配置されていないため表示されません。
    .cure = 作ったあとで、pack()、grid()、place() のどれかを呼び出しましょう。
