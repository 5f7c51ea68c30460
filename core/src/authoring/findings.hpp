#pragma once

#include <playproof/authoring.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/document.hpp"

namespace playproof::authoring {

/// Collects the findings of one operation, or with none those of the catalog.
class Findings {
 public:
  Findings(std::vector<Finding>& list, std::optional<std::string> operation)
      : list_(list), operation_(std::move(operation)) {}

  void add(const yaml::Node& place, Severity severity, std::string_view rule, std::string_view message,
           std::string_view fix);
  /// The first sentence of its help is the message, and the rest is the fix.
  void add(const Diagnostic& diagnostic, Severity severity, std::string_view fix_if_none);

 private:
  void push(const Diagnostic& place, Severity severity, std::string_view message, std::string_view fix);

  std::vector<Finding>& list_;
  std::optional<std::string> operation_;
};

/// Orders by file and line, and drops the repeats of a task that is reached in several ways.
Lint in_order(std::vector<Finding> findings);

}  // namespace playproof::authoring
