#pragma once

#include <playproof/run_result.hpp>

#include <string>

/// Phrases that the formats share. They are not yet escaped.
namespace playproof::reporting {

/// `failed at execution (exit code 2), in check mode`
std::string describe_verdict(const RunResult& run);

/// `Install packages (site.yml:12)`
std::string describe_task(const TaskLocation& task);

}  // namespace playproof::reporting
