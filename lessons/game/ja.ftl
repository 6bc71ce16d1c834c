title = 自分だけのゲーム
topic = ルールを合わせたゲーム
summary = ステージを描いて遊び、中の数学を透かして見ます。

param-level = ステージ
    .mine = 自作
    .meadow = 草原
    .burrow = 地下道
    .islands = 浮島
param-run_speed = 走る速さ
param-max_height = ジャンプの高さ
param-up_speed = 上昇の速さ
param-down_speed = 落下の速さ
param-enemy_speed = 敵の 1 歩
param-sight = 敵が気づく距離
param-coin_r = コインの半径
param-player_r = プレイヤーの半径
param-coyote = コヨーテタイム
param-buffer = 先行入力
param-homing = 旋回して追う敵
param-smooth_camera = なめらかなカメラ
param-player_x = ワールドでの x 座標
param-player_y = ワールドでの y 座標

readout-player_x = プレイヤーの左端のワールド座標
readout-player_y = プレイヤーの上端のワールド座標
readout-phase = 状態（ready、up、down）
readout-height = 真下の地面からの高さ（640 まで）
readout-coins = 取ったコインの数
readout-all_coins = マップにあるコインの数
readout-stomps = 倒した敵の数
readout-hurts = スタートに戻された回数
readout-won = ゴールしたかどうか
readout-offset_x = 画面の左端のワールド座標
readout-offset_y = 画面の上端のワールド座標
readout-columns = マップの列の数
readout-rows = マップの行の数
readout-solid = ブロックの数

layer-jump = X 線：ジャンプ
layer-boxes = X 線：長方形
layer-circles = X 線：円
layer-direction = X 線：atan2
layer-step = X 線：cos と sin
layer-scroll = X 線：オフセット
layer-stomp = X 線：ふみつけ
door-jump = ジャンプの状態
door-boxes = 長方形の判定
door-circles = 円の判定
door-direction = atan2
door-step = cos と sin
door-scroll = オフセット
handle-player = プレイヤー
plot-height = 地面からの高さ

label-time = [=seconds] 秒
label-won = ゴール！
label-result = コイン [=coins] / [=all_coins] 枚、[=seconds] 秒
label-again = もう一度遊ぶ

caption-play = ← → で走り、スペースキーでジャンプして、旗を目指します。
caption-no-goal = このマップにはまだ旗がないので、エディターでゴールを置いてみましょう。
caption-won = コイン [=all_coins] 枚のうち [=coins] 枚を取ってゴールし、ミスは [=hurts] 回でした。
caption-hurt = ミスしたのでスタートに戻りますが、取ったコインはそのままです。
caption-stomp = 落下中に上からぶつかったので、ふみつけ成功です。
caption-wall = あと 1 歩でブロックと重なるので、ぴったり接する位置で止まります。
caption-coin = いちばん近いコインまでの距離は [=distance] で、[=reach] より小さくなると取れます。
caption-chased = 敵は [=degrees] の向きをねらい、([=vx], [=vy]) だけ進みます。
caption-jump = 状態は [=phase] で、地面は足もとの [=height] 下にあります。
caption-scroll = 画面の左上は、ワールドの ([=offset_x], [=offset_y]) にあります。

program-controls = 左右の矢印キーで走り、スペースキーかクリックでジャンプします。
code-invitation = これはこのゲーム専用のルールです。ほかの 6 つのレッスンで書きかえたコードも、このゲームの中で動きます。
