#include "yaml/builder.hpp"

#include <algorithm>

#include "base/codes/documents.hpp"
#include "base/text.hpp"

namespace playproof::yaml {

void refuse(const Origin& origin, std::string_view code, std::string_view help) {
  throw Refusal{{.code = std::string(code), .help = std::string(help), .line = origin.line, .column = origin.column}};
}

/// Counts a value that is about to be made or copied, so that aliases cannot multiply without bound.
void Builder::charge(const Value& value, const Origin& origin) {
  nodes_ += value.nodes;
  bytes_ += value.bytes;
  if (nodes_ > limits::kDocumentNodes || bytes_ > 4 * limits::kDocumentBytes ||
      open_.size() + value.height > limits::kDocumentDepth) {
    const Diagnostic problem = json::too_complex();
    refuse(origin, problem.code, text::concat({problem.help, " An alias counts as all that it stands for."}));
  }
}

void Builder::scalar(Json value, std::string_view written, Origin origin, std::size_t anchor) {
  if (options_.numbers_as_text && value.is_number()) {
    value = std::string(written);
    origin.tag = kNumberTag;
  }
  Value made{
      .value = std::move(value), .origin = std::move(origin), .written = std::string(written), .bytes = written.size()};
  charge(made, made.origin);
  add(std::move(made), anchor);
}

void Builder::begin(bool mapping, Origin origin, std::size_t anchor) {
  Value whole{.value = Json::array(), .origin = std::move(origin), .height = 1};
  charge(whole, whole.origin);
  open_.push_back({.mapping = mapping, .anchor = anchor, .whole = std::move(whole)});
}

void Builder::end() {
  Container container = std::move(open_.back());
  open_.pop_back();
  if (container.mapping) {
    for (Value& source : container.merges) merge(container, source.value, source.origin);
    container.whole.value = json::make_object(std::move(container.members));
  }
  add(std::move(container.whole), container.anchor);
}

void Builder::alias(const Origin& origin, std::size_t anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end())
    refuse(origin, codes::malformed_yaml, "This alias stands inside the value that it refers to.");
  charge(found->second, origin);
  add(found->second, 0);
}

void Builder::add(Value value, std::size_t anchor) {
  if (anchor != 0) {
    charge(value, value.origin);
    anchors_[anchor] = value;
  }
  if (open_.empty()) {
    root_ = std::move(value);
    return;
  }
  Container& container = open_.back();
  container.whole.height = std::max(container.whole.height, value.height + 1);
  container.whole.nodes += value.nodes;
  container.whole.bytes += value.bytes;
  if (!container.mapping) {
    container.whole.value.push_back(std::move(value.value));
    container.whole.origin.children.push_back(std::move(value.origin));
  } else if (container.key) {
    add_member(container, std::move(value));
  } else if (value.value.is_structured()) {
    refuse(value.origin, codes::malformed_yaml, "A key must be text. Put quotes around a value that starts with `{{`.");
  } else {
    container.key = std::move(value);
  }
}

void Builder::add_member(Container& container, Value value) const {
  Value key = std::move(*container.key);
  container.key.reset();
  value.origin.line = key.origin.line;
  value.origin.column = key.origin.column;
  if (key.origin.tag == kMergeTag) {
    container.merges.push_back(std::move(value));
    return;
  }
  const auto [entry, is_new] = container.member_index.emplace(key.written, container.members.size());
  if (is_new) {
    container.members.emplace_back(std::move(key.written), std::move(value.value));
    container.whole.origin.children.push_back(std::move(value.origin));
    return;
  }
  Origin& earlier = container.whole.origin.children[entry->second];
  if (!options_.playbook) {
    refuse(key.origin, codes::duplicate_key,
           text::concat({"This key is also on line ", std::to_string(earlier.line), ". Keep one of the two."}));
  }
  container.members[entry->second].second = std::move(value.value);
  earlier = std::move(value.origin);
}

/// A mapping's own keys win over merged ones, and earlier merged ones over later.
void Builder::merge(Container& container, Json& source, Origin& origin) {
  auto child = origin.children.begin();
  if (source.is_array()) {
    for (Json& item : source.get_ref<Json::array_t&>()) merge(container, item, *child++);
    return;
  }
  if (!source.is_object()) refuse(origin, codes::malformed_yaml, "`<<` takes a mapping or a list of mappings.");
  for (auto& [key, value] : source.get_ref<Json::object_t&>()) {
    if (container.member_index.emplace(key, container.members.size()).second) {
      container.members.emplace_back(key, std::move(value));
      container.whole.origin.children.push_back(std::move(*child));
    }
    ++child;
  }
}

}  // namespace playproof::yaml
