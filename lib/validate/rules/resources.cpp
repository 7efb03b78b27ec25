#include <fmt/core.h>

#include "config/misspelt_names.h"
#include "validate/dependent_keys.h"

namespace hmic {
namespace {

void check_uniforms(Context& cx, const auto& user, const Site& site) {
  if (user.shader < 0 || !cx.content.shaders[user.shader]->errors.empty()) return;
  const Effect& effect = *cx.content.shaders[user.shader];
  const std::string shader = cx.name({Section::shaders, user.shader});
  const Origin given = cx.origin(site).inside("uniforms");
  for (const auto& uniform : user.uniforms) {
    const auto input = std::ranges::find(effect.inputs, uniform->name, &Effect::Input::name);
    if (input == effect.inputs.end()) {
      cx.report({{site, "", "", given.key(uniform->name)},
                 fmt::format("shader {} has no uniform {} of its own", shader, quote(uniform->name)),
                 suggest(uniform->name, names_of(effect.inputs))});
    } else if (uniform->color ? input->numbers != 3 && input->numbers != 4
                              : input->numbers != uniform->numbers.size()) {
      cx.report({{site, "", "", given.value(uniform->name)},
                 fmt::format("uniform {} of shader {} takes {}", quote(uniform->name), shader, input->type),
                 "give a number, a list of numbers, a colour for a vec3 or vec4, or `{image: NAME}` or `{target: "
                 "NAME}` for a sampler"});
    }
  }
  for (const Effect::Input& input : effect.inputs) {
    if (!input.used || given.has(input.name)) continue;
    cx.report({{site, "shader"},
               fmt::format("shader {} reads uniform {}, which has no value", shader, quote(input.name)),
               fmt::format("add `uniforms: {{{}: ...}}`", input.name)});
  }
}

void check_shaders(Context& cx) {
  for (int i = 0; i < count(cx.content.shaders); ++i) {
    const Site site{Section::shaders, i};
    for (const Diagnostic& error : cx.content.shaders[i]->errors) {
      cx.report({{site, "", "", error.place}, error.message, error.help, {{site, "file", "the shader"}}});
    }
  }
  for (int i = 0; i < count(cx.solution.materials); ++i)
    check_uniforms(cx, cx.solution.materials[i], {Section::materials, i});
  for (int scene = 0; scene < count(cx.solution.scenes); ++scene) {
    const std::vector<Node>& nodes = cx.solution.scenes[scene].nodes;
    for (int i = 0; i < count(nodes); ++i) check_uniforms(cx, nodes[i], Site::in_scene(scene, i));
  }
}

void check_alpha_lost(Context& cx) {
  for (int i = 0; i < count(cx.solution.images); ++i) {
    const Picture& picture = *cx.content.images[i];
    const PixelFormat format = cx.solution.images[i].format;
    const int alpha_bits = channel_bits(format)[3];
    const Mention at{{Section::images, i}, "format"};
    if (format == PixelFormat::a8 && picture.source_opaque) {
      cx.report({at, fmt::format("image {} is opaque, so as `a8` it is a plain rectangle", cx.name(at.site)),
                 "keep the shape in the file's alpha channel"});
    } else if ((alpha_bits == 0 && !picture.source_opaque) || (alpha_bits == 1 && picture.source_translucent)) {
      cx.report({at, fmt::format("image {} uses alpha that `{}` cannot hold", cx.name(at.site), word_of(format))});
    }
  }
}

void check_unsupported_features(Context& cx) {
  for (int i = 0; i < count(cx.solution.models); ++i) {
    const Site site{Section::models, i};
    for (const std::string& feature : cx.content.models[i]->file.unsupported)
      cx.report({{site, "file"}, fmt::format("model {} uses {}, which hmic leaves out", cx.name(site), feature)});
  }
}

void check_unused(Context& cx) {
  for_each_section(cx.solution, [&](Section section, const auto& items) {
    if constexpr (requires { items[0].export_always; }) {
      for (int i = 0; i < count(items) && section != Section::render_targets; ++i) {
        if (items[i].export_always || cx.project.referenced.contains({section, items[i].name})) continue;
        cx.report({{{section, i}}, fmt::format("nothing refers to {} {}", info(section).noun, quote(items[i].name))});
      }
    }
  });
}

void check_misspelt_names(Context& cx) {
  const yaml::Value& root = *cx.project.tree;
  for (const auto& [written, meant] : misspelt_names(root, *root.find("variants")->find(cx.solution.variant))) {
    cx.report({{.place = written->place()},
               fmt::format("the variant adds {}, which nothing uses", quote(written->text())),
               fmt::format("did you mean {}?", quote(meant))});
  }
}

void check_unused_keys(Context& cx) {
  if (cx.solution.variant != kBaseVariant) check_misspelt_names(cx);
  if (cx.project.unused_keys.empty()) return;
  for_each_dependent_key(cx.solution, [&](const DependentKey& key) {
    if (cx.project.unused_keys.contains(key.place()))
      cx.report({{key.site, "", "", key.written->place()}, key.fault, key.help});
  });
}

}  // namespace

std::vector<Rule> resource_rules() {
  return {
      {"shader-error", Level::error,
       "A shader does not compile, or the `uniforms` do not match those that it declares.",
       "the program fails to link or reads zeros, so the node is missing or black",
       "correct the shader, and give each uniform a value of its type", R"(
shaders:
  fade: {file: fade.frag}  # declares `uniform float amount`
images:
  icon: {file: icon.png}
scenes:
  home: {nodes: [{type: image, image: icon, shader: fade«|, uniforms: {amount: 0.5}»}]}
)",
       check_shaders},
      {"alpha-lost", Level::warning,
       "An image's `format` cannot store its alpha, or an opaque image has the format `a8`.",
       "a box or a jagged edge shows around the shape", "use `rgba8888` or `rgba4444`", R"(
images:
  icon: {file: icon.png, format: «rgb565|rgba4444»}  # has soft edges
scenes:
  home: {nodes: [{type: image, image: icon}]}
)",
       check_alpha_lost},
      {"unsupported-feature", Level::warning, "A model's look depends on a part of glTF that hmic does not draw.",
       "the model looks different than in the program that made it",
       "export the model without it, or accept the difference with `allow`", R"(
models:
  seat: {file: velvet.gltf, export_always: true«|, allow: [unsupported-feature]»}  # uses KHR_materials_sheen
)",
       check_unsupported_features},
      {"unused-item", Level::warning,
       "A scene, clear mode or resource is used in no variant, and has no `export_always`.",
       "it is left out of the asset, so the application cannot load it",
       "use it, remove it, or add `export_always: true`", R"(
images:
  icon: {file: icon.png«|, export_always: true»}
)",
       check_unused},
      {"unused-key", Level::warning,
       "A key has no effect in any variant: it needs another key, or another key overrides it. Or a camera has a tag "
       "that no node has. Or a variant misspells the name of a constant, a component or a string.",
       "the key does not change the picture", "add the key that it needs, or remove it", R"(
scenes:
  home: {nodes: [{type: rect, width: 200, height: 100, border_color: "#ff0000"«|, border_width: 2»}]}
)",
       check_unused_keys},
  };
}

}  // namespace hmic
