#include "stress/problem/metadata.hpp"

#include <yaml.h>

#include <filesystem>
#include <span>

#include "platform/io/files.hpp"
#include "stress/trial.hpp"
#include "text/format.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr Amount kMostLimit = 100'000'000;

class YamlDocument {
 public:
  explicit YamlDocument(const Text& text) : name_(text.name) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(text.content.data()),
                                 text.content.size());
    const bool is_read = yaml_parser_load(&parser, &document_) != 0;
    const yaml_mark_t mark = parser.problem_mark;
    const std::string problem = parser.problem == nullptr ? "" : parser.problem;
    yaml_parser_delete(&parser);
    if (!is_read) fail(mark, "this is not YAML: " + problem);
  }
  YamlDocument(const YamlDocument&) = delete;
  YamlDocument& operator=(const YamlDocument&) = delete;
  ~YamlDocument() { yaml_document_delete(&document_); }

  /// Null for an empty file.
  const yaml_node_t* root() { return yaml_document_get_root_node(&document_); }

  std::map<std::string, const yaml_node_t*> entries(const yaml_node_t* node) {
    std::map<std::string, const yaml_node_t*> found;
    if (node == nullptr || (node->type == YAML_SCALAR_NODE && text(node).empty())) return found;
    if (node->type != YAML_MAPPING_NODE) fail(node->start_mark, "expected lines of KEY: VALUE");
    const auto& pairs = node->data.mapping.pairs;
    for (const yaml_node_pair_t& pair : std::span(pairs.start, pairs.top)) {
      found.emplace(text(yaml_document_get_node(&document_, pair.key)),
                    yaml_document_get_node(&document_, pair.value));
    }
    return found;
  }

  [[nodiscard]] std::string text(const yaml_node_t* node) const {
    if (node->type != YAML_SCALAR_NODE) fail(node->start_mark, "expected a single value");
    return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
  }

  /// Some folders write 0 for a limit that is not known.
  void read_limit(const yaml_node_t* node, Amount& limit) const {
    const auto number = as_number(text(node));
    if (!number || *number < 0 || *number > kMostLimit) {
      fail(node->start_mark,
           formatted("{} is not a whole number from 0 to {}", in_quotes(text(node)), kMostLimit));
    }
    if (*number > 0) limit = *number;
  }

 private:
  [[noreturn]] void fail(yaml_mark_t mark, std::string cause) const {
    throw InputError({name_, mark.line + 1, mark.column + 1}, std::move(cause));
  }

  std::string name_;
  yaml_document_t document_{};
};

}  // namespace

Metadata read_metadata(const std::string& folder) {
  Metadata metadata;
  const std::string path = std::filesystem::path(folder) / "metadata.yaml";
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return metadata;
  Notes ignored;  // Only the title depends on the guess.
  YamlDocument yaml(decode(path, read_file(path), "", ignored));
  for (const auto& [key, node] : yaml.entries(yaml.root())) {
    if (key == "timeLimitMs") yaml.read_limit(node, metadata.milliseconds);
    if (key == "memoryLimitMb") yaml.read_limit(node, metadata.megabytes);
    if (key == "outputOnly") metadata.is_output_only = folded(yaml.text(node)) == "true";
    if (key != "codes") continue;
    for (const auto& [file, tag] : yaml.entries(node)) metadata.languages[file] = yaml.text(tag);
  }
  return metadata;
}

}  // namespace ration::stress
