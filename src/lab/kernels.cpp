#include "lab/kernels.h"

namespace ropescope::lab {

const Kernels& module_kernels() {
#ifdef ROPESCOPE_LAB_SCALAR
  return scalar_kernels;
#else
  return simd_kernels;
#endif
}

}  // namespace ropescope::lab
