#include "validate/project.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/parallel.h"
#include "base/stage.h"
#include "compile/content_loader.h"
#include "compile/cut_fonts.h"
#include "compile/mirroring.h"
#include "compile/planner.h"
#include "model/consistency.h"
#include "validate/dependent_keys.h"
#include "validate/plan_faults.h"
#include "validate/text_metrics.h"
#include "validate/texts_ahead.h"

namespace hmic {
namespace {

// With `base_first`, the others wait for the base, as they can take over much of its work.
void for_each_variant(size_t variants, bool base_first, std::string activity, const std::function<void(size_t)>& work) {
  Stage stage(std::move(activity), variants);
  const auto run = [&](size_t i) {
    work(i);
    stage.advance();
  };
  const size_t done = base_first ? 1 : 0;
  if (base_first) run(0);
  parallel_for(variants - done, [&](size_t i) { run(done + i); });
}

class Checker {
 public:
  Checker(Project& project, const std::stop_token& stop)
      : project_(project), stop_(stop), names_(project.document->variant_names()), found_(names_.size()) {}

  void run(Fonts fonts) {
    std::vector<Solution> solutions(names_.size());
    for_each_variant(names_.size(), true, "reading variant", [&](size_t i) {
      try {
        solutions[i] = read_solution(project_.document, names_[i], found_[i]);
        read_rule_settings(solutions[i], found_[i]);
      } catch (const TooManyFaults&) {
        solutions[i] = {};
      }
    });
    for (const Solution& solution : solutions) project_.files.append_range(solution.source.translation_files);
    const Recent& recent = project_.facts.recent;
    recent.begin_reading();
    LoadedContent loaded = load_content(solutions, recent);
    project_.files.append_range(loaded.files_read);
    for (size_t i = 0; i < names_.size(); ++i) std::ranges::move(loaded.faults[i], std::back_inserter(found_[i]));
    if (!collect()) return;

    if (fonts == Fonts::cut) {
      cut_fonts(solutions, loaded.contents, recent, [&](const FontChain& chain, const Language* language) {
        return std::bind_front(&TextMetrics::add_line, TextMetrics(chain, language, project_.facts));
      });
    }
    Stage stage("planning variant", names_.size());
    for (size_t i = 0; i < names_.size(); ++i) {
      Solution& variant = project_.variants.emplace_back(std::move(solutions[i]));
      variant.content = std::move(loaded.contents[i]);
      lower_mirrors(variant);
      variant.plan = make_plan(variant);
      variant.source.report(check_content_use(variant), found_[i]);
      check_plan_faults(variant, found_[i]);
      note_uses(variant);
      stage.advance();
    }
    check_resized_displays(project_.variants, found_);
    project_.cases = all_cases(project_.variants, project_.diagnostics);
    if (!collect()) {
      project_.cases.clear();
      project_.variants.clear();
      return;
    }
    project_.facts.tree = &*project_.document->root;
    project_.facts.variants = project_.variants;
    project_.facts.unused_keys = unused_keys(project_.variants);
  }

 private:
  void note_uses(const Solution& solution) {
    PerSection<std::vector<bool>> noted;
    for (const auto& [from, node, use, to] : solution.references) {
      const Origin origin = solution.source.item(to.section, to.index);
      noted[to.section].resize(solution.source.items[to.section].size());
      if (origin.name == nullptr || from == to || noted[to.section][to.index]) continue;
      noted[to.section][to.index] = true;
      project_.facts.referenced.emplace(to.section, origin.name->text());
    }
  }

  // Whether all is well so far.
  bool collect() {
    for (size_t i = 0; i < names_.size(); ++i) {
      for (Diagnostic& diagnostic : std::exchange(found_[i], {})) {
        diagnostic.variants = {std::string(names_[i])};
        project_.diagnostics.push_back(std::move(diagnostic));
      }
    }
    return project_.diagnostics.empty() && !stop_.stop_requested();
  }

  Project& project_;
  const std::stop_token& stop_;
  Words names_;
  std::vector<Diagnostics> found_;
};

}  // namespace

Solution& Project::variant(std::string_view name) {
  Words names;
  for (Solution& candidate : variants) {
    if (name.empty() || candidate.variant == name) return candidate;
    names.push_back(candidate.variant);
  }
  throw UsageError(fmt::format("there is no variant {}; {}", quote(name), suggest(name, names)));
}

Project compile_project(const Path& path, std::string bytes, const Sources& sources, const std::stop_token& stop,
                        Fonts fonts) {
  Project project;
  project.facts.root = path;
  project.facts.recent = sources.recent;
  project.document = load_document(path, std::move(bytes), project.diagnostics, sources);
  for (const auto& file : project.document->files) project.files.emplace_back(file->source.path());
  project.folders = project.document->folders;
  if (project.document->root) Checker(project, stop).run(fonts);
  consolidate(project.diagnostics);
  add_rule_text(project.diagnostics);
  return project;
}

Diagnostics check_rules(const Project& project, const std::stop_token& stop) {
  std::vector<Diagnostics> found(project.document ? project.variants.size() : 0);
  Diagnostics all = project.diagnostics;
  if (found.empty()) return all;
  check_texts_ahead(project.variants[0], project.facts, stop);
  // Where each variant has a core, waiting for the base saves no time.
  for_each_variant(found.size(), found.size() > core_count(), "checking variant", [&](size_t i) {
    Context context(project.variants[i], project.facts, found[i]);
    for (const Rule& rule : all_rules()) {
      if (!stop.stop_requested()) context.run(rule);
    }
  });
  for (size_t i = 0; i < found.size(); ++i) {
    for (Diagnostic& diagnostic : found[i])
      all.emplace_back(std::move(diagnostic)).variants = {project.variants[i].variant};
  }
  consolidate(all);
  add_rule_text(all);
  return all;
}

Project check_project(const Path& path, std::string bytes, const Sources& sources, const std::stop_token& stop) {
  Project project = compile_project(path, std::move(bytes), sources, stop);
  project.diagnostics = check_rules(project, stop);
  return project;
}

}  // namespace hmic
