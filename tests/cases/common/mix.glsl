uniform sampler2D other;
vec4 effect(vec2 uv) { return texture(source, uv) * texture(other, uv); }
