## The shell

language-name = 日本語
home-title = ゲームを動かす数学を、目で見よう
home-invitation = 6つのレッスンで、自分のゲームが作れます。動かして、止めて、こわして確かめましょう。必要な知識は三平方の定理だけです。
good-first = 三角比がまだの人はここから
all-lessons = レッスン一覧
previous-lesson = ひとつ前のレッスン
following-lesson = ひとつ後のレッスン
settings = 設定
keys = キー操作
close = 閉じる
cancel = キャンセル
language = 言語
theme = 配色
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
text-size = 文字の大きさ
smaller = 小さくする
larger = 大きくする
usual-size = 100% に戻す
keyboard = キーボード
see-keys = キー操作の一覧
about = Ugoki { $version }。MIT または Apache-2.0 ライセンスの自由なソフトウェアです。フォント（Inter、BIZ UDPゴシック、JetBrains Mono）は SIL Open Font License で提供されています。

## A lesson

tab-learn = 解説
tab-practice = 練習
tab-controls = 動かす
tab-maths = 式
tab-instruments = スライダーと式
step-of = ステップ { $number } / { $count }
your-turn = やってみよう
back = 戻る
next = 次へ
next-lesson = 次のレッスン
to-practice = 練習へ
finish = おわり
more = すべて
more-hint = すべてのスライダーと、図の表示の切りかえ
fewer = たたむ
show = 図に表示するもの
reset = リセット
reset-hint = すべての値を、このステップの最初の状態に戻します
reset-one = { $key } を { $value } に戻す
undo = 元に戻す
redo = やり直す
show-plot = グラフを表示
plot-empty = 動かすとグラフがかかれます
formula-title = いまの計算
canvas-name = 図：{ $topic }。{ $caption }
true = 真
false = 偽
verdict-hit = ○ 当たり
verdict-miss = × はずれ
action-left = 左
action-right = 右
action-jump = ジャンプ
fit = 全体を表示
use-tilt = 端末の傾きを使う
keypad-sign = 符号を変える
keypad-erase = 1 文字消す
keypad-cancel = やめる
keypad-enter = 決定

## Time

play = 再生
pause = 停止
restart = フレーム 0 に戻る
frame-back = 1 フレーム戻る
frame-forward = 1 フレーム進む
frame = フレーム
speed = 再生速度
press-waiting = 停止中です。「再生」か「+1」を押すと、いまの操作が実行されます。
ghost = ゴースト
ghost-pin = いまの動きを灰色のゴーストとして残します。スライダーを動かして比べられます。
ghost-unpin = ゴーストを消す
replay = リプレイ
replay-hint = ゴーストと同じ操作を、いまのスライダーの値で再生します

## The book

book-title = Ugoki 読み物版
book-invitation = すべてのレッスンを、読んだり検索したり印刷したりできるページにまとめました。各ステップから、動かせる図を開けます。必要な知識は三平方の定理だけです。
book-open-app = Ugoki を開く
book-live = このステップを動かしてみる
book-steps = このレッスンのステップ
book-formula = この図の計算
book-plot = グラフ：{ $title }。{ $legend }

## Predictions and practice

predict = 予想する
predict-hint = このステップの前にある予想問題を開きます
predict-first = まず予想しよう
commit = 予想を確かめる
skip = とばす
read-on = 解説を読む
predicted-right = ○ 予想どおりです
predicted-wrong = 予想とはちがう結果です
veiled-caption = 結果は、まだかくしてあります。
veiled-maths = 答えが出ると、ここに計算とグラフが表示されます。
no-sliders = この問題では、スライダーは使いません。
kind-value = 計算しよう
kind-table = 表をうめよう
kind-place = 図に置こう
kind-goal = スライダーで達成しよう
task-name = 問題 { $number }「{ $title }」：{ $status }
status-new = 未挑戦
    .sign = –
status-solved = 正解
    .sign = ○
status-corrected = 解き直して正解（要復習）
    .sign = △
status-missed = 未正解（要復習）
    .sign = ×
your-answer = あなたの答え
right-answer = 正解
handle-answer = 図に置く答え
handle-answer-corner = 答えの長方形の、もう一方の角
within-exact = ぴったりの値だけが正解です。
how-to-type = π は pi、√ は sqrt と入力できます。
within-typed = ±{ $within } 以内なら正解です。
within-tapped = 図をタップかドラッグ、または矢印キーで動かします。±{ $within } 以内なら正解です。
within-dragged = 図の上でドラッグするか、矢印キーで動かします。±{ $within } 以内なら正解です。
within-stretched = 2 つの角をドラッグします（矢印キーも使えます。スペースキーで角を切りかえます）。±{ $within } 以内なら正解です。
check = 答え合わせ
hint = ヒント
hint-number = ヒント { $number }
show-solution = 解き方
solution = 解き方
another = 別の数で
next-task = 次の問題
task-right = ○ 正解です
task-wrong = まだちがいます
task-looks-like = よくあるまちがい：{ $name }
task-compare = 図で見比べてみましょう。ピンクがあなたの答え、緑が正解です。
task-compare-rows = × がついた最初の行から見直しましょう。図では、ピンクがあなたの答え、緑が正解です。
task-compare-hits = × がついた最初の行から見直しましょう。図では、あなたが選んだフレームをピンク、正しいフレームを緑で示しています。
row-right = 正解
row-wrong = 不正解
comes-back = この問題は、数を変えて復習に出ます。
goal-never = この値では、時間がかかりすぎるか、いつまでも終わりません。
cannot-mark = まだ採点していません
answer-empty = 答えが入っていないところがあります。
answer-unmoved = まず、図の中のピンクの印を、答えの位置へ動かしてください。
answer-unreadable = 「{ $typed }」は数として読み取れません。30、−2.5、1/2、π/6、3√2 のように書けます。
answer-wrong-unit = 単位がちがいます。この問題の単位は「{ $unit }」です。
answer-no-unit = この問題は、単位をつけずに数だけで答えてください。
## The glossary and search

glossary = 用語集
term-lesson = レッスンで学ぶ
search = レッスンや用語を検索
search-nothing = 「{ $typed }」は見つかりませんでした。短い言葉で探すか、下の用語から選んでください。
step-in = { $topic }　ステップ { $number }
found-term = 用語
found-lesson = レッスン
found-step = ステップ
## Progress

continue = 続きから：{ $topic }
review = まちがえた問題を復習（{ $count }）
review-done = 復習する問題は、すべて終わりました。
lesson-so-far = 解説 { $read }/{ $steps }・練習 { $solved }/{ $tasks }
lesson-done = 全 { $tasks } 問クリア
my-progress = 学習の記録
hand-in = 提出する
hand-in-note = 読んだ解説と解いた問題を、1 ページにまとめます。
your-name = 名前
result-sheet = 記録シート
result-csv = CSV で保存
carry = 学校と家で続ける
carry-note = ファイルに書き出して、別の端末で読みこみます。読みこんだ記録は、いまの記録に追加されます。
export = 書き出す
import = 読みこむ
shared-computer = 共用の端末では
shared-computer-note = 前に使った人の記録を消してから始められます。
start-fresh = 最初から始める…
start-fresh-question = 最初から始めますか
start-fresh-warning = この端末にある名前、解答の記録、各レッスンの続きの位置をすべて消します。先に書き出しておかないと、元には戻せません。
export-first = 先に書き出す
erase = すべて消す
saved-as = { $file } に保存しました。
no-file-dialog = この環境では、ファイルを選ぶ画面を開けません。ファイルをこのウィンドウにドロップしてください。
imported = { $file } の記録を追加しました。
cannot-import = { $file } を読みこめません。{ $cause }いまの記録はそのままです。
import-damaged = Ugoki の記録のファイルではないか、こわれています。
import-newer = より新しい Ugoki のファイルです。先に Ugoki を更新してください。
print = 印刷
sheet-title = Ugoki 学習記録シート
sheet-date = 日付
sheet-total = 正解した練習問題：{ $count } 問中 { $solved } 問
sheet-lesson = レッスン
sheet-steps = 読んだ解説
sheet-predictions = 予想した数
sheet-solved = 正解数
sheet-tasks = 問題ごとの結果
sheet-mistakes = つまずいたところ
sheet-notes = 分かったこと・まだ疑問なこと

## Figures, runs and worksheets

handouts = 書き出す
take-figure = 図
take-figure-note = いまの図を白い背景で書き出します。スライドやプリントに使えます。
copy-figure = コピー
save-png = PNG で保存
save-svg = SVG で保存
copied = 図をクリップボードにコピーしました。
cannot-copy = ブラウザーがコピーを許可しませんでした。PNG で保存してください。
take-run = フレームごとの値
take-run-note = ここまでのすべてのフレームの値を、表計算ソフト用の表にします。
take-worksheet = ワークシート
take-worksheet-note = このレッスンの練習問題を、解答つきで A4 に印刷できます。パターンごとに数値がちがいます。
worksheet-versions = パターンの数
worksheet-count = パターンの数：{ $count }
make-worksheet = ワークシートを作る
worksheet-version = パターン { $number }（セット { $seed }）
worksheet-key = 解答
worksheet-draw = 図にかき入れてください。
worksheet-draw-and-write = 図にかき入れ、その位置を数でも答えてください。

## Presenter mode

present = 投影
stop-presenting = 投影をやめる
present-back = 戻る（PageUp）
present-forward = 答えを見せる・次へ（PageDown）
tab-text = 解説
tab-plot = グラフ
mask = 計算の結果をかくす（M）
masked-caption = いくつになるでしょうか。「?」を押すと答えが出ます。
pen = ペン（D）
erase-drawing = 消す
spotlight = スポットライト（S）
blank = 画面を暗くする（B）
figure-only = 図だけを表示
what-happens = 結果

## Scenes, links and pages

share = 共有
share-scene = このシーン
my-page = 自作ページ
teachers-notes = 指導のメモ
print-notes = このメモを印刷
whole-page = ページ全体
copy-link = リンクをコピー
copy-code = コードをコピー
link-copied = コピーしました
show-qr = QR コード
scan-this = カメラで読みとって開きましょう。
save-file = ファイルに保存
link-is-safe = 生徒が開いても、それまでの学習の記録は上書きされません。
code-not-link = このコードを、ホーム画面の「開く」に貼りつけてもらいます。学校の Ugoki のアドレスを設定すると、リンクと QR コードも作れます。
too-large-for-qr = 内容が多いため、はなれた席から読みとれる QR コードにはできません。リンクかファイルで配ってください。
too-large-for-link = 内容が多いため、リンクや QR コードにはできません。ファイルで配ってください。
school = 学校の Ugoki のアドレス
school-example = https://school.example/ugoki/
school-refused = ウェブのアドレスとして読めません。ブラウザーのアドレス欄にある、https:// で始まるものを入力してください。
your-note = 生徒へのメッセージ
from-teacher = 先生から
scene-sliders = スライダーとスイッチ
scene-sliders-note = 表示しないものは「すべて」の中に入ります。固定した値は、入力でもドラッグでも変えられません。
slider-show = 表示
slider-lock = 固定
locked = このシーンでは固定されています
switch-on = オン
switch-off = オフ
own-work = 自分の続きへ
own-work-hint = いま開いているのは、共有されたものです。自分の学習の続きは、そのまま残っています。
back-to-shared = 共有されたものに戻る
new-step = 新しいステップ
new-step-note = いまのシーンがステップになります。この画面を閉じて次のシーンを用意すれば、続けて追加できます。ほかのレッスンでもかまいません。
step-title = 見出し
step-text = 説明
step-task = やってほしいこと
add-step = このシーンをステップに追加
page-so-far = ここまでのページ
page-title = ページの題名
remove-step = ステップ { $number } を削除
raise-step = ステップ { $number } を上へ
lower-step = ステップ { $number } を下へ
put-step-back = 削除したステップを戻す
try-page = ページを開いてみる
open = 開く
open-hint = 先生から配られたリンク、コード、ファイルを開きます
open-link = リンクやコード
open-link-note = 開いても、自分の学習の記録は変わりません。
link-or-code = ここに貼りつけます
open-it = これを開く
open-file = ファイル
open-file-note = シーン、ページ、書き出した学習の記録を開けます。このウィンドウにドロップしてもかまいません。
choose-file = ファイルを選ぶ
cannot-open = { $file } を開けません。{ $cause }
cannot-reload = 保存された { $file } に誤りがあるため、直前の内容を表示しています。{ $cause }
link-cut-short = リンクやコードが途中で切れているため、開きませんでした。最後までコピーするか、ファイルで受けとってください。
link-changed = リンクやコードの一部が変わっているか、欠けているため、開きませんでした。もう一度コピーするか、ファイルで受けとってください。
link-has-nothing = レッスンやシーンが見つかりません。コードは UGOKI で始まり、リンクでは # のあとに続きます。
link-needs-file = 内容が多いため、リンクにはできません。-o FILE を付けて、ファイルに保存してください。
scene-cut-short = シーンが途中で切れています。最後の行は「end」のはずです。

## What is wrong with a program. Code stands between backquotes.

py-place = { $line } 行目 { $column } 文字目：{ $problem }
py-outside = Ugoki では `{ $what }` は使えません。
py-too-large = コードが上限の { $limit } kB をこえています。
py-too-long = この行は長すぎるか、入れ子が深すぎます。途中の値を変数に入れて、分けて書いてください。
py-unreadable = ここから先を Python として読めません。記号、カンマ、値のどれかがぬけていませんか。
py-unopened = この閉じかっこに対応する、開きかっこがありません。
py-unclosed = この `{ $bracket }` が閉じられていません。
py-open-text = この文字列を閉じる引用符がありません。
py-times = かけ算の記号は省略できません。`2x` や `2(x)` ではなく、`2 * x` と書きます。
py-order = 等号は後ろに書きます。`{ $typed }` ではなく `{ $meant }` です。
py-spelt = Python では、`{ $typed }` ではなく `{ $meant }` と書きます。
py-caret = Python の `^` は、べき乗ではありません。`dx ** 2` のように `**` と書きます。
py-blank = `?` のところを、自分のコードに書きかえてください。
py-braces = Ugoki では波かっこは使えません。Python のブロックは、`:` のあとの行を字下げして書きます。
py-wide-space = ここに全角などの特別なスペースがあります。半角のスペースに直してください。
py-wide = `{ $typed }` は全角などの文字です。半角の `{ $meant }` に直してください。
py-else-test = `else` には条件を書けません。`else:` とするか、`elif` を使ってください。
py-equals = `=` は代入の記号です。等しいかどうかを調べるには `==` と書きます。
py-colon = `{ $word }` で始まる行の終わりには、コロン `:` が必要です。
py-needs-indent = `:` の次の行は、さらにスペース 4 つ分の字下げが必要です。
py-indent = この行の字下げが、上の行とそろっていません。
py-target = `=` の左には、変数の名前しか書けません。
py-outside-function = `{ $word }` は関数の中に書きます。`def` より深く字下げしてください。
py-outside-loop = `{ $word }` は、`for` か `while` のくり返しの中でだけ使えます。
py-inner-def = Ugoki では、字下げした `{ $word }` は使えません。行の左端から書いてください。
py-import = Ugoki では `import { $name }` は使えません。読みこめるのは `math` だけです。
py-no-import = 先頭に `import math` の行を加えてください。
py-in-math = `{ $name }` は `math` の中にあります。先頭に `import math` と書き、`math.{ $name }` としてください。
py-misspelt = `{ $name }` という名前はありません。`{ $near }` のまちがいではありませんか。
py-unknown = `{ $name }` という名前はありません。先に `=` で値を入れるか、文字列なら引用符で囲んでください。
py-twice = `{ $name }` という名前が 2 回使われています。どちらかの名前を変えてください。
py-not-a-value = `{ $name }` は値ではありません。関数を呼び出すには、名前のあとにかっこを付けます。
py-not-a-function = ここでの `{ $name }` は値なので、関数としては呼び出せません。かけ算なら `*` を書きます。
py-count = `{ $name }` にわたす値は { $wanted } 個ですが、{ $given } 個書かれています。
py-range = Ugoki の `for` と `range` は、`for i in range(10):` の形でだけ使えます。
py-zero = 0 で割っています。0 で割ることはできません。
py-huge = 数が大きくなりすぎました。
py-huge-text = 文字列かタプルが長くなりすぎました。
py-domain = `{ $name }` は、{ $value } に対しては計算できません。
py-not-a-number = ここには数が必要ですが、値は `{ $value }` です。
py-not-whole = ここには整数が必要ですが、値は `{ $value }` です。`int(…)` で整数にできます。
py-mismatch = `{ $a }` と `{ $b }` の間に `{ $sign }` は使えません。
py-index = `{ $whole }` に `[{ $index }]` という要素はありません。
py-points = `dist` には、`math.dist((x1, y1), (x2, y2))` のように 2 つの点をわたします。
py-unpack = 左辺の変数は { $count } 個ですが、値は `{ $value }` です。
py-unset = `{ $name }` には、まだ値がありません。値を入れる行が実行されていません。
py-too-early = `{ $name }` が、その `def` より前で呼び出されています。この行を下に移してください。
py-endless = 1 フレームの中で終わらないため、止めました。くり返しは、いつか終わるようになっていますか。
py-recursion = `{ $name }` が自分自身を呼び出し続けて、深くなりすぎました。
py-no-function = `{ $heading }` で始まる関数が見つかりません。レッスンはこの関数を呼び出します。
py-inputs = レッスンはこの関数に { $count } 個の値をわたします：`{ $heading }`
py-no-return = `{ $name }` が、答えを返さずに終わりました。どの場合にも、値のある `return` が必要です。
py-results = `{ $value }` を返していますが、必要なのは、カンマで区切った `{ $names }` です。
py-gives-flag = `{ $value }` を返していますが、必要なのは `True` か `False` です。何かと比べた結果を返してください。
py-gives-number = `{ $value }` を返していますが、必要なのは、図にかける大きさの数です。
py-gives-word = `{ $value }` を返していますが、必要なのは `{ $words }` のどれかです。
py-one-type = Processing では、変数や関数の戻り値の型を 1 つに決める必要があります。ここでは 2 種類の型が混ざっています。
py-no-equivalent = この書き方は、その言語にはそのまま直せません。数と `if` だけを使って書いてみてください。
scene-has-step = シーンにはステップが決まっているので、--step は使えません。
not-a-scene = これはページです。ページを指定できるのは `ugoki open` と `ugoki link` だけです。
bad-version = 「{ $typed }」はバージョンとして読めません。1 と書いてください。
no-steps = シーンではなく、ステップもありません。ページの各ステップは「## 見出し」の行で始めます。
no-lesson = どのレッスンを使うかが書かれていません。「lesson: circles」のような行を加えてください。ページでは <!-- と --> の間に書きます。
lesson-too-late = 1 つのステップで使えるレッスンは 1 つです。ステップの最初のコメントに書いてください。
comment-unclosed = この <!-- が閉じられていません。--> で閉じてください。
step-too-long = このステップの文章が 30 kB をこえています。## の見出しを加えて分けてください。
too-many-steps = 1 つのページに書けるステップは { $limit } 個までです。
too-many-words = 1 つのシーンに書ける値と操作は、それぞれ { $limit } 個までです。
text-too-long = 上限の { $limit } 文字をこえています。
has-no-map = { $lesson } にはマップがありません。
in-the-map = この下のマップを読めません。{ $cause }

## Saving

cannot-save = 学習の記録を保存できません。{ $cause }このまま使えますが、Ugoki を閉じると記録は残りません。
saved-newer = 保存されている記録は、より新しい Ugoki のものなので、変更せずに残してあります。Ugoki を更新するまで、記録は保存されません。
saved-restored = 保存されていた記録がこわれていたため、最後の正常なコピーを読みこみました。こわれた記録は { $name } という名前で残してあります。
saved-lost = 保存されていた記録がこわれていて、正常なコピーもありませんでした。こわれた記録は { $name } という名前で残してあります。
## In a browser. scripts/build-web copies each web- message into the page, so they take no variables.

web-tagline = ゲームを動かす数学を、目で見よう
web-loading = 読みこんでいます…
web-book = 読み物版でレッスンを読む
web-retry = もう一度試す
web-no-webgl = WebGL が無効になっているか、対応していないため、このブラウザーでは動く図を表示できません。別のブラウザーを使うか、設定でグラフィック アクセラレーションを有効にしてください。
web-too-old = ブラウザーが古いか、WebAssembly が無効になっているため、動く図を表示できません。ブラウザーを更新するか、別のブラウザーを使ってください。
web-no-script = JavaScript が無効になっているため、動く図を表示できません。
web-no-download = Ugoki をダウンロードできませんでした。通信状態を確かめて、もう一度試してください。
web-needs-server = この Ugoki は Web サーバーに置いて使うものです。フォルダーから開くときは、ugoki.html を使ってください。
web-incomplete = このファイルは途中で切れているか、こわれています。コピーまたはダウンロードをやり直してください。
web-crashed = エラーがくり返し起きたため、Ugoki を停止しました。保存されている記録は無事です。
web-update = 新しいバージョンの Ugoki を使えます。更新しても、学習の記録は残ります。
web-reload = 今すぐ更新
web-later = あとで
web-canvas = Ugoki。Tab キーで操作する場所を選べます。? キーでキー操作の一覧を表示します。
web-readouts = このフレームの値
recovered = エラーが起きたため、Ugoki を起動し直して、元の場所に戻りました。
tilt-refused = ブラウザーが傾きの読み取りを許可しませんでした。スライダーとボタンでは操作できます。

## The list of keys

key-play = 再生・一時停止
key-frame = 1 フレーム戻る・進む
key-speed = 再生を遅く・速く
key-restart = フレーム 0 に戻る
key-ghost = ゴーストを残す・消す／リプレイ
key-undo = 元に戻す／やり直す
key-arrows = 歩く、または点を動かす（Shift で 1 px ずつ）
key-space = ジャンプ（ジャンプのないレッスンでは再生）
key-step = 前・次のステップ（PageUp、PageDown も可）
key-light = 式の中の量を順に光らせる
key-tab = 項目を選ぶ／押す。スライダーは ← → で動きます。
key-escape = 項目の選択をやめる、この一覧を閉じる
key-lessons = レッスン一覧／その番号のレッスン
key-language = 日本語と英語の切りかえ
key-theme = ライトとダークの切りかえ
key-zoom = 文字を小さく／大きく／標準に
key-lens = 押しながらホイールで図を拡大・縮小（タッチ画面ではピンチ）
key-help = この一覧
key-present = 投影モード
key-open = ファイルを開く／コピーしたリンクやコードを開く
keys-presenting = 投影モードでは
key-clicker = 戻る／次の答えを見せる・次へ進む
key-mask = 計算の結果を「?」でかくす
key-pen = ペン／書いたものを消す
key-spotlight = スポットライト
key-blank = 画面を暗くする（どれかのキーで戻ります）

## Values that are refused

allowed-range = { $low } 以上 { $high } 以下の数
allowed-above = { $low } より大きく { $high } 以下の数
allowed-whole = { $low } 以上 { $high } 以下の整数
allowed-size = 1366x768 のような幅と高さ（それぞれ { $low } 以上 { $high } 以下）
allowed-choice = { $names } のどれか
allowed-app = http://、https://、file:// で始まるアドレスか、出力先フォルダーからのパス（# と ? を含まないもの）
allowed-school = https://school.example/ugoki/ のようなアドレス
allowed-picture = .svg か .png で終わる名前
refuse-value = { $key } に「{ $typed }」は使えません。使えるのは { $allowed }です。
refuse-no-equals = 「{ $typed }」には値がありません。speed=3 のように KEY=VALUE の形で書いてください。
unknown-parameter = このレッスンに「{ $name }」というパラメーターはありません。
unknown-action = このレッスンに「{ $name }」という操作はありません。
unknown-lesson = 「{ $name }」というレッスンはありません。
unknown-step = レッスン { $lesson } にステップ「{ $name }」はありません。ステップは 1 から { $count } までです。
unknown-command = 「{ $name }」というコマンドはありません。
unknown-option = ここでは「{ $name }」というオプションは使えません。
unknown-name = ここでは「{ $name }」という名前は使えません。
did-you-mean = { $name } のことでしょうか。
known-names = 使える名前は { $names } です。
cue-malformed = --at に「{ $typed }」は使えません。1:jump、5-40:right、10:target_x=50 のように、フレーム（範囲は小さい順）、コロン、操作または値の順に書いてください。
cue-press-at-start = --at に「{ $typed }」は使えません。フレーム 0 は開始時の状態なので、操作できるのはフレーム 1 からです。
cue-no-actions = このレッスンには操作がないため、--at で「{ $name }」は指定できません。値の変更は WHEN:KEY=VALUE で指定できます。
page-error = { $line } 行目：{ $problem }
study-toml = 問題のファイルとして読めません（{ $cause }）。
study-formula = 「{ $typed }」を読めません。記号、かっこ、関数の名前を確かめてください。
study-count = ここには値を { $count } 個書いてください。
study-range = { $low } から { $high } までの整数にしてください。
study-missing = この形式の問題には「{ $key }」も必要です。
study-repeated = 「{ $id }」という id が 2 回使われています。別の名前にしてください。
study-blank = この部分は解答のコードの中にありません。空白もふくめて、同じように書いてください。
study-no-numbers = 「need」の条件をすべて満たし、答えを計算できる数が見つかりません。
page-frames = 「{ $typed }」はフレームとして読めません。0 から { $most } までの整数を書いてください。

## Maps and files

map-not-taken = { $lesson } にはマップがありません。--map を使えるのは { $names } です。
map-unreadable = マップ { $file } を読み込めません。{ $cause }
file-too-large = 上限の { $limit } を超えています。
map-too-many-tiles = 上限の { $limit } × { $limit } マスを超えています。
map-no-tiles = マスがひとつもありません。ブロックは B、何もないマスは空白で書いてください。
file-not-found = ファイルが見つかりません。
file-not-text = テキスト（UTF-8、UTF-16、Shift_JIS）ではなく、バイナリデータです。
file-no-permission = アクセスが許可されていません。
file-is-folder = ファイルではなくフォルダーです。
file-not-folder = フォルダーが必要な場所に、同じ名前のファイルがあります。
file-no-space = 空き容量がありません。
file-read-only = ディスクが読み取り専用です。
file-busy = ほかのプログラムが使用中です。
file-blocked = この端末の設定で許可されていません。
cannot-write = 結果を書き出せません。{ $cause }

## The command line

no-window =
    ウィンドウを開けませんでした。{ $advice }
    `ugoki list` と `ugoki trace` は、ウィンドウなしで使えます。
    原因：{ $cause }
no-display = ディスプレイが見つかりません。デスクトップから起動してください。SSH の場合は `ssh -X` を使い、DISPLAY か WAYLAND_DISPLAY が設定されているか確かめてください。
no-opengl = OpenGL を開始できません。グラフィックスドライバーを更新してください。Linux では libgl1、libegl1、libgl1-mesa-dri を入れるか、LIBGL_ALWAYS_SOFTWARE=1 を試してください。
no-library = 必要なライブラリがありません。Debian や Ubuntu では libxkbcommon-x11-0、libxcursor1、libxi6、libgl1 を入れてください。
not-a-window = この引数ではウィンドウは開きません。
missing-lesson = レッスンを指定してください：{ $names }
missing-output = -o で出力先を指定してください。
missing-value = { $name } には値が必要です。
not-unicode = 引数に、文字として読めないデータが含まれています。
bad-argument = 「{ $name }」の使い方が正しくありません。ugoki --help を見てください。
unit-pixels = px
unit-pixels-per-frame = px/フレーム
unit-frames = フレーム
unit-degrees = 度
unit-radians = ラジアン
list-parameters = パラメーター
list-readouts = 出力される値
list-actions = 操作
list-detail = 初期値 { $default }。{ $allowed }
help-ugoki = 2D ゲームの中の数学を動かして学ぶ実験室です。コマンドを省くとウィンドウが開きます。
help-open = レッスンを指定してウィンドウを開きます
help-list = レッスンの一覧、またはレッスンのパラメーターと出力される値を表示します
help-trace = ウィンドウを開かずに、フレームごとの値を出力します
help-book = すべてのレッスンを、日本語と英語の Web ページとして書き出します
help-figure = レッスンの図を SVG または PNG で書き出します
help-worksheet = 練習問題を、解答つきの印刷用ワークシートとして書き出します
help-usage = 使い方
help-commands = コマンド
help-arguments = 引数
help-options = オプション
help-lesson = レッスンの ID（`ugoki list` で確認できます）
help-scene = レッスンの ID、リンク、コード、シーンのファイル（open と link ではページも可）
help-link = シーンのリンク、またはコードを表示します
help-present = 投影モードで始めます
help-link-step = このステップのシーンをもとにします（既定：レッスンの既定値で自由実験）
help-lock = パラメーターを固定します（複数指定可）
help-note = 生徒へのメッセージ
help-link-app = 学校の Ugoki のアドレス（既定：「設定」のアドレス）
help-link-data = このフォルダーから設定を読みます
help-link-output = リンクのかわりに、シーンをファイルに保存します
help-set = パラメーターを設定します（複数指定可）
help-map = マップのあるレッスンで、このテキストマップを使います
help-step = 解説のこのステップから始めます（省略時は 1、--set があれば最後）
help-size = ウィンドウの大きさ（省略時は 1366x768）
help-theme = 配色（省略時はシステムの設定）
help-data = 学習の記録を保存するフォルダー（省略時はシステムのデータフォルダー）
help-lang = 言語（省略時はシステムの設定）
help-at = フレームの計算前に行う操作。例：1:jump、5-40:right、10:target_x=50（複数指定可）
help-frames = 出力する最後のフレーム（省略時は 60）
help-format = 出力の形式（省略時は csv）
help-output = 出力先
help-figure-step = このステップの場面を描きます（省略時はレッスンの初期値）
help-figure-frames = 描くフレーム（省略時は場面の最初のフレーム）
help-versions = 数値のちがうパターンの数（省略時は 1）
help-seed = 問題セットの番号。同じ番号なら同じ問題になります（省略時は 1）
help-app = 「動かしてみる」のリンク先（省略時は ../index.html）
help-help = このヘルプを表示します
help-version = バージョンを表示します
help-examples =
    例：
      ugoki open circles --set r2=80 --lang ja
      ugoki trace jump --at 1:jump --frames 37

## The code lab. Code stands between backquotes.

caption-strays = このコードでは { $yours } ですが、正しいルールでは { $right } です。
caption-code-fails = ここではコードがエラーで止まるので、代わりに正しいルールで動かしています。
formula-coded = 書きかえたコードがルールの代わりに動いています。
label-right-rule = 正しいルール
label-your-region = このコードの「当たり」
label-extra = はずれなのに「当たり」
label-missed = 当たりなのに「はずれ」
label-unpainted = このコードの範囲は計算が多すぎて塗れません
check-right = 正解です。{ $count } 通りの入力すべてで、ルールと同じ結果になります。
check-gives = `{ $call }` の結果は `{ $given }` ですが、正しくは `{ $right }` です。
check-fails = `{ $call }` の結果は `{ $right }` のはずですが、途中で止まります。{ $given }
check-wrong = まちがいがあります。{ $counterexample }
check-like = よくあるまちがい「{ $name }」と同じ動きです。
check-see = 次のコマンドで確かめられます。
trace-fault = フレーム { $frame }：{ $problem }
rule-fits-none = ゲームで使うには、次のどれかで始まる関数が必要です。
rule-unusable = 「{ $file }」：{ $problem }
missing-rule = 調べる Python のファイルを指定してください。例：ugoki check circles hit.py
program-not-in = --program { $program } は { $notation } では書けません。--as か --program のどちらかを外してください。
notation-python = Python
notation-javascript = JavaScript
notation-processing = Processing
notation-kyotsu = 共通テスト
program-tkinter = tkinter
program-pygame = pygame
program-html = HTML
program-processing = Processing
program-tkinter-how = このファイルを Python 3 で実行します。ほかに必要なものはありません。
program-pygame-how = `pip install pygame` のあと、このファイルを Python 3 で実行します。
program-html-how = このファイルをブラウザーで開きます。
program-processing-how = このファイルを Processing 3 か 4 で開き、実行ボタンを押します。
program-game = ゲーム本体です。スライダーの値と、毎フレームの処理が書いてあります。
program-window = ウィンドウの処理です。入力と描画を受け持ち、1秒に60フレーム進めます。
help-code = レッスンのルールをコードとして、または動くプログラムとして出力します
help-check = Python のファイルをレッスンのルールと比べます（終了コード 0：正しい、1：まちがい、2：実行できない）
help-file = ルールの関数を定義した Python のファイル
help-rule = ルールの代わりに、この Python ファイルの関数を使います
help-as = 表記（既定：python）
help-program = ルールを動かすプログラム全体を出力します
tab-code = コード
tab-mistakes = よくあるまちがい
tab-take-away = 持ち帰る
kind-code = コードを書く
write-again = もう一度書く
answer-broken = コードがまだ動きません。コードの下の説明を見てください。
answer-unused = 動きは正しいのですが、この問題では「{ $word }」を使って書いてください。
caption-not-running = コードが動くようになるまでは、正しいルールで動かしています。
notation-kyotsu-hint = 大学入学共通テスト（2025年から）のプログラム表記
editor = Python のコード。Esc で入力を終えます。
line-by-line = 1行ずつ
line-all = 最後まで実行
line-back = 1行もどる
line-forward = 次の行を実行
original = 元のコード
original-hint = 元のコードにもどします。「元に戻す」で自分のコードにもどれます。
undo-code = コードの変更を元に戻す
redo-code = コードの変更をやり直す
call-for = { $axis } についての呼び出し
last-good-runs = 最後に動いたコードで動かしています。
show-me = 図で見る
show-me-hint = この値を図に入れます
fixed = 直りました！
checking = 調べています…
own-code = 自分のコード
now-fix-it = 直してみましょう
gallery-intro = どれも多くの人がやりがちなまちがいです。開いて動きを確かめ、直してみましょう。自分のコードはそのまま残ります。
take-away-intro = このコードで動く小さなゲームを、今のスライダーの値のまま、完成したプログラムとして保存します。
take-away-broken = コードが動くようになると、完成したプログラムとして保存できます。
tab-sliders = スライダー
check-under = { $switches } のとき：{ $verdict }
printed-note = Python のコードから変換したものです。Python を書きかえると、こちらも変わります。
mistake-open = まちがいの例：{ $name }
back-to-own-code = 自分のコードにもどる
copy-listing = コピー

## What is remarked on when a map is read

map-heading = 先頭の「{ $what }」は、題名か大きさとみなして読み飛ばしました。
map-indent = すべての行の先頭にある空白（{ $what } 文字）は、字下げとみなして除きました。空の列として残すには、ピリオドで書いてください。
map-wrapped = 各行を囲んでいる引用符やかっこは除きました。
map-spare-column = 各行の終わりの「{ $what }」は、列の区切りとは数えませんでした。
map-spaced = 数の間の空白は、空のマスではなく区切りとして読みました。
map-numbers = { $what } を空のマス、それ以外の数をブロックとして読みました。
map-strangers = 次の文字はタイルではないので、空のマスとして読みました：{ $what }
map-starts = スタート（P）が { $what } 個あります。最初のものを使います。
map-start-moved = スタート位置が壁の中かマップの外だったので、({ $what }) から始めます。

## Pictures

picture-too-many-pixels = 大きさが { $size } ピクセルで、上限の { $limit } メガピクセルを超えています。
picture-format = { $format } 形式の画像は読めません。PNG、JPEG、GIF、WebP のどれかで保存し直すか、スクリーンショットを使ってください。
picture-damaged = ファイルがこわれているか、PNG、JPEG、GIF、WebP のどれでもありません。

## The game and its map

edit-map = マップを編集
caption-borrowed = 自分のコードで動いているルール：{ $lessons }。
visit-hint = この数値でレッスンを開きます
back-to-game = ゲームにもどる
sound = 音
mute = 音を消す
unmute = 音を出す
key-sound = 音を出す・消す
character = キャラクター
my-picture = 自分の画像
choose-picture = 画像を選ぶ
remove-picture = 画像を外す
picture-note = PNG、JPEG、GIF、WebP の画像を、キャラクターの代わりに使えます。ウィンドウにドロップしてもかまいません。画像は学習の記録と一緒に保存され、リンクには入りません。
picture-side = 正方形の一辺：{ $side } px
picture-side-note = マップの上では、100 px がタイル1枚分になります。
not-ours = シーン、ページ、マップ、画像、学習の記録のどれでもありません。
tile-empty = 空
tile-block = ブロック
tile-start = スタート
tile-coin = コイン
tile-enemy = 敵
tile-goal = ゴール
tool-draw = ペン
tool-rectangle = 長方形
tool-fill = 塗りつぶし
tool-move = 移動
play-map = 遊ぶ
play-map-hint = このマップで遊びます（Enter）
play-as-game = ゲームで遊ぶ
zoom-in = 拡大
zoom-out = 縮小
whole-map = マップ全体
map-grid = マップ。矢印キーでカーソルを動かし、スペースキーで置きます。
map-cursor = { $column } 列 { $row } 行：{ $tile }
map-cell = { $column } 列 { $row } 行
map-as-text = 文字で表したマップ
map-too-large-for-text = このマップは大きいため、ここには文字で表示できません。保存かコピーをして編集してください。
map-unread = マップは変えていません
map-how-read = このように読みました
map-legend = B ブロック、P スタート、C コイン、E 敵、G ゴール、. 空
map-no-start = スタート（P）がまだないので、空いている場所から始まります。
map-no-goal = ゴール（G）がまだないので、ゲームに終わりがありません。
map-columns = 列の数
map-rows = 行の数
map-more = { $what }を1増やす
map-fewer = { $what }を1減らす
map-bad-size = 列と行の数は、1 から { $limit } までの整数にしてください。
map-open = ファイルを開く
map-save = 保存
map-start-from = 元にするマップ
level-blank = 白紙
level-meadow = 草原
level-burrow = 地下道
level-islands = 浮島
level-dungeon = ダンジョン
level-previous = 前の自分のマップ
map-keys = 2本指、ホイール、右ボタンで表示を動かせます。キーでは、矢印でカーソルを動かし、スペースで置きます。Shift を押しながら動かすと、続けて描けます。
tile-erase = 消す
home-further = その先へ
home-further-invitation = 上のレッスンの続きで出てくる疑問に答えます。好きな順に進められます。
