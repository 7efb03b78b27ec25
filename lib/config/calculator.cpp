#include "config/calculator.h"

#include <muParserDLL.h>
#include <muParserDef.h>

#include <mutex>

#include "base/shared_library.h"

namespace hmic {
namespace {

// It brings OpenMP and a second C++ library, which would take a third of every start.
const SharedLibrary& muparser() {
  static const SharedLibrary library("libmuparser.so.2");
  return library;
}

}  // namespace

Calculator::Calculator()
    : parser_(HMIC_FUNCTION(muparser(), mupCreate)(muBASETYPE_FLOAT), HMIC_FUNCTION(muparser(), mupRelease)) {}

void Calculator::define_variable(const std::string& name, double* value) {
  HMIC_FUNCTION(muparser(), mupDefineVar)(parser_.get(), name.c_str(), value);
}

void Calculator::define_function(const char* name, double (*function)(double)) {
  HMIC_FUNCTION(muparser(), mupDefineFun1)(parser_.get(), name, function, 0);
}

void Calculator::define_function(const char* name, double (*function)(const double*, int)) {
  HMIC_FUNCTION(muparser(), mupDefineMultFun)(parser_.get(), name, function, 0);
}

void Calculator::define_remainder(double (*function)(double, double)) {
  HMIC_FUNCTION(muparser(), mupDefineOprt)(parser_.get(), "%", function, mu::prMUL_DIV, muOPRT_ASCT_LEFT, 0);
}

void Calculator::define_not() {
  HMIC_FUNCTION(muparser(), mupDefineInfixOprt)(parser_.get(), "!", [](double x) { return x == 0 ? 1.0 : 0.0; }, 0);
}

std::optional<Calculator::Fault> Calculator::compile(const std::string& expression) {
  HMIC_FUNCTION(muparser(), mupSetExpr)(parser_.get(), expression.c_str());
  int results = 0;
  HMIC_FUNCTION(muparser(), mupEvalMulti)(parser_.get(), &results);
  if (HMIC_FUNCTION(muparser(), mupError)(parser_.get()) == 0)
    return results == 1 ? std::nullopt : std::optional(Fault{mu::ecUNEXPECTED_ARG_SEP});
  // The library gives the token in one buffer for all threads.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  return Fault{HMIC_FUNCTION(muparser(), mupGetErrorCode)(parser_.get()),
               HMIC_FUNCTION(muparser(), mupGetErrorToken)(parser_.get())};
}

double Calculator::evaluate() {
  static const auto run = HMIC_FUNCTION(muparser(), mupEval);
  return run(parser_.get());
}

}  // namespace hmic
