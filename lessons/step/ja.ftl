title = 追いかけてくる敵
topic = cos と sin で進む
summary = 速さと角度を、横と縦の動きに分けます。

param-speed = 1 歩の長さ
param-target_x = 目標の x 座標
param-target_y = 目標の y 座標
param-x = 宇宙船の x 座標
param-y = 宇宙船の y 座標
param-arrive = 止まり方
    .zone = 範囲で停止
    .snap = 目標に着地
    .never = 止めない
param-zone = 停止範囲の大きさ
param-reaim = θ を計算するタイミング
    .always = 毎フレーム
    .on_move = 目標が動いたとき
param-aim = θ の決め方
    .target = 目標をねらう
    .angle = ダイヤル
param-angle = ダイヤルの θ
param-follow = ポインターについていく

readout-x = 宇宙船の x 座標
readout-y = 宇宙船の y 座標
readout-vx = 直前の横の移動量
readout-vy = 直前の縦の移動量
readout-degrees = 宇宙船の向き
readout-arrived = 停止範囲に入ったか、または目標に着地したか
readout-distance = 目標までの距離

layer-stage = ステージ
layer-loop = ゲームループ
layer-trail = 足あと
layer-teleport = 瞬間移動
layer-unit_circle = 斜辺 1 の三角形
layer-magnified = 1 歩の拡大図
layer-triangle = 大きい三角形
layer-stop_zone = 到着の判定
handle-ship = 宇宙船
handle-target = 目標
handle-dial = ダイヤル
plot-distance = 距離
plot-waves = cos と sin の波

loop-input = ① 入力
loop-update = ② 更新
loop-draw = ③ 描画
loop-again = 1 秒に 60 回くり返す
inset-unit = 斜辺 1
inset-step = 1 歩の拡大図
label-zone = 停止範囲
label-teleport = x = target_x なら一瞬で到着
in-a-second = 1 秒間では
no-arrival-test = 到着の判定なし

caption-unit = 向きが [=degrees] のとき、長さ 1 の 1 歩で横に [=cos]、縦に [=sin] 進みます。
caption-dial = 向きが [=degrees] のとき、[=speed] px の 1 歩で横に [=step_x]、縦に [=step_y] 進みます。
caption-chasing = 毎フレーム [=speed] px ずつ、[=distance] px 先の目標へ近づきます。
caption-arrived = 目標に着いたので、止まっています。
caption-resting = 目標まで [=distance] px で、停止範囲の中なので止まっています。
caption-landed = 残りが 1 歩以内になったので、目標にぴったり着地しました。
caption-on-target = 目標にぴったり重なりましたが、到着の判定がないので、また動き出します。
caption-overshot = 目標を [=distance] px 通りすぎたので、引き返すことになります。
caption-flying-on = 目標を通りすぎても向きを計算し直さないので、戻ってきません。
caption-no-speed = 1 歩の長さが [=speed] なので、その場から動きません。
program-controls = ウィンドウの中をドラッグすると、目標が動きます。
code-invitation = 書きかえると、すぐに宇宙船の動きが変わります。`vy` を半分にすると、どうなるでしょうか。下線のある数はドラッグできます。
