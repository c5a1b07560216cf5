<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>lockstep::Tr</name>
    <message>
        <source>Usage: lockstep %1 PUZZLE [FILE] [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: lockstep %1 PUZZLE [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lock, digits or jigsaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A judge&apos;s text. Standard input if missing or -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a puzzle: lock, digits or jigsaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a puzzle. The puzzles are lock, digits and jigsaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is only for the puzzle “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same result everywhere. Default: a fresh one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the text. Default: the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language is en or zh, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See “lockstep %1 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number that is neither negative nor above %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the text: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1600x1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the run of the first case as a picture, or all of it as a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer N of the lock, move N of the digits, step N of the jigsaw. Default: end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and height in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GIF shows the whole run, so it takes no --at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The text holds %Ln case(s); the first is drawn.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This run ends before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a new problem, in the text that solve reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock: 1 to 6 wheels. Default: 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock: the fewest turns that open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock: the dead ends make the way longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock: it cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits: x has 1 to 18 digits. Default: 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits: the two rules give different answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw: 1 to 20 pieces. Default: 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw: one chain and its half-turn, for 2 to 6 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw: as few chains as a short search finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer to each case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a run as a picture or a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a new problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write problems and their answers as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: lockstep [PUZZLE [FILE]]   open the window
       lockstep FILE.lockstep     open a lesson
       lockstep COMMAND PUZZLE [FILE] [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teaches state-space search with three puzzles: lock, digits and jigsaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. “lockstep solve” and “lockstep export” work without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1, codes seen: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1 has twin or symmetric pieces. Chains that look alike are counted apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from case %1 on, have twin or symmetric pieces. Chains that look alike are counted apart.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Prints one answer a line, as the judge wants it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one object a line, with a path or a chain too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits: “statement”, the default, or “free”, which lets the first digit pass 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not expected here. See “lockstep --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes pages of new problems, followed by an answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many problems. Default: 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the pages. Default: a4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A worksheet has 1 to %n problem(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The paper is a4 or letter, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not in UTF-8. Save it as UTF-8 and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” has more than %n number(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a whole number written in digits alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A number has 1 to %n digit(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The trap needs two digits or more: a single digit may pass 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” begins with a zero, which only 0 may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n digit(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a pair. Write x and y on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n pair(s) after it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair here. Write x and y on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A jigsaw has 1 to %n piece(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A single piece always makes four chains, one for each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A unique chain can be found for up to %n piece(s): with more, too many edges match. Ask for a hard puzzle instead.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a piece. A piece is four edges, each from 1 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is outside the limit of 1 to %n piece(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces here. A piece is four edges, such as 4524.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear where the case “%1” ends. Put the number of pieces on a line before each case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n piece(s) after it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A generated lock has 1 to %n wheel(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An impossible lock has neither an answer nor a detour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer for such a lock must be from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No lock of this size was found that takes %n turn(s). Ask for fewer turns or more wheels.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The text ends where a code should follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a code. A code has one digit for each wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n wheel(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not fit a lock with %n wheel(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not as long as “%2” on line %3. Every code needs one digit for each wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list in “%1” is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lock here. Give a list of dead ends and a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case “%1” has no target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case “%1” has no dead ends. For none, write deadends = [].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case “%1” needs the first case&apos;s labels, in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no label, so it could be a dead end or the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a code nor a label. The labels are deadends, target and start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not say which codes are dead ends and which is the target. Write deadends = [...], target = ...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count is %1, but fewer follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” should be single digits with spaces between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is more than the counts announce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands outside the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code of %n digit(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 into %2. Mark each digit&apos;s way round; a leading zero is gone for good. Fewest moves: ______</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Turning %1 into %2 takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves for each digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leading zero freezes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free: any digit may wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (free: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn x into y. A move adds or subtracts 1 on one digit; 9 wraps to 0 and 0 to 9. A leading zero is gone for good. The answer is the fewest moves, or -1 when y is longer than x (CSU OJ 1958).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A well-known accepted program adds up each digit&apos;s shorter way round, even when the first digit would pass through 0. Choose the free rule to get its answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play, click the upper or lower half of a digit or scroll on it, or choose one with Left and Right and turn it with Up and Down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four digits, four ways round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three digits take the shorter way. The first may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 1: one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move changes one digit by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 2: impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no carry, so a number never grows longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 3: two digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each digit is a small problem of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing between 9 and 0 is often the shorter way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leading digits turn to 0, freeze and stay as ghosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortcut says 2, but its second move is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tens may wrap only while the hundreds cover them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is longer than %1, so there is no wheel for its first digit. No move adds a digit: the answer is -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the target, so no move is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortcut takes every digit its shorter way round. Watch the first digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 into %2, one digit at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top digit goes last: while it stands, the %1 digit may show 0 without freezing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leading zero is gone for good, so the number is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The other way takes only %n move(s), but it passes 0, and a leading zero freezes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That 0 is safe, because the top digit still covers it. This is why the top digit goes last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That digit is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more move(s) to reach %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thousands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1s</source>
        <extracomment>Names a digit&apos;s place by its power of ten, such as 10⁴.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 +1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 −1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This move is illegal: the number became %1, so its first digit is gone and cannot turn. By the rule it takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 digit goes up from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 digit goes down from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The target is reached in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Impossible: -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move adds a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The two rules disagree here: %1 by the statement, but %2 if the first digit may pass through 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leading zero has frozen: %1 can never grow back, so %2 is out of reach. Undo or restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s), the fewest possible.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s). It can be done in %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the %1 digit up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the %1 digit down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 into %2. Click above or below a digit, scroll on it, or use the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That helped: %n move(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That did not help: %n move(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest still needed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That way passes 0, and a leading zero freezes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 digit must go from %2 to %3. Which way round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The shorter way would freeze the first digit at 0, so it takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way round takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>How many moves turn %1 into %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each digit takes its shortest allowed way, which makes %n move(s) in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is the answer under the other rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That forgets to turn the extra digits to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That never wraps between 9 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That only ever turns up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts the numbers on the way, not the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is no longer than the start, so each of its digits has a wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is longer, and no move adds a digit: 9 wraps to 0 without a carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can %1 be turned into %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up is %1, but 0 freezes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down is %1, but 0 freezes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 freezes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑%1 ↓%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up %1, down %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no wheel for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbidden way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits and their dials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number is %1, and the target is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of this kind of picture must be from %1 to %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: ____________________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is a slot. An arrow shows where a piece&apos;s top points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 chain(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out the pieces and join them in one row. Turn them, but do not flip them. How many rows are there? ______</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows, this one and its half-turn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tried</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces (top, right, bottom, left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field takes one case. Paste several outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pieces are twins or symmetric, so some chains look alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, right click or R turns a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every join still holds, but the pieces stand in other places or turns, so this counts as another chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row of all the pieces joins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece is named by its top, right, bottom and left edges, each 1 to 8. Two edges join when they add up to 9. Pieces may be turned but not flipped. The answer is the number of ways to put all of them in one joined row; a row turned half round counts as another (A21390).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece, or click it and then a slot. The wheel, a right click, R and Shift+R turn it, also in mid-drag. With the keyboard, the arrows choose and Enter picks up and puts down. The small arrowhead and the letter mark a piece&apos;s original top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: three pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chain has a twin: the same row turned half round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pieces join, but the third fits neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One chain and its half-turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most starts get stuck, and pieces have to be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the tries of brute force, backtracking and the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far too many chains to list, yet the table reaches any of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The recording stops after %1 tries. The count is still exact: the table gives %2 chain(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every branch is done after %1 tries, and they held %2 chain(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Backtracking fills the row from the left. It tries each loose piece in each of its four turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1 in slot %2, turned to read %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is rejected: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any piece may start, so %1 is placed as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+%2=9, so %3 is placed in slot %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is full and every join holds. That is chain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more can follow %1, so it is taken back from slot %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain: 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still possible from here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pairs with its half-turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries: %1 by brute force, %2 by backtracking, %3 by the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fill(slot):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the row is full:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count = count + 1; return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each loose piece and turn:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it does not join: skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place it; fill(slot + 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 in a slot. The wheel, a right click or R turns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit here as it is turned: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fits here, and finishes the chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 do not join: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a chain. Turned half round, the row is another one: its pieces stand in other places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the pieces into one row, from the left. Two edges join when they add up to 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row ends in %1, so the next piece needs %2 on its left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 in slot %2, turned so that %3 is on its left and %4 on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new chain keeps all of this row. Take %1 back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is a chain already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chain left to find.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A chain! You have found %Ln, and one was the aim.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chain, and the last one: you have found all %Ln!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A chain! You have found %1 of %2. Try turning the whole row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which piece and turn fits slot %1? Each reads top, right, bottom, left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row ends in %1, and %2 has %3 on its left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal edges do not join: they must add up to 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That has %1 on its right, not on its left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those edges add up to 10, not 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first digit is the top; the left edge is the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this start be finished, using every piece?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loose pieces can follow it, one join after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way on gets stuck, so backtracking takes the last piece back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partial chains by length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chains · %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chains · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot = %1, count = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to chain number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chain number “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson is damaged on line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has format version %1, from a newer Lockstep. This one reads version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a lesson: it lacks the format, the version or the slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A lesson may have at most %Ln slide(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson is larger than the limit of 16 MiB, so it could not be opened again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lockstep)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the slide show this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Page Down step to this position, by the chosen unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slide up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slide down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step forward from the slide&apos;s own moment to where it should end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/%2  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start %1 is a dead end, so no wheel can turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a dead end, and the lock has jammed. Undo that turn or restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s), the fewest possible.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s). It can be done in %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No turn helps: %1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Turn to %1. From here the target takes %Ln turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reach %1 without touching a dead end. Drag or scroll a wheel, or use the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You are at %1 after %Ln turn(s). The target is %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) made</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest possible: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes in each layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes waiting: left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What your program printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the right answer for this case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running each mistake on this case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this case, these mistakes print %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the classic mistakes prints %1 on this case within %2 pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the classic mistakes prints %1 on this case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 1 in each free cell beside the start, then 2 in each free, empty cell beside a 1, and so on. The grid wraps round at its edges. Crossed cells are dead ends.

Fewest turns: ________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A two-wheel lock starts at 00 and must reach %1. Its dead ends are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>if start is dead: return -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue = [start]; step = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while queue is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat size(queue) times:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code = front of queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if code is target: return step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each neighbour of code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if dead or seen: skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark it seen; push it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step = step + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if either end is dead: return -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if start is target: return 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A = [start]; B = [target]; step = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while neither is empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the whole smaller queue:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if other side saw it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return step + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting = [start]; cost[start] = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while any code is waiting:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code = least cost + estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code = top of stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if code is target: return its cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if dead or no cheaper: skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cost = cost + 1; push it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if seen: skip it; else mark it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if dead: skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the start is not checked)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if target: return step + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each digit ±1 within 0-9:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code = %1, cost = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step = %1, size = %2, code = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many to type in. Click the map or paste a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the dead end %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 a dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2 with %Ln dead end(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have made %Ln turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln expanded</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sample 1: round five dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is four turns away, yet the wave needs six.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 2: one turn backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheel goes from 0 down to 9 in one turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 3: a target walled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave covers everything else before the queue runs dry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample 4: a dead start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock is jammed before the first turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wheel: the long way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search goes both ways at once, so a blocked side costs nothing to notice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wheels: a detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diamond bends round three dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wheels: wraparound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave leaves on the left and comes back on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wheels: a wall with one gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole search squeezes through one code and spreads again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The farthest code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers grow to 1,286 codes, then shrink to the single code 5555.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six wheels: a million codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in until the cells show their codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 → %2, %Ln dead end(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wheel shows 0 to 9 and wraps both ways. A turn moves one wheel one place. The lock jams on any dead end. The answer is the fewest turns from the start to the target, or -1 (LeetCode 752, UVa 10067).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map, the first two wheels choose a block&apos;s row and column, and the next two a cell inside it. A click makes or clears a dead end, Shift+click asks why, and a right click sets the start or the target. The wheel zooms and a drag pans. Shift and the arrows move a cursor, which Enter clicks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play, drag or scroll the padlock&apos;s wheels, or choose one with Left and Right and turn it with Up and Down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of all codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expanded, %2 waiting. Current code: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the target, so the search stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the target, so its neighbours are tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter rises to %1 after a single code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer is used up, so the counter rises to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before it starts, the search checks the dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two searches start, one from %1 and one from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search starts at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for %2 starts with %1 alone in the queue. That is layer 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s frontier is the smaller, so its layer %1 goes next, with %Ln code(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start&apos;s frontier is no larger, so its layer %1 goes next, with %Ln code(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack holds %Ln code(s), so this round takes that many, newest first.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln code(s), the target among them. The search goes on, because a code is tested only when it leaves the queue.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue now holds layer %1: %Ln code(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is %n turn(s) from %1, and no fewer will do.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves the queue again. It was expanded before, so it is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the queue with the least estimate: %2 made + %3 to go = %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the top of the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the front of the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel %1 up gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel %1 down gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This way to it is shorter than the one known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was found before, but nothing says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been seen, so it is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a dead end, so it is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program&apos;s wheels do not wrap, so it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other search has it: they meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked as seen and goes on top of the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked as seen and joins the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has joined, but the search goes on until it leaves the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its neighbours is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The two searches meet next to %1. Together their paths make %Ln turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The target %1 leaves the queue in layer %2. No earlier layer held it, so the answer is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It reaches %1 after %Ln expansion(s), and prints %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The start %1 is a dead end, so the lock is jammed before any turn. It prints -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target %1 is a dead end, so it can never join the queue. It prints -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stopped at the cap of %1 pushes. A judge would report that it ran out of time or memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The queue ran dry after %Ln code(s) without reaching %1. It prints -1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Its path is not shortest: the right answer is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the right answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is wrong: the answer is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The lock opens at %1 after %Ln turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each code remembers the one that found it. That gives a path from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 of %2 takes %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shortest path(s). Click to see why.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stays shut: -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is a dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is a dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The target is sealed in by %Ln dead end(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start is sealed in by %Ln dead end(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 from the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · depth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jammed at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shut at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just been expanded. Neighbours join wheel by wheel from the left, up before down. Which code leaves the queue next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has waited longest, and a queue lets the oldest code leave first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code joined last; a stack would take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code looks nearest to the target, but a queue does not look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code was seen, so it never joins again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is waiting, but others joined before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the queue. Pick every neighbour that is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already waiting: a code is marked when it joins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already been expanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these are neither seen nor dead, so they join the queue: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln code(s). How large is the next layer?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 turns tried, only %Ln reach(es) a code that is neither seen nor dead.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That counts dead ends too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts every turn, as if nothing were ever seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That drops one turn for each code, but seen codes are not so regular.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts the earlier layers too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1 is orange. Click every code of the next layer, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next layer is every code one turn from an orange one that is neither seen nor dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not next to an orange code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search ends at once, so there is nothing to ask. Try another lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shortest paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My program printed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stack · %Ln waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queue · %Ln waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Code of the right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this lock the two searches do exactly the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes codes in the order that they joined, so it finishes each distance before it starts the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows a whole layer from the start or from the target, whichever frontier is smaller, until they touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the code with the least sum of turns made and wheel distances left. That sum never overestimates, so its path is shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the newest code first. It finds a path if there is one, but seldom a shortest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks as seen on leaving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waiting code is not yet marked, so every neighbour pushes it again. The answer is right, but the queue swells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No seen set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every code pushes all its neighbours, even the one it came from. Layers multiply, and with no way through it never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check for a dead start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only neighbours are checked against the dead ends, so a lock that is jammed from the start seems to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests only on joining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start never joins as a neighbour, so when it is the target the program misses it and prints -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wraparound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheels stop at 0 and 9, so the program goes the long way round or finds no way at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts a step per code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter rises inside the inner loop, so it counts the codes taken, not the turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack for the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest code leaves first, so a round of the loop is no longer a layer and the counter is not a distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has joined the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map lights its %1 shortest path(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These dead ends seal the target in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dead ends seal the start in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has not found %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 is %Ln turn(s) from the start.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is discovered by %1, along %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ends before it gets there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to its discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code to explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a code, Shift+click one on the map, or click one in the tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step of the chosen unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous layer, digit or placed piece. In a lesson: the slide&apos;s next step, then the next slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First or last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ and -; U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed; the next step unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and +, -, 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in, out, to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1, 2, 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock, digits, jigsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, Enter, R, Shift+R, H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play: choose, turn, pick up and place; hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a quiz: pick an option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5; B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present; blank the screen while presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a drag, then a field, then Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab; Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move between controls; press a button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lockstep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet was sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture until the problem is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lockstep[*]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Lockstep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Lockstep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lockstep %1 teaches state-space search. It is built with Qt and Qt Charts, which puts distributed builds under GPL-3.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a judge&apos;s input or a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save lesson as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the run as a GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the drag, field or presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage or slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous stage or slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language / 语言</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The picture is out of date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: this is the last good problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, and there is more to find. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a judge&apos;s input anywhere, or drop a file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two whole sentences.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are statement and free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It pushes %n neighbour(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
