#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

void check_counters(const Json& holder, std::string_view expected) {
  const Json wanted = flow(expected);
  for (const auto& entry : wanted.items()) {
    INFO(entry.key());
    CHECK(holder.at("counters").at(entry.key()) == entry.value());
  }
}

Json frames_of(const Solution& solution, const Arguments& options = {}) {
  solution.draw(options);
  return solution.frames();
}

// A 4x4 mark steps to the right three times and then rests, far from a second mark.
constexpr std::string_view kSteps = R"(parameters: {x: {type: number, default: 0}},
  scenarios: {steps: {frames: [{}, {x: 8}, {x: 16}, {x: 24}, {}, {}]}}, scenes: {home: {nodes: [
    {type: rect, x: {parameter: x}, width: 4, height: 4}, {type: rect, x: 50, y: 20, width: 4, height: 4}]}})";

TEST_CASE("steps are counted for the frame and for each camera") {
  Solution solution(kSpace);
  solution.patch(kTexture).patch("render_targets: {main: {stencil_size: 8}}, materials: {screen: {target: texture}}");
  const Json frame = frames_of(solution.nodes(plane("screen"))).at(0);
  check_counters(frame,
                 R"(draw_calls: 2, color_buffer_clears: 2, depth_buffer_clears: 1, stencil_buffer_clears: 1, swaps: 1,
    render_camera_calls: 1, render_camera_2d_calls: 1, uploaded_textures: 1, uploaded_direct_textures: 1,
    uploaded_bitmap_textures: 0, occlusion_queries: 0, average_dirty_area_factor: 1)");
  const Json& cameras = frame.at("cameras");
  REQUIRE(cameras.size() == 2);
  CHECK(cameras[0].at("name") == "inner");
  CHECK(cameras[0].at("target") == "texture");
  check_counters(cameras[0], "draw_calls: 1, swaps: 0, render_camera_2d_calls: 1");
  check_counters(cameras[1], "draw_calls: 1, swaps: 1, vertices: 4, indices: 6, uploaded_vertex_buffers: 1");
  const double hits = frame["counters"]["state_cache_hits"], misses = frame["counters"]["state_cache_misses"];
  CHECK(frame["counters"]["state_cache_hit_rate"].get<double>() == Approx(hits / (hits + misses)));
}

TEST_CASE("equal meshes in view are instances of one call") {
  Solution solution(kSpace);
  Names planes{plane("red", "position: [99, 0, 0]")};
  for (int i = 0; i < 5; ++i) planes.push_back(plane("red", fmt::format("position: [{}, 0, 0]", 1.5 * i - 3)));
  const Image instanced = solution.nodes(listed(planes)).render();
  check_counters(solution.frames()[0],
                 "draw_calls: 1, instanced_draw_calls: 1, instances: 5, vertices: 20, indices: 30");
  CHECK_SAME(solution.patch("materials: {red: {instancing: false}}").render(), instanced);
  check_counters(solution.frames()[0],
                 "draw_calls: 5, instanced_draw_calls: 0, instances: 0, vertices: 20, indices: 30");
}

TEST_CASE("occlusion queries tell hidden meshes and change no pixel") {
  Solution solution(kSpace);
  const Image plain = solution
                          .nodes(listed({plane("green"), plane("red", "position: [0, 0, 1], scale: 2"),
                                         plane("green", "position: [3, 0, 0]")}))
                          .render();
  CHECK_SAME(solution.patch("cameras: {view: {occlusion_culling: true}}").render(), plain);
  check_counters(solution.frames()[0], "occlusion_queries: 3, visible_draw_calls: 2, invisible_draw_calls: 1");
}

TEST_CASE("uploads count the first use in each case") {
  Solution solution(
      R"(images: {a: {file: art.png}, b: {file: other.png}}, parameters: {on: {type: bool, default: false}},
    scenarios: {first: {frames: [{}, {on: true}, {on: false}, {on: true}]}, second: {frames: [{}, {on: true}]}})");
  solution.write("art.png", quarters().png());
  solution.write("other.png", turned(quarters(), 90).png());
  solution.nodes(
      "{type: image, image: a}, {type: image, image: a, x: 4}, {type: image, image: b, x: 8, visible: {parameter: "
      "on}}");
  const Json all = frames_of(solution, {"--all", "-j", "1"});
  check_counters(all.at(0), "uploaded_bitmap_images: 1, total_uploaded_bitmap_images: 1, uploaded_textures: 0");
  check_counters(all.at(1), "uploaded_bitmap_images: 1, total_uploaded_bitmap_images: 2, uploaded_shader_programs: 0");
  check_counters(all.at(3), "uploaded_bitmap_images: 0, total_uploaded_bitmap_images: 2");
  CHECK(frames_of(solution, {"--scenario", "second"}) == Json::array({all.at(4), all.at(5)}));
}

TEST_CASE("dirty areas are joined over the age of the buffer") {
  const auto [preserved, pixels] =
      GENERATE(table<bool, std::vector<int>>({{true, {2048, 32, 32, 32, 0, 0}}, {false, {2048, 2048, 48, 48, 32, 0}}}));
  Solution solution(kSteps);
  solution.patch(fmt::format("render_targets: {{main: {{buffer_preserved: {}}}}}", preserved));
  const Json frames = frames_of(solution, {"--scenario", "steps"});
  std::vector<int> redrawn;
  for (const Json& frame : frames)
    redrawn.push_back(static_cast<int>(2048 * frame["counters"]["average_dirty_area_factor"].get<double>()));
  CHECK(redrawn == pixels);
  check_counters(frames.at(3), "nodes_culled_by_dirty_area: 1");
  check_counters(frames.at(5), "draw_calls: 0, color_buffer_clears: 0");
}

TEST_CASE("all is redrawn under --full-redraw or where nothing covers the target") {
  Solution solution(kSteps);
  const std::string whole = "average_dirty_area_factor: 1, nodes_culled_by_dirty_area: 0";
  check_counters(frames_of(solution, {"--scenario", "steps", "--full-redraw"}).at(5), whole);
  check_counters(
      frames_of(solution.patch("render_targets: {main: {clear_color: null}}"), {"--scenario", "steps"}).at(3), whole);
}

}  // namespace
}  // namespace hmic::test::pixels
