<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Analysis</name>
    <message>
        <source>Strain</source>
        <translation>负荷</translation>
    </message>
    <message>
        <source>Notes a second</source>
        <translation>每秒音符数</translation>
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
        <translation>同脚连踩</translation>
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
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Holdline is next started.</source>
        <translation>语言将在下次启动 Holdline 时切换。</translation>
    </message>
    <message>
        <source>A few parts take the new text size when Holdline is next started.</source>
        <translation>少数部分会在下次启动 Holdline 时采用新的文字大小。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The zip archive cannot be used: %1.</source>
        <translation>无法使用此 zip 压缩包：%1。</translation>
    </message>
    <message>
        <source>The archive holds more than %L1 files.</source>
        <translation>压缩包内的文件超过 %L1 个。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; would land outside the archive&apos;s folder.</source>
        <translation>条目“%1”会被解压到压缩包的文件夹之外。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %L1 MB.</source>
        <translation>压缩包解压后超过 %L1 MB。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is larger than the archive says.</source>
        <translation>条目“%1”比压缩包中记载的更大。</translation>
    </message>
</context>
<context>
    <name>AudioStatus</name>
    <message>
        <source>This chart has no audio. Choose its song, or drop it on the window.</source>
        <translation>此谱面没有音频。请选择歌曲，或将其拖入窗口。</translation>
    </message>
    <message>
        <source>The song plays without music. %1</source>
        <translation>歌曲将在没有音乐的情况下播放。%1</translation>
    </message>
    <message>
        <source>Choose audio…</source>
        <translation>选择音频…</translation>
    </message>
    <message>
        <source>Reading audio… %p%</source>
        <translation>正在读取音频… %p%</translation>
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
        <translation>频谱图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>Swa&amp;p waveform and spectrogram</source>
        <translation>切换波形与频谱图(&amp;P)</translation>
    </message>
    <message>
        <source>Behind the timeline</source>
        <translation>时间轴背景</translation>
    </message>
</context>
<context>
    <name>BeatDrag</name>
    <message>
        <source>Pin a beat</source>
        <translation>固定节拍</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>移动网格</translation>
    </message>
    <message>
        <source>No sharp sound lies near this beat. Drag it instead.</source>
        <translation>此拍附近没有清晰的起音，请改用拖动。</translation>
    </message>
    <message>
        <source>%1 ms earlier · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>提前 %1 ms · Alt：不吸附到声音 · Esc：取消</translation>
    </message>
    <message>
        <source>%1 ms later · Alt: do not snap to sounds · Esc: cancel</source>
        <translation>延后 %1 ms · Alt：不吸附到声音 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>BendDrag</name>
    <message>
        <source>Bend band</source>
        <translation>弯曲条带</translation>
    </message>
    <message>
        <source>Shift: this edge alone · Esc: cancel</source>
        <translation>Shift：仅此边缘 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>BoxDrag</name>
    <message>
        <source>Shift: add · Alt: take away · Wheel: go on further · Esc: cancel</source>
        <translation>Shift：加选 · Alt：减选 · 滚轮：继续延伸 · Esc：取消</translation>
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
        <translation>横向</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation>1 轨</translation>
    </message>
    <message>
        <source>1/%1 lane</source>
        <translation>1/%1 轨</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Grid lines in four beats:</source>
        <translation>每四拍的网格线数：</translation>
    </message>
    <message>
        <source>Finer snap</source>
        <translation>更细的吸附</translation>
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
        <translation>下一档横向吸附</translation>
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
        <translation>轨</translation>
    </message>
    <message>
        <source>Flying the shots…</source>
        <translation>正在试射…</translation>
    </message>
    <message>
        <source>commands to arrive within the longest delay</source>
        <translation>让指令在最大延迟内到达</translation>
    </message>
    <message>
        <source>attack rates to come in steps as fine as you asked</source>
        <translation>让攻速达到所需的精细度</translation>
    </message>
    <message>
        <source>the slowest speed to be steady in every direction</source>
        <translation>让最低速度在各方向都稳定</translation>
    </message>
    <message>
        <source>the smallest change of speed to show</source>
        <translation>体现速度的最小变化</translation>
    </message>
    <message>
        <source>gravity to pull at all</source>
        <translation>让重力起作用</translation>
    </message>
    <message>
        <source>the smallest change of gravity to show</source>
        <translation>体现重力的最小变化</translation>
    </message>
    <message>
        <source>the hit radius to cover a cell</source>
        <translation>让命中半径覆盖一格</translation>
    </message>
    <message>
        <source>the bullet to keep its line and speed</source>
        <translation>让子弹保持路线和速度</translation>
    </message>
    <message>
        <source>the bullet not to jump over its target</source>
        <translation>让子弹不越过目标</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>A command takes %1 ms, and you allow %2.</source>
        <translation>一条指令需要 %1 ms，允许值为 %2。</translation>
    </message>
    <message>
        <source>An attack lasts under two frames, so its rate cannot be tuned.</source>
        <translation>攻击间隔不足两帧，无法调节攻速。</translation>
    </message>
    <message>
        <source>Attack rates come in steps of %1%, and you allow %2%.</source>
        <translation>攻速以 %1% 为一档，允许值为 %2%。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 1 it stands still.</source>
        <translation>最低速度为每帧 %1；小于 1 则不会移动。</translation>
    </message>
    <message>
        <source>The slowest speed is %1 a frame; under 10 it varies with direction.</source>
        <translation>最低速度为每帧 %1；小于 10 则随方向而变。</translation>
    </message>
    <message>
        <source>The smallest change of speed is %1 a frame; under 1 it is lost.</source>
        <translation>速度的最小变化为每帧 %1；小于 1 则会丢失。</translation>
    </message>
    <message>
        <source>Gravity adds %1 a frame on each frame; under 1 nothing falls.</source>
        <translation>重力每帧使速度增加 %1；小于 1 则不会下落。</translation>
    </message>
    <message>
        <source>The smallest change of gravity is %1 a frame; under 1 it is lost.</source>
        <translation>重力的最小变化为每帧 %1；小于 1 则会丢失。</translation>
    </message>
    <message>
        <source>The hit radius covers %1; under 1 a hit can go unnoticed.</source>
        <translation>命中半径为 %1；小于 1 则可能漏判。</translation>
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
        <translation>仅 %1 个方向本身，就会在最大射程处偏离至多 %2 %3。</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>无法试射：射程或速度的点数超出 32 位整数。</translation>
    </message>
    <message>
        <source>Every target in range is hit, at worst %1 %2 from its centre.</source>
        <translation>射程内所有目标均可命中，距中心最远 %1 %2。</translation>
    </message>
    <message>
        <source>The bullet moves %1 %2 a frame, and jumps over targets.</source>
        <translation>子弹每帧移动 %1 %2，会越过目标。</translation>
    </message>
    <message>
        <source>Some shots miss: they pass up to %1 %2 from the target, and the hit radius is %3 %2.</source>
        <translation>部分子弹未命中：距目标最远 %1 %2，而命中半径为 %3 %2。</translation>
    </message>
    <message>
        <source>The bullet’s speed is off by up to %1%, and you allow %2%.</source>
        <translation>子弹速度误差至多 %1%，允许值为 %2%。</translation>
    </message>
    <message>
        <source>The tables take %1 bytes, and you allow %2.</source>
        <translation>各表共占 %1 字节，允许值为 %2。</translation>
    </message>
    <message>
        <source>No FPS is enough.</source>
        <translation>任何 FPS 都不够。</translation>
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
        <translation>需要 %1 个方向。</translation>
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
        <translation>余数舍去</translation>
    </message>
    <message>
        <source>fractions rounded</source>
        <translation>余数四舍五入</translation>
    </message>
    <message>
        <source>fractions carried</source>
        <translation>余数累计</translation>
    </message>
    <message>
        <source>a folded table %1 wide</source>
        <translation>宽 %1 的折叠表</translation>
    </message>
    <message>
        <source>a whole table %1 wide</source>
        <translation>宽 %1 的完整表</translation>
    </message>
    <message>
        <source>%1 FPS, %2 PPM, %3 PPC and %4 directions, in %5, with %6 and %7. The tables take %8 bytes.</source>
        <translation>%1 FPS、%2 PPM、%3 PPC、%4 个方向，%5，%6，%7。各表共占 %8 字节。</translation>
    </message>
    <message>
        <source>Packing, the network and polling use up the longest delay: allow at least %1 ms.</source>
        <translation>打包、网络和轮询已用尽最大延迟：请至少允许 %1 ms。</translation>
    </message>
    <message>
        <source>It would take over %1 FPS for %2: ask for less there.</source>
        <translation>要%2，需要超过 %1 FPS：请放宽这项需求。</translation>
    </message>
    <message>
        <source>It would take over %1 PPM for %2: ask for less there.</source>
        <translation>要%2，需要超过 %1 PPM：请放宽这项需求。</translation>
    </message>
    <message>
        <source>The shots need more points than 32-bit numbers hold: shorten the range, or allow coarser steps of speed and gravity.</source>
        <translation>弹道所需的点数超出 32 位整数：请缩短射程，或放宽速度和重力的步长。</translation>
    </message>
    <message>
        <source>The bullet jumps over its target at any FPS: slow it to %1 %2/s, widen the hit radius, or test hits along each step.</source>
        <translation>任何 FPS 下子弹都会越过目标：请减速到 %1 %2/s、加大命中半径，或沿每步轨迹检测命中。</translation>
    </message>
    <message>
        <source>Raising the limit on table memory to %1 bytes would do.</source>
        <translation>将表的内存上限提高到 %1 字节即可。</translation>
    </message>
    <message>
        <source>Raise the limit on table memory, and shorten the range.</source>
        <translation>请提高表的内存上限，并缩短射程。</translation>
    </message>
    <message>
        <source>Shortening the range to %1 %2 would do, as would a wider hit radius.</source>
        <translation>将射程缩短到 %1 %2 即可，加大命中半径也行。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>推荐：%1</translation>
    </message>
    <message>
        <source>No design meets all these needs.</source>
        <translation>没有设计能满足全部需求。</translation>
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
        <translation>服务器负载是 %2 FPS 时的 %1 倍。</translation>
    </message>
    <message>
        <source>A coordinate fits in %1 bits. Stored in parts, it takes %2 bits for the region, %3 for the cell and %4 for the point.</source>
        <translation>一个坐标需要 %1 位。分开存储时，区域占 %2 位，格占 %3 位，点占 %4 位。</translation>
    </message>
</context>
<context>
    <name>ChainText</name>
    <message>
        <source>Join into one chain</source>
        <translation>连成一条链</translation>
    </message>
    <message>
        <source>Links the selected notes and chains in order of time.</source>
        <translation>按时间顺序连接所选的音符和链。</translation>
    </message>
    <message>
        <source>Split chain</source>
        <translation>拆分链</translation>
    </message>
    <message>
        <source>At the selected middle nodes, or else at the playhead.</source>
        <translation>在所选中间节点处拆分，未选则在播放头处。</translation>
    </message>
    <message>
        <source>Insert node at the playhead</source>
        <translation>在播放头处插入节点</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>Grows another branch from the selected node to the playhead.</source>
        <translation>从所选节点向播放头伸出另一条分支。</translation>
    </message>
    <message>
        <source>Relink to the earliest</source>
        <translation>改连到最早的音符</translation>
    </message>
    <message>
        <source>The earliest selected note becomes the parent of the others.</source>
        <translation>所选音符中最早的一个成为其余音符的父节点。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Takes away the band that leads to each selected node.</source>
        <translation>移除通向各所选节点的条带。</translation>
    </message>
    <message>
        <source>Next easing</source>
        <translation>下一种缓动</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Easing of the left edge</source>
        <translation>左边缘缓动</translation>
    </message>
    <message>
        <source>Easing of the right edge</source>
        <translation>右边缘缓动</translation>
    </message>
    <message>
        <source>Hidden or visible node</source>
        <translation>隐藏或显示节点</translation>
    </message>
    <message>
        <source>Ride on the path or shape it</source>
        <translation>依附路径或控制路径</translation>
    </message>
    <message>
        <source>A rider keeps its time, and takes its place from the nodes around it.</source>
        <translation>依附节点保持自己的时间，位置则由前后节点决定。</translation>
    </message>
    <message>
        <source>Next band style</source>
        <translation>下一种条带样式</translation>
    </message>
    <message>
        <source>Previous band style</source>
        <translation>上一种条带样式</translation>
    </message>
    <message>
        <source>Change band style to</source>
        <translation>将条带样式改为</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Combo: %3 → %4.</source>
        <translation>节点：%1 → %2。连击：%3 → %4。</translation>
    </message>
    <message>
        <source>Bake on eighths</source>
        <translation>按八分音符烘焙</translation>
    </message>
    <message>
        <source>Puts a real node on every eighth of the selected bands.</source>
        <translation>在所选条带的每个八分音符处放置实际节点。</translation>
    </message>
    <message>
        <source>Bake on the current grid</source>
        <translation>按当前网格烘焙</translation>
    </message>
    <message>
        <source>Bake to the tolerance</source>
        <translation>按容差烘焙</translation>
    </message>
    <message>
        <source>Turns curves into as few straight bands as stay within the tolerance.</source>
        <translation>在容差范围内，把曲线转为尽量少的直条带。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Replaces many short bands by few eased ones, within the tolerance.</source>
        <translation>在容差范围内，用少量缓动条带代替大量短条带。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation>%1 轨</translation>
    </message>
    <message>
        <source>Smooth into curves</source>
        <translation>平滑为曲线</translation>
    </message>
    <message>
        <source>Replaces straight bands by few curves through their nodes. Takes back a coarse bake.</source>
        <translation>用少量经过各节点的曲线代替直条带，可还原粗略的烘焙。</translation>
    </message>
    <message>
        <source>Puts one on each line of the current snap, along the selected chains.</source>
        <translation>沿选中的链，在当前吸附的每条线上各放一个。</translation>
    </message>
    <message>
        <source>Fill the chain with traces</source>
        <translation>用 Trace 填充链</translation>
    </message>
    <message>
        <source>Fill the chain with taps</source>
        <translation>用单点填充链</translation>
    </message>
    <message>
        <source>Repeat the selected nodes</source>
        <translation>重复选中的节点</translation>
    </message>
    <message>
        <source>Repeats their pattern up to the next node of the chain.</source>
        <translation>重复它们的排列，直到链的下一个节点。</translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Click: next node · Shift+click: curved · Alt+wheel: width · Right-click, Enter or Esc: finish</source>
        <translation>单击：下一节点 · Shift+单击：曲线 · Alt+滚轮：宽度 · 右键、Enter 或 Esc：完成</translation>
    </message>
    <message>
        <source>Click: add a node to this band</source>
        <translation>单击：在此条带上添加节点</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Start chain</source>
        <translation>开始新链</translation>
    </message>
    <message>
        <source>Drag: to its end · Esc: cancel</source>
        <translation>拖动：拉到终点 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag, or click its two ends: a hold · Ctrl+drag: select</source>
        <translation>拖动或点击两端：长条 · Ctrl+拖动：选择</translation>
    </message>
    <message>
        <source>Click or drag: start a chain · Click a note: go on or fork from it · Ctrl+drag: select</source>
        <translation>点击或拖动：开始一条链 · 点击音符：从它继续或分叉 · Ctrl+拖动：选择</translation>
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
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Checks to leave out, with commas between: %1.</source>
        <translation>要跳过的检查，以逗号分隔：%1。</translation>
    </message>
    <message>
        <source>There is no check named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的检查。</translation>
    </message>
</context>
<context>
    <name>ChoiceFinder</name>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Left easing</source>
        <translation>左缓动</translation>
    </message>
    <message>
        <source>Right easing</source>
        <translation>右缓动</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>划动</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>更改：%1</translation>
    </message>
</context>
<context>
    <name>ClipboardText</name>
    <message>
        <source>The clipboard holds no notes or events.</source>
        <translation>剪贴板中没有音符或事件。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied notes: %1. Events: %2.</source>
        <translation>已复制音符：%1，事件：%2。</translation>
    </message>
    <message>
        <source>A ghost follows the mouse until a click or Enter places it.</source>
        <translation>虚影会跟随鼠标，单击或按 Enter 即可放置。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste mirrored</source>
        <translation>镜像粘贴</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>粘贴到播放头处</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复一份</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Repeats the selection after itself, whole beats or bars on.</source>
        <translation>相隔整数拍或整数小节，在所选内容之后重复一份。</translation>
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
        <translation>条目的描述过大。</translation>
    </message>
    <message>
        <source>A collection holds at most 1,000 levels.</source>
        <translation>一个合集最多包含 1,000 个关卡。</translation>
    </message>
    <message>
        <source>The data of the level &quot;%1&quot; is not in the collection.</source>
        <translation>合集中没有关卡 &quot;%1&quot; 的数据。</translation>
    </message>
    <message>
        <source>The files of its levels come to more than 2,048 MB.</source>
        <translation>关卡文件合计超过 2,048 MB。</translation>
    </message>
    <message>
        <source>This collection holds no engine. Export Next SEKAI&apos;s from the app.</source>
        <translation>此合集不含引擎。请从应用中导出 Next SEKAI 引擎。</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Shuffle the lanes</source>
        <translation>打乱轨道</translation>
    </message>
    <message>
        <source>Turn the lanes left</source>
        <translation>向左轮转轨道</translation>
    </message>
    <message>
        <source>Turn the lanes right</source>
        <translation>向右轮转轨道</translation>
    </message>
    <message>
        <source>Turn taps into hold chains</source>
        <translation>把单点变为长条链</translation>
    </message>
    <message>
        <source>Each ends one grid line before the next note in its lane.</source>
        <translation>在同轨道下一个音符前一格结束。</translation>
    </message>
    <message>
        <source>Turn hold chains into taps</source>
        <translation>把长条链变为单点</translation>
    </message>
    <message>
        <source>Turn into damage notes or back</source>
        <translation>变为伤害音符或还原</translation>
    </message>
    <message>
        <source>Even out tempo changes</source>
        <translation>抵消曲速变化</translation>
    </message>
    <message>
        <source>Adds speed changes that keep the scrolling steady, over the selection or everywhere.</source>
        <translation>在选区或全曲添加使卷动保持匀速的流速变化。</translation>
    </message>
    <message>
        <source>Copy a timestamp</source>
        <translation>复制时间戳</translation>
    </message>
    <message>
        <source>Of the selected notes or the playhead, to paste into a review.</source>
        <translation>所选音符或播放头的时间戳，可粘贴到评审中。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Count the notes of each chart.</source>
        <translation>统计各谱面的音符数。</translation>
    </message>
    <message>
        <source>List every note of a chart.</source>
        <translation>列出谱面的所有音符。</translation>
    </message>
    <message>
        <source>List or draw what the preview shows at one moment.</source>
        <translation>列出或绘制某一时刻的预览内容。</translation>
    </message>
    <message>
        <source>Write a song in another format.</source>
        <translation>将歌曲写为另一种格式。</translation>
    </message>
    <message>
        <source>List the problems in a chart.</source>
        <translation>列出谱面中的问题。</translation>
    </message>
    <message>
        <source>Find the tempo and beat of a sound file.</source>
        <translation>检测音频文件的曲速和节拍。</translation>
    </message>
    <message>
        <source>Write the demo song into a folder.</source>
        <translation>将示例歌曲写入文件夹。</translation>
    </message>
    <message>
        <source>Draw the whole chart as columns of bars.</source>
        <translation>将整张谱面按小节分栏绘制。</translation>
    </message>
    <message>
        <source>Write the preview as a video with sound.</source>
        <translation>将预览写为带声音的视频。</translation>
    </message>
    <message>
        <source>Print a direction table as CSV.</source>
        <translation>以 CSV 输出方向表。</translation>
    </message>
    <message>
        <source>Print the movement tables as a C header.</source>
        <translation>以 C 头文件输出移动表。</translation>
    </message>
    <message>
        <source>Print the speed lost to integer steps as CSV.</source>
        <translation>以 CSV 输出整数步进造成的速度损失。</translation>
    </message>
    <message>
        <source>Find the fewest directions that always hit.</source>
        <translation>求出必定命中所需的最少方向数。</translation>
    </message>
    <message>
        <source>Find the FPS and PPM that a design needs.</source>
        <translation>求出设计所需的 FPS 和 PPM。</translation>
    </message>
    <message>
        <source>%1 See: holdline %2 --help</source>
        <translation>%1 参见：holdline %2 --help</translation>
    </message>
    <message>
        <source>Commands (each has --help):</source>
        <translation>命令（均支持 --help）：</translation>
    </message>
    <message>
        <source>Where to write demo.holdline and demo.wav.</source>
        <translation>demo.holdline 和 demo.wav 的写入位置。</translation>
    </message>
    <message>
        <source>Replace a demo that is already there.</source>
        <translation>替换已有的示例。</translation>
    </message>
    <message>
        <source>exists already; --force replaces it</source>
        <translation>已存在；使用 --force 可替换</translation>
    </message>
    <message>
        <source>Write the music and hit sounds as a sound file.</source>
        <translation>将音乐和打击音写入音频文件。</translation>
    </message>
    <message>
        <source>holdline %1: There is not enough memory.</source>
        <translation>holdline %1：内存不足。</translation>
    </message>
    <message>
        <source>Serve a song to a phone, and follow its file.</source>
        <translation>向手机提供歌曲，并跟随文件的更改。</translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Add tempo change here</source>
        <translation>在此添加曲速变化</translation>
    </message>
    <message>
        <source>Add metre change here</source>
        <translation>在此添加拍号变化</translation>
    </message>
    <message>
        <source>Add speed change here</source>
        <translation>在此添加流速变化</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add node here</source>
        <translation>在此添加节点</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Name the format to write, by OUT&apos;s extension or with --to: %1.</source>
        <translation>请用 OUT 的扩展名或 --to 指定输出格式：%1。</translation>
    </message>
    <message>
        <source>Give --division or --tolerance, not both.</source>
        <translation>--division 和 --tolerance 只能指定一个。</translation>
    </message>
    <message>
        <source>loss: %1: %2</source>
        <translation>损失：%1：%2</translation>
    </message>
    <message>
        <source>, the first at %1 s</source>
        <translation>，首处在 %1 秒</translation>
    </message>
    <message>
        <source> in chart %1</source>
        <translation>（谱面 %1）</translation>
    </message>
    <message>
        <source>What to write. Its extension gives the format.</source>
        <translation>输出文件，其扩展名决定格式。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>The dialect to write.</source>
        <translation>输出所用的变体。</translation>
    </message>
    <message>
        <source>Bake curves on this division: 8 gives eighths.</source>
        <translation>按此分音烘焙曲线：8 表示八分音符。</translation>
    </message>
    <message>
        <source>Bake curves to within this many lanes.</source>
        <translation>烘焙曲线时允许的误差（轨）。</translation>
    </message>
    <message>
        <source>Bake speed ramps to within this much scrolling.</source>
        <translation>烘焙流速渐变时允许的滚动误差。</translation>
    </message>
    <message>
        <source>The number of lanes, in a game with a choice.</source>
        <translation>轨道数（适用于可选轨道数的游戏）。</translation>
    </message>
    <message>
        <source>Write nothing if anything would be lost.</source>
        <translation>若有任何损失则不写入。</translation>
    </message>
    <message>
        <source>Other charts left out (--chart picks one)</source>
        <translation>已略过其他谱面（可用 --chart 选择）</translation>
    </message>
    <message>
        <source>Not written: the input would be overwritten with losses.</source>
        <translation>未写入：输入文件会被有损覆盖。</translation>
    </message>
    <message>
        <source>Not written: --strict allows no losses.</source>
        <translation>未写入：--strict 不允许任何损失。</translation>
    </message>
    <message>
        <source>Wrote %1 (%2). Combo: %3 before, %4 after.</source>
        <translation>已写入 %1（%2）。连击：转换前 %3，转换后 %4。</translation>
    </message>
    <message>
        <source>Move the charts and all that is tied to the music; positive is later.</source>
        <translation>移动谱面及所有与音乐绑定的内容；正值表示推后。</translation>
    </message>
    <message>
        <source>warning: %1: %2 is missing, and its name is kept.</source>
        <translation>警告：%1：找不到 %2，其名称保持不变。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>Entries that could not be read, left out</source>
        <translation>无法读取而被略过的条目</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Type a number, such as 1.5 or 3/2.</source>
        <translation>请输入数字，如 1.5 或 3/2。</translation>
    </message>
    <message>
        <source>In this game a note fills exactly one lane.</source>
        <translation>此游戏中每个音符恰好占一条轨道。</translation>
    </message>
    <message>
        <source>Type keyframes as pairs, such as 4:1; 0:0.</source>
        <translation>请成对输入关键帧，如 4:1; 0:0。</translation>
    </message>
    <message>
        <source>A speed must lie between -10^12 and 10^12.</source>
        <translation>流速须在 -10^12 到 10^12 之间。</translation>
    </message>
    <message>
        <source>A tempo must lie between 0.000001 and 10^12 BPM.</source>
        <translation>曲速须在 0.000001 到 10^12 BPM 之间。</translation>
    </message>
    <message>
        <source>Times must lie within 25 hours of the start of the audio.</source>
        <translation>时间须在音频起点的 25 小时以内。</translation>
    </message>
    <message>
        <source>The scroll group does not exist.</source>
        <translation>该流速组不存在。</translation>
    </message>
    <message>
        <source>Ids must not be greater than 2,000,000,000.</source>
        <translation>ID 不得大于 2,000,000,000。</translation>
    </message>
    <message>
        <source>A pause or a skip must last from 0 to 25 hours.</source>
        <translation>停顿或跳拍的时长须在 0 到 25 小时之间。</translation>
    </message>
    <message>
        <source>Both numbers of a metre must be above 0 and of a sensible size.</source>
        <translation>拍号的两个数都须大于 0，且大小合理。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 256 lanes.</source>
        <translation>谱面须有 1 到 256 条轨道。</translation>
    </message>
    <message>
        <source>A chart must have from 1 to 10,000 scroll groups.</source>
        <translation>谱面须有 1 到 10,000 个流速组。</translation>
    </message>
    <message>
        <source>A note must lie within 1,000,000 lanes of the field, and its width cannot be negative.</source>
        <translation>音符须位于轨道区的 1,000,000 轨以内，且宽度不能为负。</translation>
    </message>
    <message>
        <source>The game has no such kind of note or band.</source>
        <translation>此游戏没有这种音符或条带。</translation>
    </message>
    <message>
        <source>The power of an easing must lie between 0.05 and 20.</source>
        <translation>缓动的指数须在 0.05 到 20 之间。</translation>
    </message>
    <message>
        <source>Keyframes must run from the earliest to the latest.</source>
        <translation>关键帧须从早到晚排列。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>该节点的父节点不存在。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>一张谱面最多容纳 2,000,000 个音符和 500,000 个事件。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>这条链连回了自身。</translation>
    </message>
    <message>
        <source>There is no safe fix for this. Change the notes by hand.</source>
        <translation>此问题没有安全的修复方法，请手动修改音符。</translation>
    </message>
    <message>
        <source>This node comes before its parent.</source>
        <translation>此节点早于其父节点。</translation>
    </message>
    <message>
        <source>This hold ends in another lane than it starts in.</source>
        <translation>此长条的起点和终点不在同一轨道。</translation>
    </message>
    <message>
        <source>The chain forks here, which this game cannot play.</source>
        <translation>链在此分叉，而此游戏不支持分叉。</translation>
    </message>
    <message>
        <source>This node has lost the start of its chain.</source>
        <translation>此节点所在的链缺少起点。</translation>
    </message>
    <message>
        <source>This hold has a start and nothing more.</source>
        <translation>此长条只有起点。</translation>
    </message>
    <message>
        <source>The chain stops at a middle node, with no end.</source>
        <translation>链止于中间节点，没有终点。</translation>
    </message>
    <message>
        <source>Broken chains</source>
        <translation>不完整的链</translation>
    </message>
    <message>
        <source>Make it the end</source>
        <translation>设为终点</translation>
    </message>
    <message>
        <source>Damage covers all of a note that must be hit.</source>
        <translation>伤害音符完全盖住了必须击打的音符。</translation>
    </message>
    <message>
        <source>Damage covers the whole width of a hold.</source>
        <translation>伤害音符盖住了长条的整个宽度。</translation>
    </message>
    <message>
        <source>Damage on notes</source>
        <translation>伤害遮挡音符</translation>
    </message>
    <message>
        <source>This note hides another just like it.</source>
        <translation>此音符盖住了另一个相同的音符。</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复音符</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>删除重复项</translation>
    </message>
    <message>
        <source>This takes %1 fingers at once, more than the game expects.</source>
        <translation>此处需同时使用 %1 根手指，超出游戏的预期。</translation>
    </message>
    <message>
        <source>Too many fingers</source>
        <translation>多押过多</translation>
    </message>
    <message>
        <source>This note is %1 ms after a grid line.</source>
        <translation>此音符比网格线晚 %1 ms。</translation>
    </message>
    <message>
        <source>This note is %1 ms before a grid line.</source>
        <translation>此音符比网格线早 %1 ms。</translation>
    </message>
    <message>
        <source>Slightly off the grid</source>
        <translation>略微偏离网格</translation>
    </message>
    <message>
        <source>Snap to the line</source>
        <translation>吸附到网格线</translation>
    </message>
    <message>
        <source>This note is %1 s before the audio starts.</source>
        <translation>此音符比音频开头早 %1 秒。</translation>
    </message>
    <message>
        <source>This note is %1 s after the audio ends.</source>
        <translation>此音符比音频结尾晚 %1 秒。</translation>
    </message>
    <message>
        <source>Outside the audio</source>
        <translation>超出音频范围</translation>
    </message>
    <message>
        <source>This note lies outside the lanes.</source>
        <translation>此音符位于轨道之外。</translation>
    </message>
    <message>
        <source>Outside the lanes</source>
        <translation>超出轨道范围</translation>
    </message>
    <message>
        <source>Two notes share one lane at one time.</source>
        <translation>两个音符同时占用同一轨道。</translation>
    </message>
    <message>
        <source>One tap lies wholly on another.</source>
        <translation>一个单点完全叠在另一个之上。</translation>
    </message>
    <message>
        <source>This note lies inside a hold in its lane.</source>
        <translation>此音符位于同轨道的长条之内。</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>This note is never on screen before it is due.</source>
        <translation>此音符在判定之前从未出现在画面上。</translation>
    </message>
    <message>
        <source>This note is on screen for only %1 ms.</source>
        <translation>此音符在画面上只出现 %1 ms。</translation>
    </message>
    <message>
        <source>Hard to see coming</source>
        <translation>难以看清</translation>
    </message>
    <message>
        <source>This hold ends where it starts.</source>
        <translation>此长条的终点与起点重合。</translation>
    </message>
    <message>
        <source>Holds of no length</source>
        <translation>零长度的长条</translation>
    </message>
    <message>
        <source>Make it a single note</source>
        <translation>改为单个音符</translation>
    </message>
    <message>
        <source>Baking would make more than 2,000,000 notes.</source>
        <translation>烘焙会产生超过 2,000,000 个音符。</translation>
    </message>
    <message>
        <source>In this game a hold has no nodes between its ends.</source>
        <translation>此游戏的长条没有中间节点。</translation>
    </message>
    <message>
        <source>Select the nodes whose bands are to be baked.</source>
        <translation>请选择要烘焙其条带的节点。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>一首歌曲最多容纳 1,000 张谱面。</translation>
    </message>
    <message>
        <source>A song needs at least one chart.</source>
        <translation>歌曲至少需要一张谱面。</translation>
    </message>
    <message>
        <source>A node cannot come before its parent.</source>
        <translation>节点不能早于其父节点。</translation>
    </message>
    <message>
        <source>A rider takes its place from the path. Make it shape the path first.</source>
        <translation>依附节点的位置由路径决定。请先将其改为控制路径。</translation>
    </message>
    <message>
        <source>The notes are at the side of the field.</source>
        <translation>音符已在轨道区边缘。</translation>
    </message>
    <message>
        <source>In this game every note is one lane wide.</source>
        <translation>此游戏中所有音符都是一轨宽。</translation>
    </message>
    <message>
        <source>The notes are as narrow as this snap allows.</source>
        <translation>音符已是当前吸附下的最小宽度。</translation>
    </message>
    <message>
        <source>The notes are as wide as the field.</source>
        <translation>音符已与轨道区同宽。</translation>
    </message>
    <message>
        <source>Select at least two notes.</source>
        <translation>请至少选择两个音符。</translation>
    </message>
    <message>
        <source>The selection must span some time.</source>
        <translation>所选内容须跨越一段时间。</translation>
    </message>
    <message>
        <source>Snapping is switched off.</source>
        <translation>吸附已关闭。</translation>
    </message>
    <message>
        <source>Put the playhead between two nodes of a selected chain.</source>
        <translation>请将播放头移到所选链的两个节点之间。</translation>
    </message>
    <message>
        <source>A new node must lie between the ends of a band.</source>
        <translation>新节点须位于条带两端之间。</translation>
    </message>
    <message>
        <source>Select at least two notes that are not yet in one chain.</source>
        <translation>请至少选择两个尚不在同一条链中的音符。</translation>
    </message>
    <message>
        <source>The chains overlap in time.</source>
        <translation>这些链在时间上重叠。</translation>
    </message>
    <message>
        <source>In this game a hold is a head and a tail in one lane.</source>
        <translation>此游戏的长条由同一轨道上的头和尾构成。</translation>
    </message>
    <message>
        <source>Select a node in the middle of a chain.</source>
        <translation>请选择链的中间节点。</translation>
    </message>
    <message>
        <source>A chart needs at least one scroll group.</source>
        <translation>谱面至少需要一个流速组。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>没有可粘贴的内容。</translation>
    </message>
    <message>
        <source>That chart has nothing that this one lacks.</source>
        <translation>那张谱面中没有本谱面缺少的内容。</translation>
    </message>
    <message>
        <source>The game has no such kind for the selected notes.</source>
        <translation>此游戏没有适用于所选音符的这种类型。</translation>
    </message>
    <message>
        <source>The game has only one style of band.</source>
        <translation>此游戏只有一种条带样式。</translation>
    </message>
    <message>
        <source>A hold would be left with no length.</source>
        <translation>这会使长条的长度变为零。</translation>
    </message>
    <message>
        <source>A chain that forks cannot be reversed.</source>
        <translation>有分叉的链无法反转。</translation>
    </message>
    <message>
        <source>The selection must end after it starts.</source>
        <translation>所选内容的终点须晚于起点。</translation>
    </message>
    <message>
        <source>That would change a scroll group that is locked or hidden.</source>
        <translation>这会改动已锁定或隐藏的流速组。</translation>
    </message>
    <message>
        <source>Select some notes or events first.</source>
        <translation>请先选择音符或事件。</translation>
    </message>
    <message>
        <source>The first tempo and metre stay where they are.</source>
        <translation>初始的曲速和拍号须留在原位。</translation>
    </message>
    <message>
        <source>Select some notes first.</source>
        <translation>请先选择音符。</translation>
    </message>
    <message>
        <source>Select a hold chain first.</source>
        <translation>请先选择长条链。</translation>
    </message>
    <message>
        <source>No fewer bands follow the path within the tolerance.</source>
        <translation>在容差范围内无法用更少的条带表示此路径。</translation>
    </message>
    <message>
        <source>An effect has at most 100,000 periods.</source>
        <translation>一个效果最多有 100,000 个周期。</translation>
    </message>
    <message>
        <source>The effect must last some time.</source>
        <translation>效果须持续一段时间。</translation>
    </message>
    <message>
        <source>Each speed of a stutter needs a share of the period.</source>
        <translation>顿挫的两种流速都须在周期中占一定比例。</translation>
    </message>
    <message>
        <source>Select some speed changes first.</source>
        <translation>请先选择流速变化。</translation>
    </message>
    <message>
        <source>The range must last some time.</source>
        <translation>范围须跨越一段时间。</translation>
    </message>
    <message>
        <source>That would move a scroll group that is locked.</source>
        <translation>这会移动已锁定的流速组。</translation>
    </message>
    <message>
        <source>A node cannot lie exactly on its parent.</source>
        <translation>节点不能与其父节点完全重合。</translation>
    </message>
    <message>
        <source>The beat cannot move that far against the tempo changes beside it.</source>
        <translation>受相邻曲速变化所限，此拍无法移动那么远。</translation>
    </message>
    <message>
        <source>Those notes are there already.</source>
        <translation>这些音符已经存在。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Only charts on one audio file can share their timing.</source>
        <translation>只有使用同一音频文件的谱面才能共用时间设置。</translation>
    </message>
    <message>
        <source>A note would be left outside the lanes.</source>
        <translation>会有音符留在轨道之外。</translation>
    </message>
    <message>
        <source>A warp brings this note and the next in its lane together.</source>
        <translation>跳跃（Warp）使此音符与同轨道的下一个音符重合。</translation>
    </message>
    <message>
        <source>The next note in this lane follows after only %1 ms.</source>
        <translation>距同轨道的下一个音符只有 %1 毫秒。</translation>
    </message>
    <message>
        <source>Games cannot read this sample&apos;s name. Rename the file without , : ; or quotes.</source>
        <translation>游戏无法读取此采样的名称。请重命名，去掉 , : ; 和引号。</translation>
    </message>
    <message>
        <source>The song has another sample of this name. Rename the file.</source>
        <translation>歌曲中已有同名的其他采样。请重命名该文件。</translation>
    </message>
    <message>
        <source>This game has no such sounds.</source>
        <translation>此游戏没有这类音效。</translation>
    </message>
    <message>
        <source>There is no timed sample here.</source>
        <translation>此处没有定时采样。</translation>
    </message>
    <message>
        <source>A warp passes over this note.</source>
        <translation>此音符被跳跃（Warp）略过。</translation>
    </message>
    <message>
        <source>A note would land on one that is not selected.</source>
        <translation>会有音符落在未选中的音符上。</translation>
    </message>
    <message>
        <source>Select taps that have room before the next note.</source>
        <translation>请选择与下一个音符之间有空隙的单点。</translation>
    </message>
    <message>
        <source>Select a hold first.</source>
        <translation>请先选择长条。</translation>
    </message>
    <message>
        <source>Select single notes first.</source>
        <translation>请先选择单个音符。</translation>
    </message>
    <message>
        <source>No tempo change here alters the scrolling.</source>
        <translation>这里没有影响卷动的曲速变化。</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>双押</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>三押及以上</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>叠键</translation>
    </message>
    <message>
        <source>Long notes</source>
        <translation>长条</translation>
    </message>
    <message>
        <source>Long notes too short to play</source>
        <translation>过短的长条</translation>
    </message>
    <message>
        <source>Song details</source>
        <translation>歌曲信息</translation>
    </message>
    <message>
        <source>Use the song&apos;s details</source>
        <translation>使用歌曲的信息</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>预览点</translation>
    </message>
    <message>
        <source>Set one for all charts</source>
        <translation>为所有谱面设置</translation>
    </message>
    <message>
        <source>Timing that differs between charts</source>
        <translation>各谱面时间设置不同</translation>
    </message>
    <message>
        <source>Share that chart&apos;s timing</source>
        <translation>共用该谱面的时间设置</translation>
    </message>
    <message>
        <source>Unsnapped notes</source>
        <translation>未对齐的音符</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景图</translation>
    </message>
    <message>
        <source>Audio format and bitrate</source>
        <translation>音频格式与码率</translation>
    </message>
    <message>
        <source>The song has no title.</source>
        <translation>歌曲没有标题。</translation>
    </message>
    <message>
        <source>The song has no artist.</source>
        <translation>歌曲没有艺术家。</translation>
    </message>
    <message>
        <source>The title needs a romanised spelling.</source>
        <translation>标题需要罗马字拼写。</translation>
    </message>
    <message>
        <source>The artist needs a romanised spelling.</source>
        <translation>艺术家需要罗马字拼写。</translation>
    </message>
    <message>
        <source>The chart does not say who made it.</source>
        <translation>谱面没有填写作者。</translation>
    </message>
    <message>
        <source>The chart has no difficulty name.</source>
        <translation>谱面没有难度名。</translation>
    </message>
    <message>
        <source>Another chart is also named &quot;%1&quot;.</source>
        <translation>另一个谱面也叫“%1”。</translation>
    </message>
    <message>
        <source>The title, artist, source or tags differ from those of &quot;%1&quot;.</source>
        <translation>标题、艺术家、来源或标签与“%1”不同。</translation>
    </message>
    <message>
        <source>The song has no preview point.</source>
        <translation>歌曲没有预览点。</translation>
    </message>
    <message>
        <source>The preview point differs from that of &quot;%1&quot;.</source>
        <translation>预览点与“%1”不同。</translation>
    </message>
    <message>
        <source>The timing differs from that of &quot;%1&quot;.</source>
        <translation>时间轴设置与“%1”不同。</translation>
    </message>
    <message>
        <source>The song has no background.</source>
        <translation>歌曲没有背景图。</translation>
    </message>
    <message>
        <source>The background &quot;%1&quot; is missing, or is no picture.</source>
        <translation>背景图“%1”不存在或不是图片。</translation>
    </message>
    <message>
        <source>The background is larger than %1.</source>
        <translation>背景图大于 %1。</translation>
    </message>
    <message>
        <source>The background is smaller than %1.</source>
        <translation>背景图小于 %1。</translation>
    </message>
    <message>
        <source>The background&apos;s file is larger than %1 MB.</source>
        <translation>背景图文件超过 %1 MB。</translation>
    </message>
    <message>
        <source>The audio must be MP3 or Ogg Vorbis.</source>
        <translation>音频必须是 MP3 或 Ogg Vorbis。</translation>
    </message>
    <message>
        <source>The audio must be MP3.</source>
        <translation>音频必须是 MP3。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and may have %2 at most.</source>
        <translation>音频为 %1 kbit/s，最高只能 %2。</translation>
    </message>
    <message>
        <source>The audio has %1 kbit/s, and should have %2 at least.</source>
        <translation>音频为 %1 kbit/s，至少应有 %2。</translation>
    </message>
    <message>
        <source>A copy cannot be written beside the audio. Move the audio to a folder of your own.</source>
        <translation>无法在音频旁写入副本。请把音频移到你自己的文件夹。</translation>
    </message>
    <message>
        <source>This long note lasts %1 ms, too short to play.</source>
        <translation>此长条只有 %1 毫秒，太短而无法游玩。</translation>
    </message>
    <message>
        <source>Double steps</source>
        <translation>同脚连踩</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>交叉步</translation>
    </message>
    <message>
        <source>A MikuMikuWorld project ends at beat 4,000,000.</source>
        <translation>MikuMikuWorld 工程最多到第 4,000,000 拍。</translation>
    </message>
    <message>
        <source>As level data, this chart would have more than 1,000,000 entities.</source>
        <translation>此谱面转为关卡数据后将超过 1,000,000 个实体。</translation>
    </message>
    <message>
        <source>The official viewer has room for 27 charts of one song.</source>
        <translation>官方查看器每首歌最多容纳 27 张谱面。</translation>
    </message>
    <message>
        <source>osu! plays a chart of %1 lanes with one fewer. Above 10, use an even number.</source>
        <translation>osu! 游玩 %1 轨谱面时会少一轨。超过 10 轨时请使用偶数。</translation>
    </message>
    <message>
        <source>Number of lanes</source>
        <translation>轨道数</translation>
    </message>
    <message>
        <source>Type a bar and beat, such as 12:3+1/4.</source>
        <translation>请输入小节和拍，例如 12:3+1/4。</translation>
    </message>
    <message>
        <source>%2 (%1 in all).</source>
        <translation>%2（共 %1 处）。</translation>
    </message>
    <message>
        <source>Changed on export</source>
        <translation>导出时会改变</translation>
    </message>
    <message>
        <source>That would add more than 100,000 notes.</source>
        <translation>这会添加超过 100,000 个音符。</translation>
    </message>
    <message>
        <source>Select two or more nodes of one chain, before its end.</source>
        <translation>请在同一条链中选择终点之前的两个或更多节点。</translation>
    </message>
    <message>
        <source>No grid line along the chain is free. Choose a finer snap.</source>
        <translation>链上没有空闲的网格线。请选择更细的吸附。</translation>
    </message>
    <message>
        <source>There is no room for a repeat before the next node.</source>
        <translation>下一个节点之前没有可供重复的空间。</translation>
    </message>
    <message>
        <source>Add or remove a skill</source>
        <translation>添加或移除技能</translation>
    </message>
    <message>
        <source>Add or remove a fever chance</source>
        <translation>添加或移除 Fever Chance</translation>
    </message>
    <message>
        <source>Add or remove a fever start</source>
        <translation>添加或移除 Fever 开始</translation>
    </message>
    <message>
        <source>Use audio that fits</source>
        <translation>使用符合要求的音频</translation>
    </message>
    <message>
        <source>Packages get Ogg Vorbis, which stays in sync, but only MP3 can be ranked.</source>
        <translation>打包时会使用不会错位的 Ogg Vorbis，但只有 MP3 才能上架排位。</translation>
    </message>
</context>
<context>
    <name>CornerBar</name>
    <message>
        <source>Chart</source>
        <translation>谱面</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>添加谱面</translation>
    </message>
    <message>
        <source>Name and level…</source>
        <translation>名称和等级…</translation>
    </message>
    <message>
        <source>New scroll group</source>
        <translation>新建流速组</translation>
    </message>
    <message>
        <source>Current chart</source>
        <translation>当前谱面</translation>
    </message>
    <message>
        <source>Current scroll group</source>
        <translation>当前流速组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
</context>
<context>
    <name>DanceRail3</name>
    <message>
        <source>Expected a header (#NAME=value;) or a note (&lt;id&gt;&lt;kind&gt;…).</source>
        <translation>应为头信息（#NAME=value;）或音符（&lt;id&gt;&lt;kind&gt;…）。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation>一张谱面最多容纳 2,000,000 个音符和 500,000 个事件。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1须为数字，而非“%2”。</translation>
    </message>
    <message>
        <source>%1 must follow the line that gives its value.</source>
        <translation>%1 须位于给出其值的行之后。</translation>
    </message>
    <message>
        <source>The chart has no tempo: expected a line such as &quot;#BPM [0]=120;&quot;.</source>
        <translation>谱面没有曲速：应有形如“#BPM [0]=120;”的一行。</translation>
    </message>
    <message>
        <source>The line that gives this value&apos;s measure is missing.</source>
        <translation>缺少给出此值所在小节的行。</translation>
    </message>
    <message>
        <source>A note needs seven fields: &lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;.</source>
        <translation>音符需要七个字段：&lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;。</translation>
    </message>
    <message>
        <source>The kind of a note must be from 1 to 29, not &quot;%1&quot;.</source>
        <translation>音符类型须为 1 到 29，而非“%1”。</translation>
    </message>
    <message>
        <source>A note&apos;s speed must be a number or keyframes (a:b;a:b), not &quot;%1&quot;.</source>
        <translation>音符流速须为数字或关键帧（a:b;a:b），而非“%1”。</translation>
    </message>
    <message>
        <source>Notes whose id was repeated or out of range got new ones: %1, the first on line %2.</source>
        <translation>ID 重复或超出范围的音符已重新编号：%1 个，首处在第 %2 行。</translation>
    </message>
    <message>
        <source>Nodes whose parent does not exist have no band: %1, the first on line %2.</source>
        <translation>父节点不存在的节点没有条带：%1 个，首处在第 %2 行。</translation>
    </message>
    <message>
        <source>The id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The measure</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The parent</source>
        <translation>父节点</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>Not written: this is one of the song&apos;s own files.</source>
        <translation>未写入：这是歌曲自己的文件。</translation>
    </message>
    <message>
        <source>Not written: this belongs to another song. Choose another folder.</source>
        <translation>未写入：它属于另一首歌曲。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The export would replace this file of the song with another encoding, or another file. Choose another folder.</source>
        <translation>导出会用重新编码的版本或其他文件替换歌曲的这个文件。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Not written: this file holds a whole song.</source>
        <translation>未写入：此文件包含整首歌曲。</translation>
    </message>
    <message>
        <source>Not written: this is a pack, and its other songs would be lost.</source>
        <translation>未写入：这是曲包，其中的其他歌曲会丢失。</translation>
    </message>
    <message>
        <source>Not written: this archive holds %1, which would be lost.</source>
        <translation>未写入：此压缩包中的 %1 会丢失。</translation>
    </message>
    <message>
        <source>Not written: this file holds a chart.</source>
        <translation>未写入：此文件包含谱面。</translation>
    </message>
</context>
<context>
    <name>DialectChoice</name>
    <message>
        <source>Read again in the other &amp;dialect</source>
        <translation>按另一种变体重新读取(&amp;D)</translation>
    </message>
    <message>
        <source>The file was read in the %1 dialect.</source>
        <translation>已按 %1 变体读取此文件。</translation>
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
        <translation>指数</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>回拉</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Ease out and in</source>
        <translation>缓出缓入</translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>cannot be encoded: %1</source>
        <translation>无法编码：%1</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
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
        <translation>延迟 %1 s</translation>
    </message>
    <message>
        <source>stop %1 s</source>
        <translation>停顿 %1 s</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>跳拍 %1</translation>
    </message>
    <message>
        <source>zoom %1</source>
        <translation>缩放 %1</translation>
    </message>
</context>
<context>
    <name>ExportTarget</name>
    <message>
        <source>%1 file (.%2)</source>
        <translation>%1 文件（.%2）</translation>
    </message>
    <message>
        <source>Charts packed without music, as their audio file is missing</source>
        <translation>缺少音频文件，谱面打包时未含音乐</translation>
    </message>
    <message>
        <source>Files left behind, as the game has no use for them (%1)</source>
        <translation>游戏无法使用而未包含的文件（%1）</translation>
    </message>
    <message>
        <source>Files left behind, as they lie outside the song&apos;s folder (%1)</source>
        <translation>位于歌曲文件夹之外而未包含的文件（%1）</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
    <message>
        <source>This older chart cannot be removed.</source>
        <translation>无法删除这张旧谱面。</translation>
    </message>
    <message>
        <source>%1 (.%2 or folder)</source>
        <translation>%1（.%2 或文件夹）</translation>
    </message>
    <message>
        <source>Damaged audio, packed as far as it can be read (%1, %2 s)</source>
        <translation>损坏的音频，仅打包可读取的部分（%1，%2 秒）</translation>
    </message>
</context>
<context>
    <name>FeetLayer</name>
    <message>
        <source>Which foot takes each arrow</source>
        <translation>每个箭头用哪只脚</translation>
    </message>
    <message>
        <source>Shows the easiest way to step the chart, with its double steps and crossovers.</source>
        <translation>显示最轻松的踩法，以及同脚连踩和交叉步。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Keyframes</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Pairs in beats, as 4:1; 2:3; 0:0. Four beats before its time, the note is then drawn one beat away.</source>
        <translation>以拍为单位成对输入，如 4:1; 2:3; 0:0，表示判定前四拍时，音符绘制在一拍远处。</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Empty keeps the tempo before.</source>
        <translation>留空则沿用之前的曲速。</translation>
    </message>
    <message>
        <source>Pause before, s</source>
        <translation>前停顿（秒）</translation>
    </message>
    <message>
        <source>Pause after, s</source>
        <translation>后停顿（秒）</translation>
    </message>
    <message>
        <source>Beats skipped</source>
        <translation>跳过拍数</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>每小节拍数</translation>
    </message>
    <message>
        <source>Beat unit</source>
        <translation>单位拍</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>In lanes from the left of the field.</source>
        <translation>距轨道区左端的轨数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>In lanes.</source>
        <translation>以轨为单位。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>Multiplies the scroll speed for this note alone.</source>
        <translation>仅对此音符生效的流速倍率。</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>入场</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>从左侧</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>从右侧</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>从上方</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Scroll group</source>
        <translation>流速组</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>过渡方式</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation>过渡时长</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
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
        <translation>名称</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Bar and beat, such as 12:3+1/4.</source>
        <translation>小节和拍，例如 12:3+1/4。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>From 1, on the left.</source>
        <translation>最左边为 1。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;New song from audio…</source>
        <translation>从音频新建歌曲(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>打开示例(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose &amp;audio…</source>
        <translation>选择音频(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>FileWarnings</name>
    <message>
        <source>Warnings about this file…</source>
        <translation>此文件的警告…</translation>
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
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的大小上限</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>does not fit in the available memory</source>
        <translation>超出可用内存</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>holds no sound that can be read as WAV, FLAC, Ogg, Opus, MP3 or M4A</source>
        <translation>不含可按 WAV、FLAC、Ogg、Opus、MP3 或 M4A 读取的声音</translation>
    </message>
    <message>
        <source>%1: is damaged or cut short; %2 seconds of it could be read</source>
        <translation>%1：已损坏或不完整；可读取其中 %2 秒</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>其他程序正在使用该文件</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut short.</source>
        <translation>gzip 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>This unzips to more than %1 MB.</source>
        <translation>解压后超过 %1 MB。</translation>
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
        <translation>音符太多，无法实时显示：操作结束时才会应用更改。</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>A bar (12), a bar and beat (12:3), a time (1:23.5 or 83.5s), or a bookmark:</source>
        <translation>小节（12）、小节和拍（12:3）、时间（1:23.5 或 83.5s）或书签：</translation>
    </message>
    <message>
        <source>Bar %1, at %2</source>
        <translation>小节 %1，位于 %2</translation>
    </message>
    <message>
        <source>There is no such place.</source>
        <translation>没有这个位置。</translation>
    </message>
    <message>
        <source>&amp;Go to bar or time…</source>
        <translation>跳转到小节或时间(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>GridTool</name>
    <message>
        <source>Apply or discard the grid on trial before pinning beats.</source>
        <translation>固定节拍之前，请先应用或放弃试用网格。</translation>
    </message>
    <message>
        <source>Drag: slide the whole grid along the music · Click: slide this beat onto the nearest sound</source>
        <translation>拖动：沿音乐平移整个网格 · 单击：将此拍平移到最近的声音</translation>
    </message>
    <message>
        <source>Click: pin this beat to the nearest sound · Drag: pin it anywhere · Alt+click: pin it where it is</source>
        <translation>单击：将此拍固定到最近的声音 · 拖动：固定到任意位置 · Alt+单击：原位固定</translation>
    </message>
    <message>
        <source>Slide the &amp;grid tool</source>
        <translation>网格平移工具(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin a beat tool</source>
        <translation>节拍固定工具(&amp;P)</translation>
    </message>
    <message>
        <source>Click: remove this pin · Drag: move it</source>
        <translation>单击：移除此图钉 · 拖动：移动</translation>
    </message>
    <message>
        <source>Click: put a beat on this sound, and follow the music from there · Alt: do not snap to sounds</source>
        <translation>单击：在此声音上放置节拍，并由此跟随音乐 · Alt：不吸附到声音</translation>
    </message>
</context>
<context>
    <name>GroupName</name>
    <message>
        <source>Main</source>
        <translation>主组</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>New scroll group</source>
        <translation>新建流速组</translation>
    </message>
    <message>
        <source>Remove scroll group</source>
        <translation>移除流速组</translation>
    </message>
    <message>
        <source>Its speed changes are gone, and its notes are now in %1.</source>
        <translation>其流速变化已删除，音符已移至 %1。</translation>
    </message>
    <message>
        <source>Current scroll group: %1</source>
        <translation>当前流速组：%1</translation>
    </message>
    <message>
        <source>Next scroll group</source>
        <translation>下一个流速组</translation>
    </message>
    <message>
        <source>Move selection to the current group</source>
        <translation>将所选内容移到当前组</translation>
    </message>
    <message>
        <source>Select all in the current group</source>
        <translation>全选当前组</translation>
    </message>
    <message>
        <source>Hide the current group</source>
        <translation>隐藏当前组</translation>
    </message>
    <message>
        <source>Lock the current group</source>
        <translation>锁定当前组</translation>
    </message>
    <message>
        <source>Remove the current group</source>
        <translation>移除当前组</translation>
    </message>
    <message>
        <source>Its speed changes go with it, and its notes pass to the first group.</source>
        <translation>其流速变化会一并删除，音符则移至第一个组。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>流速组</translation>
    </message>
    <message>
        <source>Rename the current group</source>
        <translation>重命名当前组</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>Undo steps</source>
        <translation>撤销步骤</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Change the grid on trial</source>
        <translation>更改试用网格</translation>
    </message>
</context>
<context>
    <name>IndexOverlay</name>
    <message>
        <source>Read %1 of %2 notes</source>
        <translation>读取音符：%1 / %2</translation>
    </message>
    <message>
        <source>Drawn: %1 notes, %2 bands</source>
        <translation>绘制：%1 个音符，%2 条条带</translation>
    </message>
    <message>
        <source>Temporary nodes: %1</source>
        <translation>临时节点：%1</translation>
    </message>
    <message>
        <source>for node %1, due in %2 s</source>
        <translation>代替节点 %1（%2 秒后）</translation>
    </message>
    <message>
        <source>for node %1, %2 s ago</source>
        <translation>代替节点 %1（%2 秒前）</translation>
    </message>
    <message>
        <source>Window: %1 to %2 s of scroll</source>
        <translation>区间：滚动时间 %1 至 %2 秒</translation>
    </message>
    <message>
        <source>Buckets: %1 s of scroll each</source>
        <translation>桶大小：滚动时间 %1 秒</translation>
    </message>
    <message>
        <source>Bands lost by filing under own time only: %1</source>
        <translation>只按自身时间归档而丢失的条带：%1</translation>
    </message>
    <message>
        <source>Point at a note or a band to light its buckets.</source>
        <translation>指向音符或条带可点亮它所在的桶。</translation>
    </message>
    <message>
        <source>Note %1 is in bucket %2 only.</source>
        <translation>音符 %1 只在桶 %2 中。</translation>
    </message>
    <message>
        <source>Node %1 is in every bucket that its band crosses, %2 to %3.</source>
        <translation>节点 %1 在其条带经过的每个桶中：%2 至 %3。</translation>
    </message>
</context>
<context>
    <name>IndexView</name>
    <message>
        <source>Own time only</source>
        <translation>仅自身时间</translation>
    </message>
    <message>
        <source>Files each node under its own time only, instead of in every bucket that its band crosses. A hold that ends beyond the screen then vanishes.</source>
        <translation>每个节点只按自身时间归档，而不是归入其条带经过的每个桶。结束于屏幕之外的长条会因此消失。</translation>
    </message>
    <message>
        <source>Index: file nodes under their own time only</source>
        <translation>索引：节点只按自身时间归档</translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Chart %1: %2 (%3, %4 lanes)</source>
        <translation>谱面 %1：%2（%3，%4 轨）</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>  notes %1, singles %2, damage %3, chains %4, guides %5, combo %6</source>
        <translation>  音符 %1，单个音符 %2，伤害 %3，链 %4，引导线 %5，连击 %6</translation>
    </message>
    <message>
        <source>  from %1 s to %2 s</source>
        <translation>  从 %1 秒到 %2 秒</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Dialect: %1</source>
        <translation>变体：%1</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>曲名：%1</translation>
    </message>
    <message>
        <source>Artist: %1</source>
        <translation>曲师：%1</translation>
    </message>
    <message>
        <source>Audio: %1</source>
        <translation>音频：%1</translation>
    </message>
    <message>
        <source>  stars %1</source>
        <translation>  星级 %1</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>various</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Select notes or events on the timeline to see and change them here.</source>
        <translation>在时间轴上选择音符或事件，即可在此查看和修改。</translation>
    </message>
    <message>
        <source>Selected notes: %1 · events: %2</source>
        <translation>已选音符：%1 · 事件：%2</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>depth %1, x %2, width %3 (temporary)</source>
        <translation>深度 %1，x %2，宽度 %3（临时）</translation>
    </message>
    <message>
        <source>depth %1, x %2, width %3</source>
        <translation>深度 %1，x %2，宽度 %3</translation>
    </message>
    <message>
        <source>Notes: %1, bands: %2, combo: %3</source>
        <translation>音符：%1，条带：%2，连击：%3</translation>
    </message>
    <message>
        <source>note %1 at depth %2</source>
        <translation>音符 %1，深度 %2</translation>
    </message>
    <message>
        <source>band %1 from %2 to %3</source>
        <translation>条带 %1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>The moment, in seconds of the audio.</source>
        <translation>时刻，以音频的秒数计。</translation>
    </message>
    <message>
        <source>Draw the frame to this file.</source>
        <translation>将该帧绘制到此文件。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation>输出供程序使用的 JSON。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>多余的参数：%1</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 须为 %2 到 %3 的数字。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 须为 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 16 to 8192.</source>
        <translation>--size 的格式为“宽x高”，各为 16 到 8192。</translation>
    </message>
    <message>
        <source>How much formal time the field shows (default 1.5).</source>
        <translation>轨道区显示的形式时间长度（默认 1.5）。</translation>
    </message>
    <message>
        <source>The picture&apos;s size (default 1280x720).</source>
        <translation>画面尺寸（默认 1280x720）。</translation>
    </message>
    <message>
        <source>Draw the field flat instead of in perspective.</source>
        <translation>以平面而非透视绘制轨道区。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in: .%1</source>
        <translation>输出文件名须以此结尾：.%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The PNG or PDF file to write.</source>
        <translation>要写入的 PNG 或 PDF 文件。</translation>
    </message>
    <message>
        <source>The MP4 file to write.</source>
        <translation>要写入的 MP4 文件。</translation>
    </message>
    <message>
        <source>Where to start, in seconds of the audio (default 0).</source>
        <translation>起点，以音频的秒数计（默认 0）。</translation>
    </message>
    <message>
        <source>Where to stop (default: the end).</source>
        <translation>终点（默认为结尾）。</translation>
    </message>
    <message>
        <source>Frames a second (default 60).</source>
        <translation>每秒帧数（默认 60）。</translation>
    </message>
    <message>
        <source>The video must end after it starts.</source>
        <translation>视频的终点须晚于起点。</translation>
    </message>
    <message>
        <source>For this chart, --speed takes: %1</source>
        <translation>对于此谱面，--speed 可取：%1</translation>
    </message>
    <message>
        <source>Which way notes move in a game with columns.</source>
        <translation>分轨游戏中音符的移动方向。</translation>
    </message>
    <message>
        <source>What a note&apos;s colour shows in a game with columns.</source>
        <translation>分轨游戏中音符颜色的含义。</translation>
    </message>
    <message>
        <source>Draw circles instead of bars in a game with columns.</source>
        <translation>在分轨游戏中用圆形代替条形。</translation>
    </message>
    <message>
        <source>--%1 takes %2 or %3.</source>
        <translation>--%1 可取 %2 或 %3。</translation>
    </message>
    <message>
        <source>The note speed in the game&apos;s units, in place of --reach: 10, 2x, C600.</source>
        <translation>以游戏单位表示的音符流速，代替 --reach：10、2x、C600。</translation>
    </message>
    <message>
        <source>Draw a flat game&apos;s field in perspective.</source>
        <translation>以透视方式绘制平面游戏的场地。</translation>
    </message>
    <message>
        <source>Move the camera as the game does (the default).</source>
        <translation>像游戏中那样移动镜头（默认）。</translation>
    </message>
    <message>
        <source>Keep the camera still.</source>
        <translation>固定镜头。</translation>
    </message>
    <message>
        <source>holdline: Standard output cannot be written.</source>
        <translation>holdline：无法写入标准输出。</translation>
    </message>
    <message>
        <source>warning: no backup of %1 was kept. %2</source>
        <translation>警告：未能保留 %1 的备份。%2</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Another window has recovered or discarded this song.</source>
        <translation>另一个窗口已恢复或放弃了这首歌曲。</translation>
    </message>
    <message>
        <source>The song in this journal is damaged.</source>
        <translation>此日志中的歌曲已损坏。</translation>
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
        <translation>音符和事件之外的值超过 2,000,000 个。</translation>
    </message>
    <message>
        <source>The JSON is nested more than 32 deep.</source>
        <translation>JSON 的嵌套超过 32 层。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>应为%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>“%1”须为%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
</context>
<context>
    <name>KeyTool</name>
    <message>
        <source>Digits: place or remove a note · Up, Down: step · Hold a digit and step: a hold · Space: record as it plays</source>
        <translation>数字键：放置或移除音符 · 上、下：步进 · 按住数字键步进：长条 · Space：边播放边录入</translation>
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
        <translation>放置长条</translation>
    </message>
    <message>
        <source>Shift+digit: a damage note</source>
        <translation>Shift+数字：伤害音符</translation>
    </message>
</context>
<context>
    <name>LevelData</name>
    <message>
        <source>This is not level data: it has no &quot;entities&quot;.</source>
        <translation>这不是关卡数据：缺少 &quot;entities&quot;。</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than 32 deep.</source>
        <translation>列表和对象的嵌套超过 32 层。</translation>
    </message>
    <message>
        <source>Level data holds at most 1,000,000 entities.</source>
        <translation>关卡数据最多包含 1,000,000 个实体。</translation>
    </message>
    <message>
        <source>An entity has at most 200 fields.</source>
        <translation>一个实体最多有 200 个字段。</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>应为花括号括起的对象。</translation>
    </message>
    <message>
        <source>A field has no &quot;name&quot;.</source>
        <translation>有字段缺少 &quot;name&quot;。</translation>
    </message>
    <message>
        <source>It has no &quot;archetype&quot;.</source>
        <translation>缺少 &quot;archetype&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong kind of value.</source>
        <translation>&quot;%1&quot; 的值类型不对。</translation>
    </message>
    <message>
        <source>Level data is at most 200 MB long.</source>
        <translation>关卡数据最大为 200 MB。</translation>
    </message>
    <message>
        <source>This level is for another engine. Only Next SEKAI&apos;s can be read.</source>
        <translation>此关卡用于其他引擎。只能读取 Next SEKAI 的关卡。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to the wrong kind of entity.</source>
        <translation>&quot;%1&quot; 引用了错误类型的实体。</translation>
    </message>
    <message>
        <source>A level has only one of these.</source>
        <translation>一个关卡只能有一个这种实体。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>“%1”须为数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>&quot;%1&quot; 不能是 %2。</translation>
    </message>
    <message>
        <source>There is no #BPM_CHANGE entity, so the level has no tempo.</source>
        <translation>没有 #BPM_CHANGE 实体，关卡缺少 BPM。</translation>
    </message>
    <message>
        <source>Speed changes that hide notes are kept, but the notes stay in view here.</source>
        <translation>隐藏音符的变速会保留，但此处仍显示音符。</translation>
    </message>
    <message>
        <source>Stage, camera and other entities are kept, but not shown: %1.</source>
        <translation>舞台、镜头等实体会保留，但不显示：%1。</translation>
    </message>
    <message>
        <source>Keys that level data does not define are left out.</source>
        <translation>已略去关卡数据未定义的键。</translation>
    </message>
    <message>
        <source>Another entity has the same &quot;next&quot;.</source>
        <translation>另一个实体有相同的 &quot;next&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads in a ring back to this entity.</source>
        <translation>&quot;%1&quot; 形成循环，又回到此实体。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which no entity is called.</source>
        <translation>&quot;%1&quot; 引用了 &quot;%2&quot;，但没有实体叫这个名字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which several entities are called.</source>
        <translation>&quot;%1&quot; 引用了 &quot;%2&quot;，但有多个实体叫这个名字。</translation>
    </message>
    <message>
        <source>Next SEKAI with the newer easings</source>
        <translation>Next SEKAI（新版缓动）</translation>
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
        <translation>恒定速度</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Seconds in view</source>
        <translation>显示秒数</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Curves baked into straight bands</source>
        <translation>曲线烘焙为直条带</translation>
    </message>
    <message>
        <source>Riding nodes fixed where they are</source>
        <translation>依附节点固定在原位</translation>
    </message>
    <message>
        <source>Branches made chains of their own</source>
        <translation>分支改为独立的链</translation>
    </message>
    <message>
        <source>Notes moved or resized to whole lanes in the field</source>
        <translation>音符移动或缩放至轨道区内的整轨</translation>
    </message>
    <message>
        <source>Tempo, speed and other changes moved to the grid</source>
        <translation>曲速、流速等变化移至网格</translation>
    </message>
    <message>
        <source>Bars that start off the grid, reached by a brief change of tempo</source>
        <translation>起点不在网格上的小节，以短暂变速衔接</translation>
    </message>
    <message>
        <source>Pauses turned into plain tempo</source>
        <translation>停顿转为普通曲速</translation>
    </message>
    <message>
        <source>Skipped beats cut out</source>
        <translation>跳过的拍被剪除</translation>
    </message>
    <message>
        <source>Damage bands dropped</source>
        <translation>丢弃伤害条带</translation>
    </message>
    <message>
        <source>Guide bands dropped</source>
        <translation>丢弃引导条带</translation>
    </message>
    <message>
        <source>Nodes inside holds dropped</source>
        <translation>丢弃长条的中间节点</translation>
    </message>
    <message>
        <source>Damage notes dropped</source>
        <translation>丢弃伤害音符</translation>
    </message>
    <message>
        <source>Unjudged notes dropped</source>
        <translation>丢弃无判定音符</translation>
    </message>
    <message>
        <source>Bands changed to the nearest style</source>
        <translation>条带改为最接近的样式</translation>
    </message>
    <message>
        <source>Notes moved or resized to fill one free lane</source>
        <translation>音符移动或缩放至一条空闲轨道</translation>
    </message>
    <message>
        <source>Notes with no free lane dropped</source>
        <translation>丢弃没有空闲轨道的音符</translation>
    </message>
    <message>
        <source>Notes moved to the one scroll group</source>
        <translation>音符移至唯一的流速组</translation>
    </message>
    <message>
        <source>Speed changes of other scroll groups dropped</source>
        <translation>丢弃其他流速组的流速变化</translation>
    </message>
    <message>
        <source>Speed ramps baked into steps</source>
        <translation>流速渐变烘焙为阶梯</translation>
    </message>
    <message>
        <source>Pauses and skips that now move the scrolling</source>
        <translation>停顿和跳拍变为会影响滚动</translation>
    </message>
    <message>
        <source>Notes that lose their own speed</source>
        <translation>音符失去独立流速</translation>
    </message>
    <message>
        <source>Notes that lose their keyframes</source>
        <translation>音符失去关键帧</translation>
    </message>
    <message>
        <source>Notes that lose their way of arriving</source>
        <translation>音符失去入场方式</translation>
    </message>
    <message>
        <source>Zooms dropped</source>
        <translation>丢弃缩放</translation>
    </message>
    <message>
        <source>Bookmarks dropped</source>
        <translation>丢弃书签</translation>
    </message>
    <message>
        <source>Metres dropped, for bars of 4/4</source>
        <translation>丢弃拍号，改用 4/4</translation>
    </message>
    <message>
        <source>Title dropped</source>
        <translation>丢弃曲名</translation>
    </message>
    <message>
        <source>Artist dropped</source>
        <translation>丢弃曲师</translation>
    </message>
    <message>
        <source>Chart name dropped</source>
        <translation>丢弃谱面名称</translation>
    </message>
    <message>
        <source>Charter dropped</source>
        <translation>丢弃谱师</translation>
    </message>
    <message>
        <source>Level dropped</source>
        <translation>丢弃等级</translation>
    </message>
    <message>
        <source>Names of scroll groups dropped</source>
        <translation>丢弃流速组名称</translation>
    </message>
    <message>
        <source>Nodes that lose their own speed or way of arriving</source>
        <translation>节点失去独立流速或入场方式</translation>
    </message>
    <message>
        <source>Note speeds of 0 raised to 0.000001</source>
        <translation>音符流速 0 提高为 0.000001</translation>
    </message>
    <message>
        <source>Line breaks in names turned into spaces</source>
        <translation>名称中的换行转为空格</translation>
    </message>
    <message>
        <source>Headers that only another format has, dropped</source>
        <translation>丢弃其他格式独有的头信息</translation>
    </message>
    <message>
        <source>Notes and events that lose details only another format has</source>
        <translation>音符和事件失去其他格式独有的细节</translation>
    </message>
    <message>
        <source>Notes moved in time, at worst by %1 ms</source>
        <translation>音符时间有偏移，最多 %1 ms</translation>
    </message>
    <message>
        <source>Tempos bent briefly, to bring what follows onto the game&apos;s grid</source>
        <translation>短暂调整曲速，使后续内容对齐游戏的网格</translation>
    </message>
    <message>
        <source>Nodes inside holds, dropped</source>
        <translation>丢弃长条的中间节点</translation>
    </message>
    <message>
        <source>Notes moved into one whole lane</source>
        <translation>音符移入一条整轨</translation>
    </message>
    <message>
        <source>Notes given the kind that their place in a hold needs</source>
        <translation>音符改为其在长条中的位置所需的类型</translation>
    </message>
    <message>
        <source>Scroll speeds brought within osu!&apos;s 0.01 to 10</source>
        <translation>流速限制在 osu! 的 0.01 到 10 之间</translation>
    </message>
    <message>
        <source>Metres rounded up to whole beats</source>
        <translation>拍号向上取整为整拍</translation>
    </message>
    <message>
        <source>Names of bookmarks, dropped</source>
        <translation>丢弃书签名称</translation>
    </message>
    <message>
        <source>Names whose line breaks became spaces</source>
        <translation>名称中的换行转为空格</translation>
    </message>
    <message>
        <source>Notes changed to a kind that the game allows there</source>
        <translation>音符改为游戏在该处允许的类型</translation>
    </message>
    <message>
        <source>Unjudged notes outside chains, dropped</source>
        <translation>丢弃链外的无判定音符</translation>
    </message>
    <message>
        <source>Bands given the style of their chain</source>
        <translation>条带改为所在链的样式</translation>
    </message>
    <message>
        <source>Notes on guides, made single notes</source>
        <translation>引导线上的音符改为单个音符</translation>
    </message>
    <message>
        <source>Chains split where their style changes</source>
        <translation>链在样式变化处拆分</translation>
    </message>
    <message>
        <source>Note speeds turned into scroll groups</source>
        <translation>音符流速转为流速组</translation>
    </message>
    <message>
        <source>Skill and fever markers dropped</source>
        <translation>丢弃技能和 Fever 标记</translation>
    </message>
    <message>
        <source>Bands that run backwards, dropped</source>
        <translation>丢弃逆向的条带</translation>
    </message>
    <message>
        <source>Charts of over a million beats, put on one steady tempo</source>
        <translation>超过一百万拍的谱面改用单一曲速</translation>
    </message>
    <message>
        <source>Metres rounded to whole rows</source>
        <translation>拍号取整到整行</translation>
    </message>
    <message>
        <source>Bookmarks that share a row, dropped</source>
        <translation>丢弃位于同一行的书签</translation>
    </message>
    <message>
        <source>Scroll speeds, dropped</source>
        <translation>丢弃流速</translation>
    </message>
    <message>
        <source>Tempos lowered to 9,999,999 BPM</source>
        <translation>曲速降至 9,999,999 BPM</translation>
    </message>
    <message>
        <source>Charts put on the first chart&apos;s timing, which all share in .sm</source>
        <translation>谱面改用第一张谱面的节拍设置（.sm 中全部共用）</translation>
    </message>
    <message>
        <source>Charts that lose their own audio file</source>
        <translation>谱面失去独立的音频文件</translation>
    </message>
    <message>
        <source>Charts that lose their combo multipliers or hold tick counts</source>
        <translation>谱面失去连击倍率或长条判定点数</translation>
    </message>
    <message>
        <source>Holds cut short to end before the next note</source>
        <translation>长条缩短至下一音符之前</translation>
    </message>
    <message>
        <source>Holds with no room for an end, made single notes</source>
        <translation>放不下终点的长条改为单个音符</translation>
    </message>
    <message>
        <source>Notes that share a lane and a row, dropped</source>
        <translation>丢弃同轨同行的音符</translation>
    </message>
    <message>
        <source>Notes in a warp, which the game does not judge</source>
        <translation>音符位于跳拍区间内，游戏不作判定</translation>
    </message>
    <message>
        <source>Fake holds and mines, dropped</source>
        <translation>丢弃假长条和假地雷</translation>
    </message>
    <message>
        <source>Charts given empty lanes, to make a type that the game has</source>
        <translation>谱面补上空轨道，以符合游戏已有的类型</translation>
    </message>
    <message>
        <source>Levels cut to a whole number</source>
        <translation>等级截为整数</translation>
    </message>
    <message>
        <source>Chart names and tags that only .ssc has, dropped</source>
        <translation>丢弃 .ssc 独有的谱面名称和标签</translation>
    </message>
    <message>
        <source>Notes moved by under 1 ms, off another on the same left lane</source>
        <translation>音符移动不足 1 ms，以错开左端同轨的另一音符</translation>
    </message>
    <message>
        <source>Notes of chains beyond 36 at once, dropped</source>
        <translation>同时超过 36 条的链，其音符被丢弃</translation>
    </message>
    <message>
        <source>Notes on the same instant and left lane as another, dropped</source>
        <translation>丢弃与另一音符同时且左端同轨的音符</translation>
    </message>
    <message>
        <source>Notes changed to a kind that SUS can write there</source>
        <translation>音符改为 SUS 在该处可写入的类型</translation>
    </message>
    <message>
        <source>Bands changed to a style that SUS can write</source>
        <translation>条带改为 SUS 可写入的样式</translation>
    </message>
    <message>
        <source>Bands that start where another does, and take its easing</source>
        <translation>与另一条带起点相同的条带改用其缓动</translation>
    </message>
    <message>
        <source>Cells that made no note in the original file, dropped</source>
        <translation>丢弃原文件中未构成音符的单元</translation>
    </message>
    <message>
        <source>Headers whose line breaks became spaces</source>
        <translation>头信息中的换行转为空格</translation>
    </message>
    <message>
        <source>Notes moved onto the 36 lanes of SUS</source>
        <translation>音符移至 SUS 的 36 条轨道内</translation>
    </message>
    <message>
        <source>Holds that move, made slides</source>
        <translation>会移动的长条改为滑条</translation>
    </message>
    <message>
        <source>Tempos and metres replaced by one, as SUS names only 1,295 tempos</source>
        <translation>曲速和拍号合为一个（SUS 最多定义 1,295 种曲速）</translation>
    </message>
    <message>
        <source>Notes moved to the first scroll group, as SUS names only 1,296</source>
        <translation>音符移至第一个流速组（SUS 最多定义 1,296 个）</translation>
    </message>
    <message>
        <source>Names of scroll groups replaced by numbers</source>
        <translation>流速组名称改为编号</translation>
    </message>
    <message>
        <source>Speed changes moved to the nearest tick of SUS</source>
        <translation>流速变化移至 SUS 最近的 tick</translation>
    </message>
    <message>
        <source>Metres kept only as the length of their bars</source>
        <translation>拍号仅保留小节长度</translation>
    </message>
    <message>
        <source>Settings that only another game has, dropped</source>
        <translation>仅其他游戏才有的设置，已丢弃</translation>
    </message>
    <message>
        <source>Charts that lose their own details, for the song&apos;s</source>
        <translation>专属信息被歌曲信息取代的谱面</translation>
    </message>
    <message>
        <source>Romanised title dropped</source>
        <translation>已丢弃罗马字标题</translation>
    </message>
    <message>
        <source>Romanised artist dropped</source>
        <translation>已丢弃罗马字艺术家</translation>
    </message>
    <message>
        <source>Subtitle or source dropped</source>
        <translation>已丢弃副标题或来源</translation>
    </message>
    <message>
        <source>Tags dropped</source>
        <translation>已丢弃标签</translation>
    </message>
    <message>
        <source>Genre dropped</source>
        <translation>已丢弃曲风</translation>
    </message>
    <message>
        <source>Preview point dropped</source>
        <translation>已丢弃预览点</translation>
    </message>
    <message>
        <source>Preview length dropped</source>
        <translation>已丢弃预览长度</translation>
    </message>
    <message>
        <source>Cover dropped</source>
        <translation>已丢弃封面</translation>
    </message>
    <message>
        <source>Background dropped</source>
        <translation>已丢弃背景</translation>
    </message>
    <message>
        <source>Banner dropped</source>
        <translation>已丢弃横幅</translation>
    </message>
    <message>
        <source>Target engine dropped</source>
        <translation>已丢弃目标引擎</translation>
    </message>
    <message>
        <source>Timing groups renamed</source>
        <translation>被重命名的时间组</translation>
    </message>
    <message>
        <source>Ends of long notes moved to their start&apos;s timing group</source>
        <translation>移到起点所在时间组的长条尾</translation>
    </message>
    <message>
        <source>Unseen attached points dropped</source>
        <translation>删除的不可见附着点</translation>
    </message>
    <message>
        <source>Metres dropped, as they do not fit whole bars</source>
        <translation>因不合整小节而删除的拍号</translation>
    </message>
    <message>
        <source>Dummy slides turned into guides</source>
        <translation>转为引导线的假滑条</translation>
    </message>
    <message>
        <source>Flicks in any direction, turned upwards</source>
        <translation>改为向上的任意方向划键</translation>
    </message>
    <message>
        <source>Hidden ends given the colour of their slide</source>
        <translation>改为所在滑条颜色的隐藏端点</translation>
    </message>
    <message>
        <source>Slides that lose their own colour</source>
        <translation>失去自定义颜色的滑条</translation>
    </message>
    <message>
        <source>Eased speed changes baked into ramps</source>
        <translation>拆成线性渐变的缓动变速</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which this game plays differently</source>
        <translation>在此游戏中判定不同的“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; bands changed to &quot;%2&quot;</source>
        <translation>改为“%2”的“%1”条带</translation>
    </message>
    <message>
        <source>&quot;%1&quot; notes changed to &quot;%2&quot;</source>
        <translation>改为“%2”的“%1”音符</translation>
    </message>
    <message>
        <source>Taps and flicks inside or at the end of a chain, made nodes</source>
        <translation>变为节点的、位于链中间或末尾的点击和滑键</translation>
    </message>
    <message>
        <source>Tempos after the last note, dropped</source>
        <translation>被丢弃的、最后一个音符之后的 BPM</translation>
    </message>
    <message>
        <source>Panning damage made plain damage, as the official viewer has none</source>
        <translation>因官方查看器不支持而变为普通伤害的平移伤害音符</translation>
    </message>
    <message>
        <source>Levels lowered, as the official viewer&apos;s tiers end at 26</source>
        <translation>因官方查看器的 Tier 最高为 26 而降低的等级</translation>
    </message>
    <message>
        <source>Notes given the speed of the first that starts on their beat</source>
        <translation>改用同一拍上第一个音符速度的音符</translation>
    </message>
    <message>
        <source>Charts given an empty lane, as osu! plays only even numbers above 10</source>
        <translation>添加一条空轨道的谱面（osu! 在 10 键以上只支持偶数）</translation>
    </message>
    <message>
        <source>Skill and fever markers, which Chart Cyanvas rejects (the dialect chart-cyanvas leaves them out)</source>
        <translation>Chart Cyanvas 不接受的技能和 Fever 标记（方言 chart-cyanvas 会将其略去）</translation>
    </message>
    <message>
        <source>Bookmarks whose commas and equals signs became spaces</source>
        <translation>逗号和等号变为空格的书签</translation>
    </message>
    <message>
        <source>Mines and fakes inside holds, dropped</source>
        <translation>被丢弃的长条内的地雷和假音符</translation>
    </message>
    <message>
        <source>Difficulties that the game does not have, replaced</source>
        <translation>因游戏中不存在而被替换的难度</translation>
    </message>
    <message>
        <source>Levels raised to 1, the lowest that the game loads</source>
        <translation>提高到游戏可读取的最低值 1 的等级</translation>
    </message>
    <message>
        <source>Charts given a number in their description, by which the game tells them apart</source>
        <translation>为便于游戏区分而在描述中加上编号的谱面</translation>
    </message>
    <message>
        <source>Curves redrawn with the format&apos;s own easings</source>
        <translation>用该格式自带的缓动重绘的曲线</translation>
    </message>
    <message>
        <source>Curves moved off their path, at worst by %1 lanes</source>
        <translation>偏离原路径的曲线，最多 %1 轨</translation>
    </message>
    <message>
        <source>Lengths of zooms turned from beats into seconds</source>
        <translation>长度由拍改为秒的缩放</translation>
    </message>
    <message>
        <source>Ends of long notes that last no time in the song, dropped</source>
        <translation>因在歌曲中没有长度而删除的长条尾</translation>
    </message>
    <message>
        <source>Changes more than 25 hours from the start, dropped</source>
        <translation>距开头超过 25 小时的变化，已丢弃</translation>
    </message>
    <message>
        <source>Links from kept entities to missing notes</source>
        <translation>保留的实体指向缺失音符的链接</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for rhythm-game charts.</source>
        <translation>音游谱面编辑器。</translation>
    </message>
    <message>
        <source>Open the demo song.</source>
        <translation>打开示例歌曲。</translation>
    </message>
    <message>
        <source>A chart or an audio file to open.</source>
        <translation>要打开的谱面或音频文件。</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. See: holdline --help</source>
        <translation>没有可用于打开编辑器的显示环境。参见：holdline --help</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Holdline manual</source>
        <translation>Holdline 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Holdline</source>
        <translation>关于 Holdline(&amp;A)</translation>
    </message>
    <message>
        <source>About Holdline</source>
        <translation>关于 Holdline</translation>
    </message>
    <message>
        <source>Holdline %1, an editor for rhythm-game charts.

Free software under the GNU General Public License, version 3 or later.
The translations are model-made.</source>
        <translation>Holdline %1，音游谱面编辑器。

本程序是自由软件，以 GNU 通用公共许可证第 3 版或更新版本发布。
译文由模型生成。</translation>
    </message>
</context>
<context>
    <name>McReader</name>
    <message>
        <source>meta.mode_ext.column must give the number of lanes, from 1 to 256.</source>
        <translation>meta.mode_ext.column 须给出轨道数（1 到 256）。</translation>
    </message>
    <message>
        <source>This is not a Malody chart: it has no meta.mode.</source>
        <translation>这不是 Malody 谱面：没有 meta.mode。</translation>
    </message>
    <message>
        <source>This chart is for Malody&apos;s mode &quot;%1&quot;. Only key mode charts can be opened.</source>
        <translation>此谱面属于 Malody 的“%1”模式。只能打开 Key 模式的谱面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>“%1”须为列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [beat, numerator, denominator], with a denominator other than 0.</source>
        <translation>“%1”须为 [拍, 分子, 分母]，且分母不为 0。</translation>
    </message>
    <message>
        <source>&quot;bpm&quot; must give a tempo between 0.000001 and 10^12.</source>
        <translation>“bpm”须为 0.000001 到 10^12 之间的曲速。</translation>
    </message>
    <message>
        <source>&quot;delay&quot; is kept, but not applied: what it does in the game is not known.</source>
        <translation>“delay”已保留但未应用：它在游戏中的作用不明。</translation>
    </message>
    <message>
        <source>The hold ends before it starts, so it now ends where it starts.</source>
        <translation>长条的终点早于起点，已将终点移至起点。</translation>
    </message>
    <message>
        <source>&quot;jump&quot; is kept, but not shown: how far it moves the field is not known.</source>
        <translation>“jump”会保留但不显示：其移动距离未知。</translation>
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
        <translation>谱面图(&amp;S)…</translation>
    </message>
    <message>
        <source>Music and hit sounds as &amp;audio…</source>
        <translation>音乐与打击音的音频(&amp;A)…</translation>
    </message>
    <message>
        <source>Preview as a &amp;video…</source>
        <translation>预览视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Video of the selection…</source>
        <translation>所选内容的视频…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 chart</source>
        <translation>%1 谱面</translation>
    </message>
    <message>
        <source>the name must end in: .%1</source>
        <translation>名称须以此结尾：.%1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>MidiReader</name>
    <message>
        <source>This is not a MIDI file.</source>
        <translation>这不是 MIDI 文件。</translation>
    </message>
    <message>
        <source>This MIDI file counts time in video frames, so it has no beats.</source>
        <translation>此 MIDI 文件以视频帧计时，因此没有节拍。</translation>
    </message>
    <message>
        <source>This MIDI file is cut short or damaged.</source>
        <translation>此 MIDI 文件不完整或已损坏。</translation>
    </message>
</context>
<context>
    <name>MixCommand</name>
    <message>
        <source>warning: the song names no audio file, so the music is silent</source>
        <translation>警告：歌曲未指定音频文件，因此没有音乐</translation>
    </message>
    <message>
        <source>warning: %1 is missing, so the music is silent</source>
        <translation>警告：缺少 %1，因此没有音乐</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Music to use in place of the song&apos;s.</source>
        <translation>用来代替歌曲原有音乐的文件。</translation>
    </message>
    <message>
        <source>The playback rate, from 0.25 to 2.</source>
        <translation>播放倍速，0.25 到 2。</translation>
    </message>
    <message>
        <source>Keep the music&apos;s pitch at other rates.</source>
        <translation>变速时保持音乐的音高。</translation>
    </message>
    <message>
        <source>Leave the music out.</source>
        <translation>不含音乐。</translation>
    </message>
    <message>
        <source>Add the metronome.</source>
        <translation>加入节拍器。</translation>
    </message>
    <message>
        <source>the mix would overwrite its own music</source>
        <translation>混音会覆盖其所用的音乐</translation>
    </message>
    <message>
        <source>Wrote %1 s to %2.</source>
        <translation>已将 %1 秒写入 %2。</translation>
    </message>
    <message>
        <source>The WAV, Ogg or MP3 file to write.</source>
        <translation>要写入的 WAV、Ogg 或 MP3 文件。</translation>
    </message>
</context>
<context>
    <name>MmwsNotes</name>
    <message>
        <source>flick</source>
        <translation>划键</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>note type</source>
        <translation>音符类型</translation>
    </message>
    <message>
        <source>dummy value</source>
        <translation>假音符值</translation>
    </message>
    <message>
        <source>easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>淡化</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>step kind</source>
        <translation>中继点类型</translation>
    </message>
    <message>
        <source>hold point</source>
        <translation>长条节点</translation>
    </message>
</context>
<context>
    <name>MmwsReader</name>
    <message>
        <source>Projects of Monchi&apos;s fork of MikuMikuWorld cannot be read. Export a USC from it.</source>
        <translation>无法读取 Monchi 分支版 MikuMikuWorld 的工程。请从中导出 USC。</translation>
    </message>
    <message>
        <source>This is not a MikuMikuWorld project.</source>
        <translation>这不是 MikuMikuWorld 工程。</translation>
    </message>
    <message>
        <source>This version of MikuMikuWorld&apos;s format is unknown. Export a SUS or USC from it.</source>
        <translation>无法识别此版本的 MikuMikuWorld 格式。请从中导出 SUS 或 USC。</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Speed changes that skip or hide notes are shown as plain ones.</source>
        <translation>带跳拍或隐藏音符的流速变化将显示为普通流速变化。</translation>
    </message>
    <message>
        <source>Notes read as the nearest kind or easing that Holdline has: %1.</source>
        <translation>按 Holdline 中最接近的类型或缓动读取的音符：%1。</translation>
    </message>
</context>
<context>
    <name>MmwsStream</name>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>A number is not finite.</source>
        <translation>有数字不是有限值。</translation>
    </message>
    <message>
        <source>There is no %1 number %2.</source>
        <translation>没有编号为 %2 的%1。</translation>
    </message>
    <message>
        <source>A list of %1 records does not fit in the file, which is damaged or cut short.</source>
        <translation>文件容纳不下含 %1 条记录的列表，文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>A section is said to start at byte %1, outside the file.</source>
        <translation>某区段标称起始于第 %1 字节，超出了文件范围。</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>第 %1 字节：%2</translation>
    </message>
</context>
<context>
    <name>MoveDrag</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Shift: keep to one direction · Esc: cancel</source>
        <translation>Shift：限定单一方向 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>Nudge later</source>
        <translation>向后微移</translation>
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
        <translation>伸缩为 %1 倍长度</translation>
    </message>
    <message>
        <source>Stretch to end at the playhead</source>
        <translation>伸缩至播放头处</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Swaps left and right across the field, in directions and easings too.</source>
        <translation>在整个轨道区内左右互换，方向和缓动也随之互换。</translation>
    </message>
    <message>
        <source>Mirror in place</source>
        <translation>原位镜像</translation>
    </message>
    <message>
        <source>Reverse in time</source>
        <translation>时间反转</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸缩</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>居中对齐</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Line up from first to last</source>
        <translation>从首到尾排成直线</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Resnap in time</source>
        <translation>重新吸附时间</translation>
    </message>
    <message>
        <source>Moves the selection to the nearest lines of the current grid.</source>
        <translation>将所选内容移到当前网格最近的线上。</translation>
    </message>
    <message>
        <source>Resnap across</source>
        <translation>重新横向吸附</translation>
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
        <translation>角度取整</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度（点/帧）</translation>
    </message>
    <message>
        <source>Tolerance (points)</source>
        <translation>容差（点）</translation>
    </message>
    <message>
        <source>Start x (points)</source>
        <translation>起点 x（点）</translation>
    </message>
    <message>
        <source>Start y (points)</source>
        <translation>起点 y（点）</translation>
    </message>
    <message>
        <source>End x (points)</source>
        <translation>终点 x（点）</translation>
    </message>
    <message>
        <source>End y (points)</source>
        <translation>终点 y（点）</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS（每秒帧数）</translation>
    </message>
    <message>
        <source>PPC (points a cell)</source>
        <translation>PPC（每格点数）</translation>
    </message>
    <message>
        <source>CPR (cells a region)</source>
        <translation>CPR（每区格数）</translation>
    </message>
    <message>
        <source>Packing delay (ms)</source>
        <translation>打包延迟（ms）</translation>
    </message>
    <message>
        <source>Network delay (ms)</source>
        <translation>网络延迟（ms）</translation>
    </message>
    <message>
        <source>Server polling (ms)</source>
        <translation>服务器轮询（ms）</translation>
    </message>
    <message>
        <source>Longest delay (ms)</source>
        <translation>最长延迟（ms）</translation>
    </message>
    <message>
        <source>Attack interval (s)</source>
        <translation>攻击间隔（s）</translation>
    </message>
    <message>
        <source>Attack step (%)</source>
        <translation>攻速步长（%）</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>表宽</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>小数部分</translation>
    </message>
    <message>
        <source>Table storage</source>
        <translation>表的存储方式</translation>
    </message>
    <message>
        <source>Lengths in</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Bullet speed (%1/s)</source>
        <translation>子弹速度（%1/s）</translation>
    </message>
    <message>
        <source>Hits are tested</source>
        <translation>命中检测</translation>
    </message>
    <message>
        <source>Table memory (bytes)</source>
        <translation>内存上限（字节）</translation>
    </message>
    <message>
        <source>Target x (%1)</source>
        <translation>目标 x（%1）</translation>
    </message>
    <message>
        <source>Target y (%1)</source>
        <translation>目标 y（%1）</translation>
    </message>
    <message>
        <source>Drift allowed (lanes)</source>
        <translation>允许偏移（轨）</translation>
    </message>
    <message>
        <source>Fastest shown</source>
        <translation>显示的最高速度</translation>
    </message>
    <message>
        <source>Speed error (%)</source>
        <translation>速度误差（%）</translation>
    </message>
    <message>
        <source>PPM (points/%1)</source>
        <translation>PPM（点/%1）</translation>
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
        <translation>速度步长（%1/s）</translation>
    </message>
    <message>
        <source>Gravity (%1/s²)</source>
        <translation>重力（%1/s²）</translation>
    </message>
    <message>
        <source>Gravity step (%1/s²)</source>
        <translation>重力步长（%1/s²）</translation>
    </message>
    <message>
        <source>Range (%1)</source>
        <translation>射程（%1）</translation>
    </message>
    <message>
        <source>Hit radius (%1)</source>
        <translation>命中半径（%1）</translation>
    </message>
</context>
<context>
    <name>MovementText</name>
    <message>
        <source>Points a metre (default: the recommended).</source>
        <translation>每米点数（默认为推荐值）。</translation>
    </message>
    <message>
        <source>Points a cell (default 1).</source>
        <translation>每格点数（默认 1）。</translation>
    </message>
    <message>
        <source>Cells a region (default 1).</source>
        <translation>每区格数（默认 1）。</translation>
    </message>
    <message>
        <source>Packing delay, in ms.</source>
        <translation>打包延迟，单位 ms。</translation>
    </message>
    <message>
        <source>Network delay, in ms.</source>
        <translation>网络延迟，单位 ms。</translation>
    </message>
    <message>
        <source>Server polling delay, in ms.</source>
        <translation>服务器轮询延迟，单位 ms。</translation>
    </message>
    <message>
        <source>Longest delay of a command, in ms.</source>
        <translation>指令的最长延迟，单位 ms。</translation>
    </message>
    <message>
        <source>World size, in m.</source>
        <translation>世界大小，单位 m。</translation>
    </message>
    <message>
        <source>Slowest speed, in m/s.</source>
        <translation>最低速度，单位 m/s。</translation>
    </message>
    <message>
        <source>Smallest change of speed, in m/s.</source>
        <translation>速度的最小变化，单位 m/s。</translation>
    </message>
    <message>
        <source>Gravity, in m/s² (default 10).</source>
        <translation>重力，单位 m/s²（默认 10）。</translation>
    </message>
    <message>
        <source>Smallest change of gravity, in m/s².</source>
        <translation>重力的最小变化，单位 m/s²。</translation>
    </message>
    <message>
        <source>Time between attacks, in s.</source>
        <translation>攻击间隔，单位 s。</translation>
    </message>
    <message>
        <source>Smallest change of attack rate, in percent.</source>
        <translation>攻速的最小变化，以百分比计。</translation>
    </message>
    <message>
        <source>Range of a bullet, in m.</source>
        <translation>子弹射程，单位 m。</translation>
    </message>
    <message>
        <source>Hit radius, in m.</source>
        <translation>命中半径，单位 m。</translation>
    </message>
    <message>
        <source>--count takes a power of two from %1 to %2.</source>
        <translation>--count 须为 %1 到 %2 之间的 2 的幂。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的可选值：%2。</translation>
    </message>
    <message>
        <source>How an angle becomes a direction (default floor).</source>
        <translation>角度转为方向的方式（默认 floor）。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>每秒帧数。</translation>
    </message>
    <message>
        <source>Directions (default 256).</source>
        <translation>方向数（默认 256）。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 需要 --%2。</translation>
    </message>
    <message>
        <source>List every Nth direction (default: 16 in all).</source>
        <translation>每 N 个方向列出一个（默认共 16 个）。</translation>
    </message>
    <message>
        <source>Last speed, in points a frame (default 31).</source>
        <translation>最后一个速度，单位点/帧（默认 31）。</translation>
    </message>
    <message>
        <source>List every Nth speed from 1 (default 2).</source>
        <translation>从 1 起每 N 个速度列出一个（默认 2）。</translation>
    </message>
    <message>
        <source>What becomes of a fraction of a point (default truncate).</source>
        <translation>不足一点的部分如何处理（默认 truncate）。</translation>
    </message>
    <message>
        <source>Range, in cells.</source>
        <translation>射程，以格计。</translation>
    </message>
    <message>
        <source>Hit radius, in cells.</source>
        <translation>命中半径，以格计。</translation>
    </message>
    <message>
        <source>%1 directions are the fewest that serve: the worst miss is %2 cells.</source>
        <translation>最少需要 %1 个方向：最大偏差为 %2 格。</translation>
    </message>
    <message>
        <source>Points a cell (default: the recommended).</source>
        <translation>每格点数（默认为推荐值）。</translation>
    </message>
    <message>
        <source>Speed of a bullet, in m/s.</source>
        <translation>子弹速度，单位为 m/s。</translation>
    </message>
    <message>
        <source>How far a bullet’s speed may be off, in percent (default 10).</source>
        <translation>子弹速度的允许误差，百分比（默认 10）。</translation>
    </message>
    <message>
        <source>Limit on the tables, in bytes (default: none).</source>
        <translation>各表的上限，单位为字节（默认不限）。</translation>
    </message>
    <message>
        <source>Directions: a power of two from 4 to 8192.</source>
        <translation>方向数：4 至 8192 之间的 2 的幂。</translation>
    </message>
    <message>
        <source>Width of the table, from 8 to 2048 cells.</source>
        <translation>表宽，8 至 2048 格。</translation>
    </message>
    <message>
        <source>Test hits on each frame (default), or along each step.</source>
        <translation>每帧检测命中（默认），或沿每步轨迹检测。</translation>
    </message>
    <message>
        <source>The unit that “m” stands for (default metres).</source>
        <translation>“m”所代表的单位（默认 metres）。</translation>
    </message>
    <message>
        <source>Write the recommended design as a C header.</source>
        <translation>将推荐设计写为 C 头文件。</translation>
    </message>
    <message>
        <source>Frames a second (default 10).</source>
        <translation>每秒帧数（默认 10）。</translation>
    </message>
    <message>
        <source>Points a metre (default 100).</source>
        <translation>每米点数（默认 100）。</translation>
    </message>
    <message>
        <source>Store one octant of the direction table.</source>
        <translation>只存储方向表的八分之一。</translation>
    </message>
    <message>
        <source>With the given values:</source>
        <translation>按给定的数值：</translation>
    </message>
    <message>
        <source>No header was written. %1</source>
        <translation>未写入头文件。%1</translation>
    </message>
</context>
<context>
    <name>NativeFormat</name>
    <message>
        <source>The file is in version %1 of the format, and this Holdline reads up to version %2. Open it with a newer Holdline.</source>
        <translation>文件的格式版本为 %1，而此 Holdline 最高支持版本 %2。请用更新的 Holdline 打开。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown here, or repeated.</source>
        <translation>键“%1”在此处无法识别或重复。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>“%1”不能为“%2”。</translation>
    </message>
    <message>
        <source>This Holdline has no game profile &quot;%1&quot;.</source>
        <translation>此 Holdline 没有游戏配置“%1”。</translation>
    </message>
    <message>
        <source>Another event has the id %1.</source>
        <translation>另一个事件已使用 ID %1。</translation>
    </message>
    <message>
        <source>A chart holds at most 500,000 events.</source>
        <translation>一张谱面最多容纳 500,000 个事件。</translation>
    </message>
    <message>
        <source>Another note has the id %1.</source>
        <translation>另一个音符已使用 ID %1。</translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes.</source>
        <translation>一张谱面最多容纳 2,000,000 个音符。</translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation>该节点的父节点不存在。</translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation>这条链连回了自身。</translation>
    </message>
    <message>
        <source>The edit does not belong to this song.</source>
        <translation>该编辑不属于这首歌曲。</translation>
    </message>
</context>
<context>
    <name>NewSongDialog</name>
    <message>
        <source>New song</source>
        <translation>新建歌曲</translation>
    </message>
    <message>
        <source>If you do not know it, it can be detected next.</source>
        <translation>不知道也没关系，下一步可以检测。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>曲名(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Artist</source>
        <translation>曲师(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>轨道数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;BPM, if known</source>
        <translation>BPM（选填）(&amp;B)</translation>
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
        <translation>此游戏没有这种类型。</translation>
    </message>
    <message>
        <source>Changes the selected notes; with none selected, the next to be placed.</source>
        <translation>更改所选音符；未选择时，更改接下来放置的音符。</translation>
    </message>
    <message>
        <source>Next kind</source>
        <translation>下一种类型</translation>
    </message>
    <message>
        <source>Previous kind</source>
        <translation>上一种类型</translation>
    </message>
    <message>
        <source>Next flick direction</source>
        <translation>下一个划键方向</translation>
    </message>
    <message>
        <source>Previous flick direction</source>
        <translation>上一个划键方向</translation>
    </message>
    <message>
        <source>Critical or plain</source>
        <translation>绝赞或普通</translation>
    </message>
    <message>
        <source>Change kind to</source>
        <translation>将类型改为</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>变窄</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>变宽</translation>
    </message>
    <message>
        <source>Width of new notes: %1</source>
        <translation>新音符宽度：%1</translation>
    </message>
    <message>
        <source>Picked up: %1, width %2</source>
        <translation>已拾取：%1，宽度 %2</translation>
    </message>
    <message>
        <source>Pick up properties</source>
        <translation>拾取属性</translation>
    </message>
    <message>
        <source>Remembers the selected note, and makes new notes like it.</source>
        <translation>记住所选音符，新音符将与之相同。</translation>
    </message>
    <message>
        <source>Brush all properties</source>
        <translation>刷上全部属性</translation>
    </message>
    <message>
        <source>Brush kind and style</source>
        <translation>刷上类型和样式</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>刷上宽度</translation>
    </message>
    <message>
        <source>Brush easing</source>
        <translation>刷上缓动</translation>
    </message>
    <message>
        <source>Brush speed, keyframes and group</source>
        <translation>刷上流速、关键帧和组</translation>
    </message>
    <message>
        <source>Brush onto selection</source>
        <translation>刷到所选内容</translation>
    </message>
    <message>
        <source>Pick up the properties of a note first.</source>
        <translation>请先拾取一个音符的属性。</translation>
    </message>
    <message>
        <source>Narrower new notes</source>
        <translation>新音符变窄</translation>
    </message>
    <message>
        <source>Wider new notes</source>
        <translation>新音符变宽</translation>
    </message>
    <message>
        <source>At the playhead.</source>
        <translation>位于播放头处。</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click: place · Drag along: a hold · Drag sideways: width · Shift+drag: a run · Ctrl+drag: select · Alt+wheel: width</source>
        <translation>单击：放置 · 纵向拖动：长条 · 横向拖动：宽度 · Shift+拖动：连打 · Ctrl+拖动：选择 · Alt+滚轮：宽度</translation>
    </message>
    <message>
        <source>Click: place · Drag along: a hold · Shift+drag: a run · Ctrl+drag: select</source>
        <translation>点击：放置 · 纵向拖动：长条 · Shift+拖动：连续放置 · Ctrl+拖动：选择</translation>
    </message>
</context>
<context>
    <name>ObjectReader</name>
    <message>
        <source>The note lies more than 25 hours from the start of the audio.</source>
        <translation>该音符距音频起点超过 25 小时。</translation>
    </message>
</context>
<context>
    <name>OddEntries</name>
    <message>
        <source>Further warnings: %1.</source>
        <translation>另有 %1 条警告。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已略过此项。</translation>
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
        <translation>音符相对音乐提前 %1 ms</translation>
    </message>
    <message>
        <source>Notes %1 ms later in the music</source>
        <translation>音符相对音乐延后 %1 ms</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come earlier in the music.</source>
        <translation>歌曲偏移 %1 ms：音符已相对音乐提前。</translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come later in the music.</source>
        <translation>歌曲偏移 %1 ms：音符已相对音乐延后。</translation>
    </message>
    <message>
        <source>Picture %1 ms earlier against the sound</source>
        <translation>画面相对声音提前 %1 ms</translation>
    </message>
    <message>
        <source>Picture %1 ms later against the sound</source>
        <translation>画面相对声音延后 %1 ms</translation>
    </message>
    <message>
        <source>&amp;Calibrate offsets…</source>
        <translation>校准偏移(&amp;C)…</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>显示偏移</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes earlier against the sound.</source>
        <translation>显示偏移 %1 ms：画面相对声音提前了。</translation>
    </message>
    <message>
        <source>Display offset %1 ms: the picture now comes later against the sound.</source>
        <translation>显示偏移 %1 ms：画面相对声音推后了。</translation>
    </message>
    <message>
        <source>Measure the display offset and the input offset by tapping along</source>
        <translation>跟着节拍敲击，测量显示偏移和输入偏移</translation>
    </message>
</context>
<context>
    <name>OpenSong</name>
    <message>
        <source>There is no chart in it.</source>
        <translation>其中没有谱面。</translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation>一首歌曲最多容纳 1,000 张谱面。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略过：%1</translation>
    </message>
    <message>
        <source>It cannot be unpacked into %1.</source>
        <translation>无法解压到 %1。</translation>
    </message>
    <message>
        <source>%1 lies outside the song&apos;s folder, so it is not exported unless you add it to the song&apos;s files.</source>
        <translation>%1 位于歌曲文件夹之外，除非将它加入歌曲文件，否则不会导出。</translation>
    </message>
    <message>
        <source>This text is not in %1.</source>
        <translation>此文本不是 %1 编码。</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so some text is unreadable. --encoding names its encoding.</source>
        <translation>第 %1 行不是 UTF-8，部分文字无法读取。可用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>%1 has another song header than the first chart, whose is used.</source>
        <translation>%1 的歌曲头信息与第一张谱面不同，将使用第一张谱面的。</translation>
    </message>
    <message>
        <source>This text is not UTF-8 or UTF-16.</source>
        <translation>此文本不是 UTF-8 或 UTF-16。</translation>
    </message>
</context>
<context>
    <name>OpeningQuestions</name>
    <message>
        <source>(cannot be read so)</source>
        <translation>（无法按此编码读取）</translation>
    </message>
    <message>
        <source>Drop what is unreadable</source>
        <translation>丢弃无法读取的文字</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>%1 does not say how its text is encoded. Which line reads right?</source>
        <translation>%1 没有说明其文本编码。哪一行显示正确？</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Choose a song</source>
        <translation>选择歌曲</translation>
    </message>
    <message>
        <source>%1 holds %2 songs. Which one do you want to open?</source>
        <translation>%1 包含 %2 首歌曲。要打开哪一首？</translation>
    </message>
</context>
<context>
    <name>OsuReader</name>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a note.</source>
        <translation>已跳过（与游戏一致）：“%1”不是音符。</translation>
    </message>
    <message>
        <source>This is not an osu! chart: it has no sections such as [General].</source>
        <translation>这不是 osu! 谱面：没有 [General] 等区段。</translation>
    </message>
    <message>
        <source>the unknown mode &quot;%1&quot;</source>
        <translation>未知模式“%1”</translation>
    </message>
    <message>
        <source>This chart is for %1. Only osu!mania charts (Mode: 3) can be opened.</source>
        <translation>此谱面属于 %1。只能打开 osu!mania 谱面（Mode: 3）。</translation>
    </message>
    <message>
        <source>CircleSize &quot;%1&quot; is not a lane count from 1 to 18; like the game, Holdline takes %2.</source>
        <translation>CircleSize“%1”不是 1 到 18 的轨道数；Holdline 与游戏一样取 %2。</translation>
    </message>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a timing point.</source>
        <translation>已跳过（与游戏一致）：“%1”不是时间点。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>This cannot be read as a picture.</source>
        <translation>无法作为图片读取。</translation>
    </message>
</context>
<context>
    <name>PackageLayout</name>
    <message>
        <source>%1 with its audio and jacket</source>
        <translation>%1（含音频和曲绘）</translation>
    </message>
    <message>
        <source>DanceRail3 song for the official viewer</source>
        <translation>DanceRail3 歌曲（官方查看器）</translation>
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
        <translation>找不到 %1，因此与游戏一样使用 %2 作为音乐。</translation>
    </message>
    <message>
        <source>Quaver mapset</source>
        <translation>Quaver 谱面集</translation>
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
        <translation>目标位置已有名为 %2 的其他文件，因此未复制 %1。</translation>
    </message>
    <message>
        <source>The chart needs another file of this name. Choose another folder.</source>
        <translation>谱面需要同名的另一个文件。请选择其他文件夹。</translation>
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
        <translation>音符面板按钮 %1</translation>
    </message>
    <message>
        <source>Next kind of note</source>
        <translation>下一种音符</translation>
    </message>
    <message>
        <source>Previous kind of note</source>
        <translation>上一种音符</translation>
    </message>
    <message>
        <source>Next kind of hold</source>
        <translation>下一种长条</translation>
    </message>
    <message>
        <source>Previous kind of hold</source>
        <translation>上一种长条</translation>
    </message>
    <message>
        <source>A click is for new notes. The key is for the selected ones, if there are any.</source>
        <translation>点击作用于新音符；若有选中的音符，按键则作用于它们。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不渐变</translation>
    </message>
    <message>
        <source>Fading in</source>
        <translation>渐入</translation>
    </message>
</context>
<context>
    <name>PanelTabs</name>
    <message>
        <source>Detach panel</source>
        <translation>分离面板</translation>
    </message>
    <message>
        <source>Close panel</source>
        <translation>关闭面板</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click or Enter: paste · Ctrl: keep pasting · Shift: keep the copied lanes · F: mirror · Esc: cancel</source>
        <translation>单击或 Enter：粘贴 · Ctrl：连续粘贴 · Shift：保持原轨道 · F：镜像 · Esc：取消</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>There is nothing to paste. %1</source>
        <translation>没有可粘贴的内容。%1</translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>The file is not a pattern, or is damaged.</source>
        <translation>此文件不是片段，或已损坏。</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>A pattern may take at most 16 MiB.</source>
        <translation>一个片段最大为 16 MiB。</translation>
    </message>
    <message>
        <source>A pattern&apos;s name must have from 1 to %1 characters.</source>
        <translation>片段名称须为 1 到 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>PhonePlay</name>
    <message>
        <source>Serves the song, as it is now, to a phone on your network.</source>
        <translation>将当前状态的歌曲提供给同一网络中的手机。</translation>
    </message>
    <message>
        <source>Stop serving to the phone</source>
        <translation>停止向手机提供</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>无法提供服务</translation>
    </message>
    <message>
        <source>Serving to a phone</source>
        <translation>正在向手机提供</translation>
    </message>
    <message>
        <source>Serving to a phone: fetched at %1</source>
        <translation>正在向手机提供：%1 已获取</translation>
    </message>
    <message>
        <source>Play on a pho&amp;ne…</source>
        <translation>在手机上游玩(&amp;N)…</translation>
    </message>
    <message>
        <source>Play on a phone</source>
        <translation>在手机上游玩</translation>
    </message>
</context>
<context>
    <name>PhoneServer</name>
    <message>
        <source>This is not an address of this computer, or the port is taken.</source>
        <translation>这不是本机的地址，或端口已被占用。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Visible node</source>
        <translation>可见节点</translation>
    </message>
    <message>
        <source>Hidden node</source>
        <translation>隐藏节点</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>依附节点</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critical</translation>
    </message>
    <message>
        <source>No flick</source>
        <translation>不划动</translation>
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
        <translation>直线</translation>
    </message>
    <message>
        <source>More kinds and colours</source>
        <translation>更多种类和颜色</translation>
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
        <translation>横向：宽度 · 上下：长条 · Shift：绘制连打 · Esc：取消</translation>
    </message>
    <message>
        <source>Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation>上下：长条 · Shift：连续放置 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>PlayOverlay</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Enter goes on · Esc ends</source>
        <translation>Enter 继续 · Esc 结束</translation>
    </message>
    <message>
        <source>Enter pauses · Esc ends</source>
        <translation>Enter 暂停 · Esc 结束</translation>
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
        <translation>试玩按键</translation>
    </message>
    <message>
        <source>Type the keys from left to right. They share the field equally:</source>
        <translation>从左到右输入按键，它们将均分轨道区：</translation>
    </message>
    <message>
        <source>The keys were not changed: each may be there only once.</source>
        <translation>按键未更改：每个键只能出现一次。</translation>
    </message>
    <message>
        <source>Play-&amp;test from the cursor</source>
        <translation>从播放头处试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Play the chart yourself in the preview, by keys, mouse or touch</source>
        <translation>用键盘、鼠标或触摸在预览中亲自游玩谱面</translation>
    </message>
    <message>
        <source>Play-test keys…</source>
        <translation>试玩按键…</translation>
    </message>
    <message>
        <source>Clear play-test result and misses</source>
        <translation>清除试玩结果和 Miss 标记</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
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
        <translation>平面轨道</translation>
    </message>
    <message>
        <source>Autoplay effects</source>
        <translation>自动演示效果</translation>
    </message>
    <message>
        <source>Game&apos;s camera</source>
        <translation>游戏镜头</translation>
    </message>
    <message>
        <source>Index overlay</source>
        <translation>索引叠加层</translation>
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
        <translation>只改变索引读取的音符数，不改变绘制的内容。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Notes scroll upwards</source>
        <translation>音符向上滚动</translation>
    </message>
    <message>
        <source>Circles instead of bars</source>
        <translation>用圆形代替条形</translation>
    </message>
    <message>
        <source>Colour notes by division</source>
        <translation>按节拍细分为音符着色</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Unit of speed</source>
        <translation>速度单位</translation>
    </message>
    <message>
        <source>Note speed</source>
        <translation>音符流速</translation>
    </message>
    <message>
        <source>How fast notes come in the preview (Ctrl+wheel)</source>
        <translation>预览中音符的流速（Ctrl+滚轮）</translation>
    </message>
    <message>
        <source>Preview in full screen</source>
        <translation>全屏预览</translation>
    </message>
    <message>
        <source>For watching and for the play-test. Esc comes back</source>
        <translation>用于观看和试玩。按 Esc 返回</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Shows how the preview finds its notes: scroll time is cut into buckets that list notes, and only the buckets on screen are read.</source>
        <translation>显示预览如何查找音符：滚动时间被分成列有音符的桶，只读取屏幕内的桶。</translation>
    </message>
</context>
<context>
    <name>PreviewPoint</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Set pre&amp;view point here</source>
        <translation>在此设置预览点(&amp;V)</translation>
    </message>
    <message>
        <source>The game plays the song from there while it is being chosen.</source>
        <translation>选歌时，游戏从这里开始播放歌曲。</translation>
    </message>
    <message>
        <source>Set preview point</source>
        <translation>设置预览点</translation>
    </message>
    <message>
        <source>Play song preview</source>
        <translation>播放歌曲预览</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>2-finger tap</source>
        <translation>双指单点</translation>
    </message>
    <message>
        <source>3-finger tap</source>
        <translation>三指单点</translation>
    </message>
    <message>
        <source>4-finger tap</source>
        <translation>四指单点</translation>
    </message>
    <message>
        <source>Air action</source>
        <translation>Air 动作</translation>
    </message>
    <message>
        <source>Air chain end</source>
        <translation>Air 链终点</translation>
    </message>
    <message>
        <source>Air chain start</source>
        <translation>Air 链起点</translation>
    </message>
    <message>
        <source>Air chain</source>
        <translation>Air 链</translation>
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
        <translation>自动 Key 音</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Black guide</source>
        <translation>黑色引导线</translation>
    </message>
    <message>
        <source>Black guide, fading in</source>
        <translation>黑色引导线（淡入）</translation>
    </message>
    <message>
        <source>Black guide, solid</source>
        <translation>黑色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Blue guide</source>
        <translation>蓝色引导线</translation>
    </message>
    <message>
        <source>Blue guide, fading in</source>
        <translation>蓝色引导线（淡入）</translation>
    </message>
    <message>
        <source>Blue guide, solid</source>
        <translation>蓝色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Blue head</source>
        <translation>蓝色头</translation>
    </message>
    <message>
        <source>Blue middle</source>
        <translation>蓝色中继</translation>
    </message>
    <message>
        <source>Blue tail</source>
        <translation>蓝色尾</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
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
        <translation>绝赞下划</translation>
    </message>
    <message>
        <source>Critical flick down-left</source>
        <translation>绝赞左下划</translation>
    </message>
    <message>
        <source>Critical flick down-right</source>
        <translation>绝赞右下划</translation>
    </message>
    <message>
        <source>Critical flick left end</source>
        <translation>绝赞左划终点</translation>
    </message>
    <message>
        <source>Critical flick left</source>
        <translation>绝赞左划</translation>
    </message>
    <message>
        <source>Critical flick right end</source>
        <translation>绝赞右划终点</translation>
    </message>
    <message>
        <source>Critical flick right</source>
        <translation>绝赞右划</translation>
    </message>
    <message>
        <source>Critical flick up end</source>
        <translation>绝赞上划终点</translation>
    </message>
    <message>
        <source>Critical flick up</source>
        <translation>绝赞上划</translation>
    </message>
    <message>
        <source>Critical hidden end</source>
        <translation>绝赞隐藏终点</translation>
    </message>
    <message>
        <source>Critical hidden start</source>
        <translation>绝赞隐藏起点</translation>
    </message>
    <message>
        <source>Critical slide end</source>
        <translation>绝赞滑条终点</translation>
    </message>
    <message>
        <source>Critical slide start</source>
        <translation>绝赞滑条起点</translation>
    </message>
    <message>
        <source>Critical slide tick</source>
        <translation>绝赞滑条中继</translation>
    </message>
    <message>
        <source>Critical slide</source>
        <translation>绝赞滑条</translation>
    </message>
    <message>
        <source>Critical tap</source>
        <translation>绝赞单点</translation>
    </message>
    <message>
        <source>Critical trace end</source>
        <translation>绝赞触键终点</translation>
    </message>
    <message>
        <source>Critical trace flick end</source>
        <translation>绝赞触划终点</translation>
    </message>
    <message>
        <source>Critical trace flick left end</source>
        <translation>绝赞左触划终点</translation>
    </message>
    <message>
        <source>Critical trace flick left</source>
        <translation>绝赞左触划</translation>
    </message>
    <message>
        <source>Critical trace flick right end</source>
        <translation>绝赞右触划终点</translation>
    </message>
    <message>
        <source>Critical trace flick right</source>
        <translation>绝赞右触划</translation>
    </message>
    <message>
        <source>Critical trace flick up end</source>
        <translation>绝赞上触划终点</translation>
    </message>
    <message>
        <source>Critical trace flick up</source>
        <translation>绝赞上触划</translation>
    </message>
    <message>
        <source>Critical trace flick</source>
        <translation>绝赞触划</translation>
    </message>
    <message>
        <source>Critical trace start</source>
        <translation>绝赞触键起点</translation>
    </message>
    <message>
        <source>Critical trace</source>
        <translation>绝赞触键</translation>
    </message>
    <message>
        <source>Cyan guide</source>
        <translation>青色引导线</translation>
    </message>
    <message>
        <source>Cyan guide, fading in</source>
        <translation>青色引导线（淡入）</translation>
    </message>
    <message>
        <source>Cyan guide, solid</source>
        <translation>青色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Damage middle</source>
        <translation>伤害中继</translation>
    </message>
    <message>
        <source>Damage tail</source>
        <translation>伤害尾</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>DanceRail3</source>
        <translation>DanceRail3</translation>
    </message>
    <message>
        <source>Dummy critical tap</source>
        <translation>假绝赞单点</translation>
    </message>
    <message>
        <source>Dummy damage</source>
        <translation>假伤害</translation>
    </message>
    <message>
        <source>Dummy flick</source>
        <translation>假划键</translation>
    </message>
    <message>
        <source>Dummy tap</source>
        <translation>假单点</translation>
    </message>
    <message>
        <source>Dummy trace</source>
        <translation>假触键</translation>
    </message>
    <message>
        <source>Ex tap down</source>
        <translation>Ex 单点（下）</translation>
    </message>
    <message>
        <source>Ex tap up</source>
        <translation>Ex 单点（上）</translation>
    </message>
    <message>
        <source>Ex tap</source>
        <translation>Ex 单点</translation>
    </message>
    <message>
        <source>Fake hold</source>
        <translation>假长条</translation>
    </message>
    <message>
        <source>Fake mine</source>
        <translation>假地雷</translation>
    </message>
    <message>
        <source>Fake tail</source>
        <translation>假长条尾</translation>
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
        <translation>下划</translation>
    </message>
    <message>
        <source>Flick down-left</source>
        <translation>左下划</translation>
    </message>
    <message>
        <source>Flick down-right</source>
        <translation>右下划</translation>
    </message>
    <message>
        <source>Flick left end</source>
        <translation>左划终点</translation>
    </message>
    <message>
        <source>Flick left</source>
        <translation>左划</translation>
    </message>
    <message>
        <source>Flick right end</source>
        <translation>右划终点</translation>
    </message>
    <message>
        <source>Flick right</source>
        <translation>右划</translation>
    </message>
    <message>
        <source>Flick up end</source>
        <translation>上划终点</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>上划</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>划键</translation>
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
        <translation>绿色引导线</translation>
    </message>
    <message>
        <source>Green guide, fading in</source>
        <translation>绿色引导线（淡入）</translation>
    </message>
    <message>
        <source>Green guide, solid</source>
        <translation>绿色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Green middle</source>
        <translation>绿色中继</translation>
    </message>
    <message>
        <source>Green tail</source>
        <translation>绿色尾</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Guide end</source>
        <translation>引导线终点</translation>
    </message>
    <message>
        <source>Guide point</source>
        <translation>引导线节点</translation>
    </message>
    <message>
        <source>Guide start</source>
        <translation>引导线起点</translation>
    </message>
    <message>
        <source>Hidden end</source>
        <translation>隐藏终点</translation>
    </message>
    <message>
        <source>Hidden start</source>
        <translation>隐藏起点</translation>
    </message>
    <message>
        <source>Hold end</source>
        <translation>长条终点</translation>
    </message>
    <message>
        <source>Hold start</source>
        <translation>长条起点</translation>
    </message>
    <message>
        <source>Hold step</source>
        <translation>长条中继</translation>
    </message>
    <message>
        <source>Hold tail</source>
        <translation>长条尾</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>长条</translation>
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
        <translation>松键</translation>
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
        <translation>中性色引导线</translation>
    </message>
    <message>
        <source>Neutral guide, fading in</source>
        <translation>中性色引导线（淡入）</translation>
    </message>
    <message>
        <source>Neutral guide, solid</source>
        <translation>中性色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Ok</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Orange head</source>
        <translation>橙色头</translation>
    </message>
    <message>
        <source>Orange middle</source>
        <translation>橙色中继</translation>
    </message>
    <message>
        <source>Orange tail</source>
        <translation>橙色尾</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Panning damage middle</source>
        <translation>移镜伤害中继</translation>
    </message>
    <message>
        <source>Panning damage tail</source>
        <translation>移镜伤害尾</translation>
    </message>
    <message>
        <source>Panning damage</source>
        <translation>移镜伤害</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Pink middle</source>
        <translation>粉色中继</translation>
    </message>
    <message>
        <source>Pink tail</source>
        <translation>粉色尾</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Project Sekai</source>
        <translation>Project Sekai</translation>
    </message>
    <message>
        <source>Purple guide</source>
        <translation>紫色引导线</translation>
    </message>
    <message>
        <source>Purple guide, fading in</source>
        <translation>紫色引导线（淡入）</translation>
    </message>
    <message>
        <source>Purple guide, solid</source>
        <translation>紫色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Red guide</source>
        <translation>红色引导线</translation>
    </message>
    <message>
        <source>Red guide, fading in</source>
        <translation>红色引导线（淡入）</translation>
    </message>
    <message>
        <source>Red guide, solid</source>
        <translation>红色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Roll tail</source>
        <translation>连打条尾</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>连打条</translation>
    </message>
    <message>
        <source>Slide end</source>
        <translation>滑条终点</translation>
    </message>
    <message>
        <source>Slide start</source>
        <translation>滑条起点</translation>
    </message>
    <message>
        <source>Slide step</source>
        <translation>滑条节点</translation>
    </message>
    <message>
        <source>Slide tick</source>
        <translation>滑条中继</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑条</translation>
    </message>
    <message>
        <source>StepMania</source>
        <translation>StepMania</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>单点</translation>
    </message>
    <message>
        <source>Trace end</source>
        <translation>触键终点</translation>
    </message>
    <message>
        <source>Trace flick end</source>
        <translation>触划终点</translation>
    </message>
    <message>
        <source>Trace flick left end</source>
        <translation>左触划终点</translation>
    </message>
    <message>
        <source>Trace flick left</source>
        <translation>左触划</translation>
    </message>
    <message>
        <source>Trace flick right end</source>
        <translation>右触划终点</translation>
    </message>
    <message>
        <source>Trace flick right</source>
        <translation>右触划</translation>
    </message>
    <message>
        <source>Trace flick up end</source>
        <translation>上触划终点</translation>
    </message>
    <message>
        <source>Trace flick up</source>
        <translation>上触划</translation>
    </message>
    <message>
        <source>Trace flick</source>
        <translation>触划</translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation>触键起点</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>触键</translation>
    </message>
    <message>
        <source>Yellow guide</source>
        <translation>黄色引导线</translation>
    </message>
    <message>
        <source>Yellow guide, fading in</source>
        <translation>黄色引导线（淡入）</translation>
    </message>
    <message>
        <source>Yellow guide, solid</source>
        <translation>黄色引导线（不淡化）</translation>
    </message>
    <message>
        <source>Yellow middle</source>
        <translation>黄色中继</translation>
    </message>
    <message>
        <source>Yellow tail</source>
        <translation>黄色尾</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>osu!mania</source>
        <translation>osu!mania</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>HP drain</source>
        <translation>掉血速度 (HP)</translation>
    </message>
    <message>
        <source>Overall difficulty</source>
        <translation>判定严度 (OD)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Long mine end</source>
        <translation>长地雷尾</translation>
    </message>
    <message>
        <source>Long mine</source>
        <translation>长地雷</translation>
    </message>
    <message>
        <source>Long note end</source>
        <translation>长条尾</translation>
    </message>
    <message>
        <source>Long note</source>
        <translation>长条</translation>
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
        <translation>绝赞下触划</translation>
    </message>
    <message>
        <source>Critical trace flick down-left</source>
        <translation>绝赞左下触划</translation>
    </message>
    <message>
        <source>Critical trace flick down-right</source>
        <translation>绝赞右下触划</translation>
    </message>
    <message>
        <source>Damage slide</source>
        <translation>伤害滑条</translation>
    </message>
    <message>
        <source>Dummy critical flick down</source>
        <translation>假绝赞下划</translation>
    </message>
    <message>
        <source>Dummy critical flick down-left</source>
        <translation>假绝赞左下划</translation>
    </message>
    <message>
        <source>Dummy critical flick down-right</source>
        <translation>假绝赞右下划</translation>
    </message>
    <message>
        <source>Dummy critical flick left</source>
        <translation>假绝赞左划</translation>
    </message>
    <message>
        <source>Dummy critical flick right</source>
        <translation>假绝赞右划</translation>
    </message>
    <message>
        <source>Dummy critical flick up</source>
        <translation>假绝赞上划</translation>
    </message>
    <message>
        <source>Dummy critical slide tick</source>
        <translation>假绝赞滑条中继</translation>
    </message>
    <message>
        <source>Dummy critical slide</source>
        <translation>假绝赞滑条</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down</source>
        <translation>假绝赞下触划</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-left</source>
        <translation>假绝赞左下触划</translation>
    </message>
    <message>
        <source>Dummy critical trace flick down-right</source>
        <translation>假绝赞右下触划</translation>
    </message>
    <message>
        <source>Dummy critical trace flick left</source>
        <translation>假绝赞左触划</translation>
    </message>
    <message>
        <source>Dummy critical trace flick right</source>
        <translation>假绝赞右触划</translation>
    </message>
    <message>
        <source>Dummy critical trace flick up</source>
        <translation>假绝赞上触划</translation>
    </message>
    <message>
        <source>Dummy critical trace</source>
        <translation>假绝赞触键</translation>
    </message>
    <message>
        <source>Dummy damage slide</source>
        <translation>假伤害滑条</translation>
    </message>
    <message>
        <source>Dummy flick down</source>
        <translation>假下划</translation>
    </message>
    <message>
        <source>Dummy flick down-left</source>
        <translation>假左下划</translation>
    </message>
    <message>
        <source>Dummy flick down-right</source>
        <translation>假右下划</translation>
    </message>
    <message>
        <source>Dummy flick left</source>
        <translation>假左划</translation>
    </message>
    <message>
        <source>Dummy flick right</source>
        <translation>假右划</translation>
    </message>
    <message>
        <source>Dummy slide tick</source>
        <translation>假滑条中继</translation>
    </message>
    <message>
        <source>Dummy slide</source>
        <translation>假滑条</translation>
    </message>
    <message>
        <source>Dummy trace flick down</source>
        <translation>假下触划</translation>
    </message>
    <message>
        <source>Dummy trace flick down-left</source>
        <translation>假左下触划</translation>
    </message>
    <message>
        <source>Dummy trace flick down-right</source>
        <translation>假右下触划</translation>
    </message>
    <message>
        <source>Dummy trace flick left</source>
        <translation>假左触划</translation>
    </message>
    <message>
        <source>Dummy trace flick right</source>
        <translation>假右触划</translation>
    </message>
    <message>
        <source>Dummy trace flick up</source>
        <translation>假上触划</translation>
    </message>
    <message>
        <source>Trace flick down</source>
        <translation>下触划</translation>
    </message>
    <message>
        <source>Trace flick down-left</source>
        <translation>左下触划</translation>
    </message>
    <message>
        <source>Trace flick down-right</source>
        <translation>右下触划</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>难度值</translation>
    </message>
</context>
<context>
    <name>QuaverReader</name>
    <message>
        <source>This is not a Quaver map: it has no keys such as Mode and HitObjects.</source>
        <translation>这不是 Quaver 谱面：没有 Mode、HitObjects 等键。</translation>
    </message>
    <message>
        <source>%1 must be a list of entries with keys.</source>
        <translation>%1 必须是由带键条目组成的列表。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 必须是数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 lies more than 25 hours from the start of the audio.</source>
        <translation>%1 距音频开头超过 25 小时。</translation>
    </message>
    <message>
        <source>Mode must be one of Keys1 to Keys10, not &quot;%1&quot;.</source>
        <translation>Mode 必须是 Keys1 到 Keys10 之一，而不是“%1”。</translation>
    </message>
    <message>
        <source>Skipped: this sound is not among the CustomAudioSamples.</source>
        <translation>已跳过：此音效不在 CustomAudioSamples 中。</translation>
    </message>
    <message>
        <source>The map has no timing point, so it is taken to be at 120 BPM.</source>
        <translation>谱面没有时间点，按 120 BPM 处理。</translation>
    </message>
    <message>
        <source>The map has more than 10,000 timing groups.</source>
        <translation>谱面的时间组超过 10,000 个。</translation>
    </message>
    <message>
        <source>The points of $Global were copied into each timing group, which scrolls as before.</source>
        <translation>$Global 的点已复制到每个时间组，滚动效果不变。</translation>
    </message>
    <message>
        <source>There is no timing group &quot;%1&quot; for notes, so this one is in the default group.</source>
        <translation>没有可放音符的时间组“%1”，已放入默认组。</translation>
    </message>
    <message>
        <source>Skipped: this note&apos;s Lane is not from 1 to %1.</source>
        <translation>已跳过：此音符的 Lane 不在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>This long note does not end after it starts, so it is a plain note.</source>
        <translation>此长条的终点不在起点之后，已作为普通音符。</translation>
    </message>
    <message>
        <source>An alias refers to the value that holds it.</source>
        <translation>别名引用了包含它自身的值。</translation>
    </message>
    <message>
        <source>Values are nested more than 32 deep.</source>
        <translation>值的嵌套超过 32 层。</translation>
    </message>
    <message>
        <source>Anchors and aliases repeat more than 32 MiB of values.</source>
        <translation>锚点和别名重复的值超过 32 MiB。</translation>
    </message>
    <message>
        <source>The file holds more than 8,000,000 values.</source>
        <translation>文件中的值超过 8,000,000 个。</translation>
    </message>
    <message>
        <source>A Quaver map may be at most 128 MiB.</source>
        <translation>Quaver 谱面不能超过 128 MiB。</translation>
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
        <translation>还原备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Puts back what a file held before it was saved or exported over.</source>
        <translation>将文件还原为被保存或导出覆盖之前的内容。</translation>
    </message>
    <message>
        <source>Re&amp;cover after a crash…</source>
        <translation>崩溃后恢复(&amp;C)…</translation>
    </message>
    <message>
        <source>Another program or window has changed this song&apos;s file.</source>
        <translation>另一个程序或窗口修改了这首歌曲的文件。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Holdline was not closed properly. &quot;%1&quot; can be recovered as it was, with its undo history.</source>
        <translation>Holdline 上次未正常关闭。“%1”可连同撤销历史一起原样恢复。</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Looking for work to recover…</source>
        <translation>正在查找可恢复的内容…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>These songs were open when Holdline stopped. They stay here until you recover or discard them.</source>
        <translation>Holdline 停止时这些歌曲仍处于打开状态。在恢复或放弃之前，它们会一直留在这里。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最后编辑</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>从未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Cannot recover</source>
        <translation>无法恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Delete this song&apos;s unsaved changes for good?</source>
        <translation>要永久删除这首歌曲未保存的更改吗？</translation>
    </message>
    <message>
        <source>There are no backups yet. One is kept each time a file is overwritten.</source>
        <translation>还没有备份。每次覆盖文件时都会保留一份。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>还原备份</translation>
    </message>
    <message>
        <source>Restoring puts the old content back in the file. What it holds now becomes a backup in turn.</source>
        <translation>还原会把旧内容写回文件，文件现有的内容则成为新的备份。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>覆盖时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在还原…</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>未还原</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>已还原 %1</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>The file holds more than 2,000,000 notes or 500,000 timing changes.</source>
        <translation>文件中的音符超过 2,000,000 个，或节拍变化超过 500,000 个。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>另有 %1 条警告。</translation>
    </message>
</context>
<context>
    <name>ResizeDrag</name>
    <message>
        <source>Resize</source>
        <translation>调整宽度</translation>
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
        <translation>谱面包含超过 16 名玩家的音符。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: &quot;%1&quot; lies beyond the last lane.</source>
        <translation>已丢弃（与游戏一致）：“%1”超出了最后一条轨道。</translation>
    </message>
    <message>
        <source>The row has more than 256 lanes.</source>
        <translation>此行超过 256 条轨道。</translation>
    </message>
    <message>
        <source>Dropped, as in the game: a hold with no end, or with a note inside it.</source>
        <translation>与游戏一样已丢弃：没有终点或中间有音符的长条。</translation>
    </message>
</context>
<context>
    <name>SampleBank</name>
    <message>
        <source>The samples last over the limit of %1 minutes together, so some are left out: %2</source>
        <translation>采样总时长超过 %1 分钟的上限，部分不会播放：%2</translation>
    </message>
    <message>
        <source>Samples that are missing or cannot be read (%1): %2</source>
        <translation>缺失或无法读取的采样（%1）：%2</translation>
    </message>
</context>
<context>
    <name>SampleCollector</name>
    <message>
        <source>has a sample rate of %1 Hz, outside the range of %2 to %3 Hz</source>
        <translation>采样率为 %1 Hz，不在 %2 到 %3 Hz 的范围内</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes</source>
        <translation>超过 %1 分钟的时长上限</translation>
    </message>
    <message>
        <source>has %1 channels, which cannot be mixed to stereo</source>
        <translation>有 %1 个声道，无法混合为立体声</translation>
    </message>
</context>
<context>
    <name>SelectText</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Selected notes: %1. Events: %2.</source>
        <translation>已选音符：%1，事件：%2。</translation>
    </message>
    <message>
        <source>The bar at the playhead</source>
        <translation>播放头所在小节</translation>
    </message>
    <message>
        <source>Everything before the playhead</source>
        <translation>播放头之前的全部</translation>
    </message>
    <message>
        <source>Everything from the playhead on</source>
        <translation>播放头起的全部</translation>
    </message>
    <message>
        <source>From the selection to the playhead</source>
        <translation>从所选内容到播放头</translation>
    </message>
    <message>
        <source>Searches the selection, or the whole chart if at most one thing is selected.</source>
        <translation>在所选内容中查找；若所选不超过一项，则查找整张谱面。</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By division</source>
        <translation>按分音</translation>
    </message>
    <message>
        <source>Notes on 1/%1</source>
        <translation>1/%1 上的音符</translation>
    </message>
    <message>
        <source>Notes off the grid</source>
        <translation>不在网格上的音符</translation>
    </message>
    <message>
        <source>Notes in no chain</source>
        <translation>不在链中的音符</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>Middle nodes</source>
        <translation>中间节点</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>尾节点</translation>
    </message>
    <message>
        <source>By place in a chain</source>
        <translation>按链中位置</translation>
    </message>
    <message>
        <source>Only events</source>
        <translation>仅事件</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Notes and changes of speed. Tempo, metre and bookmarks are left out.</source>
        <translation>音符和流速变化，不含曲速、拍号和书签。</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Invert selection</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Whole chains</source>
        <translation>整条链</translation>
    </message>
    <message>
        <source>All of the same kind</source>
        <translation>所有同类型</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>正在选择…</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click: select the band · Double-click: add a node · Drag: box-select</source>
        <translation>单击：选择条带 · 双击：添加节点 · 拖动：框选</translation>
    </message>
    <message>
        <source>Drag: box-select · Ctrl: add · Alt: take away · Double-click: place a note · Ctrl+wheel: zoom</source>
        <translation>拖动：框选 · Ctrl：加选 · Alt：减选 · 双击：放置音符 · Ctrl+滚轮：缩放</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+click: add to the selection · Double-click: select the chain · Right-click: more</source>
        <translation>拖动：移动 · Ctrl+单击：加选 · 双击：选择整条链 · 右键：更多</translation>
    </message>
    <message>
        <source>Drag: resize</source>
        <translation>拖动：调整宽度</translation>
    </message>
    <message>
        <source>Drag: bend the band · Shift+drag: this edge alone</source>
        <translation>拖动：弯曲条带 · Shift+拖动：仅此边缘</translation>
    </message>
    <message>
        <source>Drag: move · Double-click: type a value · Ctrl+click: add to the selection</source>
        <translation>拖动：移动 · 双击：输入数值 · Ctrl+单击：加选</translation>
    </message>
    <message>
        <source>Click: go there · Drag: scroll</source>
        <translation>单击：跳转 · 拖动：滚动</translation>
    </message>
    <message>
        <source>Double-click: add a tempo (150) or a metre (3/4) · Drag: box-select</source>
        <translation>双击：添加曲速（150）或拍号（3/4） · 拖动：框选</translation>
    </message>
    <message>
        <source>Double-click: add a speed change · Drag: box-select · The thin line is the distance scrolled</source>
        <translation>双击：添加流速变化 · 拖动：框选 · 细线为已滚动的距离</translation>
    </message>
    <message>
        <source>Drag: take from the selection · Click a band: add a node · Wheel: note width</source>
        <translation>拖动：减选 · 单击条带：添加节点 · 滚轮：音符宽度</translation>
    </message>
    <message>
        <source>Drag: add to the selection · Click a band: select it · Wheel: zoom</source>
        <translation>拖动：加选 · 单击条带：选择 · 滚轮：缩放</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>放置音符</translation>
    </message>
    <message>
        <source>Drag: box-select · Shift: add · Click a band: select it · Wheel: zoom</source>
        <translation>拖动：框选 · Shift：加选 · 单击条带：选择 · 滚轮：缩放</translation>
    </message>
    <message>
        <source>Drag: take from the selection</source>
        <translation>拖动：从选择中移除</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>Scan the code, or add the address in %1 as a server. Ctrl+C stops.</source>
        <translation>请扫码，或在 %1 中将此地址添加为服务器。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>The address to listen on, instead of this computer&apos;s in the local network.</source>
        <translation>监听的地址，默认为本机在局域网中的地址。</translation>
    </message>
    <message>
        <source>The port to listen on. 0, the default, picks a free one.</source>
        <translation>监听的端口。默认值 0 表示选择空闲端口。</translation>
    </message>
    <message>
        <source>Also offer the chart from this time on.</source>
        <translation>同时提供从此时间开始的谱面。</translation>
    </message>
    <message>
        <source>Serve the engine in this collection, instead of linking to it.</source>
        <translation>提供此合集中的引擎，而不是链接。</translation>
    </message>
    <message>
        <source>--host takes an address.</source>
        <translation>--host 需要一个地址。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: fetched %2</source>
        <translation>%1：已获取%2</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>the chart is too long for a sheet: a PNG holds 4,608 beats and a PDF 48,000</source>
        <translation>谱面过长，无法生成谱面图：PNG 最多 4,608 拍，PDF 最多 48,000 拍</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>%1 星</translation>
    </message>
    <message>
        <source>Problems (▶) %1</source>
        <translation>问题（▶）%1</translation>
    </message>
    <message>
        <source>Streams %1</source>
        <translation>连打段 %1</translation>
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
        <translation>理想直线</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>实际弹道</translation>
    </message>
    <message>
        <source>Can’t hit</source>
        <translation>无法命中</translation>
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
        <translation>每帧位置</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>No shot can be flown: the range or the speed is too many points for 32-bit numbers.</source>
        <translation>无法试射：射程或速度的点数超出 32 位整数。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and hits on frame %4, %5 %6 from the centre.</source>
        <translation>射向 (%1, %2) 的子弹沿方向 %3 飞行，在第 %4 帧命中，距中心 %5 %6。</translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and misses: at its closest, on frame %4, it is %5 %6 from the centre.</source>
        <translation>射向 (%1, %2) 的子弹沿方向 %3 飞行，未命中：最近时在第 %4 帧，距中心 %5 %6。</translation>
    </message>
    <message>
        <source>That target is out of range.</source>
        <translation>该目标在射程之外。</translation>
    </message>
</context>
<context>
    <name>SimfileReader</name>
    <message>
        <source>The file holds no chart: it has no #NOTES record.</source>
        <translation>文件中没有谱面：缺少 #NOTES 记录。</translation>
    </message>
    <message>
        <source>The file holds more than 1,000 charts.</source>
        <translation>文件中的谱面超过 1,000 张。</translation>
    </message>
    <message>
        <source>#NOTES needs six fields: type, description, difficulty, meter, radar and rows.</source>
        <translation>#NOTES 需要六个字段：类型、描述、难度、等级、雷达和音符行。</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取谱面“%1”：%2</translation>
    </message>
    <message>
        <source>The game ignores a #NOTES that has no #NOTEDATA of its own.</source>
        <translation>游戏会忽略没有对应 #NOTEDATA 的 #NOTES。</translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Centre of the band (lanes)</source>
        <translation>条带中心（轨）</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Sideways (cells)</source>
        <translation>横向（格）</translation>
    </message>
    <message>
        <source>Forward (cells)</source>
        <translation>前向（格）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>原谱</translation>
    </message>
    <message>
        <source>Integer engine</source>
        <translation>整数引擎</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>This band should slide %1 lanes, but in direction %2 it gains under a point a frame, so it never moves.</source>
        <translation>此条带应滑动 %1 轨，但在方向 %2 上每帧不足一点，因此完全不会移动。</translation>
    </message>
    <message>
        <source>This curve is followed in %1 straight legs, the first in direction %2, and drifts up to %3 lanes.</source>
        <translation>此曲线分为 %1 段直线行进，首段沿方向 %2，最多偏离 %3 轨。</translation>
    </message>
    <message>
        <source>This band begins and ends on one frame, so it jumps.</source>
        <translation>此条带在同一帧内开始并结束，因此会瞬移。</translation>
    </message>
    <message>
        <source>This band slides in direction %1 for %2 frames at %3 points a frame, and drifts %4 lanes.</source>
        <translation>此条带沿方向 %1 以每帧 %3 点滑动 %2 帧，偏离 %4 轨。</translation>
    </message>
</context>
<context>
    <name>SongArgument</name>
    <message>
        <source>A chart file, song archive or song folder.</source>
        <translation>谱面文件、歌曲压缩包或歌曲文件夹。</translation>
    </message>
    <message>
        <source>Which of its charts, from 0.</source>
        <translation>其中的第几张谱面，从 0 起。</translation>
    </message>
    <message>
        <source>Read it in this dialect, instead of guessing.</source>
        <translation>按此变体读取，不自动判断。</translation>
    </message>
    <message>
        <source>There is no chart %1: the last is chart %2.</source>
        <translation>没有谱面 %1：最后一张是谱面 %2。</translation>
    </message>
    <message>
        <source>The audio file %1 is missing.</source>
        <translation>缺少音频文件 %1。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>%1 has no dialects.</source>
        <translation>%1 没有变体。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的可选值：%2。</translation>
    </message>
    <message>
        <source>This is the first of %1 songs. --song picks one: %2.</source>
        <translation>这是 %1 首歌曲中的第一首。可用 --song 选择：%2。</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding: %1.</source>
        <translation>请用 --encoding 指定编码：%1。</translation>
    </message>
    <message>
        <source>Which song of a pack: its name, or its number from 0.</source>
        <translation>曲包中的哪首歌曲：名称，或从 0 起的编号。</translation>
    </message>
    <message>
        <source>Of text that is not Unicode: %1.</source>
        <translation>非 Unicode 文本的编码：%1。</translation>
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
        <translation>这不是任何已知格式的谱面。</translation>
    </message>
    <message>
        <source>A song must hold from 1 to 1,000 charts.</source>
        <translation>歌曲须包含 1 到 1,000 张谱面。</translation>
    </message>
    <message>
        <source>The song would take more than 400 MB. Move some charts to another song.</source>
        <translation>歌曲将超过 400 MB。请将部分谱面移到另一首歌曲。</translation>
    </message>
    <message>
        <source>Not written, because it would not open again: %1</source>
        <translation>写出的文件将无法再打开，因此未写入：%1</translation>
    </message>
    <message>
        <source>The chart &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取谱面“%1”：%2</translation>
    </message>
</context>
<context>
    <name>SongOffset</name>
    <message>
        <source>Change song offset</source>
        <translation>更改歌曲偏移</translation>
    </message>
</context>
<context>
    <name>SonolusSite</name>
    <message>
        <source>the list of levels</source>
        <translation>关卡列表</translation>
    </message>
    <message>
        <source>the page that opens the app</source>
        <translation>打开应用的页面</translation>
    </message>
    <message>
        <source>Open in Sonolus</source>
        <translation>在 Sonolus 中打开</translation>
    </message>
    <message>
        <source>Or add this address in Sonolus as a custom server:</source>
        <translation>或在 Sonolus 中将此地址添加为自定义服务器：</translation>
    </message>
    <message>
        <source>the chart %1</source>
        <translation>谱面 %1</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>音乐</translation>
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
        <translation>%1（从 %2 开始）</translation>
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
        <translation>切换所选音符的此打击音效。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>哨声 (Whistle)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>镲声 (Finish)</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>拍手 (Clap)</translation>
    </message>
    <message>
        <source>Sample set…</source>
        <translation>音效组…</translation>
    </message>
    <message>
        <source>Sample set</source>
        <translation>音效组</translation>
    </message>
    <message>
        <source>Hit sound volume…</source>
        <translation>打击音效音量…</translation>
    </message>
    <message>
        <source>Volume of the selected notes in percent, or 0 for the usual:</source>
        <translation>所选音符的音量（百分比，0 为默认）：</translation>
    </message>
    <message>
        <source>Hit sound volume</source>
        <translation>打击音效音量</translation>
    </message>
    <message>
        <source>Key sound…</source>
        <translation>Key 音…</translation>
    </message>
    <message>
        <source>Gives the selected notes a sound file, which is exported with the song.</source>
        <translation>为所选音符指定音频文件，该文件会随歌曲一起导出。</translation>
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
        <translation>添加定时采样…</translation>
    </message>
    <message>
        <source>A sound file that plays at the cursor, whatever the player does.</source>
        <translation>无论玩家如何操作，都会在光标处播放的音频文件。</translation>
    </message>
    <message>
        <source>Add timed sample</source>
        <translation>添加定时采样</translation>
    </message>
    <message>
        <source>Remove timed samples</source>
        <translation>删除定时采样</translation>
    </message>
    <message>
        <source>Those beside the selected notes, or else at the cursor.</source>
        <translation>针对所选音符的范围；未选择时针对光标处。</translation>
    </message>
    <message>
        <source>For the selected notes, or else from the cursor until its next change.</source>
        <translation>针对所选音符的范围；未选择时从光标到下一次变化。</translation>
    </message>
    <message>
        <source>Switch kiai</source>
        <translation>切换 Kiai</translation>
    </message>
    <message>
        <source>Sample volume…</source>
        <translation>音效音量…</translation>
    </message>
    <message>
        <source>Volume of the hit sounds in percent:</source>
        <translation>打击音效的音量（百分比）：</translation>
    </message>
    <message>
        <source>Sample volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Sample set of the section…</source>
        <translation>区段的音效组…</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the section</source>
        <translation>跟随区段</translation>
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
        <translation>作用于当前流速组，覆盖所选范围或从播放头开始。</translation>
    </message>
    <message>
        <source>Generate a ramp…</source>
        <translation>生成渐变…</translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation>流速渐变</translation>
    </message>
    <message>
        <source>Generate a stutter…</source>
        <translation>生成顿挫…</translation>
    </message>
    <message>
        <source>Speed stutter</source>
        <translation>流速顿挫</translation>
    </message>
    <message>
        <source>Generate a bounce…</source>
        <translation>生成弹跳…</translation>
    </message>
    <message>
        <source>Speed bounce</source>
        <translation>流速弹跳</translation>
    </message>
    <message>
        <source>Repeat the last effect</source>
        <translation>重复上次效果</translation>
    </message>
    <message>
        <source>Generate a ramp, a stutter or a bounce first.</source>
        <translation>请先生成渐变、顿挫或弹跳。</translation>
    </message>
    <message>
        <source>Ramp to the next speed</source>
        <translation>渐变到下一流速</translation>
    </message>
    <message>
        <source>Step to the next speed</source>
        <translation>突变到下一流速</translation>
    </message>
</context>
<context>
    <name>SpliceText</name>
    <message>
        <source>Beats from the playhead:</source>
        <translation>从播放头起的拍数：</translation>
    </message>
    <message>
        <source>Insert a bar</source>
        <translation>插入小节</translation>
    </message>
    <message>
        <source>Before the bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>插在播放头所在小节之前。音符和事件会移动，音频不动。</translation>
    </message>
    <message>
        <source>Remove this bar</source>
        <translation>移除此小节</translation>
    </message>
    <message>
        <source>The bar at the playhead. Notes and events move; the audio does not.</source>
        <translation>即播放头所在小节。音符和事件会移动，音频不动。</translation>
    </message>
    <message>
        <source>Insert time…</source>
        <translation>插入时间…</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>插入时间</translation>
    </message>
    <message>
        <source>Remove time…</source>
        <translation>移除时间…</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>移除时间</translation>
    </message>
    <message>
        <source>Merge chart</source>
        <translation>合并谱面</translation>
    </message>
    <message>
        <source>Notes merged in: %1. Events: %2. %3</source>
        <translation>已并入音符：%1，事件：%2。%3</translation>
    </message>
    <message>
        <source>The song has no other chart.</source>
        <translation>这首歌曲没有其他谱面。</translation>
    </message>
    <message>
        <source>Chart to merge in:</source>
        <translation>要并入的谱面：</translation>
    </message>
    <message>
        <source>Charts (%1)</source>
        <translation>谱面 (%1)</translation>
    </message>
    <message>
        <source>Cannot merge the chart</source>
        <translation>无法合并谱面</translation>
    </message>
    <message>
        <source>Adds its notes and speed changes to this chart, each at its own audio time.</source>
        <translation>将其音符和流速变化按各自的音频时间加入本谱面。</translation>
    </message>
    <message>
        <source>Merge in another chart of this song…</source>
        <translation>并入本歌曲的另一张谱面…</translation>
    </message>
    <message>
        <source>Merge in a chart from a file…</source>
        <translation>从文件并入谱面…</translation>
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
        <translation>播放头附近</translation>
    </message>
    <message>
        <source>Stacked beats</source>
        <translation>节拍叠加图</translation>
    </message>
    <message>
        <source>&lt;p&gt;When the grid fits, the attacks form an upright edge on the middle line. An edge that leans to the right means the tempo is too fast, and to the left, too slow. An upright edge beside the line means the grid is shifted.&lt;/p&gt;</source>
        <translation>&lt;p&gt;网格吻合时，各起音会在中线上形成竖直的边缘。边缘向右倾斜表示曲速太快，向左则表示太慢。边缘竖直但偏离中线，表示网格有偏移。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>ms from the beat</source>
        <translation>距节拍（ms）</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选范围</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>New song from audio…</source>
        <translation>从音频新建歌曲…</translation>
    </message>
    <message>
        <source>Open a chart…</source>
        <translation>打开谱面…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>阅读手册</translation>
    </message>
    <message>
        <source>Start without audio</source>
        <translation>不用音频直接开始</translation>
    </message>
    <message>
        <source>Drop a song or a chart anywhere on this window.</source>
        <translation>可将歌曲或谱面拖到此窗口的任意位置。</translation>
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
        <translation>Project Sekai 轨道之外的单点已保留但不显示：%1。如果这是 16 轨谱面，请按 Ched 变体打开。</translation>
    </message>
    <message>
        <source>Points that belong to no chain are kept, but not shown: %1.</source>
        <translation>不属于任何链的点已保留但不显示：%1。</translation>
    </message>
    <message>
        <source>Negative tempos are shown as skipped beats.</source>
        <translation>负曲速显示为跳拍。</translation>
    </message>
</context>
<context>
    <name>SusParser</name>
    <message>
        <source>There is no SUS header or data line in this file.</source>
        <translation>此文件中没有 SUS 头信息或数据行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 的数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name of two letters or digits.</source>
        <translation>“%1”不是由两个字母或数字组成的名称。</translation>
    </message>
    <message>
        <source>&quot;#%1&quot; is not a measure of three digits, a type, a lane and perhaps a channel.</source>
        <translation>“#%1”不符合“三位小节号、类型、轨道及可选通道”的格式。</translation>
    </message>
    <message>
        <source>The speed change at &quot;%1&quot; is not of the form measure&apos;tick:speed.</source>
        <translation>“%1”处的流速变化不符合 measure&apos;tick:speed 格式。</translation>
    </message>
    <message>
        <source>Cells have two characters each, but this line has an odd number.</source>
        <translation>每个单元应有两个字符，但此行的字符数为奇数。</translation>
    </message>
    <message>
        <source>The cell &quot;%1&quot; is not two letters or digits.</source>
        <translation>单元“%1”不是两个字母或数字。</translation>
    </message>
    <message>
        <source>No line defines the tempo #BPM%1.</source>
        <translation>没有任何一行定义曲速 #BPM%1。</translation>
    </message>
    <message>
        <source>The last tempo is negative, so time would run backwards for ever.</source>
        <translation>最后的曲速为负，时间将永远倒流。</translation>
    </message>
    <message>
        <source>This measure lies too far from the start.</source>
        <translation>此小节距开头太远。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>The timeline &quot;%1&quot; is renamed %2, as a name has two letters or digits.</source>
        <translation>名称须为两个字母或数字，时间轴“%1”已改名为 %2。</translation>
    </message>
</context>
<context>
    <name>TempoCommand</name>
    <message>
        <source>A sound file.</source>
        <translation>音频文件。</translation>
    </message>
    <message>
        <source>Listen from this time, in seconds.</source>
        <translation>从此时间开始分析，单位秒。</translation>
    </message>
    <message>
        <source>Listen up to this time, in seconds.</source>
        <translation>分析到此时间为止，单位秒。</translation>
    </message>
    <message>
        <source>%1 BPM, a beat at %2 s, confidence %3%</source>
        <translation>%1 BPM，%2 秒处有一拍，置信度 %3%</translation>
    </message>
    <message>
        <source>%1 BPM from %2 s</source>
        <translation>%2 秒起 %1 BPM</translation>
    </message>
    <message>
        <source>How far a beat of the map may lie from where it is played. The default is 5.</source>
        <translation>速度图的节拍可偏离实际演奏的幅度。默认为 5。</translation>
    </message>
    <message>
        <source>No beat was found.</source>
        <translation>未找到节拍。</translation>
    </message>
    <message>
        <source>Following the music, with confidence %1%:</source>
        <translation>跟随音乐的结果（置信度 %1%）：</translation>
    </message>
</context>
<context>
    <name>TempoCommands</name>
    <message>
        <source>First mark the stretch: set a loop around it, or select notes at both its ends.</source>
        <translation>请先标出区段：为其设置循环，或选择其两端的音符。</translation>
    </message>
    <message>
        <source>&amp;Detect tempo</source>
        <translation>检测曲速(&amp;D)</translation>
    </message>
    <message>
        <source>Detect tempo in &amp;selection</source>
        <translation>检测所选范围的曲速(&amp;S)</translation>
    </message>
    <message>
        <source>Find the tempo between the selected notes, or else within the loop</source>
        <translation>检测所选音符之间的曲速，未选则检测循环范围</translation>
    </message>
    <message>
        <source>Cancel detection</source>
        <translation>取消检测</translation>
    </message>
    <message>
        <source>Stop looking for the tempo</source>
        <translation>停止检测曲速</translation>
    </message>
    <message>
        <source>&amp;Tap tempo</source>
        <translation>敲击测速(&amp;T)</translation>
    </message>
    <message>
        <source>Tap on each beat while the music plays, starting on the first of a bar</source>
        <translation>播放音乐时，从小节的第一拍起跟着每一拍敲击</translation>
    </message>
    <message>
        <source>Grid on tr&amp;ial</source>
        <translation>试用网格(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Listen to the grid on trial</source>
        <translation>试听试用网格(&amp;L)</translation>
    </message>
    <message>
        <source>Play or pause the music, with the metronome on the grid on trial</source>
        <translation>播放或暂停音乐，节拍器按试用网格发声</translation>
    </message>
    <message>
        <source>&amp;Apply the grid on trial</source>
        <translation>应用试用网格(&amp;A)</translation>
    </message>
    <message>
        <source>Give the chart the grid on trial</source>
        <translation>将试用网格应用到谱面</translation>
    </message>
    <message>
        <source>&amp;Discard the grid on trial</source>
        <translation>放弃试用网格(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the chart&apos;s own grid</source>
        <translation>回到谱面原有的网格</translation>
    </message>
    <message>
        <source>%1 BPM, with a bar starting at %2 s.</source>
        <translation>%1 BPM，有一小节始于 %2 秒。</translation>
    </message>
    <message>
        <source>&amp;Halve the tempo</source>
        <translation>曲速减半(&amp;H)</translation>
    </message>
    <message>
        <source>Count the music half as fast</source>
        <translation>以一半的速度数拍</translation>
    </message>
    <message>
        <source>D&amp;ouble the tempo</source>
        <translation>曲速加倍(&amp;O)</translation>
    </message>
    <message>
        <source>Count the music twice as fast</source>
        <translation>以两倍的速度数拍</translation>
    </message>
    <message>
        <source>&amp;Move the grid by half a beat</source>
        <translation>将网格移动半拍(&amp;M)</translation>
    </message>
    <message>
        <source>Move the grid later by half a beat, if it sits on the off-beats</source>
        <translation>网格落在反拍上时，将其后移半拍</translation>
    </message>
    <message>
        <source>Start the &amp;bar at this beat</source>
        <translation>以此拍为小节起点(&amp;B)</translation>
    </message>
    <message>
        <source>Make the beat nearest to the playhead the first of its bar</source>
        <translation>将离播放头最近的一拍设为小节的第一拍</translation>
    </message>
    <message>
        <source>&amp;Keep notes on their seconds</source>
        <translation>保持音符的秒数(&amp;K)</translation>
    </message>
    <message>
        <source>When the grid is corrected, leave notes where they are in the music</source>
        <translation>修正网格时，保持音符在音乐中的位置不变</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>曲速</translation>
    </message>
    <message>
        <source>The grid has not been fitted to this music yet.</source>
        <translation>网格尚未与这段音乐对齐。</translation>
    </message>
    <message>
        <source>Detect tempo</source>
        <translation>检测曲速</translation>
    </message>
    <message>
        <source>Follow the beat through the whole song</source>
        <translation>跟随整首歌曲的节拍</translation>
    </message>
    <message>
        <source>Go to the next &amp;unsure place</source>
        <translation>转到下一个不确定处(&amp;U)</translation>
    </message>
    <message>
        <source>Move the playhead to where the music does not bear the grid out</source>
        <translation>将播放位置移到音乐无法印证网格之处</translation>
    </message>
</context>
<context>
    <name>TempoPanel</name>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>所选范围</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>减半</translation>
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
        <translation>试听</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>敲击</translation>
    </message>
    <message>
        <source>Progress of detection</source>
        <translation>检测进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>首小节</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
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
        <translation>小节在音乐中的起始位置</translation>
    </message>
    <message>
        <source>What notes keep</source>
        <translation>音符保持不变的量</translation>
    </message>
    <message>
        <source>Notes stay on their beats</source>
        <translation>音符保持拍数</translation>
    </message>
    <message>
        <source>Notes stay on their seconds</source>
        <translation>音符保持秒数</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation>正在分析节拍…</translation>
    </message>
    <message>
        <source>Taps: %1.</source>
        <translation>敲击次数：%1。</translation>
    </message>
    <message>
        <source>This grid is on trial: listen, then apply it.</source>
        <translation>此网格正在试用：试听后再应用。</translation>
    </message>
    <message>
        <source>Tempo changes that it would replace: %1.</source>
        <translation>将被替换的曲速变化：%1。</translation>
    </message>
    <message>
        <source>Keep tapping on each beat…</source>
        <translation>请继续跟着每一拍敲击…</translation>
    </message>
    <message>
        <source>There is no music to detect a tempo in. You can still type or tap one.</source>
        <translation>没有可供检测曲速的音乐，但仍可输入或敲击测速。</translation>
    </message>
    <message>
        <source>Corrections go straight to the chart, and can be undone.</source>
        <translation>修正会直接作用于谱面，可以撤销。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>How far a beat may lie from where it is played. More gives fewer tempo changes.</source>
        <translation>节拍可偏离实际演奏的幅度。越大，BPM 变化越少。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Next unsure</source>
        <translation>下一个不确定处</translation>
    </message>
    <message>
        <source>No beat was found. Try a selection of a few bars or more, or tap along.</source>
        <translation>未找到节拍。请选择至少几个小节再试，或跟着敲击。</translation>
    </message>
    <message>
        <source>Tempo changes: %1.</source>
        <translation>BPM 变化：%1。</translation>
    </message>
    <message>
        <source>Bars of three.</source>
        <translation>每小节三拍。</translation>
    </message>
    <message>
        <source>Unsure places, in red: %1. Pin a beat (P) to mend one.</source>
        <translation>不确定处（红色）：%1。钉住节拍（P）即可修正。</translation>
    </message>
    <message>
        <source>Downbeat</source>
        <translation>强拍</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>On trial from %1 to %2: listen, then apply it.</source>
        <translation>从 %1 到 %2 试用中：试听后再应用。</translation>
    </message>
    <message>
        <source>The list has what was last detected. Click a row to put it on trial.</source>
        <translation>列表为上次的检测结果。点击一行即可试用。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timing</source>
        <translation>节拍</translation>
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
        <translation>选择工具</translation>
    </message>
    <message>
        <source>Note tool</source>
        <translation>音符工具</translation>
    </message>
    <message>
        <source>Hold chain tool</source>
        <translation>长条链工具</translation>
    </message>
    <message>
        <source>Type and record notes</source>
        <translation>键入与录入音符</translation>
    </message>
    <message>
        <source>Add tempo change</source>
        <translation>添加曲速变化</translation>
    </message>
    <message>
        <source>Add metre change</source>
        <translation>添加拍号变化</translation>
    </message>
    <message>
        <source>Add speed change</source>
        <translation>添加流速变化</translation>
    </message>
    <message>
        <source>Type the event&apos;s value</source>
        <translation>输入事件的值</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>添加停顿</translation>
    </message>
    <message>
        <source>Add delay</source>
        <translation>添加延迟</translation>
    </message>
    <message>
        <source>Add warp</source>
        <translation>添加跳跃</translation>
    </message>
</context>
<context>
    <name>TimingImport</name>
    <message>
        <source>Take timing from a file</source>
        <translation>从文件导入 Timing</translation>
    </message>
    <message>
        <source>Charts and MIDI files</source>
        <translation>谱面和 MIDI 文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>The chart now has the timing of %1.</source>
        <translation>谱面已采用 %1 的 Timing。</translation>
    </message>
    <message>
        <source>Its charts are timed differently. Take the timing of:</source>
        <translation>其中各谱面的 Timing 不同。要采用的谱面：</translation>
    </message>
    <message>
        <source>Take timing from a &amp;file…</source>
        <translation>从文件导入 Timing(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the offset, tempos and metres of a chart file or a MIDI file</source>
        <translation>复制谱面文件或 MIDI 文件的偏移、BPM 和拍号</translation>
    </message>
</context>
<context>
    <name>TimingReader</name>
    <message>
        <source>Ignored, as in the game: a negative value in #%1.</source>
        <translation>已忽略（与游戏一致）：#%1 中的负值。</translation>
    </message>
    <message>
        <source>Ignored: the value on beat %1 is out of range.</source>
        <translation>已忽略：第 %1 拍的值超出范围。</translation>
    </message>
    <message>
        <source>Ignored: &quot;%1&quot; in #%2 is not of the form beat=number.</source>
        <translation>已忽略：#%2 中的“%1”不是 拍=数值 的形式。</translation>
    </message>
    <message>
        <source>A pause in #%1 is shown as 25 hours, the longest that Holdline has.</source>
        <translation>#%1 中的停顿按 Holdline 的上限 25 小时显示。</translation>
    </message>
    <message>
        <source>A tempo is brought within 0.000001 to 10^12 BPM.</source>
        <translation>已将 BPM 限制在 0.000001 到 10^12 之间。</translation>
    </message>
    <message>
        <source>#OFFSET is taken as 0: &quot;%1&quot; is not a number of seconds within 25 hours.</source>
        <translation>#OFFSET 按 0 处理：“%1”不是 25 小时以内的秒数。</translation>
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
        <translation>音乐</translation>
    </message>
    <message>
        <source>Hit sounds</source>
        <translation>打击音</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>节拍器</translation>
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
        <translation>值越大画面越晚，适用于声音有延迟的设备。按设备分别记忆。</translation>
    </message>
    <message>
        <source>Where beat 0 lies in the audio. Higher moves every chart, and all that is tied to the music, later.</source>
        <translation>第 0 拍在音频中的位置。调高会让所有谱面及随音乐而定的内容推后。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>显示偏移</translation>
    </message>
    <message>
        <source>Measure %1  Beat %2</source>
        <translation>小节 %1  拍 %2</translation>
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
        <translation>播放位置的 BPM、拍号和流速</translation>
    </message>
</context>
<context>
    <name>TransportCommands</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop and return</source>
        <translation>停止并返回(&amp;S)</translation>
    </message>
    <message>
        <source>Stop, and return to where play began</source>
        <translation>停止并回到开始播放的位置</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>预备时间</translation>
    </message>
    <message>
        <source>No lead-in</source>
        <translation>无预备时间</translation>
    </message>
    <message>
        <source>Lead in by %1 s</source>
        <translation>预备 %1 秒</translation>
    </message>
    <message>
        <source>How long before the cursor play starts, even before the audio begins</source>
        <translation>从播放头之前多久开始播放，可早于音频开头</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>Repeat the selection&apos;s bars, or four bars from the cursor</source>
        <translation>循环所选的小节，或从播放头起的四个小节</translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation>循环所选内容</translation>
    </message>
    <message>
        <source>Start loop here</source>
        <translation>在此开始循环</translation>
    </message>
    <message>
        <source>End loop here</source>
        <translation>在此结束循环</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>减速播放</translation>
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
        <translation>变速时音乐保持音高，但起音会模糊几毫秒</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>节拍器(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hit sounds</source>
        <translation>打击音(&amp;H)</translation>
    </message>
    <message>
        <source>Sound while scrubbing</source>
        <translation>拖动进度时发声</translation>
    </message>
    <message>
        <source>Output &amp;device</source>
        <translation>输出设备(&amp;D)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>系统默认</translation>
    </message>
</context>
<context>
    <name>UscObject</name>
    <message>
        <source>An object in braces is expected.</source>
        <translation>应为花括号括起的对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>“%1”须为数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>“%1”须为 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>“%1”须为以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>“%1”须为列表。</translation>
    </message>
</context>
<context>
    <name>UscReader</name>
    <message>
        <source>This is version %1 of USC. Only versions 1 and 2 can be read.</source>
        <translation>这是第 %1 版 USC。只能读取第 1 版和第 2 版。</translation>
    </message>
    <message>
        <source>Objects of unknown types are kept, but not shown: %1.</source>
        <translation>未知类型的对象已保留但不显示：%1。</translation>
    </message>
    <message>
        <source>The object has no &quot;type&quot;.</source>
        <translation>该对象没有“type”。</translation>
    </message>
    <message>
        <source>There is no speed group %1.</source>
        <translation>没有流速组 %1。</translation>
    </message>
    <message>
        <source>A slide must have one start and one end.</source>
        <translation>滑条须有一个起点和一个终点。</translation>
    </message>
    <message>
        <source>A slide or guide needs at least two points.</source>
        <translation>滑条或引导线至少需要两个点。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>it would last over %1 minutes</source>
        <translation>时长会超过 %1 分钟</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 失败：%1</translation>
    </message>
    <message>
        <source>a video needs the ffmpeg program, which was not found. Put it beside Holdline or on the PATH</source>
        <translation>导出视频需要 ffmpeg 程序，但未找到。请把它放在 Holdline 所在的文件夹或 PATH 中</translation>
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
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show more beside the field</source>
        <translation>轨道区两侧多显示一些</translation>
    </message>
    <message>
        <source>Show less beside the field</source>
        <translation>轨道区两侧少显示一些</translation>
    </message>
    <message>
        <source>Space beats evenly</source>
        <translation>按拍等距显示</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Next grid line</source>
        <translation>下一条网格线</translation>
    </message>
    <message>
        <source>Previous grid line</source>
        <translation>上一条网格线</translation>
    </message>
    <message>
        <source>Next bar</source>
        <translation>下一小节</translation>
    </message>
    <message>
        <source>Previous bar</source>
        <translation>上一小节</translation>
    </message>
    <message>
        <source>Zoom to three bars</source>
        <translation>缩放到三个小节</translation>
    </message>
    <message>
        <source>Graph of the distance scrolled</source>
        <translation>滚动距离图</translation>
    </message>
    <message>
        <source>A grey line behind the speed curve: straight at a steady speed, upright in a freeze</source>
        <translation>流速曲线后面的灰线：匀速时为直线，静止时竖直</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>hold chains?|chains?|bands?|(?&lt;=a |of |place |this |the )hold|^holds(?= )|^hold$</source>
        <translation>长条链|条带|长条|链(?!接)</translation>
    </message>
    <message>
        <source>riders?</source>
        <translation>依附节点</translation>
    </message>
    <message>
        <source>nodes?</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>scroll groups?|(?&lt;=current |first |each |and )group|^groups?(?=$| %)</source>
        <translation>流速组</translation>
    </message>
    <message>
        <source>speed changes?</source>
        <translation>流速变化</translation>
    </message>
    <message>
        <source>damage notes?</source>
        <translation>伤害音符</translation>
    </message>
    <message>
        <source>(?&lt;=a )pause|^pause(?= after| before)</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>(?&lt;=a )skip|^skip(?= %|,)</source>
        <translation>跳过(?= %|（)</translation>
    </message>
    <message>
        <source>(?&lt;=next |previous |add |new |remove |duplicate )chart|^charts(?=$| [(])</source>
        <translation>(?&lt;=下一个|上一个|添加|复制|删除)谱面|^谱面(?=（| [(])</translation>
    </message>
    <message>
        <source>(?&lt;=choose |choose &amp;|set |title, )cover|^cover$</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>lanes?</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>tempo changes?</source>
        <translation>曲速变化</translation>
    </message>
    <message>
        <source>metre changes?|metres?</source>
        <translation>拍号变化</translation>
    </message>
    <message>
        <source>(?&lt;!tool |status |scroll )bars?</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>BPM change</source>
        <translation>BPM 变化</translation>
    </message>
    <message>
        <source>BPM changes</source>
        <translation>BPM 变化</translation>
    </message>
    <message>
        <source>time signature</source>
        <translation>拍号变化</translation>
    </message>
    <message>
        <source>time signatures</source>
        <translation>拍号变化</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>滑条</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>滑条</translation>
    </message>
    <message>
        <source>step</source>
        <translation>中继点</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>中继点</translation>
    </message>
    <message>
        <source>hi-speed</source>
        <translation>变速</translation>
    </message>
    <message>
        <source>hi-speed changes</source>
        <translation>变速</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>difficulties</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>jacket</source>
        <translation>曲绘</translation>
    </message>
    <message>
        <source>jackets</source>
        <translation>曲绘</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>长条</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>长条</translation>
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
        <translation>长条</translation>
    </message>
    <message>
        <source>long notes</source>
        <translation>长条</translation>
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
        <translation>轨道</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>timing group</source>
        <translation>时间组</translation>
    </message>
    <message>
        <source>timing groups</source>
        <translation>时间组</translation>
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
        <translation>依附中继点</translation>
    </message>
    <message>
        <source>attached steps</source>
        <translation>依附中继点</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>scroll change</source>
        <translation>卷动变化</translation>
    </message>
    <message>
        <source>scroll changes</source>
        <translation>卷动变化</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>跳跃</translation>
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
        <translation>误差（度）</translation>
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
        <translation>有 %1 个方向时，同一 %2° 扇区内的偏移都朝同一方向移动，与真实角度最多相差 %3°。</translation>
    </message>
    <message>
        <source>Point at a cell to read it.
Scroll to zoom in on the numbers, drag to pan.</source>
        <translation>指向格子可查看数值。
滚动可放大查看数字，拖动可平移。</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向数</translation>
    </message>
    <message>
        <source>Angle errors</source>
        <translation>角度误差</translation>
    </message>
    <message>
        <source>Sines and cosines</source>
        <translation>正弦与余弦</translation>
    </message>
    <message>
        <source>True ray</source>
        <translation>真实射线</translation>
    </message>
    <message>
        <source>Quantised ray</source>
        <translation>量化射线</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Close-up of the cell</source>
        <translation>格的放大图</translation>
    </message>
    <message>
        <source>The table takes %1 bytes whole or %2 folded, and the sines and cosines %3 more.</source>
        <translation>完整的表占 %1 字节，折叠后占 %2 字节，正弦和余弦另占 %3 字节。</translation>
    </message>
    <message>
        <source>Offset (%1, %2): direction %3. True angle %4°, error %5°.
That misses this cell by %6 cells, and a target at full range by %7 %8.</source>
        <translation>偏移 (%1, %2)：方向 %3。真实角度 %4°，误差 %5°。
在此格偏离 %6 格，在最大射程处偏离 %7 %8。</translation>
    </message>
</context>
<context>
    <name>holdline::BookmarksPanel</name>
    <message>
        <source>Bookmark %1</source>
        <translation>书签 %1</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. Add it again to name it.</source>
        <translation>已添加“%1”。再次添加即可为其命名。</translation>
    </message>
    <message>
        <source>There is no earlier bookmark.</source>
        <translation>前面没有书签了。</translation>
    </message>
    <message>
        <source>There is no later bookmark.</source>
        <translation>后面没有书签了。</translation>
    </message>
    <message>
        <source>Bookmarks name the parts of a song. Move to a place and add one; double-click it here to rename it.</source>
        <translation>书签用于标记歌曲的段落。移到某处即可添加；在此双击可重命名。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Bar and time</source>
        <translation>小节与时间</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>在此添加</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Add or name &amp;bookmark</source>
        <translation>添加或命名书签(&amp;B)</translation>
    </message>
    <message>
        <source>Adds a bookmark at the cursor, or names the one that is there.</source>
        <translation>在播放头处添加书签，或为已有的书签命名。</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
</context>
<context>
    <name>holdline::BudgetView</name>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Delay by FPS</source>
        <translation>各 FPS 的延迟</translation>
    </message>
    <message>
        <source>Needed PPM by FPS</source>
        <translation>各 FPS 所需的 PPM</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>延迟（ms）</translation>
    </message>
    <message>
        <source>Needed PPM</source>
        <translation>所需 PPM</translation>
    </message>
    <message>
        <source>Longest allowed</source>
        <translation>允许上限</translation>
    </message>
    <message>
        <source>Your PPM</source>
        <translation>当前 PPM</translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation>FPS（每秒帧数）</translation>
    </message>
    <message>
        <source>Budget rules</source>
        <translation>预算规则</translation>
    </message>
    <message>
        <source>Costs by FPS</source>
        <translation>各 FPS 的开销</translation>
    </message>
    <message>
        <source>Use this design</source>
        <translation>采用此设计</translation>
    </message>
    <message>
        <source>Worst miss by table memory</source>
        <translation>最大偏差与表的内存</translation>
    </message>
    <message>
        <source>What more memory buys. Click a dot to try those tables.</source>
        <translation>更多内存能换来什么。点击圆点可试用对应的表。</translation>
    </message>
    <message>
        <source>Click to try that FPS.</source>
        <translation>点击以试用该 FPS。</translation>
    </message>
    <message>
        <source>Your design meets every need</source>
        <translation>当前设计满足全部需求</translation>
    </message>
    <message>
        <source>Your design falls short</source>
        <translation>当前设计未满足需求</translation>
    </message>
    <message>
        <source>Table memory (KB)</source>
        <translation>表的内存（KB）</translation>
    </message>
    <message>
        <source>Worst miss (%1)</source>
        <translation>最大偏差（%1）</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Export its C header…</source>
        <translation>导出其 C 头文件…</translation>
    </message>
    <message>
        <source>Use it and export its C header…</source>
        <translation>采用并导出 C 头文件…</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C 头文件</translation>
    </message>
</context>
<context>
    <name>holdline::BulletView</name>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Close-up of the target</source>
        <translation>目标的放大图</translation>
    </message>
    <message>
        <source>Play the shot</source>
        <translation>播放射击</translation>
    </message>
    <message>
        <source>Aim at the worst target</source>
        <translation>瞄准最差的目标</translation>
    </message>
    <message>
        <source>Drag to aim elsewhere.</source>
        <translation>拖动可改变目标。</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程内约 %1% 无法命中。</translation>
    </message>
    <message>
        <source>Targets that cannot be hit</source>
        <translation>无法命中的目标</translation>
    </message>
    <message>
        <source>Shot by frame</source>
        <translation>逐帧弹道</translation>
    </message>
</context>
<context>
    <name>holdline::CalibrationDialog</name>
    <message>
        <source>Calibrate offsets</source>
        <translation>校准偏移</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Offsets are remembered for each sound device. This one: %1</source>
        <translation>偏移按音频设备分别记忆。当前设备：%1</translation>
    </message>
    <message>
        <source>1. By eye, in silence: tap as each note meets the line.</source>
        <translation>1. 无声目测：在每个音符到达判定线时敲击。</translation>
    </message>
    <message>
        <source>2. By ear, with no picture: tap on each click.</source>
        <translation>2. 无画面听测：每听到一声就敲击。</translation>
    </message>
    <message>
        <source>No sound device is working.</source>
        <translation>没有可用的音频设备。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未测量。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Input offset</source>
        <translation>输入偏移</translation>
    </message>
    <message>
        <source>Higher counts each tap as earlier, for taps that land late.</source>
        <translation>值越大，每次敲击算得越早，适用于敲击偏晚的情况。</translation>
    </message>
    <message>
        <source>Higher shows the picture later, for sound that comes late.</source>
        <translation>值越大画面越晚，适用于声音有延迟的情况。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重测</translation>
    </message>
    <message>
        <source>Too uneven to use (spread ±%1 ms). Please try again.</source>
        <translation>波动过大，无法使用（±%1 ms）。请重试。</translation>
    </message>
    <message>
        <source>%1 ms early, spread ±%2 ms.</source>
        <translation>早 %1 ms，波动 ±%2 ms。</translation>
    </message>
    <message>
        <source>%1 ms late, spread ±%2 ms.</source>
        <translation>晚 %1 ms，波动 ±%2 ms。</translation>
    </message>
    <message>
        <source>Display offset</source>
        <translation>显示偏移</translation>
    </message>
</context>
<context>
    <name>holdline::ChartView</name>
    <message>
        <source>This chart</source>
        <translation>本谱面</translation>
    </message>
    <message>
        <source>Path of the band</source>
        <translation>条带的路径</translation>
    </message>
    <message>
        <source>Cell of the band</source>
        <translation>条带所在的格</translation>
    </message>
    <message>
        <source>The exact chart stays visible as a ghost.</source>
        <translation>精确的谱面仍以虚影显示。</translation>
    </message>
    <message>
        <source>This chart has no notes yet: those that suffer most on the engine will be listed here.</source>
        <translation>此谱面还没有音符。受引擎影响最大的音符将列在这里。</translation>
    </message>
    <message>
        <source>Select a band, here or on the timeline, to see how the engine slides along it.</source>
        <translation>在此处或时间轴上选择条带，查看引擎如何沿其滑动。</translation>
    </message>
    <message>
        <source>Notes that suffer most</source>
        <translation>受影响最大的音符</translation>
    </message>
    <message>
        <source>Legs of the band</source>
        <translation>条带的分段</translation>
    </message>
    <message>
        <source>Change target engine</source>
        <translation>更改目标引擎</translation>
    </message>
    <message>
        <source>Run the preview on it</source>
        <translation>用它运行预览</translation>
    </message>
    <message>
        <source>Save the design with the song</source>
        <translation>随歌曲保存设计</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>采用此引擎</translation>
    </message>
    <message>
        <source>The design then opens with the song, and a change to it can be undone.</source>
        <translation>设计将随歌曲打开，其修改可以撤销。</translation>
    </message>
    <message>
        <source>The song’s target engine is not used: it needs %1 to %2 FPS, a power of two from %3 to %4 directions, and a table %5 to %6 wide.</source>
        <translation>未使用歌曲的目标引擎：FPS 须为 %1 至 %2，方向数须为 %3 至 %4 之间的 2 的幂，表宽须为 %5 至 %6。</translation>
    </message>
    <message>
        <source>No engine keeps every band within %1 lanes. Allow %2 lanes of drift, or add nodes to the bands that drift most.</source>
        <translation>没有引擎能让所有条带的偏移都在 %1 轨以内。请允许 %2 轨的偏移，或给偏移最大的条带添加节点。</translation>
    </message>
    <message>
        <source>The cheapest engine that keeps every band within %1 lanes has %2 FPS, %3 points a lane and %4 directions, in a folded table %5 wide, with angles rounded to the nearest and fractions carried. Its tables take %6 bytes.</source>
        <translation>能让所有条带偏移不超过 %1 轨的最省引擎为：%2 FPS、每轨 %3 点、%4 个方向，宽 %5 的折叠表，角度取最近方向，余数累计。各表共占 %6 字节。</translation>
    </message>
    <message>
        <source>With your design, at %1 points a lane, notes come up to %2 ms late and drift up to %3 lanes.</source>
        <translation>按当前设计（每轨 %1 点），音符最多晚 %2 ms，最多偏移 %3 轨。</translation>
    </message>
    <message>
        <source>Bands that slide too slowly to move at all: %1.</source>
        <translation>滑动过慢而完全不动的条带：%1。</translation>
    </message>
</context>
<context>
    <name>holdline::ChartsPanel</name>
    <message>
        <source>Chart %1</source>
        <translation>谱面 %1</translation>
    </message>
    <message>
        <source>&amp;Title, cover and charts</source>
        <translation>曲名、封面与谱面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add chart</source>
        <translation>添加谱面(&amp;A)</translation>
    </message>
    <message>
        <source>Adds an empty chart with this one&apos;s tempo, offset and bookmarks.</source>
        <translation>添加一张空谱面，沿用本谱面的曲速、偏移和书签。</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>添加谱面</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>&amp;Duplicate chart</source>
        <translation>复制谱面(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate chart</source>
        <translation>复制谱面</translation>
    </message>
    <message>
        <source>&amp;Remove chart</source>
        <translation>移除谱面(&amp;R)</translation>
    </message>
    <message>
        <source>Remove chart</source>
        <translation>移除谱面</translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation>下一张谱面(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous chart</source>
        <translation>上一张谱面(&amp;P)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>谱面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Draws another chart faintly on the timeline.</source>
        <translation>在时间轴上淡淡地显示另一张谱面。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Set chart name</source>
        <translation>设置谱面名称</translation>
    </message>
    <message>
        <source>Charter</source>
        <translation>谱师</translation>
    </message>
    <message>
        <source>Set charter</source>
        <translation>设置谱师</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>设置等级</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>轨道数</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>虚影</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Set lanes</source>
        <translation>设置轨道数</translation>
    </message>
    <message>
        <source>Give this chart its own timing</source>
        <translation>让此谱面使用独立时间设置</translation>
    </message>
    <message>
        <source>Give own timing</source>
        <translation>改用独立时间设置</translation>
    </message>
    <message>
        <source>Share the song&apos;s timing</source>
        <translation>共用歌曲的时间设置</translation>
    </message>
    <message>
        <source>Takes the tempo, metre and offset of the first other chart on this audio.</source>
        <translation>采用此音频上第一张其他谱面的速度、拍号和偏移。</translation>
    </message>
    <message>
        <source>Share timing</source>
        <translation>共用时间设置</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Charts that share their timing change tempo, metre and offset together.</source>
        <translation>共用时间设置的谱面会一起更改速度、拍号和偏移。</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>独立</translation>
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
        <translation>独立</translation>
    </message>
    <message>
        <source>Shared with %1</source>
        <translation>与 %1 共用</translation>
    </message>
    <message>
        <source>Shared with %1 and %2 more</source>
        <translation>与 %1 及另外 %2 张谱面共用</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
</context>
<context>
    <name>holdline::ClockPanel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Countdown due</source>
        <translation>倒计时结束</translation>
    </message>
    <message>
        <source>Rewind done</source>
        <translation>回退完成</translation>
    </message>
    <message>
        <source>Rate change</source>
        <translation>倍速变化</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Offset change</source>
        <translation>偏移变化</translation>
    </message>
    <message>
        <source>Device anchor</source>
        <translation>设备锚点</translation>
    </message>
    <message>
        <source>Drift correction</source>
        <translation>漂移校正</translation>
    </message>
    <message>
        <source>Show corrections towards the sound device</source>
        <translation>显示向音频设备对齐的校正</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>At (s)</source>
        <translation>时刻（s）</translation>
    </message>
    <message>
        <source>Audio (s)</source>
        <translation>音频（s）</translation>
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
        <translation>微调（ppm）</translation>
    </message>
    <message>
        <source>Clock events</source>
        <translation>时钟事件</translation>
    </message>
</context>
<context>
    <name>holdline::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>This game has no such thing.</source>
        <translation>此游戏没有这项功能。</translation>
    </message>
</context>
<context>
    <name>holdline::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>选择(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>音符(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation>长条链(&amp;C)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>流速(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>节拍(&amp;T)</translation>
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
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>holdline::CompareView</name>
    <message>
        <source>Two designs</source>
        <translation>两个设计</translation>
    </message>
    <message>
        <source>Design A</source>
        <translation>设计 A</translation>
    </message>
    <message>
        <source>Design B</source>
        <translation>设计 B</translation>
    </message>
    <message>
        <source>Play both shots</source>
        <translation>播放两发子弹</translation>
    </message>
    <message>
        <source>Use B</source>
        <translation>使用 B</translation>
    </message>
    <message>
        <source>About %1% of the range cannot be hit.</source>
        <translation>射程内约 %1% 无法命中。</translation>
    </message>
    <message>
        <source>No place on this map is missed.</source>
        <translation>此图上没有打不中的位置。</translation>
    </message>
    <message>
        <source>No design fits your needs: see Budget.</source>
        <translation>没有设计能满足需求：请查看“预算”。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the one that you kept. Change a value to see what it does.</source>
        <translation>A 是当前设计，B 是保留的设计。修改数值即可看到差别。</translation>
    </message>
    <message>
        <source>A is your design now, and B is the recommended one.</source>
        <translation>A 是当前设计，B 是推荐设计。</translation>
    </message>
    <message>
        <source>Recommended as B</source>
        <translation>以推荐设计为 B</translation>
    </message>
    <message>
        <source>Keep A as B</source>
        <translation>将 A 保留为 B</translation>
    </message>
    <message>
        <source>Keep this design</source>
        <translation>保留此设计</translation>
    </message>
</context>
<context>
    <name>holdline::ConvertDialog</name>
    <message>
        <source>Convert chart</source>
        <translation>转换谱面</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>转换为(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>轨道数(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>转换(&amp;C)</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为 %1</translation>
    </message>
</context>
<context>
    <name>holdline::DensityView</name>
    <message>
        <source>Density and strain</source>
        <translation>密度与负荷</translation>
    </message>
    <message>
        <source>Strain is how tired the fingers are. Click to go there.</source>
        <translation>负荷表示手指的疲劳程度。点击可跳到该处。</translation>
    </message>
</context>
<context>
    <name>holdline::Document</name>
    <message>
        <source>Indexing the chart…</source>
        <translation>正在建立谱面索引…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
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
        <translation>输入数值 · Enter：应用 · Esc：取消</translation>
    </message>
    <message>
        <source>Type a number, or a metre such as 3/4.</source>
        <translation>请输入数字，或 3/4 这样的拍号。</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Type the beats · Enter: apply · Esc: cancel</source>
        <translation>输入拍数 · Enter：应用 · Esc：取消</translation>
    </message>
    <message>
        <source>Type the seconds · Enter: apply · Esc: cancel</source>
        <translation>输入秒数 · Enter：应用 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>holdline::ExportDialog</name>
    <message>
        <source>&amp;All charts of the song</source>
        <translation>歌曲的所有谱面(&amp;A)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Within a tolerance</source>
        <translation>按容差</translation>
    </message>
    <message>
        <source>A node on every 1/%1</source>
        <translation>每 1/%1 一个节点</translation>
    </message>
    <message>
        <source> lanes</source>
        <translation> 轨</translation>
    </message>
    <message>
        <source> ms of scrolling</source>
        <translation> ms 滚动量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>变体(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>轨道数(&amp;L)：</translation>
    </message>
    <message>
        <source>Bake &amp;curves:</source>
        <translation>烘焙曲线(&amp;C)：</translation>
    </message>
    <message>
        <source>Curve &amp;tolerance:</source>
        <translation>曲线容差(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Ramp tolerance:</source>
        <translation>渐变容差(&amp;R)：</translation>
    </message>
    <message>
        <source>As suits the chart</source>
        <translation>依谱面而定</translation>
    </message>
    <message>
        <source>&amp;Pack it into one .%1 file</source>
        <translation>打包为一个 .%1 文件(&amp;P)</translation>
    </message>
    <message>
        <source>Apply the grid on tr&amp;ial first</source>
        <translation>先应用试用网格(&amp;I)</translation>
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
        <translation>选择文件夹“%1”的存放位置</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace its files of the same names?</source>
        <translation>文件夹 %1 不为空。要替换其中的同名文件吗？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>The song was opened from there.</source>
        <translation>这首歌曲正是从那里打开的。</translation>
    </message>
    <message>
        <source>What the export lists as lost will be gone from it.</source>
        <translation>导出时列为损失的内容将从中消失。</translation>
    </message>
    <message>
        <source>The export leaves the song&apos;s other charts out.</source>
        <translation>导出不包含歌曲的其他谱面。</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>导出失败</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>Not exported yet: there is a new kind of loss to look at.</source>
        <translation>尚未导出：有新的损失类型需要确认。</translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation>未导出。</translation>
    </message>
    <message>
        <source>Exported, with a combo of %L1 (%L2 here): %3</source>
        <translation>已导出，连击数 %L1（此处为 %L2）：%3</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Writes a chart or a whole song for a game, after listing what it cannot keep.</source>
        <translation>先列出无法保留的内容，再将谱面或整首歌曲写为游戏的格式。</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Repeats the last export, to the same place.</source>
        <translation>重复上次导出，位置不变。</translation>
    </message>
    <message>
        <source>Con&amp;vert chart to another game…</source>
        <translation>将谱面转换到其他游戏(&amp;V)…</translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation>打开歌曲文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Opens all the charts in a game&apos;s song folder as one song.</source>
        <translation>将游戏歌曲文件夹中的所有谱面作为一首歌曲打开。</translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation>打开歌曲文件夹</translation>
    </message>
    <message>
        <source>This is the song&apos;s own folder.</source>
        <translation>这是歌曲自己的文件夹。</translation>
    </message>
    <message>
        <source>Replace its charts</source>
        <translation>替换其中的谱面</translation>
    </message>
    <message>
        <source>Make a folder in it</source>
        <translation>在其中新建文件夹</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Not exported yet: the name ends in .%1, so the format has changed to suit it.</source>
        <translation>尚未导出：文件名以 .%1 结尾，已改用对应的格式。</translation>
    </message>
</context>
<context>
    <name>holdline::FileListView</name>
    <message>
        <source>Add f&amp;iles…</source>
        <translation>添加文件(&amp;I)…</translation>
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
        <translation>歌曲的文件</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Made from %1</source>
        <translation>由 %1 转换</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>由你添加</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>Add to the song&apos;s files</source>
        <translation>添加到歌曲的文件</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Remove files</source>
        <translation>移除文件</translation>
    </message>
</context>
<context>
    <name>holdline::FileSafety</name>
    <message>
        <source>This file is open in another window too. Edit it in only one of them.</source>
        <translation>此文件也在另一个窗口中打开。请只在其中一个窗口编辑。</translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation>%1 已被另一个程序或窗口修改。</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation>要覆盖吗？</translation>
    </message>
    <message>
        <source>If you overwrite it, what it holds now is kept as a backup. To keep both files, cancel and use another name.</source>
        <translation>覆盖后，现有内容会保留为备份。若要保留两个文件，请取消并改用其他名称。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>The file was written, but no backup of the old one was kept. %1</source>
        <translation>文件已写入，但未能备份旧文件。%1</translation>
    </message>
</context>
<context>
    <name>holdline::GameSettingsForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Change game setting</source>
        <translation>更改游戏设置</translation>
    </message>
</context>
<context>
    <name>holdline::GroupsPanel</name>
    <message>
        <source>Rename scroll group</source>
        <translation>重命名流速组</translation>
    </message>
    <message>
        <source>Hide scroll group</source>
        <translation>隐藏流速组</translation>
    </message>
    <message>
        <source>Show scroll group</source>
        <translation>显示流速组</translation>
    </message>
    <message>
        <source>Lock scroll group</source>
        <translation>锁定流速组</translation>
    </message>
    <message>
        <source>Unlock scroll group</source>
        <translation>解锁流速组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Scroll groups</source>
        <translation>流速组</translation>
    </message>
    <message>
        <source>Each group scrolls at its own speeds. New notes and speed changes go into the highlighted one. Double-click to rename.</source>
        <translation>每个组按各自的流速滚动。新音符和流速变化会加入高亮的组。双击可重命名。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move selection here</source>
        <translation>移入所选内容</translation>
    </message>
    <message>
        <source>Select its contents</source>
        <translation>选择组内内容</translation>
    </message>
</context>
<context>
    <name>holdline::HarmList</name>
    <message>
        <source>What</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>时间
(s)</translation>
    </message>
    <message>
        <source>Late
(ms)</source>
        <translation>延迟
(ms)</translation>
    </message>
    <message>
        <source>Drift
(lanes)</source>
        <translation>偏离
(轨)</translation>
    </message>
    <message>
        <source>Stuck
(lanes)</source>
        <translation>停滞
(轨)</translation>
    </message>
    <message>
        <source>A band, with the node it ends on, or a note that has none</source>
        <translation>条带及其终点节点，或没有条带的音符</translation>
    </message>
    <message>
        <source>When it is due</source>
        <translation>判定时刻</translation>
    </message>
    <message>
        <source>How long it waits for a frame</source>
        <translation>等待下一帧的时长</translation>
    </message>
    <message>
        <source>The furthest it gets from where it is drawn</source>
        <translation>与原谱位置的最大距离</translation>
    </message>
    <message>
        <source>How far it should slide, where it is too slow to move at all</source>
        <translation>因过慢而完全不动时，本应滑动的距离</translation>
    </message>
    <message>
        <source>Notes and bands that suffer most</source>
        <translation>受影响最大的音符和条带</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>条带</translation>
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
        <translation>设置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>清除按键</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>A right click deletes a note</source>
        <translation>右键单击删除音符</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>搜索命令和快捷键</translation>
    </message>
    <message>
        <source>Habits of</source>
        <translation>操作习惯</translation>
    </message>
    <message>
        <source>Click here, then press a key</source>
        <translation>单击此处，然后按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>Replaces the command&apos;s keys with this one.</source>
        <translation>用此键替换该命令的快捷键。</translation>
    </message>
    <message>
        <source>Gives the command this key as well.</source>
        <translation>为该命令追加此键。</translation>
    </message>
    <message>
        <source>%1  (%2 went to another command)</source>
        <translation>%1（%2 已分配给其他命令）</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu. Choose another key.</source>
        <translation>%1 用于打开“%2”菜单。请选择其他键。</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Set or Add takes it from there.</source>
        <translation>%1 已用于“%2”。“设置”或“添加”会将其改给此命令。</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Changes any key, or takes on another editor&apos;s habits.</source>
        <translation>更改任意快捷键，或沿用其他编辑器的习惯。</translation>
    </message>
</context>
<context>
    <name>holdline::Layouts</name>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>谱面</translation>
    </message>
    <message>
        <source>The layout for placing notes</source>
        <translation>用于放置音符的布局</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The layout for fitting the grid to the music</source>
        <translation>用于将网格对齐音乐的布局</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动分析</translation>
    </message>
    <message>
        <source>The layout for designing integer movement</source>
        <translation>用于设计整数移动的布局</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重置布局</translation>
    </message>
</context>
<context>
    <name>holdline::LossList</name>
    <message>
        <source>&amp;Go to the first</source>
        <translation>跳到第一处(&amp;G)</translation>
    </message>
    <message>
        <source>What is lost or changed</source>
        <translation>丢失或改变的内容</translation>
    </message>
    <message>
        <source>Lost or changed</source>
        <translation>丢失或改变</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>首处</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This cannot be done. %1</source>
        <translation>无法执行。%1</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>没有任何损失。</translation>
    </message>
    <message>
        <source>Combo: %L1 before, %L2 after.</source>
        <translation>连击：转换前 %L1，转换后 %L2。</translation>
    </message>
    <message>
        <source>Notes keep their times.</source>
        <translation>音符的时间不变。</translation>
    </message>
    <message>
        <source>Notes move by %L1 ms at most.</source>
        <translation>音符最多偏移 %L1 ms。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>holdline::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>The whole song, with the density of its notes · Click or drag: go there</source>
        <translation>整首歌曲及其音符密度 · 单击或拖动：跳转</translation>
    </message>
</context>
<context>
    <name>holdline::MovementPanel</name>
    <message>
        <source>Integer engine
%1 FPS</source>
        <translation>整数引擎
%1 FPS</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>谱面</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动分析</translation>
    </message>
    <message>
        <source>Integer movement</source>
        <translation>整数移动</translation>
    </message>
    <message>
        <source>Run preview on target engine</source>
        <translation>用目标引擎运行预览</translation>
    </message>
    <message>
        <source>Save movement preset…</source>
        <translation>保存移动预设…</translation>
    </message>
    <message>
        <source>Export from movement panel…</source>
        <translation>从移动分析面板导出…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>View as PNG…</source>
        <translation>视图存为 PNG…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>View as PDF…</source>
        <translation>视图存为 PDF…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1存为 CSV…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C 头文件</translation>
    </message>
    <message>
        <source>What the game needs</source>
        <translation>游戏的需求</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>当前设计</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Your design as C header…</source>
        <translation>当前设计导出为 C 头文件…</translation>
    </message>
</context>
<context>
    <name>holdline::MovementSettings</name>
    <message>
        <source>Floor</source>
        <translation>向下取整</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>就近取整</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>四舍五入</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>累计余数</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>轨道数</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每帧位置</translation>
    </message>
    <message>
        <source>Along steps</source>
        <translation>沿每步轨迹</translation>
    </message>
    <message>
        <source>The unit of every length here. Changing it converts nothing.</source>
        <translation>此处所有长度的单位。更改单位不会换算数值。</translation>
    </message>
    <message>
        <source>How far away a target can be.</source>
        <translation>目标最远可以有多远。</translation>
    </message>
    <message>
        <source>How near its target a bullet must come to hit.</source>
        <translation>子弹要离目标多近才算命中。</translation>
    </message>
    <message>
        <source>Each frame: only the bullet’s place counts, so a fast one can jump over its target. Along steps: the game tests the whole line of each step.</source>
        <translation>每帧：只看子弹所在位置，快的子弹可能越过目标。沿每步轨迹：检测每一步的整条线段。</translation>
    </message>
    <message>
        <source>How much faster or slower than intended a bullet may fly.</source>
        <translation>子弹可以比预期快或慢多少。</translation>
    </message>
    <message>
        <source>The most that the direction, sine and cosine tables may take together. 0 sets no limit.</source>
        <translation>方向表、正弦表和余弦表合计的上限。0 表示不限。</translation>
    </message>
    <message>
        <source>The slowest that anything in the game moves.</source>
        <translation>游戏中物体移动的最低速度。</translation>
    </message>
    <message>
        <source>The smallest change of speed that must have an effect, such as an item’s bonus.</source>
        <translation>必须生效的最小速度变化，例如道具加成。</translation>
    </message>
    <message>
        <source>The smallest change of gravity that must have an effect.</source>
        <translation>必须生效的最小重力变化。</translation>
    </message>
    <message>
        <source>The smallest change of attack rate that must be possible.</source>
        <translation>必须能实现的最小攻速变化。</translation>
    </message>
    <message>
        <source>The longest that a command may take, from the key to the server.</source>
        <translation>一条指令从按键到服务器允许的最长时间。</translation>
    </message>
    <message>
        <source>A point is the smallest distance that the game can store.</source>
        <translation>点是游戏能存储的最小距离。</translation>
    </message>
    <message>
        <source>Collisions are tested by cells of this many points.</source>
        <translation>碰撞按格检测，每格含这么多点。</translation>
    </message>
    <message>
        <source>How many angles a shot or a step can take.</source>
        <translation>射击或移动可取的角度数。</translation>
    </message>
    <message>
        <source>The table gives the direction of each offset up to this wide. A longer offset is halved until it fits, which blurs its angle.</source>
        <translation>表给出此宽度内每个偏移的方向。更长的偏移会反复减半直到放得下，角度因此变粗。</translation>
    </message>
    <message>
        <source>What becomes of the part of a point that a step leaves over. Carry adds it to the next step, so that the path stays straight.</source>
        <translation>每一步余下不足一点的部分如何处理。累计余数会把它加到下一步，使路径保持笔直。</translation>
    </message>
    <message>
        <source>A folded table stores one eighth of the circle, and mirrors it.</source>
        <translation>折叠表只存八分之一圆，其余由镜像得出。</translation>
    </message>
</context>
<context>
    <name>holdline::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show or fold all notices</source>
        <translation>展开或收起全部通知</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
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
        <translation>%1须为 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, in steps of %4.</source>
        <translation>%1须为 %2 到 %3 的数字，步长为 %4。</translation>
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
        <translation>保存所选</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Place mirrored</source>
        <translation>镜像放置</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save selection as a pattern</source>
        <translation>将所选内容保存为片段</translation>
    </message>
    <message>
        <source>Place the current pattern</source>
        <translation>放置当前片段</translation>
    </message>
    <message>
        <source>Place the current pattern mirrored</source>
        <translation>镜像放置当前片段</translation>
    </message>
    <message>
        <source>Rename the current pattern</source>
        <translation>重命名当前片段</translation>
    </message>
    <message>
        <source>Delete the current pattern…</source>
        <translation>删除当前片段…</translation>
    </message>
    <message>
        <source>Select some notes and save them here, to use them again in any song.</source>
        <translation>选择一些音符并保存在这里，即可在任何歌曲中再次使用。</translation>
    </message>
    <message>
        <source>Double-click a pattern, then click on the timeline to place it.</source>
        <translation>双击片段，然后在时间轴上单击放置。</translation>
    </message>
    <message>
        <source>Choose a pattern first.</source>
        <translation>请先选择片段。</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation>要删除“%1”吗？此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>holdline::PhoneDialog</name>
    <message>
        <source>Play on a phone</source>
        <translation>在手机上游玩</translation>
    </message>
    <message>
        <source>QR code of the address</source>
        <translation>地址的二维码</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>网络(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>引擎(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy address</source>
        <translation>复制地址(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>停止服务(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>With the phone on the same network, scan the code, or add the address in %1 as a server. After an edit, open the level there again.</source>
        <translation>让手机连接同一网络后扫码，或在 %1 中将此地址添加为服务器。编辑后，请在应用中重新打开关卡。</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1（仅限本机）</translation>
    </message>
    <message>
        <source>Linked: the app fetches it</source>
        <translation>链接：由应用获取</translation>
    </message>
    <message>
        <source>From a .%1 file…</source>
        <translation>来自 .%1 文件…</translation>
    </message>
    <message>
        <source>Nothing has been fetched yet.</source>
        <translation>尚未获取任何内容。</translation>
    </message>
    <message>
        <source>Fetched at %1: %2</source>
        <translation>%1 已获取：%2</translation>
    </message>
    <message>
        <source>Take the engine from</source>
        <translation>选择引擎来源</translation>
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
        <translation>播放头之后没有可游玩的音符。</translation>
    </message>
</context>
<context>
    <name>holdline::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom settings</source>
        <translation>自定义设置</translation>
    </message>
    <message>
        <source>Article: 64 directions</source>
        <translation>文章：64 个方向</translation>
    </message>
    <message>
        <source>Article: 16 directions</source>
        <translation>文章：16 个方向</translation>
    </message>
    <message>
        <source>Article: a shot at B flies at A</source>
        <translation>文章：射向 B 却飞向 A</translation>
    </message>
    <message>
        <source>Article: 256 directions hit</source>
        <translation>文章：256 个方向可命中</translation>
    </message>
    <message>
        <source>Article: a straying patrol</source>
        <translation>文章：走偏的巡逻</translation>
    </message>
    <message>
        <source>Article: speed loss</source>
        <translation>文章：速度损失</translation>
    </message>
    <message>
        <source>Article: 10 FPS, 1000 PPM</source>
        <translation>文章：10 FPS，1000 PPM</translation>
    </message>
    <message>
        <source>Article: 1% attack steps</source>
        <translation>文章：1% 攻速步长</translation>
    </message>
    <message>
        <source>Action game at 60 FPS</source>
        <translation>60 FPS 动作游戏</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation>已有同名的内置预设。请换一个名称。</translation>
    </message>
    <message>
        <source>Replace the preset of that name?</source>
        <translation>要替换同名的预设吗？</translation>
    </message>
</context>
<context>
    <name>holdline::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Wheel: scrub · Ctrl+wheel: note speed · Double-click: full screen</source>
        <translation>滚轮：移动播放位置 · Ctrl+滚轮：音符流速 · 双击：全屏</translation>
    </message>
</context>
<context>
    <name>holdline::ProblemsPanel</name>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Applies every safe fix in this group, as one undo step.</source>
        <translation>应用此组中所有安全的修复，算作一步撤销。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Back to the first</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Show more (%L1 follow)</source>
        <translation>显示更多（还有 %L1 项）</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation>错误：%L1</translation>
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
        <translation>未发现问题。列表会随编辑更新。</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>上一个问题</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>修复此问题</translation>
    </message>
    <message>
        <source>Fixes the problem last jumped to, where that is safe.</source>
        <translation>在安全的前提下，修复最近跳转到的问题。</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题 (%L1)</translation>
    </message>
</context>
<context>
    <name>holdline::Recorder</name>
    <message>
        <source>Save often: a crash would now lose your latest edits. %1</source>
        <translation>请经常保存：此时若崩溃，最近的编辑将会丢失。%1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Recovered, with its undo history.</source>
        <translation>已连同撤销历史一起恢复。</translation>
    </message>
    <message>
        <source>The journal was damaged part of the way through. The edits after that point are missing.</source>
        <translation>日志中途损坏，此后的编辑已丢失。</translation>
    </message>
</context>
<context>
    <name>holdline::ResultPanel</name>
    <message>
        <source>Error (ms, late is +)</source>
        <translation>误差（ms，正为晚）</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>击打数</translation>
    </message>
    <message>
        <source>Time (s); misses on top</source>
        <translation>时间（秒）；顶部为 Miss</translation>
    </message>
    <message>
        <source>Error (ms)</source>
        <translation>误差（ms）</translation>
    </message>
    <message>
        <source>Play-test the chart from the Play menu, and your timing is shown here.</source>
        <translation>从“播放”菜单试玩谱面后，这里会显示击打时机。</translation>
    </message>
    <message>
        <source>A higher input offset counts each tap as earlier. It is remembered for each device.</source>
        <translation>输入偏移越大，每次敲击算得越早。按设备分别记忆。</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>单击跳转</translation>
    </message>
    <message>
        <source>Typically %1 ms early, spread ±%2 ms.</source>
        <translation>通常早 %1 ms，波动 ±%2 ms。</translation>
    </message>
    <message>
        <source>Typically %1 ms late, spread ±%2 ms.</source>
        <translation>通常晚 %1 ms，波动 ±%2 ms。</translation>
    </message>
    <message>
        <source>Too few timed hits to suggest an offset.</source>
        <translation>有效击打太少，无法建议偏移。</translation>
    </message>
    <message>
        <source>Input offset is %1 ms</source>
        <translation>输入偏移为 %1 ms</translation>
    </message>
    <message>
        <source>Set input offset to %1 ms</source>
        <translation>将输入偏移设为 %1 ms</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Full combo %1</source>
        <translation>全连 %1</translation>
    </message>
    <message>
        <source>Best combo %1</source>
        <translation>最大连击 %1</translation>
    </message>
    <message>
        <source>Set input offset</source>
        <translation>设置输入偏移</translation>
    </message>
</context>
<context>
    <name>holdline::RouteView</name>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Find fewest waypoints</source>
        <translation>求最少路点</translation>
    </message>
    <message>
        <source>No waypoints were found that keep within %1 points. Raise the speed or the tolerance.</source>
        <translation>找不到能将偏离保持在 %1 点以内的路点。请提高速度或容差。</translation>
    </message>
    <message>
        <source>x (points)</source>
        <translation>x（点）</translation>
    </message>
    <message>
        <source>y (points)</source>
        <translation>y（点）</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每帧位置</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>路点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>偏离 %1</translation>
    </message>
    <message>
        <source>The walk strays up to %1 points and arrives after %2 frames (%3 s at %4 FPS), where a straight one takes %5.</source>
        <translation>行走最多偏离 %1 点，经 %2 帧到达（%4 FPS 下为 %3 秒），而直线行走需 %5 帧。</translation>
    </message>
    <message>
        <source>The walk never arrives: at this speed its steps are cut to nothing, or go round the target.</source>
        <translation>永远无法到达：在此速度下，步长被截为零，或绕着目标打转。</translation>
    </message>
    <message>
        <source>Walk by frame</source>
        <translation>逐帧行走</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>路点</translation>
    </message>
    <message>
        <source>Play the walk</source>
        <translation>播放行走</translation>
    </message>
    <message>
        <source>Drag the ends. Click to add a waypoint, right-click to remove it.</source>
        <translation>可拖动两端。点击添加路点，右键点击删除。</translation>
    </message>
    <message>
        <source>Frame %1: at (%2, %3), %4 points from the straight line</source>
        <translation>第 %1 帧：位于 (%2, %3)，距直线 %4 点</translation>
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
        <translation>无</translation>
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
        <translation>已取消读取音频。</translation>
    </message>
</context>
<context>
    <name>holdline::SongFiles</name>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>The song has changes that are not saved. Save them?</source>
        <translation>歌曲有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Charts and audio</source>
        <translation>谱面和音频</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>New song: choose its audio</source>
        <translation>新建歌曲：选择音频</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>Press Space to play.</source>
        <translation>按空格键播放。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save song</source>
        <translation>保存歌曲</translation>
    </message>
    <message>
        <source>Holdline songs</source>
        <translation>Holdline 歌曲</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>A song&apos;s file name ends in .holdline. To write a game&apos;s own format, use Export.</source>
        <translation>歌曲的文件名以 .holdline 结尾。要写为游戏自身的格式，请使用“导出”。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Choose the song&apos;s audio</source>
        <translation>选择歌曲的音频</translation>
    </message>
    <message>
        <source>Choose audio</source>
        <translation>选择音频</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>未保存。</translation>
    </message>
    <message>
        <source>Keep the song&apos;s files beside it</source>
        <translation>将歌曲的文件保存在歌曲旁</translation>
    </message>
    <message>
        <source>The grid on trial is not in the chart yet. Apply it?</source>
        <translation>试用网格尚未应用到谱面。要应用吗？</translation>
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
        <translation>选择封面(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>曲名</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>曲师</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>%1 is not a picture that can be read: %2</source>
        <translation>%1 不是可读取的图片：%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>所有谱面</translation>
    </message>
    <message>
        <source>This chart only</source>
        <translation>仅此谱面</translation>
    </message>
    <message>
        <source>Details that this chart has in place of the song&apos;s are in bold.</source>
        <translation>此谱面专属的信息以粗体显示。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Choose background…</source>
        <translation>选择背景…</translation>
    </message>
    <message>
        <source>More details</source>
        <translation>更多信息</translation>
    </message>
    <message>
        <source>Romanised title</source>
        <translation>罗马字标题</translation>
    </message>
    <message>
        <source>Romanised artist</source>
        <translation>罗马字艺术家</translation>
    </message>
    <message>
        <source>Subtitle or source</source>
        <translation>副标题或来源</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>曲风</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>横幅</translation>
    </message>
    <message>
        <source>Choose banner…</source>
        <translation>选择横幅…</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>游戏默认</translation>
    </message>
    <message>
        <source>Preview point</source>
        <translation>预览点</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>预览长度</translation>
    </message>
    <message>
        <source>Change song details</source>
        <translation>更改歌曲信息</translation>
    </message>
    <message>
        <source>Change the chart&apos;s own details</source>
        <translation>更改谱面专属信息</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedEffectDialog</name>
    <message>
        <source>Length in beats:</source>
        <translation>长度（拍）：</translation>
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
        <translation>结束流速：</translation>
    </message>
    <message>
        <source>Share of the first:</source>
        <translation>第一流速占比：</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Keep the average speed at 1</source>
        <translation>保持平均流速为 1</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Curve:</source>
        <translation>曲线：</translation>
    </message>
    <message>
        <source>From note to note</source>
        <translation>从音符到音符</translation>
    </message>
    <message>
        <source>A point every:</source>
        <translation>取点间隔：</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>周期：</translation>
    </message>
</context>
<context>
    <name>holdline::SpeedView</name>
    <message>
        <source>Speed loss</source>
        <translation>速度损失</translation>
    </message>
    <message>
        <source>Loss by direction and speed</source>
        <translation>各方向与速度的损失</translation>
    </message>
    <message>
        <source>Worst loss by speed</source>
        <translation>各速度的最大损失</translation>
    </message>
    <message>
        <source>Real speed by direction</source>
        <translation>各方向的实际速度</translation>
    </message>
    <message>
        <source>Click a speed to see it in the polar plot.</source>
        <translation>单击某个速度，在极坐标图中查看。</translation>
    </message>
    <message>
        <source>Speed %1, direction %2: covers %3, loses %4%</source>
        <translation>速度 %1，方向 %2：实际 %3，损失 %4%</translation>
    </message>
    <message>
        <source>Loss (%, capped)</source>
        <translation>损失（%，有上限）</translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation>速度（点/帧）</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Real speed along x (points/frame)</source>
        <translation>x 向实际速度（点/帧）</translation>
    </message>
    <message>
        <source>Along y (points/frame)</source>
        <translation>y 向（点/帧）</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>预期：%1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Worst loss or gain (%)</source>
        <translation>最大损失或增益（%）</translation>
    </message>
    <message>
        <source>Within %1% from %2</source>
        <translation>速度 ≥ %2 时在 %1% 以内</translation>
    </message>
    <message>
        <source>The loss stays within %1% from speed %2 when truncating, from %3 when rounding, and from %4 when carrying the remainder.</source>
        <translation>要使损失保持在 %1% 以内，截断时速度至少为 %2，四舍五入时为 %3，累计余数时为 %4。</translation>
    </message>
    <message>
        <source>Your bullet’s speed is %1, in points a frame.</source>
        <translation>当前子弹速度为每帧 %1 点。</translation>
    </message>
</context>
<context>
    <name>holdline::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Single notes</source>
        <translation>单个音符</translation>
    </message>
    <message>
        <source>Hold chains</source>
        <translation>长条链</translation>
    </message>
    <message>
        <source>Damage notes</source>
        <translation>伤害音符</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>引导线</translation>
    </message>
    <message>
        <source>All notes and nodes</source>
        <translation>全部音符和节点</translation>
    </message>
    <message>
        <source>Singles and chain starts a second</source>
        <translation>每秒单个音符与链起点数</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>In the busiest second</source>
        <translation>最密的一秒内</translation>
    </message>
    <message>
        <source>Busiest second</source>
        <translation>最密的一秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>First note</source>
        <translation>首个音符</translation>
    </message>
    <message>
        <source>Last note</source>
        <translation>最后音符</translation>
    </message>
    <message>
        <source>Tempo (BPM)</source>
        <translation>曲速（BPM）</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>Bars of sixteenth notes. Breaks are in brackets, and a dash is a break of one bar.</source>
        <translation>连续十六分音符的小节数。括号内为休息，短横线表示休息一小节。</translation>
    </message>
    <message>
        <source>Streams: %1</source>
        <translation>连打段：%1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Star rating</source>
        <translation>星级</translation>
    </message>
</context>
<context>
    <name>holdline::TapPad</name>
    <message>
        <source>Tap here</source>
        <translation>在此敲击</translation>
    </message>
    <message>
        <source>Start a step, then tap any letter key or click here.</source>
        <translation>开始一个步骤，然后敲击任意字母键或单击此处。</translation>
    </message>
    <message>
        <source>Tap on each click that you hear.</source>
        <translation>每听到一声就敲击一次。</translation>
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
        <translation>对齐网格</translation>
    </message>
    <message>
        <source>Change tempo</source>
        <translation>更改曲速</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>移动网格</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>曲速减半</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>曲速加倍</translation>
    </message>
    <message>
        <source>Move the grid by half a beat</source>
        <translation>将网格移动半拍</translation>
    </message>
    <message>
        <source>Start the bar here</source>
        <translation>以此处为小节起点</translation>
    </message>
</context>
<context>
    <name>holdline::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>holdline::Transport</name>
    <message>
        <source>No sound device is working, so playback is silent.</source>
        <translation>没有可用的音频设备，播放时没有声音。</translation>
    </message>
</context>
<context>
    <name>holdline::TrimDialog</name>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>would be too long to be opened</source>
        <translation>会因过长而无法打开</translation>
    </message>
    <message>
        <source>The song now uses %1.</source>
        <translation>歌曲现在使用 %1。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio…</source>
        <translation>音频裁剪、补静音与淡入淡出…</translation>
    </message>
    <message>
        <source>Writes a new audio file. The charts stay with the music.</source>
        <translation>写入新的音频文件。谱面保持与音乐同步。</translation>
    </message>
    <message>
        <source>Trim, pad and fade audio</source>
        <translation>音频裁剪、补静音与淡入淡出</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>保留起点</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>保留终点</translation>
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
        <translation>前置静音</translation>
    </message>
    <message>
        <source>Silence after</source>
        <translation>后置静音</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The cursor</source>
        <translation>光标处</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The part to keep must end after it starts.</source>
        <translation>保留部分的终点必须晚于起点。</translation>
    </message>
    <message>
        <source>The name must end in .ogg, .mp3 or .wav.</source>
        <translation>文件名必须以 .ogg、.mp3 或 .wav 结尾。</translation>
    </message>
    <message>
        <source>That file exists. Choose a new name.</source>
        <translation>该文件已存在。请使用新的名称。</translation>
    </message>
    <message>
        <source>The new file lasts %1 s, and the charts move by %2 s to stay with the music.</source>
        <translation>新文件时长 %1 秒，谱面将移动 %2 秒以保持与音乐同步。</translation>
    </message>
    <message>
        <source>Notes that stay, but lose their music: %1</source>
        <translation>保留但不再有音乐的音符：%1</translation>
    </message>
</context>
</TS>
