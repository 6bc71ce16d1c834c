title = ポインターの方を向く宇宙船
topic = 向きを求める atan2
summary = 2 つの点から角度を求めます。

param-target_x = 目標の x 座標
param-target_y = 目標の y 座標
param-x = 宇宙船の x 座標
param-y = 宇宙船の y 座標
param-y_axis = y 軸の向き
    .down = 下向き（画面）
    .up = 上向き（数学）
param-unit = 角度の単位
    .degrees = 度
    .radians = ラジアン
param-snap = 目標を吸着させる
    .off = しない
    .grid = 方眼
    .angles = 30°・45°…
param-follow = ポインターについていく

readout-dx = 宇宙船から目標までの横の差
readout-dy = 宇宙船から目標までの縦の差
readout-distance = 目標までの距離
readout-radians = 目標の向き
readout-degrees = 目標の向き

layer-coordinates = 座標
layer-origin = 宇宙船を原点に
layer-legs = dx と dy
layer-hypotenuse = 距離
layer-arc = 角度
layer-ruler = ラジアンの目盛り
layer-atan = atan の答え
layer-quadrants = 象限
layer-seam = 境目
handle-target = 目標
handle-ship = 宇宙船
plot-angle = θ の変化

label-ship = ([=x], [=y])
label-target = 目標 ([=target_x], [=target_y])
label-ship-moving = 宇宙船
label-target-moving = 目標
label-ship-shifted = (0, 0)
label-target-shifted = 目標 ([=dx], [=dy])
label-distance = 距離 = [=distance]
label-radius = 半径
label-bent-radius = 半径と同じ長さ
label-atan = atan の答え [=atan_degrees]
divide-by-zero = 0 では割れません

caption-no-direction = 目標と宇宙船が重なっていて向きは決まりませんが、atan2 は [=degrees] を返します。
caption-offset = 宇宙船から見ると、目標は [dx] = [=dx]、[dy] = [=dy] の位置にあります。
caption-distance = 横が [=dx]、縦が [=dy] なので、目標までの距離は [=distance] px です。
caption-down-right = 目標は右下にあるので、宇宙船は [=degrees] の方向を向きます。
caption-down-left = 目標は左下にあるので、宇宙船は [=degrees] の方向を向きます。
caption-up-right = 目標は右上にあるので、宇宙船は [=degrees] の方向を向きます。
caption-up-left = 目標は左上にあるので、宇宙船は [=degrees] の方向を向きます。
caption-down = 目標は真下にあるので、4 分の 1 回転の [=degrees] です。
caption-up = 目標は真上にあるので、4 分の 1 回転の [=degrees] です。
caption-left = 目標は左の真横にあるので、半回転の [=degrees] です。
caption-right = 目標は右の真横、つまり角度の基準の向きにあるので [=degrees] です。
caption-atan-agrees = 右側では、[atan_degrees] も atan2 も同じ [=degrees] になります。
caption-atan-backwards = 左側では [atan_degrees] は逆向きの [=atan_degrees] になりますが、atan2 は正しく [=degrees] です。
caption-atan-fails = 横の差が [=dx] だと傾きが求まらず [atan_degrees] は使えませんが、atan2 は [=degrees] を返します。
program-controls = ウィンドウの中をドラッグすると、目標が動きます。
code-invitation = 書きかえると、すぐに宇宙船の向きが変わります。`dy` と `dx` を入れかえると、どうなるでしょうか。
