#include "solvers/core/text.h"

#include "solvers/core/tr.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QTextStream>

namespace lockstep {

Error inputTooLarge()
{
    return {Tr::tr("The text is larger than the limit of 16 MiB.")};
}

Result<QString> readText(QIODevice &device)
{
    // A pipe gives only what has arrived so far, and readAll() would know no limit.
    QByteArray bytes(maxInputBytes + 1, Qt::Uninitialized);
    qint64 size = 0;
    while (const qint64 count = device.read(bytes.data() + size, bytes.size() - size)) {
        if (count < 0)
            return Error{Tr::tr("Cannot read the text: %1").arg(device.errorString())};
        size += count;
        if (size > maxInputBytes)
            return inputTooLarge();
    }
    bytes.truncate(size);
    const QString text = QTextStream(bytes).readAll();
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
        return Error{Tr::tr("The text is not in UTF-8. Save it as UTF-8 and try again.")};
    return text;
}

Result<QString> readTextFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read “%1”: %2").arg(path, file.errorString())};
    return readText(file);
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // commit() in Qt 6.4 does not notice a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        // A short write sets no error.
        const bool isShort = file.error() == QFileDevice::NoError;
        return Error{Tr::tr("Cannot write “%1”: %2")
                         .arg(path, isShort ? Tr::tr("The disk is full.") : file.errorString())};
    }
    return Done{};
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 40;
    QString quoted = text.left(longest).toString();
    if (!quoted.isEmpty() && quoted.back().isHighSurrogate())
        quoted.chop(1);
    for (QChar &c : quoted) {
        if (c.category() == QChar::Other_Control)
            c = c.isSpace() ? u' ' : u'?';
    }
    return text.size() > longest ? quoted + u'…' : quoted;
}

QString grouped(qint64 number)
{
    return QLocale().toString(number);
}

} // namespace lockstep
