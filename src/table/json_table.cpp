// A table in JSON: a list of objects, or of lists under a header; an object of columns, or of rows
// by their names; JSON Lines; or any but the last as a member of an object.
#include "table/readers.hpp"

#include <map>

#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::string_view kIndexTitle = "index";

class JsonTableReader {
 public:
  JsonTableReader(Table empty, ColumnWishes wishes) : table_(std::move(empty)), wishes_(wishes) {}

  /// `header` is a list of titles for rows that are lists, or null.
  Table read(const Json& rows, const Json* header = nullptr) {
    const std::span<const Json> parts = rows.children();
    if (rows.type == DataType::kMap && are_named_rows(parts)) {
      add_records(parts, true);
    } else if (rows.type == DataType::kMap) {
      add_columns(parts);
    } else if (!parts.empty() && parts.front().type == DataType::kMap) {
      add_records(parts, false);
    } else {
      std::size_t mark = 0;
      if (header != nullptr && header->type == DataType::kList) add_list(mark++, *header);
      for (const Json& row : parts) add_list(mark++, row);
    }
    return std::move(table_);
  }

  [[nodiscard]] bool is_one_row(const Json& member) const {
    const std::span<const Json> cells = member.children();
    return are_named_rows({&member, 1}) &&
           !std::all_of(cells.begin(), cells.end(), std::mem_fn(&Json::is_container));
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({table_.name}, "this JSON is not a table: " + cause);
  }

  /// pandas writes objects in an object both ways round. The side that has the titles wins.
  [[nodiscard]] bool are_named_rows(std::span<const Json> parts) const {
    const auto wishes_met = [&](std::span<const Json> members) {
      std::vector<Title> titles;
      for (const Json& own : members.first(std::min(members.size(), kMaxColumns)))
        titles.push_back(Title::of(own.key));
      return count_met(titles, wishes_);
    };
    return !parts.empty() && parts.front().type == DataType::kMap &&
           wishes_met(parts.front().children()) > wishes_met(parts);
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
    require_room(row.child_count);
    std::size_t column = 0;
    for (const Json& cell : row.children()) add_cell(mark, column++, cell);
  }

  void require_room(std::size_t columns) const {
    if (columns > kMaxColumns)
      throw InputError({table_.name}, "the table passes the limit of 65,536 columns");
  }

  void add_title(std::string_view key) {
    table_.titles.push_back(Title::of(key));
    require_room(table_.titles.size());
  }

  [[gnu::noinline]] std::size_t column_of(std::string_view key) {
    const auto [found, is_new] = columns_.try_emplace(key, keys_.size());
    if (is_new) add_title(keys_.emplace_back(key));
    return found->second;
  }

  [[gnu::flatten]] void add_records(std::span<const Json> records, bool are_named) {
    if (are_named) add_title(keys_.emplace_back(kIndexTitle));
    table_.reserve(records.size(), records.front().child_count);
    std::size_t mark = 0;
    for (const Json& record : records) {
      if (record.type != DataType::kMap) refuse("its rows must be all objects or all lists");
      ++mark;
      std::size_t column = 0;  // Records mostly have their keys in one order.
      if (are_named) table_.add(mark, column++, Cell::of_text(record.key));
      for (const Json& member : record.children()) {
        if (column >= keys_.size() || keys_[column] != member.key) column = column_of(member.key);
        add_cell(mark, column++, member);
      }
    }
  }

  void add_columns(std::span<const Json> columns) {
    if (columns.empty()) refuse("expected a list of rows");
    for (const Json& column : columns) {
      add_title(column.key);
      if (column.child_count != columns[0].child_count) refuse("its columns differ in length");
    }
    const auto is_name = [](const Json& cell) {
      return cell.key.find_first_not_of("0123456789") != std::string::npos;
    };
    const std::span<const Json> first = columns[0].children();
    const bool has_names = std::any_of(first.begin(), first.end(), is_name);
    if (has_names) add_title(kIndexTitle);
    for (std::size_t row = 0; row < first.size(); ++row) {
      if (has_names) table_.add(row + 1, columns.size(), Cell::of_text(first[row].key));
      for (std::size_t column = 0; column < columns.size(); ++column) {
        const Json& cell = columns[column].children()[row];
        if (cell.key != first[row].key) refuse("its columns differ in their keys");
        add_cell(row + 1, column, cell);
      }
    }
  }

  Table table_;
  ColumnWishes wishes_;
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
    const std::string_view line = take_before(rest.find('\n'), rest);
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
  if (lists.size() == 1 && !reader.is_one_row(lists.front())) return reader.read(lists.front());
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
    return with_header(read_root(json->root(), JsonTableReader(std::move(empty), wishes)), wishes);
  };
}

}  // namespace ration
