#pragma once

#include <glm/glm.hpp>

#include "model/model3d.h"
#include "model/state.h"

namespace hmic {

// One view of a 3D scene. A stereo camera has two.
struct Eye {
  Rect viewport;
  glm::mat4 view{1};
  // To clip space with y downward, as a target's rows run.
  glm::mat4 to_clip{1};
  // Its place, or with w = 0 the direction toward it.
  glm::vec4 position{0};
  // What lies behind this plane is left out.
  glm::vec4 mirror{0, 0, 0, 1};
  bool mirrored = false;

  // Toward the eye, and along its axes on the screen, in the scene's space.
  [[nodiscard]] glm::vec3 axis(int index) const { return {view[0][index], view[1][index], view[2][index]}; }
  // The pixels that the box may touch; empty if it lies outside the view.
  [[nodiscard]] Rect pixels_of(const Bounds3d& box, const glm::mat4& to_world) const;
  bool operator==(const Eye&) const = default;
};

// The camera whose place and lens it uses.
inline const Camera& source_of(const Model& solution, const Camera* camera) {
  return camera->type == CameraType::reflection ? solution.cameras[camera->source] : *camera;
}
// None if the view has no volume, which only --force draws.
std::vector<Eye> eyes_of(const Model& solution, const Camera& camera, const Rect& viewport, const Values& values);

inline glm::vec3 vector_of(const Vector3& vector, const Values& values) {
  return {values.of(vector.x()), values.of(vector.y()), values.of(vector.z())};
}

}  // namespace hmic
