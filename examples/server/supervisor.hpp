#pragma once

#include <playproof/launcher.hpp>

#include <functional>

/// Starts Ansible from a plan and feeds the collector until it exits. This is the part that a server with its own
/// process supervisor, timeouts and sandbox would replace. One without can call playproof::launch.
playproof::RunResult supervise(const playproof::LaunchPlan& plan,
                               const std::function<void(const playproof::ProgressEvent&)>& on_event);
