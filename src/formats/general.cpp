// The formats whose readers are in table/ and network/, as the registry lists them.
#include "formats/reader.hpp"
#include "network/dimacs.hpp"
#include "network/text_grid.hpp"
#include "table/readers.hpp"

namespace ration {
namespace {

Content read_separated(Source& source) {
  return TableReader(
      [text = source.shared_text()](ColumnWishes wishes) { return read_csv(text, wishes); });
}

}  // namespace

extern const Format kCsvFormat{"csv", kForAnyTable, [](Source&) { return true; }, read_separated};
extern const Format kTsvFormat{"tsv", kForAnyTable, nullptr, read_separated};

extern const Format kWorkbookFormat{
    "xlsx", kForAnyTable, [](Source& source) { return looks_like_workbook(source.bytes); },
    [](Source& source) -> Content {
      return reader_of(read_workbook(source.name, source.bytes, source.sheet, source.notes));
    }};

extern const Format kJsonFormat{
    "json", kForAnyTable, [](Source& source) { return looks_like_json(source.text()); },
    [](Source& source) -> Content { return parse_json_file(source.text()); }};

extern const Format kDimacsFormat{"dimacs", kForNetwork,
                                  [](Source& source) { return looks_like_dimacs(source.text()); },
                                  [](Source& source) -> Content {
                                    RouteFile file{read_dimacs(source.text())};
                                    file.has_drains = false;
                                    return file;
                                  }};

extern const Format kGridFormat{
    "grid", kForNetwork, [](Source& source) { return looks_like_text_grid(source.text()); },
    [](Source& source) -> Content { return read_text_grid(source.text()); }};

}  // namespace ration
