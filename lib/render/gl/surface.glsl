// The inputs of a mesh's fragment. SurfaceBlock in mesh_painter.cpp has the same layout.
uniform vec4 hmic_surface[23];
// A fragment with less alpha is dropped.
#define CUTOFF hmic_surface[0].x
// 0 makes it opaque.
#define KEEPS_ALPHA hmic_surface[0].y
#define REFLECTIVITY hmic_surface[0].z
// In a probe, 0 asks for depth and 1 for uv.
#define PROBES_UV hmic_surface[0].w
#define EMISSIVE hmic_surface[1].rgb
#define TRANSMISSION hmic_surface[1].w
#define METALLIC hmic_surface[2].x
#define ROUGHNESS hmic_surface[2].y
#define CLEARCOAT hmic_surface[2].z
#define CLEARCOAT_ROUGHNESS hmic_surface[2].w
// Head-on, and edge-on.
#define REFLECTANCE hmic_surface[3]
#define MAP_ROW(role, row) hmic_surface[4 + 2 * role + row]
#define STRENGTH(role) MAP_ROW(role, 1).w
// Its first corner, and the opposite one.
#define SCISSOR hmic_surface[22]

in vec3 hmic_position;
in vec3 hmic_normal;
in vec2 hmic_uv;
in vec4 hmic_base;
#ifdef SECOND_UVS
in vec2 hmic_second_uv;
#define MAP_UV(role) vec3(MAP_ROW(role, 0).w > 0.0 ? hmic_second_uv : hmic_uv, 1.0)
#else
#define MAP_UV(role) vec3(hmic_uv, 1.0)
#endif
// For each map that a material has, NAME_MAP is its role, and hmic_NAME_map its sampler.
#define MAP(name, role) texture(name, vec2(dot(MAP_ROW(role, 0).xyz, MAP_UV(role)), dot(MAP_ROW(role, 1).xyz, MAP_UV(role))))

vec3 hmic_toward(vec4 place) { return normalize(place.xyz - hmic_position * place.w); }
