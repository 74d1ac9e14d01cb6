<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Analysis</name>
    <message>
        <source>Strain</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Notes a second</source>
        <translation>每秒音符數</translation>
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
        <translation>同腳連踩</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉步</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>The language changes when Holdline is next started.</source>
        <translation>語言將在下次啟動 Holdline 時切換。</translation>
    </message>
    <message>
        <source>A few parts take the new text size when Holdline is next started.</source>
        <translation>少數部分會在下次啟動 Holdline 時套用新的文字大小。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The zip archive cannot be used: %1.</source>
        <translation>無法使用此 zip 壓縮檔：%1。</translation>
    </message>
    <message>
        <source>The archive holds more than %L1 files.</source>
        <translation>壓縮檔內的檔案超過 %L1 個。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; would land outside the archive&apos;s folder.</source>
        <translation>項目「%1」會被解壓縮到壓縮檔的資料夾之外。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %L1 MB.</source>
        <translation>壓縮檔解壓縮後超過 %L1 MB。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is larger than the archive says.</source>
        <translation>項目「%1」比壓縮檔中記載的更大。</translation>
    </message>
</context>
<context>
    <name>AudioStatus</name>
    <message>
        <source>This chart has no audio. Choose its song, or drop it on the window.</source>
        <translation>此譜面沒有音訊。請選擇歌曲，或將其拖曳至視窗。</translation>
    </message>
    <message>
        <source>The song plays without music. %1</source>
        <translation>歌曲將在沒有音樂的情況下播放。%1</translation>
    </message>
    <message>
        <source>Choose audio…</source>
        <translation>選擇音訊…</translation>
    </message>
    <message>
        <source>Reading audio… %p%</source>
        <translation>正在讀取音訊… %p%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <translation>頻譜圖(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>無(&amp;N)</translation>
    </message>
    <message>
        <source>Swa&amp;p waveform and spectrogram</source>
        <translation>切換波形與頻譜圖(&amp;P)</translation>
    </message>
    <message>
        <source>Behind the timeline</source>
        <translation>時間軸背景</translation>
    </message>
</context>
<context>
    <name>BeatDrag</name>
    <message>
        <source>Pin a beat</source>
        <translation>固定節拍</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>移動格線</translation>
    </message>
    <message>
        <source>No sharp sound lies near this beat. Drag it instead.</source>
        <translation>此拍附近沒有清晰的起音，請改用拖曳。</translation>
    </message>
    <message>
        <source>%1 ms earlier · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>提前 %1 ms · Alt：不吸附到聲音 · Esc：取消</translation>
    </message>
    <message>
        <source>%1 ms later · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>延後 %1 ms · Alt：不吸附到聲音 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>BendDrag</name>
    <message>
        <source>Bend band</source>
        <translation>彎曲條帶</translation>
    </message>
    <message>
        <source>Shift: this edge alone · Esc: cancel</source>
        <translation>Shift：僅此邊緣 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>BoxDrag</name>
    <message>
        <source>Shift: add · Alt: take away · Wheel: go on further · Esc: cancel</source>
        <translation>Shift：加選 · Alt：減選 · 滾輪：繼續延伸 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>BrushBar</name>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>橫向</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation>1 軌</translation>
    </message>
    <message>
        <source>1/%1 lane</source>
        <translation>1/%1 軌</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Grid lines in four beats:</source>
        <translation>每四拍的格線數：</translation>
    </message>
    <message>
        <source>Finer snap</source>
        <translation>更細的吸附</translation>
    </message>
    <message>
        <source>Coarser snap</source>
        <translation>更粗的吸附</translation>
    </message>
    <message>
        <source>Other division…</source>
        <translation>其他分音…</translation>
    </message>
    <message>
        <source>Next snap across</source>
        <translation>下一段橫向吸附</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
</context>
<context>
    <name>BucketStripText</name>
    <message>
        <source>Bucket: its notes</source>
        <translation>桶：所列音符</translation>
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
        <translation>軌</translation>
    </message>
    <message>
        <source>Flying the shots…</source>
        <translation>正在試射…</translation>
    </message>
    <message>
        <source>commands to arrive within the longest delay</source>
        <translation>讓指令在最大延遲內到達</translation>
    </message>
    <message>
        <source>attack rates to come in steps as fine as you asked</source>
        <translation>讓攻速達到所需的精細度</translation>
    </message>
    <message>
        <source>the slowest speed to be steady in every direction</source>
        <translation>讓最低速度在各方向都穩定</translation>
    </message>
    <message>
        <source>the smallest change of speed to show</source>
        <translation>體現速度的最小變化</translation>
    </message>
    <message>
        <source>gravity to pull at all</source>
        <translation>讓重力起作用</translation>
    </message>
    <message>
        <source>the smallest change of gravity to show</source>
        <translation>體現重力的最小變化</translation>
    </message>
    <message>
        <source>the hit radius to cover a cell</source>
        <translation>讓命中半徑覆蓋一格</translation>
    </message>
    <message>
        <source>the bullet to keep its line and speed</source>
        <translation>讓子彈保持路線和速度</translation>
    </message>
    <message>
        <source>the bullet not to jump over its target</source>
        <translation>讓子彈不越過目標</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 點</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 點</translation>
    </message>
    <message>
        <source>A command takes %1 ms, and you allow %2.</source>
        <translation>一條指令需要 %1 ms，允許值為 %2。</translation>
    </message>
    <message>
        <source>An attack lasts under two frames, so its rate cannot be tuned.</source>
        <translation>攻擊間隔不足兩幀，無法調節攻速。</translation>
    </message>
    <message>
        <source>Attack rates come in steps of %1%, and you allow %2%.</source>
        <translation>攻速以 %1% 為一檔，允許值為 %2%。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 1 it stands still.</source>
        <translation>最低速度為每幀 %1；小於 1 則不會移動。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 10 it varies with direction.</source>
        <translation>最低速度為每幀 %1；小於 10 則隨方向而變。</translation>
    </message>
    <message>
        <source>The smallest change of speed is %1 a frame; under 1 it is lost.</source>
        <translation>速度的最小變化為每幀 %1；小於 1 則會丟失。</translation>
    </message>
    <message>
        <source>Gravity adds %1 a frame on each frame; under 1 nothing falls.</source>
        <translation>重力每幀使速度增加 %1；小於 1 則不會下落。</translation>
    </message>
    <message>
        <source>The smallest change of gravity is %1 a frame; under 1 it is lost.</source>
        <translation>重力的最小變化為每幀 %1；小於 1 則會丟失。</translation>
    </message>
    <message>
        <source>The hit radius covers %1; under 1 a hit can go unnoticed.</source>
        <translation>命中半徑為 %1；小於 1 則可能漏判。</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>%1 directions alone put a shot up to %2 %3 off at full range.</source>
        <translation>僅 %1 個方向本身，就會在最大射程處偏離至多 %2 %3。</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>無法試射：射程或速度的點數超出 32 位元整數。</translation>
    </message>
    <message>
        <source>Every target in range is hit, at worst %1 %2 from its centre.</source>
        <translation>射程內所有目標均可命中，距中心最遠 %1 %2。</translation>
    </message>
    <message>
        <source>The bullet moves %1 %2 a frame, and jumps over targets.</source>
        <translation>子彈每幀移動 %1 %2，會越過目標。</translation>
    </message>
    <message>
        <source>Some shots miss: they pass up to %1 %2 from the target, and the hit radius is %3 %2.</source>
        <translation>部分子彈未命中：距目標最遠 %1 %2，而命中半徑為 %3 %2。</translation>
    </message>
    <message>
        <source>The bullet’s speed is off by up to %1%, and you allow %2%.</source>
        <translation>子彈速度誤差至多 %1%，允許值為 %2%。</translation>
    </message>
    <message>
        <source>The tables take %1 bytes, and you allow %2.</source>
        <translation>各表共佔 %1 位元元組，允許值為 %2。</translation>
    </message>
    <message>
        <source>No FPS is enough.</source>
        <translation>任何 FPS 都不夠。</translation>
    </message>
    <message>
        <source>It takes %1 FPS.</source>
        <translation>需要 %1 FPS。</translation>
    </message>
    <message>
        <source>It takes %1 PPM.</source>
        <translation>需要 %1 PPM。</translation>
    </message>
    <message>
        <source>It takes %1 directions.</source>
        <translation>需要 %1 個方向。</translation>
    </message>
    <message>
        <source>angles rounded down</source>
        <translation>角度向下取整</translation>
    </message>
    <message>
        <source>angles rounded to the nearest</source>
        <translation>角度取最近方向</translation>
    </message>
    <message>
        <source>fractions dropped</source>
        <translation>餘數捨去</translation>
    </message>
    <message>
        <source>fractions rounded</source>
        <translation>餘數四捨五入</translation>
    </message>
    <message>
        <source>fractions carried</source>
        <translation>餘數累計</translation>
    </message>
    <message>
        <source>a folded table %1 wide</source>
        <translation>寬 %1 的折疊表</translation>
    </message>
    <message>
        <source>a whole table %1 wide</source>
        <translation>寬 %1 的完整表</translation>
    </message>
    <message>
        <source>%1 FPS, %2 PPM, %3 PPC and %4 directions, in %5, with %6 and %7. The tables take %8 bytes.</source>
        <translation>%1 FPS、%2 PPM、%3 PPC、%4 個方向，%5，%6，%7。各表共佔 %8 位元組。</translation>
    </message>
    <message>
        <source>Packing, the network and polling use up the longest delay: allow at least %1 ms.</source>
        <translation>打包、網路和輪詢已用盡最大延遲：請至少允許 %1 ms。</translation>
    </message>
    <message>
        <source>It would take over %1 FPS for %2: ask for less there.</source>
        <translation>要%2，需要超過 %1 FPS：請放寬這項需求。</translation>
    </message>
    <message>
        <source>It would take over %1 PPM for %2: ask for less there.</source>
        <translation>要%2，需要超過 %1 PPM：請放寬這項需求。</translation>
    </message>
    <message>
        <source>The shots need more points than 32-bit numbers hold: shorten the range, or allow coarser steps of speed and gravity.</source>
        <translation>彈道所需的點數超出 32 位元整數：請縮短射程，或放寬速度和重力的步長。</translation>
    </message>
    <message>
        <source>The bullet jumps over its target at any FPS: slow it to %1 %2/s, widen the hit radius, or test hits along each step.</source>
        <translation>任何 FPS 下子彈都會越過目標：請減速到 %1 %2/s、加大命中半徑，或沿每步軌跡檢測命中。</translation>
    </message>
    <message>
        <source>Raising the limit on table memory to %1 bytes would do.</source>
        <translation>將表的記憶體上限提高到 %1 位元元組即可。</translation>
    </message>
    <message>
        <source>Raise the limit on table memory, and shorten the range.</source>
        <translation>請提高表的記憶體上限，並縮短射程。</translation>
    </message>
    <message>
        <source>Shortening the range to %1 %2 would do, as would a wider hit radius.</source>
        <translation>將射程縮短到 %1 %2 即可，加大命中半徑也行。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>推薦：%1</translation>
    </message>
    <message>
        <source>No design meets all these needs.</source>
        <translation>沒有設計能滿足全部需求。</translation>
    </message>
    <message>
        <source>It takes %1 FPS for %2.</source>
        <translation>要%2，需要 %1 FPS。</translation>
    </message>
    <message>
        <source>It takes %1 PPM for %2.</source>
        <translation>要%2，需要 %1 PPM。</translation>
    </message>
    <message>
        <source>The server works %1 times as hard as at %2 FPS.</source>
        <translation>伺服器負載是 %2 FPS 時的 %1 倍。</translation>
    </message>
    <message>
        <source>A coordinate fits in %1 bits. Stored in parts, it takes %2 bits for the region, %3 for the cell and %4 for the point.</source>
        <translation>一個座標需要 %1 位元。分開儲存時，區域佔 %2 位元，格佔 %3 位元，點佔 %4 位元。</translation>
    </message>
</context>
<context>
    <name>ChainText</name>
    <message>
        <source>Join into one chain</source>
        <translation>連成一條鏈</translation>
    </message>
    <message>
        <source>Links the selected notes and chains in order of time.</source>
        <translation>依時間順序連接所選的音符和鏈。</translation>
    </message>
    <message>
        <source>Split chain</source>
        <translation>拆分鏈</translation>
    </message>
    <message>
        <source>At the selected middle nodes, or else at the playhead.</source>
        <translation>在所選中間節點處拆分，未選則在播放頭處。</translation>
    </message>
    <message>
        <source>Insert node at the playhead</source>
        <translation>在播放頭處插入節點</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>Grows another branch from the selected node to the playhead.</source>
        <translation>從所選節點向播放頭伸出另一條分支。</translation>
    </message>
    <message>
        <source>Relink to the earliest</source>
        <translation>改連到最早的音符</translation>
    </message>
    <message>
        <source>The earliest selected note becomes the parent of the others.</source>
        <translation>所選音符中最早的一個成為其餘音符的父節點。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消連接</translation>
    </message>
    <message>
        <source>Takes away the band that leads to each selected node.</source>
        <translation>移除通向各所選節點的條帶。</translation>
    </message>
    <message>
        <source>Next easing</source>
        <translation>下一種緩動</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>緩動</translation>
    </message>
    <message>
        <source>Easing of the left edge</source>
        <translation>左邊緣緩動</translation>
    </message>
    <message>
        <source>Easing of the right edge</source>
        <translation>右邊緣緩動</translation>
    </message>
    <message>
        <source>Hidden or visible node</source>
        <translation>隱藏或顯示節點</translation>
    </message>
    <message>
        <source>Ride on the path or shape it</source>
        <translation>依附路徑或控制路徑</translation>
    </message>
    <message>
        <source>A rider keeps its time, and takes its place from the nodes around it.</source>
        <translation>依附節點保持自己的時間，位置則由前後節點決定。</translation>
    </message>
    <message>
        <source>Next band style</source>
        <translation>下一種條帶樣式</translation>
    </message>
    <message>
        <source>Previous band style</source>
        <translation>上一種條帶樣式</translation>
    </message>
    <message>
        <source>Change band style to</source>
        <translation>將條帶樣式改為</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Combo: %3 → %4.</source>
        <translation>節點：%1 → %2。連擊：%3 → %4。</translation>
    </message>
    <message>
        <source>Bake on eighths</source>
        <translation>依八分音符烘焙</translation>
    </message>
    <message>
        <source>Puts a real node on every eighth of the selected bands.</source>
        <translation>在所選條帶的每個八分音符處放置實際節點。</translation>
    </message>
    <message>
        <source>Bake on the current grid</source>
        <translation>依目前格線烘焙</translation>
    </message>
    <message>
        <source>Bake to the tolerance</source>
        <translation>依容差烘焙</translation>
    </message>
    <message>
        <source>Turns curves into as few straight bands as stay within the tolerance.</source>
        <translation>在容差範圍內，把曲線轉為盡量少的直條帶。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡化</translation>
    </message>
    <message>
        <source>Replaces many short bands by few eased ones, within the tolerance.</source>
        <translation>在容差範圍內，用少量緩動條帶代替大量短條帶。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation>%1 軌</translation>
    </message>
    <message>
        <source>Smooth into curves</source>
        <translation>平滑為曲線</translation>
    </message>
    <message>
        <source>Replaces straight bands by few curves through their nodes. Takes back a coarse bake.</source>
        <translation>用少量經過各節點的曲線代替直條帶，可還原粗略的烘焙。</translation>
    </message>
    <message>
        <source>Puts one on each line of the current snap, along the selected chains.</source>
        <translation>沿選取的鏈，在目前吸附的每條線上各放一個。</translation>
    </message>
    <message>
        <source>Fill the chain with traces</source>
        <translation>以 Trace 填滿鏈</translation>
    </message>
    <message>
        <source>Fill the chain with taps</source>
        <translation>以單點填滿鏈</translation>
    </message>
    <message>
        <source>Repeat the selected nodes</source>
        <translation>重複選取的節點</translation>
    </message>
    <message>
        <source>Repeats their pattern up to the next node of the chain.</source>
        <translation>重複它們的排列，直到鏈的下一個節點。</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Click: next node · Shift+click: curved · Alt+wheel: width · Right-click, Enter or Esc: finish</source>
        <translation>點擊：下一節點 · Shift+點擊：曲線 · Alt+滾輪：寬度 · 右鍵、Enter 或 Esc：完成</translation>
    </message>
    <message>
        <source>Click: add a node to this band</source>
        <translation>點擊：在此條帶上新增節點</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>新增節點</translation>
    </message>
    <message>
        <source>Start chain</source>
        <translation>開始新鏈</translation>
    </message>
    <message>
        <source>Drag: to its end · Esc: cancel</source>
        <translation>拖曳：拉到終點 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag, or click its two ends: a hold · Ctrl+drag: select</source>
        <translation>拖曳或點擊兩端：長條 · Ctrl+拖曳：選取</translation>
    </message>
    <message>
        <source>Click or drag: start a chain · Click a note: go on or fork from it · Ctrl+drag: select</source>
        <translation>點擊或拖曳：開始一條鏈 · 點擊音符：從它繼續或分岔 · Ctrl+拖曳：選取</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未發現問題。</translation>
    </message>
    <message>
        <source>Checks to leave out, with commas between: %1.</source>
        <translation>要跳過的檢查，以逗號分隔：%1。</translation>
    </message>
    <message>
        <source>There is no check named &quot;%1&quot;.</source>
        <translation>沒有名為「%1」的檢查。</translation>
    </message>
</context>
<context>
    <name>ChoiceFinder</name>
    <message>
        <source>Easing</source>
        <translation>緩動</translation>
    </message>
    <message>
        <source>Left easing</source>
        <translation>左緩動</translation>
    </message>
    <message>
        <source>Right easing</source>
        <translation>右緩動</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>滑動</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>漸變</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>變更：%1</translation>
    </message>
</context>
<context>
    <name>ClipboardText</name>
    <message>
        <source>The clipboard holds no notes or events.</source>
        <translation>剪貼簿中沒有音符或事件。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copied notes: %1. Events: %2.</source>
        <translation>已複製音符：%1，事件：%2。</translation>
    </message>
    <message>
        <source>A ghost follows the mouse until a click or Enter places it.</source>
        <translation>虛影會跟隨滑鼠，點擊或按 Enter 即可放置。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Paste mirrored</source>
        <translation>鏡像貼上</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>貼到播放頭處</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重複一份</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Repeats the selection after itself, whole beats or bars on.</source>
        <translation>相隔整數拍或整數小節，在所選內容之後重複一份。</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The descriptions of the items are too large.</source>
        <translation>項目的描述過大。</translation>
    </message>
    <message>
        <source>A collection holds at most 1,000 levels.</source>
        <translation>一個合集最多包含 1,000 個關卡。</translation>
    </message>
    <message>
        <source>The data of the level &quot;%1&quot; is not in the collection.</source>
        <translation>合集中沒有關卡 &quot;%1&quot; 的資料。</translation>
    </message>
    <message>
        <source>The files of its levels come to more than 2,048 MB.</source>
        <translation>關卡檔案合計超過 2,048 MB。</translation>
    </message>
    <message>
        <source>This collection holds no engine. Export Next SEKAI&apos;s from the app.</source>
        <translation>此合集不含引擎。請從 App 匯出 Next SEKAI 引擎。</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>Copied: %1</source>
        <translation>已複製：%1</translation>
    </message>
    <message>
        <source>Shuffle the lanes</source>
        <translation>打亂軌道</translation>
    </message>
    <message>
        <source>Turn the lanes left</source>
        <translation>向左輪轉軌道</translation>
    </message>
    <message>
        <source>Turn the lanes right</source>
        <translation>向右輪轉軌道</translation>
    </message>
    <message>
        <source>Turn taps into hold chains</source>
        <translation>把單點變為長條鏈</translation>
    </message>
    <message>
        <source>Each ends one grid line before the next note in its lane.</source>
        <translation>在同軌道下一個音符前一格結束。</translation>
    </message>
    <message>
        <source>Turn hold chains into taps</source>
        <translation>把長條鏈變為單點</translation>
    </message>
    <message>
        <source>Turn into damage notes or back</source>
        <translation>變為傷害音符或還原</translation>
    </message>
    <message>
        <source>Even out tempo changes</source>
        <translation>抵消曲速變化</translation>
    </message>
    <message>
        <source>Adds speed changes that keep the scrolling steady, over the selection or everywhere.</source>
        <translation>在選取範圍或全曲新增使捲動保持等速的流速變化。</translation>
    </message>
    <message>
        <source>Copy a timestamp</source>
        <translation>複製時間戳記</translation>
    </message>
    <message>
        <source>Of the selected notes or the playhead, to paste into a review.</source>
        <translation>所選音符或播放頭的時間戳記，可貼到評審中。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Count the notes of each chart.</source>
        <translation>統計各譜面的音符數。</translation>
    </message>
    <message>
        <source>List every note of a chart.</source>
        <translation>列出譜面的所有音符。</translation>
    </message>
    <message>
        <source>List or draw what the preview shows at one moment.</source>
        <translation>列出或繪製某一時刻的預覽內容。</translation>
    </message>
    <message>
        <source>Write a song in another format.</source>
        <translation>將歌曲寫為另一種格式。</translation>
    </message>
    <message>
        <source>List the problems in a chart.</source>
        <translation>列出譜面中的問題。</translation>
    </message>
    <message>
        <source>Find the tempo and beat of a sound file.</source>
        <translation>偵測音訊檔的曲速和節拍。</translation>
    </message>
    <message>
        <source>Write the demo song into a folder.</source>
        <translation>將範例歌曲寫入資料夾。</translation>
    </message>
    <message>
        <source>Draw the whole chart as columns of bars.</source>
        <translation>將整張譜面依小節分欄繪製。</translation>
    </message>
    <message>
        <source>Write the preview as a video with sound.</source>
        <translation>將預覽寫為帶聲音的影片。</translation>
    </message>
    <message>
        <source>Print a direction table as CSV.</source>
        <translation>以 CSV 輸出方向表。</translation>
    </message>
    <message>
        <source>Print the movement tables as a C header.</source>
        <translation>以 C 標頭檔輸出移動表。</translation>
    </message>
    <message>
        <source>Print the speed lost to integer steps as CSV.</source>
        <translation>以 CSV 輸出整數步進造成的速度損失。</translation>
    </message>
    <message>
        <source>Find the fewest directions that always hit.</source>
        <translation>求出必定命中所需的最少方向數。</translation>
    </message>
    <message>
        <source>Find the FPS and PPM that a design needs.</source>
        <translation>求出設計所需的 FPS 和 PPM。</translation>
    </message>
    <message>
        <source>%1 See: holdline %2 --help</source>
        <translation>%1 請參閱：holdline %2 --help</translation>
    </message>
    <message>
        <source>Commands (each has --help):</source>
        <translation>指令（均支援 --help）：</translation>
    </message>
    <message>
        <source>Where to write demo.holdline and demo.wav.</source>
        <translation>demo.holdline 和 demo.wav 的寫入位置。</translation>
    </message>
    <message>
        <source>Replace a demo that is already there.</source>
        <translation>取代已有的範例。</translation>
    </message>
    <message>
        <source>exists already; --force replaces it</source>
        <translation>已存在；使用 --force 可取代</translation>
    </message>
    <message>
        <source>Write the music and hit sounds as a sound file.</source>
        <translation>將音樂和打擊音寫入音訊檔。</translation>
    </message>
    <message>
        <source>holdline %1: There is not enough memory.</source>
        <translation>holdline %1：記憶體不足。</translation>
    </message>
    <message>
        <source>Serve a song to a phone, and follow its file.</source>
        <translation>向手機提供歌曲，並跟隨檔案的變更。</translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Add tempo change here</source>
        <translation>在此新增曲速變化</translation>
    </message>
    <message>
        <source>Add metre change here</source>
        <translation>在此新增拍號變化</translation>
    </message>
    <message>
        <source>Add speed change here</source>
        <translation>在此新增流速變化</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Add node here</source>
        <translation>在此新增節點</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Name the format to write, by OUT&apos;s extension or with --to: %1.</source>
        <translation>請用 OUT 的副檔名或 --to 指定輸出格式：%1。</translation>
    </message>
    <message>
        <source>Give --division or --tolerance, not both.</source>
        <translation>--division 和 --tolerance 只能指定一個。</translation>
    </message>
    <message>
        <source>loss: %1: %2</source>
        <translation>損失：%1：%2</translation>
    </message>
    <message>
        <source>, the first at %1 s</source>
        <translation>，首處在 %1 秒</translation>
    </message>
    <message>
        <source> in chart %1</source>
        <translation>（譜面 %1）</translation>
    </message>
    <message>
        <source>What to write. Its extension gives the format.</source>
        <translation>輸出檔案，其副檔名決定格式。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可選值：%1。</translation>
    </message>
    <message>
        <source>The dialect to write.</source>
        <translation>輸出所用的變體。</translation>
    </message>
    <message>
        <source>Bake curves on this division: 8 gives eighths.</source>
        <translation>依此分音烘焙曲線：8 表示八分音符。</translation>
    </message>
    <message>
        <source>Bake curves to within this many lanes.</source>
        <translation>烘焙曲線時允許的誤差（軌）。</translation>
    </message>
    <message>
        <source>Bake speed ramps to within this much scrolling.</source>
        <translation>烘焙流速漸變時允許的捲動誤差。</translation>
    </message>
    <message>
        <source>The number of lanes, in a game with a choice.</source>
        <translation>軌道數（適用於可選軌道數的遊戲）。</translation>
    </message>
    <message>
        <source>Write nothing if anything would be lost.</source>
        <translation>若有任何損失則不寫入。</translation>
    </message>
    <message>
        <source>Other charts left out (--chart picks one)</source>
        <translation>已略過其他譜面（可用 --chart 選擇）</translation>
    </message>
    <message>
        <source>Not written: the input would be overwritten with losses.</source>
        <translation>未寫入：輸入檔案會被有損覆寫。</translation>
    </message>
    <message>
        <source>Not written: --strict allows no losses.</source>
        <translation>未寫入：--strict 不允許任何損失。</translation>
    </message>
    <message>
        <source>Wrote %1 (%2). Combo: %3 before, %4 after.</source>
        <translation>已寫入 %1（%2）。連擊：轉換前 %3，轉換後 %4。</translation>
    </message>
    <message>
        <source>Move the charts and all that is tied to the music; positive is later.</source>
        <translation>移動譜面及所有與音樂綁定的內容；正值表示延後。</translation>
    </message>
    <message>
        <source>warning: %1: %2 is missing, and its name is kept.</source>
        <translation>警告：%1：找不到 %2，其名稱保持不變。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>Entries that could not be read, left out</source>
        <translation>無法讀取而被略過的項目</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Type a number, such as 1.5 or 3/2.</source>
        <translation>請輸入數字，如 1.5 或 3/2。</translation>
    </message>
    <message>
        <source>In this game a note fills exactly one lane.</source>
        <translation>此遊戲中每個音符恰好佔一條軌道。</translation>
    </message>
    <message>
        <source>Type keyframes as pairs, such as 4:1; 0:0.</source>
        <translation>請成對輸入關鍵影格，如 4:1; 0:0。</translation>
    </message>
    <message>
        <source>A speed must lie between -10^12 and 10^12.</source>
        <translation>流速須在 -10^12 到 10^12 之間。</translation>
    </message>
    <message>
        <source>A tempo must lie between 0.000001 and 10^12 BPM.</source>
        <translation>曲速須在 0.000001 到 10^12 BPM 之間。</translation>
    </message>
    <message>
        <source>Times must lie within 25 hours of the start of the audio.</source>
        <translation>時間須在音訊起點的 25 小時以內。</translation>
    </message>
    <message>
        <source>The scroll group does not exist.</source>
        <translation>該流速群組不存在。</translation>
    </message>
    <message>
        <source>Ids must not be greater than 2,000,000,000.</source>
        <translation>ID 不得大於 2,000,000,000。</translation>
    </message>
    <message>
        <source>A pause or a skip must last from 0 to 25 hours.</source>
        <translation>停頓或跳拍的長度須在 0 到 25 小時之間。</translation>
    </message>
    <message>
        <source>Both numbers of a metre must be above 0 and of a sensible size.</source>
        <translation>拍號的兩個數都須大於 0，且大小合理。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 256 lanes.</source>
        <translation>譜面須有 1 到 256 條軌道。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 10,000 scroll groups.</source>
        <translation>譜面須有 1 到 10,000 個流速群組。</translation>
    </message>
    <message>
        <source>A note must lie within 1,000,000 lanes of the field, and its width cannot be negative.</source>
        <translation>音符須位於軌道區的 1,000,000 軌以內，且寬度不能為負。</translation>
    </message>
    <message>
        <source>The game has no such kind of note or band.</source>
        <translation>此遊戲沒有這種音符或條帶。</translation>
    </message>
    <message>
        <source>The power of an easing must lie between 0.05 and 20.</source>
        <translation>緩動的指數須在 0.05 到 20 之間。</translation>
    </message>
    <message>
        <source>Keyframes must run from the earliest to the latest.</source>
        <translation>關鍵影格須從早到晚排列。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>該節點的父節點不存在。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>一張譜面最多容納 2,000,000 個音符和 500,000 個事件。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>這條鏈連回了自身。</translation>
    </message>
    <message>
        <source>There is no safe fix for this. Change the notes by hand.</source>
        <translation>此問題沒有安全的修復方法，請手動修改音符。</translation>
    </message>
    <message>
        <source>This node comes before its parent.</source>
        <translation>此節點早於其父節點。</translation>
    </message>
    <message>
        <source>This hold ends in another lane than it starts in.</source>
        <translation>此長條的起點和終點不在同一軌道。</translation>
    </message>
    <message>
        <source>The chain forks here, which this game cannot play.</source>
        <translation>鏈在此分叉，而此遊戲不支援分叉。</translation>
    </message>
    <message>
        <source>This node has lost the start of its chain.</source>
        <translation>此節點所在的鏈缺少起點。</translation>
    </message>
    <message>
        <source>This hold has a start and nothing more.</source>
        <translation>此長條只有起點。</translation>
    </message>
    <message>
        <source>The chain stops at a middle node, with no end.</source>
        <translation>鏈止於中間節點，沒有終點。</translation>
    </message>
    <message>
        <source>Broken chains</source>
        <translation>不完整的鏈</translation>
    </message>
    <message>
        <source>Make it the end</source>
        <translation>設為終點</translation>
    </message>
    <message>
        <source>Damage covers all of a note that must be hit.</source>
        <translation>傷害音符完全蓋住了必須打擊的音符。</translation>
    </message>
    <message>
        <source>Damage covers the whole width of a hold.</source>
        <translation>傷害音符蓋住了長條的整個寬度。</translation>
    </message>
    <message>
        <source>Damage on notes</source>
        <translation>傷害遮擋音符</translation>
    </message>
    <message>
        <source>This note hides another just like it.</source>
        <translation>此音符蓋住了另一個相同的音符。</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複音符</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>刪除重複的音符</translation>
    </message>
    <message>
        <source>This takes %1 fingers at once, more than the game expects.</source>
        <translation>此處需同時使用 %1 根手指，超出遊戲的預期。</translation>
    </message>
    <message>
        <source>Too many fingers</source>
        <translation>多押過多</translation>
    </message>
    <message>
        <source>This note is %1 ms after a grid line.</source>
        <translation>此音符比格線晚 %1 ms。</translation>
    </message>
    <message>
        <source>This note is %1 ms before a grid line.</source>
        <translation>此音符比格線早 %1 ms。</translation>
    </message>
    <message>
        <source>Slightly off the grid</source>
        <translation>略微偏離格線</translation>
    </message>
    <message>
        <source>Snap to the line</source>
        <translation>吸附到格線</translation>
    </message>
    <message>
        <source>This note is %1 s before the audio starts.</source>
        <translation>此音符比音訊開頭早 %1 秒。</translation>
    </message>
    <message>
        <source>This note is %1 s after the audio ends.</source>
        <translation>此音符比音訊結尾晚 %1 秒。</translation>
    </message>
    <message>
        <source>Outside the audio</source>
        <translation>超出音訊範圍</translation>
    </message>
    <message>
        <source>This note lies outside the lanes.</source>
        <translation>此音符位於軌道之外。</translation>
    </message>
    <message>
        <source>Outside the lanes</source>
        <translation>超出軌道範圍</translation>
    </message>
    <message>
        <source>Two notes share one lane at one time.</source>
        <translation>兩個音符同時佔用同一軌道。</translation>
    </message>
    <message>
        <source>One tap lies wholly on another.</source>
        <translation>一個單點完全疊在另一個之上。</translation>
    </message>
    <message>
        <source>This note lies inside a hold in its lane.</source>
        <translation>此音符位於同軌道的長條之內。</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重疊</translation>
    </message>
    <message>
        <source>This note is never on screen before it is due.</source>
        <translation>此音符在判定之前從未出現在畫面上。</translation>
    </message>
    <message>
        <source>This note is on screen for only %1 ms.</source>
        <translation>此音符在畫面上只出現 %1 ms。</translation>
    </message>
    <message>
        <source>Hard to see coming</source>
        <translation>難以看清</translation>
    </message>
    <message>
        <source>This hold ends where it starts.</source>
        <translation>此長條的終點與起點重合。</translation>
    </message>
    <message>
        <source>Holds of no length</source>
        <translation>零長度的長條</translation>
    </message>
    <message>
        <source>Make it a single note</source>
        <translation>改為單一音符</translation>
    </message>
    <message>
        <source>Baking would make more than 2,000,000 notes.</source>
        <translation>烘焙會產生超過 2,000,000 個音符。</translation>
    </message>
    <message>
        <source>In this game a hold has no nodes between its ends.</source>
        <translation>此遊戲的長條沒有中間節點。</translation>
    </message>
    <message>
        <source>Select the nodes whose bands are to be baked.</source>
        <translation>請選取要烘焙其條帶的節點。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>一首歌曲最多容納 1,000 張譜面。</translation>
    </message>
    <message>
        <source>A song needs at least one chart.</source>
        <translation>歌曲至少需要一張譜面。</translation>
    </message>
    <message>
        <source>A node cannot come before its parent.</source>
        <translation>節點不能早於其父節點。</translation>
    </message>
    <message>
        <source>A rider takes its place from the path. Make it shape the path first.</source>
        <translation>依附節點的位置由路徑決定。請先將其改為控制路徑。</translation>
    </message>
    <message>
        <source>The notes are at the side of the field.</source>
        <translation>音符已在軌道區邊緣。</translation>
    </message>
    <message>
        <source>In this game every note is one lane wide.</source>
        <translation>此遊戲中所有音符都是一軌寬。</translation>
    </message>
    <message>
        <source>The notes are as narrow as this snap allows.</source>
        <translation>音符已是目前吸附下的最小寬度。</translation>
    </message>
    <message>
        <source>The notes are as wide as the field.</source>
        <translation>音符已與軌道區同寬。</translation>
    </message>
    <message>
        <source>Select at least two notes.</source>
        <translation>請至少選取兩個音符。</translation>
    </message>
    <message>
        <source>The selection must span some time.</source>
        <translation>所選內容須跨越一段時間。</translation>
    </message>
    <message>
        <source>Snapping is switched off.</source>
        <translation>吸附已關閉。</translation>
    </message>
    <message>
        <source>Put the playhead between two nodes of a selected chain.</source>
        <translation>請將播放頭移到所選鏈的兩個節點之間。</translation>
    </message>
    <message>
        <source>A new node must lie between the ends of a band.</source>
        <translation>新節點須位於條帶兩端之間。</translation>
    </message>
    <message>
        <source>Select at least two notes that are not yet in one chain.</source>
        <translation>請至少選取兩個尚不在同一條鏈中的音符。</translation>
    </message>
    <message>
        <source>The chains overlap in time.</source>
        <translation>這些鏈在時間上重疊。</translation>
    </message>
    <message>
        <source>In this game a hold is a head and a tail in one lane.</source>
        <translation>此遊戲的長條由同一軌道上的頭和尾構成。</translation>
    </message>
    <message>
        <source>Select a node in the middle of a chain.</source>
        <translation>請選取鏈的中間節點。</translation>
    </message>
    <message>
        <source>A chart needs at least one scroll group.</source>
        <translation>譜面至少需要一個流速群組。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>沒有可貼上的內容。</translation>
    </message>
    <message>
        <source>That chart has nothing that this one lacks.</source>
        <translation>那張譜面中沒有本譜面缺少的內容。</translation>
    </message>
    <message>
        <source>The game has no such kind for the selected notes.</source>
        <translation>此遊戲沒有適用於所選音符的這種類型。</translation>
    </message>
    <message>
        <source>The game has only one style of band.</source>
        <translation>此遊戲只有一種條帶樣式。</translation>
    </message>
    <message>
        <source>A hold would be left with no length.</source>
        <translation>這會使長條的長度變為零。</translation>
    </message>
    <message>
        <source>A chain that forks cannot be reversed.</source>
        <translation>有分叉的鏈無法反轉。</translation>
    </message>
    <message>
        <source>The selection must end after it starts.</source>
        <translation>所選內容的終點須晚於起點。</translation>
    </message>
    <message>
        <source>That would change a scroll group that is locked or hidden.</source>
        <translation>這會改動已鎖定或隱藏的流速群組。</translation>
    </message>
    <message>
        <source>Select some notes or events first.</source>
        <translation>請先選取音符或事件。</translation>
    </message>
    <message>
        <source>The first tempo and metre stay where they are.</source>
        <translation>初始的曲速和拍號須留在原位。</translation>
    </message>
    <message>
        <source>Select some notes first.</source>
        <translation>請先選取音符。</translation>
    </message>
    <message>
        <source>Select a hold chain first.</source>
        <translation>請先選取長條鏈。</translation>
    </message>
    <message>
        <source>No fewer bands follow the path within the tolerance.</source>
        <translation>在容差範圍內無法用更少的條帶表示此路徑。</translation>
    </message>
    <message>
        <source>An effect has at most 100,000 periods.</source>
        <translation>一個效果最多有 100,000 個週期。</translation>
    </message>
    <message>
        <source>The effect must last some time.</source>
        <translation>效果須持續一段時間。</translation>
    </message>
    <message>
        <source>Each speed of a stutter needs a share of the period.</source>
        <translation>頓挫的兩種流速都須在週期中佔一定比例。</translation>
    </message>
    <message>
        <source>Select some speed changes first.</source>
        <translation>請先選取流速變化。</translation>
    </message>
    <message>
        <source>The range must last some time.</source>
        <translation>範圍須跨越一段時間。</translation>
    </message>
    <message>
        <source>That would move a scroll group that is locked.</source>
        <translation>這會移動已鎖定的流速群組。</translation>
    </message>
    <message>
        <source>A node cannot lie exactly on its parent.</source>
        <translation>節點不能與其父節點完全重合。</translation>
    </message>
    <message>
        <source>The beat cannot move that far against the tempo changes beside it.</source>
        <translation>受相鄰曲速變化所限，此拍無法移動那麼遠。</translation>
    </message>
    <message>
        <source>Those notes are there already.</source>
        <translation>這些音符已經存在。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Only charts on one audio file can share their timing.</source>
        <translation>只有使用同一音訊檔的譜面才能共用時間設定。</translation>
    </message>
    <message>
        <source>A note would be left outside the lanes.</source>
        <translation>會有音符留在軌道之外。</translation>
    </message>
    <message>
        <source>A warp brings this note and the next in its lane together.</source>
        <translation>跳躍（Warp）使此音符與同軌道的下一個音符重合。</translation>
    </message>
    <message>
        <source>The next note in this lane follows after only %1 ms.</source>
        <translation>距同軌道的下一個音符只有 %1 毫秒。</translation>
    </message>
    <message>
        <source>Games cannot read this sample&apos;s name. Rename the file without , : ; or quotes.</source>
        <translation>遊戲無法讀取此取樣的名稱。請重新命名，去掉 , : ; 和引號。</translation>
    </message>
    <message>
        <source>The song has another sample of this name. Rename the file.</source>
        <translation>歌曲中已有同名的其他取樣。請重新命名該檔案。</translation>
    </message>
    <message>
        <source>This game has no such sounds.</source>
        <translation>此遊戲沒有這類音效。</translation>
    </message>
    <message>
        <source>There is no timed sample here.</source>
        <translation>此處沒有定時取樣。</translation>
    </message>
    <message>
        <source>A warp passes over this note.</source>
        <translation>此音符被跳躍（Warp）略過。</translation>
    </message>
    <message>
        <source>A note would land on one that is not selected.</source>
        <translation>會有音符落在未選取的音符上。</translation>
    </message>
    <message>
        <source>Select taps that have room before the next note.</source>
        <translation>請選取與下一個音符之間有空隙的單點。</translation>
    </message>
    <message>
        <source>Select a hold first.</source>
        <translation>請先選取長條。</translation>
    </message>
    <message>
        <source>Select single notes first.</source>
        <translation>請先選取單個音符。</translation>
    </message>
    <message>
        <source>No tempo change here alters the scrolling.</source>
        <translation>這裡沒有影響捲動的曲速變化。</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>雙押</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>三押及以上</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>疊鍵</translation>
    </message>
    <message>
        <source>Long notes</source>
        <translation>長條</translation>
    </message>
    <message>
        <source>Long notes too short to play</source>
        <translation>過短的長條</translation>
    </message>
    <message>
        <source>Song details</source>
        <translation>歌曲資訊</translation>
    </message>
    <message>
        <source>Use the song&apos;s details</source>
        <translation>使用歌曲的資訊</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>預覽點</translation>
    </message>
    <message>
        <source>Set one for all charts</source>
        <translation>為所有譜面設定</translation>
    </message>
    <message>
        <source>Timing that differs between charts</source>
        <translation>各譜面時間設定不同</translation>
    </message>
    <message>
        <source>Share that chart&apos;s timing</source>
        <translation>共用該譜面的時間設定</translation>
    </message>
    <message>
        <source>Unsnapped notes</source>
        <translation>未對齊的音符</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景圖</translation>
    </message>
    <message>
        <source>Audio format and bitrate</source>
        <translation>音訊格式與位元率</translation>
    </message>
    <message>
        <source>The song has no title.</source>
        <translation>歌曲沒有標題。</translation>
    </message>
    <message>
        <source>The song has no artist.</source>
        <translation>歌曲沒有演出者。</translation>
    </message>
    <message>
        <source>The title needs a romanised spelling.</source>
        <translation>標題需要羅馬字拼寫。</translation>
    </message>
    <message>
        <source>The artist needs a romanised spelling.</source>
        <translation>演出者需要羅馬字拼寫。</translation>
    </message>
    <message>
        <source>The chart does not say who made it.</source>
        <translation>譜面沒有填寫作者。</translation>
    </message>
    <message>
        <source>The chart has no difficulty name.</source>
        <translation>譜面沒有難度名稱。</translation>
    </message>
    <message>
        <source>Another chart is also named &quot;%1&quot;.</source>
        <translation>另一個譜面也叫「%1」。</translation>
    </message>
    <message>
        <source>The title, artist, source or tags differ from those of &quot;%1&quot;.</source>
        <translation>標題、演出者、來源或標籤與「%1」不同。</translation>
    </message>
    <message>
        <source>The song has no preview point.</source>
        <translation>歌曲沒有預覽點。</translation>
    </message>
    <message>
        <source>The preview point differs from that of &quot;%1&quot;.</source>
        <translation>預覽點與「%1」不同。</translation>
    </message>
    <message>
        <source>The timing differs from that of &quot;%1&quot;.</source>
        <translation>時間設定與「%1」不同。</translation>
    </message>
    <message>
        <source>The song has no background.</source>
        <translation>歌曲沒有背景圖。</translation>
    </message>
    <message>
        <source>The background &quot;%1&quot; is missing, or is no picture.</source>
        <translation>背景圖「%1」不存在或不是圖片。</translation>
    </message>
    <message>
        <source>The background is larger than %1.</source>
        <translation>背景圖大於 %1。</translation>
    </message>
    <message>
        <source>The background is smaller than %1.</source>
        <translation>背景圖小於 %1。</translation>
    </message>
    <message>
        <source>The background&apos;s file is larger than %1 MB.</source>
        <translation>背景圖檔案超過 %1 MB。</translation>
    </message>
    <message>
        <source>The audio must be MP3 or Ogg Vorbis.</source>
        <translation>音訊必須是 MP3 或 Ogg Vorbis。</translation>
    </message>
    <message>
        <source>The audio must be MP3.</source>
        <translation>音訊必須是 MP3。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and may have %2 at most.</source>
        <translation>音訊為 %1 kbit/s，最高只能 %2。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and should have %2 at least.</source>
        <translation>音訊為 %1 kbit/s，至少應有 %2。</translation>
    </message>
    <message>
        <source>A copy cannot be written beside the audio. Move the audio to a folder of your own.</source>
        <translation>無法在音訊旁寫入副本。請把音訊移到你自己的資料夾。</translation>
    </message>
    <message>
        <source>This long note lasts %1 ms, too short to play.</source>
        <translation>此長條只有 %1 毫秒，太短而無法遊玩。</translation>
    </message>
    <message>
        <source>Double steps</source>
        <translation>同腳連踩</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>交叉步</translation>
    </message>
    <message>
        <source>A MikuMikuWorld project ends at beat 4,000,000.</source>
        <translation>MikuMikuWorld 專案最多到第 4,000,000 拍。</translation>
    </message>
    <message>
        <source>As level data, this chart would have more than 1,000,000 entities.</source>
        <translation>此譜面轉為關卡資料後將超過 1,000,000 個實體。</translation>
    </message>
    <message>
        <source>The official viewer has room for 27 charts of one song.</source>
        <translation>官方檢視器每首歌最多容納 27 張譜面。</translation>
    </message>
    <message>
        <source>osu! plays a chart of %1 lanes with one fewer. Above 10, use an even number.</source>
        <translation>osu! 遊玩 %1 軌譜面時會少一軌。超過 10 軌時請使用偶數。</translation>
    </message>
    <message>
        <source>Number of lanes</source>
        <translation>軌道數</translation>
    </message>
    <message>
        <source>Type a bar and beat, such as 12:3+1/4.</source>
        <translation>請輸入小節與拍，例如 12:3+1/4。</translation>
    </message>
    <message>
        <source>%2 (%1 in all).</source>
        <translation>%2（共 %1 處）。</translation>
    </message>
    <message>
        <source>Changed on export</source>
        <translation>匯出時會改變</translation>
    </message>
    <message>
        <source>That would add more than 100,000 notes.</source>
        <translation>這會新增超過 100,000 個音符。</translation>
    </message>
    <message>
        <source>Select two or more nodes of one chain, before its end.</source>
        <translation>請在同一條鏈中選取終點之前的兩個或更多節點。</translation>
    </message>
    <message>
        <source>No grid line along the chain is free. Choose a finer snap.</source>
        <translation>鏈上沒有空閒的格線。請選擇更細的吸附。</translation>
    </message>
    <message>
        <source>There is no room for a repeat before the next node.</source>
        <translation>下一個節點之前沒有可供重複的空間。</translation>
    </message>
    <message>
        <source>Add or remove a skill</source>
        <translation>新增或移除技能</translation>
    </message>
    <message>
        <source>Add or remove a fever chance</source>
        <translation>新增或移除 Fever Chance</translation>
    </message>
    <message>
        <source>Add or remove a fever start</source>
        <translation>新增或移除 Fever 開始</translation>
    </message>
    <message>
        <source>Use audio that fits</source>
        <translation>使用符合要求的音訊</translation>
    </message>
    <message>
        <source>Packages get Ogg Vorbis, which stays in sync, but only MP3 can be ranked.</source>
        <translation>打包時會使用不會錯位的 Ogg Vorbis，但只有 MP3 才能進榜。</translation>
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
        <translation>新增譜面</translation>
    </message>
    <message>
        <source>Name and level…</source>
        <translation>名稱和等級…</translation>
    </message>
    <message>
        <source>New scroll group</source>
        <translation>新增流速群組</translation>
    </message>
    <message>
        <source>Current chart</source>
        <translation>目前譜面</translation>
    </message>
    <message>
        <source>Current scroll group</source>
        <translation>目前流速群組</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
</context>
<context>
    <name>DanceRail3</name>
    <message>
        <source>Expected a header (#NAME=value;) or a note (&lt;id&gt;&lt;kind&gt;…).</source>
        <translation>應為標頭（#NAME=value;）或音符（&lt;id&gt;&lt;kind&gt;…）。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>一張譜面最多容納 2,000,000 個音符和 500,000 個事件。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1須為數字，而非「%2」。</translation>
    </message>
    <message>
        <source>%1 must follow the line that gives its value.</source>
        <translation>%1 須位於指定其值的行之後。</translation>
    </message>
    <message>
        <source>The chart has no tempo: expected a line such as &quot;#BPM [0]=120;&quot;.</source>
        <translation>譜面沒有曲速：應有形如「#BPM [0]=120;」的一行。</translation>
    </message>
    <message>
        <source>The line that gives this value&apos;s measure is missing.</source>
        <translation>缺少指定此值所在小節的行。</translation>
    </message>
    <message>
        <source>A note needs seven fields: &lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;.</source>
        <translation>音符需要七個欄位：&lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;。</translation>
    </message>
    <message>
        <source>The kind of a note must be from 1 to 29, not &quot;%1&quot;.</source>
        <translation>音符類型須為 1 到 29，而非「%1」。</translation>
    </message>
    <message>
        <source>A note&apos;s speed must be a number or keyframes (a:b;a:b), not &quot;%1&quot;.</source>
        <translation>音符流速須為數字或關鍵影格（a:b;a:b），而非「%1」。</translation>
    </message>
    <message>
        <source>Notes whose id was repeated or out of range got new ones: %1, the first on line %2.</source>
        <translation>ID 重複或超出範圍的音符已重新編號：%1 個，首處在第 %2 行。</translation>
    </message>
    <message>
        <source>Nodes whose parent does not exist have no band: %1, the first on line %2.</source>
        <translation>父節點不存在的節點沒有條帶：%1 個，首處在第 %2 行。</translation>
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
        <translation>寬度</translation>
    </message>
    <message>
        <source>The parent</source>
        <translation>父節點</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>Not written: this is one of the song&apos;s own files.</source>
        <translation>未寫入：這是歌曲自己的檔案。</translation>
    </message>
    <message>
        <source>Not written: this belongs to another song. Choose another folder.</source>
        <translation>未寫入：它屬於另一首歌曲。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>The export would replace this file of the song with another encoding, or another file. Choose another folder.</source>
        <translation>匯出會用重新編碼的版本或其他檔案取代歌曲的這個檔案。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>Not written: this file holds a whole song.</source>
        <translation>未寫入：此檔案包含整首歌曲。</translation>
    </message>
    <message>
        <source>Not written: this is a pack, and its other songs would be lost.</source>
        <translation>未寫入：這是曲包，其中的其他歌曲會遺失。</translation>
    </message>
    <message>
        <source>Not written: this archive holds %1, which would be lost.</source>
        <translation>未寫入：此壓縮檔中的 %1 會遺失。</translation>
    </message>
    <message>
        <source>Not written: this file holds a chart.</source>
        <translation>未寫入：此檔案包含譜面。</translation>
    </message>
</context>
<context>
    <name>DialectChoice</name>
    <message>
        <source>Read again in the other &amp;dialect</source>
        <translation>依另一種變體重新讀取(&amp;D)</translation>
    </message>
    <message>
        <source>The file was read in the %1 dialect.</source>
        <translation>已依 %1 變體讀取此檔案。</translation>
    </message>
</context>
<context>
    <name>EasingText</name>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>四次</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>五次</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指數</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>圓弧</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>回拉</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>彈性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>緩入</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>緩出</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>緩入緩出</translation>
    </message>
    <message>
        <source>Ease out and in</source>
        <translation>緩出緩入</translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Audio</source>
        <translation>音訊</translation>
    </message>
    <message>
        <source>cannot be encoded: %1</source>
        <translation>無法編碼：%1</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡體中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西歐語言</translation>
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
        <translation>延遲 %1 s</translation>
    </message>
    <message>
        <source>stop %1 s</source>
        <translation>停頓 %1 s</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>跳拍 %1</translation>
    </message>
    <message>
        <source>zoom %1</source>
        <translation>縮放 %1</translation>
    </message>
</context>
<context>
    <name>ExportTarget</name>
    <message>
        <source>%1 file (.%2)</source>
        <translation>%1 檔案（.%2）</translation>
    </message>
    <message>
        <source>Charts packed without music, as their audio file is missing</source>
        <translation>缺少音訊檔，譜面打包時未含音樂</translation>
    </message>
    <message>
        <source>Files left behind, as the game has no use for them (%1)</source>
        <translation>遊戲無法使用而未包含的檔案（%1）</translation>
    </message>
    <message>
        <source>Files left behind, as they lie outside the song&apos;s folder (%1)</source>
        <translation>位於歌曲資料夾之外而未包含的檔案（%1）</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
    <message>
        <source>This older chart cannot be removed.</source>
        <translation>無法刪除這張舊譜面。</translation>
    </message>
    <message>
        <source>%1 (.%2 or folder)</source>
        <translation>%1（.%2 或資料夾）</translation>
    </message>
    <message>
        <source>Damaged audio, packed as far as it can be read (%1, %2 s)</source>
        <translation>損壞的音訊，僅打包可讀取的部分（%1，%2 秒）</translation>
    </message>
</context>
<context>
    <name>FeetLayer</name>
    <message>
        <source>Which foot takes each arrow</source>
        <translation>每個箭頭用哪隻腳</translation>
    </message>
    <message>
        <source>Shows the easiest way to step the chart, with its double steps and crossovers.</source>
        <translation>顯示最輕鬆的踩法，以及同腳連踩和交叉步。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Keyframes</source>
        <translation>關鍵影格</translation>
    </message>
    <message>
        <source>Pairs in beats, as 4:1; 2:3; 0:0. Four beats before its time, the note is then drawn one beat away.</source>
        <translation>以拍為單位成對輸入，如 4:1; 2:3; 0:0，表示判定前四拍時，音符繪製在一拍遠處。</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Empty keeps the tempo before.</source>
        <translation>留空則沿用之前的曲速。</translation>
    </message>
    <message>
        <source>Pause before, s</source>
        <translation>前停頓（秒）</translation>
    </message>
    <message>
        <source>Pause after, s</source>
        <translation>後停頓（秒）</translation>
    </message>
    <message>
        <source>Beats skipped</source>
        <translation>跳過拍數</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>每小節拍數</translation>
    </message>
    <message>
        <source>Beat unit</source>
        <translation>單位拍</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左邊緣</translation>
    </message>
    <message>
        <source>In lanes from the left of the field.</source>
        <translation>距軌道區左端的軌數。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>In lanes.</source>
        <translation>以軌為單位。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>Multiplies the scroll speed for this note alone.</source>
        <translation>僅對此音符生效的流速倍率。</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>入場</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>從左側</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>從右側</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>從上方</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Scroll group</source>
        <translation>流速群組</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>過渡方式</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>突變</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>漸變</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation>過渡時間</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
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
        <translation>名稱</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Bar and beat, such as 12:3+1/4.</source>
        <translation>小節與拍，例如 12:3+1/4。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>From 1, on the left.</source>
        <translation>最左邊為 1。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;New song from audio…</source>
        <translation>從音訊新增歌曲(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>開啟範例(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose &amp;audio…</source>
        <translation>選擇音訊(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>FileWarnings</name>
    <message>
        <source>Warnings about this file…</source>
        <translation>此檔案的警告…</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>超過 %1 MB 的大小上限</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>does not fit in the available memory</source>
        <translation>超出可用記憶體</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>holds no sound that can be read as WAV, FLAC, Ogg, Opus, MP3 or M4A</source>
        <translation>不含可依 WAV、FLAC、Ogg、Opus、MP3 或 M4A 讀取的聲音</translation>
    </message>
    <message>
        <source>%1: is damaged or cut short; %2 seconds of it could be read</source>
        <translation>%1：已損毀或不完整；可讀取其中 %2 秒</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>其他程式正在使用這個檔案</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>無法建立資料夾。</translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut short.</source>
        <translation>gzip 資料已損壞或不完整。</translation>
    </message>
    <message>
        <source>This unzips to more than %1 MB.</source>
        <translation>解壓縮後超過 %1 MB。</translation>
    </message>
</context>
<context>
    <name>FittedPiece</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Too many notes to follow as you go: the change is made at the end.</source>
        <translation>音符太多，無法即時顯示：操作結束時才會套用變更。</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>A bar (12), a bar and beat (12:3), a time (1:23.5 or 83.5s), or a bookmark:</source>
        <translation>小節（12）、小節和拍（12:3）、時間（1:23.5 或 83.5s）或書籤：</translation>
    </message>
    <message>
        <source>Bar %1, at %2</source>
        <translation>小節 %1，位於 %2</translation>
    </message>
    <message>
        <source>There is no such place.</source>
        <translation>沒有這個位置。</translation>
    </message>
    <message>
        <source>&amp;Go to bar or time…</source>
        <translation>跳至小節或時間(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>GridTool</name>
    <message>
        <source>Apply or discard the grid on trial before pinning beats.</source>
        <translation>固定節拍之前，請先套用或捨棄試用格線。</translation>
    </message>
    <message>
        <source>Drag: slide the whole grid along the music · Click: slide this beat onto the nearest sound</source>
        <translation>拖曳：沿音樂平移整個格線 · 點擊：將此拍平移到最近的聲音</translation>
    </message>
    <message>
        <source>Click: pin this beat to the nearest sound · Drag: pin it anywhere · Alt+click: pin it where it is</source>
        <translation>點擊：將此拍固定到最近的聲音 · 拖曳：固定到任意位置 · Alt+點擊：原位固定</translation>
    </message>
    <message>
        <source>Slide the &amp;grid tool</source>
        <translation>格線平移工具(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin a beat tool</source>
        <translation>節拍固定工具(&amp;P)</translation>
    </message>
    <message>
        <source>Click: remove this pin · Drag: move it</source>
        <translation>點擊：移除此圖釘 · 拖曳：移動</translation>
    </message>
    <message>
        <source>Click: put a beat on this sound, and follow the music from there · Alt: do not snap to sounds</source>
        <translation>點擊：在此聲音上放置拍點，並由此跟隨音樂 · Alt：不吸附到聲音</translation>
    </message>
</context>
<context>
    <name>GroupName</name>
    <message>
        <source>Main</source>
        <translation>主群組</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>群組 %1</translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>New scroll group</source>
        <translation>新增流速群組</translation>
    </message>
    <message>
        <source>Remove scroll group</source>
        <translation>移除流速群組</translation>
    </message>
    <message>
        <source>Its speed changes are gone, and its notes are now in %1.</source>
        <translation>其流速變化已刪除，音符已移至 %1。</translation>
    </message>
    <message>
        <source>Current scroll group: %1</source>
        <translation>目前流速群組：%1</translation>
    </message>
    <message>
        <source>Next scroll group</source>
        <translation>下一個流速群組</translation>
    </message>
    <message>
        <source>Move selection to the current group</source>
        <translation>將所選內容移到目前群組</translation>
    </message>
    <message>
        <source>Select all in the current group</source>
        <translation>全選目前群組</translation>
    </message>
    <message>
        <source>Hide the current group</source>
        <translation>隱藏目前群組</translation>
    </message>
    <message>
        <source>Lock the current group</source>
        <translation>鎖定目前群組</translation>
    </message>
    <message>
        <source>Remove the current group</source>
        <translation>移除目前群組</translation>
    </message>
    <message>
        <source>Its speed changes go with it, and its notes pass to the first group.</source>
        <translation>其流速變化會一併刪除，音符則移至第一個群組。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>流速群組</translation>
    </message>
    <message>
        <source>Rename the current group</source>
        <translation>重新命名目前群組</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation>開啟時</translation>
    </message>
    <message>
        <source>Undo steps</source>
        <translation>復原步驟</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>復原(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Change the grid on trial</source>
        <translation>變更試用格線</translation>
    </message>
</context>
<context>
    <name>IndexOverlay</name>
    <message>
        <source>Read %1 of %2 notes</source>
        <translation>讀取音符：%1 / %2</translation>
    </message>
    <message>
        <source>Drawn: %1 notes, %2 bands</source>
        <translation>繪製：%1 個音符，%2 條條帶</translation>
    </message>
    <message>
        <source>Temporary nodes: %1</source>
        <translation>暫時節點：%1</translation>
    </message>
    <message>
        <source>for node %1, due in %2 s</source>
        <translation>代替節點 %1（%2 秒後）</translation>
    </message>
    <message>
        <source>for node %1, %2 s ago</source>
        <translation>代替節點 %1（%2 秒前）</translation>
    </message>
    <message>
        <source>Window: %1 to %2 s of scroll</source>
        <translation>區間：滾動時間 %1 至 %2 秒</translation>
    </message>
    <message>
        <source>Buckets: %1 s of scroll each</source>
        <translation>桶大小：滾動時間 %1 秒</translation>
    </message>
    <message>
        <source>Bands lost by filing under own time only: %1</source>
        <translation>只按自身時間歸檔而丟失的條帶：%1</translation>
    </message>
    <message>
        <source>Point at a note or a band to light its buckets.</source>
        <translation>指向音符或條帶可點亮它所在的桶。</translation>
    </message>
    <message>
        <source>Note %1 is in bucket %2 only.</source>
        <translation>音符 %1 只在桶 %2 中。</translation>
    </message>
    <message>
        <source>Node %1 is in every bucket that its band crosses, %2 to %3.</source>
        <translation>節點 %1 在其條帶經過的每個桶中：%2 至 %3。</translation>
    </message>
</context>
<context>
    <name>IndexView</name>
    <message>
        <source>Own time only</source>
        <translation>僅自身時間</translation>
    </message>
    <message>
        <source>Files each node under its own time only, instead of in every bucket that its band crosses. A hold that ends beyond the screen then vanishes.</source>
        <translation>每個節點只按自身時間歸檔，而不是歸入其條帶經過的每個桶。結束於螢幕之外的長條會因此消失。</translation>
    </message>
    <message>
        <source>Index: file nodes under their own time only</source>
        <translation>索引：節點只按自身時間歸檔</translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Chart %1: %2 (%3, %4 lanes)</source>
        <translation>譜面 %1：%2（%3，%4 軌）</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>  notes %1, singles %2, damage %3, chains %4, guides %5, combo %6</source>
        <translation>  音符 %1，單一音符 %2，傷害 %3，鏈 %4，引導線 %5，連擊 %6</translation>
    </message>
    <message>
        <source>  from %1 s to %2 s</source>
        <translation>  從 %1 秒到 %2 秒</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Dialect: %1</source>
        <translation>變體：%1</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>曲名：%1</translation>
    </message>
    <message>
        <source>Artist: %1</source>
        <translation>曲師：%1</translation>
    </message>
    <message>
        <source>Audio: %1</source>
        <translation>音訊：%1</translation>
    </message>
    <message>
        <source>  stars %1</source>
        <translation>  星級 %1</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>變更%1</translation>
    </message>
    <message>
        <source>various</source>
        <translation>多個值</translation>
    </message>
    <message>
        <source>Select notes or events on the timeline to see and change them here.</source>
        <translation>在時間軸上選取音符或事件，即可在此查看和修改。</translation>
    </message>
    <message>
        <source>Selected notes: %1 · events: %2</source>
        <translation>已選音符：%1 · 事件：%2</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>屬性</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>depth %1, x %2, width %3 (temporary)</source>
        <translation>深度 %1，x %2，寬度 %3（暫時）</translation>
    </message>
    <message>
        <source>depth %1, x %2, width %3</source>
        <translation>深度 %1，x %2，寬度 %3</translation>
    </message>
    <message>
        <source>Notes: %1, bands: %2, combo: %3</source>
        <translation>音符：%1，條帶：%2，連擊：%3</translation>
    </message>
    <message>
        <source>note %1 at depth %2</source>
        <translation>音符 %1，深度 %2</translation>
    </message>
    <message>
        <source>band %1 from %2 to %3</source>
        <translation>條帶 %1，從 %2 到 %3</translation>
    </message>
    <message>
        <source>The moment, in seconds of the audio.</source>
        <translation>時刻，以音訊的秒數計。</translation>
    </message>
    <message>
        <source>Draw the frame to this file.</source>
        <translation>將該幀繪製到此檔案。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation>輸出供程式使用的 JSON。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>多餘的參數：%1</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 須為 %2 到 %3 的數字。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 須為 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 16 to 8192.</source>
        <translation>--size 的格式為「寬x高」，各為 16 到 8192。</translation>
    </message>
    <message>
        <source>How much formal time the field shows (default 1.5).</source>
        <translation>軌道區顯示的形式時間長度（預設 1.5）。</translation>
    </message>
    <message>
        <source>The picture&apos;s size (default 1280x720).</source>
        <translation>畫面尺寸（預設 1280x720）。</translation>
    </message>
    <message>
        <source>Draw the field flat instead of in perspective.</source>
        <translation>以平面而非透視繪製軌道區。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in: .%1</source>
        <translation>輸出檔名須以此結尾：.%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
    </message>
    <message>
        <source>The PNG or PDF file to write.</source>
        <translation>要寫入的 PNG 或 PDF 檔案。</translation>
    </message>
    <message>
        <source>The MP4 file to write.</source>
        <translation>要寫入的 MP4 檔案。</translation>
    </message>
    <message>
        <source>Where to start, in seconds of the audio (default 0).</source>
        <translation>起點，以音訊的秒數計（預設 0）。</translation>
    </message>
    <message>
        <source>Where to stop (default: the end).</source>
        <translation>終點（預設為結尾）。</translation>
    </message>
    <message>
        <source>Frames a second (default 60).</source>
        <translation>每秒幀數（預設 60）。</translation>
    </message>
    <message>
        <source>The video must end after it starts.</source>
        <translation>影片的終點須晚於起點。</translation>
    </message>
    <message>
        <source>For this chart, --speed takes: %1</source>
        <translation>對於此譜面，--speed 可用：%1</translation>
    </message>
    <message>
        <source>Which way notes move in a game with columns.</source>
        <translation>分軌遊戲中音符的移動方向。</translation>
    </message>
    <message>
        <source>What a note&apos;s colour shows in a game with columns.</source>
        <translation>分軌遊戲中音符顏色的含義。</translation>
    </message>
    <message>
        <source>Draw circles instead of bars in a game with columns.</source>
        <translation>在分軌遊戲中以圓形取代長條。</translation>
    </message>
    <message>
        <source>--%1 takes %2 or %3.</source>
        <translation>--%1 可用 %2 或 %3。</translation>
    </message>
    <message>
        <source>The note speed in the game&apos;s units, in place of --reach: 10, 2x, C600.</source>
        <translation>以遊戲單位表示的音符流速，取代 --reach：10、2x、C600。</translation>
    </message>
    <message>
        <source>Draw a flat game&apos;s field in perspective.</source>
        <translation>以透視方式繪製平面遊戲的場地。</translation>
    </message>
    <message>
        <source>Move the camera as the game does (the default).</source>
        <translation>像遊戲中那樣移動鏡頭（預設）。</translation>
    </message>
    <message>
        <source>Keep the camera still.</source>
        <translation>固定鏡頭。</translation>
    </message>
    <message>
        <source>holdline: Standard output cannot be written.</source>
        <translation>holdline：無法寫入標準輸出。</translation>
    </message>
    <message>
        <source>warning: no backup of %1 was kept. %2</source>
        <translation>警告：未能保留 %1 的備份。%2</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Another window has recovered or discarded this song.</source>
        <translation>另一個視窗已救回或捨棄了這首歌曲。</translation>
    </message>
    <message>
        <source>The song in this journal is damaged.</source>
        <translation>此日誌中的歌曲已損毀。</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>不是有效的 JSON。%1</translation>
    </message>
    <message>
        <source>There are more than 2,000,000 values outside the notes and events.</source>
        <translation>音符和事件之外的值超過 2,000,000 個。</translation>
    </message>
    <message>
        <source>The JSON is nested more than 32 deep.</source>
        <translation>JSON 的巢狀結構超過 32 層。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布林值（true 或 false）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字串</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>陣列</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>應為%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」須為%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少「%1」。</translation>
    </message>
</context>
<context>
    <name>KeyTool</name>
    <message>
        <source>Digits: place or remove a note · Up, Down: step · Hold a digit and step: a hold · Space: record as it plays</source>
        <translation>數字鍵：放置或移除音符 · 上、下：步進 · 按住數字鍵步進：長條 · Space：邊播放邊錄製</translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation>移除音符</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>放置音符</translation>
    </message>
    <message>
        <source>Place hold</source>
        <translation>放置長條</translation>
    </message>
    <message>
        <source>Shift+digit: a damage note</source>
        <translation>Shift+數字：傷害音符</translation>
    </message>
</context>
<context>
    <name>LevelData</name>
    <message>
        <source>This is not level data: it has no &quot;entities&quot;.</source>
        <translation>這不是關卡資料：缺少 &quot;entities&quot;。</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than 32 deep.</source>
        <translation>清單和物件的巢狀超過 32 層。</translation>
    </message>
    <message>
        <source>Level data holds at most 1,000,000 entities.</source>
        <translation>關卡資料最多包含 1,000,000 個實體。</translation>
    </message>
    <message>
        <source>An entity has at most 200 fields.</source>
        <translation>一個實體最多有 200 個欄位。</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>應為大括號括起的物件。</translation>
    </message>
    <message>
        <source>A field has no &quot;name&quot;.</source>
        <translation>有欄位缺少 &quot;name&quot;。</translation>
    </message>
    <message>
        <source>It has no &quot;archetype&quot;.</source>
        <translation>缺少 &quot;archetype&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong kind of value.</source>
        <translation>&quot;%1&quot; 的值類型不對。</translation>
    </message>
    <message>
        <source>Level data is at most 200 MB long.</source>
        <translation>關卡資料最大為 200 MB。</translation>
    </message>
    <message>
        <source>This level is for another engine. Only Next SEKAI&apos;s can be read.</source>
        <translation>此關卡用於其他引擎。只能讀取 Next SEKAI 的關卡。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to the wrong kind of entity.</source>
        <translation>&quot;%1&quot; 參照了錯誤類型的實體。</translation>
    </message>
    <message>
        <source>A level has only one of these.</source>
        <translation>一個關卡只能有一個這種實體。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>「%1」須為數字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>&quot;%1&quot; 不能是 %2。</translation>
    </message>
    <message>
        <source>There is no #BPM_CHANGE entity, so the level has no tempo.</source>
        <translation>沒有 #BPM_CHANGE 實體，關卡缺少 BPM。</translation>
    </message>
    <message>
        <source>Speed changes that hide notes are kept, but the notes stay in view here.</source>
        <translation>隱藏音符的變速會保留，但此處仍顯示音符。</translation>
    </message>
    <message>
        <source>Stage, camera and other entities are kept, but not shown: %1.</source>
        <translation>舞台、鏡頭等實體會保留，但不顯示：%1。</translation>
    </message>
    <message>
        <source>Keys that level data does not define are left out.</source>
        <translation>已略去關卡資料未定義的鍵。</translation>
    </message>
    <message>
        <source>Another entity has the same &quot;next&quot;.</source>
        <translation>另一個實體有相同的 &quot;next&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads in a ring back to this entity.</source>
        <translation>&quot;%1&quot; 形成循環，又回到此實體。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which no entity is called.</source>
        <translation>&quot;%1&quot; 參照了 &quot;%2&quot;，但沒有實體叫這個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which several entities are called.</source>
        <translation>&quot;%1&quot; 參照了 &quot;%2&quot;，但有多個實體叫這個名稱。</translation>
    </message>
    <message>
        <source>Next SEKAI with the newer easings</source>
        <translation>Next SEKAI（新版緩動）</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>下落速度</translation>
    </message>
    <message>
        <source>Note speed</source>
        <translation>音符流速</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>固定速度</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Seconds in view</source>
        <translation>顯示秒數</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Curves baked into straight bands</source>
        <translation>曲線烘焙為直條帶</translation>
    </message>
    <message>
        <source>Riding nodes fixed where they are</source>
        <translation>依附節點固定在原位</translation>
    </message>
    <message>
        <source>Branches made chains of their own</source>
        <translation>分支改為獨立的鏈</translation>
    </message>
    <message>
        <source>Notes moved or resized to whole lanes in the field</source>
        <translation>音符移動或縮放至軌道區內的整軌</translation>
    </message>
    <message>
        <source>Tempo, speed and other changes moved to the grid</source>
        <translation>曲速、流速等變化移至格線</translation>
    </message>
    <message>
        <source>Bars that start off the grid, reached by a brief change of tempo</source>
        <translation>起點不在格線上的小節，以短暫變速銜接</translation>
    </message>
    <message>
        <source>Pauses turned into plain tempo</source>
        <translation>停頓轉為普通曲速</translation>
    </message>
    <message>
        <source>Skipped beats cut out</source>
        <translation>跳過的拍被剪除</translation>
    </message>
    <message>
        <source>Damage bands dropped</source>
        <translation>捨棄傷害條帶</translation>
    </message>
    <message>
        <source>Guide bands dropped</source>
        <translation>捨棄引導條帶</translation>
    </message>
    <message>
        <source>Nodes inside holds dropped</source>
        <translation>捨棄長條的中間節點</translation>
    </message>
    <message>
        <source>Damage notes dropped</source>
        <translation>捨棄傷害音符</translation>
    </message>
    <message>
        <source>Unjudged notes dropped</source>
        <translation>捨棄無判定音符</translation>
    </message>
    <message>
        <source>Bands changed to the nearest style</source>
        <translation>條帶改為最接近的樣式</translation>
    </message>
    <message>
        <source>Notes moved or resized to fill one free lane</source>
        <translation>音符移動或縮放至一條空閒軌道</translation>
    </message>
    <message>
        <source>Notes with no free lane dropped</source>
        <translation>捨棄沒有空閒軌道的音符</translation>
    </message>
    <message>
        <source>Notes moved to the one scroll group</source>
        <translation>音符移至唯一的流速群組</translation>
    </message>
    <message>
        <source>Speed changes of other scroll groups dropped</source>
        <translation>捨棄其他流速群組的流速變化</translation>
    </message>
    <message>
        <source>Speed ramps baked into steps</source>
        <translation>流速漸變烘焙為階梯</translation>
    </message>
    <message>
        <source>Pauses and skips that now move the scrolling</source>
        <translation>停頓和跳拍變為會影響捲動</translation>
    </message>
    <message>
        <source>Notes that lose their own speed</source>
        <translation>音符失去獨立流速</translation>
    </message>
    <message>
        <source>Notes that lose their keyframes</source>
        <translation>音符失去關鍵影格</translation>
    </message>
    <message>
        <source>Notes that lose their way of arriving</source>
        <translation>音符失去入場方式</translation>
    </message>
    <message>
        <source>Zooms dropped</source>
        <translation>捨棄縮放</translation>
    </message>
    <message>
        <source>Bookmarks dropped</source>
        <translation>捨棄書籤</translation>
    </message>
    <message>
        <source>Metres dropped, for bars of 4/4</source>
        <translation>捨棄拍號，改用 4/4</translation>
    </message>
    <message>
        <source>Title dropped</source>
        <translation>捨棄曲名</translation>
    </message>
    <message>
        <source>Artist dropped</source>
        <translation>捨棄曲師</translation>
    </message>
    <message>
        <source>Chart name dropped</source>
        <translation>捨棄譜面名稱</translation>
    </message>
    <message>
        <source>Charter dropped</source>
        <translation>捨棄譜師</translation>
    </message>
    <message>
        <source>Level dropped</source>
        <translation>捨棄等級</translation>
    </message>
    <message>
        <source>Names of scroll groups dropped</source>
        <translation>捨棄流速群組名稱</translation>
    </message>
    <message>
        <source>Nodes that lose their own speed or way of arriving</source>
        <translation>節點失去獨立流速或入場方式</translation>
    </message>
    <message>
        <source>Note speeds of 0 raised to 0.000001</source>
        <translation>音符流速 0 提高為 0.000001</translation>
    </message>
    <message>
        <source>Line breaks in names turned into spaces</source>
        <translation>名稱中的換行轉為空格</translation>
    </message>
    <message>
        <source>Headers that only another format has, dropped</source>
        <translation>捨棄其他格式獨有的標頭</translation>
    </message>
    <message>
        <source>Notes and events that lose details only another format has</source>
        <translation>音符和事件失去其他格式獨有的細節</translation>
    </message>
    <message>
        <source>Notes moved in time, at worst by %1 ms</source>
        <translation>音符時間有偏移，最多 %1 ms</translation>
    </message>
    <message>
        <source>Tempos bent briefly, to bring what follows onto the game&apos;s grid</source>
        <translation>短暫調整曲速，使後續內容對齊遊戲的格線</translation>
    </message>
    <message>
        <source>Nodes inside holds, dropped</source>
        <translation>捨棄長條的中間節點</translation>
    </message>
    <message>
        <source>Notes moved into one whole lane</source>
        <translation>音符移入一條整軌</translation>
    </message>
    <message>
        <source>Notes given the kind that their place in a hold needs</source>
        <translation>音符改為其在長條中的位置所需的類型</translation>
    </message>
    <message>
        <source>Scroll speeds brought within osu!&apos;s 0.01 to 10</source>
        <translation>流速限制在 osu! 的 0.01 到 10 之間</translation>
    </message>
    <message>
        <source>Metres rounded up to whole beats</source>
        <translation>拍號無條件進位為整拍</translation>
    </message>
    <message>
        <source>Names of bookmarks, dropped</source>
        <translation>捨棄書籤名稱</translation>
    </message>
    <message>
        <source>Names whose line breaks became spaces</source>
        <translation>名稱中的換行轉為空格</translation>
    </message>
    <message>
        <source>Notes changed to a kind that the game allows there</source>
        <translation>音符改為遊戲在該處允許的類型</translation>
    </message>
    <message>
        <source>Unjudged notes outside chains, dropped</source>
        <translation>捨棄鏈外的無判定音符</translation>
    </message>
    <message>
        <source>Bands given the style of their chain</source>
        <translation>條帶改為所在鏈的樣式</translation>
    </message>
    <message>
        <source>Notes on guides, made single notes</source>
        <translation>引導線上的音符改為單一音符</translation>
    </message>
    <message>
        <source>Chains split where their style changes</source>
        <translation>鏈在樣式變化處拆分</translation>
    </message>
    <message>
        <source>Note speeds turned into scroll groups</source>
        <translation>音符流速轉為流速群組</translation>
    </message>
    <message>
        <source>Skill and fever markers dropped</source>
        <translation>捨棄技能和 Fever 標記</translation>
    </message>
    <message>
        <source>Bands that run backwards, dropped</source>
        <translation>捨棄逆向的條帶</translation>
    </message>
    <message>
        <source>Charts of over a million beats, put on one steady tempo</source>
        <translation>超過一百萬拍的譜面改用單一曲速</translation>
    </message>
    <message>
        <source>Metres rounded to whole rows</source>
        <translation>拍號取整到整列</translation>
    </message>
    <message>
        <source>Bookmarks that share a row, dropped</source>
        <translation>捨棄位於同一列的書籤</translation>
    </message>
    <message>
        <source>Scroll speeds, dropped</source>
        <translation>捨棄流速</translation>
    </message>
    <message>
        <source>Tempos lowered to 9,999,999 BPM</source>
        <translation>曲速降至 9,999,999 BPM</translation>
    </message>
    <message>
        <source>Charts put on the first chart&apos;s timing, which all share in .sm</source>
        <translation>譜面改用第一張譜面的節拍設定（.sm 中全部共用）</translation>
    </message>
    <message>
        <source>Charts that lose their own audio file</source>
        <translation>譜面失去獨立的音訊檔</translation>
    </message>
    <message>
        <source>Charts that lose their combo multipliers or hold tick counts</source>
        <translation>譜面失去連擊倍率或長條判定點數</translation>
    </message>
    <message>
        <source>Holds cut short to end before the next note</source>
        <translation>長條縮短至下一音符之前</translation>
    </message>
    <message>
        <source>Holds with no room for an end, made single notes</source>
        <translation>放不下終點的長條改為單一音符</translation>
    </message>
    <message>
        <source>Notes that share a lane and a row, dropped</source>
        <translation>捨棄同軌同列的音符</translation>
    </message>
    <message>
        <source>Notes in a warp, which the game does not judge</source>
        <translation>音符位於跳拍區間內，遊戲不作判定</translation>
    </message>
    <message>
        <source>Fake holds and mines, dropped</source>
        <translation>捨棄假長條和假地雷</translation>
    </message>
    <message>
        <source>Charts given empty lanes, to make a type that the game has</source>
        <translation>譜面補上空軌道，以符合遊戲已有的類型</translation>
    </message>
    <message>
        <source>Levels cut to a whole number</source>
        <translation>等級截為整數</translation>
    </message>
    <message>
        <source>Chart names and tags that only .ssc has, dropped</source>
        <translation>捨棄 .ssc 獨有的譜面名稱和標籤</translation>
    </message>
    <message>
        <source>Notes moved by under 1 ms, off another on the same left lane</source>
        <translation>音符移動不足 1 ms，以錯開左端同軌的另一音符</translation>
    </message>
    <message>
        <source>Notes of chains beyond 36 at once, dropped</source>
        <translation>同時超過 36 條的鏈，其音符被捨棄</translation>
    </message>
    <message>
        <source>Notes on the same instant and left lane as another, dropped</source>
        <translation>捨棄與另一音符同時且左端同軌的音符</translation>
    </message>
    <message>
        <source>Notes changed to a kind that SUS can write there</source>
        <translation>音符改為 SUS 在該處可寫入的類型</translation>
    </message>
    <message>
        <source>Bands changed to a style that SUS can write</source>
        <translation>條帶改為 SUS 可寫入的樣式</translation>
    </message>
    <message>
        <source>Bands that start where another does, and take its easing</source>
        <translation>與另一條帶起點相同的條帶改用其緩動</translation>
    </message>
    <message>
        <source>Cells that made no note in the original file, dropped</source>
        <translation>捨棄原檔案中未構成音符的單元</translation>
    </message>
    <message>
        <source>Headers whose line breaks became spaces</source>
        <translation>標頭中的換行轉為空格</translation>
    </message>
    <message>
        <source>Notes moved onto the 36 lanes of SUS</source>
        <translation>音符移至 SUS 的 36 條軌道內</translation>
    </message>
    <message>
        <source>Holds that move, made slides</source>
        <translation>會移動的長條改為滑條</translation>
    </message>
    <message>
        <source>Tempos and metres replaced by one, as SUS names only 1,295 tempos</source>
        <translation>曲速和拍號合為一個（SUS 最多定義 1,295 種曲速）</translation>
    </message>
    <message>
        <source>Notes moved to the first scroll group, as SUS names only 1,296</source>
        <translation>音符移至第一個流速群組（SUS 最多定義 1,296 個）</translation>
    </message>
    <message>
        <source>Names of scroll groups replaced by numbers</source>
        <translation>流速群組名稱改為編號</translation>
    </message>
    <message>
        <source>Speed changes moved to the nearest tick of SUS</source>
        <translation>流速變化移至 SUS 最近的 tick</translation>
    </message>
    <message>
        <source>Metres kept only as the length of their bars</source>
        <translation>拍號僅保留小節長度</translation>
    </message>
    <message>
        <source>Settings that only another game has, dropped</source>
        <translation>僅其他遊戲才有的設定，已捨棄</translation>
    </message>
    <message>
        <source>Charts that lose their own details, for the song&apos;s</source>
        <translation>專屬資訊被歌曲資訊取代的譜面</translation>
    </message>
    <message>
        <source>Romanised title dropped</source>
        <translation>已捨棄羅馬字標題</translation>
    </message>
    <message>
        <source>Romanised artist dropped</source>
        <translation>已捨棄羅馬字演出者</translation>
    </message>
    <message>
        <source>Subtitle or source dropped</source>
        <translation>已捨棄副標題或來源</translation>
    </message>
    <message>
        <source>Tags dropped</source>
        <translation>已捨棄標籤</translation>
    </message>
    <message>
        <source>Genre dropped</source>
        <translation>已捨棄曲風</translation>
    </message>
    <message>
        <source>Preview point dropped</source>
        <translation>已捨棄預覽點</translation>
    </message>
    <message>
        <source>Preview length dropped</source>
        <translation>已捨棄預覽長度</translation>
    </message>
    <message>
        <source>Cover dropped</source>
        <translation>已捨棄封面</translation>
    </message>
    <message>
        <source>Background dropped</source>
        <translation>已捨棄背景</translation>
    </message>
    <message>
        <source>Banner dropped</source>
        <translation>已捨棄橫幅</translation>
    </message>
    <message>
        <source>Target engine dropped</source>
        <translation>已捨棄目標引擎</translation>
    </message>
    <message>
        <source>Timing groups renamed</source>
        <translation>被重新命名的時間組</translation>
    </message>
    <message>
        <source>Ends of long notes moved to their start&apos;s timing group</source>
        <translation>移到起點所在時間組的長條尾</translation>
    </message>
    <message>
        <source>Unseen attached points dropped</source>
        <translation>刪除的不可見附著點</translation>
    </message>
    <message>
        <source>Metres dropped, as they do not fit whole bars</source>
        <translation>因不合整小節而刪除的拍號</translation>
    </message>
    <message>
        <source>Dummy slides turned into guides</source>
        <translation>轉為引導線的假滑條</translation>
    </message>
    <message>
        <source>Flicks in any direction, turned upwards</source>
        <translation>改為向上的任意方向滑鍵</translation>
    </message>
    <message>
        <source>Hidden ends given the colour of their slide</source>
        <translation>改為所在滑條顏色的隱藏端點</translation>
    </message>
    <message>
        <source>Slides that lose their own colour</source>
        <translation>失去自訂顏色的滑條</translation>
    </message>
    <message>
        <source>Eased speed changes baked into ramps</source>
        <translation>拆成線性漸變的緩動變速</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which this game plays differently</source>
        <translation>在此遊戲中判定不同的「%1」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; bands changed to &quot;%2&quot;</source>
        <translation>改為「%2」的「%1」條帶</translation>
    </message>
    <message>
        <source>&quot;%1&quot; notes changed to &quot;%2&quot;</source>
        <translation>改為「%2」的「%1」音符</translation>
    </message>
    <message>
        <source>Taps and flicks inside or at the end of a chain, made nodes</source>
        <translation>變為節點的、位於鏈中間或末尾的點擊和滑鍵</translation>
    </message>
    <message>
        <source>Tempos after the last note, dropped</source>
        <translation>被捨棄的、最後一個音符之後的 BPM</translation>
    </message>
    <message>
        <source>Panning damage made plain damage, as the official viewer has none</source>
        <translation>因官方檢視器不支援而變為一般傷害的平移傷害音符</translation>
    </message>
    <message>
        <source>Levels lowered, as the official viewer&apos;s tiers end at 26</source>
        <translation>因官方檢視器的 Tier 最高為 26 而降低的等級</translation>
    </message>
    <message>
        <source>Notes given the speed of the first that starts on their beat</source>
        <translation>改用同一拍上第一個音符速度的音符</translation>
    </message>
    <message>
        <source>Charts given an empty lane, as osu! plays only even numbers above 10</source>
        <translation>加入一條空軌道的譜面（osu! 在 10 鍵以上只支援偶數）</translation>
    </message>
    <message>
        <source>Skill and fever markers, which Chart Cyanvas rejects (the dialect chart-cyanvas leaves them out)</source>
        <translation>Chart Cyanvas 不接受的技能和 Fever 標記（方言 chart-cyanvas 會將其略去）</translation>
    </message>
    <message>
        <source>Bookmarks whose commas and equals signs became spaces</source>
        <translation>逗號和等號變為空格的書籤</translation>
    </message>
    <message>
        <source>Mines and fakes inside holds, dropped</source>
        <translation>被捨棄的長條內的地雷和假音符</translation>
    </message>
    <message>
        <source>Difficulties that the game does not have, replaced</source>
        <translation>因遊戲中不存在而被取代的難度</translation>
    </message>
    <message>
        <source>Levels raised to 1, the lowest that the game loads</source>
        <translation>提高到遊戲可讀取的最低值 1 的等級</translation>
    </message>
    <message>
        <source>Charts given a number in their description, by which the game tells them apart</source>
        <translation>為便於遊戲區分而在描述中加上編號的譜面</translation>
    </message>
    <message>
        <source>Curves redrawn with the format&apos;s own easings</source>
        <translation>以該格式內建的緩動重繪的曲線</translation>
    </message>
    <message>
        <source>Curves moved off their path, at worst by %1 lanes</source>
        <translation>偏離原路徑的曲線，最多 %1 軌</translation>
    </message>
    <message>
        <source>Lengths of zooms turned from beats into seconds</source>
        <translation>長度由拍改為秒的縮放</translation>
    </message>
    <message>
        <source>Ends of long notes that last no time in the song, dropped</source>
        <translation>因在歌曲中沒有長度而刪除的長條尾</translation>
    </message>
    <message>
        <source>Changes more than 25 hours from the start, dropped</source>
        <translation>距開頭超過 25 小時的變化，已捨棄</translation>
    </message>
    <message>
        <source>Links from kept entities to missing notes</source>
        <translation>保留的實體指向缺少音符的連結</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for rhythm-game charts.</source>
        <translation>音樂遊戲譜面編輯器。</translation>
    </message>
    <message>
        <source>Open the demo song.</source>
        <translation>開啟範例歌曲。</translation>
    </message>
    <message>
        <source>A chart or an audio file to open.</source>
        <translation>要開啟的譜面或音訊檔。</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. See: holdline --help</source>
        <translation>沒有可用於開啟編輯器的顯示環境。請參閱：holdline --help</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Holdline manual</source>
        <translation>Holdline 手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Holdline</source>
        <translation>關於 Holdline(&amp;A)</translation>
    </message>
    <message>
        <source>About Holdline</source>
        <translation>關於 Holdline</translation>
    </message>
    <message>
        <source>Holdline %1, an editor for rhythm-game charts.

Free software under the GNU General Public License, version 3 or later.
The translations are model-made.</source>
        <translation>Holdline %1，音樂遊戲譜面編輯器。

本程式是自由軟體，以 GNU 通用公共授權條款第 3 版或更新版本釋出。
譯文由模型產生。</translation>
    </message>
</context>
<context>
    <name>McReader</name>
    <message>
        <source>meta.mode_ext.column must give the number of lanes, from 1 to 256.</source>
        <translation>meta.mode_ext.column 須指定軌道數（1 到 256）。</translation>
    </message>
    <message>
        <source>This is not a Malody chart: it has no meta.mode.</source>
        <translation>這不是 Malody 譜面：沒有 meta.mode。</translation>
    </message>
    <message>
        <source>This chart is for Malody&apos;s mode &quot;%1&quot;. Only key mode charts can be opened.</source>
        <translation>此譜面屬於 Malody 的「%1」模式。只能開啟 Key 模式的譜面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>「%1」須為清單。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [beat, numerator, denominator], with a denominator other than 0.</source>
        <translation>「%1」須為 [拍, 分子, 分母]，且分母不為 0。</translation>
    </message>
    <message>
        <source>&quot;bpm&quot; must give a tempo between 0.000001 and 10^12.</source>
        <translation>「bpm」須為 0.000001 到 10^12 之間的曲速。</translation>
    </message>
    <message>
        <source>&quot;delay&quot; is kept, but not applied: what it does in the game is not known.</source>
        <translation>「delay」已保留但未套用：它在遊戲中的作用不明。</translation>
    </message>
    <message>
        <source>The hold ends before it starts, so it now ends where it starts.</source>
        <translation>長條的終點早於起點，已將終點移至起點。</translation>
    </message>
    <message>
        <source>&quot;jump&quot; is kept, but not shown: how far it moves the field is not known.</source>
        <translation>「jump」會保留但不顯示：其移動距離未知。</translation>
    </message>
</context>
<context>
    <name>MediaExports</name>
    <message>
        <source>S&amp;how to others</source>
        <translation>分享(&amp;H)</translation>
    </message>
    <message>
        <source>Chart as a &amp;sheet…</source>
        <translation>譜面圖(&amp;S)…</translation>
    </message>
    <message>
        <source>Music and hit sounds as &amp;audio…</source>
        <translation>音樂與打擊音的音訊(&amp;A)…</translation>
    </message>
    <message>
        <source>Preview as a &amp;video…</source>
        <translation>預覽影片(&amp;V)…</translation>
    </message>
    <message>
        <source>Video of the selection…</source>
        <translation>所選內容的影片…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>%1 chart</source>
        <translation>%1 譜面</translation>
    </message>
    <message>
        <source>the name must end in: .%1</source>
        <translation>名稱須以此結尾：.%1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在寫入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未寫入</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>MidiReader</name>
    <message>
        <source>This is not a MIDI file.</source>
        <translation>這不是 MIDI 檔案。</translation>
    </message>
    <message>
        <source>This MIDI file counts time in video frames, so it has no beats.</source>
        <translation>此 MIDI 檔案以影格計時，因此沒有節拍。</translation>
    </message>
    <message>
        <source>This MIDI file is cut short or damaged.</source>
        <translation>此 MIDI 檔案不完整或已損毀。</translation>
    </message>
</context>
<context>
    <name>MixCommand</name>
    <message>
        <source>warning: the song names no audio file, so the music is silent</source>
        <translation>警告：歌曲未指定音訊檔，因此沒有音樂</translation>
    </message>
    <message>
        <source>warning: %1 is missing, so the music is silent</source>
        <translation>警告：缺少 %1，因此沒有音樂</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Music to use in place of the song&apos;s.</source>
        <translation>用來代替歌曲原有音樂的檔案。</translation>
    </message>
    <message>
        <source>The playback rate, from 0.25 to 2.</source>
        <translation>播放倍速，0.25 到 2。</translation>
    </message>
    <message>
        <source>Keep the music&apos;s pitch at other rates.</source>
        <translation>變速時保持音樂的音高。</translation>
    </message>
    <message>
        <source>Leave the music out.</source>
        <translation>不含音樂。</translation>
    </message>
    <message>
        <source>Add the metronome.</source>
        <translation>加入節拍器。</translation>
    </message>
    <message>
        <source>the mix would overwrite its own music</source>
        <translation>混音會覆寫其所用的音樂</translation>
    </message>
    <message>
        <source>Wrote %1 s to %2.</source>
        <translation>已將 %1 秒寫入 %2。</translation>
    </message>
    <message>
        <source>The WAV, Ogg or MP3 file to write.</source>
        <translation>要寫入的 WAV、Ogg 或 MP3 檔案。</translation>
    </message>
</context>
<context>
    <name>MmwsNotes</name>
    <message>
        <source>flick</source>
        <translation>滑鍵</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>note type</source>
        <translation>音符類型</translation>
    </message>
    <message>
        <source>dummy value</source>
        <translation>假音符值</translation>
    </message>
    <message>
        <source>easing</source>
        <translation>緩動</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>淡化</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>step kind</source>
        <translation>中繼點類型</translation>
    </message>
    <message>
        <source>hold point</source>
        <translation>長條節點</translation>
    </message>
</context>
<context>
    <name>MmwsReader</name>
    <message>
        <source>Projects of Monchi&apos;s fork of MikuMikuWorld cannot be read. Export a USC from it.</source>
        <translation>無法讀取 Monchi 分支版 MikuMikuWorld 的專案。請從中匯出 USC。</translation>
    </message>
    <message>
        <source>This is not a MikuMikuWorld project.</source>
        <translation>這不是 MikuMikuWorld 專案。</translation>
    </message>
    <message>
        <source>This version of MikuMikuWorld&apos;s format is unknown. Export a SUS or USC from it.</source>
        <translation>無法辨識此版本的 MikuMikuWorld 格式。請從中匯出 SUS 或 USC。</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Speed changes that skip or hide notes are shown as plain ones.</source>
        <translation>帶跳拍或隱藏音符的流速變化將顯示為普通流速變化。</translation>
    </message>
    <message>
        <source>Notes read as the nearest kind or easing that Holdline has: %1.</source>
        <translation>依 Holdline 中最接近的類型或緩動讀取的音符：%1。</translation>
    </message>
</context>
<context>
    <name>MmwsStream</name>
    <message>
        <source>The file is cut short.</source>
        <translation>檔案不完整。</translation>
    </message>
    <message>
        <source>A number is not finite.</source>
        <translation>有數字不是有限值。</translation>
    </message>
    <message>
        <source>There is no %1 number %2.</source>
        <translation>沒有編號為 %2 的%1。</translation>
    </message>
    <message>
        <source>A list of %1 records does not fit in the file, which is damaged or cut short.</source>
        <translation>檔案容納不下含 %1 筆記錄的清單，檔案已損毀或不完整。</translation>
    </message>
    <message>
        <source>A section is said to start at byte %1, outside the file.</source>
        <translation>某區段標稱起始於第 %1 位元組，超出了檔案範圍。</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>第 %1 位元組：%2</translation>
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
        <translation>Shift：限定單一方向 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>Nudge later</source>
        <translation>向後微移</translation>
    </message>
    <message>
        <source>Nudge earlier</source>
        <translation>向前微移</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>向左微移</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>向右微移</translation>
    </message>
    <message>
        <source>Stretch to %1 × the length</source>
        <translation>伸縮為 %1 倍長度</translation>
    </message>
    <message>
        <source>Stretch to end at the playhead</source>
        <translation>伸縮至播放頭處</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Swaps left and right across the field, in directions and easings too.</source>
        <translation>在整個軌道區內左右互換，方向和緩動也隨之互換。</translation>
    </message>
    <message>
        <source>Mirror in place</source>
        <translation>原位鏡像</translation>
    </message>
    <message>
        <source>Reverse in time</source>
        <translation>時間反轉</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>靠左對齊</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>置中對齊</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>靠右對齊</translation>
    </message>
    <message>
        <source>Line up from first to last</source>
        <translation>從首到尾排成直線</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Resnap in time</source>
        <translation>重新吸附時間</translation>
    </message>
    <message>
        <source>Moves the selection to the nearest lines of the current grid.</source>
        <translation>將所選內容移到目前格線最近的線上。</translation>
    </message>
    <message>
        <source>Resnap across</source>
        <translation>重新橫向吸附</translation>
    </message>
</context>
<context>
    <name>MovementSettings</name>
    <message>
        <source>Directions</source>
        <translation>方向數</translation>
    </message>
    <message>
        <source>Angle rounding</source>
        <translation>角度取整</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>著色依據</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度（點/幀）</translation>
    </message>
    <message>
        <source>Tolerance (points)</source>
        <translation>容差（點）</translation>
    </message>
    <message>
        <source>Start x (points)</source>
        <translation>起點 x（點）</translation>
    </message>
    <message>
        <source>Start y (points)</source>
        <translation>起點 y（點）</translation>
    </message>
    <message>
        <source>End x (points)</source>
        <translation>終點 x（點）</translation>
    </message>
    <message>
        <source>End y (points)</source>
        <translation>終點 y（點）</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS（每秒幀數）</translation>
    </message>
    <message>
        <source>PPC (points a cell)</source>
        <translation>PPC（每格點數）</translation>
    </message>
    <message>
        <source>CPR (cells a region)</source>
        <translation>CPR（每區格數）</translation>
    </message>
    <message>
        <source>Packing delay (ms)</source>
        <translation>打包延遲（ms）</translation>
    </message>
    <message>
        <source>Network delay (ms)</source>
        <translation>網路延遲（ms）</translation>
    </message>
    <message>
        <source>Server polling (ms)</source>
        <translation>伺服器輪詢（ms）</translation>
    </message>
    <message>
        <source>Longest delay (ms)</source>
        <translation>最長延遲（ms）</translation>
    </message>
    <message>
        <source>Attack interval (s)</source>
        <translation>攻擊間隔（s）</translation>
    </message>
    <message>
        <source>Attack step (%)</source>
        <translation>攻速步幅（%）</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>表寬</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>小數部分</translation>
    </message>
    <message>
        <source>Table storage</source>
        <translation>表的儲存方式</translation>
    </message>
    <message>
        <source>Lengths in</source>
        <translation>長度單位</translation>
    </message>
    <message>
        <source>Bullet speed (%1/s)</source>
        <translation>子彈速度（%1/s）</translation>
    </message>
    <message>
        <source>Hits are tested</source>
        <translation>命中檢測</translation>
    </message>
    <message>
        <source>Table memory (bytes)</source>
        <translation>記憶體上限（位元組）</translation>
    </message>
    <message>
        <source>Target x (%1)</source>
        <translation>目標 x（%1）</translation>
    </message>
    <message>
        <source>Target y (%1)</source>
        <translation>目標 y（%1）</translation>
    </message>
    <message>
        <source>Drift allowed (lanes)</source>
        <translation>允許偏移（軌）</translation>
    </message>
    <message>
        <source>Fastest shown</source>
        <translation>顯示的最高速度</translation>
    </message>
    <message>
        <source>Speed error (%)</source>
        <translation>速度誤差（%）</translation>
    </message>
    <message>
        <source>PPM (points/%1)</source>
        <translation>PPM（點/%1）</translation>
    </message>
    <message>
        <source>World size (%1)</source>
        <translation>世界大小（%1）</translation>
    </message>
    <message>
        <source>Slowest speed (%1/s)</source>
        <translation>最低速度（%1/s）</translation>
    </message>
    <message>
        <source>Speed step (%1/s)</source>
        <translation>速度步長（%1/s）</translation>
    </message>
    <message>
        <source>Gravity (%1/s²)</source>
        <translation>重力（%1/s²）</translation>
    </message>
    <message>
        <source>Gravity step (%1/s²)</source>
        <translation>重力步長（%1/s²）</translation>
    </message>
    <message>
        <source>Range (%1)</source>
        <translation>射程（%1）</translation>
    </message>
    <message>
        <source>Hit radius (%1)</source>
        <translation>命中半徑（%1）</translation>
    </message>
</context>
<context>
    <name>MovementText</name>
    <message>
        <source>Points a metre (default: the recommended).</source>
        <translation>每公尺點數（預設為建議值）。</translation>
    </message>
    <message>
        <source>Points a cell (default 1).</source>
        <translation>每格點數（預設 1）。</translation>
    </message>
    <message>
        <source>Cells a region (default 1).</source>
        <translation>每區格數（預設 1）。</translation>
    </message>
    <message>
        <source>Packing delay, in ms.</source>
        <translation>打包延遲，單位 ms。</translation>
    </message>
    <message>
        <source>Network delay, in ms.</source>
        <translation>網路延遲，單位 ms。</translation>
    </message>
    <message>
        <source>Server polling delay, in ms.</source>
        <translation>伺服器輪詢延遲，單位 ms。</translation>
    </message>
    <message>
        <source>Longest delay of a command, in ms.</source>
        <translation>指令的最長延遲，單位 ms。</translation>
    </message>
    <message>
        <source>World size, in m.</source>
        <translation>世界大小，單位 m。</translation>
    </message>
    <message>
        <source>Slowest speed, in m/s.</source>
        <translation>最低速度，單位 m/s。</translation>
    </message>
    <message>
        <source>Smallest change of speed, in m/s.</source>
        <translation>速度的最小變化，單位 m/s。</translation>
    </message>
    <message>
        <source>Gravity, in m/s² (default 10).</source>
        <translation>重力，單位 m/s²（預設 10）。</translation>
    </message>
    <message>
        <source>Smallest change of gravity, in m/s².</source>
        <translation>重力的最小變化，單位 m/s²。</translation>
    </message>
    <message>
        <source>Time between attacks, in s.</source>
        <translation>攻擊間隔，單位 s。</translation>
    </message>
    <message>
        <source>Smallest change of attack rate, in percent.</source>
        <translation>攻速的最小變化，以百分比計。</translation>
    </message>
    <message>
        <source>Range of a bullet, in m.</source>
        <translation>子彈射程，單位 m。</translation>
    </message>
    <message>
        <source>Hit radius, in m.</source>
        <translation>命中半徑，單位 m。</translation>
    </message>
    <message>
        <source>--count takes a power of two from %1 to %2.</source>
        <translation>--count 須為 %1 到 %2 之間的 2 的冪。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的可選值：%2。</translation>
    </message>
    <message>
        <source>How an angle becomes a direction (default floor).</source>
        <translation>角度轉為方向的方式（預設 floor）。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>每秒幀數。</translation>
    </message>
    <message>
        <source>Directions (default 256).</source>
        <translation>方向數（預設 256）。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 需要 --%2。</translation>
    </message>
    <message>
        <source>List every Nth direction (default: 16 in all).</source>
        <translation>每 N 個方向列出一個（預設共 16 個）。</translation>
    </message>
    <message>
        <source>Last speed, in points a frame (default 31).</source>
        <translation>最後一個速度，單位點/幀（預設 31）。</translation>
    </message>
    <message>
        <source>List every Nth speed from 1 (default 2).</source>
        <translation>從 1 起每 N 個速度列出一個（預設 2）。</translation>
    </message>
    <message>
        <source>What becomes of a fraction of a point (default truncate).</source>
        <translation>不足一點的部分如何處理（預設 truncate）。</translation>
    </message>
    <message>
        <source>Range, in cells.</source>
        <translation>射程，以格計。</translation>
    </message>
    <message>
        <source>Hit radius, in cells.</source>
        <translation>命中半徑，以格計。</translation>
    </message>
    <message>
        <source>%1 directions are the fewest that serve: the worst miss is %2 cells.</source>
        <translation>最少需要 %1 個方向：最大偏差為 %2 格。</translation>
    </message>
    <message>
        <source>Points a cell (default: the recommended).</source>
        <translation>每格點數（預設為推薦值）。</translation>
    </message>
    <message>
        <source>Speed of a bullet, in m/s.</source>
        <translation>子彈速度，單位為 m/s。</translation>
    </message>
    <message>
        <source>How far a bullet’s speed may be off, in percent (default 10).</source>
        <translation>子彈速度的允許誤差，百分比（預設 10）。</translation>
    </message>
    <message>
        <source>Limit on the tables, in bytes (default: none).</source>
        <translation>各表的上限，單位為位元組（預設不限）。</translation>
    </message>
    <message>
        <source>Directions: a power of two from 4 to 8192.</source>
        <translation>方向數：4 至 8192 之間的 2 的冪。</translation>
    </message>
    <message>
        <source>Width of the table, from 8 to 2048 cells.</source>
        <translation>表寬，8 至 2048 格。</translation>
    </message>
    <message>
        <source>Test hits on each frame (default), or along each step.</source>
        <translation>每幀檢測命中（預設），或沿每步軌跡檢測。</translation>
    </message>
    <message>
        <source>The unit that “m” stands for (default metres).</source>
        <translation>「m」所代表的單位（預設 metres）。</translation>
    </message>
    <message>
        <source>Write the recommended design as a C header.</source>
        <translation>將推薦設計寫為 C 標頭檔。</translation>
    </message>
    <message>
        <source>Frames a second (default 10).</source>
        <translation>每秒幀數（預設 10）。</translation>
    </message>
    <message>
        <source>Points a metre (default 100).</source>
        <translation>每公尺點數（預設 100）。</translation>
    </message>
    <message>
        <source>Store one octant of the direction table.</source>
        <translation>只儲存方向表的八分之一。</translation>
    </message>
    <message>
        <source>With the given values:</source>
        <translation>按給定的數值：</translation>
    </message>
    <message>
        <source>No header was written. %1</source>
        <translation>未寫入標頭檔。%1</translation>
    </message>
</context>
<context>
    <name>NativeFormat</name>
    <message>
        <source>The file is in version %1 of the format, and this Holdline reads up to version %2. Open it with a newer Holdline.</source>
        <translation>檔案的格式版本為 %1，而此 Holdline 最高支援版本 %2。請用更新的 Holdline 開啟。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown here, or repeated.</source>
        <translation>鍵「%1」在此處無法辨識或重複。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>「%1」不能為「%2」。</translation>
    </message>
    <message>
        <source>This Holdline has no game profile &quot;%1&quot;.</source>
        <translation>此 Holdline 沒有遊戲設定檔「%1」。</translation>
    </message>
    <message>
        <source>Another event has the id %1.</source>
        <translation>另一個事件已使用 ID %1。</translation>
    </message>
    <message>
        <source>A chart holds at most 500,000 events.</source>
        <translation>一張譜面最多容納 500,000 個事件。</translation>
    </message>
    <message>
        <source>Another note has the id %1.</source>
        <translation>另一個音符已使用 ID %1。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes.</source>
        <translation>一張譜面最多容納 2,000,000 個音符。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>該節點的父節點不存在。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>這條鏈連回了自身。</translation>
    </message>
    <message>
        <source>The edit does not belong to this song.</source>
        <translation>該編輯不屬於這首歌曲。</translation>
    </message>
</context>
<context>
    <name>NewSongDialog</name>
    <message>
        <source>New song</source>
        <translation>新增歌曲</translation>
    </message>
    <message>
        <source>If you do not know it, it can be detected next.</source>
        <translation>不知道也沒關係，下一步可以偵測。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>曲名(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Artist</source>
        <translation>曲師(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>軌道數(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;BPM, if known</source>
        <translation>BPM（選填）(&amp;B)</translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message>
        <source>New notes: %1</source>
        <translation>新音符：%1</translation>
    </message>
    <message>
        <source>The game has no such kind.</source>
        <translation>此遊戲沒有這種類型。</translation>
    </message>
    <message>
        <source>Changes the selected notes; with none selected, the next to be placed.</source>
        <translation>變更所選音符；未選取時，變更接下來放置的音符。</translation>
    </message>
    <message>
        <source>Next kind</source>
        <translation>下一種類型</translation>
    </message>
    <message>
        <source>Previous kind</source>
        <translation>上一種類型</translation>
    </message>
    <message>
        <source>Next flick direction</source>
        <translation>下一個滑鍵方向</translation>
    </message>
    <message>
        <source>Previous flick direction</source>
        <translation>上一個滑鍵方向</translation>
    </message>
    <message>
        <source>Critical or plain</source>
        <translation>絕讚或普通</translation>
    </message>
    <message>
        <source>Change kind to</source>
        <translation>將類型改為</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>變窄</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>變寬</translation>
    </message>
    <message>
        <source>Width of new notes: %1</source>
        <translation>新音符寬度：%1</translation>
    </message>
    <message>
        <source>Picked up: %1, width %2</source>
        <translation>已擷取：%1，寬度 %2</translation>
    </message>
    <message>
        <source>Pick up properties</source>
        <translation>擷取屬性</translation>
    </message>
    <message>
        <source>Remembers the selected note, and makes new notes like it.</source>
        <translation>記住所選音符，新音符將與之相同。</translation>
    </message>
    <message>
        <source>Brush all properties</source>
        <translation>刷上全部屬性</translation>
    </message>
    <message>
        <source>Brush kind and style</source>
        <translation>刷上類型和樣式</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>刷上寬度</translation>
    </message>
    <message>
        <source>Brush easing</source>
        <translation>刷上緩動</translation>
    </message>
    <message>
        <source>Brush speed, keyframes and group</source>
        <translation>刷上流速、關鍵影格和群組</translation>
    </message>
    <message>
        <source>Brush onto selection</source>
        <translation>刷到所選內容</translation>
    </message>
    <message>
        <source>Pick up the properties of a note first.</source>
        <translation>請先擷取一個音符的屬性。</translation>
    </message>
    <message>
        <source>Narrower new notes</source>
        <translation>新音符變窄</translation>
    </message>
    <message>
        <source>Wider new notes</source>
        <translation>新音符變寬</translation>
    </message>
    <message>
        <source>At the playhead.</source>
        <translation>位於播放頭處。</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click: place · Drag along: a hold · Drag sideways: width · Shift+drag: a run · Ctrl+drag: select · Alt+wheel: width</source>
        <translation>點擊：放置 · 縱向拖曳：長條 · 橫向拖曳：寬度 · Shift+拖曳：連打 · Ctrl+拖曳：選取 · Alt+滾輪：寬度</translation>
    </message>
    <message>
        <source>Click: place · Drag along: a hold · Shift+drag: a run · Ctrl+drag: select</source>
        <translation>點擊：放置 · 縱向拖曳：長條 · Shift+拖曳：連續放置 · Ctrl+拖曳：選取</translation>
    </message>
</context>
<context>
    <name>ObjectReader</name>
    <message>
        <source>The note lies more than 25 hours from the start of the audio.</source>
        <translation>該音符距音訊起點超過 25 小時。</translation>
    </message>
</context>
<context>
    <name>OddEntries</name>
    <message>
        <source>Further warnings: %1.</source>
        <translation>另有 %1 則警告。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已略過此項。</translation>
    </message>
</context>
<context>
    <name>OffsetCommands</name>
    <message>
        <source>Song offset</source>
        <translation>歌曲偏移</translation>
    </message>
    <message>
        <source>Notes %1 ms earlier in the music</source>
        <translation>音符相對音樂提前 %1 ms</translation>
    </message>
    <message>
        <source>Notes %1 ms later in the music</source>
        <translation>音符相對音樂延後 %1 ms</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come earlier in the music.</source>
        <translation>歌曲偏移 %1 ms：音符已相對音樂提前。</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come later in the music.</source>
        <translation>歌曲偏移 %1 ms：音符已相對音樂延後。</translation>
    </message>
    <message>
        <source>Picture %1 ms earlier against the sound</source>
        <translation>畫面相對聲音提前 %1 ms</translation>
    </message>
    <message>
        <source>Picture %1 ms later against the sound</source>
        <translation>畫面相對聲音延後 %1 ms</translation>
    </message>
    <message>
        <source>&amp;Calibrate offsets…</source>
        <translation>校準偏移(&amp;C)…</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>顯示偏移</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes earlier against the sound.</source>
        <translation>顯示偏移 %1 ms：畫面相對聲音提前了。</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes later against the sound.</source>
        <translation>顯示偏移 %1 ms：畫面相對聲音延後了。</translation>
    </message>
    <message>
        <source>Measure the display offset and the input offset by tapping along</source>
        <translation>跟著節拍敲擊，測量顯示偏移和輸入偏移</translation>
    </message>
</context>
<context>
    <name>OpenSong</name>
    <message>
        <source>There is no chart in it.</source>
        <translation>其中沒有譜面。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>一首歌曲最多容納 1,000 張譜面。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略過：%1</translation>
    </message>
    <message>
        <source>It cannot be unpacked into %1.</source>
        <translation>無法解壓縮到 %1。</translation>
    </message>
    <message>
        <source>%1 lies outside the song&apos;s folder, so it is not exported unless you add it to the song&apos;s files.</source>
        <translation>%1 位於歌曲資料夾之外，除非將它加入歌曲檔案，否則不會匯出。</translation>
    </message>
    <message>
        <source>This text is not in %1.</source>
        <translation>此文字不是 %1 編碼。</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so some text is unreadable. --encoding names its encoding.</source>
        <translation>第 %1 行不是 UTF-8，部分文字無法讀取。可用 --encoding 指定編碼。</translation>
    </message>
    <message>
        <source>%1 has another song header than the first chart, whose is used.</source>
        <translation>%1 的歌曲標頭與第一張譜面不同，將使用第一張譜面的。</translation>
    </message>
    <message>
        <source>This text is not UTF-8 or UTF-16.</source>
        <translation>此文字不是 UTF-8 或 UTF-16。</translation>
    </message>
</context>
<context>
    <name>OpeningQuestions</name>
    <message>
        <source>(cannot be read so)</source>
        <translation>（無法依此編碼讀取）</translation>
    </message>
    <message>
        <source>Drop what is unreadable</source>
        <translation>捨棄無法讀取的文字</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字編碼</translation>
    </message>
    <message>
        <source>%1 does not say how its text is encoded. Which line reads right?</source>
        <translation>%1 沒有說明其文字編碼。哪一行顯示正確？</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>讀作</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Choose a song</source>
        <translation>選擇歌曲</translation>
    </message>
    <message>
        <source>%1 holds %2 songs. Which one do you want to open?</source>
        <translation>%1 包含 %2 首歌曲。要開啟哪一首？</translation>
    </message>
</context>
<context>
    <name>OsuReader</name>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a note.</source>
        <translation>已跳過（與遊戲一致）：「%1」不是音符。</translation>
    </message>
    <message>
        <source>This is not an osu! chart: it has no sections such as [General].</source>
        <translation>這不是 osu! 譜面：沒有 [General] 等區段。</translation>
    </message>
    <message>
        <source>the unknown mode &quot;%1&quot;</source>
        <translation>未知模式「%1」</translation>
    </message>
    <message>
        <source>This chart is for %1. Only osu!mania charts (Mode: 3) can be opened.</source>
        <translation>此譜面屬於 %1。只能開啟 osu!mania 譜面（Mode: 3）。</translation>
    </message>
    <message>
        <source>CircleSize &quot;%1&quot; is not a lane count from 1 to 18; like the game, Holdline takes %2.</source>
        <translation>CircleSize「%1」不是 1 到 18 的軌道數；Holdline 與遊戲一樣取 %2。</translation>
    </message>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a timing point.</source>
        <translation>已跳過（與遊戲一致）：「%1」不是時間點。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>This cannot be read as a picture.</source>
        <translation>無法作為圖片讀取。</translation>
    </message>
</context>
<context>
    <name>PackageLayout</name>
    <message>
        <source>%1 with its audio and jacket</source>
        <translation>%1（含音訊和曲繪）</translation>
    </message>
    <message>
        <source>DanceRail3 song for the official viewer</source>
        <translation>DanceRail3 歌曲（官方檢視器）</translation>
    </message>
    <message>
        <source>DanceRail3 song for the fan player</source>
        <translation>DanceRail3 歌曲（同人播放器）</translation>
    </message>
    <message>
        <source>osu!mania song</source>
        <translation>osu!mania 歌曲</translation>
    </message>
    <message>
        <source>Malody song</source>
        <translation>Malody 歌曲</translation>
    </message>
    <message>
        <source>StepMania song with an .%1</source>
        <translation>含 .%1 的 StepMania 歌曲</translation>
    </message>
    <message>
        <source>%1 is missing, so the music is %2, as in the game.</source>
        <translation>找不到 %1，因此與遊戲一樣使用 %2 作為音樂。</translation>
    </message>
    <message>
        <source>Quaver mapset</source>
        <translation>Quaver 譜面集</translation>
    </message>
    <message>
        <source>Sonolus collection</source>
        <translation>Sonolus 合集</translation>
    </message>
</context>
<context>
    <name>Packer</name>
    <message>
        <source>%1 is not taken along, as another file is called %2 there.</source>
        <translation>目標位置已有名為 %2 的其他檔案，因此未複製 %1。</translation>
    </message>
    <message>
        <source>The chart needs another file of this name. Choose another folder.</source>
        <translation>譜面需要同名的另一個檔案。請選擇其他資料夾。</translation>
    </message>
</context>
<context>
    <name>PaletteBar</name>
    <message>
        <source>Palette</source>
        <translation>音符面板</translation>
    </message>
    <message>
        <source>Palette button %1</source>
        <translation>音符面板按鈕 %1</translation>
    </message>
    <message>
        <source>Next kind of note</source>
        <translation>下一種音符</translation>
    </message>
    <message>
        <source>Previous kind of note</source>
        <translation>上一種音符</translation>
    </message>
    <message>
        <source>Next kind of hold</source>
        <translation>下一種長條</translation>
    </message>
    <message>
        <source>Previous kind of hold</source>
        <translation>上一種長條</translation>
    </message>
    <message>
        <source>A click is for new notes. The key is for the selected ones, if there are any.</source>
        <translation>點擊作用於新音符；若有選取的音符，按鍵則作用於它們。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不漸變</translation>
    </message>
    <message>
        <source>Fading in</source>
        <translation>漸入</translation>
    </message>
</context>
<context>
    <name>PanelTabs</name>
    <message>
        <source>Detach panel</source>
        <translation>分離面板</translation>
    </message>
    <message>
        <source>Close panel</source>
        <translation>關閉面板</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click or Enter: paste · Ctrl: keep pasting · Shift: keep the copied lanes · F: mirror · Esc: cancel</source>
        <translation>點擊或 Enter：貼上 · Ctrl：連續貼上 · Shift：保持原軌道 · F：鏡像 · Esc：取消</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>There is nothing to paste. %1</source>
        <translation>沒有可貼上的內容。%1</translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>The file is not a pattern, or is damaged.</source>
        <translation>此檔案不是片段，或已損毀。</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>A pattern may take at most 16 MiB.</source>
        <translation>一個片段最大為 16 MiB。</translation>
    </message>
    <message>
        <source>A pattern&apos;s name must have from 1 to %1 characters.</source>
        <translation>片段名稱須為 1 到 %1 個字元。</translation>
    </message>
</context>
<context>
    <name>PhonePlay</name>
    <message>
        <source>Serves the song, as it is now, to a phone on your network.</source>
        <translation>將目前狀態的歌曲提供給同一網路中的手機。</translation>
    </message>
    <message>
        <source>Stop serving to the phone</source>
        <translation>停止向手機提供</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>無法提供服務</translation>
    </message>
    <message>
        <source>Serving to a phone</source>
        <translation>正在向手機提供</translation>
    </message>
    <message>
        <source>Serving to a phone: fetched at %1</source>
        <translation>正在向手機提供：%1 已取得</translation>
    </message>
    <message>
        <source>Play on a pho&amp;ne…</source>
        <translation>在手機上遊玩(&amp;N)…</translation>
    </message>
    <message>
        <source>Play on a phone</source>
        <translation>在手機上遊玩</translation>
    </message>
</context>
<context>
    <name>PhoneServer</name>
    <message>
        <source>This is not an address of this computer, or the port is taken.</source>
        <translation>這不是本機的位址，或連接埠已被占用。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Visible node</source>
        <translation>可見節點</translation>
    </message>
    <message>
        <source>Hidden node</source>
        <translation>隱藏節點</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>依附節點</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critical</translation>
    </message>
    <message>
        <source>No flick</source>
        <translation>不滑動</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>任意方向</translation>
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
        <translation>更多種類與顏色</translation>
    </message>
</context>
<context>
    <name>PlacingDrag</name>
    <message>
        <source>Place notes</source>
        <translation>放置音符</translation>
    </message>
    <message>
        <source>Sideways: width · Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation>橫向：寬度 · 上下：長條 · Shift：繪製連打 · Esc：取消</translation>
    </message>
    <message>
        <source>Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation>上下：長條 · Shift：連續放置 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>PlayOverlay</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Enter goes on · Esc ends</source>
        <translation>Enter 繼續 · Esc 結束</translation>
    </message>
    <message>
        <source>Enter pauses · Esc ends</source>
        <translation>Enter 暫停 · Esc 結束</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>早 %1 ms</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>晚 %1 ms</translation>
    </message>
</context>
<context>
    <name>PlayTestFeature</name>
    <message>
        <source>Play-test keys</source>
        <translation>試玩按鍵</translation>
    </message>
    <message>
        <source>Type the keys from left to right. They share the field equally:</source>
        <translation>從左到右輸入按鍵，它們將均分軌道區：</translation>
    </message>
    <message>
        <source>The keys were not changed: each may be there only once.</source>
        <translation>按鍵未變更：每個鍵只能出現一次。</translation>
    </message>
    <message>
        <source>Play-&amp;test from the cursor</source>
        <translation>從播放頭處試玩(&amp;T)</translation>
    </message>
    <message>
        <source>Play the chart yourself in the preview, by keys, mouse or touch</source>
        <translation>用鍵盤、滑鼠或觸控在預覽中親自遊玩譜面</translation>
    </message>
    <message>
        <source>Play-test keys…</source>
        <translation>試玩按鍵…</translation>
    </message>
    <message>
        <source>Clear play-test result and misses</source>
        <translation>清除試玩結果和 Miss 標記</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時鐘</translation>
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
        <translation>平面軌道</translation>
    </message>
    <message>
        <source>Autoplay effects</source>
        <translation>自動遊玩效果</translation>
    </message>
    <message>
        <source>Game&apos;s camera</source>
        <translation>遊戲鏡頭</translation>
    </message>
    <message>
        <source>Index overlay</source>
        <translation>索引疊加層</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Changes how many notes the index reads, never what is drawn.</source>
        <translation>只改變索引讀取的音符數，不改變繪製的內容。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Notes scroll upwards</source>
        <translation>音符向上捲動</translation>
    </message>
    <message>
        <source>Circles instead of bars</source>
        <translation>以圓形取代長條</translation>
    </message>
    <message>
        <source>Colour notes by division</source>
        <translation>依節拍細分為音符上色</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Unit of speed</source>
        <translation>速度單位</translation>
    </message>
    <message>
        <source>Note speed</source>
        <translation>音符流速</translation>
    </message>
    <message>
        <source>How fast notes come in the preview (Ctrl+wheel)</source>
        <translation>預覽中音符的流速（Ctrl+滾輪）</translation>
    </message>
    <message>
        <source>Preview in full screen</source>
        <translation>全螢幕預覽</translation>
    </message>
    <message>
        <source>For watching and for the play-test. Esc comes back</source>
        <translation>用於觀看與試玩。按 Esc 返回</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Shows how the preview finds its notes: scroll time is cut into buckets that list notes, and only the buckets on screen are read.</source>
        <translation>顯示預覽如何查找音符：滾動時間被分成列有音符的桶，只讀取螢幕內的桶。</translation>
    </message>
</context>
<context>
    <name>PreviewPoint</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Set pre&amp;view point here</source>
        <translation>在此設定預覽點(&amp;V)</translation>
    </message>
    <message>
        <source>The game plays the song from there while it is being chosen.</source>
        <translation>選歌時，遊戲從這裡開始播放歌曲。</translation>
    </message>
    <message>
        <source>Set preview point</source>
        <translation>設定預覽點</translation>
    </message>
    <message>
        <source>Play song preview</source>
        <translation>播放歌曲預覽</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>2-finger tap</source>
        <translation>雙指單點</translation>
    </message>
    <message>
        <source>3-finger tap</source>
        <translation>三指單點</translation>
    </message>
    <message>
        <source>4-finger tap</source>
        <translation>四指單點</translation>
    </message>
    <message>
        <source>Air action</source>
        <translation>Air 動作</translation>
    </message>
    <message>
        <source>Air chain end</source>
        <translation>Air 鏈終點</translation>
    </message>
    <message>
        <source>Air chain start</source>
        <translation>Air 鏈起點</translation>
    </message>
    <message>
        <source>Air chain</source>
        <translation>Air 鏈</translation>
    </message>
    <message>
        <source>Air down</source>
        <translation>Air 下</translation>
    </message>
    <message>
        <source>Air down-left</source>
        <translation>Air 左下</translation>
    </message>
    <message>
        <source>Air down-right</source>
        <translation>Air 右下</translation>
    </message>
    <message>
        <source>Air up</source>
        <translation>Air 上</translation>
    </message>
    <message>
        <source>Air up-left</source>
        <translation>Air 左上</translation>
    </message>
    <message>
        <source>Air up-right</source>
        <translation>Air 右上</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Automatic key sound</source>
        <translation>自動 Key 音</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>轉折點</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Black guide</source>
        <translation>黑色引導線</translation>
    </message>
    <message>
        <source>Black guide, fading in</source>
        <translation>黑色引導線（淡入）</translation>
    </message>
    <message>
        <source>Black guide, solid</source>
        <translation>黑色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Blue guide</source>
        <translation>藍色引導線</translation>
    </message>
    <message>
        <source>Blue guide, fading in</source>
        <translation>藍色引導線（淡入）</translation>
    </message>
    <message>
        <source>Blue guide, solid</source>
        <translation>藍色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Blue head</source>
        <translation>藍色頭</translation>
    </message>
    <message>
        <source>Blue middle</source>
        <translation>藍色中繼</translation>
    </message>
    <message>
        <source>Blue tail</source>
        <translation>藍色尾</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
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
        <translation>絕讚下滑</translation>
    </message>
    <message>
        <source>Critical flick down-left</source>
        <translation>絕讚左下滑</translation>
    </message>
    <message>
        <source>Critical flick down-right</source>
        <translation>絕讚右下滑</translation>
    </message>
    <message>
        <source>Critical flick left end</source>
        <translation>絕讚左滑終點</translation>
    </message>
    <message>
        <source>Critical flick left</source>
        <translation>絕讚左滑</translation>
    </message>
    <message>
        <source>Critical flick right end</source>
        <translation>絕讚右滑終點</translation>
    </message>
    <message>
        <source>Critical flick right</source>
        <translation>絕讚右滑</translation>
    </message>
    <message>
        <source>Critical flick up end</source>
        <translation>絕讚上滑終點</translation>
    </message>
    <message>
        <source>Critical flick up</source>
        <translation>絕讚上滑</translation>
    </message>
    <message>
        <source>Critical hidden end</source>
        <translation>絕讚隱藏終點</translation>
    </message>
    <message>
        <source>Critical hidden start</source>
        <translation>絕讚隱藏起點</translation>
    </message>
    <message>
        <source>Critical slide end</source>
        <translation>絕讚滑條終點</translation>
    </message>
    <message>
        <source>Critical slide start</source>
        <translation>絕讚滑條起點</translation>
    </message>
    <message>
        <source>Critical slide tick</source>
        <translation>絕讚滑條中繼</translation>
    </message>
    <message>
        <source>Critical slide</source>
        <translation>絕讚滑條</translation>
    </message>
    <message>
        <source>Critical tap</source>
        <translation>絕讚單點</translation>
    </message>
    <message>
        <source>Critical trace end</source>
        <translation>絕讚觸鍵終點</translation>
    </message>
    <message>
        <source>Critical trace flick end</source>
        <translation>絕讚觸滑終點</translation>
    </message>
    <message>
        <source>Critical trace flick left end</source>
        <translation>絕讚左觸滑終點</translation>
    </message>
    <message>
        <source>Critical trace flick left</source>
        <translation>絕讚左觸滑</translation>
    </message>
    <message>
        <source>Critical trace flick right end</source>
        <translation>絕讚右觸滑終點</translation>
    </message>
    <message>
        <source>Critical trace flick right</source>
        <translation>絕讚右觸滑</translation>
    </message>
    <message>
        <source>Critical trace flick up end</source>
        <translation>絕讚上觸滑終點</translation>
    </message>
    <message>
        <source>Critical trace flick up</source>
        <translation>絕讚上觸滑</translation>
    </message>
    <message>
        <source>Critical trace flick</source>
        <translation>絕讚觸滑</translation>
    </message>
    <message>
        <source>Critical trace start</source>
        <translation>絕讚觸鍵起點</translation>
    </message>
    <message>
        <source>Critical trace</source>
        <translation>絕讚觸鍵</translation>
    </message>
    <message>
        <source>Cyan guide</source>
        <translation>青色引導線</translation>
    </message>
    <message>
        <source>Cyan guide, fading in</source>
        <translation>青色引導線（淡入）</translation>
    </message>
    <message>
        <source>Cyan guide, solid</source>
        <translation>青色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Damage middle</source>
        <translation>傷害中繼</translation>
    </message>
    <message>
        <source>Damage tail</source>
        <translation>傷害尾</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>DanceRail3</source>
        <translation>DanceRail3</translation>
    </message>
    <message>
        <source>Dummy critical tap</source>
        <translation>假絕讚單點</translation>
    </message>
    <message>
        <source>Dummy damage</source>
        <translation>假傷害</translation>
    </message>
    <message>
        <source>Dummy flick</source>
        <translation>假滑鍵</translation>
    </message>
    <message>
        <source>Dummy tap</source>
        <translation>假單點</translation>
    </message>
    <message>
        <source>Dummy trace</source>
        <translation>假觸鍵</translation>
    </message>
    <message>
        <source>Ex tap down</source>
        <translation>Ex 單點（下）</translation>
    </message>
    <message>
        <source>Ex tap up</source>
        <translation>Ex 單點（上）</translation>
    </message>
    <message>
        <source>Ex tap</source>
        <translation>Ex 單點</translation>
    </message>
    <message>
        <source>Fake hold</source>
        <translation>假長條</translation>
    </message>
    <message>
        <source>Fake mine</source>
        <translation>假地雷</translation>
    </message>
    <message>
        <source>Fake tail</source>
        <translation>假長條尾</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>假音符</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Flawless</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>下滑</translation>
    </message>
    <message>
        <source>Flick down-left</source>
        <translation>左下滑</translation>
    </message>
    <message>
        <source>Flick down-right</source>
        <translation>右下滑</translation>
    </message>
    <message>
        <source>Flick left end</source>
        <translation>左滑終點</translation>
    </message>
    <message>
        <source>Flick left</source>
        <translation>左滑</translation>
    </message>
    <message>
        <source>Flick right end</source>
        <translation>右滑終點</translation>
    </message>
    <message>
        <source>Flick right</source>
        <translation>右滑</translation>
    </message>
    <message>
        <source>Flick up end</source>
        <translation>上滑終點</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>上滑</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>滑鍵</translation>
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
        <translation>綠色引導線</translation>
    </message>
    <message>
        <source>Green guide, fading in</source>
        <translation>綠色引導線（淡入）</translation>
    </message>
    <message>
        <source>Green guide, solid</source>
        <translation>綠色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Green middle</source>
        <translation>綠色中繼</translation>
    </message>
    <message>
        <source>Green tail</source>
        <translation>綠色尾</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Guide end</source>
        <translation>引導線終點</translation>
    </message>
    <message>
        <source>Guide point</source>
        <translation>引導線節點</translation>
    </message>
    <message>
        <source>Guide start</source>
        <translation>引導線起點</translation>
    </message>
    <message>
        <source>Hidden end</source>
        <translation>隱藏終點</translation>
    </message>
    <message>
        <source>Hidden start</source>
        <translation>隱藏起點</translation>
    </message>
    <message>
        <source>Hold end</source>
        <translation>長條終點</translation>
    </message>
    <message>
        <source>Hold start</source>
        <translation>長條起點</translation>
    </message>
    <message>
        <source>Hold step</source>
        <translation>長條中繼</translation>
    </message>
    <message>
        <source>Hold tail</source>
        <translation>長條尾</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>長條</translation>
    </message>
    <message>
        <source>Justice critical</source>
        <translation>Justice Critical</translation>
    </message>
    <message>
        <source>Justice</source>
        <translation>Justice</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>放開鍵</translation>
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
        <translation>中性色引導線</translation>
    </message>
    <message>
        <source>Neutral guide, fading in</source>
        <translation>中性色引導線（淡入）</translation>
    </message>
    <message>
        <source>Neutral guide, solid</source>
        <translation>中性色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Ok</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Orange head</source>
        <translation>橘色頭</translation>
    </message>
    <message>
        <source>Orange middle</source>
        <translation>橘色中繼</translation>
    </message>
    <message>
        <source>Orange tail</source>
        <translation>橘色尾</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橘色</translation>
    </message>
    <message>
        <source>Panning damage middle</source>
        <translation>移鏡傷害中繼</translation>
    </message>
    <message>
        <source>Panning damage tail</source>
        <translation>移鏡傷害尾</translation>
    </message>
    <message>
        <source>Panning damage</source>
        <translation>移鏡傷害</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Pink middle</source>
        <translation>粉紅中繼</translation>
    </message>
    <message>
        <source>Pink tail</source>
        <translation>粉紅尾</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅</translation>
    </message>
    <message>
        <source>Project Sekai</source>
        <translation>Project Sekai</translation>
    </message>
    <message>
        <source>Purple guide</source>
        <translation>紫色引導線</translation>
    </message>
    <message>
        <source>Purple guide, fading in</source>
        <translation>紫色引導線（淡入）</translation>
    </message>
    <message>
        <source>Purple guide, solid</source>
        <translation>紫色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Red guide</source>
        <translation>紅色引導線</translation>
    </message>
    <message>
        <source>Red guide, fading in</source>
        <translation>紅色引導線（淡入）</translation>
    </message>
    <message>
        <source>Red guide, solid</source>
        <translation>紅色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Roll tail</source>
        <translation>連打條尾</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>連打條</translation>
    </message>
    <message>
        <source>Slide end</source>
        <translation>滑條終點</translation>
    </message>
    <message>
        <source>Slide start</source>
        <translation>滑條起點</translation>
    </message>
    <message>
        <source>Slide step</source>
        <translation>滑條節點</translation>
    </message>
    <message>
        <source>Slide tick</source>
        <translation>滑條中繼</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑條</translation>
    </message>
    <message>
        <source>StepMania</source>
        <translation>StepMania</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>單點</translation>
    </message>
    <message>
        <source>Trace end</source>
        <translation>觸鍵終點</translation>
    </message>
    <message>
        <source>Trace flick end</source>
        <translation>觸滑終點</translation>
    </message>
    <message>
        <source>Trace flick left end</source>
        <translation>左觸滑終點</translation>
    </message>
    <message>
        <source>Trace flick left</source>
        <translation>左觸滑</translation>
    </message>
    <message>
        <source>Trace flick right end</source>
        <translation>右觸滑終點</translation>
    </message>
    <message>
        <source>Trace flick right</source>
        <translation>右觸滑</translation>
    </message>
    <message>
        <source>Trace flick up end</source>
        <translation>上觸滑終點</translation>
    </message>
    <message>
        <source>Trace flick up</source>
        <translation>上觸滑</translation>
    </message>
    <message>
        <source>Trace flick</source>
        <translation>觸滑</translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation>觸鍵起點</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>觸鍵</translation>
    </message>
    <message>
        <source>Yellow guide</source>
        <translation>黃色引導線</translation>
    </message>
    <message>
        <source>Yellow guide, fading in</source>
        <translation>黃色引導線（淡入）</translation>
    </message>
    <message>
        <source>Yellow guide, solid</source>
        <translation>黃色引導線（不淡化）</translation>
    </message>
    <message>
        <source>Yellow middle</source>
        <translation>黃色中繼</translation>
    </message>
    <message>
        <source>Yellow tail</source>
        <translation>黃色尾</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>osu!mania</source>
        <translation>osu!mania</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>HP drain</source>
        <translation>扣血速度 (HP)</translation>
    </message>
    <message>
        <source>Overall difficulty</source>
        <translation>判定難度 (OD)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>簡介</translation>
    </message>
    <message>
        <source>Long mine end</source>
        <translation>長地雷尾</translation>
    </message>
    <message>
        <source>Long mine</source>
        <translation>長地雷</translation>
    </message>
    <message>
        <source>Long note end</source>
        <translation>長條尾</translation>
    </message>
    <message>
        <source>Long note</source>
        <translation>長條</translation>
    </message>
    <message>
        <source>Marvelous</source>
        <translation>Marvelous</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>音符</translation>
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
        <translation>絕讚下觸滑</translation>
    </message>
    <message>
        <source>Critical trace flick down-left</source>
        <translation>絕讚左下觸滑</translation>
    </message>
    <message>
        <source>Critical trace flick down-right</source>
        <translation>絕讚右下觸滑</translation>
    </message>
    <message>
        <source>Damage slide</source>
        <translation>傷害滑條</translation>
    </message>
    <message>
        <source>Dummy critical flick down</source>
        <translation>假絕讚下滑</translation>
    </message>
    <message>
        <source>Dummy critical flick down-left</source>
        <translation>假絕讚左下滑</translation>
    </message>
    <message>
        <source>Dummy critical flick down-right</source>
        <translation>假絕讚右下滑</translation>
    </message>
    <message>
        <source>Dummy critical flick left</source>
        <translation>假絕讚左滑</translation>
    </message>
    <message>
        <source>Dummy critical flick right</source>
        <translation>假絕讚右滑</translation>
    </message>
    <message>
        <source>Dummy critical flick up</source>
        <translation>假絕讚上滑</translation>
    </message>
    <message>
        <source>Dummy critical slide tick</source>
        <translation>假絕讚滑條中繼</translation>
    </message>
    <message>
        <source>Dummy critical slide</source>
        <translation>假絕讚滑條</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down</source>
        <translation>假絕讚下觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-left</source>
        <translation>假絕讚左下觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-right</source>
        <translation>假絕讚右下觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace flick left</source>
        <translation>假絕讚左觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace flick right</source>
        <translation>假絕讚右觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace flick up</source>
        <translation>假絕讚上觸滑</translation>
    </message>
    <message>
        <source>Dummy critical trace</source>
        <translation>假絕讚觸鍵</translation>
    </message>
    <message>
        <source>Dummy damage slide</source>
        <translation>假傷害滑條</translation>
    </message>
    <message>
        <source>Dummy flick down</source>
        <translation>假下滑</translation>
    </message>
    <message>
        <source>Dummy flick down-left</source>
        <translation>假左下滑</translation>
    </message>
    <message>
        <source>Dummy flick down-right</source>
        <translation>假右下滑</translation>
    </message>
    <message>
        <source>Dummy flick left</source>
        <translation>假左滑</translation>
    </message>
    <message>
        <source>Dummy flick right</source>
        <translation>假右滑</translation>
    </message>
    <message>
        <source>Dummy slide tick</source>
        <translation>假滑條中繼</translation>
    </message>
    <message>
        <source>Dummy slide</source>
        <translation>假滑條</translation>
    </message>
    <message>
        <source>Dummy trace flick down</source>
        <translation>假下觸滑</translation>
    </message>
    <message>
        <source>Dummy trace flick down-left</source>
        <translation>假左下觸滑</translation>
    </message>
    <message>
        <source>Dummy trace flick down-right</source>
        <translation>假右下觸滑</translation>
    </message>
    <message>
        <source>Dummy trace flick left</source>
        <translation>假左觸滑</translation>
    </message>
    <message>
        <source>Dummy trace flick right</source>
        <translation>假右觸滑</translation>
    </message>
    <message>
        <source>Dummy trace flick up</source>
        <translation>假上觸滑</translation>
    </message>
    <message>
        <source>Trace flick down</source>
        <translation>下觸滑</translation>
    </message>
    <message>
        <source>Trace flick down-left</source>
        <translation>左下觸滑</translation>
    </message>
    <message>
        <source>Trace flick down-right</source>
        <translation>右下觸滑</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>難度值</translation>
    </message>
</context>
<context>
    <name>QuaverReader</name>
    <message>
        <source>This is not a Quaver map: it has no keys such as Mode and HitObjects.</source>
        <translation>這不是 Quaver 譜面：沒有 Mode、HitObjects 等鍵。</translation>
    </message>
    <message>
        <source>%1 must be a list of entries with keys.</source>
        <translation>%1 必須是由帶鍵項目組成的清單。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 必須是數字，而不是「%2」。</translation>
    </message>
    <message>
        <source>%1 lies more than 25 hours from the start of the audio.</source>
        <translation>%1 距音訊開頭超過 25 小時。</translation>
    </message>
    <message>
        <source>Mode must be one of Keys1 to Keys10, not &quot;%1&quot;.</source>
        <translation>Mode 必須是 Keys1 到 Keys10 之一，而不是「%1」。</translation>
    </message>
    <message>
        <source>Skipped: this sound is not among the CustomAudioSamples.</source>
        <translation>已略過：此音效不在 CustomAudioSamples 中。</translation>
    </message>
    <message>
        <source>The map has no timing point, so it is taken to be at 120 BPM.</source>
        <translation>譜面沒有時間點，以 120 BPM 處理。</translation>
    </message>
    <message>
        <source>The map has more than 10,000 timing groups.</source>
        <translation>譜面的時間組超過 10,000 個。</translation>
    </message>
    <message>
        <source>The points of $Global were copied into each timing group, which scrolls as before.</source>
        <translation>$Global 的點已複製到每個時間組，捲動效果不變。</translation>
    </message>
    <message>
        <source>There is no timing group &quot;%1&quot; for notes, so this one is in the default group.</source>
        <translation>沒有可放音符的時間組「%1」，已放入預設組。</translation>
    </message>
    <message>
        <source>Skipped: this note&apos;s Lane is not from 1 to %1.</source>
        <translation>已略過：此音符的 Lane 不在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>This long note does not end after it starts, so it is a plain note.</source>
        <translation>此長條的終點不在起點之後，已作為普通音符。</translation>
    </message>
    <message>
        <source>An alias refers to the value that holds it.</source>
        <translation>別名參照了包含它自身的值。</translation>
    </message>
    <message>
        <source>Values are nested more than 32 deep.</source>
        <translation>值的巢狀超過 32 層。</translation>
    </message>
    <message>
        <source>Anchors and aliases repeat more than 32 MiB of values.</source>
        <translation>錨點和別名重複的值超過 32 MiB。</translation>
    </message>
    <message>
        <source>The file holds more than 8,000,000 values.</source>
        <translation>檔案中的值超過 8,000,000 個。</translation>
    </message>
    <message>
        <source>A Quaver map may be at most 128 MiB.</source>
        <translation>Quaver 譜面不能超過 128 MiB。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>不是有效的 YAML：%1。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>還原備份(&amp;B)…</translation>
    </message>
    <message>
        <source>Puts back what a file held before it was saved or exported over.</source>
        <translation>將檔案還原為被儲存或匯出覆寫之前的內容。</translation>
    </message>
    <message>
        <source>Re&amp;cover after a crash…</source>
        <translation>當機後救回(&amp;C)…</translation>
    </message>
    <message>
        <source>Another program or window has changed this song&apos;s file.</source>
        <translation>另一個程式或視窗修改了這首歌曲的檔案。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Holdline was not closed properly. &quot;%1&quot; can be recovered as it was, with its undo history.</source>
        <translation>Holdline 上次未正常關閉。「%1」可連同復原紀錄一起原樣救回。</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>救回…</translation>
    </message>
    <message>
        <source>Looking for work to recover…</source>
        <translation>正在尋找可救回的內容…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>沒有可救回的內容。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>救回</translation>
    </message>
    <message>
        <source>These songs were open when Holdline stopped. They stay here until you recover or discard them.</source>
        <translation>Holdline 停止時這些歌曲仍處於開啟狀態。在救回或捨棄之前，它們會一直留在這裡。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最後編輯</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未儲存的變更</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>從未儲存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>救回(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Cannot recover</source>
        <translation>無法救回</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Delete this song&apos;s unsaved changes for good?</source>
        <translation>要永久刪除這首歌曲未儲存的變更嗎？</translation>
    </message>
    <message>
        <source>There are no backups yet. One is kept each time a file is overwritten.</source>
        <translation>還沒有備份。每次覆寫檔案時都會保留一份。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Restoring puts the old content back in the file. What it holds now becomes a backup in turn.</source>
        <translation>還原會把舊內容寫回檔案，檔案現有的內容則成為新的備份。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>覆寫時間</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>還原(&amp;R)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在還原…</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>未還原</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>已還原 %1</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>The file holds more than 2,000,000 notes or 500,000 timing changes.</source>
        <translation>檔案中的音符超過 2,000,000 個，或節拍變化超過 500,000 個。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>另有 %1 則警告。</translation>
    </message>
</context>
<context>
    <name>ResizeDrag</name>
    <message>
        <source>Resize</source>
        <translation>調整寬度</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>The chart has notes for more than 16 players.</source>
        <translation>譜面包含超過 16 名玩家的音符。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: &quot;%1&quot; lies beyond the last lane.</source>
        <translation>已捨棄（與遊戲一致）：「%1」超出了最後一條軌道。</translation>
    </message>
    <message>
        <source>The row has more than 256 lanes.</source>
        <translation>此列超過 256 條軌道。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: a hold with no end, or with a note inside it.</source>
        <translation>與遊戲一樣已捨棄：沒有終點或中間有音符的長條。</translation>
    </message>
</context>
<context>
    <name>SampleBank</name>
    <message>
        <source>The samples last over the limit of %1 minutes together, so some are left out: %2</source>
        <translation>取樣總長度超過 %1 分鐘的上限，部分不會播放：%2</translation>
    </message>
    <message>
        <source>Samples that are missing or cannot be read (%1): %2</source>
        <translation>遺失或無法讀取的取樣（%1）：%2</translation>
    </message>
</context>
<context>
    <name>SampleCollector</name>
    <message>
        <source>has a sample rate of %1 Hz, outside the range of %2 to %3 Hz</source>
        <translation>取樣率為 %1 Hz，不在 %2 到 %3 Hz 的範圍內</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes</source>
        <translation>超過 %1 分鐘的長度上限</translation>
    </message>
    <message>
        <source>has %1 channels, which cannot be mixed to stereo</source>
        <translation>有 %1 個聲道，無法混合為立體聲</translation>
    </message>
</context>
<context>
    <name>SelectText</name>
    <message>
        <source>Nothing matches.</source>
        <translation>沒有符合的項目。</translation>
    </message>
    <message>
        <source>Selected notes: %1. Events: %2.</source>
        <translation>已選音符：%1，事件：%2。</translation>
    </message>
    <message>
        <source>The bar at the playhead</source>
        <translation>播放頭所在小節</translation>
    </message>
    <message>
        <source>Everything before the playhead</source>
        <translation>播放頭之前的全部</translation>
    </message>
    <message>
        <source>Everything from the playhead on</source>
        <translation>播放頭起的全部</translation>
    </message>
    <message>
        <source>From the selection to the playhead</source>
        <translation>從所選內容到播放頭</translation>
    </message>
    <message>
        <source>Searches the selection, or the whole chart if at most one thing is selected.</source>
        <translation>在所選內容中尋找；若所選不超過一項，則尋找整張譜面。</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>依類型</translation>
    </message>
    <message>
        <source>By division</source>
        <translation>依分音</translation>
    </message>
    <message>
        <source>Notes on 1/%1</source>
        <translation>1/%1 上的音符</translation>
    </message>
    <message>
        <source>Notes off the grid</source>
        <translation>不在格線上的音符</translation>
    </message>
    <message>
        <source>Notes in no chain</source>
        <translation>不在鏈中的音符</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>頭節點</translation>
    </message>
    <message>
        <source>Middle nodes</source>
        <translation>中間節點</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>尾節點</translation>
    </message>
    <message>
        <source>By place in a chain</source>
        <translation>依鏈中位置</translation>
    </message>
    <message>
        <source>Only events</source>
        <translation>僅事件</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Notes and changes of speed. Tempo, metre and bookmarks are left out.</source>
        <translation>音符和流速變化，不含曲速、拍號和書籤。</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Invert selection</source>
        <translation>反向選取</translation>
    </message>
    <message>
        <source>Whole chains</source>
        <translation>整條鏈</translation>
    </message>
    <message>
        <source>All of the same kind</source>
        <translation>所有同類型</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>正在選取…</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click: select the band · Double-click: add a node · Drag: box-select</source>
        <translation>點擊：選取條帶 · 按兩下：新增節點 · 拖曳：框選</translation>
    </message>
    <message>
        <source>Drag: box-select · Ctrl: add · Alt: take away · Double-click: place a note · Ctrl+wheel: zoom</source>
        <translation>拖曳：框選 · Ctrl：加選 · Alt：減選 · 按兩下：放置音符 · Ctrl+滾輪：縮放</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+click: add to the selection · Double-click: select the chain · Right-click: more</source>
        <translation>拖曳：移動 · Ctrl+點擊：加選 · 按兩下：選取整條鏈 · 右鍵：更多</translation>
    </message>
    <message>
        <source>Drag: resize</source>
        <translation>拖曳：調整寬度</translation>
    </message>
    <message>
        <source>Drag: bend the band · Shift+drag: this edge alone</source>
        <translation>拖曳：彎曲條帶 · Shift+拖曳：僅此邊緣</translation>
    </message>
    <message>
        <source>Drag: move · Double-click: type a value · Ctrl+click: add to the selection</source>
        <translation>拖曳：移動 · 按兩下：輸入數值 · Ctrl+點擊：加選</translation>
    </message>
    <message>
        <source>Click: go there · Drag: scroll</source>
        <translation>點擊：前往 · 拖曳：捲動</translation>
    </message>
    <message>
        <source>Double-click: add a tempo (150) or a metre (3/4) · Drag: box-select</source>
        <translation>按兩下：新增曲速（150）或拍號（3/4） · 拖曳：框選</translation>
    </message>
    <message>
        <source>Double-click: add a speed change · Drag: box-select · The thin line is the distance scrolled</source>
        <translation>按兩下：新增流速變化 · 拖曳：框選 · 細線為已捲動的距離</translation>
    </message>
    <message>
        <source>Drag: take from the selection · Click a band: add a node · Wheel: note width</source>
        <translation>拖曳：減選 · 點擊條帶：新增節點 · 滾輪：音符寬度</translation>
    </message>
    <message>
        <source>Drag: add to the selection · Click a band: select it · Wheel: zoom</source>
        <translation>拖曳：加選 · 點擊條帶：選取 · 滾輪：縮放</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>新增節點</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>放置音符</translation>
    </message>
    <message>
        <source>Drag: box-select · Shift: add · Click a band: select it · Wheel: zoom</source>
        <translation>拖曳：框選 · Shift：加選 · 點擊條帶：選取 · 滾輪：縮放</translation>
    </message>
    <message>
        <source>Drag: take from the selection</source>
        <translation>拖曳：從選取範圍移除</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>Scan the code, or add the address in %1 as a server. Ctrl+C stops.</source>
        <translation>請掃描 QR 碼，或在 %1 中將此位址新增為伺服器。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>The address to listen on, instead of this computer&apos;s in the local network.</source>
        <translation>監聽的位址，預設為本機在區域網路中的位址。</translation>
    </message>
    <message>
        <source>The port to listen on. 0, the default, picks a free one.</source>
        <translation>監聽的連接埠。預設值 0 表示選擇未使用的連接埠。</translation>
    </message>
    <message>
        <source>Also offer the chart from this time on.</source>
        <translation>同時提供從此時間開始的譜面。</translation>
    </message>
    <message>
        <source>Serve the engine in this collection, instead of linking to it.</source>
        <translation>提供此合集中的引擎，而不是連結。</translation>
    </message>
    <message>
        <source>--host takes an address.</source>
        <translation>--host 需要一個位址。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: fetched %2</source>
        <translation>%1：已取得%2</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>the chart is too long for a sheet: a PNG holds 4,608 beats and a PDF 48,000</source>
        <translation>譜面過長，無法產生譜面圖：PNG 最多 4,608 拍，PDF 最多 48,000 拍</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>%1 星</translation>
    </message>
    <message>
        <source>Problems (▶) %1</source>
        <translation>問題（▶）%1</translation>
    </message>
    <message>
        <source>Streams %1</source>
        <translation>連打段 %1</translation>
    </message>
</context>
<context>
    <name>ShotFigures</name>
    <message>
        <source>x (%1)</source>
        <translation>x（%1）</translation>
    </message>
    <message>
        <source>y (%1)</source>
        <translation>y（%1）</translation>
    </message>
    <message>
        <source>True line</source>
        <translation>理想直線</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>實際彈道</translation>
    </message>
    <message>
        <source>Can’t hit</source>
        <translation>無法命中</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每幀位置</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半徑</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>無法試射：射程或速度的點數超出 32 位元整數。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and hits on frame %4, %5 %6 from the centre.</source>
        <translation>射向 (%1, %2) 的子彈沿方向 %3 飛行，在第 %4 幀命中，距中心 %5 %6。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and misses: at its closest, on frame %4, it is %5 %6 from the centre.</source>
        <translation>射向 (%1, %2) 的子彈沿方向 %3 飛行，未命中：最近時在第 %4 幀，距中心 %5 %6。</translation>
    </message>
    <message>
        <source>That target is out of range.</source>
        <translation>該目標在射程之外。</translation>
    </message>
</context>
<context>
    <name>SimfileReader</name>
    <message>
        <source>The file holds no chart: it has no #NOTES record.</source>
        <translation>檔案中沒有譜面：缺少 #NOTES 記錄。</translation>
    </message>
    <message>
        <source>The file holds more than 1,000 charts.</source>
        <translation>檔案中的譜面超過 1,000 張。</translation>
    </message>
    <message>
        <source>#NOTES needs six fields: type, description, difficulty, meter, radar and rows.</source>
        <translation>#NOTES 需要六個欄位：類型、描述、難度、等級、雷達和音符列。</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>無法讀取譜面「%1」：%2</translation>
    </message>
    <message>
        <source>The game ignores a #NOTES that has no #NOTEDATA of its own.</source>
        <translation>遊戲會忽略沒有對應 #NOTEDATA 的 #NOTES。</translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Centre of the band (lanes)</source>
        <translation>條帶中心（軌）</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時間（秒）</translation>
    </message>
    <message>
        <source>Sideways (cells)</source>
        <translation>橫向（格）</translation>
    </message>
    <message>
        <source>Forward (cells)</source>
        <translation>前向（格）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>原譜</translation>
    </message>
    <message>
        <source>Integer engine</source>
        <translation>整數引擎</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>This band should slide %1 lanes, but in direction %2 it gains under a point a frame, so it never moves.</source>
        <translation>此條帶應滑動 %1 軌，但在方向 %2 上每幀不足一點，因此完全不會移動。</translation>
    </message>
    <message>
        <source>This curve is followed in %1 straight legs, the first in direction %2, and drifts up to %3 lanes.</source>
        <translation>此曲線分為 %1 段直線行進，首段沿方向 %2，最多偏離 %3 軌。</translation>
    </message>
    <message>
        <source>This band begins and ends on one frame, so it jumps.</source>
        <translation>此條帶在同一幀內開始並結束，因此會瞬移。</translation>
    </message>
    <message>
        <source>This band slides in direction %1 for %2 frames at %3 points a frame, and drifts %4 lanes.</source>
        <translation>此條帶沿方向 %1 以每幀 %3 點滑動 %2 幀，偏離 %4 軌。</translation>
    </message>
</context>
<context>
    <name>SongArgument</name>
    <message>
        <source>A chart file, song archive or song folder.</source>
        <translation>譜面檔案、歌曲壓縮檔或歌曲資料夾。</translation>
    </message>
    <message>
        <source>Which of its charts, from 0.</source>
        <translation>其中的第幾張譜面，從 0 起。</translation>
    </message>
    <message>
        <source>Read it in this dialect, instead of guessing.</source>
        <translation>依此變體讀取，不自動判斷。</translation>
    </message>
    <message>
        <source>There is no chart %1: the last is chart %2.</source>
        <translation>沒有譜面 %1：最後一張是譜面 %2。</translation>
    </message>
    <message>
        <source>The audio file %1 is missing.</source>
        <translation>缺少音訊檔 %1。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>%1 has no dialects.</source>
        <translation>%1 沒有變體。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的可選值：%2。</translation>
    </message>
    <message>
        <source>This is the first of %1 songs. --song picks one: %2.</source>
        <translation>這是 %1 首歌曲中的第一首。可用 --song 選擇：%2。</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding: %1.</source>
        <translation>請用 --encoding 指定編碼：%1。</translation>
    </message>
    <message>
        <source>Which song of a pack: its name, or its number from 0.</source>
        <translation>曲包中的哪首歌曲：名稱，或從 0 起的編號。</translation>
    </message>
    <message>
        <source>Of text that is not Unicode: %1.</source>
        <translation>非 Unicode 文字的編碼：%1。</translation>
    </message>
</context>
<context>
    <name>SongFile</name>
    <message>
        <source>Note %1, on beat %2: %3</source>
        <translation>音符 %1（第 %2 拍）：%3</translation>
    </message>
    <message>
        <source>This is not a chart in any known format.</source>
        <translation>這不是任何已知格式的譜面。</translation>
    </message>
    <message>
        <source>A song must hold from 1 to 1,000 charts.</source>
        <translation>歌曲須包含 1 到 1,000 張譜面。</translation>
    </message>
    <message>
        <source>The song would take more than 400 MB. Move some charts to another song.</source>
        <translation>歌曲將超過 400 MB。請將部分譜面移到另一首歌曲。</translation>
    </message>
    <message>
        <source>Not written, because it would not open again: %1</source>
        <translation>寫出的檔案將無法再開啟，因此未寫入：%1</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>無法讀取譜面「%1」：%2</translation>
    </message>
</context>
<context>
    <name>SongOffset</name>
    <message>
        <source>Change song offset</source>
        <translation>變更歌曲偏移</translation>
    </message>
</context>
<context>
    <name>SonolusSite</name>
    <message>
        <source>the list of levels</source>
        <translation>關卡清單</translation>
    </message>
    <message>
        <source>the page that opens the app</source>
        <translation>開啟 App 的頁面</translation>
    </message>
    <message>
        <source>Open in Sonolus</source>
        <translation>在 Sonolus 中開啟</translation>
    </message>
    <message>
        <source>Or add this address in Sonolus as a custom server:</source>
        <translation>或在 Sonolus 中將此位址新增為自訂伺服器：</translation>
    </message>
    <message>
        <source>the chart %1</source>
        <translation>譜面 %1</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>the cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>the engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（從 %2 開始）</translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Switches this hit sound on the selected notes.</source>
        <translation>切換所選音符的此打擊音效。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>哨聲 (Whistle)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>鈸聲 (Finish)</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>拍手 (Clap)</translation>
    </message>
    <message>
        <source>Sample set…</source>
        <translation>音效組…</translation>
    </message>
    <message>
        <source>Sample set</source>
        <translation>音效組</translation>
    </message>
    <message>
        <source>Hit sound volume…</source>
        <translation>打擊音效音量…</translation>
    </message>
    <message>
        <source>Volume of the selected notes in percent, or 0 for the usual:</source>
        <translation>所選音符的音量（百分比，0 為預設）：</translation>
    </message>
    <message>
        <source>Hit sound volume</source>
        <translation>打擊音效音量</translation>
    </message>
    <message>
        <source>Key sound…</source>
        <translation>Key 音…</translation>
    </message>
    <message>
        <source>Gives the selected notes a sound file, which is exported with the song.</source>
        <translation>為所選音符指定音訊檔，該檔案會隨歌曲一起匯出。</translation>
    </message>
    <message>
        <source>Key sound</source>
        <translation>Key 音</translation>
    </message>
    <message>
        <source>Clear sounds</source>
        <translation>清除音效</translation>
    </message>
    <message>
        <source>Add timed sample…</source>
        <translation>新增定時取樣…</translation>
    </message>
    <message>
        <source>A sound file that plays at the cursor, whatever the player does.</source>
        <translation>無論玩家如何操作，都會在游標處播放的音訊檔。</translation>
    </message>
    <message>
        <source>Add timed sample</source>
        <translation>新增定時取樣</translation>
    </message>
    <message>
        <source>Remove timed samples</source>
        <translation>刪除定時取樣</translation>
    </message>
    <message>
        <source>Those beside the selected notes, or else at the cursor.</source>
        <translation>針對所選音符的範圍；未選取時針對游標處。</translation>
    </message>
    <message>
        <source>For the selected notes, or else from the cursor until its next change.</source>
        <translation>針對所選音符的範圍；未選取時從游標到下一次變化。</translation>
    </message>
    <message>
        <source>Switch kiai</source>
        <translation>切換 Kiai</translation>
    </message>
    <message>
        <source>Sample volume…</source>
        <translation>音效音量…</translation>
    </message>
    <message>
        <source>Volume of the hit sounds in percent:</source>
        <translation>打擊音效的音量（百分比）：</translation>
    </message>
    <message>
        <source>Sample volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Sample set of the section…</source>
        <translation>區段的音效組…</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the section</source>
        <translation>跟隨區段</translation>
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
        <translation>作用於目前流速群組，涵蓋所選範圍或從播放頭開始。</translation>
    </message>
    <message>
        <source>Generate a ramp…</source>
        <translation>產生漸變…</translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation>流速漸變</translation>
    </message>
    <message>
        <source>Generate a stutter…</source>
        <translation>產生頓挫…</translation>
    </message>
    <message>
        <source>Speed stutter</source>
        <translation>流速頓挫</translation>
    </message>
    <message>
        <source>Generate a bounce…</source>
        <translation>產生彈跳…</translation>
    </message>
    <message>
        <source>Speed bounce</source>
        <translation>流速彈跳</translation>
    </message>
    <message>
        <source>Repeat the last effect</source>
        <translation>重複上次效果</translation>
    </message>
    <message>
        <source>Generate a ramp, a stutter or a bounce first.</source>
        <translation>請先產生漸變、頓挫或彈跳。</translation>
    </message>
    <message>
        <source>Ramp to the next speed</source>
        <translation>漸變到下一流速</translation>
    </message>
    <message>
        <source>Step to the next speed</source>
        <translation>突變到下一流速</translation>
    </message>
</context>
<context>
    <name>SpliceText</name>
    <message>
        <source>Beats from the playhead:</source>
        <translation>從播放頭起的拍數：</translation>
    </message>
    <message>
        <source>Insert a bar</source>
        <translation>插入小節</translation>
    </message>
    <message>
        <source>Before the bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>插在播放頭所在小節之前。音符和事件會移動，音訊不動。</translation>
    </message>
    <message>
        <source>Remove this bar</source>
        <translation>移除此小節</translation>
    </message>
    <message>
        <source>The bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>即播放頭所在小節。音符和事件會移動，音訊不動。</translation>
    </message>
    <message>
        <source>Insert time…</source>
        <translation>插入時間…</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>插入時間</translation>
    </message>
    <message>
        <source>Remove time…</source>
        <translation>移除時間…</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>移除時間</translation>
    </message>
    <message>
        <source>Merge chart</source>
        <translation>合併譜面</translation>
    </message>
    <message>
        <source>Notes merged in: %1. Events: %2. %3</source>
        <translation>已併入音符：%1，事件：%2。%3</translation>
    </message>
    <message>
        <source>The song has no other chart.</source>
        <translation>這首歌曲沒有其他譜面。</translation>
    </message>
    <message>
        <source>Chart to merge in:</source>
        <translation>要併入的譜面：</translation>
    </message>
    <message>
        <source>Charts (%1)</source>
        <translation>譜面 (%1)</translation>
    </message>
    <message>
        <source>Cannot merge the chart</source>
        <translation>無法合併譜面</translation>
    </message>
    <message>
        <source>Adds its notes and speed changes to this chart, each at its own audio time.</source>
        <translation>將其音符和流速變化依各自的音訊時間加入本譜面。</translation>
    </message>
    <message>
        <source>Merge in another chart of this song…</source>
        <translation>併入本歌曲的另一張譜面…</translation>
    </message>
    <message>
        <source>Merge in a chart from a file…</source>
        <translation>從檔案併入譜面…</translation>
    </message>
</context>
<context>
    <name>StackedView</name>
    <message>
        <source>Whole song</source>
        <translation>整首歌曲</translation>
    </message>
    <message>
        <source>Near the playhead</source>
        <translation>播放頭附近</translation>
    </message>
    <message>
        <source>Stacked beats</source>
        <translation>節拍疊加圖</translation>
    </message>
    <message>
        <source>&lt;p&gt;When the grid fits, the attacks form an upright edge on the middle line. An edge that leans to the right means the tempo is too fast, and to the left, too slow. An upright edge beside the line means the grid is shifted.&lt;/p&gt;</source>
        <translation>&lt;p&gt;格線吻合時，各起音會在中線上形成垂直的邊緣。邊緣向右傾斜表示曲速太快，向左則表示太慢。邊緣垂直但偏離中線，表示格線有偏移。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>ms from the beat</source>
        <translation>距節拍（ms）</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所選範圍</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>New song from audio…</source>
        <translation>從音訊新增歌曲…</translation>
    </message>
    <message>
        <source>Open a chart…</source>
        <translation>開啟譜面…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>試用範例</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>閱讀手冊</translation>
    </message>
    <message>
        <source>Start without audio</source>
        <translation>不用音訊直接開始</translation>
    </message>
    <message>
        <source>Drop a song or a chart anywhere on this window.</source>
        <translation>可將歌曲或譜面拖到此視窗的任意位置。</translation>
    </message>
    <message>
        <source>Recent songs</source>
        <translation>最近的歌曲</translation>
    </message>
</context>
<context>
    <name>Sus</name>
    <message>
        <source>Taps outside Project Sekai&apos;s lanes are kept, but not shown: %1. If this is a 16-lane chart, open it in the Ched dialect.</source>
        <translation>Project Sekai 軌道之外的單點已保留但不顯示：%1。如果這是 16 軌譜面，請依 Ched 變體開啟。</translation>
    </message>
    <message>
        <source>Points that belong to no chain are kept, but not shown: %1.</source>
        <translation>不屬於任何鏈的點已保留但不顯示：%1。</translation>
    </message>
    <message>
        <source>Negative tempos are shown as skipped beats.</source>
        <translation>負曲速顯示為跳拍。</translation>
    </message>
</context>
<context>
    <name>SusParser</name>
    <message>
        <source>There is no SUS header or data line in this file.</source>
        <translation>此檔案中沒有 SUS 標頭或資料行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>「%1」不是 %2 到 %3 的數字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name of two letters or digits.</source>
        <translation>「%1」不是由兩個字母或數字組成的名稱。</translation>
    </message>
    <message>
        <source>&quot;#%1&quot; is not a measure of three digits, a type, a lane and perhaps a channel.</source>
        <translation>「#%1」不符合「三位數小節編號、類型、軌道及可選通道」的格式。</translation>
    </message>
    <message>
        <source>The speed change at &quot;%1&quot; is not of the form measure&apos;tick:speed.</source>
        <translation>「%1」處的流速變化不符合 measure&apos;tick:speed 格式。</translation>
    </message>
    <message>
        <source>Cells have two characters each, but this line has an odd number.</source>
        <translation>每個單元應有兩個字元，但此行的字元數為奇數。</translation>
    </message>
    <message>
        <source>The cell &quot;%1&quot; is not two letters or digits.</source>
        <translation>單元「%1」不是兩個字母或數字。</translation>
    </message>
    <message>
        <source>No line defines the tempo #BPM%1.</source>
        <translation>沒有任何一行定義曲速 #BPM%1。</translation>
    </message>
    <message>
        <source>The last tempo is negative, so time would run backwards for ever.</source>
        <translation>最後的曲速為負，時間將永遠倒流。</translation>
    </message>
    <message>
        <source>This measure lies too far from the start.</source>
        <translation>此小節距開頭太遠。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>「%1」不是整數。</translation>
    </message>
    <message>
        <source>The timeline &quot;%1&quot; is renamed %2, as a name has two letters or digits.</source>
        <translation>名稱須為兩個字母或數字，時間軸「%1」已改名為 %2。</translation>
    </message>
</context>
<context>
    <name>TempoCommand</name>
    <message>
        <source>A sound file.</source>
        <translation>音訊檔。</translation>
    </message>
    <message>
        <source>Listen from this time, in seconds.</source>
        <translation>從此時間開始分析，單位秒。</translation>
    </message>
    <message>
        <source>Listen up to this time, in seconds.</source>
        <translation>分析到此時間為止，單位秒。</translation>
    </message>
    <message>
        <source>%1 BPM, a beat at %2 s, confidence %3%</source>
        <translation>%1 BPM，%2 秒處有一拍，信心度 %3%</translation>
    </message>
    <message>
        <source>%1 BPM from %2 s</source>
        <translation>%2 秒起 %1 BPM</translation>
    </message>
    <message>
        <source>How far a beat of the map may lie from where it is played. The default is 5.</source>
        <translation>速度圖的拍點可偏離實際演奏的幅度。預設為 5。</translation>
    </message>
    <message>
        <source>No beat was found.</source>
        <translation>找不到節拍。</translation>
    </message>
    <message>
        <source>Following the music, with confidence %1%:</source>
        <translation>跟隨音樂的結果（信心度 %1%）：</translation>
    </message>
</context>
<context>
    <name>TempoCommands</name>
    <message>
        <source>First mark the stretch: set a loop around it, or select notes at both its ends.</source>
        <translation>請先標出區段：為其設定循環，或選取其兩端的音符。</translation>
    </message>
    <message>
        <source>&amp;Detect tempo</source>
        <translation>偵測曲速(&amp;D)</translation>
    </message>
    <message>
        <source>Detect tempo in &amp;selection</source>
        <translation>偵測所選範圍的曲速(&amp;S)</translation>
    </message>
    <message>
        <source>Find the tempo between the selected notes, or else within the loop</source>
        <translation>偵測所選音符之間的曲速，未選則偵測循環範圍</translation>
    </message>
    <message>
        <source>Cancel detection</source>
        <translation>取消偵測</translation>
    </message>
    <message>
        <source>Stop looking for the tempo</source>
        <translation>停止偵測曲速</translation>
    </message>
    <message>
        <source>&amp;Tap tempo</source>
        <translation>敲擊測速(&amp;T)</translation>
    </message>
    <message>
        <source>Tap on each beat while the music plays, starting on the first of a bar</source>
        <translation>播放音樂時，從小節的第一拍起跟著每一拍敲擊</translation>
    </message>
    <message>
        <source>Grid on tr&amp;ial</source>
        <translation>試用格線(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Listen to the grid on trial</source>
        <translation>試聽試用格線(&amp;L)</translation>
    </message>
    <message>
        <source>Play or pause the music, with the metronome on the grid on trial</source>
        <translation>播放或暫停音樂，節拍器依試用格線發聲</translation>
    </message>
    <message>
        <source>&amp;Apply the grid on trial</source>
        <translation>套用試用格線(&amp;A)</translation>
    </message>
    <message>
        <source>Give the chart the grid on trial</source>
        <translation>將試用格線套用到譜面</translation>
    </message>
    <message>
        <source>&amp;Discard the grid on trial</source>
        <translation>捨棄試用格線(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the chart&apos;s own grid</source>
        <translation>回到譜面原有的格線</translation>
    </message>
    <message>
        <source>%1 BPM, with a bar starting at %2 s.</source>
        <translation>%1 BPM，有一小節始於 %2 秒。</translation>
    </message>
    <message>
        <source>&amp;Halve the tempo</source>
        <translation>曲速減半(&amp;H)</translation>
    </message>
    <message>
        <source>Count the music half as fast</source>
        <translation>以一半的速度數拍</translation>
    </message>
    <message>
        <source>D&amp;ouble the tempo</source>
        <translation>曲速加倍(&amp;O)</translation>
    </message>
    <message>
        <source>Count the music twice as fast</source>
        <translation>以兩倍的速度數拍</translation>
    </message>
    <message>
        <source>&amp;Move the grid by half a beat</source>
        <translation>將格線移動半拍(&amp;M)</translation>
    </message>
    <message>
        <source>Move the grid later by half a beat, if it sits on the off-beats</source>
        <translation>格線落在反拍上時，將其後移半拍</translation>
    </message>
    <message>
        <source>Start the &amp;bar at this beat</source>
        <translation>以此拍為小節起點(&amp;B)</translation>
    </message>
    <message>
        <source>Make the beat nearest to the playhead the first of its bar</source>
        <translation>將離播放頭最近的一拍設為小節的第一拍</translation>
    </message>
    <message>
        <source>&amp;Keep notes on their seconds</source>
        <translation>保持音符的秒數(&amp;K)</translation>
    </message>
    <message>
        <source>When the grid is corrected, leave notes where they are in the music</source>
        <translation>修正格線時，保持音符在音樂中的位置不變</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>The grid has not been fitted to this music yet.</source>
        <translation>格線尚未與這段音樂對齊。</translation>
    </message>
    <message>
        <source>Detect tempo</source>
        <translation>偵測曲速</translation>
    </message>
    <message>
        <source>Follow the beat through the whole song</source>
        <translation>跟隨整首歌曲的節拍</translation>
    </message>
    <message>
        <source>Go to the next &amp;unsure place</source>
        <translation>前往下一個不確定處(&amp;U)</translation>
    </message>
    <message>
        <source>Move the playhead to where the music does not bear the grid out</source>
        <translation>將播放位置移到音樂無法印證格線之處</translation>
    </message>
</context>
<context>
    <name>TempoPanel</name>
    <message>
        <source>Detect</source>
        <translation>偵測</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>所選範圍</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>減半</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>+½ beat</source>
        <translation>+½ 拍</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聽</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>敲擊</translation>
    </message>
    <message>
        <source>Progress of detection</source>
        <translation>偵測進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候選</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>首小節</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>信心度</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Where a bar starts in the music</source>
        <translation>小節在音樂中的起始位置</translation>
    </message>
    <message>
        <source>What notes keep</source>
        <translation>音符保持不變的量</translation>
    </message>
    <message>
        <source>Notes stay on their beats</source>
        <translation>音符保持拍數</translation>
    </message>
    <message>
        <source>Notes stay on their seconds</source>
        <translation>音符保持秒數</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation>正在分析節拍…</translation>
    </message>
    <message>
        <source>Taps: %1.</source>
        <translation>敲擊次數：%1。</translation>
    </message>
    <message>
        <source>This grid is on trial: listen, then apply it.</source>
        <translation>此格線正在試用：試聽後再套用。</translation>
    </message>
    <message>
        <source>Tempo changes that it would replace: %1.</source>
        <translation>將被取代的曲速變化：%1。</translation>
    </message>
    <message>
        <source>Keep tapping on each beat…</source>
        <translation>請繼續跟著每一拍敲擊…</translation>
    </message>
    <message>
        <source>There is no music to detect a tempo in. You can still type or tap one.</source>
        <translation>沒有可供偵測曲速的音樂，但仍可輸入或敲擊測速。</translation>
    </message>
    <message>
        <source>Corrections go straight to the chart, and can be undone.</source>
        <translation>修正會直接作用於譜面，可以復原。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>How far a beat may lie from where it is played. More gives fewer tempo changes.</source>
        <translation>拍點可偏離實際演奏的幅度。越大，BPM 變化越少。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Next unsure</source>
        <translation>下一個不確定處</translation>
    </message>
    <message>
        <source>No beat was found. Try a selection of a few bars or more, or tap along.</source>
        <translation>找不到節拍。請選取至少幾個小節再試，或跟著敲擊。</translation>
    </message>
    <message>
        <source>Tempo changes: %1.</source>
        <translation>BPM 變化：%1。</translation>
    </message>
    <message>
        <source>Bars of three.</source>
        <translation>每小節三拍。</translation>
    </message>
    <message>
        <source>Unsure places, in red: %1. Pin a beat (P) to mend one.</source>
        <translation>不確定處（紅色）：%1。釘住拍點（P）即可修正。</translation>
    </message>
    <message>
        <source>Downbeat</source>
        <translation>強拍</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>On trial from %1 to %2: listen, then apply it.</source>
        <translation>從 %1 到 %2 試用中：試聽後再套用。</translation>
    </message>
    <message>
        <source>The list has what was last detected. Click a row to put it on trial.</source>
        <translation>清單為上次的偵測結果。按一下其中一列即可試用。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timing</source>
        <translation>節拍</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>流速 %1</translation>
    </message>
    <message>
        <source>Select tool</source>
        <translation>選取工具</translation>
    </message>
    <message>
        <source>Note tool</source>
        <translation>音符工具</translation>
    </message>
    <message>
        <source>Hold chain tool</source>
        <translation>長條鏈工具</translation>
    </message>
    <message>
        <source>Type and record notes</source>
        <translation>鍵入與錄製音符</translation>
    </message>
    <message>
        <source>Add tempo change</source>
        <translation>新增曲速變化</translation>
    </message>
    <message>
        <source>Add metre change</source>
        <translation>新增拍號變化</translation>
    </message>
    <message>
        <source>Add speed change</source>
        <translation>新增流速變化</translation>
    </message>
    <message>
        <source>Type the event&apos;s value</source>
        <translation>輸入事件的值</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>新增停頓</translation>
    </message>
    <message>
        <source>Add delay</source>
        <translation>新增延遲</translation>
    </message>
    <message>
        <source>Add warp</source>
        <translation>新增跳躍</translation>
    </message>
</context>
<context>
    <name>TimingImport</name>
    <message>
        <source>Take timing from a file</source>
        <translation>從檔案匯入 Timing</translation>
    </message>
    <message>
        <source>Charts and MIDI files</source>
        <translation>譜面與 MIDI 檔案</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>The chart now has the timing of %1.</source>
        <translation>譜面已採用 %1 的 Timing。</translation>
    </message>
    <message>
        <source>Its charts are timed differently. Take the timing of:</source>
        <translation>其中各譜面的 Timing 不同。要採用的譜面：</translation>
    </message>
    <message>
        <source>Take timing from a &amp;file…</source>
        <translation>從檔案匯入 Timing(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the offset, tempos and metres of a chart file or a MIDI file</source>
        <translation>複製譜面檔案或 MIDI 檔案的偏移、BPM 與拍號</translation>
    </message>
</context>
<context>
    <name>TimingReader</name>
    <message>
        <source>Ignored, as in the game: a negative value in #%1.</source>
        <translation>已忽略（與遊戲一致）：#%1 中的負值。</translation>
    </message>
    <message>
        <source>Ignored: the value on beat %1 is out of range.</source>
        <translation>已忽略：第 %1 拍的值超出範圍。</translation>
    </message>
    <message>
        <source>Ignored: &quot;%1&quot; in #%2 is not of the form beat=number.</source>
        <translation>已忽略：#%2 中的「%1」不是 拍=數值 的形式。</translation>
    </message>
    <message>
        <source>A pause in #%1 is shown as 25 hours, the longest that Holdline has.</source>
        <translation>#%1 中的停頓按 Holdline 的上限 25 小時顯示。</translation>
    </message>
    <message>
        <source>A tempo is brought within 0.000001 to 10^12 BPM.</source>
        <translation>已將 BPM 限制在 0.000001 到 10^12 之間。</translation>
    </message>
    <message>
        <source>#OFFSET is taken as 0: &quot;%1&quot; is not a number of seconds within 25 hours.</source>
        <translation>#OFFSET 按 0 處理：「%1」不是 25 小時以內的秒數。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Hit sounds</source>
        <translation>打擊音</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>節拍器</translation>
    </message>
    <message>
        <source>&amp;Volumes…</source>
        <translation>音量(&amp;V)…</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>How fast the song plays</source>
        <translation>歌曲的播放速度</translation>
    </message>
    <message>
        <source>Song offset</source>
        <translation>歌曲偏移</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Higher shows the picture later, for a device whose sound comes late. Remembered for each device.</source>
        <translation>值越大畫面越晚，適用於聲音有延遲的裝置。依裝置分別記憶。</translation>
    </message>
    <message>
        <source>Where beat 0 lies in the audio. Higher moves every chart, and all that is tied to the music, later.</source>
        <translation>第 0 拍在音訊中的位置。調高會讓所有譜面及隨音樂而定的內容延後。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>顯示偏移</translation>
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
        <translation>播放位置</translation>
    </message>
    <message>
        <source>The BPM, metre and speed at the playhead</source>
        <translation>播放位置的 BPM、拍號和流速</translation>
    </message>
</context>
<context>
    <name>TransportCommands</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop and return</source>
        <translation>停止並返回(&amp;S)</translation>
    </message>
    <message>
        <source>Stop, and return to where play began</source>
        <translation>停止並回到開始播放的位置</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>跳到開頭</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>跳到結尾</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>預備時間</translation>
    </message>
    <message>
        <source>No lead-in</source>
        <translation>無預備時間</translation>
    </message>
    <message>
        <source>Lead in by %1 s</source>
        <translation>預備 %1 秒</translation>
    </message>
    <message>
        <source>How long before the cursor play starts, even before the audio begins</source>
        <translation>從播放頭之前多久開始播放，可早於音訊開頭</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循環(&amp;L)</translation>
    </message>
    <message>
        <source>Repeat the selection&apos;s bars, or four bars from the cursor</source>
        <translation>循環所選的小節，或從播放頭起的四個小節</translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation>循環所選內容</translation>
    </message>
    <message>
        <source>Start loop here</source>
        <translation>在此開始循環</translation>
    </message>
    <message>
        <source>End loop here</source>
        <translation>在此結束循環</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>減速播放</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加速播放</translation>
    </message>
    <message>
        <source>Play at normal rate</source>
        <translation>原速播放</translation>
    </message>
    <message>
        <source>&amp;Keep pitch</source>
        <translation>保持音高(&amp;K)</translation>
    </message>
    <message>
        <source>At other rates the music keeps its pitch, but its attacks blur by a few milliseconds</source>
        <translation>變速時音樂保持音高，但起音會模糊幾毫秒</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>節拍器(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hit sounds</source>
        <translation>打擊音(&amp;H)</translation>
    </message>
    <message>
        <source>Sound while scrubbing</source>
        <translation>拖曳進度時發聲</translation>
    </message>
    <message>
        <source>Output &amp;device</source>
        <translation>輸出裝置(&amp;D)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>系統預設</translation>
    </message>
</context>
<context>
    <name>UscObject</name>
    <message>
        <source>An object in braces is expected.</source>
        <translation>應為大括號括起的物件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>「%1」須為數字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>「%1」須為 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>「%1」須為以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>「%1」須為清單。</translation>
    </message>
</context>
<context>
    <name>UscReader</name>
    <message>
        <source>This is version %1 of USC. Only versions 1 and 2 can be read.</source>
        <translation>這是第 %1 版 USC。只能讀取第 1 版和第 2 版。</translation>
    </message>
    <message>
        <source>Objects of unknown types are kept, but not shown: %1.</source>
        <translation>未知類型的物件已保留但不顯示：%1。</translation>
    </message>
    <message>
        <source>The object has no &quot;type&quot;.</source>
        <translation>該物件沒有「type」。</translation>
    </message>
    <message>
        <source>There is no speed group %1.</source>
        <translation>沒有流速群組 %1。</translation>
    </message>
    <message>
        <source>A slide must have one start and one end.</source>
        <translation>滑條須有一個起點和一個終點。</translation>
    </message>
    <message>
        <source>A slide or guide needs at least two points.</source>
        <translation>滑條或引導線至少需要兩個點。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>it would last over %1 minutes</source>
        <translation>長度會超過 %1 分鐘</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 失敗：%1</translation>
    </message>
    <message>
        <source>a video needs the ffmpeg program, which was not found. Put it beside Holdline or on the PATH</source>
        <translation>匯出影片需要 ffmpeg 程式，但找不到。請把它放在 Holdline 所在的資料夾或 PATH 中</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show more beside the field</source>
        <translation>軌道區兩側多顯示一些</translation>
    </message>
    <message>
        <source>Show less beside the field</source>
        <translation>軌道區兩側少顯示一些</translation>
    </message>
    <message>
        <source>Space beats evenly</source>
        <translation>依拍等距顯示</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步進</translation>
    </message>
    <message>
        <source>Next grid line</source>
        <translation>下一條格線</translation>
    </message>
    <message>
        <source>Previous grid line</source>
        <translation>上一條格線</translation>
    </message>
    <message>
        <source>Next bar</source>
        <translation>下一小節</translation>
    </message>
    <message>
        <source>Previous bar</source>
        <translation>上一小節</translation>
    </message>
    <message>
        <source>Zoom to three bars</source>
        <translation>縮放到三個小節</translation>
    </message>
    <message>
        <source>Graph of the distance scrolled</source>
        <translation>捲動距離圖</translation>
    </message>
    <message>
        <source>A grey line behind the speed curve: straight at a steady speed, upright in a freeze</source>
        <translation>流速曲線後面的灰線：等速時為直線，靜止時垂直</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>hold chains?|chains?|bands?|(?&lt;=a |of |place |this |the )hold|^holds(?= )|^hold$</source>
        <translation>長條鏈|條帶|長條|鏈(?!結)</translation>
    </message>
    <message>
        <source>riders?</source>
        <translation>依附節點</translation>
    </message>
    <message>
        <source>nodes?</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>scroll groups?|(?&lt;=current |first |each |and )group|^groups?(?=$| %)</source>
        <translation>流速群組</translation>
    </message>
    <message>
        <source>speed changes?</source>
        <translation>流速變化</translation>
    </message>
    <message>
        <source>damage notes?</source>
        <translation>傷害音符</translation>
    </message>
    <message>
        <source>(?&lt;=a )pause|^pause(?= after| before)</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>(?&lt;=a )skip|^skip(?= %|,)</source>
        <translation>跳過(?= %|（)</translation>
    </message>
    <message>
        <source>(?&lt;=next |previous |add |new |remove |duplicate )chart|^charts(?=$| [(])</source>
        <translation>(?&lt;=下一個|上一個|新增|複製|刪除)譜面|^譜面(?=（| [(])</translation>
    </message>
    <message>
        <source>(?&lt;=choose |choose &amp;|set |title, )cover|^cover$</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>lanes?</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>tempo changes?</source>
        <translation>曲速變化</translation>
    </message>
    <message>
        <source>metre changes?|metres?</source>
        <translation>拍號變化</translation>
    </message>
    <message>
        <source>(?&lt;!tool |status |scroll )bars?</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>BPM change</source>
        <translation>BPM 變化</translation>
    </message>
    <message>
        <source>BPM changes</source>
        <translation>BPM 變化</translation>
    </message>
    <message>
        <source>time signature</source>
        <translation>拍號變化</translation>
    </message>
    <message>
        <source>time signatures</source>
        <translation>拍號變化</translation>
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
        <translation>鏡像</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>滑條</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>滑條</translation>
    </message>
    <message>
        <source>step</source>
        <translation>中繼點</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>中繼點</translation>
    </message>
    <message>
        <source>hi-speed</source>
        <translation>變速</translation>
    </message>
    <message>
        <source>hi-speed changes</source>
        <translation>變速</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>difficulties</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>jacket</source>
        <translation>曲繪</translation>
    </message>
    <message>
        <source>jackets</source>
        <translation>曲繪</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>長條</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>長條</translation>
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
        <translation>長條</translation>
    </message>
    <message>
        <source>long notes</source>
        <translation>長條</translation>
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
        <translation>軌道</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>timing group</source>
        <translation>時間組</translation>
    </message>
    <message>
        <source>timing groups</source>
        <translation>時間組</translation>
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
        <translation>依附中繼點</translation>
    </message>
    <message>
        <source>attached steps</source>
        <translation>依附中繼點</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>scroll change</source>
        <translation>捲動變化</translation>
    </message>
    <message>
        <source>scroll changes</source>
        <translation>捲動變化</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>跳躍</translation>
    </message>
</context>
<context>
    <name>holdline::AngleView</name>
    <message>
        <source>Angle table</source>
        <translation>角度表</translation>
    </message>
    <message>
        <source>Error (degrees)</source>
        <translation>誤差（度）</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>x offset (cells)</source>
        <translation>x 偏移（格）</translation>
    </message>
    <message>
        <source>y offset (cells)</source>
        <translation>y 偏移（格）</translation>
    </message>
    <message>
        <source>With %1 directions, offsets in one wedge of %2° all move the same way, up to %3° off their true angle.</source>
        <translation>有 %1 個方向時，同一 %2° 扇形內的偏移都朝同一方向移動，與真實角度最多相差 %3°。</translation>
    </message>
    <message>
        <source>Point at a cell to read it.
Scroll to zoom in on the numbers, drag to pan.</source>
        <translation>指向格子可查看數值。
捲動滾輪可放大查看數字，拖曳可平移。</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向數</translation>
    </message>
    <message>
        <source>Angle errors</source>
        <translation>角度誤差</translation>
    </message>
    <message>
        <source>Sines and cosines</source>
        <translation>正弦與餘弦</translation>
    </message>
    <message>
        <source>True ray</source>
        <translation>真實射線</translation>
    </message>
    <message>
        <source>Quantised ray</source>
        <translation>量化射線</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Close-up of the cell</source>
        <translation>格的放大圖</translation>
    </message>
    <message>
        <source>The table takes %1 bytes whole or %2 folded, and the sines and cosines %3 more.</source>
        <translation>完整的表佔 %1 位元元組，折疊後佔 %2 位元元組，正弦和餘弦另佔 %3 位元元組。</translation>
    </message>
    <message>
        <source>Offset (%1, %2): direction %3. True angle %4°, error %5°.
That misses this cell by %6 cells, and a target at full range by %7 %8.</source>
        <translation>偏移 (%1, %2)：方向 %3。真實角度 %4°，誤差 %5°。
在此格偏離 %6 格，在最大射程處偏離 %7 %8。</translation>
    </message>
</context>
<context>
    <name>holdline::BookmarksPanel</name>
    <message>
        <source>Bookmark %1</source>
        <translation>書籤 %1</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>新增書籤</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. Add it again to name it.</source>
        <translation>已新增「%1」。再次新增即可為其命名。</translation>
    </message>
    <message>
        <source>There is no earlier bookmark.</source>
        <translation>前面沒有書籤了。</translation>
    </message>
    <message>
        <source>There is no later bookmark.</source>
        <translation>後面沒有書籤了。</translation>
    </message>
    <message>
        <source>Bookmarks name the parts of a song. Move to a place and add one; double-click it here to rename it.</source>
        <translation>書籤用於標記歌曲的段落。移到某處即可新增；在此按兩下可重新命名。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>書籤</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Bar and time</source>
        <translation>小節與時間</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>在此新增</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>重新命名書籤</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>移除書籤</translation>
    </message>
    <message>
        <source>Add or name &amp;bookmark</source>
        <translation>新增或命名書籤(&amp;B)</translation>
    </message>
    <message>
        <source>Adds a bookmark at the cursor, or names the one that is there.</source>
        <translation>在播放頭處新增書籤，或為已有的書籤命名。</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一個書籤</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一個書籤</translation>
    </message>
</context>
<context>
    <name>holdline::BudgetView</name>
    <message>
        <source>Budget</source>
        <translation>預算</translation>
    </message>
    <message>
        <source>Delay by FPS</source>
        <translation>各 FPS 的延遲</translation>
    </message>
    <message>
        <source>Needed PPM by FPS</source>
        <translation>各 FPS 所需的 PPM</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>延遲（ms）</translation>
    </message>
    <message>
        <source>Needed PPM</source>
        <translation>所需 PPM</translation>
    </message>
    <message>
        <source>Longest allowed</source>
        <translation>允許上限</translation>
    </message>
    <message>
        <source>Your PPM</source>
        <translation>目前 PPM</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS（每秒幀數）</translation>
    </message>
    <message>
        <source>Budget rules</source>
        <translation>預算規則</translation>
    </message>
    <message>
        <source>Costs by FPS</source>
        <translation>各 FPS 的負擔</translation>
    </message>
    <message>
        <source>Use this design</source>
        <translation>採用此設計</translation>
    </message>
    <message>
        <source>Worst miss by table memory</source>
        <translation>最大偏差與表的記憶體</translation>
    </message>
    <message>
        <source>What more memory buys. Click a dot to try those tables.</source>
        <translation>更多記憶體能換來甚麼。點選圓點可試用對應的表。</translation>
    </message>
    <message>
        <source>Click to try that FPS.</source>
        <translation>點選以試用該 FPS。</translation>
    </message>
    <message>
        <source>Your design meets every need</source>
        <translation>當前設計滿足全部需求</translation>
    </message>
    <message>
        <source>Your design falls short</source>
        <translation>當前設計未滿足需求</translation>
    </message>
    <message>
        <source>Table memory (KB)</source>
        <translation>表的記憶體（KB）</translation>
    </message>
    <message>
        <source>Worst miss (%1)</source>
        <translation>最大偏差（%1）</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半徑</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>當前</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Export its C header…</source>
        <translation>匯出其 C 標頭檔…</translation>
    </message>
    <message>
        <source>Use it and export its C header…</source>
        <translation>採用並匯出 C 標頭檔…</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C 標頭檔</translation>
    </message>
</context>
<context>
    <name>holdline::BulletView</name>
    <message>
        <source>Bullet</source>
        <translation>子彈</translation>
    </message>
    <message>
        <source>Close-up of the target</source>
        <translation>目標的放大圖</translation>
    </message>
    <message>
        <source>Play the shot</source>
        <translation>播放射擊</translation>
    </message>
    <message>
        <source>Aim at the worst target</source>
        <translation>瞄準最差的目標</translation>
    </message>
    <message>
        <source>Drag to aim elsewhere.</source>
        <translation>拖曳可改變目標。</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程內約 %1% 無法命中。</translation>
    </message>
    <message>
        <source>Targets that cannot be hit</source>
        <translation>無法命中的目標</translation>
    </message>
    <message>
        <source>Shot by frame</source>
        <translation>逐幀彈道</translation>
    </message>
</context>
<context>
    <name>holdline::CalibrationDialog</name>
    <message>
        <source>Calibrate offsets</source>
        <translation>校準偏移</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Offsets are remembered for each sound device. This one: %1</source>
        <translation>偏移依音訊裝置分別記憶。目前裝置：%1</translation>
    </message>
    <message>
        <source>1. By eye, in silence: tap as each note meets the line.</source>
        <translation>1. 無聲目測：在每個音符到達判定線時敲擊。</translation>
    </message>
    <message>
        <source>2. By ear, with no picture: tap on each click.</source>
        <translation>2. 無畫面聽測：每聽到一聲就敲擊。</translation>
    </message>
    <message>
        <source>No sound device is working.</source>
        <translation>沒有可用的音訊裝置。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未測量。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Input offset</source>
        <translation>輸入偏移</translation>
    </message>
    <message>
        <source>Higher counts each tap as earlier, for taps that land late.</source>
        <translation>值越大，每次敲擊算得越早，適用於敲擊偏晚的情況。</translation>
    </message>
    <message>
        <source>Higher shows the picture later, for sound that comes late.</source>
        <translation>值越大畫面越晚，適用於聲音有延遲的情況。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重測</translation>
    </message>
    <message>
        <source>Too uneven to use (spread ±%1 ms). Please try again.</source>
        <translation>波動過大，無法使用（±%1 ms）。請重試。</translation>
    </message>
    <message>
        <source>%1 ms early, spread ±%2 ms.</source>
        <translation>早 %1 ms，波動 ±%2 ms。</translation>
    </message>
    <message>
        <source>%1 ms late, spread ±%2 ms.</source>
        <translation>晚 %1 ms，波動 ±%2 ms。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>顯示偏移</translation>
    </message>
</context>
<context>
    <name>holdline::ChartView</name>
    <message>
        <source>This chart</source>
        <translation>本譜面</translation>
    </message>
    <message>
        <source>Path of the band</source>
        <translation>條帶的路徑</translation>
    </message>
    <message>
        <source>Cell of the band</source>
        <translation>條帶所在的格</translation>
    </message>
    <message>
        <source>The exact chart stays visible as a ghost.</source>
        <translation>精確的譜面仍以虛影顯示。</translation>
    </message>
    <message>
        <source>This chart has no notes yet: those that suffer most on the engine will be listed here.</source>
        <translation>此譜面還沒有音符。受引擎影響最大的音符將列在這裡。</translation>
    </message>
    <message>
        <source>Select a band, here or on the timeline, to see how the engine slides along it.</source>
        <translation>在此處或時間軸上選取條帶，查看引擎如何沿其滑動。</translation>
    </message>
    <message>
        <source>Notes that suffer most</source>
        <translation>受影響最大的音符</translation>
    </message>
    <message>
        <source>Legs of the band</source>
        <translation>條帶的分段</translation>
    </message>
    <message>
        <source>Change target engine</source>
        <translation>變更目標引擎</translation>
    </message>
    <message>
        <source>Run the preview on it</source>
        <translation>用它執行預覽</translation>
    </message>
    <message>
        <source>Save the design with the song</source>
        <translation>隨歌曲儲存設計</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>採用此引擎</translation>
    </message>
    <message>
        <source>The design then opens with the song, and a change to it can be undone.</source>
        <translation>設計將隨歌曲開啟，其修改可以復原。</translation>
    </message>
    <message>
        <source>The song’s target engine is not used: it needs %1 to %2 FPS, a power of two from %3 to %4 directions, and a table %5 to %6 wide.</source>
        <translation>未使用歌曲的目標引擎：FPS 須為 %1 至 %2，方向數須為 %3 至 %4 之間的 2 的冪，表寬須為 %5 至 %6。</translation>
    </message>
    <message>
        <source>No engine keeps every band within %1 lanes. Allow %2 lanes of drift, or add nodes to the bands that drift most.</source>
        <translation>沒有引擎能讓所有條帶的偏移都在 %1 軌以內。請允許 %2 軌的偏移，或給偏移最大的條帶新增節點。</translation>
    </message>
    <message>
        <source>The cheapest engine that keeps every band within %1 lanes has %2 FPS, %3 points a lane and %4 directions, in a folded table %5 wide, with angles rounded to the nearest and fractions carried. Its tables take %6 bytes.</source>
        <translation>能讓所有條帶偏移不超過 %1 軌的最省引擎為：%2 FPS、每軌 %3 點、%4 個方向，寬 %5 的折疊表，角度取最近方向，餘數累計。各表共佔 %6 位元組。</translation>
    </message>
    <message>
        <source>With your design, at %1 points a lane, notes come up to %2 ms late and drift up to %3 lanes.</source>
        <translation>按當前設計（每軌 %1 點），音符最多晚 %2 ms，最多偏移 %3 軌。</translation>
    </message>
    <message>
        <source>Bands that slide too slowly to move at all: %1.</source>
        <translation>滑動過慢而完全不動的條帶：%1。</translation>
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
        <translation>曲名、封面與譜面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add chart</source>
        <translation>新增譜面(&amp;A)</translation>
    </message>
    <message>
        <source>Adds an empty chart with this one&apos;s tempo, offset and bookmarks.</source>
        <translation>新增一張空譜面，沿用本譜面的曲速、偏移和書籤。</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>新增譜面</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>&amp;Duplicate chart</source>
        <translation>複製譜面(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate chart</source>
        <translation>複製譜面</translation>
    </message>
    <message>
        <source>&amp;Remove chart</source>
        <translation>移除譜面(&amp;R)</translation>
    </message>
    <message>
        <source>Remove chart</source>
        <translation>移除譜面</translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation>下一張譜面(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous chart</source>
        <translation>上一張譜面(&amp;P)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Draws another chart faintly on the timeline.</source>
        <translation>在時間軸上淡淡地顯示另一張譜面。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Set chart name</source>
        <translation>設定譜面名稱</translation>
    </message>
    <message>
        <source>Charter</source>
        <translation>譜師</translation>
    </message>
    <message>
        <source>Set charter</source>
        <translation>設定譜師</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>設定等級</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>軌道數</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>虛影</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Set lanes</source>
        <translation>設定軌道數</translation>
    </message>
    <message>
        <source>Give this chart its own timing</source>
        <translation>讓此譜面使用獨立時間設定</translation>
    </message>
    <message>
        <source>Give own timing</source>
        <translation>改用獨立時間設定</translation>
    </message>
    <message>
        <source>Share the song&apos;s timing</source>
        <translation>共用歌曲的時間設定</translation>
    </message>
    <message>
        <source>Takes the tempo, metre and offset of the first other chart on this audio.</source>
        <translation>採用此音訊上第一張其他譜面的速度、拍號和偏移。</translation>
    </message>
    <message>
        <source>Share timing</source>
        <translation>共用時間設定</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Charts that share their timing change tempo, metre and offset together.</source>
        <translation>共用時間設定的譜面會一起變更速度、拍號和偏移。</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>獨立</translation>
    </message>
    <message>
        <source>Shared %1</source>
        <translation>共用 %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>獨立</translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation>與 %1 共用</translation>
    </message>
    <message>
        <source>Shared with %1 and %2 more</source>
        <translation>與 %1 及另外 %2 張譜面共用</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>選填</translation>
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
        <translation>跳轉</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Countdown due</source>
        <translation>倒數結束</translation>
    </message>
    <message>
        <source>Rewind done</source>
        <translation>倒回完成</translation>
    </message>
    <message>
        <source>Rate change</source>
        <translation>倍速變化</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Offset change</source>
        <translation>偏移變化</translation>
    </message>
    <message>
        <source>Device anchor</source>
        <translation>裝置錨點</translation>
    </message>
    <message>
        <source>Drift correction</source>
        <translation>漂移校正</translation>
    </message>
    <message>
        <source>Show corrections towards the sound device</source>
        <translation>顯示向音訊裝置對齊的校正</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>At (s)</source>
        <translation>時刻（s）</translation>
    </message>
    <message>
        <source>Audio (s)</source>
        <translation>音訊（s）</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Offset (ms)</source>
        <translation>偏移（ms）</translation>
    </message>
    <message>
        <source>Slew (ppm)</source>
        <translation>微調（ppm）</translation>
    </message>
    <message>
        <source>Clock events</source>
        <translation>時鐘事件</translation>
    </message>
</context>
<context>
    <name>holdline::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>尋找指令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>輸入指令名稱的一部分</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>尋找指令(&amp;F)…</translation>
    </message>
    <message>
        <source>This game has no such thing.</source>
        <translation>此遊戲沒有這項功能。</translation>
    </message>
</context>
<context>
    <name>holdline::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>選取(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>音符(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation>長條鏈(&amp;C)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>流速(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>節拍(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Song</source>
        <translation>歌曲(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
</context>
<context>
    <name>holdline::CompareView</name>
    <message>
        <source>Two designs</source>
        <translation>兩個設計</translation>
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
        <translation>播放兩發子彈</translation>
    </message>
    <message>
        <source>Use B</source>
        <translation>使用 B</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程內約 %1% 無法命中。</translation>
    </message>
    <message>
        <source>No place on this map is missed.</source>
        <translation>此圖上沒有打不中的位置。</translation>
    </message>
    <message>
        <source>No design fits your needs: see Budget.</source>
        <translation>沒有設計能滿足需求：請查看「預算」。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the one that you kept. Change a value to see what it does.</source>
        <translation>A 是當前設計，B 是保留的設計。修改數值即可看到差別。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the recommended one.</source>
        <translation>A 是當前設計，B 是推薦設計。</translation>
    </message>
    <message>
        <source>Recommended as B</source>
        <translation>以推薦設計為 B</translation>
    </message>
    <message>
        <source>Keep A as B</source>
        <translation>將 A 保留為 B</translation>
    </message>
    <message>
        <source>Keep this design</source>
        <translation>保留此設計</translation>
    </message>
</context>
<context>
    <name>holdline::ConvertDialog</name>
    <message>
        <source>Convert chart</source>
        <translation>轉換譜面</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>轉換為(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>軌道數(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>轉換(&amp;C)</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>轉換為 %1</translation>
    </message>
</context>
<context>
    <name>holdline::DensityView</name>
    <message>
        <source>Density and strain</source>
        <translation>密度與負荷</translation>
    </message>
    <message>
        <source>Strain is how tired the fingers are. Click to go there.</source>
        <translation>負荷表示手指的疲勞程度。按一下可跳到該處。</translation>
    </message>
</context>
<context>
    <name>holdline::Document</name>
    <message>
        <source>Indexing the chart…</source>
        <translation>正在建立譜面索引…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在復原…</translation>
    </message>
    <message>
        <source>Redoing…</source>
        <translation>正在重做…</translation>
    </message>
</context>
<context>
    <name>holdline::EventEditor</name>
    <message>
        <source>Value of the event</source>
        <translation>事件的值</translation>
    </message>
    <message>
        <source>Type a value · Enter: apply · Esc: cancel</source>
        <translation>輸入數值 · Enter：套用 · Esc：取消</translation>
    </message>
    <message>
        <source>Type a number, or a metre such as 3/4.</source>
        <translation>請輸入數字，或 3/4 這樣的拍號。</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>變更事件</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>新增事件</translation>
    </message>
    <message>
        <source>Type the beats · Enter: apply · Esc: cancel</source>
        <translation>輸入拍數 · Enter：套用 · Esc：取消</translation>
    </message>
    <message>
        <source>Type the seconds · Enter: apply · Esc: cancel</source>
        <translation>輸入秒數 · Enter：套用 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>holdline::ExportDialog</name>
    <message>
        <source>&amp;All charts of the song</source>
        <translation>歌曲的所有譜面(&amp;A)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Within a tolerance</source>
        <translation>依容差</translation>
    </message>
    <message>
        <source>A node on every 1/%1</source>
        <translation>每 1/%1 一個節點</translation>
    </message>
    <message>
        <source> lanes</source>
        <translation> 軌</translation>
    </message>
    <message>
        <source> ms of scrolling</source>
        <translation> ms 捲動量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>變體(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>軌道數(&amp;L)：</translation>
    </message>
    <message>
        <source>Bake &amp;curves:</source>
        <translation>烘焙曲線(&amp;C)：</translation>
    </message>
    <message>
        <source>Curve &amp;tolerance:</source>
        <translation>曲線容差(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Ramp tolerance:</source>
        <translation>漸變容差(&amp;R)：</translation>
    </message>
    <message>
        <source>As suits the chart</source>
        <translation>依譜面而定</translation>
    </message>
    <message>
        <source>&amp;Pack it into one .%1 file</source>
        <translation>打包為一個 .%1 檔案(&amp;P)</translation>
    </message>
    <message>
        <source>Apply the grid on tr&amp;ial first</source>
        <translation>先套用試用格線(&amp;I)</translation>
    </message>
</context>
<context>
    <name>holdline::Exporter</name>
    <message>
        <source>song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>Where to put the folder &quot;%1&quot;</source>
        <translation>選擇資料夾「%1」的存放位置</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace its files of the same names?</source>
        <translation>資料夾 %1 不是空的。要取代其中的同名檔案嗎？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>The song was opened from there.</source>
        <translation>這首歌曲正是從那裡開啟的。</translation>
    </message>
    <message>
        <source>What the export lists as lost will be gone from it.</source>
        <translation>匯出時列為損失的內容將從中消失。</translation>
    </message>
    <message>
        <source>The export leaves the song&apos;s other charts out.</source>
        <translation>匯出不包含歌曲的其他譜面。</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>匯出失敗</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在匯出 %1…</translation>
    </message>
    <message>
        <source>Not exported yet: there is a new kind of loss to look at.</source>
        <translation>尚未匯出：有新的損失類型需要確認。</translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation>未匯出。</translation>
    </message>
    <message>
        <source>Exported, with a combo of %L1 (%L2 here): %3</source>
        <translation>已匯出，連擊數 %L1（此處為 %L2）：%3</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Writes a chart or a whole song for a game, after listing what it cannot keep.</source>
        <translation>先列出無法保留的內容，再將譜面或整首歌曲寫為遊戲的格式。</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>再次匯出(&amp;G)</translation>
    </message>
    <message>
        <source>Repeats the last export, to the same place.</source>
        <translation>重複上次匯出，位置不變。</translation>
    </message>
    <message>
        <source>Con&amp;vert chart to another game…</source>
        <translation>將譜面轉換到其他遊戲(&amp;V)…</translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation>開啟歌曲資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Opens all the charts in a game&apos;s song folder as one song.</source>
        <translation>將遊戲歌曲資料夾中的所有譜面作為一首歌曲開啟。</translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation>開啟歌曲資料夾</translation>
    </message>
    <message>
        <source>This is the song&apos;s own folder.</source>
        <translation>這是歌曲自己的資料夾。</translation>
    </message>
    <message>
        <source>Replace its charts</source>
        <translation>取代其中的譜面</translation>
    </message>
    <message>
        <source>Make a folder in it</source>
        <translation>在其中建立資料夾</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>Not exported yet: the name ends in .%1, so the format has changed to suit it.</source>
        <translation>尚未匯出：檔名以 .%1 結尾，已改用對應的格式。</translation>
    </message>
</context>
<context>
    <name>holdline::FileListView</name>
    <message>
        <source>Add f&amp;iles…</source>
        <translation>加入檔案(&amp;I)…</translation>
    </message>
    <message>
        <source>I&amp;nclude</source>
        <translation>包含(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>The song&apos;s files</source>
        <translation>歌曲的檔案</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>Made from %1</source>
        <translation>由 %1 轉換</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>由你加入</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>Add to the song&apos;s files</source>
        <translation>加入歌曲的檔案</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>加入檔案</translation>
    </message>
    <message>
        <source>Remove files</source>
        <translation>移除檔案</translation>
    </message>
</context>
<context>
    <name>holdline::FileSafety</name>
    <message>
        <source>This file is open in another window too. Edit it in only one of them.</source>
        <translation>此檔案也在另一個視窗中開啟。請只在其中一個視窗編輯。</translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation>%1 已被另一個程式或視窗修改。</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation>要覆寫嗎？</translation>
    </message>
    <message>
        <source>If you overwrite it, what it holds now is kept as a backup. To keep both files, cancel and use another name.</source>
        <translation>覆寫後，現有內容會保留為備份。若要保留兩個檔案，請取消並改用其他名稱。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>The file was written, but no backup of the old one was kept. %1</source>
        <translation>檔案已寫入，但未能備份舊檔案。%1</translation>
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
        <translation>變更遊戲設定</translation>
    </message>
</context>
<context>
    <name>holdline::GroupsPanel</name>
    <message>
        <source>Rename scroll group</source>
        <translation>重新命名流速群組</translation>
    </message>
    <message>
        <source>Hide scroll group</source>
        <translation>隱藏流速群組</translation>
    </message>
    <message>
        <source>Show scroll group</source>
        <translation>顯示流速群組</translation>
    </message>
    <message>
        <source>Lock scroll group</source>
        <translation>鎖定流速群組</translation>
    </message>
    <message>
        <source>Unlock scroll group</source>
        <translation>解鎖流速群組</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Scroll groups</source>
        <translation>流速群組</translation>
    </message>
    <message>
        <source>Each group scrolls at its own speeds. New notes and speed changes go into the highlighted one. Double-click to rename.</source>
        <translation>每個群組依各自的流速捲動。新音符和流速變化會加入醒目標示的群組。按兩下可重新命名。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move selection here</source>
        <translation>移入所選內容</translation>
    </message>
    <message>
        <source>Select its contents</source>
        <translation>選取群組內容</translation>
    </message>
</context>
<context>
    <name>holdline::HarmList</name>
    <message>
        <source>What</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>時間
(s)</translation>
    </message>
    <message>
        <source>Late
(ms)</source>
        <translation>延遲
(ms)</translation>
    </message>
    <message>
        <source>Drift
(lanes)</source>
        <translation>偏離
(軌)</translation>
    </message>
    <message>
        <source>Stuck
(lanes)</source>
        <translation>停滯
(軌)</translation>
    </message>
    <message>
        <source>A band, with the node it ends on, or a note that has none</source>
        <translation>條帶及其終點節點，或沒有條帶的音符</translation>
    </message>
    <message>
        <source>When it is due</source>
        <translation>判定時刻</translation>
    </message>
    <message>
        <source>How long it waits for a frame</source>
        <translation>等待下一幀的時間</translation>
    </message>
    <message>
        <source>The furthest it gets from where it is drawn</source>
        <translation>與原譜位置的最大距離</translation>
    </message>
    <message>
        <source>How far it should slide, where it is too slow to move at all</source>
        <translation>因過慢而完全不動時，本應滑動的距離</translation>
    </message>
    <message>
        <source>Notes and bands that suffer most</source>
        <translation>受影響最大的音符和條帶</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>條帶</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>音符</translation>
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
        <translation>新增</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>清除按鍵</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>A right click deletes a note</source>
        <translation>按右鍵刪除音符</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>搜尋指令和快速鍵</translation>
    </message>
    <message>
        <source>Habits of</source>
        <translation>操作習慣</translation>
    </message>
    <message>
        <source>Click here, then press a key</source>
        <translation>點擊此處，然後按鍵</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新快速鍵</translation>
    </message>
    <message>
        <source>Replaces the command&apos;s keys with this one.</source>
        <translation>用此鍵取代該指令的快速鍵。</translation>
    </message>
    <message>
        <source>Gives the command this key as well.</source>
        <translation>為該指令加上此鍵。</translation>
    </message>
    <message>
        <source>%1  (%2 went to another command)</source>
        <translation>%1（%2 已分配給其他指令）</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu. Choose another key.</source>
        <translation>%1 用於開啟「%2」選單。請選擇其他鍵。</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Set or Add takes it from there.</source>
        <translation>%1 已用於「%2」。「設定」或「新增」會將其改給此指令。</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快速鍵(&amp;K)…</translation>
    </message>
    <message>
        <source>Changes any key, or takes on another editor&apos;s habits.</source>
        <translation>變更任意快速鍵，或沿用其他編輯器的習慣。</translation>
    </message>
</context>
<context>
    <name>holdline::Layouts</name>
    <message>
        <source>Layout</source>
        <translation>版面配置</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>The layout for placing notes</source>
        <translation>用於放置音符的版面配置</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The layout for fitting the grid to the music</source>
        <translation>用於將格線對齊音樂的版面配置</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移動分析</translation>
    </message>
    <message>
        <source>The layout for designing integer movement</source>
        <translation>用於設計整數移動的版面配置</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重設版面配置</translation>
    </message>
</context>
<context>
    <name>holdline::LossList</name>
    <message>
        <source>&amp;Go to the first</source>
        <translation>跳到第一處(&amp;G)</translation>
    </message>
    <message>
        <source>What is lost or changed</source>
        <translation>遺失或改變的內容</translation>
    </message>
    <message>
        <source>Lost or changed</source>
        <translation>遺失或改變</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>首處</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>This cannot be done. %1</source>
        <translation>無法執行。%1</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>沒有任何損失。</translation>
    </message>
    <message>
        <source>Combo: %L1 before, %L2 after.</source>
        <translation>連擊：轉換前 %L1，轉換後 %L2。</translation>
    </message>
    <message>
        <source>Notes keep their times.</source>
        <translation>音符的時間不變。</translation>
    </message>
    <message>
        <source>Notes move by %L1 ms at most.</source>
        <translation>音符最多偏移 %L1 ms。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>holdline::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>縮圖</translation>
    </message>
    <message>
        <source>The whole song, with the density of its notes · Click or drag: go there</source>
        <translation>整首歌曲及其音符密度 · 點擊或拖曳：前往</translation>
    </message>
</context>
<context>
    <name>holdline::MovementPanel</name>
    <message>
        <source>Integer engine
%1 FPS</source>
        <translation>整數引擎
%1 FPS</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移動分析</translation>
    </message>
    <message>
        <source>Integer movement</source>
        <translation>整數移動</translation>
    </message>
    <message>
        <source>Run preview on target engine</source>
        <translation>用目標引擎執行預覽</translation>
    </message>
    <message>
        <source>Save movement preset…</source>
        <translation>儲存移動預設集…</translation>
    </message>
    <message>
        <source>Export from movement panel…</source>
        <translation>從移動分析面板匯出…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>預設集</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存為…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子彈</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>預算</translation>
    </message>
    <message>
        <source>View as PNG…</source>
        <translation>畫面存為 PNG…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>View as PDF…</source>
        <translation>畫面存為 PDF…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1存為 CSV…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C 標頭檔</translation>
    </message>
    <message>
        <source>What the game needs</source>
        <translation>遊戲的需求</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>當前設計</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>Your design as C header…</source>
        <translation>當前設計匯出為 C 標頭檔…</translation>
    </message>
</context>
<context>
    <name>holdline::MovementSettings</name>
    <message>
        <source>Floor</source>
        <translation>無條件捨去</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>取最接近</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>截斷</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>四捨五入</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>累計餘數</translation>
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
        <translation>完整</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折疊</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>公尺</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>軌道數</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每幀位置</translation>
    </message>
    <message>
        <source>Along steps</source>
        <translation>沿每步軌跡</translation>
    </message>
    <message>
        <source>The unit of every length here. Changing it converts nothing.</source>
        <translation>此處所有長度的單位。更改單位不會換算數值。</translation>
    </message>
    <message>
        <source>How far away a target can be.</source>
        <translation>目標最遠可以有多遠。</translation>
    </message>
    <message>
        <source>How near its target a bullet must come to hit.</source>
        <translation>子彈要離目標多近才算命中。</translation>
    </message>
    <message>
        <source>Each frame: only the bullet’s place counts, so a fast one can jump over its target. Along steps: the game tests the whole line of each step.</source>
        <translation>每幀：只看子彈所在位置，快的子彈可能越過目標。沿每步軌跡：檢測每一步的整條線段。</translation>
    </message>
    <message>
        <source>How much faster or slower than intended a bullet may fly.</source>
        <translation>子彈可以比預期快或慢多少。</translation>
    </message>
    <message>
        <source>The most that the direction, sine and cosine tables may take together. 0 sets no limit.</source>
        <translation>方向表、正弦表和餘弦表合計的上限。0 表示不限。</translation>
    </message>
    <message>
        <source>The slowest that anything in the game moves.</source>
        <translation>遊戲中物體移動的最低速度。</translation>
    </message>
    <message>
        <source>The smallest change of speed that must have an effect, such as an item’s bonus.</source>
        <translation>必須生效的最小速度變化，例如道具加成。</translation>
    </message>
    <message>
        <source>The smallest change of gravity that must have an effect.</source>
        <translation>必須生效的最小重力變化。</translation>
    </message>
    <message>
        <source>The smallest change of attack rate that must be possible.</source>
        <translation>必須能實現的最小攻速變化。</translation>
    </message>
    <message>
        <source>The longest that a command may take, from the key to the server.</source>
        <translation>一條指令從按鍵到伺服器允許的最長時間。</translation>
    </message>
    <message>
        <source>A point is the smallest distance that the game can store.</source>
        <translation>點是遊戲能儲存的最小距離。</translation>
    </message>
    <message>
        <source>Collisions are tested by cells of this many points.</source>
        <translation>碰撞按格檢測，每格含這麼多點。</translation>
    </message>
    <message>
        <source>How many angles a shot or a step can take.</source>
        <translation>射擊或移動可取的角度數。</translation>
    </message>
    <message>
        <source>The table gives the direction of each offset up to this wide. A longer offset is halved until it fits, which blurs its angle.</source>
        <translation>表給出此寬度內每個偏移的方向。更長的偏移會反覆減半直到放得下，角度因此變粗。</translation>
    </message>
    <message>
        <source>What becomes of the part of a point that a step leaves over. Carry adds it to the next step, so that the path stays straight.</source>
        <translation>每一步餘下不足一點的部分如何處理。累計餘數會把它加到下一步，使路徑保持筆直。</translation>
    </message>
    <message>
        <source>A folded table stores one eighth of the circle, and mirrors it.</source>
        <translation>折疊表只存八分之一圓，其餘由鏡像得出。</translation>
    </message>
</context>
<context>
    <name>holdline::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Show or fold all notices</source>
        <translation>展開或收合全部通知</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收合</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>holdline::NumberField</name>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation>%1須為 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, in steps of %4.</source>
        <translation>%1須為 %2 到 %3 的數字，步幅為 %4。</translation>
    </message>
</context>
<context>
    <name>holdline::PatternsPanel</name>
    <message>
        <source>Patterns</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation>儲存所選</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Place mirrored</source>
        <translation>鏡像放置</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Save selection as a pattern</source>
        <translation>將所選內容儲存為片段</translation>
    </message>
    <message>
        <source>Place the current pattern</source>
        <translation>放置目前片段</translation>
    </message>
    <message>
        <source>Place the current pattern mirrored</source>
        <translation>鏡像放置目前片段</translation>
    </message>
    <message>
        <source>Rename the current pattern</source>
        <translation>重新命名目前片段</translation>
    </message>
    <message>
        <source>Delete the current pattern…</source>
        <translation>刪除目前片段…</translation>
    </message>
    <message>
        <source>Select some notes and save them here, to use them again in any song.</source>
        <translation>選取一些音符並儲存在這裡，即可在任何歌曲中再次使用。</translation>
    </message>
    <message>
        <source>Double-click a pattern, then click on the timeline to place it.</source>
        <translation>按兩下片段，然後在時間軸上點擊放置。</translation>
    </message>
    <message>
        <source>Choose a pattern first.</source>
        <translation>請先選擇片段。</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>刪除片段</translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation>要刪除「%1」嗎？此操作無法復原。</translation>
    </message>
</context>
<context>
    <name>holdline::PhoneDialog</name>
    <message>
        <source>Play on a phone</source>
        <translation>在手機上遊玩</translation>
    </message>
    <message>
        <source>QR code of the address</source>
        <translation>位址的 QR 碼</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>位址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>網路(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>引擎(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy address</source>
        <translation>複製位址(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>停止服務(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隱藏(&amp;H)</translation>
    </message>
    <message>
        <source>With the phone on the same network, scan the code, or add the address in %1 as a server. After an edit, open the level there again.</source>
        <translation>讓手機連上同一網路後掃描 QR 碼，或在 %1 中將此位址新增為伺服器。編輯後，請在 App 中重新開啟關卡。</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1（僅限本機）</translation>
    </message>
    <message>
        <source>Linked: the app fetches it</source>
        <translation>連結：由 App 取得</translation>
    </message>
    <message>
        <source>From a .%1 file…</source>
        <translation>來自 .%1 檔案…</translation>
    </message>
    <message>
        <source>Nothing has been fetched yet.</source>
        <translation>尚未取得任何內容。</translation>
    </message>
    <message>
        <source>Fetched at %1: %2</source>
        <translation>%1 已取得：%2</translation>
    </message>
    <message>
        <source>Take the engine from</source>
        <translation>選擇引擎來源</translation>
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
        <translation>播放頭之後沒有可遊玩的音符。</translation>
    </message>
</context>
<context>
    <name>holdline::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>預設集</translation>
    </message>
    <message>
        <source>Custom settings</source>
        <translation>自訂設定</translation>
    </message>
    <message>
        <source>Article: 64 directions</source>
        <translation>文章：64 個方向</translation>
    </message>
    <message>
        <source>Article: 16 directions</source>
        <translation>文章：16 個方向</translation>
    </message>
    <message>
        <source>Article: a shot at B flies at A</source>
        <translation>文章：射向 B 卻飛向 A</translation>
    </message>
    <message>
        <source>Article: 256 directions hit</source>
        <translation>文章：256 個方向可命中</translation>
    </message>
    <message>
        <source>Article: a straying patrol</source>
        <translation>文章：走偏的巡邏</translation>
    </message>
    <message>
        <source>Article: speed loss</source>
        <translation>文章：速度損失</translation>
    </message>
    <message>
        <source>Article: 10 FPS, 1000 PPM</source>
        <translation>文章：10 FPS，1000 PPM</translation>
    </message>
    <message>
        <source>Article: 1% attack steps</source>
        <translation>文章：1% 攻速步幅</translation>
    </message>
    <message>
        <source>Action game at 60 FPS</source>
        <translation>60 FPS 動作遊戲</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>儲存預設集</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名稱：</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation>已有同名的內建預設集。請換一個名稱。</translation>
    </message>
    <message>
        <source>Replace the preset of that name?</source>
        <translation>要取代同名的預設集嗎？</translation>
    </message>
</context>
<context>
    <name>holdline::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Wheel: scrub · Ctrl+wheel: note speed · Double-click: full screen</source>
        <translation>滾輪：移動播放位置 · Ctrl+滾輪：音符流速 · 按兩下：全螢幕</translation>
    </message>
</context>
<context>
    <name>holdline::ProblemsPanel</name>
    <message>
        <source>Fix all</source>
        <translation>全部修復</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Applies every safe fix in this group, as one undo step.</source>
        <translation>套用此群組中所有安全的修復，算作一步復原。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>檢查項目</translation>
    </message>
    <message>
        <source>Back to the first</source>
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Show more (%L1 follow)</source>
        <translation>顯示更多（還有 %L1 項）</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation>錯誤：%L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>警告：%L1</translation>
    </message>
    <message>
        <source>Hints: %L1</source>
        <translation>提示：%L1</translation>
    </message>
    <message>
        <source>No problems found. The list follows your edits.</source>
        <translation>未發現問題。清單會隨編輯更新。</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一個問題</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>上一個問題</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>修復此問題</translation>
    </message>
    <message>
        <source>Fixes the problem last jumped to, where that is safe.</source>
        <translation>在安全的前提下，修復最近跳至的問題。</translation>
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
        <translation>請經常儲存：此時若當機，最近的編輯將會遺失。%1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在救回…</translation>
    </message>
    <message>
        <source>Recovered, with its undo history.</source>
        <translation>已連同復原紀錄一起救回。</translation>
    </message>
    <message>
        <source>The journal was damaged part of the way through. The edits after that point are missing.</source>
        <translation>日誌中途損毀，此後的編輯已遺失。</translation>
    </message>
</context>
<context>
    <name>holdline::ResultPanel</name>
    <message>
        <source>Error (ms, late is +)</source>
        <translation>誤差（ms，正為晚）</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>打擊數</translation>
    </message>
    <message>
        <source>Time (s); misses on top</source>
        <translation>時間（秒）；頂部為 Miss</translation>
    </message>
    <message>
        <source>Error (ms)</source>
        <translation>誤差（ms）</translation>
    </message>
    <message>
        <source>Play-test the chart from the Play menu, and your timing is shown here.</source>
        <translation>從「播放」選單試玩譜面後，這裡會顯示打擊時機。</translation>
    </message>
    <message>
        <source>A higher input offset counts each tap as earlier. It is remembered for each device.</source>
        <translation>輸入偏移越大，每次敲擊算得越早。依裝置分別記憶。</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>點擊即可前往</translation>
    </message>
    <message>
        <source>Typically %1 ms early, spread ±%2 ms.</source>
        <translation>通常早 %1 ms，波動 ±%2 ms。</translation>
    </message>
    <message>
        <source>Typically %1 ms late, spread ±%2 ms.</source>
        <translation>通常晚 %1 ms，波動 ±%2 ms。</translation>
    </message>
    <message>
        <source>Too few timed hits to suggest an offset.</source>
        <translation>有效打擊太少，無法建議偏移。</translation>
    </message>
    <message>
        <source>Input offset is %1 ms</source>
        <translation>輸入偏移為 %1 ms</translation>
    </message>
    <message>
        <source>Set input offset to %1 ms</source>
        <translation>將輸入偏移設為 %1 ms</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Full combo %1</source>
        <translation>全連 %1</translation>
    </message>
    <message>
        <source>Best combo %1</source>
        <translation>最大連擊 %1</translation>
    </message>
    <message>
        <source>Set input offset</source>
        <translation>設定輸入偏移</translation>
    </message>
</context>
<context>
    <name>holdline::RouteView</name>
    <message>
        <source>Route</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Find fewest waypoints</source>
        <translation>求最少路徑點</translation>
    </message>
    <message>
        <source>No waypoints were found that keep within %1 points. Raise the speed or the tolerance.</source>
        <translation>找不到能將偏離保持在 %1 點以內的路徑點。請提高速度或容差。</translation>
    </message>
    <message>
        <source>x (points)</source>
        <translation>x（點）</translation>
    </message>
    <message>
        <source>y (points)</source>
        <translation>y（點）</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每幀位置</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>路徑點</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>偏離 %1</translation>
    </message>
    <message>
        <source>The walk strays up to %1 points and arrives after %2 frames (%3 s at %4 FPS), where a straight one takes %5.</source>
        <translation>行走最多偏離 %1 點，經 %2 幀到達（%4 FPS 下為 %3 秒），而直線行走需 %5 幀。</translation>
    </message>
    <message>
        <source>The walk never arrives: at this speed its steps are cut to nothing, or go round the target.</source>
        <translation>永遠無法到達：在此速度下，步幅被截為零，或繞著目標打轉。</translation>
    </message>
    <message>
        <source>Walk by frame</source>
        <translation>逐幀行走</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>路徑點</translation>
    </message>
    <message>
        <source>Play the walk</source>
        <translation>播放行走</translation>
    </message>
    <message>
        <source>Drag the ends. Click to add a waypoint, right-click to remove it.</source>
        <translation>可拖曳兩端。點選新增路點，右鍵點選刪除。</translation>
    </message>
    <message>
        <source>Frame %1: at (%2, %3), %4 points from the straight line</source>
        <translation>第 %1 幀：位於 (%2, %3)，距直線 %4 點</translation>
    </message>
</context>
<context>
    <name>holdline::SeekSlider</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>holdline::SettingsForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>holdline::SongAudio</name>
    <message>
        <source>Reading the audio was cancelled.</source>
        <translation>已取消讀取音訊。</translation>
    </message>
</context>
<context>
    <name>holdline::SongFiles</name>
    <message>
        <source>Unsaved changes</source>
        <translation>有未儲存的變更</translation>
    </message>
    <message>
        <source>The song has changes that are not saved. Save them?</source>
        <translation>歌曲有未儲存的變更。要儲存嗎？</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>無法開啟</translation>
    </message>
    <message>
        <source>Charts and audio</source>
        <translation>譜面和音訊</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音訊</translation>
    </message>
    <message>
        <source>New song: choose its audio</source>
        <translation>新增歌曲：選擇音訊</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>沒有這個檔案</translation>
    </message>
    <message>
        <source>Press Space to play.</source>
        <translation>按空白鍵播放。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save song</source>
        <translation>儲存歌曲</translation>
    </message>
    <message>
        <source>Holdline songs</source>
        <translation>Holdline 歌曲</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未儲存</translation>
    </message>
    <message>
        <source>A song&apos;s file name ends in .holdline. To write a game&apos;s own format, use Export.</source>
        <translation>歌曲的檔名以 .holdline 結尾。要寫為遊戲自身的格式，請使用「匯出」。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Choose the song&apos;s audio</source>
        <translation>選擇歌曲的音訊</translation>
    </message>
    <message>
        <source>Choose audio</source>
        <translation>選擇音訊</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>未儲存。</translation>
    </message>
    <message>
        <source>Keep the song&apos;s files beside it</source>
        <translation>將歌曲的檔案儲存在歌曲旁</translation>
    </message>
    <message>
        <source>The grid on trial is not in the chart yet. Apply it?</source>
        <translation>試用格線尚未套用到譜面。要套用嗎？</translation>
    </message>
</context>
<context>
    <name>holdline::SongForm</name>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose &amp;cover…</source>
        <translation>選擇封面(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>曲名</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>曲師</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>%1 is not a picture that can be read: %2</source>
        <translation>%1 不是可讀取的圖片：%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>所有譜面</translation>
    </message>
    <message>
        <source>This chart only</source>
        <translation>僅此譜面</translation>
    </message>
    <message>
        <source>Details that this chart has in place of the song&apos;s are in bold.</source>
        <translation>此譜面專屬的資訊以粗體顯示。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用於</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Choose background…</source>
        <translation>選擇背景…</translation>
    </message>
    <message>
        <source>More details</source>
        <translation>更多資訊</translation>
    </message>
    <message>
        <source>Romanised title</source>
        <translation>羅馬字標題</translation>
    </message>
    <message>
        <source>Romanised artist</source>
        <translation>羅馬字演出者</translation>
    </message>
    <message>
        <source>Subtitle or source</source>
        <translation>副標題或來源</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>曲風</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>橫幅</translation>
    </message>
    <message>
        <source>Choose banner…</source>
        <translation>選擇橫幅…</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>遊戲預設</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>預覽點</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>預覽長度</translation>
    </message>
    <message>
        <source>Change song details</source>
        <translation>變更歌曲資訊</translation>
    </message>
    <message>
        <source>Change the chart&apos;s own details</source>
        <translation>變更譜面專屬資訊</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedEffectDialog</name>
    <message>
        <source>Length in beats:</source>
        <translation>長度（拍）：</translation>
    </message>
    <message>
        <source>First speed:</source>
        <translation>第一流速：</translation>
    </message>
    <message>
        <source>From speed:</source>
        <translation>起始流速：</translation>
    </message>
    <message>
        <source>Second speed:</source>
        <translation>第二流速：</translation>
    </message>
    <message>
        <source>To speed:</source>
        <translation>結束流速：</translation>
    </message>
    <message>
        <source>Share of the first:</source>
        <translation>第一流速佔比：</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Keep the average speed at 1</source>
        <translation>保持平均流速為 1</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Curve:</source>
        <translation>曲線：</translation>
    </message>
    <message>
        <source>From note to note</source>
        <translation>從音符到音符</translation>
    </message>
    <message>
        <source>A point every:</source>
        <translation>取點間隔：</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>週期：</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedView</name>
    <message>
        <source>Speed loss</source>
        <translation>速度損失</translation>
    </message>
    <message>
        <source>Loss by direction and speed</source>
        <translation>各方向與速度的損失</translation>
    </message>
    <message>
        <source>Worst loss by speed</source>
        <translation>各速度的最大損失</translation>
    </message>
    <message>
        <source>Real speed by direction</source>
        <translation>各方向的實際速度</translation>
    </message>
    <message>
        <source>Click a speed to see it in the polar plot.</source>
        <translation>點擊某個速度，在極座標圖中查看。</translation>
    </message>
    <message>
        <source>Speed %1, direction %2: covers %3, loses %4%</source>
        <translation>速度 %1，方向 %2：實際 %3，損失 %4%</translation>
    </message>
    <message>
        <source>Loss (%, capped)</source>
        <translation>損失（%，有上限）</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度（點/幀）</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Real speed along x (points/frame)</source>
        <translation>x 向實際速度（點/幀）</translation>
    </message>
    <message>
        <source>Along y (points/frame)</source>
        <translation>y 向（點/幀）</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>預期：%1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Worst loss or gain (%)</source>
        <translation>最大損失或增益（%）</translation>
    </message>
    <message>
        <source>Within %1% from %2</source>
        <translation>速度 ≥ %2 時在 %1% 以內</translation>
    </message>
    <message>
        <source>The loss stays within %1% from speed %2 when truncating, from %3 when rounding, and from %4 when carrying the remainder.</source>
        <translation>要使損失保持在 %1% 以內，截斷時速度至少為 %2，四捨五入時為 %3，累計餘數時為 %4。</translation>
    </message>
    <message>
        <source>Your bullet’s speed is %1, in points a frame.</source>
        <translation>當前子彈速度為每幀 %1 點。</translation>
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
        <translation>數量</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Single notes</source>
        <translation>單一音符</translation>
    </message>
    <message>
        <source>Hold chains</source>
        <translation>長條鏈</translation>
    </message>
    <message>
        <source>Damage notes</source>
        <translation>傷害音符</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>引導線</translation>
    </message>
    <message>
        <source>All notes and nodes</source>
        <translation>全部音符和節點</translation>
    </message>
    <message>
        <source>Singles and chain starts a second</source>
        <translation>每秒單一音符與鏈起點數</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>In the busiest second</source>
        <translation>最密的一秒內</translation>
    </message>
    <message>
        <source>Busiest second</source>
        <translation>最密的一秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>First note</source>
        <translation>首個音符</translation>
    </message>
    <message>
        <source>Last note</source>
        <translation>最後音符</translation>
    </message>
    <message>
        <source>Tempo (BPM)</source>
        <translation>曲速（BPM）</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>依類型</translation>
    </message>
    <message>
        <source>Bars of sixteenth notes. Breaks are in brackets, and a dash is a break of one bar.</source>
        <translation>連續十六分音符的小節數。括號內為休息，短橫線表示休息一小節。</translation>
    </message>
    <message>
        <source>Streams: %1</source>
        <translation>連打段：%1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Star rating</source>
        <translation>星級</translation>
    </message>
</context>
<context>
    <name>holdline::TapPad</name>
    <message>
        <source>Tap here</source>
        <translation>在此敲擊</translation>
    </message>
    <message>
        <source>Start a step, then tap any letter key or click here.</source>
        <translation>開始一個步驟，然後敲擊任意字母鍵或點擊此處。</translation>
    </message>
    <message>
        <source>Tap on each click that you hear.</source>
        <translation>每聽到一聲就敲擊一次。</translation>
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
        <translation>對齊格線</translation>
    </message>
    <message>
        <source>Change tempo</source>
        <translation>變更曲速</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>移動格線</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>曲速減半</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>曲速加倍</translation>
    </message>
    <message>
        <source>Move the grid by half a beat</source>
        <translation>將格線移動半拍</translation>
    </message>
    <message>
        <source>Start the bar here</source>
        <translation>以此處為小節起點</translation>
    </message>
</context>
<context>
    <name>holdline::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
</context>
<context>
    <name>holdline::Transport</name>
    <message>
        <source>No sound device is working, so playback is silent.</source>
        <translation>沒有可用的音訊裝置，播放時沒有聲音。</translation>
    </message>
</context>
<context>
    <name>holdline::TrimDialog</name>
    <message>
        <source>Writing %1…</source>
        <translation>正在寫入 %1…</translation>
    </message>
    <message>
        <source>would be too long to be opened</source>
        <translation>會因過長而無法開啟</translation>
    </message>
    <message>
        <source>The song now uses %1.</source>
        <translation>歌曲現在使用 %1。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio…</source>
        <translation>音訊裁剪、補靜音與淡入淡出…</translation>
    </message>
    <message>
        <source>Writes a new audio file. The charts stay with the music.</source>
        <translation>寫入新的音訊檔。譜面保持與音樂同步。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio</source>
        <translation>音訊裁剪、補靜音與淡入淡出</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>保留起點</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>保留終點</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Silence before</source>
        <translation>前置靜音</translation>
    </message>
    <message>
        <source>Silence after</source>
        <translation>後置靜音</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新檔案</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The cursor</source>
        <translation>游標處</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>The part to keep must end after it starts.</source>
        <translation>保留部分的終點必須晚於起點。</translation>
    </message>
    <message>
        <source>The name must end in .ogg, .mp3 or .wav.</source>
        <translation>檔名必須以 .ogg、.mp3 或 .wav 結尾。</translation>
    </message>
    <message>
        <source>That file exists. Choose a new name.</source>
        <translation>該檔案已存在。請使用新的名稱。</translation>
    </message>
    <message>
        <source>The new file lasts %1 s, and the charts move by %2 s to stay with the music.</source>
        <translation>新檔案長度 %1 秒，譜面將移動 %2 秒以保持與音樂同步。</translation>
    </message>
    <message>
        <source>Notes that stay, but lose their music: %1</source>
        <translation>保留但不再有音樂的音符：%1</translation>
    </message>
</context>
</TS>
