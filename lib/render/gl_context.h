#pragma once

#include <string>

namespace hmic {

enum class Processor { software, gpu };

struct RendererInfo {
  std::string name, version;
  // With the rasteriser's version, all that the pixels of a frame could depend on.
  std::string freetype;
  int max_samples = 0;
  int max_size = 0;
  bool framebuffer_fetch = false;
};

// An OpenGL ES 3 context with no window, or a desktop one where Mesa has no ES. Throws NoRenderer.
class GlContext {
 public:
  explicit GlContext(Processor processor);
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  // A context is current on one thread at a time, and starts so on the one that made it.
  void acquire() const;
  void release() const;
  [[nodiscard]] bool is_desktop() const;

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
  unsigned api_ = 0;
};

}  // namespace hmic
