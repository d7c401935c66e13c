// Each currency has one usual sign here, whichever way it is written: "€" also for EUR.
#pragma once

#include <string_view>

namespace ration {

/// Removes a currency from either end of `text`, and returns its usual sign; or else nothing.
std::string_view take_currency(std::string_view& text);

}  // namespace ration
