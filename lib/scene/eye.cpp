#include "scene/eye.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hmic {
namespace {

// `shift` is how far the eye stands to the right of the camera.
Eye make_eye(const Camera& camera, const Rect& viewport, float shift, const Values& values) {
  const glm::vec3 position = vector_of(camera.position, values);
  const glm::mat4 centred = glm::lookAt(position, vector_of(camera.look_at, values), vector_of(camera.up, values));
  const float aspect = static_cast<float>(viewport.width) / static_cast<float>(viewport.height);
  const float top =
      camera.ortho_height ? *camera.ortho_height / 2 : camera.near * std::tan(glm::radians(camera.fov) / 2);
  const float right = top * aspect;
  const glm::mat4 projection = camera.ortho_height ? glm::ortho(-right, right, -top, top, camera.near, camera.far)
                                                   : glm::frustum(-right, right, -top, top, camera.near, camera.far);
  // A shear, not a turn, lets both eyes see the same at the distance of convergence.
  glm::mat4 shear(1);
  shear[2][0] = camera.convergence ? -shift / *camera.convergence : 0;

  Eye eye{viewport, glm::translate(glm::mat4(1), {-shift, 0, 0}) * centred};
  eye.to_clip = glm::scale(glm::mat4(1), {1, -1, 1}) * projection * shear * eye.view;
  eye.position = camera.ortho_height ? glm::vec4(eye.axis(2), 0) : glm::vec4(position + shift * eye.axis(0), 1);
  return eye;
}

void reflect(Eye& eye, const std::vector<double>& plane, glm::vec3 camera_position) {
  const glm::dvec3 normal(plane[0], plane[1], plane[2]);
  const glm::vec4 unit(glm::dvec4(normal, plane[3]) / glm::length(normal));
  const glm::mat4 reflection = glm::mat4(1) - 2.0F * glm::outerProduct(glm::vec4(glm::vec3(unit), 0), unit);
  eye.view *= reflection;
  eye.to_clip *= reflection;
  eye.position = reflection * eye.position;
  eye.mirror = glm::dot(unit, glm::vec4(camera_position, 1)) < 0 ? -unit : unit;
  eye.mirrored = true;
}

}  // namespace

Rect Eye::pixels_of(const Bounds3d& box, const glm::mat4& to_world) const {
  const glm::mat4 matrix = to_clip * to_world;
  std::array<Point, 8> corners{};
  unsigned outside_all = 63;
  bool behind = false;
  for (int i = 0; i < 8; ++i) {
    const glm::vec4 clip = matrix * glm::vec4(box.corner(i), 1);
    unsigned outside = 0;
    for (int k = 0; k < 3; ++k) outside |= (clip[k] < -clip.w ? 1U : clip[k] > clip.w ? 2U : 0U) << 2 * k;
    outside_all &= outside;
    behind |= !(clip.w > 0);
    if (!behind)
      corners[i] = {viewport.x + (clip.x / clip.w + 1) / 2.0 * viewport.width,
                    viewport.y + (clip.y / clip.w + 1) / 2.0 * viewport.height};
  }
  if (outside_all != 0) return {};
  if (behind) return viewport;
  // Lines and points have a width, and the box of a flat mesh has none.
  corners[0] = {corners[0].x - 0.5, corners[0].y - 0.5};
  corners[7] = {corners[7].x + 0.25, corners[7].y + 0.25};
  return outer_pixels(corners).grown(2) & viewport;
}

std::vector<Eye> eyes_of(const Model& solution, const Camera& camera, const Rect& viewport, const Values& values) {
  const Camera& source = source_of(solution, &camera);
  std::vector<Eye> eyes;
  if (source.type == CameraType::stereo) {
    const int half = viewport.width / 2;
    eyes.push_back(
        make_eye(source, {viewport.x, viewport.y, half, viewport.height}, -source.eye_separation / 2, values));
    eyes.push_back(make_eye(source, {viewport.x + half, viewport.y, viewport.width - half, viewport.height},
                            source.eye_separation / 2, values));
  } else {
    eyes.push_back(make_eye(source, viewport, 0, values));
  }
  for (Eye& eye : eyes) {
    if (camera.type == CameraType::reflection) reflect(eye, camera.plane, vector_of(source.position, values));
  }
  std::erase_if(eyes,
                [](const Eye& eye) { return eye.viewport.empty() || !std::isfinite(glm::determinant(eye.to_clip)); });
  return eyes;
}

}  // namespace hmic
