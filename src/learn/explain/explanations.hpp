// The parts of a walk-through that differ by puzzle. explain.cpp puts them in order.
#pragma once

#include "learn/explain/narrator.hpp"

namespace ration::explain {

[[nodiscard]] Document tell_input(const Dungeon::Input& input, const Narrator& narrator);
[[nodiscard]] Document tell_input(const Rain::Input& input, const Narrator& narrator);
[[nodiscard]] Document tell_input(const Cramming::Input& input, const Narrator& narrator);

[[nodiscard]] Explanation tell(const Dungeon::Input& input, const DungeonTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Dungeon::Input& input, const SequenceTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Rain::Input& input, const RainTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Rain::Input& input, const RouteTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Cramming::Input& input, const TableTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Cramming::Input& input, const PackTrace& trace,
                               const Narrator& narrator);

[[nodiscard]] Document tell_why(const Dungeon::Input& input, const Dungeon::Result& result,
                                const Narrator& narrator);
[[nodiscard]] Document tell_why(const Rain::Input& input, const Rain::Result& result,
                                const Narrator& narrator);
[[nodiscard]] Document tell_why(const Cramming::Input& input, const Cramming::Result& result,
                                const Narrator& narrator);

}  // namespace ration::explain
