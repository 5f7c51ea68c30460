#include <playproof/api.hpp>

#include "json/writer.hpp"

namespace playproof {
namespace {

template <class Names>
void write_names(json::Writer& out, std::string_view key, const Names& names) {
  out.key(key).begin_array();
  for (const std::string_view name : names) out.value(name);
  out.end_array();
}

void write_limits(json::Writer& out) {
  out.key("limits").begin_object().member("max_depth", limits::kDepth).member("max_nodes", limits::kNodes);
  out.member("max_collection_items", limits::kCollectionItems)
      .member("max_string_characters", limits::kStringCharacters);
  out.member("max_bytes_per_host", limits::kEnvelopeBytes).member("max_bytes_per_run", limits::kRunBytes);
  out.member("max_chunk_bytes", limits::kChunkBytes).member("max_number_magnitude", limits::kNumberMagnitude);
  out.member("max_hosts", limits::kHosts).member("max_input_bytes", limits::kInputBytes).end_object();
}

/// What the test suite and scripts/qualify run. Change it only together with them.
void write_qualification(json::Writer& out) {
  using Names = std::initializer_list<std::string_view>;
  out.key("qualification").begin_object();
  write_names(out, "ansible_core", Names{"2.14.18", "2.19.3", "2.20.3"});
  write_names(out, "controllers", Names{"Debian 12 on x86-64"});
  write_names(out, "tested_on_a_real_host",
              Names{"Debian 12 over the local connection, and over SSH with sudo",
                    "Every Linux operation, in a Debian 12 container that boots systemd",
                    "patch_summary with apt, and with Debian's builds of dnf and rpm, each with a reboot",
                    "checkmk_agent_state with an empty .deb and a signed .rpm of the agent's name"});
  write_names(out, "tested_against_stand_ins",
              Names{"Every Windows branch, and so all of event_log_export",
                    "The scripts that Windows tasks send, in PowerShell for Linux",
                    "The comparison of kernels, with empty packages"});
  write_names(out, "not_tested",
              Names{"Windows and WinRM", "The wevtutil commands that Windows tasks send", "A RedHat distribution",
                    "Booting a new kernel", "A running Checkmk agent"});
  out.end_object();
}

}  // namespace

std::string to_json(Capabilities /*unused*/) {
  json::Writer out;
  out.begin_object().member("version", version()).member("result_version", kResultVersion);
  write_names(out, "result_versions", kNames<ResultVersion>);
  write_names(out, "causes", kNames<Cause>);
  out.member("progress_protocol", kProgressProtocol).member("targets_protocol", kTargetsProtocol);
  out.key("operation_results")
      .begin_object()
      .member("publisher_protocol", kPublisherProtocol)
      .member("result_protocol", kResultProtocol);
  write_names(out, "scopes", kNames<Scope>);
  write_names(out, "modes", std::array<std::string_view, 2>{"summary", "detail"});
  write_limits(out);
  write_qualification(out);
  return out.end_object().end_object().take();
}

}  // namespace playproof
