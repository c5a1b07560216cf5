#include "solvers/lock/recording.h"
#include "ui/lock/model/charts.h"
#include "ui/lock/model/narration.h"
#include "ui/lock/model/scene.h"
#include "ui/lock/model/stepquestions.h"

using namespace lockstep;
using namespace lockstep::lock;

/// The bytes as a small lock, an answer and any pushes and takes, played as the Check mode does.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    constexpr size_t header = 8;
    if (size < header || size > 120)
        return 0;
    const int wheels = 1 + data[0] % 2;
    const auto codeAt = [&](size_t at) { return Code(data[at] / 2) % codeCount(wheels); };
    Problem problem{wheels, 0, codeAt(1), {}};
    for (size_t at = 3; at < header; ++at) {
        if (data[at] % 2 == 1 && !problem.isDead(codeAt(at)))
            problem.deadEnds.append(codeAt(at));
    }
    std::vector<Deed> deeds;
    for (size_t at = header; at < size; ++at)
        deeds.push_back({data[at] % 2 == 0 ? Deed::Push : Deed::Take, codeAt(at)});
    const QString printed = data[2] > 200 ? QString() : QString::number(data[2] % 12 - 1);
    const Solution solution = withRecording(*solveLock(problem, Strategy::BreadthFirst, {}, {}),
                                            {{}, {}, printed, toText(deeds, wheels)});
    const Track track = solution.track();
    for (const Step wanted : {Step{0}, track.last * data[0] / 255, track.last,
                              solution.rival ? solution.faultStep() : 0}) {
        const Step step = track.snap(wanted);
        (void)narration(solution, step);
        (void)chartAt(solution, track, step, false);
        (void)stepQuestions(solution, step, codeAt(3));
        (void)solution.positionFromJson(solution.positionToJson(step));
        for (const Scene &scene : Viewpoint{.selected = codeAt(4)}.sidesOf(solution, step)) {
            if (scene.solution)
                (void)scene.frame.trace->waiting(scene.frame.popped, scene.frame.pushed, 20);
        }
        (void)Viewpoint().sidesOf(solution, step);
    }
    return 0;
}
