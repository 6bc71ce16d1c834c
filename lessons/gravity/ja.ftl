title = 重さのあるジャンプ
topic = 重力とジャンプ
summary = 重力が速度を変え、速度が高さを変えます。

param-jump_speed = 初速
param-gravity = 1 フレームに減る速度
param-fps = 1 秒の更新回数
param-method = 計算方法
    .euler = オイラー法
    .exact = 平均の速度
param-design = ジャンプの決め方
    .speed = 初速と重力
    .height = 高さと時間
param-jump_height = 目標の高さ
param-rise_time = 頂点までの時間
param-hold = 押す長さ（60 は押したまま）
param-air_jumps = 空中でとべる回数
param-coyote = おくれてもよい時間
param-buffer = 早くてもよい時間
param-gap = 穴の幅
param-x = 横の位置

readout-height = 地面から足までの高さ
readout-speed = 上向きの速度
readout-apex = 押したままのジャンプの頂点
readout-x = 横の位置

layer-arrow = 速度
layer-trail = 通ったあと
layer-ticks = ティックごとの点
layer-curve = 正確な放物線
layer-top = 頂点
layer-grace = 入力のずれ
handle-runner = キャラクター
handle-peak = ジャンプの頂点
plot-height = 高さの変化

caption-ticks = 点の 1 つが 1 回の更新で、1 秒に [=fps] 回あります。
caption-ground = ジャンプすると、最大で高さ [=apex] まで上がります。
caption-no-ground = 地面がなくなったので、重力で速度 0 から落ちていきます。
caption-buffered = 早めの入力を覚えていたので、着地してすぐにとびます。
caption-top = 頂点で速度は 0 ですが、重力ははたらき続けています。
caption-rising = 速度は [=speed] で、だんだん遅くなりながら上がっています。
caption-falling = 速度は [=speed] で、だんだん速くなりながら落ちています。
program-controls = スペースキーでジャンプします。
code-invitation = 書きかえてから、とんでみましょう。落ちるときだけ重力を 2 倍にできますか。
