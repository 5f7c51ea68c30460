#include "drafting/schema_file.hpp"

#include <playproof/limits.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/authoring.hpp"
#include "base/text.hpp"
#include "drafting/yaml_text.hpp"
#include "json/writer.hpp"

namespace playproof::drafting {
namespace {

class SchemaWriter {
 public:
  explicit SchemaWriter(std::string_view comment) : out(comment) {}

  void keywords(const Draft& draft, const std::string& indent) {
    if (!draft.description.empty()) line(indent, "description", yaml_string(draft.description));
    if (draft.types == 0) return line(indent, "enum", "[]");
    if (draft.types != schema::kAnyType) line(indent, "type", type_names(draft.types));
    if (draft.members) list(indent, "enum", in_order(*draft.members));
    bound(indent, "minimum", draft.minimum);
    bound(indent, "maximum", draft.maximum);
    bound(indent, "maxLength", draft.max_length);
    if ((draft.types & schema::kObject) != 0) object_keywords(draft, indent);
    if ((draft.types & schema::kArray) != 0) array_keywords(draft, indent);
  }

  std::string out;
  std::map<std::uint32_t, yaml::Node> places;  ///< Of the fields' names, by their line in `out`.

 private:
  void line(std::string_view indent, std::string_view keyword, std::string_view value) {
    out += text::concat({indent, keyword, value.empty() ? ":" : ": ", value, "\n"});
  }

  void bound(std::string_view indent, std::string_view keyword, const std::optional<double>& value) {
    if (value) line(indent, keyword, yaml_inline(json::make_number(*value)));
  }

  void list(std::string_view indent, std::string_view keyword, const std::vector<std::string>& items) {
    constexpr std::size_t kWidest = 90;
    const std::string on_one_line = text::join(items, ", ");
    if (on_one_line.size() <= kWidest) return line(indent, keyword, text::concat({"[", on_one_line, "]"}));
    line(indent, keyword, "");
    for (const std::string& item : items) out += text::concat({indent, "  - ", item, "\n"});
  }

  static std::string type_names(schema::Types types) {
    std::vector<std::string> names;
    for (const auto& [name, bits] : schema::kTypeNames) {
      if ((types & bits) != bits) continue;
      names.push_back(yaml_string(name));
      types &= static_cast<schema::Types>(~bits);
    }
    return names.size() == 1 ? names[0] : text::concat({"[", text::join(names, ", "), "]"});
  }

  static std::vector<std::string> in_order(const Members& members) {
    std::map<std::size_t, std::string_view> by_position;
    for (const auto& [value, member] : members) by_position.emplace(member.position, value);
    std::vector<std::string> values;
    values.reserve(by_position.size());
    for (const auto& entry : by_position) values.push_back(yaml_inline(*json::parse(entry.second)));
    return values;
  }

  void object_keywords(const Draft& draft, const std::string& indent) {
    if (draft.open) line(indent, "additionalProperties", "true");
    std::vector<std::string> required;
    for (const Field& field : draft.fields) {
      if (field.required) required.push_back(yaml_string(field.name));
    }
    if (!required.empty()) list(indent, "required", required);
    bool is_first = true;
    for (const Field& field : draft.fields) {
      const bool is_as_undeclared =
          draft.open ? is_anything(field.draft) && field.draft.description.empty() : field.draft.types == 0;
      if (is_as_undeclared) continue;
      if (std::exchange(is_first, false)) line(indent, "properties", "");
      places.emplace(current_line(), field.place);
      out += text::concat({yaml_key(field.name, indent + "  "), "\n"});
      keywords(field.draft, indent + "    ");
    }
  }

  void array_keywords(const Draft& draft, const std::string& indent) {
    if (draft.items && draft.items->types == 0) return line(indent, "maxItems", "0");
    bound(indent, "maxItems", draft.max_items);
    if (!draft.items || is_anything(*draft.items)) return any_items(indent);
    line(indent, "items", "");
    keywords(*draft.items, indent + "  ");
  }

  /// The subset closes the objects in a list without `items`, so "any value" is spelt out to a report's full depth.
  void any_items(std::string_view indent) {
    if (std::exchange(has_anchor_, true)) return line(indent, "items", "*anything");
    std::string anything = "{additionalProperties: true}";
    for (std::size_t depth = 2; depth < limits::kDepth; ++depth)
      anything = text::concat({"{additionalProperties: true, items: ", anything, "}"});
    out += text::concat({indent, "# Any value, to the greatest depth of a report. Better say what the items are.\n"});
    line(indent, "items", "&anything " + anything);
  }

  std::uint32_t current_line() {
    const std::string_view added = std::string_view(out).substr(std::exchange(counted_, out.size()));
    return line_ += static_cast<std::uint32_t>(std::count(added.begin(), added.end(), '\n'));
  }

  bool has_anchor_ = false;
  std::size_t counted_ = 0;
  std::uint32_t line_ = 1;
};

}  // namespace

Result<SchemaFile> to_schema_file(const Draft& draft, std::string_view comment) {
  SchemaWriter writer(comment);
  writer.keywords(draft, "");
  Result<Schema> schema = Schema::compile(writer.out);
  if (schema) return SchemaFile{std::move(writer.out), *std::move(schema)};
  Diagnostics problems;
  for (const Diagnostic& problem : schema.diagnostics()) {
    const auto place = problem.schema_path ? writer.places.find(problem.line.value_or(0)) : writer.places.end();
    Diagnostic placed = place != writer.places.end()
                            ? place->second.problem(problem.code, problem.help)
                            : Diagnostic{.code = codes::inconvertible_schema,
                                         .help =
                                             "Written out in full, the schema passes the limits on a document's "
                                             "size or depth. Take only the part that a host reports."};
    if (std::find(problems.begin(), problems.end(), placed) == problems.end()) problems.push_back(std::move(placed));
  }
  return problems;
}

}  // namespace playproof::drafting
