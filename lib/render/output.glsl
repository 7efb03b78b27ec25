// Declares the fragment's output, and hmic_output(), which takes a premultiplied colour.
#ifdef COARSE_LEVELS
// GL drivers round a blend into 16-bit formats each in their own way. So the buffer has 8 bits a channel,
// and this blends, then rounds to the nearest of the format's levels.
layout(location = 0) inout highp vec4 hmic_color;

void hmic_output(vec4 color) {
  ivec4 above = ivec4(clamp(color, 0.0, 1.0) * 255.0 + 0.5);
  ivec4 below = ivec4(hmic_color * 255.0 + 0.5);
  ivec4 blended = min(above + hmic_multiply(below, ivec4(255 - above.a)), 255);
  const ivec4 levels = ivec4(COARSE_LEVELS);
  const ivec4 reciprocal = (255 * 65536 + levels / 2) / levels;
  hmic_color = vec4((hmic_multiply(blended, levels) * reciprocal + 32768) >> 16) * (1.0 / 255.0);
}
#else
layout(location = 0) out highp vec4 hmic_color;

void hmic_output(vec4 color) { hmic_color = color; }
#endif
