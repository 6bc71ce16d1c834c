### What the library’s most used names do, for the editor’s help. Each id is the way to its name
### from an import, with - for each dot. Code stands between backquotes.

## Python's own

builtins-print = 値をスペースで区切って出力します。
builtins-input = 1 行の入力を待ち、文字列として返します。
builtins-len = リストの要素の数や、文字列の文字数を返します。
builtins-range = `for` で使う整数の並びです。`range(3)` は 0, 1, 2 で、3 はふくみません。
builtins-int = 文字列を整数に変えたり、小数点以下を切り捨てたりします。
builtins-float = 2.5 のような、小数をあつかえる数に変えます。
builtins-str = 値を文字列に変えます。文字とつないだり、画面にかいたりするときに使います。
builtins-list = 要素を並べた新しいリストを作ります。
builtins-set = 同じ要素を 1 つしか持たない集合を作ります。
builtins-abs = 絶対値を返します。`abs(-3)` は 3 です。
builtins-min = いちばん小さい値を返します。`min(x, 100)` なら 100 をこえません。
builtins-max = いちばん大きい値を返します。`max(x, 0)` なら 0 を下回りません。
builtins-sum = リストの数を合計します。
builtins-round = いちばん近い整数か、指定したけた数に丸めます。ちょうど半分のときは偶数の側になります。
builtins-enumerate = `for i, item in enumerate(items):` のように、要素を番号付きで取り出します。
builtins-zip = 複数のリストから、要素を 1 つずつ組にして取り出します。
builtins-sorted = 要素を小さい順に並べた、新しいリストを返します。
builtins-reversed = 要素を後ろから順に取り出します。
builtins-any = 1 つでも真の要素があれば `True` を返します。
builtins-all = すべての要素が真なら `True` を返します。
builtins-isinstance = 値がそのクラスのものかどうかを調べます。
builtins-super = `super().__init__()` のように、親クラスのメソッドを呼び出します。
builtins-open = プロジェクトのファイルを開きます。書きこむときは `"w"` を付けます。
builtins-list-append = リストの最後に要素を加えます。
builtins-list-remove = 同じ値の要素を 1 つ取り除きます。くり返しの中で使うときは、コピー `items[:]` を回します。
builtins-list-insert = 指定した位置に要素を入れます。先頭は 0 です。
builtins-list-pop = 最後の要素か、指定した位置の要素を取り出して返します。
builtins-list-index = その値が最初に出てくる位置を返します。先頭は 0 です。
builtins-list-copy = 同じ要素を持つ新しいリストを返します。
builtins-list-sort = リストそのものを並べかえます。戻り値は `None` です。
builtins-str-format = 文字列の中の波かっこに、値をうめこみます。
builtins-str-split = 文字列をスペースや指定した文字で区切り、リストにします。
builtins-str-join = この文字列を間にはさんで、複数の文字列をつなぎます。
builtins-str-strip = 前後のスペースや改行を取り除いた文字列を返します。
builtins-dict-get = キーに対応する値を返します。キーがなくてもエラーになりません。
builtins-dict-items = キーと値の組を、`for` で順に取り出せるようにします。

## Standard modules

math-sin = サイン（正弦）です。角度はラジアンで、長さ 1 の移動の y 成分になります。
math-cos = コサイン（余弦）です。角度はラジアンで、長さ 1 の移動の x 成分になります。
math-tan = タンジェント（正接）です。角度はラジアンで、傾き y ÷ x になります。
math-atan2 = (x, y) の向きをラジアンで返します。`atan2(dy, dx)` のように y が先です。
math-hypot = (dx, dy) の長さを、三平方の定理で求めます。
math-dist = 2 点間の距離を返します。
math-sqrt = 平方根を返します。負の数には使えません。
math-radians = 度をラジアンに直します。`sin` や `cos` にわたす前に使います。
math-degrees = ラジアンを度に直します。
math-floor = その数以下で最大の整数を返します。−1.5 は −2 になります。
math-ceil = その数以上で最小の整数を返します。
math-pi = 円周率 π（約 3.14159）です。ラジアンでは半回転にあたります。
random-randint = a 以上 b 以下の整数をランダムに返します。
random-randrange = `range(…)` の中の整数をランダムに返します。終わりの数はふくみません。
random-random = 0 以上 1 未満の小数をランダムに返します。
random-uniform = a から b までの小数をランダムに返します。
random-choice = リストから要素を 1 つランダムに選びます。
random-shuffle = リストそのものの順番をばらばらにします。戻り値は `None` です。
time-sleep = 指定した秒数だけ待ちます。
time-time = 今の時刻を秒で返します。2 回の差をとると、経過時間がわかります。
sys-exit = プログラムを終了します。
os-path-join = フォルダー名とファイル名をつないで、パスを作ります。

## pygame

pygame-init = pygame を使う準備をします。最初に 1 回呼び出します。
pygame-quit = ウィンドウを閉じます。プログラムを終えるには、続けて `sys.exit()` を呼び出します。
pygame-QUIT = ウィンドウを閉じようとしたときに届く、イベントの種類です。
pygame-KEYDOWN = キーを押した瞬間に届く、イベントの種類です。どのキーかは `event.key` でわかります。
pygame-KEYUP = キーをはなした瞬間に届く、イベントの種類です。
pygame-MOUSEBUTTONDOWN = クリックした瞬間に届く、イベントの種類です。位置は `event.pos` でわかります。
pygame-display-set_mode = `(幅, 高さ)` の大きさのウィンドウを開き、絵をかくための Surface を返します。
pygame-display-set_caption = ウィンドウのタイトルを決めます。
pygame-display-flip = かいた内容を画面に表示します。毎フレーム、かき終えてから 1 回呼び出します。
pygame-display-update = かいた内容を画面に表示します。毎フレーム、かき終えてから 1 回呼び出します。
pygame-event-get = 前回から後に起きた、キー入力やクリックなどのイベントをリストで返します。
pygame-key-get_pressed = 今押されているキーを調べます。`keys[pygame.K_LEFT]` のように使います。
pygame-key-set_repeat = キーを押し続けたとき、`KEYDOWN` がくり返し届くようにします。単位はミリ秒です。
pygame-mouse-get_pos = マウスの位置を `(x, y)` で返します。
pygame-mouse-get_pressed = 左・中・右のボタンが押されているかどうかを返します。
pygame-time-Clock = `tick` でゲームの速さを一定に保つための時計です。
pygame-time-Clock-tick = 1 秒あたりのフレーム数がこの値になるように待ちます。前回からの時間をミリ秒で返します。
pygame-time-get_ticks = ゲームが始まってからの時間をミリ秒で返します。
pygame-time-set_timer = 指定したミリ秒ごとに、イベントを送ります。
pygame-time-wait = 指定したミリ秒の間、すべてを止めて待ちます。
pygame-image-load = プロジェクトの画像ファイルを読みこみ、Surface として返します。
pygame-Surface = `(幅, 高さ)` の大きさの、絵をかける画像です。
pygame-Surface-fill = 全体を 1 色でぬりつぶします。前のフレームの絵を消すのに使います。
pygame-Surface-blit = 別の画像をはり付けます。指定した位置が、画像の左上になります。
pygame-Surface-get_rect = 画像と同じ大きさの Rect を返します。`center=(x, y)` などで指定しなければ、位置は (0, 0) です。
pygame-Surface-get_width = 画像の幅をピクセル数で返します。
pygame-Surface-get_height = 画像の高さをピクセル数で返します。
pygame-Surface-get_at = `(x, y)` のピクセルの色を返します。
pygame-Surface-set_colorkey = 画像の中の 1 色を透明にします。
pygame-Surface-set_alpha = 画像の不透明度を、0（透明）から 255 の間で決めます。
pygame-Surface-convert = 速くかける形式のコピーを返します。透明な部分はなくなります。
pygame-Surface-convert_alpha = 透明な部分を残したまま、速くかける形式のコピーを返します。
pygame-Rect = 左、上、幅、高さで決まる長方形です。整数しか持てないので、小数は切り捨てられます。
pygame-FRect = `Rect` と同じ使い方で、小数も持てる長方形です。
pygame-Rect-colliderect = 2 つの長方形が重なっているかを調べます。辺が接しているだけなら、重なりとしません。
pygame-Rect-collidepoint = 点が長方形の中にあるかを調べます。
pygame-Rect-collidelist = リストの中で最初に重なった長方形の番号を返します。なければ −1 です。
pygame-Rect-move = 動かしたコピーを返します。もとの長方形は動きません。
pygame-Rect-move_ip = 長方形そのものを (dx, dy) だけ動かします。
pygame-Rect-clamp_ip = 別の長方形からはみ出さないように、位置を直します。
pygame-Rect-inflate = 中心はそのままで、大きさを変えたコピーを返します。
pygame-Rect-center = 中心の `(x, y)` です。代入すると長方形が動きます。
pygame-Rect-top = 上の辺の y 座標です。y は下に行くほど大きくなります。
pygame-Rect-bottom = 下の辺の y 座標で、`top + height` と同じです。
pygame-Rect-left = 左の辺の x 座標です。
pygame-Rect-right = 右の辺の x 座標で、`left + width` と同じです。
pygame-Color = 色です。赤・緑・青を 0 から 255 で指定するか、`"red"` などの名前で指定します。
pygame-Vector2 = ベクトル (x, y) です。足し算、引き算、実数倍ができます。
pygame-Vector2-length = ベクトルの大きさを返します。
pygame-Vector2-normalize = 同じ向きの単位ベクトルを返します。(0, 0) ではエラーになります。
pygame-Vector2-distance_to = もう 1 つの点までの距離を返します。
pygame-Vector2-rotate = 回転したベクトルを返します。角度は度で、画面では時計回りです。
pygame-draw-rect = `(左, 上, 幅, 高さ)` の長方形をかきます。線の太さを省くと、ぬりつぶします。
pygame-draw-circle = 中心 `(x, y)` と半径を指定して、円をかきます。
pygame-draw-ellipse = 長方形にちょうど収まる、楕円をかきます。
pygame-draw-line = 2 点を結ぶ線分をかきます。
pygame-draw-lines = 点のリストを順に結ぶ、折れ線をかきます。
pygame-draw-polygon = 頂点のリストから、多角形をかきます。
pygame-transform-scale = 画像を `(幅, 高さ)` の大きさにしたコピーを返します。
pygame-transform-rotate = 反時計回りに回転したコピーを返します。角度は度です。画像が大きくなるので、中心で位置を合わせます。
pygame-transform-rotozoom = 回転（度）と拡大・縮小を、なめらかに行ったコピーを返します。
pygame-transform-flip = 左右や上下を反転したコピーを返します。
pygame-font-Font = ファイルと大きさを指定して、フォントを用意します。`None` なら標準のフォントです。
pygame-font-SysFont = 名前と大きさを指定して、フォントを用意します。
pygame-font-Font-render = 文字列を画像にします。その画像を `blit` で画面にはり付けます。
pygame-sprite-Sprite = キャラクターなどの親になるクラスです。`image` と `rect` を持たせて使います。
pygame-sprite-Sprite-kill = スプライトを、すべてのグループから取り除きます。
pygame-sprite-Group = スプライトをまとめて、更新や描画を一度に行えるようにします。
pygame-sprite-Group-add = グループにスプライトを加えます。
pygame-sprite-Group-update = すべてのスプライトの `update` を呼び出します。
pygame-sprite-Group-draw = すべてのスプライトの `image` を、`rect` の位置にかきます。
pygame-sprite-spritecollide = グループの中で、このスプライトと重なるものをリストで返します。`True` を指定すると、それらを消します。
pygame-sprite-groupcollide = 2 つのグループの間で当たり判定をします。当たったスプライトを消すこともできます。
pygame-sprite-collide_circle = 2 つのスプライトを半径 `radius` の円とみなして、当たり判定をします。
pygame-mask-from_surface = 画像の不透明な部分の形を取り出します。細かい当たり判定に使います。
pygame-mixer-Sound = プロジェクトのファイルから効果音を読みこみます。
pygame-mixer-Sound-play = 音を鳴らします。鳴っている間もプログラムは進みます。
pygame-mixer-music-load = プロジェクトのファイルから BGM を読みこみます。
pygame-mixer-music-play = BGM を再生します。`-1` を指定すると、くり返し続けます。

## Pygame Zero

pgzrun-go = ゲームを始めます。プログラムの最後の行に書きます。
pgzero-actor-Actor = 画像と位置を持つキャラクターです。名前には、`images` の中のファイル名を拡張子なしで書きます。
pgzero-actor-Actor-draw = キャラクターを今の位置にかきます。`draw` の中で呼び出します。
pgzero-actor-Actor-pos = キャラクターの位置 `(x, y)` です。ふつうは画像の中心です。
pgzero-actor-Actor-image = キャラクターの画像の名前です。代入すると画像が変わります。
pgzero-actor-Actor-angle = 画像の回転角です。単位は度で、反時計回りです。
pgzero-actor-Actor-angle_to = 点や別のキャラクターへの向きを返します。右を 0 度として、反時計回りです。
pgzero-actor-Actor-distance_to = 点や別のキャラクターまでの距離を返します。
pgzero-screen-Screen-clear = 画面を黒でぬりつぶし、前のフレームの絵を消します。
pgzero-screen-Screen-fill = 画面全体を 1 色でぬりつぶします。
pgzero-screen-Screen-blit = 左上が `(x, y)` になるように、画像をかきます。
pgzero-screen-SurfacePainter-text = 文字列をかきます。`color=`、`fontsize=`、`center=` で、色、大きさ、位置を指定できます。
pgzero-screen-SurfacePainter-line = 2 点を結ぶ線分をかきます。
pgzero-screen-SurfacePainter-circle = 円の輪かくをかきます。
pgzero-screen-SurfacePainter-filled_circle = 中心 `(x, y)` と半径を指定して、ぬりつぶした円をかきます。
pgzero-screen-SurfacePainter-rect = `Rect` の輪かくをかきます。
pgzero-screen-SurfacePainter-filled_rect = ぬりつぶした `Rect` をかきます。
pgzero-keyboard-keyboard = 今押されているキーを調べます。`if keyboard.left:` のように使います。
pgzero-animation-animate = `animate(ship, pos=(100, 50))` のように、属性の値をなめらかに変えます。
pgzero-clock-schedule = 指定した秒数のあとに、関数を 1 回呼び出します。関数名にかっこは付けません。
pgzero-clock-schedule_interval = 指定した秒数ごとに、関数を呼び出します。関数名にかっこは付けません。

## tkinter

tkinter-Tk = ウィンドウを作ります。
tkinter-Tk-title = ウィンドウのタイトルを決めます。
tkinter-Tk-geometry = `"600x400"` のように、ウィンドウの大きさを決めます。
tkinter-Tk-resizable = ウィンドウの幅と高さを変えられるかどうかを決めます。
tkinter-Tk-mainloop = ウィンドウを表示し、閉じられるまでキー、クリック、タイマーを処理します。最後に書きます。
tkinter-Tk-after = 指定したミリ秒のあとに、関数を 1 回呼び出します。関数名にかっこは付けません。
tkinter-Tk-bind = `"<KeyPress>"` などのイベントが起きたときに、関数を呼び出します。関数には、イベントを受け取る引数が必要です。
tkinter-Tk-bind_all = `bind` と同じですが、ウィンドウのどこで起きたイベントにも反応します。
tkinter-Tk-update = 変更を画面に反映し、たまっているイベントを処理します。
tkinter-Tk-destroy = ウィンドウを閉じます。
tkinter-Canvas = 図形をかく場所です。`width=`、`height=`、`bg=` を指定し、`pack` で表示します。
tkinter-Canvas-pack = 部品を、ウィンドウに上から順に配置します。戻り値は `None` です。
tkinter-Canvas-place = 部品を、`x=` と `y=` の位置に配置します。
tkinter-Canvas-grid = 部品を、表の `row=` 行 `column=` 列に配置します。
tkinter-Canvas-create_rectangle = 左上 x1, y1、右下 x2, y2 の長方形をかき、その ID を返します。色は `fill=` で指定します。
tkinter-Canvas-create_oval = 左上 x1, y1、右下 x2, y2 の長方形に収まる楕円をかき、その ID を返します。
tkinter-Canvas-create_line = x1, y1, x2, y2, … を結ぶ線をかき、その ID を返します。
tkinter-Canvas-create_polygon = x1, y1, x2, y2, … を頂点とする多角形をかき、その ID を返します。
tkinter-Canvas-create_text = 中心が x, y になるように `text=` の文字列をかき、その ID を返します。
tkinter-Canvas-create_image = 中心が x, y になるように `image=` の画像を置き、その ID を返します。
tkinter-Canvas-move = ID かタグで指定した図形を、dx, dy だけ動かします。
tkinter-Canvas-coords = 図形の座標をリストで返します。続けて数を書くと、その座標に動かします。
tkinter-Canvas-delete = ID かタグで指定した図形を消します。`"all"` ならすべて消します。
tkinter-Canvas-itemconfig = 図形の `fill=` や `text=` などの設定を変えます。
tkinter-Canvas-find_overlapping = x1, y1, x2, y2 の長方形と重なる図形の ID を返します。
tkinter-PhotoImage = `file=` の画像を読みこみます。表示している間は、変数に入れたままにします。
tkinter-Label = `text=` の文字列を表示する部品です。
tkinter-Button = 押すと `command=` の関数を呼び出すボタンです。関数名にかっこは付けません。
tkinter-messagebox-showinfo = メッセージを表示し、閉じられるまで待ちます。
