#pragma once

#include <gmock/gmock.h>

#include <string>

#include "render/wording.hpp"
#include "support/inputs.hpp"

namespace ration::test {

using testing::HasSubstr;

/// The message of the InputError that `action` throws, as the command line words it.
template <class Action>
std::string refusal(Action action) {
  try {
    static_cast<void>(action());
  } catch (const InputError& error) {
    return wording_of(error, spelling_for(Request("check", kCommandLine)));
  }
  return "(accepted)";
}

}  // namespace ration::test
