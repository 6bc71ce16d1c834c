title = ななめの形の当たり判定
topic = 内積と分離軸
summary = 影と影の間に光が通れば、はずれです。

param-axis = 軸
    .hand = 手で回す
    .best = いちばんよい辺
param-beam = 軸の角度
param-spin = 軸が回る速さ
param-angle = 長方形の角度
param-x = 長方形の中心（横）
param-y = 長方形の中心（縦）
param-w = 長方形の幅
param-h = 長方形の高さ
param-x1 = 頂点 1 の横の位置
param-y1 = 頂点 1 の縦の位置
handle-corner-1 = 岩の頂点 1
param-x2 = 頂点 2 の横の位置
param-y2 = 頂点 2 の縦の位置
handle-corner-2 = 岩の頂点 2
param-x3 = 頂点 3 の横の位置
param-y3 = 頂点 3 の縦の位置
handle-corner-3 = 岩の頂点 3
param-x4 = 頂点 4 の横の位置
param-y4 = 頂点 4 の縦の位置
handle-corner-4 = 岩の頂点 4

readout-beam = 軸の角度
readout-dot = 頂点 1 の影の位置
readout-low = 岩の影の始まり
readout-high = 岩の影の終わり
readout-gap = 影と影のすき間
readout-hit = すべての辺の軸で影が重なるか
readout-convex = 岩にへこみがないか

layer-bounds = 囲む長方形
layer-ruler = 軸
layer-corner = 頂点の影
layer-shadow = 岩の影
layer-both = 長方形の影とすき間
layer-normals = 調べる軸
handle-box = 長方形
handle-turn = 長方形の角度
handle-beam = 軸
plot-gap = 軸の角度とすき間
label-dent = 凸でない

caption-dent = 輪のついた頂点がへこんでいて凸多角形ではないので、「当たり」はまちがいかもしれません。
caption-crossed = 辺が交差していて凸多角形ではないので、「当たり」はまちがいかもしれません。
caption-unit = 軸にそって 1 進むと、横に [=nx]、縦に [=ny] 動きます。
caption-dot = 頂点の影は、軸の目もり [=dot] の所に落ちます。
caption-shadow = 岩の影は [=low] から [=high] までです。
caption-overlap = 形そのものが重なっているので、当たりです。
caption-apart = 形そのものは重なっていないので、はずれです。
caption-hit = どの辺の軸でも影が重なるので、当たりです。
caption-try-another = この軸では影が重なりますが、別の軸では分かれるので、はずれです。
caption-touching = 影がちょうど接していて、形の間に直線が引けるので、はずれです。
caption-gap = 影が [=gap] はなれていて、形の間に直線が引けるので、はずれです。
program-controls = ウィンドウ内をドラッグすると、長方形が動きます。
code-invitation = 書きかえると、そのコードで両方の影と当たりが決まります。`high + 20` を返すと、どうなるでしょうか。
