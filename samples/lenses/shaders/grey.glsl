// 0 keeps the colours, and 1 leaves none.
uniform float strength;

vec4 effect(vec2 uv) {
  vec4 color = texture(source, uv);
  float luma = dot(color.rgb, vec3(0.2126, 0.7152, 0.0722));
  // Colours are premultiplied, so one factor cuts the lens to a disc.
  float inside = clamp((0.5 - distance(uv, vec2(0.5))) * size.x, 0.0, 1.0);
  return vec4(mix(color.rgb, vec3(luma), strength), color.a) * inside;
}
