title = ぶつかるとダメージを受ける敵
topic = 長方形の当たり判定
summary = 横と縦の影がどちらも重なれば当たりです。

param-px = プレイヤーの左端
param-py = プレイヤーの上端
param-pw = プレイヤーの幅
param-ph = プレイヤーの高さ
param-vx = 毎フレーム進む量
param-axes = 調べる軸
    .both = x と y
    .x = x だけ
    .y = y だけ
param-touching = ちょうど接するとき
    .miss = はずれ (<)
    .hit = 当たり (<=)
param-ex = 敵の左端
param-ey = 敵の上端
param-ew = 敵の幅
param-eh = 敵の高さ
param-follow = ポインターについていく

readout-px = プレイヤーの左端
readout-hit_x = x 軸上の影が重なるかどうか
readout-hit_y = y 軸上の影が重なるかどうか
readout-hit = 調べるすべての軸で重なるかどうか

layer-shadow_x = x 軸の影
layer-shadow_y = y 軸の影
layer-lamps = ランプ
layer-overlap = 重なり
layer-region = 当たりの範囲
layer-cases = 6 つの場合
layer-negation = 否定
layer-sprites = キャラクターの絵
handle-player = プレイヤーの左上の頂点
handle-enemy = 敵の左上の頂点
handle-player_size = プレイヤーの大きさ
handle-enemy_size = 敵の大きさ
plot-depth = 重なりの深さ（負ならすき間）

label-player = プレイヤー
label-enemy = 敵
label-ouch = いたい！
label-point = 点
label-region = 当たりの範囲
lamp-on = 真
lamp-off = 偽
mark-yes = ○
mark-no = ×
lamps-hit = 全部つけば当たり
lamps-miss = 1 つでもつけばはずれ
case-before = 手前
case-left-edge = 左端
case-inside = 内側
case-covers = おおう
case-right-edge = 右端
case-after = 通過後

caption-overlap = 2 つの長方形が重なっているので、[当たり|hit]です。
caption-apart = 2 つの長方形ははなれているので、はずれです。
caption-both = 影が [x 方向|hit_x]でも [y 方向|hit_y]でも重なっているので、当たりです。
caption-gap-x = 影は [y 方向|hit_y]では重なっていますが、[x 方向|hit_x]にすき間があります。
caption-gap-y = 影は [x 方向|hit_x]では重なっていますが、[y 方向|hit_y]にすき間があります。
caption-gap-tested = [x 方向|hit_x]にすき間があるので、はずれです。
caption-gap-both = 影は [x 方向|hit_x]にも [y 方向|hit_y]にもすき間があるので、はずれです。
caption-point-inside = 点は[左右の辺の間|hit_x]にあり、[上下の辺の間|hit_y]にもあるので、内側です。
caption-point-beside = 点の [px] = [=px] は [=ex] と [=e_right] の間にないので、はずれです。
caption-point-above-or-below = 点の [py] = [=py] は [=ey] と [=e_bottom] の間にないので、はずれです。
caption-only-x-tested = 調べているのは [x|hit_x] だけなので、[y 方向|hit_y]にはなれていても当たりになってしまいます。
caption-only-y-tested = 調べているのは [y|hit_y] だけなので、[x 方向|hit_x]にはなれていても当たりになってしまいます。
caption-touch-miss = 辺と辺がちょうど接していて、< では「はずれ」になります。
caption-touch-hit = 辺と辺がちょうど接していて、<= では「当たり」になります。
caption-two-points = どちらも大きさのない「点」なので、当たる内側がありません。
caption-pictures-apart = 絵はふれていませんが、長方形が重なっているので[当たり|hit]になります。
program-controls = ウィンドウの中をドラッグすると、プレイヤーが動きます。
code-invitation = 書きかえると、そのコードで「当たり」になる範囲が塗られます。`and` を `or` にすると、どんな形になるでしょうか。
