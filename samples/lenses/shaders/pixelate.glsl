// The side of a block, in pixels.
uniform float block;

vec4 effect(vec2 uv) {
  vec2 middle = (floor(uv * size / block) + 0.5) * block;
  return texture(source, middle / size);
}
