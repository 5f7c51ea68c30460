#include <algorithm>

#include "base/text.hpp"
#include "operations/patching.hpp"

namespace playproof::operations {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// A Debian kernel's release, such as `6.1.0-18-cloud-amd64`.
struct KernelRelease {
  std::vector<std::int64_t> numbers;
  std::string_view flavour;  ///< From the first hyphen that no digit follows.

  explicit KernelRelease(std::string_view release) {
    std::size_t end = release.find('-');
    while (end != std::string_view::npos && release.find_first_of(kDigits, end) == end + 1)
      end = release.find('-', end + 1);
    end = std::min(end, release.size());
    flavour = release.substr(end);
    for (const std::string_view part : split(release.substr(0, end), ".-+~abcdefghijklmnopqrstuvwxyz"))
      numbers.push_back(parse_integer(part).value_or(0));
  }
};

/// The release that a package installs, or nothing for a metapackage.
std::string_view release_in(std::string_view package) {
  for (const std::string_view prefix : {"linux-image-", "unsigned-"}) {
    if (package.starts_with(prefix)) package.remove_prefix(prefix.size());
  }
  if (package.ends_with("-unsigned")) package = package.substr(0, package.rfind('-'));
  return package.find_first_of(kDigits) == 0 ? package : std::string_view();
}

/// Whether a later kernel of the running one's flavour is installed, or its own package was upgraded. A kernel that no
/// package brought, as in a container, is not this host's to replace.
bool debian_kernel_waits(Value probe) {
  const std::vector<std::string_view> uname = split(probe["uname"]["stdout"].text(), " \n");
  const std::optional<Packages> packages = read_packages(probe["kernels"]);
  if (uname.empty() || !packages) return false;
  const KernelRelease running(uname.front());
  // Debian's own kernels give their package's version, as in `Debian 6.1.76-1`.
  const auto vendor = std::find(uname.begin(), uname.end() - 1, "Debian");
  const std::string_view built_as = vendor != uname.end() - 1 ? vendor[1] : std::string_view();
  bool is_packaged = false;
  bool superseded = false;
  for (const auto& [package, versions] : *packages) {
    const std::string_view name = release_in(package.first);
    const KernelRelease installed(name);
    is_packaged |= name == uname.front();
    superseded |= name == uname.front() && !versions.begin()->starts_with(built_as);
    superseded |= installed.flavour == running.flavour && installed.numbers > running.numbers;
  }
  return is_packaged && superseded;
}

/// Whether `rpm -q --last` lists the running kernel after another package of the same name.
bool rpm_kernel_waits(Value probe) {
  const std::string running = text::concat({"-", text::trim(probe["uname"]["stdout"].text())});
  Names newer;
  for (const std::string_view line : text::lines(probe["kernels"]["stdout"].text())) {
    const std::string_view package = line.substr(0, line.find(' '));
    const std::string_view name = package.substr(0, package.find_first_of(kDigits));
    if (package.ends_with(running) && newer.contains(name)) return true;
    newer.insert(name);
  }
  return false;
}

std::optional<bool> needs_restarting(Value tool) {
  if (tool["rc"].integer() == 0) return false;
  // It exits with 1 on an error too.
  if (tool["rc"].integer() == 1 && contains(tool["stdout"].text(), "Reboot is required")) return true;
  return std::nullopt;
}

std::optional<bool> has_reboot_key(Value registry) {
  std::optional<bool> pending;
  bool all_read = true;
  for (const Value key : registry["results"].children()) {
    if (key["exists"].is_true()) return true;
    all_read = all_read && key["exists"].is_false();
    pending = false;
  }
  return all_read ? pending : std::nullopt;
}

}  // namespace

std::optional<bool> reboot_signal(Value probe) {
  if (probe["marker"].present()) return debian_kernel_waits(probe) ? true : probe["marker"]["stat"]["exists"].flag();
  if (probe["needs_restarting"].present())
    return rpm_kernel_waits(probe) ? true : needs_restarting(probe["needs_restarting"]);
  return has_reboot_key(probe["registry"]);
}

}  // namespace playproof::operations
