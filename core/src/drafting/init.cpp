#include <playproof/drafting.hpp>
#include <playproof/intake.hpp>

#include <algorithm>

#include "authoring/places.hpp"
#include "base/codes/authoring.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "contract/fields.hpp"
#include "drafting/catalog_entry.hpp"
#include "drafting/playbook.hpp"
#include "drafting/samples.hpp"
#include "drafting/schema_file.hpp"
#include "drafting/yaml_text.hpp"
#include "json/writer.hpp"
#include "query/fields.hpp"
#include "schema/compiled.hpp"
#include "words/style.hpp"

namespace playproof {
namespace drafting {
namespace {

/// The order of Starter::created.
enum CreatedFile : std::uint8_t { kSchemaFile, kPlaybookFile, kChecksFile };

/// `NAME_v1`, unless the name has a version already.
std::string label_for(const std::string& name) {
  const std::size_t mark = name.rfind("_v");
  return mark != std::string::npos && text::parse_count(name.substr(mark + 2)) ? name : name + "_v1";
}

std::optional<Diagnostic> refuse_options(const InitOptions& options) {
  const auto refusal = [](std::string help) {
    return Diagnostic{.code = codes::invalid_argument, .help = std::move(help)};
  };
  for (const std::string_view ending : {".yml", ".yaml", ".json"}) {
    if (options.name.ends_with(ending))
      return refusal("The name is that of the new operation, such as `certificates`, and not of a file.");
  }
  if (!contract::is_plain_name(options.name) || !contract::is_plain_name(label_for(options.name)))
    return refusal("An operation's name has up to 125 letters, digits, `_`, `-` and `.`, as in `certificates`.");
  if (options.samples.empty()) return refusal("Give a sample of what a host should report.");
  return std::nullopt;
}

/// A field that every row has as a number, that is not negative in the sample, and that an expression can name.
std::optional<std::string> number_in(const schema::Node& row, const std::vector<const Json*>& samples,
                                     const expression::Names& names) {
  const std::vector<std::string> plain = querying::fields_of_row(names);
  for (const schema::Property& field : row.properties) {
    const auto keeps_it = [&field](const Json* sample) { return json::find(*sample, field.name)->get<double>() >= 0; };
    if (field.required && (field.node->types & ~schema::kNumber) == 0 &&
        std::find(plain.begin(), plain.end(), field.name) != plain.end() &&
        std::all_of(samples.begin(), samples.end(), keeps_it))
      return field.name;
  }
  return std::nullopt;
}

/// A check that the sample passes, to be made stricter.
std::string first_check(const std::string& label, const Schema& schema, const Json& sample) {
  const auto check = [&label](std::string_view name, std::string_view rows, std::string_view that) {
    return text::concat(
        {"# A job fails when a host breaks a check, or cannot tell because it did not report.\n- name: ",
         yaml_string(name), "\n  schema: ", yaml_string(label), rows.empty() ? "" : "\n  rows: ", rows,
         "\n  that: ", that, "\n"});
  };
  const auto report = std::make_shared<const schema::Node>(schema.compiled().root);
  if (const auto name = number_in(*report, {&sample}, {.report = report}))
    return check(*name + " is not negative", "", *name + " >= 0");
  const std::vector<std::string> plain = querying::fields_of_row({.report = report});
  for (const schema::Property& list : report->properties) {
    if (!list.required || list.node->types != schema::kArray || list.node->items->types != schema::kObject ||
        std::find(plain.begin(), plain.end(), list.name) == plain.end())
      continue;
    std::vector<const Json*> items;
    for (const Json& item : *json::find(sample, list.name)) items.push_back(&item);
    if (const auto name = number_in(*list.node->items, items, {.report = report, .item = list.node->items}))
      return check(*name + " is not negative", yaml_string(list.name), *name + " >= 0");
  }
  return check("Every host reports", "", "host.report_status == 'available'");
}

Json catalog_entry(const std::string& name, const std::string& label) {
  return json::make_object({{"playbook", name + ".yml"},
                            {"result", json::make_object({{"protocol", std::string(kPublisherProtocol)},
                                                          {"schema", label},
                                                          {"scope", "per_host"},
                                                          {"required", true},
                                                          {"sensitivity", "safe"},
                                                          {"schema_file", label + ".yml"}})}});
}

Diagnostic taken(std::string_view what) {
  return {.code = codes::already_exists,
          .help = text::concat({what, ", and nothing was written. Choose another name for the operation."})};
}

/// The folder of the catalog, and what is in it.
class Site {
 public:
  Site(const Project& project, const std::string& catalog)
      : project_(project), catalog_(authoring::normal_path(catalog)) {}

  const std::string& catalog() const { return catalog_; }
  std::string path_of(std::string_view name) const {
    return authoring::normal_path(text::concat({catalog_, "/../", name}));
  }

  /// By its folder too, which shows a pipe or a broken link.
  bool has(const std::string& path) const {
    const std::vector<std::string> names = project_.list(authoring::normal_path(path + "/.."));
    return project_.kind_of(path) != Project::Kind::absent ||
           std::find(names.begin(), names.end(), path.substr(path.rfind('/') + 1)) != names.end();
  }

  /// The same bytes are no obstacle, so that an attempt which could not finish can be repeated.
  bool is_free_for(const SourceFile& file) const {
    if (file.name == catalog_) return false;
    if (project_.kind_of(file.name) != Project::Kind::file) return !has(file.name);
    const Result<std::string> bytes = project_.read(file.name);
    return bytes && *bytes == file.bytes;
  }

  /// A catalog that has no operation yet may be empty in any way.
  Result<Catalog> parse(const std::string& text) const {
    const Result<yaml::Document> document = yaml::parse(text, catalog_);
    if (!document) return document.diagnostics();
    const Json* operations = json::find(document->value, "operations");
    if (document->value.is_null() || (document->value.size() == 1 && operations != nullptr && operations->is_null()))
      return Catalog{};
    return Catalog::parse(
        text, [this](const std::string& name) { return project_.read(path_of("schemas/" + name)); }, catalog_);
  }

 private:
  const Project& project_;
  std::string catalog_;
};

std::optional<Diagnostic> refuse_taken_names(const Catalog& own, const std::string& name, const std::string& label) {
  for (const Catalog* catalog : {&own, &bundled_catalog()}) {
    const std::string_view whose = catalog == &own ? "The catalog" : "The bundled catalog";
    for (const Operation& operation : catalog->operations) {
      if (operation.name == name) return taken(text::concat({whose, " has an operation `", name, "`"}));
      if (operation.contract && operation.contract->declaration.schema == label)
        return taken(text::concat({whose, " has a schema `", label, "`"}));
    }
  }
  return std::nullopt;
}

/// As one word of a shell's command line.
std::string shell_word(const std::string& path) {
  const auto is_safe = [](char c) { return c == '/' || c == '.' || c == '-' || contract::is_plain_name({&c, 1}); };
  if (std::all_of(path.begin(), path.end(), is_safe)) return path;
  std::string out = "'";
  for (const char c : text::printable(path)) out += c == '\'' ? "'\\''" : std::string(1, c);
  return out + "'";
}

}  // namespace
}  // namespace drafting

Result<Starter> init(const Project& project, const InitOptions& options) {
  if (const auto refusal = drafting::refuse_options(options)) return *refusal;
  const std::string& name = options.name;
  const std::string label = drafting::label_for(name);
  const Result<drafting::Samples> samples = drafting::read_samples(options.samples);
  if (!samples) return samples.diagnostics();
  const Result<drafting::SchemaFile> schema =
      drafting::to_schema_file(samples->draft,
                               "# Drafted from samples. Add what they could not show: `description`, `enum`, "
                               "`minimum`, or \"null\" in a `type`.\n");
  if (!schema) return schema.diagnostics();
  if (Diagnostics problems = drafting::check_samples(*samples, schema->schema); !problems.empty()) return problems;

  const drafting::Site site(project, options.catalog);
  const bool is_new = !site.has(site.catalog());
  const Result<std::string> before = is_new ? std::string() : project.read(site.catalog());
  if (!before) return before.diagnostics();
  const Result<Catalog> catalog = site.parse(*before);
  if (!catalog) return catalog.diagnostics();
  if (const auto refusal = drafting::refuse_taken_names(*catalog, name, label)) return *refusal;
  const Result<std::string> after =
      drafting::with_operation(*before, site.catalog(), name, drafting::catalog_entry(name, label));
  if (!after) return after.diagnostics();

  const Json& sample = samples->documents.front().value;
  Starter starter{
      .operation = name,
      .created = {{site.path_of("schemas/" + label + ".yml"), schema->yaml},
                  {site.path_of(name + ".yml"), drafting::starter_playbook(name, label, samples->draft, sample)},
                  {site.path_of("checks/" + name + ".yml"), drafting::first_check(label, schema->schema, sample)}},
      .catalog = {site.catalog(), *after},
      .catalog_is_new = is_new,
      .warnings = samples->warnings};
  for (const SourceFile& file : starter.created) {
    if (!site.is_free_for(file)) return drafting::taken(text::concat({"The file name ", file.name, " is taken"}));
  }
  return starter;
}

std::string to_json(const Starter& starter) {
  std::vector<std::string> created;
  std::vector<std::string> updated;
  created.reserve(starter.created.size() + 1);
  for (const SourceFile& file : starter.created) created.push_back(file.name);
  (starter.catalog_is_new ? created : updated).push_back(starter.catalog.name);
  json::Writer out;
  out.begin_object().member("operation", starter.operation).member("created", created).member("updated", updated);
  return out.member("warnings", starter.warnings).end_object().take();
}

std::string to_text(const Starter& starter, TextStyle style) {
  std::string out;
  const auto list = [&](std::string_view verb, const SourceFile& file) {
    out += text::concat({words::paint(verb, words::Tone::good, style), " ", text::printable(file.name), "\n"});
  };
  for (const SourceFile& file : starter.created) list("Created", file);
  list(starter.catalog_is_new ? "Created" : "Updated", starter.catalog);
  const std::string catalog =
      starter.catalog.name == "catalog.yml" ? "" : " -c " + drafting::shell_word(starter.catalog.name);
  return text::concat({out, "\n", text::printable(starter.created.at(drafting::kPlaybookFile).name),
                       " publishes the sample's values until you replace its first task. Try it:\n  playproof run ",
                       starter.operation, catalog,
                       " -o result.json -- -i localhost, -c local\n  playproof triage result.json", catalog,
                       " --checks ", drafting::shell_word(starter.created.at(drafting::kChecksFile).name), "\n"});
}

}  // namespace playproof
