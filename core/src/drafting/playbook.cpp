#include "drafting/playbook.hpp"

#include <playproof/contract.hpp>

#include <algorithm>

#include "authoring/places.hpp"
#include "authoring/task.hpp"
#include "base/text.hpp"
#include "drafting/yaml_text.hpp"

namespace playproof::drafting {
namespace {

constexpr std::size_t kSampleItems = 3;

/// What follows a key's colon or an item's dash. A sample's text is never a template.
std::string sample_block(const Json& value, const std::string& indent) {
  if (!value.is_structured() || value.empty())
    return text::concat(
        {authoring::is_template(authoring::text_of(value)) ? " !unsafe " : " ", yaml_inline(value), "\n"});
  std::string out = "\n";
  if (value.is_object()) {
    for (const auto& [name, member] : value.get_ref<const Json::object_t&>())
      out += text::concat({yaml_key(name, indent), sample_block(member, indent + "  ")});
    return out;
  }
  for (std::size_t index = 0; index < std::min(value.size(), kSampleItems); ++index) {
    const std::string item = sample_block(value[index], indent + "  ");
    out += text::concat({indent, "- ", std::string_view(item).substr(item.find_first_not_of(" \n"))});
  }
  return out;
}

/// Ansible's versions disagree on escapes in a template's strings, so only a name that needs none is written in one.
bool needs_no_escape(const Field& field) {
  return field.name.find_first_of("'\\{}") == std::string::npos &&
         yaml_string(":" + field.name) == text::concat({"\":", field.name, "\""});
}

/// The Jinja2 that gives `source` the types of the draft. With `none` as its default, `int` makes no 0 of a failure.
std::string typed_expression(const Draft& draft, const std::string& source, const std::string& indent) {
  const auto types = static_cast<schema::Types>(draft.types & ~schema::kNull);
  if (types == schema::kInteger) return source + " | int(none)";
  if (types == schema::kNumber) return source + " | float(none)";
  if (types != schema::kObject || draft.fields.empty() ||
      !std::all_of(draft.fields.begin(), draft.fields.end(), needs_no_escape))
    return source;
  std::string out = "{\n";
  for (const Field& field : draft.fields) {
    const std::string name = text::concat({"'", field.name, "'"});
    std::string value = typed_expression(field.draft, text::concat({source, "[", name, "]"}), indent + "  ");
    if (!field.required && value.ends_with(" else none")) value = text::concat({"(", value, ")"});
    out += text::concat({indent, "  ", name, ": ",
                         field.required ? value : text::concat({value, " if ", name, " in ", source, " else omit"}),
                         ",\n"});
  }
  out += indent + "}";
  return draft.types == types ? out : text::concat({out, " if ", source, " is mapping else none"});
}

}  // namespace

std::string starter_playbook(std::string_view operation, std::string_view label, const Draft& draft,
                             const Json& sample) {
  const std::string report_indent(14, ' ');
  // clang-format off
  return text::concat({
      "- name: Report ", operation, "\n"
      "  hosts: all\n"
      "  gather_facts: false\n"
      "  tasks:\n"
      "    # Replace this task with your own, which set `measured` to what they find on the host.\n"
      "    - name: Use the sample in place of a measurement\n"
      "      ansible.builtin.set_fact:\n"
      "        measured:", sample_block(sample, std::string(10, ' ')), "\n"
      "    # Before Ansible 2.19, a number that a template gives is stored as text. So one expression builds the report, and\n"
      "    # converts each number. A list goes in as it is: build its items in the same way.\n"
      "    - name: Publish the report\n"
      "      ansible.builtin.set_stats:\n"
      "        per_host: true\n"
      "        aggregate: false\n"
      "        data:\n"
      "          ", kPublisherKey, ":\n",
      "            protocol: ", kPublisherProtocol, "\n",
      "            schema: ", yaml_string(label), "\n",
      "            data: >-\n",
      report_indent, "{{ ", typed_expression(draft, "measured", report_indent), " }}\n"});
  // clang-format on
}

}  // namespace playproof::drafting
