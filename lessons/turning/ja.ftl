title = 追いかけるミサイル
topic = 近回りで向きを変える
summary = 170° から −170° へは 20°。視界も同じ式でつくれます。

param-heading = 今の向き
param-rate = 1 フレームに回れる角
param-speed = 1 フレームに進む距離
param-cone = 片側の視界
param-wrap = 角を正規化する
param-target_x = 目標の横の位置
param-target_y = 目標の縦の位置
param-x = 宇宙船の横の位置
param-y = 宇宙船の縦の位置
param-follow = ポインターを追う

readout-x = 宇宙船の横の位置
readout-y = 宇宙船の縦の位置
readout-heading = 今の向き（度）
readout-bearing = 目標の方向（度）
readout-turn = 残りの回転（符号つき、度）
readout-change = そのうち 1 フレームで回れる分
readout-sees = 目標が視界の中にあるか

layer-angles = 2 つの角
layer-arc = 残りの回転
layer-long = 逆回り
layer-trail = 通ったあと
layer-circle = 曲がれる限界
layer-sight = 視界
handle-target = 目標
handle-heading = 今の向き
handle-ship = 宇宙船
plot-turn = 残りの回転

caption-arrived = 目標に着いたので、もう回る必要はありません。
caption-unseen = 目標は正面から [=cone] より大きくずれているので、見えていません。
caption-facing = 今の向きが目標の方向 [=bearing] と一致しています。
caption-long = [=turn] は半回転をこえているので、遠回りです。
caption-stiff = あと [=turn] 回る必要がありますが、rate が 0 なので回れません。
caption-too-tight = 目標が半径 [=radius] の円の内側にあり、近すぎて曲がりきれません。
caption-clockwise = 残りの回転は [=turn] で、正なので時計回りです。
caption-anticlockwise = 残りの回転は [=turn] で、負なので反時計回りです。
program-controls = ウィンドウ内をドラッグすると、目標が動きます。
code-invitation = 書きかえると、宇宙船がそのとおりに動きます。`change = turn / 10` にすると、どんな動きになるでしょうか。
