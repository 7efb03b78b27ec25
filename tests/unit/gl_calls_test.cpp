#include <catch2/catch.hpp>

#include "render/renderer.h"
#include "support/workspace.h"
#include "validate/project.h"

namespace hmic {
namespace {

constexpr std::string_view kSolution = R"(
version: 1
displays: {panel: {width: 96, height: 64}}
parameters: {step: {type: number, default: 0}}
fonts: {sans: {family: DejaVu Sans}}
materials: {paint: {color: "#20c040"}, screen: {target: texture}}
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true, stencil_size: 8, swap_by: auto}
  texture: {type: offscreen, width: 32, height: 32, clear_color: "#000080"}
cameras:
  inner: {scene: flat, target: texture}
  world: {scene: world, sequence: 1}
  queried: {scene: world, sequence: 2, occlusion_culling: true}
  overlay: {scene: flat, sequence: 3}
scenes:
  flat:
    nodes:
      - {type: rect, x: {parameter: step}, width: 8, height: 8, radius: 3}
      - {type: text, text: "{step}", font: sans, size: 12, y: 10}
  world:
    type: 3d
    nodes:
      - {type: mesh, shape: box, material: paint, position: [-1, 0, 0]}
      - {type: mesh, shape: box, material: paint, position: [1, 0, 0]}
      - {type: mesh, shape: plane, material: screen, rotation: [0, {parameter: step}, 0]}
)";

GlFunctions real;
Counters seen;

template <auto Function, Counter kCounter>
void count_calls_of() {
  gl.*Function = [](auto... arguments) {
    ++seen[kCounter];
    return (real.*Function)(arguments...);
  };
}

// Stands between hmic and the driver, and counts on its own.
struct Tap {
  Tap() {
    real = gl;
    count_calls_of<&GlFunctions::BeginQuery, Counter::occlusion_queries>();
    count_calls_of<&GlFunctions::MapBufferRange, Counter::pixel_buffer_mappings>();
    count_calls_of<&GlFunctions::Uniform3fv, Counter::uniform_calls>();
    count_calls_of<&GlFunctions::Uniform4fv, Counter::uniform_calls>();
    count_calls_of<&GlFunctions::Uniform3iv, Counter::uniform_calls>();
    gl.BufferData = [](GLenum target, auto... rest) {
      if (target == GL_UNIFORM_BUFFER) ++seen[Counter::uniform_buffer_updates];
      real.BufferData(target, rest...);
    };
    gl.DrawElements = [](GLenum mode, GLsizei indices, auto... rest) {
      ++seen[Counter::draw_calls];
      seen[Counter::indices] += indices;
      real.DrawElements(mode, indices, rest...);
    };
    gl.DrawElementsInstanced = [](GLenum mode, GLsizei indices, GLenum type, const void* offset, GLsizei instances) {
      ++seen[Counter::draw_calls];
      ++seen[Counter::instanced_draw_calls];
      seen[Counter::instances] += instances;
      seen[Counter::indices] += indices * instances;
      real.DrawElementsInstanced(mode, indices, type, offset, instances);
    };
    gl.Clear = [](GLbitfield buffers) {
      if ((buffers & GL_COLOR_BUFFER_BIT) != 0) ++seen[Counter::color_buffer_clears];
      if ((buffers & GL_DEPTH_BUFFER_BIT) != 0) ++seen[Counter::depth_buffer_clears];
      if ((buffers & GL_STENCIL_BUFFER_BIT) != 0) ++seen[Counter::stencil_buffer_clears];
      real.Clear(buffers);
    };
  }
  Tap(const Tap&) = delete;
  Tap& operator=(const Tap&) = delete;
  ~Tap() { gl = real; }
};

}  // namespace

TEST_CASE("the counters equal an independent count of the GL calls") {
  const Project project = check_project("s.yaml", std::string(kSolution));
  REQUIRE(project.diagnostics.empty());
  GlDevice device(Processor::software);
  Renderer renderer(device, project.variants[0], {.full_redraw = GENERATE(false, true)});
  // These two set both buffers up, which the counters leave out.
  renderer.draw({0});
  renderer.draw({1});

  const Tap tap;
  for (const double step : {5, 9, 14}) {
    seen = {};
    const FrameStats stats = renderer.draw({step});
    for (const Counter counter :
         {Counter::draw_calls, Counter::instanced_draw_calls, Counter::instances, Counter::indices,
          Counter::uniform_calls, Counter::uniform_buffer_updates, Counter::color_buffer_clears,
          Counter::depth_buffer_clears, Counter::stencil_buffer_clears, Counter::pixel_buffer_mappings,
          Counter::occlusion_queries}) {
      CAPTURE(step, kCounters[static_cast<size_t>(counter)].name);
      CHECK(stats.counters[counter] == seen[counter]);
    }
    CHECK(seen[Counter::draw_calls] >= 4);
    CHECK(stats.counters[Counter::visible_draw_calls] + stats.counters[Counter::invisible_draw_calls] ==
          seen[Counter::occlusion_queries]);
  }
}

}  // namespace hmic
