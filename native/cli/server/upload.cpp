#include "server/upload.hpp"

#include <playproof/history.hpp>

#include <sodium.h>

#include "base/codes/general.hpp"
#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "frame/acceptance.hpp"
#include "frame/options.hpp"
#include "frame/times.hpp"
#include "history/results.hpp"

namespace playproof::server {
namespace {

constexpr int kBase64 = sodium_base64_VARIANT_ORIGINAL;

/// The header has a whole `.sig` file in Base64, or just the Base64 that stands between that file's first and last
/// line.
Result<std::string> signature_in(const std::string& header) {
  std::string bytes(header.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), header.data(), header.size(), " ",
                        &size, nullptr, kBase64) != 0)
    return Diagnostic{.code = codes::invalid_argument, .help = text::concat({kSignatureHeader, " is not Base64."})};
  if (!bytes.starts_with("SSHSIG")) return bytes.substr(0, size);
  return text::concat({"-----BEGIN SSH SIGNATURE-----\n", header, "\n-----END SSH SIGNATURE-----\n"});
}

Result<history::Record> admit_upload(const Request& request, IntakeOptions options) {
  std::vector<NamedInput> inputs = {{"body", request.body}};
  const auto header = request.headers.find(text::ascii_lower(kSignatureHeader));
  const Result<std::string> signature = header == request.headers.end() ? std::string() : signature_in(header->second);
  if (!signature) return signature.diagnostics();
  if (!signature->empty()) inputs.push_back({"body.sig", *signature});

  const Result<std::optional<Timestamp>> time = cli::read_time("`time`", request.parameter("time"));
  if (!time) return time.diagnostics();
  const history::RecordOptions keeping{
      .arrival = cli::current_time(), .time = *time, .must_be_checked = options.catalog.has_value()};
  options.keep_originals = true;
  options.acceptance.now = cli::reader_time();
  const Result<std::vector<CheckedRun>> runs = whole_runs(admit(inputs, std::move(options)));
  if (!runs) return runs.diagnostics();
  const RunCheck& check = runs->front().check();
  // An HTML report brings its own contract, which would be the sender's word.
  if (runs->size() > 1 || !check.stored || check.contract_origin == check.input) {
    return Diagnostic{
        .code = codes::unknown_format,
        .help = "The body must be one result. `playproof push` makes results of logs, events and reports."};
  }
  return history::record_of(runs->front(), keeping);
}

}  // namespace

std::string to_header(std::string_view signature) {
  std::string header(sodium_base64_encoded_len(signature.size(), kBase64), '\0');
  sodium_bin2base64(header.data(), header.size(), reinterpret_cast<const unsigned char*>(signature.data()),
                    signature.size(), kBase64);
  header.pop_back();
  return header;
}

Response post_run(sql::Connection& database, const Request& request, IntakeOptions options, std::string_view sender) {
  const Result<history::Record> record = admit_upload(request, std::move(options));
  if (!record) {
    cli::tell(text::concat({"Refused a run from ", sender, ": ", record.diagnostics().front().code, "\n"}));
    return refusal(422, record.diagnostics());
  }
  const bool is_new = store::add(database, *record);
  if (is_new) cli::tell(text::concat({"Stored ", record->run.id, " from ", sender, "\n"}));
  return {.status = is_new ? 201U : 200U,
          .body = text::concat({R"({"id":")", record->run.id, R"(","new":)", is_new ? "true" : "false", "}\n"}),
          .headers = {{"Location", "runs/" + record->run.id}}};
}

}  // namespace playproof::server
