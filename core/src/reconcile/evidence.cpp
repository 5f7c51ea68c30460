#include "reconcile/evidence.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace playproof::reconciler {
namespace {

std::uint32_t hash_of(std::string_view name) { return static_cast<std::uint32_t>(std::hash<std::string_view>()(name)); }

}  // namespace

HostTable::Bucket& HostTable::bucket_for(std::string_view name, std::uint32_t hash) {
  for (std::size_t index = hash;; ++index) {
    Bucket& bucket = buckets_[index & (buckets_.size() - 1)];
    if (bucket.position == 0 || (bucket.hash == hash && hosts_[bucket.position - 1].name == name)) return bucket;
  }
}

void HostTable::grow() {
  std::vector<Bucket> larger(std::max<std::size_t>(16, buckets_.size() * 2));
  for (const Bucket& bucket : buckets_) {
    if (bucket.position == 0) continue;
    std::size_t index = bucket.hash;
    while (larger[index & (larger.size() - 1)].position != 0) ++index;
    larger[index & (larger.size() - 1)] = bucket;
  }
  buckets_ = std::move(larger);
}

/// Events go through the hosts in much the same order again and again, so this is often the last one or its neighbour.
Host* HostTable::guess(std::string_view name) {
  if (recent_ < hosts_.size() && hosts_[recent_].name == name) return &hosts_[recent_++];
  return recent_ > 0 && hosts_[recent_ - 1].name == name ? &hosts_[recent_ - 1] : nullptr;
}

Host& HostTable::operator[](std::string_view name) {
  if (Host* guessed = guess(name)) return *guessed;
  if (hosts_.size() * 2 >= buckets_.size()) grow();
  const std::uint32_t hash = hash_of(name);
  Bucket& bucket = bucket_for(name, hash);
  if (bucket.position == 0) {
    Host& host = hosts_.emplace_back();
    host.name = name;
    host.index = static_cast<std::uint32_t>(hosts_.size() - 1);
    bucket = {hash, static_cast<std::uint32_t>(hosts_.size())};
  }
  recent_ = bucket.position;
  return hosts_[recent_ - 1];
}

Host* HostTable::find(std::string_view name) {
  if (hosts_.empty()) return nullptr;
  if (Host* guessed = guess(name)) return guessed;
  recent_ = bucket_for(name, hash_of(name)).position;
  return recent_ == 0 ? nullptr : &hosts_[recent_ - 1];
}

void add_publication(Evidence& evidence, Host& host, Publication publication) {
  if (evidence.fixed_targets && !host.target) host.stray = true;
  if (publication.sensitive) {
    // Its scope is censored with the rest, so it taints both slots that it can have reached.
    host.slot.sensitive = evidence.global.sensitive = true;
    return;
  }
  if (host.stray) {
    evidence.global.dropped |= !publication.per_host;
    return;
  }
  Slot& slot = publication.per_host ? host.slot : evidence.global;
  (publication.per_host ? evidence.global : host.slot).wrong_scope = true;
  slot.aggregated |= publication.aggregate;
  slot.looped |= publication.looped;
  slot.foreign |= publication.foreign;
  slot.masked |= publication.masked || publication.envelope.find(kAnsibleMask) != std::string::npos;
  if (++slot.publications == 1) slot.envelope = std::move(publication.envelope);
}

bool recap_shows_failure(const Evidence& evidence) {
  return std::any_of(evidence.hosts.begin(), evidence.hosts.end(), [](const Host& host) {
    return host.counters && (host.counters->failed > 0 || host.counters->unreachable > 0);
  });
}

}  // namespace playproof::reconciler
