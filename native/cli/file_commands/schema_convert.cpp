#include "base/text.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class SchemaConvertCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("FILE", path_, "A JSON Schema, in JSON or YAML")->type_name("")->required();
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<std::string> source = read_document(path_);
    if (!source) return source.diagnostics();
    const Result<Conversion> conversion = api::ConvertSchema{*source, path_}.answer();
    if (!conversion) return conversion.diagnostics();
    if (output_.json()) return output_.write_json(to_json(*conversion));
    const Result<Exit> written = output_.path().value_or("").ends_with(".json")
                                     ? output_.write_json(to_json(conversion->schema))
                                     : output_.write(conversion->yaml);
    if (written && !conversion->dropped.empty()) {
      tell(text::concat({"playproof: The new schema accepts more than the original, in ",
                         text::count_of(conversion->dropped.size(), "place"), ":\n",
                         to_text(conversion->dropped, style_of(os::Stream::error))}));
    }
    return written;
  }

 private:
  std::string path_;
  Output output_;
};

const Registration kSchemaConvert({
    .name = "schema convert",
    .summary = "Turn an ordinary JSON Schema into the subset, and list what it drops",
    .examples = "playproof schema convert host.schema.json -o schemas/host_v1.yml",
    .make = make<SchemaConvertCommand>,
});

}  // namespace
}  // namespace playproof::cli
