#include <catch2/catch.hpp>

#include "export/asset_reader.h"
#include "export/asset_writer.h"
#include "golden/comparison.h"
#include "random_solution.h"
#include "render/renderer.h"
#include "support/workspace.h"
#include "validate/project.h"

namespace hmic {
namespace {

Project random_project(test::Dice& dice, const test::Workspace& workspace) {
  test::Image noise = test::Image::filled(13, 9, {});
  for (uint8_t& byte : noise.rgba) byte = dice.between(0, 255);
  workspace.write("noise.png", noise.png());
  Project project = check_project(workspace.path("s.yaml"), test::random_picture(dice).dump());
  REQUIRE(project.readable());
  return project;
}

// Most frames change one parameter, and some change none.
void wander(test::Dice& dice, const Solution& solution, State& state) {
  const int parameter = dice.between(0, 3);
  if (parameter == 3) return;
  state[parameter] =
      solution.parameters[parameter].type == ParameterType::bool_ ? 1 - state[parameter] : dice.between(0, 20) / 2.0;
}

int64_t differing_pixels(const Renderer& a, const Renderer& b) {
  return compare(a.compositor().display(0).pixels, b.compositor().display(0).pixels, {}).differing_pixels;
}

}  // namespace

TEST_CASE("dirty areas give the pixels of a full redraw on random solutions") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  int partial_frames = 0;
  for (unsigned seed = 1; seed <= 150; ++seed) {
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    const Variant& variant = project.variants[0];
    device.begin_case();
    Renderer partial(device, variant, {});
    Renderer whole(device, variant, {.full_redraw = true});
    State state = default_state(variant.solution);
    for (int frame = 0; frame < 14; ++frame) {
      CAPTURE(seed, frame, state, project.document->files[0]->source.text());
      const double share = partial.draw(state).counters[Counter::average_dirty_area_factor];
      whole.draw(state);
      REQUIRE(differing_pixels(partial, whole) == 0);
      partial_frames += share < 0.9 ? 1 : 0;
      wander(dice, variant.solution, state);
    }
  }
  CHECK(partial_frames > 500);
}

TEST_CASE("a case does not depend on the one before it on random solutions") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  for (unsigned seed = 200; seed < 230; ++seed) {
    CAPTURE(seed);
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    const Variant& variant = project.variants[0];
    device.begin_case();
    Renderer used(device, variant, {});
    State state = default_state(variant.solution);
    for (int frame = 0; frame < 5; ++frame, wander(dice, variant.solution, state)) used.draw(state);

    used.restart();
    device.begin_case();
    const FrameStats again = used.draw(state);
    Renderer fresh(device, variant, {});
    device.begin_case();
    CHECK(fresh.draw(state).counters.values == again.counters.values);
    CHECK(differing_pixels(used, fresh) == 0);
  }
}

TEST_CASE("a frame that is drawn alone shows nothing of earlier ones on random solutions") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  int partial_frames = 0;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    const Variant& variant = project.variants[0];
    device.begin_case();
    Renderer used(device, variant, {});
    Renderer fresh(device, variant, {});
    State state = default_state(variant.solution);
    for (int frame = 0; frame < 12; ++frame, wander(dice, variant.solution, state)) {
      CAPTURE(seed, frame, state, project.document->files[0]->source.text());
      if (dice.one_in(5)) {
        used.draw(state);
        continue;
      }
      partial_frames += used.draw_alone(state).counters[Counter::average_dirty_area_factor] < 0.9 ? 1 : 0;
      fresh.restart();
      fresh.draw(state);
      REQUIRE(differing_pixels(used, fresh) == 0);
    }
  }
  CHECK(partial_frames > 200);
}

TEST_CASE("the pixels in focus are those of the whole frame on random solutions") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  for (unsigned seed = 1; seed <= 60; ++seed) {
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    const Variant& variant = project.variants[0];
    device.begin_case();
    Renderer focused(device, variant, {});
    Renderer whole(device, variant, {});
    State state = default_state(variant.solution);
    std::vector<Rect> focus;
    for (int frame = 0; frame < 9; ++frame, wander(dice, variant.solution, state)) {
      CAPTURE(seed, frame, state, project.document->files[0]->source.text());
      if (frame % 3 == 0)
        focused.focus_on(0, focus.emplace_back(Rect{dice.between(0, 70), dice.between(0, 50), 26, 14}));
      focused.draw_alone(state);
      whole.draw_alone(state);
      for (const Rect& rect : focus) {
        const auto part = [&](const Renderer& of) { return of.compositor().display(0).pixels.cropped(rect); };
        REQUIRE(compare(part(focused), part(whole), {}).equal);
      }
    }
  }
}

TEST_CASE("a random solution that passes the rules shows nothing of earlier frames") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  const auto warns_of_it = [](const Diagnostic& found) {
    return found.severity == Severity::error || contains(Words{"never-cleared", "missing-depth", "stale-texture",
                                                               "unwritten-texture", "target-without-camera"},
                                                         found.rule);
  };
  int passed = 0;
  for (unsigned seed = 400; seed < 1000; ++seed) {
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    if (std::ranges::any_of(project.diagnostics, warns_of_it)) continue;
    ++passed;
    const Variant& variant = project.variants[0];
    device.begin_case();
    Renderer used(device, variant, {.full_redraw = true});
    Renderer fresh(device, variant, {.full_redraw = true});
    State state = default_state(variant.solution);
    for (int frame = 0; frame < 8; ++frame, wander(dice, variant.solution, state)) {
      CAPTURE(seed, frame, state, project.document->files[0]->source.text());
      used.draw(state);
      fresh.restart();
      fresh.draw(state);
      REQUIRE(differing_pixels(used, fresh) == 0);
    }
  }
  CHECK(passed > 15);
}

TEST_CASE("an asset draws the pixels of its sources on random solutions") {
  const test::Workspace workspace;
  GlDevice device(Processor::software);
  int exported = 0;
  for (unsigned seed = 300; seed < 350; ++seed) {
    CAPTURE(seed);
    test::Dice dice(seed);
    const Project project = random_project(dice, workspace);
    // An asset has no stand-in for an external target.
    if (has_errors(project.diagnostics) ||
        contains(project.variants[0].solution.names(Section::render_targets), "video"))
      continue;
    ++exported;
    const flatbuffers::DetachedBuffer bytes = asset::write(project.document, project.variants[0]);
    const Variant loaded = asset::read(std::string(as_text({bytes.data(), bytes.size()})));
    device.begin_case();
    Renderer from_sources(device, project.variants[0], {});
    Renderer from_asset(device, loaded, {});
    State state = default_state(loaded.solution);
    for (int frame = 0; frame < 4; ++frame, wander(dice, loaded.solution, state)) {
      from_sources.draw(state);
      from_asset.draw(state);
      REQUIRE(differing_pixels(from_sources, from_asset) == 0);
    }
  }
  CHECK(exported > 15);
}

}  // namespace hmic
