#include "base/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

namespace hmic {
namespace {

bool same_places(const Diagnostic& left, const Diagnostic& right) {
  return std::ranges::equal(left.related, right.related,
                            [](const Related& a, const Related& b) { return a.place.key() == b.place.key(); });
}

// Sizes in a message may differ between variants while the fault is the same.
bool repeats(const Diagnostic& kept, const Diagnostic& next) {
  if (kept.severity != next.severity) return false;
  return kept.message == next.message ||
         (same_places(kept, next) && !next.variants.empty() && !contains(kept.variants, next.variants[0]));
}

}  // namespace

std::string Setting::text() const {
  return std::visit([&](const auto& shown) { return fmt::format("{}={}", parameter, shown); }, value);
}

Diagnostic& add_fault(Diagnostics& diagnostics, Diagnostic fault) {
  if (diagnostics.size() < limits::kReadingFaults) return diagnostics.emplace_back(std::move(fault));
  diagnostics.push_back({"limit-exceeded", fault.place,
                         fmt::format("reading stops here, after {} faults", limits::kReadingFaults),
                         "mend those first"});
  throw TooManyFaults();
}

size_t count_severity(const Diagnostics& diagnostics, Severity severity) {
  return std::ranges::count(diagnostics, severity, &Diagnostic::severity);
}

std::string_view name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

std::string describe(const std::vector<Setting>& state) {
  std::string text;
  for (const Setting& setting : state) text += (text.empty() ? "" : ", ") + setting.text();
  return text;
}

void consolidate(Diagnostics& diagnostics) {
  const auto order = [](const Diagnostic& d) { return std::tuple_cat(d.place.key(), std::tie(d.rule)); };
  std::stable_sort(diagnostics.begin(), diagnostics.end(),
                   [&](const Diagnostic& a, const Diagnostic& b) { return order(a) < order(b); });
  Diagnostics kept;
  size_t group = 0;
  for (Diagnostic& next : diagnostics) {
    if (!kept.empty() && order(kept.back()) != order(next)) group = kept.size();
    const auto first = kept.begin() + static_cast<std::ptrdiff_t>(group);
    auto twin = std::find_if(first, kept.end(),
                             [&](const Diagnostic& d) { return d.message == next.message && repeats(d, next); });
    if (twin == kept.end())
      twin = std::find_if(first, kept.end(), [&](const Diagnostic& d) { return repeats(d, next); });
    if (twin == kept.end()) {
      kept.push_back(std::move(next));
      continue;
    }
    constexpr size_t kMostRelated = 8;
    for (Related& other : next.related) {
      const bool known =
          std::ranges::any_of(twin->related, [&](const Related& one) { return one.place.key() == other.place.key(); });
      if (!known && next.variants == twin->variants && twin->related.size() < kMostRelated)
        twin->related.push_back(std::move(other));
    }
    for (std::string& variant : next.variants) {
      if (!contains(twin->variants, variant)) twin->variants.push_back(std::move(variant));
    }
  }
  diagnostics = std::move(kept);
}

}  // namespace hmic
