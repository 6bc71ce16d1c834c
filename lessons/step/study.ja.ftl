stretch = 歩幅を大きくすると
    .question = 30° の方向に長さ 1 だけ進むと、横に 0.866、下に 0.5 動きます。同じ方向に長さ 100 の 1 歩を進むと、下にはどれだけ動くでしょうか。
    .reason = 三角形が 100 倍に拡大されるので、どの辺も 100 倍になります。100 × 0.5 = 50 です。

no-test = 到着を調べないと
    .question = 目標までの距離は 250 です。宇宙船は毎フレーム目標の方を向いて 20 進みます。到着したかどうかは調べません。どうなるでしょうか。
    .reason = 12 歩進むと残りは 10 なので、次の 1 歩で 10 行きすぎます。向きを変えてまた 10 行きすぎ、これをいつまでもくり返します。

steady = 小さな 1 歩の積み重ね
    .question = 宇宙船は [x] = { $x } から出発し、1 フレームに { $speed } ピクセルずつ右へ進みます。{ $count } フレーム後の [x] を求めてください。
    .hint-1 = { $count } 歩で、合わせてどれだけ進むでしょうか。
    .hint-2 = 掛け算をしてから、出発した位置を足します。
    .solution = { $x } + { $speed } × { $count } = { $end }

across = 1 歩の横の成分
    .question = 宇宙船が [degrees] = { $angle }° の方向に、[speed] = { $speed } の 1 歩を進みます。横の移動量 [vx] を求めてください。√ や、cos 30° ≈ 0.866、cos 60° = 0.5 を使ってかまいません。
    .hint-1 = 横は cos、縦は sin です。
    .hint-2 = ダイヤルを見ましょう。右へ進むか左へ進むかで、符号が決まります。
    .solution = [vx] = [speed] × cos θ = { $speed } × cos({ $angle }°) ≈ { $vx }

chase = どこまで進む？
    .question = 宇宙船は ({ $x }, { $y }) から、[speed] = { $speed } で目標を追いかけます。{ $count } フレーム後の位置に印をつけてください。
    .hint-1 = 1 歩の三角形は、大きな三角形と相似です。
    .hint-2 = cos θ = { $dx } ÷ 400、sin θ = { $dy } ÷ 400 です。それぞれに { $speed } をかけます。
    .solution =
        1 歩で横に { $vx }、下に { $vy } 進みます。
        x：{ $x } + { $vx } × { $count } = { $to_x }
        y：{ $y } + { $vy } × { $count } = { $to_y }

fractions = 1 フレームずつ追う
    .question = 宇宙船は [x] = { $x } から、[speed] = { $speed }、[degrees] = { $angle }° で進みます。cos θ = { $cosine } です。各フレームの [x] を書き入れてください。
    .hint-1 = どのフレームでも、[x] に同じ [vx] を足します。
    .hint-2 = [vx] = { $speed } × { $cosine-b } です。位置は整数でなくてよいので、小数のまま足していきます。
    .solution =
        {""}[vx] = { $speed } × { $cosine-b } = { $vx }
        順に足すと { $x1 }、{ $x2 }、{ $x3 }、{ $x4 } です。

arrive = 最後の 1 歩
    .question = 宇宙船は [x] = { $x } から、{ $target_x } にある目標へ [speed] = { $speed } で進みます。目標まで 1 歩以内になったら、目標にぴったり合わせます。[x] を書き入れてください。
    .hint-1 = 1 歩進む前に、残りの距離を求めましょう。
    .hint-2 = 残りが { $speed } 以下なら、目標の位置に移って、そこで止まります。
    .solution =
        3 歩めまでは { $x1 }、{ $x2 }、{ $x3 } です。
        残りは { $rest } で 1 歩より短いので、{ $target_x } に移って止まります。

on-time = 時間ぴったりに着く
    .question = 目標は右に { $dx }、下に { $dy } の位置にあります。ちょうど { $goal } フレームで到着するように、[speed] を決めてください。
    .hint-1 = 目標までの直線距離はいくつでしょうか。
    .hint-2 = 三平方の定理で距離を求め、{ $goal } フレームで等分します。
    .solution =
        距離は √({ $dx }² + { $dy }²) = { $gap } です。
        よって [speed] = { $gap } ÷ { $goal } = { $pace } です。
    .result = この速さでは、フレーム { $got } で到着します。

option-lands = 目標でぴったり止まる

option-stops-past = 少し行きすぎて止まる

option-shakes = いつまでも行ったり来たりする

option-flies-off = 画面の外へ飛んでいく

mistake-degrees = cos に度をわたした
    .why = 度の数値をラジアンとして cos にわたしたときの値です。先にラジアンに直すか、電卓を度のモードにしましょう。

mistake-swapped = sin と cos が逆
    .why = sin と cos が逆になっています。横の x には cos、縦の y には sin を使います。

mistake-integers = 小数を切り捨てた
    .why = 毎フレーム小数を切り捨てているので、ずれが積み重なっています。位置は小数のまま持ち、描くときだけ丸めます。

mistake-both = 速さをそのまま足した
    .why = [speed] をそのまま x や y に足しています。これでは、ななめのときに √2 倍の速さになります。cos と sin で成分に分けましょう。

mistake-no-arrival = 到着の判定がない
    .why = 到着を調べないときの動きです。行きすぎて、また戻っています。

mistake-no-turn = 目標を通りすぎた
    .why = 同じ歩幅のまま、目標を通りすぎています。最後の 1 歩は短くなります。

mistake-short = 手前で止まった
    .why = 1 歩分が残っていないところで止まっています。残りの距離も進んで、目標に合わせます。

mistake-once = 1 フレーム分だけ
    .why = それは 1 フレーム後の位置です。フレームごとに、くり返し足していきます。

mistake-no-start = 出発点の足し忘れ
    .why = それは進んだ距離です。出発した位置を足しましょう。

mistake-sign = 符号が逆
    .why = 大きさは合っていますが、符号が逆です。cos θ は右向きなら正、左向きなら負です。

mistake-unscaled = r のかけ忘れ
    .why = それは長さ 1 の 1 歩の場合です。[speed] をかけましょう。

mistake-one-side = 横の長さだけで計算
    .why = その速さで間に合うのは [dx] の長さだけです。宇宙船が進むのは、もっと長い斜辺です。

mistake-two-sides = 距離を dx + dy とした
    .why = それは横に進んでから縦に進む場合の速さです。まっすぐ進む距離は、もっと短くなります。

term-velocity = 速度
    .spellings = 速度, そくど
    .meaning = 1 フレームの移動を、向きもふくめて表したものです。大きさだけを「速さ」といいます。

term-unit-circle = 単位円
    .spellings = 単位円, たんいえん
    .meaning = 原点を中心とする半径 1 の円です。角度 θ の点の座標が (cos θ, sin θ) です。

term-frame = フレーム
    .spellings = フレーム
    .meaning = ゲームのループの 1 周と、そこで描かれる 1 枚の絵のことです。1 秒間に 60 フレーム進みます。

term-cosine = コサイン（cos）
    .spellings = cos, コサイン, 余弦, よげん
    .meaning = 角度 θ の方向に長さ 1 だけ進んだときの、横の移動量です。

term-sine = サイン（sin）
    .spellings = sin, 正弦, せいげん
    .meaning = 角度 θ の方向に長さ 1 だけ進んだときの、縦の移動量です。

term-similar = 相似
    .spellings = 相似, そうじ
    .meaning = 大きさがちがっても、形が同じであることです。対応する角は等しく、辺の比も等しくなります。

## The gallery of mistakes

gallery-degrees =
    .seen = 宇宙船は目標を向いているのに、別の方向へ進んで迷子になります。
    .cause = `cos` と `sin` に渡す角はラジアンです。37 を渡すと 37 ラジアン、つまり約 6 回転した向きになります。`theta` のもとの単位は何だったでしょうか。
    .sign = 角度を少し変えただけで、まったくちがう向きへ進む
    .remedy = `cos` と `sin` は角度をラジアンで受けとるので、37 をわたすと約 6 回転した向きになります。度はラジアンに直してからわたします。`atan2` の結果は、はじめからラジアンです。
gallery-swapped =
    .seen = 目標はほぼ右にあるのに、宇宙船はほぼ下へ進み始めます。
    .cause = 横の移動量は θ のとなりの辺、縦の移動量は θ の向かいの辺です。cos にあたるのはどちらでしょうか。
    .sign = 向きは合っているのに、右へ進むはずが下へ進む
    .remedy = x 方向の移動量は角のとなりの辺なので cos、y 方向の移動量は角の向かいの辺なので sin で求めます。
gallery-integers =
    .seen = 宇宙船は正しい動きより遅れ、まっすぐな道すじからもそれていきます。
    .cause = `int` が毎フレーム小数部分を切り捨てるので、1.9 の移動は 1 に、0.7 の移動は 0 になります。位置は小数のまま持ち、丸めるのは描くときだけにします。
    .sign = 左や上へは速く、右や下へは遅い。ゆっくりにすると動かない
    .remedy = 位置を整数で持っているため、毎フレーム小数部分が切り捨てられ、0.7 の移動は 0 になります。位置は小数のまま持ち、描くときだけ整数にします。
gallery-both-axes =
    .seen = ななめに進むと、正しい動きを追いこします。速さが √2 倍になっています。
    .cause = `speed` は 1 歩の三角形の斜辺ですが、ここでは残りの 2 辺の長さになっています。`theta` を使って、横と縦に分けましょう。
    .sign = ななめに動くときだけ速くなる
    .remedy = x と y の両方に速さをそのまま足すと、ななめの移動は √2 倍の長さになります。cos と sin で、速さを x 方向と y 方向に分けます。
gallery-no-arrival =
    .seen = 宇宙船がいつまでも止まりません。目標を通りこしては向きを変え、また通りこします。
    .cause = 1 歩の長さはいつも `speed` なので、目標にぴったり乗ることはまずありません。動く前に、横と縦の差がどちらも `zone` の半分以下かを調べ、そうなら `x, y` をそのまま返しましょう。
    .sign = 目標に着いたあと、その場でぶるぶるふるえる
    .remedy = 1 歩の長さがいつも同じなので、目標を通りすぎては引き返すことをくり返しています。目標までの距離が 1 歩分より大きいときだけ動かします。
mistake-both-axes = 縦にも横にも速さをそのまま足す

## Code tasks

code-blank = 空欄をうめる
    .question = 1 歩の長さが `speed`、向きが `theta` になるように、2 つの `?` を書きかえましょう。
    .hint-1 = `math.cos(theta)` と `math.sin(theta)` は、長さ 1 の 1 歩の横と縦です。
    .hint-2 = それぞれに `speed` をかけます。横が cos です。
    .solution = `vx` は `speed * math.cos(theta)`、`vy` は `speed * math.sin(theta)` です。
code-whole = 一から書く
    .question = 次のフレームの `x, y` を返しましょう。目標との差が横も縦も `zone / 2` 以下なら止まり、そうでなければ 1 歩進みます。
    .hint-1 = 判定が先、移動があとです。差の絶対値は `abs` で求められます。
    .hint-2 = 停止範囲は両側に大きさの半分ずつ広がり、絶対値は `abs` で求めます。止まるときは、何を返せばよいでしょうか。
    .solution = 先に到着を判定し、まだのときだけ r·cos θ と r·sin θ を足します。

## Other conventions, and where code differs

convention-snap = このコードは、目標まで 1 歩以内になったら目標にぴったり止まります。
convention-round-zone = このコードは、目標を中心とする円の中で止まります。ここでは、1 辺が `zone` の正方形の中で止まります。
convention-half-zone = このコードは `zone` を、目標から正方形の辺までの距離としています。ここでは正方形の 1 辺の長さです。
convention-degrees = このコードは `theta` を度として受けとっています。ここではラジアンで渡されます。
convention-from-up = このコードは、真上を 0 として `theta` を測っています。ここでは右向きが 0 です。
convention-y-up = このコードは、y が上向きのときと同じく角度が反時計回りに増えるとして、y の移動量を引いています。ここでは時計回りに増えるので、x にも y にも足します。
convention-returns-step = このコードは移動量を返しています。ここでは移動したあとの位置を返します。
situation-zone-edge = 宇宙船がちょうど範囲のふちにいるとき
situation-on-target = 宇宙船が目標にぴったり重なっているとき
situation-resting = 宇宙船が止まっているはずのとき
situation-last-step = 目標まで 1 歩以内のとき
situation-stops-early = 進むはずのところで止まってしまう場合
situation-moving = 宇宙船が 1 歩進むはずのとき
