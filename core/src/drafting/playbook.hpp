#pragma once

#include <string>
#include <string_view>

#include "drafting/draft.hpp"

namespace playproof::drafting {

/// A playbook that publishes the sample's values, through a task that keeps their types on every version of Ansible.
std::string starter_playbook(std::string_view operation, std::string_view label, const Draft& draft,
                             const Json& sample);

}  // namespace playproof::drafting
