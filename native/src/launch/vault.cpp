#include "launch/vault.hpp"

#include <unistd.h>

#include "base/text.hpp"
#include "files/files.hpp"
#include "process/environment.hpp"

namespace playproof::launching {
namespace {

using Texts = std::vector<std::string>;

/// Ansible takes a while to start, so all files are viewed at once. It prints them with only a newline between, which
/// tells them apart when each is one line, as passwords are.
std::optional<Texts> view_each(const Texts& paths, const ViewVault& view) {
  const std::optional<std::string> together = view(paths);
  if (!together) return std::nullopt;
  if (paths.size() == 1) return Texts{*together};
  const std::vector<std::string_view> lines = process::split(*together, '\n');
  if (lines.size() == paths.size() + 1) return Texts(lines.begin(), lines.end() - 1);
  Texts plain;
  const auto middle = paths.begin() + static_cast<std::ptrdiff_t>(paths.size() / 2);
  for (const Texts& half : {Texts(paths.begin(), middle), Texts(middle, paths.end())}) {
    const std::optional<Texts> viewed = view_each(half, view);
    if (!viewed) return std::nullopt;
    plain.insert(plain.end(), viewed->begin(), viewed->end());
  }
  return plain;
}

}  // namespace

VaultReader vault_reader(std::string scratch, ViewVault view) {
  return [scratch = std::move(scratch), view = std::move(view)](const Texts& encrypted) {
    Texts paths;
    for (const std::string& text : encrypted) {
      paths.push_back(files::join(scratch, "vault-" + std::to_string(paths.size())));
      os::replace(paths.back(), text);  // Where this fails, so does the view.
    }
    std::optional<Texts> plain = view_each(paths, view);
    for (const std::string& path : paths) ::unlink(path.c_str());
    return plain;
  };
}

}  // namespace playproof::launching
