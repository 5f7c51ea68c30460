#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit is inclusive: the stated amount is accepted and one more is refused.
namespace playproof::limits {

// Each report.
inline constexpr std::size_t kDepth = 20;                ///< The root container has depth 1.
inline constexpr std::size_t kNodes = 200'000;           ///< Values of any type. Keys are not nodes.
inline constexpr std::size_t kCollectionItems = 20'000;  ///< Items of an array, or members of an object.
inline constexpr std::size_t kStringCharacters = 8'192;  ///< Code points, in keys too.
inline constexpr std::size_t kEnvelopeBytes = 1 << 20;   ///< `{protocol, schema, data}` as JSON.stringify writes it.
inline constexpr std::int64_t kNumberMagnitude = (std::int64_t{1} << 53) - 1;  ///< What JSON.parse keeps exact.
inline constexpr std::size_t kDiagnosticsPerValue = 100;

// Each run.
inline constexpr std::size_t kRunBytes = 16 << 20;  ///< The envelopes of all available reports together.
inline constexpr std::size_t kChunkBytes = 2'048;   ///< Report data in one frame of the stream.

// Each host of a result.
inline constexpr std::size_t kFailures = 10;

// Each result, recording or log.
inline constexpr std::size_t kHosts = 100'000;
inline constexpr std::size_t kInputBytes = 256 << 20;
inline constexpr std::size_t kImportedEntries = 2'000'000;  ///< The runs of one import, plus the hosts of each.

// Each catalog, schema, contract, playbook or secrets file.
inline constexpr std::size_t kDocumentBytes = 8 << 20;
inline constexpr std::size_t kYamlBytes = 2 << 20;    ///< YAML takes far more time and memory to read than JSON.
inline constexpr std::size_t kYamlEntries = 100'000;  ///< Commas, opening brackets, and lines with content.
inline constexpr std::size_t kDocumentDepth = 100;
inline constexpr std::size_t kDocumentNodes = 500'000;  ///< Counted with every YAML alias expanded.

// Each signature.
inline constexpr std::size_t kSignatureBytes = 64 << 10;

// Each expression of a query or check.
inline constexpr std::size_t kExpressionBytes = 4'096;
inline constexpr std::size_t kExpressionDepth = 64;  ///< Brackets, and operators that take another's answer.

// Each comparison of schemas.
inline constexpr std::size_t kWitnessBytes = 16 << 20;  ///< Far above any report. A larger witness is not built.

// Each comparison of runs.
inline constexpr std::size_t kFieldChanges = 1'000;  ///< Listed for one host. The rest are counted.

// Each input of a bundled report's normalizer.
inline constexpr std::size_t kModuleOutputBytes = 64 << 20;
inline constexpr std::size_t kModuleOutputNodes = 2'000'000;
inline constexpr std::size_t kCheckmkUserConfigBytes = 512 << 10;

}  // namespace playproof::limits
