#include "mip/model_file.hpp"

#include <map>

namespace ration::mip {
namespace {

// Solvers in floating point refuse or mistrust greater ones, so such a row is moved into decimals.
constexpr Amount kGreatestCoefficient = 1'000'000'000;
constexpr std::size_t kLineWidth = 100;

std::string digits_of(Wide number, int places) {
  std::string text;
  for (Wide rest = number < 0 ? -number : number; rest > 0 || places >= 0; rest /= 10, --places) {
    if (places == 0 && !text.empty()) text += '.';
    if (places <= 0 || !text.empty() || rest % 10 != 0) text += static_cast<char>('0' + rest % 10);
  }
  if (number < 0) text += '-';
  return {text.rbegin(), text.rend()};
}

/// A row with one limit, or an equation: readers disagree on how a range is written.
struct FileRow {
  std::string name;
  const std::vector<Term>* terms;
  char sense;  // As MPS has it.
  Wide limit;
  int places;
};

std::vector<FileRow> file_rows(const Model& model) {
  std::vector<FileRow> rows;
  std::map<std::string, std::size_t> uses;
  for (const Row& row : model.rows) {
    Amount greatest = 0;
    for (const Term& term : row.terms) greatest = std::max(greatest, std::abs(term.coefficient));
    int places = 0;
    for (; greatest > kGreatestCoefficient; greatest /= 10) ++places;
    const auto add = [&](char sense, Wide limit) {
      std::string name = std::string(row.family) + std::to_string(row.number + 1);
      if (const std::size_t use = ++uses[name]; use > 1) name += '_' + std::to_string(use);
      rows.push_back({std::move(name), &row.terms, sense, limit, places});
    };
    if (row.min) add(row.min == row.max ? 'E' : 'G', *row.min);
    if (row.max && row.min != row.max) add('L', *row.max);
  }
  return rows;
}

/// Of every column, so that the file knows them all, in their order.
std::vector<Term> objective_of(const Model& model, const FileLabels& labels) {
  std::vector<Term> terms;
  for (const Column& column : model.columns) {
    terms.push_back({static_cast<std::uint32_t>(terms.size()),
                     labels.is_negated ? -column.value : column.value});
  }
  return terms;
}

void append_sum(std::string& text, const std::vector<Term>& terms, int places,
                const FileLabels& labels) {
  if (terms.empty()) text += " 0 " + labels.columns.front();
  std::size_t line_start = text.size();
  for (const auto& [index, coefficient] : terms) {
    if (text.size() - line_start > kLineWidth) line_start = (text += "\n   ").size();
    text += coefficient < 0 ? " - " : " + ";
    text += digits_of(std::abs(coefficient), places) + ' ' + labels.columns[index];
  }
}

}  // namespace

std::string as_lp(const Model& model, const FileLabels& labels) {
  std::string text = labels.is_negated ? "Minimize\n goal:" : "Maximize\n goal:";
  append_sum(text, objective_of(model, labels), labels.objective_places, labels);
  text += "\nSubject To\n";
  for (const FileRow& row : file_rows(model)) {
    text += ' ' + row.name + ':';
    append_sum(text, *row.terms, row.places, labels);
    text += row.sense == 'E' ? " = " : row.sense == 'L' ? " <= " : " >= ";
    text += digits_of(row.limit, row.places) + '\n';
  }
  text += "Bounds\n";
  for (std::size_t index = 0; index < model.columns.size(); ++index) {
    const auto [min, max] = model.columns[index].range;
    text += ' ' + std::to_string(min) + " <= " + labels.columns[index];
    text += max == kUnlimited ? " <= +inf\n" : " <= " + std::to_string(max) + '\n';
  }
  text += "General\n";
  for (const std::string& name : labels.columns) text += ' ' + name + '\n';
  return text + "End\n";
}

std::string as_mps(const Model& model, const FileLabels& labels) {
  const std::vector<FileRow> rows = file_rows(model);
  std::string text = "NAME ration\n";
  text += labels.is_negated ? "ROWS\n N goal\n" : "OBJSENSE\n    MAX\nROWS\n N goal\n";
  std::vector<std::vector<Term>> by_column(model.columns.size());
  for (std::uint32_t at = 0; at < rows.size(); ++at) {
    text += std::string{' ', rows[at].sense, ' '} + rows[at].name + '\n';
    for (const Term& term : *rows[at].terms)
      by_column[term.index].push_back({at, term.coefficient});
  }
  text += "COLUMNS\n    first 'MARKER' 'INTORG'\n";
  for (const auto& [index, value] : objective_of(model, labels)) {
    const std::string start = "    " + labels.columns[index] + ' ';
    text += start + "goal " + digits_of(value, labels.objective_places) + '\n';
    for (const auto& [at, coefficient] : by_column[index])
      text += start + rows[at].name + ' ' + digits_of(coefficient, rows[at].places) + '\n';
  }
  text += "    last 'MARKER' 'INTEND'\nRHS\n";
  for (const FileRow& row : rows)
    text += "    limit " + row.name + ' ' + digits_of(row.limit, row.places) + '\n';
  text += "BOUNDS\n";
  for (std::size_t index = 0; index < model.columns.size(); ++index) {
    const auto [min, max] = model.columns[index].range;
    const std::string name = " bound " + labels.columns[index];
    if (min > 0) text += " LO" + name + ' ' + std::to_string(min) + '\n';
    text +=
        max == kUnlimited ? " PL" + name + '\n' : " UP" + name + ' ' + std::to_string(max) + '\n';
  }
  return text + "ENDATA\n";
}

}  // namespace ration::mip
