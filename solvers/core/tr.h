#pragma once

#include <QCoreApplication>

namespace lockstep {

/// The one translation context, for classes and free functions alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lockstep::Tr)
};

} // namespace lockstep
