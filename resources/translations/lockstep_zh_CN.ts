<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>lockstep::Tr</name>
    <message>
        <source>Usage: lockstep %1 PUZZLE [FILE] [options]</source>
        <translation>用法：lockstep %1 PUZZLE [FILE] [选项]</translation>
    </message>
    <message>
        <source>Usage: lockstep %1 PUZZLE [options]</source>
        <translation>用法：lockstep %1 PUZZLE [选项]</translation>
    </message>
    <message>
        <source>A judge&apos;s text. Standard input if missing or -.</source>
        <translation>评测题的输入文本。省略或写 - 时读取标准输入。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>多了一个参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 is only for the puzzle “%2”.</source>
        <translation>--%1 只适用于题目“%2”。</translation>
    </message>
    <message>
        <source>The same seed gives the same result everywhere. Default: a fresh one.</source>
        <translation>相同的种子在任何平台上结果都相同。默认：随机选取。</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>请用 -o 指定要写入的文件。</translation>
    </message>
    <message>
        <source>The language of the text. Default: the system&apos;s.</source>
        <translation>文字所用的语言。默认：跟随系统。</translation>
    </message>
    <message>
        <source>The language is en or zh, not “%1”.</source>
        <translation>语言只能是 en 或 zh，不能是“%1”。</translation>
    </message>
    <message>
        <source>See “lockstep %1 --help”.</source>
        <translation>请参阅“lockstep %1 --help”。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number that is neither negative nor above %2, not “%3”.</source>
        <translation>--%1 需要一个 0 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Cannot read the text: %1</source>
        <translation>无法读取文本：%1</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1600x1000.</source>
        <translation>“%1”不是 1600x1000 这样的尺寸。</translation>
    </message>
    <message>
        <source>Width and height in pixels.</source>
        <translation>宽和高，单位为像素。</translation>
    </message>
    <message>
        <source>A GIF shows the whole run, so it takes no --at.</source>
        <translation>GIF 展示整个过程，因此不能使用 --at。</translation>
    </message>
    <message numerus="yes">
        <source>The text holds %Ln case(s); the first is drawn.</source>
        <translation>
            <numerusform>文本中有 %Ln 组数据，只画第一组。</numerusform>
        </translation>
    </message>
    <message>
        <source>This run ends before %1.</source>
        <translation>这次求解在 %1 之前就结束了。</translation>
    </message>
    <message>
        <source>Prints a new problem, in the text that solve reads.</source>
        <translation>输出一道新题，格式可供 solve 读取。</translation>
    </message>
    <message>
        <source>Lock: 1 to 6 wheels. Default: 4.</source>
        <translation>转盘锁：1 到 6 个拨轮。默认：4。</translation>
    </message>
    <message>
        <source>Lock: the fewest turns that open it.</source>
        <translation>转盘锁：开锁所需的最少旋转次数。</translation>
    </message>
    <message>
        <source>Lock: the dead ends make the way longer.</source>
        <translation>转盘锁：死亡数字迫使路径绕远。</translation>
    </message>
    <message>
        <source>Lock: it cannot be opened.</source>
        <translation>转盘锁：无法打开。</translation>
    </message>
    <message>
        <source>Digits: x has 1 to 18 digits. Default: 4.</source>
        <translation>数字转换：x 有 1 到 18 位。默认：4。</translation>
    </message>
    <message>
        <source>Digits: the two rules give different answers.</source>
        <translation>数字转换：两种规则的答案不同。</translation>
    </message>
    <message>
        <source>Jigsaw: 1 to 20 pieces. Default: 4.</source>
        <translation>拼图：1 到 20 个拼块。默认：4。</translation>
    </message>
    <message>
        <source>Jigsaw: one chain and its half-turn, for 2 to 6 pieces.</source>
        <translation>拼图：只有一条链和它转半圈的那条，限 2 到 6 个拼块。</translation>
    </message>
    <message>
        <source>Jigsaw: as few chains as a short search finds.</source>
        <translation>拼图：经过短时搜索，链数尽量少。</translation>
    </message>
    <message>
        <source>Print the answer to each case.</source>
        <translation>输出每组数据的答案。</translation>
    </message>
    <message>
        <source>Draw a run as a picture or a GIF.</source>
        <translation>把求解过程画成图片或 GIF。</translation>
    </message>
    <message>
        <source>Print a new problem.</source>
        <translation>输出一道新题。</translation>
    </message>
    <message>
        <source>Write problems and their answers as a PDF.</source>
        <translation>把题目和答案写成 PDF。</translation>
    </message>
    <message>
        <source>Usage: lockstep [PUZZLE [FILE]]   open the window
       lockstep FILE.lockstep     open a lesson
       lockstep COMMAND PUZZLE [FILE] [options]</source>
        <translation>用法：lockstep [PUZZLE [FILE]]   打开窗口
      lockstep FILE.lockstep     打开课件
      lockstep COMMAND PUZZLE [FILE] [选项]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “lockstep solve” and “lockstep export” work without one.</source>
        <translation>没有可用的显示器，无法打开窗口。“lockstep solve”和“lockstep export”不需要显示器。</translation>
    </message>
    <message>
        <source>Case %1 has twin or symmetric pieces. Chains that look alike are counted apart.</source>
        <translation>第 %1 组数据含有相同或对称的拼块。看起来一样的链分别计数。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from case %1 on, have twin or symmetric pieces. Chains that look alike are counted apart.</source>
        <translation>
            <numerusform>从第 %1 组起，共有 %Ln 组数据含有相同或对称的拼块。看起来一样的链分别计数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Prints one answer a line, as the judge wants it.</source>
        <translation>按评测要求，每行输出一个答案。</translation>
    </message>
    <message>
        <source>Print one object a line, with a path or a chain too.</source>
        <translation>每行输出一个对象，并附带一条路径或一条链。</translation>
    </message>
    <message>
        <source>Digits: “statement”, the default, or “free”, which lets the first digit pass 0.</source>
        <translation>数字转换：“statement”（默认），或允许最高位经过 0 的“free”。</translation>
    </message>
    <message>
        <source>“%1” is not expected here. See “lockstep --help”.</source>
        <translation>这里不应出现“%1”。请参阅“lockstep --help”。</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>要写入的 PDF 文件。</translation>
    </message>
    <message>
        <source>The size of the pages. Default: a4.</source>
        <translation>纸张大小。默认：a4。</translation>
    </message>
    <message numerus="yes">
        <source>A worksheet has 1 to %n problem(s).</source>
        <translation>
            <numerusform>一份练习可以有 1 到 %n 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper is a4 or letter, not “%1”.</source>
        <translation>纸张只能是 a4 或 letter，不能是“%1”。</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>“%1”必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 16 MiB.</source>
        <translation>文本超过了 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” is not a whole number written in digits alone.</source>
        <translation>“%1”不是只由数字组成的整数。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>A number has 1 to %n digit(s).</source>
        <translation>
            <numerusform>一个数可以有 1 到 %n 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trap needs two digits or more: a single digit may pass 0.</source>
        <translation>陷阱至少需要两位数：一位数可以经过 0。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n digit(s).</source>
        <translation>
            <numerusform>“%1”太长：最多 %n 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a pair. Write x and y on one line.</source>
        <translation>“%1”不是一对数。请把 x 和 y 写在同一行。</translation>
    </message>
    <message>
        <source>There is no pair here. Write x and y on one line.</source>
        <translation>这里没有数对。请把 x 和 y 写在同一行。</translation>
    </message>
    <message numerus="yes">
        <source>A jigsaw has 1 to %n piece(s).</source>
        <translation>
            <numerusform>拼图可以有 1 到 %n 个拼块。</numerusform>
        </translation>
    </message>
    <message>
        <source>A single piece always makes four chains, one for each turn.</source>
        <translation>单个拼块总是有四条链，每个朝向一条。</translation>
    </message>
    <message numerus="yes">
        <source>A unique chain can be found for up to %n piece(s): with more, too many edges match. Ask for a hard puzzle instead.</source>
        <translation>
            <numerusform>最多只能为 %n 个拼块找到唯一解：拼块再多，能拼上的边就太多了。请改为生成难题。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a piece. A piece is four edges, each from 1 to 8.</source>
        <translation>“%1”不是拼块。拼块由四条边组成，每条边是 1 到 8。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is outside the limit of 1 to %n piece(s).</source>
        <translation>
            <numerusform>“%1”超出了 1 到 %n 个拼块的范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces here. A piece is four edges, such as 4524.</source>
        <translation>这里没有拼块。拼块由四条边组成，例如 4524。</translation>
    </message>
    <message>
        <source>It is not clear where the case “%1” ends. Put the number of pieces on a line before each case.</source>
        <translation>无法确定“%1”这组数据在哪里结束。请在每组数据前单独写一行拼块个数。</translation>
    </message>
    <message numerus="yes">
        <source>A generated lock has 1 to %n wheel(s).</source>
        <translation>
            <numerusform>生成的锁可以有 1 到 %n 个拨轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>An impossible lock has neither an answer nor a detour.</source>
        <translation>打不开的锁既没有答案，也谈不上绕路。</translation>
    </message>
    <message>
        <source>The answer for such a lock must be from %1 to %2.</source>
        <translation>这种锁的答案必须在 %1 到 %2 之间。</translation>
    </message>
    <message numerus="yes">
        <source>No lock of this size was found that takes %n turn(s). Ask for fewer turns or more wheels.</source>
        <translation>
            <numerusform>没有找到需要旋转 %n 次的这种大小的锁。请减少次数或增加拨轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n wheel(s).</source>
        <translation>
            <numerusform>“%1”太长：最多 %n 个拨轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not fit a lock with %n wheel(s).</source>
        <translation>
            <numerusform>“%1”不适用于有 %n 个拨轮的锁。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no lock here. Give a list of dead ends and a target.</source>
        <translation>这里没有转盘锁的数据。请给出死亡数字列表和目标（target）。</translation>
    </message>
    <message>
        <source>The case “%1” has no dead ends. For none, write deadends = [].</source>
        <translation>“%1”这组数据没有死亡数字列表。如果没有死亡数字，请写 deadends = []。</translation>
    </message>
    <message>
        <source>The case “%1” needs the first case&apos;s labels, in the same order.</source>
        <translation>“%1”这组数据的标签及其顺序必须与第一组相同。</translation>
    </message>
    <message>
        <source>“%1” should be single digits with spaces between them.</source>
        <translation>“%1”应当是用空格隔开的一位数字。</translation>
    </message>
    <message>
        <source>“%1” stands outside the list.</source>
        <translation>“%1”在列表之外。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>Turn %1 into %2. Mark each digit&apos;s way round; a leading zero is gone for good. Fewest moves: ______</source>
        <translation>把 %1 变成 %2。标出每一位转动的方向；前导零会永远消失。最少操作次数：______</translation>
    </message>
    <message numerus="yes">
        <source>Turning %1 into %2 takes %n move(s).</source>
        <translation>
            <numerusform>把 %1 变成 %2 需要 %n 次操作。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数位</translation>
    </message>
    <message>
        <source>Moves for each digit</source>
        <translation>每一位的操作次数</translation>
    </message>
    <message>
        <source>Show the shortcut</source>
        <translation>演示捷径</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>操作序列</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>%1 / %2 次</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始数</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A leading zero freezes</source>
        <translation>前导零会冻结</translation>
    </message>
    <message>
        <source>Free: any digit may wrap</source>
        <translation>自由：每一位都能绕圈</translation>
    </message>
    <message>
        <source>%1 (free: %2)</source>
        <translation>%1（自由规则：%2）</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字转换</translation>
    </message>
    <message>
        <source>Turn x into y. A move adds or subtracts 1 on one digit; 9 wraps to 0 and 0 to 9. A leading zero is gone for good. The answer is the fewest moves, or -1 when y is longer than x (CSU OJ 1958).</source>
        <translation>把 x 变成 y。一次操作把某一位加 1 或减 1；9 加 1 变成 0，0 减 1 变成 9。前导零会永远消失。答案是最少操作次数；y 比 x 长时为 -1（CSU OJ 1958）。</translation>
    </message>
    <message>
        <source>A well-known accepted program adds up each digit&apos;s shorter way round, even when the first digit would pass through 0. Choose the free rule to get its answers.</source>
        <translation>一份广为流传且能通过评测的程序把每一位较短方向的次数直接相加，即使最高位会经过 0。选择自由规则可以得到它的答案。</translation>
    </message>
    <message>
        <source>In Play, click the upper or lower half of a digit or scroll on it, or choose one with Left and Right and turn it with Up and Down.</source>
        <translation>在“动手”模式下，点击数字的上半部或下半部、滚动滚轮，或者用左右键选择、上下键转动。</translation>
    </message>
    <message>
        <source>Four digits, four ways round</source>
        <translation>四个数位，四种转法</translation>
    </message>
    <message>
        <source>Three digits take the shorter way. The first may not.</source>
        <translation>三个数位走较短的方向，最高位却不行。</translation>
    </message>
    <message>
        <source>Sample 1: one move</source>
        <translation>示例 1：一次操作</translation>
    </message>
    <message>
        <source>A move changes one digit by one.</source>
        <translation>一次操作让一位数字变化 1。</translation>
    </message>
    <message>
        <source>Sample 2: impossible</source>
        <translation>示例 2：无解</translation>
    </message>
    <message>
        <source>There is no carry, so a number never grows longer.</source>
        <translation>没有进位，所以数永远不会变长。</translation>
    </message>
    <message>
        <source>Sample 3: two digits</source>
        <translation>示例 3：两位数</translation>
    </message>
    <message>
        <source>Each digit is a small problem of its own.</source>
        <translation>每一位都是一个独立的小问题。</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>绕圈</translation>
    </message>
    <message>
        <source>Passing between 9 and 0 is often the shorter way.</source>
        <translation>从 9 和 0 之间穿过去往往更近。</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>数字变短</translation>
    </message>
    <message>
        <source>Leading digits turn to 0, freeze and stay as ghosts.</source>
        <translation>高位转到 0 后冻结，只留下虚影。</translation>
    </message>
    <message>
        <source>The trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>The shortcut says 2, but its second move is illegal.</source>
        <translation>捷径的答案是 2，但它的第二次操作不合法。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>顺序很重要</translation>
    </message>
    <message>
        <source>The tens may wrap only while the hundreds cover them.</source>
        <translation>只有百位还挡在前面时，十位才能绕过 0。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%2 is longer than %1, so there is no wheel for its first digit. No move adds a digit: the answer is -1.</source>
        <translation>%2 比 %1 长，它的最高位没有对应的拨轮。任何操作都不会增加位数，所以答案是 -1。</translation>
    </message>
    <message>
        <source>%1 is already the target, so no move is needed.</source>
        <translation>%1 已经是目标，不需要任何操作。</translation>
    </message>
    <message>
        <source>The shortcut takes every digit its shorter way round. Watch the first digit.</source>
        <translation>捷径让每一位都走较短的方向。请注意最高位。</translation>
    </message>
    <message>
        <source>Turn %1 into %2, one digit at a time.</source>
        <translation>一位一位地把 %1 变成 %2。</translation>
    </message>
    <message>
        <source>The top digit goes last: while it stands, the %1 digit may show 0 without freezing.</source>
        <translation>最高位最后转：只要它还在，%1即使是 0 也不会冻结。</translation>
    </message>
    <message>
        <source>A leading zero is gone for good, so the number is now %1.</source>
        <translation>前导零永远消失了，现在这个数是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The other way takes only %n move(s), but it passes 0, and a leading zero freezes.</source>
        <translation>
            <numerusform>另一个方向只要 %n 次，但要经过 0，而前导零会冻结。</numerusform>
        </translation>
    </message>
    <message>
        <source>That 0 is safe, because the top digit still covers it. This is why the top digit goes last.</source>
        <translation>这个 0 是安全的，因为最高位还挡在前面。这就是最高位要最后转的原因。</translation>
    </message>
    <message>
        <source>That digit is done.</source>
        <translation>这一位完成了。</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more move(s) to reach %1.</source>
        <translation>
            <numerusform>还要 %n 次才能到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>ones</source>
        <translation>个位</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>十位</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>百位</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>千位</translation>
    </message>
    <message>
        <source>%1 +1</source>
        <translation>%1 +1</translation>
    </message>
    <message>
        <source>%1 −1</source>
        <translation>%1 −1</translation>
    </message>
    <message numerus="yes">
        <source>This move is illegal: the number became %1, so its first digit is gone and cannot turn. By the rule it takes %n move(s).</source>
        <translation>
            <numerusform>这次操作不合法：数已经变成 %1，最高位消失了，不能再转。按题目规则需要 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is reached in %n move(s).</source>
        <translation>
            <numerusform>用 %n 次操作到达了目标。</numerusform>
        </translation>
    </message>
    <message>
        <source>Impossible: -1</source>
        <translation>无解：-1</translation>
    </message>
    <message>
        <source>No move adds a digit.</source>
        <translation>任何操作都不会增加位数。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 次操作</numerusform>
        </translation>
    </message>
    <message>
        <source>The two rules disagree here: %1 by the statement, but %2 if the first digit may pass through 0.</source>
        <translation>两种规则在这里不一致：按题意是 %1；若允许最高位经过 0，则是 %2。</translation>
    </message>
    <message>
        <source>A leading zero has frozen: %1 can never grow back, so %2 is out of reach. Undo or restart.</source>
        <translation>前导零冻结了：%1 再也不能变长，所以到不了 %2。请撤销或重新开始。</translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s), the fewest possible.</source>
        <translation>
            <numerusform>用 %Ln 次操作完成，已是最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s). It can be done in %1.</source>
        <translation>
            <numerusform>用 %Ln 次操作完成。最少只要 %1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 into %2. Click above or below a digit, scroll on it, or use the arrows.</source>
        <translation>把 %1 变成 %2。点击数字的上方或下方、滚动滚轮，或使用方向键。</translation>
    </message>
    <message numerus="yes">
        <source>That helped: %n move(s) to go.</source>
        <translation>
            <numerusform>这一步有用：还要 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That did not help: %n move(s) to go.</source>
        <translation>
            <numerusform>这一步没有帮助：还要 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation>
            <numerusform>已操作 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>已无法到达</translation>
    </message>
    <message>
        <source>Fewest still needed: %1</source>
        <translation>最少还要：%1 次</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n move(s).</source>
        <translation>
            <numerusform>那个方向要 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>That way passes 0, and a leading zero freezes.</source>
        <translation>那个方向要经过 0，而前导零会冻结。</translation>
    </message>
    <message>
        <source>The %1 digit must go from %2 to %3. Which way round?</source>
        <translation>%1要从 %2 变成 %3。该往哪个方向转？</translation>
    </message>
    <message numerus="yes">
        <source>The shorter way would freeze the first digit at 0, so it takes %n move(s).</source>
        <translation>
            <numerusform>较短的方向会让最高位冻结在 0，所以需要 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way round takes %n move(s).</source>
        <translation>
            <numerusform>较短的方向需要 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>How many moves turn %1 into %2?</source>
        <translation>把 %1 变成 %2 最少要几次操作？</translation>
    </message>
    <message numerus="yes">
        <source>Each digit takes its shortest allowed way, which makes %n move(s) in all.</source>
        <translation>
            <numerusform>每一位都走允许的最短方向，一共 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the answer under the other rule.</source>
        <translation>那是另一种规则下的答案。</translation>
    </message>
    <message>
        <source>That forgets to turn the extra digits to 0.</source>
        <translation>那样就忘了把多出的高位转到 0。</translation>
    </message>
    <message>
        <source>That never wraps between 9 and 0.</source>
        <translation>那样算没有利用 9 和 0 之间的绕圈。</translation>
    </message>
    <message>
        <source>That counts the numbers on the way, not the moves.</source>
        <translation>那是途经的数的个数，不是操作次数。</translation>
    </message>
    <message>
        <source>The target is no longer than the start, so each of its digits has a wheel.</source>
        <translation>目标不比起始数长，所以它的每一位都有对应的拨轮。</translation>
    </message>
    <message>
        <source>The target is longer, and no move adds a digit: 9 wraps to 0 without a carry.</source>
        <translation>目标更长，而任何操作都不会增加位数：9 变成 0 时没有进位。</translation>
    </message>
    <message>
        <source>Can %1 be turned into %2?</source>
        <translation>能把 %1 变成 %2 吗？</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>不用转</translation>
    </message>
    <message>
        <source>0 freezes</source>
        <translation>0 会冻结</translation>
    </message>
    <message>
        <source>no wheel for %1</source>
        <translation>%1 没有拨轮</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>chosen way</source>
        <translation>所选方向</translation>
    </message>
    <message>
        <source>forbidden way</source>
        <translation>禁止方向</translation>
    </message>
    <message>
        <source>Digits and their dials</source>
        <translation>数字及其转盘</translation>
    </message>
    <message>
        <source>The number is %1, and the target is %2.</source>
        <translation>当前的数是 %1，目标是 %2。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>“%1”必须以 .png、.svg、.pdf 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>Each side of this kind of picture must be from %1 to %2 pixels.</source>
        <translation>这种图片的每条边必须在 %1 到 %2 像素之间。</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>无法生成图片。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>无法打印这些页面。</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1：参考答案</translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation>%1：练习</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Name: ____________________</source>
        <translation>姓名：____________________</translation>
    </message>
    <message>
        <source>%1 needs %2, not %3</source>
        <translation>%1 要接 %2，不是 %3</translation>
    </message>
    <message>
        <source>Jigsaw board</source>
        <translation>拼图板</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>From the left: %1.</source>
        <translation>从左到右：%1。</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message numerus="yes">
        <source>%1 chain(s)</source>
        <translation>
            <numerusform>%1 条链</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no chain.</source>
        <translation>一条链也没有。</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>拼块：%1</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>拼块</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tried</source>
        <translation>
            <numerusform>已尝试 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Pieces (top, right, bottom, left)</source>
        <translation>拼块（上、右、下、左）</translation>
    </message>
    <message>
        <source>This field takes one case. Paste several outside it.</source>
        <translation>这个输入框只接受一组数据。多组数据请粘贴在框外。</translation>
    </message>
    <message>
        <source>Some pieces are twins or symmetric, so some chains look alike.</source>
        <translation>有些拼块相同或对称，所以有些链看起来一样。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Turn the whole row</source>
        <translation>整行转半圈</translation>
    </message>
    <message>
        <source>Every join still holds, but the pieces stand in other places or turns, so this counts as another chain.</source>
        <translation>每处拼接仍然成立，但拼块的位置或朝向变了，所以算作另一条链。</translation>
    </message>
    <message>
        <source>No row of all the pieces joins.</source>
        <translation>这些拼块无法全部拼成一行。</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>拼图</translation>
    </message>
    <message>
        <source>A piece is named by its top, right, bottom and left edges, each 1 to 8. Two edges join when they add up to 9. Pieces may be turned but not flipped. The answer is the number of ways to put all of them in one joined row; a row turned half round counts as another (A21390).</source>
        <translation>拼块用它的上、右、下、左四条边表示，每条边是 1 到 8。两条边之和为 9 时可以拼接。拼块可以旋转，不能翻面。答案是把所有拼块拼成一行的方案数；整行转半圈算另一种（A21390）。</translation>
    </message>
    <message>
        <source>Sample: three pieces</source>
        <translation>示例：三个拼块</translation>
    </message>
    <message>
        <source>Every chain has a twin: the same row turned half round.</source>
        <translation>每条链都有一条孪生链：同一行转半圈。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Two pieces join, but the third fits neither.</source>
        <translation>两个拼块能拼上，第三个却哪个也接不上。</translation>
    </message>
    <message>
        <source>One chain and its half-turn</source>
        <translation>一条链和它转半圈</translation>
    </message>
    <message>
        <source>Most starts get stuck, and pieces have to be taken back.</source>
        <translation>大多数开头都会卡住，只好把拼块拿回来。</translation>
    </message>
    <message>
        <source>Eight pieces</source>
        <translation>八个拼块</translation>
    </message>
    <message>
        <source>Compare the tries of brute force, backtracking and the table.</source>
        <translation>比较穷举法、回溯法和动态规划的尝试次数。</translation>
    </message>
    <message>
        <source>Twenty pieces</source>
        <translation>二十个拼块</translation>
    </message>
    <message>
        <source>Far too many chains to list, yet the table reaches any of them.</source>
        <translation>链多得无法列出，但查表可以直达任何一条。</translation>
    </message>
    <message numerus="yes">
        <source>The recording stops after %1 tries. The count is still exact: the table gives %2 chain(s).</source>
        <translation>
            <numerusform>记录在 %1 次尝试后停止。计数仍然是精确的：动态规划给出 %2 条链。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every branch is done after %1 tries, and they held %2 chain(s).</source>
        <translation>
            <numerusform>经过 %1 次尝试，所有分支都走完了，共有 %2 条链。</numerusform>
        </translation>
    </message>
    <message>
        <source>Backtracking fills the row from the left. It tries each loose piece in each of its four turns.</source>
        <translation>回溯法从左往右填。它把每个未用的拼块的四个朝向逐一尝试。</translation>
    </message>
    <message>
        <source>Try %1 in slot %2, turned to read %3.</source>
        <translation>尝试把 %1 放到位置 %2，转成 %3。</translation>
    </message>
    <message>
        <source>%1 is rejected: %2.</source>
        <translation>%1 接不上，剪枝：%2。</translation>
    </message>
    <message>
        <source>Any piece may start, so %1 is placed as %2.</source>
        <translation>第一个位置没有限制，所以把 %1 按 %2 放下。</translation>
    </message>
    <message>
        <source>%1+%2=9, so %3 is placed in slot %4.</source>
        <translation>%1+%2=9，所以把 %3 放到位置 %4。</translation>
    </message>
    <message>
        <source>The row is full and every join holds. That is chain %1.</source>
        <translation>一行已满，每处都拼得上。这是第 %1 条链。</translation>
    </message>
    <message>
        <source>Nothing more can follow %1, so it is taken back from slot %2.</source>
        <translation>%1 后面再没有别的接法，于是回溯，把它从位置 %2 拿回。</translation>
    </message>
    <message>
        <source>No chain: 0</source>
        <translation>无解：0</translation>
    </message>
    <message>
        <source>Still possible from here: %1</source>
        <translation>从当前局面还能拼出：%1</translation>
    </message>
    <message>
        <source>Tries: %1 by brute force, %2 by backtracking, %3 by the table.</source>
        <translation>尝试次数：穷举法 %1，回溯法 %2，动态规划 %3。</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>fill(slot):</source>
        <translation>fill(slot):</translation>
    </message>
    <message>
        <source>if the row is full:</source>
        <translation>若一行已满:</translation>
    </message>
    <message>
        <source>count = count + 1; return</source>
        <translation>count = count + 1; 返回</translation>
    </message>
    <message>
        <source>for each loose piece and turn:</source>
        <translation>对每个未用拼块的每个朝向:</translation>
    </message>
    <message>
        <source>if it does not join: skip it</source>
        <translation>若接不上: 跳过</translation>
    </message>
    <message>
        <source>place it; fill(slot + 1)</source>
        <translation>放下它; fill(slot + 1)</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>把它拿回</translation>
    </message>
    <message>
        <source>%1 does not fit here as it is turned: %2.</source>
        <translation>按现在的朝向，%1 在这里接不上：%2。</translation>
    </message>
    <message>
        <source>%1 fits here, and finishes the chain.</source>
        <translation>%1 在这里接得上，放下就能完成一条链。</translation>
    </message>
    <message>
        <source>%1 fits here.</source>
        <translation>%1 在这里接得上。</translation>
    </message>
    <message>
        <source>%1 and %2 do not join: %3.</source>
        <translation>%1 和 %2 拼不上：%3。</translation>
    </message>
    <message>
        <source>This is a chain. Turned half round, the row is another one: its pieces stand in other places.</source>
        <translation>这是一条链。整行转半圈后是另一条，因为拼块的位置变了。</translation>
    </message>
    <message>
        <source>This row is a chain already.</source>
        <translation>这一行已经是一条链了。</translation>
    </message>
    <message>
        <source>There is no chain left to find.</source>
        <translation>没有还没找到的链了。</translation>
    </message>
    <message numerus="yes">
        <source>A chain! You have found %Ln, and one was the aim.</source>
        <translation>
            <numerusform>拼成一条链了！目标是一条，你已找到 %Ln 条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chain, and the last one: you have found all %Ln!</source>
        <translation>
            <numerusform>拼成了最后一条链：%Ln 条全部找到！</numerusform>
        </translation>
    </message>
    <message>
        <source>A chain! You have found %1 of %2. Try turning the whole row.</source>
        <translation>拼成一条链了！共 %2 条，你已找到 %1 条。试试整行转半圈。</translation>
    </message>
    <message>
        <source>Which piece and turn fits slot %1? Each reads top, right, bottom, left.</source>
        <translation>哪个拼块、哪个朝向能放到位置 %1？四个数字依次是上、右、下、左。</translation>
    </message>
    <message>
        <source>The row ends in %1, and %2 has %3 on its left.</source>
        <translation>这一行以 %1 结尾，而 %2的左边正好是 %3。</translation>
    </message>
    <message>
        <source>Equal edges do not join: they must add up to 9.</source>
        <translation>相同的边拼不上：两条边之和必须是 9。</translation>
    </message>
    <message>
        <source>That has %1 on its right, not on its left.</source>
        <translation>那样 %1 在右边，不在左边。</translation>
    </message>
    <message>
        <source>Those edges add up to 10, not 9.</source>
        <translation>那两条边之和是 10，不是 9。</translation>
    </message>
    <message>
        <source>The first digit is the top; the left edge is the last.</source>
        <translation>第一个数字是上边，最后一个才是左边。</translation>
    </message>
    <message>
        <source>Can this start be finished, using every piece?</source>
        <translation>这个开头能用完所有拼块拼到底吗？</translation>
    </message>
    <message>
        <source>The loose pieces can follow it, one join after another.</source>
        <translation>剩下的拼块可以一个接一个地拼上去。</translation>
    </message>
    <message>
        <source>Every way on gets stuck, so backtracking takes the last piece back.</source>
        <translation>怎么接都会卡住，所以回溯法把最后一个拼块拿回来。</translation>
    </message>
    <message>
        <source>Your chains</source>
        <translation>你找到的链</translation>
    </message>
    <message>
        <source>All chains</source>
        <translation>所有的链</translation>
    </message>
    <message>
        <source>Partial chains by length</source>
        <translation>各长度的部分链数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Your chains · %1 of %2</source>
        <translation>你找到的链 · %1 / %2</translation>
    </message>
    <message>
        <source>Your chains · %1</source>
        <translation>你找到的链 · %1</translation>
    </message>
    <message>
        <source>slot = %1, count = %2</source>
        <translation>slot = %1, count = %2</translation>
    </message>
    <message>
        <source>Go to chain number</source>
        <translation>跳到第几条链</translation>
    </message>
    <message>
        <source>There is no chain number “%1”.</source>
        <translation>没有第“%1”条链。</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value.</source>
        <translation>“%1”的值类型不对。</translation>
    </message>
    <message>
        <source>“%1” is not a puzzle.</source>
        <translation>“%1”不是题目名。</translation>
    </message>
    <message>
        <source>The lesson is damaged on line %1: %2.</source>
        <translation>课件的第 %1 行已损坏：%2。</translation>
    </message>
    <message>
        <source>The lesson has format version %1, from a newer Lockstep. This one reads version %2.</source>
        <translation>这个课件的格式版本是 %1，来自更新的 Lockstep。本程序只能读取版本 %2。</translation>
    </message>
    <message>
        <source>This is not a lesson: it lacks the format, the version or the slides.</source>
        <translation>这不是课件：缺少格式、版本或幻灯片。</translation>
    </message>
    <message numerus="yes">
        <source>A lesson may have at most %Ln slide(s).</source>
        <translation>
            <numerusform>一个课件最多有 %Ln 张幻灯片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 is damaged. %2</source>
        <translation>第 %1 张幻灯片已损坏。%2</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>课件尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation>要保存对课件的修改吗？</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Lessons (*.lockstep)</source>
        <translation>课件 (*.lockstep)</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>到这里结束</translation>
    </message>
    <message>
        <source>Make Page Down step to this position, by the chosen unit</source>
        <translation>让 Page Down 按所选步长一直走到这个位置</translation>
    </message>
    <message>
        <source>Move the slide up</source>
        <translation>上移幻灯片</translation>
    </message>
    <message>
        <source>Move the slide down</source>
        <translation>下移幻灯片</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>删除这张幻灯片</translation>
    </message>
    <message>
        <source>Add this moment</source>
        <translation>添加当前画面</translation>
    </message>
    <message>
        <source>First step forward from the slide&apos;s own moment to where it should end.</source>
        <translation>请先从这张幻灯片的起始画面向前走到它应当结束的位置。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1/%2  %3</source>
        <translation>%1/%2  %3</translation>
    </message>
    <message>
        <source>The start %1 is a dead end, so no wheel can turn.</source>
        <translation>起点 %1 是死亡数字，任何拨轮都转不动。</translation>
    </message>
    <message>
        <source>%1 is a dead end, and the lock has jammed. Undo that turn or restart.</source>
        <translation>%1 是死亡数字，锁卡死了。请撤销这次旋转或重新开始。</translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s), the fewest possible.</source>
        <translation>
            <numerusform>旋转 %Ln 次打开了锁，已是最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s). It can be done in %1.</source>
        <translation>
            <numerusform>旋转 %Ln 次打开了锁。最少只要 %1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>No turn helps: %1 cannot be reached.</source>
        <translation>怎么转都没用：到不了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Turn to %1. From here the target takes %Ln turn(s).</source>
        <translation>
            <numerusform>转到 %1。从当前密码到目标还要 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach %1 without touching a dead end. Drag or scroll a wheel, or use the arrows.</source>
        <translation>避开死亡数字，转到 %1。拖动或滚动拨轮，也可以用方向键。</translation>
    </message>
    <message numerus="yes">
        <source>You are at %1 after %Ln turn(s). The target is %2.</source>
        <translation>
            <numerusform>旋转 %Ln 次后，你在 %1。目标是 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) made</source>
        <translation>
            <numerusform>已旋转 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>这把锁打不开</translation>
    </message>
    <message>
        <source>Fewest possible: %1</source>
        <translation>最少：%1 次</translation>
    </message>
    <message>
        <source>Combinations in each layer</source>
        <translation>每层的结点数</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻结点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>队列峰值</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>路径长度</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1：%2 对 %3。</translation>
    </message>
    <message>
        <source>What your program printed</source>
        <translation>你的程序输出了什么</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>That is the right answer for this case.</source>
        <translation>这正是这组数据的正确答案。</translation>
    </message>
    <message>
        <source>Running each mistake on this case…</source>
        <translation>正在用这组数据运行每种错误写法……</translation>
    </message>
    <message>
        <source>On this case, these mistakes print %1:</source>
        <translation>在这组数据上，以下错误写法会输出 %1：</translation>
    </message>
    <message>
        <source>None of the classic mistakes prints %1 on this case within %2 pushes.</source>
        <translation>在这组数据上，入队 %2 次以内，没有哪种典型错误会输出 %1。</translation>
    </message>
    <message>
        <source>None of the classic mistakes prints %1 on this case.</source>
        <translation>在这组数据上，没有哪种典型错误会输出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n turn(s).</source>
        <translation>
            <numerusform>到 %1 需要旋转 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>if start is dead: return -1</source>
        <translation>若起点是死亡数字: 返回 -1</translation>
    </message>
    <message>
        <source>queue = [start]; step = 0</source>
        <translation>queue = [起点]; step = 0</translation>
    </message>
    <message>
        <source>while queue is not empty:</source>
        <translation>当 queue 非空:</translation>
    </message>
    <message>
        <source>repeat size(queue) times:</source>
        <translation>重复 size(queue) 次:</translation>
    </message>
    <message>
        <source>step = step + 1</source>
        <translation>step = step + 1</translation>
    </message>
    <message>
        <source>return -1</source>
        <translation>返回 -1</translation>
    </message>
    <message>
        <source>if either end is dead: return -1</source>
        <translation>若任一端是死亡数字: 返回 -1</translation>
    </message>
    <message>
        <source>if start is target: return 0</source>
        <translation>若起点就是目标: 返回 0</translation>
    </message>
    <message>
        <source>A = [start]; B = [target]; step = 0</source>
        <translation>A = [起点]; B = [目标]; step = 0</translation>
    </message>
    <message>
        <source>while neither is empty:</source>
        <translation>当 A 和 B 都非空:</translation>
    </message>
    <message>
        <source>return step + 1</source>
        <translation>返回 step + 1</translation>
    </message>
    <message>
        <source>(the start is not checked)</source>
        <translation>(没有检查起点)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>拨轮数</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索方法</translation>
    </message>
    <message>
        <source>Dead ends (%L1)</source>
        <translation>死亡数字（%L1 个）</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>把 %1 设为起点</translation>
    </message>
    <message>
        <source>Make %1 the target</source>
        <translation>把 %1 设为目标</translation>
    </message>
    <message>
        <source>Clear the dead end %1</source>
        <translation>清除死亡数字 %1</translation>
    </message>
    <message>
        <source>Make %1 a dead end</source>
        <translation>把 %1 设为死亡数字</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>为什么是 %1？</translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2 with %Ln dead end(s)</source>
        <translation>
            <numerusform>从 %1 到 %2，有 %Ln 个死亡数字</numerusform>
        </translation>
    </message>
    <message>
        <source>Line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>逐结点</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>逐层</translation>
    </message>
    <message numerus="yes">
        <source>%Ln expanded</source>
        <translation>
            <numerusform>已扩展 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample 1: round five dead ends</source>
        <translation>示例 1：绕过五个死亡数字</translation>
    </message>
    <message>
        <source>The target is four turns away, yet the wave needs six.</source>
        <translation>目标只隔四次旋转，波前却要走六层。</translation>
    </message>
    <message>
        <source>Sample 2: one turn backwards</source>
        <translation>示例 2：往回转一次</translation>
    </message>
    <message>
        <source>Sample 3: a target walled in</source>
        <translation>示例 3：被围住的目标</translation>
    </message>
    <message>
        <source>The wave covers everything else before the queue runs dry.</source>
        <translation>波前覆盖了其余所有结点，队列才变空。</translation>
    </message>
    <message>
        <source>Sample 4: a dead start</source>
        <translation>示例 4：起点是死亡数字</translation>
    </message>
    <message>
        <source>The lock is jammed before the first turn.</source>
        <translation>还没开始转，锁就卡死了。</translation>
    </message>
    <message>
        <source>One wheel: the long way round</source>
        <translation>一个拨轮：绕远路</translation>
    </message>
    <message>
        <source>The search goes both ways at once, so a blocked side costs nothing to notice.</source>
        <translation>搜索同时走两个方向，一边被堵住也不要紧。</translation>
    </message>
    <message>
        <source>Two wheels: a detour</source>
        <translation>两个拨轮：绕路</translation>
    </message>
    <message>
        <source>The diamond bends round three dead ends.</source>
        <translation>菱形绕过三个死亡数字。</translation>
    </message>
    <message>
        <source>Two wheels: wraparound</source>
        <translation>两个拨轮：首尾相接</translation>
    </message>
    <message>
        <source>The wave leaves on the left and comes back on the right.</source>
        <translation>波前从左边出去，又从右边回来。</translation>
    </message>
    <message>
        <source>Two wheels: a wall with one gap</source>
        <translation>两个拨轮：只有一个缺口的墙</translation>
    </message>
    <message>
        <source>The whole search squeezes through one combination and spreads again.</source>
        <translation>整个搜索挤过一个结点，然后重新扩散。</translation>
    </message>
    <message>
        <source>The farthest combination</source>
        <translation>最远的密码</translation>
    </message>
    <message>
        <source>Layers grow to 1,286 combinations, then shrink to the single combination 5555.</source>
        <translation>每层的结点数增加到 1,286 个，再减少到只剩 5555。</translation>
    </message>
    <message>
        <source>Six wheels: a million combinations</source>
        <translation>六个拨轮：一百万个密码</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>转盘锁</translation>
    </message>
    <message>
        <source>Each wheel shows 0 to 9 and wraps both ways. A turn moves one wheel one place. The lock jams on any dead end. The answer is the fewest turns from the start to the target, or -1 (LeetCode 752, UVa 10067).</source>
        <translation>每个拨轮上有 0 到 9，两个方向都首尾相接。一次旋转把一个拨轮转动一格。遇到死亡数字，锁就会卡死。答案是从起点到目标的最少旋转次数，无解时为 -1（LeetCode 752，UVa 10067）。</translation>
    </message>
    <message>
        <source>Map of all combinations</source>
        <translation>所有密码的地图</translation>
    </message>
    <message>
        <source>%1 expanded, %2 waiting. Current combination: %3.</source>
        <translation>已扩展 %1 个，%2 个在等待。当前扩展结点：%3。</translation>
    </message>
    <message>
        <source>%1 is the target, so the search stops.</source>
        <translation>%1 就是目标，搜索结束。</translation>
    </message>
    <message>
        <source>%1 is not the target, so its neighbours are tried.</source>
        <translation>%1 不是目标，于是尝试它的相邻结点。</translation>
    </message>
    <message>
        <source>The counter rises to %1 after a single combination.</source>
        <translation>才处理了一个结点，计数器就加到了 %1。</translation>
    </message>
    <message>
        <source>The layer is used up, so the counter rises to %1.</source>
        <translation>这一层处理完了，计数器加到 %1。</translation>
    </message>
    <message>
        <source>Before it starts, the search checks the dead ends.</source>
        <translation>开始之前，搜索先检查死亡数字。</translation>
    </message>
    <message>
        <source>Two searches start, one from %1 and one from %2.</source>
        <translation>两个搜索同时开始，一个从 %1 出发，一个从 %2 出发。</translation>
    </message>
    <message>
        <source>The search starts at %1.</source>
        <translation>搜索从 %1 出发。</translation>
    </message>
    <message>
        <source>The search for %2 starts with %1 alone in the queue. That is layer 0.</source>
        <translation>寻找 %2 的搜索开始时，队列里只有 %1。这是第 0 层。</translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s frontier is the smaller, so its layer %1 goes next, with %Ln combination(s).</source>
        <translation>
            <numerusform>目标一端的队列更短，所以接下来扩展它的第 %1 层，共 %Ln 个结点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start&apos;s frontier is no larger, so its layer %1 goes next, with %Ln combination(s).</source>
        <translation>
            <numerusform>起点一端的队列不比另一端长，所以接下来扩展它的第 %1 层，共 %Ln 个结点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack holds %Ln combination(s), so this round takes that many, newest first.</source>
        <translation>
            <numerusform>栈里有 %Ln 个结点，这一轮就取这么多个，后进的先出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln combination(s), the target among them. The search goes on, because a combination is tested only when it leaves the queue.</source>
        <translation>
            <numerusform>第 %1 层有 %Ln 个结点，目标就在其中。搜索还要继续，因为结点要到出队时才被检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue now holds layer %1: %Ln combination(s).</source>
        <translation>
            <numerusform>现在队列里是第 %1 层：%Ln 个密码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is %n turn(s) from %1, and no fewer will do.</source>
        <translation>
            <numerusform>它们离 %1 都是 %n 次旋转，不可能更少。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves the queue again. It was expanded before, so it is skipped.</source>
        <translation>%1 再次出队。它已经扩展过，所以跳过。</translation>
    </message>
    <message>
        <source>%1 leaves the top of the stack.</source>
        <translation>%1 从栈顶弹出，成为扩展结点。</translation>
    </message>
    <message>
        <source>%1 leaves the front of the queue.</source>
        <translation>%1 从队首出队，成为扩展结点。</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>它是新结点。</translation>
    </message>
    <message>
        <source>This way to it is shorter than the one known.</source>
        <translation>这条路比已知的更短。</translation>
    </message>
    <message>
        <source>It was found before, but nothing says so.</source>
        <translation>它以前就被发现过，却没有留下标记。</translation>
    </message>
    <message>
        <source>It has been seen, so it is skipped.</source>
        <translation>它已访问过，跳过。</translation>
    </message>
    <message>
        <source>It is a dead end, so it is skipped.</source>
        <translation>它是死亡数字，跳过。</translation>
    </message>
    <message>
        <source>This program&apos;s wheels do not wrap, so it is lost.</source>
        <translation>这个程序的拨轮不会首尾相接，所以漏掉了它。</translation>
    </message>
    <message>
        <source>The other search has it: they meet.</source>
        <translation>另一端的搜索访问过它：两端相遇了。</translation>
    </message>
    <message>
        <source>%1 is marked as seen and goes on top of the stack.</source>
        <translation>%1 被标记为已访问并压入栈顶。</translation>
    </message>
    <message>
        <source>%1 is marked as seen and joins the queue.</source>
        <translation>%1 被标记为已访问并入队。</translation>
    </message>
    <message>
        <source>%1 joins the queue.</source>
        <translation>%1 入队。</translation>
    </message>
    <message>
        <source>The target has joined, but the search goes on until it leaves the queue.</source>
        <translation>目标已经入队，但搜索要继续到它出队为止。</translation>
    </message>
    <message>
        <source>None of its neighbours is new.</source>
        <translation>它没有新的相邻结点。</translation>
    </message>
    <message numerus="yes">
        <source>The two searches meet next to %1. Together their paths make %Ln turn(s).</source>
        <translation>
            <numerusform>两端的搜索在 %1 旁边相遇。两段路径合起来是 %Ln 次旋转。</numerusform>
        </translation>
    </message>
    <message>
        <source>The target %1 leaves the queue in layer %2. No earlier layer held it, so the answer is %2.</source>
        <translation>目标 %1 在第 %2 层出队。前面各层都没有它，所以答案是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %1 after %Ln expansion(s), and prints %2.</source>
        <translation>
            <numerusform>扩展 %Ln 次后到达 %1，输出 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The start %1 is a dead end, so the lock is jammed before any turn. It prints -1.</source>
        <translation>起点 %1 是死亡数字，锁一开始就卡死了。输出 -1。</translation>
    </message>
    <message>
        <source>The target %1 is a dead end, so it can never join the queue. It prints -1.</source>
        <translation>目标 %1 是死亡数字，永远不能入队。输出 -1。</translation>
    </message>
    <message>
        <source>It is stopped at the cap of %1 pushes. A judge would report that it ran out of time or memory.</source>
        <translation>入队次数达到 %1 的上限，运行被中止。评测机会判它超时或超内存。</translation>
    </message>
    <message numerus="yes">
        <source>The queue ran dry after %Ln combination(s) without reaching %1. It prints -1.</source>
        <translation>
            <numerusform>扩展 %Ln 个结点后队列空了，仍未到达 %1。输出 -1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its path is not shortest: the right answer is %1.</source>
        <translation>它的路径不是最短的：正确答案是 %1。</translation>
    </message>
    <message>
        <source>That is the right answer.</source>
        <translation>这是正确答案。</translation>
    </message>
    <message>
        <source>That is wrong: the answer is %1.</source>
        <translation>这是错的：答案是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The lock opens at %1 after %Ln turn(s).</source>
        <translation>
            <numerusform>旋转 %Ln 次，锁在 %1 打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each combination remembers the one that found it. That gives a path from %1.</source>
        <translation>每个结点都记得是谁发现了它，由此得到一条从 %1 出发的路径。</translation>
    </message>
    <message>
        <source>Turn %1 of %2 takes %3 to %4.</source>
        <translation>第 %1 次旋转（共 %2 次）：从 %3 到 %4。</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln turn(s)</source>
        <translation>
            <numerusform>旋转 %Ln 次可打开</numerusform>
        </translation>
    </message>
    <message>
        <source>Stays shut: -1</source>
        <translation>无法打开：-1</translation>
    </message>
    <message>
        <source>The start is a dead end.</source>
        <translation>起点是死亡数字。</translation>
    </message>
    <message>
        <source>The target is a dead end.</source>
        <translation>目标是死亡数字。</translation>
    </message>
    <message numerus="yes">
        <source>The target is sealed in by %Ln dead end(s).</source>
        <translation>
            <numerusform>目标被 %Ln 个死亡数字围住了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start is sealed in by %Ln dead end(s).</source>
        <translation>
            <numerusform>起点被 %Ln 个死亡数字围住了。</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>新结点</translation>
    </message>
    <message>
        <source>closer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>again</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>死亡数字</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>漏掉</translation>
    </message>
    <message>
        <source>meets</source>
        <translation>相遇</translation>
    </message>
    <message>
        <source>%1 · dead end</source>
        <translation>%1 · 死亡数字</translation>
    </message>
    <message>
        <source>%1 · target</source>
        <translation>%1 · 目标</translation>
    </message>
    <message>
        <source>%1 · %2 from the target</source>
        <translation>%1 · 距目标 %2</translation>
    </message>
    <message>
        <source>%1 · layer %2</source>
        <translation>%1 · 第 %2 层</translation>
    </message>
    <message>
        <source>%1 · depth %2</source>
        <translation>%1 · 深度 %2</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Jammed at %1.</source>
        <translation>卡死在 %1。</translation>
    </message>
    <message>
        <source>Open at %1.</source>
        <translation>在 %1 打开。</translation>
    </message>
    <message>
        <source>Shut at %1.</source>
        <translation>停在 %1，未打开。</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Search to compare with</source>
        <translation>用来对比的搜索方法</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1 has waited longest, and a queue lets the oldest combination leave first.</source>
        <translation>%1 等得最久，而队列先进先出。</translation>
    </message>
    <message>
        <source>That combination joined last; a stack would take it.</source>
        <translation>那个结点最后入队；栈才会先取它。</translation>
    </message>
    <message>
        <source>That combination looks nearest to the target, but a queue does not look.</source>
        <translation>那个结点看起来离目标最近，但队列不看远近。</translation>
    </message>
    <message>
        <source>That combination was seen, so it never joins again.</source>
        <translation>那个结点已访问过，不会再入队。</translation>
    </message>
    <message>
        <source>That combination is waiting, but others joined before it.</source>
        <translation>那个结点在排队，但别的结点比它先入队。</translation>
    </message>
    <message>
        <source>%1 leaves the queue. Pick every neighbour that is new.</source>
        <translation>%1 出队。请选出它所有新的相邻结点。</translation>
    </message>
    <message>
        <source>%1 is a dead end.</source>
        <translation>%1 是死亡数字。</translation>
    </message>
    <message>
        <source>%1 is already waiting: a combination is marked when it joins.</source>
        <translation>%1 已经在队列里了：结点入队时就会被标记。</translation>
    </message>
    <message>
        <source>%1 has already been expanded.</source>
        <translation>%1 已经扩展过了。</translation>
    </message>
    <message>
        <source>Only these are neither seen nor dead, so they join the queue: %1.</source>
        <translation>只有这些既未访问过也不是死亡数字，所以入队：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln combination(s). How large is the next layer?</source>
        <translation>
            <numerusform>第 %1 层有 %Ln 个结点。下一层有多少个？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 turns tried, only %Ln reach(es) a combination that is neither seen nor dead.</source>
        <translation>
            <numerusform>尝试的 %1 次旋转中，只有 %Ln 次到达了既未访问过也不是死亡数字的结点。</numerusform>
        </translation>
    </message>
    <message>
        <source>That counts dead ends too.</source>
        <translation>那样把死亡数字也算进去了。</translation>
    </message>
    <message>
        <source>That counts every turn, as if nothing were ever seen.</source>
        <translation>那样把每次旋转都算上了，没有去掉已访问的结点。</translation>
    </message>
    <message>
        <source>That drops one turn for each combination, but seen combinations are not so regular.</source>
        <translation>那样是给每个结点去掉一次旋转，但重复的结点没有这么规律。</translation>
    </message>
    <message>
        <source>That counts the earlier layers too.</source>
        <translation>那样把前面各层也算进去了。</translation>
    </message>
    <message>
        <source>%1 has been seen.</source>
        <translation>%1 已访问过。</translation>
    </message>
    <message>
        <source>%1 is not next to an orange combination.</source>
        <translation>%1 不与橙色结点相邻。</translation>
    </message>
    <message>
        <source>This search ends at once, so there is nothing to ask. Try another lock.</source>
        <translation>这次搜索一开始就结束了，没有可问的问题。请换一把锁。</translation>
    </message>
    <message>
        <source>your trail</source>
        <translation>你的路线</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>next layer</source>
        <translation>下一层</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Small example</source>
        <translation>小例子</translation>
    </message>
    <message>
        <source>Your turns</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左与右</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>My program printed…</source>
        <translation>我的程序输出了……</translation>
    </message>
    <message>
        <source>Code of the right side</source>
        <translation>右边的代码</translation>
    </message>
    <message>
        <source>On this lock the two searches do exactly the same.</source>
        <translation>在这把锁上，两个搜索的每一步都完全相同。</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>It takes combinations in the order that they joined, so it finishes each distance before it starts the next.</source>
        <translation>它按入队的顺序取结点，所以处理完一个距离才开始下一个。</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>It grows a whole layer from the start or from the target, whichever frontier is smaller, until they touch.</source>
        <translation>它每次从起点和目标中队列较短的一端扩展一整层，直到两端相遇。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>It takes the combination with the least sum of turns made and wheel distances left. That sum never overestimates, so its path is shortest.</source>
        <translation>它取“已走次数 + 各拨轮剩余距离”最小的结点。这个和不会高估，所以路径最短。</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>It takes the newest combination first. It finds a path if there is one, but seldom a shortest one.</source>
        <translation>它先取最新的结点。只要有路就能找到，但很少是最短的。</translation>
    </message>
    <message>
        <source>Marks as seen on leaving</source>
        <translation>出队时才标记</translation>
    </message>
    <message>
        <source>A waiting combination is not yet marked, so every neighbour pushes it again. The answer is right, but the queue swells.</source>
        <translation>排队中的结点还没有标记，每个相邻结点都会让它再入队一次。答案正确，但队列膨胀了。</translation>
    </message>
    <message>
        <source>No seen set</source>
        <translation>没有访问标记</translation>
    </message>
    <message>
        <source>Every combination pushes all its neighbours, even the one it came from. Layers multiply, and with no way through it never ends.</source>
        <translation>每个结点都让所有相邻结点入队，连来路也不例外。各层成倍增长，无解时永远不会结束。</translation>
    </message>
    <message>
        <source>No check for a dead start</source>
        <translation>没有检查起点</translation>
    </message>
    <message>
        <source>Only neighbours are checked against the dead ends, so a lock that is jammed from the start seems to open.</source>
        <translation>只检查了相邻结点是不是死亡数字，于是一开始就卡死的锁也像是能打开。</translation>
    </message>
    <message>
        <source>Tests only on joining</source>
        <translation>只在入队时判断目标</translation>
    </message>
    <message>
        <source>The start never joins as a neighbour, so when it is the target the program misses it and prints -1.</source>
        <translation>起点不会作为相邻结点入队，所以起点就是目标时，程序会漏掉它并输出 -1。</translation>
    </message>
    <message>
        <source>No wraparound</source>
        <translation>拨轮不首尾相接</translation>
    </message>
    <message>
        <source>The wheels stop at 0 and 9, so the program goes the long way round or finds no way at all.</source>
        <translation>拨轮停在 0 和 9，程序只好绕远路，甚至找不到路。</translation>
    </message>
    <message>
        <source>Counts a step per combination</source>
        <translation>每个结点计一步</translation>
    </message>
    <message>
        <source>The counter rises inside the inner loop, so it counts the combinations taken, not the turns.</source>
        <translation>计数器在内层循环里增加，数的是出队的结点，而不是旋转次数。</translation>
    </message>
    <message>
        <source>A stack for the queue</source>
        <translation>把队列写成了栈</translation>
    </message>
    <message>
        <source>The newest combination leaves first, so a round of the loop is no longer a layer and the counter is not a distance.</source>
        <translation>最新的结点先出，循环的一轮不再是一层，计数器也不再是距离。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>前面 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>后面 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has joined the queue.</source>
        <translation>还没有结点入队。</translation>
    </message>
    <message>
        <source>Back %1</source>
        <translation>反向 %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln combination(s)</source>
        <translation>
            <numerusform>%Ln 个结点</numerusform>
        </translation>
    </message>
    <message>
        <source>These dead ends seal the target in: %1.</source>
        <translation>这些死亡数字围住了目标：%1。</translation>
    </message>
    <message>
        <source>These dead ends seal the start in: %1.</source>
        <translation>这些死亡数字围住了起点：%1。</translation>
    </message>
    <message>
        <source>The search has not found %1 yet.</source>
        <translation>搜索还没有发现 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>从起点到不了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %Ln turn(s) from the start.</source>
        <translation>
            <numerusform>%1 离起点 %Ln 次旋转。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is discovered by %1, along %2.</source>
        <translation>它由 %1 发现，路径是 %2。</translation>
    </message>
    <message>
        <source>The search ends before it gets there.</source>
        <translation>搜索还没到那里就结束了。</translation>
    </message>
    <message>
        <source>Go to its discovery</source>
        <translation>跳到发现它时</translation>
    </message>
    <message>
        <source>Combination to explain</source>
        <translation>要解释的密码</translation>
    </message>
    <message>
        <source>combination</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Type a combination, Shift+click one on the map, or click one in the tree.</source>
        <translation>输入一个密码，或在地图上 Shift+单击，或在树中单击。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Step unit</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>各组数据</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>In a quiz: pick an option</source>
        <translation>测验中：选择选项</translation>
    </message>
    <message>
        <source>Tab; Enter</source>
        <translation>Tab；Enter</translation>
    </message>
    <message>
        <source>Move between controls; press a button</source>
        <translation>在控件之间移动；按下按钮</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Lockstep</source>
        <translation>Lockstep</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The worksheet was sent to the printer.</source>
        <translation>练习已发送到打印机。</translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it or cancel it.</source>
        <translation>另一项导出还在进行。请等待或取消它。</translation>
    </message>
    <message>
        <source>There is no picture until the problem is solved.</source>
        <translation>题目解出之后才有图片。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>出新题</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>全屏放映</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Lockstep[*]</source>
        <translation>Lockstep[*]</translation>
    </message>
    <message>
        <source>%1[*] – Lockstep</source>
        <translation>%1[*] – Lockstep</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Lockstep</source>
        <translation>关于 Lockstep</translation>
    </message>
    <message>
        <source>Lockstep %1 teaches state-space search. It is built with Qt and Qt Charts, which puts distributed builds under GPL-3.0.</source>
        <translation>Lockstep %1 用于讲解状态空间搜索。它使用 Qt 和 Qt Charts 构建，因此分发的程序适用 GPL-3.0。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a judge&apos;s input or a lesson</source>
        <translation>打开评测数据或课件</translation>
    </message>
    <message>
        <source>Recent lessons</source>
        <translation>最近的课件</translation>
    </message>
    <message>
        <source>Save lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Save lesson as…</source>
        <translation>课件另存为…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export the run as a GIF…</source>
        <translation>把整个过程导出为 GIF…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Export worksheet…</source>
        <translation>导出练习…</translation>
    </message>
    <message>
        <source>Print worksheet…</source>
        <translation>打印练习…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Copy the problem</source>
        <translation>复制题目</translation>
    </message>
    <message>
        <source>Paste a problem</source>
        <translation>粘贴题目</translation>
    </message>
    <message>
        <source>Leave the drag, field or presentation</source>
        <translation>退出拖动、输入框或放映</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>例题(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Next stage or slide</source>
        <translation>下一阶段或下一张</translation>
    </message>
    <message>
        <source>Previous stage or slide</source>
        <translation>上一阶段或上一张</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Next step unit</source>
        <translation>切换步长</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课件(&amp;L)</translation>
    </message>
    <message>
        <source>Built-in lesson: %1</source>
        <translation>内置课件：%1</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课件</translation>
    </message>
    <message>
        <source>Show the lesson</source>
        <translation>显示课件</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>增大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>减小文字</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Language / 语言</source>
        <translation>语言 / Language</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>Click to show it</source>
        <translation>点击显示</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解……</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>尚未解出</translation>
    </message>
    <message>
        <source>%1 The picture is out of date.</source>
        <translation>%1画面已过时。</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>重新求解</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Out of date: this is the last good problem.</source>
        <translation>画面已过时：这是上一道有效的题目。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>动手</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln 组数据</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>能</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>不是这个。</translation>
    </message>
    <message>
        <source>Yes, and there is more to find. %1</source>
        <translation>对，还有别的。%1</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>答对了。%1</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation>在“%1”中打开</translation>
    </message>
    <message>
        <source>Paste a judge&apos;s input anywhere, or drop a file on the window.</source>
        <translation>在任意位置粘贴评测数据，或把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Program text</source>
        <translation>程序文本</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two whole sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 shortest path(s) · why?</source>
        <translation>
            <numerusform>%1 条最短路径 · 为什么？</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 16 MiB.</source>
        <translation>课件将超过 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>The target is on the stack, but the search goes on until it is taken.</source>
        <translation>目标已经入栈，但搜索要继续到它出栈为止。</translation>
    </message>
    <message numerus="yes">
        <source>The stack ran dry after %Ln combination(s) without reaching %1. It prints -1.</source>
        <translation>
            <numerusform>扩展 %Ln 个结点后栈空了，仍未到达 %1。输出 -1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to solve again</source>
        <translation>点击重新求解</translation>
    </message>
    <message>
        <source>Cut out the pieces and chain them in one row: two edges join when they add up to 9. Turn them, but do not flip them. Counting half-turns, how many chains are there? ______</source>
        <translation>剪下拼块，把它们拼成一行：两条边之和为 9 才能拼接。可以旋转，不能翻面。算上转半圈的，一共有几条链？______</translation>
    </message>
    <message>
        <source>%1. ▸ %2</source>
        <translation>%1. ▸ %2</translation>
    </message>
    <message>
        <source>Layer %1, now orange, is every combination one turn from layer %2 that was neither seen nor dead.</source>
        <translation>现在橙色的是第 %1 层：与第 %2 层相邻、既未访问过也不是死亡数字的所有结点。</translation>
    </message>
    <message>
        <source>Each pairs with its half-turn.</source>
        <translation>每条链与它转半圈的那条成对。</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>跳到第一处差异</translation>
    </message>
    <message>
        <source>Turn the piece clockwise</source>
        <translation>顺时针旋转拼块</translation>
    </message>
    <message>
        <source>Turn the piece anticlockwise</source>
        <translation>逆时针旋转拼块</translation>
    </message>
    <message>
        <source>Too many to list.</source>
        <translation>太多，无法列出。</translation>
    </message>
    <message>
        <source>Switch between map and tree</source>
        <translation>切换地图和树</translation>
    </message>
    <message numerus="yes">
        <source>To %1, %Ln dead end(s)</source>
        <translation>
            <numerusform>到 %1，%Ln 个死亡数字</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>%1 is taken next.</source>
        <translation>接下来取出 %1。</translation>
    </message>
    <message>
        <source>It goes from %1 to %2, which is not one turn away.</source>
        <translation>它从 %1 走到 %2，而这不是旋转一次能到的。</translation>
    </message>
    <message numerus="yes">
        <source>It stops after %Ln expansion(s), and prints %1.</source>
        <translation>
            <numerusform>它扩展 %Ln 次后停止，输出 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzles are %1.</source>
        <translation>题目有 %1。</translation>
    </message>
    <message>
        <source>Name a puzzle. The puzzles are %1.</source>
        <translation>请指定题目。题目有 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a puzzle. The puzzles are %2.</source>
        <translation>“%1”不是题目。题目有 %2。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只能取 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>Teaches state-space search with these puzzles: %1.</source>
        <translation>用这些题目讲解状态空间搜索：%1。</translation>
    </message>
    <message>
        <source>Layer %1, states seen: %2</source>
        <translation>第 %1 层，已见状态：%2</translation>
    </message>
    <message>
        <source>That helped.</source>
        <translation>这一步有帮助。</translation>
    </message>
    <message>
        <source>That did not help.</source>
        <translation>这一步没有帮助。</translation>
    </message>
    <message>
        <source>The slide has replaced your changes to this page.</source>
        <translation>幻灯片替换了你对此页的修改。</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>找回修改</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>“%1”不能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Its values are %3.</source>
        <translation>“%1”不能是“%2”。可取的值有 %3。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1”在这里没有含义。</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>Some of what Lockstep saved last time could not be read. It is kept in “%1”.</source>
        <translation>Lockstep 上次保存的内容有一部分无法读取，已保留在“%1”。</translation>
    </message>
    <message>
        <source>Another Lockstep window closed with an unsaved lesson. It is kept in “%1”.</source>
        <translation>另一个 Lockstep 窗口关闭时有未保存的课件，已保留在“%1”。</translation>
    </message>
    <message>
        <source>Cannot write in “%1”.</source>
        <translation>无法写入“%1”。</translation>
    </message>
    <message>
        <source>Lockstep cannot remember your work for the next start, so save your lesson yourself. %1</source>
        <translation>Lockstep 无法为下次启动记住你的工作，请自行保存课件。%1</translation>
    </message>
    <message>
        <source>Every join still holds, so this is a chain too. It was shown to you, so it does not join your chains.</source>
        <translation>每个接口仍然吻合，所以这也是一条链。它是程序给出的，不计入你找到的链。</translation>
    </message>
    <message numerus="yes">
        <source>A chain! You have found %Ln. Is there another?</source>
        <translation>
            <numerusform>拼成一条链！你已找到 %Ln 条。还有别的吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>seen = {start}</source>
        <translation>seen = {起点}</translation>
    </message>
    <message>
        <source>take x from the front</source>
        <translation>x = 队首出队</translation>
    </message>
    <message>
        <source>if x is target: return step</source>
        <translation>若 x 是目标: 返回 step</translation>
    </message>
    <message>
        <source>for y in neighbours(x):</source>
        <translation>对 neighbours(x) 中每个 y:</translation>
    </message>
    <message>
        <source>if y is dead or seen: skip</source>
        <translation>若 y 是死亡数字或已访问: 跳过</translation>
    </message>
    <message>
        <source>add y to seen</source>
        <translation>把 y 加入 seen</translation>
    </message>
    <message>
        <source>add y at the back</source>
        <translation>y 从队尾入队</translation>
    </message>
    <message>
        <source>9 + 1 is 0, and 0 - 1 is 9</source>
        <translation>9 + 1 得 0，0 - 1 得 9</translation>
    </message>
    <message>
        <source>nothing is past 9 or 0</source>
        <translation>到 9 或 0 就转不动了</translation>
    </message>
    <message>
        <source>neighbours(x):</source>
        <translation>neighbours(x):</translation>
    </message>
    <message>
        <source>each wheel +1, then -1</source>
        <translation>每个拨轮先 +1，再 -1</translation>
    </message>
    <message>
        <source>A has seen start, and B target</source>
        <translation>A 访问过起点，B 访问过目标</translation>
    </message>
    <message>
        <source>queue = the shorter, or else A</source>
        <translation>queue = 较短者（等长取 A）</translation>
    </message>
    <message>
        <source>if the other has seen y:</source>
        <translation>若另一端访问过 y:</translation>
    </message>
    <message>
        <source>add y to this queue&apos;s seen</source>
        <translation>把 y 加入这一端的 seen</translation>
    </message>
    <message>
        <source>queue = [start]; g[start] = 0</source>
        <translation>queue = [起点]; g[起点] = 0</translation>
    </message>
    <message>
        <source>take x with the least g + h</source>
        <translation>x = g + h 最小者出队</translation>
    </message>
    <message>
        <source>if x was taken before: skip</source>
        <translation>若 x 已出过队: 跳过</translation>
    </message>
    <message>
        <source>if x is target: return g[x]</source>
        <translation>若 x 是目标: 返回 g[x]</translation>
    </message>
    <message>
        <source>if y is dead or no nearer: skip</source>
        <translation>若 y 是死亡数字或不更近: 跳过</translation>
    </message>
    <message>
        <source>g[y] = g[x] + 1; add y</source>
        <translation>g[y] = g[x] + 1; y 入队</translation>
    </message>
    <message>
        <source>stack = [start]; g[start] = 0</source>
        <translation>stack = [起点]; g[起点] = 0</translation>
    </message>
    <message>
        <source>while stack is not empty:</source>
        <translation>当 stack 非空:</translation>
    </message>
    <message>
        <source>take x from the top</source>
        <translation>x = 栈顶出栈</translation>
    </message>
    <message>
        <source>g[y] = g[x] + 1; put y on top</source>
        <translation>g[y] = g[x] + 1; y 入栈</translation>
    </message>
    <message>
        <source>seen = {}</source>
        <translation>seen = {}</translation>
    </message>
    <message>
        <source>if x is seen: skip; else add it</source>
        <translation>若 x 已访问: 跳过; 否则加入 seen</translation>
    </message>
    <message>
        <source>if y is dead: skip</source>
        <translation>若 y 是死亡数字: 跳过</translation>
    </message>
    <message>
        <source>if y is target: return step + 1</source>
        <translation>若 y 是目标: 返回 step + 1</translation>
    </message>
    <message>
        <source>take x from the back</source>
        <translation>x = 从队尾取出</translation>
    </message>
    <message>
        <source>x = %1, g = %2</source>
        <translation>x = %1, g = %2</translation>
    </message>
    <message>
        <source>step = %1, size = %2, x = %3</source>
        <translation>step = %1, size = %2, x = %3</translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation>搜索继续进行。</translation>
    </message>
    <message>
        <source>Layer %1 is leaving the queue, and nothing joins it.</source>
        <translation>第 %1 层正在出队，没有新的入队。</translation>
    </message>
    <message>
        <source>Layer %1 is leaving the queue, and layer %2 is joining it.</source>
        <translation>第 %1 层正在出队，第 %2 层正在入队。</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1”已存在。要覆盖它吗？</translation>
    </message>
    <message numerus="yes">
        <source>The lesson is open, but %Ln thing(s) in it could not be understood. Slides show the default instead, and saving keeps what is written.</source>
        <translation>
            <numerusform>课件已打开，但其中有 %Ln 处无法理解。幻灯片改用默认值显示，保存时会保留原文。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has changed on disk since you opened it. Keeping both saves yours as “%2”.</source>
        <translation>打开之后，磁盘上的“%1”已被改动。选择“两个都保留”会把你的版本另存为“%2”。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两个都保留</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖它</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>导出还在进行。</translation>
    </message>
    <message>
        <source>Quit when it is done</source>
        <translation>完成后退出</translation>
    </message>
    <message>
        <source>Drop it and quit</source>
        <translation>放弃导出并退出</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from line %1</source>
        <translation>
            <numerusform>%Ln 组数据，来自第 %1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>2 cases, from lines %1 and %2</source>
        <translation>2 组数据，来自第 %1 行和第 %2 行</translation>
    </message>
    <message>
        <source>3 cases, from lines %1, %2 and %3</source>
        <translation>3 组数据，来自第 %1、%2 和 %3 行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from lines %1 to %2</source>
        <translation>
            <numerusform>%Ln 组数据，来自第 %1 至 %2 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The text gives %1 for the case on line %2, but the answer is %3.</source>
        <translation>文本给第 %2 行这组数据的答案是 %1，但正确答案是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has more than %n number(s). Move the rest to a new line.</source>
        <translation>
            <numerusform>“%1”中的数多于 %n 个。请把其余的移到下一行。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a whole number written in digits alone. Correct or remove the line “%2”.</source>
        <translation>“%1”不是只用数字写成的整数。请改正或删除“%2”这一行。</translation>
    </message>
    <message>
        <source>It is not clear whether “%1” is data. Put it under an “Input:” heading as a case, or remove it.</source>
        <translation>无法确定“%1”是不是数据。请把它作为一组数据放在“输入：”标题下，或将其删除。</translation>
    </message>
    <message>
        <source>The text is not in UTF-8, or is cut off. Save it as UTF-8 and try again.</source>
        <translation>文本不是 UTF-8 编码，或已被截断。请另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>“%1” is part of an example that has no case to read. Correct or remove that example.</source>
        <translation>“%1”所在的示例中没有可读取的数据。请改正或删除该示例。</translation>
    </message>
    <message>
        <source>“%1” begins with a zero, which only 0 may. Remove the zero.</source>
        <translation>“%1”以 0 开头，只有 0 本身可以这样。请去掉开头的 0。</translation>
    </message>
    <message>
        <source>“%1” puts y before x. Swap the columns, so that x comes first.</source>
        <translation>“%1”把 y 放在了 x 前面。请交换两列，让 x 在前。</translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n pair(s) after it. Correct the count or the pairs.</source>
        <translation>
            <numerusform>声明的组数是 %1，但后面有 %n 对数。请改正组数或数对。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text gives %1 for the case on line %2, but the answer is %3. The rule “free”, which lets the first digit pass 0, gives %1.</source>
        <translation>文本给第 %2 行这组数据的答案是 %1，但正确答案是 %3。允许最高位经过 0 的“free”规则会得出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n piece(s) after it. Correct the count or the pieces.</source>
        <translation>
            <numerusform>声明的个数是 %1，但后面有 %n 个拼块。请改正个数或拼块。</numerusform>
        </translation>
    </message>
    <message>
        <source>The case “%1” has no target. Add target = ...</source>
        <translation>“%1”这组数据没有目标。请加上 target = ...</translation>
    </message>
    <message>
        <source>“%1” has no label that says what it is, in “%2”. Write deadends, target or start before it, or remove it.</source>
        <translation>“%2”中的“%1”没有说明其含义的标签。请在它前面写上 deadends、target 或 start，或将其删除。</translation>
    </message>
    <message>
        <source>“%1” does not say which combinations are dead ends and which is the target. Write deadends = [...], target = ...</source>
        <translation>“%1”没有说明哪些密码是死亡数字、哪个是目标。请写成 deadends = [...], target = ...</translation>
    </message>
    <message>
        <source>The count is %1, but fewer follow. Correct the count or add the rest.</source>
        <translation>声明的个数是 %1，但后面的数据不够。请改正个数或补上其余数据。</translation>
    </message>
    <message>
        <source>“%1” is more than the counts announce. Correct the counts or remove it.</source>
        <translation>“%1”超出了声明的个数。请改正个数或将其删除。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a combination of %n digit(s).</source>
        <translation>
            <numerusform>“%1”不是 %n 位的密码。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text ends where a combination should follow.</source>
        <translation>文本在应当出现密码的地方结束了。</translation>
    </message>
    <message>
        <source>“%1” is not a combination. Write one digit for each wheel.</source>
        <translation>“%1”不是密码。请为每个拨轮写一位数字。</translation>
    </message>
    <message>
        <source>“%1” is not as long as “%2” on line %3. Every combination needs one digit for each wheel.</source>
        <translation>“%1”与第 %3 行的“%2”长度不同。每个密码都必须一位数字对应一个拨轮。</translation>
    </message>
    <message>
        <source>“%1” is commented out inside a list. Remove the line or its comment mark.</source>
        <translation>列表中的“%1”被注释掉了。请删除这一行或它的注释符号。</translation>
    </message>
    <message>
        <source>The list in “%1” is not closed. Add its closing bracket.</source>
        <translation>“%1”中的列表没有闭合。请补上右括号。</translation>
    </message>
    <message>
        <source>Taken from the text: %1.</source>
        <translation>从文本中读取了：%1。</translation>
    </message>
    <message>
        <source>The answer that the text gives for this case is not the right one.</source>
        <translation>文本为这个用例给出的答案不对。</translation>
    </message>
    <message numerus="yes">
        <source>The text gives another answer than Lockstep for %Ln case(s), marked ≠ in the list.</source>
        <translation>
            <numerusform>有 %Ln 个用例，文本给出的答案与 Lockstep 的不同，列表中标有 ≠。</numerusform>
        </translation>
    </message>
    <message>
        <source>This lock is the same problem as turning %1 into %2: every combination with a leading 0 is a dead end. The search tries every way, so no sum can be less than its answer.</source>
        <translation>这把锁和把 %1 变成 %2 是同一个问题：以 0 开头的密码都是死亡数字。搜索会尝试所有走法，所以各位次数之和不可能比它的答案更小。</translation>
    </message>
    <message>
        <source>This lock is the same problem as turning %1 into %2. The search tries every way, so no sum can be less than its answer.</source>
        <translation>这把锁和把 %1 变成 %2 是同一个问题。搜索会尝试所有走法，所以各位次数之和不可能比它的答案更小。</translation>
    </message>
    <message>
        <source>ten-thousands</source>
        <translation>万位</translation>
    </message>
    <message>
        <source>hundred-thousands</source>
        <translation>十万位</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>百万位</translation>
    </message>
    <message>
        <source>ten-millions</source>
        <translation>千万位</translation>
    </message>
    <message>
        <source>hundred-millions</source>
        <translation>亿位</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>十亿位</translation>
    </message>
    <message>
        <source>ten-billions</source>
        <translation>百亿位</translation>
    </message>
    <message>
        <source>hundred-billions</source>
        <translation>千亿位</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>万亿位</translation>
    </message>
    <message>
        <source>ten-trillions</source>
        <translation>十万亿位</translation>
    </message>
    <message>
        <source>hundred-trillions</source>
        <translation>百万亿位</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>千万亿位</translation>
    </message>
    <message>
        <source>ten-quadrillions</source>
        <translation>亿亿位</translation>
    </message>
    <message>
        <source>hundred-quadrillions</source>
        <translation>十亿亿位</translation>
    </message>
    <message>
        <source>+1 takes the %1 digit from %2 to %3.</source>
        <translation>%1 +1，从 %2 变成 %3。</translation>
    </message>
    <message>
        <source>−1 takes the %1 digit from %2 to %3.</source>
        <translation>%1 −1，从 %2 变成 %3。</translation>
    </message>
    <message>
        <source>Turn the %1 digit by +1.</source>
        <translation>把%1 +1。</translation>
    </message>
    <message>
        <source>Turn the %1 digit by −1.</source>
        <translation>把%1 −1。</translation>
    </message>
    <message>
        <source>By +1</source>
        <translation>每次 +1</translation>
    </message>
    <message>
        <source>By −1</source>
        <translation>每次 −1</translation>
    </message>
    <message>
        <source>That only ever turns by +1.</source>
        <translation>那样算只加不减。</translation>
    </message>
    <message>
        <source>+%1 passes 0, which freezes</source>
        <translation>+%1 会冻结在 0</translation>
    </message>
    <message>
        <source>−%1 passes 0, which freezes</source>
        <translation>−%1 会冻结在 0</translation>
    </message>
    <message>
        <source>+%1 or −%2</source>
        <translation>+%1 或 −%2</translation>
    </message>
    <message>
        <source>Show as a search</source>
        <translation>看作一次搜索</translation>
    </message>
    <message>
        <source>step = %1, size = %2</source>
        <translation>step = %1, size = %2</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 · %Ln combination(s)</source>
        <translation>
            <numerusform>第 %1 层 · %Ln 个密码</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 on wheel %1 gives %2.</source>
        <translation>第 %1 个拨轮 +1 得到 %2。</translation>
    </message>
    <message>
        <source>−1 on wheel %1 gives %2.</source>
        <translation>第 %1 个拨轮 −1 得到 %2。</translation>
    </message>
    <message>
        <source>%1 goes on top.</source>
        <translation>%1 入栈。</translation>
    </message>
    <message>
        <source>%1 go on top.</source>
        <translation>%1 依次入栈。</translation>
    </message>
    <message>
        <source>%1 joins it.</source>
        <translation>%1 入队。</translation>
    </message>
    <message>
        <source>%1 join it.</source>
        <translation>%1 入队。</translation>
    </message>
    <message>
        <source>%1 joins at the back.</source>
        <translation>%1 从队尾入队。</translation>
    </message>
    <message>
        <source>%1 join at the back.</source>
        <translation>%1 从队尾入队。</translation>
    </message>
    <message>
        <source>%1 joins again.</source>
        <translation>%1 重复入队。</translation>
    </message>
    <message>
        <source>%1 join again.</source>
        <translation>%1 重复入队。</translation>
    </message>
    <message>
        <source>%1 are dead ends.</source>
        <translation>%1 是死亡数字。</translation>
    </message>
    <message>
        <source>%1 is at the front, and %2 at the back.</source>
        <translation>队首是 %1，队尾是 %2。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>它是 %1。</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>它们是 %1。</translation>
    </message>
    <message>
        <source>One turn of −1 takes a wheel from 0 to 9.</source>
        <translation>拨轮从 0 转一次 −1 就是 9。</translation>
    </message>
    <message>
        <source>The map unfolds as the wave spreads.</source>
        <translation>地图随着搜索的扩散逐步展开。</translation>
    </message>
    <message>
        <source>On the map each square is one combination: the first two wheels choose a block&apos;s row and column, and the next two a square inside it. Digits that the search has not come near are folded into grey slivers; a click on one shows the whole map.</source>
        <translation>地图上每一格是一个密码：前两个拨轮决定方块的行和列，后两个决定方块里的格子。搜索还没靠近的数字折叠成灰色细条，点击细条可以显示整张地图。</translation>
    </message>
    <message>
        <source>A click makes or clears a dead end, Shift+click asks why, and a right click sets the start or the target. The wheel zooms and a drag pans. Shift and the arrows move a cursor, which Enter clicks.</source>
        <translation>点击可以设置或清除死亡数字，Shift+点击询问原因，右键设置起点或目标。滚轮缩放，拖动平移。Shift 加方向键移动光标，Enter 相当于点击。</translation>
    </message>
    <message>
        <source>In Play, click a neighbour, drag or scroll the padlock&apos;s wheels, or choose one with Left and Right and turn it with Up and Down.</source>
        <translation>在“动手”模式下，点击相邻的密码，拖动或滚动挂锁的拨轮，或者用左右键选择、上下键旋转。</translation>
    </message>
    <message>
        <source>%1 has just been expanded. Which combination leaves the queue next?</source>
        <translation>%1 刚刚扩展完。下一个出队的是谁？</translation>
    </message>
    <message>
        <source>this layer</source>
        <translation>本层</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>from the target</source>
        <translation>从目标出发</translation>
    </message>
    <message>
        <source>on the lock</source>
        <translation>锁上的密码</translation>
    </message>
    <message>
        <source>one turn away</source>
        <translation>转一次可到</translation>
    </message>
    <message>
        <source>on a shortest path</source>
        <translation>在最短路径上</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>asked about</source>
        <translation>所问的密码</translation>
    </message>
    <message>
        <source>came from</source>
        <translation>来自哪里</translation>
    </message>
    <message>
        <source>folded away</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>front</source>
        <translation>队首</translation>
    </message>
    <message numerus="yes">
        <source>front · layer %1: %Ln left</source>
        <translation>
            <numerusform>队首 · 第 %1 层还剩 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>front · target&apos;s layer %1: %Ln left</source>
        <translation>
            <numerusform>队首 · 目标端第 %1 层还剩 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>front · start&apos;s layer %1: %Ln left</source>
        <translation>
            <numerusform>队首 · 起点端第 %1 层还剩 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer %1: %Ln so far</source>
        <translation>
            <numerusform>第 %1 层已有 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>top of the stack · %Ln waiting</source>
        <translation>
            <numerusform>栈顶 · 共 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>priority queue, least g + h first · %Ln waiting</source>
        <translation>
            <numerusform>优先队列，g + h 最小者先出队 · 共 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>taken next · %Ln waiting</source>
        <translation>
            <numerusform>接下来取出 · 共 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>step %1</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已出队</translation>
    </message>
    <message>
        <source>back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>Unfold or fold the map</source>
        <translation>展开或折叠地图</translation>
    </message>
    <message>
        <source>Next shortest path</source>
        <translation>下一条最短路径</translation>
    </message>
    <message>
        <source>Previous shortest path</source>
        <translation>上一条最短路径</translation>
    </message>
    <message>
        <source>Each cell is one combination. Click one that is a turn away.</source>
        <translation>每一格是一个密码。点击转一次就能到的格子。</translation>
    </message>
    <message>
        <source>Click for the whole map</source>
        <translation>点击显示整张地图</translation>
    </message>
    <message>
        <source>Fold the map</source>
        <translation>折叠地图</translation>
    </message>
    <message>
        <source>New to breadth-
first search?</source>
        <translation>第一次学
广度优先搜索？</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>One turn from %1</source>
        <translation>从 %1 转一次</translation>
    </message>
    <message>
        <source>Path %L1 of %2</source>
        <translation>第 %L1 条，共 %2 条</translation>
    </message>
    <message>
        <source>Solved in %L1 ms</source>
        <translation>求解用时 %L1 毫秒</translation>
    </message>
    <message>
        <source>Waiting, by expansions</source>
        <translation>队列长度随扩展次数的变化</translation>
    </message>
    <message>
        <source>%1 has the least g + h, %2 + %3 = %4, so it leaves the queue.</source>
        <translation>%1 的 g + h 最小，%2 + %3 = %4，所以它出队。</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已走过</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Parts the members of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>没有等待的结点。</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 shortest path(s). The one drawn is %2.</source>
        <translation>
            <numerusform>它有 %1 条最短路径。图中画的是 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>This text reads as a problem for %1, but not for this page.</source>
        <translation>这段文本可以读作“%1”的题目，但不适用于当前页面。</translation>
    </message>
    <message>
        <source>A chain, but you have it already: it is your number %1.</source>
        <translation>这是一条链，不过你已经找到过了：它是你的第 %1 条。</translation>
    </message>
    <message>
        <source>%1 is in the row already.</source>
        <translation>%1 已经在这一行里了。</translation>
    </message>
    <message>
        <source>%1 joins neither end of the row, however it is turned.</source>
        <translation>%1 无论怎么转，都接不上这一行的任何一端。</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 层，共 %2 层</translation>
    </message>
    <message numerus="yes">
        <source>Counting rows of %n piece(s)</source>
        <translation>
            <numerusform>正在数 %n 个拼块的排法</numerusform>
        </translation>
    </message>
    <message>
        <source>What can follow a row depends only on its set of pieces and its last edge. The table counts the rows for each, shortest first.</source>
        <translation>一行后面能怎么接，只取决于它用了哪些拼块和最后一条边。这张表从短到长，数出每种情况的排法。</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 is full: it counts %2 row(s). Layer %3 is summed from it alone.</source>
        <translation>
            <numerusform>第 %1 层填完了，共 %2 种排法。算第 %3 层只需要这一层。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last layer uses every piece, so its rows are the chains: %1.</source>
        <translation>最后一层用上了所有拼块，它的排法就是链：%1。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1 uses every piece, so it is a chain.</source>
        <translation>%1 用上了所有拼块，所以是一条链。</translation>
    </message>
    <message>
        <source>No loose piece joins %1, so there is no chain below it.</source>
        <translation>剩下的拼块都接不上 %1，所以它下面没有链。</translation>
    </message>
    <message>
        <source>Chains found below %1 so far: %2.</source>
        <translation>目前在 %1 下面找到的链数：%2。</translation>
    </message>
    <message>
        <source>Chains below %1: %2.</source>
        <translation>%1 下面的链数：%2。</translation>
    </message>
    <message>
        <source>No row of just %1 ends in %2.</source>
        <translation>只用 %1 的排法，没有一种以 %2 结尾。</translation>
    </message>
    <message numerus="yes">
        <source>%1 alone ends in %2 in %n of its four turns.</source>
        <translation>
            <numerusform>单独一块 %1，四个朝向中有 %n 个以 %2 结尾。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 ending in %3</source>
        <translation>%2 以 %3 结尾的 %1 种</translation>
    </message>
    <message>
        <source>Rows of %1 that end in %2: %3, from the lit cells with the missing piece added.</source>
        <translation>%1 以 %2 结尾的排法：%3，由点亮的格子接上所缺的拼块得到。</translation>
    </message>
    <message>
        <source>Rows of %1 that end in %2: %3, with the missing piece added. That makes %4.</source>
        <translation>%1 以 %2 结尾的排法：%3，再接上所缺的拼块，共 %4 种。</translation>
    </message>
    <message>
        <source>Drag a piece anywhere, or click it and then a place. Pieces that join move as one run; with Shift, a piece comes alone. The wheel, a right click, R and Shift+R turn a piece, also in mid-drag, and a double click joins it to the row. The small arrowhead and the letter mark a piece&apos;s original top.</source>
        <translation>把拼块拖到任何地方，或先点拼块再点位置。拼在一起的拼块成为一段，一起移动；按住 Shift 则只拿一块。滚轮、右键、R 和 Shift+R 可以旋转拼块，拖动时也行；双击会把它接到这一行上。小箭头和字母标出拼块原来的上边。</translation>
    </message>
    <message>
        <source>With the keyboard, the arrows choose and Enter picks up and puts down. In between, Left and Right go from one free edge to the next, and Up, Down and Shift+arrows move freely. In the tree and the table, click or use Shift+arrows to ask about a node or a cell.</source>
        <translation>用键盘时，方向键选择，Enter 拿起和放下。拿起后，左右键在空着的边之间切换，上下键和 Shift+方向键自由移动。在树和表中，点击或用 Shift+方向键查看某个结点或格子。</translation>
    </message>
    <message>
        <source>Branches that merge</source>
        <translation>可以合并的分支</translation>
    </message>
    <message>
        <source>In Watch, the table counts once what the tree goes through again and again.</source>
        <translation>在“演示”中可以看到：树里反复走的分支，表里只算一次。</translation>
    </message>
    <message>
        <source>Join the run of %1 to the left of %2, so that those two touch.</source>
        <translation>把 %1 所在的一段接到 %2 的左边，让这两块相邻。</translation>
    </message>
    <message>
        <source>Join the run of %1 to the right of %2, so that those two touch.</source>
        <translation>把 %1 所在的一段接到 %2 的右边，让这两块相邻。</translation>
    </message>
    <message>
        <source>Put %1 to the left of %2, turned so that %3 is on its right and %4 on top.</source>
        <translation>把 %1 放到 %2 的左边，转到右边是 %3、上边是 %4。</translation>
    </message>
    <message>
        <source>Put %1 to the right of %2, turned so that %3 is on its left and %4 on top.</source>
        <translation>把 %1 放到 %2 的右边，转到左边是 %3、上边是 %4。</translation>
    </message>
    <message>
        <source>Click an edge to raise its digit, or right-click to lower it. With keys, the arrows choose a piece and Shift+arrow changes that edge.</source>
        <translation>点击一条边，数字加一；右键点击则减一。用键盘时，方向键选择拼块，Shift+方向键修改那个方向的边。</translation>
    </message>
    <message>
        <source>Drag the pieces together into one row. Two edges join when they add up to 9.</source>
        <translation>把拼块拖到一起，排成一行。两条边的数字之和为 9 时才能拼上。</translation>
    </message>
    <message>
        <source>To grow, %1 needs an edge %2 on its left or an edge %3 on its right.</source>
        <translation>要接长 %1，左边需要一条 %2 号边，或右边需要一条 %3 号边。</translation>
    </message>
    <message>
        <source>Put %1 anywhere, or beside another piece. The wheel, a right click or R turns it.</source>
        <translation>把 %1 放到任何地方，或另一个拼块旁边。滚轮、右键或 R 可以旋转它。</translation>
    </message>
    <message>
        <source>%1 moves as one, and T turns it half round. Hold Shift to pick up just one piece.</source>
        <translation>%1 整段一起移动，按 T 转半圈。按住 Shift 可以只拿一块。</translation>
    </message>
    <message>
        <source>Give %1 a quarter turn: no new chain has it this way round.</source>
        <translation>把 %1 转四分之一圈：这个朝向拼不出新的链。</translation>
    </message>
    <message>
        <source>No new chain keeps all these joins. Take %1 out: press X, or drag it with Shift held.</source>
        <translation>保留现在所有的拼接，就拼不出新的链。请取出 %1：按 X，或按住 Shift 拖动它。</translation>
    </message>
    <message>
        <source>You have this chain, but not its half-turn. Turn the whole row.</source>
        <translation>这条链你已经有了，但转半圈的那条还没有。请转动整行。</translation>
    </message>
    <message>
        <source>How many rows use just these pieces, and end in this edge?</source>
        <translation>恰好用这些拼块、并以这条边结尾的排法有多少种？</translation>
    </message>
    <message>
        <source>Every row that joins, with the chains below it. An arrow shows where a piece&apos;s top points.</source>
        <translation>每一种拼得上的排法，以及它下面的链数。箭头表示拼块的上边朝向哪里。</translation>
    </message>
    <message>
        <source>joins here</source>
        <translation>可以接在这里</translation>
    </message>
    <message>
        <source>joins here if turned</source>
        <translation>旋转后可以接</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 个拼块</numerusform>
        </translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>%1 号边</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %n set(s), by last edge</source>
        <translation>
            <numerusform>第 %1 层：%n 个集合，按最后一条边分列</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer %1: %2 of %3 sets, by last edge</source>
        <translation>第 %1 层：%3 个集合中的 %2 个，按最后一条边分列</translation>
    </message>
    <message>
        <source>Click a cell to see its sum, and the branches of the tree that it merges.</source>
        <translation>点击一格，看它如何求和，又合并了树的哪些分支。</translation>
    </message>
    <message numerus="yes">
        <source>%1 branch(es) of the tree</source>
        <translation>
            <numerusform>树的 %1 个分支</numerusform>
        </translation>
    </message>
    <message>
        <source>→ one cell: %1</source>
        <translation>→ 一格：%1</translation>
    </message>
    <message>
        <source>The rows in each layer</source>
        <translation>每一层的排法数</translation>
    </message>
    <message>
        <source>Type a cell above to see its sum.</source>
        <translation>在上方输入一格，看它如何求和。</translation>
    </message>
    <message>
        <source>without %1, ending in %2</source>
        <translation>去掉 %1，以 %2 结尾</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>已算出</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>没有排法</translation>
    </message>
    <message>
        <source>not counted yet</source>
        <translation>还没算到</translation>
    </message>
    <message>
        <source>this cell</source>
        <translation>当前格</translation>
    </message>
    <message>
        <source>its sources</source>
        <translation>它的来源</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>the row now</source>
        <translation>当前这一行</translation>
    </message>
    <message>
        <source>leads to chains</source>
        <translation>下面有链</translation>
    </message>
    <message>
        <source>no chain</source>
        <translation>没有链</translation>
    </message>
    <message>
        <source>more folded below</source>
        <translation>下面已折叠</translation>
    </message>
    <message>
        <source>same pieces and last edge</source>
        <translation>拼块和最后一条边相同</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Switch between board, tree and table</source>
        <translation>在拼图板、树和表之间切换</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>New puzzle of…</source>
        <translation>按块数出新题目…</translation>
    </message>
    <message>
        <source>Show where a piece joins</source>
        <translation>显示拼块能接在哪里</translation>
    </message>
    <message>
        <source>Edit the edges</source>
        <translation>编辑各条边</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>加一块</translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation>减一块</translation>
    </message>
    <message>
        <source>Join the piece to the row</source>
        <translation>把拼块接到这一行上</translation>
    </message>
    <message>
        <source>Take the piece out of its run</source>
        <translation>把拼块从所在的一段中取出</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Wheel, right click or R turns a piece. A double click places it.</source>
        <translation>滚轮、右键或 R 旋转拼块，双击自动接上。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一道题目</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Ask about a cell, such as AB 4</source>
        <translation>查询一格，例如 AB 4</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>拼图板</translation>
    </message>
    <message>
        <source>Name pieces from A to %1, and an edge from 1 to 8.</source>
        <translation>请写出 A 到 %1 之间的拼块，以及 1 到 8 之间的一条边。</translation>
    </message>
    <message>
        <source>The same pieces and last edge, and so the same branches, come up in %1 rows. The table merges them into one cell.</source>
        <translation>有 %1 种排法用的拼块和最后一条边都与它相同，下面的分支也就相同。表把它们合成一格。</translation>
    </message>
    <message>
        <source>--time-limit takes 0.05 to 600 seconds, not “%1”.</source>
        <translation>--time-limit 的范围是 0.05 到 600 秒，不能是“%1”。</translation>
    </message>
    <message>
        <source>Nothing was run. With --trust, programs run unconfined, and can do whatever you can.</source>
        <translation>没有运行任何程序。加上 --trust，程序将不受隔离地运行，拥有和你一样的权限。</translation>
    </message>
    <message>
        <source>Name files or folders to check, or else give --command.</source>
        <translation>请指定要检查的文件或文件夹，或者改用 --command。</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>没有名为“%1”的文件或文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln link(s) or file(s) in no known language: %1</source>
        <translation>
            <numerusform>已略过 %Ln 个链接或语言未知的文件：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 of %Ln program(s)</source>
        <translation>
            <numerusform>已检查 %1 个程序，共 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未检查：%1</translation>
    </message>
    <message>
        <source>Builds and runs programs, confined, and finds the smallest case that each gets wrong.</source>
        <translation>在隔离环境中编译并运行程序，找出每个程序出错的最小用例。</translation>
    </message>
    <message>
        <source>Check this command instead. It reads the judge&apos;s input.</source>
        <translation>改为检查这条命令。它读取评测输入。</translation>
    </message>
    <message>
        <source>Print one object for each program.</source>
        <translation>每个程序输出一个对象。</translation>
    </message>
    <message>
        <source>Write the table to this file too.</source>
        <translation>同时把表格写入这个文件。</translation>
    </message>
    <message>
        <source>Write a lesson for each program that fails into this folder.</source>
        <translation>为每个未通过的程序写一份课件，放入这个文件夹。</translation>
    </message>
    <message>
        <source>Another seed gives other cases. Default: 1.</source>
        <translation>换一个种子会得到别的用例。默认：1。</translation>
    </message>
    <message>
        <source>Processor seconds for one case. Default: 2 for C and C++, 4 for Java, else 10.</source>
        <translation>每个用例的处理器秒数。默认：C 和 C++ 为 2，Java 为 4，其余为 10。</translation>
    </message>
    <message>
        <source>Run them unconfined.</source>
        <translation>不隔离，直接运行。</translation>
    </message>
    <message>
        <source>Programs in C++, C, Python or Java, or folders of them.</source>
        <translation>C++、C、Python 或 Java 程序，或存放它们的文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln lesson(s).</source>
        <translation>
            <numerusform>已写出 %Ln 份课件。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be checked. %2</source>
        <translation>无法检查“%1”。%2</translation>
    </message>
    <message>
        <source>Find the smallest case that a program gets wrong.</source>
        <translation>找出程序出错的最小用例。</translation>
    </message>
    <message>
        <source>It has no function %1 that takes a list of strings and a string. A program that reads standard input is checked with “lockstep check --command”.</source>
        <translation>其中没有接收字符串列表和字符串的函数 %1。读取标准输入的程序请用“lockstep check --command”检查。</translation>
    </message>
    <message>
        <source>It has no function main. This judge wants a whole program that reads standard input.</source>
        <translation>其中没有 main 函数。这道题要求提交读取标准输入的完整程序。</translation>
    </message>
    <message>
        <source>It was asleep, or waiting for more input than the judge gives.</source>
        <translation>它在休眠，或者在等待评测不会给出的输入。</translation>
    </message>
    <message>
        <source>It was stopped after printing more than a megabyte.</source>
        <translation>它的输出超过一兆字节，已被终止。</translation>
    </message>
    <message>
        <source>It was stopped for starting too many processes or threads.</source>
        <translation>它启动了过多的进程或线程，已被终止。</translation>
    </message>
    <message>
        <source>It ends the program instead of returning.</source>
        <translation>它没有返回，而是直接结束了程序。</translation>
    </message>
    <message>
        <source>The judge reads standard output, not a file.</source>
        <translation>评测读取的是标准输出，不是文件。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行出错</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>超出时间限制</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>超出内存限制</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>编译错误</translation>
    </message>
    <message numerus="yes">
        <source>Accepted: right on all %Ln case(s)</source>
        <translation>
            <numerusform>通过：%Ln 个用例全部正确</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong answer: it prints nothing, and the answer is %1</source>
        <translation>答案错误：它没有输出，而答案是 %1</translation>
    </message>
    <message>
        <source>Wrong answer: it returns %1, and the answer is %2</source>
        <translation>答案错误：它返回 %1，而答案是 %2</translation>
    </message>
    <message>
        <source>Wrong answer: it prints %1, and the answer is %2</source>
        <translation>答案错误：它输出 %1，而答案是 %2</translation>
    </message>
    <message>
        <source>Too slow: no answer within %L1 s</source>
        <translation>超出时间限制：%L1 秒内没有给出答案</translation>
    </message>
    <message>
        <source>Crashed in line %1</source>
        <translation>第 %1 行运行出错</translation>
    </message>
    <message>
        <source>Does not compile: see line %1</source>
        <translation>编译错误：请看第 %1 行</translation>
    </message>
    <message>
        <source>Smallest case found: %1</source>
        <translation>找到的最小用例：%1</translation>
    </message>
    <message>
        <source>It gets this case right alone, and wrong after others, as the judge runs them: a static or global variable keeps its value, or a variable is never set.</source>
        <translation>单独运行这个用例时它是对的，像评测那样接在别的用例之后就错了：某个静态或全局变量保留了上次的值，或者某个变量没有初始化。</translation>
    </message>
    <message>
        <source>One earlier case is enough: %1</source>
        <translation>前面只需这一个用例：%1</translation>
    </message>
    <message>
        <source>The file defines one name more than once. The last, in line %1, was checked.</source>
        <translation>文件中有名字被定义了不止一次。检查的是最后一个，在第 %1 行。</translation>
    </message>
    <message>
        <source>This is not a program in C++, C, Python or Java. Any other language is checked with “lockstep check --command”.</source>
        <translation>这不是 C++、C、Python 或 Java 程序。其他语言请用“lockstep check --command”检查。</translation>
    </message>
    <message>
        <source>It uses uthash, which LeetCode supplies and this computer lacks. On Debian and Ubuntu: sudo apt install uthash-dev</source>
        <translation>它用到了 uthash：LeetCode 提供这个库，但本机没有。在 Debian 和 Ubuntu 上：sudo apt install uthash-dev</translation>
    </message>
    <message>
        <source>%1 does not work here, even on an empty program. It says: %2</source>
        <translation>%1 在这里无法工作，连空程序也不行。它的信息：%2</translation>
    </message>
    <message>
        <source>The compiler was stopped: it may take %1 s and 1 GiB.</source>
        <translation>编译器已被终止：它最多可用 %1 秒和 1 GiB 内存。</translation>
    </message>
    <message>
        <source>Programs cannot be confined, because bubblewrap is not installed. On Debian and Ubuntu: sudo apt install bubblewrap</source>
        <translation>没有安装 bubblewrap，无法隔离程序。在 Debian 和 Ubuntu 上：sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>Programs cannot be confined, because bubblewrap does not work here. Ubuntu 24.04 and many containers block it. It says: %1</source>
        <translation>bubblewrap 在这里无法工作，因此无法隔离程序。Ubuntu 24.04 和许多容器会阻止它。它的信息：%1</translation>
    </message>
    <message>
        <source>Programs can be confined only on Linux.</source>
        <translation>只有在 Linux 上才能隔离程序。</translation>
    </message>
    <message>
        <source>It cannot be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>It ends with exit code %1.</source>
        <translation>它以退出码 %1 结束。</translation>
    </message>
    <message>
        <source>It needs the Python module “%1”, which is not installed here.</source>
        <translation>它需要 Python 模块“%1”，但本机没有安装。</translation>
    </message>
    <message>
        <source>A program may have at most %1 KiB.</source>
        <translation>程序最大为 %1 KiB。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” holds too many files. At most %Ln program(s) can be checked at once.</source>
        <translation>
            <numerusform>“%1”中的文件太多。一次最多检查 %Ln 个程序。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no C++, C, Python or Java file in “%1”.</source>
        <translation>“%1”中没有 C++、C、Python 或 Java 文件。</translation>
    </message>
    <message numerus="yes">
        <source>Accepted: %1 of %Ln program(s).</source>
        <translation>
            <numerusform>%Ln 个程序中有 %1 个通过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted: %1 of %Ln program(s). Could not be checked: %2.</source>
        <translation>
            <numerusform>%Ln 个程序中有 %1 个通过，%2 个无法检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking a %1 program needs %2, which was not found. On Debian and Ubuntu: sudo apt install %3</source>
        <translation>检查 %1 程序需要 %2，但没有找到。在 Debian 和 Ubuntu 上：sudo apt install %3</translation>
    </message>
    <message>
        <source>Checking a %1 program needs %2, which was not found. Install %3, and add its programs to PATH.</source>
        <translation>检查 %1 程序需要 %2，但没有找到。请安装 %3，并把它的程序加入 PATH。</translation>
    </message>
    <message>
        <source>The judge&apos;s samples</source>
        <translation>题目的样例</translation>
    </message>
    <message>
        <source>Every pair of single digits</source>
        <translation>所有一位数的组合</translation>
    </message>
    <message>
        <source>Every pair of first digits</source>
        <translation>所有首位数字的组合</translation>
    </message>
    <message>
        <source>Shorter and longer numbers</source>
        <translation>位数不同的数</translation>
    </message>
    <message>
        <source>Zeros, and equal numbers</source>
        <translation>零与相等的数</translation>
    </message>
    <message>
        <source>The largest inputs</source>
        <translation>最大的输入</translation>
    </message>
    <message>
        <source>The answer must be a whole number and nothing else.</source>
        <translation>答案必须是一个整数，不能带别的内容。</translation>
    </message>
    <message>
        <source>%1 has more digits than %2, and no move adds a digit.</source>
        <translation>%1 的位数比 %2 多，而任何操作都不会增加位数。</translation>
    </message>
    <message>
        <source>That is the answer under the statement&apos;s rule, where the first digit may not pass through 0.</source>
        <translation>这是按题面规则得到的答案：首位不能经过 0。</translation>
    </message>
    <message>
        <source>That is the trap: it takes the first digit through 0, but a leading zero is gone for good.</source>
        <translation>这正是陷阱：它让首位经过 0，但前导零一旦出现就永远消失了。</translation>
    </message>
    <message>
        <source>That is the answer if the digit never wraps. A lone digit may pass through 0.</source>
        <translation>这是数字不回绕时的答案。只有一位时，它可以经过 0。</translation>
    </message>
    <message>
        <source>That is the answer if no digit wraps between 9 and 0.</source>
        <translation>这是所有数字都不在 9 和 0 之间回绕时的答案。</translation>
    </message>
    <message>
        <source>A shorter number can be reached: the first digit turns to 0 and goes.</source>
        <translation>位数更少的数是可以得到的：首位变成 0 后就消失了。</translation>
    </message>
    <message>
        <source>Two pieces, every edge and turn</source>
        <translation>两块拼块，每种边和每种朝向</translation>
    </message>
    <message>
        <source>No chain at all</source>
        <translation>一条链也没有</translation>
    </message>
    <message>
        <source>Every number of pieces</source>
        <translation>各种拼块数</translation>
    </message>
    <message>
        <source>Edges that repeat</source>
        <translation>重复出现的边</translation>
    </message>
    <message>
        <source>Counting a chain and its half-turn as one gives %1.</source>
        <translation>把一条链和它转半圈后的链算作一条，会得到 %1。</translation>
    </message>
    <message>
        <source>Trying only three of the four turns gives %1.</source>
        <translation>四种朝向只试三种，会得到 %1。</translation>
    </message>
    <message>
        <source>Never turning a piece gives %1.</source>
        <translation>从不旋转拼块，会得到 %1。</translation>
    </message>
    <message>
        <source>Joining equal edges, instead of those that add up to 9, gives %1.</source>
        <translation>把相等的边（而不是和为 9 的边）拼在一起，会得到 %1。</translation>
    </message>
    <message>
        <source>Its search goes on from the start %1, which is a dead end: the lock is jammed before any turn.</source>
        <translation>它的搜索从起点 %1 继续前进，但起点是死亡数字：还没旋转，锁就卡死了。</translation>
    </message>
    <message>
        <source>Its search goes on from %1, which is a dead end: the lock jams there.</source>
        <translation>它的搜索从 %1 继续前进，但这是死亡数字：锁会卡死在这里。</translation>
    </message>
    <message>
        <source>Its search goes from %1 to %2, which is not one turn away.</source>
        <translation>它的搜索从 %1 走到 %2，但两者相差不止一次旋转。</translation>
    </message>
    <message>
        <source>Its search takes %1 and leaves out %2, which is one turn away, new, and no dead end.</source>
        <translation>它的搜索取出 %1 后漏掉了 %2：它只差一次旋转，没有出现过，也不是死亡数字。</translation>
    </message>
    <message>
        <source>Its search takes %1, at depth %2, before %3, at depth %4. It keeps the longer way to a neighbour that they share.</source>
        <translation>它的搜索先取出深度为 %2 的 %1，而不是深度为 %4 的 %3，于是到两者共同的邻居时留下了较长的路。</translation>
    </message>
    <message>
        <source>Its search takes %1 again, which it has taken before.</source>
        <translation>它的搜索又一次取出了 %1。</translation>
    </message>
    <message>
        <source>Its search takes the target %1 and goes on.</source>
        <translation>它的搜索取出了目标 %1，却没有停下。</translation>
    </message>
    <message numerus="yes">
        <source>Its search is right, and finds %1 in %Ln turn(s). It is the counting that goes wrong.</source>
        <translation>
            <numerusform>它的搜索是对的，旋转 %Ln 次就找到了 %1。出错的是计数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its search gives up while %1 still waits.</source>
        <translation>%1 还在等待，它的搜索就放弃了。</translation>
    </message>
    <message>
        <source>It reaches the end of the function without a return.</source>
        <translation>它执行到函数末尾，却没有 return。</translation>
    </message>
    <message>
        <source>The start is a dead end, so the lock is jammed before any turn.</source>
        <translation>起点是死亡数字，所以还没旋转，锁就卡死了。</translation>
    </message>
    <message>
        <source>The start is the target, so the lock is open before any turn.</source>
        <translation>起点就是目标，所以不用旋转，锁已经开了。</translation>
    </message>
    <message>
        <source>%1 would be right if there were no dead ends.</source>
        <translation>如果没有死亡数字，%1 就是对的。</translation>
    </message>
    <message>
        <source>Every wheel, both ways</source>
        <translation>每个拨轮，两个方向</translation>
    </message>
    <message>
        <source>A dead start, and target 0000</source>
        <translation>起点卡死，目标为 0000</translation>
    </message>
    <message>
        <source>Walls, with and without a gap</source>
        <translation>有缺口和没有缺口的墙</translation>
    </message>
    <message>
        <source>Thickets of dead ends</source>
        <translation>密集的死亡数字</translation>
    </message>
    <message>
        <source>Far targets and long corridors</source>
        <translation>遥远的目标和长走廊</translation>
    </message>
    <message>
        <source>The table is in “%1”.</source>
        <translation>表格已保存到“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln lesson(s) into “%1”.</source>
        <translation>
            <numerusform>已把 %Ln 份课件写入“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is being built.</source>
        <translation>正在编译。</translation>
    </message>
    <message numerus="yes">
        <source>It has run %Ln case(s).</source>
        <translation>
            <numerusform>已运行 %Ln 个用例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was run</source>
        <translation>没有运行任何程序</translation>
    </message>
    <message>
        <source>An unconfined program can read, change and send whatever you can. Run only what you trust.</source>
        <translation>不受隔离的程序可以像你一样读取、修改和发送任何东西。请只运行你信任的程序。</translation>
    </message>
    <message>
        <source>It could not be checked</source>
        <translation>无法检查</translation>
    </message>
    <message numerus="yes">
        <source>%Ln program(s) to check</source>
        <translation>
            <numerusform>有 %Ln 个程序待检查</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing runs until you press Check.</source>
        <translation>按下“检查”之前，什么都不会运行。</translation>
    </message>
    <message>
        <source>Ready to check</source>
        <translation>可以检查了</translation>
    </message>
    <message>
        <source>Find the smallest case that your program gets wrong</source>
        <translation>找出你的程序出错的最小用例</translation>
    </message>
    <message>
        <source>Paste or drop your LeetCode solution in C++, C, Python or Java, or drop a class&apos;s folder.</source>
        <translation>粘贴或拖入你的 LeetCode 题解（C++、C、Python 或 Java），或者拖入全班的文件夹。</translation>
    </message>
    <message>
        <source>Paste or drop a program in C++, C, Python or Java that reads the judge&apos;s input, or drop a class&apos;s folder.</source>
        <translation>粘贴或拖入读取评测输入的程序（C++、C、Python 或 Java），或者拖入全班的文件夹。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The program could not be run, so there is no case to show.</source>
        <translation>程序无法运行，所以没有可展示的用例。</translation>
    </message>
    <message>
        <source>This is the right working on the case that your program fails. Page Down steps through it.</source>
        <translation>这是你的程序出错的用例，以及正确的求解过程。按 Page Down 逐步查看。</translation>
    </message>
    <message>
        <source>Your program&apos;s search is on the right, on the case that it fails. Page Down steps through both.</source>
        <translation>右边是你的程序在出错用例上的搜索。按 Page Down 逐步对比。</translation>
    </message>
    <message>
        <source>This case was taken from a program.</source>
        <translation>这个用例取自一段程序。</translation>
    </message>
    <message>
        <source>Check the program instead</source>
        <translation>改为检查这段程序</translation>
    </message>
    <message>
        <source>Your program is being asked for every target, with the same dead ends.</source>
        <translation>正在用同样的死亡数字，向你的程序询问每个目标。</translation>
    </message>
    <message numerus="yes">
        <source>With these dead ends it is wrong for %1 of all %Ln target(s).</source>
        <translation>
            <numerusform>在这些死亡数字下，全部 %Ln 个目标中它答错了 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With these dead ends it is wrong for %1 of the %Ln target(s) asked so far.</source>
        <translation>
            <numerusform>在这些死亡数字下，已询问的 %Ln 个目标中它答错了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>第一个是 %1。</translation>
    </message>
    <message>
        <source>It passed a limit on %1, so the map ends there.</source>
        <translation>它在 %1 上超出了限制，所以地图到此为止。</translation>
    </message>
    <message>
        <source>%1: the answer is %2</source>
        <translation>%1：答案是 %2</translation>
    </message>
    <message>
        <source>%1: it rightly returns %2</source>
        <translation>%1：它正确地返回 %2</translation>
    </message>
    <message>
        <source>%1: it gives no number, and the answer is %2</source>
        <translation>%1：它没有给出数字，而答案是 %2</translation>
    </message>
    <message>
        <source>%1: it returns %2, and the answer is %3</source>
        <translation>%1：它返回 %2，而答案是 %3</translation>
    </message>
    <message>
        <source>It is too small: your search makes a move that is not allowed, or leaves a turn uncounted.</source>
        <translation>它偏小：你的搜索走了不允许的一步，或者少算了一次旋转。</translation>
    </message>
    <message>
        <source>There is a way, so your search misses a move or stops too soon.</source>
        <translation>路是存在的，所以你的搜索漏掉了某种走法，或者停得太早。</translation>
    </message>
    <message>
        <source>It is too large: your search misses a move, or counts too often.</source>
        <translation>它偏大：你的搜索漏掉了某种走法，或者多算了次数。</translation>
    </message>
    <message>
        <source>Print how many live combinations each layer has. The first should be %1.</source>
        <translation>请输出每一层有多少个可用的密码。前几层应当是 %1。</translation>
    </message>
    <message>
        <source>if y is seen: skip</source>
        <translation>若 y 已访问: 跳过</translation>
    </message>
    <message>
        <source>queue = [start]; step = 1</source>
        <translation>queue = [起点]; step = 1</translation>
    </message>
    <message>
        <source>for i = 0; i &lt; size(queue); i++:</source>
        <translation>for i = 0; i &lt; size(queue); i++:</translation>
    </message>
    <message>
        <source>each wheel, one way only</source>
        <translation>每个拨轮只朝一个方向</translation>
    </message>
    <message>
        <source>all wheels but one, both ways</source>
        <translation>少一个拨轮，两个方向</translation>
    </message>
    <message>
        <source>step = %1</source>
        <translation>step = %1</translation>
    </message>
    <message>
        <source>i has caught up with the queue&apos;s size, so the counter rises to %1.</source>
        <translation>i 追上了队列的长度，所以计数器增加到 %1。</translation>
    </message>
    <message>
        <source>A round begins. It goes on while i is less than the queue&apos;s size, which keeps changing.</source>
        <translation>新的一轮开始。只要 i 小于队列的长度就继续，而长度一直在变。</translation>
    </message>
    <message>
        <source>Nothing joins.</source>
        <translation>没有密码入队。</translation>
    </message>
    <message>
        <source>%1 joins.</source>
        <translation>%1 入队。</translation>
    </message>
    <message>
        <source>%1 join.</source>
        <translation>%1 入队。</translation>
    </message>
    <message numerus="yes">
        <source>The recording ends after %Ln expansion(s), with no answer.</source>
        <translation>
            <numerusform>记录在扩展 %Ln 次后结束，没有答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>What your program returns</source>
        <translation>你的程序返回的值</translation>
    </message>
    <message>
        <source>The right answer for each target</source>
        <translation>每个目标的正确答案</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Ignores dead ends</source>
        <translation>忽略死亡数字</translation>
    </message>
    <message>
        <source>It never looks at the dead ends, so it walks straight through them.</source>
        <translation>它从不查看死亡数字，所以直接穿了过去。</translation>
    </message>
    <message>
        <source>Off by one: too many</source>
        <translation>差一错误：多一</translation>
    </message>
    <message>
        <source>The counter starts at 1, so it counts the combinations on the way, not the turns between them.</source>
        <translation>计数器从 1 开始，数的是路上的密码，而不是它们之间的旋转。</translation>
    </message>
    <message>
        <source>Off by one: too few</source>
        <translation>差一错误：少一</translation>
    </message>
    <message>
        <source>Reads the size inside the loop</source>
        <translation>在循环里读取队列长度</translation>
    </message>
    <message>
        <source>The queue grows and shrinks while the loop runs, so a round is no longer a layer.</source>
        <translation>循环进行时队列时长时短，所以一轮不再是一层。</translation>
    </message>
    <message>
        <source>Turns one way only</source>
        <translation>只朝一个方向旋转</translation>
    </message>
    <message>
        <source>Each wheel is turned in one direction, so half the moves are missing.</source>
        <translation>每个拨轮只朝一个方向转，所以少了一半走法。</translation>
    </message>
    <message>
        <source>Misses a wheel</source>
        <translation>漏掉一个拨轮</translation>
    </message>
    <message>
        <source>The loop over the wheels stops one short, so that wheel never turns.</source>
        <translation>遍历拨轮的循环少了一次，那个拨轮从不转动。</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>偏小</translation>
    </message>
    <message>
        <source>too large, or -1</source>
        <translation>偏大或 -1</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>没有数字</translation>
    </message>
    <message>
        <source>not asked yet</source>
        <translation>尚未询问</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>被漏掉</translation>
    </message>
    <message>
        <source>Every target</source>
        <translation>每个目标</translation>
    </message>
    <message>
        <source>Go to where it goes wrong</source>
        <translation>跳到出错的地方</translation>
    </message>
    <message>
        <source>I am editing this file: run it whenever it is saved</source>
        <translation>我正在编辑这个文件：每次保存都运行</translation>
    </message>
    <message>
        <source>Show its case</source>
        <translation>显示它的用例</translation>
    </message>
    <message>
        <source>What the compiler or the crash says</source>
        <translation>编译器或运行错误的信息</translation>
    </message>
    <message>
        <source>Run unconfined</source>
        <translation>不隔离运行</translation>
    </message>
    <message>
        <source>This is from an earlier check, not of the text beside it.</source>
        <translation>这是之前的检查结果，不是旁边这段程序的。</translation>
    </message>
    <message>
        <source>The class&apos;s programs</source>
        <translation>全班的程序</translation>
    </message>
    <message>
        <source>%1 · checked again when you save it</source>
        <translation>%1 · 保存后自动重新检查</translation>
    </message>
    <message>
        <source>Check all</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Write feedback…</source>
        <translation>生成反馈…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A program…</source>
        <translation>程序…</translation>
    </message>
    <message>
        <source>A class&apos;s folder…</source>
        <translation>全班的文件夹…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>班级：%1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Check the program</source>
        <translation>检查程序</translation>
    </message>
    <message>
        <source>Paste your program here.</source>
        <translation>把你的程序粘贴到这里。</translation>
    </message>
    <message>
        <source>Open a class&apos;s folder</source>
        <translation>打开全班的文件夹</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback lessons</source>
        <translation>选择存放反馈课件的文件夹</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>if y is target: return step</source>
        <translation>若 y 是目标: 返回 step</translation>
    </message>
    <message>
        <source>It tests a neighbour as it joins, and answers before that last turn is counted.</source>
        <translation>它在邻居入队时就检查目标，最后一次旋转还没计入就给出了答案。</translation>
    </message>
    <message>
        <source>should come first</source>
        <translation>应当先取</translation>
    </message>
    <message>
        <source>jumped to</source>
        <translation>跳到了这里</translation>
    </message>
    <message>
        <source>Your program&apos;s search is on the right. The next slide plays it from the start.</source>
        <translation>右边是你的程序的搜索。下一张幻灯片从头播放。</translation>
    </message>
    <message>
        <source>The command lacks a file. Confined, it sees only the files and folders that it names. It says: %1</source>
        <translation>这条命令缺少某个文件。在隔离环境中，它只能看到命令里写明的文件和文件夹。它的信息：%1</translation>
    </message>
    <message>
        <source>Keeping the pieces in the order given also gives %1.</source>
        <translation>保持拼块给出的顺序不变，也会得到 %1。</translation>
    </message>
    <message>
        <source>       lockstep %1 LESSON.lockstep [options]</source>
        <translation>      lockstep %1 课件.lockstep [选项]</translation>
    </message>
    <message>
        <source>lockstep.exe cannot print in a terminal. Type “lockstep” without “.exe”, which runs lockstep.com.</source>
        <translation>lockstep.exe 无法在终端中输出。请输入不带“.exe”的“lockstep”，这样运行的是 lockstep.com。</translation>
    </message>
    <message>
        <source>The lesson has no slides.</source>
        <translation>课件里没有幻灯片。</translation>
    </message>
    <message numerus="yes">
        <source>--slide counts from 1, and the lesson has %Ln slide(s).</source>
        <translation>
            <numerusform>--slide 从 1 开始计数，这个课件有 %Ln 张幻灯片。</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole lesson is written as .html or .pdf. For .png, .svg or .gif, choose one slide with --slide N.</source>
        <translation>整个课件只能导出为 .html 或 .pdf。要导出 .png、.svg 或 .gif，请用 --slide N 选一张幻灯片。</translation>
    </message>
    <message>
        <source>--at and --size are for one slide. Choose it with --slide N.</source>
        <translation>--at 和 --size 只用于单张幻灯片，请用 --slide N 选一张。</translation>
    </message>
    <message>
        <source>--slide, --paper and .html are for a lesson. Give its file in place of the puzzle, or add --lesson for the built-in one.</source>
        <translation>--slide、--paper 和 .html 只用于课件。请把题目名换成课件文件，或加上 --lesson 使用内置课件。</translation>
    </message>
    <message>
        <source>Draws the run of the first case as a picture, or all of it as a GIF. Writes a lesson as a web page or a handout, or one of its slides as a picture.</source>
        <translation>把第一组数据的求解过程画成图片，或把整个过程画成 GIF。也可以把课件导出为网页或讲义，或把一张幻灯片导出为图片。</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif; for a whole lesson, .html or .pdf.</source>
        <translation>要写入的文件：.png、.svg、.pdf 或 .gif；整个课件则是 .html 或 .pdf。</translation>
    </message>
    <message>
        <source>Layer N of the lock, move N of the digits, step N of the jigsaw, or a slide after N presses of Page Down. Default: end.</source>
        <translation>转盘锁的第 N 层、数字转换的第 N 次操作、拼图的第 N 步，或幻灯片按 N 次 Page Down 之后。默认：end。</translation>
    </message>
    <message>
        <source>Take the puzzle&apos;s built-in lesson.</source>
        <translation>使用这道题目的内置课件。</translation>
    </message>
    <message>
        <source>Only this slide of the lesson, from 1.</source>
        <translation>只导出课件中的这一张幻灯片，从 1 开始。</translation>
    </message>
    <message>
        <source>Make a double click open lessons.</source>
        <translation>设置为双击即可打开课件。</translation>
    </message>
    <message>
        <source>Usage: lockstep register [--undo]
Makes a double click on a lesson open it in this copy of Lockstep, for this user. --undo takes that back.</source>
        <translation>用法：lockstep register [--undo]
让当前用户双击课件时用这份 Lockstep 打开。--undo 可撤销此设置。</translation>
    </message>
    <message>
        <source>Lockstep opens one file at a time.</source>
        <translation>Lockstep 一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>Writes pages of problems, followed by an answer key.</source>
        <translation>生成练习题，后面附答案。</translation>
    </message>
    <message>
        <source>A PDF file of its own for the answer key.</source>
        <translation>单独存放答案的 PDF 文件。</translation>
    </message>
    <message>
        <source>How many problems. Default: 6, or all of the file&apos;s.</source>
        <translation>题目数。默认：6，或文件里的全部题目。</translation>
    </message>
    <message>
        <source>Your own problems, as a judge&apos;s text; - is standard input. Default: new ones.</source>
        <translation>你自己的题目，格式同评测输入；- 表示标准输入。默认：出新题。</translation>
    </message>
    <message>
        <source>The worksheet and its key need different files.</source>
        <translation>练习和答案不能是同一个文件。</translation>
    </message>
    <message>
        <source>--seed is for new problems, and these come from a file.</source>
        <translation>--seed 只用于出新题，而这些题目来自文件。</translation>
    </message>
    <message>
        <source>Access violation</source>
        <translation>非法访问内存</translation>
    </message>
    <message>
        <source>Stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>Illegal instruction</source>
        <translation>非法指令</translation>
    </message>
    <message>
        <source>Exception 0x%1</source>
        <translation>异常 0x%1</translation>
    </message>
    <message>
        <source>How many more moves turn %1 into %2?</source>
        <translation>把 %1 变成 %2 还要几次操作？</translation>
    </message>
    <message>
        <source>That counts the moves already made.</source>
        <translation>这把已经做过的操作也算进去了。</translation>
    </message>
    <message>
        <source>That counts only one digit.</source>
        <translation>这只算了一位。</translation>
    </message>
    <message>
        <source>%1 cannot be turned into the longer %2, so the answer is -1.</source>
        <translation>%1 不能变成位数更多的 %2，所以答案是 -1。</translation>
    </message>
    <message>
        <source>There is nothing to ask at this step. Try another.</source>
        <translation>这一步没有可问的问题，请换一步。</translation>
    </message>
    <message>
        <source>The question has no words.</source>
        <translation>问题的题干是空的。</translation>
    </message>
    <message>
        <source>A question needs 2 to %1 options, each with a text.</source>
        <translation>一个问题需要 2 到 %1 个选项，每个都要有文字。</translation>
    </message>
    <message>
        <source>No option of the question is marked as right.</source>
        <translation>还没有选项被标为正确。</translation>
    </message>
    <message>
        <source>Each text of a question may have at most %1 characters.</source>
        <translation>问题里的每段文字最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Page Down and Page Up go forward and back too, and G lists the slides.</source>
        <translation>也可以用 Page Down 和 Page Up 前进、后退，按 G 列出幻灯片。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>This slide has %1 steps. An even sample of %2 is shown.</source>
        <translation>这张幻灯片共有 %1 步，这里均匀抽取了 %2 步。</translation>
    </message>
    <message>
        <source>The page would be larger than the limit of 200 MiB. Split the lesson after slide %1.</source>
        <translation>网页会超过 200 MiB 的上限。请在第 %1 张幻灯片之后把课件拆开。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Arrow keys or a swipe: step. G: the list of slides. 1 to 9: an option.</source>
        <translation>方向键或左右滑动：前进、后退。G：幻灯片列表。1 到 9：选择选项。</translation>
    </message>
    <message>
        <source>Open this file in a browser to step through the slides.</source>
        <translation>请用浏览器打开这个文件，才能逐步播放幻灯片。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Does %1 join the row?</source>
        <translation>%1 能接到这一行上吗？</translation>
    </message>
    <message>
        <source>The two edges make %1 + %2 = %3, and a join needs 9.</source>
        <translation>两条边之和是 %1 + %2 = %3，等于 9 才能拼上。</translation>
    </message>
    <message>
        <source>A worksheet has room for at most %1 pieces.</source>
        <translation>练习纸上最多放得下 %1 个拼块。</translation>
    </message>
    <message numerus="yes">
        <source>%1 chain(s), counting half-turns. One of them: %2.</source>
        <translation>
            <numerusform>共 %1 条链（转半圈的也算）。其中一条：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first chains</source>
        <translation>前几条链</translation>
    </message>
    <message>
        <source>%1 leaves the stack. Pick every neighbour that is new.</source>
        <translation>%1 出栈。请选出所有新的相邻密码。</translation>
    </message>
    <message>
        <source>Only these are neither seen nor dead, so they go on the stack: %1.</source>
        <translation>只有这些既没访问过，也不是死亡数字，所以入栈：%1。</translation>
    </message>
    <message>
        <source>Which combination leaves the stack next?</source>
        <translation>下一个出栈的是哪个密码？</translation>
    </message>
    <message>
        <source>Which combination leaves the queue next?</source>
        <translation>下一个出队的是哪个密码？</translation>
    </message>
    <message>
        <source>%1 joined last, and a stack lets the newest combination leave first.</source>
        <translation>%1 最后入栈，而栈让最新的密码先出。</translation>
    </message>
    <message>
        <source>%1 is at the front: nothing that waits has a smaller g + h.</source>
        <translation>%1 在队首：队列里没有 g + h 比它更小的密码。</translation>
    </message>
    <message>
        <source>That combination is waiting, but another is ahead of it.</source>
        <translation>这个密码还在等待，但前面还有别的密码。</translation>
    </message>
    <message>
        <source>That combination has left already.</source>
        <translation>这个密码已经被取出了。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>At least one of them is new.</source>
        <translation>其中至少有一个是新的。</translation>
    </message>
    <message>
        <source>Every neighbour is seen or dead, so nothing joins.</source>
        <translation>相邻密码不是已访问就是死亡数字，所以没有密码加入。</translation>
    </message>
    <message>
        <source>There is no way</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>What is the least number of turns from %1 to %2?</source>
        <translation>从 %1 到 %2 最少要转几次？</translation>
    </message>
    <message>
        <source>Every way from %1 to %2 meets a dead end.</source>
        <translation>从 %1 到 %2 的每条路都会遇到死亡数字。</translation>
    </message>
    <message numerus="yes">
        <source>From %1, breadth-first search finds %2 after %Ln turn(s), and no sooner.</source>
        <translation>
            <numerusform>从 %1 出发，广度优先搜索转 %Ln 次找到 %2，不可能更少。</numerusform>
        </translation>
    </message>
    <message>
        <source>That would do if there were no dead ends.</source>
        <translation>没有死亡数字时才是这样。</translation>
    </message>
    <message>
        <source>That counts the combinations on the way, not the turns.</source>
        <translation>这数的是沿途的密码，而不是旋转次数。</translation>
    </message>
    <message>
        <source>There is a shorter way.</source>
        <translation>还有更短的路。</translation>
    </message>
    <message>
        <source>There is a way.</source>
        <translation>有路可走。</translation>
    </message>
    <message>
        <source>pointed at</source>
        <translation>所指的密码</translation>
    </message>
    <message>
        <source>The start is a dead end: stop.</source>
        <translation>起点是死亡数字：结束。</translation>
    </message>
    <message>
        <source>The target: stop.</source>
        <translation>到达目标：结束。</translation>
    </message>
    <message>
        <source>Empty: stop.</source>
        <translation>队列为空：结束。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>出队</translation>
    </message>
    <message>
        <source>The queue afterwards, front first</source>
        <translation>之后的队列（队首在前）</translation>
    </message>
    <message>
        <source>Write the queue after each step. One combination leaves, and its new neighbours join: wheel by wheel from the left, +1 before −1.</source>
        <translation>写出每一步之后的队列。每步一个密码出队，与它相邻的新密码入队：拨轮从左到右，先 +1 后 −1。</translation>
    </message>
    <message>
        <source>Write 1 in each free cell beside the start, then 2 in each free, empty cell beside a 1, and so on. The grid wraps round at its edges. Crossed cells are dead ends.</source>
        <translation>在起点旁边的每个可走格子里写 1，再在 1 旁边每个还空着的可走格子里写 2，依此类推。网格的对边首尾相接。打叉的格子是死亡数字。</translation>
    </message>
    <message>
        <source>A worksheet has room for at most %1 dead ends.</source>
        <translation>练习纸上最多放得下 %1 个死亡数字。</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so the answer is -1.</source>
        <translation>无法到达 %1，所以答案是 -1。</translation>
    </message>
    <message numerus="yes">
        <source>A lock of %n wheel(s) starts at %1 and must reach %2.</source>
        <translation>
            <numerusform>一把锁有 %n 个拨轮，要从 %1 转到 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no dead ends.</source>
        <translation>它没有死亡数字。</translation>
    </message>
    <message>
        <source>Its dead ends are %1.</source>
        <translation>死亡数字是 %1。</translation>
    </message>
    <message>
        <source>Fewest turns: ________</source>
        <translation>最少旋转次数：________</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左边：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右边：%1</translation>
    </message>
    <message>
        <source>Back to the step</source>
        <translation>回到这一步</translation>
    </message>
    <message>
        <source>Close the question</source>
        <translation>收起问题</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Open your problems</source>
        <translation>打开你的题目</translation>
    </message>
    <message>
        <source>Saved “%1”, and its answers as “%2”.</source>
        <translation>已保存“%1”，答案保存在“%2”。</translation>
    </message>
    <message>
        <source>Lockstep lesson</source>
        <translation>Lockstep 课件</translation>
    </message>
    <message>
        <source>Windows does not let this user change what opens lessons.</source>
        <translation>Windows 不允许当前用户更改课件的打开方式。</translation>
    </message>
    <message>
        <source>%1. ? %2</source>
        <translation>%1. ? %2</translation>
    </message>
    <message>
        <source>This slide is in Quiz, which asks its own question.</source>
        <translation>这张幻灯片处于测验模式，已经有自己的问题了。</translation>
    </message>
    <message>
        <source>Replace with this moment</source>
        <translation>替换为当前画面</translation>
    </message>
    <message>
        <source>Make the slide show this moment, and keep its words</source>
        <translation>让这张幻灯片显示当前画面，文字保持不变</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>提问…</translation>
    </message>
    <message>
        <source>Write a multiple-choice question for the slide</source>
        <translation>给这张幻灯片写一道选择题</translation>
    </message>
    <message>
        <source>Add a slide of text</source>
        <translation>添加文字幻灯片</translation>
    </message>
    <message>
        <source>Quiz asks its own question. Remove the slide&apos;s question first.</source>
        <translation>测验模式有自己的问题。请先删除这张幻灯片的问题。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Clicks edit</source>
        <translation>点击可编辑</translation>
    </message>
    <message>
        <source>Export the lesson as a web page…</source>
        <translation>把课件导出为网页…</translation>
    </message>
    <message>
        <source>Export the lesson as a handout…</source>
        <translation>把课件导出为讲义…</translation>
    </message>
    <message>
        <source>Ask about this step</source>
        <translation>就这一步提问</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>阅读课件</translation>
    </message>
    <message>
        <source>Go to a slide…</source>
        <translation>跳到幻灯片…</translation>
    </message>
    <message>
        <source>Write with the pen</source>
        <translation>使用画笔</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Let clicks edit while presenting</source>
        <translation>放映时允许点击编辑</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Explanation, shown with the answer</source>
        <translation>解析，揭晓答案时显示</translation>
    </message>
    <message>
        <source>The slide&apos;s question</source>
        <translation>幻灯片的问题</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Why it is wrong (optional)</source>
        <translation>错在哪里（可不填）</translation>
    </message>
    <message>
        <source>Option %1 is right</source>
        <translation>选项 %1 正确</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>删除问题</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课件</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课件</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>跳到幻灯片</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>题目来源</translation>
    </message>
    <message>
        <source>New problems</source>
        <translation>出新题</translation>
    </message>
    <message numerus="yes">
        <source>The list of %Ln case(s)</source>
        <translation>
            <numerusform>当前列表里的 %Ln 组数据</numerusform>
        </translation>
    </message>
    <message>
        <source>The problem that is open</source>
        <translation>当前的题目</translation>
    </message>
    <message>
        <source>My problems, from a file…</source>
        <translation>从文件读入我的题目…</translation>
    </message>
    <message>
        <source>Put the answers in a file of their own</source>
        <translation>答案单独存为一个文件</translation>
    </message>
    <message>
        <source>No printer is installed. Export the worksheet as a PDF instead.</source>
        <translation>没有安装打印机。请改为将练习导出为 PDF。</translation>
    </message>
    <message>
        <source>Open lessons with a double click</source>
        <translation>双击即可打开课件</translation>
    </message>
    <message>
        <source>Each cell is one combination. A large one shows g+h=f, or just f: turns made, and at least to go.</source>
        <translation>每一格是一个密码。格子够大时显示 g+h=f 或只显示 f：已转次数加上至少还要转的次数。</translation>
    </message>
    <message>
        <source>Each cell is one combination. A large one shows its turns from %1.</source>
        <translation>每一格是一个密码。格子够大时显示它离 %1 有几次旋转。</translation>
    </message>
    <message>
        <source>Each cell is one combination. A large one shows the turns that this search took.</source>
        <translation>每一格是一个密码。格子够大时显示这种搜索走到它用了几次旋转。</translation>
    </message>
    <message>
        <source>Exporting: %1%</source>
        <translation>正在导出：%1%</translation>
    </message>
    <message>
        <source>It gives this wrong answer only with several pairs. Look for a variable that is not reset between pairs, or a missing line end.</source>
        <translation>只有输入多对数时才会给出这个错误答案。请检查是否有变量在两对数之间没有重置，或者少了换行。</translation>
    </message>
    <message>
        <source>Leaving a piece at its first turn that fits gives %1.</source>
        <translation>一块只试到第一个能拼上的朝向，会得到 %1。</translation>
    </message>
    <message>
        <source>Another mistake may give the same number.</source>
        <translation>别的错误也可能得到同一个数。</translation>
    </message>
    <message>
        <source>Reading the queue&apos;s size inside the loop, while it changes, gives %1.</source>
        <translation>在循环里读取不断变化的队列长度，会得到 %1。</translation>
    </message>
    <message>
        <source>Counting each combination, instead of each layer, gives %1.</source>
        <translation>每出队一个密码就计一步，而不是每层计一步，会得到 %1。</translation>
    </message>
    <message>
        <source>Starting the counter at 1 gives %1.</source>
        <translation>计数器从 1 开始，会得到 %1。</translation>
    </message>
    <message>
        <source>Returning as the target joins, before that turn is counted, gives %1.</source>
        <translation>目标一入队就返回，而没有计入这次旋转，会得到 %1。</translation>
    </message>
    <message>
        <source>Layer %1 is orange. Mark every combination of the next layer, in any order.</source>
        <translation>橙色的是第 %1 层。请标出下一层的所有结点，顺序不限。</translation>
    </message>
    <message>
        <source>This is its own search, as it was recorded.</source>
        <translation>这是记录下来的它自己的搜索过程。</translation>
    </message>
    <message>
        <source>The file begins with words that are not code, such as a name or a message. Delete them, or make them a comment.</source>
        <translation>文件开头有不是代码的文字，例如姓名或留言。请删掉它们，或改成注释。</translation>
    </message>
</context>
</TS>
