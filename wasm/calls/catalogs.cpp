#include <playproof/catalog.hpp>
#include <playproof/collector.hpp>
#include <playproof/verify.hpp>

#include <array>

#include "base/text.hpp"
#include "calls/call.hpp"
#include "calls/options.hpp"
#include "json/writer.hpp"

namespace playproof::calls {
namespace {

/// (catalog)
Answer catalog_json(Session& session, const Arguments& arguments) {
  return json_of(session.catalogs.get(arguments[0]));
}

/// (catalog, result)
Answer catalog_operation_of(Session& session, const Arguments& arguments) {
  const Result<Catalog> catalog = session.catalogs.get(arguments[0]);
  if (!catalog) return catalog.diagnostics();
  const Result<Operation> operation = operation_of(*catalog, arguments[1]);
  if (!operation) return operation.diagnostics();
  return json::quote(operation->name);
}

/// (catalog, secrets, {exitCode?, operation?, meta?}, recording)
Answer catalog_reconcile(Session& session, const Arguments& arguments) {
  const Result<Catalog> catalog = session.catalogs.get(arguments[0]);
  if (!catalog) return catalog.diagnostics();
  const Result<ReplayOptions> options = replay_options(session, arguments[1], arguments[2]);
  if (!options) return options.diagnostics();
  return json_of(reconcile(*catalog, arguments[3], *options));
}

constexpr std::array kCatalogCalls = {
    Call{"catalog.json", catalog_json},
    Call{"catalog.operationOf", catalog_operation_of},
    Call{"catalog.reconcile", catalog_reconcile},
};

}  // namespace

Result<Catalog> parse_catalog(std::string_view parts, std::string_view /*file_name*/) {
  const std::vector<std::string_view> files = split_parts(parts);
  const auto read_schema = [&files](const std::string& basename) -> Result<std::string> {
    for (std::size_t index = 1; index + 1 < files.size(); index += 2) {
      if (files[index] == basename) return std::string(files[index + 1]);
    }
    return Diagnostic{.code = "unreadable_file",
                      .help = text::concat({"The schema file ", basename, " was not given. Add it to the others."})};
  };
  return Catalog::parse(Arguments(files)[0], read_schema, "catalog.yml");
}

std::span<const Call> catalog_calls() { return kCatalogCalls; }

}  // namespace playproof::calls
