title = ふれると取れるコイン
topic = 円の当たり判定
summary = 距離を 1 つ比べるだけで、当たりが分かります。

param-r1 = 青い円の半径
param-r2 = 黄色い円の半径
param-x2 = 2 つ目の中心の x 座標
param-y2 = 2 つ目の中心の y 座標
param-vx2 = 黄色が毎フレーム進む量
param-compare = 距離 d と比べる記号
    .lt = <
    .le = <=
    .gt = >
    .ge = >=
    .eq = ==
param-x1 = 青の中心の x 座標
param-y1 = 青の中心の y 座標
param-pickup = コインを取る
param-follow = ポインターについていく

readout-x2 = 2 つ目の円の中心の x 座標
readout-distance = 中心間の距離
readout-reach = 半径の和 r1 + r2
readout-hit = 比較が成り立つかどうか

layer-line = 距離
layer-triangle = 三角形
layer-radii = 半径
layer-bars = 長さの棒
layer-region = 当たりの範囲
layer-overlap = 重なり
layer-squares = 2 乗の比較
handle-first = 青い円の中心
handle-second = 黄色い円の中心
handle-r1 = 青い円の半径
handle-r2 = 黄色い円の半径
plot-distance = 距離と半径の和
label-squared = 2 乗すると
label-region = 当たりの範囲

caption-overlapping = 2 つの円は重なっていて、プログラムの判定は[「当たり」|hit]です。
label-coins = コイン [=coins] 枚
caption-pickup = 2 つの円が重なった瞬間に、コインが取れます。
caption-apart = 2 つの円は重なっておらず、プログラムの判定は[「はずれ」|hit]です。
caption-inside = 中心からの距離 [=distance] が半径 [=reach] より小さいので、点は円の内側です。
caption-outside = 中心からの距離 [=distance] が半径 [=reach] より大きいので、点は円の外側です。
caption-hit = 中心間の距離 [=distance] が半径の和 [=reach] より小さいので、当たりです。
caption-miss = 中心間の距離 [=distance] が半径の和 [=reach] より大きいので、はずれです。
caption-touch-miss = 距離がちょうど [=reach] で接していて、この記号では「はずれ」になります。
caption-touch-hit = 距離がちょうど [=reach] で接していて、この記号では「当たり」になります。
caption-wrong-miss = 距離 [=distance] は [=reach] より近いのに、この記号では「はずれ」になってしまいます。
caption-wrong-hit = 距離 [=distance] は [=reach] より遠いのに、この記号では「当たり」になってしまいます。
caption-same-centre = 中心が一致して三角形はつぶれていますが、距離は [=distance] なので当たりです。
caption-no-size = 半径がどちらも 0 の「点」どうしなので、当たる内側がありません。
program-controls = ウィンドウの中をドラッグすると、2 つ目の円が動きます。
code-invitation = 書きかえると、そのコードで「当たり」になる範囲が塗られます。距離を `abs(dx) + abs(dy)` にすると、どんな形になるでしょうか。
