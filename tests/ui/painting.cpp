#include "tests/ui/driver.h"

#include "tests/solvers/lockreference.h"
#include "ui/jigsaw/paint/piece.h"
#include "ui/lock/paint/cellimage.h"
#include "ui/lock/paint/mapcells.h"
#include "ui/paint/stamp.h"
#include "ui/widgets/picture.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Drawing = std::function<void(QPainter &)>;

class Canvas : public Picture
{
public:
    explicit Canvas(Drawing drawing) : Picture("canvas", {}), m_drawing(std::move(drawing))
    {
        resize(200, 200);
    }

protected:
    void paint(QPainter &painter, const Theme &) override { m_drawing(painter); }

private:
    Drawing m_drawing;
};

QImage onScreen(const Drawing &drawing)
{
    return Canvas(drawing).grab().toImage();
}

QImage inFile(const Drawing &drawing)
{
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Theme::current().card);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawing(painter);
    return image;
}

/// How many pixels of @p one have nothing like them within a pixel in @p other.
int strays(const QImage &one, const QImage &other)
{
    int count = 0;
    for (int y = 1; y + 1 < one.height(); ++y) {
        for (int x = 1; x + 1 < one.width(); ++x) {
            bool isNear = true;
            for (const int shift : {0, 8, 16}) {
                const auto channel = [shift](QRgb colour) { return int(colour >> shift & 0xff); };
                std::array<int, 9> around{};
                for (int at = 0; at < 9; ++at)
                    around[at] = channel(other.pixel(x - 1 + at % 3, y - 1 + at / 3));
                const auto [least, most] = std::ranges::minmax(around);
                isNear &=
                    channel(one.pixel(x, y)) > least - 60 && channel(one.pixel(x, y)) < most + 60;
            }
            count += !isNear;
        }
    }
    return count;
}

/// Each differs from the one before in one thing that its stamp or its lettering must know.
QList<Drawing> nearTwins()
{
    const QRectF rect(20, 30, 160, 120);
    QList<Drawing> all;
    const auto box = [&](qreal radius, const QBrush &fill, const QPen &pen) {
        all.append([=](QPainter &painter) { drawBox(painter, rect, radius, fill, pen); });
    };
    box(4, Qt::black, Qt::NoPen);
    box(4, Qt::NoBrush, {Qt::red, 4});
    box(4, Qt::black, {Qt::red, 4});
    box(40, Qt::black, {Qt::red, 4});
    box(40, Qt::blue, {Qt::red, 4});
    box(40, Qt::blue, {Qt::green, 4});
    box(40, Qt::blue, {Qt::green, 4, Qt::DotLine});
    const auto text = [&](const char *words, const QFont &font, const QColor &colour, int flags) {
        all.append([=](QPainter &painter) { drawText(painter, rect, words, font, colour, flags); });
    };
    for (const int size : {24, 70}) {
        text("17", textFont(size), Qt::black, Qt::AlignCenter);
        text("71", textFont(size), Qt::black, Qt::AlignCenter);
        text("71", textFont(size), Qt::red, Qt::AlignCenter);
        text("71", codeFont(size, QFont::Normal), Qt::red, Qt::AlignCenter);
        text("7+1=-9", codeFont(size / 2.0, QFont::Normal), Qt::red, Qt::AlignCenter);
        text("7+1=-9", codeFont(size / 2.0, QFont::Bold), Qt::blue, Qt::AlignRight | Qt::AlignTop);
        text("71", textFont(size), Qt::red, Qt::AlignRight | Qt::AlignBottom);
    }
    text("words that have to wrap", textFont(24), Qt::black,
         int(Qt::AlignHCenter) | Qt::TextWordWrap);
    text("words that have to wrap", textFont(24), Qt::black, Qt::AlignHCenter);
    const auto piece = [&](const jigsaw::Piece &shape, qreal angle, qreal lift,
                           const Theme &theme) {
        all.append([=](QPainter &painter) {
            paintPiece(painter, shape, 0, {{100, 100}, angle, lift}, 120, theme);
        });
    };
    piece({{1, 2, 3, 4}}, 0, 0, Theme::light());
    piece({{1, 2, 3, 5}}, 0, 0, Theme::light());
    piece({{1, 2, 3, 5}}, -90, 0, Theme::light());
    piece({{1, 2, 3, 5}}, -90, 1, Theme::light());
    piece({{1, 2, 3, 5}}, -90, 1, Theme::dark());
    return all;
}

} // namespace

class PaintingTest : public QObject
{
    Q_OBJECT

private slots:
    void theScreenShowsWhatAFileDoes()
    {
        const QList<Drawing> drawings = nearTwins();
        for (int at = 0; at < drawings.size(); ++at) {
            const QImage first = onScreen(drawings[at]);
            const QImage exact = inFile(drawings[at]);
            QVERIFY2(strays(first, exact) + strays(exact, first) == 0, QByteArray::number(at));
            QCOMPARE(onScreen(drawings[at]), first);
        }
    }

    void aStampIsDrawnOnceWhereverItGoes()
    {
        int drawn = 0;
        const QImage image = onScreen([&](QPainter &painter) {
            for (const QRectF &rect : {QRectF(10, 10, 20, 20), QRectF(100.3, 50.1, 20, 20)}) {
                stamp(painter, rect, Likeness("test"), [&](QPainter &on) {
                    ++drawn;
                    on.fillRect(rect, Qt::red);
                });
            }
        });
        QCOMPARE(drawn, 1);
        QCOMPARE(image.pixelColor(100, 50), Qt::red);
        QCOMPARE(image.pixelColor(119, 69), Qt::red);
        QCOMPARE(image.pixelColor(120, 70), Theme::current().card);
    }

    void noPictureLeavesAPixelUnpainted()
    {
        const Driver app;
        for (const char *page : {"page-lock", "page-digits", "page-jigsaw"}) {
            app.click(page);
            for (const char *mode : {"mode-watch", "mode-play"}) {
                app.click(mode);
                QWidget &view = app.page().mainView();
                for (const qreal scale : {1.0, 1.5}) {
                    const auto over = [&](Qt::GlobalColor stale) {
                        QImage image(view.width() * 3 / 2, view.height() * 3 / 2,
                                     QImage::Format_RGB32);
                        image.setDevicePixelRatio(scale);
                        image.fill(stale);
                        view.render(&image, {}, {}, {});
                        return image.copy(0, 0, int(view.width() * scale),
                                          int(view.height() * scale));
                    };
                    QCOMPARE(over(Qt::magenta), over(Qt::green));
                }
            }
        }
    }

    void theChartClearsItsGround()
    {
        const Driver app;
        const QImage chart = app.find("layerChart").grab().toImage();
        QCOMPARE(chart.pixelColor(chart.width() - 2, 2), Theme::current().card);
    }

    void whatIsLeftUnpaintedHasNotChanged()
    {
        const Driver app;
        const QWidget &padlock = app.find("padlock");
        const QRect place(padlock.mapTo(&app.window(), QPoint()), padlock.size());
        const auto compare = [&] {
            QCoreApplication::processEvents();
            const QPixmap shown = app.window().screen()->grabWindow(app.window().winId());
            QCOMPARE(shown.copy(place).toImage().convertToFormat(QImage::Format_RGB32),
                     app.window().grab(place).toImage().convertToFormat(QImage::Format_RGB32));
        };
        for (int layer = 0; layer < 10; ++layer) {
            app.key(Qt::Key_Right);
            compare();
        }
        app.key(Qt::Key_Home);
        compare();
    }

    void everyCellOfTheImageHasItsCodesColour()
    {
        using namespace lock;
        Random random(4);
        for (int wheels = 3; wheels <= 5; ++wheels) {
            const Problem problem = randomLock(wheels, 40, random);
            const Solution solution = *solveLock(problem, Strategy::Bidirectional, {}, {});
            for (const int part : {2, 10}) {
                const Scene scene = Scene::of(
                    solution, solution.frame(solution.track().snap(solution.track().last / part)));
                const CellColours colours(scene, scene.frame, Theme::light());
                QImage image(1700, 1500, QImage::Format_RGB32);
                const MapGeometry geometry(problem, image.rect(), {}, scene.fold);
                QPainter painter(&image);
                paintCellImage(painter, geometry, colours, Theme::light());
                int cells = 0;
                int right = 0;
                forEachCell(geometry, [&](Code code, const QRectF &rect) {
                    ++cells;
                    right += image.pixel(int(rect.center().x()), int(rect.center().y())) ==
                             colours(code);
                });
                QVERIFY(cells > 0);
                QCOMPARE(right, cells);
            }
        }
    }
};

LOCKSTEP_SUITE(PaintingTest)
#include "painting.moc"
#include <QScreen>
