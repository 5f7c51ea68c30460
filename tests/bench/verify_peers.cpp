// Usage: bench_verify FOLDER WORKLOAD
// Prints each contender's median milliseconds for the files that support/on-disk.mjs writes.

#include <rapidjson/document.h>
#include <rapidjson/schema.h>
#include <simdjson.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <playproof/playproof.hpp>
#include <stdexcept>
#include <vector>

namespace {

/// With the padding that simdjson needs, and the final NUL that RapidJSON needs.
using Document = simdjson::padded_string;

struct Contender {
  const char* name;
  std::function<bool(const Document&)> accepts;
  std::vector<double> times;
};

void race(std::vector<Contender>& contenders, const Document& first, const Document& second) {
  constexpr int kRounds = 31;
  for (int round = 0; round < kRounds; ++round) {
    for (Contender& contender : contenders) {
      const auto start = std::chrono::steady_clock::now();
      if (!contender.accepts(first) || !contender.accepts(second))
        throw std::runtime_error("a valid document was rejected");
      contender.times.push_back(
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / 2);
    }
  }
}

void run(const std::string& folder, const std::string& workload) {
  const auto load = [&](const char* kind) -> Document {
    return Document::load(folder + "/" + workload + "." + kind + ".json");
  };
  const Document secrets_file = Document::load(folder + "/secrets.txt");
  const playproof::Secrets secrets(*playproof::read_secrets_file(secrets_file));
  const playproof::Contract contract = *playproof::Contract::parse(load("contract"));
  rapidjson::Document peer_schema;
  peer_schema.Parse(load("peer-schema").data());
  const rapidjson::SchemaDocument compiled_peer_schema(peer_schema);
  simdjson::dom::parser parser;

  const auto with_playproof = [&](const Document& text) {
    return playproof::verify(contract, text, secrets).consistent;
  };
  const auto with_rapidjson = [&](const Document& text) {
    rapidjson::SchemaValidator validator(compiled_peer_schema);
    rapidjson::StringStream stream(text.data());
    return !rapidjson::Reader().Parse<rapidjson::kParseValidateEncodingFlag>(stream, validator).IsError() &&
           validator.IsValid();
  };
  const auto with_simdjson = [&](const Document& text) { return parser.parse(text).error() == simdjson::SUCCESS; };
  if (with_playproof(load("faulty")) || with_rapidjson(load("faulty")))
    throw std::runtime_error("a fault in the last host was missed");

  std::vector<Contender> contenders = {
      {"playproof", with_playproof}, {"rapidjson", with_rapidjson}, {"simdjson", with_simdjson}};
  const Document first = load("0");
  race(contenders, first, load("1"));
  std::cout << R"({"simdjson_version":")" << simdjson::SIMDJSON_VERSION_MAJOR << '.' << simdjson::SIMDJSON_VERSION_MINOR
            << '"';
  for (Contender& contender : contenders) {
    std::sort(contender.times.begin(), contender.times.end());
    std::cout << ",\"" << contender.name << "\":" << contender.times[contender.times.size() / 2];
  }
  std::cout << ",\"bytes\":" << first.size() << "}\n";
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: bench_verify FOLDER WORKLOAD");
  run(arguments[1], arguments[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
