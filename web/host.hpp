// What the worker's script gives the adapter, and the one call that it makes. host.js binds them.
#pragma once

#include <cstddef>

extern "C" {

/// Does the job that this JSON names, and ends with one `ration_reply`.
void ration_work(const char* job, std::size_t bytes);

void ration_reply(const char* json, std::size_t bytes);
/// For the reply that follows: what is too long for JSON, or is no text.
void ration_attach(const char* content, std::size_t bytes);
/// Returns whether the user has asked to stop.
bool ration_progress(const char* json, std::size_t bytes);
}
