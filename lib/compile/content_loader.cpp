#include "compile/content_loader.h"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <functional>
#include <ranges>
#include <set>

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "base/stage.h"
#include "config/resource_fault.h"
#include "import/artwork.h"
#include "import/environment_filter.h"
#include "import/font_check.h"
#include "import/font_instance.h"
#include "import/gltf.h"
#include "import/installed_fonts.h"
#include "import/mipmaps.h"
#include "import/shader_check.h"
#include "import/studio.h"

namespace hmic {
namespace {

const InstalledFont* find_installed(const schema::FontT& font, const Origin& origin, Diagnostics& faults) {
  std::set<std::string_view> families;
  std::set<std::string_view> styles;
  // For a weight that no face has: a variable font may take it, and any other is refused when it is opened.
  const InstalledFont* other_weight = nullptr;
  const auto is_instance = [](const InstalledFont* one) { return (one->face & Typeface::kInstanceBits) != 0; };
  for (const InstalledFont& installed : installed_fonts()) {
    families.insert(installed.families.begin(), installed.families.end());
    if (!contains(installed.families, font.family)) continue;
    if (font.face && *font.face != static_cast<int>(installed.face & ~Typeface::kInstanceBits)) continue;
    if (!installed.styles.empty()) styles.insert(installed.styles[0]);
    if (!font.style.empty() && !contains(installed.styles, font.style)) continue;
    if (!font.weight || *font.weight == static_cast<float>(installed.weight)) return &installed;
    if (other_weight == nullptr || (!is_instance(other_weight) && is_instance(&installed))) other_weight = &installed;
  }
  if (other_weight != nullptr) return other_weight;
  if (families.contains(font.family) && font.face && styles.empty()) {
    faults.push_back({"missing-file", origin.value("face"),
                      fmt::format("font family {} has no face {}", quote(font.family), *font.face),
                      "remove `face`; `family` and `style` already choose the face"});
  } else if (families.contains(font.family)) {
    faults.push_back({"missing-file", origin.value("style"),
                      fmt::format("font family {} has no style {}", quote(font.family), quote(font.style)),
                      suggest(font.style, words_of(styles))});
  } else {
    std::string help = look_alike_hint(font.family);
    if (help.empty()) {
      help = nearest(font.family, words_of(families)).empty()
                 ? "install it, or keep the font with the solution and name its `file`"
                 : suggest(font.family, words_of(families));
    }
    faults.push_back({"missing-file", origin.value("family"),
                      fmt::format("no font family {} is installed", quote(font.family)), help});
  }
  return nullptr;
}

// What each model needs to hold. All else in its file is neither decoded nor exported.
std::vector<ModelUse> model_uses(const Solution& solution) {
  std::vector<ModelUse> uses(solution.models.size());
  std::vector<bool> drawn(uses.size());
  for (const Scene& scene : solution.scenes) {
    for (const Node3d& node : scene.nodes_3d) {
      if (node.model < 0) continue;
      ModelUse& use = uses[node.model];
      drawn[node.model] = true;
      use.own_materials |= node.material < 0;
      use.physical |= node.material < 0 && (scene.studio || scene.environment >= 0);
      for (const auto& pose : node.animations) use.animations.insert(pose->animation);
      for (const auto& choice : node.material_variant) use.variants.insert(choice->variant);
    }
  }
  for (size_t i = 0; i < uses.size(); ++i) uses[i].own_materials |= !drawn[i] || solution.models[i].export_always;
  return uses;
}

class Loader {
 public:
  Loader(std::span<const Solution> solutions, const Recent& recent) : recent_(recent) {
    loaded_.contents.resize(solutions.size());
    loaded_.faults.resize(solutions.size());
    for (size_t v = 0; v < solutions.size(); ++v) request_fonts(solutions[v], v);
    font_jobs_ = jobs_.size();
    for (size_t v = 0; v < solutions.size(); ++v) request_files(solutions[v], v);
  }

  LoadedContent run() {
    Stage stage("loading file", jobs_.size());
    // The first font lists the installed ones, which takes long. The other fonts would wait for that, so they go last.
    std::vector<size_t> order(std::from_range, std::views::iota(size_t{0}, jobs_.size()));
    if (font_jobs_ > 1) std::rotate(order.begin() + 1, order.begin() + static_cast<ptrdiff_t>(font_jobs_), order.end());
    parallel_for(jobs_.size(), [&](size_t i) {
      Job& job = jobs_[order[i]];
      try {
        if (bytes_ <= limits::kContentBytes) job.result = job.load(job);
      } catch (...) {
        job.failure = std::current_exception();
      }
      stage.advance();
    });
    size_t failures = 0;
    for (Job& job : jobs_) {
      try {
        if (job.failure) std::rethrow_exception(job.failure);
      } catch (...) {
        job.faults.push_back(
            current_resource_fault(job.place_of_last_file(), job.files.back(), ++failures <= kMostSuggestions));
      }
      job.files.append_range(job.neighbours);
      for (const auto& [variant, deliver] : job.receivers) {
        deliver(job.result);
        loaded_.faults[variant].append_range(job.faults);
      }
      loaded_.files_read.append_range(job.files);
    }
    return std::move(loaded_);
  }

 private:
  using Result = std::shared_ptr<const void>;

  struct Job {
    Origin origin;
    std::function<Result(Job&)> load;
    std::vector<std::pair<size_t, std::function<void(const Result&)>>> receivers;
    Result result;
    // The last one is being read.
    std::vector<Path> files;
    // Those that a model names.
    std::vector<Path> neighbours;
    std::exception_ptr failure;
    Diagnostics faults;

    std::string read(const Path& path, size_t most_bytes = limits::kResourceBytes) {
      return read_resource(files.emplace_back(path), most_bytes);
    }
    [[nodiscard]] Place place_of_last_file() const {
      if (origin.has("faces")) return origin.body->find("faces")->items()[files.size() - 1].place();
      return origin.value(origin.has("file") ? "file" : "family");
    }
  };

  template <class Loaded>
  void request(const std::string& key, size_t variant, const Origin& origin, std::shared_ptr<const Loaded>& slot,
               std::function<Result(Job&)> load) {
    const auto [entry, added] = job_of_key_.emplace(key, jobs_.size());
    if (added) jobs_.push_back({origin, std::move(load)});
    jobs_[entry->second].receivers.emplace_back(
        variant, [&slot](const Result& result) { slot = std::static_pointer_cast<const Loaded>(result); });
  }

  void spend(size_t bytes) {
    if ((bytes_ += bytes) > limits::kContentBytes) {
      throw LimitExceeded(fmt::format("with this file, the fonts, decoded images and models take more than {}",
                                      format_bytes(limits::kContentBytes)));
    }
  }

  void request_fonts(const Solution& solution, size_t variant) {
    Content& content = loaded_.contents[variant];
    content.fonts.resize(solution.fonts.size());
    for (int i = 0; i < count(solution.fonts); ++i) {
      const schema::FontT& font = solution.fonts[i];
      const Origin origin = solution.source.item(Section::fonts, i);
      if (font.file.empty() && !(origin.has("family") && origin.body->find("family")->is_scalar())) continue;
      const std::string key =
          fmt::format("font\n{}\n{}\n{}\n{} {}\n{}", font.file, font.family, font.style, font.face.value_or(-1),
                      font.weight.value_or(0), fmt::join(font.features, "\n"));
      request(key, variant, origin, content.fonts[i], [this, &font, key](Job& job) -> Result {
        const InstalledFont own{.file = font.file};
        const InstalledFont* source = font.file.empty() ? find_installed(font, job.origin, job.faults) : &own;
        if (source == nullptr) return nullptr;
        std::string bytes = job.read(source->file);
        auto face = recent_.get(Digester().add(key, Digest::of(bytes)).digest(), [&] {
          auto opened = open_font_instance(std::move(bytes), font, source != &own ? source : nullptr);
          check_outlines(*opened);
          return opened;
        });
        spend(face->bytes().size());
        return face;
      });
    }
  }

  void request_files(const Solution& solution, size_t variant) {
    Content& content = loaded_.contents[variant];
    content.images.resize(solution.images.size());
    content.models.resize(solution.models.size());
    content.shaders.resize(solution.shaders.size());
    for (int i = 0; i < count(solution.shaders); ++i) {
      const std::string& file = solution.shaders[i].file;
      if (file.empty()) continue;
      request(
          "shader\n" + file, variant, solution.source.item(Section::shaders, i), content.shaders[i], [&file](Job& job) {
            return std::make_shared<const Effect>(check_effect(SourceFile(file, job.read(file, limits::kShaderBytes))));
          });
    }
    const std::vector<ModelUse> uses = model_uses(solution);
    for (int i = 0; i < count(solution.models); ++i) {
      const std::string& file = solution.models[i].file;
      if (file.empty()) continue;
      const ModelUse& use = uses[i];
      const std::string key =
          fmt::format("model {} {} {}\n{}\n{}\n{}", use.own_materials, use.physical, use.animations.size(), file,
                      fmt::join(use.animations, "\n"), fmt::join(use.variants, "\n"));
      request(key, variant, solution.source.item(Section::models, i), content.models[i], [this, &file, use](Job& job) {
        auto model =
            std::make_shared<const Model3d>(load_gltf(job.read(file), Path(file).parent_path(), use, job.neighbours));
        spend(model->bytes());
        return model;
      });
    }
    request_images(solution, variant);
  }

  void request_images(const Solution& solution, size_t variant) {
    Content& content = loaded_.contents[variant];
    content.environments.resize(solution.scenes.size());
    std::multimap<int, int> lit_scenes;
    for (int i = 0; i < count(solution.scenes); ++i) {
      if (solution.scenes[i].studio) content.environments[i] = studio_environment();
      if (solution.scenes[i].environment >= 0) lit_scenes.emplace(solution.scenes[i].environment, i);
    }
    std::set<int> textures;
    for (const Material& material : solution.materials) {
      if (material.shader < 0) textures.insert(material.image);
    }
    for (int i = 0; i < count(solution.images); ++i) {
      const schema::ImageT& image = solution.images[i];
      const std::vector<std::string> files =
          image.file.empty() || !image.faces.empty() ? image.faces : std::vector{image.file};
      const Origin origin = solution.source.item(Section::images, i);
      if (files.empty() || (origin.has("faces") && image.faces.empty())) continue;
      const std::string key = fmt::format("{} {} {}\n{}", word_of(image.format), image.width.value_or(0),
                                          image.height.value_or(0), fmt::join(files, "\n"));
      const bool is_texture = textures.contains(i) && files.size() == 1;
      request((is_texture ? "texture " : "") + key, variant, origin, content.images[i],
              [this, &image, files, is_texture](Job& job) {
                const std::shared_ptr<Picture> picture = load_picture(image, files, job);
                if (is_texture) picture->bitmap.mipmaps = mipmaps_of(picture->bitmap, Texels::translucent_color);
                spend(picture->bitmap.mipmaps.size());
                return picture;
              });
      for (auto [lit, end] = lit_scenes.equal_range(i); lit != end; ++lit) {
        request(
            "environment " + key, variant, origin, content.environments[lit->second], [this, &image, files](Job& job) {
              auto environment = std::make_shared<const Environment>(environment_of(*load_picture(image, files, job)));
              spend(environment->radiance.size_bytes());
              return environment;
            });
      }
    }
  }

  std::shared_ptr<Picture> load_picture(const schema::ImageT& image, const std::vector<std::string>& files, Job& job) {
    std::vector<Raster> faces;
    std::string made_with;
    bool uses_installed_font = false;
    for (const std::string& file : files) {
      const std::string bytes = job.read(file);
      Artwork artwork = recent_.get(
          Digester().add("artwork", image.width.value_or(0), image.height.value_or(0), Digest::of(bytes)).digest(),
          [&] { return load_artwork(bytes, {image.width, image.height}); });
      spend(faces.emplace_back(std::move(artwork.pixels)).pixels().size_bytes());
      made_with = std::max(made_with, artwork.made_with);
      uses_installed_font |= artwork.uses_installed_font;
    }
    auto picture = std::make_shared<Picture>(Picture::from(faces, image.format));
    picture->made_with = made_with;
    picture->uses_installed_font = uses_installed_font;
    return picture;
  }

  const Recent& recent_;
  LoadedContent loaded_;
  std::deque<Job> jobs_;
  // They come first.
  size_t font_jobs_ = 0;
  std::unordered_map<std::string, size_t> job_of_key_;
  std::atomic<size_t> bytes_ = 0;
};

}  // namespace

LoadedContent load_content(std::span<const Solution> solutions, const Recent& recent) {
  return Loader(solutions, recent).run();
}

}  // namespace hmic
