top = てっぺんの次は
    .question = 高さはちょうど 180、状態は `up` で、[max_height] は 180、速さは上昇も落下も 10 です。2 つの判定をもう 1 回行うと、描かれる高さはいくつになるでしょうか。
    .reason = 1 つ目の判定で 190 まで上がり、状態が `down` になります。同じフレームで 2 つ目の判定も行われ、180 に戻ります。

again = 空中でもう一度押すと
    .question = 上昇の途中で、もう一度「ジャンプ」を押します。状態遷移図の矢印を見て、どうなるか予想してください。
    .reason = `up` からは「押された」の矢印が出ていないので、押しても状態は変わりません。ジャンプはそのまま続きます。

rising = 上昇中の高さ
    .question = フレーム 1 でジャンプを押すと、そのフレームから上昇します。[up_speed] は { $up_speed } です。フレーム { $count } の [height] を求めてください。
    .hint-1 = フレーム 1 の高さは { $up_speed } です。フレーム 2 ではどうでしょうか。
    .hint-2 = フレームの数だけ { $up_speed } を足したことになります。
    .solution = { $up_speed } × { $count } = { $reached }

second-press = 落下中に押す
    .question = 今高さ { $now } で落下中です。速さは上昇も落下も { $up_speed } です。次のフレームでジャンプを押します。今から { $count } フレーム後の高さを、線で示してください。
    .hint-1 = ボタンを受け付けるのは、どの状態のときでしょうか。
    .hint-2 = 今の状態は `down` なので、押しても何も変わりません。
    .solution = 押しても受け付けられず、落下が続きます。{ $now } − { $up_speed } × { $count } = { $then } です。

landing = 着地
    .question = フレーム { $seen } では、高さ { $now } で落下中です。[down_speed] は { $down_speed } です。続く 4 フレームの [height] を書き入れてください。
    .hint-1 = フレームごとに { $down_speed } を引きます。
    .hint-2 = 高さは 0 より小さくなりません。0 になると、状態は `ready` になります。
    .solution =
        { $h1 }、{ $h2 } と下がります。
        次は { $below } になるところですが 0 で止め、そのあとも 0 のままです。

over-the-top = てっぺんをこえる
    .question = フレーム { $seen } では、高さ { $now } で上昇中です。{ $up_speed } ずつ上がり、高さが { $max_height } より大きくなると向きを変えて、{ $down_speed } ずつ下がります。各フレームで描かれる [height] を書き入れてください。
    .hint-1 = { $max_height } は { $max_height } より大きいでしょうか。
    .hint-2 = 向きが変わるフレームでは、判定が 2 つとも行われます。上がってから、すぐに下がります。
    .solution =
        まず { $max_height } になりますが、状態は `up` のままです。
        次のフレームでは { $peak } に達して向きを変え、そのまま { $h2 } まで下がります。
        そのあとは { $h3 }、{ $h4 } です。

ceiling = 低い天井の下で
    .question = フレーム { $seen } では高さ { $now } で、{ $up_speed } ずつ上昇しています。[ceiling] は { $ceiling } で、[max_height] よりずっと下です。落下は { $down_speed } ずつです。各フレームで描かれる [height] を書き入れてください。
    .hint-1 = 天井に届いたときも、状態は `down` に変わります。
    .hint-2 = その同じフレームで、2 つ目の判定も行われます。
    .solution =
        まず { $h1 } です。
        次のフレームでは { $ceiling } に届いて向きを変え、そのまま { $h2 } まで下がります。
        そのあとは { $h3 }、{ $h4 } です。

airtime = 滞空時間
    .question = 上昇は { $up_speed } ずつで、[max_height] は { $max_height } です。フレーム 1 で跳んで、ちょうどフレーム { $goal } で着地するように、[down_speed] を決めてください（60 フレームで 1 秒です）。
    .hint-1 = 高さ { $max_height } に届くまでに何フレームかかるでしょうか。残りが落下の時間です。
    .hint-2 = 落下は、線を 1 回分こえた { $peak } から、そのフレームのうちに始まります。
    .solution =
        上昇に { $max_height } ÷ { $up_speed } = { $rise } フレームかかるので、残りは { $fall } フレームです。
        { $peak } から落ちるので、[down_speed] = { $peak } ÷ { $fall } = { $pace } です。
    .result = この速さでは、フレーム { $got } で着地します。

option-higher = もっと高く跳ぶ

option-restarts = 地面から跳び直す

option-nothing = 何も変わらない

mistake-no-ready = ready の判定がない
    .why = 空中でジャンプしています。`ready` かどうかを調べないときの動きです。ほかの状態では、押しても受け付けません。

mistake-floor = 床をすりぬけた
    .why = 床をすりぬけています。`height == 0` を待つプログラムが、0 を飛びこしたときの動きです。高さは 0 で止めます。

mistake-sunk = 床にめりこんだ
    .why = 止まるタイミングは合っていますが、床にめりこんでいます。高さを 0 に戻しましょう。

mistake-hover = 床の手前で止まった
    .why = 宙に浮いたままになっています。最後は少しだけ落ちて、0 になります。

mistake-stuck = 天井にはりついた
    .why = 天井の判定がないプログラムの動きです。[max_height] をこえるのを待ち続け、ずっと `up` のままになります。

mistake-through = 天井をすりぬけた
    .why = 天井をすりぬけています。高さは [ceiling] をこえられません。

mistake-else = 判定を 1 つだけ行った
    .why = `else` を使ったときのように、1 つ目の判定だけで終わっています。2 つ目の判定も行うので、最高点は描かれません。

mistake-equal = 線の上で折り返した
    .why = [max_height] に届いた時点で折り返しています。判定は `>` なので、折り返すのはこえてからです。

mistake-equal-next = 線をこえずに落下
    .why = [max_height] からそのまま落ちています。等しいだけではこえたことにならないので、もう 1 回上がります。

mistake-late = 1 フレームのずれ
    .why = 上昇が 1 回足りません。フレーム 1 でも上がります。

mistake-once = 1 フレーム分だけ
    .why = それは 1 フレーム分の動きです。フレームごとにくり返します。

mistake-fall-only = 上昇の時間を忘れた
    .why = その速さでは、落下だけで時間を使いきります。上昇にかかるフレームも数えましょう。

term-phase = 状態
    .spellings = 状態遷移図, 状態, じょうたい
    .meaning = キャラクターがいま何をしているかを表す値です。次のフレームで行う処理は、これで決まります。

term-dead-zone = デッドゾーン
    .spellings = あそび, デッドゾーン, 不感帯
    .meaning = 小さな変化を無視する範囲です。わずかな傾きや、画面の中央付近でのプレイヤーの動きに使います。

## The gallery of mistakes

gallery-no-ready =
    .seen = 落下中にもう一度押すと、空中でまたジャンプします。連打すれば、いつまでも着地しません。
    .cause = 最初の `if` が、どの状態でも入力を受け付けています。ジャンプを始めてよいのは、どの状態のときだけでしょうか。
    .sign = 空中でもジャンプできて、どこまでも上がっていける
    .remedy = どの状態でも、キーを押すとジャンプが始まるようになっています。着地してから次にとぶまでの間を変数で覚えておき、地面にいるときだけ受けつけます。
gallery-floor =
    .seen = キャラクターが床をつきぬけて、どこまでも落ちていきます。
    .cause = 7 ずつ下がると、高さは 1 の次が −6 で、ちょうど 0 にはなりません。「0 以下」で判定し、高さが 0 より小さくならないようにしましょう。
    .sign = 床をすりぬけて、そのまま落ち続ける
    .remedy = 着地を「等しいか」で調べていますが、高さはとびとびに変わるので、床とぴったり同じになるとは限りません。「床に届いたか、こえたか」を調べて、床の高さに戻します。
gallery-stuck =
    .seen = キャラクターが天井にぶつかり、そのまま張りついてしまいます。
    .cause = 天井が `max_height` より低いので、`"up"` から抜ける条件がいつまでも成り立ちません。天井に着いたときにも上昇を終えるようにしましょう。
    .sign = 低い天井にはりついて、落ちてこない
    .remedy = 最高点に届いたときしか上昇が終わらないのに、天井があってそこまで上がれません。天井に届いたときにも、落下に切りかえます。

## Code tasks

code-blank = 空欄をうめる
    .question = 2 つの `?` に、状態遷移図の矢印の条件を書きましょう。ジャンプの始まりと終わりです。
    .hint-1 = 入力を受け付ける状態は 1 つだけです。`pressed` は `True` か `False` です。
    .hint-2 = 1 つ目には条件が 2 つ必要です。2 つ目は、`down` から出る矢印を見ましょう。
    .solution = 始まりは `phase == "ready" and pressed`、終わりは `height <= 0` です。
code-whole = 一から書く
    .question = 次のフレームの `phase, height` を返しましょう。`"ready"` で押されたら `"up"` にして、`ceiling` をこえないように上昇します。`max_height` をこえるか天井に着いたら `"down"` にして、そのフレームのうちに 0 を下限に落下します。0 になったら `"ready"` です。
    .hint-1 = `elif` は使わず、入力・上昇・落下の 3 つの `if` を並べます。
    .hint-2 = 天井で止めるには `min`、0 で止めるには `max` が使えます。それぞれのあとで、状態が変わるかを調べます。
    .solution = 3 つの判定を順に行うので、1 フレームのうちに状態が続けて変わることもあります。

## Other conventions, and where code differs

convention-wait = このコードは、着地のあと、次に跳べるようになるまで待ちます。
convention-next-frame = このコードは、`elif` を使ったときのように、状態が変わっても次のフレームまで動きません。ここでは、同じフレームのうちに新しい状態の処理も行います。
situation-at-the-line = 上昇してちょうど `max_height` に着いたとき
situation-ceiling = 天井に着くとき
situation-landing = 着地するとき
situation-top = ジャンプの頂点のとき
situation-press = ボタンが押されたとき
situation-standing = 立っているとき
situation-rising = 上昇しているとき
situation-falling = 落下しているとき
