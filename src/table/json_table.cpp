// A table in JSON: a list of objects, or of lists under a header; an object of columns; JSON Lines;
// or any of the first three as a member of an object.
#include "table/readers.hpp"

#include <map>

#include "text/unicode.hpp"

namespace ration {
namespace {

class JsonTableReader {
 public:
  explicit JsonTableReader(Table empty) : table_(std::move(empty)) {}

  /// `header` is a list of titles for rows that are lists, or null.
  Table read(const Json& rows, const Json* header = nullptr) {
    const std::span<const Json> parts = rows.children();
    if (rows.type == DataType::kMap) {
      add_columns(parts);
    } else if (!parts.empty() && parts.front().type == DataType::kMap) {
      add_records(parts);
    } else {
      std::size_t mark = 0;
      if (header != nullptr && header->type == DataType::kList) add_list(mark++, *header);
      for (const Json& row : parts) add_list(mark++, row);
    }
    return std::move(table_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({table_.name}, "this JSON is not a table: " + cause);
  }

  void add_cell(std::size_t mark, std::size_t column, const Json& cell) {
    if (cell.type == DataType::kNumber) return table_.add(mark, column, {cell.type, cell.text});
    add_other(mark, column, cell);
  }

  [[gnu::noinline]] void add_other(std::size_t mark, std::size_t column, const Json& cell) {
    if (cell.type == DataType::kText) return table_.add(mark, column, Cell::of_text(cell.text));
    if (!cell.is_container()) return table_.add(mark, column, {cell.type, cell.text});
    std::string entries;
    for (const Json& entry : cell.children()) entries.append(entry.text) += Cell::kEndOfEntry;
    if (!entries.empty()) table_.add(mark, column, {DataType::kList, entries});
  }

  void add_list(std::size_t mark, const Json& row) {
    if (row.type != DataType::kList) refuse("its rows must be all objects or all lists");
    std::size_t column = 0;
    for (const Json& cell : row.children()) add_cell(mark, column++, cell);
  }

  [[gnu::noinline]] std::size_t column_of(std::string_view key) {
    const auto [found, is_new] = columns_.try_emplace(key, keys_.size());
    if (is_new) table_.titles.push_back(Title::of(keys_.emplace_back(key)));
    return found->second;
  }

  [[gnu::flatten]] void add_records(std::span<const Json> records) {
    table_.reserve(records.size(), records.front().child_count);
    std::size_t mark = 0;
    for (const Json& record : records) {
      if (record.type != DataType::kMap) refuse("its rows must be all objects or all lists");
      ++mark;
      std::size_t column = 0;  // Records mostly have their keys in one order.
      for (const Json& member : record.children()) {
        if (column >= keys_.size() || keys_[column] != member.key) column = column_of(member.key);
        add_cell(mark, column++, member);
      }
    }
  }

  void add_columns(std::span<const Json> columns) {
    if (columns.empty()) refuse("expected a list of rows");
    for (const Json& column : columns) {
      table_.titles.push_back(Title::of(column.key));
      if (column.child_count != columns[0].child_count) refuse("its columns differ in length");
    }
    for (std::size_t row = 0; row < columns[0].child_count; ++row) {
      for (std::size_t column = 0; column < columns.size(); ++column) {
        const Json& cell = columns[column].children()[row];
        if (cell.key != columns[0].children()[row].key) refuse("its columns differ in their keys");
        add_cell(row + 1, column, cell);
      }
    }
  }

  Table table_;
  std::vector<std::string_view> keys_;
  std::map<std::string_view, std::size_t> columns_;
};

bool is_json_lines(std::string_view content) {
  const std::size_t end = content.find('\n');
  return end != std::string::npos && content.starts_with('{') &&
         trimmed(content.substr(0, end)).ends_with('}') &&
         trimmed(content.substr(end)).starts_with('{');
}

Text as_one_list(const Text& text) {
  Text list{text.name, "["};
  for (std::string_view rest = text.content; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    list.content.append(line).append(trimmed(line).empty() || trimmed(rest).empty() ? "\n" : ",\n");
  }
  list.content += ']';
  return list;
}

Table read_root(const Json& root, JsonTableReader reader) {
  if (root.type != DataType::kMap) return reader.read(root);
  if (const Json* rows = table_member(root)) return reader.read(*rows, root.find("columns"));
  std::vector<Json> lists;
  std::copy_if(root.children().begin(), root.children().end(), std::back_inserter(lists),
               [](const Json& member) { return member.is_container(); });
  if (lists.empty()) return reader.read({DataType::kList, {}, {}, &root, 1});
  if (lists.size() == 1) return reader.read(lists.front());
  return reader.read({DataType::kMap, {}, {}, lists.data(), lists.size()});
}

}  // namespace

bool looks_like_json(const Text& text) {
  const std::string_view content = trimmed(text.content);
  if (content.empty()) return false;
  const std::string_view second = trimmed(content.substr(1)).substr(0, 1);
  if (content.front() == '{') return second == "\"" || second == "}";
  return content.front() == '[' && (second == "{" || second == "[" || second == "]");
}

std::shared_ptr<const JsonDocument> parse_json_file(const Text& text) {
  return is_json_lines(trimmed(text.content)) ? std::make_shared<JsonDocument>(as_one_list(text))
                                              : std::make_shared<JsonDocument>(text);
}

const Json* table_member(const Json& root) {
  if (root.type != DataType::kMap) return nullptr;
  for (const char* name : {"items", "jobs", "rows", "edges", "arcs", "queries", "data"}) {
    const Json* member = root.find(name);
    if (member != nullptr && member->is_container()) return member;
  }
  return nullptr;
}

TableReader json_reader(std::shared_ptr<const JsonDocument> document, std::string name) {
  return [json = std::move(document), own = std::move(name)](ColumnWishes wishes) {
    Table empty(own, Origin::kJson, {json, &json->letters()});
    return with_header(read_root(json->root(), JsonTableReader(std::move(empty))), wishes);
  };
}

}  // namespace ration
