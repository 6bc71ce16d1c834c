wall = 壁に向かって
    .question = プレイヤーは空中で壁に接したまま、右を押し続けています。どうなるでしょうか。
    .reason = 横の移動と縦の移動は、別々に判定します。壁が止めるのは横の移動だけで、落下には関係しません。
option-sticks = 壁に張りつく
option-slides = 壁にそって落ちる
option-bounces = はね返る

aim = どちらへ飛ぶ？
    .question = 敵がプレイヤーに気づきました。敵が飛んでいく向きに、矢印を回してください。
    .reason = プレイヤーの中心から自分の中心を引くと (−88, 66) になり、atan2 で 143° が求められます。

coin = あとどれだけ？
    .question = プレイヤーの中心は ({ $centre_x }, { $centre_y })、最初のコインの中心は (176, 336) で、半径は 13 と 9 です。2つの円が接するには、中心があとどれだけ近づけばよいですか。
    .hint-1 = まず中心間の距離を求めます。
    .hint-2 = そこから半径の和を引きます。
    .solution = 横 { $side }、縦 { $drop } なので、距離は { $gap } です。{ $gap } − 22 = { $more } です。

wall-run = 壁まで走る
    .question = 幅 24 のプレイヤーの左端が { $player_x } にあり、毎フレーム { $run_speed } ずつ右に走ります。壁の左端は 256 です。[player_x] を書き入れてください。
    .hint-1 = 右端は [player_x] + 24 で、256 をこえられません。
    .hint-2 = 重なってしまう1歩は途中までにして、壁にぴったりつけます。
    .solution = 毎フレーム { $run_speed } を足しますが、256 − 24 = 232 はこえません。

chase = どこまで来る？
    .question = 敵の中心は (388, 272) にあります（y は下向きが正）。プレイヤーは、敵から左に 88、下に 66 の位置で止まっています。敵は毎フレーム { $enemy_speed } 進みます。{ $count } フレーム後の敵の中心に印をつけてください。
    .hint-1 = 敵は、110 離れたプレイヤーに向かってまっすぐ飛びます。
    .hint-2 = その 110 のうち { $way } だけ進みます。
    .solution = 進む距離は { $way } なので、左に 0.8 × { $way } = { $across }、下に 0.6 × { $way } = { $down } です。

dash = 最初のコイン
    .question = プレイヤーはフレーム 1 から右に走ります。最初のコインの中心は { $gap } 先にあり、半径の和は 22 です。フレーム { $goal } で取れるように [run_speed] を決めてください。
    .hint-1 = コインの中心まで走る必要はありません。
    .hint-2 = { $goal } フレームで、{ $gap } − 22 より少しだけ多く進めば取れます。
    .solution = たとえば { $way } ÷ { $goal } = { $pace } です。
    .result = コインを取るのはフレーム { $got } です。

code-blank = 空らんをうめる
    .question = 2つの `?` を書きかえましょう。当たっていなければ miss です。落下中で、足が敵の中心より上なら stomp です。
    .hint-1 = `hit` は `True` か `False` で、`not` をつけると逆になります。
    .hint-2 = 落下中は `phase == "down"` です。上にあるほうが y は小さくなります。
    .solution = `not hit` と、`phase == "down" and feet < enemy_y` です。

code-whole = 一から書く
    .question = 当たっていなければ `"miss"`、状態が `"down"` で足が `enemy_y` より上なら `"stomp"`、それ以外は `"hurt"` を返しましょう。
    .hint-1 = まず、当たっていない場合を片づけます。
    .hint-2 = 次に `and` を使った `elif` を1つと、`else` を書きます。
    .solution = 順番が大切です。当たっていなければ、ほかの条件は調べません。

mistake-reversed = 引き算が逆
    .why = それはプレイヤーから逃げる向きです。ねらう向きは「プレイヤー − 敵」で求めます。
mistake-no-reach = 半径を忘れる
    .why = 中心が重なるより、半径の和だけ手前で円は接します。
mistake-sum = 距離を dx + dy とする
    .why = それは角を回る道のりです。距離は斜辺の長さです。
mistake-through = 壁をすりぬける
    .why = 1歩ごとに、動く前に壁との判定をします。
mistake-short = 手前で止まる
    .why = 1歩をまるごと取り消すと、すき間が残ります。進めるところまでは進みます。
mistake-both = 縦にも横にも速さをそのまま足す
    .why = 速さは1歩全体の長さで、それを横と縦に分けます。

mistake-upside-down = y を上向きと考える
gallery-upside-down =
    .seen = 真上から敵に乗ったのに、プレイヤーのほうがミスになります。
    .cause = 画面の y は下向きなので、上にある足ほど y は小さくなります。不等号を見てください。
    .sign = 真上から踏んだのに、プレイヤーのほうがやられる
    .remedy = 画面の y 座標は、下へ行くほど大きくなります。足が敵より上にあるとき、y は敵より小さい値です。
mistake-no-phase = 落下中かを調べない
gallery-no-phase =
    .seen = 上昇中に敵をかすっただけで、倒せてしまいます。
    .cause = 上にいるだけでは足りません。ふみつけは下向きの動きです。それはどの状態でしょうか。
    .sign = ジャンプで上がる途中にかすっただけで、敵を倒せる
    .remedy = 敵より上にいるだけでは、踏んだことになりません。「落下中である」ことも条件に加えます。
mistake-no-hit = 判定の順番のまちがい
gallery-no-hit =
    .seen = プレイヤーが落下を始めたとたん、遠くの敵が倒れます。
    .cause = 最初の分岐で、当たったかどうかを調べていません。はずれの場合を先に除きましょう。
    .sign = 落ち始めたとたんに、遠くの敵が倒れる
    .remedy = 当たっているかを調べる前に、踏んだかどうかを判定しています。まず、当たっていない場合を除きます。

term-x-ray = 透視
    .spellings = 透視
    .meaning = 動いているゲームの上に、レッスンの三角形や範囲やオフセットを重ねて描くスイッチです。

## Other conventions, and where code differs

convention-y-up = このコードは y を上向きとして、足が上にあるほど y が大きいとしています。この画面では y が下向きなので、上にあるほど小さくなります。
situation-level = 落下中の足がちょうど敵の中心の高さにあるとき
situation-no-hit = 当たっていないとき
situation-falling = 落下しているとき
situation-rising = 上昇しているとき
situation-standing = 立っているとき
situation-not-falling = 落下していないとき
