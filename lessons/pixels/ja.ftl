title = 今の、当たってないよ！
topic = ピクセル単位の判定
summary = 四角は重なっています。では、絵はどうでしょうか。

param-method = 判定の方法
    .pixels = ピクセル
    .box = 四角
    .small = 小さい四角
param-threshold = 「ある」とする最小の値
param-box_first = 先に四角を調べる
param-inset = 各辺を内側に寄せる長さ
param-size = 1 辺のピクセル数
param-picture = 黄色い絵
    .own = あれば自分の絵
    .built-in = ボール
param-x1 = 黄色い絵の左はし
param-y1 = 黄色い絵の上はし
param-vx = 横の速度
param-px = 調べるピクセルの横の位置
param-py = 調べるピクセルの縦の位置
param-x2 = 宝石の左はし
param-y2 = 宝石の上はし

readout-x1 = 黄色い絵の左はし
readout-y1 = 黄色い絵の上はし
readout-alpha1 = 輪の中の、黄色い絵のアルファ値
readout-alpha2 = 輪の中の、宝石のアルファ値
readout-touch = そこで両方に「ある」か
readout-tested = 調べたピクセルの数
readout-shared = そのうち両方に「ある」数
readout-hit = この方法で当たりになるか

layer-boxes = 四角
layer-probe = 調べるピクセル
layer-mask = マスク
layer-shared = 重なったピクセル
layer-tested = 調べた範囲
layer-small = 小さい四角
handle-first = 黄色い絵
handle-second = 宝石
handle-probe = 調べるピクセル
plot-alpha = その行のアルファ値
plot-tested = 調べたピクセルの数

caption-fair-hit = 判定用の四角が重なり、絵もふれているので、納得できる当たりです。
caption-unfair = 絵はふれていないのに、判定用の四角が重なっているので当たりになります。
caption-forgiven = 絵はふれていますが、小さい四角は重なっていないので助かりました。
caption-fair-miss = 判定用の四角は重ならず、絵もふれていないので、はずれです。
caption-alpha = 輪の中のピクセルでは、黄色い絵のアルファ値は 255 のうち [=alpha1] です。
caption-solid = 黄色い絵のアルファ値 [=alpha1] は [=threshold] 以上なので、このピクセルは「ある」です。
caption-empty = 黄色い絵のアルファ値 [=alpha1] は [=threshold] より小さいので、このピクセルは「ない」です。
caption-hit = 調べた [=tested] ピクセルのうち [=shared] 個が両方のマスクにあるので、当たりです。
caption-miss = 四角は重なっていますが、両方のマスクにあるピクセルはないので、はずれです。
caption-skipped = 四角が重なっていないので、ピクセルを 1 つも調べずに、はずれと分かります。
caption-wasted = 四角さえ重なっていないのに、はずれと分かるまでに [=tested] ピクセルを調べました。
program-controls = ウィンドウ内をドラッグすると、ボールが動きます。
code-invitation = 書きかえると、調べたピクセルのうち「ふれている」所が赤くなります。`return solid1` にすると、どこがぬられるでしょうか。
