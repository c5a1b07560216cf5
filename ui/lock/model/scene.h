#pragma once

#include "ui/lock/model/answermap.h"
#include "ui/lock/model/fold.h"
#include "ui/lock/model/solution.h"

#include <QPointF>

namespace lockstep::lock {

/// What the map or the tree shows. It keeps its frame's trace alive.
struct Scene {
    Solution solution;
    Frame frame;
    QList<Code> path = {};
    bool pathIsGoal = false;
    std::optional<Code> current = {}; ///< Marked with its neighbours, but between layers.
    std::optional<Code> selected = {};
    bool explains = false; ///< Lights all shortest paths and draws one, or marks the dead ends that
                           ///< seal the way.
    QList<Code> right = {}; ///< A learner's picks, or a hint.
    QList<Code> wrong = {};
    bool isPlay = false;
    Fold fold{};
    /// If given, the cells hold answers instead of a search: a program's, or on the left the right
    /// ones.
    std::shared_ptr<const AnswerMap> answers = {};
    bool isProgram = false;
    std::optional<Code> pointed = {}; ///< What a presenter has clicked.

    /// A search at @p frame, with its current code and path.
    static Scene of(const Solution &solution, const Frame &frame);
    /// A learner's @p trail, with no search.
    static Scene ofPlay(const Solution &solution, const QList<Code> &trail);

    /// The tree, and the Why panel, centre on this entry.
    std::optional<Index> focus() const;
};

/// What stands above a scene, when there are two.
QString titleOf(const Scene &scene);

struct Camera {
    qreal zoom = 1;           ///< 1 shows all of the map.
    QPointF centre{0.5, 0.5}; ///< As fractions of the map.
    bool unfolds = false;     ///< Nothing is folded. Only such a map can be zoomed.

    bool operator==(const Camera &) const = default;
};

/// How a document is looking at a solution.
struct Viewpoint {
    bool tree = false;
    Camera camera = {};
    std::optional<Code> selected = {};
    bool explains = false;
    int way = 0;            ///< Which of the shortest paths explains.
    QList<Code> trail = {}; ///< Not empty in Play, when it takes the search's place.
    std::optional<Code> pointed = {};

    std::shared_ptr<const AnswerMap> answers = {}; ///< Take the searches' place too.

    Scene sceneOf(const Solution &solution, const Frame &frame) const;
    /// The second is empty unless two searches are compared.
    std::array<Scene, 2> sidesOf(const Solution &solution, Step step) const;
};

} // namespace lockstep::lock
