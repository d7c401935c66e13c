#include "table/json_table.hpp"

#include <algorithm>

#include "platform/io/files.hpp"
#include "table/csv.hpp"
#include "table/json.hpp"
#include "text/name_index.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

using JsonKind = Json::Kind;

class JsonTableWriter {
 public:
  explicit JsonTableWriter(const std::string& name) : name_(name) {}

  std::string write(const Json& table) {
    std::span<const Json> parts = table.children();
    if (table.kind == JsonKind::kObject) {
      add_columns(parts);
    } else if (parts.empty() && csv_.empty()) {
      csv_ = "name,value,cost\n";
    } else if (!parts.empty() && parts.front().kind == JsonKind::kObject) {
      add_records(parts);
    } else {
      for (const Json& row : parts) add_list(row);
    }
    return std::move(csv_);
  }

  void add_list(const Json& row) {
    if (row.kind != JsonKind::kArray) refuse("its rows must be all objects or all lists");
    cells_.clear();
    for (const Json& cell : row.children()) cells_.push_back(&cell);
    add_row();
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({name_}, "this JSON is not a table: " + cause);
  }

  void add_records(std::span<const Json> records) {
    NameIndex keys;
    for (const Json& record : records) {
      if (record.kind != JsonKind::kObject) refuse("its rows must be all objects or all lists");
      for (const Json& member : record.children()) keys.add(member.key);
    }
    for (std::size_t column = 0; column < keys.size(); ++column) add_title(column, keys[column]);
    for (const Json& record : records) {
      cells_.assign(keys.size(), nullptr);
      for (const Json& member : record.children()) cells_[keys.add(member.key)] = &member;
      add_row();
    }
  }

  void add_columns(std::span<const Json> columns) {
    if (columns.empty()) refuse("expected a list of rows");
    for (std::size_t column = 0; column < columns.size(); ++column) {
      add_title(column, columns[column].key);
      if (columns[column].children().size() != columns[0].children().size()) {
        refuse("its columns differ in length");
      }
    }
    for (std::size_t row = 0; row < columns[0].children().size(); ++row) {
      cells_.clear();
      for (const Json& column : columns) {
        cells_.push_back(&column.children()[row]);
        if (cells_.back()->key != cells_.front()->key) refuse("its columns differ in their keys");
      }
      add_row();
    }
  }

  void add_title(std::size_t column, std::string_view title) {
    append_quoted(csv_.append(column > 0 ? "," : ""), title);
  }

  void add_row() {
    if (!csv_.empty()) csv_ += '\n';
    if (csv_.size() > kMaxInputBytes) refuse("it passes the limit of 1 GiB of text");
    for (std::size_t column = 0; column < cells_.size(); ++column) {
      const Json* cell = cells_[column];
      if (column > 0) csv_ += ',';
      if (cell == nullptr || cell->kind == JsonKind::kNull) continue;
      if (cell->kind == JsonKind::kNumber) {
        csv_ += cell->text;
        continue;
      }
      std::string text(cell->text);  // A list of names, as for `needs`, gets its separators.
      for (const Json& part : cell->children()) text.append(part.text) += ';';
      std::replace(text.begin(), text.end(), '\r', ' ');
      append_quoted(csv_, text);
    }
  }

  const std::string& name_;
  std::string csv_;
  std::vector<const Json*> cells_;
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

/// Finds the table in an object that may hold more.
std::string write_object(const Json& object, JsonTableWriter& writer) {
  for (const char* name : {"items", "jobs", "rows", "edges", "arcs", "queries", "data"}) {
    const Json* table = object.find(name);
    if (table == nullptr || !table->is_container()) continue;
    if (const Json* titles = object.find("columns")) writer.add_list(*titles);
    return writer.write(*table);
  }
  std::vector<Json> lists;
  std::copy_if(object.children().begin(), object.children().end(), std::back_inserter(lists),
               [](const Json& member) { return member.is_container(); });
  if (lists.empty()) return writer.write({JsonKind::kArray, {}, {}, &object, 1});
  if (lists.size() == 1) return writer.write(lists.front());
  return writer.write({JsonKind::kObject, {}, {}, lists.data(), lists.size()});
}

}  // namespace

bool looks_like_json(const Text& text) {
  const std::string_view content = trimmed(text.content);
  if (content.empty()) return false;
  const std::string_view second = trimmed(content.substr(1)).substr(0, 1);
  if (content.front() == '{') return second == "\"" || second == "}";
  return content.front() == '[' && (second == "{" || second == "[" || second == "]");
}

Text table_of_json(const std::string& name, const Json& rows) {
  return {name, JsonTableWriter(name).write(rows), Origin::kJson};
}

TableFile read_json_table(const Text& text) {
  const JsonDocument document(is_json_lines(trimmed(text.content)) ? as_one_list(text) : text);
  const Json& root = document.root();
  if (root.kind != JsonKind::kObject) return {table_of_json(text.name, root)};
  JsonTableWriter writer(text.name);
  const Json* budget = root.find("budget");
  return {{text.name, write_object(root, writer), Origin::kJson},
          budget == nullptr ? "" : std::string(budget->text)};
}

}  // namespace ration
