seam = 境目をまたぐと
    .question = 今の向きは 170°、目標の方向は −170° です。`bearing - heading` だけ回るプログラムでは、どう動くでしょうか。
    .reason = −170° − 170° は −340° です。逆向きにほぼ 1 回転してから、やっと目標を向きます。

near = すぐ横の目標
    .question = ミサイルは 1 フレームに 4 ピクセル進み、2° まで曲がれます。目標はすぐ横にあります。どうなるでしょうか。
    .reason = いちばん小さく回っても半径は約 115 で、目標はその内側です。全力で曲がり続けても届きません。

short-way = 近回りの角度
    .question = 今の向きは { $heading }°、目標の方向は { $aim }° です。近回りの角度 [turn] は何度ですか。符号をつけて答えましょう。
    .hint-1 = まず「目標の方向 − 今の向き」を計算します。
    .hint-2 = ±180° をこえたら、360° を足すか引きます。
    .solution = { $aim }° − { $heading }° = { $plain }° なので、360° を足して { $short }° です。

after = 回っている途中
    .question = 今の向きは { $heading }°、目標の方向は { $aim }° です。近いほうへ 1 フレームに { $rate }° ずつ回ります。{ $count } フレーム後の向きに矢印を合わせましょう。
    .hint-1 = まず、どちら回りが近いかを考えます。
    .hint-2 = 回る角は「rate × フレーム数」です。
    .solution = 近回りの角度は { $short }° で、反時計回りです。{ $heading }° − { $turned }° = { $unwrapped }° となり、これは { $end }° と同じ向きです。

settle = ぴたりと止まる
    .question = はじめの向きは { $first_heading }°、目標の方向は { $aim }°、rate は { $rate }° です。各フレームのあとの向きを書きましょう。
    .hint-1 = 1 フレームに足せるのは rate までです。
    .hint-2 = 残りが rate より小さいときは、残りの分だけ足します。
    .solution = { $rate }° を 2 回足し、次に残りの { $rest }° を足して、{ $aim }° で止まります。

in-time = ちょうど間に合わせる
    .question = 今の向きは 170°、目標の方向は { $aim }° です。ちょうど { $count } フレームで目標を向くように [rate] を決めましょう。
    .hint-1 = まず、近回りの角度を求めます。
    .hint-2 = それをフレーム数で等分します。
    .solution = 近回りの角度は { $short }° なので、{ $short }° ÷ { $count } = { $pace }° です。
    .result = この rate では、フレーム { $got } で目標を向きます。

code-blank = 空欄をうめる
    .question = `?` をうめましょう。正規化する前の回転と、そのうち 1 フレームで回れる分です。
    .hint-1 = 回転は「目標の方向 − 今の向き」です。
    .hint-2 = 上限は `min` で、下限は `max` でつけられます。
    .solution = `bearing - heading` と `max(-rate, min(turn, rate))` です。

code-whole = 一から書く
    .question = 近回りの角度（−180 より大きく 180 以下）と、それを ±`rate` におさめた値を、この順に返しましょう。
    .hint-1 = 引き算をしてから、大きすぎる場合と小さすぎる場合を直します。
    .hint-2 = 最後は `return turn, change` です。
    .solution = 180 より大きければ 360 を引き、−180 以下なら 360 を足して、rate でクランプします。
option-short = 時計回りに少し回る
option-long = ほぼ 1 回転する
option-hits = 回りこんで命中する
option-orbits = まわりを回り続ける

mistake-long-way = 遠回り
    .why = 引き算の答えをそのまま使っています。±180° をこえるときは、逆回りのほうが近道です。

mistake-backward = 引く順が逆
    .why = 大きさは合っていますが、向きが逆です。「目標の方向 − 今の向き」の順に引きます。

mistake-one-side = 片側だけの正規化
    .why = 回転は正にも負にも大きくなりすぎるので、両方を調べます。

mistake-full-rate = いつも rate だけ回る
    .why = 残りが少なくても rate だけ回るので、行き過ぎてしまいます。

gallery-long-way =
    .seen = 目標はほぼ正面なのに、逆向きに大きく回ります。
    .cause = 2 つの角が ±180° の境目をはさんでいます。向きを変えずに足し引きできる角は何度でしょうか。
    .sign = 目標がほぼ正面にあるのに、ぐるっと遠回りすることがある
    .remedy = ±180° をまたぐ 2 つの角は、向きは近くても差が 360° 近くになります。360° を足すか引くかして、回る角度を −180° から 180° の範囲に直します。

gallery-one-side =
    .seen = 境目を、一方からはまたげるのに、反対からは遠回りします。
    .cause = 大きすぎる場合しか直していません。今の `turn` の値を見てください。
    .sign = 片方の向きには近道で回るのに、反対の向きには遠回りする
    .remedy = 180° をこえた場合しか直していません。−180° 以下の場合にも、360° を足します。

gallery-full-rate =
    .seen = 向きが止まらず、左右にふるえ続けます。
    .cause = 残りが rate より小さくても、rate だけ回っています。
    .sign = 目標のほうを向いたあと、先が左右に細かくゆれる
    .remedy = 残りの角度がわずかでも毎回いっぱいに回るので、行きすぎてしまいます。残りが 1 回分より小さいときは、残りの分だけ回します。

term-wrapping = 角の正規化
    .spellings = 角の正規化, せいきか
    .meaning = 360° を足し引きして、角を −180° から 180° の範囲におさめることです。向きは変わりません。

term-bearing = 目標の方向
    .spellings = 目標の方向, ほうこう
    .meaning = 自分から見て、目標がある方向の角です。自分が今向いている角とは区別します。

## Other conventions, and where code differs

convention-radians = このコードはラジアンで計算しています。ここでは角度の単位は度です。
convention-new-heading = このコードは、2 つ目の値として回ったあとの向きを返しています。ここでは向きの変化量を返します。
convention-result-order = このコードは `change, turn` の順に返しています。ここでは `turn, change` の順です。
situation-behind = 目標がちょうど真後ろにあるとき
situation-ahead = 目標がちょうど正面にあるとき
situation-wrapping = 近回りの角度が ±180° の境目をまたぐとき
situation-last-turn = 残りの回転が `rate` 以内のとき
situation-anticlockwise = 反時計回りに回るとき
situation-clockwise = 時計回りに回るとき
