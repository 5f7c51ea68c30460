#include <playproof/operations.hpp>

namespace playproof {

PatchStep next_patch_step(const PatchState& state) {
  if (!state.last) return PatchStep::preflight;
  if (state.last_failed) return PatchStep::failed;
  const PatchStep look = state.windows ? PatchStep::search : PatchStep::finished;
  switch (*state.last) {
    case PatchStep::preflight:
      if (state.reboot_pending && !state.reboot_allowed) return PatchStep::blocked;
      if (state.check_mode) return look;
      return state.reboot_pending ? PatchStep::reboot : PatchStep::install;
    case PatchStep::install:
      if (!state.reboot_pending) return look;
      return state.reboot_allowed ? PatchStep::reboot : PatchStep::finished;
    case PatchStep::reboot: {
      // A reboot that did not clear the need is not repeated, and no wave runs on top of it.
      const bool goes_on =
          state.windows && state.rescan_after_reboot && !state.reboot_pending && state.waves < kMaxPatchWaves;
      return goes_on ? PatchStep::install : PatchStep::finished;
    }
    case PatchStep::search: return PatchStep::finished;
    default: return *state.last;
  }
}

}  // namespace playproof
