#include "frame/acceptance.hpp"

#include <ctime>

#include "frame/options.hpp"
#include "frame/times.hpp"

namespace playproof::cli {

ReaderTime reader_time() {
  const Timestamp now = current_time();
  const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return {now, std::chrono::duration_cast<std::chrono::minutes>(std::chrono::seconds(local.tm_gmtoff))};
}

Result<Signers> read_signers(const std::string& path, const Secrets& secrets) {
  const Result<std::string> text = read_document(path);
  if (!text) return text.diagnostics();
  Signers signers(*text, secrets.occur_in(path) ? "" : path);
  if (!signers.warnings().empty()) tell(signers.warnings());
  return signers;
}

void AcceptanceOption::declare(CLI::App& app) {
  app.add_option("--signers", signers_, "Accept only results signed by a key in this allowed_signers file")
      ->type_name("FILE");
  app.add_option("--signature", signature_, "The signature, if it is not beside the result as FILE.sig")
      ->type_name("FILE");
  app.add_option("--revision", revision_, "Accept only runs of this revision, as `prepare` prints it")
      ->type_name("REVISION");
  app.add_option("--max-age", max_age_, "Accept only runs that ended at most this long ago: 90m, 26h, 7d")
      ->type_name("AGE");
}

void AcceptanceOption::declare_for(CLI::Option& results, CLI::App& app) {
  app.add_option("--signers", signers_, "... only if a key in this allowed_signers file signed the result")
      ->type_name("FILE")
      ->needs(&results);
  app.add_option("--max-age", max_age_, "... only if the result's run ended at most this long ago")
      ->type_name("AGE")
      ->needs(&results);
}

Result<Acceptance> AcceptanceOption::load(const Secrets& secrets) const {
  const Result<std::optional<std::chrono::seconds>> max_age = read_duration("--max-age", max_age_);
  if (!max_age) return max_age.diagnostics();
  Acceptance acceptance{.revision = revision_, .max_age = *max_age, .now = reader_time()};
  if (signers_) {
    Result<Signers> signers = read_signers(*signers_, secrets);
    if (!signers) return signers.diagnostics();
    acceptance.signers = *std::move(signers);
  }
  if (signature_) {
    Result<std::string> signature = read_input(*signature_, limits::kSignatureBytes);
    if (!signature) return signature.diagnostics();
    acceptance.signature = *std::move(signature);
  }
  return acceptance;
}

}  // namespace playproof::cli
