title = 今の、当たってないよ！
topic = 画素単位の判定
summary = 長方形は重なっています。では、絵はどうでしょうか。

param-method = 判定の方法
    .pixels = 画素
    .box = 長方形
    .small = 小さい長方形
param-threshold = しきい値
param-box_first = 先に長方形を調べる
param-inset = 各辺を内側に寄せる長さ
param-size = 1 辺の画素数
param-picture = 黄色い絵
    .own = あれば自分の絵
    .built-in = ボール
param-x1 = 黄色い絵の左端
param-y1 = 黄色い絵の上端
param-vx = 横の速度
param-px = 調べる画素の横の位置
param-py = 調べる画素の縦の位置
param-x2 = 宝石の左端
param-y2 = 宝石の上端

readout-x1 = 黄色い絵の左端
readout-y1 = 黄色い絵の上端
readout-alpha1 = 輪の中の、黄色い絵のアルファ値
readout-alpha2 = 輪の中の、宝石のアルファ値
readout-touch = そこで両方のマスクが 1 か
readout-tested = 調べた画素の数
readout-shared = そのうち両方のマスクが 1 である画素の数
readout-hit = この方法で当たりになるか

layer-boxes = 長方形
layer-probe = 調べる画素
layer-mask = マスク
layer-shared = 重なった画素
layer-tested = 調べた範囲
layer-small = 小さい長方形
handle-first = 黄色い絵
handle-second = 宝石
handle-probe = 調べる画素
plot-alpha = その行のアルファ値
plot-tested = 調べた画素の数

caption-fair-hit = 判定用の長方形が重なり、絵もふれているので、納得できる当たりです。
caption-unfair = 絵はふれていないのに、判定用の長方形が重なっているので当たりになります。
caption-forgiven = 絵はふれていますが、小さい長方形は重なっていないので助かりました。
caption-fair-miss = 判定用の長方形は重ならず、絵もふれていないので、はずれです。
caption-alpha = 輪の中の画素では、黄色い絵のアルファ値は 255 のうち [=alpha1] です。
caption-solid = 黄色い絵のアルファ値 [=alpha1] は [=threshold] 以上なので、この画素のマスクは 1 です。
caption-empty = 黄色い絵のアルファ値 [=alpha1] は [=threshold] より小さいので、この画素のマスクは 0 です。
caption-hit = 調べた [=tested] 画素のうち [=shared] 個が両方のマスクにあるので、当たりです。
caption-miss = 長方形は重なっていますが、両方のマスクにある画素はないので、はずれです。
caption-skipped = 長方形が重なっていないので、画素を 1 つも調べずに、はずれと分かります。
caption-wasted = 長方形さえ重なっていないのに、はずれと分かるまでに [=tested] 画素を調べました。
program-controls = ウィンドウ内をドラッグすると、ボールが動きます。
code-invitation = 書きかえると、調べた画素のうち「ふれている」所が赤くなります。`return solid1` にすると、どこがぬられるでしょうか。
