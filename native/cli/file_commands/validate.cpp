#include "base/codes/general.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class ValidateCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("SCHEMA", schema_path_, "A report schema, in YAML or JSON")->type_name("")->required();
    app.add_option("DATA", data_path_, "A JSON file, or - for standard input")->type_name("")->required();
    secrets_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<Schema> schema = read_schema(schema_path_);
    if (!schema && is_swapped()) {
      return Diagnostic{.code = codes::usage, .help = "The schema comes first, and then the data. Swap the two."};
    }
    if (!schema) return schema.diagnostics();
    const Result<Secrets> secrets = secrets_.load();
    if (!secrets) return secrets.diagnostics();
    const Result<std::string> data = read_input(data_path_);
    if (!data) return data.diagnostics();
    const Validation validation = api::Validate{&*schema, *data, {*secrets}}.answer();
    return output_.show(validation, exit_code(validation));
  }

 private:
  /// Read as a schema, the data would have its keys quoted as unknown keywords.
  bool is_swapped() const {
    if (os::kind_of(data_path_) != os::Kind::file) return false;
    const Result<Schema> second = read_schema(data_path_);
    return second && to_json(*second) != "{}";
  }

  std::string schema_path_;
  std::string data_path_;
  SecretsOption secrets_;
  Output output_;
};

const Registration kValidate({
    .name = "validate",
    .summary = "Check one value against a schema",
    .examples = "playproof validate schemas/host_summary_v1.yml data.json\n"
                "jq .data envelope.json | playproof validate schemas/host_summary_v1.yml - --json",
    .make = make<ValidateCommand>,
});

}  // namespace
}  // namespace playproof::cli
