#include <fmt/format.h>

#include "support/gltf_model.h"

namespace hmic::test::pixels {
namespace {

std::string base64(const std::string& bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned pair = static_cast<uint8_t>(bytes[bit / 8]) << 8 | static_cast<uint8_t>(bytes[bit / 8 + 1]);
    text += kDigits[pair >> (10 - bit % 8) & 63];
  }
  return text + std::string((4 - text.size() % 4) % 4, '=');
}

TEST_CASE("every way to store a mesh gives the same picture") {
  Model model;
  SECTION("a separate buffer") { model.change("extensionsRequired: [KHR_materials_unlit]").save(); }
  SECTION("an embedded buffer") {
    model
        .change("buffers: [{byteLength: 60, uri: 'data:application/octet-stream;base64," + base64(model.buffer) + "'}]")
        .save();
  }
  SECTION("a binary file") {
    std::string text = model.change("buffers: [{byteLength: 60}]").json.dump();
    text.append((4 - text.size() % 4) % 4, ' ');
    const auto word = [](size_t number) { return bytes_of({static_cast<uint32_t>(number)}); };
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(model.buffer.size()) + "BIN" + '\0' + model.buffer;
    model.patch("models: {thing: {file: thing.glb}}")
        .write("thing.glb", "glTF" + word(2) + word(12 + chunks.size()) + chunks);
  }
  SECTION("interleaved") {
    model.primitive()["attributes"]["POSITION"] =
        model.add(bytes_of<float>({9, 0, 0, 0, 9, 2, 0, 0, 9, 2, 1, 0, 9, 0, 1, 0}), "VEC3", 4,
                  "componentType: 5126, byteOffset: 4");
    model.json["bufferViews"].back()["byteStride"] = 16;
    model.save();
  }
  SECTION("sparse over zeros") {
    const size_t indices = model.add_view("\1\2\3");
    model.json["accessors"][0] = flow(fmt::format(R"(type: VEC3, componentType: 5126, count: 4,
      sparse: {{count: 3, indices: {{bufferView: {}, componentType: 5121}},
    values: {{bufferView: 0, byteOffset: 12}}}})",
                                                  indices));
    model.save();
  }
  SECTION("a fan without indices") {
    model.primitive().merge_patch(flow("indices: null, mode: 6"));
    model.save();
  }
  SECTION("a strip") {
    model.set_indices({0, 1, 3, 2});
    model.primitive()["mode"] = 5;
    model.save();
  }
  SECTION("a buffer with bytes to spare, and whole numbers with a point") {
    model.buffer += "spare";
    model.json["accessors"][0]["count"] = 4.0;
    model.change("scene: 0.0").save();
  }
  SECTION("quantized") {
    model.primitive()["attributes"]["POSITION"] =
        model.add(bytes_of<uint8_t>({0, 0, 0, 254, 0, 0, 254, 127, 0, 0, 127, 0}), "VEC3", 4,
                  "componentType: 5121, normalized: true");
    model.change("extensionsRequired: [KHR_mesh_quantization], nodes: [{mesh: 0, scale: [2.008, 2.008, 1]}]").save();
  }
  SECTION("compressed by its own encoder") {
    const auto [command, extension] = GENERATE(table<Names, std::string>(
        {{{"draco_transcoder", "-i", "thing.gltf", "-o", "small.glb"}, "KHR_draco_mesh_compression"},
         {{"gltfpack", "-i", "thing.gltf", "-o", "small.glb", "-cc"}, "EXT_meshopt_compression"}}));
    model.json["accessors"][0].merge_patch(flow("min: [0, 0, 0], max: [2, 1, 0]"));
    model.json["buffers"][0]["uri"] = "plain.bin";
    model.write("plain.bin", model.buffer);
    REQUIRE(model.save().run(command).status == 0);
    REQUIRE(model.read("small.glb").contains(extension));
    model.patch("models: {thing: {file: small.glb}}");
  }
  CHECK_SAME(model.render(), picture({kRedSquare}));
}

TEST_CASE("points and lines and loops and strips join the vertices that they should") {
  const auto [mode, sides] = GENERATE(table<int, std::string>({{0, "...."}, {1, "#.#."}, {2, "####"}, {3, "###."}}));
  Model model;
  model.primitive().merge_patch(flow(fmt::format("indices: null, mode: {}", mode)));
  const Image image = model.change("nodes: [{mesh: 0, translation: [0.0625, -0.0625, 0]}]").save().render();
  std::string drawn;
  for (const Rgb side : {image.at(40, 16), image.at(48, 12), image.at(40, 8), image.at(32, 12)})
    drawn += side == kRed ? '#' : '.';
  CHECK(drawn == sides);
  CHECK(image.at(40, 12) == kBlue);
  if (mode == 0) CHECK(ink(image) == Box{32, 8, 17, 9});
}

TEST_CASE("nodes place the meshes of the default scene and decide their front") {
  Model model;
  model.change(R"(scene: 1, scenes: [{nodes: [0]}, {nodes: [1, 3, 4]}], nodes: [{mesh: 0},
    {children: [2], translation: [3, 0, 0], rotation: [0, 0, 0.70710678, 0.70710678]}, {mesh: 0, scale: [0.5, 1, 1]},
    {mesh: 0, matrix: [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1]}, {mesh: 0, rotation: [1, 0, 0, 0]}])");
  const Patch child{{48, 8, 8, 8}, kRed}, mirrored{{8, 8, 16, 8}, kRed}, back{{32, 16, 16, 8}, kRed};
  for (const char* merge : {"false", "true"}) {
    model.nodes(fmt::format("{{type: mesh, model: thing, merge: {}}}", merge));
    model.material()["doubleSided"] = false;
    CHECK_SAME(model.save().render(), picture({child, mirrored}));
    model.material()["doubleSided"] = true;
    CHECK_SAME(model.save().render(), picture({child, mirrored, back}));
  }
}

TEST_CASE("the base colour is factor times vertex colour and shown in sRGB") {
  Model model;
  model.material()["pbrMetallicRoughness"] = flow("baseColorFactor: [0.5, 1, 1, 1]");
  const std::string color("\xff\x33\0\xff", 4);
  model.primitive()["attributes"]["COLOR_0"] =
      model.add(color + color + color + color, "VEC4", 4, "componentType: 5121, normalized: true");
  CHECK_SAME(model.save().render(), picture({{Model::kSquare, {188, 124, 0}}}), 1);
}

TEST_CASE("a mesh without normals is lit flat and a material replaces the model's") {
  Model model;
  model.material().erase("extensions");
  model.save().nodes(
      "{type: mesh, model: thing}, {type: light, direction: [1.7320508, 0, -1]},"
      "{type: mesh, model: thing, material: green, position: [-2, 0, 0]}");
  CHECK_SAME(model.render(), picture({{Model::kSquare, {188, 0, 0}}, {{16, 8, 16, 8}, kGreen}}), 1);
}

TEST_CASE("a texture follows its sampler") {
  const auto [wrap, third, fourth] =
      GENERATE(table<int, Rgb, Rgb>({{10497, kRed, kGreen}, {33648, kGreen, kRed}, {33071, kGreen, kGreen}}));
  Model model;
  model.add_texture(quarters(), wrap);
  CHECK_SAME(
      cropped(model.save().render(), {32, 8, 16, 4}),
      picture({{{4, 0, 4, 4}, kGreen}, {{8, 0, 4, 4}, third}, {{12, 0, 4, 4}, fourth}}, Image::filled(16, 4, kRed)));
}

TEST_CASE("alpha modes ignore or cut or blend") {
  const auto [keys, color] = GENERATE(table<std::string, Rgb>({{"alphaMode: OPAQUE", kRed},
                                                               {"alphaMode: MASK", kBlue},
                                                               {"alphaMode: MASK, alphaCutoff: 0.3", kRed},
                                                               {"alphaMode: BLEND", {102, 0, 153}}}));
  INFO(keys);
  Model model;
  model.add_texture(Image::filled(2, 2, kRed, 102), 10497);
  model.material().merge_patch(flow(keys));
  CHECK_SAME(model.save().render(), picture({{Model::kSquare, color}}), 1);
}

TEST_CASE("merged parts are one call and are still highlighted and picked") {
  Model model;
  model.json["materials"][1] = model.material();
  model.json["materials"][1]["pbrMetallicRoughness"]["baseColorFactor"] = {0, 1, 0, 1};
  model.json["meshes"][1] = model.json["meshes"][0];
  model.json["meshes"][1]["primitives"][0]["material"] = 1;
  model
      .change(
          "scenes: [{nodes: [0, 1]}], nodes: [{mesh: 0, name: door}, {mesh: 1, name: roof, translation: [-3, 0, 0]}]")
      .save();
  model.patch(
      "parameters: {open: {type: bool, default: false}}, scenarios: {door: {frames: [{}, {open: true}, {open: "
      "false}]}}");
  const auto [keys, calls] = GENERATE(table<std::string, int>({{"merge: false", 2}, {"merge: true", 1}}));
  const std::string node = "{type: mesh, name: car, model: thing, highlight_color: '#ffffff', " + keys;
  model.nodes(node + ", highlight: {door: {parameter: open}}}").draw({"--scenario", "door"});
  const Patch roof{{8, 8, 16, 8}, kGreen};
  CHECK(model.frames()[0]["counters"]["draw_calls"] == calls);
  CHECK_SAME(model.output("panel.0001"), picture({roof, {Model::kSquare, kWhite}}));
  CHECK_SAME(model.output("panel.0002"), picture({roof, kRedSquare}));
  CHECK(model.call("pick", {"panel", "10", "10", "--format", "json"}).json()["hits"][0] ==
        flow("target: main, camera: view, node: car, part: roof"));

  CHECK(model.nodes(node + ", highlight: [roof], edges: true}").render().at(16, 12) == kWhite);
  CHECK(model.frames()[0]["counters"]["draw_calls"] == calls + 1);
}

TEST_CASE("a broken model is an invalid file that names its fault") {
  const auto [pointer, value, named] = GENERATE(table<std::string, Json, std::string>(
      {{"/extensionsRequired/0", "KHR_texture_basisu", "KHR_texture_basisu"},
       {"/accessors/0/count", 3.5, "accessors[0].count"},
       {"/buffers/0/byteLength", 400, "byteLength"},
       {"/nodes/0/scale", {1, 2}, "nodes[0].scale"},
       {"/materials/0", "red", "materials[0]"},
       {"/bufferViews/0/extensions/EXT_meshopt_compression",
        flow("buffer: 0, byteLength: 48, count: 4, byteStride: 12, mode: ATTRIBUTES"), "damaged"},
       {"/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", flow("bufferView: 0"), "damaged"},
       {"/asset/version", "1.0", "1.0"},
       {"/buffers/0/uri", "gone.bin", "gone.bin"},
       {"/buffers/0/uri", "example:thing.bin", "local"},
       {"/buffers/0/uri", "100%.bin", "not a valid URI"},
       {"/buffers/0/uri", "data:application/octet-stream;base64,AAAA\u00e4AAA", "base64"},
       {"/accessors/0/count", 3, "index"},
       {"/accessors/0/count", 400, "accessor"},
       {"/accessors/0/byteOffset", 4, "accessor"},
       {"/bufferViews/0/byteOffset", 4000, "view"},
       {"/meshes/0/primitives/0/mode", 7, "mode"},
       {"/meshes/0/primitives/0/material", 5, "material"},
       {"/nodes/0/children/0", 0, "node"},
       {"/scene", 3, "scene"}}));
  INFO(pointer << " = " << value);
  Model model;
  model.json[Json::json_pointer(pointer)] = value;
  // A file by this name shows that a URI with a scheme is refused, not just missed.
  model.write("example:thing.bin", model.buffer);
  const Result result = model.save().call("validate", {"--format", "json"});
  CHECK(result.status == 1);
  const Json finding = result.json().at("diagnostics").at(0);
  CHECK(finding.at("rule") == "invalid-file");
  CHECK_THAT(finding.at("message").get<std::string>(), Catch::Contains(named));
}

TEST_CASE("a small file that would unpack to too much is refused") {
  Model model;
  SECTION("an accessor without data") {
    model.json["accessors"][0] = flow("type: VEC3, componentType: 5126, count: 4000000000");
  }
  SECTION("a compressed view") {
    model.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] =
        flow("buffer: 0, byteLength: 48, count: 4000000000, byteStride: 12, mode: ATTRIBUTES");
  }
  CHECK(model.save().findings() == Names{"limit-exceeded"});
}

TEST_CASE("what hmic leaves out is named if it would be seen") {
  const auto [pointer, keys, named] = GENERATE(table<std::string, std::string, std::string>(
      {{"/materials/0", "KHR_materials_sheen: {sheenColorFactor: [1, 0, 0]}", "KHR_materials_sheen"},
       {"/materials/0", "KHR_materials_sheen: {}", ""},
       {"/materials/0", "KHR_materials_specular: {specularFactor: 0.5}", ""},
       {"/nodes/0", "KHR_lights_punctual: {light: 0}", "KHR_lights_punctual"}}));
  INFO(keys);
  Model model;
  model.lit().change("extensionsRequired: [KHR_lights_punctual]");
  model.json[Json::json_pointer(pointer)]["extensions"] = flow(keys);
  const Result result = model.save().call("validate");
  CHECK(result.status == 0);
  CHECK(model.findings() == (named.empty() ? Names{} : Names{"unsupported-feature"}));
  CHECK_THAT(result.out + result.err, Catch::Contains(named));
}

TEST_CASE("an optional WebP image gives way to its fallback") {
  Model model;
  model.add_texture(Image::filled(2, 2, kRed), 10497);
  model.json["images"][1] = flow("uri: absent.webp");
  model.json["textures"][0]["extensions"] = flow("EXT_texture_webp: {source: 1}");
  CHECK_SAME(model.save().render(), picture({kRedSquare}));
  CHECK(model.findings().empty());
}

TEST_CASE("a texture transform scales and then turns and then moves") {
  const auto [transform, top_left, top_right, bottom_left] =
      GENERATE(table<std::string, Rgb, Rgb, Rgb>({{"scale: [0.5, 1]", kRed, kGreen, kWhite},
                                                  {"scale: [0.5, 1], offset: [0.5, 0]", kGreen, kRed, kBlack},
                                                  {"scale: [0.5, 1], rotation: 1.5707963", kWhite, kRed, kBlack}}));
  INFO(transform);
  Model model;
  model.add_texture(quarters(), 10497);
  model.surface()["baseColorTexture"]["extensions"]["KHR_texture_transform"] = flow(transform);
  const Image image = model.save().render();
  CHECK(std::array{image.at(36, 10), image.at(44, 10), image.at(36, 14)} ==
        std::array{top_left, top_right, bottom_left});
}

TEST_CASE("a fine texture is averaged in linear light") {
  Image weave = Image::filled(128, 128, kBlack);
  for (int x = 0; x < weave.width; x += 2) weave.paint(x, 0, 1, weave.height, kWhite);
  Model model;
  model.add_texture(weave, 10497);
  model.json["samplers"][0] = Json::object();
  model.write("weave.png", weave.png());
  model.patch("images: {weave: {file: weave.png}}, materials: {cloth: {image: weave, unlit: true}}");
  model.save().nodes("{type: mesh, model: thing}," + plane("cloth", "position: [-1.5, 0.5, 0], scale: 1.03"));
  CHECK_SAME(model.render(), picture({{Model::kSquare, {188, 188, 188}}, {{16, 8, 8, 8}, {188, 188, 188}}}), 1);
}

TEST_CASE("emission is factor times strength times texture and needs no light") {
  Model model;
  model.add_texture(Image::filled(2, 2, {255, 255, 0}), 10497);
  model.material() = flow(R"(emissiveFactor: [0.5, 0.25, 1], emissiveTexture: {index: 0},
    extensions: {KHR_materials_emissive_strength: {emissiveStrength: 2}})");
  model.patch("materials: {lamp: {emissive: '#00ff00'}}");
  model.save().nodes("{type: mesh, model: thing}, {type: light, intensity: 0}," +
                     plane("lamp", "position: [-1.5, 0.5, 0]"));
  CHECK_SAME(model.render(), picture({{Model::kSquare, {255, 188, 0}}, {{16, 8, 8, 8}, kGreen}}), 1);
}

TEST_CASE("light passes through glass but not through a metal") {
  Model model;
  model.material() = flow(
      "pbrMetallicRoughness: {metallicFactor: 0}, extensions: {KHR_materials_transmission: {transmissionFactor: 1}}");
  const Rgb seen = model.save().render().at(40, 12);
  CHECK(seen[2] > 240);
  CHECK(std::max(seen[0], seen[1]) < 64);
  model.surface()["metallicFactor"] = 1;
  CHECK_SAME(model.save().render(), picture({{Model::kSquare, kWhite}}));
}

TEST_CASE("in a blended mesh a near opaque face hides a far one") {
  Model model;
  model.primitive()["attributes"] = {
      {"POSITION", model.add(bytes_of<float>({0, 0, 1, 4, 0, 1, 0, 2, 1, 0, 0, 0, 4, 0, 0, 0, 2, 0}), "VEC3", 6)},
      {"COLOR_0", model.add(bytes_of<float>({1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0}), "VEC3", 6)}};
  model.primitive().erase("indices");
  model.material().merge_patch(flow("alphaMode: BLEND, pbrMetallicRoughness: null"));
  CHECK(model.save().render().at(36, 12) == kRed);
}

TEST_CASE("a plus in a URI is no space and an escaped colon starts no scheme") {
  Model model;
  model.write("a+b:c.bin", model.buffer);
  model.json["buffers"][0]["uri"] = "a+b%3Ac.bin";
  CHECK_SAME(model.save().render(), picture({{Model::kSquare, kRed}}));
}

}  // namespace
}  // namespace hmic::test::pixels
