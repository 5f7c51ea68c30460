#include "drafting/references.hpp"

#include <algorithm>
#include <charconv>

#include "authoring/places.hpp"
#include "authoring/task.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::drafting {
namespace {

constexpr std::size_t kLongestAddress = 2'048;

/// `reference` without its fragment, as seen from the address `base`.
std::string address_of(std::string_view base, std::string_view reference) {
  reference = reference.substr(0, reference.find('#'));
  if (reference.empty()) return std::string(base);
  if (reference.find(':') < reference.find('/')) return std::string(reference);
  const std::size_t scheme = base.find("://");
  const std::string_view origin = base.substr(0, scheme == std::string_view::npos ? 0 : base.find('/', scheme + 3));
  const std::string_view path = base.substr(origin.size());
  const std::string_view folder = reference.starts_with('/') ? "" : path.substr(0, path.rfind('/') + 1);
  return text::concat({origin, authoring::normal_path(text::concat({"/", folder, reference}))});
}

std::string percent_decoded(std::string_view fragment) {
  std::string out;
  for (std::size_t at = 0; at < fragment.size(); ++at) {
    const std::string_view digits = fragment.substr(at + 1, 2);
    const char* end = digits.data() + digits.size();
    unsigned byte = 0;
    const bool is_escape =
        fragment[at] == '%' && digits.size() == 2 && std::from_chars(digits.data(), end, byte, 16).ptr == end;
    out += is_escape ? static_cast<char>(byte) : fragment[at];
    if (is_escape) at += 2;
  }
  return out;
}

}  // namespace

Located Located::child(const yaml::Node& member) const { return {member, json::pointer_to(pointer, member.key())}; }

std::optional<Located> Located::find(std::string_view keyword) const {
  const std::optional<yaml::Node> member = node.find(keyword);
  return member ? std::optional(child(*member)) : std::nullopt;
}

References::References(const yaml::Node& root) {
  addresses_[&root.value()];
  add({.node = root, .resource = &root.value()});
}

void References::add(const Entry& given) {
  const Json* value = &given.node.value();
  Entry& entry = entries_.emplace(value, given).first->second;
  std::string_view id = authoring::text_at(entry.node, "$id");
  if (id.empty() && (entry.parent == nullptr || authoring::text_at(entry.node, "id").starts_with('#')))
    id = authoring::text_at(entry.node, "id");
  if (id.starts_with('#')) {
    anchors_.emplace(std::pair(entry.resource, id.substr(1)), value);
  } else if (!id.empty() && id.size() <= kLongestAddress) {
    addresses_[value] = address_of(addresses_[entry.resource], id);
    resources_.emplace(addresses_[value], value);
    entry.resource = value;
  }
  for (const std::string_view keyword : {"$anchor", "$dynamicAnchor"}) {
    if (const std::string_view name = authoring::text_at(entry.node, keyword); !name.empty())
      anchors_.emplace(std::pair(entry.resource, name), value);
  }
  std::size_t index = 0;
  for (const yaml::Node& child : entry.node.children()) {
    if (child.value().is_structured() || child.value().is_boolean()) {
      const std::string step = value->is_array() ? json::pointer_to("", index) : json::pointer_to("", child.key());
      children_.emplace(std::pair(value, step), &child.value());
      add({child, value, index, entry.resource});
    }
    ++index;
  }
}

const Json* References::resource_of(const Located& from, std::string_view reference) const {
  const Json* own = entries_.at(&from.node.value()).resource;
  if (reference.empty() || reference.starts_with('#')) return own;
  const auto found = resources_.find(address_of(addresses_.at(own), reference));
  return found == resources_.end() ? nullptr : found->second;
}

bool References::is_local(const Located& from, std::string_view reference) const {
  return resource_of(from, reference) != nullptr;
}

std::optional<Located> References::resolve(const Located& from, std::string_view reference) const {
  const Json* target = resource_of(from, reference);
  const std::size_t hash = reference.find('#');
  const std::string fragment = hash == std::string_view::npos ? "" : percent_decoded(reference.substr(hash + 1));
  const auto& steps = fragment.starts_with('/') ? children_ : anchors_;
  for (std::size_t start = 0; target != nullptr && start < fragment.size();) {
    const std::size_t end = std::min(fragment.find('/', start + 1), fragment.size());
    const auto found = steps.find({target, fragment.substr(start, end - start)});
    target = found == steps.end() ? nullptr : found->second;
    start = end;
  }
  if (target == nullptr) return std::nullopt;
  return Located{entries_.at(target).node, pointer_of(target)};
}

std::string References::pointer_of(const Json* value) const {
  const Entry& entry = entries_.at(value);
  if (entry.parent == nullptr) return {};
  const std::string above = pointer_of(entry.parent);
  return entry.parent->is_array() ? json::pointer_to(above, entry.index) : json::pointer_to(above, entry.node.key());
}

}  // namespace playproof::drafting
