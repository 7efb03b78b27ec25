#include "render/gl_context.h"

#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <array>
#include <mutex>

#include "base/error.h"
#include "base/text.h"
#include "render/gl.h"

namespace hmic {

GlFunctions gl;

namespace {

[[noreturn]] void no_renderer(std::string_view cause) {
  throw NoRenderer(
      fmt::format("{}; install Mesa's EGL (on Debian and Ubuntu: libegl1 libegl-mesa0 libgl1-mesa-dri)", cause));
}

class Egl {
 public:
  static const Egl& get() {
    static const Egl egl;
    return egl;
  }

  template <class Function>
  Function find(const char* name) const {
    const auto function = reinterpret_cast<Function>(get_proc_address_(name));
    if (function == nullptr) no_renderer(fmt::format("EGL lacks {}", name));
    return function;
  }

 private:
  Egl() {
    void* library = dlopen("libEGL.so.1", RTLD_LAZY | RTLD_GLOBAL);
    if (library == nullptr) no_renderer("libEGL.so.1 is missing");
    get_proc_address_ = reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(library, "eglGetProcAddress"));
  }

  PFNEGLGETPROCADDRESSPROC get_proc_address_;
};

#define HMIC_EGL(Name, NAME) Egl::get().find<PFNEGL##NAME##PROC>("egl" #Name)

bool lists(const char* extensions, std::string_view name) {
  return extensions != nullptr && contains(split(extensions, ' '), name);
}

// By device, because the surfaceless platform takes a GPU wherever there is one, and goldens must not depend on that.
EGLDisplay open_display(Processor processor) {
  std::array<EGLDeviceEXT, 32> devices{};
  EGLint found = 0;
  if (lists(HMIC_EGL(QueryString, QUERYSTRING)(EGL_NO_DISPLAY, EGL_EXTENSIONS), "EGL_EXT_device_enumeration")) {
    HMIC_EGL(QueryDevicesEXT, QUERYDEVICESEXT)(devices.size(), devices.data(), &found);
  }
  for (EGLDeviceEXT device : std::span(devices).first(found)) {
    const bool software =
        lists(HMIC_EGL(QueryDeviceStringEXT, QUERYDEVICESTRINGEXT)(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
    if (software != (processor == Processor::software)) continue;
    EGLDisplay display = HMIC_EGL(GetPlatformDisplay, GETPLATFORMDISPLAY)(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (display != EGL_NO_DISPLAY && HMIC_EGL(Initialize, INITIALIZE)(display, nullptr, nullptr) == EGL_TRUE)
      return display;
  }
  if (processor == Processor::gpu) throw NoRenderer("EGL finds no GPU; leave out --gpu to use the software renderer");
  no_renderer("EGL has no software renderer");
}

void load_gl() {
#define HMIC_GL_LOAD(Name, NAME) gl.Name = Egl::get().find<PFNGL##NAME##PROC>("gl" #Name);
  HMIC_GL_FUNCTIONS(HMIC_GL_LOAD)
#undef HMIC_GL_LOAD
}

}  // namespace

GlContext::GlContext(Processor processor) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  display_ = open_display(processor);
  const auto create = [&](EGLenum api, EGLint major, EGLint minor) {
    const std::array<EGLint, 5> attributes{EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION, minor,
                                           EGL_NONE};
    api_ = api;
    if (HMIC_EGL(BindAPI, BINDAPI)(api) == EGL_TRUE) {
      context_ = HMIC_EGL(CreateContext, CREATECONTEXT)(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    }
    return context_ != EGL_NO_CONTEXT;
  };
  // Desktop GL takes ES 3.00 shaders from version 4.3 on.
  if (!create(EGL_OPENGL_ES_API, 3, 0) && !create(EGL_OPENGL_API, 4, 3))
    no_renderer("EGL offers neither OpenGL ES 3.0 nor OpenGL 4.3");
  if (gl.Viewport == nullptr) load_gl();
  acquire();
}

GlContext::~GlContext() {
  release();
  HMIC_EGL(DestroyContext, DESTROYCONTEXT)(display_, context_);
}

void GlContext::acquire() const {
  HMIC_EGL(BindAPI, BINDAPI)(api_);
  if (HMIC_EGL(MakeCurrent, MAKECURRENT)(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != EGL_TRUE) {
    no_renderer("EGL cannot draw without a window");
  }
}

void GlContext::release() const {
  HMIC_EGL(MakeCurrent, MAKECURRENT)(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

bool GlContext::is_desktop() const { return api_ == EGL_OPENGL_API; }

}  // namespace hmic
