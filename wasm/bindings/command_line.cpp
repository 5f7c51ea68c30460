// `npx playproof`: the native command line's own sources, over the `System` object of src/cli/system.ts.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <functional>

#include "files/os.hpp"
#include "frame/command.hpp"

namespace playproof {
namespace {

using emscripten::val;

constexpr std::size_t kPieceBytes = 1 << 16;

val& node_system() {
  static val only = val::undefined();
  return only;
}

val view_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// The system answers a failed call with the number of a Fault.
os::Fault fault_in(const val& reply) {
  return reply.isNumber() ? static_cast<os::Fault>(reply.as<int>()) : os::Fault::none;
}

std::optional<std::string> text_in(const val& reply) {
  if (!reply.isString()) return std::nullopt;
  return reply.as<std::string>();
}

int descriptor_of(os::Stream stream) { return stream == os::Stream::output ? 1 : 2; }

int run(const val& arguments, const val& system) {
  node_system() = system;
  return cli::run_command_line(emscripten::vecFromJSArray<std::string>(arguments));
}

}  // namespace

os::Fault os::read(const std::string& path, std::size_t max_bytes, std::string& bytes) {
  const val content = node_system().call<val>("read", path, max_bytes);
  if (content.isNumber()) return fault_in(content);
  bytes.resize(content["length"].as<std::size_t>());
  view_of(bytes).call<void>("set", content);
  return Fault::none;
}

os::Fault os::read_pieces(const std::string& path, const std::function<bool(std::string_view)>& take) {
  const val file = node_system().call<val>("open", path);
  if (file.isNumber()) return fault_in(file);
  std::string block(kPieceBytes, '\0');
  Fault fault = Fault::none;
  for (bool wanted = true; wanted;) {
    const val piece = file.call<val>("read", view_of(block));
    fault = fault_in(piece);
    const std::size_t size = fault == Fault::none ? piece["size"].as<std::size_t>() : 0;
    wanted = size > 0 && take({block.data(), size});
  }
  file.call<void>("close");
  return fault;
}

os::Fault os::replace(const std::string& path, std::string_view bytes) {
  return fault_in(node_system().call<val>("replace", path, view_of(bytes)));
}

os::Fault os::make_folders(const std::string& path) { return fault_in(node_system().call<val>("makeFolders", path)); }

os::Fault os::remove(const std::string& path) { return fault_in(node_system().call<val>("remove", path)); }

os::Fault os::write(Stream stream, std::string_view bytes) {
  return fault_in(node_system().call<val>("write", descriptor_of(stream), view_of(bytes)));
}

bool os::is_terminal(Stream stream) { return node_system().call<bool>("isTerminal", descriptor_of(stream)); }

os::Kind os::kind_of(const std::string& path) { return static_cast<Kind>(node_system().call<int>("kindOf", path)); }

os::Fault os::list(const std::string& folder, std::vector<std::string>& names) {
  const val reply = node_system().call<val>("list", folder);
  if (!reply.isNumber()) names = emscripten::vecFromJSArray<std::string>(reply);
  return fault_in(reply);
}

std::optional<std::string> os::real_path(const std::string& path) {
  return text_in(node_system().call<val>("realPath", path));
}

std::optional<std::string> os::environment(const std::string& name) {
  return text_in(node_system().call<val>("environment", name));
}

std::string os::bundled_folder() { return node_system()["bundledFolder"].as<std::string>(); }

}  // namespace playproof

EMSCRIPTEN_BINDINGS(playproof_cli) { emscripten::function("run", &playproof::run); }
