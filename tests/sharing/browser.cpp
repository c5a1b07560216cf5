#include "tests/sharing/browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPoint>
#include <QSize>
#include <QStandardPaths>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace lockstep::test {
namespace {

QString visible(const QString &selector)
{
    return QString("[...document.querySelectorAll(`%1`)].filter(e => e.getClientRects().length)")
        .arg(selector);
}

} // namespace

QString Browser::program()
{
#ifdef Q_OS_UNIX
    return QStandardPaths::findExecutable("chromium");
#else
    return {};
#endif
}

Browser::Browser()
{
    QStringList arguments{"--headless",
                          "--remote-debugging-pipe",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--user-data-dir=" + m_profile.path()};
#ifdef Q_OS_UNIX
    if (geteuid() == 0)
        arguments.append("--no-sandbox"); // It does not start as root otherwise.
#endif
    // The protocol is on descriptors 3 and 4.
    m_process.start(
        "sh", QStringList{"-c", R"(exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null)", program()} +
                  arguments);
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})
                    .value("sessionId")
                    .toString();
    for (const char *method : {"Page.enable", "Runtime.enable", "Network.enable"})
        call(method);
}

Browser::~Browser()
{
    m_process.closeWriteChannel(); // Which ends it.
    if (!m_process.waitForFinished())
        m_process.kill();
}

void Browser::resize(QSize size, bool isPhone)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", isPhone ? 2 : 1},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
}

void Browser::open(const QString &path, const QString &fragment)
{
    // From a blank page, since a change of fragment alone would load nothing.
    for (const QString &url : {QString("about:blank"),
                               QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + fragment}) {
        const int before = m_loads;
        call("Page.navigate", {{"url", url}});
        while (m_loads == before)
            receive();
    }
}

QJsonValue Browser::value(const QString &expression)
{
    const QJsonObject reply =
        call("Runtime.evaluate",
             {{"expression",
               QString("new Promise(done => setTimeout(done)).then(() => %1)").arg(expression)},
              {"awaitPromise", true},
              {"returnByValue", true}});
    if (reply.contains(u"exceptionDetails"))
        m_troubles.append(reply["result"]["description"].toString());
    return reply["result"]["value"];
}

QString Browser::text(const QString &selector)
{
    return value(visible(selector) + ".map(e => e.textContent).join('\\n')").toString();
}

void Browser::press(const QString &key)
{
    call("Input.dispatchKeyEvent", {{"type", "keyDown"},
                                    {"key", key},
                                    {"text", key == u"Enter" ? "\r" : ""},
                                    {"windowsVirtualKeyCode", key == u"Enter" ? 13 : 0}});
    call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}});
}

void Browser::click(const QString &selector)
{
    const QJsonValue box = value(visible(selector) + "[0].getBoundingClientRect().toJSON()");
    for (const char *type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", box["x"].toDouble() + box["width"].toDouble() / 2},
                                          {"y", box["y"].toDouble() + box["height"].toDouble() / 2},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
}

void Browser::swipe(QPoint from, QPoint to)
{
    for (const auto &[type, at] :
         {std::pair("touchStart", from), {"touchMove", (from + to) / 2}, {"touchMove", to}})
        call("Input.dispatchTouchEvent",
             {{"type", type},
              {"touchPoints", QJsonArray{QJsonObject{{"x", at.x()}, {"y", at.y()}}}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject reply;
    while (reply.value("id") != m_calls)
        reply = receive();
    if (reply.contains(u"error"))
        m_troubles.append(method + ": " + reply.value("error")["message"].toString());
    return reply.value("result").toObject();
}

QJsonObject Browser::receive()
{
    while (!m_unread.contains('\0')) {
        if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(180'000))
            qFatal("The browser does not answer: %s",
                   m_process.readAllStandardError().right(2000).constData());
        m_unread += m_process.readAllStandardOutput();
    }
    const qsizetype end = m_unread.indexOf('\0');
    const QJsonDocument message = QJsonDocument::fromJson(m_unread.first(end));
    m_unread.remove(0, end + 1);
    const QString method = message["method"].toString();
    const QString url = message["params"]["request"]["url"].toString();
    m_loads += method == u"Page.loadEventFired";
    if (method == u"Runtime.exceptionThrown")
        m_troubles.append(
            message["params"]["exceptionDetails"]["exception"]["description"].toString());
    if (method == u"Network.requestWillBeSent" && !url.startsWith(u"data:") &&
        message["params"]["type"] != "Document")
        m_troubles.append(url);
    return message.object();
}

} // namespace lockstep::test
