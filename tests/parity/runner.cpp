// The npm package's calls, natively. Standard input holds cases and standard output their replies, in frames as
// README.md describes. With `--calls` it writes the calls' description for TypeScript.
#include <array>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "describe.hpp"

namespace playproof::parity {
namespace {

using nlohmann::json;
using Length = std::array<char, 4>;

std::optional<std::string> read_frame() {
  Length header{};
  if (!std::cin.read(header.data(), header.size())) return std::nullopt;
  std::size_t size = 0;
  for (std::size_t index = header.size(); index-- > 0;) size = size << 8 | static_cast<unsigned char>(header[index]);
  std::string frame(size, '\0');
  if (!std::cin.read(frame.data(), static_cast<std::streamsize>(size))) return std::nullopt;
  return frame;
}

void write_frame(const std::string& frame) {
  Length header{};
  for (std::size_t index = 0; index < header.size(); ++index)
    header[index] = static_cast<char>(frame.size() >> 8 * index);
  std::cout.write(header.data(), header.size()) << frame;
}

/// The steps of one case, each of which may use the payloads and the handles of earlier steps.
class Script {
 public:
  explicit Script(std::vector<std::string> payloads) : payloads_(std::move(payloads)) {}

  /// The reply to each step, up to the first refusal.
  std::string run(const json& steps) {
    std::string replies;
    for (const json& step : steps) {
      std::string reply;
      handles_.emplace_back();
      api::for_each(api::kCalls, [&]<class Request>(const api::Call<Request>& call) {
        if (step.at("call") == call.name) reply = reply_to<Request>(step.at("request"));
      });
      replies += reply + '\x1E';
      if (!reply.starts_with('+')) break;
    }
    return replies;
  }

 private:
  template <class Request>
  std::string reply_to(const json& written) {
    using Answer = api::AnswerType<Request>;
    Request request;
    read(written, request);
    Result<Answer> answer = api::result_of(request);
    if (!answer) return '-' + to_json(answer.diagnostics());
    if constexpr (api::kIsHandle<Answer>) {
      handles_.back() = std::make_shared<Answer>(std::move(*answer));
      return "+";
    } else if constexpr (std::is_same_v<Answer, api::Text>) {
      return '+' + answer->text;
    } else {
      return '+' + to_json(*answer);
    }
  }

  template <class T>
  T* handle(const json& step) const {
    return static_cast<T*>(handles_.at(step.get<std::size_t>()).get());
  }

  template <class T>
  void read(const json& from, T& to) const {
    if constexpr (std::is_same_v<T, std::string_view> || std::is_same_v<T, SharedText>) {
      to = payloads_.at(from.get<std::size_t>());
    } else if constexpr (std::is_pointer_v<T>) {
      to = handle<std::remove_pointer_t<T>>(from);
    } else if constexpr (api::kIsHandle<T>) {
      to = *handle<T>(from);
    } else if constexpr (api::kIs<T, std::optional>) {
      if constexpr (api::kIsHandle<typename T::value_type>) {
        to = *handle<typename T::value_type>(from);
      } else {
        read(from, to.emplace());
      }
    } else if constexpr (api::kIs<T, std::vector>) {
      for (const json& item : from) read(item, to.emplace_back());
    } else if constexpr (api::kIsRecord<T>) {
      api::for_each(api::kFields<T>, [&](const auto& field) {
        if (from.contains(field.name)) this->read(from.at(field.name), to.*field.kMember);
      });
    } else if constexpr (std::is_same_v<T, Timestamp>) {
      to = parse_timestamp(from.get<std::string>()).value();
    } else if constexpr (std::is_enum_v<T>) {
      to = named<T>(from.get<std::string>()).value();
    } else {
      from.get_to(to);
    }
  }

  std::vector<std::string> payloads_;
  std::vector<std::shared_ptr<void>> handles_;  ///< One for each step.
};

void reply_to_cases() {
  while (const std::optional<std::string> frame = read_frame()) {
    const json head = json::parse(*frame);
    std::vector<std::string> payloads(head.at("payloads").get<std::size_t>());
    for (std::string& payload : payloads) payload = read_frame().value();
    write_frame(Script(std::move(payloads)).run(head.at("steps")));
  }
}

}  // namespace
}  // namespace playproof::parity

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  if (count > 1 && std::string_view(words[1]) == "--calls") {
    std::cout << playproof::parity::calls_as_typescript();
  } else {
    playproof::parity::reply_to_cases();
  }
  return 0;
}
