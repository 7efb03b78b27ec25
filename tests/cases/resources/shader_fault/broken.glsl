vec4 effect(vec2 uv) {
  shade = 1.0;
//^ error[shader-error] says "shade"
  return vec4(1.0);
}
