#include <fmt/core.h>

#include "compile/planner.h"
#include "scene/scene_walk.h"
#include "validate/context.h"
#include "validate/footprints.h"

namespace hmic {
namespace {

// A step of the plan that samples or composes a target.
struct Read {
  int step, camera, target;
  Condition when;
  Mention by;
};

std::vector<Read> reads_of(Context& cx) {
  std::vector<Read> reads;
  for (int i = 0; i < count(cx.plan.steps); ++i) {
    const Step& step = cx.plan.steps[i];
    if (!step.draws()) continue;
    const Camera& camera = cx.solution.cameras[step.camera];
    for (const int layer : cx.plan.cameras[step.camera].layers) {
      reads.push_back({i,
                       step.camera,
                       layer,
                       cx.prover.all({step.condition, cx.target(layer).enabled}),
                       {Site::target(layer), "composition_camera"}});
    }
    for (const Sampling& sampling : samplings_of(cx.solution, camera)) {
      const Site node = Site::in_scene(camera.scene, sampling.node);
      const bool direct =
          !cx.solution.is_3d(camera) && cx.solution.scenes[camera.scene].nodes[sampling.node].target == sampling.target;
      reads.push_back({i,
                       step.camera,
                       sampling.target,
                       cx.prover.all({step.condition, cx.footprints().shown(camera.scene, sampling.node)}),
                       {node, direct                      ? "target"
                              : cx.solution.is_3d(camera) ? "material"
                                                          : "uniforms"}});
    }
  }
  return reads;
}

bool share_color(const Context& cx, int a, int b) {
  return cx.plan.surfaces[a].color_holder == cx.plan.surfaces[b].color_holder;
}

// The steps that draw to the target's colour buffer.
std::vector<int> writes_to(const Context& cx, int target) {
  std::vector<int> writes;
  for (int i = 0; i < count(cx.plan.steps); ++i) {
    const Step& step = cx.plan.steps[i];
    if (step.draws() && share_color(cx, step.target, target)) writes.push_back(i);
  }
  return writes;
}

void check_feedback(Context& cx) {
  for (const Read& read : reads_of(cx)) {
    if (!share_color(cx, read.target, cx.plan.steps[read.step].target) || !cx.prover.possible(read.when)) continue;
    cx.report(
        {read.by,
         fmt::format("camera {} draws node {}, which samples {}, the buffer that it draws to",
                     cx.name(Site::camera(read.camera)), cx.name(read.by.site), cx.name(Site::target(read.target))),
         "",
         {{Site::camera(read.camera), "target", "the camera's target"}}},
        read.when);
  }
}

void check_stale(Context& cx) {
  const std::vector<Read> reads = reads_of(cx);
  const auto has_readers = [&](int target) { return std::ranges::contains(reads, target, &Read::target); };
  for (const Read& read : reads) {
    Condition written_before = kNever;
    for (const int write : writes_to(cx, read.target)) {
      const Step& writer = cx.plan.steps[write];
      if (write < read.step) written_before = cx.prover.any({written_before, writer.condition});
      if (write <= read.step) continue;
      // A target may be drawn, read, drawn again and read again.
      // Another target in its buffer has readers of its own, which need not be shown.
      std::vector<Condition> read_later{always_if(writer.target != read.target && has_readers(writer.target))};
      for (const Read& other : reads) {
        if (other.step > write && share_color(cx, other.target, read.target)) read_later.push_back(other.when);
      }
      const Condition reused = cx.prover.all({written_before, cx.prover.any(read_later)});
      const Condition late = cx.prover.all({read.when, writer.condition, cx.prover.negate(reused)});
      if (!cx.prover.possible(late)) continue;
      cx.report({{Site::camera(writer.camera), "sequence"},
                 fmt::format("camera {} reads {} before camera {} draws it", cx.name(Site::camera(read.camera)),
                             cx.name(Site::target(read.target)), cx.name(Site::camera(writer.camera))),
                 render_phase(cx.solution, cx.solution.cameras[writer.camera]) >
                         render_phase(cx.solution, cx.solution.cameras[read.camera])
                     ? "with `render_order: 2d_then_3d` it runs later, and its `sequence` does not matter; use "
                       "`render_order: sequence`"
                     : fmt::format("give {} a `sequence` below {}", cx.name(Site::camera(writer.camera)),
                                   cx.solution.cameras[read.camera].sequence),
                 {{read.by.site, read.by.key, "read here"},
                  {Site::camera(read.camera), "sequence", "by this camera"},
                  {Site::target(read.target), "", "the target"}}},
                late);
      break;
    }
  }
}

void check_unwritten(Context& cx) {
  for (const Read& read : reads_of(cx)) {
    if (cx.target(read.target).type != TargetType::offscreen) continue;
    std::vector<Condition> written;
    for (int i = 0; i < count(cx.plan.surfaces); ++i) {
      if (share_color(cx, i, read.target))
        written.push_back(cx.target(i).produced_externally ? cx.target(i).enabled : cx.plan.surfaces[i].drawn);
    }
    const Condition blank = cx.prover.all({read.when, cx.prover.negate(cx.prover.any(written))});
    if (!cx.prover.possible(blank)) continue;
    cx.report({read.by,
               fmt::format("node {} samples {} while no camera draws to it", cx.name(read.by.site),
                           cx.name(Site::target(read.target))),
               "",
               {{Site::target(read.target), "", "the target"}}},
              blank);
  }
}

}  // namespace

std::vector<Rule> texture_rules() {
  return {
      {"feedback-loop", Level::error, "A camera draws a node that samples the camera's own target.",
       "the result is undefined in GL: wrong pixels or flicker, different on each GPU",
       "use `tags` so that this camera skips the node, or move the node to another scene", R"(
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true}
  lens: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  lens: {scene: home, target: lens, sequence: -1«|, tags: [world]»}
  view: {scene: home, swap: true}
scenes:
  home:
    nodes:
      - {type: rect, width: 200, height: 100, tags: [world]}
      - {type: image, target: lens, x: 300}
)",
       check_feedback},
      {"stale-texture", Level::warning, "A target is sampled or composed before its camera runs.",
       "the target shows the previous frame, and nothing in the first frame",
       "run the target's camera first, with a lower `sequence`", R"(
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true}
  map: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  view: {scene: home, swap: true}
  map: {scene: roads, target: map, sequence: «1|-1»}
scenes:
  home: {nodes: [{type: image, target: map}]}
  roads: {nodes: [{type: rect, width: 200, height: 8}]}
)",
       check_stale},
      {"unwritten-texture", Level::warning, "A target is sampled while no camera draws to it.",
       "the node shows nothing, or an old frame", "run a camera on the target whenever the node is visible", R"(
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true}
  map: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  map: {scene: roads, target: map«, enabled: false|»}
  view: {scene: home, swap: true}
scenes:
  home: {nodes: [{type: image, target: map}]}
  roads: {nodes: [{type: rect, width: 200, height: 8}]}
)",
       check_unwritten},
  };
}

}  // namespace hmic
