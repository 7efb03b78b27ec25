uniform samplerCube hmic_environment;

vec3 hmic_to_linear(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }

vec3 hmic_to_srgb(vec3 c) {
  c = clamp(c, 1e-6, 1.0);
#ifdef PHYSICAL
  // Within a fifth of an 8-bit level.
  vec3 root = sqrt(c);
  vec3 curve = 0.834347 * root + 0.298915 * sqrt(root) - 0.056677 * c - 0.077325;
#else
  vec3 curve = 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055;
#endif
  return mix(c * 12.92, curve, step(0.0031308, c));
}

vec4 hmic_base_color() {
#if defined(EFFECT)
  vec4 texel = clamp(effect(hmic_uv), 0.0, 1.0);
#elif defined(TEXTURED)
  vec4 texel = texture(source, hmic_uv);
#elif defined(BASE_COLOR_MAP)
  vec4 texel = MAP(hmic_base_color_map, BASE_COLOR_MAP);
#else
  vec4 texel = vec4(1.0);
#endif
#ifdef TEXTURED
  texel.rgb /= max(texel.a, 1e-6);
#endif
#ifdef DECODES
  texel.rgb = hmic_to_linear(texel.rgb);
#endif
  return hmic_base * texel;
}

void main() {
  vec4 color = hmic_base_color();
  float normal_length = length(hmic_normal);
  vec3 normal = (gl_FrontFacing ? hmic_normal : -hmic_normal) / max(normal_length, 1e-30);
  vec3 emitted = EMISSIVE;
#ifdef EMISSIVE_MAP
  emitted *= MAP(hmic_emissive_map, EMISSIVE_MAP).rgb;
#endif
  vec2 finish = vec2(METALLIC, ROUGHNESS);
#ifdef METALLIC_ROUGHNESS_MAP
  finish *= MAP(hmic_metallic_roughness_map, METALLIC_ROUGHNESS_MAP).bg;
#endif
  vec3 matt = color.rgb;
#ifdef TRANSMITS
  // One alpha cannot tint what lies behind. So the grey of the colour passes, and the rest shows as paint.
  float transmission = TRANSMISSION;
#ifdef TRANSMISSION_MAP
  transmission *= MAP(hmic_transmission_map, TRANSMISSION_MAP).r;
#endif
  float grey = (color.r + color.g + color.b) / 3.0;
  matt = mix(matt, max(matt - grey, 0.0), transmission);
#endif

  // Points and lines may have no normals, and are then unlit.
  float entering = 1.0;
#if defined(PHYSICAL)
  vec3 lit = hmic_physical(color.rgb, matt, emitted, finish.x, finish.y, normal, entering);
  color.rgb = normal_length > 0.0 ? hmic_tone_mapped(lit) : color.rgb + emitted;
#elif defined(LIT)
  vec3 light = hmic_ambient.rgb;
  for (int i = 0; i < int(hmic_ambient.w); ++i) {
    light += hmic_light_color[i].rgb * max(dot(normal, hmic_toward(hmic_light_position[i])), 0.0);
  }
#ifdef TRANSMITS
  color.rgb = mix(matt + REFLECTANCE.rgb * transmission, color.rgb, finish.x);
  entering = 1.0 - REFLECTANCE.g;
#endif
  if (normal_length > 0.0) color.rgb *= light;
#endif
#ifdef MIRRORS
  vec3 mirrored = hmic_to_linear(texture(hmic_environment, reflect(-hmic_toward(hmic_eye), normal)).rgb);
  color.rgb = mix(color.rgb, mirrored * hmic_base.rgb, REFLECTIVITY);
#endif
#ifdef EMITS
  color.rgb += emitted;
#endif

  vec4 result = vec4(hmic_to_srgb(color.rgb), 1.0);
#ifdef TRANSMITS
  // Blending is in sRGB, and a premultiplied colour may not exceed its alpha.
  float passing = hmic_to_srgb(vec3(transmission * grey * (1.0 - finish.x) * entering)).r;
  result.a = max(max(result.r, result.g), max(result.b, 1.0 - passing));
#endif
  result *= mix(1.0, clamp(color.a, 0.0, 1.0), KEEPS_ALPHA);
#ifdef DISCARDS
  if (color.a < CUTOFF || dot(hmic_mirror, vec4(hmic_position, 1.0)) < 0.0) discard;
  if (clamp(gl_FragCoord.xy, SCISSOR.xy, SCISSOR.zw) != gl_FragCoord.xy) discard;
#endif

#ifdef PROBE
  if (result.a < 0.5 / 255.0) discard;
  ivec3 bytes = PROBES_UV == 0.0 ? ivec3(int(gl_FragCoord.z * 16777215.0))
                                 : ivec3(int(fract(hmic_uv.x) * 4096.0) << 12 | int(fract(hmic_uv.y) * 4096.0));
  hmic_output(vec4(vec3((bytes >> ivec3(16, 8, 0)) & 255) / 255.0, 1.0));
#else
  hmic_output(result);
#endif
}
