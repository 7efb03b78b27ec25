// Prints what a runtime would set up, and the steps that it would run at one speed.
#include <cluster_ids.h>

#include <cstdio>
#include <cstdlib>

#include "bindings.h"
#include "mapped_asset.h"

namespace {

using flatbuffers::VectorLength;
using hmic::schema::Asset;

std::vector<double> parameters_at(const hmic::schema::Solution& solution, double speed) {
  std::vector<double> values(VectorLength(solution.parameters()));
  for (uint32_t i = 0; i < values.size(); ++i) {
    const auto* parameter = solution.parameters()->Get(i);
    values[i] = parameter->uid() == HMIC_PARAMETER_SPEED ? speed : parameter->default_();
  }
  return values;
}

void print_set_up(const Asset& asset) {
  const auto& solution = *asset.solution();
  for (uint32_t i = 0; i < VectorLength(solution.displays()); ++i) {
    const auto* display = solution.displays()->Get(i);
    std::printf("display %s: %dx%d\n", display->name()->c_str(), display->width(), display->height());
  }
  for (uint32_t i = 0; i < VectorLength(solution.render_targets()); ++i) {
    const auto* target = solution.render_targets()->Get(i);
    const auto* surface = asset.frame()->surfaces()->Get(i);
    std::printf("target %s: %dx%d %s, layer %d\n", target->name()->c_str(), surface->width(), surface->height(),
                EnumNamePixelFormat(surface->color_format()), target->layer());
  }
  for (uint32_t i = 0; i < VectorLength(solution.images()); ++i) {
    // pixels()->data() can go to glTexImage2D as it is.
    const auto* bitmap = asset.bitmaps()->Get(i);
    std::printf("image %s: %dx%d %s, %u bytes\n", solution.images()->Get(i)->name()->c_str(), bitmap->width(),
                bitmap->height(), EnumNamePixelFormat(bitmap->format()), bitmap->pixels()->size());
  }
}

void print_named_rectangles(const hmic::schema::Scene& scene, const std::vector<double>& values) {
  const auto value_of = [&](const hmic::schema::Number* number) {
    return number->binding() != 0 ? values.at(number->binding()) : number->value();
  };
  for (uint32_t i = 0; i < VectorLength(scene.nodes()); ++i) {
    const auto* node = scene.nodes()->Get(i);
    if (values.at(node->visible()) == 0) {
      i += node->descendants();
    } else if (node->type() == hmic::schema::NodeType::rect && node->name() != nullptr) {
      const auto* color = node->color();
      std::printf("  rect %s: %gx%g #%08x\n", node->name()->c_str(), value_of(node->width()), value_of(node->height()),
                  color->binding() != 0 ? static_cast<uint32_t>(values.at(color->binding())) : color->value());
    }
  }
}

void print_frame(const Asset& asset, const std::vector<double>& values) {
  const auto& solution = *asset.solution();
  for (uint32_t i = 0; i < VectorLength(asset.frame()->steps()); ++i) {
    const auto* step = asset.frame()->steps()->Get(i);
    if (values.at(step->condition()) == 0) continue;
    std::printf("%s %s\n", EnumNameStepKind(step->kind()),
                solution.render_targets()->Get(step->target())->name()->c_str());
    if (step->kind() == hmic::schema::StepKind::draw) {
      print_named_rectangles(*solution.scenes()->Get(solution.cameras()->Get(step->camera())->scene()), values);
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: firmware ASSET SPEED\n", stderr);
    return 2;
  }
  const MappedAsset file(argv[1]);
  if (const char* fault = file.fault()) {
    std::fprintf(stderr, "%s %s\n", argv[1], fault);
    return 1;
  }
  const auto& solution = *file.root().solution();
  print_set_up(file.root());
  print_frame(file.root(), evaluate_bindings(solution, parameters_at(solution, std::strtod(argv[2], nullptr))));
  return 0;
}
