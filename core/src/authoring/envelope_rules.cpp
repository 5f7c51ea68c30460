#include <algorithm>
#include <cmath>

#include "authoring/rules.hpp"
#include "base/codes/authoring.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "contract/envelope.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof::authoring {
namespace {

constexpr std::string_view kUnsafeTag = "!unsafe";

/// Whether only a run can give this value: it is encrypted, or a template.
bool is_computed(const yaml::Node& node, bool inside_unsafe = false) {
  const std::string& tag = node.origin().tag;
  if (tag.starts_with("!vault")) return true;
  return !inside_unsafe && tag != kUnsafeTag && is_template(text_of(node.value()));
}

/// Refuses `{{ result }}`, `{{ result.results }}` and `{{ result | default(…) }}`.
bool check_registered(const yaml::Node& node, const Walk& walk, Findings& findings) {
  std::string_view inside = text::trim(text_of(node.value()));
  if (!inside.starts_with("{{") || inside.find("}}") != inside.size() - 2) return false;
  inside = inside.substr(2, inside.size() - 4);
  const std::size_t bar = inside.find('|');
  if (bar != std::string_view::npos &&
      (bar != inside.rfind('|') || !text::trim(inside.substr(bar + 1)).starts_with("default(")))
    return false;
  std::string_view name = text::trim(inside.substr(0, bar));
  if (name.ends_with(".results")) name.remove_suffix(std::string_view(".results").size());
  if (!walk.registered.contains(name) || walk.facts.contains(name)) return false;
  findings.add(
      node, Severity::error, codes::registered_result,
      text::concat({"`", name, "` is a task's whole registered result, which can hold its arguments and raw output."}),
      "Publish only the fields that the schema declares, each picked from the result.");
  return true;
}

/// Before 2.19, Ansible turns the number that a template gives into text, unless the template is a bare variable.
void check_number_template(const yaml::Node& node, const schema::Node* rule, Findings& findings) {
  if (rule == nullptr || !wants_number(*rule)) return;
  if (text_of(node.value()).find_first_of("|.[(+*") == std::string_view::npos || !node.origin().tag.empty()) return;
  findings.add(node, Severity::note, codes::number_as_text,
               "Before Ansible 2.19 this template gives text, even after `| int`, and the schema wants a number.",
               text::concat({"Build the whole mapping in one template, and write `", schema::filter_for(rule->types),
                             "` there after this value."}));
}

/// Ansible reads a plain `2024-01-02`, with or without a time, as a date. The parsed text no longer shows the quotes.
bool is_unquoted_date(const yaml::Node& node, const Walk& walk) {
  constexpr std::string_view kDate = "0000-00-00T00:00:00";
  constexpr std::size_t kDateOnly = 10;
  const std::string_view value = text_of(node.value());
  if (!node.origin().tag.empty() || (value.size() != kDateOnly && value.size() < kDate.size())) return false;
  for (std::size_t at = 0; at < std::min(value.size(), kDate.size()); ++at) {
    const bool fits =
        kDate[at] == '0' ? json::is_digit(value[at]) : value[at] == kDate[at] || (at == kDateOnly && value[at] == ' ');
    if (!fits) return false;
  }
  if (value.find_first_not_of("0123456789.:+-Z ", kDate.size()) != std::string_view::npos) return false;
  const auto file = walk.files.find(node.problem("", "").file.value_or(""));
  if (file == walk.files.end()) return false;
  const std::vector<std::string_view> lines = text::lines(file->second.text);
  if (node.origin().line == 0 || node.origin().line > lines.size()) return false;
  const std::string_view line = lines[node.origin().line - 1];
  const std::size_t at = line.find(value, node.origin().column - 1);
  return at != std::string_view::npos && at > 0 && line[at - 1] != '"' && line[at - 1] != '\'' &&
         line.substr(0, at).find("!!str") == std::string_view::npos;
}

/// Writes the data with a stand-in for each computed value, and lets the validator judge the rest.
class LiteralData {
 public:
  LiteralData(const Walk& walk, Findings& findings) : walk_(walk), findings_(findings) {}

  void check(const yaml::Node& data, const Contract& contract) {
    out_.begin_object()
        .member("protocol", kPublisherProtocol)
        .member("schema", contract.declaration.schema)
        .key("data");
    write(data, "", &contract.schema.compiled().root, false);
    for (const Diagnostic& problem :
         contract::EnvelopeChecker(contract, {}).check(out_.end_object().take()).diagnostics) {
      const auto found = spots_.find(problem.path.value_or(""));
      if (found == spots_.end() || found->second.computed) continue;
      Spot& spot = found->second;
      if (spot.holds_computed && (problem.code == codes::not_in_enum || problem.code == codes::size_limit)) continue;
      if (spot.has_computed_key && problem.code == codes::missing_property) continue;
      const bool at_key = problem.code == codes::unknown_property && spot.reported < spot.undeclared.size();
      Diagnostic finding =
          (at_key ? spot.undeclared[spot.reported++] : spot.node).problem(codes::invalid_data, problem.help);
      if (!found->first.empty()) finding.help.insert(0, found->first + ": ");
      // The advice on templates that follows a wrong type does not apply to a literal.
      const std::size_t advice = finding.help.find(". ");
      if (problem.code == codes::wrong_type && advice != std::string::npos) finding.help.resize(advice + 1);
      findings_.add(finding, Severity::error, "Correct the value, or change the schema.");
    }
  }

 private:
  struct Spot {
    yaml::Node node;
    bool computed = false;
    bool holds_computed = false;
    bool has_computed_key = false;
    std::vector<yaml::Node> undeclared;
    std::size_t reported = 0;  ///< How many of `undeclared` have their finding.
  };

  /// Tells whether anything in the value is computed. `rule` is null where the schema says nothing.
  bool write(const yaml::Node& node, const std::string& path, const schema::Node* rule, bool unsafe) {
    Spot& spot = spots_.emplace(path, Spot{node}).first->second;
    const Json& value = node.value();
    spot.computed = is_computed(node, unsafe);
    if (spot.computed && !check_registered(node, walk_, findings_)) check_number_template(node, rule, findings_);
    if ((value.is_number() && !std::isfinite(value.get<double>())) || is_unquoted_date(node, walk_)) {
      findings_.add(node, Severity::error, codes::invalid_data,
                    value.is_number() ? "NaN and infinity are not JSON data."
                                      : "Ansible reads this as a date, which is not JSON data.",
                    value.is_number() ? "Publish null for a value that is not known." : "Put quotes around it.");
      spot.computed = true;
    }
    unsafe = unsafe || node.origin().tag == kUnsafeTag;
    if (spot.computed) {
      out_.value(schema::kRedacted);  // The one value that a key with a secret name accepts too.
    } else if (value.is_object()) {
      write_members(spot, path, rule, unsafe);
    } else if (value.is_array()) {
      std::size_t index = 0;
      out_.begin_array();
      for (const yaml::Node& item : node.children())
        spot.holds_computed |=
            write(item, json::pointer_to(path, index++), rule != nullptr ? rule->items.get() : nullptr, unsafe);
      out_.end_array();
    } else {
      out_.raw(json::stringify(value));
    }
    return spot.computed || spot.holds_computed;
  }

  void write_members(Spot& spot, const std::string& path, const schema::Node* rule, bool unsafe) {
    std::map<std::string_view, const schema::Node*> declared;
    if (rule != nullptr) {
      for (const schema::Property& property : rule->properties) declared[property.name] = property.node.get();
    }
    out_.begin_object();
    for (const yaml::Node& member : spot.node.children()) {
      if (!unsafe && is_template(member.key())) {
        spot.has_computed_key = spot.holds_computed = true;
        continue;
      }
      const schema::Node* inner = declared[member.key()];
      if (inner == nullptr) spot.undeclared.push_back(member);
      out_.key(member.key());
      spot.holds_computed |= write(member, json::pointer_to(path, member.key()), inner, unsafe);
    }
    out_.end_object();
  }

  const Walk& walk_;
  Findings& findings_;
  json::Writer out_;
  std::map<std::string, Spot> spots_;  ///< By JSON Pointer.
};

void check_label(const yaml::Node& label, std::string_view wanted, Findings& findings) {
  const std::string fix = text::concat({"Write `", label.key(), ": ", wanted, "`."});
  if (is_computed(label)) {
    findings.add(label, Severity::error, codes::templated_label,
                 text::concat({"The envelope's `", label.key(),
                               "` is computed, so a review cannot see which contract it claims."}),
                 fix);
  } else if (text_of(label.value()) != wanted) {
    findings.add(label, Severity::error, codes::wrong_label,
                 text::concat({"The envelope's `", label.key(), "` is not the one that the catalog declares."}), fix);
  }
}

}  // namespace

void check_envelope(const yaml::Node& envelope, const Contract& contract, const Walk& walk, Findings& findings) {
  if (is_computed(envelope)) {
    if (check_registered(envelope, walk, findings)) return;
    return findings.add(envelope, Severity::note, codes::unchecked_envelope,
                        "The whole envelope is a template, so its labels and data were not checked.",
                        "Write `protocol` and `schema` literally, and template only `data`.");
  }
  const auto protocol = envelope.find("protocol");
  const auto label = envelope.find("schema");
  const auto data = envelope.find("data");
  if (!protocol || !label || !data || envelope.value().size() != 3) {
    findings.add(envelope, Severity::error, codes::wrong_envelope,
                 text::concat({"`", kPublisherKey, "` is not a mapping of exactly `protocol`, `schema` and `data`."}),
                 "Give it those three keys, with the report's fields under `data`.");
  }
  if (protocol) check_label(*protocol, kPublisherProtocol, findings);
  if (label) check_label(*label, contract.declaration.schema, findings);
  if (data) LiteralData(walk, findings).check(*data, contract);
}

}  // namespace playproof::authoring
