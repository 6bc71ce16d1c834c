title = 画面より広い世界
topic = スクロールとオフセット
summary = 引き算 1 つで、画面がプレイヤーを追いかけます。

param-player_x = ワールド座標の x
param-player_y = ワールド座標の y
param-view_w = 画面の幅
param-view_h = 画面の高さ
param-tile = 1 マスの大きさ
param-clamp = 画面をワールド内に収める
param-anchor = 画面の中央に合わせる点
    .corner = 左上のすみ
    .centre = 体の中心
param-pointer_x = 画面座標の x
param-pointer_y = 画面座標の y
param-walk_speed = 歩く速さ
param-jump_speed = 跳ぶ速さ
param-gravity = 重力の強さ

readout-player_x = プレイヤーの左端（ワールド座標）
readout-player_y = プレイヤーの上端（ワールド座標）
readout-raw_x = 制限する前のオフセットの x
readout-raw_y = 制限する前のオフセットの y
readout-offset_x = 画面の左端（ワールド座標）
readout-offset_y = 画面の上端（ワールド座標）
readout-screen_x = プレイヤーの画面座標の x
readout-screen_y = プレイヤーの画面座標の y
readout-columns = マップの横のマス数
readout-rows = マップの縦のマス数
readout-solid = マップのブロックの数
readout-tiles_drawn = 画面に入っているマスの数

layer-vector = オフセット
layer-on_screen = プレイヤーの座標
layer-unclamped = 制限する前
layer-centred = 中央になる範囲
layer-pointer = ポインター
layer-tiles = 描くマス
handle-player = プレイヤー
handle-pointer = 画面上のポインター
plot-across = x のオフセット
plot-down = y のオフセット

label-world = ワールド [=world_w] × [=world_h]
label-screen = 画面 [=view_w] × [=view_h]
label-unclamped = 制限する前
label-centred = この中なら画面の中央
label-tiles-drawn = 画面内：[=tiles_drawn] マス
label-tiles-all = ワールド全体：[=tiles_in_world] マス
label-equation = 画面 = ワールド − オフセット
label-equation-back = ワールド = 画面 + オフセット
label-keys = ← → で歩く、スペースで跳ぶ

caption-following = 緑の枠がプレイヤーを追いかけ、その中身が画面に映ります。
caption-at-edge = 緑の枠がワールドの端に着いたので、今度はプレイヤーが画面の中を動きます。
caption-centred = オフセットは ([=offset_x], [=offset_y]) で、プレイヤーは画面の中央に映ります。
caption-clamped-x = 中央に映すにはオフセットの x を [=raw_x] にしたいところですが、[=offset_x] で止まります。
caption-clamped-y = 中央に映すにはオフセットの y を [=raw_y] にしたいところですが、[=offset_y] で止まります。
caption-clamped-both = すみでは x も y も ([=offset_x], [=offset_y]) で止まり、プレイヤーは中央からはなれます。
caption-beyond = 制限がないので、オフセットが ([=offset_x], [=offset_y]) になり、ワールドの外まで映っています。
caption-small-world = ワールドが画面より小さい方向では中央に置くので、オフセットは ([=offset_x], [=offset_y]) です。
caption-tiles = 全部で [=tiles_in_world] マスのうち、描く必要があるのは画面内の [=tiles_drawn] マスだけです。
caption-pointer = 画面座標 ([=pointer_x], [=pointer_y]) のポインターは、ワールド座標 ([=pointed_x], [=pointed_y]) を指しています。
program-controls = 左右の矢印キーで歩き、スペースキーかクリックでジャンプします。
code-invitation = x と y で 1 回ずつ呼ばれます。書きかえると、すぐに画面が変わります。`view / 2` の `2` をドラッグしてみましょう。
