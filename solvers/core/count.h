#pragma once

#include <QString>

#include <boost/multiprecision/cpp_int.hpp>

namespace lockstep {

/// An exact count of chains or paths, which can pass 64 bits.
using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

/// Plain decimal digits.
QString toText(const Count &count);

/// With thousands separators, for people.
QString toGroupedText(const Count &count);

/// A number that selects the same plural form as @p count.
int pluralOf(const Count &count);

} // namespace lockstep
