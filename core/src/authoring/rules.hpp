#pragma once

#include <playproof/contract.hpp>

#include <vector>

#include "authoring/findings.hpp"
#include "authoring/walk.hpp"
#include "schema/model.hpp"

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

/// Numbers that reach the report through a variable which, before Ansible 2.19, a template has made text of.
void check_stored_numbers(const Publisher& publisher, const Contract& contract, const Walk& walk, Findings& findings);

/// Whether a number is right here, and its text is not.
inline bool wants_number(const schema::Node& rule) {
  return (rule.types & schema::kNumber) != 0 && (rule.types & schema::kString) == 0;
}

}  // namespace playproof::authoring
