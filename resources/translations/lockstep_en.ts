<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>lockstep::Tr</name>
    <message numerus="yes">
        <source>The text holds %Ln case(s); the first is drawn.</source>
        <translation>
            <numerusform>The text holds %Ln case; the first is drawn.</numerusform>
            <numerusform>The text holds %Ln cases; the first is drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from case %1 on, have twin or symmetric pieces. Chains that look alike are counted apart.</source>
        <translation>
            <numerusform>%Ln case, from case %1 on, have twin or symmetric pieces. Chains that look alike are counted apart.</numerusform>
            <numerusform>%Ln cases, from case %1 on, have twin or symmetric pieces. Chains that look alike are counted apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A worksheet has 1 to %n problem(s).</source>
        <translation>
            <numerusform>A worksheet has 1 to %n problem.</numerusform>
            <numerusform>A worksheet has 1 to %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number has 1 to %n digit(s).</source>
        <translation>
            <numerusform>A number has 1 to %n digit.</numerusform>
            <numerusform>A number has 1 to %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n digit(s).</source>
        <translation>
            <numerusform>“%1” is too long: the limit is %n digit.</numerusform>
            <numerusform>“%1” is too long: the limit is %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A jigsaw has 1 to %n piece(s).</source>
        <translation>
            <numerusform>A jigsaw has 1 to %n piece.</numerusform>
            <numerusform>A jigsaw has 1 to %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unique chain can be found for up to %n piece(s): with more, too many edges match. Ask for a hard puzzle instead.</source>
        <translation>
            <numerusform>A unique chain can be found for up to %n piece: with more, too many edges match. Ask for a hard puzzle instead.</numerusform>
            <numerusform>A unique chain can be found for up to %n pieces: with more, too many edges match. Ask for a hard puzzle instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is outside the limit of 1 to %n piece(s).</source>
        <translation>
            <numerusform>“%1” is outside the limit of 1 to %n piece.</numerusform>
            <numerusform>“%1” is outside the limit of 1 to %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A generated lock has 1 to %n wheel(s).</source>
        <translation>
            <numerusform>A generated lock has 1 to %n wheel.</numerusform>
            <numerusform>A generated lock has 1 to %n wheels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No lock of this size was found that takes %n turn(s). Ask for fewer turns or more wheels.</source>
        <translation>
            <numerusform>No lock of this size was found that takes %n turn. Ask for fewer turns or more wheels.</numerusform>
            <numerusform>No lock of this size was found that takes %n turns. Ask for fewer turns or more wheels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too long: the limit is %n wheel(s).</source>
        <translation>
            <numerusform>“%1” is too long: the limit is %n wheel.</numerusform>
            <numerusform>“%1” is too long: the limit is %n wheels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not fit a lock with %n wheel(s).</source>
        <translation>
            <numerusform>“%1” does not fit a lock with %n wheel.</numerusform>
            <numerusform>“%1” does not fit a lock with %n wheels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning %1 into %2 takes %n move(s).</source>
        <translation>
            <numerusform>Turning %1 into %2 takes %n move.</numerusform>
            <numerusform>Turning %1 into %2 takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other way takes only %n move(s), but it passes 0, and a leading zero freezes.</source>
        <translation>
            <numerusform>The other way takes only %n move, but it passes 0, and a leading zero freezes.</numerusform>
            <numerusform>The other way takes only %n moves, but it passes 0, and a leading zero freezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more move(s) to reach %1.</source>
        <translation>
            <numerusform>It needs %n more move to reach %1.</numerusform>
            <numerusform>It needs %n more moves to reach %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move is illegal: the number became %1, so its first digit is gone and cannot turn. By the rule it takes %n move(s).</source>
        <translation>
            <numerusform>This move is illegal: the number became %1, so its first digit is gone and cannot turn. By the rule it takes %n move.</numerusform>
            <numerusform>This move is illegal: the number became %1, so its first digit is gone and cannot turn. By the rule it takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is reached in %n move(s).</source>
        <translation>
            <numerusform>The target is reached in %n move.</numerusform>
            <numerusform>The target is reached in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s), the fewest possible.</source>
        <translation>
            <numerusform>Done in %Ln move, the fewest possible.</numerusform>
            <numerusform>Done in %Ln moves, the fewest possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %Ln move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Done in %Ln move. It can be done in %1.</numerusform>
            <numerusform>Done in %Ln moves. It can be done in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That helped: %n move(s) to go.</source>
        <translation>
            <numerusform>That helped: %n move to go.</numerusform>
            <numerusform>That helped: %n moves to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That did not help: %n move(s) to go.</source>
        <translation>
            <numerusform>That did not help: %n move to go.</numerusform>
            <numerusform>That did not help: %n moves to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation>
            <numerusform>%Ln move made</numerusform>
            <numerusform>%Ln moves made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n move(s).</source>
        <translation>
            <numerusform>That way takes %n move.</numerusform>
            <numerusform>That way takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way would freeze the first digit at 0, so it takes %n move(s).</source>
        <translation>
            <numerusform>The shorter way would freeze the first digit at 0, so it takes %n move.</numerusform>
            <numerusform>The shorter way would freeze the first digit at 0, so it takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way round takes %n move(s).</source>
        <translation>
            <numerusform>The shorter way round takes %n move.</numerusform>
            <numerusform>The shorter way round takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each digit takes its shortest allowed way, which makes %n move(s) in all.</source>
        <translation>
            <numerusform>Each digit takes its shortest allowed way, which makes %n move in all.</numerusform>
            <numerusform>Each digit takes its shortest allowed way, which makes %n moves in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chain(s)</source>
        <translation>
            <numerusform>%1 chain</numerusform>
            <numerusform>%1 chains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tried</source>
        <translation>
            <numerusform>%Ln tried</numerusform>
            <numerusform>%Ln tried</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The recording stops after %1 tries. The count is still exact: the table gives %2 chain(s).</source>
        <translation>
            <numerusform>The recording stops after %1 tries. The count is still exact: the table gives %2 chain.</numerusform>
            <numerusform>The recording stops after %1 tries. The count is still exact: the table gives %2 chains.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every branch is done after %1 tries, and they held %2 chain(s).</source>
        <translation>
            <numerusform>Every branch is done after %1 tries, and they held %2 chain.</numerusform>
            <numerusform>Every branch is done after %1 tries, and they held %2 chains.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chain! You have found %Ln, and one was the aim.</source>
        <translation>
            <numerusform>A chain! You have found %Ln, and one was the aim.</numerusform>
            <numerusform>A chain! You have found %Ln, and one was the aim.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chain, and the last one: you have found all %Ln!</source>
        <translation>
            <numerusform>A chain, and the last one: you have found all %Ln!</numerusform>
            <numerusform>A chain, and the last one: you have found all %Ln!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson may have at most %Ln slide(s).</source>
        <translation>
            <numerusform>A lesson may have at most %Ln slide.</numerusform>
            <numerusform>A lesson may have at most %Ln slides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s), the fewest possible.</source>
        <translation>
            <numerusform>Open in %Ln turn, the fewest possible.</numerusform>
            <numerusform>Open in %Ln turns, the fewest possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open in %Ln turn(s). It can be done in %1.</source>
        <translation>
            <numerusform>Open in %Ln turn. It can be done in %1.</numerusform>
            <numerusform>Open in %Ln turns. It can be done in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn to %1. From here the target takes %Ln turn(s).</source>
        <translation>
            <numerusform>Turn to %1. From here the target takes %Ln turn.</numerusform>
            <numerusform>Turn to %1. From here the target takes %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are at %1 after %Ln turn(s). The target is %2.</source>
        <translation>
            <numerusform>You are at %1 after %Ln turn. The target is %2.</numerusform>
            <numerusform>You are at %1 after %Ln turns. The target is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) made</source>
        <translation>
            <numerusform>%Ln turn made</numerusform>
            <numerusform>%Ln turns made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n turn(s).</source>
        <translation>
            <numerusform>%1 takes %n turn.</numerusform>
            <numerusform>%1 takes %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2 with %Ln dead end(s)</source>
        <translation>
            <numerusform>From %1 to %2 with %Ln dead end</numerusform>
            <numerusform>From %1 to %2 with %Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln expanded</source>
        <translation>
            <numerusform>%Ln expanded</numerusform>
            <numerusform>%Ln expanded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s frontier is the smaller, so its layer %1 goes next, with %Ln combination(s).</source>
        <translation>
            <numerusform>The target&apos;s frontier is the smaller, so its layer %1 goes next, with %Ln combination.</numerusform>
            <numerusform>The target&apos;s frontier is the smaller, so its layer %1 goes next, with %Ln combinations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start&apos;s frontier is no larger, so its layer %1 goes next, with %Ln combination(s).</source>
        <translation>
            <numerusform>The start&apos;s frontier is no larger, so its layer %1 goes next, with %Ln combination.</numerusform>
            <numerusform>The start&apos;s frontier is no larger, so its layer %1 goes next, with %Ln combinations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack holds %Ln combination(s), so this round takes that many, newest first.</source>
        <translation>
            <numerusform>The stack holds %Ln combination, so this round takes that many, newest first.</numerusform>
            <numerusform>The stack holds %Ln combinations, so this round takes that many, newest first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln combination(s), the target among them. The search goes on, because a combination is tested only when it leaves the queue.</source>
        <translation>
            <numerusform>Layer %1 holds %Ln combination, the target among them. The search goes on, because a combination is tested only when it leaves the queue.</numerusform>
            <numerusform>Layer %1 holds %Ln combinations, the target among them. The search goes on, because a combination is tested only when it leaves the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue now holds layer %1: %Ln combination(s).</source>
        <translation>
            <numerusform>The queue now holds layer %1: %Ln combination.</numerusform>
            <numerusform>The queue now holds layer %1: %Ln combinations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is %n turn(s) from %1, and no fewer will do.</source>
        <translation>
            <numerusform>Each is %n turn from %1, and no fewer will do.</numerusform>
            <numerusform>Each is %n turns from %1, and no fewer will do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The two searches meet next to %1. Together their paths make %Ln turn(s).</source>
        <translation>
            <numerusform>The two searches meet next to %1. Together their paths make %Ln turn.</numerusform>
            <numerusform>The two searches meet next to %1. Together their paths make %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It reaches %1 after %Ln expansion(s), and prints %2.</source>
        <translation>
            <numerusform>It reaches %1 after %Ln expansion, and prints %2.</numerusform>
            <numerusform>It reaches %1 after %Ln expansions, and prints %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue ran dry after %Ln combination(s) without reaching %1. It prints -1.</source>
        <translation>
            <numerusform>The queue ran dry after %Ln combination without reaching %1. It prints -1.</numerusform>
            <numerusform>The queue ran dry after %Ln combinations without reaching %1. It prints -1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock opens at %1 after %Ln turn(s).</source>
        <translation>
            <numerusform>The lock opens at %1 after %Ln turn.</numerusform>
            <numerusform>The lock opens at %1 after %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln turn(s)</source>
        <translation>
            <numerusform>Opens in %Ln turn</numerusform>
            <numerusform>Opens in %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is sealed in by %Ln dead end(s).</source>
        <translation>
            <numerusform>The target is sealed in by %Ln dead end.</numerusform>
            <numerusform>The target is sealed in by %Ln dead ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start is sealed in by %Ln dead end(s).</source>
        <translation>
            <numerusform>The start is sealed in by %Ln dead end.</numerusform>
            <numerusform>The start is sealed in by %Ln dead ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 holds %Ln combination(s). How large is the next layer?</source>
        <translation>
            <numerusform>Layer %1 holds %Ln combination. How large is the next layer?</numerusform>
            <numerusform>Layer %1 holds %Ln combinations. How large is the next layer?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 turns tried, only %Ln reach(es) a combination that is neither seen nor dead.</source>
        <translation>
            <numerusform>Of the %1 turns tried, only %Ln reaches a combination that is neither seen nor dead.</numerusform>
            <numerusform>Of the %1 turns tried, only %Ln reach a combination that is neither seen nor dead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>%Ln earlier</numerusform>
            <numerusform>%Ln earlier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>%Ln later</numerusform>
            <numerusform>%Ln later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln combination(s)</source>
        <translation>
            <numerusform>%Ln combination</numerusform>
            <numerusform>%Ln combinations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %Ln turn(s) from the start.</source>
        <translation>
            <numerusform>%1 is %Ln turn from the start.</numerusform>
            <numerusform>%1 is %Ln turns from the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shortest path(s) · why?</source>
        <translation>
            <numerusform>%1 shortest path · why?</numerusform>
            <numerusform>%1 shortest paths · why?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack ran dry after %Ln combination(s) without reaching %1. It prints -1.</source>
        <translation>
            <numerusform>The stack ran dry after %Ln combination without reaching %1. It prints -1.</numerusform>
            <numerusform>The stack ran dry after %Ln combinations without reaching %1. It prints -1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To %1, %Ln dead end(s)</source>
        <translation>
            <numerusform>To %1, %Ln dead end</numerusform>
            <numerusform>To %1, %Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stops after %Ln expansion(s), and prints %1.</source>
        <translation>
            <numerusform>It stops after %Ln expansion, and prints %1.</numerusform>
            <numerusform>It stops after %Ln expansions, and prints %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chain! You have found %Ln. Is there another?</source>
        <translation>
            <numerusform>A chain! You have found %Ln. Is there another?</numerusform>
            <numerusform>A chain! You have found %Ln. Is there another?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lesson is open, but %Ln thing(s) in it could not be understood. Slides show the default instead, and saving keeps what is written.</source>
        <translation>
            <numerusform>The lesson is open, but %Ln thing in it could not be understood. Slides show the default instead, and saving keeps what is written.</numerusform>
            <numerusform>The lesson is open, but %Ln things in it could not be understood. Slides show the default instead, and saving keeps what is written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from line %1</source>
        <translation>
            <numerusform>%Ln case, from line %1</numerusform>
            <numerusform>%Ln cases, from line %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s), from lines %1 to %2</source>
        <translation>
            <numerusform>%Ln case, from lines %1 to %2</numerusform>
            <numerusform>%Ln cases, from lines %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has more than %n number(s). Move the rest to a new line.</source>
        <translation>
            <numerusform>“%1” has more than %n number. Move the rest to a new line.</numerusform>
            <numerusform>“%1” has more than %n numbers. Move the rest to a new line.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n pair(s) after it. Correct the count or the pairs.</source>
        <translation>
            <numerusform>The count is %1, but the text has %n pair after it. Correct the count or the pairs.</numerusform>
            <numerusform>The count is %1, but the text has %n pairs after it. Correct the count or the pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the text has %n piece(s) after it. Correct the count or the pieces.</source>
        <translation>
            <numerusform>The count is %1, but the text has %n piece after it. Correct the count or the pieces.</numerusform>
            <numerusform>The count is %1, but the text has %n pieces after it. Correct the count or the pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a combination of %n digit(s).</source>
        <translation>
            <numerusform>“%1” is not a combination of %n digit.</numerusform>
            <numerusform>“%1” is not a combination of %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text gives another answer than Lockstep for %Ln case(s), marked ≠ in the list.</source>
        <translation>
            <numerusform>The text gives another answer than Lockstep for %Ln case, marked ≠ in the list.</numerusform>
            <numerusform>The text gives another answer than Lockstep for %Ln cases, marked ≠ in the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 · %Ln combination(s)</source>
        <translation>
            <numerusform>Layer %1 · %Ln combination</numerusform>
            <numerusform>Layer %1 · %Ln combinations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>front · layer %1: %Ln left</source>
        <translation>
            <numerusform>front · layer %1: %Ln left</numerusform>
            <numerusform>front · layer %1: %Ln left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>front · target&apos;s layer %1: %Ln left</source>
        <translation>
            <numerusform>front · target&apos;s layer %1: %Ln left</numerusform>
            <numerusform>front · target&apos;s layer %1: %Ln left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>front · start&apos;s layer %1: %Ln left</source>
        <translation>
            <numerusform>front · start&apos;s layer %1: %Ln left</numerusform>
            <numerusform>front · start&apos;s layer %1: %Ln left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer %1: %Ln so far</source>
        <translation>
            <numerusform>layer %1: %Ln so far</numerusform>
            <numerusform>layer %1: %Ln so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>top of the stack · %Ln waiting</source>
        <translation>
            <numerusform>top of the stack · %Ln waiting</numerusform>
            <numerusform>top of the stack · %Ln waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>priority queue, least g + h first · %Ln waiting</source>
        <translation>
            <numerusform>priority queue, least g + h first · %Ln waiting</numerusform>
            <numerusform>priority queue, least g + h first · %Ln waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>taken next · %Ln waiting</source>
        <translation>
            <numerusform>taken next · %Ln waiting</numerusform>
            <numerusform>taken next · %Ln waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 shortest path(s). The one drawn is %2.</source>
        <translation>
            <numerusform>It has %1 shortest path. The one drawn is %2.</numerusform>
            <numerusform>It has %1 shortest paths. The one drawn is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting rows of %n piece(s)</source>
        <translation>
            <numerusform>Counting rows of %n piece</numerusform>
            <numerusform>Counting rows of %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1 is full: it counts %2 row(s). Layer %3 is summed from it alone.</source>
        <translation>
            <numerusform>Layer %1 is full: it counts %2 row. Layer %3 is summed from it alone.</numerusform>
            <numerusform>Layer %1 is full: it counts %2 rows. Layer %3 is summed from it alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 alone ends in %2 in %n of its four turns.</source>
        <translation>
            <numerusform>%1 alone ends in %2 in %n of its four turns.</numerusform>
            <numerusform>%1 alone ends in %2 in %n of its four turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %n set(s), by last edge</source>
        <translation>
            <numerusform>Layer %1: %n set, by last edge</numerusform>
            <numerusform>Layer %1: %n sets, by last edge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 branch(es) of the tree</source>
        <translation>
            <numerusform>%1 branch of the tree</numerusform>
            <numerusform>%1 branches of the tree</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln link(s) or file(s) in no known language: %1</source>
        <translation>
            <numerusform>Left out %Ln link or file in no known language: %1</numerusform>
            <numerusform>Left out %Ln links or files in no known language: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 of %Ln program(s)</source>
        <translation>
            <numerusform>Checked %1 of %Ln program</numerusform>
            <numerusform>Checked %1 of %Ln programs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln lesson(s).</source>
        <translation>
            <numerusform>Wrote %Ln lesson.</numerusform>
            <numerusform>Wrote %Ln lessons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted: right on all %Ln case(s)</source>
        <translation>
            <numerusform>Accepted: right on all %Ln case</numerusform>
            <numerusform>Accepted: right on all %Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” holds too many files. At most %Ln program(s) can be checked at once.</source>
        <translation>
            <numerusform>“%1” holds too many files. At most %Ln program can be checked at once.</numerusform>
            <numerusform>“%1” holds too many files. At most %Ln programs can be checked at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted: %1 of %Ln program(s).</source>
        <translation>
            <numerusform>Accepted: %1 of %Ln program.</numerusform>
            <numerusform>Accepted: %1 of %Ln programs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted: %1 of %Ln program(s). Could not be checked: %2.</source>
        <translation>
            <numerusform>Accepted: %1 of %Ln program. Could not be checked: %2.</numerusform>
            <numerusform>Accepted: %1 of %Ln programs. Could not be checked: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its search is right, and finds %1 in %Ln turn(s). It is the counting that goes wrong.</source>
        <translation>
            <numerusform>Its search is right, and finds %1 in %Ln turn. It is the counting that goes wrong.</numerusform>
            <numerusform>Its search is right, and finds %1 in %Ln turns. It is the counting that goes wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln lesson(s) into “%1”.</source>
        <translation>
            <numerusform>Wrote %Ln lesson into “%1”.</numerusform>
            <numerusform>Wrote %Ln lessons into “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has run %Ln case(s).</source>
        <translation>
            <numerusform>It has run %Ln case.</numerusform>
            <numerusform>It has run %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln program(s) to check</source>
        <translation>
            <numerusform>%Ln program to check</numerusform>
            <numerusform>%Ln programs to check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With these dead ends it is wrong for %1 of all %Ln target(s).</source>
        <translation>
            <numerusform>With these dead ends it is wrong for %1 of all %Ln target.</numerusform>
            <numerusform>With these dead ends it is wrong for %1 of all %Ln targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With these dead ends it is wrong for %1 of the %Ln target(s) asked so far.</source>
        <translation>
            <numerusform>With these dead ends it is wrong for %1 of the %Ln target asked so far.</numerusform>
            <numerusform>With these dead ends it is wrong for %1 of the %Ln targets asked so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The recording ends after %Ln expansion(s), with no answer.</source>
        <translation>
            <numerusform>The recording ends after %Ln expansion, with no answer.</numerusform>
            <numerusform>The recording ends after %Ln expansions, with no answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--slide counts from 1, and the lesson has %Ln slide(s).</source>
        <translation>
            <numerusform>--slide counts from 1, and the lesson has %Ln slide.</numerusform>
            <numerusform>--slide counts from 1, and the lesson has %Ln slides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chain(s), counting half-turns. One of them: %2.</source>
        <translation>
            <numerusform>%1 chain, counting half-turns. One of them: %2.</numerusform>
            <numerusform>%1 chains, counting half-turns. One of them: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1, breadth-first search finds %2 after %Ln turn(s), and no sooner.</source>
        <translation>
            <numerusform>From %1, breadth-first search finds %2 after %Ln turn, and no sooner.</numerusform>
            <numerusform>From %1, breadth-first search finds %2 after %Ln turns, and no sooner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lock of %n wheel(s) starts at %1 and must reach %2.</source>
        <translation>
            <numerusform>A lock of %n wheel starts at %1 and must reach %2.</numerusform>
            <numerusform>A lock of %n wheels starts at %1 and must reach %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list of %Ln case(s)</source>
        <translation>
            <numerusform>The list of %Ln case</numerusform>
            <numerusform>The list of %Ln cases</numerusform>
        </translation>
    </message>
</context>
</TS>
