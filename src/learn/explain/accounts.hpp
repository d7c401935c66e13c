// The parts of a walk-through that differ by puzzle. explain.cpp puts them in order.
#pragma once

#include "learn/explain/telling.hpp"

namespace ration::explain {

[[nodiscard]] Document tell_input(const Dungeon::Input& input, const Telling& telling);
[[nodiscard]] Document tell_input(const Rain::Input& input, const Telling& telling);
[[nodiscard]] Document tell_input(const Cramming::Input& input, const Telling& telling);

[[nodiscard]] Account tell(const Dungeon::Input& input, const DungeonTrace& trace,
                           const Telling& telling);
[[nodiscard]] Account tell(const Dungeon::Input& input, const SequenceTrace& trace,
                           const Telling& telling);
[[nodiscard]] Account tell(const Rain::Input& input, const RainTrace& trace,
                           const Telling& telling);
[[nodiscard]] Account tell(const Rain::Input& input, const RouteTrace& trace,
                           const Telling& telling);
[[nodiscard]] Account tell(const Cramming::Input& input, const TableTrace& trace,
                           const Telling& telling);
[[nodiscard]] Account tell(const Cramming::Input& input, const PackTrace& trace,
                           const Telling& telling);

[[nodiscard]] Document tell_why(const Dungeon::Input& input, const Dungeon::Result& result,
                                const Telling& telling);
[[nodiscard]] Document tell_why(const Rain::Input& input, const Rain::Result& result,
                                const Telling& telling);
[[nodiscard]] Document tell_why(const Cramming::Input& input, const Cramming::Result& result,
                                const Telling& telling);

}  // namespace ration::explain
