#include "config/formula.h"

#include <fmt/core.h>
#include <muParserDef.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "base/limits.h"
#include "base/text.h"

namespace hmic {
namespace {

const Words kFunctions{"sin", "cos", "round", "floor", "abs", "min", "max"};
constexpr std::string_view kFormulaHelp =
    "arithmetic has numbers, names, `+ - * / %`, brackets, and sin, cos, round, floor, abs, min and max";

// A Taylor series, because the last bit of std::sin differs between C libraries.
double sine_of_degrees(double degrees) {
  double angle = std::remainder(degrees, 360);
  if (std::abs(angle) > 90) angle = std::copysign(180, angle) - angle;
  const double x = angle * std::numbers::pi / 180;
  double factor = 1;
  for (int n = 24; n > 0; n -= 2) factor = 1 - factor * x * x / (n * (n + 1));
  return x * factor;
}

// It has the sign of the divisor, so that -90 % 360 is 270.
double floored_remainder(double number, double divisor) {
  return number - divisor * std::floor(tidy(number / divisor));
}

// The operand that `better` prefers. One that is not a number wins, so that a division by zero is not lost.
template <class Better>
double best_of(const double* operands, int number) {
  double best = operands[0];
  for (const double operand : std::span(operands, number)) {
    if (!std::isfinite(operand)) return operand;
    if (Better()(operand, best)) best = operand;
  }
  return best;
}

size_t number_length(std::string_view text, double& value) {
  if (text.empty() || (std::isdigit(static_cast<unsigned char>(text[0])) == 0 && text[0] != '.')) return 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() ? end - text.data() : 0;
}

std::string cause_of(const Calculator::Fault& fault) {
  switch (fault.code) {
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF: return "it ends where a number should follow";
    case mu::ecTOO_FEW_PARAMS: return quote(fault.token) + " lacks its number";
    case mu::ecTOO_MANY_PARAMS: return quote(fault.token) + " takes one number";
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP: return "a comma is only allowed in `min` and `max`";
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN: return "an operator is missing";
    default: return "an operator or a bracket is out of place";
  }
}

void define_functions(Calculator& calculator) {
  calculator.define_function("sin", sine_of_degrees);
  calculator.define_function("cos", [](double x) { return sine_of_degrees(std::remainder(x, 360) + 90); });
  calculator.define_function("round", [](double x) { return std::round(tidy(x)); });
  calculator.define_function("floor", [](double x) { return std::floor(tidy(x)); });
  calculator.define_function("abs", [](double x) { return std::abs(x); });
  calculator.define_function("min", best_of<std::less<>>);
  calculator.define_function("max", best_of<std::greater<>>);
  calculator.define_remainder(floored_remainder);
}

}  // namespace

Formula::Formula(std::string_view text) {
  const std::string numbered = with_numbered_operands(text);
  define_functions(calculator_);
  for (size_t i = 0; i < operands_.size(); ++i) calculator_.define_variable(fmt::format("v{}", i), &operands_[i]);
  if (const auto fault = calculator_.compile(numbered)) throw Malformed(cause_of(*fault), std::string(kFormulaHelp));
}

// Each number, and each use of a name, becomes a variable of its own. The parser then sees no clash between a name such
// as `max` and a function. Nor can it join a product and a sum into one step, which some processors round only once.
std::string Formula::with_numbered_operands(std::string_view text) {
  if (text.size() > limits::kFormulaBytes)
    throw Malformed(fmt::format("it is longer than {} bytes", limits::kFormulaBytes),
                    "split it into several constants");
  const char* start = text.data();
  std::string numbered;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (text[0] == '$') text.remove_prefix(1);
    double number = 0;
    const size_t digits = number_length(text, number);
    const size_t letters = digits > 0 ? 0 : path_length(text);
    const std::string_view token = text.substr(0, std::max({digits, letters, size_t{1}}));
    if (digits + letters == 0 && token.find_first_of("+-*/%(),") == std::string_view::npos) {
      throw Malformed(quote(to_utf8(to_code_points(text).substr(0, 1))) + " means nothing here",
                      std::string(kFormulaHelp));
    }
    text.remove_prefix(token.size());
    if (digits + letters == 0) {
      numbered.append(token).append(" ");
    } else if (letters > 0 && trim(text).starts_with('(')) {
      if (!contains(kFunctions, token))
        throw Malformed("there is no function " + quote(token), suggest(token, kFunctions));
      numbered += token;
    } else {
      if (letters > 0) {
        if (!contains(names_, token)) names_.emplace_back(token);
        reads_.emplace_back(token.data() - start, index_of(names_, token));
        operand_of_read_.push_back(operands_.size());
      }
      numbered += fmt::format("v{} ", operands_.size());
      operands_.push_back(number);
    }
  }
  return numbered;
}

double Formula::evaluate(std::span<const double> values) {
  for (size_t i = 0; i < reads_.size(); ++i) operands_[operand_of_read_[i]] = values[reads_[i].second];
  return calculator_.evaluate();
}

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

size_t path_length(std::string_view text) {
  size_t length = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (is_name_character(text[i])) {
      length = i + 1;
    } else if (text[i] != '.' || i == 0 || length != i) {
      break;
    }
  }
  return length;
}

double tidy(double number) {
  const double scale = std::abs(number) < 1e4 ? 1e10 : 1e5;
  return (std::abs(number) < 1e10 ? std::round(number * scale) / scale : number) + 0.0;  // turns -0 into 0
}

std::string tidy_text(double number) {
  // The largest double has 309 digits.
  std::array<char, 320> digits;
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), tidy(number), std::chars_format::fixed).ptr};
}

}  // namespace hmic
