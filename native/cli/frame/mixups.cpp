#include "frame/mixups.hpp"

#include <array>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"

namespace playproof::cli {
namespace {

struct KindWords {
  std::string_view name;
  std::string_view use;
};

/// In the order of DocumentKind.
constexpr auto kKindWords = std::to_array<KindWords>({
    {"a schema", "`playproof validate` takes one, and so does `playproof verify --schema`."},
    {"a contract", "It goes after --contract."},
    {"a catalog", "It goes after -c."},
    {"a result", "`playproof verify` rechecks one."},
    {"a recording", "`playproof reconcile` makes a result of it."},
    {"a playbook", "Name it in the catalog, or after --playbook."},
    {"an inventory", "It goes after Ansible's own -i."},
    {"a checks file", "It goes after --checks."},
});

std::optional<std::string> given_to(const CLI::App& command, const std::string& name) {
  const CLI::Option* option = command.get_option_no_throw(name);
  if (option == nullptr || option->count() == 0) return std::nullopt;
  return option->results().back();
}

}  // namespace

std::optional<Diagnostic> wrong_kind(std::string_view text, const std::string& path, DocumentKind wanted) {
  const std::optional<DocumentKind> found = document_kind(text);
  if (!found || found == wanted) return std::nullopt;
  const KindWords& words = kKindWords[static_cast<std::size_t>(*found)];
  return Diagnostic{.code = codes::wrong_file,
                    .help = text::concat({"This is ", words.name, ", not ",
                                          kKindWords[static_cast<std::size_t>(wanted)].name, ". ", words.use}),
                    .file = path};
}

void add_likely_cause(Diagnostic& refusal, const CLI::App& command) {
  const std::optional<std::string> catalog = given_to(command, "--catalog");
  if (refusal.code == codes::unknown_operation) {
    const std::string operation = given_to(command, "OPERATION").value_or("");
    if (operation.ends_with(".yml") || operation.ends_with(".yaml"))
      refusal.help += " Name the playbook's operation here; a playbook goes in the catalog, or after --playbook.";
    if (!catalog && os::kind_of("catalog.yml") == os::Kind::absent)
      refusal.help += " This folder has no catalog.yml, so the bundled catalog was read: name yours with -c.";
  } else if (catalog && command.get_name() == "run" && catalog->find_first_of("./") == std::string::npos &&
             refusal.help == files::cannot_read(*catalog, os::Fault::not_found).help) {
    refusal.help += " Here -c names the catalog. Ansible's own -c goes after `--`.";
  }
}

}  // namespace playproof::cli
