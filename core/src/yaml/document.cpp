#include "yaml/document.hpp"

#include <algorithm>

#include "base/codes/documents.hpp"
#include "json/reader.hpp"
#include "yaml/parsers.hpp"

namespace playproof::yaml {
namespace {

void read_only_json(std::string_view text, const Options& /*options*/, Builder& builder) {
  if (const auto refusal = json::refuse_input(text, limits::kDocumentBytes)) throw Refusal{*refusal};
  text = json::without_byte_order_mark(text);
  json::Reader reader(text);
  reader.skip();
  if (reader.finish()) return read_json(text, builder);
  Diagnostic problem = reader.error();
  problem.help += " Only JSON is read here, and not YAML. `playproof prepare` prints a contract as JSON.";
  throw Refusal{std::move(problem)};
}

void read_any(std::string_view text, const Options& options, Builder& builder) {
  if (auto refusal = json::refuse_input(text, limits::kDocumentBytes)) {
    if (refusal->code == codes::malformed_json) refusal->code = codes::malformed_yaml;
    throw Refusal{*refusal};
  }
  text = json::without_byte_order_mark(text);
  json::Reader reader(text);
  reader.skip();
  if (reader.finish()) return read_json(text, builder);

  if (const auto refusal = json::refuse_input(text, limits::kYamlBytes)) throw Refusal{*refusal};
  if (const auto problem = refuse_non_text(text)) throw Refusal{*problem};
  read_yaml(text, options.playbook || options.any_tag, builder);
}

std::optional<std::string> file_label(std::string_view name) {
  return name.empty() ? std::nullopt : std::optional<std::string>(name);
}

Result<Document> read_with(decltype(&read_any) read, std::string_view text, std::string_view file_name,
                           const Options& options) {
  Builder builder(options);
  try {
    read(text, options, builder);
  } catch (Refusal& refusal) {
    refusal.diagnostic.file = file_label(file_name);
    return std::move(refusal.diagnostic);
  }
  Document document = builder.take();
  document.file = file_name;
  return document;
}

}  // namespace

std::optional<Diagnostic> refuse_non_text(std::string_view text) {
  const std::string_view valid = text.substr(0, text::utf8_prefix_length(text));
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' && !json::is_space(c); };
  const auto offset = static_cast<std::size_t>(std::find_if(valid.begin(), valid.end(), is_control) - valid.begin());
  if (offset == text.size()) return std::nullopt;
  Diagnostic problem{.code = codes::not_text,
                     .help = offset < valid.size() ? "There is a control character here. Is this a text file?"
                                                   : "This is not UTF-8. Save the file as UTF-8."};
  json::locate(problem, text, offset);
  return problem;
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  auto origin = origin_->children.begin();
  if (value_->is_object()) {
    for (const auto& [name, member] : value_->get_ref<const Json::object_t&>())
      nodes.emplace_back(member, *origin++, *file_, name);
  } else if (value_->is_array()) {
    for (const Json& item : value_->get_ref<const Json::array_t&>()) nodes.emplace_back(item, *origin++, *file_);
  }
  return nodes;
}

std::optional<Node> Node::find(std::string_view key) const {
  if (!value_->is_object()) return std::nullopt;
  auto origin = origin_->children.begin();
  for (const auto& [name, member] : value_->get_ref<const Json::object_t&>()) {
    if (name == key) return Node(member, *origin, *file_, name);
    ++origin;
  }
  return std::nullopt;
}

Diagnostic Node::problem(std::string_view code, std::string help) const {
  return {.code = std::string(code),
          .help = std::move(help),
          .file = file_label(*file_),
          .line = std::max<std::uint32_t>(origin_->line, 1),
          .column = std::max<std::uint32_t>(origin_->column, 1)};
}

Result<Document> parse(std::string_view text, std::string_view file_name, const Options& options) {
  return read_with(read_any, text, file_name, options);
}

Result<Document> parse_json(std::string_view text) { return read_with(read_only_json, text, {}, {}); }

}  // namespace playproof::yaml
