#include "ui/document/workspace.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/checkup.h"
#include "ui/document/wording.h"

namespace lockstep {
namespace {

struct Found {
    Result<Cases> cases;
    bool isProgram = false;
    int otherPuzzle = -1; ///< One that can read the text, if this one cannot.
};

std::optional<Found> readAnywhere(const QString &text, const Document::Reader &reader,
                                  const QList<const Judge *> &judges, const Progress &progress)
{
    if (text.size() > maxInputBytes || text.toUtf8().size() > maxInputBytes)
        return Found{inputTooLarge()};
    Found found{reader(text)};
    if (found.cases)
        found.cases->source = text;
    for (int index = 0; !found.cases && found.otherPuzzle < 0 && index < judges.size(); ++index) {
        if (!progress.report({0.25 * (index + 1)}))
            return std::nullopt;
        if (judges[index]->read(text, {}))
            found.otherPuzzle = index;
    }
    return found;
}

} // namespace

Workspace::Workspace(const QList<Document::Maker> &makers) : m_makers(makers)
{
    for (const Document::Maker make : makers) {
        Document *document = m_documents.emplaceBack(make().release());
        document->setParent(this);
        connect(document, &Document::working, this, &Workspace::working);
        connect(document, &Document::handedOver, this, &Workspace::handOver);
        connect(document, &Document::interrupted, this, &Workspace::pageWanted);
        connect(document, &Document::settled, this, &Workspace::settled);
        connect(document, &Document::changed, this, &Workspace::changed);
        connect(document, &Document::working, this, &Workspace::changed);
        connect(&document->timeline(), &Timeline::changed, this, &Workspace::changed);
    }
    connect(&m_reader, &SolverRunner::started, this, [this] { emit working(&m_reader); });
    connect(&m_reader, &SolverRunner::stopped, this, &Workspace::settled);
    connect(&m_reader, &SolverRunner::failed, this, &Workspace::complain);
}

int Workspace::indexOf(const QString &puzzleId) const
{
    const auto found = std::ranges::find(m_documents, puzzleId, &Document::id);
    return found == m_documents.end() ? -1 : int(found - m_documents.begin());
}

void Workspace::showPuzzle(int index)
{
    if (index != m_current)
        document().timeline().setPlaying(false);
    m_current = index;
    if (!document().hasSolution() && !document().isBusy())
        document().solve();
    emit pageWanted();
    setPresenting(m_presenting);
}

void Workspace::showMoment(const QJsonObject &moment, const std::optional<QJsonObject> &position)
{
    const int index = indexOf(moment["puzzle"].toString());
    if (index < 0)
        return;
    m_reader.discard();
    if (index != m_current)
        showPuzzle(index);
    document().visit(moment, position.value_or(moment["position"].toObject()));
}

std::function<QJsonObject()> Workspace::capture() const
{
    QJsonObject moments;
    QJsonObject edited;
    QJsonObject programs;
    QList<std::tuple<QString, QString, qsizetype>> lists;
    for (const Document *document : m_documents) {
        moments[document->id()] = document->moment();
        edited[document->id()] = document->isEdited();
        if (const check::Source &source = document->checkup().source();
            !source.text.isEmpty() && !document->checkup().isClass())
            programs[document->id()] = QJsonObject{{"path", source.name}, {"text", source.text}};
        if (document->cases().count > 1)
            lists.append({document->id(), document->cases().source, document->book().index()});
    }
    return [=, page = document().id()] {
        QJsonObject cases;
        for (const auto &[id, text, index] : lists)
            cases[id] = QJsonObject{{"text", text}, {"current", index}};
        return QJsonObject{{"page", page},
                           {"moments", moments},
                           {"edited", edited},
                           {"cases", cases},
                           {"programs", programs}};
    };
}

bool Workspace::restore(const QJsonObject &state)
{
    bool isWhole = true;
    for (Document *document : std::as_const(m_documents)) {
        const QJsonObject moment = state["moments"][document->id()].toObject();
        if (const QJsonValue program = state["programs"][document->id()]; program.isObject()) {
            const auto saved = check::readSource(program["path"].toString());
            document->checkup().setSource(saved ? *saved
                                                : check::Source{{}, program["text"].toString()});
        }
        isWhole &= document->load(moment) || moment.isEmpty();
        document->setEdited(state["edited"][document->id()].toBool(document->example() < 0));
        const QJsonValue list = state["cases"][document->id()];
        if (auto cases = document->judge().read(list["text"].toString(), {})) {
            cases->source = list["text"].toString();
            document->book().set(*cases, list["current"].toInteger());
        } else if (list.isObject()) {
            isWhole = false;
        }
    }
    showPuzzle(std::max(0, indexOf(state["page"].toString())));
    return isWhole;
}

void Workspace::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_unlocked &= presenting;
    document().setPresenting(presenting || m_reading);
    document().setPointsOnly(presenting && !m_unlocked);
    emit switched();
    emit changed();
}

void Workspace::setReading(bool reading)
{
    if (std::exchange(m_reading, reading) != reading)
        setPresenting(m_presenting);
}

void Workspace::setUnlocked(bool unlocked)
{
    m_unlocked = unlocked;
    setPresenting(m_presenting);
    emit document().changed();
}

void Workspace::openProgram(const QString &path)
{
    emit opening();
    document().setMode(Mode::Check);
    document().checkup().open(path);
}

void Workspace::openText(const QString &text, const QString &path)
{
    emit opening();
    emit document().interrupted();
    QList<const Judge *> judges;
    for (const Document *document : std::as_const(m_documents))
        judges.append(&document->judge());
    m_reader.run(
        [text, path, reader = document().reader(), judges,
         function = document().judge().exam.function](const Progress &progress) {
            auto found = readAnywhere(text, reader, judges, progress);
            if (found)
                found->isProgram = check::Source{path, text}.isSolution(function);
            return found;
        },
        [this, text, path, into = &document()](const Found &found) {
            const auto takeProgram = [=] {
                into->post({});
                into->setMode(Mode::Check);
                into->checkup().setSource({path, text});
            };
            if (found.isProgram && (!found.cases || into->mode() == Mode::Check))
                return takeProgram();
            if (found.cases)
                into->openCases(*found.cases);
            if (found.isProgram)
                into->post({Tone::Now,
                            into->notice().text.isEmpty()
                                ? Tr::tr("This case was taken from a program.")
                                : into->notice().text,
                            Tr::tr("Check the program instead"), takeProgram});
            if (found.cases)
                return;
            Notice refusal{Tone::Forbidden, found.cases.error().message};
            if (const int other = found.otherPuzzle; other >= 0) {
                const QString &title = m_documents.at(other)->outline().title;
                refusal.text =
                    sentences(Tr::tr("This text reads as a problem for %1, but not for this page.")
                                  .arg(title),
                              refusal.text);
                refusal.offer = Tr::tr("Open in %1").arg(title);
                refusal.accept = [this, text, other] {
                    showPuzzle(other);
                    openText(text);
                };
            }
            into->post(refusal);
        });
}

void Workspace::openExample(int index)
{
    emit opening();
    m_reader.discard();
    document().openCases(*document().judge().read(document().outline().examples[index].text, {}));
}

void Workspace::openNewPuzzle(Difficulty difficulty)
{
    emit opening();
    m_reader.run(
        [&judge = document().judge(), difficulty](const Progress &) {
            const quint32 seed = QRandomGenerator::global()->generate();
            return std::optional(*judge.read(judge.newPuzzle(difficulty, seed), {}));
        },
        [into = &document()](const Cases &cases) { into->openCases(cases); });
}

void Workspace::handOver(const QString &puzzleId, const std::function<QString()> &make,
                         const QString &why)
{
    showPuzzle(indexOf(puzzleId));
    m_reader.run([&judge = document().judge(),
                  make](const Progress &) { return std::optional(*judge.read(make(), {})); },
                 [into = &document(), why](const Cases &cases) {
                     into->setMode(Mode::Watch);
                     into->openCases(cases);
                     into->post({Tone::Done, why});
                 });
}

bool Workspace::isBusy() const
{
    return m_reader.isRunning() || std::ranges::any_of(m_documents, &Document::isBusy);
}

QString Workspace::advice() const
{
    if (m_reading)
        return Tr::tr("Page Down and Page Up go forward and back too, and G lists the slides.");
    if (document().mode() == Mode::Check)
        return {};
    const int example = document().example();
    if (example < 0)
        return Tr::tr("Paste a judge's input anywhere, or drop a file on the window.");
    return document().hidesAnswer() ? QString() : document().outline().examples[example].watchFor;
}

} // namespace lockstep
