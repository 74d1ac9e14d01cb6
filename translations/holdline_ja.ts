<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Analysis</name>
    <message>
        <source>Strain</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Notes a second</source>
        <translation>毎秒ノーツ数</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>スライド踏み</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>ひねり</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes when Holdline is next started.</source>
        <translation>言語は Holdline の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>A few parts take the new text size when Holdline is next started.</source>
        <translation>一部の文字サイズは、次に Holdline を起動したときに変わります。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The zip archive cannot be used: %1.</source>
        <translation>この zip アーカイブは使用できません: %1。</translation>
    </message>
    <message>
        <source>The archive holds more than %L1 files.</source>
        <translation>アーカイブ内のファイルが %L1 個を超えています。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; would land outside the archive&apos;s folder.</source>
        <translation>項目「%1」はアーカイブのフォルダーの外に展開されてしまいます。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %L1 MB.</source>
        <translation>アーカイブの展開後のサイズが %L1 MB を超えています。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is larger than the archive says.</source>
        <translation>項目「%1」がアーカイブに記載のサイズを超えています。</translation>
    </message>
</context>
<context>
    <name>AudioStatus</name>
    <message>
        <source>This chart has no audio. Choose its song, or drop it on the window.</source>
        <translation>この譜面には音源がありません。音源を選ぶか、ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>The song plays without music. %1</source>
        <translation>音源なしで再生します。%1</translation>
    </message>
    <message>
        <source>Choose audio…</source>
        <translation>音源を選択…</translation>
    </message>
    <message>
        <source>Reading audio… %p%</source>
        <translation>音源を読み込み中… %p%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Backdrop</name>
    <message>
        <source>&amp;Waveform</source>
        <translation>波形(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Spectrogram</source>
        <translation>スペクトログラム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>なし(&amp;N)</translation>
    </message>
    <message>
        <source>Swa&amp;p waveform and spectrogram</source>
        <translation>波形とスペクトログラムを切り替え(&amp;P)</translation>
    </message>
    <message>
        <source>Behind the timeline</source>
        <translation>タイムラインの背景</translation>
    </message>
</context>
<context>
    <name>BeatDrag</name>
    <message>
        <source>Pin a beat</source>
        <translation>拍を固定</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>グリッドを移動</translation>
    </message>
    <message>
        <source>No sharp sound lies near this beat. Drag it instead.</source>
        <translation>この拍の近くにはっきりした音がありません。ドラッグで動かしてください。</translation>
    </message>
    <message>
        <source>%1 ms earlier · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>%1 ms 前へ · Alt: 音にスナップしない · Esc: キャンセル</translation>
    </message>
    <message>
        <source>%1 ms later · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>%1 ms 後ろへ · Alt: 音にスナップしない · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>BendDrag</name>
    <message>
        <source>Bend band</source>
        <translation>帯を曲げる</translation>
    </message>
    <message>
        <source>Shift: this edge alone · Esc: cancel</source>
        <translation>Shift: この端のみ · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>BoxDrag</name>
    <message>
        <source>Shift: add · Alt: take away · Wheel: go on further · Esc: cancel</source>
        <translation>Shift: 追加 · Alt: 除外 · ホイール: さらに先へ · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>BrushBar</name>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>フリー</translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation>1 レーン</translation>
    </message>
    <message>
        <source>1/%1 lane</source>
        <translation>1/%1 レーン</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Grid lines in four beats:</source>
        <translation>4 拍あたりの分割数:</translation>
    </message>
    <message>
        <source>Finer snap</source>
        <translation>スナップを細かく</translation>
    </message>
    <message>
        <source>Coarser snap</source>
        <translation>スナップを粗く</translation>
    </message>
    <message>
        <source>Other division…</source>
        <translation>その他の分割数…</translation>
    </message>
    <message>
        <source>Next snap across</source>
        <translation>次の横スナップ</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
</context>
<context>
    <name>BucketStripText</name>
    <message>
        <source>Bucket: its notes</source>
        <translation>バケット: ノーツ</translation>
    </message>
</context>
<context>
    <name>BudgetWords</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Flying the shots…</source>
        <translation>弾道を検証中…</translation>
    </message>
    <message>
        <source>commands to arrive within the longest delay</source>
        <translation>コマンドを最大遅延以内に届ける</translation>
    </message>
    <message>
        <source>attack rates to come in steps as fine as you asked</source>
        <translation>攻撃速度を指定の細かさで刻む</translation>
    </message>
    <message>
        <source>the slowest speed to be steady in every direction</source>
        <translation>最低速度をどの方向でも安定させる</translation>
    </message>
    <message>
        <source>the smallest change of speed to show</source>
        <translation>速度の最小の変化を反映する</translation>
    </message>
    <message>
        <source>gravity to pull at all</source>
        <translation>重力を働かせる</translation>
    </message>
    <message>
        <source>the smallest change of gravity to show</source>
        <translation>重力の最小の変化を反映する</translation>
    </message>
    <message>
        <source>the hit radius to cover a cell</source>
        <translation>命中半径を 1 セル以上にする</translation>
    </message>
    <message>
        <source>the bullet to keep its line and speed</source>
        <translation>弾の軌道と速度を保つ</translation>
    </message>
    <message>
        <source>the bullet not to jump over its target</source>
        <translation>弾が標的を飛び越えないようにする</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 ポイント</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 ポイント</translation>
    </message>
    <message>
        <source>A command takes %1 ms, and you allow %2.</source>
        <translation>コマンドの遅延は %1 ms です（許容 %2）。</translation>
    </message>
    <message>
        <source>An attack lasts under two frames, so its rate cannot be tuned.</source>
        <translation>攻撃間隔が 2 フレーム未満のため、攻撃速度を調整できません。</translation>
    </message>
    <message>
        <source>Attack rates come in steps of %1%, and you allow %2%.</source>
        <translation>攻撃速度は %1% 刻みです（許容 %2%）。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 1 it stands still.</source>
        <translation>最低速度は 1 フレームに %1です。1 未満では動きません。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 10 it varies with direction.</source>
        <translation>最低速度は 1 フレームに %1です。10 未満では方向によって変わります。</translation>
    </message>
    <message>
        <source>The smallest change of speed is %1 a frame; under 1 it is lost.</source>
        <translation>速度の最小の変化は 1 フレームに %1です。1 未満では失われます。</translation>
    </message>
    <message>
        <source>Gravity adds %1 a frame on each frame; under 1 nothing falls.</source>
        <translation>重力は毎フレーム速度を %1 増やします。1 未満では落下しません。</translation>
    </message>
    <message>
        <source>The smallest change of gravity is %1 a frame; under 1 it is lost.</source>
        <translation>重力の最小の変化は 1 フレームに %1です。1 未満では失われます。</translation>
    </message>
    <message>
        <source>The hit radius covers %1; under 1 a hit can go unnoticed.</source>
        <translation>命中半径は %1です。1 未満では命中を見逃すことがあります。</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 セル</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 セル</translation>
    </message>
    <message>
        <source>%1 directions alone put a shot up to %2 %3 off at full range.</source>
        <translation>%1 方向の粗さだけで、最大射程では最大 %2 %3 ずれます。</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>弾を飛ばせません。射程か速度のポイント数が 32 ビットに収まりません。</translation>
    </message>
    <message>
        <source>Every target in range is hit, at worst %1 %2 from its centre.</source>
        <translation>射程内のすべての標的に命中します（中心から最大 %1 %2）。</translation>
    </message>
    <message>
        <source>The bullet moves %1 %2 a frame, and jumps over targets.</source>
        <translation>弾は 1 フレームに %1 %2 進み、標的を飛び越えます。</translation>
    </message>
    <message>
        <source>Some shots miss: they pass up to %1 %2 from the target, and the hit radius is %3 %2.</source>
        <translation>外れる弾があります。標的から最大 %1 %2 離れますが、命中半径は %3 %2 です。</translation>
    </message>
    <message>
        <source>The bullet’s speed is off by up to %1%, and you allow %2%.</source>
        <translation>弾速の誤差は最大 %1% です（許容 %2%）。</translation>
    </message>
    <message>
        <source>The tables take %1 bytes, and you allow %2.</source>
        <translation>テーブルは %1 バイトです（許容 %2）。</translation>
    </message>
    <message>
        <source>No FPS is enough.</source>
        <translation>どの FPS でも足りません。</translation>
    </message>
    <message>
        <source>It takes %1 FPS.</source>
        <translation>%1 FPS が必要です。</translation>
    </message>
    <message>
        <source>It takes %1 PPM.</source>
        <translation>%1 PPM が必要です。</translation>
    </message>
    <message>
        <source>It takes %1 directions.</source>
        <translation>%1 方向が必要です。</translation>
    </message>
    <message>
        <source>angles rounded down</source>
        <translation>角度は切り捨て</translation>
    </message>
    <message>
        <source>angles rounded to the nearest</source>
        <translation>角度は最も近い方向</translation>
    </message>
    <message>
        <source>fractions dropped</source>
        <translation>端数は切り捨て</translation>
    </message>
    <message>
        <source>fractions rounded</source>
        <translation>端数は四捨五入</translation>
    </message>
    <message>
        <source>fractions carried</source>
        <translation>端数は繰り越し</translation>
    </message>
    <message>
        <source>a folded table %1 wide</source>
        <translation>幅 %1 の折りたたみテーブル</translation>
    </message>
    <message>
        <source>a whole table %1 wide</source>
        <translation>幅 %1 の全体テーブル</translation>
    </message>
    <message>
        <source>%1 FPS, %2 PPM, %3 PPC and %4 directions, in %5, with %6 and %7. The tables take %8 bytes.</source>
        <translation>%1 FPS、%2 PPM、%3 PPC、%4 方向（%5、%6、%7）。テーブルは %8 バイトです。</translation>
    </message>
    <message>
        <source>Packing, the network and polling use up the longest delay: allow at least %1 ms.</source>
        <translation>パッキング、ネットワーク、ポーリングだけで最大遅延に達します。%1 ms 以上にしてください。</translation>
    </message>
    <message>
        <source>It would take over %1 FPS for %2: ask for less there.</source>
        <translation>%2には %1 を超える FPS が必要です。この要件を緩めてください。</translation>
    </message>
    <message>
        <source>It would take over %1 PPM for %2: ask for less there.</source>
        <translation>%2には %1 を超える PPM が必要です。この要件を緩めてください。</translation>
    </message>
    <message>
        <source>The shots need more points than 32-bit numbers hold: shorten the range, or allow coarser steps of speed and gravity.</source>
        <translation>弾道に必要なポイント数が 32 ビットを超えます。射程を短くするか、速度と重力の刻みを粗くしてください。</translation>
    </message>
    <message>
        <source>The bullet jumps over its target at any FPS: slow it to %1 %2/s, widen the hit radius, or test hits along each step.</source>
        <translation>どの FPS でも弾が標的を飛び越えます。弾速を %1 %2/s に下げるか、命中半径を広げるか、軌跡全体で判定してください。</translation>
    </message>
    <message>
        <source>Raising the limit on table memory to %1 bytes would do.</source>
        <translation>テーブルのメモリ上限を %1 バイトに上げれば満たせます。</translation>
    </message>
    <message>
        <source>Raise the limit on table memory, and shorten the range.</source>
        <translation>テーブルのメモリ上限を上げ、射程を短くしてください。</translation>
    </message>
    <message>
        <source>Shortening the range to %1 %2 would do, as would a wider hit radius.</source>
        <translation>射程を %1 %2 に縮めるか、命中半径を広げれば満たせます。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>推奨: %1</translation>
    </message>
    <message>
        <source>No design meets all these needs.</source>
        <translation>すべての要件を満たす設計はありません。</translation>
    </message>
    <message>
        <source>It takes %1 FPS for %2.</source>
        <translation>%2には %1 FPS が必要です。</translation>
    </message>
    <message>
        <source>It takes %1 PPM for %2.</source>
        <translation>%2には %1 PPM が必要です。</translation>
    </message>
    <message>
        <source>The server works %1 times as hard as at %2 FPS.</source>
        <translation>サーバーの負荷は %2 FPS のときの %1 倍です。</translation>
    </message>
    <message>
        <source>A coordinate fits in %1 bits. Stored in parts, it takes %2 bits for the region, %3 for the cell and %4 for the point.</source>
        <translation>座標は %1 ビットに収まります。分けて保存すると、リージョンに %2、セルに %3、ポイントに %4 ビットです。</translation>
    </message>
</context>
<context>
    <name>ChainText</name>
    <message>
        <source>Join into one chain</source>
        <translation>1 本のチェーンに連結</translation>
    </message>
    <message>
        <source>Links the selected notes and chains in order of time.</source>
        <translation>選択したノーツとチェーンを時間順につなぎます。</translation>
    </message>
    <message>
        <source>Split chain</source>
        <translation>チェーンを分割</translation>
    </message>
    <message>
        <source>At the selected middle nodes, or else at the playhead.</source>
        <translation>選択した中継点で、なければ再生位置で分割します。</translation>
    </message>
    <message>
        <source>Insert node at the playhead</source>
        <translation>再生位置に中継点を挿入</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Grows another branch from the selected node to the playhead.</source>
        <translation>選択したノードから再生位置まで枝を伸ばします。</translation>
    </message>
    <message>
        <source>Relink to the earliest</source>
        <translation>先頭のノーツにつなぎ直す</translation>
    </message>
    <message>
        <source>The earliest selected note becomes the parent of the others.</source>
        <translation>選択中で最も早いノーツを、ほかのノーツの親にします。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>連結を解除</translation>
    </message>
    <message>
        <source>Takes away the band that leads to each selected node.</source>
        <translation>選択した各ノードにつながる帯を取り除きます。</translation>
    </message>
    <message>
        <source>Next easing</source>
        <translation>次のイージング</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>Easing of the left edge</source>
        <translation>左端のイージング</translation>
    </message>
    <message>
        <source>Easing of the right edge</source>
        <translation>右端のイージング</translation>
    </message>
    <message>
        <source>Hidden or visible node</source>
        <translation>中継点の可視/不可視を切り替え</translation>
    </message>
    <message>
        <source>Ride on the path or shape it</source>
        <translation>経路に追従/経路を形成を切り替え</translation>
    </message>
    <message>
        <source>A rider keeps its time, and takes its place from the nodes around it.</source>
        <translation>追従する中継点は時刻を保ち、位置は前後のノードから決まります。</translation>
    </message>
    <message>
        <source>Next band style</source>
        <translation>次の帯スタイル</translation>
    </message>
    <message>
        <source>Previous band style</source>
        <translation>前の帯スタイル</translation>
    </message>
    <message>
        <source>Change band style to</source>
        <translation>帯スタイルを指定</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Combo: %3 → %4.</source>
        <translation>ノード: %1 → %2。コンボ: %3 → %4。</translation>
    </message>
    <message>
        <source>Bake on eighths</source>
        <translation>8 分でベイク</translation>
    </message>
    <message>
        <source>Puts a real node on every eighth of the selected bands.</source>
        <translation>選択した帯に 8 分ごとの中継点を置きます。</translation>
    </message>
    <message>
        <source>Bake on the current grid</source>
        <translation>現在のグリッドでベイク</translation>
    </message>
    <message>
        <source>Bake to the tolerance</source>
        <translation>許容誤差でベイク</translation>
    </message>
    <message>
        <source>Turns curves into as few straight bands as stay within the tolerance.</source>
        <translation>曲線を、許容誤差に収まる最少の直線の帯に変換します。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>単純化</translation>
    </message>
    <message>
        <source>Replaces many short bands by few eased ones, within the tolerance.</source>
        <translation>多数の短い帯を、許容誤差内で少数のイージング付きの帯に置き換えます。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation>%1 レーン</translation>
    </message>
    <message>
        <source>Smooth into curves</source>
        <translation>なめらかな曲線にする</translation>
    </message>
    <message>
        <source>Replaces straight bands by few curves through their nodes. Takes back a coarse bake.</source>
        <translation>直線の帯を、ノードを通る少数の曲線に置き換えます。粗いベイクを元に戻せます。</translation>
    </message>
    <message>
        <source>Puts one on each line of the current snap, along the selected chains.</source>
        <translation>選択したチェーンに沿って、現在のスナップの各線に 1 個ずつ置きます。</translation>
    </message>
    <message>
        <source>Fill the chain with traces</source>
        <translation>チェーンをトレースで埋める</translation>
    </message>
    <message>
        <source>Fill the chain with taps</source>
        <translation>チェーンをタップで埋める</translation>
    </message>
    <message>
        <source>Repeat the selected nodes</source>
        <translation>選択したノードを繰り返す</translation>
    </message>
    <message>
        <source>Repeats their pattern up to the next node of the chain.</source>
        <translation>チェーンの次のノードまで、その並びを繰り返します。</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Click: next node · Shift+click: curved · Alt+wheel: width · Right-click, Enter or Esc: finish</source>
        <translation>クリック: 次のノード · Shift+クリック: 曲線 · Alt+ホイール: 幅 · 右クリック/Enter/Esc: 終了</translation>
    </message>
    <message>
        <source>Click: add a node to this band</source>
        <translation>クリック: この帯に中継点を追加</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>Start chain</source>
        <translation>チェーンを開始</translation>
    </message>
    <message>
        <source>Drag: to its end · Esc: cancel</source>
        <translation>ドラッグ: 終点まで · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag, or click its two ends: a hold · Ctrl+drag: select</source>
        <translation>ドラッグ、または両端をクリック: ホールド · Ctrl+ドラッグ: 選択</translation>
    </message>
    <message>
        <source>Click or drag: start a chain · Click a note: go on or fork from it · Ctrl+drag: select</source>
        <translation>クリック／ドラッグ: チェーンを開始 · ノーツをクリック: 続ける／分岐 · Ctrl+ドラッグ: 選択</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Checks to leave out, with commas between: %1.</source>
        <translation>除外するチェック (カンマ区切り): %1。</translation>
    </message>
    <message>
        <source>There is no check named &quot;%1&quot;.</source>
        <translation>「%1」というチェックはありません。</translation>
    </message>
</context>
<context>
    <name>ChoiceFinder</name>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>Left easing</source>
        <translation>左イージング</translation>
    </message>
    <message>
        <source>Right easing</source>
        <translation>右イージング</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>フリック</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>変更: %1</translation>
    </message>
</context>
<context>
    <name>ClipboardText</name>
    <message>
        <source>The clipboard holds no notes or events.</source>
        <translation>クリップボードにノーツもイベントもありません。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied notes: %1. Events: %2.</source>
        <translation>コピーしたノーツ: %1。イベント: %2。</translation>
    </message>
    <message>
        <source>A ghost follows the mouse until a click or Enter places it.</source>
        <translation>プレビューがマウスに追従し、クリックか Enter で配置します。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste mirrored</source>
        <translation>左右反転して貼り付け</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>再生位置に貼り付け</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Repeats the selection after itself, whole beats or bars on.</source>
        <translation>選択範囲を、拍または小節単位でその直後に繰り返します。</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The descriptions of the items are too large.</source>
        <translation>アイテムの記述が大きすぎます。</translation>
    </message>
    <message>
        <source>A collection holds at most 1,000 levels.</source>
        <translation>コレクションのレベルは 1,000 個までです。</translation>
    </message>
    <message>
        <source>The data of the level &quot;%1&quot; is not in the collection.</source>
        <translation>レベル &quot;%1&quot; のデータがコレクションにありません。</translation>
    </message>
    <message>
        <source>The files of its levels come to more than 2,048 MB.</source>
        <translation>レベルのファイルの合計が 2,048 MB を超えています。</translation>
    </message>
    <message>
        <source>This collection holds no engine. Export Next SEKAI&apos;s from the app.</source>
        <translation>このコレクションにはエンジンがありません。アプリから Next SEKAI のエンジンをエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Shuffle the lanes</source>
        <translation>レーンをシャッフル</translation>
    </message>
    <message>
        <source>Turn the lanes left</source>
        <translation>レーンを左に回転</translation>
    </message>
    <message>
        <source>Turn the lanes right</source>
        <translation>レーンを右に回転</translation>
    </message>
    <message>
        <source>Turn taps into hold chains</source>
        <translation>タップをホールドチェーンにする</translation>
    </message>
    <message>
        <source>Each ends one grid line before the next note in its lane.</source>
        <translation>同じレーンの次のノーツより 1 グリッド手前で終わります。</translation>
    </message>
    <message>
        <source>Turn hold chains into taps</source>
        <translation>ホールドチェーンをタップにする</translation>
    </message>
    <message>
        <source>Turn into damage notes or back</source>
        <translation>ダメージノーツにする/戻す</translation>
    </message>
    <message>
        <source>Even out tempo changes</source>
        <translation>BPM 変更によるスクロールを均す</translation>
    </message>
    <message>
        <source>Adds speed changes that keep the scrolling steady, over the selection or everywhere.</source>
        <translation>スクロールを一定に保つ速度変化を、選択範囲または全体に追加します。</translation>
    </message>
    <message>
        <source>Copy a timestamp</source>
        <translation>タイムスタンプをコピー</translation>
    </message>
    <message>
        <source>Of the selected notes or the playhead, to paste into a review.</source>
        <translation>選択したノーツまたは再生位置のものを、レビューに貼り付けられます。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Count the notes of each chart.</source>
        <translation>各譜面のノーツを数えます。</translation>
    </message>
    <message>
        <source>List every note of a chart.</source>
        <translation>譜面の全ノーツを一覧表示します。</translation>
    </message>
    <message>
        <source>List or draw what the preview shows at one moment.</source>
        <translation>ある時点のプレビューを一覧表示または描画します。</translation>
    </message>
    <message>
        <source>Write a song in another format.</source>
        <translation>楽曲を別の形式で書き出します。</translation>
    </message>
    <message>
        <source>List the problems in a chart.</source>
        <translation>譜面の問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Find the tempo and beat of a sound file.</source>
        <translation>音声ファイルのテンポと拍を検出します。</translation>
    </message>
    <message>
        <source>Write the demo song into a folder.</source>
        <translation>デモ楽曲をフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Draw the whole chart as columns of bars.</source>
        <translation>譜面全体を、小節を並べた譜面画像にします。</translation>
    </message>
    <message>
        <source>Write the preview as a video with sound.</source>
        <translation>プレビューを音声付き動画に書き出します。</translation>
    </message>
    <message>
        <source>Print a direction table as CSV.</source>
        <translation>方向テーブルを CSV で出力します。</translation>
    </message>
    <message>
        <source>Print the movement tables as a C header.</source>
        <translation>移動テーブルを C ヘッダーで出力します。</translation>
    </message>
    <message>
        <source>Print the speed lost to integer steps as CSV.</source>
        <translation>整数化で失われる速度を CSV で出力します。</translation>
    </message>
    <message>
        <source>Find the fewest directions that always hit.</source>
        <translation>必ず命中する最少の方向数を求めます。</translation>
    </message>
    <message>
        <source>Find the FPS and PPM that a design needs.</source>
        <translation>設計に必要な FPS と PPM を求めます。</translation>
    </message>
    <message>
        <source>%1 See: holdline %2 --help</source>
        <translation>%1 参照: holdline %2 --help</translation>
    </message>
    <message>
        <source>Commands (each has --help):</source>
        <translation>コマンド (それぞれに --help があります):</translation>
    </message>
    <message>
        <source>Where to write demo.holdline and demo.wav.</source>
        <translation>demo.holdline と demo.wav の書き出し先。</translation>
    </message>
    <message>
        <source>Replace a demo that is already there.</source>
        <translation>既存のデモを置き換えます。</translation>
    </message>
    <message>
        <source>exists already; --force replaces it</source>
        <translation>既に存在します。--force で置き換えられます</translation>
    </message>
    <message>
        <source>Write the music and hit sounds as a sound file.</source>
        <translation>楽曲とヒット音を音声ファイルに書き出します。</translation>
    </message>
    <message>
        <source>holdline %1: There is not enough memory.</source>
        <translation>holdline %1：メモリが足りません。</translation>
    </message>
    <message>
        <source>Serve a song to a phone, and follow its file.</source>
        <translation>曲をスマホに配信し、ファイルの変更に追従します。</translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Add tempo change here</source>
        <translation>ここに BPM 変更を追加</translation>
    </message>
    <message>
        <source>Add metre change here</source>
        <translation>ここに拍子変更を追加</translation>
    </message>
    <message>
        <source>Add speed change here</source>
        <translation>ここに速度変化を追加</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add node here</source>
        <translation>ここにノードを追加</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Name the format to write, by OUT&apos;s extension or with --to: %1.</source>
        <translation>出力形式を OUT の拡張子か --to で指定してください: %1。</translation>
    </message>
    <message>
        <source>Give --division or --tolerance, not both.</source>
        <translation>--division と --tolerance は同時に指定できません。</translation>
    </message>
    <message>
        <source>loss: %1: %2</source>
        <translation>損失: %1: %2</translation>
    </message>
    <message>
        <source>, the first at %1 s</source>
        <translation>、最初は %1 秒</translation>
    </message>
    <message>
        <source> in chart %1</source>
        <translation> (譜面 %1)</translation>
    </message>
    <message>
        <source>What to write. Its extension gives the format.</source>
        <translation>出力先。拡張子で形式が決まります。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>The dialect to write.</source>
        <translation>書き出す方言。</translation>
    </message>
    <message>
        <source>Bake curves on this division: 8 gives eighths.</source>
        <translation>曲線をこの分割数でベイクします。8 なら 8 分です。</translation>
    </message>
    <message>
        <source>Bake curves to within this many lanes.</source>
        <translation>曲線をこのレーン数以内の誤差でベイクします。</translation>
    </message>
    <message>
        <source>Bake speed ramps to within this much scrolling.</source>
        <translation>速度の連続変化をこのスクロール量以内の誤差でベイクします。</translation>
    </message>
    <message>
        <source>The number of lanes, in a game with a choice.</source>
        <translation>レーン数 (選べるゲームの場合)。</translation>
    </message>
    <message>
        <source>Write nothing if anything would be lost.</source>
        <translation>損失がある場合は何も書き出しません。</translation>
    </message>
    <message>
        <source>Other charts left out (--chart picks one)</source>
        <translation>除外されるほかの譜面 (--chart で選択)</translation>
    </message>
    <message>
        <source>Not written: the input would be overwritten with losses.</source>
        <translation>書き出しませんでした: 入力ファイルが損失ありで上書きされてしまいます。</translation>
    </message>
    <message>
        <source>Not written: --strict allows no losses.</source>
        <translation>書き出しませんでした: --strict では損失は許されません。</translation>
    </message>
    <message>
        <source>Wrote %1 (%2). Combo: %3 before, %4 after.</source>
        <translation>%1 (%2) を書き出しました。コンボ: 変換前 %3、変換後 %4。</translation>
    </message>
    <message>
        <source>Move the charts and all that is tied to the music; positive is later.</source>
        <translation>譜面と、楽曲に結び付いたものすべてをずらします。正の値で遅くなります。</translation>
    </message>
    <message>
        <source>warning: %1: %2 is missing, and its name is kept.</source>
        <translation>警告：%1：%2 が見つかりません。名前はそのまま残します。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>Entries that could not be read, left out</source>
        <translation>読み込めず除外された項目</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Type a number, such as 1.5 or 3/2.</source>
        <translation>1.5 や 3/2 のような数値を入力してください。</translation>
    </message>
    <message>
        <source>In this game a note fills exactly one lane.</source>
        <translation>このゲームではノーツはちょうど 1 レーンを占めます。</translation>
    </message>
    <message>
        <source>Type keyframes as pairs, such as 4:1; 0:0.</source>
        <translation>キーフレームは 4:1; 0:0 のように組で入力してください。</translation>
    </message>
    <message>
        <source>A speed must lie between -10^12 and 10^12.</source>
        <translation>速度は -10^12 から 10^12 の範囲にしてください。</translation>
    </message>
    <message>
        <source>A tempo must lie between 0.000001 and 10^12 BPM.</source>
        <translation>テンポは 0.000001 から 10^12 BPM の範囲にしてください。</translation>
    </message>
    <message>
        <source>Times must lie within 25 hours of the start of the audio.</source>
        <translation>時刻は音源の先頭から 25 時間以内にしてください。</translation>
    </message>
    <message>
        <source>The scroll group does not exist.</source>
        <translation>そのスクロールグループは存在しません。</translation>
    </message>
    <message>
        <source>Ids must not be greater than 2,000,000,000.</source>
        <translation>ID は 2,000,000,000 以下にしてください。</translation>
    </message>
    <message>
        <source>A pause or a skip must last from 0 to 25 hours.</source>
        <translation>停止やスキップの長さは 0 から 25 時間にしてください。</translation>
    </message>
    <message>
        <source>Both numbers of a metre must be above 0 and of a sensible size.</source>
        <translation>拍子の分子と分母は、0 より大きい妥当な値にしてください。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 256 lanes.</source>
        <translation>譜面のレーン数は 1 から 256 にしてください。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 10,000 scroll groups.</source>
        <translation>譜面のスクロールグループ数は 1 から 10,000 にしてください。</translation>
    </message>
    <message>
        <source>A note must lie within 1,000,000 lanes of the field, and its width cannot be negative.</source>
        <translation>ノーツはフィールドから 1,000,000 レーン以内に置き、幅は 0 以上にしてください。</translation>
    </message>
    <message>
        <source>The game has no such kind of note or band.</source>
        <translation>このゲームにはその種類のノーツや帯がありません。</translation>
    </message>
    <message>
        <source>The power of an easing must lie between 0.05 and 20.</source>
        <translation>イージングの指数は 0.05 から 20 の範囲にしてください。</translation>
    </message>
    <message>
        <source>Keyframes must run from the earliest to the latest.</source>
        <translation>キーフレームは早いものから順に並べてください。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>ノードの親が存在しません。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>1 つの譜面の上限はノーツ 2,000,000 個、イベント 500,000 個です。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>チェーンが循環しています。</translation>
    </message>
    <message>
        <source>There is no safe fix for this. Change the notes by hand.</source>
        <translation>安全な自動修正はありません。ノーツを手動で直してください。</translation>
    </message>
    <message>
        <source>This node comes before its parent.</source>
        <translation>このノードは親より前にあります。</translation>
    </message>
    <message>
        <source>This hold ends in another lane than it starts in.</source>
        <translation>このホールドは始点と終点のレーンが異なります。</translation>
    </message>
    <message>
        <source>The chain forks here, which this game cannot play.</source>
        <translation>チェーンがここで分岐していますが、このゲームでは使えません。</translation>
    </message>
    <message>
        <source>This node has lost the start of its chain.</source>
        <translation>このノードにはチェーンの始点がありません。</translation>
    </message>
    <message>
        <source>This hold has a start and nothing more.</source>
        <translation>このホールドには始点しかありません。</translation>
    </message>
    <message>
        <source>The chain stops at a middle node, with no end.</source>
        <translation>チェーンが中継点で途切れ、終点がありません。</translation>
    </message>
    <message>
        <source>Broken chains</source>
        <translation>壊れたチェーン</translation>
    </message>
    <message>
        <source>Make it the end</source>
        <translation>終点にする</translation>
    </message>
    <message>
        <source>Damage covers all of a note that must be hit.</source>
        <translation>叩くべきノーツをダメージが完全に覆っています。</translation>
    </message>
    <message>
        <source>Damage covers the whole width of a hold.</source>
        <translation>ホールドの幅全体をダメージが覆っています。</translation>
    </message>
    <message>
        <source>Damage on notes</source>
        <translation>ノーツ上のダメージ</translation>
    </message>
    <message>
        <source>This note hides another just like it.</source>
        <translation>このノーツの下に同じノーツが隠れています。</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>重複を削除</translation>
    </message>
    <message>
        <source>This takes %1 fingers at once, more than the game expects.</source>
        <translation>同時に %1 本の指が必要で、ゲームの想定を超えています。</translation>
    </message>
    <message>
        <source>Too many fingers</source>
        <translation>多すぎる同時押し</translation>
    </message>
    <message>
        <source>This note is %1 ms after a grid line.</source>
        <translation>このノーツはグリッド線より %1 ms 後ろにあります。</translation>
    </message>
    <message>
        <source>This note is %1 ms before a grid line.</source>
        <translation>このノーツはグリッド線より %1 ms 前にあります。</translation>
    </message>
    <message>
        <source>Slightly off the grid</source>
        <translation>グリッドからのわずかなずれ</translation>
    </message>
    <message>
        <source>Snap to the line</source>
        <translation>グリッドに合わせる</translation>
    </message>
    <message>
        <source>This note is %1 s before the audio starts.</source>
        <translation>このノーツは音源が始まる %1 秒前にあります。</translation>
    </message>
    <message>
        <source>This note is %1 s after the audio ends.</source>
        <translation>このノーツは音源が終わった %1 秒後にあります。</translation>
    </message>
    <message>
        <source>Outside the audio</source>
        <translation>音源の範囲外</translation>
    </message>
    <message>
        <source>This note lies outside the lanes.</source>
        <translation>このノーツはレーンの外にあります。</translation>
    </message>
    <message>
        <source>Outside the lanes</source>
        <translation>レーン外</translation>
    </message>
    <message>
        <source>Two notes share one lane at one time.</source>
        <translation>2 つのノーツが同時に同じレーンにあります。</translation>
    </message>
    <message>
        <source>One tap lies wholly on another.</source>
        <translation>タップが別のタップに完全に重なっています。</translation>
    </message>
    <message>
        <source>This note lies inside a hold in its lane.</source>
        <translation>このノーツは同じレーンのホールドの中にあります。</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>This note is never on screen before it is due.</source>
        <translation>このノーツは判定時刻まで一度も画面に現れません。</translation>
    </message>
    <message>
        <source>This note is on screen for only %1 ms.</source>
        <translation>このノーツは %1 ms しか画面に現れません。</translation>
    </message>
    <message>
        <source>Hard to see coming</source>
        <translation>見えにくいノーツ</translation>
    </message>
    <message>
        <source>This hold ends where it starts.</source>
        <translation>このホールドは始点と終点が同時です。</translation>
    </message>
    <message>
        <source>Holds of no length</source>
        <translation>長さ 0 のホールド</translation>
    </message>
    <message>
        <source>Make it a single note</source>
        <translation>単ノーツにする</translation>
    </message>
    <message>
        <source>Baking would make more than 2,000,000 notes.</source>
        <translation>ベイクするとノーツが 2,000,000 個を超えます。</translation>
    </message>
    <message>
        <source>In this game a hold has no nodes between its ends.</source>
        <translation>このゲームのホールドには中継点を置けません。</translation>
    </message>
    <message>
        <source>Select the nodes whose bands are to be baked.</source>
        <translation>ベイクする帯のノードを選択してください。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>1 つの楽曲の譜面は 1,000 個までです。</translation>
    </message>
    <message>
        <source>A song needs at least one chart.</source>
        <translation>楽曲には譜面が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>A node cannot come before its parent.</source>
        <translation>ノードを親より前には置けません。</translation>
    </message>
    <message>
        <source>A rider takes its place from the path. Make it shape the path first.</source>
        <translation>追従する中継点の位置は経路で決まります。先に経路を形成する中継点に変えてください。</translation>
    </message>
    <message>
        <source>The notes are at the side of the field.</source>
        <translation>ノーツはフィールドの端にあります。</translation>
    </message>
    <message>
        <source>In this game every note is one lane wide.</source>
        <translation>このゲームのノーツはすべて 1 レーン幅です。</translation>
    </message>
    <message>
        <source>The notes are as narrow as this snap allows.</source>
        <translation>このスナップではこれ以上狭くできません。</translation>
    </message>
    <message>
        <source>The notes are as wide as the field.</source>
        <translation>ノーツは既にフィールドと同じ幅です。</translation>
    </message>
    <message>
        <source>Select at least two notes.</source>
        <translation>ノーツを 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>The selection must span some time.</source>
        <translation>選択範囲には時間の幅が必要です。</translation>
    </message>
    <message>
        <source>Snapping is switched off.</source>
        <translation>スナップがオフになっています。</translation>
    </message>
    <message>
        <source>Put the playhead between two nodes of a selected chain.</source>
        <translation>選択したチェーンのノードの間に再生位置を置いてください。</translation>
    </message>
    <message>
        <source>A new node must lie between the ends of a band.</source>
        <translation>新しい中継点は帯の両端の間に置いてください。</translation>
    </message>
    <message>
        <source>Select at least two notes that are not yet in one chain.</source>
        <translation>まだ同じチェーンにないノーツを 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>The chains overlap in time.</source>
        <translation>チェーンどうしが時間的に重なっています。</translation>
    </message>
    <message>
        <source>In this game a hold is a head and a tail in one lane.</source>
        <translation>このゲームのホールドは、同じレーンの始点と終点だけでできています。</translation>
    </message>
    <message>
        <source>Select a node in the middle of a chain.</source>
        <translation>チェーンの中継点を選択してください。</translation>
    </message>
    <message>
        <source>A chart needs at least one scroll group.</source>
        <translation>譜面にはスクロールグループが 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>貼り付けるものがありません。</translation>
    </message>
    <message>
        <source>That chart has nothing that this one lacks.</source>
        <translation>その譜面の内容はすべてこの譜面に含まれています。</translation>
    </message>
    <message>
        <source>The game has no such kind for the selected notes.</source>
        <translation>このゲームには、選択したノーツに使えるその種類がありません。</translation>
    </message>
    <message>
        <source>The game has only one style of band.</source>
        <translation>このゲームの帯スタイルは 1 つだけです。</translation>
    </message>
    <message>
        <source>A hold would be left with no length.</source>
        <translation>ホールドの長さが 0 になってしまいます。</translation>
    </message>
    <message>
        <source>A chain that forks cannot be reversed.</source>
        <translation>分岐のあるチェーンは時間反転できません。</translation>
    </message>
    <message>
        <source>The selection must end after it starts.</source>
        <translation>選択範囲の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>That would change a scroll group that is locked or hidden.</source>
        <translation>ロック中または非表示のスクロールグループが変更されてしまいます。</translation>
    </message>
    <message>
        <source>Select some notes or events first.</source>
        <translation>先にノーツかイベントを選択してください。</translation>
    </message>
    <message>
        <source>The first tempo and metre stay where they are.</source>
        <translation>最初の BPM と拍子は動かせません。</translation>
    </message>
    <message>
        <source>Select some notes first.</source>
        <translation>先にノーツを選択してください。</translation>
    </message>
    <message>
        <source>Select a hold chain first.</source>
        <translation>先にホールドチェーンを選択してください。</translation>
    </message>
    <message>
        <source>No fewer bands follow the path within the tolerance.</source>
        <translation>許容誤差内ではこれ以上帯を減らせません。</translation>
    </message>
    <message>
        <source>An effect has at most 100,000 periods.</source>
        <translation>エフェクトは 100,000 周期までです。</translation>
    </message>
    <message>
        <source>The effect must last some time.</source>
        <translation>エフェクトには長さが必要です。</translation>
    </message>
    <message>
        <source>Each speed of a stutter needs a share of the period.</source>
        <translation>スタッターの各速度には 0 より大きい割合が必要です。</translation>
    </message>
    <message>
        <source>Select some speed changes first.</source>
        <translation>先に速度変化を選択してください。</translation>
    </message>
    <message>
        <source>The range must last some time.</source>
        <translation>範囲には長さが必要です。</translation>
    </message>
    <message>
        <source>That would move a scroll group that is locked.</source>
        <translation>ロック中のスクロールグループが動いてしまいます。</translation>
    </message>
    <message>
        <source>A node cannot lie exactly on its parent.</source>
        <translation>ノードを親とまったく同じ位置には置けません。</translation>
    </message>
    <message>
        <source>The beat cannot move that far against the tempo changes beside it.</source>
        <translation>前後の BPM 変更があるため、拍をそこまで動かせません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Those notes are there already.</source>
        <translation>そのノーツはすでに配置されています。</translation>
    </message>
    <message>
        <source>Only charts on one audio file can share their timing.</source>
        <translation>タイミングを共有できるのは、同じ音声ファイルの譜面だけです。</translation>
    </message>
    <message>
        <source>A note would be left outside the lanes.</source>
        <translation>ノーツがレーンの外に出てしまいます。</translation>
    </message>
    <message>
        <source>A warp brings this note and the next in its lane together.</source>
        <translation>ワープにより、このノーツと同じレーンの次のノーツが重なります。</translation>
    </message>
    <message>
        <source>The next note in this lane follows after only %1 ms.</source>
        <translation>同じレーンの次のノーツまで %1 ms しかありません。</translation>
    </message>
    <message>
        <source>Games cannot read this sample&apos;s name. Rename the file without , : ; or quotes.</source>
        <translation>このサンプル名はゲームで読み込めません。, : ; や引用符を含まない名前に変えてください。</translation>
    </message>
    <message>
        <source>The song has another sample of this name. Rename the file.</source>
        <translation>曲に同じ名前の別のサンプルがあります。ファイル名を変えてください。</translation>
    </message>
    <message>
        <source>This game has no such sounds.</source>
        <translation>このゲームにはその種類のサウンドがありません。</translation>
    </message>
    <message>
        <source>There is no timed sample here.</source>
        <translation>ここには時間指定サンプルがありません。</translation>
    </message>
    <message>
        <source>A warp passes over this note.</source>
        <translation>このノーツはワープで飛ばされます。</translation>
    </message>
    <message>
        <source>A note would land on one that is not selected.</source>
        <translation>選択していないノーツに重なってしまいます。</translation>
    </message>
    <message>
        <source>Select taps that have room before the next note.</source>
        <translation>次のノーツまで間隔のあるタップを選択してください。</translation>
    </message>
    <message>
        <source>Select a hold first.</source>
        <translation>先にホールドを選択してください。</translation>
    </message>
    <message>
        <source>Select single notes first.</source>
        <translation>先に単独のノーツを選択してください。</translation>
    </message>
    <message>
        <source>No tempo change here alters the scrolling.</source>
        <translation>ここにはスクロールを変える BPM 変更がありません。</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>2 個同時押し</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>3 個以上の同時押し</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>縦連</translation>
    </message>
    <message>
        <source>Long notes</source>
        <translation>ロングノーツ</translation>
    </message>
    <message>
        <source>Long notes too short to play</source>
        <translation>短すぎるロングノーツ</translation>
    </message>
    <message>
        <source>Song details</source>
        <translation>曲の情報</translation>
    </message>
    <message>
        <source>Use the song&apos;s details</source>
        <translation>曲の情報に揃える</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>プレビュー位置</translation>
    </message>
    <message>
        <source>Set one for all charts</source>
        <translation>全譜面に設定</translation>
    </message>
    <message>
        <source>Timing that differs between charts</source>
        <translation>譜面間で異なるタイミング</translation>
    </message>
    <message>
        <source>Share that chart&apos;s timing</source>
        <translation>その譜面とタイミングを共有</translation>
    </message>
    <message>
        <source>Unsnapped notes</source>
        <translation>スナップしていないノーツ</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Audio format and bitrate</source>
        <translation>音源の形式とビットレート</translation>
    </message>
    <message>
        <source>The song has no title.</source>
        <translation>曲のタイトルがありません。</translation>
    </message>
    <message>
        <source>The song has no artist.</source>
        <translation>曲のアーティストがありません。</translation>
    </message>
    <message>
        <source>The title needs a romanised spelling.</source>
        <translation>タイトルのローマ字表記が必要です。</translation>
    </message>
    <message>
        <source>The artist needs a romanised spelling.</source>
        <translation>アーティストのローマ字表記が必要です。</translation>
    </message>
    <message>
        <source>The chart does not say who made it.</source>
        <translation>譜面の作者が書かれていません。</translation>
    </message>
    <message>
        <source>The chart has no difficulty name.</source>
        <translation>譜面に難易度名がありません。</translation>
    </message>
    <message>
        <source>Another chart is also named &quot;%1&quot;.</source>
        <translation>ほかにも「%1」という名前の譜面があります。</translation>
    </message>
    <message>
        <source>The title, artist, source or tags differ from those of &quot;%1&quot;.</source>
        <translation>タイトル、アーティスト、ソース、タグのいずれかが「%1」と異なります。</translation>
    </message>
    <message>
        <source>The song has no preview point.</source>
        <translation>曲にプレビュー位置がありません。</translation>
    </message>
    <message>
        <source>The preview point differs from that of &quot;%1&quot;.</source>
        <translation>プレビュー位置が「%1」と異なります。</translation>
    </message>
    <message>
        <source>The timing differs from that of &quot;%1&quot;.</source>
        <translation>タイミングが「%1」と異なります。</translation>
    </message>
    <message>
        <source>The song has no background.</source>
        <translation>曲に背景がありません。</translation>
    </message>
    <message>
        <source>The background &quot;%1&quot; is missing, or is no picture.</source>
        <translation>背景「%1」が見つからないか、画像ではありません。</translation>
    </message>
    <message>
        <source>The background is larger than %1.</source>
        <translation>背景が %1 より大きいです。</translation>
    </message>
    <message>
        <source>The background is smaller than %1.</source>
        <translation>背景が %1 より小さいです。</translation>
    </message>
    <message>
        <source>The background&apos;s file is larger than %1 MB.</source>
        <translation>背景のファイルが %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The audio must be MP3 or Ogg Vorbis.</source>
        <translation>音源は MP3 か Ogg Vorbis にする必要があります。</translation>
    </message>
    <message>
        <source>The audio must be MP3.</source>
        <translation>音源は MP3 にする必要があります。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and may have %2 at most.</source>
        <translation>音源は %1 kbit/s ですが、上限は %2 です。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and should have %2 at least.</source>
        <translation>音源は %1 kbit/s ですが、%2 以上が望まれます。</translation>
    </message>
    <message>
        <source>A copy cannot be written beside the audio. Move the audio to a folder of your own.</source>
        <translation>音源の隣にコピーを書き込めません。音源を自分のフォルダーに移してください。</translation>
    </message>
    <message>
        <source>This long note lasts %1 ms, too short to play.</source>
        <translation>このロングノーツは %1 ms しかなく、短すぎます。</translation>
    </message>
    <message>
        <source>Double steps</source>
        <translation>スライド踏み</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>ひねり</translation>
    </message>
    <message>
        <source>A MikuMikuWorld project ends at beat 4,000,000.</source>
        <translation>MikuMikuWorld のプロジェクトは 4,000,000 拍までです。</translation>
    </message>
    <message>
        <source>As level data, this chart would have more than 1,000,000 entities.</source>
        <translation>この譜面はレベルデータにするとエンティティが 1,000,000 個を超えます。</translation>
    </message>
    <message>
        <source>The official viewer has room for 27 charts of one song.</source>
        <translation>公式ビューアーで扱える譜面は 1 曲につき 27 個までです。</translation>
    </message>
    <message>
        <source>osu! plays a chart of %1 lanes with one fewer. Above 10, use an even number.</source>
        <translation>osu! は %1 レーンの譜面を 1 レーン少なくプレイします。10 を超える場合は偶数にしてください。</translation>
    </message>
    <message>
        <source>Number of lanes</source>
        <translation>レーン数</translation>
    </message>
    <message>
        <source>Type a bar and beat, such as 12:3+1/4.</source>
        <translation>12:3+1/4 のように小節と拍を入力してください。</translation>
    </message>
    <message>
        <source>%2 (%1 in all).</source>
        <translation>%2（計 %1 件）。</translation>
    </message>
    <message>
        <source>Changed on export</source>
        <translation>書き出しで変わるもの</translation>
    </message>
    <message>
        <source>That would add more than 100,000 notes.</source>
        <translation>追加されるノーツが 100,000 個を超えます。</translation>
    </message>
    <message>
        <source>Select two or more nodes of one chain, before its end.</source>
        <translation>1 本のチェーンから、終点より前のノードを 2 個以上選択してください。</translation>
    </message>
    <message>
        <source>No grid line along the chain is free. Choose a finer snap.</source>
        <translation>チェーン上に空いているグリッド線がありません。スナップを細かくしてください。</translation>
    </message>
    <message>
        <source>There is no room for a repeat before the next node.</source>
        <translation>次のノードまでに繰り返す余地がありません。</translation>
    </message>
    <message>
        <source>Add or remove a skill</source>
        <translation>スキルを追加／削除</translation>
    </message>
    <message>
        <source>Add or remove a fever chance</source>
        <translation>フィーバーチャンスを追加／削除</translation>
    </message>
    <message>
        <source>Add or remove a fever start</source>
        <translation>フィーバー開始を追加／削除</translation>
    </message>
    <message>
        <source>Use audio that fits</source>
        <translation>条件に合う音源を使う</translation>
    </message>
    <message>
        <source>Packages get Ogg Vorbis, which stays in sync, but only MP3 can be ranked.</source>
        <translation>パッケージにはずれの出ない Ogg Vorbis が入りますが、ランク対象になるのは MP3 だけです。</translation>
    </message>
</context>
<context>
    <name>CornerBar</name>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>譜面を追加</translation>
    </message>
    <message>
        <source>Name and level…</source>
        <translation>名前とレベル…</translation>
    </message>
    <message>
        <source>New scroll group</source>
        <translation>新規スクロールグループ</translation>
    </message>
    <message>
        <source>Current chart</source>
        <translation>編集中の譜面</translation>
    </message>
    <message>
        <source>Current scroll group</source>
        <translation>現在のスクロールグループ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
</context>
<context>
    <name>DanceRail3</name>
    <message>
        <source>Expected a header (#NAME=value;) or a note (&lt;id&gt;&lt;kind&gt;…).</source>
        <translation>ヘッダー (#NAME=value;) かノーツ (&lt;id&gt;&lt;kind&gt;…) が必要です。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>1 つの譜面の上限はノーツ 2,000,000 個、イベント 500,000 個です。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 は「%2」ではなく数値にしてください。</translation>
    </message>
    <message>
        <source>%1 must follow the line that gives its value.</source>
        <translation>%1 は、その値を指定する行の後に置いてください。</translation>
    </message>
    <message>
        <source>The chart has no tempo: expected a line such as &quot;#BPM [0]=120;&quot;.</source>
        <translation>譜面にテンポがありません。「#BPM [0]=120;」のような行が必要です。</translation>
    </message>
    <message>
        <source>The line that gives this value&apos;s measure is missing.</source>
        <translation>この値の小節を指定する行がありません。</translation>
    </message>
    <message>
        <source>A note needs seven fields: &lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;.</source>
        <translation>ノーツには 7 つのフィールドが必要です: &lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;。</translation>
    </message>
    <message>
        <source>The kind of a note must be from 1 to 29, not &quot;%1&quot;.</source>
        <translation>ノーツの種類は「%1」ではなく 1 から 29 にしてください。</translation>
    </message>
    <message>
        <source>A note&apos;s speed must be a number or keyframes (a:b;a:b), not &quot;%1&quot;.</source>
        <translation>ノーツの速度は「%1」ではなく数値かキーフレーム (a:b;a:b) にしてください。</translation>
    </message>
    <message>
        <source>Notes whose id was repeated or out of range got new ones: %1, the first on line %2.</source>
        <translation>ID が重複または範囲外のノーツに新しい ID を振りました: %1 個 (最初は %2 行目)。</translation>
    </message>
    <message>
        <source>Nodes whose parent does not exist have no band: %1, the first on line %2.</source>
        <translation>親が存在しないノードには帯がありません: %1 個 (最初は %2 行目)。</translation>
    </message>
    <message>
        <source>The id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The measure</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The parent</source>
        <translation>親</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>Not written: this is one of the song&apos;s own files.</source>
        <translation>書き出していません：これは曲自身のファイルです。</translation>
    </message>
    <message>
        <source>Not written: this belongs to another song. Choose another folder.</source>
        <translation>書き出していません：これは別の曲のものです。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The export would replace this file of the song with another encoding, or another file. Choose another folder.</source>
        <translation>書き出すと、曲のこのファイルが再エンコードしたものや別のファイルで置き換えられます。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Not written: this file holds a whole song.</source>
        <translation>書き出していません：このファイルには曲全体が入っています。</translation>
    </message>
    <message>
        <source>Not written: this is a pack, and its other songs would be lost.</source>
        <translation>書き出していません：これはパックで、ほかの曲が失われます。</translation>
    </message>
    <message>
        <source>Not written: this archive holds %1, which would be lost.</source>
        <translation>書き出していません：このアーカイブ内の %1 が失われます。</translation>
    </message>
    <message>
        <source>Not written: this file holds a chart.</source>
        <translation>書き出していません：このファイルには譜面が入っています。</translation>
    </message>
</context>
<context>
    <name>DialectChoice</name>
    <message>
        <source>Read again in the other &amp;dialect</source>
        <translation>もう一方の方言で読み直す(&amp;D)</translation>
    </message>
    <message>
        <source>The file was read in the %1 dialect.</source>
        <translation>ファイルを %1 方言として読み込みました。</translation>
    </message>
</context>
<context>
    <name>EasingText</name>
    <message>
        <source>Quadratic</source>
        <translation>2 次</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3 次</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>4 次</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>5 次</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>サイン</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>バック</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>バウンス</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>インアウト</translation>
    </message>
    <message>
        <source>Ease out and in</source>
        <translation>アウトイン</translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Audio</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>cannot be encoded: %1</source>
        <translation>エンコードできません: %1</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
</context>
<context>
    <name>EventMarks</name>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>delay %1 s</source>
        <translation>遅延 %1 秒</translation>
    </message>
    <message>
        <source>stop %1 s</source>
        <translation>停止 %1 秒</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>スキップ %1</translation>
    </message>
    <message>
        <source>zoom %1</source>
        <translation>ズーム %1</translation>
    </message>
</context>
<context>
    <name>ExportTarget</name>
    <message>
        <source>%1 file (.%2)</source>
        <translation>%1 ファイル (.%2)</translation>
    </message>
    <message>
        <source>Charts packed without music, as their audio file is missing</source>
        <translation>音源ファイルがないため、音源なしで梱包される譜面</translation>
    </message>
    <message>
        <source>Files left behind, as the game has no use for them (%1)</source>
        <translation>ゲームで使えないため含まれないファイル（%1）</translation>
    </message>
    <message>
        <source>Files left behind, as they lie outside the song&apos;s folder (%1)</source>
        <translation>曲のフォルダーの外にあるため含まれないファイル（%1）</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>そのフォルダーはありません。</translation>
    </message>
    <message>
        <source>This older chart cannot be removed.</source>
        <translation>この古い譜面を削除できません。</translation>
    </message>
    <message>
        <source>%1 (.%2 or folder)</source>
        <translation>%1（.%2 またはフォルダー）</translation>
    </message>
    <message>
        <source>Damaged audio, packed as far as it can be read (%1, %2 s)</source>
        <translation>破損した音声 (読める範囲のみ収録: %1、%2 秒)</translation>
    </message>
</context>
<context>
    <name>FeetLayer</name>
    <message>
        <source>Which foot takes each arrow</source>
        <translation>矢印を踏む足</translation>
    </message>
    <message>
        <source>Shows the easiest way to step the chart, with its double steps and crossovers.</source>
        <translation>最も楽な踏み方を、スライド踏みやひねりとともに表示します。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Keyframes</source>
        <translation>キーフレーム</translation>
    </message>
    <message>
        <source>Pairs in beats, as 4:1; 2:3; 0:0. Four beats before its time, the note is then drawn one beat away.</source>
        <translation>4:1; 2:3; 0:0 のような拍単位の組。この例では、判定の 4 拍前にノーツが 1 拍先の位置に描かれます。</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Empty keeps the tempo before.</source>
        <translation>空欄なら直前のテンポのままです。</translation>
    </message>
    <message>
        <source>Pause before, s</source>
        <translation>直前の停止 (秒)</translation>
    </message>
    <message>
        <source>Pause after, s</source>
        <translation>直後の停止 (秒)</translation>
    </message>
    <message>
        <source>Beats skipped</source>
        <translation>スキップする拍数</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>拍子の分子</translation>
    </message>
    <message>
        <source>Beat unit</source>
        <translation>拍子の分母</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>In lanes from the left of the field.</source>
        <translation>フィールドの左端からのレーン数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>In lanes.</source>
        <translation>レーン単位。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Multiplies the scroll speed for this note alone.</source>
        <translation>このノーツだけのスクロール速度の倍率。</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>出現方法</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>左から</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>右から</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>バウンス</translation>
    </message>
    <message>
        <source>Scroll group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>スクロール速度</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>次への変化</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>連続変化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Bar and beat, such as 12:3+1/4.</source>
        <translation>小節と拍（例: 12:3+1/4）。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>From 1, on the left.</source>
        <translation>左端を 1 として数えます。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>&amp;New song from audio…</source>
        <translation>音源から新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>デモを開く(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose &amp;audio…</source>
        <translation>音源を選択(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>FileWarnings</name>
    <message>
        <source>Warnings about this file…</source>
        <translation>このファイルの警告…</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>does not fit in the available memory</source>
        <translation>使用できるメモリに収まりません</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>holds no sound that can be read as WAV, FLAC, Ogg, Opus, MP3 or M4A</source>
        <translation>WAV、FLAC、Ogg、Opus、MP3、M4A として読める音声がありません</translation>
    </message>
    <message>
        <source>%1: is damaged or cut short; %2 seconds of it could be read</source>
        <translation>%1: 破損しているか途中で切れています。%2 秒分を読み込めました</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>ほかのプログラムが開いています</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut short.</source>
        <translation>gzip データが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>This unzips to more than %1 MB.</source>
        <translation>展開すると %1 MB を超えます。</translation>
    </message>
</context>
<context>
    <name>FittedPiece</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Too many notes to follow as you go: the change is made at the end.</source>
        <translation>ノーツが多いため途中経過は表示しません。変更は最後に適用されます。</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A bar (12), a bar and beat (12:3), a time (1:23.5 or 83.5s), or a bookmark:</source>
        <translation>小節 (12)、小節と拍 (12:3)、時刻 (1:23.5 や 83.5s)、またはブックマーク:</translation>
    </message>
    <message>
        <source>Bar %1, at %2</source>
        <translation>%1 小節目、%2</translation>
    </message>
    <message>
        <source>There is no such place.</source>
        <translation>その位置はありません。</translation>
    </message>
    <message>
        <source>&amp;Go to bar or time…</source>
        <translation>小節・時刻へ移動(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>GridTool</name>
    <message>
        <source>Apply or discard the grid on trial before pinning beats.</source>
        <translation>拍を固定する前に、仮グリッドを適用するか破棄してください。</translation>
    </message>
    <message>
        <source>Drag: slide the whole grid along the music · Click: slide this beat onto the nearest sound</source>
        <translation>ドラッグ: グリッド全体を曲に沿ってずらす · クリック: この拍を最寄りの音までずらす</translation>
    </message>
    <message>
        <source>Click: pin this beat to the nearest sound · Drag: pin it anywhere · Alt+click: pin it where it is</source>
        <translation>クリック: この拍を最寄りの音に固定 · ドラッグ: 任意の位置に固定 · Alt+クリック: その場に固定</translation>
    </message>
    <message>
        <source>Slide the &amp;grid tool</source>
        <translation>グリッド移動ツール(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin a beat tool</source>
        <translation>拍の固定ツール(&amp;P)</translation>
    </message>
    <message>
        <source>Click: remove this pin · Drag: move it</source>
        <translation>クリック: このピンを外す · ドラッグ: 移動</translation>
    </message>
    <message>
        <source>Click: put a beat on this sound, and follow the music from there · Alt: do not snap to sounds</source>
        <translation>クリック: この音に拍を置き、そこから曲を追う · Alt: 音にスナップしない</translation>
    </message>
</context>
<context>
    <name>GroupName</name>
    <message>
        <source>Main</source>
        <translation>メイン</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>New scroll group</source>
        <translation>新規スクロールグループ</translation>
    </message>
    <message>
        <source>Remove scroll group</source>
        <translation>スクロールグループを削除</translation>
    </message>
    <message>
        <source>Its speed changes are gone, and its notes are now in %1.</source>
        <translation>速度変化は削除され、ノーツは %1 に移りました。</translation>
    </message>
    <message>
        <source>Current scroll group: %1</source>
        <translation>現在のスクロールグループ: %1</translation>
    </message>
    <message>
        <source>Next scroll group</source>
        <translation>次のスクロールグループ</translation>
    </message>
    <message>
        <source>Move selection to the current group</source>
        <translation>選択を現在のグループへ移動</translation>
    </message>
    <message>
        <source>Select all in the current group</source>
        <translation>現在のグループをすべて選択</translation>
    </message>
    <message>
        <source>Hide the current group</source>
        <translation>現在のグループを非表示</translation>
    </message>
    <message>
        <source>Lock the current group</source>
        <translation>現在のグループをロック</translation>
    </message>
    <message>
        <source>Remove the current group</source>
        <translation>現在のグループを削除</translation>
    </message>
    <message>
        <source>Its speed changes go with it, and its notes pass to the first group.</source>
        <translation>速度変化も削除され、ノーツは最初のグループに移ります。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Rename the current group</source>
        <translation>現在のグループの名前を変更</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Undo steps</source>
        <translation>操作の履歴</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>Change the grid on trial</source>
        <translation>仮グリッドを変更</translation>
    </message>
</context>
<context>
    <name>IndexOverlay</name>
    <message>
        <source>Read %1 of %2 notes</source>
        <translation>読み取り: %2 ノーツ中 %1</translation>
    </message>
    <message>
        <source>Drawn: %1 notes, %2 bands</source>
        <translation>描画: ノーツ %1、帯 %2</translation>
    </message>
    <message>
        <source>Temporary nodes: %1</source>
        <translation>一時ノード: %1</translation>
    </message>
    <message>
        <source>for node %1, due in %2 s</source>
        <translation>ノード %1 の代わり（%2 秒後）</translation>
    </message>
    <message>
        <source>for node %1, %2 s ago</source>
        <translation>ノード %1 の代わり（%2 秒前）</translation>
    </message>
    <message>
        <source>Window: %1 to %2 s of scroll</source>
        <translation>範囲: スクロール時間 %1 ～ %2 秒</translation>
    </message>
    <message>
        <source>Buckets: %1 s of scroll each</source>
        <translation>バケット幅: スクロール時間 %1 秒</translation>
    </message>
    <message>
        <source>Bands lost by filing under own time only: %1</source>
        <translation>自身の時刻だけに登録して消えた帯: %1</translation>
    </message>
    <message>
        <source>Point at a note or a band to light its buckets.</source>
        <translation>ノーツや帯を指すと、そのバケットが光ります。</translation>
    </message>
    <message>
        <source>Note %1 is in bucket %2 only.</source>
        <translation>ノーツ %1 はバケット %2 だけにあります。</translation>
    </message>
    <message>
        <source>Node %1 is in every bucket that its band crosses, %2 to %3.</source>
        <translation>ノード %1 は、帯が通るバケット %2 ～ %3 のすべてにあります。</translation>
    </message>
</context>
<context>
    <name>IndexView</name>
    <message>
        <source>Own time only</source>
        <translation>自身の時刻のみ</translation>
    </message>
    <message>
        <source>Files each node under its own time only, instead of in every bucket that its band crosses. A hold that ends beyond the screen then vanishes.</source>
        <translation>各ノードを、帯が通るすべてのバケットではなく自身の時刻だけに登録します。画面の先で終わるホールドは消えてしまいます。</translation>
    </message>
    <message>
        <source>Index: file nodes under their own time only</source>
        <translation>インデックス: ノードを自身の時刻だけに登録</translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Chart %1: %2 (%3, %4 lanes)</source>
        <translation>譜面 %1: %2 (%3、%4 レーン)</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>  notes %1, singles %2, damage %3, chains %4, guides %5, combo %6</source>
        <translation>  ノーツ %1、単ノーツ %2、ダメージ %3、チェーン %4、ガイド %5、コンボ %6</translation>
    </message>
    <message>
        <source>  from %1 s to %2 s</source>
        <translation>  %1 秒から %2 秒まで</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>形式: %1</translation>
    </message>
    <message>
        <source>Dialect: %1</source>
        <translation>方言: %1</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>曲名: %1</translation>
    </message>
    <message>
        <source>Artist: %1</source>
        <translation>アーティスト: %1</translation>
    </message>
    <message>
        <source>Audio: %1</source>
        <translation>音源: %1</translation>
    </message>
    <message>
        <source>  stars %1</source>
        <translation>  ★%1</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>various</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>Select notes or events on the timeline to see and change them here.</source>
        <translation>タイムラインでノーツやイベントを選択すると、ここで確認・変更できます。</translation>
    </message>
    <message>
        <source>Selected notes: %1 · events: %2</source>
        <translation>選択中のノーツ: %1 · イベント: %2</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>depth %1, x %2, width %3 (temporary)</source>
        <translation>奥行き %1、x %2、幅 %3 (一時)</translation>
    </message>
    <message>
        <source>depth %1, x %2, width %3</source>
        <translation>奥行き %1、x %2、幅 %3</translation>
    </message>
    <message>
        <source>Notes: %1, bands: %2, combo: %3</source>
        <translation>ノーツ: %1、帯: %2、コンボ: %3</translation>
    </message>
    <message>
        <source>note %1 at depth %2</source>
        <translation>ノーツ %1、奥行き %2</translation>
    </message>
    <message>
        <source>band %1 from %2 to %3</source>
        <translation>帯 %1、%2 から %3 まで</translation>
    </message>
    <message>
        <source>The moment, in seconds of the audio.</source>
        <translation>時刻 (音源の秒数)。</translation>
    </message>
    <message>
        <source>Draw the frame to this file.</source>
        <translation>フレームをこのファイルに描画します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation>プログラム向けに JSON で出力します。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>不明な引数: %1</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 16 to 8192.</source>
        <translation>--size には WIDTHxHEIGHT (それぞれ 16 から 8192) を指定してください。</translation>
    </message>
    <message>
        <source>How much formal time the field shows (default 1.5).</source>
        <translation>フィールドに表示する形式時間の長さ (既定 1.5)。</translation>
    </message>
    <message>
        <source>The picture&apos;s size (default 1280x720).</source>
        <translation>画像のサイズ (既定 1280x720)。</translation>
    </message>
    <message>
        <source>Draw the field flat instead of in perspective.</source>
        <translation>フィールドを遠近なしの平面で描画します。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in: .%1</source>
        <translation>出力ファイル名の末尾は次のようにしてください: .%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>The PNG or PDF file to write.</source>
        <translation>書き出す PNG または PDF ファイル。</translation>
    </message>
    <message>
        <source>The MP4 file to write.</source>
        <translation>書き出す MP4 ファイル。</translation>
    </message>
    <message>
        <source>Where to start, in seconds of the audio (default 0).</source>
        <translation>開始位置 (音源の秒数、既定 0)。</translation>
    </message>
    <message>
        <source>Where to stop (default: the end).</source>
        <translation>終了位置 (既定: 末尾)。</translation>
    </message>
    <message>
        <source>Frames a second (default 60).</source>
        <translation>フレームレート (既定 60)。</translation>
    </message>
    <message>
        <source>The video must end after it starts.</source>
        <translation>動画の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>For this chart, --speed takes: %1</source>
        <translation>この譜面で --speed に指定できる値: %1</translation>
    </message>
    <message>
        <source>Which way notes move in a game with columns.</source>
        <translation>レーン式のゲームでノーツが流れる向き。</translation>
    </message>
    <message>
        <source>What a note&apos;s colour shows in a game with columns.</source>
        <translation>レーン式のゲームでノーツの色が表すもの。</translation>
    </message>
    <message>
        <source>Draw circles instead of bars in a game with columns.</source>
        <translation>レーン式のゲームで、バーの代わりに円を描きます。</translation>
    </message>
    <message>
        <source>--%1 takes %2 or %3.</source>
        <translation>--%1 には %2 か %3 を指定します。</translation>
    </message>
    <message>
        <source>The note speed in the game&apos;s units, in place of --reach: 10, 2x, C600.</source>
        <translation>--reach の代わりに、ゲームの単位で指定するノーツの速さ: 10、2x、C600。</translation>
    </message>
    <message>
        <source>Draw a flat game&apos;s field in perspective.</source>
        <translation>平面表示のゲームのフィールドを遠近法で描きます。</translation>
    </message>
    <message>
        <source>Move the camera as the game does (the default).</source>
        <translation>ゲームと同じようにカメラを動かします（既定）。</translation>
    </message>
    <message>
        <source>Keep the camera still.</source>
        <translation>カメラを固定します。</translation>
    </message>
    <message>
        <source>holdline: Standard output cannot be written.</source>
        <translation>holdline：標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>warning: no backup of %1 was kept. %2</source>
        <translation>警告：%1 のバックアップを残せませんでした。%2</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Another window has recovered or discarded this song.</source>
        <translation>この楽曲は別のウィンドウで復旧または破棄されました。</translation>
    </message>
    <message>
        <source>The song in this journal is damaged.</source>
        <translation>このジャーナルの楽曲は破損しています。</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>正しい JSON ではありません。%1</translation>
    </message>
    <message>
        <source>There are more than 2,000,000 values outside the notes and events.</source>
        <translation>ノーツとイベント以外の値が 2,000,000 個を超えています。</translation>
    </message>
    <message>
        <source>The JSON is nested more than 32 deep.</source>
        <translation>JSON の入れ子が 32 段を超えています。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>%1が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」は%2にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
</context>
<context>
    <name>KeyTool</name>
    <message>
        <source>Digits: place or remove a note · Up, Down: step · Hold a digit and step: a hold · Space: record as it plays</source>
        <translation>数字: ノーツを配置/削除 · ↑↓: 移動 · 数字を押したまま移動: ホールド · Space: 再生しながら記録</translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation>ノーツを削除</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>ノーツを配置</translation>
    </message>
    <message>
        <source>Place hold</source>
        <translation>ホールドを配置</translation>
    </message>
    <message>
        <source>Shift+digit: a damage note</source>
        <translation>Shift+数字：ダメージノーツ</translation>
    </message>
</context>
<context>
    <name>LevelData</name>
    <message>
        <source>This is not level data: it has no &quot;entities&quot;.</source>
        <translation>&quot;entities&quot; がないため、レベルデータではありません。</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than 32 deep.</source>
        <translation>リストとオブジェクトの入れ子が 32 段を超えています。</translation>
    </message>
    <message>
        <source>Level data holds at most 1,000,000 entities.</source>
        <translation>レベルデータのエンティティは 1,000,000 個までです。</translation>
    </message>
    <message>
        <source>An entity has at most 200 fields.</source>
        <translation>エンティティのフィールドは 200 個までです。</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>波かっこで囲んだオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>A field has no &quot;name&quot;.</source>
        <translation>&quot;name&quot; のないフィールドがあります。</translation>
    </message>
    <message>
        <source>It has no &quot;archetype&quot;.</source>
        <translation>&quot;archetype&quot; がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong kind of value.</source>
        <translation>&quot;%1&quot; の値の種類が違います。</translation>
    </message>
    <message>
        <source>Level data is at most 200 MB long.</source>
        <translation>レベルデータは 200 MB までです。</translation>
    </message>
    <message>
        <source>This level is for another engine. Only Next SEKAI&apos;s can be read.</source>
        <translation>別のエンジン用のレベルです。読み込めるのは Next SEKAI のものだけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to the wrong kind of entity.</source>
        <translation>&quot;%1&quot; が違う種類のエンティティを指しています。</translation>
    </message>
    <message>
        <source>A level has only one of these.</source>
        <translation>これはレベルに 1 つしか置けません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>「%1」は数値にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>&quot;%1&quot; に %2 は使えません。</translation>
    </message>
    <message>
        <source>There is no #BPM_CHANGE entity, so the level has no tempo.</source>
        <translation>#BPM_CHANGE エンティティがないため、テンポが分かりません。</translation>
    </message>
    <message>
        <source>Speed changes that hide notes are kept, but the notes stay in view here.</source>
        <translation>ノーツを隠す速度変化は保持されますが、ここではノーツは表示されたままです。</translation>
    </message>
    <message>
        <source>Stage, camera and other entities are kept, but not shown: %1.</source>
        <translation>ステージやカメラなどのエンティティは保持されますが、表示されません: %1。</translation>
    </message>
    <message>
        <source>Keys that level data does not define are left out.</source>
        <translation>レベルデータの仕様にないキーは読み込みません。</translation>
    </message>
    <message>
        <source>Another entity has the same &quot;next&quot;.</source>
        <translation>同じ &quot;next&quot; を持つエンティティがほかにあります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads in a ring back to this entity.</source>
        <translation>&quot;%1&quot; をたどるとこのエンティティに戻ってしまいます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which no entity is called.</source>
        <translation>&quot;%1&quot; が指す &quot;%2&quot; という名前のエンティティはありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which several entities are called.</source>
        <translation>&quot;%1&quot; が指す &quot;%2&quot; という名前のエンティティが複数あります。</translation>
    </message>
    <message>
        <source>Next SEKAI with the newer easings</source>
        <translation>Next SEKAI（新しいイージング）</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>スクロール速度</translation>
    </message>
    <message>
        <source>Note speed</source>
        <translation>ノーツの速さ</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>一定速度</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Seconds in view</source>
        <translation>表示秒数</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Curves baked into straight bands</source>
        <translation>直線の帯にベイクされる曲線</translation>
    </message>
    <message>
        <source>Riding nodes fixed where they are</source>
        <translation>その場に固定される追従中継点</translation>
    </message>
    <message>
        <source>Branches made chains of their own</source>
        <translation>別のチェーンになる分岐</translation>
    </message>
    <message>
        <source>Notes moved or resized to whole lanes in the field</source>
        <translation>フィールド内の整数レーンに移動・幅変更されるノーツ</translation>
    </message>
    <message>
        <source>Tempo, speed and other changes moved to the grid</source>
        <translation>グリッドに移動される BPM・速度などの変更</translation>
    </message>
    <message>
        <source>Bars that start off the grid, reached by a brief change of tempo</source>
        <translation>短い BPM 変更で合わせる、グリッド外で始まる小節</translation>
    </message>
    <message>
        <source>Pauses turned into plain tempo</source>
        <translation>通常の BPM に変換される停止</translation>
    </message>
    <message>
        <source>Skipped beats cut out</source>
        <translation>切り取られるスキップ区間</translation>
    </message>
    <message>
        <source>Damage bands dropped</source>
        <translation>削除されるダメージの帯</translation>
    </message>
    <message>
        <source>Guide bands dropped</source>
        <translation>削除されるガイドの帯</translation>
    </message>
    <message>
        <source>Nodes inside holds dropped</source>
        <translation>削除されるホールドの中継点</translation>
    </message>
    <message>
        <source>Damage notes dropped</source>
        <translation>削除されるダメージノーツ</translation>
    </message>
    <message>
        <source>Unjudged notes dropped</source>
        <translation>削除される判定なしノーツ</translation>
    </message>
    <message>
        <source>Bands changed to the nearest style</source>
        <translation>最も近いスタイルに変わる帯</translation>
    </message>
    <message>
        <source>Notes moved or resized to fill one free lane</source>
        <translation>空いている 1 レーンに移動・幅変更されるノーツ</translation>
    </message>
    <message>
        <source>Notes with no free lane dropped</source>
        <translation>空きレーンがなく削除されるノーツ</translation>
    </message>
    <message>
        <source>Notes moved to the one scroll group</source>
        <translation>単一のスクロールグループに移されるノーツ</translation>
    </message>
    <message>
        <source>Speed changes of other scroll groups dropped</source>
        <translation>削除される、ほかのグループの速度変化</translation>
    </message>
    <message>
        <source>Speed ramps baked into steps</source>
        <translation>ステップにベイクされる速度の連続変化</translation>
    </message>
    <message>
        <source>Pauses and skips that now move the scrolling</source>
        <translation>スクロールに影響するようになる停止とスキップ</translation>
    </message>
    <message>
        <source>Notes that lose their own speed</source>
        <translation>個別の速度を失うノーツ</translation>
    </message>
    <message>
        <source>Notes that lose their keyframes</source>
        <translation>キーフレームを失うノーツ</translation>
    </message>
    <message>
        <source>Notes that lose their way of arriving</source>
        <translation>出現方法を失うノーツ</translation>
    </message>
    <message>
        <source>Zooms dropped</source>
        <translation>削除されるズーム</translation>
    </message>
    <message>
        <source>Bookmarks dropped</source>
        <translation>削除されるブックマーク</translation>
    </message>
    <message>
        <source>Metres dropped, for bars of 4/4</source>
        <translation>削除されて 4/4 になる拍子</translation>
    </message>
    <message>
        <source>Title dropped</source>
        <translation>削除される曲名</translation>
    </message>
    <message>
        <source>Artist dropped</source>
        <translation>削除されるアーティスト名</translation>
    </message>
    <message>
        <source>Chart name dropped</source>
        <translation>削除される譜面名</translation>
    </message>
    <message>
        <source>Charter dropped</source>
        <translation>削除される譜面制作者名</translation>
    </message>
    <message>
        <source>Level dropped</source>
        <translation>削除されるレベル</translation>
    </message>
    <message>
        <source>Names of scroll groups dropped</source>
        <translation>削除されるスクロールグループ名</translation>
    </message>
    <message>
        <source>Nodes that lose their own speed or way of arriving</source>
        <translation>個別の速度や出現方法を失うノード</translation>
    </message>
    <message>
        <source>Note speeds of 0 raised to 0.000001</source>
        <translation>0 から 0.000001 に上がるノーツ速度</translation>
    </message>
    <message>
        <source>Line breaks in names turned into spaces</source>
        <translation>空白に変わる名前内の改行</translation>
    </message>
    <message>
        <source>Headers that only another format has, dropped</source>
        <translation>削除される、他形式専用のヘッダー</translation>
    </message>
    <message>
        <source>Notes and events that lose details only another format has</source>
        <translation>他形式専用の情報を失うノーツとイベント</translation>
    </message>
    <message>
        <source>Notes moved in time, at worst by %1 ms</source>
        <translation>時刻がずれるノーツ (最大 %1 ms)</translation>
    </message>
    <message>
        <source>Tempos bent briefly, to bring what follows onto the game&apos;s grid</source>
        <translation>後続をゲームのグリッドに乗せるため一時的に変わる BPM</translation>
    </message>
    <message>
        <source>Nodes inside holds, dropped</source>
        <translation>削除されるホールドの中継点</translation>
    </message>
    <message>
        <source>Notes moved into one whole lane</source>
        <translation>1 レーンに収まるよう移動されるノーツ</translation>
    </message>
    <message>
        <source>Notes given the kind that their place in a hold needs</source>
        <translation>ホールド内の位置に合う種類に変わるノーツ</translation>
    </message>
    <message>
        <source>Scroll speeds brought within osu!&apos;s 0.01 to 10</source>
        <translation>osu! の範囲 (0.01～10) に収められるスクロール速度</translation>
    </message>
    <message>
        <source>Metres rounded up to whole beats</source>
        <translation>整数の拍数に切り上げられる拍子</translation>
    </message>
    <message>
        <source>Names of bookmarks, dropped</source>
        <translation>削除されるブックマーク名</translation>
    </message>
    <message>
        <source>Names whose line breaks became spaces</source>
        <translation>改行が空白に変わる名前</translation>
    </message>
    <message>
        <source>Notes changed to a kind that the game allows there</source>
        <translation>その位置で使える種類に変わるノーツ</translation>
    </message>
    <message>
        <source>Unjudged notes outside chains, dropped</source>
        <translation>削除される、チェーン外の判定なしノーツ</translation>
    </message>
    <message>
        <source>Bands given the style of their chain</source>
        <translation>チェーンのスタイルに統一される帯</translation>
    </message>
    <message>
        <source>Notes on guides, made single notes</source>
        <translation>単ノーツになるガイド上のノーツ</translation>
    </message>
    <message>
        <source>Chains split where their style changes</source>
        <translation>スタイルの変わり目で分割されるチェーン</translation>
    </message>
    <message>
        <source>Note speeds turned into scroll groups</source>
        <translation>スクロールグループに変換されるノーツ速度</translation>
    </message>
    <message>
        <source>Skill and fever markers dropped</source>
        <translation>削除されるスキルとフィーバーのマーカー</translation>
    </message>
    <message>
        <source>Bands that run backwards, dropped</source>
        <translation>削除される逆向きの帯</translation>
    </message>
    <message>
        <source>Charts of over a million beats, put on one steady tempo</source>
        <translation>100 万拍を超えるため一定の BPM になる譜面</translation>
    </message>
    <message>
        <source>Metres rounded to whole rows</source>
        <translation>整数の行に丸められる拍子</translation>
    </message>
    <message>
        <source>Bookmarks that share a row, dropped</source>
        <translation>同じ行にあるため削除されるブックマーク</translation>
    </message>
    <message>
        <source>Scroll speeds, dropped</source>
        <translation>削除されるスクロール速度</translation>
    </message>
    <message>
        <source>Tempos lowered to 9,999,999 BPM</source>
        <translation>9,999,999 BPM に下げられるテンポ</translation>
    </message>
    <message>
        <source>Charts put on the first chart&apos;s timing, which all share in .sm</source>
        <translation>最初の譜面のタイミングに統一される譜面 (.sm では共通)</translation>
    </message>
    <message>
        <source>Charts that lose their own audio file</source>
        <translation>個別の音源ファイルを失う譜面</translation>
    </message>
    <message>
        <source>Charts that lose their combo multipliers or hold tick counts</source>
        <translation>コンボ倍率やホールドのティック数を失う譜面</translation>
    </message>
    <message>
        <source>Holds cut short to end before the next note</source>
        <translation>次のノーツの手前まで短縮されるホールド</translation>
    </message>
    <message>
        <source>Holds with no room for an end, made single notes</source>
        <translation>終点を置けず単ノーツになるホールド</translation>
    </message>
    <message>
        <source>Notes that share a lane and a row, dropped</source>
        <translation>レーンと行が重なり削除されるノーツ</translation>
    </message>
    <message>
        <source>Notes in a warp, which the game does not judge</source>
        <translation>ワープ内にあり判定されないノーツ</translation>
    </message>
    <message>
        <source>Fake holds and mines, dropped</source>
        <translation>削除されるフェイクのホールドと地雷</translation>
    </message>
    <message>
        <source>Charts given empty lanes, to make a type that the game has</source>
        <translation>ゲームの形式に合わせて空レーンが足される譜面</translation>
    </message>
    <message>
        <source>Levels cut to a whole number</source>
        <translation>整数に切り捨てられるレベル</translation>
    </message>
    <message>
        <source>Chart names and tags that only .ssc has, dropped</source>
        <translation>削除される .ssc 専用の譜面名とタグ</translation>
    </message>
    <message>
        <source>Notes moved by under 1 ms, off another on the same left lane</source>
        <translation>左端レーンの重なりを避けて 1 ms 未満ずれるノーツ</translation>
    </message>
    <message>
        <source>Notes of chains beyond 36 at once, dropped</source>
        <translation>同時 36 本を超えるため削除されるチェーンのノーツ</translation>
    </message>
    <message>
        <source>Notes on the same instant and left lane as another, dropped</source>
        <translation>時刻と左端レーンが重なり削除されるノーツ</translation>
    </message>
    <message>
        <source>Notes changed to a kind that SUS can write there</source>
        <translation>その位置で SUS に書ける種類に変わるノーツ</translation>
    </message>
    <message>
        <source>Bands changed to a style that SUS can write</source>
        <translation>SUS に書けるスタイルに変わる帯</translation>
    </message>
    <message>
        <source>Bands that start where another does, and take its easing</source>
        <translation>始点を共有する帯と同じイージングになる帯</translation>
    </message>
    <message>
        <source>Cells that made no note in the original file, dropped</source>
        <translation>元のファイルでノーツにならず削除されるセル</translation>
    </message>
    <message>
        <source>Headers whose line breaks became spaces</source>
        <translation>改行が空白に変わるヘッダー</translation>
    </message>
    <message>
        <source>Notes moved onto the 36 lanes of SUS</source>
        <translation>SUS の 36 レーン内に移動されるノーツ</translation>
    </message>
    <message>
        <source>Holds that move, made slides</source>
        <translation>スライドに変わる、横に動くホールド</translation>
    </message>
    <message>
        <source>Tempos and metres replaced by one, as SUS names only 1,295 tempos</source>
        <translation>1 つに統一される BPM と拍子 (SUS の BPM は 1,295 個まで)</translation>
    </message>
    <message>
        <source>Notes moved to the first scroll group, as SUS names only 1,296</source>
        <translation>最初のグループに移されるノーツ (SUS は 1,296 グループまで)</translation>
    </message>
    <message>
        <source>Names of scroll groups replaced by numbers</source>
        <translation>番号に置き換わるスクロールグループ名</translation>
    </message>
    <message>
        <source>Speed changes moved to the nearest tick of SUS</source>
        <translation>SUS の最寄りのティックに移動される速度変化</translation>
    </message>
    <message>
        <source>Metres kept only as the length of their bars</source>
        <translation>小節の長さだけが残る拍子</translation>
    </message>
    <message>
        <source>Settings that only another game has, dropped</source>
        <translation>他のゲームにしかない設定を削除</translation>
    </message>
    <message>
        <source>Charts that lose their own details, for the song&apos;s</source>
        <translation>個別の情報が楽曲の情報に置き換わる譜面</translation>
    </message>
    <message>
        <source>Romanised title dropped</source>
        <translation>ローマ字のタイトルを削除</translation>
    </message>
    <message>
        <source>Romanised artist dropped</source>
        <translation>ローマ字のアーティストを削除</translation>
    </message>
    <message>
        <source>Subtitle or source dropped</source>
        <translation>サブタイトル・出典を削除</translation>
    </message>
    <message>
        <source>Tags dropped</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>Genre dropped</source>
        <translation>ジャンルを削除</translation>
    </message>
    <message>
        <source>Preview point dropped</source>
        <translation>プレビュー位置を削除</translation>
    </message>
    <message>
        <source>Preview length dropped</source>
        <translation>プレビューの長さを削除</translation>
    </message>
    <message>
        <source>Cover dropped</source>
        <translation>ジャケットを削除</translation>
    </message>
    <message>
        <source>Background dropped</source>
        <translation>背景を削除</translation>
    </message>
    <message>
        <source>Banner dropped</source>
        <translation>バナーを削除</translation>
    </message>
    <message>
        <source>Target engine dropped</source>
        <translation>対象エンジンを削除</translation>
    </message>
    <message>
        <source>Timing groups renamed</source>
        <translation>名前を変更したタイミンググループ</translation>
    </message>
    <message>
        <source>Ends of long notes moved to their start&apos;s timing group</source>
        <translation>始点のタイミンググループに移したロングノーツの終点</translation>
    </message>
    <message>
        <source>Unseen attached points dropped</source>
        <translation>削除される不可視の追従点</translation>
    </message>
    <message>
        <source>Metres dropped, as they do not fit whole bars</source>
        <translation>小節の区切りに合わないため削除される拍子</translation>
    </message>
    <message>
        <source>Dummy slides turned into guides</source>
        <translation>ガイドに変わるダミースライド</translation>
    </message>
    <message>
        <source>Flicks in any direction, turned upwards</source>
        <translation>上向きに変わる全方向フリック</translation>
    </message>
    <message>
        <source>Hidden ends given the colour of their slide</source>
        <translation>スライドの色に合わせられる不可視の始点・終点</translation>
    </message>
    <message>
        <source>Slides that lose their own colour</source>
        <translation>独自の色を失うスライド</translation>
    </message>
    <message>
        <source>Eased speed changes baked into ramps</source>
        <translation>直線の変化に分割されるイージング付きの速度変化</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which this game plays differently</source>
        <translation>このゲームでは判定が異なる「%1」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; bands changed to &quot;%2&quot;</source>
        <translation>「%2」に変更される「%1」の帯</translation>
    </message>
    <message>
        <source>&quot;%1&quot; notes changed to &quot;%2&quot;</source>
        <translation>「%2」に変更される「%1」ノーツ</translation>
    </message>
    <message>
        <source>Taps and flicks inside or at the end of a chain, made nodes</source>
        <translation>中継点に変わる、チェーンの途中や終点のタップとフリック</translation>
    </message>
    <message>
        <source>Tempos after the last note, dropped</source>
        <translation>削除される、最後のノーツより後の BPM</translation>
    </message>
    <message>
        <source>Panning damage made plain damage, as the official viewer has none</source>
        <translation>公式ビューアーにないため通常のダメージになるカメラ移動ダメージ</translation>
    </message>
    <message>
        <source>Levels lowered, as the official viewer&apos;s tiers end at 26</source>
        <translation>公式ビューアーの Tier が 26 までのため下げるレベル</translation>
    </message>
    <message>
        <source>Notes given the speed of the first that starts on their beat</source>
        <translation>同じ拍で始まる最初のノーツの速度に揃えるノーツ</translation>
    </message>
    <message>
        <source>Charts given an empty lane, as osu! plays only even numbers above 10</source>
        <translation>空のレーンを追加する譜面（osu! は 10 キー超では偶数のみ）</translation>
    </message>
    <message>
        <source>Skill and fever markers, which Chart Cyanvas rejects (the dialect chart-cyanvas leaves them out)</source>
        <translation>Chart Cyanvas が受け付けないスキル・フィーバーのマーカー（方言 chart-cyanvas で除外できます）</translation>
    </message>
    <message>
        <source>Bookmarks whose commas and equals signs became spaces</source>
        <translation>カンマと等号が空白になるブックマーク</translation>
    </message>
    <message>
        <source>Mines and fakes inside holds, dropped</source>
        <translation>削除されるホールド内の地雷とフェイク</translation>
    </message>
    <message>
        <source>Difficulties that the game does not have, replaced</source>
        <translation>ゲームにないため置き換える難易度</translation>
    </message>
    <message>
        <source>Levels raised to 1, the lowest that the game loads</source>
        <translation>ゲームが読み込める最小値 1 に上げるレベル</translation>
    </message>
    <message>
        <source>Charts given a number in their description, by which the game tells them apart</source>
        <translation>ゲームが区別できるよう説明に番号を付ける譜面</translation>
    </message>
    <message>
        <source>Curves redrawn with the format&apos;s own easings</source>
        <translation>形式が持つイージングで描き直した曲線</translation>
    </message>
    <message>
        <source>Curves moved off their path, at worst by %1 lanes</source>
        <translation>軌道がずれた曲線（最大 %1 レーン）</translation>
    </message>
    <message>
        <source>Lengths of zooms turned from beats into seconds</source>
        <translation>長さを拍から秒に変えたズーム</translation>
    </message>
    <message>
        <source>Ends of long notes that last no time in the song, dropped</source>
        <translation>曲中での長さがないため削除したロングノーツの終点</translation>
    </message>
    <message>
        <source>Changes more than 25 hours from the start, dropped</source>
        <translation>先頭から 25 時間を超える位置の変化を削除</translation>
    </message>
    <message>
        <source>Links from kept entities to missing notes</source>
        <translation>保持したエンティティから、存在しないノーツへのリンク</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for rhythm-game charts.</source>
        <translation>リズムゲームの譜面エディター。</translation>
    </message>
    <message>
        <source>Open the demo song.</source>
        <translation>デモ楽曲を開きます。</translation>
    </message>
    <message>
        <source>A chart or an audio file to open.</source>
        <translation>開く譜面または音声ファイル。</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. See: holdline --help</source>
        <translation>エディターを表示するディスプレイがありません。参照: holdline --help</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Holdline manual</source>
        <translation>Holdline マニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Holdline</source>
        <translation>Holdline について(&amp;A)</translation>
    </message>
    <message>
        <source>About Holdline</source>
        <translation>Holdline について</translation>
    </message>
    <message>
        <source>Holdline %1, an editor for rhythm-game charts.

Free software under the GNU General Public License, version 3 or later.
The translations are model-made.</source>
        <translation>Holdline %1 はリズムゲームの譜面エディターです。

GNU General Public License バージョン 3 以降に基づくフリーソフトウェアです。
翻訳は AI モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>McReader</name>
    <message>
        <source>meta.mode_ext.column must give the number of lanes, from 1 to 256.</source>
        <translation>meta.mode_ext.column には 1 から 256 のレーン数が必要です。</translation>
    </message>
    <message>
        <source>This is not a Malody chart: it has no meta.mode.</source>
        <translation>Malody の譜面ではありません。meta.mode がありません。</translation>
    </message>
    <message>
        <source>This chart is for Malody&apos;s mode &quot;%1&quot;. Only key mode charts can be opened.</source>
        <translation>Malody のモード「%1」の譜面です。開けるのは Key モードの譜面だけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>「%1」はリストにしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [beat, numerator, denominator], with a denominator other than 0.</source>
        <translation>「%1」は [拍, 分子, 分母] の形で、分母は 0 以外にしてください。</translation>
    </message>
    <message>
        <source>&quot;bpm&quot; must give a tempo between 0.000001 and 10^12.</source>
        <translation>「bpm」には 0.000001 から 10^12 のテンポが必要です。</translation>
    </message>
    <message>
        <source>&quot;delay&quot; is kept, but not applied: what it does in the game is not known.</source>
        <translation>「delay」はゲームでの動作が不明なため、保持しますが適用しません。</translation>
    </message>
    <message>
        <source>The hold ends before it starts, so it now ends where it starts.</source>
        <translation>ホールドの終点が始点より前にあるため、始点に合わせました。</translation>
    </message>
    <message>
        <source>&quot;jump&quot; is kept, but not shown: how far it moves the field is not known.</source>
        <translation>&quot;jump&quot; は保持されますが表示されません。移動量が不明なためです。</translation>
    </message>
</context>
<context>
    <name>MediaExports</name>
    <message>
        <source>S&amp;how to others</source>
        <translation>共有用に書き出し(&amp;H)</translation>
    </message>
    <message>
        <source>Chart as a &amp;sheet…</source>
        <translation>譜面画像(&amp;S)…</translation>
    </message>
    <message>
        <source>Music and hit sounds as &amp;audio…</source>
        <translation>ノーツ音入りの音声(&amp;A)…</translation>
    </message>
    <message>
        <source>Preview as a &amp;video…</source>
        <translation>プレビュー動画(&amp;V)…</translation>
    </message>
    <message>
        <source>Video of the selection…</source>
        <translation>選択範囲の動画…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>%1 chart</source>
        <translation>%1 譜面</translation>
    </message>
    <message>
        <source>the name must end in: .%1</source>
        <translation>名前の末尾は次のようにしてください: .%1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>書き出せませんでした</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>MidiReader</name>
    <message>
        <source>This is not a MIDI file.</source>
        <translation>MIDI ファイルではありません。</translation>
    </message>
    <message>
        <source>This MIDI file counts time in video frames, so it has no beats.</source>
        <translation>この MIDI ファイルは映像フレームで時間を数えるため、拍がありません。</translation>
    </message>
    <message>
        <source>This MIDI file is cut short or damaged.</source>
        <translation>この MIDI ファイルは途中で切れているか、壊れています。</translation>
    </message>
</context>
<context>
    <name>MixCommand</name>
    <message>
        <source>warning: the song names no audio file, so the music is silent</source>
        <translation>警告: 楽曲に音源が指定されていないため、曲は無音になります</translation>
    </message>
    <message>
        <source>warning: %1 is missing, so the music is silent</source>
        <translation>警告: %1 がないため、曲は無音になります</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Music to use in place of the song&apos;s.</source>
        <translation>楽曲の音源の代わりに使う音源。</translation>
    </message>
    <message>
        <source>The playback rate, from 0.25 to 2.</source>
        <translation>再生速度 (0.25 から 2)。</translation>
    </message>
    <message>
        <source>Keep the music&apos;s pitch at other rates.</source>
        <translation>再生速度を変えてもピッチを保ちます。</translation>
    </message>
    <message>
        <source>Leave the music out.</source>
        <translation>音源を含めません。</translation>
    </message>
    <message>
        <source>Add the metronome.</source>
        <translation>メトロノームを加えます。</translation>
    </message>
    <message>
        <source>the mix would overwrite its own music</source>
        <translation>ミックスが元の音源を上書きしてしまいます</translation>
    </message>
    <message>
        <source>Wrote %1 s to %2.</source>
        <translation>%1 秒を %2 に書き出しました。</translation>
    </message>
    <message>
        <source>The WAV, Ogg or MP3 file to write.</source>
        <translation>書き出す WAV、Ogg または MP3 ファイル。</translation>
    </message>
</context>
<context>
    <name>MmwsNotes</name>
    <message>
        <source>flick</source>
        <translation>フリック</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>note type</source>
        <translation>ノーツ種別</translation>
    </message>
    <message>
        <source>dummy value</source>
        <translation>ダミー値</translation>
    </message>
    <message>
        <source>easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>step kind</source>
        <translation>中継点の種類</translation>
    </message>
    <message>
        <source>hold point</source>
        <translation>ホールドの点</translation>
    </message>
</context>
<context>
    <name>MmwsReader</name>
    <message>
        <source>Projects of Monchi&apos;s fork of MikuMikuWorld cannot be read. Export a USC from it.</source>
        <translation>Monchi 版 MikuMikuWorld のプロジェクトは読み込めません。そちらから USC をエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is not a MikuMikuWorld project.</source>
        <translation>MikuMikuWorld のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>This version of MikuMikuWorld&apos;s format is unknown. Export a SUS or USC from it.</source>
        <translation>このバージョンの MikuMikuWorld 形式には未対応です。そちらから SUS か USC をエクスポートしてください。</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Speed changes that skip or hide notes are shown as plain ones.</source>
        <translation>ノーツをスキップまたは非表示にする速度変化は、通常の速度変化として表示します。</translation>
    </message>
    <message>
        <source>Notes read as the nearest kind or easing that Holdline has: %1.</source>
        <translation>Holdline にある最も近い種類やイージングとして読み込んだノーツ: %1。</translation>
    </message>
</context>
<context>
    <name>MmwsStream</name>
    <message>
        <source>The file is cut short.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>A number is not finite.</source>
        <translation>有限でない数値があります。</translation>
    </message>
    <message>
        <source>There is no %1 number %2.</source>
        <translation>%1に %2 番はありません。</translation>
    </message>
    <message>
        <source>A list of %1 records does not fit in the file, which is damaged or cut short.</source>
        <translation>%1 件のリストがファイルに収まりません。ファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>A section is said to start at byte %1, outside the file.</source>
        <translation>セクションの開始位置 (%1 バイト目) がファイルの範囲外です。</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>%1 バイト目: %2</translation>
    </message>
</context>
<context>
    <name>MoveDrag</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Shift: keep to one direction · Esc: cancel</source>
        <translation>Shift: 方向を固定 · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>Nudge later</source>
        <translation>後ろへずらす</translation>
    </message>
    <message>
        <source>Nudge earlier</source>
        <translation>前へずらす</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>左へずらす</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>右へずらす</translation>
    </message>
    <message>
        <source>Stretch to %1 × the length</source>
        <translation>長さを %1 倍に伸縮</translation>
    </message>
    <message>
        <source>Stretch to end at the playhead</source>
        <translation>再生位置まで伸縮</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Swaps left and right across the field, in directions and easings too.</source>
        <translation>フィールド全体で左右を入れ替えます。向きやイージングも反転します。</translation>
    </message>
    <message>
        <source>Mirror in place</source>
        <translation>その場で左右反転</translation>
    </message>
    <message>
        <source>Reverse in time</source>
        <translation>時間反転</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左端をそろえる</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>中央をそろえる</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右端をそろえる</translation>
    </message>
    <message>
        <source>Line up from first to last</source>
        <translation>先頭から末尾へ一直線に並べる</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Resnap in time</source>
        <translation>時間方向に再スナップ</translation>
    </message>
    <message>
        <source>Moves the selection to the nearest lines of the current grid.</source>
        <translation>選択を現在のグリッドの最寄りの線へ移動します。</translation>
    </message>
    <message>
        <source>Resnap across</source>
        <translation>横方向に再スナップ</translation>
    </message>
</context>
<context>
    <name>MovementSettings</name>
    <message>
        <source>Directions</source>
        <translation>方向数</translation>
    </message>
    <message>
        <source>Angle rounding</source>
        <translation>角度の丸め</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度 (pt/フレーム)</translation>
    </message>
    <message>
        <source>Tolerance (points)</source>
        <translation>許容誤差 (pt)</translation>
    </message>
    <message>
        <source>Start x (points)</source>
        <translation>始点 x (pt)</translation>
    </message>
    <message>
        <source>Start y (points)</source>
        <translation>始点 y (pt)</translation>
    </message>
    <message>
        <source>End x (points)</source>
        <translation>終点 x (pt)</translation>
    </message>
    <message>
        <source>End y (points)</source>
        <translation>終点 y (pt)</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS (フレーム/秒)</translation>
    </message>
    <message>
        <source>PPC (points a cell)</source>
        <translation>PPC (pt/セル)</translation>
    </message>
    <message>
        <source>CPR (cells a region)</source>
        <translation>CPR (セル/領域)</translation>
    </message>
    <message>
        <source>Packing delay (ms)</source>
        <translation>パッキング遅延 (ms)</translation>
    </message>
    <message>
        <source>Network delay (ms)</source>
        <translation>通信遅延 (ms)</translation>
    </message>
    <message>
        <source>Server polling (ms)</source>
        <translation>ポーリング (ms)</translation>
    </message>
    <message>
        <source>Longest delay (ms)</source>
        <translation>最大遅延 (ms)</translation>
    </message>
    <message>
        <source>Attack interval (s)</source>
        <translation>攻撃間隔 (秒)</translation>
    </message>
    <message>
        <source>Attack step (%)</source>
        <translation>攻撃の刻み (%)</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>テーブル幅</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>端数</translation>
    </message>
    <message>
        <source>Table storage</source>
        <translation>テーブルの形式</translation>
    </message>
    <message>
        <source>Lengths in</source>
        <translation>長さの単位</translation>
    </message>
    <message>
        <source>Bullet speed (%1/s)</source>
        <translation>弾速 (%1/s)</translation>
    </message>
    <message>
        <source>Hits are tested</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Table memory (bytes)</source>
        <translation>メモリ上限 (バイト)</translation>
    </message>
    <message>
        <source>Target x (%1)</source>
        <translation>標的 x (%1)</translation>
    </message>
    <message>
        <source>Target y (%1)</source>
        <translation>標的 y (%1)</translation>
    </message>
    <message>
        <source>Drift allowed (lanes)</source>
        <translation>許容ずれ (レーン)</translation>
    </message>
    <message>
        <source>Fastest shown</source>
        <translation>表示する最高速度</translation>
    </message>
    <message>
        <source>Speed error (%)</source>
        <translation>速度の誤差 (%)</translation>
    </message>
    <message>
        <source>PPM (points/%1)</source>
        <translation>PPM (pt/%1)</translation>
    </message>
    <message>
        <source>World size (%1)</source>
        <translation>ワールドの大きさ (%1)</translation>
    </message>
    <message>
        <source>Slowest speed (%1/s)</source>
        <translation>最低速度 (%1/s)</translation>
    </message>
    <message>
        <source>Speed step (%1/s)</source>
        <translation>速度の刻み (%1/s)</translation>
    </message>
    <message>
        <source>Gravity (%1/s²)</source>
        <translation>重力 (%1/s²)</translation>
    </message>
    <message>
        <source>Gravity step (%1/s²)</source>
        <translation>重力の刻み (%1/s²)</translation>
    </message>
    <message>
        <source>Range (%1)</source>
        <translation>射程 (%1)</translation>
    </message>
    <message>
        <source>Hit radius (%1)</source>
        <translation>命中半径 (%1)</translation>
    </message>
</context>
<context>
    <name>MovementText</name>
    <message>
        <source>Points a metre (default: the recommended).</source>
        <translation>1 m あたりのポイント数 (既定: 推奨値)。</translation>
    </message>
    <message>
        <source>Points a cell (default 1).</source>
        <translation>1 セルあたりのポイント数 (既定 1)。</translation>
    </message>
    <message>
        <source>Cells a region (default 1).</source>
        <translation>1 領域あたりのセル数 (既定 1)。</translation>
    </message>
    <message>
        <source>Packing delay, in ms.</source>
        <translation>パッキング遅延 (ms)。</translation>
    </message>
    <message>
        <source>Network delay, in ms.</source>
        <translation>通信遅延 (ms)。</translation>
    </message>
    <message>
        <source>Server polling delay, in ms.</source>
        <translation>サーバーのポーリング遅延 (ms)。</translation>
    </message>
    <message>
        <source>Longest delay of a command, in ms.</source>
        <translation>入力の最大遅延 (ms)。</translation>
    </message>
    <message>
        <source>World size, in m.</source>
        <translation>ワールドの広さ (m)。</translation>
    </message>
    <message>
        <source>Slowest speed, in m/s.</source>
        <translation>最低速度 (m/s)。</translation>
    </message>
    <message>
        <source>Smallest change of speed, in m/s.</source>
        <translation>速度の最小変化量 (m/s)。</translation>
    </message>
    <message>
        <source>Gravity, in m/s² (default 10).</source>
        <translation>重力 (m/s²、既定 10)。</translation>
    </message>
    <message>
        <source>Smallest change of gravity, in m/s².</source>
        <translation>重力の最小変化量 (m/s²)。</translation>
    </message>
    <message>
        <source>Time between attacks, in s.</source>
        <translation>攻撃間隔 (秒)。</translation>
    </message>
    <message>
        <source>Smallest change of attack rate, in percent.</source>
        <translation>攻撃速度の最小変化量 (パーセント)。</translation>
    </message>
    <message>
        <source>Range of a bullet, in m.</source>
        <translation>弾の射程 (m)。</translation>
    </message>
    <message>
        <source>Hit radius, in m.</source>
        <translation>命中半径 (m)。</translation>
    </message>
    <message>
        <source>--count takes a power of two from %1 to %2.</source>
        <translation>--count には %1 から %2 の 2 の累乗を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>How an angle becomes a direction (default floor).</source>
        <translation>角度を方向に丸める方法 (既定 floor)。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>1 秒あたりのフレーム数。</translation>
    </message>
    <message>
        <source>Directions (default 256).</source>
        <translation>方向数 (既定 256)。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 には --%2 が必要です。</translation>
    </message>
    <message>
        <source>List every Nth direction (default: 16 in all).</source>
        <translation>N 方向ごとに出力します (既定: 全部で 16 個)。</translation>
    </message>
    <message>
        <source>Last speed, in points a frame (default 31).</source>
        <translation>最後の速度 (ポイント/フレーム、既定 31)。</translation>
    </message>
    <message>
        <source>List every Nth speed from 1 (default 2).</source>
        <translation>速度を 1 から N ごとに出力します (既定 2)。</translation>
    </message>
    <message>
        <source>What becomes of a fraction of a point (default truncate).</source>
        <translation>ポイントの端数の扱い (既定 truncate)。</translation>
    </message>
    <message>
        <source>Range, in cells.</source>
        <translation>射程 (セル)。</translation>
    </message>
    <message>
        <source>Hit radius, in cells.</source>
        <translation>命中半径 (セル)。</translation>
    </message>
    <message>
        <source>%1 directions are the fewest that serve: the worst miss is %2 cells.</source>
        <translation>必要な最少の方向数は %1 です。最大のずれは %2 セルです。</translation>
    </message>
    <message>
        <source>Points a cell (default: the recommended).</source>
        <translation>1 セルのポイント数（既定は推奨値）。</translation>
    </message>
    <message>
        <source>Speed of a bullet, in m/s.</source>
        <translation>弾速 (m/s)。</translation>
    </message>
    <message>
        <source>How far a bullet’s speed may be off, in percent (default 10).</source>
        <translation>弾速の許容誤差（%、既定 10）。</translation>
    </message>
    <message>
        <source>Limit on the tables, in bytes (default: none).</source>
        <translation>テーブルの上限（バイト、既定はなし）。</translation>
    </message>
    <message>
        <source>Directions: a power of two from 4 to 8192.</source>
        <translation>方向数: 4 ～ 8192 の 2 の累乗。</translation>
    </message>
    <message>
        <source>Width of the table, from 8 to 2048 cells.</source>
        <translation>テーブルの幅（8 ～ 2048 セル）。</translation>
    </message>
    <message>
        <source>Test hits on each frame (default), or along each step.</source>
        <translation>当たり判定を毎フレーム（既定）または軌跡全体で行います。</translation>
    </message>
    <message>
        <source>The unit that “m” stands for (default metres).</source>
        <translation>「m」が表す単位（既定は metres）。</translation>
    </message>
    <message>
        <source>Write the recommended design as a C header.</source>
        <translation>推奨の設計を C ヘッダーとして書き出します。</translation>
    </message>
    <message>
        <source>Frames a second (default 10).</source>
        <translation>毎秒のフレーム数（既定 10）。</translation>
    </message>
    <message>
        <source>Points a metre (default 100).</source>
        <translation>1 メートルのポイント数（既定 100）。</translation>
    </message>
    <message>
        <source>Store one octant of the direction table.</source>
        <translation>方向テーブルの 8 分の 1 だけを保存します。</translation>
    </message>
    <message>
        <source>With the given values:</source>
        <translation>指定した値では:</translation>
    </message>
    <message>
        <source>No header was written. %1</source>
        <translation>ヘッダーは書き出されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>NativeFormat</name>
    <message>
        <source>The file is in version %1 of the format, and this Holdline reads up to version %2. Open it with a newer Holdline.</source>
        <translation>このファイルの形式はバージョン %1 ですが、この Holdline はバージョン %2 までしか読めません。新しい Holdline で開いてください。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown here, or repeated.</source>
        <translation>キー「%1」はここでは不明か、重複しています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>「%1」に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>This Holdline has no game profile &quot;%1&quot;.</source>
        <translation>この Holdline にはゲームプロファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>Another event has the id %1.</source>
        <translation>ID %1 は別のイベントが使っています。</translation>
    </message>
    <message>
        <source>A chart holds at most 500,000 events.</source>
        <translation>1 つの譜面のイベントは 500,000 個までです。</translation>
    </message>
    <message>
        <source>Another note has the id %1.</source>
        <translation>ID %1 は別のノーツが使っています。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes.</source>
        <translation>1 つの譜面のノーツは 2,000,000 個までです。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>ノードの親が存在しません。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>チェーンが循環しています。</translation>
    </message>
    <message>
        <source>The edit does not belong to this song.</source>
        <translation>この楽曲に対する編集ではありません。</translation>
    </message>
</context>
<context>
    <name>NewSongDialog</name>
    <message>
        <source>New song</source>
        <translation>新しい楽曲</translation>
    </message>
    <message>
        <source>If you do not know it, it can be detected next.</source>
        <translation>わからなければ、この後で検出できます。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>曲名(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Artist</source>
        <translation>アーティスト(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>レーン数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;BPM, if known</source>
        <translation>BPM (任意)(&amp;B)</translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message>
        <source>New notes: %1</source>
        <translation>配置するノーツ: %1</translation>
    </message>
    <message>
        <source>The game has no such kind.</source>
        <translation>このゲームにその種類はありません。</translation>
    </message>
    <message>
        <source>Changes the selected notes; with none selected, the next to be placed.</source>
        <translation>選択したノーツを変更します。未選択なら、次に置くノーツを変更します。</translation>
    </message>
    <message>
        <source>Next kind</source>
        <translation>次の種類</translation>
    </message>
    <message>
        <source>Previous kind</source>
        <translation>前の種類</translation>
    </message>
    <message>
        <source>Next flick direction</source>
        <translation>次のフリック方向</translation>
    </message>
    <message>
        <source>Previous flick direction</source>
        <translation>前のフリック方向</translation>
    </message>
    <message>
        <source>Critical or plain</source>
        <translation>クリティカルを切り替え</translation>
    </message>
    <message>
        <source>Change kind to</source>
        <translation>種類を指定</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>幅を狭く</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>幅を広く</translation>
    </message>
    <message>
        <source>Width of new notes: %1</source>
        <translation>配置するノーツの幅: %1</translation>
    </message>
    <message>
        <source>Picked up: %1, width %2</source>
        <translation>取得しました: %1、幅 %2</translation>
    </message>
    <message>
        <source>Pick up properties</source>
        <translation>プロパティを取得 (スポイト)</translation>
    </message>
    <message>
        <source>Remembers the selected note, and makes new notes like it.</source>
        <translation>選択したノーツを記憶し、以後同じノーツを配置します。</translation>
    </message>
    <message>
        <source>Brush all properties</source>
        <translation>すべてのプロパティを適用</translation>
    </message>
    <message>
        <source>Brush kind and style</source>
        <translation>種類とスタイルを適用</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>幅を適用</translation>
    </message>
    <message>
        <source>Brush easing</source>
        <translation>イージングを適用</translation>
    </message>
    <message>
        <source>Brush speed, keyframes and group</source>
        <translation>速度・キーフレーム・グループを適用</translation>
    </message>
    <message>
        <source>Brush onto selection</source>
        <translation>取得したプロパティを適用</translation>
    </message>
    <message>
        <source>Pick up the properties of a note first.</source>
        <translation>先にノーツのプロパティを取得してください。</translation>
    </message>
    <message>
        <source>Narrower new notes</source>
        <translation>新しいノーツの幅を狭く</translation>
    </message>
    <message>
        <source>Wider new notes</source>
        <translation>新しいノーツの幅を広く</translation>
    </message>
    <message>
        <source>At the playhead.</source>
        <translation>再生位置に置きます。</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click: place · Drag along: a hold · Drag sideways: width · Shift+drag: a run · Ctrl+drag: select · Alt+wheel: width</source>
        <translation>クリック: 配置 · 縦にドラッグ: ホールド · 横へドラッグ: 幅 · Shift+ドラッグ: 連続配置 · Ctrl+ドラッグ: 選択 · Alt+ホイール: 幅</translation>
    </message>
    <message>
        <source>Click: place · Drag along: a hold · Shift+drag: a run · Ctrl+drag: select</source>
        <translation>クリック: 配置 · 縦にドラッグ: ホールド · Shift+ドラッグ: 連続配置 · Ctrl+ドラッグ: 選択</translation>
    </message>
</context>
<context>
    <name>ObjectReader</name>
    <message>
        <source>The note lies more than 25 hours from the start of the audio.</source>
        <translation>ノーツが音源の先頭から 25 時間以上離れています。</translation>
    </message>
</context>
<context>
    <name>OddEntries</name>
    <message>
        <source>Further warnings: %1.</source>
        <translation>その他の警告: %1 件。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>この部分は読み込みません。</translation>
    </message>
</context>
<context>
    <name>OffsetCommands</name>
    <message>
        <source>Song offset</source>
        <translation>楽曲オフセット</translation>
    </message>
    <message>
        <source>Notes %1 ms earlier in the music</source>
        <translation>ノーツを曲に対して %1 ms 早く</translation>
    </message>
    <message>
        <source>Notes %1 ms later in the music</source>
        <translation>ノーツを曲に対して %1 ms 遅く</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come earlier in the music.</source>
        <translation>楽曲オフセット %1 ms: ノーツが曲に対して早くなりました。</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come later in the music.</source>
        <translation>楽曲オフセット %1 ms: ノーツが曲に対して遅くなりました。</translation>
    </message>
    <message>
        <source>Picture %1 ms earlier against the sound</source>
        <translation>表示を音に対して %1 ms 早く</translation>
    </message>
    <message>
        <source>Picture %1 ms later against the sound</source>
        <translation>表示を音に対して %1 ms 遅く</translation>
    </message>
    <message>
        <source>&amp;Calibrate offsets…</source>
        <translation>オフセットを調整(&amp;C)…</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>表示オフセット</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes earlier against the sound.</source>
        <translation>表示オフセット %1 ms: 映像が音より早くなりました。</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes later against the sound.</source>
        <translation>表示オフセット %1 ms: 映像が音より遅くなりました。</translation>
    </message>
    <message>
        <source>Measure the display offset and the input offset by tapping along</source>
        <translation>タップして表示オフセットと入力オフセットを測定します</translation>
    </message>
</context>
<context>
    <name>OpenSong</name>
    <message>
        <source>There is no chart in it.</source>
        <translation>譜面が含まれていません。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>1 つの楽曲の譜面は 1,000 個までです。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>It cannot be unpacked into %1.</source>
        <translation>%1 に展開できません。</translation>
    </message>
    <message>
        <source>%1 lies outside the song&apos;s folder, so it is not exported unless you add it to the song&apos;s files.</source>
        <translation>%1 は曲のフォルダーの外にあるため、曲のファイルに追加しない限り書き出されません。</translation>
    </message>
    <message>
        <source>This text is not in %1.</source>
        <translation>このテキストは %1 ではありません。</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so some text is unreadable. --encoding names its encoding.</source>
        <translation>%1 行目が UTF-8 ではないため、一部の文字を読めません。--encoding で文字コードを指定できます。</translation>
    </message>
    <message>
        <source>%1 has another song header than the first chart, whose is used.</source>
        <translation>%1 の曲ヘッダーは最初の譜面と異なります。最初の譜面のものを使います。</translation>
    </message>
    <message>
        <source>This text is not UTF-8 or UTF-16.</source>
        <translation>このテキストは UTF-8 でも UTF-16 でもありません。</translation>
    </message>
</context>
<context>
    <name>OpeningQuestions</name>
    <message>
        <source>(cannot be read so)</source>
        <translation>（この文字コードでは読めません）</translation>
    </message>
    <message>
        <source>Drop what is unreadable</source>
        <translation>読めない文字を捨てる</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>%1 does not say how its text is encoded. Which line reads right?</source>
        <translation>%1 の文字コードが分かりません。正しく読める行はどれですか？</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>読み取り結果</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Choose a song</source>
        <translation>曲を選択</translation>
    </message>
    <message>
        <source>%1 holds %2 songs. Which one do you want to open?</source>
        <translation>%1 には %2 曲あります。どれを開きますか？</translation>
    </message>
</context>
<context>
    <name>OsuReader</name>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a note.</source>
        <translation>ゲームと同様に読み飛ばしました:「%1」はノーツではありません。</translation>
    </message>
    <message>
        <source>This is not an osu! chart: it has no sections such as [General].</source>
        <translation>osu! の譜面ではありません。[General] などのセクションがありません。</translation>
    </message>
    <message>
        <source>the unknown mode &quot;%1&quot;</source>
        <translation>不明なモード「%1」</translation>
    </message>
    <message>
        <source>This chart is for %1. Only osu!mania charts (Mode: 3) can be opened.</source>
        <translation>%1 用の譜面です。開けるのは osu!mania (Mode: 3) の譜面だけです。</translation>
    </message>
    <message>
        <source>CircleSize &quot;%1&quot; is not a lane count from 1 to 18; like the game, Holdline takes %2.</source>
        <translation>CircleSize「%1」は 1 から 18 のレーン数ではありません。ゲームと同様に %2 として扱います。</translation>
    </message>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a timing point.</source>
        <translation>ゲームと同様に読み飛ばしました:「%1」はタイミングポイントではありません。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>This cannot be read as a picture.</source>
        <translation>画像として読み込めません。</translation>
    </message>
</context>
<context>
    <name>PackageLayout</name>
    <message>
        <source>%1 with its audio and jacket</source>
        <translation>%1 (音源とジャケット付き)</translation>
    </message>
    <message>
        <source>DanceRail3 song for the official viewer</source>
        <translation>DanceRail3 楽曲 (公式ビューアー用)</translation>
    </message>
    <message>
        <source>DanceRail3 song for the fan player</source>
        <translation>DanceRail3 楽曲 (ファン製プレイヤー用)</translation>
    </message>
    <message>
        <source>osu!mania song</source>
        <translation>osu!mania 楽曲</translation>
    </message>
    <message>
        <source>Malody song</source>
        <translation>Malody 楽曲</translation>
    </message>
    <message>
        <source>StepMania song with an .%1</source>
        <translation>StepMania の曲（.%1 入り）</translation>
    </message>
    <message>
        <source>%1 is missing, so the music is %2, as in the game.</source>
        <translation>%1 が見つからないため、ゲームと同じく %2 を楽曲として使います。</translation>
    </message>
    <message>
        <source>Quaver mapset</source>
        <translation>Quaver のマップセット</translation>
    </message>
    <message>
        <source>Sonolus collection</source>
        <translation>Sonolus コレクション</translation>
    </message>
</context>
<context>
    <name>Packer</name>
    <message>
        <source>%1 is not taken along, as another file is called %2 there.</source>
        <translation>書き出し先に %2 という別のファイルがあるため、%1 はコピーされません。</translation>
    </message>
    <message>
        <source>The chart needs another file of this name. Choose another folder.</source>
        <translation>譜面には同じ名前の別のファイルが必要です。別のフォルダーを選んでください。</translation>
    </message>
</context>
<context>
    <name>PaletteBar</name>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Palette button %1</source>
        <translation>パレットのボタン %1</translation>
    </message>
    <message>
        <source>Next kind of note</source>
        <translation>次のノーツの種類</translation>
    </message>
    <message>
        <source>Previous kind of note</source>
        <translation>前のノーツの種類</translation>
    </message>
    <message>
        <source>Next kind of hold</source>
        <translation>次のホールドの種類</translation>
    </message>
    <message>
        <source>Previous kind of hold</source>
        <translation>前のホールドの種類</translation>
    </message>
    <message>
        <source>A click is for new notes. The key is for the selected ones, if there are any.</source>
        <translation>クリックは次に置くノーツに、キーは選択中のノーツがあればそれに効きます。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>フェードなし</translation>
    </message>
    <message>
        <source>Fading in</source>
        <translation>フェードイン</translation>
    </message>
</context>
<context>
    <name>PanelTabs</name>
    <message>
        <source>Detach panel</source>
        <translation>パネルを切り離す</translation>
    </message>
    <message>
        <source>Close panel</source>
        <translation>パネルを閉じる</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click or Enter: paste · Ctrl: keep pasting · Shift: keep the copied lanes · F: mirror · Esc: cancel</source>
        <translation>クリック/Enter: 貼り付け · Ctrl: 続けて貼り付け · Shift: レーンを保持 · F: 左右反転 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>There is nothing to paste. %1</source>
        <translation>貼り付けるものがありません。%1</translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>The file is not a pattern, or is damaged.</source>
        <translation>パターンのファイルではないか、破損しています。</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン %1</translation>
    </message>
    <message>
        <source>A pattern may take at most 16 MiB.</source>
        <translation>パターンのサイズは 16 MiB までです。</translation>
    </message>
    <message>
        <source>A pattern&apos;s name must have from 1 to %1 characters.</source>
        <translation>パターン名は 1 から %1 文字にしてください。</translation>
    </message>
</context>
<context>
    <name>PhonePlay</name>
    <message>
        <source>Serves the song, as it is now, to a phone on your network.</source>
        <translation>今の状態の曲を、同じネットワークのスマホに配信します。</translation>
    </message>
    <message>
        <source>Stop serving to the phone</source>
        <translation>スマホへの配信を停止</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>配信できません</translation>
    </message>
    <message>
        <source>Serving to a phone</source>
        <translation>スマホに配信中</translation>
    </message>
    <message>
        <source>Serving to a phone: fetched at %1</source>
        <translation>スマホに配信中: %1 に取得</translation>
    </message>
    <message>
        <source>Play on a pho&amp;ne…</source>
        <translation>スマホでプレイ(&amp;N)…</translation>
    </message>
    <message>
        <source>Play on a phone</source>
        <translation>スマホでプレイ</translation>
    </message>
</context>
<context>
    <name>PhoneServer</name>
    <message>
        <source>This is not an address of this computer, or the port is taken.</source>
        <translation>このコンピューターのアドレスではないか、ポートが使用中です。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Visible node</source>
        <translation>可視ノード</translation>
    </message>
    <message>
        <source>Hidden node</source>
        <translation>不可視ノード</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>追従する中継点</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>クリティカル</translation>
    </message>
    <message>
        <source>No flick</source>
        <translation>フリックなし</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>任意の方向</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Up-left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up-right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Down-left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down-right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>More kinds and colours</source>
        <translation>その他の種類と色</translation>
    </message>
</context>
<context>
    <name>PlacingDrag</name>
    <message>
        <source>Place notes</source>
        <translation>ノーツを配置</translation>
    </message>
    <message>
        <source>Sideways: width · Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation>横: 幅 · 上下: ホールド · Shift: 連続配置 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation>上下: ホールド · Shift: 連続配置 · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>PlayOverlay</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Enter goes on · Esc ends</source>
        <translation>Enter で再開 · Esc で終了</translation>
    </message>
    <message>
        <source>Enter pauses · Esc ends</source>
        <translation>Enter で一時停止 · Esc で終了</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms 早い</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 遅い</translation>
    </message>
</context>
<context>
    <name>PlayTestFeature</name>
    <message>
        <source>Play-test keys</source>
        <translation>テストプレイのキー</translation>
    </message>
    <message>
        <source>Type the keys from left to right. They share the field equally:</source>
        <translation>キーを左から順に入力してください。フィールドを等分して割り当てます:</translation>
    </message>
    <message>
        <source>The keys were not changed: each may be there only once.</source>
        <translation>キーは変更されませんでした。同じキーは 1 回しか使えません。</translation>
    </message>
    <message>
        <source>Play-&amp;test from the cursor</source>
        <translation>再生位置からテストプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>Play the chart yourself in the preview, by keys, mouse or touch</source>
        <translation>プレビュー上で、キー・マウス・タッチを使って譜面をプレイします</translation>
    </message>
    <message>
        <source>Play-test keys…</source>
        <translation>テストプレイのキー…</translation>
    </message>
    <message>
        <source>Clear play-test result and misses</source>
        <translation>テストプレイの結果とミスを消去</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>クロック</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>COMBO</source>
        <translation>COMBO</translation>
    </message>
</context>
<context>
    <name>PreviewPanel</name>
    <message>
        <source>Flat field</source>
        <translation>平面フィールド</translation>
    </message>
    <message>
        <source>Autoplay effects</source>
        <translation>オートプレイの演出</translation>
    </message>
    <message>
        <source>Game&apos;s camera</source>
        <translation>ゲームのカメラ</translation>
    </message>
    <message>
        <source>Index overlay</source>
        <translation>インデックスを重ねて表示</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Changes how many notes the index reads, never what is drawn.</source>
        <translation>インデックスが読むノーツ数が変わります。描画内容は変わりません。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Notes scroll upwards</source>
        <translation>ノーツを上向きに流す</translation>
    </message>
    <message>
        <source>Circles instead of bars</source>
        <translation>バーの代わりに円で表示</translation>
    </message>
    <message>
        <source>Colour notes by division</source>
        <translation>ノーツを分割で色分け</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Unit of speed</source>
        <translation>速度の単位</translation>
    </message>
    <message>
        <source>Note speed</source>
        <translation>ノーツの速さ</translation>
    </message>
    <message>
        <source>How fast notes come in the preview (Ctrl+wheel)</source>
        <translation>プレビューでノーツが流れる速さ（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>Preview in full screen</source>
        <translation>プレビューを全画面表示</translation>
    </message>
    <message>
        <source>For watching and for the play-test. Esc comes back</source>
        <translation>鑑賞やテストプレイ向け。Esc で戻ります</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Shows how the preview finds its notes: scroll time is cut into buckets that list notes, and only the buckets on screen are read.</source>
        <translation>プレビューがノーツを探す仕組みを表示します。スクロール時間をノーツの一覧を持つバケットに区切り、画面内のバケットだけを読みます。</translation>
    </message>
</context>
<context>
    <name>PreviewPoint</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Set pre&amp;view point here</source>
        <translation>ここをプレビュー位置にする(&amp;V)</translation>
    </message>
    <message>
        <source>The game plays the song from there while it is being chosen.</source>
        <translation>選曲中、ゲームはそこから曲を再生します。</translation>
    </message>
    <message>
        <source>Set preview point</source>
        <translation>プレビュー位置を設定</translation>
    </message>
    <message>
        <source>Play song preview</source>
        <translation>楽曲のプレビューを再生</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>2-finger tap</source>
        <translation>2 本指タップ</translation>
    </message>
    <message>
        <source>3-finger tap</source>
        <translation>3 本指タップ</translation>
    </message>
    <message>
        <source>4-finger tap</source>
        <translation>4 本指タップ</translation>
    </message>
    <message>
        <source>Air action</source>
        <translation>エアーアクション</translation>
    </message>
    <message>
        <source>Air chain end</source>
        <translation>エアーチェーン終点</translation>
    </message>
    <message>
        <source>Air chain start</source>
        <translation>エアーチェーン始点</translation>
    </message>
    <message>
        <source>Air chain</source>
        <translation>エアーチェーン</translation>
    </message>
    <message>
        <source>Air down</source>
        <translation>エアー↓</translation>
    </message>
    <message>
        <source>Air down-left</source>
        <translation>エアー↙</translation>
    </message>
    <message>
        <source>Air down-right</source>
        <translation>エアー↘</translation>
    </message>
    <message>
        <source>Air up</source>
        <translation>エアー↑</translation>
    </message>
    <message>
        <source>Air up-left</source>
        <translation>エアー↖</translation>
    </message>
    <message>
        <source>Air up-right</source>
        <translation>エアー↗</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Automatic key sound</source>
        <translation>自動キー音</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>不可視中継点</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Black guide</source>
        <translation>黒ガイド</translation>
    </message>
    <message>
        <source>Black guide, fading in</source>
        <translation>黒ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Black guide, solid</source>
        <translation>黒ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Blue guide</source>
        <translation>青ガイド</translation>
    </message>
    <message>
        <source>Blue guide, fading in</source>
        <translation>青ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Blue guide, solid</source>
        <translation>青ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Blue head</source>
        <translation>青始点</translation>
    </message>
    <message>
        <source>Blue middle</source>
        <translation>青中継点</translation>
    </message>
    <message>
        <source>Blue tail</source>
        <translation>青終点</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Ched / Seaurchin</source>
        <translation>Ched / Seaurchin</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Cool</translation>
    </message>
    <message>
        <source>Critical flick down</source>
        <translation>クリティカルフリック↓</translation>
    </message>
    <message>
        <source>Critical flick down-left</source>
        <translation>クリティカルフリック↙</translation>
    </message>
    <message>
        <source>Critical flick down-right</source>
        <translation>クリティカルフリック↘</translation>
    </message>
    <message>
        <source>Critical flick left end</source>
        <translation>クリティカルフリック←終点</translation>
    </message>
    <message>
        <source>Critical flick left</source>
        <translation>クリティカルフリック←</translation>
    </message>
    <message>
        <source>Critical flick right end</source>
        <translation>クリティカルフリック→終点</translation>
    </message>
    <message>
        <source>Critical flick right</source>
        <translation>クリティカルフリック→</translation>
    </message>
    <message>
        <source>Critical flick up end</source>
        <translation>クリティカルフリック↑終点</translation>
    </message>
    <message>
        <source>Critical flick up</source>
        <translation>クリティカルフリック↑</translation>
    </message>
    <message>
        <source>Critical hidden end</source>
        <translation>クリティカル不可視終点</translation>
    </message>
    <message>
        <source>Critical hidden start</source>
        <translation>クリティカル不可視始点</translation>
    </message>
    <message>
        <source>Critical slide end</source>
        <translation>クリティカルスライド終点</translation>
    </message>
    <message>
        <source>Critical slide start</source>
        <translation>クリティカルスライド始点</translation>
    </message>
    <message>
        <source>Critical slide tick</source>
        <translation>クリティカルスライド中継点</translation>
    </message>
    <message>
        <source>Critical slide</source>
        <translation>クリティカルスライド</translation>
    </message>
    <message>
        <source>Critical tap</source>
        <translation>クリティカルタップ</translation>
    </message>
    <message>
        <source>Critical trace end</source>
        <translation>クリティカルトレース終点</translation>
    </message>
    <message>
        <source>Critical trace flick end</source>
        <translation>クリティカルトレースフリック終点</translation>
    </message>
    <message>
        <source>Critical trace flick left end</source>
        <translation>クリティカルトレースフリック←終点</translation>
    </message>
    <message>
        <source>Critical trace flick left</source>
        <translation>クリティカルトレースフリック←</translation>
    </message>
    <message>
        <source>Critical trace flick right end</source>
        <translation>クリティカルトレースフリック→終点</translation>
    </message>
    <message>
        <source>Critical trace flick right</source>
        <translation>クリティカルトレースフリック→</translation>
    </message>
    <message>
        <source>Critical trace flick up end</source>
        <translation>クリティカルトレースフリック↑終点</translation>
    </message>
    <message>
        <source>Critical trace flick up</source>
        <translation>クリティカルトレースフリック↑</translation>
    </message>
    <message>
        <source>Critical trace flick</source>
        <translation>クリティカルトレースフリック</translation>
    </message>
    <message>
        <source>Critical trace start</source>
        <translation>クリティカルトレース始点</translation>
    </message>
    <message>
        <source>Critical trace</source>
        <translation>クリティカルトレース</translation>
    </message>
    <message>
        <source>Cyan guide</source>
        <translation>水色ガイド</translation>
    </message>
    <message>
        <source>Cyan guide, fading in</source>
        <translation>水色ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Cyan guide, solid</source>
        <translation>水色ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Damage middle</source>
        <translation>ダメージ中継点</translation>
    </message>
    <message>
        <source>Damage tail</source>
        <translation>ダメージ終点</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>DanceRail3</source>
        <translation>DanceRail3</translation>
    </message>
    <message>
        <source>Dummy critical tap</source>
        <translation>ダミークリティカルタップ</translation>
    </message>
    <message>
        <source>Dummy damage</source>
        <translation>ダミーダメージ</translation>
    </message>
    <message>
        <source>Dummy flick</source>
        <translation>ダミーフリック</translation>
    </message>
    <message>
        <source>Dummy tap</source>
        <translation>ダミータップ</translation>
    </message>
    <message>
        <source>Dummy trace</source>
        <translation>ダミートレース</translation>
    </message>
    <message>
        <source>Ex tap down</source>
        <translation>Exタップ↓</translation>
    </message>
    <message>
        <source>Ex tap up</source>
        <translation>Exタップ↑</translation>
    </message>
    <message>
        <source>Ex tap</source>
        <translation>Exタップ</translation>
    </message>
    <message>
        <source>Fake hold</source>
        <translation>フェイクホールド</translation>
    </message>
    <message>
        <source>Fake mine</source>
        <translation>フェイク地雷</translation>
    </message>
    <message>
        <source>Fake tail</source>
        <translation>フェイク終点</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>フェイク</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Flawless</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>フリック↓</translation>
    </message>
    <message>
        <source>Flick down-left</source>
        <translation>フリック↙</translation>
    </message>
    <message>
        <source>Flick down-right</source>
        <translation>フリック↘</translation>
    </message>
    <message>
        <source>Flick left end</source>
        <translation>フリック←終点</translation>
    </message>
    <message>
        <source>Flick left</source>
        <translation>フリック←</translation>
    </message>
    <message>
        <source>Flick right end</source>
        <translation>フリック→終点</translation>
    </message>
    <message>
        <source>Flick right</source>
        <translation>フリック→</translation>
    </message>
    <message>
        <source>Flick up end</source>
        <translation>フリック↑終点</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>フリック↑</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>フリック</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Good</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Great</translation>
    </message>
    <message>
        <source>Green guide</source>
        <translation>緑ガイド</translation>
    </message>
    <message>
        <source>Green guide, fading in</source>
        <translation>緑ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Green guide, solid</source>
        <translation>緑ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Green middle</source>
        <translation>緑中継点</translation>
    </message>
    <message>
        <source>Green tail</source>
        <translation>緑終点</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Guide end</source>
        <translation>ガイド終点</translation>
    </message>
    <message>
        <source>Guide point</source>
        <translation>ガイド中継点</translation>
    </message>
    <message>
        <source>Guide start</source>
        <translation>ガイド始点</translation>
    </message>
    <message>
        <source>Hidden end</source>
        <translation>不可視終点</translation>
    </message>
    <message>
        <source>Hidden start</source>
        <translation>不可視始点</translation>
    </message>
    <message>
        <source>Hold end</source>
        <translation>ホールド終点</translation>
    </message>
    <message>
        <source>Hold start</source>
        <translation>ホールド始点</translation>
    </message>
    <message>
        <source>Hold step</source>
        <translation>ホールド中継点</translation>
    </message>
    <message>
        <source>Hold tail</source>
        <translation>ホールド終点</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Justice critical</source>
        <translation>Justice critical</translation>
    </message>
    <message>
        <source>Justice</source>
        <translation>Justice</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Malody (key)</source>
        <translation>Malody (Key)</translation>
    </message>
    <message>
        <source>Meh</source>
        <translation>Meh</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Neutral guide</source>
        <translation>無色ガイド</translation>
    </message>
    <message>
        <source>Neutral guide, fading in</source>
        <translation>無色ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Neutral guide, solid</source>
        <translation>無色ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Ok</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Orange head</source>
        <translation>橙始点</translation>
    </message>
    <message>
        <source>Orange middle</source>
        <translation>橙中継点</translation>
    </message>
    <message>
        <source>Orange tail</source>
        <translation>橙終点</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Panning damage middle</source>
        <translation>カメラ連動ダメージ中継点</translation>
    </message>
    <message>
        <source>Panning damage tail</source>
        <translation>カメラ連動ダメージ終点</translation>
    </message>
    <message>
        <source>Panning damage</source>
        <translation>カメラ連動ダメージ</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Pink middle</source>
        <translation>桃中継点</translation>
    </message>
    <message>
        <source>Pink tail</source>
        <translation>桃終点</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>桃</translation>
    </message>
    <message>
        <source>Project Sekai</source>
        <translation>プロジェクトセカイ</translation>
    </message>
    <message>
        <source>Purple guide</source>
        <translation>紫ガイド</translation>
    </message>
    <message>
        <source>Purple guide, fading in</source>
        <translation>紫ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Purple guide, solid</source>
        <translation>紫ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Red guide</source>
        <translation>赤ガイド</translation>
    </message>
    <message>
        <source>Red guide, fading in</source>
        <translation>赤ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Red guide, solid</source>
        <translation>赤ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Roll tail</source>
        <translation>ロール終点</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Slide end</source>
        <translation>スライド終点</translation>
    </message>
    <message>
        <source>Slide start</source>
        <translation>スライド始点</translation>
    </message>
    <message>
        <source>Slide step</source>
        <translation>スライド中継点</translation>
    </message>
    <message>
        <source>Slide tick</source>
        <translation>スライド中継点</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>StepMania</source>
        <translation>StepMania</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Trace end</source>
        <translation>トレース終点</translation>
    </message>
    <message>
        <source>Trace flick end</source>
        <translation>トレースフリック終点</translation>
    </message>
    <message>
        <source>Trace flick left end</source>
        <translation>トレースフリック←終点</translation>
    </message>
    <message>
        <source>Trace flick left</source>
        <translation>トレースフリック←</translation>
    </message>
    <message>
        <source>Trace flick right end</source>
        <translation>トレースフリック→終点</translation>
    </message>
    <message>
        <source>Trace flick right</source>
        <translation>トレースフリック→</translation>
    </message>
    <message>
        <source>Trace flick up end</source>
        <translation>トレースフリック↑終点</translation>
    </message>
    <message>
        <source>Trace flick up</source>
        <translation>トレースフリック↑</translation>
    </message>
    <message>
        <source>Trace flick</source>
        <translation>トレースフリック</translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation>トレース始点</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Yellow guide</source>
        <translation>黄ガイド</translation>
    </message>
    <message>
        <source>Yellow guide, fading in</source>
        <translation>黄ガイド (フェードイン)</translation>
    </message>
    <message>
        <source>Yellow guide, solid</source>
        <translation>黄ガイド (フェードなし)</translation>
    </message>
    <message>
        <source>Yellow middle</source>
        <translation>黄中継点</translation>
    </message>
    <message>
        <source>Yellow tail</source>
        <translation>黄終点</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>osu!mania</source>
        <translation>osu!mania</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>HP drain</source>
        <translation>HP 減少量</translation>
    </message>
    <message>
        <source>Overall difficulty</source>
        <translation>判定難易度 (OD)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Long mine end</source>
        <translation>ロング地雷の終点</translation>
    </message>
    <message>
        <source>Long mine</source>
        <translation>ロング地雷</translation>
    </message>
    <message>
        <source>Long note end</source>
        <translation>ロングノーツの終点</translation>
    </message>
    <message>
        <source>Long note</source>
        <translation>ロングノーツ</translation>
    </message>
    <message>
        <source>Marvelous</source>
        <translation>Marvelous</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Okay</source>
        <translation>Okay</translation>
    </message>
    <message>
        <source>Quaver</source>
        <translation>Quaver</translation>
    </message>
    <message>
        <source>Critical trace flick down</source>
        <translation>クリティカルトレースフリック↓</translation>
    </message>
    <message>
        <source>Critical trace flick down-left</source>
        <translation>クリティカルトレースフリック↙</translation>
    </message>
    <message>
        <source>Critical trace flick down-right</source>
        <translation>クリティカルトレースフリック↘</translation>
    </message>
    <message>
        <source>Damage slide</source>
        <translation>ダメージスライド</translation>
    </message>
    <message>
        <source>Dummy critical flick down</source>
        <translation>ダミークリティカルフリック↓</translation>
    </message>
    <message>
        <source>Dummy critical flick down-left</source>
        <translation>ダミークリティカルフリック↙</translation>
    </message>
    <message>
        <source>Dummy critical flick down-right</source>
        <translation>ダミークリティカルフリック↘</translation>
    </message>
    <message>
        <source>Dummy critical flick left</source>
        <translation>ダミークリティカルフリック←</translation>
    </message>
    <message>
        <source>Dummy critical flick right</source>
        <translation>ダミークリティカルフリック→</translation>
    </message>
    <message>
        <source>Dummy critical flick up</source>
        <translation>ダミークリティカルフリック↑</translation>
    </message>
    <message>
        <source>Dummy critical slide tick</source>
        <translation>ダミークリティカルスライド中継点</translation>
    </message>
    <message>
        <source>Dummy critical slide</source>
        <translation>ダミークリティカルスライド</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down</source>
        <translation>ダミークリティカルトレースフリック↓</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-left</source>
        <translation>ダミークリティカルトレースフリック↙</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-right</source>
        <translation>ダミークリティカルトレースフリック↘</translation>
    </message>
    <message>
        <source>Dummy critical trace flick left</source>
        <translation>ダミークリティカルトレースフリック←</translation>
    </message>
    <message>
        <source>Dummy critical trace flick right</source>
        <translation>ダミークリティカルトレースフリック→</translation>
    </message>
    <message>
        <source>Dummy critical trace flick up</source>
        <translation>ダミークリティカルトレースフリック↑</translation>
    </message>
    <message>
        <source>Dummy critical trace</source>
        <translation>ダミークリティカルトレース</translation>
    </message>
    <message>
        <source>Dummy damage slide</source>
        <translation>ダミーダメージスライド</translation>
    </message>
    <message>
        <source>Dummy flick down</source>
        <translation>ダミーフリック↓</translation>
    </message>
    <message>
        <source>Dummy flick down-left</source>
        <translation>ダミーフリック↙</translation>
    </message>
    <message>
        <source>Dummy flick down-right</source>
        <translation>ダミーフリック↘</translation>
    </message>
    <message>
        <source>Dummy flick left</source>
        <translation>ダミーフリック←</translation>
    </message>
    <message>
        <source>Dummy flick right</source>
        <translation>ダミーフリック→</translation>
    </message>
    <message>
        <source>Dummy slide tick</source>
        <translation>ダミースライド中継点</translation>
    </message>
    <message>
        <source>Dummy slide</source>
        <translation>ダミースライド</translation>
    </message>
    <message>
        <source>Dummy trace flick down</source>
        <translation>ダミートレースフリック↓</translation>
    </message>
    <message>
        <source>Dummy trace flick down-left</source>
        <translation>ダミートレースフリック↙</translation>
    </message>
    <message>
        <source>Dummy trace flick down-right</source>
        <translation>ダミートレースフリック↘</translation>
    </message>
    <message>
        <source>Dummy trace flick left</source>
        <translation>ダミートレースフリック←</translation>
    </message>
    <message>
        <source>Dummy trace flick right</source>
        <translation>ダミートレースフリック→</translation>
    </message>
    <message>
        <source>Dummy trace flick up</source>
        <translation>ダミートレースフリック↑</translation>
    </message>
    <message>
        <source>Trace flick down</source>
        <translation>トレースフリック↓</translation>
    </message>
    <message>
        <source>Trace flick down-left</source>
        <translation>トレースフリック↙</translation>
    </message>
    <message>
        <source>Trace flick down-right</source>
        <translation>トレースフリック↘</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>難易度値</translation>
    </message>
</context>
<context>
    <name>QuaverReader</name>
    <message>
        <source>This is not a Quaver map: it has no keys such as Mode and HitObjects.</source>
        <translation>Quaver のマップではありません。Mode や HitObjects などのキーがありません。</translation>
    </message>
    <message>
        <source>%1 must be a list of entries with keys.</source>
        <translation>%1 はキーを持つ項目のリストでなければなりません。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 は数値でなければなりません（「%2」になっています）。</translation>
    </message>
    <message>
        <source>%1 lies more than 25 hours from the start of the audio.</source>
        <translation>%1 が音源の先頭から 25 時間以上離れています。</translation>
    </message>
    <message>
        <source>Mode must be one of Keys1 to Keys10, not &quot;%1&quot;.</source>
        <translation>Mode は Keys1 から Keys10 のいずれかです（「%1」になっています）。</translation>
    </message>
    <message>
        <source>Skipped: this sound is not among the CustomAudioSamples.</source>
        <translation>スキップ：この音は CustomAudioSamples にありません。</translation>
    </message>
    <message>
        <source>The map has no timing point, so it is taken to be at 120 BPM.</source>
        <translation>タイミングポイントがないため、120 BPM として扱います。</translation>
    </message>
    <message>
        <source>The map has more than 10,000 timing groups.</source>
        <translation>タイミンググループが 10,000 個を超えています。</translation>
    </message>
    <message>
        <source>The points of $Global were copied into each timing group, which scrolls as before.</source>
        <translation>$Global のポイントを各タイミンググループにコピーしました。スクロールは変わりません。</translation>
    </message>
    <message>
        <source>There is no timing group &quot;%1&quot; for notes, so this one is in the default group.</source>
        <translation>ノーツ用のタイミンググループ「%1」がないため、既定のグループに入れました。</translation>
    </message>
    <message>
        <source>Skipped: this note&apos;s Lane is not from 1 to %1.</source>
        <translation>スキップ：このノーツの Lane が 1 から %1 の範囲にありません。</translation>
    </message>
    <message>
        <source>This long note does not end after it starts, so it is a plain note.</source>
        <translation>このロングノーツは終点が始点より後にないため、通常のノーツにしました。</translation>
    </message>
    <message>
        <source>An alias refers to the value that holds it.</source>
        <translation>エイリアスが自身を含む値を参照しています。</translation>
    </message>
    <message>
        <source>Values are nested more than 32 deep.</source>
        <translation>値の入れ子が 32 段を超えています。</translation>
    </message>
    <message>
        <source>Anchors and aliases repeat more than 32 MiB of values.</source>
        <translation>アンカーとエイリアスによる繰り返しが 32 MiB を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than 8,000,000 values.</source>
        <translation>ファイル内の値が 8,000,000 個を超えています。</translation>
    </message>
    <message>
        <source>A Quaver map may be at most 128 MiB.</source>
        <translation>Quaver のマップは 128 MiB までです。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>正しい YAML ではありません：%1。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>バックアップから復元(&amp;B)…</translation>
    </message>
    <message>
        <source>Puts back what a file held before it was saved or exported over.</source>
        <translation>保存やエクスポートで上書きされる前のファイルの内容に戻します。</translation>
    </message>
    <message>
        <source>Re&amp;cover after a crash…</source>
        <translation>クラッシュから復旧(&amp;C)…</translation>
    </message>
    <message>
        <source>Another program or window has changed this song&apos;s file.</source>
        <translation>この楽曲のファイルが別のプログラムかウィンドウで変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Holdline was not closed properly. &quot;%1&quot; can be recovered as it was, with its undo history.</source>
        <translation>Holdline が正常に終了しませんでした。「%1」は操作の履歴ごと復旧できます。</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>復旧…</translation>
    </message>
    <message>
        <source>Looking for work to recover…</source>
        <translation>復旧できる作業を検索中…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>復旧するものはありません。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復旧</translation>
    </message>
    <message>
        <source>These songs were open when Holdline stopped. They stay here until you recover or discard them.</source>
        <translation>Holdline が停止したときに開いていた楽曲です。復旧または破棄するまでここに残ります。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>楽曲</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最終編集</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更あり</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>一度も保存なし</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復旧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Cannot recover</source>
        <translation>復旧できません</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Delete this song&apos;s unsaved changes for good?</source>
        <translation>この楽曲の未保存の変更を完全に削除しますか?</translation>
    </message>
    <message>
        <source>There are no backups yet. One is kept each time a file is overwritten.</source>
        <translation>バックアップはまだありません。ファイルを上書きするたびに作成されます。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Restoring puts the old content back in the file. What it holds now becomes a backup in turn.</source>
        <translation>復元するとファイルが以前の内容に戻り、現在の内容はバックアップとして残ります。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>上書き日時</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>復元できませんでした</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 を復元しました</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>The file holds more than 2,000,000 notes or 500,000 timing changes.</source>
        <translation>ファイル内のノーツが 2,000,000 個、またはタイミング変更が 500,000 個を超えています。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>その他の警告: %1 件。</translation>
    </message>
</context>
<context>
    <name>ResizeDrag</name>
    <message>
        <source>Resize</source>
        <translation>幅を変更</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>The chart has notes for more than 16 players.</source>
        <translation>譜面に 16 人を超えるプレイヤーのノーツがあります。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: &quot;%1&quot; lies beyond the last lane.</source>
        <translation>ゲームと同様に削除しました:「%1」は最後のレーンより外にあります。</translation>
    </message>
    <message>
        <source>The row has more than 256 lanes.</source>
        <translation>この行のレーン数が 256 を超えています。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: a hold with no end, or with a note inside it.</source>
        <translation>ゲームと同様に除外: 終点がない、または途中にノーツがあるホールド。</translation>
    </message>
</context>
<context>
    <name>SampleBank</name>
    <message>
        <source>The samples last over the limit of %1 minutes together, so some are left out: %2</source>
        <translation>サンプルの合計が上限の %1 分を超えるため、一部は再生されません: %2</translation>
    </message>
    <message>
        <source>Samples that are missing or cannot be read (%1): %2</source>
        <translation>見つからないか読み込めないサンプル (%1): %2</translation>
    </message>
</context>
<context>
    <name>SampleCollector</name>
    <message>
        <source>has a sample rate of %1 Hz, outside the range of %2 to %3 Hz</source>
        <translation>サンプルレートが %1 Hz で、%2 から %3 Hz の範囲外です</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes</source>
        <translation>上限の %1 分を超えています</translation>
    </message>
    <message>
        <source>has %1 channels, which cannot be mixed to stereo</source>
        <translation>チャンネル数が %1 のため、ステレオに変換できません</translation>
    </message>
</context>
<context>
    <name>SelectText</name>
    <message>
        <source>Nothing matches.</source>
        <translation>該当するものはありません。</translation>
    </message>
    <message>
        <source>Selected notes: %1. Events: %2.</source>
        <translation>選択したノーツ: %1。イベント: %2。</translation>
    </message>
    <message>
        <source>The bar at the playhead</source>
        <translation>再生位置の小節</translation>
    </message>
    <message>
        <source>Everything before the playhead</source>
        <translation>再生位置より前すべて</translation>
    </message>
    <message>
        <source>Everything from the playhead on</source>
        <translation>再生位置以降すべて</translation>
    </message>
    <message>
        <source>From the selection to the playhead</source>
        <translation>選択範囲から再生位置まで</translation>
    </message>
    <message>
        <source>Searches the selection, or the whole chart if at most one thing is selected.</source>
        <translation>選択範囲から探します。選択が 1 つ以下なら譜面全体から探します。</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>種類別</translation>
    </message>
    <message>
        <source>By division</source>
        <translation>分割数別</translation>
    </message>
    <message>
        <source>Notes on 1/%1</source>
        <translation>%1 分のノーツ</translation>
    </message>
    <message>
        <source>Notes off the grid</source>
        <translation>グリッド外のノーツ</translation>
    </message>
    <message>
        <source>Notes in no chain</source>
        <translation>チェーン外のノーツ</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>Middle nodes</source>
        <translation>中継点</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>By place in a chain</source>
        <translation>チェーン内の位置別</translation>
    </message>
    <message>
        <source>Only events</source>
        <translation>イベントのみ</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Notes and changes of speed. Tempo, metre and bookmarks are left out.</source>
        <translation>ノーツと速度変化を選択します。BPM、拍子、ブックマークは含みません。</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Invert selection</source>
        <translation>選択を反転</translation>
    </message>
    <message>
        <source>Whole chains</source>
        <translation>チェーン全体</translation>
    </message>
    <message>
        <source>All of the same kind</source>
        <translation>同じ種類をすべて</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>選択中…</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click: select the band · Double-click: add a node · Drag: box-select</source>
        <translation>クリック: 帯を選択 · ダブルクリック: 中継点を追加 · ドラッグ: 範囲選択</translation>
    </message>
    <message>
        <source>Drag: box-select · Ctrl: add · Alt: take away · Double-click: place a note · Ctrl+wheel: zoom</source>
        <translation>ドラッグ: 範囲選択 · Ctrl: 追加 · Alt: 除外 · ダブルクリック: ノーツを配置 · Ctrl+ホイール: ズーム</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+click: add to the selection · Double-click: select the chain · Right-click: more</source>
        <translation>ドラッグ: 移動 · Ctrl+クリック: 選択に追加 · ダブルクリック: チェーンを選択 · 右クリック: メニュー</translation>
    </message>
    <message>
        <source>Drag: resize</source>
        <translation>ドラッグ: 幅を変更</translation>
    </message>
    <message>
        <source>Drag: bend the band · Shift+drag: this edge alone</source>
        <translation>ドラッグ: 帯を曲げる · Shift+ドラッグ: この端のみ</translation>
    </message>
    <message>
        <source>Drag: move · Double-click: type a value · Ctrl+click: add to the selection</source>
        <translation>ドラッグ: 移動 · ダブルクリック: 値を入力 · Ctrl+クリック: 選択に追加</translation>
    </message>
    <message>
        <source>Click: go there · Drag: scroll</source>
        <translation>クリック: そこへ移動 · ドラッグ: スクロール</translation>
    </message>
    <message>
        <source>Double-click: add a tempo (150) or a metre (3/4) · Drag: box-select</source>
        <translation>ダブルクリック: BPM (150) や拍子 (3/4) を追加 · ドラッグ: 範囲選択</translation>
    </message>
    <message>
        <source>Double-click: add a speed change · Drag: box-select · The thin line is the distance scrolled</source>
        <translation>ダブルクリック: 速度変化を追加 · ドラッグ: 範囲選択 · 細い線はスクロールした距離</translation>
    </message>
    <message>
        <source>Drag: take from the selection · Click a band: add a node · Wheel: note width</source>
        <translation>ドラッグ: 選択から除外 · 帯をクリック: 中継点を追加 · ホイール: ノーツの幅</translation>
    </message>
    <message>
        <source>Drag: add to the selection · Click a band: select it · Wheel: zoom</source>
        <translation>ドラッグ: 選択に追加 · 帯をクリック: 選択 · ホイール: ズーム</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>ノーツを配置</translation>
    </message>
    <message>
        <source>Drag: box-select · Shift: add · Click a band: select it · Wheel: zoom</source>
        <translation>ドラッグ: 範囲選択 · Shift: 追加 · 帯をクリック: 選択 · ホイール: ズーム</translation>
    </message>
    <message>
        <source>Drag: take from the selection</source>
        <translation>ドラッグ: 選択から除く</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>Scan the code, or add the address in %1 as a server. Ctrl+C stops.</source>
        <translation>コードを読み取るか、アドレスを %1 のサーバーに追加してください。Ctrl+C で停止します。</translation>
    </message>
    <message>
        <source>The address to listen on, instead of this computer&apos;s in the local network.</source>
        <translation>待ち受けるアドレス。省略時はローカルネットワーク内のこのコンピューターのアドレス。</translation>
    </message>
    <message>
        <source>The port to listen on. 0, the default, picks a free one.</source>
        <translation>待ち受けるポート。既定の 0 は空いているものを選びます。</translation>
    </message>
    <message>
        <source>Also offer the chart from this time on.</source>
        <translation>この時刻から始まる譜面も配信します。</translation>
    </message>
    <message>
        <source>Serve the engine in this collection, instead of linking to it.</source>
        <translation>エンジンをリンクせず、このコレクションのものを配信します。</translation>
    </message>
    <message>
        <source>--host takes an address.</source>
        <translation>--host にはアドレスを指定します。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>%1: fetched %2</source>
        <translation>%1: %2が取得されました</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>the chart is too long for a sheet: a PNG holds 4,608 beats and a PDF 48,000</source>
        <translation>譜面が長すぎて譜面画像にできません。PNG は 4,608 拍、PDF は 48,000 拍までです</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>★%1</translation>
    </message>
    <message>
        <source>Problems (▶) %1</source>
        <translation>問題（▶）%1</translation>
    </message>
    <message>
        <source>Streams %1</source>
        <translation>ストリーム %1</translation>
    </message>
</context>
<context>
    <name>ShotFigures</name>
    <message>
        <source>x (%1)</source>
        <translation>x (%1)</translation>
    </message>
    <message>
        <source>y (%1)</source>
        <translation>y (%1)</translation>
    </message>
    <message>
        <source>True line</source>
        <translation>真の直線</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>弾道</translation>
    </message>
    <message>
        <source>Can’t hit</source>
        <translation>命中不可</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>各フレーム</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>弾を飛ばせません。射程か速度のポイント数が 32 ビットに収まりません。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and hits on frame %4, %5 %6 from the centre.</source>
        <translation>(%1, %2) への弾は方向 %3 に飛び、フレーム %4 で中心から %5 %6 の位置に命中します。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and misses: at its closest, on frame %4, it is %5 %6 from the centre.</source>
        <translation>(%1, %2) への弾は方向 %3 に飛んで外れます。最も近いフレーム %4 でも中心から %5 %6 離れています。</translation>
    </message>
    <message>
        <source>That target is out of range.</source>
        <translation>この標的は射程外です。</translation>
    </message>
</context>
<context>
    <name>SimfileReader</name>
    <message>
        <source>The file holds no chart: it has no #NOTES record.</source>
        <translation>ファイルに譜面がありません。#NOTES がありません。</translation>
    </message>
    <message>
        <source>The file holds more than 1,000 charts.</source>
        <translation>ファイル内の譜面が 1,000 個を超えています。</translation>
    </message>
    <message>
        <source>#NOTES needs six fields: type, description, difficulty, meter, radar and rows.</source>
        <translation>#NOTES には 6 つのフィールド (type、description、difficulty、meter、radar、譜面データ) が必要です。</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>譜面「%1」を読み込めません: %2</translation>
    </message>
    <message>
        <source>The game ignores a #NOTES that has no #NOTEDATA of its own.</source>
        <translation>専用の #NOTEDATA がない #NOTES はゲームで無視されます。</translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Centre of the band (lanes)</source>
        <translation>帯の中心 (レーン)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時刻 (秒)</translation>
    </message>
    <message>
        <source>Sideways (cells)</source>
        <translation>横 (セル)</translation>
    </message>
    <message>
        <source>Forward (cells)</source>
        <translation>前方 (セル)</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>譜面どおり</translation>
    </message>
    <message>
        <source>Integer engine</source>
        <translation>整数エンジン</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>This band should slide %1 lanes, but in direction %2 it gains under a point a frame, so it never moves.</source>
        <translation>この帯は %1 レーン動くはずですが、方向 %2 では 1 フレームに 1 ポイントも進まないため、まったく動きません。</translation>
    </message>
    <message>
        <source>This curve is followed in %1 straight legs, the first in direction %2, and drifts up to %3 lanes.</source>
        <translation>この曲線は %1 本の直線 (最初は方向 %2) でたどられ、最大 %3 レーンずれます。</translation>
    </message>
    <message>
        <source>This band begins and ends on one frame, so it jumps.</source>
        <translation>この帯は同じフレームで始まって終わるため、瞬時に移動します。</translation>
    </message>
    <message>
        <source>This band slides in direction %1 for %2 frames at %3 points a frame, and drifts %4 lanes.</source>
        <translation>この帯は方向 %1 へ毎フレーム %3 ポイントで %2 フレーム動き、%4 レーンずれます。</translation>
    </message>
</context>
<context>
    <name>SongArgument</name>
    <message>
        <source>A chart file, song archive or song folder.</source>
        <translation>譜面ファイル、楽曲アーカイブ、または楽曲フォルダー。</translation>
    </message>
    <message>
        <source>Which of its charts, from 0.</source>
        <translation>対象の譜面の番号 (0 から)。</translation>
    </message>
    <message>
        <source>Read it in this dialect, instead of guessing.</source>
        <translation>自動判別せず、この方言で読み込みます。</translation>
    </message>
    <message>
        <source>There is no chart %1: the last is chart %2.</source>
        <translation>譜面 %1 はありません。最後は譜面 %2 です。</translation>
    </message>
    <message>
        <source>The audio file %1 is missing.</source>
        <translation>音源ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>%1 has no dialects.</source>
        <translation>%1 に方言はありません。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>This is the first of %1 songs. --song picks one: %2.</source>
        <translation>%1 曲のうち最初の曲です。--song で選べます：%2。</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding: %1.</source>
        <translation>--encoding で文字コードを指定してください：%1。</translation>
    </message>
    <message>
        <source>Which song of a pack: its name, or its number from 0.</source>
        <translation>パック内の曲：名前、または 0 から数えた番号。</translation>
    </message>
    <message>
        <source>Of text that is not Unicode: %1.</source>
        <translation>Unicode 以外のテキストの文字コード：%1。</translation>
    </message>
</context>
<context>
    <name>SongFile</name>
    <message>
        <source>Note %1, on beat %2: %3</source>
        <translation>ノーツ %1 (%2 拍目): %3</translation>
    </message>
    <message>
        <source>This is not a chart in any known format.</source>
        <translation>対応している形式の譜面ではありません。</translation>
    </message>
    <message>
        <source>A song must hold from 1 to 1,000 charts.</source>
        <translation>楽曲の譜面数は 1 から 1,000 にしてください。</translation>
    </message>
    <message>
        <source>The song would take more than 400 MB. Move some charts to another song.</source>
        <translation>楽曲が 400 MB を超えてしまいます。一部の譜面を別の楽曲に移してください。</translation>
    </message>
    <message>
        <source>Not written, because it would not open again: %1</source>
        <translation>再び開けないファイルになるため、書き込みませんでした: %1</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>譜面「%1」を読み込めません: %2</translation>
    </message>
</context>
<context>
    <name>SongOffset</name>
    <message>
        <source>Change song offset</source>
        <translation>楽曲オフセットを変更</translation>
    </message>
</context>
<context>
    <name>SonolusSite</name>
    <message>
        <source>the list of levels</source>
        <translation>レベル一覧</translation>
    </message>
    <message>
        <source>the page that opens the app</source>
        <translation>アプリを開くページ</translation>
    </message>
    <message>
        <source>Open in Sonolus</source>
        <translation>Sonolus で開く</translation>
    </message>
    <message>
        <source>Or add this address in Sonolus as a custom server:</source>
        <translation>または、このアドレスを Sonolus のカスタムサーバーに追加してください:</translation>
    </message>
    <message>
        <source>the chart %1</source>
        <translation>譜面 %1</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>the cover</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>the engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（%2 から）</translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Sounds</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Switches this hit sound on the selected notes.</source>
        <translation>選択したノーツのこのヒットサウンドを切り替えます。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>ホイッスル</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>フィニッシュ</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>クラップ</translation>
    </message>
    <message>
        <source>Sample set…</source>
        <translation>サンプルセット…</translation>
    </message>
    <message>
        <source>Sample set</source>
        <translation>サンプルセット</translation>
    </message>
    <message>
        <source>Hit sound volume…</source>
        <translation>ヒットサウンドの音量…</translation>
    </message>
    <message>
        <source>Volume of the selected notes in percent, or 0 for the usual:</source>
        <translation>選択したノーツの音量 (%、0 で通常の音量):</translation>
    </message>
    <message>
        <source>Hit sound volume</source>
        <translation>ヒットサウンドの音量</translation>
    </message>
    <message>
        <source>Key sound…</source>
        <translation>キー音…</translation>
    </message>
    <message>
        <source>Gives the selected notes a sound file, which is exported with the song.</source>
        <translation>選択したノーツに音声ファイルを割り当てます。ファイルは曲と一緒に書き出されます。</translation>
    </message>
    <message>
        <source>Key sound</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>Clear sounds</source>
        <translation>サウンドを消去</translation>
    </message>
    <message>
        <source>Add timed sample…</source>
        <translation>時間指定サンプルを追加…</translation>
    </message>
    <message>
        <source>A sound file that plays at the cursor, whatever the player does.</source>
        <translation>プレイに関係なく、カーソル位置で鳴る音声ファイルです。</translation>
    </message>
    <message>
        <source>Add timed sample</source>
        <translation>時間指定サンプルを追加</translation>
    </message>
    <message>
        <source>Remove timed samples</source>
        <translation>時間指定サンプルを削除</translation>
    </message>
    <message>
        <source>Those beside the selected notes, or else at the cursor.</source>
        <translation>選択したノーツの範囲、選択がなければカーソル位置が対象です。</translation>
    </message>
    <message>
        <source>For the selected notes, or else from the cursor until its next change.</source>
        <translation>選択したノーツの範囲、選択がなければカーソルから次の変化までが対象です。</translation>
    </message>
    <message>
        <source>Switch kiai</source>
        <translation>Kiai を切り替え</translation>
    </message>
    <message>
        <source>Sample volume…</source>
        <translation>サンプル音量…</translation>
    </message>
    <message>
        <source>Volume of the hit sounds in percent:</source>
        <translation>ヒットサウンドの音量 (%):</translation>
    </message>
    <message>
        <source>Sample volume</source>
        <translation>サンプル音量</translation>
    </message>
    <message>
        <source>Sample set of the section…</source>
        <translation>区間のサンプルセット…</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the section</source>
        <translation>区間に合わせる</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Soft</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Drum</translation>
    </message>
</context>
<context>
    <name>SoundPainter</name>
    <message>
        <source>Kiai</source>
        <translation>Kiai</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Soft</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Drum</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>SpeedText</name>
    <message>
        <source>Over the selection or from the playhead, in the current scroll group.</source>
        <translation>現在のスクロールグループで、選択範囲または再生位置以降に適用します。</translation>
    </message>
    <message>
        <source>Generate a ramp…</source>
        <translation>加減速を生成…</translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation>加減速</translation>
    </message>
    <message>
        <source>Generate a stutter…</source>
        <translation>スタッターを生成…</translation>
    </message>
    <message>
        <source>Speed stutter</source>
        <translation>スタッター</translation>
    </message>
    <message>
        <source>Generate a bounce…</source>
        <translation>バウンスを生成…</translation>
    </message>
    <message>
        <source>Speed bounce</source>
        <translation>バウンス</translation>
    </message>
    <message>
        <source>Repeat the last effect</source>
        <translation>直前のエフェクトを繰り返す</translation>
    </message>
    <message>
        <source>Generate a ramp, a stutter or a bounce first.</source>
        <translation>先に加減速、スタッター、バウンスのいずれかを生成してください。</translation>
    </message>
    <message>
        <source>Ramp to the next speed</source>
        <translation>次の速度まで連続変化</translation>
    </message>
    <message>
        <source>Step to the next speed</source>
        <translation>次の速度へステップ変化</translation>
    </message>
</context>
<context>
    <name>SpliceText</name>
    <message>
        <source>Beats from the playhead:</source>
        <translation>再生位置からの拍数:</translation>
    </message>
    <message>
        <source>Insert a bar</source>
        <translation>小節を挿入</translation>
    </message>
    <message>
        <source>Before the bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>再生位置の小節の前に挿入します。ノーツとイベントは動きますが、音源は動きません。</translation>
    </message>
    <message>
        <source>Remove this bar</source>
        <translation>この小節を削除</translation>
    </message>
    <message>
        <source>The bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>再生位置の小節を削除します。ノーツとイベントは動きますが、音源は動きません。</translation>
    </message>
    <message>
        <source>Insert time…</source>
        <translation>時間を挿入…</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>時間を挿入</translation>
    </message>
    <message>
        <source>Remove time…</source>
        <translation>時間を削除…</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>時間を削除</translation>
    </message>
    <message>
        <source>Merge chart</source>
        <translation>譜面を統合</translation>
    </message>
    <message>
        <source>Notes merged in: %1. Events: %2. %3</source>
        <translation>統合したノーツ: %1。イベント: %2。%3</translation>
    </message>
    <message>
        <source>The song has no other chart.</source>
        <translation>この楽曲にほかの譜面はありません。</translation>
    </message>
    <message>
        <source>Chart to merge in:</source>
        <translation>統合する譜面:</translation>
    </message>
    <message>
        <source>Charts (%1)</source>
        <translation>譜面 (%1)</translation>
    </message>
    <message>
        <source>Cannot merge the chart</source>
        <translation>譜面を統合できません</translation>
    </message>
    <message>
        <source>Adds its notes and speed changes to this chart, each at its own audio time.</source>
        <translation>ノーツと速度変化を、音源上の時刻を保ったままこの譜面に追加します。</translation>
    </message>
    <message>
        <source>Merge in another chart of this song…</source>
        <translation>この楽曲の別の譜面を統合…</translation>
    </message>
    <message>
        <source>Merge in a chart from a file…</source>
        <translation>ファイルから譜面を統合…</translation>
    </message>
</context>
<context>
    <name>StackedView</name>
    <message>
        <source>Whole song</source>
        <translation>曲全体</translation>
    </message>
    <message>
        <source>Near the playhead</source>
        <translation>再生位置の付近</translation>
    </message>
    <message>
        <source>Stacked beats</source>
        <translation>拍の重ね合わせ</translation>
    </message>
    <message>
        <source>&lt;p&gt;When the grid fits, the attacks form an upright edge on the middle line. An edge that leans to the right means the tempo is too fast, and to the left, too slow. An upright edge beside the line means the grid is shifted.&lt;/p&gt;</source>
        <translation>&lt;p&gt;グリッドが合っていれば、音の立ち上がりが中央の線上に垂直に並びます。右に傾いていればテンポが速すぎ、左なら遅すぎます。垂直でも線から離れていれば、グリッドがずれています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>ms from the beat</source>
        <translation>拍からの差 (ms)</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>New song from audio…</source>
        <translation>音源から新規作成…</translation>
    </message>
    <message>
        <source>Open a chart…</source>
        <translation>譜面を開く…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>マニュアルを読む</translation>
    </message>
    <message>
        <source>Start without audio</source>
        <translation>音源なしで始める</translation>
    </message>
    <message>
        <source>Drop a song or a chart anywhere on this window.</source>
        <translation>音源や譜面は、このウィンドウのどこにでもドロップできます。</translation>
    </message>
    <message>
        <source>Recent songs</source>
        <translation>最近の楽曲</translation>
    </message>
</context>
<context>
    <name>Sus</name>
    <message>
        <source>Taps outside Project Sekai&apos;s lanes are kept, but not shown: %1. If this is a 16-lane chart, open it in the Ched dialect.</source>
        <translation>プロジェクトセカイのレーン外のタップは保持しますが表示しません: %1 個。16 レーンの譜面なら Ched 方言で開いてください。</translation>
    </message>
    <message>
        <source>Points that belong to no chain are kept, but not shown: %1.</source>
        <translation>どのチェーンにも属さない点は保持しますが表示しません: %1 個。</translation>
    </message>
    <message>
        <source>Negative tempos are shown as skipped beats.</source>
        <translation>負の BPM は拍のスキップとして表示します。</translation>
    </message>
</context>
<context>
    <name>SusParser</name>
    <message>
        <source>There is no SUS header or data line in this file.</source>
        <translation>このファイルには SUS のヘッダーもデータ行もありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 の数値ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name of two letters or digits.</source>
        <translation>「%1」は英数字 2 文字の名前ではありません。</translation>
    </message>
    <message>
        <source>&quot;#%1&quot; is not a measure of three digits, a type, a lane and perhaps a channel.</source>
        <translation>「#%1」は、3 桁の小節番号、種別、レーン、チャンネル (省略可) の形ではありません。</translation>
    </message>
    <message>
        <source>The speed change at &quot;%1&quot; is not of the form measure&apos;tick:speed.</source>
        <translation>「%1」の速度変化は measure&apos;tick:speed の形ではありません。</translation>
    </message>
    <message>
        <source>Cells have two characters each, but this line has an odd number.</source>
        <translation>セルは 2 文字ずつですが、この行の文字数は奇数です。</translation>
    </message>
    <message>
        <source>The cell &quot;%1&quot; is not two letters or digits.</source>
        <translation>セル「%1」は英数字 2 文字ではありません。</translation>
    </message>
    <message>
        <source>No line defines the tempo #BPM%1.</source>
        <translation>#BPM%1 を定義する行がありません。</translation>
    </message>
    <message>
        <source>The last tempo is negative, so time would run backwards for ever.</source>
        <translation>最後の BPM が負のため、時間が永久に逆行します。</translation>
    </message>
    <message>
        <source>This measure lies too far from the start.</source>
        <translation>この小節は先頭から離れすぎています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>「%1」は整数ではありません。</translation>
    </message>
    <message>
        <source>The timeline &quot;%1&quot; is renamed %2, as a name has two letters or digits.</source>
        <translation>名前は英数字 2 文字のため、タイムライン「%1」を %2 に変更しました。</translation>
    </message>
</context>
<context>
    <name>TempoCommand</name>
    <message>
        <source>A sound file.</source>
        <translation>音声ファイル。</translation>
    </message>
    <message>
        <source>Listen from this time, in seconds.</source>
        <translation>解析の開始時刻 (秒)。</translation>
    </message>
    <message>
        <source>Listen up to this time, in seconds.</source>
        <translation>解析の終了時刻 (秒)。</translation>
    </message>
    <message>
        <source>%1 BPM, a beat at %2 s, confidence %3%</source>
        <translation>%1 BPM、拍の位置 %2 秒、信頼度 %3%</translation>
    </message>
    <message>
        <source>%1 BPM from %2 s</source>
        <translation>%2 秒から %1 BPM</translation>
    </message>
    <message>
        <source>How far a beat of the map may lie from where it is played. The default is 5.</source>
        <translation>テンポマップの拍が実際の演奏からずれてよい幅。既定値は 5 です。</translation>
    </message>
    <message>
        <source>No beat was found.</source>
        <translation>拍が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Following the music, with confidence %1%:</source>
        <translation>曲に追従した結果（信頼度 %1%）:</translation>
    </message>
</context>
<context>
    <name>TempoCommands</name>
    <message>
        <source>First mark the stretch: set a loop around it, or select notes at both its ends.</source>
        <translation>先に区間を指定してください。ループを設定するか、両端のノーツを選択します。</translation>
    </message>
    <message>
        <source>&amp;Detect tempo</source>
        <translation>BPM を検出(&amp;D)</translation>
    </message>
    <message>
        <source>Detect tempo in &amp;selection</source>
        <translation>選択範囲の BPM を検出(&amp;S)</translation>
    </message>
    <message>
        <source>Find the tempo between the selected notes, or else within the loop</source>
        <translation>選択したノーツの間、なければループ内の BPM を検出します</translation>
    </message>
    <message>
        <source>Cancel detection</source>
        <translation>検出を中止</translation>
    </message>
    <message>
        <source>Stop looking for the tempo</source>
        <translation>BPM の検出をやめます</translation>
    </message>
    <message>
        <source>&amp;Tap tempo</source>
        <translation>タップテンポ(&amp;T)</translation>
    </message>
    <message>
        <source>Tap on each beat while the music plays, starting on the first of a bar</source>
        <translation>再生しながら、小節の頭から拍ごとにタップします</translation>
    </message>
    <message>
        <source>Grid on tr&amp;ial</source>
        <translation>仮グリッド(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Listen to the grid on trial</source>
        <translation>仮グリッドを試聴(&amp;L)</translation>
    </message>
    <message>
        <source>Play or pause the music, with the metronome on the grid on trial</source>
        <translation>仮グリッドのメトロノーム付きで再生/一時停止します</translation>
    </message>
    <message>
        <source>&amp;Apply the grid on trial</source>
        <translation>仮グリッドを適用(&amp;A)</translation>
    </message>
    <message>
        <source>Give the chart the grid on trial</source>
        <translation>仮グリッドを譜面に適用します</translation>
    </message>
    <message>
        <source>&amp;Discard the grid on trial</source>
        <translation>仮グリッドを破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the chart&apos;s own grid</source>
        <translation>譜面の元のグリッドに戻します</translation>
    </message>
    <message>
        <source>%1 BPM, with a bar starting at %2 s.</source>
        <translation>%1 BPM、小節の頭は %2 秒です。</translation>
    </message>
    <message>
        <source>&amp;Halve the tempo</source>
        <translation>BPM を半分に(&amp;H)</translation>
    </message>
    <message>
        <source>Count the music half as fast</source>
        <translation>曲を半分の速さで数えます</translation>
    </message>
    <message>
        <source>D&amp;ouble the tempo</source>
        <translation>BPM を 2 倍に(&amp;O)</translation>
    </message>
    <message>
        <source>Count the music twice as fast</source>
        <translation>曲を 2 倍の速さで数えます</translation>
    </message>
    <message>
        <source>&amp;Move the grid by half a beat</source>
        <translation>グリッドを半拍ずらす(&amp;M)</translation>
    </message>
    <message>
        <source>Move the grid later by half a beat, if it sits on the off-beats</source>
        <translation>グリッドが裏拍に乗っているとき、半拍後ろへずらします</translation>
    </message>
    <message>
        <source>Start the &amp;bar at this beat</source>
        <translation>この拍を小節の頭にする(&amp;B)</translation>
    </message>
    <message>
        <source>Make the beat nearest to the playhead the first of its bar</source>
        <translation>再生位置に最も近い拍を小節の 1 拍目にします</translation>
    </message>
    <message>
        <source>&amp;Keep notes on their seconds</source>
        <translation>ノーツの秒位置を保持(&amp;K)</translation>
    </message>
    <message>
        <source>When the grid is corrected, leave notes where they are in the music</source>
        <translation>グリッドを修正しても、ノーツを曲の同じ位置に残します</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>The grid has not been fitted to this music yet.</source>
        <translation>グリッドはまだこの曲に合わせられていません。</translation>
    </message>
    <message>
        <source>Detect tempo</source>
        <translation>BPM を検出</translation>
    </message>
    <message>
        <source>Follow the beat through the whole song</source>
        <translation>曲全体の拍を追います</translation>
    </message>
    <message>
        <source>Go to the next &amp;unsure place</source>
        <translation>次の不確かな箇所へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move the playhead to where the music does not bear the grid out</source>
        <translation>グリッドを曲で確認できない箇所へ再生位置を移動します</translation>
    </message>
</context>
<context>
    <name>TempoPanel</name>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半分</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>+½ beat</source>
        <translation>+½ 拍</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Progress of detection</source>
        <translation>検出の進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>小節頭</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>信頼度</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Where a bar starts in the music</source>
        <translation>曲の中で小節が始まる位置</translation>
    </message>
    <message>
        <source>What notes keep</source>
        <translation>ノーツが保持する位置</translation>
    </message>
    <message>
        <source>Notes stay on their beats</source>
        <translation>ノーツの拍位置を保持</translation>
    </message>
    <message>
        <source>Notes stay on their seconds</source>
        <translation>ノーツの秒位置を保持</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation>拍を解析中…</translation>
    </message>
    <message>
        <source>Taps: %1.</source>
        <translation>タップ: %1 回。</translation>
    </message>
    <message>
        <source>This grid is on trial: listen, then apply it.</source>
        <translation>これは仮グリッドです。試聴してから適用してください。</translation>
    </message>
    <message>
        <source>Tempo changes that it would replace: %1.</source>
        <translation>置き換えられる BPM 変更: %1 個。</translation>
    </message>
    <message>
        <source>Keep tapping on each beat…</source>
        <translation>拍ごとにタップを続けてください…</translation>
    </message>
    <message>
        <source>There is no music to detect a tempo in. You can still type or tap one.</source>
        <translation>BPM を検出する音源がありません。入力やタップでは指定できます。</translation>
    </message>
    <message>
        <source>Corrections go straight to the chart, and can be undone.</source>
        <translation>修正はすぐ譜面に反映され、元に戻すこともできます。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>How far a beat may lie from where it is played. More gives fewer tempo changes.</source>
        <translation>拍が実際の演奏からずれてよい幅です。大きいほど BPM 変化が減ります。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>Next unsure</source>
        <translation>次の不確かな箇所</translation>
    </message>
    <message>
        <source>No beat was found. Try a selection of a few bars or more, or tap along.</source>
        <translation>拍が見つかりませんでした。数小節以上を選択するか、タップしてください。</translation>
    </message>
    <message>
        <source>Tempo changes: %1.</source>
        <translation>BPM 変化: %1。</translation>
    </message>
    <message>
        <source>Bars of three.</source>
        <translation>3拍子です。</translation>
    </message>
    <message>
        <source>Unsure places, in red: %1. Pin a beat (P) to mend one.</source>
        <translation>不確かな箇所（赤）: %1。拍をピン留め（P）すると直せます。</translation>
    </message>
    <message>
        <source>Downbeat</source>
        <translation>小節頭</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>On trial from %1 to %2: listen, then apply it.</source>
        <translation>%1 から %2 までは仮グリッドです。試聴してから適用してください。</translation>
    </message>
    <message>
        <source>The list has what was last detected. Click a row to put it on trial.</source>
        <translation>一覧は前回の検出結果です。行をクリックすると仮グリッドになります。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timing</source>
        <translation>BPM/拍子</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Select tool</source>
        <translation>選択ツール</translation>
    </message>
    <message>
        <source>Note tool</source>
        <translation>ノーツツール</translation>
    </message>
    <message>
        <source>Hold chain tool</source>
        <translation>ホールドチェーンツール</translation>
    </message>
    <message>
        <source>Type and record notes</source>
        <translation>キー入力・記録ツール</translation>
    </message>
    <message>
        <source>Add tempo change</source>
        <translation>BPM 変更を追加</translation>
    </message>
    <message>
        <source>Add metre change</source>
        <translation>拍子変更を追加</translation>
    </message>
    <message>
        <source>Add speed change</source>
        <translation>速度変化を追加</translation>
    </message>
    <message>
        <source>Type the event&apos;s value</source>
        <translation>イベントの値を入力</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>停止を追加</translation>
    </message>
    <message>
        <source>Add delay</source>
        <translation>ディレイを追加</translation>
    </message>
    <message>
        <source>Add warp</source>
        <translation>ワープを追加</translation>
    </message>
</context>
<context>
    <name>TimingImport</name>
    <message>
        <source>Take timing from a file</source>
        <translation>ファイルからタイミングを取り込む</translation>
    </message>
    <message>
        <source>Charts and MIDI files</source>
        <translation>譜面と MIDI ファイル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>The chart now has the timing of %1.</source>
        <translation>%1 のタイミングを譜面に取り込みました。</translation>
    </message>
    <message>
        <source>Its charts are timed differently. Take the timing of:</source>
        <translation>譜面ごとにタイミングが異なります。取り込む譜面:</translation>
    </message>
    <message>
        <source>Take timing from a &amp;file…</source>
        <translation>ファイルからタイミングを取り込む(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the offset, tempos and metres of a chart file or a MIDI file</source>
        <translation>譜面ファイルや MIDI ファイルのオフセット、BPM、拍子をコピーします</translation>
    </message>
</context>
<context>
    <name>TimingReader</name>
    <message>
        <source>Ignored, as in the game: a negative value in #%1.</source>
        <translation>ゲームと同様に無視しました: #%1 の負の値。</translation>
    </message>
    <message>
        <source>Ignored: the value on beat %1 is out of range.</source>
        <translation>無視しました: %1 拍目の値が範囲外です。</translation>
    </message>
    <message>
        <source>Ignored: &quot;%1&quot; in #%2 is not of the form beat=number.</source>
        <translation>無視しました: #%2 の「%1」は 拍=数値 の形式ではありません。</translation>
    </message>
    <message>
        <source>A pause in #%1 is shown as 25 hours, the longest that Holdline has.</source>
        <translation>#%1 の停止は、Holdline の上限である 25 時間として表示します。</translation>
    </message>
    <message>
        <source>A tempo is brought within 0.000001 to 10^12 BPM.</source>
        <translation>BPM を 0.000001～10^12 の範囲に収めました。</translation>
    </message>
    <message>
        <source>#OFFSET is taken as 0: &quot;%1&quot; is not a number of seconds within 25 hours.</source>
        <translation>#OFFSET を 0 とします: 「%1」は 25 時間以内の秒数ではありません。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>再生コントロール</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Hit sounds</source>
        <translation>ノーツ音</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>メトロノーム</translation>
    </message>
    <message>
        <source>&amp;Volumes…</source>
        <translation>音量(&amp;V)…</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast the song plays</source>
        <translation>曲の再生速度</translation>
    </message>
    <message>
        <source>Song offset</source>
        <translation>楽曲オフセット</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Higher shows the picture later, for a device whose sound comes late. Remembered for each device.</source>
        <translation>大きくすると表示が遅くなります。音が遅れるデバイス向けで、デバイスごとに記憶されます。</translation>
    </message>
    <message>
        <source>Where beat 0 lies in the audio. Higher moves every chart, and all that is tied to the music, later.</source>
        <translation>音声内の拍 0 の位置。大きくすると、すべての譜面と曲に結び付いたものが後ろへ動きます。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>表示オフセット</translation>
    </message>
    <message>
        <source>Measure %1  Beat %2</source>
        <translation>小節 %1  拍 %2</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Where the playhead is</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>The BPM, metre and speed at the playhead</source>
        <translation>再生位置の BPM・拍子・速度</translation>
    </message>
</context>
<context>
    <name>TransportCommands</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation>再生/一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop and return</source>
        <translation>停止して戻る(&amp;S)</translation>
    </message>
    <message>
        <source>Stop, and return to where play began</source>
        <translation>停止して、再生を始めた位置に戻ります</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>プリロール</translation>
    </message>
    <message>
        <source>No lead-in</source>
        <translation>プリロールなし</translation>
    </message>
    <message>
        <source>Lead in by %1 s</source>
        <translation>%1 秒前から再生</translation>
    </message>
    <message>
        <source>How long before the cursor play starts, even before the audio begins</source>
        <translation>再生位置のどれだけ前から再生するか。音源の開始前でも有効です</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Repeat the selection&apos;s bars, or four bars from the cursor</source>
        <translation>選択範囲の小節、または再生位置から 4 小節を繰り返します</translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation>選択範囲をループ</translation>
    </message>
    <message>
        <source>Start loop here</source>
        <translation>ここをループの始点に</translation>
    </message>
    <message>
        <source>End loop here</source>
        <translation>ここをループの終点に</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>再生速度を下げる</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>再生速度を上げる</translation>
    </message>
    <message>
        <source>Play at normal rate</source>
        <translation>等速で再生</translation>
    </message>
    <message>
        <source>&amp;Keep pitch</source>
        <translation>ピッチを保持(&amp;K)</translation>
    </message>
    <message>
        <source>At other rates the music keeps its pitch, but its attacks blur by a few milliseconds</source>
        <translation>再生速度を変えてもピッチを保ちますが、音の立ち上がりが数ミリ秒ぼやけます</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>メトロノーム(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hit sounds</source>
        <translation>ノーツ音(&amp;H)</translation>
    </message>
    <message>
        <source>Sound while scrubbing</source>
        <translation>スクラブ中に音を鳴らす</translation>
    </message>
    <message>
        <source>Output &amp;device</source>
        <translation>出力デバイス(&amp;D)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムの既定</translation>
    </message>
</context>
<context>
    <name>UscObject</name>
    <message>
        <source>An object in braces is expected.</source>
        <translation>波かっこで囲んだオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>「%1」は数値にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>「%1」は true か false にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>「%1」は次のいずれかにしてください: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>「%1」はリストにしてください。</translation>
    </message>
</context>
<context>
    <name>UscReader</name>
    <message>
        <source>This is version %1 of USC. Only versions 1 and 2 can be read.</source>
        <translation>USC のバージョン %1 です。読み込めるのはバージョン 1 と 2 だけです。</translation>
    </message>
    <message>
        <source>Objects of unknown types are kept, but not shown: %1.</source>
        <translation>不明な種別のオブジェクトは保持しますが表示しません: %1。</translation>
    </message>
    <message>
        <source>The object has no &quot;type&quot;.</source>
        <translation>オブジェクトに「type」がありません。</translation>
    </message>
    <message>
        <source>There is no speed group %1.</source>
        <translation>ハイスピードグループ %1 はありません。</translation>
    </message>
    <message>
        <source>A slide must have one start and one end.</source>
        <translation>スライドには始点と終点が 1 つずつ必要です。</translation>
    </message>
    <message>
        <source>A slide or guide needs at least two points.</source>
        <translation>スライドやガイドには 2 つ以上の点が必要です。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>it would last over %1 minutes</source>
        <translation>長さが %1 分を超えてしまいます</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>a video needs the ffmpeg program, which was not found. Put it beside Holdline or on the PATH</source>
        <translation>動画には ffmpeg プログラムが必要ですが、見つかりません。Holdline と同じフォルダーか PATH に置いてください</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show more beside the field</source>
        <translation>フィールド外を広く表示</translation>
    </message>
    <message>
        <source>Show less beside the field</source>
        <translation>フィールド外を狭く表示</translation>
    </message>
    <message>
        <source>Space beats evenly</source>
        <translation>拍を等間隔で表示</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Next grid line</source>
        <translation>次のグリッド線</translation>
    </message>
    <message>
        <source>Previous grid line</source>
        <translation>前のグリッド線</translation>
    </message>
    <message>
        <source>Next bar</source>
        <translation>次の小節</translation>
    </message>
    <message>
        <source>Previous bar</source>
        <translation>前の小節</translation>
    </message>
    <message>
        <source>Zoom to three bars</source>
        <translation>3 小節が入るようにズーム</translation>
    </message>
    <message>
        <source>Graph of the distance scrolled</source>
        <translation>スクロール距離のグラフ</translation>
    </message>
    <message>
        <source>A grey line behind the speed curve: straight at a steady speed, upright in a freeze</source>
        <translation>速度曲線の後ろの灰色の線。速度が一定なら直線、停止中は垂直になります</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>hold chains?|chains?|bands?|(?&lt;=a |of |place |this |the )hold|^holds(?= )|^hold$</source>
        <translation>ホールドチェーン|チェーン|帯|ホールド</translation>
    </message>
    <message>
        <source>riders?</source>
        <translation>追従ノード</translation>
    </message>
    <message>
        <source>nodes?</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>scroll groups?|(?&lt;=current |first |each |and )group|^groups?(?=$| %)</source>
        <translation>スクロールグループ|^グループ</translation>
    </message>
    <message>
        <source>speed changes?</source>
        <translation>速度変化</translation>
    </message>
    <message>
        <source>damage notes?</source>
        <translation>ダメージノーツ</translation>
    </message>
    <message>
        <source>(?&lt;=a )pause|^pause(?= after| before)</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>(?&lt;=a )skip|^skip(?= %|,)</source>
        <translation>スキップ(?= %|（)</translation>
    </message>
    <message>
        <source>(?&lt;=next |previous |add |new |remove |duplicate )chart|^charts(?=$| [(])</source>
        <translation>(?&lt;=次の|前の)譜面|^譜面(?=（| [(]|を追加|を複製|を削除)</translation>
    </message>
    <message>
        <source>(?&lt;=choose |choose &amp;|set |title, )cover|^cover$</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>lanes?</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>tempo changes?</source>
        <translation>BPM 変更</translation>
    </message>
    <message>
        <source>metre changes?|metres?</source>
        <translation>拍子変更</translation>
    </message>
    <message>
        <source>(?&lt;!tool |status |scroll )bars?</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>BPM change</source>
        <translation>BPM 変更</translation>
    </message>
    <message>
        <source>BPM changes</source>
        <translation>BPM 変更</translation>
    </message>
    <message>
        <source>time signature</source>
        <translation>拍子変更</translation>
    </message>
    <message>
        <source>time signatures</source>
        <translation>拍子変更</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>step</source>
        <translation>中継点</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>中継点</translation>
    </message>
    <message>
        <source>hi-speed</source>
        <translation>ハイスピード</translation>
    </message>
    <message>
        <source>hi-speed changes</source>
        <translation>ハイスピード</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>difficulties</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>jacket</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>jackets</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>SC</source>
        <translation>SC</translation>
    </message>
    <message>
        <source>SCs</source>
        <translation>SC</translation>
    </message>
    <message>
        <source>tier</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>tiers</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>long note</source>
        <translation>ロングノーツ</translation>
    </message>
    <message>
        <source>long notes</source>
        <translation>ロングノーツ</translation>
    </message>
    <message>
        <source>SV</source>
        <translation>SV</translation>
    </message>
    <message>
        <source>SVs</source>
        <translation>SV</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>timing group</source>
        <translation>タイミンググループ</translation>
    </message>
    <message>
        <source>timing groups</source>
        <translation>タイミンググループ</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>attached step</source>
        <translation>無視中継点</translation>
    </message>
    <message>
        <source>attached steps</source>
        <translation>無視中継点</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>scroll change</source>
        <translation>スクロール変化</translation>
    </message>
    <message>
        <source>scroll changes</source>
        <translation>スクロール変化</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>ワープ</translation>
    </message>
</context>
<context>
    <name>holdline::AngleView</name>
    <message>
        <source>Angle table</source>
        <translation>角度テーブル</translation>
    </message>
    <message>
        <source>Error (degrees)</source>
        <translation>誤差 (度)</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>x offset (cells)</source>
        <translation>x の差 (セル)</translation>
    </message>
    <message>
        <source>y offset (cells)</source>
        <translation>y の差 (セル)</translation>
    </message>
    <message>
        <source>With %1 directions, offsets in one wedge of %2° all move the same way, up to %3° off their true angle.</source>
        <translation>%1 方向では、%2° の扇形内はすべて同じ向きに動き、真の角度から最大 %3° ずれます。</translation>
    </message>
    <message>
        <source>Point at a cell to read it.
Scroll to zoom in on the numbers, drag to pan.</source>
        <translation>セルを指すと値を表示します。
スクロールで拡大、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向数</translation>
    </message>
    <message>
        <source>Angle errors</source>
        <translation>角度の誤差</translation>
    </message>
    <message>
        <source>Sines and cosines</source>
        <translation>サインとコサイン</translation>
    </message>
    <message>
        <source>True ray</source>
        <translation>真の射線</translation>
    </message>
    <message>
        <source>Quantised ray</source>
        <translation>量子化した射線</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Close-up of the cell</source>
        <translation>セルの拡大図</translation>
    </message>
    <message>
        <source>The table takes %1 bytes whole or %2 folded, and the sines and cosines %3 more.</source>
        <translation>テーブルは全体で %1 バイト、折りたたむと %2 バイトで、正弦と余弦にさらに %3 バイトかかります。</translation>
    </message>
    <message>
        <source>Offset (%1, %2): direction %3. True angle %4°, error %5°.
That misses this cell by %6 cells, and a target at full range by %7 %8.</source>
        <translation>オフセット (%1, %2): 方向 %3。真の角度 %4°、誤差 %5°。
このセルでは %6 セル、最大射程では %7 %8 外れます。</translation>
    </message>
</context>
<context>
    <name>holdline::BookmarksPanel</name>
    <message>
        <source>Bookmark %1</source>
        <translation>ブックマーク %1</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>ブックマークを追加</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. Add it again to name it.</source>
        <translation>「%1」を追加しました。もう一度追加すると名前を付けられます。</translation>
    </message>
    <message>
        <source>There is no earlier bookmark.</source>
        <translation>これより前にブックマークはありません。</translation>
    </message>
    <message>
        <source>There is no later bookmark.</source>
        <translation>これより後にブックマークはありません。</translation>
    </message>
    <message>
        <source>Bookmarks name the parts of a song. Move to a place and add one; double-click it here to rename it.</source>
        <translation>ブックマークで曲の各部分に名前を付けられます。位置を決めて追加し、ここでダブルクリックすると名前を変更できます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Bar and time</source>
        <translation>小節と時刻</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>ここに追加</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>ブックマーク名を変更</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>Add or name &amp;bookmark</source>
        <translation>ブックマークを追加/命名(&amp;B)</translation>
    </message>
    <message>
        <source>Adds a bookmark at the cursor, or names the one that is there.</source>
        <translation>再生位置にブックマークを追加します。既にあれば名前を付けます。</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>次のブックマーク</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>前のブックマーク</translation>
    </message>
</context>
<context>
    <name>holdline::BudgetView</name>
    <message>
        <source>Budget</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>Delay by FPS</source>
        <translation>FPS ごとの遅延</translation>
    </message>
    <message>
        <source>Needed PPM by FPS</source>
        <translation>FPS ごとの必要 PPM</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>遅延 (ms)</translation>
    </message>
    <message>
        <source>Needed PPM</source>
        <translation>必要 PPM</translation>
    </message>
    <message>
        <source>Longest allowed</source>
        <translation>許容上限</translation>
    </message>
    <message>
        <source>Your PPM</source>
        <translation>現在の PPM</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS (フレーム/秒)</translation>
    </message>
    <message>
        <source>Budget rules</source>
        <translation>設計の条件</translation>
    </message>
    <message>
        <source>Costs by FPS</source>
        <translation>FPS ごとのコスト</translation>
    </message>
    <message>
        <source>Use this design</source>
        <translation>この設計を使う</translation>
    </message>
    <message>
        <source>Worst miss by table memory</source>
        <translation>メモリごとの最大のずれ</translation>
    </message>
    <message>
        <source>What more memory buys. Click a dot to try those tables.</source>
        <translation>メモリを増やすと得られる精度です。点をクリックするとそのテーブルを試せます。</translation>
    </message>
    <message>
        <source>Click to try that FPS.</source>
        <translation>クリックでその FPS を試します。</translation>
    </message>
    <message>
        <source>Your design meets every need</source>
        <translation>現在の設計はすべての要件を満たします</translation>
    </message>
    <message>
        <source>Your design falls short</source>
        <translation>現在の設計は要件を満たしません</translation>
    </message>
    <message>
        <source>Table memory (KB)</source>
        <translation>テーブルのメモリ (KB)</translation>
    </message>
    <message>
        <source>Worst miss (%1)</source>
        <translation>最大のずれ (%1)</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Export its C header…</source>
        <translation>C ヘッダーを書き出す…</translation>
    </message>
    <message>
        <source>Use it and export its C header…</source>
        <translation>採用して C ヘッダーを書き出す…</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C ヘッダー</translation>
    </message>
</context>
<context>
    <name>holdline::BulletView</name>
    <message>
        <source>Bullet</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Close-up of the target</source>
        <translation>標的の拡大図</translation>
    </message>
    <message>
        <source>Play the shot</source>
        <translation>弾を再生</translation>
    </message>
    <message>
        <source>Aim at the worst target</source>
        <translation>最悪の標的を狙う</translation>
    </message>
    <message>
        <source>Drag to aim elsewhere.</source>
        <translation>ドラッグで狙いを変えられます。</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程内の約 %1% には命中しません。</translation>
    </message>
    <message>
        <source>Targets that cannot be hit</source>
        <translation>命中しない標的</translation>
    </message>
    <message>
        <source>Shot by frame</source>
        <translation>フレームごとの弾道</translation>
    </message>
</context>
<context>
    <name>holdline::CalibrationDialog</name>
    <message>
        <source>Calibrate offsets</source>
        <translation>オフセットの調整</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Offsets are remembered for each sound device. This one: %1</source>
        <translation>オフセットはサウンドデバイスごとに記憶されます。現在のデバイス: %1</translation>
    </message>
    <message>
        <source>1. By eye, in silence: tap as each note meets the line.</source>
        <translation>1. 目で (音なし): ノーツが判定ラインに重なったらタップ。</translation>
    </message>
    <message>
        <source>2. By ear, with no picture: tap on each click.</source>
        <translation>2. 耳で (表示なし): クリック音に合わせてタップ。</translation>
    </message>
    <message>
        <source>No sound device is working.</source>
        <translation>使用できるサウンドデバイスがありません。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未測定。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Input offset</source>
        <translation>入力オフセット</translation>
    </message>
    <message>
        <source>Higher counts each tap as earlier, for taps that land late.</source>
        <translation>大きくするとタップを早めに扱います。入力が遅れる場合に使います。</translation>
    </message>
    <message>
        <source>Higher shows the picture later, for sound that comes late.</source>
        <translation>大きくすると表示が遅くなります。音が遅れる場合に使います。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Too uneven to use (spread ±%1 ms). Please try again.</source>
        <translation>ばらつきが大きすぎます (±%1 ms)。もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 ms early, spread ±%2 ms.</source>
        <translation>%1 ms 早い、ばらつき ±%2 ms。</translation>
    </message>
    <message>
        <source>%1 ms late, spread ±%2 ms.</source>
        <translation>%1 ms 遅い、ばらつき ±%2 ms。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>表示オフセット</translation>
    </message>
</context>
<context>
    <name>holdline::ChartView</name>
    <message>
        <source>This chart</source>
        <translation>この譜面</translation>
    </message>
    <message>
        <source>Path of the band</source>
        <translation>帯の経路</translation>
    </message>
    <message>
        <source>Cell of the band</source>
        <translation>帯のセル</translation>
    </message>
    <message>
        <source>The exact chart stays visible as a ghost.</source>
        <translation>正確な譜面も薄く表示されます。</translation>
    </message>
    <message>
        <source>This chart has no notes yet: those that suffer most on the engine will be listed here.</source>
        <translation>この譜面にはまだノーツがありません。エンジンの影響が大きいノーツがここに並びます。</translation>
    </message>
    <message>
        <source>Select a band, here or on the timeline, to see how the engine slides along it.</source>
        <translation>ここかタイムラインで帯を選択すると、エンジン上での動きを確認できます。</translation>
    </message>
    <message>
        <source>Notes that suffer most</source>
        <translation>影響の大きいノーツ</translation>
    </message>
    <message>
        <source>Legs of the band</source>
        <translation>帯の区間</translation>
    </message>
    <message>
        <source>Change target engine</source>
        <translation>対象エンジンを変更</translation>
    </message>
    <message>
        <source>Run the preview on it</source>
        <translation>プレビューに適用</translation>
    </message>
    <message>
        <source>Save the design with the song</source>
        <translation>設計を曲と一緒に保存</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>このエンジンを使う</translation>
    </message>
    <message>
        <source>The design then opens with the song, and a change to it can be undone.</source>
        <translation>設計が曲と一緒に開かれ、変更を元に戻せるようになります。</translation>
    </message>
    <message>
        <source>The song’s target engine is not used: it needs %1 to %2 FPS, a power of two from %3 to %4 directions, and a table %5 to %6 wide.</source>
        <translation>曲のターゲットエンジンは使われません。FPS は %1 ～ %2、方向数は %3 ～ %4 の 2 の累乗、テーブル幅は %5 ～ %6 である必要があります。</translation>
    </message>
    <message>
        <source>No engine keeps every band within %1 lanes. Allow %2 lanes of drift, or add nodes to the bands that drift most.</source>
        <translation>すべての帯を %1 レーン以内に保てるエンジンはありません。ずれを %2 レーンまで許すか、ずれの大きい帯にノードを足してください。</translation>
    </message>
    <message>
        <source>The cheapest engine that keeps every band within %1 lanes has %2 FPS, %3 points a lane and %4 directions, in a folded table %5 wide, with angles rounded to the nearest and fractions carried. Its tables take %6 bytes.</source>
        <translation>すべての帯を %1 レーン以内に保つ最も軽いエンジンは、%2 FPS、1 レーン %3 ポイント、%4 方向、幅 %5 の折りたたみテーブルで、角度は最も近い方向に丸め、端数は繰り越します。テーブルは %6 バイトです。</translation>
    </message>
    <message>
        <source>With your design, at %1 points a lane, notes come up to %2 ms late and drift up to %3 lanes.</source>
        <translation>現在の設計（1 レーン %1 ポイント）では、ノーツは最大 %2 ms 遅れ、最大 %3 レーンずれます。</translation>
    </message>
    <message>
        <source>Bands that slide too slowly to move at all: %1.</source>
        <translation>遅すぎて動かない帯: %1。</translation>
    </message>
</context>
<context>
    <name>holdline::ChartsPanel</name>
    <message>
        <source>Chart %1</source>
        <translation>譜面 %1</translation>
    </message>
    <message>
        <source>&amp;Title, cover and charts</source>
        <translation>曲名・ジャケット・譜面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add chart</source>
        <translation>譜面を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Adds an empty chart with this one&apos;s tempo, offset and bookmarks.</source>
        <translation>この譜面の BPM、オフセット、ブックマークを引き継いだ空の譜面を追加します。</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>譜面を追加</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (コピー)</translation>
    </message>
    <message>
        <source>&amp;Duplicate chart</source>
        <translation>譜面を複製(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate chart</source>
        <translation>譜面を複製</translation>
    </message>
    <message>
        <source>&amp;Remove chart</source>
        <translation>譜面を削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove chart</source>
        <translation>譜面を削除</translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation>次の譜面(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous chart</source>
        <translation>前の譜面(&amp;P)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Draws another chart faintly on the timeline.</source>
        <translation>別の譜面をタイムラインに薄く表示します。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Set chart name</source>
        <translation>譜面名を設定</translation>
    </message>
    <message>
        <source>Charter</source>
        <translation>譜面制作者</translation>
    </message>
    <message>
        <source>Set charter</source>
        <translation>譜面制作者を設定</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>レベルを設定</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン数</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Set lanes</source>
        <translation>レーン数を設定</translation>
    </message>
    <message>
        <source>Give this chart its own timing</source>
        <translation>この譜面のタイミングを専用にする</translation>
    </message>
    <message>
        <source>Give own timing</source>
        <translation>専用のタイミングにする</translation>
    </message>
    <message>
        <source>Share the song&apos;s timing</source>
        <translation>楽曲のタイミングを共有する</translation>
    </message>
    <message>
        <source>Takes the tempo, metre and offset of the first other chart on this audio.</source>
        <translation>この音声を使う最初の他の譜面から、テンポ・拍子・オフセットを取り込みます。</translation>
    </message>
    <message>
        <source>Share timing</source>
        <translation>タイミングを共有</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Charts that share their timing change tempo, metre and offset together.</source>
        <translation>タイミングを共有する譜面は、テンポ・拍子・オフセットが一緒に変わります。</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>この譜面専用</translation>
    </message>
    <message>
        <source>Shared %1</source>
        <translation>共有 %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>専用</translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation>%1 と共有</translation>
    </message>
    <message>
        <source>Shared with %1 and %2 more</source>
        <translation>%1 ほか %2 譜面と共有</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
</context>
<context>
    <name>holdline::ClockPanel</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>シーク</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Countdown due</source>
        <translation>カウントダウン終了</translation>
    </message>
    <message>
        <source>Rewind done</source>
        <translation>巻き戻し完了</translation>
    </message>
    <message>
        <source>Rate change</source>
        <translation>再生速度の変更</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Offset change</source>
        <translation>オフセットの変更</translation>
    </message>
    <message>
        <source>Device anchor</source>
        <translation>デバイスに同期</translation>
    </message>
    <message>
        <source>Drift correction</source>
        <translation>ずれの補正</translation>
    </message>
    <message>
        <source>Show corrections towards the sound device</source>
        <translation>サウンドデバイスへの補正も表示</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>At (s)</source>
        <translation>時刻 (秒)</translation>
    </message>
    <message>
        <source>Audio (s)</source>
        <translation>音源 (秒)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Offset (ms)</source>
        <translation>オフセット (ms)</translation>
    </message>
    <message>
        <source>Slew (ppm)</source>
        <translation>補正 (ppm)</translation>
    </message>
    <message>
        <source>Clock events</source>
        <translation>クロックのイベント</translation>
    </message>
</context>
<context>
    <name>holdline::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>This game has no such thing.</source>
        <translation>このゲームにはありません。</translation>
    </message>
</context>
<context>
    <name>holdline::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>選択(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>ノーツ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation>チェーン(&amp;C)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>タイミング(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Song</source>
        <translation>楽曲(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>holdline::CompareView</name>
    <message>
        <source>Two designs</source>
        <translation>2 つの設計</translation>
    </message>
    <message>
        <source>Design A</source>
        <translation>設計 A</translation>
    </message>
    <message>
        <source>Design B</source>
        <translation>設計 B</translation>
    </message>
    <message>
        <source>Play both shots</source>
        <translation>両方の弾を再生</translation>
    </message>
    <message>
        <source>Use B</source>
        <translation>B を使う</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程内の約 %1% には命中しません。</translation>
    </message>
    <message>
        <source>No place on this map is missed.</source>
        <translation>この図に外れる場所はありません。</translation>
    </message>
    <message>
        <source>No design fits your needs: see Budget.</source>
        <translation>要件を満たす設計がありません。「設計」を見てください。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the one that you kept. Change a value to see what it does.</source>
        <translation>A は現在の設計、B は取っておいた設計です。値を変えて違いを確かめてください。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the recommended one.</source>
        <translation>A は現在の設計、B は推奨の設計です。</translation>
    </message>
    <message>
        <source>Recommended as B</source>
        <translation>推奨を B に</translation>
    </message>
    <message>
        <source>Keep A as B</source>
        <translation>A を B に取っておく</translation>
    </message>
    <message>
        <source>Keep this design</source>
        <translation>この設計を残す</translation>
    </message>
</context>
<context>
    <name>holdline::ConvertDialog</name>
    <message>
        <source>Convert chart</source>
        <translation>譜面を変換</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>変換先(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>レーン数(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>変換(&amp;C)</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1 に変換</translation>
    </message>
</context>
<context>
    <name>holdline::DensityView</name>
    <message>
        <source>Density and strain</source>
        <translation>密度と負荷</translation>
    </message>
    <message>
        <source>Strain is how tired the fingers are. Click to go there.</source>
        <translation>負荷は指の疲れ具合です。クリックでその位置に移動します。</translation>
    </message>
</context>
<context>
    <name>holdline::Document</name>
    <message>
        <source>Indexing the chart…</source>
        <translation>譜面のインデックスを作成中…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>元に戻しています…</translation>
    </message>
    <message>
        <source>Redoing…</source>
        <translation>やり直しています…</translation>
    </message>
</context>
<context>
    <name>holdline::EventEditor</name>
    <message>
        <source>Value of the event</source>
        <translation>イベントの値</translation>
    </message>
    <message>
        <source>Type a value · Enter: apply · Esc: cancel</source>
        <translation>値を入力 · Enter: 適用 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Type a number, or a metre such as 3/4.</source>
        <translation>数値か、3/4 のような拍子を入力してください。</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>イベントを変更</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Type the beats · Enter: apply · Esc: cancel</source>
        <translation>拍数を入力 · Enter：適用 · Esc：キャンセル</translation>
    </message>
    <message>
        <source>Type the seconds · Enter: apply · Esc: cancel</source>
        <translation>秒数を入力 · Enter：適用 · Esc：キャンセル</translation>
    </message>
</context>
<context>
    <name>holdline::ExportDialog</name>
    <message>
        <source>&amp;All charts of the song</source>
        <translation>楽曲のすべての譜面(&amp;A)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Within a tolerance</source>
        <translation>許容誤差内で</translation>
    </message>
    <message>
        <source>A node on every 1/%1</source>
        <translation>%1 分ごとに中継点</translation>
    </message>
    <message>
        <source> lanes</source>
        <translation> レーン</translation>
    </message>
    <message>
        <source> ms of scrolling</source>
        <translation> ms (スクロール)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>方言(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>レーン数(&amp;L):</translation>
    </message>
    <message>
        <source>Bake &amp;curves:</source>
        <translation>曲線のベイク(&amp;C):</translation>
    </message>
    <message>
        <source>Curve &amp;tolerance:</source>
        <translation>曲線の許容誤差(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Ramp tolerance:</source>
        <translation>速度の許容誤差(&amp;R):</translation>
    </message>
    <message>
        <source>As suits the chart</source>
        <translation>譜面に合わせる</translation>
    </message>
    <message>
        <source>&amp;Pack it into one .%1 file</source>
        <translation>1 つの .%1 ファイルにまとめる(&amp;P)</translation>
    </message>
    <message>
        <source>Apply the grid on tr&amp;ial first</source>
        <translation>先に仮グリッドを適用する(&amp;I)</translation>
    </message>
</context>
<context>
    <name>holdline::Exporter</name>
    <message>
        <source>song</source>
        <translation>楽曲</translation>
    </message>
    <message>
        <source>Where to put the folder &quot;%1&quot;</source>
        <translation>フォルダー「%1」の作成先</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace its files of the same names?</source>
        <translation>フォルダー %1 は空ではありません。同名のファイルを置き換えますか?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 は既に存在します。置き換えますか?</translation>
    </message>
    <message>
        <source>The song was opened from there.</source>
        <translation>この楽曲はそこから開かれたものです。</translation>
    </message>
    <message>
        <source>What the export lists as lost will be gone from it.</source>
        <translation>損失として一覧に出た内容は、そこから失われます。</translation>
    </message>
    <message>
        <source>The export leaves the song&apos;s other charts out.</source>
        <translation>楽曲のほかの譜面はエクスポートされません。</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>エクスポートに失敗しました</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 をエクスポート中…</translation>
    </message>
    <message>
        <source>Not exported yet: there is a new kind of loss to look at.</source>
        <translation>まだエクスポートしていません。新しい種類の損失を確認してください。</translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation>エクスポートしませんでした。</translation>
    </message>
    <message>
        <source>Exported, with a combo of %L1 (%L2 here): %3</source>
        <translation>エクスポートしました。コンボ %L1 (編集中の譜面は %L2): %3</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Writes a chart or a whole song for a game, after listing what it cannot keep.</source>
        <translation>保持できない内容を一覧表示してから、譜面や楽曲全体をゲーム用に書き出します。</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>再エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Repeats the last export, to the same place.</source>
        <translation>前回と同じ場所にもう一度エクスポートします。</translation>
    </message>
    <message>
        <source>Con&amp;vert chart to another game…</source>
        <translation>譜面を別のゲーム用に変換(&amp;V)…</translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation>楽曲フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Opens all the charts in a game&apos;s song folder as one song.</source>
        <translation>ゲームの楽曲フォルダー内の全譜面を 1 つの楽曲として開きます。</translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation>楽曲フォルダーを開く</translation>
    </message>
    <message>
        <source>This is the song&apos;s own folder.</source>
        <translation>これは曲自身のフォルダーです。</translation>
    </message>
    <message>
        <source>Replace its charts</source>
        <translation>中の譜面を置き換える</translation>
    </message>
    <message>
        <source>Make a folder in it</source>
        <translation>中にフォルダーを作る</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>Not exported yet: the name ends in .%1, so the format has changed to suit it.</source>
        <translation>まだエクスポートしていません。名前の末尾が .%1 なので、形式をそれに合わせました。</translation>
    </message>
</context>
<context>
    <name>holdline::FileListView</name>
    <message>
        <source>Add f&amp;iles…</source>
        <translation>ファイルを追加(&amp;I)…</translation>
    </message>
    <message>
        <source>I&amp;nclude</source>
        <translation>含める(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>外す(&amp;M)</translation>
    </message>
    <message>
        <source>The song&apos;s files</source>
        <translation>曲のファイル</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>含まれません</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Made from %1</source>
        <translation>%1 から変換</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>追加したファイル</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>含まれます</translation>
    </message>
    <message>
        <source>Add to the song&apos;s files</source>
        <translation>曲のファイルに追加</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>ファイルを追加</translation>
    </message>
    <message>
        <source>Remove files</source>
        <translation>ファイルを外す</translation>
    </message>
</context>
<context>
    <name>holdline::FileSafety</name>
    <message>
        <source>This file is open in another window too. Edit it in only one of them.</source>
        <translation>このファイルは別のウィンドウでも開かれています。編集はどちらか一方で行ってください。</translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation>%1 は別のプログラムかウィンドウで変更されています。</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 は別のウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation>上書きしますか?</translation>
    </message>
    <message>
        <source>If you overwrite it, what it holds now is kept as a backup. To keep both files, cancel and use another name.</source>
        <translation>上書きすると、現在の内容はバックアップとして残ります。両方残すには、キャンセルして別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>The file was written, but no backup of the old one was kept. %1</source>
        <translation>ファイルは書き込みましたが、以前の内容のバックアップは作成できませんでした。%1</translation>
    </message>
</context>
<context>
    <name>holdline::GameSettingsForm</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Change game setting</source>
        <translation>ゲーム設定を変更</translation>
    </message>
</context>
<context>
    <name>holdline::GroupsPanel</name>
    <message>
        <source>Rename scroll group</source>
        <translation>スクロールグループ名を変更</translation>
    </message>
    <message>
        <source>Hide scroll group</source>
        <translation>スクロールグループを非表示</translation>
    </message>
    <message>
        <source>Show scroll group</source>
        <translation>スクロールグループを表示</translation>
    </message>
    <message>
        <source>Lock scroll group</source>
        <translation>スクロールグループをロック</translation>
    </message>
    <message>
        <source>Unlock scroll group</source>
        <translation>スクロールグループのロックを解除</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Scroll groups</source>
        <translation>スクロールグループ</translation>
    </message>
    <message>
        <source>Each group scrolls at its own speeds. New notes and speed changes go into the highlighted one. Double-click to rename.</source>
        <translation>グループごとにスクロール速度を設定できます。新しいノーツと速度変化は選択中のグループに入ります。ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move selection here</source>
        <translation>選択をここへ移動</translation>
    </message>
    <message>
        <source>Select its contents</source>
        <translation>中身を選択</translation>
    </message>
</context>
<context>
    <name>holdline::HarmList</name>
    <message>
        <source>What</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>時刻
(秒)</translation>
    </message>
    <message>
        <source>Late
(ms)</source>
        <translation>遅れ
(ms)</translation>
    </message>
    <message>
        <source>Drift
(lanes)</source>
        <translation>ずれ
(レーン)</translation>
    </message>
    <message>
        <source>Stuck
(lanes)</source>
        <translation>停滞
(レーン)</translation>
    </message>
    <message>
        <source>A band, with the node it ends on, or a note that has none</source>
        <translation>帯とその終端のノード、または帯のないノーツ</translation>
    </message>
    <message>
        <source>When it is due</source>
        <translation>判定時刻</translation>
    </message>
    <message>
        <source>How long it waits for a frame</source>
        <translation>フレームを待つ時間</translation>
    </message>
    <message>
        <source>The furthest it gets from where it is drawn</source>
        <translation>本来の位置からの最大のずれ</translation>
    </message>
    <message>
        <source>How far it should slide, where it is too slow to move at all</source>
        <translation>遅すぎて動かない場合に、本来動くはずの距離</translation>
    </message>
    <message>
        <source>Notes and bands that suffer most</source>
        <translation>影響の大きいノーツと帯</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>帯</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノーツ</translation>
    </message>
</context>
<context>
    <name>holdline::KeysDialog</name>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>A right click deletes a note</source>
        <translation>右クリックでノーツを削除</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>コマンドやキーを検索</translation>
    </message>
    <message>
        <source>Habits of</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Click here, then press a key</source>
        <translation>ここをクリックしてキーを押す</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>Replaces the command&apos;s keys with this one.</source>
        <translation>コマンドのキーをこのキーに置き換えます。</translation>
    </message>
    <message>
        <source>Gives the command this key as well.</source>
        <translation>コマンドにこのキーを追加します。</translation>
    </message>
    <message>
        <source>%1  (%2 went to another command)</source>
        <translation>%1  (%2 は別のコマンドに割り当て済み)</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu. Choose another key.</source>
        <translation>%1 は「%2」メニューを開くキーです。別のキーを選んでください。</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Set or Add takes it from there.</source>
        <translation>%1 は「%2」に割り当て済みです。設定または追加すると、そちらから外れます。</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>キー設定(&amp;K)…</translation>
    </message>
    <message>
        <source>Changes any key, or takes on another editor&apos;s habits.</source>
        <translation>キーを変更したり、ほかのエディターの操作に合わせたりできます。</translation>
    </message>
</context>
<context>
    <name>holdline::Layouts</name>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>The layout for placing notes</source>
        <translation>ノーツを置くためのレイアウト</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>The layout for fitting the grid to the music</source>
        <translation>グリッドを曲に合わせるためのレイアウト</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>整数移動</translation>
    </message>
    <message>
        <source>The layout for designing integer movement</source>
        <translation>整数移動を設計するためのレイアウト</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
</context>
<context>
    <name>holdline::LossList</name>
    <message>
        <source>&amp;Go to the first</source>
        <translation>最初の箇所へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>What is lost or changed</source>
        <translation>失われる・変わる内容</translation>
    </message>
    <message>
        <source>Lost or changed</source>
        <translation>損失・変更</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>最初の位置</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>This cannot be done. %1</source>
        <translation>実行できません。%1</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>失われるものはありません。</translation>
    </message>
    <message>
        <source>Combo: %L1 before, %L2 after.</source>
        <translation>コンボ: 変換前 %L1、変換後 %L2。</translation>
    </message>
    <message>
        <source>Notes keep their times.</source>
        <translation>ノーツの時刻は変わりません。</translation>
    </message>
    <message>
        <source>Notes move by %L1 ms at most.</source>
        <translation>ノーツは最大 %L1 ms ずれます。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>holdline::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>The whole song, with the density of its notes · Click or drag: go there</source>
        <translation>曲全体とノーツ密度 · クリック/ドラッグ: そこへ移動</translation>
    </message>
</context>
<context>
    <name>holdline::MovementPanel</name>
    <message>
        <source>Integer engine
%1 FPS</source>
        <translation>整数エンジン
%1 FPS</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>整数移動</translation>
    </message>
    <message>
        <source>Integer movement</source>
        <translation>整数移動の操作</translation>
    </message>
    <message>
        <source>Run preview on target engine</source>
        <translation>対象エンジンでプレビュー</translation>
    </message>
    <message>
        <source>Save movement preset…</source>
        <translation>整数移動のプリセットを保存…</translation>
    </message>
    <message>
        <source>Export from movement panel…</source>
        <translation>整数移動パネルからエクスポート…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>別名で保存…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>View as PNG…</source>
        <translation>表示を PNG で…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>View as PDF…</source>
        <translation>表示を PDF で…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1を CSV で…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C ヘッダー</translation>
    </message>
    <message>
        <source>What the game needs</source>
        <translation>ゲームの要件</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>現在の設計</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Your design as C header…</source>
        <translation>現在の設計を C ヘッダーに…</translation>
    </message>
</context>
<context>
    <name>holdline::MovementSettings</name>
    <message>
        <source>Floor</source>
        <translation>切り下げ</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最も近い方向</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>切り捨て</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>四捨五入</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>繰り越し</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折りたたみ</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン数</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>各フレーム</translation>
    </message>
    <message>
        <source>Along steps</source>
        <translation>軌跡全体</translation>
    </message>
    <message>
        <source>The unit of every length here. Changing it converts nothing.</source>
        <translation>ここでの長さの単位です。変更しても数値は換算されません。</translation>
    </message>
    <message>
        <source>How far away a target can be.</source>
        <translation>標的までの最大距離です。</translation>
    </message>
    <message>
        <source>How near its target a bullet must come to hit.</source>
        <translation>命中するために弾が標的に近づくべき距離です。</translation>
    </message>
    <message>
        <source>Each frame: only the bullet’s place counts, so a fast one can jump over its target. Along steps: the game tests the whole line of each step.</source>
        <translation>毎フレーム: 弾の位置だけを調べるため、速い弾は標的を飛び越えることがあります。軌跡全体: 各ステップの線分全体を調べます。</translation>
    </message>
    <message>
        <source>How much faster or slower than intended a bullet may fly.</source>
        <translation>弾速が意図した値からどれだけずれてよいかです。</translation>
    </message>
    <message>
        <source>The most that the direction, sine and cosine tables may take together. 0 sets no limit.</source>
        <translation>方向、正弦、余弦のテーブルの合計の上限です。0 は無制限です。</translation>
    </message>
    <message>
        <source>The slowest that anything in the game moves.</source>
        <translation>ゲーム内で動くものの最も遅い速度です。</translation>
    </message>
    <message>
        <source>The smallest change of speed that must have an effect, such as an item’s bonus.</source>
        <translation>アイテムの効果など、反映されなければならない速度の最小の変化です。</translation>
    </message>
    <message>
        <source>The smallest change of gravity that must have an effect.</source>
        <translation>効果が出なければならない重力の最小の変化です。</translation>
    </message>
    <message>
        <source>The smallest change of attack rate that must be possible.</source>
        <translation>実現できなければならない攻撃速度の最小の変化です。</translation>
    </message>
    <message>
        <source>The longest that a command may take, from the key to the server.</source>
        <translation>キー入力からサーバーまで、コマンドにかかってよい最長の時間です。</translation>
    </message>
    <message>
        <source>A point is the smallest distance that the game can store.</source>
        <translation>ポイントは、ゲームが保存できる最小の距離です。</translation>
    </message>
    <message>
        <source>Collisions are tested by cells of this many points.</source>
        <translation>当たり判定は、このポイント数のセル単位で行います。</translation>
    </message>
    <message>
        <source>How many angles a shot or a step can take.</source>
        <translation>弾や移動が取れる角度の数です。</translation>
    </message>
    <message>
        <source>The table gives the direction of each offset up to this wide. A longer offset is halved until it fits, which blurs its angle.</source>
        <translation>テーブルはこの幅までのオフセットの方向を持ちます。より長いオフセットは収まるまで半分にされ、角度が粗くなります。</translation>
    </message>
    <message>
        <source>What becomes of the part of a point that a step leaves over. Carry adds it to the next step, so that the path stays straight.</source>
        <translation>1 歩ごとに余るポイントの端数の扱いです。繰り越すと次の 1 歩に加えられ、軌道がまっすぐになります。</translation>
    </message>
    <message>
        <source>A folded table stores one eighth of the circle, and mirrors it.</source>
        <translation>折りたたんだテーブルは円の 8 分の 1 だけを持ち、残りは反転して求めます。</translation>
    </message>
</context>
<context>
    <name>holdline::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show or fold all notices</source>
        <translation>すべての通知を表示／たたむ</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>たたむ</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>holdline::NumberField</name>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation>%1 には %2 から %3 の整数を入力してください。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, in steps of %4.</source>
        <translation>%1 には %2 から %3 の数値を %4 刻みで入力してください。</translation>
    </message>
</context>
<context>
    <name>holdline::PatternsPanel</name>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation>選択を保存</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Place mirrored</source>
        <translation>反転して配置</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save selection as a pattern</source>
        <translation>選択をパターンとして保存</translation>
    </message>
    <message>
        <source>Place the current pattern</source>
        <translation>現在のパターンを配置</translation>
    </message>
    <message>
        <source>Place the current pattern mirrored</source>
        <translation>現在のパターンを左右反転して配置</translation>
    </message>
    <message>
        <source>Rename the current pattern</source>
        <translation>現在のパターンの名前を変更</translation>
    </message>
    <message>
        <source>Delete the current pattern…</source>
        <translation>現在のパターンを削除…</translation>
    </message>
    <message>
        <source>Select some notes and save them here, to use them again in any song.</source>
        <translation>ノーツを選択してここに保存すると、どの楽曲でも再利用できます。</translation>
    </message>
    <message>
        <source>Double-click a pattern, then click on the timeline to place it.</source>
        <translation>パターンをダブルクリックし、タイムラインをクリックして配置します。</translation>
    </message>
    <message>
        <source>Choose a pattern first.</source>
        <translation>先にパターンを選んでください。</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>パターンを削除</translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation>「%1」を削除しますか? この操作は元に戻せません。</translation>
    </message>
</context>
<context>
    <name>holdline::PhoneDialog</name>
    <message>
        <source>Play on a phone</source>
        <translation>スマホでプレイ</translation>
    </message>
    <message>
        <source>QR code of the address</source>
        <translation>アドレスの QR コード</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>アドレス(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>ネットワーク(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>エンジン(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy address</source>
        <translation>アドレスをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>配信を停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隠す(&amp;H)</translation>
    </message>
    <message>
        <source>With the phone on the same network, scan the code, or add the address in %1 as a server. After an edit, open the level there again.</source>
        <translation>同じネットワークのスマホでコードを読み取るか、アドレスを %1 のサーバーに追加してください。編集したら、レベルを開き直します。</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1（このコンピューターのみ）</translation>
    </message>
    <message>
        <source>Linked: the app fetches it</source>
        <translation>リンク（アプリが取得）</translation>
    </message>
    <message>
        <source>From a .%1 file…</source>
        <translation>.%1 ファイルから…</translation>
    </message>
    <message>
        <source>Nothing has been fetched yet.</source>
        <translation>まだ何も取得されていません。</translation>
    </message>
    <message>
        <source>Fetched at %1: %2</source>
        <translation>%1 に取得: %2</translation>
    </message>
    <message>
        <source>Take the engine from</source>
        <translation>エンジンの取得元</translation>
    </message>
</context>
<context>
    <name>holdline::PlayButton</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>holdline::PlayTest</name>
    <message>
        <source>There are no notes to play after the cursor.</source>
        <translation>再生位置より後にプレイするノーツがありません。</translation>
    </message>
</context>
<context>
    <name>holdline::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Custom settings</source>
        <translation>カスタム設定</translation>
    </message>
    <message>
        <source>Article: 64 directions</source>
        <translation>記事: 64 方向</translation>
    </message>
    <message>
        <source>Article: 16 directions</source>
        <translation>記事: 16 方向</translation>
    </message>
    <message>
        <source>Article: a shot at B flies at A</source>
        <translation>記事: B を狙うと A へ飛ぶ</translation>
    </message>
    <message>
        <source>Article: 256 directions hit</source>
        <translation>記事: 256 方向なら命中</translation>
    </message>
    <message>
        <source>Article: a straying patrol</source>
        <translation>記事: それていく巡回</translation>
    </message>
    <message>
        <source>Article: speed loss</source>
        <translation>記事: 速度の損失</translation>
    </message>
    <message>
        <source>Article: 10 FPS, 1000 PPM</source>
        <translation>記事: 10 FPS、1000 PPM</translation>
    </message>
    <message>
        <source>Article: 1% attack steps</source>
        <translation>記事: 攻撃 1% 刻み</translation>
    </message>
    <message>
        <source>Action game at 60 FPS</source>
        <translation>60 FPS のアクションゲーム</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation>その名前は組み込みプリセットで使われています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Replace the preset of that name?</source>
        <translation>同名のプリセットを置き換えますか?</translation>
    </message>
</context>
<context>
    <name>holdline::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Wheel: scrub · Ctrl+wheel: note speed · Double-click: full screen</source>
        <translation>ホイール: 再生位置 · Ctrl+ホイール: ノーツの速さ · ダブルクリック: 全画面</translation>
    </message>
</context>
<context>
    <name>holdline::ProblemsPanel</name>
    <message>
        <source>Fix all</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Applies every safe fix in this group, as one undo step.</source>
        <translation>このグループの安全な修正をすべて、1 回の操作として適用します。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック項目</translation>
    </message>
    <message>
        <source>Back to the first</source>
        <translation>最初に戻る</translation>
    </message>
    <message>
        <source>Show more (%L1 follow)</source>
        <translation>さらに表示 (残り %L1 件)</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation>エラー: %L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>警告: %L1</translation>
    </message>
    <message>
        <source>Hints: %L1</source>
        <translation>ヒント: %L1</translation>
    </message>
    <message>
        <source>No problems found. The list follows your edits.</source>
        <translation>問題は見つかりませんでした。一覧は編集に合わせて更新されます。</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>前の問題</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>この問題を修正</translation>
    </message>
    <message>
        <source>Fixes the problem last jumped to, where that is safe.</source>
        <translation>最後に移動した問題を、安全に直せる場合に修正します。</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題 (%L1)</translation>
    </message>
</context>
<context>
    <name>holdline::Recorder</name>
    <message>
        <source>Save often: a crash would now lose your latest edits. %1</source>
        <translation>こまめに保存してください。今クラッシュすると最新の編集が失われます。%1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>復旧中…</translation>
    </message>
    <message>
        <source>Recovered, with its undo history.</source>
        <translation>操作の履歴ごと復旧しました。</translation>
    </message>
    <message>
        <source>The journal was damaged part of the way through. The edits after that point are missing.</source>
        <translation>ジャーナルが途中で破損していました。それ以降の編集は失われています。</translation>
    </message>
</context>
<context>
    <name>holdline::ResultPanel</name>
    <message>
        <source>Error (ms, late is +)</source>
        <translation>誤差 (ms、遅れが +)</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット数</translation>
    </message>
    <message>
        <source>Time (s); misses on top</source>
        <translation>時刻 (秒)、上端はミス</translation>
    </message>
    <message>
        <source>Error (ms)</source>
        <translation>誤差 (ms)</translation>
    </message>
    <message>
        <source>Play-test the chart from the Play menu, and your timing is shown here.</source>
        <translation>「再生」メニューからテストプレイすると、ここにタイミングが表示されます。</translation>
    </message>
    <message>
        <source>A higher input offset counts each tap as earlier. It is remembered for each device.</source>
        <translation>入力オフセットを大きくするとタップを早めに扱います。デバイスごとに記憶されます。</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>クリックでそこへ移動</translation>
    </message>
    <message>
        <source>Typically %1 ms early, spread ±%2 ms.</source>
        <translation>おおむね %1 ms 早い、ばらつき ±%2 ms。</translation>
    </message>
    <message>
        <source>Typically %1 ms late, spread ±%2 ms.</source>
        <translation>おおむね %1 ms 遅い、ばらつき ±%2 ms。</translation>
    </message>
    <message>
        <source>Too few timed hits to suggest an offset.</source>
        <translation>ヒット数が少なく、オフセットを提案できません。</translation>
    </message>
    <message>
        <source>Input offset is %1 ms</source>
        <translation>入力オフセットは %1 ms</translation>
    </message>
    <message>
        <source>Set input offset to %1 ms</source>
        <translation>入力オフセットを %1 ms にする</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Full combo %1</source>
        <translation>フルコンボ %1</translation>
    </message>
    <message>
        <source>Best combo %1</source>
        <translation>最大コンボ %1</translation>
    </message>
    <message>
        <source>Set input offset</source>
        <translation>入力オフセットを設定</translation>
    </message>
</context>
<context>
    <name>holdline::RouteView</name>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Find fewest waypoints</source>
        <translation>最少の経由点を探す</translation>
    </message>
    <message>
        <source>No waypoints were found that keep within %1 points. Raise the speed or the tolerance.</source>
        <translation>%1 ポイント以内に収まる経由点は見つかりませんでした。速度か許容誤差を上げてください。</translation>
    </message>
    <message>
        <source>x (points)</source>
        <translation>x (ポイント)</translation>
    </message>
    <message>
        <source>y (points)</source>
        <translation>y (ポイント)</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>各フレーム</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>ずれ %1</translation>
    </message>
    <message>
        <source>The walk strays up to %1 points and arrives after %2 frames (%3 s at %4 FPS), where a straight one takes %5.</source>
        <translation>経路は最大 %1 ポイントそれ、%2 フレーム (%4 FPS で %3 秒) で到着します。直線なら %5 フレームです。</translation>
    </message>
    <message>
        <source>The walk never arrives: at this speed its steps are cut to nothing, or go round the target.</source>
        <translation>到着しません。この速度では 1 歩が 0 に切り捨てられるか、目標の周りを回り続けます。</translation>
    </message>
    <message>
        <source>Walk by frame</source>
        <translation>フレームごとの位置</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>Play the walk</source>
        <translation>移動を再生</translation>
    </message>
    <message>
        <source>Drag the ends. Click to add a waypoint, right-click to remove it.</source>
        <translation>両端をドラッグできます。クリックで経由点を追加、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Frame %1: at (%2, %3), %4 points from the straight line</source>
        <translation>フレーム %1: (%2, %3)、直線から %4 ポイント</translation>
    </message>
</context>
<context>
    <name>holdline::SeekSlider</name>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
</context>
<context>
    <name>holdline::SettingsForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>holdline::SongAudio</name>
    <message>
        <source>Reading the audio was cancelled.</source>
        <translation>音源の読み込みをキャンセルしました。</translation>
    </message>
</context>
<context>
    <name>holdline::SongFiles</name>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更あり</translation>
    </message>
    <message>
        <source>The song has changes that are not saved. Save them?</source>
        <translation>楽曲に未保存の変更があります。保存しますか?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Charts and audio</source>
        <translation>譜面と音源</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>New song: choose its audio</source>
        <translation>新しい楽曲: 音源を選択</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルが存在しません</translation>
    </message>
    <message>
        <source>Press Space to play.</source>
        <translation>Space キーで再生します。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save song</source>
        <translation>楽曲を保存</translation>
    </message>
    <message>
        <source>Holdline songs</source>
        <translation>Holdline の楽曲</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>A song&apos;s file name ends in .holdline. To write a game&apos;s own format, use Export.</source>
        <translation>楽曲のファイル名の末尾は .holdline です。ゲームの形式で書き出すには「エクスポート」を使ってください。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Choose the song&apos;s audio</source>
        <translation>楽曲の音源を選択</translation>
    </message>
    <message>
        <source>Choose audio</source>
        <translation>音源を選択</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>保存しませんでした。</translation>
    </message>
    <message>
        <source>Keep the song&apos;s files beside it</source>
        <translation>曲のファイルを曲の隣に保存</translation>
    </message>
    <message>
        <source>The grid on trial is not in the chart yet. Apply it?</source>
        <translation>仮グリッドはまだ譜面に適用されていません。適用しますか？</translation>
    </message>
</context>
<context>
    <name>holdline::SongForm</name>
    <message>
        <source>Song</source>
        <translation>楽曲</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Choose &amp;cover…</source>
        <translation>ジャケットを選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>曲名</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>アーティスト</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>%1 is not a picture that can be read: %2</source>
        <translation>%1 は画像として読み込めません: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>不明</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>すべての譜面</translation>
    </message>
    <message>
        <source>This chart only</source>
        <translation>この譜面のみ</translation>
    </message>
    <message>
        <source>Details that this chart has in place of the song&apos;s are in bold.</source>
        <translation>この譜面だけの情報は太字で表示されます。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Choose background…</source>
        <translation>背景を選択…</translation>
    </message>
    <message>
        <source>More details</source>
        <translation>その他の情報</translation>
    </message>
    <message>
        <source>Romanised title</source>
        <translation>タイトル (ローマ字)</translation>
    </message>
    <message>
        <source>Romanised artist</source>
        <translation>アーティスト (ローマ字)</translation>
    </message>
    <message>
        <source>Subtitle or source</source>
        <translation>サブタイトル・出典</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>ジャンル</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>バナー</translation>
    </message>
    <message>
        <source>Choose banner…</source>
        <translation>バナーを選択…</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>ゲームの既定</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>プレビュー位置</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>プレビューの長さ</translation>
    </message>
    <message>
        <source>Change song details</source>
        <translation>楽曲情報を変更</translation>
    </message>
    <message>
        <source>Change the chart&apos;s own details</source>
        <translation>譜面個別の情報を変更</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedEffectDialog</name>
    <message>
        <source>Length in beats:</source>
        <translation>長さ (拍):</translation>
    </message>
    <message>
        <source>First speed:</source>
        <translation>速度 1:</translation>
    </message>
    <message>
        <source>From speed:</source>
        <translation>開始速度:</translation>
    </message>
    <message>
        <source>Second speed:</source>
        <translation>速度 2:</translation>
    </message>
    <message>
        <source>To speed:</source>
        <translation>終了速度:</translation>
    </message>
    <message>
        <source>Share of the first:</source>
        <translation>速度 1 の割合:</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Keep the average speed at 1</source>
        <translation>平均速度を 1 に保つ</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Curve:</source>
        <translation>カーブ:</translation>
    </message>
    <message>
        <source>From note to note</source>
        <translation>ノーツからノーツまで</translation>
    </message>
    <message>
        <source>A point every:</source>
        <translation>点の間隔:</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>周期:</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedView</name>
    <message>
        <source>Speed loss</source>
        <translation>速度の損失</translation>
    </message>
    <message>
        <source>Loss by direction and speed</source>
        <translation>方向と速度ごとの損失</translation>
    </message>
    <message>
        <source>Worst loss by speed</source>
        <translation>速度ごとの最大損失</translation>
    </message>
    <message>
        <source>Real speed by direction</source>
        <translation>方向ごとの実速度</translation>
    </message>
    <message>
        <source>Click a speed to see it in the polar plot.</source>
        <translation>速度をクリックすると極座標グラフに表示します。</translation>
    </message>
    <message>
        <source>Speed %1, direction %2: covers %3, loses %4%</source>
        <translation>速度 %1、方向 %2: 移動量 %3、損失 %4%</translation>
    </message>
    <message>
        <source>Loss (%, capped)</source>
        <translation>損失 (%、上限あり)</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度 (pt/フレーム)</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Real speed along x (points/frame)</source>
        <translation>x の実速度 (pt/フレーム)</translation>
    </message>
    <message>
        <source>Along y (points/frame)</source>
        <translation>y (pt/フレーム)</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>本来の速度: %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Worst loss or gain (%)</source>
        <translation>最大の増減 (%)</translation>
    </message>
    <message>
        <source>Within %1% from %2</source>
        <translation>%2 以上で %1% 以内</translation>
    </message>
    <message>
        <source>The loss stays within %1% from speed %2 when truncating, from %3 when rounding, and from %4 when carrying the remainder.</source>
        <translation>損失が %1% 以内になる速度は、切り捨てで %2 以上、四捨五入で %3 以上、端数の繰り越しで %4 以上です。</translation>
    </message>
    <message>
        <source>Your bullet’s speed is %1, in points a frame.</source>
        <translation>現在の弾速は 1 フレームに %1 ポイントです。</translation>
    </message>
</context>
<context>
    <name>holdline::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Single notes</source>
        <translation>単ノーツ</translation>
    </message>
    <message>
        <source>Hold chains</source>
        <translation>ホールドチェーン</translation>
    </message>
    <message>
        <source>Damage notes</source>
        <translation>ダメージノーツ</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>All notes and nodes</source>
        <translation>全ノーツとノード</translation>
    </message>
    <message>
        <source>Singles and chain starts a second</source>
        <translation>毎秒の単ノーツと始点</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>In the busiest second</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Busiest second</source>
        <translation>最も密な 1 秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>First note</source>
        <translation>最初のノーツ</translation>
    </message>
    <message>
        <source>Last note</source>
        <translation>最後のノーツ</translation>
    </message>
    <message>
        <source>Tempo (BPM)</source>
        <translation>テンポ (BPM)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>種類別</translation>
    </message>
    <message>
        <source>Bars of sixteenth notes. Breaks are in brackets, and a dash is a break of one bar.</source>
        <translation>16 分音符が続く小節数です。括弧内は休み、ハイフンは 1 小節の休みです。</translation>
    </message>
    <message>
        <source>Streams: %1</source>
        <translation>ストリーム：%1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Star rating</source>
        <translation>スター評価</translation>
    </message>
</context>
<context>
    <name>holdline::TapPad</name>
    <message>
        <source>Tap here</source>
        <translation>ここをタップ</translation>
    </message>
    <message>
        <source>Start a step, then tap any letter key or click here.</source>
        <translation>測定を開始し、文字キーを押すかここをクリックします。</translation>
    </message>
    <message>
        <source>Tap on each click that you hear.</source>
        <translation>クリック音が聞こえるたびにタップしてください。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>holdline::TempoWorkbench</name>
    <message>
        <source>Fit the grid</source>
        <translation>グリッドを合わせる</translation>
    </message>
    <message>
        <source>Change tempo</source>
        <translation>BPM を変更</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>グリッドを移動</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>BPM を半分に</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>BPM を 2 倍に</translation>
    </message>
    <message>
        <source>Move the grid by half a beat</source>
        <translation>グリッドを半拍ずらす</translation>
    </message>
    <message>
        <source>Start the bar here</source>
        <translation>ここを小節の頭にする</translation>
    </message>
</context>
<context>
    <name>holdline::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>holdline::Transport</name>
    <message>
        <source>No sound device is working, so playback is silent.</source>
        <translation>使用できるサウンドデバイスがないため、無音で再生します。</translation>
    </message>
</context>
<context>
    <name>holdline::TrimDialog</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
    <message>
        <source>would be too long to be opened</source>
        <translation>長すぎて開けなくなります</translation>
    </message>
    <message>
        <source>The song now uses %1.</source>
        <translation>曲の音声を %1 にしました。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio…</source>
        <translation>音声のトリム・無音追加・フェード…</translation>
    </message>
    <message>
        <source>Writes a new audio file. The charts stay with the music.</source>
        <translation>新しい音声ファイルを書き出します。譜面は音楽に合ったままです。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio</source>
        <translation>音声のトリム・無音追加・フェード</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>残す範囲の開始</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>残す範囲の終了</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Silence before</source>
        <translation>前の無音</translation>
    </message>
    <message>
        <source>Silence after</source>
        <translation>後の無音</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新しいファイル</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The cursor</source>
        <translation>カーソル位置</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The part to keep must end after it starts.</source>
        <translation>残す範囲の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>The name must end in .ogg, .mp3 or .wav.</source>
        <translation>名前の末尾は .ogg、.mp3、.wav のいずれかにしてください。</translation>
    </message>
    <message>
        <source>That file exists. Choose a new name.</source>
        <translation>そのファイルは既にあります。新しい名前を付けてください。</translation>
    </message>
    <message>
        <source>The new file lasts %1 s, and the charts move by %2 s to stay with the music.</source>
        <translation>新しいファイルの長さは %1 秒です。譜面は音楽に合わせて %2 秒移動します。</translation>
    </message>
    <message>
        <source>Notes that stay, but lose their music: %1</source>
        <translation>残るものの、音楽がなくなるノーツ: %1</translation>
    </message>
</context>
</TS>
