#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "config/calculator.h"

namespace hmic {

// The arithmetic inside `$(...)`, compiled once. Its result is the same on every machine.
class Formula {
 public:
  struct Malformed : std::runtime_error {
    Malformed(const std::string& message, std::string advice) : std::runtime_error(message), help(std::move(advice)) {}
    std::string help;
  };

  // Throws Malformed.
  explicit Formula(std::string_view text);
  Formula(const Formula&) = delete;
  Formula& operator=(const Formula&) = delete;
  ~Formula() = default;

  // What it reads, such as `mark` or `item.x`.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  // Each place where it reads one: the offset in the text, and the index of the name.
  [[nodiscard]] const std::vector<std::pair<size_t, size_t>>& reads() const { return reads_; }
  // `values` has one for each name. The result is not finite after a division by zero.
  double evaluate(std::span<const double> values);

 private:
  std::string with_numbered_operands(std::string_view text);

  std::vector<std::string> names_;
  std::vector<std::pair<size_t, size_t>> reads_;
  std::vector<size_t> operand_of_read_;
  // The calculator points into it.
  std::vector<double> operands_;
  Calculator calculator_;
};

bool is_name_character(char c);
// The length of the `name` or `name.key` that `text` starts with.
size_t path_length(std::string_view text);

// Without the error of binary fractions, so that 0.1 + 0.2 is 0.3 and 0.3 / 0.1 is 3.
double tidy(double number);
std::string tidy_text(double number);

}  // namespace hmic
