glow = しきい値が 1 のとき
    .question = しきい値を 1 にしました。両方のマスクに「ある」ピクセルが 1 つでもあれば当たりです。これは当たりでしょうか。
    .reason = しきい値が 1 だと、ごくうすい光も「ある」になります。その光どうしが重なっています。

work = 調べる回数を減らす
    .question = 絵はどちらも 256 ピクセルです。両方の四角の中にあって、調べる意味のあるピクセルはいくつでしょうか。
    .reason = 四角の重なりは横 5、縦 7 なので、5 × 7 = 35 です。それ以外の場所で、両方に「ある」ことはありません。

count = 調べる回数
    .question = 16 × 16 の四角が 2 つあり、左上は ({ $x1 }, { $y1 }) と (18, 10) です。先に四角を調べるとき、調べるピクセルはいくつですか。
    .hint-1 = 調べるのは、四角が重なった部分だけです。
    .hint-2 = 1 つめの四角は ({ $ball_right }, { $ball_bottom }) で終わり、2 つめは (18, 10) から始まります。
    .solution = 重なりは横 { $across }、縦 { $down } なので、{ $across } × { $down } = { $count } です。

approach = 近づいてくる絵
    .question = 幅 16 の黄色い絵の四角が右へ動きます。宝石の四角は x = 18 から始まり、縦は { $down } 行重なります。先に四角を調べるとき、各フレームの [tested] を書きましょう。
    .hint-1 = 右はしは [x1] + 16 です。18 をどれだけこえていますか。
    .hint-2 = 四角が重なるまでは、ピクセルを 1 つも調べません。
    .solution = 重なりの幅は [x1] + 16 − 18（負なら 0）です。これに { $down } をかけます。

corner = 小さい四角
    .question = 今度の黄色い絵の四角は 40 × 40 で、左上は ({ $x1 }, { $y1 })、inset は { $inset } です。小さい四角の右下の角に印をつけましょう。
    .hint-1 = まず、もとの四角の右下の角を求めます。
    .hint-2 = 右の辺は左へ、下の辺は上へ動きます。
    .solution = 横も縦も 40 をたして { $inset } を引くので、({ $far_x }, { $far_y }) です。

forgive = ぎりぎりセーフ
    .question = もとの四角は、横に { $across } 重なっています。小さい四角がちょうど接するように [inset] を決めましょう。
    .hint-1 = 四角は 2 つとも小さくなります。
    .hint-2 = inset を 1 増やすと、重なりは 2 減ります。
    .solution = [inset] = { $across } ÷ 2 = { $half }
    .result = 今、小さい四角のすき間は { $got } です。接するときは 0 になります。

code-blank = 空らんをうめる
    .question = `?` をうめて、それぞれの絵のピクセルが「ある」かどうかを調べましょう。
    .hint-1 = アルファ値をしきい値と比べます。
    .hint-2 = しきい値と等しいときも「ある」です。
    .solution = `alpha1 >= threshold` と `alpha2 >= threshold` です。

code-whole = はじめから書く
    .question = このピクセルで絵がふれていたら `True` を返しましょう。アルファ値がしきい値以上なら「ある」とします。
    .hint-1 = アルファ値を 1 つずつ調べます。
    .hint-2 = 片方に「ある」だけでよいでしょうか。両方に必要でしょうか。
    .solution = `alpha1 >= threshold and alpha2 >= threshold` を返します。
option-pixels-hit = 当たり
option-pixels-miss = はずれ

mistake-whole-picture = 絵の全体を数えた
    .why = 絵のピクセルをすべて数えています。調べるのは、両方の四角の中にあるものだけです。

mistake-added = 縦と横をたした
    .why = 重なりは長方形なので、ピクセルの数は「横 × 縦」です。

mistake-width-only = 1 行だけ数えた
    .why = それは重なりの幅です。重なっている行は、すべて調べます。

mistake-inset-twice = inset を 2 回引いた
    .why = 幅は inset の 2 つ分減りますが、1 つの辺が動くのは 1 つ分です。

mistake-outward = 外側に動かした
    .why = 右と下の辺を内側に寄せるときは、引き算です。

mistake-one-box = 片方だけ小さくした
    .why = 片方だけが小さくなるなら正解です。両方が小さくなるので、半分で足ります。

mistake-either = 「かつ」と「または」の混同
    .why = 片方にあるだけでは、ふれていません。同じ場所で両方に「ある」ことが必要です。

mistake-any-alpha = 0 でなければ「ある」とした
    .why = ごくうすい光まで「ある」になります。しきい値と比べましょう。

mistake-opaque = 255 だけを「ある」とした
    .why = はっきり見えているふちの部分が、「ない」になってしまいます。

gallery-either =
    .seen = 片方の絵が相手の四角に入っただけで、当たりになります。
    .cause = 赤いピクセルを見てください。そこに「ある」絵はいくつですか。

gallery-any-alpha =
    .seen = 絵の間にまだすき間があるのに、当たりになります。
    .cause = 輪の中のアルファ値を見てください。`threshold` はどこで使われていますか。

gallery-opaque =
    .seen = 絵のふちどうしがめりこんでも、当たりになりません。
    .cause = 輪の中のアルファ値を見てください。255 でなければ「ある」といえないのでしょうか。

term-alpha = アルファ値
    .spellings = アルファ値, あるふぁち
    .meaning = ピクセルの不透明さを表す数です。0 は透明で、255 は完全に不透明です。

term-threshold = しきい値
    .spellings = しきい値, しきいち
    .meaning = 「いいえ」と「はい」の境目になる値のことです。

term-mask = マスク
    .spellings = マスク, ますく
    .meaning = 絵の各ピクセルが「ある」か「ない」かだけを表した表のことです。

## Other conventions, and where code differs

convention-share = このコードは、しきい値を 0 から 1 の割合として受けとっています。ここでは 1 から 255 のアルファ値です。
situation-at-threshold = アルファ値がちょうどしきい値に等しいとき
situation-one-solid = 片方のピクセルだけが「ある」とき
situation-should-touch = 両方のピクセルが「ある」とき
situation-should-not = ふれていないはずのとき
