#pragma once

#include <hmic_generated.h>

#include <vector>

// The value of every binding, given the value of every parameter.
std::vector<double> evaluate_bindings(const hmic::schema::Solution& solution, const std::vector<double>& parameters);
