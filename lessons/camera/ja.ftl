title = 気持ちのよいカメラ
topic = スムージングと視差
summary = 毎フレーム、差の一部だけ進みます。

param-zone = デッドゾーン（片側）
param-smooth = 1/60 秒で進む割合
param-ahead = 先読みの距離
param-fps = 1 秒のフレーム数
param-timed = 時間で補正
param-factor = 遠くの山の倍率
param-rival = 左のカメラ
    .locked = ぴったり追う
    .same = 同じ設定で 60 fps
param-run = 走り方
    .recorded = 自動
    .keys = 矢印キー
param-faces = はじめの向き
    .right = 右
    .left = 左
param-speed = 走る速さ
param-player = プレイヤーの位置
param-camera = カメラの位置

readout-player = プレイヤーの位置
readout-camera = 右の画面の中央の位置
readout-left_camera = 左の画面の中央の位置
readout-target = 追いかける目標の点
readout-goal = カメラの行き先
readout-gap = 行き先とカメラの差
readout-share = 1 回で進む割合
readout-shift = 遠くの山のずれ

layer-dead-zone = デッドゾーン
layer-easing = 行き先との差
layer-timing = 割合の計算
layer-look = 先読み
layer-hills = 背景の山
handle-player = プレイヤー
handle-camera = カメラ
plot-positions = プレイヤーとカメラ
screen-locked = ぴったり追うカメラ
screen-same = 60 fps
screen-own = あなたのカメラ
screen-rate = {""}[=fps] fps

caption-stuck = 割合が 0 だと差がちぢまらないので、カメラは動きません。
caption-arrived = カメラは目標の位置にあり、ちぢめる差はありません。
caption-edge = 目標はデッドゾーンの端にあり、これより外へ動くとカメラもついていきます。
caption-resting = 目標がデッドゾーンの中にあるので、カメラは止まっています。
caption-slow = 割合は同じまま 1 秒に [=fps] 回しか動かないので、カメラが遅れます。
caption-fast = 割合は同じまま 1 秒に [=fps] 回も動くので、カメラが早く追いつきすぎます。
caption-following = 右のカメラは、プレイヤーをなめらかに追いかけます。
caption-closing = 差は [=gap] で、1 回ごとに残りの [=share] 倍だけ進みます。
program-controls = 左右の矢印キーで走ります。
code-invitation = 書きかえると、右の画面があなたのカメラになります。`share = 1.9` にすると、どうなるでしょうか。
