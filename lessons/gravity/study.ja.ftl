doubled = 初速を 2 倍にすると
    .question = この重力では、初速 4 のジャンプの高さは 40 です。初速 8 で届く高さに線を置きましょう。
    .reason = 2 倍の速さで 2 倍の時間上がるので、高さは 4 倍の 160 です。

slow = 遅いパソコンでは
    .question = 遅いパソコンでは、更新が 1 秒に 60 回ではなく 10 回です。そこで、速度と高さの 1 回の変化を 6 倍にします。ジャンプの高さはどうなるでしょうか。
    .reason = 毎回、重力の分を先に全部引いてから進むので、1 回が長いほど低くなります。放物線の頂点は 90 ですが、60 回の更新では 87、10 回では 72 です。

first-frames = 最初の数フレーム
    .question = 初速は { $jump_speed }、重力は { $gravity } です。各フレームで、先に速度を変えます。高さを書きましょう。
    .hint-1 = まず、各フレームの速度を書き出します。
    .hint-2 = 新しい速度を、それまでの高さに足します。
    .solution = 速度は { $s1 }、{ $s2 }、… なので、高さは { $s1 }、{ $s1 } + { $s2 } = { $h2 }、… と続きます。

top = 放物線の頂点
    .question = 初速は { $jump_speed } で、1 フレームあたり { $gravity } ずつなめらかに減ります。頂点の高さを求めましょう。
    .hint-1 = 速度が 0 になるまで、何フレームかかりますか。
    .hint-2 = その時間に、平均の速度をかけます。
    .solution = 上がる時間は { $jump_speed } ÷ { $gravity } = { $time } フレームなので、[apex] = { $mean } × { $time } = { $peak } です。

take-off = 初速を設計する
    .question = 高さ { $jump_height }、頂点まで { $rise_time } フレームのジャンプを作ります。初速をいくつにすればよいですか。
    .hint-1 = 上がる間の平均の速度を求めます。
    .hint-2 = 平均の速度は、初速と 0 の真ん中です。
    .solution = 平均は { $jump_height } ÷ { $rise_time } = { $mean } なので、初速はその 2 倍の { $needed } です。

reach = 重力を決める
    .question = 初速は { $jump_speed } です。高さがちょうど { $goal } になるように [gravity] を決めましょう。
    .hint-1 = 平均の速度で上がると、何フレームかかりますか。
    .hint-2 = その時間で速度がちょうど 0 になるようにします。
    .solution = { $goal } ÷ { $mean } = { $time } フレームかかるので、[gravity] = { $jump_speed } ÷ { $time } = { $needed } です。
    .result = 今のジャンプの高さは { $got } です。

short = 届かない高さ
    .question = 初速は { $jump_speed } で、放物線の頂点は { $ideal } です。1 秒に { $fps } 回更新するオイラー法で届く高さに、線を置きましょう。
    .hint-1 = まず dt = 60 ÷ fps を求めます。
    .hint-2 = 頂点は jump_speed × dt ÷ 2 だけ低くなります。
    .solution = { $jump_speed } × { $tick } ÷ 2 = { $loss } だけ低くなるので、{ $peak } です。

code-blank = 空欄をうめる
    .question = `?` をうめて、オイラー法の 1 ティックを完成させましょう。
    .hint-1 = 速度から重力を引き、新しい速度を高さに足します。
    .hint-2 = どちらの変化にも `dt` をかけます。
    .solution = `speed - gravity * dt` と `height + new_speed * dt` です。

code-whole = 一から書く
    .question = オイラー法で 1 ティック進めたあとの、高さと速度を返しましょう。速度を先に変えます。地面は考えなくてかまいません。
    .hint-1 = 高さには、変えたあとの速度を使います。
    .hint-2 = 1 ティックは `dt` フレーム分です。
    .solution = 速度から `gravity * dt` を引き、新しい速度に `dt` をかけて高さに足し、両方を返します。
option-lower = 低くなる
option-same = 変わらない
option-higher = 高くなる

mistake-in-proportion = 2 倍にしただけ
    .why = 速度が 2 倍になるだけでなく、0 になるまでの時間も 2 倍になります。

mistake-old-speed = 古い速度で進んだ
    .why = 進んでから速度を減らしています。ここでは、先に速度を変えます。

mistake-steady = 重力が 1 回だけ
    .why = 重力は最初だけでなく、毎フレーム速度を減らします。

mistake-no-half = 初速のまま上がる
    .why = 上がる間に遅くなるので、平均の速度は初速の半分です。

mistake-smooth = 放物線の頂点のまま
    .why = それは正確な高さです。オイラー法では、そこまで届きません。

mistake-no-dt = 重力に dt がない
    .why = ティックが長いほど、速度も多く減るはずです。

mistake-upward = 重力を足した
    .why = ここでは上が正なので、重力は引きます。

gallery-old-speed =
    .seen = 放物線より高くとび、遅いパソコンではさらに高くなります。
    .cause = 高さに足しているのは、重力を引く前とあとの、どちらの速度でしょうか。
    .sign = 計算より少し高くとぶ。遅いパソコンでは、さらに高くなる
    .remedy = 重力で減る前の速度で動かしているので、毎回少しずつ上へ行きすぎます。先に速度を変えてから動かします。前後の速度の平均を使うと、放物線とぴったり合います。

gallery-no-dt =
    .seen = 60 fps では正しいのに、30 fps では 2 倍の高さまでとびます。
    .cause = ティックの長さは 2 倍です。速度の減り方も 2 倍になっているでしょうか。
    .sign = フレームレートが下がると、ジャンプがずっと高くなる
    .remedy = 移動量には 1 フレームの時間をかけているのに、重力にはかけていません。どちらにも `dt` をかけます。

gallery-upward =
    .seen = ロケットのように飛んでいき、戻ってきません。
    .cause = `new_speed` を見てください。上がる間に増えてよいのでしょうか。
    .sign = 上へ飛んでいったまま、落ちてこない
    .remedy = 重力の符号が逆です。画面の y 座標は下向きが正なので、速度に重力を足します。上向きが正の「高さ」で計算するときは、引きます。

term-parabola = 放物線
    .spellings = 放物線, ほうぶつせん
    .meaning = 投げたものがえがく曲線です。横には一定の速さで進み、縦の速度は重力で変わります。

term-euler = オイラー法
    .spellings = オイラー法, おいらーほう
    .meaning = 短い時間の間は速度が変わらないとみなして、少しずつ進める計算方法です。このレッスンでは、速度を先に変えます（半陰的オイラー法）。時間を短くするほど、誤差は小さくなります。

term-coyote-time = コヨーテタイム
    .spellings = コヨーテタイム, こよーてたいむ
    .meaning = 足場から出たあとも、まだジャンプできる数フレームのことです。

## Other conventions, and where code differs

convention-exact = このコードは、古い速度と新しい速度の平均で進むので、放物線を正確にたどります。
convention-old-speed = このコードは、教科書どおりのオイラー法で、先に進んでから速度を変えています。このレッスンでは速度を先に変えます。
convention-y-down = このコードは、画面の座標と同じく、高さか速度（またはその両方）の下向きを正としています。ここではどちらも上向きが正です。
convention-per-frame = このコードは `dt` を使っていません。フレームレートが一定のゲームならそれで十分ですが、ここでは変わるので、どちらの変化量にも `dt` をかけます。
convention-result-order = このコードは `speed, height` の順に返しています。ここでは `height, speed` の順です。
situation-ground = 地面かそれより下にいるとき
situation-other-rate = `dt` が 1 でないとき
situation-falling = 落下しているとき
