#include "signature/signers.hpp"

#include <playproof/limits.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "json/lexer.hpp"
#include "json/writer.hpp"
#include "signature/wire.hpp"

namespace playproof {
namespace signing {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr std::size_t kMostPrincipalBytes = 1'022;  // OpenSSH matches no longer pattern.
constexpr std::size_t kMostWarnings = 10;

/// Takes the first `length` bytes of a line, and the blanks after them.
std::string_view take_field(std::string_view& line, std::size_t length) {
  const std::string_view field = line.substr(0, length);
  line.remove_prefix(std::min(line.find_first_not_of(kBlanks, field.size()), line.size()));
  return field;
}

std::string_view take_word(std::string_view& line) { return take_field(line, line.find_first_of(kBlanks)); }

/// They end at a blank, or at the end of their first part in quotes.
std::string take_principals(std::string_view& line) {
  const std::size_t opening = line.find('"');
  if (opening >= line.find_first_of(kBlanks)) return std::string(take_word(line));
  const std::size_t closing = line.find('"', opening + 1);
  std::string principals(take_field(line, closing == std::string_view::npos ? closing : closing + 1));
  std::erase(principals, '"');
  return principals;
}

/// They end at the first blank outside quotes.
std::string_view take_options(std::string_view& line) {
  std::size_t end = 0;
  for (bool is_quoted = false; end < line.size() && (is_quoted || (line[end] != ' ' && line[end] != '\t')); ++end) {
    if (line.substr(end).starts_with("\\\"")) {
      ++end;
    } else if (line[end] == '"') {
      is_quoted = !is_quoted;
    }
  }
  return take_field(line, end);
}

/// The blob of `TYPE BASE64`, when the text starts so and the two agree.
std::optional<std::string> key_at(std::string_view text) {
  std::string_view type = take_word(text);
  if (type == "rsa-sha2-256" || type == "rsa-sha2-512") type = "ssh-rsa";
  std::optional<std::string> blob = from_base64(take_word(text));
  return blob && !type.empty() && WireReader(*blob).string() == type ? blob : std::nullopt;
}

/// A name that `ssh-keygen -Y verify -I` would take for this line.
std::optional<std::string> first_principal(std::string_view principals) {
  for (std::string_view rest = principals; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    if (!name.empty() && !name.starts_with('!') && matches_list(name, principals)) return std::string(name);
  }
  return std::nullopt;
}

Result<Signer> read_signer(std::string_view line) {
  if (key_at(line)) return unusable_line("The key needs a name before it, as in `ci@example ssh-ed25519 AAAA...`");
  const std::string principals = take_principals(line);
  const std::string_view written_options = key_at(line) ? std::string_view() : take_options(line);
  const std::optional<std::string> blob = key_at(line);
  if (!blob) return unusable_line("It is not `NAME [OPTIONS] TYPE KEY`, or its key is damaged");
  Result<SignerOptions> options = read_options(written_options);
  if (!options) return options.diagnostics();
  Result<PublicKey> key = PublicKey::read(*blob);
  if (!key) return unusable_line("Its key is not a whole one of Ed25519, ECDSA P-256, or RSA of 2,048 to 8,192 bits");
  if (principals.size() > kMostPrincipalBytes) return unusable_line("Its names are longer than 1,022 bytes");
  std::optional<std::string> principal = first_principal(principals);
  if (!principal) return unusable_line("It allows no name");
  return Signer{*std::move(principal), *std::move(key), *std::move(options)};
}

/// Why nothing of a file can be used.
std::string fault_of_list(std::string_view text) {
  if (text.size() > limits::kDocumentBytes)
    return "The list of signers is larger than the limit of " + text::byte_size(limits::kDocumentBytes) + ".";
  if (text.substr(0, 4).find('\0') != std::string_view::npos)
    return "The list of signers is UTF-16, as Windows PowerShell's `>` writes. Save it as UTF-8.";
  if (text::trim(text).starts_with("-----BEGIN"))
    return "This is a private key or a signature. A list of signers has lines such as `ci@example ssh-ed25519 "
           "AAAA...`.";
  return "";
}

SignerList read_list(std::string_view text) {
  SignerList list;
  text = json::without_byte_order_mark(text);
  if (std::string fault = fault_of_list(text); !fault.empty())
    return {.warnings = {{.code = codes::signer_unusable, .help = std::move(fault)}}};
  // Only LF ends a line, so that nothing in what OpenSSH takes for a comment is trusted.
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line = line.substr(0, line.find('\0'));
    take_field(line, 0);
    if (line.empty() || line.starts_with('#')) continue;
    if (Result<Signer> signer = read_signer(line)) {
      list.signers.emplace_back(*std::move(signer)).line = number;
    } else if (list.warnings.size() < kMostWarnings) {
      list.warnings.emplace_back(signer.diagnostics().front()).line = number;
    }
  }
  if (list.signers.empty() && list.warnings.empty())
    list.warnings.push_back({.code = codes::signer_unusable, .help = "The list of signers is empty."});
  return list;
}

/// Empty when the line allows its key.
std::string restriction_on(const SignerOptions& options, const std::optional<ReaderTime>& now) {
  if (options.namespaces && !matches_list(kSignatureNamespace, *options.namespaces))
    return "only for other namespaces than `playproof`";
  if (!now) return options.valid_after || options.valid_before ? "only for a time, and `now` was not given" : "";
  const Timestamp second = std::chrono::floor<std::chrono::seconds>(now->time);
  if (options.valid_after && second < options.valid_after->as_read_at(*now))
    return "only from " + format_timestamp(options.valid_after->as_read_at(*now));
  if (options.valid_before && second > options.valid_before->as_read_at(*now))
    return "only until " + format_timestamp(options.valid_before->as_read_at(*now));
  return "";
}

}  // namespace

Result<std::string> SignerList::principal_of(const PublicKey& key, const std::optional<ReaderTime>& now) const {
  std::string why = "is not among the signers";
  bool is_listed = false;
  for (const Signer& signer : signers) {
    if (signer.key != key) continue;
    const std::string restriction = restriction_on(signer.options, now);
    if (restriction.empty()) return signer.principal;
    is_listed = true;
    why = text::concat({"line ", std::to_string(signer.line), " of the signers allows ", restriction});
  }
  Diagnostics reasons = {
      {.code = codes::signature_untrusted,
       .help = text::concat({"The signature is good, but of the key ", key.fingerprint(), ", which ", why, "."})}};
  if (!is_listed) reasons.insert(reasons.end(), warnings.begin(), warnings.end());
  return reasons;
}

bool is_signer_list(std::string_view text) {
  const SignerList list = read_list(text.substr(0, 16 << 10));
  return !list.signers.empty() && list.signers.size() >= list.warnings.size();
}

}  // namespace signing

Signers::Signers(std::string_view text, const std::string& name) {
  signing::SignerList list = signing::read_list(text);
  for (Diagnostic& warning : list.warnings) warning.file = name.empty() ? "the signers" : name;
  list_ = std::make_shared<const signing::SignerList>(std::move(list));
}

const Diagnostics& Signers::warnings() const { return list_->warnings; }

std::string to_json(const Signers& signers) {
  json::Writer out;
  out.begin_object().key("signers").begin_array();
  for (const signing::Signer& signer : signers.list().signers) {
    out.begin_object().member("principal", signer.principal).member("fingerprint", signer.key.fingerprint());
    out.member("line", signer.line).end_object();
  }
  return out.end_array().member("warnings", signers.warnings()).end_object().take();
}

}  // namespace playproof
