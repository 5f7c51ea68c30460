#include "frame/signature_files.hpp"

#include <set>

#include "base/text.hpp"
#include "files/files.hpp"
#include "files/input_files.hpp"
#include "frame/options.hpp"

namespace playproof::cli {

Result<Done> settle_signature(const std::string& path, std::string_view bytes,
                              const std::optional<std::string>& signature) {
  if (os::kind_of(path) != os::Kind::file || path.starts_with("/dev/")) return Done{};
  if (signature) return files::write(path + std::string(kSignatureEnding), *signature);
  const std::optional<std::string> older = files::signature_beside(path);
  if (!older) return Done{};
  const Result<std::string> text = files::read(*older, limits::kSignatureBytes);
  // What is not OpenSSH's belongs to some other tool.
  if (!text || text->find("BEGIN SSH SIGNATURE") == std::string::npos) return Done{};
  if (check_signature(bytes, *text).fingerprint) return Done{};
  if (const os::Fault fault = os::remove(*older); fault != os::Fault::none) return files::cannot_write(*older, fault);
  tell(text::concat({"Removed ", text::printable(*older), ", which was of the file's earlier content.\n"}));
  return Done{};
}

void tell_of_dropped_signatures(const std::vector<RunCheck>& rewritten) {
  std::set<std::string_view> told;
  for (const RunCheck& check : rewritten) {
    if (check.acceptance.signature.status == SignatureStatus::absent || !told.insert(check.input).second) continue;
    tell(text::concat({"The signature of ", text::printable(check.input),
                       " is dropped: what is written is no longer that file's exact bytes.\n"}));
  }
}

}  // namespace playproof::cli
