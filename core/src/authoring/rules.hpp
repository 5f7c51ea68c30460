#pragma once

#include <playproof/contract.hpp>

#include <vector>

#include "authoring/findings.hpp"
#include "authoring/walk.hpp"

/// What lint asks of the tasks that publish a report.
namespace playproof::authoring {

struct Publisher {
  const StatsTask* stats = nullptr;
  yaml::Node envelope;
};

/// The argument, from the task or from `module_defaults`.
const Argument* argument_of(const StatsTask& stats, std::string_view name);

/// Flags, `no_log`, loops, `run_once` and the module's name.
void check_publication(const Publisher& publisher, const Declaration& declaration, const Walk& walk,
                       const Project& project, Findings& findings);

/// Pairs that may fill the same report.
void check_repeats(const std::vector<Publisher>& publishers, Scope scope, const Walk& walk, Findings& findings);

/// Labels, and the data as far as it is literal.
void check_envelope(const yaml::Node& envelope, const Contract& contract, const Walk& walk, Findings& findings);

}  // namespace playproof::authoring
