#include "operations/services.hpp"

#include "base/text.hpp"
#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

bool is_any_of(std::string_view word, std::string_view words) {
  for (const std::string_view candidate : split(words, " ")) {
    if (candidate == word) return true;
  }
  return false;
}

std::string_view service_state(std::string_view native) {
  if (is_any_of(native, "started running active reloading")) return "running";
  if (is_any_of(native, "stopped inactive failed")) return "stopped";
  if (native.ends_with("_pending") || is_any_of(native, "paused activating deactivating")) return "transitional";
  return "unknown";
}

/// `systemctl show` prints one paragraph of `Key=value` lines for each unit.
void read_units(std::string_view listing, Services& services) {
  std::string_view name;
  Service unit;
  bool one_shot = false;
  bool unmet = false;
  bool never_tested = false;
  std::vector<std::string_view> lines = text::lines(listing);
  lines.emplace_back();
  for (const std::string_view line : lines) {
    const std::string_view value = line.substr(line.find('=') + 1);
    if (line.starts_with("Id=")) name = value;
    if (line.starts_with("ActiveState=")) unit.state = service_state(value);
    if (line.starts_with("UnitFileState=enabled")) unit.automatic = true;
    unit.crashed |= line == "ActiveState=failed";
    one_shot |= line == "Type=oneshot";
    // The result is `no` also for a unit that systemd never came to, as when its dependency failed.
    unmet |= line == "ConditionResult=no";
    never_tested |= line == "ConditionTimestampMonotonic=0";
    if (!line.empty()) continue;
    unit.automatic = unit.automatic && !one_shot && (!unmet || never_tested);
    if (!name.empty()) services[name] = unit;
    name = {};
    unit = {};
    one_shot = unmet = never_tested = false;
  }
}

bool has_start_trigger(Value service) {
  for (const Value trigger : service["triggers"].children()) {
    if (trigger["action"].text() == "start_service") return true;
  }
  return false;
}

}  // namespace

Services read_services(Value result) {
  Services services;
  if (!has_completed(result)) return services;
  read_units(result["stdout"].text(), services);
  const Value listed = result["services"].present() ? result["services"] : result["ansible_facts"]["services"];
  for (const Value service : listed.children()) {
    if (service["name"].text().empty() || service["status"].text() == "not-found") continue;
    // win_service_info returns the first name, and documents the second.
    const std::int64_t exit_code =
        service[service["win32_exit_code"].present() ? "win32_exit_code" : "win32_exitcode"].integer().value_or(0);
    // service_facts gives `failed` in place of whether the unit is enabled.
    const bool unit_failed = service["status"].text() == "failed" || service["state"].text() == "failed";
    services[service["name"].text()] = {
        .state = service_state(service["state"].text()),
        .automatic = is_any_of(service["start_mode"].text(), "auto delayed") || service["status"].text() == "enabled",
        .triggered = has_start_trigger(service),
        .crashed = unit_failed || (exit_code != 0 && exit_code != kNeverStarted),
        .exit_code = exit_code};
  }
  return services;
}

void normalize_capabilities(Input& input, json::Writer& out) {
  struct Capability {
    std::string_view field;
    std::string_view services;  ///< In lower case, without `.service`.
    bool must_be_in_use;        ///< A role can be installed and never set up; a product counts once it is installed.
  };
  static constexpr std::array<Capability, 8> kCapabilities = {{
      {"is_dc", "ntds samba-ad-dc", true},
      {"is_dhcp_server", "dhcpserver isc-dhcp-server dhcpd kea-dhcp4 kea-dhcp4-server", true},
      {"is_hyperv_host", "vmms", true},
      {"has_veeam_vbr", "veeambackupsvc", false},
      {"has_veeam_vbo", "veeam.archiver.service", false},
      {"has_veeam_em", "veeamenterprisemanagersvc", false},
      {"is_unifi_controller", "unifi", true},
      {"is_unifi_os_server", "uosserver", true},
  }};
  const Services services = read_services(input["services"]);
  // `service_facts` skips itself where it finds no service manager, or may not ask it.
  input.expect(!services.empty(), "services",
               "a successful service query that lists services. Without one the host's roles are unknown: check that "
               "it has a service manager, and that this user may query it");
  for (const Capability& capability : kCapabilities) {
    bool detected = false;
    for (const auto& [name, service] : services) {
      const bool in_use = service.automatic || service.crashed || service.state == "running";
      if (capability.must_be_in_use && !in_use) continue;
      const std::string_view bare = name.ends_with(".service") ? name.substr(0, name.size() - 8) : name;
      detected = detected || is_any_of(text::ascii_lower(bare), capability.services);
    }
    out.member(capability.field, detected);
  }
}

}  // namespace playproof::operations
