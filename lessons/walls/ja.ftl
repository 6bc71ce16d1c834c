title = 壁にそってすべる
topic = 当たったあとの処理
summary = 横、縦の順に動かすと、壁にそってすべります。

param-method = 壁での処理
    .x-first = x → y の順
    .y-first = y → x の順
    .stop = 止まる
    .shallowest = 浅い向きへ
param-vx = 横の速度
param-vy = 縦の速度
param-merged = タイルをまとめる
param-x = プレイヤーの左端
param-y = プレイヤーの上端
param-size = プレイヤーの大きさ
param-bx = 壁の左端
param-by = 壁の上端
param-bw = 壁の幅
param-bh = 壁の高さ

readout-x = プレイヤーの左端
readout-y = プレイヤーの上端
readout-moved_x = 次に実際に進む量（横）
readout-moved_y = 次に実際に進む量（縦）

layer-wanted = 進みたい動き
layer-across = x の移動
layer-down = y の移動
layer-actual = 実際の動き
layer-depths = めりこみ（浅い向きへ）
layer-trail = 通ったあと
handle-player = プレイヤー
handle-wall = 壁
plot-moved = 各フレームで進む量
label-wanted = 進みたい位置
label-scaled = 矢印は [=scale] 倍

caption-asking = プレイヤーは横に [=vx]、縦に [=vy] 進もうとしています。
caption-inside = はじめから壁の中にいて、どちらから入ったのかは分かりません。
caption-resting = 速度が 0 なので、プレイヤーは動きません。
caption-free = 何にも止められず、横に [=moved_x]、縦に [=moved_y] そのまま進みます。
caption-snag = タイルがとなりのタイルのほうへ押し出すので、つなぎ目に引っかかります。
caption-stuck = 進んだ先が壁の中なので、移動をすべて取り消します。
caption-across = 横には [=moved_x] だけ進みます。
caption-x-cut = 横は止められて [=moved_x] になりますが、縦はそのまま [=moved_y] 進みます。
caption-y-cut = 縦は止められて [=moved_y] になりますが、横はそのまま [=moved_x] 進みます。
caption-both-cut = 両方とも止められるので、進む量は横に [=moved_x]、縦に [=moved_y] です。
program-controls = ウィンドウ内をドラッグすると、プレイヤーがポインターへ向かいます。
code-invitation = 書きかえて再生しましょう。`<` をすべて `<=` にすると、壁でどうなるでしょうか。
