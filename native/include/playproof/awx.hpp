#pragma once

#include <playproof/import.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

/// A read-only client for AWX and Ansible Automation Platform, in the library `playproof::awx`.
/// It sends only GET, because launches are not idempotent, and only to the origin that it was given.
namespace playproof {

struct AwxServer {
  /// Such as `https://awx.example.com`. Both `/api/v2/` and `/api/controller/v2/` are tried, unless it ends in one.
  std::string url;
  std::string token;  ///< A bearer token. It wins over the two below.
  std::string username;
  std::string password;
  std::string ca_file;  ///< Certificates in PEM, in place of the system's.
  bool verify_tls = true;
};

struct AwxProgress {
  std::uint32_t job = 0;
  std::uint64_t events = 0;  ///< Read so far, of this job.
  bool waiting = false;      ///< The job has not ended, or the server is still storing its events.
};

struct AwxRequest {
  std::uint32_t job = 0;  ///< A job, or the workflow job of a sliced launch.
  /// How long to wait, in all, for jobs to end and their events to be stored. Then what is there is read.
  std::chrono::seconds wait{20};
  std::function<void(const AwxProgress&)> on_progress;
};

/// Feeds the job, or each of its slices in order, to `importer`. It blocks, and may run in several threads at once.
/// No diagnostic holds a credential or the server's own words. Fails with `awx_settings`, `awx_unreachable`, `awx_tls`,
/// `awx_denied`, `awx_redirect`, `awx_unavailable`, `awx_bad_answer`, `awx_no_such_job` or `awx_slice_absent`.
Result<Done> fetch_awx_job(const AwxServer& server, const AwxRequest& request, Importer& importer);

}  // namespace playproof
