#include "table/workbook.hpp"

#include "table/readers.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxListed = std::size_t{1} << 23;

struct OpenWorkbook : Workbook {
  struct SheetEntry {
    std::string name;
    std::string part;
    bool is_visible;
  };

  explicit OpenWorkbook(Archive& source) : Workbook{source} {
    std::string main = "xl/workbook.xml";
    archive.read_xml("_rels/.rels", {[&](std::string_view /*element*/, Attributes own) {
                       if (own["Type"].ends_with("/officeDocument"))
                         main = path_of("", own["Target"]);
                     }});
    const std::string folder = main.substr(0, main.rfind('/') + 1);
    std::map<std::string, std::string, std::less<>> parts;  // By id, and by kind.
    archive.read_xml(folder + "_rels/" + main.substr(folder.size()) + ".rels",
                     {[&](std::string_view /*element*/, Attributes own) {
                       const std::string path = path_of(folder, own["Target"]);
                       const std::string_view type = own["Type"];
                       parts.emplace(type.substr(type.rfind('/') + 1), path);
                       if (type.ends_with("/worksheet")) parts.emplace(own["Id"], path);
                       require_room(parts.size() * 1000);
                     }});
    if (main.ends_with(".xml")) read_sheet_list(main, parts);
    if (sheets.empty()) archive.refuse("it has no sheets; save it as .xlsx or CSV");
    read_strings(parts["sharedStrings"]);
    read_styles(parts["styles"]);
  }

  static std::string path_of(const std::string& folder, std::string_view target) {
    const bool is_from_root = target.starts_with('/') || target.starts_with('\\');
    return part_name((is_from_root ? "" : folder) + std::string(target));
  }

  void require_room(std::size_t entries) const {
    if (entries > kMaxListed) archive.refuse("it passes the limit on sheets, strings or styles");
  }

  void read_sheet_list(const std::string& main,
                       const std::map<std::string, std::string, std::less<>>& parts) {
    archive.read_xml(main, {[&](std::string_view element, Attributes own) {
                       counts_from_1904 |= is_true(own["date1904"]);
                       asks_for_calculation |= is_true(own["fullCalcOnLoad"]);
                       asks_for_calculation |=
                           !own["calcOnSave"].empty() && !is_true(own["calcOnSave"]);
                       const auto part = parts.find(own["id"]);
                       if (element != "sheet" || part == parts.end()) return;
                       sheets.push_back({unescaped_string(own["name"]), part->second,
                                         own["state"].empty() || own["state"] == "visible"});
                       require_room(sheets.size() * 1000);
                     }});
  }

  void read_strings(const std::string& part) {
    RichText text;
    archive.read_xml(part, {[&](std::string_view element, Attributes) { text.on_start(element); },
                            [&](std::string_view element, std::string_view content) {
                              text.on_end(element, content);
                              if (element == "si") strings.push_back(text.take());
                              require_room(strings.size());
                            }});
  }

  void read_styles(const std::string& part) {
    std::map<std::size_t, NumberFormat> defined;
    std::string list;  // Formats and styles also stand in lists that no cell refers to.
    const auto on_start = [&](std::string_view element, Attributes own) {
      const std::size_t number = whole_number(own["numFmtId"]);
      if (element == "numFmts" || element == "cellXfs") list = element;
      if (element == "numFmt" && list == "numFmts")
        defined[number] = number_format(number, own["formatCode"]);
      if (element != "xf" || list != "cellXfs") return;
      formats.push_back(defined.contains(number) ? defined[number] : number_format(number, ""));
    };
    archive.read_xml(part, {on_start, [&](std::string_view element, std::string_view /*content*/) {
                              if (element == list) list.clear();
                              require_room(std::max(defined.size() * 100, formats.size() * 20));
                            }});
  }

  std::vector<SheetEntry> sheets;
};

}  // namespace

bool looks_like_workbook(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

Table read_workbook(const std::string& name, std::string_view bytes, const std::string& sheet,
                    Notes& notes) {
  Archive archive(name, bytes);
  const OpenWorkbook book(archive);
  std::vector<std::string> names;
  for (const auto& entry : book.sheets) names.push_back(in_quotes(entry.name));
  const bool is_name = std::any_of(book.sheets.begin(), book.sheets.end(), [&](const auto& entry) {
    return folded(entry.name) == folded(sheet);
  });
  for (std::size_t index = 0; index < book.sheets.size(); ++index) {
    const auto& entry = book.sheets[index];
    const bool is_asked =
        is_name ? folded(entry.name) == folded(sheet) : std::to_string(index + 1) == sheet;
    if (sheet.empty() ? !entry.is_visible : !is_asked) continue;
    Table table = read_worksheet(book, entry.part, formatted("{}[{}]", name, entry.name));
    if (sheet.empty() && table.rows() == 0) continue;
    if (sheet.empty() && names.size() > 1) {
      notes.push_back({"reading the sheet " + names[index] + "; ", Mention{"sheet"},
                       " picks among " + joined(names, ", ")});
    }
    table.sheet = entry.name;
    for (const auto& other : book.sheets) {
      if (other.is_visible || &other == &entry) table.sheets.push_back(other.name);
    }
    return table;
  }
  if (sheet.empty()) throw InputError({name}, "the workbook has no visible sheet with cells");
  refuse_option("sheet", {"there is no sheet ", Quote{sheet}, " among " + joined(names, ", ")});
}

}  // namespace ration
