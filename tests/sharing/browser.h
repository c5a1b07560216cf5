#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace lockstep::test {

/// A headless Chromium with one tab, driven through its DevTools pipe.
class Browser
{
public:
    /// Empty if there is none that can be driven here.
    static QString program();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    void resize(QSize size, bool isPhone);
    /// Returns once the page has loaded.
    void open(const QString &path, const QString &fragment = {});
    /// The value of a JavaScript expression, once the events before it have been handled.
    QJsonValue value(const QString &expression);
    /// The text of the elements that match and can be seen, a line each.
    QString text(const QString &selector);
    /// @p key is as the page's events name it.
    void press(const QString &key);
    /// With the mouse, in the middle of the first match that can be seen.
    void click(const QString &selector);
    void swipe(QPoint from, QPoint to);
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    /// Errors of the page's script, and anything that it tried to fetch.
    const QStringList &troubles() const { return m_troubles; }

private:
    QJsonObject receive();

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
    int m_loads = 0;
    QStringList m_troubles;
};

} // namespace lockstep::test
