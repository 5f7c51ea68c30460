#pragma once

#include <string_view>

#include "operations/value.hpp"

namespace playproof::operations {

class Auditor;

/// Writes the members of a report's data, or of a plan.
using Normalizer = void(Input& input, json::Writer& out);
using AuditRules = void(Auditor& auditor, Value data);

Normalizer normalize_capabilities, normalize_filesystems, normalize_event_logs, normalize_service_starts,
    normalize_patching, normalize_cleanup, normalize_user_config, normalize_agent_state, normalize_agent_config;
Normalizer plan_event_logs, plan_service_starts, plan_patching, plan_cleanup, plan_user_config, plan_agent_config;
AuditRules audit_filesystems, audit_event_logs, audit_service_starts, audit_patching, audit_cleanup, audit_user_config,
    audit_agent_state, audit_agent_config;

struct Report {
  std::string_view schema;
  Normalizer* normalize;
  Normalizer* plan;   ///< Null when its playbook has nothing to decide.
  AuditRules* audit;  ///< Null when no rule spans its fields.
};

/// Null for a schema that is not bundled.
const Report* find_report(std::string_view schema);

}  // namespace playproof::operations
