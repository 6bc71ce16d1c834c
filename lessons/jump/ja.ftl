title = ジャンプするキャラクター
topic = ジャンプと状態遷移
summary = 準備・上昇・落下を、1 つの変数で切りかえます。

param-max_height = 折り返す高さ
param-up_speed = 上昇の速さ
param-down_speed = 落下の速さ
param-wait = 着地後に休むフレーム数
param-ceiling = 天井で止まる高さ
param-tilt = 傾き（−1 から 1）
param-trigger = ジャンプの操作
    .button = ボタン
    .anywhere = どこでもタップ
param-key_tilt = 矢印キーの傾き
param-air_jumps = 空中で跳べる回数
param-x = 横の位置

readout-phase = 状態（ready、up、down、wait）
readout-height = 地面から足もとまでの高さ（上が正）
readout-x = 横の位置（0 から 600）

layer-diagram = 状態遷移図
layer-arrow = 高さ
layer-mark = 折り返す高さ
layer-ghosts = 残像
layer-overshoot = 行きすぎ
layer-refused = 無視された入力
layer-forecast = ジャンプの予測
layer-gauge = 傾き
handle-character = キャラクター
handle-max_height = 折り返す高さ
handle-ceiling = 天井
plot-height = 高さの変化

phase-ready = ready 準備
phase-up = up 上昇
phase-down = down 落下
phase-wait = wait 休み
when-pressed = 押された
when-again = もう一度押された
when-high = height > max_height
when-ceiling = height >= ceiling
when-landed = height <= 0
when-rested = [=wait] フレーム後
label-touched = 一瞬だけ [=touched]
label-spread = 見やすいように、各フレームを横にずらしています
label-ceiling = ceiling = [=ceiling]（足もとの高さ）
label-airtime = [=airtime] フレーム
label-refused = 無視
label-anywhere = どこでもタップ
label-tilt = 傾き tilt = [=tilt_now]

caption-standing = 高さ [=height] の地面に立って、ボタンが押されるのを待っています。
caption-rising = 毎フレーム [=up_speed] ずつ上がっていて、今の高さは [=height] です。
caption-falling = 毎フレーム [=down_speed] ずつ下がっていて、今の高さは [=height] です。
caption-ready = 状態は [=phase] なので、次に押すとジャンプが始まります。
caption-up = 状態は [=phase] なので毎フレーム [=up_speed] ずつ上がり、今の高さは [=height] です。
caption-down = 状態は [=phase] なので毎フレーム [=down_speed] ずつ下がり、今の高さは [=height] です。
caption-overshoot = この 1 フレームの間に、[=touched] まで上がって [=max_height] を超え、折り返して [=height] まで下がりました。
caption-ceiling = 高さ [=touched] で天井に着いたので、同じフレームで折り返して [=height] まで下がりました。
caption-landed = 高さが [=height] になったので、状態は [=phase] に戻りました。
caption-wait = 着地しましたが、[=wait] フレームの [=phase] が終わるまでは、押しても跳びません。
caption-refused = 状態が [ready|phase] ではなかったので、今の入力は無視されました。
caption-dead-zone = 傾き [=tilt_now] は「あそび」の範囲内なので、動きません。
caption-sliding = 傾きが [=tilt_now] なので、毎フレーム [=slide] px ずつ動きます。
caption-at-edge = まだ傾いていますが、ステージの端なので [x] は [=x] で止まります。
program-controls = スペースキーかクリックでジャンプし、左右の矢印キーで移動します。
code-invitation = 書きかえると、すぐにジャンプが変わります。最後の `if phase` を `elif` にすると、どうなるでしょうか。下線のある数はドラッグできます。
