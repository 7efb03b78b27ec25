#pragma once

// Marks a loop over pixels that the compiler vectorises. It is built once more for AVX2, and chosen at run time.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define HMIC_ROW_LOOP __attribute__((target_clones("avx2", "default"), flatten))
#else
#define HMIC_ROW_LOOP
#endif
