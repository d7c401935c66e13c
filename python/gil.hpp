// Lets other threads run Python while one solves.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

#include "ration/limits.hpp"

namespace ration::python {

/// Gives up the GIL for as long as it lives.
class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_back(); }

  /// Lets Python handle signals, so that Ctrl-C raises.
  void check_signals() {
    take_back();
    std::exception_ptr raised;
    if (PyErr_CheckSignals() != 0) raised = std::make_exception_ptr(nanobind::python_error());
    state_ = PyEval_SaveThread();
    if (raised) std::rethrow_exception(raised);
  }

 private:
  /// Before 3.14, an interpreter that is exiting unwinds a daemon thread that asks for the GIL.
  /// That would free Python's objects without it, and then abort. So the thread waits, as in 3.14.
  void take_back() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_ = PyEval_SaveThread();
};

/// Returns `work(limits)`.
template <class Work>
auto without_gil(Work work) {
  ReleasedGil released;
  return work(
      Limits{.on_progress = [&](const Progress& /*progress*/) { released.check_signals(); }});
}

}  // namespace ration::python
