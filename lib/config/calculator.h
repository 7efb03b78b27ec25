#pragma once

#include <memory>
#include <optional>
#include <string>

namespace hmic {

// One expression of muparser, with that library's own operators and functions and any that are defined here.
class Calculator {
 public:
  struct Fault {
    // A mu::EErrorCodes.
    int code;
    std::string token;
  };

  // Throws std::runtime_error if the library is missing.
  Calculator();

  void define_variable(const std::string& name, double* value);
  void define_function(const char* name, double (*function)(double));
  void define_function(const char* name, double (*function)(const double* operands, int count));
  // `%`, which binds as tightly as a product.
  void define_remainder(double (*function)(double, double));
  // `!` before an operand.
  void define_not();

  // It must have one result.
  [[nodiscard]] std::optional<Fault> compile(const std::string& expression);
  [[nodiscard]] double evaluate();

 private:
  std::unique_ptr<void, void (*)(void*)> parser_;
};

}  // namespace hmic
