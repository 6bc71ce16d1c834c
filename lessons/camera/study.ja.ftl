halves = 半分、また半分
    .question = カメラは 240、プレイヤーは 400 にいます。カメラは毎フレーム、プレイヤーまでの半分だけ進みます。2 フレーム後の位置はいくつでしょうか。
    .reason = 160 の半分進んで 320、残り 80 の半分進んで 360 です。

double = 2 回分を 1 回で
    .question = 左のカメラは、1 回に差の 0.5 倍だけ進みます。右のカメラが動く回数はその半分です。遅れないためには、1 回に差の何倍進めばよいでしょうか。
    .reason = 2 回動くと、残りは半分の半分で 0.25 倍です。合わせて 0.75 倍進みます。

edge = 必要な分だけ動く
    .question = カメラは 240、プレイヤーは { $player } にいて、[zone] は { $zone } です。カメラが止まる位置に、下の図で印をつけましょう。
    .hint-1 = プレイヤーがデッドゾーンに入るところまでしか動きません。
    .hint-2 = プレイヤーは、ゾーンの右端に来ます。
    .solution = { $player } − { $zone } = { $rest } で止まります。

shrinking = ちぢむ差
    .question = 最初の差は { $first_gap }、[smooth] は 0.5 です。各フレームの [gap] を書きましょう。
    .hint-1 = 進む量は、残っている差に割合をかけたものです。
    .hint-2 = 半分進むと、半分が残ります。
    .solution = { $first_gap } から始めて、1 フレームごとに半分にします。

slow = 遅れないように
    .question = 1 秒に 60 フレームのとき、1 回に差の { $smooth } 倍進むカメラがあります。1 秒に { $fps } フレームで同じ動きにするには、割合をいくつにしますか。
    .hint-1 = 1 回で { $moves } 回分を進みます。
    .hint-2 = そのうちの 1 回ごとに、差は { $kept } 倍になります。
    .solution = { $kept } の { $moves } 乗を 1 から引いて、[share] = { $closed } です。

lead = 先を映す
    .question = プレイヤーは 240 で右を向いていて、[zone] は { $zone } です。カメラが { $wanted } で止まるように [ahead] を決めましょう。
    .hint-1 = カメラは、目標よりゾーンの分だけ手前で止まります。
    .hint-2 = 目標は、{ $wanted } より { $zone } だけ先に置きます。
    .solution = 答えは [ahead] = { $lead } + { $zone } = { $needed } です。
    .result = カメラは { $got } で止まりました。

hills = 遠くの山
    .question = カメラが 0 から { $camera } まで動きました。[factor] は { $factor } です。遠くの山は、どれだけずれましたか。
    .hint-1 = 遠くのものは、カメラより少ししか動きません。
    .hint-2 = 倍率をかけます。
    .solution = ずれは { $camera } × { $factor } = { $slid } です。

code-blank = 空欄をうめる
    .question = `?` に、`dt` 回分を 1 回で進む割合を書きましょう。
    .hint-1 = 1 回動くと、差は `1 - smooth` 倍になります。
    .hint-2 = 累乗は `**` で書きます。
    .solution = 残る割合を 1 から引いて、`1 - (1 - smooth) ** dt` です。

code-whole = 一から書く
    .question = 先読み、デッドゾーン、`dt` で補正したスムージングを使って、カメラの次の位置を返しましょう。
    .hint-1 = 目標、行き先、割合の順に求めます。
    .hint-2 = 行き先は、カメラの位置を目標から `zone` 以内にクランプしたものです。
    .solution = `player + facing * ahead` のまわりに `camera` をクランプし、差に割合をかけて `camera` に足します。

mistake-equal-moves = 毎回同じだけ進む
    .why = 最初と同じ量だけ進めています。割合をかけるのは、残っている差です。

mistake-times = 割合に dt をかけた
    .why = あとの回ほど差が小さいので、割合は足し算になりません。残る割合をかけ合わせます。

mistake-no-zone = ゾーンを忘れた
    .why = カメラは、目標がゾーンの端に入ったところで止まります。

mistake-what-is-left = 残る割合を答えた
    .why = それは残る割合です。1 から引きましょう。

mistake-divided = 倍率で割った
    .why = それでは、遠くのもののほうが大きく動いてしまいます。

mistake-one-way = いつも右を見ている
    .why = プレイヤーが左を向いているときは、左が前です。

mistake-one-edge = 片側だけのゾーン
    .why = 両端でクランプしないと、カメラは戻れません。

gallery-times =
    .seen = 遅いコンピュータでは、カメラがプレイヤーを通り過ぎてから戻ります。
    .cause = `share` の値を見てください。割合が 1 をこえると、どうなるでしょうか。
    .sign = 遅いパソコンで、カメラが行きすぎては戻る
    .remedy = 差をつめる割合に `dt` をかけると、1 をこえたときに行きすぎます。残る割合のほうを `dt` 乗して求めます。

gallery-one-way =
    .seen = 左へ走ると、進む先がほとんど見えません。
    .cause = `target` の値を見てください。使われていない引数はどれでしょうか。
    .sign = 左へ走ると、進む先がほとんど見えない
    .remedy = カメラがいつも右側を先読みしています。先読みする距離に、プレイヤーの向き（1 か −1）をかけます。

gallery-one-edge =
    .seen = 右へはついていきますが、左へ走るとプレイヤーが画面から出てしまいます。
    .cause = 行き先が小さくなりすぎるのは止めていますが、大きすぎるのを止めていません。
    .sign = カメラが右へはついてくるのに、左へはついてこない
    .remedy = カメラが動かずに待つ範囲に、片側の境界しかありません。両側に境界をつけます。

term-smoothing = スムージング
    .spellings = スムージング, すむーじんぐ
    .meaning = 毎フレーム差の一部だけ進み、近づくほどゆっくりにする方法です。

term-frame-rate = フレームレート
    .spellings = フレームレート, ふれーむれーと
    .meaning = ゲームが 1 秒間に計算するフレームの数です。

term-look-ahead = 先読み
    .spellings = 先読み, さきよみ
    .meaning = 進む先が見えるように、プレイヤーの前の点を追いかけることです。

term-parallax = 視差
    .spellings = 視差, しさ
    .meaning = 自分が動いたとき、遠くのものほど動きが小さく見えることです。

## Other conventions, and where code differs

convention-per-frame = このコードは毎フレーム同じ割合だけ動きます。フレームレートが一定のゲームなら、それで十分です。
convention-share-left = このコードは `smooth` を、差のうち残す割合としています。ここでは縮める割合です。
convention-decay = このコードは `smooth` を、`exp` に入れる減衰の速さとしています。ここでは、`dt` が 1 のときに差を縮める割合です。
convention-whole-zone = このコードは `zone` をデッドゾーン全体の幅としています。ここでは中央から片方の端までの距離です。
convention-to-the-middle = このコードは、目標がデッドゾーンから出ると、目標そのものへ向かいます。ここでは、目標が端に戻る分だけ動きます。
situation-other-rate = `dt` が 1 でないとき
situation-facing-left = プレイヤーが左を向いているとき
situation-in-zone = 目標がデッドゾーンの中にあるとき
situation-looking-ahead = `ahead` が 0 でないとき
situation-with-zone = `zone` が 0 でないとき
