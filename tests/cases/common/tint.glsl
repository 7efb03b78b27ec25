uniform float amount;
vec4 effect(vec2 uv) { return texture(source, uv) * amount; }
