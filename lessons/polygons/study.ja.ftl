square-on = 影はどこに落ちる？
    .question = 軸は 45° で、`nx` も `ny` も約 0.71 です。頂点 (120, −120) の内積はいくつでしょうか。
    .reason = 2 つの積が打ち消し合います。頂点は軸に垂直な方向にあるので、影は 0 に落ちます。

every-axis = 軸を回すと
    .question = 2 つの形ははなれていて、影もはなれています。これから軸を回すと、影はどうなるでしょうか。
    .reason = 向きによっては、一方の形がもう一方の後ろにかくれます。影が重なっても、当たりとは限りません。

landing = 影を落とす
    .question = 軸の向きは { $beam }° です。頂点 ({ $x1 }, { $y1 }) の影が軸に落ちる位置に、印をつけましょう。
    .hint-1 = 光の向きは、軸といっしょに回ります。
    .hint-2 = 軸の上で、頂点にいちばん近い点です。
    .solution = 頂点から軸へ、垂線を下ろした所です。

product = 内積の計算
    .question = 軸は `nx` = 0.8、`ny` = 0.6 です。頂点 ({ $x1 }, { $y1 }) の内積を求めましょう。
    .hint-1 = x に `nx` を、y に `ny` をかけます。
    .hint-2 = 符号に注意して、2 つをたします。
    .solution = { $x1 } × 0.8 + { $y1-b } × 0.6 = { $along }

quarters = 90° ずつ回す
    .question = 頂点は ({ $x1 }, { $y1 }) です。軸は右、下、左、上の順に向きます。それぞれの [dot] を書きましょう。
    .hint-1 = (nx, ny) は、右向きなら (1, 0)、下向きなら (0, 1) です。
    .hint-2 = 反対を向くと、符号が変わります。
    .solution = 右は { $x1 }、下は { $y1 } です。左と上は、それぞれの符号を変えた数です。

close = すき間を閉じる
    .question = 岩の影は { $x3 } から始まり、四角の幅は { $w } です。影がちょうど接するように、中心の [x] を決めましょう。
    .hint-1 = 四角の影の終わりを、岩の影の始まりに合わせます。
    .hint-2 = 影の終わりは、中心から幅の半分だけ先です。
    .solution = 中心は { $x3 } − { $half } = { $centre } です。
    .result = 今のすき間は { $got } です。接するときは 0 になります。

code-blank = 空らんをうめる
    .question = `?` をうめて、影の両はしを求めましょう。
    .hint-1 = 頂点 1 も、ほかの 3 つと同じ計算です。
    .hint-2 = 影の始まりは、4 つのうち最小の数です。
    .solution = `x1 * nx + y1 * ny` と `min(d1, d2, d3, d4)` です。

code-whole = はじめから書く
    .question = 4 つの頂点が軸 `nx`、`ny` に落とす影の、小さいほうのはしと大きいほうのはしを返しましょう。
    .hint-1 = 頂点ごとに内積を求めます。
    .hint-2 = `min` と `max` には、数を 4 つわたせます。
    .solution = 各頂点で `x * nx + y * ny` を計算し、最小値、最大値の順に返します。
option-always-apart = どの角度でもはなれたまま
option-sometimes-overlap = 角度によっては重なる

mistake-x-only = x だけを使った
    .why = y が入っていません。y × ny もたします。

mistake-swapped = nx と ny が逆
    .why = x に ny をかけています。横は横どうし、縦は縦どうしでかけます。

mistake-straight-down = 真下に落とした
    .why = 画面の真下に落としています。光は、軸に垂直に当たります。

mistake-whole-width = 幅をそのまま使った
    .why = 中心から辺までは、幅の半分です。

mistake-two-corners = 頂点を 2 つしか見ていない
    .why = 4 つの頂点のどれもが、影のはしになることがあります。

gallery-x-only =
    .seen = 軸が水平なら正しいのに、垂直にすると影が消えます。
    .cause = 頂点を下に動かせば、影も動くはずです。使われていない引数はどれでしょうか。

gallery-swapped =
    .seen = 45° のとき以外は、影が頂点の位置と合いません。
    .cause = 水平な軸では `nx` が 1、`ny` が 0 です。残るはずの座標はどちらでしょうか。

gallery-two-corners =
    .seen = 角度によって影が短すぎ、形どうしがめりこみます。
    .cause = かたむいていない四角なら、向かい合う 2 頂点で十分でした。かたむいた形ではどうでしょうか。

term-dot-product = 内積
    .spellings = 内積, ないせき
    .meaning = x どうしの積と y どうしの積の和です。長さ 1 の向きとの内積は、点がその向きにどれだけ進んだ所にあるかを表します。

term-separating-axis = 分離軸
    .spellings = 分離軸, ぶんりじく
    .meaning = 2 つの形の影が重ならない軸のことです。1 本でもあれば、はずれです。

term-convex = 凸多角形
    .spellings = 凸多角形, とつたかくけい
    .meaning = へこみのない多角形です。中のどの 2 点を結んでも、線分が外に出ません。

## Other conventions, and where code differs

convention-edge = このコードは `nx`、`ny` を辺の向きとして受けとり、その法線に影を落としています。ここでは軸の向きそのものです。
convention-result-order = このコードは `high, low` の順に返しています。ここでは `low, high` の順です。
situation-one-side = 影の全体が 0 の片側にあるとき
situation-slanted = 軸がななめのとき
situation-negative = 影に 0 より小さい部分があるとき
