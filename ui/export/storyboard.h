#pragma once

#include "ui/document/lessonplayer.h"
#include "ui/paint/film.h"

namespace lockstep {

/// A puzzle, as an export knows it.
struct Illustrator {
    Document::Maker makeDocument;
    Film (*film)(const Document &);
};

/// Of a list whose members have those two functions.
QList<Illustrator> illustratorsOf(const auto &puzzles)
{
    QList<Illustrator> illustrators;
    for (const auto &puzzle : puzzles)
        illustrators.append({puzzle.makeDocument, puzzle.film});
    return illustrators;
}

/// @p film of @p document, with the verdict as its first panel if that is in Check.
Film withVerdict(Film film, const Document &document);

/// What Present shows after one press of Page Down.
struct Still {
    Film film; ///< It has no picture on a slide of text.
    Step step = 0;
    QString sentence = {};
    std::optional<Answer> answer = {}; ///< Unless it is hidden.
};

/// A slide, from the moment that it opens to its end.
struct Reel {
    /// A slide with more steps than this is sampled.
    static constexpr int mostSteps = 500;

    Slide slide;
    QList<Still> stills = {};
    std::optional<Question> question = {}; ///< The first still asks it, and the second reveals it.
    qint64 steps = 0;                      ///< More than there are stills, if they are a sample.

    /// The one that stands for the slide: its question, or else its end.
    Step cover() const { return question ? 0 : stills.size() - 1; }
    /// The sentence that the stills are a sample; empty if they are not.
    QString sampling() const;
    /// The sentence of a still, with the options if it asks a question.
    QString caption(Step still) const;
    /// Its steps are the stills.
    Film film() const;
};

/// Presents a lesson to nobody. It may be made and used on any one thread.
class Storyboard
{
public:
    Storyboard(const QList<Illustrator> &puzzles, const Slides &slides);

    /// Returns nothing if @p progress asks to stop.
    std::optional<Result<Reel>> reel(int index, const Progress &progress);
    /// Hands @p take each reel in turn, until it fails. Both may stop.
    std::optional<Status>
    forEach(const Progress &progress,
            const std::function<std::optional<Status>(const Reel &, const Progress &)> &take);

private:
    Still still();

    QList<Illustrator> m_puzzles;
    Workspace m_workspace;
    LessonDocument m_lesson;
    LessonPlayer m_player{m_lesson, m_workspace};
};

} // namespace lockstep
