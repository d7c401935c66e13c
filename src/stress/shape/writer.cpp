#include "stress/shape/instance.hpp"

namespace ration::shape {
namespace {

class InputWriter {
 public:
  void block(const Block& parts, const Values& values) {
    for (std::size_t at = 0; at < parts.size(); ++at) add(parts[at], values[at]);
  }

  std::string text;

 private:
  void word(std::string_view word) {
    if (!word.empty() && !text.empty() && text.back() != '\n') text += ' ';
    text += word;
  }

  void letters(const std::string& alphabet, std::span<const Amount> elements) {
    std::string spelled;
    for (const Amount element : elements) spelled += alphabet[element];
    word(spelled);
  }

  void add(const Part& part, const Value& value) {
    const std::span<const Amount> elements = value.elements;
    switch (part.kind) {
      case Part::kNumber: return word(part.is_hidden ? "" : std::to_string(value.number));
      case Part::kWord: return word(part.text);
      case Part::kLineEnd: return text.push_back('\n');
      case Part::kLetters: return letters(part.text, elements);
      case Part::kChoice: return block(part.blocks[value.number], value.rows[0]);
      case Part::kList:
        for (const Amount element : elements) word(std::to_string(element));
        return;
      case Part::kGrid:
        for (std::size_t at = 0; at < elements.size(); at += value.number) {
          letters(part.text + part.marks, elements.subspan(at, value.number));
          text += '\n';
        }
        return;
      case Part::kGraph:
      case Part::kRepeat: break;
    }
    for (std::size_t row = 0; row < value.rows.size(); ++row) {
      if (part.kind == Part::kGraph) {
        for (const Amount end : elements.subspan(2 * row, 2)) word(std::to_string(end));
      }
      block(part.blocks[0], value.rows[row]);
    }
  }
};

}  // namespace

std::string write(const Shape& shape, const Values& values) {
  InputWriter writer;
  writer.block(shape.parts, values);
  return std::move(writer.text);
}

}  // namespace ration::shape
