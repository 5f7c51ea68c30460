#include "system_commands/signing_key.hpp"

#include <playproof/limits.hpp>
#include <playproof/signature.hpp>

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "process/environment.hpp"
#include "process/process.hpp"
#include "process/scratch.hpp"
#include "system_commands/stop_signals.hpp"

namespace playproof::cli {

Result<std::string> sign_with(const std::string& key, std::string_view bytes) {
  const std::optional<std::string> program = process::find_program("ssh-keygen", os::environment("PATH").value_or(""));
  if (!program) {
    return Diagnostic{.code = codes::signing_failed,
                      .help = "Signing needs ssh-keygen, which is not on PATH. Install OpenSSH 8.1 or later."};
  }
  const std::string key_path = files::with_home(key);
  if (os::kind_of(key_path) == os::Kind::absent) {
    return Diagnostic{.code = codes::signing_failed,
                      .help = "There is no key at the path that was given. Name the key's file, and not its content."};
  }
  const StopSignals signals;
  // A copy, so that what is signed is what was checked. Standard input stays free for a passphrase.
  const Result<process::Scratch> scratch = process::Scratch::make();
  if (!scratch) return scratch.diagnostics();
  const std::string copy = files::join(scratch->path(), "result");
  if (const Result<Done> written = files::write(copy, bytes); !written) return written.diagnostics();
  const process::Ending ending =
      process::run({.path = *program,
                    .arguments = {"-q", "-Y", "sign", "-n", std::string(kSignatureNamespace), "-f", key_path, copy},
                    .environment = process::current_environment()},
                   {.cancellation = &signals.cancellation()}, [](std::string_view) {});
  Result<std::string> signature = files::read(copy + std::string(kSignatureEnding), limits::kSignatureBytes);
  if (!ending.succeeded() || !signature) {
    return Diagnostic{
        .code = codes::signing_failed,
        .help = text::concat({"ssh-keygen could not sign with ", key, ". It needs a private key that only ",
                              "you can read, or a public one whose private half is in your agent."})};
  }
  const SignatureCheck check = check_signature(bytes, *signature);
  if (!check.fingerprint) return check.diagnostics;
  return signature;
}

Result<Done> try_key(const std::string& key) {
  const Result<std::string> signature = sign_with(key, "playproof is trying out this key.\n");
  if (!signature) return signature.diagnostics();
  return Done{};
}

}  // namespace playproof::cli
