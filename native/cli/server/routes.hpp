#pragma once

#include <playproof/intake.hpp>

#include <array>
#include <atomic>
#include <mutex>
#include <string>
#include <utility>

#include "server/messages.hpp"

namespace playproof::server {

/// Which path does what, and for whom. Each request opens the database anew, so a revoked token is refused at once.
class Routes final : public Service {
 public:
  Routes(std::string database_path, IntakeOptions intake)
      : database_path_(std::move(database_path)), intake_(std::move(intake)) {}

  std::optional<Response> screen(const Request& request) override;
  Response answer(const Request& request) override;

 private:
  /// Without `has_body`, it gives nothing for an upload that may go on.
  std::optional<Response> dispatch(const Request& request, bool has_body);
  std::optional<Response> dispatch_safely(const Request& request, bool has_body);

  const std::string database_path_;
  const IntakeOptions intake_;
  // These bound the memory that is in use at once.
  std::mutex uploading_;
  std::array<std::mutex, 4> asking_;
  std::atomic<std::size_t> questions_asked_ = 0;
};

}  // namespace playproof::server
