title = ブロックくずしのボール
topic = 円と長方形の判定
summary = クランプ 2 回で、調べるべき 1 点が分かります。

param-r = ボールの半径
param-cx = 中心の横の位置
param-cy = 中心の縦の位置
param-response = 当たったあと
    .none = そのまま
    .push = 押し戻す
    .bounce = はね返す
param-vx = 横の速度
param-vy = 縦の速度
param-bx = ブロックの左端
param-by = ブロックの上端
param-bw = ブロックの幅
param-bh = ブロックの高さ
param-follow = ポインターを追う

readout-cx = 中心の横の位置
readout-cy = 中心の縦の位置
readout-vx = 横の速度
readout-vy = 縦の速度
readout-near_x = いちばん近い点の横の位置
readout-near_y = いちばん近い点の縦の位置
readout-distance = その点から中心までの距離
readout-hit = 距離が半径より小さいか

layer-bounds = ボールを囲む長方形
layer-clamp = クランプ
layer-line = 距離
layer-region = 当たりの範囲
layer-push = 出口
layer-trail = 通ったあと
handle-ball = ボールの中心
handle-brick = ブロック
plot-distance = 距離と半径

caption-no-size = 半径が 0 だと、それより小さい距離はないので当たりません。
caption-inside = 中心がブロックの中にあるので、中心そのものがいちばん近い点になり、当たりです。
caption-touching = 距離が半径 [=r] と等しく、ボールはブロックにちょうど接しています。
caption-boxes = 長方形どうしは重なっていますが、頂点は中心から [=distance] はなれていて半径の外なので、はずれです。
caption-corner-miss = いちばん近い点は頂点で、距離は [=distance]、ボールの外なのではずれです。
caption-side-miss = いちばん近い点は辺の上で、距離は [=distance]、ボールの外なのではずれです。
caption-corner-hit = いちばん近い点は頂点で、距離は [=distance]、ボールの中なので当たりです。
caption-side-hit = いちばん近い点は辺の上で、距離は [=distance]、ボールの中なので当たりです。
program-controls = ウィンドウ内をドラッグすると、ボールが動きます。
code-invitation = 書きかえると、「当たり」になる範囲がぬられます。`near_y = by` にすると、どんな形になるでしょうか。
