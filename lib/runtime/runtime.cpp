#include "runtime/runtime.h"

#include <fmt/core.h>

#include <chrono>
#include <mutex>
#include <numeric>

#include "base/error.h"
#include "model/asset_reader.h"
#include "render/cpu/cpu_backend.h"
#include "render/gl/gl_backend.h"
#include "runtime/overlay.h"

namespace hmic::runtime {
namespace {

// Memory is scarce on a device, and a needle seldom returns to exactly the same angle.
constexpr size_t kCacheBytes = limits::kMiB * 5 / 8;

bool wants_gl(const Model& model, hmic_renderer renderer) {
  if (renderer == HMIC_RENDERER_GL) return true;
  const std::string item = needs_gl(model);
  if (renderer == HMIC_RENDERER_CPU && !item.empty()) throw UsageError("the CPU renderer cannot draw " + item);
  return !item.empty();
}

}  // namespace

class Runtime::GlTurn {
 public:
  explicit GlTurn(Runtime& runtime) : runtime_(runtime) {
    if (!runtime.uses_gl_) return;
    static std::mutex one_context;
    lock_ = std::unique_lock(one_context);
    callers_.emplace();
    if (runtime.gl_) runtime.gl_->context().acquire();
  }
  GlTurn(const GlTurn&) = delete;
  GlTurn& operator=(const GlTurn&) = delete;
  ~GlTurn() {
    if (!runtime_.gl_) return;
    GlDevice::finish();
    runtime_.gl_->context().release();
  }

 private:
  Runtime& runtime_;
  std::unique_lock<std::mutex> lock_;
  std::optional<SavedContext> callers_;
};

Runtime::Runtime(const Payload<char>& asset, const hmic_options& options)
    : model_(asset::read(asset)),
      notify_([options](const std::string& message) {
        if (options.notice != nullptr) options.notice(options.user, message.c_str());
      }),
      uses_gl_(wants_gl(model_, options.renderer)),
      processor_(options.gpu ? Processor::gpu : Processor::software),
      displays_([&] {
        std::vector<int> order(model_.displays.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int display) { return kms::number_of(model_, display); });
        return order;
      }()),
      overlay_(options.statistics_overlay && !displays_.empty() ? add_overlay_window(model_, displays_.front()) : -1),
      parameters_(model_),
      windows_(model_) {}

Runtime::~Runtime() {
  // Where the context is lost, GL's objects went with it.
  std::optional<GlTurn> turn;
  try {
    if (gl_) turn.emplace(*this);
  } catch (const NoRenderer&) {
  }
  output_.reset();
  stop_renderer();
  gl_.reset();
}

void Runtime::start_renderer() {
  if (uses_gl_ && !gl_) gl_ = std::make_unique<GlDevice>(processor_, controller_ ? controller_->gbm_device() : nullptr);
  // Its state may name objects that an earlier renderer has deleted.
  if (gl_) gl_->begin_case();
  renderer_ = std::make_unique<Renderer>(gl_ ? make_gl_backend(*gl_, model_) : make_cpu_backend(model_),
                                         RenderOptions{.window_sink = &windows_},
                                         std::make_shared<SpriteMaker>(model_, kCacheBytes));
  renderer_->sprite_maker()->on_missing = std::bind_front(&Runtime::report_missing, this);
  windows_.connect(renderer_.get());
}

void Runtime::stop_renderer() {
  windows_.connect(nullptr);
  renderer_.reset();
}

void Runtime::render() {
  std::optional<GlTurn> turn;
  try {
    turn.emplace(*this);
    if (!renderer_) start_renderer();
  } catch (...) {
    parameters_.revert();
    throw;
  }
  try {
    const auto start = std::chrono::steady_clock::now();
    counters_ = renderer_->draw(parameters_.commit()).counters;
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (overlay_ >= 0) windows_.replace(overlay_, draw_overlay(++frames_, taken.count(), counters_, uses_gl_));
  } catch (...) {
    // Its buffers are half drawn, and its dirty areas no longer say where.
    stop_renderer();
    parameters_.roll_back();
    throw;
  }
}

void Runtime::draw() {
  render();
  if (!output_) return;
  output_->wait_for_turn();
  const GlTurn turn(*this);
  output_->show(gl_.get());
}

void Runtime::report_missing(int font, std::u32string_view characters) {
  constexpr char32_t kCodePoints = 0x110000;
  reported_characters_.resize(kCodePoints);
  for (const char32_t character : characters) {
    if (reported_characters_[character]) continue;
    reported_characters_[character] = true;
    notify_(fmt::format("font {} lacks U+{:04X}; add it to the font's `characters`, or give the font a fallback",
                        quote(model_.fonts[font].name), static_cast<uint32_t>(character)));
  }
}

void Runtime::require_frame() const {
  if (!renderer_) throw UsageError("there is no frame; call hmic_draw first");
}

Runtime::Picture Runtime::window_picture(int window) {
  require_frame();
  const GlTurn turn(*this);
  return {windows_.pixels(window), windows_.history(window)};
}

Runtime::Picture Runtime::display_picture(int display) {
  require_frame();
  const GlTurn turn(*this);
  Composition& composition = compositions_.try_emplace(display, model_, display, windows_).first->second;
  composition.update(windows_.enabled_on(display));
  return {composition.pixels(), composition.history()};
}

void Runtime::attach(std::unique_ptr<kms::Controller> controller) {
  auto made = std::make_unique<kms::Output>(model_, windows_, *controller, notify_);
  if (gl_) {
    // GL starts again, on the display's own device.
    const GlTurn turn(*this);
    stop_renderer();
    gl_.reset();
  }
  controller_ = std::move(controller);
  output_ = std::move(made);
}

kms::Output& Runtime::output() {
  if (!output_) throw UsageError("it shows nothing through KMS; call hmic_kms_attach first");
  return *output_;
}

void Runtime::wait() { output().wait(); }

void Runtime::set_external(int window, const hmic_dmabuf* picture) {
  const Target& target = model_.render_targets[window];
  if (!target.produced_externally) throw UsageError(fmt::format("window {} is not `external`", quote(target.name)));
  output().set_external(window, picture);
}

Raster Runtime::capture(int display) { return output().capture(display); }

}  // namespace hmic::runtime
