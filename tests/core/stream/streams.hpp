#pragma once

#include <playproof/collector.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

/// Writes streams as docs/protocol.md describes them, with no help from the code under test.
namespace playproof::streams {

using Lines = std::vector<std::string>;  ///< Frames without their number and checksum.

inline std::uint32_t reference_crc32(std::string_view bytes, std::uint32_t previous) {
  static const auto table = [] {
    std::array<std::uint32_t, 256> remainders{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      remainders[byte] = byte;
      for (int bit = 0; bit < 8; ++bit)
        remainders[byte] = (remainders[byte] >> 1) ^ (remainders[byte] & 1) * 0xEDB88320;
    }
    return remainders;
  }();
  std::uint32_t crc = ~previous;
  for (const char byte : bytes) crc = table[(crc ^ static_cast<unsigned char>(byte)) & 0xFF] ^ (crc >> 8);
  return ~crc;
}

inline std::string seal(const Lines& lines) {
  std::string bytes;
  std::uint32_t checksum = 0;
  std::size_t number = 0;
  for (std::string line : lines) {
    line.insert(std::min(line.find(' '), line.size()), std::to_string(number++).insert(0, 1, ' '));
    checksum = reference_crc32(line, checksum);
    std::array<char, 11> tail{};
    std::snprintf(tail.data(), tail.size(), " %08x\n", checksum);
    bytes.append(line).append(tail.data());
  }
  return bytes;
}

inline Lines operator+(Lines left, const Lines& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

inline std::string named_host(const std::string& host) { return host == "-" ? host : '"' + host + '"'; }

inline Lines batch(const Lines& hosts) {
  Lines lines{"batch"};
  for (const std::string& host : hosts) lines.push_back("member " + named_host(host));
  return lines;
}

inline Lines play(const Lines& hosts, const std::string& settings = " lockstep") {
  Lines lines{R"(play "Play")" + settings, R"(implicit "localhost")"};
  for (const std::string& host : hosts) lines.push_back("listed " + named_host(host));
  return lines;
}

inline const Lines kStart{R"(playproof-stream "1.1" 0123456789abcdef)"};
inline const Lines kEnd{"end"};

/// The start of a run with one play, one batch and task 0.
inline Lines opening(const Lines& hosts, const std::string& settings = " lockstep") {
  return kStart + play(hosts, settings) + batch(hosts) + Lines{R"(task "First" "site.yml" 3)"};
}

/// The counters are ok, changed, unreachable, failed, skipped, rescued and ignored.
inline Lines recap(const std::string& host, const std::string& counters = "1 0 0 0 0 0 0") {
  return {"recap " + named_host(host) + " " + counters};
}

inline std::string envelope(const std::string& data) {
  return R"({"protocol":"aim_output_v1","schema":"test_v1","data":)" + data + "}";
}

inline Lines report(const std::string& slot, const std::string& text) {
  Lines lines{"final " + named_host(slot) + " same", "report " + named_host(slot) + " " + std::to_string(text.size())};
  for (std::size_t at = 0; at < text.size(); at += 2048) lines.push_back("chunk " + text.substr(at, 2048));
  return lines;
}

/// A host's conforming publication, its row of the recap, and its report.
inline Lines published(const std::string& host, const std::string& data, const std::string& flags = " per_host") {
  return Lines{"publish " + named_host(host) + flags} + recap(host) + report(host, envelope(data));
}

/// An open object whose `n`, if it has one, is an integer.
inline Contract test_contract(Declaration declaration = {.schema = "test_v1"}) {
  const char* schema = R"({"type":"object","additionalProperties":true,"properties":{"n":{"type":"integer"}}})";
  return {std::move(declaration), *Schema::compile(schema)};
}

inline RunSetup test_setup(Contract contract = test_contract()) {
  return {
      .prepared = {.operation = "test", .revision = "sha256:" + std::string(64, '0'), .contract = std::move(contract)},
      .secrets = Secrets({"hunter2"}),
      .record = true};
}

struct Collected {
  RunResult result;
  std::string recording;

  const Entry& entry(const std::string& host) const { return result.operation_result->hosts.at(host); }
  Outcome outcome(const std::string& host) const { return result.targets.hosts.at(host).outcome; }
  Lines codes() const {
    Lines found;
    for (const Diagnostic& diagnostic : result.diagnostics) found.push_back(diagnostic.code);
    return found;
  }
};

}  // namespace playproof::streams
