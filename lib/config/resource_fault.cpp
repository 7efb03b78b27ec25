#include "config/resource_fault.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"

namespace hmic {

Diagnostic current_resource_fault(const Place& place, const Path& path) {
  const std::string name = quote(path.string());
  try {
    throw;
  } catch (const std::system_error& error) {
    return {"missing-file", place, fmt::format("cannot read {}: {}", name, error.code().message()), suggest_file(path)};
  } catch (const InvalidFile& error) {
    return {error.rule(), place, fmt::format("cannot use {}: {}", name, valid_utf8(error.what()))};
  } catch (const std::bad_alloc&) {
    return {"limit-exceeded", place, fmt::format("there is not enough memory to load {}", name)};
  }
}

}  // namespace hmic
