#include <playproof/api/collecting.hpp>

#include <utility>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::api {

Result<Collector> OpenCollector::answer() const {
  if (!options.revision.empty() && !text::is_sha256_label(options.revision)) {
    return Diagnostic{.code = codes::invalid_argument,
                      .help = "`revision` must be what `playproof prepare` prints: sha256: and 64 digits."};
  }
  if (options.operation && contract->operation && options.operation != contract->operation) {
    return Diagnostic{.code = codes::invalid_argument,
                      .help = "The contract was prepared for another operation, and would reject the result."};
  }
  PreparedRun prepared{.operation = options.operation.value_or(contract->operation.value_or("")),
                       .revision = options.revision,
                       .contract = *contract};
  return Collector({.prepared = std::move(prepared),
                    .listed_plays = options.plays,
                    .fixed_targets = options.targets,
                    .check_mode = options.check_mode,
                    .meta = options.meta,
                    .secrets = options.secrets,
                    .started_at = options.started_at,
                    .result_version = options.result_version});
}

JsonText FeedCollector::answer() const {
  json::Writer out;
  out.begin_array();
  for (const ProgressEvent& event : collector->feed(bytes)) out.raw(to_json(event));
  return {out.end_array().take()};
}

}  // namespace playproof::api
