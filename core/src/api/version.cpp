#include <playproof/api.hpp>

namespace playproof {

std::string_view version() { return PLAYPROOF_VERSION; }

}  // namespace playproof
