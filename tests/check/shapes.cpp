#include "solvers/check/dialects.h"
#include "solvers/check/fitting.h"
#include "solvers/check/recipe.h"
#include "solvers/digits/judge.h"
#include "solvers/lock/judge.h"
#include "tests/check/programs.h"

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

class ShapesTest : public QObject
{
    Q_OBJECT

private slots:
    void theEntryIsFound_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isJava");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("dropped");
        const auto row = [](const char *what, const QString &text, const char *entry,
                            const char *dropped = "") {
            const bool isJava = QByteArray(what).startsWith("Java");
            QTest::newRow(what) << text.arg(isJava ? "(String[] a, String b) { return 0; }"
                                                   : "(vector<string> &a, string b) { return 0; }")
                                << isJava << entry << dropped;
        };
        row("a free function", "int open_lock%1", "open_lock");
        row("namespaces", "namespace a::b {\nstruct S { int openLock%1 };\n}", "a b S openLock");
        row("another name", "class Solution { int gap(int a, int b) {} int bfs%1 };",
            "Solution bfs");
        row("its own main", "int openLock%1\nint main() {\n ask(); }", "openLock", "ask");
        row("a test", "int openLock%1\nTEST(Lock, Sample) { want(openLock(a, b)); }", "openLock",
            "want");
        row("a first try",
            "class Solution { int early; int openLock%1 };\n"
            "class Solution { int openLock%1 };",
            "Solution openLock", "early");
        row("comments and #if 0",
            "struct A { int openLock%1 };\n/* int openLock%1 */\n#if 0\nint openLock%1\n#endif",
            "A openLock");
        row("braces in literals", "char c = '{'; auto s = \"}\";\nint openLock%1", "openLock");
        row("Java in a plug-in's wrapper",
            "package a.b;\npublic class P752 {\n public static void main(String[] a) { ask(); }\n"
            " class Solution { public int openLock%1 } }",
            "P752 Solution openLock", "ask");
        row("Java with foreign imports", "import org.junit.Test;\nclass S { int openLock%1 }",
            "S openLock", "junit");
    }

    void theEntryIsFound()
    {
        QFETCH(QString, text);
        QFETCH(bool, isJava);
        QFETCH(QString, dropped);
        const Fitting fitting = fit(text, isJava ? Language::Java : Language::Cpp, "openLock");
        QTEST(fitting.entry.join(u' '), "entry");
        QVERIFY(dropped.isEmpty() || !fitting.text.contains(dropped));
        QCOMPARE(fitting.text.count(u'\n'), text.count(u'\n'));
    }

    void aProgramWithNoEntryHasNoRecipe()
    {
        QVERIFY(recipesFor("int main() {}", Language::Cpp, "openLock").ways.isEmpty());
        QVERIFY(recipesFor("int f() {}", Language::C, nullptr).ways.isEmpty());
    }

    void onlyTheHeadersThatItNamesComeFirst()
    {
        const Recipes recipes = recipesFor(program("lock.cpp"), Language::Cpp, "openLock");
        const QString unit = recipes.ways.front().files["unit.cpp"];
        VERIFY_HAS(unit, "<unordered_set>");
        QVERIFY(!unit.contains("<iostream>") && !unit.contains("<set>"));
    }

    void python2IsTranslated_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("translated");
        QTest::newRow("print") << "if a: print 'x;#', b / 2 # c/d\n"
                               << "if a: print('x;#', b // 2 )# c/d\n";
        QTest::newRow("two lines") << "print f(a,\n b); print"
                                   << "print(f(a,\n b)); print";
        QTest::newRow("names") << "for i in xrange(n): d.has_key(raw_input())"
                               << "for i in range(n): d.__contains__(input())";
        QTest::newRow("LeetCode's template")
            << "class Solution(object):\n\t\ta /= b // 2"
            << "class Solution(object):\n" + QString(16, u' ') + "a //= b // 2";
        QTest::newRow("true division") << "from __future__ import division\nprint a / 2"
                                       << "from __future__ import division\nprint(a / 2)";
        QTest::newRow("print to a file") << "print >>sys.stderr, 'a)', f(b)"
                                         << "print('a)', f(b), file=sys.stderr)";
        QTest::newRow("an encoding") << "# coding: gbk\nprint(1)"
                                     << "\nprint(1)";
        for (const char *text :
             {"print (a / 2)", "log = print\nx = a / 2", "# print a\n'''\nprint b\n'''\na / 2",
              "print(a / 2, 'print b')", "class Solution(object): pass\ninput().split()",
              "raw_input = input\nraw_input() + input()", "log = print if loud else id\na / 2",
              "class Solution(object):\n def f(self) -> int: return 1 / 2"})
            QTest::newRow(QByteArray(text).simplified()) << text << text;
    }

    void python2IsTranslated()
    {
        QFETCH(QString, text);
        QTEST(asPython3(text), "translated");
    }

    void aVoidMainEndsWell()
    {
        QCOMPARE(asStandardC("void f() { return; }\nvoid main() { return; }"),
                 "void f() { return; }\nint main() { return 0; }");
        QCOMPARE(asStandardC("void main() { auto f = [&](int a) { if (a) { return; } }; return; }"),
                 "int main() { auto f = [&](int a) { if (a) { return; } }; return 0; }");
        QCOMPARE(asStandardC("::system(\"pause\");"), "0;");
    }

    void aMarginIsTakenOff()
    {
        QCOMPARE(unindented("# note\n\n  if a:\n      b()\n  c()"),
                 "# note\n\nif a:\n    b()\nc()");
        QCOMPARE(unindented("if a:\n    b()"), "if a:\n    b()");
    }

    void bracesThatInitialiseDefineNothing()
    {
        for (const char *text :
             {"struct Node { int a, b; }; struct Node origin{0, 0}; int main() {}",
              "struct Node { int a, b; Node() : a{0}, b(0) {} Node(int x) : a{x}, b(0) {} }; int "
              "main() {}"})
            QCOMPARE(fit(text, Language::Cpp, nullptr).text, text);
    }
};

LOCKSTEP_SUITE(ShapesTest)
#include "shapes.moc"
