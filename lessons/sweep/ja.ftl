title = 壁をすり抜ける弾
topic = スイープ判定
summary = 「いつ当たるか」を求めれば、すり抜けません。

param-method = 調べ方
    .naive = 着く場所だけ
    .steps = 小さく分ける
    .swept = スイープ
param-vx = 横の速度
param-vy = 縦の速度
param-pieces = 1 フレームの分割数
param-x = 弾の左端
param-y = 弾の上端
param-w = 弾の幅
param-h = 弾の高さ
param-bx = 壁の左端
param-by = 壁の上端
param-bw = 壁の幅
param-bh = 壁の高さ

readout-x = 弾の左端
readout-y = 弾の上端
readout-naive_hit = 着く場所が壁と重なるか
readout-hit = 移動のどこかで壁と重なるか
readout-t = 当たるまでに進める割合

layer-strobe = この先のフレーム
layer-grown = 広げた壁
layer-checks = 調べる場所
layer-times = 時間のバー
layer-contact = ふれる場所
handle-mover = 弾
handle-velocity = 速度の矢印の先
handle-wall = 壁
plot-x = 位置と広げた壁

caption-question = 矢印は、弾の左上の頂点の 1 フレーム分の移動です。
caption-inside = 弾が初めから壁の中にあるので、動く前から当たりです。
caption-gone = 弾は画面の外へ出たので、そこで止めています。
caption-apart = このフレームでは x と y のバーが重ならないので、はずれです。
caption-clear = このフレームの移動では、壁にぶつかりません。
caption-resting = 弾が壁についているので、これ以上は進めません。
caption-swept = 弾は移動の [=t] 倍だけ進んだ所で壁にふれ、そこで止まります。
caption-caught = 着く場所が壁と重なるので、動くのをやめます。
caption-through = 途中に壁があるのに、着く場所では重ならないので、すり抜けます。
caption-piece-caught = 途中の 1 歩が壁と重なるので、その手前で止まります。
caption-piece-through = どの 1 歩も壁と重ならないので、やはりすり抜けます。
program-controls = ウィンドウ内をドラッグして弾を置き、はなすと発射します。
code-invitation = 書きかえると、弾はそのコードのとおりに止まります。`return True, leave` にすると、どうなるでしょうか。
